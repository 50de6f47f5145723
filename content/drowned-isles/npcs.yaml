- name: Harbour master
  icon: anchor
  threat: impatience
  offers: the name and business of every ship that has passed this year.
  stories:
    - {appearance: "Wears a whistle, a key and a pencil on one string, and often blows the pencil.", wants: the north berth cleared by noon., secret: "Lets one ship a month go unrecorded, for a sister's sake.", quote: "You can't leave that there."}
    - {appearance: "Talks to you while watching the water over your shoulder.", wants: a dredging grant from Twill., secret: Has never been to sea and is ashamed of it., quote: "Is it in the book? Then it didn't dock."}
- name: Lighthouse keeper
  icon: lighthouse
  threat: entreaty
  offers: a log of everything that has passed by night.
  stories:
    - {appearance: "Turns {their} head slowly from side to side, like the lamp.", wants: one night ashore., secret: "Slept through a watch last winter, and a boat was lost.", quote: "Sorry. I've not used my voice since the oil came."}
    - {appearance: "Polishes whatever you hand over.", wants: new books of any kind., secret: Trades signals with a light where no land is., quote: "Two hundred and six steps. Mind the cat on ninety."}
- name: Gazette editor
  icon: newspaper
  threat: persuasion
  offers: the front page, or an advance against it.
  stories:
    - {appearance: "Blue pencil behind each ear; crosses out words in the air as you speak.", wants: something to lead with by Friday., secret: The paper's debts have been bought by the Company., quote: "Lovely. Who else saw it?"}
    - {appearance: "Eats lunch off the proofs and reads them through the grease.", wants: a rival sheet proved wrong., secret: Invented the famous serpent of thirty years ago., quote: "Cut the sunset. Start with the body."}
- name: Relic dealer
  icon: glowing-artifact
  threat: bargaining
  offers: a bead that makes one boat weightless for a minute.
  stories:
    - {appearance: "Handles the stock with tongs, and your money too.", wants: a certain crate off the premises., secret: It has started answering when spoken to., quote: "No refunds, and don't point it at the shop."}
    - {appearance: "A lens screwed into one eye; licks metal to date it.", wants: a Warden's certificate for a doubtful piece., secret: Makes half the stock in the cellar., quote: "Before the water, every home had one."}
- name: Ferry skipper
  icon: sailboat
  threat: bargaining
  offers: passage by a channel that is on no chart.
  stories:
    - {appearance: "Steers with one foot while mending a sock.", wants: a new mainsail., secret: Carries one passenger every week whom nobody else can see., quote: "Sit in the middle and think light thoughts."}
    - {appearance: "Spits to leeward before answering any question.", wants: the rival ferry caught overloading., secret: Is going deaf and guesses what is said., quote: "Half now, half if we get there."}
- name: Village elder
  icon: wisdom
  threat: persuasion
  offers: every boat and back on the island.
  stories:
    - {appearance: "Shells peas throughout, and throws the pods at interrupters.", wants: to be buried in dry ground., secret: Knows that the island will not last ten years., quote: "Twill sent someone before. We still have his hat."}
    - {appearance: "Carried everywhere in a chair, though able to walk.", wants: the young people to stop leaving., secret: Has been hiding the letters that offer them work in Twill., quote: "We have always managed."}
- name: Customs officer
  icon: stamper
  threat: frustrated
  offers: a stamp that opens any warehouse.
  stories:
    - {appearance: "Breathes on the stamp before each use, and sometimes between.", wants: one truthful declaration before retiring., secret: Keeps a confiscated parrot that knows too much., quote: "And is the curse for personal use?"}
    - {appearance: "Prods everything with a long brass rod.", wants: to catch one particular smuggler., secret: Is in love with that smuggler., quote: "I have all day. You have a tide."}
- name: Archivist
  icon: archive-research
  threat: entreaty
  offers: the record of any ship, family or island, by tomorrow.
  stories:
    - {appearance: "Pegs damp pages on a line, and {their} own cuffs by mistake.", wants: the bottom shelves carried upstairs., secret: Chooses each year which books to let the water have., quote: "Dry hands, please. Drier."}
    - {appearance: "Whispers, even outdoors in a gale.", wants: a volume back that a Warden borrowed., secret: "Can read the old script, which says that the sea is still rising.", quote: "It isn't lost. It is shelved under water."}
- name: Innkeeper
  icon: tavern-sign
  threat: impatience
  offers: beds, and what the last guests said in their sleep.
  stories:
    - {appearance: "Moves the furniture upstairs at high tide without breaking off talking.", wants: a good mention in your report., secret: Waters the rum from a spring that makes people truthful., quote: "Feet up, please. It's coming in."}
    - {appearance: "Chalks every debt on the ceiling with a long stick.", wants: a vanished lodger's bill paid., secret: "Has opened the lodger's trunk, and found it full of sea water.", quote: "Fish or the other fish?"}
- name: Salvage diver
  icon: diving-helmet
  threat: bargaining
  offers: a suit, a pump and a guide to the streets below.
  stories:
    - {appearance: "Shouts a little, and keeps tipping water out of one ear.", wants: a partner who will stay at the pump., secret: Once left a partner on the bottom., quote: "Second left after the steeple."}
    - {appearance: "A red ring round the neck where the helmet sits.", wants: a claim registered before the Company hears., secret: Has furnished a house down there and prefers it., quote: "It's quiet. You'd like it."}
- name: Company clerk
  icon: quill-ink
  threat: intimidation
  offers: ten minutes alone with the ledgers.
  stories:
    - {appearance: "Paper cuffs; glances at the door after every sentence.", wants: passage to anywhere else., secret: Has copied every order that seemed wrong., quote: "I couldn't possibly tell you it's in the second drawer."}
    - {appearance: "Lines up pens by length while being spoken to.", wants: a missing fourpence accounted for., secret: Has traced it to a fraud of forty thousand., quote: "It's the principle. And the fourpence."}
- name: Island doctor
  icon: stethoscope
  threat: entreaty
  offers: stitches, and a frank opinion on a corpse.
  stories:
    - {appearance: "Looks under your eyelid in place of a greeting.", wants: a case of fever bark from Twill., secret: Qualified on horses., quote: "How long have you been glowing?"}
    - {appearance: "Asleep on {their} feet between sentences.", wants: the new well closed., secret: Signed it off as safe., quote: "Third this week. Put him by the others."}
- name: Castaway
  icon: island
  threat: persuasion
  offers: a close knowledge of everything edible or deadly here.
  stories:
    - {appearance: "Dressed in sailcloth, and consults a coconut before replying.", wants: news of who won a war that ended long ago., secret: Has hidden from three earlier rescues., quote: "You're just in time for the crab."}
    - {appearance: "Keeps touching your sleeve to be sure of it.", wants: a captain brought to trial., secret: Was marooned for a good reason., quote: "Four hundred days. I kept receipts."}
- name: Bell priest
  icon: ringing-bell
  threat: entreaty
  offers: sanctuary, and the names of all the lost.
  stories:
    - {appearance: "Huge forearms; nods slightly on every hour.", wants: a new rope for the fog bell., secret: Rings one extra stroke for someone not yet dead., quote: "I don't say it helps. I say they hear it."}
    - {appearance: "Wool in both ears, which comes out for confessions.", wants: a feud ended before the next funeral., secret: Started the feud by repeating a confession., quote: "Speak up, my child, or sin less."}
- name: Raft trader
  icon: trade
  threat: bargaining
  offers: whatever you forgot to pack.
  stories:
    - {appearance: "Wears the whole stock of hats at once.", wants: something that nobody else has., secret: Cannot refuse a swap that comes with a story., quote: "For you, the price I give strangers."}
    - {appearance: "Clicks an abacus with one toe.", wants: a mooring nearer the middle., secret: Sells word of rich cargoes to wreckers., quote: "And where are you bound, so well supplied?"}
- name: Estate steward
  icon: keyring
  threat: impatience
  offers: five minutes with the family.
  stories:
    - {appearance: "Immaculate above the waist, in waders below.", wants: appearances kept up until the wedding., secret: Has been paying the family's bills for years., quote: "The east wing is resting."}
    - {appearance: "Sorts keys by touch while looking down {their} nose.", wants: an honest inventory lost., secret: Is the rightful heir and prefers this job., quote: "Wardens use the water door."}
- name: Kelp farmer
  icon: algae
  threat: persuasion
  offers: a flat boat and a warning worth heeding.
  stories:
    - {appearance: "Stained brown to the elbows, and chewing the crop.", wants: whatever is eating the north rows stopped., secret: Fed it when it was small., quote: "Grows a yard a day. Don't nap in it."}
    - {appearance: "Stands on one leg in the boat like a heron.", wants: a fair price from the Company., secret: The kelp has begun to spell words., quote: "You'll think I'm daft."}
- name: Rival reporter
  icon: scroll-quill
  threat: bargaining
  offers: a notebook of gossip, worth an extra die on one roll.
  stories:
    - {appearance: "Writes inside a pocket without looking.", wants: to be first back to Twill., secret: Has already filed an account of your deaths., quote: "Would you say terrified, or merely appalled?"}
    - {appearance: "Dressed as a local, from the wrong island.", wants: one story that is actually true., secret: Failed the Wardens' examination twice., quote: "Fancy meeting you here. Where is here?"}
- name: Pump tender
  icon: pipes
  threat: frustrated
  offers: a way into the old works.
  stories:
    - {appearance: "Keeps one palm on the nearest pipe, like a nurse.", wants: a second pair of hands for one hour., secret: "The pressure gauge broke years ago, and its needle is painted on.", quote: "If you hear it stop, don't wait for me."}
    - {appearance: "Oil-black, and calls the engine Madam.", wants: the council to come and look., secret: "Has run out of coal, and is burning the council's furniture.", quote: "She's not broken. She's offended."}
- name: Weather seer
  icon: lightning-storm
  threat: entreaty
  offers: the hour at which the wind will change.
  stories:
    - {appearance: "Hung with seaweed and fir cones, which {they} {checks|check} in turn.", wants: to be believed about next Thursday., secret: Owns a barometer., quote: "My knee says no."}
    - {appearance: "Struck by lightning twice, and stands well away from you.", wants: a kite flown into the next storm., secret: Hears words in the thunder., quote: "It missed me on purpose last time."}
- name: Retired Warden
  icon: compass
  threat: persuasion
  offers: an old log of a similar case, worth an extra die on one roll.
  stories:
    - {appearance: "One hand is faintly transparent, and stays in a mitten.", wants: a last voyage as a passenger., secret: Became famous for a report that a shipmate wrote., quote: "In my day we had to row to the horror."}
    - {appearance: "Grows tomatoes, and cross-examines them.", wants: an old mistake corrected in print., secret: "Named the wrong culprit once, and has been too proud to say so.", quote: "Did you see it, or were you told?"}
- name: Ship's cook
  icon: cooking-pot
  threat: impatience
  offers: what the crew really think, and soup.
  stories:
    - {appearance: "Points with a ladle; has no hair on either forearm.", wants: an onion., secret: Is feeding a stowaway., quote: "It's stew. Don't investigate it."}
    - {appearance: "Lashed to the stove by the apron strings.", wants: the captain to eat something., secret: Has noticed that the captain no longer needs to., quote: "Thirty aboard and thirty-one bowls."}
- name: Salt panner
  icon: powder
  threat: intimidation
  offers: a hiding place, and forty rakers who will bear witness.
  stories:
    - {appearance: "White to the knees, with cracked lips and a rake.", wants: the Company's book of the rakers' debts burned., secret: Owes nothing and stays for the others., quote: "Born owing. It saves time."}
    - {appearance: "Squints even in the dark.", wants: a day off for a wedding., secret: Raked up the body of the last inspector., quote: "I never saw it, and it was about so big."}
- name: Channel pilot
  icon: ship-wheel
  threat: impatience
  offers: a safe line through the worst water in the isles.
  stories:
    - {appearance: "Tastes the mud on the lead and names the spot.", wants: silence on deck., secret: "The banks have moved and {they} {is|are} guessing.", quote: "Left a bit. Your other left."}
    - {appearance: "Comes aboard with a cushion and a flask.", wants: an apprentice before it is too late., secret: Sees almost nothing and steers by ear., quote: "Hush. That's the Hen and Chickens breaking."}
