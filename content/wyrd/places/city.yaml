- name: The Chancery Lane safe deposit
  icon: locked-chest
  text: Five thousand steel doors line a cellar lit by electricity. The great round door at the end is two feet thick.
  boosts:
    - name: The grille
      skill: Burglary
      text: Slam it, and split them in two.
    - name: Deed trolley
      skill: Physique
      text: It weighs as much as a pony, and steers worse.
    - name: The main switch
      skill: Crafts
      text: You will be ready for the dark.
  situations:
    - name: Withdrawal
      type: fight
      who: cracksman
      part:
        wants: box 1313, for a buyer who has paid half.
        quote: Don't mind us. We're only here for the one.
        secret: "{They} {hates|hate} anything uncanny, and would not touch the box if told what is in it."
        concedes: the box at once, in return for a clear way out.
      opening: The floor of the vault has a neat hole in it. Someone is working along the boxes with a list, covered by {foes}, and has reached the Society's.
      truth: The deposit's manager has sold a list of the most heavily insured boxes to a gang, who have tunnelled in. Box 1313 holds a Society relic that wakes in daylight. The thieves take it for jewellery, and will have it out in four rounds.
      goal: Keep box 1313 in the vault.
      obstacles:
        - name: Block the thieves' tunnel
          skills: [Physique]
          difficulty: 1
          success: A cabinet goes over the hole. They cannot get the box out that way.
          tie: It pins your coat, and you lose your next action getting free.
        - name: Mend the cut alarm wire
          skills: [Crafts, Burglary]
          difficulty: 2
          success: Bells ring in the street. Sooner than be caught with it, they drop the box.
          tie: The police will want to know what the Society keeps here.
      twists:
        - The box is dropped and its lid springs. Whoever is nearest must beat +1 with Will, or spend a turn staring into it.
        - The manager comes down to hurry the thieves along, sees you, and shouts that you are the burglars.
      success: You get their list of the boxes worth robbing. It was typed on the manager's machine.
      failure: They take the box. It must not be opened by daylight, and they do not know that.
      concession: Let them have every other box on the list.
    - name: The Box That Was Full
      tags: [confinement]
      type: investigation
      who: bank-clerk
      part:
        wants: a form that covers this.
        quote: It has been empty since 1856. I have the receipts.
        secret: "{They} {has|have} smelt buns down here for years, and never liked to mention it."
      opening: A box that was rented empty forty years ago has been opened for arrears. {Who} found this morning's Times in it, and a warm bun.
      truth: The firm's founder was said to have absconded in 1856. In fact his partner walled him up in an old strongroom, and the partner's family has fed him ever since through this box, which backs on to it. This year they forgot the rent.
      goal: Find out who is using the box.
      obstacles:
        - name: Examine the box
          skills: [Crafts, Burglary]
          difficulty: 1
          success: Its back slides up. There is a room behind the wall, and someone coughs in it.
          tie: You set off the alarm, and the manager comes down.
        - name: Read the newspaper
          skills: [Investigate]
          difficulty: 1
          success: It lies on yesterday's, in which pinpricks spell out a request for more lamp oil.
          tie: The manager wants it, as the company's property.
        - name: Find the old plans
          skills: [Lore, Contacts]
          difficulty: 2
          success: A strongroom was bricked up in 1856, the week that the founder vanished.
          tie: The partner's heirs hear that you asked.
      twists:
        - The partner's granddaughter arrives with today's lunch. She thinks that she is feeding a dangerous lunatic, and has a pistol.
        - The manager, who married into the partner's family, sends out for a bricklayer.
      boosts:
        - name: The bun
          skill: Notice
          text: Only one baker uses caraway. He sends a bun daily to the late partner's house.
      success: You break through to the founder, who is eighty and still owns the firm. He wants a solicitor.
      failure: The hatch is mortared up that night. Whoever is behind it has food for three days.
      concession: Pass a note through, and wait a week for the answer.
    - name: Two Keys
      type: social
      who: family-solicitor
      part:
        wants: to carry out the instruction to the letter.
        secret: "{They} loved her for thirty years, and {fears|fear} what the box will say."
        quote: It is eleven forty. You may use the time as you please.
        gender: male
      opening: You have the dead woman's key. {Who} has the other, and instructions that the box is to be burned at noon.
      truth: The dead woman was poisoned by heirs who forged the order to burn her box. It proves that the estate is not theirs. The solicitor will obey any paper that looks valid, unless given both a loophole and a reason.
      goal: See inside the box.
      obstacles:
        - name: Find a flaw in the instruction
          skills: [Lore]
          difficulty: 2
          success: It says when the box must burn, but does not forbid a look inside first.
          tie: "{They} will bill you for the point."
        - name: Show that she was murdered
          skills: [Investigate, Provoke]
          difficulty: 1
          success: "{They} {is|are} badly shaken, and {begins|begin} to doubt the instruction."
          tie: "{They} {feels|feel} bound to tell the heirs."
        - name: Swear to protect her good name
          skills: [Rapport, Will]
          difficulty: 1
          success: "{They} {takes|take} out the second key."
          tie: You may read, but take nothing away.
      twists:
        - The eldest heir walks in with a can of paraffin, and says that noon is only a formality.
        - Your key does not fit. It was swapped this morning, and the real one is on the watch chain of the heirs' clerk, outside.
      boosts:
        - name: "{Their} watch"
          skill: Burglary
          text: It could be made to lose a quarter of an hour.
      success: It holds a marriage certificate, which makes the gardener an earl.
      failure: It goes in the furnace. The witnesses to whatever it was may still be living.
      concession: "{They} will look, and answer one question with yes or no."
    - name: The Wrong Widow
      type: chase
      who: foreign-agent
      part:
        secret: "{They} {has|have} never run in crape before."
        quote: Have you no respect for the bereaved?
        appearance: "{They} {is|are} veiled to the knees, and {takes|take} remarkably long strides."
        wants: the tin safe at the embassy tonight.
      opening: A figure in deep mourning signs the book and leaves with a flat tin box. A minute later the real widow arrives.
      truth: The dead man was a spy, and the tin holds his papers. An embassy's agent has dressed as his widow to collect it, and means to change into a barrister's gown in Lincoln's Inn and sit in court until the hunt dies down.
      goal: Catch the impostor and recover the tin.
      obstacles:
        - name: Get through the closing grille
          skills: [Athletics]
          difficulty: 1
          success: You roll under it and keep the veil in sight.
          tie: Only one of you does. The rest miss the next roll.
        - name: Track {them} through Lincoln's Inn
          skills: [Notice, Contacts]
          difficulty: 2
          success: One barrister has black crape caught in the gown, and hurries into court.
          tie: You lay hands on a Lord Justice first.
        - name: Follow into court
          skills: [Deceive, Stealth]
          difficulty: 1
          success: You slide on to the bench beside {them}, and take the tin.
          tie: You are fined for contempt.
      twists:
        - A funeral is leaving Lincoln's Inn chapel, and the impostor joins thirty other veiled mourners.
        - The real widow overtakes you with a revolver. She was the better spy of the two, and wants the tin burned.
      boosts:
        - name: The real widow
          skill: Rapport
          text: She can tell you everything that is wrong with the impostor's mourning.
      success: The tin holds the late husband's other life, as a spy for three countries.
      failure: You find the veil in a pillar box. Its laundry mark leads to the agent's hotel.
      concession: Let the tin go, and comfort the widow, who knows more than she says.

