- name: Gallows Market
  icon: gibbet
  tags: outdoors, town, crowd
  hosts: witch-hunters, villagers, penitents, bonded-dead, deserters
  way_out: the arch behind the cross
  crowd: market-goers
  read_aloud:
    - The gallows is let out as a stall between hangings, and smells of onions.
    - Crows line the weigh house roof, facing the scaffold. They know the calendar better than the judge.
  zones:
    Corn Street: connecting
    Open cobbles: neutral
    Stalls: covered
    Butchers' row: sharp
    Scaffold: elevated
    Pie alley: narrow
    Dyers' awnings: obscured
    Weigh house: separating
    Market cross: neutral
  goals:
    - face: difficult-terrain
      zone: Butchers' row
      text: Bullocks have broken out of the shambles and are going round the square. Between passes, {foes} close in.
      goal: Beat them without being thrown on the hooks.
      failure: You are left in the gutter, and the watch arrests whoever is lying down.
      thing: a passing bullock
    - face: chaos-in-a-crowd
      text: A popular poisoner is to hang at noon, and the square is solid. Working through it towards you are {foes}.
      goal: Beat them before too many onlookers die.
      failure: The crowd decides that the gallows has room for more.
  tellings:
    - face: tools
      zone: Stalls
      text: A cutler has fled from his stall in {zone}.
    - face: slippery
      text: A barrow of eels has gone over, and they are making for the drains.
    - face: beast
      zone: Open cobbles
      text: The prize boar is penned in {zone}, wearing a rosette.
- name: The Toll Bridge
  icon: stone-bridge
  tags: outdoors, town, crowd, span, waterside
  hosts: deserters, drowned, witch-hunters, smugglers
  way_out: the far gate
  crowd: refugees
  read_aloud:
    - "The tolls are painted on a board: a penny a leg, and twopence for the dead."
    - The river is high and full of furniture. On the parapet stands a row of shoes.
  zones:
    Near ramp: connecting
    Roadway: neutral
    Stalled carts: covered
    Broken span: unstable
    Gate tower: elevated
    Footway: narrow
    Weir below: pulling
    Toll house: separating
    Crown of the bridge: neutral
  goals:
    - face: difficult-terrain
      zone: Weir below
      text: The flood is coming over the roadway and has taken the parapet. Out on the bridge stand {foes}.
      goal: Beat them without going into the river.
      failure: You are fished out a mile down, on the wrong bank.
      thing: a tree in the flood
    - face: chaos-in-a-crowd
      text: A whole town is fleeing across the bridge with its bedding, and {foes} are coming the other way.
      goal: Beat them before too many refugees die.
      failure: The crush tips dozens into the river, and the survivors know your faces.
  tellings:
    - face: lever
      zone: Roadway
      text: The toll keeper's crank drops a portcullis at each end of {zone}.
    - face: wind
      text: The wind comes down the river with nothing to stop it.
    - face: cover
      zone: Stalled carts
      text: A family's entire furniture is heaped across {zone}.
    - face: quake
      text: The flood has been at the piers, and the arches are going.
    - face: pit
      zone: Roadway
      text: A cannon shot has taken a bite out of {zone}, down to the ironwork.
    - face: debris
      text: The gate tower was shelled last week and is still coming down.
