- name: Camp cur
  icon: hound
  tags: animal-harm
  being: beast
  tier: weak
  weapon: Teeth
  names: [Ribs, Half-Ear, Corporal, Mange, Biscuit, Three-Legs, Yellow, Tick]
  stories:
    - appearance: A rope end still round its neck. It wags and snarls at once.
      wants: whatever is in your pack.
      secret: It sits when told to, and is ashamed.
      quote: (A whine that climbs into a snap.)
    - appearance: Bald in patches and low to the ground. It circles to get behind you.
      wants: to be second to bite.
      secret: It bolts if you so much as stoop for a stone.
      quote: (Yapping, from just out of reach.)
- name: Battlefield wolf
  icon: wolf-head
  tags: animal-harm
  being: beast
  tier: regular
  armor: 0
  hp: 8
  weapon: Jaws
  names: [Gleaner, Grey Surgeon, Split Lip, Ash, Straggler's Friend, Longshanks, Burr, Smoke]
  powers:
    - {die: 1-2, does: hinder, text: "Takes you behind the knee: you are PRONE."}
  stories:
    - appearance: Sleek from a good war. It looks for the buckles in your armor.
      wants: the one who limps.
      secret: It has learned to fear a row of spears, or of anything like them.
      quote: (No sound at all, then claws on stone.)
    - appearance: An arrow stub in its shoulder. It yawns before it springs.
      wants: meat to carry back to the den.
      secret: Draw the arrow (animal handling, then medicine) and it leaves the fight.
      quote: (One short bark, answered from your left.)
- name: Collared wolf
  icon: spiked-collar
  tags: animal-harm
  being: beast
  tier: strong
  weapon: Steel-capped fangs
  damage: 3
  names: [Marshal, Old Slipcollar, Duchess]
  powers:
    - {die: 1, does: bleed, text: "Goes for the wrist: you are BLEEDING."}
    - {die: 2-3, does: hinder, text: "Pins you as it was taught: you are GRAPPLED."}
  specials: [Moves twice in each reaction.]
  stories:
    - appearance: A war-wolf in rotting barding. It posts the others like sentries.
      wants: to carry out its last order, which was "kill".
      secret: The recall word is engraved inside its collar.
      quote: (A growl with the rhythm of a drill command.)
    - appearance: White-muzzled, in a collar it has outgrown. It lifts door latches with its nose.
      wants: the kennelman, or anyone who smells like him.
      secret: The crack of a whip makes it forget every other target.
      quote: (A wheeze, forced past the collar.)
- name: Winter mother
  icon: direwolf
  being: beast
  tier: powerful
  hp: 19
  armor: 2
  weapon: Jaws like a gate
  piercing: 1
  names: [The Hungry Month, Old Rime, Widow-in-White]
  powers:
    - {die: 1, does: physical, text: "Shakes you like a hare: take a physical status."}
    - {die: 2, does: hinder, text: "Howls: you are FRIGHTENED."}
    - {die: 3, does: tire, text: "Its breath frosts your lungs: take 1 fatigue."}
  specials:
    - "On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."
    - Flames in its zone go out.
  stories:
    - appearance: As tall as a plough horse, with icicles in its ruff. It counts you with its eyes.
      wants: its cubs, whose pelts went to market.
      secret: It will not bite anything that smells of them.
      quote: (A howl that you feel in your teeth.)
    - appearance: Blind, white and very old. Frost spreads from each paw as it sets it down.
      wants: one life from each party that crosses its range.
      secret: It hunts by warmth, and takes a heated stone for a person.
      quote: (A long sniff, and the air turns cold.)
- name: Carrion crows
  icon: crow-dive
  being: beast
  tier: swarm
  weapon: Beaks
  names: [The Burial Detail, The Black Parliament, The Camp Followers]
  stories:
    - appearance: Fat, glossy birds that have stopped waiting for people to die first.
      wants: eyes.
      secret: Anything shiny, thrown high, draws them off for a turn.
      quote: Water. Mother. Over here. Water.
    - appearance: A ragged cloud that hangs over whoever is weakest.
      wants: to show the wolves where dinner is.
      secret: They scatter at a hawk's cry.
      quote: (A bugle call, imitated badly.)
