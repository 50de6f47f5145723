- name: Dock bully
  icon: fist
  tier: mook
  rating: 1
  gender: male
  skills: [Fight, Physique, Provoke, Contacts, Notice]
  attack: Fight
  weapon: a cargo hook.
  concedes: for a day's pay, cash in hand.
  traits:
    - name: Low Blow
      kind: bonus
      skill: Fight
      text: +2 to Fight against anyone who fights by the rules.
    - name: Knows the Sheds
      kind: permission
      text: Can say which warehouse took in any cargo this month.
  stories:
    - appearance: "{They} {wears|wear} a sack for a shawl and {spits|spit} on both palms before any job."
      wants: a regular ticket at the dock gate.
      secret: A crushed foot never set right. {They} cannot manage a ladder.
      quote: Nothing personal. It's fivepence an hour.
    - appearance: Indigo has dyed {them} blue to the elbows. {They} {cracks|crack} walnuts in one fist.
      wants: to be home before the baby wakes.
      secret: "{They} broke the strike in '89, and {their} mates have not found out."
      quote: You've took a wrong turning, and I'm it.

- name: Razor boy
  icon: razor
  tier: mook
  rating: 1
  gender: male
  skills: [Fight, Athletics, Provoke, Stealth, Contacts]
  attack: Fight
  weapon: a razor and a brass-buckled belt.
  concedes: as soon as nobody from the gang is watching.
  traits:
    - name: Flash of Steel
      kind: bonus
      skill: Provoke
      text: +2 to Provoke with the razor open.
    - name: Over the Wall
      text: Once per scene, leaves by a way too narrow to follow.
  stories:
    - appearance: "{They} {is|are} twenty, in bell-bottoms, and {combs|comb} an oiled fringe between threats."
      wants: a nickname that gets into the papers.
      secret: "{They} {faints|faint} at the sight of {their} own blood."
      quote: That's a lovely coat. Be a shame to let the air in.
    - appearance: Pearl buttons run down every seam. {They} {whistles|whistle} one bar of a waltz, over and over.
      wants: ten pounds for a passage to Canada.
      secret: "{Their} mother believes {they} {works|work} for a draper."
      quote: Getting past me is a shilling. Getting back is two.

- name: Garrotter
  peoples: [english, scottish, welsh]
  icon: rope-coil
  tier: mook
  rating: 2
  skills: [Stealth, Fight, Athletics, Notice, Deceive]
  attack: Fight
  weapon: a knotted scarf, from behind.
  concedes: at the sound of a police whistle, and runs.
  traits:
    - name: From Behind
      kind: bonus
      skill: Fight
      text: +2 to Fight against someone who is busy with another foe.
    - name: List Slippers
      kind: permission
      text: Makes no sound on stone or stair.
  stories:
    - appearance: "{They} {has|have} a mild face and a long muffler, which {they} {winds|wind} round one hand."
      wants: watches, gold for choice.
      secret: Seven years inside left {them} terrified of any magistrate.
      quote: Could you oblige me with the time?
    - appearance: A tray of matches hangs at {their} chest. {They} {studies|study} collars, never faces.
      wants: this job done, and {their} boots out of pawn.
      secret: "{They} {keeps|keep} every employer's note, sewn into a hat."
      quote: Hush, now. It's quicker if you don't wriggle.

- name: Bought constable
  icon: police-badge
  tier: mook
  rating: 1
  gender: male
  skills: [Fight, Provoke, Notice, Contacts, Physique]
  attack: Fight
  weapon: a truncheon.
  concedes: when someone starts reading out collar numbers.
  traits:
    - name: Come Along Quietly
      kind: bonus
      skill: Fight
      text: +2 to Fight when putting on handcuffs.
    - name: Two Blasts
      text: Once per scene, whistles up an honest officer who believes every word.
  stories:
    - appearance: "{Their} boots are far too good for the wage. {They} {rocks|rock} on the heels."
      wants: eighteen more quiet months, then the pension.
      secret: The bribes are entered in {their} official notebook, under Lost Dogs.
      quote: I saw you strike first, sir. I'm about to, anyhow.
    - appearance: "{They} {keeps|keep} a hand over {their} collar number, and {sucks|suck} peppermints to hide the gin."
      wants: a bookmaker off {their} back.
      secret: "{They} would turn Queen's evidence for one kind word from an inspector."
      quote: There's nothing to see here, and you've seen it.

