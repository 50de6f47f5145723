mode: replace
rows:
  - name: Master’s Ticket
    icon: id-card
    kind: permission
    text: You can lodge a claim, demand a berth or conduct a wedding.
  - name: Real Coffee
    icon: coffee-pot
    kind: bonus
    skill: Parley
    text: +2 to Parley when you pour someone a cup.
  - name: Flare Pistol
    icon: distress-signal
    kind: ability
    text: Once per scene, light up a whole bay, and everything that was hiding in it.
  - name: Ship’s Cat
    icon: paw-print
    kind: ability
    text: Once per session, the cat refuses to enter somewhere, and the GM tells you why.
  - name: Union Card
    icon: shaking-hands
    kind: bonus
    skill: Parley
    text: +2 to Parley with dockers, cleaners and anyone else on shifts.
  - name: Loudhailer
    icon: megaphone
    kind: bonus
    skill: Command
    text: +2 to Command over a crowd.
  - name: Boarding Hook
    icon: spear-hook
    kind: bonus
    skill: Fight
    text: +2 to Fight when you pull someone off their footing.
  - name: Racing Sled
    icon: race-car
    kind: bonus
    skill: Pilot
    text: +2 to Pilot in a chase, with one passenger at most.
  - name: Gas Jet
    icon: windy-stripes
    kind: ability
    text: Once per scene, change direction in mid-leap.
  - name: Lucky Washer
    icon: token
    kind: ability
    text: Once per session, something that should have hit you misses by a finger’s width.
  - name: Pencilled Almanac
    icon: notebook
    kind: bonus
    skill: Pilot
    text: +2 to Pilot on a course that you had time to plot.
  - name: Scout Drone
    icon: tracked-robot
    kind: substitute
    skill: Pilot
    text: Roll Pilot instead of Notice to look round the next corner.
  - name: Plasma Torch
    icon: flame
    kind: permission
    text: You can cut through a bulkhead in ten noisy minutes.
  - name: Mag Boots
    icon: steeltoe-boots
    kind: bonus
    skill: Athletics
    text: +2 to Athletics to keep your feet in a blowout or a spin.
  - name: Hull Foam
    icon: bubbles
    kind: ability
    text: Once per scene, seal a hole or glue a hatch shut.
  - name: Shaped Charges
    icon: dynamite
    kind: ability
    text: Once per session, remove one wall and nothing behind it.
  - name: Rivet Gun
    icon: drill
    kind: substitute
    skill: Rig
    text: Roll Rig instead of Shoot across a room or less.
  - name: Echo Hammer
    icon: echo-ripples
    kind: bonus
    skill: Survey
    text: +2 to Survey when you sound a wall for what lies behind it.
  - name: Jump Battery
    icon: bottled-bolt
    kind: ability
    text: Once per scene, give a dead machine five minutes of power.
  - name: Director’s Badge
    icon: star-medal
    kind: bonus
    skill: Bluff
    text: +2 to Bluff against Company machines.
  - name: Ring of Adaptors
    icon: keyring
    kind: bonus
    skill: Systems
    text: +2 to Systems when you can plug straight in.
  - name: Thaw Kit
    icon: medical-pack
    kind: permission
    text: You can wake a sleeper safely, far from any clinic.
  - name: Air Sniffer
    icon: gas-mask
    kind: bonus
    skill: Medicine
    text: +2 to Medicine when you test air, water or food.
  - name: Rescue Bubble
    icon: life-buoy
    kind: ability
    text: Once per session, zip someone into an hour of warm air.
  - name: Line Thrower
    icon: harpoon-chain
    kind: bonus
    skill: Shoot
    text: +2 to Shoot when you mean to snare rather than wound.
  - name: False Beacon
    icon: radio-tower
    kind: ability
    text: Once per session, the tug shows on every screen as a ship of your choice.
  - name: Stun Carbine
    icon: ray-gun
    kind: bonus
    skill: Shoot
    text: +2 to Shoot against drones and other machines.
  - name: Company Armour
    icon: armor-vest
    kind: ability
    text: Once per session, ignore the damage from one hit.
  - name: Jeweller’s Visor
    icon: steampunk-goggles
    kind: bonus
    skill: Survey
    text: +2 to Survey when you look for a fake or a serial number.
  - name: Blank Claim Forms
    icon: papers
    kind: bonus
    skill: Bluff
    text: +2 to Bluff that a thing is legally yours.
  - name: Felt Overshoes
    icon: boots
    kind: bonus
    skill: Sneak
    text: +2 to Sneak on metal decks.
  - name: Glow Chalk
    icon: pencil
    kind: permission
    text: You can always find the way back, and so can anyone who follows your marks.
  - name: Long Tether
    icon: rope-coil
    kind: ability
    text: Once per scene, catch someone who is falling or drifting away.
  - name: Heat Goggles
    icon: night-vision
    kind: bonus
    skill: Notice
    text: +2 to Notice for anything warm in a cold wreck.
  - name: Recording of Rain
    icon: raining
    kind: reroll
    skill: Will
    text: Once per scene, reroll Will with the sound in your ears.
  - name: Weighted Spanner
    icon: spanner
    kind: bonus
    skill: Fight
    text: +2 to Fight against anything with bolts in it.
