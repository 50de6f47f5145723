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
      - {id: turtle, text: Goodwife Slow, kind: giant turtle, limb: flippers}
    cause:
      - id: partner
        tags: partner
        text: "{victim} (the lost fisher) found a rich wreck and meant to give it to the town. {partner} (the chief witness), who shared the boat, killed {victim.them} for it and stove in the planks with an axe. {beast} brought the body home, as it has always brought home whatever the town lost."
        press: "{judge.name} will admit any evidence that can be put on a table. {partner.name} says that the beast rammed the boat from below, and denies any quarrel. Asked what became of the boat's axe, {partner.they} {partner.goes|go} white and {partner.sends|send} for friends."
        means: "The boat was chopped open from inside, so the witness is lying. The axe is three fathoms down, and {beast} would know it at once. A boat of strangers watches the Wardens and rows back to town ahead of them."
        plays: "{partner.name} attacks as soon as the axe or the planks are mentioned, meaning to kill {beast} and escape in the uproar. The strangers were promised gold, and stop if they hear that the wreck is known."
        after: "The gold is the town's, as {victim.name} wished, and the town has just spent a week stoning the one who brought {victim.them} home."
        paper1: "The beast was bringing the body home, which no killer would do."
        paper2: "{victim.name} had found something, and had quarrelled over it. The only one who could have known is {partner.name}."
        pen: "It acts out a scene, over and over, with two floats in a tub. They are two fishers, and one strikes the other from behind."
        odd: "It is gentle with everyone except {partner.name}, at whom it throws things."
        who: "{partner.name} has hired strangers from a wreckers' village, and has told them to come to court with knives."
        boat: "The hole in the boat has straight edges, and the splinters point outwards."
        trace: "Below lies a wreck with its strongroom newly opened. An axe marked *{partner.surname}* is caught in the weed."
        past: "The doctor found one wound, narrow and clean, and was told by the court that it must be a tooth."
        words: "I have had a piece of luck, and the whole town shall share it. I have told only one person, who took it badly."
        goal: "Keep {partner.name}'s wreckers from killing {beast}, who saw the murder, and put the proof before the court."
        headline: "{partner} killed {victim.name} and let {beast} take the blame"
        cost: "{partner.name}'s old parents will be driven out, and the wreck will be stripped by strangers"
        doom: "{partner.name} leaves {isle} rich."
        text_b: "Two fishers found gold in a wreck, and {victim} (the lost fisher) wanted the town to have it. {partner} (the chief witness) did not, and settled it with the boat's axe. When {beast} carried the body to the quay, {partner.name} saw a way out and swore that it had attacked them."
        press_b: "{partner.name} weeps loudly, and has been paying for drinks with old coins. {judge.name} has never seen the boat, and would adjourn for an hour to look at a piece of it. If the Wardens mention a wreck, {partner.name} stops crying at once and asks who else they have told."
        means_b: "This was murder for gold, done from inside the boat, and {beast} saw it. The planks show how, and the axe shows who. Someone on the cliff has a glass on the Wardens, so {partner.name}'s hired friends will come to court ready."
        plays_b: "When the case turns, {partner.name} shouts that the beast has bewitched the Wardens, and goes for the pen. The wreckers try to throw the exhibits in the dock. With 1 Grit left, {partner.name} offers half the gold for a boat."
        after_b: "{partner.name} is put in the empty net to wait for the Twill packet. {kin.name} must decide whether the town still deserves the gold."
        pen_b: "Shown a hatchet, it cowers. Then it takes {victim.name}'s cap from under itself, and lays it gently on the steps."
        odd_b: "It has no splinter or bruise anywhere, though it is said to have rammed a boat. It hisses whenever {partner.name} speaks."
        boat_b: "The bottom was chopped through from above. There is blood on the stern seat, where no beast could have reached."
        trace_b: "A buoy in {victim.name}'s colours marks a wreck full of strongboxes. On top of them lies an axe with *{partner.surname}* burned into the haft."
        peace: "{partner.name} has not slept since the killing. Having the beast act out what it saw, before the whole town, ticks 2 Grit."
      - id: alive
        tags: alive
        text: "{victim} (the lost fisher) is alive. Owing everything to the Company, {victim.they} staged the wreck so that the debt would die, and is hiding in a sea cave where {beast} used to bring food. {judge} (the magistrate), who is the Company's agent too, has guessed, and is using the execution as bait."
        press: "{judge.name} has had the hour of the execution cried on every cliff, and will not say why. {partner.name} tells the story word for word, wretchedly. Promised that the Company will not hear, {partner.they} {partner.admits|admit} that {victim.name} is alive."
        means: "The wreck was staged, and {victim.name} has been living in the cave. {victim.They} heard the crier and {victim.is|are} now making for the town by goat paths. The Wardens cannot catch up before the court sits."
        plays: "{victim.name} appears just as sentence is passed, and {judge.name} springs the trap, letting the execution go ahead to keep the crowd busy. Proof that the magistrate knew the beast to be innocent turns the town and ticks 2 Grit."
        after: "{victim.name} could still be dead on paper, if the Wardens and the whole town agree to have seen nothing."
        paper1: "There is no body, and the Company is oddly keen to find one."
        paper2: "{victim.name} expected to be thought dead, and packed for it. The loan ends with the borrower."
        pen: "It will not eat. It hides every fish that it is given, and pushes them through the net towards the north cliffs."
        odd: "It wears a strip of {victim.name}'s shirt round an old cut, tied in a neat bow, and the cloth is nearly new."
        who: "{judge.name} has posted marines round the pen, facing outwards, with a set of irons."
        boat: "The boat was holed with a drill. The compass, the kettle and the blankets were taken out first."
        trace: "In a cave under the north cliffs is a warm bed and a hungry person's note, saying *Gone to give myself up*."
        past: "The doctor was shown only a coat, and the blood on it was a mackerel's."
        words: "I have been reading the small print of our loan, and feel much better. I have taken the thick blanket. Do not waste money on stone."
        goal: "Free the beast, and keep {victim.name} out of {judge.name}'s irons when {victim.they} {victim.comes|come} to confess."
        headline: "{victim} is alive, and a judge condemned {beast} to flush out a debtor"
        cost: "the debt revives, and {kin.name} will lose the house"
        doom: "{victim.name} is shipped to the salt works in irons."
        text_b: "Nobody has been killed. {victim} (the lost fisher) faked a drowning to cancel a Company debt, never thinking that {beast} would be blamed. {judge} (the magistrate) collects for the Company and has seen through it, but is letting the trial run, sure that the debtor will come out of hiding to save an old friend."
        press_b: "{judge.name} is oddly uninterested in the beast, and asks the Wardens whether they have seen any smoke on the cliffs. {partner.name} has the story written on one cuff. Told that the beast will really die, {partner.they} {partner.whispers|whisper} that it was never meant to go so far, and {partner.points|point} north."
        means_b: "{victim.name} is alive, and has just left this hiding place to surrender at the trial. That would clear {beast} and mean ten years in the salt works. The cliffs are too broken to search, so the Wardens need a plan that saves both in court."
        plays_b: "As the harpoons are raised, {victim.name} pushes through the crowd, and hidden marines close the quay. {judge.name} does not trouble to call off the harpooners. The marines need two turns to get their prisoner into a boat."
        after_b: "{kin.name} hits {victim.name} with a fish, and then will not let go. The jury is willing to find that this is a cousin."
        pen_b: "It shows no grief when {victim.name} is named. It brightens, and looks towards the north cliffs."
        odd_b: "It was netted with a basket round its neck. In the basket were a loaf and a clean shirt in {victim.name}'s size."
        boat_b: "The holes are round and evenly spaced. Somebody took off the good oars and the brass lamp before she sank."
        trace_b: "A cave in the north cliffs holds {victim.name}'s kettle, still warm. Chalked on the wall is *I cannot let them do it*."
        peace: "The certificate of death bears {judge.name}'s own seal, and nobody can arrest the dead. A Warden who argues this in form ticks 2 Grit."
      - id: guardian
        tags: guardian
        text: "{victim} (the lost fisher) was pulled under by an ancient diving suit that walks the reef looking for an occupant. {beast} has kept it from the town for years, and was hurt trying to save {victim.them}. With the guardian penned, the suit is walking up the harbour."
        press: "{judge.name} dislikes the case but fears the crowd. {partner.name} describes the attack differently each time. Pushed, {partner.they} {partner.admits|admit} to seeing only bubbles, hearing a clank, and swimming for it."
        means: "Something with hands took {victim.name}, and {beast} fought it, as it has many times before. The footprints will reach the quay just as the court sits. In the mud lies a diver's signal card: three tugs on the hose mean *stop*."
        plays: "The suit arrives in the middle of the Wardens' speech, and goes for {kin.name}, who is the right size. It drags whomever it catches towards the steps. Once the net is open, {beast} holds it down for the Wardens."
        after: "{beast} goes back to its post on the reef before anyone has apologised."
        paper1: "A fisher could not scald or dent it: the beast fought something else."
        paper2: "{victim.name} heard something made of metal on the reef, and the beast was fighting it."
        pen: "It ignores the crowd and keeps its body between the town and the harbour mouth, even when stoned."
        odd: "Its wounds are scalds, and a brass finger is stuck in one of them."
        who: "A line of bubbles has been coming up the harbour of {isle} since the arrest, a little nearer each day."
        boat: "The boat was gripped from below by two hands. Outside those marks are the beast's, pulling the other way."
        trace: "The reef is a battlefield, years old. Square footprints lead out of it towards the town."
        past: "The doctor found a ring of bruises round the neck, just the size of a diver's collar."
        words: "Something clanked under the boat again last night. {beast} went down to it, and came up hurt. You will say that it was the beer."
        goal: "Keep the suit from taking anyone, and get the net open so that the beast can help."
        headline: "{beast} has guarded {isle} for years from a thing on the reef"
        cost: "the whole town must own to what it did, and relic hunters will come for the reef"
        doom: "The suit takes somebody from {isle} every week thereafter."
        text_b: "An empty diving suit has walked the reef since the flood, trying to put someone inside itself. For a century {beast} has driven it back every night, unthanked. It came too late for {victim} (the lost fisher), was found hurt and was blamed, and now nothing stands between the suit and the town."
        press_b: "{partner.name} is ashamed, and covers it by shouting for the harpoons. {judge.name} would acquit if offered any other culprit. Asked quietly what the attacker sounded like, {partner.name} says \"Clanking,\" and then begs the Wardens not to tell that {partner.they} swam away."
        means_b: "The killer is a walking machine, and {beast} has been keeping it off for years. It is on its way to the quay, buried in the mud where nobody can get at it, and will arrive just as the court sits. A plate torn from it reads *Three tugs to halt*."
        plays_b: "The suit climbs the steps behind the jury, and only the prisoner sees it coming. It seizes {kin.name} and needs three turns to shut her in and reach the water. The harpooners think that the beast's screaming is an attack."
        after_b: "The suit is hung up in the market with its hose tied. {beast} sleeps through a whole night for the first time in a century."
        pen_b: "Every evening it throws itself at the seaward end of the net. It is trying to get to something, and takes no notice of the town."
        odd_b: "Under its fresh burns are hundreds of old ones. All are the shape of a gloved hand."
        boat_b: "There are finger marks in the gunwale, pressed an inch into the oak. The beast's own marks are underneath, where it held the boat up."
        trace_b: "A path has been worn in the coral by lead boots, and it always turned back at one rock. The newest prints go straight past."
        peace: "The suit wants only to be filled. Stuffing it with a dummy, or a hundredweight of herring, ticks 2 Grit."
    twist:
      - id: eggs
        text: "The beast has young hidden under the pier, and will die sooner than draw attention to them."
        learn: "Something small, with the same eyes, is watching from under the pier."
        use: "On the second turn the beast's young come out from under the pier, and the harpooners take aim. Someone must shield them, or the beast will tear itself apart on the net."
        after: "The young will be safe only if they are left out of the report."
      - id: sold
        text: "The town has already sold the carcass, and spent the money on a new school roof."
        learn: "A renderer's ship is waiting outside the harbour, and has paid in advance."
        use: "The renderer's crew arrive on the second turn to collect their purchase, alive or not. They leave if anyone promises their money back."
        after: "Somebody still has to repay the renderer, or take the roof off the school."
      - id: law
        text: "By the island's law, whoever speaks for a beast and loses forfeits their ship."
        learn: "The usher asks you to sign something. It says that the defence forfeits its ship if it loses."
        use: "Whatever else happens, the Wardens need a verdict before they leave, or the ship is forfeit."
        after: "The usher, disappointed, returns the deeds of the Wardens' ship."
  cast:
    - {id: victim, role: The lost fisher, icon: boat-fishing, offstage: true}
    - id: kin
      role: "The lost fisher's sister"
      icon: fishing-net
      kin: victim
      gender: female
      appearance:
        - "In black, with a bucket of fish for the prisoner."
        - "Small and hoarse, with egg on her shawl from the neighbours."
      wants: ["no killing done in {victim.name}'s name.", "somebody to speak for {beast}."]
      secret:
        - "Has a last letter from {victim.name} that she has been afraid to show."
        - "Quarrelled with {victim.name} that morning, and has kept back a letter out of shame."
      quote: ["It taught us both to swim.", "They all fed it buns a month ago."]
    - id: judge
      role: The magistrate
      icon: gavel
      appearance:
        - "Wears a wig over a sou'wester, and a Company ring."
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
        - "Big and loud, with a black armband on each arm."
        - "Tells the story in the same words each time, looking at the floor."
      wants: ["{beast} dead and the talk over.", "never to go out to the reef again."]
      secret:
        - {needs: partner, text: "Has gold in {their} boots, and no axe."}
        - {needs: alive, text: "Rowed {victim.name} to the cave, and swore to tell this story whatever happened."}
        - {needs: guardian, text: "Swam for it without looking back, and saw nothing at all."}
      quote: ["I was there. Were you there?", "It came up out of nowhere. That's all. Out of nowhere."]
    - id: doctor
      role: The doctor
      icon: stethoscope
      appearance:
        - "Cleans {their} spectacles whenever asked for an opinion."
        - "Smells of cloves, and starts sentences that {they} {does|do} not finish."
      wants: ["not to be called as a witness.", "to go on living on {isle} afterwards."]
      secret:
        - "Signed a certificate that {judge.name} had already filled in."
        - "Creeps out at night to dress the prisoner's wounds."
      quote: ["It is consistent with a monster. Most things are.", "I wasn't asked that. I was careful not to be."]
  premise:
    - "The people of {isle} have netted {beast}, the {beast.kind} that has lived in their bay for a century, and charged it with killing a fisher. The law says that it must have a defence."
    - "{beast}, the tame {beast.kind} of {isle}, is to be tried for the murder of {victim}. Only the victim's sister will say that it is innocent."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "The court sits on the quay at sunset on the day after the Wardens land, with the harpoons ready."
      - "The Wardens have one night and one day on the island. Then sentence will be passed, and carried out on the spot."
  start:
    - "A woman in mourning has chained herself to the Wardens' ship at Twill, just as it is being winched down the slip. She holds up the key and says that she will drop it unless they take her case. Ask what they do."
    - "An auction on the quay at Twill, for the oil and hide of a {beast.kind} that is not dead yet. A woman in black throws a fish at the auctioneer, and the porters go for her. Ask what the Wardens do."
  countdown:
    - title: First night
      text:
        - "Somebody throws lime into the pen, and {beast} is half blinded. It will now let only {kin.name} near it."
        - "{kin.name}'s windows are broken, and *monster's friend* is tarred on her door. She asks to sleep aboard the Wardens' ship."
        - "The harpooners practise on a barrel painted to look like {beast}. Half the town turns out to cheer."
    - title: Next noon
      text:
        - "{beast} stops moving, except for its eyes. Unless it is fed and kept wet, it will be no help in court."
        - "{judge.name} refuses any delay, and swears in a jury. Four of the twelve have bought stones."
        - "The sea takes what is left of the boat. Anything that the Wardens have not fetched is gone."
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
        - "She is {kin}, sister of the fisher whom {beast} is said to have killed, and every lawyer in Twill has refused her. She does not believe a word of it. The law of {isle} lets anyone plead for a beast, and she has the charge sheet in her shoe."
        - "This is {kin}, who can pay nine shillings and a pie. She is in mourning for {victim}, and wants the Wardens to defend the creature accused of the killing. She shows them the charge sheet, and says that the trial is on the day after they can get there."
      who: [kin]
      learn:
        - "{victim}'s boat was found holed on the reef. The town netted {beast} soon after, and it did not resist."
        - - "The only witness is {partner}, who swam ashore."
          - "{partner}, who shared the boat, swears that the beast attacked."
      moments:
        - name: "Get her out of harm's way"
          ability: scramble
          threats:
            - {threat: dodge, passes: "You take what was coming to {kin.name}: 2 Harm.", lessened: "You take some of it: 1 Harm.", avoided: "You both roll clear."}
        - name: Stop everything with a shout
          ability: command
          threats:
            - {threat: fail, passes: "{kin.name} sails with a broken wrist.", lessened: "It stops, and you are fined for the delay.", avoided: "The whole quay freezes."}
      leads:
        - to: pen
          text:
            - "Counsel may visit {beast} in the pen."
            - "The client is penned in the inner dock, and {kin.name} will make the introductions."
        - {to: reef, text: "{victim.name}'s boat is still on the reef."}
      notes:
        - title: If asked
          text:
            - "{kin.name} says that {beast} has towed in lost boats since her grandmother's day. The magistrate, {judge}, drew up the charge in a morning. {kin.name} goes quiet if asked when she last heard from {victim.name}."
            - "{kin.name} admits that the fishing has been bad, and that people were ready to hate something. {victim.name} had been strange for a week before. The magistrate is {judge}, who will listen to exhibits but not to feelings."
        - title: Before they sail
          text:
            - "Have the Wardens share out the parts: one to speak, one to find evidence, and one to look after the client. Ask who owns anything like a wig."
            - "A naturalist offers ten pounds for the head, should they lose. He also knows what a {beast.kind} likes to eat, and will trade that for a promise."
            - "{kin.name} asks whether they will still tell the truth if the beast turns out to be guilty. Let each Warden answer."
      then:
        - name: Read up the law of beasts
          ability: scout
          threats:
            - {threat: research, passes: "You learn how to sue a bee.", lessened: "A beast may give evidence, but the book does not say how.", avoided: "A beast may testify by signs, if it is let out of its bonds."}
        - name: Get sworn in as counsel
          ability: charm
          threats:
            - {threat: bargaining, passes: "The clerk refuses, and you must plead as mere friends.", lessened: "He names a fee that {kin.name} cannot pay.", avoided: "You get a sealed paper that opens any door on {isle}."}
        - name: "Beat the prosecutor's boat out of port"
          ability: rig
          threats:
            - {threat: fail, passes: "He gets there first, and is drinking with the jury.", lessened: "You win by a length, and spring a plank.", avoided: "You have half a day's start."}
    - id: pen
      beat: complication
      title: [The prisoner, A visit to the client]
      icon: fishing-net
      read_aloud:
        - "They have chained off the inner dock. The {beast.kind} fills it, with its {beast.limb} folded under it and a charge sheet nailed above."
        - "A stall is selling stones to throw. Behind the net, an eye the size of a plate opens and looks at you."
      text:
        - "{beast} cannot speak, but understands more than a dog, and answers simple questions by splashing. The magistrate and the witness both come to look at the defence. Once the Wardens have been kind to the prisoner, {kin.name} hands over a letter."
        - "Play {beast} in mime, and let the players guess. It trusts anyone who gets into the water or stops a stone. {judge.name} allows one hour and {partner.name} heckles from the wall; afterwards {kin.name} shows the Wardens a letter."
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
            - {threat: intimidation, passes: "{partner.name} leads them back with bigger stones.", lessened: "They go, and no shop on {isle} will serve you.", avoided: "They look ashamed."}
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
        - {to: surgery, text: "{doctor} signed the certificate, and looks ill."}
        - {to: court, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "The dock is draining through a broken sluice, and the prisoner's back is drying out. The keeper says that it is hardly worth mending for one day."
            - "A schoolteacher brings her class to throw stones, as a lesson in justice. One boy has brought a bun instead, and is about to be punished."
            - "A harpooner takes a Warden aside. The beast once saved her father, and she will miss on purpose if given one good reason."
    - id: reef
      beat: complication
      title: [The scene of the crime, Out on the reef]
      icon: coral
      read_aloud:
        - "The boat lies on the coral with her ribs showing. Each swell moves her a little nearer the edge."
        - "Nobody on {isle} would row you out here. {victim.name}'s boat is wedged in a gully, and the tide is making."
      text:
        - "There is an hour before the sea takes the evidence. The boat can be searched at once, but the rest means following the reef on foot or under water. Ask what the Wardens carry back, since the court counts only what it can touch."
        - "The boat lies a mile out, over coral that cuts through boots. Let the Wardens test the witness's story against her, point by point. Each exhibit that they bring to court is worth an extra die on one roll there, as a Pact."
      means: ["{cause.means}", "{cause.means_b}"]
      learn: [["{cause.boat}", "{cause.boat_b}"], ["{cause.trace}", "{cause.trace_b}"]]
      moments:
        - name: Board her before she slides
          ability: scramble
          threats:
            - {threat: dodge, passes: "She rolls on you: 2 Harm.", lessened: "A rib snaps under you: 1 Harm.", avoided: "You search her and step off as she goes."}
        - name: Save the broken planks for the court
          ability: muscle
          threats:
            - {threat: fail, passes: "They wash away, and {judge.name} has only your word.", lessened: "You save them by letting something of your own go.", avoided: "Exhibit one."}
        - name: Follow the signs along the reef
          ability: scout
          threats:
            - {threat: dodge, passes: "A swell rolls you over the coral: 2 Harm.", lessened: "You cut your hands: 1 Harm.", avoided: "You count the waves."}
        - name: Float the whole boat home on casks
          ability: rig
          threats:
            - {threat: fail, passes: "She sinks in the channel, and you save one plank.", lessened: "She arrives, a few minutes before the court sits.", avoided: "The town watches her come in, and starts to mutter."}
      leads:
        - to: pen
          text:
            - "{beast}, in the pen, is the one witness who could bear this out."
            - "Shown these finds, {beast} may be able to act out the rest."
        - to: court
          text: ["The court of {isle} will want to see all this.", "The Wardens have their case, and the court sits at sunset."]
      notes:
        - title: Trouble
          text:
            - "A beachcomber has already sawn off the best plank for a shelf. She will swap it for something as straight."
            - "The tide cuts off the way back. The Wardens can swim and lose an exhibit, or sit on a rock until the ebb."
            - "With {beast} penned, sharks have come back to the reef. One Warden must keep watch for every one who dives."
    - id: surgery
      beat: complication
      hours: 4
      title: [The medical evidence, A second opinion]
      icon: stethoscope
      read_aloud:
        - "The brass plate says that the doctor is out. The doctor, behind the curtain, is breathing."
        - "The surgery is full of jars, and one is full of gin. {doctor.name} has been expecting you."
      text:
        - "{doctor.name} will tell the truth indoors, after a glass. Saying it in court is another matter, since the jury are all patients. The doctor needs either somewhere else to go or someone to stand beside."
        - "{doctor.name} kept honest notes, and has been trying all week to burn them. They are handed over at the first firm word. Notes alone will be called a forgery, so the Wardens need their author too."
      who: [doctor]
      learn: ["{cause.past}"]
      means: "The doctor's finding wrecks the prosecution's story. Given in court, it drops the Persuasion Threat when the Wardens appeal to the harpooners."
      moments:
        - name: "Make sense of the doctor's notes"
          ability: scout
          threats:
            - {threat: research, passes: "You can read only the date.", lessened: "You have the finding, in words that no jury will follow.", avoided: "You could explain it to a child."}
        - name: Get the doctor to testify
          ability: charm
          threats:
            - {threat: entreaty, passes: "First find {doctor.name} a practice elsewhere.", lessened: "Promise {doctor.name} a berth when you sail.", avoided: "{doctor.name} reaches for a hat."}
      leads: [{to: court, text: "The court must hear this before it sentences {beast}."}]
    - id: court
      beat: confrontation
      title: [The court sits, Sunset on the quay]
      icon: gavel
      read_aloud:
        - "The jury sits on fish boxes. Six harpooners stand along the pen, and {judge.name} asks whether the defence has anything to say."
        - "All {isle} is on the quay, very quiet. The prisoner has been given the harbour by-laws to swear on, and is holding them carefully."
      text:
        - "Let the Wardens begin their case, then break in with the fight. {cause.plays}"
        - "Give each Warden one speech or one exhibit before the trouble starts. {cause.plays_b}"
      who: [judge, partner, kin, doctor]
      leads:
        - to: print
          text: ["When the fight is over, the jury has seen enough.", "What is left of the court gives its verdict."]
      notes:
        - {title: The doctor, text: "{doctor.name} will testify only with a Warden's support. {cause.past}"}
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they cut the net early
          text:
            - "The alarm brings everyone to the quay, and the same fight happens by lantern light. {beast} will not leave, and fights beside the Wardens, but the harpooners start against them."
            - "{beast} swims once round the harbour and comes back of its own will. The court sits as planned, with the Wardens in the dock beside it."
    - id: print
      beat: fallout
      final: true
      title: [The verdict, Costs]
      icon: quill-ink
      read_aloud:
        - "The net is down and the stone stall has gone. People on {isle} are finding it hard to look at the water."
        - "{kin.name} counts her shillings onto your hatch. Behind her, somebody has left a bun on the dock steps."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what {isle} owes to {beast}."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out, and take a vote on what goes in."
      who: [kin]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "Leave out the read-aloud, for the quay is being scrubbed. {kin.name} offers her few shillings anyway, and asks them to print what they found."
            - "The town has its verdict and does not seem to enjoy it. One juror follows the Wardens to their ship, and asks to be told the truth."
  place: "The harbour of {isle}"
  confrontation:
    name: Disorder in court
    type: fight
    foes:
      - needs: partner
        foe: wrecker-captain
        part: partner
        text: "\"Enough talk!\" {partner.name} snatches up a new axe, and strangers in the crowd throw off their coats and make for the pen."
      - needs: alive
        foe: company-factor
        part: judge
        text: "A thin figure climbs the dock steps, shouting \"Stop! I'm not dead!\" {judge.name} smiles, and nods to the marines."
      - needs: guardian
        foe: empty-diving-suit
        followers: [reef-crab]
        wants: "somebody new inside it."
        text: "The prisoner screams. A brass helmet is coming up the dock steps with crabs scuttling round it, and its faceplate swings open."
    goal: "{cause.goal}"
    moments:
      - name: Turn the harpooners to your side
        ability: command
        threats:
          - {threat: persuasion, passes: "One throws, and {beast} is hurt.", lessened: "They will open the net if shown one piece of proof.", avoided: "They cut the net, and {beast} joins in: tick 2 of the foe's Grit."}
          - {threat: dodge, passes: "The crowd of {isle} tramples you: 2 Harm.", lessened: "You are knocked off your box: 1 Harm.", avoided: "They give you room."}
    pact:
      - "Stand between {beast} and the harpoons: nobody throws this turn, and attacks on you are Desperate."
      - "Cut the net now, without a verdict. {beast} is safe, and you are outlaws on {isle}."
    failure: "{beast} dies in the pen. {cause.doom}"
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: Not proven
      text:
        - "{beast} goes free and the reasons stay on {isle}. Each Warden marks the Vow."
        - "The report says only that the prisoner escaped. {beast} follows the Wardens' ship for a day."
    - title: Cleared too late
      text:
        - "If {beast} died, the report is all that can be done for it. {isle} puts up a statue."
        - "If the defence failed, things lost in the bay at {isle} stay lost from now on."
  stakes:
    - stake: "As a child, {name} was fished out of the sea by {beast}."
      moment: "At the pen, {beast} remembers {name}, who needs no roll to go into the water."
    - stake: "{name} was once blamed for something, and nobody spoke up."
      moment: "In court, give {name} the closing speech, with an extra die if {they} {tells|tell} of being wrongly blamed."
    - stake: "{name} wrote the article that called the {beast.kind} a man-eater."
      moment: "In court, the prosecution calls {name} as its expert. Taking the article back on oath wins over the harpooners."
    - stake: "{name} sailed one season with {victim}, and liked {victim.them}."
      moment: "On the reef, {name} knows how {victim.name} kept a boat, and sees at once that no beast sank it."
    - stake: "{name} is afraid of anything large in the water, and has told nobody."
      moment: "At the pen, {beast} will show its mime only to {name}. Offer 1 Renown for going in."
    - stake: "{judge} once fined {name} for contempt, and the fine is unpaid."
      moment: "In court, {name} remembers that no sentence may be carried out while a fine is owing, and can win one turn by refusing to pay."
    - stake: "{partner} once saved {name}'s life in a gale."
      moment: "At the pen, {partner.name} takes {name} aside and asks {them} to drop the case as a favour, letting slip that the story is false."
    - stake: "{name} promised {kin.name} that it would be all right, before hearing the facts."
      moment: "In court, {kin.name} repeats {name}'s promise before the town. {name} takes an extra die on the next roll to keep it."
  handouts:
    - id: charge
      kind: notice
      title: The charge sheet
      scene: hook
      heading: "The People of {isle} against {beast}"
      text:
        - "That the prisoner, being {a beast.kind} of no fixed abode, did sink the boat of {victim} and make an end of {victim.them}."
        - - {needs: partner, text: "That it was taken while carrying the body to the quay steps, no doubt to gloat."}
          - {needs: alive, text: "That it has eaten the body, none being found. The Company, as chief creditor, offers a reward for any part."}
          - {needs: guardian, text: "That it was found much scalded and dented, which shows how the deceased fought."}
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
        - ["Give the old monster a bun from me.", "The rent is in the blue jug."]
      signed: "{victim.name}"
      clue: "{cause.paper2}"
