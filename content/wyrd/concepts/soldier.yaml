- id: colour-sergeant
  name: Colour Sergeant
  role: soldier
  icon: sergeant
  text: Twenty-one years of keeping officers and other civilians alive.
  expert: [Provoke, Fight]
  skills: [Physique, Will, Shoot, Notice, Contacts, Athletics]
  traits: [steady-the-line, you-horrible-little-man, shoulder-to-shoulder, voice-of-command, hard-to-put-down, seen-worse]
  gear: [brass-tipped-pace-stick, scrap-of-the-old-colours, mess-tin-and-spirit-stove, service-revolver, reinforced-trench-coat, field-dressings]
  appearances:
    - "{name} wears civilian clothes as if on a charge for it. {Their} toecaps would do for shaving mirrors."
    - Barrel-chested and bull-necked, {name} has a whisper that can be heard across Hyde Park.
    - Short, grizzled and perfectly vertical, {name} checks the buttons of everyone {they} {meets|meet}.
  stories:
    - backstory: "{name} held a hill fort for three nights against the previous garrison, who had been dead a month. The despatch said cholera, and the medal came with an order to agree."
      personality: "{They} {calls|call} everyone \"sir\" or \"miss\" in tones ranging from love to contempt, and {posts|post} a sentry at picnics."
      tags: [undead]
    - backstory: "{name} promised a dying lieutenant to take a packet to his sister in Bayswater. The house was shut up and the neighbours said that there had never been a sister. The packet is still warm."
      personality: An order is an order to {name}, who carries out foolish ones so slowly that they get withdrawn.
    - backstory: Pensioned off with a clock, {name} lasted a fortnight in a cottage before marching up to London. The Society struck {them} as the worst-drilled body of people ever to go into danger.
      personality: "{name} grumbles without pause, inspects everyone's boots and eats last."

- id: sharpshooter
  name: Sharpshooter
  role: soldier
  icon: rifle
  text: Sees everything, says little, and needs one cartridge.
  expert: [Shoot, Notice]
  skills: [Stealth, Will, Athletics, Investigate, Physique, Crafts]
  traits: [the-long-shot, where-i-would-have-stood, only-the-hat, steady-hand, light-sleeper, shadow-walker]
  gear: [rifle-in-a-cello-case, one-silver-bullet, detachable-telescopic-sight, rubber-soled-boots, hidden-derringer, ordnance-map-of-london]
  appearances:
    - "{name} has a crease beside the right eye and can stay so still that pigeons land on {them}."
    - Slight and drab, with a powder burn freckling one cheek, {name} glances at flags and chimney smoke to judge the wind.
    - Lanky and slow-spoken, {name} looks at the rooftops first and the company second.
  stories:
    - tags: [animal-harm]
      backstory: The Ministry once borrowed {name} to shoot a man on Hampstead Heath at moonrise. It was a wolf that {they} hit and a man that they buried, and {they} would like to have been told.
      personality: "{name} wants a reason before raising a gun, and will wait in silence until one is given."
    - backstory: A poacher's child, {name} was offered the army or gaol and went on to win the Queen's Prize at Bisley. {They} left the service on being ordered to cover a crowd of strikers.
      personality: "{They} {uses|use} about ten words an hour, and {sides|side} by instinct with whoever is being hunted."
    - backstory: "{name} has missed once, at sixty yards, when the target turned and smiled before the trigger was pulled. Last month {they} saw the same smile on the Underground."
      personality: Patient and methodical, {name} picks a vantage point in every scene and tells one friend where it is.

- id: sapper
  name: Sapper
  role: soldier
  icon: dynamite
  text: Can bridge it, tunnel under it or remove it entirely.
  expert: [Crafts, Physique]
  skills: [Notice, Will, Fight, Lore, Burglary, Shoot]
  traits: [the-weak-point, cut-the-right-wire, dig-in, strong-back, master-tinkerer, iron-will]
  gear: [slab-of-guncotton, entrenching-tool, drum-and-dried-peas, ordnance-map-of-london, steel-jemmy, smoked-goggles]
  appearances:
    - "{name} is two fingers short, with blue specks of grit under the skin of {their} forehead. {They} {chews|chew} an unlit pipe."
    - Wide, low and deliberate, {name} slaps walls as a farmer slaps cattle.
    - Cheerful and rather deaf, {name} uses fuse cord for bootlaces and stands well away from the fireplace.
  stories:
    - backstory: Driving a tunnel under a besieged town, {name} broke into another one, far older, heading for England. {They} surveyed the bearing before blowing it in.
      personality: "{name} takes an interest in everybody's cellar, and lays a palm on the floor when things go quiet."
    - backstory: "{name} reported that a railway bridge would fall, and was cashiered for insulting the contractor. It fell. The Society found {them} at the inquest, being refused admittance."
      personality: "{They} {says|say} once, clearly, what is going to go wrong, and then {helps|help} anyway."
    - backstory: After twelve years of blowing things up for the Queen, {name} would like to build something. Society pay goes towards a row of model cottages, of which there is so far a drawing.
      personality: Gentle and unhurried, {name} offers explosives as a last resort, about every ten minutes.

