- name: The Grand Bazaar
  icon: cool-spices
  peoples: [turkish, persian, egyptian, greek]
  text: Sixty streets under one roof. Light falls in rods through the dust, on brass, carpets and hills of red pepper.
  questions:
    - What is somebody trying very hard to sell you?
    - text: Which stall has no customers, and why?
      needs: ['!closing-time']
    - Who has just pretended not to know you?
  props:
    - A sack of pepper
    - A rolled carpet
    - A tray of tea glasses
  flashpoints:
    - A porter's tower of birdcages goes over. Four hundred finches join in.
    - The guild of coppersmiths comes out with hammers, to see who is spoiling trade.
  situations:
    - type: fight
      name: Closing time
      local: Spice merchant
      outfits: [racketeers, cultists, looters]
      opening: One after another, the shutters come down along the street. The only stall still open is the one where you are standing.
      truth: The merchant knows who has been buying up old maps, and the enemy has come to prevent the telling. The neighbours are listening behind their shutters.
      goal: Keep {foes} away from {local}, who was about to tell you a name.
      obstacles:
        - name: Pull the awnings down on them
          success: The enemy is wrapped in canvas, and the merchant can duck behind you.
          blunder: The pole comes down on you.
        - name: Rouse the neighbours
          success: Shutters fly up, and the enemy is pelted with slippers and pans.
          blunder: They take you for the troublemakers, and pelt you instead.
          penalty: 1
      twists:
        - The merchant bolts into the maze of lanes, and both sides must fight on the run to keep up.
        - The name is already written down, in one of forty sacks of spice. The enemy starts slitting them, and everyone starts sneezing.
      failure: The merchant is carried off in a carpet. It leaks a thin trail of turmeric, all the way to the docks.
      reward: The merchant names the buyer of the maps, and every stall in the street will give you credit.
    - type: chase
      name: Over the domes
      local: Street urchin
      outfits: [circus, spies, jewel-thieves]
      opening: Somebody bumps into you and begs your pardon. Ten paces on, they start to run, and your pocket is lighter.
      truth: The thief was paid to take the heroes' most important paper, by somebody they trust. The ferry leaves in ten minutes.
      goal: Catch {foe} before the ferry leaves.
      obstacles:
        - name: Shove through the carpet auction
          success: The crowd parts, and you gain a street.
          blunder: You have bought a carpet, and must carry it.
        - name: Follow {local}'s short cut through the baths
          success: You come out of the steam just behind.
          blunder: You slip on the wet marble, and a masseur seizes his chance.
          group: true
        - name: Run along the roof ridge
          success: You bring the thief down in a heap of wool.
          blunder: You go through a skylight into the indigo vat.
          penalty: 1
      twists:
        - The thief tosses the paper to an accomplice on a donkey. The heroes must split up, or guess who has it now.
        - The thief shouts "Stop, thief!" and points at the heroes. The next Gamble is at −1 die, with half the bazaar joining in.
      failure: The ferry pulls out with the thief at the rail. {local} saw which house the thief came from this morning.
      reward: You get your paper back. The thief also has a note describing you, in the handwriting of a friend.
    - type: social
      name: The price of a lamp
      local: Pawnbroker
      opening: The brass lamp that you have crossed a continent for is holding open a shop door. The owner has seen you look at it.
      truth: The doorstop is an ancient brass lamp with a map engraved inside. The owner has no idea, but reads faces very well. A rival's agent is browsing.
      goal: Buy it from {local} without showing what it is worth.
      obstacles:
        - name: Haggle over something else
          success: The owner offers to throw in the lamp to close the deal.
          blunder: You now own a stuffed crocodile.
        - name: Walk away, all of you, and mean it
          success: The owner calls you back at the corner, and halves the price.
          blunder: One of you looks round. The price trebles.
          group: true
        - name: See off a rival bidder
          success: You start a rumour of a better lamp elsewhere, and the agent hurries off.
          blunder: The agent offers a motor car for it.
          penalty: 1
      twists:
        - The owner's child starts to polish the lamp, and will see the map in a moment unless distracted.
        - The owner reads the truth in a hero's face, and no longer wants money. The price is a place on the expedition.
      failure: It is sold to the rival's agent, for delivery tonight to a hotel. The delivery boy's jacket is about your size.
      reward: You have the lamp for a few coins, and can read the map inside it.

