- name: The Night Before the Burning
  icon: imprisoned
  tags: confinement
  text: A friend lies in the Tribunal's tower, to be burned at dawn.
  read_aloud: They are building the pyre in the square already. One window in the tower shows a light.
  goal: Get in, get the prisoner, get out.
  success: By dawn you are miles off, and they have only the wood.
  failure: You are taken inside the walls, and the carpenters are told to build it wider.
  steps:
    - name: The wall
      text: Climb twenty feet of wall, or bluff the bored sentry at the gate.
      traits: athletics, deception
    - name: The kennels
      text: The guard dogs are kept hungry. Calm them or drug them.
      traits: animal-handling, herbalism
    - name: The register
      text: Two hundred cells, listed by offence. Work out which holds your friend.
      traits: investigation, mind
    - name: The guardroom
      text: The keys hang over the guards' card game. Lift them, or make a distraction.
      traits: sleight-of-hand, performance
    - name: The chaplain
      text: He is on the stair, and wants to talk. Pass as devout, or guess what he wants to hear.
      traits: religion, intuition
    - name: The cell
      text: The door has three locks and a bell. Open it without a sound.
      traits: technology, sleight-of-hand
    - name: The prisoner
      text: Your friend cannot walk, and will not leave without the next cell's prisoner. Bind the feet, or win the argument.
      traits: medicine, persuasion
    - name: The way out
      text: The morning shift is coming in. Slip past them, or march out like officers.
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
      text: Only the dead go in this way. Pass as corpses, or as their carters.
      traits: performance, deception
    - name: Cold store
      text: You must lie among the stock until the clerk has passed. Do not shiver.
      traits: endurance, will
    - name: The index
      text: The contracts are filed by expected date of death. Work out where the village's are.
      traits: mind, investigation
    - name: The auditor
      text: A lonely auditor is working late. Befriend him or creep past.
      traits: persuasion, stealth
    - name: The ward
      text: A line of bone dust raises the alarm if anyone living crosses. Undo it by spell or prayer.
      traits: arcana, religion
    - name: Vault door
      text: The lock is a skeleton's hand, and expects a certain grip. Copy the grip, or take the lock apart.
      traits: sleight-of-hand, technology
    - name: The papers
      text: The contracts are on living skin, which flinches. Steel yourself, and get a fire going.
      traits: will, survival
    - name: The chute
      text: The bone chute is the only unwatched way out. Climb down it.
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
      text: Inspect the dam, to learn how long it has and where it will break.
      traits: technology, nature
    - name: The ride down
      text: Three miles of goat track, in the dark. Ride it or run it.
      traits: animal-handling, dexterity
    - name: The bell
      text: The sexton sleeps with the key of the alarm bell. Steal it, or scare it out of him.
      traits: sleight-of-hand, intimidation
    - name: The reeve
      text: The reeve has heard this warning every spring for thirty years. Make it stick this time.
      traits: persuasion, influence
    - name: The spillway
      text: Opening it would buy an hour. Force the gate, or mend its winch.
      traits: athletics, technology
    - name: The sickhouse
      text: Five patients are too ill to walk. Make them fit to move, or carry them.
      traits: medicine, endurance
    - name: The count
      text: Someone is missing. Work out who, and where they would hide.
      traits: perception, intuition
    - name: The hill
      text: The dam is spilling over, and the path uphill is awash. Find a way, and keep everyone from panic.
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
      text: Your invitation is for somebody else. Be that person, or drop a grander name.
      traits: deception, influence
    - name: The dance
      text: A dance fills the ballroom. Join in, and work your way across.
      traits: performance, dexterity
    - name: Three margraves
      text: Three guests wear the margrave's costume. Pick the real one.
      traits: intuition, perception
    - name: The envoy
      text: The foreign envoy half remembers your voice. Lie, or keep your nerve.
      traits: deception, will
    - name: The toast
      text: Your cup is poisoned, and all must drink. Take the antidote, or swap cups.
      traits: herbalism, sleight-of-hand
    - name: The private stair
      text: One guard, who cannot be bribed. Creep by, or order him aside.
      traits: stealth, intimidation
    - name: The margrave
      text: He is drunk, and fond of the envoy. Get him to read the letter.
      traits: persuasion, mind
    - name: The garden
      text: The gates have been shut, and the hounds let out. Get over the wall, or make friends with them.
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
      text: The ladders end sixty feet short. Climb down a rope, or rig a hoist.
      traits: athletics, technology
    - name: Bad air
      text: The air is foul enough to dim the lamp. Hold your breath, or make masks of herbs.
      traits: endurance, herbalism
    - name: Three tunnels
      text: The knocking comes from all of them. Find the right one.
      traits: perception, survival
    - name: The fall
      text: Rubble blocks the tunnel. Work out which stones are safe to pull, or hold up the roof.
      traits: mind, athletics
    - name: The seam
      text: The dreamstone here makes you long to lie down. Resist it, or ward it off.
      traits: will, arcana
    - name: The sleepers
      text: The miners are dreaming happily and will not come. Talk them round, or wake them with salts.
      traits: persuasion, medicine
    - name: The tenth miner
      text: Ten miners follow you, and only nine were lost. Tell which is the dream, or banish it.
      traits: intuition, religion
    - name: The cage
      text: The lift takes six at a time, and the props are going. Stop a stampede, or leap on last.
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
      text: The ghost holds the door shut against strangers. Ask her politely, or bless the step.
      traits: persuasion, religion
    - name: The parlour
      text: The crockery comes at you, best set first. Dodge it or bat it away.
      traits: dexterity, melee
    - name: Her accounts
      text: Her books show one payment a month to nobody. Trace it to the nurse of a secret child.
      traits: investigation, mind
    - name: The stairs
      text: The staircase grows longer as you climb. Keep going.
      traits: will, endurance
    - name: The nursery
      text: It is locked, and the family said there was none. Pick the lock or force it.
      traits: sleight-of-hand, athletics
    - name: The portrait
      text: A child has been painted out of the family portrait. Make out the name beneath.
      traits: perception, arcana
    - name: Herself
      text: The ghost asks whether the family ever speaks of her child. Sense what she needs to hear, or lie kindly.
      traits: intuition, deception
    - name: The grave
      text: Her secret child lies in an unmarked grave. Bury her beside it, and say the child's name before cockcrow.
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
      text: It is full of the dead from last week's assault. Crawl through without a sound.
      traits: will, stealth
    - name: The pickets
      text: The password was changed at midnight. Bluff, or overhear the new one.
      traits: deception, perception
    - name: Horse lines
      text: One whinny would wake the camp. Soothe the horses, or keep downwind.
      traits: animal-handling, nature
    - name: The cook
      text: A cook takes you for his kitchen hands. Play the part, or haul water until he lets you go.
      traits: performance, endurance
    - name: The battery
      text: Half the guns are painted logs. Work out which are real.
      traits: investigation, mind
    - name: The sentry
      text: A sentry is sitting on the biggest gun. Knock him out, or work right under him.
      traits: melee, sleight-of-hand
    - name: The touch-holes
      text: Spike the guns without hammering, by skill or by sheer strength.
      traits: technology, athletics
    - name: The wall
      text: Your own side has changed the guard, and is shooting. Convince them, or dodge.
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
      text: Find or build a place that is warm and shows no smoke.
      traits: survival, technology
    - name: One more mouth
      text: The baker notices that you buy extra bread. Explain it, or steal the difference.
      traits: deception, sleight-of-hand
    - name: Fever
      text: She falls ill, and her fever scorches the blankets. Bring it down.
      traits: medicine, herbalism
    - name: The neighbour
      text: A neighbour keeps calling with pies. Learn what she suspects, or scare her off.
      traits: intuition, intimidation
    - name: The search
      text: Witch-hunters search every house. Hide the girl, or have your door passed over.
      traits: stealth, influence
    - name: Lessons
      text: Teach her to stop setting things alight.
      traits: arcana, will
    - name: Midwinter feast
      text: Anyone absent will be asked why, so she must come. Disguise her, or keep all eyes on the rites.
      traits: performance, religion
    - name: The thaw
      text: The road opens, and is watched. Talk her past the guard, or find a goat track.
      traits: persuasion, nature
