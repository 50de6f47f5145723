# A key of a cause that ends in _b is a second telling. Either telling must agree with all the others.
- id: new-land
  name: New land
  text: "An island has come up out of the sea, and everyone wants to live on it."
  icon: island
  title: ["The Rising of {isle}", "Dry Land, Freehold", "A Plot on {isle}"]
  details:
    opening: [{id: first, tags: first}, {id: second, tags: second}]
    isle: [Providence, New Acre, Second Chance, Godsend]
    old: [Low Sallow, Ebbing, Nether Wick]
    cause:
      - id: balance
        tags: balance
        text: "{isle} and the island of {old}, just over the horizon, stand on two ends of one ancient engine. {engineer} (the surveyor) is raising the one by sinking the other, having paid {agent} (the land agent) to move its four hundred people. The agent kept the money, and they are still there."
        press: "{agent.name} says that anyone claiming to come from {old} is a beggar with a story. {engineer.name} is proud, and hints that the rising is no accident. Told that {old} is still lived on, {engineer.they} {engineer.produces|produce} the agent's receipt for clearing it, and will hear no more."
        means: "{isle} rises because {old} sinks. The lever is dead until noon, when {engineer.name} wakes it with a pack of coils, kept hidden until then. For a few minutes anyone strong can shift it. Set level, it would leave both islands low but dry."
        plays: "The fight starts at noon, when {engineer.name} opens the engine to the crowd's view and takes hold of the lever. The last stroke takes three turns. Wringing a confession from {agent.name} ticks 2 of the surveyor's Grit."
        after: "With the engine level, {old} is safe and {isle} is half its size. {settler.name} must decide who keeps a plot."
        paper1: "The land office knows in advance how far the island will rise, so someone is raising it."
        paper2: "The lift comes at noon exactly, so a machine is doing it."
        camp: "The land rises a foot at noon each day, with a thud, as regular as a clock."
        odd: "A woman from the island of {old} has come begging for sandbags. It sinks a foot every noon, and she has brought the school roll to show how many children live there."
        who: "{engineer.name} goes underground before every noon, and has promised a surprise for founding day."
        under: "Under the mud is a steel hall, with a great lever and one end of a giant beam. A dial shows {isle} and {old} on a see-saw."
        trace: "The lever has been newly oiled. Its scale shows one long stroke left, which will lock it for good with {old} under water."
        past: "The accounts show that {engineer.name} paid the agent to move four hundred people off {old}, and that no boats were hired."
        figure: Up 1 foot at noon exactly
        boast: "Larger every day! Ask for our timetable of new beaches."
        goal: "Stop {engineer.name} from making the last stroke, which will put {old} under."
        act: Set the engine level
        headline: "{isle} was raised by sinking {old}"
        cost: "every low island will go hunting for an engine with which to sink its neighbour"
        doom: "The engine locks, and {old} goes under with its people on the roofs."
        text_b: "{engineer} (the surveyor) has raised {isle} with an ancient engine that lifts one island by lowering another. The other is {old}, just over the horizon. {agent} (the land agent) took the surveyor's money to move its four hundred people and moved nobody, so the last stroke will drown them."
        press_b: "{agent.name} sweats when {old} is mentioned, and says that its people moved away in the spring. {engineer.name} can predict each day's rise to the inch, and longs to be asked how. Told of people in danger, {engineer.they} {engineer.says|say} that {old} is empty, because the agent said so, and {engineer.walks|walk} off."
        means_b: "Every foot that {isle} gains is taken from {old}. Nothing will move the lever before noon, when {engineer.name} fetches a hidden pack of coils and wakes it for a few minutes. Only then can it be pushed back to the middle, where both islands stay dry."
        plays_b: "{engineer.name} throws open the engine at noon as a treat for the crowd, and takes the Wardens for enemies of a great work. The lever travels for three turns unless someone hangs on it. {agent.name} tries to leave during the noise, and would confess if collared."
        after_b: "{old} comes up streaming, and half of {isle} goes under. {engineer.name} asks to be taken there, to apologise to each house."
        camp_b: "The beach is a flight of steps, each one foot high. A new one comes up every noon, and the settlers set their watches by it."
        odd_b: "A woman from {old} is going from tent to tent with its school roll, asking who will take in the children. Her island began to sink on the day that this one appeared."
        under_b: "The hole ends at a great lever in a steel hall, where a beam as thick as a street runs off under the sea. A dial shows {isle} at one end of the beam and {old} at the other."
        trace_b: "A scale beside the lever has one notch left, marked *Lock*, at which {old} would be wholly under water. {engineer.name}'s oilcan stands by it."
        peace: "{engineer.name} trusts figures over people. Proof in numbers that {old} is still lived on, such as this week's school roll, ticks 2 Grit."
      - id: nest
        tags: nest
        text: "{isle} is a nest, heaped up by a vast crab who now sleeps on it and passes for a hill. The settlers have built forty of her eggs into their chapel, and she will tear the island apart when those hatch. {engineer} (the surveyor) knows, but {agent} (the land agent) has locked up the survey."
        press: "{agent.name} puts the warmth down to healthy minerals. {engineer.name} has signed a promise of silence, but will nod or shake {engineer.their} head at a guess. {settler.name} will not pull down a chapel without proof."
        means: "The settlers have built forty eggs into their chapel. The hill is the mother, asleep, and she will wake when they hatch at noon on founding day. If even a few are put back beforehand, she is gentler: drop the Stun Threat from the fight."
        plays: "The fight starts when the first egg cracks in the chapel wall and its mother hears. The crab makes straight for the chapel, through whatever is in the way. Each egg brought out to her ticks 1 Grit."
        after: "With her young safe, the mother leaves the nest to crumble over a month, which is time enough to take everyone off."
        paper1: "The heat is that of a nest, and the building stone is eggs."
        paper2: "The ground is as warm as a living body, and the claw marks are from smaller crabs that keep the nest in repair."
        camp: "The soil is warm as a loaf, and beans come up in a day. On still nights the hill behind the chapel can be heard to snore."
        odd: "The settlers have built their chapel of round white boulders from the beach, and one has started to knock."
        who: "{engineer.name} spends every night in a boat, fully dressed, and begs to be excused from the founding ceremony."
        under: "The island is woven from wrecks and kelp, like a basket. Dog-sized crabs hurry along the tunnels, mending it."
        trace: "A great chamber holds hundreds of white eggs the size of boulders. Forty hollows are empty, beside a gap that leads down to the beach."
        past: "The survey is in the safe. It says *not land but a nest*, underlined twice, and expects the eggs to hatch on founding day."
        figure: "Ground at blood heat; fresh claw marks"
        boast: "Naturally heated. Building stone lies ready to hand."
        goal: "Give the mother her eggs from the chapel wall before she tears the island apart to reach them."
        act: Take the eggs out of the chapel wall
        headline: "{isle} was a nest, and the land office knew"
        cost: "hunters will be waiting at the crab's next nest"
        doom: "The mother tears the island apart to reach her young, and the town sinks with it."
        text_b: "Once in a century a crab the size of a hill builds a mound for her eggs, and sleeps on it until they hatch. {agent} (the land agent) sold this one as {isle}, and bullied {engineer} (the surveyor) into silence. The settlers have built a chapel out of forty eggs, and the crab will wreck the island to get them back."
        press_b: "{settler.name} shows off the chapel, and is hurt if anyone puts an ear to it. {agent.name} says that all new land is a little restless. {engineer.name} has been threatened with the law, but if promised protection will draw a crab in the dust and quickly rub it out."
        means_b: "This is a nest, its owner is the hill, and forty of her eggs are in the wall of the settlers' chapel. They are due to hatch at noon on founding day, and she will come when they call. If the settlers can be got to return some beforehand, drop the Stun Threat from the fight."
        plays_b: "An egg cracks during the first hymn, and the hill gets up. The mother has no quarrel with anyone who is not between her and the chapel, which she reaches in three turns. Rolling an egg to her ticks 1 Grit."
        after_b: "The mother walks into the sea with her young on her back. The nest will last until the autumn gales, so there is time to move."
        camp_b: "The ground is warm, and the hill behind the chapel rises and falls about once a minute."
        odd_b: "The chapel is built of white boulders, all exactly alike. Hold a lamp behind one and something turns over."
        under_b: "Whole ships have been plaited into the walls like straw, and dog-sized crabs are tucking in the ends. A cast claw lies in one tunnel, as long as a barn."
        trace_b: "At the warm centre lie hundreds of boulder-sized white eggs in neat rows. Forty have rolled down a gap to the beach, where the settlers get their building stone."
        peace: "The mother wants only her eggs. If the settlers are talked into pulling down their own chapel, she stops to watch, and that ticks 2 Grit."
      - id: raft
        tags: raft
        text: "{isle} is a fake: mud and turf spread over a fleet of rotten hulks, held up by a stolen relic, a humming stone. {agent} (the land agent) has sold and sunk three such islands, far from Twill. When the last payment is in, {agent.they} will take out the stone and leave."
        press: "{agent.name} has a smooth answer for everything, and offers each Warden a free plot. {engineer.name} holds the instruments like stage props. Taken aside, {engineer.they} {engineer.admits|admit} to being an actor, who has lately read the manual and taken some frightening readings."
        means: "The stone lifts only while it is in its cradle, and without it the hulks will sink in minutes. It could be chained in, but {agent.name}'s hired wreckers look in every hour and would undo the work. The time to act is noon on founding day, when the agent comes for it."
        plays: "The fight starts when {agent.name}, with the last payments in the cash box, slips away from the speeches to join the hired wreckers below. Unbolting the stone takes three turns. With 1 Grit left, {agent.they} will give it up for a clear run to {agent.their} cutter."
        after: "Chained in place, the stone will hold {isle} up for years, and {settler.name} wonders whether a raft is so bad."
        paper1: "The island never floods because it floats, and a well would go through the bottom."
        paper2: "An island with no tide, which moves about, is afloat."
        camp: "Nobody is allowed to dig deeper than a spade. Soup tilts in the bowl when the wind blows."
        odd: "The tide never rises or falls on the beach. One settler, planting leeks, has struck a ship's ringbolt that will not come up."
        who: "{agent.name}, whose coat hums with relic weapons, has a fast cutter ordered for noon on founding day."
        under: "Under the mud there are planks. Below them are the holds of ships, chained together and rotten through."
        trace: "All the chains lead to an iron cradle, where one humming stone bears the whole weight. The three bolts that hold it in are freshly greased."
        past: "The safe holds the same street plan under three other island names, and three cuttings from far-off ports about tragic sinkings."
        figure: "No tide on the beach; island has shifted again"
        boast: "Never floods, however high the tide. Digging of wells is not permitted."
        goal: "Stop {agent.name} from leaving with the stone that keeps the island afloat."
        act: Chain the stone into its cradle
        headline: "{isle} was a raft, built by a swindler who had already sold and sunk three others"
        cost: "the land office will go bankrupt, and the settlers will never see their money again"
        doom: "The stone is taken, and the hulks go down one after another."
        text_b: "{agent} (the land agent) made {isle} out of rotten hulks, a great deal of turf and one stolen relic, a stone that makes things float. It is the fourth such island; the others were far from Twill. Each time, {agent.they} {agent.collects|collect} the last payment, {agent.removes|remove} the stone and {agent.lets|let} the evidence sink with the customers on it."
        press_b: "{agent.name} never unpacks, and once calls the island by the wrong name. {engineer.name} gives a fine speech on geology, and the same one if asked again. Bought a drink, {engineer.they} {engineer.confesses|confess} to being an actor who tried the instruments for fun, and found that the island moves."
        means_b: "The island is a raft, and stays up only while the stone is in its cradle. {agent.name} means to take it out at noon on founding day, and must be caught in the act. A chain would hold the stone in, but the agent's hired wreckers make hourly rounds and will cut off any that is fitted early."
        plays_b: "{agent.name} leaves the platform during the anthem and goes below, where hired wreckers turn on anyone who follows. Three bolts hold the stone, and one comes out each turn. With each bolt the island tilts further."
        after_b: "The stone is chained down and the settlers hold the key to the padlock. Somebody points out that an island which floats can never be flooded."
        camp_b: "The lighthouse on the horizon is never in quite the same direction twice. Several settlers have been seasick in bed."
        odd_b: "The grass grows in squares, with joins. Under one square, a child has found a length of tarred rope."
        under_b: "You climb down through a hatch into a ship's hold, and from that into another. The sea is slapping on the other side of the planks."
        trace_b: "A humming stone is bolted into a cradle, and cables run from it to every hull. Beside it waits a carrying case with {agent.name}'s initials."
        peace: "{agent.name} cannot swim, and depends on a cutter moored off the beach. Casting it adrift, and saying so, ticks 2 Grit."
    twist:
      - id: burned
        text: "The settlers have made roofs of their boats, and only three still float."
        learn: "Many of the roofs are upturned boats with chimneys cut through them. The settlers have only three left afloat."
        use: "If anyone has to be rescued by sea, the settlers' three boats will not be enough. Unless others have been sent for, a Warden must leave the fight to bring the Wardens' own ship in."
        after: "The settlers start taking their roofs off, to make boats of them again."
      - id: more
        text: "Another two hundred settlers are on their way, and will arrive on founding day."
        learn: "{settler.name} has written to friends on other islands, telling them to sell up and come. Two hundred are due on founding day."
        use: "On the second turn the new settlers' ship comes in, and starts landing people on the heaving ground. A Warden can spend a turn to wave them off, or to set them helping."
        after: "The two hundred newcomers still want to know where they are to live."
      - id: quoted
        tags: quoted
        text: "The settlers came because the prospectus quotes a Warden, who never said it."
        learn: "People keep thanking you. They say that they would never have come but for the Warden who is quoted in the prospectus."
        use: "Most of the crowd trust the quotation in the prospectus, and will neither run nor help until a Warden has disowned it."
        after: "The Wardens' hall will want it made clear that the quotation in the prospectus was forged."
  cast:
    - id: settler
      role: "The settlers' leader"
      icon: farmer
      people: highland
      appearance:
        - "Muddy to the thighs, and keeps picking up soil to smell it."
        - "Carries an apple seedling everywhere in a boot."
      wants: ["one harvest from ground that is {their} own.", "the Wardens to say that {isle} is sound."]
      secret: ["Put the neighbours' savings in without asking them.", "Has private doubts about the island, and has told nobody."]
      quote: ["I've been flooded out three times. I'm not moving again.", "Look at it. Nobody's even buried in it."]
    - id: agent
      role: The land agent
      icon: contract
      appearance: ["A long cream coat, and a handshake that steers you.", "Beams, and has a deed half out of every pocket."]
      wants: ["the last plots on {isle} sold by founding day.", "a signed report from the Wardens, praising {isle}."]
      secret:
        - {needs: balance, text: "Pocketed the money for clearing {old}."}
        - {needs: nest, text: "Has read the survey, and booked a passage out."}
        - {needs: raft, text: "Has never stayed to watch one sink."}
      quote: ["They aren't making any more of it. Well, they are, and this is it.", "Every plot has a sea view."]
    - id: engineer
      role: The surveyor
      icon: sextant
      appearance:
        - "Sleepless, and drops a marble now and then to watch it roll."
        - "Chews a pencil, and answers questions with figures."
      wants:
        - {needs: balance, text: "to be famous as the maker of {isle}."}
        - {needs: "!balance", text: "to be well away from {isle} by founding day."}
        - "somebody to check {their} sums."
      secret:
        - {needs: balance, text: "Is raising the island, and will not believe that {old} is still lived on."}
        - {needs: nest, text: "Knows what the boulders are, and signed a promise of silence."}
        - {needs: raft, text: "Is no surveyor but an actor, hired with the tripod, and is getting scared."}
      quote:
        - "It depends what you mean by *ground*."
        - {needs: balance, text: "People exaggerate. Figures don't."}
        - {needs: "!balance", text: "The figures are perfectly good. I just don't like them."}
    - id: skipper
      role: The supply skipper
      icon: sailboat
      people: thalassal
      appearance:
        - "Will not set foot on {isle}, and hands the cargo over on an oar."
        - "Barefoot, and frowns at the swell as at a bad liar."
      wants: ["no more families sent to {isle}.", "one landsman to listen."]
      secret:
        - "Used to take a shilling a head from {agent.name} for bringing settlers, and is ashamed."
        - "Could call enough rafts overnight to carry every settler, but is too proud to do it unasked."
      quote: ["I sailed over that spot for years. Land has no business there.", "Real land keeps still and minds its manners."]
    - id: mother
      needs: nest
      role: The mother crab
      icon: crab-claw
      being: beast
      gender: female
      names: [Dowager, Old Cathedral, Granny Nippers, Half-Acre]
      appearance: ["A crab as big as a hill, with turf on her shell.", "Eight legs like towers, and a hillside on her back."]
      wants: ["her forty eggs back.", "every egg out of the chapel wall."]
      secret: ["Follows wherever an egg is rolled.", "Will not tread on anyone who is touching an egg."]
      quote: ["(A grinding, like millstones.)", "(Two slow clacks of a claw.)"]
  premise:
    - "Twill has never known an island to come up, until now. Three hundred people have settled on {isle}, and the Wardens are to put it on the chart."
    - "All Twill is mad for {isle}, a green new island where there was open sea last winter. A skipper who has been there wants it looked at."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "The end comes at noon on the day after the Wardens land, during the founding ceremony."
      - "The Wardens have one night on the island, for disaster will strike next noon, in the middle of the ceremony to found the town."
  start:
    - {needs: first, text: "The land office's ferry for {isle} is taking on twice her proper load at Twill, and the gangplank has begun to crack under a family and their stove. The mother holds out her baby to the nearest Warden. Ask what they all do."}
    - {needs: second, text: "A riot outside the land office in Twill. The crowd has heard a skipper say that {isle} is unsafe, and means to throw that skipper off the quay. Ask who steps in."}
  countdown:
    - title: First night
      text:
        - "A crack opens across the main street of {isle}. The settlers plank it over and ask the Wardens not to mention it."
        - "Every dog on {isle} runs down to the beach and howls. Their owners say that the Wardens have upset them."
        - "A tremor brings down the half-built school, with nobody in it. {agent.name} calls it settling, and raises the price of plots."
    - title: Morning
      text:
        - "{agent.name} goes from tent to tent collecting the last payments. After this the settlers have nothing left to start again with."
        - "{settler.name} asks the Wardens to speak up for the town in public. If they refuse, the settlers turn cold and rude."
        - "{skipper.name} will no longer lie close to {isle}, and takes the supply boat offshore. From now on it comes in only if signalled."
    - {title: Noon, text: "{cause.doom} It is all over in ten minutes."}
  scenes:
    - id: hook
      beat: hook
      title: [Land fever, The rush]
      icon: harbor-dock
      read_aloud:
        - {needs: first, text: "The quay is solid with bedsteads, hens and people waving deeds. The plank gives another crack, and the queue behind keeps pushing."}
        - {needs: second, text: "Every wall has the same green poster. Under it, people who have lost three homes were queuing for a fourth. Now they have someone on their shoulders, and are heading for the water."}
      text:
        - needs: first
          text: "In the thick of it is {skipper}, who supplies {isle} and has been telling people not to go. Nobody wants to hear it, for Twill has never been offered new land before. {skipper.They} {skipper.offers|offer} to lead the Wardens' ship there in the supply boat, and {skipper.hands|hand} them a prospectus to read on the way."
        - needs: second
          text: "The one being carried is {skipper}, who runs supplies to {isle} and distrusts it. {skipper.They} {skipper.has|have} no proof, only a lifetime of knowing how the sea behaves round real land. Afterwards {skipper.they} {skipper.tears|tear} a prospectus off the wall and {skipper.asks|ask} the Wardens to follow the supply boat out in their own ship and look."
      who: [skipper]
      learn:
        - "Last winter there was only open sea where {isle} stands."
        - - "The land agent has sold nearly every plot, and allows no outside survey."
          - "The only survey is by {engineer}, and no buyer has been allowed to see it."
      moments:
        - name: Hold up the gangplank
          needs: first
          ability: muscle
          threats:
            - {threat: dodge, passes: "A bedstead falls on you: 2 Harm.", lessened: "A hen coop does: 1 Harm.", avoided: "Nobody is hurt."}
        - name: Calm the mob
          needs: second
          ability: command
          threats:
            - {threat: persuasion, passes: "Word reaches {isle} that you are against it.", lessened: "They want your promise of a fair report.", avoided: "They put the skipper down, and form a queue."}
      leads:
        - to: camp
          text:
            - "{settler}, who leads the settlers, will put the Wardens up in the camp."
            - "The settlers have been camped on {isle} for a month, and their leader, {settler}, loves to show visitors round."
        - {to: under, text: "{skipper.name} has seen a hole on the north shore that leads under the island."}
      notes:
        - title: If asked
          text:
            - "{skipper.name} says that no bird will nest there. The land agent is {agent} and the surveyor is {engineer}, and both are out there now. The town is to be founded at noon on the day after the Wardens arrive."
            - "{skipper.name} says that the three hundred settlers are decent folk who have lost other homes, and will hate whoever spoils this one. The land agent, {agent}, and the surveyor, {engineer}, are out there with them. Founding day is the day after the Wardens will land."
        - title: Before they sail
          text:
            - "An old couple are about to pay their savings for one of the last plots, and ask the Wardens whether they should. They will do exactly as they are told."
            - "The land office sends round a hamper, with a report already written and a space for signatures. Ask who signs, and who eats."
            - "A child whose family has bought a plot asks the Wardens to find out whether it has room for a swing. Ask who takes down the plot's number."
      then:
        - name: "Look into the land office's books"
          ability: shadow
          threats:
            - {threat: snooping, passes: "A clerk catches you, and writes to warn {agent.name}.", lessened: "You learn that the office is to shut for good on founding day, but leave a forced drawer.", avoided: "You learn that the office is to shut for good on founding day, and leave no trace."}
        - name: Compare the old charts
          ability: scout
          threats:
            - {threat: research, passes: "You learn only where the mapmakers liked to draw whales.", lessened: "No volcano or rising sandbank was ever marked there.", avoided: "An island thrown up by nature would have sent a great wave to Twill, and none came."}
        - name: Borrow a soil drill from the Academy
          ability: charm
          threats:
            - {threat: bargaining, passes: "The porter refuses: Wardens never bring things back.", lessened: "The porter will lend it if you name a rock after him.", avoided: "You have it, and an extra die on one roll underground."}
    - id: camp
      beat: complication
      title: [The first street, Pegs and string]
      icon: camping-tent
      read_aloud:
        - "The streets of {isle} are marked out in string, between tents and half-built houses. Everyone you pass is singing."
        - "The furrows are new and the washing is out. A table has been laid for you in a house with no walls yet."
      text:
        - "{agent.name} leads a tour that avoids {engineer.name} and the north shore. Then each Warden is handed a job, and the proud settlers mention odd things as they work. At supper {settler.name} asks what they think of the place, and hopes for praise."
        - "The Wardens get a tour from {agent.name}, who steers them away from {engineer.name} and the north shore, then a share of the work and a public supper. The settlers mention odd things cheerfully, as proofs of how special their island is. {settler.name} hates to hear it doubted."
      who: [settler, agent, engineer]
      learn: [["{cause.camp}", "{cause.camp_b}"], ["{cause.odd}", "{cause.odd_b}"], "{twist.learn}"]
      moments:
        - name: Raise a doubt at supper
          ability: charm
          threats:
            - {threat: persuasion, passes: "{settler.name} takes your plate away.", lessened: "{settler.name} will act if shown proof.", avoided: "{settler.name} quietly starts a list of who can swim."}
        - name: Give the tour the slip
          ability: shadow
          threats:
            - {threat: sneaking, passes: "{agent.name} takes your arm for the rest of the day.", lessened: "{agent.name} counts heads and frowns.", avoided: "You get ten minutes with {engineer.name}."}
        - name: Lend a hand with the building
          ability: muscle
          threats:
            - {threat: stun, passes: "You work until you drop, and lose the evening.", lessened: "You ache, and are slow at your next task.", avoided: "They take you for one of their own, and talk freely."}
        - name: Make a survey of your own
          ability: rig
          threats:
            - {threat: research, passes: "Your readings make no sense.", lessened: "The ground has moved lately, but you cannot say why.", avoided: "You have figures that would convince {settler.name}."}
      leads:
        - to: under
          text:
            - "{agent.name} has roped off the north shore of {isle}, where the settlers say there is a hole."
            - "The children have been forbidden to play in a hole on the north shore, and will gladly show it."
        - {to: safe, text: "{agent.name} keeps every paper in a safe, in an office at the end of the street."}
        - {to: founding, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "A goat goes through the ground up to its horns, and {agent.name} has a tent put over the spot. A settler would like her goat back."
            - "Two families come to blows over a boundary peg that has moved in the night. Both are telling the truth, and they ask a Warden to judge."
            - "The first baby of {isle} is being born, and is to be named after a Warden. The new mother will have to be carried if there is trouble."
    - id: under
      beat: complication
      title: [Under the island, The north shore]
      icon: cave-entrance
      read_aloud:
        - "In the bank above the north beach, behind a sign that says *Future Park*, there is a hole. Air moves in and out of it."
        - "At the top of the north beach, a passage slopes into the island through wet mud. Daylight gives out at the first bend."
      text:
        - "The agent's watchman sits nearby, and reports anyone whom he sees. {skipper.name} will pay out a rope from a boat, and tug twice if he stirs. The centre is a quarter of an hour away through the dark. {engineer.name} has dropped a notebook just inside; let the players puzzle over it first."
        - "{skipper.name} stays afloat and holds the Wardens' rope, out of sight of the agent's watchman. {engineer.name} has dropped a notebook just inside. Ask who leads and who carries the lamp. Describe the way in first, and keep the chamber at the centre for last."
      means: ["{cause.means}", "{cause.means_b}"]
      who: [skipper]
      learn: [["{cause.under}", "{cause.under_b}"], ["{cause.trace}", "{cause.trace_b}"]]
      moments:
        - name: "Get past the agent's watchman"
          ability: shadow
          threats:
            - {threat: sneaking, passes: "He sees you go in, and runs to tell {agent.name}.", lessened: "He finds your rope, and sits down to wait.", avoided: "He goes on whittling."}
        - name: "Find the heart of {isle}"
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You see it all, and are lost for hours on the way out.", lessened: "You see it all, but come up in the middle of {settler.name}'s beans.", avoided: "You are back within the hour."}
        - name: Bring away a piece as proof
          ability: finesse
          threats:
            - {threat: fail, passes: "You lose it in the mud, and have only your word.", lessened: "You get it, and leave your best tool behind.", avoided: "It would convince anyone."}
        - name: Get clear of a cave-in
          ability: scramble
          threats:
            - {threat: dodge, passes: "A piece of the roof falls on you: 2 Harm.", lessened: "It grazes you: 1 Harm.", avoided: "It falls well behind you."}
      leads:
        - to: camp
          text:
            - "{settler.name}, in the camp, is the one person who could get the settlers to move."
            - "Nothing can be done without the settlers, and they follow {settler.name}."
        - to: founding
          text:
            - "Overhead, the band of {isle} is rehearsing for the ceremony at noon on founding day."
            - "It will all come to a head at the ceremony, at noon on founding day."
      notes:
        - title: Trouble
          text:
            - "A settler's daughter has followed them down with a candle. She wants to know if her house is safe, and will repeat the answer to everyone."
            - "{agent.name} has their rope cut and the hole boarded over while they are below. They must break the boards, or follow a draught to another way out."
            - "A wave floods a dip in the passage behind them. They can wait an hour for it to drain, or swim it and ruin whatever they carry."
    - id: safe
      beat: complication
      hours: 4
      title: [The agent's office, Small print]
      icon: strongbox
      read_aloud:
        - "The agent's office is the smartest building on {isle}. It is on wheels."
        - "A model of the future city fills the room, with an opera house. The safe is under the model cathedral."
      text:
        - "{agent.name} is on the front step selling plots, with the safe key tied to {agent.their} wrist. The safe is good, but the back wall of the office is canvas. Anyone caught inside will be called a thief before the whole camp."
        - "{agent.name} is busy with buyers just outside, and has left a clerk to watch the safe. The clerk has bought a plot too, and has begun to wonder. He will look away for anyone who promises to tell him what they find."
      who: [agent]
      learn: ["{cause.past}"]
      means: "These papers are the proof that {settler.name} needs. Shown them, {settler.they} {settler.is|are} convinced, and a Warden takes an extra die on one roll on founding day."
      moments:
        - name: Keep the land agent busy
          ability: charm
          threats:
            - {threat: impatience, passes: "{agent.name} has time for one more question, and then comes in.", lessened: "{agent.name} sees that you are not buying, and is Frustrated.", avoided: "You are shown every plot twice."}
        - name: Open the safe
          ability: finesse
          threats:
            - {threat: snooping, passes: "{agent.name} walks in and cries thief.", lessened: "You get the papers, but the safe will not shut again.", avoided: "You get the papers, and leave it locked."}
      leads: [{to: founding, text: "The programme for founding day, on the desk, has no item after noon."}]
    - id: founding
      beat: confrontation
      title: [Founding day, The ribbon]
      icon: tower-flag
      read_aloud:
        - "On the platform, {settler.name} has the scissors and the ribbon. The children have a song. The flagpole is slowly leaning over."
        - "Three hundred people stand in their best hats on the green of {isle}. The puddles have all begun to shiver."
      text:
        - "{skipper.name} watches the ceremony from the supply boat. {cause.plays}"
        - "{cause.plays_b} {skipper.name} stands by offshore."
      who: [settler, agent, engineer, mother, skipper]
      leads: [{to: print, text: ["When the ground is quiet, count heads.", "Afterwards there is a chart to correct."]}]
      notes:
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they prepared
          text:
            - "If {settler.name} has been convinced, the old and the young are already well back from the green, and twenty settlers will do as a Warden says. Otherwise the crowd is in the way, and someone is in danger every turn."
            - "Wardens who lie in wait where the trouble will start all act before any foe. If they denounce {agent.name} from the platform instead, they act last but have the settlers behind them."
    - id: print
      beat: fallout
      final: true
      title: [The chart, What to tell Twill]
      icon: quill-ink
      read_aloud:
        - "{settler.name} sits on a bundle with the deed on one knee. \"Well,\" {settler.they} {settler.says|say}, \"what will you write about us?\""
        - "The chart is spread on {skipper.name}'s hatch, with a blank where {isle} should go. A good many people are watching your pen."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what they will do for the people of {isle}. If they publish, go on to Twill."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out, and take a vote on what goes in. If they publish, the night ends in Twill."
      who: [settler, skipper]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "Hold this talk on {skipper.name}'s crowded deck, over the spot where an island went down. Every vessel is full and people are still in the water, so ask each Warden what they throw overboard to make room."
            - "{agent.name} is gone, and the survivors have only the Wardens to shout at. Let them shout, and then have one ask for it all to be written down."
  place: "{isle}"
  confrontation:
    name: The ground gives notice
    type: fight
    foes:
      - needs: balance
        foe: aether-savant
        part: engineer
        approach: "Get the pack of coils off {full_name}"
        followers: [scrubber]
        text: "Part of the green slides back, showing a steel hall below. {engineer.name} is at a great lever, wearing a pack of crackling coils, and little machines are swarming out."
      - needs: nest
        foe: reef-mother
        part: mother
        text: "The hill behind the chapel stands up on eight legs, and is a crab. Smaller ones pour out from under it."
      - needs: raft
        foe: relic-smuggler
        part: agent
        followers: [wrecker]
        text: "The land agent's chair is empty. Through a trapdoor behind the platform you see {agent.name} and some hired wreckers unbolting a stone that hums."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: muscle
        threats:
          - {threat: fail, passes: "You lose your grip as the ground heaves, and a row of tents and house frames falls down.", lessened: "It works if {settler.name} and the settlers lend their weight.", avoided: "It works, and the ground steadies."}
          - {threat: dodge, passes: "A crack shuts on your foot: 2 Harm.", lessened: "It takes the boot: 1 Harm.", avoided: "You jump it."}
    pact:
      - "Give your own ship over to rescue work: she will need a season's repairs, but nobody drowns whatever you roll."
      - "Let {agent.name} get away with the cash box, and take an extra die on every roll."
    failure: "{cause.doom} {skipper.name} sails to pick up survivors."
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: A quiet settlement
      text:
        - "{agent.name}'s backers repay every settler on {isle} in return for silence. That breaks the Vow, so each Warden marks that Ideal."
        - "The report is held back until {settler.name} is sure of a home for every settler. By then few care to read it."
    - title: Existence doubtful
      text:
        - "If the Wardens failed, the chart shows a dotted line where an island was, and {agent.name} opens a new office."
        - "If it ended badly, the posters for {isle} stay up in Twill for years."
  stakes:
    - stake: "{name} has secretly bought a plot on {isle}."
      moment: "In the camp, a crack opens on {name}'s own plot, and gives a way underground that needs no roll."
    - stake: "Two good friends of {name} sold everything to go to {isle}."
      moment: "In the camp, the two friends will do anything on {name}'s word alone, and others will copy them."
    - stake: "{name} lately met the survivors of a sunken island, and cannot forget their story."
      moment: "On founding day {name} knows the warning signs from that story, and gets one free action before the fight."
    - stake: "{engineer}, the surveyor of {isle}, owes {name} a favour."
      moment: "In the camp, {engineer.name} will repay the favour by answering one question from {name} truthfully."
    - stake: "{name} has a bet on being the first to chart {isle}."
      moment: "In the camp, {agent.name} offers to name the harbour after {name} for one kind sentence. Playing along earns the run of the island, north shore included."
    - stake: "The captain of a fishing fleet has asked {name} to find out whether {isle} is safe."
      moment: "At the hole on the north shore, {skipper.name} offers to signal that fleet for {name}. Twenty boats then come at noon on founding day."
    - stake: "{agent} once sold {name} a share in a pearl bed that did not exist."
      moment: "In the camp, {name} can always tell when {agent.name} is lying. Say so each time."
    - stake: "{skipper} once pulled {name} out of the sea, and has asked for nothing until now."
      moment: "On founding day, {skipper.name} brings the supply boat wherever {name} signals. {name} takes an extra die on one roll to rescue someone."
  handouts:
    - id: poster
      kind: notice
      title: A prospectus
      scene: hook
      heading: "{isle}! Dry land for all!"
      text:
        - ["Why bail? Why pump? Why sleep in your boots?", "Tired of moving upstairs?"]
        - "Fresh green acres, never before lived on. {cause.boast}"
        - [{needs: quoted, text: "*Sound as a bell. I would live there myself.* (A Warden of Twill)"}]
        - - "A few choice plots remain. All sales are final."
          - "Terms: half now, half on founding day. No refunds for acts of the sea."
      signed: "{agent}, sole agent"
      clue: "{cause.paper1}"
    - id: notebook
      kind: ledger
      title: A survey notebook
      scene: under
      heading: "{isle}: daily readings"
      rows:
        - [Day, Reading, Remark]
        - [Monday, "{cause.figure}", Checked twice]
        - - Tuesday
          - The same
          - [{needs: balance, text: Most satisfactory}, {needs: "!balance", text: "Spoke to {agent.name}"}]
        - [Wednesday, The same, [{needs: balance, text: Oiled it}, {needs: "!balance", text: Told not to fuss}]]
        - [Thursday, "The same, and a noise", Founding day will settle it]
      clue: "{cause.paper2}"
