- name: The Bone Mill
  icon: windmill
  tags: indoors, bare, working
  hosts: bonded-dead, bloom, villagers, deserters
  way_out: the cart door
  read_aloud:
    - The sails turn backwards. The flour on the floor is grey, and warm.
    - The whole mill shudders in time with the stones. Something in the hopper rattles that is not wheat.
  zones:
    Yard door: connecting
    Threshing floor: neutral
    Grain sacks: covered
    Hoist beam: narrow
    Loft: elevated
    Gear pit: dangerous
    Flour room: obscured
    Miller's office: separating
    Grinding floor: neutral
  goals:
    - face: difficult-terrain
      zone: Gear pit
      text: The brake has burned through and the mill is running wild. Among the flying belts come {foes}.
      goal: Beat them without being fed to the gears.
      failure: You are thrown out of the hoist door, and the mill grinds on.
      thing: a flying belt
  tellings:
    - face: fragile
      zone: Flour room
      text: Flour hangs in the air of {zone}, thick as a curtain.
    - face: hanging
      zone: Threshing floor
      text: A spare millstone hangs in the hoist over {zone}.
    - face: fog
      zone: Flour room
      text: A chute has split over {zone} and is pouring white.
    - face: slippery
      text: Dried peas have burst from a sack and are rolling everywhere.
- name: The Flooded Chapel
  icon: church
  tags: indoors, bare, flooded, stone, waterside
  hosts: drowned, penitents, dreamers, smugglers
  way_out: the bell-tower door
  read_aloud:
    - The river comes in by the west door and leaves by the east. Someone still lights the candles.
    - Hymn books drift between the pillars. The water has given every painted saint a green beard.
  zones:
    Porch: connecting
    Sunken nave: restricting
    Floating pews: unstable
    Pulpit: elevated
    Side chapel: covered
    Open crypt: pulling
    Vestry: separating
    Choir: neutral
    Altar steps: affective
  goals:
    - face: difficult-terrain
      zone: Open crypt
      text: The crypt floor has gone and the whole chapel is draining into it. Wading towards you are {foes}.
      goal: Beat them without going down the hole.
      failure: You come up in the river, a long way from your packs.
      thing: a pew in the current
  tellings:
    - face: hanging
      zone: Choir
      text: The great bell hangs over {zone} from a beam like wet bread.
    - face: mirror
      zone: Side chapel
      text: A silver altarpiece leans against the wall of {zone}.
    - face: slippery
      text: Every stone under the water is furred with weed.
    - face: passage
      zone: Vestry
      text: Behind the robes in {zone} is the stair that the priest used for his debts.
- name: The Tannery
  icon: animal-hide
  tags: indoors, bare, stone, waterside
  hosts: smugglers, castoffs, pack, witch-hunters
  way_out: the river stairs
  read_aloud:
    - You smell it two streets off. Inside, the skins hang in rows, and one of them has a tattoo.
    - Brown pits, white pits, and a green one that nobody will explain. Your eyes begin to stream.
  zones:
    Hide gate: connecting
    Scraping floor: neutral
    Lime pits: dangerous
    Plank walk: narrow
    Drying loft: elevated
    Hanging hides: obscured
    Bark store: covered
    Offal chute: unstable
    Counting room: neutral
  goals:
    - face: difficult-terrain
      zone: Lime pits
      text: The pits have overflowed, so that floor and lime look alike. Unlike you, {foes} know which is which.
      goal: Beat them and stay out of the lime.
      failure: You are hauled out with hooks, and your leather gear is ruined.
      thing: a splash of lime
  tellings:
    - face: fumes
      zone: Scraping floor
      text: Two vats that must never meet have met in {zone}.
    - face: tools
      zone: Scraping floor
      text: Two-handled fleshing knives lie on the beams in {zone}.
    - face: shadows
      zone: Hanging hides
      text: In {zone} one more shape among the hides would not be noticed.
    - face: foliage
      text: Wet skins hang everywhere on cords, and wrap round whoever blunders.