- name: The Eel Quay
  icon: harbor-dock
  tags: outdoors, town, crowd, span, waterside
  hosts: smugglers, drowned, castoffs, bonded-dead
  way_out: the harbour steps
  crowd: fishwives and porters
  read_aloud:
    - The boats lean on each other like drunks. Something has been gnawing the mooring ropes from below.
    - Gulls stand on every post without a sound. The morning's catch is still on the slabs, and still moving.
  zones:
    Quay gate: connecting
    Fish market: neutral
    Barrels: covered
    Drying nets: restricting
    Crane: elevated
    Gangplank: narrow
    Smokehouse: obscured
    Rotten jetty: unstable
    Pier head: neutral
  goals:
    - face: difficult-terrain
      zone: Rotten jetty
      text: A storm surge is lifting the planks one at a time, and {foes} are coming at you over those that are left.
      goal: Beat them without going through the boards.
      failure: You cling to a pile until morning, and watch your gear float out.
      thing: a bucking plank
    - face: chaos-in-a-crowd
      text: The fleet is in and the auction at its height when {foes} push through the bidders.
      goal: Beat them before too many of the workers die.
      failure: "The fishwives have long knives and longer memories: lose 2 reputation."
  tellings:
    - face: hanging
      zone: Fish market
      text: A net with half a ton of herring in it hangs over {zone}.
    - face: fog
      zone: Smokehouse
      text: The doors of {zone} have burst, and oak smoke is pouring out.
    - face: tools
      zone: Barrels
      text: Gaffs and eel spears are racked in {zone}.
    - face: quake
      text: Shipworm has been in these piles for forty years.
    - face: foliage
      text: Nets have been spread to dry over the whole quay.
- name: The Leaning Roofs
  icon: chimney
  tags: aloft
  hosts: smugglers, witch-hunters, dreamers, castoffs
  way_out: the temple gutter
  read_aloud:
    - The houses lean so close that people up here borrow salt across the street. It is five floors down.
    - The Lobo have strung their own roads between the chimneys. The signposts are upside down.
  zones:
    Attic hatch: connecting
    Lead flats: neutral
    Chimney stacks: covered
    Loose slates: unstable
    Ridge: elevated
    Plank: narrow
    Skylight: sharp
    Smoke drift: obscured
    Pigeon loft: neutral
  goals:
    - face: difficult-terrain
      zone: Loose slates
      text: Frost has come down on the slates, and {foes} are edging along the ridge towards you.
      goal: Beat them without going over the eaves.
      failure: An awning breaks your fall, outside the watch house.
      thing: a sliding slate
  tellings:
    - face: structure
      zone: Chimney stacks
      text: The tallest stack in {zone} is held together by soot.
    - face: wind
      text: Nothing up here breaks the wind, and the weathercocks are screaming.
    - face: quake
      text: These roofs were built to carry pigeons.
    - face: pit
      zone: Lead flats
      text: An alley cuts through {zone}, with railings at the bottom.
    - face: slippery
      text: Pigeons have been at work on these slopes for a century.
    - face: fog
      zone: Lead flats
      text: A bakery below has lit its ovens, and the smoke settles on {zone}.
    - face: debris
      text: Chimney pots come off at a touch and roll down on whoever is lower.
    - face: foliage
      text: Washing lines and bean strings cross every roof at neck height.
    - face: fumes
      zone: Chimney stacks
      text: The dye works has its flue in {zone}.
    - face: fire
      zone: Chimney stacks
      tags: fire
      text: A chimney has caught in {zone}, and is dropping burning soot.
    - face: hanging
      zone: Lead flats
      text: A warehouse hoist juts over {zone} with a full bale on it.
    - face: passage
      zone: Chimney stacks
      text: The attics under {zone} have been knocked through by thieves.
    - face: tools
      zone: Lead flats
      text: A roofer has left slate hammers and a lead ladle in {zone}.
    - face: mirror
      zone: Lead flats
      text: A signaller's mirror is bolted to the parapet in {zone}.
    - face: shadows
      zone: Smoke drift
      text: Among the stacks in {zone}, anyone who keeps still is a chimney.
