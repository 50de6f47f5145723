- id: street-for-sale
  name: The street that was repossessed
  text: A heist. A lender has taken something from a whole street, and auctions it at midnight.
  icon: strongbox
  title: ["Lot {lot}", "The {street} Job", "Going, Going"]
  details:
    street: [Pump Row, Linnet Street, Solder Alley]
    lot: ["19", "44", "63"]
    loot:
      - {id: voices, text: voices, box: a black accordion case that mutters, sign: "Two hundred people live here, and the only sound is the gutter. They talk on slates.", client: "writes everything on a slate", free: "two hundred people start shouting at once"}
      - {id: sleep, text: sleep, box: an iron-bound feather bolster, sign: "Every window is lit, as it has been for nine nights. People sit on their steps with their eyes wide open.", client: "is too tired to finish a sentence", free: "two hundred people lie down where they are and snore"}
      - {id: luck, text: luck, box: a sealed urn that always lands upright, sign: "Everybody here has a bandage somewhere. As you watch, a slate slides off a roof and finds the only bottle of milk.", client: "breaks a chair, a cup and a bootlace while explaining", free: "two hundred people each find a coin"}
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
        row: "Moved to the manager's own account"
        lever: "Meridian's auditor is among the guests, and would void the sale on seeing that the payments were stolen."
        after: "Meridian offers the party 600 marks for the page that shows its manager stealing."
      - id: flood
        truth: "{street} borrowed from Meridian Assurance to rebuild after a flood, and pledged its {loot}. {lender}, who runs the branch, had caused the flood by having a main opened, and then had the works where everyone earned the repayments shut down."
        book: "The day book shows that {lender.name} drew up the loan, and paid a man to open the water main, a week before the flood."
        row: "To a plumber, for opening the main; loan papers drawn up"
        lever: "A judge is among the guests, and would void the sale on seeing that the flood was arranged."
        after: "The day book lists four more streets that are due for floods, and the party must decide whom to tell."
      - id: order
        truth: "A Highglass collector asked {lender}, who runs a branch of Meridian Assurance, for a whole street's {loot}. {lender.name} offered {street} a cheap loan, in a contract whose due date crept forward after signing. The auction is a sham to make the delivery lawful."
        book: "The day book shows a collector's deposit for the street's {loot}, paid a month before the loan. The auction is rigged."
        row: "Deposit from a collector, for goods not yet in hand"
        lever: "The other bidders would wreck the sale if they saw that the lot had been promised already."
        after: "The collector sends a polite card, asking what the party would charge to find another street."
    twist:
      - id: turncoat
        truth: "The party's inside help, {insider}, has been found out and made to report the plan, so the lot on show is a dummy and the real one is under the rostrum."
        learn: "{insider.name} has been caught and is reporting to {lender.name}, to save a brother from debtors' prison. Promised help, {insider.name} admits that the lot on show is a dummy and the real one is under the rostrum."
        end: "The lot on show is a dummy with an alarm in it; the real one is under the rostrum."
      - id: rival
        tags: [rivalry]
        truth: "A second thief, {rival}, has been hired to steal the same lot, and will put out the lights as it is called."
        learn: "{insider.name} has sold the same information to a thief called {rival}, who will cut the lights when the lot is called. {rival.name} would trade the lot for help in lifting any other."
        end: "As the lot is called the lights go out for one round, and {rival.name} drops from above on a wire."
  cast:
    - {id: elder, like: bargee, role: "An elder of {street}", icon: person, appearance: ["A best coat, brushed for the occasion. Carries the street's savings in a teapot.", "Seventy, and straight as a lamp post. Keeps every receipt in a hat."], wants: ["the street's {loot} back tonight.", "the lot stolen, with nobody killed."], secret: ["Talked the neighbours into signing.", "Means to offer {their} own remaining years as a bid if all else fails."], quote: ["We are not asking for charity. We are asking for burglary.", "I read it twice. I did read it."]}
    - {id: insider, like: night-clerk, role: A Meridian clerk, icon: papers, appearance: ["Paper cuffs and a twitch. Sits facing the door.", "A grey suit that matches the office walls. Whispers even outdoors."], wants: ["to help without being seen to.", "to be able to look at a mirror again."], secret: "{twist.learn}", quote: ["I only stamped it. I stamp everything.", "This conversation is a lunch break."]}
    - {id: smith, like: ley-engineer, role: The ward maker, icon: triple-lock, appearance: ["Magnifying spectacles and nine fingers. Locks the teapot.", "A dressing gown hung with keys. Times everything you do."], wants: ["to see the wards properly tested.", "the fee that Meridian never paid."], secret: ["Leaves one flaw in every job, out of vanity.", "Has lost the knack, and an apprentice does the fine work."], quote: ["Unbeatable. Go on, ask me how.", "You'll be dead by the second door. Biscuit?"]}
    - {id: rival, like: pickpocket, needs: rivalry, role: A second thief, icon: robber-mask, appearance: "Dressed for the dark, with a coil of wire.", wants: "to get to the lot first.", secret: "Would trade the lot for help in lifting any other.", quote: "After you. No, on second thoughts."}
    - {id: heavy, like: company-enforcer, role: Meridian's head of security, icon: mecha-mask, appearance: ["Evening dress over plate armour. Counts people in and out under {their} breath.", "A grey crop, a clipboard and a maul."], wants: ["a dull evening.", "every lot accounted for."], secret: ["Was born round the corner from {street}, and hates this job.", "Has orders to take the blame if anything goes missing, and has read them."], quote: ["You're not on my list. I'd remember.", "Put it down and we'll call it browsing."]}
    - {id: lender, like: contract-mage, role: The branch manager, icon: scroll-quill, appearance: ["Plump, pink and delighted to see you. Never puts down the gavel.", "Thin as a pen, with a carnation. Rounds every figure up."], wants: ["the hammer down by midnight.", "the sale done, and a seat on the board."], secret: ["Would be ruined by one page of the day book.", "Has pledged {their} own heart to head office against tonight's takings."], quote: ["Nobody made them sign.", "I prefer to think of it as finding things a better home."]}
  premise:
    - "Meridian Assurance has foreclosed on {street}, and taken the {loot} of everyone who lives there. It is all to be auctioned at midnight as lot {lot}. The street would like the party to steal it first."
    - "The people of {street} pledged their {loot} against a loan, and the bailiffs have been. Tonight lot {lot} goes under the hammer at {site}. The party has six hours to plan a robbery."
  truth:
    - "{cause.truth}"
    - ["The lot is kept in {loot.box}. It travels by way of {depot} to the sale at {site}, guarded by {heavy} and by three wards that {smith} built.", "Tonight {heavy} will take the lot through {depot} to the sale at {site}. It is packed in {loot.box}, behind three wards made by {smith}."]
    - "{twist.truth}"
  start:
    - "The party is in {street} when the bailiffs come back for one lodger whom they missed. He dives behind the nearest character and begs to be passed off as a friend. A bailiff with a funnel and a jar asks everyone to state where they live."
    - "A bailiff's van is pulling out of {street} with {elder} hanging from the tailboard. A boot is coming down on the old fingers. The party can catch {elder.name}, stop the van or grab the papers flying from it, but not all three."
  countdown:
    - {title: Eight o'clock, text: ["The catalogues go out, and interest is keen. The guard on the door is doubled.", "{heavy.name} walks the building and changes the passwords. Anything learned before now needs checking."]}
    - {title: Eleven o'clock, text: ["The lot is put on show at {site}. Twenty neighbours from {street} set off with crowbars, and will be cut down unless turned back.", "The lot reaches {site} and the doors open. {elder.name} goes in alone, to beg."]}
    - {title: Midnight, text: ["The hammer falls and the sale binds. After that, stealing the lot would do no good.", "Lot {lot} is sold, and the contract seals itself. {street} stays as it is, unless the buyer relents."]}
  scenes:
    - id: street
      beat: hook
      icon: street-light
      title: ["{street}", After the bailiffs]
      who: [elder]
      read_aloud: ["{loot.sign} There is a red Meridian label on every door.", "The bailiffs' wheel ruts are still fresh in the mud. {loot.sign}"]
      text:
        - "Once the bailiffs have gone, {elder.name} takes the party indoors and {loot.client}. The street can pay 180 marks, and lend any ordinary thing or twenty willing hands. {elder.name} is sure that they were cheated, but cannot say how. Tell the players that each thing they prepare tonight will make the theft easier."
        - "{elder.name}, who {loot.client}, has tried the courts and been given a date next year. The offer is 180 marks and free lodging for life. The neighbours include a laundress, a cab driver and a waiter who is working at tonight's auction. Let the players ask for any help that a poor street could give."
      learn:
        - ["The lot is in {loot.box}. Opening it anywhere under the sky sends everything home, provided that it has not been sold.", "Until the hammer falls, the lot still knows its owners. It only has to be opened out of doors."]
        - ["One Meridian clerk, {insider}, wept during the seizure and left a catalogue behind.", "A sale catalogue was pushed under the door last night by a Meridian clerk, {insider}."]
      rolls:
        - {name: Get rid of the bailiffs, roll: [influence, attack], difficulty: 6, success: ["They leave, dropping a staff pass.", "They drive off, and one forgets his hat and armband.", "One of them mutters that the clerk at the branch might help you."], failure: ["They leave with your description.", "They go, after a parting kick for 1 Life Point.", "They go, and take one of your devices as interest."]}
        - {name: Study the loan, roll: [glean], difficulty: 7, success: "Fraud would void it, and the proof would be in the branch's day book.", failure: "The small print gives you a nosebleed. Lose 1 Life Point."}
        - {name: Make a finder from a neighbour's hair, roll: [manifest], difficulty: 6, success: "It tugs towards the true lot when within ten paces.", failure: "It points at the neighbour."}
      leads:
        - {to: clerk, text: ["The clerk has pencilled a time and a meeting place on the catalogue.", "{insider.name} works late at the branch, and might be asked for more."]}
        - {to: wards, text: ["The catalogue boasts of wards by {smith}, who lives ten minutes away.", "{smith} built the wards, and is telling everyone that Meridian has not paid."]}
    - id: clerk
      beat: complication
      icon: papers
      title: [The inside help, A word with the clerk]
      who: [insider]
      read_aloud:
        - "The tea room is opposite the branch, and its only customer is hiding behind a menu. Three cups have gone cold on the table. 'Don't sit down,' the menu says. 'Oh, all right, but don't look as if you have.'"
        - "The branch is shut, but a side door has been left on the latch. Rows of pens are writing by themselves at empty desks. At the far end, one living clerk is watching you in the side of a kettle."
      text:
        - "{insider.name} can supply two invitations, the route of the van and a look at the manager's day book, but is too scared to offer more than one unasked. The book is chained in {lender.name}'s office at the branch, and screams if carried out; a page can be cut. The clerk keeps glancing at the clock. Asked why, gently or otherwise, {insider.name} gives up the secret (the second point below)."
        - "{insider.name} hands over invitations and the van's timetable a little too readily. Anyone who remarks on it, or asks who else knows, gets the secret (the second point below). For the proof of fraud, the clerk will unlock {lender.name}'s office and look at the ceiling for five minutes. A watchman passes every ten."
      learn:
        - "{cause.book}"
        - "{twist.learn}"
        - ["The van with lot {lot} picks up more goods at {depot} at ten.", "The lot will wait at {depot} for a quarter of an hour, at ten."]
      rolls:
        - {name: See what the clerk is hiding, roll: [glean, influence], difficulty: 6, success: ["You get the secret and a true ally.", "You get the secret, and the clerk will pass on any lie that you choose.", "You get the secret, and a plan of {site} on a napkin."], failure: ["You get the secret, and {insider.name} bolts.", "You get the secret, in sobs loud enough to be overheard.", "You get the secret after an hour of coaxing. Tick the countdown."]}
        - {name: Cut the page from the day book, roll: [navigate], difficulty: 6, success: "It will not be missed tonight.", failure: "You have it, but the book tells {lender.name}."}
        - {name: Forge more invitations, roll: [manifest], difficulty: 6, success: "Everyone has one, with a title.", failure: "The rest of you are going as waiters."}
      leads:
        - {to: wards, text: ["The clerk knows nothing of the wards, except that {smith} made them.", "The clerk has been told not to pay {smith}'s bill for three wards."]}
        - {to: tailor, text: "Nobody gets into the sale in those clothes, or without a bidder's paddle."}
        - {to: van, text: "The van stops at {depot}, where the guards' seal could be stolen."}
        - {to: sale, text: "The invitations are for eleven, at {site}."}
    - id: wards
      beat: complication
      icon: triple-lock
      title: [Three wards, The ward maker]
      who: [smith]
      read_aloud:
        - "The front door has fourteen locks and is standing open. Inside, a voice tells you not to tread on the blue tiles, and then adds, 'Or was it the green?' Something begins to whirr."
        - "The hall is a museum of traps, each with a card and a date. A burglar hangs by one ankle over the stairs, and nods to you. The owner calls down that you may come up if you can."
      text:
        - "{smith.name} will not betray a client, even one who has not paid, but cannot resist boasting to anyone who gets across the hall. Flattery gets one ward explained, and calling the work old-fashioned gets the rest. The party may practise on the prototypes. Threats get the floor opened under them, and a second try from the cellar."
        - "{smith.name} is owed 2,000 marks by Meridian and would enjoy seeing it robbed by people of talent. The party must first cross the hall, as an audition. After that the wards are explained over biscuits. The price is that they leave {smith.name}'s bill where the lot was."
      learn:
        - ["The first ward is a ring of floor that shrieks at anyone who is not carrying a tray.", "The first ward is a stone owl that counts the guests, and cannot see anyone walking backwards."]
        - ["The second is a scale under the lot. Fourteen pounds of anything will satisfy it.", "The second is a glass case that opens to {lender.name}'s laugh, or a good imitation."]
        - ["The third is a chain that only Meridian's seal unlocks. {heavy} carries one, and Attack 8 would also do.", "The third drags the lot back if it goes twenty paces, unless it is touched with the seal that {heavy} carries or with Manifest 8."]
      rolls:
        - {name: Cross the hall, roll: [navigate, glean], difficulty: 7, success: ["{smith.name} applauds, and lends you Heel springs (+2 Navigate for a scene).", "You set a record, and are given Owl drops (+2 Glean for a scene).", "{smith.name} is so pleased as to draw you diagrams."], failure: ["You arrive 2 Life Points lighter.", "You arrive dyed bright orange, which will show tonight.", "A magnet in the ceiling keeps one of your devices."]}
        - {name: Practise on the prototypes, roll: [manifest], difficulty: 6, success: "Add 2 to one roll against a ward tonight.", failure: "Your Manifest die is diminished by one size."}
        - {name: Get the maker boasting, roll: [influence], difficulty: 6, success: "You learn a word that stops all three wards for one round.", failure: "You hear the whole career. Tick the countdown."}
      leads:
        - {to: clerk, text: ["Wards are no use without a way in. {insider.name} has the invitations.", "{smith.name} says that the clerk {insider} asked the same questions, and looked ill."]}
        - {to: van, text: "{heavy.name} will be at {depot} at ten, with the seal."}
        - {to: sale, text: "The wards are waiting at {site}."}
    - id: tailor
      beat: complication
      hours: 4
      icon: top-hat
      title: Dressed for it
      who: [elder]
      read_aloud: "The street's wash-house does the linen for half of Highglass. Tonight its racks hold an admiral, two duchesses and a bishop. The laundresses are looking you up and down."
      text: "The party can borrow any grand identity, so long as it is back by six. Have each player choose one, and let {elder.name} drill them in manners. Then the real admiral's valet arrives early for the uniform. He can be stalled, recruited or locked in the drying room, and he knows all the bidders."
      learn: ["A bidder who disputes a lot can stop the sale for five minutes, while all the guards watch the argument.", "The valet knows a servants' stair at {site}, which is the best way out."]
      rolls:
        - {name: Handle the valet, roll: [influence], difficulty: 6, success: "He comes along and vouches for you.", failure: "The admiral will be at the sale, looking for his coat."}
        - {name: Build a copy of the lot, roll: [manifest, glean], difficulty: 7, success: "It would pass at arm's length, and weighs the same.", failure: "It would pass in the dark."}
      leads:
        - {to: van, text: "A laundry cart could get close to the van at {depot}."}
        - {to: sale, text: "A cab driver from the street has borrowed a coat of arms, and is ready for {site}."}
    - id: van
      beat: complication
      hours: 3
      icon: cargo-crate
      title: [The van, "Ten o'clock at {depot}"]
      who: [heavy]
      read_aloud:
        - "An armoured van stands with its doors open, beside another just like it. Porters are carrying across somebody's childhood, with care. The one in charge wears a gold seal on a chain."
        - "Guards are drinking tea round the back of a black van. Crates of other people's talents are stacked in the drizzle. Their chief has hung a coat on the door, with something gold in the pocket."
      text:
        - "The lot is in a time-locked safe that weighs two tons and opens only at {site}. What can be had here is {heavy.name}'s seal, some uniforms, or a ride in the van. {heavy.name} is honest and unhappy, and would stand aside for proof of fraud. A noisy robbery here makes Meridian think that the danger is over."
        - "The safe holding the lot is welded to the van and will not open until it reaches {site}, as any guard will say. The seal is the prize. It can be lifted, copied in wax or taken by force. Shown the page from the day book, {heavy.name} reads it twice and lends the seal for an hour."
      learn:
        - "{cause.lever}"
        - ["The seal also opens the goods door at {site}.", "Anyone showing the seal is taken for head office by the junior guards."]
      rolls:
        - {name: Lift the seal, roll: [navigate], difficulty: 7, success: ["It is not missed until midnight.", "You leave a chocolate coin in its place.", "You press it in wax and put it back."], failure: ["A gauntlet closes on your wrist.", "It is on a chain, and so now are you.", "You have it, and it starts shouting for help."]}
        - {name: "Appeal to {heavy.name}", roll: [influence], difficulty: 8, success: "The guards will be slow to answer the alarm.", failure: "You are under arrest, regretfully."}
        - {name: Stow away, roll: [endure], difficulty: 6, success: "You are carried past every guard, in a crate.", failure: "You sneeze."}
      fight: {name: Goods in transit, site: depot, leader: heavy, followers: [meridian-bailiff, company-soldier], difficulty: easy, trigger: ["The guards fight if they catch anyone at the van.", "A failed trick, or an open attack, starts the fight."], goal: ["Take the seal from {heavy.name} and get away.", "Get the seal: win, or snatch it from beside {heavy.name} with Navigate 8."], success: ["You have the seal, and uniforms that nearly fit.", "The seal is yours, and the driver flees with the van towards the sale."], failure: ["The party is taken to {site} in irons, to be sold as a late lot.", "The party is thrown out without the seal, and is expected at the sale."]}
      leads:
        - {to: sale, text: "The van goes on to {site}."}
    - id: sale
      beat: confrontation
      icon: banging-gavel
      title: [The auction, "Lot {lot}"]
      who: [lender]
      read_aloud:
        - "Gilt chairs have been set out, and the people on them glitter. A sense of humour has just gone for 300 marks. On a plinth beside the rostrum stands {loot.box}."
        - "Waiters glide between people who have never been rained on. The auctioneer is selling a poet's twenties, and they are going slowly. Last on the table is {loot.box}."
      text:
        - "A few lots are still to go, so each character has time for two things. Each ward takes one check, or none if the party brought its answer. {twist.end} {cause.lever} The party may also simply outbid everyone, and be found penniless a minute later."
        - "Go round the table twice before lot {lot} is called. A ward for which they have the trick is passed without a roll. {twist.end} There is a lawful way too. {cause.lever}"
      learn:
        - ["The sale binds only on the third knock of {lender.name}'s own gavel.", "Without the gavel, {lender.name} cannot close the sale."]
        - ["The way to open sky is at the party's edge of the map, and the lot is at the far one.", "The lot starts at the far edge of the map. It must be carried out by the near edge and opened under the sky."]
      rolls:
        - {name: Beat a ward unprepared, roll: [manifest, navigate], difficulty: 8, success: ["One down.", "It lets you by without a sound.", "It fails so neatly that the next ward is 2 easier."], failure: ["You are through, and the alarm is ringing.", "You are through, at a cost of 2 Life Points.", "You are through, but your hand is stuck to the lot."]}
        - {name: Hold the room, roll: [influence], difficulty: 7, success: ["Everyone else gets one more thing done.", "Every guard turns to watch you for a round.", "{lender.name} leaves the rostrum to deal with you."], failure: ["You have bought a poet's twenties.", "You are shown to the door, and start any fight there.", "You have bid 4,000 marks, and a clerk is coming over."]}
        - {name: "Denounce the sale; difficulty 5 with the day book's page", roll: [influence, glean], difficulty: 9, success: ["The sale is void, unless {lender.name} can get the page back by force.", "The guests rise in uproar, and {lender.name} must fight or fall.", "The bidding stops dead. Only force can restart it."], failure: ["The guests enjoy it, and bid higher.", "You are ruled out of order, and seized.", "{lender.name} laughs it off, and calls the lot early."]}
      fight: {name: Going twice, site: site, leader: lender, followers: [meridian-bailiff, company-soldier], trigger: ["At an alarm or an accusation, {lender.name} calls the guards and starts the bidding in the middle of the fight.", "Once the theft is seen or the fraud exposed, {lender.name} fights, still taking bids."], goal: ["Carry the lot outside by the near edge and open it, or beat {lender.name}. The gavel falls at the end of round four.", "Take the gavel (Attack 8, from beside {lender.name}) or get the lot outside, before round four ends."], success: ["There is no sale. The lot is opened outside, and across the city {loot.free}.", "Opened under the sky, the lot pours away towards {street}, where {loot.free}."], failure: ["The third knock falls, and the lot has a new owner.", "The sale goes through, and the party is billed for the chairs."], sacrifice: ["Bid yourself, entire. No one can top it; the lot is yours to give away, and Meridian collects at once.", "Wrap your arms round the lot and walk through all three wards. You last just long enough to open it."]}
      leads:
        - {to: home, text: "The getaway ends in {street}."}
    - id: home
      beat: fallout
      final: true
      icon: party-flags
      title: ["Back to {street}", Dividing the take]
      who: [elder, insider]
      read_aloud:
        - "You turn the last corner some time after one. Every door in the street is open. {elder.name} is standing under the lamp with a teapot."
        - "The red labels are still on the doors, curling in the wet. Someone has put out a table and exactly enough chairs. On your way here you have found one more thing in your bag than you meant to steal."
      text:
        - "If the lot was opened, the street is whole, and insists on paying money that it cannot spare. {cause.after} {insider.name} turns up with a cardboard box, sacked, and needs somewhere to go. Ask each player what else their character took from the sale."
        - "Show the street restored, or waiting for news that the party must break. Without proof of fraud the bailiffs will be back in a month; with it, they will not. {cause.after} Let each player say what other lot stuck to their fingers, and whether they return it."
  endings:
    - {title: Clean away, text: ["The lot is gone and nobody can say how. Meridian hushes it up, and {lender.name} is repossessed by head office.", "{street} has its {loot} back and forty alibis ready. The party never again pays for a drink there."]}
    - {title: Void, text: ["The fraud comes out in front of Highglass, and the loan is torn up. Six other streets write to the party that week.", "The sale is struck down and {lender.name} is arrested. Meridian apologises, and opens a file on each of the party."]}
    - {title: Sold, text: ["The lot goes to a tower, where it is shown to guests. The buyer could still give it up freely, and {elder.name} has the address.", "The hammer falls, and {street} learns to do without. Nobody there blames the party aloud."]}
  stakes:
    - {stake: "Your grandmother lives in {street}, and has not been herself since the bailiffs came.", moment: "In {scene.sale}, {name} can feel which container is the true lot, and where it is."}
    - {stake: "You witnessed the street's loan, for the price of a drink.", moment: "In {scene.sale}, {name} has the right to challenge the lot, which stops everything for a round."}
    - {stake: "Something of your own is in tonight's catalogue: the best summer you ever had.", moment: "In {scene.sale}, it comes up just when {name} is needed elsewhere. Make {them} choose."}
    - {stake: "You were once caught by one of {smith}'s wards, and hung upside down until morning.", moment: "In {scene.wards}, {smith.name} remembers {name} fondly, and lets {them} cross the hall first with 2 added."}
    - {stake: "You used to walk out with {insider}, who chose a career at Meridian instead.", moment: "In {scene.clerk}, {name} knows at once that {insider.name} is hiding something."}
    - {stake: "{lender} sold your family's house, and sent a card afterwards.", moment: "In {scene.sale}, {lender.name} cannot resist gloating at {name}, and sees nothing else for a round."}
    - {stake: "You promised yourself that the last job was the last job.", moment: "In {scene.street}, {elder.name} asks {name} directly. Let {them} name one old tool that turns out to be just right."}
    - {stake: "{street} hid you from the Watch for a month, and nobody claimed the reward.", moment: "In {scene.street}, any neighbour will take any risk that {name} asks of them."}
  handouts:
    - {id: catalogue, kind: notice, title: The sale catalogue, scene: street, heading: ["Sale of forfeited pledges", "By order of Meridian Assurance"], dateline: "Tonight at {site}, from eleven", text: [["A sense of humour, dry. A poet's twenties. A soldier's courage, some wear.", "Also a head for heights, a poet's twenties and several good summers."], "**Lot {lot}.** The {loot} of {street}, complete, in {loot.box}. To be sold at midnight.", ["Three wards by {smith}. Admission by card only.", "Patrons are protected by three wards, the work of {smith}. Cards will be inspected."], "*In pencil: At seven, the tea room by the branch, or the side door. I am sorry. {insider.name}*"], signed: "{lender}, auctioneer", clue: ["It gives the place and hour, the ward maker and the clerk.", "It names both people who can help."]}
    - {id: daybook, kind: ledger, title: A page of the day book, scene: clerk, heading: "Meridian Assurance: the manager's day book", rows: [[Account, Entry, Marks], [Office, ["Carnations, one month", "Gavel, new head for"], "6"], ["{street}", "{cause.row}", "900"], ["{smith}", "Three wards. Do not pay", "2,000"], [Carriage, "Van to {depot}, ten o'clock", "14"]], signed: "{lender}", clue: ["The entry for the street proves fraud.", "Shown at the sale, it can void the loan."]}
