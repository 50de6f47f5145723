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
        text: "{isle} and the inhabited island of {old} stand on two ends of one ancient engine. {engineer} (the surveyor) found its controls and is raising the one by sinking the other, believing that {old} has been cleared. {agent} (the land agent) was paid to clear it, and kept the money."
        press: "{agent.name} says that the people from {old} are beggars from somewhere else. {engineer.name} is proud, and hints that the rising is no accident. Told that {old} is still lived on, {engineer.they} {engineer.produces|produce} the agent's receipt for clearing it, and will hear no more."
        means: "The dial's other island has the shape of {old}. The lever is dead until noon, when the surveyor powers it from a pack of coils; then anyone strong can shift it. Set level, it would leave both islands low but dry."
        plays: "The fight starts at noon, when {engineer.name} takes hold of the lever. The stroke takes three turns. A witness from {old}, or a confession from {agent.name}, ticks 2 Grit."
        after: "With the engine level, {isle} is half its size, and {settler.name} must decide who keeps a plot."
        paper1: "The land office knows in advance how far the island will rise, so someone is raising it."
        paper2: "The lift comes at noon exactly, so a machine is doing it."
        camp: "The land rises a foot at noon each day, with a thud, as regular as a clock."
        odd: "A boat from {old} has come begging for sandbags. They are losing a foot every noon."
        who: "{engineer.name} goes down a shaft each morning at eleven, wearing a pack of glass coils."
        under: "Under the mud the island is a steel deck on a piston. A dial shows two little islands on a see-saw."
        trace: "The lever has been newly oiled. One more stroke locks it for good, with the other end under water."
        past: "There is a receipt for moving four hundred people from {old}, and no sign that any boats were hired."
        figure: Up 1 foot at noon exactly
        boast: "Larger every day! Ask to see tomorrow's beach, already pegged out."
        goal: "Stop {engineer.name} from making the last stroke, which will put {old} under."
        act: Set the engine level
        headline: "{isle} was raised by sinking {old}"
        cost: "the settlers must give back half their land to the sea, and every island will wonder what it is balanced against"
        doom: "The engine locks, and {old} goes under with its people on the roofs."
        text_b: "{engineer} (the surveyor) discovered an ancient engine that lifts one island by lowering another, and has used it to raise {isle}. The other is {old}, whose four hundred people were supposed to have been moved. {agent} (the land agent) pocketed the money for that, so they are still there, and the last stroke will drown them."
        press_b: "{agent.name} has told the settlers to turn away any boat from {old}, and sweats when it is mentioned. {engineer.name} can predict each day's rise to the inch, and longs to be asked how. Told of people drowning, {engineer.they} {engineer.says|say} that {old} is empty, because the agent said so, and {engineer.locks|lock} {engineer.themself} in."
        means_b: "Every foot that {isle} gains is taken from {old}, where people still live. The lever is dead except at noon, when {engineer.name} powers it from a pack of coils. That is the only time that it can be pushed back to the middle, where both islands stay dry."
        plays_b: "{engineer.name} means the last stroke as a surprise for the ceremony, and takes the Wardens for wreckers of a great work. The lever travels for three turns unless someone hangs on it. {agent.name} tries to leave during the noise, and would confess if collared."
        after_b: "{old} comes up streaming, and half of {isle} goes under. {engineer.name} asks to be taken there, to apologise to each house."
        camp_b: "The beach is a flight of steps, each one foot high. The settlers set their watches by the next."
        odd_b: "A woman from {old} is going from tent to tent, asking for a boat. Her island began to sink on the day that this one appeared."
        under_b: "The hole ends in a steel hall, where a beam as thick as a street runs off under the sea. A dial shows an island at each end of it."
        trace_b: "A scale by the great lever has one notch left, marked *Lock*. {engineer.name}'s lunch is on the handle."
        peace: "{engineer.name} trusts figures over people. Any proof in numbers that people still live on {old}, such as its bread order or its school roll, ticks 2 Grit."
      - id: nest
        tags: nest
        text: "{isle} is a nest, heaped up by a vast crab to warm her eggs in the sun. When they hatch she will pull it down again. {engineer} (the surveyor) has worked this out, and {agent} (the land agent) has locked up the survey until the last plot is sold."
        press: "{agent.name} puts the warmth down to healthy minerals. {engineer.name} has signed a promise of silence, but will nod or shake {engineer.their} head to a good guess. {settler.name} will not pull down a chapel without proof."
        means: "The boulders are eggs, and the settlers have built forty of them into the chapel. The hill is their mother, asleep, and she will wake when they hatch at noon on founding day. Every egg put back beforehand makes her gentler: drop one Threat in the fight."
        plays: "The fight starts when the first egg hatches in the chapel wall and its mother hears. She makes straight for the chapel, through whatever is in the way. Each egg brought out to her ticks 1 Grit."
        after: "With her young safe, the mother will leave the nest to crumble over a month, which is time enough to take everyone off."
        paper1: "The heat is that of a nest, and the building stone is eggs."
        paper2: "Something alive is warming the island and adding to it by night."
        camp: "The soil is warm as a loaf, and beans come up in a day. Every morning there is a new beach, neatly patted down."
        odd: "The settlers are building with round white boulders, and one in the chapel wall has started to knock."
        who: "{engineer.name} sleeps in a boat, fully dressed, and will not say why."
        under: "The island is woven from wrecks and kelp, like a basket. The tunnels are all the same width and scored by claws."
        trace: "A great chamber holds rows of hollows, and forty are empty. The boulders in the chapel wall would just fit."
        past: "The true survey is in the safe. It says *not land*, underlined twice, and gives the date of hatching."
        figure: "Ground at blood heat; new beach"
        boast: "Naturally heated. Building stone lies ready to hand."
        goal: "Give the eggs back and hold the mother off until the settlers reach the boats."
        act: Take the eggs out of the chapel wall
        headline: "{isle} was a nest, and the land office knew"
        cost: "hunters will be waiting at the next nest, and the settlers still have nowhere to go"
        doom: "The mother pulls the island down to free her young, with the town on it."
        text_b: "Once in a century a crab the size of a hill builds a mound to hatch her eggs, and afterwards she flattens it. {agent} (the land agent) found this one and sold it as {isle}. {engineer} (the surveyor) discovered the truth and was bullied into silence, while the settlers took the eggs for building stone."
        press_b: "{settler.name} shows off the chapel, and is hurt if anyone puts an ear to it. {agent.name} says that all new land snores a little. {engineer.name} has been threatened with the law, but if promised protection will draw a crab in the dust and quickly rub it out."
        means_b: "This is a nest, its owner is the hill, and forty of her eggs are in the chapel wall. They are due to hatch at noon on founding day, and she will come when they call. If the settlers can be got to return some beforehand, drop the Stun Threat from the fight."
        plays_b: "An egg cracks during the first hymn, and the hill gets up. The mother has no quarrel with anyone who is not between her and the chapel, which she reaches in three turns. Rolling an egg to her ticks 1 Grit."
        after_b: "The mother walks into the sea with her young on her back. The nest will last until the autumn gales, so there is time to move."
        camp_b: "The ground is warm, and the hill behind the chapel rises and falls about once a minute."
        odd_b: "The chapel is built of white boulders, all exactly alike. Hold a lamp behind one and something turns over."
        under_b: "Whole ships have been plaited into the walls like straw. A cast shell blocks one tunnel, and it is as big as a barn."
        trace_b: "At the warm centre lie hundreds of white globes in neat rows. Forty have rolled down a gap to the beach, where the settlers get their building stone."
        peace: "The mother wants only her eggs. If the settlers are talked into pulling down their own chapel, she stops to watch, and that ticks 2 Grit."
      - id: raft
        tags: raft
        text: "{isle} is a fake: mud and turf spread over forty hulks, held up by a stolen relic. {agent} (the land agent) has sold the same island in three other seas. When the last payment is in, {agent.they} will take out the relic and leave."
        press: "{agent.name} has a smooth answer for everything, and offers each Warden a free plot. {engineer.name} calls the tripod a prop. Taken aside, {engineer.they} {engineer.admits|admit} to being an actor, who has lately read the manual and taken some frightening readings."
        means: "Without the stone the hulks will float for about ten minutes. It cannot be moved safely, but it could be chained in, given chain from the ship and an hour. {agent.name} inspects it every night and will notice any work."
        plays: "The fight starts when {agent.name}, with the last payments in a bag, slips away from the speeches. Freeing the stone takes three turns. {agent.They} will give up the stone for a clear run to the cutter."
        after: "Chained in place, the stone will hold {isle} up for years, and {settler.name} wonders whether a raft is so bad."
        paper1: "It never floods because it floats, and a well would go through."
        paper2: "An island with no tide, which moves about, is afloat."
        camp: "Nobody is allowed to dig deeper than a spade. Soup tilts in the bowl when the wind blows."
        odd: "The tide never rises or falls on the beach. One settler has dug up a doll with a label from another colony."
        who: "{agent.name} keeps a fast cutter ready, and wears a coat that hums."
        under: "Six feet down there are planks. Below them are the holds of ships, chained together and rotten through."
        trace: "All the chains lead to one humming stone, which bears the whole weight. Its cradle has a quick release."
        past: "The safe holds deeds to the same plots under three other island names, and three cuttings about tragic sinkings."
        figure: "No tide on the beach; position out by a mile"
        boast: "Never floods, however high the tide. Digging of wells is not permitted."
        goal: "Stop {agent.name} from leaving with the stone that keeps the island afloat."
        act: Chain the stone into its cradle
        headline: "{isle} is a raft, and has been sold and sunk three times before"
        cost: "the deeds will be worthless, and the settlers spent everything on them"
        doom: "The stone is taken, and the hulks go down one after another."
        text_b: "{agent} (the land agent) owns forty rotten hulks, a great deal of turf and one stolen relic that makes things float. Together they are {isle}, as they have been three other islands before. Each time, {agent.they} {agent.collects|collect} the last payment, {agent.removes|remove} the relic and {agent.lets|let} the evidence sink with the customers on it."
        press_b: "{agent.name} never unpacks, and once calls the island by the wrong name. {engineer.name} gives a fine speech on geology, and the same one if asked again. Bought a drink, {engineer.they} {engineer.confesses|confess} to being an actor who tried the instruments for fun, and found that the island moves."
        means_b: "The island is a raft, and one stone is all that keeps it up. It is rigged to be taken out in a hurry, and the payments fall due on founding day. The Wardens can bring chain from their ship, but {agent.name} will cut off any that is fitted beforehand."
        plays_b: "{agent.name} leaves the platform during the anthem and goes below, where the helpers turn on anyone who follows. Three bolts hold the stone, and one comes out each turn. With each bolt the island tilts further."
        after_b: "The stone is chained down and the settlers hold the key. Somebody points out that an island which floats can never be flooded."
        camp_b: "The sun came up at the other end of the street this morning. Several settlers have been seasick in bed."
        odd_b: "The grass grows in squares, with joins. Under one square is a doorstep with the name of a colony that sank."
        under_b: "You climb down through a hatch into a ship's hold, and from that into another. The sea is slapping on the other side of the planks."
        trace_b: "A humming stone hangs in a web of cables, pulling upwards. It has a carrying handle, worn smooth, and a case with {agent.name}'s initials."
        peace: "{agent.name} cannot swim, and depends on the cutter. Casting it adrift, or proving that it has been, ticks 2 Grit."
    twist:
      - id: burned
        text: "The settlers have broken up their boats for houses, and only three still float."
        learn: "Every roof in the camp is an upturned boat with a chimney cut through it."
        use: "If anyone has to be taken off by sea, the three boats will not be enough. A Warden must leave the fight to bring the crew's own ship in."
        after: "The settlers start taking their roofs off, to make boats of them again."
      - id: more
        text: "Another two hundred settlers are a day's sail away."
        learn: "{settler.name} has written home telling everyone to sell up and come. They are due on founding day."
        use: "On the second turn the new settlers' ship comes in, and starts landing people in the middle of it. One Warden's turn will wave them off, or turn them into helpers."
        after: "Two hundred newcomers are asking where their plots are."
      - id: quoted
        tags: quoted
        text: "The settlers came because the prospectus quotes a Warden, who never said it."
        learn: "People keep thanking you. They say that they would never have come without the Wardens' word."
        use: "The settlers trust the prospectus, and will neither run nor help until a Warden tells them that its quotation is false."
        after: "The Wardens' hall will want it made clear that no Warden ever praised the place."
  cast:
    - id: settler
      role: "The settlers' leader"
      icon: farmer
      people: highland
      appearance:
        - "Muddy to the thighs, and keeps picking up soil to smell it."
        - "Carries an apple seedling everywhere in a boot."
      wants: ["one harvest from ground that is {their} own.", "the Wardens to say that {isle} is sound."]
      secret: ["Put the whole village's savings in without asking them.", "Has noticed the signs, and told nobody."]
      quote: ["I've been flooded out three times. I'm not moving again.", "Look at it. Nobody's even buried in it."]
    - id: agent
      role: The land agent
      icon: contract
      appearance: ["A long cream coat, and a handshake that steers you.", "Beams, and has a deed half out of every pocket."]
      wants: ["the last plots on {isle} sold by founding day.", "a line from the Wardens for the next prospectus."]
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
      wants: ["to have been right about {isle}.", "somebody to check {their} sums."]
      secret:
        - {needs: balance, text: "Is raising the island, and will not believe that {old} is still lived on."}
        - {needs: nest, text: "Knows what the boulders are, and signed a promise of silence."}
        - {needs: raft, text: "Is no surveyor but an actor, hired with the tripod, and is getting scared."}
      quote: ["It depends what you mean by *ground*.", "The figures are perfectly good. I just don't like them."]
    - id: skipper
      role: The supply skipper
      icon: sailboat
      people: thalassal
      appearance:
        - "Will not set foot on {isle}, and hands the cargo over on an oar."
        - "Barefoot, and frowns at the swell as at a bad liar."
      wants: ["to stop carrying people to {isle}.", "one landsman to listen."]
      secret:
        - "Takes a shilling a head from {agent.name}."
        - "Can call thirty rafts here in a night, at the cost of an old oath."
      quote: ["I've sailed over that spot all my life. It's the wrong shape.", "Land should keep still and be sorry."]
  premise:
    - "For the first time in memory an island has come up. Three hundred people have bought plots on {isle}, and the Wardens are to put it on the chart."
    - "All Twill is mad for {isle}, a square mile of new land where there was open sea last winter. A skipper who has been there wants it looked at."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "The end comes at noon on the day after the Wardens land, during the founding ceremony."
      - "The Wardens have one night on the island, for disaster will strike next noon as the town is being named."
  start:
    - {needs: first, text: "The day's last boat for {isle} is leaving Twill with twice her proper load, and the gangplank has begun to crack under a family and their stove. The mother holds out her baby to the nearest Warden. Ask what they all do."}
    - {needs: second, text: "A riot outside the land office in Twill. The crowd has heard someone say that {isle} is unsafe, and is carrying that person towards the dock. Ask who steps in."}
  countdown:
    - title: First night
      text:
        - "A crack opens across the main street of {isle}. The settlers plank it over and ask the Wardens not to mention it."
        - "Every dog on {isle} gets into a boat and will not come out. Their owners say that the Wardens have upset them."
        - "A tremor brings down the half-built school, with nobody in it. {agent.name} calls it settling, and raises the price of plots."
    - title: Morning
      text:
        - "{agent.name} goes from tent to tent collecting the last payments. After this the settlers have nothing left to start again with."
        - "{settler.name} asks the Wardens to bless the town or leave it. If they refuse, nobody will speak to them."
        - "{skipper.name} stands out to sea, unwilling to lie at anchor any longer. It will take a signal and an hour to get the boat back."
    - {title: Noon, text: "{cause.doom} It is over before the band has finished."}
  scenes:
    - id: hook
      beat: hook
      title: [Land fever, The rush]
      icon: harbor-dock
      read_aloud:
        - {needs: first, text: "The quay is solid with bedsteads, hens and people waving deeds. The plank gives another crack, and the queue behind keeps pushing."}
        - {needs: second, text: "Every wall has the same green poster. Under it, people who have lost three homes are fighting for a fourth, and they have just found someone to be angry with."}
      text:
        - "In the thick of it is {skipper}, who supplies {isle} and has been telling people not to go. Nobody wants to hear it, for this is the first new land in living memory. {skipper.They} will take the Wardens there for nothing, and {skipper.hands|hand} them a prospectus to read on the way."
        - "{skipper}, who runs supplies to {isle} and distrusts it, is caught in the middle. {skipper.They} {skipper.has|have} no proof, only a lifetime of knowing how the sea behaves round real land. Afterwards {skipper.they} {skipper.tears|tear} a prospectus off the wall and {skipper.asks|ask} the Wardens to come and look."
      who: [skipper]
      learn:
        - "There were forty fathoms of water where {isle} stands."
        - - "{agent} has sold nearly every plot, and allows no outside survey."
          - "The only survey is by {engineer}, and nobody has seen it."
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
            - {threat: persuasion, passes: "Word reaches {isle} that you are against it.", lessened: "They want your promise of a fair report.", avoided: "They form a queue."}
      leads:
        - to: camp
          text:
            - "{settler}, who leads the settlers, will put the Wardens up in the camp."
            - "The settlers have lived there since spring, and their leader, {settler}, loves to show visitors round."
        - {to: under, text: "{skipper.name} has seen an opening on the north shore."}
      notes:
        - title: If asked
          text:
            - "{skipper.name} says that no bird will nest there, and that an anchor comes up clean. The land agent is {agent} and the surveyor is {engineer}. The town is to be founded on the day after the Wardens arrive."
            - "{skipper.name} has carried three hundred people out and nobody back. They are decent folk who have lost other homes, and will hate whoever spoils this one. Only the land agent, {agent}, and the surveyor, {engineer}, were there before them."
        - title: Before they sail
          text:
            - "An old couple are about to pay their savings for the last plot, and ask the Wardens whether they should. They will do exactly as they are told."
            - "The land office sends round a hamper, with a report already written and a space for signatures. Ask what becomes of each."
            - "The Wardens can go openly, or pose as buyers. Buyers are shown more and believed less."
      then:
        - name: "Look into the land office's books"
          ability: shadow
          threats:
            - {threat: snooping, passes: "A clerk catches you, and writes to warn {agent.name}.", lessened: "You must leave a forced drawer or buy a plot.", avoided: "The office's lease ends on founding day."}
        - name: Compare the old charts
          ability: scout
          threats:
            - {threat: research, passes: "They disagree about everything but the whale.", lessened: "No shoal was ever marked there.", avoided: "Real land would have raised a wave in Twill, and there was none."}
        - name: Borrow a boring rod from the Academy
          ability: charm
          threats:
            - {threat: bargaining, passes: "The porter refuses: Wardens never bring things back.", lessened: "He wants a sample named after him.", avoided: "You have it, and an extra die on one roll underground."}
    - id: camp
      beat: complication
      title: [The first street, Pegs and string]
      icon: camping-tent
      read_aloud:
        - "The streets of {isle} are marked out in string, and few of the houses have walls. Everyone you pass is singing."
        - "The furrows are new and the washing is out. A table has been laid for you in a house with no walls yet."
      text:
        - "The settlers are proud and will show everything, so long as nobody sounds doubtful. Each Warden is handed a job, and the odd things come out as they work. At supper {settler.name} asks them, in front of everyone, what they think of the place."
        - "{agent.name} gives the tour, and keeps it away from {engineer.name} and the north shore. The settlers mention odd things cheerfully, as proofs of how special their island is. {settler.name} will listen to doubts in private, but never before the others."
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
        - name: Take a level of your own
          ability: rig
          threats:
            - {threat: research, passes: "The bubble will not keep still.", lessened: "The ground is moving, but you cannot say how.", avoided: "You have figures that would convince {settler.name}."}
      leads:
        - to: under
          text:
            - "{agent.name} has roped off the north shore of {isle}, where the settlers say there is a hole."
            - "The children have been forbidden to play in a hole on the north shore, and will gladly show it."
        - {to: safe, text: "{agent.name} keeps every paper in one safe."}
        - {to: founding, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "A goat goes through the ground up to its horns, and {agent.name} has a tent put over the spot. Its owner would like it back."
            - "Two families come to blows over a boundary peg that has moved in the night. Both are telling the truth, and they ask a Warden to judge."
            - "The first baby of {isle} is being born, and is to be named after a Warden. The mother cannot be moved for a day."
    - id: under
      beat: complication
      title: [Under the island, The north shore]
      icon: cave-entrance
      read_aloud:
        - "Behind a sign that says *Future Park* there is a hole. Air moves in and out of it."
        - "The passage slopes down through wet mud. After twenty paces, your boots begin to make a different sound."
      text:
        - "{skipper.name} will hold the rope from a boat, and give two tugs if anyone comes. The way down is a quarter of an hour of mud and darkness. {engineer.name}'s notebook lies at the first bend, so let the players puzzle over it before they go on."
        - "{engineer.name} has been here before them, and has dropped a notebook just inside. Ask who leads and who carries the lamp. Give them the sounds first, then the walls, and keep the chamber at the centre for last."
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
            - {threat: wayfinding, passes: "You see it all, and are lost until morning.", lessened: "You come up through {settler.name}'s floor.", avoided: "You are back within the hour."}
        - name: Bring away a piece as proof
          ability: finesse
          threats:
            - {threat: fail, passes: "You lose it in the mud, and have only your word.", lessened: "You get it, and leave your best tool behind.", avoided: "It would convince anyone."}
        - name: Get out as the ground shifts
          ability: scramble
          threats:
            - {threat: dodge, passes: "The roof comes down: 2 Harm.", lessened: "Some of it does: 1 Harm.", avoided: "It closes behind you."}
      leads:
        - to: camp
          text:
            - "{settler.name}, back in the camp, is the one person who could get the settlers to move."
            - "Nothing can be done without the settlers, and they follow {settler.name}."
        - to: founding
          text:
            - "Overhead, the band of {isle} is rehearsing."
            - "Whatever the Wardens mean to do must be done at the ceremony, at noon on founding day."
      notes:
        - title: Trouble
          text:
            - "A settler's daughter has followed them down with a candle. She wants to know if her house is safe, and will repeat the answer to everyone."
            - "{agent.name} has the hole filled in while they are below. They must dig, or find where the draught comes from."
            - "Sea water starts to fill the passage behind them. There is time to study the place or to carry off proof, and doing both means swimming."
    - id: safe
      beat: complication
      hours: 4
      title: [The land office, Small print]
      icon: strongbox
      read_aloud:
        - "The land office is the one finished building on {isle}. It is on wheels."
        - "A model of the future city fills the room, with an opera house. The safe is under the cathedral."
      text:
        - "{agent.name} sleeps in the next room, lightly, with the key on a wrist. The safe is good, but the wall behind it is canvas. Anyone caught here will be put off the island by the settlers themselves."
        - "{agent.name} is out selling for a quarter of an hour, and has left a clerk in charge. The clerk has bought a plot too, and has begun to wonder. He will look away for anyone who promises to tell him what they find."
      who: [agent]
      learn: ["{cause.past}"]
      means: "These papers are the proof that {settler.name} needs. Shown them, {settler.they} {settler.moves|move} the children to the shore, and a Warden takes an extra die on one roll on founding day."
      moments:
        - name: Keep the land agent busy
          ability: charm
          threats:
            - {threat: impatience, passes: "{agent.name} has time for one more question, and then comes in.", lessened: "{agent.name} sees that you are not buying, and is Frustrated.", avoided: "You are shown every plot twice."}
        - name: Open the safe
          ability: finesse
          threats:
            - {threat: snooping, passes: "{agent.name} walks in and cries thief.", lessened: "It will not shut again.", avoided: "It closes with a sigh."}
      leads: [{to: founding, text: "The programme for founding day, on the desk, has no item after noon."}]
    - id: founding
      beat: confrontation
      title: [Founding day, The ribbon]
      icon: tower-flag
      read_aloud:
        - "{settler.name} has the scissors and the children have a song. The flagpole is slowly leaning over."
        - "Three hundred people stand in their best hats on the green of {isle}. The puddles have all begun to shiver."
      text: ["{cause.plays}", "{cause.plays_b}"]
      who: [settler, agent, engineer]
      leads: [{to: print, text: ["When the ground is quiet, count heads.", "Afterwards there is a chart to correct."]}]
      notes:
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they prepared
          text:
            - "If {settler.name} has been convinced, the old and the young are already at the shore, and twenty settlers will do as a Warden says. Otherwise the crowd is in the way, and someone is in danger every turn."
            - "Wardens who lie in wait at the right spot all act before any foe. If they denounce {agent.name} from the platform instead, they act last but have the settlers behind them."
    - id: print
      beat: fallout
      final: true
      title: [The chart, What to call it]
      icon: quill-ink
      read_aloud:
        - "{settler.name} sits on a bundle with the deed on one knee. \"Well,\" {settler.they} {settler.says|say}, \"where next?\""
        - "The chart is spread on {skipper.name}'s hatch, with a blank where {isle} should go. A good many people are watching your pen."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what they will do for the people of {isle}."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out, and take a vote on what goes in."
      who: [settler, skipper]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "Hold this talk on {skipper.name}'s crowded deck. There are people still in the water, so ask each Warden what they throw overboard to make room."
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
        text: "The green splits open on an engine room. {engineer.name} is at the lever, crackling with light, and little machines are swarming up the shaft."
      - needs: nest
        foe: reef-mother
        wants: "her forty eggs back."
        text: "The hill behind the chapel stands up on eight legs, and is a crab. Smaller ones pour out from under it."
      - needs: raft
        foe: relic-smuggler
        part: agent
        followers: [wrecker]
        text: "The speaker's platform is empty. Through a trapdoor you see {agent.name} and some helpers unbolting a stone that hums."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: muscle
        threats:
          - {threat: fail, passes: "The ground heaves, and a row of tents and house frames falls down.", lessened: "It works if {settler.name} and the settlers lend their weight.", avoided: "The ground steadies."}
          - {threat: dodge, passes: "A crack shuts on your foot: 2 Harm.", lessened: "It takes the boot: 1 Harm.", avoided: "You jump it."}
    pact:
      - "Give up your own ship to take people off, and no one drowns whatever you roll."
      - "Let {agent.name} get away with the cash box, and take an extra die on every roll."
    failure: "{cause.doom} {skipper.name} picks up whom {skipper.they} can."
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: A quiet settlement
      text:
        - "{agent.name}'s backers repay every penny in return for silence. The settlers of {isle} can start again, and each Warden marks the Vow."
        - "The report is held back until {settler.name} has found the settlers a home. By then few care to read it."
    - title: Existence doubtful
      text:
        - "If the Wardens failed, the chart gains a dotted line, and {agent.name} opens a new office."
        - "If it ended badly, the posters for {isle} stay up in Twill for years."
  stakes:
    - stake: "{name} has secretly bought a plot on {isle}."
      moment: "In the camp, a crack opens on {name}'s own plot, and gives a way underground that needs no roll."
    - stake: "{name}'s cousins sold everything to go to {isle}."
      moment: "In the camp, the cousins will start packing on {name}'s word alone, and others will copy them."
    - stake: "{name} has watched one home go under, and knows how it starts."
      moment: "On founding day {name} knows the signs, and gets one free action before the fight."
    - stake: "{name} was at school with {engineer}, who always seemed the cleverer."
      moment: "In the camp, {engineer.name} will tell {name} {engineer.their} secret, for old times' sake."
    - stake: "{name} has always wanted to be the first to chart something."
      moment: "In the camp, {agent.name} offers to name the harbour after {name} for one kind sentence. Playing along gets {name} a look at the office."
    - stake: "{name} was born on {old}, and has had no letter from there lately."
      moment: "At the hole on the north shore, {skipper.name} offers to send to {old} in {name}'s name. Twenty boats come on founding day, with {name}'s family in the first."
    - stake: "{agent} once sold {name} a share in a pearl bed."
      moment: "In the camp, {name} can always tell when {agent.name} is lying. Say so each time."
    - stake: "{skipper} taught {name} to sail, and has never asked for anything before."
      moment: "On founding day, {skipper.name} gives {name} the helm, with an extra die for taking people off."
  handouts:
    - id: poster
      kind: notice
      title: A prospectus
      scene: hook
      heading: "{isle}! Dry land for all!"
      text:
        - ["Why bail? Why pump? Why sleep in your boots?", "Tired of moving upstairs?"]
        - "One square mile, never before lived on. {cause.boast}"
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
