title: Enigma (arcanepunk)
setting: Nexus City
author: The author of enigmarpg.com
url: https://enigmarpg.com
terms: The game's site states no terms, and its author's name was not found.
credit: An unofficial aid for Enigma, Alpha 1.1, by the author of enigmarpg.com
card_credit: Enigma (enigmarpg.com) · unofficial
icon: circuitry
house_rules:
  - A tied attack misses. A tied contest, such as Hide or Notice, changes nothing.
  - At a disadvantage, roll twice and keep the lower.
  - Half of Escalation is rounded up. Nobody takes more than two reactions between turns.
  - When a Lore Statement applies, tick it to roll twice and keep the higher. A Rest clears the ticks.
  - Without the game's powers, a character's magic is an Improvised Action with Manifest.
  - A pregen carries two devices. What each Bang, Fix and Amp does is written for Dicepress.
  - Every NPC's dice, Life Points and special move are written for Dicepress, as are the effects of a place's Improvised Actions.
  - In a heist, a chase or a negotiation, two passed checks win the scene and two failed lose it.
