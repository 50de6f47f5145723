- id: mast
  name: Mooring Mast Four
  icon: zeppelin
  text: The deck of Mooring Mast Four is sixty floors up and has no rail. An airship nudges it like a cow at a gate.
  features:
    - {name: Cargo net, shape: wide, texture: cross, use: Hoist it, roll: [glean, endure], difficulty: 6, success: "One enemy on or beside it hangs there for a round."}
    - {name: Mooring cable, shape: long, texture: hatch, use: Cut it, roll: [attack], difficulty: 8, success: "It whips across: three enemies take damage."}
    - {name: Ballast sacks, texture: dots, use: Swing one, roll: [navigate, attack], difficulty: 5, success: "An enemy within three spaces takes damage."}
    - {name: Beacon, shape: point, texture: shade, use: Turn it on them, roll: [manifest], difficulty: 6, success: "Two enemies lose an action, and none can Hide."}
  escalation: The ship swings in the wind and the deck tilts. Everyone slides two spaces to the left.
  sacrifice: Tie the loose cable round your enemy and yourself, and let the ship rise.
  survive: You catch a rope with one hand, and must drop the thing that you love most to hold on.
  fights:
    - {name: Final boarding, leaders: [contract-mage, company-enforcer], followers: [company-soldier, gazer-drone], opening: "A drugged inventor is being wheeled up the gangway as luggage. {full_name} turns to meet you, with {foes}.", goal: "Reach the gangway at the far edge and spend two actions on her straps, before round four.", success: "She wakes, asks what day it is, and offers you a tenth of the patent.", failure: "The ship leaves for a private island, with or without you clinging to it.", wants: "the ship away on time, with its cargo."}
  scenes:
    - {type: negotiation, name: Anything to declare, who: customs-officer, opening: "Your trunk has a refugee in it. The customs officer's rod swings round and points at the lid.", goal: "Get {full_name} to stamp the trunk unopened.", success: "It is stamped as ornamental ferns, and waved through.", failure: "The trunk goes to the bonded store. It has air for six hours.", wants: "to know why that trunk is warm.", checks: [{name: Quote the regulations, roll: [glean, influence], difficulty: 7, failure: "There is a fee for that: one device."}, {name: Confuse the rod, roll: [manifest], difficulty: 7, failure: "It points at you from now on."}, {name: Plant brandy on a lord, roll: [navigate], difficulty: 6, failure: "His valet sees, and will want paying."}]}
- id: registry
  name: The Registry of Patents
  icon: bookshelf
  text: Every lawful spell is filed in the Registry of Patents. The shelves go up into cloud, and some of the drawers are chained shut.
  features:
    - {name: Tall shelves, shape: long, texture: bricks, use: Push them over, roll: [attack, endure], difficulty: 8, success: "Every enemy beside them takes damage and loses an action."}
    - {name: Rolling ladder, shape: point, texture: steps, use: Ride it, roll: [navigate], difficulty: 4, success: "Go to any edge space, and make a free attack."}
    - {name: Chained drawers, texture: cross, use: Read out a patent, roll: [manifest], difficulty: 7, success: "Two enemies in your range take damage."}
    - {name: Message tubes, texture: dots, use: Reverse the suction, roll: [glean], difficulty: 6, success: "One enemy's weapon is sent to the ninth floor."}
  escalation: Loose papers fill the air. Nobody can see further than four spaces.
  sacrifice: Open the drawer marked NEVER and read it aloud. It removes your enemies, and its reader.
  survive: You are filed by mistake and fetched back. No record of you exists now, and old friends need reminding.
  fights:
    - {name: Prior art, leaders: [rogue-artificer, contract-mage], followers: [wire-echo, bent-constable, gazer-drone], opening: "The file that proves who invented the ley cell is on a desk at the far end. {full_name} is heading for it with {foes} and a bottle of acid.", goal: "Snatch the file from the far edge (one action) or beat the leader, before round three ends.", success: "A widow in Underline is owed forty years of royalties, and remembers you.", failure: "Only the index card is left. It names a second copy, in a vault.", wants: "that file unreadable."}
  scenes:
    - {type: heist, name: Backdated, who: night-clerk, opening: "You have a patent to slip into last year's drawer. One lamp is burning, at the clerk's desk.", goal: "File it without {full_name} noticing, so that a stolen invention goes back to its maker.", success: "The thief's lawyers find it on Monday, and settle by lunch.", failure: "It is stamped as a forgery, and the Watch calls on the inventor.", wants: "every paper in its right place.", checks: [{name: Work out the index, roll: [glean], difficulty: 7, failure: "You open a drawer of weather, and leave wet footprints."}, {name: Climb to last year, roll: [navigate], difficulty: 6, failure: "The ladder bolts. Lose 1 Life Point."}, {name: Age the seal, roll: [manifest], difficulty: 7, failure: "Your hand ages twenty years with it."}]}
