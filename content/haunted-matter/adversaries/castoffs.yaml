- name: Jarling
  icon: covered-jar
  tags: body-horror
  being: horror
  tier: weak
  weapon: Broken glass
  names: [Sample B, Sample F, Discard, Too Many Thumbs, Batch Two, Do Not Shake, Nearly, Control]
  stories:
    - appearance: A pickled thing that wears its jar like a snail. It presses its face to the glass.
      wants: a bigger jar.
      secret: It climbs into any empty vessel and can be corked there.
      quote: (Bubbles, in the rhythm of speech.)
    - appearance: Mostly hands, smelling of vinegar. It copies your gestures.
      wants: the parts it was not given.
      secret: Put down your weapon and it does the same.
      quote: (Wet applause.)
- name: Vat hound
  icon: carnivore-mouth
  tags: body-horror
  being: horror
  tier: regular
  weapon: Second set of jaws
  names: [Fetch, Litter Four, Inside-Out, Good Boy, Seams, Drip, Revision, Heel]
  powers:
    - {die: 1, does: bleed, text: "Its drool smokes: you are POISONED."}
  stories:
    - appearance: A dog made by someone who had only read about them. It wags the wrong end.
      wants: to fetch, and does not mind which part.
      secret: It cannot resist a thrown bone.
      quote: Woof. I said, woof.
    - appearance: Hairless and clear as tallow. You can watch it getting hungry.
      wants: the elixir it was weaned on.
      secret: Pour out any potion and it stops to lick the floor.
      quote: (Panting, from two places.)
- name: Struck-off alchemist
  icon: fizzing-flask
  tier: strong
  hp: 10
  weapon: Flasks of acid
  damage: 3
  reach: 1
  powers:
    - {die: 1, does: bleed, text: "Throws a flask of fire: you are BURNING."}
    - {die: 2-3, does: mend, text: "Swigs a tonic, and regains 2 HP."}
  specials: [Immune to fumes and to being POISONED.]
  stories:
    - appearance: No eyebrows and a stained cravat. {They} {takes|take} notes on your injuries.
      wants: four healthy adults, for comparison.
      secret: Stops to argue with anyone who questions {their} method.
      quote: On a scale of one to ten? Do try to be exact.
    - appearance: One arm is newer than the other. {They} {calls|call} the creatures by pet names.
      wants: to grow back someone who died, and get the face right.
      secret: Carries the last lock of hair in a locket, and will trade anything for it.
      quote: Don't shout. They're very sensitive at this age.
- name: Ninth attempt
  icon: frankenstein-creature
  tags: body-horror
  being: horror
  tier: powerful
  hp: 20
  weapon: Mismatched fists
  names: [Almost, Dear Heart, The Fair Copy]
  powers:
    - {die: 1, does: physical, text: "Crushes you in a hug: take a physical status."}
    - {die: 2, does: hinder, text: "Throws you one zone: you land PRONE."}
    - {die: 3, does: mend, text: "Grows something new, and regains 2 HP."}
  specials:
    - "On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."
    - Climbs walls and ceilings.
  stories:
    - appearance: A lovely face on a body that did not know when to stop. It hides its hands.
      wants: to be told that it came out right.
      secret: A mirror stops it for a turn. After that it attacks whoever held the mirror.
      quote: Am I like her? Look properly.
    - appearance: Nine feet of grey muscle in a knitted scarf. It holds its seams when it runs.
      wants: to stop its maker from growing a tenth attempt.
      secret: It will turn on its maker if shown plans for a replacement.
      quote: I found the other eight. They were in the garden.
- name: Dosed rats
  icon: rat
  tags: rats
  being: beast
  tier: swarm
  weapon: Teeth
  names: [Cage Twelve, The Treated Group, The Survivors]
  stories:
    - appearance: White rats with numbers inked on their backs. They advance in order.
      wants: the next dose.
      secret: Ring a small bell and they line up to be fed.
      quote: (Squeaking, with pauses for replies.)
    - appearance: Faintly glowing rats, some with an ear on the spine. Those ones listen.
      wants: to see how you do in a maze.
      secret: They will not go near an open cage.
      quote: (A scratching that spells something.)
