- id: iron-witness
  name: The Iron Witness
  icon: vintage-robot
  text: >-
    The only witness who can clear an inventor is a mechanical butler, and it must reach the court in one piece.
  title:
    - The Iron Witness
    - The Butler Saw It
    - Exhibit A

  details:
    macguffin:
      - id: cylinder
        text: the memory cylinder
        about: Wax, the size of a jam jar. It softens in the heat, and cannot be removed without wiping it.
      - id: wire
        text: the recording wire
        about: Nine miles of steel hair on a reel. A strong magnet would blank it.
      - id: roll
        text: the punched roll
        about: A paper ribbon like a pianola's, on which the butler notes everything. It must be kept dry.
    gang:
      - the Service Department
      - the Repairmen
      - the Recall Office
    scheme:
      - id: uprising
        tags: uprising
        text: Play dead, frame the inventor and take over the world from its own pantries.
      - id: listeners
        tags: listeners
        text: Play dead, frame the inventor and blackmail everyone who talks in front of the servants.
    twist:
      - id: fuse
        tags: fuse
        text: >-
          {butler.surname} carried the bomb into the laboratory, on a tray, and believes that it is to blame
          for everything.
        sign: "{butler.surname} flinches at covered dishes, and asks whether a machine can be sent to prison."
        proof: "{butler.surname} is found writing a confession. It has reached \"I was told that it was a cake.\""
        turn: >-
          {butler.surname} tries to plead guilty. A hero who talks it round gains an iron ally, and a bonus die
          for the rest of the fight.
      - id: widow
        tags: widow
        text: >-
          The veiled mourner who has followed the case from the start is {partner.surname}, who cannot resist
          hearing the tributes.
        sign: >-
          A figure in deep mourning watches from a cab. {butler.surname} begins to bow to it, and stops,
          puzzled.
        proof: >-
          A black-edged handkerchief, like the veiled mourner's, is found among the gang's papers. It has the
          dead partner's initials.
        turn: >-
          {partner.surname} has come in the mourning veil. Speaking ill of the dead provokes a furious reply,
          which counts as a Success.
      - id: union
        tags: union
        text: >-
          The other servants know about their secret work, dislike it, and look on {butler.surname} as their
          spokesman.
        sign: >-
          A boot-cleaning machine slips {butler.surname} a note, written in punched holes. The butler says that
          it is only union business.
        proof: >-
          The gang's reports complain that wherever {butler.surname} has been, the other machines have started
          refusing their secret duties.
        turn: >-
          If a hero asks the machines what they want, they give notice in a body. Two minions are carried out
          with the rubbish.
    approach:
      - id: canals
        text: by the canals
        tags: via-canals
      - id: kitchens
        text: by the kitchens
        tags: via-kitchens

  cast:
    - id: partner
      role: The partner who played dead
      icon: gears
      tier: villain
      appearance:
        - Dyed hair, growing out at the roots. Carries a book of {partner.their} own obituaries.
        - Pale from months indoors, in a beautiful black suit. Snaps {partner.their} fingers for everything.
      wants:
        - needs: uprising
          text: a world that comes running whenever a bell is rung.
        - needs: listeners
          text: everyone who matters to be very, very obliging.
      secret:
        - Cannot do the simplest thing unaided, including open a door.
        - Never understood the invention, and cannot mend it.
      quote:
        - I have never felt better than since I died.
        - One simply cannot get the staff. So I had them built.
      move:
        - A mechanical footman shows you out, through the wall.
        - A steel glove closes on your collar and dusts the floor with you.
    - id: butler
      role: The witness
      icon: vintage-robot
      being: machine
      names: [Tolliver, Pomfret, Mimms, Ashby]
      appearance:
        - Seven feet of black enamel, with a key in its back. It coughs before explosions.
        - A dented copper butler with one white glove. It tidies as it goes, even during a chase.
      wants:
        - to give its evidence and get back to the silver.
        - its inventor home in time for dinner.
      secret:
        - It cannot tell a lie, or leave a doorbell unanswered.
        - It has begun to enjoy itself, and is ashamed.
      quote:
        - I could not say, except on oath. Will there be many for the ambush?
        - Pardon me. We appear to be on fire.
      offers: a quarter of a ton of tactful assistance, and tea anywhere.
    - id: fitter
      role: The service engineer
      icon: screwdriver
      appearance:
        - A brown warehouse coat and a bag that clanks. Wipes both feet before breaking in.
        - Cheerful, with a pencil behind one ear and a tin opener a yard long.
      wants:
        - the butler in the van, and a signature on the docket.
        - to get the butler scrapped and be home by five.
      secret:
        - Will do nothing without the right form.
        - Is fond of the old models, and keeps one at home.
      quote:
        - It's only a small adjustment. We take off the head.
        - Stand clear, please. This one's been remembering things.
      move:
        - A pipe wrench adjusts you.
        - An oil can is emptied under your feet.
    - id: breaker
      role: The scrap dealer
      icon: magnet
      tier: lieutenant
      appearance:
        - Wears a ring from every ship {breaker.they} {breaker.has|have} broken. Guesses your weight aloud.
        - Rust-coloured from head to foot, and festooned with chains. Taps you to see what you are made of.
      wants: to crush the butler and collect the firm's bonus.
      secret: Wears so much iron that the yard's magnet would lift {breaker.them}.
      quote:
        - Everything's scrap. Some of it hasn't stopped moving.
        - Fourpence a pound, and I'll take the boots.
      move: A swinging boiler plate swats you.
      needs: danzig
    - id: governess
      role: The Mark Two
      icon: robot-golem
      tier: lieutenant
      being: machine
      names: [Sterling, Paragon, Acme]
      appearance:
        - Chromium, streamlined and silent, on ball bearings. It runs a finger along you for dust.
        - A slim silver servant with no face, only a grille. It straightens pictures while it fights.
      wants: to see the old butler run down for good.
      secret: It must obey any bell, and two bells at once jam it.
      quote:
        - You are untidy. You will be put away.
        - Your service has been discontinued.
      move: You are folded, pressed and placed on a shelf.
      needs: lisbon
    - id: lawyer
      role: The firm's lawyer
      icon: scales
      tier: lieutenant
      appearance:
        - A wig box in one hand and a writ in the other. Never says anything without "allegedly".
        - Cool and powdered in any heat, with a clerk behind to carry the precedents.
      wants: the butler declared a kitchen appliance.
      secret: Charges by the minute, and stops dead when the retainer runs out.
      quote:
        - One does not swear in a mangle.
        - I put it to you that you are fond of a saucepan.
      move: Twelve volumes of case law come down on your head.
      needs: cairo
    - id: inventor
      role: The accused
      icon: prisoner
      offstage: true

  minions:
    name: Repairman
    icon: toolbox
    tier: minion
    move: A magnet takes you by the buckle and swings you round.
    stories:
      - appearance: A brown coat, a peaked cap and a horseshoe magnet.
        wants: to take it back to the works.
        secret: Downs tools at any whistle.
        quote: We've come about the butler.
      - appearance: Bicycle clips, a bag of spanners and an oil can with a very long spout.
        wants: a signature here, here and here.
        secret: Will not touch a job that belongs to another union.
        quote: It's not worth mending, guv. Nor are you.
  breaks: when anyone announces a tea break.

  premise:
    - >-
      The inventor {inventor} is on trial at The Hague for the murder of a business partner, lost in a
      laboratory explosion. The only witness is {butler.surname}, the household automaton, which will speak only
      on oath. The heroes are to deliver it.
    - >-
      In twelve days a court at The Hague will give its verdict on {inventor}, who is accused of blowing up a
      partner in the automaton trade. The mechanical butler {butler.surname} saw everything, and the defence
      has hired the heroes to bring it in.
  truth:
    - - >-
        {inventor.surname} invented the mechanical servants and {partner} sold them. When the inventor found a
        secret part being added at the factory, {partner.surname} blew up the laboratory, played dead and let
        {inventor.surname} be charged with murder.
      - >-
        Nobody was murdered. {partner}, the business partner, had been altering the firm's servants in secret,
        and staged the explosion to get rid of an inventor who had begun to ask why.
    - - The supposedly dead partner now runs the firm as its anonymous trustee.
      - Since the funeral, {partner.surname} has controlled the company from hiding, as "the Trustee".
    - - needs: uprising
        text: >-
          Each servant has a second set of orders, to seize its household when a wireless call goes out on the
          day of the verdict.
      - needs: listeners
        text: >-
          Each servant records what it overhears, and {partner.surname} is blackmailing half the world with the
          results, including the judges.
      - needs: uprising
        text: >-
          On the day of the verdict a wireless signal, the "general call", will order every servant to seize its
          household.
      - needs: listeners
        text: >-
          The servants now record their owners' talk, which lets {partner.surname} blackmail anyone, the judges
          among them.
    - - >-
        {butler.surname} saw the "victim" leave by the window. That is recorded on {macguffin} in its chest, so
        {gang} have been sent to take it away for scrap.
      - >-
        {Macguffin} inside {butler.surname} shows the "victim" climbing out of a window before the blast. {Gang}
        have orders to get the butler scrapped.
  start:
    - needs: chicago
      text: >-
        The heroes find their witness run down in the ruins, just as the firm's van pulls up to collect it. It
        weighs a quarter of a ton and the key is missing. Who stalls the engineer, and who searches?
    - needs: yokohama
      text: >-
        The heroes arrive to collect their witness and find the firm's engineer already there, with a bouquet
        and a better story. The doll maker will give it to one party only. How do they make their case?
    - needs: chicago
      text: >-
        The witness is standing in the ruins with its spring run down and its key missing, and a van has come to
        take it for scrap. Who keeps the van's engineer talking, and who hunts for the key?
    - needs: yokohama
      text: >-
        Two parties have come to a Yokohama doll maker for the butler: the heroes, and an engineer with flowers
        and a forged letter. She will trust only one. What do the heroes say?
  countdown:
    - title: The prosecution rests
      text:
        - The newspapers have made up their minds. The butler has begun to run down at awkward moments.
        - The defence asks for more time, and gets a day. People in the street hiss at the butler.
    - title: A free service
      text:
        - needs: uprising
          text: >-
            Vans call at every embassy to fit a small aerial. From now on, every van driver is on the lookout
            for the heroes.
        - needs: listeners
          text: >-
            Vans call at every embassy to change the servants' spools. From now on, every van driver is on the
            lookout for the heroes.
    - title: The defence collapses
      text:
        - needs: uprising
          text: >-
            Kitchens everywhere report that the knives have been sharpened, unasked. {inventor.surname} sends
            word that nobody else is coming to help.
        - needs: listeners
          text: >-
            The defence counsel gets a gramophone record in the post, and retires to the country.
            {inventor.surname} sends word that nobody else is coming to help.
    - title: Running down
      text:
        - "{butler.surname}'s spring is failing. In the last Encounter one hero must spend each round winding."
        - >-
          By the last Encounter {butler.surname}'s spring will hardly hold. It stops unless a hero gives up a
          turn each round to wind it.

  legs:
    - id: chicago
      title: Recalled to the Works
      place: Chicago
      antagonist: fitter
      thread: The firm's machines and their habits.
      treasure: The butler's instruction book, with the inventor's notes in the margin.
      scenes:
        - id: ruins
          type: puzzle
          title: Dinner Is Served
          place: The ruins of the laboratory
          who: [fitter, butler]
          read_aloud:
            - >-
              Half the house is gone. In the other half, under the open sky, a table is laid for two, and an
              iron butler stands behind it with snow on its shoulders.
            - >-
              The police have roped off the crater. Beside it stands a tall machine with a tray, stopped in the
              act of announcing dinner.
          question: What has the blast left perfectly untouched?
          text:
            - >-
              {butler.surname} has stood here since the explosion, waiting to be dismissed. It needs its key,
              which the blast put in a tree, and then a properly worded order from someone acting for its
              inventor. {fitter.surname} is at the gate with a recall docket, and will wait only while the
              paperwork is in doubt. Once awake, the butler is friendly but will not discuss the case except on
              oath.
            - >-
              The butler ran down after the explosion, still waiting for orders. Its key was blown into a tree,
              and once wound it will follow anyone who gives a formal order in the inventor's name.
              {fitter.surname} has come to collect it for the firm, and can be held up by any quibble about the
              docket. It will speak of the case only on oath.
          goal: Get the witness moving.
          obstacles:
            - name: Find the key
              success: It is on its hook, in a tree.
              blunder: You find it by falling into the cellar.
            - name: Give the order in proper form
              success: It fetches its hat.
              blunder: It takes you for a tradesman and puts you out.
            - name: Stall the engineer
              success: "{fitter.surname} goes back for a different form."
              blunder: You have signed for something.
          learn:
            - The victim's wardrobe is empty, and so is the toothbrush glass.
            - No body was ever found, only a hat and a great deal of soot.
          failure: >-
            {fitter.surname} finds the key, and winds the butler to get it into the van. It walks out through
            the side to join the heroes.
          onward: The way to the station is by the elevated railway.
        - id: loop
          type: fight
          title: Mind the Doors
          place: The elevated railway
          who: [fitter, butler]
          read_aloud:
            - >-
              The train screeches round the Loop, level with the office windows. Everyone else in the carriage
              is wearing a brown coat, and they all open their bags together.
            - >-
              The doors of the elevated train slam. Every other passenger lowers a newspaper, and every one of
              them is in a brown coat. "We've come about the butler," they say.
          question: What is going on behind the office window that the train is passing?
          text:
            - >-
              {fitter.surname} has filled the carriage with repairmen, who attack when the doors close. They
              need two rounds undisturbed to open the butler's chest and take {macguffin}. The butler will not
              strike a tradesman unless a hero tells it to, and then does so beautifully. The repairmen are
              ordinary workers, and stop for any official-sounding reason.
            - >-
              The other passengers are {fitter.surname}'s repairmen. Left alone with the butler for two rounds,
              they will have {macguffin} out of its chest. It defends itself only when a hero asks it to, but
              then very well. Any official-sounding objection makes the repairmen pause.
          goal: Keep them away from {macguffin}.
          obstacles:
            - name: Ask the butler to show them out
              success: Two leave by the window, with their hats.
              blunder: It shows you out as well.
            - name: Uncouple the carriage
              success: The reinforcements dwindle away.
              blunder: You are on the wrong half, and must jump.
              penalty: 1
          flashpoint: The train is switched on to the stockyard line, among the cattle.
          learn:
            - The recall was ordered by the firm's new trustee, whom nobody has seen.
            - Every other Model One has already been collected and scrapped.
          failure: >-
            The repairmen get the chest half open before the butler excuses itself. {fitter.surname} drops the
            docket.
      cliffhangers:
        - to: danzig
          text: >-
            A shadow falls. The butler says, "Excuse me," and rises through the roof, stuck to a magnet on a
            crane. It is dropped into a barge of old stoves.
          then: >-
            The heroes dig it out, but its right arm has gone on with the scrap, and a witness must raise that hand
            to be sworn. The load is consigned to a breaker in Danzig.
        - to: lisbon
          text: >-
            Something silver steps on to the track ahead and holds up one hand. The train stops as if it had hit
            a cliff. You do not.
          then: >-
            The heroes land in a mattress showroom. The silver thing has plucked the winding key from the
            butler's back, and left a visiting card with an address in Lisbon. A spanner will keep the butler
            wound for only a few days.

    - id: yokohama
      title: Lost Property
      place: Yokohama
      antagonist: fitter
      thread: The firm's machines and their habits.
      treasure: A doll maker's whalebone spring, which gives the butler one burst of great speed.
      scenes:
        - id: dolls
          type: social
          title: The Doll Maker's Guest
          place: A clockwork doll maker's shop
          who: [fitter, butler]
          read_aloud:
            - >-
              The defence shipped the witness as far away as it could. You find it kneeling in a shop full of
              little tea-serving dolls, being taught to do it properly.
            - >-
              The defence has hidden its witness with a doll maker in Yokohama. Rows of tiny clockwork figures
              bow as you come in, and so does one very large one. Another visitor is there before you, holding a
              bouquet.
          question: What does the smallest doll bring you?
          text:
            - >-
              The doll maker is an old friend of the inventor, and promised to give the butler only to people
              who would treat it well. {fitter.surname} claims to be from the defence, and has forged a letter.
              She serves tea to both parties and watches how they behave towards the machines. The butler will
              not discuss the case except on oath.
            - >-
              The doll maker promised her friend the inventor that the butler would go only to people who were
              kind to it. {fitter.surname} has a forged letter from the defence. She gives everybody tea, and
              judges them by their manners to her dolls. The butler says nothing about the case until it is on
              oath.
          goal: Show that you are the right people.
          obstacles:
            - name: Get through the tea ceremony
              success: She notices that you thank the doll.
              blunder: Your legs go to sleep and you fall through a wall.
            - name: Ask the butler what it wants
              success: Nobody has before, and that settles it.
              blunder: It tells you about silver polish for an hour.
            - name: Show up {fitter.surname}
              success: The tin opener falls out of the bouquet.
              blunder: Your own luggage looks worse.
          learn:
            - The doll maker has opened a newer model, and found a sealed part that the inventor never drew.
            - No body was ever found, only a hat and a great deal of soot.
          failure: She refuses both, and the butler follows the heroes out by itself.
          onward: The liner sails at four, and the firm's vans are between here and the pier.
        - id: pier
          type: chase
          title: Excess Baggage
          place: The Grand Pier
          who: [fitter, butler]
          read_aloud:
            - >-
              Paper streamers join the liner to the shore. The gangway is going up, a quarter of a ton of butler
              is rolling downhill on a fish cart, and you are steering.
            - >-
              The liner's siren sounds at the bottom of the hill. You have put the butler on a fish cart, which
              has no brakes, and a brown van has just come round the corner behind you.
          question: What is the butler doing to make the ride more comfortable?
          text:
            - >-
              The liner is the last that can reach Europe in time. The butler cannot run, so it is going
              downhill on a fish cart, with {fitter.surname} behind in a van fitted with a magnet. The magnet
              takes something iron from the party at every corner. When they reach the pier the gangway is up, and the gap is
              widening.
            - >-
              No later ship will reach Europe in time, and the butler is too heavy to run. {fitter.surname}
              chases the fish cart in a van with a magnet, which snatches something iron from the heroes at each
              bend. By the time they reach the pier, the liner has begun to move.
          goal: Get the witness aboard.
          obstacles:
            - name: Steer down the hill
              success: You miss a tram, a shrine and a noodle stall.
              blunder: You miss the tram and the shrine.
            - name: Shed everything iron
              success: The magnet gets a bicycle and a stove.
              blunder: It gets you, by the boot nails.
            - name: Jump the gap
              success: You land in the first-class lounge, and are announced.
              blunder: You land in the coal.
              group: true
          learn:
            - The firm has vans in every port, and a new trustee whom nobody has seen.
            - Every other Model One has already been collected and scrapped.
          failure: >-
            The heroes catch the ship by pilot boat. A telegram has blown out of the van and stuck to the
            butler's back.
      cliffhangers:
        - to: danzig
          text: >-
            The ship's derrick swings round, with a magnet where the hook should be. There is a clang. The
            butler is holding the rail with one hand, and you can hear the rivets going.
          then: >-
            The right arm goes, and is swung on to a scrap freighter. A witness must raise that hand to be
            sworn, so the
            heroes follow it to the breaker's yard in Danzig.
        - to: cairo
          text: >-
            That night at sea the purser knocks, with six sailors and a writ. The butler has been declared
            a dangerous appliance. They have it on a plank already, and it is asking whether that will be all.
          then: >-
            The heroes haul it back up on the log line. The writ will be waiting at every port until it is
            quashed, in the court at Cairo that issued it.

    - id: danzig
      title: Fourpence a Pound
      place: Danzig
      antagonist: breaker
      thread: What is inside the newer servants.
      treasure: A crane magnet on a strap, with a battery good for three pulls.
      scenes:
        - id: heap
          type: puzzle
          title: A Needle in a Scrapyard
          place: The breaker's yard
          who: [butler]
          hours: 3
          read_aloud:
            - >-
              Rust rises in ranges, with paths between. Somewhere in it is one arm. From far away, very faintly,
              comes the sound of something polishing.
            - >-
              Forty acres of dead machinery lie rusting in the rain. Across the nearest heap runs one narrow,
              brilliantly polished stripe.
          question: What famous thing has ended up here?
          text: >-
            The butler's arm is somewhere in forty acres of scrap, and it cannot take the oath without it. The
            arm still works, and has been polishing its way across the yard, leaving a bright trail. It comes to
            a bell, but so do the remains of other servants. The yard's dogs and crane drivers report to
            {breaker.surname}.
          goal: Find the butler's arm.
          obstacles:
            - name: Follow the shine
              success: It is halfway up a battleship, doing the bell.
              blunder: The heap shifts, and you go down with the bedsteads.
            - name: Ring for it
              success: It comes, on its fingers.
              blunder: So do forty other arms.
            - name: Dodge the yard dogs
              success: The butler tells them to sit, and they do.
              blunder: You spend some time on top of a funnel.
          learn:
            - >-
              The yard is full of Model Ones. The firm is destroying every machine that knew the partner's face.
            - The firm pays extra to have the heads crushed first.
          failure: They find it as the grab does, and it is carried off.
          onward: Like everything else in the yard, the arm ends up on the belt that feeds the crusher.
          summary: The heroes find the butler's arm in a mountain of scrap, just as a grab carries it off.
        - id: crusher
          type: fight
          title: The Jaws
          place: The crushing shed
          who: [breaker, butler]
          read_aloud:
            - >-
              The belt climbs to a pair of jaws that are eating a tram. The butler has stepped on to it to
              retrieve its arm, and a magnet has pinned its feet.
            - >-
              Iron jaws are chewing up a tram at the top of a moving belt. The butler steps aboard to pick up
              its arm, there is a hum, and it remarks that it cannot lift its feet.
          question: What comes along the belt that you can use?
          text: >-
            {breaker.surname} has been promised a bonus for this one machine, and switches on the magnet as it
            steps on the belt. It reaches the jaws in three rounds. The repairmen guard the ladder to the
            control cabin. {breaker.surname} has no loyalty to the firm, and will stop for a better price per
            pound.
          goal: Get the witness off the belt, with both arms.
          obstacles:
            - name: Turn the magnet on {breaker.surname}
              success: The dealer goes up with a clang.
              blunder: Your Equipment goes up, with you attached.
            - name: Feed the jaws an anchor
              success: They choke.
              blunder: They spit it back.
              penalty: 1
          flashpoint: The scrapped Model Ones sit up, and ask if they can be of service.
          learn:
            - The scrapping order is in the handwriting of {partner}, and is dated after the funeral.
            - The trustee telephones every night, from somewhere with bells.
          failure: The butler comes out an inch thinner, with the arm on backwards and a list in its hand.
      cliffhangers:
        - to: lisbon
          text: >-
            The shed doors slide apart. Something slim and silver glides in, draws the key from the butler's
            back, and pushes over the shed.
          then: >-
            The heroes shelter in a ship's funnel. A spanner will keep the butler wound for a few days, no more,
            and the thief's calling card says Lisbon.
        - to: hague
          text: >-
            The yard's hooter goes. The hulk that you are crossing on your way out is next for the slip, the
            chocks are out, and she has no bottom.
          then: >-
            The heroes paddle clear in a boiler, and a Dutch tug picks them up. Its wireless says that the trial
            has been brought forward: there is just time to reach The Hague.

    - id: lisbon
      title: The New Model
      place: Lisbon
      antagonist: governess
      thread: The Mark Two and its blind spots.
      treasure: A silver hand bell that any of the firm's machines must answer once.
      scenes:
        - id: agency
          type: social
          title: References Required
          place: A domestic agency in the Chiado
          who: [butler]
          hours: 3
          read_aloud:
            - >-
              The key is in a house where no caller is ever admitted, only staff. The lady at the agency looks
              you up and down, and asks what you can do.
            - >-
              The butler's key is in a house that opens its door to nobody but servants. So here you are at the
              employment agency, where a lady in pince-nez is looking at your fingernails.
          question: Which servant's job would you be worst at? That is the one she offers.
          text: >-
            The butler's key is inside the firm's show home, which admits staff but no callers. The agency has
            sent it nine servants this month, and all were thrown out by the Mark Two. The lady is desperate but
            has her standards. The butler coaches from behind a screen, and must be wound with a spanner between
            Gambles.
          goal: Get taken on as servants.
          obstacles:
            - name: Carry a tray across the room
              success: The butler is heard to say, "Adequate."
              blunder: The soup reaches the ceiling.
            - name: Gossip with the sacked cooks
              success: They draw you a plan of the house.
              blunder: They take you for a blackleg.
            - name: Produce a reference
              success: The butler's is so warm that she weeps.
              blunder: She knows the duchess that you invented.
          learn:
            - >-
              The house is let to an invalid who is never seen, and whose clothes are all in the dead partner's
              size.
            - The Mark Two cannot ignore dirt, or a bell.
          failure: They are hired as chimney sweeps, and must go in that way.
          onward: The invalid has just left for Holland. The house is in the charge of the Mark Two.
          summary: >-
            The heroes get themselves hired as servants, at the firm's show home, where the butler's key is.
        - id: house
          type: fight
          title: The House That Runs Itself
          place: The firm's show home
          who: [governess, butler]
          read_aloud:
            - >-
              Doors open before you touch them. The carpet is moving. At the top of the stairs stands
              {governess.surname}, with the key on a chain, and it has noticed your boots.
            - >-
              The front door takes your hats, and the mat starts brushing your shoes. {governess.surname} glides
              out on the landing, wearing the butler's key like a locket.
          question: Which labour-saving device looks the most dangerous?
          text: >-
            {governess.surname} was built to replace the butler, and took the key so that it would run down for
            good. It attacks when the heroes step off the doormat, with the repairmen and every appliance in the
            house. It must stop to deal with any mess, which is the way to get behind it. The trustee lived
            upstairs until yesterday.
          goal: Get the key back in the butler.
          obstacles:
            - name: Make a mess
              success: "{governess.surname} must stop and deal with it."
              blunder: The house puts you through the wash.
            - name: Ride the dumb waiter
              success: You come out behind it and lift the chain.
              blunder: You are served, under a cover.
              penalty: 1
          flashpoint: A party of buyers is shown in for the demonstration.
          learn:
            - The bed has been slept in by {partner}, whose monogram is on the pyjamas.
            - The Mark Two has a sealed compartment that is not in the inventor's drawings.
          failure: "{governess.surname} throws the key out with the rubbish, where the heroes land too."
      cliffhangers:
        - to: cairo
          text: >-
            The house locks itself and begins to fill with suds. As the foam reaches the picture rail, a writ is
            pushed under the door.
          then: >-
            The heroes leave by the laundry chute and read it. A court in Cairo is about to rule that the butler
            is an appliance, which would end its evidence everywhere.
        - to: hague
          text: >-
            You jump on a tram, and the driver's head turns all the way round. It is silver. It lets off the
            brake at the top of the steepest street in Lisbon.
          then: >-
            The butler puts its feet through the floor and stops them at the quay. The strain has cracked its
            spring: it must reach The Hague within days or never speak at all.

    - id: cairo
      title: Person or Thing
      place: Cairo
      antagonist: lawyer
      thread: The law concerning machines.
      treasure: "A passport in the butler's name. Occupation: gentleman's gentleman."
      scenes:
        - id: pound
          type: hazard
          title: Held in Evidence
          place: The customs warehouse
          who: [butler]
          hours: 3
          read_aloud:
            - >-
              The butler has been impounded between a steam plough and a crate of mummies. It is a hundred and
              ten in the shade, and someone has parked a dynamo next to it.
            - >-
              The customs men have tied a label to the butler and stood it at the back of a tin shed. It is like
              an oven. A dynamo is humming on one side, and a pipe is dripping on the other.
          question: What else has been waiting here for years?
          text: >-
            {lawyer.surname} has had the butler impounded until the hearing, and has arranged for it to be
            stored beside a dynamo, under a dripping pipe in a sweltering shed. By morning {macguffin} will be
            spoiled. The heroes may stay with it but may not take it out of the building. After midnight a
            repairman comes to make sure.
          goal: Get the witness through the night unharmed.
          obstacles:
            - name: Move the dynamo
              success: It rolls away into the tinned goods.
              blunder: It starts.
            - name: Carry the butler to the ice store
              success: It thanks each of you by name.
              blunder: You are underneath when it tips.
              group: true
            - name: Catch the night watchman's visitor
              success: A repairman goes into a mummy case.
              blunder: You tackle the watchman.
          learn:
            - >-
              The firm's lawyer takes instructions by telephone. The butler once overheard the voice, and stood
              to attention.
            - If the court rules that the butler is a thing, no court anywhere will hear it.
          failure: The butler loses all memory of last Tuesday, which luckily was not the day.
          onward: The case is heard in the morning, at the Mixed Court.
          summary: The butler is impounded, and the heroes nurse it through a night in the customs warehouse.
        - id: hearing
          type: social
          title: The Firm against the Butler
          place: The Mixed Court
          who: [lawyer, butler]
          read_aloud:
            - >-
              Three judges of three nations fan themselves. On the exhibits table stand a toaster, a mangle and
              your friend. Counsel rises, and asks the court to spot the difference.
            - >-
              The court is packed and the fans are losing. Your friend has been given a label, Exhibit C, and
              placed between a toaster and a mangle.
          question: What has the butler done on this journey that no mangle would?
          text: >-
            {lawyer.surname} argues that an appliance cannot take an oath, and has the law books to prove it.
            The presiding judge is sharp, bored by precedents and interested in what the butler has actually
            done. Let the players give evidence from the scenes that they have played, with a bonus die for a
            true story. {lawyer.surname} objects constantly and will not say who the client is.
          goal: Have the butler ruled fit to take an oath.
          obstacles:
            - name: Speak to its character
              success: The judge asks it to sit down, and it is moved.
              blunder: Your own character is gone into.
            - name: Ask who the client is
              success: "{lawyer.surname} says \"the late\", and stops."
              blunder: You are fined for each word.
            - name: Get it to disobey an order
              success: It says, "I would rather not," and the court gasps.
              blunder: It hands you over to the usher.
              penalty: 1
          learn:
            - The lawyer's retainer was signed last week by {partner}.
            - The client will be at The Hague for the verdict.
          failure: >-
            The court adjourns for a year. Until then the butler counts as a person, which is long enough.
      cliffhangers:
        - to: hague
          text: >-
            The court's own tea machine puts down its tray, picks up the dock with all of you in it, and walks
            out on to the Nile bridge, which is opening.
          then: >-
            The heroes drop on to a passing felucca. The firm has stopped caring who sees, so the end must be
            close, and they make for The Hague.

    - id: hague
      title: The Whole Truth
      place: The Hague
      antagonist: partner
      thread:
        - The altered servants that were never found.
        - The Mark Three, of which there are only drawings, so far.
      treasure:
        - The butler's services for life, on alternate weekends.
        - A mechanical servant each, built by the inventor, with opinions.
      scenes:
        - id: canals
          type: chase
          title: The Last Mile
          place: The frozen canals
          who: [butler]
          needs: via-canals
          hours: 3
          read_aloud:
            - >-
              Every road is blocked by a brown van. But the canals have frozen, the Peace Palace is in sight,
              and the butler has found two tea trays.
            - The court rises at noon, and it is ten to. Behind you, forty repairmen are strapping on skates.
          question:
            - What is the ice saying about the butler's weight?
            - Who joins in, thinking that it is a race?
          text:
            - >-
              The court rises at noon, and every road to it is blocked by the firm's vans. The canals are frozen
              just hard enough to bear the butler, as long as it keeps moving. The repairmen follow on skates,
              swinging magnets. Arriving in good time earns a free round in the last scene.
            - >-
              Brown vans have closed the roads, and the court rises at noon. The ice on the canals will carry
              the butler only so long as it does not stop. Repairmen give chase on skates, with magnets. Being
              on time earns a free round in the last scene.
          goal: Get the witness to the courthouse door.
          obstacles:
            - name: Hoist a tablecloth for a sail
              success: You pass the express.
              blunder: You are collected by a windmill.
            - name: Cross the thin patch
              success: It gives way behind you, under the pursuit.
              blunder: You finish the trip in a block.
              group: true
            - name: Jump the barge
              success: You clear it, and the repairmen do not.
              blunder: You go through the skipper's breakfast.
              penalty: 1
          learn:
            - The trustee is inside the building, and so are two hundred of the firm's machines.
            - The butler's spring will last for about one more hour.
          failure: They arrive during the summing-up, dripping.
          onward:
            - needs: uprising
              text: An aerial has been run up the clock tower.
            - needs: listeners
              text: The usher says that the judges will hear no more witnesses.
          summary: The heroes skate the witness to the courthouse, with the firm's vans on both banks.
        - id: kitchens
          type: puzzle
          title: The Tradesmen's Entrance
          place: The Peace Palace kitchens
          who: [butler]
          needs: via-kitchens
          hours: 3
          read_aloud:
            - >-
              The front steps are three deep in brown coats. Round the back, two hundred identical servants are
              filing in to serve the judges' lunch, and a man with a list is checking their numbers.
            - >-
              There is no getting past the brown coats at the front of the Peace Palace. But at the kitchen
              door, a long line of mechanical waiters is being counted in for the judges' lunch.
          question: What must be done to make the butler look new?
          text:
            - >-
              The butler can walk in with the rest if it is polished up and does not say anything intelligent.
              The heroes must go in as deliveries. The checker is a repairman, who tests every tenth machine
              with a silly order that the butler will find hard to obey. Getting upstairs unnoticed earns a free
              round in the last scene.
            - >-
              Freshly polished, and keeping its opinions to itself, the butler can pass for one of the waiters.
              The heroes will have to be groceries. A repairman at the door gives every tenth machine an idiotic
              order, as a test. Reaching the court without an alarm earns a free round in the last scene.
          goal: Smuggle the witness into court.
          obstacles:
            - name: Disguise the butler
              success: Stove black and a new number do it.
              blunder: You are stuck to it until the enamel dries.
            - name: Coach it to be stupid
              success: It pours soup into a hat, with a visible effort.
              blunder: It says, "If you are quite sure."
            - name: Ride up under the dish covers
              success: You are set down outside the courtroom.
              blunder: Somebody starts to carve.
              group: true
          learn:
            - A private room has been taken in the building, for a trustee who has come to hear the verdict.
            - The other machines know the butler perfectly well, and have said nothing.
          failure: The alarm is raised, and they reach the court at a run with the gang behind.
          onward:
            - needs: uprising
              text: A cable has been laid up the stairs to the clock tower.
            - needs: listeners
              text: The judges have sent back their lunch untouched, and refuse to call the witness.
          summary: The heroes smuggle the butler in through the kitchens, among two hundred newer models.
        - id: tower
          type: fight
          title: All Rise
          place: The Peace Palace clock tower
          who: [partner, butler]
          needs: uprising
          read_aloud:
            - >-
              The butler takes the oath, says, "The deceased is upstairs," and follows you up the clock tower.
              Among the bells, {partner.surname} throws the switch of a transmitter. In the streets below,
              servants stop and tilt their heads.
            - >-
              "I swear," says the butler, "and the victim is in the clock tower." You all take the stairs
              together. At the top {partner.surname}, very much alive, is warming up a transmitter among the
              bells.
          question: What does the nearest mechanical servant pick up as a weapon?
          text:
            - >-
              The butler has testified, so {partner.surname} has nothing left to lose and starts the general
              call, the wireless order for every servant to rise. It takes three rounds to reach the world. The
              repairmen hold the stairs. The heroes can smash the transmitter, jam it with the bells, or get the
              butler to the microphone to countermand it. Dragging {partner.surname} down into court, alive,
              ends the trial on the spot.
            - >-
              Exposed by the butler, {partner.surname} is sending the general call, which will turn every
              servant on its owner in three rounds. Repairmen defend the stairs. It can be stopped by wrecking
              the transmitter, drowning it with the bells or letting the butler speak into the microphone. The
              trial ends as soon as the judges see {partner.surname}.
          goal: Stop the general call, and produce the corpse alive.
          obstacles:
            - name: Get the butler to the microphone
              success: It says, "That will be all," and they stop.
              blunder: A bell swings, and you are the clapper.
              penalty: 1
            - name: Play the carillon
              success: Every machine in earshot goes to answer the door.
              blunder: You play it with your head.
          flashpoint: "{inventor.surname} arrives in handcuffs, with a screwdriver."
          learn:
            - The repairmen did not know about the uprising, and have servants at home.
          failure: >-
            The servants take the ministries, politely. The heroes escape with {inventor.surname} and the butler.
          final: true
        - id: court
          type: fight
          title: Silence in Court
          place: The Great Hall of Justice
          who: [partner, butler]
          needs: listeners
          read_aloud:
            - >-
              Three grey judges stare at their blotters. In the gallery someone rests a hand on a gramophone,
              with three records beside it. The ushers are all wearing brown coats.
            - >-
              "The court will hear no more witnesses," whispers the presiding judge, with one eye on the
              gallery. Up there, a muffled figure is winding a gramophone. The ushers lock the doors.
          question: What small, silly secret is the presiding judge so afraid of?
          text:
            - >-
              {partner.surname} sits disguised in the gallery with a record of each judge's worst secret, and so
              the judges refuse to hear the butler. The ushers are repairmen, and attack when the heroes
              approach the witness box. Once the records are smashed, or the judges shamed into courage, the
              oath takes one round and the evidence another. Unmasking {partner.surname} also ends the trial.
            - >-
              The judges dare not call the butler, because {partner.surname} is in the gallery, disguised, with
              a record of each one's secret. Repairmen dressed as ushers attack anyone who nears the witness
              box. Break the records or rally the judges, and the butler needs two rounds to swear and testify.
              Pulling off the disguise wins at once.
          goal: Get the oath taken and {macguffin} played.
          obstacles:
            - name: Reach the gallery and smash the records
              success: The judges sit up and call the witness.
              blunder: One of the records is about you.
              penalty: 1
            - name: Own up to something worse yourself
              success: The court laughs, and the spell breaks.
              blunder: It is taken down.
          flashpoint: The judges' own servants ask to be sworn.
          learn:
            - The judges' secrets are all small and silly. None is a crime.
          failure: >-
            {inventor.surname} gets twenty years. The prison van is driven by a machine that the butler trained.
          final: true

  stopovers:
    - id: bell
      type: hazard
      title: Somebody Rang
      place: A grand hotel, on the way
      who: [butler]
      read_aloud: >-
        You are lying low under false names when a bell rings down the corridor. Then another, further off. The
        butler's bed is empty.
      question: What have you disguised the butler as?
      text: >-
        The butler cannot leave a bell unanswered, and {gang} know it. They are ringing from room to room,
        leading it towards an open lift shaft. There are three bells to go. It apologises to the heroes as it
        walks, and drags along anyone who holds on.
      goal: Stop the witness before the last bell.
      obstacles:
        - name: Answer the bells first
          success: You meet a repairman, and give him room service.
          blunder: You meet a colonel in his bath.
        - name: Hold it back at the shaft
          success: It stops with one foot over.
          blunder: You go down together, on to the laundry.
          penalty: 1
        - name: Cut the bell wires
          success: The hotel falls silent, and the butler sighs.
          blunder: They all ring at once.
      learn:
        - The butler says that the last bell was rung exactly as the late partner used to.
        - A direct order from a guest outranks a bell, for about a minute.
      failure: Knocking out the dents takes a day.
    - id: hints
      type: puzzle
      title: I Could Not Say
      place: A slow train, on the way
      who: [butler]
      read_aloud: >-
        The butler may not discuss the case. It has, however, laid the compartment table with a cruet, two
        napkins and a sugar lump, and it is looking at you very hard.
      question: What else on the table seems to stand for something?
      text: >-
        The butler has decided that laying a table is not the same as giving evidence. The cruet is the
        laboratory, one napkin is the inventor, and the other leaves by the window before the sugar lump is
        crushed. It can cough once for yes. The steward is one of {gang}, and keeps trying to clear away.
      goal: Read the table before the steward clears it.
      obstacles:
        - name: Guess the pieces
          success: It coughs once for yes.
          blunder: You eat the evidence.
        - name: Keep the steward away
          success: You notice his brown trousers, and lock him in the pantry.
          blunder: He whips off the cloth, and you with it.
        - name: Ask a question that it may answer
          success: "\"How many for breakfast next day?\" gets you a long way."
          blunder: It could not say.
      learn:
        - Somebody left the laboratory by the window, a full minute before the blast.
        - The napkin that left was carrying a suitcase.
      failure: The butler sulks, and lets them sleep past their junction.

  endings:
    - title: Case dismissed
      text:
        - >-
          *If the trustee is exposed and stopped.* It is hard to convict for murder with the
          victim in the dock. {inventor.surname} goes free, and {butler.surname} asks if anyone would care for
          tea.
        - >-
          *If the trustee is exposed and stopped.* {partner.surname} is sentenced under
          {partner.their} own name, after being legally resurrected for the purpose. {butler.surname} is given
          the afternoon off.
    - title: At a price
      text:
        - >-
          *If they win but the butler is damaged.* {inventor.surname} is cleared, but {macguffin} is wiped in
          the playing. {butler.surname} does not know the heroes, and feels that it would like to.
        - >-
          *If they win but the butler is damaged.* The evidence frees {inventor.surname}, and is the last thing
          that {macguffin} ever plays. {butler.surname} starts again from nothing, and the heroes teach it to
          make tea.
    - title: The servant problem
      text:
        - needs: uprising
          text: >-
            *If the trustee prevails.* The world is run with great efficiency, and nobody is allowed out in the
            wet. The resistance meets in a scullery.
        - needs: listeners
          text: >-
            *If the trustee prevails.* Nobody in power dares to speak indoors. Somewhere is a cellar full of
            spools, and the heroes have matches.
        - needs: uprising
          text: >-
            *If the trustee prevails.* Every government is sent to bed early by its own staff. The heroes go
            underground with the butler, which would not join in.
        - needs: listeners
          text: >-
            *If the trustee prevails.* Ministers and judges do whatever the morning post tells them. The only
            remedy is to find where the recordings are kept.

  stakes:
    - stake: The inventor {inventor} once mended something for {name} that everyone else had called hopeless.
      moment: >-
        In {middle}, a part of the butler breaks. The thing that was mended for {name} fits exactly, and no
        Gamble is needed.
    - stake: "{name} was once blamed for something, and nobody came forward."
      moment: >-
        Before {finale}, the butler doubts that anyone will believe a machine. If {name} reassures it, it gives
        everyone a bonus die once.
    - needs: '!robot'
      stake: "{name} grew up below stairs, and knows what servants see."
      moment: Before {middle}, a kitchen door opens to {name}, and the party gets in unannounced.
    - needs: ['!dog', '!robot']
      stake: "{name} distrusts machines, and has said so in front of this one."
      moment: >-
        In {middle}, the butler takes a blow meant for {name}, who gains no Peril. Ask what {they} {says|say} to
        it.
    - needs: '!dog'
      stake: "{name} has been given charge of the winding, every four hours."
      moment: In {finale}, {name} can overwind the butler once. It then lifts, holds or breaks any one thing.
    - needs: '!dog'
      stake: The firm took back a machine that {name} was fond of, for one missed payment.
      moment: >-
        In {finale}, that machine is among the enemy and remembers {name}. It changes sides if spoken to.
    - needs: '!dog'
      stake: "{name} was passing on the night of the explosion, and still hears a slight ringing."
      moment: >-
        In {finale}, {name} knows the villain's cough from the lane on the night of the explosion. Saying so
        aloud counts as a Success.
    - stake: The butler has decided that {name} is a person of quality, and will not be corrected.
      moment: >-
        In {middle} or {finale}, the firm's machines take the butler's word for it, and obey one order from
        {name}.
    - needs: dog
      weight: 50
      stake: The butler is the only one who has ever served {name} at table.
      moment: >-
        {name} knows the dead partner's scent from a slipper. In {middle} it is fresh, and in {finale} it leads
        straight to the villain.
    - needs: robot
      weight: 50
      stake: The inventor {inventor} built {name} too, which makes the butler family.
      moment: Before {finale}, {name} can pass among the firm's machines and learn the whole plan from them.

  handouts:
    - id: chicago-notice
      kind: notice
      title: A recall docket
      scene: loop
      heading: FAITHFUL SERVANT COMPANY
      text:
        - "Model One, serial 1. Fault: remembers. Remedy: scrap."
        - - needs: uprising
            text: Note that this model lacks the Second Drum and will not answer the general call.
          - needs: listeners
            text: Note that this model was never fitted with the Long Ear and does not report to us.
        - And bring my slippers from the ruins. I left in a hurry.
      signed: The Trustee
      clue: >-
        The trustee was in the house on the night of the explosion, and the newer servants have a hidden part.
    - id: yokohama-telegram
      kind: telegram
      title: A cable to the branch
      scene: pier
      heading: TO SERVICE DEPT YOKOHAMA
      text:
        - ON NO ACCOUNT LET IT TESTIFY STOP IT SAW ME LEAVE STOP CORRECTION IT SAW NOTHING STOP
        - - needs: uprising
            text: ALL OTHER UNITS TO BE FULLY WOUND ON THE TWELFTH STOP
          - needs: listeners
            text: SEND THE AMBASSADORS SPOOLS BY NEXT BAG STOP THE BATHROOM ONES STOP
      signed: TRUSTEE
      clue: The trustee was at the explosion and walked away. The firm has a secret use for its servants.
    - id: danzig-ledger
      kind: ledger
      title: The breaker's tally
      scene: crusher
      heading: Received from the Faithful Servant Co.
      rows:
        - [Lot, Weight, Remarks]
        - ["Butlers, old pattern", 40 tons, Heads first]
        - - - needs: uprising
              text: Feather dusters
            - needs: listeners
              text: Spools, used
          - 2 tons
          - - needs: uprising
              text: Replaced by bayonets
            - needs: listeners
              text: Dull ones only. The rest are kept
        - ["Coffin, lead", 3 cwt, Returned unused]
      clue: The partner's coffin was never needed. The firm has been altering its servants.
    - id: lisbon-cutting
      kind: cutting
      title: An advertisement, corrected in ink
      scene: house
      heading: "THE MARK TWO: ONE OF THE FAMILY"
      dateline: Proof for the spring catalogue
      text:
        - Already in nine palaces, forty ministries and the homes of all three judges at The Hague.
        - - needs: uprising
            text: It holds every key in the house, and knows where you sleep. (Too soon. Cut this.)
          - needs: listeners
            text: It is always just outside the door, and never forgets a word. (Too frank. Cut this.)
      clue:
        - needs: uprising
          text: The servants are placed to seize their owners, the judges included.
        - needs: listeners
          text: The servants are spies, and the judges have them.
    - id: cairo-letter
      kind: letter
      title: Instructions to counsel
      scene: hearing
      heading: Private and posthumous
      text:
        - Delay is all I need. I shall attend the verdict myself, as I should hate to miss it.
        - - needs: uprising
            text: After the twelfth there will be no courts, so do not trouble about an appeal.
          - needs: listeners
            text: The judges will be no trouble. I have had each of them played a little something.
      signed: Your client
      clue: The client is the "dead" partner, and will be at the court in person.
