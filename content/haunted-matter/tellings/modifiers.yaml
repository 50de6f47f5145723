# Modifiers are told by who the enemy is.
- face: reinforcements
  needs: armed
  text: Someone got a whistle to their lips, and it has been answered.
- face: reinforcements
  needs: beasts
  text: The noise is carrying, and it is being answered.
- face: reinforcements
  needs: bonded-dead
  text: The rest of the shift is on its way, in single file.
- face: reinforcements
  needs: drowned
  text: Wet footprints keep arriving, a little ahead of their owners.
- face: reinforcements
  needs: engines
  text: Each clang wakes another from its rust.
- face: reinforcements
  needs: dreamers|bloom|castoffs
  text: More of them are drawn by the warmth, in no hurry.
- face: reinforcements
  text: These were only the quickest. The others are on their way.
- face: buffed
  needs: witch-hunters|penitents
  text: "{least} carries a saint's jawbone on a pole, and the rest fight as if it were watching."
- face: buffed
  needs: deserters|smugglers|villagers
  text: "{least} is passing round a jug of something that steams."
- face: buffed
  needs: bonded-dead|engines
  text: "{least} has an energy orb wired to its back, and sparks jump from it to the rest."
- face: buffed
  needs: dreamers
  text: "{least} is dreaming that the others are giants."
- face: buffed
  needs: drowned|bloom|castoffs
  id: "216cd432cb"
  text: "{least} trails a pulsing cord to every ally."
- face: buffed
  needs: beasts
  text: "{least} is foaming at the mouth, and its frenzy is catching."
- face: buffed
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: "{least} wears a charm that the others keep glancing at."
- face: special
  needs: witch-hunters|deserters|smugglers
  text: "{leader} has a hand cannon, which is slow to load."
- face: special
  needs: villagers|penitents
  text: "{leader} has a bell clapper on a chain, and needs time to get it swinging."
- face: special
  needs: beasts
  text: "{leader} hangs back, watching for one clear run at a throat."
- face: special
  needs: machines
  text: A gauge on {leader} is creeping into the red, towards a scalding jet of steam.
- face: special
  needs: dreamers|bonded-dead
  text: "{leader} is speaking a killing curse, one syllable at a time."
- face: special
  needs: drowned|bloom|castoffs
  text: Something is swelling on {leader}, and is about to burst over someone.
- face: special
  text: "{leader} is saving one blow for whoever slips."
- face: armored
  needs: witch-hunters|deserters
  text: They have just drawn new breastplates from a captured wagon.
- face: armored
  needs: smugglers|villagers|penitents|dreamers
  text: They have strapped on roof slates, pot lids and three layers of felt.
- face: armored
  needs: beasts
  text: Their coats are matted with tar and river clay, hard as bark.
- face: armored
  needs: bonded-dead|engines
  text: They have been plated for heavy work.
- face: armored
  needs: drowned
  text: Freshwater mussels have grown over them like mail.
- face: armored
  needs: bloom|castoffs
  text: They have grown a thick, leathery rind.
- face: armored
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: They knew you were coming, and dressed for it.
- face: hexing
  needs: witch-hunters
  text: They carry confiscated charms, and are not above using them.
- face: hexing
  needs: deserters|smugglers|villagers
  text: They paid a hedge-witch for knotted cords, and undo one as they strike.
- face: hexing
  needs: penitents
  text: Each blow hands you one of their sins to carry.
- face: hexing
  needs: dreamers|bloom
  text: Near them, thoughts come into your head in someone else's voice.
- face: hexing
  needs: bonded-dead|drowned
  text: Their touch shows you how they died.
- face: hexing
  needs: beasts
  text: They have eaten a sorcerer, and look at you with his eyes.
- face: hexing
  needs: machines|castoffs
  text: They give off a thin note that makes it hard to remember words.
- face: hexing
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: A sign is daubed on each of them, and it hurts to look at.
- face: cruel
  needs: armed
  text: Their weapons have been barbed with nails and stood in a privy.
- face: cruel
  needs: beasts
  text: Their teeth are black from what they have been digging up.
- face: cruel
  needs: mindless|castoffs
  text: Bits of them break off in the wound.
- face: cruel
  needs: dreamers
  text: They strike where you were hurt as a child, and it opens again.
