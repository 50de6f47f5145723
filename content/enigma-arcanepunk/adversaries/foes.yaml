- name: Company soldier
  tier: foe
  icon: stahlhelm
  dice: [8, 8, 6, 6, 4, 4]
  melee: bayonet
  ranged: coil rifle
  move: {name: Covering fire, text: "One action: the next character to Move in the open takes 1 damage."}
  stories:
    - {appearance: "Grey armour with an advertisement on the back. Checks the time between shots.", wants: "to finish the shift unhurt.", secret: "Is not paid for overtime, and loses heart if reminded.", quote: "This is private property. Please lie down on it."}
    - {appearance: "A helmet one size too big. Reads each warning off a card.", wants: "a transfer to the post room.", secret: "Obeys anyone who sounds like an officer.", quote: "You have been, sorry, are being warned."}
- name: Glyph ganger
  tier: foe
  icon: hoodie
  dice: [8, 6, 8, 4, 6, 6]
  melee: a chain of burning letters
  move: {name: Tag, text: "A character who is hit glows, and cannot Hide for the rest of the fight."}
  stories:
    - {appearance: "Tattoos that crawl towards the fists. Bounces on the spot.", wants: "a name that people have heard of.", secret: "The tattoos are paint, and run when wet.", quote: "Read the wall. It says ours."}
    - {appearance: "A jacket lit from inside. Laughs a moment after the others do.", wants: "enough to move {their} mother out of Underline.", secret: "Will change sides for a real job.", quote: "Nothing personal. I don't even know you."}
- id: meridian-bailiff
  name: Company bailiff
  tier: foe
  icon: handcuffs
  dice: [6, 8, 6, 6, 8, 4]
  melee: a stamping hammer
  move: {name: Seize goods, text: "In place of damage, a hit takes one device."}
  stories:
    - {appearance: "A bowler hat with a steel brim. Prices everything aloud.", wants: "one more seizure, to make the quota.", secret: "Cannot touch anything that has a receipt.", quote: "Is that your own leg, or is it financed?"}
    - {appearance: "Sticky red labels all down one sleeve. Wipes {their} feet first.", wants: "a signature, anyone's.", secret: "Is three months behind with Meridian too.", quote: "I only carry things out. I don't decide."}
- name: Bent constable
  tier: foe
  icon: custodian-helmet
  dice: [6, 8, 6, 8, 6, 4]
  melee: shock truncheon
  ranged: service wand
  move: {name: Cuffs, text: "In place of damage, a melee hit halves the target's speed until they make Navigate 5."}
  stories:
    - {appearance: "Tape over the badge number. Holds one palm up out of habit.", wants: "this kept out of the station log.", secret: "Runs from a camera or a notebook.", quote: "I can see an offence from here. Give me a moment."}
    - {appearance: "Regulation cape, and boots worth a year's pay. Sucks a mint.", wants: "to reach {their} pension.", secret: "Keeps a list of every bribe and who paid it.", quote: "I was never here, and I'm about to hit you."}
- name: Static chorister
  tier: foe
  icon: hood
  dice: [6, 6, 6, 6, 6, 8]
  melee: a tuning fork
  ranged: one piercing note
  move: {name: Harmony, text: "Adds 1 to Attack while beside another chorister."}
  stories:
    - {appearance: "A robe of copper mesh. Hums at the pitch of the mains.", wants: "to hear the voice in the current again.", secret: "Loses the note if anyone sings a popular song.", quote: "Hush. It's nearly saying something."}
    - {appearance: "Bare feet, and hair on end. Smiles at lamps.", wants: "one convert, to show the others.", secret: "Has never heard the voice in the current, and is tired of pretending.", quote: "Hold this wire and you'll understand."}
- name: Canal smuggler
  tier: foe
  icon: pirate-hook
  dice: [8, 6, 8, 6, 6, 4]
  melee: boathook
  ranged: a sawn-off spark gun
  move: {name: Hook, text: "A melee hit also drags the target two spaces."}
  stories:
    - {appearance: "Oilskins that shimmer with spent magic. Spits for luck.", wants: "to be paid and gone before the tide.", secret: "Will drop everything to save {their} barge.", quote: "I deal in turnips. They're meant to glow."}
    - {appearance: "A knitted cap and webbed fingers. Counts everything twice.", wants: "a bigger share than last time.", secret: "Has been skimming, and fears a stocktake.", quote: "You never saw me, and I wasn't carrying anything."}
- name: Rooftop sniper
  tier: foe
  icon: eye-target
  dice: [10, 4, 6, 12, 4, 4]
  melee: rifle butt
  ranged: a long lens rifle
  move: {name: Take aim, text: "One action: roll the next shot twice and keep the higher."}
  stories:
    - {appearance: "A cape the colour of wet slate. Whispers the range.", wants: "never to be seen close up.", secret: "Surrenders to anyone who gets within reach.", quote: "A little to your left, please."}
    - {appearance: "A fairground medal on a poacher's coat. Licks a thumb to test the wind.", wants: "a shot worth telling people about.", secret: "Cannot resist a trick shot, and will waste one on a tossed coin.", quote: "Hat first. Then we'll see."}
- name: Pit bruiser
  tier: foe
  icon: strong-man
  dice: [8, 10, 4, 4, 6, 4]
  melee: iron knuckles
  move: {name: Throw, text: "In place of damage, a hit hurls the target three spaces."}
  stories:
    - {appearance: "More shoulder than the doorway allows. Touches gloves before starting.", wants: "one more fight with a crowd.", secret: "Stops dead at the sound of a bell.", quote: "Chin down, love. That's it."}
    - {appearance: "A tiny hat and a steel jaw. Cracks each knuckle in order.", wants: "the price of a quiet tobacconist's.", secret: "Cannot refuse a challenge to single combat.", quote: "I'm paid by the tooth."}