- name: The Museum of Antiquities, after dark
  icon: greek-temple
  peoples: [english, french, german, egyptian]
  text: Moonlight lies on rows of glass cases. Overhead, the skeleton of a whale turns a little on its wires.
  questions:
    - Which exhibit seems to be facing a different way from this afternoon?
    - What is wrongly labelled, as you happen to know?
    - What can you hear from the floor above?
  props:
    - A suit of armour
    - The whale's wires
    - A war canoe on a trolley
  flashpoints:
    - The alarm drops steel grilles, and cuts the room in two.
    - text: The trustees arrive with lanterns, showing a donor round.
      needs: ['!lot-forty']
  situations:
    - type: fight
      name: The new acquisition
      local: Night watchman
      outfits: [tomb, looters, cultists]
      opening: The case in the middle of the hall has been broken, and the glass has not finished falling. You are not the only visitors.
      truth: The enemy has come for a stone falcon that arrived last week. The watchman is hiding in the war canoe, and has no wish to come out.
      goal: Stop {foes} from leaving with the star exhibit.
      obstacles:
        - name: Catch the falcon when it is fumbled
          success: You have the falcon, and they must come and get it.
          blunder: You catch a vase instead, with your head.
        - name: Let down the whale's skeleton
          success: The main door is blocked by forty feet of ribs.
          blunder: You come down with it, inside the ribs.
          penalty: 1
      twists:
        - The case next door holds eleven plaster copies. They are knocked over, and nobody knows which falcon is which.
        - The falcon opens its eyes and flies up to the whale. Whoever wants it must climb.
      failure: The exhibit is gone, and the police find you among the pieces. {local} knows that you are innocent, and saw which way it went.
      reward: The falcon is safe. It cracked in the scuffle, and a map is rolled up inside.
    - type: puzzle
      name: The founder's last label
      local: Museum curator
      opening: The founder's will says that his greatest find is "on show to anyone who can read". Five labels in this gallery each have a spelling mistake.
      truth: The five wrong letters spell ATLAS. The globe on that statue's shoulders unscrews, and the bequest is inside.
      goal: Find the bequest.
      obstacles:
        - name: Proofread the gallery by torchlight
          success: "You have five letters: S, A, L, T and A."
          blunder: You lean on a case, and the bell goes off.
        - name: Get {local} to talk about the founder
          success: He loved anagrams, and patted one statue every morning.
          blunder: You get the whole life, and it is nearly dawn.
        - name: Climb the statue of Atlas and unscrew the globe
          success: It opens along the equator, and there is the bequest.
          blunder: It comes off, and you go down the stairs with it.
          penalty: 1
      twists:
        - A keen assistant is going round correcting the labels, and has already done two.
        - The founder's nephew has been listening from a sarcophagus, and runs for the statue as soon as the word is spoken.
      failure: The globe is already empty, but for a visiting card and a fresh carnation.
      reward: The founder's true journal, with the site that he never reported.
    - type: social
      name: Lot forty
      local: Auctioneer
      opening: Gilt chairs have been set out among the mummies. The museum is selling its duplicates, and you have been told that lot forty is no such thing.
      truth: Lot forty, a dull clay tablet, is the key to a lost tomb. A dealer and a veiled millionaire both know it. The heroes have about ten pounds.
      goal: Come away with lot forty, on very little money.
      obstacles:
        - name: Start a rumour that it is a fake
          success: The dealers put their catalogues away.
          blunder: An expert is called, and says that it is priceless.
        - name: Keep the richest bidder out of the room
          success: You have the millionaire called to the telephone, and keep the line busy.
          blunder: You are locked in the cloakroom together.
        - name: Catch {local}'s eye at the last instant
          success: The hammer falls. It is yours for nine pounds.
          blunder: You have bought lot forty-one, an obelisk.
          penalty: 1
      twists:
        - The dealer slides into the next seat and offers to go halves. He means to cheat, but he has two hundred pounds.
        - A porter drops the tablet. It is now two lots, and the heroes can afford only one.
      failure: It goes to a veiled buyer, to be shipped on Friday's boat. There are still cabins.
      reward: Lot forty, and the underbidder's card, with an offer to explain what it does.

