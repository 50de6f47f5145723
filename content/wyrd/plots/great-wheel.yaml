- id: great-wheel
  name: Death on the Great Wheel
  text: A showman rides a fairground wheel alone and comes down murdered.
  icon: cartwheel
  case: classic crime
  faction: magnates
  title:
    - Death on the Great Wheel
    - Once Round for a Shilling
    - The Highest Room in London

  details:
    ground: [Earl's Court, Battersea Gardens, Sydenham Hill, Olympia]
    how:
      - id: charcoal
        text: a foot-warmer packed with slow-burning charcoal
        bought: charcoal and saltpetre
        sign: >-
          The dead face is cherry pink, and the foot-warmer is full of charcoal ash where there should be hot
          water. Its fumes were the weapon.
      - id: ice
        text: an ice pail full of frozen carbonic gas
        bought: a cylinder of carbonic gas
        sign: >-
          The champagne is frozen solid in a bone-dry pail, and a match goes out when lowered to the floor. The pail
          held carbonic gas, drawn from a cylinder as snow, which thawed and smothered the victim.
      - id: lamp
        text: a reading lamp with prussic salts in its scent dish
        bought: prussic salts
        sign: >-
          A white crust rings the scent dish over the lamp, and every moth in the car lies dead. Lighting the lamp
          warmed the poison into fumes.
    twist:
      - id: axle
        text: >-
          The Wheel's axle is cracked, and {victim.surname} hushed it up; one more day of full loads will bring it
          down.
        sign: >-
          A stoker shows steel flakes that have fallen from the Wheel's axle, where the promoter had a long crack
          painted over. It will bear one car's load, but not another day's crowds. Rapport or Provoke will convince
          the chairman to close the Wheel.
        after: Unless the chairman has been convinced about the axle, the Wheel opens at noon.
      - id: flight
        text: >-
          {victim.surname} was getting ready to flee the country, and had sewn the crew's £6,000 pension fund into
          the car's cushions.
        sign: >-
          The crew have just found their pension box full of washers, and recall that {victim.surname} had
          borrowed a sailmaker's needle for some job on the car's cushions. Whoever slits them finds the money,
          and can earn the crew's loyalty by returning it.
        after: The crew get their pensions only if somebody has found and returned the £6,000.
      - id: signals
        text: "{victim.surname} rode up each night to flash stolen share tips to a broker in the City."
        sign: >-
          On other nights the crew were told to slow the Wheel with the private car at the top, where a light would
          wink towards the City. The promoter's signal lantern and a code book of share tips are hidden under the
          car's floor, for anyone who goes back to look.
        after: A broker calls next day to buy the Society's silence about the signals.

  cast:
    - id: victim
      role: The Wheel's promoter
      icon: top-hat
      offstage: true
    - id: client
      role: The company's chairman
      icon: mustache
      skills: [Resources, Rapport, Will]
      gender: male
      appearance:
        - He has a gardenia in his coat and is slowly picking it bald.
        - He mops his neck and counts the crowd under his breath.
      wants:
        - the matter settled before the morning papers are printed.
        - the turnstiles open by noon.
      secret:
        - He has been selling his own shares since Easter.
        - Heights terrify him, and he rides with his eyes shut.
      quote:
        - Could it not have been the lobster?
        - Sixteen hundred passengers, and it had to be that one.
    - id: fitter
      role: The engine fitter
      icon: spanner
      skills: [Crafts, Physique, Notice]
      gender: male
      appearance:
        - He wipes his hands on a rag that is dirtier than they are.
        - He pats the nearest engine whenever voices are raised.
      wants:
        - his engines cleared of blame.
        - his stokers kept on.
      quote:
        - My engines never stopped of themselves. They were got at.
        - I write what I find, and I cannot spell it any softer.
    - id: druggist
      role: The chemist
      icon: medicines
      skills: [Lore, Notice, Deceive]
      gender: male
      appearance:
        - He wears a nightcap and reads every label twice.
        - He answers from behind the scales, as if they were a shield.
      wants:
        - his shop's name kept out of court.
        - to get back to bed.
      quote:
        - Everything here is harmless, in the right amount.
        - I leave the shop for one afternoon, and look what happens.
    - id: porter
      role: The office porter
      icon: keyring
      skills: [Notice, Contacts, Will]
      gender: male
      appearance:
        - He salutes with a sandwich.
        - He has cotton wool in one ear, on account of the promoter's mynah.
      wants:
        - somebody to take the mynah.
        - it understood that he never left his post.
      quote:
        - I thought it was one of the clerks, though I never knew one work late.
        - Stairs are not in my duties.

  suspects:
    - id: engineer
      role: The Wheel's designer
      icon: gears
      skills: [Crafts, Lore, Notice]
      appearance:
        - "{They} {listens|listen} to the girders in the middle of your questions."
        - A slide rule sticks out of {their} evening clothes.
      wants:
        - "{their} name on the brass plate."
        - to be left alone with the drawings.
      quote:
        - My Wheel does not break down. It was stopped.
        - A thousand tons, and a child could turn it.
      facts:
        engine tour: took it
      alibi:
        - I was under the north leg, listening to a rivet.
        - I went to look at the Wheel from a distance. I often do.
      secrets:
        - text: "{They} copied the spokes from an American patent."
          sign: "{full_name} hurries to cover a drawing with a foreign stamp on it."
        - text: "{They} {has|have} promised Blackpool a bigger wheel, which the promoter had forbidden."
          sign: "{full_name} slips a messenger a telegram that reads, \"Obstacle removed, can start Monday.\""
      motives:
        - text: "{victim.surname} patented {their} design and paid {them} a clerk's wage."
          guilt: "{surname} had asked once more for a share of the patent, and been offered a free ticket."
        - text: "{victim.surname} meant to blame {them} for the cost of the works."
          guilt: The letter that would end {their} career was to go to The Times in the morning.
    - id: heir
      role: The promoter's heir
      icon: rose
      skills: [Rapport, Deceive, Contacts]
      appearance:
        - "{They} {has|have} already found a black armband somewhere."
        - "{They} {is|are} dressed for a party and still {holds|hold} a paper windmill."
      wants:
        - an advance on the estate.
        - to be anywhere else, and soon.
      quote:
        - I am prostrate. Is the bar still open?
        - We were very close. We spoke every Christmas.
      kin: victim
      alibi:
        - I was lost in the maze. Nobody found me, which is the point of it.
        - I was asleep in the Indian pavilion, behind an elephant.
      secrets:
        - text: "{They} married a waiter's cousin in secret last spring."
          sign: "{full_name} slips something small and gold off a neck chain, and hides it in a shoe."
        - text: "{They} {has|have} been pawning the family spoons."
          sign: "{full_name} is passing a clinking parcel to a man in a bowler, and looking the other way."
      motives:
        - text: A new will was to cut {them} off on Monday.
          guilt: "{They} had seen the draft of the will, which left {them} a barometer."
        - text: "{They} {owes|owe} £2,000 that only a legacy can pay."
          guilt: The moneylender had given {them} until Sunday, and described what would happen on Monday.
    - id: aeronaut
      role: The balloonist
      icon: air-balloon
      skills: [Athletics, Provoke, Notice]
      appearance:
        - "{They} {wears|wear} spangled tights under an old army coat."
        - "{Their} face is burnt by wind, and {they} {keeps|keep} checking the sky."
      wants:
        - top billing again.
        - a new balloon, whoever pays.
      quote:
        - Three hundred feet? I change my shoes higher than that.
        - People only pay because one might fall.
      alibi:
        - I was folding the balloon, by myself. It takes two hours.
        - I was lying on the grass, looking at the wind.
      secrets:
        - text: "{They} lost {their} nerve in May, and a double makes {their} parachute jumps."
          sign: >-
            {full_name} was billed to make this afternoon's parachute jump, yet lets slip that {they} watched it
            from the ground.
        - text: "{They} {smuggles|smuggle} French lace by balloon."
          sign: "{full_name} kicks a small, soft package out of sight, and stands guard over it."
      motives:
        - text: "{Their} partner was killed by a fall from a rope that {victim.surname} would not replace."
          guilt: On the anniversary of the fall, {victim.surname} asked {them} to repeat the trick.
        - text: "{victim.surname} held {them} to a ten-year contract at starvation pay."
          guilt: Only a death could end the contract, and {they} decided whose.
    - id: cashier
      role: The chief cashier
      icon: cash
      skills: [Notice, Deceive, Will]
      appearance:
        - "{They} {stacks|stack} and {restacks|restack} a column of shillings."
        - A cash box is chained to {their} wrist.
      wants:
        - tonight's takings in the bank.
        - a cottage at Broadstairs.
      quote:
        - I am fourpence out, and now this.
        - Nobody looks at the person behind the grille.
      alibi:
        - I was locked in with the takings, as the rules require.
        - I was walking the bags to the safe, the long way.
      secrets:
        - text: "{They} {lets|let} the workhouse children ride free on Sundays."
          sign: "{full_name} is burning a bundle of ticket stubs, a few at a time."
        - text: "{They} {sells|sell} gossip to the Star at five shillings a time."
          sign: "{full_name} has a list of everyone's movements, with a price beside each."
      motives:
        - text: "{victim.surname} had ordered a check of the turnstile accounts."
          guilt: The check would have found two seasons' takings short, and the money gone on horses.
        - text: "{Their} savings went into {victim.surname}'s last company, which never existed."
          guilt: >-
            {They} had entered the price of {victim.surname}'s new carriage in the books, and it matched {their}
            lost savings to the pound.
    - id: caterer
      role: The tea-garden keeper
      icon: teapot
      skills: [Contacts, Rapport, Physique]
      appearance:
        - "{They} {presses|press} buns on everyone, the constables included."
        - "{They} {wipes|wipe} the same teaspoon over and over."
      wants:
        - another year on the lease.
        - the bill for tonight's supper settled.
      quote:
        - You cannot detect on an empty stomach.
        - I had that pitch before there was any Wheel.
      alibi:
        - I was in the ice store, counting.
        - I had my feet in a bucket, and I do that in private.
      secrets:
        - text: "{Their} lobster patties are made of cod."
          sign: "{full_name} is tearing up the fishmonger's bill for the victim's supper."
        - text: "{They} {is|are} hiding a deserter among the waiters."
          sign: "{full_name} has a parcel of food, a razor and a suit of clothes, and will not say for whom."
      motives:
        - text: "{Their} tea garden is to be cleared for a switchback."
          guilt: "{They} had begged for one more season, and {victim.surname} went on eating."
        - text: "{victim.surname} was blackmailing {them} for half the tea garden's profits."
          guilt: A customer had died of {their} oysters, and the price of silence had just gone up.

  premise:
    - >-
      The Wheel at {ground} stuck for nearly an hour tonight, with {victim} alone in the topmost car. The car came
      down still bolted, and its passenger dead.
    - >-
      {victim}, promoter of the Wheel at {ground}, rode it alone every evening. Tonight the ride ended in murder,
      in a bolted car three hundred feet above the ground.
  truth:
    - - >-
        {victim} made the Wheel pay by cheating everyone who worked on it, and rode it alone each night at nine.
        That habit gave an enemy the chance of a murder with nobody near.
      - >-
        Everyone at {ground} knew that {victim} took supper on the Wheel at nine, alone and bolted into a private
        car. Several of them had reason to want the promoter dead.
    - - The murderer is **{culprit}**.
      - "**{culprit}** killed {victim.surname} without leaving the ground."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - "At dusk {culprit.surname} got into the locked private car, puttied its vents and left the weapon: {how}."
      - Before the ride {culprit.surname} got into the locked car, sealed its vents with putty and planted {how}.
    - - >-
        One turn of the Wheel was too short for the fumes, so during the fireworks {culprit.they} halted the
        engines with the car at the top.
      - >-
        To give the fumes time, {culprit.they} crept into the engine house during the fireworks and stopped the
        Wheel.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open with the investigators stuck in mid-air, hearing something heavy fall in the car above theirs. Whoever
      climbs the ladder outside their window sees a slumped figure behind a bolted door. Then the Wheel moves, and
      brings everyone down.
    - >-
      Open on the platform as the Wheel turns again at last and brings down the private car, whose attendant looks
      in and screams. The crowd surges forward to see the body through the glass, and the investigators must find a
      way to hold it back.
  countdown:
    - title: The gates are shut
      text:
        - >-
          The crowd is held inside the grounds and begins to sing. From now on, getting from one place to another
          takes shoving or a bribe.
        - >-
          Constables take four thousand names, slowly. From now on, getting from one place to another takes shoving
          or a bribe.
    - title: The press arrives
      text:
        - >-
          A reporter climbs the girders and shouts down questions. Anything that the investigators say aloud will
          be in print by morning.
        - >-
          An extra edition blames a curse, and sightseers mass at the fence. Anything that the investigators say
          aloud will be in print by morning.
    - title: The board meets
      text:
        - >-
          The directors vote for heart failure and send for a doctor who agrees. {client.surname} stops helping
          until the reveal, and staff will talk only out of sight.
        - >-
          The directors offer the Society fifty guineas to go home. {client.surname} stops helping until the
          reveal, and staff will talk only out of sight.
    - title: The car is scrubbed
      text:
        - >-
          Cleaners strip the car, and the suspects are free to leave. Play the reveal just before this happens.
        - >-
          Cleaners move in, the body goes for cremation and the suspects go home. Play the reveal just before this
          happens.
  complications:
    - A passenger who was stuck aloft demands that the investigators find her hat first.
    - "{suspect} dodges the constable, is caught climbing the fence, and will not say why."
    - A forgotten set piece of fireworks goes off in the middle of an interview.
    - A programme seller makes a false confession, hoping to sell the story.

  scenes:
    - id: car
      title: The private car
      icon: cartwheel
      read_aloud:
        - >-
          The car is a little drawing room with white cushions. Its owner has slid to the floor, napkin tucked in,
          supper half eaten.
        - >-
          The bolt is forced, and the door opens with a sigh, like a jar. Inside, a figure in evening dress lies
          beside the supper table.
      text:
        - >-
          Apart from the crew and the chairman, who were never alone, only the {count} suspects were let behind the
          barrier today. Their alibis are for the stoppage. They go along with the party from here on, under the eye
          of a constable.
        - >-
          The crew and the chairman were never alone, and the only others let through the staff gate today are the
          {count} suspects. Their alibis are for the stoppage. A constable walks them round behind the party.
      play:
        - >-
          {client.surname} hovers at the door, hoping to hear the word accident. Asked about the victim's habits,
          he explains that the car was locked from five until the ride. At any mention of murder he begs for
          discretion, and offers the run of the grounds in return.
        - >-
          The air in the car is still bad, and nobody can stay in it for more than a minute. {client.surname}
          introduces each suspect, and each at once hints at another's motive. He explains that the car stood locked
          from five until the ride at nine, and promises his help.
      who: [client]
      learn:
        - "{how.sign}"
        - - The windows do not open, and every vent was stopped with putty while the car stood locked at dusk.
          - >-
            The windows are fixed, and fresh putty seals the vents, which were clear when the car was locked at
            five.
      evidence:
        - name: height
          clues:
            tall: >-
              The roof vents are seven feet up and neatly puttied, yet the white cushioned seats, the only things
              strong enough to stand on, are spotless. The killer is tall.
            short: >-
              The roof vents are seven feet up, in a tall person's reach, but smudges show that the killer climbed
              on the cushions to putty them. The killer is short.
        - name: car key
          clues:
            has one: >-
              The car's patent lock is unscratched and its hinge pins are still sealed with paint. The killer has
              a key to the car.
            has none: >-
              The door's hinge pins were driven out and put back, ten noisy minutes of work. The killer had no
              key to the car.
          known:
            car: "The car's attendant knows who has keys to it: {these}, and no other suspect."
            engine: >-
              The key register in the engine house shows keys to the private car issued to {these}, and no other
              suspect.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to search the car in spite of the bad air
          success: "You can show exactly how it was done: a boost for the reveal."
          cost: You breathe too deeply and take a Mild wound.
        - skill: Rapport
          difficulty: 1
          text: to keep the police from trampling the car
          success: A police sergeant lends you a runner for the night.
          cost: They tramp through behind you, and the countdown moves on.
      leads:
        - to: engine
          text:
            - The Wheel stopped with this car at the very top, which only someone in the engine house could arrange.
            - The stokers in the engine house are muttering that it was no breakdown.
        - to: chemist
          text: >-
            A torn label under the seat, for {how.bought}, comes from the chemist's shop just inside the gates.
        - to: office
          text:
            - A lamp was seen in the promoter's office during the stoppage.
            - The chairman recalls that the key to the deed box in the promoter's office went missing at teatime.
    - id: engine
      title: The engine house
      icon: gears
      read_aloud:
        - >-
          Two engines stand hissing, with steam still up. The chain that turns the Wheel comes in through the
          roof, each link as long as your arm.
        - The stokers stand in a row with their caps off. Nobody has shovelled since the news came.
      text:
        - >-
          The crew had stepped out to watch the fireworks when the engines were stopped, and fear the sack. The
          fitter has put what he found in a report.
        - >-
          The killer stopped the engines while the crew were outside watching the fireworks. The fitter has
          written a report, and been told to lose it.
      play:
        - >-
          {fitter.surname} is angry at being blamed, and explains the sabotage to anyone who treats him as an
          expert. He is ashamed of having left his post for the fireworks. If bullied he hands over his report with
          a bad grace; if promised that his men are safe, he walks the party through it.
        - >-
          One of the directors has told {fitter.surname} to call it a breakdown, and he is working himself up to
          refuse. He saw nobody, but has measured everything. Ask what stopped the engines and he produces his
          report from inside his cap.
      who: [fitter, engineer, aeronaut]
      learn:
        - "{twist.sign}"
      evidence:
        - name: build
          clues:
            stout: >-
              The fitter's report has the intruder bending a footplate that bears twelve stone without a mark.
              The killer is stout.
            slight: The fitter's report has the intruder entering between bars nine inches apart. The killer is
              slight.
          paper:
            stout: >-
              Whoever jammed the gears crossed the tin footplate and bent it double. I am twelve stone and have
              danced on that plate.
            slight: >-
              Both doors being in our sight, whoever jammed the gears came through the window bars and wiped the
              soot off them. I make the gap nine inches.
        - name: engine tour
          clues:
            took it: >-
              The report shows that the engines were stopped by a hidden trip lever, shown only on Tuesday's tour.
              The killer took that tour.
            missed it: >-
              The report shows a crowbar thrust in the gears, at great risk, though Tuesday's tour was shown a
              hidden lever that stops the engines safely. The killer missed that tour.
          paper:
            took it: >-
              They were stopped by the new trip lever, hidden behind the clock, and its pin taken, so I had to
              make another. Outside my crew, I have shown it to nobody but Tuesday's tour.
            missed it: >-
              They were stopped with a crowbar, at the risk of an arm. Everyone on Tuesday's tour saw me stop them
              with one finger, on the new lever behind the clock.
          known:
            engine: Of the suspects, the fitter showed only {these} round the engines on Tuesday's tour.
            car: >-
              A souvenir photograph of Tuesday's engine tour hangs in the car, with {these} in it and no other
              suspect.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to talk engines with the crew
          success: They will stop or start the Wheel at your word.
          cost: A valve scalds you for 2 stress, and they laugh.
        - skill: Provoke
          difficulty: 0
          text: to make the fitter stand by his report
          success: He swears to it before a witness.
          cost: You have the report, but he will not swear to it.
      leads:
        - to: chemist
          text: In the ash pit a stoker found a bill for {how.bought}, from the chemist's shop by the gates.
        - to: lake
          text: >-
            A workman's smock has been missing since dusk, and something pale has been seen floating in the
            boating lake.
    - id: chemist
      title: The chemist's shop
      icon: round-bottom-flask
      read_aloud:
        - >-
          The night bell brings a grumble, a candle and a long rattle of chains. Red and green carboys glow in the
          window.
        - The shop smells of camphor. Leeches stir in a jar on the counter as the gas is turned up.
      text:
        - >-
          The killer shopped here on Wednesday, two days ago, while the chemist was out. The assistant who made the
          sale has fled to his mother's, leaving a letter.
        - >-
          On Wednesday, two days ago, the chemist left the shop to his assistant, who served the killer. The
          assistant has since taken fright and run off, leaving a letter.
      play:
        - >-
          {druggist.surname} first denies any such sale, because it was never entered in his books. The letter is
          under the till, and his eyes keep going to it. A threat of the police or a promise to leave him out of
          it will get it handed over.
        - >-
          {druggist.surname} found the letter at closing time, and took it to bed with his own nerve tonic. He
          readily explains how the goods would kill in a sealed car. He gives up the letter as soon as anyone
          mentions a death.
      who: [druggist, caterer]
      learn:
        - On Wednesday a customer muffled to the eyes bought a pound of putty, along with {how.bought}.
      evidence:
        - name: health
          clues:
            heavy cold: >-
              The assistant writes that the buyer sneezed and snuffled throughout the sale. The killer has a heavy
              cold.
            no cold: >-
              The assistant writes that the buyer smelt a faint gas leak through a muffler. The killer has no
              cold.
          paper:
            heavy cold: The customer snuffled from first to last, and sneezed so often that I had to count the
              change twice.
            no cold: >-
              The customer told me, muffler and all, that our back-room gas was leaking. It took the gas man an
              hour to find it.
        - name: Latin
          clues:
            reads it: The assistant writes that the buyer corrected a Latin label. The killer reads Latin.
            has none: >-
              The assistant writes that the buyer took a jar labelled *Aqua Pura*, which is plain water, for
              poison. The killer has no Latin.
          paper:
            reads it: >-
              While I wrapped, the customer read along our Latin labels and pointed out a wrong ending, quite
              correctly.
            has none: >-
              The customer pointed to the jar marked *Aqua Pura* and asked in earnest how much of it would kill a
              rat. Anyone with a word of Latin knows that is water.
          known:
            chemist: >-
              The chemist knows his customers: {these} can read his Latin labels, and the other suspects need them
              put into English.
            car: "Ask about the Latin motto over the car door: {these} can translate it, and the rest cannot."
      rolls:
        - skill: Lore
          difficulty: 1
          text: to work out the dose from the sale
          success: "You can prove that the stoppage was part of the plan: a boost for the reveal."
          cost: It takes an hour, and the countdown moves on.
        - skill: Deceive
          difficulty: 1
          text: to pass as inspectors of poisons
          success: The chemist is so eager to please that he tells you one suspect's secret.
          cost: The chemist gives up the letter, but complains of you to the police.
      leads:
        - to: office
          text:
            - The buyer dropped an envelope of a kind used only in the promoter's office.
            - The buyer's shopping list, still on the counter, is in capitals on the promoter's office paper.
        - to: engine
          text: >-
            The buyer left behind a fireworks programme, with "engine house" pencilled in capitals beside
            tonight's display.
    - id: office
      title: The promoter's office
      icon: desk-lamp
      hours: 3
      read_aloud:
        - Models of unbuilt wonders cover every shelf. The deed box lies open under a cage with a mynah in it.
        - >-
          Posters paper the walls and ceiling. A mynah looks up from beside an emptied deed box and says, "Walk
          up, walk up."
      text:
        - The killer spent most of the stoppage here, burning the papers from the deed box.
        - While the Wheel stood still, the killer sat here feeding the files in the deed box to the stove.
      play:
        - >-
          {porter.surname} sat below throughout the stoppage, heard someone go up by the back stairs, and took it
          for a clerk. He lets the party up if they sign his book. Nothing is missing but papers, and the killer
          burnt the files on every suspect so as not to stand out.
        - >-
          The killer came to destroy one damning file, and burnt them all to hide which. From his lodge below,
          {porter.surname} heard someone on the back stairs, and will say so if nobody asks why he did not go up.
          The mynah saw everything, but repeats only fairground patter.
      who: [porter, cashier, heir]
      learn:
        - - >-
            The index of the deed box survives, and sums up the file on each suspect. Give the players any motive
            that they lack.
          - The promoter's desk diary notes a quarrel with each suspect, and what it was about.
      evidence:
        - name: tobacco
          clues:
            smokes: >-
              The promoter smoked only cigars, and the clerks may not smoke at all, but five fresh cigarette ends
              lie on top of the burnt papers. The killer smokes.
            never smokes: >-
              The promoter's full ashtray was put out on the sill and the window propped wide, at the risk of
              being seen. The killer cannot bear tobacco.
        - name: the mynah
          clues:
            likes them: >-
              The mynah shrieks at all but its friends, and the porter below heard only its happy whistle. It
              likes the killer.
            hates them: >-
              The porter heard the mynah shriek for as long as the intruder stayed, as it never does at a friend.
              It hates the killer.
          known:
            office: The mynah whistles for {these}, and shrieks at every other suspect.
            car: >-
              The car's attendant, who feeds the mynah in the promoter's office, says that it loves {these} and
              hates the other suspects.
      rolls:
        - skill: Burglary
          difficulty: 1
          text: to open the inner safe
          success: It holds proof of one suspect's secret.
          cost: An alarm gong brings the company's guards.
        - skill: Investigate
          difficulty: 2
          text: to piece the burnt papers together
          success: "You save enough to unsettle every suspect: a boost for the reveal."
          cost: They crumble, and you are blamed for burning them.
      leads:
        - to: lake
          text: >-
            The curtain cord was cut to tie up a bundle, and the porter heard the intruder leave towards the
            boating lake.
        - to: engine
          text: Soot on the back stairs shows that the intruder came straight from the engine house.
    - id: lake
      title: The boating lake
      icon: swan
      hours: 4
      read_aloud:
        - Swan boats nod at their moorings. Something pale bobs in the water, out beyond the plaster grotto.
        - >-
          The fairy lamps are out, and the swan boats have been tied up for the night. A pale bundle floats among
          the orange peel.
      text:
        - >-
          Just before the Wheel restarted, the killer threw in the putty tin, bundled in a workman's smock. It
          failed to sink.
        - >-
          The half-sunk bundle holds the putty tin and a smock that the killer wore. It was thrown in near the end
          of the stoppage.
      play:
        - >-
          The bundle lies twenty yards out, and nothing in it names the killer. The clue is the trail on the bank,
          so describe that before anyone walks over it. Company guards are on their way to clear the lakeside.
        - >-
          The boatman has gone home, and most of the swan boats are chained together. Let the party get the bundle
          however they like; it holds nothing personal. What matters is the mud, which company guards are coming
          to hose smooth.
      learn:
        - - This stretch of bank was raked at dusk, and only one trail crosses it.
          - A single line of blurred prints runs down the fresh mud and back.
        - - >-
            A courting couple has been hiding in the grotto since the fireworks, and heard the splash but saw no
            face. They will swear to the time only if the party gets them out unseen.
          - >-
            A boy found the putty knife on the path, and wants half a crown and a part in the arrest. If he
            is refused, he sells it to the newspapers and the countdown moves on.
      evidence:
        - name: stick
          clues:
            carried: >-
              A small round hole shows beside every second print, down to the water and back. The killer walks
              with a stick.
            none: >-
              The trail crosses forty yards of slippery mud, with many a skid and not one mark of a stick. The
              killer carries no stick.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to fish out the bundle from a swan boat
          success: "You have something to confront the killer with: a boost for the reveal."
          cost: You go in, and drip through every later interview.
        - skill: Notice
          difficulty: 1
          text: to keep watch for the company's guards
          success: You are finished and gone before they arrive.
          cost: They catch you on the bank, and explaining takes an hour.
      leads:
        - to: chemist
          text: The putty tin bears the label of the chemist's shop by the gates.
    - id: reveal
      title: [Once more round, All aboard]
      icon: magnifying-glass
      final: true
      read_aloud:
        - The door is bolted and the ground drops away. For twenty minutes this company must put up with itself.
        - >-
          The suspects take their seats, and the Wheel begins to turn. London spreads out below, a lamp at a time.
      play:
        - >-
          {client.surname} lends a public car for one turn of the Wheel, so that nobody can walk out. Let the
          players go through the suspects and say why each is cleared. If they accuse an innocent, the killer
          agrees warmly, and they have until the car lands to think again.
        - >-
          The suspects are gathered in a public car for one turn of the Wheel, with a constable waiting below. Ask
          the players to make their case aloud, clue by clue. A wrongly accused suspect protests with the very
          fact that clears them, so allow one second try.
      who: [client]
      rolls:
        - setup: Shown the clues, {culprit.surname} stops arguing and begins to eye the roof hatch.
          skill: Provoke
          difficulty: 2
          text: to draw a confession before the car lands
          success: It is made before witnesses.
          cost: The murderer climbs out on the girders, and someone must follow with Athletics or talk them in.
        - setup: >-
            {culprit.surname} laughs at the first clue and is silent at the second. At the last {culprit.they}
            {culprit.reaches|reach} for the door bolt, two hundred feet up.
          skill: Rapport
          difficulty: 2
          text: to talk the murderer away from the door
          success: The murderer sits down and confesses.
          cost: Someone hauls the murderer back from the open door, and takes 2 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the killer and hand them over:* {culprit} steps off the Wheel into handcuffs. {twist.after}
        - >-
          *If they name the killer and hand them over:* {culprit} is charged before the grounds have emptied.
          {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they trade silence for something:* The verdict is heart failure, and {culprit.surname} is in the
          Society's debt for life.
        - >-
          *If they trade silence for something:* {culprit.surname} leaves on the boat train, and the company pays
          well for the quiet.
    - title: The wrong culprit
      text:
        - "*If they accuse an innocent, for instance:* {scapegoat} is tried, and the murderer sits in the gallery every day."
        - "*If they accuse an innocent, for instance:* The Yard takes {scapegoat}, whose waxwork is on show within the week."
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* The private car becomes the most popular on the Wheel, at double fare."
        - "*If they name nobody:* Attendants swear that something knocks whenever that car reaches the top."

  stakes:
    - stake: "{victim} wrote last week asking for your help, and you had not yet replied."
      moment: >-
        In the private car, {name} finds a second, unsent letter in the victim's pocket. It lists every suspect's
        motive.
    - stake: You talked a friend into buying shares in the Wheel company.
      moment: >-
        In the first scene {client.surname} offers to make good any loss on the friend's shares if the verdict is
        heart failure. Make {name} answer in front of the others.
    - stake: "{friend} once got you out of an awkward scrape."
      moment: >-
        {friend.surname} draws {name} aside on the platform. {name} can have that suspect's secret without a roll,
        by promising to keep it.
    - stake: You have bet a friend a dinner that no locked room can beat you.
      moment: >-
        At the private car a constable declares murder impossible. Let {name} explain the method, and win the
        police over.
    - stake: "{victim} had asked to meet you after tonight's ride, and would not say why."
      moment: >-
        The victim's cuff has {name}'s name pencilled on it, so every suspect wonders what {name} was told. At the
        reveal, {name} puts the first question, with a boost.
    - stake: You owe a favour to one of the Wheel's stokers, and the stokers will be blamed.
      moment: >-
        In the engine house that stoker vouches for {name}, and the fitter hands over his report at once and
        swears to it.
    - stake: "{rival} made a fool of you in public last month."
      moment: >-
        At the reveal {rival.surname} has an attack of nerves. Calming an old enemy earns {name} a boost; mocking
        one earns only the satisfaction.
    - stake: You promised a young friend a ride on the Wheel, and mean to find out first whether it is safe.
      moment: >-
        In the engine house {fitter.surname} hears of the promise, and shows {name} how to signal the crew from a
        car. Halting the Wheel during the reveal earns a boost.

  handouts:
    - kind: note
      title: The fitter's report
      scene: engine
      heading: Engine house, {ground}
      text:
        - - Wheel stood from 9.10 to 10.05 through no fault of the engines.
          - I wish it written down that my engines did not fail. They were interfered with.
        - "{paper}"
        - - We were outside for the fireworks five minutes at most.
          - We were only in the yard, watching the fireworks, and saw nobody.
      signed: "{fitter}, fitter in charge"
    - kind: letter
      title: The assistant's letter
      scene: chemist
      dateline: Thursday night
      text:
        - Sir, on Wednesday I sold {how.bought} and a pound of putty, and I cannot think of an innocent use for the lot.
        - - I saw only a hat and a muffler, and the voice was a whisper.
          - I could not swear to man or woman, so wrapped up were they.
        - "{paper}"
        - - Please keep my place open.
          - I have taken nothing but my own apron.
      signed: Your obedient assistant

  fights:
    - name: The company's broom
      scene: engine
      trigger: >-
        The fight starts when the party has the fitter's report and turns to leave. A director has sent company
        guards to destroy it, and had the constable called away.
      place: The engine house
      leader: prizefighter
      followers: works-guard
      role: The company's chucker-out
      wants: the fitter's report in the furnace.
      quote: The company says it was a breakdown. I do the breaking.
      read_aloud: >-
        The doors roll shut. Someone in company braid is taking off a jacket, and the rest have brought pick handles.
      goal: Keep the fitter and his report out of their hands.
      success: The fitter will testify, and the company leaves him alone.
      failure: The report is burnt once you have read it, and the countdown moves on.
      concession: Hand over the report, and they leave the fitter alone.
      boosts:
        - name: Steam cock
          skill: Crafts
          text: It puts a wall of steam between you and them.
        - name: The great chain
          skill: Athletics
          text: Ride a link up, and drop on someone.
    - name: A customer after hours
      scene: chemist
      trigger: >-
        The fight starts once the letter has been read. A dealer in secrets has followed the party, hoping for a
        killer to blackmail, and has had the constable lured away.
      place: The chemist's shop
      leader: blackmailer
      followers: garrotter
      role: A dealer in secrets
      wants: the assistant's letter, to find the killer and demand money.
      quote: I only want to read it. After that I shall only want money.
      read_aloud: The shop bell rings behind you. Somebody bolts the door, and somebody else turns down the gas.
      goal: Get the letter out of the shop.
      success: The dealer buys mercy with one suspect's secret.
      failure: You know what the letter says, but can no longer prove it.
      concession: Let the dealer copy it, and lose an hour while it is done.
      boosts:
        - name: Carboy of ammonia
          skill: Lore
          text: One good kick clears half the shop.
        - name: Rolling ladder
          skill: Athletics
          text: It runs the length of the shelves at speed.
