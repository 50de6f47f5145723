# The chapter gives no rules for names. These are written for Dicepress.
- {id: underline, name: Underline families, weight: 3}
- {id: highglass, name: Highglass houses, weight: 1.5}
- {id: coil, name: Coil foundry folk, weight: 2}
- {id: incomers, name: Incomers by rail and air, weight: 3}
