# The game lists the effects and leaves each material's form to the GM. These forms are suggestions.
- roll: 1
  name: Basilisk venom
  icon: fangs
  text: On a main die of 5, the weapon gives a condition. Choose or roll which; not Stunned.
- roll: 2
  name: Wyvern sting
  icon: scorpion-tail
  text: On a main die of 4, the weapon gives a condition. Choose or roll which; not Stunned.
- roll: 3
  name: Hydra scales
  icon: dorsal-scales
  armor: 1
  text: Armor, a helmet or a shield gains 1 magical armor. You can have 4 at most.
- roll: 4
  name: Star iron
  icon: falling-star
  damage: 1 more
  text: A weapon deals 1 more damage. Once for each weapon.
- roll: 5
  name: Giant's callus
  icon: animal-hide
  text: Armor, a helmet or a shield reduces damage by 1. It never stacks.
- roll: 6
  name: Uurundi wool
  icon: wool
  text: >-
    Armor, a helmet or a shield spares you 1 fatigue, once a fight, when you choose. At most 2 of these.
- roll: 7
  name: Stretching sinew
  icon: whiplash
  text: A two-handed weapon reaches the next zone, at disadvantage and for 2 damage a die.
- roll: 8
  name: Barrow amber
  icon: amber-mosquito
  text: A weapon or armor takes 1 from enemies' piercing. Only 1 of these.
- roll: 9
  name: Demon's knucklebone
  icon: skeletal-hand
  text: Gain a power, chosen or rolled, and pay its usual cost to use it.
- roll: 10
  name: Black glass
  icon: shard-sword
  piercing: 1
  text: A melee weapon gains piercing 1. Once for each weapon.
- roll: 11
  name: Storm feather
  icon: feather
  text: >-
    In a fight, a main die of 5 on any roll gives an extra move, and so does a 4 for 1 fatigue. Not where you
    are outnumbered.
- roll: 12
  name: Hanged man's tooth
  icon: tooth
  text: Gain 1 free advantage on a roll in a fight, though not on critical damage. At most 2 of these.
- roll: 13
  name: Troll marrow
  icon: marrow-drain
  text: >-
    Once a session, a main die of 5 on a physical test lets you do something barely possible, such as run
    along a wall or grasp hot iron.
- roll: 14
  name: Old troll marrow
  icon: broken-bone
  text: >-
    Once a session, a main die of 4 on a physical test lets you do something barely possible, such as run
    along a wall or grasp hot iron.
- roll: 15
  name: Owl stone
  icon: owl
  text: >-
    Once a session for the party, a main die of 5 on a mental test earns a true answer from the GM about the
    scene. It gives away no secret, and nobody's intentions.
- roll: 16
  name: Clouded owl stone
  icon: barn-owl
  text: >-
    Once a session for the party, a main die of 4 on a mental test earns a true answer from the GM about the
    scene. It gives away no secret, and nobody's intentions.
- roll: 17
  name: Siren pearl
  icon: oyster-pearl
  text: >-
    Once a session, a main die of 5 on a social test earns a true answer about that NPC, from them or the GM.
    It need not give away a secret.
- roll: 18
  name: Black siren pearl
  icon: mineral-pearls
  text: >-
    Once a session, a main die of 4 on a social test earns a true answer about that NPC, from them or the GM.
    It need not give away a secret.
- roll: 19
  name: Dream moth silk
  icon: butterfly
  text: >-
    Once a session, a main die of 5 on a specialization test lets you add one sensible, unmagical detail to
    the scene.
- roll: 20
  name: Raw dream moth silk
  icon: yarn
  text: >-
    Once a session, a main die of 4 on a specialization test lets you add one sensible, unmagical detail to
    the scene.
