- name: Margrave
  icon: crown
  authority: dominant
  offers: a letter that opens every gate in the province.
  stories:
    - appearance: Furs over a nightshirt. {They} {has|have} each sentence repeated by a page.
      wants: an heir who is not longing for the funeral.
      secret: Can no longer read, and signs whatever the steward brings.
      quote: You may be brief.
    - appearance: Young, in armor made for someone broader. {They} {glances|glance} at a portrait before deciding.
      wants: one victory, however small.
      secret: The treasury holds sand under a layer of coin.
      quote: My father would have hanged you. Give me a reason to differ.
- name: Merchant prince
  peoples: pouch
  icon: coins-pile
  authority: dominant
  offers: a ship, and no questions about the cargo.
  stories:
    - appearance: Rings worn over gloves. {They} {weighs|weigh} any gift in one palm.
      wants: a rival's fleet to be a week late.
      secret: Owns nothing. It is all borrowed against one overdue ship.
      quote: I never bribe. I invest in people.
    - appearance: Plain grey wool of the very best kind. {They} {saves|save} string.
      wants: to buy a place in Luxuria's good books before dying.
      secret: Was born a bondservant, and the paper still exists.
      quote: What would it cost for you to be wrong?
- name: Hold elder
  peoples: talking-mountain
  icon: dwarf-king
  authority: dominant
  offers: the use of a tunnel that is on no map.
  stories:
    - appearance: Braids to the floor. {They} {waits|wait} a full minute before each answer.
      wants: a debt repaid that the humans have forgotten.
      secret: The mountain stopped talking years ago. {They} {makes|make} up its advice.
      quote: It was only ninety years ago. I have the note here.
    - appearance: One hand is carved from stone. {They} {knocks|knock} on walls and {listens|listen}.
      wants: the young ones back from the surface.
      secret: Is afraid of the dark now, and sleeps with a lamp.
      quote: We dug too politely, that was our mistake.
- name: Provincial governor
  peoples: tribunal
  icon: imperial-crown
  authority: dominant
  offers: a pardon for one named crime.
  stories:
    - appearance: Sunburnt, in southern silks. {They} {asks|ask} everyone the distance to the capital.
      wants: a recall to Tribunal, with honour.
      secret: Has been reporting a rebellion that does not exist, for the funds.
      quote: Is it always this damp, or is it insolence?
    - appearance: Ink on the cuffs and no jewels. {They} {corrects|correct} the grammar of petitions.
      wants: one year in which nobody is burned.
      secret: Is hiding a daughter who has magic, and would be burned for it.
      quote: I do not write the law. I only lie awake under it.
- name: Bishop of Lexarion
  peoples: tribunal, scalp
  icon: pope-crown
  authority: privileged
  offers: sanctuary for three nights.
  stories:
    - appearance: A mitre with a plumb line hanging from it. {They} {straightens|straighten} other people's collars.
      wants: a heresy small enough to defeat.
      secret: Doubts the next world, and has sold {their} own corpse to the necromancers of Scalp.
      quote: Mercy is a rounding error.
    - appearance: Stout and short of breath. {They} {hands|hand} out boiled sweets while passing sentence.
      wants: the cathedral roof finished in {their} lifetime.
      secret: Sells the same front-row tomb to every donor.
      quote: The god is just. I am merely busy.
- name: Garrison captain
  icon: crested-helmet
  authority: privileged
  offers: six soldiers for one night.
  stories:
    - appearance: A dented gorget, polished thin. {They} {eats|eat} standing up.
      wants: boots for forty before the snow.
      secret: Draws pay for twelve dead soldiers, to feed the living ones.
      quote: If it's outside the wall, it's weather.
    - appearance: Scented gloves and a new commission. {They} {practises|practise} orders under {their} breath.
      wants: to get through this posting without a battle.
      secret: Faints at the sight of blood, and the sergeant covers for it.
      quote: Carry on doing whatever I was about to say.
