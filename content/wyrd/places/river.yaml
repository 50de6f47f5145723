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
      part:
        wants: the informer's name.
        secret: "{They} cannot swim, and {keeps|keep} well back from the water gate."
        quote: Deep just here, the river. Keeps things lovely.
        concedes: when the tide will not wait, and leaves the prisoner behind.
      opening: A customs man hangs by his belt from the crane. Below him stands a smuggler with {foes}, asking who talked.
      truth: The customs man found the smugglers' brandy, and they mean to learn who told him before they drop him. They are waiting for a boat at the water gate, and will leave with him in four rounds.
      goal: Get the customs man out alive.
      obstacles:
        - name: Work the crane brake
          skills: [Crafts]
          difficulty: 1
          success: He comes down gently on your side of the vault.
          tie: He lands hard and must be carried.
        - name: Bar the water gate
          skills: [Physique, Burglary]
          difficulty: 2
          success: Their boat cannot get in, so they cannot carry him off.
          tie: You are shut outside, and take a round to get back.
      twists:
        - text: A lantern breaks in spilt rum. Each round, one more aisle is alight, and the crane stands in the third.
          tags: [fire]
        - The customs man shouts out a name to save himself. It is one of yours, and the smugglers believe him.
      success: The customs man names the surveyor who takes a third of every run.
      failure: He goes downriver in a cask. You have until the tide turns to learn which barge.
      concession: Take the man, leave his notebook, and swear you saw no faces.
    - name: The Cask That Weighed Too Much
      type: investigation
      who: customs-officer
      part:
        wants: to know whether to charge duty or fetch a policeman.
        secret: "{They} passed six casks with the same mark last month, unopened."
        quote: It's entered as amontillado. It has left its spectacles.
      opening: "{Who} has chalked a cross on one sherry cask. It has air holes, and the lid was pushed off from inside."
      truth: The King of Spain's doctor has fled with a dangerous secret, and had himself shipped to London as sherry. His English daughter met him last night and has hidden him. The Ministry is also looking.
      goal: Learn who came ashore in the cask.
      obstacles:
        - name: Search the cask
          skills: [Investigate]
          difficulty: 1
          success: An old man lived in it for a week. He left a Spanish medical book.
          tie: The lees ruin your clothes; you reek all day.
        - name: Trace the shipping marks
          skills: [Lore, Contacts]
          difficulty: 2
          success: It left Cadiz on the day a royal physician vanished.
          tie: The shipper hears that you asked.
        - name: Follow the sticky footprints
          skills: [Notice]
          difficulty: 1
          success: They meet a lady's boot prints at the cab rank, where a driver remembers the pair.
          tie: The trail takes an hour, and the gate is locked behind you.
      twists:
        - Two Spanish gentlemen arrive to claim the cask. One of them is carrying a long screwdriver, and no other tools.
        - A second cask with the same mark starts knocking. Its air holes are against the wall.
      boosts:
        - name: Cooper's eye
          skill: Rapport
          text: An old cooper can tell you where the cask was altered, and for how tall a man.
      success: You find the doctor at his daughter's house in Chelsea. He will trade his secret for protection.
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
      truth: The strike is not about pay. Four dockers vanished in Vault Six, and the company will not search. The organiser takes you for company spies, but would welcome anyone who really means to go in after them.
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
          tie: The wife of one makes you promise to bring him back.
        - name: Address the meeting
          skills: [Rapport, Provoke]
          difficulty: 2
          success: Hands go up for letting you in.
          tie: A reporter takes down every word.
      twists:
        - Mounted police appear at the dock gate. You have a few minutes to stop a charge.
        - Tapping is heard from Vault Six. The crowd wants to rush the door, which would bring the roof down.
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
      truth: A spy uses this cask as a letter box for stolen naval plans. The agent who collects them will run through the dark vaults, loose a stack of casks behind {them}, and jump aboard a steamer that is about to cast off.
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
          success: The mate holds the boat, and you take the packet at the rail.
          tie: He takes your name for the owners' lawyers.
      twists:
        - text: The dropped lamp has set a pool of brandy alight. Somebody must stay to put it out, or the tasting party is trapped.
          tags: [fire]
        - The agent hands the packet to an innocent clergyman, who is going aboard the same boat.
      boosts:
        - name: A vault lamp
          skill: Notice
          text: The cellarmen keep one on a stick behind every tenth arch.
      success: The packet holds tracings of an airship's gun mounts, initialled by an admiral.
      failure: The boat sails. It must stop at Gravesend for the pilot, and there is a train.
      concession: Let {them} go, and fish the packet's cover out of the dock.

