- name: The Dreamstone Gallery
  icon: crystal-growth
  tags: indoors, underground, mine
  hosts: dreamers, engines, bonded-dead
  way_out: the air shaft
  read_aloud:
    - The walls glimmer like the inside of an eyelid. You remember this place, though you have never been here.
    - Canaries hang in cages all down the gallery, fast asleep and talking.
  zones:
    Cage landing: connecting
    Tramway: neutral
    Ore tubs: covered
    Crawl: narrow
    Upper ledge: elevated
    Dust fall: obscured
    Loose spoil: unstable
    Open winze: pulling
    The seam: affective
  goals:
    - face: difficult-terrain
      zone: Open winze
      text: The seam is dreaming, and down keeps changing direction. It does not seem to trouble {foes}.
      goal: Beat them without falling down the shaft, or up it.
      failure: You wake at the pithead, with no idea how many days have passed.
      thing: a sideways fall
  tellings:
    - face: anomaly
      zone: Tramway
      text: Raw dreamstone has spilled in {zone}, and is trying out ideas.
    - face: fumes
      zone: Ore tubs
      text: The dust in {zone} is so thick that every breath is a yawn.
    - face: structure
      zone: Ore tubs
      text: The props in {zone} have sprouted leaves and gone soft.
- name: The Bonded Ossuary
  icon: crypt-entrance
  tags: indoors, underground
  hosts: bonded-dead, witch-hunters, penitents, bloom
  way_out: the delivery ramp
  read_aloud:
    - Thighs to the left, ribs to the right, and a price on every shelf.
    - A sign reads ALL GOODS REMAIN THE PROPERTY OF THE HOUSE. Ten thousand skulls have been turned to face it.
  zones:
    Receiving stair: connecting
    Sorting floor: neutral
    Skull racks: covered
    Bone slide: unstable
    Clerk's perch: elevated
    Niche passage: narrow
    Unlit vault: obscured
    Strongroom: separating
    Wiring hall: neutral
  goals:
    - face: difficult-terrain
      zone: Bone slide
      text: The racks are going over one by one, and {foes} are wading through the stock.
      goal: Beat them without being buried in bones.
      failure: You are sorted, tagged and shelved before you can dig yourselves out.
      thing: an avalanche of skulls
  tellings:
    - face: structure
      zone: Skull racks
      text: One rack in {zone} is twelve feet high and fixed to nothing.
    - face: tools
      zone: Sorting floor
      text: Thigh bones lie graded by weight in {zone}.
    - face: slippery
      text: A bin of knucklebones has gone over, and they roll like marbles.
- name: The Great Cistern
  icon: underground-cave
  tags: indoors, underground
  hosts: drowned, smugglers, castoffs, engines
  way_out: the overflow tunnel
  read_aloud:
    - Three hundred pillars stand in black water. Each drip is answered by another, slightly closer.
    - The whole city drinks from here. A small boat goes by with nobody in it.
  zones:
    Water stairs: connecting
    Causeway: neutral
    Pillars: covered
    Shallows: restricting
    Sluice mouth: pulling
    Pipe gantry: elevated
    Far dark: obscured
    Valve room: separating
    Keeper's island: neutral
  goals:
    - face: difficult-terrain
      zone: Sluice mouth
      text: The sluices have been opened, and the whole cistern is on the move. Braced against the pillars are {foes}.
      goal: Beat them without being swept through the sluice.
      failure: You come out in the harbour, minus whatever you were holding.
      thing: driftwood in the race
  tellings:
    - face: lever
      zone: Causeway
      text: A wheel drops the flood gates on both sides of {zone}.
    - face: slippery
      text: The walkways are an inch under water and slick with slime.
    - face: mirror
      zone: Pillars
      text: A lampkeeper's reflector, wide as a door, is bolted up in {zone}.
