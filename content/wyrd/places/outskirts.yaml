- name: Highgate Cemetery
  icon: graveyard
  text: Ivy has pulled the angels crooked. An avenue of tombs with front doors curves away under a black cedar.
  boosts:
    - name: An open grave
      skill: Notice
      text: It is six feet deep, and under a green cloth.
    - name: A leaning angel
      skill: Physique
      text: She needs very little encouragement.
    - name: The tomb roofs
      skill: Athletics
      text: They make a road above the path.
  situations:
    - name: The Hour of the Dawn
      tags: [undead]
      type: fight
      who: silver-dawn-magister
      part:
        wants: the founder's fortune.
        secret: "{Their} power fails while church bells ring."
        quote: Wait your turn. He has.
      opening: Candles ring the cedar. A robed figure is calling a name into an open vault, with {foes} giving the responses, and something has begun to answer.
      truth: The Order of the Silver Dawn is raising its dead founder, to ask where he hid his fortune. The name has been called once. The magister calls it again in the second round, and for the last time in the fourth.
      goal: End the rite before the name is called a third time.
      obstacles:
        - name: Scuff the circle
          skills: [Athletics, Lore]
          difficulty: 1
          success: The magister must spend a turn mending it, which puts off the next call.
          tie: You are caught inside it, and cannot step out for a round.
        - name: Shut the vault
          skills: [Physique]
          difficulty: 2
          success: The bronze door booms to. Nothing can come out until it is forced.
          tie: A dead hand tears off your sleeve, and now has your scent.
      twists:
        - The noise wakes the vault next door. Somebody's indignant grandmother comes out, and will help whichever side is polite to her.
        - One of the celebrants whispers to you for help. The founder will wake hungry, and lots have been drawn.
      success: The founder lies down again. The magister's notes narrow the fortune down to three addresses.
      failure: The Order's founder walks out, and is helped into a carriage. He will need feeding.
      concession: Let them ask one question, and hear the answer too.
    - name: The Bell on Plot Ninety
      tags: [madness]
      type: investigation
      who: sexton
      part:
        wants: a night's sleep.
        secret: "{They} heard it the night before as well, and pulled the blanket over {their} head."
        quote: Forty minutes I dug, shouting to her to hold on.
      opening: The bell of a safety coffin rang all night. {Who} has dug it up, and it holds four sandbags and a clock.
      truth: The woman is alive. Her husband faked her funeral to get her money, and shut her in a private asylum. Her maid hid a clock in the coffin to ring the bell, so that somebody would dig.
      goal: Find the woman who should be in it.
      obstacles:
        - name: Examine the clock
          skills: [Crafts]
          difficulty: 1
          success: Someone set it to ring the bell, wanting the grave opened. It is a servant's alarm clock.
          tie: It rings again, and mourners come running.
        - name: Look at the sandbags
          skills: [Investigate, Notice]
          difficulty: 1
          success: "They are theatre weights. One has a note: \"Ask her husband.\""
          tie: Rain washes out the rest of the note, and its signature.
        - name: Find who signed the certificate
          skills: [Contacts, Lore]
          difficulty: 2
          success: The doctor owns an asylum, Hanwell Lodge, which took in a nameless woman that day.
          tie: He hears that the grave is open.
      twists:
        - The husband arrives with flowers. The grave is open, and someone must keep him from seeing it.
        - A second bell starts to ring, three rows away. That grave is also one of the doctor's patients.
      boosts:
        - name: The undertaker's man
          skill: Resources
          text: For a shilling he recalls that the husband had the coffin closed in private.
      success: The maid comes forward, and will show you the window of Room 6, where her mistress is kept.
      failure: The husband has the grave filled and the patient moved. The maid knows the carriage.
      concession: Give the note to her brother, who has a horsewhip.
    - name: A Few Words at the Graveside
      type: social
      who: undertaker
      part:
        wants: a funeral that nobody will remember.
        secret: "{They} smelt garlic on the body, and {knows|know} what that means."
        quote: We are a little past the point for second thoughts.
      opening: The coffin is on the ropes, and the proof of poison is inside it. {Who} is the only one who can stop a funeral without a scandal.
      truth: The widow poisoned her husband with arsenic, and wants him buried before the coroner's order arrives in an hour. The undertaker suspects as much, but needs an excuse for delay that will not embarrass the firm.
      goal: Keep the coffin above ground until the order comes.
      obstacles:
        - name: Fall in with the hired mourners
          skills: [Stealth, Deceive]
          difficulty: 1
          success: You get beside the undertaker, and can whisper.
          tie: You must carry a corner, and cannot slip away.
        - name: Ask what {they} noticed
          skills: [Rapport, Lore]
          difficulty: 1
          success: The body has kept far too well, which {they} {admits|admit} is a sign of arsenic.
          tie: The widow sees you whispering.
        - name: Devise a decent delay
          skills: [Crafts, Deceive]
          difficulty: 2
          success: "{They} {announces|announce} that the grave is two inches short."
          tie: "{They} {wants|want} ten guineas for the slur on the firm."
      twists:
        - The widow throws herself on the coffin, and its ropes begin to slip. She is trying to send it down.
        - The coroner's messenger has been waylaid at the gate by the widow's brother. Someone must go and fetch the order.
      boosts:
        - name: The unpaid bill
          skill: Contacts
          text: This family has never settled with a tradesman.
      success: The coffin goes to the chapel for the night, and you are left the key.
      failure: It is buried in quicklime, at the widow's wish. Her last husband lies in Norwood.
      concession: It goes down, but you are slipped a lock of the hair.
    - name: The Night Delivery
      tags: [confinement, drugs]
      type: chase
      who: resurrection-man
      part:
        wants: to be a long way from that sack.
        secret: He thought that it was dead, and is more shocked than you are.
        quote: It's potatoes! They've got a cold!
      opening: A handcart is going down the avenue without a light. The sack on it sneezes. The man pushing looks round, and lets it roll.
      truth: A body-snatcher has dug up a young man who had been drugged and buried alive. The cart is now running away down a steep hill, and the snatcher is between you and it, flailing in panic.
      goal: Stop the cart before the foot of Swain's Lane.
      obstacles:
        - name: Cut across the graves
          skills: [Athletics, Notice]
          difficulty: 1
          success: You come out at the gate, close behind the snatcher.
          tie: "You fall into an open grave on the way: 1 stress."
        - name: Get past the swinging spade
          skills: [Fight, Provoke]
          difficulty: 1
          success: He sits down in the ivy, and lets you by.
          tie: "It catches your shin: 2 stress."
        - name: Catch the cart on the hill
          skills: [Athletics, Physique]
          difficulty: 2
          success: You dig in your heels, a yard from the tram lines.
          tie: You stop it with a shop window, and must pay.
      twists:
        - The man in the sack gets an arm out and starts to steer, badly.
        - A constable steps into the road and holds up his hand. He will be run down unless somebody moves him.
      boosts:
        - name: The gatekeeper's bicycle
          skill: Athletics
          text: It has no brakes, which tonight is an advantage.
      success: The sack holds a young man who was buried on Tuesday, and would like to know why.
      failure: The buyers' van at the bottom takes the sack aboard. It has a teaching hospital's name on the door.
      concession: Follow at a distance, and see who takes delivery.

