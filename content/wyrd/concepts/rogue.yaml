- id: cat-burglar
  name: Cat Burglar
  role: rogue
  icon: robber-mask
  text: Knows the best houses in London from the skylight down.
  expert: [Athletics, Burglary]
  skills: [Stealth, Notice, Deceive, Contacts, Resources, Will]
  traits: [up-the-drainpipe, i-have-been-here-before, where-people-hide-things, shadow-walker, always-one-step-ahead, sleight-of-hand]
  gear: [diamond-glass-cutter, charcoal-silks, aniseed-biscuits, clockwork-grappling-hook, opera-glasses, borrowed-calling-cards]
  appearances:
    - Small and supple, in close-cut grey, {name} sits on windowsills even when there are chairs.
    - "{name} has a dancer's back and a roofer's fingernails. One very good earring does not go with anything else {they} {owns|own}."
    - Long, languid and beautifully shod, {name} tends to be in the room some time before anyone notices.
  stories:
    - backstory: "{name} came through a Belgravia skylight for the emeralds and looked down on a murder. {They} cannot testify without getting ten years, so the Society is finding another way."
      personality: "{name} abhors violence and takes pride in leaving a room tidier than {they} found it."
    - backstory: A sweep's apprentice who outgrew the flues, {name} went back to rob each house in the order {they} had swept it. The last on the list turned out to be the Society's bookshop.
      personality: Told that a place is impregnable, {they} {goes|go} quiet and {starts|start} looking at the gutters.
    - backstory: "{name} stole a ruby that screams at night, and had to break in again to return it. The Society now employs {them} chiefly to put things back."
      personality: Light-hearted on a ledge and awkward at a tea table, {name} leaves conversations by the nearest window.

- id: safecracker
  name: Safecracker
  role: rogue
  icon: strongbox
  text: Has yet to meet the safe that could keep a secret.
  expert: [Burglary, Crafts]
  skills: [Notice, Contacts, Stealth, Will, Physique, Deceive]
  traits: [listens-to-the-tumblers, served-a-locksmiths-time, locked-behind-us, always-an-escape-plan, casing-the-place, underworld-connections]
  gear: [thimble-of-blasting-jelly, felt-muffled-drill, lock-makers-pattern-books, roll-of-fine-tools, rubber-soled-boots, repeater-watch]
  appearances:
    - "{name} looks like a chapel elder and keeps {their} hands in wool-lined gloves until they are wanted."
    - Thickset and slightly deaf on one side, {name} turns the good ear to people as if they might click.
    - Neat, grey and close-cropped, {name} rubs {their} fingertips with a scrap of sandpaper while thinking.
  stories:
    - backstory: "{name} designed an unpickable lock, and the firm put the owner's son's name on it. {They} {has|have} since opened every one that was sold, leaving a note of the faults."
      personality: A perfectionist, {they} {demands|demand} quiet and {criticises|criticise} the workmanship of any cell {they} {is|are} put in.
    - backstory: In a vault under Lombard Street, {name} opened a safe that had been built to keep something in. {They} turned {themself} over to the Society the same night.
      personality: "{name} now asks why a thing is locked before unlocking it, and knocks first."
    - backstory: "{name} served seven years sooner than name the rest of the gang, who spent every penny of the takings. {name}'s daughter, now grown, believes that those years were passed in Australia."
      personality: Steady and close-mouthed, {they} {wants|want} badly to be respectable and {glows|glow} when called a colleague.

- id: confidence-trickster
  name: Confidence Trickster
  role: rogue
  icon: double-face-mask
  text: Has sold Tower Bridge twice, once before it was finished.
  expert: [Deceive, Rapport]
  skills: [Notice, Contacts, Resources, Stealth, Will, Provoke]
  traits: [spot-the-mark, a-name-for-every-occasion, apparent-means, smooth-talker, master-of-misdirection, knows-every-trick-in-the-book]
  gear: [gilt-edged-prospectus, paste-diamonds, trunk-of-uniforms, borrowed-calling-cards, hidden-derringer, letter-of-introduction]
  appearances:
    - "{name} has the most honest face in London, with crinkles at the eyes that took years of practice."
    - Expensively dressed wherever it shows, {name} shakes hands with both of {their} own and gets every name right.
    - Silver-haired and a little vague, {name} looks like somebody's rich, unworldly relation in need of advice.
  stories:
    - backstory: "{name} sold a haunted house that {they} did not own, complete with an invented ghost. The buyer wrote to say how pleased he was with both. The Society would like to know who moved in."
      personality: "{They} {lies|lie} for practice about small things, and {keeps|keep} the truth for friends, as a compliment."
    - backstory: "{name} got into the Society by posing as a professor from Uppsala, meaning to rob the archive. The committee knew from the first day, and kept giving {them} interesting work."
      personality: "{name} announces that {they} will leave as soon as it gets dangerous, and is always the last out."
    - backstory: "{name} fleeced only the greedy, until one of them turned out to have staked his clerks' pension fund. {They} {is|are} repaying twenty-six households by anonymous postal order."
      personality: Warm and attentive, {they} {enjoys|enjoy} ruining a bully so much that {they} {tends|tend} to overdo it.