- name: Magistrate
  icon: gavel
  authority: privileged
  offers: a warrant to search one house.
  stories:
    - appearance: A wig that something has nested in. {They} {listens|listen} with both eyes shut.
      wants: the list cleared by dinner.
      secret: Hanged the wrong twin, and gets a letter from the other every year.
      quote: I have heard enough. I heard enough in my first week.
    - appearance: Thin, with a cough. {They} {writes|write} down everything you say, and {underlines|underline} some.
      wants: one witness who lives until the trial.
      secret: Is being slowly poisoned, and knows by whom.
      quote: Again, please, leaving out the parts you rehearsed.
- name: Abbess of Nox
  icon: nun-face
  authority: privileged
  gender: female
  offers: one question put to someone lately dead.
  stories:
    - appearance: Black felt slippers and a whisper. {They} {closes|close} the eyes of portraits.
      wants: the bodies that Scalp took from {their} graveyard.
      secret: Has not had a dream since taking office, and would be deposed if that were known.
      quote: Lower your voice. People are dead.
    - appearance: Tiny, under a vast hood. {They} {yawns|yawn} as a blessing.
      wants: a successor who can sit still.
      secret: One of the sleepers in {their} care is only hiding.
      quote: It will look better in a hundred years.
- name: Guildmaster
  icon: anvil
  authority: privileged
  offers: a master's work at an apprentice's price.
  stories:
    - appearance: A gold chain over old burns. {They} {turns|turn} things over to find the maker's mark.
      wants: the dwarves' engines kept out of town.
      secret: Has one in the cellar, doing all the fine work.
      quote: It may function, but is it allowed?
    - appearance: Soft hands and a tall hat. {They} {calls|call} everybody "cousin".
      wants: to be returned unopposed.
      secret: "{Their} masterpiece was made by a servant, who has begun to hint."
      quote: There's a way we do things, cousin, and a fee for it.
- name: Envoy from Wedge
  peoples: wedge
  icon: wax-seal
  authority: privileged
  offers: papers that will pass at the northern border.
  stories:
    - appearance: A wolfskin collar and perfect manners. {They} {paces|pace} out every room.
      wants: an insult that would justify a war.
      secret: Has grown fond of the place, and is delaying the report that would start the war.
      quote: What a lovely bridge. What weight does it bear?
    - appearance: Always just back from a walk. {They} {sketches|sketch} wildflowers, with forts behind them.
      wants: the name of whoever is reading {their} letters.
      secret: Wants to defect, and cannot find anyone to take it seriously.
      quote: My government has no designs. These are only drawings.
- name: Mine owner
  peoples: dream
  icon: gold-mine
  authority: privileged
  offers: a sliver of dreamstone and a guide below.
  stories:
    - appearance: A silk mask against the dust. {They} {drinks|drink} black tea by the pint.
      wants: the night shift to stop singing in unison.
      secret: Has sealed a gallery with the crew still in it, asleep.
      quote: They're paid to lie down half the time. I call that generous.
    - appearance: A miner's scars and a duke's waistcoat. {They} {ducks|duck} at every doorway.
      wants: to sell up before anyone surveys the place.
      secret: Has sold the same half share in the mine to three buyers.
      quote: I started with one shovel, and it wasn't mine.
- name: Dowager
  icon: tiara
  authority: privileged
  gender: female
  offers: an introduction to anyone worth knowing.
  stories:
    - appearance: Four mourning rings on one finger. {They} {points|point} with an ear trumpet.
      wants: to outlive a particular nephew.
      secret: Hears perfectly well.
      quote: Come closer. No, that's too close.
    - appearance: A gown forty years out of date. {They} {feeds|feed} a lapdog that is stuffed.
      wants: the letters {they} wrote at nineteen.
      secret: Cheats at cards, and needs the winnings to pay the servants.
      quote: One does not have troubles. One has relations.
- name: Gate guard
  icon: halberd
  authority: executive
  offers: a gate left unbarred for ten minutes.
  stories:
    - appearance: A helmet resting on the ears. {They} {reads|read} passes upside down, slowly.
      wants: a transfer to the side that gets the sun.
      secret: Cannot read, and goes by how worried you look.
      quote: And what's the purpose of your leaving?
    - appearance: Mittens and a streaming cold. {They} {stabs|stab} every hay cart, apologetically.
      wants: to forget what was in the last cart.
      secret: Lets one family in each night without the toll.
      quote: I didn't see you. Go and be not seen somewhere else.
