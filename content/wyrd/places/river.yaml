- name: The Tobacco Dock vaults
  icon: cellar-barrels
  text: Brick arches run off into the dark, stacked with casks. The air alone would fail a temperance test.
  boosts:
    - name: Stacked casks
      skill: Physique
      text: Knock out the chock and send them rolling.
    - name: Crane hook
      skill: Athletics
      text: Swing across the vault on its chain.
    - name: Split rum cask
      skill: Notice
      text: The flags beside it are as slick as ice.
  situations:
    - name: Short Measure
      type: fight
      who: river-smuggler
      opening: A customs man hangs by his belt from the crane. Below him stands a smuggler with {foes}, asking who talked.
      goal: Get the customs man out alive.
      obstacles:
        - name: Work the crane brake
          skills: [Crafts]
          difficulty: 1
          success: He comes down gently behind your line.
          tie: He lands hard and must be carried.
        - name: Bar the water gate
          skills: [Physique, Burglary]
          difficulty: 2
          success: The boat is shut in, with its cargo.
          tie: You are on the wrong side of the bars.
      success: He names the Customs surveyor who takes a third of every run.
      failure: He goes downriver in a cask. You have until the tide turns to learn which barge.
      concession: Take the man, leave his notebook, and swear you saw no faces.
    - name: The Cask That Weighed Too Much
      type: investigation
      who: customs-officer
      part:
        wants: to know whether to charge duty or fetch a policeman.
        secret: "{They} passed six casks with the same mark last month, unopened."
        quote: It's entered as amontillado. It has left a hairpin.
      opening: "{Who} has chalked a cross on one sherry cask. It has air holes, and the lid was pushed off from inside."
      goal: Learn who came ashore in the cask.
      obstacles:
        - name: Search the cask
          skills: [Investigate]
          difficulty: 1
          success: It holds a cushion, candle ends and long grey hairs.
          tie: The lees ruin your clothes; you reek all day.
        - name: Trace the shipping marks
          skills: [Lore, Contacts]
          difficulty: 2
          success: It left Cadiz on the day a royal physician vanished.
          tie: The shipper hears that you asked.
        - name: Follow the sticky footprints
          skills: [Notice]
          difficulty: 1
          success: They meet a pair of lady's boots at the gate.
          tie: The trail takes an hour, and the gate is locked behind you.
      boosts:
        - name: Cooper's eye
          skill: Rapport
          text: An old cooper can read a cask like a letter.
      success: A cabman took both to a nursing home in Chelsea.
      failure: The Ministry seals the vault and gets to the traveller first. You may yet follow the Ministry.
      concession: Let Customs have the case, for a copy of the report.
    - name: The Gate Is Shut
      type: social
      who: union-organiser
      part:
        wants: four men found, alive or not.
        secret: "{They} sent them in to break the lock, and cannot say so."
        quote: Nobody goes in until somebody comes out.
      opening: Three hundred dockers have sat down in front of the vault you need. {Who} is on a barrel, and has just pointed you out.
      goal: Get through the picket with its blessing.
      obstacles:
        - name: Prove you are not the company's
          skills: [Rapport]
          difficulty: 1
          success: The booing stops.
          tie: You must put a week's money in the hat.
        - name: Ask why they really stopped work
          skills: [Notice, Contacts]
          difficulty: 1
          success: Four men went into Vault Six and none came out.
          tie: A widow makes you promise to bring hers back.
        - name: Address the meeting
          skills: [Rapport, Provoke]
          difficulty: 2
          success: Hands go up for letting you in.
          tie: A reporter takes down every word.
      boosts:
        - name: The company's notice
          skill: Investigate
          text: It docks the missing men's pay. Read it aloud.
      success: You get lamps, a guide and six large volunteers.
      failure: You are thrown in the dock. The company offers to smuggle you in as blacklegs.
      concession: One of you may go in, while the rest stay as surety.
    - name: A Case of Samples
      type: chase
      who: foreign-agent
      part:
        wants: to be in Antwerp by breakfast.
        secret: "{They} {has|have} tasted a good deal of sherry while waiting."
        quote: A nutty finish. Good evening!
      opening: A tasting party files past. One of them lifts an oilskin packet out of a bunghole, sees you watching, and drops the lamp.
      goal: Get the packet before it is aboard the Antwerp boat.
      obstacles:
        - name: Follow footsteps in the dark
          skills: [Notice]
          difficulty: 1
          success: You pick the right arch out of twenty.
          tie: "You find the low one with your forehead: 1 stress."
        - name: Cross the rolling casks
          skills: [Athletics]
          difficulty: 2
          success: You are on the quay ten yards behind.
          tie: Your hat and whatever was in your hand go under them.
        - name: Stop the gangway rising
          skills: [Provoke, Deceive]
          difficulty: 1
          success: The mate holds the boat.
          tie: He takes your name for the owners' lawyers.
      success: The packet holds tracings of an airship's gun mounts, initialled by an admiral.
      failure: The boat sails. It must stop at Gravesend for the pilot, and there is a train.
      concession: Let {them} go, and fish the packet's cover out of the dock.

