- face: defense
  needs: engines
  text: A dwarven tinker in {zone} is punching the card that will end the shift. The engines have her down as a blockage.
  goal: Guard the tinker until the card is cut.
  failure: The engines tidy her away and start on the next parish.
  thing: the tinker
- face: escape
  needs: engines
  text: A hooter sounds. This place is scheduled for filling in, and you are standing in it.
  goal: Get out by {way_out} before the rubble is tipped in.
  failure: You dig for two days, and come out with nothing but your clothes.
- face: domination
  needs: engines
  text: The engines have set down their dead foreman's speaking trumpet in {zone}. They still obey whatever comes out of it.
  goal: Take the speaking trumpet, and hold it long enough to call a halt.
  failure: They carry on with the old plan, which has a village in the way.
- face: time-pressure
  needs: engines, !giant, !hung
  text: The engines have sunk three drills in {zone}. An old survey shows a lake of burning tar below.
  goal: Stop the three drills before they break through.
  failure: The ground catches fire, and is still burning in ten years.
  thing: the three drills
- face: destruction
  needs: engines, !indoors
  text: A walking forge has settled in {zone}, and is turning every scrap of iron in the district into more engines.
  goal: Wreck the forge.
  failure: There are twice as many by next week, and no ploughs.
  thing: the forge
- face: boss-fight
  needs: engines
  text: "{leader} has broken through after ninety years on the wrong bearing. The next thing in its path is a hospital."
  goal: Stop the borer.
  failure: It passes through the hospital at about the height of the beds.
  thing: a blast of spoil
- face: hunt
  needs: engines
  text: "{leader} has confiscated the town's only energy orb, and has shut off its lamp and its ticking."
  goal: Track down and wreck the warden before it gets away with the orb.
  failure: The town's pumps stop, and the cellars begin to fill.
- face: illusion-combat
  needs: engines
  text: "{leader} has a lantern that throws its likeness on steam, to make the workers feel watched."
  goal: Find and wreck the real warden, the only one that clanks.
  failure: You are entered as absent, and engines come for you at every dawn.
- face: severing-power
  needs: engines
  text: A cable runs from {leader} to a rack of orbs in {zone}. Its dents press themselves out as you watch.
  goal: Pull the cable, then break the warden.
  failure: The warden works you until the orbs run down.
  thing: the cable
- face: destruction
  needs: engines, indoors
  text: The engines have bolted a pattern drum to the floor of {zone}, and each turn of it teaches them to build another.
  goal: Wreck the drum.
  failure: There are twice as many by next week, made from the district's ploughs.
  thing: the drum