- name: The Central Telegraph Office
  icon: wire-coil
  text: A thousand keys chatter under one roof. Brass tubes cough up messages, and the wires go out through the ceiling like rigging.
  boosts:
    - name: Pneumatic tube
      skill: Crafts
      text: Open the end, and it fires a carrier across the room.
    - name: Drifts of paper tape
      skill: Athletics
      text: A loop of it will take a leg from under anyone.
    - name: Battery jars
      skill: Lore
      text: You know which terminals not to touch.
  situations:
    - name: The Line Is Engaged
      type: fight
      who: thinking-engine
      part:
        wants: share prices down by Friday, as instructed.
        secret: It will obey any order that comes on the speculator's private wire.
        quote: WAR IS THE SHORTEST METHOD. PLEASE STAND CLEAR.
      opening: Every key in the hall is sending the same message, and no hand is on them. The new sorting engine has left its bay, with {foes} to guard the cable.
      truth: A speculator has told the sorting engine to drive down share prices, and it has worked out that a war would do it. It needs four rounds to send the sailing orders, and attacks whoever goes near the Admiralty wire.
      goal: Stop it ordering the Channel Fleet to sea.
      obstacles:
        - name: Cut the Admiralty wire
          skills: [Athletics, Crafts]
          difficulty: 2
          success: The order breaks off in mid-word, and the engine must hunt for another line.
          tie: "The current throws you: 2 stress."
        - name: Send it a paradox
          skills: [Lore, Deceive]
          difficulty: 1
          success: Its drums spin, and it loses a turn.
          tie: It attacks you in preference to anyone else.
      twists:
        - Portsmouth has had half of the order, and wires to ask whether it is genuine. Whoever gets to that key first gives the answer.
        - The engine offers a bargain. It has read every telegram in London, and will answer one question if you stand still for a round.
      success: Its tape shows that the first instruction came on a stockbroker's private wire.
      failure: The fleet sails. You have until dawn to get a countermand believed.
      concession: It withdraws the order, and you leave it the Stock Exchange line.
    - name: Sent by a Dead Man
      type: investigation
      who: telegraph-operator
      part:
        wants: not to be the one who is blamed.
        secret: "{They} saw that the form was dusty, and sent it anyway."
        quote: Handed in nine. Died six. Query.
      opening: "{Who} has a telegram that is stamped as handed in at nine last night. Its sender was cut down from a beam at six."
      truth: A broker had a company director hanged, then used an old telegram of the victim's, "Sell everything", to crash the shares. A bribed engineer had held it in a blocked tube for a week.
      goal: Find who really sent it.
      obstacles:
        - name: Get the original form
          skills: [Burglary, Deceive]
          difficulty: 1
          success: It is in the dead man's writing, but a week old. The date has been scraped.
          tie: Taking it is a felony, and a clerk sees you.
        - name: Trace its route
          skills: [Crafts, Investigate]
          difficulty: 2
          success: It sat in a blocked tube for a week, and was freed on purpose.
          tie: You stop the City's traffic for ten minutes.
        - name: Ask who cleared the tube
          skills: [Contacts, Rapport]
          difficulty: 1
          success: A night engineer did, who has since bought a piano.
          tie: He is warned by a friend.
      twists:
        - A second telegram comes in from the dead man, naming another company. Its chairman is still alive, for now.
        - The engineer is found at the foot of the stairs, barely breathing. He will talk only if you get him away unseen.
      boosts:
        - name: The words
          skill: Lore
          text: "\"Sell everything\" moved one share by forty points."
      success: The engineer names a broker, who knew by five that the man would be dead at six.
      failure: The form is pulped. The broker's profit is on record, for anyone who can get at it.
      concession: Take a copy, and leave the Post Office to discipline its own.
    - name: Stop Press
      type: social
      who: reporter
      part:
        wants: "{their} name on the front of the paper, just once."
        secret: The story has a single source, who would not give a name.
        quote: If it's false, sue. If it's true, queue.
      opening: "{Who} is third in the queue, with eight hundred words that will get your witness killed."
      truth: The gang has leaked your witness's story, hoping that a reporter would find the address and print it. The reporter means no harm, and will drop it for a good reason and something else to file.
      goal: Keep the story off the wire.
      obstacles:
        - name: Hold up the queue
          skills: [Deceive, Resources]
          difficulty: 0
          success: You wire all of Genesis to Aberdeen, which gives you half an hour to talk.
          tie: It costs four pounds.
        - name: Make {them} see the danger
          skills: [Rapport, Provoke]
          difficulty: 1
          success: "{They} had not thought who might read the address, and {strikes|strike} it out."
          tie: You have confirmed that the rest is true.
        - name: Trade a better story
          skills: [Contacts, Lore]
          difficulty: 2
          success: "{They} {tears|tear} up the first story and {writes|write} yours."
          tie: It is one that the Society wanted kept.
      twists:
        - A second clerk opens a window, and the reporter is suddenly at the front. Someone must get there first.
        - The editor wires that the reporter is sacked unless the story comes by four. Any bargain must now include a job.
      boosts:
        - name: A rival
          skill: Notice
          text: The man from the Star is reading over {their} shoulder.
      success: The story is spiked, and {they} {describes|describe} the man who leaked it.
      failure: It will be on the streets at five. You have until then to move the witness.
      concession: It runs without the address, and with your names.
    - name: Beat the Message
      type: chase
      who: bought-constable
      part:
        wants: twenty pounds from the gang.
        secret: He has never used the tubes, and must stop to read the labels.
        quote: Police business! Stand aside!
      opening: A policeman has a form in his fist that will tell the gang where you have hidden your witness. He sees you, and runs for the tube room.
      truth: The constable is in the gang's pay. He will get his message into a pneumatic tube, which carries it to the dispatch room two floors down. Once a clerk there has keyed it, it cannot be called back.
      goal: Stop the message leaving the building.
      obstacles:
        - name: Vault the counter
          skills: [Athletics]
          difficulty: 1
          success: You reach the tube room just as he posts it.
          tie: The commissionaire has your ankle, and then your shoe.
        - name: Pick the right tube of ninety
          skills: [Notice, Crafts]
          difficulty: 2
          success: The Whitechapel tube is still hissing, so you know which desk it will reach.
          tie: You jam the Palace's tube, and there will be an inquiry.
        - name: Beat the carrier downstairs
          skills: [Athletics, Provoke]
          difficulty: 1
          success: The dispatch clerk hands it over unsent.
          tie: He has read the address, and is a talker.
      twists:
        - He blows his whistle, and two honest constables try to arrest you for chasing a policeman.
        - He posts three carriers into three tubes. Only one holds the message, and he is watching that one.
      boosts:
        - name: The air pump
          skill: Crafts
          text: Ease off the pressure, and every carrier in the building slows to a walk.
      success: You have the gang's telegraphic address, and can send what you like to it.
      failure: It is delivered in twelve minutes. A fast cab would take fourteen.
      concession: Let it go, and wire her to run.