- name: Silver Dawn acolyte
  noun: Silver Dawn acolyte
  icon: hooded-figure
  tier: mook
  rating: 0
  skills: [Will, Lore, Fight, Deceive, Resources]
  attack: Fight
  weapon: a ceremonial dagger, held wrongly.
  concedes: if unmasked, and begs you to tell nobody at the office.
  traits:
    - name: The Litany
      kind: bonus
      skill: Will
      text: +2 to Will while the others chant.
    - name: Grips and Passwords
      kind: permission
      text: Can get a guest into any outer meeting of the Order.
  stories:
    - appearance: Office trousers show below the grey robe. {They} {keeps|keep} pushing the mask back up.
      wants: promotion to the Second Degree.
      secret: "{They} cannot remember the passwords, and {has|have} them on a cuff."
      quote: Kneel, profane one! Please.
    - appearance: "{They} {has|have} silver paint behind the ears and {hums|hum} on a single note."
      wants: one word from a dead sister, as the Order promised.
      secret: "{They} saw the wires at the last miracle and {is|are} trying to forget it."
      quote: It will all be worth it at sunrise.

- name: Ministry warder
  noun: Ministry warder
  icon: spy
  tier: mook
  rating: 1
  skills: [Shoot, Notice, Will, Fight, Stealth]
  attack: Shoot
  weapon: an air pistol that fires salt and lead.
  concedes: to a written order from anyone senior.
  traits:
    - name: Cordon
      kind: bonus
      skill: Shoot
      text: +2 to Shoot at anyone crossing open ground.
    - name: Smoked Glasses
      kind: permission
      text: Sees through any glamour or apparition.
  stories:
    - appearance: "{They} {wears|wear} a grey ulster with the labels cut out, and {notes|note} the time of everything."
      wants: a signature for whatever happens next.
      secret: "{Their} warrant ran out on Tuesday."
      quote: This way is closed. It has always been closed.
    - appearance: "{Their} hair is white at thirty. {They} {checks|check} each shadow against its owner."
      wants: a transfer to Fisheries.
      secret: The Ministry took a year of {their} memory, and {they} would trade secrets for it.
      quote: Face the wall and think of something ordinary.

- name: Works guard
  icon: factory
  tier: mook
  rating: 1
  gender: male
  skills: [Fight, Physique, Notice, Provoke, Crafts]
  attack: Fight
  weapon: a pick handle.
  concedes: when the shift whistle blows, or seems to.
  traits:
    - name: Hold the Gate
      kind: bonus
      skill: Physique
      text: +2 to Physique when blocking a doorway.
    - name: Pass Key
      kind: permission
      text: Opens every door that the company owns.
  stories:
    - appearance: The firm's crest is on {their} cap, belt and buttons. {They} {shouts|shout}, being half deaf.
      wants: to keep the cottage that goes with the job.
      secret: "{Their} brother died on the night shift, and the firm called it drink."
      quote: Private property! That includes the air!
    - appearance: An old soldier, {they} {shoulders|shoulder} a pick handle like a rifle.
      wants: one real battle before {they} {is|are} too old.
      secret: "{They} {obeys|obey} any order given in an officer's voice."
      quote: Halt! Who goes there, and have you an appointment?

- name: Hired footman
  icon: top-hat
  tier: mook
  rating: 0
  gender: male
  skills: [Fight, Athletics, Notice, Deceive, Rapport]
  attack: Fight
  weapon: a gilt-headed staff.
  concedes: before the livery gets torn, since repairs are docked from wages.
  traits:
    - name: Shown the Door
      kind: bonus
      skill: Fight
      text: +2 to Fight when throwing someone out.
    - name: Part of the Furniture
      kind: permission
      text: Can stand in any grand room unnoticed.
  stories:
    - appearance: "{They} {is|are} six feet tall in plush breeches, and {sheds|shed} hair powder at each step."
      wants: a public house of {their} own in Margate.
      secret: "{They} {reads|read} every letter on the way upstairs."
      quote: You are not expected. Allow me to show you the pavement.
    - appearance: White gloves strain over a boxer's knuckles. {They} {bows|bow} without lowering {their} eyes.
      wants: two quarters' back wages.
      secret: "{Their} references were written in Pentonville."
      quote: Will you be leaving by the door or the window?

