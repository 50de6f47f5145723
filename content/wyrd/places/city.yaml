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
      opening: The floor of the vault has a neat hole in it. Someone is working along the boxes with a list, covered by {foes}, and has reached the Society's.
      goal: Keep box 1313 shut.
      obstacles:
        - name: Block the hole
          skills: [Physique]
          difficulty: 1
          success: A cabinet goes over it, and nobody leaves that way.
          tie: It pins your coat, with you in it.
        - name: Trip the time lock
          skills: [Crafts, Burglary]
          difficulty: 2
          success: The door starts to close, and they want to talk.
          tie: It will not open again until Monday.
      success: The list is typed, and gives the contents of every box. The manager has that typewriter.
      failure: They take the box. It must not be opened by daylight, and they do not know that.
      concession: Let them have every other box on the list.
    - name: The Box That Was Full
      tags: [confinement]
      type: investigation
      who: bank-clerk
      part:
        wants: a form that covers this.
        secret: "{They} ate the bun."
        quote: It has been empty since 1856. I have the receipts.
      opening: A box that was rented empty forty years ago has been opened for arrears. {Who} found this morning's Times in it, and a warm bun.
      goal: Find out who is using the box.
      obstacles:
        - name: Examine the box
          skills: [Crafts, Burglary]
          difficulty: 1
          success: Its back slides up, into the wall.
          tie: You set off the alarm.
        - name: Read the newspaper
          skills: [Investigate]
          difficulty: 1
          success: Pinpricks under the letters ask for more lamp oil.
          tie: The manager wants it, as the company's property.
        - name: Find the old plans
          skills: [Lore, Contacts]
          difficulty: 2
          success: A strongroom was bricked up in 1856, with an air shaft.
          tie: The architect's heirs are alerted.
      boosts:
        - name: The bun
          skill: Notice
          text: Only one baker uses caraway, and he has a standing order.
      success: The firm's founder never absconded. His partner's family has been keeping him.
      failure: The hatch is mortared up that night. Whoever is behind it has food for three days.
      concession: Pass a note through, and wait a week for the answer.
    - name: Two Keys
      type: social
      who: family-solicitor
      part:
        wants: to carry out the instruction to the letter.
        secret: "{They} loved her for thirty years, and {fears|fear} what the box will say."
        quote: It is eleven forty. You may use the time as you please.
      opening: You have the dead woman's key. {Who} has the other, and instructions that the box is to be burned unopened at noon.
      goal: See inside the box.
      obstacles:
        - name: Find a flaw in the instruction
          skills: [Lore]
          difficulty: 2
          success: It says "unopened by my family".
          tie: "{They} will bill you for the point."
        - name: Show that she was murdered
          skills: [Investigate, Provoke]
          difficulty: 1
          success: "{They} {sits|sit} down on a deed box."
          tie: "{They} {feels|feel} bound to tell the heirs."
        - name: Give your word
          skills: [Rapport, Will]
          difficulty: 1
          success: "{They} {takes|take} out the key."
          tie: You may read, but take nothing away.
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
        wants: the tin at the embassy by one.
        secret: "{They} {has|have} never run in crape before."
        quote: Have you no respect for the bereaved?
        appearance: "{They} {is|are} veiled to the knees, and {takes|take} remarkably long strides."
      opening: A figure in deep mourning signs the book and leaves with a flat tin box. A minute later the real widow arrives.
      goal: Catch the impostor before the veil comes off.
      obstacles:
        - name: Get through the closing grille
          skills: [Athletics]
          difficulty: 1
          success: You roll under it.
          tie: Only one of you does.
        - name: Track {them} through Lincoln's Inn
          skills: [Notice, Contacts]
          difficulty: 2
          success: One barrister has crape caught in the gown.
          tie: You lay hands on a Lord Justice.
        - name: Follow into court
          skills: [Deceive, Stealth]
          difficulty: 1
          success: You slide on to the bench beside {them}.
          tie: You are fined for contempt.
      success: The tin holds the late husband's other life, as a spy for three countries.
      failure: You find the veil in a pillar box. The hotel's laundry mark is on it.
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
      opening: Every key in the hall is sending the same message, and no hand is on them. The new sorting engine has left its bay, with {foes} to guard the cable.
      goal: Stop it ordering the Channel Fleet to sea.
      obstacles:
        - name: Cut the Admiralty wire
          skills: [Athletics, Crafts]
          difficulty: 2
          success: The order breaks off in mid-word.
          tie: "The current throws you: 2 stress."
        - name: Send it a paradox
          skills: [Lore, Deceive]
          difficulty: 1
          success: Its drums spin, and it loses a turn.
          tie: It remembers who asked.
      success: Its tape shows that the first instruction came from outside, on a private wire.
      failure: The fleet sails. You have until dawn to get a countermand believed.
      concession: It withdraws the order, and you leave it the Stock Exchange line.
    - name: Sent by a Dead Man
      type: investigation
      who: telegraph-operator
      part:
        wants: not to be the one who is blamed.
        secret: "{They} saw that the form was dusty, and sent it anyway."
        quote: Handed in nine. Died six. Query.
      opening: "{Who} has a telegram that was handed in at nine last night. Its sender was cut down from a beam at six."
      goal: Find who really sent it.
      obstacles:
        - name: Get the original form
          skills: [Burglary, Deceive]
          difficulty: 1
          success: It is in his writing, but the date has been scraped.
          tie: It is a felony, and you are seen.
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
      goal: Keep the story off the wire.
      obstacles:
        - name: Hold up the queue
          skills: [Deceive, Resources]
          difficulty: 0
          success: You send Genesis to Aberdeen, at a halfpenny a word.
          tie: It costs four pounds.
        - name: Make {them} see the danger
          skills: [Rapport, Provoke]
          difficulty: 1
          success: "{They} had not thought of the address as mattering."
          tie: You have confirmed that it is true.
        - name: Trade a better story
          skills: [Contacts, Lore]
          difficulty: 2
          success: "{They} {turns|turn} to a clean page."
          tie: It is one that the Society wanted kept.
      boosts:
        - name: A rival
          skill: Notice
          text: The man from the Star is reading over {their} shoulder.
      success: The story is spiked, and {they} {tells|tell} you who leaked it.
      failure: It will be on the streets at five. You have until then to move the witness.
      concession: It runs without the name, and with yours.
    - name: Beat the Message
      type: chase
      who: bought-constable
      part:
        wants: twenty pounds from the gang.
        secret: He has never used the tubes, and must stop to read the labels.
        quote: Police business! Stand aside!
      opening: A policeman has a form in his fist that will tell the gang where you have hidden her. He sees you, and runs for the tube room.
      goal: Stop the message leaving the building.
      obstacles:
        - name: Vault the counter
          skills: [Athletics]
          difficulty: 1
          success: You are through before the flap drops.
          tie: The commissionaire has your ankle, and then your shoe.
        - name: Pick the right tube of ninety
          skills: [Notice, Crafts]
          difficulty: 2
          success: The Whitechapel line is still hissing.
          tie: You stop the Palace's as well.
        - name: Beat the carrier downstairs
          skills: [Athletics, Provoke]
          difficulty: 1
          success: A clerk hands it over unread.
          tie: He has glanced at it.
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
      type: fight
      who: black-dog-of-newgate
      opening: The lamps turn blue along the passage where the hanged are buried. Something pads out of the wall towards your prisoner, with {foes} from the governor's kennel at its heels.
      goal: Get the prisoner to the far gate, where his reprieve is waiting.
      obstacles:
        - name: Get the truth out of him
          skills: [Provoke, Rapport]
          difficulty: 1
          success: He owns to what he really did, and it hesitates.
          tie: You wish that you had not heard.
        - name: Pick the far gate
          skills: [Burglary]
          difficulty: 2
          success: It swings open.
          tie: "Your fingers freeze to the lock: 2 stress."
      success: The dog turns, and looks for a long time at the chaplain.
      failure: The prisoner is unmarked, but will never speak again. What he knew, he once told his sister.
      concession: Tell it the worst thing you ever did, in front of everyone.
    - name: The Condemned Cell
      tags: [confinement]
      type: investigation
      who: prison-warder
      part:
        wants: to keep {their} place and pension.
        secret: "{They} looked away during the prayers, and knew very well why."
        quote: I looked in every quarter hour. There was always one of him.
      opening: The man who was to hang at eight has gone, and a stranger is asleep in his bed. {Who} was outside the door all night.
      goal: Find how the exchange was made.
      obstacles:
        - name: Wake the stranger
          skills: [Lore, Provoke]
          difficulty: 1
          success: He is a drugged prison visitor, and last recalls kneeling.
          tie: He is sick on you, and knows the Home Secretary.
        - name: Search the cell
          skills: [Investigate]
          difficulty: 1
          success: There are beard clippings in the Bible, and gum.
          tie: The governor wants a culprit, and looks at the warder.
        - name: Go through the gate book
          skills: [Notice, Contacts]
          difficulty: 2
          success: The visitor left at nine, weeping, in his wife's carriage.
          tie: The gatekeeper tells the newspapers.
      boosts:
        - name: The next cell
          skill: Resources
          text: Its tenant hears everything, and likes tobacco.
      success: The wife planned it. She is at Tilbury with the prisoner, and proof that he is innocent.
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
      opening: "{full_name} is to be sentenced tomorrow, and is quite calm. One parcel was never found, and its clock runs for seven days. This is the seventh."
      goal: Learn where the parcel is.
      obstacles:
        - name: Get the warder to step out
          skills: [Resources, Contacts]
          difficulty: 1
          success: You are alone.
          tie: You are locked in until the shift changes.
        - name: Argue the cause on its merits
          skills: [Lore, Rapport]
          difficulty: 2
          success: "{They} {lets|let} slip that the building will be empty."
          tie: You are taken down as a sympathiser.
        - name: Show that it will not be
          skills: [Investigate, Deceive]
          difficulty: 1
          success: You go through tonight's charity concerts until {they} {turns|turn} white.
          tie: You must carry a letter out.
      boosts:
        - name: "{Their} mother"
          skill: Contacts
          text: She has been waiting at the gate since Monday.
      success: It is under the organ at the Guildhall, and {they} {draws|draw} you the wiring.
      failure: "{They} {faces|face} the wall. {Their} boots, in the property store, have marble dust on them."
      concession: Get the place but not the wiring, for a promise to print the speech.
    - name: Over the Wall
      type: chase
      who: cracksman
      part:
        wants: to be anywhere else by lights out.
        secret: A month of skilly has left {them} with no wind.
        quote: Can't stop! Write to me!
        appearance: "{Their} head is cropped, and {their} suit is stamped with arrows. {They} {climbs|climb} like a cat."
      opening: The prisoner whom you came to question is not in the exercise ring. A rope of oakum is twitching up the corner of the yard.
      goal: Catch {them} before the warders shoot.
      obstacles:
        - name: Climb the angle of the wall
          skills: [Athletics]
          difficulty: 2
          success: You go up with your back to one side.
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
          tie: A slate goes through the skylight, during a summing-up.
      success: "{They} ran because someone inside is paid to kill {them} tonight, and will say who."
      failure: "{They} {drops|drop} on to a hay cart. Somebody had it waiting, and hay carts are hired."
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
      opening: You have just found the file when the door is locked. An inspector hangs up a well-brushed coat, and remarks to {foes} that you look violent.
      goal: Get the file upstairs to an honest officer.
      obstacles:
        - name: Send it up in the hoist
          skills: [Crafts, Athletics]
          difficulty: 1
          success: It rattles away to the Commissioner's floor.
          tie: Half the pages stay behind.
        - name: Raise the building
          skills: [Provoke, Shoot]
          difficulty: 2
          success: Boots stop overhead, and start for the stairs.
          tie: It will be your word against theirs.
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
      goal: Find who has been borrowing it.
      obstacles:
        - name: Examine the cabinet
          skills: [Burglary, Crafts]
          difficulty: 1
          success: The lock is untouched. The hinge pins are bright.
          tie: The glass cracks, and it goes in the report.
        - name: Read the old file
          skills: [Investigate]
          difficulty: 1
          success: The new victim was foreman of that jury.
          tie: It takes all night.
        - name: Check who comes down here
          skills: [Contacts, Notice]
          difficulty: 2
          success: The charwoman has the hanged man's chin.
          tie: She sees you looking.
      boosts:
        - name: The visitors' book
          skill: Lore
          text: One page has been used to copy out twelve addresses.
      success: She is his mother. The second juror lives in Kennington, and this is her evening off.
      failure: She does not come to work again, and the knife is gone. There are eleven jurors left.
      concession: Let the Yard set a trap, with you kept out of it.
    - name: The Charge Book
      type: social
      who: beat-constable
      part:
        wants: somebody to say that {they} {is|are} not going mad.
        secret: "{They} went to the address alone last night, and ran."
        quote: Nothing unusual, sir. It says so there.
      opening: "{Who} found the body, and the report says that there was nothing unusual. A page has been cut from {their} notebook."
      goal: Hear what was on the page.
      obstacles:
        - name: Get {them} away from the sergeant
          skills: [Deceive, Contacts]
          difficulty: 1
          success: You are sent together to look for an umbrella.
          tie: The sergeant times you.
        - name: Tell of something you once saw
          skills: [Rapport, Will]
          difficulty: 1
          success: "{They} {breathes|breathe} out for the first time in days."
          tie: You will dream of it tonight.
        - name: Promise that it stays unofficial
          skills: [Rapport, Resources]
          difficulty: 2
          success: "{They} {takes|take} the page out of {their} helmet."
          tie: If {they} {is|are} dismissed, the Society must find a place.
      boosts:
        - name: The next page
          skill: Investigate
          text: A soft pencil brings up three words.
      success: The corpse spoke, and gave an address. {They} will walk you there.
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
      goal: Get the box before it crosses Whitehall.
      obstacles:
        - name: Get past the front desk
          skills: [Deceive, Provoke]
          difficulty: 1
          success: The sergeant salutes.
          tie: He keeps one of you to fill in a form.
        - name: Cut through the Horse Guards
          skills: [Athletics, Will]
          difficulty: 2
          success: You go between two ranks at the trot.
          tie: "A horse treads on you: 2 stress."
        - name: Tell one ulster from five
          skills: [Notice]
          difficulty: 1
          success: Only one is leaning to the left.
          tie: The other four have a good look at you.
      success: You have the box, and a docket that was dated before the crime.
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
      opening: Your missing colleague sits in a crate, with a label on his lapel. An agent looks up from the inventory, sighs, and rings for {foes}.
      goal: Get your colleague off the premises.
      obstacles:
        - name: Break the salt line
          skills: [Lore, Will]
          difficulty: 1
          success: He can stand up and walk.
          tie: So can something three crates down.
        - name: Stamp him "Released"
          skills: [Burglary, Deceive]
          difficulty: 2
          success: The warders will not shoot at him now.
          tie: The form needs a replacement, and has your name.
      success: "He remembers what he saw: the Ministry has been lending its exhibits out."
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
      goal: Find where the contents went.
      obstacles:
        - name: Test the seals
          skills: [Crafts, Investigate]
          difficulty: 1
          success: They are unbroken. The bottom is worn through from inside.
          tie: You smudge one, which is treason.
        - name: Read its file
          skills: [Lore]
          difficulty: 2
          success: It held a shadow, taken from a peer in 1868.
          tie: Your own lags a little for a week.
        - name: Look at everybody's feet
          skills: [Notice]
          difficulty: 1
          success: In the staff photograph, the tea boy has two.
          tie: The second one has turned to face you.
      boosts:
        - name: A strong lamp
          skill: Crafts
          text: Held low, it shows a trail like damp.
      success: It is riding the tea boy home to Belgravia, a few streets further each night.
      failure: The auditors seal the floor. That evening the peer is seen with a shadow, and smiling.
      concession: Help to fake the contents, and be owed a large favour.
    - name: An Informal Chat
      type: social
      who: ministry-field-agent
      part:
        wants: help, without having to ask for it.
        secret: The Minister has refused to sign that order twice.
        quote: Milk? It is merely a draft. So much is.
      opening: "{full_name} has sent a cab for you, and poured the tea. On the desk is an order closing the Society, which lacks only a date."
      goal: Leave with the order unsigned.
      obstacles:
        - name: Sit through the silence
          skills: [Will]
          difficulty: 1
          success: "{They} {speaks|speak} first."
          tie: You have said one thing too many.
        - name: Work out what {they} {needs|need}
          skills: [Notice, Investigate]
          difficulty: 2
          success: Three desks outside are empty. The Ministry has lost a team.
          tie: "{They} {knows|know} that you know."
        - name: Set your terms
          skills: [Rapport, Provoke]
          difficulty: 2
          success: The order goes into a drawer.
          tie: An observer will come with you.
      boosts:
        - name: A friend in the Lords
          skill: Contacts
          text: Mention whom you are dining with.
      success: You get the case, the lost team's notes and a year of being left alone.
      failure: The bookshop is padlocked at noon. There is another way into the archive.
      concession: The Society stays open, and sends in a copy of every report.
    - name: Out of Its Box
      type: chase
      who: factory-automaton
      part:
        wants: to go forty yards north-east and stop.
        secret: It waits politely at any door marked Private.
        quote: EXCUSE ME. EXCUSE ME. EXCUSE ME.
      opening: A crate bursts. The confiscated machine inside gets its bearings, and sets off through the wall towards the Treasury.
      goal: Stop it before it reaches the street.
      obstacles:
        - name: Keep up through the holes
          skills: [Athletics]
          difficulty: 1
          success: You follow it across four offices.
          tie: "A ceiling comes down on you: 1 stress."
        - name: Get a door opened ahead of it
          skills: [Provoke, Contacts]
          difficulty: 1
          success: A Permanent Secretary steps aside.
          tie: He asks for your name.
        - name: Climb on and pull its card
          skills: [Crafts, Athletics]
          difficulty: 2
          success: It stops with one foot over Whitehall.
          tie: The card tears in half.
      success: The card is new. Someone inside wanted a hole made in one particular wall.
      failure: It walks into the river. In the confusion, a safe on its route has been emptied.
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
      opening: The courier you were to meet is being walked along the platform, with something pressed to her ribs. Her escort has {foes}, and the train is coming in.
      goal: Keep her off the train.
      obstacles:
        - name: Uncouple the last carriage
          skills: [Crafts, Physique]
          difficulty: 2
          success: The train leaves without it.
          tie: You are on the part that leaves.
        - name: Clear the platform
          skills: [Provoke, Deceive]
          difficulty: 1
          success: Nobody is left to hide behind.
          tie: The stationmaster sends for the police, about you.
      success: She has the treaty in her hat, and the name of the clerk who sold her.
      failure: The train takes her. It is a circle, and comes round again in seventy minutes.
      concession: Swap the papers for the courier.
    - name: Alone in First Class
      type: investigation
      who: railway-porter
      part:
        wants: the carriage back in service by six.
        secret: "{They} took a shilling to put him in that very compartment."
        quote: I said, "Gower Street, sir," and he fell on me.
      opening: "{Who} opened a compartment and found a stockbroker strangled. It was locked at King's Cross, with only him inside."
      goal: Find how the killer came and went.
      obstacles:
        - name: Search the compartment
          skills: [Investigate]
          difficulty: 1
          success: The window is down, and one side of his face is sooty.
          tie: The train moves off with you in it.
        - name: Question the driver
          skills: [Rapport, Crafts]
          difficulty: 1
          success: They stood a minute in the tunnel, beside another train.
          tie: He wants it kept from the company.
        - name: Visit the signal box
          skills: [Provoke, Notice]
          difficulty: 2
          success: The signalman was paid to hold both, "for a proposal".
          tie: He bolts, and leaves the line unmanned.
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
          success: "{They} {is|are} so relieved that it adds up."
          tie: You say it loudly enough for the men to hear.
        - name: Offer somewhere to go
          skills: [Contacts, Deceive]
          difficulty: 2
          success: "{They} {boards|board} the train with you."
          tie: There is a cat in Camden that must be fetched.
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
      goal: Catch {them} and the second bag.
      obstacles:
        - name: Run on the sleepers
          skills: [Athletics]
          difficulty: 1
          success: You keep the footsteps in earshot.
          tie: "You turn an ankle: 1 stress."
        - name: Let the 6.12 go by
          skills: [Will, Notice]
          difficulty: 2
          success: You lie flat between the tracks.
          tie: It takes your lamp.
        - name: Find the way {they} left
          skills: [Investigate, Lore]
          difficulty: 1
          success: A ladder goes up a blow-hole, and {they} {is|are} on it.
          tie: You come up in the middle of the Euston Road.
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
      opening: A stall goes over in a sheet of blue flame. Something bounds up to the roof girders, and sends {foes} round with the hat.
      goal: Break the racket in front of the people who pay it.
      obstacles:
        - name: Bring down the awning
          skills: [Shoot, Crafts]
          difficulty: 1
          success: The next leap ends in canvas.
          tie: It ends on you as well.
        - name: Rouse the stallholders
          skills: [Provoke, Rapport]
          difficulty: 2
          success: Potatoes start to fly, and one follower runs.
          tie: An old woman is hurt, and it is your doing.
      success: Under the mask is somebody they all know. The takings went to the market's own beadle.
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
          success: All were in one lifeboat, which came home half empty.
          tie: The shipping line's lawyer calls on you.
        - name: Watch who collects it
          skills: [Stealth, Notice]
          difficulty: 1
          success: A veiled woman dusts it from a little tin.
          tie: She sees your reflection in a pail.
      boosts:
        - name: The order slip
          skill: Investigate
          text: It is torn from a seamen's mission hymn sheet.
      success: She was left in the water. The fourth is for the officer who gave the order.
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
      goal: Get the market to talk.
      obstacles:
        - name: Buy the right way
          skills: [Resources, Contacts]
          difficulty: 0
          success: You are a customer, and may be spoken to.
          tie: You own a hundredweight of turnips.
        - name: Take the chaff
          skills: [Will, Provoke]
          difficulty: 1
          success: You give as good as you get, and the row laughs.
          tie: The nickname will follow you for years.
        - name: Say why he matters
          skills: [Rapport]
          difficulty: 2
          success: They had taken him for a bailiff.
          tie: You must get a summons quashed.
      boosts:
        - name: A lame donkey
          skill: Lore
          text: You can see what is wrong with it.
      success: Word goes round the barrows, and in an hour you have the van's stable.
      failure: Backs turn, and something soft hits your hat. A child offers to sell half a number.
      concession: Learn which way it went, and nothing more.
    - name: Cabbages and Kings
      type: chase
      who: pickpocket
      part:
        wants: breakfast, and a fence who opens early.
        secret: The ring has stuck on {their} finger.
        quote: Mind your backs! Royal business!
      opening: A foreign prince, slumming, has just been relieved of a ring that he must be seen wearing at noon. The thief dives under a wagon.
      goal: Get the ring back quietly.
      obstacles:
        - name: Go over the wagons
          skills: [Athletics]
          difficulty: 1
          success: You run along the cabbages.
          tie: The load shifts, and the carter wants paying.
        - name: Follow the hand-off
          skills: [Notice]
          difficulty: 2
          success: It goes to a flower girl, a porter, and back again.
          tie: You lose your own purse while watching.
        - name: Corner {them} in the Opera House
          skills: [Stealth, Deceive]
          difficulty: 1
          success: "{They} {is|are} behind the swan."
          tie: You interrupt a rehearsal, and a soprano.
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
      tags: [body-horror]
      type: fight
      who: rogue-anatomist
      opening: The subject on the table is strapped down, and is looking at you. The surgeon asks you to wait outside, then repeats it to {foes}.
      goal: Get the subject off the table in one piece.
      obstacles:
        - name: Undo the straps
          skills: [Burglary, Fight]
          difficulty: 1
          success: He rolls off and crawls for the door.
          tie: "He takes a swing at you first: 1 stress."
        - name: Find the antidote
          skills: [Lore]
          difficulty: 2
          success: His limbs come back to him, and he can run.
          tie: So does his voice, and he does not stop.
      success: The day book shows four more who were certified dead by the same doctor.
      failure: They leave by the coffin lift, with him. The van is from a Lambeth undertaker.
      concession: Take the man, and leave the notebooks and the jars.
    - name: The Wrong Body
      type: investigation
      who: mortuary-attendant
      part:
        wants: him to go in the ground under his own name.
        secret: "{They} got two pounds for not looking under the sheet."
        quote: Sixty years on the tramp, it says, and not one corn.
      opening: The label says that this is a pauper from the workhouse. {Who} has never known a pauper with such beautiful feet.
      goal: Put a name to the body.
      obstacles:
        - name: Examine him
          skills: [Lore, Investigate]
          difficulty: 1
          success: He rode, wore a signet, and was smothered.
          tie: The students arrive, and you must give the lecture.
        - name: Trace the delivery
          skills: [Contacts, Provoke]
          difficulty: 1
          success: The cart stopped for ten minutes in Eaton Mews.
          tie: The carter tells whoever paid him.
        - name: Find who is not missing
          skills: [Contacts, Notice]
          difficulty: 2
          success: A baronet there has been "in bed with a chill" all week.
          tie: You are seen at the area railings.
      boosts:
        - name: The shroud
          skill: Crafts
          text: A crest has been unpicked from the corner.
      success: The family needs him alive until Friday, when an annuity is paid. The pauper is in his bed.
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
      goal: Get five minutes with the patient.
      obstacles:
        - name: Show clean hands and some sense
          skills: [Lore, Rapport]
          difficulty: 1
          success: "{They} {stops|stop} looking at the clock."
          tie: You are put to rolling bandages first.
        - name: Notice what worries {them}
          skills: [Notice]
          difficulty: 1
          success: A "brother" has called twice, with different whiskers.
          tie: He is in the corridor now.
        - name: Offer to stand guard
          skills: [Will, Fight]
          difficulty: 2
          success: "{They} {opens|open} the door."
          tie: One of you is here until morning.
      boosts:
        - name: The matron
          skill: Contacts
          text: She was with a friend of yours at Scutari.
      success: The patient says that the doors were chained before it started, and by whom.
      failure: The porters put you out. The brother is allowed in at six.
      concession: "{They} will put one question for you, and bring the answer."
    - name: Discharged
      type: chase
      who: galvanic-revenant
      part:
        wants: to get home, if it could think where that is.
        secret: It is more frightened than anyone, and hides from bright light.
        quote: Cold. Why is it so cold? Whose are these?
      opening: Lightning hits the roof, and a sheet sits up. What was under it looks at its hands, howls, and goes out through the doors without opening them.
      goal: Reach it before the mob does.
      obstacles:
        - name: Follow through the wards
          skills: [Athletics, Rapport]
          difficulty: 1
          success: The patients all point the same way.
          tie: Sister takes your name.
        - name: Get through Smithfield
          skills: [Physique, Will]
          difficulty: 1
          success: You shoulder between the hanging carcasses.
          tie: Twenty butchers join in, with cleavers.
        - name: Talk it out of the corner
          skills: [Rapport, Lore]
          difficulty: 2
          success: It lets you put a coat round it.
          tie: "The touch knocks you flat: 2 stress."
      success: It remembers who wired it to the lightning rod, and that there is a second.
      failure: It goes down a manhole. Tomorrow a widow in Clerkenwell hears a familiar knock.
      concession: Lead the mob the wrong way, and let it go.
