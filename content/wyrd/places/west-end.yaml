- name: The Alhambra, backstage
  icon: theater-curtains
  text: Ropes climb into the dark behind a painted Venice. The band thumps on the other side of the canvas, and everybody is in your way.
  boosts:
    - name: Sandbag line
      skill: Crafts
      text: Slip the right knot and forty pounds comes down.
    - name: Star trap
      skill: Notice
      text: Stand them on it, or take it yourself.
    - name: Costume rail
      skill: Deceive
      text: In a moment you are one of the chorus.
  situations:
    - name: Volunteers from the Audience
      type: fight
      who: stage-mesmerist
      opening: The act is over, but nobody has been woken. The mesmerist is leading a duke's daughter to the stage door, behind a screen of {foes}.
      goal: Stop her leaving, without maiming the volunteers.
      obstacles:
        - name: Bring in the band
          skills: [Rapport, Provoke]
          difficulty: 1
          success: A galop drowns the voice for a round.
          tie: The curtain goes up on all of you.
        - name: Find her waking word
          skills: [Investigate, Lore]
          difficulty: 2
          success: It is on the prompt card. She wakes, furious.
          tie: "Reading it aloud makes you drowsy: 2 stress."
      success: A list in the dressing room names nine others who have the word planted in them.
      failure: She marries a stranger by special licence at nine tomorrow, unless you are there.
      concession: Keep the volunteers, and give the mesmerist an hour's start with her.
    - name: The Bullet Catch
      type: investigation
      who: stage-door-keeper
      part:
        wants: no slur on {their} door.
        secret: Orlando gave {them} his watch this afternoon, and shook hands.
        quote: Nobody came in that I didn't know. That's what I don't like.
      opening: The trick went wrong tonight, and the Great Orlando is dying in the green room. {Who} swears that no stranger came in.
      goal: Learn who made the pistol fire.
      obstacles:
        - name: Strip the trick pistol
          skills: [Crafts, Shoot]
          difficulty: 1
          success: This is its twin, with no false barrel.
          tie: It goes off, and the police come early.
        - name: Question the company
          skills: [Rapport, Provoke]
          difficulty: 1
          success: Orlando let nobody else touch it, and loaded it himself.
          tie: His assistant has hysterics and blames you.
        - name: Open his trunk
          skills: [Burglary]
          difficulty: 2
          success: It holds a doctor's letter and a new life policy.
          tie: The lock squirts you with indelible violet.
      boosts:
        - name: The door book
          skill: Notice
          text: A gunsmith's boy called at four, for Orlando in person.
      success: He arranged it, to provide for his assistant. The truth will void the policy.
      failure: The assistant is arrested. The gunsmith could clear her, but has left for Liège.
      concession: Agree that it was an accident, and ask no more.
    - name: Five Minutes, Please
      type: social
      who: music-hall-singer
      part:
        wants: to get to the end of the week alive.
        secret: "{They} {was|were} in the next box with somebody else's spouse."
        quote: Lilies! I'm not even hoarse.
      opening: "{Who} saw who left the dead man's box last night. {They} {is|are} on in five minutes, and {has|have} just been sent a wreath."
      goal: Get the name before {they} {goes|go} on.
      obstacles:
        - name: Get past the dresser
          skills: [Deceive, Resources]
          difficulty: 0
          success: You have the room to yourselves.
          tie: She listens at the door.
        - name: Calm {them} down
          skills: [Rapport]
          difficulty: 1
          success: The hands stop shaking.
          tie: It takes gin, and it will show on stage.
        - name: Offer real protection
          skills: [Contacts, Fight]
          difficulty: 2
          success: "{They} {believes|believe} you."
          tie: One of you must go on too, as the back of the cow.
      boosts:
        - name: The card on the wreath
          skill: Investigate
          text: The florist is careless, and the writing is known to you.
      success: It was the theatre's own chairman. {They} will say so in court.
      failure: "{They} {goes|go} on, and {leaves|leave} by the far wings. There is a second house in Hoxton at ten."
      concession: "{They} will not speak, but will sing the last verse straight at him."
    - name: Exit, Pursued
      type: chase
      who: stage-conjuror
      part:
        wants: a clean exit, with applause if possible.
        secret: "{They} cannot resist stopping to take a bow."
        quote: And now, ladies and gentlemen, you don't!
      opening: You ask one question about the missing rubies. {Who} smiles, steps into a wardrobe, and is next seen on a ladder.
      goal: Catch {them} before the interval fills the street.
      obstacles:
        - name: Cross the fly gallery
          skills: [Athletics]
          difficulty: 1
          success: You are a rope's length behind.
          tie: Venice falls on the tenor.
        - name: Get through the ballet
          skills: [Deceive, Athletics]
          difficulty: 1
          success: You are across in eight bars.
          tie: You get a round of applause and a notice in the papers.
        - name: Pick the right cabinet of three
          skills: [Notice, Crafts]
          difficulty: 2
          success: It is the one that is breathing.
          tie: The first you try is full of doves.
      success: The rubies are in the rabbit. Their owner paid to have them vanish.
      failure: Only the cloak is left. In its lining is a booking for Brighton on Monday.
      concession: Accept the rubies from behind your ear, and forget who had them.