- name: Wapping Old Stairs
  icon: wave-crest
  text: Green steps go down between two warehouses to the mud. The river slaps at the lowest, and the fog smells of tar.
  boosts:
    - name: Mooring chain
      skill: Physique
      text: Haul it taut across the steps.
    - name: Weed on the steps
      skill: Notice
      text: You know which treads will bear a boot.
    - name: Upturned skiff
      skill: Stealth
      text: There is room beneath for one, and a good view of ankles.
  situations:
    - name: What the River Is Owed
      type: fight
      who: thames-hag
      opening: A bride in her going-away dress is walking down into the water. Something long-armed waits there for her, with {foes}.
      goal: Keep the bride above the tide line.
      obstacles:
        - name: Wake her
          skills: [Rapport, Provoke]
          difficulty: 1
          success: She stops, knee deep, and screams.
          tie: She clings to you, and you have one arm to fight with.
        - name: Get the ring off her finger
          skills: [Burglary, Lore]
          difficulty: 2
          success: It came from the river; the hag turns to follow it.
          tie: Now it is on your finger.
      success: The groom admits that he took the ring from a drowned hand.
      failure: She goes under without a ripple. She can be ransomed until the next spring tide.
      concession: Give the river something you love, and take her home.
    - name: Left by the Tide
      type: investigation
      who: mudlark
      part:
        wants: the finder's fee, and the boots if he had any.
        secret: The dead man's pocket book is in {their} sack.
        quote: I heard him come. A sort of whistle, then a sort of plop.
      opening: "{Who} is standing guard over a man in evening dress, laid out on the mud. His clothes are perfectly dry."
      goal: Find out how he got here before the tide covers him.
      obstacles:
        - name: Examine the body
          skills: [Lore, Investigate]
          difficulty: 1
          success: Every bone is broken, and there is frost in his hair.
          tie: You are still at it when the water reaches your bag.
        - name: Read the mud
          skills: [Notice]
          difficulty: 1
          success: No track leads to him. He lies a foot deep.
          tie: You sink to the thigh and leave a boot.
        - name: Place the felt slippers
          skills: [Contacts, Lore]
          difficulty: 2
          success: Airship lines issue them; these are the Paris Mail's.
          tie: The line's detective starts asking about you.
      boosts:
        - name: The mudlark's sack
          skill: Resources
          text: Buy back what was in the pockets.
      success: He fell from the night Mail. His ticket is for a double cabin.
      failure: The tide takes him. The river police will have him tomorrow, and call it drowning.
      concession: Leave him to the police, and keep one slipper.
    - name: No Fares After Dark
      type: social
      who: waterman
      part:
        wants: to live to draw a pension.
        secret: "{They} {rows|row} bread out to the hulk each Monday, and {leaves|leave} it on the chain."
        quote: I'll take you to Richmond. I'll take you to France. Not there.
      opening: "{Who} has the only boat at the stairs. On hearing which hulk you want, {they} {ships|ship} the oars."
      goal: Be rowed out to the hulk tonight.
      obstacles:
        - name: Get the reason out of {them}
          skills: [Rapport]
          difficulty: 1
          success: Lights move aboard, and it has been empty for ten years.
          tie: It takes a bottle, and {they} will row crooked.
        - name: Name a fare
          skills: [Resources, Deceive]
          difficulty: 1
          success: "{They} {looks|look} at the money for a long time."
          tie: The price includes your watch.
        - name: Show you can keep your head
          skills: [Will]
          difficulty: 2
          success: You hold still when something bumps the boat.
          tie: You flinch, and the lantern goes overboard.
      boosts:
        - name: Watermen's Hall
          skill: Contacts
          text: You know who can give {their} nephew a licence.
      success: "{They} will take you by the blind side, and wait an hour."
      failure: "{They} {rows|row} off empty. There is a leaky skiff that could be stolen."
      concession: Go at dawn instead, when whoever is there has left.
    - name: Across the Lighters
      type: chase
      who: pickpocket
      part:
        wants: five pounds, payable on delivery.
        secret: "{They} cannot swim, and {slows|slow} at every wide gap."
        quote: Beg pardon! Beg pardon! Mind the rope!
      opening: Someone stumbles against you, begs pardon, and hops on to a moored barge. Your Society key has gone too.
      goal: Get the key back before it is copied.
      obstacles:
        - name: Leap from barge to barge
          skills: [Athletics]
          difficulty: 1
          success: You keep the bobbing hat in sight.
          tie: One barge is full of night soil.
        - name: Spot the switch
          skills: [Notice]
          difficulty: 2
          success: The hat went left on another head; the thief went right.
          tie: You have already tackled an innocent lighterman.
        - name: Talk {them} off the anchor chain
          skills: [Rapport, Provoke]
          difficulty: 1
          success: "{They} {climbs|climb} back within reach."
          tie: You have to promise no police.
      success: A man in a grey ulster offered five pounds for that key, and described you well.
      failure: The key comes back by post, smelling of wax. Someone will try the archive tonight.
      concession: Buy it back for five pounds and no questions.

