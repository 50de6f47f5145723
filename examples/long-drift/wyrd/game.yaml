setting: The Long Drift
icon: solar-system
house_rules:
  - The Long Drift, with its skills, traits and gear, is a home-made setting and no part of The Wyrd Engine.
  - A boost or a won manoeuvre is worth +2 on one roll. A scene’s boost is gained by beating 0. Using someone’s secret counts as one.
  - Outside a fight a failed obstacle still succeeds, at its cost, and is a setback. Two setbacks lose the scene.
  - Attacks on the mind are resisted with Will.
  - In forecasts, initiative ties fall at random and wound penalties fall on the attacking skill.
