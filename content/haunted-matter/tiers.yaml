# The game gives each class its dice. HP and armor for single enemies are a house rule.
- name: Townsfolk
  icon: person
  dice: 1
  hp: 4
  damage: 2
- name: Weak
  icon: chess-pawn
  dice: 1
  hp: 3
- name: Regular
  icon: chess-knight
  dice: 2
  hp: 7
  armor: 1
- name: Strong
  icon: chess-rook
  dice: 3
  hp: 11
  armor: 2
  text: "At 0 HP, roll a d6: on 4–6 this foe fights on with 1 HP."
- name: Powerful
  icon: chess-king
  dice: 4
  hp: 18
  armor: 3
  damage: 3
  base: 1
  text: >-
    This foe's zone is DANGEROUS to the party. Conditions and maneuvers work only with a main die of 5–6, or 4
    and 1 fatigue. At 0 HP, roll a d6: on 4–6 this foe fights on with 1 HP.
- name: Squad
  icon: spears
  dice: 3
  hp: 15
  armor: 3
  base: 1
  members: 5
  breaks_at: 6
  text: >-
    It has one member standing for each 3 HP. At 6 HP, a character can pay 1 fatigue to scatter it. It cannot
    be pushed, tripped or slipped past.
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
    It has one member standing for each 2 HP, and flees at 4 HP. It cannot be pushed, tripped or slipped past.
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
    It flees at 5 HP, and cannot be pushed or tripped. While it has 10 HP or more, whoever ends a turn in its
    zone rolls endurance: a partial costs 1 fatigue, a failure a physical status.