- name: The Fleet sewer
  icon: cave-entrance
  text: A buried river runs through a brick tunnel as tall as a chapel. Cab wheels rumble overhead, and every drip has an echo.
  boosts:
    - name: Sluice wheel
      skill: Crafts
      text: A quarter turn sends a wave down the channel.
    - name: Side culvert
      skill: Stealth
      text: It comes out again twenty yards on.
    - name: The echo
      skill: Deceive
      text: Shout, and seem to be a dozen men behind them.
  situations:
    - name: The Court Below
      type: fight
      who: rat-king
      opening: A Board of Works surveyor stands in a dock made of fish boxes. His judge squirms on a ledge above, attended by {foes}.
      goal: Get the surveyor out before sentence is passed.
      obstacles:
        - name: Speak for the defence
          skills: [Rapport, Lore]
          difficulty: 2
          success: The judge argues with itself and loses a turn.
          tie: You are named as his accomplice.
        - name: Lift the manhole cover
          skills: [Physique]
          difficulty: 1
          success: Daylight falls in, and there is a way out.
          tie: A dray is standing on half of it; one at a time.
      success: His plans show a chamber that the rats were keeping shut, for everyone's good.
      failure: You wake at the outfall. He is kept as a hostage until the new tunnel is abandoned.
      concession: Burn his plans, and you may have what is left of his nerves.
    - name: The New Brickwork
      type: investigation
      who: sewer-tosher
      part:
        wants: whoever it is to stop silting up {their} best pitch.
        secret: "{They} took a crown to see nothing, and it was a bad one."
        quote: That wall's wrong. I've known that wall since I was so high.
      opening: "{Who} holds up a lantern. One patch of the wall is clean and pink, and a draught is coming through it."
      goal: Find out what is being dug, and towards what.
      obstacles:
        - name: Test the mortar
          skills: [Crafts, Investigate]
          difficulty: 1
          success: It is painted canvas on a frame, opened nightly.
          tie: It tears, and cannot be put back as it was.
        - name: Pace out the tunnel behind
          skills: [Lore, Notice]
          difficulty: 2
          success: It ends beneath a Hatton Garden safe deposit.
          tie: A prop shifts; you crawl out with 2 stress.
        - name: Go through the diggers' things
          skills: [Investigate]
          difficulty: 1
          success: A calendar has Sunday ringed, beside a guard's rota.
          tie: You leave a clear handprint.
      boosts:
        - name: Spoil in the stream
          skill: Notice
          text: The toshers have been finding blue clay for a month.
      success: The rota is in the manager's own writing. You have until Sunday.
      failure: The gang sees that it is found out, and goes in tonight instead.
      concession: Tell the Yard, who will take the credit and catch only the diggers.
    - name: Toll Gate
      type: social
      who: rat-catcher
      part:
        wants: a pound a day for as long as it lasts.
        secret: What is down there has learned to say {their} name.
        quote: Gas. Shocking bad gas. You can hear it moving about.
      opening: A chain hangs across the tunnel. Behind it {who} sits on a kitchen chair, and says that nobody goes further this week.
      goal: Be let past, and learn what is down there.
      obstacles:
        - name: Admire the ferrets
          skills: [Rapport]
          difficulty: 0
          success: Two went in on Monday. They came back white.
          tie: One takes a fancy to your thumb.
        - name: See through the story about gas
          skills: [Notice, Lore]
          difficulty: 1
          success: "{Their} lamp burns clear. Someone is paying for the chain."
          tie: "{They} {takes|take} offence, and the price goes up."
        - name: Outbid the employer
          skills: [Resources, Provoke]
          difficulty: 2
          success: It is a doctor, who comes down on Fridays with meat.
          tie: "{They} will tell him that you came."
      boosts:
        - name: A vestry contract
          skill: Contacts
          text: You could put the workhouse rats {their} way.
      success: The chain drops, and you are lent a ferret that knows the way.
      failure: "{They} {rings|ring} a bell, and far off something answers. The other way in is the doctor's cellar."
      concession: Turn back, with the doctor's name.
    - name: Ahead of the Flush
      tags: [drowning]
      type: chase
      who: cracksman
      part:
        wants: a dry ladder and a quiet buyer.
        secret: "{Their} map of the drains is twenty years out of date."
        quote: After you! No? Then after me.
      opening: A figure drops out of a hole in the roof with a carpet bag, and splashes off. Upstream, the sluice bell starts to ring.
      goal: Catch the thief before the tunnel fills.
      obstacles:
        - name: Run along the ledge
          skills: [Athletics]
          difficulty: 1
          success: You gain ten yards.
          tie: You go in up to the neck; powder and matches are soaked.
        - name: Choose at the fork
          skills: [Notice, Lore]
          difficulty: 1
          success: The ripples lead left, towards Blackfriars.
          tie: You split up to be sure.
        - name: Hold the ladder as the wave hits
          skills: [Physique]
          difficulty: 2
          success: The thief is swept into your arms.
          tie: You can keep hold of the bag or the thief.
      success: The bag holds no jewels, only one deed box that a bishop wanted stolen.
      failure: You are washed out on the foreshore. A tosher finds the bag's label, with an address.
      concession: Climb out now, and note which manhole the thief makes for.

