title: Haunted Matter
setting: Zaya
author: Wiktor Ruszkiewicz
url: https://wkr92.github.io/haunted-matter
terms: All rights reserved by the author, whose site allows use with credit to it.
credit: Unofficial aid for Haunted Matter by Wiktor Ruszkiewicz, wkr92.github.io/haunted-matter
card_credit: Haunted Matter, W. Ruszkiewicz; unofficial
icon: candle-skull
house_rules:
  - A character starts with 2 critical damage dice; the game gives no number.
  - A character falls unconscious when fatigue fills every slot, also with more than 10 slots.
  - Thrown weapons take 1 slot. A scroll, a Dream Crystal and Blood of the Earth take half a slot each.
  - A scroll works once.
  - The scar of weakened bones takes 1 from the damage of each attack, to a minimum of 1.
  - Where an item says to roll 2d6 for a main die, the higher die counts.
  - Two decoctions name statuses that the game lacks. Apathetic is read as Jittery, and paralyzed as Shocked.
  - The game lists no names or languages. Those printed here are our own.