- name: A ballroom in Park Lane
  icon: candles
  text: Six hundred candles shine on a floor like a frozen pond. A waltz is playing behind the palms, and every chaperone has seen you.
  boosts:
    - name: The chandelier cord
      skill: Notice
      text: It is cleated just behind that curtain.
    - name: Champagne pyramid
      skill: Shoot
      text: One glass at the bottom holds up two hundred.
    - name: The waltz
      skill: Rapport
      text: Take a partner and be carried across the room.
  situations:
    - name: The Supper Dance
      type: fight
      who: mayfair-vampire
      opening: In the long mirror, the host's son is waltzing alone. His partner steers him towards the terrace and nods to {foes}, and your way is barred.
      goal: Get the boy away from his partner.
      obstacles:
        - name: Cut in
          skills: [Rapport, Will]
          difficulty: 2
          success: Manners compel the vampire to let go.
          tie: You are the partner now.
        - name: Expose the mirror
          skills: [Provoke, Athletics]
          difficulty: 1
          success: The room sees, and empties.
          tie: "The crush knocks you flat: 1 stress."
      success: The dance card lists five more names, with dates.
      failure: The boy is found at dawn, pale and engaged. The wedding is in a week.
      concession: Take the boy, and leave an invitation to your own door.
    - name: The Lights Went Out
      type: investigation
      who: butler
      part:
        wants: the doors open again before supper spoils.
        secret: "{They} turned off the gas, on a note that seemed to be from the host."
        quote: I have taken the liberty of counting the spoons as well.
      opening: The room was dark for a count of twenty, and the ambassador's wife has no tiara. {Who} has locked the doors, but cannot hold a duke for long.
      goal: Find the tiara without searching a single guest.
      obstacles:
        - name: Work out who stood where
          skills: [Investigate, Contacts]
          difficulty: 1
          success: Nobody was within reach of her but her husband.
          tie: A marchioness is placed beside the wrong man.
        - name: Look at her hair
          skills: [Notice]
          difficulty: 2
          success: Not a pin is out of place. She took it off herself.
          tie: She sees that you have seen.
        - name: Follow what left the room
          skills: [Rapport, Stealth]
          difficulty: 1
          success: One ice pudding went back to the kitchen untouched.
          tie: The cook throws something.
      boosts:
        - name: The dance cards
          skill: Deceive
          text: Collect them for a game, and you have everyone's movements.
      success: The tiara is in the pudding, and it is paste. She sold the real one to pay a spy.
      failure: The doors open, and a footman is arrested. The pudding goes to the servants' hall.
      concession: Have it "found" behind a sofa, and name nobody.
    - name: Not on the List
      type: social
      who: society-hostess
      part:
        wants: one thing tonight that people will talk about.
        secret: The guest of honour has not come, and {they} {is|are} desperate.
        quote: How sweet of you to come. Did I ask you to?
      opening: "{Who} stands at the head of the stairs, and has never heard of you. The man you must warn is in the card room behind {them}."
      goal: Be received, and be taken to the card room.
      obstacles:
        - name: Survive the announcement
          skills: [Deceive, Resources]
          difficulty: 1
          success: "{They} {supposes|suppose} that you are somebody."
          tie: You are thought to be the Bulgarians.
        - name: Bring a piece of news
          skills: [Contacts]
          difficulty: 1
          success: "{They} {takes|take} your arm to hear the rest."
          tie: It was a friend's secret.
        - name: Be interesting on demand
          skills: [Rapport, Lore]
          difficulty: 2
          success: You are the success of the evening.
          tie: You are to hold a séance at midnight.
      boosts:
        - name: A crisis with the ices
          skill: Notice
          text: Put it right before {they} {has|have} to ask.
      success: You reach him as he lifts the glass, and you have cards for the whole Season.
      failure: You are shown out. The caterer is two waiters short, at the area door.
      concession: "{They} will have a note taken in, after reading it."
    - name: Midnight
      type: chase
      who: cracksman
      part:
        wants: the third carriage from the gate.
        secret: "{Their} borrowed shoes are a size too large."
        quote: So sorry, I have promised this one.
        appearance: "{They} {wears|wear} a black domino like forty others, and {clinks|clink} slightly."
      opening: A guest in a domino is coming downstairs rather stiffly. A rope of pearls slides out at the ankle, and the guest starts to run.
      goal: Catch the thief among forty identical masks.
      obstacles:
        - name: Cross the Lancers
          skills: [Athletics, Rapport]
          difficulty: 1
          success: You go through the set without missing a figure.
          tie: You tread on a royal train.
        - name: Pick out the right domino
          skills: [Notice]
          difficulty: 2
          success: Only one has soot on its elbows.
          tie: You unmask a bishop first.
        - name: Beat {them} to the carriages
          skills: [Athletics, Contacts]
          difficulty: 1
          success: A coachman obligingly blocks the drive.
          tie: You go through the conservatory, and it was shut.
      success: The pearls were cover. In the other leg is the host's dispatch box key.
      failure: The thief is gone, leaving one shoe. It was made to measure in Jermyn Street.
      concession: Stop to gather the pearls, and be thanked for it.