- name: The Casino Splendide
  icon: poker-hand
  peoples: [french, italian, russian]
  text: Chandeliers, bare shoulders and the tick of the little ball. Nobody here has seen daylight since Thursday.
  questions:
    - Who is losing far too calmly?
    - What are you wearing, and whose is it?
    - What has somebody just put on the table instead of money?
  props:
    - text: A croupier's rake
      needs: ['!the-corniche-road']
    - text: A pyramid of champagne glasses
      needs: ['!the-corniche-road']
    - text: A chandelier
      needs: ['!the-corniche-road']
    - text: A spare tyre
      needs: [the-corniche-road]
    - text: The taxi's horn
      needs: [the-corniche-road]
  flashpoints:
    - text: A jackpot. Coins pour across the floor and everybody dives.
      needs: ['!the-corniche-road']
    - text: The lights go out for a birthday cake with somebody inside it.
      needs: ['!the-corniche-road']
    - text: A lorry sheds its load of lemons across both sides of the road.
      needs: [the-corniche-road]
  situations:
    - type: fight
      name: The house objects
      local: Bandleader
      outfits: [racketeers, jewel-thieves, spies]
      opening: You have won rather a lot. The manager asks if you would step into the office, and the band starts to play louder.
      truth: The heroes won because they noticed that the cards are marked. They have pocketed the deck, and the manager has hired help to get it back before anyone outside sees it.
      goal: Get through {foes} to the terrace, with the marked deck as proof.
      obstacles:
        - name: Throw your winnings in the air
          success: Two hundred aristocrats dive for it, and block the enemy's way.
          blunder: The scrum forms on top of you.
        - name: Have {local} strike up a conga
          success: The line carries you towards the doors.
          blunder: It carries you back to the office.
      twists:
        - The deck bursts, and fifty-two cards skate across the floor. Any ace is proof enough, and both sides dive for them.
        - The police inspector at the bar is in the manager's pay. Only the prince out on the terrace can do anything with the proof.
      failure: You wake in a rowing boat, in evening dress, well out to sea. A yacht is anchored nearby, with the manager's crest.
      reward: To keep you quiet, the casino tells you the name of its real owner.
    - type: social
      name: One hand of baccarat
      local: Croupier
      opening: The baron has put the deed on the table, under his glass. He looks round for anyone foolish enough to sit down.
      truth: "The baron won the deed to an orphanage by cheating: he reads the cards in his polished cigarette case. The croupier is in on it, and ashamed."
      goal: Win the deed, or make the baron give it up.
      obstacles:
        - name: Pass for people with money
          success: A chair is brought, and credit with it.
          blunder: Your tailor is here, and wants a word.
          group: true
        - name: Spot how he cheats
          success: He reads the cards in his cigarette case. You put your hat on it.
          blunder: You stare so hard that you are asked to stop.
        - name: Get {local} to deal straight for once
          success: You are dealt a winning nine.
          blunder: You lose, and now owe the baron a service of his choosing.
          penalty: 1
      twists:
        - The baron doubles the stakes. He wants the thing that one hero would least like to lose; ask what it is.
        - The matron of the orphanage marches in with thirty children, who stand behind the baron and stare.
      failure: The baron keeps the deed and takes a liking to you. You are invited to the villa, where the safe is.
      reward: The deed, and the friendship of everyone he has ruined.
    - type: chase
      name: The corniche road
      local: Taxi driver
      outfits: [jewel-thieves, racketeers, spies]
      opening: A duchess screams and clutches her bare neck. Outside, a long white car is already spraying gravel.
      truth: The necklace is paste, but a safe's combination is scratched on the clasp. The thief has a fast car and twelve miles of cliff road to go.
      goal: Run down {foe} before the Italian frontier.
      obstacles:
        - name: Talk {local} into giving chase
          success: The taxi roars off, and has the white car in sight.
          blunder: You are still half outside when the cab starts.
        - name: Lean out on the hairpins
          success: The taxi corners on two wheels, and gains.
          blunder: The door comes off, with some of you on it.
          group: true
        - name: Cut the corner through a villa's garden
          success: You come out across the road, hung with roses.
          blunder: You come out in the swimming pool.
          penalty: 1
      twists:
        - The duchess is in the back of the taxi. She is in league with the thief, and gives wrong directions.
        - A bicycle race comes the other way, two hundred strong, round a blind bend.
      failure: The white car is found empty above a cove. Wet footprints go down to a boathouse.
      reward: You have the necklace. It is paste, but you find a safe's combination scratched on the clasp.

- name: The Imperial Opera
  icon: theater-curtains
  peoples: [italian, russian, hungarian, french]
  text: Behind the painted forest it is all ropes and ladders. Out in front, two thousand people are listening to someone die in Italian.
  questions:
    - Which piece of scenery looks least safe?
    - text: Who is in the royal box, and who is behind them?
      needs: ['!the-chandelier']
    - What are you carrying so as to look as if you work here?
  props:
    - A sandbag on a rope
    - The star trap
    - A plaster swan on wheels
  flashpoints:
    - The curtain rises on you. The audience loves it, and the orchestra follows along.
    - The live elephant for act three comes on early.
  situations:
    - type: fight
      name: Not in the libretto
      local: Stage manager
      outfits: [cultists, putschists, circus]
      opening: There are more people in the crowd scene than there were at rehearsal, and the new ones have not been near Wardrobe.
      truth: The soprano smuggles messages for a government in exile. The enemy plans to carry her off in full view, as if it were part of the opera.
      goal: Keep {foes} from the soprano until the end of her aria.
      obstacles:
        - name: Drop the scenery on them
          success: Forty feet of painted castle comes down between them and her.
          blunder: The rope hauls you up into the roof.
        - name: Sing something, so that nobody panics
          success: "{local} gives you a spotlight, and it dazzles the enemy."
          blunder: A cabbage arrives from the gallery.
          penalty: 1
      twists:
        - The soprano, who has noticed nothing, sweeps down to the footlights and plants herself on the trapdoor. She must be moved in character.
        - The conductor, who is in the plot, slows the aria to a crawl. Somebody must get into the pit and speed it up.
      failure: She goes down the trapdoor on her top note, to great applause. Under the stage is a boat, and a canal.
      reward: The soprano trusts you with the messages sewn in her wig, and with her friends in every capital.
    - type: puzzle
      name: The wrong notes
      local: Stage manager
      opening: Every night this week the oboe has played different mistakes. Every night a man in box five has written them down.
      truth: The oboist's wrong notes are C, A, F and E, and the foot taps give the hour. Spies are to meet at the Café Mozart at twelve.
      goal: Read tonight's message.
      obstacles:
        - name: Borrow the true score from {local}
          success: You have it, with the oboe's line marked.
          blunder: You are handed the cymbals and pushed into the pit.
        - name: Pick out the mistakes by ear
          success: The wrong notes spell C, A, F, E, and the oboist's foot taps twelve times.
          blunder: You lean too far, and land in the kettledrum.
          penalty: 1
        - name: Get a look into box five
          success: His programme has the Café Mozart circled.
          blunder: His opera glasses are looking straight at you.
      twists:
        - The oboist faints at the end of the message, and one hero is handed the instrument. The man in the box goes on writing down the mistakes.
        - A music critic has noticed the mistakes too, and stands up to read them out to the whole house.
      failure: The message goes unread. But the oboist, who is being blackmailed, is waiting at the stage door to beg for help.
      reward: The time and place of the meeting, and the means to send a false message tomorrow.
    - type: hazard
      name: The chandelier
      local: Stage manager
      opening: Plaster is drifting down on the stalls like snow. Three tons of crystal has just dropped by a foot.
      truth: A candle has been left burning under the chandelier's rope. The crash is meant to cover the kidnapping of the prince in the royal box.
      goal: Hold the chandelier until the house is cleared.
      obstacles:
        - name: Get up into the dome
          success: You find the winch, and a candle under its rope.
          blunder: The ladder has been sawn through.
        - name: Empty the stalls without a stampede
          success: "{local} announces free champagne in the foyer."
          blunder: Somebody shouts, and you are trodden on by the nobility.
        - name: Take the strain on the rope
          success: You lower it gently on to the empty seats.
          blunder: It drags you all to the edge of the hole.
          group: true
      twists:
        - A chorus girl is sitting in the chandelier, dressed as the moon, waiting for her cue.
        - The kidnappers move early. One hero must let go of the rope, or watch the prince being carried off.
      failure: It falls on empty seats. In the dust and the uproar, the guest in the royal box has vanished.
      reward: The prince is safe. He gives you a box for life, and tells you who wants him kidnapped.

