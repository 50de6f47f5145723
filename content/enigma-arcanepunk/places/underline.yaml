- id: terminus
  name: Terminus Nine
  icon: subway-train
  text: Pigeons roost on the departure board at Terminus Nine. The ley-rail glows violet between empty platforms.
  features:
    - {name: Live rail, shape: long, texture: planks, use: Kick someone onto it, roll: [attack], difficulty: 6, success: "An enemy beside it takes damage and loses its next turn."}
    - {name: Luggage carts, texture: cross, use: Send them rolling, roll: [attack, navigate], difficulty: 5, success: "The first enemy in a straight line takes damage."}
    - {name: Station clock, shape: point, texture: shade, use: Bring it down, roll: [attack, manifest], difficulty: 8, success: "Everyone else within two spaces takes damage."}
    - {name: Ticket office, shape: wide, texture: bricks, use: Make an announcement, roll: [influence], difficulty: 7, success: "Two enemies waste an action looking for the Watch."}
  escalation: An express comes through. Anyone on or beside the rail makes Navigate 5 or takes damage.
  sacrifice: Grip the live rail with one hand and the worst of them with the other. The rest run.
  survive: You roll under the platform as a train goes by. It takes two fingers and your best weapon.
  fights:
    - {name: The last train out, leaders: [company-enforcer, mirror-assassin], followers: [company-soldier, bent-constable], opening: "The witness you are seeing off stops dead. {full_name} steps from behind a pillar with {foes}.", goal: "Keep the witness alive until her train leaves, at the end of round four.", success: "She throws you a locker key from the window.", failure: "She is taken off the platform, and the trial opens without her.", wants: "the witness off that train."}
  scenes:
    - {type: chase, name: Stop that coat, who: pickpocket, opening: "Someone bumps you, apologises, and is twenty yards off with your client's key before you feel the lack.", goal: "Catch {full_name} before the next train leaves.", success: "You get the key, and the name of the man who ordered it stolen.", failure: "The key is on sale at the Glowmarket by morning, at ten times its worth.", wants: "to hand over the key and be paid.", checks: [{name: Pick out the coat, roll: [glean], difficulty: 6, failure: "You tackle an off-duty constable."}, {name: Jump the live rail, roll: [navigate], difficulty: 7, failure: "Lose 2 Life Points and your eyebrows."}, {name: Hold the train doors, roll: [endure, manifest], difficulty: 7, failure: "They close on your pack and keep one device."}]}
- id: glowmarket
  name: The Glowmarket
  icon: paper-lantern
  text: The Glowmarket fills six railway arches with steam and pink light. Every stall is shouting, some of them without an owner.
  features:
    - {name: Noodle vat, shape: point, texture: waves, use: Tip it over, roll: [attack, endure], difficulty: 5, success: "Two enemies within two spaces take half damage."}
    - {name: Striped awning, shape: wide, texture: hatch, use: Cut it down, roll: [navigate, attack], difficulty: 6, success: "Enemies beside it lose an action getting free."}
    - {name: Charm stall, texture: dots, use: Set off the stock, roll: [manifest], difficulty: 8, success: "Three enemies in your range take damage from assorted luck."}
    - {name: Crowd of shoppers, shape: long, texture: rubble, use: Shout that it is all free, roll: [influence], difficulty: 6, success: "The rush hides the party until the next round."}
  escalation: The shutters come down all along the arches. Nobody can leave without Attack or Manifest 6.
  sacrifice: Drag the fight into the firework stall, and wait until everyone else is clear.
  survive: A stallholder pours something priceless down your throat. You work for her now, every night for a year.
  fights:
    - {name: Rent day, leaders: [gang-boss, contract-mage], followers: [glyph-ganger, meridian-bailiff], opening: "A stall goes over. {full_name} stands in the wreckage with {foes}, and asks who else is short this week.", goal: "Drive them off. Each round in which nobody attacks the leader, another stall is smashed.", success: "You will never pay for a meal here again.", failure: "The rent doubles, and the traders know whom to thank.", wants: "every stall paid up tonight."}
  scenes:
    - {type: negotiation, name: One careful owner, who: memory-dealer, opening: "At the back, a dealer holds a small green bottle to the light. It is the night that your client cannot remember.", goal: "Get the bottle from {full_name} without paying 900 marks.", success: "It is yours, with a warning to sit down before opening it.", failure: "The price is now one happy memory from each of you.", wants: "900 marks, or a better story than the one in the bottle.", checks: [{name: Spot the watered stock, roll: [glean], difficulty: 7, failure: "You sniff the wrong bottle and weep for a stranger's dog."}, {name: Haggle, roll: [influence], difficulty: 7, failure: "A rival bidder hears, and follows you home."}, {name: Bottle a dream in trade, roll: [manifest], difficulty: 6, failure: "Your Glean die is diminished by one size."}]}
