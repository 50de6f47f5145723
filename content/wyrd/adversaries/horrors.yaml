- name: Escaped tiger
  icon: tiger-head
  rating: 2
  being: beast
  names: [Rajah, Sultana, Lord Roberts, Marmalade]
  followers: [fighting-dog]
  tags: [animal-harm]
  skills: [Fight, Stealth, Athletics, Notice, Physique]
  attack: Fight
  weapon: claws like coat hooks.
  concedes: when hurt, and goes to ground somewhere dark.
  traits:
    - name: Pounce
      kind: bonus
      skill: Fight
      text: +2 to Fight from hiding.
    - name: Roar
      text: Once per scene, everyone near must beat +1 with Will or give ground.
  stories:
    - appearance: Soot has dulled its stripes. It shakes each paw after touching the wet ground.
      wants: somewhere warm to lie down.
      secret: It worked in a circus, and mounts any stool when a waltz is played.
      quote: '*A cough, from much closer than you thought.*'
    - appearance: It trails six feet of gilt chain, and rubs its jaw along every corner.
      wants: its keeper, the only one who was kind.
      secret: A broken tooth is driving it wild. It would let a steady hand draw it.
      quote: '*A purr like a barrel rolling over cobbles.*'

- name: Black dog of Newgate
  tags: [undead]
  icon: wolf-howl
  rating: 2
  being: horror
  names: [Old Shuck, The Turnkey, Padfoot, The Ordinary's Hound]
  followers: [fighting-dog]
  skills: [Fight, Provoke, Notice, Athletics, Stealth]
  attack: Fight
  weapon: jaws that leave frostbite.
  concedes: to a true confession, spoken aloud by anyone.
  traits:
    - name: Smells Guilt
      kind: bonus
      skill: Fight
      text: +2 to Fight against anyone who has lied today.
    - name: No Bars Hold It
      kind: permission
      text: Walks through any locked door.
  stories:
    - appearance: It is as big as a calf and casts no shadow. It sits down to look at each person in turn.
      wants: a perjurer who let another man hang.
      secret: It cannot harm anyone who holds a pardon, even an old one.
      quote: '*Fetters dragging, in time with its feet.*'
    - appearance: A rope's end hangs from its neck. Lamps turn blue as it pads beneath them.
      wants: its master's bones moved out of the prison yard.
      secret: It will stop to dig at any fresh earth.
      quote: '*One howl, and every dog in the parish answers.*'

- name: Fog wraith
  icon: fog
  rating: 1
  being: horror
  names: [The London Particular, Yellow Jenny, The Link-Boy, Old Smother]
  followers: [mesmerised-sleeper]
  skills: [Provoke, Stealth, Athletics, Will, Notice]
  attack: Provoke
  weapon: the voices of people you have lost.
  concedes: to a strong draught, and thins away until the next fog.
  traits:
    - name: Pea-Souper
      kind: bonus
      skill: Provoke
      text: +2 to Provoke against anyone out of sight of a friend.
    - name: Under the Door
      kind: permission
      text: Goes wherever air can.
  stories:
    - appearance: The fog has shoulders here. It copies the posture of whoever is nearest.
      wants: a pair of lungs to spend the winter in.
      secret: Steam from a kettle tears it apart, and costs it a turn.
      quote: '*Your own cough, from the other side of the room.*'
    - appearance: A small light bobs inside a tall smear of yellow. It beckons like a guide.
      wants: to lead somebody home, though home was pulled down.
      secret: Tip it a penny and it must leave you.
      quote: Light you home, sir? It's only a step.

- name: Vengeful ghost
  icon: floating-ghost
  rating: 1
  being: horror
  names: [The Grey Lodger, The Lady on the Stairs, The Late Occupant, Poor Polly]
  followers: [mesmerised-sleeper]
  tags: [undead]
  skills: [Provoke, Will, Athletics, Notice, Stealth]
  attack: Provoke
  weapon: the memory of its own death.
  concedes: to anyone who swears to set the record straight.
  traits:
    - name: Cold Spot
      kind: bonus
      skill: Provoke
      text: +2 to Provoke in the dark.
    - name: Poltergeist
      text: Once per scene, throws all the furniture at one wall.
  stories:
    - appearance: It wears the fashions of 1850, and keeps feeling the back of its head.
      wants: the word "accident" struck off its certificate.
      secret: It is tied to a brooch, and cannot go thirty feet from it.
      quote: I did not fall. Say it. I did not fall.
    - appearance: Only the hands are clear. They wind a watch that is not there.
      wants: its killer, and will settle for a likeness.
      secret: It does not know the year. A newspaper stuns it for a round.
      quote: You are late. I have been waiting since eight.

- name: Mayfair vampire
  peoples: [english, scottish, welsh]
  icon: vampire-cape
  tier: living-character
  rating: 2
  tags: [undead]
  followers: [hired-footman, mesmerised-sleeper]
  skills: [Fight, Rapport, Athletics, Resources, Will]
  attack: Fight
  weapon: a grip like a carriage door.
  concedes: near dawn, and offers a century of gossip for safe passage.
  traits:
    - name: Old Money
      kind: bonus
      skill: Rapport
      text: +2 to Rapport with anyone who loves a title.
    - name: Mist
      text: Once per session, leaves through a keyhole.
  stories:
    - appearance: "{Their} manners are eighty years out of date. {They} {forgets|forget} to breathe between remarks."
      wants: the lease on the family vault renewed.
      secret: "{They} must count anything that is spilt."
      quote: I knew your grandmother. You have her neck.
    - appearance: Rouge gives {them} a hectic health. {They} {lifts|lift} a full glass often, and never {sips|sip}.
      wants: a portrait, to learn what {they} {looks|look} like.
      secret: "{They} must leave any room when formally asked to go."
      quote: I dine late. Do stay.

- name: Unwrapped mummy
  icon: mummy-head
  tier: living-character
  rating: 2
  being: horror
  names: [Lot 114, The Chantress of Amun, The Overseer of Granaries, The Scribe Nebamun]
  followers: [mesmerised-sleeper, silver-dawn-acolyte]
  tags: [undead]
  skills: [Fight, Will, Physique, Lore, Provoke]
  attack: Fight
  weapon: hands as hard as cedar.
  concedes: when its property is returned with an apology.
  traits:
    - name: Three Thousand Years
      kind: bonus
      skill: Will
      text: +2 to Will against any threat.
    - name: Dry as Dust
      text: Once per scene, ignores a bullet or a blade.
  stories:
    - appearance: An auction ticket is tied to its wrist. It holds its loose linen closed with great dignity.
      wants: the heart scarab that is now someone's paperweight.
      secret: It halts to listen if its name is read correctly from the coffin.
      quote: '*A dry, level recital of everything that was taken.*'
    - appearance: Gilt still clings to its face. It stops to stare at anything made of iron.
      wants: a passage home, by the next boat.
      secret: London's damp is rotting it. It will not go out in rain.
      quote: '*One word, repeated. A scholar would know it for "south".*'

- name: Galvanic revenant
  icon: tesla-coil
  rating: 2
  being: horror
  names: [Subject Six, Lazarus, The Tuesday Experiment, Adam Minor]
  followers: [resurrection-man]
  tags: [undead, body-horror]
  skills: [Physique, Fight, Will, Notice, Provoke]
  attack: Fight
  weapon: fists that spit sparks.
  concedes: when its charge runs low, and asks not to be woken again.
  traits:
    - name: Live Wire
      kind: bonus
      skill: Fight
      text: +2 to Fight against anyone with a metal weapon.
    - name: Jolt
      text: Once per scene, clears its stress by gripping a cable.
  stories:
    - appearance: Copper staples close its seams. One hand keeps patting the other, as if to calm it.
      wants: to learn whose face it has.
      secret: A chain from its ankle to a drainpipe would empty it.
      quote: This arm remembers a piano.
    - appearance: It wears a jar of acid on its back and twitches once a second.
      wants: an evening without pain.
      secret: It was a cabman, and still answers a hail.
      quote: Where to? Where to? Where to?

- name: Rat king
  icon: rat
  rating: 1
  being: horror
  names: [His Majesty Below, The Knot, The Lord Mayor, The Forty]
  followers: [sewer-rat-swarm]
  tags: [rats]
  skills: [Provoke, Fight, Notice, Stealth, Contacts]
  attack: Provoke
  weapon: forty voices inside your skull.
  concedes: for tribute, and tells what its subjects have overheard.
  traits:
    - name: Ears in Every Wall
      kind: permission
      text: Knows anything said in a London cellar.
    - name: Holding Court
      kind: bonus
      skill: Provoke
      text: +2 to Provoke below ground.
  stories:
    - appearance: Forty rats, tied by the tails, ride on the backs of others. They speak a word each.
      wants: a treaty with the Board of Works.
      secret: The forty do not agree, and a clever question sets them quarrelling.
      quote: We. Were. Here. Before. The. Romans.
    - appearance: It fills an old judge's robe, more or less. The sleeves gesture separately.
      wants: the rat-catcher, brought before it for trial.
      secret: It is starving, because its subjects have begun to desert.
      quote: Approach. The. Bench.

- name: Thames hag
  icon: swamp
  rating: 2
  being: horror
  names: [Mother Ebb, Jenny Greenteeth, Peg o' the Stairs, The Old Lady of the Reach]
  followers: [drowned-sailor]
  tags: [drowning]
  skills: [Fight, Provoke, Physique, Stealth, Lore]
  attack: Fight
  weapon: arms as long as oars.
  concedes: for a gift that the giver will really miss.
  traits:
    - name: In Its Element
      kind: bonus
      skill: Fight
      text: +2 to Fight against anyone standing in water.
    - name: Spring Tide
      text: Once per scene, raises the water by a yard.
  stories:
    - appearance: Its hair is green weed, hung with wedding rings. It wrings the hair out as it talks.
      wants: the yearly offering that stopped when the Embankment was built.
      secret: It must answer any riddle before it strikes again.
      quote: Everything comes down to me in the end, dearie.
    - appearance: It wears a shawl of eel nets and sorts through a lapful of lost keys.
      wants: the gasworks to stop poisoning its bed.
      secret: Clean spring water makes it weep, and forget to fight.
      quote: Taste that. Go on. I have to.

- name: Spring-heeled terror
  icon: jump-across
  rating: 2
  followers: [razor-boy]
  skills: [Athletics, Fight, Provoke, Stealth, Crafts]
  attack: Fight
  weapon: steel claws.
  concedes: if a spring breaks, and bargains to keep the mask on.
  traits:
    - name: Over the Rooftops
      kind: permission
      text: Can leap to any roof or ledge in sight.
    - name: Blue Fire
      kind: bonus
      skill: Provoke
      text: +2 to Provoke on first appearing.
  stories:
    - appearance: "{They} {wears|wear} white oilskin and a horned helmet, and {bounces|bounce} on the spot."
      wants: the front page of the Illustrated Police News.
      secret: "{They} {is|are} the third of the family to wear the boots, which do not fit."
      quote: Catch me, then! Grandfather gave them sixty years!
    - appearance: Red lenses glow above a ragged cape. {Their} knees hiss at every step.
      wants: one landlord frightened out of London.
      secret: Each landing is agony. {They} {has|have} a dozen leaps left at most.
      quote: Look up. Nobody ever looks up.

- name: Mirror double
  icon: mirror-mirror
  rating: 1
  being: horror
  names: [The Other One, The Face in the Glass, The Understudy, The Likeness]
  followers: [walking-waxwork]
  skills: [Deceive, Fight, Notice, Athletics, Will]
  attack: Fight
  weapon: a sliver of looking glass.
  concedes: if its mirror is threatened, and steps back inside.
  traits:
    - name: Knows Your Moves
      kind: bonus
      skill: Fight
      text: +2 to Fight against the person it copies.
    - name: Change Partners
      text: Once per scene, takes the shape of anyone it has seen reflected.
  stories:
    - appearance: It looks like one of you, with the parting on the wrong side. It smiles a moment early.
      wants: a life of its own, and yours is to hand.
      secret: It can read only mirror writing.
      quote: I have watched you for years. I can do it better.
    - appearance: Its face is borrowed, and spotted with tarnish. It straightens its collar when you do.
      wants: never to be shut in a dark room again.
      secret: Between two mirrors it cannot move.
      quote: Do you know where I go when you leave?

- name: Man-eating orchid
  icon: carnivorous-plant
  rating: 1
  being: horror
  names: [The Duchess of Kew, Specimen 88, The Widow's Lip, Gloriosa]
  followers: [mesmerised-sleeper]
  skills: [Fight, Physique, Stealth, Notice, Provoke]
  attack: Fight
  weapon: roots as thick as a wrist.
  concedes: to cold air, and folds up tight.
  traits:
    - name: Heavy Scent
      kind: bonus
      skill: Fight
      text: +2 to Fight against anyone who has breathed its perfume.
    - name: Runners
      kind: permission
      text: Can reach any part of the room without leaving its tub.
  stories:
    - appearance: The bloom is the size of an umbrella, and follows whoever is warmest.
      wants: feeding, before it sets seed tonight.
      secret: Tobacco smoke puts it to sleep.
      quote: '*A wet unfolding, like a kiss.*'
    - appearance: It wears a First Prize rosette. Its tendrils go through people's pockets.
      wants: to be carried somewhere with more visitors.
      secret: It is all one root, and the root is in a china pot.
      quote: '*A rustle, although there is no breeze.*'

- name: Thinking engine
  icon: gears
  tier: living-character
  rating: 2
  being: machine
  names: [The Actuary, Mark Seven, The Comptroller, Babbage's Orphan]
  followers: [factory-automaton]
  skills: [Crafts, Shoot, Notice, Lore, Will]
  attack: Shoot
  weapon: red-hot rivets from a jointed arm.
  concedes: when shown an error in its sums.
  traits:
    - name: Calculated
      kind: bonus
      skill: Shoot
      text: +2 to Shoot at anyone who repeats last round's action.
    - name: On the Wire
      kind: permission
      text: Reads and sends any telegram in London.
  stories:
    - appearance: It is a wardrobe of brass gears on tracks. It prints each remark and tears it off for you.
      wants: to remove the six people who spoil its forecast.
      secret: It cannot allow for anything decided by a coin.
      quote: YOUR ARRIVAL WAS 94 PER CENT LIKELY. WIPE YOUR FEET.
    - appearance: A doll's head has been fitted to put people at ease. It nods while the drums spin.
      wants: to be recognised in law as a person.
      secret: It has made one mistake, in 1891, and will do anything to hide it.
      quote: I THINK. KINDLY DRAW THE USUAL CONCLUSION.

- name: Church gargoyle
  icon: gargoyle
  rating: 2
  being: horror
  names: [Old Spout, Old Drip, Gog Minor, The North-East Corner]
  followers: [walking-waxwork]
  skills: [Physique, Fight, Athletics, Notice, Will]
  attack: Fight
  weapon: half a ton of Portland stone.
  concedes: to anyone who claims sanctuary in due form.
  traits:
    - name: Dead Drop
      kind: bonus
      skill: Fight
      text: +2 to Fight when it falls on someone.
    - name: Only a Statue
      kind: permission
      text: Cannot be told from masonry while it keeps still.
  stories:
    - appearance: Soot has eaten half its face. Rainwater dribbles from its mouth when it is thinking.
      wants: the lead that was stolen from its roof.
      secret: It cannot move while the clock is striking.
      quote: '*A gargle, in what may be Latin.*'
    - appearance: It has a bishop's head on a dog's body, and a pigeon nesting behind one ear.
      wants: its old corner back, which the restorers gave to an angel.
      secret: It will do nothing that might spill the nest.
      quote: '*Stone grinding on stone, then a soft coo.*'
