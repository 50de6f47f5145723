# Each face is told under a roof, under the ground, in a town, in the wild, and on the move.
# Narrower tags (flooded, glass, hung, treeless and the like) keep a telling from a place that would belie it.
- face: hanging
  needs: indoors, !underground, !glass
  text: An iron wheel of candles hangs over {zone} by one cord.
- face: hanging
  needs: underground
  text: A stalactite over {zone} is cracked nearly through.
- face: hanging
  needs: indoors, !underground, !flooded, !glass
  text: A cistern of rainwater is slung from the rafters over {zone}.
- face: hanging
  needs: underground, mine
  text: A full ore bucket hangs from a cable over {zone}.
- face: hanging
  needs: outdoors, town
  text: Builders have left a pallet of bricks on a hoist above {zone}.
- face: hanging
  needs: outdoors, !town, !treeless
  text: A dead bough as thick as a pony hangs over {zone} by its bark.
- face: hanging
  needs: moving
  text: A net of barrels swings from a boom over {zone}.
- face: lever
  needs: indoors, !underground
  text: A crank on the wall drops a thief-grille round {zone}.
- face: lever
  needs: underground, !hung, !cave
  text: A rusty lever works the flood doors of {zone}.
- face: lever
  needs: indoors, !underground
  text: A bell pull releases the fire shutters round {zone}.
- face: lever
  needs: underground
  text: A knocked-out wedge would drop a grating across {zone}.
- face: lever
  needs: outdoors, town, !ruin, !fairground
  text: The watch keeps a spiked chain on a windlass to close {zone}.
- face: lever
  needs: outdoors, !town, !paved, !treeless
  text: One peg holds up the deer fence round {zone}.
- face: lever
  needs: moving
  text: Pull one pin and the gangway to {zone} swings clear.
- face: passage
  needs: indoors, !underground, !glass
  text: A draught comes from behind a loose panel in {zone}.
- face: passage
  needs: underground, !hung
  text: A draught comes from behind the rubble in {zone}.
- face: passage
  needs: indoors, !underground, !bare
  text: A servants' crawlway opens behind a press in {zone}.
- face: passage
  needs: underground, !hung
  text: A crawlway cut by water leaves {zone} at floor level.
- face: passage
  needs: outdoors, town, !fairground
  text: A cat goes into a wall in {zone} and comes out somewhere else.
- face: passage
  needs: outdoors, !town, !marsh, !paved
  text: A ditch, roofed with fern, leaves {zone} unseen.
- face: passage
  needs: moving
  text: A gap in {zone} opens on a crawlway through the load.
- face: gunpowder
  needs: indoors, !underground, !flooded
  text: The kegs in {zone} are marked HERRING, and leak gunpowder.
- face: gunpowder
  needs: underground
  text: Blasting powder is stacked in {zone}, still dry.
- face: gunpowder
  needs: indoors, !underground
  text: Gunpowder stolen from the army is hidden under sacking in {zone}.
- face: gunpowder
  needs: underground
  text: Three kegs of gunpowder stand in {zone} under a chalked skull.
- face: gunpowder
  needs: outdoors, town
  text: The militia's powder cart stands unattended in {zone}.
- face: gunpowder
  needs: outdoors, !town
  text: A dead mule lies in {zone} with two kegs of powder still strapped on.
- face: gunpowder
  needs: moving
  text: Under a tarpaulin in {zone} is the powder that the manifest calls turnips.
- face: beast
  needs: indoors, !underground
  text: A mastiff is throwing itself at the door of a crate in {zone}.
- face: beast
  needs: underground
  text: Someone has trapped a blind cave lizard in {zone}. It is as long as a bench.
- face: beast
  needs: indoors, !underground
  text: A fighting cock the size of a calf is crated in {zone}, awaiting a buyer.
- face: beast
  needs: underground, mine, !crowd
  text: A pit pony has been shut in a stall in {zone}, and has not seen anyone for weeks.
- face: beast
  needs: outdoors, town
  text: A dancing bear waits in a wheeled cage in {zone}, and hates everyone.
- face: beast
  needs: outdoors, !town, !paved, !treeless
  text: A boar is caught in a log trap in {zone}, and has had all night to get angry.
- face: beast
  needs: moving
  text: A fighting bull is travelling in a crate in {zone}.
- face: structure
  needs: indoors, !underground, !glass
  text: One cracked post holds up the ceiling of {zone}.
- face: structure
  needs: underground, mine
  text: The props in {zone} are bent like bows.
- face: structure
  needs: indoors, !underground, !flooded, !glass
  text: A chimney breast in {zone} has parted from its wall.
- face: structure
  needs: underground, !hung
  text: A pillar in {zone} has been robbed of stone until it is as thin as a wrist.
- face: structure
  needs: outdoors, town
  text: A mason's scaffold leans over {zone}, tied with string.
- face: structure
  needs: outdoors, !town, !paved, !treeless
  text: A dead pine leans over {zone} with half its roots in the air.
- face: structure
  needs: moving
  text: The stack of timber in {zone} is held by a single wedge.
- face: mirror
  needs: indoors, !underground
  text: A tall steel mirror stands in {zone} under a dust sheet.
- face: mirror
  needs: underground
  text: A slab of black crystal in {zone} is as smooth as water.
- face: mirror
  needs: indoors, !underground, !bare
  text: A great brass tray hangs on a nail in {zone}.
- face: mirror
  needs: underground, !hung
  text: A sheet of mica as tall as a door stands out from the wall of {zone}.
