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
        sign: The three dials have been turned and their pointers snapped off, so nobody can read the setting.
      - id: weights
        text: changed the three weights inside its sealed pendulum
        sign: The sealed pendulum has been opened and reloaded, and cannot be weighed while it swings.
      - id: card
        text: fed it a false punched card, which it has swallowed
        sign: The true punched card lies behind the cabinet, so the machine is running on another.
    twist:
      - id: wall
        text: >-
          The trial runs on a spur that was never finished, and a train freed with its brakes off will run
          into a wall under full steam.
        sign: >-
          The contractor's private plan shows the tunnel ending in brick, ninety yards ahead of the train. The
          party must get the brakes put on, by reaching slowly into the cab, before freeing the train.
        after: If nobody put the brakes on, the driver has ninety yards in which to do it.
      - id: gaol
        text: The Ministry paid for the machine as a prison, and is delighted with the result.
        sign: >-
          A Ministry order for six more machines is headed *Cells, Perpetual*. Shown this, the Ministry's observer
          offers the party an extra hour for their silence.
        after: The Ministry sends a van for the machine that afternoon.
      - id: bullet
        text: >-
          By chance the sabotage has saved a life, for an assassin's bullet hangs a yard from the Minister in
          the second carriage.
        sign: >-
          The evening paper on the hall table has a photograph of the second carriage. It shows a speck in
          mid-air, between a passenger's muff and the Minister's head. With care and long tongs, the bullet can be
          nudged aside before the train is freed.
        after: If nobody moved the bullet, an investigator has one roll of Athletics to knock the Minister flat.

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
        - He looks at his watch, then at the train, and suffers.
        - He still holds the green flag that he waved.
      wants:
        - the line clear by the first workmen's train.
        - somebody to sign for the delay.
      secret:
        - His wife is aboard, on a ticket that he forged.
        - He put his left hand into the field, and there it is still breakfast time.
      quote:
        - It is not cancelled. It is running late.
        - I make it due at the next station in 1901.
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
        - "{They} {has|have} no orders, and {is|are} guessing."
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
        - the cat got down.
      quote:
        - Late again. I said that thing would only encourage it.
        - I do not touch the experiments, since the egg.

  suspects:
    - id: assistant
      role: The inventor's calculator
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
        - I was checking the figures at home, and fell asleep on them.
        - I walked about all night. I like to feel time passing normally.
      secrets:
        - text: "{They} {uses|use} the machine to keep milk fresh."
          sign: "{full_name} has been carrying something to the machine every night, under a cloth."
        - text: "{They} {is|are} four years younger than {their} twin, through testing it."
          sign: "{full_name} hides a family photograph, and gives the wrong year of birth."
      motives:
        - text: "{Their} theory was to be published under {victim.surname}'s name."
          guilt: With {victim.surname} delayed for a century, {they} could publish first.
        - text: "{They} warned of a flaw, and {was|were} called hysterical."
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
        - the band sent home before it charges overtime.
        - to know if the passengers can sue.
      quote:
        - Nobody can say that it has crashed.
        - I gave up my seat out of courtesy.
      facts:
        last night's dinner: attended
      alibi:
        - I spent most of the night learning my speech, aloud, alone.
        - I was in a cab. I am generally in a cab.
      secrets:
        - text: "{They} {has|have} never travelled underground."
          sign: "{full_name} asks a porter, in a whisper, which way the trains go."
        - text: The tunnel is lined with cheaper iron than {they} billed for.
          sign: "{full_name} is scraping a maker's mark off a piece of tunnel lining."
      motives:
        - text: The auditor who has caught {them} out is on the train.
          guilt: The auditor's report is in the auditor's bag, and was to be read at the luncheon.
        - text: "{They} {has|have} bet heavily on the company's shares falling."
          guilt: Each day that the train stands still is worth £900 to {them}.
    - id: spouse
      role: The inventor's betrothed
      icon: love-letter
      skills: [Rapport, Will, Contacts]
      appearance:
        - "{They} {has|have} brought sandwiches for two."
        - "{They} {waves|wave} at the train now and then, from habit."
      wants:
        - a chair where {they} can see the third window.
        - to be told the truth without Greek letters.
      quote:
        - We have been engaged nine years. I am used to it.
        - That is the longest I have ever been smiled at.
      alibi:
        - I sat up hemming things. There is always hemming.
        - I went to look at the house we are to have, from outside.
      secrets:
        - text: "{They} {understands|understand} the machine better than {they} {lets|let} on."
          sign: "{full_name} corrects a figure on the inventor's blackboard, then rubs it out."
        - text: "{They} {has|have} been selling the wedding presents."
          sign: "{full_name} has a purse full of pawn tickets, all dated this week."
      motives:
        - text: "{victim.surname} has a mortal illness, and refuses to rest."
          guilt: The doctors thought that a cure might be fifty years off, so {they} arranged the wait.
        - text: "{victim.surname} was leaving {them} for someone in the same carriage."
          guilt: "{They} had found the two steamer tickets, and thought the pair might like more time together."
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
        - I gave up my seat to mind the levers. Somebody had to.
        - You hear things, down here. Lately you hear them early.
      facts:
        the dead rail: was told
      alibi:
        - I was oiling the points, and they will tell you nothing.
        - I was off duty, and I do not know what I do then.
      secrets:
        - text: "{They} {grows|grow} mushrooms for sale in the siding."
          sign: "{full_name} has fresh earth on both knees and a key to a door that is on no plan."
        - text: "{They} slept through a shift last week, and two trains noticed."
          sign: "{full_name} has torn a page out of the signal log."
      motives:
        - text: The machine will make every signal keeper needless.
          guilt: "{They} had been handed a month's notice, along with a flag to wave at the opening."
        - text: The chairman, who is aboard, blamed {them} for a crash.
          guilt: "{They} had worked nineteen hours on the day of that crash, on the chairman's own rota."
    - id: broker
      role: The insurance assessor
      icon: umbrella
      skills: [Investigate, Deceive, Lore]
      appearance:
        - "{They} {tests|test} every handrail before using it."
        - "{They} {tells|tell} each new acquaintance how long they are likely to live."
      wants:
        - this classed as an act of God.
        - all statements in triplicate.
      quote:
        - Delay is excluded under clause twelve.
        - As nobody is ageing, nobody is losing anything.
      alibi:
        - I was reading the policy. It takes a night.
        - I was testing a fire escape, in my own time.
      secrets:
        - text: "{They} certified the machine as safe without reading its handbook."
          sign: "{full_name} is furtively cutting the pages of the machine's handbook."
        - text: "{They} {races|race} motor cars on Sundays."
          sign: "{full_name} has goggles and a mask in a bag, and oil on one cuff."
      motives:
        - text: "{They} {draws|draw} an income for as long as an aged passenger lives."
          guilt: The old man was ninety-one and coughing, and now he will last for ever.
        - text: "{Their} firm will be ruined if railway accidents cease."
          guilt: "{They} had worked out the figures twice, and one great failure was the cheapest course."

  premise:
    - >-
      {victim}'s {engine} was to make collisions harmless by slowing time. On its trial run it caught the train
      outside {station}, with forty people aboard, and will not let go. The Ministry will brick up the tunnel at
      five tomorrow morning.
    - >-
      A train left {station} this morning and has since travelled one foot. Someone tampered with the {engine},
      and only that person knows the setting that will release it. At five tomorrow morning the Ministry will wall
      it in.
  truth:
    - - >-
        {victim}'s {engine} slows time round a train for a moment, so that a crash does no harm. Set wrongly it
        never lets go, and it can be released only by entering the same three numbers again.
      - >-
        The {engine} was meant to hold the train for one second, as a demonstration before forty guests. Somebody
        with a private reason changed that second to centuries. The setting is three numbers, and only entering
        them again will release the train.
    - - The saboteur is **{culprit}**, who found a reason to miss the train.
      - "**{culprit}** stopped the train, and knows the three numbers that will start it."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - Last night {culprit.surname} crept in to the machine. There {culprit.they} {how}.
      - >-
        After a trial on the model in the laboratory, {culprit.surname} went to the real machine last night. There
        {culprit.they} {how}.
    - - >-
        The idling machine slowed everything near it, so some traces of that visit are still happening. To switch
        it off without the numbers would kill the passengers.
      - >-
        Time ran slow beside the idling machine, which has preserved traces of the visit. Simply switching off
        would age the passengers a century in a breath.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open in the tunnel, beside a carriage window where spilt champagne hangs in the air like a glass rope. A
      passenger's husband ducks under the police cordon and runs at the train, and the investigators have a moment
      to stop him.
    - >-
      Open with {client.surname} tossing a penny at the train, and everyone watching it slow down and stay there.
      A porter reaches after the penny and sticks fast to the elbow, and screams for the investigators to pull.
  countdown:
    - title: The field spreads
      text:
        - >-
          It takes a corner of the platform, and a trolley of milk churns. Reaching the machine now needs care, or
          costs ten minutes.
        - >-
          The station clock stops, with a pigeon just above it. Reaching the machine now needs care, or costs
          ten minutes.
    - title: The bricks arrive
      text:
        - >-
          Ministry masons lay the first course across the tunnel. The Ministry lets nobody below without an argument.
        - The families are moved upstairs and given forms. The Ministry lets nobody below without an argument.
    - title: The street slows
      text:
        - Overhead, cab horses wade as if through treacle. Journeys near the station take twice as long.
        - Rain begins to collect in the air above the station. Journeys near the station take twice as long.
    - title: Five o'clock
      text:
        - The wall is closed, and the station is taken off the map. Play the reveal just before this happens.
        - The Ministry seals both ends, whoever is inside. Play the reveal just before this happens.
  complications:
    - A press photographer gets under the cordon, and his flash hangs in the tunnel, too bright to look at.
    - "{suspect} makes a dash for the main switch."
    - An investigator steps too close, and comes out twenty minutes later.
    - A passenger's heir arrives with a solicitor, to have him declared dead.

  scenes:
    - id: machine
      title: The machine room
      icon: sands-of-time
      read_aloud:
        - >-
          A pendulum as tall as a house leans out from the upright and stays there. Your own voices come back
          a moment late.
        - >-
          Through an arch you can see the train, a fan of blue sparks standing under its wheels. The machine beside
          you hums one very low note.
      text:
        - >-
          Just {count} people had passes to this room, and every one found an excuse not to ride. The Ministry
          will not let them go home, so they trail after the party all night.
        - >-
          The {count} suspects had both a pass to the machine and a seat on the train, and all {count} seats are
          empty. A Ministry warder herds them along behind the party wherever it goes.
      play:
        - >-
          {client.surname} explains that the passengers are unharmed, and that guessing at the setting could kill
          them. {agent.surname} means to wall up the tunnel at five, and allows an inquiry only because the mortar
          has not come. The suspects all have trivial reasons for missing the train, such as a lost glove, and
          give them too quickly.
        - >-
          The party's first job is to stop well-meaning people from pulling the switch. {client.surname} helps
          in every way, and knows who has been where. {agent.surname} writes down each discovery, and if challenged
          says that the wall goes up at five whatever is found.
      who: [client, agent]
      learn:
        - "{how.sign}"
        - - Within a yard of the machine, last night has not finished yet.
          - The machine was left idling overnight, and whatever happened close to it is still going on.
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
              A paper favour from last night's company dinner is still falling from where the saboteur's pocket
              was. The saboteur came from the dinner.
            absent: >-
              The machine's own trace shows that it was opened at nine, in the middle of the company dinner, which
              no guest left. The saboteur was not at the dinner.
          known:
            machine: >-
              The stationmaster waited at last night's company dinner, and saw {these} there, but no other suspect.
            lab: A signed menu shows {these} at last night's company dinner; the other suspects sent regrets.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to find the safe edge of the field
          success: You chalk a line, and can predict its spread.
          cost: You lose half an hour in a blink, and the countdown moves on.
        - skill: Athletics
          difficulty: 1
          text: to lean in and look closely
          success: You draw out the trace in a jar, a boost for the reveal.
          cost: One arm goes numb and late, for 2 stress.
      leads:
        - to: lab
          text:
            - Nobody could have chosen the setting without trying it on the inventor's model.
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
          A toy train stands on a loop of track, leaning into a curve. Above it a cat is halfway through a jump.
        - >-
          Bell jars line the bench, each with a dated label. In one, a soap bubble has been bursting since March,
          and over a toy railway a cat hangs in mid-leap.
      text:
        - The saboteur practised here on Sunday, and the housekeeper has written it all down for her employer.
        - The housekeeper heard an intruder on Sunday night, and stayed in bed with the poker.
      play:
        - >-
          {housekeeper.surname} has not grasped that her employer may be some time, and keeps dinner warm. She did
          not tell the police of the burglary, because nothing was taken. Once she understands, she fetches the
          note that she left on the hall table.
        - >-
          The model has been left on some other trial setting, so it does not give away the numbers. {housekeeper.surname}
          follows the party about, warning them what not to touch. She hands over her note if anyone asks about
          Sunday.
      who: [housekeeper, assistant, spouse]
      learn:
        - "{twist.sign}"
      evidence:
        - name: hair
          clues:
            dark: >-
              The housekeeper's note tells of a black hair shut inside the model, which she had cleaned that evening.
              The saboteur is dark-haired.
            grey: >-
              The housekeeper's note tells of a grey hair shut inside the model, which she had cleaned that evening
              in her cap. The saboteur is grey-haired.
          paper:
            dark: >-
              There was a hair shut in the works of the model, black as a boot. I had cleaned it that evening
              in my cap, and you were away.
            grey: >-
              There was a hair shut in the works of the model, grey as a mouse. I had cleaned it that evening
              in my cap, and you were away.
        - name: shorthand
          clues:
            reads it: >-
              The note shows that the intruder corrected the inventor's shorthand notebook, in shorthand. The
              saboteur reads it.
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
              The inventor chalked a warning on the machine in shorthand, which {these} can read and the rest
              cannot.
      rolls:
        - skill: Crafts
          difficulty: 2
          text: to work the model
          success: You free the cat, and know how to free the train once you have the setting.
          cost: You free the cat at face height, for 2 stress.
        - skill: Rapport
          difficulty: 0
          text: to reassure the housekeeper
          success: She adds one suspect's secret.
          cost: She insists on tea, and the countdown moves on.
      leads:
        - to: cabin
          text:
            - A copy of the watchman's rounds was dropped under the bench.
            - The intruder left a sketch of the watchman's cabin and its blind side.
        - to: clockmaker
          text: The empty case of a hired stopwatch lies by the model, with a Clerkenwell shop's tag on it.
    - id: cabin
      title: The watchman's cabin
      icon: lantern
      read_aloud:
        - The watchman sits at his table, dropping a pencil. By the look of the dust, he began some hours ago.
        - The kettle has long since boiled dry. The man at the table has just started to look surprised.
      text:
        - The watchman brushed the field on his last round and is too slow to question, but his book is up to date.
        - The watchman will be himself by Thursday; until then there is only his book.
      play:
        - >-
          The watchman is in no danger, but takes an hour to say a word. His book lies under his elbow, just inside
          the slow patch, and can be read from where the party stands. Anyone who touches him is slowed too until
          pulled clear.
        - >-
          The Ministry has put a label on the watchman and means to collect him. He saw the saboteur only as a
          shape, and wrote it down before he slowed. The party can read the open page with a mirror or by leaning.
      who: [signaller]
      learn:
        - - The watchman took the intruder for a ghost, and so raised no alarm.
          - The watchman saw a shape by the machine, and decided that it was above his wages.
      evidence:
        - name: height
          clues:
            tall: >-
              The watchman's book has the top of a head passing above a partition five feet eight high. The
              saboteur is tall.
            short: >-
              The watchman's book has the intruder fetching a bucket to reach a latch that a tall person could
              lift from the floor. The saboteur is short.
          paper:
            tall: Saw the top of a head go along above the partition, which is five foot eight.
            short: >-
              Saw a shape jump twice for the top latch, which any six-footer can lift flat-footed, and then fetch
              my bucket to stand on.
        - name: the dead rail
          clues:
            was told: >-
              The book has the intruder strolling along the electric rail, which was secretly off for repair.
              The saboteur had been told so.
            was not told: >-
              The book has the intruder laying planks over the electric rail, which was off all night. The saboteur
              had not been told so.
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
            machine: The stationmaster told only {these} that the electric rail would be dead last night.
      rolls:
        - skill: Burglary
          difficulty: 1
          text: to ease the book from under his elbow
          success: You find his spare keys too.
          cost: Your sleeve is caught until Thursday, and you must leave the coat.
        - skill: Notice
          difficulty: 1
          text: to read his slow lips
          success: The word is *drawer*, and in it he keeps a note of one suspect's secret.
          cost: It takes an hour, and the word is *evening*.
      leads:
        - to: shaft
          text:
            - "The cabin's calendar is blowing in a draught: the grating of the air shaft has been left open."
            - Soot leads from his door to the air shaft.
        - to: lab
          text: He picked up a toy railway signal, marked with the inventor's address.
        - to: clockmaker
          text: He found a watch key from a Clerkenwell shop.
    - id: shaft
      title: The air shaft
      icon: ladder
      hours: 3
      read_aloud:
        - Iron rungs go up eighty feet to a coin of sky. Halfway, the falling soot stands still.
        - >-
          The shaft breathes in and does not breathe out. A sound is stuck in it somewhere, too deep to make out.
      text:
        - The saboteur left this way, through an eddy of slow time.
        - An eddy of the field has kept the sounds of the saboteur's climb, and the marks of it too.
      play:
        - >-
          The climb is eighty feet, and the traces are halfway up. Whoever goes must pass through the eddy briskly,
          or lose an hour inside it. The top comes out in a side street, beyond the Ministry's cordon.
        - >-
          A Ministry warder guards the foot of the shaft, and can be talked round or sent on an errand. The traces
          can be made out from below, with a lamp and a little quiet. Climbing is needed only for the roll.
      who: [director, broker]
      learn:
        - - The eddies are growing, and the field will be in the street by morning.
          - >-
            A voice, too slow to know or follow, is saying something over and over. The saboteur was getting the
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
              The trapped sounds are of whimpered prayers, and the marks show a rest on every third rung. The
              saboteur is terrified of heights.
            enjoys it: >-
              The soot shows that the climber sat on the open ledge, legs dangling, to eat an apple. The saboteur
              has no fear of heights.
          known:
            shaft: "Ask the suspects to try the first twenty rungs: {these} turn green, and the rest enjoy it."
            machine: >-
              The stationmaster recalls that {these} refused to go up on the machine's gantry, while the rest
              loved it.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to climb through the eddy
          success: You come out behind the Ministry's cordon.
          cost: Your feet arrive late, for 2 stress.
        - skill: Will
          difficulty: 1
          text: to listen to the slow voice
          success: "You catch one of the three numbers: a boost for the reveal."
          cost: You hear it for days, and the countdown moves on.
      leads:
        - to: clockmaker
          text: A clockmaker's receipt is drifting down, a few feet from the top.
        - to: cabin
          text: The foot of the shaft is in view of the watchman's cabin, so he may have seen the climber.
    - id: clockmaker
      title: The clockmaker's shop
      icon: pocket-watch
      hours: 4
      read_aloud:
        - Three hundred clocks agree with one another. One watch, alone on a velvet pad, does not.
        - The clockmaker has locked a watch in the safe and is standing well away from it.
      text:
        - The saboteur hired a stopwatch here and pushed it back through the letter box.
        - >-
          The saboteur's hired stopwatch came back through the letter box, so slowed that it is still warm from
          the hand.
      play:
        - >-
          The clockmaker never met the hirer, who used a false name and a postal order. He wants the watch out
          of his shop, because it is making the others late. He lets the party look for nothing, through a lens.
        - >-
          The watch was so near the machine that for it last night is only seconds ago. The clockmaker has had
          the sense to use tongs. A Ministry messenger is due to collect it, so the party has about ten minutes.
      learn:
        - - The watch ran for twelve minutes beside the machine, which is how long the job took.
          - The watch was hired by post, ten days before the trial run.
        - - >-
            The clockmaker's apprentice picked the watch up by its chain, and is now a minute behind everyone
            else. Winding it backwards with Crafts or Lore sets him right, and the grateful master gives the party
            the watch.
          - >-
            A Ministry messenger arrives with tongs and a receipt. The party can hand the watch over, swap it for
            another or keep him talking; if he reports them, the countdown moves on.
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
          success: It is a boost for the reveal.
          cost: You may only look, and the Ministry gets it.
        - skill: Crafts
          difficulty: 1
          text: to read the watch's error
          success: "You work out one of the three numbers: a boost for the reveal."
          cost: Every clock in the shop stops, and you get the bill.
      leads:
        - to: lab
          text: The wrapper is a page from the inventor's notebook.
    - id: reveal
      title:
        - The platform
        - Before the wall
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The wall is shoulder high. Beyond it the train's red lamp shines on the faces of those who did not get
          aboard.
        - The masons lean on their trowels. There is one gap left, about the size of a person.
      play:
        - >-
          {agent.surname} holds the masons for as long as the party keeps talking. Let the players clear the suspects
          one by one. An innocent who is accused offers to be put in the field as a pledge, which should give
          them pause.
        - >-
          The suspects have been brought down to sign the Ministry's paper. Have the players make their case,
          then enter the numbers themselves. If they have no name they may guess once, and a wrong guess ages
          everyone aboard ten years.
      who: [client, agent]
      rolls:
        - setup: Shown the clues, {culprit.surname} gives two numbers and bargains with the third.
          skill: Provoke
          difficulty: 2
          text: to get all three numbers
          success: They are the true ones.
          cost: One is false, and the first try ages everyone aboard ten years.
        - setup: >-
            Once the clues are out, {culprit.surname} runs for the field, meaning to wait there until everyone who
            knows is dead. Caught at its edge, the saboteur gives up the numbers.
          skill: Crafts
          difficulty: 2
          text: to bring the machine down gently
          success: Not a hat is disturbed.
          cost: The backlash deals 3 stress to whoever holds the lever.

  endings:
    - title: Justice served
      text:
        - >-
          *If they get the numbers from the saboteur:* The train moves, and its passengers wonder why {culprit}
          is suddenly in handcuffs. {twist.after}
        - >-
          *If they get the numbers from the saboteur:* Forty people finish their sentences, and {culprit} begins
          one. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they buy the numbers with silence:* The fault is put down to damp, and {culprit.surname} goes to
          work for the Ministry.
        - >-
          *If they buy the numbers with silence:* The wall is put off, {culprit.surname} posts the numbers from
          Calais, and the train is only two days late.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent:* {scapegoat} has no numbers to give, and is put inside the field to think
          it over.
        - "*If they accuse an innocent:* The Ministry takes {scapegoat} away, and finishes the wall."
    - title: A mystery unsolved
      text:
        - >-
          *If they name nobody:* {station} is closed, and the Society sends someone each year to measure the train's
          progress.
        - "*If they name nobody:* The timetable gains a footnote, and the families are allowed a peephole."

  stakes:
    - stake: Your sister is in the first carriage, on the ticket that you gave her.
      moment: >-
        In the machine room {name} sees that the sister is pointing at something. Following her finger gives the
        party a boost on its roll there.
    - stake: You advised {victim} that the idea was sound.
      moment: >-
        In the laboratory {name} finds the inventor's answer to that advice, full of diagrams, and gets a boost to
        work either machine.
    - stake: You missed that train by half a minute.
      moment: >-
        In the first scene {name} recalls how each suspect behaved on the platform. Tell {name} one suspect's
        secret.
    - stake: The Ministry walled up a case of yours before, with someone inside.
      moment: >-
        {agent.surname} has read the file on that other wall, and is ashamed. Once tonight {name} can use that to
        untick a step of the countdown.
    - stake: "{friend} got you your first post."
      moment: >-
        {friend.surname} asks {name} to hold a written message up to a train window, and confides {friend.their}
        secret while writing it.
    - stake: A man on that train is the only witness who can clear your name.
      moment: >-
        At the reveal the Ministry offers {name} a way to drag out one passenger, which would doom the rest. Let
        {name} refuse it aloud.
    - stake: "{rival} once left you to take the blame for an accident."
      moment: >-
        In the machine room {rival.surname} stumbles into the field within {name}'s reach. A rescue earns {rival.their}
        secret.
    - stake: You have promised the families upstairs that you will not leave first.
      moment: >-
        When the masons start, the families will sit down in front of them if {name} asks. Untick one step of
        the countdown.

  handouts:
    - kind: note
      title: The housekeeper's note
      scene: lab
      heading: For when you get back
      text:
        - - Somebody was in the workroom Sunday night playing with your trains.
          - I did not like to worry you before the big day, but we have been broken into.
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
        - - Last round. Went close to have a look. Feel quite well only the clock is going very f
          - Last round. Touched the machine to see was it warm. Kettle seems to be boiling very qu

  fights:
    - name: Clearing the site
      scene: cabin
      trigger: >-
        The fight starts when the party has read the book. The Ministry wants no witnesses left outside the wall.
      place: The watchman's cabin
      leader: ministry-field-agent
      followers: ministry-warder
      part: agent
      read_aloud: >-
        {agent.surname} has come to collect the watchman, with a crate. The warders have been told that you are
        debris.
      goal: Keep the watchman and his book on this side of the wall.
      success: The masons stop work for an hour.
      failure: The watchman is crated once you have read his book, and the countdown moves on.
      concession: Sign the Ministry's paper, and go on under escort.
      boosts:
        - name: A patch of slow time
          skill: Lore
          text: Whoever is pushed in takes a minute to fall over.
        - name: The kettle
          skill: Notice
          text: Its water has been boiling since last night.
    - name: An offer from abroad
      scene: lab
      trigger: >-
        The fight starts when the party examines the model. A foreign power has read of the accident and sees
        a weapon.
      place: The inventor's laboratory
      leader: foreign-agent
      concedes: with a bow, on a promise that no names will be taken.
      followers: garrotter
      role: A buyer for a foreign army
      wants: the model, in working order.
      quote: Imagine it, at the moment of a cavalry charge.
      read_aloud: The skylight lifts without a sound. A rope comes down, and then an apology in a foreign accent.
      goal: Keep the model, which is the only way to rehearse the rescue.
      success: "The buyer's notes explain the controls: a boost for the reveal."
      failure: The model is gone, so the first try must be on the real train.
      concession: Let them have the drawings, and keep the model.
      boosts:
        - name: The bell jars
          skill: Lore
          text: One holds an explosion from last June.
        - name: The toy railway
          skill: Athletics
          text: Anything thrown across it arrives when least expected.
