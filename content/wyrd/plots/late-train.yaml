- id: late-train
  name: The Late Train
  text: A sabotaged experiment leaves a train full of people moving at an inch an hour.
  icon: steam-locomotive
  case: scientific anomaly
  faction: ministry
  title:
    - The Late Train
    - An Inch an Hour
    - Passengers Are Requested to Wait

  details:
    station: [King William Street, Mark Lane, Aldersgate, Stockwell]
    engine: [retarder, time brake, Patent Cushion]
    how:
      - id: dials
        text: reset its three dials and snapped off the pointers
        sign: >-
          Inside the cabinet, three dials have been turned and their pointers snapped off, so nobody can read the
          setting.
      - id: weights
        text: changed the three weights inside its sealed pendulum
        sign: >-
          The pendulum's three weights, which fix the setting, have been changed and sealed in again. They cannot
          be weighed while the machine runs.
      - id: card
        text: fed it a false punched card, which it has swallowed
        sign: >-
          The true punched card lies behind the cabinet. A false one, bearing the new setting, is out of reach in
          the works.
    twist:
      - id: wall
        text: >-
          The trial track is shorter than the driver was told, and the freed train will hit its end unless someone
          puts on the brakes.
        sign: >-
          A corrected plan from the contractor, delivered too late, shows the trial track ending in rock ninety yards
          ahead of the train. Once released, the field takes a minute to fade, so someone who waits by the
          driver's door can step in and put on the brakes.
        after: If nobody was waiting by the driver's door, it takes Athletics against +1 to prevent a crash.
      - id: gaol
        text: The Ministry paid for the machine in the hope of a prison, and is delighted with the result.
        sign: >-
          On the desk is a Ministry order for six more machines, headed *Cells, Perpetual*. If shown it later,
          {agent.surname} buys the party's silence by resting the masons for an hour.
        after: Then the Ministry sends a van for the machine.
      - id: bullet
        text: >-
          By chance the sabotage has saved a life, for an assassin in the second carriage was about to shoot the
          Lord Mayor.
        sign: >-
          An evening paper that the Ministry failed to seize has a photograph of the second carriage. It shows a
          pistol poking from a passenger's muff, aimed at the Lord Mayor. Once released, the field takes a minute
          to fade, so someone who waits by that carriage can step in and take the pistol.
        after: If nobody was waiting by the second carriage, it takes Athletics against +1 to save the Lord Mayor.

  cast:
    - id: victim
      role: The inventor, aboard the train
      icon: sands-of-time
      offstage: true
    - id: client
      role: The stationmaster
      icon: whistle
      skills: [Will, Notice, Crafts]
      gender: male
      appearance:
        - He looks at his watch, then down the tunnel, and suffers.
        - He still holds the green flag that he waved.
      wants:
        - the line clear by the first workmen's train.
        - somebody to sign for the delay.
      secret:
        - His wife is aboard, on a ticket that he forged.
        - He dipped his left hand in the field, and it still lags behind the right.
      quote:
        - It is not cancelled. It is running late.
        - An inch an hour. I have had to put it in the log.
    - id: agent
      role: The Ministry's observer
      icon: spy
      skills: [Deceive, Will, Shoot]
      appearance:
        - "{They} {has|have} brought {their} own chair, and a bricklayer."
        - "{They} {stamps|stamp} each page of {their} own notebook *Secret*."
      wants:
        - the tunnel bricked up by five.
        - every witness's name and address.
      secret:
        - "{They} {is|are} afraid of tunnels, and {hides|hide} it badly."
        - "{They} {has|have} walled up one such accident before."
      quote:
        - They are not dead. Think of them as filed.
        - There has been a slight fog in the tunnel. That is all.
    - id: housekeeper
      role: The inventor's housekeeper
      icon: broom
      skills: [Will, Notice, Rapport]
      gender: female
      appearance:
        - She dusts round things that are hanging in mid-air.
        - She is small and brisk, and carries the poker from room to room.
      wants:
        - to know how many for dinner.
        - the cat got down out of the air.
      quote:
        - Late again. I said no good would come of slowing things down.
        - I dust the experiments, but I do not wind them. Not since the egg.

  suspects:
    - id: assistant
      role: The inventor's assistant
      icon: abacus
      skills: [Lore, Crafts, Notice]
      appearance:
        - Equations run up both {their} cuffs.
        - "{They} {answers|answer} each question after exactly three seconds."
      wants:
        - a week alone with the readings.
        - someone to check {their} long division.
      quote:
        - From their side, we are the ones behaving oddly.
        - I did say it was only approximately safe.
      facts:
        shorthand: reads it
      alibi:
        - At midnight I was at home, asleep on the figures.
        - At midnight I was out walking. I like to feel time passing normally.
      secrets:
        - text: "{They} {uses|use} the inventor's bell jars to keep {their} milk fresh."
          sign: "{full_name} slips something out of a bell jar, and hides it under a cloth."
        - text: Secret tests of the machine have left {them} a year younger than {their} twin.
          sign: "{full_name} hides a photograph of someone with the very same face."
      motives:
        - text: "{Their} theory was to be published under {victim.surname}'s name."
          guilt: With {victim.surname} out of the way, {surname} could publish first.
        - text: "{They} warned of a flaw, and {was|were} laughed at."
          guilt: >-
            {They} meant to give everyone a ten-minute fright, misplaced a decimal point, and now {dares|dare} not
            own up.
    - id: director
      role: The railway director
      icon: top-hat
      skills: [Resources, Provoke, Deceive]
      appearance:
        - "{They} {wears|wear} a gold free pass like a medal."
        - "{They} {keeps|keep} folding and unfolding an undelivered speech."
      wants:
        - the brass band sent home, as it is on overtime.
        - to know if the passengers can sue.
      quote:
        - Nobody can say that it has crashed.
        - I gave up my seat out of courtesy.
      facts:
        last night's dinner: attended
      alibi:
        - At midnight I was learning my speech, aloud and alone.
        - At midnight I was in a cab. I am generally in a cab.
      secrets:
        - text: "{They} {has|have} never travelled underground."
          sign: "{full_name} asks an investigator, in a whisper, which way the trains go."
        - text: The tunnel is lined with cheaper iron than {they} billed for.
          sign: "{full_name} has pocketed a bolt from the tunnel, and is filing off the maker's mark."
      motives:
        - text: The auditor who has caught {them} out is on the train.
          guilt: The auditor's report is in the auditor's bag, and was to be read out after the trial run.
        - text: "{They} {has|have} bet heavily on the company's shares falling."
          guilt: Each day that the train stands still is worth £900 to {them}.
    - id: spouse
      role: The inventor's betrothed
      icon: love-letter
      skills: [Rapport, Will, Contacts]
      appearance:
        - "{They} {has|have} brought sandwiches for two."
        - "{They} {carries|carry} the inventor's forgotten scarf, neatly folded."
      wants:
        - a chair beside the inventor's carriage window.
        - to be told the truth without Greek letters.
      quote:
        - We have been engaged nine years. I am used to it.
        - That is the longest I have ever been smiled at.
      alibi:
        - At midnight I was at home, writing wedding invitations. I leave the date blank.
        - At midnight I was looking at the house we are to have, from outside.
      secrets:
        - text: "{They} {understands|understand} the machine better than {they} {lets|let} on."
          sign: "{full_name} corrects a figure on the inventor's blackboard, then rubs it out."
        - text: "{They} {has|have} been pawning the wedding presents."
          sign: "{full_name} has a purse full of pawn tickets, all dated this week."
      motives:
        - text: "{victim.surname} has a mortal illness, and {surname} would do anything to gain time."
          guilt: A cure might take a century to find, and on the train the patient can wait that long.
        - text: "{victim.surname} has been seen about with someone else, who is also on the train."
          guilt: "{surname} found their two steamer tickets, and thought the pair might like more time together."
    - id: signaller
      role: The signal keeper
      icon: lantern
      skills: [Notice, Crafts, Physique]
      appearance:
        - "{They} {holds|hold} a duster at all times, for the levers."
        - "{They} {blinks|blink} in any light stronger than a candle."
      wants:
        - it written down that the signal was green.
        - a transfer above ground.
      quote:
        - I would have gone, but somebody had to mind the levers.
        - You hear things, down here. Lately you hear them late.
      facts:
        the dead rail: was told
      alibi:
        - At midnight I was on the common, looking at the sky. I do not see much of it.
        - At midnight I was off duty, and asleep with my boots on.
      secrets:
        - text: "{They} {grows|grow} mushrooms for sale in the siding."
          sign: "{full_name} has fresh earth on both knees and a key to a door that is on no plan."
        - text: "{They} slept through a shift last week, and two trains nearly met."
          sign: "{full_name} is hiding a page torn from the signal log."
      motives:
        - text: The machine will make every signal keeper needless.
          guilt: "{They} had been promised the sack as soon as the trial run succeeded."
        - text: The company's chairman, who is aboard, blamed {them} for a crash.
          guilt: "{surname} had worked nineteen hours on the day of that crash, on the chairman's own rota."
    - id: broker
      role: The insurance assessor
      icon: umbrella
      skills: [Investigate, Deceive, Lore]
      appearance:
        - "{They} {puts|put} a price on everything that {they} {picks|pick} up."
        - "{They} {tells|tell} you, on being introduced, how long you are likely to live."
      wants:
        - this classed as an act of God.
        - all statements in triplicate.
      quote:
        - Delay is excluded under clause twelve.
        - As nobody is ageing, nobody is losing anything.
      alibi:
        - At midnight I was in bed with the policy. It is a long read.
        - At midnight I was counting my fire buckets, as I do every night.
      secrets:
        - text: "{They} certified the machine as safe without reading its handbook."
          sign: "{full_name} is furtively slitting the uncut pages of the machine's handbook."
        - text: "{They} {races|race} motor cars on Sundays."
          sign: "{full_name} has goggles and a mask in a bag, and oil on one cuff."
      motives:
        - text: "{They} {draws|draw} an income for as long as an aged passenger lives."
          guilt: The old man was ninety-one and coughing, and now he will last for centuries.
        - text: "{Their} firm sells accident policies, and will be ruined if crashes cease."
          guilt: "{They} had worked out the figures twice, and one great failure was the cheapest course."

  premise:
    - >-
      {victim}'s {engine} was to make collisions harmless by slowing time. Someone tampered with it, and since
      this morning's trial run forty passengers have been leaving {station} at an inch an hour. The Ministry will
      wall up their train at five tomorrow morning.
    - >-
      Since this morning, a train with forty people aboard has been leaving {station} at an inch an hour. It was
      the trial run of the {engine}, a machine for slowing time, and someone tampered with it. At five tomorrow
      morning the Ministry will wall the train in.
  truth:
    - - >-
        {victim}'s {engine} stands beside the line, and wraps a train in a field of slow time for a moment, so that
        a crash does no harm. It has been reset to hold for centuries. The setting is three numbers (9, 41, 17), and
        only typing them on its release keys will free the train.
      - >-
        The {engine}, {victim}'s machine beside the line, was meant to hold the train in a field of slow time for
        one second. Somebody changed that second to centuries. The new setting is three numbers (9, 41, 17), which
        must be typed on the release keys to free the train.
    - - The saboteur is **{culprit}**, who found a reason to miss the train.
      - "**{culprit}** stopped the train, and knows the three numbers that will start it."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - >-
        {culprit.surname} practised on the inventor's model on Sunday, then crept in to the machine at midnight
        last night and {how}.
      - >-
        After a rehearsal on Sunday with the inventor's model, {culprit.surname} went to the real machine last
        night, at midnight, and {how}.
    - - >-
        The idling machine slowed everything near it, so some traces of that visit are still happening. Simply
        switching it off would kill the passengers.
      - >-
        Time ran slow beside the idling machine, which has preserved traces of the visit. Simply switching off
        would age the passengers a century in a breath.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open in the tunnel that evening, beside a carriage window where spilt champagne hangs in the air like a
      glass rope. A passenger's husband ducks under the Ministry's cordon and runs at the train, and the
      investigators have a moment to stop him.
    - >-
      Open at dusk with {client.surname}, the stationmaster, tossing a penny at the train, and everyone watching
      it slow down and hang there. A porter reaches after it, sticks fast to the elbow, and screams until the
      investigators pull him free.
  countdown:
    - title: The field spreads
      text:
        - >-
          It takes a corner of the platform, and a trolley of milk churns. Each trip to the machine now costs ten
          minutes.
        - >-
          The station clock stops, with a pigeon in mid-flap above it. Each trip to the machine now costs ten
          minutes.
    - title: The bricks arrive
      text:
        - >-
          Ministry masons lay the first course across the tunnel. The Ministry lets nobody below without an argument.
        - >-
          The masons start work, and the passengers' families are given forms. Nobody may go below without an
          argument.
    - title: The street slows
      text:
        - Overhead, cab horses wade as if through treacle. Journeys near the station take twice as long.
        - Rain begins to collect in the air above the station. Journeys near the station take twice as long.
    - title: Five o'clock
      text:
        - The wall is closed, and the station is taken off the map. Play the reveal just before this happens.
        - The Ministry seals the tunnel, whoever is inside. Play the reveal just before this happens.
  complications:
    - A press photographer gets under the cordon, and his flash hangs in the tunnel, too bright to look at.
    - "{suspect} panics, and makes a dash for the machine's main switch."
    - An investigator steps too close, and comes out twenty minutes later.
    - The heir of one passenger brings a solicitor, and asks for a death certificate.

  scenes:
    - id: machine
      title: The machine room
      icon: sands-of-time
      read_aloud:
        - >-
          A pendulum as tall as a house leans out from the upright and stays there. Through an arch you can see
          the train, and it is just as still.
        - >-
          Through an arch you can see the train, a fan of blue sparks standing under its wheels. The machine beside
          you hums one very low note.
      text:
        - >-
          Of those who had been shown the controls, just {count} were due to ride and made excuses. They are the
          suspects, and a Ministry warder marches them after the party all night, wherever it goes.
        - >-
          The {count} suspects had all been shown the controls, and all gave up their seats on the train with thin
          excuses. A Ministry warder herds them along behind the party wherever it goes.
      play:
        - >-
          {client.surname} explains that the passengers are unharmed, but that each wrong guess at the setting
          would age them ten years. {agent.surname} means to close the wall at five unless the train is freed, and
          allows an inquiry meanwhile. The suspects give their alibis for last night rather too quickly.
        - >-
          The party must keep well-meaning people from the main switch. {client.surname} knows all the suspects,
          and warns that a wrong setting would add ten years to every passenger's age. {agent.surname} writes down
          each discovery, and says that the wall closes at five if the train is still there.
      who: [client, agent]
      learn:
        - "{how.sign}"
        - - >-
            The machine idled all night, and time ran so slow beside it that traces of the saboteur still hang in
            the air.
          - The machine was left idling overnight, and whatever the saboteur stirred up beside it has yet to settle.
      evidence:
        - name: tobacco
          clues:
            smokes: >-
              A smoke ring from last night still hangs beside the controls, over a match that has not finished
              falling. The saboteur smokes.
            never smokes: >-
              The watchman's pipe smoke hangs here from last night, with the marks of a hand frantically fanning
              it away. The saboteur cannot bear tobacco.
        - name: last night's dinner
          clues:
            attended: >-
              A paper hat from last night's company dinner fell from the saboteur's pocket, and has yet to reach
              the floor. The saboteur was at the dinner.
            absent: >-
              The machine's casing was forced, and the splinters are still falling. Yet at last night's company
              dinner the inventor told every guest of a new hiding place for its key. The saboteur was not at the
              dinner.
          known:
            machine: >-
              The stationmaster was at last night's company dinner, which ended at ten. He saw {these} there, but
              no other suspect.
            lab: A signed menu shows {these} at last night's company dinner; the other suspects sent regrets.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to find the safe edge of the field
          success: You chalk a line, and can predict its spread.
          cost: You lose half an hour in a blink, and the countdown moves on.
        - skill: Athletics
          difficulty: 1
          text: to lean into the slow air beside the machine
          success: "You get the clue into a jar, still hanging in mid-air: a boost for the reveal."
          cost: One arm sticks in slow time and comes out numb, for 2 stress.
      leads:
        - to: lab
          text:
            - Nobody could have chosen the setting without trying it on the model in the inventor's laboratory.
            - The inventor's housekeeper has told the milkman of a burglary.
        - to: cabin
          text:
            - The night watchman never came off duty, and his cabin is at the far end of the platform.
            - The night watchman never handed in his book, and his lamp is still burning.
        - to: shaft
          text: The street door was locked all night, so the saboteur must have used the air shaft.
    - id: lab
      title: The inventor's laboratory
      icon: round-bottom-flask
      read_aloud:
        - >-
          Among the bell jars, a toy train leans into a curve beside a small model of the machine. Above it a cat
          is halfway through a jump.
        - >-
          Bell jars line the bench, each with a dated label. In one, a soap bubble has been bursting since March.
          Beyond them a cat hangs in mid-leap over a toy railway and a model of the machine.
      text:
        - >-
          The saboteur broke in on Sunday night to practise on the model, and the housekeeper has left her
          employer a note about it.
        - >-
          On Sunday night the housekeeper heard the saboteur trying out the model, and stayed in bed with the
          poker. She has put what she found afterwards in a note.
      play:
        - >-
          {housekeeper.surname} has not grasped that her employer may be some time, and keeps dinner warm. She did
          not tell the police of the burglary, because nothing was taken. Once she understands, she fetches her
          note. The model is on a different setting from the real machine.
        - >-
          The model has been left on a practice setting, so it does not give away the numbers.
          {housekeeper.surname} follows the party about, warning them what not to touch. She hands over her note
          if anyone asks about Sunday.
      who: [housekeeper, assistant, spouse]
      learn:
        - "{twist.sign}"
      evidence:
        - name: hair
          clues:
            dark: >-
              The housekeeper's note tells of a black hair shut inside the model. She had cleaned the works that
              evening, with her own hair under a cap. The saboteur is dark-haired.
            grey: >-
              The housekeeper's note tells of a grey hair shut inside the model. She had cleaned the works that
              evening, with her own hair under a cap. The saboteur is grey-haired.
          paper:
            dark: >-
              There was a hair shut in the works of the model, black as a boot. I had cleaned them that evening
              with my cap on, so it is not mine, and you were away.
            grey: >-
              There was a hair shut in the works of the model, grey as a mouse. I had cleaned them that evening
              with my cap on, so it is not mine, and you were away.
        - name: shorthand
          clues:
            reads it: >-
              The note shows that the intruder corrected the inventor's shorthand notebook, in the same signs. The
              saboteur reads shorthand.
            cannot read it: >-
              The note shows that the intruder needed a primer for the simplest signs in the inventor's shorthand
              notebook. The saboteur cannot read shorthand.
          paper:
            reads it: >-
              They had your shorthand notebook out, and have pencilled more squiggles in the margin. The curate
              says it is a correction to your sums.
            cannot read it: >-
              They had your shorthand notebook out and the primer too, with slips in at the signs for *and*, *not*
              and *the*.
          known:
            lab: The inventor wrote to {these} in shorthand, and had to use longhand with the other suspects.
            machine: >-
              The inventor chalked "Never switch off" on the machine in shorthand, which {these} can read and the
              rest cannot.
      rolls:
        - skill: Crafts
          difficulty: 2
          text: to work the model
          success: You free the cat, and know how to free the train once you have the setting.
          cost: You free the cat at face height, for 2 stress.
        - skill: Rapport
          difficulty: 0
          text: to reassure the housekeeper
          success: She tells you one suspect's secret.
          cost: She insists on tea, and the countdown moves on.
      leads:
        - to: cabin
          text:
            - A timetable of the station watchman's rounds was dropped under the bench.
            - The intruder left a sketch of the station watchman's cabin and its blind side.
        - to: clockmaker
          text: The empty box of a hired stopwatch lies by the model, with a Clerkenwell shop's tag on it.
    - id: cabin
      title: The watchman's cabin
      icon: lantern
      read_aloud:
        - The watchman sits at his table, dropping a pencil. He began last night, and it has yet to land.
        - The kettle has long since boiled dry. The man at the table has just started to look surprised.
      text:
        - >-
          After the saboteur had left, the watchman touched the wrong part of the machine, got back to his chair,
          and then slowed almost to a stop. His book is up to date.
        - >-
          The watchman touched the wrong part of the machine after the saboteur had gone, and slowed down as he was
          writing up his book. He will be himself in a week.
      play:
        - >-
          He is in no danger, but takes an hour to say a word. The book lies open under his elbow, and can be read
          without touching him. Anyone who does touch him is slowed too, until pulled clear. {agent.surname} looks
          in to measure the watchman for a crate.
        - >-
          {agent.surname} is tying a Ministry label to the watchman's chair, ready for collection. The watchman
          saw the saboteur only as a shape. His book lies open under his elbow, and the party can read it by
          leaning over.
      who: [agent, signaller]
      learn:
        - - A note on the watchman's blotter says that he took the intruder for a ghost, and so raised no alarm.
          - A note on the watchman's blotter says that he is not paid enough to challenge shapes in the night.
      evidence:
        - name: height
          clues:
            tall: >-
              The watchman's book says that the top of a head passed above a partition five feet eight high. The
              saboteur is tall.
            short: >-
              The watchman's book says that the intruder stood on a bucket to lift a latch that a tall person
              could easily reach. The saboteur is short.
          paper:
            tall: Saw the top of a head go along above the partition, which is five foot eight.
            short: >-
              Saw a shape jump twice for the top latch, which any six-footer can lift flat-footed, and then fetch
              my bucket to stand on.
        - name: the dead rail
          clues:
            was told: >-
              The book says that the intruder strolled along the electric rail, which was secretly off for repair.
              The saboteur had been told that it was dead.
            was not told: >-
              The book says that the intruder laid planks over the electric rail, which was off all night. The
              saboteur had not been told that it was dead.
          paper:
            was told: >-
              Saw a shape walk off along the electric rail, bold as brass. Current was off for the repair, but
              that was kept very quiet.
            was not told: >-
              Saw a shape spend ten minutes laying planks over the electric rail, shaking all over. Current was
              off the whole time for the repair.
          known:
            cabin: >-
              A private notice that the current would be off last night is signed by {these}, and by no other
              suspect.
            machine: >-
              The stationmaster told {these}, but no other suspect, that the electric rail would be dead last
              night.
      rolls:
        - skill: Burglary
          difficulty: 1
          text: to ease the keys off the watchman's belt
          success: They open every door in the station.
          cost: Your sleeve sticks fast in the slow air round him, and you must leave the coat.
        - skill: Notice
          difficulty: 1
          text: to read the watchman's slow lips
          success: "You guess the word from its start: *drawer*. In the drawer is a note of one suspect's secret."
          cost: It takes an hour, and the word is *evening*.
      leads:
        - to: shaft
          text:
            - "The cabin's calendar is blowing in a draught: the grating of the air shaft has been left open."
            - A trail of soot runs past the cabin door to the air shaft.
        - to: lab
          text: >-
            On the table is a toy railway signal that the watchman found on his rounds, marked with the inventor's
            address.
        - to: clockmaker
          text: In the lost property box is a watch key, found last night, from a shop in Clerkenwell.
    - id: shaft
      title: The air shaft
      icon: ladder
      hours: 3
      read_aloud:
        - Iron rungs go up eighty feet to a coin of night sky. Halfway, the falling soot stands still.
        - >-
          A ladder climbs eighty feet into the dark. Somewhere above you a voice is droning, as slow and deep as
          an organ.
      text:
        - >-
          The saboteur came and went by this ladder. Halfway up, a weak eddy of slow time has kept the marks of
          the climb and the drone of a voice, slowed past recognising.
        - >-
          Forty feet up hangs a weak eddy of slow time, thrown off by the idling machine. It has kept the marks of
          the saboteur's climb, and a voice too slow to recognise.
      play:
        - >-
          The traces can be studied from just below the eddy. Whoever climbs on must pass through it briskly, or
          be held there for a while. The top comes out in a side street, beyond the Ministry's cordon.
        - >-
          A Ministry warder guards the foot of the shaft, and can be talked round or sent on an errand. The traces
          can be made out from below, with a lamp and a little quiet. The top of the shaft is outside the
          Ministry's cordon.
      who: [director, broker]
      learn:
        - - The voice is the saboteur's, muttering on the way out. The eddy that holds it is slowly growing.
          - >-
            The voice is saying something over and over. On the way out, the saboteur was getting the three
            numbers by heart.
      evidence:
        - name: heels
          clues:
            steel: >-
              Sparks from last night still hang beside the rungs, wherever a heel struck. The saboteur wears steel
              heels.
            rubber: >-
              Each rung has a ribbed black smear, and last night's squeak is still sounding. The saboteur wears
              rubber heels.
        - name: climbing
          clues:
            fears it: >-
              The soot shows that the climber stopped on every third rung and hugged the ladder. The saboteur is
              terrified of heights.
            enjoys it: >-
              The soot shows that the climber sat on an open ledge, legs dangling, to eat an apple. The core is
              still falling. The saboteur has no fear of heights.
          known:
            shaft: "Ask the suspects to try the first twenty rungs: {these} turn green, and the rest enjoy it."
            machine: >-
              The stationmaster recalls that {these} refused to go up on the machine's gantry, while the rest
              loved it.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to climb through the eddy
          success: You reach the street, and now have a private way past the Ministry's cordon.
          cost: Your feet lag behind you and you bark both shins, for 2 stress.
        - skill: Will
          difficulty: 1
          text: to listen to the slow voice
          success: "It is reciting the setting, and you catch one of the numbers: a boost for the reveal."
          cost: You listen for an hour without noticing, and the countdown moves on.
      leads:
        - to: clockmaker
          text: A Clerkenwell clockmaker's receipt, made out to a false name, has just drifted down out of the eddy.
        - to: cabin
          text: The foot of the shaft is in view of the watchman's cabin, so he may have seen the climber.
    - id: clockmaker
      title: The clockmaker's shop
      icon: pocket-watch
      hours: 4
      read_aloud:
        - Three hundred clocks agree with one another. One watch, alone on a velvet pad, does not.
        - The clockmaker, in his nightshirt, has put one watch under a glass dome and is standing well away from it.
      text:
        - >-
          The saboteur hired a stopwatch from this shop, used it beside the machine, and pushed it back through
          the letter box. Time has barely moved for it since.
        - >-
          The saboteur's hired stopwatch came back through the letter box, so slowed that it is still warm from
          the hand.
      play:
        - >-
          The clockmaker never met the hirer, who dealt by post under a false name. He would gladly sell the
          watch, because it is making the others late. Looking at it through his lens is free.
        - >-
          The watch lay so near the machine that, for it, last night was only seconds ago. The clockmaker handles
          it with tongs, and never saw the hirer, who dealt by post. He has written to the Ministry, but is open
          to offers.
      learn:
        - - The saboteur needed the watch to measure the practice runs on the inventor's model.
          - The watch was hired by post, ten days before the trial run.
        - - >-
            The clockmaker's apprentice picked the watch up by its chain, and is now a minute behind everyone
            else. Anyone with Crafts or Lore can set him right, and his grateful master then halves the price of
            the watch.
          - >-
            Before the party leaves, a Ministry messenger comes to seize the watch. They can let him have it, swap
            it for another or talk him round; if he reports them, the countdown moves on.
      evidence:
        - name: rings
          clues:
            worn: >-
              The mist of a gripping hand has yet to fade from the case, and a broad band crosses one finger.
              The saboteur wears rings.
            none: >-
              The mist of two cupped hands has yet to fade from the case, every finger smooth and bare. The saboteur
              wears no ring.
      rolls:
        - skill: Resources
          difficulty: 1
          text: to buy the watch
          success: The watch is yours, and is a boost for the reveal.
          cost: The price is too high, and the haggling wastes half an hour.
        - skill: Crafts
          difficulty: 1
          text: to read the watch's error
          success: "You work out one of the three numbers: a boost for the reveal."
          cost: Every clock in the shop stops, and you get the bill.
      leads:
        - to: lab
          text: The watch came back wrapped in notepaper from the inventor's laboratory.
    - id: reveal
      title:
        - The platform
        - Before the wall
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The wall is shoulder high, but for one gap. The train's red lamp shines on the faces of those who did not
          get aboard.
        - The masons lean on their trowels. There is one gap left, about the size of a person.
      play:
        - >-
          {agent.surname} stops the masons, to hear what the party has to say. Let the players clear the suspects
          one by one. An innocent who is accused cannot give the numbers, and the party has until five to think
          again.
        - >-
          {agent.surname} lines the suspects up on the platform. Have the players make their case, get the
          numbers, and type them in at the machine. Without the saboteur they can only guess, and each wrong guess
          ages everyone aboard ten years.
      who: [client, agent]
      rolls:
        - setup: Shown the clues, {culprit.surname} gives two numbers and bargains with the third.
          skill: Provoke
          difficulty: 2
          text: to get all three numbers
          success: They are the true ones.
          cost: One is false. The first try ages everyone aboard ten years, and only then do you get the true one.
        - setup: >-
            Once the clues are out, {culprit.surname} runs for the field, meaning to wait there until everyone who
            knows is dead. Anyone can catch a coat tail at its edge, and the saboteur then gives up the numbers.
          skill: Crafts
          difficulty: 2
          text: to bring the machine down gently
          success: Not a hat is disturbed.
          cost: The backlash deals 3 stress to whoever is at the release keys.

  endings:
    - title: Justice served
      text:
        - >-
          *If they get the numbers from the saboteur:* The train is freed, and {culprit} leaves the station in
          handcuffs. {twist.after}
        - >-
          *If they get the numbers from the saboteur:* Forty people finish their sentences, and {culprit} begins a
          long one. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they promise silence for the numbers:* The fault is put down to damp, and {culprit.surname} goes to
          work for the Ministry. {twist.after}
        - >-
          *If they promise silence for the numbers:* The train is freed, and {culprit.surname} catches the morning
          boat to Calais. {twist.after}
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} has no numbers to give, and is put inside the field to think
          it over.
        - "*If they accuse an innocent, for instance:* The Ministry takes {scapegoat} away, and finishes the wall."
    - title: A mystery unsolved
      text:
        - >-
          *If they name nobody:* {station} is closed, and the Society sends someone each year to lay flowers at
          the wall.
        - "*If they name nobody:* The timetable gains a footnote, and the families are allowed a peephole."

  stakes:
    - stake: A good friend is on that train, with a ticket that was meant as a treat from you.
      moment: >-
        From the machine room {name} can see the friend at a carriage window, caught in mid-wave. The sight gives
        {name} a boost for any one roll there.
    - stake: You urged {victim} not to put off the trial run.
      moment: >-
        In the laboratory {name} finds the inventor's unposted reply, full of diagrams, and gets a boost to work
        the model or the machine.
    - stake: You missed that train by half a minute.
      moment: >-
        In the first scene {name} recalls how each suspect behaved on the platform. Tell {name} one suspect's
        secret.
    - stake: Last year you saw the Ministry wall up a house, with someone inside.
      moment: >-
        {agent.surname} knows all about that other wall, and is ashamed. Once tonight {name} can use that to
        untick a step of the countdown.
    - stake: "{friend} did you a good turn last winter, and you have not repaid it."
      moment: >-
        {friend.surname} calls in the favour by asking {name} for a fair hearing, and confides {friend.their}
        secret as a pledge.
    - stake: A man on that train has promised to clear you of a recent slander.
      moment: >-
        At the reveal {agent.surname} offers to try hauling that one man out with a rope, though it might kill the
        rest. Let {name} answer aloud.
    - stake: "{rival} left you to take the blame for a cab accident last spring."
      moment: >-
        In the machine room {rival.surname} stumbles into the field within {name}'s reach. A rescue earns
        {rival.surname}'s secret.
    - stake: You have promised the passengers' families that you will stay until the train moves.
      moment: >-
        Once the masons have started, the families will push past the warders and sit down on the bricks if {name}
        asks. Untick one step of the countdown.

  handouts:
    - kind: note
      title: The housekeeper's note
      scene: lab
      heading: For when you get back
      text:
        - - Somebody was in the workroom Sunday night playing with your trains. I did not like to say so before.
          - I did not like to worry you before the big day, but we were broken into on Sunday night.
        - "{paper}"
        - - The cat is stuck again.
          - There is a chop under the small bell jar, still hot from Friday.
      signed: Mrs {housekeeper.surname}
    - kind: note
      title: The watchman's book
      scene: cabin
      heading: "{station}, night rounds"
      text:
        - - First round. All correct. Machine humming.
          - First round. Nothing to report but the usual feeling.
        - "{paper}"
        - - Last round. Gave the machine a pat. Back in cabin. Feel quite well only the clock is going very f
          - Last round. Touched the machine to see was it warm. Back in cabin. Kettle seems to be boiling very qu

  fights:
    - name: Clearing the site
      scene: cabin
      trigger: >-
        The fight starts when the party has read the book, and the Ministry moves to wall the watchman up with the
        train. Win or lose, {agent.surname} is back on duty for the reveal.
      place: The watchman's cabin
      leader: ministry-field-agent
      followers: ministry-warder
      part: agent
      read_aloud: >-
        {agent.surname} blows a whistle, and warders bring in a crate and long tongs for the watchman. They have
        orders to clear you away too.
      goal: Keep the watchman out of the crate.
      success: The watchman is left in peace, and the masons stop work for an hour.
      failure: The watchman is crated, and the countdown moves on.
      concession: Give up the watchman, and go on under escort.
      boosts:
        - name: A patch of slow time
          skill: Lore
          text: Whoever is pushed in takes a minute to fall over.
        - name: The kettle
          skill: Notice
          text: It has boiled dry, and is heavy enough to swing.
    - name: An offer from abroad
      scene: lab
      trigger: >-
        The fight starts when the party examines the model. A foreign power has heard of the stopped train and
        sees a weapon.
      place: The inventor's laboratory
      leader: foreign-agent
      concedes: with a bow, on a promise that no names will be taken.
      followers: garrotter
      role: A buyer for a foreign army
      wants: the model, in working order.
      quote: Imagine it, at the moment of a cavalry charge.
      mooks:
        appearance: "{They} {is|are} sooty from the roof, and {keeps|keep} well clear of the bell jars."
        wants: this job done, and {their} boots out of pawn.
        secret: "{They} {has|have} not been told what the model does, and would run if shown."
        quote: Hush, now. It's quicker if you don't wriggle.
      read_aloud: The skylight lifts without a sound. A rope comes down, and then a beautifully worded apology.
      goal: Keep the model out of foreign hands.
      success: "The buyer's notes explain the controls: a boost for the reveal."
      failure: The model is gone, and the countdown moves on while the Ministry questions you.
      concession: Hand over the inventor's drawings, and keep the model.
      boosts:
        - name: The bell jars
          skill: Lore
          text: One holds an explosion from last June.
        - name: The toy railway
          skill: Athletics
          text: Anything thrown across it arrives when least expected.