- name: The Shanghai docks at midnight
  icon: harbor-dock
  peoples: [chinese]
  text: Cranes stand over the river like herons. Between the warehouses, fog is coming ashore with a smell of tea and tar.
  questions:
    - What is stencilled on the crates, and what is really in them?
    - Which ship is showing no lights?
    - Who is still at work at this hour?
  props:
    - A cargo hook on a crane
    - A stack of tea chests
    - A handcart
  flashpoints:
    - A crate of fireworks goes up, one shelf at a time.
    - The river police switch on a searchlight and arrest everybody by megaphone.
  situations:
    - type: fight
      name: Warehouse nine
      local: Harbour pilot
      outfits: [smugglers, racketeers, deep]
      opening: The door is open and the padlock is in two pieces. Wet marks lead in between the stacks, and from the back somebody calls for help.
      truth: The harbour pilot has found the enemy's hiding place off the third buoy, and is to be carried out there on the tide.
      goal: Get {local} away from {foes} before the tide turns.
      obstacles:
        - name: Topple the tea chests
          success: They go down like dominoes, and cut the enemy off from the door.
          blunder: They go round the warehouse and come back to you.
        - name: Work the crane
          success: You hoist the pilot out of their reach for a round.
          blunder: The hook catches your own belt, and leaves you dangling.
          penalty: 1
      twists:
        - text: The pilot is nailed into one of sixty identical crates, and they are being loaded now. Listen for the knocking.
          needs: ['!deep']
        - The warehouse stands on rotten piles, and starts to slide into the river. The floor is steeper every round.
      failure: The pilot is dragged off downriver. The pilot's tide table lies on the floor, with one night ringed.
      reward: The pilot knows what lies off the third buoy, and will take you there.
    - type: chase
      name: Across the sampans
      local: Street urchin
      outfits: [smugglers, spies, racketeers]
      opening: Your informant points across the quay and says, "That one." That one drops a cigarette and leaps onto a passing boat.
      truth: The quarry is the enemy's paymaster, and knows where the gang meets. The river is so full of boats that it can be crossed on foot.
      goal: Catch {foe} before the far bank, where the police cannot follow.
      obstacles:
        - name: Hop from deck to deck
          success: You cross nine boats without spilling a supper, and close the gap.
          blunder: The tenth is a raft of ducks, and will not bear you.
        - name: Ride the boom of a junk
          success: "{local} gets the crew to swing it, and it carries you over the open channel."
          blunder: It swings you back to where you began.
        - name: Climb a steamer's anchor chain
          success: You meet the quarry at the top, out of breath.
          blunder: The crew lets go the anchor, with you on the chain.
          penalty: 1
      twists:
        - The quarry flings the gang's wages into the air, and every boat on the river converges on the spot.
        - text: The quarry falls in, and cannot swim. A rescue would earn more than a capture.
          tags: [drowning]
      failure: The quarry gets ashore and into a club with a red door. It is members only, but they are hiring a band.
      reward: The paymaster tells you where the gang meets, and gives up the key.
    - type: social
      name: Nothing to declare
      local: Customs officer
      opening: Your crate is on the counter and your ship sails in twenty minutes. The officer has sent for a crowbar and a fresh pot of tea.
      truth: Ask the players what is in their crate; it is noisy and not allowed. The officer cannot be bribed with money, but loves good paperwork and a real arrest.
      goal: Get the crate past {local} unopened.
      obstacles:
        - name: Fill in form 19
          success: It is the first correct one in years. There are tears.
          blunder: You have declared yourself as livestock.
          penalty: 1
        - name: Explain the noise it is making
          success: You say that it is clocks, and the officer puts down the crowbar.
          blunder: It sneezes.
        - name: Point out a real smuggler in the queue
          success: Whistles blow, and your crate is chalked through.
          blunder: He is the harbour master's uncle.
      twists:
        - The crate starts to edge along the counter by itself, whenever the officer looks away.
        - A porter sets a bishop's crate beside it, exactly alike, and both labels come off. The bishop is even more anxious than the heroes.
      failure: The crate goes into the bonded store, which has one watchman and a skylight. Someone else has also noticed this.
      reward: A stamp that is good in every treaty port, and a look at who shipped what last week.

