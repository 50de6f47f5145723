- name: The Bosphorus night express
  icon: steam-locomotive
  peoples: [french, hungarian, turkish, greek]
  text: Pink lamps, white linen, and the Balkans going by in the dark at sixty miles an hour.
  questions:
    - Which passenger is travelling under a false name, and how can you tell?
    - What is in the luggage rack that should be in the van?
    - What did you see on the last platform that worried you?
  props:
    - The dessert trolley
    - A folding bunk
    - The communication cord
  flashpoints:
    - A tunnel. For one round it is pitch black, and afterwards everyone is holding someone else.
    - The railway police turn out of the rear van and want every passport, now.
  situations:
    - type: fight
      name: Dinner is served
      local: Train conductor
      outfits: [spies, racketeers, putschists]
      opening: All down the dining car, spoons are laid down at the same moment. The door behind you clicks.
      truth: A courier at the next table carries a stolen treaty, and the other diners have come for it. They take the heroes for her bodyguard. The frontier is ten minutes off.
      goal: Keep {foes} from the courier's bag until the train reaches the frontier.
      obstacles:
        - name: Uncouple the rear carriage
          success: Their reinforcements roll gently away into the night.
          blunder: You are on the wrong half, and must jump for it.
        - name: Get {local} out from under the table
          success: The conductor lends you the pass key, and you lock half of them out.
          blunder: You put your head under the table and meet the soup tureen.
      twists:
        - The courier thrusts the bag into a hero's arms and faints. Every head in the car turns.
        - The line starts down a mountain in hairpins. Each round the tables change sides, with everyone who is not holding on.
      failure: The bag leaves by the window, to a waiting car. Its label is still in your hand, with an address in Trieste.
      reward: The courier owes you a life, and has a seat on any train in Europe.
    - type: chase
      name: Along the roof
      local: Train conductor
      outfits: [spies, jewel-thieves, circus]
      opening: A pair of heels disappears upward past the window. Your compartment has been slit open like a fish.
      truth: The thief was hired to take the heroes' valuables, has them in a sack, and robbed three other compartments to hide the fact. The train slows at the viaduct, where the thief means to jump.
      goal: Catch {foe} before the viaduct, where a boat is waiting below.
      obstacles:
        - name: Climb out at sixty miles an hour
          success: You are on the roof, and only a carriage behind.
          blunder: You hang from the door as it swings out over a gorge.
        - name: Get flat for the tunnel
          success: You all come out covered in soot, and closer.
          blunder: You drop through a skylight into a bishop's bath.
          group: true
        - name: Jump to the coal tender
          success: You land on the thief's coat tails.
          blunder: You land in the water tank.
          penalty: 1
      twists:
        - The thief starts throwing the heroes' things out of the sack, one by one. Ask each player what they would stop to save.
        - A cabinet minister climbs up in his nightshirt to help, and freezes with fright. A signal gantry is coming.
      failure: The thief dives from the viaduct with the goods. {local} finds a dropped ticket, booked through to a place you have never heard of.
      reward: You get your things back, and earn the gratitude of a cabinet minister who was robbed too.
    - type: hazard
      name: Nobody in the cab
      local: Train conductor
      opening: A station flashes past where you should have stopped. Then come the pieces of a level crossing gate.
      truth: A saboteur has thrown the crew into the snow and wired the regulator open. The wreck is meant to stop the heroes from arriving.
      goal: Stop the express before the bend at Dragoman Gorge.
      obstacles:
        - name: Get forward through the panic
          success: The passengers sit down and pass you along.
          blunder: A countess and nine hatboxes fall on you.
        - name: Cross the tender
          success: You drop into the empty cab. The regulator is wired open.
          blunder: The coal slides, and takes you to the edge.
          penalty: 1
        - name: Screw down every handbrake
          success: The train screams to a stop, a yard short of the bend.
          blunder: The brake wheels spin back, and throw you all down the corridor.
          group: true
      twists:
        - A slow goods train is on the line ahead. Somebody must hit a points lever in passing.
        - The saboteur never got off, and is hanging from the side of the tender, shouting that there is also a bomb.
      failure: The train lies down in a snowdrift. Nobody is killed, but it is twenty miles to a village, and someone has set off ahead of you.
      reward: "{local} gives you the wire from the regulator. It is twisted in a knot that only one navy teaches."