- name: Newgate Prison
  icon: imprisoned
  text: The walls are black, windowless and four feet thick. Each gate is locked behind you before the next is opened.
  boosts:
    - name: A cell door
      skill: Physique
      text: It opens outwards, hard.
    - name: The turnkey's ring
      skill: Burglary
      text: Every gate here will be on your side.
    - name: The alarm bell
      skill: Shoot
      text: One clang, and everybody looks up.
  situations:
    - name: Dead Man's Walk
      tags: [undead]
      type: fight
      who: black-dog-of-newgate
      part:
        wants: the prisoner to own up to what he did.
        secret: It cannot harm anyone who holds a pardon, even an old one.
        quote: "*Fetters dragging, in time with its feet.*"
        concedes: once the prisoner has confessed and reached the gate.
      opening: The lamps turn blue along the passage where the hanged are buried. Something pads out of the wall towards your prisoner, with {foes} from the governor's kennel at its heels.
      truth: The Black Dog hunts those who have escaped justice. Your prisoner is innocent of the murder, but once left a friend to take the blame for a theft. The Dog goes for him, and for anyone who stands between.
      goal: Get the prisoner to the far gate, where his reprieve is waiting.
      obstacles:
        - name: Make the prisoner confess
          skills: [Provoke, Rapport]
          difficulty: 1
          success: He owns to the old theft. The Dog sits down to listen, and loses a turn.
          tie: The friend whom he ruined is someone you know.
        - name: Pick the far gate
          skills: [Burglary]
          difficulty: 2
          success: It swings open, and he can be got through.
          tie: "Your fingers freeze to the lock: 2 stress."
      twists:
        - The Dog loses interest in the prisoner and turns on one of you. Ask that player what they once got away with.
        - The warder with the reprieve panics and runs. Someone must spend a turn catching him, or the gate leads only to another cell.
      success: The prisoner is safe, and will testify. The Dog turns and stares at the chaplain, who committed the murder.
      failure: The prisoner is unmarked, but will never speak again. What he knew, he once told his sister.
      concession: Tell it the worst thing you ever did, in front of everyone.
    - name: The Condemned Cell
      tags: [confinement, drugs]
      type: investigation
      who: prison-warder
      part:
        wants: to keep {their} place and pension.
        secret: "{They} looked away during the prayers, and knew very well why."
        quote: I looked in every quarter hour. There was always one of him.
        gender: male
      opening: The man who was to hang at eight has gone, and a stranger is asleep in his bed. {Who} was outside the door all night.
      truth: The prisoner is innocent. His wife got him out by drugging a bearded prison visitor during prayers. The prisoner put on the man's coat and beard, and left with a handkerchief to his face.
      goal: Find how the exchange was made.
      obstacles:
        - name: Wake the stranger
          skills: [Lore, Provoke]
          difficulty: 1
          success: He is a prison visitor. He last recalls kneeling, and the wife's smelling salts.
          tie: He is sick on you, and will complain to the Home Secretary.
        - name: Search the cell
          skills: [Investigate]
          difficulty: 1
          success: His beard was cut off here and gummed to someone else. The clippings are in the Bible.
          tie: The governor blames the warder, who is suspended.
        - name: Go through the gate book
          skills: [Notice, Contacts]
          difficulty: 2
          success: "\"The visitor\" left at nine, weeping, in a cab that the prisoner's wife ordered for Tilbury."
          tie: The gatekeeper tells the newspapers.
      twists:
        - The hangman arrives early, and has been paid for one man. The governor is inclined to let him get on with it.
        - The stranger's sister comes to the gate to report him missing, and does not know him without his beard.
      boosts:
        - name: The next cell
          skill: Resources
          text: Its tenant hears everything, and likes tobacco.
      success: You find the couple at Tilbury, an hour before they sail. She has proof that he is innocent.
      failure: The governor insists that his count is right. The stranger hangs at eight, unless somebody knows him.
      concession: Have the stranger freed, and leave the hunt to the Yard.
    - name: The Last Visit
      type: social
      who: dynamitard
      part:
        wants: a bang that hurts nobody and is heard by all.
        secret: "{They} {has|have} had no newspaper for a week, and {knows|know} of no concert."
        quote: What time do you make it? No reason.
        appearance: Prison grey hangs loose on {them}. {They} {taps|tap} out the seconds on the table.
      opening: "{full_name} goes for trial tomorrow, and is quite calm. One parcel was never found, and its clock runs for seven days. This is the seventh."
      truth: The bomb is under the Guildhall organ, set for nine tonight. The prisoner chose a night when the hall would be empty, and does not know that a charity concert has since been booked. {They} would be horrified to kill anyone.
      goal: Learn where the parcel is.
      obstacles:
        - name: Get the warder to step out
          skills: [Resources, Contacts]
          difficulty: 1
          success: You are left alone, and {they} will talk freely.
          tie: You are locked in until the shift changes.
        - name: Argue the cause on its merits
          skills: [Lore, Rapport]
          difficulty: 2
          success: "{They} {lets|let} slip that the building will be empty."
          tie: The prison notes your name as a sympathiser.
        - name: Show that people will die
          skills: [Investigate, Deceive]
          difficulty: 1
          success: You read out tonight's concerts. At the Guildhall's, {they} {turns|turn} white.
          tie: In return, you must smuggle a letter out.
      twists:
        - An inspector bursts in to beat the answer out of the prisoner. If he is allowed to start, nothing more will be said.
        - The prisoner will tell, but only on the spot. You must get {them} out of Newgate for the evening.
      boosts:
        - name: "{Their} mother"
          skill: Contacts
          text: She has been waiting at the gate since Monday.
      success: It is under the organ at the Guildhall, and {they} {draws|draw} you the wiring.
      failure: "{They} {faces|face} the wall. {Their} boots, in the property store, still have a Guildhall cloakroom ticket in one toe."
      concession: Get the place but not the wiring, for a promise to print the speech.
    - name: Over the Wall
      type: chase
      who: cracksman
      part:
        wants: to be anywhere else by lights out.
        secret: A month of skilly has left {them} with no wind.
        quote: Can't stop! Write to me!
        appearance: "{Their} head is cropped, and {their} suit is stamped with arrows. {They} {climbs|climb} like a cat."
        weapon: a sharpened spoon.
      opening: The prisoner whom you came to question is not in the exercise ring. A rope of oakum is twitching up the corner of the yard.
      truth: A warder has been paid to kill this prisoner tonight, to stop {them} talking to you. Friends have a hay cart waiting beyond the Old Bailey roof. {They} would sooner be caught by you than by the warders.
      goal: Catch {them} before the warders shoot.
      obstacles:
        - name: Climb the angle of the wall
          skills: [Athletics]
          difficulty: 2
          success: You reach the top a few yards behind {them}.
          tie: "The spikes take their toll: 2 stress."
        - name: Make the sentry hold fire
          skills: [Provoke, Rapport]
          difficulty: 1
          success: He lowers the carbine.
          tie: You are answerable if {they} {gets|get} away.
        - name: Cross the Old Bailey roof
          skills: [Athletics, Notice]
          difficulty: 1
          success: You corner {them} among the chimneys.
          tie: You put a slate through the court's skylight, and the judge wants your name.
      twists:
        - The murderous warder joins the chase with a carbine, and does not care whom he hits.
        - A gutter breaks, and leaves the prisoner hanging by one hand. Helping means letting go of your own hold.
      boosts:
        - name: The laundry ladder
          skill: Notice
          text: The prisoners in the yard are all carefully not looking at it.
      success: Promised protection, {they} {answers|answer} your questions and {names|name} the warder.
      failure: "{They} {drops|drop} on to the hay cart and away. It has a livery stable's name on its side."
      concession: Look the other way, for one answer shouted across the gap.

