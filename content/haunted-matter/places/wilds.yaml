- name: The Reed Maze
  icon: swamp
  tags: outdoors, treeless, marsh, waterside
  hosts: drowned, pack, smugglers, bloom, villagers
  way_out: the old causeway
  read_aloud:
    - The reeds close behind you. Somewhere a bittern booms, and something else tries to copy it.
    - Little lights hang over the water. The marker posts have all been moved, quite recently.
  zones:
    Punt landing: connecting
    Firm tussock: neutral
    Tall reeds: obscured
    Sucking mud: restricting
    Fowler's hide: elevated
    Duckboards: narrow
    Sinkhole: pulling
    Upturned boat: covered
    Eel-catcher's island: neutral
  goals:
    - face: difficult-terrain
      zone: Sinkhole
      text: The ground here is a mat of roots afloat on black water, and {foes} are tearing holes in it.
      goal: Beat them without going through.
      failure: You get out by leaving your boots and armor in the bog.
      thing: a hidden stake
  tellings:
    - face: fumes
      zone: Firm tussock
      text: Marsh gas is bubbling up all round {zone}.
    - face: foliage
      text: Sedge winds round your legs, and cuts when you pull.
    - face: shadows
      zone: Tall reeds
      text: A person could stand an arm's length away in {zone} and not be seen.
    - face: quake
      text: The ground is only a raft of roots, and it tears.
    - face: pit
      zone: Firm tussock
      text: An eel ditch set with spears runs across {zone}.
    - face: structure
      zone: Upturned boat
      text: A boat shed stands over {zone} on one sound leg.
    - face: hanging
      zone: Firm tussock
      text: A fowler's weighted net is rigged over {zone}.
- name: The Frozen Lake
  icon: frozen-block
  tags: ice
  hosts: pack, drowned, deserters, witch-hunters
  way_out: the far shore
  read_aloud:
    - The ice is so clear that you can see the village underneath. Smoke is coming from one chimney.
    - The lake groans from shore to shore. A line of footprints goes out to the middle and stops.
  zones:
    Shore: connecting
    Clear ice: neutral
    Pressure ridge: covered
    Thin ice: unstable
    Trapped barge: elevated
    Blowing snow: obscured
    Fishing hole: pulling
    Ice shards: sharp
    Fishers' camp: neutral
  goals:
    - face: difficult-terrain
      zone: Thin ice
      text: The thaw has come a week early, and {foes} have waited until you were halfway over.
      goal: Beat them without going through the ice.
      failure: You reach shore soaked, with night coming and no dry tinder.
      thing: a tilting slab
  tellings:
    - face: slippery
      text: The wind has swept the ice as smooth as a plate.
    - face: quake
      text: Cracks run out from every heavy step.
    - face: mirror
      zone: Pressure ridge
      text: A slab of black ice stands on end in {zone}.
    - face: tools
      zone: Clear ice
      text: Ice saws and chisels are stuck upright in {zone}.
    - face: fog
      zone: Clear ice
      text: Freezing fog is rising from a crack in {zone}.
    - face: debris
      text: Hail is coming across the lake in sheets, as big as walnuts.
    - face: pit
      zone: Clear ice
      text: A lead of open water cuts across {zone}, with edges like knives.
    - face: wind
      text: There is nothing for ten miles to slow the wind.
    - face: cover
      zone: Pressure ridge
      text: Blocks of cut ice have been built into a wall in {zone}.
    - face: barriers
      zone: Clear ice
      text: Two floes grind together and part again at {zone}.
    - face: fragile
      zone: Clear ice
      text: Marsh gas is trapped under {zone} in one huge white bubble.
    - face: gunpowder
      zone: Pressure ridge
      text: The fishers keep powder in {zone}, for opening holes.
    - face: structure
      zone: Pressure ridge
      text: The ice in {zone} is heaped twice your height, and leaning.
    - face: charges
      zone: Clear ice
      text: Charges for breaking the ice are already sunk in {zone}.
    - face: shadows
      zone: Blowing snow
      text: Anyone who lies down in {zone} is a drift within a moment.
