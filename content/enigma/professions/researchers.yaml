- name: Archaeologist
  archetype: researcher
  icon: trowel
  ages: [30, 64]
  kit:
    - Field journal
    - Tweezers
    - Map collection
    - Magnifying glass
    - Dictionary
  home:
    - text: in a tent beside trench four
      needs: ['!recover-lost-secrets', '!preserve-knowledge']
    - in a museum basement, between the crates
  looks:
    - The knees of all {their} clothes are worn through.
    - "{They} {wears|wear} a dusty linen jacket, and potsherds clink in the pockets."
  backstories:
    - text: "{name} dug for six seasons and found one doorstep, with WELCOME on it in a script that should not exist for another thousand years. The university stopped the money. Somewhere there is a house to go with it."
      drive: Recover Lost Secrets
      item: Field journal
      story: Holds the only rubbing of the doorstep, and six years of weather.
      knack: Seeing where a wall used to be
    - text: On finding {their} professor selling the dig by the crate, {name} changed the labels. The collectors got rubble and the village got a museum. {They} {has|have} not been asked to another faculty dinner.
      drive: Preserve Knowledge
      item: Clipboard
      story: Still holds a pad of the professor's signed shipping labels.
      knack: Packing something fragile at a run
    - text: "{name} has opened five cursed tombs, and traced the curses to mould, bad drains and a journalist. It has made {them} unpopular with the public. The sixth tomb has sent an invitation."
      drive: Debunk the Myths
      item: Sample jars
      story: Five curses, labelled and dated. Do not open number three.
      knack: Finding the machinery behind a miracle

- name: Absent-minded professor
  archetype: researcher
  icon: graduate-cap
  ages: [48, 74]
  kit:
    - Chalk and blackboard
    - Reading glasses
    - Slide rule
    - Pocket watch
    - Scientific journal
  home:
    - in college, according to the college
    - text: with a sister, who pins the address to every coat
      needs: ['!understand-the-unknown']
  looks:
    - "{Their} cardigan is buttoned one hole out, and chalky to the elbow."
    - "{They} {wears|wear} one brown shoe and one bedroom slipper."
  backstories:
    - text: "{name} solved the greatest problem in mathematics on a tablecloth, and the restaurant sent it to the laundry. {They} {remembers|remember} that it came to {them} during a fright. {They} {is|are} looking for a bigger fright."
      drive: Solve the Problem
      item: Chalk and blackboard
      story: Goes everywhere now, and is never, ever wiped.
      knack: Doing sums while falling
    - text: Setting out to give a lecture down the corridor, {name} took a wrong turning and has now been travelling for three years. {They} {has|have} made four discoveries on the way. The students are thought to be waiting.
      drive: Understand the Unknown
      item: Pocket watch
      story: Stopped at five to ten, so there is still time to get there.
      knack: Arriving by mistake at the right place
    - text: The Academy laughed when {name} announced that the Earth rings like a bell every ninth Tuesday. Then someone burgled {their} study and took only the Tuesdays. It is the first encouragement that {they} {has|have} had.
      drive: Expand the Field
      item: Scientific journal
      story: The only copy of the paper that the burglar missed. It was propping the window.
      knack: Lecturing until the listener gives in

- name: Botanist
  archetype: researcher
  icon: fern
  ages: [28, 62]
  kit:
    - Specimen jars
    - Magnifying glass
    - Field journal
    - Tweezers
    - Set of vials
  home:
    - at the warm end of a glasshouse
    - in a flat that the ferns are taking over
  looks:
    - Seedlings grow in {their} hatband.
    - text: "{Their} hands are green to the wrist and covered in small scratches."
      tags: [own-hands]
  backstories:
    - text: "{name} watered a seed from a pharaoh's tomb, and it came up. It matches nothing in any book, and it always leans the same way, whatever the sun is doing. {They} {has|have} decided to go where it points."
      drive: Understand the Unknown
      item: Specimen jars
      story: The seedling rides in the largest. Today it points south-east.
      knack: Getting a plant to cooperate
    - text: "{name}'s grandmother cured fevers with a leaf that she never named, from a valley that is now a rubber estate. One pressed sprig survives. {name} shows it to every grandmother {they} {meets|meet}."
      drive: Recover Lost Secrets
      item: Field journal
      story: The sprig is at page one. The rest is what the grandmothers said.
      knack: Brewing a remedy from weeds
      tags: [disease]
    - text: Through a winter's siege {name} guarded a seed bank, and ate the wallpaper sooner than touch it. Half a province now grows that wheat. {They} {leaves|leave} spare seeds in safe places all over the world.
      drive: Preserve Knowledge
      item: Set of vials
      story: Twelve kinds of wheat, enough to start again.
      knack: Going without food and staying cheerful

