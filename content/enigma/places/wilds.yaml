- name: The tomb of the Ninth King
  icon: egyptian-temple
  peoples: [egyptian]
  text: The air is dry, and smells of three thousand years. Your lamp finds a painted procession, all walking the other way.
  questions:
    - What in the paintings should not have been invented yet?
    - What did the last intruder leave behind?
    - What is the first thing to glint?
  props:
    - A gilded chariot
    - A sarcophagus lid
    - A bronze mirror
  flashpoints:
    - Sand starts to pour from the mouths of the statues.
    - A rival expedition breaks in through the wall, with a newsreel camera.
  situations:
    - type: fight
      name: The burial chamber
      local: Dig foreman
      outfits: [tomb, looters, cultists]
      opening: The king's sceptre comes out of its stand with a click. You have just time to admire it before the lamps along the wall light, one after another.
      truth: The sceptre is a measuring rod that shows the way to a second tomb. Lifting it has started the door slab, which will be down in five rounds.
      goal: Carry the king's sceptre past {foes}, before the door slab comes down.
      obstacles:
        - name: Wedge the door
          success: You and {local} get a statue under the slab, and it stops for two rounds.
          blunder: The slab pins your rucksack, with you still wearing it.
        - name: Set off a trap on purpose
          success: Darts rake the enemy's side of the room.
          blunder: The darts come out on your side.
          penalty: 1
      twists:
        - The floor is balanced on a pivot, and tilts towards whoever holds the sceptre. Throwing it to a friend tips it back.
        - The lamps go out. Until someone makes a light, every Gamble is at −1 die, and the sceptre glows.
      failure: The slab falls with you inside. Your lamp's flame leans towards a painted door, which is not only painted.
      reward: You get out with the sceptre. Laid on a map, its markings point to a second tomb.
    - type: puzzle
      name: The weighing of the heart
      local: Dig foreman
      opening: A pair of golden scales stands before a sealed door. One pan holds a stone feather. Round the room are a hundred jewelled hearts.
      truth: No heart is lighter than the feather, and each one tried sets off a trap. Leave the pan empty, and push it up by hand.
      goal: Open the door.
      obstacles:
        - name: Read the wall
          success: "\"He passes who brings nothing, and raises up.\""
          blunder: You read it aloud, and the ceiling drops a foot.
        - name: Ask {local} about the bones on the floor
          success: Each skeleton is holding a jewelled heart, so no heart is the answer.
          blunder: You pick a heart up, and a blade swings out of the wall.
          penalty: 1
        - name: Push the empty pan up, all together
          success: The feather sinks, and the door opens.
          blunder: It slips, and the floor tilts towards a pit.
          group: true
      twists:
        - One of the diggers has pocketed a heart. Nothing will work until it is put back, and he is too ashamed to say.
        - The feather topples off its pan and skids into a crack in the floor. The longest arm in the party must go in after it.
      failure: The room seals and a chute opens. It delivers you to the workmen's tunnel, which goes round the door.
      reward: The inner chamber, untouched, with a map of the stars as they will be next month.
    - type: hazard
      name: The way out
      local: Dig foreman
      tags: [confinement]
      opening: Somewhere in the wall a pot breaks, and sand begins to run. All along the passage, the ceiling stones start to slide.
      truth: Taking anything from the chamber starts the sand that lowers the doors. The heroes must go back through every trap that they passed on the way in.
      goal: Reach daylight before the tomb shuts for good.
      obstacles:
        - name: Remember the safe flagstones, backwards
          success: Ibis, eye, ibis, beetle. You are across.
          blunder: You tread on the wrong picture, and darts fly.
        - name: Swing over the shaft with {local}
          success: You land running.
          blunder: You hit the far side a yard low.
          penalty: 1
        - name: Slide under the last slab
          success: You are out, with time to reach back for a hat.
          blunder: You all try it at once, and stick.
          group: true
      twists:
        - A rival is caught in one of the traps, and begs for help. Freeing him takes a Gamble of its own.
        - The foreman shouts that it will all stop if the treasure is put back. Somebody would have to run the other way.
      failure: You are shut in until robbers tunnel through, six hours later. They are very surprised, and know another tomb.
      reward: Whatever you were holding when you ran, and the loyalty of forty diggers.