- name: The airship Halcyon
  icon: zeppelin
  peoples: [german, american, english]
  text: The promenade deck slopes a little. Beyond its windows there is cloud, and a long way under that, the Atlantic.
  questions:
    - What has been made absurdly light, to save weight?
    - Who keeps looking out of the window, and for what?
    - text: Which sound tells you that something is wrong with the ship?
      needs: ['!the-captains-table', '!the-torn-fin']
  props:
    - The aluminium grand piano
    - A sack of ballast
    - A trailing mooring line
  flashpoints:
    - Lightning strikes the frame. Every piece of metal glows blue and bites.
    - The ballast is dropped, and the deck becomes a hill.
  situations:
    - type: fight
      name: Boarders above
      local: Airship steward
      outfits: [sky-pirates, putschists]
      opening: Something lands on the roof, and then several more somethings. A saw comes through the ceiling and begins on a circle.
      truth: The boarders want the airship itself, undamaged. She is full of hydrogen, so both sides must fight with fists and furniture.
      goal: Hold the control car against {foes}, without a shot or a spark.
      obstacles:
        - name: Cut their grappling lines
          success: Their own craft drifts off, and no more of them can board.
          blunder: A line whips round your leg and takes you outside.
        - name: Spin the elevator wheel
          success: The ship stands on her tail, and the enemy slides to the far end.
          blunder: The ship stands on her nose, and the saloon piano lands on you.
          penalty: 1
      twists:
        - A nervous passenger is about to light a cigar to steady himself. He is at the other end of the deck.
        - The helmsman is knocked out, and the ship noses down towards the sea. One hero must steer each round.
      failure: They take the ship, and turn her towards a mountain that is not on the chart. You are locked in the pantry with {local}.
      reward: The captain's thanks, and passage on any ship of the line for life.
    - type: hazard
      name: The torn fin
      local: Airship steward
      opening: There is a noise like a giant's trousers splitting. A strip of silver cloth the size of a tennis court flaps past the window.
      truth: The passenger in cabin nine slit the fin to force the ship down near a certain island. The crew are all needed at the controls.
      goal: Patch the fin in mid-air, before the storm arrives.
      obstacles:
        - name: Climb between the gas cells
          success: You reach the top hatch with the canvas.
          blunder: A lungful of gas leaves you dizzy and squeaking.
        - name: Crawl out along the hull
          success: You get a line across the hole.
          blunder: You slide down the curve until the rope stops you.
          penalty: 1
        - name: Haul the patch tight
          success: It holds, and the nose comes up.
          blunder: It fills like a sail and beats you all flat.
          group: true
      twists:
        - The passenger from cabin nine is out on the hull with a razor, starting on the other fin.
        - The wind carries off the spare canvas. The only other cloth big enough is a bride's forty-foot train, and she must be asked.
      failure: The Halcyon settles on the sea beside an island. There is a jetty, and somebody on it was expecting her.
      reward: "{local} shows you the edge of the tear. It was cut, with a razor from cabin nine."
    - type: social
      name: The captain's table
      local: Airship steward
      opening: You are to dine at the captain's table. According to the wireless, one of your dinner companions is carrying a stolen formula, and another means to kill for it.
      truth: The "missionary" is a runaway chemist, and has the formula. The countess opposite has poisoned one wine glass, and is no longer sure which.
      goal: Find out who has the formula before the coffee.
      obstacles:
        - name: Have the place cards moved
          success: "{local} seats each of you beside a suspect."
          blunder: You get the deaf admiral, and his war.
        - name: Mention a false fact of chemistry
          success: The missionary corrects you without thinking, so he is the chemist.
          blunder: The table decides that you are the chemist, and the countess passes you a glass.
        - name: Get the missionary away from the table
          success: A waltz takes you both to the door.
          blunder: You sip from the wrong glass, and your lips go numb.
          penalty: 1
      twists:
        - The ship lurches, and all the glasses slide one place to the left. The countess stops drinking.
        - The captain proposes a toast, which nobody can decently refuse. The heroes have until the end of his speech.
      failure: The lights fail, and the missionary's chair is empty. So is one of the parachute lockers.
      reward: The formula, written inside a hymn book, and a frightened owner who will do as you say.