- name: Tower Bridge
  icon: tower-bridge
  text: The new bridge stands in the fog like a castle with its feet wet. Engines thud inside the piers, and a ship is hooting to come through.
  boosts:
    - name: The bascule lever
      skill: Crafts
      text: Tilt the roadway a few degrees.
    - name: Stalled hay wagon
      skill: Stealth
      text: It hides you, and would break a fall.
    - name: Steam vent
      skill: Notice
      text: It blows every ten seconds. Count.
  situations:
    - name: The Half Past Nine Lift
      type: fight
      who: dynamitard
      opening: The engine-room door hangs open. Inside, someone is wiring a hatbox to the great cog, guarded by {foes}.
      goal: Stop the hatbox going off when the bridge lifts.
      obstacles:
        - name: Draw the detonator
          skills: [Crafts]
          difficulty: 2
          success: The ticking stops.
          tie: It stops for as long as you keep your thumb there.
        - name: Signal the ship to wait
          skills: [Lore, Athletics]
          difficulty: 1
          success: She backs her engines; the bridge stays down.
          tie: She rams a coal barge, and there will be an inquiry.
      success: The dynamite is government issue, signed out last week.
      failure: One bascule jams upright and the Pool is closed. Your descriptions go to the Yard.
      concession: Let them walk away, and they will tell you which wire.
    - name: The Empty Cab
      type: investigation
      who: steam-cab-driver
      part:
        wants: one and ninepence, from somebody.
        secret: The passenger tipped {them} in advance to stop just there.
        quote: He was in when we stopped and out when we went. I never felt him go.
      opening: "{Who} drove on to the bridge with a Treasury clerk inside, waited for a ship to pass, and drove off with nobody."
      goal: Find out how the passenger left.
      obstacles:
        - name: Search the cab
          skills: [Investigate]
          difficulty: 1
          success: His whiskers are under the seat, with gum on them.
          tie: You split the cushions and must pay for them.
        - name: Look over the parapet
          skills: [Notice, Athletics]
          difficulty: 2
          success: A rope is hitched there, just long enough to reach a deck.
          tie: A constable hauls you back and takes your name.
        - name: Ask which ship went through
          skills: [Contacts, Rapport]
          difficulty: 1
          success: It was the yacht *Halcyon*, which asked for that very minute.
          tie: The bridge master wires her owner.
      boosts:
        - name: The lift book
          skill: Deceive
          text: Any inspector of works may see it.
      success: The real clerk is tied up in his lodgings. His double has the keys to the Mint.
      failure: The papers call it suicide and the case is shut. The yacht coals at Sheerness tomorrow.
      concession: Give the Yard the whiskers, and be told what they find.
    - name: Halfway Across
      type: social
      who: embassy-attache
      part:
        wants: the exchange over, with nobody shot.
        secret: "{They} cannot read the cipher, and would not know the real book."
        quote: On three, I think, is customary. Your three or ours?
      opening: "{Who} waits on the high walkway with a prisoner in a blanket. You were to bring a cipher book in exchange, and you have a dictionary."
      goal: Bring the prisoner back to your side.
      obstacles:
        - name: Observe the courtesies
          skills: [Rapport, Lore]
          difficulty: 1
          success: "{They} {sends|send} the guards back ten paces."
          tie: Yours must go back twenty.
        - name: Notice what frightens {them}
          skills: [Notice]
          difficulty: 1
          success: The marksman on the tower is aiming at {them}.
          tie: He sees you look.
        - name: Pass off the book, or offer better
          skills: [Deceive, Contacts]
          difficulty: 2
          success: "{They} {chooses|choose} not to open it."
          tie: "{They} will call in this favour within the month."
      boosts:
        - name: Big Ben
          skill: Will
          text: Say nothing, and let {their} deadline get closer.
      success: The prisoner crosses, and whispers the name of the traitor who sold her.
      failure: She is taken back to the embassy. She will be moved on Thursday, in a piano.
      concession: Get one more day, by leaving one of you as a pledge.
    - name: The Gap
      type: chase
      who: blackmailer
      part:
        wants: to make an example of someone who would not pay.
        secret: No editor has agreed to print them yet.
        quote: I did say Thursday!
      opening: The gates are closing for a ship. A cab bursts through them, and its passenger waves your client's letters from the window.
      goal: Get the letters before they reach Fleet Street.
      obstacles:
        - name: Get past the gateman
          skills: [Provoke, Athletics]
          difficulty: 1
          success: You are on the rising roadway.
          tie: He keeps your coat, and all that is in it.
        - name: Jump the gap
          skills: [Athletics, Crafts]
          difficulty: 2
          success: You come down on the far slope, on foot or on wheels.
          tie: "You make it by the fingertips: 2 stress."
        - name: Stop the cab
          skills: [Shoot, Physique]
          difficulty: 1
          success: It slews into a fish cart.
          tie: The letters scatter, and one blows away.
      success: The bundle holds letters from six other people, all of whom would be grateful.
      failure: The editor has them by ten. He prints at midnight, unless he gets a better story.
      concession: Shout an offer, and pay double on Friday.