- name: The Burned Quarter
  icon: castle-ruins
  tags: outdoors, town, ruin
  hosts: pack, witch-hunters, deserters, bloom, engines
  way_out: the old town gate
  read_aloud:
    - They burned six streets to get one witch. Her house is the one still standing.
    - The ash is ankle deep, and warm a year later. People have chalked their old addresses on the ground.
  zones:
    Barricade: connecting
    Ash street: neutral
    Standing chimneys: covered
    Smouldering cellar: dangerous
    Stair to nowhere: elevated
    Fallen beams: restricting
    Ash cloud: obscured
    Shell of a house: separating
    Dry fountain: neutral
  goals:
    - face: difficult-terrain
      zone: Smouldering cellar
      text: The fire never went out; it went downstairs. The crust is thin, and {foes} are lighter on it than you.
      goal: Beat them without breaking through.
      failure: You limp out on burned feet, leaving what you came for.
      thing: a gout of sparks
  tellings:
    - face: structure
      zone: Standing chimneys
      text: A whole gable stands in {zone} with nothing behind it.
    - face: debris
      text: Charred beams come down whenever anyone runs.
    - face: fog
      zone: Ash cloud
      text: Every step in {zone} raises ash higher than your head.
    - face: shadows
      zone: Shell of a house
      text: Everything in {zone} is black, and a handful of ash would make you so too.
    - face: fire
      zone: Ash street
      tags: fire
      text: The wind has found live embers under {zone}.
    - face: hanging
      zone: Ash street
      text: An iron bedstead hangs over {zone} from what is left of a third floor.
    - face: tools
      zone: Ash street
      text: Hooks and axes lie in {zone}, where people tried to stop it.
    - face: mirror
      zone: Shell of a house
      text: A window has melted into one bright sheet in {zone}.
    - face: beast
      zone: Shell of a house
      text: A starving watchdog is still shut in its iron kennel in {zone}.
    - face: fragile
      zone: Ash street
      text: The hatch of an oil merchant's cellar is smoking in {zone}.
    - face: gunpowder
      zone: Standing chimneys
      text: Kegs meant for blowing a firebreak were left in {zone}.
    - face: foliage
      text: Fireweed has come up through the ash, higher than your head.
- name: The Lantern Fair
  icon: medieval-pavilion
  tags: outdoors, town, crowd, fairground
  hosts: dreamers, villagers, castoffs, smugglers, penitents
  way_out: the wagon gap
  crowd: revellers
  read_aloud:
    - Every lantern is painted with the face of someone who died this year. There are a great many lanterns.
    - A barrel organ plays on with nobody at the handle. The air is all burnt sugar and wet straw.
  zones:
    Turnstile: connecting
    Dancing green: neutral
    Booths: covered
    Bonfire: dangerous
    Greasy pole: elevated
    Guy ropes: restricting
    Tent of wonders: obscured
    Fortune teller: affective
    Prize ring: neutral
  goals:
    - face: difficult-terrain
      zone: Bonfire
      text: The great bonfire has slumped and is rolling tar barrels across the fair. Through them come {foes}.
      goal: Beat them and stay out of the blaze.
      failure: The fair burns, and the showmen say you started it.
      thing: a rolling tar barrel
    - face: chaos-in-a-crowd
      text: At the height of the masked dance {foes} join the ring, and begin working round it towards you.
      goal: Beat them before too many dancers die.
      failure: Next year there are new lanterns, and everyone knows who is to blame.
  tellings:
    - face: beast
      zone: Booths
      text: The Terror of Lobbia, a penny a look, is caged in {zone}. It is real.
    - face: mirror
      zone: Booths
      text: A bent mirror from the hall of laughs stands in {zone}.
    - face: gunpowder
      zone: Booths
      text: The midnight fireworks are stacked in {zone}.
    - face: structure
      zone: Booths
      text: The pipers' stand in {zone} was put up in an afternoon.
    - face: debris
      text: Burning lanterns are dropping off their strings.
    - face: slippery
      text: A thousand feet have churned the green to mud.
    - face: quake
      text: The dancing floors are planks laid over a bog.
    - face: hanging
      zone: Dancing green
      text: The acrobats' sandbags are roped up over {zone}.
    - face: tools
      zone: Booths
      text: The strongman's mallets and the knife-thrower's stock are lying in {zone}.
    - face: pit
      zone: Dancing green
      text: The trench for the ox roast runs across {zone}, with the spits still in it.
    - face: fumes
      zone: Booths
      text: The fire-eater's jar has smashed in {zone}.