- name: The Athenian Club
  icon: top-hat
  text: Leather chairs stand about like cattle. A fire ticks, a newspaper turns, and a sign on the mantelpiece says SILENCE.
  boosts:
    - name: Trophies of arms
      skill: Notice
      text: One of those sabres is still sharp.
    - name: Library steps
      skill: Athletics
      text: They run the length of the room on rails.
    - name: The oldest member
      skill: Provoke
      text: Wake him, and point.
  situations:
    - name: A Matter of Honour
      type: fight
      who: society-duellist
      opening: A glove hits your client in the face. Its owner does not mean to wait for dawn, and has posted {foes} at the doors.
      goal: Keep your client alive to give evidence tomorrow.
      obstacles:
        - name: Cite the code
          skills: [Lore, Contacts]
          difficulty: 1
          success: The challenger must accept you as a substitute.
          tie: You may not be helped for a round.
        - name: Get him into the dumb waiter
          skills: [Physique, Stealth]
          difficulty: 2
          success: He goes down to the kitchens.
          tie: He sticks between floors, audibly.
      success: The quarrel was bought. The cheque is still in the glove.
      failure: Your client is run through the lung. He may manage a few words, at the hospital.
      concession: Your client apologises in writing, which will taint his evidence.
    - name: The Member in the Window
      type: investigation
      who: club-porter
      part:
        wants: it not to have been a member.
        secret: "{They} left the door for five minutes, to put a shilling on a horse."
        quote: We thought he was sulking, sir. He often did.
      opening: Sir Giles has been stabbed in his usual chair, in a room where nine members sat reading. {Who} says that none of them looked up.
      goal: Name the killer before the committee hushes it up.
      obstacles:
        - name: Examine the wound
          skills: [Lore, Investigate]
          difficulty: 1
          success: It came through the chair back, from low down.
          tie: The Secretary fines you for talking.
        - name: Search behind the chair
          skills: [Notice]
          difficulty: 1
          success: There is coal dust, and the print of a knee.
          tie: You overturn a general's port.
        - name: Ask who made up the fire
          skills: [Rapport, Provoke]
          difficulty: 2
          success: It was done twice. The second man was not staff.
          tie: The real coal boy is dismissed for it.
      boosts:
        - name: The complaints book
          skill: Investigate
          text: Someone has objected to a servant's good boots.
      success: The apron is in the cloakroom, under the hat of a man whom Sir Giles blackballed.
      failure: The club doctor certifies a stroke. The widow does not believe it, and will pay.
      concession: Give the committee the name in private, and let him resign.
    - name: A Question in the House
      type: social
      who: member-of-parliament
      part:
        wants: a headline before the election.
        secret: "{They} {has|have} checked none of it, and {dreads|dread} being laughed at."
        quote: The public has a right to know, and I have a right to tell it.
      opening: "{Who} means to name the Society in the Commons tonight. The speech is on the table, under a plate of chops."
      goal: Have the speech dropped.
      obstacles:
        - name: Get into the Strangers' Room
          skills: [Contacts, Deceive]
          difficulty: 1
          success: You have until the cheese.
          tie: You are paying for the claret.
        - name: Find who supplied the facts
          skills: [Investigate, Notice]
          difficulty: 1
          success: The notes are on Ministry paper. {They} had not noticed.
          tie: "{They} {sees|see} you reading upside down."
        - name: Offer a better cause
          skills: [Rapport, Provoke]
          difficulty: 2
          success: "{They} {starts|start} drafting on the napkin."
          tie: "{They} {wants|want} to come on your next case."
      boosts:
        - name: The division bell
          skill: Crafts
          text: Ring it early, and {they} must decide in a hurry.
      success: The speech attacks the Ministry instead, and you keep the notes.
      failure: It is in every paper. By morning there is a queue outside the bookshop.
      concession: The Society goes unnamed, but one of you does not.
    - name: No Running in the Club
      type: chase
      who: idle-heir
      part:
        wants: lunch.
        secret: "{They} will stop dead for any dog, and talk to it."
        quote: Was that a spot of rain, do you think?
      opening: "{Who} has picked up the wrong umbrella, and is strolling out with it. Its handle will explode when it is opened, and it looks like rain."
      goal: Reach {them} before the umbrella goes up.
      obstacles:
        - name: Cross the library in silence
          skills: [Stealth]
          difficulty: 1
          success: Not a newspaper stirs.
          tie: You are barred for life.
        - name: Learn where {they} {is|are} lunching
          skills: [Rapport, Resources]
          difficulty: 1
          success: The porter murmurs an address across the park.
          tie: He tells the umbrella's owner too.
        - name: Sprint as the first drops fall
          skills: [Athletics, Shoot]
          difficulty: 2
          success: You knock it out of {their} hand.
          tie: It goes off in the lake, among the pelicans.
      success: "The cloakroom ticket shows whose peg it was left on: the Home Secretary's."
      failure: "{They} {loses|lose} a hat and both eyebrows. The bomber now knows to try again."
      concession: Shout a warning, and start a panic that hides the bomber.

