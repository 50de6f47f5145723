- name: Wrecker captain
  tier: rival
  icon: pirate-captain
  followers: [wrecker]
  weak_to: muscle
  approach: Close with {full_name}
  actions: [{name: Boarding axe, ability: scramble}, {name: Flare, ability: scout, passes: Dazzled for a turn., lessened: "Next roll adds a Threat: too slow."}]
  counter: {name: Dirty trick, passes: Tripped; take 1 Harm., lessened: You stumble.}
  stories:
    - {appearance: "An admiral's hat, a fishing smock and a slow wink.", wants: the village fed by any means., secret: Has a child serving on a Twill packet., quote: "Nobody asked you to come this way."}
    - {appearance: "Counts on fingers heavy with wedding rings.", wants: a cargo worth retiring on., secret: Has been cheating the crew's shares., quote: "Salvage, that's called."}
- name: Company factor
  tier: rival
  icon: top-hat
  followers: [company-marine]
  weak_to: command
  approach: Face down {full_name}
  actions: [{name: Sleeve pistol, ability: scramble}, {name: Serve a writ, ability: command, passes: You hesitate for a turn., lessened: Onlookers back away.}]
  counter: {name: Take your name, passes: Your credit in Twill is stopped., lessened: A complaint is lodged.}
  stories:
    - {appearance: "Dry shoes, always; consults a watch.", wants: this quarter's figures met., secret: The directors know nothing of all this., quote: "I prefer to call it an adjustment."}
    - {appearance: "Sucks a peppermint and writes as you speak.", wants: a posting back to Twill., secret: Dreads being named in print., quote: "Do spell that for me."}
- name: Hired duellist
  tier: rival
  icon: fencer
  followers: [company-marine, press-ganger]
  weak_to: finesse
  approach: Cross blades with {full_name}
  actions: [{name: Lunge, ability: finesse}, {name: Disarm, ability: muscle, passes: Your weapon flies off., lessened: It lands at your feet.}]
  counter: {name: Riposte, passes: Take 2 Harm., lessened: Take 1 Harm.}
  stories:
    - {appearance: "All in grey; salutes before and after.", wants: an opponent worth the fare., secret: Is blind on the left., quote: "Nothing personal. I read all your work."}
    - {appearance: "Eats an apple off the point of a dagger.", wants: the second half of the fee., secret: Is paid only until sunset., quote: "Shall we say first blood?"}
- name: Tide prophet
  tier: rival
  icon: cultist
  followers: [tide-pilgrim]
  weak_to: command
  approach: Shout down {full_name}
  actions: [{name: Lash of water, ability: muscle}, {name: Beckon, ability: command, passes: You walk towards the water., lessened: You take one step.}]
  counter: {name: Backwash, passes: Swept off your feet., lessened: Soaked and blinded.}
  stories:
    - {appearance: "Any water nearby creeps towards {them}.", wants: every sea wall opened., secret: Works the wonders with a relic under the robe., quote: "Why do you keep shutting it out?"}
    - {appearance: "Salt-white hair; listens to a shell.", wants: to hear the sea's voice once more., secret: "The sea's voice has not spoken for a year, and the prophecies are made up.", quote: "It knows your name. It asked after you."}
- name: Lapsed Warden
  tier: rival
  icon: cloak-dagger
  followers: [wrecker, press-ganger]
  weak_to: charm
  approach: Remind {full_name} of the Vow
  actions: [{name: Aether bolt, ability: scramble}, {name: Home truth, ability: command, passes: Mark an Ideal., lessened: You falter.}]
  counter: {name: Siphon, passes: Lose 1 Aether., lessened: Your next power is obvious.}
  stories:
    - {appearance: "A compass with the needle pulled out.", wants: one discovery buried for good., secret: Still keeps a truthful log., quote: "I shared the truth once. I counted the graves."}
    - {appearance: "Finishes your sentences, wearily.", wants: to be paid at last for knowing things., secret: Would come back if anyone asked., quote: "I was you. It wears off."}
- name: Relic smuggler
  tier: rival
  icon: spy
  followers: [wrecker, scrubber]
  weak_to: shadow
  approach: Get behind {full_name}
  actions: [{name: Cutting beam, ability: scramble}, {name: Leaden ray, ability: muscle, passes: Too heavy to move for a turn., lessened: "Next roll adds a Threat: too slow."}]
  counter: {name: Blink, passes: "{They} {is|are} suddenly behind you.", lessened: "{They} {slips|slip} out of reach."}
  stories:
    - {appearance: "A long coat that hums in several keys.", wants: the goods delivered tonight., secret: Does not know what half the buttons do., quote: "Stand back. This one may be a weapon."}
    - {appearance: "No eyebrows; flinches at clicks.", wants: out from under a debt., secret: "One relic has stuck to {their} ribs.", quote: "Everything's for sale, except what's ticking."}
- name: Press bosun
  tier: rival
  icon: whistle
  followers: [press-ganger]
  weak_to: muscle
  approach: Grapple {full_name}
  actions: [{name: Rope's end, ability: scramble}, {name: Irons, ability: finesse, passes: Cuffed to something solid., lessened: Cuffed by one wrist.}]
  counter: {name: Headbutt, passes: Stunned for a turn., lessened: Your ears ring.}
  stories:
    - {appearance: "No neck; talks round a silver whistle.", wants: a full muster., secret: "Cannot refuse a wager, and will free a captive on losing one.", quote: "Warden, is it? Then you'll know your knots."}
    - {appearance: "Vast and soft-spoken; cracks one knuckle at a time.", wants: replacements for a crew lost to fever., secret: The warrant expired last month., quote: "Come quietly. There's pudding on Sundays."}
- name: Aether savant
  tier: rival
  icon: tesla-coil
  followers: [scrubber, wire-eel]
  weak_to: rig
  approach: Wreck the apparatus on {full_name}'s back
  actions: [{name: Arc, ability: scramble}, {name: Draw off, ability: command, passes: Lose 1 Aether., lessened: You are giddy and slow.}]
  counter: {name: Discharge, passes: Take 2 Harm., lessened: Take 1 Harm.}
  stories:
    - {appearance: "Smoked goggles and a pack of glass coils.", wants: one more reading., secret: Cannot resist explaining., quote: "Hold still. You are data."}
    - {appearance: "Floats an inch up when excited.", wants: the Academy's apology., secret: "The apparatus is all that keeps {them} standing.", quote: "They called it impossible, and then illegal."}
- name: Empty diving suit
  tier: rival
  icon: diving-helmet
  being: machine
  names: [Brass Jack, Leadfoot, Nobody, Old Bubbles]
  followers: [scrubber, reef-crab]
  weak_to: finesse
  approach: Unscrew the valves of {full_name}
  actions: [{name: Lead fist, ability: scramble}, {name: Air hose, ability: muscle, passes: Bound for a turn., lessened: Caught by the ankle.}]
  counter: {name: Vent steam, passes: Take 2 Harm., lessened: Take 1 Harm.}
  stories:
    - {appearance: "A small fish swims behind the faceplate.", wants: somebody inside it., secret: Three tugs on its hose mean stop., quote: "Hhhh. Hhhh."}
    - {appearance: "Green with age; wipes its own window.", wants: to finish a salvage job., secret: "Still obeys orders, and stands down if shown any official-looking paper.", quote: "Clank. Drag. Clank."}
- name: Lantern angler
  tier: rival
  icon: angler-fish
  being: beast
  names: [Candle Jenny, Welcome-Home, Porchlight, Widow's Lamp]
  followers: [wire-eel, reef-crab]
  weak_to: scout
  approach: Shoot out the lure of {full_name}
  actions: [{name: Gulp, ability: scramble}, {name: Lure, ability: command, passes: You walk up to its mouth., lessened: You cannot look away.}]
  counter: {name: Flash, passes: Blinded for a turn., lessened: You see spots.}
  stories:
    - {appearance: "A cart-sized mouth, walking on its fins.", wants: a meal that comes to it., secret: Courts any brighter light., quote: "Fweeeee."}
    - {appearance: "Its lure looks like a lit kitchen window.", wants: food for its spawn., secret: Cannot see what stands in the dark., quote: "Sup-per! Come in, now!"}
- name: Drowned pilot
  tier: rival
  icon: floating-ghost
  being: horror
  tags: undead, drowning
  names: [Captain Fathom, Old Soundings, Mister Leeward, Mother Neap]
  followers: [drowned-hand]
  weak_to: command
  approach: Relieve {full_name} of command
  actions: [{name: Sounding lead, ability: scramble}, {name: Call the depth, ability: muscle, passes: You cough brine for a turn., lessened: "Next roll adds a Threat: too slow."}]
  counter: {name: Last moments, passes: You live its wreck; take 2 Harm., lessened: Take 1 Harm.}
  stories:
    - {appearance: "Its coat streams in a current that is not there.", wants: to bring one ship safely in., secret: Its chart is a century out of date., quote: "By the mark... five. Steady."}
    - {appearance: "Grips a wheel with no ship attached.", wants: someone else blamed for its wreck., secret: Rests if told that the crew got ashore., quote: "That rock... was not there."}
