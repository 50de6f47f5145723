- name: Mail pilot
  archetype: operator
  icon: biplane
  ages: [24, 48]
  kit:
    - Aviator goggles
    - Leather flight jacket
    - Parachute
    - Thermos
    - Flight manual
  home:
    - in the corner of a hangar
    - at whichever end of the route has the weather
  looks:
    - text: Oil has blackened {their} face except where the goggles go.
      tags: [own-eyes]
    - text: "{They} {wears|wear} a white silk scarf and {explains|explain} everything with {their} hands."
      tags: [own-hands]
  backstories:
    - text: "{name} came down in the Andes and walked out nine days later with the mailbag. The first letter was a complaint about the post. {They} {has|have} delivered everything and everyone since, whatever was left of the aeroplane."
      drive: Be the Best Support
      item: Leather flight jacket
      story: Lined with undeliverable postcards, for warmth.
      knack: Getting a wreck to fly once more
    - text: Three flying schools turned {name} down, so {they} built an aeroplane from a magazine and landed it on the third one's lawn. {They} still {has|have} no licence. The examiner will not go up with {them} until {they} {has|have} one.
      drive: Prove Your Worth
      item: Flight manual
      story: Twelve issues of the magazine. Part thirteen, on landing, never came.
      knack: Flying a machine you have never seen before
    - text: On the ground {name} trips over dogs and dreads the telephone. At six thousand feet in a thunderstorm {they} {is|are} perfectly at peace. {They} {takes|take} the jobs that keep {them} up longest.
      drive: Stay in Control
      item: Aviator goggles
      story: Put on for difficult conversations too.
      knack: Holding a course through a storm

- name: Sea captain
  archetype: operator
  icon: captain-hat-profile
  ages: [48, 68]
  kit:
    - Sextant
    - Chronometer
    - Flare gun
    - Whistle
    - Signal flags
  home:
    - aboard, even in dry dock
    - in a house with a bridge instead of a porch
  looks:
    - "{They} {wears|wear} a blue jersey and a cap with a green badge that once was gold."
    - text: "{They} {stands|stand} with feet apart, waiting for the floor to move."
      tags: [own-gait]
  backstories:
    - text: "{name} has commanded the same rusty coaster for twenty years, under seven flags. The ship is a yacht for tax, a lighthouse for harbour dues and, in one republic, a church. All of it is legal."
      drive: Outwit the System
      item: Signal flags
      story: They include the ensigns of all seven countries, on one halyard.
      knack: Baffling a harbour master with paperwork
    - text: The line retired {name} in favour of a younger officer with a gyroscope. {They} shook hands, bought a tug, and {has|have} so far towed the younger officer off three sandbanks. {They} {lives|live} for the fourth.
      drive: Prove Your Worth
      item: Sextant
      story: The retirement present. It was meant for the mantelpiece.
      knack: Smelling land, fog or shallows
    - text: "{name} has lost four ships and no sailors. {They} {counts|count} heads on leaving any room, and once went back into a burning hold for a man who turned out to be the total, miscounted."
      drive: Be the Best Support
      item: Whistle
      story: Two blasts mean "to me". Old hands still come running, from other ships.
      knack: Getting everybody into the boat
      tags: [fire]

- name: Racing driver
  archetype: operator
  icon: race-car
  ages: [30, 44]
  kit:
    - Aviator goggles
    - Wristwatch
    - Socket set
    - Bandana
    - Spare parts kit
  home:
    - text: over a garage, with the cups in the bath
      needs: ['!prove-your-worth']
    - in hotels along the coast road
  looks:
    - "{They} {wears|wear} white overalls and string-backed gloves."
    - text: "{They} {leans|lean} into corners, even on foot."
      tags: [own-gait]
  backstories:
    - text: "{name} drove an ambulance in the war, by night and without lamps, and never jolted a stretcher. Racing is restful by comparison. {They} {practises|practise} with a full glass of water on the bonnet."
      drive: Master Your Craft
      item: Thermos
      story: Stood open on the dashboard for a whole Grand Prix, and lost nothing.
      knack: Driving without lights
    - text: "{name} won the great desert rally in a borrowed bread van. The club changed the rules, so {they} won it in a hearse. The rule book is now ninety pages long, and {they} {thinks|think} of it as a correspondence."
      drive: Outwit the System
      item: Map and map case
      story: Shows the official route, and in pencil a straight line.
      knack: Finding a short cut that is not a road
    - text: For five seasons {name} was the riding mechanic who steered whenever the famous count shut his eyes. The count has retired to write about his technique. No team will give a seat to a mere mechanic.
      drive: Prove Your Worth
      item: Socket set
      story: Engraved by the count, with the wrong name.
      knack: Taking the wheel from the passenger seat