- name: The Egyptian Gallery
  icon: egyptian-sphinx
  text: Stone kings sit in two rows under a dirty skylight. The cases are full of small blue gods, and your footsteps come back late.
  boosts:
    - name: Granite sarcophagus
      skill: Athletics
      text: It would stop a cannon, and there is room inside.
    - name: Scaffold round a colossus
      skill: Physique
      text: One pole is holding up the rest.
    - name: The labels
      skill: Lore
      text: One of these amulets does what it says.
  situations:
    - name: The Unrolling
      type: fight
      who: unwrapped-mummy
      opening: The lecture has ended early. The exhibit is on its feet with the lecturer by the throat, and has {foes} kneeling to it already.
      goal: Save the lecturer, whether or not he deserves it.
      obstacles:
        - name: Address it properly
          skills: [Lore]
          difficulty: 2
          success: It lowers him to the floor to reply.
          tie: You have promised it something, and are not sure what.
        - name: Turn out his pockets
          skills: [Burglary, Provoke]
          difficulty: 1
          success: Out falls a gold amulet. Every head follows it.
          tie: You are the one holding it.
      success: He confesses to selling the grave goods, and gives you the list of buyers.
      failure: It walks out with his address book. There are six buyers, and it has all night.
      concession: Stand aside while it takes back its own, and he lives.
    - name: One Too Many
      type: investigation
      who: museum-curator
      part:
        wants: the number to be thirty-one again.
        secret: "{They} noticed three weeks ago, and wrote a paper on it first."
        quote: He is not even the right dynasty.
      opening: The catalogue lists thirty-one mummies. {Who} has counted three times, and there are thirty-two.
      goal: Identify the newcomer.
      obstacles:
        - name: Find the odd one
          skills: [Lore, Notice]
          difficulty: 1
          success: Its bandages are hemmed by machine, and dyed with tea.
          tie: You open a real one first, and feel watched.
        - name: Unwrap the head
          skills: [Will, Investigate]
          difficulty: 1
          success: He has a gold filling, and has been dead a month.
          tie: The smell clears the gallery.
        - name: Check who has night keys
          skills: [Contacts, Burglary]
          difficulty: 2
          success: An assistant "went to Cairo" a month ago. His key is still used.
          tie: The Director hears that you were in his desk.
      boosts:
        - name: The night watchman
          skill: Rapport
          text: He has been told to skip this room on Fridays.
      success: It is the assistant. His letters from Cairo are being written by the Keeper of Coins.
      failure: The body is gone by morning. A crate has left for a museum in Leeds.
      concession: Let the trustees call the police, after a decent interval.
    - name: The Reserved Shelf
      type: social
      who: ministry-archivist
      part:
        wants: a receipt, and to be indoors by dark.
        secret: "{They} {thinks|think} the order a mistake, and {has|have} said so in triplicate."
        quote: You may look at the case. You may not look through it.
      opening: The papyrus you need has a Ministry seal across its case. {Who} has come to take it away, and is waiting for the van.
      goal: Read it before the van comes.
      obstacles:
        - name: Find a fault in the paperwork
          skills: [Lore, Investigate]
          difficulty: 1
          success: The order covers the case, but not looking into it.
          tie: You must sign for having pointed that out.
        - name: Stir {their} curiosity
          skills: [Rapport, Deceive]
          difficulty: 1
          success: "{They} {has|have} always wondered about column three."
          tie: "{They} will read it too."
        - name: Share the blame
          skills: [Will, Contacts]
          difficulty: 2
          success: "{They} {goes|go} to look at a sphinx for ten minutes."
          tie: Your file gets a red tab.
      boosts:
        - name: The van
          skill: Provoke
          text: A word to the gate porter would send it round by Russell Square.
      success: You copy the whole rite, including the line that undoes it.
      failure: It goes to Whitehall. A Norfolk clergyman made a bad translation, and he is still alive.
      concession: You may have one column, of {their} choosing.
    - name: Closing Time
      type: chase
      who: silver-dawn-acolyte
      part:
        wants: to be the one who brought the fourth jar.
        secret: Nobody has told {them} what is in it, and it has begun to move.
        quote: Make way! It's for a religious purpose!
      opening: Glass breaks. Someone in a grey robe has a jackal-headed jar under one arm, and is running for the Reading Room.
      goal: Get the jar back with its lid on.
      obstacles:
        - name: Dodge through a school party
          skills: [Athletics]
          difficulty: 1
          success: You lose no ground.
          tie: A small god is knocked off its stand.
        - name: Find {them} among the readers
          skills: [Notice]
          difficulty: 1
          success: One scholar has a book upside down.
          tie: You are hissed at, and lose your ticket.
        - name: Catch the jar
          skills: [Athletics, Shoot]
          difficulty: 2
          success: "{They} {throws|throw} it from the gallery, and you are beneath."
          tie: The lid lifts for a moment. Something sighs.
      success: "{They} {has|have} a list of four jars, with three ticked, and tonight's address."
      failure: The Order has all four. Whatever they are assembling will need a thunderstorm.
      concession: Let the jar go, and follow it home.