- id: club
  name: The Velvet Ohm
  icon: old-microphone
  text: At the Velvet Ohm the dance floor floats a foot above the boards. The band is playing, though the musicians are at the bar.
  features:
    - {name: Long bar, shape: long, texture: planks, use: Slide down it, roll: [navigate], difficulty: 5, success: "Move six spaces and make a free attack."}
    - {name: Chandelier winch, shape: point, texture: shade, use: Let it run, roll: [glean, attack], difficulty: 8, success: "Two enemies that are side by side take damage and lose an action."}
    - {name: Floating floor, shape: wide, texture: cross, use: Tilt it, roll: [manifest], difficulty: 6, success: "Enemies on or beside it slide three spaces and take half damage."}
    - {name: Bandstand, texture: steps, use: Call for a waltz, roll: [influence], difficulty: 7, success: "One enemy must spend its next turn dancing."}
  escalation: The house lights fail. Ranged attacks are at a disadvantage from now on.
  sacrifice: Take the stage and hold every eye and every weapon, while the others leave by the kitchen.
  survive: The house pays for a surgeon and takes your voice as security. You whisper until the bill is met.
  fights:
    - {name: A table for the late, leaders: [mirror-assassin, gang-boss], followers: [pit-bruiser, glyph-ganger], ambush: true, opening: "Your contact's chair is empty and the other tables have been cleared. {full_name} bolts the door, with {foes} for company.", goal: "Get out with the envelope that is taped under your table.", success: "The envelope says who sold you, and where your contact is held.", failure: "You wake in the alley without the envelope or your shoes.", wants: "to know who hired you."}
  scenes:
    - {type: heist, name: The singer's contract, who: club-singer, opening: "The singer catches your eye and starts the long number. You have until the last chorus to rob the office.", goal: "Steal the contract that binds {full_name} to the club.", success: "It burns blue, and {name} walks off in the middle of a word.", failure: "The owner adds ten years to it and your names underneath.", wants: "to sing somewhere with windows.", checks: [{name: Get past the doorman, roll: [influence, navigate], difficulty: 6, failure: "He will know your face anywhere."}, {name: Find the true copy, roll: [glean], difficulty: 7, failure: "A decoy stains your hands purple for a month."}, {name: Lift its ward, roll: [manifest], difficulty: 8, failure: "It bites. Lose 2 Life Points."}]}
- id: clinic
  name: Saint Orrin's Clinic
  icon: medical-drip
  text: Saint Orrin's was a chapel before it was a clinic. Beds stand where the pews were, under a window mended with bottle glass.
  features:
    - {name: Empty beds, shape: long, texture: planks, use: Ride one down the aisle, roll: [navigate], difficulty: 6, success: "Move five spaces; an enemy at the end takes damage."}
    - {name: Ether tanks, shape: point, texture: dots, use: Crack a valve, roll: [glean, attack], difficulty: 7, success: "Two enemies within two spaces sleep through their next turn."}
    - {name: Medicine cage, texture: cross, use: Grab the right bottle, roll: [glean], difficulty: 5, success: "You or a friend beside you regains 3 Life Points."}
    - {name: Healing engine, texture: shade, use: Run it backwards, roll: [manifest], difficulty: 8, success: "One enemy in your range takes double damage."}
  escalation: A patient wanders into the middle. Someone must spend an action on him, or he is hit.
  sacrifice: Wire your own heart to the healing engine. Every friend and patient here is made whole.
  survive: The surgeon uses the part that was meant for the next bed. You will have to face that family.
  fights:
    - {name: Repossession, leaders: [contract-mage, company-enforcer], followers: [meridian-bailiff, labour-golem], opening: "{full_name} walks up the aisle with {foes} and a warrant for the heart in bed six. It is still in use.", goal: "Keep every enemy from spending two actions at bed six, which is where the party starts.", success: "The warrant lapses at midnight, and the patient turns out to be a locksmith.", failure: "The heart is taken. The engine can keep its owner alive for two days.", wants: "the heart in bed six, undamaged."}
  scenes:
    - {type: negotiation, name: No visitors, who: clinic-nurse, opening: "The man you need is behind the third curtain. A nurse is in front of it, arms folded.", goal: "Persuade {full_name} to give you five minutes with the patient.", success: "He wakes long enough to give you an address.", failure: "He is moved in the night, and you must find out where.", wants: "the patient left alone by everyone, including you.", checks: [{name: Help with the night round, roll: [endure], difficulty: 6, failure: "You faint, and are charged for the bed."}, {name: Mend the healing engine, roll: [manifest, glean], difficulty: 7, failure: "It needs a new part now, at your expense."}, {name: Say why it matters, roll: [influence], difficulty: 7, failure: "The man in the next bed is an informer."}]}
- id: crucible
  name: The Crucible
  icon: boxing-ring
  text: The Crucible is a drained gas holder with seats up the walls. The sand on its floor has been melted to glass in places.
  features:
    - {name: Charged ropes, shape: long, texture: hatch, use: Throw someone into them, roll: [attack], difficulty: 6, success: "An enemy beside them takes damage and bounces two spaces."}
    - {name: Trapdoor, texture: planks, use: Find the catch, roll: [glean], difficulty: 7, success: "An enemy on or beside it drops out of sight for a round."}
    - {name: Timekeeper's gong, shape: point, texture: shade, use: Ring it and roar, roll: [influence], difficulty: 6, success: "The enemies flinch: each friend Moves two spaces."}
    - {name: Sand heap, shape: wide, texture: dots, use: Raise a whirlwind, roll: [manifest], difficulty: 7, success: "Enemies attack at a disadvantage until your next turn."}
  escalation: The floor begins to turn. Everyone is carried two spaces clockwise.
  sacrifice: Hold the gate up on your shoulders until the last friend has rolled under it.
  survive: The ring doctor's salts get you up, and his fee is your name. Someone else will be using it on posters.
  fights:
    - {name: Top of the bill, leaders: [siege-golem, gang-boss], followers: [pit-bruiser, arc-hound], opening: "The gate drops behind you and a voice announces your names. Across the sand come {full_name} and {foes}.", goal: "Win the bout. Your informant has bet his life on you, without asking.", success: "A purse of 300 marks, and an informant who cannot do enough for you.", failure: "Your informant is dragged from his seat by his creditors.", wants: "a short bout and a loud crowd."}
  scenes:
    - {type: chase, name: The bookie bolts, who: bookmaker, opening: "Your outsider has won at forty to one. The bookmaker's stool is still spinning.", goal: "Catch {full_name} before {they} {reaches|reach} the street.", success: "You get half in cash, and the rest in a list of fixed fights.", failure: "The bag is gone, and the other winners think that you were in on it.", wants: "to reach the street with the bag.", checks: [{name: Shove through the stands, roll: [attack, endure], difficulty: 6, failure: "You start a brawl and lose 1 Life Point."}, {name: Cross the lighting gantry, roll: [navigate], difficulty: 8, failure: "You land in the next bout. Lose 2 Life Points."}, {name: Have the gate shut, roll: [influence], difficulty: 6, failure: "The gateman wants a third of your winnings."}]}
- id: sluices
  name: The Sump Sluices
  icon: valve
  text: Every spent spell in the city drains through the Sump Sluices. The water is the colour of petrol, and things in it repeat what you say.
  features:
    - {name: Spillway, shape: long, texture: waves, use: Shove someone in, roll: [attack], difficulty: 6, success: "An enemy beside it takes damage and climbs out a new colour."}
    - {name: Sluice wheel, shape: point, texture: shade, use: Open the gate, actions: 2, roll: [endure], difficulty: 7, success: "A wave does half damage to every enemy."}
    - {name: Moored barge, shape: wide, texture: planks, use: Swing the boom, roll: [navigate], difficulty: 6, success: "Two enemies within two spaces are knocked back three."}
    - {name: Filter beds, texture: dots, use: Fish out an old spell, roll: [manifest, glean], difficulty: 7, success: "One enemy in your range is a goose for its next turn."}
  escalation: The night flush arrives, knee deep. Every speed is halved.
  sacrifice: Go down and knock out the gate pin by hand. The flood takes your enemies, and you.
  survive: You come up a long way downstream. You glow in the dark now, and always will.
  fights:
    - {name: Night tipping, leaders: [rogue-artificer, gang-boss], followers: [canal-smuggler, labour-golem], opening: "{full_name} is directing {foes} to roll six hissing drums towards the intake for Underline's taps.", goal: "Stop the tipping before the fourth drum goes in. One goes at the end of each round while the leader stands.", success: "The drums carry a company's name, which is worth money to it or to the papers.", failure: "For a week, everyone who drinks the water speaks only the truth.", wants: "the drums sunk before dawn."}
  scenes:
    - {type: chase, name: Slow boat, who: bargee, opening: "The barge with your crate aboard is sliding into the tunnel, at a brisk walking pace, where there is no towpath.", goal: "Board the barge before {full_name} clears the last lock.", success: "You have the crate, and {name} will say where it was bound.", failure: "The crate reaches the sea gate, and a ship that sails at noon.", wants: "to deliver the crate and ask nothing.", checks: [{name: Run along the pipes, roll: [navigate], difficulty: 7, failure: "You fall in and come out with blue hair."}, {name: Guess the right tunnel, roll: [glean], difficulty: 6, failure: "You meet something with eyes. Lose 2 Life Points."}, {name: Jam the lock gate, roll: [attack, manifest], difficulty: 7, failure: "A street of cellars floods, and knows who did it."}]}
