- roll: 1
  name: Defense
  icon: surrounded-shield
  text: >-
    Last out the rounds. Each failure lets a foe land a hit on {thing}, and you lose when the hits fill.
    As each round ends, one fallen foe is replaced.
  main_die: 2 hits on {thing}.
- roll: 2
  name: Difficult Terrain
  icon: earth-crack
  on: dangerous, sharp, unstable, pulling
  text: >-
    Beat them. Entering or starting a turn in {zone} calls for dexterity: a random status on a failure, and
    on a partial too unless you pay 1 fatigue. Either side can shove the other in with athletics.
  main_die: take 2 damage from {thing}.
- roll: 3
  name: Escape
  icon: exit-door
  text: >-
    Every roll earns escape points: 1 for a partial, 2 for a full success. Fill them before the rounds run
    out. Let the players see both.
  main_die: you stumble, and the party loses 2 points.
- roll: 4
  name: Domination
  icon: flag-objective
  text: Drive them out of {zone} and keep it until they break. Once you are in, you lose if all of you are pushed out.
  main_die: one of the reserves arrives, another like {least}.
- roll: 5
  name: Time Pressure
  icon: sands-of-time
  text: >-
    Each success against {thing}, by attack, athletics or sleight of hand, ticks a box; finish all three to
    win. Each failure, at anything, ticks the time.
  main_die: tick the time once more.
- roll: 6
  name: Destruction
  icon: hammer-break
  text: Each success against {thing}, by attack or athletics, is a hit. Turning the scenery on it counts as 2.
  main_die: if the roll was against it, a foe makes good the damage; rub out 2 hits.
- roll: 7
  name: Boss Fight
  icon: crowned-skull
  text: >-
    Bring down {leader}, whose base damage rises by 1 each round. At each new phase the boss sheds all
    conditions and changes zone. Once a phase, a full
    success in perception finds a weak point: the next attack ignores armor. Failures tick the special
    attack. When it fills, {thing} deals 4 damage to everyone in that zone; then clear it.
  main_die: tick the special attack.
- id: hunt
  roll: 8
  name: Hunt
  icon: footprint
  text: >-
    {leader} cannot be attacked until tracked down with perception: 1 point for a partial, 2 for a full
    success. Until then each failure ticks the getaway (house rule). Fill the tracking first, and the next
    attack has advantage.
  main_die: while tracking, a false trail; tick the getaway twice.
- roll: 9
  name: Combat in Motion
  icon: cartwheel
  text: >-
    On a failure, pay 1 fatigue or fall off. So must a target hit with half the dice or more (foes pay 1 HP).
    Every second round {thing}. Enough full successes steady the ride, and nobody falls after that.
  main_die: "{thing} at once."
- roll: 10
  name: Chaos in a Crowd
  icon: meeple-army
  text: >-
    Attacks and spells have disadvantage. A failed attack kills a bystander; when those fill, the crowd turns
    on you. Changing zones takes dexterity, and a failure carries you one zone astray.
  main_die: you fall underfoot. Roll endurance; 2 damage on a partial, 4 on a failure.
- roll: 11
  name: Illusion Combat
  icon: two-shadows
  text: >-
    {leader} starts among 2 copies with 6 HP each: roll to see which an attack meets. An action and a full
    success in perception dispels one. A failed attack gives disadvantage next turn. Fell the real one to win.
  main_die: another copy appears, while boxes last.
- roll: 12
  name: Severing Power
  icon: breaking-chain
  text: >-
    {leader} takes no damage until cut off from {thing}. Athletics or sleight of hand earns 1 point on a
    partial, 2 on a full success. A full success in perception or arcana shows a weak link, and another
    breaks it for 4 points; the third ends the bond outright.
  main_die: if the roll was at the bond, it tightens; rub out 2 points.