- name: The Temple of the Jaguar Sun
  icon: mayan-pyramid
  peoples: [mexican]
  text: A stone stair climbs out of the treetops, too steep for anything with knees. Howler monkeys fall silent as you reach it.
  questions:
    - What have the roots pulled apart, and what have they spared?
    - Who has left a fresh offering?
    - Which carving is looking at you?
  props:
    - A hanging liana
    - text: A round calendar stone
      needs: ['!the-rope-bridge', '!the-three-wheels']
    - A solid rubber ball
  flashpoints:
    - text: The sun reaches the altar, and some vast machine starts up underfoot.
      needs: ['!the-three-wheels', '!the-rope-bridge']
    - A real jaguar strolls out, and lies down across the way out.
  situations:
    - type: fight
      name: Three hundred steps
      local: Village elder
      outfits: [looters, cultists]
      opening: The great carved mask over the door is coming away from the wall, in jerks. Below it, the people who look after this place are shouting.
      truth: The mask's eyes are a sighting device that points to a second temple. The villagers have tended it for centuries, and will help anyone who asks.
      goal: Save the mask from {foes}.
      obstacles:
        - name: Roll a stone drum down the stair
          success: It sweeps the enemy off a whole flight.
          blunder: You go with it for the first forty steps.
        - name: Take {local}'s hidden stair
          success: You come out above them, beside the mask.
          blunder: You stick in it, among bats.
      twists:
        - The mask comes free, and starts to toboggan down the stair towards the village. Somebody could steer it.
        - The sun strikes the mask's eyes, and a scorching beam sweeps the steps. Whoever turns the mask can aim it.
      failure: The mask is dragged away through the forest. It weighs two tons, and leaves a trail like a road.
      reward: The village shows you what the mask was looking at, forty miles off.
    - type: puzzle
      name: The three wheels
      local: Schoolteacher
      opening: Three stone wheels are set in the wall, each inside the last. A shaft of sunlight is creeping towards them.
      truth: The wheels must show today's date in the old calendar, Nine Wind, when the sun strikes them. The village still uses that calendar.
      goal: Set the wheels rightly before the sun arrives.
      obstacles:
        - name: Work out the bars and dots
          success: You can read the numbers, and see that the wheels are a calendar.
          blunder: You lean on a carving, and a stone drops on your foot.
        - name: Ask {local} for today's date in the old calendar
          success: "Any child here could tell you: it is Nine Wind."
          blunder: You lecture the teacher on the subject, and get a ruler across the knuckles.
        - name: Turn the wheels
          success: The light goes through three holes, and the floor unfolds.
          blunder: They spin back, and fling you across the room.
          group: true
      twists:
        - A cloud covers the sun. The heroes will need a mirror and a strong lamp, or a year's patience.
        - The inner wheel cracks and falls out. Its twin has been the village's millstone for years, and is at the bottom of the steps.
      failure: The sun passes, and will not be back for a year. But water is draining somewhere, and the sacred well has a ledge.
      reward: A folding book of bark paper, which the village will let you copy.
    - type: hazard
      name: The rope bridge
      local: Village elder
      opening: Behind it is a gorge, with a bridge of plaited grass that is renewed every year. This is the last day of the year, and your mule has stopped dead.
      truth: The villagers were to replace the bridge tomorrow. It will bear about one more crossing, and the heroes' pursuers are an hour behind.
      goal: Get the whole party and the mule across the gorge.
      obstacles:
        - name: Go first, with a line
          success: You reach the far post and make fast.
          blunder: Your foot goes through, and you are sitting astride the rope.
        - name: Persuade the mule
          success: It crosses blindfold, with {local} singing to it.
          blunder: It sits down in the middle, on you.
          penalty: 1
        - name: Hang on when the ropes part
          success: The bridge swings against the far cliff, and you climb it like a ladder.
          blunder: It slams you into the cliff.
          group: true
      twists:
        - The pursuers arrive early, and start across behind the heroes. The bridge will not hold both parties.
        - A man with a donkey starts across from the other side, and will not back up.
      failure: You climb down to the river instead, and lose a day. At the bottom is an aeroplane that nobody reported missing.
      reward: You are a day ahead, and nobody can follow.

- name: The Monastery of the Four Winds
  icon: pagoda
  peoples: [indian, chinese]
  text: White walls grow out of the cliff, above the clouds. The only way up is a basket, and every rope is loud with flags.
  questions:
    - What unexpected modern thing do the monks treasure?
    - Who arrived before you, to judge by the boots at the door?
    - What has the thin air done to you?
  props:
    - A ten-foot horn
    - A prayer wheel as big as a barrel
    - The basket winch
  flashpoints:
    - The great gong is struck, and the snow above begins to move.
    - Two hundred monks file through on the way to supper, and do not stop.
  situations:
    - type: fight
      name: Uninvited pilgrims
      local: Mountain abbot
      outfits: [putschists, looters, cultists]
      opening: The basket comes up with armed strangers in it, and goes down for more. The monks have taken a vow against violence, and look at you hopefully.
      truth: The enemy wants a book that tells how to wake what sleeps under the mountain. The monks will not strike a blow, but can be very clumsy.
      goal: Keep {foes} out of the library.
      obstacles:
        - name: Seize the winch
          success: The basket stops halfway, and no more of them can get up.
          blunder: The handle spins, and you with it.
        - name: Butter the steps
          success: "{local} happens to spill a lamp as well, and the enemy slides to the bottom."
          blunder: You slip first, and go down all forty steps.
      twists:
        - A novice grabs the book and runs out along the roof with it. Both sides go after him.
        - The enemy's leader gets hold of a loose page and reads it aloud. The mountain shifts, and will do so each round.
      failure: They take one book and leave. The abbot mentions that it is volume one, and that the warnings are in volume two.
      reward: A night's perfect rest, and leave to read the book that they came for.
    - type: social
      name: Three questions
      local: Mountain abbot
      opening: You have been given tea with butter in it. The abbot will hear your request after asking you three things, and has all year.
      truth: The abbot has shown the pass to greedy people before, and regrets it. Any honest answer will do; a fine-sounding one will not.
      goal: Convince {local} to show you the hidden pass.
      obstacles:
        - name: Say why you really want to go
          success: The true reason surprises you too.
          blunder: You give the noble one, and are sent to sweep the yard.
        - name: Sit still for an hour
          success: The abbot sees that you can be patient, and smiles.
          blunder: You fidget, and must start again in the snow.
          group: true
        - name: Give up something that you value
          success: The abbot accepts it, and puts it on a shelf with the others.
          blunder: You offer a trifle, and the abbot hands it back in silence.
          penalty: 1
      twists:
        - The abbot asks each hero to answer for the one on their left. Have the players do just that.
        - A rival is here on the same errand, and is lying beautifully. The abbot asks the heroes what they think of him.
      failure: The answer is no. That night the cook, who disagrees, leaves a rope and a sketch in your boots.
      reward: The pass, which saves nine days, and a scarf that every village will honour.
    - type: puzzle
      name: The hall of bells
      local: Monastery librarian
      opening: Forty bells hang in a draughty hall, and all are ringing but one. The scroll is kept, you are told, "where the wind is not".
      truth: One bell is silent because a false pillar shelters it from the wind. The scroll is behind a small door at the top of that pillar.
      goal: Find the scroll.
      obstacles:
        - name: Find the silent bell in the din
          success: It is high up in the north corner.
          blunder: You put your head inside a loud one.
        - name: Trace the draught with incense
          success: The smoke bends round a pillar that holds nothing up.
          blunder: You set light to a banner, and {local} sighs.
        - name: Climb to it without ringing any
          success: You open a little door at the top, and there is the scroll.
          blunder: You fall through all forty bells, in a descending scale.
          penalty: 1
      twists:
        - The wind drops, and every bell falls silent. The heroes must make a draught of their own.
        - A rare crane has nested against the little door, and the monks would be grieved if it were disturbed.
      failure: The niche is found, but the scroll was lent in 1890. The borrower's name and college are in the register.
      reward: The scroll, which describes your destination from the inside.