- name: The sewers of Paris
  icon: valve
  peoples: [french]
  text: Brick tunnels run off in four directions, each with the name of its street on a blue plate. Far overhead a tram goes by.
  questions:
    - What has been dropped down here that somebody must miss?
    - What is chalked on the wall?
    - What is making the smell worse?
  props:
    - A sluice wheel
    - An inspection punt
    - A manhole cover
  flashpoints:
    - A cloudburst up above. The water rises a foot every round.
    - text: A party of tourists comes round the corner in a boat, with a guide.
      needs: ['!the-midnight-flush']
  situations:
    - type: fight
      name: Under the bank
      local: Sewer inspector
      outfits: [racketeers, cultists, automata]
      opening: There is electric light ahead, and a neat new hole in the ceiling. Gold bars are coming down it on a slide.
      truth: "The enemy has tunnelled into the vault. The gold is a bonus: they came for deposit box 313, which is already on the barge."
      goal: Stop {foes} before the barge is loaded.
      obstacles:
        - name: Open the sluice
          success: The rush of water swings the barge about, and knocks the loaders off their feet.
          blunder: The rush of water carries you fifty yards down the tunnel.
        - name: Ring the bank's alarm from below
          success: Guards thunder overhead, and the enemy drops things in the rush.
          blunder: A gold bar comes down the slide on to your foot.
          penalty: 1
      twists:
        - The overloaded barge heels over, and box 313 starts to slide towards the water.
        - The bank's guards drop through the hole, and cannot tell heroes from robbers. Somebody must explain, in French.
      failure: The barge slips away in the dark. {local} says that, so laden, it can come out in only one place.
      reward: The bank pays a reward, and lets you see what is in box 313.
    - type: hazard
      name: The midnight flush
      local: Sewer inspector
      tags: [drowning]
      opening: A cold wind starts to blow down the tunnel. Behind it comes a wooden ball, as tall as the roof, with the whole river pushing.
      truth: The sewers are scoured each night by a huge wooden ball. A saboteur has let it go early, knowing that the heroes are in the tunnel.
      goal: Reach the Rue Morgue ladder ahead of the cleaning ball.
      obstacles:
        - name: Run on the slimy ledge
          success: You gain thirty yards on the ball.
          blunder: One slips, and takes the rest like skittles.
          group: true
        - name: Force the rusty gate
          success: It shrieks open, and there is the ladder.
          blunder: It gives all at once, on your foot.
        - name: Lift the manhole, with a cab parked on it
          success: You heave it aside and climb out, as the ball thunders past.
          blunder: The water blows you out through it, cab and all.
          penalty: 1
      twists:
        - A lost tourist with a guidebook is standing in the tunnel ahead, and wants to finish the paragraph.
        - The saboteur who loosed the ball has been cut off too, and will name an employer in return for a hand up.
      failure: You are washed out into a chamber that is not on {local}'s plan. It has chairs in it, and an agenda.
      reward: The inspector gives you a key to every manhole in the city.
    - type: puzzle
      name: The street that is not there
      local: Archivist
      opening: The blue plates down here match the streets above. This one says Rue des Horloges, and there has been no such street since 1790.
      truth: The bricks carry the lost street's house numbers. Number twelve was the clockmaker's, and opens when it is turned twelve times.
      goal: Find the hidden door.
      obstacles:
        - name: Lay {local}'s old map over the new
          success: The lost street runs straight through that wall.
          blunder: The map blows into the channel, and you go after it.
        - name: Find numbers under the slime
          success: You find eleven and thirteen. The brick between them is clean from handling.
          blunder: You put your hand in a hole, and something bites it.
        - name: Turn the brick like a clock key
          success: Twelve turns, and the wall chimes and opens.
          blunder: You turn it once too often, and a trapdoor drops you in the channel.
          penalty: 1
      twists:
        - Footsteps are coming. Twelve people in robes use this door, and they are never late.
        - The archivist's great-grandfather was the clockmaker, and the archivist means to get in first and bolt the door.
      failure: The door stays shut until somebody comes out of it, in a robe, and does not look behind.
      reward: The clockmaker's workshop, just as he left it, and a way under any wall in the quarter.

