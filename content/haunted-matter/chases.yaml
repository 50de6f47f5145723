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
      text: It goes down between the legs of forty petitioners.
      traits: dexterity, intimidation
    - name: Glove stall
      text: It has gone to ground among two hundred gloves.
      traits: perception, intuition
    - name: Butcher's yard
      text: A dog has it, and is very pleased.
      traits: animal-handling, athletics
    - name: Drainpipe
      text: It climbs well, having nothing else to carry.
      traits: athletics, aim
    - name: Laundry lines
      text: It crosses the street four floors up, finger over finger.
      traits: dexterity, technology
    - name: The broker's door
      text: It is reaching for the letter slot.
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
      text: Half a mile of open ground, under a full moon.
      traits: athletics, stealth
    - name: The stream
      text: It would kill your scent, and it is barely above freezing.
      traits: endurance, survival
    - name: Sheepfold
      text: Three hundred ewes could be very confusing.
      traits: animal-handling, deception
    - name: Charcoal camp
      text: The burners have seen you, and have not decided what they saw.
      traits: persuasion, intimidation
    - name: Thorn brake
      text: The only way through was made by boar.
      traits: nature, melee
    - name: Border ditch
      text: The bridge is up, and the first dog is in sight.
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
      text: The whole village is on it, walking slowly on purpose.
      traits: intimidation, dexterity
    - name: Eel traps
      text: A line of stakes runs out almost to midstream.
      traits: dexterity, survival
    - name: The ferry
      text: The ferryman has been paid to be at lunch.
      traits: persuasion, sleight-of-hand
    - name: The mill cut
      text: It saves a mile, if the sluice can be raised.
      traits: technology, athletics
    - name: Dead water
      text: Pale hands are helping the barge along.
      traits: religion, will
    - name: The weir
      text: One rope, one throw.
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
      text: The nearest stair is inside somebody's house.
      traits: athletics, persuasion
    - name: The slates
      text: Wet, steep, and held on by moss.
      traits: dexterity, endurance
    - name: Pigeon lofts
      text: The thief opens every one in passing.
      traits: perception, animal-handling
    - name: Dyers' Gap
      text: Ten feet across, with vats of blue below.
      traits: athletics, technology
    - name: The Lobo quarter
      text: Everyone here is hanging from something, and nobody saw a thing.
      traits: intuition, influence
    - name: Bell tower
      text: Nowhere left to climb, and the hour about to strike.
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
      text: There are two ways down, and one is a funnel.
      traits: survival, nature
    - name: The mules
      text: They have decided to stand still.
      traits: animal-handling, intimidation
    - name: Ice chute
      text: Quick, if you can steer a shield.
      traits: dexterity, technology
    - name: Pine belt
      text: Trunks are snapping behind you like carrots.
      traits: athletics, perception
    - name: The white wind
      text: The air arrives first, too thick to breathe.
      traits: endurance, will
    - name: Shrine door
      text: Frozen shut.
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
      text: Nobody may follow a dead-cart without a pass.
      traits: deception, influence
    - name: Three carts
      text: They meet at the crossroads, and part again.
      traits: perception, investigation
    - name: Mourners
      text: A funeral fills the lane from wall to wall.
      traits: religion, dexterity
    - name: Shut street
      text: The short cut is nailed up, for good reason.
      traits: medicine, will
    - name: Pit Hill
      text: The carter has seen you and whipped up.
      traits: athletics, aim
    - name: The brink
      text: The tailboard is already down.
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
      text: Your legs have turned to wet sand.
      traits: will, endurance
    - name: The schoolroom
      text: There is a test, and it is about you.
      traits: mind, deception
    - name: Your mother's kitchen
      text: She has made your favourite, and begs you to stay.
      traits: intuition, persuasion
    - name: The stair
      text: It goes up to its own bottom step.
      traits: arcana, perception
    - name: The stage
      text: Everyone is waiting for your song.
      traits: performance, intimidation
    - name: The bedside
      text: There you all lie. One of the sleepers is not one of you.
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
      text: Strangers have no voice here unless someone vouches for them.
      traits: persuasion, influence
    - name: The dead calf
      text: It had two heads, and it is passed round.
      traits: medicine, nature
    - name: The grieving father
      text: He is not lying. He is only wrong.
      traits: intuition, persuasion
    - name: The priest
      text: He has a text for this.
      traits: religion, mind
    - name: The heckler
      text: Somebody has been paid to shout.
      traits: intimidation, investigation
    - name: The show of hands
      text: Everyone is waiting to see what the others do.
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
      text: The landlord wants the bill settled first.
      traits: deception, intimidation
    - name: High Street
      text: Everything that the town owns is on handcarts.
      traits: dexterity, athletics
    - name: A lost grandfather
      text: He takes hold of your sleeve and will not let go.
      traits: endurance, intuition
    - name: The looters
      text: They have barricaded the short way.
      traits: melee, stealth
    - name: The quay gate
      text: It is for pass holders only.
      traits: influence, sleight-of-hand
    - name: Open water
      text: Six feet, and widening.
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
      text: Six haulers, all alike, going six ways.
      traits: perception, mind
    - name: Spoil heap
      text: It goes straight over. The heap is on fire inside.
      traits: endurance, dexterity
    - name: The points
      text: One lever would send it the long way round.
      traits: technology, aim
    - name: Low tunnel
      text: It ducks. There is no light.
      traits: survival, will
    - name: The picket
      text: The strikers think that this is very funny.
      traits: persuasion, intimidation
    - name: Crusher ramp
      text: The orb hatch is underneath, between the legs.
      traits: sleight-of-hand, athletics