- name: The Well's Ninth Landing
  icon: elevator
  tags: indoors, underground, mine, hung
  hosts: engines, smugglers, deserters, dreamers
  way_out: the up ladder
  read_aloud:
    - The shaft goes up to a coin of daylight, and down to nothing at all. A dropped spoon passes you, still falling.
    - Chains as thick as oaks slide past in both directions. The dwarven notice says MIND THE, and the rest is torn off.
  zones:
    Lift gate: connecting
    Loading bay: neutral
    Crates: covered
    Chain bridge: narrow
    Winch deck: elevated
    Open shaft: pulling
    Live cables: dangerous
    Toll booth: separating
    Engine floor: neutral
  goals:
    - face: difficult-terrain
      zone: Open shaft
      text: The landing has slipped two of its four chains and hangs at a slant. Uphill of you are {foes}.
      goal: Beat them without sliding into the Well.
      failure: You fetch up in a cargo net, six landings down.
      thing: sliding freight
  tellings:
    - face: wind
      text: The evening draught is coming up the shaft, strong enough to lift a goat.
    - face: hanging
      zone: Loading bay
      text: A lift counterweight hangs directly over {zone}.
    - face: fragile
      zone: Crates
      text: A crate of energy orbs has been dropped in {zone}, and is humming.
- name: The Salt Cathedral
  icon: cave-entrance
  tags: indoors, underground, crowd, mine, salt
  hosts: penitents, engines, bonded-dead, dreamers
  way_out: the pilgrims' stair
  crowd: pilgrims
  read_aloud:
    - Convicts carved all this with spoons. The ones who died at it are still here, perfectly kept.
    - Everything glitters, and every small cut you have begins to sting.
  zones:
    Miners' door: connecting
    Nave: neutral
    Salt saints: covered
    Crystal bed: sharp
    Carved pulpit: elevated
    Brine pool: restricting
    Confessional: narrow
    Unfinished aisle: obscured
    White altar: affective
  goals:
    - face: difficult-terrain
      zone: Crystal bed
      text: Water has got in, and the vault is dissolving into spears. Beneath it stand {foes}.
      goal: Beat them without being driven on to the crystals.
      failure: The door melts shut behind you as you flee.
      thing: a spear of salt
    - face: chaos-in-a-crowd
      text: It is the feast of the Preserved, and the nave is full of kneeling people when {foes} rise among them.
      goal: Beat them before too many pilgrims die.
      failure: Blood soaks into the salt, and will be shown to visitors with your names.
  tellings:
    - face: hanging
      zone: Nave
      text: A chandelier of rock salt hangs over {zone}.
    - face: structure
      zone: Salt saints
      text: The tallest saint in {zone} has been licked thin at the ankles.
    - face: mirror
      zone: Salt saints
      text: One wall of {zone} has been polished by centuries of hands.
- name: The Smugglers' Throat
  icon: sea-cliff
  tags: indoors, underground, salt, cave, waterside
  hosts: smugglers, drowned, pack, castoffs
  way_out: the cliff ladder
  read_aloud:
    - The cave swallows with every wave. The tide mark is well above your head.
    - Brandy casks knock together in the dark. Someone has chalked tide times on the wall, and corrected them in a hurry.
  zones:
    Cave mouth: connecting
    Shingle: neutral
    Stacked casks: covered
    Blowhole: pulling
    Mussel rocks: sharp
    Lamp ledge: elevated
    The squeeze: narrow
    Back cave: obscured
    Dry shelf: neutral
  goals:
    - face: difficult-terrain
      zone: Blowhole
      text: The tide has turned early, and every seventh wave fills the cave to the waist. With it come {foes}.
      goal: Beat them before the sea takes you.
      failure: You are spat out on the beach at dawn, half flayed by shingle.
      thing: a breaking wave
  tellings:
    - face: fire
      zone: Stacked casks
      tags: fire
      text: A cask of brandy is burning blue in {zone}.
    - face: slippery
      text: The ebb has left bladderwrack over everything.
    - face: gunpowder
      zone: Stacked casks
      text: One cask in five in {zone} holds powder, and is marked with a chalk fish.