- name: Ice Station Aurora
  icon: iceberg
  peoples: [norwegian, russian]
  text: Three huts and a wireless mast, on a white plate under a green sky. Your breath tinkles as it falls.
  questions:
    - text: Why will the dogs not go near the third hut?
      needs: ['!chase']
    - What was left half-eaten on the table?
    - What can be seen, dimly, down in the ice?
  props:
    - text: A dog sledge
      needs: ['!chase']
    - A frozen side of seal
    - A signal rocket
  flashpoints:
    - The floe splits, with some of you on each half.
    - text: A polar bear comes out of the cookhouse, wearing the porridge pot.
      needs: ['!chase', '!the-break-up']
  situations:
    - type: fight
      name: What the drill found
      local: Weather observer
      outfits: [deep, automata, putschists]
      opening: The borehole was six inches wide last night. Now you could drive a lorry down it, and something is coming up.
      truth: The station has drilled into a cavern beneath the ice, and those who are down there want no visitors. The wireless needs four rounds to warm up and send.
      goal: Hold off {foes} until {local} has sent the distress call.
      obstacles:
        - name: Keep the mast standing
          success: The aerial stays up, and the call can go on.
          blunder: The guy wire plucks you into a drift.
        - name: Turn the hose on the slope
          success: It freezes at once, and they slide back down.
          blunder: It freezes at once, with your boots in it.
      twists:
        - text: A friendly voice comes on the air and says that there is no need to send, as help is near. The signal is from under the ice.
          needs: ['!deep']
        - The generator stops. One hero must pedal the spare each round, or the wireless goes cold.
      failure: The huts go under, and you are left on the floe with one sledge. It is drifting towards a ship frozen in long ago.
      reward: An icebreaker is on its way, and you have the drill's log, which shows that the ice is hollow for miles.
    - type: hazard
      name: The break-up
      local: Weather observer
      opening: A crack like a cannon, and a black line runs under the door and across the floor. The stove begins to move away from the bunks.
      truth: Something warm under the ice is breaking up the floe. Solid ice is half a mile south, and the observer will not leave without the records.
      goal: Get people, dogs and records to solid ice.
      obstacles:
        - name: Harness the dogs in the dark
          success: The team is ready to pull.
          blunder: The dogs tangle you in the traces, and drag you about.
        - name: Go back for {local}'s records
          success: You come out with two years of readings, and the observer will now leave.
          blunder: The hut tips up with you inside.
          penalty: 1
        - name: Jump from floe to floe
          success: The last one puts you ashore like a ferry.
          blunder: The last one turns over.
          group: true
      twists:
        - A polar bear and her cub are on the next floe, and want the same way ashore.
        - The cook has slept through it all, and his hut is drifting off in the other direction.
      failure: You drift all night. At dawn a periscope comes up beside the floe and looks at you.
      reward: The records show a warm patch in the ice, perfectly round, thirty miles north.
    - type: chase
      name: The stolen sledge
      local: Bush pilot
      outfits: [spies, looters]
      disguise: the station's cook
      opening: The dogs are barking a long way off. The cook's bunk is empty, and so is the box where the meteorite was.
      truth: The "cook" was planted to steal the meteorite, and has the best dogs and ten minutes' start. A ship is waiting twenty miles off.
      goal: Overtake {foe} before the ship at the ice edge.
      obstacles:
        - name: Rig a sail on the spare sledge
          success: The wind takes you along faster than any dogs.
          blunder: It gybes, and the boom knocks you into a drift.
        - name: Read the snow bridges
          success: You cross where the thief had to go round.
          blunder: The snow gives way, and drops you all in a crevasse.
          group: true
        - name: Have {local} skim the thief with the ski-plane
          success: You drop off the strut onto the load.
          blunder: You drop a little early.
          penalty: 1
      twists:
        - The meteorite is growing hot, and trails from the thief's sledge in its net. It leaves a channel of open water behind, straight across the heroes' path.
        - The dogs know their own names. If the heroes can get within earshot, the whole team will turn round.
      failure: The ship sails. Its name has been painted out, but the dogs come home with a sailor's cap.
      reward: The meteorite, which is warm, and the best dog team in the north.

- name: The crater of Monte Furioso
  icon: smoking-volcano
  peoples: [italian, filipino, peruvian]
  text: The ground is hot, yellow and hollow-sounding. Far down in the smoke something red turns over in its sleep.
  questions:
    - What has somebody built here, of all places?
    - What is happening to your boots?
    - What did the villagers ask you to throw in?
  props:
    - text: A punctual steam vent
      needs: ['!the-feast-must-go-on']
    - A boulder of feather-light pumice
    - text: An asbestos blanket
      needs: ['!the-feast-must-go-on']
    - text: The town band's big drum
      needs: [the-feast-must-go-on]
  flashpoints:
    - The mountain coughs, and it rains hot gravel.
    - text: The ledge breaks off, and sets sail on the lava.
      needs: ['!the-feast-must-go-on']
  situations:
    - type: fight
      name: The machine on the rim
      local: Volcanologist
      outfits: [automata, company, cultists]
      opening: A steel derrick leans out over the crater. From it hangs a bomb the size of a cow, and the winch is paying out.
      truth: The enemy is testing a way to set off volcanoes to order. The bomb will reach the lava in five rounds.
      goal: Get through {foes} and stop the winch.
      obstacles:
        - name: Jam the drum
          success: The winch sticks for a round, and its handle lays out one of the enemy.
          blunder: The crowbar comes back at you.
        - name: Lure them over a steam vent, with {local} timing it
          success: It erupts under the enemy.
          blunder: It erupts early, under you.
          penalty: 1
      twists:
        - "The heat is burning through the cable. Stopping the winch is no longer enough: the bomb must be hauled up."
        - The chemist who filled the bomb is tied to it, having objected. She knows how to disarm it, if someone will climb down.
      failure: The bomb goes down. The mountain will blow at dawn, and there is a town to wake.
      reward: The plans, which show five more volcanoes joined by a pencil line.
    - type: hazard
      name: Ahead of the lava
      local: Volcanologist
      tags: [fire]
      opening: The needle on the instrument draws a wild scribble and flies off. Behind you, the path you came by is glowing.
      truth: The eruption has come early. The last boat leaves in an hour, and nobody has warned the farm halfway down.
      goal: Get down to the harbour, and bring the hill farm with you.
      obstacles:
        - name: Ride the ash slope on a sheet of tin
          success: You reach the farm well ahead of the lava.
          blunder: You part company with the tin, and do the rest on your back.
          group: true
        - name: Move a grandmother who will not leave
          success: She comes, with the bed and the goat.
          blunder: She lays about you with a ladle.
        - name: Cross the crust where {local} points
          success: The crust bears, and you all reach the harbour.
          blunder: Your soles catch fire.
          penalty: 1
      twists:
        - The last boat is casting off early. One hero must run ahead and hold it, by any means.
        - The village school is on a picnic in the next valley, and only the heroes can see that it is cut off.
      failure: The road is cut, and you shelter in an old lava tube. It has rails in it, running down under the sea.
      reward: The town's fishing fleet is at your service, for ever.
    - type: social
      name: The feast must go on
      local: Police inspector
      opening: You hurry down to warn the town, and find it putting up bunting. The steamer could take everyone, if they left by six.
      truth: The mayor has been bribed to keep the town at its feast, so that smugglers can use the quay. The inspector can overrule him, given a reason.
      goal: Get {local} to order the town cleared.
      obstacles:
        - name: Explain the danger
          success: You show it with a shaken bottle of lemonade, and the inspector turns pale.
          blunder: You are fined for spreading alarm.
        - name: Find who profits by staying
          success: You can prove that smugglers have paid the mayor to keep everyone off the quay.
          blunder: You ask the mayor's brother, who has you thrown in the fountain.
        - name: Lead the procession to the harbour
          success: The band follows you up the gangplank, and the town follows the band.
          blunder: The bearers drop out, and leave you under the saint's statue.
          group: true
      twists:
        - The mountain goes quiet, and everybody cheers. That is the worst sign of all, and there is half the time left.
        - The steamer's captain is one of the smugglers, and says that his engine has broken down.
      failure: You are locked up for the night. The first tremor opens the cell, and the prisoner next door knows who paid the mayor.
      reward: Four thousand grateful people, and a sight of the boat that came for the empty quay.

