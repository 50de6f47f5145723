# A key of a cause that ends in _b is a second telling. Either telling must agree with all the others.
- id: trial
  name: "The monster's trial"
  text: "A town has netted a sea beast and will try it for murder. The Wardens are the defence."
  icon: sea-dragon
  tags: animal-harm
  title: ["The Trial of {beast}", "{isle} against {beast}", Counsel for the Monster]
  details:
    isle: [Brill, Saint Agnes Quay, Great Skerry, Lantern Holm]
    beast:
      - {id: serpent, text: Old Margery, kind: sea serpent, limb: coils}
      - {id: octopus, text: Uncle, kind: giant octopus, limb: arms}
      - {id: turtle, tags: turtle, text: Goodwife Slow, kind: giant turtle, limb: flippers}
    cause:
      - id: partner
        tags: partner
        text: "{victim} (the lost fisher) found gold in a wreck and meant to give it to the town. {partner} (the chief witness), who shared the boat, killed {victim.name} for it with an axe and stove in the planks. {beast} saw it done, brought the body home, and got the blame."
        press: "{judge.name} will admit any evidence that can be put on a table. {partner.name} says that the beast rammed the boat from below, and denies any quarrel. Asked what became of the boat's axe, {partner.they} {partner.stammers|stammer} and {partner.leaves|leave} in a hurry."
        means: "The boat was chopped open from inside, so the witness is lying, and the gold is the reason. The axe lies three fathoms down, and {beast} would know it at once. Wreckers hired by {partner.name} watch from a skiff, and will come to court ready."
        plays: "{partner.name} attacks as soon as the case turns, meaning to kill {beast} and escape in the uproar. The hired wreckers were promised gold, and stop if they hear that the whole town knows where it lies."
        after: "The gold is the town's, as {victim.name} wished, and the town has just spent a week stoning the creature that brought the body home."
        paper1: "The beast was bringing the body home, which no killer would do."
        paper2: "{victim.name} had found something valuable, and had quarrelled over it. The likeliest person to have been told is {partner.name}, who shared the boat."
        pen: "{beast} acts out a scene, over and over, with two net floats. They are two fishers, and one strikes the other from behind."
        odd: "It is gentle with everyone except {partner.name}, at whom it spits sea water."
        who: "Wreckers from another island have been drinking at {partner.name}'s expense, and mean to attend the trial."
        boat: "The hole in the boat has straight edges, and the splinters point outwards."
        trace: "Below lies an old wreck, its strongroom newly opened and full of gold. An axe marked *{partner.surname}* is caught in the weed."
        past: "The body had one wound, narrow and clean like an axe cut. The doctor was afraid of the crowd, and certified it as a bite."
        words: "I have had a piece of luck, and the whole town shall share it. I have told only one person, who took it badly."
        goal: "Keep {partner.name} and the wreckers from killing {beast}, who saw the murder, and put the proof before the court."
        headline: "{partner} killed {victim.name} and let {beast} take the blame"
        cost: "{partner.name}'s old parents will be driven out, and the wreck will be stripped by strangers"
        doom: "{partner.name} leaves {isle} rich."
        text_b: "{victim} (the lost fisher) found a wreck full of gold, and wanted the town to have it. {partner} (the chief witness), who shared the boat, did not, and used an axe first on {victim.name} and then on the planks. {beast} saw it and carried the body home, so {partner.name} swore that it had attacked them."
        press_b: "{partner.name} weeps loudly, and has been paying for drinks with old coins. {judge.name} has never seen the boat, and would gladly look at a piece of it in court. If the Wardens mention sunken gold, {partner.name} stops crying at once and asks who else they have told."
        means_b: "This was murder for gold, done from inside the boat, and {beast} saw it. The planks show how, and the axe shows who. One of {partner.name}'s hired wreckers has a spyglass on the Wardens, so the gang will come to court ready."
        plays_b: "When the case turns, {partner.name} shouts that the beast has bewitched the Wardens, and goes for the pen. The hired wreckers try to throw the exhibits in the dock. With 1 Grit left, {partner.name} offers half the gold for a boat."
        after_b: "{partner.name} is locked in the net loft to wait for a trial in Twill. {kin.name} must decide whether the town still deserves the gold."
        pen_b: "Shown a hatchet, {beast} cowers. Then it takes {victim.name}'s cap from under itself, and lays it gently on the steps."
        odd_b: "It is said to have rammed a boat, yet it has not one splinter in it, and no hurts but those that the town has given it. It hisses whenever {partner.name} speaks."
        boat_b: "The bottom was chopped through from above. The same blade has bitten into the stern seat, where {victim.name} used to sit."
        trace_b: "A buoy in {victim.name}'s colours marks an old wreck full of gold. On top of the strongboxes lies an axe with *{partner.surname}* burned into the haft."
        peace: "{partner.name} has hardly slept since the killing. Having the beast act out what it saw, before the whole town, ticks 2 Grit."
      - id: alive
        tags: alive
        text: "{victim} (the lost fisher) is alive, and hiding in a sea cave after staging the wreck to cancel a debt to the Company. {partner} (the chief witness) helped, then panicked and blamed {beast}. {judge} (the magistrate), who is the Company's agent too, has guessed, and is using the execution as bait."
        press: "{judge.name} has had the hour of the trial cried on every cliff, and will not say why. {partner.name} recites the story wretchedly, like a lesson. Promised that the Company will not hear, {partner.they} {partner.admits|admit} that {victim.name} is alive."
        means: "The wreck was staged, and {victim.name} has been living in the cave. Having learned of the trial, {victim.they} {victim.has|have} set out over the broken cliffs, where no search will find {victim.them}, and will reach the path above the quay as the court sits."
        plays: "{judge.name} cuts the defence short and has the harpoons raised, which draws a shout from {victim.name}, high on the cliff path. The marines need three turns to get up there, and the harpoons stay raised so that the debtor will not run. Proof that the magistrate knew the beast to be innocent ticks 2 Grit."
        after: "{victim.name} could still be dead on paper, if the Wardens and the town swear that only the magistrate heard a voice."
        paper1: "There is no body, and the Company is oddly keen to find one."
        paper2: "{victim.name} expected to be thought dead, and packed for it. The debt ends with the borrower's death."
        pen: "{beast} hardly eats. It saves the fish that it is given, and pushes them through the net towards the north cliffs."
        odd: "The beast cut itself on the reef, and someone has neatly bandaged it. The bandage is a strip of the shirt that {victim.name} wore on the day of the wreck."
        who: "{judge.name} has ordered Company marines to attend the trial, with a set of irons far too small for the prisoner."
        boat: "The boat was holed with a drill. The compass, the kettle and the blankets were taken out first."
        trace: "The reef runs to a cave under the north cliffs. In it are a bed, still warm, and a note in {victim.name}'s hand: *Gone to give myself up*."
        past: "The only evidence of death was a bloody coat, and the blood was a mackerel's."
        words: "I have been reading the small print of my loan from the Company, and feel much better. I have taken the thick blanket. Never waste money on a headstone."
        goal: "Free the beast, and stop {judge.name}'s marines from going up the cliff path to arrest {victim.name}."
        headline: "{victim} is alive, and a magistrate tried {beast} for murder to flush out a debtor"
        cost: "the debt will revive, and {kin.name} will lose the family house"
        doom: "{victim.name} is caught, and shipped to the salt works in irons."
        text_b: "Nobody has been killed. {victim} (the lost fisher) faked a drowning to cancel a Company debt, and hid in a sea cave. {partner} (the chief witness) was in on it, but blamed {beast} in a panic. {judge} (the magistrate) collects for the Company, has seen through it, and expects the trial to draw the debtor out."
        press_b: "{judge.name} is oddly uninterested in the beast, and asks the Wardens whether they have seen any smoke on the cliffs. {partner.name} has the story written on one cuff. Made to look the beast in the eye, {partner.they} {partner.whispers|whisper} that it was never meant to go so far, and {partner.points|point} north."
        means_b: "{victim.name} is alive, and has just left this hiding place to surrender at the trial. That would clear {beast}, but mean ten years in the salt works for cheating the Company. The cliffs are too broken to search, so the Wardens need a plan that saves both in court."
        plays_b: "Then {judge.name} orders the harpoons raised, and {victim.name} cries out from the cliff path, too far off to be seen. The magistrate tells the harpooners that it is a trick, and sends the marines up after the voice. They will have their prisoner in three turns unless they are stopped."
        after_b: "{kin.name} goes up the cliff path with a wet fish to hit {victim.name} with, and comes back smiling. The jury is willing to find that the voice was a gull."
        pen_b: "{beast} shows no grief when {victim.name} is named. It brightens, and looks towards the north cliffs."
        odd_b: "A basket is tied under the beast, where nobody has dared to look. Inside are a sodden loaf and a label in {partner.name}'s writing: *For {victim.name}*."
        boat_b: "The holes in the boat are drilled, and evenly spaced. Somebody took off the good oars and the brass lamp first."
        trace_b: "At the end of the reef, a cave in the north cliffs holds {victim.name}'s kettle, still warm. Chalked on the wall is *I cannot let them kill {beast}*."
        peace: "The certificate of death bears {judge.name}'s own seal, and the law cannot arrest the dead. A Warden who argues this point ticks 2 Grit."
      - id: guardian
        tags: guardian
        text: "{victim} (the lost fisher) was drowned by an ancient diving suit that walks the reef looking for an occupant. {beast} has kept it from the town for a century, and was hurt tearing the body from its grip. With the guardian penned, the suit is walking up the harbour."
        press: "{judge.name} dislikes the case but fears the crowd. {partner.name} describes the attack differently each time. Pushed, {partner.they} {partner.admits|admit} to seeing only bubbles, hearing a clank, and swimming for it."
        means: "A walking diving suit took {victim.name}, and {beast} fought it, as it has many times before. The suit is now deep in the harbour mud, out of reach, and will climb the quay as the court sits. A brass tag on the reef reads *Three tugs on the hose to stop*."
        plays: "The suit arrives in the middle of a speech, and goes for {kin.name}, who is the right size. It drags whomever it catches towards the water. Once the net is open, {beast} helps to hold it down."
        after: "{beast} swims back out to the reef before anyone has apologised."
        paper1: "A fisher in an open boat could not have scalded it, so the beast fought something else."
        paper2: "{victim.name} heard something made of metal on the reef, and the beast was fighting it."
        pen: "{beast} ignores the crowd and keeps watch on the harbour mouth, even while stones are hitting it."
        odd: "Its worst wounds are scalds, and a brass finger is stuck in one of them."
        who: "A line of bubbles has been coming up the harbour of {isle} since the arrest, a little nearer each day."
        boat: "The boat was gripped and torn open from below by two metal hands. Beside those marks are the beast's, where it tried to hold her up."
        trace: "The coral is scarred by many years of fighting. Square bootprints lead away across the sea bed towards the town."
        past: "The body had no mark from the beast, only a ring of bruises round the neck, the size of a diving suit's collar."
        words: "Something clanked under the boat again last night. {beast} went down to it, and came up hurt. You will say that it was the beer."
        goal: "Keep the suit from taking anyone, and get the net open so that the beast can help."
        headline: "{beast} has guarded {isle} for a century from a thing on the reef"
        cost: "the town will be shamed in every port, and relic hunters will tear up the reef"
        doom: "The suit takes somebody from {isle} every week thereafter."
        text_b: "An empty diving suit walks the reef, trying to put someone inside itself. For a century {beast} has driven it back every night, unthanked. The beast came too late for {victim} (the lost fisher), recovered only the body, and was blamed. Now nothing stands between the suit and the town."
        press_b: "{partner.name} is ashamed, and covers it by shouting for the harpoons. {judge.name} would acquit if offered any other culprit. Asked quietly what the attacker sounded like, {partner.name} says \"Clanking,\" and then begs the Wardens to tell nobody that {partner.they} made no attempt to help {victim.name}."
        means_b: "The killer is a walking diving suit, and {beast} has long been keeping it off. It is wading towards the quay, buried in mud where nobody can get at it, and will arrive just as the court sits. A plate torn from it reads *Three tugs on hose to halt*."
        plays_b: "The suit climbs the steps behind the jury, and the prisoner sees it first. It seizes {kin.name}, and needs three turns to shut her in and reach the water. The harpooners, with their backs to it, take the beast's screaming for an attack."
        after_b: "The suit is hung up in the market with its hose tied. {beast} sleeps through a whole night for the first time in a century."
        pen_b: "Every evening {beast} throws itself at the seaward end of the net. It is trying to get at something out there, and takes no notice of the town."
        odd_b: "Under its fresh burns are hundreds of old ones. All are the shape of a gloved hand."
        boat_b: "Round the hole are finger marks, pressed an inch into the oak. The beast's own marks are along the keel, where it held the boat up."
        trace_b: "A path has been worn in the coral by lead boots, and it ends at the rock where {beast} used to lie. The newest prints go straight on towards the town."
        peace: "Three tugs on its hose halt the suit for one turn. It can also be fooled: stuffing it with a dummy, or a hundredweight of herring, ticks 2 Grit."
    twist:
      - id: eggs
        text: "The beast has young hidden under the pier, and will die sooner than draw attention to them."
        learn: "A small copy of the prisoner is watching from under the pier, and there are more behind it. The beast takes care never to look that way."
        use: "On the second turn the beast's young come out from under the pier, and the harpooners take aim. Someone must shield them, or the beast will tear itself apart on the net."
        after: "The young will be safe only if they are left out of the report."
      - id: sold
        text: "The town has already sold the carcass, and spent the money on slates for the school roof."
        learn: "A renderer's ship is waiting outside the harbour for the carcass. The town was paid in advance, and has spent the money on slates for the school roof."
        use: "The renderer's crew arrive on the second turn to collect their purchase, alive or not. They leave if anyone promises their money back."
        after: "Somebody still has to repay the renderer, or sell the school's new slates."
      - id: law
        text: "By the island's law, whoever speaks for a beast and loses forfeits their ship."
        learn: "The usher takes charge of your ship's deeds. By the island's law, the defence forfeits its ship if it loses."
        use: "The usher has the deeds of the Wardens' ship. Unless the jury stays long enough to acquit, she is forfeit, so someone must keep the jurors from running."
        after: "The usher, disappointed, returns the deeds of the Wardens' ship."
  cast:
    - {id: victim, role: The lost fisher, icon: boat-fishing, offstage: true}
    - id: kin
      role: "The lost fisher's sister"
      icon: fishing-net
      kin: victim
      gender: female
      appearance:
        - "In black, with her pockets full of buns for the prisoner."
        - "Small and hoarse, in a black shawl that the neighbours have pelted with eggs."
      wants: ["no killing done in {victim.name}'s name.", "somebody to speak for {beast}."]
      secret:
        - "Has a last letter from {victim.name} that she has been afraid to show."
        - "Quarrelled with {victim.name} on their last evening, and has kept back a letter out of shame."
      quote: ["It taught us both to swim.", "They all fed it buns a month ago."]
    - id: judge
      role: The magistrate
      icon: gavel
      appearance:
        - {needs: alive, text: "Wears a wig over a sou'wester, and a Company ring."}
        - {needs: "!alive", text: "Wears a wig over a sou'wester."}
        - "Dry and exact, and times each speech with an egg glass."
      wants: ["the case of {beast} closed at one sitting.", "everything done in proper form."]
      secret:
        - {needs: alive, text: "Gets a tenth of any debt recovered, and knows that the beast is innocent."}
        - {needs: "!alive", text: "Would welcome any lawful excuse to acquit."}
      quote: ["The prisoner will stop dripping.", "We tried a swarm of bees here once. They got off."]
    - id: partner
      role: The chief witness
      icon: harpoon-chain
      appearance:
        - "Big and awkward, with a black armband on each arm."
        - "Twists a cap in both hands, and never meets your eye."
      wants:
        - {needs: "!alive", text: "{beast} dead and the talk over."}
        - {needs: alive, text: "a way to take it all back without betraying a friend."}
        - "no more questions about the reef."
      secret:
        - {needs: partner, text: "Has coins from the wreck in {their} boots, and lost the axe overboard."}
        - {needs: alive, text: "Helped {victim.name} to the cave, and blamed the beast when questioned."}
        - {needs: guardian, text: "Swam for it without looking back, and never saw what attacked."}
      quote: ["I was there. Were you there?", "It came up out of nowhere. That's all. Out of nowhere."]
    - id: doctor
      role: The doctor
      icon: stethoscope
      appearance:
        - "Cleans {their} spectacles whenever asked for an opinion."
        - "Smells of cloves, and starts sentences that {they} {does|do} not finish."
      wants: ["not to be called as a witness.", "to go on living on {isle} afterwards."]
      secret:
        - "Signed the death certificate without believing a word of it."
        - "Creeps out at night to apologise to the prisoner."
      quote: ["It is consistent with a monster. Most things are.", "I wasn't asked that. I was careful not to be."]
  premise:
    - "The people of {isle} have netted {beast}, the {beast.kind} that has lived in their bay for a century, and charged it with killing a fisher. The law says that it must have a defence."
    - "{beast}, the tame {beast.kind} of {isle}, is to be tried for the murder of {victim}. Only the lost fisher's sister will say aloud that it is innocent."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "The court sits on the quay at sunset on the day after the Wardens land, with the harpoons ready."
      - "The Wardens have one night and one day on the island. The trial is at sunset, and the sentence will be carried out on the spot."
  start:
    - "A woman in mourning has chained herself to the Wardens' ship at Twill, just as it is being winched down the slip. She holds up the key and says that she will throw it in the harbour unless they take her case. Ask what they do."
    - "A showman on the quay at Twill is selling trips to see a {beast.kind} put to death. A woman in black throws a fish at him, and his porters go for her. Ask what the Wardens do."
  countdown:
    - title: First night
      text:
        - "Somebody throws lime into the pen, and {beast} is hurt. It now shies from strangers unless {kin.name} is there to calm it."
        - "{kin.name}'s windows are broken, and *monster's friend* is tarred on her door. She asks to sleep aboard the Wardens' ship."
        - "The harpooners practise on a barrel painted to look like {beast}. Half the town turns out to cheer."
    - title: Next noon
      text:
        - "{beast} is growing weak in the pen. Unless somebody nurses it this afternoon, it will be too ill to answer questions in court."
        - "{judge.name} refuses any delay, and swears in a jury. Four of the twelve have been seen stoning the prisoner."
        - "The spring tide takes the boat off the reef. Any part of her that the Wardens have not fetched is gone."
    - {title: Sunset, text: "{beast} is harpooned. {cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [A brief for the defence, The woman in black]
      icon: harbor-dock
      read_aloud:
        - "\"You find things out, don't you?\" she shouts. \"Even when everybody knows already?\""
        - "She has come a long way in funeral shoes. She is not going to move, and she is about to be hurt."
      text:
        - "She is {kin} (her married name), sister of {victim}, the fisher whom {beast} is said to have killed. She does not believe a word of it. Every lawyer in Twill has turned down her fee of nine shillings, but the law of {isle} lets anyone plead for a beast. She has the charge sheet in her shoe."
        - "This is {kin} (her married name), who can pay nine shillings and a pie. She is in mourning for her {victim.brother|sister|sibling} {victim}, and wants the Wardens to defend the creature accused of the killing. She shows them the charge sheet, and says that if they sail at once they will land the day before the trial."
      who: [kin]
      learn:
        - "{victim}'s boat was found holed on the reef last week. The town netted {beast} soon after, and it did not resist."
        - - "The only witness is {partner}, who shared the boat, swam ashore and blames the beast."
          - "{partner}, who shared the boat, swears that the beast attacked."
      moments:
        - name: "Get her out of harm's way"
          ability: scramble
          threats:
            - {threat: dodge, passes: "You shield {kin.name}, and are knocked flat: 2 Harm.", lessened: "You take a glancing blow: 1 Harm.", avoided: "You both roll clear."}
        - name: Stop everything with a shout
          ability: command
          threats:
            - {threat: fail, passes: "{kin.name} sails with a broken wrist.", lessened: "Everything stops, but you are fined for the disturbance.", avoided: "The whole quay freezes."}
      leads:
        - to: pen
          text:
            - "Counsel may visit {beast} in the pen."
            - "The client is penned in the inner dock, and {kin.name} will make the introductions."
        - {to: reef, text: "{victim.name}'s boat is still on the reef."}
      notes:
        - title: If asked
          text:
            - "{kin.name} says that {beast} has towed in lost boats since her grandmother's day. The magistrate, {judge}, drew up the charge in a morning. {kin.name} goes quiet if asked whether {victim.name} left any message."
            - "{kin.name} admits that the fishing has been bad, and that people were ready to hate something. {victim.name} had been acting strangely for a week before the boat was lost. The magistrate is {judge}, who will listen to exhibits but not to feelings."
        - title: Before they sail
          text:
            - "Have the Wardens share out the parts: one to speak, one to find evidence, and one to look after the client. Ask who owns anything like a wig."
            - "A naturalist wants the prisoner measured, whatever the verdict. In return he shares a tip, worth an extra die at the pen: humming calms any {beast.kind}."
            - "{kin.name} asks whether they will still tell the truth if the beast turns out to be guilty. Let each Warden answer."
      then:
        - name: Read up the law of beasts
          ability: scout
          threats:
            - {threat: research, passes: "You learn how to sue a bee.", lessened: "A beast may give evidence, but the book does not say how.", avoided: "A beast may testify by signs, and the court is bound to watch."}
        - name: Get sworn in as counsel
          ability: charm
          threats:
            - {threat: bargaining, passes: "The clerk refuses, and you must plead as mere friends.", lessened: "He names a fee that {kin.name} cannot pay.", avoided: "You get a sealed paper that opens any door on {isle}."}
        - name: "Get the ship ready for the next tide"
          ability: rig
          threats:
            - {threat: fail, passes: "You catch the tide, but leave half your stores on the quay.", lessened: "You catch it with everything aboard, and spring a plank.", avoided: "You sail in good order, with time to study the charge sheet."}
    - id: pen
      beat: complication
      title: [The prisoner, A visit to the client]
      icon: fishing-net
      read_aloud:
        - "A net closes off the inner dock. Behind it lies the {beast.kind}, with its {beast.limb} drawn in. The steps are littered with thrown stones."
        - "A stall is selling stones to throw. Behind the net, an eye the size of a plate opens and looks at you."
      text:
        - "{beast} cannot speak, but understands more than a dog, and answers in splashes and mime. People come to throw stones, and {judge.name} and {partner.name} to look at the defence. Before the Wardens leave, {kin.name} hands over a letter that she has kept back."
        - "Play {beast} in mime, and let the players guess. It warms to anyone who gets into the water or stops the stone-throwers. {judge.name} allows one hour and {partner.name} watches from the wall; afterwards {kin.name} shows the Wardens a letter that she has kept back."
      who: [kin, partner, judge]
      learn: [["{cause.pen}", "{cause.pen_b}"], ["{cause.odd}", "{cause.odd_b}"], "{twist.learn}"]
      moments:
        - name: "Get into the water with {beast}"
          ability: charm
          threats:
            - {threat: dodge, passes: "It flinches, and its {beast.limb} crush you to the wall: 2 Harm.", lessened: "It ducks you: 1 Harm.", avoided: "It rests its head on you."}
        - name: Clear the stone-throwers off the dock
          ability: command
          threats:
            - {threat: intimidation, passes: "They come back with bigger stones.", lessened: "They go, and no shop on {isle} will serve you.", avoided: "They look ashamed."}
        - name: "Dress the prisoner's sores"
          ability: finesse
          threats:
            - {threat: dodge, passes: "It thrashes, and you hit the wall: 2 Harm.", lessened: "It knocks you into the net: 1 Harm.", avoided: "It lies still, and lets you look it all over."}
        - name: Cross-question the witness
          ability: scout
          threats:
            - {threat: impatience, passes: "{partner.name} takes one more question, and walks off.", lessened: "{partner.name} sees what you are at, and is Frustrated.", avoided: "You catch a slip that you can use in court."}
      leads:
        - to: reef
          text:
            - "Nobody from the court of {isle} has looked at the boat."
            - "The whole charge rests on how the boat was holed, and she is still on the reef."
        - {to: surgery, text: "The doctor, {doctor}, signed the death certificate and has looked ill ever since."}
        - {to: court, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - {title: The doctor, needs: "!hours-4", text: "{doctor} hovers nearby, looking ill, and will speak only in court."}
        - title: Trouble
          text:
            - "Each low tide leaves the prisoner half out of the water, and its back is drying out. The man on guard will not lift a bucket for a beast that is as good as dead."
            - "A schoolteacher brings her class to throw stones, as a lesson in justice. One boy has brought a bun instead, and is about to be punished."
            - "A harpooner takes a Warden aside. The beast once saved her father, and she will miss on purpose if given one good reason."
    - id: reef
      beat: complication
      title: [The scene of the crime, Out on the reef]
      icon: coral
      read_aloud:
        - "The boat lies on the coral with her ribs showing. Each swell moves her a little nearer the edge."
        - "It is a long mile from the town to the reef. {victim.name}'s boat is wedged in the coral, and the tide has turned."
      text:
        - "The tide allows an hour here. The boat can be searched at once, but the rest means following the reef on foot or under water. Each exhibit that the Wardens take the trouble to carry back is worth an extra die on one roll in court."
        - "The Wardens have an hour before the water is too deep. Let them test the witness's story against the boat, point by point, and then search along the reef. Each exhibit that they bring to court is worth an extra die on one roll there."
      means: ["{cause.means}", "{cause.means_b}"]
      learn: [["{cause.boat}", "{cause.boat_b}"], ["{cause.trace}", "{cause.trace_b}"]]
      moments:
        - name: Board the boat as she rocks
          ability: scramble
          threats:
            - {threat: dodge, passes: "She rolls on you: 2 Harm.", lessened: "A rib snaps under you: 1 Harm.", avoided: "You search her and step off unhurt."}
        - name: Save the broken planks for the court
          ability: muscle
          threats:
            - {threat: fail, passes: "They will not come free without ruining the marks on them.", lessened: "You save them by letting something of your own go.", avoided: "They come away whole, marks and all."}
        - name: Follow the signs along the reef
          ability: scout
          threats:
            - {threat: dodge, passes: "A swell rolls you over the coral: 2 Harm.", lessened: "You cut your hands: 1 Harm.", avoided: "You time the swells, and get there unhurt."}
        - name: Float the whole boat home on casks
          ability: rig
          threats:
            - {threat: fail, passes: "The casks burst, and she settles back on the coral.", lessened: "She arrives, a few minutes before the court sits.", avoided: "The town watches her come in, and starts to mutter."}
      leads:
        - to: pen
          text:
            - "At the pen, {beast} may be able to confirm this in mime."
            - "Shown these finds, {beast} may be able to act out what happened."
        - to: court
          text: ["The court of {isle} will want to see all this.", "The Wardens have their case, and the court sits at sunset."]
      notes:
        - title: Trouble
          text:
            - "A beachcomber is making off with one of the damaged planks, for a shelf. She will swap it for a better piece of wood."
            - "The tide cuts off the way back. The Wardens can swim and lose an exhibit, or sit on a rock until the ebb."
            - "With {beast} penned, sharks have come back to the reef. Anyone who dives needs another Warden to keep watch."
    - id: surgery
      beat: complication
      hours: 4
      title: [The medical evidence, A second opinion]
      icon: stethoscope
      read_aloud:
        - "The brass plate says that the doctor is out. The doctor, behind the curtain, is breathing."
        - "The surgery is full of jars, and one is full of gin. {doctor.name} has been expecting you."
      text:
        - "{doctor.name} will tell the truth indoors, after a drink, and bring out some honest notes. Saying it in court is another matter, since the jury are all patients. The doctor will dare it only with a Warden standing by."
        - "{doctor.name} kept honest notes, and has been trying all week to burn them. They are handed over at the first firm word. Notes alone will be called a forgery, so the doctor must come to court too."
      who: [doctor]
      learn: ["{cause.past}"]
      means: "The doctor's finding wrecks the charge. Given in court, it is worth an extra die when the Wardens appeal to the harpooners."
      moments:
        - name: "Make sense of the doctor's notes"
          ability: scout
          threats:
            - {threat: research, passes: "You can read only the date.", lessened: "You have the finding, in words that no jury will follow.", avoided: "You could explain it to a child."}
        - name: Get the doctor to testify
          ability: charm
          threats:
            - {threat: entreaty, passes: "First post a guard on the surgery, in case the neighbours hear of it.", lessened: "Promise to stay on the island until tempers cool.", avoided: "{doctor.name} agrees, and asks for nothing."}
      leads: [{to: court, text: "The court must hear this before it sentences {beast}."}]
    - id: court
      beat: confrontation
      title: [The court sits, Sunset on the quay]
      icon: gavel
      read_aloud:
        - "The jury sits on fish boxes. The harpooners stand along the pen, and {judge.name} asks whether the defence has anything to say."
        - "All {isle} stands behind the jury on the quay, very quiet. The prisoner has been given the harbour by-laws to swear on, and is carefully keeping them dry."
      text:
        - "Let the Wardens begin their case, then break in with the fight. {cause.plays}"
        - "Give each Warden one speech or one exhibit before the trouble starts. {cause.plays_b}"
      who: [judge, partner, kin, doctor]
      leads:
        - to: print
          text: ["When the fight is over, the jury has seen enough.", "What is left of the court gives its verdict."]
      notes:
        - {title: The doctor, text: "{doctor.name}, who signed the death certificate, will tell the truth only with a Warden's support. {cause.past}"}
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they cut the net early
          text:
            - "The town's boats turn out, and {beast} is netted again within the hour. The court sits as planned, and the harpooners are in a worse temper."
            - "The watch shuts the dock gates before {beast} can get out, and the net is mended. The court sits as planned, with the Wardens charged beside their client."
    - id: print
      beat: fallout
      final: true
      title: [The verdict, Costs]
      icon: quill-ink
      read_aloud:
        - "The court has risen and the quay has emptied. People on {isle} are finding it hard to look at the water."
        - "{kin.name} counts her shillings into your hand. Behind her, somebody has left a bun on the dock steps."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what {isle} owes to {beast}. If they publish, go on to Twill."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out and vote. If they publish, the night ends in Twill."
      who: [kin]
      notes:
        - {title: If they won, text: ["The beast is acquitted. {cause.after} {twist.after}", "The beast is acquitted. {cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "The quay is being scrubbed. {kin.name} insists on paying all the same, and asks the Wardens to print what they found."
            - "The town has its verdict and does not seem to enjoy it. One juror follows the Wardens along the quay, and asks to be told the truth."
  place: "The harbour of {isle}"
  confrontation:
    name: Disorder in court
    type: fight
    foes:
      - needs: partner
        foe: wrecker-captain
        part: partner
        text: "\"Enough talk!\" {partner.name} snatches up a new axe, and hired wreckers in the crowd throw off their coats and make for the pen."
      - needs: alive
        foe: company-factor
        part: judge
        text: "A voice rings from the cliff path, high above the quay: \"Stop! I'm not dead!\" {judge.name} smiles, and nods to the marines."
      - needs: guardian
        foe: empty-diving-suit
        followers: [reef-crab]
        wants: "somebody new inside it."
        text: "The prisoner screams. A brass helmet is coming up the quay steps with crabs scuttling round it, and two gloves are reaching for the crowd."
    goal: "{cause.goal}"
    moments:
      - name: Turn the harpooners to your side
        ability: command
        threats:
          - {threat: persuasion, passes: "One throws, and {beast} is hurt.", lessened: "They will open the net if shown one piece of proof.", avoided: "They cut the net, and {beast} joins in: tick 2 of the foe's Grit."}
          - {threat: dodge, passes: "The crowd of {isle} tramples you: 2 Harm.", lessened: "You are knocked down: 1 Harm.", avoided: "They give you room."}
    pact:
      - "Stand between {beast} and the harpoons: nobody throws this turn, and attacks on you are Desperate."
      - "Cut the net now, without a verdict: {beast} joins in and ticks 2 Grit, but you are outlaws on {isle} unless it is acquitted."
    failure: "{beast} is killed. {cause.doom}"
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: Not proven
      text:
        - "{beast} goes free and the reasons stay on {isle}. That silence breaks the Vow, so each Warden marks that Ideal."
        - "The report says only that the prisoner went free. {beast} sees the Wardens' ship out as far as the reef."
    - title: Cleared too late
      text:
        - "If {beast} died, the report is all that can be done for it. {isle} puts up a statue."
        - "If the defence failed, the children of {isle} go on leaving food for {beast} by an empty bay."
  stakes:
    - stake: "On a visit to {isle} last year, {name} fell off the quay and was fished out by {beast}."
      moment: "At the pen, {beast} remembers {name}, who needs no roll to go into the water."
    - stake: "{name} was once blamed for something, and nobody spoke up."
      moment: "In court, give {name} the closing speech, with an extra die if {they} {tells|tell} of being wrongly blamed."
    - stake: "{name} told a newspaper that any {beast.kind} will eat people, and regrets it."
      moment: "In court, {judge.name} reads out {name}'s remark as evidence. Taking it back on oath gives an extra die to win over the harpooners."
    - stake: "{name} once spent a week fishing with {victim}, and has good memories of it."
      moment: "On the reef, {name} knows how {victim.name} kept a boat, and sees at once that no beast sank it."
    - stake: "{name} has been dared to swim with a {beast.kind}, and rashly agreed."
      moment: "At the pen, {beast} takes a liking to {name} and copies every gesture. Offer 1 Renown for keeping the dare."
    - stake: "{judge} once fined {name} for contempt, and the fine is unpaid."
      moment: "In court, {name} remembers that no sentence may be carried out while the court is owed a fine, and can win one turn by refusing to pay."
    - stake: "{partner} once saved {name}'s life in a gale."
      moment: "At the pen, {partner.name} takes {name} aside and asks {them} to drop the case as a favour, letting slip that the story is false."
    - stake: "{name} once promised {kin}, of {isle}, any favour that she cared to ask."
      moment: "In court, {kin.name} calls in the promise before the whole town: save {beast}. {name} takes an extra die on the next roll to keep it."
  handouts:
    - id: charge
      kind: notice
      title: The charge sheet
      scene: hook
      heading: "The People of {isle} against {beast}"
      text:
        - "That the prisoner, being {a beast.kind} of no fixed abode, did sink the boat of {victim} and make an end of {victim.them}."
        - - {needs: partner, text: "That it was seen carrying the body to the quay steps, no doubt to gloat."}
          - {needs: alive, text: "That it has eaten the body, none being found. The Company, as chief creditor, offers a reward for news of the deceased."}
          - {needs: guardian, text: "That it was found much scalded and bruised, which shows how the deceased fought."}
        - ["Stones may be had at the gate.", "The public is asked not to feed the accused."]
      signed: "{judge}, magistrate"
      clue: "{cause.paper1}"
    - id: letter
      kind: letter
      title: A last letter
      scene: pen
      heading: "Dear {kin.name},"
      text:
        - - "You were asleep, so I am leaving this under the pot."
          - "I am no hand at saying things, so here it is written."
        - "{cause.words}"
        - ["Give the old monster a bun from me.", "The egg money is in the blue jug."]
      signed: "{victim.name}"
      clue: "{cause.paper2}"
