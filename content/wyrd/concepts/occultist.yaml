- id: reluctant-medium
  name: Reluctant Medium
  role: occultist
  icon: ghost
  text: The dead will keep calling, and at all hours.
  tags: [undead]
  expert: [Notice, Will]
  skills: [Rapport, Lore, Deceive, Investigate, Contacts, Stealth]
  traits: [a-glimpse-beyond-the-veil, borrowed-voice, an-opinionated-spirit-guide, foreboding-intuition, cold-spot, good-listener]
  gear: [rosewood-planchette, jet-mourning-locket, tin-spirit-trumpet, bag-of-salt, smelling-salts, enchanted-mirror]
  appearances:
    - "{name} has shadows under the eyes and wears two scarves in August. {They} {steps|step} round people who are not there."
    - Sturdy and cheerful, {name} looks nothing like a medium until {their} breath fogs in a warm room.
    - Slight, with cotton wool in both ears, {name} often glances past people's shoulders and shakes {their} head.
  stories:
    - backstory: "{name} made a good living from fake séances, with cheesecloth and a cracking toe. Then one evening somebody answered, and brought friends."
      personality: "{They} {speaks|speak} to the dead as to pushy tradesmen, and cannot bring {themself} to lie to the bereaved any more."
    - backstory: "{name}'s twin died at twenty and has carried on the conversation regardless. The Society is the first employer to set a chair for both."
      personality: "{name} says \"we\" without noticing, and passes on a second, ruder opinion of everyone."
    - backstory: All that {name} wanted was a quiet post at a draper's. But the murdered of three parishes have learned the address, and they queue on the stairs until something is done.
      personality: Put-upon and conscientious, {they} {sighs|sigh}, {takes|take} down the message and {delivers|deliver} it word for word.

- id: card-reader
  name: Card Reader
  role: occultist
  icon: tarot-18-the-moon
  text: Tells fortunes for a shilling, and wishes fewer came true.
  expert: [Lore, Rapport]
  skills: [Notice, Will, Contacts, Deceive, Stealth, Investigate]
  traits: [the-cards-never-lie, cross-my-palm, it-was-foretold, foreboding-intuition, nose-for-a-lie, friends-below-stairs]
  gear: [grandmothers-tarot, chipped-teacup, book-of-clients, enchanted-mirror, cold-iron-nail, hidden-derringer]
  appearances:
    - Ringed on every finger and wrapped in plum-coloured silk, {name} wears sensible boots underneath.
    - "{name} dresses like a bank clerk and shuffles one-handed while talking. {Their} eyes are of two different colours."
    - Small, creased and watchful, {name} turns over each hand that {they} {shakes|shake} for a quick look at the palm.
  stories:
    - backstory: One week in 1894 {name} dealt the Tower to eleven clients running. All had tickets for the same steamer, and only four could be persuaded to stay ashore.
      personality: "{name} gives warnings bluntly and repeats them, following people down the street if need be."
      tags: [drowning]
    - backstory: A seventy-ninth card has appeared in {name}'s pack, showing a London house with one lit window. Each time it turns up, the front door is a little further open.
      personality: "{They} {consults|consult} the cards over trifles such as lunch, and {makes|make} the large decisions on impulse."
    - backstory: "{name} was brought up to read the customer and ignore the cards. At thirty {they} noticed that whenever the two disagreed, the cards were right."
      personality: Shrewd and teasing, {name} makes bold guesses about strangers and watches which ones land.

- id: unlicensed-exorcist
  name: Unlicensed Exorcist
  role: occultist
  icon: holy-water
  text: Evicts what the bishop says is not there.
  expert: [Will, Provoke]
  skills: [Lore, Physique, Notice, Rapport, Fight, Investigate]
  traits: [name-yourself, notice-to-quit, take-me-instead, unshakable-will, dead-languages, cold-spot]
  gear: [cracked-handbell, rites-of-five-faiths, stoneware-witch-bottle, bag-of-salt, cold-iron-nail, brandy-flask]
  appearances:
    - "{name} is built like a coal heaver and dressed in rusty black. {Their} voice has been shouted down to a rasp."
    - White-haired well before time, {name} has candle wax on both sleeves and knocks on every door, even open ones.
    - A mild, tidy person with bitten nails. Dogs adore {name}, and certain portraits seem to look elsewhere.
  stories:
    - backstory: Forbidden to meddle with a house in Cheyne Walk, {name} went in anyway and brought the family out alive. {Their} superiors expelled {them}, and now send cases round by the back door.
      personality: "{They} {has|have} no patience with authority and endless patience with the afflicted."
    - backstory: For one year of {their} youth, {name} was a passenger in {their} own body. {They} got the thing out unaided, and learned a good deal about its relations.
      personality: "{name} will not hear a victim blamed. {They} {recites|recite} {their} own name and address each morning, to be sure."
      tags: [body-horror]
    - backstory: "{name} was a bailiff until the day {they} served papers on an empty house and something left. Firmness and the correct form of words have worked ever since."
      personality: Businesslike with the powers of darkness, {they} {gives|give} one fair warning and {counts|count} to three.

