# A key of a cause that ends in _b is a second telling. Either telling must agree with all the others.
- id: homecoming
  name: Thirty years overdue
  text: "A ship long given up for lost comes home, and nobody aboard is a day older."
  icon: galleon
  title: ["The Return of the {ship}", Thirty Years Overdue, "The {ship} Is In"]
  details:
    opening: [{id: first, tags: first}, {id: second, tags: second}]
    ship: [Patience, Halcyon, Fair Promise, Marigold]
    isle: [Candlewick, Old Ferry, Whitsand, Gull Stairs]
    cause:
      - id: stopped
        tags: stopped
        text: "The {ship} was secretly carrying a relic for {owner} (the shipowner), and it stopped time aboard. It has run down enough to let her sail home. If its crate leaves the ship, thirty years will fall on the crew at once and kill them, but {owner.name} is dying and means to take it anyway."
        press: "{captain.name} is honestly bewildered, and says that the owner put one sealed crate aboard. He is hiding his white hairs from {widow.name}. If the Wardens notice, he begs them to find out how long the crew have."
        means: "The crate holds back the crew's years. They age whenever they go far from it, and would die if it left the ship. Forcing the dial would break it. {owner.name} has the only key, and will come for the crate during the feast."
        plays: "The fight starts when {owner.name} interrupts the toast with marines, and has the crate hoisted. The dial has to be unlocked before the crate can move, so the Wardens can now turn it. Each turn on the hoist ages the crew by five years, and the sixth kills them. The marines stop if they are made to look at the crew's faces."
        after: "With the dial turned down, the crew will age from now on like anyone else, among families who are thirty years ahead."
        paper1: "For the captain only days have passed."
        paper2: "The thirty years went by on that Tuesday, when the mate kicked the crate and set it off."
        crew: "The crew remember only a few days at sea, and nothing odd but one very long blink on the Tuesday."
        tell: "A deckhand who slept ashore on the first night woke with grey in his beard. Nobody ages while aboard."
        who: "{owner.name} has asked after one crate, and after none of the crew, and has ordered a hoist for the feast."
        hull: "In the hold a dropped mug is still on its way to the deck, beside a ticking crate."
        trace: "The crate has a locked dial. Turned down a notch at a time, it would run out harmlessly and leave the crew to age like anyone else."
        past: "The owner's private manifest lists *one clock, not to be wound*, insured for more than the ship."
        log: "Ticking from below. Mate went down and kicked something. Stars all wrong tonight. Putting back."
        slip: "He asked whether my cold was better. I had that cold the week he sailed."
        goal: "Keep the crate aboard and turn its dial down gently, before {owner.name} gets it ashore."
        act: Turn the dial down a notch at a time
        headline: "the crew of the {ship} lost thirty years to their owner's secret cargo"
        cost: every rich invalid in the isles will be hunting for another such crate
        doom: "The crate leaves the ship, and thirty years fall on the crew and kill them."
        text_b: "Thirty years ago {owner} (the shipowner) smuggled a relic aboard the {ship}, and it froze her and her crew in one instant. Now it is wearing out, which has let them sail home. Old and dying, {owner.name} wants what is left of it, though if its crate leaves the ship the crew will age thirty years and die of the shock."
        press_b: "{captain.name} is glad to be asked, and by his own count was at sea for barely a week. He remembers one crate that he was told not to list. Asked why he keeps his hat on indoors, he shows a streak of white that was not there at breakfast, and says that it comes faster the further he is from the ship."
        means_b: "The crate has been holding back the crew's years, and if it leaves the ship those years will come all at once and kill them. Turning its dial down slowly would save them, but it is locked. {owner.name} has the key, and has ordered a hoist for the night of the feast."
        plays_b: "During the toast, marines open the hatch and hoist the crate, whose dial {owner.name} must unlock before it will move. They attack anyone who touches the tackle, and will have it ashore in six turns. Describe five more years on the crew's faces each turn, and let the Wardens see that the marines hate it."
        after_b: "The crew keep whatever years the fight cost them, and will age like anyone else. {captain.name} and {widow.name} agree to start by being introduced."
        crew_b: "The crew are still eating apples from an orchard that was felled twenty years ago. The cook has a scab from a cut that he got on the day they sailed."
        tell_b: "The ship's kitten ran ashore on the first day, and is now a stiff old cat."
        hull_b: "The further aft you go, the slower the lamp flames move. In the last bay a dropped candle hangs in the air beside a ticking crate."
        trace_b: "The crate has {owner.name}'s name on it. A locked dial on its lid is marked from *Full* down to *Off*, with many small steps between."
        peace: "{owner.name} is afraid of dying, and of nothing else. Pointing out that a berth beside the crate would serve as well as moving it ticks 2 Grit."
      - id: players
        tags: players
        text: "The real {ship} was scuttled by {owner} (the shipowner) for the insurance, and her men and women lived out their lives marooned. These are their grown children, in a rebuilt ship, playing their parents to frighten out a confession. {owner.name} has guessed, and has hired a duellist."
        press: "{captain.name} has been well drilled, but is lost on any matter that his father was too shy to mention. Caught out in private, he admits to being the real captain's son. He asks for their silence until the feast, where he means to accuse {owner.name}."
        means: "The holes prove that the first ship was sunk on purpose. Once the crew know that the plank has been seen, they tell the whole story, and ask the Wardens to stand witness at the feast. They do not know that {owner.name} means to strike first."
        plays: "The fight starts as {captain.name} begins his accusation. The duellist goes for him while the owner's marines stave in the hull, and the plank is under water in three turns. If the town sees the plank, the hirelings give up rather than hang."
        after: "{widow.name} learns that the real captain lived twenty more years, had a son by a fellow castaway, and spoke of her every day."
        paper1: "This man has learned his memories from someone else."
        paper2: "This is the first ship's log. She was holed in calm weather, within sight of land."
        crew: "The crew know every family story, but all in the same words, like a lesson."
        tell: "The captain's famous scar comes off on a napkin, and none of the crew has ever seen a shop."
        who: "{owner.name} fainted at the news of the ship, and has since hired a duellist and asked for two seats at the feast."
        hull: "Above the waterline she is the {ship}. Below it she is driftwood and palm, beautifully pegged."
        trace: "One plank of the first ship is kept in the hold, wrapped in a flag. It has three auger holes, bored from inside."
        past: "The owner insured the ship twice over in the week that she sailed, and paid a carpenter ten years' wages to go as a passenger."
        log: "Water in the hold, though we struck nothing. Our passenger, a carpenter, is gone with the small boat. Land to the south."
        slip: "He knew our song, every word, but not the tune. As if he had only been told it."
        goal: "Keep {captain.name} alive, and show the town the drilled plank before it is lost."
        act: Bring the plank up from the flooding hold
        headline: "{owner} sank the {ship}, and her crew's children came home to say so"
        cost: "the owner's firm will fail, and it employs half of {isle}"
        doom: "The ship is sunk with the proof in her, and her crew are driven off as swindlers."
        text_b: "{owner} (the shipowner) had the {ship} sunk for her insurance, and her crew were cast away for life on an empty island. Their children built a copy of her, learned their parents' parts, and have sailed home to scare the truth out of the owner. But {owner.name} does not believe in ghosts, and is paying a duellist to finish the job."
        press_b: "{captain.name} is word perfect on names and dates, but does not know which chair is his, or where the cups are kept. He calls {widow.name} \"ma'am\" when tired. Confronted kindly, he admits to being the real captain's son, and asks the Wardens to keep quiet until the feast."
        means_b: "Someone aboard sank the first ship on purpose, and this one was built by castaways to bring home the proof. Found out, the crew drop their act with relief. They plan to show the plank at the feast, and do not know that {owner.name} has hired a duellist."
        plays_b: "{captain.name} wipes off his painted scar and accuses {owner.name}, and the duellist answers with a challenge. The owner's marines hole the hull to sink the plank, which is under water in three turns. The duellist is a professional, and stops if the town sees the proof, having no wish to hang."
        after_b: "The young man gives {widow.name} a box of letters that his father, the real captain, wrote to her on bark. She asks him to stay for breakfast."
        crew_b: "The crew are very like their old portraits, but here the ears are wrong, and there the colour of the eyes."
        tell_b: "The crew are baffled by coins and stairs, and their tattoos run when they wash."
        hull_b: "There is not one iron nail below her deck. Pots of face paint stand in the hold, beside lists of facts to be learned."
        trace_b: "In a shrine at the end of the hold lies a plank of the real {ship}. Somebody drilled it through from the inside."
        peace: "The duellist was told that the captain is a common swindler, and has standards. Hearing the true story, with any proof, ticks 2 Grit."
      - id: copies
        tags: "copies, undead, drowning"
        text: "The {ship} sank with all hands. Something in the deep has made her again from the letters that {widow} (the captain's wife) and the other families threw into the sea each year. The copies mean no harm, but the ship's drowned pilot has come with them, and means to sail again with the families aboard."
        press: "{captain.name} is loving and a little vague, and is distressed by any question that the letters never answered. He does not know what he is. Shown his own wrist, he reads it, and asks the Wardens to keep {widow.name} off the ship."
        means: "Ship and crew are made of thirty years of letters, and her drowned pilot means to take the writers away. The pilot waits in the chart room, which cannot be opened until the feast. The crew guard the hatches without knowing why. Even if warned, most of the families will come aboard."
        plays: "The fight starts at the toast, when the pilot casts off, with drowned hands from other wrecks to work the ship. She reaches deep water in four turns. The copied crew will hand their families into the boats if a Warden asks them to do it for love."
        after: "The copies will last until the first heavy rain, and {widow.name} asks whether she may have that long."
        paper1: "He knows a thing that was only ever told to the sea."
        paper2: "A ship has no roof to mend. After the day she sailed, the log is only scraps of the families' letters."
        crew: "The crew know only what their families might have told them, including things that happened after they sailed."
        tell: "They have none of their old faults, they do not eat, and under the skin of the wrist there is handwriting."
        who: "{widow.name} recalls that a hired pilot sailed with the twelve, and that nobody ever wrote to the pilot. The crew have heard a wet voice in the chart room, reading out the guest list for the feast."
        hull: "Her timbers are pulped paper, hard as oak. Lockers that no letter described are only painted on."
        trace: "Rows of new hammocks have been slung, each labelled with the name of someone in the town."
        past: "A diver found the wreck of the {ship} twenty years ago, overloaded and with everyone in her. The owner paid to keep it quiet."
        log: "The roof needs doing. All well, only the evenings are long."
        slip: "He asked after the new roof. I only ever told him that in a letter, and I posted it off the end of the pier."
        goal: "Get the families off the {ship} before her pilot takes her out and down."
        act: Cut the steering ropes
        headline: "the sea answered thirty years of letters with a copy of the {ship}"
        cost: mourners on every shore will start writing to the sea
        doom: "The ship sails with the families aboard, and sinks. Only {widow.name} and a few others are picked up."
        text_b: "Every year {widow} (the captain's wife) and the other families threw letters off the pier for the crew of the {ship}, who had all drowned. Something below has read them, and has built a ship and crew to match out of the paper. The ship's drowned pilot has risen with them, and intends to take the mourners down to the wreck so that nobody need be parted again."
        press_b: "{captain.name} agrees with whatever {widow.name} remembers, even when she gets it wrong on purpose. He keeps away from the kettle's steam, and cannot say what he did on any day that she did not write about. Once he understands, he is very quiet, and then warns the Wardens that something is shut in the chart room."
        means_b: "Ship and crew are made of the families' letters, and someone aboard is expecting the families as passengers. That is her drowned pilot, shut in the chart room, whose door nothing will shift until the feast. Few of the families will miss the party for a stranger's word."
        plays_b: "The pilot waits for the toast, when every guest is aboard, and then takes the ship out, reaching deep water in four turns. Drowned hands from other wrecks guard the boats. The paper crew stand helpless until someone gives them an order, and go to pulp if they fall in."
        after_b: "The paper crew are already softening at the edges. Each asks for one last letter, to take with them."
        crew_b: "The mate asks after a niece who was born ten years after he sailed. None of them can name a single day at sea."
        tell_b: "The captain is so light that the floor never creaks under him. Where tea was spilled on his wrist, lines of handwriting have come up through the skin."
        hull_b: "Scrape her paint and there is writing underneath, in a dozen hands. The bilge, which nobody ever described, is simply not there."
        trace_b: "A passenger list is nailed to the chart-room door, dripping. It names everyone who ever wrote to the crew, with {widow.name} first."
        peace: "The pilot is bitter because nobody mourned it. A Warden who writes it a letter, however short, and reads it out ticks 2 Grit."
    twist:
      - id: wed
        text: "The captain's wife has since married the town's cooper, and has not found a way to say so."
        learn: "There is a second pair of boots at {widow.name}'s, and somebody is living in the shed."
        use: "{widow.name}'s second husband climbs aboard from a rowing boat on the second turn, to fetch her. He will take any order that keeps her safe."
        after: "{widow.name}'s second husband asks whether he may come in from the shed now."
      - id: burn
        text: "Thirty years of pensions must be repaid to the insurers if the crew are alive, and some in town would sooner they were not."
        learn: "The insurers want thirty years of pensions back. A meeting has been held about it, with the curtains drawn."
        use: "On the second turn, people who stayed ashore and fear for their pensions send a burning boat drifting at the ship. Someone must spend a turn fending it off."
        after: "The insurers will act on whatever the Wardens certify, so twelve pensions hang on the wording."
      - id: knows
        text: "The captain's wife has guessed the truth about her husband, and needs someone else to say it aloud."
        learn: "{widow.name} answers for {captain.name} whenever a question gets close, and then looks as if she wished she had not."
        use: "{widow.name} stands frozen in the thick of the danger until a Warden tells her the truth about {captain.name} to her face. She has guessed it, but needs to hear it."
        after: "If a Warden told {widow.name} the truth to her face, she thanks them."
  cast:
    - id: captain
      role: The returned captain
      icon: captain-hat-profile
      gender: male
      appearance:
        - "Twenty-eight years old, with a scar on the chin and a coat long out of fashion."
        - "Young, scarred and courteous; stops dead at each new building."
      wants: ["the crew kept together and near the ship.", "to get through the feast without hurting {widow.name}."]
      secret:
        - {needs: stopped, text: "Found a white hair today, then forty."}
        - {needs: players, text: "Is the real captain's son, of the same name, and hates deceiving {widow.name}."}
        - {needs: copies, text: "Has noticed that {they} {has|have} no memory in which {widow.name} does not appear."}
      quote: ["We were delayed.", "Everyone keeps telling me how well I look."]
    - id: widow
      role: "The captain's wife"
      icon: envelope
      gender: female
      appearance:
        - "Sixty, in a dress that has been thirty years in a drawer."
        - "Grey and upright, with ink on one finger; keeps counting the cups."
      wants: ["to be told that it is all right to be happy.", "the truth, though perhaps not today."]
      secret:
        - "Had forgotten {captain.name}'s voice until the ship came in."
        - "Was about to leave {captain.name} when the ship sailed."
      quote: ["I have been angry for thirty years and now I've nowhere to put it.", "People take me for his mother."]
    - id: owner
      role: The shipowner
      icon: top-hat
      appearance:
        - "Eighty, wrapped in rugs, with a very steady eye."
        - "Old and papery; watches the ship through a glass all day."
      wants:
        - {needs: "!copies", text: "the Wardens kept out of the {ship}'s hold."}
        - "the Wardens gone from {isle} before the feast."
      secret:
        - {needs: stopped, text: "Has a month to live, and knew what the crate might do."}
        - {needs: players, text: "Paid a carpenter to sink the ship, and kept the receipt."}
        - {needs: copies, text: "Overloaded the ship, knows where the real wreck lies, and is terrified."}
      quote: ["I grieved at the time. I see no need to do it twice.", "A ship is a sum of money with a flag on it."]
    - id: clerk
      role: The registrar of wrecks
      icon: stamper
      appearance: ["Carries twelve death certificates and an india rubber.", "Damp, earnest, and always one form short."]
      wants: ["to know which column the {ship} goes in.", "a Warden's signature on whatever this is."]
      secret:
        - {needs: hours-4, text: "Has a key to {owner.name}'s counting house."}
        - {needs: "!hours-4", text: "Has always thought that {owner.name} claimed the insurance too quickly."}
        - "At fourteen, was meant to join the {ship} as cabin hand, and overslept."
      quote: ["They can't be alive. They have been ruled off.", "There is a form for resurrection, but it's for ships only."]
    - id: duellist
      needs: players
      role: The owner's duellist
      icon: fencer
      appearance: ["All in grey; salutes before and after.", "Eats an apple off the point of a dagger."]
      wants: ["the captain silenced.", "a short duel with the captain, and the fee."]
      secret: ["Is blind on the left.", "Has never knowingly fought for a murderer."]
      quote: ["Nothing personal. I read all your work.", "Would somebody move the trifle?"]
    - id: pilot
      needs: copies
      role: The drowned pilot
      icon: floating-ghost
      being: horror
      names: [Old Soundings, Fathom, Leeward, Neap]
      appearance: ["Its coat streams in a current that is not there.", "Grey and dripping; ticks off names on a sodden list."]
      wants: ["every mourner aboard.", "company in the wreck."]
      secret: ["Went through thirty years of letters, looking for one of its own.", "Longs to have been missed by just one person."]
      quote: ["By the mark... five. Steady.", "Was there... nothing for me?"]
  premise:
    - "The {ship} has come home to {isle}, thirty years late, with all twelve of her crew as young as the day they sailed. The Wardens are to say whether it is true."
    - "At {isle} they have taken the names off the memorial, because the {ship} is in. She is thirty years late, and her twelve crew have not aged."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "It will all come out on the Wardens' second night, when the town holds a feast on board."
      - "The town is asked aboard for a feast on the Wardens' second night, so they have until then to understand it."
  start:
    - {needs: first, text: "In the wreck office at Twill, someone is ringing the news bell so hard that it is working loose over the crowd. The Wardens are by the only door. Ask what they do."}
    - {needs: second, text: "A registrar runs down the quay at Twill with an armful of papers, calling for Wardens, and trips. Thirty years of evidence takes to the air. Ask what each Warden does."}
  countdown:
    - title: First evening
      text:
        - "{owner.name} sends more marines to the pier at {isle}. Until the feast, nobody boards without a warrant or a trick."
        - "{captain.name} calls the crew aboard in the middle of supper, and will not say why. Their families stand on the pier, blaming the Wardens."
        - "Sightseers arrive by the boatload and start cutting souvenirs off the ship. The crew double their watch on the hatches."
    - title: Next day
      text:
        - "{widow.name} asks the Wardens to stop asking questions. Her door is shut to them unless they bring news."
        - "A letter from Twill orders {clerk.name} to drop the inquiry. From now on, nobody has to answer the Wardens' questions."
        - "The town council sends a cart of wine for the feast. Whole families now mean to be aboard, babies included."
    - {title: The feast, text: "{cause.doom} Nothing is ever proved."}
  scenes:
    - id: hook
      beat: hook
      title: [News for the wreck office, Not lost after all]
      icon: harbor-dock
      read_aloud:
        - "\"The {ship}!\" somebody is shouting. \"The {ship} is in at {isle}!\" An old porter sits down on the ground."
        - "The name passes through the crowd faster than anyone could carry it. The {ship}, whose loss every child here learns as a ballad, is in at {isle}."
      text:
        - "The news has just reached {clerk}, the registrar of wrecks, whose office wrote these twelve people off and must now write them on again. {clerk.They} {clerk.has|have} a berth booked for {isle} and {clerk.is|are} afraid to go alone. The Wardens are to say, over their own names, whether the crew are who they claim to be."
        - "{clerk}, the registrar of wrecks, must sail to {isle} and certify twelve people alive, and wants Wardens to look first. Signing for a fraud would mean dismissal. {clerk.They} {clerk.offers|offer} the office's fee and a free run of the file."
      who: [clerk]
      learn:
        - "The {ship} vanished in fair weather thirty years ago, and her owner, {owner}, collected the insurance."
        - - "She came in four days ago, and the crew asked what all the fuss was. There will be a feast on board on the Wardens' second night at {isle}."
          - "Four days ago the crew walked up from the pier and knocked at their own doors. The town plans a feast on board, for the Wardens' second night there."
      moments:
        - name: Get the crowd out from under the bell
          needs: first
          ability: command
          threats:
            - {threat: fail, passes: "It falls, and {clerk.name} sails with a broken foot.", lessened: "Everyone is clear, but the file is trampled.", avoided: "It lands on bare floor."}
        - name: "Save the file on the {ship}"
          needs: second
          ability: scramble
          threats:
            - {threat: dodge, passes: "You get it, and a cart gets you: 2 Harm.", lessened: "You skin a knee: 1 Harm.", avoided: "You have every page."}
      leads:
        - {to: supper, text: "{widow}, the captain's wife (she kept her own name), has asked for a Warden."}
        - to: hold
          text:
            - "Nobody has yet surveyed the {ship}, and {clerk.name} has a warrant to do it."
            - "A crew can be coached but a ship cannot, and {clerk.name} has a warrant to survey her."
      notes:
        - title: If asked
          text:
            - "{clerk.name} has it on oath that the captain, {captain}, matches his portrait to the scar. Every year the families have written to the crew, and thrown the letters off the pier. The owner has not yet gone to see the ship."
            - "The file has the crew list, headed by {captain}, and a portrait of each. {clerk.name} adds that the families gather every year to write to the crew, and throw the letters into the sea. The owner has never attended."
        - title: Before they sail
          text:
            - "A woman whose son was lost in another ship gives the Wardens his picture, and asks them to find out if the crew saw him. She will be waiting when they return."
            - "Have the Wardens agree on three tests that a true survivor would pass. They can try these on the crew at the captain's house; give them honest results."
            - "A showman wants to hire the crew for a tour, and offers a tenth to whoever carries his contract. Ask who takes it."
      then:
        - name: Go through the old file
          ability: scout
          threats:
            - {threat: research, passes: "You learn the price of rope thirty years ago.", lessened: "One paper has been removed, and you cannot tell which.", avoided: "The insurance claim was signed out by {owner.name}, and never returned."}
        - name: Get an old porter talking
          ability: charm
          threats:
            - {threat: entreaty, passes: "First he wants his supper, and you miss a tide.", lessened: "Promise to take his regards to the cook.", avoided: "He loaded her at {isle}, and says that the owner was jumpy all that day."}
        - name: Get away without the reporters
          ability: shadow
          threats:
            - {threat: sneaking, passes: "A boatload follows you to {isle}, and gets in the way.", lessened: "They know your ship, but not your errand.", avoided: "You slip out behind a coal barge."}
    - id: supper
      beat: complication
      title: [Tea with the captain, The house on the hill]
      icon: teapot
      read_aloud:
        - "A young man sits under his own portrait, which has a black ribbon on it. A grey-haired woman is cutting his toast."
        - "Every house in {isle} has flags out. In this one, two people are sitting very politely at opposite ends of a sofa."
      text:
        - "{widow.name} gives the Wardens tea, and the crew drop in by ones and twos. Let each Warden pick one of them to question or watch. In the kitchen, {widow.name} slips someone a letter that she wrote to her sister and never sent."
        - "{captain.name} sits where he is put, and {widow.name} cannot stop looking at him. The crew call in for tea, and may be questioned. The captain's wife hopes that the Wardens will find nothing, but cannot rest until they have looked. At the door she presses on them an unsent letter to her sister."
      who: [captain, widow]
      learn: [["{cause.crew}", "{cause.crew_b}"], ["{cause.tell}", "{cause.tell_b}"], "{twist.learn}"]
      moments:
        - name: "Test the captain's memory"
          ability: charm
          threats:
            - {threat: impatience, passes: "{widow.name} fetches your coats.", lessened: "{captain.name} is Frustrated.", avoided: "{captain.name} answers until you run out of questions."}
        - name: "Look through the captain's sea bag"
          ability: shadow
          threats:
            - {threat: snooping, passes: "{widow.name} finds you, and had come to do the same.", lessened: "You cannot get it all back in.", avoided: "Nobody misses you."}
        - name: "Take the captain's pulse in passing"
          ability: finesse
          threats:
            - {threat: snooping, passes: "He catches your wrist, and the room goes quiet.", lessened: "You must upset the teapot or explain yourself.", avoided: "You have a good look at him, and he never knows."}
        - name: Ask the wife what she has noticed
          ability: command
          threats:
            - {threat: frustrated, passes: "{widow.name} says that it is all in her letter, and shows you the door.", lessened: "She hears you out, and goes on drying one cup.", avoided: "She sits down and lists the odd things about the crew."}
      leads:
        - to: hold
          text:
            - "The crew have taken to sleeping aboard the {ship}, and keep her hatches locked."
            - "Whenever the voyage is mentioned, the crew glance towards the ship's locked hold."
        - {to: office, text: "{owner.name}'s counting house still has the firm's papers on the {ship}."}
        - {to: feast, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "The mate's son, who is now older than the mate, arrives drunk and wants to fight him for leaving. Someone must step in before a blow lands."
            - "A neighbour whose husband sailed in a different lost ship stands at the gate and screams that it is not fair. {widow.name} asks a Warden to go out to her."
            - "{owner.name}'s footman calls with a written demand for the keys of the hold. The captain tears it up, and the footman looks to the Wardens as witnesses."
    - id: hold
      beat: complication
      title: [Below decks, A survey]
      icon: ship-bow
      read_aloud:
        - "There is hardly a barnacle on the {ship}, and nothing about her looks thirty years old. Every hatch is locked."
        - "The {ship} lies at the end of the pier with bunting in her rigging. Her hatches are the only ones in port that are locked."
      text:
        - "Two of the crew keep watch, and {owner.name}'s hired marines watch them from the pier. The Wardens can go in by the hawse hole, with the caterers, or behind {clerk.name} and a form. The log lies open in the cabin, and the other clues are below."
        - "{clerk.name} has the right to inspect her, but not the nerve, and will sign anything that a Warden dictates. The crew are polite about the deck and the cabin, where the log is kept. They stand in front of the hatch until given a reason to be elsewhere, while {owner.name}'s hired marines watch from the pier."
      means: ["{cause.means}", "{cause.means_b}"]
      who: [clerk]
      learn: [["{cause.hull}", "{cause.hull_b}"], ["{cause.trace}", "{cause.trace_b}"]]
      moments:
        - name: Climb in by the stern windows
          ability: scramble
          threats:
            - {threat: dodge, passes: "You drop between ship and pier: 2 Harm.", lessened: "The window falls on your fingers: 1 Harm.", avoided: "You land on the captain's cot."}
        - name: Order the hatches opened
          ability: command
          threats:
            - {threat: entreaty, passes: "The watch want the owner's marines sent off first.", lessened: "Swear to tell the captain before anyone else.", avoided: "They stand aside, and seem relieved."}
        - name: Get into the hold
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You see it all, and then the mate sees you.", lessened: "The watch starts a search.", avoided: "You have the hold to yourself."}
        - name: Survey her from stem to stern
          ability: rig
          threats:
            - {threat: snooping, passes: "{owner.name}'s marines march you off afterwards.", lessened: "Your chalk marks are everywhere.", avoided: "The marines never notice you."}
            - {threat: dodge, passes: "A ladder gives way: 2 Harm.", lessened: "A rung does: 1 Harm.", avoided: "You test each step."}
      leads:
        - to: supper
          text:
            - "{captain.name}, who should be asked about this, spends the day at {widow.name}'s house."
            - "The person to confront is {captain.name}, who spends the day at {widow.name}'s."
        - to: feast
          text:
            - "Trestles are already stacked on deck for the feast."
            - "Half the town will be standing on this deck at the feast."
      notes:
        - title: Trouble
          text:
            - "A boy from the town has stowed away below, and is too frightened to move. He has seen what the Wardens came to see, and will tell everyone unless persuaded."
            - "One of the owner's marines is already in the hold, taking measurements. He is as anxious not to be found as the Wardens are."
            - "Someone bolts the hatch from above, not knowing that they are there. They can knock and be caught, or find another way out."
    - id: office
      beat: complication
      hours: 4
      title: [The counting house, An old account]
      icon: strongbox
      read_aloud:
        - "There is a model of every ship that the firm has owned, and one empty stand. A fire is burning, though the day is warm."
        - "Every blind is down but one, where a spyglass points at the pier. An old voice tells you that the firm has no statement to make."
      text:
        - "{owner.name} is feeding the papers on the {ship} to the stove, a sheet at a time, and does not stop for visitors. The one that matters is at the bottom of the pile. There is about ten minutes' worth left."
        - "{owner.name} offers the Wardens a year's pay to leave at once, and keeps a box of the ship's papers within reach of the stove. An old bookkeeper in the corner has long wanted to speak. He will show them the page that matters, if his employer is got out of the room."
      who: [owner]
      learn: ["{cause.past}"]
      means: "{owner.name} denies everything until faced with that page, and then threatens the law. Quoted at the feast, it gives an extra die on one roll and puts the town on the Wardens' side."
      moments:
        - name: Get the papers from the owner
          ability: command
          threats:
            - {threat: intimidation, passes: "You glimpse the page as it burns, and {owner.name} doubles the guard.", lessened: "{owner.name} hands it over and bolts the door behind you.", avoided: "{owner.name} hands over every paper that is left."}
        - name: Palm the page
          ability: finesse
          threats:
            - {threat: snooping, passes: "{owner.name} raps your knuckles, but you have read it.", lessened: "You get it, and leave a corner behind.", avoided: "It is in your sleeve, and a laundry list in its place."}
      leads: [{to: feast, text: "Whatever the page says, the matter will be settled at the feast aboard the {ship}."}]
    - id: feast
      beat: confrontation
      title: [The feast on board, Absent friends]
      icon: wine-glass
      read_aloud:
        - "Lanterns hang from every yard, and half of {isle} is on deck. {captain.name} rises to give a toast."
        - "The old are dancing with the young, and crying. Then the music stops, and {captain.name} taps a glass for the toast."
      text: ["{cause.plays}", "{cause.plays_b}"]
      who: [captain, widow, owner, duellist, pilot]
      leads:
        - to: print
          text:
            - "When it is over, {clerk.name} still needs to know what to write."
            - "However it ends, the report must be written in the morning."
      notes:
        - title: The owner
          text:
            - {needs: copies, text: "{owner.name} has come as far as the pier, and will not set foot aboard."}
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they prepared
          text:
            - "Wardens who are aboard early may each choose where they stand, and one may have tampered with something. If the ship's crew were warned and given orders, they hold off the lesser foes for two turns."
            - "If the Wardens tried to stop the feast, the crew's families come anyway. The few who listened are waiting alongside in boats, and will take off anyone who jumps."
    - id: print
      beat: fallout
      final: true
      title: [The certificate, Alive or dead]
      icon: quill-ink
      read_aloud:
        - "It is morning, and last night's bunting is floating in the harbour. {clerk.name} lays twelve forms on a barrel and hands you the pen."
        - "{widow.name} is waiting on the pier with her coat buttoned. She asks to hear it before it is printed."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what they say to {widow.name}. If they publish, go on to Twill."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out and vote. If they publish, the night ends in Twill."
      who: [widow, clerk]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "{clerk.name} still needs twelve forms filled in. The town asks the Wardens whether it would have been better if the ship had never come."
            - "The town wants someone to blame, and the Wardens are strangers. {widow.name} walks them to their boat so that nothing is thrown."
  place: "The deck of the {ship}"
  confrontation:
    name: The last toast
    type: fight
    foes:
      - needs: stopped
        foe: company-factor
        part: owner
        text: "Marines are hoisting a crate out of the hold. {owner.name} stands beside it, key in hand, and the captain's hair is going white."
      - needs: players
        foe: hired-duellist
        part: duellist
        followers: [company-marine]
        text: "A stranger in the seat beside {owner.name} steps over the table, sword drawn, and makes for the captain. Marines are swinging axes at the hull."
      - needs: copies
        foe: drowned-pilot
        part: pilot
        text: "The mooring lines drop by themselves. The chart-room door opens, and something drowned walks out to the wheel in a pilot's coat. More climb over the rail behind it."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: rig
        threats:
          - {threat: fail, passes: "It is not done, and {widow.name} comes to help and is in danger too.", lessened: "It is done, if {captain.name} stays behind to finish.", avoided: "It is done, and only the foes are left to deal with."}
          - {threat: dodge, passes: "The {ship} lurches: 2 Harm.", lessened: "A table slides into you: 1 Harm.", avoided: "You ride the lurch."}
    pact:
      - "Let {captain.name} take a blow meant for you. {widow.name} will see it."
      - {needs: "!players", text: "Promise the crew that you will print nothing, and they all fight beside you for an extra die."}
      - {needs: players, text: "Swear to print every name, and the crew all fight beside you for an extra die."}
    failure: "{cause.doom} The Wardens get ashore, and must face {isle}."
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: A miracle
      text:
        - "The town keeps quiet, and the Wardens certify that the {ship} simply came home. The lie breaks the Vow, so each marks that Ideal."
        - "The report says *cause unknown*. {widow.name} sends a cake every year, and never a word with it."
    - title: Lost twice
      text:
        - "If the feast ended badly, the twelve names are cut afresh on the memorial at {isle}."
        - "If the Wardens failed, {clerk.name} enters the {ship} as lost for the second time, in ink."
  stakes:
    - stake: "The sister of the {ship}'s cook has begged {name} to find out if it is really him."
      moment:
        - {needs: stopped, text: "At the captain's house, let {name} put the sister's test question to the cook. He answers at once, and is hurt to be asked."}
        - {needs: players, text: "At the captain's house, let {name} put the sister's test question to the cook. He was never taught the answer, and guesses badly."}
        - {needs: copies, text: "At the captain's house, let {name} put the sister's test question to the cook. It was in none of her letters, so he cannot answer."}
    - stake: "{name} has a friend aboard another overdue ship, and needs this to be true."
      moment: "At the captain's house, take {name} aside to see the first sign that something is wrong, and let {them} choose whether to tell."
    - stake: "{name} has lately learned the ballad of the {ship}, and cannot stop humming it."
      moment: "At the ship, a verse of the ballad tells {name} of a hatch behind the galley, which is worth an extra die to get below."
    - stake: "{owner}, a shipowner, once did {name} a favour, and has written to call it in."
      moment: "Before the feast, {owner.name} sends for {name} to ask for a kind report, and lets slip the secret on the owner's card."
    - stake: "{name} once exposed a false miracle, and remembers the believers' faces."
      moment: "At the end, {widow.name} asks {name} whether exposing that miracle was worth it. If the answer is yes, she agrees to be named in print."
    - stake: "{name} has bet a friend a good dinner that the {ship} is a fraud."
      moment: "At the ship, offer {name} a Pact: no roll to get below, if {they} {swears|swear} to tell the families whatever is there."
    - stake: "{clerk} is a friend of {name}'s, and will be dismissed if this goes wrong."
      moment: "At the ship, {clerk.name} finds the nerve to order the watch off the hatch for ten minutes if {name} asks."
    - stake: "{name} parted from a friend without a goodbye, and has never written."
      moment: "At the captain's house, {captain.name} tells {name} the secret on his card, if {name} first says why that letter was never written."
  handouts:
    - id: letter
      kind: letter
      title: A letter to a sister
      scene: supper
      dateline: "{isle}, Thursday"
      text:
        - - "You will have heard. He is in the parlour now. I keep going to look."
          - "Do not come yet. I have him back and I do not know what to cook."
        - "One thing, and then I shall not mention it again. {cause.slip}"
        - ["I expect it is nothing. Burn this.", "Tell me that I am a foolish old woman."]
      signed: "{widow.name}"
      clue: "From {widow.name}. {cause.paper1}"
    - id: log
      kind: ledger
      title: "The ship's log"
      scene: hold
      heading: "Log of the {ship}"
      rows:
        - [Day, Weather, Remarks]
        - [Saturday, Fair, "Cleared {isle}. Owner came to see us off, a thing not known before."]
        - - Sunday
          - Fair
          - - {needs: "!copies", text: "Ninety miles. Cook complains of the stove."}
            - {needs: "!copies", text: "Eighty miles. Porpoises."}
            - {needs: copies, text: "The plums have done well this year."}
            - {needs: copies, text: "Your chair is where you left it."}
        - - Monday
          - Light airs
          - - {needs: "!copies", text: "Forty miles. All well."}
            - {needs: copies, text: "Everyone sends their love."}
        - [Tuesday, Calm, "{cause.log}"]
      clue: "In the cabin. {cause.paper2}"