- name: Tax collector
  icon: abacus
  authority: executive
  offers: a look at what anyone in town really owns.
  stories:
    - appearance: A padded hat, because of the stones. {They} {counts|count} windows while chatting.
      wants: to be invited to one wedding.
      secret: Has been paying a widow's share for years, out of the bishop's.
      quote: Is that a goat, or would you call it a luxury?
    - appearance: Lean, with a measuring rod. {They} {taps|tap} walls for hollows.
      wants: the forty crowns that the books are short.
      secret: Lost them at dice, and the auditor comes on market day.
      quote: Nobody is accusing you. We are only adding you up.
- name: Night watch
  icon: old-lantern
  authority: executive
  offers: word of who was abroad last night.
  stories:
    - appearance: A rattle, a lantern and very soft shoes. {They} {coughs|cough} before turning corners.
      wants: to reach a pension without meeting anything.
      secret: Skips one street on every round, for fear of something that lives there.
      quote: Two o'clock, and all's much as usual.
    - appearance: Grey from never seeing the sun. {They} {tries|try} every door handle, even indoors.
      wants: someone to believe what {they} saw on the temple roof.
      secret: Was drunk that night, though not drunk enough.
      quote: It had the miller's walk. But the miller was in bed.
- name: Customs officer
  icon: stamper
  authority: executive
  offers: a seal that nobody will break.
  stories:
    - appearance: A long steel probe, carried like a cane. {They} {sniffs|sniff} at corks.
      wants: one seizure big enough to be noticed.
      secret: Has a spare room furnished entirely in contraband.
      quote: Anything to declare? Take your time. I like this part.
    - appearance: Spectacles on a chain. {They} {looks|look} up everything in a swollen tariff book.
      wants: a ruling on whether the walking dead are goods or passengers.
      secret: Has let one through, who asked nicely.
      quote: It's not forbidden. It's just not listed.
- name: Jailer
  icon: keyring
  authority: executive
  offers: five minutes alone with a prisoner.
  stories:
    - appearance: Pale and gentle, smelling of gruel. {They} {knocks|knock} before unlocking.
      wants: the prisoner in the end cell to eat something.
      secret: The end cell has been empty for a month.
      quote: Mind the step. Everyone's sorry about the step.
    - appearance: Keys worn like a necklace. {They} {recites|recite} the prices of straw, light and water.
      wants: a rich prisoner with a long case.
      secret: Is a prisoner too, who took over the keys when the real jailer died.
      quote: Chains are free. Taking them off is extra.
- name: Bailiff
  icon: scroll-quill
  authority: executive
  offers: a debt mislaid for a season.
  stories:
    - appearance: A stick of chalk behind each ear. {They} {lifts|lift} your chair to see if it is oak.
      wants: to get through one day without being cried at.
      secret: Warns the poorest the night before.
      quote: I'm to leave you a bed and a spoon. Which spoon?
    - appearance: Built like a wardrobe. {They} {keeps|keep} one foot in any doorway.
      wants: to seize the margrave's coach, as the writ allows.
      secret: Is terrified of geese, and the debtors are finding out.
      quote: It's not yours, you see. It only lives here.
- name: Plague warden
  icon: plague-doctor-profile
  tags: disease
  authority: executive
  offers: a clean bill of health, undated.
  stories:
    - appearance: A waxed coat and a beak full of rue. {They} {takes|take} your pulse with tongs.
      wants: the street kept shut nine more days.
      secret: Found a swelling this morning, and has told nobody.
      quote: Cough, please. Away from me.
    - appearance: Red paint up to the wrist. {They} {stands|stand} exactly two yards off.
      wants: to learn why one house never sickens.
      secret: Marks doors for a landlord who wants them empty.
      quote: It's probably nothing. Get in the cart.