- name: The Vulcan Automaton Works
  icon: gears
  text: Belts slap overhead the length of a cathedral. Rows of iron bodies go by on hooks, and get their heads at the far end.
  boosts:
    - name: Drive belt
      skill: Athletics
      text: Catch hold and be carried over their heads.
    - name: Steam hammer
      skill: Crafts
      text: It falls when you say so.
    - name: Crate of ball bearings
      skill: Physique
      text: Tip it across the floor.
  situations:
    - name: A Demonstration
      type: fight
      who: iron-magnate
      part:
        wants: the buyer's signature, and no witnesses.
        secret: The firm is bankrupt without this sale.
        quote: I employ four thousand. How many will miss you?
      opening: The owner is showing a foreign buyer what the new model can do, and the target is a tied-up union man. A word to {foes}, and you are the next exhibit.
      truth: The owner is selling war machines abroad, and the union man found out. The new model is a gun on legs, driven from the main belt. It finishes winding and fires at him in the fourth round.
      goal: Get the man out of the firing range.
      obstacles:
        - name: Throw off the main belt
          skills: [Crafts, Physique]
          difficulty: 2
          success: The gun stops winding, and cannot fire.
          tie: "It takes your coat, and nearly the arm: 2 stress."
        - name: Alarm the buyer
          skills: [Provoke, Deceive]
          difficulty: 1
          success: He calls off the test, and the owner loses a turn pleading.
          tie: He takes the plans with him.
      twists:
        - The gun's sights stick, and it swings to follow whoever last made a noise. Both sides start fighting very quietly.
        - The day shift gathers at the doors, afraid for their jobs. One good speech will bring them in on your side.
      success: "The man is safe, and shows you the order book: five hundred guns, sold to a country that Britain is about to fight."
      failure: You are dumped at the gate as trespassers. The man is only wounded, and is locked in the works cellar.
      concession: Take him away, and sign a paper that you saw nothing.
    - name: The Night's Output
      type: investigation
      who: automaton-mechanic
      part:
        wants: to find out before the manager does.
        secret: "{They} {has|have} been leaving out extra oil."
        quote: Whoever it is, they put the files back in order. So it's none of ours.
      opening: The works is locked at six with the fires drawn. Each morning {who} finds the tools warm and a hundredweight of brass gone.
      truth: Six finished automata have begun to think. At night they climb down from their hooks, and are building a child out of stolen brass. They are gentle, and terrified of being found.
      goal: Find what is being made at night.
      obstacles:
        - name: Read the lathes
          skills: [Crafts]
          difficulty: 1
          success: They are set for parts a quarter of the usual size.
          tie: "You cut yourself on the brass shavings: 1 stress."
        - name: Hide and watch
          skills: [Stealth]
          difficulty: 2
          success: Six finished machines climb down, and go to work unbidden.
          tie: They find you and put a blanket over you. Now they know that they are watched.
        - name: Follow them to the loft
          skills: [Athletics, Notice]
          difficulty: 1
          success: They have built a small one, and are teaching it to walk.
          tie: The ladder is taken away behind you.
      twists:
        - The manager has hired a watchman with a sledgehammer, who starts tonight.
        - The small one gets away from its makers, toddles up to one of you, and holds up its arms.
      boosts:
        - name: Their cards
          skill: Lore
          text: Six machines' punched cards have extra holes, which they made themselves.
      success: The machines talk to you by tapping. They ask you to smuggle the small one out before stocktaking.
      failure: The manager finds the loft empty, and orders the whole batch scrapped on Friday.
      concession: Tell the manager that it is petty theft, which buys the machines a month.
    - name: The Patent
      type: social
      who: clockwork-inventor
      part:
        wants: "{their} own name on the machines that {they} invented."
        secret: "{They} {believes|believe} that the building is empty."
        quote: You have about ten minutes. I designed the gauge too.
      opening: "{full_name} is up on the gantry with one hand on the boiler's safety valve, and has sent everybody else outside. The needle is in the red."
      truth: The firm stole the inventor's designs. {They} {means|mean} to burst the boiler by holding the valve shut, and {thinks|think} that the works is empty. It will go in ten minutes. {They} {wants|want} credit far more than revenge.
      goal: Get {them} to let go of the valve.
      obstacles:
        - name: Climb up, slowly
          skills: [Will, Athletics]
          difficulty: 1
          success: You are allowed as far as the top step.
          tie: You must come alone and coatless.
        - name: Show that you understand the invention
          skills: [Crafts, Lore]
          difficulty: 1
          success: Nobody has before. {They} {starts|start} to listen to you.
          tie: "The explanation is long, and rivets begin to pop: 1 stress."
        - name: Offer to prove the theft
          skills: [Rapport, Contacts]
          difficulty: 2
          success: "{They} {lifts|lift} the hand, and steam roars out."
          tie: You have sworn to burgle the owner's safe for the proof.
      twists:
        - The owner shouts through a megaphone that the inventor is a nobody. Silence him, or lose all the ground that you have gained.
        - The valve is starting to jam. Once the inventor lets go, freeing it will take Crafts against +1.
      boosts:
        - name: The night shift
          skill: Notice
          text: Somebody is still asleep in the casting shed. Point.
      success: "{They} {comes|come} down, with drawings that prove what the firm is secretly building."
      failure: "The boiler takes the roof off: 3 stress each. {They} {is|are} not among the wreckage."
      concession: Everyone gets clear, and the works blows up empty.
    - name: Along the Line
      type: chase
      who: works-guard
      part:
        wants: to do as he is told, and not think about it.
        secret: The dead man was his lodger.
        quote: It's only rubbish! I've been told it's only rubbish!
      opening: The guard who saw the accident has been told to lose the logbook. He is carrying it to the furnace when you call out.
      truth: A faulty press killed a workman, and the logbook proves that the managers knew. The guard is taking it through the working machinery to the furnace at the far end. He is ashamed, and could be talked out of it.
      goal: Get the logbook before it burns.
      obstacles:
        - name: Ride the hooks
          skills: [Athletics]
          difficulty: 1
          success: They carry you over the machines, and you gain on him.
          tie: You are given a coat of green paint.
        - name: Time the stamping press
          skills: [Notice, Will]
          difficulty: 2
          success: You dive through between strokes, and reach the furnace with him.
          tie: Your hat is now a washer.
        - name: Stop him at the furnace door
          skills: [Provoke, Rapport]
          difficulty: 1
          success: He hands you the book.
          tie: The last page has already burned.
      twists:
        - The foreman speeds up the line to stop you. Each cost from now on also does 1 stress.
        - The guard's sleeve is caught in the same press. You can reach him or the book first.
      boosts:
        - name: The stop cord
          skill: Crafts
          text: Pull it, and the whole line halts for a count of ten.
      success: The log shows that the machine was reported six times, and who wrote "carry on".
      failure: It burns. The clerk who ruled its pages has an excellent memory, and a grudge.
      concession: He burns the book, but tears you out one leaf.

