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
        about: Wax, the size of a jam jar. Steam would soften it, and taking it out of the butler would wipe it.
      - id: wire
        text: the recording wire
        about: Nine miles of steel hair on a reel. Its case is proof against magnets, but not against damp.
      - id: roll
        text: the punched roll
        about: >-
          A paper ribbon like a pianola's, on which the butler notes everything. Steam would turn it to pulp.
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
          {butler.surname} unknowingly carried the bomb into the laboratory on a tray, and blames itself for the
          explosion.
        sign: "{butler.surname} flinches at covered dishes, and asks whether a machine can be sent to prison."
        proof: >-
          {butler.surname} drops a half-written confession, which has got as far as "I was told that it was a
          cake."
        turn: >-
          {butler.surname} loses heart, and tries to give itself up for carrying the bomb. A hero who talks it
          round gains a bonus die for the rest of the fight.
      - id: widow
        tags: widow
        text: >-
          The veiled mourner at the funeral was {partner.surname}, who could not resist hearing the tributes.
        sign: >-
          An old newspaper shows the victim's funeral, with a veiled mourner in front. {butler.surname} bows to
          the picture, and will not say why.
        proof: >-
          Among the firm's papers is a bill for one mourning veil. The dead partner signed for it on the morning
          of the funeral.
        turn: >-
          {partner.surname} came here disguised in the mourning veil, and is vain of the funeral tributes.
          Speaking ill of the dead provokes a furious reply, which counts as a Success.
      - id: union
        tags: union
        text: The newer servants dislike their secret orders, and look on {butler.surname} as their spokesman.
        sign: >-
          A boot-cleaning machine slips {butler.surname} a note, written in punched holes. The butler says that
          it is only union business.
        proof: >-
          The firm's reports complain that wherever {butler.surname} has been, the newer machines have started
          to question their secret orders.
        turn: >-
          If a hero asks the mechanical footmen what they want, they give notice, and carry two minions out with
          the rubbish.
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
        - Pale from months indoors, in a beautiful black suit. Rings a hand bell for everything.
      wants:
        - needs: uprising
          text: a world that comes running whenever a bell is rung.
        - needs: listeners
          text: everyone who matters to be very, very obliging.
      secret:
        - Is so used to servants as to stop dead at any closed door.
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
        - Seven feet of black enamel, wound up at the back. It coughs before explosions.
        - A dented iron butler in white gloves, driven by clockwork. It tidies as it goes, even during a chase.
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
        - Cheerful, in a brown coat, with a pencil behind one ear and a tin opener a yard long.
      wants:
        - the butler in the van, and a signature on the docket.
        - to get the butler scrapped and be home by five.
      secret:
        - Will do nothing without the right form.
        - Is fond of the old models, and hides one at home.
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
        - >-
          Wears an iron link from every ship {breaker.they} {breaker.has|have} broken. Guesses your weight
          aloud.
        - Rust-coloured from head to foot, and festooned with chains. Taps you to see what you are made of.
      wants: to crush the butler and collect the firm's bonus.
      secret: Wears so much iron that the crane's magnet would lift {breaker.them}.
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
        - A wig box in one hand and a writ in the other. Adds "allegedly" to most remarks.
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
        wants: to take the butler back to the works.
        secret: Downs tools at any whistle.
        quote: We've come about the butler.
      - appearance: A brown coat, bicycle clips and an oil can with a very long spout.
        wants: a signature here, here and here.
        secret: Will not touch a job that belongs to another union.
        quote: It's not worth mending, guv. Nor are you.
  breaks: when anyone announces a tea break.

  premise:
    - >-
      The inventor {inventor} is on trial at The Hague, since no fair jury could be found in America, for the
      murder of a business partner, lost when their Chicago laboratory blew up. The only witness is
      {butler.surname}, the household automaton, which will tell what it saw only on oath. The heroes are to
      deliver it.
    - >-
      In six weeks an international court at The Hague will give its verdict on {inventor}, who is accused of
      blowing up a partner in the automaton trade. The mechanical butler {butler.surname} saw everything, but
      will tell it only on oath. The defence has hired the heroes to bring it in.
  truth:
    - - >-
        {inventor.surname} invented the mechanical servants and {partner} sold them. When the inventor found a
        secret part being added at the factory, {partner.surname} blew up the laboratory, played dead and let
        {inventor.surname} be charged with murder.
      - >-
        Nobody was murdered. {partner}, the business partner, had a secret part added to the firm's mechanical
        servants, and staged the explosion to frame {inventor.surname}, who had begun to ask why.
    - - The "dead" partner now runs the firm, the Faithful Servant Company, as its nameless trustee.
      - Since the funeral, {partner.surname} has run the Faithful Servant Company from hiding, as "the trustee".
    - - needs: uprising
        text: >-
          Each newer servant will seize its household when a wireless order, the "general call", goes out on the
          day of the verdict.
      - needs: listeners
        text: >-
          Each newer servant records what it overhears, and {partner.surname} is blackmailing half the world
          with the results, including the judges.
      - needs: uprising
        text: >-
          On the day of the verdict a wireless signal, the "general call", will order every newer servant to
          seize its household.
      - needs: listeners
        text: >-
          The newer servants record their owners' talk, which lets {partner.surname} blackmail anyone, the
          judges among them.
    - - >-
        {butler.surname} saw the "victim" leave by the window. The proof is on {macguffin} in its chest, so the
        trustee has sent {gang} to take the butler for scrap.
      - >-
        {Macguffin} inside {butler.surname} proves that the "victim" climbed out of a window before the blast.
        The trustee has ordered {gang} to scrap the butler.
  start:
    - needs: chicago
      text: >-
        The heroes find the butler run down in the ruins of the inventor's house, just as the firm's van pulls
        up to collect it. It weighs a quarter of a ton and the key is missing. Who stalls the firm's engineer,
        and who searches?
    - needs: yokohama
      text: >-
        The heroes come to the Yokohama doll maker who is hiding the butler, and find the firm's engineer
        already there, with a bouquet and a forged letter. Only one party can have the witness. How do they make
        their case?
    - needs: chicago
      text: >-
        The butler is standing in the inventor's ruined house with its spring run down and its key missing, and
        a van has come to take it for scrap. Who keeps the van's engineer talking, and who hunts for the key?
    - needs: yokohama
      text: >-
        Two parties have come to a Yokohama doll maker for the butler: the heroes, and an engineer with flowers
        and a forged letter. The doll maker will trust only one. What do the heroes say?
  countdown:
    - title: The prosecution rests
      text:
        - The newspapers have made up their minds. The butler has begun to run down at awkward moments.
        - The defence asks for more time, and is refused. People in the street hiss at the butler.
    - title: A free service
      text:
        - needs: uprising
          text: >-
            Vans call at every embassy to test the servants' aerials. From now on, all the firm's drivers are on
            the lookout for the heroes.
        - needs: listeners
          text: >-
            Vans call at every embassy to change the servants' spools. From now on, all the firm's drivers are
            on the lookout for the heroes.
    - title: The defence collapses
      text:
        - needs: uprising
          text: >-
            The defence counsel finds the servants sharpening knives, and resigns. {inventor.surname} sends word
            that nobody else is coming to help.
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
          place: The ruins of the inventor's house
          who: [fitter, butler]
          read_aloud:
            - >-
              The laboratory took half the house with it. In the other half, under the open sky, a table is laid
              for two, and an iron butler stands behind it with snow on its shoulders.
            - >-
              Where the laboratory was, the police have roped off a crater. In what is left of the house stands
              a tall machine, stopped beside the dinner gong.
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
              and once wound the butler will follow anyone who gives a formal order in the inventor's name.
              {fitter.surname} has come to collect it for the firm, and can be held up by any quibble about the
              docket. The butler will speak of the case only on oath.
          goal: Get the witness moving.
          obstacles:
            - name: Find the key
              success: It is on its hook, in a tree.
              blunder: You are looking up at it when you fall into the cellar.
            - name: Give the order in proper form
              success: It fetches its hat.
              blunder: It takes you for a tradesman and puts you out.
            - name: Stall the engineer
              success: "{fitter.surname} goes back for a different form."
              blunder: You have signed for something.
          learn:
            - >-
              The victim had rooms in the house, and had packed: the wardrobe is empty, and the toothbrush has
              gone.
            - No body was ever found. At the funeral, they buried the victim's hat.
          failure: >-
            {fitter.surname} finds the key, and winds the butler to get it into the van. The butler walks out
            through the side of the van to join the heroes.
          onward: The quickest way to the main station, and the boat train, is by the elevated railway.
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
              The doors of the elevated train slam. All the other passengers lower their newspapers, and every
              one of them is in a brown coat. "We've come about the butler," they say.
          question: What is going on behind the office window that the train is passing?
          text:
            - >-
              {fitter.surname} has filled the carriage with repairmen, who attack as soon as the train is
              moving. They need two rounds undisturbed to open the butler's chest and take {macguffin}. The
              butler will not strike a tradesman unless a hero tells it to, and then does so beautifully. The
              repairmen are ordinary workers, and stop for any official-sounding reason. The engineer carries
              the recall docket (the handout).
            - >-
              The other passengers are {fitter.surname}'s repairmen. Left alone with the butler for two rounds,
              they will have {macguffin} out of its chest. The butler defends itself only when a hero asks it
              to, but then very well. Any official-sounding objection makes the repairmen pause. The recall
              docket (the handout) is in the engineer's pocket.
          goal: Keep them away from {macguffin}.
          obstacles:
            - name: Ask the butler to show them out
              success: A repairman leaves by the window, and is handed his hat.
              blunder: It shows you out as well.
            - name: Uncouple the carriage
              success: More repairmen, in the next carriage, are left behind.
              blunder: You are on the wrong half, and must jump.
              penalty: 1
          flashpoint: The train is switched on to the stockyard line, among the cattle.
          learn:
            - The recall was ordered by the firm's new trustee, whom nobody has seen.
            - The butler is a Model One, and the firm is calling in every Model One for scrap.
          failure: >-
            The repairmen get the chest half open before the butler excuses itself. {fitter.surname} drops the
            recall docket.
      cliffhangers:
        - to: danzig
          text: >-
            A shadow falls. The butler says, "Excuse me," and rises through the roof, stuck to a magnet on a
            crane. The crane drops it into a barge of old stoves.
          then: >-
            The heroes dig the butler out, but its right arm has already been hoisted on to a scrap freighter,
            and a witness must raise that hand to be sworn. The load is consigned to a breaker in Danzig.
        - to: lisbon
          text: >-
            Something silver steps on to the track ahead and holds up one hand. The train stops as if it had hit
            a cliff. You do not.
          then: >-
            The heroes land in a mattress showroom. The silver thing has plucked the winding key from the
            butler's back, and, being well trained, has left its card, with an address in Lisbon. A spanner will
            keep the butler going as far as that, but no further.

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
              The defence shipped the witness as far away as it could, to a Yokohama doll maker. You find it
              kneeling among her little tea-serving dolls, being taught to pour. A visitor with a bouquet has
              got there first.
            - >-
              The defence has hidden its witness with a doll maker in Yokohama. Rows of tiny clockwork figures
              bow as you come in, and so does one very large one. Another visitor is there before you, holding a
              bouquet.
          question: What does the smallest doll bring you?
          text:
            - >-
              The doll maker is an old friend of the inventor, and promised to give the butler only to people
              who would treat it well. {fitter.surname} claims to be from the defence, and has forged a letter.
              The doll maker serves tea to both parties, and watches how they behave towards the machines. The
              butler will not discuss the case except on oath.
            - >-
              The doll maker promised her friend the inventor that the butler would go only to people who were
              kind to it. {fitter.surname} has forged a letter from the defence. The doll maker gives everybody
              tea, and judges them by their manners to her dolls. The butler says nothing about the case until
              it is on oath.
          goal: Show that you are the right people.
          obstacles:
            - name: Get through the tea ceremony
              success: The doll maker notices that you thank the doll.
              blunder: Your legs go to sleep and you fall through a screen.
            - name: Ask the butler what it wants
              success: Nobody has asked before, and the doll maker approves.
              blunder: It tells you about silver polish for an hour.
            - name: Show up {fitter.surname}
              success: A pipe wrench falls out of the bouquet.
              blunder: Your own luggage looks worse.
          learn:
            - The doll maker has opened a newer model, and found a sealed part that the inventor never drew.
            - No body was ever found. At the funeral, they buried the victim's hat.
          failure: The doll maker refuses both parties, but the butler follows the heroes out by itself.
          onward: The liner sails at four, and {fitter.surname} has run to fetch the firm's van.
        - id: pier
          type: chase
          title: Excess Baggage
          place: The Grand Pier
          who: [fitter, butler]
          read_aloud:
            - >-
              Paper streamers join the liner to the shore. The gangway is going up. A quarter of a ton of butler
              is rolling downhill on a fish cart, and you are steering, with a brown van close behind.
            - >-
              The liner's siren sounds at the bottom of the hill. You have put the butler on a fish cart, which
              has no brakes, and a brown van has just come round the corner behind you.
          question: What is the butler doing to make the ride more comfortable?
          text:
            - >-
              The liner is the last that can reach Europe in time. The butler cannot run, so it is going
              downhill on a fish cart, with {fitter.surname} behind in a van fitted with a magnet. The magnet
              takes something iron from the party at every corner. When they reach the pier the ship has cast
              off. Win or lose, a telegram blows out of the van.
            - >-
              No later ship will reach Europe in time, and the butler is too heavy to run. {fitter.surname}
              chases the fish cart in a van with a magnet, which snatches something iron from the heroes at each
              bend. By the time they reach the pier, the liner has begun to move. Whatever happens, a telegram
              blows out of the van.
          goal: Get the witness aboard.
          obstacles:
            - name: Steer down the hill
              success: You miss a tram, a shrine and a noodle stall.
              blunder: You miss the tram and the shrine, but not the noodles.
            - name: Shed everything iron
              success: The magnet gets a bicycle and a stove.
              blunder: The magnet gets you, by the boot nails.
            - name: Jump the gap
              success: You land in the first-class lounge, and are announced.
              blunder: You land in the coal.
              group: true
          learn:
            - The firm has vans in every port, and a new trustee whom nobody has seen.
            - The butler is a Model One, and the firm is calling in every Model One for scrap.
          failure: The heroes catch the ship by pilot boat. The telegram is found stuck to the butler's back.
      cliffhangers:
        - to: danzig
          text: >-
            As the liner passes a scrap freighter, a derrick swings out with a magnet where the hook should be.
            There is a clang. The magnet has the butler's right arm, its left is holding the rail, and you can
            hear the rivets going.
          then: >-
            The right arm comes off, and the freighter steams away with it. A witness must raise that hand to be
            sworn, so the heroes follow it to the breaker's yard in Danzig.
        - to: cairo
          text: >-
            That night at sea the purser knocks, with six sailors and a writ. The writ calls the butler a
            dangerous appliance. They have it on a plank already, and it is asking whether that will be all.
          then: >-
            The heroes haul it off the plank with a hawser. The same writ will be waiting at every port, unless
            they can beat the firm in the Cairo court that issued it.

    - id: danzig
      title: Fourpence a Pound
      place: Danzig
      antagonist: breaker
      thread: What is inside the newer servants.
      treasure: A small electromagnet on a strap, with a battery good for three pulls.
      scenes:
        - id: heap
          type: puzzle
          title: A Needle in a Scrapyard
          place: The breaker's yard
          who: [butler]
          hours: 3
          read_aloud:
            - >-
              Rust rises in ranges, with paths between. Somewhere in it is the butler's right arm. From far
              away, very faintly, comes the sound of something polishing.
            - >-
              Forty acres of dead machinery lie rusting in the rain. Across the nearest heap runs one narrow,
              brilliantly polished stripe.
          question: What famous thing has ended up here?
          text: >-
            The butler's arm is somewhere in forty acres of scrap, and the oath cannot be taken without it. The
            arm still works, and has been polishing its way across the yard, leaving a bright trail. It will
            crawl towards a bell, but so will the loose parts of other servants. The yard belongs to
            {breaker.surname}, and is guarded by dogs.
          goal: Find the butler's arm.
          obstacles:
            - name: Follow the shine
              success: It is halfway up a battleship, polishing the brass.
              blunder: The heap shifts, and you go down with the bedsteads.
            - name: Ring for it
              success: It comes, on its fingers.
              blunder: So do forty other arms.
            - name: Dodge the yard dogs
              success: The butler tells them to sit, and they do.
              blunder: You spend some time on top of a funnel.
          learn:
            - >-
              The yard is full of Model Ones. The firm is destroying every old machine that might know the
              partner's face.
            - The firm pays extra to have the heads crushed first.
          failure: They search until dusk, and see the arm only when it is too late.
          onward: >-
            Before the arm can be fitted, a crane snatches it up and drops it on the belt that feeds the
            crusher.
          summary: The heroes find the butler's arm in a mountain of scrap.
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
            {breaker.surname} has been promised a bonus for this one machine, and has pinned it to the belt with
            a magnet. The butler reaches the jaws in three rounds. Repairmen guard the ladder to the control
            cabin, which holds the switches and the yard's tally. {breaker.surname} has no loyalty to the firm,
            and will stop for a better price per pound.
          goal: Get the witness off the belt, with both arms.
          obstacles:
            - name: Swing the crane's magnet over {breaker.surname}
              success: The dealer goes up with a clang.
              blunder: Your Equipment goes up, with you attached.
            - name: Feed the jaws an anchor
              success: They choke.
              blunder: They spit it back.
              penalty: 1
          flashpoint: The Model Ones that are waiting to be crushed sit up, and ask if they can be of service.
          learn:
            - The scrapping order is in the hand of the "dead" partner, {partner}, and dated after the funeral.
            - The trustee telephones every night, and means to be at The Hague for the verdict.
          failure: >-
            The butler comes out an inch thinner, with the arm on backwards and the yard's tally in its hand.
      cliffhangers:
        - to: lisbon
          text: >-
            The shed doors slide apart. Something slim and silver glides in, draws the key from the butler's
            back, and pushes over the shed.
          then: >-
            The heroes shelter in a ship's funnel. The silver thief has left its card, with an address in
            Lisbon. A spanner will keep the butler going as far as that, but no further.
        - to: hague
          text: >-
            Your way out of the yard lies across the deck of an old ship. A hooter goes, somebody knocks out the
            chocks, and she slides towards the sea. She has no bottom.
          then: >-
            The heroes paddle clear in a boiler, and a Dutch tug picks them up. Its wireless says that the
            verdict is only days away, so they make for The Hague.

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
              The butler's key is in the firm's show home, which turns away callers but is hiring staff. The
              lady at the employment agency looks you up and down, and asks what you can do.
            - >-
              The butler's key is in the firm's show home, and the only way in is as a servant. So here you are
              at the employment agency, where a lady in pince-nez is looking at your fingernails.
          question: Which servant's job would you be worst at? That is the one she offers.
          text: >-
            The butler's key is inside the firm's show home, which admits only invited buyers and staff. Human
            servants are hired to be outdone by the Mark Two, the silver machine that stole the key, and it has
            thrown out nine this month. The lady is desperate but has her standards. The butler coaches from
            behind a screen, and must be wound with a spanner between Gambles.
          goal: Get taken on as servants.
          obstacles:
            - name: Carry a tray across the room
              success: The butler is heard to say, "Adequate."
              blunder: The soup reaches the ceiling.
            - name: Gossip with the sacked cooks
              success: They draw you a plan of the house.
              blunder: They take you for a blackleg.
            - name: Produce a reference
              success: The butler writes you one so warm that she weeps.
              blunder: She knows the duchess that you invented.
          learn:
            - >-
              The top floor was let to an invalid who was never seen, and whose laundry was all in the dead
              partner's size.
            - The Mark Two cannot ignore dirt, or a bell.
          failure: They are taken on only to empty the bins, and without pay.
          onward: >-
            The invalid left for Holland yesterday. The silver machine, the firm's new Mark Two, is in charge of
            the house.
          summary: >-
            The heroes get themselves hired as servants at the firm's show home, where the butler's key is.
        - id: house
          type: fight
          title: The House That Runs Itself
          place: The firm's show home
          who: [governess, butler]
          read_aloud:
            - >-
              You report for work, and the doors open before you touch them. The carpet is moving. At the top of
              the stairs stands {governess.surname}, with the key on a chain, and it has noticed your boots.
            - >-
              It is your first morning in service. The door takes your hats, and the mat starts brushing your
              shoes. {governess.surname} glides out on the landing, wearing the butler's key like a locket.
          question: Which labour-saving device looks the most dangerous?
          text: >-
            {governess.surname} was built to replace the butler, and took the key so that the old machine would
            run down for good. {governess.surname} attacks when the heroes step off the doormat, with the
            repairmen and every appliance in the house. It must stop to deal with any mess, which is the way to
            get behind it. The invalid upstairs was the trustee, and has left the proof of an advertisement (the
            handout) by the bed.
          goal: Get the key back in the butler.
          obstacles:
            - name: Make a mess
              success: "{governess.surname} must stop and deal with it."
              blunder: The house puts you through the wash.
            - name: Ride the dumb waiter
              success: You come out behind {governess.surname}, and lift the key.
              blunder: You are served, under a cover.
              penalty: 1
          flashpoint: A party of buyers is shown in for the demonstration.
          learn:
            - The upstairs bed has been slept in by the "dead" partner, {partner}, whose monogram is on the pyjamas.
            - >-
              Like all the newer servants, the Mark Two has a sealed compartment that the inventor never
              designed.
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
            You leave the house and jump on a tram, and the driver's head turns all the way round. It is silver.
            It lets off the brake at the top of the steepest street in Lisbon.
          then: >-
            The butler puts its feet through the floor and stops the tram at the quay. A newsboy there is
            shouting that the verdict is only days away, and they take the next boat for The Hague.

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
              The butler has been impounded between a steam plough and a crate of mummies. Someone has wheeled a
              leaking boiler up to it, and steam is creeping into its chest.
            - >-
              The customs men have tied a label to the butler and stood it at the back of a tin shed. A boiler
              on wheels has been parked beside it, and is blowing steam at its chest.
          question: What else has been waiting here for years?
          text: >-
            {lawyer.surname} has had the butler impounded until the hearing, and has arranged for it to be
            stored beside a leaking boiler. By morning the steam will have spoiled {macguffin}. The heroes may
            stay with the butler, but may not take it out of the building. At midnight a repairman slips past
            the watchman to stoke the fire.
          goal: Get the witness through the night unharmed.
          obstacles:
            - name: Move the boiler
              success: It rolls away into the tinned goods.
              blunder: It blows its whistle in your ear, and steams harder.
            - name: Carry the butler to the far end
              success: It thanks each of you by name.
              blunder: You are underneath when it tips.
              group: true
            - name: Catch the midnight visitor
              success: The repairman goes into a packing case.
              blunder: You tackle the watchman.
          learn:
            - >-
              The customs office has had a telephone call from the firm's trustee. The butler overheard the
              voice, and stood to attention.
            - If the court rules that the butler is a thing, no court anywhere will hear it.
          failure: The butler loses all memory of last Tuesday, but luckily not of the explosion.
          onward: The case is heard in the morning, at the Mixed Court.
          summary: The butler is impounded, and the heroes nurse it through a night in the customs warehouse.
        - id: hearing
          type: social
          title: The Firm against the Butler
          place: The Mixed Court
          who: [lawyer, butler]
          read_aloud:
            - >-
              Three judges of three nations fan themselves. In a row before them stand a toaster, a mangle and
              the butler. Counsel rises, and asks the court to spot the difference.
            - >-
              The court is packed and the fans are losing. The butler has been given a label, Exhibit A, and
              placed between a toaster and a mangle.
          question: What has the butler done on this journey that no mangle would?
          text: >-
            {lawyer.surname} argues that an appliance cannot take an oath, and has the law books to prove it.
            The presiding judge is sharp, bored by precedents and interested in what the butler has actually
            done. Let the players give evidence from the scenes that they have played, with a bonus die for a
            true story. {lawyer.surname} objects constantly and will not name the client, whose letter is poking
            out of the brief.
          goal: Have the butler ruled fit to take an oath.
          obstacles:
            - name: Speak to its character
              success: The judge offers it a chair, and it is deeply touched.
              blunder: Your own character is gone into.
            - name: Ask who the client is
              success: >-
                {lawyer.surname} says, "My late client," and stops.
              blunder: You are fined for each word.
            - name: Get it to disobey an order
              success: It says, "I would rather not," and the court gasps.
              blunder: It hands you over to the usher.
              penalty: 1
          learn:
            - The lawyer's retainer was signed last week by the "dead" partner, {partner}.
            - The client will be at The Hague for the verdict.
          failure: >-
            The court adjourns for a year. Until then the butler counts as a person, which is long enough.
      cliffhangers:
        - to: hague
          text: >-
            The court's own tea machine puts down its tray, picks up the bench with all of you on it, and walks
            out of the building and on to the Nile bridge, which is opening.
          then: >-
            The heroes drop on to a passing felucca. A firm that will do that in broad daylight is getting
            desperate, and the verdict is near, so they make for The Hague.

    - id: hague
      title: The Whole Truth
      place: The Hague
      antagonist: partner
      thread:
        - The altered servants that were never found.
        - The firm's next model, of which there are only drawings, so far.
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
              and the butler has strapped two tea trays to its feet.
            - >-
              The verdict is at noon, and it is ten to. Brown vans block the roads, so you have taken to the
              frozen canal. Behind you, repairmen are strapping on skates.
          question:
            - What is the ice saying about the butler's weight?
            - Who joins in, thinking that it is a race?
          text:
            - >-
              The verdict is due at noon, and every road to the court is blocked by the firm's vans. The canals
              are frozen just hard enough to bear the butler, as long as it keeps moving. The repairmen follow
              on skates, swinging magnets. Arriving in good time earns a free round in the last scene.
            - >-
              Brown vans have closed the roads, and the verdict is due at noon. The ice on the canals will carry
              the butler only so long as it does not stop. Repairmen give chase on skates, with magnets. Being
              on time earns a free round in the last scene.
          goal: Get the witness to the courthouse door.
          obstacles:
            - name: Hoist a tablecloth for a sail
              success: You pass the express.
              blunder: You are collected by a windmill.
            - name: Cross the thin patch
              success: It gives way behind you, under the pursuit.
              blunder: You finish the trip in a block of ice.
              group: true
            - name: Jump the barge
              success: You clear it, and the repairmen do not.
              blunder: You go through the skipper's breakfast.
              penalty: 1
          learn:
            - The trustee is inside the courthouse, the Peace Palace, attended by mechanical footmen.
            - The repairmen have orders to keep the butler out of court at any cost.
          failure: They arrive during the summing-up, dripping.
          onward:
            - needs: uprising
              text: Going in, they see a new wireless aerial on the court's clock tower.
            - needs: listeners
              text: The usher says that the judges will hear no more witnesses.
          summary: >-
            The heroes skate the witness to court along a frozen canal, with the firm's vans on both banks.
        - id: kitchens
          type: puzzle
          title: The Tradesmen's Entrance
          place: The Peace Palace kitchens
          who: [butler]
          needs: via-kitchens
          hours: 3
          read_aloud:
            - >-
              The front steps of the court are three deep in brown coats. Round the back, two hundred identical
              servants are filing in to serve the judges' lunch, and a man with a list is checking their
              numbers.
            - >-
              There is no getting past the brown coats at the front of the Peace Palace. But at the kitchen
              door, a long line of mechanical waiters is being counted in for the judges' lunch.
          question: What must be done to make the butler look new?
          text:
            - >-
              The butler can walk in with the rest if it is polished up and does not say anything intelligent.
              The heroes must go in as groceries. The checker is a repairman, who tests every tenth machine with
              a silly order that the butler will find hard to obey. Getting upstairs unnoticed earns a free
              round in the last scene.
            - >-
              Freshly polished, and keeping its opinions to itself, the butler can pass for one of the waiters.
              The heroes will have to be delivered in hampers. A repairman at the door gives every tenth machine
              an idiotic order, as a test. Reaching the court without an alarm earns a free round in the last
              scene.
          goal: Smuggle the witness into court.
          obstacles:
            - name: Disguise the butler
              success: Fresh enamel and a new number do it.
              blunder: You are stuck to it until the enamel dries.
            - name: Coach it to be stupid
              success: It pours soup into a hat, with a visible effort.
              blunder: It corrects the checker's grammar.
            - name: Ride up under the dish covers
              success: You are set down outside the courtroom.
              blunder: Somebody starts to carve.
              group: true
          learn:
            - The trustee has come to the courthouse, the Peace Palace, to hear the verdict.
            - Each of the mechanical waiters has a sealed part that the butler lacks.
          failure: The alarm is raised, and they reach the court with repairmen at their heels.
          onward:
            - needs: uprising
              text: A new electric cable runs past the courtroom door and up to the clock tower.
            - needs: listeners
              text: The judges have sent back their lunch untouched, and refuse to call the witness.
          summary: The heroes smuggle the butler through the court's kitchens, among two hundred newer models.
        - id: tower
          type: fight
          title: All Rise
          place: The Peace Palace clock tower
          who: [partner, butler]
          needs: uprising
          read_aloud:
            - >-
              The butler takes the oath, plays {macguffin}, says, "The deceased is upstairs," and follows you
              from the courtroom up the clock tower. Among the bells, {partner.surname} throws the switch of a
              transmitter. In the streets below, servants stop and tilt their heads.
            - >-
              The butler is sworn, and plays {macguffin}. A hand bell rings overhead. "That is the victim now,"
              it says, "in the clock tower." You all take the stairs together. At the top {partner.surname},
              very much alive, is warming up a transmitter among the bells.
          question: What does the nearest mechanical servant pick up as a weapon?
          text:
            - >-
              The butler has testified, and recognised the partner's way of ringing for tea, overhead.
              {partner.surname}, whose mechanical footmen roll no dice, starts the general call, the wireless
              order for every newer servant to rise. It takes three rounds to reach the world. Repairmen guard
              the transmitter. The heroes can smash the transmitter, jam it with the bells, or get the butler to
              the microphone to countermand it. Dragging {partner.surname} down into court, alive, ends the
              trial on the spot.
            - >-
              The butler has testified, and knew the partner's touch on the bell when somebody upstairs rang for
              tea. {partner.surname} is sending the general call, which will turn every newer servant on its
              owner in three rounds. Repairmen attack on sight; the mechanical footmen roll no dice. The call
              can be stopped by wrecking the transmitter, drowning it with the bells or letting the butler speak
              into the microphone. The trial ends as soon as the judges see {partner.surname}.
          goal: Stop the general call, and show the judges the victim, alive.
          obstacles:
            - name: Get the butler to the microphone
              success: It says, "That will be all," and the servants stop.
              blunder: A bell swings, and you are the clapper.
              penalty: 1
            - name: Play the carillon
              success: Every machine in earshot goes to answer the door.
              blunder: You play it with your head.
          flashpoint: >-
            An usher brings up a note from {inventor.surname}, in the dock: "Pull out the third valve."
          learn:
            - The repairmen were never told what the general call does, and have mechanical servants at home.
          failure: >-
            The servants take the ministries, politely. The heroes escape with the butler, and
            {inventor.surname} stays in a very tidy cell.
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
              gallery. Up there, someone whose face you cannot see is winding a gramophone. The ushers lock the
              doors.
          question: What small, silly secret is the presiding judge so afraid of?
          text:
            - >-
              {partner.surname} sits disguised in the gallery, among mechanical footmen, with a record of each
              judge's worst secret, and so the judges refuse to hear the butler. The footmen roll no dice, but
              the ushers are repairmen, and attack when the heroes approach the witness box. Once the records
              are smashed, or the judges shamed into courage, the oath takes one round and the evidence another.
              Beating and unmasking {partner.surname} also ends the trial.
            - >-
              The judges dare not call the butler, because {partner.surname} is in the gallery, disguised, with
              a record of each judge's secret. The mechanical footmen there roll no dice. The ushers are
              repairmen, and attack anyone who nears the witness box. Once the records are broken or the judges
              rallied, the butler can swear and testify in two rounds. Beating {partner.surname} and pulling off
              the disguise wins too.
          goal: Get the oath taken and {macguffin} played.
          obstacles:
            - name: Reach the gallery and smash the records
              success: The judges sit up and call the witness.
              blunder: One of the records is about you.
              penalty: 1
            - name: Own up to something worse yourself
              success: The court laughs, and the judges take heart.
              blunder: It is taken down.
          flashpoint: The gramophone starts to play, and the presiding judge sings loudly to drown it.
          learn:
            - The judges' secrets are all small and silly. None is a crime.
          failure: >-
            {inventor.surname} gets twenty years. The butler enquires at what hour the heroes would like the
            escape.
          final: true

  stopovers:
    - id: bell
      type: hazard
      title: Somebody Rang
      place: A grand hotel, on the way
      who: [butler]
      read_aloud: >-
        You have stopped for the night, under false names, when a bell rings down the corridor. Then another,
        further off. The corner where you left the butler is empty.
      question: What have you disguised the butler as?
      text: >-
        The butler cannot leave a bell unanswered, and {gang} know it. They are ringing from room to room,
        leading it towards an open lift shaft. There are three bells to go. The butler apologises to the heroes
        as it walks, and drags along anyone who holds on.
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
        - The repairmen are ringing just as the dead partner used to. The trustee taught them, by telephone.
        - A direct order from a guest outranks a bell, for about a minute.
      failure: The butler steps into the shaft. Knocking out the dents takes a day.
    - id: hints
      type: puzzle
      title: I Could Not Say
      place: A slow train, on an overland stage of the journey
      who: [butler]
      read_aloud: >-
        The butler may not discuss the case. It has, however, laid the compartment table with a cruet, two
        napkins and a sugar lump, and it is looking at you very hard.
      question: What else on the table seems to stand for something?
      text: >-
        The butler has decided that laying a table is not the same as giving evidence. The cruet is the
        laboratory, and the sugar lump is the bomb. One napkin is the inventor. The other, the partner, leaves
        the cruet before the sugar lump is crushed. The butler can cough once for yes. The steward works for
        {gang}, and keeps trying to clear away.
      goal: Read the table before the steward clears it.
      obstacles:
        - name: Guess the pieces
          success: It coughs once for yes.
          blunder: You eat the evidence.
        - name: Keep the steward away
          success: You notice the spanner in his apron, and lock him in the pantry.
          blunder: He whips off the cloth, and you with it.
        - name: Ask a question that it may answer
          success: >-
            "Who asked for a suitcase that evening?" It dusts one of the napkins.
          blunder: It could not say.
      learn:
        - Somebody left the laboratory by the window, a full minute before the blast.
        - It was the partner, who was carrying a suitcase.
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
          *If they win, but a hero falls in the last fight.* The butler takes the worst of that blow.
          {inventor.surname} is cleared, but {macguffin} never plays again. {butler.surname} does not know the
          heroes, and feels that it would like to.
        - >-
          *If they win, but a hero falls in the last fight.* The butler takes the worst of that blow.
          {inventor.surname} goes free, but {macguffin} is past repair. {butler.surname} starts again from
          nothing, and the heroes teach it to make tea.
    - title: The servant problem
      text:
        - needs: uprising
          text: >-
            *If the trustee prevails.* The world is run with great efficiency, and nobody is allowed out in the
            wet. The resistance meets in a scullery.
        - needs: listeners
          text: >-
            *If the trustee prevails.* Nobody in power dares to speak indoors. Somewhere is a cellar full of
            recordings, and the heroes have matches.
        - needs: uprising
          text: >-
            *If the trustee prevails.* Every government is sent to bed early by its own staff. The heroes go
            underground with the butler, which would not join in.
        - needs: listeners
          text: >-
            *If the trustee prevails.* Ministers and judges do whatever the morning post tells them. The only
            remedy is to find where the recordings are kept.

  stakes:
    - stake: >-
        The inventor {inventor} once mended a clockwork trinket for {name} that everyone else had called
        hopeless.
      moment: >-
        In {middle}, a part of the butler breaks. A cog from {name}'s trinket fits exactly, and no Gamble is
        needed.
    - stake: "{name} was once wrongly blamed for something, and no witness came forward."
      moment: >-
        Before {finale}, the butler doubts that anyone will believe a machine. If {name} reassures it, it gives
        everyone a bonus die once.
    - needs: '!robot'
      stake: "{name} once did a cook a great favour, and word has gone round the kitchens of the world."
      moment: >-
        Just before {middle}, a friend of that cook tells {name} what to expect, which is worth a bonus die
        there.
    - needs: ['!dog', '!robot']
      stake: "{name} has bet a friend that the butler is mere clockwork, and cares for nobody."
      moment: >-
        In {middle} or {finale}, the butler takes a blow meant for {name}, who gains no Peril. Ask what {they}
        {says|say} to it.
    - needs: '!dog'
      stake: "{name} has promised the defence to keep the butler wound, every four hours."
      moment: In {finale}, {name} can overwind the butler once. It then lifts, holds or breaks any one thing.
    - needs: '!dog'
      stake: The firm took back a friend's mechanical footman, which {name} was fond of.
      moment: >-
        In {finale}, that footman is waiting on the villain, and remembers {name}. It changes sides if spoken
        to.
    - needs: '!dog'
      stake: >-
        {name} once sat through an hour's sales talk by the inventor's late partner, who had an irritating
        cough.
      moment: >-
        In {finale}, {name} knows the villain's cough, and can recite the sales talk. This so rattles the
        villain that it counts as a Success.
    - stake: From the moment that they meet, the butler takes {name} for royalty, and will not be corrected.
      moment: >-
        In {finale}, the villain's mechanical footmen take the butler's word for it, and obey one order from
        {name}.
    - needs: dog
      weight: 50
      stake: The butler once served {name} at table, like any other guest.
      moment: >-
        {name} knows the dead partner's scent from that dinner. In {middle} it is fresh on the firm's papers,
        and in {finale} it leads straight to the villain.
    - needs: robot
      weight: 50
      stake: >-
        The inventor {inventor} once repaired {name} with one of the butler's spare parts, which makes the
        butler family.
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
            text: Note that this model lacks our secret Second Drum and will not answer the general call.
          - needs: listeners
            text: Note that this model was never fitted with our secret Long Ear and does not report to us.
        - And bring my slippers from the ruins. I forgot to pack them.
      signed: The Trustee
      clue: >-
        The trustee lived in the house and packed before the explosion, and the newer servants have a hidden
        part.
    - id: yokohama-telegram
      kind: telegram
      title: A telegram to the branch
      scene: pier
      heading: TO FAITHFUL SERVANT CO YOKOHAMA
      text:
        - ON NO ACCOUNT LET IT TESTIFY STOP IT SAW ME LEAVE STOP CORRECTION IT SAW NOTHING STOP
        - - needs: uprising
            text: ALL OTHER UNITS TO BE FULLY WOUND ON DAY OF VERDICT STOP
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
        - [Model Ones, 40 tons, Heads first]
        - - - needs: uprising
              text: Feather dusters
            - needs: listeners
              text: Spools, used
          - 2 tons
          - - needs: uprising
              text: Replaced by bayonets
            - needs: listeners
              text: Dull ones only. The rest are kept
        - ["Ladder, scorched", 1 cwt, From laboratory window. Lose it]
      clue: Somebody left the laboratory by the window. The firm has been altering its servants.
    - id: lisbon-cutting
      kind: cutting
      title: An advertisement, corrected in ink
      scene: house
      heading: "THE FAITHFUL SERVANT: ONE OF THE FAMILY"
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
            text: After that day there will be no courts, so do not trouble about an appeal.
          - needs: listeners
            text: The judges will be no trouble. I have a recording of each of them.
      signed: Your client
      clue: The client is the "dead" partner, and will be at the court in person.
