- id: air-race
  name: The Great Air Race
  icon: biplane
  text: Twenty aeroplanes race to Australia for a fortune, and the race itself is the crime.
  title:
    - The Great Air Race
    - Last Plane to Melbourne
    - Twelve Thousand Miles to Tea

  details:
    macguffin:
      - id: barograph
        text: the race barograph
        about: A mahogany box with a small glass window, bolted beside the compass under a lead seal.
      - id: casket
        text: the goodwill casket
        about: >-
          A sealed box of silver and glass, bolted under the compass, with greetings for the Lord Mayor of
          Melbourne.
      - id: mascot
        text: the race mascot
        about: A heavy brass kangaroo with glass eyes and a sealed pouch, bolted on just ahead of the compass.
    gang:
      - the Ground Crew
      - the White Overalls
      - the Circulation Department
    scheme:
      - id: spy
        tags: spy
        text: Use twenty air crews as unwitting spies, and sell what they photograph.
      - id: broke
        tags: broke
        text: Offer a prize that does not exist, and bet that nobody finishes the race to claim it.
    twist:
      - id: rival
        tags: rival
        text: The heroes' insufferable rival, {rival}, is an Air Ministry detective who is shielding them.
        sign: >-
          A sneering rival pilot, {rival}, gets in the way as if by accident, and takes a blow that was meant
          for the heroes.
        proof: >-
          One of the *Comet's* people drops a notebook, taken when they wrecked {rival.surname}'s machine. It
          bears an Air Ministry crest, and ends, "The *Second Mortgage* must get through."
        turn: >-
          {rival.surname} leaps across from a borrowed aeroplane, shows a detective's badge, and handcuffs two
          minions together.
      - id: bribe
        tags: bribe
        text: >-
          {builder.surname} took the *Comet's* money to drop out early, spent it on the engines, and now cannot
          bear to stop.
        sign: >-
          The *Second Mortgage's* two engines are new and costly. Asked who paid, {builder.surname} blushes and
          says that an aunt died.
        proof: >-
          A stray page of the *Comet's* accounts says, "*Second Mortgage*: paid to drop out. Make sure of it."
          The receipt pinned to it is signed by {builder.surname}.
        turn: >-
          {proprietor.surname} announces that {builder.surname} was paid to lose. If the heroes forgive their
          friend, {builder.surname} opens the throttle and sweeps a wing through the enemy, which counts as a
          Success.
      - id: crews
        tags: crews
        text: >-
          The *Comet* flies the crews that it catches to an Australian cattle station, where they are secretly
          building an aeroplane.
        sign: >-
          A *Daily Comet* ambulance is standing by, with bars on its windows. Its driver has a bundle of labels
          that say, "Patient. By air to Australia."
        proof: >-
          A stray bill charges the *Comet* for feeding "crashed guests" at an Australian cattle station, and
          complains that they keep stealing wire.
        turn: >-
          In the second round the captured crews fly in from the cattle station, in an aeroplane made of fence
          wire and bedsteads. Every hero gets a bonus die for that round.
    approach:
      - id: albury
        text: by a country town
        tags: via-albury
      - id: shearing
        text: by a sheep station
        tags: via-shearing

  cast:
    - id: proprietor
      role: The press baron
      icon: newspaper
      tier: villain
      appearance:
        - Speaks in headlines, round a cigar, and expects somebody to be writing them down.
        - A small, bright person in a flying helmet that was bought for the photographs.
      wants:
        - needs: spy
          text: to own every country's secrets, and sell them to the rest.
        - needs: broke
          text: to reach the end of the race without anyone seeing the books.
      secret:
        - Cannot resist a scoop, even about {proprietor.themself}.
        - Gets airsick, even in a moored balloon.
      quote:
        - PLUCKY CREW IN TRAGIC END. I've had it set for days.
        - It isn't true until I print it.
      move:
        - A rolled-up late edition takes you across the ear.
        - A cloud of cigar smoke leaves you facing the wrong way.
    - id: builder
      role: The aeroplane's builder
      icon: monkey-wrench
      appearance:
        - Oil to the elbows, with split pins for buttons. Pats the aeroplane when it is criticised.
        - Deaf in the engine-side ear. Absently tightens any nut within reach.
      wants:
        - to pay back the village that subscribed for the wings.
        - to hear an expert say that it flies.
      secret:
        - Has never actually landed an aeroplane, and leaves that to others.
        - Had several parts left over, and carries them in a sock.
      quote:
        - It's meant to do that.
        - If it falls off, we didn't need it.
      offers: any repair, from anything, by morning.
    - id: scrutineer
      role: The scrutineer
      icon: checklist
      appearance:
        - White overalls without a mark on them. Sucks air through the teeth at everything.
        - Carries a little hammer, and taps things until they break.
      wants:
        - the field thinned before it leaves Europe.
        - to find a reason to fail every aeroplane.
      secret:
        - Obeys any rule that is quoted with a number.
        - Loves aeroplanes, and winces at the work.
      quote:
        - Oh dear. Oh dear, oh dear. Who passed this?
        - I'm afraid that's going to have to come off.
      move:
        - A little hammer finds your kneecap.
        - A red "Unfit" label is slapped over your eyes.
    - id: fueller
      role: The fuel agent
      icon: jerrycan
      tier: lieutenant
      appearance:
        - Smells of petrol and violets. Tastes each can like a wine waiter.
        - A spotless cream suit in a yard full of grease. Keeps well away from smokers.
      wants: to sell every gallon twice, with the help of a water tap.
      secret: Keeps honest accounts, out of vanity.
      quote:
        - A young, sandy little spirit. It travels very well.
        - For you, the special drum.
      move: A rolling drum takes your legs away.
      needs: baghdad
    - id: reporter
      role: The star reporter
      icon: photo-camera
      tier: lieutenant
      appearance:
        - A hat full of tickets and a camera like an accordion. Is always there just before the accident.
        - Types with two fingers at tremendous speed, in a raincoat scorched by flash powder.
      wants: a picture of the crash, from in front.
      secret: Would change sides for a bigger story.
      quote:
        - Could you do that again, and scream this way?
        - How does it feel to be about to crash?
      move: A tray of flash powder goes off under your chin.
      needs: rangoon
    - id: ace
      role: The hired ace
      icon: airplane
      tier: lieutenant
      appearance:
        - A black silk scarf, and nineteen small aeroplanes stitched on the cuff. Salutes before everything.
        - Lean and formal, in black flying leathers with a fresh carnation.
      wants: one opponent worth the petrol.
      secret: Will not attack anyone who is in difficulties.
      quote:
        - After you. No, I insist.
        - You fly very nicely. I am so sorry.
      move: A trailing anchor rips away what you were holding on to.
      needs: surabaya
    - id: rival
      role: The rival
      icon: trophy-cup
      appearance:
        - A white flying suit and a lifted eyebrow. Calls your aeroplane "the henhouse".
        - Goggles pushed up on perfect hair. Looks at your aeroplane, and offers condolences.
      wants: the heroes at the finish, alive.
      secret: Carries a detective's badge in one boot.
      quote:
        - Still with us? How very brave.
        - Do keep behind me. I should hate to watch.
      offers: an insult with a useful warning in it.
      needs: rival

  minions:
    name: Marshal
    icon: checkered-flag
    tier: minion
    move: You are flagged down, on the head.
    stories:
      - appearance: White overalls, an armband and two flags with lead in the handles.
        wants: you off the course.
        secret: Ducks at the cry of "Contact!"
        quote: You can't park that here.
      - appearance: A white cap, a whistle and a wheel chock on a rope.
        wants: a quiet life and the *Comet's* bonus.
        secret: Stops to wave in anything that is landing.
        quote: Competitors will kindly crash in the area provided.
  breaks: when they are plainly losing, as the *Comet* pays no danger money.

  premise:
    - >-
      The *Daily Comet* offers a hundred thousand pounds for the first of twenty aeroplanes to reach Melbourne.
      {builder} has built one in a barn, the *Second Mortgage*, and the heroes are her crew. Each machine is
      issued with {macguffin}, to be carried sealed to the finish.
    - >-
      Twenty machines are racing to Melbourne for the *Daily Comet's* hundred thousand pounds. The rank outsider
      is the *Second Mortgage*, whose builder, {builder}, has asked the heroes aboard. Each crew is issued with
      {macguffin}, and must deliver it with the seal unbroken.
  truth:
    - - needs: spy
        text: >-
          {proprietor}, who owns the *Daily Comet*, found that secrets pay better than news. So
          {proprietor.they} planned a race over the hidden forts of Europe and Asia, and had a camera built into
          {macguffin} on each machine.
      - needs: broke
        text: >-
          The *Daily Comet* is bankrupt, and its owner, {proprietor}, has offered a prize that does not exist.
          {proprietor.They} then bet everything that nobody would finish, and had a magnet built into
          {macguffin} on each machine, to bend its compass.
      - needs: spy
        text: >-
          {proprietor}, owner of the *Daily Comet*, has gone from selling news to selling military secrets. The
          race is routed over every hidden fort from Dover onwards, and on each machine there is a camera inside
          {macguffin}.
      - needs: broke
        text: >-
          There is no prize: the *Daily Comet* is bankrupt. Its owner, {proprietor}, has staked what is left on
          nobody finishing, and on each machine a magnet inside {macguffin} pulls the compass off true.
    - - needs: spy
        text: >-
          The marshals, known as {gang}, put the aeroplanes out of the race a few at a time and collect the
          film. The pictures will be auctioned at the finish.
      - needs: broke
        text: To make sure, the marshals, known as {gang}, sabotage every aeroplane.
      - needs: spy
        text: >-
          To get the film back, {gang}, who marshal the race, stop or wreck every machine sooner or later. The
          pictures go to auction at the finish.
      - needs: broke
        text: In case that is not enough, the race marshals, {gang}, are paid to stop every aeroplane.
    - - >-
        The marshals call {macguffin} "the load", and take it from every wreck. The heroes' load will prove the
        plot, but only if the honest judges at Melbourne break its seal themselves.
      - >-
        The marshals' word for {macguffin} is "the load". An opened or stolen one proves nothing, so the heroes
        must bring their own, still sealed, to the honest judges at Melbourne.
  start:
    - needs: croydon
      text: >-
        On the night before the race, the heroes walk in on officials sawing through their aeroplane. The
        officials have not seen them yet. First ask each player to name one thing that was already wrong with
        the machine.
    - needs: rome
      text: >-
        The heroes have got as far as Rome when the race's scrutineer labels their aeroplane "Unfit" and asks
        for the sealed load. Do they argue, play to the crowd or prove her sound? Ask first what fell off on
        landing.
    - needs: croydon
      text: >-
        The race starts at dawn, and the heroes have just found its officials in their hangar with a saw. Do
        they watch, shout or charge? Before they choose, have each player name something that was wrong with the
        aeroplane already.
    - needs: rome
      text: >-
        At Rome, the first stop, the scrutineer declares the heroes' aeroplane unfit and demands {macguffin}.
        They can argue, appeal to the crowd or show that she is sound. Begin by asking what fell off on landing.
  countdown:
    - title: Fourteen left
      text:
        - >-
          The first days of the race are costly. The favourites come down in a marsh, and the marshals reach the
          wreck suspiciously fast.
        - >-
          Six machines will not get out of Europe. The Dutch airliner is one, and the marshals let nobody talk
          to its crew.
    - title: Six left
      text:
        - >-
          The *Comet* prints an account of a crash an hour before it happens. With fewer machines to watch, the
          marshals give the heroes their full attention.
        - >-
          The *Comet* calls the heroes reckless, and says that they will come to a bad end. With fewer machines
          to watch, the marshals give the heroes their full attention.
    - title: Two left
      text:
        - needs: spy
          text: >-
            Military gentlemen of several nations book the same Melbourne hotel. The public has adopted the
            heroes, and turns out to help wherever they land.
        - needs: broke
          text: >-
            The bookmakers notice who has been betting, and close their books. The public has adopted the
            heroes, and turns out to help wherever they land.
    - title: One engine left
      text:
        - >-
          The *Second Mortgage* is mostly string by the last Encounter. Gambles to fly or climb on her lose a
          die.
        - >-
          By the last Encounter, the aeroplane is held together with string. Gambles to fly or climb on her lose
          a die.

  legs:
    - id: croydon
      title: Chocks Away
      place: Croydon
      antagonist: scrutineer
      thread: The race rules and their loopholes.
      treasure: A hamper from the builder's village, with one of everything in it.
      scenes:
        - id: hangar
          type: fight
          title: The Night Before
          place: Hangar Nine
          who: [scrutineer, builder]
          read_aloud:
            - >-
              It is three in the morning, and you have come back for your sandwiches. Torches are moving under
              the *Second Mortgage*. Somebody is using a very quiet saw.
            - >-
              The hangar should be locked. Inside, people in white are bolting {macguffin} into place, and one
              of them is quietly sawing at a strut.
          question: What part of the aeroplane used to be something else?
          text:
            - >-
              {scrutineer.surname} and the marshals are fitting {macguffin} and sawing halfway through a strut,
              so that the aeroplane will fail in a day or two. If challenged, {scrutineer.surname} calls it a
              routine inspection, and if pressed sets the marshals on the heroes. The marshals fight only to get
              away, and do not want to damage the sealed load. The race committee will not hear a word against
              its own officials.
            - >-
              While fitting {macguffin}, {scrutineer.surname} is having a strut cut halfway through, to fail a
              day or two out. The story is that this is an inspection. The marshals set on anyone who doubts it,
              but they only want to get away, and are careful of the sealed load. Complaints to the race
              committee go nowhere.
          goal: Save the aeroplane.
          obstacles:
            - name: Swing a propeller
              success: The blast rolls the marshals out of the door.
              blunder: She starts, and chases you round the hangar.
            - name: Find what they have cut
              success: You splint it with a hockey stick.
              blunder: You find it by leaning on it.
          flashpoint: The Italian crew comes home from dinner, singing and ready for anything.
          learn:
            - >-
              A marshal lets slip that {macguffin} would ruin them all, if the judges at Melbourne got it still
              sealed.
            - The marshals have visited every machine in the race tonight.
          failure: The repairs take until dawn, and the heroes get the muddiest place on the starting line.
          onward: At dawn the flag falls, ready or not.
        - id: takeoff
          type: chase
          title: Twenty Abreast
          place: The aerodrome
          who: [scrutineer, builder, rival]
          read_aloud:
            - >-
              Sixty thousand hats wave. Twenty aeroplanes start across the same wet field at once, and a
              marshal's lorry pulls out in front of yours.
            - >-
              The flag drops, and twenty aeroplanes waddle forward through the mud. Yours is just picking up
              speed when an official lorry turns across her nose.
          question:
            - Which rival machine is the most absurd?
            - What has the crowd brought to wave at you?
          text:
            - >-
              {scrutineer.surname} has decided that the heroes saw too much, and means to run them into the
              hedge. The lorry blocks their path while {scrutineer.surname} climbs on to the tail to jam the
              rudder. The aeroplane is overweight and needs the whole field, and the other racers will not give
              way. Win or lose, the scrutineer's clipboard (the handout) is left in the rigging.
            - >-
              The heroes saw too much last night, so {scrutineer.surname} wants them in the hedge. A lorry cuts
              them off, and {scrutineer.surname} jumps on to the tail to jam the rudder. The overweight
              aeroplane needs every yard of the field, and nineteen other pilots are too busy to make room.
              Whatever happens, the scrutineer drops a clipboard (the handout) into the cabin.
          goal: Get off the ground.
          obstacles:
            - name: Throw out weight
              success: The aeroplane lifts, and clears the tea tent.
              blunder: You take the tea tent with you.
              group: true
            - name: Kick {scrutineer.surname} off the tailplane
              success: The scrutineer drops into the band.
              blunder: The scrutineer ends up in your seat, and you on the tail.
              penalty: 1
            - name: Bounce off the lorry's roof
              success: You leap up to ninth place.
              blunder: You leave a wheel in it.
          learn:
            - It is the race's own officials who are doing the damage.
            - The marshals take their orders from the *Comet's* head office, not from the race committee.
          failure: The heroes take off at the third try, last of all.
      cliffhangers:
        - to: baghdad
          text: >-
            Over the Channel, the smell of petrol grows very strong. A neat row of holes has been drilled along
            the tank, and the wax that plugged them is melting.
          then: >-
            The heroes stop the holes with toffee and fingers. They can no longer fly the long stages, and must
            refuel at every depot, including the *Comet's* main one at Baghdad.
        - to: rangoon
          text: >-
            Over France, a newspaper works loose from the rigging and slaps across the windscreen. It is a proof
            of next week's *Comet*, with a drawing of your wreck. While you are reading it, the Alps arrive.
          then: >-
            The heroes scrape through a pass with snow on the wheels. The paper says that they will crash at
            Rangoon, so somebody there must know who is arranging these things.

    - id: rome
      title: Unfit to Fly
      place: Rome
      antagonist: scrutineer
      thread: The race rules and their loopholes.
      treasure: A passing cardinal's written blessing, which impresses officials of all faiths.
      scenes:
        - id: weighin
          type: social
          title: Rule Forty-One
          place: The first stop, Littorio airfield
          who: [scrutineer, builder]
          read_aloud:
            - >-
              You reach the first stop in a respectable twelfth place. The scrutineer walks once round the
              aeroplane and produces a red label. "Unfit," it says, and it was printed in advance.
            - >-
              Rome, the first stop, and you are lying twelfth. Before the propellers have stopped, the
              scrutineer is tying a red label to the tail. It says "Unfit", and the ink has been dry for weeks.
          question:
            - What fell off on landing?
            - What has the crowd decided to love about you?
          text:
            - >-
              {scrutineer.surname} has orders to remove the heroes from the race and take back {macguffin}. The
              final word belongs to the Italian steward, who is honest, loves a good argument and hates to be
              hurried. {scrutineer.surname} answers every point with a rule number, and some of them are
              invented. The crowd has taken to the aeroplane and is ready to be stirred up.
            - >-
              {scrutineer.surname} is under orders to fail the aeroplane and collect {macguffin}, and quotes
              rule numbers, some of them made up. The decision rests with an honest Italian steward, who enjoys
              a debate and will not be rushed. The spectators already love the aeroplane, and need little
              encouragement to say so.
          goal: Stay in the race.
          obstacles:
            - name: Out-quote the rule book
              success: It says nothing against a wicker rudder.
              blunder: You prove that you need a fire engine aboard.
            - name: Stand everyone on the wing
              success: It holds, and the crowd roars.
              blunder: It holds everyone but you.
            - name: Appeal to the crowd
              success: The steward fears for his windows.
              blunder: They carry you off shoulder high, the wrong way.
          learn:
            - The red labels were printed before the start, one for every machine in the race.
            - Three machines have been failed already, and their loads taken away unopened.
          failure: They may go on, under protest, after a six-hour penalty.
          onward: While the heroes are at lunch, the marshals tow the aeroplane away through the city.
        - id: forum
          type: fight
          title: No Parking
          place: The Colosseum
          who: [scrutineer, builder, rival]
          read_aloud:
            - >-
              You follow the wing-tip scratches through half of Rome. The *Second Mortgage* stands in the middle
              of the Colosseum, and marshals are closing in on her with spanners.
            - >-
              A trail of scraped corners and snapped awnings ends at the Colosseum. There is the *Second
              Mortgage*, in the centre of the arena, with marshals swarming up her wheels.
          question: What has the aeroplane picked up on her way through the streets?
          text:
            - >-
              Tired of arguing, {scrutineer.surname} has simply towed the aeroplane away to unbolt {macguffin}
              in private. That takes three rounds, after which it must be snatched back. The marshals attack
              when the heroes come into the arena, and {builder.surname} runs straight for the engines. The only
              way to fly out is round and round the inside of the wall. The scrutineer has left a telegram (the
              handout) on the pilot's seat.
            - >-
              {scrutineer.surname} has stolen the whole aeroplane in order to unbolt {macguffin} in peace, a job
              of three rounds; after that the heroes must grab it back. The marshals turn on anyone who enters
              the arena, and {builder.surname} makes a dash for the engines. There is no room to take off,
              except by driving round the inside of the wall. A telegram (the handout) has slipped from the
              scrutineer's pocket into the cabin.
          goal: Take back the aeroplane and fly her out.
          obstacles:
            - name: Net them with the tow rope
              success: The marshals go down in a bundle, and the tourists cheer.
              blunder: You drop into the lions' quarters.
            - name: Take off round the wall
              success: Three laps, and out over the top.
              blunder: You leave by an arch, with shorter wings.
              penalty: 1
          flashpoint: The Colosseum's four hundred cats object.
          learn:
            - >-
              The marshals want only the load. It would ruin them, if the judges at Melbourne got it still
              sealed.
            - The marshals take their orders from the *Comet's* head office, not from the race committee.
          failure: >-
            The police impound the aeroplane, load and all. The heroes get both back next morning, with the seal
            unbroken.
      cliffhangers:
        - to: baghdad
          text: >-
            Out over the sea, both engines cough, and a smell of caramel fills the cabin. There is sugar in the
            petrol. It is very quiet, and the water is very blue.
          then: >-
            The heroes glide to a beach, boil out the pipes and buy clean petrol from a fisherman. The sweetened
            cans bear the stamp of the *Comet's* fuel agent in Baghdad, who supplies the whole route and must be
            dealt with.
        - to: surabaya
          text: >-
            A black biplane slides alongside. Its pilot salutes, lowers an anchor on a chain, and neatly removes
            your upper wing.
          then: >-
            The heroes land what is now a monoplane in a haystack, and find that she goes faster that way. The
            pilot drops a card that offers a return match over Java, and the route allows no way round.

    - id: baghdad
      title: Nothing but Sand
      place: Baghdad
      antagonist: fueller
      thread: The *Comet's* depots and who runs them.
      treasure: Forty gallons of racing spirit, good for one astonishing burst of speed.
      scenes:
        - id: sandstorm
          type: hazard
          title: The Brown Wall
          place: Over the Syrian Desert
          who: [builder]
          hours: 3
          read_aloud:
            - >-
              The horizon stands up and comes towards you. Just before it hits, you see a racer on its back in
              the sand, and two small figures waving a shirt.
            - >-
              A wall of brown dust a mile high is rolling over the desert. At the foot of it lies one of the
              racers, wheels up, with its crew waving a shirt.
          question: Where does the sand get to?
          text: >-
            The stranded pair are the French crew, whose engine failed an hour after a marshal refuelled it. The
            storm will bury them, but landing will cost the heroes hours. If rescued they become loyal friends,
            and ride along as far as Baghdad. In the dust the only guide is a furrow that the mail pilots
            ploughed across the desert.
          goal: Get through the storm, with the castaways if possible.
          obstacles:
            - name: Land beside them
              success: They scramble in, with a bottle.
              blunder: You land, and the wind turns you over too.
              penalty: 1
            - name: Follow the ploughed furrow
              success: The mail pilots' guide line leads you in.
              blunder: It is a camel track, and you meet the camels.
            - name: Keep the engines breathing
              success: Socks over the intakes do the trick.
              blunder: You clear a pipe by sucking.
          learn:
            - The marshals reached the wreck first, took its sealed load and left the crew to the storm.
            - The French crew filled up at the last *Comet* depot, and their petrol was half water.
          failure: A Bedouin family tows everyone in, and is very funny about it.
          onward: The only petrol in the next five hundred miles is at the *Comet's* depot in Baghdad.
          summary: The heroes fly through a sandstorm, and rescue the French crew from their wrecked machine.
        - id: depot
          type: fight
          title: Fill Her Up
          place: A caravanserai by the Tigris
          who: [fueller, builder]
          read_aloud:
            - >-
              Drums are stacked to the top of the old arches, some marked with a tiny cross. Behind them is a
              shelf of things that look just like {macguffin}, each with its seal broken and a lost racer's
              number on it.
            - >-
              Petrol drums fill the old courtyard, a few of them chalked with a cross. On a shelf at the back
              sits a twin of {macguffin}, and another, and another, each opened and labelled with a lost racer's
              number.
          question: What is the depot's cook making, and on what?
          text: >-
            {fueller.surname} sells watered petrol to every racer and keeps the good drums, marked with a cross,
            for the marshals. All is smiles until the heroes test a drum or ask about the shelf; then the gates
            are shut and the marshals attack. Nobody dares shoot among the fuel. {fueller.surname} will bargain
            to keep the stock book secret, but a page of it (the handout) comes loose.
          goal: Fill the tanks with real petrol.
          obstacles:
            - name: Tell good petrol from bad
              success: You get the best in the house.
              blunder: You swallow some, and must avoid candles.
            - name: Pull out the bottom drum
              success: The marshals go into the Tigris.
              blunder: You lead the avalanche.
          flashpoint: Another racer lands, and its crew comes in thirsty and suspicious.
          learn:
            - The depot's orders are signed by {proprietor}, the *Comet's* owner.
            - >-
              The loads on the shelf have been opened and emptied, so they prove nothing. The heroes' own must
              reach the judges sealed.
          failure: The heroes get away with half a tank, and must strain it through a hat.
      cliffhangers:
        - to: rangoon
          text: >-
            As you lift off, a photographer's flash goes off on the roof. Blind, you hear {builder.surname}
            remark that there is a minaret about here somewhere.
          then: >-
            They miss it by a coat of paint. The picture runs everywhere as AIR HOOLIGANS, and the reporter who
            took it has gone ahead to wait for them at Rangoon.
        - to: melbourne
          tags: fire
          direct: true
          text: >-
            You take off with a fresh leak in the tank, and the trail of petrol catches light. The flame follows
            you across the yard, along the runway and up into the air, like a fuse.
          then: >-
            Skimming the river puts it out, and a cork stops the leak. Every marshal on the route is now warned,
            so the heroes fly on for Melbourne by day and night, landing as briefly as they can.

    - id: rangoon
      title: Hold the Front Page
      place: Rangoon
      antagonist: reporter
      thread: The *Comet's* habit of reporting crashes before they happen.
      treasure: A press card, which gets its bearer to the front of anything.
      scenes:
        - id: monsoon
          type: hazard
          title: The Wrong Lights
          place: Over the Irrawaddy, at night
          who: [reporter, builder]
          hours: 3
          read_aloud:
            - >-
              In the dark, rain comes through the roof, the floor and the instruments. Below are two flare
              paths, a mile apart, each flashing "Welcome". Beside one of them, somebody has set up a tripod.
            - >-
              It is night, the monsoon is inside the cabin, and the tank is nearly dry. Two separate rows of
              landing flares appear below. Somebody is waiting by one of them with a camera.
          question: What are you bailing with?
          text: >-
            {reporter.surname} has laid a false flare path that ends in a teak tree, and has set up a camera to
            record the result. The real path is the one without a camera. The aeroplane has ten minutes of fuel
            and the windscreen is opaque. The false flares came in boxes addressed to the *Comet*. The reporter
            leaves for town as soon as the heroes are down.
          goal: Pick the real landing ground, and get down on it.
          obstacles:
            - name: Pick the true flare path
              success: It is the one that nobody is photographing.
              blunder: You choose the prettier.
            - name: Climb out and wipe the windscreen
              success: You see the tree in time.
              blunder: You finish the flight on the undercarriage.
            - name: Put her down in the mud
              success: She slides to a halt at the last flare.
              blunder: It takes an elephant to get her out.
              penalty: 1
          learn:
            - The *Comet's* star reporter is at every crash before it happens.
            - The reporter booked an ambulance for the heroes some days ago.
          failure: >-
            They land in the tree, and it makes a wonderful picture. {builder.surname} needs a day to get the
            aeroplane down and mended.
          onward: The reporter is staying at the Strand Hotel, with a trunk full of the *Comet's* papers.
          summary: >-
            The heroes land at Rangoon in the rain, past a false flare path with a camera waiting beside it.
        - id: strand
          type: social
          title: An Exclusive
          place: The bar of the Strand Hotel
          who: [reporter, builder]
          read_aloud:
            - >-
              The world's press is drying its socks under the fans. At the best table, someone is typing your
              last words, and asks how you spell your names.
            - >-
              The hotel bar is full of damp reporters. One of them, at the best table, looks up from a
              typewriter in annoyance. "Not even a limp? I've written that you were killed."
          question: What last words has the reporter made up for you?
          text: >-
            {reporter.surname} writes up each crash in advance from the owner's notes, which are in a trunk
            upstairs with a proof of next week's paper (the handout). The reporter is vain, bored and secretly
            ashamed of never having found a real story. The other papers would love to sink the *Comet* but need
            something to print. If cornered, {reporter.surname} calls the heroes cheats and has them shown out.
          goal: Turn the press against the race.
          obstacles:
            - name: Offer {reporter.surname} the real story
              success: The typing stops.
              blunder: You are quoted, and sound drunk.
            - name: Get into the trunk
              success: You pass round the notes, each dated before its crash.
              blunder: You are shut in it and sent to the station.
            - name: Hold a press conference
              success: Thirty reporters run for the telephone.
              blunder: They ask only about your love life.
          learn:
            - "{proprietor} chooses each crash a week ahead, and sends the reporter the time and place."
            - Any machine that gets as far as Melbourne is to crash at the finish itself.
          failure: The other papers dare not print a word, but a sub-editor slips the heroes the proof.
      cliffhangers:
        - to: surabaya
          text: >-
            The ceiling fan comes down, followed by the ceiling. An anchor has hooked the hotel's roof, and a
            black biplane is peeling it back to see if you are in.
          then: >-
            The pilot salutes, hooks a propeller off the *Second Mortgage* in passing, and heads for Java. The
            heroes fit the hotel's fan in its place, and follow.
        - to: melbourne
          direct: true
          text: >-
            You take off into the dawn, and a time fuse starts fizzing somewhere behind the cabin wall. On the
            ground, a whole row of cameras swings to follow you.
          then: >-
            The heroes find the bomb and drop it in the bay, where it makes a fine splash. The cameras get
            nothing but spray, and the *Second Mortgage* flies on for Melbourne.

    - id: surabaya
      title: The Black Biplane
      place: Java
      antagonist: ace
      thread: The hired ace's code of honour.
      treasure: The ace's supercharger, handed over with a bow.
      scenes:
        - id: village
          type: puzzle
          title: Some Assembly Needed
          place: A rice terrace above Surabaya
          who: [builder]
          hours: 3
          read_aloud:
            - >-
              The *Second Mortgage* met the black biplane again over Java, and has landed on seven terraces, a
              little on each. A gong maker and a kite maker have come to look, and are already disagreeing.
            - >-
              The black biplane was waiting over Java, and you have come down on several rice terraces at once.
              A gong maker and a kite maker are walking round the pieces, arguing about how to put them back.
          question: Which piece of the aeroplane cannot be found?
          text: >-
            The black biplane's anchor has forced the heroes down, and their aeroplane is in pieces. The
            village's gong maker and kite maker can help {builder.surname} to rebuild her better than before, if
            somebody stops them quarrelling. The headman wants the flattened rice replanted first. The village
            has watched other racers pulled out of the sky, and is glad to help one fight back.
          goal: Rebuild the aeroplane by dawn.
          obstacles:
            - name: Replant the terraces
              success: The whole village turns out to help you in return.
              blunder: A buffalo has to pull you out.
              group: true
            - name: Settle the quarrel over bronze or bamboo
              success: They use both. The aeroplane is lighter, stronger and in tune.
              blunder: You are glued to the wing.
            - name: Make a propeller
              success: The gong maker beats out the best that the aeroplane has had.
              blunder: It is perfect, and turns the other way.
          learn:
            - >-
              The same biplane has brought down other racers here, and likes to attack out of the volcano's
              smoke.
            - Its pilot, the hired ace {ace}, always salutes first, and never attacks a machine in trouble.
          failure: She flies, but only in a gentle curve.
          onward: The way to Australia lies over the crater of Mount Bromo, where the biplane is waiting.
          summary: >-
            The black biplane forces the heroes down in Java, where a village rebuilds the *Second Mortgage* in
            bamboo and bronze.
        - id: duel
          type: fight
          title: Duel over the Volcano
          place: Above Mount Bromo
          who: [ace, builder]
          read_aloud:
            - >-
              The sun comes up red through the smoke. Out of it drops the black biplane, its pilot saluting,
              with marshals standing along its wings like people waiting for a bus.
            - >-
              The crater smokes below you in the dawn. The black biplane slides out of the fumes, its pilot
              salutes, and the marshals on its wings get ready to jump.
          question: What have you brought along to throw?
          text: >-
            {ace.surname} is paid for each racer brought down, and has been told that they are all smugglers.
            The biplane draws alongside and the marshals jump across, making for {macguffin}. {builder.surname}
            holds the aeroplane level while the heroes fight on the wings. Convincing {ace.surname} that the
            race is crooked counts as a Success.
          goal: Beat {ace.surname}, and keep {macguffin} aboard.
          obstacles:
            - name: Jump across to the biplane
              success: You pull out something that looks important.
              blunder: You do the splits between two aeroplanes.
              penalty: 1
            - name: Ride the crater's updraught
              success: You shoot up, and the boarders do not.
              blunder: Your soles melt.
          flashpoint: The volcano clears its throat.
          learn:
            - The ace was hired by {proprietor}, and hands over the contract (the handout) after the fight.
            - The *Comet's* owner has gone ahead to Melbourne, with a balloon.
          failure: >-
            The heroes are forced down. {ace.surname} is ashamed, makes the marshals give back the load
            unopened, and helps the heroes off again.
      cliffhangers:
        - to: melbourne
          direct: true
          text: >-
            Over the Timor Sea, the battered cabin floor drops out and takes your charts with it. You are left
            hanging from the seats. Ahead lie five hundred miles of water, with fins in it.
          then: >-
            The heroes lace a new floor out of rope, and steer by a flock of godwits. They strike Australia, and
            turn for Melbourne.

    - id: melbourne
      title: The Finishing Line
      place: Melbourne
      antagonist: proprietor
      thread:
        - The *Comet's* friends in high places.
        - The crews who were put out of the race, and what they saw on the way.
      treasure:
        - needs: spy
          text: A hundred thousand pounds, and secret medals from six relieved governments.
        - needs: broke
          text: In place of the prize, the *Daily Comet* itself, with its presses and its debts.
        - The *Second Mortgage Mark Two*, built by public subscription, with a door that shuts.
      scenes:
        - id: albury
          type: hazard
          title: A Town Turns Out
          place: Over the bush, at night
          who: [builder]
          needs: via-albury
          hours: 3
          read_aloud:
            - >-
              You are lost over Australia in the rain, on your last pint of petrol. Then a whole town below
              flashes its street lamps, and two rows of headlamps light up a paddock.
            - >-
              It is a wet night, the tanks are nearly dry, and every beacon in Victoria is out. But down in the
              dark, a town's lorries are drawing up in two rows with their headlamps on.
          question:
            - Who down there has been following you on the wireless?
            - What has the town brought out to feed you?
          text:
            - >-
              The marshals have put out the beacons so that the heroes will be lost in the bush. A country town
              has been following the race on the wireless and has turned out to save them. The heroes must land
              in a muddy paddock, find something that will do for petrol and take off before the marshals'
              lorries arrive. A clean getaway earns a free round in the last scene.
            - >-
              With the beacons put out by the marshals, the heroes are meant to vanish in the bush. But a
              country town has heard about them on the wireless, and everyone is out of bed to help. The paddock
              is muddy, the town has no petrol and the marshals are on the road, so the landing and refuelling
              must be quick. Getting clean away earns a free round in the last scene.
          goal: Land, refuel and get off again before the marshals come.
          obstacles:
            - name: Land between the headlamps
              success: You stop at the door of the pub.
              blunder: You stop in the sheep dip.
              penalty: 1
            - name: Haul her out of the mud
              success: Three hundred people take the rope.
              blunder: She comes out all at once, over you.
              group: true
            - name: Find something that will burn
              success: She runs very well on eucalyptus oil.
              blunder: An engine sneezes it over you.
          learn:
            - >-
              {proprietor.surname} has hung a fence of balloon cables across the finish at Flemington
              racecourse, and is in the biggest balloon.
            - The judges are honest, and are waiting on the finishing line.
          failure: They take off late, and the marshals telephone ahead to Melbourne.
          onward:
            - needs: spy
              text: The owner's balloon has a saloon slung under it, and foreign guests are going up.
            - needs: broke
              text: The time limit runs out at noon, and a headwind makes it a whole morning's flight.
          summary: A country town lights the heroes down with its headlamps, and fills their tanks.
        - id: shearing
          type: puzzle
          title: Nothing Left but the Engines
          place: A sheep station, north of Melbourne
          who: [builder]
          needs: via-shearing
          hours: 3
          read_aloud:
            - >-
              The *Second Mortgage* has come down two hundred miles short, and the wings have gone on without
              her. Forty shearers look at the wreck. "We've got some tin," says one, "and a fair bit of wire."
            - >-
              Two hundred miles from Melbourne, the wings come off in a paddock. The shearers stroll over.
              "We've got money on you," says the foreman. "How much of that shed do you need?"
          question: What on this farm could possibly be made to fly?
          text:
            - >-
              Only the engines and {macguffin} are undamaged, but the rules allow any amount of rebuilding. The
              shearers have backed the heroes at a hundred to one and will pull down any building that is
              needed. A marshal has come to certify the wreck and take the sealed load, and must be kept busy.
              Getting away by dawn earns a free round in the last scene.
            - >-
              The engines have survived, and under the rules any aeroplane will do if {macguffin} is aboard,
              still sealed. The shearers have backed the heroes at long odds, and offer every building on the
              station. Somebody must distract the marshal who has come for the sealed load. Flying by dawn earns
              a free round in the last scene.
          goal: Build an aeroplane overnight.
          obstacles:
            - name: Make wings from the woolshed roof
              success: They flap a little, but they lift.
              blunder: You are under it when it comes off.
            - name: Distract the marshal
              success: He is shorn, dipped and put on a lorry.
              blunder: He starts reading out the regulations, and you are named in them.
            - name: Launch her from the windpump
              success: She staggers into the air over the cheering shearers.
              blunder: She goes through the sheep first.
              group: true
          learn:
            - >-
              The finish at Flemington racecourse is fenced with balloon cables, and {proprietor.surname} is up
              in the biggest balloon.
            - The whole country is listening on the wireless, and wants the heroes to win.
          failure: They leave two hours after dawn, and the marshal has telephoned ahead to Melbourne.
          onward:
            - needs: spy
              text: The owner's balloon carries a saloon, and foreign cars are parked beneath it.
            - needs: broke
              text: The race closes at noon, and the rebuilt machine is very slow.
          summary: >-
            The aeroplane falls apart over a sheep station, and the shearers rebuild her overnight out of a
            shed.
        - id: saloon
          type: fight
          title: Sold to the Gentleman in the Monocle
          place: The Comet's balloon
          who: [proprietor, builder, rival]
          needs: spy
          read_aloud:
            - >-
              Just short of the finish you fetch up in a balloon's cables, level with the window of its saloon.
              Inside, colonels of six nations are bidding for lantern slides of forts. {proprietor.surname}
              looks round. "Ah. The last of my cameras."
            - >-
              In sight of the finishing line, a cable catches your wing and swings you up against a balloon with
              a saloon slung under it. Through the window, six colonels are bidding for lantern slides. "One
              more camera," says {proprietor.surname}. "Bring it in."
          question: Which country's secret is on the screen just now, and what is it?
          text:
            - >-
              {proprietor.surname} is auctioning the photographs to six colonels, none of whom knows that his
              own forts are among the later lots. The marshals attack as the heroes come through the window. The
              heroes can throw the pictures into the river below and set the buyers on the seller.
              {builder.surname} unbolts {macguffin} and passes it in, and a rope leads from the far door down to
              the judges.
            - >-
              Six colonels are bidding for each other's secrets, and {proprietor.surname} has told each that his
              own country's are not for sale. The marshals go for the heroes at the window. The river below will
              ruin the pictures, and the truth will turn the buyers on the seller. While {builder.surname} gets
              {macguffin} off its bolts, the heroes must win through to the rope that leads down to the judges.
          goal: Destroy the pictures and get {macguffin} down to the judges.
          obstacles:
            - name: Show a colonel his own fort
              success: He draws his sabre on the auctioneer.
              blunder: He draws it on you.
            - name: Tip the pictures out of the window
              success: A war's worth of secrets sinks in the river.
              blunder: You go out with them, and catch hold of the sill.
              penalty: 1
          flashpoint: The balloon's winch lets go.
          learn:
            - Every picture that the other racers took is in this room. There are no copies.
          failure: >-
            The pictures are sold, and the marshals seize the load. The heroes are lowered to the racecourse
            with nothing but their word.
          final: true
        - id: post
          type: fight
          title: A Minute to Noon
          place: Over Flemington racecourse
          who: [proprietor, builder, rival]
          needs: broke
          read_aloud:
            - >-
              There is the white line, just beyond the river, and a clock at a minute to noon. Then a balloon
              cable takes your wing, and you swing round like a conker. Down the cable, with a pair of shears,
              slides {proprietor.surname}.
            - >-
              The finishing line is just ahead when a balloon cable snags the wing. You dangle over the river at
              the edge of the racecourse as the clock creeps up to noon, and {proprietor.surname} comes climbing
              down with a pair of shears.
          question:
            - What is the last piece of the aeroplane still working?
            - What is the crowd chanting?
          text:
            - >-
              The aeroplane is caught in the balloon cables, and the time limit runs out in three rounds.
              {proprietor.surname} and the marshals climb down to cut her loose over the river. The rules say
              only that {macguffin} and one of the crew must cross the line, by any means. If noon strikes
              first, beating {proprietor.surname} in front of the crowd still brings the police.
            - >-
              The race closes at noon, three rounds from now, and the aeroplane is hanging from a balloon cable.
              {proprietor.surname} and the marshals mean to cut her loose and drop her in the river. One hero
              crossing the line with {macguffin}, by any means, is enough to win. After noon, thrashing
              {proprietor.surname} in public will still fetch the police.
          goal: Get {macguffin} over the line, still sealed.
          obstacles:
            - name: Unbolt {macguffin}
              success: It comes free, still sealed, with every spanner stuck to it.
              blunder: Its magnet pins you to the nearest strut.
            - name: Glide down on what is left of the wing
              success: With {macguffin} unbolted, you win by a nose. Without it, you must climb back.
              blunder: You land in the water jump, ten yards short.
              penalty: 1
          flashpoint: The bookmakers, who lose a million if nobody finishes, storm the balloon's winch.
          learn:
            - >-
              {proprietor.surname}'s betting slips are in a breast pocket, made out in {proprietor.their} own
              name.
          failure: >-
            Noon strikes with nobody over the line. Unless the heroes can turn the crowd against
            {proprietor.surname}, the bet is won.
          final: true

  stopovers:
    - id: control
      type: puzzle
      title: The Missing Stamp
      place: A lonely control, on the way
      who: [builder]
      read_aloud: >-
        The race's next control post is a hut, a windsock and a goat. Without its stamp in your log you are out
        of the race, and the marshal regrets that he has mislaid the thing.
      question: How do you know that he is lying?
      text: >-
        The marshal in charge has fed the official stamp to his goat. He is polite, helpful and in no hurry at
        all. Without a stamp in the log the heroes are disqualified. The rules do not say what the stamp must
        look like, only that it be made at the control in purple ink.
      goal: Get the log stamped.
      obstacles:
        - name: Search the hut
          success: You find an ink pad, and notice the goat's purple lips.
          blunder: The hut falls over.
        - name: Get an impression from the goat
          success: A hoof print passes at every later control.
          blunder: It eats page one.
        - name: Quote the rules at him
          success: He recalls a spare, in his hat.
          blunder: He has a later edition.
      learn:
        - The marshals are paid a bonus for every crew that drops out.
        - This one has been told that no machine is to finish.
      failure: The heroes wait a day for nature to return the stamp.
    - id: wingwalk
      type: hazard
      title: A Job Outside
      place: Six thousand feet up, on the way
      who: [builder]
      read_aloud: >-
        The port engine is making a noise like a spoon in a mangle. {builder.surname} hands you a spanner, and
        opens the door.
      question: What can you see between your feet?
      text: >-
        The marshals loosened the engine mounting at an earlier stop. There is nowhere safe to land, so somebody
        must go out on the wing while another flies and a third passes tools. If the engine shakes much longer
        it will crack the seal on {macguffin}. {builder.surname} shouts instructions, most of which are blown
        away.
      goal: Mend the engine without landing.
      obstacles:
        - name: Walk the wing
          success: You reach the engine and tighten six nuts.
          blunder: You are streaming from a wire like a flag.
          penalty: 1
        - name: Hold her level
          success: A cup of tea would not spill.
          blunder: You loop, and everyone changes seats.
        - name: Pass the tools out
          success: Each arrives as it is needed.
          blunder: The oil can goes back through the cabin.
      learn:
        - - needs: spy
            text: "{Macguffin} is clicking like a camera, and there is a fort below."
          - needs: broke
            text: Every loose tool in the cabin is creeping towards {macguffin}.
        - The nuts were undone with a marshal's spanner, which is still on one of them.
      failure: They crash-land in a melon field, and lose a day.

  endings:
    - title: First and only
      text:
        - >-
          *If they finish with the load sealed.* The judges open it in front of the newsreels, and
          {proprietor.surname}'s arrest makes every front page but the *Comet's*. The *Second Mortgage* sighs
          and falls to pieces.
        - >-
          *If they finish with the load sealed.* The judges open it and call the police. The heroes are carried
          round Melbourne, and {builder.surname} has orders for forty aeroplanes.
    - title: Disqualified with honour
      text:
        - >-
          *If they do not, but expose the owner.* The police take {proprietor.surname}, but the race is declared
          void. The other crews club together for a very small cup.
        - >-
          *If they do not, but expose the owner.* The committee cancels the race, so nobody wins. The heroes
          come home by boat, and read about {proprietor.surname}'s trial in every port.
    - title: Read all about it
      text:
        - needs: spy
          text: >-
            *If the owner gets away with it.* The *Comet* names the heroes as the spies. Six secret services
            would like a word.
        - needs: broke
          text: >-
            *If the owner gets away with it.* {proprietor.surname} is solvent, and announces a race to the South
            Pole. The heroes' entry has already been accepted.
        - needs: spy
          text: >-
            *If the owner gets away with it.* {proprietor.surname} banks the money and prints the heroes'
            pictures under the word SPIES. They had better not fly home over any of those forts.
        - needs: broke
          text: >-
            *If the owner gets away with it.* The bookmakers pay up and the *Comet* is saved. Its next
            competition is for the first crew to the South Pole.

  stakes:
    - stake: >-
        {name} took the collecting tin round {builder.surname}'s village, where everyone put a pound into the
        wings.
      moment: >-
        After {middle}, a telegram signed by the whole village reaches {name}. Hearing it read out takes one
        Peril from everyone.
    - stake: The *Comet* once printed a lie about {name}, and the correction was very small.
      moment: >-
        In {finale}, a broadcaster's microphone is hoisted up beside {name}. Letting the world hear what is
        going on counts as a Success against the press baron.
    - stake: An old friend of {name}'s is flying a much better machine, and has been smug about it.
      moment: >-
        Before {middle}, {name} spots the friend, crashed and signalling. Stopping to help earns a sheepish tip
        about the route, worth one bonus die in the air.
    - stake: "{name} has been dared to walk to the very end of the wing before the race is over."
      moment: >-
        In {finale}, a useful rope hangs just off the wing tip, far out over nothing. Give {name} a bonus die to
        fetch it.
    - stake: A friend in Melbourne has promised to wait at the finish for {name}, however long it takes.
      moment: >-
        In {finale}, that friend is in the crowd beside the balloon's winch, and will pull any lever that {name}
        points at.
    - stake: "{name} has lately been helping {builder} to test the engines, and knows their every cough."
      moment: >-
        Once, at any time after {opening}, {name} hears a fault coming in an engine, and can put it right
        without a Gamble.
    - stake: "{name} has promised to bring the winner's cup to a friend in hospital."
      moment: In {finale}, put the deciding Gamble in front of {name}, with a bonus die.
    - stake: "{name} joined the crew at the last minute, and is on none of the lists."
      moment: >-
        The *Comet's* count of the crew is one short. In {middle}, {name} is overlooked by everyone until {they}
        {acts|act}.
    - needs: dog
      weight: 50
      stake: "{name} rides with {their} head out of the window, and has never been so happy."
      moment: >-
        Once, in {middle} or at any stop, {name} smells foul play before anyone sees it. The next Gamble has a
        bonus die.
    - needs: robot
      weight: 50
      stake: "{name} is entered in the race papers as an instrument, and resents it."
      moment: In {finale}, {name} can lend the aeroplane a part of {themself}, which cancels one Blunder.

  handouts:
    - id: croydon-notice
      kind: notice
      title: Instructions to marshals
      scene: takeoff
      heading: NOT FOR COMPETITORS
      text:
        - The sealed load is to be recovered from every wreck before the crew is.
        - - needs: spy
            text: >-
              Open it only in a dark room. Machines that stray from the official route are of no use and may be
              stopped at once.
          - needs: broke
            text: Keep it away from your watch. No arrangements need be made for a prize-giving.
      clue:
        - needs: spy
          text: The load holds film, and the route matters more than the race.
        - needs: broke
          text: The load is magnetic, and nobody is expected to finish.
    - id: rome-telegram
      kind: telegram
      title: A telegram to the scrutineer
      scene: forum
      heading: TO SCRUTINEER ROME
      text:
        - FAIL SECOND MORTGAGE AND COLLECT HER LOAD STOP
        - - needs: spy
            text: IF SHE GOES ON SEE SHE FLIES LOW OVER THE NAVAL BASE IN GOOD LIGHT STOP
          - needs: broke
            text: ANY FINISHER RUINS US STOP BANK ASKING TO SEE THE PRIZE STOP AM STALLING STOP
      signed: HEAD OFFICE
      clue:
        - needs: spy
          text: Somebody wants the racers over military sites, in daylight.
        - needs: broke
          text: The prize money is not there.
    - id: baghdad-ledger
      kind: ledger
      title: A page of the stock book
      scene: depot
      heading: Baghdad depot
      rows:
        - [Item, Quantity, Note]
        - ["Petrol, as watered", 900 gallons, For competitors]
        - - - needs: spy
              text: Developing fluid
            - needs: broke
              text: Wages
          - - needs: spy
              text: 60 gallons
            - needs: broke
              text: None
          - - needs: spy
              text: Forts came out nicely
            - needs: broke
              text: Owner says after the bet is paid
        - [Wreaths, "20", Cheaper by the score]
      clue:
        - needs: spy
          text: The depot is developing pictures of forts.
        - needs: broke
          text: The owner has no money, and is waiting on a bet.
    - id: rangoon-cutting
      kind: cutting
      title: A proof of next week's paper
      scene: strand
      heading: RACE ENDS IN SORROW
      dateline: Daily Comet, next Monday
      text:
        - >-
          The last machine was lost within sight of Melbourne, when it met an advertising balloon. Our
          proprietor wept.
        - - needs: spy
            text: >-
              In other news, six countries have moved their fleets, each having somehow learned where the others
              keep theirs.
          - needs: broke
            text: >-
              In other news, an unnamed punter has won a million pounds at fifty to one. Rumours about this
              paper's finances are false.
      clue: The last trap is a balloon at the finish.
    - id: surabaya-letter
      kind: letter
      title: The ace's contract
      scene: duel
      heading: Daily Comet, Proprietor's Office
      text:
        - >-
          For each machine brought down, five hundred pounds. They are all smugglers, and none is to get past
          Java.
        - - needs: spy
            text: If they reach Surabaya, let them pass over the dockyard first. I have a customer for that one.
          - needs: broke
            text: >-
              You will be paid the day after the race, when I shall be in funds. Kindly do not present the
              cheque before.
        - Should any get by, I shall be at the finish with the balloon.
      clue: The owner will be waiting at the finish, in the air.
