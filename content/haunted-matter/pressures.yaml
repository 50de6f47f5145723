- name: Before the Tide
  icon: high-tide
  tags: drowning
  text: Smugglers have chained an informer somewhere under the quay. The tide is in when the Alarm fills.
  read_aloud: The water has covered the lowest step. Somewhere among the piles, a chain is being rattled.
  goal: Find the informer before the water does.
  success: The informer coughs up a pint of harbour and the name of the ship.
  failure: You find the chain by feel, too late.
  steps:
    - name: The echo
      text: Tell where the rattling really comes from.
      traits: perception, survival
    - name: The mud
      text: Cross forty yards of it.
      traits: athletics, endurance
    - name: The lookout
      text: Get past a boy with a whistle and a pie.
      traits: stealth, persuasion
    - name: The grating
      text: Shift it, rust and all.
      traits: athletics, technology
    - name: The panic
      text: Stop the informer from fighting you.
      traits: intimidation, medicine
    - name: The padlock
      text: Open it under water.
      traits: sleight-of-hand, technology
  decisions:
    - text: A cask is wedged in the piles, with a customs seal. Prise it out?
      gain: 1 treasure in brandy.
    - text: Someone has scratched a list on the wall, just at the waterline. Read it?
      gain: The dates of the next three landings.
    - text: A second chain leads off into the dark. Follow it?
      gain: Last month's informer, and a ring that his family would pay for.
- name: The Burning Archive
  icon: burning-book
  tags: fire
  text: Someone has fired the record office to destroy one page. The roof falls when the Alarm fills.
  read_aloud: Burning paper comes down the street like black snow. The clerk on the steps keeps saying, "Third floor."
  goal: Bring out the parish register.
  success: The page shows who really owns the valley.
  failure: The roof falls. You get out with a physical status each, and no proof.
  steps:
    - name: The door
      text: It has swollen in its frame. Force it or break it.
      traits: athletics, melee
    - name: The smoke
      text: Find the stair without seeing it.
      traits: endurance, survival
    - name: The catalogue
      text: Work out the shelf from a scorched index.
      traits: mind, investigation
    - name: The gallery
      text: Cross what is left of its burning floor.
      traits: dexterity, technology
    - name: The shelf
      text: Pick the right book from forty like it.
      traits: perception, investigation
    - name: The window
      text: Get the crowd to hold a blanket.
      traits: persuasion, intimidation
  decisions:
    - text: There is coughing from the map room. Go and look?
      gain: The arsonist, trapped, and ready to say who paid.
    - text: The fee box is lying open. Scoop it up?
      gain: 1 treasure, in hot coins.
    - text: A file with one of your names on it is just catching. Grab it?
      gain: Who has been informing on you, and since when.
- name: The Slow Poison
  icon: poison-bottle
  text: The only honest witness has been poisoned at supper. She dies when the Alarm fills.
  read_aloud: She puts down her spoon and says that she cannot feel her feet. Then she says it again, less clearly.
  goal: Find the poison and its cure.
  success: She lives, and is now angry enough to say everything.
  failure: She dies an hour before the court sits.
  steps:
    - name: The signs
      text: Read her eyes and nails.
      traits: medicine, herbalism
    - name: The table
      text: Find which dish it was in.
      traits: investigation, perception
    - name: The cook
      text: Learn who else was in the kitchen.
      traits: intimidation, intuition
    - name: The apothecary
      text: Get him out of bed and downstairs.
      traits: persuasion, influence
    - name: The shelf
      text: Pick the cure, with the labels in cipher.
      traits: mind, arcana
    - name: The dose
      text: Get it down her, and keep it there.
      traits: medicine, endurance
  decisions:
    - text: A servant is slipping out by the yard. Go after him?
      gain: The poisoner's purse, with a crest on it.
    - text: She is trying to tell you something. Stop and listen?
      gain: Where she hid her written statement.
    - text: The apothecary's order book is lying open. Turn back a page?
      gain: A second dose was sold, for someone else.
- name: Curfew
  icon: medieval-gate
  text: You are on the wrong side of town with something that you must not be found with. The patrol finds you when the Alarm fills.
  read_aloud: The last bell stops. All down the street, bolts are going home.
  goal: Reach the safe house unseen.
  success: The door opens before you knock, and there is soup.
  failure: The patrol corners you. It is a bribe, a fight or the cells.
  steps:
    - name: The square
      text: Cross it between two lanterns.
      traits: stealth, dexterity
    - name: The geese
      text: Get through an alley full of geese without a honk.
      traits: animal-handling, nature
    - name: The drunk
      text: He wants you to join in the chorus. Hush him, or turn it into a lullaby.
      traits: persuasion, performance
    - name: The chain
      text: It closes the street, and is hung with bells. Muffle it or vault it.
      traits: sleight-of-hand, athletics
    - name: The window
      text: A woman has seen you, and is about to scream. Give her a reason not to.
      traits: deception, intimidation
    - name: The door
      text: Every house in the row looks alike. Pick the safe one.
      traits: mind, perception
  decisions:
    - text: A watchman is asleep in a porch, with his keys showing. Lift them?
      gain: A key to the postern gate.
    - text: Two people are whispering behind a shutter, and one says your name. Listen?
      gain: Tomorrow's raid, and who sold you.
    - text: A shop door has been left ajar. Look in?
      gain: Two watch cloaks, good for advantage on one bluff.
