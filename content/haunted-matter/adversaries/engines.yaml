- name: Tally crawler
  icon: tracked-robot
  being: machine
  tier: weak
  hp: 2
  armor: 1
  weapon: Ticket punch
  names: [Tally 3, Tally 8, Tally 14, Tally 21, Tally 27, Tally 30, Tally 46, Tally 52]
  stories:
    - appearance: A brass box on six legs. It chalks a number on whatever it bumps into.
      wants: to punch a hole in everything that it has counted.
      secret: It ignores anything already marked with chalk.
      quote: (Two ticks and a small bell.)
    - appearance: Knee-high, with one cracked lens. It backs up and measures you again.
      wants: the stock to match the list. You are not on the list.
      secret: On its back it can only pedal.
      quote: (A rattle of beads, ending in a buzz.)
- name: Pit hauler
  icon: mine-wagon
  being: machine
  tier: regular
  hp: 6
  armor: 2
  weapon: Ore grab
  names: [Patience, Old Clank, Number Five, Dobbin, Short Weight, Buttercup, Double Shift, Slag]
  powers:
    - {die: 1-2, does: hinder, text: "Loads you into its hopper: you are GRAPPLED."}
  stories:
    - appearance: An ore tub on iron legs, with a pet name painted on. It paws the ground.
      wants: to tip a full load into the crusher.
      secret: With its hopper full of anything, it walks off to unload.
      quote: (Two toots, meaning stand clear.)
    - appearance: Rust-red and leaking blue. It shakes each thing it grabs, to grade it.
      wants: to sort you into large and small.
      secret: The hatch on its belly has lost its lock. Pull out the energy orb and it stops.
      quote: (Gears, clearing their throat.)
- name: Shift warden
  icon: metal-golem-head
  being: machine
  tier: strong
  hp: 10
  armor: 3
  weapon: Rivet driver
  damage: 3
  reach: 1
  names: [Overseer Two, The Timekeeper, Brass Uncle]
  powers:
    - {die: 1-2, does: hinder, text: "Sounds the hooter: you are DEAFENED."}
    - {die: 3, does: guard, text: "Drops a shutter, and regains 1 armor."}
  specials: [Cannot be POISONED or made to bleed.]
  stories:
    - appearance: A tall frame with a clock for a face. It taps the glass at you.
      wants: you back at your post, two centuries late.
      secret: Move its hands to noon and it stops for the dinner break.
      quote: This stoppage will be deducted.
    - appearance: A cast-iron beard and a lamp on its brow. It sweeps the beam along the floor.
      wants: the site cleared for blasting.
      secret: It takes anyone in a dwarven helmet for an inspector.
      quote: For your safety, lie down and be removed.
- name: Deep borer
  icon: drill
  being: machine
  tier: powerful
  armor: 4
  weapon: Cutting head
  piercing: 1
  names: [The Long Argument, Old Mole, Progress]
  powers:
    - {die: 1, does: physical, text: "Catches a limb: take a physical status."}
    - {die: 2, does: hinder, text: "The ground bucks: everyone in its zone is PRONE."}
    - {die: 3, does: harm, text: "Sprays hot spoil: take 2 more damage."}
  specials: ["Goes through walls, and leaves them open.", Too big for maneuvers to affect.]
  stories:
    - appearance: A screw of black steel as long as a cottage. It stops to listen to the ground.
      wants: to finish a tunnel that was drawn upside down.
      secret: It steers towards the loudest knocking.
      quote: (A note so low that dust dances.)
    - appearance: Three rings of teeth, turning. The driver's bones are still at the levers.
      wants: to go straight on.
      secret: Anyone who climbs aboard can stop it with the brake under the driver's left hand.
      quote: (A small bell, rung politely, as the wall comes down.)
- name: Rivet mites
  icon: mite
  tags: insects
  being: machine
  tier: swarm
  weapon: Snips
  names: [The Maintenance, Box Seven, The Small Repairs]
  stories:
    - appearance: Thumb-sized brass things that pour over each other, sorting themselves by size.
      wants: your buckles, nails and the iron in your blood.
      secret: A lodestone gathers them into a helpless ball.
      quote: (A drawer of cutlery, falling downstairs.)
    - appearance: A glittering stream that leaves everything behind it polished.
      wants: to close every opening it finds, such as mouths.
      secret: It leaves you for any machine that is more broken.
      quote: (The tapping of a thousand tiny hammers.)
