- name: Barely Surviving
  text: No food, no bed, no purchases.
- name: Poor
  deposit: 3
  text: The starting level. 2 rations and 1 common item; no lodging.
- name: Common
  deposit: 5
  text: 3 rations, 2 common items, 1 supply, the worst room. For a level, a donkey cart (6 slots).
- name: With a Coin
  deposit: 8
  text: >-
    6 rations, 3 common items, 2 supplies, a decent room, 1 exotic material merged, 1 hireling. For a level, an
    expensive item. The most that a village offers.
- name: Doing Well
  deposit: 12
  text: >-
    9 rations, 5 common items, 2 supplies, an apartment, 2 merges, 5 hirelings, an expensive item. For a level, a major
    favour or a privileged contact.
- name: Wealthy
  deposit: 20
  text: >-
    Any food and common items, 3 supplies, a suite, 3 merges. For a level, a privileged favour, mercenaries, a property
    or a public event.
- name: Magnate
  deposit: 30
  text: As Wealthy. For a level, a dominant favour, a great property, an organisation of up to 30, or a faction move by spies.
