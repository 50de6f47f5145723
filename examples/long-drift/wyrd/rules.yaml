# These replace the rows with the same ids. The game’s other rules stay.
- id: manoeuvres
  name: Manoeuvres
  icon: tripwire
  text: Instead of attacking, make an opposed roll. A win is also worth +2 on one later roll (house rule).
  widths: [3, 2.8, 7]
  rows:
    - ["**Disarm**", Fight, Their weapon floats away.]
    - ["**Grapple**", Fight, Beat Athletics to hold them.]
    - ["**Push**", Athletics, They drift into a hazard.]
    - ["**Feint**", Bluff, They guard the wrong side.]
    - ["**Suppress**", Shoot, They must keep under cover.]
    - ["**Intimidate**", Command, They lose heart.]

- id: difficulties
  name: Setting a difficulty
  icon: scales
  text: Ask for a roll only when success and failure would both be interesting. Basic and below seldom need one.
  head: [Difficulty, In the Drift]
  widths: [2, 5]
  rows:
    - [Trivial (−4), Cycle an airlock.]
    - [Simple (−3), Find noodles in Tally.]
    - [Easy (−2), Dock at a lit berth.]
    - [Basic (−1), Patch a sleeve.]
    - [Challenging (0), Wake a cold terminal.]
    - [Difficult (+1), Jump between two wrecks.]
    - [Formidable (+2), Dock with a tumbling station.]
    - [Arduous (+3), Restart a reactor by hand.]
    - [Extreme (+4), Get a refund from the Air Board.]
    - [Impossible (+5), Tow a station out of the clouds.]

- id: defeat
  name: Defeat
  icon: handcuffs
  points:
    - Few enemies fight to the end. Let them run, bargain or come back with friends.
    - A character who is taken out is robbed, ransomed or set adrift with a beacon. Keep death for the last act.
    - If someone is dying, allow a last action, a rescue by a friend or a lasting injury instead.
    - Attacks on the mind use the same boxes. Resist them with Will (house rule).
    - A machine should have an old order that the crew can turn against it.

- id: factions
  name: Who takes an interest
  icon: solar-system
  widths: [2, 5]
  rows:
    - ["**The Air Board**", Sells Tally every breath.]
    - ["**The Receivers**", Claim each wreck for the Company’s creditors.]
    - ["**The Gulls**", "Let others do the salvage, then take it."]
    - ["**The sleepers**", "Wake to find their homes being sold for scrap."]

- id: prices
  name: Costs to hand
  icon: two-coins
  points:
    - It takes an hour of air.
    - A rival crew picks up your signal.
    - Something in the wreck wakes up.
    - The witness wants a share.
    - You are hurt for 1 or 2 stress.
    - A piece of gear is out of use for a scene.
