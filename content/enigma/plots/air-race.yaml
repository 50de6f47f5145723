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
        about: A mahogany box bolted beside the compass, under a lead seal. It ticks more than it needs to.
      - id: casket
        text: the goodwill casket
        about: >-
          A silver box of greetings for the Lord Mayor of Melbourne. The rules say exactly where it must be
          stowed.
      - id: mascot
        text: the race mascot
        about: A brass kangaroo with glass eyes, riveted to the nose. It is much heavier than it looks.
    gang:
      - the Ground Crew
      - the White Overalls
      - the Circulation Department
    scheme:
      - id: spy
        tags: spy
        text: Use twenty famous aviators as unwitting spies, and sell what they photograph.
      - id: broke
        tags: broke
        text: Offer a prize that does not exist, and bet that nobody finishes the race to claim it.
    twist:
      - id: rival
        tags: rival
        text: >-
          The heroes' insufferable rival, {rival}, is an air ministry detective, and has been shielding them.
        sign: >-
          The sneering ace {rival} cuts across the heroes' path, and so takes a blow that was meant for them.
        proof: >-
          {rival.surname}'s wrecked machine holds handcuffs and a notebook. The last entry reads, "They must get
          through."
        turn: >-
          {rival.surname} comes out of the sun in a borrowed crop duster, and takes two minions out of the
          fight.
      - id: bribe
        tags: bribe
        text: >-
          {builder.surname} took the *Comet's* money to drop out halfway, spent it on the engines, and now cannot bear to give up the race.
        sign: The *Second Mortgage* has two new engines. {builder.surname} says that an aunt died.
        proof: >-
          The marshals' list has the heroes down as "paid, will retire".  A receipt pinned to it is signed by
          {builder.surname}.
        turn: >-
          {proprietor.surname} announces that {builder.surname} was paid to lose. If the heroes forgive their
          friend, {builder.surname} swings what is left of the aeroplane into the enemy, which counts as a
          Success.
      - id: crews
        tags: crews
        text: The missing crews are alive, held at a cattle station, and have been building something.
        sign: >-
          An ambulance marked *Daily Comet* is waiting by the airfield. It is fitted with bars, and its driver
          has a map of an Australian cattle station.
        proof: >-
          The marshals' papers include a food bill for forty "guests" at a cattle station, and a complaint that
          the guests keep stealing wire.
        turn: >-
          The lost aviators arrive in one aeroplane made from their wrecks. Everyone gets a bonus die that round.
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
        - Speaks in headlines, round a cigar. A secretary's pencil is always just behind {proprietor.them}.
        - A small, bright person in a flying helmet that has never been off the ground.
      wants:
        - needs: spy
          text: to know every country's secrets a day before it does.
        - needs: broke
          text: to get to Monday without anyone seeing the books.
      secret:
        - Cannot resist a scoop, even about {proprietor.themself}.
        - Is sick in anything higher than a bus.
      quote:
        - PLUCKY CREW IN TRAGIC END. I've had it set for days.
        - It isn't true until I print it.
      move:
        - A bale of late editions takes you in the chest.
        - A battery of flashbulbs leaves you walking the wrong way.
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
        - Has never actually landed her, and leaves that to others.
        - Left several parts over, and carries them in a sock.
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
        - The little hammer finds your kneecap.
        - A red "Unfit" label is slapped over your eyes.
    - id: fueller
      role: The fuel agent
      icon: jerrycan
      tier: lieutenant
      appearance:
        - Smells of petrol and violets. Tastes each can like a wine waiter.
        - A spotless cream suit in a yard full of grease. Keeps well away from smokers.
      wants: to sell the same fuel to everyone and deliver none.
      secret: Keeps honest accounts, out of vanity.
      quote:
        - A young, sandy little spirit. You'll barely notice the water.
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
      offstage: true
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
  breaks: when a propeller starts turning their way.

  premise:
    - >-
      The *Daily Comet* offers a hundred thousand pounds for the first aeroplane to Melbourne. {builder} has
      built one in a barn, the *Second Mortgage*, and the heroes are her crew. Every entrant must carry
      {macguffin}, sealed, to the finish.
    - >-
      Twenty machines are entered for the *Daily Comet's* race to Melbourne, and the bookmakers put the *Second
      Mortgage* last. Her builder, {builder}, has asked the heroes aboard. To win they must deliver
      {macguffin} with its seal unbroken.
  truth:
    - - needs: spy
        text: >-
          {proprietor}, who owns the *Daily Comet*, found that secrets pay better than news. So
          {proprietor.they} planned a race whose route crosses every hidden fort in Asia, and had a camera built
          into {macguffin} that each machine must carry.
      - needs: broke
        text: >-
          The *Daily Comet* is bankrupt, and its owner, {proprietor}, has offered a prize that does not exist.
          {proprietor.They} then bet everything that nobody would finish, and had a magnet built into
          {macguffin} that each machine must carry, to bend its compass.
      - needs: spy
        text: >-
          {proprietor} of the *Daily Comet* has gone from selling news to selling military secrets. The race is
          routed over every hidden fort in Asia, and there is a camera inside {macguffin} that each machine
          carries.
      - needs: broke
        text: >-
          There is no prize: the *Daily Comet* is bankrupt. Its owner, {proprietor}, has staked what is left on
          nobody finishing, and a magnet inside {macguffin} that each machine carries pulls its compass off
          true.
    - - needs: spy
        text: >-
          The marshals, known as {gang}, bring each aeroplane down once its film is full, and the pictures will
          be auctioned at the finish.
      - needs: broke
        text: Any crew that stays on course is dealt with by the marshals, known as {gang}.
      - needs: spy
        text: >-
          When a machine's film is used up, {gang}, who marshal the race, make it crash. The pictures go to
          auction at the finish.
      - needs: broke
        text: The race marshals, {gang}, sabotage whoever finds the way regardless.
    - - >-
        The marshals take {macguffin}, which they call "the load", from every wreck. The heroes' load will prove
        the plot, but only if the judges at Melbourne break its seal themselves.
      - >-
        The marshals call {macguffin} "the load". An opened load could have been tampered with, so the only
        proof is one that reaches the judges at Melbourne still sealed.
  start:
    - needs: croydon
      text: >-
        On the night before the race, the heroes walk in on officials sawing through their aeroplane. The
        officials have not seen them yet. First ask each player to name one thing that was already wrong with
        her.
    - needs: rome
      text: >-
        The heroes have got as far as Rome when a marshal slaps an "Unfit" label on their aeroplane and reaches
        for the sealed load. Do they argue, bribe or start the engines? Ask first what fell off on landing.
    - needs: croydon
      text: >-
        The race starts at dawn, and the heroes have just found its officials in their hangar with a saw. Do
        they watch, shout or charge? Before they choose, have each player name something that was wrong with the
        aeroplane already.
    - needs: rome
      text: >-
        At Rome, the first stop, a marshal declares the heroes' aeroplane unfit and demands {macguffin}. They
        can argue, appeal to the crowd or show that she is sound. Begin by asking what fell off on landing.
  countdown:
    - title: Fourteen left
      text:
        - >-
          The favourites come down in a marsh, unhurt and baffled. The marshals reach the wreck suspiciously
          fast.
        - >-
          The Dutch airliner lands in the wrong country and is impounded. Its crew is not allowed to talk to
          anyone.
    - title: Six left
      text:
        - >-
          The *Comet* prints an account of a crash an hour before it happens. With fewer machines to watch, the
          marshals give the heroes their full attention.
        - >-
          The *Comet* calls the heroes reckless, and prints their obituaries to save time. With fewer machines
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
        - The *Second Mortgage* is mostly string by the last Encounter. Gambles to fly her lose a die.
        - >-
          By the last Encounter, whatever still flies is held together with string. Gambles to fly it lose a
          die.

  legs:
    - id: croydon
      title: Chocks Away
      place: Croydon
      antagonist: scrutineer
      thread: The race rules and their loopholes.
      treasure: A hamper from the village, with one of everything in it.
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
              The hangar should be locked. Inside, people in white are bolting {macguffin} into place, and
              another is filing through a strut.
          question: What part of the aeroplane used to be something else?
          text:
            - >-
              {scrutineer.surname} is fitting {macguffin} and weakening a strut, so that the aeroplane will fail
              in a day or two. If challenged, {scrutineer.surname} calls it a routine inspection, and if pressed
              whistles up the marshals. They fight only to get away, and do not want to damage the sealed
              load. The race committee will not hear a word against its own officials.
            - >-
              While fitting {macguffin}, {scrutineer.surname} is having a strut cut halfway through, to fail a
              day or two out. The story is that this is an inspection. Anyone who doubts it is set on by the
              marshals, who want to get away and take care not to knock the sealed load. Complaints to the race
              committee go nowhere.
          goal: Save the aeroplane.
          obstacles:
            - name: Swing the propeller
              success: The blast rolls the marshals out of the door.
              blunder: She starts, and chases you round the hangar.
            - name: Find what they have cut
              success: You splint it with a hockey stick.
              blunder: You find it by leaning on it.
          flashpoint: The Italian crew comes home from dinner, singing and ready for anything.
          learn:
            - The marshals were very careful not to damage {macguffin}.
            - Every machine in the race has been visited tonight.
          failure: The repairs take until dawn, and the heroes start last.
          onward: At dawn the flag falls, ready or not.
        - id: takeoff
          type: chase
          title: Twenty Abreast
          place: The aerodrome
          who: [scrutineer, builder]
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
              rudder. The aeroplane is overloaded and needs the whole field. The other racers cannot see what is
              happening and will not give way.
            - >-
              The heroes saw too much last night, so {scrutineer.surname} wants them in the hedge. A lorry cuts
              them off, and {scrutineer.surname} jumps on to the tail to jam the rudder. With this load she
              needs every yard of the field, and nineteen other pilots are too busy to make room.
          goal: Get off the ground.
          obstacles:
            - name: Throw out weight
              success: She unsticks, and clears the tea tent.
              blunder: You take the tea tent with you.
              group: true
            - name: Kick {scrutineer.surname} off the tailplane
              success: The scrutineer drops into the band.
              blunder: You change places.
              penalty: 1
            - name: Bounce off the lorry's roof
              success: You leap up to ninth place.
              blunder: You leave a wheel in it.
          learn:
            - It is the race's own officials who are doing the damage.
            - The marshals take their orders from the *Comet's* head office, not from the committee.
          failure: The heroes take off at the third try. The marshal's clipboard is stuck in the rigging.
      cliffhangers:
        - to: baghdad
          text: >-
            Over the Channel, the smell of petrol grows very strong. A neat row of holes has been drilled along
            the tank, and the wax that plugged them is melting.
          then: >-
            The heroes stop the holes with toffee and fingers. They can no longer fly the long stages, and must
            refuel at every depot, including the *Comet's* own at Baghdad.
        - to: rangoon
          text: >-
            A newspaper slaps across the windscreen. It is next week's *Comet*, with a picture of your wreck.
            While you are reading it, the Alps arrive.
          then: >-
            The heroes scrape through a pass with snow on the wheels. The paper says that they will crash at
            Rangoon. Its star reporter is there, and evidently knows who is arranging these things.

    - id: rome
      title: A Late Entry
      place: Rome
      antagonist: scrutineer
      thread: The race rules and their loopholes.
      treasure: A cardinal's blessing in writing, which impresses officials of all faiths.
      scenes:
        - id: weighin
          type: social
          title: Rule Forty-One
          place: The first control, Littorio airfield
          who: [scrutineer, builder]
          read_aloud:
            - >-
              You reach the first control in a respectable twelfth place. A marshal walks once round the
              aeroplane and produces a red label. "Unfit," it says, and it was printed in advance.
            - >-
              Rome, the first stop, and you are lying twelfth. Before the propellers have stopped, a marshal is
              tying a red label to the tail. It says "Unfit", and the ink has been dry for weeks.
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
            - The red labels are numbered, one for every machine in the race.
            - Three machines have been failed already, and their loads taken away unopened.
          failure: They may go on, under protest, after a six-hour penalty.
          onward: During lunch the aeroplane is towed away through the city.
        - id: forum
          type: fight
          title: No Parking
          place: The Colosseum
          who: [scrutineer, builder]
          read_aloud:
            - >-
              You follow the wing-tip scratches through half of Rome. The *Second Mortgage* stands in the middle
              of the Colosseum, and marshals are closing in on her with spanners.
            - >-
              A trail of scraped corners and snapped awnings ends at the Colosseum. There she is, in the centre
              of the arena, with marshals swarming up her wheels.
          question: What has she picked up on her way through the streets?
          text:
            - >-
              Tired of arguing, {scrutineer.surname} has simply towed the aeroplane away to remove {macguffin}
              in private. The marshals attack when the heroes come into the arena, while {scrutineer.surname}
              unbolts it, which takes three rounds. {builder.surname} runs straight for the engines. The only
              way to fly out is round and round the inside of the wall.
            - >-
              {scrutineer.surname} has stolen the whole aeroplane in order to unbolt {macguffin} in peace, a job
              of three rounds. The marshals turn on anyone who enters the arena, and {builder.surname} makes a
              dash for the engines. There is no room to take off, except by driving round the inside of the
              wall.
          goal: Take back the aeroplane and fly her out.
          obstacles:
            - name: Net them with the tow rope
              success: The tourists turn down their thumbs.
              blunder: You drop into the lions' quarters.
            - name: Take off round the wall
              success: Three laps, and out over the top.
              blunder: You leave by an arch, with shorter wings.
              penalty: 1
          flashpoint: The Colosseum's four hundred cats object.
          learn:
            - The marshals care more about the sealed load than about the aeroplane.
            - They take their orders from the *Comet's* head office, not from the committee.
          failure: The heroes get her back from the city pound. A telegram is tucked under the seat.
      cliffhangers:
        - to: baghdad
          text: >-
            Out over the sea, both engines cough, and a smell of caramel fills the cabin. There is sugar in the
            petrol. It is very quiet, and the water is very blue.
          then: >-
            The heroes glide to a beach and boil out the pipes. All their spare cans are sweetened too, and came
            from one depot. Unless they deal with Baghdad, no fuel on the route is safe.
        - to: surabaya
          text: >-
            A black biplane slides alongside. Its pilot salutes, lowers an anchor on a chain, and neatly removes
            your upper wing.
          then: >-
            The heroes land in a haystack as a monoplane, and find that she goes faster. A card on the anchor
            offers a return match over Java, and the route allows no way round.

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
            The stranded pair are the French crew, whose machine failed an hour after a marshal refuelled it. The
            storm will bury them, and landing costs the heroes their lead. If rescued they become loyal friends
            and give evidence at the finish. In the dust the only guide is a furrow that the mail pilots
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
            - The marshals reached the wreck first, took its sealed load and ran from the storm without the crew.
            - The French crew filled up at the last *Comet* depot, and their petrol was half water.
          failure: A Bedouin family tows everyone in, and is very funny about it.
          onward: The only petrol for five hundred miles is at the *Comet's* depot.
          summary: The heroes fly through a sandstorm, and pass the wreck of the French machine.
        - id: depot
          type: fight
          title: Fill Her Up
          place: A caravanserai by the Tigris
          who: [fueller, builder]
          read_aloud:
            - >-
              Drums are stacked to the top of the old arches, some marked with a tiny cross. Behind them is a
              shelf of sealed loads just like yours, each with a dead aeroplane's number.
            - >-
              Petrol drums fill the old courtyard, a few of them chalked with a cross. On a shelf at the back
              sits a twin of {macguffin}, and another, and another, each labelled with a racer's number.
          question: What is the depot's cook making, and on what?
          text: >-
            {fueller.surname} sells watered petrol to every racer and keeps the good drums, marked with a cross,
            for the marshals. All is smiles until the heroes test a drum or look at the shelf of sealed loads;
            then the gates are shut. Nobody dares shoot among the fuel. {fueller.surname} gives up if the
            account books are threatened.
          goal: Fill the tanks with real petrol.
          obstacles:
            - name: Tell good from bad
              success: You get the best in the house.
              blunder: You swallow some, and must avoid candles.
            - name: Pull out the bottom drum
              success: The marshals go into the Tigris.
              blunder: You lead the avalanche.
          flashpoint: The remaining racers all land at once, thirsty and suspicious.
          learn:
            - The orders come from {proprietor} in person.
            - >-
              Eight sealed loads are here, to be sent to the owner. Stolen ones prove nothing: the heroes' own
              must reach the judges sealed.
          failure: The heroes get half a tank, and a page of the stock book to strain it through.
      cliffhangers:
        - to: rangoon
          text: >-
            As you lift off, a flashbulb pops on the roof. Blind, you hear {builder.surname} remark that there
            is a minaret about here somewhere.
          then: >-
            They miss it by a coat of paint. The picture runs everywhere as AIR HOOLIGANS, and its author has
            gone ahead to wait for them at Rangoon.
        - to: melbourne
          tags: fire
          direct: true
          text: >-
            As you take off, a thread of burning petrol follows you across the yard, along the runway and up
            into the air, climbing the leak from your tank like a fuse.
          then: >-
            A dive through the river puts it out. The depot is gone and every other control is warned, so the
            heroes must leave the route and make for Melbourne by back ways.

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
          who: [builder]
          hours: 3
          read_aloud:
            - >-
              Rain comes through the roof, the floor and the instruments. Below are two flare paths, a mile
              apart, each flashing "Welcome". Beside one of them, somebody has set up a tripod.
            - >-
              It is night, the monsoon is inside the cabin, and the tank is nearly dry. Two separate rows of
              landing flares appear below. Somebody is waiting by one of them with a camera.
          question: What are you bailing with?
          text: >-
            {reporter.surname} has laid a false flare path that ends in a teak tree, and has set up a camera to
            record the result. The real path is the one with nobody watching it. The aeroplane has ten minutes
            of fuel and the windscreen is opaque. Once down, the heroes can find the flares' boxes, which are
            addressed to the *Comet*.
          goal: Pick the real landing ground, and get down on it.
          obstacles:
            - name: Pick the true flare path
              success: It is the one that nobody is photographing.
              blunder: You choose the prettier.
            - name: Climb out and wipe the windscreen
              success: You see the tree in time.
              blunder: You finish the flight on the undercarriage.
            - name: Put her down in the mud
              success: She slides up to the grandstand.
              blunder: It takes an elephant to get her out.
              penalty: 1
          learn:
            - The *Comet's* reporter is at every crash before it happens.
            - The reporter had booked an ambulance, and a table for one.
          failure: They land in the tree, and it makes a wonderful picture.
          onward: The reporter is staying at the Strand Hotel, with a trunk of negatives.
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
              typewriter in annoyance. "You're alive? I've already filed."
          question: What last words has the reporter made up for you?
          text: >-
            {reporter.surname} writes up each crash in advance from the owner's notes, and keeps the negatives
            in a trunk upstairs. The reporter is vain, bored and secretly ashamed of never having found a real
            story. The other papers would love to sink the *Comet* but need something to print. If cornered,
            {reporter.surname} calls the heroes cheats and sends for the marshals.
          goal: Turn the press against the race.
          obstacles:
            - name: Offer {reporter.surname} the real story
              success: The typing stops.
              blunder: You are quoted, and sound drunk.
            - name: Get into the trunk
              success: You pass round pictures of wrecks, dated early.
              blunder: You are shut in it and sent to the station.
            - name: Hold a press conference
              success: Thirty reporters run for the telephone.
              blunder: They ask only about your love life.
          learn:
            - "{proprietor} writes the crash reports personally, a week ahead."
            - The last crash is planned for the finish itself.
          failure: The press stays loyal, but a sub-editor slips them a proof.
      cliffhangers:
        - to: surabaya
          text: >-
            The ceiling fan comes down, followed by the ceiling. An anchor has hooked the hotel's roof, and a
            black biplane is peeling it back to see if you are in.
          then: >-
            The pilot salutes and flies off with one of the heroes' propellers dangling from the chain. They fit
            the hotel's fan in its place, and follow to Java.
        - to: melbourne
          direct: true
          text: >-
            You take off into the dawn, and a time fuse starts fizzing somewhere behind the cabin wall. On the
            ground, a whole row of cameras swings to follow you.
          then: >-
            The heroes find the bomb and drop it in the bay, where it makes a fine splash. The *Comet* reports
            them dead, which buys them a quiet start on the way to Melbourne.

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
              The *Second Mortgage* has landed on seven terraces, a little on each. The village's gong maker and
              its kite maker have come to look, and are already disagreeing.
            - >-
              You have come down in Java, on several rice terraces at once. A gong maker and a kite maker are
              walking round the pieces, arguing about how to put them back.
          question: Which piece of the aeroplane cannot be found?
          text: >-
            The black biplane met the heroes again over Java and forced them down, and the aeroplane is in pieces.
            The gong maker and the
            kite maker can rebuild her better than before, if somebody stops them quarrelling. The headman wants
            the flattened rice replanted first. The village has watched six machines shot down and is glad to
            help one fight back.
          goal: Rebuild the aeroplane by dawn.
          obstacles:
            - name: Replant the terraces
              success: The whole village turns out to help you in return.
              blunder: A buffalo has to pull you out.
              group: true
            - name: Choose between bronze and bamboo
              success: She is lighter, stronger and in tune.
              blunder: You are glued to the wing.
            - name: Make a propeller
              success: The gong maker's is the best that she has had.
              blunder: It is perfect, and turns the other way.
          learn:
            - >-
              The black biplane has brought down six racers here, and always attacks out of the volcano's smoke.
            - The ace always salutes first, and never attacks a machine in trouble.
          failure: She flies, but only in a gentle curve.
          onward: The way to Australia lies over the crater of Bromo, where the ace is waiting.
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
              The sun comes up red through the smoke. Out of it drops a black biplane, with marshals standing
              along its wings like people waiting for a bus.
            - >-
              The crater smokes below you in the dawn. A black biplane slides up alongside, its pilot salutes,
              and the marshals on its wings get ready to jump.
          question: What have you brought along to throw?
          text: >-
            {ace.surname} has been hired to stop anyone who gets this far, and was told that the heroes are
            smugglers. The biplane draws alongside and the marshals jump across, making for {macguffin}. One
            hero must fly while the rest fight on the wings. Convincing {ace.surname} that the race is crooked
            counts as a Success.
          goal: Beat {ace.surname}, and keep {macguffin} aboard.
          obstacles:
            - name: Cross to the other wing
              success: You pull out something that looks important.
              blunder: You do the splits between two aeroplanes.
              penalty: 1
            - name: Ride the crater's updraught
              success: You shoot up, and the boarders do not.
              blunder: Your soles melt.
          flashpoint: The volcano clears its throat.
          learn:
            - The ace was hired by {proprietor}, and will say so if fairly beaten.
            - The owner has gone ahead to Melbourne, with a balloon.
          failure: >-
            {ace.surname} forces the heroes down, then is ashamed, helps them off again and leaves them the
            contract.
      cliffhangers:
        - to: melbourne
          direct: true
          text: >-
            The anchor's last swing has taken your compass, your charts and the floor. Ahead lie five hundred
            miles of the Timor Sea, with fins in it.
          then: >-
            The heroes steer by a flock of godwits. They strike Australia far from any marshal, and turn for Melbourne.

    - id: melbourne
      title: The Finishing Line
      place: Melbourne
      antagonist: proprietor
      thread:
        - The *Comet's* friends in high places.
        - The aviators who never reached Melbourne, and what they saw on the way.
      treasure:
        - needs: spy
          text: A hundred thousand pounds, and medals from six countries that may never be worn.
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
              You are lost, in a thunderstorm, on the last pint. Then a whole town below switches its street
              lamps off and on, in Morse.
            - >-
              The marshals have put out every beacon in Victoria. But down in the dark, farm lorries are drawing
              up in two rows with their headlamps on.
          question:
            - Who down there has been following you on the wireless?
            - What do you burn when the petrol is gone?
          text:
            - >-
              The marshals have put out the beacons so that the heroes will be lost in the bush. A country
              town has been following the race on the wireless and has turned out to save them. The heroes must
              land in the dark, find something to burn and take off before the marshals' lorries arrive. A clean
              getaway earns a free round in the last scene.
            - >-
              With the beacons put out by the marshals, the heroes are meant to vanish in the bush. But a
              country town has heard about them on the wireless, and everyone is out of bed to help. The
              marshals' lorries are on the road, so the landing and refuelling must be quick. Getting clean away
              earns a free round in the last scene.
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
              blunder: The engine sneezes it over you.
          learn:
            - >-
              {proprietor.surname} has hung a fence of balloon cables across the finish, and is in the biggest
              balloon.
            - The judges are honest, and are waiting on the line at Flemington.
          failure: They take off late, with marshals clinging to the tail.
          onward:
            - needs: spy
              text: The *Comet's* balloon has a saloon, and foreign guests are going up to it.
            - needs: broke
              text: The time limit runs out at noon, at Flemington racecourse.
          summary: A country town lights the heroes down with its headlamps, and fills their tanks.
        - id: shearing
          type: puzzle
          title: Nothing Left but the Engine
          place: A sheep station, north of Melbourne
          who: [builder]
          needs: via-shearing
          hours: 3
          read_aloud:
            - >-
              She has come down for good, two hundred miles short, and the wings have gone on without her. Forty
              shearers look at the wreck. "We've got some tin," says one, "and a fair bit of wire."
            - >-
              Two hundred miles from Melbourne, the wings come off in a paddock. The shearers stroll over.
              "We've got money on you," says the foreman. "How much of that shed do you need?"
          question: What on this farm could possibly be made to fly?
          text:
            - >-
              The rules require only that one of her engines and {macguffin} finish the race. The shearers have
              backed the heroes at a hundred to one and will pull down any building that is needed. A marshal
              has come to certify the wreck and take the sealed load, and must be kept busy. Getting away by
              dawn earns a free round in the last scene.
            - >-
              Under the rules, any aeroplane will do if it has one of the old engines and {macguffin} aboard. The
              shearers stand to win a hundred to one, and offer every building on the station. Somebody must
              distract the marshal who has come for the sealed load. Flying by dawn earns a free round in the
              last scene.
          goal: Build an aeroplane overnight.
          obstacles:
            - name: Make wings from the woolshed roof
              success: They flap a little, but they lift.
              blunder: You are under it when it comes off.
            - name: Distract the marshal
              success: He is shorn, dipped and put on a lorry.
              blunder: He starts reading out the regulations, and you are named in them.
            - name: Launch her from the windpump
              success: She staggers into the air over the cheering men.
              blunder: She goes through the sheep first.
              group: true
          learn:
            - >-
              The finish is fenced with balloon cables, and {proprietor.surname} is directing them from the air.
            - The whole country is listening on the wireless, and wants the heroes to win.
          failure: They leave at mid-morning, with the marshal's friends waiting for them.
          onward:
            - needs: spy
              text: Foreign cars are parked beneath the biggest balloon, which has windows.
            - needs: broke
              text: The race closes at noon, on the line at Flemington.
          summary: A gang of shearers rebuilds the aeroplane overnight, out of a shed.
        - id: saloon
          type: fight
          title: Sold to the Gentleman in the Monocle
          place: The Comet's balloon
          who: [proprietor, builder]
          needs: spy
          read_aloud:
            - >-
              You fetch up in the cables, level with a window. Inside, colonels of six nations are bidding for
              lantern slides of forts. {proprietor.surname} looks round. "Ah. The last reel."
            - >-
              A cable catches your wing and swings you up against a balloon with a saloon slung under it.
              Through the window, six colonels are bidding for lantern slides. "The last reel," says
              {proprietor.surname}. "Bring it in."
          question: Which country's secret is on the screen just now, and what is it?
          text:
            - >-
              {proprietor.surname} is auctioning the photographs to six colonels, none of whom knows that his
              own forts are among the later lots. The marshals attack as the heroes come through the window. The
              heroes can ruin the negatives, set the buyers on the seller, or fight through to the rope and
              slide down to the judges with {macguffin}. If they arrive late, the sale is nearly over.
            - >-
              Six colonels are bidding for each other's secrets, and {proprietor.surname} has told each that his
              own country's are not for sale. The marshals go for the heroes at the window. Daylight will spoil
              the negatives, the truth will turn the buyers on the seller, and a rope leads down to the judges.
              Latecomers find the sale nearly over.
          goal: Destroy the pictures and get {macguffin} down to the judges.
          obstacles:
            - name: Show a colonel his own fort
              success: He draws his sabre on the auctioneer.
              blunder: He draws it on you.
            - name: Open the blinds on the negatives
              success: A war's worth of secrets turns white.
              blunder: You go out with the blind, and it rolls up.
              penalty: 1
          flashpoint: The balloon's winch lets go.
          learn:
            - There are no copies. Every negative is in this room.
          failure: The pictures are sold. The heroes win the race, and have a month to steal them all back.
          final: true
        - id: post
          type: fight
          title: A Minute to Noon
          place: Over Flemington racecourse
          who: [proprietor, builder]
          needs: broke
          read_aloud:
            - >-
              There is the white line, and a hundred thousand upturned faces. Then a cable takes your wing, and
              you swing round it like a conker. Down it, with a pair of shears, slides {proprietor.surname}.
            - >-
              The finishing line is right below you when a balloon cable snags the wing. You dangle over the
              racecourse as the clock creeps up to noon, and {proprietor.surname} comes climbing down with a
              pair of shears.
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
          goal: Cross the line with the seal unbroken.
          obstacles:
            - name: Unbolt {macguffin}
              success: It comes free, and drags every spanner with it.
              blunder: It clamps you to the engine.
            - name: Go down on what is left of the wing
              success: You win by a nose.
              blunder: You land in the water jump, ten yards short.
              penalty: 1
          flashpoint: The bookmakers, who stand to lose a million, storm the winch.
          learn:
            - >-
              {proprietor.surname}'s betting slips are in a breast pocket, made out in {proprietor.their} own
              name.
          failure: >-
            Noon strikes, and {proprietor.surname} collects. The seal is still whole, if the judges can be
            persuaded to open it late.
          final: true

  stopovers:
    - id: control
      type: puzzle
      title: The Missing Stamp
      place: A lonely control, on the way
      who: [builder]
      read_aloud: >-
        The control is a hut, a windsock and a goat. Without its stamp in your log you are out of the race, and
        the marshal regrets that he has mislaid it.
      question: How do you know that he is lying?
      text: >-
        The marshal is one of {gang}, and has fed the official stamp to his goat. Without a stamp in the log the
        heroes are disqualified. He is polite, helpful and in no hurry at all. The rules do not say what the
        stamp must look like, only that it be made at the control in purple ink.
      goal: Get the log stamped.
      obstacles:
        - name: Search the hut
          success: You find the other crews' logs, and an inky goat.
          blunder: The hut falls over.
        - name: Get an impression from the goat
          success: A hoof print passes at every later control.
          blunder: It eats page one.
        - name: Quote the rules at him
          success: He recalls a spare, in his hat.
          blunder: He has a later edition.
      learn:
        - The marshals have no orders about what to do with a finisher.
        - He has been told not to expect many machines.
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
        {Gang} loosened the engine mounting at the last stop. There is nowhere to land, so somebody must go out
        on the wing while another flies and a third passes tools. If the engine shakes much longer it will crack
        the seal on {macguffin}. {builder.surname} shouts instructions, most of which are blown away.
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
            text: "{Macguffin} clicks whenever there is a fort below."
          - needs: broke
            text: The spanner keeps creeping towards {macguffin}.
        - The nuts were undone with a marshal's spanner, which is still on one of them.
      failure: They come down in a melon field, and lose a day.

  endings:
    - title: First and only
      text:
        - >-
          *If the load reaches the judges sealed.* The judges break the seal in front of the newsreels, and
          {proprietor.surname} makes every front page but one. The *Second Mortgage* sighs and falls to pieces.
        - >-
          *If the load reaches the judges sealed.* The heroes are carried round Melbourne until they beg to be
          put down. {builder.surname} has orders for forty aeroplanes.
    - title: Disqualified with honour
      text:
        - >-
          *If the owner is exposed some other way.* The police take {proprietor.surname}, but without a sealed
          load the race is void. The other crews club together for a very small cup.
        - >-
          *If the owner is exposed some other way.* The committee cancels the race, so nobody wins. The heroes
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
    - stake: "{name} talked everyone in a village into putting a pound into the wings."
      moment: >-
        After {middle}, a telegram signed by the whole village reaches {name}. Reading it aloud takes one Peril
        from everyone.
    - stake: The *Comet* once printed a lie about {name}, and the correction was very small.
      moment: >-
        In {finale}, the broadcaster's microphone lands beside {name}. Telling the world the truth counts as a
        Success against the press baron.
    - stake: An old friend of {name} is flying a much better machine, and has been smug about it.
      moment: >-
        Before {middle}, {name} spots the friend, crashed and signalling. Stopping to help gains a spare pilot,
        and one bonus die in the air.
    - stake: "{name} is afraid of heights, and has told nobody."
      moment: >-
        In {finale}, only {name} can reach a loose wire, far out over nothing. Give a bonus die for sheer
        terror.
    - stake: Someone in Melbourne has promised to wait for {name} until the end of the month.
      moment: >-
        In {finale}, that someone is in the crowd beside the balloon's winch, and will pull any lever that
        {name} points at.
    - stake: "{name} helped {builder} to build the machine, and has slept in it since spring."
      moment: >-
        After {middle}, {name} hears sabotage in the engine's note, and can put it right without a Gamble.
    - stake: "{name} has come second in everything so far."
      moment: In {finale}, put the deciding Gamble in front of {name}, with a bonus die.
    - stake: "{name} joined the crew at the last minute, and is on none of the lists."
      moment: >-
        The marshals' count of the crew is one short. In {middle}, {name} can go anywhere unnoticed until {they}
        {acts|act}.
    - needs: dog
      weight: 50
      stake: "{name} rides with {their} head out of the window, and has never been so happy."
      moment: >-
        In {middle} or at any stop, {name} smells bad petrol or a marshal's hands on the aeroplane, before harm
        is done.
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
      title: A cable to the control
      scene: forum
      heading: TO CHIEF MARSHAL ROME
      text:
        - SECOND MORTGAGE WAS NOT MEANT TO GET THIS FAR STOP
        - - needs: spy
            text: IF IT GOES ON SEE IT FLIES LOW OVER THE NAVAL BASE IN GOOD LIGHT STOP
          - needs: broke
            text: ANY FINISHER RUINS US STOP BANK ASKING TO SEE THE PRIZE STOP AM STALLING STOP
      signed: EDITOR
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
              text: Chief says after the bet is paid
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
              In other news, an unnamed sportsman has won a million pounds at fifty to one. Rumours about this
              paper's finances are false.
      clue: The last trap is a balloon at the finish.
    - id: surabaya-letter
      kind: letter
      title: The ace's contract
      scene: duel
      heading: Daily Comet, Proprietor's Office
      text:
        - For each machine brought down east of Singapore, five hundred pounds.
        - - needs: spy
            text: Wait until they have passed over the Dutch dockyard. I have a customer for that one.
          - needs: broke
            text: >-
              You will be paid the day after the race, when I shall be in funds. Kindly do not present the
              cheque before.
        - Should any get by, I shall be at the finish with the balloon.
      clue: The owner will be waiting at the finish, in the air.