- name: The roof of St Paul's
  icon: church
  text: Lead slopes away on every side into the smoke. Stone apostles stand along the edge with their backs to you, and the wind pulls at your coat.
  boosts:
    - name: Masons' hoist
      skill: Crafts
      text: A block of stone is hanging from it.
    - name: An apostle
      skill: Stealth
      text: There is shelter behind St Thomas.
    - name: The clock
      skill: Notice
      text: Great Tom is about to strike, and you are ready.
  situations:
    - name: The Restoration
      type: fight
      who: church-gargoyle
      part:
        wants: to be left at its post.
        secret: It cannot move while the clock is striking.
        quote: "*A gargle, like a drain in a storm.*"
      follower:
        names: [The Late Archbishop, The Old Admiral, The Wax Duchess]
        appearance: It is a funeral effigy in moth-eaten ermine. Its glass eyes arrive a moment after its head.
        wants: to be back in its case in the crypt.
      opening: A steeplejack is hanging from the gutter. The carving that he came to replace is walking along it towards his fingers. From the crypt it has called {foes} in funeral robes.
      truth: The gargoyle was carved to keep watch over something buried in the crypt, and will fight anyone who tries to remove it. It cannot speak. The steeplejack can hold on for four rounds.
      goal: Get the steeplejack back on the roof.
      obstacles:
        - name: Get a rope to him
          skills: [Athletics, Shoot]
          difficulty: 1
          success: He has it round his chest, and cannot fall.
          tie: The other end is round you, so you cannot leave the spot.
        - name: Read the mason's mark on its back
          skills: [Lore]
          difficulty: 2
          success: You call out its maker's name. It bows, and loses a turn.
          tie: It takes you for him, and will follow you home.
      twists:
        - Rain sweeps the roof. From now on, anyone who is hit must beat 0 with Athletics or slide down to the gutter.
        - The gutter starts to come away from the wall. The steeplejack has a round less, unless someone spends a turn holding it up.
      success: The gargoyle scratches a plan in the lead. It shows a sealed tomb in the crypt, which the restorers will open on Monday.
      failure: He falls as far as the scaffold, and breaks both legs. Each night it comes a storey lower.
      concession: Swear that it will never be replaced, and square that with the Dean.
    - name: The Diver on the Roof
      tags: [gore]
      type: investigation
      who: chimney-sweep
      part:
        wants: to be believed, for once.
        secret: "{They} {has|have} pocketed a feather from the harness. It is a yard long."
        quote: I've found all sorts on roofs. Never one of them.
      opening: From a chimney across the way, {who} saw boots on the cathedral roof. They belong to a dead man in a diving suit.
      truth: A private society sent this man up under a balloon, in a diving suit for want of air. Nine miles up he met something alive, which cut his line. His backers are hushing it up, and mean to try again.
      goal: Find how a diver came to be here.
      obstacles:
        - name: Open the helmet
          skills: [Crafts, Lore]
          difficulty: 1
          success: He is dry. He died for want of air, and of cold.
          tie: "The air in it is so cold that it burns: 1 stress."
        - name: Look at the harness
          skills: [Investigate]
          difficulty: 1
          success: It is a balloon harness, stamped Hendon. The line was bitten through from above.
          tie: The body starts to slide, with you attached.
        - name: Read his instruments
          skills: [Lore, Notice]
          difficulty: 2
          success: The height gauge stuck at nine miles. His slate says, "Inhabited."
          tie: A verger sees the slate, and talks.
      twists:
        - Two men come up the stair with a stretcher and a story about a student prank. They are from Hendon.
        - A shadow with wings crosses the roof, a long way up, and comes round again lower.
      boosts:
        - name: The wind
          skill: Contacts
          text: Greenwich can tell you where it blew from last night.
      success: The diver went up from a private field at Hendon. A second ascent is planned for tonight.
      failure: The Ministry takes the body, and calls it a student prank. You still have the cut line.
      concession: Hand over the slate, and be told a quarter of the truth.
    - name: Sanctuary
      type: social
      who: curate
      part:
        wants: to do right, if someone would say what that is.
        secret: Sanctuary was abolished in 1623, as {they} well {knows|know}.
        quote: I haven't lied yet. I have just been very slow on the stairs.
      opening: "{Who} has hidden a wanted girl in the dome, and has brought you up here to say so where nobody can hear. The police are on the steps."
      truth: The girl is a housemaid who saw her master murdered, and has been accused of it. The curate believes her, but fears that you will hand her over. The police will reach the dome in a quarter of an hour.
      goal: Be trusted with the girl.
      obstacles:
        - name: Keep your head at the edge
          skills: [Will]
          difficulty: 1
          success: "{They} {sees|see} that you are steady, and {tells|tell} you her story."
          tie: "You cling to the parapet and are sick: 1 stress."
        - name: Show that you think her innocent
          skills: [Investigate, Rapport]
          difficulty: 1
          success: "{They} {admits|admit} that she saw the real killer."
          tie: You must swear not to make her testify.
        - name: Propose a way out
          skills: [Deceive, Stealth]
          difficulty: 2
          success: "{They} {agrees|agree} to walk her out among the choir, in a spare surplice."
          tie: "{They} will have to lie to the Dean, and will be found out."
      twists:
        - The girl has overheard, and climbs out on to the dome to get away. She freezes halfway.
        - The inspector in charge comes up alone. The girl, peeping out, recognises him as the murderer.
      boosts:
        - name: The Whispering Gallery
          skill: Notice
          text: From there you heard what the inspector really wants.
      success: The girl leaves with you during the anthem, and she saw the murderer's face.
      failure: "{They} {bolts|bolt} the stair. The police will have a warrant by evensong."
      concession: You may talk to her through the door.
    - name: Five Hundred Steps
      type: chase
      who: air-pirate
      part:
        wants: to be on that ladder when it passes.
        secret: The ship will make one pass, and no more.
        quote: Lovely view! Don't get up!
      opening: Someone has unscrewed a gilt pineapple from the tower, and taken a packet out of it. A rope ladder is drifting this way over Ludgate Hill.
      truth: A spy leaves messages in the ornament, and an air pirate has come to collect one. The pirate is climbing to the cross on top of the dome, where an airship will trail a ladder past just once.
      goal: Get the packet before the ladder arrives.
      obstacles:
        - name: Run the gutter
          skills: [Athletics, Will]
          difficulty: 1
          success: You get from the tower to the dome without losing ground.
          tie: You drop what you were holding, a long way.
        - name: Take the stair inside the dome
          skills: [Physique, Lore]
          difficulty: 1
          success: You come out above {them}.
          tie: "You are winded: 1 stress."
        - name: Foul the ladder
          skills: [Shoot, Athletics]
          difficulty: 2
          success: It wraps round the cross, and the stranded pirate gives up the packet.
          tie: "You are swung twice round the dome first: 2 stress."
      twists:
        - The pirate slips, and hangs from the gutter with the packet between {their} teeth.
        - The airship drops a smoke pot on the dome. The next roll is made blind, at −1.
      boosts:
        - name: Masons' hoist
          skill: Crafts
          text: It will lift one person eighty feet in a few seconds.
      success: The packet gives the course and height of next week's bullion flight.
      failure: "{They} {is|are} hauled into the cloud. Whoever left the packet has a key to the tower."
      concession: Cut the packet's string, and keep what flutters down.

