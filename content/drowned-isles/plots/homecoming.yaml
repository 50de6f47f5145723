- id: homecoming
  name: Thirty years overdue
  text: A ship long given up for lost comes home, and nobody aboard is a day older.
  icon: galleon
  title: ["The Return of the {ship}", "Thirty Years Overdue", "The {ship} Is In"]
  details:
    opening: [{id: first, tags: first}, {id: second, tags: second}]
    ship: [Patience, Halcyon, Fair Promise, Marigold]
    isle: [Candlewick, Old Ferry, Whitsand, Gull Stairs]
    cause:
      - id: stopped
        tags: stopped
        text: "The {ship} was secretly carrying a relic for {owner} (the shipowner), and it stopped time aboard. It is running down, and when it fails the crew will get their thirty years all at once. {owner.name} means to take it off the ship and use what is left of it on {owner.themself}."
        press: "{captain.name} is honestly bewildered, and says that the owner put one sealed crate aboard. He is hiding his white hairs from {widow.name}. If the Wardens notice, he begs them to find out how long the crew have."
        means: "Anything near the crate moves slowly, and anything carried away from it catches up on its years. The dial is locked by a key that {owner.name} will bring to the feast. Forcing it takes longer than the watch will allow."
        plays: "The fight starts when {owner.name} arrives with marines, unlocks the crate and has it hoisted. Each turn that it spends in the air ages the crew by five years. The marines stop if they are made to look at what is happening to the dancers."
        after: "Turned down gently, the crate lets the crew age like anyone else, among families who are thirty years ahead."
        paper1: "For the captain no time has passed at all."
        paper2: "Time stopped when the owner's crate was kicked."
        crew: The crew remember everything up to last Tuesday, thirty years ago, and nothing odd but one very long blink.
        tell: A deckhand who slept ashore woke with a grey beard. Those who stay near the hold do not change.
        who: "{owner.name} has asked after one crate, and after none of the crew."
        hull: In the hold a dropped mug is still on its way to the deck, beside a crate that ticks more slowly every hour.
        trace: The crate has a dial. Turned down gently, it would give the years back a day at a time.
        past: The owner's private manifest lists *one clock, not to be wound*, insured for more than the ship.
        log: "Crate in the hold began ticking. Mate gave it a kick. Sun jumped."
        slip: "He asked whether the kettle I had put on when he left had boiled."
        goal: Keep the crate aboard and turn it down gently, before {owner.name} carries it off.
        act: Turn the dial down a notch at a time
        headline: the crew of the {ship} lost thirty years to their owner's secret cargo
        cost: every rich invalid in the isles will be hunting for another such crate
        doom: The crate leaves the ship, and the crew age thirty years in a minute.
      - id: players
        tags: players
        text: "The real {ship} was scuttled by {owner} (the shipowner) for the insurance, and her crew lived out their lives marooned. These are their grown children, in a rebuilt ship, playing their parents to frighten out a confession. {owner.name} has guessed, and has hired a sword."
        press: "{captain.name} has been well drilled, but fails any question that his father would have been too shy to tell him about. Caught out in private, he admits who he is. He asks for one more day, so that he can accuse {owner.name} at the feast."
        means: "The holes prove that the first ship was sunk on purpose. If the crew catch the Wardens here they tell the whole story, and ask them to stand witness at the feast. They do not know that {owner.name} means to strike first."
        plays: "The fight starts as {captain.name} begins his accusation. The duellist goes for him while the hired hands bore the hull. Once the plank is shown to the town, nobody will pay them, and they know it."
        after: "{widow.name} learns that her husband lived twenty more years, had a son, and spoke of her every day."
        paper1: "This man has learned his memories from someone else."
        paper2: "The first ship was holed in calm weather, and her people reached land."
        crew: The crew know every family story, but all in the same words, like a lesson.
        tell: The captain's famous scar comes off on a pillow, and none of them has ever seen a horse.
        who: "{owner.name} fainted when she came in, and has since sent to Twill for a duellist."
        hull: Above the waterline she is the {ship}. Below it she is driftwood and palm, beautifully pegged.
        trace: One old plank is kept wrapped in a flag. It has three auger holes, bored from inside.
        past: The owner insured her twice over in the week that she sailed, and paid a carpenter who left at the first port.
        log: "Water in the hold, in a flat calm. Carpenter not to be found. Land to the south."
        slip: "He knew our song, every word, but not the tune. As if he had only been told it."
        goal: Keep {captain.name} and the bored plank safe until the town has seen them.
        act: Bring the plank up from the flooding hold
        headline: "{owner} sank the {ship}, and her crew's children came home to say so"
        cost: twelve households must be told that their dead are dead after all
        doom: The ship is sunk a second time, with the proof in her.
      - id: copies
        tags: copies, undead, drowning
        text: "The {ship} sank with all hands. Something in the deep has made her again from the letters that {widow} (the captain's wife) and the others threw into the sea each year. The copies mean no harm, but her dead pilot has come with them, and means to sail again with the families aboard."
        press: "{captain.name} is loving and a little vague, and is distressed by any question that the letters never answered. He does not know what he is. Shown his own wrist, he reads it, and asks the Wardens to keep {widow.name} off the ship."
        means: "The ship is made of thirty years of letters, and the hammocks show that she means to take their writers away. The chart room is icy and will not open before the feast. Warned, the families refuse to stay ashore without proof."
        plays: "The fight starts when the last guest is aboard and the ship casts off. She reaches the bar in four turns. The copied crew will hand their families into the boats if a Warden asks them to do it for love."
        after: "The copies will last until the first heavy rain, and {widow.name} asks whether she may have that long."
        paper1: "He knows a thing that was only ever told to the sea."
        paper2: "The log turns into one of the families' letters: the ship is made of them."
        crew: The crew know only what their families might have told them, including things that happened after they sailed.
        tell: They have none of their old faults, they do not eat, and under the skin of the wrist there is handwriting.
        who: Nobody has seen the pilot, to whom nobody ever wrote. A voice behind the chart-room door is booking passages.
        hull: Her timbers are pulped paper, hard as oak. Lockers that no visitor ever saw do not open.
        trace: Thirty new hammocks have been slung, each labelled with the name of someone in the town.
        past: A diver found the wreck of the {ship} twenty years ago, with everyone in her. The owner paid to keep it quiet.
        log: "My dearest, it has been another year. Wind SW. The roof needs doing and I miss you."
        slip: "He asked after the new roof. I only ever told him that in a letter, and I posted it off the end of the pier."
        goal: Get the families off the {ship} before her pilot takes her out and down.
        act: Cut the tiller ropes
        headline: the sea answered thirty years of letters with a copy of the {ship}
        cost: mourners on every shore will start writing to the sea
        doom: She sails with the families aboard, and goes down just outside the bar.
    twist:
      - {id: wed, text: "{widow.name} has married again, and has not found a way to say so.", learn: "There is a second pair of boots at {widow.name}'s, and somebody is living in the shed.", use: "{widow.name}'s second husband comes aboard in the middle of it, to fetch her or to help."}
      - {id: burn, text: "The town's widows' fund must be repaid if the crew are alive, and some would sooner they were not.", learn: "The insurers want thirty years of pensions back. A meeting has been held about it, with the curtains drawn.", use: "On the second turn, townspeople who fear for their pensions push a fire boat against her side."}
      - {id: knows, text: "{widow.name} saw on the first night that something was wrong, and is choosing not to know.", learn: "{widow.name} answers for {captain.name} whenever a question gets close.", use: "{widow.name} will not leave {captain.name} unless a Warden says aloud what she already knows."}
  cast:
    - id: captain
      role: The returned captain
      icon: captain-hat-profile
      gender: male
      appearance: ["Twenty-eight years old, with a scar on the chin and a coat long out of fashion.", "Young, scarred and courteous; stops dead at each new building."]
      wants: ["the crew kept together and near the ship.", "a few more days before anyone asks questions."]
      secret: [{needs: stopped, text: "Found a white hair today, then forty."}, {needs: players, text: "Is the captain's son, and hates deceiving {widow.name}."}, {needs: copies, text: "Has noticed that {they} {has|have} no memory in which {widow.name} does not appear."}]
      quote: ["We were delayed.", "Everyone keeps telling me how well I look."]
    - id: widow
      role: The captain's wife
      icon: envelope
      gender: female
      appearance: ["Sixty, in a dress that has been thirty years in a drawer.", "Grey and upright, with ink on one finger; keeps counting the cups."]
      wants: ["to be told that it is all right to be happy.", "the truth, though perhaps not today."]
      secret: ["Had forgotten {captain.name}'s face until she saw it.", "Was about to leave {captain.name} when the ship sailed."]
      quote: ["I have been angry for thirty years and now I've nowhere to put it.", "People take me for his mother."]
    - id: owner
      role: The shipowner
      icon: top-hat
      appearance: ["Eighty, wrapped in rugs, with a very steady eye.", "Old and papery; watches the ship through a glass all day."]
      wants: ["everybody off the {ship} by tomorrow night.", "the {ship} declared {their} property again."]
      secret: [{needs: stopped, text: "Has a month to live, and knew what the crate might do."}, {needs: players, text: "Paid the carpenter, and kept the receipt."}, {needs: copies, text: "Knows where the real wreck lies, and is terrified."}]
      quote: ["I grieved at the time. I see no need to do it twice.", "A ship is a sum of money with a flag on it."]
    - id: clerk
      role: The registrar of wrecks
      icon: stamper
      appearance: ["Carries twelve death certificates and an india rubber.", "Damp, earnest, and always one form short."]
      wants: ["to know which column the {ship} goes in.", "a Warden's signature on whatever this is."]
      secret: ["Has a key to {owner.name}'s counting house.", "Was meant to sail in her as cabin hand, and overslept."]
      quote: ["They can't be alive. I've ruled them off.", "There is a form for resurrection, but it's for ships only."]
  premise:
    - The {ship} has come home to {isle}, thirty years late, with all twelve of her crew as young as the day they sailed. The Wardens are to say whether it is true.
    - At {isle} they have taken the names off the memorial, because the {ship} is in. Her crew have not aged, and cannot say where they have been.
  truth: ["{cause}", "{twist}", ["The town is giving a feast on board tomorrow night, and that is when it will happen.", "It comes to a head tomorrow night, when the families are asked aboard for supper."]]
  start:
    - {needs: first, text: "In the wreck office at Twill, the bell that is rung for lost ships has started ringing backwards, and is working loose over a crowd. Ask who is underneath."}
    - {needs: second, text: "A registrar runs down the quay at Twill with an armful of papers, calling for Wardens, and trips. Thirty years of evidence takes to the air. Ask what each Warden does."}
  countdown:
    - {title: First evening, text: ["{owner.name} posts a guard on the quay at {isle}.", "{captain.name} calls the crew back aboard, and will not say why."]}
    - {title: Next day, text: ["{widow.name} moves her things into the captain's cabin.", "{clerk.name} is ordered to close the file."]}
    - {title: The feast, text: "{cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [News for the wreck office, Not lost after all]
      icon: harbor-dock
      read_aloud: ["\"The {ship}!\" somebody is shouting. \"The {ship} is in at {isle}!\" An old porter sits down on the ground.", "The name passes through the crowd faster than anyone could carry it. It is the {ship}, which children here learn as a sad song."]
      text: ["{clerk} has the file, and a berth booked for {isle}.", "{clerk} must certify twelve people alive, and wants Wardens to look first."]
      who: [clerk]
      learn: ["The {ship} vanished in fair weather, and {owner} collected the insurance.", ["She came in four days ago, and the crew asked what all the fuss was.", "The crew walked home and tried their old keys."]]
      moments:
        - name: Get the crowd out from under the bell
          needs: first
          ability: command
          threats: [{threat: fail, passes: "It falls, and {clerk.name} sails with a broken foot.", lessened: "Everyone is clear, but the file is trampled.", avoided: "It lands on bare floor."}]
        - name: Save the file on the {ship}
          needs: second
          ability: scramble
          threats: [{threat: dodge, passes: "You get it, and a cart gets you: 2 Harm.", lessened: "You skin a knee: 1 Harm.", avoided: "You have every page."}]
      leads: [{to: supper, text: "{widow}, the captain's wife, has asked for a Warden."}, {to: hold, text: "Nobody has yet surveyed the {ship}."}]
    - id: supper
      beat: complication
      title: [Tea with the captain, The house on the hill]
      icon: teapot
      read_aloud: ["A young man sits under his own portrait, which has a black ribbon on it. A grey-haired woman is cutting his toast.", "Every house in {isle} has flags out. In this one, two people are sitting very politely at opposite ends of a sofa."]
      text: ["The crew drop in by ones and twos. {widow.name} slips the Wardens a letter that she never sent. {cause.press}", "{captain.name} answers anything, briefly. {widow.name} sees the Wardens out and presses a letter on them. {cause.press}"]
      who: [captain, widow]
      learn: ["{cause.crew}", "{cause.tell}", "{twist.learn}"]
      moments:
        - name: Test the captain's memory
          ability: charm
          threats: [{threat: impatience, passes: "{widow.name} fetches your coats.", lessened: "{captain.name} is Frustrated.", avoided: "{captain.name} seems to want to be found out."}]
        - name: Look through the captain's sea bag
          ability: shadow
          threats: [{threat: snooping, passes: "{widow.name} finds you, and had come to do the same.", lessened: "You cannot get it all back in.", avoided: "Nobody misses you."}]
      leads: [{to: hold, text: "The crew all go back to the {ship} to sleep, and keep her hatches locked."}, {to: office, text: "{owner.name}'s counting house still has the papers of the last voyage."}, {to: feast, text: "{cause.who}"}]
    - id: hold
      beat: complication
      title: [Below decks, A survey]
      icon: ship-bow
      read_aloud: ["There is not a barnacle on the {ship}. She smells of new paint, and the harbour cats will not board her.", "The {ship} lies at the end of the pier with bunting in her rigging. Her hatches are the only ones in port that are locked."]
      text: ["Two of the crew keep watch, and two of {owner.name}'s marines watch them.", "{clerk.name} has the right to inspect her, but not the nerve."]
      means: "{cause.means}"
      who: [clerk]
      learn: ["{cause.hull}", "{cause.trace}"]
      moments:
        - name: Get into the hold
          ability: shadow
          threats: [{threat: sneaking, passes: "You see it all, and then {captain.name} sees you.", lessened: "The watch starts a search.", avoided: "You have the hold to yourself."}]
        - name: Survey her from stem to stern
          ability: rig
          threats: [{threat: snooping, passes: "{owner.name}'s marines march you off afterwards.", lessened: "Your chalk marks are everywhere.", avoided: "You pass for a caulker."}, {threat: dodge, passes: "A ladder gives way: 2 Harm.", lessened: "A rung does: 1 Harm.", avoided: "You test each step."}]
      leads: [{to: supper, text: "{captain.name}, who could explain this, is at {widow.name}'s house."}, {to: feast, text: "They are laying tables on the deck of the {ship}."}]
    - id: office
      beat: complication
      hours: 4
      title: [The counting house, An old account]
      icon: strongbox
      read_aloud: ["There is a model of every ship that the firm has owned, and one empty stand. A fire is burning, though the day is warm.", "The blinds are down on the harbour side. An old voice tells you that the firm has no statement to make."]
      text: ["{owner.name} is feeding one year's papers to the stove.", "{owner.name} offers the Wardens a fee to leave tonight."]
      who: [owner]
      learn: ["{cause.past}"]
      means: "{owner.name} denies everything until the paper is on the table, and then threatens the law. Read out at the feast, it gives an extra die on one roll and puts the town on the Wardens' side."
      moments:
        - name: Get the papers from the owner
          ability: command
          threats: [{threat: intimidation, passes: "You glimpse the page as it burns, and {owner.name} doubles the guard.", lessened: "{owner.name} hands it over and bolts the door behind you.", avoided: "{owner.name} hands over the whole year."}]
      leads: [{to: feast, text: "Fiddles are starting up aboard the {ship}."}]
    - id: feast
      beat: confrontation
      title: [The feast on board, Absent friends]
      icon: wine-glass
      read_aloud: ["Lanterns hang from every yard, and half of {isle} is on deck. {captain.name} rises to give a toast, and does not finish it.", "The old are dancing with the young, and crying. Under the music you hear someone at work on the ship."]
      text: "{cause.plays} {twist.use}"
      who: [captain, widow]
      leads: [{to: print, text: ["When it is over, {clerk.name} still needs to know what to write.", "By morning the town knows that something has ended."]}]
    - id: print
      beat: fallout
      final: true
      title: [The certificate, Alive or dead]
      icon: quill-ink
      read_aloud: ["The bunting is in the harbour. {clerk.name} lays twelve forms on a barrel and hands you the pen.", "{widow.name} is waiting on the pier with her coat buttoned. She asks to hear it before it is printed."]
      text: "The story is that {cause.headline}. *If the Wardens won:* {cause.after} If the story is printed, {cause.cost}. Ask each Warden what they say to {widow.name}."
      who: [widow, clerk]
      moments:
        - name: Make Twill believe the news from {isle}
          ability: charm
          threats: [{threat: persuasion, passes: "It is printed among the tall tales, and gains no Renown.", lessened: "The editor wants a witness from {isle}, by name.", avoided: "It takes the front page: each Warden gains 1 Renown."}]
        - name: Get the report past those who want it stopped
          ability: command
          threats: [{threat: entreaty, passes: "One name must be struck out before it is set in type.", lessened: "It runs whole, if you swear to go back to {isle} and see what it did.", avoided: "It runs whole: each Warden gains 1 Renown."}]
  place: "The deck of the {ship}"
  confrontation:
    name: The last toast
    type: fight
    foes:
      - {needs: stopped, foe: company-factor, part: owner, text: "Marines are swaying a crate out of the hold. {owner.name} walks beside it without a stick, and the fiddler's hair is going white."}
      - {needs: players, foe: hired-duellist, wants: "the captain silenced and the plank sunk.", text: "Water is coming into the hold. A stranger steps over the table, sword drawn, with hired hands behind, and asks which is the captain."}
      - {needs: copies, foe: drowned-pilot, wants: "a full passenger list for the voyage down.", text: "The mooring lines drop by themselves. The chart-room door opens, and what comes out with its mates was not made from anybody's love."}
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: rig
        threats: [{threat: fail, passes: "Not yet, and now {widow.name} is in the way.", lessened: "It is done, if {captain.name} stays behind to finish.", avoided: "It is done."}, {threat: dodge, passes: "The {ship} lurches: 2 Harm.", lessened: "A table slides into you: 1 Harm.", avoided: "You ride the lurch."}]
    pact: ["Let {captain.name} take a blow meant for you. {widow.name} will see it.", "Promise the crew that you will print nothing, and they all fight beside you for an extra die."]
    failure: "{cause.doom} The Wardens are left on the pier at {isle} to explain."
  endings:
    - {title: The whole story, text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."}
    - {title: A miracle, text: ["The Wardens certify that the {ship} simply came home. There is a new last verse to the song, and each marks the Vow.", "The report says *cause unknown*. {widow.name} sends a cake every year, and never a word with it."]}
    - {title: Lost twice, text: ["If the feast ended badly, the names go back on the memorial at {isle}.", "If the Wardens failed, {clerk.name} rules off the {ship} again, in ink."]}
  stakes:
    - {stake: "{name}'s uncle was the cook of the {ship}.", moment: "At the captain's house the cook drops in. {name} may ask one thing that only family would know, and the answer shows what the crew are."}
    - {stake: "{name} is waiting for a ship too, and needs this to be true.", moment: "At the captain's house, take {name} aside to see the first sign that something is wrong, and let {them} choose whether to tell."}
    - {stake: "{name} was sung to sleep with the ballad of the {ship}.", moment: "At the ship, a verse of the ballad tells {name} of a hatch behind the galley. Take an extra die to get below."}
    - {stake: "{owner} paid for {name}'s schooling, and has now written to call in the favour.", moment: "At the feast, {owner.name} asks {name} to look away for ten minutes, and so gives away that something is planned."}
    - {stake: "{name} once exposed a false miracle, and remembers the faces.", moment: "At the end, {widow.name} asks {name} whether exposing the last miracle was worth it, and abides by the answer."}
    - {stake: "{name} has bet a month's pay that the {ship} is a fraud.", moment: "At the ship, offer {name} a Pact: no roll is needed if {they} {announces|announce} the finding in front of the families."}
    - {stake: "{clerk} is an old friend of {name}'s, and will be dismissed if this goes wrong.", moment: "At the ship, {clerk.name} will order the guards off for ten minutes if {name} asks."}
    - {stake: "{name} left home without saying goodbye, and has never been back.", moment: "At the captain's house, {captain.name} tells {name} his secret, if {name} first says why {they} never went home."}
  handouts:
    - id: letter
      kind: letter
      title: A letter to a sister
      scene: supper
      dateline: "{isle}, Thursday"
      text: [["You will have heard. He is upstairs now. I keep going to look.", "Do not come yet. I have him back and I do not know what to cook."], "One thing, and then I shall not mention it again. {cause.slip}", ["I expect it is nothing. Burn this.", "Tell me that I am a foolish old woman."]]
      signed: "{widow.name}"
      clue: "From {widow.name}. {cause.paper1}"
    - id: log
      kind: ledger
      title: The ship's log
      scene: hold
      heading: "Log of the {ship}"
      rows: [[Day, Weather, Remarks], [Saturday, Fair, "Cleared {isle}. Owner came to see us off, a thing not known before."], [Sunday, Fair, ["Ninety miles. Cook complains of the stove.", "Eighty miles. Porpoises."]], [Monday, Light airs, "Forty miles. All well."], [Tuesday, Calm, "{cause.log}"]]
      clue: "In the cabin. {cause.paper2}"
