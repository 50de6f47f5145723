- face: defense
  needs: dreamers
  text: A physician in {zone} is brewing something that will wake the whole district. The sleepers have noticed.
  goal: Guard the kettle until it boils.
  failure: The brew is spilled, and the physician lies down with a smile.
  thing: the kettle
- face: escape
  needs: dreamers
  text: The sleepers are dreaming that this place has no exits, and it is starting to be true.
  goal: Get out by {way_out} while it is still there.
  failure: You wake somewhere else, a week older, with grey dust under your nails.
- face: domination
  needs: dreamers
  text: The sleepers have made a bed in {zone} for something that is on its way. It will not come if the bed is taken.
  goal: Take the bed and stay in it.
  failure: Something lies down there, and nobody for miles can stay awake.
- face: time-pressure
  needs: dreamers
  text: Three censers of dreamstone smoulder in {zone}. The smoke is beginning to have a face.
  goal: Put out the three censers before it opens its eyes.
  failure: A nightmare steps out into the world, and it knows your names.
  thing: the three censers
- face: destruction
  needs: dreamers
  text: The sleepers have carried a dreamstone as big as a calf to {zone}. Your eyelids are already heavy.
  goal: Shatter the stone.
  failure: The stone is carried on to the nearest town well.
  thing: the stone
- face: boss-fight
  needs: dreamers
  text: The person who was dreaming {leader} has died, and it is looking for somewhere to live.
  goal: Drive the nightmare out of the world.
  failure: It moves into one of you. The others are not told which.
  thing: the feeling of falling
- face: hunt
  needs: dreamers
  text: "{leader} has stolen a night's sleep from a whole town, and walks only where nobody is looking."
  goal: Find the preacher before the sleep is carried off.
  failure: By the fourth night awake, the town will follow anyone.
- face: illusion-combat
  needs: dreamers
  text: "{leader} is dreaming of being three people, and has got you dreaming it too."
  goal: Find and fell the one who casts a shadow.
  failure: You come to at dawn, with your weapons in each other's clothes.
- face: severing-power
  needs: dreamers
  text: "{leader} is not really here, but asleep far away, at the other end of a silver thread."
  goal: Cut the thread, then deal with what is left.
  failure: The preacher comes back every night, wherever you lie down.
  thing: the silver thread
