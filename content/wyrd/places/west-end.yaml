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
      part:
        wants: the heiress in the cab, and five hundred pounds.
        secret: The gift does nothing to anyone who is humming.
        quote: You have been on your feet all day. How heavy they must be.
        concedes: once the heiress is awake, and wakes the rest for a head start.
      opening: The act is over, but nobody has been woken. The mesmerist is leading a duke's daughter to the stage door, escorted by {foes}.
      truth: A fortune hunter has paid the mesmerist to deliver the heiress to a wedding that she knows nothing about. She walks slowly, and reaches the stage door in four rounds. The others are innocent people in a trance, and any blow wakes one.
      goal: Stop her leaving, without maiming the volunteers.
      obstacles:
        - name: Get the band to play its loudest
          skills: [Rapport, Provoke]
          difficulty: 1
          success: The music drowns the mesmerist's voice, and the heiress stands still for a round.
          tie: The curtain goes up, and two thousand people see your faces.
        - name: Find her waking word
          skills: [Investigate, Lore]
          difficulty: 2
          success: It is on the prompt card. She wakes, furious.
          tie: "Reading it aloud makes you drowsy: 2 stress."
      twists:
        - The mesmerist speaks a word, and one of you finds that it was planted last week. Beat +1 with Will, or hold the door for {them}.
        - The fortune hunter loses patience, and comes in from the cab to fetch her himself. Someone must spend a turn barring his way.
      success: The heiress is safe. A list in the dressing room names nine other people whom one word will put in a trance.
      failure: She marries a stranger by special licence at nine tomorrow, unless you are there.
      concession: Let her be taken, and have the volunteers woken and the name of the church.
    - name: The Bullet Catch
      type: investigation
      who: stage-door-keeper
      part:
        wants: no slur on {their} door.
        quote: Nobody came in that I didn't know. That's what I don't like.
        secret: This afternoon Orlando shook {their} hand, and left a gold watch in it.
      opening: The trick went wrong tonight, and the Great Orlando is dying in the green room. {Who} swears that no stranger came in.
      truth: Orlando had only months to live. He insured his life for his assistant's sake, and swapped the trick pistol for a real one himself. She fired it in all innocence, and is about to be arrested.
      goal: Learn who made the pistol fire.
      obstacles:
        - name: Strip the trick pistol
          skills: [Crafts, Shoot]
          difficulty: 1
          success: It is a real pistol, made to look exactly like the trick one.
          tie: It goes off, and the police come early.
        - name: Question the company
          skills: [Rapport, Provoke]
          difficulty: 1
          success: Orlando let nobody else touch it, and loaded it himself.
          tie: His assistant has hysterics and blames you.
        - name: Open his trunk
          skills: [Burglary]
          difficulty: 2
          success: A doctor's letter gives him three months. A new life policy names his assistant.
          tie: The lock squirts you with indelible violet.
      twists:
        - Orlando comes round for a minute, and begs you to call it an accident.
        - The insurance company's man arrives, and follows you about, writing down whatever you find.
      boosts:
        - name: The door book
          skill: Notice
          text: A gunsmith's parcel was left at four, and Orlando signed for it himself.
      success: You can prove that he arranged it. That clears the assistant but voids the policy, so you must decide whom to tell.
      failure: The assistant is arrested. The gunsmith could clear her, but has left for Liège.
      concession: Agree that it was an accident, and ask no more.
    - name: Five Minutes, Please
      type: social
      who: music-hall-singer
      part:
        wants: to get to the end of the week alive.
        secret: "{They} {was|were} in the next box with somebody else's spouse."
        quote: Lilies! I'm not even hoarse.
        gender: female
      opening: A man was stabbed in a box here last night, and {who} saw who came out. {They} {is|are} on in five minutes, and {has|have} just been sent a funeral wreath.
      truth: The killer is the theatre's chairman, who announces the acts. He sent the wreath as a warning, and the dresser is his spy. The singer will name him only in private, and only if sure of being guarded on stage.
      goal: Get the name before {they} {goes|go} on.
      obstacles:
        - name: Get rid of the dresser
          skills: [Deceive, Resources]
          difficulty: 0
          success: You have the room to yourselves.
          tie: The dresser listens at the door, and will tell the chairman.
        - name: Calm {them} down
          skills: [Rapport]
          difficulty: 1
          success: "{They} {admits|admit} that the killer is in the building."
          tie: It takes gin, and it will show on stage.
        - name: Offer real protection
          skills: [Contacts, Fight]
          difficulty: 2
          success: "{They} {believes|believe} you, and {whispers|whisper} the name."
          tie: One of you must go on as bodyguard, in the back half of the pantomime cow.
      twists:
        - The chairman puts his head in to wish the singer luck, and stays.
        - The call comes early. The rest of the talk must be had in whispers from the wings, between verses.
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
      truth: A lady in debt paid the conjuror to steal her rubies, for the insurance. {They} still {has|have} them, and {is|are} making for a trick cabinet on the far side of the stage, in the middle of the ballet.
      goal: Catch {them} before the interval fills the street.
      obstacles:
        - name: Cross the gallery above the stage
          skills: [Athletics]
          difficulty: 1
          success: You are a rope's length behind.
          tie: You drop the scenery on the tenor, and the manager wants damages.
        - name: Get through the ballet
          skills: [Deceive, Athletics]
          difficulty: 1
          success: You are across in eight bars, and see a cabinet door close.
          tie: You get a round of applause and a notice in the papers.
        - name: Pick the right cabinet of three
          skills: [Notice, Crafts]
          difficulty: 2
          success: You hear breathing, and lean on the door until {they} {gives|give} in.
          tie: "You open the one with the swords in it first: 1 stress."
      twists:
        - The conjuror has a twin, which is how the act is done. They run in opposite directions.
        - The conjuror steps to the footlights and calls for volunteers. The audience pushes you forward.
      boosts:
        - name: Star trap
          skill: Crafts
          text: It shoots one person up into the middle of the stage.
      success: The rubies are in the conjuror's hat, with their owner's letter ordering the theft.
      failure: Only the cloak is left. In its lining is a booking for Brighton on Monday.
      concession: Accept the rubies from behind your ear, and forget who had them.