- name: Mechanic
  archetype: operator
  icon: monkey-wrench
  ages: [24, 60]
  kit:
    - Wrench set
    - Oil can
    - Tool belt
    - Spare parts kit
    - Crowbar
  home:
    - under whatever came in last
    - text: in a bus with no wheels, behind the workshop
      needs: ['!innovate-boldly']
  looks:
    - "{Their} overalls can stand up by themselves."
    - text: A rag hangs from {their} back pocket, and there is a thumbprint of grease on {their} nose.
      tags: [own-nose]
  backstories:
    - text: "{name} rode inside the wing of a record-breaking aeroplane for thirty hours, holding a fuel pipe together. The flight is in the books as solo. {They} {has|have} the cutting framed, and {is|are} honestly pleased."
      drive: Be the Best Support
      item: Bandana
      story: Was round that pipe from Newfoundland to Ireland.
      knack: Repairing something while it is moving
    - text: No machine has left {name}'s shop as slow as it came in. After the affair of the vicar's lawnmower, which was found in the next county, {they} thought it best to travel. There are bigger engines abroad.
      drive: Innovate Boldly
      item: Wrench set
      story: Each has been ground down to reach something that the makers sealed.
      knack: Making anything go twice as fast, briefly
    - text: As an apprentice {name} was shown a gearbox, dredged from an ancient wreck, that was finer than anything made today. {They} went home and threw away all {their} own work. One day {they} will cut a gear as good.
      drive: Master Your Craft
      item: Spare parts kit
      story: Two hundred tries at that gear. They fit nearly anything else.
      knack: Understanding ancient machinery

- name: Wireless operator
  archetype: operator
  icon: radio-tower
  ages: [22, 46]
  kit:
    - Shortwave radio
    - Screwdriver set
    - Notebook and pen
    - Thermos
    - Flashlight
  home:
    - in a hut at the foot of a mast
    - in a cabin behind the funnel, on nights
  looks:
    - text: Headphones have worn a groove across {their} hair.
      tags: [own-hair]
    - "{Their} forefinger taps out whatever {they} {is|are} really thinking."
  backstories:
    - text: "{name} once stayed on ten minutes after the end of a watch, and heard a call that saved six hundred people. Now {they} {finds|find} it hard to switch off. Somebody might be trying to get through."
      drive: Be the Best Support
      item: Shortwave radio
      story: Left on all night, turned low, beside the pillow.
      knack: Picking a faint sound out of noise
    - text: The cable company charged by the word, so {name} devised a code in which one word means "Arrived safely, send socks, love to all". Half the merchant fleet uses it. The company has put a price on {their} head, per letter.
      drive: Outwit the System
      item: Notebook and pen
      story: The master code. "Haddock" means "Flee, all is known".
      knack: Sending false orders that sound official
    - text: "{name} bounced a signal off the Moon with a set made from biscuit tins. Two and a half seconds later it came back, as expected. Nine seconds after that it came back again, with the spelling corrected."
      drive: Innovate Boldly
      item: Screwdriver set
      story: Magnetised that night, all of them, and they point straight up.
      knack: Jamming somebody else's signal

- name: Engine driver
  archetype: operator
  icon: steam-locomotive
  ages: [32, 64]
  kit:
    - Oil can
    - Wristwatch
    - Whistle
    - Steel toe boots
    - Signal flares
  home:
    - in a railway cottage that shakes on the hour
    - in a retired dining car
  looks:
    - "{They} {wears|wear} a grease-top cap and a red neckerchief."
    - text: One side of {their} face is more weathered, from leaning out.
      tags: [own-profile]
  backstories:
    - text: "{name} brought the night express in on time through a flood, a revolution and a change of gauge. The revolutionaries set their watches by it. Disorder does not frighten {them}, but {they} will not have it on board."
      drive: Stay in Control
      item: Wristwatch
      story: Presented by both governments.
      knack: Knowing exactly how long there is left
    - text: When the company closed {name}'s branch line, {they} went on running it at night, with the villages' help and the company's coal. It took the auditors four years. {They} {is|are} on leave until the fuss dies down.
      drive: Outwit the System
      item: Signal flares
      story: One green meant that the inspector had gone to bed.
      knack: Changing the points under someone else's train
    - text: "{name} can close a watch case with a locomotive's buffer and not scratch the lid. {They} {has|have} driven on every gauge but three, and those are in places that need an expedition."
      drive: Master Your Craft
      item: Oil can
      story: Topped up from every engine driven, and never emptied. A fine old blend.
      knack: Driving anything that runs on rails

