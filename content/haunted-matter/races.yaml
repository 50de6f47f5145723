- name: Human
  kind: human
  weight: 9
  icon: person
  peoples: [tribunal, scalp, wedge, dream, pouch, fertile-lands, free-lands, jaruga]
  ages: [26, 56]
  adaptable: true
  text: Starts with a second power, or with one more trait at 2.
- name: Dwarf
  kind: dwarf
  weight: 3
  icon: dwarf-face
  peoples: [well, talking-mountain]
  language: Dwarven
  ages: [48, 130]
  lifespan: 200
  darkvision: 2
  immune: [poisoned, weakened]
  text: >-
    You see 2 zones in the dark. Poison and disease pass you by: you are never Poisoned or Weakened,
    and a roll that gives either gives nothing.
- name: Lobo
  kind: lobo
  weight: 3
  icon: flying-fox
  peoples: [lobo]
  language: Lobo
  ages: [26, 64]
  lifespan: 100
  climbing_dice: 4
  text: >-
    You go on four grasping limbs, with a tail that grips. Climb any wall or ceiling, however slick, with
    at least 4 athletics dice, and use a bow or one-handed weapon as you do.
- id: onirari
  name: Onirari elf
  kind: elf
  weight: 1.5
  icon: elf-ear
  peoples: [onirari]
  language: Onirari
  ages: [55, 190]
  lifespan: 300
  extra_rest: 1
  extra_questions: 1
  text: Every rest removes 1 more fatigue. Whenever a roll lets you question the GM, ask 1 more.
- id: volari
  name: Volari elf
  kind: elf
  weight: 1.5
  icon: elf-ear
  peoples: [volari]
  language: Volari
  ages: [55, 190]
  lifespan: 300
  extra_rest: 1
  extra_questions: 1
  text: Every rest removes 1 more fatigue. Whenever a roll lets you question the GM, ask 1 more.