- name: The great clock of the Town Hall
  icon: clock-tower
  peoples: [german, hungarian, english]
  text: You are behind the dial, among wheels as big as roundabouts. Each tick comes up through your feet.
  questions:
    - What has made its nest in the works?
    - What can you see through the figure six?
    - Which of the carved figures looks like someone you know?
  props:
    - text: The pendulum
      needs: ['!chase']
    - A bell rope
    - text: The wooden knight that strikes the hours
      needs: ['!chase']
    - text: A weathercock
      needs: [chase]
  flashpoints:
    - text: The clock strikes twelve. Nobody can hear, and the carved figures parade through the middle of everything.
      needs: ['!five-minutes-to-midnight', '!chase']
    - text: A weight breaks loose, and every wheel runs wild.
      needs: ['!chase']
    - text: The slates let go, and the whole roof starts for the gutter.
      needs: [chase]
  situations:
    - type: fight
      name: Five minutes to midnight
      local: Clock keeper
      outfits: [cultists, automata, spies]
      opening: The keeper is tied to the big wheel and going slowly round. Above, somebody is fitting a thirteenth pin to the striking drum.
      truth: Thirteen strokes will tell agents all over the city to begin. The enemy needs about five rounds to fit the pin.
      goal: Stop {foes} before the clock strikes, and gives the signal.
      obstacles:
        - name: Cut {local} loose in passing
          success: The keeper drops clear, and shouts which lever to pull.
          blunder: Your sleeve is caught, and you go round too.
        - name: Hang on the minute hand outside
          success: Your weight stops the clock for a round.
          blunder: The hand drops, and leaves you dangling over the square.
          penalty: 1
      twists:
        - The pin drops into the works, and rides up through them from cog to cog. Whoever climbs fastest will have it.
        - The keeper shouts that the clock is three minutes fast. It will strike at the end of the next round.
      failure: Thirteen strokes ring out, and lights answer from five rooftops. At least you can count them and take bearings.
      reward: No signal is given. The spare pin is engraved with a list of other clocks in the plot.
    - type: puzzle
      name: The procession of the hours
      local: Clock keeper
      opening: At noon six wooden figures come out and bow. The old rhyme says that the clockmaker's hoard will be shown "when the last shall be first".
      truth: Death comes last in the procession. Run the figures backwards, and he comes out first and points at the stone that hides the hoard.
      goal: Find the hoard.
      obstacles:
        - name: Get the whole rhyme out of {local}
          success: The second verse says to "walk like the crab", which means backwards.
          blunder: You are still hearing verse thirty when the bell strikes over your head.
        - name: Find the reversing gear
          success: It is behind a carved crab. The figures start to run the other way.
          blunder: You pull the wrong lever, and the bell hammer hits you.
        - name: Ride the figures round and see where Death points
          success: One finger rests on a stone, which slides.
          blunder: You appear before the whole square, bowing.
          penalty: 1
      twists:
        - The figure of Death has been taken away for repainting. A hero must stand in, holding the scythe just so.
        - The mayor is showing a party round the square, and sends a constable up to see who is meddling with the figures.
      failure: The clock jams, and the town is in uproar. Only one firm can mend it, and it has the original drawings.
      reward: A bag of gold thalers, and a small brass wheel that belongs to something much larger.
    - type: chase
      name: Down the outside
      local: Police inspector
      outfits: [jewel-thieves, circus, sky-pirates]
      opening: A pane of the dial swings open. Against the moon, someone steps out along the minute hand with the mayor's chain round their neck.
      truth: The mayor's chain hides the key to the town's vault. An airship is waiting for the thief at the last roof. The inspector thinks that the heroes did it.
      goal: Catch {foe} before the rooftops run out, and before {local} arrests you instead.
      obstacles:
        - name: Slide down the minute hand
          success: It tips you neatly on to the roof, just behind the thief.
          blunder: It has moved on, and drops you twelve feet.
        - name: Cross the square on the bunting
          success: You gain a whole street.
          blunder: You swing in at a window, and join a christening.
          penalty: 1
        - name: Spread out among the chimneys
          success: Whichever way the thief turns, one of you is there.
          blunder: You pounce on each other, and the inspector pounces on you.
          group: true
      twists:
        - The inspector handcuffs two of the heroes together. They go on like that, at −1 die for anything athletic.
        - The airship is late. The thief offers to change sides, and means it until the sound of engines is heard.
      failure: The thief steps onto a rope ladder that hangs from a cloud. The inspector gives you two days to prove that story.
      reward: The chain, one link of which is a key. The police owe you a favour.