- name: A ballroom in Park Lane
  icon: candles
  text: Six hundred gas jets shine on a floor like a frozen pond. A waltz is playing behind the palms, and every chaperone has seen you.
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
      tags: [undead]
      type: fight
      who: mayfair-vampire
      part:
        wants: supper, without a scene.
        quote: I dine late. Do stay.
        gender: female
        secret: "{They} must leave any room when its owner formally asks."
        concedes: sooner than be named in public, and offers a century of gossip for safe passage.
      opening: In the long mirror, the host's son is waltzing alone. His partner steers him towards the terrace and nods to {foes}, and your way is barred.
      truth: The boy's partner is a vampire, and casts no reflection. {They} {has|have} him entranced, and will feed once they reach the terrace in four rounds. {They} {values|value} {their} place in society, and will not show {their} teeth while the room is watching.
      goal: Get the boy away from his partner.
      obstacles:
        - name: Ask to take over the dance
          skills: [Rapport, Will]
          difficulty: 2
          success: The vampire cannot refuse in public, and lets go of the boy.
          tie: You are now in {their} arms, and {they} {attacks|attack} only you.
        - name: Make the guests look in the mirror
          skills: [Provoke, Athletics]
          difficulty: 1
          success: They see what is missing and stampede, sweeping the boy out with them.
          tie: "The crush knocks you flat: 1 stress."
      twists:
        - The host knows, and has traded his son for a cancelled debt. He orders the band to play louder and the doors to be shut.
        - The boy's mother sees the mirror, and faints across the terrace door. The vampire kindly offers to take her out for some air too.
      success: The boy is safe. The vampire's dance card names five more victims, each with a date.
      failure: The boy is found at dawn, pale and engaged. The wedding is in a week.
      concession: The vampire gives up the boy, for a standing invitation to enter your own house.
    - name: The Lights Went Out
      type: investigation
      who: butler
      part:
        wants: the doors open again before supper spoils.
        secret: "{They} turned off the gas, on a note that seemed to be from the host."
        quote: I have taken the liberty of counting the spoons as well.
      opening: The room was dark for a count of twenty, and the ambassador's wife has no tiara. {Who} has locked the doors, but cannot hold a duke for long.
      truth: Nobody stole it. The ambassador's wife sold the real tiara to pay a blackmailer, and a jeweller is to value it tomorrow. The lady had the gas turned off by a forged note, and pushed the paste copy into an ice pudding.
      goal: Find the tiara without searching a single guest.
      obstacles:
        - name: Work out who stood where
          skills: [Investigate, Contacts]
          difficulty: 1
          success: Nobody could have reached her. She was alone by the supper table.
          tie: You reveal that a marchioness was with the wrong man, and make an enemy.
        - name: Look at her hair
          skills: [Notice]
          difficulty: 2
          success: Not a pin is out of place. She took it off herself.
          tie: She sees that you have seen.
        - name: Follow what left the room
          skills: [Rapport, Stealth]
          difficulty: 1
          success: One ice pudding went back to the kitchen, with the tiara inside it.
          tie: "The cook throws a pan at you: 1 stress."
      twists:
        - The ambassador demands that the servants be stripped and searched, starting now.
        - The blackmailer is a guest, has guessed the truth, and is also on the way to the kitchen.
      boosts:
        - name: The dance cards
          skill: Deceive
          text: Collect them for a game, and you have everyone's movements.
      success: You have the tiara, and can see that it is paste. She begs you to keep quiet and to deal with her blackmailer.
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
      truth: A guest in the card room will be handed a poisoned glass in ten minutes. The hostess knows nothing of that, and would not believe it. {Their} party is falling flat, and {they} will let in anyone who might liven it up.
      goal: Be received, and be taken to the card room.
      obstacles:
        - name: Have yourselves announced grandly
          skills: [Deceive, Resources]
          difficulty: 1
          success: "{They} {supposes|suppose} that you are somebody, and {lets|let} you stay."
          tie: You are taken for Bulgarian royalty, and must keep it up.
        - name: Offer a piece of gossip
          skills: [Contacts]
          difficulty: 1
          success: "{They} {takes|take} your arm and {walks|walk} you inside to hear the rest."
          tie: It was a friend's secret.
        - name: Entertain {their} guests
          skills: [Rapport, Lore]
          difficulty: 2
          success: You are a success, and may go where you like.
          tie: You are to hold a séance at midnight.
      twists:
        - A real acquaintance hails one of you by name, and by trade.
        - The hostess's companion on the stairs is the poisoner, and does everything possible to keep you talking.
      boosts:
        - name: A crisis with the ices
          skill: Notice
          text: They are melting in the hall. Save them, and {they} will be grateful.
      success: You reach him as he lifts the glass, and you have cards for the whole Season.
      failure: You are shown out. The caterer is two waiters short, at the area door.
      concession: "{They} will have a note taken in, after reading it."
    - name: Midnight
      type: chase
      who: cracksman
      part:
        wants: the third carriage from the gate.
        quote: So sorry, I have promised this one.
        appearance: "{They} {wears|wear} a black cloak and mask like everyone else, and {clinks|clink} slightly."
        secret: "{Their} new shoes are slippery, and one is working loose."
      opening: It is a masked ball. A guest in a black cloak is coming downstairs rather stiffly. A rope of pearls slides out at the ankle, and the guest starts to run.
      truth: The thief took the pearls to disguise the real theft, which is the key to the host's government dispatch box. {They} {means|mean} to vanish among the dancers, who are all dressed alike, and reach a waiting carriage.
      goal: Catch the thief among forty identical masks.
      obstacles:
        - name: Cross the dance floor
          skills: [Athletics, Rapport]
          difficulty: 1
          success: You weave through the set and keep the cloak in sight.
          tie: You tread on a royal train.
        - name: Pick out the right cloak
          skills: [Notice]
          difficulty: 2
          success: Only one has soot on its elbows, from the chimney.
          tie: You unmask a bishop first.
        - name: Beat {them} to the carriages
          skills: [Athletics, Contacts]
          difficulty: 1
          success: You are waiting at the carriage door when {they} {arrives|arrive}.
          tie: "You take a short cut through the conservatory glass: 2 stress."
      twists:
        - The pearls scatter over the dance floor. Everyone who runs from now on risks a fall.
        - The thief seizes the host's daughter for a waltz, and steers for the door. She is delighted.
      boosts:
        - name: The bandleader
          skill: Rapport
          text: He can call the unmasking five minutes early.
      success: You have the thief, and find the key to the host's dispatch box in one stocking.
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
      part:
        wants: your client dead, with every form observed.
        secret: The swindler holds {their} gaming debts, and those could be bought.
        quote: I believe that he looked at me. Would he care to explain it?
        gender: male
      opening: A glove hits your client in the face. Its owner does not mean to wait for dawn, and has posted {foes} at the doors.
      truth: Your client is to testify against a swindler, who has paid the duellist to kill him in a quarrel. Your client has never held a sword. The duellist needs it to look honourable, and so must obey the code of duelling.
      goal: Keep your client alive to give evidence tomorrow.
      obstacles:
        - name: Cite the code of duelling
          skills: [Lore, Contacts]
          difficulty: 1
          success: The duellist must fight you instead, and leave your client alone.
          tie: You may not be helped for a round.
        - name: Get your client into the dumb waiter
          skills: [Physique, Stealth]
          difficulty: 2
          success: He goes down to the kitchens.
          tie: He sticks between floors, and it takes until midnight to get him out.
      twists:
        - Your client loses his temper, pulls a sabre off the wall and accepts. He must be held back as well as defended.
        - The members form a ring and insist on fair play. Whoever next attacks two against one is seized by three generals for a round.
      success: Your client lives to testify. The swindler's cheque is found in the duellist's glove, which is more evidence still.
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
      truth: Sir Giles blackballed a candidate, who took it hard. The man came in dressed as a coal porter, knelt at the fire behind the chair, and stabbed through it. No member ever looks at a servant.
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
          success: It was done twice. The second man was not staff, and one waiter has seen him before, as a guest.
          tie: The real coal boy is dismissed for it.
      twists:
        - The Secretary has the chair carried out to be burned, and the carpet swept.
        - Two members voted against that candidate. The other is dozing by the fire upstairs, and has just rung for coal.
      boosts:
        - name: The complaints book
          skill: Investigate
          text: A member has just objected to a coal porter's wearing patent leather boots.
      success: The waiter names the blackballed candidate. The coal porter's apron is still in his rooms.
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
      truth: The Ministry of Esoteric Affairs has fed the Member a false story, in order to have the Society shut down. The Member bears no grudge and only wants a headline, and would hate to learn that {they} {is|are} being used.
      goal: Have the speech dropped.
      obstacles:
        - name: Get a seat at the table
          skills: [Contacts, Deceive]
          difficulty: 1
          success: "{They} {gives|give} you until the end of lunch."
          tie: You are paying for the claret.
        - name: Find who supplied the facts
          skills: [Investigate, Notice]
          difficulty: 1
          success: The notes are on Ministry paper. {They} {is|are} furious at being used.
          tie: "{They} {catches|catch} you reading them, and {thinks|think} you a sneak."
        - name: Offer a better cause
          skills: [Rapport, Provoke]
          difficulty: 2
          success: "{They} {starts|start} a new speech on the napkin."
          tie: "{They} {wants|want} to come on your next case."
      twists:
        - The Ministry's man joins the table, and corrects everything that you say.
        - One item in the speech is perfectly true, and concerns one of you. The Member asks about it directly.
      boosts:
        - name: The division bell
          skill: Crafts
          text: Ring it early, and {they} must decide in a hurry.
      success: The speech attacks the Ministry instead, and you keep the notes.
      failure: The speech is in every paper. By morning reporters are camped on the Society's step.
      concession: The Society goes unnamed, but one of you does not.
    - name: No Running in the Club
      type: chase
      who: idle-heir
      part:
        wants: lunch.
        secret: "{They} will stop dead for any dog, and talk to it."
        quote: Was that a spot of rain, do you think?
        gender: male
      opening: "{Who} has picked up the wrong umbrella, and is strolling out with it. Its handle will explode when it is opened, and it looks like rain."
      truth: An anarchist left the umbrella for the Home Secretary. The heir has no idea, and is ambling across the park to lunch. The club's servants will stop anyone who runs or shouts indoors.
      goal: Reach {them} before the umbrella goes up.
      obstacles:
        - name: Cross the library in silence
          skills: [Stealth]
          difficulty: 1
          success: You reach the hall without being stopped.
          tie: You are barred from the club for life.
        - name: Learn where {they} {is|are} lunching
          skills: [Rapport, Resources]
          difficulty: 1
          success: The porter murmurs an address across the park.
          tie: The bomber, who is loitering in the hall, overhears.
        - name: Sprint as the first drops fall
          skills: [Athletics, Shoot]
          difficulty: 2
          success: You knock it out of {their} hand.
          tie: It goes off in the lake, and the police want a word.
      twists:
        - The heir stops to offer shelter to a nursemaid, and starts fumbling with the catch.
        - The bomber wants it back too, and is ten yards ahead of you.
      boosts:
        - name: A cab at the kerb
          skill: Resources
          text: Double fare will get you round the park first.
      success: Nobody is hurt. The cloakroom boy can describe the man who hung it on the Home Secretary's peg.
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
      tags: [undead]
      type: fight
      who: unwrapped-mummy
      part:
        wants: its heart amulet.
        secret: It halts to listen if its name is read correctly from the coffin.
        quote: "*One word, repeated. A scholar would know it for \"mine\".*"
      opening: The lecture has ended early. The exhibit is on its feet with the lecturer by the throat, and has {foes} kneeling to it already.
      truth: The lecturer robbed this mummy's tomb, and has its heart amulet in his pocket. It wants that back and nothing else, but the audience cannot understand it. He will last four rounds in its grip.
      goal: Save the lecturer, whether or not he deserves it.
      obstacles:
        - name: Address it in its own tongue
          skills: [Lore]
          difficulty: 2
          success: It lowers him to the floor, and asks for its amulet.
          tie: You have promised it something, and are not sure what.
        - name: Turn out the lecturer's pockets
          skills: [Burglary, Provoke]
          difficulty: 1
          success: Out falls the amulet, and the mummy forgets him.
          tie: You are holding it, so the mummy comes for you.
      twists:
        - The lecturer's assistant levels a pistol at the mummy, and will certainly hit the lecturer. Someone must spend a turn disarming him.
        - Lids begin to lift all along the gallery. The others do not fight, but they block one doorway each round.
      success: The lecturer confesses to selling the grave goods, and gives you the list of buyers.
      failure: It walks out with his address book. There are six buyers, and it has all night.
      concession: Stand aside while it takes back its own, and he lives.
    - name: One Too Many
      tags: [gore]
      type: investigation
      who: museum-curator
      part:
        wants: the number to be thirty-one again.
        secret: "{They} noticed three weeks ago, and hoped that it would go away."
        quote: One does not simply acquire a mummy. There are forms.
      opening: The catalogue lists thirty-one mummies. {Who} has counted three times, and there are thirty-two.
      truth: The Keeper of Coins has been stealing from the collection. He killed the assistant who found out, wrapped him as a mummy, and has been forging letters from him in Cairo.
      goal: Identify the newcomer.
      obstacles:
        - name: Find the odd one
          skills: [Lore, Notice]
          difficulty: 1
          success: Its bandages are hemmed by machine, and dyed with tea.
          tie: You damage a real one first, and the museum sends a bill.
        - name: Unwrap the head
          skills: [Will, Investigate]
          difficulty: 1
          success: He has a gold filling, and has been dead a month.
          tie: The smell clears the gallery.
        - name: Check who has night keys
          skills: [Contacts, Burglary]
          difficulty: 2
          success: An assistant "went to Cairo" a month ago. The Keeper of Coins has been using his key.
          tie: The Director hears that you were in his desk.
      twists:
        - The Keeper of Coins offers to help, and contrives to be left alone with each thing that you find.
        - The count is now thirty-three, and the night watchman has not signed out.
      boosts:
        - name: The charwoman
          skill: Rapport
          text: The Keeper of Coins has told her not to dust in here.
      success: A dentist confirms that it is the assistant. His letters from Cairo are in the Keeper of Coins' writing.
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
      truth: The papyrus tells how to undo a curse that is killing your client. The Ministry will lock it away for good in twenty minutes. The archivist is sympathetic, but will bend only if the rules can be said to allow it.
      goal: Read it before the van comes.
      obstacles:
        - name: Find a fault in the paperwork
          skills: [Lore, Investigate]
          difficulty: 1
          success: The order forbids opening the case, but not reading through the glass.
          tie: You must give your name and address.
        - name: Stir {their} curiosity
          skills: [Rapport, Deceive]
          difficulty: 1
          success: "{They} {has|have} always wanted to know what it says, and {lifts|lift} the dust sheet."
          tie: "{They} will report what you translate."
        - name: Offer to take the blame
          skills: [Will, Contacts]
          difficulty: 2
          success: "{They} {goes|go} to look at a sphinx for ten minutes."
          tie: The Ministry will have you watched for a month.
      twists:
        - The van comes early, and its crew is not the Ministry's. The archivist has not noticed.
        - The vital line is on the back of the sheet. Somebody will have to break the seal.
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
      truth: The Order of the Silver Dawn needs four canopic jars to raise a dead priest, and this is the last. The acolyte will try to pass as a reader, and if cornered will throw the jar from the gallery.
      goal: Get the jar back with its lid on.
      obstacles:
        - name: Dodge through a school party
          skills: [Athletics]
          difficulty: 1
          success: You keep the grey robe in sight.
          tie: You knock a statuette off its stand, and must pay for it.
        - name: Find {them} among the readers
          skills: [Notice]
          difficulty: 1
          success: One scholar has a book upside down, and bolts up the gallery stair.
          tie: You are hissed at, and lose your ticket.
        - name: Catch the jar
          skills: [Athletics, Shoot]
          difficulty: 2
          success: "{They} {throws|throw} it from the gallery, and you are beneath."
          tie: The lid lifts for a moment, and what you breathe costs 2 stress.
      twists:
        - The other acolytes are among the readers, each with a bundle of the same size.
        - The jar begins to whisper. Whichever of you first touches it must beat +1 with Will, or try to keep it.
      boosts:
        - name: An attendant
          skill: Provoke
          text: One firm word, and he locks the far doors.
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
      part:
        wants: a life of its own, and yours is to hand.
        secret: Between two mirrors it cannot move.
        quote: I have watched you for years. I can do it better.
        appearance: It looks like one of you, with the parting on the wrong side. It smiles a moment early.
      opening: One of your reflections stays behind when you move. It steps over the frame and snaps its fingers, calling {foes} down from the plinths.
      truth: A cursed mirror has copied one of you; let the players choose whom. The double wants that person's life, and will be out of the door in four rounds. Its own mirror can drag it back.
      goal: Stop it reaching the street with your face.
      obstacles:
        - name: Tell which is which
          skills: [Notice, Rapport]
          difficulty: 1
          success: Its buttons do up the wrong way, so it can fool nobody again.
          tie: "You hit your friend first: 1 stress."
        - name: Find the glass it came from
          skills: [Investigate, Lore]
          difficulty: 2
          success: One mirror shows an empty room. Turned on the double, it drags it back a step each round.
          tie: "Your arm goes in to the elbow, and comes out numb: 1 stress."
      twists:
        - The double shouts out a true secret of the person whom it copies, and promises another each round. Ask the player what it is.
        - The original is starting to fade, and can be seen through by the third round. Hurting the double brings the colour back.
      success: The double is back in its mirror. The frame has a dealer's label, and he has sold five more like it.
      failure: It reaches your home before you do, and your household takes you for the impostor.
      concession: Lend it your face for one night a week.
    - name: Tomorrow's Murder
      type: investigation
      who: photographer
      part:
        wants: the postcards on sale before the police think of it.
        secret: "{They} sold a print on Monday to someone who wept at it."
        quote: Same wallpaper. Same cat. How would they know the cat?
      opening: "{Who} has been taking postcard views of the new tableau all week. It shows a murder that was committed only last night."
      truth: The killer is a ruined stage designer, who orders a waxwork of each murder before committing it, so as to have an audience. The modeller took the orders by post and is innocent. Two more are planned.
      goal: Find how the modeller knew.
      obstacles:
        - name: Compare it with the police account
          skills: [Investigate]
          difficulty: 1
          success: It is exact, even to things that the police have kept secret.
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
      twists:
        - A new parcel of sketches arrives while you are there. The room that they show is one of yours.
        - The police come to arrest the modeller, and to melt down the evidence.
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
      truth: The sitter is London's most wanted criminal, who needs a wax corpse in order to fake his death. The painter was taken to him blindfolded, and does not yet see that he will want no witnesses.
      goal: Learn who sat for it, and where.
      obstacles:
        - name: Praise the work knowledgeably
          skills: [Lore, Rapport]
          difficulty: 1
          success: "{They} {is|are} flattered into describing the sitter."
          tie: You have commissioned a portrait.
        - name: Point out the danger
          skills: [Provoke]
          difficulty: 1
          success: "{They} {realises|realise} why the last tinter vanished, and {wants|want} your help."
          tie: "{They} {wants|want} to sleep at your house."
        - name: Rebuild the blindfold journey
          skills: [Investigate, Notice]
          difficulty: 2
          success: "Two bridges, a brewery and nine steps down: you can find the house."
          tie: It fits two addresses, and you must try both.
      twists:
        - The sitter's men arrive to collect the head and the painter. You have a moment to hide, or to pose as waxworks.
        - The painter has fallen in love with the sitter, and means to warn him.
      boosts:
        - name: The sketchbook
          skill: Burglary
          text: "{They} drew the view from the window without thinking."
      success: You have his face and his address, and you know that next week's funeral will be a sham.
      failure: "{They} {smashes|smash} the head and {denies|deny} it all. The mould is still in the yard."
      concession: Take a sketch of the face, and never come back.
    - name: The Extra Murderer
      type: chase
      who: garrotter
      part:
        wants: to report where you went, and be paid.
        quote: Mind the exhibits!
        secret: A day on your heels has given {them} blisters.
      opening: There are seven figures in a tableau of six. As you count again, the seventh steps over the rope and runs.
      truth: Your enemy has hired this garrotter to learn where you go. Once spotted, {they} {runs|run} through the mirror maze, topples some figures behind {them}, and poses as a waxwork again near the exit.
      goal: Catch the one who has been following you all day.
      obstacles:
        - name: Get through the mirror maze
          skills: [Notice, Will]
          difficulty: 1
          success: You follow the scuffs in the dust, and come out close behind.
          tie: "You meet yourself at speed: 1 stress."
        - name: Jump the toppled waxworks
          skills: [Athletics]
          difficulty: 1
          success: You hurdle the Prime Minister, and reach the last room before the exit door has moved.
          tie: You are charged for his head.
        - name: Find who is breathing
          skills: [Notice, Provoke]
          difficulty: 2
          success: One of the bishops blinks, and you seize {them}.
          tie: "The scarf is round your neck before you have {them}: 2 stress."
      twists:
        - A Sunday school outing fills the last room, and the children start prodding every figure in it.
        - There are two of them. The second has stayed still, and is now behind whoever is last.
      boosts:
        - name: The gas tap
          skill: Crafts
          text: Turn it up, and only the living figure will sweat.
      success: The garrotter gives up the time and place at which {they} {was|were} to report to your enemy.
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
      part:
        wants: to finish its meal, and set seed tonight.
        secret: Tobacco smoke puts it to sleep.
        quote: "*A wet unfolding, like a kiss.*"
        concedes: once it is chilled and its meal is gone, and folds up tight.
      opening: The new orchid has flowered. A gardener's boots stick out of it, still kicking, and it has {foes} standing by with watering cans.
      truth: The orchid's scent enslaves those who tend it, and it has made them feed it the head gardener. He can last four rounds inside. It is rooted to the spot and hates the cold.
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
      twists:
        - The orchid speaks in the gardener's voice, and says that he is quite comfortable. Anyone who comes close must beat +1 with Will or believe it for a turn.
        - A second bud opens behind you, between the party and the door. It grabs at whoever was keeping out of the fight.
      success: The gardener recovers, and warns you that cuttings were sent last week to three great houses.
      failure: It seeds. By morning the wind has carried the fluff as far as Richmond.
      concession: Give it the keepers' goat, and take the man.
    - name: Frost in the Tropics
      type: investigation
      who: dispensing-chemist
      part:
        wants: to go home and lie down.
        quote: I only touched his arm, and it rang.
        secret: "{They} passed the patron on the gallery stair, and {is|are} too deep in his debt to say so."
      opening: A botanist lies frozen solid beside the lily tank, in ninety degrees. {Who}, who had come to buy seeds, found him.
      truth: The botanist had caught his rich patron passing off stolen plants as discoveries. The patron borrowed a flask of liquid air from the victim's brother, and poured it on him from the gallery.
      goal: Find out how it was done.
      obstacles:
        - name: Look at the plants
          skills: [Lore, Notice]
          difficulty: 1
          success: A line of frost-blackened leaves shows that something was poured from the gallery.
          tie: You brush something that raises blisters.
        - name: Search the gallery
          skills: [Investigate]
          difficulty: 1
          success: A double-walled flask has rolled under the rail.
          tie: It takes the skin off your fingertips.
        - name: Trace the flask
          skills: [Contacts, Crafts]
          difficulty: 2
          success: Only one laboratory makes liquid air. The victim's brother works there, and lent a flask to their patron.
          tie: The patron is told within the hour.
      twists:
        - The patron arrives, gloved, and orders the gardeners to move the body and wash down the gallery.
        - The victim's brother arrives, sees the frost, and tries to slip away before anyone can ask what he does for a living.
      boosts:
        - name: The thermograph
          skill: Crafts
          text: It shows a sudden frost at eight minutes past six, when the patron was here.
      success: The patron has frostbitten fingers, and confesses when asked to take off his gloves.
      failure: The body thaws, and the coroner says heart. The flask is all you have.
      concession: Hand the flask to the Ministry, which will owe you.
    - name: Tea Among the Ferns
      type: social
      who: society-poisoner
      part:
        wants: nine more days without interference.
        secret: "{They} {has|have} failed once before, and {is|are} known in Bath by another name."
        quote: We are so much better today, aren't we? One lump?
        appearance: "{They} {wears|wear} a nurse's grey and a patient smile, and {insists|insist} on pouring."
        gender: female
      opening: "{full_name} has laid out a picnic for the invalid whom {they} {is|are} nursing. The invalid looks worse than last week. There is a cup for you."
      truth: The nurse is slowly poisoning the invalid with doctored sugar, and expects to inherit. The invalid adores {them}, and will hear no accusation. The poisoner is cautious, and will let go sooner than risk exposure.
      goal: Get the invalid away without an accusation that you cannot prove.
      obstacles:
        - name: Avoid drinking
          skills: [Burglary, Deceive]
          difficulty: 1
          success: You tip it into a fern, and {they} {thinks|think} you no threat.
          tie: "You swallow a little: 2 stress."
        - name: Persuade the invalid
          skills: [Rapport]
          difficulty: 2
          success: He agrees to a week at the sea with you.
          tie: The nurse is invited too, from Friday.
        - name: Let {them} see that you know
          skills: [Provoke, Lore]
          difficulty: 1
          success: You name the plant that the poison comes from. {They} {makes|make} no objection to the trip.
          tie: "{They} {finds|find} out your address, and will send chocolates."
      twists:
        - The invalid reaches for the cup that was meant for you, which has a much stronger dose.
        - The solicitor comes up the path with a draft of the new will, and starts to read it aloud.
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
      truth: The pod could break Britain's hold on the rubber trade, and a foreign agent has been sent for it. {They} {plans|plan} to leave through a roof pane, slide down the glass and run to a launch on the river.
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
          success: You keep to the iron ribs, and see {them} making for the river.
          tie: "One leg goes through the glass: 2 stress."
        - name: Head {them} off from the river
          skills: [Lore, Contacts]
          difficulty: 1
          success: You reach the landing stage first, and {they} {hands|hand} over the hat.
          tie: You trample a bed that took forty years, and are barred from Kew.
      twists:
        - A party of schoolmasters fills the path to the river, all in hats just like the agent's.
        - A pane gives way, and the agent hangs over a sixty-foot drop, offering the pod for a hand.
      boosts:
        - name: Hanging liana
          skill: Athletics
          text: It will swing one person straight up to the gallery.
      success: The pod is safe. The waiting launch flies the flag of an ally, and the Foreign Office will want that kept quiet.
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
      part:
        wants: the judge, in a van, in five minutes.
        secret: "{They} cannot stand the heat in those clothes, and will not take them off."
        quote: I'm told you're clever. Show me, and go home.
      opening: The attendants have all found work elsewhere. Through the steam comes someone fully dressed, with {foes}, looking for the judge on the next slab.
      truth: The judge took the gang's bribe and then convicted their man, so the boss has come to carry him off. Your clothes and gear are in the changing room, and the front door is guarded.
      goal: Get the judge out, with or without his towel.
      obstacles:
        - name: Reach your clothes
          skills: [Athletics, Stealth]
          difficulty: 1
          success: You toss everyone their gear, which cannot be used until then.
          tie: One person's things are missing for the rest of the scene.
        - name: Unbar the stokehole
          skills: [Physique, Burglary]
          difficulty: 2
          success: There is a way out through the coal.
          tie: "The bar is hot: 2 stress."
      twists:
        - Someone opens the steam cocks. Nobody can see more than a yard, Shoot is useless, and the judge wanders off.
        - Every other bather turns out to belong to a rival gang. They will join whichever side promises them the judge.
      success: The judge admits the bribe, and will testify against the gang to save himself.
      failure: The judge is taken. Tomorrow's trial will have a more obliging one.
      concession: The gang lets the judge go, on his promise to retire and to leave their man's appeal to a friendlier one.
    - name: No Pockets
      type: investigation
      who: bath-attendant
      part:
        wants: it known that {they} searched them all, as the rules require.
        secret: "{They} let the flask through, for half a crown."
        quote: Where would they put it, sir? I ask you. Where?
        gender: male
      opening: A banker has been stabbed in the hottest room. {Who} swears that three men went in, all empty-handed, and no weapon can be found.
      truth: One of the three bathers, a colonel, had been ruined by the banker. He carried in a spike of ice in a vacuum flask, stabbed the banker, and let the weapon melt.
      goal: Find the weapon and its owner.
      obstacles:
        - name: Examine the wound
          skills: [Lore]
          difficulty: 1
          success: It was made by a round spike, and the flesh about it is chilled.
          tie: "You faint in the heat: 1 stress."
        - name: Search the room
          skills: [Investigate]
          difficulty: 1
          success: A tall vacuum flask under the bench holds a little ice-cold water.
          tie: You drop it, and it is no use as evidence.
        - name: Shake hands with all three
          skills: [Notice, Rapport]
          difficulty: 2
          success: One of them, a colonel, has an ice burn across his palm.
          tie: He sees that you know, and will be on his guard.
      twists:
        - The manager wants the room hosed down before the evening rush, and the men have started.
        - One of the other two confesses. He is innocent, and is shielding the colonel, who once saved his life.
      boosts:
        - name: The order book
          skill: Resources
          text: One of the bathers sent out to the fishmonger's for ice.
      success: The colonel confesses. He adds that the bank will fail tomorrow, and that nobody has been warned.
      failure: All three dress and go. One has booked a berth for the Cape.
      concession: Let it be a fall on the tap, and hear the reason in confidence.
    - name: Without Prejudice
      type: social
      who: iron-magnate
      part:
        wants: the matter closed before the shareholders meet.
        secret: "{Their} doctor has allowed {them} twenty minutes in here, and no more."
        quote: Warm enough? Good. What does a stoker go for, these days?
        appearance: "{They} {wears|wear} a towel like a toga, and {prices|price} things aloud."
        gender: male
      opening: "{full_name} will see you here, where nobody can carry a notebook. {They} {has|have} the heat turned up, and {waits|wait}."
      truth: The magnate's boiler burst and killed nineteen men, after an inspector's warning was suppressed. {They} {means|mean} to sweat you until you take a bribe and go, but will pay up if you can outlast {them} and prove it.
      goal: Get compensation for the families of the burst boiler.
      obstacles:
        - name: Outlast the heat
          skills: [Physique, Will]
          difficulty: 1
          success: "{They} {calls|call} for water first, and {starts|start} to take you seriously."
          tie: You are light-headed, and at −1 on the next roll.
        - name: Show what you can prove
          skills: [Investigate, Crafts]
          difficulty: 1
          success: You quote the suppressed report, and {they} {stops|stop} denying it.
          tie: "{They} {guesses|guess} which clerk gave it to you."
        - name: Refuse the bribe and name the sum
          skills: [Provoke, Rapport]
          difficulty: 2
          success: "{They} {agrees|agree} to pay in full."
          tie: There will be no admission of fault.
      twists:
        - The magnate collapses in the heat. Save {them}, and {they} will be in your debt; but the attendants will blame you.
        - One of the widows has got in dressed as an attendant, and has a razor under the towels.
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
        gender: male
      opening: Through the steam you see your own coat going out of the door on someone else. The Society's casebook is in the pocket.
      truth: A blackmailer has been waiting for a chance at the casebook, which holds every client's secrets. {They} {is|are} counting on your being too modest to follow, and will catch an omnibus in Piccadilly.
      goal: Get the coat back, dressed as you are.
      obstacles:
        - name: Cross the wet marble
          skills: [Athletics]
          difficulty: 1
          success: You reach the street door in time to see which way the coat went.
          tie: You go through the plunge bath.
        - name: Brazen out Piccadilly
          skills: [Will, Deceive]
          difficulty: 2
          success: You stride along as if for a wager, and nobody stops you.
          tie: Your aunt sees you from her carriage.
        - name: Board the omnibus
          skills: [Athletics, Provoke]
          difficulty: 1
          success: You sit down beside your coat, and {they} {gives|give} it up.
          tie: A constable boards too, and charges you with indecency.
      twists:
        - The thief starts tearing out pages and dropping them. Each holds a client's secret, and someone must stop for them.
        - A temperance march fills the street, and takes you for a dreadful example.
      boosts:
        - name: The attendant's dressing gown
          skill: Rapport
          text: It is nearly as good as trousers.
      success: You have the casebook, and {their} own little book as well.
      failure: A note comes that evening, quoting page twelve and naming a price.
      concession: "{They} may keep one page, and you choose which."

