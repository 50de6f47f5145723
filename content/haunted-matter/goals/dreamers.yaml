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
  text: The sleepers have made a bed in {zone} for a nightmare that is on its way. It cannot enter the world while someone else holds the bed.
  goal: Take the bed from the sleepers, and keep them away from it.
  failure: The nightmare lies down there, and nobody for miles can stay awake.
- face: time-pressure
  needs: dreamers
  text: Three censers of dreamstone smoulder in {zone}. The smoke is beginning to have a face.
  goal: Put out the three censers before the face in the smoke opens its eyes.
  failure: A nightmare steps out into the world, and it knows your names.
  thing: the three censers
- face: destruction
  needs: dreamers, !aloft
  text: The sleepers have carried a dreamstone as big as a calf to {zone}. Your eyelids are already heavy.
  goal: Shatter the stone.
  failure: The stone is dropped into the nearest town's well, and the town falls asleep.
  thing: the stone
- face: boss-fight
  needs: dreamers
  text: The person who was dreaming {leader} has died, and it is looking for somewhere to live.
  goal: Drive the nightmare out of the world.
  failure: It moves into the dreams of one character. Tell that player in secret.
  thing: a wave of terror
- face: hunt
  needs: dreamers
  text: "{leader} has stolen a whole town's sleep and is carrying it off in a jar, unseen."
  goal: Track down and defeat the preacher, and break the jar.
  failure: After four nights without sleep, the town will do whatever the preacher says.
- face: illusion-combat
  needs: dreamers
  text: "{leader} is dreaming of being three people, and has got you dreaming it too."
  goal: Find and defeat the real preacher, the only one who casts a shadow.
  failure: You come to at dawn. The preacher is gone, and you have been fighting each other.
- face: severing-power
  needs: dreamers
  text: "{leader} is not really here, but asleep far away, at the other end of a silver thread."
  goal: Cut the thread, then defeat the preacher.
  failure: The preacher comes back every night, wherever you lie down.
  thing: the silver thread
