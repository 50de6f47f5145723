- name: Mountaineer
  archetype: explorer
  icon: mountain-climbing
  ages: [27, 56]
  kit:
    - Climbing gear
    - Rope
    - Altimeter
    - Hiking boots
    - Portable stove
  home:
    - in the last house before the snow
    - on a fifth floor, and seldom uses the stairs
  looks:
    - "{They} {wears|wear} nailed boots and a tweed jacket rubbed bald by rope."
    - text: Snow goggles have left two deep rings in {their} face.
      tags: [own-eyes]
  backstories:
    - text: "{name} carried the loads for six famous climbers, and waited below each summit so that they could be first. On the seventh mountain {they} kept walking. The view has spoiled {them} for waiting."
      drive: Push the Boundaries
      item: Rope
      story: Has had six famous men on the end of it, like parcels.
      knack: Hauling someone up who has stopped helping
    - text: For one minute, on a ridge at dawn, {name} saw a peak above the clouds where the maps have none. It was the loveliest thing that {they} ever saw. {They} {climbs|climb} anything that might face the right way.
      drive: Seek the Sublime
      item: Binoculars
      story: The focus has not been touched since that morning.
      knack: Finding a handhold in the dark
    - text: "{name} came down from a storm nine days late, in time to hear the end of the memorial service. The speeches made much of what no human frame could bear. {They} would like to establish the true figure."
      drive: Test Your Limits
      item: Portable stove
      story: Ran for nine days on hair oil and brandy.
      knack: Sleeping on a ledge

- name: Cartographer
  archetype: explorer
  icon: treasure-map
  ages: [30, 60]
  kit:
    - Map and map case
    - Sextant
    - Compass
    - Chronometer
    - Field journal
  home:
    - in a map shop, under the Pacific
    - at the edge of sheet 41
  looks:
    - "{They} {counts|count} {their} paces under {their} breath."
    - Coloured inks stain {their} fingers, mostly blue.
  backstories:
    - text: To fill an empty corner, the young {name} drew an island and named it after the cat. A ship has now reported calling there. The harbour is just as {they} drew it, and {they} would like a word with somebody.
      drive: Discover Hidden Places
      item: Map and map case
      story: The original sheet. The cat's island has a paw mark for a lagoon.
      knack: Noticing what a map leaves out
    - text: "{name} ruled a border across a map one afternoon, as instructed, and later saw what it did to a village. {They} resigned. {They} now {draws|draw} nothing without walking it first and asking who lives there."
      drive: Escape the Past
      item: Hiking boots
      story: Have walked the whole of that border, apologising.
      knack: Getting directions without a common language
    - text: Three generations of {name}'s family have worked on one atlas, and nine blank patches remain. Grandfather is ninety-four and refuses to die until it is bound. {name} has mixed feelings about hurrying.
      drive: Map the Unknown
      item: Sextant
      story: Grandfather's. He asks after it before he asks after anyone else.
      knack: Knowing which way is north underground

- name: Deep-sea diver
  archetype: explorer
  icon: diving-helmet
  ages: [24, 54]
  kit:
    - Hunting knife
    - Lantern
    - Rope
    - Specimen jars
    - Pocket watch
  home:
    - on a salvage barge
    - in a net loft, with the suit in the other chair
  looks:
    - text: "{They} {walks|walk} slowly and leaning forward, as if still in lead boots."
      tags: [own-gait]
    - "{They} {wears|wear} a red wool cap and a jersey stiff with salt."
  backstories:
    - text: Sent down after a dropped anchor, {name} landed on a paved street. The tide turned before {they} reached the corner, and the boat had drifted by morning. There had been a lamp in one of the windows.
      drive: Discover Hidden Places
      item: Lantern
      story: Picked up in that street. It has not needed filling yet.
      knack: Finding the underwater way in
    - text: The tables say that nobody can work below fifty fathoms. {name} has been to sixty, and had a sandwich on the way up. The Navy has asked {them} to stop, as it means reprinting.
      drive: Push the Boundaries
      item: Pocket watch
      story: Squeezed slightly oval at sixty fathoms, and still going.
      knack: Keeping a clear head on bad air
    - text: A whale once stopped beside {name} and looked in at the helmet for a full minute. {They} {has|have} tried to explain it in several harbour bars. Salvage pays the fare to wherever that might happen again.
      drive: Seek the Sublime
      item: Field journal
      story: Eighty drawings of the same eye.
      knack: Keeping still near a huge animal