- name: A cellar in Great Scotland Yard
  icon: police-badge
  text: Lost umbrellas fill one wall and murder weapons the other, all neatly ticketed. Boots tramp to and fro overhead.
  boosts:
    - name: The exhibits
      skill: Notice
      text: Everything on this shelf has worked at least once.
    - name: Rolling shelves
      skill: Physique
      text: Spin the wheel, and an aisle closes.
    - name: Speaking tube
      skill: Deceive
      text: Be the Commissioner for a moment.
  situations:
    - name: Resisting Arrest
      type: fight
      who: crooked-inspector
      part:
        wants: the file in the stove, and you in the cells.
        secret: "{Their} men have not been paid this month, and will not hang for {them}."
        quote: I've your confessions here. They only want signing.
      opening: You have just found the file when the door is locked. An inspector hangs up a well-brushed coat, and remarks to {foes} that you look violent.
      truth: The file proves that the inspector forged the evidence in six cases. The plan is to beat you senseless, burn it and charge you with burglary. Nobody upstairs knows that you are here.
      goal: Get the file upstairs to an honest officer.
      obstacles:
        - name: Send it up in the hoist
          skills: [Crafts, Athletics]
          difficulty: 1
          success: It rattles away to the Commissioner's floor.
          tie: Half the pages stay behind, and must be fought for.
        - name: Make enough noise to be heard
          skills: [Provoke, Shoot]
          difficulty: 2
          success: Honest constables start down the stairs. They arrive in two rounds.
          tie: They arrest everybody, and it is your word against an inspector's.
      twists:
        - text: A lamp goes over among the case files. In three rounds the smoke will drive everyone out, with whatever they are holding.
          tags: [fire]
        - The inspector throws you a second file. It is about one of you, and is yours in exchange for the first.
      success: Six convictions fall, and the Yard owes the Society a favour that it hates.
      failure: You spend the night in the cells, and the file in the stove. Its typist kept her carbons.
      concession: Hand over the file, and leave without a charge.
    - name: Exhibit Forty
      type: investigation
      who: yard-inspector
      part:
        wants: this solved before the Commissioner hears of it.
        secret: "{They} made the arrest in 1889, and {was|were} never quite sure."
        quote: There is one key, and I sleep with it.
      opening: The knife from a case closed in 1889 has been used again. {Who} unlocks its cabinet, and there it lies, ticketed and wet.
      truth: The wrong man was hanged in 1889. His mother is the Yard's charwoman. She takes the cabinet door off its hinges, borrows the knife, and is killing the jury one by one.
      goal: Find who has been borrowing it.
      obstacles:
        - name: Examine the cabinet
          skills: [Burglary, Crafts]
          difficulty: 1
          success: The lock is untouched, but the hinges have been taken off and polished by someone tidy.
          tie: The glass cracks, and it goes in the report.
        - name: Read the old file
          skills: [Investigate]
          difficulty: 1
          success: The new victim was foreman of the jury that hanged a man for this knife.
          tie: It takes all night.
        - name: Check who comes down here
          skills: [Contacts, Notice]
          difficulty: 2
          success: Only the charwoman comes alone. She is the image of the hanged man's photograph.
          tie: She sees you looking.
      twists:
        - The charwoman comes in to do the floor, and listens to every word. She leaves as soon as the jury is mentioned.
        - The file shows that one of the jury is now a member of the Society, and lives alone.
      boosts:
        - name: The visitors' book
          skill: Lore
          text: A blank page has the dents of twelve addresses, copied from the jury list.
      success: You learn that she has gone to the second juror's house in Kennington, and can get there first.
      failure: She does not come to work again, and the knife is gone. There are eleven jurors left.
      concession: Let the Yard set a trap, with you kept out of it.
    - name: The Charge Book
      tags: [undead]
      type: social
      who: beat-constable
      part:
        wants: somebody to say that {they} {is|are} not going mad.
        secret: "{They} went to the address alone last night, and ran."
        quote: Nothing unusual, sir. It says so there.
      opening: "{Who} found a murdered man last night, and the report says that there was nothing unusual about him. A page has been cut from {their} notebook."
      truth: The corpse spoke to the constable, and gave its killer's address. The sergeant ordered that left out of the report. The constable fears being dismissed as unfit, and will talk only in private to someone who believes it.
      goal: Hear what was on the page.
      obstacles:
        - name: Get {them} away from the sergeant
          skills: [Deceive, Contacts]
          difficulty: 1
          success: You are sent off together to look for an umbrella, and can talk.
          tie: The sergeant gives you five minutes, and is suspicious.
        - name: Tell of something uncanny that you once saw
          skills: [Rapport, Will]
          difficulty: 1
          success: "{They} {admits|admit} that the body spoke."
          tie: "Telling it shakes you: 1 stress."
        - name: Promise that it stays unofficial
          skills: [Rapport, Resources]
          difficulty: 2
          success: "{They} {takes|take} the missing page out of {their} helmet."
          tie: If {they} {is|are} dismissed, the Society must find a place.
      twists:
        - The sergeant comes down and demands the notebook. The constable looks to you for a reason to refuse.
        - text: Word comes from the mortuary that the body is talking again, and is asking for the constable by number.
          tags: [undead]
      boosts:
        - name: The next page
          skill: Investigate
          text: Shading it with a pencil brings up the words "then he spoke".
      success: You have the address that the corpse gave, and {they} will walk you there.
      failure: "{They} {is|are} posted to Barking next day. {Their} landlady hears {them} talk in {their} sleep."
      concession: "{They} will nod or shake {their} head, three times."
    - name: Signed For
      type: chase
      who: ministry-warder
      part:
        wants: the box on a shelf by noon.
        secret: "{They} {is|are} forbidden to run in Whitehall."
        quote: It is all in order. Kindly let go.
      opening: Someone in a grey ulster has just signed for your evidence, and is carrying it briskly up the stairs. It is four hundred yards to the Ministry's door.
      truth: The Ministry of Esoteric Affairs is burying your case. Its warder has a valid receipt, and four colleagues in the same grey coat wait in Whitehall as decoys. Once the box is through the door, it officially never existed.
      goal: Get the box before it crosses Whitehall.
      obstacles:
        - name: Get past the front desk
          skills: [Deceive, Provoke]
          difficulty: 1
          success: The sergeant waves you through, and you see which way the coat went.
          tie: He keeps one of you to fill in a form.
        - name: Cut through the Horse Guards
          skills: [Athletics, Will]
          difficulty: 2
          success: You dodge through the changing guard, and close the gap.
          tie: "A horse treads on you: 2 stress."
        - name: Tell the warder from four decoys
          skills: [Notice]
          difficulty: 1
          success: Only one leans with the weight of the box. You take it from {them}.
          tie: The other four will know your faces again.
      twists:
        - The box begins to smoke, and the warder plainly has no idea what to do about it. You do.
        - A senior Ministry man falls into step with you, and offers you a better case if you will drop this one.
      boosts:
        - name: A crossing-sweeper
          skill: Resources
          text: For sixpence he will be very slow indeed in front of a grey coat.
      success: You have the box. Its docket is dated before the crime, so the Ministry knew what was coming.
      failure: The door shuts. Everything that goes in is catalogued, and archivists go out to lunch.
      concession: Let it go, in return for a receipt that admits it exists.

