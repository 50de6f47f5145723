# Where the game gives a modifier no number, the one here is a house rule.
- roll: 1
  id: reinforcements
  name: Reinforcements
  icon: backup
  text: As each round ends, another like {least} arrives, while reserves last.
- roll: 2
  id: buffed
  name: Empowered
  icon: muscle-up
  text: Until {least} falls, the others deal +1 on each damage die.
- roll: 3
  id: special
  name: Special Enemy
  icon: deadly-strike
  text: Failures tick the recharge. When it fills, one of you takes 6 damage; then clear it.
- {roll: 4, id: armored, name: High Armor, icon: layered-armor, text: "Every foe has 1 more armor, already on its card."}
- {roll: 5, id: hexing, name: Weakening Magic, icon: evil-hand, text: "When a foe reacts to main die 1, take a mental status."}
- {roll: 6, id: cruel, name: Cruel Weapons, icon: dripping-blade, text: "When a foe reacts to main die 1, take a physical status."}
- {roll: 7, id: key-target, name: Key Target, icon: human-target, text: "Defeat {leader} and the fight is over."}
- roll: 8
  id: waves
  name: Endless Waves
  icon: dark-squad
  text: >-
    As each round ends one fallen foe is replaced, and morale never fails. To get clear, force {way_out} with athletics or
    technology: 1 point for a partial, 2 for a full success.
- roll: 9
  id: mounted
  name: Mounted
  icon: cavalry
  text: Foes are FAST, and add a failure die to their attacks. Hit one with main die 6 to bring it down PRONE and end that.
- {roll: 10, id: gear, name: Special Gear, icon: grapple, text: "Every foe pierces 1 more armor, already on its card, and enters any zone free."}
- {roll: 11, id: organized, name: Organized, icon: encirclement, text: "A group reacts as one foe, but every member counts for numbers."}
- roll: 12
  id: high-ground
  name: High Ground
  icon: hill-conquest
  on: elevated
  adds: elevated
  text: They reach 2 zones from there, and add a failure die until someone climbs up.