- id: stretcher-bearer
  name: Stretcher-Bearer
  role: soldier
  icon: first-aid-kit
  text: Walks towards the screaming, and comes back carrying someone.
  expert: [Will, Physique]
  skills: [Lore, Athletics, Rapport, Notice, Crafts, Contacts]
  traits: [not-while-im-here, through-the-thick-of-it, seen-that-wound-before, strong-back, good-listener, seen-worse]
  gear: [red-cross-armband, folding-stretcher, field-surgeons-handbook, field-dressings, smelling-salts, brandy-flask]
  appearances:
    - "{name} has long arms, sloping shoulders and a tired, kind face. Safety pins run down one lapel."
    - Stocky and scrubbed, with sleeves always rolled, {name} walks very fast without appearing to hurry.
    - Young except about the eyes, {name} is forever winding a bandage or peeling somebody an orange.
  stories:
    - backstory: Night after night in the Sudan, {name} saw a tall orderly going along the cots, and whoever he touched was dead by morning. {They} began getting there first. He has now been seen at Guy's.
      personality: "{name} takes every death as a personal defeat, and argues aloud with the dying."
    - backstory: Raised never to strike a blow, {name} went to war to carry those who had. {They} brought in sixty from both sides, and got a medal for one half and a reprimand for the other.
      personality: "{They} {patches|patch} up the enemy as soon as the fight ends, and {learns|learn} a lot while doing it."
    - backstory: At a base hospital {name} noticed that certain patients were being moved to a ward with no number. One of them now drives a magnate's carriage, and does not blink.
      personality: Brisk and bossy, {name} notices who is hiding a hurt and makes them sit down.
      tags: [body-horror]

- id: half-pay-hussar
  name: Half-Pay Hussar
  role: soldier
  icon: cavalry
  text: Has one tactic, and it is the charge.
  expert: [Fight, Athletics]
  skills: [Provoke, Shoot, Rapport, Will, Resources, Physique]
  traits: [born-in-the-saddle, first-through-the-door, dash, unshakable-will, quick-off-the-mark, voice-of-command]
  gear: [fine-dueling-sabre, retired-charger, full-dress-uniform, service-revolver, brandy-flask, reinforced-cane]
  appearances:
    - Bow-legged and dazzling, {name} wears an overcoat slung from one shoulder and jingles slightly.
    - "{name} has broken most things once and walks like a folding rule. There is sugar in every pocket."
    - Trim, weathered and going grey with style, {name} sits astride chairs and vaults gates that are open.
  stories:
    - backstory: "{name} led forty troopers into a dust cloud and came out with forty-one. The regiment could not work out which was the extra, and was quietly disbanded."
      personality: "{They} {finds|find} thinking uncomfortable and {volunteers|volunteer} for something dangerous whenever it starts."
    - backstory: "{name} is famous for a gallant charge that was really a bolting horse. {They} joined the Society in the hope of doing one brave thing on purpose."
      personality: Loud and swaggering, {name} is privately terrified, and changes the subject when praised.
    - backstory: Told that {their} wounded mare must be shot, {name} walked her three hundred miles to the coast and missed a war. The army has not called since.
      personality: "{name} judges people by how they treat animals, and apologises handsomely after each outburst."
      tags: [animal-harm]

- id: airship-captain
  name: Airship Captain
  role: soldier
  icon: zeppelin
  text: Late of the Aerial Service, and still giving the orders.
  expert: [Will, Shoot]
  skills: [Crafts, Provoke, Notice, Rapport, Athletics, Contacts]
  traits: [a-captain-never-abandons-his-crew, master-tactician, on-my-mark, voice-of-command, steady-hand, a-calculated-risk]
  gear: [line-throwing-gun, signal-lamp, night-glass, service-revolver, clockwork-grappling-hook, repeater-watch]
  appearances:
    - "{name} wears a blue greatcoat with darker patches where the braid was, and paces any room as if it were twelve feet long."
    - Frost has left white marks on {name}'s cheekbones. {They} {stands|stand} with feet apart and hands behind, and {taps|tap} every barometer.
    - Small and hawk-faced under a battered peaked cap, {name} never raises {their} voice or repeats {themself}.
  stories:
    - backstory: "{name} took HMA *Halcyon* into a cloud over the North Sea with thirty hands, and woke alone in a Norfolk field. On still nights {they} can hear her engines."
      personality: "{They} {regards|regard} the party as {their} crew, and must be the last to leave any room."
    - backstory: Ordered to bomb a village where something had hatched, {name} landed and took the people off first. The court martial sat in secret, and the Society had a friend on it.
      personality: "{name} asks each person's opinion, youngest first, then decides and takes all the blame."
    - backstory: "{name} rose from rigger to command, then lost the ship to an admiral's nephew in want of a career. {They} {is|are} buying her back from the breakers one part at a time."
      personality: Dry and exacting, {they} {keeps|keep} a log of the case and {reads|read} out the day's follies each evening.