- name: A house in Cheyne Walk
  icon: candle-holder
  text: The blinds are down and the clocks are stopped. Hard chairs stand round a bare table, and the stairs go up into the cold.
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
      tags: [undead]
      type: fight
      who: vengeful-ghost
      part:
        wants: the widower to admit that he pushed her.
        secret: It is tied to the brooch on the table, and cannot go thirty feet from it.
        quote: I did not fall. Say it. I did not fall.
        appearance: It is a woman in a dressing gown, who keeps feeling the back of her head.
        names: [Poor Polly, The Lady on the Stairs]
      opening: The séance has worked. Something stands on the table, pointing at the widower. It has raised {foes} from the circle to walk him to the window.
      truth: The widower pushed his wife down the stairs, and it passed for an accident. Her ghost wants that admitted. The sitters whom it controls will have him out of the window in four rounds.
      goal: Keep the widower alive long enough to talk.
      obstacles:
        - name: Join the circle of hands again
          skills: [Will, Lore]
          difficulty: 2
          success: The ghost loses its hold on the sitters for a round.
          tie: "It goes through you on the way: 2 stress."
        - name: Make the widower confess
          skills: [Provoke, Rapport]
          difficulty: 1
          success: He starts to speak, and the ghost stops to listen.
          tie: He says that a friend of yours helped to cover it up.
      twists:
        - The widower's daughter runs in and clings to him. Unless someone spends a turn pulling her off, she will go where he goes.
        - The medium has fainted, and is growing colder each round that the ghost stays. In three rounds she will be dead.
      success: The widower signs a statement of what happened on the stairs.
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
      truth: The knocks on the list are the neighbour's. He buried a body under this house in 1879, and the family is planning to dig new drains. He knocks from a cavity in the shared wall, to scare them into selling to him.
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
          success: It is four feet shorter inside than out. There is a space in the wall shared with next door.
          tie: You bring down a good deal of plaster.
        - name: Open the linen cupboard's back
          skills: [Burglary]
          difficulty: 1
          success: Behind it are a mallet, a warm chair and a door into the neighbour's attic.
          tie: The panel shuts behind one of you.
      twists:
        - text: A second knocking starts, from under the cellar floor. The neighbour is not doing that one.
          tags: [undead]
        - The neighbour calls with a cake, and offers to sit up with you.
      boosts:
        - name: The house agent
          skill: Contacts
          text: The neighbour has made three low offers for the lease.
      success: You catch the neighbour with the mallet in his hand. He begs you not to look under the cellar floor.
      failure: The apparatus is gone by morning, and the family signs on Friday.
      concession: Let him buy it at a fair price, and never learn why.
    - name: The Other Side
      type: social
      who: medium
      part:
        wants: to be out of this engagement with a whole skin.
        secret: "{They} {has|have} come to like the old lady very much."
        quote: I give comfort. It was not my idea to give conveyancing.
      opening: Your client's mother is about to sign over the house, on her dead son's advice. {Who}, who does the son's voice, has ten minutes before the sitting.
      truth: The family solicitor pays the medium to fake the son's messages, and will get the house. The medium is ashamed, but needs the money and fears exposure. The old lady will believe nobody but her son.
      goal: Have the dead son change his mind.
      obstacles:
        - name: Find the apparatus
          skills: [Investigate, Notice]
          difficulty: 1
          success: You find the speaking trumpet and wires, and the medium drops the pretence.
          tie: The old lady sees you, and is hurt.
        - name: Learn who is behind it
          skills: [Provoke, Rapport]
          difficulty: 1
          success: "{They} {admits|admit} that the family solicitor writes the script."
          tie: "{They} {wants|want} the fee made good."
        - name: Write the son a farewell speech
          skills: [Rapport, Deceive]
          difficulty: 2
          success: "{They} {is|are} moved by it, and {agrees|agree} to use it tonight."
          tie: "{Their} nerve goes, and one of you must do the voice."
      twists:
        - The solicitor arrives early, and stays in the room to watch the medium prepare.
        - The old lady comes down early, and takes her chair. Whatever is left to settle must be settled in front of her.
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
        appearance: "{They} {is|are} under a sheet daubed with luminous paint, with a servant's boots showing."
      opening: A white figure glides along the landing, treads on its hem and says a short word. Then it picks up its shroud and runs.
      truth: The ghost is the lady's maid. The green wallpaper in her mistress's bedroom is full of arsenic, and nobody would listen, so she is haunting the room to keep it empty. If caught she will be dismissed, and she runs for the roof.
      goal: Catch the ghost.
      obstacles:
        - name: Follow the glow
          skills: [Notice]
          difficulty: 0
          success: Luminous paint on the door handles shows which way she went.
          tie: "It gets on you too, and a footman hits you with a poker: 1 stress."
        - name: Take the servants' stair
          skills: [Athletics]
          difficulty: 1
          success: You reach the attic as she climbs out of the skylight.
          tie: "A tray has been left on the turn: 1 stress."
        - name: Talk {them} off the parapet
          skills: [Rapport, Will]
          difficulty: 2
          success: "{They} {takes|take} your hand, and {explains|explain}."
          tie: You must swear not to tell the family.
      twists:
        - The master comes out on to the landing with a shotgun, and means to settle whether ghosts can be shot.
        - text: A second white figure joins the chase, ahead of the first. The maid screams, for that one is not in the plan.
          tags: [undead]
      boosts:
        - name: The bell board
          skill: Notice
          text: She keeps brushing the wires, and it shows which room she is passing.
      success: You can have the wallpaper tested, and save the mistress. The maid knows who chose it, and that he knew.
      failure: The shroud is found in the river. In the morning one of the servants has green fingernails.
      concession: Let the ghost go, if it will leave a note of what it wants.