- name: Air pirate
  icon: zeppelin
  tier: mook
  rating: 1
  skills: [Shoot, Athletics, Crafts, Fight, Provoke]
  attack: Shoot
  weapon: a spring harpoon, since sparks are forbidden aloft.
  concedes: for a head start and a promise not to signal the Navy.
  traits:
    - name: Head for Heights
      kind: bonus
      skill: Athletics
      text: +2 to Athletics on a rope or a roof.
    - name: Drop Line
      text: Once per scene, is hauled straight up out of reach.
  stories:
    - appearance: Goggles have pressed deep rings into a wind-chapped face. {They} {walks|walk} as if the ground swayed.
      wants: a share big enough to retire on.
      secret: "{They} {is|are} down to be marooned next trip, and {has|have} not been told."
      quote: Hands where I can see them. We shan't be stopping.
    - appearance: "{They} {wears|wear} three stolen fur coats and {tests|test} the wind with a wet finger."
      wants: to be off the ground within the hour.
      secret: "{They} deserted from the Aerial Navy, and the tattoo proves it."
      quote: Horrible, your city. It's all sides and no top.

- name: Resurrection man
  icon: spade
  tier: mook
  rating: 0
  gender: male
  skills: [Physique, Fight, Stealth, Contacts, Notice]
  attack: Fight
  weapon: a wooden spade.
  concedes: at the first mention of hanging, and tells all.
  traits:
    - name: Quiet Digging
      kind: bonus
      skill: Stealth
      text: +2 to Stealth among graves or in cellars.
    - name: Knows the Trade
      kind: permission
      text: Can name every surgeon who still buys without papers.
  stories:
    - appearance: Clay cakes {them} to the thigh. {They} {measures|measure} each new acquaintance by eye.
      wants: four guineas a head, as agreed.
      secret: Last week's delivery thanked {them}. {They} {has|have} not slept since.
      quote: Five foot nine, good teeth. Keeping well, are you?
      tags: [confinement]
    - appearance: "{They} {wears|wear} a very fine suit, slit up the back, and {sniffs|sniff} a rag soaked in vinegar."
      wants: enough put by for an iron coffin.
      secret: "{They} {puts|put} the wedding rings back, against orders."
      quote: We've never had a complaint from a customer.

- name: Fighting dog
  icon: hound
  tier: mook
  rating: 1
  being: beast
  names: [Gripper, Duchess, Nettle, Bosun, Major, Tansy]
  tags: [animal-harm]
  skills: [Fight, Notice, Athletics, Provoke, Physique]
  attack: Fight
  weapon: teeth that do not let go.
  concedes: when whatever it follows is beaten, or food is thrown.
  traits:
    - name: Lockjaw
      kind: bonus
      skill: Fight
      text: +2 to Fight against someone it has already bitten.
    - name: On the Scent
      kind: permission
      text: Can follow one person across London for a day.
  stories:
    - appearance: It is a brindled mastiff with half an ear, and it trails a broken chain without barking.
      wants: whatever is in your coat pocket.
      secret: It was a butcher's pet once, and still sits when told to.
      quote: "*A growl that you feel through your boots.*"
    - appearance: This white bull terrier is stitched like a cricket ball. It circles to the left.
      wants: to be told that it is a good dog.
      secret: A ringing bell means the bout is over. It stops at once.
      quote: "*Claws clicking on stone, getting quicker.*"

- name: Sewer rat swarm
  icon: rat
  tier: mook
  rating: 0
  being: beast
  names:
    - The Fleet Litter
    - The Sewerman's Dread
    - The Grey Tide
    - The Wapping Brood
  tags: [rats]
  skills: [Fight, Stealth, Athletics, Notice, Physique]
  attack: Fight
  weapon: a hundred small bites.
  concedes: to flame or a terrier, and pours away down the nearest hole.
  traits:
    - name: Up the Trouser Leg
      kind: bonus
      skill: Fight
      text: +2 to Fight against anyone standing still.
    - name: Any Gap
      kind: permission
      text: Passes through a hole the size of a florin.
  stories:
    - appearance: The floor seems to be wet fur. Every nose in it turns at the same moment.
      wants: to carry something shiny back to the nest.
      secret: It will not cross spilt peppermint or carbolic.
      quote: "*A sound like rain, coming from below.*"
    - appearance: These rats are white and pink-eyed, and each has a numbered tag. They advance in rows.
      wants: the sugar that used to follow the work.
      secret: Two notes on a whistle send them looking for their cages.
      quote: "*One squeak, then all the others in answer.*"

