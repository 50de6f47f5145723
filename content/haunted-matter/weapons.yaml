- {id: one-handed, name: One-handed weapon, specialization: one-handed, trait: melee, icon: broadsword,
   text: Leaves a hand free.}
- {id: two-handed, name: Two-handed weapon, specialization: two-handed, trait: melee, damage: 3, slots: 2, hands: 2,
   icon: battle-axe, text: Takes both hands.}
- {id: paired, name: Paired weapons, specialization: dual wielding, trait: melee, slots: 2, hands: 2, icon: daggers,
   text: "You may take +1 die, but then get no full success. Main die 4–5: stay hidden unless you fail."}
- {id: thrown, name: Thrown weapons, specialization: thrown, trait: aim, reach: 1, icon: thrown-daggers,
   text: Never into your own zone.}
- {name: Shortbow, specialization: bows, trait: aim, hands: 2, reach: 3, icon: pocket-bow,
   text: "No penalty from the saddle. Main die 4–5: stay hidden unless you fail."}
- {name: Bow, specialization: bows, trait: aim, hands: 2, reach: 3, icon: bow-arrow,
   text: "Split hits among targets (at disadvantage, if any of them gives it). Main die 4–5: those hurt are Slowed (disadvantage for 2 turns)."}
- {name: Crossbow, specialization: crossbows, trait: aim, damage: 3, piercing: 1, slots: 2, hands: 2, reach: 3,
   reload_on: [2, 3], icon: crossbow, text: "Main die 2–3: reload."}
- {name: Light crossbow, specialization: crossbows, trait: aim, piercing: 1, hands: 2, reach: 3, reload_on: [2],
   icon: crossbow, text: "Main die 2: reload."}
- {name: Repeating crossbow, specialization: crossbows, trait: aim, piercing: 1, slots: 2, hands: 2, reach: 3, shots: 3,
   icon: arrow-cluster, text: "Reload after 3 shots. Main die 5: push the target 1 zone."}
- {name: Hand crossbow, specialization: crossbows, trait: aim, slots: 0.5, reach: 1, shots: 1, icon: crossbow,
   text: "Pairs with a melee weapon. Reload each shot. Main die 4–5: stay hidden unless you fail."}
- {name: Musket, specialization: firearms, trait: aim, damage: 3, piercing: 2, slots: 2, hands: 2, reach: 3,
   reload_on: [3], icon: musket, text: "Ends all hiding. Main die 2: you are Deafened; 3: reload."}
- {name: Pistol, specialization: firearms, trait: aim, piercing: 2, slots: 0.5, reach: 3, shots: 1, icon: blunderbuss,
   text: Pairs with a melee weapon. Reload each shot. Ends all hiding.}
- {name: Bare hands, specialization: martial arts, trait: melee, damage: 1, slots: 0, hands: 0, icon: fist,
   text: Always with you.}
- {id: improvised, name: Improvised weapon, trait: melee, icon: broken-bottle,
   text: "It breaks when it hits, unless the main die is 4–5."}
