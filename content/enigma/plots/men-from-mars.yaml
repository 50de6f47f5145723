- id: men-from-mars
  name: The Men from Mars
  icon: ufo
  text: The Martians have landed, and one of them has dropped something with a maker's name on it.
  title:
    - The Men from Mars
    - Made on Earth
    - The Red Planet Swindle

  details:
    macguffin:
      - id: head
        text: the spare Martian head
        about: Green rubber, with three eyes on springs. Inside is a laundry mark and "Size 7".
      - id: script
        text: the invasion timetable
        about: A typed schedule of rehearsals, fittings and tea breaks. The page of landing places is missing.
      - id: pistol
        text: the ray pistol
        about: Unearthly on the outside. Inside are a bicycle lamp, a dentist's drill and a maker's guarantee.
    gang:
      - the Martians
      - the Red Legion of Mars
      - the Visitors
    scheme:
      - id: shield
        tags: shield
        text: Fake an invasion from Mars and sell the Earth a defence against it.
      - id: peace
        tags: peace
        text: Fake an invasion from Mars to end all war, at the price of one city.
    twist:
      - id: real
        tags: real
        text: One of the Martians is real. It came to see what the fuss was about, and was handed a rubber head.
        sign: One Martian is shorter than the rest, and has no zip down its back.
        proof: A photograph of the gang turns up, captioned "All forty of us". It shows forty-one Martians.
        turn: >-
          The short Martian takes off its rubber head, and looks just the same. It apologises, floats away and
          goes home. The minions miss a round.
      - id: prank
        tags: prank
        text: >-
          As a student, {astronomer.surname} faked a message from Mars for a joke. {showman.surname} has
          borrowed the idea, and sends secret orders in its code.
        sign: "{astronomer.surname} picks up one of the gang's coded orders, and reads it off without a key."
        proof: >-
          The gang's code book turns up. It is an old college exercise book, with {astronomer.surname}'s name on
          the cover.
        turn: >-
          The old student code has a signal for "Stop everything". If a hero asks, {astronomer.surname} owns up
          to the joke and whistles the signal. The gang falters, which counts as a Success.
      - id: general
        tags: general
        text: General {general}, who leads Earth's defence, has known all along and is enjoying the budget.
        sign: >-
          An army order about this landing turns up, signed by General {general}. It is dated before the first
          signal from Mars.
        proof: >-
          A delivery note shows that the gang's stores come from the army, signed out by General
          {general.surname}.
        turn: >-
          Soldiers scramble up, sent by the General to arrest the heroes. A Gamble to show them {macguffin}
          turns them on the Martians instead.
    approach:
      - id: geysers
        text: by the geysers
        tags: via-geysers
      - id: delegates
        text: with the delegates
        tags: via-delegates

  cast:
    - id: showman
      role: The Emperor of Mars
      icon: firework-rocket
      tier: villain
      appearance:
        - Nine feet tall in the robes and five out of them. Has singed fingers and a lovely speaking voice.
        - >-
          A tired, clever face inside a huge rubber head. Cannot help glancing round to see how an effect went
          down.
      wants:
        - needs: shield
          text: the biggest box office in history.
        - needs: peace
          text: no more war memorials, ever.
      secret:
        - Is dying to tell somebody how it was all done.
        - Cannot bear to see the ray hurt anyone, and fires it with both eyes shut.
      quote:
        - People of Earth! Can you hear me at the back?
        - They would not listen to a person. So I became a planet.
      move:
        - A flicker of the heat ray scorches the place where you were leaning.
        - A steel tentacle picks you up and puts you somewhere worse.
    - id: astronomer
      role: The astronomer
      icon: telescope
      appearance:
        - One eye is permanently narrower than the other. Blinks in daylight like something dug up.
        - Wears three cardigans and a stopwatch. Corrects people's Latin while running away.
      wants:
        - an apology from the Astronomical Society, in the Journal.
        - people to look at the sky without screaming.
      secret:
        - Would give anything for it to be true.
        - Once discovered a comet, and cannot find it again.
      quote:
        - With that gravity? On those legs?
        - Mars is over there. They are pointing at Jupiter.
      offers: a scientific objection to anything, worth a bonus die to expose a trick.
    - id: extra
      role: The first Martian
      icon: alien-stare
      appearance:
        - Green, tentacled and perspiring. Keeps hitching up the lower half.
        - Stalks about on tiptoe, with a cough sweet rattling in the fishbowl helmet.
      wants:
        - to do the job without getting the sack.
        - a bigger part.
      secret:
        - Can see only through the mouth.
        - Has a mother who thinks that this is a job in a bank.
      quote:
        - Resistance is, hang on, useless.
        - Tremble, Earthlings. Is that right? Tremble?
      move:
        - A rubber tentacle with a cosh in the tip comes round the corner.
        - You are butted with a fishbowl helmet.
    - id: prophet
      role: The Ambassador to Mars
      icon: crystal-ball
      tier: lieutenant
      appearance:
        - Silver robes and an ornamental aerial. Passes on the word of Mars with one finger raised.
        - A former estate agent in a silver cape, with the smile of someone who has been chosen.
      wants: all doubters cast out before Mars collects the faithful.
      secret: Has never been told that it is a hoax.
      quote:
        - They are wise, they are terrible, and they have asked for me by name.
        - Mars forgives you. I am finding it harder.
      move: A wave of the hand brings twenty believers down on you.
      needs: california
    - id: driver
      role: The tripod driver
      icon: walking-turret
      tier: lieutenant
      appearance:
        - A former crane driver with a rolling walk. Takes every third step differently.
        - Goggles, a flask and a cushion for the driving seat. Ducks under doorways out of habit.
      wants: to get through one landing without tripping.
      secret: Cannot see anything directly underneath.
      quote:
        - Ulla, ulla. Mind the paintwork.
        - Coming through! I can't see you, so it's your lookout.
      move: A steel foot six feet wide comes down beside you.
      needs: pampas
    - id: lensman
      role: The builder of the heat ray
      icon: laser-blast
      tier: lieutenant
      appearance:
        - Sunburnt on one side only. Polishes things, and holds them up to the sun near your sleeve.
        - Wears three pairs of dark glasses, one over another. Has small holes burnt in every garment.
      wants: a bigger lens.
      secret: Is powerless when a cloud comes over.
      quote:
        - Stand still. You're out of focus.
        - It's only sunshine. People pay for it at Nice.
      move: A spot of light climbs your leg, smoking.
      needs: sahara
    - id: general
      role: The general
      icon: medal
      offstage: true
      needs: general

  minions:
    name: Rubber Martian
    icon: alien-skull
    tier: minion
    move: You are sat on by something green and out of breath.
    stories:
      - appearance: A green rubber suit and head, a fishbowl helmet and ordinary brown boots.
        wants: to conquer the Earth until the end of the shift.
        secret: The bowl mists up when its wearer is flustered.
        quote: Take us to your, you know. Manager.
      - appearance: A rubber head in a fishbowl, four arms (two of them stuffed) and a union badge.
        wants: a sit-down and a glass of water.
        secret: Cannot turn round quickly without treading on the costume's tail.
        quote: Puny Earthling. Sorry, was that your toe?
  breaks: when their leader is beaten, or the Martians' heads are pulled off.

  premise:
    - >-
      Mars has been flashing signals for a month, and now something has landed. {astronomer}, expelled from the
      Astronomical Society for calling it nonsense, wants the heroes' company for a closer look.
    - >-
      After a month of signals, the Martians have landed. {astronomer}, thrown out of the Astronomical Society
      for asking why they signal in English, is taking the heroes to see.
  truth:
    - - >-
        The invasion is a hoax, run from an Icelandic volcano by {showman}, a maker of fairground rides and
        fireworks. The Martians are hired hands in rubber suits, but the heat ray is real.
      - >-
        The invasion is a show, put on from a volcano in Iceland by {showman}, whose trade was fireworks and
        fairground rides. Its Martians wear rubber suits, and its only real weapon is the heat ray.
    - - needs: shield
        text: >-
          Each landing frightens the nations a little more, until they will give {showman.surname}'s salesman
          their gold reserves for a Planetary Shield that does nothing.
      - needs: peace
        text: >-
          {showman.surname} lost three brothers in the war, and means to unite mankind against a common foe. The
          nations are still not convinced, so the ray is going to burn Reykjavik.
      - needs: shield
        text: >-
          Once the nations are scared enough, {showman.surname}'s salesman will offer them a useless Planetary
          Shield, for all the gold they have.
      - needs: peace
        text: >-
          Having lost three brothers in the war, {showman.surname} wants to give the nations one enemy to unite
          against. They are slow to do it, so Reykjavik is to be burned in earnest.
    - - >-
        The heroes pick up {macguffin} in the first scene, and it proves the fraud. No official will look at it,
        so they must show it to the newsreel cameras at the last landing. {Gang} want it back.
      - >-
        In the first scene the heroes get hold of {macguffin}, which gives the game away. Only the newsreels at
        the last landing can make the world look at it, and {gang} mean to get it back first.
  start:
    - needs: surrey
      text: >-
        The heroes are at the front of the crowd when the Martian cylinder starts to unscrew and the army backs
        away. {astronomer.surname} ducks under the rope and walks towards it. Do they follow, or drag the
        astronomer back?
    - needs: tokyo
      text: >-
        On a Tokyo rooftop, the envoy of Mars has melted a bicycle and asked for questions. {astronomer.surname}
        has a very rude one ready. What do the heroes ask instead?
    - needs: surrey
      text: >-
        The Martian cylinder is opening, and the soldiers are backing away. {astronomer.surname} says,
        "Rubbish," and sets off to knock on it. Who goes too, and who deals with the sentries?
    - needs: tokyo
      text: >-
        The envoy of Mars has just melted a bicycle before the mayor of Tokyo, and invited questions.
        {astronomer.surname} is about to shout "Fraud!" Can the heroes get in first with something politer?
  countdown:
    - title: More landings
      text:
        - >-
          Cylinders fall in three countries, always near a newspaper office. Trains and boats are now packed
          with people fleeing.
        - >-
          Tripods are seen on the Danube, and the price of cellars doubles. The heroes meet refugees on every
          road.
    - title: Doubt is treason
      text:
        - >-
          It becomes an offence to doubt the invasion, and the heroes are listed as Martian spies. Showing the
          evidence to an official now risks arrest.
        - >-
          Mobs smash telescopes, and the papers call the heroes spies for Mars. Showing the evidence to an
          official now risks arrest.
    - title: The nations confer
      text:
        - needs: shield
          text: >-
            The world's gold is loaded on to one ship, ready to pay for the Shield if it passes a test at the
            full moon.
        - needs: peace
          text: >-
            Old enemies shake hands, but will not yet unite. Mars announces that it will destroy a city at the
            full moon, and does not say which.
    - title: The ray is perfected
      text:
        - >-
          In the last Encounter the heat ray spits stray beams, and the first Blunder each round costs a piece
          of Equipment.
        - >-
          Even while it warms up, the heat ray scorches all around it in the last Encounter. Each round, the
          first hero to Blunder has a piece of Equipment melted.

  legs:
    - id: surrey
      title: The Thing on the Golf Course
      place: Surrey
      antagonist: extra
      thread: The Martians' very human habits.
      treasure: A Martian suit, which clears any street or queue.
      scenes:
        - id: cylinder
          type: puzzle
          title: It Came from Above
          place: The fourteenth green
          who: [extra, astronomer]
          read_aloud:
            - >-
              A cylinder as big as a bus lies smoking in a crater on the golf course. The army has put a rope
              round it. Slowly, with a squeak, the end begins to unscrew.
            - >-
              Green mist rolls down the fairway. Behind a rope and a line of soldiers, the cylinder from Mars
              lies in its crater, having somehow missed all the trees. Its lid is slowly turning.
          question:
            - What is the crowd selling already?
            - What is the club secretary most upset about?
          text:
            - >-
              The cylinder came by lorry last night, and the crater was dug by hand. The lid unscrews by
              clockwork, very slowly. {extra.surname} is inside, waiting for the cue to emerge, and is not
              expecting callers. The soldiers are frightened and will let anyone by who sounds official. However
              the heroes get to the hatch, there is a scuffle and {extra.surname} drops {macguffin}.
            - >-
              The gang dug the crater and delivered the cylinder by lorry during the night. The lid takes ten
              minutes to unscrew, and {extra.surname}, inside, is not expecting anyone until then. The nervous
              sentries give way to any tone of authority. Any approach ends in a tussle at the hatch, where
              {extra.surname} loses {macguffin}.
          goal: Get past the rope and find one thing that is wrong.
          obstacles:
            - name: Bluff the sentries
              success: You are from the Ministry of Planets.
              blunder: You are put in quarantine, and hosed.
            - name: Examine the crater
              success: It has spade marks.
              blunder: You find the smoke pot by sitting on it.
            - name: Knock
              success: A voice says, "Not yet, Sid."
              blunder: The lid comes off on top of you.
          learn:
            - In the scuffle at the hatch, the heroes come away with {macguffin}.
            - The Martians take orders by wireless from somebody called the Management.
          failure: The heroes are seen meddling, and reported to be in league with Mars.
          onward: >-
            More Martians come running to get {macguffin} back, and chase the heroes into the village fête,
            which has gone ahead regardless.
        - id: fete
          type: fight
          title: War of the Worlds, with Teas
          place: A village fête
          who: [extra, astronomer]
          read_aloud:
            - >-
              The vicar is judging marrows when the hedge bursts into flame. Through it, in line abreast, come
              the conquerors of space. One of them says, "That's them."
            - >-
              You have taken cover at a village fête, between the jam and the tombola. The hedge goes up with a
              whoomp. Martians step through the gap, and one points a tentacle at you.
          question: Which stall offers the best ammunition?
          text:
            - >-
              {extra.surname} will be sacked unless {macguffin} is recovered, and has brought every Martian on
              the shift. They attack on sight, with ray pistols that only light up; the burning hedge was done
              with paraffin. They must not be unmasked in public, and run if their heads come loose. The
              villagers dive into the tea tent, but can be rallied.
            - >-
              The whole shift has turned out to help {extra.surname} recover {macguffin} and avoid the sack.
              They charge at once, though their weapons only light up and the hedge was done with paraffin. Any
              Martian whose head comes loose runs away. The villagers retreat to the tea tent, and will fight if
              somebody leads them.
          goal: Keep {macguffin} and drive them off.
          obstacles:
            - name: Man the coconut shy
              success: Fishbowls ring all down the line.
              blunder: You win a goldfish and lose your cover.
            - name: Wind them in the maypole
              success: They are plaited.
              blunder: You are Queen of the May.
          flashpoint: The Women's Institute counter-attacks.
          learn:
            - >-
              The police will not look at the evidence, or believe the villagers. The gang talks of a grand last
              landing, where the newsreels could show the truth to the whole world.
            - >-
              The Martians are hired by the day and have yet to meet their employer. One of them drops a notice:
              give the handout.
          failure: The heroes escape through the duck pond with {macguffin}, and the fête is ruined.
      cliffhangers:
        - to: california
          text: >-
            A motor coach draws up, full of people in silver paper hats. They have heard that you were rude to a
            Martian. Singing softly, they pile the trestle tables round you, and one of them strikes a match.
          then: >-
            A shower saves the heroes. The coach party belongs to a cult, the Friends of Mars. Its leaflet says
            that their Ambassador in California is told of every landing beforehand. That news can only come
            from the Management.
        - to: pampas
          text: >-
            Behind the church, something taller stands up on three legs. It steps over the vicarage, scoops you
            up in the tea tent, and strides towards the coast.
          then: >-
            The heroes slide down a guy rope as the tripod climbs aboard a cargo ship. She sails without them,
            but the crates on the quay are marked for a landing on the Pampas of Argentina.

    - id: tokyo
      title: A Message for Mankind
      place: Tokyo
      antagonist: extra
      thread: The Martians' very human habits.
      treasure: A lantern maker's folding tripod, twelve feet high and very convincing at dusk.
      scenes:
        - id: embassy
          type: social
          title: First Contact
          place: The roof garden of a department store
          who: [extra, astronomer]
          read_aloud:
            - >-
              A silver saucer has settled among the goldfish ponds. The mayor has made a speech, and the envoy
              of Mars has replied by melting a bicycle. Questions are now invited.
            - >-
              You are at the front of the crowd in the roof garden, where a silver saucer is parked beside the
              tea house. Something green is pointing at a puddle that used to be a bicycle. "Any questions?" it
              says.
          question: What has the store already put on sale?
          text:
            - >-
              The saucer hangs from a balloon hidden in the clouds, and the bicycle was wax, with a heater in
              the saddle. {extra.surname} has learned a speech and six answers, and is helpless outside them.
              The officials are anxious not to offend and will hush anyone rude, so the questions must be
              polite. When rattled, the envoy backs away and drops {macguffin}.
            - >-
              {extra.surname} is playing the envoy, with one speech, six answers and nothing in reserve. A
              balloon in the clouds holds up the saucer, and the bicycle was wax. Rude questions are shushed by
              the officials, but polite ones get through. Once flustered, the envoy retreats and leaves
              {macguffin} behind.
          goal: Trip up the envoy.
          obstacles:
            - name: Ask about home
              success: It gives Mars the wrong number of moons.
              blunder: That is one of its six answers, and it lasts for ages.
            - name: Offer it a hot pickle
              success: It swears, in a language that is spoken on Earth.
              blunder: Etiquette requires you to eat one first.
            - name: Feel above the saucer
              success: There is a wire.
              blunder: There is a live wire.
          learn:
            - The envoy leaves in a hurry, and the heroes are left holding {macguffin}.
            - The envoy has an earpiece, and is being prompted by somebody called the Management.
          failure: The crowd is shocked at their manners, and the police take their names.
          onward: The saucer goes without its envoy, who makes off into the lantern festival.
        - id: lanterns
          type: chase
          title: One Monster Among Many
          place: The Asakusa festival
          who: [extra, astronomer]
          read_aloud:
            - >-
              Drums, lanterns and ten thousand people in masks. This year the favourite mask is a Martian.
              Several of them are closing in on you, and one is running away.
            - >-
              The festival fills the street from wall to wall, and half the masks on sale are Martians. The
              envoy is somewhere ahead, running. Other green hands are feeling for your pockets.
          question: Which float are you about to go through?
          text:
            - >-
              {extra.surname} has been left behind and is running for the gang's lorry. The other Martians are
              in the crowd, trying to snatch back {macguffin}. Nobody notices their suits among so many masks.
              If caught, {extra.surname} is glad to get out of the suit and will talk for a cold drink.
            - >-
              The saucer left {extra.surname} behind, and the only way home is the gang's lorry. More of the
              gang are mingling with the masked crowd, hoping to steal back {macguffin}. Nobody gives any of
              them a second look. A cold drink will buy everything that {extra.surname} knows.
          goal: Keep hold of {macguffin} and catch {extra.surname}.
          obstacles:
            - name: Watch the feet
              success: The gang's Martians all wear brown boots.
              blunder: You unmask a judge.
            - name: Join a shrine's bearers
              success: You are carried through the ambush at a trot.
              blunder: You are underneath when they toss it.
              group: true
            - name: Cut through the goldfish stalls
              success: You come out in front, and put out a foot.
              blunder: You arrive wet, with a prize.
              penalty: 1
          learn:
            - >-
              No official dares to look at the evidence. The gang talks of a grand last landing, where the
              newsreels could show the truth to the whole world.
            - >-
              The Martians are hired by the day and have yet to meet their employer. One of them drops a pay
              slip: give the handout.
          failure: "{extra.surname} gets away by tram, and the heroes have to pay for the stalls."
      cliffhangers:
        - to: california
          text: >-
            Every wireless in the street speaks at once. "This is the Ambassador to Mars," says a voice, and
            describes the enemies of both planets, down to the hats. It is describing you. Ten thousand masks
            turn towards you.
          then: >-
            The heroes leave inside a paper carp. The Ambassador leads a cult in California, the Friends of
            Mars, and can only have had their description from the Management.
        - to: sahara
          text: >-
            A spot of white light appears on the ground and strolls towards you. An empty bandstand in its way
            falls into two neat halves. That was no trick.
          then: >-
            The heroes dive into a carp pond. That was a real heat ray, on trial from an airship, which drops a
            ballast bag as it leaves. The bag is full of red sand, and stencilled with the name of a fort in the
            Sahara.

    - id: california
      title: The Friends of Mars
      place: California
      antagonist: prophet
      thread: How Mars sends its messages.
      treasure: "The Friends' mailing list: thousands of people who will do anything if it is put mysteriously."
      scenes:
        - id: wilson
          type: puzzle
          title: The Flashes from Mars
          place: Mount Wilson Observatory
          who: [astronomer]
          hours: 3
          read_aloud:
            - >-
              Through the biggest telescope on earth, Mars is winking. The night assistant, who drove the mules
              that brought the mirror up, remarks that Mars always takes Sundays off.
            - >-
              You put your eye to the great telescope, and Mars flashes at you in Morse. "Regular as the milk,"
              says the night assistant. "Never on a Sunday, though."
          question: What does the message say tonight?
          text: >-
            The flashes from Mars come from a tiny bulb, hung on a hair inside the telescope. The staff are too
            excited to check. The night assistant noticed weeks ago that Mars works a six-day week, but nobody
            asks his opinion. The director arrives in half an hour, and will not have his discovery spoiled.
          goal: Find how the signals are made.
          obstacles:
            - name: Get the night assistant talking
              success: He has it all written down, with times.
              blunder: You ask for someone more senior, and he takes offence.
            - name: Climb down the telescope
              success: You come back with the signal from Mars in your hand.
              blunder: The dome turns, and you are aimed at Orion.
              penalty: 1
            - name: Trace the wire
              success: It runs down the mountain with the telephone line.
              blunder: It runs through a skunk's home.
          learn:
            - The bulb was made for a fairground, at the works of {showman}.
            - Every observatory that has seen the signals was visited by the same window cleaner.
          failure: The director has them thrown off the mountain.
          onward: The bulb's wire runs down the mountain to the temple of the Friends of Mars.
          summary: At Mount Wilson the heroes find that the flashes from Mars are a bulb inside the telescope.
        - id: temple
          type: social
          title: The Welcome Committee
          place: An open-air temple in Pasadena
          who: [prophet, astronomer]
          read_aloud:
            - >-
              Five thousand people in silver hats sit facing the sky, with packed suitcases. On the stage a
              shining figure raises one finger and says that there are doubters present.
            - >-
              The Friends of Mars are sitting on their suitcases, five thousand of them, waiting to be
              collected. Their Ambassador stops in mid-sermon, puts an ear to the pulpit, and points at you.
          question: Who in the crowd has given up the most?
          text:
            - >-
              The gang has hidden a loudspeaker in the pulpit, and {prophet.surname} truly takes it for the
              voice of Mars. It has just said that the heroes are enemies. The Ambassador tells the congregation
              so, but cannot resist an argument. These people have sold their homes and left their work: they
              can bear the truth if it is told gently, and will riot if they are laughed at.
            - >-
              {prophet.surname} honestly believes, and hears Mars through a loudspeaker that the gang has hidden
              in the pulpit. The Ambassador denounces the heroes from the stage, but can be drawn into debate.
              The congregation has given up homes and jobs, and will turn ugly if it is mocked.
          goal: Open the Ambassador's eyes, or the congregation's.
          obstacles:
            - name: Show {macguffin}
              success: A silence spreads from the front row.
              blunder: It is hailed as a relic, and you are mobbed.
            - name: Get at the loudspeaker
              success: Mars says whatever you like.
              blunder: Mars is heard asking who that is.
            - name: Be kind about it
              success: "{prophet.surname} sits down on the steps and tells you everything."
              blunder: You are forgiven, by twenty strong men.
          learn:
            - The voice of Mars comes by transatlantic telephone, and complains of the cold.
            - >-
              Mars has told the Ambassador that the last landing will be at the full moon. The message has been
              printed for the faithful: give the handout.
          failure: The heroes are run out of town, pelted with printed copies of the latest revelation.
      cliffhangers:
        - to: pampas
          text: >-
            Some diehards have built a rocket, to meet the Martians halfway. They bundle you in, for the honour
            of going first. Somebody is lighting it with a taper.
          then: >-
            It reaches a height of ninety feet and an orange grove. In the nose is the Friends' welcome banner,
            addressed to the next landing, on the Pampas of Argentina.
        - to: iceland
          text: >-
            The pulpit speaks. "Crush the doubters," it says, and the temple's great plaster Mars rolls off its
            pillar and down the aisle.
          then: >-
            The heroes duck into the orchestra pit. The pulpit's telephone line is still open, and an operator
            asks whether the caller in Iceland has finished.

    - id: pampas
      title: The Walking Terror
      place: The Pampas
      antagonist: driver
      thread: How to drive a tripod.
      treasure: A champion gaucho's silver bolas, which will bring down anything with legs.
      scenes:
        - id: estancia
          type: social
          title: Nobody Here Is Frightened
          place: A cattle station
          who: [astronomer]
          hours: 3
          read_aloud:
            - >-
              The towns have fled, but the gauchos are having lunch. Their forewoman says that the thing from
              Mars has broken nine miles of fence, and that it is lame in the off hind.
            - >-
              Everyone has fled the district except the gauchos, who are roasting a side of beef. Their
              forewoman has been studying the Martian war machine, and does not think much of how it is ridden.
          question: What sort of horse are you given?
          text: >-
            The gauchos have watched the tripod since it arrived, and decided that it is only a badly ridden
            machine. They would have brought it down already, but the station's owner forbade it before he fled.
            The forewoman needs someone to take the blame, and wants to see that the heroes can ride. With her
            people along, the heroes get a bonus die to trip it.
          goal: Raise a posse.
          obstacles:
            - name: Stay on the horse
              success: They stop calling you "the postman".
              blunder: You are thrown clean over the cookhouse.
            - name: Trade verses with their singer
              success: Your rhyme for Mars is repeated for years.
              blunder: His verse about you is repeated for longer.
            - name: Track the tripod
              success: The prints are six feet wide, and have a tyre maker's name in them.
              blunder: You fall in one.
          learn:
            - The tripod leaks ordinary engine oil, and stops at four for tea.
            - It cannot see what is directly under it.
          failure: The gauchos stay at home, but lend the heroes some old mares and a set of bolas.
          onward: A rider brings word that the tripod is making for the railway, to wreck a train.
          summary: On the Pampas, the heroes raise a posse of gauchos, who are tired of mending fences.
        - id: tripod
          type: fight
          title: Three Legs Bad
          place: The open plain
          who: [driver, astronomer]
          read_aloud:
            - >-
              It comes out of the sunset, a hundred feet high, hooting. Cattle pour round its feet. Under its
              cabin, quite clearly, hangs a pair of socks. Ahead of it, the express is coming down the line.
            - >-
              The ground jumps, and jumps again. A tripod as tall as a lighthouse is striding towards the
              railway, where a plume of smoke shows that the express is on time.
          question: What does the tripod tread on?
          text: >-
            {driver.surname} has orders to wreck the express, which the gang believes to be running empty. The
            heroes can see that it is full of passengers. The tripod reaches the line in three rounds, and
            Martians drop on ropes to fight anyone who comes near. The machine can be tripped or boarded, or its
            driver hailed through the hatch. Told about the passengers, the driver half believes it and falters,
            which counts as a Success.
          goal: Stop the tripod before it reaches the express.
          obstacles:
            - name: Throw a gaucho's bolas
              success: Two legs meet, and it curtsies.
              blunder: You are still holding the other end.
            - name: Climb a moving leg
              success: You come up through the floor.
              blunder: The knee bends, with you behind it.
              penalty: 1
          flashpoint: Ten thousand cattle turn round and stampede back.
          learn:
            - The maker's plate on the tripod reads "{showman}, Rides and Illuminations".
            - >-
              A telegram flutters from the cabin, ordering the tripod home for a grand finale: give the handout.
          failure: >-
            The express brakes just in time. The tripod tears up the line in front of it, and stalls.
      cliffhangers:
        - to: sahara
          tags: fire
          text: >-
            High up, something glints. A white spot touches the ground, and the grass goes up in a ring a mile
            round, with you in the middle.
          then: >-
            The heroes escape through a gap that the cattle trample in the flames. That was a real heat ray, on
            trial from an airship, which drops a ballast bag as it leaves. The bag is stencilled with the name
            of a fort in the Sahara.
        - to: iceland
          text: >-
            The driver has bailed out, and you are searching the tripod's cabin when the hatch slams. A
            clockwork pilot has taken over. The machine gathers its legs, strides to the coast and walks into
            the sea.
          then: >-
            The heroes force the hatch, and a whaler takes them off the roof. Before the water rose they saw
            that the pilot's dial was set to "Home", and that the map beside it showed Iceland.

    - id: sahara
      title: The Burning Glass
      place: The Sahara
      antagonist: lensman
      thread: The heat ray and what turns it.
      treasure: A hand mirror of the ray's own glass, which will send it back once.
      scenes:
        - id: mars
          type: hazard
          title: The Surface of Mars
          place: The red dunes of the Tanezrouft
          who: [astronomer]
          hours: 3
          read_aloud:
            - >-
              Red sand, a painted black sky, a canvas canal with a gondola on it. This is where the photographs
              of Mars were taken. Across it run long streaks of glass, and one is still creaking.
            - >-
              You seem to have reached Mars: red dunes, a painted canal, a camera stand. Then a line of sand
              ahead of you turns white, runs like syrup and sets.
          question: What has the film crew left behind?
          text: >-
            The gang photographs Mars here, and tests the heat ray on the scenery. The beam comes from a fort a
            mile off, every four minutes, aimed at anything that moves. A Tuareg salt trader has timed the shots
            and will sell the timings, or give them to anyone who means to reopen his road. There is open sand
            all the way.
          goal: Cross the range.
          obstacles:
            - name: Bargain with the salt trader
              success: He gives you the timings and a spare veil.
              blunder: You have bought a great deal of salt.
            - name: Run between shots
              success: You reach the canal with warm heels.
              blunder: Your shadow is burnt on to a rock.
              group: true
            - name: Slide along a glass streak
              success: You cover a mile in a minute.
              blunder: You pick the one that is still hot.
          learn:
            - The range is leased to {showman}, for fireworks.
            - This ray is no trick. It is sunlight, gathered by mirrors.
          failure: They wait and cross by night, and reach the fort after sunrise, parched and expected.
          onward: The beam comes from an old fort, roofed with mirrors.
          summary: The heroes cross the red dunes where Mars is photographed, dodging a real heat ray.
        - id: fort
          type: fight
          title: A Thousand Suns
          place: The mirror fort
          who: [lensman, astronomer]
          read_aloud:
            - >-
              A thousand mirrors turn to look at you. In each is a small, hot, worried version of yourself, and
              on the tower someone is spinning a wheel.
            - >-
              The fort's courtyard is lined with mirrors, and they are all swivelling your way. It is suddenly
              much warmer. Somebody on the tower calls, "Left a bit."
          question: Which reflection is not one of yours?
          text: >-
            {lensman.surname} built the heat ray, has shipped it to the Management, and is testing a spare that
            needs direct sun. The mirrors swing on to the heroes as they enter, and Martians spring out from
            behind the frames. Any mirror can be turned, and dust or shade makes the beam harmless.
            {lensman.surname} cares only for the optics, and has not even opened the letter that says what the
            ray is for.
          goal: Wreck the works.
          obstacles:
            - name: Turn one mirror on the rest
              success: They go off like a string of crackers.
              blunder: You set light to your own hat.
            - name: Raise the dust
              success: The ray turns to a warm glow.
              blunder: You charge your own reflection.
          flashpoint: It clouds over, for the first time in six years.
          learn:
            - >-
              The ray that was shipped runs on stored sunlight, even at night. It can burn a town, but a mirror
              sends it back.
            - >-
              Outside this fort, the hired Martians take the ray for one more trick. The unopened letter is
              propping up a mirror: give the handout.
          failure: The heroes are driven down the fort's dry well, and climb out an hour later, lightly toasted.
      cliffhangers:
        - to: iceland
          text: >-
            The sun blazes, a loose mirror swings, and its spot of light comes to rest on the door of the
            fireworks store. You have time to read the word DANGER in three languages.
          then: >-
            The heroes go up with the roof and come down in a dune. Scorched labels flutter round them for an
            hour, every one addressed to Iceland.

    - id: iceland
      title: The Last Night of the World
      place: Iceland
      antagonist: showman
      thread:
        - A new signal from Mars, which nobody on Earth sent.
        - The crates of Venusian costumes in the gang's stores.
      treasure:
        - A tripod, in working order, and a licence to keep it.
        - A crater on Mars named after each hero, spelt almost correctly.
      scenes:
        - id: geysers
          type: hazard
          title: Backstage
          place: A lava field behind the volcano
          who: [astronomer]
          needs: via-geysers
          hours: 3
          read_aloud:
            - >-
              The world's leaders have come to parley with Mars, and their ships fill the bay. You are behind
              the volcano, among geysers, at a door marked "Artistes Only".
            - >-
              Steam, black rock and a full moon. A row of tripods is being oiled behind the volcano, while
              Martians queue at a tea urn.
          question:
            - What is on the notice board?
            - Which effect is disappointingly simple from behind?
          text:
            - >-
              The world's leaders and the newsreels are on the far side of the volcano, waiting for the Emperor
              of Mars. The back way there leads through a field of geysers and the gang's canteen. Spare suits
              hang by the door, and everyone is too nervous to check who is in one. Getting through unnoticed
              earns a free round in the last scene.
            - >-
              The Emperor of Mars is about to appear before the statesmen and cameras on the other side of the
              volcano. The back way leads through the geysers and the Martians' canteen. The whole gang has
              stage fright, and nobody is counting the spare suits or checking who is inside them. Slipping
              through earns a free round in the last scene.
          goal: Get through with {macguffin}.
          obstacles:
            - name: Time the geysers
              success: You stroll across between eruptions.
              blunder: You arrive from above, parboiled.
              group: true
            - name: Pass as Martians
              success: You are told off for being late.
              blunder: You have the head on backwards.
            - name: Borrow the cue sheet
              success: You know what will go off, and when.
              blunder: You tread on the pedal that works the thunder.
          learn:
            - >-
              The world's leaders and the newsreels are at the volcano, just outside Reykjavik. Whatever is
              filmed tonight, everyone will see.
            - "{showman.surname} plays the Emperor in person, and lets nobody else here touch the heat ray."
          failure: The heroes are caught, but not searched. They start the last scene with their hands tied.
          onward:
            - needs: shield
              text: A Planetary Shield is about to be demonstrated to the statesmen, on the crater's rim.
            - needs: peace
              text: >-
                The great tripod that carries the heat ray sets off for Reykjavik. The heroes climb a leg, or
                are hauled up one, to its cabin.
          summary: On the night of the full moon, the heroes slip backstage at the last landing.
        - id: delegates
          type: social
          title: The Delegation from Nowhere
          place: The quay at Reykjavik
          who: [astronomer]
          needs: via-delegates
          hours: 3
          read_aloud:
            - >-
              Forty nations have come to parley with Mars, and their top hats stretch the length of the quay. A
              League of Nations official with a seating plan asks which country you represent.
            - >-
              Reykjavik harbour is black with top hats. Every nation has sent someone to meet the Emperor of
              Mars, and a flustered official is ticking them off. "And you are?" he says.
          question: Which country do you say, and what is its flag made from?
          text:
            - >-
              Only delegates and the press may go up to the volcano, and the heroes are on the list of Martian
              agents. The official is too harassed to check a confident answer. A newsreel camerawoman has
              noticed zips on the Martians, and will help anyone who promises her the shot. Going up with the
              official party earns a free round in the last scene.
            - >-
              The heroes are wanted as spies for Mars, and only delegates and reporters are allowed up the
              volcano. The official will accept any country that is named firmly enough. A camerawoman who has
              spotted the Martians' zips will help, in return for the picture. Joining the official party earns
              a free round in the last scene.
          goal: Get yourselves and {macguffin} into the front row.
          obstacles:
            - name: Invent a country
              success: You are seated between Peru and Persia.
              blunder: It turns out to exist, and its ambassador is standing behind you.
            - name: Recruit the camerawoman
              success: She will keep turning, whatever happens.
              blunder: Her sound man is one of the gang, and raises the alarm.
            - name: Get the evidence past the guards
              success: It goes through as a gift for the Emperor.
              blunder: The guards pass it round, and want to keep it.
          learn:
            - >-
              Every newsreel company on earth is going to the volcano, just outside town. Whatever is filmed
              tonight, everyone will see.
            - The local farmers have been selling the Martians milk since spring.
          failure: >-
            The heroes are arrested as spies, and handed over to Mars unsearched. They start the last scene with
            their hands tied.
          onward:
            - needs: shield
              text: The delegates are driven to the crater, to see a Planetary Shield tested.
            - needs: peace
              text: >-
                Mars lands at the volcano, and refuses all terms. The great tripod that carries the heat ray
                turns towards Reykjavik. The heroes climb a leg, or are hauled up one, to its cabin.
          summary: >-
            In Reykjavik, on the night of the full moon, the heroes join the delegates who have come to parley
            with Mars, under the flag of a made-up country.
        - id: demonstration
          type: fight
          title: Satisfaction Guaranteed
          place: The rim of the crater
          who: [showman, astronomer]
          needs: shield
          read_aloud:
            - >-
              Forty statesmen huddle under the Planetary Shield, which looks like a giant umbrella frame.
              Tripods reel back from it, hooting. From the crater rises the Emperor of Mars, and a salesman
              uncaps a pen.
            - >-
              The Planetary Shield hums, and tripods stagger back from it most convincingly. The Emperor of Mars
              shakes a fist from the crater. A salesman is passing among the statesmen with a contract.
          question: Which statesman has begun to smell a rat?
          text:
            - >-
              The statesmen sign in three rounds, and {showman.surname} sends the Martians to remove the heroes
              as part of the show. The heroes win by making the audience laugh or doubt: unplugging the Shield,
              unmasking a Martian or showing {macguffin} to the cameras. Each of those counts as a Success. The
              Emperor has the real heat ray to hand, and will singe anyone who spoils the act.
            - >-
              The contract will be signed in three rounds. {showman.surname} has the Martians attack the heroes
              as if it were in the script, and keeps the real heat ray ready for hecklers. What ruins the sale
              is doubt or laughter. Pulling the Shield's plug, pulling off a head or getting {macguffin} on film
              counts as a Success.
          goal: Spoil the show before they sign.
          obstacles:
            - name: Unplug the Shield
              success: The tripods go on reeling, and people notice.
              blunder: The Shield is a sham, but the cable is live.
            - name: Get {macguffin} in front of the cameras
              success: Somebody laughs, and it spreads.
              blunder: A tripod hooks you out of the picture.
              penalty: 1
          flashpoint: The volcano, which is not in the script, joins in.
          learn:
            - The salesman takes his cues from the Emperor, and can be seen doing it.
          failure: The gold is handed over, and sails at dawn. The heroes know which ship.
          final: true
        - id: city
          type: fight
          title: For the Good of All
          place: The cabin of the great tripod
          who: [showman, astronomer]
          needs: peace
          read_aloud:
            - >-
              The lights of Reykjavik lie ahead, with washing on the lines. The heat ray's lens is beginning to
              glow. At the controls, {showman.surname} has taken off the rubber head of the Emperor of Mars, and
              has been crying.
            - >-
              The cabin of the great tripod sways under you. Reykjavik fills the window, and the heat ray's lens
              is warming from red to white. At the controls, in the robes of the Emperor of Mars, sits
              {showman.surname}, bareheaded and wretched.
          question: What can you see through one lit window?
          text:
            - >-
              The ray can only scorch for now, but in three rounds it will be hot enough to burn the city. The
              Martians defend the cabin because they think that it will be a trick as usual. The heroes can turn
              the beam with the driving mirror, walk the tripod away, or talk {showman.surname} down. In the
              harbour, the fleets of old enemies are taking the townspeople off together, and pointing that out
              counts as a Success. Afterwards the heroes must decide whether to show {macguffin} to the newsreel
              crews who are following, and risk the peace.
            - >-
              The heat ray is only spitting so far, but in three rounds it will burn the city. The Martians
              fight for the cabin, believing the attack to be one more trick. The heroes can turn the beam with
              the driving mirror, steer away with the pedals or make a heartfelt appeal. Showing
              {showman.surname} the fleets of old enemies, rescuing the townspeople side by side, counts as a
              Success. Then comes the choice: the newsreels are close behind, but showing them {macguffin} may
              end the peace.
          goal: Save the city, and decide what to tell the world.
          obstacles:
            - name: Get a mirror in front of the lens
              success: The beam bounces back, and melts its own works.
              blunder: You hold it the wrong way round.
              penalty: 1
            - name: Seize the pedals
              success: The tripod wades off into the harbour.
              blunder: It does a high kick.
          flashpoint: The warships open fire on the tripod, with the heroes inside it.
          learn:
            - "{showman.surname} has not slept for a week, and wants to be stopped."
          failure: >-
            The last boat gets away, the empty city burns, and the nations unite. The heroes hold {macguffin},
            and could undo the peace with it.
          final: true

  stopovers:
    - id: panic
      type: hazard
      title: The Road Out of Town
      place: A river bridge, on the way
      who: [astronomer]
      read_aloud: >-
        The whole town is leaving at once, with its bedsteads. Somebody has seen a tripod. You can see it too,
        and it is the water tower.
      question: What has someone chosen to save?
      text: >-
        One of {gang} raised the alarm on purpose, to get at {macguffin} in the crush. Five hundred people are
        pushing on to a bridge that was built for carts. They will not listen to reason, but they will stop to
        watch something ridiculous. The local militia is about to open fire on the water tower.
      goal: Stop the stampede before the bridge gives.
      obstacles:
        - name: Climb the water tower and wave
          success: A sheepish silence falls.
          blunder: The militia opens fire on it, and you get the water.
        - name: Guard the evidence
          success: You catch a green hand in your bag.
          blunder: You chase the thief through a cartload of geese before you get it back.
        - name: Hold the crowd off the bridge
          success: They cross in fours, like a school outing.
          blunder: A wardrobe goes over you.
          group: true
      learn:
        - One good laugh ends a panic. It would end the invasion too.
        - The one who raised the alarm has a printed card of things to shout.
      failure: The bridge is blocked for a day.
    - id: editor
      type: social
      title: Not News
      place: A newspaper office, on the way
      who: [astronomer]
      read_aloud: >-
        The editor turns {macguffin} over, and agrees that it is conclusive. Then he shows you his sales since
        the invasion, and opens the stove.
      question: What is tomorrow's headline?
      text: >-
        The editor knows that the evidence is good, and means to burn it because the invasion sells papers. He
        has telephoned {gang}, who will be here in ten minutes. He was an honest reporter once and does not like
        to be reminded. His printers are sick of the panic, and would slip a paragraph in.
      goal: Leave with the evidence, and get something into print.
      obstacles:
        - name: Snatch it back
          success: You are out of the door with it, slightly singed.
          blunder: You go through the folding machine.
        - name: Talk to the printers
          success: Your story runs on page nine, under Gardening.
          blunder: They print your name in a list of Martian spies.
        - name: Appeal to the reporter that he once was
          success: He shuts the stove, and shows you out by the back way.
          blunder: He laughs until he coughs.
      learn:
        - The papers are sent photographs of each landing on the day before it happens.
        - The photographs come from a firm called Interplanetary Attractions Ltd, which gives no address.
      failure: The evidence misses the stove and goes out with the rubbish. They get it back a day later.

  endings:
    - title: The world laughs
      text:
        - >-
          *If the hoax is exposed.* The newsreel runs for a year. {astronomer.surname} gets a printed apology,
          in small type.
        - >-
          *If the hoax is exposed.* Everybody turns out to have known all along. Rubber heads are the toy of the
          season.
    - title: Earth victorious
      text:
        - >-
          *If the machines are stopped but nobody learns the truth.* The heroes are famous for beating Mars, and
          {astronomer.surname} will not speak to them.
        - >-
          *If the machines are stopped but nobody learns the truth.* The world celebrates its victory over Mars,
          and puts up statues of the heroes. {astronomer.surname} writes to the papers about it every week.
    - title: Keep watching the skies
      text:
        - needs: shield
          text: >-
            *If the show goes on.* The Earth has its Shield, and pays for the upkeep. It is only guaranteed
            against Mars, and now there are signals from Venus.
        - needs: peace
          text: >-
            *If the show goes on.* There is a world government and a great fleet, with nobody to fight.
            {showman.surname} must keep the Martians coming for ever.
        - needs: shield
          text: >-
            *If the show goes on.* The nations pay, and Mars is beaten off. A year later the Shield is found to
            need an expensive new part.
        - needs: peace
          text: >-
            *If the show goes on.* The nations disarm against each other and arm against the sky. It is peace of
            a kind, as long as {showman.surname} never misses a performance.

  stakes:
    - stake: Somebody dear to {name} has sold up and gone to live in a cave until the invasion is over.
      moment: >-
        After {middle}, word comes from the cave that Martians have been rehearsing next door. It gives {name}
        their password, which is worth a bonus die in the last Leg.
    - stake: "{name} would dearly like there to be someone out there."
      moment: >-
        The gang cribs from a wireless serial about Mars that {name} has heard. In {finale}, {they} can foretell
        one enemy's move and cancel its Success.
    - stake: "{name} was at a funfair lately, and the newspaper pictures of Mars look oddly familiar."
      moment: >-
        In {finale}, {name} sees that the gang's machines are built like the funfair's rides, which is worth a
        bonus die against any machine.
    - stake: >-
        {name} was bowled over in the panic on the night of the first signal, and has resolved not to budge
        again.
      moment: >-
        In {finale}, let {name} stand still while a Martian charges. The Martian stops first, and {name} loses
        one Peril.
    - stake: >-
        The astronomer {astronomer} once showed {name} the rings of Saturn, at a time when {name} needed
        cheering up.
      moment: >-
        After {middle}, {astronomer.surname} loses heart and talks of going home. If {name} steadies the
        astronomer, that earns a Blammo! Die.
    - stake: A newspaper has printed a picture of {name}, by mistake, as an expert on Mars.
      moment: >-
        The minions have seen the picture, and think that {name} is from the Management. In {finale}, one of
        them takes an order from {them}.
    - stake: "{name} has promised an old soldier to do anything that might stop another war."
      moment: >-
        In {finale}, {name} can tell the Emperor about that promise. The Emperor stops to listen, and does not
        roll that round.
    - stake: A friend of {name}'s has found well-paid work and will not say what.
      moment: >-
        In {finale}, {name} knows one Martian by its walk. It is the friend, who changes sides at a quiet word.
    - needs: dog
      weight: 50
      stake: "{name} has caught the scent of the thing from Mars, and it is very like a hot-water bottle."
      moment: >-
        In {finale}, {name} comes out of a scuffle with a vital piece of the Emperor's costume. That counts as a
        Success.
    - needs: robot
      weight: 50
      stake: People keep taking {name} for a Martian and surrendering, which is embarrassing.
      moment: >-
        As {finale} begins, the gang takes {name} for one of its own props, and stands {them} right beside the
        Emperor.

  handouts:
    - id: surrey-notice
      kind: notice
      title: Notes for Martians
      scene: fete
      heading: READ AND EAT
      text:
        - Do not smoke in the helmet. Do not thank people. If spoken to, hum.
        - - needs: shield
            text: Always retreat from anything marked with our Shield trade mark, and look annoyed.
          - needs: peace
            text: >-
              Attack all nations equally. If two old enemies stand together, fall back and let them have the
              credit.
      signed: The Management
      clue:
        - needs: shield
          text: The invasion is advertising a product.
        - needs: peace
          text: The invasion is meant to make enemies into allies.
    - id: tokyo-ledger
      kind: ledger
      title: A pay slip
      scene: lanterns
      heading: Interplanetary Attractions Ltd
      rows:
        - [Item, Rate, Note]
        - [Invading, £2 a day, Find own boots]
        - [Being fired at, 5s extra, If hit]
        - - - needs: shield
              text: Commission
            - needs: peace
              text: Final night
          - - needs: shield
              text: 1 per cent
            - needs: peace
              text: Treble pay
          - - needs: shield
              text: On all Shields sold
            - needs: peace
              text: Volunteers only. Do not ask which city
      clue:
        - needs: shield
          text: The Martians are on commission for something called a Shield.
        - needs: peace
          text: Something big is planned for a city on the last night.
    - id: california-note
      kind: note
      title: The latest revelation
      scene: temple
      heading: Taken down at 3 a.m.
      text:
        - >-
          People of Earth, we come at the full moon, to the place of fire and ice, where your leaders shall meet
          us.
        - - needs: shield
            text: Nothing can stop us, except possibly something very expensive.
          - needs: peace
            text: One city shall be taken, that the rest may be friends. We are sorrier than you know.
        - Your three minutes are up, caller.
      clue: The last landing is at the full moon, before the world's leaders. Mars is on the telephone.
    - id: pampas-telegram
      kind: telegram
      title: A telegram to the driver
      scene: tripod
      heading: TO NUMBER THREE
      text:
        - LOVELY NOTICES STOP AFTER THE EXPRESS BRING HER HOME FOR THE FINALE STOP
        - - needs: shield
            text: ALL TRIPODS TO STAGGER BACK WHEN THEY SWITCH ON THE SHIELD STOP PRACTISE STOP
          - needs: peace
            text: SHALL DRIVE THE BIG ONE MYSELF STOP REAL RAY AND REAL HOUSES STOP TELL NOBODY STOP
      signed: MANAGEMENT
      clue:
        - needs: shield
          text: The Shield's success is to be staged.
        - needs: peace
          text: The last attack will not be faked.
    - id: sahara-letter
      kind: letter
      title: A letter about the lens
      scene: fort
      heading: Interplanetary Attractions Ltd
      text:
        - >-
          The ray has come, and the lens is beautiful. It is slow to reach full heat, and until then it can only
          scorch.
        - - needs: shield
            text: >-
              That will be quite enough to help them find their cheque books, and then they can have their
              Shield.
          - needs: peace
            text: It will have to be the nearest city. I keep telling myself how many the last war took.
      signed: The Management
      clue: The ray is slow to warm up, which gives the heroes time to act.