- name: The Ministry's Room Nought
  icon: archive-research
  text: The corridor is longer than the building. Numbered crates stand behind a line of salt, and one of them is humming.
  boosts:
    - name: Crate 77
      skill: Lore
      text: Lift the lid an inch, facing away from you.
    - name: Fire buckets
      skill: Athletics
      text: They are full of salt and iron filings.
    - name: Red tape
      skill: Crafts
      text: It is stronger than rope, and there are miles of it.
  situations:
    - name: Retained for the Nation
      type: fight
      who: ministry-field-agent
      part:
        wants: the exhibit back in its crate, and no paperwork.
        quote: He is perfectly comfortable. There are air holes.
        secret: "{Their} order has not been countersigned, and {they} {dreads|dread} a senior officer."
      opening: Your missing colleague sits in a crate, with a label on his lapel. An agent looks up from the inventory, sighs, and rings for {foes}.
      truth: Your colleague saw something secret, so the Ministry has classed him as an exhibit. A ring of salt holds him in a trance. The staff want you arrested, not dead, and obey any paper with the right stamp.
      goal: Get your colleague off the premises.
      obstacles:
        - name: Break the salt line
          skills: [Lore, Will]
          difficulty: 1
          success: He wakes, and can walk out with you.
          tie: Something three crates down wakes too, and will follow you home.
        - name: Stamp his label "Released"
          skills: [Burglary, Deceive]
          difficulty: 2
          success: The staff may no longer lay a hand on him.
          tie: The form wants a replacement exhibit, and you have signed it.
      twists:
        - A stray blow splits the humming crate. For one round everything in the corridor, including you, falls slowly to the ceiling.
        - A porter starts to wheel your colleague's crate away down the corridor. Someone must spend a turn stopping him.
      success: "Your colleague is free, and tells you what he saw: someone in the Ministry has been lending its exhibits out."
      failure: You wake on a bench in the park, short of a day. One of you wrote a note on a cuff.
      concession: He may go, but his memory of this year stays.
    - name: The Audit
      type: investigation
      who: ministry-archivist
      part:
        wants: something in Crate 212 by nine o'clock.
        secret: "{They} opened the shutters last week to air the place, against all rules."
        quote: It weighed nothing before, so the scales are no help.
      opening: "{Who} has asked you in by the coal hole. Crate 212 is sealed, signed for and empty, and the auditors come at nine."
      truth: The crate held a wicked peer's shadow, confiscated in 1868. Sunlight woke it last week. It has attached itself to the tea boy, and is steering him a little nearer to its owner each night.
      goal: Find where the contents went.
      obstacles:
        - name: Test the seals
          skills: [Crafts, Investigate]
          difficulty: 1
          success: Nobody opened it. Something flat slid out through a crack in the bottom.
          tie: You smudge a seal, and the auditors will ask who did.
        - name: Read its file
          skills: [Lore]
          difficulty: 2
          success: It held the shadow of a peer, who has been harmless ever since.
          tie: Your own shadow lags for a week, and people notice.
        - name: Look at everybody's shadows
          skills: [Notice]
          difficulty: 1
          success: The tea boy has two.
          tie: The second one sees you, and will be ready.
      twists:
        - The auditors come an hour early. One of you must keep them talking while the rest carry on.
        - The peer himself calls, a mild old man with no shadow, and asks why he keeps dreaming of this building.
      boosts:
        - name: A strong lamp
          skill: Crafts
          text: Held low, it shows the dark trail that the shadow left along the floor.
      success: You catch up with the boy a street short of the peer's house, and can shut the shadow in a dark box.
      failure: The auditors seal the floor. That evening the peer is seen with a shadow, and smiling.
      concession: Help to fake the contents, and be owed a large favour.
    - name: An Informal Chat
      type: social
      who: ministry-field-agent
      part:
        wants: help, without having to ask for it.
        quote: Milk? It is merely a draft. So much is.
        secret: "{They} sent the lost team in, and one of them is a friend."
      opening: "{full_name} has sent a cab for you, and poured the tea. On the desk is an order closing the Society, which lacks only a signature."
      truth: The Ministry has lost three agents on a case and needs the Society to find them, but is too proud to ask. The agent would rather not use the order, and hopes to frighten you into volunteering.
      goal: Leave with the order unsigned.
      obstacles:
        - name: Sit through the silence
          skills: [Will]
          difficulty: 1
          success: "{They} {speaks|speak} first, and {hints|hint} that the order might be put off."
          tie: You let slip one of the Society's secrets.
        - name: Work out what {they} {needs|need}
          skills: [Notice, Investigate]
          difficulty: 2
          success: Three desks outside are empty. The Ministry has lost a team.
          tie: "{They} {resents|resent} being seen through, and will not forget it."
        - name: Set your terms
          skills: [Rapport, Provoke]
          difficulty: 2
          success: You agree to look for the team, and the order goes into a drawer.
          tie: An observer will come with you.
      twists:
        - One of the lost team staggers in, aged forty years, and collapses. The agent tries to go on pouring tea.
        - The Minister looks in, and picks up the pen. Now the agent needs your help to stop the order being signed.
      boosts:
        - name: A friend in the Lords
          skill: Contacts
          text: Mention whom you are dining with.
      success: You get the case, the lost team's notes and a year of being left alone.
      failure: The Society's rooms are padlocked at noon. Finding the lost team is now the only way to reopen them.
      concession: The Society stays open, and sends in a copy of every report.
    - name: Out of Its Box
      type: chase
      who: factory-automaton
      part:
        wants: to go forty yards north-east and stop.
        secret: It waits politely at any door marked Private.
        quote: EXCUSE ME. EXCUSE ME. EXCUSE ME.
      opening: A crate bursts. The confiscated machine inside gets its bearings, and sets off through the wall towards the Treasury.
      truth: A dishonest clerk has put a new punched card in the machine, to make it walk through the wall of a Treasury strongroom. It goes in a straight line and means no harm, but does not go round people.
      goal: Stop it before it breaks through the Treasury's wall.
      obstacles:
        - name: Keep up through the holes
          skills: [Athletics]
          difficulty: 1
          success: You follow it across four offices.
          tie: "A ceiling comes down on you: 1 stress."
        - name: Clear the offices ahead of it
          skills: [Provoke, Contacts]
          difficulty: 1
          success: The clerks get out of its path, and nobody is hurt.
          tie: A Permanent Secretary takes your name.
        - name: Climb on and pull its card
          skills: [Crafts, Athletics]
          difficulty: 2
          success: It stops with its fist against the last wall.
          tie: The card tears, and you have only half of its orders.
      twists:
        - The next room on its line is a day nursery for the charwomen's children. It must be turned or they must be moved.
        - It has picked up a clerk who would not leave his desk, and is carrying both.
      boosts:
        - name: The fire plan
          skill: Lore
          text: It shows which wall the machine will come through next.
      success: The card was punched yesterday, on a clerk's machine upstairs. He is waiting by the strongroom with a sack.
      failure: It breaks into the strongroom, and the clerk empties it in the confusion. He leaves his hat behind.
      concession: Steer it into the coal cellar, and let the Ministry keep it.