- name: The Baker Street waxworks
  icon: candle-skull
  text: Kings and murderers stand about under low gas, all with the same hands. Mirrors double the crowd, and it is a little too warm.
  boosts:
    - name: The guillotine
      skill: Crafts
      text: It is the real one, and the catch still works.
    - name: An empty plinth
      skill: Stealth
      text: Strike a pose and be passed by.
    - name: The gas tap
      skill: Notice
      text: Turn it up, and wax begins to run.
  situations:
    - name: A Speaking Likeness
      type: fight
      who: mirror-double
      opening: One of your reflections stays behind when you move. It steps over the frame and snaps its fingers, calling {foes} down from the plinths.
      goal: Stop it reaching the street with your face.
      obstacles:
        - name: Tell which is which
          skills: [Notice, Rapport]
          difficulty: 1
          success: Its buttons do up the wrong way.
          tie: "You hit your friend first: 1 stress."
        - name: Find the glass it came from
          skills: [Investigate, Lore]
          difficulty: 2
          success: One mirror shows an empty room.
          tie: Your arm goes in to the elbow, and comes out cold.
      success: The frame has a dealer's label. He has sold five more.
      failure: It gets to your home before you, and is let in.
      concession: Lend it your face for one night a week.
    - name: Tomorrow's Murder
      type: investigation
      who: photographer
      part:
        wants: the postcards on sale before the police think of it.
        secret: "{They} sold a print on Monday to someone who wept at it."
        quote: Same wallpaper. Same cat. How would they know the cat?
      opening: "{Who} came to take postcards of the new tableau. It shows a murder that was discovered this morning, and it was finished last week."
      goal: Find how the modeller knew.
      obstacles:
        - name: Compare it with the police account
          skills: [Investigate]
          difficulty: 1
          success: It is exact, but for a clock that shows ten past two.
          tie: The Yard asks how you know the details.
        - name: Search the workshop
          skills: [Burglary, Stealth]
          difficulty: 1
          success: The order came by post, with sketches and fifty pounds.
          tie: "You put your hand in the hot wax: 1 stress."
        - name: Study the sketches
          skills: [Lore, Notice]
          difficulty: 2
          success: A stage designer drew them. The sheet is numbered 1 of 3.
          tie: The modeller sees you, and burns the envelope.
      boosts:
        - name: Yesterday's plates
          skill: Crafts
          text: The same visitor stands before it in each.
      success: The second tableau is under a sheet. You know the room, and the victim is still alive.
      failure: The workshop is cleared overnight. The second tableau will be unveiled on Saturday.
      concession: Tell the press. The killings stop, and the killer is never found.
    - name: A Private Sitting
      type: social
      who: portrait-painter
      part:
        wants: to be recognised for the best thing {they} ever did.
        secret: "{They} lifted the blindfold."
        quote: A wonderful head. Quite without pity, and such good ears.
      opening: "{Who} tints the heads here, and has just finished one of a man whose face nobody is supposed to know."
      goal: Learn who sat for it, and where.
      obstacles:
        - name: Praise the right thing
          skills: [Lore, Rapport]
          difficulty: 1
          success: "{They} {talks|talk} about the trouble with the ears."
          tie: You have commissioned a portrait.
        - name: Point out the danger
          skills: [Provoke]
          difficulty: 1
          success: "{They} had wondered why the last tinter left."
          tie: "{They} {wants|want} to sleep at your house."
        - name: Rebuild the blindfold journey
          skills: [Investigate, Notice]
          difficulty: 2
          success: Two bridges, a brewery, nine steps down.
          tie: It fits two addresses.
      boosts:
        - name: The sketchbook
          skill: Burglary
          text: "{They} drew the view from the window without thinking."
      success: "You have the house, and the reason: he means to be seen lying in state."
      failure: "{They} {smashes|smash} the head and {denies|deny} it all. The mould is still in the yard."
      concession: Take a sketch of the face, and never come back.
    - name: The Extra Murderer
      type: chase
      who: garrotter
      part:
        wants: to report where you went, and be paid.
        secret: Hours of standing still have given {them} cramp.
        quote: Mind the exhibits!
      opening: There are seven figures in a tableau of six. As you count again, the seventh steps over the rope and runs.
      goal: Catch the one who has been following you all day.
      obstacles:
        - name: Get through the mirror maze
          skills: [Notice, Will]
          difficulty: 1
          success: You watch the floor, where the dust is scuffed.
          tie: "You meet yourself at speed: 1 stress."
        - name: Clear the toppled Cabinet
          skills: [Athletics]
          difficulty: 1
          success: You hurdle Lord Salisbury.
          tie: You are charged for his head.
        - name: Find who is breathing
          skills: [Notice, Provoke]
          difficulty: 2
          success: The Archbishop blinks.
          tie: "The scarf is round your neck before you have {them}: 2 stress."
      success: In {their} hat is your photograph, and a time and place to report.
      failure: "{They} {slips|slip} out with a Sunday school outing. Tonight {they} will try your lodgings."
      concession: Leave by the back, and lose your shadow for a day.