- name: Polar explorer
  archetype: explorer
  icon: person-in-blizzard
  ages: [28, 58]
  kit:
    - Portable stove
    - Sextant
    - Signal mirror
    - Shovel
    - Chronometer
  home:
    - in a hut, with the windows open
    - text: on the lecture circuit, until the ice breaks up
      needs: ['!escape-the-past']
  looks:
    - "{They} {wears|wear} a fur hood thrown back, and {finds|find} every room stuffy."
    - text: Frost has nipped the tip of one ear, and {they} {saves|save} half of every biscuit.
      tags: [own-ears]
  backstories:
    - text: "{name} turned back forty miles from the Pole to get a sick companion home, and a rival took the glory. {They} would do the same again. All the same, there must be somewhere left to be first."
      drive: Push the Boundaries
      item: Sextant
      story: The last reading is scratched on the frame, with "Worth it".
      knack: Dragging a loaded sledge
    - text: The relief ship forgot {name} for two winters. {They} learned the concertina, read one seed catalogue four hundred times and came home in excellent health. Comfort has seemed a little thin since.
      drive: Test Your Limits
      item: Shovel
      story: Dug the house, the larder and a nine-hole golf course.
      knack: Building a shelter out of anything
    - text: "{name} was given a parade for reaching a Pole, and found the slip in the arithmetic a week later. {They} owned up, and the statue was turned to face a wall. Distant places have the merit of taking no newspapers."
      drive: Escape the Past
      item: Chronometer
      story: It was six minutes slow. It is now checked hourly.
      knack: Checking other people's figures

- name: Caravan guide
  archetype: explorer
  icon: camel
  peoples: [egyptian, persian, ethiopian, turkish, chinese]
  ages: [24, 62]
  kit:
    - Canteen
    - Compass
    - Local currency
    - Whip
    - Flint and steel
  home:
    - between two wells, depending on the month
    - in whichever inn has the best stables
  looks:
    - "{They} {wears|wear} a long dust-coloured coat and {looks|look} at the horizon while you talk."
    - A faded scarf goes twice round {their} neck, ready for the next storm.
  backstories:
    - text: "{name} has led five professors to the discovery of the same ruined city, where {their} aunt keeps goats. It pays well. But the aunt speaks of another city, further out, that even the goats avoid."
      drive: Discover Hidden Places
      item: Canteen
      story: The aunt's, with the way to the other city worked round it in beads.
      knack: Reading tracks a week old
    - text: The route across the salt was handed down in {name}'s family as a song of ninety verses. The wells have moved and the song has begun to kill people. {They} {is|are} walking the world to get the new verses right.
      drive: Map the Unknown
      item: Compass
      story: A client's tip. It is consulted out of politeness.
      knack: Remembering a route as a song
    - text: "{name} once guided some polite surveyors to a green valley, and now it is an oilfield. {They} cannot go home and {does|do} not care to discuss it. These days {they} {finds|find} out what the client wants first."
      drive: Escape the Past
      item: Local currency
      story: The surveyors' fee, unspent. It is kept for undoing something.
      knack: Leading pursuers in a circle

- name: Runaway aristocrat
  archetype: explorer
  icon: top-hat
  ages: [23, 40]
  kit:
    - Pith helmet
    - Binoculars
    - Local currency
    - Leather backpack
    - Lever-action rifle
  home:
    - anywhere but the family seat
    - on a dwindling letter of credit
  looks:
    - "{Their} clothes were made by the best tailors and mended by an amateur."
    - A signet ring is turned inward on {their} finger.
  backstories:
    - text: "{name} left by the vestry window ten minutes before a very suitable wedding. The other party was already on the drainpipe, and they shared a taxi. Both families have detectives out."
      drive: Escape the Past
      item: Leather backpack
      story: Packed for the honeymoon, so it is strong on evening wear.
      knack: Leaving by a window with dignity
    - text: An uncle's will leaves {name} everything, provided that {they} first {spends|spend} a night on every continent without a servant. {They} had never boiled an egg. To general surprise, {they} {is|are} now taking the long way.
      drive: Test Your Limits
      item: Portable stove
      story: The first egg is remembered every year.
      knack: Being cheerful in dreadful lodgings
    - text: "{name} grew up among four hundred landscape paintings and was not allowed out in the damp. At twenty-one {they} sold one and went to see whether it was true. It was better. That leaves three hundred and ninety-nine."
      drive: Seek the Sublime
      item: Field journal
      story: The catalogue of the family gallery, with ticks.
      knack: Telling a real old master from a copy