- name: The liner Empress of Siam
  icon: cargo-ship
  text: Four funnels, nine decks and a string quartet. The sea is as flat as a ballroom, and there is no land in sight.
  questions:
    - Who has not left their cabin since the ship sailed?
    - What was swung aboard at the last minute?
    - Which of the crew is plainly no sailor?
  props:
    - text: A stack of deckchairs
      needs: ['!trouble-in-number-three-hold', '!fire-in-the-bunkers']
    - A fire hose
    - A lifebelt on a long line
  flashpoints:
    - A freak wave. Everything loose slides across the ship and then comes back.
    - text: The fancy-dress parade arrives, and thinks that you are part of it.
      needs: ['!trouble-in-number-three-hold', '!fire-in-the-bunkers']
  situations:
    - type: fight
      name: Trouble in number three hold
      local: Stowaway
      outfits: [smugglers, automata, spies]
      opening: Down in the hold, the crates marked AGRICULTURAL SAMPLES are open, from the inside. Somebody small is hiding behind a motor car, and waving at you to get down.
      truth: The enemy shipped themselves as cargo. They mean to flood one hold, and so force the liner into a port where friends are waiting. A stowaway saw it all.
      goal: Stop {foes} from opening the valves that let in the sea.
      obstacles:
        - name: Drop the cargo net
          success: Two tons of mailbags land between them and the valves.
          blunder: The rope whisks you up to the hatch.
        - name: Start the millionaire's car
          success: Its headlamps and horn scatter them.
          blunder: It was left in reverse, and you hit a bulkhead.
      twists:
        - One valve is already open. The water is knee deep, and the cargo has begun to float about.
        - The last crate holds a circus bear, who is on nobody's side but can be bribed with buns.
      failure: The hold floods and the ship limps to an island coaling station, where the crates are met by a lorry. {local} has chalked its number on a shoe.
      reward: The shipping label, which names both sender and buyer.
    - type: puzzle
      name: The cabin that is not there
      tags: [confinement]
      local: Ship's purser
      opening: You said goodnight to the professor at the door of cabin 114. This morning 113 is next to 115, and nobody remembers any professor.
      truth: Kidnappers have panelled over the door of 114 with the professor inside, and bribed the purser to forget him. They will take him off by boat tonight.
      goal: Find the cabin, and whoever is in it.
      obstacles:
        - name: Pace out the corridor
          success: There are nine feet of blank wall between 113 and 115.
          blunder: You are taken for a prowler, and chased with an umbrella.
        - name: Get a look at {local}'s list
          success: One line has been scraped and written over, for a large tip.
          blunder: The ink goes over the list, and you.
        - name: Count portholes from a rope
          success: The extra one has a sock waving from it.
          blunder: The ship rolls, and ducks you in the sea.
          penalty: 1
      twists:
        - The passengers in 113 are the kidnappers, and kindly offer to help with the search.
        - The boat has come early, and is already under the porthole. The professor is being fed through it, and has stuck.
      failure: By the time you break in, the cabin is empty and a boat is missing. A message has been scratched in the soap.
      reward: The professor, cross and hungry, who overheard the whole plan through the wall.
    - type: hazard
      name: Fire in the bunkers
      local: Ship's engineer
      tags: [fire]
      opening: The deck, however, is warm through your shoes. In the swimming bath, the water has begun to steam.
      truth: The coal has been smouldering for days. Next to it are forty crates of smuggled artillery shells, of which the captain knows nothing.
      goal: Put out the coal fire before it reaches a cargo that is not on the manifest.
      obstacles:
        - name: Go down the escape ladder
          success: You find {local} and six stokers, still on their feet.
          blunder: The rungs are as hot as a griddle.
        - name: Shift the unlisted crates
          success: You drag the shells clear of the hot bulkhead.
          blunder: One falls out, and you must dive on it before it rolls into the fire.
          penalty: 1
        - name: Open the flooding valve
          success: The sea roars in, and the fire dies.
          blunder: Steam throws you all across the stokehold.
          group: true
      twists:
        - The first officer, who is being paid to carry the shells, locks the hatch and says that there is no fire.
        - A family of stowaways is living behind the crates, and is more afraid of being found than of the heat.
      failure: Everyone takes to the boats in good order. Yours is picked up by a yacht that was suspiciously near.
      reward: The engine room would follow you anywhere, and knows who loaded those crates.