- id: vault
  name: The Meridian Vault
  icon: strongbox
  text: The Meridian Vault is white marble, and very quiet. Behind its little doors are the voices, years and names that people have pledged.
  features:
    - {name: Round door, texture: shade, use: Swing it, roll: [endure, attack], difficulty: 7, success: "Two enemies beside it take damage."}
    - {name: Deposit boxes, shape: long, texture: bricks, use: Let the voices out, roll: [manifest, navigate], difficulty: 7, success: "Every enemy loses an action in the din."}
    - {name: Ward tiles, shape: wide, texture: cross, use: Change whom they guard, roll: [glean], difficulty: 8, success: "From now on, enemies that end a turn on or beside them take 1 damage."}
    - {name: Coin trolley, shape: point, texture: dots, use: Invite them to help themselves, roll: [influence], difficulty: 7, success: "One follower leaves with all that it can carry."}
  escalation: The time lock starts. The way out closes at the end of round five.
  sacrifice: Pledge all your remaining years at the counter, and spend them on one wish for your friends.
  survive: Meridian covers your injuries at once. You find that you have signed for it, with ten years of your life.
  fights:
    - {name: Early withdrawal, leaders: [contract-mage, siege-golem], followers: [meridian-bailiff, gazer-drone], opening: "You have the box with your client's name in it. Then a wall slides back on {full_name} and {foes}.", goal: "Carry the box out by the far edge. Whoever holds it cannot attack.", success: "Your client answers to her own name for the first time in nine years.", failure: "The box goes back, and an account is opened for each of you.", wants: "the box back on its shelf."}
  scenes:
    - {type: heist, name: The annual audit, who: vault-manager, opening: "The manager hurries over, smiling. You are the auditors, and the real ones are due in half an hour.", goal: "Swap the contents of box 212 while {full_name} shows you round.", success: "You leave with a singer's voice in your briefcase, humming.", failure: "You leave at a run, as the real auditors hold the door.", wants: "to impress the auditors.", checks: [{name: Find fault with everything, roll: [influence], difficulty: 6, failure: "{name} asks for your card, and keeps it."}, {name: Read the combination, roll: [glean], difficulty: 7, failure: "You open 221. Something follows you home."}, {name: Make the swap, roll: [navigate], difficulty: 8, failure: "The door nips you for 2 Life Points."}]}