- name: The Lost Boy
  icon: footsteps
  text: A goatherd has followed a light into the marsh. Night falls when the Alarm fills.
  read_aloud: His goats have come home without him. They are all facing the same way.
  goal: Find him before dark.
  success: He is cold and cross, and has seen where the lights come from.
  failure: At dark there is one more light on the marsh.
  steps:
    - name: The trail
      text: Pick his prints out from the goats'.
      traits: survival, perception
    - name: The dog
      text: Persuade his dog to go back in.
      traits: animal-handling, persuasion
    - name: The channel
      text: Cross where he was light enough to walk.
      traits: athletics, nature
    - name: The voices
      text: Three voices call for help, and all sound like his. Follow the real one.
      traits: intuition, will
    - name: The fog
      text: Keep a straight line.
      traits: mind, survival
    - name: The pool
      text: He is in to the waist, and under a spell. Pull him out, or break it with a prayer.
      traits: dexterity, religion
  decisions:
    - text: A sword hilt sticks out of the peat, bright as new. Dig?
      gain: 1 treasure, and the hand that held it.
    - text: A rare white sundew is flowering, just off the path. Pick it?
      gain: 2 resources.
    - text: There is a hut, with a lamp in it. Knock?
      gain: An old woman who tells you what the lights cannot cross.
- name: The Sealed Lift
  icon: elevator
  text: A dwarven lift has stuck halfway down the Well, with you in it. The chain parts when the Alarm fills.
  read_aloud: There is a jolt, and silence. A link as big as a loaf goes past the window.
  goal: Get everyone on to a landing.
  success: The car drops a moment after the last foot leaves it.
  failure: "You jump for it as it goes: a physical status each, and the baggage is lost."
  steps:
    - name: The passengers
      text: Stop them all from rushing to one side.
      traits: intimidation, persuasion
    - name: The hatch
      text: It was painted shut a century ago. Get it open.
      traits: athletics, sleight-of-hand
    - name: The brake
      text: Work out which lever it is.
      traits: technology, mind
    - name: The ledge
      text: Get a line on to it.
      traits: aim, dexterity
    - name: The merchant
      text: He will not leave his crate. Trick him, or find out why.
      traits: deception, intuition
    - name: The crossing
      text: Go hand over hand, last.
      traits: endurance, will
  decisions:
    - text: The broken link has been filed. Work it loose as proof?
      gain: The file marks of a left-handed guild smith.
    - text: The merchant offers a fee for the crate. Haul it over?
      gain: 1 treasure and an energy orb.
    - text: There is a door in the shaft wall that is on no plan. Try it?
      gain: A dry tunnel to the toll-house cellar.
- name: The Wake
  icon: candle-skull
  tags: undead
  text: The key that you need is round the neck of the deceased. The widow sees through you when the Alarm fills.
  read_aloud: He is laid out on the table between the ham and the beer. Everyone turns to see how you knew him.
  goal: Get the key before the lid goes on.
  success: You leave with the key and a slice of cake.
  failure: The widow screams "Grave robbers!", and he has six large sons.
  steps:
    - name: The door
      text: Explain who you are.
      traits: deception, intuition
    - name: The toast
      text: Drink what the family drinks.
      traits: endurance, herbalism
    - name: The lament
      text: It is your turn for a verse.
      traits: performance, religion
    - name: The aunt
      text: She has not left the body for two days. Get her to go and lie down.
      traits: persuasion, medicine
    - name: The collar
      text: Find the cord under the grave clothes.
      traits: perception, investigation
    - name: The hand
      text: The dead man has closed it on the key since you came in. Prise it open.
      traits: sleight-of-hand, will
  decisions:
    - text: Two sons are quarrelling in the scullery. Eavesdrop?
      gain: He did not die of what the physician said.
    - text: A stranger in Scalp black is measuring the door. Ask why?
      gain: The body is sold, and the widow does not know.
    - text: His boots are by the fire, and one rattles. Tip it out?
      gain: 1 treasure, and a pawn ticket.
- name: The Sleeping Guardroom
  icon: sleepy
  tags: drugs
  text: Someone has put dreamstone in the garrison's stove. You fall asleep when the Alarm fills.
  read_aloud: Twenty soldiers lie where they dropped. The gate is unbarred, and torches are coming up the road.
  goal: Shut the gate before you fall asleep too.
  success: The bar drops, and someone outside swears in a voice you know.
  failure: You wake at noon, in a town under a different flag.
  steps:
    - name: The stove
      text: Put it out without breathing.
      traits: endurance, survival
    - name: The sergeant
      text: Wake the one who knows the winch.
      traits: medicine, intimidation
    - name: The stair
      text: Climb it, though it has begun to feel like a pillow.
      traits: will, athletics
    - name: The sleepwalker
      text: A sleeping soldier is guarding the winch. Slip past him or knock him down.
      traits: stealth, melee
    - name: The winch
      text: Find what has been jammed in it.
      traits: investigation, technology
    - name: The bar
      text: It takes six people to lift the gate bar. Heave it, or rig a lever.
      traits: athletics, mind
  decisions:
    - text: One bunk is empty and made. Check whose?
      gain: The traitor's name, and a purse of northern coin.
    - text: The armory is standing open. Help yourselves?
      gain: One roll on the loot table each.
    - text: The captain is talking in his sleep. Listen?
      gain: There is a second way in, and he has sold that too.
