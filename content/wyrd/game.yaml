title: The Wyrd Engine
setting: The Grand Casebook
author: Thomas Mailund
url: https://github.com/mailund/The-Wyrd-Engine
terms: >-
  The draft of 20 March 2025 states no terms. From April 2025: CC BY 3.0, based on Fate Core System and
  Fate Accelerated Edition by Evil Hat Productions (CC BY 3.0).
credit: Unofficial. The Wyrd Engine is by Thomas Mailund, based on Fate by Evil Hat (CC BY 3.0)
card_credit: The Wyrd Engine by T. Mailund · unofficial
icon: magnifying-glass
house_rules:
  - A Glimpse Beyond the Veil uses Notice, and Born to Fly uses Crafts, for skills that are not among the 16.
  - A boost or a won manoeuvre is worth +2 on one roll. A scene's boost is gained by beating 0. Using someone's secret counts as one.
  - Outside a fight a failed obstacle still succeeds, at its cost, and is a setback. Two setbacks lose the scene.
  - In a fight, passing all of its obstacles gains the goal, as does beating the leader.
  - In a mystery a clue is found however the dice fall. A scene's roll only wins an extra or pays a cost; a tie does both.
  - Learning a suspect's secret takes Rapport or Provoke against +1, and 1 more for each of Will and Deceive that they have.
  - Attacks on the mind are resisted with Will.
  - In forecasts, initiative ties fall at random and wound penalties fall on the attacking skill.