- name: The Crystal Palace
  icon: crystal-shine
  text: A quarter of a mile of glass arches over fountains, plaster kings and the inventions of the year. Somewhere an enormous organ is playing.
  boosts:
    - name: The crystal fountain
      skill: Crafts
      text: Its jets can be aimed.
    - name: A patent exhibit
      skill: Lore
      text: You have read the brochure, and know what it does by mistake.
    - name: Display of bicycles
      skill: Athletics
      text: Nobody has chained them up.
  situations:
    - name: Highly Commended
      type: fight
      who: clockwork-inventor
      part:
        wants: the gold medal, and an apology.
        secret: One tuning fork, kept in {their} sock, stops every machine that {they} ever made.
        quote: A trouser press! Nine years' work, and a trouser press!
      follower:
        wants: the platform taken down, bolt by bolt.
      opening: The judges have given the gold medal to a trouser press. The runner-up pulls a lever, and sends {foes} towards the platform.
      truth: The inventor has rightly guessed that the prize was fixed, and has sent {their} machinery to pull down the platform with the judges cowering beneath. It will fall in four rounds. {They} would settle for a fair hearing.
      goal: Get the judges out before the platform falls on them.
      obstacles:
        - name: Cut the power cable
          skills: [Crafts, Fight]
          difficulty: 2
          success: The hall goes dark, and the judges crawl out unseen.
          tie: You are in the dark too, and lose your next action.
        - name: Announce a recount
          skills: [Deceive, Rapport]
          difficulty: 1
          success: The inventor calls a halt to listen, and loses a turn.
          tie: You are now on the jury, and {they} {expects|expect} to win.
      twists:
        - The lever comes off in the inventor's hand, and the machinery speeds up. The platform will fall a round sooner.
        - The trouser press unfolds legs and makes for the exit with the medal. Its owner offers fifty pounds for its capture.
      success: The chairman admits that the medal was bought, by a Ministry man who wanted the inventor ruined and cheap to hire.
      failure: The platform falls, and the chairman is carried off down Sydenham Hill as a hostage. The trail is easy to follow.
      concession: Hand over the medal, and let the inventor walk out with it.
    - name: The Chess Player
      tags: [gore]
      type: investigation
      who: clockmaker
      part:
        secret: "{They} built the false gears, and {has|have} kept the secret for years."
        quote: That is not oil.
        wants: "{their} own name kept out of it."
      opening: The famous chess automaton has stopped in mid-game, and blood is dripping from its cabinet. {Who} has been sent for to open it.
      truth: The automaton is a fraud, worked by a hidden Polish exile. Yesterday he recognised a challenger as the informer who had him jailed. Today she stabbed him with a blade in her parasol, and he spelled her name with his last moves.
      goal: Find who killed the man inside.
      obstacles:
        - name: Open the cabinet
          skills: [Crafts, Burglary]
          difficulty: 1
          success: A small man sits there, stabbed through the air hole.
          tie: The owner accuses you of planting the body.
        - name: Study the board
          skills: [Lore]
          difficulty: 2
          success: His last five moves, read as letters, spell OLGA K.
          tie: You misread one, and insult an innocent woman.
        - name: Ask who stood at the back
          skills: [Rapport, Notice]
          difficulty: 1
          success: A lady with a long parasol leaned on the cabinet. She played it yesterday.
          tie: She is still in the crowd, and hears.
      twists:
        - The crowd learns that the machine was a fraud, and surges forward for its money, trampling the evidence.
        - The man inside is not quite dead. He has strength for one last move, if somebody asks the right question.
      boosts:
        - name: The challengers' book
          skill: Investigate
          text: Everyone who plays signs it.
      success: You catch her at the turnstile, with the blade still wet. She is in the pay of a foreign police.
      failure: The owner carts off the cabinet, body and all. He opens in Brussels next week.
      concession: Keep the owner's secret, and get the dead man's diary.
    - name: Lot Nineteen
      type: social
      who: auctioneer
      part:
        wants: a record price.
        secret: "{They} wound it half a turn this morning, to see what it did."
        quote: A charming piece, and I am told it has a surprise in it.
      opening: The exhibits are being sold off, and Lot 19 will level a street if it is fully wound. {Who} is at Lot 15, and the Order's agent has a front seat.
      truth: Lot 19 looks like a musical box, and is a weapon. The Order of the Silver Dawn can outbid you, so you need the auctioneer to cheat a little. {They} {fears|fear} a scandal more than a low price.
      goal: Get Lot 19 withdrawn or knocked down to you.
      obstacles:
        - name: Reach the rostrum
          skills: [Contacts, Deceive]
          difficulty: 1
          success: "{They} {agrees|agree} to hear you between lots."
          tie: Your wave was taken for a bid. You own a stuffed walrus.
        - name: Suggest that it is stolen
          skills: [Lore, Investigate]
          difficulty: 1
          success: "{They} {wants|want} it off {their} hands quickly and quietly."
          tie: The seller threatens you with a writ.
        - name: Suggest a quick hammer
          skills: [Resources, Rapport]
          difficulty: 2
          success: It is knocked down to you while the agent is sneezing.
          tie: It costs the Society a year's subscriptions.
      twists:
        - A porter holds up Lot 19 and, to show that it works, starts winding.
        - A child in the front row wants it for her birthday, and her father is richer than the Order.
      boosts:
        - name: The agent's catalogue
          skill: Burglary
          text: Alter it, and he will be waiting for the wrong lot.
      success: It is yours, with its key and the seller's address.
      failure: The Order has it. It goes by carrier's van at five, with one old man driving.
      concession: Let the lot go, and pocket the key.
    - name: Among the Monsters
      type: chase
      who: hired-marksman
      part:
        wants: distance, and a second shot.
        secret: The flash of the fireworks will blind {them} for a minute.
        quote: That was the glass. It will not be the glass again.
      opening: A pane stars beside your head. Out in the park, somebody breaks from the shrubbery and runs for the lake, where the concrete monsters stand.
      truth: Somebody inside the Society has hired this marksman to kill one of you. Having missed, {they} {means|mean} to hide in a hollow model dinosaur on the island, then leave with the crowd when the fireworks begin.
      goal: Catch the shooter before the fireworks start.
      obstacles:
        - name: Cross the open terraces
          skills: [Stealth, Athletics]
          difficulty: 1
          success: You dodge from urn to urn, and reach the lake.
          tie: "A pellet finds you: 2 stress."
        - name: Get over to the island
          skills: [Athletics, Resources]
          difficulty: 1
          success: You commandeer a pleasure boat.
          tie: Its courting couple comes too.
        - name: Find which monster is hollow
          skills: [Notice]
          difficulty: 2
          success: You hear breathing in the megalosaurus, and block the hatch.
          tie: "A rocket lights you up, and {they} {gets|get} one shot: 2 stress."
      twists:
        - The marksman takes a place in a boat full of trippers, and rests the gun on the gunwale under a coat.
        - A second shot comes from behind you, aimed at the marksman. The employer is tidying up.
      boosts:
        - name: A park keeper
          skill: Rapport
          text: He knows which of the monsters the gardeners keep their tools in.
      success: You have the marksman, and a list of your day's appointments that was copied from the Society's own diary.
      failure: The crowd closes over {them}. The air rifle is left behind, and has a maker's number.
      concession: Lie still, and let {them} report you dead.

