# For any host and place that have nothing of their own.
- face: defense
  text: A wounded courier has crawled to {zone} with {foes} close behind. Her escort is minutes away.
  goal: Keep the courier alive until her escort comes.
  failure: Her message dies with her, and a town is not warned.
  thing: the courier
- face: escape
  text: You were followed here by {foes}, and more are closing in behind them.
  goal: Get out by {way_out} before you are cut off.
  failure: You get away at last, scattered and without your packs.
- face: domination
  text: A trapped family can only be brought out through {zone}, and {foes} are there first.
  goal: Drive them out of {zone} and hold it while the family gets clear.
  failure: The family stays trapped, and nobody else is coming for it.
- face: time-pressure
  text: Three ropes in {zone} hold a cage of prisoners, and a slow winch is tightening them. Around it wait {foes}.
  goal: Cut the three ropes before the cage is crushed.
  failure: The winch crushes the cage, with the prisoners inside.
  thing: the three ropes
- face: destruction
  text: A black post hung with teeth has appeared in {zone}. It has drawn {foes} here, and will draw worse.
  goal: Break the post.
  failure: On the third night the post draws a monster that the district cannot fight.
  thing: the post
- face: hunt
  text: "{leader} has swallowed or pocketed a key that you need, and has dropped out of sight."
  goal: Track down and defeat the thief, who has the key.
  failure: The thief gets away, and you must find another way past the lock.
- face: illusion-combat
  text: A cracked dreamstone in {zone} is throwing off copies of {leader}, each as angry as the first.
  goal: Find the real one among the copies, and defeat that one.
  failure: The copies wander off, and are reported all over the district.
- face: severing-power
  text: A splinter of something holy is lodged in {leader}, and the wounds close round it.
  goal: Draw the splinter, then finish the fight.
  failure: People hear of the miracle and begin to bring offerings.
  thing: the splinter
- face: boss-fight
  text: "{leader} means to take this place and keep it, and only you stand in the way."
  goal: Defeat {leader}.
  failure: The place is lost, and people learn to go the long way round.
  thing: a furious onslaught
- face: difficult-terrain
  text: The only way on lies through here, and {foes} know the bad ground better than you do.
  goal: Beat them without being driven on to the worst of it.
  failure: You are forced back, and the long way round costs two days.
  thing: the bad ground
- face: combat-in-motion
  needs: moving
  text: You are well under way when {foes} come over the side.
  goal: Clear them off before the journey's end.
  failure: You are thrown off, and watch your baggage go on without you.
  thing: the load slides, moving everyone one zone back
- face: chaos-in-a-crowd
  needs: crowd
  text: The place is packed with {crowd} when {foes} come for you through the thick of them.
  goal: Beat them without a massacre.
  failure: "The dead are laid at your door: lose 2 reputation here."
