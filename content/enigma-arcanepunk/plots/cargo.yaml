- id: live-cargo
  name: Live cargo
  text: An escort across the city by night. The crate must arrive by dawn, and it has started asking questions.
  icon: wooden-crate
  title: [This Way Up, Live Cargo, "Deliver to {site}"]
  details:
    label: [PICKLED BEETROOT, ORGAN PARTS, HYMN BOOKS]
    craving:
      - {text: batteries, does: "eats batteries like sweets"}
      - {text: stories, does: "begs for one story after another"}
      - {text: small change, does: "sucks coins until they are blank"}
    site:
      - {id: tower, text: the Weather Tower, way: "the far parapet, where a wild ley line dips out of the clouds"}
      - {id: mast, text: Mooring Mast Four, way: "the end of the airship deck, sixty floors up, where a wild ley line blows past"}
      - {id: sluices, text: the Sump Sluices, way: "the outfall, where a wild ley line surfaces"}
    choke:
      - {id: freight, text: the Night Freight, at: aboard the Night Freight}
      - {id: glowmarket, text: the Glowmarket, at: in the Glowmarket}
      - {id: roofs, text: the Signwriters' Roofs, at: on the Signwriters' Roofs}
    cause:
      - id: mother
        truth: "Halcyon Leyworks netted a young ley spirit, {spark}, and has been using its cries to draw current from its mother, who lies under the city. The engineer {keeper} could not bear it and smuggled it out in a crate. Now the mother is rising to look for it, and the ground shakes. Unless it is free by dawn, she will wreck Underline."
        tale: "{spark} says that something very big sings to it from under the ground, and is getting closer. A tremor shakes the tunnel, and it says happily, 'Mother.'"
        file: "Yield rises fourfold when the specimen is distressed. The parent responds from below. If the specimen leaves its tank, she will surface by the next dawn."
        price: "If it is freed, its mother follows it away quietly, but current will cost double."
        dawn: "The mother comes up through Underline to look for her child. Six streets fall in."
        lever: "{boss.name} backs down if convinced that the mother is past calming by any tank, and will wreck Halcyon's mains."
        after: "Halcyon is already posting its doubled prices, and someone in the queue asks the party if they know why."
      - id: burst
        truth: "Halcyon Leyworks grew a ley spirit, {spark}, in a tank, and overfed it to make a living battery. The engineer {keeper} found that it will burst at dawn unless it can empty itself into a wild ley line, and that Halcyon means to set it off on a test range. So {keeper.name} smuggled it out in a crate."
        tale: "{spark} says that it has a tummy ache, and is brighter every hour. It is overcharged, and will explode unless it reaches a wild ley line."
        file: "Specimen will reach bursting point at dawn on the 9th. Do not drain. A tank should delay the blast as far as the test range, where the army will observe."
        price: "If it is freed, it sheds the charge harmlessly as an aurora, and Halcyon loses an army contract."
        dawn: "{spark} bursts, even in a tank, and flattens three streets. There is just time to run."
        lever: "{boss.name} backs down if convinced that no tank can delay the blast now, and that {spark} will never reach the test range."
        after: "The army would like to hire the party, and {keeper.name} says that Halcyon is growing five more spirits."
      - id: rigger
        truth: "A Halcyon Leyworks rigger fell into the main last year and came out as living current, remembering almost nothing. Halcyon reported a death, called the thing {spark} and kept it in a tank to light the rich towers of Highglass. The engineer {keeper} recognised an old workmate and smuggled it out in a crate. Its last memories will be gone by dawn unless it reaches a wild ley line."
        tale: "{spark} knows riggers' slang, and says, 'I had a green front door once. Was I called Harker?' It was a human being, and is forgetting more each hour."
        file: "Specimen is Harker, the rigger lost in Number Three main. Family has been paid for a death. Remaining memories should clear by dawn on the 9th."
        price: "If it is freed, it keeps its mind and may learn to take a body again, and Highglass goes dark for a month."
        dawn: "{spark} forgets the last of its human life. What is left is only current."
        lever: "{boss.name} backs down if the guards are convinced that the specimen is the lost rigger, whose funeral they attended."
        after: "The rigger's family is still in mourning, and somebody ought to call on them."
    twist:
      - id: tracker
        tags: [tracker]
        truth: "Halcyon's director {boss} is following a rough tracer in {spark}'s collar, and has guessed where the crate is going."
        learn: "The copper collar on {spark} ticks: it is a tracer, good to within a few streets. The barge's bolt cutters will take it off. Sent elsewhere, it draws off one of {boss.name}'s guards at the end."
        end: "If the collar is still on, {boss.name} can use it once to freeze {spark} for a round."
      - id: buyer
        tags: [buyer]
        truth: "The guide {guide} has sold the crate's destination, but not its route, to Halcyon's director {boss}, who is laying an ambush there."
        learn: "After meeting {spark}, {guide.name} confesses to having told Halcyon where the crate is going. If forgiven, the guide sketches a way round the ambush at {site}."
        end: "Unless the party has {guide.name}'s way round the ambush, the enemies go first in any fight, whatever the Order of Battle shows."
  cast:
    - {id: spark, like: ley-engineer, being: horror, names: [Specimen Nine, Filament, Little Watt, Glim], role: What is in the crate, icon: lightning-electron, appearance: ["A fox-sized knot of blue light in a copper collar. Copies your expressions.", "A small blue glow with hands, wearing a copper collar. Hiccups sparks."], wants: ["to live under the open sky.", "{craving}, and not to go back."], secret: ["Can black out a street by sneezing.", "Would give itself up to stop a friend being hurt."], quote: ["Is this outside? Is it all outside?", "What's that? And what's that? Can I eat it?"]}
    - {id: keeper, like: ley-engineer, role: The engineer who stole it, icon: lightning-spanner, appearance: ["A Halcyon lab coat, inside out, with blood on it.", "Burnt fingers and cracked spectacles. Winces at every breath."], wants: ["the crate at {site} by dawn.", "to make up for a year of saying nothing."], secret: ["Designed the tank that {spark} was kept in.", "Is hurt far worse than {they} {admits|admit}."], quote: ["Don't open it. If you do, be nice.", "It cried, and I wrote that down as a reading."]}
    - {id: guide, like: bargee, role: The bargee who guides them, icon: paddle-steamer, appearance: ["Waders, and a lantern with a fish in it.", "A tarred hat and a slow blink. Names the price before saying hello."], wants: ["a fare, and no excitement.", "enough money to leave the water."], secret: ["Owes Halcyon 400 marks for stolen current.", "Has a soft heart, and hates having it noticed."], quote: ["I don't ask what's in it. Why's it waving?", "Heads down for the next mile."]}
    - {id: sergeant, like: watch-inspector, role: The Watch officer on the bridge, icon: police-badge, appearance: ["A dripping cape and a mug. Has been on duty since yesterday.", "A helmet worn low, and a head cold. Reads every word of everything."], wants: ["Halcyon's people off this bridge.", "the queue moving and no paperwork."], secret: ["Was cut off by Halcyon last winter.", "Has orders to stop stolen equipment, and is glad of any excuse to call it something else."], quote: ["I'm to look for stolen equipment. Are you equipment?", "Your cargo just said hello."]}
    - {id: heavy, needs: "!hours-2", like: company-enforcer, role: Halcyon's retriever, icon: mecha-mask, appearance: ["Rubber armour, a copper net and a jar under one arm.", "Insulated from head to foot. Carries a very large jar."], wants: ["the specimen back unharmed.", "the specimen, with or without its bearers."], secret: ["Used to slip the specimen treats on the night shift.", "Was told that the specimen cannot feel anything, and is starting to wonder."], quote: ["That is company property, and it's past its bedtime.", "Step away from the asset."]}
    - {id: boss, like: rogue-artificer, role: A director of Halcyon, icon: power-generator, appearance: ["A fur coat over a harness of tools. Never looks straight at the specimen.", "Immaculate, down to the strapped-on welding arm. Talks in kilowatts."], wants: ["the specimen in a tank before the board meets.", "the specimen back and the witnesses gone."], secret: "{cause.lever}", quote: ["You like light, don't you? Where did you think it came from?", "That is not a person. That is a power supply."]}
  premise:
    - "The job is to take one crate, marked {label}, across Nexus City to {site} by dawn. It pays 300 marks. The crate is warm, and Halcyon Leyworks has search parties all over town."
    - "An engineer has hired the party to carry a crate marked {label} to {site} before sunrise, for 300 marks. Street lamps brighten as it goes by. Halcyon Leyworks has half of its private army out tonight, looking for something."
  truth:
    - "{cause.truth}"
    - ["At {site}, {spark} can escape by {site.way}. {cause.price}", "The way out for {spark} is at {site}: {site.way}. {cause.price}"]
    - "{twist.truth}"
    - {text: "{boss.name} has also sent a retriever, {heavy}.", needs: "!hours-2"}
  start:
    - "Midnight, on a canal quay. The party's client, {keeper}, crashes a van into a bollard and is thrown out, hurt. The crate slides towards the water, and the searchlights of Halcyon's drones are coming down the street. Who goes for the client, and who for the crate?"
    - "The party meets {keeper} on a canal quay at midnight. As the engineer unloads the crate, a Halcyon drone wounds {keeper.them} and wheels away to fetch more. Client and crate are both lying in the open, and searchlights are closing in. Who grabs which?"
  countdown:
    - {title: Two o'clock, text: ["Halcyon puts out the lamps in the back streets, where the crate's glow now shows. Hiding it there takes a check.", "Halcyon offers a year's free current for news of the crate. Curtains twitch wherever the party goes."]}
    - {title: Four o'clock, text: ["The street horns play a recording of {keeper.name}'s voice, calling for {spark}. It wants to answer.", "The crate grows hot and starts to smoke. It must be kept wet, or it leaves a trail that anyone can follow."]}
    - {title: Dawn, text: "{cause.dawn}"}
  scenes:
    - id: handover
      beat: hook
      icon: wooden-crate
      title: [The handover, One crate]
      who: [keeper, spark]
      read_aloud:
        - "The crate is the size of a dog kennel, and says {label} on every side. Blue light shows between the slats. One slat bends outwards, and an eye looks at you."
        - "Rain steams off the lid of the crate. The clock on the quay has started to run backwards, and the railings hum. Somebody knocks, from the inside, and waits politely."
      text:
        - "Once under cover, {keeper.name} has strength for three questions. The engineer admits that the cargo is alive and stolen from Halcyon, hands over the fee and a note, and passes out before explaining why it must be at {site} by dawn. A lock-keeper will hide {keeper.them}. {spark} introduces itself through the slats. It is curious and trusting, and {craving.does}."
        - "Get the party off the quay, then let them meet {spark}, who remembers little but a Halcyon tank and {craving.does}. {keeper.name} presses the fee and a note on them, says that everything depends on reaching {site} by dawn, and faints. A lock-keeper takes the engineer in. Play {spark} as a small child on its first outing."
      learn:
        - ["{spark} can power or stall any one machine in each scene, if asked nicely. It flashes brightly as it does so.", "Once a scene, {spark} will start or stop a machine for a friend. Everyone nearby sees the flash."]
        - ["Two barriers lie on the way, to be passed in either order: Halcyon's cordon, which the canal runs under, and the river. Boats on the river are searched, so the crate must cross by Toll Bridge.", "To reach {site} they must go under Halcyon's cordon by canal, and over the river by Toll Bridge, since Halcyon searches every boat that crosses. The cordon spans both banks, so either can come first."]
      rolls:
        - {name: Get both to cover, roll: [endure, navigate], difficulty: 6, success: ["Client and crate are safe for now.", "The drones go by overhead and miss you.", "You also save the engineer's bag, with a Blue tonic in it (4 Life Points)."], failure: ["They are safe, and you lose 2 Life Points.", "You manage it, but a drone gets a picture of your face.", "You get them there, but drop a device in the canal."]}
        - {name: "Patch up {keeper.name}", roll: [glean], difficulty: 6, success: "The engineer wakes long enough to give you a Halcyon pass, which will fool one patrol.", failure: "The engineer will live, but you are left covered in blood, and people stare."}
        - {name: Damp the glow, roll: [manifest], difficulty: 6, success: "It passes for an ordinary crate until it gets excited.", failure: "It giggles, and every lamp in the street bursts."}
      leads:
        - {to: canal, text: ["The note names a bargee, {guide}, who can take them under the cordon.", "{guide}'s barge is waiting at the foot of the quay steps, as the note promises."]}
        - {to: bridge, text: ["Toll Bridge is close by, and the Watch holds it rather than Halcyon.", "Carts are still being let over Toll Bridge, one at a time."]}
    - id: canal
      beat: complication
      icon: paddle-steamer
      title: [The low road, Under the city]
      who: [guide, spark]
      read_aloud:
        - "The barge slides under the city with its lamp out. Spent spells drift by like jellyfish, and turn to follow the crate. In the hush, a small voice asks each of you what you do all day."
        - "The tunnel roof is so low that you have to crouch. The light from the crate makes pictures on the bricks: a tank, a needle, a row of faces. Spent spells bump softly against the hull."
      text:
        - "{guide.name}'s fare is 20 marks. This is the quiet stretch in which {spark} talks, so let it chatter, and work in the first clue below. Then a shoal of spent spells swarms the barge, wanting its light and frightening it, just where a rusted gate bars the tunnel. The party can force the gate in a hurry, or first lure the shoal away."
        - "{guide.name} charges 20 marks and watches the crate uneasily. Let {spark} ask the characters about their lives and tell what it knows in return. Right under the cordon the barge stops at a rusted gate, and spent spells crowd round to feed on {spark}, who is terrified. Somebody must heave the gate open while the others draw off the spells or calm {spark}."
      learn:
        - "{cause.tale}"
        - "{twist.learn}"
      rolls:
        - {name: Get the barge through, roll: [endure, attack], difficulty: 7, success: ["You come out well past the cordon.", "You get through unseen, with time for a Breather.", "The gate drops behind you, and shuts the spent spells out."], failure: ["You come out soaked and late. Tick the countdown.", "You get through, with your Endure die diminished by one size.", "The barge scrapes through, badly dented. {guide.name} wants 100 marks for repairs."]}
        - {name: Lay a false light, roll: [manifest], difficulty: 6, success: "The spent spells chase it up a side tunnel.", failure: "It sticks to you, and they bite. Lose 2 Life Points."}
        - {name: "Comfort {spark}", roll: [influence], difficulty: 5, success: "It will take one hit for you before dawn.", failure: "It cries, and the barge's ironwork goes live for 1 damage each."}
      leads:
        - {to: bridge, text: ["If the river is still ahead, the barge lands them by Toll Bridge.", "If they have not yet crossed the river, Toll Bridge is a short walk from the landing stage."]}
        - {to: street, text: "Once past both cordon and river, they can go the quiet way, through a street that Halcyon has cut off."}
        - {to: net, text: "Once past both cordon and river, they can go the quick way, by {choke}."}
        - {to: release, text: [{text: "Once past both cordon and river, they can see {site}.", needs: hours-2}, {text: "If the session is running late, go straight to {site} once both barriers are passed.", needs: "!hours-2"}]}
    - id: bridge
      beat: complication
      icon: suspension-bridge
      title: [Toll Bridge, The checkpoint]
      who: [sergeant, spark]
      read_aloud:
        - "Forty carts are queuing in the rain. At the front, a man from Halcyon is passing a wand over each load while a Watch officer glares at him. The wand is already twitching your way."
        - "The bridge is lit like an operating table. Ahead of you are a hearse, a brass band and a cart of live eels, all being searched. Your crate has begun to hum along with the band."
      text:
        - "{sergeant.name} commands the bridge and resents being ordered about by a Halcyon technician with a detector wand. The party can hide the crate in another load, fool the detector, climb along the girders or tell the truth. If won over, {sergeant.name} rules that {spark} is a person, and not stolen equipment. However they cross, the wind blows the technician's file into their hands."
        - "The Watch must search every load while a Halcyon technician waves a detector, and {sergeant.name} hates it. Others in the queue would join in a diversion, and there are girders under the deck. If {spark} is found, {sergeant.name} can be talked into asking it whether it wants to go back, and lets it pass when it says no. Whichever way the party goes, the technician drops a file where they can grab it."
      learn:
        - "Halcyon's file says: '{cause.file}'"
        - ["The technician is overheard saying that the director, {boss}, knows where the crate is going and has gone to {site} with a new tank.", "The talk on the bridge is that {boss} of Halcyon must answer to the board in the morning, and is taking a new tank to {site} in person."]
      rolls:
        - {name: "Win over {sergeant.name}", roll: [influence], difficulty: 7, success: ["You are waved on, and the barrier jams behind you.", "The crate is entered in the book as a passenger.", "You are given a Watch escort to the far bank."], failure: ["You get a count of twenty to run across before the whistle blows.", "You are let through for a bribe of one device.", "You are held for questioning, then let through. Tick the countdown."]}
        - {name: Fool the detector, roll: [manifest, glean], difficulty: 7, success: "It accuses the cart in front.", failure: "It melts. You are across, with drones following."}
        - {name: Go along the girders, roll: [navigate], difficulty: 7, success: "Nobody looks down.", failure: "You save the crate by dropping a device."}
      leads:
        - {to: canal, text: ["If the cordon is still ahead, {guide} has brought the barge over the river empty, and waits at the canal mouth.", "If they have yet to pass the cordon, they need the canal. {guide}'s empty barge has been let across the river to meet them."]}
        - {to: street, text: "Once past both river and cordon, they can keep out of sight in a street that Halcyon has cut off."}
        - {to: net, text: "Once past both river and cordon, they can take the shortest way, by {choke}."}
        - {to: release, text: [{text: "Once past both river and cordon, they have a clear road to {site}.", needs: hours-2}, {text: "To save time at the table, skip to {site} once both barriers are passed.", needs: "!hours-2"}]}
    - id: street
      beat: complication
      hours: 4
      icon: candles
      title: The street with no current
      who: [spark]
      read_aloud: "Not one window is lit here, and the rain is turning to sleet. People come out with blankets round them, and hold their hands towards your crate. An old man asks what you would take for it."
      text: "Halcyon cut this street off a month ago, and the neighbours have been cranking a sick woman's breathing machine by hand ever since. They see that the crate makes current, and crowd round, begging to keep it. {spark} wants to help and does not understand that it must be gone by dawn. The party can refuse, let it charge their batteries, or steal them a line from the tramway."
      learn: ["Left to choose, {spark} says that it likes helping and hated being made to. Anyone who repeats this adds 2 to the roll to face down {boss.name}.", "If helped, the street turns out with lanterns in boxes, and draws Halcyon's drones away."]
      rolls:
        - {name: Tap the tramway, roll: [manifest, navigate], difficulty: 7, success: "The street is lit for the winter.", failure: "The street is lit, but a shock costs you 3 Life Points."}
        - {name: Explain why it cannot stay, roll: [influence], difficulty: 7, success: "They stand aside.", failure: "They stand aside, but one runs to tell Halcyon."}
      leads:
        - {to: net, text: "A neighbour shows them a back way to {choke}."}
        - {to: release, text: "If the session is running late, the neighbour takes them all the way to {site}."}
    - id: net
      beat: complication
      hours: 3
      icon: fishing-net
      title: [The retriever, Nets]
      who: [heavy, spark]
      read_aloud:
        - "Copper nets rattle down on both sides of you. The crate goes very quiet. Someone in rubber boots walks up with a large jar and calls, quite gently, 'Here, now. Home time.'"
        - "A copper net drops across the way ahead, and another behind. A figure in rubber sets down a jar and unscrews the lid. Inside the crate, a voice says, 'Oh. That's the one who does the needles.'"
      text:
        - "{heavy.name} and a Halcyon hunting party catch up with them {choke.at}. The retriever offers 600 marks for {spark}, with no questions asked, but has never read Halcyon's file, and would be shaken by it. The party can argue, break out through the nets or hand over some other box with a lamp inside."
        - "Halcyon's hunters corner the party {choke.at}. {heavy.name}, who leads them, promises that the specimen will be well treated. {spark} offers to go, to keep the party safe, and waits to see what they say. They can run, fight, argue or try a switch. The retriever has not seen Halcyon's file, and can be turned by it."
      learn:
        - ["{heavy.name}'s jar holds {spark} for only an hour, so it must go to the tank that {boss.name} has at {site}.", "{heavy.name}'s orders are to jar {spark} and take it to {site}, where {boss.name} is waiting with a proper tank."]
        - "{cause.lever}"
      rolls:
        - {name: "Turn {heavy.name}; difficulty 5 with the file", roll: [influence], difficulty: 8, success: ["The nets are lifted.", "The retriever reports losing the trail.", "The hunters are called off, and you are wished luck."], failure: ["Orders are orders.", "{heavy.name} hesitates, and then gives the signal.", "You are given until the count of three."]}
        - {name: Switch the crates, roll: [navigate, manifest], difficulty: 7, success: "Halcyon carries off a bicycle lamp in a box.", failure: "{spark} giggles, and gives the trick away."}
        - {name: Tear through the net, roll: [attack], difficulty: 7, success: "You have a head start, if you run now.", failure: "The net is live. Lose 2 Life Points."}
      fight: {name: Company property, site: choke, leader: heavy, followers: [company-soldier, arc-hound], difficulty: easy, trigger: ["If the party neither hands {spark} over nor gets away, the fight starts. If they do hand it over, go on as if they had lost.", "The fight starts if the party refuses {heavy.name} and cannot get away. Giving {spark} up has the same result as losing."], goal: ["Get the crate to the far edge. Whoever carries it cannot attack.", "Carry the crate out by the far edge. Its bearer has no hand free to attack."], success: ["The way is clear, and {spark} wants to do that again.", "You are through, with a copper net as a souvenir."], failure: ["{heavy.name} delivers the jar to {site} and goes off shift. {spark} breaks out as the party arrives and runs to them, too weak now to work a machine.", "{heavy.name} leaves the jar with {boss.name} at {site}. When the party gets there, {spark} pops the lid and flies to them, too weak now to work a machine."]}
      leads:
        - {to: release, text: "The sky is paling behind {site}."}
    - id: release
      beat: confrontation
      icon: lightning-branches
      title: ["First light at {site}", The way out]
      who: [boss, spark]
      read_aloud:
        - "You can feel the wild current from here, like a draught from an open door. Between you and it stands a glass tank on wheels, with the lid up. Hired muscle steps out, and its employer checks a watch and says that you have cut it fine."
        - "The east is going grey. A stone's throw away, the air ripples with wild current that no company owns. Lamps snap on in front of it, showing an armed escort and a glass tank, and a dry voice asks if you have thought this through."
      text:
        - "The way out is {site.way}. {boss.name} blocks it, argues that the city needs Halcyon, and offers 1,000 marks for {spark}. The party can rush, send a decoy or talk. {cause.lever} An offer to bury Halcyon's file is as good an argument. {twist.end} At the last step {spark} is frightened, and someone must spend an action on saying goodbye."
        - "{boss.name} stands between the party and {site.way}. The director first offers 1,000 marks for {spark}. The party can make a rush, send a decoy one way and {spark} another, or talk. {cause.lever} An offer to bury Halcyon's file is as good an argument. {twist.end} {spark} will not leave until someone says goodbye, which takes an action."
      learn:
        - ["The way out is at the far edge of the map. Out of the crate, {spark} drifts 4 spaces a round alone, or moves with a carrier, who cannot attack.", "{spark} must reach the far edge of the map. Whoever carries it cannot attack. Let out of the crate, it drifts 4 spaces a round."]
        - ["The tank rolls with {boss.name}, who can spend both actions to suck {spark} in from two spaces away. Attack 6 breaks it open.", "{boss.name} wheels the tank along, and can draw {spark} in from two spaces away, using both actions. Attack 6 smashes the tank, and frees it."]
      rolls:
        - {name: "Face down {boss.name}; difficulty 5 with the right argument", roll: [influence], difficulty: 9, success: ["The escort stands down.", "{boss.name} steps aside, already drafting a statement.", "Nobody obeys the order to fire."], failure: ["{boss.name} thanks you for your views.", "The offer drops to nothing, and the guns come up.", "A guard looks ashamed, but nobody leaves."]}
        - {name: Run the decoy, roll: [navigate], difficulty: 7, success: ["The enemies spend their first turns chasing you.", "One guard goes after the decoy, and misses any fight.", "{boss.name} wastes a turn on your decoy."], failure: ["You are cut off from the others.", "Nobody is fooled, and you start any fight with one action fewer.", "They shoot at you, and you lose 2 Life Points."]}
        - {name: Open the way wider, roll: [manifest], difficulty: 7, success: ["{spark} need only get halfway across.", "The wild current reaches out, and {spark} drifts twice as fast.", "A wind off the ley line gives the enemies' first shots a disadvantage."], failure: ["The wild current lashes you for 2 Life Points.", "The ley line flares, and Escalation starts at 2.", "Your Manifest die is diminished by one size."]}
      fight: {id: the-last-thirty-feet, name: The last few yards, site: site, leader: boss, followers: [company-soldier], trigger: ["{boss.name} orders the attack when talk fails.", "The escort opens fire when anyone steps towards the way out."], goal: ["Get {spark} to the far edge and say goodbye, before the sun rises at the end of round four.", "Bring {spark} to the far edge and send it off. Dawn comes when round four ends."], success: ["It goes like lightning in reverse, and the whole sky turns blue.", "Every lamp in the city blinks twice, which is how it waves."], failure: ["The sun comes up with {spark} in Halcyon's hands. {cause.dawn}", "The sun is up too soon. {cause.dawn}"], sacrifice: ["Take its place. The tank closes on you, and {spark} goes free.", "Be the last length of wire. {spark} crosses to freedom through you, and the current stops your heart."]}
      leads:
        - {to: breakfast, text: "Word comes that {keeper.name} is waiting at a breakfast stall across town."}
    - id: breakfast
      beat: fallout
      final: true
      icon: coffee-cup
      title: [An empty crate, Breakfast]
      who: [keeper]
      read_aloud:
        - "The first trams are running, or trying to. Your sleeves are singed, and you smell of thunderstorms. The engineer limps up and looks at your faces for the answer."
        - "The stallholder is frying eggs, and grumbling about the price of current. Nobody in the queue knows yet what you did last night. You catch yourself listening for a small voice asking questions."
      text:
        - "{keeper.name}, bandaged and still at large, wants to hear everything. If {spark} is free, there is a loose end. {cause.after} If the party still has Halcyon's file, a reporter offers 200 marks for it, and Halcyon offers 800. Ask each player what {spark} learned from their character."
        - "Let the party tell {keeper.name} how it ended. If {spark} got away, one matter remains. {cause.after} Halcyon's file, if they kept it, could shame the company or buy their safety, but not both. Close on a lamp that flickers when one of them walks by."
  endings:
    - {title: Gone wild, text: ["{spark} is free, and Halcyon cannot complain without saying what it had done. No lamp ever fails while one of the party needs it.", "{spark} escapes and {boss.name} is sacked. On stormy nights something spells the party's names in the clouds, badly."]}
    - {title: Terms, text: ["The party forces a bargain: {spark} goes to the wild ley line, and may one day come back to work for wages. It asks to be paid in {craving}.", "The party buys {spark}'s freedom with Halcyon's file and a promise of silence. {keeper.name} does not forgive the silence."]}
    - {title: Returned to sender, text: ["Dawn comes with {spark} still trapped. The papers blame the party for all that follows.", "{spark} does not get out in time. {keeper.name} starts drawing a plan of Halcyon's head office, and asks if they are busy."]}
  stakes:
    - {stake: "{keeper} once wiped a friend's crushing bill from Halcyon's books.", moment: "In {scene.handover}, {keeper.name} trusts only {name} with the note, and asks for a promise."}
    - {stake: "A stranger once smuggled you out of trouble in a basket, and told you to pass the favour on.", moment: "In {scene.canal}, {spark} asks {name} what happens after escaping. After an honest answer, {name} can calm it without a roll when the spent spells come."}
    - {stake: "Halcyon is hounding you over a bill for current that you never used.", moment: "In {scene.release}, {boss.name} offers to tear up {name}'s bill and add free current for life. Pause for the answer."}
    - {stake: "You have bet a friend that you will finish tonight's delivery on time.", moment: "In {scene.release}, {name} can carry {spark} and still attack."}
    - {stake: "You have promised yourself not to get attached to anyone on this job.", moment: "In {scene.handover}, {spark} adores {name} on sight. At the end, the goodbye that it wants is {theirs}."}
    - {stake: "The officer who holds Toll Bridge at night once saw you hand in a lost purse, and thinks you a model citizen.", moment: "In {scene.bridge}, {sergeant.name} recognises {name}, and will believe one lie."}
    - {stake: "You borrowed a boat from the bargee {guide} last month, and sank it in the canal.", moment: "In {scene.canal}, {name} knows the rusted gate, having sunk a boat at it, and can open it without rolling."}
    - {stake: "A Halcyon surge killed a friend of yours, and the company billed you for the current.", moment: "In {scene.release}, {name} may tell that story to a guard, who walks away."}
  handouts:
    - {id: note, kind: note, title: The engineer's note, scene: handover, heading: [Care of contents, If I am not there], text: ["This way up. Likes {craving}. Answers to {spark}.", "{guide} has a barge at the quay steps, and will take you under the cordon. At Toll Bridge, talk to the Watch and not to Halcyon.", [{text: "Must reach {site} by DAWN. I had no tool that would cut the collar off.", needs: tracker}, {text: "Be at {site} before sunrise. Its collar has begun to tick, and I do not know why.", needs: tracker}, {text: "Get to {site} before sunrise, whatever it costs. I had to tell the bargee more than I liked.", needs: buyer}, {text: "Must reach {site} by DAWN. Only you and the bargee know that.", needs: buyer}]], signed: "{keeper.name}", clue: ["It gives the route and the deadline.", "It names the guide, and the way to handle the bridge."]}
    - {id: file, kind: telegram, title: From Halcyon's file, scene: bridge, heading: "Halcyon Leyworks, to technicians only", dateline: [Night of the 8th. Most urgent, Night of the 8th. Not for the Watch], text: ["Copy of laboratory note follows.", "{cause.file}", ["Recover before dawn. Do not converse with it.", "Bearers are of no value. Ignore anything it says."]], signed: "{boss}", clue: ["It shows what Halcyon knew, and may shake those who work for it.", "It is proof against Halcyon, and explains the deadline."]}