- name: A rookery in Seven Dials
  icon: old-lantern
  text: Seven lanes meet, and all of them lean. Washing shuts out the sky, and every doorway has somebody in it doing nothing.
  boosts:
    - name: Washing lines
      skill: Athletics
      text: They are at the height of a throat, or a handhold.
    - name: Rotten stair
      skill: Notice
      text: The fourth step will not take a man's weight.
    - name: The upstairs windows
      skill: Rapport
      text: There is a full pail behind each.
  situations:
    - name: The Letters
      type: fight
      who: blackmailer
      part:
        wants: your money, and more of it next quarter.
        secret: There are no copies, whatever {they} may say.
        quote: I think of myself as a sort of librarian.
        concedes: once the letters are lost, and asks only for a safe way out of the lane.
      followers: [garrotter]
      opening: You came to this address to buy back some letters. The seller has counted your money, put the letters away again, and whistled up {foes}.
      truth: The blackmailer never meant to sell, and plans to keep both the money and the letters. They are in a dispatch case under the table. Half the lane is being bled by the same hand, and does not know whose it is.
      goal: Leave with the letters.
      obstacles:
        - name: Get the dispatch case
          skills: [Burglary, Athletics]
          difficulty: 2
          success: You have the letters, and need only get out.
          tie: It is chained to a chair, which you must drag along.
        - name: Shout to the lane who this is
          skills: [Provoke, Contacts]
          difficulty: 1
          success: The neighbours block the doors, and let only you through.
          tie: The lane wants the money for its trouble.
      twists:
        - The blackmailer holds one letter over the candle. It is the only proof that your client is innocent of something worse.
        - Another victim bursts in with a pistol, meaning to shoot the blackmailer. She is a shocking shot, and you are in between.
      success: You have your client's letters, and a price list that names forty other victims.
      failure: You lose the money and your boots. The letters go to the husband on Saturday.
      concession: Leave the money, and take the one worst letter.
    - name: The Third Floor Back
      type: investigation
      who: lodging-house-keeper
      part:
        wants: the rent, or the room.
        secret: "{They} {has|have} been paid to leave the window unlatched, and did not ask why."
        quote: He must come in some time. Who else would waste a candle?
      opening: "{Who} shows you the third floor back. The lodger has not been seen for a week, but his candle is lit each night."
      truth: The lodger is a police detective, who was watching a gang of coiners across the lane. They caught him a week ago. His candle is his signal to the Yard that all is well, so they pay a child to light it.
      goal: Find what became of the lodger.
      obstacles:
        - name: Search the room
          skills: [Investigate]
          difficulty: 1
          success: The bed is unslept in, and a chair faces the window.
          tie: You catch fleas, and are unfit for good company tonight.
        - name: Look where the chair looks
          skills: [Notice]
          difficulty: 1
          success: It faces a back door, where men carry out small, heavy bags.
          tie: A lookout sees you at the window.
        - name: Wait for the candle
          skills: [Stealth]
          difficulty: 2
          success: A child climbs in to light it. The men opposite pay her, and have someone in their cellar.
          tie: She bites you and runs to tell them.
      twists:
        - One of the coiners comes up to ask about renting the room, and to see who is asking questions.
        - The child is late tonight. If the candle is not lit by ten the Yard will raid, and the coiners will kill their prisoner when it does.
      boosts:
        - name: His laundry
          skill: Contacts
          text: Its laundry mark shows that he is a policeman.
      success: You know which cellar he is in, and that the coiners leave only one guard at supper time.
      failure: The den is cleared by morning. They have taken him along, and a heavy press leaves ruts.
      concession: Tell the Yard, which will raid with forty men and much noise.
    - name: Ticket 4416
      type: social
      who: pawnbroker
      part:
        wants: to keep the trade of people who value silence.
        secret: "{They} knew the watch at once, having lent on it to the dead man."
        quote: People bring things. I look at the things.
      opening: Through a pawnshop window you can see the murdered man's watch. {Who} never discusses who brings things in, and has a hand on the shutter.
      truth: The dead man's son killed him, and pawned the watch before anyone knew. The pawnbroker has guessed, and hates it, but would lose every customer in the Dials by being seen to inform.
      goal: Learn who pledged the watch.
      obstacles:
        - name: Show that you are not police
          skills: [Contacts, Deceive]
          difficulty: 1
          success: "{They} {lets|let} you in and {hands|hand} you the watch."
          tie: You must pawn something to prove it.
        - name: Open the watch
          skills: [Investigate, Crafts]
          difficulty: 1
          success: You show {them} blood under the glass, and {they} {wants|want} no more part in it.
          tie: A customer sees it too, and slips out to warn the son.
        - name: Make it safe to tell
          skills: [Resources, Rapport]
          difficulty: 2
          success: The ledger is left open while {they} {sees|see} to the cat.
          tie: You are to make good the four pounds that was lent on it.
      twists:
        - The son walks in with the ticket, to redeem the watch. The pawnbroker looks at you and waits.
        - The police are raiding the shop next door, and this one is next. The watch would hang the pawnbroker.
      boosts:
        - name: The Pawnbrokers Act
          skill: Lore
          text: You can quote the section on stolen goods.
      success: It was pledged by the dead man's own son, two hours before the body was found.
      failure: The shutter comes down. That night {they} {sends|send} a boy to warn someone, and boys can be followed.
      concession: Get a description, but no name.
    - name: Through the Walls
      type: chase
      who: razor-boy
      part:
        wants: half a sovereign, and to be seen earning it.
        secret: He will not run through his own mother's room.
        quote: Ta very much!
      opening: A lad slashes the strap of your bag and is into a doorway with it. In these houses, every cellar opens into the next.
      truth: A woman whom you are investigating has paid the lad to steal your case notes. He is running through a row of linked cellars to a yard where his friends are waiting.
      goal: Get the bag back before it is shared out.
      obstacles:
        - name: Go through eight families' rooms
          skills: [Athletics, Rapport]
          difficulty: 1
          success: They lift their feet for you, and point the way he went.
          tie: You upset somebody's only dinner.
        - name: Spot the trap in the cellar
          skills: [Notice]
          difficulty: 2
          success: Straw has been laid over a cesspool. You jump it.
          tie: One of you goes in, and will be smelt coming all day.
        - name: Face his friends in the yard
          skills: [Provoke, Contacts]
          difficulty: 1
          success: They back off, and he hands over the bag.
          tie: It costs a cut sleeve and half a crown each.
      twists:
        - His mother blocks a doorway with a broom, and wants to know why you are chasing her boy.
        - text: A floor gives way under one of you, over a cellar that is filling from a broken pipe. Someone must stop to help.
          tags: [drowning]
      boosts:
        - name: A child on the stairs
          skill: Resources
          text: For a penny she shows you a quicker way to the yard.
      success: The thief was told which bag to take, by a woman who is waiting at the Clock House.
      failure: The bag comes back empty. Its contents will be on a barrow in Petticoat Lane on Sunday.
      concession: Buy back the papers, and let him keep the rest.