- name: The plateau that time forgot
  icon: diplodocus
  peoples: [brazilian, peruvian]
  text: Ferns grow as tall as churches. What you took for a hill lifts its head, chews, and looks at you.
  questions:
    - What is wrong with the size of the dragonflies?
    - What shows that another expedition got this far?
    - Whose footprint are you standing in?
  props:
    - An egg as big as a barrel
    - A springy tree fern
    - A pool of warm tar
  flashpoints:
    - text: A herd of something with horns comes through, in no mood to go round.
      needs: ['!stampede']
    - A shadow passes over, and the biggest person present is carried off a short way.
  situations:
    - type: fight
      name: The nesting ground
      local: Castaway
      outfits: [lost-world, poachers]
      opening: The clearing is full of round mud nests. From the top of a tree, someone in rags is making frantic signs at you to look behind.
      truth: The heroes have walked in among the nests, and the enemy wants the eggs left to itself. The castaway's tree is safe, and has a ladder. One broken egg will bring every mother on the plateau.
      goal: Get past {foes} to {local}'s tree house, and break no eggs.
      obstacles:
        - name: Run through the nests
          success: You gain twenty yards without cracking a shell, and the enemy trips in following.
          blunder: An egg hatches, and the chick clamps on to your leg.
        - name: Light a smoky fire
          success: They blunder about, sneezing.
          blunder: The wind changes, and you get all the smoke.
          penalty: 1
      twists:
        - All the eggs begin to hatch. Each chick follows the first thing that it sees, and gets under its feet.
        - The castaway pulls up the ladder, and will let it down only for a present. Ask each player what they hold up.
      failure: You are driven into a cave and the mouth is blocked. There are paintings on the wall, and one is of an airship.
      reward: A safe bed, and a guide who knows the only way down.
    - type: chase
      name: The egg thief
      local: Castaway
      outfits: [poachers, looters]
      opening: Someone runs past you with an enormous egg. A moment later the trees begin to fall over, in a line, coming this way.
      truth: The thief has a buyer for the egg and a balloon at the cliff's edge. The mother will flatten whoever is holding it, and stop as soon as it is put down.
      goal: Catch {foe} and give back the egg, before its mother catches all of you.
      obstacles:
        - name: Run under the grazing giants
          success: You take a short cut between their legs, and gain on the thief.
          blunder: A tail swings round and flattens you.
          group: true
        - name: Take {local}'s vine across the tar
          success: You land in front of the thief.
          blunder: You land up to the knees, and sinking.
        - name: Catch the egg when it is thrown
          success: You set it down, and back away bowing.
          blunder: You catch it with your stomach.
          penalty: 1
      twists:
        - Something starts to kick inside the egg. Whoever carries it needs both arms, and cannot see the ground.
        - The father arrives from the other direction. He is smaller, and a good deal faster.
      failure: The egg goes off the plateau by balloon. It will hatch in about nine days, in a city.
      reward: One very large animal remembers you kindly. The thief's balloon is yours.
    - type: hazard
      name: Stampede
      local: Bush pilot
      opening: The water in your mug is shivering. The only flat ground for the take-off is also, it turns out, the way to the water hole.
      truth: Two hundred horned dinosaurs are on their way to drink. The aeroplane is stuck in their path, and is the only way off the plateau.
      goal: Get the aeroplane off the ground ahead of the herd.
      obstacles:
        - name: Turn the leaders
          success: A flapping groundsheet sends them left.
          blunder: The flapping makes them curious, and they come straight at you.
          penalty: 1
        - name: Push the machine out of the mud
          success: It comes free with a belch, and {local} opens the throttle.
          blunder: You are all left lying in the slipstream.
          group: true
        - name: Get aboard at a run
          success: You are hauled in as the cliff goes by.
          blunder: You travel the first mile on the tail.
      twists:
        - The aeroplane is too heavy by one person's weight. Ask each player what they throw out.
        - A calf has got its frill stuck in the wing struts, and its mother is at the front of the herd.
      failure: The aeroplane is trodden flat. Its wings and the tent would make one glider, and the river below goes somewhere.
      reward: You are airborne with a photograph that nobody will believe, and from up here you can see a road.

