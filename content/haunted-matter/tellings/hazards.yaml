# Each face is told under a roof, under the ground, in a town, in the wild, and on the move.
# Narrower tags (flooded, glass, hung, treeless and the like) keep a telling from a place that would belie it.
- face: slippery
  needs: indoors, !underground
  text: A cask of lamp oil has split, and every boot spreads it further.
- face: slippery
  needs: underground
  text: Seepage has glazed the floor with something like wet soap.
- face: slippery
  needs: indoors, !underground, !bare
  text: Someone was halfway through waxing the floor.
- face: slippery
  needs: underground, !crowd
  text: Bats have roosted here for centuries, and it is all underfoot.
- face: slippery
  needs: outdoors, town, !ruin
  text: Last night's slops have frozen on the stones.
- face: slippery
  needs: outdoors, !town
  text: It has rained for a week, and the ground is slick underfoot.
- face: slippery
  needs: moving
  text: Sleet has put a skin of ice on everything.
- face: fog
  needs: indoors, !underground, !flooded
  text: A kicked-over brazier is filling {zone} with smoke.
- face: fog
  needs: underground
  text: Cold air meets warm in {zone} and hangs there as a white wall.
- face: fog
  needs: indoors, !underground, !flooded
  text: A blocked flue is emptying soot into {zone}.
- face: fog
  needs: underground, !hung
  text: A hot spring breathes steam into {zone}.
- face: fog
  needs: outdoors, town
  text: Someone is burning wet straw against the plague, and it rolls across {zone}.
- face: fog
  needs: outdoors, !town
  text: Mist lies in {zone}, thick enough to lose your own hand.
- face: fog
  needs: moving
  text: A torn sack of lime streams white dust over {zone}.
- face: debris
  needs: indoors, !underground
  text: The roof is letting go, a few slates at a time.
- face: debris
  needs: underground
  text: Every shout shakes stones out of the ceiling.
- face: debris
  needs: indoors, !underground
  text: Plaster is coming down in slabs, with the laths still in it.
- face: debris
  needs: underground, mine
  text: Old pit props are splitting overhead, and shedding splinters as long as an arm.
- face: debris
  needs: outdoors, town
  text: People at the upper windows are throwing pots at both sides.
- face: debris
  needs: outdoors, !town
  text: Hail begins, in lumps as big as hen's eggs.
- face: debris
  needs: moving
  text: The gear was badly roped, and something heavy flies off at each jolt.
- face: foliage
  needs: indoors, !underground, !crowd, !working
  text: Ivy has come in through the walls and hangs in ropes.
- face: foliage
  needs: underground, !hung, !salt
  text: Pale roots fill the air from roof to floor.
- face: foliage
  needs: indoors, !underground, !crowd, !working
  text: A fig tree has broken in through the floor and filled the place.
- face: foliage
  needs: underground, !hung, !salt
  text: White fungus grows waist high here, and clings like wet wool.
- face: foliage
  needs: outdoors, town, !crowd
  text: Bindweed has run wild here since the sweepers went unpaid.
- face: foliage
  needs: outdoors, !town
  text: Burdock and nettles have come up chest high through everything else.
- face: foliage
  needs: moving
  text: Ropes and cargo nets have burst loose, and lie in tangles everywhere.
- face: fumes
  needs: indoors, !underground
  text: A carboy has smashed in {zone}, and the floor is fizzing.
- face: fumes
  needs: underground
  text: Bad air has pooled in {zone}. Candles burn blue there.
- face: fumes
  needs: indoors, !underground, !flooded
  text: Poison laid for vermin has been trodden to dust all over {zone}.
- face: fumes
  needs: underground, !hung
  text: A yellow crust in {zone} gives off a smell of bad eggs.
- face: fumes
  needs: outdoors, town, !ruin, !span
  text: A drain has burst under {zone}, straight from the tannery.
- face: fumes
  needs: outdoors, !town
  text: Something large died in {zone} a month ago, and has just been trodden on.
- face: fumes
  needs: moving
  text: Jars of vitriol have cracked in {zone}, and the straw is smoking.
- face: pit
  needs: indoors, !underground, !crowd, !stone
  text: The floor of {zone} has been taken up, leaving joists and old nails.
- face: pit
  needs: underground, !hung
  text: An old shaft crosses {zone}, with broken ladders sticking up from below.
- face: pit
  needs: indoors, !underground, !flooded, !glass
  text: A cellar hatch stands open across {zone}, over a heap of broken bottles.
- face: pit
  needs: underground, !hung
  text: A crack runs across {zone}, lined with crystals like teeth.
- face: pit
  needs: outdoors, town, !ruin, !span
  text: A trench for new drains cuts across {zone}, full of stakes.
- face: pit
  needs: outdoors, !town, !paved, !giant
  text: A wolf pit runs across {zone}, its lid of branches fallen in.
- face: pit
  needs: moving
  text: A gap has opened across {zone}, edged with splinters and bent spikes.
- face: wind
  needs: indoors, !underground, !glass
  text: The gale has torn the shutters off and is howling straight through.
