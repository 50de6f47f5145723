- name: The Hand That Ran
  icon: severed-hand
  tags: undead
  text: A bonded corpse's hand has come off in court, with the signet ring that proves your case still on it.
  read_aloud: It drops from the witness box, looks both ways, and goes under the door.
  goal: Catch the hand before it gets home to its owner.
  success: You have the ring, and a hand that will point out its master.
  failure: The ring is melted down by evening, and the case is thrown out.
  steps:
    - name: Courthouse steps
      text: It goes down between the legs of forty petitioners. Dodge through them, or shout them aside.
      traits: dexterity, intimidation
    - name: Glove stall
      text: It has gone to ground among two hundred gloves. Spot the one that is not empty.
      traits: perception, intuition
    - name: Butcher's yard
      text: A dog has it, and is very pleased. Coax it from the dog, or run the dog down.
      traits: animal-handling, athletics
    - name: Drainpipe
      text: The hand is going up a drainpipe. Climb after it, or knock it off.
      traits: athletics, aim
    - name: Laundry lines
      text: It crosses the street four floors up, finger over finger. Follow it, or reel in the line.
      traits: dexterity, technology
    - name: The broker's door
      text: It is reaching for the letter slot. Snatch it or pin it.
      traits: sleight-of-hand, melee
- name: Ahead of the Hounds
  icon: hound
  text: The witchfinder's dogs have been given one of your shirts.
  read_aloud: The horn sounds behind you, and then, much closer, something sneezes.
  goal: Reach the border stone before the dogs do.
  success: The hunt pulls up at the stone and can only take your descriptions.
  failure: You are run down in a ditch, and go back tied to a stirrup.
  steps:
    - name: Stubble field
      text: Half a mile of open ground, under a full moon. Sprint or crawl.
      traits: athletics, stealth
    - name: The stream
      text: It would kill your scent, and it is barely above freezing. Wade it, or find a better ford.
      traits: endurance, survival
    - name: Sheepfold
      text: Three hundred ewes would ruin the trail. Drive them across it, or trick the shepherd into it.
      traits: animal-handling, deception
    - name: Charcoal camp
      text: The charcoal burners have seen you. Talk or scare them into silence.
      traits: persuasion, intimidation
    - name: Thorn brake
      text: The only way through was made by boar. Find their run, or hack your own.
      traits: nature, melee
    - name: Border ditch
      text: The bridge is up, and the first dog is in sight. Leap the ditch, or get the bridge down.
      traits: athletics, technology
- name: The Bride's Barge
  icon: sailboat
  tags: drowning
  text: A village is floating its yearly gift down to the weir. This year she has changed her mind.
  read_aloud: The barge slides out, heaped with flowers. Under the singing you can hear someone kicking the lid.
  goal: Reach the barge before it reaches the weir.
  success: She is ashore and furious, and knows who rigged the draw.
  failure: The barge goes over. Next spring something in a veil comes asking why you were slow.
  steps:
    - name: The towpath
      text: The whole village is on it, walking slowly on purpose. Scatter them or slip through.
      traits: intimidation, dexterity
    - name: Eel traps
      text: A line of stakes runs out almost to midstream. Run along the tops, or find the shallows beside them.
      traits: dexterity, survival
    - name: The ferry
      text: The ferryman has been paid not to help. Talk him round, or lift the key to his boat.
      traits: persuasion, sleight-of-hand
    - name: The mill cut
      text: This channel saves a mile. Work the sluice, or heave it up.
      traits: technology, athletics
    - name: Dead water
      text: Pale hands are helping the barge along. Pray them off, or row through without flinching.
      traits: religion, will
    - name: The weir
      text: The barge is at the brink. Throw the bride a rope, or swim for her.
      traits: aim, athletics
