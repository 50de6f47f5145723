- id: street-for-sale
  name: The street that was repossessed
  text: A heist. A lender has taken something from a whole street, and auctions it at midnight.
  icon: strongbox
  title: ["Lot {lot}", "The {street} Job", "Going, Going"]
  details:
    street: [Pump Row, Linnet Street, Solder Alley]
    lot: ["19", "44", "63"]
    loot:
      - {id: voices, text: voices, box: a black accordion case that mutters, sign: "Two hundred people live here, and they watch without a sound. One holds up a rude word on a slate.", client: "has to chalk every word on a slate", free: "two hundred people start shouting at once"}
      - {id: sleep, text: sleep, box: an iron-bound feather bolster, sign: "Two hundred people live here, and they have been awake for nine nights. They watch from their steps, red-eyed.", client: "yawns after every few words", free: "two hundred people sit down for the best nap of their lives"}
      - {id: luck, text: luck, box: a sealed urn that always lands upright, sign: "Two hundred people live here, and they are all in bandages. As you watch, a flowerpot slides off a sill and finds the only bottle of milk.", client: "breaks a chair, a cup and a bootlace while explaining", free: "two hundred people each find a coin"}
    site:
      - {id: vault, text: the Meridian Vault}
      - {id: conservatory, text: the Sky Conservatory}
      - {id: club, text: the Velvet Ohm}
    depot:
      - {id: terminus, text: Terminus Nine}
      - {id: foundry, text: Harrow's Foundry}
      - {id: sluices, text: the Sump Sluices}
    cause:
      - id: forged
        truth: "{street} borrowed from Meridian Assurance to mend its roofs, pledged its {loot}, and paid back every mark. {lender}, who runs the branch, pocketed the last three payments and declared a default."
        book: "The day book shows all twelve payments received. The last three were moved to {lender.name}'s private account."
        when: Last month
        row: "All twelve payments received. Last three moved to my own account"
        lever: "Meridian's auditor, Miss Crake, is on the guest list, and would cancel the loan on seeing that the payments were stolen."
        after: "Meridian offers the party 600 marks not to talk to the papers."
      - id: flood
        truth: "{street} borrowed from Meridian Assurance to rebuild after a flood, and pledged its {loot}. {lender}, who runs the branch, had paid to have the water main opened, and set repayments that nobody could meet."
        book: "The day book shows that {lender.name} drew up the loan, and paid a man to open the water main, a week before the flood."
        when: Last year
        row: "To a plumber, to open the water main next week. Flood loan drawn up ready"
        lever: "Judge Crake is on the guest list, and would cancel the loan on seeing that the flood was arranged."
        after: "Word comes of four more streets marked down for floods, and the party must decide whom to tell."
      - id: order
        truth: "A Highglass collector asked {lender}, who runs a branch of Meridian Assurance, for a whole street's {loot}. {lender.name} offered {street} a cheap loan, in a contract whose due date crept forward after signing. The auction is rigged for the collector to win."
        book: "The day book shows a collector's deposit for the street's {loot}, paid a month before the loan. The auction is rigged."
        when: Last year
        row: "Deposit from a collector for the street's {loot}. Offer loan next month, then rig sale"
        lever: "The other bidders would have the loan and the sale struck down if they saw that the lot was promised to a collector beforehand."
        after: "The collector sends a polite card, asking what the party would charge to rob another street of its {loot}."
    twist:
      - id: turncoat
        truth: "{insider}, a clerk who offers to help, has been found out and made to spy. So the lot on show will be a dummy, with the real one hidden inside its plinth."
        learn: "{lender.name} found out about the pencilled note, and {insider.name} must now report on the party or see a brother jailed for debt. The lot on show will be a dummy; the real one will be inside its plinth."
        end: "The lot on show is a dummy with an alarm in it; the real one is inside the plinth, and the wards guard both."
      - id: rival
        tags: [rivalry]
        truth: "A second thief, {rival}, is after the same lot, and will put out the lights as it is called. {insider}, a Meridian clerk, tipped the thief off for money."
        learn: "{insider.name} was short of rent, and sold details of the sale to a thief, {rival}, who will cut the lights and snatch lot {lot} as it is called. The thief would leave it alone in return for help in stealing any other lot."
        end: "Unless bought off, the thief {rival.name} cuts the lights for a round as the lot is called, and drops for it on a wire (Attack 5 to stop)."
  cast:
    - {id: elder, like: bargee, role: "An elder of {street}", icon: person, appearance: ["A best coat, brushed for the occasion. Carries the street's savings in a teapot.", "Seventy, and straight as a lamp post. Keeps every receipt in a hat."], wants: ["the street's {loot} back tonight.", "lot {lot} stolen back, with nobody killed."], secret: ["Talked the neighbours into signing.", "Offered Meridian {their} own remaining years instead, and was laughed at."], quote: ["We are not asking for charity. We are asking for burglary.", "We never owed anybody a thing before this."]}
    - {id: insider, like: night-clerk, role: A Meridian clerk, icon: papers, appearance: ["Paper cuffs and a twitch. Sits facing the door.", "A grey suit that matches the office walls. Whispers even outdoors."], wants: ["to make amends to {street}.", "to be able to look in a mirror again."], secret: "{twist.learn}", quote: ["I only stamped it. I stamp everything.", "This conversation is a tea break."]}
    - {id: smith, like: ley-engineer, role: The ward maker, icon: triple-lock, appearance: ["Magnifying spectacles and nine fingers. Padlocks the sugar bowl.", "A dressing gown hung with keys. Times everything you do."], wants: ["to see the wards properly tested.", "the fee that Meridian never paid."], secret: ["Leaves one flaw in every job, out of vanity.", "Dreads being thought old-fashioned, and will say anything to disprove it."], quote: ["Unbeatable. Go on, ask me how.", "You won't get past the second ward. Biscuit?"]}
    - {id: rival, like: pickpocket, needs: rivalry, role: A second thief, icon: robber-mask, appearance: "Dressed for the dark, with a coil of wire.", wants: "to get to lot {lot} first.", secret: "Would leave lot {lot} alone in return for help in stealing any other.", quote: "After you. No, on second thoughts."}
    - {id: heavy, like: company-enforcer, role: Meridian's head of security, icon: mecha-mask, appearance: ["Evening dress over plate armour. Counts people in and out under {their} breath.", "Cropped grey hair, plate armour and a clipboard."], wants: ["a dull evening.", "every lot accounted for."], secret: ["Was born round the corner from {street}, and hates this job.", "Has orders to take the blame if anything goes missing, and has read them."], quote: ["You're not on my list. I'd remember.", "Put it down and we'll call it browsing."]}
    - {id: lender, like: contract-mage, role: The branch manager, icon: scroll-quill, appearance: ["Plump, pink and delighted to see you. Never puts down the gavel.", "Thin as a pen, with a carnation and a gavel. Rounds every figure up."], wants: ["the hammer down on the stroke of midnight.", "the sale done, and a seat on the board."], secret: ["Would be ruined by one page of the day book.", "Has pledged {their} own heart to head office against tonight's takings."], quote: ["Nobody made them sign.", "I prefer to think of it as finding things a better home."]}
  premise:
    - "Meridian Assurance has foreclosed on {street}, and taken the {loot} of everyone who lives there. The haul is to be auctioned at {site} at midnight, as lot {lot}. The street would like the party to steal it first."
    - "The people of {street} pledged their {loot} against a loan, and Meridian Assurance has collected. At midnight the haul goes under the hammer at {site}, as lot {lot}. The party has six hours to steal it back."
  truth:
    - "{cause.truth}"
    - ["The lot is kept in {loot.box}. At {site} it will be guarded by {heavy}, and by three wards that {smith} built.", "Tonight {heavy} will bring the lot to {site}, packed in {loot.box}, and put it behind three wards made by {smith}."]
    - {text: "The van carrying it stops at {depot} on the way.", needs: "!hours-2"}
    - "{twist.truth}"
  start:
    - "At six in the evening the party is in {street}, when the bailiffs come back for one lodger whom they missed. He dives behind the nearest character and begs to be passed off as a friend. A bailiff with a funnel and a jar asks everyone to state where they live."
    - "Six in the evening in {street}. The bailiffs have come back for a lodger whom they missed, and are hauling him to their wagon with {elder} hanging on to his coat. A bailiff raises a cudgel over the elder's fingers. What does the party do?"
  countdown:
    - {title: Eight o'clock, text: ["Word of lot {lot} goes round Highglass, and interest is keen. From now on, guards question everyone who comes near {site}.", "{heavy.name} inspects {site}, and has every lock tried and every door guarded."]}
    - {title: Eleven o'clock, text: ["The doors open at {site}, and the sale begins. Twenty neighbours take up crowbars, and will be arrested on the way unless the party sends word to wait.", "The wards are set at {site}, and the guests go in. {elder.name} tries to follow, and is sent home."]}
    - {title: Midnight, text: ["The hammer falls and the sale binds. After that, stealing the lot would do no good.", "Lot {lot} is sold, and the contract seals itself. {street} stays as it is, unless the buyer relents."]}
  scenes:
    - id: street
      beat: hook
      icon: street-light
      title: ["{street}", The bailiffs call again]
      who: [elder]
      read_aloud: ["{loot.sign} There is a red Meridian label on every door.", "The bailiffs' wagon blocks the road, between doors stuck with red Meridian labels. {loot.sign}"]
      text:
        - "Once the bailiffs have gone without the lodger, {elder.name} takes the party indoors and {loot.client}. The street can pay 180 marks, and lend any ordinary thing or twenty willing helpers. {elder.name} is sure that the street was cheated, but cannot prove it. Tell the players that each thing they prepare tonight will make the theft easier."
        - "When the bailiffs have given up on the lodger, the party is asked indoors by {elder.name}, who {loot.client}. The street offers 180 marks and free lodging for life. It suspects fraud, but no court will hear the case until next year. The neighbours include a laundress, a cab driver and a retired waiter. Let the players ask for any help that a poor street could give."
      learn:
        - ["The lot is in {loot.box}. Opening it anywhere under the sky gives everyone their {loot} back, provided that it has not been sold.", "The bailiffs packed the lot in {loot.box}. Until the hammer falls, it only has to be opened out of doors to fly back to its owners."]
        - ["One Meridian clerk, {insider}, wept during the seizure, and this morning left a sale catalogue on the step.", "A sale catalogue was pushed under the door this morning by a Meridian clerk, {insider}."]
      rolls:
        - {name: Get rid of the bailiffs, roll: [influence, attack], difficulty: 6, success: ["They leave, dropping a staff pass.", "They drive off, and one forgets his hat and armband.", "They go empty-handed, and one mutters that a clerk at the branch might help you."], failure: ["They leave with your description.", "They go, after a parting kick for 1 Life Point.", "They go, and take one of your devices as interest."]}
        - {name: Study the loan, roll: [glean], difficulty: 7, success: "Fraud would void it, and the proof would be in the manager's day book, at the Meridian branch.", failure: "The small print gives you a nosebleed. Lose 1 Life Point."}
        - {name: Make a finder from a neighbour's hair, roll: [manifest], difficulty: 6, success: "Within ten paces, it tugs towards the street's {loot}.", failure: "It points at the neighbour."}
      leads:
        - {to: clerk, text: ["The clerk has pencilled a time and a meeting place on the catalogue.", "A note on the catalogue says that {insider.name} will wait in the tea room opposite the branch."]}
        - {to: wards, text: ["The catalogue boasts of wards by {smith}, who lives ten minutes away.", "{smith} built the wards, and is telling everyone that Meridian has not paid."]}
    - id: clerk
      beat: complication
      icon: papers
      title: [The inside help, A word with the clerk]
      who: [insider]
      read_aloud:
        - "The tea room is opposite the Meridian branch, and its only customer is hiding behind a menu. Three cups have gone cold on the table. 'Don't sit down,' the menu says. 'Oh, all right, but don't look as if you have.'"
        - "The tea room looks across at the Meridian branch, where rows of pens are writing by themselves at empty desks. At the corner table, one living clerk is watching you in the side of a kettle."
      text:
        - "{insider.name} can supply two invitations to the sale, waiters' jackets for the rest and a look at the manager's day book, but is too scared to offer either unasked. The book is chained in {lender.name}'s office across the road, and screams if carried out; a page can be cut out (Navigate 6). The clerk is plainly hiding something, and confesses it if pressed (the second clue below)."
        - "{insider.name} parts with two invitations to the sale; the rest can go as waiters. The clerk cannot meet anyone's eye, and confesses why if questioned (the second clue below). The proof of fraud is in the manager's day book, chained up across the road. The clerk has the key to {lender.name}'s office, and says that a page could be cut out (Navigate 6)."
      learn:
        - "{cause.book}"
        - "{twist.learn}"
        - [{text: "The van with lot {lot} picks up more goods at {depot} at ten.", needs: "!hours-2"}, {text: "The van carrying the lot will stop at {depot} at ten, to load other goods.", needs: "!hours-2"}]
      rolls:
        - {name: See what the clerk is hiding, roll: [glean, influence], difficulty: 6, success: ["You get the secret and a true ally.", "You get the secret, and the clerk will pass on any lie that you choose.", "You get the secret, and a plan of {site} on a napkin."], failure: ["You get the secret, and {insider.name} bolts, leaving the invitations and the office key.", "You get the secret, in sobs loud enough to be overheard.", "You get the secret after an hour of coaxing. Tick the countdown."]}
        - {name: Cut the page from the day book, roll: [navigate], difficulty: 6, success: "It will not be missed tonight.", failure: "You have it, but the book screams, and {lender.name} will hear of it."}
        - {name: Forge more invitations, roll: [manifest], difficulty: 6, success: "Everyone has one, with a title.", failure: "Anyone without one is going as a waiter."}
      leads:
        - {to: wards, text: ["The clerk knows nothing of the wards, except that {smith} made them.", "The clerk has been told not to pay {smith}'s bill for three wards."]}
        - {to: tailor, text: "Fine clothes would help at the sale, and the wash-house in {street} has racks of them."}
        - {to: van, text: "{heavy} will be with the van at {depot}, wearing a Meridian seal that would be worth stealing."}
        - {to: sale, text: "The invitations are for eleven, at {site}."}
    - id: wards
      beat: complication
      icon: triple-lock
      title: [Three wards, The ward maker]
      who: [smith]
      read_aloud:
        - "The front door has fourteen locks and is standing open. From the far end of the hall, a voice tells you not to tread on the blue tiles, and then adds, 'Or was it the green?' Something begins to whirr."
        - "The hall is a museum of traps, each with a card and a date. A burglar hangs by one ankle from the ceiling, and nods to you. The owner calls from the far end that you may come across if you can."
      text:
        - "{smith.name} has not been paid for the wards, and cannot resist boasting to anyone who gets across the booby-trapped hall. Flattery gets one ward explained, and calling the work old-fashioned gets the rest. The party may practise on the prototypes. Threats get the floor opened under them, and a second try from the cellar."
        - "{smith.name} is owed 2,000 marks by Meridian and would enjoy seeing it robbed by people of talent. The party must first cross the booby-trapped hall, as an audition. After that the wards are explained over biscuits, with prototypes to practise on. The price is that they leave {smith.name}'s bill where the lot was."
      learn:
        - ["The first ward is a ring of floor that shrieks at anyone who is not carrying a tray.", "The first ward is a stone owl that hoots at anyone nearing the lot, but cannot see people who walk backwards."]
        - ["The second is a scale that rings if the lot is lifted. Fourteen pounds of anything in its place will satisfy it.", "The second is a glass case over the lot and its plinth, which opens to {lender.name}'s laugh, or a good imitation."]
        - ["The third is a chain on the lot, which unlocks at the touch of Meridian's seal. {heavy}, the head of security, wears the seal.", "The third drags the lot back if it goes twenty paces, unless it is touched with Meridian's seal. The head of security, {heavy}, wears the seal."]
      rolls:
        - {name: Cross the hall, roll: [navigate, glean], difficulty: 7, success: ["{smith.name} applauds, and lends you Heel springs (+2 Navigate for a scene).", "You set a record, and are given Owl drops (+2 Glean for a scene).", "{smith.name} is delighted, and draws you diagrams of the wards."], failure: ["You arrive 2 Life Points lighter.", "You arrive dyed bright orange, which will show tonight.", "A magnet in the ceiling keeps one of your devices."]}
        - {name: Practise on the prototypes, roll: [manifest], difficulty: 6, success: "Add 2 to one roll against a ward tonight.", failure: "Your Manifest die is diminished by one size."}
        - {name: Get the maker boasting, roll: [influence], difficulty: 6, success: "You learn a word that stops all three wards for one round.", failure: "You hear the whole career, and nothing more of use."}
      leads:
        - {to: clerk, text: ["Wards are no use without a way in. The clerk {insider} could get invitations.", "{smith.name} says that the clerk {insider} came to apologise about the bill, and might get them into the sale."]}
        - {to: van, text: "{heavy.name} will be at {depot} at ten, with the seal and the van that carries the lot."}
        - {to: sale, text: "The wards are waiting at {site}."}
    - id: tailor
      beat: complication
      hours: 4
      icon: top-hat
      title: Dressed for it
      who: [elder]
      read_aloud: "The street's wash-house does the linen for half of Highglass. Tonight its racks hold the clothes of an admiral, two duchesses and a bishop. The laundresses are looking you up and down."
      text: "The party can borrow any grand outfit, so long as it is back by morning. Have each player choose one, while {elder.name} sees to the fit. Then the real admiral's valet arrives early for the uniform. He can be stalled, recruited or locked in the drying room, and he knows all the bidders."
      learn: ["The valet says that a bidder who disputes a lot can stop the sale for five minutes, while all the guards watch the argument.", "The valet knows a servants' stair at {site}, which is the best way out."]
      rolls:
        - {name: Handle the valet, roll: [influence], difficulty: 6, success: "He writes you a note that will satisfy any doorman.", failure: "He tells the doormen at {site} to look out for borrowed clothes."}
        - {name: Build a copy of the lot, roll: [manifest, glean], difficulty: 7, success: "It would pass at arm's length, and weighs the same.", failure: "It would pass in the dark."}
      leads:
        - {to: van, text: "A laundry cart could get close to the van at {depot}."}
        - {to: sale, text: "A cab driver from the street has painted a coat of arms on his cab, and will take the party to {site}."}
    - id: van
      beat: complication
      hours: 3
      icon: cargo-crate
      title: [The van, "Ten o'clock at {depot}"]
      who: [heavy]
      read_aloud:
        - "An armoured van stands with its doors open, beside another just like it. Porters are carrying across a crate marked 'Childhood, Fragile'. The chief of the guards wears a gold seal on a chain."
        - "Guards are drinking tea round the back of a black van. Crates of other people's talents are stacked ready for loading. A gold seal swings on a chain at the belt of the officer in charge."
      text:
        - "The lot is in {heavy.name}'s van, in a two-ton safe that opens only at {site}. What can be had here is {heavy.name}'s seal, some uniforms, or a ride in the van. {heavy.name} is honest and unhappy, and would lend the seal to anyone who showed proof of fraud."
        - "The safe holding the lot is welded to the van and will not open until it reaches {site}, as any guard will say. The seal is the prize. It can be lifted, copied in wax or taken by force. Shown the page from the day book, {heavy.name} reads it twice and lends the seal until midnight."
      learn:
        - "{cause.lever}"
        - ["The seal also opens the goods door at {site}.", "Anyone showing the seal is taken for head office by the junior guards."]
      rolls:
        - {name: Lift the seal, roll: [navigate], difficulty: 7, success: ["It is not missed until midnight.", "You leave a chocolate coin in its place.", "You make a wax copy that works just as well, and put the seal back."], failure: ["A gauntlet closes on your wrist.", "Its chain winds round your arm, and the guards look up.", "The seal shouts for help as you touch it."]}
        - {name: "Appeal to {heavy.name}", roll: [influence], difficulty: 8, success: "{heavy.name} will look the other way at the sale.", failure: "{heavy.name} regretfully orders your arrest."}
        - {name: Stow away, roll: [endure], difficulty: 6, success: "You are carried past every guard, in a crate.", failure: "You sneeze, and the guards open the crate."}
      fight: {name: Goods in transit, site: depot, leader: heavy, followers: [meridian-bailiff, company-soldier], difficulty: easy, trigger: ["The guards fight if they catch anyone stealing or stowing away.", "A failed trick, or an open attack, starts the fight."], goal: ["Take the seal from {heavy.name} and get away.", "Get the seal: win, or snatch it from beside {heavy.name} with Navigate 8."], success: ["You have the seal, and uniforms that nearly fit.", "The seal is yours, and the driver flees with the van towards the sale."], failure: ["The party is carted to {site} to be sold as a late lot, and left unguarded among the crates.", "The party is thrown out without the seal, and is expected at the sale."]}
      leads:
        - {to: sale, text: "The van goes on to {site}."}
    - id: sale
      beat: confrontation
      icon: banging-gavel
      title: [The auction, "Lot {lot}"]
      who: [lender, heavy, rival]
      read_aloud:
        - "Gilt chairs have been set out, and the people on them glitter. A sense of humour has just gone for 300 marks. On a plinth beside the rostrum stands {loot.box}."
        - "Waiters glide between people who have never been rained on. The auctioneer is selling a poet's twenties, and they are going slowly. The last lot waits on a plinth by the rostrum: {loot.box}."
      text:
        - "{lender.name} is the auctioneer, and each character has time for two things before lot {lot} is called, just short of midnight. Each of the three wards takes one check, or none if the party has the trick of it. {twist.end} {cause.lever} Simply outbidding the room would take thousands of marks."
        - "Go round the table twice before {lender.name}, as auctioneer, calls lot {lot} just short of midnight. Three wards guard it; any whose trick the party can use is passed without a roll. {twist.end} There is a lawful way too. {cause.lever}"
      learn:
        - ["The sale binds only on the third knock of {lender.name}'s own gavel (Attack 8 to snatch).", "Without the gavel (Attack 8 to snatch), {lender.name} cannot close the sale."]
        - ["The lot is at the far edge of the map, and the way outdoors is at the party's edge. In a fight, each ward still unbeaten takes an action.", "The lot starts at the far edge of the map, and must leave by the near edge. During a fight it takes an action to try a ward."]
        - ["{heavy.name} minds the door, wearing Meridian's seal unless the party has it (Navigate 7 to lift). In a fight, {heavy.name} only sees to the guests' safety.", "Unless the party has it already, Meridian's seal can be lifted from {heavy.name} at the door (Navigate 7). {heavy.name} shields the guests, and joins no fight here."]
      rolls:
        - {name: Beat a ward unprepared, roll: [manifest, navigate], difficulty: 8, success: ["One down.", "It lets you by without a sound.", "It gives way so neatly that the next ward is 2 easier."], failure: ["You are through, and the alarm is ringing.", "You are through, at a cost of 2 Life Points.", "You are through, but so shaken that your next roll is at a disadvantage."]}
        - {name: Hold the room, roll: [influence], difficulty: 7, success: ["Everyone else gets one more thing done.", "Every guard turns to watch you for a round.", "{lender.name} leaves the rostrum to deal with you."], failure: ["Your waving is taken for a bid, and you owe 200 marks.", "You are marched to the back of the room, and lose your next action.", "You have bid 4,000 marks, and a clerk is coming over."]}
        - {name: "Denounce the sale; difficulty 5 with the day book's page", roll: [influence, glean], difficulty: 9, success: ["You are believed. The sale will be void, unless {lender.name} can force it through first.", "The guests rise in uproar, and {lender.name} must close the sale by force or be ruined.", "The room turns on {lender.name}, whose last hope is to bring the gavel down before anyone can act."], failure: ["The guests enjoy it, and bid higher.", "You are ruled out of order, and seized.", "{lender.name} laughs it off, and calls the lot early."]}
      fight: {name: Going twice, site: site, leader: lender, followers: [meridian-bailiff, company-soldier], trigger: ["At an alarm or an accusation, {lender.name} calls the guards, and rushes to sell the lot while fighting.", "Once the theft is seen or the fraud exposed, {lender.name} fights beside the guards, and tries to close the sale at any price."], goal: ["Fetch the lot from the far edge, carry it out by the near one and open it, or beat {lender.name}. The gavel falls at the end of round four.", "Take the gavel (Attack 8, from beside {lender.name}) or get the lot from the far edge to the open air, before round four ends."], success: ["There is no sale. The lot is opened outside, and in {street} {loot.free}.", "Opened under the sky, the lot pours away towards {street}, where {loot.free}."], failure: ["The gavel falls, and the lot has a new owner.", "The sale goes through, and the party is billed for the chairs."], sacrifice: ["Bid yourself, entire. No one can top it; the lot is yours to give away, and Meridian collects at once.", "Wrap your arms round the lot and drag it outside through wards and blows alike. You last just long enough to open it."]}
      leads:
        - {to: home, text: "Win or lose, {street} is waiting for news."}
    - id: home
      beat: fallout
      final: true
      icon: party-flags
      title: ["Back to {street}", Dividing the take]
      who: [elder, insider]
      read_aloud:
        - "You turn the last corner some time after one. Every door in the street is open. {elder.name} is standing under the lamp with a teapot."
        - "The red labels are still on the doors, curling in the wet. Someone has put out a table and exactly enough chairs. It is past one, and the neighbours are all out in the road."
      text:
        - "If the lot was opened, the street is whole, and insists on paying money that it cannot spare. If it was sold, the party must say so. {cause.after} {insider.name} turns up with a cardboard box, sacked, and needs somewhere to go. Ask each player what else, if anything, their character took from the sale."
        - "Show the street restored, or waiting for news that the party must break. {elder.name} thanks them either way, and finds a bed for {insider.name}, who has been sacked. {cause.after} Let each player say whether any other lot stuck to their fingers."
  endings:
    - {title: Clean away, text: ["The lot is stolen and opened. Meridian hushes it up, and head office sends the bailiffs to {lender.name}.", "{street} has its {loot} back and forty alibis ready. The party never again pays for a drink there."]}
    - {title: Void, text: ["The fraud comes out in front of Highglass, the loan is torn up and the lot is handed back. Six other streets write to the party that week.", "The sale is struck down, the lot is returned and {lender.name} is arrested. Meridian apologises, and opens a file on each of the party."]}
    - {title: Sold, text: ["The lot goes to a Highglass tower, where it is shown to guests. The buyer could still give it up freely, and {elder.name} has the address.", "The hammer falls, and {street} learns to do without. Nobody there blames the party aloud."]}
  stakes:
    - {stake: "A good friend of yours lives in {street}, and has not been herself since the bailiffs came.", moment: "In {scene.sale}, {name} can feel the friend's share of the lot, and knows exactly where it is."}
    - {stake: "You signed the street's loan as a witness, to oblige a passing clerk.", moment: "In {scene.sale}, {name} has the right to challenge the lot, which stops everything for a round."}
    - {stake: "Something of your own is in tonight's catalogue: a very good summer, which you pledged for a friend's debt.", moment: "In {scene.sale}, the summer comes up for sale just when {name} is needed elsewhere. Make {them} choose."}
    - {stake: "You once blundered into a ward made by {smith}, and hung upside down until morning.", moment: "In {scene.wards}, {smith.name} remembers {name} fondly, and shouts hints: {name} adds 2 to cross the hall."}
    - {stake: "{insider}, a Meridian clerk, once tore up a friend's bill as a favour to you, and you have had tea together since.", moment: "In {scene.clerk}, {name} knows at once that {insider.name} is hiding something."}
    - {stake: "{lender} of Meridian sold up a friend of yours. You protested, and were sent a greetings card.", moment: "In {scene.sale}, {lender.name} cannot resist gloating at {name}, and sees nothing else for a round."}
    - {stake: "You once promised {elder} of {street} a favour, and you keep your word.", moment: "In {scene.street}, {elder.name} calls in the favour. Let {name} borrow any one tool from the street; it adds 2 to one roll at the sale."}
    - {stake: "When you were hurt last winter, {street} took you in and would not accept a mark for it.", moment: "In {scene.street}, any neighbour will take any risk that {name} asks of them."}
  handouts:
    - {id: catalogue, kind: notice, title: The sale catalogue, scene: street, heading: ["Sale of forfeited pledges", "By order of Meridian Assurance"], dateline: "Tonight at {site}, from eleven", text: [["A sense of humour, dry. A poet's twenties. A soldier's courage, some wear. Assorted summers.", "A head for heights, a poet's twenties, a sense of humour and several good summers."], "**Lot {lot}.** The {loot} of {street}, in {loot.box}. To be sold at midnight.", ["Three wards by {smith}. Admission by invitation only.", "Patrons are protected by three wards, the work of {smith}. Invitations will be inspected."], "*In pencil: Tonight from seven, the tea room opposite the branch. I want to help. I am sorry. {insider.name}*"], signed: "{lender}, auctioneer", clue: ["It gives the place and hour, the ward maker and the clerk.", "It names the clerk and the ward maker, who can both help."]}
    - {id: daybook, kind: ledger, title: A page of the day book, scene: clerk, heading: "Manager's day book: the {street} account", rows: [[When, Entry, Marks], ["{cause.when}", "{cause.row}", "900"], [Last week, "{smith}: three wards for the sale. Do not pay", "2,000"], [Today, ["Carnations for the rostrum", "New head for the gavel"], "6"], [Today, "Van and guards to {site}", "14"]], signed: "{lender}", clue: ["The first entry proves fraud.", "Shown at the sale, it can void the loan."]}