- face: mirror
  needs: outdoors, town
  text: A coppersmith's biggest pan hangs on show in {zone}.
- face: mirror
  needs: outdoors, !town
  text: A knight's polished shield hangs on a grave marker in {zone}.
- face: mirror
  needs: moving
  text: A bronze temple gong is being shipped in {zone}.
- face: tools
  needs: indoors, !underground
  text: A carpenter left mallets and chisels all over {zone}.
- face: tools
  needs: underground, mine
  text: Picks and crowbars lie in {zone} where the last shift dropped them.
- face: tools
  needs: indoors, !underground, !flooded
  text: Pokers, tongs and a flat iron stand ready in {zone}.
- face: tools
  needs: underground, !crowd
  text: A dead workman in {zone} has no more use for his hammers.
- face: tools
  needs: outdoors, town
  text: An ironmonger's barrow has spilled across {zone}.
- face: tools
  needs: outdoors, !town, !paved, !treeless
  text: Hedgers have left their billhooks stuck in a stump in {zone}.
- face: tools
  needs: moving
  text: A locker has burst in {zone}, and spikes and mallets are sliding about.
- face: charges
  needs: indoors, !underground, !flooded
  text: A sealed copper in {zone} is on the boil, and its valve could be wedged.
- face: charges
  needs: underground, mine, !hung
  text: Shot holes in {zone} are drilled, packed and fused.
- face: charges
  needs: indoors, !underground, !bare
  text: A cask of new beer in {zone} is straining at its hoops.
- face: charges
  needs: underground, !cave
  text: A pipe in {zone} holds back a lake, with one rusty bolt.
- face: charges
  needs: outdoors, town, !ruin
  text: A saluting gun in {zone} stands loaded for a feast day.
- face: charges
  needs: outdoors, !town, !paved, !treeless
  text: A stump in {zone} has been drilled and charged by a farmer who lost his nerve.
- face: charges
  needs: moving
  text: A signal mortar in {zone} could be tipped on its side.
- face: anomaly
  needs: indoors, !underground
  text: Dust falls upwards in {zone}, and voices there run backwards.
- face: anomaly
  needs: underground, !hung
  text: A thread of dreamstone glimmers in {zone}. Echoes arrive before the sound.
- face: anomaly
  needs: indoors, !underground, !flooded
  text: Someone began a chalk circle in {zone} and was interrupted.
- face: anomaly
  needs: underground
  text: Water drips upwards in {zone}, into a pool on the ceiling.
- face: anomaly
  needs: outdoors, town, !ruin
  text: A witch once cursed {zone}, and shadows there still fall the wrong way.
- face: anomaly
  needs: outdoors, !town, !marsh
  text: Inside a ring of toadstools in {zone} it is a different season.
- face: anomaly
  needs: moving
  text: A lead casket has sprung open in {zone}, and the shadows there point forwards.
- face: shadows
  needs: indoors, !underground, !crowd, !glass
  text: No lamp reaches {zone}, and old hangings break up every outline.
- face: shadows
  needs: underground
  text: Light seems to stop at the edge of {zone}.
- face: shadows
  needs: indoors, !underground, !bare, !crowd
  text: Dust sheets cover the furniture in {zone}, and there is room under them.
- face: shadows
  needs: underground, !hung
  text: The walls of {zone} are full of man-sized niches.
- face: shadows
  needs: outdoors, town, !fairground
  text: Rows of wet washing hang across {zone}.
- face: shadows
  needs: outdoors, !town
  text: Bracken grows higher than your head in {zone}.
- face: shadows
  needs: moving
  text: Loose canvas billows all over {zone}.
- face: surrender
  needs: armed
  text: Half of them are looking at the way out already.
- face: surrender
  needs: witch-hunters
  text: Their warrant ran out yesterday, and they all know it.
- face: surrender
  needs: deserters|smugglers
  text: Nobody has paid them enough for this, and they are saying so.
- face: surrender
  needs: villagers
  text: They have to live here afterwards, with each other.
- face: surrender
  needs: penitents
  text: They would rather be forgiven than win.
- face: surrender
  needs: beasts
  text: They came for an easy meal. Stand tall, or throw them one.
- face: surrender
  needs: bonded-dead
  text: Their contracts forbid them to risk serious damage to the firm's stock.
- face: surrender
  needs: engines
  text: They will take new orders from anyone who sounds like a foreman.
- face: surrender
  needs: dreamers
  text: They are close to waking, and flinch at their own names.
- face: surrender
  needs: drowned
  text: What they want is a burial. A promise of one might do.
- face: surrender
  needs: bloom
  text: There is enough of the people left to be reasoned with.
- face: surrender
  needs: castoffs
  text: Nobody has ever spoken kindly to them, and they would stop to listen.
- face: surrender
  needs: "!armed, !beasts, !mindless, !uncanny"
  text: They did not expect anyone to fight back.
- face: shadows
  needs: indoors, crowd, !underground
  text: The lamps have gone out in {zone}, and heavy curtains hang there.
- face: structure
  needs: paved
  text: A cracked bell tower leans over {zone}.
- face: lever
  needs: paved
  text: A winch still works the bronze gates of {zone}.
- face: charges
  needs: paved
  text: A copper tank of lifting gas lies in {zone}, with its valve rusted shut.
- face: tools
  needs: paved
  text: Looters have dropped their picks and crowbars in {zone}.
- face: beast
  needs: paved
  text: A starving eagle as big as a man is still in its cage in {zone}.