- id: silver-dawn-apostate
  name: Silver Dawn Apostate
  role: occultist
  icon: cultist
  text: Left the Order with its passwords and without its permission.
  expert: [Lore, Deceive]
  skills: [Will, Stealth, Contacts, Notice, Resources, Provoke]
  traits: [signs-and-grips, i-know-this-ritual, a-word-of-the-seventh-grade, dead-languages, always-one-step-ahead, iron-will]
  gear: [stolen-grimoire, roll-of-initiates, consecrated-chalk, hidden-blade, enchanted-mirror, encrypted-notebook]
  appearances:
    - Elegant and underslept, {name} keeps one glove on at all times. Something beneath it shines faintly at sunrise.
    - "{name} has cropped and dyed {their} hair and wears spectacles of plain glass. The ceremonial way of walking has proved harder to lose."
    - Hollow-cheeked, in good clothes going shabby, {name} still smells of incense when it rains.
  stories:
    - backstory: "{name} rose to the Order's sixth grade believing the talk of sacrifice to be figurative. On the night of the seventh, {they} left by a window with the intended offering."
      personality: "{They} {distrusts|distrust} robes, oaths and inner circles, and {asks|ask} awkward questions about the Society's own."
    - backstory: "{name} joined the Silver Dawn to fetch a sister out, and proved to have a gift. By the time {they} came to {their} senses, she had become its Mistress of Novices."
      personality: "{name} misses the power and admits it. {They} {asks|ask} a companion to hold anything tempting."
    - backstory: As the Order's librarian, {name} found that its founder has signed the minutes of every meeting since 1587. {They} resigned by post, from a moving train.
      personality: A snob about magic, {name} corrects the pronunciation of enemy cultists even while hiding from them.

- id: cursed-antiquary
  name: Cursed Antiquary
  role: occultist
  icon: scarab-beetle
  text: Knows all about ancient curses, some of it at first hand.
  expert: [Lore, Resources]
  skills: [Investigate, Will, Notice, Contacts, Rapport, Burglary]
  traits: [provenance, spoken-for, known-in-the-salerooms, dead-languages, paper-trail, cold-spot]
  gear: [the-thing-that-comes-back, corpse-candle-stub, keys-to-the-museum, detectives-magnifying-glass, cold-iron-nail, commonplace-book]
  appearances:
    - Dusty and beaky, in a coat of antique cut. A little dry sand collects wherever {name} sits.
    - "{name} is plump and anxious, and clinks with the charms of a dozen religions worn under {their} shirt."
    - Handsome in a worn way, {name} casts a shadow that appears to be wearing a different hat.
  stories:
    - backstory: Six people opened a barrow on Salisbury Plain, and they have been dying in the order in which they went in. {name} was last, having stopped to tie a bootlace. Two are left.
      personality: Living on short notice has made {them} generous and frank. {They} always {orders|order} pudding.
    - backstory: "{name} inherited a houseful of things that {their} father took from other people's tombs. The bad luck eases with each one sent home, and there are ninety to go."
      personality: "{They} {asks|ask} of every treasure whose it really is, and {slaps|slap} hands that reach for it."
    - backstory: A scholar of spotless scepticism, {name} translated a lead tablet from Bath at a public lecture. It was a curse on the reader, and since then no clock, cat or fiancé has stayed with {them}.
      personality: "{name} is a pedant about warnings, and makes everyone read to the end of an inscription in silence."

- id: stage-mesmerist
  name: Stage Mesmerist
  role: occultist
  icon: psychic-waves
  text: Twice nightly at the Alhambra, and not all of it trickery.
  expert: [Provoke, Deceive]
  skills: [Will, Notice, Rapport, Lore, Stealth, Contacts]
  traits: [look-into-my-eyes, when-i-snap-my-fingers, another-operators-work, master-of-misdirection, nose-for-a-lie, voice-of-command]
  gear: [silver-pendulum, scarlet-lined-cloak, flash-paper, borrowed-calling-cards, smelling-salts, enchanted-mirror]
  appearances:
    - "{name} has enormous dark eyes and blinks about once a minute. There is usually greasepaint behind one ear."
    - Off stage, {name} is a small person with a throat lozenge. When {they} {lowers|lower} {their} voice, {they} {seems|seem} to gain a foot.
    - Silver-streaked and splendid in evening dress at any hour, {name} gestures as if the gallery were watching.
  stories:
    - backstory: "{name} put a volunteer under at Collins's Music Hall, and somebody else woke up. The man's wife prefers the new one, but {name} is still looking for the original."
      personality: "{They} {asks|ask} permission with great formality before using the gift, and {counts|count} everyone back out."
    - backstory: For a comic turn, {name} told a gentleman in the stalls to relive last Tuesday. He strangled a cushion before eight hundred people, and the body was found where he mimed leaving it.
      personality: "{name} treats every interview as a performance, and is wounded if colleagues fail to applaud."
    - backstory: "{name} learned the art as assistant to a great mesmerist, and can account for only two of those five years. Somewhere there is a word that will make {them} obey."
      personality: Grand in public, {they} {flinches|flinch} at snapped fingers and {asks|ask} friends to report any odd behaviour.

