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
      - {id: mast, text: Mooring Mast Four, spot: "locker 88, at the far end of the deck"}
      - {id: terminus, text: Terminus Nine, spot: "left luggage cage 88, past the last platform"}
      - {id: conservatory, text: the Sky Conservatory, spot: "potting shed 88, behind the ferns"}
    haunt:
      - {id: club, text: the Velvet Ohm}
      - {id: crucible, text: the Crucible}
    street:
      - {id: roofs, text: the Signwriters' Roofs}
      - {id: sluices, text: the Sump Sluices}
      - {id: glowmarket, text: the Glowmarket}
    cause:
      - id: clerk
        text: the clerk
        charge: kidnapping a Council clerk
        truth: "Yesterday {patron}, who has given the party work for years, hired them to fetch a runaway Council clerk. They found that she had proof of {patron.name} selling the Watch's list of informers, and would be killed for it. So they hid her at {site}, asleep under a charm until midnight, when the one honest judge gets back to town."
        seen: "The party came in with a frightened woman in a clerk's gown, and left with her inside a double bass case."
        memory: "The memory shows {patron.name}, not knowing that the party could hear, saying that the clerk must not see another morning."
        note: "The clerk is safe and asleep until midnight. Then she will wake and walk out, straight into her hunters."
        found: "The clerk is curled up asleep on a coat, with a folder for a pillow."
        clock: "the clerk wakes and walks out into the arms of her hunters"
        after: "The clerk wants an escort to the one honest judge, and her folder names some friends of the party too."
      - id: bomb
        text: the bomb
        charge: stealing a strongbox meant for the Council
        truth: "Yesterday {patron}, who has given the party work for years, hired them to carry a strongbox into the Council chamber. On the way they found that it was a bomb, and that they were meant to die with it. They could only delay it, so they packed it in ice at {site}, where it will keep until midnight. {patron.name} has the pin that disarms it, and wants the bomb back for a second try."
        seen: "The party came in carrying a ticking strongbox very gently, and bought all the ice in the house."
        memory: "The memory shows the strongbox open, full of charges, and {patron.name}'s seal on the timer. The pin that stops it hangs on {patron.name}'s watch chain."
        note: "The bomb will keep until midnight and no longer. We cannot stop it without its pin, and whoever has the pin will come if we lead the way."
        found: "The strongbox sits in a puddle, among the last of the ice, ticking."
        clock: "the ice is gone and the bomb goes off"
        after: "The Council would like the matter kept quiet, and the party is left holding a disarmed bomb that three buyers want."
      - id: years
        text: the jar
        charge: robbing a charity hospital
        truth: "Yesterday {patron}, who has given the party work for years, hired them to collect a jar from a hospital. It turned out to hold four hundred years of life, drained from the patients for {patron.name} to sell. They hid it at {site}, since the years can be sent home only in the last hour before midnight tonight. After that they set, and belong to whoever holds the jar."
        seen: "The party came in with a big jar of golden light under a coat, and asked everyone how to pour time back into people."
        memory: "The memory shows a ward of young patients with white hair, and {patron.name} counting the beds and naming a price per year."
        note: "Open the jar between eleven and midnight and it all flies home. After that it belongs to whoever is holding it."
        found: "The jar stands under a sack, leaking golden light at the seams."
        clock: "the years in the jar set, and the patients stay old"
        after: "Forty patients have their youth again, and a dozen years are left in the bottom of the jar, unclaimed."
    twist:
      - id: planned
        truth: "The party also arranged a trap: the inspector who is chasing them is in on it, and needs {patron.name} caught at the hiding place."
        learn: "{sleuth.name} is only pretending to hunt the party. They agreed yesterday to lead {patron.name} to the hiding place, where the Watch will be waiting for a whistle."
        end: "A whistle brings {sleuth.name} at the end of round three, and the followers then run."
      - id: sold
        truth: "Early this evening the dealer sells one of the bottles to {patron.name}, who learns the place but not the number, and lays an ambush there."
        learn: "{dealer.name} has just sold one of the party's bottles to {patron.name}. It gave away the place but not the number, so there will be an ambush."
        end: "{patron.name} has drunk one character's yesterday, and knows their private jokes; a party that expects the ambush starts Hidden."
  cast:
    - {id: sleuth, like: watch-inspector, role: The inspector on their trail, icon: police-badge, appearance: ["A fresh black eye, which one of the party may have caused.", "Out of breath, with a warrant in each hand."], wants: ["the real culprit in handcuffs.", "an arrest that will stick."], secret: ["Has suspected {patron.name} for years.", "Trusts none of the constables on this case."], quote: ["Don't tell me. You can't remember.", "You were a good deal more helpful yesterday."]}
    - {id: singer, like: club-singer, role: A friend made last night, icon: old-microphone, appearance: ["Last night's glitter, and a coat belonging to one of the party.", "Hoarse and radiant. Hugs everyone by name."], wants: ["the promise made last night kept.", "{oddity.short} back."], secret: ["Was told not to hand over the key too easily.", "Has been offered 500 marks for the key, and was tempted."], quote: ["You said you'd say that.", "After all we've been through? It was nearly four hours!"]}
    - {id: dealer, like: memory-dealer, role: The memory dealer, icon: crystal-ball, appearance: ["A coat lined with tiny bottles. Clinks when nervous.", "Smoked glasses and a silver funnel. Never forgets a face, having spares."], wants: ["these bottles off the premises.", "to stay out of it, at a profit."], secret: ["Tasted the stock, and has been terrified ever since.", "Has a bag packed under the counter."], quote: ["No refunds. You were very firm about that.", "You told me you'd be rude."]}
    - {id: heavy, like: mirror-assassin, role: The shadow, icon: hooded-assassin, appearance: ["Seen only in shop windows, one step behind you.", "A mirrored mask with a new crack in it. Limps since last night."], wants: ["whatever the party has found so far.", "the key, and revenge for last night."], secret: ["Carries orders in {patron.name}'s writing.", "Reports to {patron.name} through a pocket mirror, which is still open."], quote: ["We have done this once already.", "You were quicker yesterday."]}
    - {id: patron, like: contract-mage, role: The party's old patron, icon: top-hat, appearance: ["Silver-haired and warm. Holds your gaze a little too long.", "A cardigan under a costly coat. Always brings pastries."], wants: ["{cause}, before midnight.", "to learn exactly where they hid {cause}."], secret: ["Reads the thoughts of anyone whose hand {they} can hold.", "Can read minds by touch, and found the party's blank."], quote: ["My dears, what have you done? Give me your hand.", "I have always thought of you as family."]}
  premise:
    - "The party wakes at dusk in {bed}, bruised, with {oddity}. None of them can remember yesterday. The Watch is at the door, and wants them for {cause.charge}."
    - "According to the papers, the party spent last night {cause.charge}. They cannot say otherwise, since a whole day is missing from their heads. All they have is a receipt and {oddity}."
  truth:
    - "{cause.truth}"
    - ["{patron.name} reads minds by touch, so the party sold their memory of the day to {dealer} and left the key to the hiding place with {singer}. {patron.name} has framed them, and set {heavy} to follow them as they work it out.", "Knowing that {patron.name} can read minds by touch, they gave the key of the hiding place to {singer} and had {dealer} bottle the whole day. Now {patron.name} has set the Watch on them, and {heavy} is following to see where they run."]
    - "{twist.truth}"
  start:
    - "The party wakes in {bed} as an axe comes through the door. Inspector {sleuth} is calling on them to surrender, and somebody is holding {oddity}. Run, bluff or fight?"
    - "Everyone wakes in {bed}, to a loudhailer counting down from ten. Each has DON'T GET ARRESTED inked on one hand in their own writing, and somebody is holding {oddity}. Ask what they do by the count of one."
  countdown:
    - {title: Eight o'clock, text: ["The party's faces go up on every lit sign, with a reward. Strangers start to look twice.", "The evening paper prints good likenesses. Trams and cabs are no longer safe."]}
    - {title: Ten o'clock, text: ["{patron.name} turns up with a carriage and offers shelter, reaching for a hand. One touch gives away all that the party has learned.", "{singer.name} is questioned by {heavy.name} and badly scared. {patron.name} sends word, begging the party to come and be helped."]}
    - {title: Midnight, text: "At {site}, {cause.clock}. The party is blamed for all of it."}
  scenes:
    - id: waking
      beat: hook
      icon: person-in-bed
      title: [A rude awakening, "Dusk, and the Watch"]
      who: [sleuth, patron]
      read_aloud:
        - "Your mouth tastes of pennies and your boots are wet. You remember going to bed on Tuesday, but the newspaper stuck to your cheek says Thursday. It has your picture on it."
        - "There is a small round plaster behind your ear, and everybody else has one too. You ache as if you had run for miles. Where yesterday should be, there is a smooth, clean gap."
      text:
        - "Any bold plan gets the party away, since the constables are slow. Ask each player for one odd thing in their pockets, and explain these later as you like. Round the corner their old patron {patron} is waiting, full of concern, and takes each by the hand. {patron.name} looks briefly furious, then gives them 100 marks and urges them to retrace their steps."
        - "Let the escape succeed, and have each player describe one new bruise or garment. A carriage then pulls up with {patron}, who has found them work for years. {patron.name} clasps their hands, asks where they went last night, and seems shaken that they truly do not know. If they are arrested instead, {patron.name} bails them and asks the same."
      learn:
        - ["A plaster behind each character's ear covers the mark of a memory dealer's funnel. It was done neatly, with consent.", "Their memories were drawn off by a professional, and nobody struggled."]
        - ["They recall {patron.name} offering them a simple job for Wednesday. {patron.name} says that they never came for it.", "Their diary shows a job for {patron.name} yesterday. {patron.name} claims that it was cancelled."]
      rolls:
        - {name: Make a run for it, roll: [navigate], difficulty: 5, success: ["Everyone is away, with {oddity.short}.", "You all scramble onto a passing cart.", "You get clear, and the constables arrest a bystander."], failure: ["Everyone is away, and you lose 2 Life Points to the railings.", "You all get out, without your boots.", "You all get out, and a drone follows you for an hour."]}
        - {name: Stall the Watch, roll: [influence, endure], difficulty: 6, success: "There is time to collect a spare Blue tonic (4 Life Points).", failure: "You leave a device behind."}
        - {name: Notice the handshake, roll: [glean, manifest], difficulty: 8, success: "Something leafed through your head just then.", failure: "You have a slight headache."}
      leads:
        - {to: dealer, text: ["A receipt in one pocket is from a memory dealer, {dealer}.", "{dealer}'s address is on a receipt in one pocket, which says that a letter is being held."]}
        - {to: haunt, text: "Every wrist has an entry stamp from {haunt}, and {oddity.short} has its label too."}
    - id: haunt
      beat: complication
      icon: party-popper
      title: ["Back to {haunt}", Everyone knows your name]
      who: [singer]
      read_aloud:
        - "The doorman sees you and goes pale; the barman sees you and cheers. There is a hole in the ceiling in the shape of one of you. A total stranger runs up with open arms."
        - "They are still sweeping up. A new drink on the board is named after one of you, and a sign bans another for life. Someone in sequins says, 'You're late, and you promised.'"
      text:
        - "The party staged a riot here to shake off a pursuer, and borrowed {oddity.short} to do it. Let the players guess at what they did, and say yes. {singer.name} holds a key for them but was told to test them first: each must tell a secret that they shared last night. The manager wants 200 marks for damages, or an hour's work."
        - "{singer.name} helped the party escape last night and is hurt to be forgotten. The key that they left is handed over once someone apologises and returns {oddity.short}, or explains its loss. Meanwhile a bruiser wants the rematch that one character promised. Ask the players what else they seem to have done here, and make it true."
      learn:
        - "{cause.seen}"
        - "The key is stamped 88. They came back at three to leave it, in a cab from {site}."
        - ["All night they would not shake hands with anyone, and wore gloves.", "They made {singer.name} swear not to go to {patron.name} for help, whatever happened."]
      rolls:
        - {name: Pretend to remember, roll: [influence], difficulty: 6, success: ["{singer.name} will create one diversion for you tonight.", "{singer.name} adds a Silver lozenge that you left (+2 Influence for one talk).", "You get the key, and a change of clothes all round."], failure: ["You get the key, and a slap.", "You get the key, once you have sung last night's song again.", "You get the key, and have somehow agreed to a wedding."]}
        - {name: Settle last night's score, roll: [attack, endure], difficulty: 7, success: "The house calls it even, and feeds you: take a Breather.", failure: "It is settled, for 2 Life Points."}
        - {name: Check the mirrors, roll: [glean], difficulty: 7, success: "A masked figure is in the glass and not in the room.", failure: "You feel watched, and are."}
      leads:
        - {to: dealer, text: ["They went off at last saying that they meant to forget all this, at {dealer}'s.", "The key says where, but not why or whom to fear. {dealer} has that in a bottle."]}
        - {to: tail, text: "The quiet way to {site} is by {street}, and someone is following."}
        - {to: cache, text: "The key fits number 88 at {site}."}
    - id: dealer
      beat: complication
      icon: crystal-ball
      title: [The memory shop, "Yesterday, bottled"]
      who: [dealer]
      read_aloud:
        - "Ten thousand little bottles chime as the door shuts. Each has a tiny scene moving in it. The dealer looks up, says 'Oh no', and turns the sign to CLOSED."
        - "The shop is as narrow as a wardrobe and smells of other people's summers. A reclining chair stands under a silver funnel. Your own signatures are on top of the spike."
      text:
        - "{dealer.name} has a letter that the party wrote to themselves, and hands it over at once. The bottles cost 300 marks or a happy memory each, and most have already gone cloudy. One is still clear. Whoever drinks it relives a minute of yesterday, and from then on must keep out of {patron.name}'s reach."
        - "{dealer.name} is badly frightened, and pretends never to have seen the party. Pressure, money or a good reason gets their own letter and the one bottle here that has kept. Let the player who drinks it narrate the scene from your notes. {dealer.name} warns that what is back in a head can be read there."
      learn:
        - "{cause.memory}"
        - "{twist.learn}"
        - "The memory ends at {site}, outside a door marked 88. {patron.name} reads minds by touch, which is why they chose to forget."
      rolls:
        - {name: Beat the price down, roll: [influence], difficulty: 7, success: ["You get the bottle for nothing.", "The dealer throws in the smelling salts: take a Breather.", "You pay in gossip about {patron.name}."], failure: ["It costs a happy memory. Ask which.", "It costs one device, and the dealer's choice at that.", "It costs your memory of this conversation. The others must explain."]}
        - {name: Keep the memory down, roll: [endure, manifest], difficulty: 6, success: "You also recall how {patron.name} fights: add 2 to your first attack.", failure: "Your Glean die is diminished by one size."}
        - {name: Read the sales book, roll: [glean], difficulty: 6, success: "{patron.name} has been here today, asking after you.", failure: "You knock over somebody's honeymoon, and owe for it."}
      leads:
        - {to: haunt, text: "Their letter says that the key is with a friend at {haunt}."}
        - {to: home, text: "Proof against {patron.name} would be at the house where they have so often had tea."}
        - {to: cache, text: "They know the place now, and midnight is close. A lock can be forced."}
    - id: home
      beat: complication
      hours: 4
      icon: teapot
      title: Tea with an old friend
      who: [patron]
      read_aloud: "The fire is lit and your usual chairs are drawn up. There is a photograph of all of you on the piano. Your host comes forward with both hands out."
      text: "{patron.name} is at home, and the party may call or burgle. A caller must get through tea without being touched, while the host passes cups, brushes off lint and offers to read palms. That keeps the study empty for ten minutes. If unmasked here, {patron.name} steps into a mirror and goes to gather help."
      learn: ["The study has a file on each character, full of things that they only ever thought.", "The complaint to the Watch was drafted here before the crime took place. It would clear the party."]
      rolls:
        - {name: Avoid a touch, roll: [navigate, influence], difficulty: 7, success: "You can plant one false idea about your plans.", failure: "{patron.name} learns everything that you know."}
        - {name: Open the desk, roll: [glean, manifest], difficulty: 7, success: "You take the draft and your files.", failure: "You take them, and a ward takes 2 Life Points."}
      leads:
        - {to: tail, text: "A figure follows them from the hall mirror, towards {street}."}
        - {to: cache, text: "The clock on the piano says eleven, and {site} is half an hour away."}
    - id: tail
      beat: complication
      hours: 3
      icon: mirror-mirror
      title: [One reflection too many, The shadow]
      who: [heavy]
      read_aloud:
        - "You pass a puddle and count the reflections. There is one more than there are of you. It notices you counting, and stands up out of the water."
        - "Broken glass crunches underfoot, and one of your own buttons is lying in it. You have fought here before. A voice from a dark window says that this time it has brought friends."
      text:
        - "{heavy.name} has trailed the party all evening and has lost patience. At {street} the assassin demands the key and the number, and promises to let them live. A false key or a wrong number sends {heavy.name} off for an hour. If captured, the assassin bargains at once."
        - "The party beat {heavy.name} at {street} last night, and the assassin wants to even the score. They are offered one chance to hand over what they have found. They can also lose their shadow by getting away from all glass and water. A prisoner talks freely, having been paid only half."
      learn:
        - ["{heavy.name} works for {patron.name}, and is to kill the party once {cause} is found.", "The orders come from {patron.name}: follow them to {cause}, and then kill them all."]
        - ["{patron.name} needs bare skin to read a mind, and can be fed a lie by someone who concentrates.", "A loud enough tune in the head keeps {patron.name} out of it."]
      rolls:
        - {name: Sell a false number, roll: [influence], difficulty: 7, success: ["{patron.name} will have one follower fewer at the end.", "The assassin hurries off to the wrong end of {site}.", "You are believed, and paid 50 marks for it."], failure: ["The mask shows your own face, lying badly.", "The assassin checks, through a puddle, and is back at once.", "Your reflection shakes its head."]}
        - {name: Lose your reflection, roll: [navigate, manifest], difficulty: 7, success: "You get clean away.", failure: "You run straight into the others."}
        - {name: Read last night's traces, roll: [glean], difficulty: 6, success: "You find a Flash glyph that you dropped (one enemy loses a turn).", failure: "You step in your own trap, for 1 Life Point."}
      fight: {name: The rematch, site: street, leader: heavy, followers: [glyph-ganger, gazer-drone], difficulty: easy, trigger: ["The fight starts if the party refuses or is caught in a lie.", "{heavy.name} attacks when the answer is no."], goal: ["Keep what you have found, and stop {heavy.name} from reporting.", "Beat {heavy.name} before the assassin can slip away through a reflection."], success: ["You have a prisoner who can name your enemy.", "Nobody is following you now."], failure: ["{heavy.name} takes what you carry, and {patron.name} gets to {site} first.", "You are left for dead, and reach {site} with minutes to spare."]}
      leads:
        - {to: cache, text: "Nothing else lies between the party and {site}."}
    - id: cache
      beat: confrontation
      icon: key
      title: [Number 88, "Ten to midnight at {site}"]
      who: [patron]
      read_aloud:
        - "Your own chalk arrow is on the wall, and your own boot prints lead the way. Somewhere a clock is clearing its throat for midnight. Behind you, a familiar voice says how proud it is of you all."
        - "You have never seen this place, and your feet know every step. The door marked 88 is just ahead. Then somebody strolls out of the shadows, with a bag of pastries."
      text:
        - "The hiding place is {site.spot}. {cause.found} {patron.name} offers to clear their names and pay 1,000 marks if they step aside, and means to kill them afterwards. {twist.end} They can fight, or pretend to agree and get close."
        - "{patron.name} drops the pretence and asks for {cause}, for old times' sake. The hiding place is {site.spot}. {cause.found} {twist.end} A party that stalls can get a full confession, while one of them creeps to the door."
      learn:
        - ["The door opens in one action with the key, or with Attack or Manifest 7.", "Without the key, the door needs Attack or Manifest 7."]
        - "Unless they settle it by Escalation 5, {cause.clock}."
      rolls:
        - {name: Feed a false thought, roll: [influence, manifest], difficulty: 7, success: ["{patron.name} goes to the wrong door, and loses a turn.", "{patron.name} believes that you have friends outside, and sends a follower to look.", "{patron.name} takes you for an ally until you strike."], failure: ["{patron.name} reads the plan, and the enemies go first.", "{patron.name} sees your worst fear, and you lose your first action.", "The probing diminishes your Glean die by one size."]}
        - {name: Creep to number 88, roll: [navigate], difficulty: 7, success: ["You start any fight beside it.", "You have the door open before anyone turns round.", "You start any fight Hidden, three spaces from it."], failure: ["You start it alone among the enemies.", "You kick a bucket that you left there yourself.", "A hand falls on your shoulder, bare. Your plan is known."]}
        - {name: Guess what you prepared yesterday, roll: [glean], difficulty: 6, success: ["One Improvised Action is already rigged, and needs no roll.", "You left a Thunder jar here (Escalation damage to a space and those beside it).", "You loosened a board, and one follower is standing on it."], failure: ["Whatever it was, somebody has tidied it away.", "You find it with your shin, for 1 Life Point.", "You find only a note that says SORRY, RAN OUT OF TIME."]}
      fight: {name: Old friends, site: site, leader: patron, followers: [bent-constable, company-soldier, pit-bruiser], trigger: ["The fight begins when the party refuses or the door is opened.", "{patron.name} gives the signal as soon as anyone touches the door."], goal: ["Beat {patron.name} and reach {cause}, at the far edge, before Escalation 5.", "Keep {patron.name} from {cause}, at the far edge, and win before Escalation 5."], success: ["There is just time to see to {cause} before the clock strikes.", "{patron.name} is down, and {cause} is in safe hands at last."], failure: ["If time ran out, {cause.clock}. If not, {patron.name} leaves with {cause}.", "The party keeps the blame. {patron.name} takes {cause}, unless midnight has struck."], sacrifice: ["Seize your old patron's hand and pour in your whole life at once. Neither mind survives it.", "Hold on to your old patron, thinking of nothing but your friends, until they have finished the job."]}
      leads:
        - {to: statement, text: "{sleuth.name} arrives, and would like a statement."}
    - id: statement
      beat: fallout
      final: true
      icon: quill-ink
      title: [In your own words, The statement]
      who: [sleuth, dealer]
      read_aloud:
        - "The inspector licks a pencil and asks you to begin at the beginning. There is a long silence. Somebody has brought {oddity.short} along as evidence."
        - "It is one in the morning, and the tea at the Watch house is terrible. A tray of small cloudy bottles has been set on the table. They have your names on them."
      text:
        - "{sleuth.name} drops the charge if {patron.name} was caught or the party has proof. If they won, one thing remains. {cause.after} {dealer.name} thinks that the cloudy bottles might clear with boiling, so ask each player whether they drink, and what they remember."
        - "With {patron.name} exposed the party goes free; otherwise {sleuth.name} gives them an hour's start. A victory leaves a loose end. {cause.after} Finish by having each player explain one unexplained thing from last night."
  endings:
    - {title: Good as their word, text: ["The party finishes what they started, and {patron.name} goes to a cell with thick gloves on. They will need someone else to find them work.", "{patron.name} is ruined and the charge is dropped. At {haunt} they still tell the story, and the party still has to take it on trust."]}
    - {title: Bought, text: ["They hand over {cause} and somehow live to be paid. A week later they are back at {dealer.name}'s, asking to forget that too.", "They come to terms with {patron.name}. The work is steady, and they never again have a private thought."]}
    - {title: Wanted, text: ["Midnight passes and the charge stands. The party leaves on a night barge, with {oddity.short}.", "{patron.name} wins, and speaks sadly of them to the papers. Only {singer.name} believes their side."]}
  stakes:
    - {stake: "{patron} took you off the street and taught you which fork to use.", moment: "In {scene.cache}, {patron.name} offers to spare {name} alone, and lets {them} come close."}
    - {stake: "You are wearing a wedding ring. You were not on Tuesday.", moment: "In {scene.haunt}, {singer.name} has the other ring. It was a ruse, unless {name}'s player says otherwise."}
    - {stake: "You swore never to sell a memory, after what it did to your mother.", moment: "In {scene.dealer}, the clear bottle is {name}'s, and shows that it was {their} idea."}
    - {stake: "One more conviction and you go to the hulks for life.", moment: "In {scene.statement}, {sleuth.name} offers {name} a clean record for telling it all."}
    - {stake: "Somebody has stitched a wound in your side, very well, and you would like to thank them.", moment: "In {scene.haunt}, {name} learns that {they} took that blade for {singer.name}, who will grant any favour."}
    - {stake: "You have a new tattoo. It says 88.", moment: "In {scene.cache}, {name}'s tattoo is a spare key, and opens the door at a touch."}
    - {stake: "Your weapon has been used, and you need to know on whom.", moment: "In {scene.cache}, a follower with a bandage sees {name} and loses its first turn to nerves."}
    - {stake: "You were meant to be at your sister's birthday yesterday. You have cake on your cuff.", moment: "In {scene.waking}, {name}'s sister is outside with a van, as {they} apparently asked."}
  handouts:
    - {id: receipt, kind: ledger, title: A receipt, scene: waking, heading: "{dealer}, dealer in memories", dateline: "Thursday, 4 in the morning", rows: [[Item, Note, Marks], ["Wednesday, whole", "One from each of the party", "60"], ["Rush fee", "Customers kept watching the door", "10"], ["Gloves, for the dealer", "Customers would not be touched", "2"], ["One letter, to be held", "Until called for", "1"]], text: [["Customers left by the roof, with {oddity.short}.", "Customers ask not to be greeted in the street."]], clue: ["They sold the day willingly, feared being touched, and left a letter.", "It leads to the dealer. The gloves hint at a danger in touch."]}
    - {id: letter, kind: letter, title: In your own handwriting, scene: dealer, dateline: Last night, text: [["Dear us,", "To whoever we are tomorrow,"], ["We did it, and we were right. Sorry about the headache.", "It is not as bad as the papers say. It is worse, but it is not our fault."], "{cause.note}", "The key is with {singer.name} at {haunt}. Do not shake hands with anyone, however long we have known them."], signed: Us, clue: ["It gives the deadline and the key, and warns against an old friend.", "Midnight is the deadline, and the enemy is someone they trust."]}