- name: Road warden
  icon: cloaked-figure-on-horseback
  authority: executive
  offers: a fresh horse at every post.
  stories:
    - appearance: Mud to the thighs. {They} {talks|talk} to the horse and {lets|let} you overhear.
      wants: to know who keeps moving the milestones.
      secret: Has an understanding with the bandits about alternate days.
      quote: She says you look like trouble. I said give them a chance.
    - appearance: A long coat full of wanted bills. {They} {holds|hold} them up beside your face.
      wants: to catch the outlaw on the oldest bill.
      secret: That outlaw is {their} spouse.
      quote: Turn sideways. No. Pity.
- name: Executioner
  icon: executioner-hood
  authority: executive
  offers: a rope that will break.
  stories:
    - appearance: Neat, shy and well scrubbed. {They} {looks|look} at necks instead of faces.
      wants: someone who will shake hands.
      secret: Is the best bonesetter in town, after dark.
      quote: You won't need to do anything. I'll do it all.
    - appearance: New to the hood, and it slips. {They} {practises|practise} knots on a bootlace.
      wants: a reprieve to come before {their} first.
      secret: Inherited the post and cannot kill a hen.
      quote: Have you been to many of these? Is it usually this full?
- name: Gang boss
  icon: bandit
  authority: threatening
  offers: a street where nobody will have seen you.
  stories:
    - appearance: Shelling peas in an apron. {They} {asks|ask} after your family by name.
      wants: the new watch captain taught some manners.
      secret: "{Their} enforcers left last month. It is all reputation now."
      quote: And your sister, is she still at the same address?
    - appearance: Gold teeth, all second-hand. {They} {laughs|laugh} a beat late.
      wants: a seat on the town council.
      secret: Is learning to read, in secret, from a hostage.
      quote: I'd like us to be friends. I've had such bad luck with the others.
- name: Moneylender
  icon: pay-money
  authority: threatening
  offers: three treasures by tonight, on terms.
  stories:
    - appearance: Fingerless gloves and a warm smile. {They} {measures|measure} borrowers with a tape.
      wants: a defaulter found, in any condition.
      secret: Has started to forget who owes what, and dares not hire a clerk.
      quote: The body is just security. I hardly ever collect.
    - appearance: Dressed like a pauper. {They} {bites|bite} coins, and once a client.
      wants: to call in the temple's loan without being cursed.
      secret: Owes it all to someone in Scalp.
      quote: Time is a gift. I merely charge for the wrapping.
- name: Press-gang bosun
  icon: wood-club
  authority: threatening
  offers: a berth on a ship that leaves within the hour.
  stories:
    - appearance: A cudgel with a knitted cover. {They} {buys|buy} drinks for strangers.
      wants: six more hands by the morning tide.
      secret: Was pressed twenty years ago and is still trying to get home.
      quote: Ever thought of seeing the world? Look over there.
    - appearance: Rolling gait, flattened nose. {They} {squeezes|squeeze} your arm in greeting.
      wants: a navigator, conscious if possible.
      secret: The ship will not survive the voyage, and is insured accordingly.
      quote: You've drunk the captain's beer. That's a contract.
- name: Bounty hunter
  icon: wanted-reward
  authority: threatening
  offers: the trail of anyone who has passed this way.
  stories:
    - appearance: Dusty, with a sack that drips brine. {They} {sits|sit} facing the door.
      wants: someone to identify the head in the sack, so that the bounty is paid.
      secret: The head in the sack is not the one that the bounty was for.
      quote: Not you. Not today. But keep in touch.
    - appearance: Notched ears and a hood. {They} {clicks|click} softly to see round corners.
      wants: to bring this one in alive, for a change.
      secret: The quarry once saved {their} life.
      quote: I can hear your heart. Shall I ask again?
- name: Fence
  icon: swap-bag
  authority: threatening
  offers: a buyer for anything, by morning.
  stories:
    - appearance: A lens screwed into one eye. {They} {sighs|sigh} at whatever you bring.
      wants: to be rid of a ring that keeps coming back.
      secret: Sells the names of thieves to their victims.
      quote: It's a shame about the inscription. And the finger.
    - appearance: Keeps a shop of broken umbrellas. {They} never {touches|touch} the goods.
      wants: the other half of a pair of candlesticks.
      secret: Is rebuilding {their} childhood home, piece by stolen piece.
      quote: Fell off a cart? It must have been a very tall cart.