- name: The Limehouse gasworks
  icon: factory
  text: Gasholders rise like black drums over a yard of glowing coke. Everything tastes of sulphur, and signs forbid you to smoke.
  boosts:
    - name: Coke barrow
      skill: Physique
      text: Tip it, and lay a carpet of embers.
    - name: Pressure valve
      skill: Crafts
      text: It screams loudly enough to stop anyone dead.
    - name: Gasholder ladder
      skill: Athletics
      text: From the first stage you can see the whole yard.
  situations:
    - name: The Yellow Shift
      type: fight
      who: fog-wraith
      opening: The fog is pouring down a chimney instead of up. In the retort house it stands upright, with {foes} opening valves for it.
      goal: Keep it out of the mains, and so out of every parlour in the East End.
      obstacles:
        - name: Close the governor
          skills: [Crafts, Physique]
          difficulty: 2
          success: The street mains are cut off.
          tie: A hospital goes dark as well.
        - name: Open the roof louvres
          skills: [Athletics, Shoot]
          difficulty: 1
          success: Wind gets in, and the wraith loses its next turn.
          tie: "Slates come down: 1 stress to all beneath."
      success: It leaves a heap of soot with a brass token in it, stamped by the Order.
      failure: Lamps burn yellow across Limehouse, and people start to walk in their sleep.
      concession: Lead the sleepers out, and let it have one street.
    - name: Forty Thousand Feet
      type: investigation
      who: lamplighter
      part:
        wants: to stop being fined for dark lamps.
        secret: "{Their} brother-in-law laid the pipe, and may not know what for."
        quote: Two o'clock, down they go. You could set a watch by it.
      opening: "{Who} says that every lamp in the parish dips at two each morning. The manager says that the meters are wrong."
      goal: Find who is stealing the gas.
      obstacles:
        - name: Read the pressure charts
          skills: [Lore, Crafts]
          difficulty: 1
          success: It is drawn off for an hour, enough to fill a balloon.
          tie: The manager catches you in his office.
        - name: Walk the main
          skills: [Notice]
          difficulty: 1
          success: A new pipe runs under the wall to a shut chapel.
          tie: You breathe a lungful and are sick for an hour.
        - name: Get a look inside
          skills: [Burglary, Stealth]
          difficulty: 2
          success: The roof is on hinges. Black silk fills the nave.
          tie: A dog starts barking and does not stop.
      boosts:
        - name: Soapy water
          skill: Crafts
          text: Brush it on the joints and watch for bubbles.
      success: The balloon's chart is marked with a course over the Tower, on the next dark night.
      failure: The chapel is empty by morning. Something that size must come down somewhere.
      concession: Report the pipe, and take the company's ten pounds.
    - name: The Accused
      type: social
      who: automaton-mechanic
      part:
        wants: a trial for it, same as anyone would get.
        secret: "{They} left the card drawer unlocked that night."
        quote: Nine years it's stoked, and never so much as trod on the cat.
      opening: A stoking automaton has killed an overseer. {Who} has locked it in the tool shed, and is sitting against the door.
      goal: Get to examine the machine before the company melts it.
      obstacles:
        - name: Send the company's men away
          skills: [Deceive, Provoke]
          difficulty: 1
          success: They go to find someone senior.
          tie: They will be back in a quarter of an hour.
        - name: Talk shop
          skills: [Crafts, Rapport]
          difficulty: 1
          success: "{They} {admits|admit} that its cards were changed that night."
          tie: You must agree that it has feelings.
        - name: Promise it a fair hearing
          skills: [Rapport, Will]
          difficulty: 2
          success: "{They} {hands|hand} over the key."
          tie: You are now its legal owner.
      boosts:
        - name: A can of tea
          skill: Notice
          text: "{They} {has|have} been here since yesterday with nothing."
      success: The new card was punched on the manager's own machine.
      failure: The shed is stormed and the machine melted. Its last card is in {their} boot.
      concession: Take the cards, and leave {them} the machine.
    - name: Round the Rim
      type: chase
      who: spring-heeled-terror
      part:
        wants: the wages thrown to the crowd at the gate, less expenses.
        secret: The left spring is cracked, and every leap pulls that way.
        quote: Pay day! Come up and get it!
      opening: Something laughs on top of the nearest gasholder. It has the works' payroll under one arm, and it jumps to the next.
      goal: Bring down the leaper, with the wages.
      obstacles:
        - name: Climb the guide frame
          skills: [Athletics]
          difficulty: 1
          success: You come out level with {them}.
          tie: You look down, and are at -1 on the next roll.
        - name: Vent the holder under {them}
          skills: [Crafts]
          difficulty: 2
          success: It sinks, and the next leap falls short.
          tie: Half of Poplar loses its supper.
        - name: Net {them} with a tarpaulin
          skills: [Fight, Shoot]
          difficulty: 1
          success: The springs kick uselessly.
          tie: The bag bursts and it rains shillings.
      success: The boots carry a maker's plate, and the number 3 of 12.
      failure: "{They} {clears|clear} the canal. A broken spring is left behind, and few smiths could replace it."
      concession: Let {them} go, in return for half the bag dropped.

