- name: Pearl diver
  background: thalassal
  icon: oyster-pearl
  best: scramble
  good: [muscle, finesse, scout, shadow]
  load: Agile
  items: [Shell goggles, Jar of glowing plankton, Diving stone, Net bag]
  knows: hold your breath for five minutes, and price anything that comes out of a shell.
  looks: ["{They} {wears|wear} a nose clip on a cord, like a jewel.", "Coral scars cross both {their} shins."]
  backstories:
    - text: "At twenty fathoms {name} found a street, and in one window a lamp was lit. {They} came up too fast and lay ill for a month. The pearling company has since bought the bed and closed it."
      ideal: Go one fathom further.
      tie: My line-tender, who felt three tugs on my line that I did not give.
      keepsake: House number from a sunken street
    - text: "The company's scales had cheated {name}'s raft for two generations. {They} swam under the counting house, came up through the floor, and took the weights to the market to be weighed."
      ideal: Those who take the risk should get the prize.
      tie: My cousins, who dive for themselves now and are being starved out.
      keepsake: False brass weight
- name: Harpooner
  background: thalassal
  icon: harpoon-chain
  best: muscle
  good: [scout, command, scramble, rig]
  load: Heavy
  items: [Harpoon and line, Sharkskin coat, Sealskin float, Flensing spade]
  knows: tell from the surface what is swimming below, and how large.
  looks: ["One arm is plainly thicker than the other.", "A line of tattooed flukes runs from {their} wrist to {their} jaw."]
  backstories:
    - text: "{name} struck a whale that towed the boat for two days, set it down beside a raft of castaways, and waited. {They} cut the line. {Their} captain called that theft of a whale."
      ideal: Find out what a monster wants.
      tie: The whale, which turns up now and then with another errand.
      keepsake: Harpoon head that the whale gave back
    - text: "Something took the stern off {name}'s boat, and three friends with it. The inquiry at Twill found that no such animal exists. {They} took the Vow to get it into the books."
      ideal: The lost deserve a true account.
      tie: The other survivor, who has been paid to say that we hit a rock.
      keepsake: Tooth as long as a hand
- name: Swell reader
  background: thalassal
  icon: waves
  best: scout
  good: [rig, command, charm, scramble]
  load: Agile
  items: [Chart of sticks and shells, Sling, Conch horn, Tame petrel]
  knows: feel land beyond the horizon from the swell, and call tomorrow's weather.
  looks: ["{They} {lies|lie} down on any deck, eyes shut, before giving an opinion.", "{Their} cloak of gull feathers sheds rain."]
  backstories:
    - text: "{name} was pilot to sixty rafts until {they} felt an island where none had been, and turned the fleet aside. It cost a season's fishing, and nobody saw any island. {They} {has|have} felt it twice since, in different places."
      ideal: Speak up, even without proof.
      tie: The pilot who replaced me, and who has begun to feel it too.
      keepsake: Pilot's bone whistle
    - text: "Nine generations of sea lore were given to {name} on oath never to write it down. Then a fever left {them} the only one who knew it. {They} {is|are} learning to spell."
      ideal: Knowledge must outlive its keeper.
      tie: My niece, who should be my pupil and wants to be a banker.
      keepsake: Copybook of sea lore, one third full
- name: Raft speaker
  background: thalassal
  icon: shouting
  best: command
  good: [charm, muscle, rig, scout]
  load: Heavy
  items: [Carved speaking paddle, Gifts of salt and amber, Signal mirror, Fish spear]
  knows: be heard across a mile of water, and greet any crew in its own tongue.
  looks: ["{Their} collar has a shell for every quarrel settled.", "{They} {keeps|keep} {their} voice very low indoors, with effort."]
  backstories:
    - text: "{name} won {their} people the right to moor at Twill, in a treaty read aloud with great ceremony. The written one said something else. {They} learned to read in a single furious winter."
      ideal: What is said and what is written must agree.
      tie: The interpreter, who was threatened and is ready to say by whom.
      keepsake: Both versions of the treaty
    - text: "In a typhoon {name} gave the order to cut the raft-town into its separate houses. It saved them from breaking up, and scattered them over the whole sea. {They} {has|have} found nineteen of the thirty."
      ideal: Bring everyone home.
      tie: My mother, whose house was last seen heading south with the washing out.
      keepsake: Cord with a knot for each lost house
- name: Wreck broker
  background: thalassal
  icon: ship-wreck
  best: charm
  good: [shadow, rig, scout, finesse]
  load: Heavy
  items: [Tray of small relics, Grapnel, Pocket scales, Forged salvage licence]
  knows: price any relic, and find the person in a port who buys without asking.
  looks: ["{Their} coat has the buttons of six navies.", "{They} {wears|wear} a ring on every finger, each with a price tag."]
  backstories:
    - text: "{name} sold a pretty humming sphere from the sea bed as a night light. It turned the buyer's street into a pond, luckily on market day, when all were out. {They} had already sold four more."
      ideal: Know what a thing does before I pass it on.
      tie: The last of the four buyers, who will not give the sphere back.
      keepsake: Sales book with four names ringed
    - text: "In a job lot of salvage {name} found {their} own father's sea chest, dry inside, from a ship supposed lost with all hands. The shirts had been washed lately."
      ideal: Everything lost belongs to somebody.
      tie: The dealer who sold me the lot, and left port that night.
      keepsake: Laundry ticket from no known port
