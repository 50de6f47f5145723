- face: defense
  needs: pack, outdoors
  text: A carter's mare is foaling in {zone} and cannot be moved. The pack has smelled the blood.
  goal: Guard the mare until the foal can stand.
  failure: The carter loses his living, and the pack learns that people are no obstacle.
  thing: the mare
- face: escape
  needs: pack
  text: They have been herding you for an hour. This is where they were herding you to.
  goal: Get out by {way_out} before the ring closes.
  failure: You get clear only by dropping your packs and all your food.
- face: domination
  needs: pack, !ice
  text: The pack has denned in {zone}, on top of the physician's bag that a sick village is waiting for.
  goal: Take the den and hold it.
  failure: The bag is chewed to rags, and the fever runs its course.
- face: time-pressure
  needs: pack, outdoors
  text: A trapper lies in {zone}, caught in three of his own gins. The pack is working up its courage.
  goal: Spring the three traps before they rush him.
  failure: He never tells you what he came to warn you about.
  thing: the three traps
- face: destruction
  needs: pack, outdoors
  text: Someone has staked a reeking lure in {zone}, to draw every wolf in the hills on to a neighbour's land.
  goal: Tear down the lure.
  failure: By the new moon no flock is left in the valley.
  thing: the lure
- face: boss-fight
  needs: pack
  text: "{leader} has come down from the hills a month early, and the frost has come with it."
  goal: Kill the great wolf, or drive it off.
  failure: Winter settles on this valley and stays until midsummer.
  thing: a killing frost
- face: hunt
  needs: pack
  text: "{leader} has carried off a satchel of dispatches, as it was trained to, and is very good at not being seen."
  goal: Track down the wolf and take the satchel from it.
  failure: The dispatches are delivered to the wrong army.
- face: severing-power
  needs: pack
  text: A dead kennelman's charm is riveted to the collar of {leader}. It has been killed twice already.
  goal: Break the collar, then face the wolf.
  failure: It gets up again and follows your scent from now on.
  thing: the collar