- name: A paddle steamer on the Rio Negro
  icon: paddle-steamer
  peoples: [brazilian, peruvian]
  text: The river is the colour of tea and the forest leans in on both sides. The boat goes up it with a noise like slow applause.
  questions:
    - What is being carried upriver that makes no sense there?
    - What has been following the boat since noon?
    - Why has the crew stopped singing?
  props:
    - A bunch of green bananas
    - The steam whistle
    - A long sounding pole
  flashpoints:
    - text: The boat swings on to a sandbank, and everyone goes forward ten feet.
      needs: ['!landing-rights']
    - A troop of monkeys drops out of the trees and starts taking hats.
  situations:
    - type: fight
      name: A chain across the river
      local: Riverboat skipper
      outfits: [poachers, company, looters]
      opening: With a clang, the boat runs into a chain. Canoes slide out from under the trees, and a voice asks you to leave the cargo and swim.
      truth: The raiders stop every boat, to keep visitors from their camp upstream. They want the steamer whole, to carry away what they have taken there.
      goal: Drive off {foes} and keep the steamer.
      obstacles:
        - name: Knock the pin out of the chain
          success: The chain sinks, and the steamer can move again.
          blunder: You fall in, among things that nibble.
          penalty: 1
        - name: Have {local} go full astern
          success: The wash tips their canoes over.
          blunder: The wheel scoops you up and takes you round.
      twists:
        - The chain parts with nobody at the wheel. The steamer sets off upstream, towards a rock, with the fight on board.
        - text: The raiders break open the cargo, which is six hives of bees for a mission upriver.
          tags: [insects]
      failure: They take the boat and leave you on a sandbar. A path leads inland, paved, and very old.
      reward: Their fastest canoe, and a map with their camp marked on it.
    - type: hazard
      name: The Devil's Staircase
      local: Riverboat skipper
      tags: [drowning]
      opening: Round the next bend, the paddle wheel groans and stops. In the quiet you can hear a steady roar from a side channel, and the boat begins to slide towards it.
      truth: Somebody at the last landing tied a rope into the paddle wheel. The side channel ends in a waterfall, four minutes away.
      goal: Get the steamer to the bank above the falls.
      obstacles:
        - name: Clear the paddle wheel
          success: You drag out the rope, and the wheel can turn again.
          blunder: The wheel turns once, with you in it.
        - name: Get a line round a tree
          success: It holds, and stops the boat drifting.
          blunder: The tree comes out by the roots, and lands on deck.
          penalty: 1
        - name: Feed the boiler the furniture
          success: With full steam, she claws her way to the bank.
          blunder: The funnel falls among you.
          group: true
      twists:
        - The saboteur is still aboard, and is lowering the only dinghy.
        - A fisherman's canoe is being swept past, with two people in it. The heroes have only one line.
      failure: The boat goes over, and you all wash up below. From here you can see the stairs behind the waterfall.
      reward: "{local} will take you up a channel that no chart shows, and save you four days."
    - type: social
      name: Landing rights
      local: Village elder
      opening: The whole village is waiting on the landing stage, with folded arms. The last strangers to come here took the carved doorpost with them.
      truth: The village controls the only safe channel. The elder will help anyone who asks with respect and swears to get the doorpost back from its museum.
      goal: Win leave to go upriver, and a guide.
      obstacles:
        - name: Explain how you differ from the last lot
          success: "{local} allows that you may sit down."
          blunder: You use the very words that they did.
        - name: Take part in the football match
          success: You lose handsomely, and are popular.
          blunder: You are carried off in the first minute.
          group: true
        - name: Promise to bring back the doorpost
          success: It is written down, with a date, and witnessed.
          blunder: It is written down, and one of you stays as security.
          penalty: 1
      twists:
        - Somebody recognises a hero's luggage. It bears the label of the very museum that has the doorpost.
        - A rival party lands, with crates of gifts and a doorpost. It is a plaster copy, and they hope that nobody will tap it.
      failure: You are politely turned back. That night a young fisher offers to take you anyway, by the bad route.
      reward: Two guides, and the news that another party went up on Tuesday without any.

