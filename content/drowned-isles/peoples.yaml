# The game gives no rules for names. These are written for Dicepress.
- {id: twill, name: Twill folk, weight: 4}
- {id: houses, name: The great houses, weight: 1}
- {id: lakian, name: Lakians, weight: 2}
- {id: thalassal, name: Thalassals, weight: 2}
- {id: highland, name: Highlanders, weight: 2}