- name: The Palm House at Kew
  icon: greenhouse
  text: Wet heat closes over you. Palms press against the glass sixty feet up, and an iron stair winds into the leaves.
  boosts:
    - name: Steam cock
      skill: Crafts
      text: Fill an aisle with white in a moment.
    - name: Hanging liana
      skill: Athletics
      text: It will bear one person, once.
    - name: The cactus bed
      skill: Notice
      text: It is just behind them.
  situations:
    - name: Feeding Time
      type: fight
      who: man-eating-orchid
      opening: The new orchid has flowered. A gardener's boots stick out of it, still kicking, and it has {foes} standing by with watering cans.
      goal: Get the gardener out while he is still kicking.
      obstacles:
        - name: Prise the bloom open
          skills: [Physique]
          difficulty: 2
          success: He slides out, bleached and swearing.
          tie: "The sap burns: 2 stress."
        - name: Break the high panes
          skills: [Shoot, Athletics]
          difficulty: 1
          success: Cold air falls in, and it loses a turn.
          tie: "So does glass, on everybody: 1 stress."
      success: He says that cuttings went out last week to three great houses.
      failure: It seeds. By morning the wind has carried the fluff as far as Richmond.
      concession: Give it the keepers' goat, and take the man.
    - name: Frost in the Tropics
      type: investigation
      who: dispensing-chemist
      part:
        wants: to go home and lie down.
        secret: "{They} supplied the chemicals, without asking what for."
        quote: I only touched his arm, and it rang.
      opening: A botanist lies frozen solid beside the lily tank, in ninety degrees. {Who}, who had come to buy seeds, found him.
      goal: Find out how it was done.
      obstacles:
        - name: Look at the plants
          skills: [Lore, Notice]
          difficulty: 1
          success: A line of blackened leaves runs from the gallery.
          tie: You brush something that raises blisters.
        - name: Search the gallery
          skills: [Investigate]
          difficulty: 1
          success: A double-walled flask has rolled under the rail.
          tie: It takes the skin off your fingertips.
        - name: Trace the flask
          skills: [Contacts, Crafts]
          difficulty: 2
          success: One laboratory can make liquid air. His brother works there.
          tie: The brother is told within the hour.
      boosts:
        - name: The thermograph
          skill: Crafts
          text: Its pen dipped at eight minutes past six.
      success: The brother signed the flask out, but it was their patron who carried it away.
      failure: The body thaws, and the coroner says heart. The flask is all you have.
      concession: Hand the flask to the Ministry, which will owe you.
    - name: Tea Among the Ferns
      type: social
      who: society-poisoner
      part:
        wants: nine more days without interference.
        secret: "{They} {has|have} failed once before, and {is|are} known in Bath by another name."
        quote: We are so much better today, aren't we? One lump?
      opening: "{full_name} has laid out a picnic for the invalid whom {they} {is|are} nursing. The invalid looks worse than last week. There is a cup for you."
      goal: Get the invalid away without an accusation that you cannot prove.
      obstacles:
        - name: Avoid drinking
          skills: [Burglary, Deceive]
          difficulty: 1
          success: A fern takes it for you, and droops.
          tie: "You swallow a little: 2 stress."
        - name: Persuade the invalid
          skills: [Rapport]
          difficulty: 2
          success: A week at the sea does sound pleasant.
          tie: The nurse is invited too, from Friday.
        - name: Let {them} see that you know
          skills: [Provoke, Lore]
          difficulty: 1
          success: You admire a plant, by its Latin name. {They} {stops|stop} pouring.
          tie: "{They} {asks|ask} sweetly for your address."
      boosts:
        - name: The sugar bowl
          skill: Notice
          text: "{They} {takes|take} lumps only from the left."
      success: The invalid leaves on your arm, with the sugar in your pocket.
      failure: You are thought very rude. The new will is to be signed on Monday.
      concession: The doses stop, if you stop calling.
    - name: The Seed Thief
      type: chase
      who: foreign-agent
      part:
        wants: a fortune for a small, hot, distant country.
        secret: "{They} {has|have} dreadful hay fever, and can be heard a long way off."
        quote: I am merely an enthusiast!
      opening: A visitor snips a pod from the only rubber tree of its kind, drops it in a hat, and makes for the stair.
      goal: Get the pod back before it leaves the Gardens.
      obstacles:
        - name: Race up the spiral
          skills: [Athletics, Physique]
          difficulty: 1
          success: You reach the gallery in time to see a pane swing.
          tie: "The heat leaves you dizzy: 1 stress."
        - name: Cross the glass roof
          skills: [Athletics, Will]
          difficulty: 2
          success: You keep to the ribs.
          tie: One leg goes through, above the Director.
        - name: Head {them} off from the river
          skills: [Lore, Contacts]
          difficulty: 1
          success: You are at the landing stage first.
          tie: You have crossed a bed that took forty years.
      success: The pod is safe, and the waiting launch flies an ally's flag.
      failure: The launch gets away. The pod must be kept warm, and few ships have a hothouse.
      concession: Settle for half the seeds.