- name: The Number Nine mine
  icon: gold-mine
  peoples: [peruvian, mexican, american]
  text: Rails run away into the dark, under props that groan like old men. Every wall glitters, and most of it is worthless.
  questions:
    - What have the miners left at the little shrine?
    - Which tunnel is boarded up, and what is written on the boards?
    - What is the canary doing?
  props:
    - An ore wagon
    - A pneumatic drill
    - A pit prop that is doing very little
  flashpoints:
    - The lamps all go out, and something in the rock goes on glowing.
    - The night shift arrives with pickaxes and a grievance.
  situations:
    - type: fight
      name: The sealed level
      tags: [confinement]
      local: Mine engineer
      outfits: [company, looters, automata]
      opening: Behind the boards is a lit gallery, where the miners who were reported dead are still digging. One looks up and sees you.
      truth: The enemy faked a cave-in, so as to have workers whom nobody would look for. They are digging an ore that is lighter than air.
      goal: Hold off {foes} while {local} gets the miners to the cage.
      obstacles:
        - name: Break the miners' chain
          success: Twenty people are free, and pick up their shovels.
          blunder: The hammer bounces back at you.
        - name: Send a wagon down the incline
          success: It scatters the enemy, and clears the way to the cage.
          blunder: Your belt is hooked on it.
          penalty: 1
      twists:
        - A wagon of the ore tips over. Everyone who gets a pocketful finds that they are fighting on the ceiling.
        - The cage takes only seven at a time. The heroes must hold the gallery for three trips.
      failure: You are given a shovel and a number. The miners have a tunnel nearly finished, and were short of hands.
      reward: Twenty witnesses, and a lump of what they were made to dig. It floats.
    - type: chase
      name: Two wagons, one track
      local: Mine engineer
      outfits: [company, looters, racketeers]
      opening: A wagon rattles past with the payroll in it and somebody crouched on top. Another stands ready, with {local} holding the brake.
      truth: The thief has the payroll, and with it the accounts that prove the mine's crimes. The line divides and joins again all the way down, for a mile.
      goal: Catch {foe} before the line comes out at the river.
      obstacles:
        - name: Lean into the bends
          success: You take them on two wheels, and gain.
          blunder: You all lean different ways.
          group: true
        - name: Hit the points lever in passing
          success: You switch to a short cut, and draw level.
          blunder: You switch to a closed line, and go through the barrier.
        - name: Jump the gap in the trestle
          success: You come down in the thief's wagon.
          blunder: You and your wagon come down separately.
          penalty: 1
      twists:
        - The lines join, and now the heroes are in front. The thief is behind them, gaining, with no brake.
        - The heroes' wagon turns out to be loaded with dynamite. The wheels are throwing sparks.
      failure: The thief shoots out into daylight and a waiting boat. Your own line ends in a cavern that nobody dug.
      reward: The payroll, and under it a second set of books.
    - type: hazard
      name: The roof is talking
      local: Mine engineer
      tags: [confinement]
      opening: A trickle of dust, a crack, and a wind that blows your lamp out. When it is quiet again you can hear tapping, from the other side.
      truth: A prop was sawn through to silence six miners who had found something. They have air for an hour.
      goal: Dig through to the trapped shift before their air is gone.
      obstacles:
        - name: Read the tapping
          success: "It is Morse: six are alive, and the fall is thinnest on the left."
          blunder: You put your ear to the part that is still falling.
        - name: Set a very small charge
          success: "{local} nods. It opens a hole like a door."
          blunder: The charge is not so small, and blows you down the tunnel.
          penalty: 1
        - name: Hold the beam while they crawl out
          success: All six crawl out, black from head to foot.
          blunder: It comes down across your backs.
          group: true
      twists:
        - text: Water starts to come in on the miners' side. The hour has become ten minutes.
          tags: [drowning]
        - The most eager of the rescuers is the one who sawed the prop, and he has offered to set the charge.
      failure: The tapping stops, and then starts again below you. They have found another way, and say that you must come and see.
      reward: Six friends who can dig into anything, and a prop that was sawn half through.

- name: The lagoon of Motu Tapu
  icon: island
  peoples: [maori, filipino]
  text: The water is so clear that the canoe seems to hang in the air. On the reef lies a galleon, with fish going in and out.
  questions:
    - What has washed up on the beach this morning?
    - Why does nobody fish at the north end?
    - What is that schooner waiting for?
  props:
    - An outrigger canoe
    - A heap of coconuts
    - A giant clam
  flashpoints:
    - The sea goes out, a very long way. It will be back in a minute or two.
    - Forty canoes come round the point, racing, and will not give way.
  situations:
    - type: fight
      name: Low tide at the wreck
      local: Pearl diver
      outfits: [smugglers, deep, looters]
      opening: The ebb has left her deck just awash. You have the chest halfway to the canoe when the hatch behind you lifts.
      truth: The enemy was in the wreck before the heroes, and will not let the chest go. It holds silver and a pilot's book. The deck will be under water again in six rounds.
      goal: Get the chest past {foes} before the water comes back.
      obstacles:
        - name: Fire the old cannon
          success: It is loaded only with a crab, but the bang sends the enemy diving for cover.
          blunder: It goes backwards, through you and the rail.
          penalty: 1
        - name: Lead them over the rotten planks
          success: "{local} shows you where. They drop from sight."
          blunder: You go through the planks yourself, into the flooded hold.
      twists:
        - The wreck slips off the reef and floats, for the first time in three centuries. She is heading out to sea.
        - The chest's bottom starts to give. It sheds a fistful of silver at every jolt, until somebody ties it up.
      failure: The chest goes down into the blue hole. It leaves you one handle, which is a key.
      reward: "The chest: silver for the island's school, and a pilot's book of a coast that is on no chart."
    - type: hazard
      name: The air hose
      local: Pearl diver
      tags: [drowning]
      opening: The salvage diver's line gives four tugs, and then goes slack. The wreck has shifted, and the pump has begun to wheeze.
      truth: A salvage diver is pinned under a fallen beam, ten fathoms down the side of the reef, with a pinched hose. The pearl diver can guide one hero down without a suit.
      goal: Free the salvage diver before the air gives out.
      obstacles:
        - name: Keep the pump going
          success: The bubbles come up steadily.
          blunder: The handle breaks, and catches each of you in turn.
          group: true
        - name: Follow {local} down on one breath
          success: You find the diver, and straighten the hose.
          blunder: A moray eel comes out of the wreck and takes hold of you.
          penalty: 1
        - name: Lift the beam with an air-filled sail
          success: The beam floats up, and the diver is free.
          blunder: It rises with your foot in a loop.
      twists:
        - A shark starts to circle. Somebody in the canoe must give it something else to think about.
        - The diver will not let go of a treasure that is too heavy to lift, and the argument must be had in mime.
      failure: The diver slips out of the suit and comes up in a cave under the island, and is now shouting up the village well.
      reward: The diver has been clutching a gold astrolabe throughout, and thinks that you should have it.
    - type: puzzle
      name: The chart of sticks
      local: Village elder
      opening: The only map to the lost island is a lattice of sticks and shells. Three professors have taken it for a fish trap.
      truth: The sticks are ocean swells, which can be felt through a canoe's hull. The island lies along the line where two of them cross.
      goal: Read the chart.
      obstacles:
        - name: Ask {local} properly, with a gift
          success: You learn that the sticks are swells, and are told to lie down in the canoe.
          blunder: You hold it upside down, and the children are fetched to see.
        - name: Feel the swells through the hull
          success: You feel a second, slower swell crossing the first.
          blunder: You are seasick in two directions.
        - name: Steer along the line where they cross
          success: At dawn the island is dead ahead.
          blunder: You run on to a reef in the dark.
          group: true
      twists:
        - One stick has fallen out, and a child is using it as a fishing rod. It could go back in either of two places.
        - A schooner is following with its lights out. The heroes must lose it without losing the line.
      failure: You miss the island, and are picked up by the schooner. Its captain has been looking for it too.
      reward: A landfall that no steamer can find, and a navigator willing to come along.