- name: Last Year's Battlefield
  icon: tattered-banner
  tags: outdoors, treeless
  hosts: pack, bonded-dead, deserters, bloom
  way_out: the sunken lane
  read_aloud:
    - The barley has come up very well. It is best not to look at what it is growing through.
    - Both sides claimed the victory and neither stayed to tidy. Banners still mark where each regiment lies.
  zones:
    Cart track: connecting
    No man's land: neutral
    Wrecked wagons: covered
    Stakes: sharp
    Gun mound: elevated
    Trench: narrow
    Flooded crater: restricting
    Burial pit: affective
    Command tent: neutral
  goals:
    - face: difficult-terrain
      zone: Stakes
      text: The field was sown with caltrops and buried mines, and {foes} have learned the safe paths.
      goal: Beat them without straying off the path.
      failure: You crawl back the way you came, a yard at a time.
      thing: a caltrop
  tellings:
    - face: tools
      zone: No man's land
      text: Rusty weapons lie as thick as straw in {zone}.
    - face: charges
      zone: Wrecked wagons
      text: A cannon in {zone} was loaded and never fired.
    - face: pit
      zone: No man's land
      text: A cavalry ditch crosses {zone}, with the stakes still in it.
- name: The Hanged Orchard
  icon: fruit-tree
  tags: outdoors
  hosts: villagers, bloom, pack, witch-hunters, dreamers
  way_out: the stile
  read_aloud:
    - There is a rope on every tree and nobody on the ropes. The apples are enormous.
    - Ribbons and small shoes are tied to the branches. Something has taken one bite from each windfall.
  zones:
    Field gate: connecting
    Grass ride: neutral
    Old trunks: covered
    Windfalls: unstable
    Picking ladder: elevated
    Thorn hedge: sharp
    Low boughs: obscured
    Cider house: separating
    Eldest tree: affective
  goals:
    - face: difficult-terrain
      zone: Windfalls
      text: The whole crop has dropped overnight and is boiling with wasps. Across it come {foes}.
      goal: Beat them without rolling in the wasps.
      failure: You run for the pond, and cannot open your eyes for a day.
      thing: the wasps
  tellings:
    - face: slippery
      text: Rotten apples lie ankle deep.
    - face: hanging
      zone: Grass ride
      text: A full hive and the bough it is built on hang over {zone}.
    - face: passage
      zone: Cider house
      text: The drain of the press in {zone} is big enough to crawl along.
- name: The Goat Pass
  icon: mountain-road
  tags: outdoors, treeless
  hosts: deserters, pack, penitents, engines, witch-hunters
  way_out: the summit cairn
  read_aloud:
    - The road is one mule wide. Far below, you can see several mules.
    - Travellers add a stone to the cairn for luck. Someone has been taking them off again.
  zones:
    Hairpin: connecting
    Mule road: neutral
    Boulders: covered
    Scree: unstable
    Crag: elevated
    Ledge: narrow
    Cliff edge: pulling
    Cloud: obscured
    Wayside shrine: neutral
  goals:
    - face: difficult-terrain
      zone: Scree
      text: The whole slope has begun to creep towards the drop, and {foes} are above you.
      goal: Beat them without riding the scree over the edge.
      failure: You stop on a ledge far below, a day's climb from the road.
      thing: a bounding rock
  tellings:
    - face: hanging
      zone: Mule road
      text: A boulder sits over {zone} on a pebble's worth of footing.
    - face: debris
      text: The sun has reached the cliff, and it is shedding ice and stones.
    - face: wind
      text: The wind comes through the pass as through a keyhole.
    - face: foliage
      text: Dwarf pine and juniper sprawl over everything, springy as wire.
    - face: pit
      zone: Mule road
      text: The road has slid away in {zone}, leaving a gap with a long view.
    - face: structure
      zone: Boulders
      text: A retaining wall in {zone} is bulging with the whole hillside behind it.
    - face: charges
      zone: Boulders
      text: Road menders have drilled and charged a rock in {zone}.
    - face: lever
      zone: Mule road
      text: One peg holds up the avalanche fence over {zone}.
    - face: shadows
      zone: Cloud
      text: In {zone} a crouching figure is just another rock.