- id: army-intelligence-scout
  name: Army Intelligence Scout
  role: soldier
  icon: compass
  text: Mapped three frontiers while pretending to paint butterflies.
  expert: [Stealth, Deceive]
  skills: [Notice, Investigate, Athletics, Shoot, Lore, Fight]
  traits: [harmless-eccentric, gone-on-ahead, one-look-at-the-tray, shadow-walker, always-one-step-ahead, unyielding-pursuit]
  gear: [butterfly-sketchbook, pocket-heliograph, drab-shepherds-cloak, hidden-blade, opera-glasses, ordnance-map-of-london]
  appearances:
    - "{name} has a vacant, amiable face and a straw hat. Every stride {they} {takes|take} is exactly thirty inches."
    - Wiry and weathered, {name} could be from almost anywhere, and picks up any accent within a minute.
    - Quiet and dusty, {name} squats on {their} heels in preference to sitting, with a wall behind.
  stories:
    - backstory: "{name} surveyed a valley in the Pamirs that was not there on the way back. The War Office filed the map under fiction, but two foreign powers have tried to steal it."
      personality: "{They} {trusts|trust} only what {they} {has|have} paced out, and {slips|slip} off to look without telling anyone."
    - backstory: "{name} lived four years under a false name among people who were kind to {them}, then handed in the report that brought the army. {They} resigned the same day."
      personality: Good at making friends and ashamed of it, {name} warns people not to confide in {them}.
    - backstory: Officially {name} died of fever at Suakin, which was convenient for the department. The only officer who knew better has now died too, and {they} cannot draw {their} pay.
      personality: "{name} enjoys being nobody, gives a different name at each door and relies on friends to keep track."

- id: regimental-quartermaster
  name: Regimental Quartermaster
  role: soldier
  icon: wooden-crate
  text: Can find anything, provided that nobody asks where.
  expert: [Contacts, Resources]
  skills: [Deceive, Notice, Shoot, Physique, Crafts, Rapport]
  traits: [signed-for-two, fair-exchange, knows-every-fiddle, the-old-regiment, smooth-talker, an-old-favour]
  gear: [pad-of-requisitions, crate-marked-biscuits, army-mule, service-revolver, brandy-flask, fat-address-book]
  appearances:
    - "{name} is the only person who ever came back from a siege fatter. A pencil hangs from {their} buttonhole on a string."
    - Narrow and sharp-eyed, in a general's boots and an admiral's coat, {name} counts things under {their} breath.
    - Bland and comfortable, {name} has a bunch of keys the size of a cabbage and a different tin in each pocket.
  stories:
    - backstory: "{name} kept a battalion fed for a winter by drawing rations for a company that did not exist. In spring the company reported for duty."
      personality: "{They} {wants|want} a receipt for everything, and {feels|feel} responsible for anyone on {their} books, real or not."
    - backstory: When a contractor sent boots with cardboard soles, {name} sold the colonel's piano to buy real ones. {They} got a dishonourable discharge, and eight hundred cards each Christmas.
      personality: "{name} says that a thing cannot be had, sighs, and produces it."
    - backstory: During a stocktaking at Woolwich, {name} found a shed of coffins, government pattern, with the bolts on the inside. Asking for the docket ended {their} career.
      personality: Unmoved by the uncanny, {they} {asks|ask} who supplied it, who delivered it and who paid.
      tags: [undead]

- id: royal-bodyguard
  name: Royal Bodyguard
  role: soldier
  icon: crossed-pistols
  text: Took a bullet for a personage who cannot be named.
  expert: [Shoot, Fight]
  skills: [Notice, Physique, Provoke, Will, Athletics, Contacts]
  traits: [get-down, watch-the-hands, return-fire, hard-to-put-down, withering-stare, dirty-fighter]
  gear: [silk-bulletproof-vest, monogrammed-tiepin, steel-ribbed-umbrella, masterwork-dueling-pistol, life-preserver, pair-of-darbies]
  appearances:
    - "{name} is cut from one block, in a dark suit let out under the left arm. {Their} eyes go from door to window to door."
    - Trim and unremarkable, {name} stands half a pace behind whoever is speaking, and leaves {their} coat unbuttoned in all weathers.
    - "{name} has a courtier's bow and a stiff shoulder. {They} {sniffs|sniff} other people's drinks before passing them on."
  stories:
    - backstory: "{name} stopped an assassin at Balmoral, and the thing left only wet leaves inside its coat. The Household wanted no talk, so {they} {was|were} thanked and let go."
      personality: "{name} picks the most vulnerable person in the party and guards them, asked or not."
    - backstory: For one minute at Biarritz, {name} looked the other way. The grand duke's death was given out as a chill, and {they} {has|have} gone over that minute every night since.
      personality: "{They} {refuses|refuse} drink, chairs and holidays, and {goes|go} through every door first."
    - backstory: After ten years of guarding a prince, {name} knew exactly what the man was worth. {They} gave notice, meaning to risk {their} neck for a better class of person.
      personality: Discreet by habit, {name} begins scandalous anecdotes and stops just before the name.