- name: Butterfly collector
  archetype: explorer
  icon: butterfly
  tags: [insects]
  ages: [32, 70]
  kit:
    - Specimen jars
    - Bug repellent
    - Pith helmet
    - Machete
    - Field journal
  home:
    - text: in a bungalow with every lamp left on
      needs: ['!map-the-unknown']
    - up a river, care of the mission launch
  looks:
    - "{They} {wears|wear} khaki shorts and a veil, and {breaks|break} off sentences to watch things fly past."
    - Pollen dusts {their} shoulders, and something is pupating on {their} hat.
  backstories:
    - text: Chasing one blue swallowtail, {name} crossed two frontiers and a battle without noticing. It got away over a cliff, towards a forest that is on no map. {They} {has|have} been looking for the way down for years.
      drive: Discover Hidden Places
      item: Binoculars
      story: A bullet nicked the strap at some point, apparently.
      knack: Running over rough ground while looking up
    - text: "{name} pinned ten thousand specimens, and then one morning watched one hatch. {They} gave the cabinets away. {They} still {catches|catch} them, but only to say what they are and let them go."
      drive: Seek the Sublime
      item: Specimen jars
      story: The lids are kept loose on principle.
      knack: Spotting what is camouflaged
    - text: Every autumn a million orange butterflies pass {name}'s window, and nobody knows where they go. {They} resigned from the bank and followed. The line on {their} map is now six thousand miles long.
      drive: Map the Unknown
      item: Map and map case
      story: One orange line, with a question mark at the wet end.
      knack: Telling the weather from the insects

- name: Balloonist
  archetype: explorer
  icon: air-balloon
  ages: [22, 60]
  kit:
    - Altimeter
    - Rope
    - Binoculars
    - Signal mirror
    - First aid kit
  home:
    - downwind of the last address
    - in a barn, with the envelope for a quilt
  looks:
    - "{They} {wears|wear} a long striped muffler and {wets|wet} a finger at every corner."
    - text: There are usually twigs in {their} hair.
      tags: [own-hair]
  backstories:
    - text: "{name} went up at a village fête to advertise cocoa, and the rope broke. {They} came down four countries later with a new outlook. The cocoa firm still pays, so long as the name is showing."
      drive: Push the Boundaries
      item: Rope
      story: The one that broke. On inspection, it was cut.
      knack: Making friends with whoever you land on
    - text: From two miles up at sunset, {name} saw the streets of a buried city drawn in shadows on the wheat. From the ground there is nothing. {They} {has|have} since found six more, all pointing at a seventh.
      drive: Discover Hidden Places
      item: Binoculars
      story: Marked on the lens with a grease-pencil arrow.
      knack: Seeing the pattern from above
    - text: "{name} holds the height record, but fainted before the top and has to take the instrument's word. It rankles. {They} {takes|take} cold baths and {holds|hold} {their} breath in tunnels, to be awake next time."
      drive: Test Your Limits
      item: Altimeter
      story: The needle is stuck at the record, smugly.
      knack: Working at a dizzy height

- name: Sled dog
  archetype: explorer
  icon: wolf-head
  species: dog
  weight: 0.5
  names: [Blizzard, Flurry, Tundra, Sitka, Bosun, Pemmican, Mukluk, Floe]
  ages: [3, 9]
  kit: [Lantern, Canteen, Rope]
  home:
    - outside, by preference
    - on the cool tiles of a hotel lobby
  looks:
    - "{They} {wears|wear} a red harness and {leans|lean} into it even when it is tied to nothing."
    - "{They} {sheds|shed} enough in a week to make another dog."
  backstories:
    - text: "{name} led the team that got the serum through, and another dog got the statue. It does not matter. There was a place on the last night where the legs wanted to stop and did not, and {name} would like to go there again."
      drive: Test Your Limits
      item: First aid kit
      story: Carried on that run, and never handed over to anyone since.
      knack: Finding the trail in a whiteout
      tags: [disease]
    - text: Being in front, {name} reached the Pole a full six yards before the man who is in the books. There was nothing there to smell. Somewhere must be further, and more interesting.
      drive: Push the Boundaries
      item: Rope
      story: The lead trace. Whoever takes the other end is going for a run.
      knack: Stopping dead at a hidden drop
    - text: "{name} went missing on the ice cap for a month and came back fat, warm and smelling of ferns. The expedition could make nothing of it. {They} {keeps|keep} trying to show people."
      drive: Discover Hidden Places
      item: Leather backpack
      story: Came back with a fresh fig in it.
      knack: Smelling warm air through rock