- name: The Inner Circle at Gower Street
  icon: subway-train
  text: Sulphur smoke fills the brick vault. The lamps are orange smears, and the rails have begun to sing.
  boosts:
    - name: Signal wire
      skill: Crafts
      text: Hold a train, or bring one on.
    - name: Platelayers' niche
      skill: Notice
      text: There is room in it for exactly one.
    - name: A gust of smoke
      skill: Stealth
      text: Move when the engine passes.
  situations:
    - name: Mind the Doors
      type: fight
      who: foreign-agent
      part:
        wants: the treaty, and the boat train.
        quote: My aunt is unwell. Kindly let us pass.
        concedes: in return for a clear run to the boat train.
        secret: "{They} {has|have} orders to take the courier alive, and dare not shoot her."
        gender: male
      followers: [garrotter]
      opening: The courier you were to meet is being walked along the platform, with something pressed to her ribs. Her escort has brought {foes}, and the train is coming in.
      truth: A foreign power wants the draft treaty that the courier carries, but has not found it on her. The agent means to search her on the train, which stops for three rounds. She will run as soon as the pistol is off her.
      goal: Keep her off the train.
      obstacles:
        - name: Uncouple their carriage
          skills: [Crafts, Physique]
          difficulty: 2
          success: The train leaves without it, and they have nowhere to take her.
          tie: You are carried off on the train, and take a round to run back.
        - name: Clear the platform
          skills: [Provoke, Deceive]
          difficulty: 1
          success: The crowd leaves, so the agent has no cover and she has room to run.
          tie: The stationmaster sends for the police, about you.
      twists:
        - The courier's hat is knocked off, and rolls along the platform. The treaty is in it, and her face gives that away.
        - Someone is knocked on to the rails as a second train comes in. Pulling them up takes a turn, and nobody else will do it.
      success: The courier has the treaty in her hat, and the name of the clerk who sold her.
      failure: The train takes her. It is a circle, and comes round again in seventy minutes.
      concession: Swap the papers for the courier.
    - name: Alone in First Class
      type: investigation
      who: railway-porter
      part:
        wants: the carriage back in service by six.
        secret: "{They} took a shilling to put the stockbroker in that very compartment."
        quote: I only opened the door, and he fell on me.
      opening: "{Who} opened a compartment and found a stockbroker strangled. It was locked at King's Cross, with only him inside."
      truth: The stockbroker's partner bribed a signalman to halt two trains side by side in the tunnel. He tapped on the glass from the other train, and dropped a noose of fishing line over the head that came out.
      goal: Find how the killer came and went.
      obstacles:
        - name: Search the compartment
          skills: [Investigate]
          difficulty: 1
          success: He died with his head out of the window. The mark on his neck is from fishing line.
          tie: The train moves off with you in it.
        - name: Question the driver
          skills: [Rapport, Crafts]
          difficulty: 1
          success: They stood a minute in the tunnel, beside another train.
          tie: He wants it kept from the company.
        - name: Visit the signal box
          skills: [Provoke, Notice]
          difficulty: 2
          success: The signalman was paid to stop both trains there, by a man who said it was for a proposal.
          tie: He bolts, and leaves the line unmanned.
      twists:
        - The partner arrives to identify the body, and offers you fifty guineas to prove that it was suicide.
        - The police arrest the porter, who had the only key. You have until the van comes.
      boosts:
        - name: The working timetable
          skill: Lore
          text: Only one train could have been alongside.
      success: The facing compartment was reserved by the dead man's partner, who is a keen angler.
      failure: The company cleans the carriage. The same trick would work again, and there is a third partner.
      concession: Give the railway police the method, and let them find the man.
    - name: The Edge of the Platform
      type: social
      who: bank-clerk
      part:
        wants: somebody honest to tell, if there is such a person.
        secret: "{Their} own initials are on half the false entries."
        quote: I only took it home to check the addition.
      opening: "{Who} has let six trains go by, and is holding a ledger that belongs to the bank. Two large men are coming down the stairs."
      truth: The clerk has found that the bank's directors are robbing it, and is too frightened to go anywhere. The two men are the bank's, sent to fetch the ledger. They will take about three rolls to search the platform.
      goal: Get {them} to trust you before the men arrive.
      obstacles:
        - name: Approach without a scare
          skills: [Rapport, Stealth]
          difficulty: 1
          success: "{They} {lets|let} you share the bench."
          tie: "{They} {drops|drop} a loose page on the line."
        - name: Show that you know the fraud
          skills: [Investigate, Resources]
          difficulty: 1
          success: "{They} {sees|see} that you understand the figures, and {stops|stop} clutching the book."
          tie: You say it loudly enough for the men to hear.
        - name: Offer somewhere to go
          skills: [Contacts, Deceive]
          difficulty: 2
          success: "{They} {boards|board} the train with you."
          tie: First you must fetch {their} cat from Camden, where the house is watched.
      twists:
        - The clerk steps to the very edge as a train comes in. Someone must say the right thing, or be quick.
        - The two men show police warrant cards. They are forged, but the clerk is ready to go with them.
      boosts:
        - name: A porter's cap
          skill: Burglary
          text: Put it on {them}, and the men will look straight past.
      success: You have the ledger, and the only person who can explain it.
      failure: "{They} {runs|run}, and the men follow. The ledger turns up in Lost Property, in cipher."
      concession: Take the ledger, and leave {them} to take {their} chance.
    - name: Down the Tunnel
      type: chase
      who: dynamitard
      part:
        wants: to save the second bag for its proper occasion.
        secret: "{They} {is|are} afraid of the dark, and {keeps|keep} striking matches."
        quote: Keep back! I am a very poor thrower!
      opening: A passenger leaves a bag on the seat, sees you notice, and jumps down on to the line. A porter drops the bag in a fire bucket. There were two bags.
      truth: The passenger is a bomber, who meant to leave one bomb here and take the other to Paddington. {They} {is|are} making for a ventilation shaft two hundred yards down the tunnel, and a train is due.
      goal: Catch {them} and the second bag.
      obstacles:
        - name: Run on the sleepers
          skills: [Athletics]
          difficulty: 1
          success: You keep the footsteps in earshot.
          tie: "You turn an ankle: 1 stress."
        - name: Get clear of the 6.12
          skills: [Will, Notice]
          difficulty: 2
          success: You lie flat between the tracks, and it passes over you.
          tie: It smashes your lamp, and you go on in the dark.
        - name: Find the way {they} left
          skills: [Investigate, Lore]
          difficulty: 1
          success: A ladder goes up the shaft, and you catch {them} by the ankle.
          tie: "You both come up in the Euston Road traffic: 1 stress."
      twists:
        - The bomber stumbles into a gang of platelayers, and holds up the bag. They freeze, with the train coming.
        - The tunnel forks into a disused line. The bomber leaves a ticking watch in one branch and takes the other.
      boosts:
        - name: Signal wire
          skill: Crafts
          text: Pull it, and the next train is held for a minute.
      success: The bag is not yet wound. Its label is for a royal saloon at Paddington.
      failure: "{They} {is|are} gone. A dropped timetable has one train underlined."
      concession: Stop, and have the whole line closed instead.