- name: Factory automaton
  icon: vintage-robot
  tier: mook
  rating: 1
  being: machine
  names:
    - Number Nine
    - Old Reliable
    - Patent 4471
    - Puffing Billy
    - The Improved Model
  skills: [Physique, Fight, Crafts, Notice, Will]
  attack: Fight
  weapon: a riveting arm.
  concedes: nothing, but stops dead when its card is pulled.
  traits:
    - name: Tireless
      kind: bonus
      skill: Physique
      text: +2 to Physique when pushing or holding.
    - name: Boiler Plate
      text: Once per scene, ignores a hit from a fist or a stick.
  stories:
    - appearance: It is an iron barrel on short legs. After each blow it reaches for a rivet that is not there.
      wants: to finish its quota.
      secret: It cannot see anything painted factory green.
      quote: "*Clank, hiss, and a small bell for each job done.*"
    - appearance: Someone has chalked a smile on its faceplate. It oils its own elbow as it walks.
      wants: everything in the room packed in crates.
      secret: The winding key is in its back, and turns both ways.
      quote: THIS WAY UP. THIS WAY UP.

- name: Walking waxwork
  icon: candle-skull
  tier: mook
  rating: 0
  being: horror
  names:
    - Exhibit Twelve
    - The Late Archbishop
    - The Poisoner of Penge
    - The Sleeping Beauty
  skills: [Fight, Stealth, Deceive, Physique, Provoke]
  attack: Fight
  weapon: cold, hard hands.
  concedes: nothing, but slumps in any strong heat.
  traits:
    - name: Stock Still
      kind: bonus
      skill: Stealth
      text: +2 to Stealth among statues or in a crowd.
    - name: No Vitals
      text: Once per scene, ignores a bullet.
  stories:
    - appearance: The face is famous and slightly too pink. Its glass eyes arrive a moment after its head.
      wants: a real skin.
      secret: It cannot move while it sees itself in a mirror.
      quote: "*A creak, like a candle being bent.*"
      tags: [body-horror]
    - appearance: One cheek has run in the heat. It holds a catalogue pose between steps.
      wants: to be back on its plinth by opening time.
      secret: A lock of someone's hair is pressed into its neck. Pull that out and it stops.
      quote: "*Breath whistling through a painted mouth.*"

- name: Drowned sailor
  icon: anchor
  tier: mook
  rating: 1
  being: horror
  names:
    - The Bosun of the Marigold
    - Found at Wapping
    - Unknown Male No. 40
    - The Ship's Cook
  tags: [undead, drowning]
  skills: [Physique, Fight, Provoke, Stealth, Will]
  attack: Fight
  weapon: a length of weedy chain.
  concedes: when ordered back to the water, and walks into it.
  traits:
    - name: Dead Weight
      kind: bonus
      skill: Physique
      text: +2 to Physique when dragging someone towards water.
    - name: No Breath
      kind: permission
      text: Can wait on the river bed for years.
  stories:
    - appearance: Water runs from its sleeves without stopping. It touches its cap to officers.
      wants: a full crew for the voyage home.
      secret: Pay it off with a coin and its name, and it lies down.
      quote: "*A hauling song, sung through mud.*"
    - appearance: Small crabs live in its jersey. It keeps holding out a pulped letter.
      wants: its last letter delivered.
      secret: It cannot step over a line of dry earth.
      quote: Is this Gravesend? Are we in?

- name: Mesmerised sleeper
  icon: spiral-bloom
  tier: mook
  rating: 0
  skills: [Physique, Fight, Will, Athletics, Notice]
  attack: Fight
  weapon: whatever was to hand when the trance took hold.
  concedes: on waking, and remembers none of it.
  traits:
    - name: Feels Nothing
      kind: bonus
      skill: Physique
      text: +2 to Physique against pain.
    - name: Blank Slate
      kind: permission
      text: Cannot be frightened or lied to while asleep.
  stories:
    - appearance: "{They} {walks|walk} with arms hanging, and {blinks|blink} once a minute."
      wants: to do as {they} {is|are} bidden, and then rest.
      secret: "{Their} own name, said sharply, wakes {them}. It is sewn in the coat."
      quote: I am perfectly comfortable. I am perfectly comfortable.
    - appearance: A faint smile is fixed on {their} face. {Their} head ticks from side to side.
      wants: to reach the end of the count.
      secret: "{They} {is|are} counting down from a thousand. A wrong number breaks the spell."
      quote: Four hundred and six. Four hundred and five.
