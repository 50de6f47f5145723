- id: golem-confession
  name: The golem's confession
  text: A golem has confessed to murder and will be broken up at dawn. Golems cannot lie.
  icon: golem-head
  title: ["The Confession of {golem}", Feet of Clay, "A Word for the Accused"]
  details:
    shop: [Kiln Lane, Potter's Rents, Slipware Court]
    habit:
      - {text: feeds the pigeons, token: a bag of birdseed}
      - {text: mends the street's toys, token: a tin horse}
      - {text: grows tomatoes on the roof, token: a green tomato}
    site:
      - {id: foundry, text: Harrow's Foundry}
      - {id: breakers, text: the Breaker's Yard}
      - {id: crucible, text: the Crucible}
    den:
      - {id: club, text: the Velvet Ohm}
      - {id: glowmarket, text: the Glowmarket}
      - {id: registry, text: the Registry of Patents}
    cause:
      - id: card
        truth: "The golem maker {victim} was about to publish a glyph that lets any golem refuse an order. {partner}, who owns half the firm and leases out two thousand golems, killed {victim.name} with a mallet and hid a card in {golem}'s mouth ordering it to recite a confession and tell nothing else of that night. A golem can recite what is false, since that is not lying."
        cell: "It confesses in exactly the same words each time, like a recitation. An order card in violet ink is hidden under its tongue, out of reach behind the muzzle."
        room: "A bloodied mallet, too small for a golem's grip, lies under the bench. A bottle of violet ink, which only {partner} uses, stands open by the blank order cards."
        pupil: "{pupil.name} heard {victim.name} and {partner.name} shouting that night about a glyph that would let golems say no, then a blow, and ran for fear of being next."
        letter: "I shall publish on Monday. A thing that can think should be able to refuse. I know what it will do to your leases, and I am sorry."
        proof: "With the muzzle off, anyone who reaches {golem} can pull the card from under its tongue, and it then says what it saw."
        secret: "A hidden card under its tongue makes it recite the confession."
        after: "The glyph of refusal turns up among the maker's papers, and somebody must decide whether to publish it."
        slip: the mallet
      - id: inside
        truth: "The golem maker {victim} was being slowly poisoned by {partner}, who wanted both halves of the firm. Near death, the maker moved {victim.their} own mind into {golem}, which gladly made room and threw the switch. The old body died, so the golem says truthfully that its hands did it. With two minds in one head it is too muddled to explain, and {partner.name} has guessed who is in there."
        cell: "It has no card in its mouth, and taps its fingers while it thinks, as {victim.name} did. Given chalk, it slowly writes I AM and {victim.name}'s signature. The effort is so great that it can write no more until dawn."
        room: "Behind a curtain, burnt-out cables join two couches, one of them golem-sized. Blood shows where the body rolled off and struck its head. The tonic that {partner} sent every week, under a violet label, is full of quicksilver."
        pupil: "{pupil.name} says that {victim.name} had been ill for months, and had lately been measuring the inside of {golem}'s head. The maker's last order to the apprentice was to hide from {partner.name}."
        letter: "I have had your tonic tested. I have perhaps a week, and I do not intend to spend it dying. You will be hearing from me."
        proof: "{victim.name} cannot work the golem's voice, but is strong enough to write again. Given chalk, {golem} answers a question that only its maker could, and then names the poisoner."
        secret: "Its maker's mind is inside it, beside its own."
        after: "The law must now decide whether {victim.name} is dead, and whether a golem can own half a firm."
        slip: the quicksilver
      - id: shield
        truth: "The golem maker {victim} died when a kiln door blew off, soon after the apprentice {pupil} lit the fire. To save {pupil.name} from hanging, {golem} hid the signs of the blast and said, truthfully, that its hands did it: it had shut that door. Neither knows that {partner}, who owns half the firm, had plugged the safety valve to collect the maker's life insurance. {partner.name} fears what the golem saw."
        cell: "It has no card in its mouth, but kiln soot on its hands. Asked what those hands did, it says, 'They shut a door.' It will not say who else was there, and asks twice if {pupil.name} is safe."
        room: "The kiln door has been blown off, wiped of blood and hung back in place. The safety valve, out on the cold feed pipe, is plugged with violet sealing wax, which only {partner} uses."
        pupil: "{pupil.name} lit the kiln, believes that this killed {victim.name}, and ran because {golem} said to. {partner.name} had slipped in that afternoon while the maker was out, and lingered by the kiln."
        letter: "Why have you insured my life for 40,000 marks? And kindly stop fiddling with my kiln. We will talk on Monday, with a lawyer."
        proof: "Once the crowd has heard about the plugged valve, which clears the apprentice, {golem} explains its confession and says that it saw {partner.name} at the kiln."
        secret: "It is taking the blame to protect the apprentice."
        after: "The insurers, spared 40,000 marks, offer the apprentice a tenth of it, which would buy several golems their freedom."
        slip: the safety valve
    twist:
      - id: rising
        tags: [rising]
        truth: "The city's other golems have heard, and if {golem} is broken they will riot."
        learn: "The sergeant has heard that golems coming off shift at the factories are walking to {site}, since no order forbids it. If {golem} is broken, they will riot."
        end: "Two hundred silent golems ring the place. While {golem} is whole they strike no blow, but if asked they will hem in a guard."
      - id: judge
        tags: [judge]
        truth: "The magistrate who signed the order for the breaking is in {partner.name}'s debt, and will heed only proof shown before a crowd."
        learn: "The sergeant lets slip that the magistrate owes {partner.name} 9,000 marks, and will lose any evidence handed in. It must be shown in public."
        end: "The magistrate is present and tries to hurry things on, but changes sides as soon as the crowd does. {partner.name} fights on regardless."
  cast:
    - {id: victim, offstage: true, role: The dead golem maker, icon: tombstone}
    - {id: golem, like: free-golem, being: machine, names: [Barnaby, Tuesday, Big Patience, Old Crock], role: The accused golem, icon: golem-head, appearance: ["Brown clay in a canvas apron. Holds its chains so that they do not scratch the floor.", "Glazed blue, with a child's handprint fired into one knee. Moves with great care."], wants: ["nobody else to be hurt.", "someone to look after things at home."], secret: "{cause.secret}", quote: ["It was these hands.", "Please do not get into trouble for me."]}
    - {id: sleuth, like: watch-inspector, role: The inspector with doubts, icon: police-badge, appearance: ["A wet hat and a cold pipe. Rereads the file while talking.", "Crumbs on a good coat. Looks at the clock too often."], wants: ["to be proved wrong by dawn.", "a reason to reopen the case."], secret: ["Closed the case in an hour, under orders, and is ashamed.", "Was once carried out of a fire by this golem."], quote: ["It can't lie. So why don't I believe it?", "Officially, you are here about the drains."]}
    - {id: pupil, like: sign-painter, role: The apprentice, icon: paint-brush, appearance: ["Nineteen, with clay under every nail. Starts at footsteps.", "A borrowed coat and a singed fringe. Rolls a bead of clay while talking."], wants: ["{golem} saved, without having to come out of hiding.", "to be told what to do."], secret: ["Ran off with the maker's letter book, and has not dared to read it.", "Has a ticket out of the city and cannot bring {themself} to use it."], quote: ["That golem taught me half of what I know.", "I ran. I'm not proud of it."]}
    - {id: heavy, needs: "!hours-2", like: gang-boss, role: A finder of people, icon: robber-mask, appearance: ["A camel coat and a roll of posters. Smiles with the lower teeth.", "Tiny, with a huge umbrella held by somebody else."], wants: ["{partner.name}'s fee, with as little running as possible.", "the apprentice and the letter book."], secret: ["Kept {partner.name}'s written instructions, for blackmail.", "Will name {partner.name} as the client rather than be arrested."], quote: ["I'm a friend of the family.", "Have you seen this young person? Think carefully."]}
    - {id: partner, like: contract-mage, role: The maker's business partner, icon: scroll-quill, appearance: ["Deep mourning, beautifully cut. Violet stains on one finger.", "A black armband and a violet pen. Dabs at dry eyes."], wants: ["the golem in pieces by dawn.", "the case closed and the firm to {themself}."], secret: ["Is guilty, and dreads what the golem might reveal.", "Caused the death, and has an airship ticket in case it comes out."], quote: ["One doesn't blame it. One simply recalls the product.", "We were like family. I have the figures."]}
  premise:
    - "The golem maker {victim} was found dead in {shop} last night, and the household golem, {golem}, has confessed. Golems cannot lie, so there will be no trial. The neighbours have asked the party to look into it before it is broken up at dawn."
    - "Everyone in {shop} knows {golem}, the golem who {habit}. Last night its maker, {victim}, was found dead, and it told the Watch, 'It was these hands.' It will be destroyed in the morning, and the street has asked the party to find out why it confessed."
  truth:
    - "{cause.truth}"
    - ["{partner.name} has paid to have the golem broken at {site} at dawn. The apprentice has fled with the book in which the maker copied letters.", "The apprentice has fled with the maker's letter book, which holds copies of all {victim.their} letters. At dawn {partner.name} will watch the golem broken at {site}."]
    - {text: "{partner.name} has hired {heavy} to find apprentice and book.", needs: "!hours-2"}
    - {text: "Neither apprentice nor book can be found before morning.", needs: hours-2}
    - "{twist.truth}"
  start:
    - "Dusk in {shop}. After a day in chains, {golem} is being driven to the cells when a mob stops the Watch wagon and starts to rock it. Inspector {sleuth} shouts to the party for help: do they face the mob, or get the wagon moving?"
    - "At dusk a Watch wagon at last comes to {shop} for {golem}. A mob forces the loaded wagon into the gutter, where it sticks and pins a bystander to the wall. Inspector {sleuth} yells for help. Does the party calm the mob first, or shift the wagon?"
  countdown:
    - {title: Ten at night, text: ["{partner.name} has posters of the apprentice put up on every wall. Anyone asking questions is followed.", "Posters offer a reward for the apprentice, and hired toughs begin turning over lodging houses."]}
    - {title: Two in the morning, text: ["Cleaners sent by {partner.name} arrive in {shop}. Any clue that the party has not yet found goes into their cart.", "{partner.name} has the party's pass to the cells cancelled. Seeing the prisoner now takes a bribe."]}
    - {title: Dawn, text: ["Unless the party stops it, the hammer falls at {site}. The pieces are sold as gravel.", "If nobody prevents it, {golem} is broken at {site}, and {partner.name} takes over the whole firm at nine."]}
  scenes:
    - id: wagon
      beat: hook
      icon: handcuffs
      title: [The Watch wagon, A prisoner in the street]
      who: [sleuth, golem]
      read_aloud:
        - "The wagon is built for six men, and the prisoner fills it. People are shouting 'Murderer' at it, and a few are shouting back. Through the bars, a clay hand is holding out {habit.token}."
        - "Rain runs down a clay face behind iron bars. Half the street has come to throw things and the other half to stop them. The prisoner is carefully keeping {habit.token} dry."
      text:
        - "When the street is calm, {sleuth.name} takes the party aside. The maker's partner, {partner}, has had the case shut, but private citizens may still ask questions. Only proof shown at the breaking, at dawn, can save the golem. The inspector lends a pass to the cells and the workshop key, saying that no killer ever worried so much about its chores. The neighbours have collected 200 marks as a fee."
        - "{sleuth.name} thanks whoever helped, and admits to hating this case. The order to destroy the golem was signed within an hour, at the request of the dead maker's partner, {partner}. It can be overturned only by evidence shown at the breaking, so the inspector lends the party a pass to the cells and the workshop key. The neighbours add 200 marks in a jar."
      learn:
        - ["A golem cannot lie, though it can keep silent or be misunderstood. It must obey any order card put in its mouth.", "Golems never lie, but they need not tell all that they know. They obey any order card put in their mouths."]
        - ["The apprentice, {pupil}, has not been seen since the death.", "Nobody has questioned {pupil}, the apprentice, who vanished last night."]
      rolls:
        - {name: Calm the street, roll: [influence], difficulty: 6, success: ["People go home, and some will turn out for you at dawn.", "The mob backs off, and the constables owe you a favour.", "The crowd falls quiet, and one of them admits that {partner.name}'s clerk paid them to shout."], failure: ["They go, after a cobble costs you 1 Life Point.", "It settles, but you are blamed in the late edition.", "Order is restored with truncheons, one of which costs you 2 Life Points."]}
        - {name: Shift the wagon, roll: [endure, attack], difficulty: 6, success: "It rolls clear, and the constables cheer you.", failure: "It moves. Your Endure die is diminished by one size."}
        - {name: Watch the crowd, roll: [glean], difficulty: 6, success: "You see {partner.name}'s clerk paying the loudest shouters.", failure: "Someone notes your face, and follows you."}
      leads:
        - {to: cell, text: ["The pass is good for a visit to the prisoner, in the Watch cellar.", "Nobody has asked the golem a second question. It will be in the Watch cellar all night."]}
        - {to: workshop, text: "The workshop in {shop} was sealed without being searched."}
    - id: cell
      beat: complication
      icon: imprisoned
      title: [Questions for the accused, The Watch cellar]
      who: [golem]
      read_aloud:
        - "They have put it in the coal cellar, since it would not fit in a cell. It has stacked the coal. Above a wire muzzle, two points of light turn to you and wait."
        - "A lot number has been chalked on its chest, and there is a wire muzzle over its mouth. The sergeant locks the door behind you and leans on it. The golem moves up to make room on the bench."
      text:
        - "The sergeant on duty allows each character one question. {golem} repeats its confession when asked about the death, and is gentle and slow about all else. It can talk through the muzzle, which is under a Watch seal and cannot come off until the breaking. Examining the golem gives the first clue below. {golem} refuses to escape, since the inspector would be blamed."
        - "The sergeant stays to listen, and permits one question each. {golem} answers in few words, and nothing said down here makes it take back the confession. Its muzzle lets it speak, but is sealed on until the breaking. Anyone who studies the golem closely gets the first clue below. If the party tries a rescue, the prisoner will not budge, for fear of getting the inspector sacked."
      learn:
        - "{cause.cell}"
        - "{twist.learn}"
        - ["{partner} looked in as soon as the prisoner arrived, and asked only whether it had said anything new.", "The visitors' book shows {partner}, who offered the sergeant 50 marks to break the golem tonight, and was refused."]
      rolls:
        - {name: Examine the golem, roll: [glean, manifest], difficulty: 6, success: ["You get the clue, and see that its hands have never struck anything.", "You get the clue, and it presses your hand in thanks.", "You get the clue in time to ask one more question."], failure: ["You get the clue, and a shock from the muzzle for 2 Life Points.", "You get the clue, but the sergeant tells {partner.name} where you looked.", "You get the clue, but are held for tampering and let go much later. Tick the countdown."]}
        - {name: Get more time from the sergeant, roll: [influence], difficulty: 6, success: "Everyone gets another question.", failure: "The sergeant reports your visit to {partner.name}."}
        - {name: Loosen a link of its chain, roll: [attack, navigate], difficulty: 7, success: "At dawn it can work an arm free, and take one hit meant for a character.", failure: "You are searched, and lose a device."}
      leads:
        - {to: workshop, text: ["If they have not searched the workshop yet, any hard evidence will be there.", "If they have yet to see the workshop, the sergeant mentions that nobody has searched it."]}
        - {to: hiding, text: "{golem} slips the party {habit.token} for the apprentice, and whispers, 'Try {den}.'"}
        - {to: breaking, text: "The breaking is at {site} at dawn, and is open to the public."}
    - id: workshop
      beat: complication
      icon: anvil
      title: ["The workshop in {shop}", Where it happened]
      read_aloud:
        - "Shelves of clay hands wave feebly as the door opens, and unfinished heads turn. There is a chalk outline on the floor. The kiln has gone cold."
        - "The workshop smells of wet earth and scorched wire. A row of unfinished heads turns at your footsteps. Last night's supper is still laid for two, and a third, very large chair is drawn up to the table."
      text:
        - "The Watch looked at the body and nothing else, so any search finds the clues. The unfinished heads have no eyes yet, but can repeat scraps of what they have heard. Midway, a clerk from {partner.name}'s office lets himself in with a sack and a list of things to remove. He runs if challenged and drops the list, which points to any clue that the party has missed."
        - "Give the clues to whoever says where they look. The unfinished heads are blind, but can be made to repeat old sounds. After ten minutes the party is interrupted by a clay lion, which {partner.name} has set to patrol the yard. It pens them in until they slip past it or convince it that they belong (Navigate or Influence 6)."
      learn:
        - "{cause.room}"
        - ["The maker's letter book is gone, but a draft of the last letter lies under the blotter.", "The apprentice took the maker's letter book. A spare copy of the last letter has slipped behind the desk."]
        - ["A deed in the desk gives the whole firm to {partner.name} if {victim.name} dies.", "The deed on the wall leaves the whole firm to the surviving partner."]
      rolls:
        - {name: Search thoroughly, roll: [glean], difficulty: 6, success: ["You also find a Stitch beetle (restores 3 Life Points).", "You also find a glyph chisel, which will cut a golem's chains in one action.", "You also find 60 marks, put by for the golem's birthday."], failure: ["It takes hours. Tick the countdown.", "You find the clues by falling over them. Lose 1 Life Point.", "You find the clues, but handle them so much that they count as only one piece of evidence."]}
        - {name: Make the heads repeat what they have heard, roll: [manifest], difficulty: 7, success: "One says, in {partner.name}'s voice, 'I can run this firm without you.' You can take that head along.", failure: "They all scream, and the street wakes."}
        - {id: deal-with-the-interruption, name: "Outwit {partner.name}'s servant", roll: [navigate, influence], difficulty: 6, success: "You leave unreported, with the evidence.", failure: "{partner.name} learns what you have found."}
      leads:
        - {to: cell, text: ["If they have not yet seen the prisoner, it is in the Watch cellar.", "If they have still to visit the golem, it is the only one who can account for the confession."]}
        - {to: office, text: "The letter was sent to {partner.name}, who is holding a wake tonight."}
        - {to: hiding, text: "A postcard in the apprentice's locker is from a cousin who works at {den}."}
        - {to: breaking, text: "The place to show any evidence is {site}, at dawn."}
    - id: office
      beat: complication
      hours: 4
      icon: glass-celebration
      title: The wake
      who: [partner]
      read_aloud: "The wake is on the fiftieth floor, with an ice sculpture of the deceased. Golems in black gloves hand round the drinks. Workmen are already taking one name off the door."
      text: "{partner.name} welcomes the party, fishes for what they know and offers 1,000 marks to drop the matter. If refused, the host stays charming, and warns the muscle hired for the morning. The serving golems hear everything and cannot lie, but nobody has ever asked them a question. The study is unlocked during the speeches."
      learn: ["The new name plate, with only {partner.name}'s name on it, was ordered before the death.", "On the morning before the death, a serving golem heard {partner.name} say that the firm would soon have one owner. It will say so at dawn if invited."]
      rolls:
        - {name: Search the study, roll: [navigate, glean], difficulty: 7, success: "You find the original of the maker's last letter, torn in two.", failure: "You are shown out by the goods lift."}
        - {name: Needle the host, roll: [influence], difficulty: 8, success: "{partner.name} blurts out something about {cause.slip}, which only the guilty could know of.", failure: "You give away more than you get."}
      leads:
        - {to: hiding, text: "A messenger is overheard telling the host that the apprentice has been traced to {den}."}
        - {to: breaking, text: "The last guests are going on to {site}, to watch the breaking."}
    - id: hiding
      beat: complication
      hours: 3
      icon: hooded-figure
      title: [The apprentice, "Run to ground at {den}"]
      who: [pupil, heavy]
      read_aloud:
        - "A row of tiny clay golems stands along a ledge, still damp. Behind them, someone is trying to breathe quietly. Not far off, heavy boots have started to search the place."
        - "You find a nest of coats in a corner, and a frightened face in it. 'Have they broken it yet?' the apprentice whispers. Somewhere behind you, a pleasant voice is asking people to look at a poster."
      text:
        - "{pupil.name} is hiding at {den} with the letter book, and trusts anyone who speaks kindly of {golem}. The book is evidence that the last letter was sent, and there is time for three questions. Then {heavy.name} and a gang of toughs find them, and offer the party 100 marks to walk away. The party can fight, slip out with {pupil.name} or hand over a false book, since the book matters most to {heavy.name}."
        - "The party reaches {pupil.name} at {den} minutes before {heavy.name}'s gang finds the spot. The apprentice tells all to anyone who brings news of {golem}, but needs encouraging to repeat it in public. {heavy.name} wants the apprentice and the letter book, but would settle for the book, which is evidence that the last letter was sent."
      learn:
        - "{cause.pupil}"
        - ["{heavy.name} was hired by {partner.name}, within an hour of the body being found.", "{heavy.name}'s posters were paid for on the firm's account, by {partner.name}."]
      rolls:
        - {name: Slip away together, roll: [navigate], difficulty: 7, success: ["You are three streets off before they notice.", "You leave a clay dummy behind, and it fools them for long enough.", "You all get out through a coal hole, with the book."], failure: ["They cut you off at the door.", "The apprentice trips, and they are on you.", "You get clear, but the letter book does not."]}
        - {name: Pass off a false book, roll: [influence, manifest], difficulty: 7, success: "The gang leaves with it, and {partner.name} will come at dawn feeling safe.", failure: "{heavy.name} reads a page aloud, and sighs."}
        - {name: "Give {pupil.name} courage", roll: [influence], difficulty: 5, success: "The apprentice will speak up at dawn.", failure: "You will have to do the telling yourselves."}
      fight: {name: Finder's fee, site: den, leader: heavy, followers: [glyph-ganger, pit-bruiser], difficulty: easy, trigger: ["It is a fight if the party stands its ground or is caught leaving.", "Weapons come out if the party will hand over nothing, or a trick fails."], goal: ["Reach the far edge with {pupil.name}, who has the book and stays beside one of you.", "Get {pupil.name} and the letter book out by the far edge."], success: ["You have a witness, and {heavy.name}'s word on who paid.", "The hunters scatter, and the apprentice is yours to protect."], failure: ["{pupil.name} is locked in a van until the breaking is over, and the book is lost.", "The book is burned, and {pupil.name} is held until after dawn, too late to testify."]}
      leads:
        - {to: breaking, text: "Dawn is not far off, and it is a long walk to {site}."}
    - id: breaking
      beat: confrontation
      icon: hammer-drop
      title: ["Dawn at {site}", Last words]
      who: [partner, golem, sleuth]
      read_aloud:
        - "A steam hammer has been wheeled in, and someone is selling pies to the crowd. The golem lies chained on the anvil, and a man waits at the lever. An official takes off the muzzle and asks if anybody has anything to say."
        - "The crowd is bigger than you expected, and quieter. The prisoner is chained under a steam hammer, and its muzzle is being cut away. Backed by hired muscle, a figure in mourning nods to the man at the lever."
      text:
        - "The party has a few minutes and an audience, watched by {partner.name}'s hired muscle. {cause.proof} Each piece of evidence shown (a clue, a paper or a witness) lowers the difficulty of swaying the crowd by 1. {twist.end} A party with no proof can still snatch the golem, which is willing to run now that the inspector cannot be blamed."
        - "By law, anyone may speak before a breaking. {cause.proof} Take 1 off the difficulty of swaying the crowd for each piece of evidence, whether clue, paper or witness. {twist.end} If all else fails, the golem will flee with the party, since an escape from here would not be the inspector's fault."
      learn:
        - ["Once a fight starts, the hammer needs three rounds to get up steam, and then falls. The anvil is mid-map, and the lever at the far edge.", "In a fight, the hammer falls at the end of round three unless its lever, at the far edge, is locked. The anvil is mid-map."]
        - ["{sleuth.name} will arrest {partner.name} if the truth comes out, but is too far back to stop the hammer.", "{sleuth.name} is holding back the crowd, and can arrest {partner.name} only after any fight, given proof."]
      rolls:
        - {name: Sway the crowd, roll: [influence], difficulty: 10, success: ["In any fight, a hired guard gives up at once.", "The crowd surges in, and the enemies lose their first actions.", "The man at the lever folds his arms. The hammer is a round late."], failure: ["They mutter, and wait to see who wins.", "They have come to see a breaking, and boo you.", "A bottle is thrown, for 1 damage, and the enemies close in."]}
        - {name: Reach the golem, roll: [navigate, endure], difficulty: 6, success: ["You are at its side, and it can be heard.", "You get to its side, and have one chain off before anyone notices.", "You stand right beside it, where everyone can hear you."], failure: ["You get there past a guard, 2 Life Points the worse.", "You get there with a guard on your collar. Spend your first action getting free.", "You are stopped five paces short. Somebody else must try."]}
        - {name: Spoil the hammer, roll: [manifest, attack], difficulty: 7, success: ["It needs one round longer.", "The lever can now be locked in one action.", "It vents steam over the enemies, and the party may Hide."], failure: ["You are scalded for 1 Life Point and seen.", "You open the wrong valve, and it is ready a round sooner.", "Your sleeve is caught. Leave a device behind or lose 2 Life Points."]}
      fight: {name: Under the hammer, site: site, leader: partner, followers: [bent-constable, meridian-bailiff], trigger: ["Once accused, {partner.name} orders the hammer dropped and the party silenced. A rescue brings the same order.", "{partner.name} calls for the hammer and sets the hired muscle on the party as soon as the truth starts to come out, or the golem is seen to be getting loose."], goal: ["Lock the hammer's lever at the far edge (two actions) before round three ends, or beat {partner.name}.", "Beat {partner.name}, or spend two actions on the lever at the far edge, within three rounds."], success: ["The hammer hangs where it is, and the chains come off {golem}.", "The steam sighs away, and {golem} is helped out from under the hammer."], failure: ["The hammer falls. The light in the golem's eyes lasts one more minute.", "{golem} is broken, and nobody in the crowd cheers."], sacrifice: ["Get under the hammer and hold it for the three seconds that the golem needs to snap its chains and roll clear.", "Take the blow that was meant for the golem, in front of everyone. Nobody will work the hammer after that."]}
      leads:
        - {to: morning, text: "However it ends, {sleuth.name} asks for a quiet word in {shop}."}
    - id: morning
      beat: fallout
      final: true
      icon: sunrise
      title: ["Morning in {shop}", What the street says]
      who: [sleuth, pupil]
      read_aloud:
        - "The shutters are going up along the street. People who threw things last night are finding reasons to stay indoors. The inspector is sitting on the workshop step, next to a tired apprentice."
        - "The street already has three different stories about the dawn, and your names are wrong in all of them. The workshop door stands open. The inspector is waiting there with a blank form and the apprentice."
      text:
        - "{sleuth.name} asks what should go in the report, and will write what the party says. {pupil.name}, the apprentice, is back at last and wants advice. If {golem} was cleared, there is more to settle. {cause.after} Ask each player what their character does next."
        - "{sleuth.name} has a report to write, and lets the party decide what it leaves out. If {golem} has been cleared, a bigger question follows. {cause.after} Let the party advise {pupil.name}, who is back at last, then close on the street going back to work."
  endings:
    - {title: Cleared, text: ["{partner.name} is tried, and a golem gives evidence for the first time. {golem} goes home, and {habit} as before.", "The confession is struck out and {partner.name} is led away. The street paints {golem}'s name over the shop."]}
    - {title: Fugitives, text: ["The party gets the golem away without proving anything. It leaves on a barge, and by next week the party's faces are up in every Watch house.", "{golem} is saved and still a murderer on paper. {partner.name} keeps the firm, and starts hiring assassins."]}
    - {title: Broken, text: [{text: "The golem is destroyed, and the case with it. {pupil.name} keeps one piece, and begins to build.", needs: judge}, {text: "{partner.name} wins. Next morning every golem in the city is one minute late for work, all together.", needs: judge}, {text: "The golem is destroyed, and the other golems tear {site} apart. {pupil.name} saves one piece of {golem}, and begins to build.", needs: rising}, {text: "{partner.name} wins the firm. The watching golems wreck {site}, and by nightfall the riot has spread across the city.", needs: rising}]}
  stakes:
    - {stake: "{golem} once held a fallen beam off you all night, until help came.", moment: "In {scene.cell}, {golem} greets {name} so gladly that the sergeant allows {them} three questions."}
    - {stake: "{victim} repaired something of yours and would never send the bill.", moment: "In {scene.workshop}, {name} remembers where {victim.name} kept papers, and finds the letter at once."}
    - {stake: "You once took the blame for a friend, and know that a confession is not the whole story.", moment: "In {scene.cell}, ask {name}'s player what the friend had done. Telling the golem that story earns its trust, and the clue without a roll."}
    - {stake: "Inspector {sleuth} did you a favour once, and you have yet to return it.", moment: "In {scene.wagon}, {sleuth.name} calls to {name} by name, and the constables take {name}'s orders."}
    - {stake: "You promised a friend that you would keep an eye on {pupil}, the golem maker's apprentice.", moment: "In {scene.morning}, {pupil.name} will do whatever {name} advises."}
    - {stake: "A golem took a good friend's job, and you are not sure whose side you are on.", moment: "In {scene.breaking}, the angriest of the crowd know {name}. A speech from {them} counts as two pieces of evidence."}
    - {stake: "You saw a golem broken under the steam hammer last month, and can still hear it.", moment: "In {scene.breaking}, {name} remembers how the lever works, and can lock it in one action."}
    - {stake: "You owe the dead maker's firm 300 marks, and the surviving partner has begun to press.", moment: "In {scene.breaking}, {partner.name} offers aloud to tear up {name}'s debt for silence. The crowd hears the answer."}
  handouts:
    - {id: cutting, kind: cutting, title: From the evening paper, scene: wagon, heading: ["CLAY KILLER OWNS UP", "'THESE HANDS', SAYS GOLEM"], dateline: The Nexus Evening Spark, text: ["The maker {victim} was found dead in {shop} last night, with an injury to the head. The household golem, {golem}, has admitted the deed.", ["Neighbours expressed surprise, saying that it {habit}. The apprentice, {pupil}, could not be found.", "The Watch saw no need to search the premises or to trace the apprentice, {pupil}."], "The golem will be broken at {site} at dawn, at the expense of the grieving partner, {partner}, whose request arrived in the violet ink and wax that are {partner.their} personal trademark."], clue: ["It ties the colour violet to the partner.", "The partner is in a hurry, and is known for using violet ink and wax."]}
    - {id: letter, kind: letter, title: The maker's last letter, scene: workshop, heading: "{victim}, golem maker, {shop}", dateline: Friday, text: ["To my partner,", "{cause.letter}", ["Twenty years, and it comes to this.", "Do not call at the workshop again."]], signed: "{victim.name}", clue: ["It shows that the partner had reason to want the maker dead.", "It shows what the maker and the partner had fallen out over."]}
