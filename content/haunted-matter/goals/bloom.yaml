- face: defense
  needs: bloom
  text: A herbalist in {zone} is slaking a tub of lime that will stop the mould. The mould means to tip it over first.
  goal: Guard the tub until the lime is ready.
  failure: The tub is overturned, and the herbalist starts to cough.
  thing: the tub
- face: escape
  needs: bloom
  text: What you took for grey dust has noticed you, and is growing across every way out.
  goal: Get out by {way_out} before the mould closes over it.
  failure: You cut your way out by morning, each with a grey patch that itches.
- face: domination
  needs: bloom, !underground
  text: The mould has reached the well in {zone}, where the whole district draws its water.
  goal: Clear the well and hold it.
  failure: The water tastes of mushrooms, and within a week the mould has everyone who drank it.
- face: time-pressure
  needs: bloom
  text: Three stalks as tall as a man are ripening in {zone}. Their spores will drift to the town.
  goal: Fell the three stalks before they burst.
  failure: Spores fall on the town all afternoon, and the first people sicken that night.
  thing: the three stalks
- face: destruction
  needs: bloom
  text: One root as thick as a barrel comes up in {zone}. Everything else here is growing from it.
  goal: Hack through the root.
  failure: It draws back underground and comes up in somebody's cellar.
  thing: the root
- face: boss-fight
  needs: bloom, !underground
  text: "{leader} was a hamlet of thirty people last spring. It is on its way to market."
  goal: Kill the heart of the mould.
  failure: It swallows the market town by autumn.
  thing: a burst of spores
- face: hunt
  needs: bloom
  text: "{leader} can still pass for a person in a poor light, and is making for a house where a birth is due."
  goal: Track down and kill the fungal midwife before it gets to the house.
  failure: It is let in with thanks, and by morning the mould has the whole household.
- face: illusion-combat
  needs: bloom
  text: The spores are in your eyes. You see three of {leader}, and all of them look like someone who nursed you.
  goal: Find and kill the real midwife, which smells of cellars.
  failure: It lulls you to sleep. You are found two days later, with mould starting on your skin.
- face: severing-power
  needs: bloom
  text: White threads run from the heels of {leader} into the ground, and mend it as fast as you cut.
  goal: Uproot the midwife, then cut it down.
  failure: It roots here for good, and the place must be abandoned.
  thing: the threads