- name: The Blackwall mooring mast
  icon: zeppelin
  text: Three hundred feet of iron lattice hum in the wind. An airship nuzzles the top, and luggage goes up past you in a net.
  boosts:
    - name: Ballast cock
      skill: Crafts
      text: Half a ton of water, straight down.
    - name: Luggage net
      skill: Athletics
      text: Ride it to the next stage.
    - name: Signal lamp
      skill: Notice
      text: Turn it full in someone's eyes.
  situations:
    - name: Stand and Deliver, Aloft
      type: fight
      who: sky-captain
      opening: A second ship slides out of the cloud with no lights. Her captain lands on the platform with {foes}, and asks for the mails.
      goal: Keep the Society's parcel out of their hands.
      obstacles:
        - name: Cut the grapnels
          skills: [Fight, Physique]
          difficulty: 1
          success: Their ship drifts off, and they know it.
          tie: "The cable whips back: 2 stress."
        - name: Switch the labels
          skills: [Deceive, Burglary]
          difficulty: 2
          success: They fight to reach a crate of kippers.
          tie: You are no longer sure which is which.
      success: The captain's orders give the parcel's weight exactly. Someone at the Society talked.
      failure: The parcel goes up into the cloud. A ship so patched must call at Foulness for gas.
      concession: Hand it over, and no passenger is hurt or robbed.
    - name: Cabin Nine
      type: investigation
      who: airship-steward
      part:
        wants: the head count to come out right.
        secret: "{They} lent the professor a screwdriver."
        quote: Sixty-two went up, and I am expected to bring sixty-two down.
      opening: "{Who} unlocks a cabin on the ship just in from Vienna. The bed is slept in, the porthole is bolted, and the professor is gone."
      goal: Find the professor before the passengers disperse.
      obstacles:
        - name: Search the cabin
          skills: [Investigate]
          difficulty: 1
          success: The ceiling panel lifts. His pyjamas are behind it.
          tie: You put a foot through the company's wall.
        - name: Check the trim log
          skills: [Crafts, Lore]
          difficulty: 2
          success: The ship never got lighter, so he is still aboard.
          tie: The captain orders you off in ten minutes.
        - name: Look over the crew
          skills: [Notice]
          difficulty: 1
          success: There is one rigger too many, with soft hands.
          tie: He sees you counting.
      boosts:
        - name: Sick passenger
          skill: Rapport
          text: She was awake all night and heard the ceiling creak.
      success: He hid from his own secretary, who is waiting below with a closed carriage.
      failure: He bolts down the mast, straight into his secretary's carriage. You get its number.
      concession: Let him stay lost, in return for his notes.
    - name: The Last Berth
      type: social
      who: dowager
      part:
        wants: to be amused, for the first time since Ascot.
        secret: "{They} {is|are} terrified of flying, and would love a companion."
        quote: Bismarck cannot travel facing backwards. It is out of the question.
      opening: The Paris boat lifts in ten minutes, and your witness must be on it. {Who} has taken the last cabin for {their} pugs.
      goal: Get the cabin.
      obstacles:
        - name: Obtain an introduction
          skills: [Contacts, Deceive]
          difficulty: 1
          success: "{They} once danced with your uncle, or thinks so."
          tie: You are now expected on Thursdays.
        - name: Win over the senior pug
          skills: [Rapport, Notice]
          difficulty: 1
          success: It sits on your foot. {They} {is|are} impressed.
          tie: It has your glove, and part of the hand.
        - name: Tell {them} the truth, well
          skills: [Rapport, Will]
          difficulty: 2
          success: "{They} {has|have} not been so entertained for years."
          tie: All Paris will have the story by dinner.
      boosts:
        - name: The purser's list
          skill: Burglary
          text: It shows that an old enemy of {theirs} wanted that cabin too.
      success: Your witness travels as {their} companion, and nobody will dare to search.
      failure: The ship leaves. Your witness must be hidden in London for two more nights.
      concession: Your witness may go in the hold, in the pugs' hamper.
    - name: Top of the Mast
      type: chase
      who: hired-marksman
      part:
        wants: to be over the Channel before anyone thinks.
        secret: "{They} {has|have} three pellets left, and orders to kill nobody."
        quote: If I had wanted the head, I should not have had the hat.
      opening: A minister's hat flies off with a hole in it. Forty feet above, someone folds up a walking stick and starts to climb.
      goal: Catch the shooter before the ship casts off.
      obstacles:
        - name: Take the stairs under fire
          skills: [Will, Athletics]
          difficulty: 1
          success: You reach the first stage untouched.
          tie: "A pellet scores your ribs: 2 stress."
        - name: Overdrive the luggage hoist
          skills: [Crafts]
          difficulty: 1
          success: You shoot past {them}.
          tie: It will not be coming down again.
        - name: Cross the mooring arm
          skills: [Athletics, Fight]
          difficulty: 2
          success: You have {them} by the collar, over nothing.
          tie: The weapon drops into the river, and the proof with it.
      success: "{They} {was|were} paid to miss, by the minister's own agent."
      failure: The ship lifts with {them} aboard. A telegram could reach Calais first.
      concession: Stay with the minister, and keep the pellet.

