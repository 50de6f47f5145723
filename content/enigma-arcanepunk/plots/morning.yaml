- id: morning-after
  name: The morning after
  text: The party wakes with no memory of yesterday, and a receipt to show that they sold it.
  icon: brain-freeze
  title: [Yesterday's Job, Sold as Seen, The Night in Question]
  details:
    bed: [a furniture shop's window, the bridal suite of the Hotel Dynamo, the hold of a laundry barge]
    oddity:
      - {text: a live goose in a bow tie, short: the goose}
      - {text: a tuba full of wet sand, short: the tuba}
      - {text: the top tier of a wedding cake, short: the cake}
    site:
      - {id: mast, text: Mooring Mast Four, spot: "cargo locker 88, at the far end of the deck"}
      - {id: terminus, text: Terminus Nine, spot: "left luggage room 88, past the last platform"}
      - {id: conservatory, text: the Sky Conservatory, spot: "potting shed 88, behind the ferns"}
    haunt:
      - {id: club, text: the Velvet Ohm, kind: a night club}
      - {id: crucible, text: the Crucible, kind: a prize ring}
    street:
      - {id: roofs, text: the Signwriters' Roofs}
      - {id: sluices, text: the Sump Sluices}
      - {id: glowmarket, text: the Glowmarket}
    cause:
      - id: clerk
        text: the clerk
        charge: kidnapping a Council clerk
        truth: "Yesterday {patron}, who has given the party work for years, hired them to fetch a runaway Council clerk, Miss Ottley. They learned that she could prove {patron.name} had sold the Watch's list of informers, and was to be killed for it. So they hid her at {site}, asleep under a charm until midnight, when the one honest judge gets back to town."
        seen: "The party came in with a frightened woman in a clerk's gown, and left with her inside a double bass case."
        memory: "The memory shows {patron.name}, not knowing that the party could hear, saying that the clerk must not see another morning."
        note: "The clerk is locked in, safe and asleep until midnight. Be there by then, or she will call for help and the wrong people will come."
        found: "Inside, the clerk is asleep on a coat, with her folder of proof for a pillow."
        task: "The clerk is safe once {patron.name} is beaten and someone is at her side."
        won: "the clerk wakes among friends"
        clock: "the clerk wakes, calls for help and is taken by {patron.name}'s hirelings"
        after: "The clerk wants an escort to the one honest judge, and her folder names some friends of the party too."
      - id: bomb
        text: the bomb
        charge: stealing a strongbox meant for the Council
        truth: "Yesterday {patron}, who has given the party work for years, hired them to carry a strongbox into the Council chamber. On the way they found that it was a bomb, and that they were meant to die with it. They could only delay it, so they packed it in ice at {site}, where it will keep until midnight. {patron.name} has the pin that disarms it, and wants the bomb back for a second try."
        seen: "The party came in carrying a ticking strongbox very gently, and bought all the ice in the house."
        memory: "The memory shows the strongbox open, full of charges, and {patron.name}'s seal on the timer. The pin that stops the bomb hangs on {patron.name}'s watch chain."
        note: "The bomb will keep until midnight and no longer. We cannot stop it without its pin, and whoever has the pin will follow us to it."
        found: "Inside, the strongbox sits ticking among the last of the ice."
        task: "The pin on {patron.name}'s watch chain stops the bomb, and takes one action to fit."
        won: "the pin stops the bomb with seconds to spare"
        clock: "the ice is gone and the bomb goes off, wrecking the place"
        after: "The Council would like the matter kept quiet, and the party is left holding a disarmed bomb that three buyers want."
      - id: years
        text: the jar
        charge: robbing a charity hospital
        truth: "Yesterday {patron}, who has given the party work for years, hired them to collect a jar from a charity hospital. They found that it held two thousand years of life, drained from the patients for {patron.name} to sell. So they hid it at {site}, since the years can be sent home only in the hour before midnight tonight. After that the years set, and belong to whoever holds the jar."
        seen: "The party came in with a big jar of golden light under a coat, and asked everyone how to pour time back into people."
        memory: "The memory shows a ward of young patients with white hair, and {patron.name} counting the beds and naming a price per year."
        note: "The jar is full of stolen years. Open it on Thursday night, between eleven and midnight, and they fly home. After that they belong to whoever holds it."
        found: "Inside, the jar glows gold under a sack."
        task: "Unscrewing the jar takes one action and sends the years home. {patron.name} then gives up."
        won: "the years stream out of the jar and fly home"
        clock: "the years in the jar set, and the patients stay old"
        after: "Forty patients have their youth again, but a dozen years have stuck to the bottom of the jar. Who gets them?"
    twist:
      - id: planned
        tags: [planned]
        truth: "The party also arranged a trap: Inspector {sleuth} only pretends to hunt them, and needs {patron.name} caught at the hiding place."
        learn: "The memory includes a deal with {sleuth.name}, whose hunt is a sham. The party is to lead {patron.name} to the hiding place, and whistle for the inspector."
        end: "If nobody tailed the party here, {patron.name} has traced last night's cab. {sleuth.name} is hiding within earshot: a whistle brings the inspector at the end of round three, and the followers then run."
      - id: sold
        tags: [sold]
        truth: "Just after dusk, {patron.name} buys one bottle of that day from {dealer.name}. It shows the place but not which door, so hirelings wait there in ambush."
        learn: "{dealer.name} admits to selling another of the bottles to {patron.name} just after dusk. It showed {site} but not which door, so there will be an ambush."
        end: "The bottle that {patron.name} bought showed only the place, so the followers have lain in wait all evening. Anyone who expects the ambush adds 2 to their first roll. {sleuth.name} arrives too late for any fight."
  cast:
    - {id: sleuth, like: watch-inspector, role: The inspector on their trail, icon: police-badge, appearance: ["A fresh black eye, which one of the party may have caused.", "Out of breath, with a warrant in each hand."], wants: ["the real culprit in handcuffs.", "an arrest that will stick."], secret: ["Has suspected {patron.name} for years.", "Trusts none of the constables on this case."], quote: ["Don't tell me. You can't remember.", {text: "You were a good deal more helpful yesterday.", needs: planned}, {text: "Stand still. I have been running all day.", needs: sold}]}
    - {id: singer, like: club-singer, role: A friend made last night, icon: old-microphone, appearance: ["Last night's glitter, and a coat belonging to one of the party.", "Hoarse and radiant. Hugs you all, and knows your names."], wants: ["to be remembered, after such a night.", "{oddity.short} back."], secret: ["Was told not to hand over the key too easily.", "Was offered 500 marks by a masked stranger to inform on the party, and was tempted."], quote: ["You said you'd say that.", "After all we've been through? We have been friends since Wednesday!"]}
    - {id: dealer, like: memory-dealer, role: The memory dealer, icon: crystal-ball, appearance: ["A coat lined with tiny bottles. Clinks when nervous.", "Smoked glasses and a silver funnel. Never forgets a face, having spares."], wants: ["the party's bottles sold and off the premises.", "to stay out of it, at a profit."], secret: ["Tasted the party's yesterday, and has been terrified ever since.", "Has a bag packed under the counter."], quote: ["No refunds. You were very firm about that.", "You told me you'd be rude."]}
    - {id: heavy, like: mirror-assassin, role: The shadow, icon: hooded-assassin, appearance: ["A mirrored mask, mostly glimpsed in windows, one step behind you.", "A mirrored mask with a new crack in it. Limps since last night."], wants: ["to learn what the party has found out.", "the hiding place, and revenge for last night."], secret: ["Carries orders in {patron.name}'s writing.", "Reports to {patron.name} through a pocket mirror, which anyone could use."], quote: ["We have done this once already.", "You were quicker yesterday."]}
    - {id: patron, like: contract-mage, role: The party's old patron, icon: top-hat, appearance: ["Silver-haired and warm. Holds your gaze a little too long.", "A cardigan under a costly coat. Always brings pastries."], wants: ["{cause}, before midnight.", "to learn exactly where they hid {cause}."], secret: ["Reads the thoughts of anyone whose bare skin {they} can touch.", "Can read minds by touch, and finds a blank where the party's yesterday should be."], quote: ["My dears, what have you done? Give me your hand.", "I have always thought of you as family."]}
  premise:
    - "The party wakes at dusk in {bed}, bruised, with {oddity}. None of them can remember yesterday. The Watch is at the door, and wants them for {cause.charge}."
    - "According to the papers, the party spent yesterday {cause.charge}. They cannot say otherwise, since they wake at dusk with that whole day and night missing from their heads. Their best clues are a receipt and {oddity}."
  truth:
    - "{cause.truth}"
    - ["{patron.name} reads minds by touch, so the party sold their memory of the day to {dealer} and left the key to the hiding place with {singer}. {patron.name} has reported them to the Watch, and set {heavy} to follow them as they work it out.", "Knowing that {patron.name} can read minds by touch, they gave the key of the hiding place to {singer} and had {dealer} bottle the whole day. Now {patron.name} has set the Watch on them, and {heavy} is following to see where they run."]
    - "{twist.truth}"
  start:
    - "The party wakes in {bed} as an axe comes through the door. Inspector {sleuth} is calling on them to surrender, and somebody is holding {oddity}. Do they run or bluff?"
    - "Everyone wakes in {bed}, as Inspector {sleuth} counts down from ten through a loudhailer. Each has DON'T GET ARRESTED inked on one hand in their own writing, and somebody is holding {oddity}. Ask what they do by the count of one."
  countdown:
    - {title: Eight o'clock, text: ["The party's faces go up on every lit sign, with a reward. Strangers start to look twice.", "The Watch posts a reward at every stop and rank. Trams and cabs are no longer safe."]}
    - {title: Ten o'clock, text: ["{patron.name} finds the party and offers shelter, reaching for a hand. One touch gives away all that the party has learned.", "{singer.name} is questioned by {heavy.name} and badly scared. {patron.name} sends word, begging the party to come and be helped."]}
    - {title: Midnight, text: "At {site}, {cause.clock}. The party is blamed for all of it."}
  scenes:
    - id: waking
      beat: hook
      icon: person-in-bed
      title: [A rude awakening, The Watch at dusk]
      who: [sleuth, patron]
      read_aloud:
        - "Your mouth tastes of pennies and your boots are wet. You remember going to bed on Tuesday, but the newspaper stuck to your cheek says Thursday. It has your picture on it."
        - "There is a small round plaster behind your ear, and everybody else has one too. You ache as if you had run for miles. Where yesterday should be, there is a smooth, clean gap."
      text:
        - "It is dusk on Thursday. Any bold plan gets the party away from {sleuth.name}, since the constables are slow. Ask each player for one odd thing in their pockets, and explain these later as you like. Round the corner their old patron {patron} is waiting, full of concern, and takes each by the hand. {patron.name} looks briefly furious, then gives them 100 marks and urges them to retrace their steps."
        - "The party has slept until dusk on Thursday. Let them escape from {sleuth.name}, and have each player describe one new bruise or garment. A carriage then pulls up with {patron}, who has found them work for years. {patron.name} clasps their hands, asks where they went last night, and seems shaken that they truly do not know, then urges them to find out. If they give themselves up, {patron.name} bails them and asks the same."
      learn:
        - ["A plaster behind each character's ear covers the mark of a memory dealer's funnel. It was done neatly, with consent.", "Their memories were drawn off by a professional, and nobody struggled."]
        - ["They recall that on Tuesday {patron.name} offered them a simple job for the next day. {patron.name} says, falsely, that they never came for it.", "A diary in one pocket shows a job for {patron.name} yesterday. {patron.name} pretends that it was cancelled."]
      rolls:
        - {name: Make a run for it, roll: [navigate], difficulty: 5, success: ["Everyone is away, with {oddity.short}.", "You all scramble onto a passing cart.", "You get clear, and the constables arrest a bystander."], failure: ["Everyone is away, and you lose 2 Life Points to a bad landing.", "You all get out, without your boots.", "You all get out, and a Watch drone trails you for three streets."]}
        - {name: Stall the Watch, roll: [influence, endure], difficulty: 6, success: "There is time to collect a spare Blue tonic (4 Life Points).", failure: "You leave a device behind."}
        - {name: "Notice something odd in {patron.name}'s handshake", roll: [glean, manifest], difficulty: 8, success: "Something leafed through your head just then.", failure: "You have a slight headache."}
      leads:
        - {to: dealer, text: ["A receipt in one pocket is from a memory dealer, {dealer}.", "{dealer}'s address is on a receipt in one pocket, which says that a letter is being held."]}
        - {to: haunt, text: "Every wrist has an entry stamp from {haunt}, {haunt.kind}, and a label on {oddity.short} gives the same address."}
    - id: haunt
      beat: complication
      icon: party-popper
      title: ["Back to {haunt}", Everyone knows your name]
      who: [singer, heavy]
      read_aloud:
        - "The doorman sees you and goes pale; the barman sees you and cheers. There is a hole in the ceiling in the shape of one of you. A total stranger runs up with open arms."
        - "They are still sweeping up. A new drink on the board is named after one of you, and a sign bans another for life. Someone in sequins says, 'You really don't know me, do you?'"
      text:
        - "Last night the party staged a riot at {haunt} to shake off {heavy.name}, and borrowed {oddity.short} from {singer.name} to start it. Let the players guess at what else they did, and say yes. {singer.name} holds a key for them, and gives it up for an apology and some proof that they are themselves: each must name a secret that they might have told. The manager wants 200 marks for damages, but will take an IOU."
        - "At {haunt} last night, {singer.name} lent the party {oddity.short}, to start the riot in which they gave {heavy.name} the slip. {singer.name} was warned that they would forget, but is hurt all the same. They left a key here. To get it back, someone must apologise and each must prove who they are by telling a secret. Ask the players what else they seem to have done here, and make it true."
      learn:
        - "{cause.seen}"
        - "The key is stamped 88. They came back at three in the morning to leave it, in a cab from {site}."
        - ["{heavy.name} is watching from inside a mirror, too far off to overhear, and vanishes if challenged.", "The masked figure in the far mirror is {heavy.name}, who is out of earshot and slips away once noticed."]
        - ["All night they wore gloves, and would not shake hands with anyone.", "They made {singer.name} swear not to go to {patron.name} for help, whatever happened."]
      rolls:
        - {name: "Win {singer.name} round", roll: [influence], difficulty: 6, success: ["You get the key, and {singer.name} will create one diversion for you tonight.", "You get the key, and a Silver lozenge that you left (+2 Influence for one talk).", "You get the key, and a change of clothes all round."], failure: ["You get the key, and a slap.", "You get the key, once you have sung last night's song again.", "You get the key, and the bill for last night's drinks."]}
        - {name: Give a bruiser the rematch that you promised last night, roll: [attack, endure], difficulty: 7, success: "The house calls it even, and feeds you: take a Breather.", failure: "It is settled, for 2 Life Points."}
        - {name: Check the mirrors, roll: [glean], difficulty: 7, success: "You spot the watcher first, and add 2 to your next roll against {heavy.name}.", failure: "You feel watched, and are."}
      leads:
        - {to: dealer, text: ["They left saying that they were off to the memory dealer, {dealer}, to forget all this.", "{singer.name} was never told the whole story, but knows that they went on to the memory dealer, {dealer}."]}
        - {to: tail, text: "The quiet way to {site} is by {street}, and someone is following."}
        - {to: cache, text: "The key fits number 88 at {site}."}
    - id: dealer
      beat: complication
      icon: crystal-ball
      title: [The memory shop, "Yesterday, bottled"]
      who: [dealer]
      read_aloud:
        - "Ten thousand little bottles chime as the door shuts. Each has a tiny scene moving in it. The dealer looks up, says 'Oh no', and turns the sign to CLOSED."
        - "The shop is as narrow as a wardrobe and smells of other people's summers. A reclining chair stands under a silver funnel. The top form on the counter has your own signatures on it."
      text:
        - "{dealer.name} has a letter that the party wrote to themselves, and hands it over at once. Their day filled a rack of bottles, but only one on the rack is still clear, and it costs 300 marks or a happy memory. Whoever drinks it relives a few scraps of yesterday, and from then on must keep out of {patron.name}'s reach."
        - "{dealer.name} is badly frightened, and pushes across the letter that the party left for themselves. Of the many bottles that their day filled, all those in the shop have gone cloudy but one. Its price is 300 marks or a happy memory. Whoever drinks it gets back a few scraps of yesterday, which {patron.name} could then read at a touch."
      learn:
        - "{cause.memory}"
        - "{twist.learn}"
        - "The last scrap of the memory is at {site}, outside a door marked 88. {patron.name} reads minds by touch, which is why they chose to forget."
      rolls:
        - {name: Beat the price down, roll: [influence, glean], difficulty: 7, success: ["You get the bottle for nothing.", "You pay 30 marks, and get the use of the chair: take a Breather.", "You pay only in gossip about {patron.name}."], failure: ["It costs a happy memory. Ask which.", "It costs one device, and the dealer's choice at that.", "It costs every mark that you have on you."]}
        - {name: Keep the memory down, roll: [endure, manifest], difficulty: 6, success: "You also recall how {patron.name} fights: add 2 to your first attack.", failure: "Your Glean die is diminished by one size."}
        - {name: Read the sales book, roll: [glean], difficulty: 6, success: "The dealer underpaid you last night, and hands over 20 marks.", failure: "You knock over somebody's bottled honeymoon, and owe for it."}
      leads:
        - {to: haunt, text: "Their letter says that the key is with a friend at {haunt}."}
        - {to: home, text: "Any written proof would be at {patron.name}'s house, where they have often had tea."}
        - {to: cache, text: "The memory shows the way to number 88 at {site}. Without the key, the lock can be forced."}
    - id: home
      beat: complication
      hours: 4
      icon: teapot
      title: Tea with an old friend
      who: [patron]
      read_aloud: "The fire is lit and your usual chairs are drawn up. There is a photograph of all of you on the piano. In the next room, your old patron is humming and setting out cups."
      text: "{patron.name} is at home, and the party may call or burgle. A caller must get through tea without being touched, while the host passes cups, brushes off lint and offers to read palms. That gives the others ten minutes in the study. If accused, {patron.name} slips out by a hidden door and goes to gather help."
      learn: ["The study has a file on each character, full of things that they only ever thought.", "The desk holds {patron.name}'s own plan for Wednesday's job. It shows that the party was duped, and would clear them."]
      rolls:
        - {name: Avoid a touch, roll: [navigate, influence], difficulty: 7, success: "You can plant one false idea about your plans.", failure: "{patron.name} learns everything that you know."}
        - {name: Open the desk, roll: [glean, manifest], difficulty: 7, success: "You take the plan and your files.", failure: "You take the papers, and lose 2 Life Points to a ward."}
      leads:
        - {to: tail, text: "The quiet way to {site} is by {street}. A masked figure in the hall mirror watches them go."}
        - {to: cache, text: "Midnight is coming, and {site} is half an hour away."}
    - id: tail
      beat: complication
      hours: 3
      icon: mirror-mirror
      title: [One reflection too many, The shadow]
      who: [heavy]
      read_aloud:
        - "You pass a puddle and count the reflections. There is one more than there are of you. It notices you counting, and stands up out of the water."
        - "Broken glass crunches underfoot, and one of your own buttons is lying in it. You have fought here before. A voice from a dark window says, 'This time I have brought help.'"
      text:
        - "{heavy.name} lost a fight with the party at {street} last night, and has run out of patience with trailing them. Now, on the same spot and with hired help, the shadow demands to know exactly where {cause} is. A good lie sends {heavy.name} off to check. If captured, the shadow bargains at once."
        - "The party beat {heavy.name} at {street} last night, and their shadow has come back with hired help to even the score. They get one chance to say exactly where {cause} is, and a good lie will do. They can also shake off pursuit by getting away from all glass and water. As a prisoner, {heavy.name} talks freely, having been paid only half."
      learn:
        - ["{heavy.name} works for {patron.name}, who means to have the party killed once {cause} is found.", "The orders come from {patron.name}: find {cause}, and leave the killing of the party to others."]
        - ["{patron.name} needs bare skin to read a mind, and can be fed a false thought by someone who concentrates.", "{patron.name} cannot read the mind of anyone who is concentrating on a tune (Endure 5)."]
      rolls:
        - {name: Name a false hiding place, roll: [influence], difficulty: 7, success: ["{patron.name} sends a follower to look, and has one fewer in the last fight.", "The shadow hurries off to look, taking the hired help along.", "You are believed, and paid 50 marks for it."], failure: ["The mask shows your own face, lying badly.", "The shadow checks, through a puddle, and is back at once.", "Your own reflection shakes its head, and gives you away."]}
        - {name: Lose your reflection, roll: [navigate, manifest], difficulty: 7, success: "You get clean away.", failure: "You run straight into the hired help."}
        - {name: Read last night's traces, roll: [glean], difficulty: 6, success: "You find a Flash glyph that you dropped (one enemy loses a turn).", failure: "You step in your own trap, for 1 Life Point."}
      fight: {name: The rematch, site: street, leader: heavy, followers: [glyph-ganger, gazer-drone], difficulty: easy, trigger: ["The fight starts if the party refuses or is caught in a lie.", "{heavy.name} attacks when the answer is no."], goal: ["Bring {heavy.name} down, to stop any report from reaching {patron.name}.", "Beat {heavy.name} again, and be rid of your shadow."], success: ["You have a prisoner who will testify against {patron.name}.", "Nobody is following you now."], failure: ["{heavy.name} takes a device from each of you, and warns {patron.name} that you are coming.", "You are knocked senseless, and come round too late to take a Breather before the last fight."]}
      leads:
        - {to: cache, text: "Nothing else lies between the party and {site}."}
    - id: cache
      beat: confrontation
      icon: key
      title: [Number 88, "Ten to midnight at {site}"]
      who: [patron, sleuth]
      read_aloud:
        - "Numbered doors stand in a row on the far side, and a clock says ten to midnight. You have no memory of any of it. Then a familiar voice says how proud it is of you all."
        - "You do not remember this place, but your feet know every step. One of the numbered doors ahead is yours. Then your old patron strolls out of the shadows with a bag of pastries, and not alone."
      text:
        - "The hiding place is {site.spot}. {cause.found} {patron.name} is backed by hired muscle but does not know the number, so offers 1,000 marks for it, and means to kill the party afterwards. If a touch has given the number away, the money is for standing aside. {twist.end} The party can fight, or pretend to agree and get close."
        - "{patron.name}, backed by hired muscle, asks which door hides {cause} and offers 1,000 marks, meaning to kill the party afterwards. If the number has already been read from someone's mind, the offer is for walking away. The hiding place is {site.spot}. {cause.found} {twist.end} A party that stalls can get a full confession, while one of them creeps to the door."
      learn:
        - ["The key opens the door in one action. Forcing it needs Attack or Manifest 7.", "Without the key, the door needs Attack or Manifest 7. With it, one action will do."]
        - "{cause.task}"
        - ["{heavy.name}'s job was only to track the party. The shadow stays away from this fight.", "{heavy.name} takes no part in this, having been hired as a shadow."]
        - "The party has until midnight, which in a fight strikes at Escalation 5. If they are too late, {cause.clock}."
      rolls:
        - {name: Feed a false thought, roll: [influence, manifest], difficulty: 7, success: ["{patron.name} goes to the wrong door, and loses a turn.", "{patron.name} believes that you have friends outside, and sends a follower to look.", "{patron.name} takes you for an ally until you strike."], failure: ["{patron.name} reads the plan, and the enemies go first.", "{patron.name} sees your worst fear, and you lose your first action.", "The probing diminishes your Glean die by one size."]}
        - {name: Creep to number 88, roll: [navigate], difficulty: 6, success: ["You start any fight beside it.", "You have the door open before anyone turns round.", "You start any fight Hidden, three spaces from it."], failure: ["You start any fight alone among the enemies.", "You trip over a bucket that you left there yourself, and everyone turns.", "{patron.name} catches your bare wrist, and learns the number."]}
        - {name: Guess what you prepared yesterday, roll: [glean], difficulty: 6, success: ["One Improvised Action is already rigged, and needs no roll.", "You left a Thunder jar here (Escalation damage to a space and those beside it).", "You loosened a board: one enemy steps on it and loses a turn."], failure: ["Whatever it was, somebody has tidied it away.", "You find it with your shin, for 1 Life Point.", "You find only a note that says SORRY, RAN OUT OF TIME."]}
      fight: {name: Old friends, site: site, leader: patron, followers: [bent-constable, company-soldier, pit-bruiser], trigger: ["The fight begins when the party refuses, or is seen opening the door.", "{patron.name} orders the attack on being refused, or on seeing anyone at door 88."], goal: ["Beat {patron.name} and reach {cause}, at the far edge, before Escalation 5.", "Bring {patron.name} down and get to {cause}, behind door 88 at the far edge, before Escalation 5."], success: ["The followers scatter, {patron.name} is your prisoner, and {cause.won}.", "{patron.name} is down, and {cause.won}."], failure: ["If time ran out, {cause.clock}. If not, {patron.name} leaves with {cause}.", "Should the party fall, {patron.name} makes off with {cause}. Should midnight strike first, {cause.clock}."], sacrifice: ["Seize your old patron's hand and pour in your whole life at once. It kills you, and leaves {patron.name} senseless.", "Hold on to your old patron and take every blow, while your friends finish the job."]}
      leads:
        - {to: statement, text: "However it ends, {sleuth.name} would like a statement."}
    - id: statement
      beat: fallout
      final: true
      icon: quill-ink
      title: [In your own words, The statement]
      who: [sleuth, dealer]
      read_aloud:
        - "The inspector licks a pencil and asks you to begin at the beginning. There is a long silence. Somebody has brought {oddity.short} along as evidence."
        - "It is one in the morning, and the tea at the Watch house is terrible. A tray of small cloudy bottles has been set on the table. They hold what is left of your Wednesday."
      text:
        - "{sleuth.name} drops the charge if {patron.name} was caught or the party has proof, and otherwise gives them an hour's start. If they won, one thing remains. {cause.after} {dealer.name}, called as a witness, thinks that the cloudy bottles might clear with boiling, so ask each player whether they drink, and what they remember."
        - "With {patron.name} exposed the party goes free; otherwise {sleuth.name} gives them an hour's start. A victory leaves a loose end. {cause.after} {dealer.name} has been brought in with the cloudy bottles, and offers a sip all round. Finish by having each player recall one thing from the lost night."
  endings:
    - {title: Good as their word, text: ["The party finishes what they started, and {patron.name} goes to a cell with thick gloves on. They will need someone else to find them work.", "{patron.name} is ruined and the charge is dropped. At {haunt} they still tell the story of that Wednesday, and it is longer every time."]}
    - {title: Bought, text: ["They hand over {cause}, snatch the money and outrun the killers. A week later they are back at {dealer.name}'s, asking to forget that too.", "They convince {patron.name} that they are worth more alive. The work is steady, and they never again have a private thought."]}
    - {title: Wanted, text: ["Midnight passes and the charge stands. The party leaves on a night barge, with {oddity.short} for a keepsake.", "{patron.name} wins, and speaks sadly of them to the papers. {singer.name} never believes a word of it."]}
  stakes:
    - {stake: "{patron} once settled a debt of yours, and has never mentioned it.", moment: "In {scene.cache}, {patron.name} offers to spare {name} alone, and lets {them} come close."}
    - {stake: "You are wearing a brand new wedding ring. You did not have it on Tuesday.", moment: "In {scene.haunt}, {singer.name} has the other ring. The wedding was a ruse, unless {name}'s player says otherwise."}
    - {stake: "Only last week you swore to a friend that you would never sell a memory.", moment: "In {scene.dealer}, the clear bottle is {name}'s, and shows that selling the day was {their} idea."}
    - {stake: "You have stood bail for a friend, who goes back to gaol if you are convicted of anything.", moment: "In {scene.statement}, {sleuth.name} offers to clear that friend too, if {name} tells all {they} {knows|know}."}
    - {stake: "Somebody has stitched a wound in your side, very well, and you would like to thank them.", moment: "In {scene.haunt}, {name} learns that {they} took that blade for {singer.name}, who did the stitching and owes {them} a favour."}
    - {stake: "You have a new tattoo of a small key, and it tingles.", moment: "In {scene.cache}, {name}'s tattoo proves to be a charm, and opens door 88 at a touch."}
    - {stake: "You have clearly hit somebody very hard, and you need to know who.", moment: "In {scene.cache}, a follower with a bandage recognises {name}, and is too nervous to act in the first round."}
    - {stake: "You were meant to be at a friend's birthday yesterday. You have icing on your cuff.", moment: "In {scene.waking}, that friend turns up after the escape with disguises for everyone. It seems that {name} asked for them at the birthday tea."}
  handouts:
    - {id: receipt, kind: ledger, title: A receipt, scene: waking, heading: "{dealer}, dealer in memories", dateline: "Thursday, 4 in the morning", rows: [[Item, Note, Marks], ["All Wednesday, and on until they next sleep", "Bought from the whole party", "60"], ["Rush fee", "Customers kept watching the door", "less 10"], ["Gloves, for the dealer", "Customers would not be touched", "less 2"], ["One letter, to be held", "Until called for", "less 1"], ["Paid to customers", "In coin", "47"]], text: [["Customers may leave by the roof, and must take {oddity.short}.", "Customers ask not to be greeted in the street."]], clue: ["They sold the day willingly, feared being touched, and left a letter.", "It leads to the dealer. The gloves hint at a danger in touch."]}
    - {id: letter, kind: letter, title: In your own handwriting, scene: dealer, dateline: "Thursday, before dawn", text: [["Dear us,", "To whoever we are when we wake,"], ["We did it, and we were right. Sorry about the headache.", "Whatever they are saying about us by now, we had a good reason."], "{cause.note}", "The key to the hiding place is with {singer.name} at {haunt}. Do not shake hands with anyone, however long we have known them."], signed: Us, clue: ["It gives the deadline and the key, and warns against an old friend.", "Midnight is the deadline, and the enemy is someone they trust."]}
