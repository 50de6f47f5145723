- face: defense
  needs: deserters, !indoors
  text: The district's last cart of seed corn has broken an axle in {zone}. The owners have run for a wheelwright.
  goal: Keep the seed corn whole until help comes.
  failure: The company eats next year's harvest in a fortnight.
  thing: the seed corn
- face: escape
  needs: deserters
  text: The company is short of hands, and has decided that you have just enlisted.
  goal: Get out by {way_out} before they close the ring.
  failure: You are marched north in a rope, minus your boots.
- face: domination
  needs: deserters
  text: The company has planted its colours in {zone} and is charging everyone who passes.
  goal: Take the company's flag and hold the ground round it.
  failure: The toll doubles, and the carriers stop coming this way.
- face: time-pressure
  needs: deserters
  text: They have set three powder charges in {zone}, to show the district what not paying looks like.
  goal: Pull all three fuses before they burn down.
  failure: The place goes up, and every village in earshot pays.
  thing: the three fuses
- face: destruction
  needs: deserters, !indoors
  text: They have dragged a siege gun into {zone} and are working out the range to the nearest town.
  goal: Wreck the gun.
  failure: The town opens its gates after the second shot.
  thing: the gun
- face: boss-fight
  needs: deserters, !underground
  text: "{leader} is to be crowned here today, and has been looking for someone to defeat first."
  goal: Bring down the colonel.
  failure: There is a new country on the map, and you are its first prisoners.
  thing: a full-armed charge
- face: hunt
  needs: deserters
  text: "{leader} has gone to ground with a stolen map of every hidden granary in the valley."
  goal: Track down and defeat the sergeant, and take the map.
  failure: The granaries are emptied one by one.
- face: severing-power
  needs: deserters
  text: "{leader} has tied on the regiment's colours, and the ninety dead who followed them take every blow."
  goal: Cut the colours loose, then beat the sergeant.
  failure: The dead regiment falls in behind the living one.
  thing: the colours
- face: destruction
  needs: deserters, indoors
  text: They have set up a coining press in {zone}, and are paying themselves in lead with the margrave's face on it.
  goal: Wreck the press.
  failure: The bad coin ruins every market in the province by winter.
  thing: the press
