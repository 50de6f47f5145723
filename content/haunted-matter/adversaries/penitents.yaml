- name: Barefoot novice
  icon: barefoot
  tier: weak
  weapon: Knotted cord
  stories:
    - appearance: A new hair shirt and a merchant's haircut. {They} {says|say} sorry with each stroke.
      wants: to feel forgiven by the end of the month.
      secret: Has fleece sewn inside the shirt and dreads being found out.
      quote: This is for your own good. Did I do it right?
    - appearance: Ash on the face, with tear tracks. {They} {walks|walk} on the sides of {their} feet.
      wants: to suffer enough that a sick sister recovers.
      secret: Would leave today for anyone who offered her a real physician.
      quote: If you take some, there's less for her.
- name: Scourger
  icon: flail
  tier: regular
  armor: 0
  hp: 8
  weapon: Barbed flail
  powers:
    - {die: 1, does: bleed, text: "Lays your back open: you are BLEEDING."}
  stories:
    - appearance: A back like a ploughed field. {They} {gives|give} {themself} one stroke for each of yours.
      wants: to reach a hundred thousand strokes by the feast.
      secret: Make {them} lose count and {they} must kneel and start again.
      quote: One for you, one for me.
    - appearance: Hooded, with a butcher's forearms. {They} {salts|salt} the flail from a little box.
      wants: a respectable reason to go on hurting people.
      secret: Has never felt the lash {themself}, and folds at the first real wound.
      quote: Wyr sees you. I just point.
- name: Confessor of Wyr
  icon: spiked-halo
  tier: strong
  weapon: Hammer and nails
  damage: 3
  powers:
    - {die: 1-2, does: harm, text: "Prays an old wound on to you: take 2 more damage."}
    - {die: 3, does: hinder, text: "Nails your sleeve to something: you are ENTANGLED."}
  specials: [Ignores BLEEDING and BURNING.]
  stories:
    - appearance: A collar of nails, points inward. {They} {listens|listen} with {their} head very still.
      wants: to hear the worst thing you ever did.
      secret: Is bound to hear out a true confession, and cannot strike until it ends.
      quote: Where does it hurt? No. Where does it really hurt?
    - appearance: Serene, with a surgeon's roll of tools. {They} {warms|warm} each nail in {their} mouth.
      wants: to draw a town's whole grief into one chosen body.
      secret: Lost all feeling years ago, and fears that Wyr has left {them}.
      quote: There is only so much pain in the world. I am moving it.
- name: Walking reliquary
  icon: iron-mask
  tags: body-horror, confinement
  being: horror
  tier: powerful
  hp: 17
  armor: 4
  weapon: Censer on a chain
  reach: 1
  names: [The Blessed Remnant, Saint Ongoing, The Patient One]
  powers:
    - {die: 1, does: mental, text: "Shows you the living saint inside: take a mental status."}
    - {die: 2, does: bleed, text: "Spills coals: you are BURNING."}
    - {die: 3, does: harm, text: "Makes you feel its pain: take 2 more damage."}
  specials: ["On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."]
  stories:
    - appearance: An iron shrine on two thin legs. Eyes move behind the grille.
      wants: someone to take the place of the saint locked inside it.
      secret: The latch is on the outside. Opened kindly, it loses all its armor.
      quote: Sixty years. They said it would be a week.
    - appearance: A gilded cabinet bristling with votive nails. It bows, and something slides inside.
      wants: to be carried home to the village it was taken from.
      secret: Any medicine that dulls pain puts it to sleep for a turn.
      quote: (A hymn, hummed through clenched teeth.)
- name: Penitent procession
  icon: prayer
  tier: mob
  weapon: Staves and chains
  names: [The Sorry Company, The Long Amends, The Brethren of the Stone Shoe]
  stories:
    - appearance: Seven hoods behind a drum. They take three steps forward and one back.
      wants: everyone on the road to join in.
      secret: They follow the drum, whoever is beating it.
      quote: Our fault. Our fault. Your fault.
    - appearance: Seven pilgrims yoked to one beam. They turn very wide.
      wants: to reach the shrine without once stepping aside.
      secret: They cannot get the beam through a door.
      quote: Make way or make amends.
