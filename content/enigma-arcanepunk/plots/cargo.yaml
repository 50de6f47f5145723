- id: live-cargo
  name: Live cargo
  text: An escort across the city by night. The crate must arrive by dawn, and it has started asking questions.
  icon: wooden-crate
  title: [This Way Up, Live Cargo, "Deliver to {site}"]
  details:
    label: [PICKLED BEETROOT, ORGAN PARTS, HYMN BOOKS]
    craving:
      - {text: batteries, does: "eats batteries like sweets"}
      - {text: stories, does: "dims unless somebody is telling it a story"}
      - {text: small change, does: "sucks coins until they are blank"}
    site:
      - {id: tower, text: the Weather Tower, way: "the lightning rod, which touches a wild ley line in the clouds"}
      - {id: mast, text: Mooring Mast Four, way: "a cable whose far end trails in a wild ley line"}
      - {id: sluices, text: the Sump Sluices, way: "the sea gate, where a wild ley line surfaces"}
    choke:
      - {id: freight, text: the Night Freight}
      - {id: glowmarket, text: the Glowmarket}
      - {id: roofs, text: the Signwriters' Roofs}
    cause:
      - id: mother
        truth: "Halcyon Leyworks netted a young ley spirit, {spark}, and has been using its cries to draw current from its mother, who lies under the city. The engineer {keeper} could not bear it and smuggled it out in a crate. The mother has felt it move and is rising to look for it, which will bring down Underline at dawn."
        tale: "{spark} says that something very big sings to it from under the ground, and is getting closer. The tremors tonight are its mother."
        file: "Yield rises fourfold when the specimen is distressed. The parent responds from below. On no account move the specimen."
        price: "If it is freed, its mother follows it away and the tremors end, but current will cost double."
        dawn: "The mother comes up through Underline to look for her child. Six streets fall in."
        lever: "{boss.name} backs down if convinced that the tremors are the mother, and that Halcyon's own tower is in her path."
        after: "The lamps are dimmer and the bills are higher, and a neighbour asks the party if they know why."
      - id: burst
        truth: "Halcyon Leyworks grew a ley spirit, {spark}, in a tank, and overfed it to make a living battery. The engineer {keeper} found that it will burst at dawn unless it can empty itself into a wild ley line, and that Halcyon means to let it and measure the bang. So {keeper.name} smuggled it out in a crate."
        tale: "{spark} says that it has a tummy ache, and is brighter every hour. It is overcharged, and will explode unless it reaches a wild ley line."
        file: "Specimen will reach bursting point at dawn on the 9th. Do not drain. The army is sending observers."
        price: "If it is freed, it sheds the charge harmlessly as an aurora, and Halcyon loses an army contract."
        dawn: "{spark} bursts, wherever it is. Nothing is left standing for three streets around."
        lever: "{boss.name} backs down if convinced that it will burst here and now, long before it could be got to the test range."
        after: "The army's observers would like to hire the party, and {keeper.name} says that there are five more tanks."
      - id: rigger
        truth: "A Halcyon Leyworks rigger fell into the main last year and came out as living current, remembering almost nothing. Halcyon reported a death, named the thing {spark} and wired it up to light Highglass. The engineer {keeper} recognised an old workmate and smuggled it out in a crate. Its last memories will be gone by dawn unless it reaches a wild ley line."
        tale: "{spark} knows riggers' slang and the way to a dead rigger's house. It was a human being, and is forgetting more each hour."
        file: "Specimen is the rigger lost in Number Three main. Family has been paid for a death. Remaining memories should clear by the 9th."
        price: "If it is freed, it keeps its mind and may learn to take a body again, and Highglass goes dark for a month."
        dawn: "{spark} forgets the last of its human life. What is left is only current."
        lever: "{boss.name} backs down if the guards are told that the specimen is the lost rigger, since several of them went to the funeral."
        after: "The rigger's family still believes in the funeral, and somebody ought to call on them."
    twist:
      - id: tracker
        truth: "Halcyon's director {boss} is following a tracer in its collar, and has sent {heavy} ahead."
        learn: "The copper collar on {spark} is a tracer. It can be taken off and sent somewhere else, which costs {boss.name} one follower at the end."
        end: "If the collar is still on, {boss.name} can use it once to freeze {spark} for a round."
      - id: buyer
        truth: "Halcyon's director {boss} has sent {heavy} after it, and has bought the guide {guide}, who is to lead the party into a trap."
        learn: "{guide.name} has taken Halcyon's money to deliver them, and regrets it after meeting {spark}. Forgiven, the guide shows them a way round the trap."
        end: "If {guide.name} was not won over, the party arrives surrounded and the enemies go first."
  cast:
    - {id: spark, like: ley-engineer, being: horror, names: [Specimen Nine, Filament, Little Watt, Glim], role: What is in the crate, icon: lightning-electron, appearance: ["A fox-sized knot of blue light in a copper collar. Copies your expressions.", "A glow with hands, wearing a copper collar. Hiccups sparks."], wants: ["to see the sky.", "{craving}, and not to go back."], secret: ["Can black out a street by sneezing.", "Would give itself up to stop a friend being hurt."], quote: ["Is this outside? Is it all outside?", "What's that? And what's that? Can I eat it?"]}
    - {id: keeper, like: ley-engineer, role: The engineer who stole it, icon: lightning-spanner, appearance: ["A Halcyon lab coat, inside out, with blood on it.", "Burnt fingers and cracked spectacles. Keeps one hand on the crate."], wants: ["the crate at {site} by dawn.", "to make up for a year of saying nothing."], secret: ["Designed the tank that it was kept in.", "Is hurt far worse than {they} {admits|admit}."], quote: ["Don't open it. If you do, be nice.", "I wrote it all down as readings."]}
    - {id: guide, like: bargee, role: A guide to the low road, icon: paddle-steamer, appearance: ["Waders, and a lantern with a fish in it.", "A tarred hat and a slow blink. Names the price before saying hello."], wants: ["a fare, and no excitement.", "enough money to leave the water."], secret: ["Owes Halcyon 400 marks for stolen current.", "Has a soft heart, and hates having it noticed."], quote: ["I don't ask what's in it. Why's it waving?", "Heads down for the next mile."]}
    - {id: sergeant, like: watch-inspector, role: The Watch officer on the bridge, icon: police-badge, appearance: ["A dripping cape and a mug. Has been on duty since yesterday.", "A helmet worn low, and a head cold. Reads every word of everything."], wants: ["Halcyon's people off this bridge.", "the queue moving and no paperwork."], secret: ["Was cut off by Halcyon last winter.", "Will pass anything that is not actually on the list."], quote: ["I'm to look for stolen equipment. Are you equipment?", "Your cargo just said hello."]}
    - {id: heavy, like: company-enforcer, role: Halcyon's retriever, icon: mecha-mask, appearance: ["Rubber armour and a net of copper chain.", "Insulated from head to foot. Carries a very large jar."], wants: ["the specimen back unharmed.", "the specimen, with or without its bearers."], secret: ["Used to slip the specimen treats on the night shift.", "Was told that the specimen cannot feel anything, and is starting to wonder."], quote: ["That is company property, and it's past its bedtime.", "Step away from the asset."]}
    - {id: boss, like: rogue-artificer, role: A director of Halcyon, icon: power-generator, appearance: ["A fur coat over a harness of dials. Never looks straight at the crate.", "Immaculate at five in the morning. Talks in units."], wants: ["the specimen in its tank before the board meets.", "the specimen back and the witnesses gone."], secret: "{cause.lever}", quote: ["You like light, don't you? Where did you think it came from?", "It has a serial number. You gave it a name?"]}
  premise:
    - "The job is to take one crate, marked {label}, across Nexus City to {site} by dawn. It pays 300 marks. The crate is warm, and Halcyon Leyworks is searching every bridge."
    - "An engineer has hired the party to carry a crate of {label} to {site} before sunrise, and not to open it. Street lamps brighten as it goes by. Half of Halcyon's private army is out tonight, looking for something."
  truth:
    - "{cause.truth}"
    - ["At {site} it can escape by {site.way}. {cause.price}", "Its way out is at {site}: {site.way}. {cause.price}"]
    - "{twist.truth}"
  start:
    - "The party's client, {keeper}, arrives by driving a van through the wall, with Halcyon's drones close behind. The van is on fire, the client is trapped in the cab and the crate is sliding towards the canal. Which do they save first?"
    - "As {keeper} hands over the crate, a shot from a roof drops the engineer and splits the lid. A small voice inside asks if that was its fault. Searchlights are coming down the street: do the party take the wounded client, who will slow them, or only the crate?"
  countdown:
    - {title: Two o'clock, text: ["Halcyon turns off the district's lamps, so that the only light is the crate. Hiding it now takes a check in every street.", "Halcyon offers a year's free current for news of the crate. Curtains twitch wherever the party goes."]}
    - {title: Four o'clock, text: ["{keeper.name} is caught, and is made to call for {spark} through the street horns. It wants to answer.", "The crate chars through and falls apart. {spark} must now be carried in a coat, or walk."]}
    - {title: Dawn, text: "{cause.dawn}"}
  scenes:
    - id: handover
      beat: hook
      icon: wooden-crate
      title: [The handover, One crate]
      who: [keeper, spark]
      read_aloud:
        - "The crate is the size of a dog kennel, and says {label} on every side. Blue light shows between the slats. One slat bends outwards, and an eye looks at you."
        - "Rain steams off the lid. Your watch has started to run backwards, and your fillings can hear music. Somebody knocks, from the inside, and waits politely."
      text:
        - "{keeper.name} is too hurt to go far, and has time for three questions. The engineer admits that the cargo is alive, stolen from Halcyon and must be at {site} by dawn, then hands over a note and passes out before saying why. {spark} introduces itself, and {craving.does}. If the party thinks of selling it back, Halcyon's answer is to shoot at them."
        - "Get the party out of the street, then let them meet {spark}, who remembers little but a tank and {craving.does}. {keeper.name} presses the fee and a note on them, says that everything depends on reaching {site}, and faints. A neighbour will hide the engineer. Play {spark} as curious and trusting, and have it attach itself to the gruffest character."
      learn:
        - ["{spark} can power or stall any one machine in each scene, if asked nicely. It glows brighter afterwards.", "Once a scene, {spark} will start or stop a machine for a friend. Everyone nearby sees the flash."]
        - ["Two barriers lie on the way: a cordon that the canal runs under, and the river at Toll Bridge. Either can be taken first.", "The canal and Toll Bridge both lie between here and {site}. The party may choose which to try first."]
      rolls:
        - {name: Get both to cover, roll: [endure, navigate], difficulty: 6, success: ["Client and crate are safe for now.", "The drones go by overhead and miss you.", "You also save the engineer's bag, with a Blue tonic in it (4 Life Points)."], failure: ["They are safe, and you lose 2 Life Points.", "You manage it, but a drone gets a picture of your face.", "You get them there, and drop a device in the canal."]}
        - {name: "Patch up {keeper.name}", roll: [glean], difficulty: 6, success: "The engineer wakes long enough to give you a Halcyon pass.", failure: "The engineer will live, but it takes an hour."}
        - {name: Damp the glow, roll: [manifest], difficulty: 6, success: "It passes for an ordinary crate until it gets excited.", failure: "It giggles, and every lamp in the street bursts."}
      leads:
        - {to: canal, text: ["The note names a bargee, {guide}, who can take them under the first cordon.", "{guide}'s barge is waiting at the foot of the steps, as the note promises."]}
        - {to: bridge, text: ["Toll Bridge is the straight way, and the Watch holds it rather than Halcyon.", "Carts are still being let over Toll Bridge, one at a time."]}
    - id: canal
      beat: complication
      icon: paddle-steamer
      title: [The low road, Under the city]
      who: [guide, spark]
      read_aloud:
        - "The barge slides under the city with its lamp out. Old spells drift by like jellyfish, and turn to follow the crate. In the hush, a small voice asks each of you what you are for."
        - "The tunnel roof is so low that you lie on your backs. The light from the crate makes pictures on the bricks: a tank, a needle, a row of faces. Something large bumps the hull."
      text:
        - "This is the quiet half hour in which {spark} talks, so give the players its story in its own words. Then a shoal of spent spells swarms the barge, wanting its light, and a rusted gate bars the way. {guide.name} will not go on until the shoal is dealt with. The party can lure it off, outrun it or let {spark} feed it."
        - "{guide.name} charges 20 marks and watches the crate uneasily. Let {spark} ask the characters about their Lore Statements and tell what it knows in return. Halfway, Halcyon drains the canal to search it, and the barge settles in the mud with torches approaching. They can drag it, wade or get a sluice open."
      learn:
        - "{cause.tale}"
        - "{twist.learn}"
      rolls:
        - {name: Get the barge through, roll: [endure, attack], difficulty: 7, success: ["You come out well past the cordon.", "You get through unseen, with time for a Breather.", "Whatever was after you is left in an empty tunnel."], failure: ["You come out soaked and late. Tick the countdown.", "You get through, with your Endure die diminished by one size.", "The barge is holed, and everyone wades. {guide.name} wants 100 marks."]}
        - {name: Lay a false light, roll: [manifest], difficulty: 6, success: "Everything that hunts you goes up a side tunnel.", failure: "It sticks to you. Lose 2 Life Points."}
        - {name: "Comfort {spark}", roll: [influence], difficulty: 5, success: "It will take one hit for you before dawn.", failure: "It cries, and the barge's ironwork goes live for 1 damage each."}
      leads:
        - {to: bridge, text: ["If they have not yet passed Toll Bridge, the canal ends beneath it.", "The barge can land them by Toll Bridge, if that is still ahead."]}
        - {to: street, text: "The landing stage is in a street that Halcyon has cut off."}
        - {to: net, text: "With the canal and the bridge behind them, the quick way on is by {choke}."}
        - {to: release, text: "With the canal and the bridge behind them, {site} is in sight."}
    - id: bridge
      beat: complication
      icon: suspension-bridge
      title: [Toll Bridge, The checkpoint]
      who: [sergeant]
      read_aloud:
        - "Forty carts are queuing in the rain. At the front, a man from Halcyon is passing a wand over each load while a Watch officer glares at him. The wand is already twitching your way."
        - "The bridge is lit like an operating table. Ahead of you are a hearse, a brass band and a cart of live eels, all being searched. Your crate has begun to hum along with the band."
      text:
        - "{sergeant.name} commands the bridge and resents being ordered about by a Halcyon technician with a detector. The party can hide the crate in another load, swamp the detector, climb under the deck or tell the truth. {sergeant.name} passes anything that can be called a person rather than equipment. The technician's file lies open in the toll booth."
        - "The Watch must search every load for Halcyon, and {sergeant.name} is doing it as slowly as possible. Others in the queue have things to hide, and would join in a diversion. If {spark} is found, {sergeant.name} asks it whether it wants to go back, and abides by the answer. In the fuss, a Halcyon technician drops a file."
      learn:
        - "Halcyon's file says: '{cause.file}'"
        - ["The director, {boss}, has gone ahead with a new tank, and is covering every way out of the city.", "{boss} of Halcyon is leading the search in person, and has not told the board."]
      rolls:
        - {name: "Win over {sergeant.name}", roll: [influence], difficulty: 7, success: ["You are waved on, and the barrier jams behind you.", "The crate is entered in the book as a passenger.", "You are given a Watch escort to the far bank."], failure: ["You get a count of twenty before the whistle.", "You are let through for a bribe of one device.", "You are held for an hour first. Tick the countdown."]}
        - {name: Fool the detector, roll: [manifest, glean], difficulty: 7, success: "It accuses the cart in front.", failure: "It melts. You are across, with drones following."}
        - {name: Go along the girders, roll: [navigate], difficulty: 7, success: "Nobody looks down.", failure: "You save the crate by dropping a device."}
      leads:
        - {to: canal, text: ["If they have not yet taken the canal, the streets beyond are sealed and {guide}'s barge is the only way.", "Halcyon holds the roads past the bridge. Unless it is behind them, they need the canal."]}
        - {to: net, text: "With the bridge and the canal behind them, they must go by way of {choke}."}
        - {to: release, text: "With the bridge and the canal behind them, the road to {site} is open."}
    - id: street
      beat: complication
      hours: 4
      icon: candles
      title: The street with no current
      who: [spark]
      read_aloud: "Not one window is lit here, and there is frost on the inside of the glass. People come out with blankets round them, and hold their hands towards your crate. An old man asks how much."
      text: "Halcyon cut this street off a month ago, and a woman upstairs needs a breathing machine. The neighbours guess what the crate is, and ask to keep it, kindly and in numbers. {spark} wants to help and does not understand that it would be another tank. The party can refuse, give them an hour, or steal them a line from the tramway."
      learn: ["Left to choose, {spark} says that it likes helping and hated being made to. That is worth saying to Halcyon's guards.", "If helped, the street turns out with lanterns and forty identical crates, as decoys."]
      rolls:
        - {name: Tap the tramway, roll: [manifest, navigate], difficulty: 7, success: "The street is lit for the winter.", failure: "It is lit, and you lose 3 Life Points."}
        - {name: Explain why it cannot stay, roll: [influence], difficulty: 7, success: "They stand aside.", failure: "They stand aside, and one goes for the reward."}
      leads:
        - {to: net, text: "A neighbour shows them a back way to {choke}."}
        - {to: release, text: "From the roofs here they can see {site}."}
    - id: net
      beat: complication
      hours: 3
      icon: fishing-net
      title: [The retriever, Nets]
      who: [heavy, spark]
      read_aloud:
        - "Every light around you goes out, one after another, closing in. The crate goes very quiet. Someone in rubber boots walks out of the dark and calls, quite gently, 'Here, now. Home time.'"
        - "A copper net drops across the way ahead, and another behind. A big figure sets down a jar and unscrews the lid. Inside the crate, a voice says, 'Oh. That's the one who does the needles.'"
      text:
        - "{heavy.name} has caught up with them at {choke}, and offers 600 marks and no charges for the crate. The retriever has not read the file, which would be a shock. An empty crate with a lamp in it would also be accepted, for about five minutes."
        - "At {choke}, {heavy.name} asks for the crate and promises that it will be well treated. {spark} offers to go, to keep the party safe, and waits to see what they say. They can run, fight or argue. {heavy.name} can be turned by the file, and will then report losing the trail."
      learn:
        - ["{boss.name} has guessed the destination, and is waiting at {site} with a tank.", "{heavy.name}'s orders are to drive them towards {site}, where {boss.name} is waiting."]
        - "{cause.lever}"
      rolls:
        - {name: "Turn {heavy.name}; difficulty 5 with the file", roll: [influence], difficulty: 8, success: ["The nets are lifted.", "The retriever goes to search another street.", "The hunt is called off, and you are told where the trap is."], failure: ["Orders are orders.", "{heavy.name} hesitates, and then gives the signal.", "You are given until the count of three."]}
        - {name: Switch the crates, roll: [navigate, manifest], difficulty: 7, success: "Halcyon carries off a bicycle lamp.", failure: "The real one sneezes."}
        - {name: Tear through the net, roll: [attack], difficulty: 7, success: "You have a head start, if you run now.", failure: "It is live. Lose 2 Life Points."}
      fight: {name: Company property, site: choke, leader: heavy, followers: [company-soldier, arc-hound], difficulty: easy, trigger: ["If the party neither hands it over nor gets away, the nets close.", "The fight starts when someone tells {heavy.name} no."], goal: ["Get the crate to the far edge. Whoever carries it cannot attack.", "Keep the crate: an enemy beside it can seize it with both actions."], success: ["The way is clear, and {spark} wants to do that again.", "You are through, with a copper net as a souvenir."], failure: ["{spark} is jarred and taken to {boss.name} at {site}, where it can still be freed.", "{heavy.name} carries {spark} off to {site}, and the party must follow."]}
      leads:
        - {to: release, text: "The sky is paling behind {site}."}
    - id: release
      beat: confrontation
      icon: lightning-branches
      title: ["First light at {site}", The way out]
      who: [boss, spark]
      read_aloud:
        - "You can feel the wild current from here, like a draught from an open door. Between you and it stands a glass tank on wheels, with the lid up. Its owner checks a watch and says that you have made good time."
        - "The east is going grey. Thirty feet away the air ripples with something that no company owns. A row of lamps snaps on in front of it, and a dry voice asks if you have thought this through."
      text:
        - "The way out is {site.way}. {boss.name} argues first that the city needs its lamps, and offers 1,000 marks. {cause.lever} {twist.end} At the last step {spark} is frightened, and someone must tell it to go."
        - "{boss.name} stands between the party and {site.way}. They can rush it, send a decoy one way and {spark} another, or talk. {cause.lever} {twist.end} {spark} will not leave without saying goodbye, which takes an action."
      learn:
        - ["The way out is at the far edge of the map. {spark} moves with whoever carries it, or 4 spaces a round alone.", "{spark} must reach the far edge of the map. On its own it drifts 4 spaces a round."]
        - ["The tank sucks {spark} in if {boss.name} spends both actions within two spaces of it. Attack 6 breaks the glass.", "{boss.name} can bottle {spark} from two spaces away, using both actions. The tank breaks to Attack 6."]
      rolls:
        - {name: "Face down {boss.name}; difficulty 5 with the right argument", roll: [influence], difficulty: 9, success: ["The guards lower their weapons.", "{boss.name} steps aside, already drafting a statement.", "Nobody obeys the order to fire."], failure: ["{boss.name} thanks you for your views.", "The offer drops to nothing, and the guns come up.", "One guard looks ashamed, but they all stay."]}
        - {name: Run the decoy, roll: [navigate], difficulty: 7, success: ["The enemies spend their first turns chasing you.", "One follower chases you right off the map.", "{boss.name} wastes a turn bottling your lantern."], failure: ["You are cut off from the others.", "Nobody is fooled, and the enemies go first.", "They shoot the decoy, and you lose 2 Life Points."]}
        - {name: Open the way wider, roll: [manifest], difficulty: 7, success: ["{spark} need only get halfway across.", "The wild current reaches out, and {spark} drifts twice as fast.", "A wind from the gap gives the enemies' first shots a disadvantage."], failure: ["The wild current lashes you for 2 Life Points.", "The gap flares, and Escalation starts at 2.", "Your Manifest die is diminished by one size."]}
      fight: {name: The last thirty feet, site: site, leader: boss, followers: [company-soldier], trigger: ["{boss.name} orders the attack when talk fails.", "The guards open fire when anyone steps towards the way out."], goal: ["Get {spark} to the far edge and say goodbye, before dawn at Escalation 5.", "Bring {spark} to the far edge and send it off. The sun rises at Escalation 5."], success: ["It goes like lightning in reverse, and the whole sky turns violet.", "Every lamp in the city blinks twice, which is how it waves."], failure: ["The lid closes, with the sun almost up.", "{spark} is back behind glass, and dawn is a minute off."], sacrifice: ["Take its place. The tank closes on you, and it goes free.", "Be the last length of wire. It crosses to freedom through you, and takes what it can of you along."]}
      leads:
        - {to: breakfast, text: "There is a stall nearby that opens at dawn."}
    - id: breakfast
      beat: fallout
      final: true
      icon: coffee-cup
      title: [An empty crate, Breakfast]
      who: [keeper]
      read_aloud:
        - "The first trams are running, or trying to. Your clothes are scorched in the shape of small hands. The engineer limps up and looks at your faces for the answer."
        - "The stallholder has to light the stove with a match, and grumbles about it. Nobody else in the queue knows that anything happened. You catch yourself listening for the next question."
      text:
        - "{keeper.name} has given Halcyon the slip, and wants to hear everything. If {spark} is free, the price is becoming plain. {cause.after} A reporter offers 200 marks for Halcyon's file, and Halcyon offers 800. Ask each player what {spark} learned from their character."
        - "Let the party tell {keeper.name} how it ended. Success has its loose end. {cause.after} They still hold a file that could shame Halcyon or buy their safety, but not both. Close on a lamp that flickers when one of them walks by."
  endings:
    - {title: Gone wild, text: ["{spark} is free, and Halcyon cannot complain without saying what it lost. No lamp ever fails while one of the party needs it.", "{spark} escapes and {boss.name} is retired. On stormy nights something spells the party's names in the clouds, badly."]}
    - {title: Terms, text: ["The party forces a bargain: {spark} goes to the wild line, and may come back to work for wages. It asks for them in {craving}.", "Halcyon lets it go in return for the file and silence. {keeper.name} does not forgive them for the silence."]}
    - {title: Returned to sender, text: ["Halcyon gets its property back, and dawn does its worst. The papers blame the party.", "{spark} does not get out in time. {keeper.name} starts drawing a plan of Halcyon's head office, and asks if they are busy."]}
  stakes:
    - {stake: "{keeper} once wiped your family's bill from Halcyon's books.", moment: "In {scene.handover}, {keeper.name} trusts only {name} with the note, and asks for a promise."}
    - {stake: "You grew up in an institution, and were once smuggled out of it in a basket.", moment: "In {scene.canal}, {spark} asks {name} what happens after escaping. The answer comforts it without a roll."}
    - {stake: "You are three months behind with Halcyon, and this fee would just cover it.", moment: "In {scene.release}, {boss.name} offers {name} free current for life. Pause for the answer."}
    - {stake: "You have never failed to deliver, and you tell people so.", moment: "In {scene.release}, {name} can carry {spark} and still attack."}
    - {stake: "You do not like children, pets or anything else that asks questions.", moment: "In {scene.handover}, {spark} adores {name} on sight. At the end it will leave only if {they} {tells|tell} it to."}
    - {stake: "The officer who holds Toll Bridge at night is your godparent, and thinks that you have an office job.", moment: "In {scene.bridge}, {sergeant.name} recognises {name}, and will believe one lie."}
    - {stake: "You worked the canals once, and left owing {guide} a boat.", moment: "In {scene.canal}, {name} knows a side tunnel, and can pass one check without rolling."}
    - {stake: "A Halcyon surge killed someone you loved, and the company billed you for the current.", moment: "In {scene.release}, {name} may tell that story to the guards. One of them walks away."}
  handouts:
    - {id: note, kind: note, title: The engineer's note, scene: handover, heading: [Care of contents, If I am not there], text: ["Keep dry. Likes {craving}. Answers to {spark}.", "{guide} has a barge at the steps. At Toll Bridge, talk to the Watch and not to Halcyon.", ["Must reach {site} by DAWN. I could not get the collar off.", "Get to {site} before sunrise, whatever it costs. I had to tell the bargee more than I liked."]], signed: "{keeper.name}", clue: ["It gives the route and the deadline.", "It names the guide, and the way to handle the bridge."]}
    - {id: file, kind: telegram, title: From Halcyon's file, scene: bridge, heading: "Halcyon Leyworks, to technicians only", dateline: [Most urgent, Not for the Watch], text: ["Copy of laboratory note follows.", "{cause.file}", ["Recover before dawn. Do not converse with it.", "Bearers are of no value. Ignore anything it says."]], signed: "{boss}", clue: ["It shows what Halcyon knew, and can turn its guards.", "It is proof against Halcyon, and explains the deadline."]}