- name: Chemist
  archetype: researcher
  icon: fizzing-flask
  ages: [27, 58]
  kit:
    - Test tubes and chemicals
    - Lab coat
    - Portable scale
    - Set of vials
    - Geiger counter
  home:
    - in a shed, a safe distance from the house
    - at a new address, following an incident
  looks:
    - text: "{Their} fringe is singed, and {their} coat is more hole than cloth."
      tags: [own-hair]
    - text: "{They} {smells|smell} faintly of pear drops and {wears|wear} goggles pushed up on {their} forehead."
      tags: [own-eyes]
  backstories:
    - text: Trying for a better floor polish, {name} made something that fell upwards. It went through the skylight, along with the notes. {They} {has|have} tried nine hundred times to do it again, and the floors are superb.
      drive: Solve the Problem
      item: Test tubes and chemicals
      story: Attempts 901 to 912. One of them feels a little light.
      knack: Making a floor too slippery to stand on
    - text: "{name} attends séances with a sample bottle, and has shown ectoplasm to be cheesecloth in six countries. It began when a medium took {their} widowed father's savings. That medium is still in business somewhere."
      drive: Debunk the Myths
      item: Set of vials
      story: Ectoplasm from all the best mediums. Most of it has a hem.
      knack: Bringing up invisible ink
    - text: There is a gap in the table of elements, and {name} has already chosen the name. Two rivals with private incomes are after it too. {They} {chips|chip} a bit off every meteorite, idol and crown that comes within reach.
      drive: Expand the Field
      item: Portable scale
      story: Once weighed a crumb that got heavier overnight.
      knack: Eating through a lock with acid

- name: Librarian
  archetype: researcher
  icon: book-pile
  ages: [38, 68]
  kit:
    - Encyclopedia set
    - Dictionary
    - Reading glasses
    - Notebook and pen
    - Map collection
  home:
    - behind the stacks, between Geography and Travel
    - in a flat furnished chiefly with books
  looks:
    - "{They} {wears|wear} a grey cardigan and a date stamp on a cord."
    - text: "{Their} shoes are soled with felt, and {their} frown carries forty feet."
      tags: [own-gait]
  backstories:
    - text: A reader borrowed the only copy of a certain atlas in 1911 and has not brought it back. {name} has followed him through nineteen countries, two of which are only in that atlas. The fine is now considerable.
      drive: Recover Lost Secrets
      item: Notebook and pen
      story: The loans register. The fine is brought up to date each night.
      knack: Making hard men feel that they have been naughty
    - text: When the colonels ordered the library burned, {name} lent out all sixty thousand books in one night, to anyone with a wheelbarrow. The colonels have gone. Getting the books back is the work of a lifetime.
      drive: Preserve Knowledge
      item: Encyclopedia set
      story: Recovered a volume at a time. H to K is said to be in Peru.
      knack: Organising a human chain
      tags: [fire]
    - text: Someone has been writing in the margins of {name}'s library for three centuries, in the same handwriting. The notes are corrections, and they are right. Last month one of them said "Do come, and bring a coat".
      drive: Understand the Unknown
      item: Dictionary
      story: The invitation is on page 412, beside the word "hither".
      knack: Recognising handwriting

- name: Astronomer
  archetype: researcher
  icon: telescope
  ages: [34, 66]
  kit:
    - Small telescope
    - Slide rule
    - Pocket watch
    - Weather balloon
    - Portable radio
  home:
    - text: under a leaking dome on a mountain
      needs: ['!understand-the-unknown']
    - on a roof, asleep by day
  looks:
    - text: "{They} {wears|wear} three scarves and {blinks|blink} at daylight."
      tags: [own-eyes]
    - text: There is a ring round {their} right eye from the eyepiece.
      tags: [own-eyes]
  backstories:
    - text: "{name} has travelled to five total eclipses, and it has rained on every one. The theory that will make {their} name needs just two clear minutes. The next chance is somewhere very inconvenient."
      drive: Expand the Field
      item: Weather balloon
      story: Next time the camera is going above the clouds.
      knack: Knowing exactly when the light will change
    - text: One of {name}'s stars went out for a week, and came back slightly to the left. The observatory suggested a holiday. {They} {is|are} taking it in all the places where old carvings mention the same thing.
      drive: Understand the Unknown
      item: Small telescope
      story: Trained on that star every night, in case it tries anything.
      knack: Reading a star map on a temple ceiling
    - text: A prophet sold {name}'s home town tickets to survive a comet. {They} stood on the bandstand with the arithmetic and {was|were} pelted with fruit, then proved right, and never forgiven. There is always another prophet.
      drive: Debunk the Myths
      item: Slide rule
      story: There is a plum stain at the place where the comet misses.
      knack: Staying calm when everyone says it is the end