- name: The Skerry Light
  icon: lighthouse
  peoples: [irish, norwegian, english]
  text: A white tower on a black rock, with the sea going up it. Every ten seconds the beam swings over and shows you the rain.
  questions:
    - text: What is the last entry in the log?
      needs: ['!the-keeper-who-left']
    - What has the keeper made to pass the time?
    - What does the beam show, just once, out on the water?
  props:
    - The foghorn
    - A drum of lamp oil
    - Two hundred stairs
  flashpoints:
    - A wave comes in at the window, and leaves a seal.
    - text: The lifeboat crew arrives, determined to rescue somebody.
      needs: ['!the-breeches-buoy']
  situations:
    - type: fight
      name: Put out that light
      local: Lighthouse keeper
      outfits: [smugglers, spies, racketeers]
      opening: The door at the bottom of the stairs has given way. Out in the dark, a liner is steering by this lamp.
      truth: The enemy wants the liner aground, to take one crate from her hold. She will be safely past in five rounds.
      goal: Keep {foes} from the lantern room until the ship is past.
      obstacles:
        - name: Turn the lens by hand
          success: The beam keeps time, and blinds whoever comes up.
          blunder: The frame comes round and clips your ear.
        - name: Sound the foghorn down the stairwell
          success: "{local} hands round cotton wool, and the blast knocks the enemy down a flight."
          blunder: You forget to cover your own ears.
      twists:
        - The enemy shuts off the oil from below, and the flame sinks. The heroes must feed it with whatever will burn.
        - A false light appears on the headland, and the liner turns towards it. Someone must signal her in Morse, mid-fight.
      failure: The light fails, and the liner grounds softly on the sands. Only one piece of her cargo is taken.
      reward: The liner signals her thanks. A passenger aboard would like to know who wanted her stopped.
    - type: puzzle
      name: The keeper who left
      local: Harbour pilot
      opening: You have had to break in, for the door was bolted inside. The lamp is lit, the table is laid and there is nobody here. The chain of the clock weight has run right out.
      truth: The keeper heard knocking, rode the clock weight down its shaft, and is stuck in a smugglers' cave. Winding the weight brings him up.
      goal: Find the keeper.
      obstacles:
        - name: Read the log
          success: The last entry says, "Knocking again, from under the weight. Going down to look."
          blunder: The page blows out onto the gallery, and you follow.
        - name: Ask {local} how deep the shaft should be
          success: It should be sixty feet, but ninety feet of chain are out. There is something below.
          blunder: You lean in to look, and fall as far as the first ledge.
        - name: Wind the weight up
          success: It rises with the keeper sitting on it.
          blunder: The ratchet slips, and the handle lays you all out.
          group: true
      twists:
        - The lamp stops turning when the weight is wound, and a ship is due. Someone must push the lens round by hand.
        - A smuggler climbs out of the shaft in a borrowed jersey, and claims to be the keeper.
      failure: "The chain comes up with only a cap on it. Pinned inside is a note: \"Taken aboard. Heading north.\""
      reward: The keeper, who has counted the crates in the cave and read their labels.
    - type: hazard
      name: The breeches buoy
      local: Lighthouse keeper
      tags: [drowning]
      opening: A rocket goes up from the reef. By its light you see a yacht on her side, and five people in the rigging.
      truth: The yacht was lured onto the reef by a false light, for the sake of a professor's box. The wreckers are waiting in a launch behind the rock.
      goal: Get them off before she breaks up.
      obstacles:
        - name: Fire a line across the wreck
          success: It falls over the mast at the first try.
          blunder: You are standing in the coil, and follow it off the rock.
        - name: Ride out to fetch the one who will not let go
          success: You bring back a professor, and the box he is hugging.
          blunder: A wave knocks you out of the sling.
          penalty: 1
        - name: Haul, with {local} calling the seas
          success: The last one lands as the mast goes.
          blunder: The rope drags you all down the weed.
          group: true
      twists:
        - The wreckers' launch comes out, and one of them starts sawing at the line.
        - One of the five is the wreckers' own man, and is trying to get the box away from the professor.
      failure: They are swept off, and picked up by the wreckers' black launch, which heads north without lights.
      reward: Five lives, and the box, which the professor says must never get wet. It is a bit wet.