- name: The Ratcliff Highway menagerie
  icon: tiger
  text: Cages are stacked to the rafters of a dealer's yard. Parrots scream, something large turns over in straw, and it is all for sale.
  boosts:
    - name: Parrot cages
      skill: Burglary
      text: Open a row and fill the air with wings.
    - name: Feeding pole
      skill: Notice
      text: Ten feet of ash, with a hook at the end.
    - name: Bucket of offal
      skill: Athletics
      text: Well thrown, it draws every eye and nose.
  situations:
    - name: Sold as Seen
      type: fight
      who: escaped-tiger
      opening: A crate lies in splinters. A tiger is standing on the counter, and some fool has loosed {foes} to bite anything that moves.
      goal: Keep the tiger from the street, where a school is coming out.
      obstacles:
        - name: Shut the yard gates
          skills: [Physique]
          difficulty: 1
          success: The bar drops.
          tie: You are inside, with your back to it.
        - name: Bait the empty cage
          skills: [Lore, Crafts]
          difficulty: 2
          success: It turns aside to sniff, and loses a turn.
          tie: The door must be held shut by hand.
      success: The crate's screws were drawn beforehand. The dealer was to testify tomorrow.
      failure: It goes to ground in the dock sheds. By dusk there will be fifty fools with guns.
      concession: Back away and clear the street; the dealer loses his stock.
    - name: The Parrot's Evidence
      type: investigation
      who: zoo-keeper
      part:
        wants: the bird kept out of Edwin's hands.
        secret: "{They} {has|have} made it do the scream so often that it may stop."
        quote: They don't make things up. They haven't the imagination.
      opening: "{Who} came to buy a grey parrot, and sent for you on hearing it. It says, \"Put that down, Edwin,\" and then it screams."
      goal: Find the house that the parrot came from.
      obstacles:
        - name: Coax out the rest
          skills: [Rapport]
          difficulty: 1
          success: It does a doorbell, a train and a chapel hymn.
          tie: It learns your name, and uses it.
        - name: Get at the day book
          skills: [Burglary, Resources]
          difficulty: 1
          success: A man in new mourning sold it on Monday.
          tie: You have to buy the bird, and a wombat.
        - name: Match the sounds to a street
          skills: [Lore, Contacts]
          difficulty: 2
          success: Only Canonbury has that chapel beside that line.
          tie: You knock at the wrong Edwin's first.
      boosts:
        - name: The cage lining
          skill: Investigate
          text: It is half of an addressed envelope.
      success: An aunt there "fell downstairs" on Sunday, and is to be cremated at noon tomorrow.
      failure: Edwin hears, and buys the bird back. He cannot bring himself to wring its neck.
      concession: Give the bird to the Yard, who will laugh, but keep it safe.
    - name: Not for Sale
      type: social
      who: ships-cook
      part:
        wants: twenty pounds, and a good home for it.
        secret: "{They} {has|have} grown fond of it, and {is|are} hoping that the sale falls through."
        quote: It's no trouble. It likes a bit of fish and an argument.
      opening: "{Who} is haggling over a covered basket. What is inside has just asked, in good Latin, for water."
      goal: Get the basket before the dealer closes the bargain.
      obstacles:
        - name: Spoil the dealer's interest
          skills: [Deceive, Lore]
          difficulty: 1
          success: He hears the word "catching" and steps back.
          tie: He tells the port doctor.
        - name: Hear how {they} came by it
          skills: [Rapport]
          difficulty: 1
          success: It was on an island that is on no chart.
          tie: The tale takes most of a bottle of rum.
        - name: Make an offer
          skills: [Resources, Contacts]
          difficulty: 2
          success: "{They} {spits|spit} and {shakes|shake}."
          tie: "{They} {wants|want} to visit it on Sundays."
      boosts:
        - name: The basket's opinion
          skill: Lore
          text: Ask it, in Latin, whom it prefers.
      success: It is yours, with the island's bearings and a list of what it eats.
      failure: A veiled buyer takes it for fifty pounds. The carriage has a silver sun on the door.
      concession: Settle for five minutes' talk with it.
    - name: Stop That Monkey
      type: chase
      who: organ-grinder
      part:
        wants: the other half of the sovereign.
        secret: "{They} will not leave the organ, and it weighs ninety pounds."
        quote: He is a bad monkey! I am taking him away to be scolded!
      opening: A monkey in a jacket takes the one piece of evidence from your hand. At the gate its owner whistles, and starts to run with the organ.
      goal: Get the evidence back uneaten.
      obstacles:
        - name: Go over the cages
          skills: [Athletics]
          difficulty: 1
          success: You keep the red jacket in view.
          tie: Something takes a piece out of your coat tails.
        - name: Get past the loose ostrich
          skills: [Will, Fight]
          difficulty: 1
          success: It thinks better of it.
          tie: "It kicks like a horse: 2 stress."
        - name: Offer a swap
          skills: [Rapport, Deceive]
          difficulty: 2
          success: The monkey considers, and accepts.
          tie: It wants your watch.
      success: "{They} {was|were} hired an hour ago, and can point out the window where the hirer sits."
      failure: They vanish into Tiger Bay. That one tune can be heard for half a mile, though.
      concession: Pay a sovereign, and get it back chewed.