- name: The Shuttered Bathhouse
  icon: bathtub
  tags: indoors, bare, stone
  hosts: drowned, castoffs, smugglers, dreamers
  way_out: the stokers' door
  read_aloud:
    - It has been closed for nine years. The towels are fresh, and the water is hot.
    - Mosaic swimmers cover the walls. Somebody has prised out all their eyes.
  zones:
    Changing room: connecting
    Colonnade: covered
    Drained pool: neutral
    Steam room: obscured
    Broken tiles: sharp
    Musicians' gallery: elevated
    Furnace: dangerous
    Private bath: separating
    Marble hall: neutral
  goals:
    - face: difficult-terrain
      zone: Furnace
      text: The old pipes are bursting one after another, and {foes} come at you through the steam.
      goal: Beat them without being boiled.
      failure: You crawl out scalded, and the doors are chained behind you.
      thing: a jet of steam
  tellings:
    - face: slippery
      text: The last bathers' soap was never rinsed from these tiles.
    - face: charges
      zone: Colonnade
      text: The main pipe runs through {zone}, knocking, and has a stopcock.
    - face: mirror
      zone: Private bath
      text: One whole wall of {zone} is polished bronze.
    - face: lever
      zone: Drained pool
      text: A dolphin-shaped tap floods {zone} to the brim.
- name: The Hall of Pleas
  icon: scales
  tags: indoors, crowd
  hosts: witch-hunters, bonded-dead, penitents, villagers
  way_out: the judges' door
  crowd: petitioners
  read_aloud:
    - Petitions are stacked to the rafters. The lowest have turned to soil.
    - Lexarion's statue holds out its scales. Someone has left a thumb in one pan.
  zones:
    Public door: connecting
    Benches: covered
    Well of the court: neutral
    Dock: narrow
    Gallery: elevated
    Toppled archive: unstable
    Robing room: separating
    Oath stone: affective
    High bench: covered
  goals:
    - face: difficult-terrain
      zone: Toppled archive
      text: A century of unheard cases has begun to slide, just as {foes} force the doors.
      goal: Beat them before the paper buries you.
      failure: You are dug out next morning and fined for the disorder.
      thing: a falling case file
    - face: chaos-in-a-crowd
      text: It is the one day in the year when the poor are heard, and {foes} are shoving through the queue.
      goal: Beat them before too many petitioners die.
      failure: The hearing is cancelled for ten years, and everyone knows whom to thank.
  tellings:
    - face: fire
      zone: Benches
      tags: fire
      text: A sealing candle has rolled into the papers in {zone}.
    - face: hanging
      zone: Well of the court
      text: The statue's bronze scales hang over {zone}.
    - face: tools
      zone: Benches
      text: The exhibits from a murder trial are laid out in {zone}, labelled.
- name: The Plague Hospital
  icon: plague-doctor-profile
  tags: indoors
  hosts: bloom, castoffs, bonded-dead, penitents
  way_out: the dead-cart door
  read_aloud:
    - Forty beds, all neatly made. The bell beside the last one is ringing.
    - Chalk tallies cover the wall, in one column. There was never any need for a second.
  zones:
    Gatehouse: connecting
    Long ward: neutral
    Curtained beds: obscured
    Dispensary: sharp
    Viewing gallery: elevated
    Linen store: covered
    Lime chute: dangerous
    Locked ward: separating
    Operating theatre: neutral
  goals:
    - face: difficult-terrain
      zone: Lime chute
      text: The floors were washed with quicklime and the roof has begun to leak. Between the smoking puddles stand {foes}.
      goal: Beat them without touching the wet.
      failure: You are shut in under a forty-day quarantine.
      thing: a burning drip
  tellings:
    - face: fumes
      zone: Long ward
      text: The sulphur pots are still alight in {zone}.
    - face: tools
      zone: Linen store
      text: A surgeon's saws are drying on a towel in {zone}.
    - face: passage
      zone: Linen store
      text: The nurses cut a hatch behind the shelves in {zone}, for getting the living out.
    - face: cover
      zone: Linen store
      text: Spare mattresses have been piled to the ceiling in {zone}.
- name: The Bell Foundry
  icon: ringing-bell
  tags: indoors, bare, stone, working
  hosts: engines, deserters, witch-hunters, penitents
  way_out: the loading arch
  read_aloud:
    - The war wanted cannon, so the bells are waiting in line to be melted. They hum when you speak.
    - Orange light, and heat like a hand on your face. A half-cast bell ticks as it cools.
  zones:
    Wagon arch: connecting
    Sand floor: neutral
    Clay moulds: covered
    Casting pit: dangerous
    Crane walk: elevated
    Scrap heap: sharp
    Flue: narrow
    Pattern store: separating
    Tuning floor: neutral
  goals:
    - face: difficult-terrain
      zone: Casting pit
      text: The crucible has tipped and bronze is finding its way along the floor. Across it wait {foes}.
      goal: Beat them and keep clear of the melt.
      failure: You run, and the foundry burns for three days.
      thing: a spatter of bronze
  tellings:
    - face: hanging
      zone: Sand floor
      text: A two-ton bell hangs from the crane over {zone}.
    - face: fire
      zone: Clay moulds
      tags: fire
      text: Molten metal has run into the straw packing in {zone}.
    - face: mirror
      zone: Pattern store
      text: A new bell, bright as a coin, stands in {zone}.
    - face: charges
      zone: Clay moulds
      text: One mould in {zone} is still wet, and a gutter of hot bronze could be turned into it.
