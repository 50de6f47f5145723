format: 1
name: The Long Drift
author: The Dicepress project
licence: MIT
