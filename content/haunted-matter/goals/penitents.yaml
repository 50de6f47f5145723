- face: defense
  needs: penitents
  text: A runaway novice has collapsed in {zone}, and a surgeon is getting the nails out. The order wants him back.
  goal: Guard the novice until the surgeon is done.
  failure: He is carried at the head of the procession, as a lesson.
  thing: the novice
- face: escape
  needs: penitents
  text: The pilgrims have decided that you are the answer to a prayer, and have brought the nails.
  goal: Get out by {way_out} before the procession closes round you.
  failure: You walk nine miles barefoot before you can slip away.
- face: domination
  needs: penitents
  text: The pilgrims are consecrating {zone} to Wyr. No wound will close within a mile of it.
  goal: Drive the pilgrims out of {zone} and hold it, to stop the rite.
  failure: Every cut in the district stays open until the shrine is pulled down.
- face: time-pressure
  needs: penitents
  text: Three volunteers are strapped to wheels in {zone}. All three have changed their minds.
  goal: Free all three before the hymn ends.
  failure: The three are broken on the wheels, and everyone in earshot feels their pain for a week.
  thing: the three wheels
- face: destruction
  needs: penitents
  text: The pilgrims have raised a tree of iron thorns in {zone}. People who look at it want to climb.
  goal: Bring down the iron tree.
  failure: By evening people are queuing to impale themselves on it.
  thing: the iron tree
- face: boss-fight
  needs: penitents
  text: "The saint locked inside {leader} is dying, and a vision has told the order that one of you must go in next."
  goal: Break open the reliquary.
  failure: One of you is carried off to be locked in the reliquary.
  thing: sixty years of pain at once
- face: hunt
  needs: penitents
  text: "{leader} has heard a confession that could start a war, and has pulled up a hood like all the others."
  goal: Pick out and defeat the confessor before the secret gets away.
  failure: The secret is preached from the steps of the palace, and the war begins.
- face: severing-power
  needs: penitents
  text: "{leader} passes every wound down a chain to a bound pilgrim, who cannot take many more."
  goal: Break the chain, then face the confessor.
  failure: The pilgrim dies of your blows, and the order makes a saint of him.
  thing: the chain
