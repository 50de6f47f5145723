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
        text: "{heir} (the last of the old family) has raised an ancient sea gate across the lagoon mouth, and its pumps have bared the family's sunken estate. Thirty dry days will make the land {heir.theirs} again, but the gate will not hold so long. {heir.They} {heir.has|have} hired Company marines to guard it, and will hear no warnings."
        press: "{mayor.name} has no idea what has happened, and hides it. {heir.name} calls it the sea's own good manners, and serves the town with notice to keep off the mud. {heir.They} {heir.wears|wear} an old key as a brooch, and if asked about it {heir.covers|cover} it and {heir.leaves|leave}."
        means: "{savant.name} has been measuring the bulge, and gives the gate until dusk on the Wardens' second day. Breaking it would let in the whole sea, and only {heir.name}'s key will lower it gently. The only way up is a stair, which the marines keep raised against strangers. They must let it down at that same dusk, for a lawyer who is to certify the thirty dry days."
        plays: "The gate's stair has been let down for the lawyer, who is late. The fight starts when a Warden sets foot on it. {heir.name} needs the gate to hold until nightfall, and refuses to look at the rivets. An offer to wall off the family's old hall and keep just that dry ticks 2 Grit."
        after: "{heir.name} has lost the claim to the estate, but is the only person who knows how to look after the gate."
        paper1: "The grand passenger was {heir.name}, and the rattle was the sea gate going up."
        paper2: "The Lodge is {heir.name}'s house, as the carrier can tell them. Someone there has a very large machine to grease."
        town: "Boundary pegs appeared on the mud on the very first morning, already painted with the {heir.surname} crest."
        odd: "By old law, land that stays dry for thirty days goes back to its former owner, here the {heir.surname} family. The time is up at nightfall on your second day."
        who: "{heir.name} is carried out towards the lagoon mouth every afternoon, with a tea basket."
        mouth: "A steel gate has risen across the channel, and marines pace the top. It is bowed like a sail, and rivets are popping out of it."
        trace: "Through {savant.name}'s telescope you see a windlass on top of the gate. It has a slow setting, and a keyhole under the {heir.surname} crest."
        past: "The {heir.surname} family once worked a sea gate that rises out of the channel at the lagoon mouth, and still own its key. The gate was condemned as unsafe a century ago."
        seen: "A hired boat went out, with somebody grand under a rug. Later, lanterns at the lagoon mouth, and a far-off rattle like a great chain."
        item: "Ten barrels of gear grease, to the Lodge"
        goal: "Take the key from {heir.name} and let the sea in slowly, before the gate bursts."
        act: Wind the gate down by inches
        headline: "{heir} stole the sea from {isle} to get an estate back"
        cost: every old family will go looking for its own gate
        doom: "The gate bursts."
        text_b: "The estate of {heir} (the last of the old family) lies under the lagoon, and the law gives back any land that stays dry for thirty days. So {heir.they} used an heirloom key to raise an ancient sea gate and start its pumps, and hired Company marines as guards. The rusty gate will burst minutes before the time is up."
        press_b: "{mayor.name} has had a lawyer's letter, and is too frightened to open it. {heir.name} is suspiciously cheerful, and keeps asking the date. Pressed on why, {heir.they} {heir.fingers|finger} a key worn as a brooch, {heir.calls|call} for a sedan chair and {heir.is|are} carried off."
        means_b: "{heir.name} raised the gate on purpose, and has the only key. {savant.name} has counted the rivets as they go, and says that the last will fail at dusk on the Wardens' second day. Until then the marines lower the gate's stair only for their employer, but at dusk they must leave it down for a lawyer who is coming to witness the claim."
        plays_b: "The marines have lowered the gate's stair for the lawyer, who is late, and fire on any Warden who climbs it. {heir.name} stays at the tea table, calling out the minutes to nightfall. Each turn another plate springs from the gate, and on the third the marines start looking for a way off."
        after_b: "{heir.name} watches the family's lawns go under, and asks to be rowed over them once a year. The town means to keep the key."
        town_b: "{heir.name} had the family's boat carted over to the open coast on the day before the water left."
        odd_b: "A lawyer has come to witness that the sea bed has been dry for thirty days, which would make it {heir.name}'s. The time is up at nightfall on your second day here."
        mouth_b: "A gate of riveted steel stands where the channel was, with marines along the top. Water is spraying through every seam."
        trace_b: "{savant.name} lends you a spyglass. The gate's windlass bears the {heir.surname} crest, a keyhole and a brass plate that says *Lower slowly*."
        tell: "{heir.name} alone is not puzzled by the note."
        peace: "{heir.name} has taken care not to look down at the leaks for a week. Anyone who gets {heir.them} to the rail, by dare or by courtesy, ticks 2 Grit."
      - id: bottled
        tags: bottled
        text: "{savant} (the visiting scholar) stands at the lagoon mouth wearing a relic, a pack that holds back water, to prove in a thirty-day trial that the great flood can be undone. It feeds on its wearer, who must stay awake. {savant.name} has not slept for a month and is about to drop."
        press: "{mayor.name} accuses {heir.name}, who is delighted with the mud but had no hand in it. Either will mention, if asked about strangers, the scholar who rented a room and never slept in it. The landlady has the scholar's note: *Back in thirty days. Send coffee.*"
        means: "{savant.name} is holding back the sea with the pack, and refuses to stop before thirty days are up, at midnight on the Wardens' second day. {savant.They} will plainly be asleep by dusk that day. Any meddling makes the wall of water lurch, so the Wardens had better get the townspeople off the mud before they try."
        plays: "The fight starts when the Wardens reach for the pack. Knocking {savant.name} out would drop the sea at once, so Grit here stands for stubbornness, and a promise to publish the result ticks 2 of it. With none left the scholar gives up the pack, and a Warden must wear it while its valve is opened."
        after: "{savant.name} asks when the next trial can be, and is asleep before anyone can answer."
        paper1: "The rower was {savant.name}, with a theory to prove and a relic to do it with."
        paper2: "Someone out at the lagoon mouth is trying very hard to stay awake."
        town: "The watchman swears that the sea did not ebb. It backed away, upright, with the fish still in it."
        odd: "Eels have been crawling out towards the lagoon mouth all month, and every compass points there."
        who: "{savant.name} has not been seen in town for a month, but coffee keeps going out towards the lagoon mouth."
        mouth: "The sea stands across the channel in a cliff forty feet high, with no wall to hold it. It sags whenever {savant.name}, at its foot, yawns."
        trace: "Cables run from the wall of water to a pack on {savant.name}'s back. Its valve could be eased open by degrees."
        past: "A cutting says that the Academy threw out a paper by {savant.name}, *On Putting the Sea Back*. It proposed a trial in this lagoon, for thirty days only."
        seen: "Somebody with a big pack rowed out, muttering *I'll show them*. Later, a blue light at the lagoon mouth."
        item: "Coffee, nine sacks, to the lagoon mouth"
        goal: "Get the pack from {savant.name} and let the sea in slowly, before {savant.they} {savant.falls|fall} asleep."
        act: Ease the valve open by degrees
        headline: "one scholar held back the sea at {isle} for a month"
        cost: "the Company will want the pack, and will not care how many wearers it uses up"
        doom: "{savant.name} falls asleep."
        text_b: "The Academy laughed at {savant} (the visiting scholar) for saying that the great flood could be reversed. To prove it, {savant.they} strapped on an ancient pack that pushes back the sea, and vowed to hold the lagoon mouth for thirty days. It slowly uses its wearer up, and will stop the moment that {savant.they} {savant.falls|fall} asleep."
        press_b: "{mayor.name} suspects the old family, and {heir.name} puts it down to good drains; neither knows anything. The grocer says that the visiting scholar has bought all the coffee on the island. In the scholar's empty room is a calendar with thirty days ringed, ending on the Wardens' second day."
        means_b: "{savant.name} is holding up the sea alone, and cannot last beyond dusk on the Wardens' second day. {savant.They} will talk, but {savant.throws|throw} sparks at anyone within ten paces. Taking the pack is a gamble, so the Wardens would do well to get the town off the mud first."
        plays_b: "{savant.name} is now so tired as to take the Wardens for spies from the Academy, and lashes out when they come close. The wall of water sags each time Grit is ticked. With no Grit left the scholar gives up the pack, and someone must wear it while its valve is opened."
        after_b: "{savant.name}, propped against a bollard, asks whether anyone wrote down the time. The town would like a word about its lost fishing."
        town_b: "Those who were awake say that the water left against the wind, and made a noise like a kettle as it went."
        odd_b: "A blue glow hangs over the lagoon mouth at night. It has begun to flicker, mostly in the small hours."
        mouth_b: "You can look into the side of the sea as if into a shop window. At its foot, among heaps of coffee grounds, {savant.name} is reciting tide tables to stay awake."
        trace_b: "The straps of {savant.name}'s pack are buckled tight, and cables run from it into the water. There is a valve on the side, marked in quarters, that its wearer cannot reach."
        tell: "Nobody here knows what the note means, but the visiting scholar is missing from the meeting."
        peace: "{savant.name} wants a witness more than a thirtieth day. A Warden who takes down the readings in earnest, and signs them, ticks 2 Grit."
      - id: plugged
        tags: plugged
        text: "{mayor} (the mayor) started the museum's ancient dredger to deepen the harbour on the cheap, and set its lever the wrong way. It dammed the lagoon mouth with mud and pumped out the water, and it attacks anyone who meddles. The mayor has told nobody, and the dam is starting to slump."
        press: "{heir.name} is delighted but had no hand in it. {mayor.name} is wearing no chain of office, and opposes any expedition to the lagoon mouth on grounds that keep changing. Asked in private about the chain, {mayor.they} {mayor.confesses|confess} and {mayor.hands|hand} over a manual for the dredger."
        means: "The machine is a dredger set to fill instead of dig, and it ignores anyone who keeps their distance. {savant.name}, who has been watching it, gives the dam until dusk on the Wardens' second day. The lever can be reached only when the dredger kneels to reload, which it will next do at that very hour."
        plays: "The dredger kneels to reload, which brings its lever within reach. The fight starts when a Warden comes close to it or to the dam. It tries to bury the nuisance and get back to work. Anyone who got the manual from {mayor.name} takes an extra die against it."
        after: "So much mud went into the dam that the lagoon is deeper than ever, and {mayor.name} would like that mentioned."
        paper1: "The big thing was the dredger, and the person in robes was {mayor.name}."
        paper2: "Someone needed a manual to stop an old engine. The carrier remembers leaving the parcel at the town hall."
        town: "The water went down in one night, to a sound of distant chewing."
        odd: "{mayor.name} announced last month that the harbour would be dredged, yet the harbour fund is untouched."
        who: "{mayor.name} creeps out towards the lagoon mouth each night, and comes back covered in mud."
        mouth: "A bank of mud forty feet high blocks the channel, and leaks in a dozen places. Something like a barn on legs is patting it."
        trace: "A mayor's chain of office is caught on a lever on the machine's back. The lever is set to *FILL*, and its other setting is *DIG*."
        past: "The museum's largest exhibit, a walking dredger, was signed out to {mayor.name} a month ago. Its label warns that nothing it builds will last."
        seen: "Something big walked down the slipway and made for the lagoon mouth. Somebody in robes ran after it, shouting *Order, order*."
        item: "One book, *Ancient Engines for the Amateur*, in plain wrapping"
        goal: "Switch the dredger to *DIG* and cut a narrow gap, before the dam goes all at once."
        act: Throw the lever and steer the first cut
        headline: "the mayor of {isle} dammed the town's own lagoon by mistake"
        cost: "{isle} will be a joke in every port, and will lose a mayor who meant well"
        doom: "The dam gives way."
        text_b: "To save the harbour fund, {mayor} (the mayor) borrowed an old dredger from the museum and tried it by night. It ran the wrong way, dammed the lagoon mouth with mud and pumped the lagoon dry. {mayor.They} {mayor.has|have} spent a month secretly trying to stop it, while the dam grows taller and wetter."
        press_b: "{heir.name} has seen a lantern cross the mud every night, and assumes smugglers. {mayor.name} keeps yawning, and has mud behind both ears. Offered help with no blame attached, {mayor.they} {mayor.bursts|burst} into tears and {mayor.produces|produce} the manual for a dredger."
        means_b: "The machine is a dredger running in reverse, and the chain shows who started it. {savant.name} reckons that the dam will slide at dusk on the Wardens' second day. That is also when the machine will next kneel to refill its hopper, and the lever is out of reach until it does."
        plays_b: "The dredger kneels at dusk, and attacks as soon as anyone makes for the lever on its back. It pats Wardens into the dam, and a new leak opens each time that it loses Grit. Whoever has the mayor's manual takes an extra die against it."
        after_b: "The dredger walks on out to sea, cutting a beautiful channel. {mayor.name} offers to resign, and waits to be contradicted."
        town_b: "Square footprints, each as big as a cart, are stamped into the cobbles from the back of the town museum to the slipway."
        odd_b: "{mayor.name} promised a deeper harbour by election day, and no dredging crew was ever seen."
        mouth_b: "A machine with a bucket for a face is heaping mud across the channel. The heap is as tall as a church, and it bulges."
        trace_b: "A lever on its back reads *FILL* and *DIG*, and stands at *FILL*. A gold chain with the town's arms dangles from it."
        tell: "{mayor.name} goes white, and clutches at where a chain of office should be."
        peace: "The dredger hurries to mend any new leak. A Warden who digs a small one and runs draws it off, so that the next attempt on it faces no Counter."
    twist:
      - id: fair
        text: "Dozens of townspeople have moved onto the sea bed to dig for relics, and do not want the water back."
        learn: "The diggers camped on the mud expect their relics to fetch more than ten years' fishing. They have sworn to stop anyone who meddles."
        use: "Unless they have been won over, a party of diggers arrives on the second turn with spades, to keep the sea out."
        after: "The diggers present the Wardens with a bill for lost earnings."
      - id: whale
        text: "A whale is stranded in the last pool, and the town's children are keeping it alive with buckets."
        learn: "The town's children are nursing a stranded whale in the last pool, and say that they will not leave it."
        use: "Unless they have been coaxed home, the children are still with the whale, and are safe only if the water comes in slowly."
        after: "The whale floats free, and follows the fleet out every morning."
      - id: graves
        text: "The old people have walked out to a drowned churchyard, and mean to stay with their forebears."
        learn: "Thirty grandparents are camped in an old churchyard on the sea bed, weeding. They say that they are quite comfortable."
        use: "The old people go home only if promised that the graves will be marked. Otherwise they can outwalk a gentle tide, but not a wave."
        after: "The old people ask for a buoy to be moored over the churchyard."
  cast:
    - id: fisher
      role: The fisher who came for help
      icon: fishing-net
      appearance: ["Mud to the armpits, and still carrying an oar.", "Sways on dry land, and keeps looking round for the sea."]
      wants: ["water under {their} boat.", "the tide back at {isle} before the shoals go by."]
      secret: ["Cursed the sea on the day before it left, and thinks that it heard.", "Cannot swim."]
      quote: ["It went out. Well, it does. But then it's meant to come in.", "I've a boat, a net and a field."]
    - id: mayor
      role: The mayor
      icon: gavel
      appearance:
        - "Hearty and grey-faced, and keeps feeling for something at {their} neck."
        - "Begins every answer with *Let me be clear*, and is not."
      wants: ["to be re-elected on Saturday.", "it understood that nobody in {isle} is to blame."]
      secret:
        - {needs: plugged, text: "Started the dredger, and lost the chain of office on its lever."}
        - {needs: "!plugged", text: "Has pawned the chain of office to buy the town bread."}
      quote: ["I prefer to think of it as a larger beach.", "The matter is in hand, or near it."]
    - id: heir
      role: The last of the old family
      icon: crown
      people: houses
      appearance:
        - "A moth-eaten riding coat, on someone who has never seen a horse."
        - "Points out with a cane where the rose garden was."
      wants: ["the family's drowned estate to stay dry.", "the trespassers off the lawn, which is the sea bed."]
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
        - {needs: bottled, text: "Cannot reach the pack's valve, and is too proud to say."}
        - {needs: "!bottled", text: "Has worked out when the sea will break in, but is too busy measuring to warn the town."}
      quote: ["Water is only a habit.", "Do you know what forty feet of sea weighs? I do."]
  premise:
    - "Nearly a month ago the tide went out of the lagoon at {isle}, and it has not come back. The fleet lies among drowned ruins, next to {find}."
    - "The lagoon at {isle} has emptied, and left a fishing town five miles from its tide. The people are hungry, and spend their days searching the mud."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "Unless it is let in gently, the sea will come back all at once at dusk on the Wardens' second day, over everyone on the mud."
      - "The Wardens have until dusk on the day after they land. Then, unless they ease it in, forty feet of water will cross the lagoon faster than a horse."
  start:
    - {needs: first, text: "A fisher walks into the harbour court at Twill, empties a bucket of mud on the table, and reports a theft. The ushers close in. Ask who speaks up."}
    - {needs: second, text: "A muddy fisher in the market at Twill pushes a relic into a Warden's hands and asks what it is worth. It starts to shriek, and windows begin to crack. Ask what they do with it."}
  countdown:
    - title: First evening
      text:
        - "Salt springs break out across the bed of the lagoon at {isle}. The path over the mud is now twice as slow."
        - "A live herring is found in a new puddle on the sea bed. {isle} takes it for a good sign, and more families move down onto the mud."
        - "A hungry crowd comes to the Wardens' lodging to ask what they have done so far."
    - title: Next noon
      text:
        - {needs: "!plugged", text: "{mayor.name} opens a fair on the sea bed to keep spirits up. Two hundred people go down to it."}
        - "A stream is running in across the mud, too wide to jump. {fisher.name} is on the far side, trying to drag a boat."
        - "A boom from the lagoon mouth cracks windows five miles off. Every bird on the mud leaves at once."
    - {title: Dusk, text: "{cause.doom} The sea takes back the lagoon of {isle} in four minutes."}
  scenes:
    - id: hook
      beat: hook
      title:
        - {needs: first, text: To report a theft}
        - {needs: first, text: A bucket of mud}
        - {needs: second, text: A noise in the market}
        - {needs: second, text: Something from the sea bed}
      icon: harbor-dock
      read_aloud:
        - "\"The whole sea!\" somebody is shouting, over the noise. \"Five miles of it, gone! And nobody will write it down!\""
        - "The fisher stands in the middle of the uproar, caked in grey mud, waving an oar and shouting about the sea."
      text:
        - "The cause of the uproar is {fisher}, who walked overland from the dry lagoon at {isle} to the open coast and begged a lift. Even the Tide Office has said that a missing tide is not its department. {fisher.They} {fisher.wants|want} somebody with a notebook to come and look, and can pay only in things dug from the sea bed."
        - "{fisher} has been laughed out of three offices, and is ready to hit someone. The lagoon at {isle} has been dry for nearly a month, and the town is eating its seed potatoes. The first Warden to take {fisher.them} seriously has a friend for life."
      who: [fisher]
      learn: ["Every other shore has its tides as usual; only {isle} is dry. Ships anchor on the far side of the island.", "The townspeople forage on the mud all day, among the ruins of a drowned town. They have found {find}."]
      moments:
        - name: Keep the fisher out of jail
          needs: first
          ability: charm
          threats:
            - {threat: bargaining, passes: "{fisher.name} spends a night in the cells, and you pay the fine.", lessened: "The price is that you stand surety.", avoided: "{fisher.name} is released to you."}
        - name: "Quiet the fisher's shrieking relic"
          needs: second
          ability: rig
          threats:
            - {threat: stun, passes: "It stops, but you are half deaf for a day.", lessened: "It stops, and your ears ring for an hour.", avoided: "You find the switch. It is an alarm clock."}
      leads:
        - to: town
          text:
            - "{fisher.name} says that everyone who knows anything will be at the town meeting."
            - "The night watchman of {isle} saw the water go, and will be at the town meeting."
        - {to: bed, text: "Whatever keeps the sea out must lie beyond the mud of {isle}."}
      notes:
        - title: If asked
          text:
            - "{fisher.name} slept through the night that it happened, but the watchman kept notes. The mayor, {mayor}, says to wait. {heir}, of the old family, seems pleased, and a scholar called {savant} came to study the tides just before they stopped."
            - "{fisher.name} has not been to the lagoon mouth, five miles out, because the mud swallowed a donkey. Something out there groans at night. The names to know are {mayor} (mayor), {heir} (gentry) and {savant} (a visitor with instruments)."
        - title: Before they sail
          text:
            - "The Wardens will be on foot from the time that they land. Ask what each brings for crossing five miles of mud."
            - "A relic dealer offers to pay for the voyage, provided that the water stays out for one more week. Let the Wardens answer her."
            - "There is room in the hold for flour or for planks and rope, but not for both. Flour wins the town's ear, and planks give an extra die on the mud."
      then:
        - name: Beg stores for a hungry town
          ability: charm
          threats:
            - {threat: bargaining, passes: "The corn merchant does not do charity.", lessened: "The corn merchant wants first pick of the relics.", avoided: "Twenty sacks are lashed on deck, and {isle} will remember it."}
        - name: Study the chart of the lagoon
          ability: scout
          threats:
            - {threat: research, passes: "It is mostly a drawing of a mermaid.", lessened: "The lagoon has only one mouth, and a narrow one.", avoided: "Anything that blocks its one mouth is holding back forty feet of sea."}
        - name: Get the Tide Office to look at its gauges
          ability: command
          threats:
            - {threat: impatience, passes: "The clerk has one minute before lunch.", lessened: "The clerk says that tides do not stop, and is Frustrated.", avoided: "The sea stands at its full height just outside the lagoon, so something is holding it back."}
    - id: town
      beat: complication
      title: [A port without water, High and dry]
      icon: wooden-pier
      read_aloud:
        - "The pier of {isle} stands forty feet above a plain of stinking mud. Somebody is still fishing from it."
        - "Dinghies hang from the quay by their mooring ropes. The town meeting can be heard from here."
      text:
        - "The town meeting has been sitting for weeks, and everyone has accused everyone. The night watchman keeps trying to read out his note, and will give it to anyone who listens. Many families are out on the mud, and nobody wants to hear that the sea might come back suddenly."
        - "The town meeting is in the net loft, where {mayor.name} and {heir.name} are arguing over who owns the mud. Both try to enlist the Wardens, and the watchman tugs at a sleeve with a note. People will leave the sea bed only for someone who has fed them, frightened them or shown them proof."
      who: [mayor, heir, fisher]
      learn: [["{cause.town}", "{cause.town_b}"], ["{cause.odd}", "{cause.odd_b}"], "{twist.learn}"]
      moments:
        - name: Bring the meeting to order
          ability: command
          threats:
            - {threat: frustrated, passes: "It ends in a brawl, and you will need proof to be heard again.", lessened: "You get the last word as {mayor.name} adjourns.", avoided: "Most of {isle} will leave the mud when you say so."}
        - name: Go from door to door
          ability: charm
          threats:
            - {threat: entreaty, passes: "They want your ship's stores first.", lessened: "They will talk if you promise to send for more food.", avoided: "They tell you all that they know, and will heed a warning."}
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
            - "The watchman's note points to the lagoon mouth, five miles across the mud."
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
        - "Crabs have moved into {find}. Further on the air turns cold, and you can hear surf somewhere ahead and above you."
      text:
        - "The walk takes two hours, through the streets of a town from before the flood. Halfway, the town's carrier is digging out his sledge. He has been paid not to gossip, but anyone who helps him may read his delivery book and ask about it. {savant.name} is at the lagoon mouth, and will talk if hailed from a distance."
        - "Ask each Warden for one thing that they see in the drowned streets. The town's carrier is sitting on a bogged sledge. He says nothing about his customers until somebody lends a shoulder, and then hands over his delivery book. Two hours out, at the lagoon mouth, {savant.name} shouts at the Wardens to mind where they tread."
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
            - {threat: fail, passes: "You are stuck to the waist until the others haul you out.", lessened: "You get over without your boots.", avoided: "You go from roof to roof."}
        - name: Find a way through the old streets
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You get there after hours lost in the mist.", lessened: "You come out a mile off course, and must follow the sound of surf.", avoided: "You mark a quick way back."}
        - name: Get close to what holds the sea
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You get one good look, and are driven back.", lessened: "You see it all, but will be expected next time.", avoided: "You find a hidden approach for next time."}
      leads:
        - to: town
          text:
            - "{isle} has to be warned, and the town meeting is the place to do it."
            - "Everyone on the mud is in danger until the town meeting calls them in."
        - to: wall
          text:
            - "Whatever holds the sea will fail at dusk on the Wardens' second day, and must be dealt with at the lagoon mouth."
            - "The Wardens must be at the lagoon mouth by dusk on their second day, ready to let the water in slowly."
      notes:
        - title: Trouble
          text:
            - "A woman hunting for relics is trapped in a cellar that has started to fill with salt water. Getting her out takes an hour, and she will tell the whole town that the sea is coming back."
            - "Mist comes down, and the Wardens' own tracks fill behind them. They must agree how to mark the way, since they may be running when they next use it."
            - "A shop window still holds something that one Warden badly wants; ask what. The street in front of it is quicksand."
    - id: museum
      beat: complication
      hours: 4
      title: [The town museum, Local history]
      icon: bookshelf
      read_aloud:
        - "The museum of {isle} is an enormous boat shed with labels. The newspapers are kept in a stuffed shark."
        - "Admission is a penny, in an honesty box. Last year's penny is still in it."
      text:
        - "The curator is ninety, is delighted to have visitors, and thinks that the town meeting is a waste of chairs. She will find any paper for someone who first takes the whole tour."
        - "The curator has been burning the duller exhibits to keep warm, and has reached the archives. The Wardens must bring her fuel or read fast. She knows where every paper is, but likes to be asked nicely."
      learn: ["{cause.past}"]
      means: "Told to the town meeting, this persuades most people that the lagoon will not stay dry, and they come in off the mud. It also gives an extra die on one roll at the lagoon mouth."
      moments:
        - name: Hurry the curator along
          ability: charm
          threats:
            - {threat: impatience, passes: "She shuts for lunch after one more question.", lessened: "You hurry past her button collection, and she is Frustrated.", avoided: "She goes straight to the right drawer."}
        - name: Go through the records
          ability: scout
          threats:
            - {threat: research, passes: "It takes hours, and you learn much about herring first.", lessened: "You find it, but must copy it out by hand.", avoided: "You find it, and can wave it at a meeting."}
      leads: [{to: wall, text: "The windows of {isle} have begun to rattle. Something is giving way at the lagoon mouth."}]
    - id: wall
      beat: confrontation
      title: [The lagoon mouth, Forty feet of sea]
      icon: big-wave
      read_aloud:
        - "It is dusk, and spray is falling on you from above. Far behind, across the mud, the lamps of {isle} are being lit."
        - "The light is going, and the sea ahead stands higher than a house. Jets of it are cutting grooves in the mud at your feet."
      text: ["{cause.plays}", "{cause.plays_b}"]
      who: [heir, savant]
      leads:
        - to: print
          text:
            - "One way or another, the tide comes in. If it came all at once, start from *If they lost*."
            - "When the water has settled, it is time to write. After a defeat, start from *If they lost*."
      notes:
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: Looking on
          text:
            - {needs: estate, text: "{savant.name} keeps out of the fight, and goes on taking readings."}
            - {needs: bottled, text: "{heir.name} has walked out to pace the bounds of the old estate, and only gets in the way."}
            - {needs: plugged, text: "{savant.name} is taking readings, and {heir.name} has walked out to admire the dam. Neither fights."}
        - title: If they prepared
          text:
            - "If everyone has been called in off the mud, only those at the lagoon mouth are at risk. If not, say each turn who is still out there, and let a Warden spend a turn signalling to them."
            - "Any precaution, such as boats made ready or a path marked to the shore, saves everyone who is near it. Ask what was done, and let it work without a roll."
    - id: print
      beat: fallout
      final: true
      title: [High water, Afloat]
      icon: quill-ink
      read_aloud:
        - "The sea has closed over the drowned town again. People stand along the quay, and not all of them look glad."
        - "{fisher.name} is sitting in a boat, just feeling it move. The town has sent a deputation about your report."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what they brought away from the sea bed. If they publish, go on to Twill."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out, and take a vote on what goes in. If they publish, the night ends in Twill."
      who: [fisher, mayor, heir, savant]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "Leave out the read-aloud. The Wardens spend the night taking people off roofs, and the town wants a name to blame."
            - "Skip the read-aloud, and begin on the hill above {isle}, where the names of the missing are being called. Ask each Warden who it was that they went back for."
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
        approach: Put the brakes on the dredger
        wants: "its dam left in peace."
        text: "The kneeling dredger swings its bucket towards you, and little scrubbing machines drop from its belly. It has classed you as a leak."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: finesse
        threats:
          - {threat: fail, passes: "Too fast: a wave sets off towards {isle}.", lessened: "Waist deep and rising; someone must signal a warning to the town.", avoided: "It comes in like an ordinary tide."}
          - {threat: dodge, desperate: true, passes: "A jet of sea knocks you flat: 2 Harm.", lessened: "It spins you round: 1 Harm.", avoided: "You are only soaked."}
    pact:
      - "Stop a leak with your own body for a turn: take 2 Harm, and the others each take an extra die."
      - "Burn your spare gear as a warning beacon. Anyone still out on the mud near the town gets ashore in time."
    failure: "{cause.doom} The Wardens ride the wave into {isle} on a door."
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: A freak of nature
      text:
        - "The report blames the moon. {isle} keeps its own counsel, and for the lie each Warden marks the Vow among their Ideals."
        - "The cause is left out, and {isle} agrees to remember it as a very low tide."
    - title: The wave
      text:
        - "If the sea came all at once, {isle} is rebuilt higher up by those who are left."
        - "If the Wardens failed, the fleet of {isle} is found in a turnip field above the town."
  stakes:
    - stake: "A friend has lent {name} an old street map of the drowned town under the lagoon at {isle}."
      moment: "On the sea bed, {name}'s map proves true, down to the street names. No roll is needed to find the way."
    - stake: "{name} has a wager in Twill that drowned land can be won back from the sea."
      moment: "At the lagoon mouth, offer {name} a Pact: one drowned street stays dry for good, if {they} {spends|spend} all {their} Aether."
    - stake: "{name} lately won a quarter share in a fishing boat at {isle}, and has never seen it."
      moment: "At the lagoon mouth, that very boat lies stranded close by. Once it floats, {name} can pick up anyone whom the water catches."
    - stake: "{name} has dreamed of the sound of a flood for three nights running."
      moment: "At the lagoon mouth, {name} knows the sound from the dream before anyone else hears it, and may act first."
    - stake: "{savant}, a scholar, sent {name} a long letter about tides, which {name} never opened."
      moment: "On the sea bed, {name} finds the letter in a pocket. Its figures give an extra die at the lagoon mouth."
    - stake: "{heir}, of the old family at {isle}, once wrote to the papers to call {name} a scribbler."
      moment: "At the town meeting, {heir.name} takes up the old quarrel with {name}, and in the heat of it lets slip the secret on {heir.their} card."
    - stake: "{mayor}, the mayor of {isle}, met {name} once at a dinner and has sent boastful letters ever since."
      moment: "In the town, {mayor.name} breaks down and gives up the secret on {mayor.their} card, if left alone with {name}."
    - stake: "{name} needs one good relic to clear a debt in Twill."
      moment: "At the lagoon mouth, show {name} a fine relic in the mud just as the water starts. Fetching it costs a turn."
  handouts:
    - id: watch
      kind: note
      title: "The watchman's note"
      scene: town
      heading: "Night watch, {isle} pier"
      text:
        - ["Ten o'clock. All well. Sea present.", "Ten o'clock. Fine night. Ate my pie."]
        - "Midnight. {cause.seen}"
        - ["Four o'clock. Sea absent.", "Four o'clock. Water gone. Did not like to wake anyone."]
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