- face: cruel
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: They fight to maim, and know how.
- face: key-target
  needs: armed
  text: The others have no stomach for this without {leader}.
- face: key-target
  needs: beasts
  text: Every one of them glances at {leader} before it moves.
- face: key-target
  needs: machines
  text: "{leader} carries the work order. Without it they have nothing to do."
- face: key-target
  needs: dreamers
  text: The nightmare that they share has its centre in {leader}.
- face: key-target
  needs: bonded-dead|drowned|bloom|castoffs
  text: When {leader} turns, all the others turn too.
- face: key-target
  text: The whole affair was begun by {leader}, and nobody else cares to finish it.
- face: waves
  needs: witch-hunters|deserters|penitents, !moving
  text: This is the head of a column half a mile long.
- face: waves
  needs: smugglers|villagers, !moving
  text: Everyone for miles is somebody's cousin, and word has gone round.
- face: waves
  needs: beasts, !moving
  text: Every stray in the province has caught the scent.
- face: waves
  needs: bonded-dead|drowned|bloom, !moving
  text: A great many people have died here over the years, and all of them are getting up.
- face: waves
  needs: engines|castoffs, !moving
  text: Somewhere close by, more are still being made.
- face: waves
  needs: dreamers, !moving
  text: A whole town is asleep tonight, and all of it is walking this way.
- face: waves
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: For each one that drops, another steps over.
- face: waves
  needs: moving
  text: However many go over the side, more keep climbing into view.
- face: mounted
  needs: witch-hunters, outdoors|ice, !marsh
  text: They ride grey geldings trained to stand beside a fire.
- face: mounted
  needs: deserters, outdoors|ice, !marsh
  text: They still have their cavalry horses, thin as hurdles and twice as mean.
- face: mounted
  needs: villagers, outdoors|ice, !marsh
  text: They have come on plough horses, which do not stop for much.
- face: mounted
  needs: bonded-dead, outdoors|ice, !marsh
  text: They ride dead horses, which need no roads.
- face: mounted
  needs: smugglers|penitents, outdoors|ice, !marsh
  text: They are up on pack mules, and the mules bite.
- face: mounted
  needs: engines
  text: They have dropped on to wheels.
- face: mounted
  needs: castoffs, !moving, !aloft
  text: They ride long, many-legged things that were once a single donkey.
- face: mounted
  needs: dreamers
  text: They sit astride nothing, at the height of a horse, and it gallops.
- face: mounted
  needs: bloom|drowned, outdoors|ice
  text: They ride what is left of a herd of cattle, grown into the saddle.
- face: gear
  needs: smugglers|deserters
  text: They have pistols that fire a grapnel and line.
- face: gear
  needs: witch-hunters
  text: "They carry the court's housebreaking kit: hooked ladders and lock spikes."
- face: gear
  needs: villagers|penitents|dreamers
  text: They have brought ropes, ladders and iron spikes.
- face: gear
  needs: beasts
  text: Someone has shod their claws with steel.
- face: gear
  needs: machines|bonded-dead
  text: They are fitted with winches and rock drills.
- face: gear
  needs: drowned|bloom|castoffs
  text: They have grown hooks, and swing along on their own sinews.
- face: gear
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: They came with ropes, hooks and spikes.
- face: organized
  needs: drilled|smugglers
  text: They have done this together many times, and need no orders.
- face: organized
  needs: villagers|penitents|dreamers
  text: They have linked arms so that none of them can run.
- face: organized
  needs: bonded-dead
  text: They have been chained together to save on supervision.
- face: organized
  needs: pack|drowned|bloom|engines|castoffs
  text: The small ones move as a single animal.
- face: organized
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: They come on shoulder to shoulder.
- face: high-ground
  needs: armed
  text: They got to {zone} first, with plenty to throw.
- face: high-ground
  needs: beasts
  text: They hold {zone}, and spring down and back before you can turn.
- face: high-ground
  needs: machines
  text: They have clamped themselves to {zone} and are flinging hot scrap.
- face: high-ground
  needs: drowned|bloom|castoffs
  text: They cling all over {zone}, and can spit a long way.
- face: high-ground
  needs: bonded-dead|dreamers
  id: "47e494e034"
  text: They have carried stones up to {zone}, and let them fall one at a time.
- face: high-ground
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: They are waiting in {zone} with plenty to throw.
