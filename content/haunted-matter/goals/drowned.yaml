- face: defense
  needs: drowned
  text: A ferryman who once swam away from his passengers is praying in {zone}. They have until cockcrow to fetch him.
  goal: Keep the ferryman alive until cockcrow.
  failure: He goes with them quietly, and nobody will work the ferry again.
  thing: the ferryman
- face: escape
  needs: drowned, !ice
  text: Water is rising on every side, and there are people standing in it.
  goal: Get out by {way_out} before the water cuts you off.
  failure: You are washed up miles downstream, each without something you valued.
- face: domination
  needs: drowned, !underground, !span, !ice
  text: A flood stone in {zone} marks how far the river may come. They are here to move it inland.
  goal: Take the stone and hold it.
  failure: The river takes its new boundary at the next rain.
- face: time-pressure
  needs: drowned
  text: They have set up three bells from a sunken chapel in {zone}. The peal will call the flood.
  goal: Silence the three bells before the peal ends.
  failure: The flood comes, and the low town has an hour's warning at best.
  thing: the three bells
- face: destruction
  needs: drowned
  text: They have dragged the keel of the boat they died in to {zone}. It is all that ties them to the world.
  goal: Break the keel.
  failure: They build a new boat on it, and go looking for passengers.
  thing: the keel
- face: boss-fight
  needs: drowned
  text: The village has stopped paying the river its yearly calf. {leader} has come about the arrears.
  goal: Kill the thing from the weir.
  failure: The village goes back to paying the river, and now the price is one person a year.
  thing: a wall of brown water
- face: hunt
  needs: drowned
  text: "{leader} has a bridegroom by the hand, and is leading him by hidden ways towards deep water."
  goal: Track down and defeat the drowned bride before she gets him under.
  failure: He drowns. Only his hat is found, at the weir.
- face: illusion-combat
  needs: drowned
  text: "{leader} stands in every wet surface, and the reflections have begun to climb out."
  goal: Find and defeat the real bride, the only one who drips.
  failure: One of you sees her in every cup from now on.
- face: severing-power
  needs: drowned
  text: "{leader} is held to life by a ring that was wired on to her finger before they threw her in."
  goal: Get the ring off, then lay her to rest.
  failure: She comes to the next wedding in the parish, and drowns the groom.
  thing: the ring
