# Where the game gives a modifier no number, the one here is a house rule.
- roll: 1
  id: reinforcements
  name: Reinforcements
  icon: backup
  text: >-
    As each round ends, another foe like {least} arrives. Tick Reserves; when they are full, no more come.
- roll: 2
  id: buffed
  name: Empowered
  icon: muscle-up
  text: Until {least} falls, the other foes deal 1 more damage for each die.
- roll: 3
  id: special
  name: Special Enemy
  icon: deadly-strike
  text: >-
    Each failed roll ticks Recharge. When it fills, whoever rolled takes 6 damage; rub it out and start again.
- roll: 4
  id: armored
  name: High Armor
  icon: layered-armor
  text: Every foe has 1 more armor, which its numbers already include.
- roll: 5
  id: hexing
  name: Weakening Magic
  icon: evil-hand
  text: When a foe reacts to a roll whose main die shows 1, that character also takes a mental status.
- roll: 6
  id: cruel
  name: Cruel Weapons
  icon: dripping-blade
  text: When a foe reacts to a roll whose main die shows 1, that character also takes a physical status.
- roll: 7
  id: key-target
  name: Key Target
  icon: human-target
  text: If {leader} is defeated, the other foes give up.
- roll: 8
  id: waves
  name: Endless Waves
  icon: dark-squad
  text: >-
    As each round ends one fallen foe is replaced, and they never flee. To get clear, force a way to {way_out} with
    athletics or technology. A partial ticks Way out once, and a full success twice.
- roll: 9
  id: mounted
  name: Mounted
  icon: cavalry
  text: >-
    Foes get an extra move, and attack as if the player had rolled one more 1–3. A hit with a main die of 6
    knocks one PRONE and ends this for that foe.
- roll: 10
  id: gear
  name: Special Gear
  icon: grapple
  text: Every foe enters any zone at no cost and has 1 more piercing, which its numbers already include.
- roll: 11
  id: organized
  name: Organized
  icon: encirclement
  text: Their group reacts as one foe, but count every member to see which side outnumbers the other.
- roll: 12
  id: high-ground
  name: High Ground
  icon: hill-conquest
  on: elevated
  adds: elevated
  text: >-
    From there they can attack 2 zones away, as if the player had rolled one more 1–3, until a character
    climbs up.
