- face: defense
  needs: villagers
  text: The village has settled on a pedlar as the cause of the blight. He is in {zone}, and the priest has been sent for.
  goal: Keep the pedlar alive until the priest comes.
  failure: The blight goes on, and they start looking for the next cause.
  thing: the pedlar
- face: escape
  needs: villagers
  text: The village gave you a free supper. By its custom, such guests are killed and sown with the spring barley.
  goal: Get out by {way_out} before the whole village turns up.
  failure: You are locked in the tithe barn until sowing, and fed very well.
- face: domination
  needs: villagers
  text: The alarm bell in {zone} will call out five more villages, unless you keep everyone away from it.
  goal: Take the bell and hold it.
  failure: Five villages march on the manor, and the soldiers come after.
- face: time-pressure
  needs: villagers, !indoors
  text: Three strangers have been sewn into corn dollies in {zone}. The reapers begin when the song ends.
  goal: Cut all three free before the last verse.
  failure: The three are killed. The harvest is excellent, so they will do it every year.
  thing: the three dollies
- face: destruction
  needs: villagers
  text: The village has set up an old stone mouth in {zone} and begun to feed it. So far, only hens.
  goal: Break the stone mouth.
  failure: The mouth grows hungrier, and the village starts to feed it travellers.
  thing: the stone mouth
- face: boss-fight
  needs: villagers
  text: The village made {leader} to save the harvest, and promised it the next strangers to pass.
  goal: Cut down the straw king.
  failure: One of you is carried off to be sewn inside next year's straw king.
  thing: a full circle of the scythe
- face: hunt
  needs: villagers
  text: "{leader} has the only key to where the accused is locked up, and knows every hiding place here."
  goal: Track down and defeat the reeve, and take the key.
  failure: The accused is found a week later, too late.
- face: illusion-combat
  needs: villagers
  text: "{leader} and two scarecrows wear the same coat and mask, and all three are walking."
  goal: Tell the reeve from the scarecrows, and defeat the one that breathes.
  failure: Nobody can swear who led it, so nobody is ever charged.
- face: severing-power
  needs: villagers
  text: "{leader} put on the harvest crown for a joke. It has taken root, and someone else is talking."
  goal: Get the crown off, then subdue the reeve.
  failure: The reeve is never seen again, though the body goes on giving orders.
  thing: the harvest crown
- face: time-pressure
  needs: villagers, indoors
  text: Three strangers stand on stools in {zone} with ropes round their necks, while the village counts its votes.
  goal: Cut all three ropes before the count is done.
  failure: The stools are kicked away, and everyone agrees never to speak of it.
  thing: the three ropes