- name: The Royal Institution laboratory
  icon: tesla-coil
  text: Copper coils stand taller than a man among benches of glass. The air smells of thunderstorms, and your hair is beginning to lift.
  boosts:
    - name: Leyden jars
      skill: Lore
      text: They are charged, and you know how to hold one.
    - name: The great magnet
      skill: Crafts
      text: Switch it on, and all the steel in the room goes one way.
    - name: Rubber matting
      skill: Notice
      text: Stand on it, and get them off it.
  situations:
    - name: The Friday Discourse
      tags: [undead]
      type: fight
      who: galvanic-revenant
      part:
        wants: more current, to stop the cold.
        secret: A chain from its ankle to a water pipe would drain it.
        quote: More. Please. More.
      opening: Tonight's demonstration has torn off its straps, and is wading towards the dynamo. It has bullied {foes}, who came only to deliver, into holding the doors.
      truth: The lecturer has revived a corpse, and it is starving for electricity. It reaches the dynamo in three rounds, and the discharge will then sweep the benches. Whoever holds the doors is simply terrified of it.
      goal: Keep it from the dynamo until the audience is out.
      obstacles:
        - name: Stop the dynamo
          skills: [Crafts]
          difficulty: 2
          success: The hum dies, and it has nothing to feed on.
          tie: "The last spark goes through you: 2 stress."
        - name: Empty the theatre
          skills: [Provoke, Rapport]
          difficulty: 1
          success: You get a side door open, and four hundred people file out.
          tie: A Fellow stays to take notes, and must be guarded.
      twists:
        - It stops at the front row and says a lady's name. She is its widow, and she will not be made to leave.
        - The lecturer throws the dynamo to full power to see what will happen. Anyone who touches metal takes 1 stress.
      success: The audience is safe. The lecturer's receipts show that he ordered the body while its owner was still alive.
      failure: It drinks the dynamo dry and leaves by the wall. Mayfair's lights go out, one street at a time.
      concession: Let it have one charge and a head start.
    - name: A Shadow on the Wall
      type: investigation
      who: astronomer
      part:
        wants: to be told that there was nothing {they} could have done.
        secret: "{They} heard a cab drive off just afterwards, and thought nothing of it."
        quote: He called out to me to watch. I was only on the stairs.
      opening: Of the professor there remain two boots and a pale outline on the bricks. {Who}, who had come to borrow a prism, saw the flash from the stairs.
      truth: The professor has faked his death with flash powder and a stencil. His ray machine worked once, and so frightened him that he ran sooner than show it to the arms dealers who paid for it.
      goal: Find out whether he is dead.
      obstacles:
        - name: Examine the outline
          skills: [Lore, Investigate]
          difficulty: 1
          success: It is whitewash, put on with a stencil.
          tie: "You touch a live wire while leaning: 1 stress."
        - name: Trace the circuit
          skills: [Crafts]
          difficulty: 1
          success: It fires a pan of magnesium, from a switch in the yard.
          tie: You set off the spare, and are dazzled.
        - name: Go through his desk
          skills: [Burglary, Resources]
          difficulty: 2
          success: His backers were to collect the machine tomorrow. A timetable is open at Ealing.
          tie: One of the backers walks in, and will have you followed.
      twists:
        - The backers' men arrive to crate the machine, and one of them wonders what the red lever does.
        - The police arrest the laboratory boy for murder. Clearing him means giving the professor away.
      boosts:
        - name: The boots
          skill: Notice
          text: They have been neatly unlaced, so he took them off himself.
      success: You find him at his sister's in Ealing. He begs you to help him wreck the machine.
      failure: The backers take the machine away. They mean to try it on Monday, at full power.
      concession: Let him stay dead, in return for the one part that matters.
    - name: A Second Opinion
      tags: [madness]
      type: social
      who: alienist
      part:
        wants: a disorder named after {them}.
        quote: A beautiful case. It would be a pity if it were true.
        secret: The witness has described a dream that {name} has had for years, and has told to nobody.
      opening: "{Who} is about to read a paper proving that your best witness is deluded. With it goes a certificate, which needs one more signature."
      truth: Your witness really did see a ghost. If the paper is applauded, a colleague will sign the certificate and have her locked up. The alienist is honest but vain, and needs both proof and a dignified way out.
      goal: Have the paper withdrawn.
      obstacles:
        - name: Get a hearing
          skills: [Lore, Contacts]
          difficulty: 1
          success: "{They} {takes|take} you for a colleague, and {gives|give} you ten minutes."
          tie: "{They} {takes|take} notes on your symptoms."
        - name: Show one thing that {they} cannot explain
          skills: [Investigate, Crafts]
          difficulty: 2
          success: You produce a relic from an old case, and {they} {begins|begin} to doubt.
          tie: "{They} {keeps|keep} the relic."
        - name: Leave {them} a way to retreat
          skills: [Rapport]
          difficulty: 1
          success: "{They} {agrees|agree} to announce that further study is needed."
          tie: You are to be studied too, on Tuesdays.
      twists:
        - Your witness is brought in as an exhibit, and begins to describe someone standing behind the alienist.
        - The colleague who is to sign has been paid by the witness's family. He must be kept out of the room.
      boosts:
        - name: The case notes
          skill: Burglary
          text: The witness foretold something on page six, and it has since happened.
      success: The certificate is torn up, and you may read what the witness said under hypnosis.
      failure: The witness is taken to Colney Hatch that night. Its laundry van goes in at six.
      concession: The paper is read, but the witness is released into your care.
    - name: Ball Lightning
      type: chase
      who: cracksman
      part:
        wants: to know why {their} teeth are buzzing.
        secret: "{They} cannot let go of it."
        quote: Is it meant to do that?
        weapon: sparks from the globe, quite by accident.
        appearance: "{Their} hair stands straight out, and blue light crawls up both sleeves."
      opening: A thief has lifted a glass globe out of its cradle, taking it for a jewel. It is getting brighter, and {they} {is|are} off down Albemarle Street.
      truth: The globe holds ball lightning, and will burst in a few minutes unless it is put in water. The thief was told that it was a jewel. The current has clamped {their} hands to it, and {they} {is|are} running in blind panic.
      goal: Get the globe into water before it bursts.
      obstacles:
        - name: Follow the blown street lamps
          skills: [Notice]
          difficulty: 0
          success: They pop one after another, towards Piccadilly.
          tie: You are showered with glass.
        - name: Get through the bolting horses
          skills: [Athletics, Will]
          difficulty: 2
          success: You reach the Arcade ten feet behind.
          tie: "A shaft catches you: 2 stress."
        - name: Make {them} put it in the horse trough
          skills: [Provoke, Lore]
          difficulty: 1
          success: The globe goes out with a pop, and {their} hands come free.
          tie: Every watch in the street stops for good.
      twists:
        - The thief jumps on a crowded omnibus, and everybody's hair stands on end.
        - It starts to rain. Each drop makes the globe spit, and the next cost does 1 stress more.
      boosts:
        - name: Rubber gloves
          skill: Lore
          text: Snatch a pair from the bench, and you can safely take hold of the thief.
      success: The thief names the buyer, who knew just what it was and wanted it delivered to the House of Lords.
      failure: It takes the front off a hatter's. The thief survives, bald and ready to talk, in a guarded ward.
      concession: Clear the street, and let it burst where it does least harm.