- face: wind
  needs: underground
  text: A draught blows out of the dark, hard enough to lean on.
- face: wind
  needs: indoors, !underground, !glass
  text: Both gable windows have blown in, and the storm is going through.
- face: wind
  needs: underground, mine
  text: A ventilating wheel somewhere has run wild.
- face: wind
  needs: outdoors, town, !ruin
  text: A squall comes through, carrying off hats and awnings.
- face: wind
  needs: outdoors, !town
  text: The storm that has threatened all day arrives.
- face: wind
  needs: moving
  text: At this speed the headwind takes the words out of your mouth.
- face: cover
  needs: indoors, !underground
  text: Benches and a door have been piled across {zone}.
- face: cover
  needs: underground
  text: A wall of rotten planks and baskets screens {zone}.
- face: cover
  needs: indoors, !underground, !bare
  text: A huge dresser has been tipped over in {zone}.
- face: cover
  needs: underground, !hung
  text: Someone has built a dry-stone breastwork in {zone}, in a hurry.
- face: cover
  needs: outdoors, town
  text: A cart lies on its side in {zone}, with a mattress lashed to it.
- face: cover
  needs: outdoors, !town, !paved
  text: A screen of wattle hurdles has been staked round {zone}.
- face: cover
  needs: moving
  text: Crates are stacked head high round {zone}.
- face: barriers
  needs: indoors, !underground
  text: An iron shutter on a slipping counterweight rises and falls at {zone}.
- face: barriers
  needs: underground, !cave
  text: A dwarven pressure door at {zone} still opens and shuts on its own.
- face: barriers
  needs: indoors, !underground
  text: A fire door hung on a broken spring slams and gapes at {zone}.
- face: barriers
  needs: underground, !cave
  text: A slab on a pivot swings across {zone} each time its water trough fills.
- face: barriers
  needs: outdoors, town, !ruin, !fairground
  text: The curfew gate at {zone} is swinging on a runaway winch.
- face: barriers
  needs: outdoors, !town, !paved, !treeless
  text: A huge split trunk rocks to and fro across the way into {zone}.
- face: barriers
  needs: moving
  text: A huge cask has slipped its chains, and rolls back and forth across {zone}.
- face: fire
  needs: indoors, !underground, !flooded
  tags: fire
  text: A dropped lantern has set {zone} alight.
- face: fire
  needs: underground, !hung
  tags: fire
  text: Oil seeps from the rock in {zone}, and someone has lit it.
- face: fire
  needs: indoors, !underground, !flooded
  tags: fire
  text: A stove has burst its door in {zone}.
- face: fire
  needs: underground
  tags: fire
  text: A stack of torches has caught all at once in {zone}.
- face: fire
  needs: outdoors, town
  tags: fire
  text: A chestnut seller's stove has gone over in {zone} and taken the stall with it.
- face: fire
  needs: outdoors, !town, !marsh
  tags: fire
  text: A campfire has got into the dry brush of {zone}.
- face: fire
  needs: moving
  tags: fire
  text: A lamp has smashed in {zone}, and the wind of your going feeds it.
- face: quake
  needs: indoors, !underground, !stone
  text: The floor is more woodworm than wood.
- face: quake
  needs: underground, mine, !hung
  text: There is another gallery under this one, and not much between them.
- face: quake
  needs: indoors, !underground, !stone
  text: The joists were sawn half through by someone with a grudge.
- face: quake
  needs: underground, !hung
  text: The rock is shifting, with a noise like grinding teeth.
- face: quake
  needs: outdoors, town
  text: Old cellars run under all of this, and their vaults are failing.
- face: quake
  needs: outdoors, !town, !paved
  text: The ground is hollow with old diggings and booms when you stamp.
- face: quake
  needs: moving
  text: The whole thing is shaking itself to pieces, a section at a time.
- face: fragile
  needs: indoors, !underground
  text: A cracked energy orb has rolled into {zone}, where it whines and grows brighter.
- face: fragile
  needs: underground, mine, !hung
  text: Firedamp hisses from a crack in {zone}.
- face: fragile
  needs: indoors, !underground, !flooded
  text: A still has been left on the boil in {zone}, with its spout corked.
- face: fragile
  needs: underground
  text: Old blasting jelly is sweating on a ledge in {zone}.
- face: fragile
  needs: outdoors, town
  text: A firework seller has left his whole stock in {zone} and run.
- face: fragile
  needs: outdoors, !town, !giant
  text: An army's unburst mortar shell sticks out of the ground in {zone}.
- face: fragile
  needs: moving
  text: A crate in {zone} is marked with a skull and the words NO JOLTING.
- face: foliage
  needs: indoors, crowd, !underground
  text: Feast-day garlands of holly and hops have come down everywhere in heaps.
- face: foliage
  needs: outdoors, town, crowd
  text: Awnings and their cords have come down in tangles everywhere.
- face: pit
  needs: paved
  text: The paving of {zone} has split open over a cellar full of broken rafters.
- face: barriers
  needs: paved
  text: A bronze gate at {zone} swings to and fro as the ruins settle.