- id: pickpocket
  name: Pickpocket
  role: rogue
  icon: robber-hand
  text: Finds the evidence, usually in somebody else's coat.
  expert: [Stealth, Notice]
  skills: [Athletics, Deceive, Contacts, Burglary, Fight, Rapport]
  traits: [lost-in-the-crowd, the-hang-of-a-coat, the-put-back, sleight-of-hand, every-alley-in-london, quick-off-the-mark]
  gear: [coat-with-a-false-arm, sharpened-penny, yesterdays-takings, hidden-blade, fat-address-book, repeater-watch]
  appearances:
    - Skinny and quick, in a coat made for someone larger, {name} apologises charmingly on bumping into people.
    - "{name} might be a curate's cousin up for the day, all wide eyes and guidebook. The first two fingers of {their} right hand are the same length."
    - Sharp-faced and never still, {name} walks a sixpence across {their} knuckles. A moment ago it was someone else's.
  stories:
    - backstory: "{name} lifted a watch at Charing Cross and found that it was counting down. Its owner was dead by the time {they} tried to give it back, and the Society was standing over him."
      personality: "{They} {steals|steal} from friends absent-mindedly and {returns|return} things with advice on better pockets."
    - backstory: "{name} was the star pupil of a thieves' kitchen in Seven Dials. Society wages now keep six of the younger ones at school, under protest."
      personality: Cheeky to anyone grand, {name} pockets food from every table for later distribution.
    - backstory: On Derby Day {name} put a hand in a stranger's pocket, and something in there shook it. {They} {has|have} been uncannily lucky since, and {expects|expect} a bill.
      personality: "{name} dares people to do things, and goes first if they hesitate."

- id: receiver-of-curious-goods
  name: Receiver of Curious Goods
  role: rogue
  icon: shop
  text: Pawnbroker in front, and no questions at the back.
  expert: [Contacts, Resources]
  skills: [Notice, Deceive, Lore, Rapport, Burglary, Provoke]
  traits: [it-passed-through-my-hands, everyone-has-a-price, i-can-get-you-one, underworld-connections, smooth-talker, an-old-favour]
  gear: [jewellers-loupe, the-pledge-book, unredeemed-oddment, purse-of-sovereigns, encrypted-notebook, hidden-derringer]
  appearances:
    - Everything that {name} wears is of the best quality and bears someone else's initials.
    - Round and shawled, in fingerless mittens, {name} weighs whatever {they} {is|are} handed, including teacups and babies.
    - "{name} is tall and mournful, with three watch chains. On being shown anything at all, {they} {sucks|suck} {their} teeth."
  stories:
    - backstory: A man pawned his shadow at {name}'s shop for four shillings and has not been back. It is kept in a drawer, and lately other customers have been asking for it.
      personality: A pledge is sacred to {name}, who will cheat anyone on price and nobody on a promise.
    - backstory: Burglars learned to bring {name} the things that whispered, since no other fence would touch them. The Society was {their} best customer for years before it proposed a partnership.
      personality: "{They} {haggles|haggle} over everything, including who goes down the stairs first."
    - backstory: "{name} inherited the shop and its debts to a Wapping syndicate. The syndicate believes that it has a spy in the Society, and {name} sells it carefully chosen rubbish."
      personality: "{name} pleads poverty at all times, and does kindnesses in secret for fear of being thought soft."

- id: forger
  name: Forger
  role: rogue
  icon: quill-ink
  text: Writes a better signature than its owner can.
  expert: [Crafts, Deceive]
  skills: [Investigate, Lore, Contacts, Notice, Burglary, Stealth]
  traits: [any-hand-you-like, professional-opinion, drawn-from-memory, underworld-connections, knows-every-trick-in-the-book, a-memory-for-faces]
  gear: [stock-of-headed-paper, case-of-inks-and-gravers, nearly-perfect-fivers, borrowed-calling-cards, chemical-test-case, encrypted-notebook]
  appearances:
    - "{name} has a scholar's stoop and a blue stain on the lower lip from pointing brushes."
    - Delicate and exact, in a painter's loose tie, {name} rubs every piece of paper between finger and thumb.
    - A large, shaggy person with astonishingly small handwriting. {name} hesitates a moment before signing {their} own name.
  stories:
    - backstory: The Royal Academy rejected {name} six times, and now has three of {their} pictures on its walls under Dutch names. {They} {visits|visit} on Sundays to listen to the praise.
      personality: Vain about work that {they} cannot claim, {name} hides a tiny wren in every forgery and drops hints.
    - backstory: "{name} forged a birth certificate, school reports and letters for a man who did not exist. Last winter he called to say thank you."
      personality: "{They} {is|are} wary of inventing anyone else, and {reads|read} other people's papers upside down by habit."
    - backstory: For years {name} wrote good references for servants dismissed without one. Then one of those references placed a poisoner in a house in Kew, and {name} went to the Society to help catch her.
      personality: A soft touch for any hard-luck story, {name} now checks it afterwards.

