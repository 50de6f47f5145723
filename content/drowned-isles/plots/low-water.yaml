# A key of a cause that ends in _b is a second telling. Either telling must agree with all the others.
- id: low-water
  name: The stolen tide
  text: "The sea has gone out from a fishing town and not come back. Someone is holding it."
  icon: low-tide
  tags: drowning
  title: [The Stolen Tide, "Low Water at {isle}", "The Day the Sea Left {isle}"]
  details:
    opening: [{id: first, tags: first}, {id: second, tags: second}]
    isle: [Herring Cross, Saltby, Port Lull, Cockle Haven]
    find: [a street of shops with the shutters up, a fairground, a railway station with a train in it]
    cause:
      - id: estate
        tags: estate
        text: "{heir} (the last of the old family) has shut an ancient sea gate across the lagoon mouth, to drain the family's sunken estate and claim all the land within. The gate was never meant to hold so long. {heir.They} {heir.has|have} marines on it and will hear no warnings."
        press: "{mayor.name} has no idea what has happened, and hides it. {heir.name} calls it the sea's own good manners, and serves the town with notice to quit. Asked about the key-shaped brooch, {heir.they} {heir.covers|cover} it and {heir.leaves|leave}."
        means: "Marines turn the Wardens away from the winding gear, but {savant.name} has been measuring the bulge and gives the gate until dusk on the Wardens' second day. Only the key will lower it. Breaking it would let in the whole sea at once."
        plays: "The fight starts when anyone sets foot on the stair. {heir.name} needs the gate to hold until sunset, and refuses to look at the rivets. An offer of the old hall alone, walled and pumped, ticks 2 Grit."
        after: "{heir.name} has lost the estate twice now, and is the only person who knows how to maintain the gate."
        paper1: "Gentry were at the lagoon mouth that night, working something with a chain."
        paper2: "The Hall, where {heir.name} lives, has been greasing a very large machine."
        town: "Boundary pegs appeared on the mud on the very first morning, already painted with a crest."
        odd: "By old law, land that stays dry for thirty days goes back to its former owner. Your second day here is the thirtieth."
        who: "{heir.name} has ordered a carriage, on an island with no roads, and has gone out to the lagoon mouth."
        mouth: "A steel gate has risen across the channel. It is bowed like a sail, and rivets are popping out of it."
        trace: "The winding gear was turned with a key in the shape of the {heir.surname} crest. It has a slow setting."
        past: "The {heir.surname} family were keepers of the sea gate before they were gentry, and still own the key."
        seen: "Lanterns at the lagoon mouth, and a noise like a great chain. One of the party was carried over the wet bits."
        item: "Ten barrels of gear grease, to the Hall"
        goal: "Take the key from {heir.name} and let the sea in slowly, before the gate bursts."
        act: Wind the gate down by inches
        headline: "{heir} stole the sea from {isle} to get an estate back"
        cost: every old family will go looking for its own gate
        doom: "The gate bursts."
        text_b: "The estate of {heir} (the last of the old family) lies under the lagoon, and the law gives back any land that stays dry for thirty days. So {heir.they} used an heirloom key to raise an ancient sea gate, and hired marines to guard it. The gate is rusted through, and will burst minutes before the time is up."
        press_b: "{mayor.name} has had a lawyer's letter about the sea bed, and is too frightened to open it. {heir.name} is the only cheerful person in town, and keeps asking the date. Pressed on how {heir.they} knew to have pegs ready, {heir.they} {heir.calls|call} for a sedan chair and {heir.is|are} carried off to the lagoon mouth."
        means_b: "{heir.name} shut the gate on purpose, and has the only key. {savant.name} has counted the rivets as they go, and says that the last will fail at dusk on the Wardens' second day. The marines pull up the stair until then, when they must lower it for the lawyer."
        plays_b: "The marines challenge the Wardens at the stair, and fire if they climb. {heir.name} stays at the table, calling out the minutes left. Each turn another plate springs from the gate, and on the third the marines start looking for a way off."
        after_b: "{heir.name} watches the chimneys go under, and asks to be rowed over them once a year. The town wants the key."
        town_b: "The Hall's servants moved the family boat to the open coast on the day before the water left."
        odd_b: "A lawyer has come to witness that the sea bed has been dry for thirty days, which makes it the old owner's. The time is up at sunset on your second day here."
        mouth_b: "A wall of riveted steel stands where the channel was, with marines along the top. Water is spraying through every seam."
        trace_b: "The gate's windlass bears the {heir.surname} arms and has a keyhole like a brooch pin. A brass plate says *Lower slowly*."
        tell: "{heir.name} alone is not puzzled by it."
        peace: "{heir.name} has not looked at the seaward side for a week. Anyone who gets {heir.them} to the rail, by dare or by courtesy, ticks 2 Grit."
      - id: bottled
        tags: bottled
        text: "{savant} (the visiting scholar) has a relic that holds back water, and means to prove that the whole flood can be undone. It feeds on Aether, and on {savant.them}. {savant.They} {savant.has|have} not slept for a month and {savant.is|are} about to drop."
        press: "{mayor.name} and {heir.name} blame each other, and both are innocent. Either will mention, if asked about strangers, the scholar who rented a room and never used it. The landlady has the scholar's note: *Back in thirty days. Do not wake me.*"
        means: "{savant.name} is lucid for a minute at a time, and refuses to stop before the thirty days are up. Touching the cables now makes the wall lurch, with half the town still on the mud. The Wardens have until dusk on their second day to clear it."
        plays: "The fight starts when the Wardens reach for the pack. Knocking {savant.name} out would drop the sea at once, so Grit here stands for stubbornness, and argument wears it down as well as force. A promise to publish the result ticks 2 Grit."
        after: "{savant.name} sleeps for three days, wakes, and asks when the next trial can be."
        paper1: "Someone with a theory to prove did this, with a relic."
        paper2: "Someone out at the channel is trying very hard to stay awake."
        town: "The sea did not ebb. It backed away, upright, with the fish still in it."
        odd: "Eels have been crawling out towards the lagoon mouth all month, and every compass points there."
        who: "{savant.name} has not been seen in town for a month, and sends only for coffee."
        mouth: "The sea stands across the channel in a cliff forty feet high, with nothing holding it. It sags whenever a small figure below it yawns."
        trace: "Cables run from the wall of water to a pack on {savant.name}'s back. Its valve could be eased open by degrees."
        past: "The Academy threw out a paper by {savant.name} called *On Putting the Sea Back*. It names this lagoon for the trial."
        seen: "A blue light at the lagoon mouth. The water stood up. Somebody shouted *I told you so*."
        item: "Coffee, nine sacks, to be left at the channel"
        goal: "Get the apparatus from {savant.name} and ease it off, before {savant.they} {savant.falls|fall} asleep."
        act: Ease the valve open by degrees
        headline: "one scholar held back the sea at {isle} for a month"
        cost: "the Company will want the apparatus, and people to feed to it"
        doom: "{savant.name} falls asleep."
        text_b: "The Academy laughed at {savant} (the visiting scholar) for saying that the flood could be reversed. To prove it, {savant.they} strapped on a relic that pushes back the sea, and promised thirty days. It keeps its wearer awake and slowly uses them up, and it will stop the moment that {savant.they} {savant.faints|faint}."
        press_b: "{mayor.name} suspects the old family, and {heir.name} suspects the drains; neither knows anything. The grocer says that the visiting scholar has bought all the coffee on the island. In the scholar's unused room is a calendar with twenty-nine days crossed off, by the landlady, as instructed."
        means_b: "{savant.name} is holding up the sea alone, and cannot last beyond dusk on the Wardens' second day. {savant.They} will talk, but {savant.throws|throw} sparks at anyone within ten paces. Taking the pack is a gamble, so the Wardens would do well to get the town off the mud first."
        plays_b: "{savant.name} takes the Wardens for spies from the Academy, and lashes out when they come close. The wall sags a yard each time Grit is ticked, so describe it. With none left the scholar gives up the pack, and someone must wear it while the valve is opened."
        after_b: "{savant.name} wakes in the net loft, white-haired, and asks whether anyone wrote down the time. The town would like a word about its herring."
        town_b: "The water left uphill, against the wind, and made a noise like a kettle as it went."
        odd_b: "A blue glow hangs over the lagoon mouth at night. It has begun to flicker, mostly in the small hours."
        mouth_b: "You can look into the side of the sea as if into a shop window. At its foot, among heaps of coffee grounds, somebody is reciting tables to stay awake."
        trace_b: "The straps of {savant.name}'s pack are buckled tight, and cables run from it into the water. There is a valve on the side, marked in quarters, that its wearer cannot reach."
        tell: "Nobody here is hiding anything, and the scholar's chair is empty."
        peace: "{savant.name} wants a witness more than a thirtieth day. A Warden who takes down the readings in earnest, and signs them, ticks 2 Grit."
      - id: plugged
        tags: plugged
        text: "{mayor} (the mayor) started an ancient dredger to deepen the harbour on the cheap, and set it backwards. It has built a dam of mud across the lagoon mouth and attacks anyone who digs. The mayor has told nobody, and the dam is starting to slump."
        press: "{heir.name} is delighted but had no hand in it. {mayor.name} opposes any expedition to the lagoon mouth, on grounds that keep changing. Asked in private where the chain of office is, {mayor.they} {mayor.confesses|confess} and {mayor.hands|hand} over the manual."
        means: "The machine ignores anyone who leaves it and its dam alone. {savant.name}, who has been watching it, gives the dam until dusk on the Wardens' second day. The lever can be reached only when the machine kneels to reload, which it will not do until then."
        plays: "The fight starts when a Warden climbs the machine or touches the dam. It tries to bury the nuisance and get back to work. Anyone holding the mayor's manual takes an extra die against it."
        after: "The harbour is now the deepest in the isles, and {mayor.name} would like that mentioned."
        paper1: "Someone was chasing a machine on the night that the water went. The jingling was the mayor's chain."
        paper2: "Someone is trying to learn how to stop an old engine. The carrier remembers leaving the parcel at the town hall."
        town: "The water went down in one night, to a sound of distant chewing."
        odd: "The harbour fund is untouched, though {mayor.name} announced that the dredging was paid for."
        who: "{mayor.name} creeps out to the lagoon mouth each night with a manual, and comes back covered in mud."
        mouth: "A bank of mud forty feet high blocks the channel, and leaks in a dozen places. Something like a barn on legs is patting it."
        trace: "A mayoral chain is caught on a lever on the machine's back. The lever has two positions."
        past: "The town museum's largest exhibit, *Agricultural Engine, Purpose Unknown*, has been out for cleaning for a month."
        seen: "Something big walking down the channel, and somebody stout running after it, jingling."
        item: "One book, *Ancient Engines for the Amateur*, in plain wrapping"
        goal: "Turn the dredger round so that it cuts a narrow channel, before the dam goes all at once."
        act: Throw the lever and steer the first cut
        headline: "the mayor of {isle} dammed the town's own harbour by mistake"
        cost: "{isle} will be a joke in every port, and will lose a mayor who meant well"
        doom: "The dam gives way."
        text_b: "To save the harbour fund, {mayor} (the mayor) borrowed an old engine from the museum and tried dredging with it by night. It ran the wrong way, and walled off the sea with mud. {mayor.They} {mayor.has|have} spent a month secretly trying to stop it, while the wall grows taller and wetter."
        press_b: "{heir.name} has seen a lantern cross the mud every night, and assumes smugglers. {mayor.name} falls asleep in the chair, and has mud behind both ears. Offered help with no blame attached, {mayor.they} {mayor.bursts|burst} into tears and {mayor.produces|produce} the manual for a dredger."
        means_b: "The machine is a dredger running in reverse, and the chain shows who started it. {savant.name} reckons that the dam will slide at dusk on the Wardens' second day. That is also when the machine kneels to refill its hopper, the one time that the lever is in reach."
        plays_b: "The dredger kneels at dusk, and attacks as soon as it feels a foot on its back. It scoops Wardens up and pats them into the dam. Each time that it loses Grit it staggers, and a new leak opens."
        after_b: "The dredger walks on out to sea, cutting a beautiful channel. {mayor.name} offers to resign, and waits to be contradicted."
        town_b: "Square footprints, each as big as a cart, lead from the back of the museum down the slipway."
        odd_b: "{mayor.name} promised a deeper harbour by election day, and no dredging crew was ever seen."
        mouth_b: "A machine with a bucket for a face is heaping mud across the channel. The heap is as tall as a church, and it bulges."
        trace_b: "A lever on its back reads *FILL* and *DIG*, and stands at *FILL*. A gold chain with the town's arms dangles from it."
        tell: "{mayor.name} goes white, and clutches at a missing chain."
        peace: "The dredger hurries to mend any leak. A Warden who digs a small one draws it off, so that the next attempt on it faces no Counter."
    twist:
      - id: fair
        text: "Half the town has moved out onto the sea bed to dig for relics, and does not want the water back."
        learn: "The diggers have made more in a month than in ten years' fishing. They have sworn to stop anyone who meddles."
        use: "On the second turn a party of diggers arrives with spades, to keep the sea out."
        after: "The diggers present the Wardens with a bill for lost earnings."
      - id: whale
        text: "A whale is stranded in the last pool, and the town's children are keeping it alive with buckets."
        learn: "The children will not leave the whale in the last pool, whatever is coming."
        use: "The children at the whale's pool are safe only if the water comes in slowly enough to float it."
        after: "If the water came gently, the whale follows the fleet out every morning."
      - id: graves
        text: "The old people have walked out to the drowned churchyard, and mean to stay with their dead."
        learn: "Thirty grandparents are camped in the old churchyard, weeding. They say that they are quite comfortable."
        use: "Unless somebody has talked them home, the old people are still in the churchyard when the water comes."
        after: "The old people ask for a buoy to be moored over the churchyard."
  cast:
    - id: fisher
      role: The fisher who came for help
      icon: fishing-net
      appearance: ["Mud to the armpits, and still carrying an oar.", "Sways on dry land, and keeps looking round for the sea."]
      wants: ["water under {their} boat.", "the tide back before the herring pass {isle}."]
      secret: ["Cursed the sea on the night it left, and thinks that it heard.", "Cannot swim."]
      quote: ["It went out. Well, it does. But then it's meant to come in.", "I've a boat, a net and a field."]
    - id: mayor
      role: The mayor
      icon: gavel
      appearance:
        - "Hearty and grey-faced, and keeps feeling for something at {their} neck."
        - "Begins every answer with *Let me be clear*, and is not."
      wants: ["to be re-elected on Saturday.", "it understood that nobody on {isle} is to blame."]
      secret:
        - {needs: plugged, text: "Pulled the lever the wrong way."}
        - {needs: "!plugged", text: "Has pawned the chain of office to buy the town bread."}
      quote: ["I prefer to think of it as a larger beach.", "The matter is in hand, or near it."]
    - id: heir
      role: The last of the old family
      icon: crown
      people: houses
      appearance:
        - "A moth-eaten riding habit, on someone who has never seen a horse."
        - "Points out with a cane where the rose garden was."
      wants: ["to dine once in the family's own hall.", "the trespassers off the lawn, which is the sea bed."]
      secret:
        - {needs: estate, text: "Wears the key of the sea gate as a brooch."}
        - {needs: "!estate", text: "Lives on limpets, and knows every firm path across the mud."}
      quote: ["We were here before the sea. It is the newcomer.", "You are standing in the library."]
    - id: savant
      role: The visiting scholar
      icon: tesla-coil
      appearance: ["Hollow-eyed, with a tremor and a tin mug.", "Inky, windblown, and talks in footnotes."]
      wants: ["to be taken seriously in Twill.", "thirty full days of readings from {isle}."]
      secret:
        - {needs: bottled, text: "Does not know how to stop, and is too proud to say."}
        - {needs: "!bottled", text: "Has worked out when the sea will break in, and nobody will listen."}
      quote: ["Water is only a habit.", "Do you know what forty feet of sea weighs? I do."]
  premise:
    - "A month ago the tide went out of the lagoon at {isle}, and it has not come back. The fleet lies on the mud, next to {find}."
    - "The fishing town of {isle} is now five miles from the sea. Its people are hungry, and have started to explore what the water hid."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "At dusk on the day after the Wardens land, the sea will come back all at once, over everyone on the mud."
      - "The Wardens have one night and one day in the town. Then forty feet of water will cross the lagoon faster than a horse."
  start:
    - {needs: first, text: "A fisher walks into the harbour court at Twill, empties a bucket of dry sand on the table, and reports a theft. The ushers close in. Ask who speaks up."}
    - {needs: second, text: "A muddy fisher in the market at Twill pushes a relic into a Warden's hands and asks what it is worth. It starts to shriek, and windows begin to crack. Ask what they do with it."}
  countdown:
    - title: First evening
      text:
        - "Salt springs break out across the bed of the lagoon at {isle}. The path over the mud is now twice as slow."
        - "A live herring falls in the main street of {isle}. The town takes it for a good sign, and more families move down onto the mud."
        - "The last of the flour runs out. A crowd comes to the Wardens' lodging to ask what they have done so far."
    - title: Next noon
      text:
        - {needs: "!plugged", text: "{mayor.name} opens a fair on the sea bed to keep spirits up. Two hundred people go down to it."}
        - "A stream is running in across the mud, too wide to jump. {fisher.name} is on the far side, trying to drag a boat."
        - "A groan from the lagoon mouth breaks windows five miles off. Every bird on the mud leaves at once."
    - {title: Dusk, text: "{cause.doom} The sea takes back the lagoon of {isle} in four minutes."}
  scenes:
    - id: hook
      beat: hook
      title: [To report a theft, A bucket of sand]
      icon: harbor-dock
      read_aloud:
        - "\"The whole sea!\" somebody is shouting, over the noise. \"Five miles of it, gone! And nobody will write it down!\""
        - "In the middle of the uproar stands a person caked in grey mud, holding an oar and asking for a Warden."
      text:
        - "The cause of the uproar is {fisher}, who walked from {isle} to the open coast and begged a lift. Every office in Twill has said that tides are not its department. {fisher.They} {fisher.wants|want} somebody with a notebook to come and look, and can pay only in things dug from the sea bed."
        - "{fisher} has been laughed out of three offices, and is ready to hit someone. The lagoon at {isle} has been dry for a month, and the town is eating its seed potatoes. The first Warden to take {fisher.them} seriously has a friend for life."
      who: [fisher]
      learn: ["Every other shore has its tides as usual; only {isle} is dry.", "Out on the mud they have found {find}."]
      moments:
        - name: Keep the fisher out of jail
          needs: first
          ability: charm
          threats:
            - {threat: bargaining, passes: "{fisher.name} spends a night in the cells, and you lose a tide.", lessened: "The price is that you stand surety.", avoided: "{fisher.name} is released to you."}
        - name: "Quiet the fisher's shrieking relic"
          needs: second
          ability: rig
          threats:
            - {threat: stun, passes: "It stops, and you hear nothing else until {isle}.", lessened: "Your ears ring, and you are slow.", avoided: "It was an alarm clock."}
      leads:
        - to: town
          text:
            - "{fisher.name} says that everyone who knows anything will be at the town meeting."
            - "The watchman saw the water go, and will be at the town meeting."
        - {to: bed, text: "The sea must be somewhere, beyond the mud of {isle}."}
      notes:
        - title: If asked
          text:
            - "{fisher.name} slept through the night that it happened, but the watchman kept notes. The mayor, {mayor}, says to wait. {heir}, of the old family, seems pleased, and a scholar called {savant} was asking about tides beforehand."
            - "{fisher.name} has not been to the lagoon mouth, five miles out, because the mud swallowed a donkey. Something out there groans at night. The names to know are {mayor} (mayor), {heir} (gentry) and {savant} (a visitor with instruments)."
        - title: Before they sail
          text:
            - "The ship must anchor outside the island, and the Wardens will be walking. Ask what each brings for crossing five miles of mud."
            - "A relic dealer offers to pay for the voyage, provided that the water stays out for one more week. Let the Wardens answer her."
            - "There is room in the hold for flour or for planks and rope, but not for both. Flour wins the town's ear, and planks give an extra die on the mud."
      then:
        - name: Beg stores for a hungry town
          ability: charm
          threats:
            - {threat: bargaining, passes: "The corn factor does not do charity.", lessened: "He wants first pick of the relics.", avoided: "Twenty sacks go aboard, and {isle} will remember it."}
        - name: Study the chart of the lagoon
          ability: scout
          threats:
            - {threat: research, passes: "It is mostly a drawing of a mermaid.", lessened: "The lagoon has only one mouth, and a narrow one.", avoided: "Anything that blocks its one mouth is holding back forty feet of sea."}
        - name: Get the Tide Office to look at its gauges
          ability: command
          threats:
            - {threat: impatience, passes: "The clerk has one minute before lunch.", lessened: "He says that tides do not stop, and is Frustrated.", avoided: "The gauges show the sea piling up outside {isle}, higher every day."}
    - id: town
      beat: complication
      title: [A port without water, High and dry]
      icon: wooden-pier
      read_aloud:
        - "The pier of {isle} stands forty feet above a plain of stinking mud. Somebody is still fishing from it."
        - "Boats hang from the quay by their mooring ropes. The town meeting can be heard from here."
      text:
        - "The town meeting has been sitting for a month, and everyone has accused everyone. The night watchman keeps trying to read out his note, and will give it to anyone who listens. Nobody in the room has thought that the sea might come back suddenly, and the idea is not welcome."
        - "{mayor.name} and {heir.name} are arguing in the net loft over who owns the mud. Both try to enlist the Wardens, and the watchman tugs at a sleeve with a note. People will leave the sea bed only for someone who has fed them, frightened them or shown them proof."
      who: [mayor, heir, fisher]
      learn: [["{cause.town}", "{cause.town_b}"], ["{cause.odd}", "{cause.odd_b}"], "{twist.learn}"]
      moments:
        - name: Bring the meeting to order
          ability: command
          threats:
            - {threat: frustrated, passes: "It ends in a brawl, and nobody will heed your warnings.", lessened: "You get the last word as {mayor.name} adjourns.", avoided: "{isle} will move when you say so."}
        - name: Go from door to door
          ability: charm
          threats:
            - {threat: entreaty, passes: "They want your ship's stores first.", lessened: "Promise {isle} a cargo of flour.", avoided: "They are glad to be asked."}
        - name: Watch faces while the note is read
          ability: scout
          threats:
            - {threat: research, passes: "You learn who is courting whom.", lessened: "It is the lagoon mouth that matters, but you cannot tell who knows it.", avoided: "{cause.tell}"}
        - name: Rig a flood alarm on the pier
          ability: rig
          threats:
            - {threat: fail, passes: "It rings all night, and nobody will heed it again.", lessened: "It works if someone stays to pull the rope.", avoided: "The whole sea bed will hear it in time."}
      leads:
        - to: bed
          text:
            - "A line of tracks runs out from {isle} across the mud."
            - "The watchman points out where he saw it: the lagoon mouth, five miles across the mud."
        - {to: museum, text: "The town museum keeps the records of {isle}."}
        - {to: wall, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "Someone shouts that {fisher.name} cursed the sea and should be given to it. The crowd is hungry enough to try, unless a Warden offers a better idea."
            - "A family is carrying its beds down to a fine dry house on the sea bed. They ask the Wardens whether it is safe, in front of everyone."
            - "A preacher has promised that the sea will stay out for ever, and is selling plots. He challenges the Wardens to say otherwise."
    - id: bed
      beat: complication
      title: [Across the sea bed, Five miles of mud]
      icon: footsteps
      read_aloud:
        - "You walk down through drying weed, past {find}. Ahead, the horizon is higher than it should be."
        - "Crabs have moved into {find}. Beyond it the air turns cold, and you can hear the sea overhead."
      text:
        - "The walk takes two hours, through the streets of a town from before the flood. Halfway, the carrier is digging out his sledge, and lends his delivery book as a map. {savant.name} is at the lagoon mouth and can be hailed from a distance."
        - "Ask each Warden for one thing that they see in the drowned streets. The carrier is sitting on a bogged sledge, and will show his book to anyone who pushes. At the far end, {savant.name} shouts at the Wardens to keep back."
      means: ["{cause.means}", "{cause.means_b}"]
      who: [savant]
      learn: [["{cause.mouth}", "{cause.mouth_b}"], ["{cause.trace}", "{cause.trace_b}"]]
      moments:
        - name: "Heave the carrier's sledge free"
          ability: muscle
          threats:
            - {threat: dodge, passes: "It slides back over your leg: 2 Harm.", lessened: "A runner catches your shin: 1 Harm.", avoided: "It comes out, and he gives you a lift."}
        - name: Cross the soft ground
          ability: scramble
          threats:
            - {threat: fail, passes: "You are stuck to the waist until {fisher.name} comes with planks.", lessened: "You get over without your boots.", avoided: "You go from roof to roof."}
        - name: Find a way through the old streets
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You get there after hours lost in the mist.", lessened: "You come out a mile along, at {heir.name}'s old gates.", avoided: "You mark a quick way back."}
        - name: Get close to what holds the sea
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You are noticed and driven back, having seen it once.", lessened: "You see it all, but will be expected next time.", avoided: "You find a hidden way in for next time."}
      leads:
        - to: town
          text:
            - "{isle} has to be warned, and the town meeting is the place to do it."
            - "Everyone on the mud will drown unless the town meeting calls them in."
        - to: wall
          text:
            - "Whatever holds the sea will fail at dusk on the Wardens' second day, and must be dealt with here."
            - "The Wardens must be back here by dusk on their second day, ready to let the water in slowly."
      notes:
        - title: Trouble
          text:
            - "A digger is trapped in a cellar that has started to fill with salt water. Getting her out takes an hour, and she will tell the whole town what it means."
            - "Mist comes down, and the Wardens' own tracks fill behind them. They must agree how to mark the way, since they may be running when they next use it."
            - "A shop window still holds something that one Warden badly wants; ask what. The floor in front of it is quicksand."
    - id: museum
      beat: complication
      hours: 4
      title: [The town museum, Local history]
      icon: bookshelf
      read_aloud:
        - "The museum of {isle} is a boat shed with labels. The newspapers are kept in a stuffed shark."
        - "Admission is a penny, in an honesty box. Last year's penny is still in it."
      text:
        - "{mayor.name} lends the key, and sends a boy every ten minutes to ask for it back. The curator is ninety and delighted to have visitors. She will find any paper for someone who first takes the whole tour."
        - "The curator has been burning the duller exhibits to keep warm, and has reached the archives. The Wardens must bring her fuel or read fast. She remembers everyone who has asked about the lagoon this year."
      learn: ["{cause.past}"]
      means: "Read out in the town, this persuades most of {isle} to come in off the mud. It also gives an extra die on one roll at the lagoon mouth."
      moments:
        - name: Hurry the curator along
          ability: charm
          threats:
            - {threat: impatience, passes: "She shuts for lunch after one more question.", lessened: "You skipped the buttons, and she is Frustrated.", avoided: "She goes straight to the right drawer."}
        - name: Go through the records
          ability: scout
          threats:
            - {threat: research, passes: "It takes all night, and you learn much about herring first.", lessened: "You find it, with no proof that you could show.", avoided: "You find it, and can wave it at a meeting."}
      leads: [{to: wall, text: "The windows of {isle} have begun to rattle."}]
    - id: wall
      beat: confrontation
      title: [The lagoon mouth, Forty feet of sea]
      icon: big-wave
      read_aloud:
        - "Spray is falling on you from above. Far behind, on the mud, you can see the little lamps of {isle}'s people."
        - "The sea is leaning over you like a house. Jets of it are cutting grooves in the mud at your feet."
      text: ["{cause.plays}", "{cause.plays_b}"]
      leads: [{to: print, text: ["One way or another, the tide comes in.", "The boats lift, and it is time to write."]}]
      notes:
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they prepared
          text:
            - "If the town has been called in, only the Wardens' own lives are at risk. If not, say each turn who is still out there, and let a Warden leave the fight to run and warn them."
            - "Boats dragged into line, or a marked path, save everyone who is near them. Ask what was done, and let it work without a roll."
    - id: print
      beat: fallout
      final: true
      title: [High water, Afloat]
      icon: quill-ink
      read_aloud:
        - "The water is back over {find}. People stand along the quay, and not all of them look glad."
        - "{fisher.name} is sitting in a boat, just feeling it move. The town has sent a deputation about your report."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what they brought away from the sea bed at {isle}."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out, and take a vote on what goes in."
      who: [fisher, mayor]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "The sea is back, but leave out the read-aloud. The Wardens spend the night taking people off roofs, and the town wants a name to blame."
            - "Begin instead on the hill above {isle}, with a roll being called. Ask each Warden who it was that they went back for."
  place: "The lagoon mouth at {isle}"
  confrontation:
    name: Let it in gently
    type: fight
    foes:
      - needs: estate
        foe: company-factor
        part: heir
        text: "{heir.name} is taking tea on top of the groaning gate, with a watch on the table. Hired marines hold the stair."
      - needs: bottled
        foe: aether-savant
        part: savant
        approach: "Unbuckle the pack from {full_name}"
        followers: [reef-crab]
        text: "Huge crabs have gathered round the humming cables. {savant.name} stands under the wall of water with arms spread, and screams that the thirty days are not up."
      - needs: plugged
        foe: dredger
        wants: "its dam left in peace."
        text: "The machine turns from its dam, and small ones drop from its belly. It has classed you as a leak."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: finesse
        threats:
          - {threat: fail, passes: "Too fast: a wave sets off towards {isle}.", lessened: "Waist deep and rising; someone must run and warn {isle}.", avoided: "It comes in like an ordinary tide."}
          - {threat: dodge, desperate: true, passes: "A jet of sea knocks you flat: 2 Harm.", lessened: "It spins you round: 1 Harm.", avoided: "You are only soaked."}
    pact:
      - "Stop a leak with your own body for a turn: take 2 Harm, and the others each take an extra die."
      - "Send {fisher.name} running to clear the mud. Everyone gets off it in time, except perhaps {fisher.name}."
    failure: "{cause.doom} The Wardens ride the wave into {isle} on a door."
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: A freak of nature
      text:
        - "The report blames the moon. {isle} keeps its own counsel, and each Warden marks the Vow."
        - "The cause is left out, and once a year {isle} quietly has a very low tide."
    - title: The wave
      text:
        - "If the sea came all at once, {isle} is rebuilt higher up by those who are left."
        - "If the Wardens failed, the fleet of {isle} is found in the churchyard on the hill."
  stakes:
    - stake: "{name}'s people came from the town under the lagoon at {isle}."
      moment: "On the sea bed, {name} finds a door with the family's name on it, and inside a map of the streets. No roll is needed to find the way."
    - stake: "{name} has always believed that the sea could be sent back."
      moment: "At the lagoon mouth, offer {name} a Pact: one street stays dry for good, if {they} {spends|spend} all {their} Aether."
    - stake: "{name} owns a quarter of {fisher.name}'s boat."
      moment: "At the lagoon mouth, the boat lies just where {name} needs it. {They} can pick up anyone whom the water catches."
    - stake: "{name} once outran a flood, and still dreams of the sound."
      moment: "At the lagoon mouth, {name} hears the flood coming a turn before anyone else, and may act first."
    - stake: "{savant} sent {name} a long letter last year, which {name} never opened."
      moment: "On the sea bed, {name} finds the letter in a pocket. Its figures give an extra die at the lagoon mouth."
    - stake: "{name} was once thrown out of a party by {heir}."
      moment: "In the town, {heir.name} is stuck in the mud with only {name} near, and will trade {heir.their} secret for a lift."
    - stake: "{mayor} is {name}'s relation, and writes every month to boast."
      moment: "In the town, {mayor.name} breaks down and tells {name} {mayor.their} secret, if they are left alone."
    - stake: "{name} needs one good relic to clear a debt in Twill."
      moment: "At the lagoon mouth, show {name} the very relic just as the water starts. Fetching it costs a turn."
  handouts:
    - id: watch
      kind: note
      title: "The watchman's note"
      scene: town
      heading: "Night watch, {isle} pier"
      text:
        - ["Ten o'clock. All well. Sea present.", "Ten o'clock. Fine night. Ate my pie."]
        - "Midnight. {cause.seen}"
        - ["Four o'clock. Sea lower than I like.", "Four o'clock. Water going. Did not like to wake anyone."]
      clue: "{cause.paper1}"
    - id: carrier
      kind: ledger
      title: "A carrier's book"
      scene: bed
      heading: "Deliveries, {isle}"
      rows:
        - [Goods, Remarks]
        - ["Spades, sixty, to the ironmonger", Sold out]
        - [["Salt herring, from Twill", "Bait, returned"], Never thought to see the day]
        - ["{cause.item}", Told to keep it quiet]
        - ["Boots, one pair, for self", Lost in mud]
      clue: "{cause.paper2}"
