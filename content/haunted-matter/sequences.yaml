- name: The Night Before the Burning
  icon: imprisoned
  tags: confinement
  text: A friend lies in the Tribunal's tower, to be burned at dawn.
  read_aloud: They are building it in the square already. One window in the tower shows a light.
  goal: Get in, get the prisoner, get out.
  success: By dawn you are miles off, and they have only the wood.
  failure: You are taken inside the walls, and the carpenters are told to build it wider.
  steps:
    - name: The wall
      text: Twenty feet, or a gate with a bored sentry.
      traits: athletics, deception
    - name: The kennels
      text: The dogs are fed on alternate days.
      traits: animal-handling, herbalism
    - name: The register
      text: Two hundred cells, listed by offence.
      traits: investigation, mind
    - name: The guardroom
      text: The keys hang over a card game.
      traits: sleight-of-hand, performance
    - name: The chaplain
      text: He is on the stair, and wants to talk.
      traits: religion, intuition
    - name: The cell
      text: The door has three locks and a bell.
      traits: technology, sleight-of-hand
    - name: The prisoner
      text: Cannot walk, and will not leave without the neighbour.
      traits: medicine, persuasion
    - name: The way out
      text: The morning shift is coming in.
      traits: stealth, intimidation
- name: The Vault of Contracts
  icon: locked-fortress
  tags: undead
  text: Every corpse in a village is pledged to one house in Scalp. The papers are in its vault.
  read_aloud: The counting house has no windows. The staff have no need of them.
  goal: Destroy the village's contracts and leave.
  success: Ninety dead lie down in the fields, and stay down.
  failure: You are caught, valued, and made to sign.
  steps:
    - name: Goods entrance
      text: Only the dead go in this way.
      traits: performance, deception
    - name: Cold store
      text: You must lie among the stock until the clerk has passed.
      traits: endurance, will
    - name: The index
      text: It is arranged by expected date of death.
      traits: mind, investigation
    - name: The auditor
      text: Alive, lonely, and working late.
      traits: persuasion, stealth
    - name: The ward
      text: A line of bone dust that knows a pulse.
      traits: arcana, religion
    - name: Vault door
      text: The lock is a skeleton's hand, and expects a certain grip.
      traits: sleight-of-hand, technology
    - name: The papers
      text: They are on vellum, and it flinches.
      traits: will, survival
    - name: The chute
      text: It is the only way out that is not counted.
      traits: dexterity, athletics
- name: The Dam
  icon: dam
  tags: drowning
  text: The old dam will not last the night, and the village below does not believe it.
  read_aloud: A thread of water, no thicker than a straw, is standing straight out from the wall.
  goal: Empty the village before the dam goes.
  success: They stand on the hill in their blankets and watch it happen. All of them.
  failure: The water comes while you are still arguing. You survive; the count takes days.
  steps:
    - name: The wall
      text: How long is there, and where will it break?
      traits: technology, nature
    - name: The ride down
      text: Three miles of goat track, in the dark.
      traits: animal-handling, dexterity
    - name: The bell
      text: The sexton sleeps with the key.
      traits: sleight-of-hand, intimidation
    - name: The reeve
      text: Has heard this every spring for thirty years.
      traits: persuasion, influence
    - name: The spillway
      text: Opening it would buy an hour.
      traits: athletics, technology
    - name: The sickhouse
      text: Five who cannot be moved must be moved.
      traits: medicine, endurance
    - name: The count
      text: Someone is missing.
      traits: perception, intuition
    - name: The hill
      text: The path is under water, and the sound has begun.
      traits: survival, will
- name: The Margrave's Masque
  icon: carnival-mask
  text: The treaty will be signed at midnight, unless the margrave first sees a certain letter.
  read_aloud: Three hundred masks turn to the door as you are announced. Somewhere among them is the only face that matters.
  goal: Put the letter into the margrave's own hand, and leave.
  success: The pen is laid down, and the envoy's carriage is sent for.
  failure: The letter reaches the steward instead. You leave by the cellars, in irons.
  steps:
    - name: The door
      text: Your invitation is for somebody else.
      traits: deception, influence
    - name: The dance
      text: It cannot be crossed, only joined.
      traits: performance, dexterity
    - name: Three margraves
      text: Two are decoys.
      traits: intuition, perception
    - name: The envoy
      text: Knows your voice from somewhere.
      traits: deception, will
    - name: The toast
      text: Your cup smells of almonds.
      traits: herbalism, sleight-of-hand
    - name: The private stair
      text: One guard, who cannot be bribed.
      traits: stealth, intimidation
    - name: The margrave
      text: Drunk, and fond of the envoy.
      traits: persuasion, mind
    - name: The garden
      text: The gates have been shut, and the hounds let out.
      traits: athletics, animal-handling
