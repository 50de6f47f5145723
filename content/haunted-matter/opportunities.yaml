# The game names each opportunity. The numbers are a house rule.
- roll: 1
  id: hanging
  name: Hanging Weight
  icon: pulley-hook
  on: neutral, connecting, covered
  text: A success in aim or athletics drops it, for 4 damage to everyone in that zone. It works once.
- roll: 2
  id: lever
  name: Lever
  icon: lever
  on: neutral, connecting, narrow, separating
  text: Working it takes an action, and closes that zone to everyone or opens it again.
- roll: 3
  id: passage
  name: Hidden Passage
  icon: secret-door
  on: covered, obscured, separating, neutral
  text: >-
    A perception roll finds a passage from there to both ends of the map. The first attack made from it has
    advantage.
- roll: 4
  id: gunpowder
  name: Gunpowder
  icon: barrel
  on: covered, neutral, separating
  text: A turn after someone lights the powder, it deals d20 damage to everyone in that zone.
- roll: 5
  id: beast
  name: Caged Beast
  icon: cage
  on: neutral, covered, separating
  text: >-
    Freeing it takes an action. As each round ends it deals 3 damage to whoever is nearest, and after three
    rounds it runs off.
- roll: 6
  id: structure
  name: Unstable Structure
  icon: broken-wall
  on: covered, neutral, separating
  text: "A success in athletics causes a collapse: everyone in that zone takes 3 damage and falls PRONE."
- roll: 7
  id: mirror
  name: Reflective Surface
  icon: mirror-mirror
  on: neutral, covered, separating
  text: A character there can roll dexterity to bounce a shot or spell off it at a new target.
- roll: 8
  id: tools
  name: Scattered Tools
  icon: hatchets
  on: neutral, covered, separating
  text: Picking one up is free. It deals 2 damage, and breaks after a hit unless the main die shows 4–5.
- roll: 9
  id: surrender
  name: They May Yield
  icon: truce
  text: Once any foe has fallen, a full success in intimidation or persuasion makes the rest give up.
- roll: 10
  id: charges
  name: Controlled Blast
  icon: cogsplosion
  on: neutral, covered, connecting, separating
  text: A success in technology sets it off, once. Foes in that zone take 4 damage and are pushed one zone.
- roll: 11
  id: anomaly
  name: Magical Anomaly
  icon: magic-swirl
  on: affective, neutral, obscured
  text: >-
    Each round, roll a d6 for everyone in that zone: on 1–2 they are SLOWED, on 3–4 FAST, on 5 HIDDEN, and on
    6 they regain 2 HP.
- roll: 12
  id: shadows
  name: Shadows
  icon: hidden
  on: obscured, covered
  text: A character can become HIDDEN there without paying fatigue, as often as they like.