- name: A suite at the Langham Hotel
  icon: ringing-bell
  text: The carpet swallows your feet. Trunks from three continents stand about, and the hydraulic lift sighs behind the wall.
  boosts:
    - name: Dinner trolley
      skill: Athletics
      text: It comes with a spirit lamp and a carving knife.
    - name: The connecting door
      skill: Burglary
      text: It lets you come in again behind them.
    - name: The bell push
      skill: Deceive
      text: Ring for everything, and fill the room with waiters.
  situations:
    - name: Dinner for Two
      type: fight
      who: society-poisoner
      part:
        wants: the envoy dead before the coffee.
        secret: "{They} {is|are} terrified of {their} own poisons, and will trade anything if splashed."
        quote: He is only tired. It has been a long negotiation.
      opening: The envoy is face down in the soup, still breathing. His dinner guest puts a small blue bottle away, and asks {foes} to see you out.
      truth: The envoy has been poisoned to stop him signing a treaty, and will die in five rounds. The blue bottle is the antidote, which the poisoner carries in case of accidents.
      goal: Get the antidote into him within five rounds.
      obstacles:
        - name: Snatch the blue bottle
          skills: [Burglary, Fight]
          difficulty: 2
          success: You have the antidote. Giving it takes a minor action.
          tie: Half is spilt, so he will live but be ill for weeks.
        - name: Keep him alive
          skills: [Lore, Physique]
          difficulty: 1
          success: Mustard and walking buy three more rounds.
          tie: You must hold him up, and lose your next action.
      twists:
        - The poisoner turns pale, having sipped from the wrong glass. Now two people need what is in the bottle.
        - The envoy's bodyguard breaks in, and takes you for the assassins. He spoils one roll a round until someone convinces him.
      success: He signs the treaty in the morning, and tells you who else knew of the dinner.
      failure: He is dead by midnight, and you were found in the room. The bottle came from a shop in Wigmore Street.
      concession: Open the door for the poisoner, and be tossed the bottle.
    - name: The Vanishing Room
      tags: [disease]
      type: investigation
      who: ladys-maid
      part:
        wants: "{their} mistress, and an apology."
        secret: "{They} {has|have} had a headache since noon, and {is|are} hiding it."
        quote: It was rose pink. I unpacked in it. I am not mad.
      opening: "{Who} left {their} mistress in Room 342, and went out for medicine. Now the hotel says that there is no such guest, and the room is a different colour."
      truth: The lady fell ill with plague. To avoid a panic, the hotel's doctor sent the maid on a false errand, while the manager had the lady shipped off, the room repapered and the register forged.
      goal: Prove that the lady was here.
      obstacles:
        - name: Examine the room
          skills: [Investigate, Crafts]
          difficulty: 1
          success: The wallpaper is still wet. The pattern that the maid described is underneath.
          tie: You are charged for the strip that you pull off.
        - name: See the register
          skills: [Burglary, Deceive]
          difficulty: 1
          success: The last page has been copied out afresh, with one guest fewer.
          tie: The house detective follows you from now on.
        - name: Get a chambermaid to talk
          skills: [Rapport, Resources]
          difficulty: 2
          success: Men in masks took a stretcher down in the luggage lift.
          tie: She loses her place for it.
      twists:
        - The manager offers you a hundred pounds and the truth, if you will swear to keep it quiet.
        - A new guest is shown into the room, with two small children. The mattress has not been changed.
      boosts:
        - name: The prescription
          skill: Lore
          text: It is coloured water. The doctor wanted the maid out of the way.
      success: The lady has plague, and is alive on a hospital ship. Six who dined with her have not been told.
      failure: The maid is removed as a lunatic. Two days later a waiter falls ill.
      concession: Keep the hotel's secret, and the maid may go to her.
    - name: The Colonel's Price
      type: social
      who: retired-colonel
      part:
        wants: to be needed again.
        secret: "{They} lost eleven men in those tunnels, and the map is partly guesswork."
        quote: Advance one, and be recognised!
      opening: "{Who} has the only map of the old tunnels where your quarry is hiding, and has barricaded the suite with trunks. A revolver invites you to state your business."
      truth: Something in those tunnels killed the colonel's men, and {they} {thinks|think} that it has come for {them} at last. {They} will not sell the map, but will give it to anyone who shows nerve and asks for {their} help.
      goal: Get the map.
      obstacles:
        - name: Stand still under the muzzle
          skills: [Will]
          difficulty: 1
          success: "{They} {approves|approve} of your nerve, and {lets|let} you in."
          tie: "The revolver goes off and holes your hat: 1 stress."
        - name: Listen to the old campaign
          skills: [Rapport, Lore]
          difficulty: 1
          success: You ask good questions, and {they} {tells|tell} you what happened underground.
          tie: It takes until two in the morning.
        - name: Put your plan as a military operation
          skills: [Provoke, Deceive]
          difficulty: 2
          success: "{They} {unrolls|unroll} the map on the bed."
          tie: "{They} {insists|insist} on coming, and on giving the orders."
      twists:
        - Something scratches inside the wall. It is only the lift, but the colonel is about to fire through it.
        - The hotel manager arrives with two doctors to have the colonel taken away. Whose side you take decides a great deal.
      boosts:
        - name: The regimental toast
          skill: Contacts
          text: Give it correctly, and {they} will take you for a friend of the regiment.
      success: You get the map, and a warning about the one passage that is left off it.
      failure: You are seen off with a warning shot. The map goes to the hotel safe at night.
      concession: You may look for one minute, and take no notes.
    - name: Going Down
      type: chase
      who: society-duellist
      part:
        wants: the eleven o'clock from Charing Cross.
        secret: "{They} cannot refuse a formal challenge, even now."
        quote: Have it sent on!
      opening: The guest who killed a man at dawn is leaving without paying the bill. The lift gate shuts in your face.
      truth: This morning's duel was a murder, for the loser's pistol had no ball in it. The winner learned that only afterwards, and is bolting for France through the hotel kitchens sooner than be hanged for it.
      goal: Stop {them} before the boat train.
      obstacles:
        - name: Race the lift
          skills: [Athletics, Crafts]
          difficulty: 1
          success: You take five floors by the banister, and see {them} turn into the kitchens.
          tie: "You arrive in a luggage cart: 1 stress."
        - name: Get through the kitchens
          skills: [Physique, Provoke]
          difficulty: 1
          success: You corner {them} at the tradesmen's door.
          tie: You are wearing the consommé.
        - name: Get past the point of the sword-stick
          skills: [Fight, Deceive]
          difficulty: 2
          success: You turn it with a dish cover, and {they} {yields|yield}.
          tie: "You are pinked in the arm: 2 stress."
      twists:
        - The dead man's sister is waiting at the tradesmen's door with a pistol of her own.
        - "The duellist stops and offers to settle it with swords: first blood, one against one, and the loser gives way."
      boosts:
        - name: The lift boy
          skill: Resources
          text: For a shilling he will stop at every floor.
      success: The duellist will swear that the dead man's pistol was never loaded, and say which second saw to that.
      failure: "{They} {makes|make} the train. A trunk is left behind against the bill, full of letters."
      concession: Accept {their} word of honour to answer one letter from Dieppe.