- name: Down to Gallery Six
  icon: mining
  tags: confinement
  text: A roof fall has shut nine miners in with the dreamstone. The knocking is getting slower.
  read_aloud: The cage stops short. Below you in the dark, someone is tapping out a lullaby.
  goal: Reach the miners and bring them up awake.
  success: Nine come up, blinking. They all want to tell you the same dream.
  failure: The roof comes down again. You get out; the knocking goes on for a month.
  steps:
    - name: The shaft
      text: The last sixty feet are rope.
      traits: athletics, technology
    - name: Bad air
      text: The lamp shrinks to a bead.
      traits: endurance, herbalism
    - name: Three tunnels
      text: The knocking comes from all of them.
      traits: perception, survival
    - name: The fall
      text: Pull the wrong stone and the rest follow.
      traits: mind, athletics
    - name: The seam
      text: It offers you a nice lie-down.
      traits: will, arcana
    - name: The sleepers
      text: They do not want to be rescued.
      traits: persuasion, medicine
    - name: The tenth miner
      text: There were only nine.
      traits: intuition, religion
    - name: The cage
      text: It takes six at a time, and the props are going.
      traits: intimidation, dexterity
- name: The Unquiet House
  icon: spooky-house
  tags: undead
  text: A dead woman will not leave her house, and the family is living in the barn.
  read_aloud: All the furniture has been put back the way she liked it. It is nailed to the ceiling.
  goal: Learn what holds her and lay her to rest by dawn.
  success: The house lets out its breath. Under the hearth is what she was guarding.
  failure: She keeps the house, and one of you leaves with her voice in your head.
  steps:
    - name: The threshold
      text: She does not admit people with dirty boots.
      traits: persuasion, religion
    - name: The parlour
      text: The crockery comes at you, best set first.
      traits: dexterity, melee
    - name: Her accounts
      text: One payment, every month, to no name.
      traits: investigation, mind
    - name: The stairs
      text: There are more of them each time.
      traits: will, endurance
    - name: The nursery
      text: It is locked, and the family said there was none.
      traits: sleight-of-hand, athletics
    - name: The portrait
      text: Somebody has been painted out.
      traits: perception, arcana
    - name: Herself
      text: She asks what the family told you.
      traits: intuition, deception
    - name: The grave
      text: It must be dug, and the right name said, before cockcrow.
      traits: religion, survival
- name: Spiking the Guns
  icon: cannon
  text: Wedge's siege guns will open on the town at first light.
  read_aloud: Their campfires go all the way round. From the wall, someone lowers you a rope and does not wish you luck.
  goal: Wreck the battery and get back inside.
  success: At dawn the order is given, and six guns burst.
  failure: You are caught in the lines, and watch the bombardment from a cage.
  steps:
    - name: The ditch
      text: It is full of last week's assault.
      traits: will, stealth
    - name: The pickets
      text: The password was changed at midnight.
      traits: deception, perception
    - name: Horse lines
      text: One whinny would do it.
      traits: animal-handling, nature
    - name: The cook
      text: Takes you for the fatigue party.
      traits: performance, endurance
    - name: The battery
      text: Which are guns, and which are painted logs?
      traits: investigation, mind
    - name: The sentry
      text: He is sitting on the one you need.
      traits: melee, sleight-of-hand
    - name: The touch-holes
      text: It has to be done without hammering.
      traits: technology, athletics
    - name: The wall
      text: Your own side has changed the guard, and is shooting.
      traits: persuasion, dexterity
- name: A Winter in Hiding
  icon: wood-cabin
  text: A girl who lights candles by looking at them must be kept hidden until the pass opens. Each step is a fortnight.
  read_aloud: The first snow falls on the day that the witchfinder takes rooms at the inn.
  goal: Keep her hidden until spring.
  success: She crosses the pass with the first carriers, and will remember you when she is powerful.
  failure: She is taken, along with the family who lent the loft.
  steps:
    - name: The hiding place
      text: It must be warm, and show no smoke.
      traits: survival, technology
    - name: One more mouth
      text: The baker notices what you buy.
      traits: deception, sleight-of-hand
    - name: Fever
      text: She burns, and so does the blanket.
      traits: medicine, herbalism
    - name: The neighbour
      text: Has started bringing round pies.
      traits: intuition, intimidation
    - name: The search
      text: Every house, cellar to thatch.
      traits: stealth, influence
    - name: Lessons
      text: She has to learn to stop.
      traits: arcana, will
    - name: Midwinter feast
      text: Anyone absent will be asked why.
      traits: performance, religion
    - name: The thaw
      text: The road opens, and is watched.
      traits: persuasion, nature
