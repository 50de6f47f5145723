- name: Frightened neighbour
  icon: torch
  tier: weak
  peoples: fertile-lands, free-lands
  weapon: Hay fork
  stories:
    - appearance: A flour sack with eyeholes, and {their} usual apron. {They} {keeps|keep} to the back.
      wants: to be seen to have come.
      secret: Goes home at once if called by name.
      quote: I'm only holding this for somebody.
    - appearance: Hollow-cheeked, with a mourning band. {They} {grips|grip} the fork too near the tines.
      wants: a reason why the cow died.
      secret: Knows that the hay was mouldy, having stacked it wet.
      quote: It has to be someone. It can't just be nothing.
- name: Poacher
  icon: bowman
  tier: regular
  peoples: fertile-lands, free-lands
  weapon: Hunting bow
  reach: 2
  powers:
    - {die: 1-2, does: hinder, text: "Drives you into a snare: you are ENTANGLED."}
  stories:
    - appearance: A coat that is mostly pockets. {They} {stands|stand} so still that people lose {them}.
      wants: the pardon that was promised for this day's work.
      secret: Saw what really happened, from a wood where {they} had no right to be.
      quote: You walk like a cow. I heard you a mile off.
    - appearance: Two fingers short, by order of the manor. {They} {draws|draw} with the thumb.
      wants: meat on five tables by morning.
      secret: Has never shot a person and is aiming to miss, so far.
      quote: That was your hat. Take the hint.
- name: Village reeve
  icon: farmer
  tier: strong
  peoples: fertile-lands, free-lands
  hp: 12
  armor: 1
  weapon: Threshing flail
  damage: 3
  powers:
    - {die: 1-2, does: hinder, text: "Cracks your knuckles: you are DISARMED."}
    - {die: 3, text: "Shames an ally into moving to your zone."}
  specials: ["Knows the ground, and pays nothing to enter or leave any zone."]
  stories:
    - appearance: A chain of office over a smock. {They} {takes|take} off {their} hat to give bad news.
      wants: one death now instead of thirty by spring.
      secret: Sold the seed corn. The village would turn in a moment if it knew.
      quote: We had a meeting, and I'm afraid it's you.
    - appearance: Broad, slow and sleepless. {They} {rubs|rub} an ear of blighted wheat to dust.
      wants: to stay in front of the mob, where it can still be steered.
      secret: Is longing for an excuse to call it off without losing face.
      quote: Give me something to tell them. Anything.
- name: Straw king
  icon: scarecrow
  being: horror
  tier: powerful
  armor: 2
  hp: 20
  weapon: Scythe
  names: [John Stubble, The Last Sheaf, Old Gleanings]
  powers:
    - {die: 1, does: bleed, text: "Cuts low with the scythe: you are BLEEDING."}
    - {die: 2, does: hinder, text: "Sheds chaff: you are BLINDED."}
    - {die: 3, does: mend, text: "Stuffs itself afresh, and regains 2 HP."}
  specials:
    - "On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."
    - Attacks with fire deal it one more hit.
  stories:
    - appearance: Twice a man's height, in plaited barley. Last year's volunteer is still inside.
      wants: the human life that the village promised it.
      secret: It must join any harvest song, and cannot swing during the chorus.
      quote: (A rustle like a whole field of barley.)
    - appearance: A sack head with a ribbon crown. It whets its blade on its own forearm.
      wants: to cut everything that stands taller than stubble.
      secret: It cannot see anyone who is lying flat.
      quote: Ripe. Ripe. Nearly. Ripe.
- name: Harvest mob
  icon: uprising
  tier: mob
  weapon: Sickles and torches
  names: [The Parish Meeting, Everyone from Lower End, The Threshing Floor Committee]
  stories:
    - appearance: Seven people who sold you eggs this morning. None will meet your eye.
      wants: it over with before anyone thinks.
      secret: Ask who will strike first and they look at each other for a turn.
      quote: Go on, then. No, you go on.
    - appearance: Seven in festival masks, smelling of cider. Someone has brought a fiddle.
      wants: an outsider to sacrifice, by the old custom.
      secret: Pull off one mask and its wearer runs home.
      quote: It's only a bit of fun. Hold his legs.