- name: Cap Juby airstrip
  icon: biplane
  peoples: [french, egyptian]
  text: One hangar, one windsock and a line of oil drums. The desert comes up to the back door and the sea to the front.
  questions:
    - text: What is written on the blackboard of overdue flights?
      needs: ['!bring-her-in-blind']
    - text: Which aeroplane should not be here?
      needs: ['!the-last-aeroplane']
    - What do the mechanics keep as a pet?
  props:
    - A spare propeller
    - A drum of castor oil
    - The mail sacks
  flashpoints:
    - text: An aeroplane with nobody in it starts up and taxies in circles.
      needs: ['!the-last-aeroplane']
    - A caravan of two hundred camels starts across the runway, and has right of way.
  situations:
    - type: fight
      name: The last aeroplane
      local: Aircraft mechanic
      outfits: [spies, putschists, looters]
      opening: There is one machine fit to fly, and fuel for one trip. From the far end of the hangar, another party is walking towards it too.
      truth: Both parties are racing to the same place, and the next machine is a week away. The enemy will not risk damaging the aeroplane.
      goal: Keep {foes} off the aeroplane until {local} has the engine running.
      obstacles:
        - name: Swing the propeller
          success: The engine fires once, and its blast bowls the enemy over.
          blunder: It kicks back and throws you on the wing.
        - name: Roll the hangar doors shut
          success: Half of them are left outside, knocking.
          blunder: Your coat catches in the runner, and you are dragged along.
      twists:
        - One of the enemy pockets the magneto and climbs into the rafters. The engine will not run until it is fetched down.
        - The fuel is still in a drum, at the other end of the hangar. The enemy has just started rolling it away.
      failure: They fly off east. There is a heap of wrecks behind the hangar, and by morning it could be one aeroplane.
      reward: The aeroplane, and a clear day's start.
    - type: chase
      name: Stop that take-off
      local: Aircraft mechanic
      outfits: [sky-pirates, spies, looters]
      opening: The chocks are away and the tail is lifting. Your map case is sitting on the rear seat, next to somebody who is waving.
      truth: The thief has the heroes' map and needs half a mile of runway. The mechanic has not finished with that engine, and it leaks.
      goal: Get aboard before {foe} leaves the ground.
      obstacles:
        - name: Start the fuel lorry
          success: It roars out with {local} on the running board.
          blunder: It goes through the wireless hut first.
        - name: Draw level through the dust
          success: The wing tip is bobbing over your bonnet.
          blunder: The tailplane takes off the windscreen, and your hat.
        - name: Jump for the wing
          success: You have a strut, and then the ignition switch.
          blunder: You have a wheel, briefly, and then a sand dune.
          penalty: 1
      twists:
        - A goat wanders on to the runway, and the aeroplane swerves round and comes straight back at the heroes.
        - "The thief shouts that there is a bomb in the map case. It is a lie, but the case does tick: someone left a watch in it."
      failure: The aeroplane gets away, leaking a thin line of oil across the desert. It cannot go more than fifty miles.
      reward: Your map, and a flight plan that shows where they were to be met.
    - type: hazard
      name: Bring her in blind
      tags: [drugs]
      local: Radio amateur
      opening: Tonight fog has swallowed the lot. Somewhere above it an engine is circling, and the voice on the wireless says that the pilot has fainted.
      truth: The pilot's coffee was drugged, to stop a parcel from arriving. His one passenger has never flown before, but does exactly as she is told.
      goal: Talk a passenger down before the fuel runs out.
      obstacles:
        - name: Coax more range from {local}'s set
          success: The voice comes clear. It belongs to a nun.
          blunder: The set gives you a shock, and the voice fades.
        - name: Light a line of oil drums
          success: Two rows of flame show through the murk.
          blunder: One drum rolls after you.
          group: true
        - name: Tell her when to pull back
          success: Three bounces, and a round of applause.
          blunder: She clips the hangar and goes round again. A sheet of the roof lands on you.
          penalty: 1
      twists:
        - A second voice comes on the air, imitating the heroes and directing her towards the sea.
        - The passenger mentions that she has just had some of the coffee too. She has about three minutes.
      failure: She comes down in the dunes, unhurt, miles off. Riders reach the wreck before you do.
      reward: The pilot, who was drugged, and the parcel that somebody did not want delivered.

