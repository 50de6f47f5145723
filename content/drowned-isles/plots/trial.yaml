- id: trial
  name: The monster's trial
  text: A town has netted a sea beast and will try it for murder. The Wardens are the defence.
  icon: sea-dragon
  tags: animal-harm
  title: ["The Trial of {beast}", "{isle} against {beast}", "Counsel for the Monster"]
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
        paper2: "{victim.name} had found something, and {partner.name} was angry about it."
        pen: It acts out a scene, over and over, with two floats. One float hits the other.
        odd: It is gentle with everyone except {partner.name}, at whom it throws things.
        who: "{partner.name} has hired strangers from a wreckers' village, and wants the sentence carried out tonight."
        boat: The hole in the boat has straight edges, and the splinters point outwards.
        trace: Below lies a wreck with its strongroom newly opened. An axe marked *{partner.surname}* is caught in the weed.
        past: The doctor found one wound, narrow and clean, and was told by the court that it must be a tooth.
        words: "I have told {partner.name} what I mean to do with it and we have had words. It will blow over."
        goal: Keep {partner.name}'s wreckers from killing the only witness, and put the axe before the court.
        headline: "{partner} killed {victim.name} and let {beast} take the blame"
        cost: "{partner.name}'s old parents will be driven out, and the wreck will be stripped by strangers"
        doom: "{partner.name} leaves {isle} rich."
      - id: alive
        tags: alive
        text: "{victim} (the lost fisher) is alive. Owing everything to the Company, {victim.they} staged the wreck so that the debt would die, and is hiding in a sea cave where {beast} used to bring food. {judge} (the magistrate), who is the Company's agent too, has guessed, and is using the execution as bait."
        press: "{judge.name} has had the hour of the execution cried on every cliff, and will not say why. {partner.name} tells the story word for word, wretchedly. Promised that the Company will not hear, {partner.they} {partner.admits|admit} that {victim.name} is alive."
        means: "The wreck was staged, and {victim.name} has been living in the cave. {victim.They} heard the crier and {victim.is|are} now making for the town by goat paths. The Wardens cannot catch up before the court sits."
        plays: "{victim.name} appears just as sentence is passed, and {judge.name} springs the trap, letting the execution go ahead to keep the crowd busy. Proof that the magistrate knew the beast to be innocent turns the town and ticks 2 Grit."
        after: "{victim.name} could still be dead on paper, if the Wardens and the whole town agree to have seen nothing."
        paper1: "There is no body, and the Company is oddly keen to find one."
        paper2: "{victim.name} planned to seem dead, to be rid of a debt."
        pen: It will not eat. It hides every fish that it is given, and pushes them through the net towards the north cliffs.
        odd: It wears a strip of {victim.name}'s shirt round an old cut, tied in a neat bow, and the cloth is nearly new.
        who: "{judge.name} has posted marines round the pen, facing outwards, with a set of irons."
        boat: The boat was holed with a drill. The compass, the kettle and the blankets were taken out first.
        trace: In a cave under the north cliffs is a warm bed and a hungry person's note, saying *Gone to give myself up*.
        past: The doctor was shown only a coat, and the blood on it was a mackerel's.
        words: "Whatever you hear, do not buy a headstone. Debts end with the debtor; I have looked it up."
        goal: Free the beast, and keep {victim.name} out of {judge.name}'s irons when {victim.they} {victim.comes|come} to confess.
        headline: "{victim} is alive, and a judge condemned {beast} to flush out a debtor"
        cost: the debt revives, and {kin.name} will lose the house
        doom: "{victim.name} is shipped to the salt works in irons."
      - id: guardian
        tags: guardian
        text: "{victim} (the lost fisher) was pulled under by an ancient diving suit that walks the reef looking for an occupant. {beast} has kept it from the town for years, and was hurt trying to save {victim.them}. With the guardian penned, the suit is walking up the harbour."
        press: "{judge.name} dislikes the case but fears the crowd. {partner.name} describes the attack differently each time. Pushed, {partner.they} {partner.admits|admit} to seeing only bubbles, hearing a clank, and swimming for it."
        means: "Something with hands took {victim.name}, and {beast} fought it, as it has many times before. The footprints will reach the quay by sunset tomorrow. In the mud lies a diver's signal card: three tugs on the hose mean *stop*."
        plays: "The suit arrives in the middle of the Wardens' speech, and goes for {kin.name}, who is the right size. It drags whomever it catches towards the steps. Once the net is open, {beast} holds it down for the Wardens."
        after: "{beast} goes back to its post on the reef, limping, before anyone has apologised."
        paper1: "A fisher could not scald or dent it: the beast fought something else."
        paper2: "{victim.name} had seen a walking diving suit, and seen the beast drive it off."
        pen: It ignores the crowd and keeps its body between the town and the harbour mouth, even when stoned.
        odd: Its wounds are scalds, and a brass finger is stuck in one of them.
        who: A line of bubbles has been coming up the harbour of {isle} since the arrest, a hundred yards a day.
        boat: The boat was gripped from below by two hands. Outside those marks are the beast's, pulling the other way.
        trace: The reef is a battlefield, years old. Square footprints lead out of it towards the town.
        past: The doctor found a ring of bruises round the neck, just the size of a diver's collar.
        words: "I saw the brass man again by the reef. {beast} saw him off as usual. Nobody believes me."
        goal: Keep the suit from taking anyone, and get the net open so that the beast can help.
        headline: "{beast} has guarded {isle} for years from a thing on the reef"
        cost: the whole town must own to what it did, and relic hunters will come for the reef
        doom: The suit takes somebody from {isle} every week thereafter.
    twist:
      - {id: eggs, text: "The beast has young hidden under the pier, and will die sooner than draw attention to them.", learn: "Something small, with the same eyes, is watching from under the pier.", use: "On the second turn the beast's young come out from under the pier, and the harpooners see them."}
      - {id: sold, text: "The town has already sold the carcass, and spent the money on a new school roof.", learn: "A renderer's ship is waiting outside the harbour, and has paid in advance.", use: "The renderer's crew will start cutting the net to take their purchase, alive or not."}
      - {id: law, text: "By the island's law, whoever speaks for a beast and loses is banished with nothing.", learn: "The usher asks you to sign something. It says that the defence forfeits its ship if it loses.", use: "Whatever else happens, the Wardens need a verdict before they leave, or the ship is forfeit."}
  cast:
    - {id: victim, role: The lost fisher, icon: boat-fishing, offstage: true}
    - id: kin
      role: The lost fisher's sister
      icon: fishing-net
      kin: victim
      gender: female
      appearance: ["In black, with a bucket of fish for the prisoner.", "Small and hoarse, with egg on her shawl from the neighbours."]
      wants: ["no killing done in {victim.name}'s name.", "somebody to speak for {beast}."]
      secret: ["Has a last letter from {victim.name} that she has been afraid to show.", "Quarrelled with {victim.name} that morning, and has kept back a letter out of shame."]
      quote: ["It taught us both to swim.", "They all fed it buns a month ago."]
    - id: judge
      role: The magistrate
      icon: gavel
      appearance: ["Wears a wig over a sou'wester, and a Company ring.", "Dry and exact, and times each speech with an egg glass."]
      wants: ["the case of {beast} closed by tomorrow night.", "everything done in proper form."]
      secret: [{needs: alive, text: "Gets a tenth of any debt recovered, and knows that the beast is innocent."}, {needs: "!alive", text: "Would welcome any lawful excuse to acquit."}]
      quote: ["The prisoner will stop dripping.", "We tried a swarm of bees here once. They got off."]
    - id: partner
      role: The chief witness
      icon: harpoon-chain
      appearance: ["Big and loud, with a black armband on each arm.", "Tells the story in the same words each time, looking at the floor."]
      wants: ["{beast} dead and the talk over.", "never to go out to the reef again."]
      secret: [{needs: partner, text: "Has gold in {their} boots, and no axe."}, {needs: alive, text: "Rowed {victim.name} to the cave, and swore to tell this story whatever happened."}, {needs: guardian, text: "Swam for it without looking back, and saw nothing at all."}]
      quote: ["I was there. Were you there?", "It came up out of nowhere. That's all. Out of nowhere."]
    - id: doctor
      role: The doctor
      icon: stethoscope
      appearance: ["Cleans {their} spectacles whenever asked for an opinion.", "Smells of cloves, and starts sentences that {they} {does|do} not finish."]
      wants: ["not to be called as a witness.", "to go on living on {isle} afterwards."]
      secret: ["Signed a certificate that {judge.name} had already filled in.", "Creeps out at night to dress the prisoner's wounds."]
      quote: ["It is consistent with a monster. Most things are.", "I wasn't asked that. I was careful not to be."]
  premise:
    - The people of {isle} have netted {beast}, the {beast.kind} that has lived in their bay for a century, and charged it with killing a fisher. The law says that it must have a defence.
    - "{beast}, the tame {beast.kind} of {isle}, is to be tried for the murder of {victim}. Only the victim's sister thinks it innocent."
  truth: ["{cause}", "{twist}", ["The court sits on the quay tomorrow at sunset, with the harpoons ready.", "Sentence will be passed tomorrow evening and carried out on the spot."]]
  start:
    - A woman in mourning has chained herself to the Wardens' ship at Twill, just as it is being winched down the slip. Ask who notices.
    - An auction on the quay at Twill, for the oil and hide of a {beast.kind} that is not dead yet. A woman in black throws a fish at the auctioneer, and the porters go for her. Ask what the Wardens do.
  countdown:
    - {title: First night, text: ["Somebody throws lime into the pen, and {beast} is half blinded.", "{kin.name}'s windows are broken."]}
    - {title: Next noon, text: ["{beast} stops moving, except for its eyes.", "{judge.name} refuses any delay."]}
    - {title: Sunset, text: "{beast} is harpooned. {cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [A brief for the defence, The woman in black]
      icon: harbor-dock
      read_aloud: ["\"You find things out, don't you?\" she shouts. \"Even when everybody knows already?\"", "She has come a long way in funeral shoes. She is not going to move, and she is about to be hurt."]
      text: ["{kin} has been refused by every lawyer in Twill.", "{kin} can pay nine shillings and a pie."]
      who: [kin]
      learn: ["{victim}'s boat was found holed on the reef, with {beast} beside it.", ["The only witness is {partner}, who swam ashore.", "{partner}, who shared the boat, swears that the beast attacked."]]
      moments:
        - name: Get her out of harm's way
          ability: scramble
          threats: [{threat: dodge, passes: "You take what was coming to {kin.name}: 2 Harm.", lessened: "You take some of it: 1 Harm.", avoided: "You both roll clear."}]
        - name: Stop everything with a shout
          ability: command
          threats: [{threat: fail, passes: "{kin.name} sails with a broken wrist.", lessened: "It stops, and you are fined for the delay.", avoided: "The whole quay freezes."}]
      leads: [{to: pen, text: "Counsel may visit {beast} in the pen."}, {to: reef, text: "{victim.name}'s boat is still on the reef."}]
    - id: pen
      beat: complication
      title: [The prisoner, A visit to the client]
      icon: fishing-net
      read_aloud: ["They have chained off the inner dock. The {beast.kind} fills it, with its {beast.limb} folded under it and a charge sheet nailed above.", "A stall is selling stones to throw. Behind the net, an eye the size of a plate opens and looks at you."]
      text: ["{beast} cannot speak, but understands more than a dog. {kin.name} hands over a letter here. {cause.press}", "Play {beast} in mime. Once it trusts the Wardens, {kin.name} shows them a letter. {cause.press}"]
      who: [kin, partner, judge]
      learn: ["{cause.pen}", "{cause.odd}", "{twist.learn}"]
      moments:
        - name: Get into the water with {beast}
          ability: charm
          threats: [{threat: dodge, passes: "It flinches, and its {beast.limb} crush you to the wall: 2 Harm.", lessened: "It ducks you: 1 Harm.", avoided: "It rests its head on you."}]
        - name: Clear the stone-throwers off the dock
          ability: command
          threats: [{threat: intimidation, passes: "{partner.name} leads them back with bigger stones.", lessened: "They go, and no shop on {isle} will serve you.", avoided: "They look ashamed."}]
      leads: [{to: reef, text: "Nobody from the court of {isle} has looked at the boat."}, {to: surgery, text: "{doctor} signed the certificate, and looks ill."}, {to: court, text: "{cause.who}"}]
    - id: reef
      beat: complication
      title: [The scene of the crime, Out on the reef]
      icon: coral
      read_aloud: ["The boat lies on the coral with her ribs showing. Each swell moves her a little nearer the edge.", "Nobody on {isle} would row you out here. {victim.name}'s boat is wedged in a gully, and the tide is making."]
      text: ["There is an hour before the sea takes the evidence.", "Whatever the Wardens find must be carried back, or the court will not count it."]
      means: "{cause.means}"
      learn: ["{cause.boat}", "{cause.trace}"]
      moments:
        - name: Save the broken planks for the court
          ability: muscle
          threats: [{threat: fail, passes: "They wash away, and {judge.name} has only your word.", lessened: "You save them by letting something of your own go.", avoided: "Exhibit one."}]
        - name: Follow the signs along the reef
          ability: scout
          threats: [{threat: dodge, passes: "A swell rolls you over the coral: 2 Harm.", lessened: "You cut your hands: 1 Harm.", avoided: "You count the waves."}]
      leads: [{to: pen, text: "{beast}, in the pen, is the one witness who could bear this out."}, {to: court, text: "The court bell is ringing on {isle}."}]
    - id: surgery
      beat: complication
      hours: 4
      title: [The medical evidence, A second opinion]
      icon: stethoscope
      read_aloud: ["The brass plate says that the doctor is out. The doctor, behind the curtain, is breathing.", "The surgery is full of jars, and one is full of gin. {doctor.name} has been expecting you."]
      text: ["{doctor.name} will tell the truth indoors. Saying it in court is another matter.", "{doctor.name} kept honest notes, and hands them over sooner than speak."]
      who: [doctor]
      learn: ["{cause.past}"]
      means: "The doctor's finding wrecks the prosecution's story. Given in court, it drops the Persuasion Threat when the Wardens appeal to the harpooners."
      moments:
        - name: Get the doctor to testify
          ability: charm
          threats: [{threat: entreaty, passes: "First find {doctor.name} a practice elsewhere.", lessened: "Promise {doctor.name} a berth when you sail.", avoided: "{doctor.name} reaches for a hat."}]
      leads: [{to: court, text: "The usher comes to fetch counsel for {beast}."}]
    - id: court
      beat: confrontation
      title: [The court sits, Sunset on the quay]
      icon: gavel
      read_aloud: ["The jury sits on fish boxes. Six harpooners stand along the pen, and {judge.name} asks whether the defence has anything to say.", "All {isle} is on the quay, very quiet. The prisoner has been given the harbour by-laws to swear on, and is holding them carefully."]
      text: "Let the Wardens begin their case, then break in with the fight. {cause.plays} {twist.use}"
      who: [judge, partner, kin]
      leads: [{to: print, text: ["When the fight is over, the jury has seen enough.", "What is left of the court gives its verdict."]}]
    - id: print
      beat: fallout
      final: true
      title: [The verdict, Costs]
      icon: quill-ink
      read_aloud: ["The net is down and the stone stall has gone. People on {isle} are finding it hard to look at the water.", "{kin.name} counts her shillings onto your hatch. Behind her, somebody has left a bun on the dock steps."]
      text: "The story is that {cause.headline}. *If the Wardens won:* {cause.after} If the story is printed, {cause.cost}. Ask each Warden what {isle} owes to {beast}."
      who: [kin]
      moments:
        - name: Make Twill believe the news from {isle}
          ability: charm
          threats: [{threat: persuasion, passes: "It is printed among the tall tales, and gains no Renown.", lessened: "The editor wants a witness from {isle}, by name.", avoided: "It takes the front page: each Warden gains 1 Renown."}]
        - name: Get the report past those who want it stopped
          ability: command
          threats: [{threat: entreaty, passes: "One name must be struck out before it is set in type.", lessened: "It runs whole, if you swear to go back to {isle} and see what it did.", avoided: "It runs whole: each Warden gains 1 Renown."}]
  place: "The quay at {isle}"
  confrontation:
    name: Disorder in court
    type: fight
    foes:
      - {needs: partner, foe: wrecker-captain, part: partner, text: "\"Enough talk!\" {partner.name} snatches up a new axe, and strangers in the crowd throw off their coats and make for the pen."}
      - {needs: alive, foe: company-factor, part: judge, text: "A thin figure climbs the dock steps, shouting \"Stop! I'm not dead!\" {judge.name} smiles, and nods to the marines."}
      - {needs: guardian, foe: empty-diving-suit, wants: "somebody new inside it.", text: "The prisoner screams. A brass helmet is coming up the dock steps with smaller things scuttling round it, and its faceplate swings open."}
    goal: "{cause.goal}"
    moments:
      - name: Turn the harpooners to your side
        ability: command
        threats: [{threat: persuasion, passes: "One throws, and {beast} is hurt.", lessened: "They will open the net if shown one piece of proof.", avoided: "They cut the net, and {beast} joins in: tick 2 of the foe's Grit."}, {threat: dodge, passes: "The crowd of {isle} tramples you: 2 Harm.", lessened: "You are knocked off your box: 1 Harm.", avoided: "They give you room."}]
    pact: ["Stand between {beast} and the harpoons: nobody throws this turn, and attacks on you are Desperate.", "Cut the net now, without a verdict. {beast} is safe, and you are outlaws on {isle}."]
    failure: "{beast} dies in the pen. {cause.doom}"
  endings:
    - {title: The whole story, text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."}
    - {title: Not proven, text: ["{beast} goes free and the reasons stay on {isle}. Each Warden marks the Vow.", "The report says only that the prisoner escaped. {beast} follows the Wardens' ship for a day."]}
    - {title: Cleared too late, text: ["If {beast} died, the report is all that can be done for it. {isle} puts up a statue.", "If the defence failed, things lost in the bay at {isle} stay lost from now on."]}
  stakes:
    - {stake: "As a child, {name} was fished out of the sea by {beast}.", moment: "At the pen, {beast} remembers {name}, who needs no roll to go into the water."}
    - {stake: "{name} was once blamed for something, and nobody spoke up.", moment: "In court, give {name} the closing speech, with an extra die if {they} {tells|tell} of being wrongly blamed."}
    - {stake: "{name} wrote the article that called the {beast.kind} a man-eater.", moment: "In court, the prosecution calls {name} as its expert. Taking the article back on oath wins over the harpooners."}
    - {stake: "{name} sailed one season with {victim}, and liked {victim.them}.", moment: "On the reef, {name} knows how {victim.name} kept a boat, and sees at once that no beast sank it."}
    - {stake: "{name} is afraid of anything large in the water, and has told nobody.", moment: "At the pen, {beast} will show its mime only to {name}. Offer 1 Renown for going in."}
    - {stake: "{judge} once fined {name} for contempt, and the fine is unpaid.", moment: "In court, {name} remembers that no sentence may be carried out while a fine is owing, and can win one turn by refusing to pay."}
    - {stake: "{partner} once saved {name}'s life in a gale.", moment: "At the pen, {partner.name} takes {name} aside and asks {them} to drop the case as a favour, letting slip that the story is false."}
    - {stake: "{name} promised {kin.name} that it would be all right, before hearing the facts.", moment: "In court, {kin.name} repeats {name}'s promise before the town. {name} takes an extra die on the next roll to keep it."}
  handouts:
    - id: charge
      kind: notice
      title: The charge sheet
      scene: hook
      heading: "The People of {isle} against {beast}"
      text: ["That the prisoner, being {a beast.kind} of no fixed abode, did sink the boat of {victim} and make an end of {victim.them}.", [{needs: partner, text: "That it was taken while carrying the body to the quay steps, no doubt to gloat."}, {needs: alive, text: "That it has eaten the body, none being found. The Company, as chief creditor, offers a reward for any part."}, {needs: guardian, text: "That it was found much scalded and dented, which shows how the deceased fought."}], ["Stones may be had at the gate.", "The public is asked not to feed the accused."]]
      signed: "{judge}, magistrate"
      clue: "{cause.paper1}"
    - id: letter
      kind: letter
      title: A last letter
      scene: pen
      heading: "Dear {kin.name},"
      text: [["You were asleep, so I am leaving this under the pot.", "I am no hand at saying things, so here it is written."], "{cause.words}", ["Give the old monster a bun from me.", "The rent is in the blue jug."]]
      signed: "{victim.name}"
      clue: "{cause.paper2}"