- name: The Jermyn Street baths
  icon: bathtub
  text: Steam drifts under a dome pierced with coloured stars. Shapes in towels lie about on marble, and nobody has any pockets.
  boosts:
    - name: Soap on marble
      skill: Notice
      text: You know where not to step.
    - name: The cold douche
      skill: Crafts
      text: It has the force of a fire hose.
    - name: Thick steam
      skill: Stealth
      text: Two yards off, you are gone.
  situations:
    - name: The Hot Room
      type: fight
      who: syndicate-boss
      opening: The attendants have all found work elsewhere. Through the steam comes someone fully dressed, with {foes}, looking for the judge on the next slab.
      goal: Get the judge out, with or without his towel.
      obstacles:
        - name: Reach your clothes
          skills: [Athletics, Stealth]
          difficulty: 1
          success: Everyone has their gear again.
          tie: You get somebody else's, and only one thing in it is useful.
        - name: Unbar the stokehole
          skills: [Physique, Burglary]
          difficulty: 2
          success: There is a way out through the coal.
          tie: "The bar is hot: 2 stress."
      success: The judge admits that he took their money, and then convicted anyway.
      failure: The judge is taken. Tomorrow's trial will have a more obliging one.
      concession: The judge retires on grounds of health, and keeps it.
    - name: No Pockets
      type: investigation
      who: bath-attendant
      part:
        wants: it known that {they} searched them all, as the rules require.
        secret: "{They} let the flask through, for half a crown."
        quote: Where would they put it, sir? I ask you. Where?
      opening: A banker has been stabbed in the hottest room. {Who} saw three people go in, all empty-handed, and no weapon can be found.
      goal: Find the weapon and its owner.
      obstacles:
        - name: Examine the wound
          skills: [Lore]
          difficulty: 1
          success: It is round, clean and oddly pale.
          tie: You faint in the heat, and must be sluiced.
        - name: Search the room
          skills: [Investigate]
          difficulty: 1
          success: A tall vacuum flask stands empty. There is no tea in it.
          tie: You drop it, and it is now in pieces.
        - name: Shake hands with all three
          skills: [Notice, Rapport]
          difficulty: 2
          success: The colonel has frostbite.
          tie: He knows why you did that.
      boosts:
        - name: The order book
          skill: Resources
          text: Somebody sent out to the fishmonger's at three.
      success: It was an icicle. The colonel's savings were in the bank that fails tomorrow.
      failure: All three dress and go. One has booked a berth for the Cape.
      concession: Let it be a fall on the tap, and hear the reason in confidence.
    - name: Without Prejudice
      type: social
      who: iron-magnate
      part:
        wants: the matter closed before the shareholders meet.
        secret: "{Their} doctor has allowed {them} twenty minutes in here, and no more."
        quote: Warm enough? Good. What does a stoker go for, these days?
        appearance: Swathed in towels, {they} {sits|sit} like an emperor and {wipes|wipe} one eyebrow at a time.
      opening: "{full_name} will see you here, where nobody can carry a notebook. {They} {has|have} the heat turned up, and {waits|wait}."
      goal: Get compensation for the families of the burst boiler.
      obstacles:
        - name: Outlast the heat
          skills: [Physique, Will]
          difficulty: 1
          success: "{They} {calls|call} for water first."
          tie: You are light-headed, and at -1 on the next roll.
        - name: Show what you can prove
          skills: [Investigate, Crafts]
          difficulty: 1
          success: You quote the inspector's suppressed figures.
          tie: "{They} {guesses|guess} who gave you them."
        - name: Refuse the bribe and name the sum
          skills: [Provoke, Rapport]
          difficulty: 2
          success: "{They} {nods|nod}, once."
          tie: There will be no admission of fault.
      boosts:
        - name: The next slab
          skill: Contacts
          text: That is the editor of the Financial News, and he is not asleep.
      success: Nineteen widows get pensions, and the other boilers are drawn tomorrow.
      failure: A writ for slander is waiting with your clothes. The next boiler is due to go.
      concession: Take half the sum, and hand over the report.
    - name: In a Towel
      type: chase
      who: blackmailer
      part:
        wants: ten quiet minutes with the casebook.
        secret: "{They} cannot bear to be stared at, and your coat is conspicuous."
        quote: Constable, this person has no clothes on!
      opening: Through the steam you see your own coat going out of the door on someone else. The Society's casebook is in the pocket.
      goal: Get the coat back, dressed as you are.
      obstacles:
        - name: Cross the wet marble
          skills: [Athletics]
          difficulty: 1
          success: You slide the last ten feet upright.
          tie: You go through the plunge bath.
        - name: Brazen out Piccadilly
          skills: [Will, Deceive]
          difficulty: 2
          success: People assume that it is for a wager.
          tie: An aunt goes by in a carriage.
        - name: Board the omnibus
          skills: [Athletics, Provoke]
          difficulty: 1
          success: You sit down beside your coat.
          tie: A constable boards behind you.
      success: You have the casebook, and {their} own little book as well.
      failure: A note comes that evening, quoting page twelve and naming a price.
      concession: "{They} may keep one page, and you choose which."

