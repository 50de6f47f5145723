- id: new-land
  name: New land
  text: An island has come up out of the sea, and everyone wants to live on it.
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
        means: "The dial's other island has the shape of {old}. The lever will move only at noon, and only for someone wearing the surveyor's pack of coils. Set level, it would leave both islands low but dry."
        plays: "The fight starts at noon, when {engineer.name} takes hold of the lever. The stroke takes three turns. A witness from {old}, or a confession from {agent.name}, ticks 2 Grit."
        after: "With the engine level, {isle} is half its size, and {settler.name} must decide who keeps a plot."
        paper1: "An island that rises to a timetable is being raised by someone."
        paper2: "The lift comes at noon exactly, so a machine is doing it."
        camp: The land rises a foot at noon each day, with a thud, as regular as a clock.
        odd: A boat from {old} has come begging for sandbags. They are losing a foot every noon.
        who: "{engineer.name} goes down a shaft each morning at eleven, wearing a pack of glass coils."
        under: Under the mud the island is a steel deck on a piston. A dial shows two little islands on a see-saw.
        trace: The lever has been newly oiled. One more stroke locks it for good, with the other end under water.
        past: There is a receipt for moving four hundred people from {old}, and no sign that any boats were hired.
        figure: "Up 1 foot at noon exactly"
        boast: "Guaranteed to rise daily, by a scientific process."
        goal: Stop {engineer.name} from making the last stroke, which will put {old} under.
        act: Set the engine level
        headline: "{isle} was raised by sinking {old}"
        cost: the settlers must give back half their land to the sea, and every island will wonder what it is balanced against
        doom: The engine locks, and {old} goes under with its people on the roofs.
      - id: nest
        tags: nest
        text: "{isle} is a nest, heaped up by a vast crab to warm her eggs in the sun. When they hatch she will pull it down again. {engineer} (the surveyor) has worked this out, and {agent} (the land agent) has locked up the survey until the last plot is sold."
        press: "{agent.name} puts the warmth down to healthy minerals. {engineer.name} has signed a promise of silence, but will nod or shake {engineer.their} head to a good guess. {settler.name} will not pull down a chapel without proof."
        means: "The boulders are eggs, and the settlers have built forty of them into the chapel. The mother is asleep under the hill and counts them at each spring tide, which is tomorrow. Every egg put back beforehand makes her gentler: drop one Threat in the fight."
        plays: "The fight starts when the first egg hatches in the chapel wall and its mother hears. She makes straight for the chapel, through whatever is in the way. Each egg brought out to her ticks 1 Grit."
        after: "With her young safe, the mother will leave the nest to crumble over a month, which is time enough to take everyone off."
        paper1: "The heat and the round stones are those of a nest."
        paper2: "Something alive is warming the island and adding to it by night."
        camp: The soil is warm as a loaf, and beans come up in a day. Every morning there is a new beach, neatly patted down.
        odd: The settlers are building with round white boulders, and one in the chapel wall has started to knock.
        who: "{engineer.name} sleeps in a boat, fully dressed, and will not say why."
        under: The island is woven from wrecks and kelp, like a basket. The tunnels are all the same width and scored by claws.
        trace: A great chamber holds rows of hollows, and forty are empty. The boulders in the chapel wall would just fit.
        past: The true survey is in the safe. It says *not land*, underlined twice, and gives the date of hatching.
        figure: "Ground at blood heat; new beach"
        boast: "Naturally heated. Building stone lies ready to hand."
        goal: Give the eggs back and hold the mother off until the settlers reach the boats.
        act: Take the eggs out of the chapel wall
        headline: "{isle} was a nest, and the land office knew"
        cost: hunters will be waiting at the next nest, and the settlers still have nowhere to go
        doom: The mother pulls the island down to free her young, with the town on it.
      - id: raft
        tags: raft
        text: "{isle} is a fake: mud and turf spread over forty hulks, held up by a stolen relic. {agent} (the land agent) has sold the same island in three other seas. When the last payment is in, {agent.they} will take out the relic and leave."
        press: "{agent.name} has a smooth answer for everything, and offers each Warden a free plot. {engineer.name} cannot work the tripod. Taken aside, {engineer.they} {engineer.admits|admit} to being an actor, paid only until noon tomorrow."
        means: "Without the stone the hulks will float for about ten minutes. It cannot be moved safely, but it could be chained in, given chain from the ship and an hour. {agent.name} inspects it every night and will notice any work."
        plays: "The fight starts when {agent.name}, with the last payments in a bag, slips away from the speeches. Freeing the stone takes three turns. {agent.They} will give up the stone for a clear run to the cutter."
        after: "Chained in place, the stone will hold {isle} up for years, and {settler.name} wonders whether a raft is so bad."
        paper1: "It never floods because it floats, and a well would go through."
        paper2: "An island with no tide, which moves about, is afloat."
        camp: Nobody is allowed to dig deeper than a spade. Soup tilts in the bowl when the wind blows.
        odd: The tide never rises or falls on the beach. One settler has dug up a doll with a label from another colony.
        who: "{agent.name} keeps a fast cutter ready, and wears a coat that hums."
        under: Six feet down there are planks. Below them are the holds of ships, chained together and rotten through.
        trace: All the chains lead to one humming stone, which bears the whole weight. Its cradle has a quick release.
        past: The safe holds deeds to the same plots under three other island names, and three cuttings about tragic sinkings.
        figure: "No tide on the beach; position out by a mile"
        boast: "Never floods, however high the tide. Digging of wells is not permitted."
        goal: Stop {agent.name} from leaving with the stone that keeps the island afloat.
        act: Chain the stone into its cradle
        headline: "{isle} is a raft, and has been sold and sunk three times before"
        cost: the deeds will be worthless, and the settlers spent everything on them
        doom: "The stone is taken, and the hulks go down one after another."
    twist:
      - {id: burned, text: "The settlers have broken up their boats for houses, and only three still float.", learn: "Every roof in the camp is an upturned boat with a chimney cut through it.", use: "With only three boats, getting everyone off would take ten trips or the Wardens' own ship."}
      - {id: more, text: "Another two hundred settlers are a day's sail away.", learn: "{settler.name} has written home telling everyone to sell up and come. They are due tomorrow.", use: "On the second turn the new settlers' ship comes in, and starts landing people."}
      - {id: quoted, text: "The settlers came because the prospectus quotes a Warden, who never said it.", learn: "People keep thanking you. They say that they would never have come without the Wardens' word.", use: "The settlers stay where they are until a Warden tells them that the quotation was false."}
  cast:
    - id: settler
      role: The settlers' leader
      icon: farmer
      people: highland
      appearance: ["Muddy to the thighs, and keeps picking up soil to smell it.", "Carries an apple seedling everywhere in a boot."]
      wants: ["one harvest from ground that is {their} own.", "the Wardens to say that {isle} is sound."]
      secret: ["Put the whole village's savings in without asking them.", "Has noticed the signs, and told nobody."]
      quote: ["I've been flooded out three times. I'm not moving again.", "Look at it. Nobody's even buried in it."]
    - id: agent
      role: The land agent
      icon: contract
      appearance: ["A long cream coat, and a handshake that steers you.", "Beams, and has a deed half out of every pocket."]
      wants: ["the last plots on {isle} sold by tomorrow.", "a line from the Wardens for the next prospectus."]
      secret: [{needs: balance, text: "Pocketed the money for clearing {old}."}, {needs: nest, text: "Has read the survey, and booked a passage out."}, {needs: raft, text: "Has never stayed to watch one sink."}]
      quote: ["They aren't making any more of it. Well, they are, and this is it.", "Every plot has a sea view."]
    - id: engineer
      role: The surveyor
      icon: sextant
      appearance: ["Sleepless, and drops a marble now and then to watch it roll.", "Chews a pencil, and answers questions with figures."]
      wants: ["to have been right about {isle}.", "somebody to check {their} sums."]
      secret: [{needs: balance, text: "Is raising the island, and will not believe that {old} is still lived on."}, {needs: nest, text: "Knows what the boulders are, and signed a promise of silence."}, {needs: raft, text: "Is no surveyor but an actor, hired with the tripod, and is getting scared."}]
      quote: ["It depends what you mean by *ground*.", "The figures are perfectly good. I just don't like them."]
    - id: skipper
      role: The supply skipper
      icon: sailboat
      people: thalassal
      appearance: ["Will not step ashore, and hands the cargo over on an oar.", "Barefoot, and frowns at the swell as at a bad liar."]
      wants: ["to stop carrying people to {isle}.", "one landsman to listen."]
      secret: ["Takes a shilling a head from {agent.name}.", "Can call thirty rafts here in a night, at the cost of an old oath."]
      quote: ["I've sailed over that spot all my life. It's the wrong shape.", "Land should keep still and be sorry."]
  premise:
    - For the first time in memory an island has come up. Three hundred people have bought plots on {isle}, and the Wardens are to put it on the chart.
    - All Twill is mad for {isle}, a square mile of new land where there was open sea in spring. A skipper who has been there wants it looked at.
  truth: ["{cause}", "{twist}", ["The end comes tomorrow, during the founding ceremony.", "There is one day left; the town is to be named at noon tomorrow."]]
  start:
    - {needs: first, text: "The last boat for {isle} is leaving Twill with twice her proper load, and the gangplank has begun to crack under a family and their stove. Ask where each Warden is standing."}
    - {needs: second, text: "A riot outside the land office in Twill. The crowd has heard someone say that {isle} is unsafe, and is carrying that person towards the dock. Ask who steps in."}
  countdown:
    - {title: First night, text: ["A crack opens across the main street of {isle}.", "Every dog on {isle} gets into a boat."]}
    - {title: Morning, text: ["{agent.name} collects the last payments.", "{settler.name} asks the Wardens to bless the town or leave it."]}
    - {title: Noon, text: "{cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [Land fever, The rush]
      icon: harbor-dock
      read_aloud: ["The quay is solid with bedsteads, hens and people waving deeds. Somebody screams.", "Every wall has the same green poster. Under it, people who have lost three homes are fighting for a fourth."]
      text: ["In the thick of it is {skipper}, who supplies {isle} and has been telling people not to go. {skipper.They} will guide the Wardens there for nothing.", "{skipper}, who runs supplies to {isle} and distrusts it, is caught in the middle and asks the Wardens to come and look."]
      who: [skipper]
      learn: ["There were forty fathoms of water where {isle} stands.", ["{agent} has sold nearly every plot, and allows no outside survey.", "The only survey is by {engineer}, and nobody has seen it."]]
      moments:
        - name: Hold up the gangplank
          needs: first
          ability: muscle
          threats: [{threat: dodge, passes: "A bedstead falls on you: 2 Harm.", lessened: "A hen coop does: 1 Harm.", avoided: "Nobody is hurt."}]
        - name: Calm the mob
          needs: second
          ability: command
          threats: [{threat: persuasion, passes: "Word reaches {isle} that you are against it.", lessened: "They want your promise of a fair report.", avoided: "They form a queue."}]
      leads: [{to: camp, text: "{settler}, who leads the settlers, will put the Wardens up in the camp."}, {to: under, text: "{skipper.name} has seen an opening on the north shore."}]
    - id: camp
      beat: complication
      title: [The first street, Pegs and string]
      icon: camping-tent
      read_aloud: ["The streets of {isle} are string and the chapel is waist high. Everyone you pass is singing.", "Starfish are still drying in the furrows. A table has been laid for you in a house with no walls yet."]
      text: ["The settlers are proud and will show everything, so long as nobody sounds doubtful. {cause.press}", "{agent.name} gives the tour, and keeps it away from {engineer.name}. {cause.press}"]
      who: [settler, agent, engineer]
      learn: ["{cause.camp}", "{cause.odd}", "{twist.learn}"]
      moments:
        - name: Raise a doubt at supper
          ability: charm
          threats: [{threat: persuasion, passes: "{settler.name} takes your plate away.", lessened: "{settler.name} will act if shown proof.", avoided: "{settler.name} quietly starts a list of who can swim."}]
        - name: Give the tour the slip
          ability: shadow
          threats: [{threat: sneaking, passes: "{agent.name} takes your arm for the rest of the day.", lessened: "{agent.name} counts heads and frowns.", avoided: "You get ten minutes with {engineer.name}."}]
      leads: [{to: under, text: "{agent.name} has roped off the north shore of {isle}, where the settlers say there is a hole."}, {to: safe, text: "{agent.name} keeps every paper in one safe."}, {to: founding, text: "{cause.who}"}]
    - id: under
      beat: complication
      title: [Under the island, The north shore]
      icon: cave-entrance
      read_aloud: ["Behind a sign that says *Future Park* there is a hole. Air moves in and out of it.", "The passage slopes down through wet mud. After twenty paces, your boots begin to make a different sound."]
      text: ["{skipper.name} will hold the rope. {engineer.name} has dropped a notebook here.", "The only footprints going in belong to {engineer.name}, whose notebook lies inside."]
      means: "{cause.means}"
      who: [skipper]
      learn: ["{cause.under}", "{cause.trace}"]
      moments:
        - name: Find the heart of {isle}
          ability: scout
          threats: [{threat: wayfinding, passes: "You see it all, and are lost until morning.", lessened: "You come up through {settler.name}'s floor.", avoided: "You are back within the hour."}]
        - name: Get out as the ground shifts
          ability: scramble
          threats: [{threat: dodge, passes: "The roof comes down: 2 Harm.", lessened: "Some of it does: 1 Harm.", avoided: "It closes behind you."}]
      leads: [{to: camp, text: "{settler.name}, back in the camp, is the one person who could get the settlers to move."}, {to: founding, text: "Overhead, the band of {isle} is rehearsing."}]
    - id: safe
      beat: complication
      hours: 4
      title: [The land office, Small print]
      icon: strongbox
      read_aloud: ["The land office is the one finished building on {isle}. It is on wheels.", "A model of the future city fills the room, with an opera house. The safe is under the cathedral."]
      text: ["{agent.name} sleeps in the next room, lightly.", "{agent.name} is out selling for a quarter of an hour."]
      who: [agent]
      learn: ["{cause.past}"]
      means: "These papers are the proof that {settler.name} needs. Shown them, {settler.they} {settler.moves|move} the children to the shore, and a Warden takes an extra die on one roll on founding day."
      moments:
        - name: Open the safe
          ability: finesse
          threats: [{threat: snooping, passes: "{agent.name} walks in and cries thief.", lessened: "It will not shut again.", avoided: "It closes with a sigh."}]
      leads: [{to: founding, text: "The programme for founding day, on the desk, has no item after noon."}]
    - id: founding
      beat: confrontation
      title: [Founding day, The ribbon]
      icon: tower-flag
      read_aloud: ["{settler.name} has the scissors and the children have a song. The flagpole is slowly leaning over.", "Three hundred people stand in their best hats on the green of {isle}. The puddles have all begun to shiver."]
      text: "{cause.plays} {twist.use}"
      who: [settler]
      leads: [{to: print, text: ["When the ground is quiet, count heads.", "Afterwards there is a chart to correct."]}]
    - id: print
      beat: fallout
      final: true
      title: [The chart, What to call it]
      icon: quill-ink
      read_aloud: ["{settler.name} sits on a bundle with the deed on one knee. \"Well,\" {settler.they} {settler.says|say}, \"where next?\"", "The chart is spread on {skipper.name}'s hatch, with a blank where {isle} should go. A good many people are watching your pen."]
      text: "The story is that {cause.headline}. *If the Wardens won:* {cause.after} If the story is printed, {cause.cost}. Ask each Warden what they will do for the people of {isle}."
      who: [settler, skipper]
      moments:
        - name: Make Twill believe the news from {isle}
          ability: charm
          threats: [{threat: persuasion, passes: "It is printed among the tall tales, and gains no Renown.", lessened: "The editor wants a witness from {isle}, by name.", avoided: "It takes the front page: each Warden gains 1 Renown."}]
        - name: Get the report past those who want it stopped
          ability: command
          threats: [{threat: entreaty, passes: "One name must be struck out before it is set in type.", lessened: "It runs whole, if you swear to go back to {isle} and see what it did.", avoided: "It runs whole: each Warden gains 1 Renown."}]
  place: "{isle}"
  confrontation:
    name: The ground gives notice
    type: fight
    foes:
      - {needs: balance, foe: aether-savant, part: engineer, text: "The green splits open on an engine room. {engineer.name} is at the lever, crackling with light, and the things that live down there are coming up."}
      - {needs: nest, foe: reef-mother, wants: "its forty eggs back.", text: "The hill behind the chapel stands up. It has been counting its eggs, and its last brood has come along to help."}
      - {needs: raft, foe: relic-smuggler, part: agent, text: "The speaker's platform is empty. Through a trapdoor you see {agent.name} and some helpers unbolting a stone that hums."}
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: muscle
        threats: [{threat: fail, passes: "Another street of {isle} breaks away.", lessened: "It works if {settler.name} and the settlers lend their weight.", avoided: "The ground steadies."}, {threat: dodge, passes: "A crack shuts on your foot: 2 Harm.", lessened: "It takes the boot: 1 Harm.", avoided: "You jump it."}]
    pact: ["Give your own ship to the settlers, and no one is lost whatever you roll.", "Let {agent.name} get away with the cash box, and take an extra die on every roll."]
    failure: "{cause.doom} {skipper.name} picks up whom {skipper.they} can."
  endings:
    - {title: The whole story, text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."}
    - {title: A quiet settlement, text: ["{agent.name}'s backers repay every penny in return for silence. The settlers of {isle} can start again, and each Warden marks the Vow.", "The report is held back until {settler.name} has found the settlers a home. By then few care to read it."]}
    - {title: Existence doubtful, text: ["If the Wardens failed, the chart gains a dotted line, and {agent.name} opens a new office.", "If it ended badly, the posters for {isle} stay up in Twill for years."]}
  stakes:
    - {stake: "{name} has secretly bought a plot on {isle}.", moment: "In the camp, a crack opens on {name}'s own plot, and gives a way underground that needs no roll."}
    - {stake: "{name}'s cousins sold everything to go to {isle}.", moment: "In the camp, the cousins will start packing on {name}'s word alone, and others will copy them."}
    - {stake: "{name} has watched one home go under, and knows how it starts.", moment: "On founding day {name} knows the signs, and gets one free action before the fight."}
    - {stake: "{name} studied beside {engineer}, who always seemed the cleverer.", moment: "In the camp, {engineer.name} will tell {name} {engineer.their} secret, for old times' sake."}
    - {stake: "{name} has always wanted to be the first to chart something.", moment: "In the camp, {agent.name} offers to name the harbour after {name} for one kind sentence. Playing along gets {name} a look at the office."}
    - {stake: "{name} was born on {old}, and has had no letter from there lately.", moment: "Under the island, {skipper.name} has the latest news of {old} for {name}, and will send there for boats if {name} asks."}
    - {stake: "{agent} once sold {name} a share in a pearl bed.", moment: "In the camp, {name} can always tell when {agent.name} is lying. Say so each time."}
    - {stake: "{skipper} taught {name} to sail, and has never asked for anything before.", moment: "On founding day, {skipper.name} gives {name} the helm, with an extra die for taking people off."}
  handouts:
    - id: poster
      kind: notice
      title: A prospectus
      scene: hook
      heading: "{isle}! Dry land for all!"
      text: [["Why bail? Why pump? Why sleep in your boots?", "Tired of moving upstairs?"], "One square mile, never before lived on. {cause.boast}", ["A few choice plots remain. All sales are final.", "Terms: half now, half on founding day. No refunds for acts of the sea."]]
      signed: "{agent}, sole agent"
      clue: "{cause.paper1}"
    - id: notebook
      kind: ledger
      title: A survey notebook
      scene: under
      heading: "{isle}: daily readings"
      rows: [[Day, Reading, Remark], [Monday, "{cause.figure}", Checked twice], [Tuesday, The same, "Spoke to {agent.name}"], [Wednesday, The same, ["Told not to fuss", "Told that all is in hand"]], [Thursday, "The same, and a noise", "Founding day will settle it"]]
      clue: "{cause.paper2}"