- id: conservatory
  name: The Sky Conservatory
  icon: greenhouse
  text: The Sky Conservatory has the only sunshine in the city, kept in a globe. The orchids lean in to listen.
  features:
    - {name: Lily pond, shape: wide, texture: waves, use: Wake what lives there, roll: [glean, influence], difficulty: 6, success: "An enemy beside it is held by the leg for a round."}
    - {name: Sun globe, shape: point, texture: shade, use: Focus it, roll: [manifest], difficulty: 8, success: "One enemy anywhere takes double damage."}
    - {name: Hanging vines, shape: long, texture: hatch, use: Swing across, roll: [navigate], difficulty: 5, success: "Land beside any enemy, and make a free attack."}
    - {name: Marble founder, texture: rubble, use: Topple him, roll: [attack, navigate], difficulty: 8, success: "Every enemy beside him takes damage."}
  escalation: The roof cracks. Anyone who does not Move this round takes 1 damage from falling glass.
  sacrifice: Break the sun globe in your arms. For a moment it is noon all over the city, and your enemies are gone.
  survive: A vine closes your wounds and takes root there. You need sunlight now, in a city that sells it.
  fights:
    - {name: The garden party, leaders: [mirror-assassin, rogue-artificer], followers: [glass-creeper, arc-hound], ambush: true, opening: "The councillor you are guarding bends to smell a rose. {full_name} comes out of the ferns with {foes}.", goal: "Get the councillor, who has 4 Life Points and stays beside one of you, to the lift at the far edge.", success: "She casts her vote in the morning, and owes you another.", failure: "She lives, but resigns from her hospital bed.", wants: "the councillor absent from tomorrow's vote."}
  scenes:
    - {type: heist, name: A small cutting, who: head-gardener, opening: "The one plant that cures glow-lung stands under a bell jar, for show. The head gardener is never ten steps from it.", goal: "Take a cutting from under the nose of {full_name}.", success: "It roots in a jam jar, and a whole ward is breathing by spring.", failure: "The plant is moved to a vault, and the price of the cure goes up.", wants: "nobody to touch anything.", checks: [{name: Ask about greenfly, roll: [influence], difficulty: 5, failure: "You are given a spade and an hour's work."}, {name: Hush the orchids, roll: [manifest], difficulty: 7, failure: "They will repeat your names to everyone."}, {name: Cut in the right place, roll: [glean, navigate], difficulty: 8, failure: "It cuts back. Lose 2 Life Points."}]}
- id: tower
  name: The Weather Tower
  icon: lightning-storm
  text: The top of the Weather Tower is open to the sky that it controls. Tomorrow's storms wait in glass tanks, labelled by district.
  features:
    - {name: Storm tanks, shape: long, texture: waves, use: Smash one, roll: [attack], difficulty: 7, success: "Hail does half damage to every enemy."}
    - {name: Lightning rod, shape: point, texture: shade, use: Call a strike, roll: [manifest], difficulty: 8, success: "One enemy anywhere takes double damage."}
    - {name: Great vane, shape: wide, texture: hatch, use: Ride it round, roll: [navigate], difficulty: 6, success: "Two enemies within three spaces are swept back three."}
    - {name: Fog valves, texture: dots, use: Pick the right one, roll: [glean], difficulty: 5, success: "The whole party may Hide at once."}
  escalation: A tank of winter bursts. Anyone who Moves twice in a turn makes Navigate 5 or falls over.
  sacrifice: Climb the rod and hold your weapon up. You choose where the lightning goes next.
  survive: The storm puts you back on your feet. A small cloud follows you from now on, indoors and out.
  fights:
    - {name: Forty days of rain, leaders: [choirmaster, surge-elemental], followers: [static-chorister, wire-echo, neon-wisp], opening: "Every lever has been pushed to DELUGE. {full_name} stands before them with {foes}.", goal: "Reset three levers at the far edge, one action each, before Escalation 4.", success: "The wardens let you choose tomorrow's weather.", failure: "The Sump floods to its first floors, and needs boats by morning.", wants: "the biggest storm that the city has seen."}
  scenes:
    - {type: negotiation, name: One fine day, who: weather-warden, opening: "A dying woman in Underline wants to see the sun. The warden runs a finger down the timetable and shakes a wet head.", goal: "Get {full_name} to move one hour of sunshine from a Highglass lawn.", success: "The whole street carries its chairs outside.", failure: "You are offered ten minutes, next March.", wants: "to help without losing the job.", checks: [{name: Find slack in the timetable, roll: [glean], difficulty: 7, failure: "You cancel a regatta, and its patron hears."}, {name: Tell her story, roll: [influence], difficulty: 6, failure: "A supervisor comes up to see who is crying."}, {name: Crank the mirror round, roll: [endure], difficulty: 7, failure: "Your Endure die is diminished by one size."}]}