- name: Gazer drone
  tier: foe
  being: machine
  icon: brass-eye
  names: [Unit Twelve, Blinker, Lot 408]
  dice: [6, 4, 10, 10, 4, 4]
  melee: a rotor blade
  ranged: a needle of light
  move: {name: Searchlight, text: "Flies, and can Notice once a turn without spending an action."}
  stories:
    - {appearance: "A brass eyeball under a rotor. Tilts when puzzled.", wants: "a clear picture of every face.", secret: "Cannot tell a portrait from the real person.", quote: "Remain still. You are being appreciated."}
    - {appearance: "A cracked lens under a tin rain hat. Flies in small, anxious circles.", wants: "something to report at last.", secret: "Records whatever is said to it, and flies home when its spool is full.", quote: "Please repeat the offence more slowly."}
- name: Arc hound
  tier: foe
  being: beast
  icon: hound
  tags: [animal-harm]
  names: [Fuse, Duchess, Ampere]
  dice: [8, 6, 10, 8, 4, 4]
  melee: a sparking bite
  move: {name: Pack, text: "Adds 1 to Attack if another hound is beside the target."}
  stories:
    - {appearance: "A lean black dog with lightning between its ears.", wants: "to bring something back.", secret: "Will chase a thrown battery anywhere.", quote: "*A growl like a failing transformer.*"}
    - {appearance: "A grey-muzzled mastiff in a copper collar. Its tail throws sparks.", wants: "its dinner, which is late.", secret: "Was a family pet once, and still sits when told to.", quote: "*One deep bark, and every lamp dips.*"}
- name: Labour golem
  tier: foe
  being: machine
  icon: golem-head
  names: [Sixer, Old Hod, Second Shift]
  dice: [8, 10, 4, 4, 4, 4]
  melee: hands like shovels
  move: {name: Stack, text: "In place of damage, a hit lifts the target, who needs Attack or Navigate 5 to get down."}
  stories:
    - {appearance: "Seven feet of chipped clay. Tidies as it goes.", wants: "to complete its last order.", secret: "The order is on a card in its mouth, and can be pulled out.", quote: "You are in the wrong pile."}
    - {appearance: "New from the kiln and still warm. Looks round for approval.", wants: "to be told that it is doing well.", secret: "Does not know that people break, and stops in horror if told.", quote: "It is my first day."}
- name: Scrap crawler
  tier: foe
  being: machine
  icon: spider-bot
  names: [Cutlery, Rattle, Odd Legs]
  dice: [6, 6, 8, 6, 4, 4]
  melee: tin snips
  move: {name: Salvage, text: "One action beside a fallen machine: regains 2 Life Points."}
  stories:
    - {appearance: "A kettle walking on umbrella ribs. Tries things on.", wants: "better parts.", secret: "Drops everything for a gift of good brass.", quote: "*Snip, snip, and a hopeful whistle.*"}
    - {appearance: "A cash register on six forks. Rings up whatever it cuts off.", wants: "a full drawer.", secret: "Stands still with its drawer out if anyone presses No Sale.", quote: "*A scuttle, and one bright little bell.*"}
- name: Neon wisp
  tier: foe
  being: horror
  icon: lightning-electron
  names: [Vacancy, Open Late, Half Price]
  dice: [6, 4, 10, 6, 4, 8]
  melee: a hot touch
  ranged: a spit of colour
  move: {name: Flicker, text: "One action: jumps to any lamp or sign in sight."}
  stories:
    - {appearance: "A word that has come off its sign, swimming like an eel.", wants: "to be read aloud.", secret: "Can be coaxed into any empty bottle.", quote: "*A buzz that rises when you look at it.*"}
    - {appearance: "A pink arrow from over some doorway. Points at whoever it will burn next.", wants: "somebody to go where it points.", secret: "Will not hurt anyone who is walking the way that it points.", quote: "*Tick, tick, fizz.*"}
- name: Wire echo
  tier: foe
  being: horror
  icon: floating-ghost
  tags: [undead]
  names: [The Caller, Crossed Line, Line Nine]
  dice: [6, 6, 8, 6, 6, 8]
  melee: a numbing hand
  move: {name: Down the line, text: "Moves through any wall that has a wire in it."}
  stories:
    - {appearance: "A person drawn in static, one hand at its ear.", wants: "to finish its last call.", secret: "Fades if someone takes the message.", quote: "Hello? I'll be late. Hello?"}
    - {appearance: "One side of an old telephone quarrel, pacing up and down. Jabs a crackling finger.", wants: "the last word.", secret: "Has waited thirty years for an apology, and will accept anyone's.", quote: "No, you listen to me."}
- name: Glass creeper
  tier: foe
  being: beast
  icon: carnivorous-plant
  names: [Best in Show, Lady's Razor, The Cutting]
  dice: [8, 6, 4, 6, 4, 6]
  melee: leaves like broken bottles
  ranged: a spray of seeds
  move: {name: Shatter, text: "When it falls, everyone beside it takes 1 damage."}
  stories:
    - {appearance: "A transparent vine that drags its own pot along.", wants: "the brightest light in the room.", secret: "Folds up and sleeps in the dark.", quote: "*Wind chimes, getting closer.*"}
    - {appearance: "A rambling rose of red crystal. Keeps its best side towards you.", wants: "to be admired, from closer.", secret: "Holds quite still for as long as someone praises it.", quote: "*The note of a wet finger on a wine glass.*"}
