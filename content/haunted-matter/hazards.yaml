- {roll: 1, id: slippery, name: Slippery Ground, icon: falling, text: "On main die 1–2 you fall PRONE."}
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
  text: On main die 1, take 1 fatigue or fall PRONE, as you choose.
- roll: 4
  id: foliage
  name: Dense Foliage
  icon: thorny-vine
  text: A failure costs your next move. On a full success, a foe may lose theirs.
- roll: 5
  id: fumes
  name: Poisonous Fumes
  icon: poison-cloud
  on: neutral, covered, obscured, separating
  text: Each round spent there costs 1 fatigue.
- roll: 6
  id: pit
  name: Pit or Brambles
  icon: spiky-pit
  on: neutral, connecting, sharp
  text: Jump it with athletics, or fall in and be WOUNDED.
- roll: 7
  id: wind
  name: High Wind
  icon: windy-stripes
  text: Shots have disadvantage. Main die 1 blows you one zone towards zone 1.
- roll: 8
  id: cover
  name: Destructible Cover
  icon: barricade
  on: covered
  text: Foes there cannot be hit until a full success on an attack breaks through.
- roll: 9
  id: barriers
  name: Shifting Barriers
  icon: portculis
  on: neutral, connecting, narrow, separating
  text: Nothing breaks it. That zone is shut in every even round.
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
  text: On main die 1 your zone gives way. All in it move next door; from then on it must be jumped, and a fall leaves you WOUNDED.
- roll: 12
  id: fragile
  name: Fragile Point
  icon: explosion-rays
  on: neutral, covered, separating
  text: Flame or a critical failure there sets it off, for d20 damage to all in the zone.
