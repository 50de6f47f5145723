# The game names each opportunity. The numbers are a house rule.
- roll: 1
  id: hanging
  name: Hanging Weight
  icon: pulley-hook
  on: neutral, connecting, covered
  text: Once, a success in aim or athletics drops it for 4 damage to all below.
- roll: 2
  id: lever
  name: Lever
  icon: lever
  on: neutral, connecting, narrow, separating
  text: An action shuts off that zone, or opens it again.
- roll: 3
  id: passage
  name: Hidden Passage
  icon: secret-door
  on: covered, obscured, separating, neutral
  text: Perception finds it. It joins that zone to both ends of the map, and the first attack out of it has advantage.
- roll: 4
  id: gunpowder
  name: Gunpowder
  icon: barrel
  on: covered, neutral, separating
  text: Lit, it deals d20 damage to all in the zone a turn later.
- roll: 5
  id: beast
  name: Caged Beast
  icon: cage
  on: neutral, covered, separating
  text: An action frees it. It deals 3 damage to whoever is nearest at the end of each round, and leaves after three.
- roll: 6
  id: structure
  name: Unstable Structure
  icon: broken-wall
  on: covered, neutral, separating
  text: "A success in athletics brings it down: all in the zone take 3 damage and fall PRONE."
- roll: 7
  id: mirror
  name: Reflective Surface
  icon: mirror-mirror
  on: neutral, covered, separating
  text: From there, a success in dexterity turns a shot or spell on a new target.
- roll: 8
  id: tools
  name: Scattered Tools
  icon: hatchets
  on: neutral, covered, separating
  text: Free to snatch up, they deal 2 damage, and break after a hit unless the main die is 4–5.
- roll: 9
  id: surrender
  name: They May Yield
  icon: truce
  text: Once one has fallen, a full success in intimidation or persuasion ends the fight.
- roll: 10
  id: charges
  name: Controlled Blast
  icon: cogsplosion
  on: neutral, covered, connecting, separating
  text: "Once, a success in technology sets it off: foes there take 4 damage and are PUSHED."
- roll: 11
  id: anomaly
  name: Magical Anomaly
  icon: magic-swirl
  on: affective, neutral, obscured
  text: "Each round roll a d6 for all there: 1–2 SLOWED, 3–4 FAST, 5 HIDDEN, 6 regain 2 HP."
- roll: 12
  id: shadows
  name: Shadows
  icon: hidden
  on: obscured, covered
  text: Becoming HIDDEN there is free, as often as you like.
