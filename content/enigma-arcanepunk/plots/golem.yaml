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
        truth: "The golem maker {victim} was about to publish a glyph that lets any golem refuse an order. {partner}, who owns half the firm and leases out two thousand golems, killed {victim.name} with a mallet. {partner.name} then put a card in {golem}'s mouth ordering it to recite a confession. Reciting is not lying, so the Watch believed it."
        cell: "It confesses in exactly the same words each time, like a recitation. There is a second order card under its tongue, in violet ink, out of reach behind the seal."
        room: "The wound was made by a mallet, swung by someone of human height. A bottle of violet ink, which only {partner} uses, stands open by the blank order cards."
        pupil: "{pupil.name} heard {victim.name} and {partner.name} shouting that night about a glyph that would let golems say no."
        letter: "I shall publish on Monday. A thing that can think should be able to refuse. I know what it will do to your leases, and I am sorry."
        proof: "Pulling out the second card in public lets {golem} say what it saw."
        secret: "A hidden card under its tongue makes it recite the confession."
        after: "The glyph of refusal turns up among the maker's papers, and two thousand golems are due at work."
      - id: inside
        truth: "The golem maker {victim} was being slowly poisoned by {partner}, who wanted the whole firm. Too weak to run, {victim.name} moved {victim.their} own mind into {golem}, which gladly made room, and the old body died of it. So the golem says truthfully that it ended that life. With two minds in one head it can manage few other words, and {partner.name} has guessed who is in there."
        cell: "It taps its fingers while it thinks, as {victim.name} did and no golem does. Given chalk, it slowly writes I AM, and then {victim.name}'s signature."
        room: "Two couches stand side by side, joined by burnt-out cables, and the blow to the head came from a fall. The tonic that {partner} sent every week, under a violet label, is full of quicksilver."
        pupil: "{pupil.name} says that {victim.name} had been ill for months, and spent the last week measuring the inside of {golem}'s head."
        letter: "I have had your tonic tested. I have perhaps a week, and I do not intend to spend it dying. You will be hearing from me."
        proof: "Asked in public something that only {victim.name} could know, {golem} can chalk the answer and name the poisoner."
        secret: "Its maker's mind is inside it, beside its own."
        after: "The law must now decide whether {victim.name} is dead, and whether a golem can own half a firm."
      - id: shield
        truth: "The golem maker {victim} died when a kiln door blew off, moments after the apprentice {pupil} lit it. {golem} had shut that door, so it can truthfully say that its hands did the deed, and does so to save {pupil.name} from hanging. Neither knows that {partner}, who owns half the firm, had plugged the safety valve to collect the insurance."
        cell: "It says only that its hands shut the door that killed {victim.name}. It will not say who else was there, and asks twice whether {pupil.name} is safe."
        room: "The fatal blow came from the kiln door, which has been hung back in place. The safety valve is plugged with violet sealing wax, which only {partner} uses."
        pupil: "{pupil.name} lit the kiln, believes that this killed {victim.name}, and ran because {golem} said to. {partner.name} had visited that afternoon and asked to see the kiln alone."
        letter: "Why have you insured my life for 40,000 marks? And kindly stop fiddling with my kiln. We will talk on Monday, with a lawyer."
        proof: "Told in public about the plugged valve, {golem} withdraws its confession and says who handled the kiln."
        secret: "It is taking the blame to protect the apprentice."
        after: "The insurance money now falls to the apprentice, who wants to spend it on buying golems free."
    twist:
      - id: rising
        truth: "The city's other golems have heard, and if it is broken they will walk out and pull the place down."
        learn: "Golems all over the Coil have stopped work and are walking towards {site}. If {golem} is broken, they will riot."
        end: "Two hundred silent golems ring the place, and will step in if {golem} or a character asks them to."
      - id: judge
        truth: "The magistrate who signed the order is in {partner.name}'s debt, so only proof shown in front of a crowd will stop it."
        learn: "The magistrate owes {partner.name} 9,000 marks and will lose any evidence handed in. It must be shown in public."
        end: "The magistrate is present and tries to hurry things on, but changes sides the moment that the crowd does."
  cast:
    - {id: victim, offstage: true, role: The dead golem maker, icon: tombstone}
    - {id: golem, like: free-golem, being: machine, names: [Barnaby, Tuesday, Big Patience, Old Crock], role: The accused golem, icon: golem-head, appearance: ["Brown clay in a canvas apron. Holds its chains so that they do not scratch the floor.", "Glazed blue, with a child's handprint fired into one knee. Sits very still."], wants: ["nobody else to be hurt.", "someone to look after things at home."], secret: "{cause.secret}", quote: ["It was these hands.", "Is it dawn yet? I cannot see from here."]}
    - {id: sleuth, like: watch-inspector, role: The inspector with doubts, icon: police-badge, appearance: ["A wet hat and a cold pipe. Rereads the file while talking.", "Crumbs on a good coat. Looks at the clock too often."], wants: ["to be proved wrong by dawn.", "a reason to reopen the case."], secret: ["Closed the case in an hour, under orders, and is ashamed.", "Was carried out of a fire by this golem as a child."], quote: ["It can't lie. So why don't I believe it?", "Officially, you are here about the drains."]}
    - {id: pupil, like: sign-painter, role: The apprentice, icon: paint-brush, appearance: ["Nineteen, with clay under every nail. Starts at footsteps.", "A borrowed coat and a singed fringe. Rolls a bead of clay while talking."], wants: ["{golem} saved, without being found.", "to be told what to do."], secret: ["Took the letter book from the workshop and has not dared to read it.", "Has a ticket out of the city and cannot bring {themself} to use it."], quote: ["It taught me more than the master did.", "I ran. I'm not proud of it."]}
    - {id: heavy, like: gang-boss, role: A finder of people, icon: robber-mask, appearance: ["A camel coat and a roll of posters. Smiles with the lower teeth.", "Tiny, with a huge umbrella held by somebody else."], wants: ["the 300 marks on the apprentice's head.", "the apprentice and the letter book."], secret: ["Kept {partner.name}'s written instructions, for blackmail.", "Will name {partner.name} as the client rather than be arrested."], quote: ["I'm a friend of the family.", "Have you seen this young person? Think carefully."]}
    - {id: partner, like: contract-mage, role: The maker's business partner, icon: scroll-quill, appearance: ["Deep mourning, beautifully cut. Violet stains on one finger.", "A black armband and a violet pen. Dabs at dry eyes."], wants: ["the golem in pieces by dawn.", "the case closed and the firm to {themself}."], secret: ["Is guilty, and cannot let the golem be questioned.", "Caused the death, and has an airship ticket in case it comes out."], quote: ["One doesn't blame it. One simply recalls the product.", "We were like family. I have the figures."]}
  premise:
    - "The golem maker {victim} was found dead in {shop}, and the household golem has confessed. Golems cannot lie, so there will be no trial. The party has until it is broken up at dawn."
    - "Everyone in {shop} knows {golem}, the golem who {habit}. Last night it told the Watch that it had killed its maker, {victim}. It will be destroyed in the morning, and the street has asked the party to find out why it would say such a thing."
  truth:
    - "{cause.truth}"
    - ["{partner.name} has paid to have the golem broken at {site} at dawn, and hired {heavy} to catch the apprentice, who ran off with the letter book.", "The apprentice has fled with the letter book, and {heavy} is hunting for both. At dawn {partner.name} will watch the golem broken at {site}."]
    - "{twist.truth}"
  start:
    - "A mob with hammers stops the Watch wagon right beside the party, and starts to rock it. Inside, {golem} does nothing to save itself. Inspector {sleuth} shouts for help from anyone: do they face the mob, or get the wagon moving?"
    - "The Watch wagon carrying {golem} loses a wheel and falls across a bystander's legs. The golem could lift it if somebody broke its chains, and the constables are aiming at anyone who might. What does the party do?"
  countdown:
    - {title: Ten at night, text: ["{heavy.name}'s people paste the apprentice's face on every wall. Anyone asking questions is followed.", "A reward is cried for the apprentice. {heavy.name}'s people begin turning over lodging houses."]}
    - {title: Two in the morning, text: ["Cleaners sent by {partner.name} arrive in {shop}. What the party has not yet found there is in their cart.", "{sleuth.name} is taken off the case and put on crowd duty. The party's pass is now worthless."]}
    - {title: Dawn, text: ["The hammer falls at {site}. The pieces are ground up and sold for paths.", "{golem} is broken at {site}. {partner.name} signs for the whole firm at nine."]}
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
        - "When the street is calm, {sleuth.name} takes the party aside. The Watch has been told to stop asking questions, but private citizens have not. {sleuth.name} offers 200 marks, a pass to the cells and the key to the workshop. Asked why, the inspector says that no killer ever worried so much about who would do its chores."
        - "{sleuth.name} thanks whoever helped, and admits to hating this case. The order to destroy the golem was signed within an hour, at the request of the dead maker's partner, {partner}. The inspector cannot act without new evidence, and lends the party a pass and the workshop key. The neighbours add 200 marks in a jar."
      learn:
        - ["A golem cannot say what it believes to be false. It can keep silent, or be misunderstood.", "Golems never lie, but they answer only what is asked, and obey any card put in their mouths."]
        - ["The apprentice, {pupil}, has not been seen since the death.", "Nobody has questioned {pupil}, the apprentice, whose bed was not slept in."]
      rolls:
        - {name: Calm the street, roll: [influence], difficulty: 6, success: ["People go home, and some will turn out for you at dawn.", "The constables lower their weapons, and owe you a favour.", "The crowd falls quiet, and one of them says who paid them to shout."], failure: ["They go, after a cobble costs you 1 Life Point.", "It settles, but you are blamed in the late edition.", "Order is restored with truncheons, one of which costs you 2 Life Points."]}
        - {name: Shift the wagon, roll: [endure, attack], difficulty: 6, success: "The constables owe you a favour.", failure: "It moves. Your Endure die is diminished by one size."}
        - {name: Watch the crowd, roll: [glean], difficulty: 6, success: "You see {heavy} paying the loudest shouters.", failure: "Someone notes your face, and follows you."}
      leads:
        - {to: cell, text: ["The pass is good for one visit to the prisoner.", "Nobody has asked the golem a second question. It will be in the Watch cellar all night."]}
        - {to: workshop, text: "The workshop in {shop} was sealed without being searched."}
    - id: cell
      beat: complication
      icon: imprisoned
      title: [Questions for the accused, The Watch cellar]
      who: [golem]
      read_aloud:
        - "They have put it in the coal cellar, since it would not fit in a cell. It has stacked the coal. Two points of light turn to you and wait."
        - "A lot number has been chalked on its chest. The sergeant turns over an egg timer and says that you have until the sand runs out. The golem moves up to make room on the bench."
      text:
        - "Let each player ask a question. {golem} repeats its confession when asked about the death, and is gentle and slow about all else. The clue is in how it behaves, so give that to anyone who watches or examines it. It will not escape, since the inspector would be blamed, and a Watch seal on its jaw stops anyone tampering until dawn."
        - "{golem} answers in few words, and never takes back the confession. A Watch seal on its jaw cannot come off until the breaking, when by law it may speak last words. Anyone who studies it closely gets the first point below. If the party tries a rescue, it sits down and will not be moved."
      learn:
        - "{cause.cell}"
        - "{twist.learn}"
        - ["{partner} has visited twice, and asked only whether it had said anything new.", "The visitors' book shows {partner}, who offered the sergeant 50 marks to break it tonight."]
      rolls:
        - {name: Examine the golem, roll: [glean, manifest], difficulty: 6, success: ["You get the clue, and see that its hands have never struck anything.", "You get the clue, and it presses your hand in thanks.", "You get the clue in time to ask one more question."], failure: ["You get the clue, and a shock from the seal for 2 Life Points.", "You get the clue, but the sergeant tells {partner.name} where you looked.", "You get the clue only after hours. Tick the countdown."]}
        - {name: Get more time from the sergeant, roll: [influence], difficulty: 6, success: "Everyone gets another question.", failure: "He reports your visit to {partner.name}."}
        - {name: Loosen a link of its chain, roll: [attack, navigate], difficulty: 7, success: "At dawn it can take one hit meant for a character.", failure: "You are searched, and lose a device."}
      leads:
        - {to: workshop, text: ["A hunch is not proof. Whatever happened left marks in the workshop.", "The golem points towards home, and mimes looking closely."]}
        - {to: hiding, text: "It asks the party to take {habit.token} to {den}, where the apprentice is hiding."}
        - {to: breaking, text: "The breaking is at {site} at dawn, and is open to the public."}
    - id: workshop
      beat: complication
      icon: anvil
      title: ["The workshop in {shop}", Where it happened]
      read_aloud:
        - "Shelves of clay hands wave feebly as the door opens, and unfinished heads turn. There is a chalk outline on the floor, and someone has put a cushion under its head. The kiln is still ticking."
        - "The workshop smells of wet earth and scorched wire. A row of unfinished heads follows your lamp. On the table, supper is laid for two people and one very large chair."
      text:
        - "The Watch looked at the body and nothing else, so any search finds the clues. The unfinished heads saw nothing but can repeat sounds, badly. Midway, a clerk from {partner.name}'s office lets himself in with a sack and a list of things to remove. He runs if challenged, and the list is as good as a map of the evidence."
        - "Give the clues to whoever says where they look. The firm's watchdog, a clay lion, wakes after ten minutes and herds intruders into a corner until told a convincing order. A nosy neighbour comes to the noise. She saw {partner.name}'s carriage here on the day, and has been waiting for someone to ask."
      learn:
        - "{cause.room}"
        - ["The letter book is gone, but the last letter can be read from the blotter.", "The apprentice took the letter book. A copy of the last letter has slipped behind the desk."]
        - ["With {victim.name} dead, the whole firm goes to {partner.name}.", "The deed on the wall leaves everything to the surviving partner."]
      rolls:
        - {name: Search thoroughly, roll: [glean], difficulty: 6, success: ["You also find a Stitch beetle (restores 3 Life Points).", "You also find a spare order card, blank, which any golem would obey.", "You also find 60 marks, put by for the golem's birthday."], failure: ["It takes hours. Tick the countdown.", "You find the clues by falling over them. Lose 1 Life Point.", "You find the clues, and leave prints all over them."]}
        - {name: Make the heads repeat what they have heard, roll: [manifest], difficulty: 7, success: "One does {partner.name}'s voice, making a threat. Take it with you.", failure: "They all scream, and the street wakes."}
        - {name: Deal with the interruption, roll: [navigate, influence], difficulty: 6, success: "You leave unreported, with the evidence.", failure: "{partner.name} learns what you have found."}
      leads:
        - {to: cell, text: ["The golem can confirm this, if it is asked the right way.", "None of this explains the confession. Only the prisoner can."]}
        - {to: office, text: "The letter was sent to {partner.name}, who is holding a wake tonight."}
        - {to: hiding, text: "The apprentice's locker is full of leaflets from {den}, where a cousin works."}
        - {to: breaking, text: "With evidence in hand, the place to show it is {site}."}
    - id: office
      beat: complication
      hours: 4
      icon: glass-celebration
      title: The wake
      who: [partner]
      read_aloud: "The wake is on the fiftieth floor, with an ice sculpture of the deceased. Golems in black gloves hand round the drinks. Workmen are already taking one name off the door."
      text: "{partner.name} welcomes the party, learns what they know and offers 1,000 marks for it. If refused, {partner.name} stays charming and doubles the guard for the morning. The serving golems hear everything and cannot lie, but nobody has ever asked them a question. The study is unlocked during the speeches."
      learn: ["The new name plate was ordered the day before the death.", "A serving golem saw {partner.name} drink a toast before the news had come, and will say so at dawn if invited."]
      rolls:
        - {name: Search the study, roll: [navigate, glean], difficulty: 7, success: "You find the original letter, torn in two.", failure: "You are shown out by the goods lift."}
        - {name: Needle the host, roll: [influence], difficulty: 8, success: "{partner.name} lets slip a detail that only the guilty could know.", failure: "You give away more than you get."}
      leads:
        - {to: hiding, text: "A messenger whispers that the apprentice has been traced to {den}."}
        - {to: breaking, text: "{partner.name} leaves early, to get a good place at {site}."}
    - id: hiding
      beat: complication
      hours: 3
      icon: hooded-figure
      title: [The apprentice, "Run to ground at {den}"]
      who: [pupil, heavy]
      read_aloud:
        - "A row of tiny clay golems stands along a ledge, still damp. Behind them, someone is trying to breathe quietly. Then you hear several people arrive who are not trying at all."
        - "You find a nest of coats in a corner, and a frightened face in it. It asks whether they have done it yet. Over your shoulder, a pleasant voice thanks you for leading the way."
      text:
        - "{pupil.name} is hiding at {den} with the letter book, and trusts anyone who speaks kindly of {golem}. {heavy.name} arrives a moment later and offers the party 100 marks to walk away. There is time for three questions first. The party can fight, slip out with {pupil.name} or hand over a false book."
        - "The party reaches {pupil.name} at {den} just ahead of {heavy.name}. The apprentice tells all to anyone who brings news of {golem}, and is brave enough to testify if escorted. {heavy.name} wants the apprentice and the letter book, and would settle for the book."
      learn:
        - "{cause.pupil}"
        - ["{heavy.name} was hired by {partner.name}, within an hour of the body being found.", "{heavy.name}'s posters were paid for on the firm's account, by {partner.name}."]
      rolls:
        - {name: Slip away together, roll: [navigate], difficulty: 7, success: ["You are three streets off before they notice.", "You leave a clay dummy in the coats, and it buys you an hour.", "You get out through a coal hole with the book."], failure: ["They cut you off at the door.", "The apprentice trips, and they are on you.", "You get clear, but the letter book does not."]}
        - {name: Pass off a false book, roll: [influence, manifest], difficulty: 7, success: "{partner.name} will come at dawn feeling safe.", failure: "{heavy.name} reads a page aloud, and sighs."}
        - {name: "Give {pupil.name} courage", roll: [influence], difficulty: 5, success: "The apprentice will speak up at dawn.", failure: "You will have to do the telling yourselves."}
      fight: {name: Finder's fee, site: den, leader: heavy, followers: [glyph-ganger, pit-bruiser], difficulty: easy, trigger: ["It is a fight if the party refuses and stays.", "Weapons come out when a trick fails."], goal: ["Keep {pupil.name}, who stays beside one of you, out of their hands.", "Get {pupil.name} and the letter book out by the far edge."], success: ["You have a witness, and {heavy.name}'s word on who paid.", "The hunters scatter, and the apprentice is yours to protect."], failure: ["{pupil.name} is taken to {site} and held there in a van.", "The book is burned, and {pupil.name} is delivered to {partner.name}."]}
      leads:
        - {to: breaking, text: "It is getting light, and {site} is across the city."}
    - id: breaking
      beat: confrontation
      icon: hammer-drop
      title: ["Dawn at {site}", Last words]
      who: [partner, golem, sleuth]
      read_aloud:
        - "A steam hammer has been wheeled in, and someone is selling pies. The golem lies down under it without being told. An official breaks the seal on its jaw and asks if anybody has anything to say."
        - "The crowd is bigger than you expected, and quieter. The prisoner kneels by the hammer while the seal is cut from its jaw. A figure in mourning nods to the man at the lever."
      text:
        - "The party has a few minutes and an audience. {cause.proof} Each piece of evidence shown lowers the difficulty of swaying the crowd by 1. {twist.end} A party with no proof can still snatch the golem and run."
        - "By law, anyone may speak before a breaking. {cause.proof} Let each player present one thing, and take 1 off the difficulty of swaying the crowd for each. {twist.end} Wrecking the hammer only buys a day, but a day may be enough."
      learn:
        - ["The hammer needs three rounds to get up steam, and its lever is at the far edge.", "The hammer falls at the end of round three unless its lever, at the far edge, is locked."]
        - ["{sleuth.name} will arrest {partner.name} once the golem has spoken, but is too far back to stop the hammer.", "{sleuth.name} is holding back the crowd, and can make the arrest only afterwards."]
      rolls:
        - {name: Sway the crowd, roll: [influence], difficulty: 10, success: ["In any fight, one follower gives up at once.", "The crowd surges in, and the enemies lose their first actions.", "The man at the lever folds his arms. The hammer is a round late."], failure: ["They believe you only when {partner.name} attacks.", "They have come to see a breaking, and boo you.", "A bottle is thrown, for 1 damage, and the guards close in."]}
        - {name: Reach the golem, roll: [navigate, endure], difficulty: 6, success: ["You are at its side, and it can be heard.", "You start any fight between it and the guards, with one chain already off.", "You climb up on it, where everyone can hear you."], failure: ["You get there through the guards, 2 Life Points the worse.", "A constable has you by the collar. Spend your first action getting free.", "You are stopped five paces short, and searched."]}
        - {name: Spoil the hammer, roll: [manifest, attack], difficulty: 7, success: ["It needs one round longer.", "The lever can now be locked in one action.", "It vents steam over the guards, and the party may Hide."], failure: ["You are scalded for 1 Life Point and seen.", "You open the wrong valve, and it is ready a round sooner.", "Your sleeve is caught. Leave a device behind or lose 2 Life Points."]}
      fight: {name: Under the hammer, site: site, leader: partner, followers: [bent-constable, meridian-bailiff], trigger: ["Once accused, {partner.name} orders the hammer dropped and the party silenced, and surrenders only if the crowd has turned and a follower has fallen.", "{partner.name} attacks as soon as the golem starts to tell the truth, or anyone touches its chains."], goal: ["Lock the hammer's lever at the far edge (two actions) before round three ends, or beat {partner.name}.", "Beat {partner.name}, or spend two actions on the lever at the far edge, within three rounds."], success: ["The hammer hangs where it is, and {golem} gets up.", "The steam sighs away, and {sleuth.name} gets out the handcuffs."], failure: ["The hammer falls. The head survives, and can speak for one more minute.", "{golem} is broken, though the crowd has heard enough to wonder."], sacrifice: ["Get under the hammer and hold it for the three seconds that the golem needs to roll clear.", "Take the blow that was meant for the golem, in front of everyone. No court can ignore that."]}
      leads:
        - {to: morning, text: "Whatever is left of {golem} goes home to {shop}."}
    - id: morning
      beat: fallout
      final: true
      icon: sunrise
      title: ["Morning in {shop}", What the street says]
      who: [sleuth, pupil]
      read_aloud:
        - "The shutters are going up along the street. People who threw things last night are finding reasons to sweep their steps. Somebody has left {habit.token} at the workshop door."
        - "The morning papers have three different stories, and your names are wrong in all of them. The workshop door stands open. The inspector is waiting there with a form and two questions."
      text:
        - "{sleuth.name} asks what should go in the report, and will write what the party says. If the truth came out, there is more to settle. {cause.after} Ask each player what their character wants done about it."
        - "A golem with no owner is scrap in law, so somebody must sign for {golem} or its remains. If the truth is known, a bigger question follows. {cause.after} Let the party advise {pupil.name}, who is back at last, then close on the street going back to work."
  endings:
    - {title: Cleared, text: ["{partner.name} is tried, and a golem gives evidence for the first time. {golem} goes home, and {habit} as before.", "The confession is struck out and {partner.name} is led away. The street paints {golem}'s name over the shop."]}
    - {title: Fugitives, text: ["The party gets the golem away without proving anything. It leaves on a barge, and their faces go up in every Watch house.", "{golem} is saved and still a murderer on paper. {partner.name} keeps the firm, and starts hiring assassins."]}
    - {title: Broken, text: ["The golem is destroyed, and the case with it. {pupil.name} keeps one piece, and begins to build.", "{partner.name} wins. Next morning every golem in the city is one minute late for work, all together."]}
  stakes:
    - {stake: "{golem} once stood in your doorway all night, holding up the lintel.", moment: "In {scene.cell}, {golem} knows {name}, and makes the clue plain without a roll."}
    - {stake: "{victim} repaired something of yours and would never send the bill.", moment: "In {scene.workshop}, {name} knows where {victim.name} hid things, and finds the letter at once."}
    - {stake: "You once confessed to something that you had not done. You know how it sounds.", moment: "In {scene.cell}, ask {name}'s player why. Telling the golem earns its trust, and the clue without a roll."}
    - {stake: "Inspector {sleuth} let you off once, and has come to collect.", moment: "In {scene.wagon}, {sleuth.name} calls to {name} by name, and the constables take {name}'s orders."}
    - {stake: "You found {pupil} the place as {victim.name}'s apprentice, and promised the family that it was safe.", moment: "In {scene.morning}, {pupil.name} will do whatever {name} advises."}
    - {stake: "A golem took your father's job, and you are not sure whose side you are on.", moment: "In {scene.breaking}, the angriest of the crowd know {name}. A speech from {them} counts as two pieces of evidence."}
    - {stake: "You worked a month at the breaking hammer, and still hear it.", moment: "In {scene.breaking}, {name} can lock the lever in one action."}
    - {stake: "You owe the dead maker's firm 300 marks, and the surviving partner has begun to press.", moment: "In {scene.breaking}, {partner.name} offers aloud to tear up {name}'s debt for silence. The crowd hears the answer."}
  handouts:
    - {id: cutting, kind: cutting, title: From the evening paper, scene: wagon, heading: ["CLAY KILLER OWNS UP", "'THESE HANDS', SAYS GOLEM"], dateline: The Nexus Evening Spark, text: ["The maker {victim} was found dead in {shop} last night, with an injury to the head. The household golem, {golem}, has admitted the deed.", ["Neighbours expressed surprise, saying that it {habit}. The apprentice, {pupil}, could not be found.", "The Watch saw no need to search the premises or to trace the apprentice, {pupil}."], "The golem will be broken at {site} at dawn, at the expense of the grieving partner, {partner}, who signed the request in the firm's well-known violet."], clue: ["It ties the colour violet to the partner.", "The partner is in a hurry, and is known for violet."]}
    - {id: letter, kind: letter, title: The maker's last letter, scene: workshop, heading: "{victim}, golem maker, {shop}", dateline: Friday, text: ["To my partner,", "{cause.letter}", ["Twenty years, and it comes to this.", "Do not call at the workshop again."]], signed: "{victim.name}", clue: ["It gives the partner's motive.", "The maker and the partner had fallen out, and this is why."]}