- name: The Royal Palm House
  icon: greenhouse
  peoples: [english, german, french]
  text: A palace of glass, dripping and green. It is snowing outside, and in here something has just sighed.
  questions:
    - Which plant has a fence round it, and why is the fence bent?
    - What has the gardener left in a hurry?
    - What does the scent remind you of?
  props:
    - A hosepipe
    - A wheelbarrow of manure
    - A lily pad that will bear a person
  flashpoints:
    - A pane breaks, and then all the others. The snow comes in.
    - The Ladies' Horticultural Society arrives, with umbrellas.
  situations:
    - type: fight
      name: It flowers tonight
      local: Head gardener
      outfits: [hothouse, jewel-thieves, poachers]
      opening: The bud that opens once a century has begun to creak. The invited guests have fled, and the path behind you is no longer clear.
      truth: Beside the bud hangs a ripe pod from the last flowering. One seed can overgrow a city in a week, and the enemy means to carry the pod off. Shut in a tin, it is harmless.
      goal: Keep {foes} from the seed pod until it can be got into a tin.
      obstacles:
        - name: Reach the boiler valve
          success: A blast of steam hides you all.
          blunder: The wheel is scalding hot.
        - name: Get {local} down from the palm
          success: The gardener lands, and hands you a tin and some billhooks.
          blunder: The palm springs back and catapults you into the lily pond.
          penalty: 1
      twists:
        - One seed drops, and sprouts. Each round the vine carries somebody ten feet nearer the roof.
        - The flower opens, and its scent makes everyone tell the truth. Each person who acts must also blurt something out.
      failure: The pod is gone through the roof. It leaves a trail of yellow dust across the snow, towards the railway station.
      reward: The pod, and the collector's label saying exactly where it was found.
    - type: chase
      name: Something has left the zoo
      local: Zookeeper
      outfits: [poachers, circus]
      opening: There is a new hole in the wall, on the side next to the zoo. Somebody is leading a baby rhinoceros through the orchids, on a ribbon.
      truth: The thief is stealing rare animals to order for a collector. A van is waiting at the park gates, and the rhinoceros will go only at its own pace.
      goal: Catch {foe} before the park gates, and do not upset the rhinoceros.
      obstacles:
        - name: Cross the pond by the lily pads
          success: You cut off a corner, and arrive dry.
          blunder: The fourth pad sinks under you.
        - name: Go straight through the hedges of the maze
          success: You come out between the thief and the gates.
          blunder: You get lost and scratched, and meet each other in the middle.
          group: true
        - name: Try the feeding call that {local} teaches you
          success: It turns round, and tows the thief to you.
          blunder: It charges up to you at full speed, and does not stop.
          penalty: 1
      twists:
        - The mother rhinoceros has noticed, and is coming through the hole in the wall.
        - The baby sits down and will not budge. The thief and the heroes must both try to coax it, from opposite sides.
      failure: The van gets away, riding low. There is only one place in town that has ordered a ton of hay.
      reward: The rhinoceros adores you. The thief has a shopping list, with six more animals on it.
    - type: social
      name: The judging of the orchids
      local: Lady's companion
      opening: The duchess knows where the expedition went, since she paid for it. Today she will speak of nothing but the silver cup, which she is about to lose.
      truth: The duchess's rival has painted a white orchid blue. Win her the cup and she will tell everything. Her companion knows, and dares not say.
      goal: Get the duchess to talk, with {local}'s help.
      obstacles:
        - name: Say something intelligent about orchids
          success: The duchess decides that you are worth talking to.
          blunder: You admire a weed, and she raps you with her fan.
        - name: Show that the rival's bloom is painted
          success: A wet handkerchief comes away blue, and the cup is hers.
          blunder: You rub the wrong orchid, and it bites.
          penalty: 1
        - name: Get through tea without a slip
          success: She asks you to call her Bunty, and starts on the expedition.
          blunder: The cucumber sandwiches go into the fountain.
          group: true
      twists:
        - The judge is taken ill, and a hero is mistaken for the replacement.
        - The duchess's own orchid is stolen from Kew, and the rival knows it. Exposing one will expose the other.
      failure: You are shown out. The companion follows with your hat, and there is a letter in it.
      reward: The expedition's last three reports, and the use of a yacht.