- id: spirit-photographer
  name: Spirit Photographer
  role: occultist
  icon: photo-camera
  text: Takes portraits, and counts more sitters than came in.
  tags: [undead]
  expert: [Notice, Crafts]
  skills: [Lore, Stealth, Deceive, Investigate, Will, Rapport]
  traits: [something-in-the-background, knows-how-it-is-faked, hold-quite-still, a-memory-for-faces, cold-spot, master-tinkerer]
  gear: [mahogany-plate-camera, magnesium-lamp, album-of-extras, chemical-test-case, bag-of-salt, rubber-soled-boots]
  appearances:
    - Silver nitrate has blackened {name}'s fingertips. {They} {closes|close} one eye and {frames|frame} people with {their} hands.
    - After years in the darkroom, {name} squints in daylight and carries one shoulder low from the tripod.
    - Brisk and dapper in a velvet cap, {name} moves strangers a little to the left without asking.
  stories:
    - backstory: The same veiled woman stands in every photograph that {name} has taken since 1892. She began at the far end of the street, and can now be seen to be holding a letter.
      personality: Curiosity beats fear in {name} every time. {They} {asks|ask} for one more minute when everyone else is running.
    - backstory: "{name} served six months for selling double exposures to widows. On coming out, {they} took an honest picture of a wedding and got the groom's first wife."
      personality: Desperate to be believed, {they} {invites|invite} people to search {their} sleeves and initial {their} plates.
    - backstory: While photographing for the coroner, {name} found that some faces come out blurred a week before their owners die. {They} {has|have} been able to warn a few.
      personality: "{name} finds excuses to photograph {their} friends each morning, and refuses to sit for a portrait."

- id: backstreet-charmer
  name: Backstreet Charmer
  role: occultist
  icon: herbs-bundle
  text: Warts cured, thieves named, curses returned to sender.
  expert: [Lore, Contacts]
  skills: [Rapport, Provoke, Will, Notice, Crafts, Stealth]
  traits: [the-old-remedies, the-evil-eye, sent-for-at-all-hours, an-old-favour, withering-stare, cold-spot]
  gear: [hag-stone, sieve-and-shears, knotted-red-thread, cold-iron-nail, bag-of-salt, field-dressings]
  appearances:
    - "{name} wears three coats, with something drying in the pockets of each. {They} {smells|smell} of rue and peppermint."
    - Wrinkled, bright-eyed and of no guessable age, {name} is generally followed by a cat that {they} {denies|deny} owning.
    - Broad and rough-handed, with a rowan twig in {their} hatband, {name} nods politely to magpies and certain lamp posts.
  stories:
    - backstory: "{name} had the trade from the last of the cunning folk of Bethnal Green, along with their bargain with what lived in the pond. The rent is still paid, down a particular drain."
      personality: "{They} {keeps|keep} every bargain to the letter and will accept no gift without giving a penny for it."
    - backstory: "{name} sold harmless love charms off a barrow until a gentleman paid ten pounds for one to make a rival waste away. It was only brick dust, but it is working."
      personality: Careful with words now, {name} makes people take back idle curses and spit.
    - backstory: A professor came to collect {name}'s quaint superstitions, laughed at the one about mirrors, and had to be fetched out of one. He put {them} up for the Society by way of thanks.
      personality: "{name} calls scholars \"dearie\", lets them finish, and then says what to do."

- id: night-sexton
  name: Night Sexton
  role: occultist
  icon: graveyard
  text: Sees that the buried of Highgate stay that way.
  tags: [undead]
  expert: [Will, Physique]
  skills: [Lore, Fight, Notice, Stealth, Crafts, Investigate]
  traits: [back-to-bed-with-you, knows-who-lies-where, last-words, seen-worse, strong-back, light-sleeper]
  gear: [silver-edged-spade, ring-of-vault-keys, black-churchyard-dog, bulls-eye-lantern, bag-of-salt, reinforced-trench-coat]
  appearances:
    - Long-armed and clay-coloured to the knee, {name} looks people up and down as though taking a measurement.
    - "{name} is round-cheeked and placid, with a buttonhole of flowers that were recently someone else's."
    - Gaunt under a sacking cape, {name} speaks in a murmur so as not to wake anybody.
  stories:
    - backstory: "{name} has buried the same alderman four times. The two are on nodding terms by now, and on the last occasion the alderman mentioned that something further down is driving them all up."
      personality: Slow of speech and hard to alarm, {name} thinks that most horrors only want tucking in.
    - backstory: One night {name} heard a coffin bell ring and put it down to the wind. {They} dug in the morning, too late.
      personality: "{They} {answers|answer} every bell, knock and cry at once, and {checks|check} for {themself} that the dead are dead."
      tags: [confinement]
    - backstory: Found as a baby on the steps of a mausoleum, {name} was raised by the cemetery staff and, {they} {maintains|maintain}, some of the residents. The Society is {their} first venture outside the gates.
      personality: "{name} has beautiful manners, sixty years out of date, and quotes epitaphs as other people quote proverbs."