- name: A house in Cheyne Walk
  icon: candle-holder
  text: The blinds are down and the clocks are stopped. Six chairs stand round a bare table, and the stairs go up into the cold.
  boosts:
    - name: Dust sheets
      skill: Athletics
      text: Throw one over whatever is coming.
    - name: The gas bracket
      skill: Crafts
      text: Flood the room with light.
    - name: The family Bible
      skill: Lore
      text: The names on the flyleaf still carry weight here.
  situations:
    - name: Somebody Is There
      type: fight
      who: vengeful-ghost
      opening: The séance has worked. Something stands on the table, pointing at the widower. It has raised {foes} from the circle to walk him to the window.
      goal: Keep the widower alive long enough to talk.
      obstacles:
        - name: Close the circle
          skills: [Will, Lore]
          difficulty: 2
          success: It cannot leave the table for a round.
          tie: "It goes through you on the way: 2 stress."
        - name: Make him own up
          skills: [Provoke, Rapport]
          difficulty: 1
          success: He starts to speak, and it stops to listen.
          tie: He names a friend of yours as well.
      success: He signs a statement of what happened on the stairs.
      failure: He goes through the window. It is not satisfied, and asks about the doctor.
      concession: Leave the two of them alone for one minute.
    - name: Knocks in the Night
      type: investigation
      who: governess
      part:
        wants: a rational explanation, and a month's wages.
        secret: "{They} {has|have} been knocking back, and {has|have} had rude answers."
        quote: I do not believe in ghosts, and this one cannot count.
      opening: The family has fled to Brighton. {Who} has stayed, and has kept a list of the knocks, with times.
      goal: Find what is haunting the house.
      obstacles:
        - name: Study the list
          skills: [Lore, Investigate]
          difficulty: 1
          success: It never knocks on Sundays, or when next door has guests.
          tie: It takes until dark, and the knocking starts.
        - name: Measure the top floor
          skills: [Crafts, Notice]
          difficulty: 2
          success: It is four feet shorter inside than out.
          tie: You bring down a good deal of plaster.
        - name: Open the linen cupboard's back
          skills: [Burglary]
          difficulty: 1
          success: Behind it are a speaking tube, a mallet and a warm chair.
          tie: The panel shuts behind one of you.
      boosts:
        - name: The house agent
          skill: Contacts
          text: Somebody has made three low offers for the lease.
      success: The neighbour wants the house empty, for what he buried under it in 1879.
      failure: The apparatus is gone by morning, and the family signs on Friday.
      concession: Let him buy it at a fair price, and never learn why.
    - name: The Other Side
      type: social
      who: medium
      part:
        wants: to be out of this engagement with a whole skin.
        secret: "{They} {has|have} come to like the old lady very much."
        quote: I give comfort. It was not my idea to give conveyancing.
      opening: Your client's mother is about to sign over the house, on her dead son's advice. {Who}, who does his voice, has ten minutes before the sitting.
      goal: Have the dead son change his mind.
      obstacles:
        - name: Find the apparatus
          skills: [Investigate, Notice]
          difficulty: 1
          success: You come back holding the trumpet and the fishing rod.
          tie: The old lady sees you, and is hurt.
        - name: Learn who is behind it
          skills: [Provoke, Rapport]
          difficulty: 1
          success: The family solicitor writes the script.
          tie: "{They} {wants|want} the fee made good."
        - name: Write a better farewell
          skills: [Rapport, Deceive]
          difficulty: 2
          success: "{They} {reads|read} it, and has to find a handkerchief."
          tie: One of you must play the son.
      boosts:
        - name: His real letters
          skill: Burglary
          text: He never in his life said "Mother dear".
      success: The son says goodbye, and tells her to get a new solicitor.
      failure: She signs. The deed must be registered by noon, and it is in the solicitor's bag.
      concession: The house is safe, but the sittings go on at a guinea a time.
    - name: The Ghost Takes the Stairs
      type: chase
      who: ladys-maid
      part:
        wants: the mistress to sleep in any other room.
        secret: "{They} can see almost nothing through the eyeholes."
        quote: Woe! Woe! Oh, bother.
        appearance: A sheet covers {them} to the ankles, and glows green. Sensible shoes show beneath.
      opening: A white figure glides along the landing, treads on its hem and says a short word. Then it picks up its shroud and runs.
      goal: Catch the ghost.
      obstacles:
        - name: Follow the glow
          skills: [Notice]
          difficulty: 0
          success: Luminous paint marks each door handle.
          tie: It is all over you too.
        - name: Take the servants' stair
          skills: [Athletics]
          difficulty: 1
          success: You come out by the attic skylight.
          tie: "A tray has been left on the turn: 1 stress."
        - name: Talk {them} off the parapet
          skills: [Rapport, Will]
          difficulty: 2
          success: "{They} {takes|take} your hand."
          tie: You must swear not to tell the family.
      success: "{They} {has|have} been frightening the mistress out of a bedroom whose wallpaper is killing her."
      failure: The shroud is found in the river. In the morning one of the servants has green fingernails.
      concession: Let the ghost go, if it will leave a note of what it wants.