- name: Wapping Old Stairs
  icon: wave-crest
  text: Green steps go down between two warehouses to the river. The lowest are never dry, and the fog smells of tar.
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
      tags: [drowning]
      type: fight
      who: thames-hag
      part:
        wants: its ring back, with a hand in it.
        secret: It must answer any riddle before it strikes again.
        quote: Everything comes down to me in the end, dearie.
      opening: A bride in her going-away dress is walking down into the water. Something long-armed waits there for her, with {foes}.
      truth: The bride's ring was robbed from a drowned woman, and the hag claims whoever wears it. The bride is in a trance, and will be out of her depth in four rounds.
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
          success: The hag loses interest in her, and follows the ring.
          tie: It slips on to your own finger, and sticks.
      twists:
        - text: The groom arrives and wades in after her, though he cannot swim. Now there are two to save.
          tags: [drowning]
        - A steamer's wash sweeps the stairs. Everyone must beat 0 with Athletics, or spend a turn climbing out of the river.
      success: The bride is safe. The groom admits that he took the ring from a drowned hand, and that he has others.
      failure: She goes under without a ripple. She can be ransomed until the next spring tide.
      concession: Give the river something you love, and take her home.
    - name: Left by the Tide
      tags: [gore]
      type: investigation
      who: mudlark
      part:
        secret: The dead man's pocket book is in {their} sack.
        quote: I heard him come. A sort of whistle, then a sort of plop.
        wants: the finder's fee, and the dead man's studs.
      opening: "{Who} is standing guard over a man in evening dress, laid out on the mud. His clothes are perfectly dry."
      truth: The man was a passenger on the night airship from Paris. The person who shared his cabin pushed him out over the river, just after the tide had gone down. It will be back in twenty minutes.
      goal: Find out how he got here before the tide covers him.
      obstacles:
        - name: Examine the body
          skills: [Lore, Investigate]
          difficulty: 1
          success: He fell from a great height. Every bone is broken, and there is frost in his hair.
          tie: You are still at it when the water reaches your bag.
        - name: Read the mud
          skills: [Notice]
          difficulty: 1
          success: No track leads to him. He came straight down, at about three this morning.
          tie: You sink to the thigh and leave a boot.
        - name: Place the felt slippers
          skills: [Contacts, Lore]
          difficulty: 2
          success: Airship lines issue them; these are the Paris Mail's.
          tie: The line's detective starts asking about you.
      twists:
        - A well-dressed stranger comes down the stairs, claims to be his brother, and goes straight for the pockets.
        - The tide comes early. You can drag the body clear or finish reading the mud, but not both.
      boosts:
        - name: The mudlark's sack
          skill: Resources
          text: Buy back what was in the pockets.
      success: The Paris Mail's passenger list gives his name, and that of the companion who reported nothing.
      failure: The tide takes him. The river police will have him tomorrow, and call it drowning.
      concession: Leave him to the police, and keep one slipper.
    - name: No Fares After Dark
      type: social
      who: waterman
      part:
        wants: to live to draw a pension.
        secret: "{They} {rows|row} bread out to the hulk each Monday, and {leaves|leave} it on the chain."
        quote: I'll take you to Richmond. I'll take you to France. Not there.
      opening: Your trail leads to a prison hulk in midstream. {Who} has the only boat at the stairs, and on hearing where you want to go, {they} {ships|ship} the oars.
      truth: Escaped convicts are living on the hulk, and have frightened the watermen off with ghostly lights. This one is made to bring them food, and will take you only for good money and if you seem unlikely to panic.
      goal: Be rowed out to the hulk tonight.
      obstacles:
        - name: Get the reason out of {them}
          skills: [Rapport]
          difficulty: 1
          success: "{They} {talks|talk} of ghostly lights, but {is|are} plainly afraid of something more solid."
          tie: It takes a bottle, and {they} will row crooked.
        - name: Name a fare
          skills: [Resources, Deceive]
          difficulty: 1
          success: "{They} {agrees|agree} that it is worth the risk."
          tie: The price includes your watch.
        - name: Show you can keep your head
          skills: [Will]
          difficulty: 2
          success: You hold still when something bumps the boat, and {they} {pushes|push} off.
          tie: You flinch, and the lantern goes overboard.
      twists:
        - One of the convicts is lying under the boat's tarpaulin with a knife, hearing every word.
        - A scream comes from the hulk. The waterman knows the voice, and now wants to go faster than is wise.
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
        appearance: "{They} {is|are} thin and nimble, in a hat too good for the rest of {them}."
      opening: Someone stumbles against you, begs pardon, and hops on to a moored barge. Your Society key has gone too.
      truth: A Ministry man has paid this pickpocket to borrow your key to the Society's archive. The thief runs over the moored barges, swaps hats with a friend halfway, and ends up stuck on a ship's anchor chain.
      goal: Get the key back before it is copied.
      obstacles:
        - name: Leap from barge to barge
          skills: [Athletics]
          difficulty: 1
          success: You keep the bobbing hat in sight.
          tie: You land in a barge of night soil, and stink for the day.
        - name: Spot the switch
          skills: [Notice]
          difficulty: 2
          success: The hat went left on another head; the thief went right.
          tie: You have already tackled an innocent lighterman.
        - name: Talk {them} off the anchor chain
          skills: [Rapport, Provoke]
          difficulty: 1
          success: "{They} {climbs|climb} back and {hands|hand} over the key."
          tie: You have to promise no police.
      twists:
        - A tug takes the barges in tow, and the whole chase moves off down the river.
        - The Ministry man is following in a skiff with a cake of wax, and calls to the thief to throw the key down.
      boosts:
        - name: A lighterman's pole
          skill: Athletics
          text: It turns a gap of twelve feet into a step.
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
      tags: [drowning, rats]
      type: fight
      who: rat-king
      part:
        wants: the new tunnel stopped, by due process.
        secret: Its rats do not agree, and a clever question sets them quarrelling.
        quote: Approach. The. Bench.
      opening: A Board of Works surveyor stands in a dock made of fish boxes. His judge squirms on a ledge above, attended by {foes}.
      truth: The surveyor's new tunnel would break into a chamber that the rats keep sealed. Their king has put him on trial, and will have him drowned in four rounds. It is proud of its court, and must answer any legal argument.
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
          success: There is a way out, and the daylight keeps the rats back from it.
          tie: A dray is standing on half of it; one at a time.
      twists:
        - Something knocks from behind the sealed wall. Every creature in the court freezes for a round, and then the king asks for your help.
        - It is raining above. The water rises to the knee, then the waist, and in the fourth round washes the whole court downstream.
      success: The surveyor is safe. His plans show where the sealed chamber is, and that digging starts on Monday.
      failure: You wake at the outfall. He is kept as a hostage until the new tunnel is abandoned.
      concession: Burn his plans, and the court lets him go.
    - name: The New Brickwork
      type: investigation
      who: sewer-tosher
      part:
        wants: whoever it is to stop silting up {their} best pitch.
        secret: "{They} took a crown to see nothing, and it was a bad one."
        quote: That wall's wrong. I've known that wall since I was so high.
      opening: "{Who} holds up a lantern. One patch of the wall is clean and pink, and a draught is coming through it."
      truth: A gang is tunnelling from the sewer to a Hatton Garden safe deposit, and hides the entrance behind painted canvas. The deposit's own manager is directing them. They dig by night, and are not here now.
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
      twists:
        - The diggers come back early, and you are on the wrong side of the canvas.
        - The diggers have gone too near a water main, and their tunnel is starting to weep. It will not stand much crawling about.
      boosts:
        - name: Spoil in the stream
          skill: Notice
          text: The toshers have been finding blue clay for a month.
      success: The rota is in the manager's own writing. You have until Sunday.
      failure: The gang sees that it is found out, and goes in tonight instead.
      concession: Tell the Yard, who will take the credit and catch only the diggers.
    - name: Toll Gate
      tags: [body-horror]
      type: social
      who: rat-catcher
      part:
        wants: a pound a day for as long as it lasts.
        secret: What is down there has learned to say {their} name.
        quote: Gas. Shocking bad gas. You can hear it moving about.
      opening: A chain hangs across the tunnel. Behind it {who} sits on a kitchen chair, and says that nobody goes further this week.
      truth: A doctor keeps a large, failed experiment in the tunnel beyond, and pays the rat-catcher to turn people back with a tale about gas. The rat-catcher has grown afraid of it, and would like an excuse to stop.
      goal: Be let past, and learn what is down there.
      obstacles:
        - name: Admire the ferrets
          skills: [Rapport]
          difficulty: 0
          success: "{They} {warms|warm} to you, and {says|say} that two went in on Monday and came back white."
          tie: "One bites your thumb: 1 stress."
        - name: See through the story about gas
          skills: [Notice, Lore]
          difficulty: 1
          success: "{Their} lamp burns clear. Someone is paying for the chain."
          tie: "{They} {takes|take} offence, and the price goes up."
        - name: Outbid the employer
          skills: [Resources, Provoke]
          difficulty: 2
          success: "{They} {names|name} a doctor, who comes down on Fridays with meat."
          tie: "{They} will tell the doctor that you came."
      twists:
        - The doctor comes down the ladder behind you with a bucket of meat, a day early.
        - The chain goes taut. Something on the far side is leaning on it, and the rat-catcher begs you to stay.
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
      truth: The thief has just robbed a solicitor's cellar, and is making for a ladder at Blackfriars. {They} {does|do} not know what the bell means. In three minutes a wall of water will flush this tunnel.
      goal: Catch the thief before the tunnel fills.
      obstacles:
        - name: Run along the ledge
          skills: [Athletics]
          difficulty: 1
          success: You keep out of the sludge, and gain ten yards.
          tie: You go in up to the neck; powder and matches are soaked.
        - name: Choose at the fork
          skills: [Notice, Lore]
          difficulty: 1
          success: The ripples lead left, towards Blackfriars.
          tie: "You try the wrong way first, and the water is at your knees: 1 stress."
        - name: Hold the ladder as the wave hits
          skills: [Physique]
          difficulty: 2
          success: The thief is swept into your arms.
          tie: "You are battered against the rungs: 2 stress."
      twists:
        - A family of toshers is working in the side tunnel, and has not heard the bell.
        - The manhole at the top of the ladder has a cab standing on it. Lifting it takes Physique against +1.
      boosts:
        - name: A tosher's chalk marks
          skill: Lore
          text: The arrows on the wall show the quickest way to each ladder.
      success: You have the thief and the bag. It holds only a deed box, which a bishop paid to have stolen.
      failure: You are washed out on the foreshore. A tosher finds the bag's label, with an address.
      concession: Climb out now, and note which manhole the thief makes for.