- name: The Matterjoch cable car
  icon: ropeway
  peoples: [german, italian, french]
  text: A red tin car hangs from a thread between two mountains. The cows below look like grains of rice.
  questions:
    - What does the notice by the door forbid?
    - text: What is in the other car, coming down?
      needs: ['!where-the-cars-pass']
    - Which of you is worst with heights, and how does it show?
  props:
    - A bundle of skis
    - A wheel of cheese
    - text: The roof hatch
      needs: ['!chase']
  flashpoints:
    - text: A gust comes up the valley, and the car swings like a bell.
      needs: ['!chase']
    - text: An eagle comes in at the window and takes against everybody.
      needs: ['!chase']
    - text: A ski school comes over the rise, forty beginners holding hands.
      needs: [chase]
  situations:
    - type: fight
      name: Where the cars pass
      local: Cable-car operator
      outfits: [spies, putschists, sky-pirates]
      opening: Halfway across, both cars stop, side by side. The door of the other slides open and a plank comes out.
      truth: The enemy has a secret base on the summit, and forced the operator to stop the cars. They want prisoners, and threaten the grip to make the heroes surrender.
      goal: Keep {foes} from the grip that holds your car to the cable.
      obstacles:
        - name: Kick the plank away
          success: The rest must come hand over hand.
          blunder: You are standing on it at the time, and end up hanging from the door.
        - name: Telephone {local} to start the motor
          success: The cars jerk a yard apart, and the enemy is thrown in a heap.
          blunder: The jerk puts you out of the door, holding the receiver.
          penalty: 1
      twists:
        - Somebody at the summit takes over the motor, and runs the cars apart and together again. They pass every other round.
        - The grip slips, and your car begins to slide back down the wire. Somebody must get on the roof and work the brake.
      failure: You are winched to the summit as prisoners, which is at least where you wanted to go.
      reward: A pass for the private station at the top, and coats that nearly fit.
    - type: hazard
      name: Strand by strand
      local: Cable-car operator
      opening: Ping. Everyone looks up. Ping. A curl of bright wire is unwinding from the cable, just ahead of the wheels.
      truth: The cable was sawn half through, to be rid of a judge who is aboard. The nearest pylon is forty feet ahead and has a ladder.
      goal: Get the passengers to the pylon before the cable parts.
      obstacles:
        - name: Keep them from rushing to one end
          success: They sit on the floor and sing.
          blunder: The car tips, and you are the one by the door.
        - name: Carry a rope along the cable
          success: It is made fast to the pylon.
          blunder: You finish the trip hanging by your knees.
          penalty: 1
        - name: Send everyone across
          success: The last of you steps off as the car drops.
          blunder: The rope sags, and slams you into the steel.
          group: true
      twists:
        - One passenger refuses to cross without a cello, which is full of evidence for the judge.
        - The other car is coming down the same cable, and its weight will finish the job. Somebody must signal it to stop.
      failure: The car slides back down the wire into a snowbank. All are alive, on the wrong mountain, by a door in the rock.
      reward: The judge owes you his life. {local} has found the hacksaw, with its owner's initials on it.
    - type: chase
      name: The quick way down
      local: Cable-car operator
      outfits: [spies, jewel-thieves, putschists]
      opening: At the top station somebody snaps on a pair of skis, tucks a stolen case under one arm and drops over the edge.
      truth: The thief has a case of secret papers and is an expert on skis. Past the frontier post the heroes cannot follow.
      goal: Catch {foe} before the frontier post in the valley.
      obstacles:
        - name: Find something to ride
          success: "{local} lends you the luggage sledge."
          blunder: You set off on a tea tray, backwards.
        - name: Steer through the pine wood
          success: You come out ahead, wearing some of it.
          blunder: Each of you goes a different side of the same tree.
          group: true
        - name: Take the ski jump
          success: You land on the thief, to a record score.
          blunder: You land in the bandstand.
          penalty: 1
      twists:
        - The noise starts an avalanche. It is behind everybody, and faster than anybody.
        - The case bursts open, and the papers flutter down the slope. Only the red one matters.
      failure: The thief crosses the frontier, and is arrested there by someone else. The papers are now in a police safe.
      reward: The secret papers, and a silver cup for the fastest descent of the season.

