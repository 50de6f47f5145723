- id: bell
  name: The bell under the bay
  text: A sunken bell has begun to ring, and an island walks towards it in its sleep.
  icon: ringing-bell
  tags: drowning
  title: ["The Bell of {isle}", "Sleepwalkers of {isle}", "What Rings Below"]
  details:
    isle: [Marrowby, Saint Orrin, Little Hallow, Tern Holm]
    sign: [wet sand in their beds, weed between their toes, their hands rubbed raw]
    cause:
      - id: warning
        tags: warning
        text: "The sunken tower is a shelter from before the flood, and its machine has felt a great wave coming. It is calling everyone in to safety, not knowing that its halls are full of water. {diver} (the salvage diver) woke it by prising a fuse out of the door."
        press: "Asked, {priest.name} calls the bell a judgment and {reeve.name} calls it indigestion; neither knows anything. {diver.name} claims never to have been near the tower, while a pocket flashes. Promised that no one will be told, {diver.they} {diver.owns|own} to taking the rod."
        means: "Anyone good with machines can see that the tower is an alarm, and that the missing fuse told it which way safety lies. Shown the socket, {diver.name} hands over the glass rod. The door will not open to take it back until the bell next rings."
        plays: "The fight starts when the Wardens bar the sleepers' way or touch the door. The sentinel throws aside whoever hinders the rescue, and harms nobody else. If the fuse goes back in, it sees the flooding, apologises, and leads everyone up the hill."
        after: "The wave comes at dawn and takes the lower village, so the Wardens must also get a warning to the next islands."
        paper1: "The bell talks like someone clearing a building: it means to rescue them."
        paper2: "{diver.name} took a part from the tower on the day before the ringing began."
        walk: They walk in pairs, the strong helping the weak, and each has packed a small bag.
        odd: The island's wells have all dropped a fathom, and the seals have left.
        who: "{diver.name} has a glass rod that flashes in time with the bell, and will not say where it came from."
        below: The bell has no clapper and no rope. A lit sign over the door counts down, and reaches nothing tomorrow at dawn.
        trace: A socket by the door is empty, with fresh crowbar marks round it.
        past: The bell rang once before, two centuries ago. The next page of the register is in a new hand, and lists the survivors of a wave.
        heard: "It says *this way, no running, room for all.*"
        entry: "Glass rod, from the tower door"
        goal: Shut off the call, or turn it towards the hill, before the sleepers reach deep water.
        act: Put the fuse back and point the call uphill
        headline: an ancient machine tried to save {isle}, and a great wave is coming
        cost: "{diver.name} will be blamed for every sleeper who was hurt"
        doom: At dawn a wave goes over the empty village.
      - id: faith
        tags: faith
        text: "{priest}, the priest, lost a whole family to the sea and has come to believe that they are alive beneath it. With a relic that moves water, {priest.they} {priest.rings|ring} the sunken bell each night, to bring the parish down to join them."
        press: "{reeve.name} blusters and knows nothing. {priest.name} says that {priest.they} {priest.spends|spend} the nights in prayer, and offers the Wardens the salt blessing; whoever takes it will walk. Accused, {priest.they} only {priest.asks|ask} whom they have lost, and {priest.is|are} gone by noon."
        means: "The rope of water parts round a blade and joins again, so it must be stopped at the other end. Told of it, {diver.name} admits to selling the priest a blue stone that pushes water about. The scratched names are the priest's family."
        plays: "The fight starts when the Wardens try to turn the sleepers. {priest.name} sweeps them off the sand with the stone while the faithful cling to their legs. Showing that the tower is empty, or speaking kindly of the four dead, ticks Grit as well as any blow."
        after: "Without the stone {priest.name} is only a tired mourner, and half the island wants {priest.them} put in a boat without oars."
        paper1: "The voice uses church words and has {priest.name}'s cough."
        paper2: "{diver.name} sold the priest a relic on the day before the ringing began."
        walk: They walk in their best clothes, in the order in which they sit in church.
        odd: The walking began with those who took the priest's new salt blessing, and they go furthest.
        who: "{priest.name} never walks, is never seen while the bell rings, and has a wet hem every morning."
        below: Nothing touches the bell. A rope of twisted water runs from it towards the church steps.
        trace: Four names are freshly scratched on the bell, all with the surname {priest.surname}.
        past: The burial register has been altered. Against everyone lost at sea, *died* is struck out and *gone ahead* put in.
        heard: "It says *dearly beloved*, and it has a cough I know."
        entry: "Blue stone that pushes water, to the church"
        goal: Part {priest.name} from the blue stone before the sleepers reach deep water.
        act: Cut the rope of water
        headline: a grieving priest nearly led {isle} into the sea
        cost: the island will lose the one person who sat up with all its dying
        doom: "{priest.name} follows them in, singing."
      - id: labour
        tags: labour
        text: "{reeve}, the reeve, has found that the bell makes sleepers obey, and that the tower's vault is full of silver. Hired wreckers ring it each night, and the islanders dig for {reeve.them} in their sleep. The last chamber lies too deep for them to come back from."
        press: "{priest.name} is frightened and helpful. {reeve.name} says that {reeve.they} {reeve.sleeps|sleep} through it all, and has to be asked everything twice because of the wax. If pressed, {reeve.they} {reeve.offers|offer} the Wardens a purse of very old silver to call it a fever."
        means: "The trench leads to a vault, emptied as far as a flooded stair. Shown the rope, {diver.name} admits to fixing it for the reeve. Cutting it now only delays things, since the ringers bring a spare."
        plays: "The fight starts when the ringers see that the Wardens are awake. {reeve.name} keeps sleepers between {reeve.themself} and any weapon. The wreckers are unpaid, and will row off if they learn how much silver is already ashore."
        after: "The islanders dug up eight chests of silver, and cannot agree whether it is theirs or cursed."
        paper1: "The voice gives a foreman's orders: someone is using the sleepers as labour."
        paper2: "{diver.name} rigged the bell for {reeve.name} on the day before it first rang."
        walk: They collect spades and baskets as they go, and form a line like a work gang.
        odd: Everyone wakes aching, and one woman found an old silver coin in her hair.
        who: "{reeve.name} sleeps with wax in both ears, and has lately paid off a large debt."
        below: A new hemp rope runs from the bell to a buoy. Beside the tower is a trench that it took a hundred people to dig.
        trace: The baskets in the trench are branded as parish stores, to which only the reeve has a key.
        past: The tower was the old treasury. The page with the plan of its vault was last signed out to the reeve.
        heard: "It says *dig*, and *put your backs into it.*"
        entry: "Sixty fathoms of rope fixed below, for the reeve"
        goal: Stop {reeve.name}'s ringers before the sleepers are sent into the deep vault.
        act: Board the ringers' boat and cut the rope
        headline: the reeve of {isle} worked its people in their sleep for silver
        cost: every treasure hunter in Twill will come for the silver, and for the bell
        doom: "{reeve.name} sails with the silver."
    twist:
      - {id: willing, text: "Some sleepers hear their dead in the bell, and will fight anyone who silences it.", learn: "Several islanders untie themselves on purpose. They say that it is the only time they hear their dead.", use: "On the second turn some sleepers wake and defend the bell, for the sake of the voices in it."}
      - {id: warden, text: "Aether carries the sound: any Warden who sleeps on the island will walk too.", learn: "Your compasses twitch at each stroke. Whoever naps wakes at the water's edge.", use: "A Warden who has slept on {isle} faces one more Threat on each roll here: joining the line."}
      - {id: alive, text: "The missing walker is alive, in a pocket of air in the belfry.", learn: "At low water somebody can be heard tapping out at the tower, in threes.", use: "{lost.name} is in the belfry, and must be got out before the tide covers it."}
  cast:
    - {id: lost, role: The walker who did not come back, icon: footsteps, offstage: true}
    - id: baker
      role: The baker who sent for help
      icon: cooking-pot
      appearance: ["Floury and red-eyed, with a cut cord still round one ankle.", "Pinches {their} own arm at the end of every sentence."]
      wants: ["{lost.name} found, and then a week's sleep.", "to know where {lost.name} was going."]
      secret: ["Saw {lost.name} go by that night and was too tired to follow.", "Tied the knot that {lost.name} slipped."]
      quote: ["Bakers are up at three. That's the only reason anyone knows.", "They look so rested. That's what I can't stand."]
    - id: priest
      role: The priest
      icon: church
      appearance: ["Gaunt and gentle, with a cough and a pocket full of salt.", "Coughs before speaking, and lays five places at table."]
      wants: ["nobody on {isle} to grieve any more.", "the parish kept together, come what may."]
      secret: [{needs: faith, text: "Rings the bell with a blue stone worn under the robe."}, {needs: "!faith", text: "Has not believed a word since the sea took {their} family."}]
      quote: ["Is it so terrible, to be called?", "I have buried a great many empty boxes."]
    - id: reeve
      role: The reeve
      icon: keyring
      appearance: ["Brisk and well shod, and says *pardon?* a good deal.", "Carries the parish keys like a bunch of flowers."]
      wants: ["the Wardens thanked and sent home.", "no talk of {isle} in the Twill papers."]
      secret: [{needs: labour, text: "Has eight chests of silver under the parish coal."}, {needs: "!labour", text: "Walks too, and was found one morning in the pig trough."}]
      quote: ["A little night air never hurt anyone.", "I put it down to cheese."]
    - id: diver
      role: The salvage diver
      icon: diving-helmet
      appearance: ["Shouts slightly, and sleeps in lead boots to be safe.", "Keeps {their} back to the bay and {their} hands in {their} armpits."]
      wants: ["the fare off {isle}.", "somebody else to go down there first."]
      secret: [{needs: warning, text: "Took the fuse on the day before the ringing began."}, {needs: faith, text: "Sold the priest a blue stone, and saw it stop a wave."}, {needs: labour, text: "Fixed a rope to the bell for the reeve, and was paid to forget it."}]
      quote: ["I only bring things up. What people do with them is their affair.", "It's not the depth I mind. It's the doors."]
  premise:
    - A bell has begun to ring under the bay at {isle}, and each night the islanders walk towards it in their sleep. One has not come back.
    - The people of {isle} wake with {sign}. They tie themselves down at night now, but the bell in the sunken tower gets louder.
  truth: ["{cause}", "{twist}", ["Tomorrow night's spring tide will draw the walkers out further than they can return.", "Each night they go further, and tomorrow the sandbar that has stopped them will be covered."]]
  start:
    - Midnight on the quay at Twill. A stranger in a nightshirt walks between the Wardens, fast asleep, and straight off the edge. Ask who moves first.
    - The Wardens are at supper in Twill when a stranger asleep at the next table rises, says "Coming," and steps out of the window over the harbour. Ask what each of them grabs.
  countdown:
    - {title: First night, text: ["The sleepers of {isle} wade in to the waist. Next day half of them are too ill to work.", "Forty walk, and two have to be pulled out. {baker.name} starts nailing doors shut."]}
    - {title: Next noon, text: ["The bell rings by day, and anyone who dozes gets up.", "{reeve.name} orders the Wardens off the island."]}
    - {title: Spring tide, text: "All {isle} walks into the bay. {cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [A sleeper in the harbour, Called from a long way off]
      icon: harbor-dock
      read_aloud: ["The stranger goes under without a splash and keeps walking. You can see the nightshirt moving away along the bottom.", "There is a pale shape under the water, striding out to sea. Your compass needles are all beating time."]
      text: ["This is {baker}, who came from {isle} to fetch Wardens and has just slept for the first time in four days.", "Woken and dried, the sleeper is {baker} of {isle}, with a petition in {baker.their} sock."]
      who: [baker]
      learn: ["It began nine nights ago, when people woke with {sign}.", ["{lost} walked on the sixth night and has not been seen since.", "One walker, {lost}, never came home."]]
      moments:
        - name: Go in after the sleeper
          ability: muscle
          threats: [{threat: dodge, passes: "You land {baker.name}, and a barge lands on you: 2 Harm.", lessened: "{baker.name} kicks: 1 Harm.", avoided: "You both come up at the steps."}]
        - name: Hook the sleeper with the quay crane
          ability: rig
          threats: [{threat: fail, passes: "A fishwife does it for you, and tells everyone.", lessened: "You get {baker.name}, and lose the crane's hook.", avoided: "Up comes {baker.name}, still walking."}]
      leads: [{to: night, text: "{baker.name} begs the Wardens to sit up in the village for one night and watch who walks."}, {to: tower, text: "The sound comes from a sunken tower off {isle}."}]
    - id: night
      beat: complication
      title: [The night walk, Every door opens]
      icon: night-sleep
      read_aloud: ["You feel the first stroke in your teeth. All down the street, latches lift.", "The bay rings like a glass. One by one the people of {isle} come out, eyes shut, trailing bedclothes and bits of rope."]
      text: ["Let the Wardens follow, question the few who are awake, or search the empty houses. {cause.press}", "Tonight a sandbar stops the walkers, and they are home by dawn. The three who matter can be questioned at breakfast. {cause.press}"]
      who: [priest, reeve, diver]
      learn: ["{cause.walk}", "{cause.odd}", "{twist.learn}"]
      moments:
        - name: Walk among the sleepers
          ability: shadow
          threats: [{threat: sneaking, passes: "They close round you and carry you into the surf.", lessened: "Blind faces turn to follow you.", avoided: "You pass for one of them."}, {threat: stun, passes: "You nod off and wake wet, at dawn.", lessened: "You are drowsy and slow.", avoided: "You stay sharp."}]
        - name: Question those who were not walking
          ability: charm
          threats: [{threat: impatience, passes: "One more question, and {reeve.name} ends the meeting.", lessened: "Tired people become Frustrated.", avoided: "They talk, mostly about each other."}]
      leads: [{to: tower, text: "The footprints on the sand all point at the tower."}, {to: vestry, text: "The old people say that the parish books tell of the tower."}, {to: tide, text: "{cause.who}"}]
    - id: tower
      beat: complication
      title: [The sunken tower, Six fathoms down]
      icon: diving-helmet
      read_aloud: ["The top of the tower lies just under your keel, furred with weed. No fish will go near it.", "Green light, a slope of sand, and then a belfry. The bell inside is as clean as a new pin."]
      text: ["{diver.name} will lend a suit and work the pump, but will not go down again.", "{diver.name} rows the Wardens out, and talks more the nearer they get."]
      means: "{cause.means}"
      who: [diver]
      learn: ["{cause.below}", "{cause.trace}"]
      moments:
        - name: Go down to the bell
          ability: scout
          threats: [{threat: stun, passes: "It rings once with you beside it, and you are hauled up senseless.", lessened: "It hums, and you are slow all day.", avoided: "It keeps quiet."}]
        - name: Squeeze in through the louvres
          ability: scramble
          threats: [{threat: dodge, passes: "Your hose is cut: 2 Harm.", lessened: "It kinks: 1 Harm.", avoided: "You slip in and out."}]
      leads: [{to: night, text: "To see what the bell does, wait ashore for dark."}, {to: tide, text: "{diver.name} says that the next tide will cover the sandbar."}]
    - id: vestry
      beat: complication
      hours: 4
      title: [The parish chest, Two hundred years of damp]
      icon: archive-research
      read_aloud: ["The registers are kept in the church loft, above the highest flood mark. Somebody has been here lately with a candle.", "The parish chest has three locks and no back. The books inside smell of low tide."]
      text: ["Neither {priest.name} nor {reeve.name} wants the books read.", "{priest.name} says that the key is lost, and stays nearby."]
      who: [priest]
      learn: ["{cause.past}"]
      means: "It takes an evening to find the right page. With it in hand, a Warden takes an extra die on one roll at the spring tide, and the islanders will post a watch on the beach."
      moments:
        - name: Read the books unseen
          ability: finesse
          threats: [{threat: snooping, passes: "{priest.name} is standing behind you.", lessened: "A page comes away in your hand.", avoided: "You leave the dust as it was."}]
      leads: [{to: tide, text: "Outside, the bell of {isle} starts early."}]
    - id: tide
      beat: confrontation
      title: [Spring tide, The last walk]
      icon: high-tide
      read_aloud: ["The sea has drawn back further than anyone has seen it, and the tower stands bare. All {isle} is walking out to it, and the tide has turned.", "Two hundred sleepers are strung out across the wet sand. Beyond the tower, a white line is coming in."]
      text: "{cause.plays} {twist.use}"
      leads: [{to: print, text: ["The sleepers wake, and want to be told.", "Once the bell is silent, there is a report to write."]}]
    - id: print
      beat: fallout
      final: true
      title: [A quiet night, The report]
      icon: quill-ink
      read_aloud: ["The whole of {isle} sleeps until noon. Someone has left a loaf on your deck, and a note asking what you mean to say.", "The bay is silent. {baker.name} comes down to the boat and asks, not looking at you, whether it all has to go in."]
      text: "The story is that {cause.headline}. *If the Wardens won:* {cause.after} If the story is printed, {cause.cost}. Ask each Warden for one sentence of the report from {isle}."
      who: [baker]
      moments:
        - name: Make Twill believe the news from {isle}
          ability: charm
          threats: [{threat: persuasion, passes: "It is printed among the tall tales, and gains no Renown.", lessened: "The editor wants a witness from {isle}, by name.", avoided: "It takes the front page: each Warden gains 1 Renown."}]
        - name: Get the report past those who want it stopped
          ability: command
          threats: [{threat: entreaty, passes: "One name must be struck out before it is set in type.", lessened: "It runs whole, if you swear to go back to {isle} and see what it did.", avoided: "It runs whole: each Warden gains 1 Renown."}]
  place: "The sands of {isle}"
  confrontation:
    name: Silence the bell
    type: fight
    foes:
      - {needs: warning, foe: sentinel, wants: "every islander safely inside the shelter.", text: "The tower door grinds open on black water. Something tall steps out with its little cleaners, and begins politely ushering people in."}
      - {needs: faith, foe: tide-prophet, part: priest, text: "{priest.name} stands on the tower with a blue light at {priest.their} breast. A few of the faithful are wide awake, and link arms against you."}
      - {needs: labour, foe: wrecker-captain, part: reeve, text: "Wreckers are hauling on the bell rope from a boat. {reeve.name} stands over the vault with an axe, counting sleepers down the steps."}
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: finesse
        threats: [{threat: fail, passes: "The bell rings on, and {baker.name} is in to the neck.", lessened: "Half of {isle} turns back.", avoided: "All {isle} turns for the shore."}, {threat: stun, desperate: true, passes: "A stroke at close quarters puts you to sleep for a turn.", lessened: "You yawn, and are slow.", avoided: "You go between strokes."}]
    pact: ["Let the bell into your head, and you can lead ten sleepers anywhere. You will always hear it.", "Crack the bell and end this at once. Nobody will ever be able to study it."]
    failure: The Wardens save as many of {isle} as their boat will hold. {cause.doom}
  endings:
    - {title: The whole story, text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."}
    - {title: A kinder version, text: ["The report blames a current in an old belfry. {isle} is grateful, and each Warden marks the Vow.", "No names are printed. {isle} settles the matter in its own way, and the Wardens hear later how."]}
    - {title: A list of names, text: ["If the bell won, the report is a roll of the people of {isle}. Other islands start sounding their bays.", "If the tide came first, the survivors of {isle} ask for every name to be spelled right."]}
  stakes:
    - {stake: "{name} walked in {their} sleep as a child, always towards the sea.", moment: "During the night walk, {name} can make out the bell's words without falling asleep."}
    - {stake: "{lost} once gave {name} a bed and asked no questions.", moment: "In the village, {name} knows where {lost.name} hides things, and finds the note with no roll."}
    - {stake: "{name} laughed at the first letter from {isle}, and filed it.", moment: "At the start, {baker.name} asks who ignored the first letter. If {name} owns up, {baker.name} trusts the crew."}
    - {stake: "{diver} owes {name} money, and has stopped answering.", moment: "At the tower, {diver.name} will confess everything if {name} forgives the debt."}
    - {stake: "{name} has lost someone to the sea, and would give much to hear them again.", moment: "At the spring tide the bell speaks to {name} in the voice of the one {they} lost. Offer an extra die for answering it."}
    - {stake: "{name} has hardly slept since the last voyage.", moment: "During the night walk, {name} cannot be put to sleep, and can wake one other Warden."}
    - {stake: "{name}'s godmother lives on {isle}, nearest to the beach.", moment: "At the spring tide the godmother leads the line. If {name} turns her, twenty others follow."}
    - {stake: "{name} wrote that sunken bells are a tale for visitors.", moment: "In the village, {reeve.name} reads that article aloud. If {name} takes it back in public, the islanders talk freely."}
  handouts:
    - id: note
      kind: note
      title: Found under a pillow
      scene: night
      text: [["I have started leaving a pencil by the bed.", "Writing this quickly before it fades."], "It is not just ringing. {cause.heard}", ["I am not frightened while it lasts. Tell {baker.name} to use a better knot.", "I got further last night. If I am not back, {baker.name} is to have the hens."]]
      signed: "{lost.name}"
      clue: "In {lost.name}'s house. {cause.paper1}"
    - id: book
      kind: ledger
      title: A diver's day book
      scene: tower
      heading: "{diver}, salvage and odd jobs"
      rows: [[When, Work, Paid], [Three weeks ago, Freeing the ferry's anchor, 4 shillings], [A fortnight ago, ["Teapots, six, no lids", "Spoons, one bucket"], 2 shillings], [Ten days ago, "{cause.entry}", Not to be spoken of], [Nine days ago, Did not dive, Nothing], [Since, Will not dive, Nothing]]
      clue: "Found in the boat. {cause.paper2}"