- name: The Great Falls dam
  icon: dam
  peoples: [american, russian, indian]
  text: A cliff of new concrete, with a lake leaning on it. The turbines make your teeth hum.
  questions:
    - What pokes up out of the lake?
    - What has been laid out for tomorrow's opening ceremony?
    - Where is that trickle coming from?
  props:
    - A travelling crane
    - text: A switch as long as an oar
      needs: ['!down-tools']
    - The ceremonial scissors
  flashpoints:
    - text: The spillway opens, and half the floor is a river.
      needs: ['!the-crack', '!down-tools']
    - The governor arrives a day early, with a brass band.
  situations:
    - type: fight
      name: The turbine hall
      local: Dam engineer
      outfits: [automata, putschists, company]
      opening: Inside, cables as thick as your leg have been clamped to the generators. They lead to something under a tarpaulin, which is starting to glow.
      truth: The enemy is stealing the dam's whole output to charge a lightning cannon. It will be full in five rounds.
      goal: Get through {foes} and cut the power.
      obstacles:
        - name: Throw one of the great breakers
          success: A generator runs down, showering the enemy with sparks. The cannon needs a round longer.
          blunder: You get the shock of your life.
          penalty: 1
        - name: Follow {local} along the crane rail
          success: You drop on them from above.
          blunder: The crane sets off with your braces hooked to it.
      twists:
        - As it charges, the cannon magnetises the hall. Everything made of iron flies to the nearest generator.
        - The last breaker also feeds the valley's hospital, where an operation has begun. The cables must be cut at the cannon's end.
      failure: The thing is fully charged, and is driven away on a lorry. Every lamp that it passes lights up.
      reward: Whatever was under the tarpaulin, half charged, with its maker's plate on.
    - type: hazard
      name: The crack
      local: Dam engineer
      tags: [drowning]
      opening: A jet of water as thin as a pencil crosses the gallery and drills a hole in the far wall. Then there are two.
      truth: The dam was built with bad cement, and somebody has blocked the sluice to finish it off. There are three villages below.
      goal: Lower the lake before the dam goes.
      obstacles:
        - name: Warn the valley
          success: The telephone operator rings every house at once, and the villages empty.
          blunder: You are put through to the fishmonger, while the water rises round you.
        - name: Go down the face to clear the sluice
          success: You kick out the tree trunk that blocks it, and find a crate of dynamite behind.
          blunder: The rope is too short, and you drop the last ten feet.
          penalty: 1
        - name: Turn the great wheel with {local}
          success: The sluice opens, and the lake begins to fall.
          blunder: It spins back, and throws you like a roundabout.
          group: true
      twists:
        - The contractor has locked himself in the wheel house, and is burning the receipts for the cement.
        - A pleasure steamer is on the lake, and will be sucked into the sluice unless it is warned off.
      failure: The dam goes, just after the last cart has left the valley. In the mud of the lake bed stands the thing that it was built to hide.
      reward: The valley's thanks, and the dynamite, with a delivery note.
    - type: social
      name: Down tools
      tags: [disease]
      local: District nurse
      opening: Nine hundred workers are sitting on the road, and the company's guards are setting up a machine gun. Somebody has to walk across the gap.
      truth: The workers are striking over a fever in the camp. Two paid agitators, one on each side, want a massacre that will empty the site.
      goal: Get both sides to a table before noon.
      obstacles:
        - name: Walk out with a white flag
          success: Everyone is too surprised to shoot.
          blunder: Both sides throw things.
        - name: Have {local} read out the sick list
          success: The guards hear their own cousins' names, and step away from the gun.
          blunder: The wind takes it, and you chase it through the cement.
        - name: Find who is paying for trouble
          success: The loudest striker and the harshest guard have the same new boots and the same banknotes.
          blunder: You accuse them without proof, and both sides turn on you.
          penalty: 1
      twists:
        - A lorry backfires. Everyone thinks that it was a shot, and the heroes have a few seconds to prove otherwise.
        - text: The manager collapses with the fever. The only people who know how to nurse it are among the strikers.
          tags: [disease]
      failure: The camp is cleared, and the strikers take to the hills. They invite you along, and they know a way into the dam.
      reward: Nine hundred friends, and two hired troublemakers who can describe their employer.

- name: The fortress of Saint Sépulcre
  icon: locked-fortress
  peoples: [french, italian, greek]
  text: The prison rises straight out of the sea, with one door and no ground floor. The gulls go round it the long way.
  questions:
    - What has a prisoner hung from a high window?
    - What is the guards' one comfort?
    - text: What is scratched on the wall beside you?
      needs: ['!the-empty-cell']
  props:
    - A ring of keys
    - A cauldron of soup
    - A rope of knotted sheets
  flashpoints:
    - Every cell door opens at once.
    - Another escape comes up through the floor, twelve years in the digging.
  situations:
    - type: fight
      name: The wrong rescue
      tags: [confinement]
      local: Forger
      outfits: [putschists, spies, racketeers]
      opening: Deep inside, you have got the cell open. At the end of the corridor another party has come for the same prisoner, and has brought a sack.
      truth: The forger was jailed for refusing a job. The enemy has come to insist. The real guards are at supper, and will be for ten minutes.
      goal: Get {local} past {foes} to the sea gate.
      obstacles:
        - name: Lock them in a cell
          success: The door slams on the keenest of them.
          blunder: You are on the wrong side of it, for a round.
        - name: Go down the laundry chute
          success: You and the forger land in the sheets, a floor ahead of them.
          blunder: The basket at the bottom is empty.
          penalty: 1
      twists:
        - The forger will not go without a cellmate, who is ninety and wants to pack.
        - The guards come back early. Heroes and enemy must all pretend to be prisoners for a round, or be locked up together.
      failure: The prisoner leaves in the sack. On the cell wall is a beautiful sketch of the document that they want forged.
      reward: The forger is free, and remembers every false paper that the enemy has ordered.
    - type: social
      name: The inspectors from the Ministry
      local: Prison governor
      opening: Your papers say that you have come to inspect the drains. The governor has read them twice, and has asked you to lunch.
      truth: Prisoner 34 is held without trial for having seen the villain's face. The governor suspects nothing, but is lonely and will not stop talking.
      goal: Get ten minutes alone with prisoner 34.
      obstacles:
        - name: Talk about drains through five courses
          success: "{local} is enthralled, and believes in you completely."
          blunder: The governor's father was a plumber, and catches you out.
          group: true
        - name: Find fault with the drain in cell 34
          success: The governor begs you to go and inspect it.
          blunder: You are lowered into the main drain to see for yourself.
        - name: Deal with the real inspector, who has just landed
          success: He is locked up as an impostor.
          blunder: He was at school with the governor, and you must leave by the window.
          penalty: 1
      twists:
        - The governor insists on coming along to the cell, and must be given something else to do.
        - Prisoner 34 is due to be moved within the hour, and the escort's boat has just tied up.
      failure: You are given the cell next to number 34. The wall is thin, and the prisoner has a spoon.
      reward: What prisoner 34 saw, and a signed pass to come and go.
    - type: puzzle
      name: The empty cell
      local: Prison governor
      opening: The old astronomer has vanished from a locked cell. He has left forty years of tally marks, and some are longer than others.
      truth: The tally marks are a tide table. At the lowest tides the cistern drains enough to swim out. He went this morning, and tonight's ebb is the last such for a fortnight.
      goal: Find out how he left, and follow him.
      obstacles:
        - name: See the pattern in the marks
          success: They swell and shrink every fourteen days. It is a tide table.
          blunder: You count to nine thousand and lose your place.
        - name: Get {local} to recall his habits
          success: He asked to wash in the cistern twice a month, at the lowest tides.
          blunder: You are suspected of helping, and searched.
        - name: Go through the cistern at the ebb
          success: You swim out through the drain, with just room for a nose.
          blunder: The tide turns, and rolls you along the tunnel.
          group: true
      twists:
        - The governor has guessed too, and orders the cistern bricked up before dark.
        - A warder has worked it out too, and will keep quiet only if he can come along. He is wider than the drain.
      failure: The tide shuts the way. From the window you can see a small sail, and which star it is steering for.
      reward: The astronomer, waiting on a rock with his life's work, and glad of a lift.
