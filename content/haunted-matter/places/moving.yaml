- name: The Runaway Wagon Train
  icon: old-wagon
  tags: moving
  needs: combat-in-motion
  hosts: deserters, pack, villagers, bonded-dead, witch-hunters
  way_out: the lead horses
  read_aloud:
    - Six wagons, chained nose to tail, start down the long hill. The driver's seat is empty.
    - The horses have the bits in their teeth. A milestone goes by too fast to read.
  zones:
    Tailboard: connecting
    Flat wagon: neutral
    Wool bales: covered
    Drawbar: narrow
    Coach roof: elevated
    Loose barrels: unstable
    Covered wagon: obscured
    Wheels: dangerous
    Driver's box: neutral
  goals:
    - face: combat-in-motion
      text: The teams have bolted, and {foes} are swarming up over the tailboard.
      goal: Clear the wagons before the bend at the bottom.
      failure: The train goes into the ravine, just after you jump.
      thing: the rearmost zone breaks away
    - face: combat-in-motion
      text: You are carrying a town's winter medicine, and {foes} drop on you from a cutting.
      goal: Throw them off and keep the load.
      failure: You are left in the road, and the medicine goes to the highest bidder.
      thing: a bend throws everyone one zone sideways
  tellings:
    - face: debris
      text: Low branches sweep the wagons from end to end.
- name: The Timber Rafts
  icon: raft
  tags: moving
  needs: combat-in-motion
  hosts: drowned, smugglers, deserters, villagers, bloom
  way_out: the steering oar
  read_aloud:
    - A quarter mile of pine trunks, tied with willow, slides into the gorge. The raftsmen have stopped singing.
    - The banks are going by faster than they were. Ahead, the Jaruga has turned white.
  zones:
    Stern raft: connecting
    Log deck: neutral
    Raftsmen's hut: covered
    Rolling logs: unstable
    Lookout trestle: elevated
    Tow chain: narrow
    Open water: pulling
    Spray: obscured
    Lead raft: neutral
  goals:
    - face: combat-in-motion
      text: As the rafts enter the rapids, {foes} come aboard from the rocks.
      goal: Clear the rafts before the falls.
      failure: The rafts go over unsteered, and you swim for it.
      thing: a lashing parts and the rearmost zone drifts off
    - face: combat-in-motion
      text: You took the river to avoid {foes}. They were waiting on the last bridge.
      goal: Put them in the water and stay out of it.
      failure: You wash up on a gravel bar, with the gorge still to get through.
      thing: the rafts jack-knife and two zones change places
  tellings:
    - face: slippery
      text: The bark has come off the logs, and they are like wet soap.
    - face: tools
      zone: Log deck
      text: Pike poles and log hooks are lying in {zone}.
- name: The Ore Train
  icon: mine-truck
  tags: moving
  needs: combat-in-motion
  hosts: engines, dreamers, bonded-dead, smugglers, castoffs
  way_out: the brake van door
  read_aloud:
    - The dwarves built the line without bends, on principle. The viaduct ahead has been repaired by someone else.
    - Forty tubs of ore and no driver. The orb in the engine has gone from blue to white.
  zones:
    Last tub: connecting
    Flatbed: neutral
    Ore heaps: covered
    Coupling: narrow
    Crane car: elevated
    Tipping tub: unstable
    Orb housing: dangerous
    Steam trail: obscured
    Footplate: neutral
  goals:
    - face: combat-in-motion
      text: The train is gathering speed down the mountain, and {foes} are between you and the brake.
      goal: Clear the train before the end of the line.
      failure: The train arrives at the smelter at full speed, without you.
      thing: a coupling snaps and the rearmost zone falls behind
    - face: combat-in-motion
      text: You stowed away to cross the border. So did {foes}.
      goal: Be the ones still aboard at the frontier.
      failure: You are put off on the viaduct, with a long walk either way.
      thing: a tunnel sweeps everyone off the highest zone
  tellings:
    - face: lever
      zone: Coupling
      text: A pin in {zone} lets the coupling run out to the end of its chain.
- name: The Sky Ferry
  icon: zeppelin
  tags: moving
  needs: combat-in-motion
  hosts: smugglers, witch-hunters, dreamers, castoffs, engines
  way_out: the landing rope
  read_aloud:
    - The ferry creeps up its chain towards the floating isles. The fields below are the size of patches on a sleeve.
    - The Volari crew have put on their gliding cloaks. They do not have any for passengers.
  zones:
    Stern rail: connecting
    Main deck: neutral
    Luggage: covered
    Rigging: restricting
    Crow's nest: elevated
    Outrigger: narrow
    Open hatch: pulling
    Cloud bank: obscured
    Winch house: neutral
  goals:
    - face: combat-in-motion
      text: Halfway up the chain, {foes} climb out of the luggage.
      goal: Clear the deck before the ferry docks.
      failure: You are lowered on a rope and left to dangle until the next ferry.
      thing: the deck tilts and everyone slides one zone
    - face: combat-in-motion
      text: One of the two chains has been cut, and {foes} are starting on the other.
      goal: Stop them while there is a chain left.
      failure: The ferry drifts off on the wind, and comes down in another country.
      thing: the ferry spins and two zones change places
  tellings:
    - face: wind
      text: Above the clouds the wind never drops.
    - face: hanging
      zone: Main deck
      text: The ballast bags hang in a bunch over {zone}.