- name: The salt caravan road
  icon: camel
  peoples: [egyptian, ethiopian, persian]
  text: Dunes stand to the edge of the world, sharp as folded paper. The only shade in sight is under the camels.
  questions:
    - What is sticking out of the sand up ahead?
    - What does the mirage show to you in particular?
    - What did you leave behind to save weight?
  props:
    - A slab of rock salt
    - A bad-tempered camel
    - A half-pitched tent
  flashpoints:
    - The dune gives way, and everybody slides down into a buried courtyard.
    - text: Thirty riders appear on the skyline and settle down to watch.
      needs: ['!the-red-wall', '!tea-with-the-toll-taker']
  situations:
    - type: fight
      name: The only well
      local: Camel dealer
      outfits: [company, looters, putschists]
      opening: At last you see the well, with a new fence round it. A painted board gives the price of a cupful, and it is more than you have.
      truth: The enemy has fenced the well to stop all travel across the sands while they dig nearby. If they are losing, they try to blow it up.
      goal: Drive {foes} off the well without spoiling the water.
      obstacles:
        - name: Stampede the thirsty camels
          success: They trample the fence, and the enemy behind it.
          blunder: They go through you first.
        - name: Catch the dynamite they drop down the shaft
          success: You pinch out the fuse, upside down on the bucket rope.
          blunder: You throw it clear, but not very far.
          penalty: 1
      twists:
        - The smallest camel falls into the trough and wedges there, bellowing. Its mother comes for whoever is nearest.
        - A caravan of pilgrims arrives, parched, and walks into the middle of the fight holding out cups.
      failure: You are turned away dry. {local} remembers an older well, in a place that the caravans avoid.
      reward: Water, and a welcome in every tent between here and the sea.
    - type: hazard
      name: The red wall
      local: Camel dealer
      opening: The camels kneel down without being asked. To the south the horizon has turned brown, and it is getting taller.
      truth: The storm will arrive in five minutes and last all night. An abandoned fort lies a mile to the east, its gate half buried.
      goal: Bring the caravan through the sandstorm to the old fort.
      obstacles:
        - name: Rope everyone together
          success: The last knot is tied as the sun goes out.
          blunder: The rope is round a camel that has other plans.
        - name: Hold a bearing in the dark
          success: You walk into the fort's gate, face first.
          blunder: You walk in a circle for an hour, and are scoured raw.
          penalty: 1
        - name: Dig the gate clear
          success: You tumble in, and it is suddenly quiet.
          blunder: The drift buries you to the neck.
          group: true
      twists:
        - A head count comes up one short. The camel boy has gone back for a calf.
        - The heroes' rivals have reached the fort first, and will open the gate only for a look at the map.
      failure: At dawn the baggage is gone. So is a dune, and where it stood are the tops of six pillars.
      reward: "{local} makes you a present of the best camel. In the fort is a dispatch that was never sent."
    - type: social
      name: Tea with the toll-taker
      local: Bandit chief
      opening: The rifles on the ridge stay where they are. A carpet has been spread in the middle of the road, with a teapot and one glass for each of you.
      truth: The chief robs the rude and befriends the polite. What the band really wants is help against the mining company that took its grazing.
      goal: Get past {local} with your goods and your boots.
      obstacles:
        - name: Drink three glasses without mentioning business
          success: Your manners are remarked on.
          blunder: You mention it, and the toll doubles.
          group: true
        - name: Offer a gift with a story to it
          success: It is passed round and admired.
          blunder: Something else of yours is admired, and has to be given.
        - name: Offer help against the mining company
          success: The chief puts down the glass, and calls you friends.
          blunder: You sound like company spies, and are searched roughly.
          penalty: 1
      twists:
        - A company lorry appears on the road, and the chief invites the heroes to prove their friendship at once.
        - The chief's daughter has read about one of the heroes in a magazine, and has got every detail wrong. Denying it would be rude.
      failure: You are guests until a ransom comes. The prisoner in the next tent is someone you have been looking for.
      reward: An escort to the edge of the sands, and a ring to show to other bandits.

