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
      opening: Candles ring the cedar. A robed figure is calling a name into an open vault, with {foes} giving the responses, and something has begun to answer.
      goal: End the rite before the name is called a third time.
      obstacles:
        - name: Scuff the circle
          skills: [Athletics, Lore]
          difficulty: 1
          success: The magister must spend a turn mending it.
          tie: You are inside when it closes.
        - name: Shut the vault
          skills: [Physique]
          difficulty: 2
          success: The bronze door booms to.
          tie: Something has your sleeve, and keeps it.
      success: The book is open at a list of questions. They wanted to ask where a will is hidden.
      failure: The Order's founder walks out, and is helped into a carriage. He will need feeding.
      concession: Let them ask one question, and hear the answer too.
    - name: The Bell on Plot Ninety
      tags: [madness]
      type: investigation
      who: sexton
      part:
        wants: a night's sleep.
        secret: "{They} heard it the night before as well, and stuffed the bell with moss."
        quote: Forty minutes I dug, shouting "Hold on, madam."
      opening: The bell of a safety coffin rang all night. {Who} has dug it up, and it holds four sandbags and a clock.
      goal: Find the woman who should be in it.
      obstacles:
        - name: Examine the clock
          skills: [Crafts]
          difficulty: 1
          success: It was set to pull the cord a week after the funeral.
          tie: It rings again, and mourners come running.
        - name: Look at the sandbags
          skills: [Investigate, Notice]
          difficulty: 1
          success: "They are theatre weights. One has a note: \"Ask my husband.\""
          tie: Rain gets at the rest of the note.
        - name: Find who signed the certificate
          skills: [Contacts, Lore]
          difficulty: 2
          success: He owns a private asylum, which took in a patient that day.
          tie: He hears that the grave is open.
      boosts:
        - name: The undertaker's man
          skill: Resources
          text: He thought at the time that she rattled.
      success: Her maid set the clock, and dared do no more. The patient is in Room 6, at Hanwell Lodge.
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
      goal: Keep the coffin above ground until the order comes.
      obstacles:
        - name: Fall in with the mutes
          skills: [Stealth, Deceive]
          difficulty: 1
          success: You can talk from the side of your mouth.
          tie: You are given a corner to carry.
        - name: Ask what {they} noticed
          skills: [Rapport, Lore]
          difficulty: 1
          success: The body has kept far too well.
          tie: The widow sees you whispering.
        - name: Devise a decent delay
          skills: [Crafts, Deceive]
          difficulty: 2
          success: The grave is found to be two inches short.
          tie: The firm's good name must be paid for.
      boosts:
        - name: The unpaid bill
          skill: Contacts
          text: This family has never settled with a tradesman.
      success: The coffin goes to the chapel for the night, and you are left the key.
      failure: It is buried in quicklime, at the widow's wish. Her last husband lies in Norwood.
      concession: It goes down, but you are slipped a lock of the hair.
    - name: The Night Delivery
      tags: [confinement]
      type: chase
      who: resurrection-man
      part:
        wants: to be a long way from that sack.
        secret: He thought that it was dead, and is more shocked than you are.
        quote: It's potatoes! They've got a cold!
      opening: A handcart is going down the avenue without a light. The sack on it sneezes. The man pushing looks round, and lets it roll.
      goal: Stop the cart before the foot of Swain's Lane.
      obstacles:
        - name: Cut across the graves
          skills: [Athletics, Notice]
          difficulty: 1
          success: You come out level with the gate.
          tie: You find an open one.
        - name: Get past the swinging spade
          skills: [Fight, Provoke]
          difficulty: 1
          success: He sits down in the ivy.
          tie: "It catches your shin: 2 stress."
        - name: Catch the cart on the hill
          skills: [Athletics, Physique]
          difficulty: 2
          success: You dig in your heels, a yard from the tram lines.
          tie: You stop it with a shop window.
      success: The sack holds a young man who was buried on Tuesday, and would like to know why.
      failure: A van at the bottom takes the sack aboard. Its wheels leave hospital lime.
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
      opening: The owner is showing a foreign buyer what the new model can do, and the target is a tied-up union man. A word to {foes}, and you are the next exhibit.
      goal: Get the man out of the firing range.
      obstacles:
        - name: Throw the main belt
          skills: [Crafts, Physique]
          difficulty: 2
          success: The whole shop groans to a halt.
          tie: "It takes your coat, and nearly the arm: 2 stress."
        - name: Alarm the buyer
          skills: [Provoke, Deceive]
          difficulty: 1
          success: He leaves, and the owner loses a turn pleading.
          tie: He takes the plans with him.
      success: The order book shows five hundred sold, to a country that we are about to fight.
      failure: You are dumped at the gate as trespassers. The man is listed as an accident, but is in the cellar.
      concession: Take him away, and sign a paper that you saw nothing.
    - name: The Night's Output
      type: investigation
      who: automaton-mechanic
      part:
        wants: to find out before the manager does.
        secret: "{They} {has|have} been leaving out extra oil."
        quote: Whoever it is, they put the files back in order. So it's none of ours.
      opening: The works is locked at six with the fires drawn. Each morning {who} finds the tools warm and a hundredweight of brass gone.
      goal: Find what is being made at night.
      obstacles:
        - name: Read the lathes
          skills: [Crafts]
          difficulty: 1
          success: They are set for parts a quarter of the usual size.
          tie: "One starts up as you lean in: 1 stress."
        - name: Hide and watch
          skills: [Stealth]
          difficulty: 2
          success: Six finished machines climb down, and go to work unbidden.
          tie: One puts a blanket over you.
        - name: Follow them to the loft
          skills: [Athletics, Notice]
          difficulty: 1
          success: They have built a small one, and are teaching it to walk.
          tie: The ladder is taken away behind you.
      boosts:
        - name: Their cards
          skill: Lore
          text: Each has one hole that no punch made.
      success: They will talk, by tapping. They ask you to get it out before stocktaking.
      failure: The manager finds the loft empty, and orders the whole batch scrapped on Friday.
      concession: Report rats, and buy them a month.
    - name: The Patent
      type: social
      who: clockwork-inventor
      part:
        wants: "{their} own name on the machines that {they} invented."
        secret: "{They} {believes|believe} that the building is empty."
        quote: You have about six minutes. I designed the gauge too.
      opening: "{full_name} is up on the gantry with one hand on the boiler's safety valve, and has sent everybody else outside. The needle is in the red."
      goal: Get {them} to let go of the valve.
      obstacles:
        - name: Climb up, slowly
          skills: [Will, Athletics]
          difficulty: 1
          success: You are allowed as far as the top step.
          tie: You must come alone and coatless.
        - name: Understand the invention
          skills: [Crafts, Lore]
          difficulty: 1
          success: You are the first who has.
          tie: The explanation uses up most of the margin.
        - name: Offer another kind of justice
          skills: [Rapport, Contacts]
          difficulty: 2
          success: "{They} {lifts|lift} the hand, and steam roars out."
          tie: You have sworn to burgle the owner's safe.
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
      goal: Get the logbook before it burns.
      obstacles:
        - name: Ride the hooks
          skills: [Athletics]
          difficulty: 1
          success: You cross the shop in a row of iron men.
          tie: You are given a coat of green paint.
        - name: Time the stamping press
          skills: [Notice, Will]
          difficulty: 2
          success: You dive through between strokes.
          tie: Your hat is now a washer.
        - name: Stop him at the furnace door
          skills: [Provoke, Rapport]
          difficulty: 1
          success: He lowers it.
          tie: The last page has caught.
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
      opening: A steeplejack is hanging from the gutter. The carving that he came to replace is walking along it towards his fingers. From the crypt it has called {foes} in funeral robes.
      goal: Get the steeplejack back on the roof.
      obstacles:
        - name: Get a rope to him
          skills: [Athletics, Shoot]
          difficulty: 1
          success: He has it round his chest.
          tie: The other end is round you.
        - name: Read the mason's mark
          skills: [Lore]
          difficulty: 2
          success: Called by its maker's name, it loses a turn.
          tie: It takes you for him, and has complaints.
      success: It was set there to watch something in the crypt, and has been trying to say so.
      failure: He falls as far as the scaffold, and breaks both legs. Each night it comes a storey lower.
      concession: Swear that it will never be replaced, and square that with the Dean.
    - name: The Diver on the Roof
      type: investigation
      who: chimney-sweep
      part:
        wants: to be believed, for once.
        secret: "{They} {has|have} pocketed a feather from the harness. It is a yard long."
        quote: I've found all sorts on roofs. Never one of them.
      opening: From a chimney across the way, {who} saw boots on the cathedral roof. They belong to a dead man in a diving suit.
      goal: Find how a diver came to be here.
      obstacles:
        - name: Open the helmet
          skills: [Crafts, Lore]
          difficulty: 1
          success: He is dry. He died for want of air, and of cold.
          tie: What comes out makes your ears ring all day.
        - name: Look at the harness
          skills: [Investigate]
          difficulty: 1
          success: It held a balloon line, and was cut from above.
          tie: The body starts to slide, with you attached.
        - name: Read his instruments
          skills: [Lore, Notice]
          difficulty: 2
          success: The needle stuck at nine miles. His slate says, "Inhabited."
          tie: A verger sees the slate, and talks.
      boosts:
        - name: The wind
          skill: Contacts
          text: Greenwich can tell you where it blew from last night.
      success: He went up from a private field at Hendon. A second ascent is planned for tonight.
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
      goal: Be trusted with the girl.
      obstacles:
        - name: Keep your head at the edge
          skills: [Will]
          difficulty: 1
          success: You can talk without holding on.
          tie: You do it sitting down, with your eyes shut.
        - name: Show that you think her innocent
          skills: [Investigate, Rapport]
          difficulty: 1
          success: "{They} {adds|add} a fact that the police lack."
          tie: It was told in confidence, and you cannot use it.
        - name: Propose a way out
          skills: [Deceive, Stealth]
          difficulty: 2
          success: The choir has a spare surplice.
          tie: "{They} will have to lie to the Dean, and will be found out."
      boosts:
        - name: The Whispering Gallery
          skill: Notice
          text: From there you heard what the inspector really wants.
      success: She leaves with you during the anthem, and she saw the murderer's face.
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
      goal: Get the packet before the ladder arrives.
      obstacles:
        - name: Run the gutter
          skills: [Athletics, Will]
          difficulty: 1
          success: You do not look down.
          tie: You drop what you were holding, a long way.
        - name: Take the stair inside the dome
          skills: [Physique, Lore]
          difficulty: 1
          success: You come out above {them}.
          tie: You have no breath left to speak.
        - name: Foul the ladder
          skills: [Shoot, Athletics]
          difficulty: 2
          success: It wraps itself round the cross.
          tie: You are carried twice round the dome first.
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
      opening: The judges have given the gold medal to a trouser press. The runner-up pulls a lever, and sends {foes} towards the platform.
      goal: Get the judges out from under the platform alive.
      obstacles:
        - name: Cut the power cable
          skills: [Crafts, Fight]
          difficulty: 2
          success: One machine stops with its arm raised.
          tie: Every light in the nave goes too.
        - name: Announce a recount
          skills: [Deceive, Rapport]
          difficulty: 1
          success: The inventor loses a turn listening.
          tie: You are now on the jury.
      success: The medal was bought, and the trouser press is a cover for something that the Ministry wants.
      failure: The machines march off down Sydenham Hill with the chairman. They leave a clear trail.
      concession: Hand over the medal, and let the inventor walk out with it.
    - name: The Chess Player
      tags: [gore]
      type: investigation
      who: clockmaker
      part:
        wants: to see the works, even now.
        secret: "{They} built the false gears, and {has|have} kept the secret for years."
        quote: That is not oil.
      opening: The famous chess automaton has stopped in mid-game, and blood is dripping from its cabinet. {Who} has been sent for to open it.
      goal: Find who killed the man inside.
      obstacles:
        - name: Open the cabinet
          skills: [Crafts, Burglary]
          difficulty: 1
          success: A small man sits there, stabbed through the air hole.
          tie: The owner screams fraud, at you.
        - name: Study the board
          skills: [Lore]
          difficulty: 2
          success: His last five moves are nonsense, unless read as letters.
          tie: You get only four of the five.
        - name: Ask who stood at the back
          skills: [Rapport, Notice]
          difficulty: 1
          success: A lady with a long parasol did, and she lost to it yesterday.
          tie: She is still in the crowd, and hears.
      boosts:
        - name: The challengers' book
          skill: Investigate
          text: Everyone who plays signs it.
      success: The moves spell her name. He had recognised her from a prison in Warsaw.
      failure: The owner carts off the cabinet, body and all. He opens in Brussels next week.
      concession: Keep the owner's secret, and get the dead man's diary.
    - name: Lot Nineteen
      type: social
      who: auctioneer
      part:
        wants: a record price.
        secret: "{They} wound it half a turn this morning, to see what it did."
        quote: A charming piece, and I am told it has a surprise in it.
      opening: The exhibits are being sold off, and Lot 19 will level a street if it is wound. {Who} is at Lot 15, and the Order's agent has a front seat.
      goal: Get Lot 19 withdrawn or knocked down to you.
      obstacles:
        - name: Reach the rostrum
          skills: [Contacts, Deceive]
          difficulty: 1
          success: "{They} {bends|bend} an ear between lots."
          tie: You have bought Lot 16, a stuffed walrus.
        - name: Cast doubt on the title
          skills: [Lore, Investigate]
          difficulty: 1
          success: "{They} {does|do} not care for stolen goods in public."
          tie: The seller demands your card.
        - name: Suggest a quick hammer
          skills: [Resources, Rapport]
          difficulty: 2
          success: It falls while the agent is sneezing.
          tie: The price is a year's subscriptions.
      boosts:
        - name: The agent's catalogue
          skill: Burglary
          text: Change a 9 to an 8.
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
      opening: A pane stars beside your head. Out in the park, somebody slides off the back of a concrete iguanodon and runs for the lake.
      goal: Catch the shooter before the fireworks start.
      obstacles:
        - name: Cross the open terraces
          skills: [Stealth, Athletics]
          difficulty: 1
          success: You go from urn to urn.
          tie: "A pellet finds you: 2 stress."
        - name: Get over to the island
          skills: [Athletics, Resources]
          difficulty: 1
          success: You commandeer a pleasure boat.
          tie: Its courting couple comes too.
        - name: Find which monster is hollow
          skills: [Notice]
          difficulty: 2
          success: The megalosaurus is breathing.
          tie: The first rocket goes up, and shows you plainly.
      success: "{They} {has|have} your whole day's appointments, copied from the Society's diary."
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
      opening: You came to this address to buy back some letters. The seller has counted your money, put the letters away again, and whistled up {foes}.
      goal: Leave with the letters.
      obstacles:
        - name: Get the dispatch case
          skills: [Burglary, Athletics]
          difficulty: 2
          success: It is under your arm.
          tie: It is chained to a chair, which comes too.
        - name: Tell the lane who this is
          skills: [Provoke, Contacts]
          difficulty: 1
          success: Doors open, and the way out is blocked for them.
          tie: The lane wants the money for its trouble.
      success: The case holds your client's letters, and a price list with forty names.
      failure: You lose the money and your boots. The letters go to the husband on Saturday.
      concession: Leave the money, and take the one worst letter.
    - name: The Third Floor Back
      type: investigation
      who: lodging-house-keeper
      part:
        wants: the rent, or the room.
        secret: Somebody is paying {them} to say that he is in.
        quote: He must be there. Who else would waste a candle?
      opening: "{Who} shows you the third floor back. The lodger has not been seen for a week, but his candle is lit each night."
      goal: Find what became of the lodger.
      obstacles:
        - name: Search the room
          skills: [Investigate]
          difficulty: 1
          success: The bed is unslept in, and a chair faces the window.
          tie: You take some of the wildlife home.
        - name: Look where the chair looks
          skills: [Notice]
          difficulty: 1
          success: It commands the back door of a coiner's den.
          tie: Somebody over there looks back.
        - name: Wait for the candle
          skills: [Stealth]
          difficulty: 2
          success: A child climbs in to light it, for a penny a night.
          tie: She bites.
      boosts:
        - name: His laundry
          skill: Contacts
          text: The mark is a police section house's.
      success: He is a detective, held in the den. The coiners keep the candle lit so that the Yard will not worry.
      failure: The den is cleared by morning. They have taken him along, and a heavy press leaves ruts.
      concession: Tell the Yard, which will raid with forty men and much noise.
    - name: Ticket 4416
      type: social
      who: pawnbroker
      part:
        wants: to keep the trade of people who value silence.
        secret: "{They} knew the watch at once, having lent on it to the dead man."
        quote: People bring things. I look at the things.
      opening: The murdered man's watch is in the window. {Who} never discusses who brings things in, and has a hand on the shutter.
      goal: Learn who pledged the watch.
      obstacles:
        - name: Show that you are not police
          skills: [Contacts, Deceive]
          difficulty: 1
          success: The hand comes off the shutter.
          tie: You must pawn something to prove it.
        - name: Open the watch
          skills: [Investigate, Crafts]
          difficulty: 1
          success: There is blood under the glass. {They} had not seen that.
          tie: A customer has, and slips out.
        - name: Make it safe to tell
          skills: [Resources, Rapport]
          difficulty: 2
          success: The ledger is left open while {they} {sees|see} to the cat.
          tie: You are to buy the watch, at the window price.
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
      goal: Get the bag back before it is shared out.
      obstacles:
        - name: Go through eight families' rooms
          skills: [Athletics, Rapport]
          difficulty: 1
          success: They lift their feet for you.
          tie: You upset somebody's only dinner.
        - name: Spot the trap in the cellar
          skills: [Notice]
          difficulty: 2
          success: That straw is floating. You jump it.
          tie: One of you finds the cesspool.
        - name: Face his friends in the yard
          skills: [Provoke, Contacts]
          difficulty: 1
          success: They decide that they hardly know him.
          tie: It costs a cut sleeve and half a crown each.
      success: He was told which bag to take, by a woman who is waiting at the Clock House.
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
      type: fight
      who: galvanic-revenant
      opening: Tonight's demonstration has torn off its straps, and is wading towards the dynamo. It has bullied {foes}, who came only to deliver, into holding the doors.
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
          success: Four hundred people leave in good order.
          tie: A Fellow stays to take notes, and must be guarded.
      success: The lecturer's receipts show that the body was ordered while its owner was alive.
      failure: It drinks the dynamo dry and leaves by the wall. Mayfair's lights go out, one street at a time.
      concession: Let it have one charge and a head start.
    - name: A Shadow on the Wall
      type: investigation
      who: astronomer
      part:
        wants: to be told that there was nothing {they} could have done.
        secret: "{They} heard a cab drive off just afterwards, and thought nothing of it."
        quote: He said, "Watch this." I was only on the stairs.
      opening: Of the professor there remain two boots and a pale outline on the bricks. {Who}, who had come to borrow a prism, saw the flash from the stairs.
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
          success: His backers were to see the machine work tomorrow. It cannot.
          tie: One of the backers walks in.
      boosts:
        - name: The boots
          skill: Notice
          text: They have been neatly unlaced.
      success: He is at his sister's in Ealing. He says that it did work, once, and that is why he ran.
      failure: The backers take the machine away. They mean to try it on Monday, at full power.
      concession: Let him stay dead, in return for the one part that matters.
    - name: A Second Opinion
      type: social
      who: alienist
      part:
        wants: a disorder named after {them}.
        secret: The witness described {their} own recurring dream, exactly.
        quote: A beautiful case. It would be a pity if it were true.
      opening: "{Who} is about to read a paper proving that your best witness is deluded. With it goes a certificate, which needs one more signature."
      goal: Have the paper withdrawn.
      obstacles:
        - name: Get a hearing
          skills: [Lore, Contacts]
          difficulty: 1
          success: You are taken for a colleague from Vienna.
          tie: You are taken for a case.
        - name: Show one thing that {they} cannot explain
          skills: [Investigate, Crafts]
          difficulty: 2
          success: "{They} {looks|look} at it for a long time."
          tie: "{They} {keeps|keep} it."
        - name: Leave {them} a way to retreat
          skills: [Rapport]
          difficulty: 1
          success: Further study is clearly needed.
          tie: You are to be studied too, on Tuesdays.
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
      opening: A thief has lifted a glass globe out of its cradle, taking it for a jewel. It is getting brighter, and {they} {is|are} off down Albemarle Street.
      goal: Get the globe earthed before it bursts.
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
          success: It goes out with a sound like a cork.
          tie: Every watch in the street stops for good.
      success: The buyer knew just what it was, and had asked for delivery at the House of Lords.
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
      opening: The envoy is face down in the soup, still breathing. His dinner guest puts a small blue bottle away, and asks {foes} to see you out.
      goal: Get the antidote into him within five rounds.
      obstacles:
        - name: Get the blue bottle
          skills: [Burglary, Fight]
          difficulty: 2
          success: You have it, unspilt.
          tie: There is half a dose left.
        - name: Keep him alive
          skills: [Lore, Physique]
          difficulty: 1
          success: Mustard and walking buy three more rounds.
          tie: You can do nothing else meanwhile.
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
      goal: Prove that the lady was here.
      obstacles:
        - name: Examine the room
          skills: [Investigate, Crafts]
          difficulty: 1
          success: The wallpaper is still wet.
          tie: You are charged for the strip that you pull off.
        - name: See the register
          skills: [Burglary, Deceive]
          difficulty: 1
          success: One page is in a single handwriting.
          tie: The house detective attaches himself to you.
        - name: Get a chambermaid to talk
          skills: [Rapport, Resources]
          difficulty: 2
          success: Men in masks took a stretcher down in the luggage lift.
          tie: She loses her place for it.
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
      opening: "{Who} has the only map of the tunnels, and has barricaded the suite with trunks. A revolver invites you to state your business."
      goal: Get the map.
      obstacles:
        - name: Stand still under the muzzle
          skills: [Will]
          difficulty: 1
          success: "{They} {approves|approve} of you."
          tie: It goes off, and so does your hat.
        - name: Listen to the campaign
          skills: [Rapport, Lore]
          difficulty: 1
          success: You ask the right question about the left flank.
          tie: It is two in the morning.
        - name: Present it as an operation
          skills: [Provoke, Deceive]
          difficulty: 2
          success: "{They} {unrolls|unroll} the map on the bed."
          tie: "{They} {is|are} coming, and in command."
      boosts:
        - name: The regimental toast
          skill: Contacts
          text: You know the proper reply.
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
      goal: Stop {them} before the boat train.
      obstacles:
        - name: Race the lift
          skills: [Athletics, Crafts]
          difficulty: 1
          success: You take five floors by the banister.
          tie: "You arrive in a luggage cart: 1 stress."
        - name: Get through the kitchens
          skills: [Physique, Provoke]
          difficulty: 1
          success: The chefs part before you.
          tie: You are wearing the consommé.
        - name: Get past the point of the sword-stick
          skills: [Fight, Deceive]
          difficulty: 2
          success: A dish cover does the job.
          tie: "You are pinked in the arm: 2 stress."
      success: The dead man's pistol was never loaded, and {they} will say which second saw to that.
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
      opening: The astronomers are tied up under the stairs. Someone has strapped a rifle to the telescope and trained it on the river, leaving {foes} to mind the door.
      goal: Spoil the shot before the royal yacht passes, in four rounds.
      obstacles:
        - name: Close the shutter
          skills: [Crafts, Physique]
          difficulty: 2
          success: The slot grinds shut.
          tie: It jams with an inch to spare, for one more try at you.
        - name: Drop the time ball early
          skills: [Lore, Burglary]
          difficulty: 1
          success: The yacht's captain stops engines to complain.
          tie: Every ship in the Pool sets its clock wrong.
      success: The target was a lady-in-waiting, and the range card is on Palace paper.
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
      goal: Find who stole four minutes, and why.
      obstacles:
        - name: Examine the master clock
          skills: [Crafts]
          difficulty: 1
          success: A magnet was held by the pendulum. It drives all the others.
          tie: You lose the nation another second.
        - name: Follow the time wire
          skills: [Lore, Investigate]
          difficulty: 2
          success: It also sets the time lock of a bullion vault.
          tie: The Post Office wants to know why you are up its pole.
        - name: Question the night staff
          skills: [Provoke, Rapport]
          difficulty: 1
          success: A junior computer was paid to do it again tonight, for ten.
          tie: He runs to warn them, or to hide.
      boosts:
        - name: The porter's dog
          skill: Notice
          text: It did not bark, and it has had sausages.
      success: Last night was a rehearsal. The vault will be unlocked and unguarded at ten to six.
      failure: The gang hears, and picks another night. Forty vaults take their time from that wire.
      concession: Put a guard on the clock, and never learn which vault.
    - name: An Auspicious Night
      type: social
      who: silver-dawn-magister
      part:
        wants: a certain book from the Society's archive.
        secret: The porter's talk is driving the whole lodge to distraction.
        quote: Do look. It so seldom looks back.
      opening: "{full_name} has hired the telescope for the evening, quite legally, and offers you a look. The Order has something of yours, and wants to talk."
      goal: Get your kidnapped porter back.
      obstacles:
        - name: Look, and keep your composure
          skills: [Will]
          difficulty: 2
          success: You remark that it has a great many eyes.
          tie: "It has seen you too: 2 stress."
        - name: Find the slip in {their} figures
          skills: [Lore]
          difficulty: 1
          success: The rite cannot work this year, so the porter is no use.
          tie: You have shown how to correct it.
        - name: Let {them} save face
          skills: [Rapport, Deceive]
          difficulty: 1
          success: It was all a misunderstanding among scholars.
          tie: The Order gets a reader's ticket to your archive.
      boosts:
        - name: Cloud
          skill: Notice
          text: It is coming up from the west, and {they} {has|have} not seen it.
      success: The porter is sent home in a cab, having overheard a good deal.
      failure: "{They} {bows|bow} and {leaves|leave}. The rite is at moonset, somewhere on the brass line's meridian."
      concession: Trade him for the book that they were really after.
    - name: Down the Hill
      type: chase
      who: ministry-warder
      part:
        wants: the plate on a launch at the pier.
        secret: "{They} learned to ride on Tuesday."
        quote: Official business! I cannot stop! I really cannot!
      opening: Someone in grey takes last night's photographic plate from the rack, walks to the door, and mounts a bicycle. It is very steep from here to the river.
      goal: Get the plate back unbroken.
      obstacles:
        - name: Find wheels of your own
          skills: [Resources, Burglary]
          difficulty: 0
          success: There is a tandem by the gate.
          tie: It is a bath chair.
        - name: Take the hill without brakes
          skills: [Athletics, Will]
          difficulty: 2
          success: You draw level among the deer.
          tie: "You stop by means of a hedge: 2 stress."
        - name: Catch the plate at the pier
          skills: [Athletics, Notice]
          difficulty: 1
          success: It lands flat in your hands.
          tie: A corner is gone.
      success: The plate shows an airship with no markings, moored to nothing, above Windsor.
      failure: A launch takes it upriver. The astronomer made a sketch, and has gone into hiding.
      concession: Get one look at it against the lamp.
