# The game gives each class its dice. HP and armor for single enemies are a house rule.
- {name: Townsfolk, icon: person, dice: 1, hp: 4, damage: 2}
- {name: Weak, icon: chess-pawn, dice: 1, hp: 3}
- {name: Regular, icon: chess-knight, dice: 2, hp: 7, armor: 1}
- name: Strong
  icon: chess-rook
  dice: 3
  hp: 11
  armor: 2
  text: At 0 HP, a d6 of 4–6 leaves it on 1 HP.
- name: Powerful
  icon: chess-king
  dice: 4
  hp: 18
  armor: 3
  damage: 3
  base: 1
  text: >-
    Its zone is DANGEROUS. Conditions and maneuvers need main die 5–6, or 4 and 1 fatigue.
    At 0 HP, a d6 of 4–6 leaves it on 1 HP.
- name: Squad
  icon: spears
  dice: 3
  hp: 15
  armor: 3
  base: 1
  members: 5
  breaks_at: 6
  text: >-
    Five strong: one dies for each 3 HP. At 6 HP, pay 1 fatigue to scatter the rest.
    No maneuvers work on it, and nobody gets past.
  powers:
    - {die: 1, does: bleed, text: You are BLEEDING.}
- name: Mob
  icon: uprising
  dice: 2
  hp: 14
  armor: 2
  members: 7
  breaks_at: 4
  text: >-
    Seven strong: one dies for each 2 HP, and at 4 HP the rest flee.
    No maneuvers work on it, and nobody gets past.
  powers:
    - {die: 1, does: physical, text: Take a physical status.}
- name: Swarm
  icon: ants
  dice: 2
  hp: 15
  armor: 1
  damage: 1
  members: 15
  breaks_at: 5
  text: >-
    Flees at 5 HP. No maneuvers work on it. While it has 10 HP or more, ending a turn in its zone
    calls for endurance: 1 fatigue on a partial, a physical status on a failure.