- name: The Fallen Isle
  icon: floating-platforms
  tags: outdoors, paved
  hosts: dreamers, engines, smugglers, pack, castoffs
  way_out: the anchor chain
  read_aloud:
    - A piece of the Volari sky came down here, streets and all. Some of it has not finished landing.
    - A fountain pours sideways into the trees. Overhead hangs a table, still laid for dinner.
  zones:
    Crater rim: connecting
    Tilted plaza: neutral
    Toppled statues: covered
    Drifting stones: unstable
    Hovering stair: elevated
    Shattered dome: sharp
    Updraught: pulling
    Half a house: separating
    Keystone: affective
  goals:
    - face: difficult-terrain
      zone: Updraught
      text: The isle is trying to rise again, in pieces. Leaping from one to the next come {foes}.
      goal: Beat them without being carried up.
      failure: You come down in a treetop, miles away.
      thing: a rising flagstone
  tellings:
    - face: hanging
      zone: Tilted plaza
      text: A marble balcony floats over {zone}, and a nudge would remind it to fall.
    - face: anomaly
      zone: Tilted plaza
      text: Weight comes and goes in {zone}, like breath.
    - face: barriers
      zone: Tilted plaza
      text: A length of city wall drifts round and round {zone}.
- name: The Charcoal Burners' Wood
  icon: forest-camp
  tags: outdoors
  hosts: villagers, bloom, deserters, pack, bonded-dead
  way_out: the logging road
  read_aloud:
    - Turf mounds smoke among the stumps. There are five mounds, five stools and no burners.
    - Everything here is black, down to the birds. One of the mounds is the wrong shape for wood.
  zones:
    Forest track: connecting
    Clearing: neutral
    Log stacks: covered
    Burning clamp: dangerous
    Watch platform: elevated
    Smoke: obscured
    Brash piles: restricting
    Turf hut: separating
    Burners' ring: neutral
  goals:
    - face: difficult-terrain
      zone: Burning clamp
      text: The fire has run underground along the roots and is coming up wherever it likes. So are {foes}.
      goal: Beat them without treading through a clamp.
      failure: The wood goes up, and you run ahead of it until dawn.
      thing: a burst of embers
  tellings:
    - face: structure
      zone: Log stacks
      text: One chock holds a winter's logs in {zone}.
    - face: fumes
      zone: Turf hut
      text: The fumes of the clamps have collected in {zone}, without any smell.
    - face: fire
      zone: Clearing
      tags: fire
      text: A clamp has caved in and spilled its fire over {zone}.
- name: The Sleeping Giant
  icon: giant
  tags: outdoors, treeless, giant
  hosts: dreamers, villagers, penitents, engines, pack
  way_out: the ear
  read_aloud:
    - It has lain here so long that there are sheep on it. About twice an hour, the hill breathes.
    - A notice at the ankle asks visitors not to shout, dig or light fires.
  zones:
    Heel: connecting
    Shin road: neutral
    Knuckles: covered
    Knee: elevated
    Between the ribs: narrow
    Beard: restricting
    Nostril: pulling
    Armpit: obscured
    Breastbone: neutral
  goals:
    - face: difficult-terrain
      zone: Nostril
      text: The giant has a cold coming. Between its sniffs, {foes} come over the chest.
      goal: Beat them without being breathed in.
      failure: It sneezes. You land in the next parish.
      thing: a twitch of the hill
  tellings:
    - face: quake
      text: The giant is stirring, and the turf splits over its skin.
    - face: wind
      text: It has begun to snore.
    - face: anomaly
      zone: Shin road
      text: The giant's dream leaks out in {zone}.