- name: Over the Roofs
  icon: chimney
  text: A Lobo thief has your purse, and the letter that was in it.
  read_aloud: A shadow drops from the eaves, begs your pardon, and goes back up with your bag.
  goal: Catch the thief before the letter is sold.
  success: You have the letter, and the name of whoever ordered the theft.
  failure: By morning the letter is being read by the person it is about.
  steps:
    - name: Up
      text: The thief is on the roof already. Climb the wall, or talk your way up somebody's stairs.
      traits: athletics, persuasion
    - name: The slates
      text: Wet, steep, and held on by moss. Keep your feet and your wind.
      traits: dexterity, endurance
    - name: Pigeon lofts
      text: The thief opens every one in passing. Keep the thief in sight, or call the birds down.
      traits: perception, animal-handling
    - name: Dyers' Gap
      text: Ten feet across, with vats of blue below. Jump, or swing over on the hoist.
      traits: athletics, technology
    - name: The Lobo quarter
      text: Everyone here is hanging from something, and nobody saw a thing. Tell who is lying, or call in a favour.
      traits: intuition, influence
    - name: Bell tower
      text: The thief is cornered beside the bell, which is about to strike. Demand the purse, or grab it in the din.
      traits: intimidation, will
- name: The White Slope
  icon: mountains
  text: The mountain has let go of its winter, and you are underneath.
  read_aloud: There is a thump that you feel in your stomach. Above you a line draws itself across the snow.
  goal: Outrun the avalanche to the shrine.
  success: You dig out of the shrine porch, and the slide has uncovered a door in the hill.
  failure: You are buried. Each takes a physical status, and the mules are gone.
  steps:
    - name: The first moment
      text: There are two ways down, and the snow will pour into one of them. Pick the other.
      traits: survival, nature
    - name: The mules
      text: The mules are blocking the path. Coax or frighten them on.
      traits: animal-handling, intimidation
    - name: Ice chute
      text: A gully of ice is the quick way. Slide down on your feet, or rig a sledge.
      traits: dexterity, technology
    - name: Pine belt
      text: Trunks are snapping behind you like carrots. Outrun them, or see where they will fall.
      traits: athletics, perception
    - name: The white wind
      text: A blast of powder snow arrives first, too thick to breathe. Keep going.
      traits: endurance, will
    - name: Shrine door
      text: The door is frozen shut. Force it or break it.
      traits: athletics, melee
- name: The Plague Cart
  icon: old-wagon
  tags: disease
  text: Your informant has been drugged and put out with the dead. The cart is on its way to the lime pit.
  read_aloud: The bell goes by, and from under the sheet hangs a boot that you recognise. It twitches.
  goal: Stop the cart before it tips.
  success: Your informant wakes, and remembers who poured the wine.
  failure: The lime goes on. What your informant knew goes under with it.
  steps:
    - name: The cordon
      text: Nobody may follow a dead-cart without a pass. Bluff the guards, or pull rank.
      traits: deception, influence
    - name: Three carts
      text: Three dead-carts meet at the crossroads and part again. Work out which is yours.
      traits: perception, investigation
    - name: Mourners
      text: A funeral fills the lane from wall to wall. Join the rite, or squeeze past.
      traits: religion, dexterity
    - name: Shut street
      text: The short cut is a plague street. Take the right precautions, or just dare it.
      traits: medicine, will
    - name: Pit Hill
      text: The carter has seen you and whipped up. Run him down, or shoot out a wheel pin.
      traits: athletics, aim
    - name: The brink
      text: The cart is backing up to the pit. Stop the carter with a shout, or haul your informant off.
      traits: intimidation, athletics
- name: Out of the Dream
  icon: night-sleep
  tags: madness
  text: You fell asleep near the seam. The dream has noticed that you are not its own, and is closing.
  read_aloud: You are all in the same corridor, in your nightclothes. The far end is getting nearer without your help.
  goal: Reach waking before the nightmare reaches you.
  success: You wake together, and one of you is holding something from the dream.
  failure: You wake three days later, each with a mental status. Something else got out first.
  steps:
    - name: The corridor
      text: Your legs have turned to wet sand. Force them to move.
      traits: will, endurance
    - name: The schoolroom
      text: A teacher bars the door until you pass a test about your own life. Answer or cheat.
      traits: mind, deception
    - name: Your mother's kitchen
      text: She has made your favourite, and begs you to stay. See that it is not her, or talk her into letting you go.
      traits: intuition, persuasion
    - name: The stair
      text: It goes up to its own bottom step. Find the flaw in the dream.
      traits: arcana, perception
    - name: The stage
      text: An audience blocks the exit, waiting for your song. Sing, or stare them down.
      traits: performance, intimidation
    - name: The bedside
      text: You find your own sleeping bodies, and one too many. Work out which is the nightmare.
      traits: investigation, medicine