- name: Stage Four, Colossal Pictures
  icon: clapperboard
  peoples: [american, mexican]
  text: Babylon stands ninety feet high and one inch thick. Cowboys and Roman senators are queuing together for coffee.
  questions:
    - Which star is smaller than you expected?
    - What here is real, when it ought to be a prop?
    - What part have you been mistaken for?
  props:
    - A wind machine
    - A trolley of custard pies
    - A rubber boulder
  flashpoints:
    - Somebody shouts "Action!" and five hundred extras charge.
    - The tank for the sea battle bursts.
  situations:
    - type: fight
      name: Keep rolling
      local: Film director
      outfits: [racketeers, circus]
      opening: The villains in this scene are not the ones who were here before lunch. One of them has just put a hole in a real wall.
      truth: Yesterday's filming caught the enemy's chief in the background, paying a bribe. The director thinks that the attack is a splendid piece of acting.
      goal: Keep {foes} from the can of film that shows their chief's face.
      obstacles:
        - name: Tell the real furniture from the breakaway
          success: You hit them with an oak chair, and they hit you with a balsa one.
          blunder: You pick the balsa chair, and they pick the oak.
        - name: Bring down the walls of Babylon
          success: The set falls on the enemy, and {local} weeps for joy.
          blunder: It falls on you.
          penalty: 1
      twists:
        - The can rolls into a rack of two hundred just like it. The enemy starts opening them all.
        - The leading man believes that it is all in the script, and keeps leaping between the heroes and the danger.
      failure: The film is burned. But a second camera was running, and its operator has gone to sell the reel.
      reward: The reel, on which a respected citizen is clearly handing over a bag.
    - type: chase
      name: Through six pictures
      local: Film director
      outfits: [spies, circus, jewel-thieves]
      disguise: a Roman senator
      opening: One of the senators sees you, hitches up a toga and bolts through a door marked SILENCE.
      truth: The quarry has been hiding among the extras, and knows the enemy's next move. The way to the gate runs through every film on the lot.
      goal: Catch {foe} before the studio gate.
      obstacles:
        - name: Cross the saloon brawl
          success: You duck at all the right moments, and come out close behind.
          blunder: You go along the bar on your front.
          group: true
        - name: Pick the right one of forty dancing sailors
          success: Your quarry is the one out of step, and has to run for it again.
          blunder: You are swept into the dance, and down a very long staircase.
        - name: Take the chariot
          success: You scoop up the quarry at the gate.
          blunder: The horses know only one route, and it is a circle.
          penalty: 1
      twists:
        - The quarry takes the leading lady hostage. She thinks that it is a screen test, and is very hard to rescue.
        - The wardrobe door opens, and out come thirty more senators, dressed exactly alike.
      failure: The quarry escapes in a prop police car. The wardrobe ticket on the toga gives a name and a boarding house.
      reward: A prisoner, and a contract from {local}, who filmed it all.
    - type: social
      name: Five minutes with the star
      local: Rival reporter
      opening: The only witness is the most famous face in the world. She is behind a door with a gold star on it, and she wants to be left alone.
      truth: The star saw a cabinet minister pushed off a yacht, and is terrified. If the reporter prints it, the killer will know that she saw.
      goal: Learn what she saw on the yacht, before {local} prints it.
      obstacles:
        - name: Get past the secretary, the dietician and the leopard
          success: You are taken for the new writers, and shown in.
          blunder: The leopard is not fooled, and sits on you.
          group: true
        - name: Send the reporter after a better story
          success: A taxi leaves for the wrong beach.
          blunder: You are tomorrow's headline.
        - name: Treat her like an ordinary person
          success: She takes off her shoes and tells you everything.
          blunder: You mention her last picture, and she throws a vase.
          penalty: 1
      twists:
        - The killer arrives with flowers. He is her producer, and he asks who her visitors are.
        - The star slips out by the window and leaves her double in the chair. She is now serving coffee to the extras.
      failure: She says nothing, and leaves that night for the desert in a closed car. Another car follows.
      reward: The name of the yacht's other guest, and the loan of her aeroplane.

- name: The Grand Canal at Carnival
  icon: carnival-mask
  peoples: [italian]
  text: Palaces stand up to their knees in black water. Every boat has a lantern and every face has a mask.
  questions:
    - Which mask have you now seen three times?
    - What costume was the only one left in your size?
    - What is floating past?
  props:
    - A gondola's oar
    - A striped mooring pole
    - A string of paper lanterns
  flashpoints:
    - The tide comes over the quay, and everyone on foot is suddenly wading.
    - The firework barge drifts in, already lit.
  situations:
    - type: fight
      name: The midnight unmasking
      local: Ambassador
      outfits: [jewel-thieves, cultists, spies]
      opening: The clock strikes and all the guests take off their masks, except the ones standing round the ambassador.
      truth: The ambassador is to sign a peace treaty at noon. The enemy has been paid to keep one chair empty, and has a boat at the water stairs.
      goal: Keep {foes} from getting {local} down the water stairs.
      obstacles:
        - name: Swap the ambassador's costume
          success: They seize a dentist in the ambassador's cloak, and lose time finding out.
          blunder: You are holding the cloak when they pounce, and are carried to the stairs.
        - name: Cast off their boat
          success: The boat swings out, and the first of them steps into the canal.
          blunder: You have one foot on the boat and one on the step, and they part.
      twists:
        - Three guests have come in the same costume as the ambassador. The enemy grabs all of them.
        - The ambassador dreads the treaty and arranged the kidnapping, and keeps sidling towards the boat.
      failure: The ambassador is gone by water, and the treaty is due at noon. A gondolier heard them name an island.
      reward: A diplomatic passport, blank, with the embassy's compliments.
    - type: chase
      name: Follow that launch
      local: Gondolier
      outfits: [jewel-thieves, circus, spies]
      disguise: a harlequin
      opening: A rolled canvas drops from a balcony into a motor launch. A harlequin drops after it, and the engine roars.
      truth: The thief wants the map on the back of the painting. A launch is faster than a gondola, but must keep to the wide canals.
      goal: Head off {foe} before the open lagoon.
      obstacles:
        - name: Take {local}'s way through the back canals
          success: You shoot out just astern of the launch.
          blunder: A low bridge knocks you into the bilge.
        - name: Carry the gondola across a square
          success: The crowd helps, and you launch again ahead of the thief.
          blunder: You launch it down the wrong steps, into a café.
          group: true
        - name: Vault aboard on the oar
          success: You land on the harlequin.
          blunder: The oar stays upright in the mud, with you on top.
          penalty: 1
      twists:
        - The canvas unrolls and catches on a passing funeral barge. Both boats must now follow that, respectfully.
        - A second harlequin, in a second launch, crosses the wake with another roll of canvas. One of them is a decoy.
      failure: The launch vanishes towards the cemetery island, where no one lives and a light is showing.
      reward: The painting. On its back is a map that the owner never knew about.
    - type: puzzle
      name: The drowned door
      local: Antiquarian bookseller
      opening: Four stone lions guard a door that is half under water. The inscription says, "Feed the one who never drinks."
      truth: Three lions have a tide mark above the mouth. The fourth never "drinks", and a coin in its mouth opens the door.
      goal: Open the door.
      obstacles:
        - name: Get the old dialect translated by {local}
          success: "\"Feed\" is the word for paying a toll."
          blunder: You must buy the dictionary, in nine volumes, and carry it.
        - name: Study the weed on the lions
          success: One lion's mouth is above the tide mark, so it never drinks.
          blunder: You slip on the weed, and go into the canal.
        - name: Put a coin in its mouth from a rocking boat
          success: The water drains from the steps, and the door swings open.
          blunder: You lurch against the wrong lion, and its jaws snap shut.
          penalty: 1
      twists:
        - The lion spits out modern money. It wants a ducat, and the only one in sight is on a reveller's costume.
        - The tide is coming in, higher than it has for a century. In ten minutes all four lions will be drinking.
      failure: The tide covers the door. At the next ebb it is standing open, and there are wet footprints going in.
      reward: The archive of the old Republic's spies, with a passage into the Doge's palace.

