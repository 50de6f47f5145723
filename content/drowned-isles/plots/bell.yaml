# A key of a cause that ends in _b is a second telling. Either telling must agree with all the others.
- id: bell
  name: The bell under the bay
  text: "A sunken bell has begun to ring, and an island walks towards it in its sleep."
  icon: ringing-bell
  tags: drowning
  title: ["The Bell of {isle}", "Sleepwalkers of {isle}", What Rings Below]
  details:
    isle: [Marrowby, Saint Orrin, Little Hallow, Tern Holm]
    sign: [wet sand in their beds, weed between their toes, salt drying on their legs]
    cause:
      - id: warning
        tags: warning
        text: "The bell's sunken tower is an ancient storm shelter, and its sentinel, a machine, has felt a great wave coming. It is calling everyone inside, not knowing that the halls are flooded: {diver} (the salvage diver) has stolen the glass fuse that would tell it so."
        press: "Asked, {priest.name} calls the bell a judgment and {reeve.name} calls it indigestion; neither knows anything. {diver.name} claims never to have been near the tower, while a coat pocket glows. Promised that no one will be told, {diver.they} {diver.owns|own} to taking a glass rod from its door."
        means: "The bell is an alarm for a great wave, due at dawn after the spring ebb, and without its fuse it calls people the wrong way. The fuse is the glass rod that {diver.name} took, and {diver.they} will give it up once told what it is for. Its socket has no power until the door opens, at the spring ebb."
        plays: "The sentinel opens the door as the sleepers arrive, and the fight starts when the Wardens bar their way. It throws aside whoever keeps people from the shelter, and attacks nobody else. If the fuse goes back in, it notices the flooding, apologises, and leads everyone up the hill."
        after: "The sentinel's last announcement is the hour of the wave. It comes at dawn and takes the lower village, with everyone watching from the hill."
        paper1: "The bell talks like someone clearing a building: it means to rescue them."
        paper2: "{diver.name} took a part from the tower on the day before the ringing began."
        walk: "They walk in pairs, the strong helping the weak, and each has packed a small bag."
        odd: "The island's wells have all dropped a fathom, and the seals have left."
        who: "{diver.name} carries a glass rod from the tower, which glows brighter by the hour."
        below: "The bell has no clapper and no rope. A lit sign over the door shows a wave, and a number that is counting down."
        trace: "A socket by the door is empty, with fresh crowbar marks round it."
        past: "The bell rang once before, two centuries ago, and called everyone up the hill. The same page records a great wave, and no deaths."
        heard: "It says *this way, no running, room for all.*"
        entry: "Crowbar work, three fathoms down. One glass rod"
        goal: "Shut off the call, or turn it towards the hill, before the tide catches the sleepers."
        act: Put the fuse back and point the call uphill
        headline: "an ancient machine, meaning to save {isle} from a great wave, called its people into the sea"
        cost: "{diver.name} will be blamed for every sleeper who was hurt"
        doom: "At dawn a great wave goes over the village."
        text_b: "The bell hangs in a sunken tower that was once a storm shelter. Its sentinel, a machine, knows that a great wave is coming. Since {diver} (the salvage diver) stole the glass fuse that lets it sense water, it has been calling the islanders into flooded halls that it believes to be dry."
        press_b: "{priest.name} and {reeve.name} each suspect the other of ringing the bell, and will waste an hour saying so. {diver.name} keeps one hand over a coat pocket, and flinches when the tower is mentioned. Asked to turn the pocket out, {diver.they} {diver.runs|run} for the boat, and if caught {diver.admits|admit} to taking a glass rod from the tower door."
        means_b: "The tower is trying to save people from a wave that will strike at dawn after the spring ebb, and without its fuse it cannot tell that it is flooded. {diver.name} took the fuse, a glass rod, and gives it up once told what it is for. Its socket has no power until the door opens, at that ebb."
        plays_b: "The sentinel comes out when the first sleeper reaches the door, and treats anyone in the way as wreckage to be cleared. It announces each move before making it. If the fuse is put back it looks behind it, says \"Oh dear,\" and points everyone at the hill."
        after_b: "Warned by the sentinel, everyone is on the hill when the wave arrives at dawn. The houses by the beach are lost, and so is the tower."
        walk_b: "They bank their fires and carry out their hens before they go, like people leaving for good."
        odd_b: "The cats have moved to the top of the church, and the ground shivered twice this week."
        below_b: "Little green arrows have lit up along the sea bed. They all point at the tower door, where a number is counting down under a picture of a wave."
        trace_b: "Something the size of a candle has been levered out of the door frame. The broken tip of a diver's crowbar is still in the hole."
        peace: "The sentinel obeys any proper report of a hazard. A Warden who tells it formally that the shelter is flooded, and shows it a fish from the doorway, ticks 2 Grit."
      - id: faith
        tags: faith
        text: "{priest}, the priest, lost a family of four to the sea and has come to believe that they are alive beneath it. With a blue stone that moves water, {priest.they} {priest.rings|ring} the sunken tower's bell each night, to bring the parish down to join them."
        press: "{reeve.name} blusters, and {diver.name} will not meet the priest's eye. {priest.name} claims to spend the nights in prayer, and offers the Wardens a blessing of salt. Accused, {priest.they} only {priest.asks|ask} whom they have lost, then {priest.escapes|escape} behind a wall of spray and {priest.hides|hide} until the spring ebb."
        means: "The rope of water parts round a blade and joins again, so it must be stopped at the other end. Told of it, {diver.name} admits to selling the priest a blue stone that pushes water about. The four names are those of the priest's drowned family. The sure place to catch {priest.name} with the stone is the tower, at the spring ebb."
        plays: "The fight starts when the Wardens try to turn the sleepers. Pilgrims cling to the Wardens' legs, while {priest.name} uses the stone to sweep them off the sand. Speaking kindly of the four dead ticks Grit as well as any blow."
        after: "Without the stone {priest.name} is only a tired mourner, and half the island wants {priest.them} put in a boat without oars."
        paper1: "A living person is behind the voice, and {priest.name} has just such a cough."
        paper2: "{diver.name} sold a relic on the day before the ringing began. The small change came from the collection plate."
        walk: "They have put on their Sunday hats, and walk in the order in which they sit in church."
        odd: "The walking began with those who took the priest's new salt blessing, and they are still the first out of doors."
        who: "{priest.name} never walks, is never seen while the bell rings, and has a wet hem every morning."
        below: "The bell has no ordinary rope. One made of twisted water runs from it, slack by day, towards the shore below the church."
        trace: "Four names are freshly cut in the bell, as if by a jet of water, over the words *wait for me*."
        past: "The burial register has been altered. Against everyone lost at sea, *died* is struck out and *gone ahead* put in."
        heard: "It says *come home*, and now and then it stops to cough."
        entry: "Odd blue stone, sold. Buyer paid in very small change"
        goal: "Part {priest.name} from the blue stone before the tide catches the sleepers."
        act: Snatch the blue stone and still the bell
        headline: "a grieving priest called the people of {isle} into the sea"
        cost: "{priest.name}, who sat up with all the island's dying, will be remembered for nothing else"
        doom: "{priest.name} goes under with the sleepers, still singing."
        text_b: "The sea took the family of {priest}, the priest, who has decided that the drowned are living happily below. {priest.They} bought a blue stone that moves water, and {priest.uses|use} it to swing the bell in a sunken tower. {priest.They} honestly {priest.believes|believe} that leading the parish under is a kindness."
        press_b: "{reeve.name} has noticed that the church is locked at night, which it never used to be, and {diver.name} changes the subject. {priest.name} is calm and happy, and speaks of the drowned in the present tense. If challenged, {priest.they} {priest.forgives|forgive} the Wardens and {priest.vanishes|vanish} into a sudden sea mist, not to be seen until the spring ebb."
        means_b: "The bell is rung from the shore below the church, and the four names are the priest's drowned family. {diver.name} recognises the trick, having sold {priest.name} a blue stone that could do it. The priest hides in the cliffs if accused, but must come to the tower at the spring ebb."
        plays_b: "{priest.name} begins the service as the sleepers reach the tower, and strikes only when it is interrupted. The stone throws walls of water, aimed to part the Wardens from each other. If it is knocked from {priest.their} neck, the bell stops in mid stroke."
        after_b: "{priest.name} asks to be told, once and plainly, that the family are dead. Somebody has to do it."
        walk_b: "They hum the wedding hymn as they go, and leave a gap at the front for someone to lead them."
        odd_b: "Many walkers have salt on their foreheads, from a blessing that the priest brought in on the day that the ringing began."
        below_b: "A rope of moving water is wound round the bell's wheel. It trails away to the shore at the foot of the churchyard."
        trace_b: "Four wreaths of church lilies have been weighted and dropped on the belfry, each labelled with a name."
        peace: "{priest.name} has never seen inside the tower. A Warden who offers to go in first, and comes back to say that the lost family is not there, ticks 2 Grit."
      - id: labour
        tags: labour
        text: "{reeve}, the reeve, has found that the bell makes sleepers obey, and that its sunken tower was a treasury. Hired wreckers ring it each night while the islanders dig spilled silver out of a sandbar. Next {reeve.they} will send them into the vault under the tower, too deep to come back from."
        press: "{priest.name} is frightened, and {diver.name} keeps glancing at the reeve. {reeve.name} says that {reeve.they} {reeve.sleeps|sleep} through it all, and has to be asked everything twice because of the wax in {reeve.their} ears. If pressed, {reeve.they} {reeve.offers|offer} the Wardens a purse of very old silver to call it a fever."
        means: "The sleepers have dug nearly all the silver out of the sandbar, and the tower's vault is next. Shown the rope, {diver.name} admits to fixing it for the reeve. Cutting it now does no good, since the reeve's hired wreckers bring a spare each night."
        plays: "The fight starts when the wreckers see the Wardens. {reeve.name} keeps sleepers between {reeve.themself} and any weapon. The wreckers have not been paid yet, and if they learn that the reeve has eight chests of silver ashore they row off to help themselves."
        after: "The islanders dug up eight chests of silver, and cannot agree whether it is theirs or cursed."
        paper1: "The voice gives a foreman's orders: someone is using the sleepers as labour."
        paper2: "{diver.name} rigged the bell on the day before it first rang. Only the reeve can charge work to the parish."
        walk: "They collect spades and baskets as they go, and form a line like a work gang."
        odd: "Everyone wakes aching, and one woman found an old silver coin in her hair."
        who: "{reeve.name} keeps wax in both ears, and has lately paid off a large debt."
        below: "A new hemp rope runs from the bell to a buoy. Across the sandbar runs a trench that it took a hundred people to dig."
        trace: "In a trench on the sandbar lie a silver coin and baskets from the parish store, to which only the reeve has a key."
        past: "An old plan shows the tower as a treasury, with a deep vault beneath it. The last person to sign for the book was the reeve."
        heard: "It says *dig*, and *put your backs into it.*"
        entry: "Ten fathoms of new rope, fixed below. Charged to the parish"
        goal: "Stop {reeve.name} and the wreckers before the sleepers drown in the deep vault."
        act: "Board the wreckers' boat and cut the rope"
        headline: "the reeve of {isle} worked its people in their sleep for silver"
        cost: "every treasure hunter in Twill will come for the silver, and for the bell"
        doom: "{reeve.name} sails with the silver."
        text_b: "{reeve}, the reeve, was deep in debt when {reeve.they} read that the sunken tower was a treasury and its bell a means of commanding sleepers. Now wreckers ring it nightly, and the islanders dig up silver that has washed into a sandbar. Only the tower's own vault is left, and whoever is sent down there will drown."
        press_b: "{priest.name} has been dressing blisters all week, and wonders how anyone gets them by walking. {reeve.name} alone has soft hands, and answers the wrong questions until {reeve.they} {reeve.takes|take} the wax out of {reeve.their} ears. Accused, {reeve.they} {reeve.shouts|shout} for order, and that night {reeve.moves|move} aboard the wreckers' boat."
        means_b: "The sleepers are a work gang, digging for silver, and the reeve is their foreman. {diver.name} rigged the rope for {reeve.name}, and would swear to it for a passage to Twill. The wreckers who pull it hide at sea by day, so the time to catch them is the spring ebb."
        plays_b: "{reeve.name} orders the wreckers in as soon as a Warden touches a sleeper. The bell goes on ringing, and each turn ten more islanders go down into the vault. When down to 1 Grit, the reeve grabs a sack and runs for the boat."
        after_b: "{reeve.name} can be locked in the bakehouse cellar. The islanders have worked out what they are owed for each night's digging, and ask the Wardens to hold the scales."
        walk_b: "At the sandbar they stoop and straighten for hours, passing something from hand to hand in the dark."
        odd_b: "The whole village has blisters, and every spade on the island is newly bright."
        below_b: "Somebody has greased the bell's wheel and run a rope up to a buoy. Pipe ash on the buoy shows that a boat ties up there."
        trace_b: "Beside a long trench on the sandbar lies a tally of chests of silver, written on a leaf from the reeve's rate book."
        peace: "The sleepers obey whoever speaks during a stroke of the bell. A Warden who gets near it and shouts \"Down tools!\" turns the whole gang round, which ticks 2 Grit."
    twist:
      - id: willing
        text: "One walker, {lost}, has drowned. Some sleepers hear their dead behind the bell's words, and will fight to keep it ringing."
        learn: "Several islanders untie themselves on purpose. They say that it is the only time they hear their dead."
        use: "On the second turn some sleepers wake and defend the bell, for the sake of the voices in it."
        after: "Those who heard their dead will not speak to the Wardens. {lost.name}'s body washes ashore, and is buried."
      - id: warden
        text: "One walker, {lost}, has drowned. The call has begun to carry through Aether, so any Warden who sleeps here will walk too."
        learn: "Your compasses twitch at each stroke. A Warden who sleeps a whole hour wakes at the water's edge."
        use: "A Warden who has slept on {isle} faces one more Threat on each roll here: joining the line."
        after: "Any Warden who walked will wake facing {isle} for life. The sea gives back {lost.name}'s body."
      - id: alive
        tags: alive
        text: "One walker, {lost}, swam into the tower and is alive in an air pocket. A hatch swung shut behind {lost.them}, and must stay shut until the spring ebb."
        learn: "Between strokes, a faint knocking carries from the tower, in threes."
        use: "{lost.name} is hammering on the inside of the hatch, low in the tower wall. Opening it takes one Warden's turn, and after the third turn the tide covers it for good."
        after: "If the hatch was opened, {lost.name} sits in a blanket, eating all the bread that {baker.name} can find."
  cast:
    - {id: lost, role: The walker who did not come back, icon: footsteps, offstage: true}
    - id: baker
      role: The baker who came for help
      icon: cooking-pot
      appearance:
        - "Floury and red-eyed, with a frayed cord still round one ankle."
        - "Pinches {their} own arm at the end of every sentence."
      wants: ["{lost.name} found, and then a week's sleep.", "to know where {lost.name} was going."]
      secret: ["Saw {lost.name} go by that night and was too tired to follow.", "Tied the knot that {lost.name} slipped."]
      quote:
        - "Bakers work nights. I was the first to see them go."
        - "They look so rested. That's what I can't stand."
    - id: priest
      role: The priest
      icon: church
      appearance:
        - "Gaunt and gentle, with a cough and a pocket full of salt."
        - "Coughs before speaking, and lays five places at table."
      wants: ["nobody on {isle} to grieve any more.", "the parish kept together, come what may."]
      secret:
        - {needs: faith, text: "Rings the bell with a blue stone worn under the robe."}
        - {needs: "!faith", text: "Has not believed a word since the sea took {their} family."}
      quote: ["Is it so terrible, to be called?", "I have buried a great many empty boxes."]
    - id: reeve
      role: The reeve
      icon: keyring
      appearance:
        - {needs: labour, text: "Brisk and well shod, and says *pardon?* a good deal."}
        - {needs: "!labour", text: "Brisk and well shod, and swallows a yawn between orders."}
        - "Carries the parish keys like a bunch of flowers."
      wants: ["the Wardens thanked and sent home.", "no talk of {isle} in the Twill papers."]
      secret:
        - {needs: labour, text: "Has eight chests of silver under the parish coal."}
        - {needs: "!labour", text: "Walks too, and was found one morning in the pig trough."}
      quote: ["A little night air never hurt anyone.", "I put it down to cheese."]
    - id: diver
      role: The salvage diver
      icon: diving-helmet
      appearance:
        - "Shouts slightly, and walks as if still in lead boots."
        - "Smells of rubber, and jumps whenever a spoon hits a cup."
      wants: ["the fare off {isle}.", "somebody else to go down there first."]
      secret:
        - {needs: warning, text: "Took the fuse on the day before the ringing began."}
        - {needs: faith, text: "Sold the priest a blue stone, and saw it stop a wave."}
        - {needs: labour, text: "Fixed a rope to the bell for the reeve, and was paid to forget it."}
      quote:
        - "I only bring things up. What people do with them is their affair."
        - "It's not the depth I mind. It's the noise."
    - id: sentinel
      needs: warning
      role: The tower's sentinel
      icon: robot-golem
      being: machine
      names: [Doorman, Old Watchful, Tall Porter, Saint Rivet]
      appearance: ["White enamel and one eye, with mussels to the knee.", "Tall, jointed and dripping; counts heads under its breath."]
      wants: ["everyone inside the shelter.", "an orderly queue at its door."]
      secret: ["Cannot sense water without its fuse.", "Believes that its floors are dry, and is proud of them."]
      quote: ["Remain calm. There is room for all.", "Kindly do not block the entrance."]
  premise:
    - "A bell has begun to ring under the bay at {isle}, and each night the islanders walk towards it in their sleep. One has not come back."
    - "The people of {isle} wake with {sign}. They tie themselves down at night now, but the bell in the sunken tower gets louder."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "The other walkers stop short of the tower. On the Wardens' second night here, the year's lowest spring ebb will let them reach it, and the returning tide will drown them."
      - "So far, deep water has kept the other sleepers from the tower. The bay will drain at the year's lowest spring ebb, on the Wardens' second night here, and fill again faster than they can walk."
  start:
    - "Midnight on the quay at Twill. A stranger in a nightshirt walks between the Wardens, fast asleep, and straight off the edge. Ask who moves first."
    - "The Wardens are at a midnight supper in Twill when a stranger asleep at the next table rises, says \"Coming,\" and steps out of the window over the harbour. Ask what each of them grabs."
  countdown:
    - title: First night
      text:
        - "The sleepers of {isle} wade in to the waist. Next day half of them are too ill to work, and the Wardens are asked to nurse them."
        - "More walk than ever, and two have to be pulled out of the surf. {baker.name} starts nailing doors shut with people behind them."
        - "A whole household walks out through its own bedroom window. They have to be fetched out of the bay at dawn, cut and very cold."
    - title: Next noon
      text:
        - "The bell is still, but any islander who dozes now walks even by day. They take to banging pans to keep each other awake."
        - "{reeve.name} orders the Wardens off the island for spreading alarm. Nobody dares to sell them food."
        - "Three families try to sail away, and fall asleep at the tiller. Their boats drift back and circle the tower."
    - {title: Spring tide, text: "The sleepers walk out to the tower, and the tide comes in over them. {cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [A sleeper in the harbour, Called from a long way off]
      icon: harbor-dock
      read_aloud:
        - "The stranger sinks to the harbour bed and keeps walking. By the quay lamps you can see a pale shape moving away."
        - "There is a pale shape under the water, striding out to sea. A thin line of bubbles follows it."
      text:
        - "The sleeper is {baker}, who came from {isle} to fetch Wardens and has just slept for the first time in three days. An islander who has heard the bell walks towards it when asleep, however far off. Once awake, {baker.they} {baker.is|are} mortified and {baker.wants|want} to sail at once."
        - "Woken and dried, the sleeper is {baker} of {isle}, with a petition in {baker.their} sock. It has scores of signatures, some of which trail off the page. {baker.They} {baker.remembers|remember} nothing of the water, only a bell. Once heard, it calls a sleeping islander from any distance."
      who: [baker]
      learn:
        - "It began nine nights ago, when people woke with {sign}."
        - ["{lost}, the baker's neighbour, walked on the sixth night and has not been seen since.", "One walker never came home: {lost}, who lives next to the bakehouse."]
      moments:
        - name: Go in after the sleeper
          ability: muscle
          threats:
            - {threat: dodge, passes: "You land {baker.name}, and a barge lands on you: 2 Harm.", lessened: "{baker.name} kicks: 1 Harm.", avoided: "You both come up at the steps."}
        - name: Hook the sleeper with the quay crane
          ability: rig
          threats:
            - {threat: fail, passes: "A fishwife does it for you, and tells everyone.", lessened: "You get {baker.name}, and lose the crane's hook.", avoided: "Up comes {baker.name}, still walking."}
      leads:
        - to: night
          text:
            - "{baker.name} begs the Wardens to sit up in the village for one night and watch who walks."
            - "The walk starts at midnight, and {baker.name} offers a window to watch it from."
        - to: tower
          text:
            - "The sound comes from a sunken tower off {isle}, and {diver.name} has a boat to reach it."
            - "{diver.name} can take them out to the bell itself by daylight."
      notes:
        - title: If asked
          text:
            - "{baker.name} says that nearly all of the two hundred islanders walk, and that ropes only slow them. The reeve, {reeve}, forbade sending for help. The priest is {priest}, and the only one known to have been down to the tower is a diver, {diver}."
            - "{baker.name} can draw the bay on a napkin: village, sandbar, and the sunken tower beyond. {baker.They} would start with {diver}, a diver who has suddenly given up diving. {priest}, the priest, only prays, and {reeve}, the reeve, says that it will pass."
        - title: Before they sail
          text:
            - "Ask each Warden how they mean to stay awake, and let them pack one thing for it. Someone must also sit up with {baker.name} on the voyage."
            - "The harbour doctor wants {baker.name} locked up as a danger to shipping. The Wardens must stand surety, or smuggle their guide aboard."
            - "A chandler offers a crate of cowbells on credit, to hang on the sleepers. She wants her shop named in the report."
      then:
        - name: Draw out what the sleeper dreamed
          ability: charm
          threats:
            - {threat: research, passes: "{baker.name} recalls only a recipe.", lessened: "It was a voice, and it gave orders.", avoided: "It was a voice, and {lost.name} used to write its words down. Look under the pillow."}
        - name: Look up the tower in the pilot books
          ability: scout
          threats:
            - {threat: research, passes: "You learn that the bay is good for plaice.", lessened: "The tower dries out once a year, but the table is torn.", avoided: "It stands bare at the year's lowest spring ebb, which falls on your second night there."}
        - name: Get leave to sail out of turn
          ability: command
          threats:
            - {threat: entreaty, passes: "First carry the harbour master's aunt to her sister's.", lessened: "You may go, if you bring the harbour master back a loaf.", avoided: "You are waved out on this tide."}
    - id: night
      beat: complication
      title: [The night walk, Every door opens]
      icon: night-sleep
      read_aloud:
        - "You feel the first stroke in your teeth. All down the street, latches lift."
        - "The bay rings like a glass. One by one the people of {isle} come out, eyes shut, trailing bedclothes and bits of rope."
      text:
        - "The sleepers wade out to a sandbar at midnight, and come home at dawn. The Wardens can follow, search the empty houses, or question the priest, the reeve and the diver at breakfast. A sleeper who is shaken awake screams, remembers only scraps, and walks again within the hour."
        - "{baker.name} puts the Wardens in the bakehouse, with a view of the street. The sleepers undo knots, and use the window if the door is locked. They wade out at midnight as far as a sandbar, and are home by dawn, when the priest, the reeve and the diver can be found at the pump."
      who: [priest, reeve, diver]
      learn: [["{cause.walk}", "{cause.walk_b}"], ["{cause.odd}", "{cause.odd_b}"], "{twist.learn}"]
      moments:
        - name: Walk among the sleepers
          ability: shadow
          threats:
            - {threat: sneaking, passes: "They close round you and carry you into the surf.", lessened: "Blind faces turn to follow you.", avoided: "You pass for one of them."}
            - {threat: stun, passes: "You nod off on the beach, and miss the rest of the walk.", lessened: "You are drowsy and slow.", avoided: "You stay sharp."}
        - name: Turn a sleeper back from the surf
          ability: muscle
          threats:
            - {threat: fail, passes: "You are towed out to the sandbar, and spend the night there.", lessened: "You save one, and lose your lantern.", avoided: "You carry one home, still muttering the bell's words."}
        - name: Search the empty houses
          ability: finesse
          threats:
            - {threat: snooping, passes: "You find {lost.name}'s note, but in the morning {reeve.name} calls you looters.", lessened: "You find {lost.name}'s note, and leave a forced door to explain.", avoided: "You find {lost.name}'s note and leave no mark."}
        - name: Question the islanders at breakfast
          ability: charm
          threats:
            - {threat: impatience, passes: "One more question, and {reeve.name} ends the meeting.", lessened: "Tired people become Frustrated.", avoided: "They talk, mostly about each other."}
      leads:
        - to: tower
          text:
            - "The footprints on the sand all point at the tower."
            - "Every sleeper faces the same spot in the bay, and {diver.name} has a boat."
        - {to: vestry, text: "The old people say that whatever happens on {isle} ends up in the parish books, in the church loft."}
        - {to: tide, text: "{cause.who} The fishers warn that the sleepers will reach the tower at the spring ebb, on the Wardens' second night."}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "An old man has strayed from the others and into the mill race, just as the rest reach the beach. The Wardens must split up, or choose between him and seeing where the others go."
            - "A woman has chained herself to her iron stove, and is dragging it, lit, towards the door. Her thatch will catch unless someone stays behind."
            - "A young man who stayed awake has a gun, and means to fire it over the sleepers' heads. Woken in the surf, they would panic."
    - id: tower
      beat: complication
      title: [The sunken tower, Three fathoms down]
      icon: diving-helmet
      read_aloud:
        - "The top of the tower lies just under your keel, furred with weed. The water over it shivers."
        - "You look over the side into green light, and there is a belfry. The bell inside is as clean as a new pin."
      text:
        - "{diver.name} rows the Wardens out by day and lends a suit and a pump, but will not go down again. One Warden can dive at a time, for about ten minutes. Whoever stays in the boat can see {diver.name}'s day book under the thwart."
        - "{diver.name} rows the Wardens out but refuses to dive, and talks more the nearer they get. By day the bell only hums, and there is one suit and a pump to share. While the diver is busy with the anchor, {diver.their} day book slides out of a coat."
      means: ["{cause.means}", "{cause.means_b}"]
      who: [diver]
      learn:
        - ["{cause.below}", "{cause.below_b}"]
        - ["{cause.trace}", "{cause.trace_b}"]
        - [{needs: alive, text: "Someone is knocking behind a sealed hatch. Opening it under water would drown whoever it is."}]
      moments:
        - name: Keep the old pump going
          ability: rig
          threats:
            - {threat: fail, passes: "It seizes, and the dive ends after one look.", lessened: "It runs while you hold it together with your belt.", avoided: "There is air for as long as anyone likes."}
        - name: Go down to the bell
          ability: scout
          threats:
            - {threat: stun, passes: "It booms once at your touch, and you are hauled up senseless.", lessened: "Its hum leaves you slow all day.", avoided: "You look it over with a clear head."}
        - name: Squeeze in through the louvres
          ability: scramble
          threats:
            - {threat: dodge, passes: "Your hose is cut: 2 Harm.", lessened: "It kinks: 1 Harm.", avoided: "You slip in and out."}
        - name: Make the diver explain the day book
          ability: command
          threats:
            - {threat: intimidation, passes: "{diver.name} drops it overboard, and says that it was a joke.", lessened: "{diver.name} tells half, and bolts on landing.", avoided: "{diver.name} tells all, and feels better."}
      leads:
        - to: night
          text:
            - "To see what the bell does, wait ashore for dark."
            - "The bell calls only after dark, and the village is the place to see whom it calls."
        - {to: tide, text: "{diver.name} says that the spring ebb, on the Wardens' second night, will lay the tower bare, and the sleepers will walk all the way."}
      notes:
        - title: Trouble
          text:
            - "The bell's hum makes whoever holds the lifeline nod off for a moment. Tell the Warden below that the line has gone slack, and let the others notice in their own time."
            - "A conger lives in the belfry, and has had no sleep since the ringing began. It can be bribed with the Wardens' lunch."
            - "{diver.name} loses {diver.their} nerve and starts to row for shore with a Warden still below. Someone must talk {diver.them} round or take the oars."
    - id: vestry
      beat: complication
      hours: 4
      title: [The parish chest, Two hundred years of damp]
      icon: archive-research
      read_aloud:
        - "The parish books are kept in the church loft, above the highest flood mark. The trapdoor is shut, and there is no ladder in sight."
        - "Through a gap in the church ceiling you can see the parish chest, up in the loft. Even from here its books smell of low tide."
      text:
        - "The reeve has closed the books to strangers, and {priest.name} sees that the rule is kept. The sexton will leave a ladder out for the price of a drink. The books are in no order, and the loft is dark enough to need a candle."
        - "{priest.name} says that the books are not for strangers, and stays below, sweeping the same yard of floor. One Warden must keep the priest talking while the others find a ladder and climb. The books are in a chest with three locks and no back."
      who: [priest]
      learn: ["{cause.past}"]
      means: "It takes at least an hour to find the right page. With it in hand, a Warden takes an extra die on one roll at the spring tide, and the islanders will post a watch on the beach."
      moments:
        - name: Make out the old handwriting
          ability: scout
          threats:
            - {threat: research, passes: "You read about tithes until your candle dies, and find the page hours late.", lessened: "You find the page, with its last line eaten.", avoided: "You find the page, and can copy it fair."}
        - name: Read the books unseen
          ability: finesse
          threats:
            - {threat: snooping, passes: "{priest.name} is standing behind you.", lessened: "A page comes away in your hand.", avoided: "You leave the dust as it was."}
      leads: [{to: tide, text: "All that remains is to meet the spring ebb on the sands of {isle}."}]
      notes:
        - title: If the priest has fled
          text:
            - {needs: faith, text: "The sexton guards the loft instead, on the priest's orders, and does all that the priest would."}
    - id: tide
      beat: confrontation
      title: [Spring tide, The last walk]
      icon: high-tide
      read_aloud:
        - "The sea has drawn back further than it has all year, and the tower stands bare. The sleepers of {isle} are walking out to it, and the tide has just turned."
        - "The sleepers are strung out across the wet sand, all the way to the bare tower. Far beyond it, the white line of the tide is coming in."
      text: ["{cause.plays}", "{cause.plays_b}"]
      who: [baker, priest, reeve, diver, sentinel]
      leads:
        - to: print
          text: ["Those who reach the shore want to be told why it happened.", "Win or lose, there is a report to write."]
      notes:
        - title: In the crowd
          text:
            - {needs: warning, text: "The baker, the priest and the reeve are among the sleepers. {diver.name} is awake, and brings the fuse if the Wardens lack it."}
            - {needs: faith, text: "The baker, the reeve and the diver are among the sleepers. The pilgrims are the priest's converts, and are awake."}
            - {needs: labour, text: "The baker, the priest and the diver are among the sleepers. The wreckers have stopped their ears with wax."}
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they prepared
          text:
            - "Each sensible precaution, such as a rope across the sands or boats standing by, saves twenty of the two hundred islanders, whatever the dice say. Tell the players the count as the water rises."
            - "Locking people in works for about half the village. The rest get out by the windows, so the fight goes ahead with fewer lives at stake."
    - id: print
      beat: fallout
      final: true
      title: [A quiet night, The report]
      icon: quill-ink
      read_aloud:
        - "Everyone on {isle} is awake, and in dry clothes. Someone has left a loaf on your deck, and a note asking what you mean to say."
        - "The bay is silent. {baker.name} comes down to the boat and asks, not looking at you, whether it all has to go in."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden for one sentence of the report. If they publish, go on to Twill."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out and vote. If they publish, the night ends in Twill."
      who: [baker]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "Skip the read-aloud: the Wardens sit in a boat with {baker.name} and the others whom they pulled out. The survivors want to know why it happened, and whether it could have been stopped."
            - "Leave out the read-aloud, and describe the empty shore next morning. Ask each Warden whom they managed to save, besides {baker.name}."
  place: "The sands of {isle}"
  confrontation:
    name: Silence the bell
    type: fight
    foes:
      - needs: warning
        foe: sentinel
        part: sentinel
        text: "The tower door grinds open on black water. Something tall unfolds from it, with knee-high scrubbing machines at its heels, and begins politely ushering people in."
      - needs: faith
        foe: tide-prophet
        part: priest
        approach: "Shout down {full_name}"
        text: "{priest.name} stands on the tower with a blue light at {priest.their} breast. Below, wide awake, the priest's pilgrims link arms against you."
      - needs: labour
        foe: wrecker-captain
        part: reeve
        text: "Wreckers are hauling on the bell rope from a boat in the last pool. {reeve.name} stands at the tower door with an axe, ordering sleepers towards the vault steps."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: finesse
        threats:
          - {threat: fail, passes: "The bell rings on, and {baker.name} walks in at the tower door.", lessened: "Half of the sleepers turn back.", avoided: "Every sleeper turns for the shore."}
          - {threat: stun, desperate: true, passes: "A stroke at close quarters puts you to sleep for a turn.", lessened: "You yawn, and are slow.", avoided: "You go between strokes."}
    pact:
      - "Let the bell into your head, and you can lead ten sleepers anywhere. You will always hear it."
      - "Crack the bell and wake every sleeper at once. Nobody will ever be able to study it."
    failure: "Apart from any whom their precautions saved, the Wardens rescue one boatload. {cause.doom}"
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: A kinder version
      text:
        - "The report blames a current in an old belfry. {isle} is grateful, but the lie breaks the Vow, so each Warden marks that Ideal."
        - "No names are printed. {isle} settles the matter in its own way, and the Wardens hear later how."
    - title: A list of names
      text:
        - "If the bell won, the report is a roll of the drowned of {isle}. Other islands start searching their bays for towers."
        - "If the tide came first, the survivors of {isle} ask for every name to be spelled right."
  stakes:
    - stake: "{name} has lately dreamed of a bell under the sea, three nights running."
      moment: "During the night walk, {name} can make out the bell's words without falling asleep."
    - stake: "{lost} once gave {name} a bed and asked no questions."
      moment: "In the village, {name} knows where {lost.name} hides things, and goes straight to the note under the pillow. Let that player read it out."
    - stake: "{name} laughed at the first letter from {isle}, and filed it."
      moment: "At the start, {baker.name} asks who ignored the first letter. If {name} owns up, {baker.name} trusts the crew."
    - stake: "{diver} owes {name} money, and has stopped answering."
      moment: "At the tower, {diver.name} will confess everything if {name} forgives the debt."
    - stake: "{name} has lost a friend to the sea, and would give much to hear that voice again."
      moment: "At the spring tide the bell speaks to {name} in the voice of that lost friend. Offer an extra die for answering it."
    - stake: "{name} has hardly slept since the last voyage."
      moment: "During the night walk, {name} is wide awake while the others yawn, and takes an extra die on one roll."
    - stake: "An old woman who once nursed {name} through a fever now lives on {isle}."
      moment: "At the spring tide the old woman is among the first sleepers. If {name} turns her, twenty others follow."
    - stake: "{name} lately wrote in a Twill paper that sunken bells are a tale for visitors."
      moment: "At breakfast in the village, {reeve.name} reads that article aloud. If {name} takes it back in public, the islanders talk freely."
  handouts:
    - id: note
      kind: note
      title: Found under a pillow
      scene: night
      text:
        - ["I have started leaving a pencil by the bed.", "Writing this quickly before it fades."]
        - "It is not just ringing. {cause.heard}"
        - - "I am not frightened while it lasts. Tell {baker.name} to use a better knot."
          - "I got further last night. If I am not back, {baker.name} is to have the hens."
      signed: "{lost.name}"
      clue: "In {lost.name}'s house. {cause.paper1}"
    - id: book
      kind: ledger
      title: "A diver's day book"
      scene: tower
      heading: "{diver}, salvage and odd jobs"
      rows:
        - [When, Work, Paid]
        - [The 3rd, "Freeing the ferry's anchor", "4 shillings"]
        - [The 9th, ["Teapots, six, no lids", "Spoons, one bucket"], "2 shillings"]
        - [The 14th, "{cause.entry}", Not to be spoken of]
        - [The 15th, "Did not dive. Tonight the bell rang, for the first time", Nothing]
        - [Since, Will not dive, Nothing]
      clue: "Found in the boat. {cause.paper2}"