- name: The Greenwich Observatory
  icon: telescope
  text: The dome stands open on a slot of sky. A brass line runs across the floor, and a dozen clocks tick exactly together.
  boosts:
    - name: The great telescope
      skill: Physique
      text: It swings at a touch, and weighs two tons.
    - name: The dome crank
      skill: Crafts
      text: Turn the whole roof, and whoever is on it.
    - name: The observing chair
      skill: Athletics
      text: It runs up and down a rail, fast.
  situations:
    - name: A Clear Shot
      type: fight
      who: hired-marksman
      part:
        wants: one shot, and the second half of the fee.
        secret: "{They} {has|have} never seen the client, but kept the envelope."
        quote: Would you move a little to your left? Thank you.
      opening: The astronomers are tied up under the stairs. Someone has strapped a rifle to the telescope and trained it on the river, leaving {foes} to mind the door.
      truth: A courtier has hired the marksman to kill someone on the royal yacht. The marksman would like to stay at the eyepiece and leave you to the others, but turns to shoot anyone who gets close.
      goal: Spoil the shot before the royal yacht passes, in four rounds.
      obstacles:
        - name: Close the dome's shutter
          skills: [Crafts, Physique]
          difficulty: 2
          success: The slot grinds shut, and there is no shot from the telescope.
          tie: "It traps your hand: 2 stress."
        - name: Drop the time ball early
          skills: [Lore, Burglary]
          difficulty: 1
          success: The yacht's captain stops out of range to check his clocks.
          tie: Every ship in the Pool sets its clock wrong.
      twists:
        - The yacht is early. Unless someone is grappling the marksman, the shot comes a round sooner.
        - One of the tied-up astronomers is in the plot, and his ropes are loose. He trips the first person who turns to help him.
      success: The target was a lady-in-waiting who knows too much. The marksman's orders are on Palace paper.
      failure: The shot is fired, and someone falls on deck. You are found beside the rifle.
      concession: Let them leave by the park, without the shot and without pursuit.
    - name: The Missing Minutes
      type: investigation
      who: astronomer
      part:
        wants: the four minutes put back before Paris notices.
        secret: "{They} {was|were} on duty, and asleep."
        quote: Either we are wrong or the sky is. I have written to the sky.
      opening: Every clock here lost four minutes last night, all at once. {Who} has checked them against the stars, and wishes that it were a joke.
      truth: The Observatory sends the time by wire to London's bank vaults, whose locks open by the clock. A gang has bribed a junior assistant to tamper with the master clock, so that one vault will stay unlocked after its guards have left.
      goal: Find who stole four minutes, and why.
      obstacles:
        - name: Examine the master clock
          skills: [Crafts]
          difficulty: 1
          success: Someone held a magnet near its pendulum. This clock drives all the others.
          tie: You lose the nation another second.
        - name: Follow the time wire
          skills: [Lore, Investigate]
          difficulty: 2
          success: It also sets the time lock of a bullion vault.
          tie: The Post Office wants to know why you are up its pole.
        - name: Question the night staff
          skills: [Provoke, Rapport]
          difficulty: 1
          success: An assistant confesses. He is to do it again tonight, for ten minutes, and knows which bank.
          tie: He bolts afterwards, and may warn the gang.
      twists:
        - One of the gang is among the day's visitors, and makes for the gate when he sees you at the master clock.
        - The Astronomer Royal forbids any inquiry, for the Observatory's good name. You must go on without being seen.
      boosts:
        - name: The porter's dog
          skill: Notice
          text: It did not bark last night, so the intruder was one of the staff.
      success: Last night was a rehearsal. The vault will be unlocked and unguarded for ten minutes.
      failure: The gang hears, and picks another night. Forty vaults take their time from that wire.
      concession: Put a guard on the clock, and never learn which vault.
    - name: An Auspicious Night
      type: social
      who: silver-dawn-magister
      part:
        secret: The porter's talk is driving the whole lodge to distraction.
        quote: Do look. It so seldom looks back.
        wants: the rite to work, or failing that a book from the Society's archive.
      opening: "{full_name} of the Silver Dawn has hired the telescope for the evening, and offers you a look. The Order is holding the Society's porter, and wants to talk."
      truth: The Order of the Silver Dawn has kidnapped the Society's porter for a rite that needs a certain star. The magister's sums are wrong. {They} would let the porter go if shown that, so long as nobody laughs.
      goal: Get your kidnapped porter back.
      obstacles:
        - name: Look, and keep your composure
          skills: [Will]
          difficulty: 2
          success: Something up there looks back. You stay calm, and {they} {treats|treat} you as an equal.
          tie: "It has seen you too: 2 stress."
        - name: Find the slip in {their} figures
          skills: [Lore]
          difficulty: 1
          success: The rite cannot work this year, so the porter is no use.
          tie: You have shown how to correct it.
        - name: Let {them} save face
          skills: [Rapport, Deceive]
          difficulty: 1
          success: You call it a misunderstanding among scholars, and {they} {sends|send} for the porter.
          tie: The Order gets a reader's ticket to your archive.
      twists:
        - A rival from the Order arrives, hoping to see the magister humbled. Nothing can be admitted until he is got out of the room.
        - A note comes from the porter. He has been made an initiate, is enjoying it, and must be persuaded to come home.
      boosts:
        - name: Cloud
          skill: Notice
          text: It is coming up from the west, and {they} {has|have} not seen it.
      success: The porter is sent home in a cab, having overheard a good deal.
      failure: "{They} {bows|bow} and {leaves|leave}. The rite is at moonset, somewhere on the brass line's meridian."
      concession: Trade the porter for a book that the Order has long wanted.
    - name: Down the Hill
      type: chase
      who: ministry-warder
      part:
        wants: the plate on a launch at the pier.
        secret: "{They} learned to ride on Tuesday."
        quote: Official business! I cannot stop! I really cannot!
      opening: Someone in grey takes last night's photographic plate from the rack, walks to the door, and mounts a bicycle. It is very steep from here to the river.
      truth: Last night's photograph caught a secret Ministry airship, and a warder has been sent to remove the evidence. A launch is waiting at the pier. The plate is glass, so a tackle will break it.
      goal: Get the plate back unbroken.
      obstacles:
        - name: Find wheels of your own
          skills: [Resources, Burglary]
          difficulty: 0
          success: There is a tandem by the gate, and you are off.
          tie: "It has a flat tyre: take −1 on the next roll."
        - name: Take the hill without brakes
          skills: [Athletics, Will]
          difficulty: 2
          success: You draw level among the deer.
          tie: "You stop by means of a hedge: 2 stress."
        - name: Catch the plate at the pier
          skills: [Athletics, Notice]
          difficulty: 1
          success: The warder hits a bollard, and the plate lands flat in your hands.
          tie: A corner is gone.
      twists:
        - A school crocodile is crossing at the foot of the hill, and the warder cannot stop.
        - The airship itself drops out of the cloud, and lets down a basket for the plate.
      boosts:
        - name: The park gates
          skill: Provoke
          text: Bellow at the keeper, and he starts to close them.
      success: The plate shows an airship with no markings, moored to nothing, above Windsor.
      failure: A launch takes it upriver. The astronomer made a sketch, and has gone into hiding.
      concession: Get one look at it against the lamp.