- name: The top of the Meridian Building
  icon: crane
  peoples: [american, irish]
  text: Eighty floors of bare girders, with the wind blowing through. The taxis below are the size of seeds.
  questions:
    - What has a riveter left balanced on a beam?
    - What can you see in the window across the street?
    - What has just fallen, and how long does it take?
  props:
    - A girder on the crane
    - A bucket of hot rivets
    - The builders' hoist
  flashpoints:
    - An advertising blimp blunders into the mast.
    - The noon whistle goes, and forty riveters want to know who trod on their lunch.
  situations:
    - type: fight
      name: Topping out
      local: Eccentric millionaire
      outfits: [racketeers, sky-pirates, company]
      opening: The owner of the building is at the far end of a girder, being offered a pen. The near end is occupied.
      truth: The enemy wants the building's mast as a transmitter, and will keep the owner on the girder until it is signed over. The owner is rather enjoying it.
      goal: Reach {local} before {foes} get their signature.
      obstacles:
        - name: Swing the girder in with the crane
          success: The near end knocks the enemy flying. The millionaire asks to go again.
          blunder: It sweeps you off, onto the floor below.
        - name: Snatch the contract
          success: You fling it to the wind, and they must stop to write out another.
          blunder: You grab it with both hands, and so are not holding on.
          penalty: 1
      twists:
        - The millionaire offers to sign for whichever side puts on the better show, and settles down to watch.
        - The crane driver goes to lunch with the girder in mid-air. It turns slowly, and meets the building once a round.
      failure: The paper is signed. It is worthless unless it reaches the registry by five, and the traffic is terrible.
      reward: The millionaire writes you a cheque, and asks you to find out what they meant to transmit.
    - type: hazard
      name: Lost in thought
      local: Child prodigy
      opening: A small figure with a notebook has wandered out along the steel, deep in a calculation. The storm is about a minute away.
      truth: The child is finishing a calculation for the builders, and has not noticed leaving the floor. A shout would be fatal, so the rescue must be silent.
      goal: Bring {local} in without breaking the train of thought.
      obstacles:
        - name: Walk the beam in a rising wind
          success: You are an arm's length behind.
          blunder: You slip, and end up hanging underneath it.
        - name: Use the crane to lay girders in the child's path
          success: Each arrives just as the foot comes down, and leads back to the hoist.
          blunder: You swing one into a friend, or yourself.
          group: true
        - name: Get down the hoist before the lightning
          success: You reach the street as the mast lights up.
          blunder: Your hair will lie flat again in a week.
          penalty: 1
      twists:
        - The child drops the pencil, and will look down unless handed another at once.
        - The child's nurse comes up in the hoist, sees what is happening, and draws a very deep breath.
      failure: The child steps safely into a window cleaner's cradle, which is lowered at once to a waiting car.
      reward: The finished sum, which shows what the mast is really built to transmit.
    - type: social
      name: The board will see you now
      local: Bank manager
      opening: One finished room sits on top of the steelwork, with a carpet and a long table. Nine directors look at their watches together.
      truth: The bank's manager is willing, if the board agrees. Eight directors are merely bored. The ninth works for the heroes' enemy.
      goal: Get {local} and the board to pay for your expedition.
      obstacles:
        - name: Put your case in one sentence
          success: The chairman puts down his watch, and the board starts to listen.
          blunder: You ramble, and are asked to wait out on the girders.
        - name: Show them a marvel from your travels
          success: It goes round the table, and they see money in it.
          blunder: It gets loose, and you must fetch it back along a beam.
          penalty: 1
        - name: Notice which director is against you, and why
          success: His cufflinks bear the enemy's badge. He withdraws.
          blunder: You accuse the chairman's mother.
      twists:
        - The board will hear no more unless it is agreed that the chairman's useless nephew leads the expedition.
        - A rival explorer is shown in with the same plan and better lantern slides. Only one party will be funded.
      failure: The board declines. In the lift, a secretary says that they funded the same journey last month, for somebody else.
      reward: A letter of credit, good in any port, and only a small flag to plant.
