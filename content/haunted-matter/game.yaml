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
  - The HP and armor of single enemies and townsfolk, and the damage and dice of mobs and swarms, are our own.
  - A leader or group that the dice demand comes already hurt, or hits less hard, if the party could not face it whole.
  - Where no number of foes gives the difficulty asked for, all of them are made fiercer or feebler, and their cards say so.
  - Every X of a fight type is a number scaled to the party. A hunted foe has a getaway track of its own.
  - Opportunities and modifiers that the game leaves without numbers are given some, and results that clash are reconciled.
  - An enemy rolls as many dice for morale as it can use of a player's failures.
  - Each searched object has its own traits, and a room has at most one empty object.
  - A journey ends well if most of its days go well.
  - The Social Clock has three segments, and starts again once it has cost a level of reputation.
