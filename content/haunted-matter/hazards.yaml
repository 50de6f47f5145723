- roll: 1
  id: slippery
  name: Slippery Ground
  icon: falling
  text: A character whose main die shows 1–2 falls PRONE.
- roll: 2
  id: fog
  name: Fog or Smoke
  icon: fog
  on: neutral, covered, obscured
  adds: obscured
  text: That zone is OBSCURED.
- roll: 3
  id: debris
  name: Falling Debris
  icon: falling-rocks
  text: A character whose main die shows 1 is struck, and either takes 1 fatigue or falls PRONE.
- roll: 4
  id: foliage
  name: Dense Foliage
  icon: thorny-vine
  text: >-
    A character who fails a roll is caught in it and loses their next move. On a full success, a foe may lose
    a move instead.
- roll: 5
  id: fumes
  name: Poisonous Fumes
  icon: poison-cloud
  on: neutral, covered, obscured, separating
  text: Each round in that zone costs a character 1 fatigue, or a foe 1 HP.
- roll: 6
  id: pit
  name: Pit or Brambles
  icon: spiky-pit
  on: neutral, connecting, sharp
  text: Crossing takes an athletics roll. Whoever fails falls in and is WOUNDED.
- roll: 7
  id: wind
  name: High Wind
  icon: windy-stripes
  text: >-
    Ranged attacks have disadvantage. A character whose main die shows 1 is blown one zone towards zone 1.
- roll: 8
  id: cover
  name: Destructible Cover
  icon: barricade
  on: covered
  text: Foes behind it cannot be hit until an attack with a full success breaks through.
- roll: 9
  id: barriers
  name: Shifting Barriers
  icon: portculis
  on: neutral, connecting, narrow, separating
  text: It cannot be broken. Nobody enters or leaves that zone in rounds 2, 4, 6 and so on.
- roll: 10
  id: fire
  name: Fire
  tags: fire
  icon: fire-zone
  on: neutral, covered, separating
  text: Anyone who touches the flames rolls dexterity, and is BURNING on a failure.
- roll: 11
  id: quake
  name: Unstable Ground
  icon: earth-crack
  text: >-
    When a main die shows 1, the floor of that character's zone gives way and all in it move to a neighbouring
    zone. Crossing it now takes athletics, and whoever fails is WOUNDED.
- roll: 12
  id: fragile
  name: Fragile Point
  icon: explosion-rays
  on: neutral, covered, separating
  text: A flame or a critical failure in that zone sets it off, for d20 damage to everyone there.
