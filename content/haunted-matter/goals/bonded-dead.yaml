- face: defense
  needs: bonded-dead
  text: A widow is saying the rites over her husband's coffin in {zone}. His creditors own the body until the last prayer is said.
  goal: Guard the coffin until the rite is done.
  failure: She sees him next spring, mending the road.
  thing: the coffin
- face: escape
  needs: bonded-dead
  text: Through a clerical error you are listed as deceased, and the firm has come to collect.
  goal: Get out by {way_out} before they head you off.
  failure: You are crated for Scalp, where the error will be corrected one way or the other.
- face: domination
  needs: bonded-dead
  text: Whoever holds the lead boundary peg in {zone} at sundown owns every grave within a mile.
  goal: Take the boundary peg and hold it until sundown.
  failure: The parish's grandparents are dug up and put to work.
- face: time-pressure
  needs: bonded-dead
  text: Three black candles burn in {zone}. When they are out, everyone who ever died here is under contract.
  goal: Break the three candles before they burn down.
  failure: The ground opens, and sixty new hands report for work.
  thing: the three candles
- face: destruction
  needs: bonded-dead
  text: The firm's tag press stands in {zone}, stamping out a name a minute. Some of the names are of the living.
  goal: Break the press.
  failure: People begin to die in the order of the tags.
  thing: the press
- face: boss-fight
  needs: bonded-dead
  text: A whole family defaulted at once, and {leader} is what the firm made of them.
  goal: Destroy the thing that was made of the family's bones.
  failure: You are dragged off to Scalp, to work off the family's debt.
  thing: a collapse of bones
- face: hunt
  needs: bonded-dead
  text: "{leader} is making off with a stolen soul in a bottle, and can lie as still as any corpse."
  goal: Track down and defeat the necromancer, and take back the bottle.
  failure: The soul is auctioned in Scalp within the month.
- face: illusion-combat
  needs: bonded-dead
  text: "{leader} keeps two corpses dressed and painted as doubles, for meetings with relatives."
  goal: Tell the living necromancer from the doubles, and defeat that one.
  failure: You kill a double, and the real one sues.
- face: severing-power
  needs: bonded-dead
  text: "{leader} has insured against death. The policy hangs on a neck chain, and passes each wound to a stranger."
  goal: Get the policy off, then settle with the necromancer.
  failure: The necromancer walks away, and a stranger dies of the wounds that you dealt.
  thing: the policy
