- id: rolling
  name: Making a roll
  icon: rolling-dices
  steps:
    - Say what you do. The GM names a skill and a difficulty.
    - Roll four Fudge dice (**4dF**) and add up the faces. On ordinary dice, 1–2 is −1, 3–4 is 0 and 5–6 is +1.
    - Add your skill. One that you lack counts as 0.
    - Add **+2** if a trait or a piece of gear fits. Several that fit still give only +2.
  widths: [1, 3]
  rows:
    - ["**Higher**", You succeed.]
    - ["**Equal**", "You succeed at a cost, or in part."]
    - ["**Lower**", "You fail, and the story takes a turn."]

- id: opposed
  name: Against another person
  icon: duel
  text: Both sides roll, and the higher total wins. A tie brings a complication. Win by **3 or more** and the GM may give you a **boon**, a trait to use once before the scene ends.

- id: helping
  name: Improving your chances
  icon: team-idea
  points:
    - "**Boost** (if the GM allows). Prepare, take the better ground or use the surroundings, then roll for it. Success gives +1 or +2 on your next roll that it fits."
    - "**Teamwork** (if the GM allows). Say how you help, and roll. Success gives your friend +1, or +2 for an excellent plan. One helper a roll, unless the GM allows more."
    - "**Ordinary kit.** If someone like you would carry it, you have it."

- id: fighting
  name: In a fight
  icon: crossed-swords
  points:
    - "**Order.** Ambushers go first. Otherwise the GM decides, or everyone rolls Notice."
    - "**Your turn** has one main action, one minor action (draw, move, open a door) and a few free words."
    - "**Attack** with Fight or Shoot. The target dodges with Athletics or parries with Fight; defending costs no action."
    - "**Damage** is the attack total less the defence total. A tie is a miss."

- id: manoeuvres
  name: Manoeuvres
  icon: tripwire
  text: Instead of attacking, make an opposed roll. A win is also worth +2 on one later roll (house rule).
  widths: [3, 2.6, 7]
  rows:
    - ["**Disarm**", Fight, Their weapon goes flying.]
    - ["**Grapple**", Fight, Beat Athletics to hold them.]
    - ["**Push**", Athletics, They stumble into a hazard.]
    - ["**Feint**", Deceive, They guard the wrong side.]
    - ["**Suppress**", Shoot, They must keep under cover.]
    - ["**Intimidate**", Provoke, They lose heart.]

- id: harm
  name: Stress and wounds
  icon: bandage-roll
  text: Tick one box for each point of damage, from the top down. With all ten ticked you are out of action. Agree with the GM which skills a wound hurts. Each row counts once, however many of its boxes are ticked, and the rows add up.
  head: [Boxes, Penalty, Clears with]
  widths: [5, 5, 5]
  rows:
    - ["**Stress** ◯◯◯◯", None, The scene's end]
    - ["**Mild** ♡♡♡", −1 to a fitting skill, "First aid, or a night"]
    - ["**Moderate** ♡♡", "−2, which you may split", "A doctor, or a week"]
    - ["**Severe** ♡", "−3 to physical actions, or split", "Surgery, or weeks"]

- id: conceding
  name: Conceding
  icon: flying-flag
  text: You can give up a fight before you are taken out. The winners decide what it costs, such as your weapon, your freedom or the prize, but you have a say in how it happens and you stay in the story.

- id: difficulties
  name: Setting a difficulty
  icon: scales
  text: Ask for a roll only when success and failure would both be interesting. Basic and below seldom need one.
  head: [Difficulty, In London]
  widths: [2, 5]
  rows:
    - [Trivial (−4), Hail a cab in the Strand.]
    - [Simple (−3), Find a peer in Debrett's.]
    - [Easy (−2), Board a moving omnibus.]
    - [Basic (−1), Get a porter talking.]
    - [Challenging (0), Find the false drawer in a desk.]
    - [Difficult (+1), Tail a wary man through fog.]
    - [Formidable (+2), Open a good safe before the watchman returns.]
    - [Arduous (+3), Name a rare poison by its smell.]
    - [Extreme (+4), Talk the Ministry into an apology.]
    - [Impossible (+5), "Land a burning airship on Horse Guards, unhurt."]

- id: ties
  name: Ties and failures
  icon: split-arrows
  text: On a tie, or when a failure would stop the story, choose one.
  points:
    - "**A cost.** It works, but takes time, money, a favour or some skin."
    - "**Half of it.** They get the letter, but not the envelope."
    - "**A twist.** The door opens, and somebody is behind it."

- id: traits
  name: Traits and gear
  icon: pocket-watch
  text: Gear works as a trait that can be taken away. If it is unclear whether one applies, ask the player how it does.
  widths: [1, 3]
  rows:
    - ["**Bonus**", +2 in its situation. Two never add up.]
    - ["**Ability**", "Happens without a roll, once a scene or session."]
    - ["**Permission**", Allows an attempt that others cannot make.]
    - ["**Substitute**", One skill stands in for another.]
    - ["**Reroll**", A second try at one kind of roll.]

- id: ranks
  name: Skill ranks
  icon: rank-3
  text: "Untrained 0, Novice +1, Skilled +2, Expert +3. Only NPCs are Weak (−1) or Superior (+4), and monsters may go higher."

- id: npcs
  name: NPCs in a moment
  icon: drama-masks
  text: NPCs need not follow the rules for characters. Give them numbers when they first need some.
  points:
    - "**Mook.** One rating from −1 to +2 for everything. Any hit drops one. A group can share a roll."
    - "**Dramatis persona.** Two or three skills, up to two traits and about 2 stress. Leaves the scene when that is gone."
    - "**Living character.** A full set of skills, two to four traits, stress and wounds."

- id: defeat
  name: Defeat
  icon: handcuffs
  points:
    - Few enemies fight to the end. Let them run, bargain or come back with friends.
    - A character who is taken out is captured, robbed or left in the gutter. Keep death for the last act.
    - If someone is dying, allow a last action, a rescue by a friend or a lasting injury instead.
    - Attacks on the mind use the same boxes. Resist them with Will (house rule).
    - The unnatural should have a weakness that research can find.

- id: cases
  name: Running a case
  icon: magnifying-glass
  steps:
    - "**The scene.** Show the crime, some clues and someone who wants it hushed up."
    - "**The investigation.** Let them go where they like. A bad roll makes a clue costly, but they still get it."
    - "**The reveal.** Proof brings a confession. Bluster brings a chase or a fight."
  points:
    - "It can end in justice, a private bargain, the wrong arrest or no answer at all."

- id: factions
  name: Who takes an interest
  text: The investigators belong to the Grand Society of Inquiry, which quietly takes the cases that the police cannot.
  icon: top-hat
  widths: [2, 5]
  rows:
    - ["**Scotland Yard**", Wants an arrest that a jury will believe.]
    - ["**The Ministry of Esoteric Affairs**", "Watches the uncanny, and answers to nobody."]
    - ["**The Order of the Silver Dawn**", Hunts for power in old rites.]
    - ["**The magnates**", Have experiments and bargains to hide.]
    - ["**The syndicates**", Know what else uses the docks at night.]

- id: prices
  name: Costs to hand
  icon: two-coins
  points:
    - It takes an hour, and the other side uses it.
    - A constable, a reporter or a servant sees you.
    - Something of yours is left at the scene.
    - The witness wants a promise first.
    - You are hurt for 1 or 2 stress.
    - A piece of gear is out of use for a scene.