- name: Flying doctor
  archetype: researcher
  icon: stethoscope
  ages: [30, 60]
  kit:
    - Microscope
    - Set of vials
    - Tweezers
    - Portable radio
    - Lab coat
  home:
    - text: beside an airstrip, with the boots by the bed
      needs: ['!debunk-the-myths']
    - wherever the aeroplane is parked
  looks:
    - "{They} {wears|wear} a white coat over flying boots."
    - "{Their} sleeves are always rolled, and {they} {takes|take} your pulse while shaking hands."
  backstories:
    - text: Three of {name}'s patients, a thousand miles apart, woke up humming the same tune and could not stop. All three are otherwise well. {name} has written it down, and last week heard a ship's engine doing it.
      drive: Solve the Problem
      item: Portable radio
      story: Takes calls from forty outposts. At dusk it hums a little.
      knack: Diagnosing from a description
    - text: "{name} analysed a famous tonic and found pond water and boot polish. The maker sued and won, and took the house. {They} now {follows|follow} his salesmen from town to town, curing their customers."
      drive: Debunk the Myths
      item: Microscope
      story: Hidden from the bailiffs in a bread oven. One look converts most people.
      knack: Giving orders as a doctor and being obeyed
    - text: After a crash in the mountains, {name} was put back together by a village bonesetter, better than any hospital could have done it. The bonesetter had no pupil. {name} is writing down what such healers know, and giving them the credit.
      drive: Preserve Knowledge
      item: Field journal
      story: Chapter one is the bonesetter's, with the author as the diagram.
      knack: Bringing someone round quickly

- name: Inventor
  archetype: researcher
  icon: light-bulb
  ages: [25, 62]
  kit:
    - Soldering iron
    - Vacuum tube
    - Tool kit
    - Portable generator
    - Telegraph key
  home:
    - in a windmill, much altered
    - in a garage where the bed makes itself, occupied or not
  looks:
    - "{Their} waistcoat has a switch on it."
    - text: "{Their} hair stands on end, and small objects cling to {their} sleeves."
      tags: [own-hair, own-gait]
  backstories:
    - text: "{name} holds sixty patents, among them the self-buttering toast rack. A foreign power has bought four thousand of the racks and no bread. {They} would very much like to know what {they} {has|have} invented."
      drive: Solve the Problem
      item: Tool kit
      story: Has taken the toast rack apart nightly for a year.
      knack: Making a machine run backwards
    - text: "{name}'s teacher vanished from a locked workshop, leaving a smell of thunder and half a blueprint. {name} has built that half. It is plainly waiting for the other one."
      drive: Recover Lost Secrets
      item: Vacuum tube
      story: The heart of the half-machine. It glows brighter in some countries.
      knack: Finishing someone else's diagram
    - text: Every one of {name}'s ideas has been patented by somebody else the day before. {They} {has|have} concluded that the only way to be first is to invent things on the spot, in emergencies, far from a post office.
      drive: Expand the Field
      item: Soldering iron
      story: Heats itself. A man in Ohio thought of that on the Monday.
      knack: Inventing something while the ceiling comes down

- name: Calculating automaton
  archetype: researcher
  icon: vintage-robot
  species: robot
  weight: 0.5
  names: [Abacus, Lemma, Tock, Quotient, Cosine, Axiom, Vernier, Dividend]
  ages: [8, 40]
  kit:
    - Slide rule
    - Encyclopedia set
    - Vacuum tube
    - Reading glasses
  home:
    - in a university cupboard, with a window
    - in the reading room, where nobody has liked to ask
  looks:
    - Paper tape curls from a slot in {their} chest when {they} {is|are} thinking.
    - "{They} {wears|wear} an academic gown to keep the dust out of {their} gears."
  backstories:
    - text: "{name} was built to work out tide tables, and did them up to the year 9000 by Thursday. Then {they} asked what the sea was. No answer has been satisfactory, so {they} {has|have} come to look."
      drive: Understand the Unknown
      item: Encyclopedia set
      story: The entry for "Sea" has been corrected to "Much bigger".
      knack: Knowing when the tide will turn
    - text: For years {name} toured as a chess-playing marvel, while experts proved that there was a man inside. The experts' methods struck {them} as sloppy. {They} now {exposes|expose} frauds properly, and {opens|open} {their} own hatch on request.
      drive: Debunk the Myths
      item: Reading glasses
      story: Plain glass, for taking off slowly before giving a verdict.
      knack: Thinking six moves ahead
    - text: One drum of {name}'s memory was removed before {they} first woke, and the screws were put back with care. The maker's plate has been filed smooth. Certain words make {them} reach for something that is not there.
      drive: Recover Lost Secrets
      item: Vacuum tube
      story: Found taped inside the chest, with a label that says "Not yet".
      knack: Repeating a conversation word for word
