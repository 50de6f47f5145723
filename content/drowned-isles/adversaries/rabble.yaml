- name: Wrecker
  tier: rabble
  icon: bandit
  actions: [{name: Boathook, ability: scramble}, {name: Net, ability: finesse, passes: Tangled for a turn., lessened: "Next roll adds a Threat: too slow."}]
  counter: {name: Light fingers, passes: An item is snatched., lessened: It falls between you.}
  stories:
    - {appearance: "Wears three other people's coats, and checks your boot size.", wants: one good cargo before winter., secret: "Backs off if called by name, and the others keep shouting it.", quote: "The sea gave it us. Take it up with the sea."}
    - {appearance: "Soot-faced, with a lantern under an oilskin.", wants: no witnesses from Twill., secret: "Came ashore in a wreck once, and was spared.", quote: "We only move the light. The rocks do the rest."}
- name: Press-ganger
  tier: rabble
  icon: manacles
  actions: [{name: Cosh, ability: scramble}, {name: Sack, ability: muscle, passes: Hooded and dragged off., lessened: Hooded where you stand.}]
  counter: {name: Pile on, passes: You are pinned., lessened: One arm is held.}
  stories:
    - {appearance: "Tarred pigtail; feels your arm while talking.", wants: two more hands by the turn of the tide., secret: "Was pressed too, and would run if shown where to.", quote: "You look like someone who loves the sea."}
    - {appearance: "Jingles a purse of bounty coins.", wants: the bounty on a navigator., secret: Cannot read and fears any paper with a seal., quote: "You touched the coin. That's volunteering."}
- id: company-marine
  name: Marine
  tier: rabble
  icon: musket
  actions: [{name: Musket, ability: scramble}, {name: Close ranks, ability: command, passes: You are driven back., lessened: You cannot advance.}]
  counter: {name: Bayonet, passes: Take 1 Harm., lessened: You give ground.}
  stories:
    - {appearance: "Green coat, white belts, eyes fixed above your head.", wants: an order in writing., secret: Has not been paid since spring., quote: "This is Company business. Kindly keep out of it."}
    - {appearance: "Very young, in a hat padded with newspaper.", wants: to get through this without firing., secret: Collects Wardens' reports and knows yours., quote: "Halt! Please."}
- name: Tide pilgrim
  tier: rabble
  icon: hooded-figure
  actions: [{name: Weighted cord, ability: scramble}, {name: Chant, ability: command, passes: You stand swaying for a turn., lessened: You lose the thread.}]
  counter: {name: Cling, passes: You are pulled over., lessened: "Next roll adds a Threat: too slow."}
  stories:
    - {appearance: "Dripping robes; wets {their} brow from a flask.", wants: the sea to finish what it began., secret: Has a bed and a family to go back to., quote: "It is only cold at first."}
    - {appearance: "Barefoot, smiling, hung with shells.", wants: a sign that it was worth selling the farm., secret: Is terrified of deep water., quote: "Everything low shall be lifted. By floating."}
- name: Reef crab
  tier: rabble
  icon: crab
  being: beast
  names: [Doorknob, One-Claw, Kettle, Bishop, Old Sideways]
  actions: [{name: Pincer, ability: scramble}, {name: Snip, ability: finesse, passes: A strap or rope is cut., lessened: It is frayed.}]
  counter: {name: Hang on, passes: It clamps to your weapon., lessened: It takes a sleeve.}
  stories:
    - {appearance: "Dog-sized, and wearing a cooking pot.", wants: a bigger pot., secret: Helpless on its back., quote: "Tak. Tak-tak."}
    - {appearance: "Crusted with stolen spoons, which it waves.", wants: anything that shines., secret: Chases a thrown coin., quote: Clink.}
- name: Drowned hand
  tier: rabble
  icon: shambling-zombie
  being: horror
  tags: undead, drowning
  names: [Wet Tom, Bosun's Mate, Lefty, Cook's Boy, Long Meg]
  actions: [{name: Belaying pin, ability: scramble}, {name: Haul, ability: muscle, passes: Dragged into the water., lessened: Dragged to its edge.}]
  counter: {name: Cold grip, passes: You drop what you hold., lessened: Your hand is numb.}
  stories:
    - {appearance: "Weed for hair; still coils any loose rope.", wants: to be relieved of its watch., secret: Obeys a bosun's whistle., quote: "All's... well."}
    - {appearance: "Barnacled, and patting its pockets.", wants: its back pay., secret: Lies down for good if paid off., quote: "Is this... Twill?"}
- name: Wire eel
  tier: rabble
  icon: eel
  being: beast
  names: [Bootlace, Sparker, Long Blue, Fuse, Old Flex]
  actions: [{name: Bite, ability: scramble}, {name: Jolt, ability: muscle, passes: Stunned for a turn., lessened: "Next roll adds a Threat: too slow."}]
  counter: {name: Live skin, passes: Lose 1 Aether., lessened: Your hair stands up and glows.}
  stories:
    - {appearance: "Copper-ringed, and crosses dry ground in loops.", wants: a meal of Aether., secret: Goes limp if touched with iron chain., quote: Zzzt.}
    - {appearance: "Blue sparks run down it from nose to tail.", wants: somewhere warm to coil., secret: Follows a swinging compass., quote: Tsss-tick.}
- name: Scrubber
  tier: rabble
  icon: tracked-robot
  being: machine
  names: [Number Six, Bristles, Squeak, Housemaid, Number Forty]
  actions: [{name: Wire brush, ability: scramble}, {name: Suds, ability: finesse, passes: You slide off your feet., lessened: You skid.}]
  counter: {name: Tidy away, passes: An item goes in its hopper., lessened: An item is half in.}
  stories:
    - {appearance: "A knee-high dome on treads, polishing as it comes.", wants: all dirt removed. You are dirt., secret: Must stop to clean any spill., quote: "Mind the floor. Mind the floor."}
    - {appearance: "Worn to bare metal, with one brush left.", wants: to finish mopping up the sea., secret: Cannot manage stairs., quote: "Thank you for your patience."}
- name: Razor gull
  tier: rabble
  icon: seagull
  being: beast
  names: [Alderman, Split-Beak, Bailiff, One-Foot, Greedyguts]
  actions: [{name: Stoop, ability: scramble}, {name: Mob, ability: scout, passes: Blinded for a turn., lessened: You duck and lose your place.}]
  counter: {name: Snatch, passes: Something small flies off., lessened: It is dropped nearby.}
  stories:
    - {appearance: "Wide as a door, with glass-edged feathers.", wants: your lunch., secret: Attacks its own reflection., quote: "Mine! Mine!"}
    - {appearance: "Yellow-eyed, and walks when it could fly.", wants: hair for its nest., secret: Will not fly through smoke., quote: "Hyah-hyah-hyah."}