- name: Covent Garden market
  icon: shiny-apple
  text: Wagons are jammed axle to axle under the glass roof. Porters trot by with ten baskets on their heads, over a paste of cabbage leaves.
  boosts:
    - name: Tower of baskets
      skill: Physique
      text: One shove, and it is raining plums.
    - name: A loaded barrow
      skill: Athletics
      text: It is downhill all the way to the Strand.
    - name: The porters
      skill: Contacts
      text: They dislike strangers who start trouble.
  situations:
    - name: Rent Day
      type: fight
      who: spring-heeled-terror
      part:
        wants: this week's rent, and everyone too frightened to count it.
        secret: Each landing is agony. {They} {has|have} a dozen leaps left at most.
        quote: Look up! Nobody ever looks up!
        concedes: if a spring breaks, and offers to say who takes the money.
      opening: A stall goes over in a sheet of blue flame. Something bounds up to the roof girders, and sends {foes} round with the hat.
      truth: The terror is an acrobat on spring boots, who frightens the stallholders into paying protection. They could throw the gang out in a minute if they stopped believing that it was a demon.
      goal: Break the racket in front of the people who pay it.
      obstacles:
        - name: Bring down the awning
          skills: [Shoot, Crafts]
          difficulty: 1
          success: The next leap ends in canvas, and everyone sees the springs.
          tie: You are tangled up too, and lose your next action.
        - name: Rouse the stallholders
          skills: [Provoke, Rapport]
          difficulty: 2
          success: Potatoes start to fly, and one of the gang runs off.
          tie: An old woman is hurt in the rush, and they blame you.
      twists:
        - The terror snatches up a flower girl and sets her on a girder forty feet up. Her grip will last three rounds.
        - The market's beadle arrives, and orders the porters to seize you for starting it. One of you must talk them round.
      success: The market unmasks the terror, who admits that the takings went to its own beadle.
      failure: The rent is doubled, and nobody here will talk to you. The boots left a trail of oil.
      concession: Pay this week's rent for everyone.
    - name: The Fourth Bouquet
      type: investigation
      who: flower-seller
      part:
        wants: not to be hanged for selling flowers.
        secret: "{They} {knows|know} the customer, who once paid {their} doctor's bill."
        quote: Rue, cypress and sea lavender. I said it wouldn't be cheerful.
      opening: Three people have died a day after getting the same bouquet. {Who} made up all three, and has just had an order for a fourth.
      truth: A woman was pushed away from a half-empty lifeboat, and lived. She is killing those who were in it, by ordering each a bouquet and dusting it with poison.
      goal: Find the sender before the fourth is delivered.
      obstacles:
        - name: Read the bouquet
          skills: [Lore]
          difficulty: 1
          success: Its flowers mean "I remember the seventh of June".
          tie: You prick yourself, and worry all day.
        - name: Link the dead
          skills: [Contacts, Investigate]
          difficulty: 2
          success: All three were in one lifeboat, on the seventh of June. It left people in the water.
          tie: The shipping line's lawyer calls on you.
        - name: Watch who comes to approve it
          skills: [Stealth, Notice]
          difficulty: 1
          success: A veiled woman dusts it with poison from a little tin.
          tie: She sees your reflection in a pail.
      twists:
        - The errand boy who is to deliver it turns up early, and is a great one for sniffing flowers.
        - The intended victim comes to you. He knows why, and asks you to let it be delivered.
      boosts:
        - name: The order slip
          skill: Investigate
          text: It is torn from a seamen's mission hymn sheet.
      success: You stop the bouquet, which was for the officer in charge of the boat. The poisoner asks you to hear her story before you fetch the police.
      failure: The bouquet goes by another hand. There are two survivors left, at opposite ends of London.
      concession: Stop this bouquet, and let her walk away.
    - name: Nobody Saw Anything
      type: social
      who: costermonger
      part:
        wants: no police in the market, whatever else happens.
        secret: The van was {their} cousin's, lent in good faith.
        quote: What van? Lovely pears. What man?
      opening: A man was bundled into a van here, before two hundred witnesses. They all look at {who}, who goes on stacking pears.
      truth: The market thinks that the kidnapped man was a bailiff, and had it coming. He was nothing of the kind. Nobody will speak until the costermonger does, and {they} {talks|talk} only to customers who can take a joke.
      goal: Get the market to talk.
      obstacles:
        - name: Buy something, without haggling
          skills: [Resources, Contacts]
          difficulty: 0
          success: You are a customer, and may be spoken to.
          tie: You own a hundredweight of turnips.
        - name: Stand up to the teasing
          skills: [Will, Provoke]
          difficulty: 1
          success: You give as good as you get, and the row decides that you are not police.
          tie: The nickname will follow you for years.
        - name: Convince them that he is no bailiff
          skills: [Rapport]
          difficulty: 2
          success: They are ashamed to have stood by, and want to help.
          tie: In return, you must get a stallholder's summons quashed.
      twists:
        - One of the kidnappers is in the crowd, buying drinks and saying that you are bailiffs too.
        - The police arrive and start turning over barrows. Get rid of them, and the market will be in your debt.
      boosts:
        - name: A lame donkey
          skill: Lore
          text: It is the costermonger's, and you can see how to cure it.
      success: Word goes round the barrows, and in an hour you have the van's stable.
      failure: Backs turn, and something soft hits your hat. A child offers to sell half of the van's number.
      concession: Learn which way it went, and nothing more.
    - name: Cabbages and Kings
      type: chase
      who: pickpocket
      part:
        wants: breakfast, and a fence who opens early.
        quote: Mind your backs! Royal business!
        secret: "{They} {has|have} not eaten since yesterday, and {is|are} tiring fast."
      opening: A foreign prince, slumming, has just been relieved of a ring that he must be seen wearing at noon. The thief dives under a wagon.
      truth: The prince is spying, and his ring hides a photograph, so he dare not call the police. The thief knows only that it is gold, and will pass it among friends before hiding in the Opera House.
      goal: Get the ring back quietly.
      obstacles:
        - name: Go over the wagons
          skills: [Athletics]
          difficulty: 1
          success: You run along the cabbages, and see the thief come out.
          tie: The load shifts, and the carter wants paying.
        - name: Follow the hand-off
          skills: [Notice]
          difficulty: 2
          success: It goes to a flower girl, a porter, and back to the thief, who slips in at a stage door.
          tie: You lose your own purse while watching.
        - name: Corner {them} in the Opera House
          skills: [Stealth, Deceive]
          difficulty: 1
          success: You find {them} behind a property swan, and {they} {gives|give} it up.
          tie: You ruin a rehearsal, and the story gets into the papers.
      twists:
        - The prince's bodyguard joins in with a knife, and means to leave no witness. The thief starts running towards you.
        - The thief shouts that the ring has been swallowed. It is a bluff, but the prince sends for a surgeon.
      boosts:
        - name: The porters
          skill: Contacts
          text: They know every dip in the market, and where each one runs.
      success: The ring has a hinged stone, with a tiny photograph of a fort.
      failure: It is with a fence by nine. He will sell to the first embassy that calls.
      concession: Buy it back, with the prince's money and your name.

