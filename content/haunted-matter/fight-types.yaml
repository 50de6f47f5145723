- roll: 1
  name: Defense
  icon: surrounded-shield
  text: >-
    The party wins by lasting until every Rounds box is ticked. Each failed roll lets a foe strike {thing}:
    tick Hits taken. If those fill, the party loses. As each round ends, one fallen foe is replaced.
  main_die: a foe gets right through to {thing}. Tick Hits taken twice.
- roll: 2
  name: Difficult Terrain
  icon: earth-crack
  on: dangerous, sharp, unstable, pulling
  text: >-
    The party wins by beating the foes. Whoever enters {zone} or starts a turn there rolls dexterity. A
    failure gives a random status; so does a partial, unless they pay 1 fatigue. Either side can shove the
    other in with athletics.
  main_die: whoever rolled takes 2 damage from {thing}.
- roll: 3
  name: Escape
  icon: exit-door
  text: >-
    Every roll, whatever it is for, earns Escape points: 1 for a partial, 2 for a full success. The party gets
    away if those fill before the Rounds do. Show the players both rows.
  main_die: whoever rolled stumbles. Rub out 2 Escape points.
- roll: 4
  name: Domination
  icon: flag-objective
  text: >-
    The party wins by driving the foes out of {zone} and holding it until they fall or flee. Once it has taken
    that zone, it loses if every character is pushed out.
  main_die: another foe like {least} arrives. Tick Reserves; when they are full, no more come.
- roll: 5
  name: Time Pressure
  icon: sands-of-time
  text: >-
    Characters work on {thing} with an attack, athletics or sleight of hand. Each die of 4–6 ticks a box of
    one Target, and filling all three wins. Every failed roll, at anything, ticks Time. If that fills, the
    party loses.
  main_die: tick Time once more.
- roll: 6
  name: Destruction
  icon: hammer-break
  text: >-
    Characters go for {thing} with an attack or athletics. Each die of 4–6 ticks Hits, and a clever use of the
    scenery ticks 2. The party wins when they fill.
  main_die: if the roll was against {thing}, a foe repairs the damage. Rub out 2 Hits.
- roll: 7
  name: Boss Fight
  icon: crowned-skull
  text: >-
    The party wins by defeating {leader}, whose attacks deal 1 more damage with each round. Each die that hits the boss ticks a phase; when one fills, the boss sheds all conditions and changes zone. Once a phase, a full
    success in perception lets the next attack ignore armor. Failed rolls tick Special attack. When that
    fills, {thing} deals 4 damage to each character in the boss's zone; rub it out and start again.
  main_die: tick Special attack.
- id: hunt
  roll: 8
  name: Hunt
  icon: footprint
  text: >-
    {leader} is hiding and cannot be attacked yet. Perception rolls tick Tracking: 1 for a partial, 2 for a
    full success. Failures tick Getaway, and if that fills first the party loses. Once Tracking fills, the
    quarry is found and the next attack has advantage. Defeat the quarry to win.
  main_die: if the party is still tracking, it follows a false trail. Tick Getaway twice.
- roll: 9
  name: Combat in Motion
  icon: cartwheel
  text: >-
    The party wins by beating the foes. A character who fails a roll pays 1 fatigue or falls off. So does any
    target of an attack in which half the dice or more hit (a foe pays 1 HP). Every second round {thing}. Tick
    each full success; when those fill, the ride steadies and nobody else falls.
  main_die: "{thing} at once."
- roll: 10
  name: Chaos in a Crowd
  icon: meeple-army
  text: >-
    The party wins by beating the foes, but attacks and spells have disadvantage. Each failed attack kills
    someone: tick Bystanders. If those fill, the crowd turns on the party and it loses. Changing zones takes a
    dexterity roll; on a failure the crowd carries you one zone the wrong way.
  main_die: "whoever rolled is trampled, and rolls endurance: 2 damage on a partial, 4 on a failure."
- roll: 11
  name: Illusion Combat
  icon: two-shadows
  text: >-
    {leader} starts with 2 false copies of 6 HP each. For each attack, roll a die to see whether it meets a
    copy or the real one. An action and a full success in perception removes a copy. A failed attack gives
    disadvantage next turn. Defeat the real one to win.
  main_die: another copy appears. Tick More copies; when they are full, no more come.
- roll: 12
  name: Severing Power
  icon: breaking-chain
  text: >-
    {leader} takes no damage until cut off from {thing}, which happens when the Severing points fill. Athletics or
    sleight of hand earns 1 on a partial, 2 on a full success. A full success in perception or arcana finds a
    weak link; a second full success breaks it, for 4 points. Breaking all 3 links also works. Then defeat
    that foe to win.
  main_die: if the roll was against {thing}, the bond tightens. Rub out 2 Severing points.