- id: escape-artist
  name: Escape Artist
  role: rogue
  icon: breaking-chain
  text: Bring any lock; the management offers fifty pounds.
  expert: [Burglary, Athletics]
  skills: [Physique, Deceive, Will, Crafts, Stealth, Rapport]
  traits: [double-jointed, four-minutes-on-one-breath, and-here-i-am, sleight-of-hand, master-of-misdirection, unshakable-will]
  gear: [pick-under-the-tongue, trick-manacles, stage-smoke-pellets, coil-of-silk-rope, roll-of-fine-tools, repeater-watch]
  appearances:
    - Short and deep-chested, with calloused wrists, {name} wears spangles under {their} street clothes.
    - "{name} seems to have been assembled loosely, and puts a shoulder out and back while waiting for omnibuses."
    - Bright-eyed and gap-toothed, {name} ties and unties a length of cord without looking at it.
  stories:
    - backstory: Nailed in a crate and dropped off Margate pier, {name} came up after six minutes. For {them} it was three days, spent somewhere with a great many doors.
      personality: "{They} {props|prop} every door open behind {them}, and {makes|make} a flourish of it so that nobody asks why."
      tags: [confinement, drowning]
    - backstory: "{name} learned the trade by leaving a reformatory, two workhouses and Holloway. A warder suggested that people might pay to watch."
      personality: "{name} cannot see anything caged without letting it out, and worries about what it was afterwards."
    - backstory: Someone swapped the trick padlock on the night that {name}'s partner went into the cabinet. The coroner said misadventure. {name} still has the real lock and is looking for its key.
      personality: A show-off in all else, {they} {inspects|inspect} equipment in grim silence and {lets|let} nobody help.

- id: sewer-hunter
  name: Sewer Hunter
  role: rogue
  icon: cave-entrance
  text: Knows the London under London, and what has moved in.
  expert: [Stealth, Physique]
  skills: [Notice, Athletics, Fight, Contacts, Will, Burglary]
  traits: [the-low-road, cast-iron-constitution, it-all-washes-down, light-sleeper, dirty-fighter, shadow-walker]
  gear: [eight-foot-hoe, one-eared-terrier, miners-safety-lamp, steel-jemmy, coil-of-silk-rope, reinforced-trench-coat]
  appearances:
    - "{name} wears a long velveteen coat with enormous pockets, and has washed specially. People still open a window."
    - Stooped from low tunnels and strong as a gatepost, {name} has a necklace of odd silver spoons.
    - Lean, big-eyed and remarkably healthy, {name} cocks an ear at every grating in the street.
  stories:
    - backstory: Following the Tyburn under Mayfair, {name} came on a brick stair going down where no stair should be. It had been swept, and there was a mat.
      personality: "{name} chalks every turning, even in country houses, and trusts nowhere with only one way out."
    - backstory: "{name} found a signet ring in the Fleet with the finger still in it, and walked to Grosvenor Square to return both. The family said that his lordship was at home and perfectly well."
      personality: Honest to the point of nuisance, {they} {is|are} unimpressed by the great, having seen their drains.
      tags: [gore]
    - backstory: For generations the sewer hunters have left a tithe at a certain outfall, and been spared the floods. This year {name}'s offering was pushed back, with a note asking for help.
      personality: "{name} respects other people's customs, however odd, and leaves a coin at every dark threshold."

- id: bare-knuckle-prizefighter
  name: Bare-Knuckle Prizefighter
  role: rogue
  icon: fist
  text: Unbeaten in ninety fights, apart from those arranged beforehand.
  expert: [Fight, Physique]
  skills: [Provoke, Athletics, Contacts, Will, Notice, Rapport]
  traits: [straight-left, sizing-up, pick-on-me, hard-to-put-down, underworld-connections, withering-stare]
  gear: [champions-belt, trainers-embrocation, hobnailed-boots, reinforced-trench-coat, smelling-salts, field-dressings]
  appearances:
    - "{name} has one good ear, no straight fingers and a surprisingly sweet smile."
    - Compact and bouncing, in a canary-yellow waistcoat, {name} ducks slightly when anyone waves.
    - "{name} fills a doorway, and holds a teacup as if it were a hurt bird."
  stories:
    - backstory: Told to go down in the sixth, {name} lost count and won. A syndicate is out two thousand pounds, and the Society's cellar seemed a good place to spend some time.
      personality: Amiable and literal, {they} {asks|ask} for plans to be said twice, and often {spots|spot} the hole the second time.
    - backstory: At a private match in a lord's coach house, {name} went fifty rounds with something that did not breathe. {They} won on a knockdown and would like to know who was breeding it.
      personality: "{name} believes in fair play, and offers even horrors the chance to get up."
      tags: [undead]
    - backstory: "{name} killed a friend in the ring at Bermondsey and has supported the widow ever since. {They} swore at the graveside to hit only those who deserve it, and the Society does the research."
      personality: Slow to anger, {name} takes off {their} coat and folds it, to give the other party time to think.