- name: Demolition expert
  archetype: operator
  icon: dynamite
  ages: [30, 60]
  kit:
    - Crowbar
    - Steel toe boots
    - Wristwatch
    - Flashlight
    - Box of rations
  home:
    - in a very quiet street
    - in a bungalow with nothing on the shelves
  looks:
    - text: "{They} {speaks|speak} a little too loudly and {sets|set} things down very gently."
      tags: [own-voice]
    - text: There is brick dust in {their} turn-ups and cotton wool in {their} ears.
      tags: [own-ears]
  backstories:
    - text: "{name} dropped a factory chimney between a greenhouse and a sleeping cat, and woke neither. Others saw perfection. {They} saw one brick out of line, and {thinks|think} about it most nights."
      drive: Master Your Craft
      item: Crowbar
      story: Lifted that brick out of the flower bed.
      knack: Blowing up one thing and not the thing beside it
    - text: After the war somebody had to dig up what had been left in the fields, and {name} had the steadiest hands. {They} cleared nine hundred shells. Ordinary life, where anything might happen, is much more alarming.
      drive: Stay in Control
      item: Wristwatch
      story: Has had the tick taken out.
      knack: Keeping a steady hand while something ticks
    - text: "{name} believes that dynamite has been held back by its association with damage. {They} {has|have} used it to plough, to shell walnuts and to put out a fire. The laundry trials continue."
      drive: Innovate Boldly
      item: Steel toe boots
      story: Have been to a height of ninety feet, once with the owner in them.
      knack: Launching things with a small charge

- name: Valet
  archetype: operator
  icon: bow-tie
  ages: [38, 66]
  kit:
    - Thermos
    - Pocket knife
    - Cigarette case and lighter
    - Box of rations
    - Notebook and pen
  home:
    - in other people's houses, at the top
    - one pace behind and to the left
  looks:
    - "{Their} black coat stays spotless in swamps."
    - text: "{They} {wears|wear} white gloves and {appears|appear} without seeming to have arrived."
      tags: [own-gait]
  backstories:
    - text: "{name}'s employer stepped behind a waterfall in 1922, saying that he would want tea at four. No notice has been given, so the post continues. Meanwhile {they} {looks|look} after whoever seems to be going that way."
      drive: Be the Best Support
      item: Thermos
      story: Filled freshly every day at five to four.
      knack: Serving tea in impossible conditions
    - text: For six years {name} ran a small country, by laying out the right papers with the prince's breakfast. It has never been so well governed. {They} left when the prince began having ideas.
      drive: Outwit the System
      item: Notebook and pen
      story: The pen does the prince's signature almost by itself.
      knack: Letting important people think it was their idea
    - text: "{name} has been round the world three times with a celebrated explorer, and appears in the books as \"we were fortunate\". The rafts, the antidotes and the treaty were all {theirs}. {They} {has|have} given a month's notice."
      drive: Prove Your Worth
      item: Pocket knife
      story: The corkscrew once took out an appendix. See "fortunate", page 212.
      knack: Making a disguise out of the curtains

- name: Mechanical chauffeur
  archetype: operator
  icon: robot-antennas
  species: robot
  weight: 0.5
  names: [Jeepers, Magneto, Sprocket, Flivver, Dynamo, Klaxon, Gasket, Tappet]
  ages: [1, 12]
  kit:
    - Pilot’s cap
    - Oil can
    - Map and map case
    - Spare parts kit
  home:
    - in the garage, standing up
    - in the boot of any car, folded
  looks:
    - "{They} {wears|wear} a double-breasted tunic, riveted on."
    - An orange arm pops out of {their} side before {they} {turns|turn} a corner.
  backstories:
    - text: "{name} came free with a limousine. The limousine went over a cliff in other hands, and the guarantee says nothing of what happens next. {They} {has|have} decided that anyone who needs to get somewhere is the owner."
      drive: Be the Best Support
      item: Pilot’s cap
      story: Touched to all passengers, including those being thrown in.
      knack: Arriving just as everyone runs out of the building
    - text: The makers withdrew {name}'s model for being too cautious. {They} slipped out of the scrapyard, observing all signs, and {has|have} been doing one reckless thing a day to build a case for appeal.
      drive: Prove Your Worth
      item: Notebook and pen
      story: The log of reckless things. Day one was "Parked at an angle".
      knack: Shielding a passenger in a crash
    - text: "{name} read {their} own handbook one night and saw several places for improvement. {They} {has|have} since added a winch, a kettle and a sense of humour. The next thing is wings."
      drive: Innovate Boldly
      item: Screwdriver set
      story: For self-improvement. The handbook says that this voids everything.
      knack: Unscrewing a hand and sending it on ahead