- name: The Moot
  icon: public-speaker
  tags: dispute
  text: The village is meeting to decide whether to burn its midwife. You have until the candle is out.
  read_aloud: They have brought the benches into the barn, and someone has already brought the wood.
  goal: Turn the meeting before it votes.
  success: She goes home, and someone at the back slips out in a hurry.
  failure: The vote is carried, and you are asked to leave before dawn.
  steps:
    - name: Who are you?
      text: Strangers have no voice here unless someone vouches for them. Win someone over, or name a patron.
      traits: persuasion, influence
    - name: The dead calf
      text: A two-headed calf is shown as proof of witchcraft. Explain what really causes that.
      traits: medicine, nature
    - name: The grieving father
      text: His wife died in childbirth, and he honestly blames the midwife. Find what he needs to hear.
      traits: intuition, persuasion
    - name: The priest
      text: He quotes scripture against witches. Quote better, or pick his argument apart.
      traits: religion, mind
    - name: The heckler
      text: Somebody has been paid to shout you down. Silence him, or show who paid.
      traits: intimidation, investigation
    - name: The show of hands
      text: Everyone is waiting to see what the others do. Make the closing speech.
      traits: performance, persuasion
- name: The Last Ferry
  icon: harbor-dock
  text: The town has been sold to Wedge, and the gates open at noon. One boat is left.
  read_aloud: The bells begin, all of them, badly. Down at the quay someone is casting off.
  goal: Get aboard before the ferry clears the chain.
  success: You watch the flags change from midstream.
  failure: You are on the quay when the soldiers arrive, and are put on a list.
  steps:
    - name: The inn yard
      text: The landlord wants the bill settled first. Fool him or frighten him.
      traits: deception, intimidation
    - name: High Street
      text: The street is jammed with handcarts. Weave through or climb over.
      traits: dexterity, athletics
    - name: A lost grandfather
      text: He takes hold of your sleeve and will not let go. Carry him, or guess which family is his.
      traits: endurance, intuition
    - name: The looters
      text: They have barricaded the short way. Fight through or creep round.
      traits: melee, stealth
    - name: The quay gate
      text: It is for pass holders only. Pull rank, or steal a pass.
      traits: influence, sleight-of-hand
    - name: Open water
      text: The ferry is six feet out and moving. Jump, or throw a line.
      traits: athletics, aim
- name: The Runaway Engine
  icon: robot-golem
  text: A pit hauler has loaded the mine's paymaster and set off for the crusher.
  read_aloud: It goes past at a brisk trot, with a pair of well-shod feet sticking out of the hopper.
  goal: Stop the hauler before it unloads.
  success: The paymaster is grateful enough to show you the second set of books.
  failure: Nobody is paid this month, and the miners want someone to blame.
  steps:
    - name: The yard
      text: Six haulers, all alike, going six ways. Work out which one has him.
      traits: perception, mind
    - name: Spoil heap
      text: The hauler goes straight over a smouldering heap. Bear the heat, or pick a way across.
      traits: endurance, dexterity
    - name: The points
      text: One lever would send it the long way round. Work it, or hit it from here.
      traits: technology, aim
    - name: Low tunnel
      text: The hauler ducks into a pitch-dark tunnel. Follow by ear, and keep your nerve.
      traits: survival, will
    - name: The picket
      text: Strikers block the track, cheering the hauler on. Talk or bully your way through.
      traits: persuasion, intimidation
    - name: Crusher ramp
      text: Its energy orb is in a hatch between the legs. Pluck it out, or topple the machine.
      traits: sleight-of-hand, athletics