- name: The Blind Beggar's cellar
  icon: boxing-ring
  text: Under the public house is a roped square of sawdust. Benches climb to the ceiling, and the smoke hangs at the height of a hat.
  boosts:
    - name: The crowd
      skill: Provoke
      text: Get them on your side, and feet come out to trip.
    - name: Beer engine pipe
      skill: Crafts
      text: Pull it loose and aim.
    - name: The one gas ring
      skill: Shoot
      text: Put it out when you are ready and they are not.
  situations:
    - name: A Purse of Twenty Guineas
      type: fight
      who: prizefighter
      opening: Your informant is under a bench, and the doors have been barred. The house champion climbs through the ropes with {foes} as seconds.
      goal: Get your informant up the stairs.
      obstacles:
        - name: Demand the ring's rules
          skills: [Provoke, Contacts]
          difficulty: 1
          success: For one round, the seconds keep out of it.
          tie: "The rules bind you too: no weapons."
        - name: Open the barrel hatch
          skills: [Physique, Burglary]
          difficulty: 2
          success: There is a way up to the street.
          tie: A full barrel comes down it first.
      success: The informant has the date of the bullion job, written on a betting slip.
      failure: You wake in the yard. The informant has been taken to see the boss, at the baths.
      concession: Take a public beating from the champion, and the informant goes with a warning.
    - name: The Punch That Wasn't
      type: investigation
      who: police-surgeon
      part:
        wants: something to show the magistrate by ten.
        secret: "{They} had five pounds on the dead man, and should not have been here."
        quote: I have been hit harder by a falling leaf.
      opening: A boxer dropped dead in the fourth round, and his opponent is in the cells. {Who} does not think that the blow landed.
      goal: Find what killed him.
      obstacles:
        - name: Examine the body
          skills: [Lore]
          difficulty: 1
          success: His pupils are like saucers. It was belladonna.
          tie: His mother walks in on you.
        - name: Go through his corner
          skills: [Investigate]
          difficulty: 1
          success: The bottle is clean, but the sponge is bitter.
          tie: You taste it, and see double for an hour.
        - name: Follow the betting
          skills: [Contacts, Provoke]
          difficulty: 2
          success: One stranger backed the fourth round, at forty to one.
          tie: The bookmaker wants a favour for that.
      boosts:
        - name: The potboy
          skill: Rapport
          text: He fetched everything that either corner asked for.
      success: The stranger is the dead man's trainer's brother, and collects at noon.
      failure: The sponge goes in the stove. Only a confession will save the prisoner now.
      concession: Get the charge cut to manslaughter, and leave it there.
    - name: An Audience
      type: social
      who: syndicate-boss
      part:
        wants: to know why three people have offered so much for a salt cellar.
        secret: "{They} {has|have} dreamed the same dream each night since it came."
        quote: Sit. Eat something. People are more reasonable with their mouths full.
      opening: Between bouts, a space clears round one table. {full_name} has the stolen reliquary beside {their} plate, and is using it for salt.
      goal: Leave with the reliquary, and on your feet.
      obstacles:
        - name: Sit down uninvited
          skills: [Will, Provoke]
          difficulty: 1
          success: "{They} {is|are} amused, and sends for glasses."
          tie: Your weapons stay with the doorman.
        - name: Explain what it does to its owners
          skills: [Lore, Deceive]
          difficulty: 2
          success: "{They} {moves|move} it a little further off."
          tie: "{They} {wonders|wonder} who deserves it as a gift."
        - name: Find a price that is not money
          skills: [Contacts, Rapport]
          difficulty: 2
          success: One look at a rival's Yard file will do.
          tie: The Society will owe a second favour.
      boosts:
        - name: The next bout
          skill: Notice
          text: You can see who will win. Say so.
      success: It is wrapped in a napkin for you, with the name of whoever ordered the theft.
      failure: You are carried out. Three nights later {they} {sends|send} for you, grey with fright.
      concession: Leave it, with {their} word not to sell before Sunday.
    - name: Out Through the Crowd
      type: chase
      who: police-informer
      part:
        wants: to reach the gang before you reach {them}.
        secret: "{They} {has|have} not been paid, and {resents|resent} it."
        quote: It was only the one address!
      opening: The one who sold you to the gang is at the ringside. Your eyes meet, and {they} {shouts|shout}, "Police!" Two hundred people make for one stair.
      goal: Catch {them} before {they} can sell you again.
      obstacles:
        - name: Get through the stampede
          skills: [Physique, Athletics]
          difficulty: 1
          success: You come up the stairs like a cork.
          tie: Your pockets are empty when you do.
        - name: Pick the right door in the alley
          skills: [Notice]
          difficulty: 1
          success: One latch is still swinging.
          tie: You burst in on a wake first.
        - name: Get the neighbours to give {them} up
          skills: [Contacts, Rapport]
          difficulty: 2
          success: They point, all together, at the copper.
          tie: They now know {their} trade, and {they} cannot stay here.
      success: "{They} {tells|tell} you what the gang knows, and will carry back any tale you like."
      failure: "{They} {gets|get} clear. By morning the gang has your home addresses."
      concession: Call after {them} that you will pay more, and start an auction.