- id: a-submarine-forty-fathoms-down
  name: A submarine, far from land
  icon: submarine
  text: Pipes, dials and dripping rivets, in a corridor one person wide. The hull ticks as it takes the weight.
  questions:
    - What luxury has the captain found room for?
    - Which dial does the crew keep glancing at?
    - What just went past the porthole?
  props:
    - A watertight door
    - The periscope
    - A torpedo on its chains
  flashpoints:
    - Depth charges. The lights go red and everybody hits the ceiling.
    - Something very large takes hold of the boat, and gives it a shake.
  situations:
    - type: fight
      name: Take the control room
      local: Ship's engineer
      outfits: [smugglers, putschists]
      opening: The grating of the brig has come away in your hands. Through the next hatch, a voice is counting down the range to a passenger ship.
      truth: The heroes are prisoners aboard. The enemy means to cripple a liner and seize one passenger. The engineer hates the plan and needs only a push.
      goal: Get past {foes} and spoil the shot.
      obstacles:
        - name: Blow the forward tanks
          success: The bow leaps up, and they must pick themselves up and aim again.
          blunder: You turn the wrong wheel, and a jet of bilge knocks you flat.
        - name: Persuade {local} to stop the motors
          success: The hum dies for a round, and the lights with it.
          blunder: Your appeal goes out over every loudspeaker.
          penalty: 1
      twists:
        - A first torpedo is fired too soon, and runs in a circle. It will be back in three rounds, and both sides want to dive.
        - The liner sees the periscope and turns to ram. Someone must surface and wave something white.
      failure: The torpedo takes off the liner's rudder. She is boarded for one passenger, who is put in the brig with you.
      reward: A submarine, slightly used, with a chart that shows its base.
    - type: hazard
      name: On the bottom
      local: Ship's engineer
      tags: [confinement, drowning]
      opening: A long scrape, a bump, and the floor settles at a slant. The depth needle has gone past the red and is resting on the pin.
      truth: The heroes are prisoners aboard. The boat has hit a wreck and stuck in the mud. The stern is flooding, and the valve that blows the tanks is in the flooded part.
      goal: Raise the boat while there is still air.
      obstacles:
        - name: Shut the door on the flooded end
          success: The wheel spins home, and the water stops rising.
          blunder: The sea knocks you the length of the corridor.
        - name: Swim in and free the valve
          success: Air thunders into the tanks.
          blunder: You come back blue, with the wrong handle.
          penalty: 1
        - name: Run from end to end to rock her loose
          success: The mud lets go, and the boat begins to rise.
          blunder: You finish in a heap, under the cook.
          group: true
      twists:
        - There is knocking from the flooded end. A torpedo hand is alive in there, in a pocket of air.
        - The captain is putting on the only diving suit, and has the key to the valve in it.
      failure: You leave by the torpedo tube, one at a time, and come up inside a sea cave with electric light.
      reward: "{local} and the crew change sides. They know the recognition signals."
    - type: puzzle
      name: The captain's organ
      local: Ship's engineer
      opening: The captain's cabin has no safe and no desk, only a pipe organ. Some of its keys are much more worn than others.
      truth: The organ is the safe, and opens to the lullaby in the captain's locket. The last note is missing; it is the same as the first.
      goal: Find the secret chart.
      obstacles:
        - name: Ask {local} what is played at night
          success: The same eight bars, and then a click.
          blunder: You are overheard, and must hide in the bass pipes.
        - name: Search the cabin for the tune
          success: A locket plays it, all but the last note.
          blunder: The captain's pet octopus wraps itself round your face.
        - name: Play it, and guess the ending
          success: The keyboard slides back, and there is the chart.
          blunder: The chord is the signal for a crash dive.
          penalty: 1
      twists:
        - The organ can be heard all over the boat. The heroes must make a louder noise elsewhere before they play.
        - The locket is round the captain's neck, and the captain is asleep behind that curtain.
      failure: The captain appears, finishes the tune for you, and shows you the chart anyway. You will not be leaving, after all.
      reward: The chart of an undersea tunnel, which cuts a week from any voyage.