- name: Tower Bridge
  icon: tower-bridge
  text: The new bridge stands in the fog like a castle with its feet wet. Engines thud inside the piers, and a ship is hooting to come through.
  boosts:
    - name: A hydraulic main
      skill: Crafts
      text: Crack the valve, and the jet will knock a man down.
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
      part:
        wants: the port shut for a month, and nobody hurt.
        secret: "{They} {has|have} begun to suspect the paymaster, and would listen to proof."
        quote: I should not jog my elbow, if I were you.
      opening: The engine-room door hangs open. Inside, someone is wiring a hatbox to the great cog, guarded by {foes}.
      truth: The hatbox is a bomb, which the cog will set off when the bridge lifts in four rounds. The bomber wants the port closed and nobody hurt, and does not know that the paymaster is a police spy.
      goal: Stop the hatbox going off when the bridge lifts.
      obstacles:
        - name: Draw the detonator
          skills: [Crafts]
          difficulty: 2
          success: The bomb is made safe.
          tie: It is safe only while you keep your thumb on it, so you cannot move.
        - name: Signal the ship to wait
          skills: [Lore, Athletics]
          difficulty: 1
          success: She backs her engines; the bridge stays down.
          tie: She rams a coal barge, and there will be an inquiry.
      twists:
        - An omnibus has stalled on the bridge, right above the bomb. The bomber is appalled, if anyone points it out.
        - The police spy comes early to make his arrest, and takes you for the gang. He spoils one roll a round until someone convinces him.
      success: The bridge is safe. The dynamite is government issue, signed out by the officer who was to "discover" the plot.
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
      truth: The passenger was a thief disguised as a Treasury clerk, whose keys he had just stolen. He had the cab stopped on the bridge, and slid down a rope to an accomplice's yacht, so that the clerk would be thought drowned.
      goal: Find out how the passenger left.
      obstacles:
        - name: Search the cab
          skills: [Investigate]
          difficulty: 1
          success: A set of false whiskers is under the seat. He was not the real clerk.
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
      twists:
        - The police arrest the driver for murder, and start to tow the cab away.
        - The clerk's wife arrives, and is oddly quick to agree that he must have drowned.
      boosts:
        - name: The lift book
          skill: Deceive
          text: Pose as an inspector of works, and see which ships had the bridge raised.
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
      truth: An embassy has caught a British agent, and will trade her for a cipher book that the Foreign Office refused to give you. The attaché is being watched by {their} own side, and would secretly like to defect.
      goal: Bring the prisoner back to your side.
      obstacles:
        - name: Observe the courtesies
          skills: [Rapport, Lore]
          difficulty: 1
          success: "{They} {sends|send} the guards out of earshot."
          tie: Your friends must go back too, and cannot help with the next roll.
        - name: Notice what frightens {them}
          skills: [Notice]
          difficulty: 1
          success: The embassy's marksman on the tower is aiming at {them}, not at you.
          tie: The marksman sees you look, and shifts his aim.
        - name: Pass off the book, or offer asylum
          skills: [Deceive, Contacts]
          difficulty: 2
          success: "{They} {accepts|accept} the book unopened, and {lets|let} the prisoner go."
          tie: "{They} will call in this favour within the month."
      twists:
        - The prisoner is fainting with cold, and will have to be carried across. Only one of you may come for her.
        - The fog lifts, and the marksman has a clear shot. Everyone must keep moving while they talk.
      boosts:
        - name: A church clock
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
      truth: Your client refused to pay, so the blackmailer is taking the letters to a newspaper. The cab will just clear the bridge as it opens. You must jump the gap or lose ten minutes.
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
          success: It slews into a fish cart, and you seize the bundle.
          tie: The letters scatter, and one blows away.
      twists:
        - The cab loses its driver as it lands, and the horse bolts. The blackmailer offers one letter for each hand that helps.
        - Your client is in the cab too, and is being made to watch.
      boosts:
        - name: The bridge master
          skill: Provoke
          text: A loud enough order makes him hold the bascules for a moment.
      success: You have your client's letters, and those of six other people who would be grateful.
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
      part:
        wants: to be breathed by the whole East End.
        secret: A jet of steam tears it apart, and costs it a turn.
        quote: "*Your own cough, from the other side of the room.*"
        concedes: once the mains are shut and the wind is in, and sinks to the floor.
      opening: The fog is pouring down a chimney instead of up. In the retort house it stands upright, with {foes} opening valves for it.
      truth: The Order of the Silver Dawn has bred a living fog, which enslaves those who breathe it. It has taken the night shift, and needs four rounds to get the valves open and pour itself into the gas mains.
      goal: Keep it out of the mains, and so out of every parlour in the East End.
      obstacles:
        - name: Shut the master valve
          skills: [Crafts, Physique]
          difficulty: 2
          success: The street mains are cut off, and it cannot get into them.
          tie: A hospital goes dark as well.
        - name: Open the roof louvres
          skills: [Athletics, Shoot]
          difficulty: 1
          success: Wind gets in, and the wraith loses its next turn.
          tie: "Slates come down: 1 stress to all beneath."
      twists:
        - The fog slips into one of its helpers and hides there. Notice against +1 shows whose breath is yellow.
        - text: Gas is escaping. From now on, a shot or a spark does 2 stress to everyone, and drives the fog back for a round.
          tags: [fire]
      success: The fog falls as soot, and the night shift wakes. In the heap is a brass token of the Order's, with a lodge number.
      failure: Lamps burn yellow across Limehouse, and people start to walk in their sleep.
      concession: Lead its helpers out, and let it have one street.
    - name: Forty Thousand Feet
      type: investigation
      who: lamplighter
      part:
        wants: to stop being fined for dark lamps.
        secret: "{Their} brother-in-law laid the pipe, and may not know what for."
        quote: Two o'clock, down they go. You could set a watch by it.
      opening: "{Who} says that every lamp in the parish dips at two each morning. The manager says that the meters are wrong."
      truth: Jewel thieves are tapping the main each night to fill a balloon, which they keep in a disused chapel. They mean to drift over the Tower of London and lift the Crown Jewels.
      goal: Find who is stealing the gas.
      obstacles:
        - name: Read the pressure charts
          skills: [Lore, Crafts]
          difficulty: 1
          success: It is drawn off for an hour, a little more each night.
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
      twists:
        - The balloon is leaking, and the chapel is full of gas. The lamplighter is about to light the lamp outside.
        - The thieves have come to oil the chapel's hinges, and one of them is posted at the door.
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
      truth: The manager murdered the overseer by changing the automaton's punched cards, and now wants it melted to destroy the proof. The mechanic loves the machine, and takes you for more of the company's people.
      goal: Get to examine the machine before the company melts it.
      obstacles:
        - name: Send the company's men away
          skills: [Deceive, Provoke]
          difficulty: 1
          success: They go to find someone senior, and {they} {sees|see} that you are not with them.
          tie: They will be back in a quarter of an hour.
        - name: Talk shop
          skills: [Crafts, Rapport]
          difficulty: 1
          success: "{They} {admits|admit} that its cards were changed that night."
          tie: You must agree aloud that it has feelings, and the yard laughs.
        - name: Promise it a fair hearing
          skills: [Rapport, Will]
          difficulty: 2
          success: "{They} {hands|hand} over the key."
          tie: You are now its legal owner.
      twists:
        - The automaton speaks through the door. It believes that it is guilty, and asks to be melted.
        - The dead man's friends arrive with crowbars. They must be turned back before anyone can talk.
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
        appearance: "{They} {wears|wear} a stoker's jacket and a tin mask, and {bounces|bounce} on the spot."
        weapon: a coal shovel.
      opening: Something laughs on top of the nearest gasholder. It has the works' payroll under one arm, and it jumps to the next.
      truth: The leaper is a sacked stoker in spring boots, who means to throw the wages to the strikers at the gate. {They} {needs|need} three more jumps from gasholder to gasholder to get there.
      goal: Bring down the leaper, with the wages.
      obstacles:
        - name: Climb the guide frame
          skills: [Athletics]
          difficulty: 1
          success: You come out level with {them}.
          tie: You look down, and are at −1 on the next roll.
        - name: Vent the holder under {them}
          skills: [Crafts]
          difficulty: 2
          success: It sinks, and the next leap falls short.
          tie: Half of Poplar loses its gas, and the company sends you the bill.
        - name: Net {them} with a tarpaulin
          skills: [Fight, Shoot]
          difficulty: 1
          success: "{They} {is|are} caught, with the springs kicking uselessly."
          tie: The bag bursts and it rains shillings.
      twists:
        - The strikers see who it is, and link arms across your path.
        - A works guard takes aim at the leaper, among a million feet of gas. Somebody must stop him.
      boosts:
        - name: Pressure gauges
          skill: Crafts
          text: They jump at each landing, and show which holder {they} {is|are} on.
      success: You have the wages. The boots were a stranger's gift, and are stamped as number 3 of 12.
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
      part:
        wants: the Society's crate, and nothing else.
        secret: The ship leaks, and cannot wait long.
        quote: I'll trouble you for that, and then I'll trouble you no more.
        concedes: the crate sooner than lose any of the crew.
      opening: A second ship slides out of the cloud with no lights. Her captain lands on the platform with {foes}, and asks for the mails.
      truth: The pirates want only one thing in the mails, a crate that the Society is sending to Paris. Their ship hangs on by two grapnels, and must leave in five rounds. They would prefer not to hurt the passengers.
      goal: Keep the Society's crate out of their hands.
      obstacles:
        - name: Cut the grapnels
          skills: [Fight, Physique]
          difficulty: 1
          success: Their ship starts to drift, and they must go now or be stranded.
          tie: "The cable whips back: 2 stress."
        - name: Switch the labels
          skills: [Deceive, Burglary]
          difficulty: 2
          success: They carry off a crate of kippers instead.
          tie: The real crate goes off to the wrong address, and must be traced.
      twists:
        - The crate is knocked into the luggage net, and swings out over a three-hundred-foot drop. It comes back once a round.
        - Somebody knocks from inside the crate. The captain says that it is {their} brother, and that the Society has some explaining to do.
      success: The pirates leave without it. Their orders give the crate's exact weight, so someone at the Society has talked.
      failure: The crate goes up into the cloud. A ship so patched must call at Foulness for gas.
      concession: Hand it over, and no passenger is hurt or robbed.
    - name: Cabin Nine
      type: investigation
      who: airship-steward
      part:
        wants: the head count to come out right.
        secret: "{They} lent the professor a screwdriver."
        quote: Sixty-two went up, and I am expected to bring sixty-two down.
      opening: "{Who} unlocks a cabin on the ship just in from Vienna. The bed is slept in, the porthole is bolted, and the professor is gone."
      truth: The professor found out in flight that his secretary means to sell him to a foreign power. He climbed out through the cabin ceiling, and is posing as one of the crew until the secretary has gone.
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
          success: There is one rigger too many, with soft hands. It is the professor.
          tie: He takes fright, and must be coaxed down from the rigging.
      twists:
        - The secretary comes to the cabin, full of concern, and offers to help you search.
        - The ship is ordered to cast off for the sheds, with you on it. The passengers are already going down.
      boosts:
        - name: Sick passenger
          skill: Rapport
          text: She was awake all night and heard the ceiling creak.
      success: The professor comes with you, and points out the closed carriage that his secretary has waiting below.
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
      truth: Killers are watching the gangway for your witness. The dowager cannot be bought or bullied, but is bored and nervous, and will share with anyone who is properly introduced and has a good story.
      goal: Get the cabin.
      obstacles:
        - name: Obtain an introduction
          skills: [Contacts, Deceive]
          difficulty: 1
          success: "{They} {recalls|recall} dancing with your uncle, and will hear you out."
          tie: You are now expected on Thursdays.
        - name: Win over the senior pug
          skills: [Rapport, Notice]
          difficulty: 1
          success: It sits on your foot. {They} {is|are} impressed.
          tie: It has your glove, and part of the hand.
        - name: Tell {them} the truth, well
          skills: [Rapport, Will]
          difficulty: 2
          success: "{They} {is|are} thrilled, and {insists|insist} on helping."
          tie: All Paris will have the story by dinner.
      twists:
        - One of the killers presents himself to the dowager as a long-lost godson, and is doing well.
        - A pug slips its lead and trots out along the mooring arm. Whoever fetches it can name their price.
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
      truth: The minister staged this attempt on his own life, to win an election. The marksman missed on purpose, and is climbing to an airship that leaves in two minutes. {They} {shoots|shoot} only to slow you down.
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
          success: You shoot up past {them}, and reach the top first.
          tie: The hoist burns out, and the company will want paying.
        - name: Cross the mooring arm
          skills: [Athletics, Fight]
          difficulty: 2
          success: You have {them} by the collar, over nothing.
          tie: The weapon drops into the river, and the proof with it.
      twists:
        - The minister's own detectives open fire in earnest. They were not told, and you are in the way.
        - The wind gets up, and the ship starts to drag the mooring arm from side to side. The last roll is at −1.
      boosts:
        - name: Ballast cock
          skill: Crafts
          text: It drops half a ton of water on whoever is on the stairs.
      success: The marksman admits to being paid to miss, by the minister's own election agent.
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
      tags: [animal-harm]
      type: fight
      who: escaped-tiger
      part:
        wants: to get away from the noise.
        secret: It worked in a circus, and mounts any stool when a waltz is played.
        quote: "*A cough, from much closer than you thought.*"
        concedes: when hurt, and slinks into the nearest dark cage.
      opening: A crate lies in splinters. A tiger is standing on the counter, and some fool has loosed {foes} to bite anything that moves.
      truth: The tiger was let out to kill the dealer, who is to testify against a smuggling ring and is now hiding under the counter. It is more frightened than hungry, and will make for the open gate in the third round.
      goal: Keep the tiger from the street, where a school is coming out.
      obstacles:
        - name: Shut the yard gates
          skills: [Physique]
          difficulty: 1
          success: The bar drops, and the street is safe.
          tie: Your back is turned, and the tiger's next attack is on you.
        - name: Bait the empty cage
          skills: [Lore, Crafts]
          difficulty: 2
          success: It goes in after the meat, and can be shut in.
          tie: The latch is broken, so someone must hold the door.
      twists:
        - The tiger's mate is in the next cage, and is working the bolt loose. Someone must spend a turn driving it home.
        - A sportsman climbs the wall with an elephant gun. He fires in two rounds, and is not particular about who is behind the tiger.
      success: The grateful dealer shows you that the crate's screws were drawn beforehand, and names the man who delivered it.
      failure: It goes to ground in the dock sheds. By dusk there will be fifty fools with guns.
      concession: Back away and clear the street; the dealer loses his stock.
    - name: The Parrot's Evidence
      type: investigation
      who: zoo-keeper
      part:
        wants: the bird kept out of Edwin's hands.
        secret: "{They} {has|have} made it do the scream so often that it may stop."
        quote: They don't make things up. They haven't the imagination.
        gender: female
      opening: "{Who} came to buy a grey parrot, and sent for you on hearing it. It says, \"Put that down, Edwin,\" and then it screams."
      truth: Edwin killed his aunt with a poker, for her money, and passed it off as a fall. Her parrot saw it, so he sold the bird. Its other noises are enough to locate the house.
      goal: Find the house that the parrot came from.
      obstacles:
        - name: Coax out the rest
          skills: [Rapport]
          difficulty: 1
          success: It does a doorbell, a train and a chapel hymn.
          tie: It learns your name, and uses it.
        - name: Get at the dealer's day book
          skills: [Burglary, Resources]
          difficulty: 1
          success: A man in new mourning sold it on Monday, and had come by the North London line.
          tie: You have to buy a wombat.
        - name: Match the sounds to a street
          skills: [Lore, Contacts]
          difficulty: 2
          success: Only Canonbury has that chapel beside that line.
          tie: You knock at the wrong Edwin's first.
      twists:
        - A pale man in new mourning comes into the yard, and the parrot says, "Hello, Edwin."
        - The bird gets loose in the rafters, and starts teaching the scream to forty other parrots.
      boosts:
        - name: The cage lining
          skill: Investigate
          text: It is half of an addressed envelope.
      success: An aunt there "fell downstairs" on Sunday, and is to be cremated at noon tomorrow.
      failure: Edwin hears, and steals the bird back. He cannot bring himself to wring its neck.
      concession: Give the bird to the Yard, who will laugh, but keep it safe.
    - name: Not for Sale
      type: social
      who: ships-cook
      part:
        wants: twenty pounds, and a good home for it.
        secret: "{They} {has|have} grown fond of it, and {is|are} hoping that the sale falls through."
        quote: It's no trouble. It likes a bit of fish and an argument.
      opening: "{Who} is haggling over a covered basket. What is inside has just asked, in good Latin, for water."
      truth: The basket holds a small, learned sphinx that the cook found on an island. The dealer has a buyer in the Order of the Silver Dawn, who will dissect it. The cook needs money, but cares where it goes.
      goal: Get the basket before the dealer closes the bargain.
      obstacles:
        - name: Spoil the dealer's interest
          skills: [Deceive, Lore]
          difficulty: 1
          success: You hint that it has something catching, and he withdraws his bid.
          tie: He tells the port doctor, who will come looking for it.
        - name: Hear how {they} came by it
          skills: [Rapport]
          difficulty: 1
          success: "{They} {tells|tell} you of the island, and {decides|decide} that you would be kind to it."
          tie: The tale takes most of a bottle of rum.
        - name: Make an offer
          skills: [Resources, Contacts]
          difficulty: 2
          success: "{They} {shakes|shake} hands on twenty pounds."
          tie: "{They} {wants|want} to visit it on Sundays."
      twists:
        - The thing in the basket announces that it will go only with someone who can answer its riddle.
        - The Order's buyer arrives with fifty pounds in gold. You cannot match it, and must offer something else.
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
      truth: Your suspect has paid the organ-grinder to have the monkey steal the evidence. The monkey runs over the cages, opening one as it goes, and will give up its prize for anything shinier.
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
          success: You shoo it aside, and corner the monkey on the gatepost.
          tie: "It kicks like a horse: 2 stress."
        - name: Offer a swap
          skills: [Rapport, Deceive]
          difficulty: 2
          success: The monkey hands over the evidence.
          tie: It will take nothing but your watch.
      twists:
        - The monkey goes into the lion's cage, between the bars, and sits just out of everyone's reach.
        - The dealer's forty other monkeys get out. Yours has taken off its jacket.
      boosts:
        - name: A bag of nuts
          skill: Resources
          text: The dealer sells them, at a price that rises as you run.
      success: The organ-grinder was hired an hour ago, and can point out the window where the hirer sits.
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
      part:
        wants: to get this over without hurting anyone for good.
        secret: "{They} {is|are} blind in the left eye."
        quote: Take your spectacles off. I'll wait.
      opening: Your informant is under a bench, and the doors have been barred. The house champion climbs through the ropes, seconded by {foes}.
      truth: The gang that runs the ring has learned that your informant talks, and has told the champion to make an example of all of you. The champion is proud of fighting fair, and the crowd will hold {them} to it.
      goal: Get your informant up the stairs.
      obstacles:
        - name: Demand the ring's rules
          skills: [Provoke, Contacts]
          difficulty: 1
          success: The seconds keep out of it for a round, and the informant can crawl clear.
          tie: "The rules bind you too: no weapons."
        - name: Open the barrel hatch
          skills: [Physique, Burglary]
          difficulty: 2
          success: There is a way up to the street.
          tie: "A full barrel comes down it first: 2 stress."
      twists:
        - The bookmakers start taking bets on you. One offers to unbar the door, if you will go down in the next round.
        - The champion mutters in a clinch that {they} {wants|want} to leave the gang too. Make it look good, and {they} will fall over.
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
      truth: The dead man's trainer put belladonna on his sponge so that he would lose in the fourth round, and used too much. The trainer's brother placed the bet. The opponent is innocent.
      goal: Find what killed him.
      obstacles:
        - name: Examine the body
          skills: [Lore]
          difficulty: 1
          success: His pupils are like saucers. It was belladonna.
          tie: His mother walks in on you, and must be told.
        - name: Go through his corner
          skills: [Investigate]
          difficulty: 1
          success: The sponge is soaked in the poison. Only the trainer handled it.
          tie: You taste it, and see double for an hour.
        - name: Follow the betting
          skills: [Contacts, Provoke]
          difficulty: 2
          success: One stranger backed the fourth round, at forty to one.
          tie: The bookmaker wants a favour for that.
      twists:
        - The next bout is starting, and the same bucket and sponge are in the corner.
        - The dead man's friends mean to drag the opponent out of the cells. You have until they finish their drinks.
      boosts:
        - name: The potboy
          skill: Rapport
          text: He fetched everything that either corner asked for.
      success: The stranger is the trainer's brother. Both can be taken at noon, when they come to collect.
      failure: The sponge goes in the stove. Only a confession will save the prisoner now.
      concession: Get the charge cut to manslaughter, and leave it there.
    - name: An Audience
      type: social
      who: syndicate-boss
      part:
        secret: "{They} {has|have} dreamed the same dream each night since it came."
        quote: Sit. Eat something. People are more reasonable with their mouths full.
        wants: the best price for it, and a night's sleep.
      opening: Between bouts, a space clears round one table. {full_name} has the stolen reliquary beside {their} plate, and is using it for salt.
      truth: The boss had the reliquary stolen to order, and is holding out for a higher bid. It is cursed, and has killed its last three owners. {They} {respects|respect} nerve, and must not look frightened in front of the gang.
      goal: Leave with the reliquary, and on your feet.
      obstacles:
        - name: Sit down uninvited
          skills: [Will, Provoke]
          difficulty: 1
          success: "{They} {is|are} amused, and will hear you out."
          tie: Your weapons stay with the doorman.
        - name: Explain what it does to its owners
          skills: [Lore, Deceive]
          difficulty: 2
          success: "{They} {believes|believe} you, and now {wants|want} to be rid of it."
          tie: "{They} {thinks|think} of sending it to an enemy instead, and must be dissuaded."
        - name: Find a price that is not money
          skills: [Contacts, Rapport]
          difficulty: 2
          success: "{They} will trade it for one look at a rival's police file."
          tie: The Society will owe a second favour.
      twists:
        - The gas turns blue, and the boss's oldest lieutenant drops dead at the table. Everybody looks at you.
        - The buyer arrives, a bishop's secretary with a bag of gold. The boss invites you to argue it out in the ring.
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
      truth: The informer has found out where you all live, and means to sell that to the gang as well. The false alarm is to block the stair. {They} {means|mean} to hide in a wash-house across the alley until you have gone.
      goal: Catch {them} before {they} can sell you again.
      obstacles:
        - name: Get through the stampede
          skills: [Physique, Athletics]
          difficulty: 1
          success: You reach the alley only seconds behind.
          tie: Your pockets are empty when you do.
        - name: Pick the right door in the alley
          skills: [Notice]
          difficulty: 1
          success: One latch is still swinging, on a yard full of washerwomen.
          tie: You burst in on a wake first.
        - name: Get the neighbours to give {them} up
          skills: [Contacts, Rapport]
          difficulty: 2
          success: They all point at the wash copper, and there {they} {is|are}.
          tie: The street now knows {them} for an informer, and you must find {them} a refuge.
      twists:
        - Real police arrive, and arrest everyone who comes up the stair.
        - The gang's men are in the alley, and have decided that a knife is cheaper than paying. Only you can save {them}.
      boosts:
        - name: The barrel hatch
          skill: Notice
          text: It comes up in the alley, and nobody else has thought of it.
      success: "{They} {tells|tell} you what the gang knows, and will carry back any tale you like."
      failure: "{They} {gets|get} clear. By morning the gang has your home addresses."
      concession: Call after {them} that you will pay more, and start an auction.