- name: The Last Inn
  icon: tavern-sign
  tags: indoors, crowd
  hosts: deserters, smugglers, villagers, witch-hunters, dreamers
  way_out: the stable door
  crowd: stranded travellers
  read_aloud:
    - The sign says LAST INN on both sides. Over the bar hang the boots of guests who left without paying.
    - The stew has been on since the landlord's grandmother's day. The talk stops as you come in.
  zones:
    Front door: connecting
    Taproom: neutral
    Long tables: covered
    Hearth: dangerous
    Stairs: narrow
    Landing: elevated
    Smoky snug: obscured
    Kitchen: separating
    Back parlour: neutral
  goals:
    - face: difficult-terrain
      zone: Hearth
      text: A cask of plum spirit has burst and is creeping towards the fire. Then {foes} kick over the tables.
      goal: Beat them without being thrown on the fire.
      failure: You are pitched into the road, and billed for the damage.
      thing: a tongue of blue flame
    - face: chaos-in-a-crowd
      text: The pass is shut and ninety people are crammed in here. Shouldering through the crush, looking for you, come {foes}.
      goal: Beat them before too many guests die.
      failure: You are put out in the snow, and no inn on this road will have you.
  tellings:
    - face: hanging
      zone: Taproom
      text: A cartwheel stuck with candles hangs over {zone}.
    - face: tools
      zone: Kitchen
      text: Spits, cleavers and a very large ladle hang in {zone}.
    - face: slippery
      text: The floor is awash with beer and stew.
- name: The Mummers' Playhouse
  icon: theater-curtains
  tags: indoors, crowd
  hosts: dreamers, witch-hunters, castoffs, smugglers
  way_out: the stage door
  crowd: playgoers
  read_aloud:
    - A painted moon hangs over a painted sea. From under the boards, someone is prompting you.
    - Masks line the walls, each with an actor's name and two dates.
  zones:
    Lobby: connecting
    Pit: neutral
    Benches: covered
    Boxes: elevated
    Wings: obscured
    Open trap: unstable
    Fly ropes: restricting
    Dressing room: separating
    Stage: neutral
  goals:
    - face: difficult-terrain
      zone: Open trap
      text: Someone has thrown every lever under the stage, and {foes} make their entrance among the flying scenery.
      goal: Beat them without dropping through a trap.
      failure: You land in the cellar, and the traps are bolted over you.
      thing: a sandbag
    - face: chaos-in-a-crowd
      text: The house is full. When {foes} draw on you, the audience takes it for the second act and presses closer.
      goal: Beat them before too many of the audience die.
      failure: The playhouse is closed, and there is a ballad about you by morning.
  tellings:
    - face: hanging
      zone: Pit
      text: A wooden god in a chariot is roped up over {zone}.
    - face: charges
      zone: Benches
      text: The flash pots for the demon's entrance are stored, primed, in {zone}.
    - face: mirror
      zone: Dressing room
      text: The leading lady's great glass stands in {zone}.
- name: The Glasshouse
  icon: greenhouse
  tags: indoors, bare, glass, stone
  hosts: bloom, castoffs, dreamers, engines
  way_out: the gardener's door
  read_aloud:
    - It is snowing outside and sweltering within. The flowers turn to follow you.
    - The duke died years ago, but something has kept up the watering. Every label has been changed to a person's name.
  zones:
    Vestibule: connecting
    Gravel walk: neutral
    Fern house: obscured
    Broken panes: sharp
    Iron gallery: elevated
    Lily tank: restricting
    Potting benches: covered
    Stove house: separating
    Palm court: neutral
  goals:
    - face: difficult-terrain
      zone: Broken panes
      text: The frame is buckling, and panes drop like axe heads. Under them move {foes}.
      goal: Beat them and stay out from under the glass.
      failure: You dive out through a wall, and the whole house comes down.
      thing: falling glass
  tellings:
    - face: foliage
      text: The vines have left their wires and are feeling about at ankle height.
    - face: fumes
      zone: Gravel walk
      text: A flower that opens once in thirty years has opened in {zone}.
    - face: debris
      text: Each loud noise brings down another pane.
    - face: tools
      zone: Potting benches
      text: Pruning hooks and dibbers hang in a row in {zone}.