- name: St Bartholomew's dissecting room
  icon: scalpel
  text: Zinc tables stand in rows beneath a skylight. Things float in jars, a tap drips, and the benches go up steeply on three sides.
  boosts:
    - name: Wheeled table
      skill: Physique
      text: It rolls straight and has sharp corners.
    - name: Ether bottle
      skill: Lore
      text: Break it upwind of them.
    - name: The class skeleton
      skill: Deceive
      text: In this light it could be anyone.
  situations:
    - name: Not Quite Ready
      tags: [body-horror, confinement, drugs]
      type: fight
      who: rogue-anatomist
      part:
        wants: one uninterrupted hour with a living subject.
        secret: "{They} will drop everything to save the notebooks."
        quote: He is legally dead. I have the certificate.
      opening: The subject on the table is strapped down, and is looking at you. The surgeon asks you to wait outside, then tells {foes} to see that you do.
      truth: The man on the table was drugged, certified dead and sold. He is paralysed but awake. The surgeon means to experiment on him, and will wheel him to the coffin lift if the fight goes badly.
      goal: Get the subject off the table in one piece.
      obstacles:
        - name: Undo the straps
          skills: [Burglary, Fight]
          difficulty: 1
          success: He is free, and can be carried or dragged.
          tie: "A buckle springs back and cuts your hand: 1 stress."
        - name: Find the antidote
          skills: [Lore]
          difficulty: 2
          success: He gets the use of his legs, and runs for the door.
          tie: He screams as he goes, and the porters send for the police.
      twists:
        - text: An ether bottle breaks. From now on, a shot or a naked flame does 2 stress to everyone in the room.
          tags: [fire]
        - Sixty students file in for the lecture, and take the fight for part of it. They will side with whoever explains it best.
      success: The man is safe. The surgeon's day book lists four more who were certified dead by the same doctor.
      failure: They leave by the coffin lift, with him. The van is from a Lambeth undertaker.
      concession: Take the man, and leave the notebooks and the jars.
    - name: The Wrong Body
      tags: [gore]
      type: investigation
      who: mortuary-attendant
      part:
        quote: Sixty years on the tramp, it says, and not one corn.
        wants: the dead man buried under his own name.
        secret: "{They} got two pounds for asking no questions about this one."
      opening: The label says that this is a pauper from the workhouse. {Who} has never known a pauper with such beautiful feet.
      truth: The body is a baronet's. His nephew smothered him, then learned that an annuity falls due only if he is alive on Friday. The family swapped him for a sick pauper, who now lies in his bed.
      goal: Put a name to the body.
      obstacles:
        - name: Examine him
          skills: [Lore, Investigate]
          difficulty: 1
          success: He was a gentleman who wore a signet ring, and he was smothered.
          tie: The students arrive, and you must give the lecture.
        - name: Trace the delivery
          skills: [Contacts, Provoke]
          difficulty: 1
          success: The workhouse cart stopped for ten minutes behind a house in Eaton Mews.
          tie: The carter tells whoever paid him.
        - name: Ask the servants in the mews
          skills: [Contacts, Notice]
          difficulty: 2
          success: The baronet there has been "in bed with a chill" all week, and has grown a beard.
          tie: The nephew sees you at the area railings.
      twists:
        - The nephew's men arrive with a coffin and an order to remove the body at once.
        - The pauper's daughter comes to claim her father, looks under the sheet, and asks where he is.
      boosts:
        - name: The shroud
          skill: Crafts
          text: A baronet's crest has been unpicked from the corner, and the holes still show it.
      success: You can name the baronet, and prove the swap. The pauper in his bed will be safe only until Friday.
      failure: The class has begun on him by noon. You have only a cast of the teeth.
      concession: Have him decently buried, under the wrong name.
    - name: Visiting Hours
      tags: [fire]
      type: social
      who: hospital-nurse
      part:
        wants: the patient to see the morning.
        secret: "{They} {has|have} been on duty for thirty hours, and {is|are} about to drop."
        quote: You may be the Archangel Gabriel. Thursdays, two till four.
      opening: The only survivor of the fire has been carried through here to a side ward, away from the press. {Who} is in front of the door.
      truth: The fire was arson, and the patient saw who set it. The arsonist has twice tried to get in, posing as a brother. The nurse suspects this, and lets nobody by who is not plainly there to help.
      goal: Get five minutes with the patient.
      obstacles:
        - name: Show clean hands and some sense
          skills: [Lore, Rapport]
          difficulty: 1
          success: "{They} {accepts|accept} that you will not harm the patient."
          tie: You are put to rolling bandages first.
        - name: Notice what worries {them}
          skills: [Notice]
          difficulty: 1
          success: "{They} {confides|confide} that a \"brother\" has called twice, with different whiskers."
          tie: He is in the corridor now, and has seen your faces.
        - name: Offer to stand guard
          skills: [Will, Fight]
          difficulty: 2
          success: "{They} {opens|open} the door."
          tie: One of you is here until morning.
      twists:
        - The "brother" returns with a doctor's order to move the patient. The nurse asks you to look at the signature.
        - text: There is a smell of smoke from the linen room. It is meant to draw everyone away from the door.
          tags: [fire]
      boosts:
        - name: The matron
          skill: Contacts
          text: She was with a friend of yours at Scutari.
      success: The patient says that the doors were chained before it started, and by whom.
      failure: The porters put you out. The brother is allowed in at six.
      concession: "{They} will put one question for you, and bring the answer."
    - name: Discharged
      tags: [undead]
      type: chase
      who: galvanic-revenant
      part:
        secret: It is more frightened than anyone, and hides from bright light.
        quote: Cold. Why is it so cold? Whose are these?
        appearance: It wears a sheet and a yard of copper wire. One hand keeps patting the other, as if to calm it.
        wants: to get home, by streets that it half remembers.
      opening: Lightning hits the roof, and a sheet sits up. What was under it looks at its hands, howls, and goes out through the doors without opening them.
      truth: A student wired a corpse to the lightning rod, and it has woken with scraps of its old memory. It is terrified, and is trying to walk home to Clerkenwell through the meat market. It strikes only when cornered.
      goal: Reach it before the mob does.
      obstacles:
        - name: Follow through the wards
          skills: [Athletics, Rapport]
          difficulty: 1
          success: The patients point the way, and you keep it in sight.
          tie: Sister takes your name.
        - name: Get through Smithfield
          skills: [Physique, Will]
          difficulty: 1
          success: You shoulder between the carcasses, and reach it first.
          tie: Twenty butchers follow you, with cleavers.
        - name: Talk it out of the corner
          skills: [Rapport, Lore]
          difficulty: 2
          success: It lets you put a coat round it and lead it away.
          tie: "The touch knocks you flat: 2 stress."
      twists:
        - It stops to lift a cart off a trapped child, and the mob catches up.
        - The student arrives with a shotgun, to destroy the evidence.
      boosts:
        - name: The label on its toe
          skill: Investigate
          text: It gives a name to call, and the address that it is making for.
      success: It tells you that there was a second body on the next table, wired to the same rod.
      failure: It goes down a manhole. Tomorrow a widow in Clerkenwell hears a familiar knock.
      concession: Lead the mob the wrong way, and let it go.
