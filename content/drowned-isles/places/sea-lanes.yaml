- name: Port Amity
  icon: harbor-dock
  tags: passage
  text: Painted buoys mark out a harbour in the open sea, berth by berth. The town is thirty fathoms down, but its harbour office floats.
  situations:
    - name: Harbour dues
      type: social
      local: harbour-master
      wants: "one ship in the book before midnight."
      secret: "If no ship docks for a year, the port is struck off and its people lose their pensions. The year ends tonight."
      quote: "You have just sailed through the fish quay."
      opening: ["A chain rises dripping across your bows. The harbour master leans out of a window to say that you must dock, and that there is a waiting list.", "A whistle blows, and a loop of chain comes up all round you. The harbour master rows over to fine you for sailing across the promenade."]
      goal: Get the harbour master, {local}, to lower the chain. (The port needs one ship to dock, and is too proud to ask.)
      moments:
        - name: Look through the harbour book
          ability: finesse
          threats:
            - {threat: research, passes: "You admire the handwriting.", lessened: "The last ship docked a year ago tonight.", avoided: "Unless a ship docks by midnight, the townspeople lose their pensions."}
            - {threat: snooping, passes: "You are caught, and fined for reading.", lessened: "You leave a wet thumbprint.", avoided: "The blotter is as you found it."}
        - name: Dock at a quay that is not there
          ability: rig
          threats:
            - {threat: fail, passes: "You have rammed a warehouse, and it does not count.", lessened: "It counts if somebody steps ashore, and swims.", avoided: "{local.name} enters you in the book, close to tears."}
        - name: Ask for clearance to sail
          ability: charm
          threats:
            - {threat: bargaining, passes: "{local.name} starts on a longer form.", lessened: "The dues are a lamp and a ham; you may haggle.", avoided: "Down goes the chain, with no charge."}
      pact: ["Promise to dock here once a year for life, and drop any one Threat.", "Sign the book as six different ships. The chain drops at once, and you mark the Vow."]
      failure: You unshackle the chain yourselves and sail on. Port Amity is struck off, and its old people write to ask you why.
      finding: ["Three hundred people still give Port Amity as their address.", "The tide gauge shows that the town has risen a foot since spring."]
    - name: Winding up the port
      type: fight
      foes:
        - {foe: company-factor, wants: "the port's charter, and the fishing rights that go with it.", text: "Marines have put a towline on the office, with the staff inside. Their employer is reading out a notice of closure."}
        - {foe: dredger, wants: "the harbour cleared of everything that floats.", text: "Something climbs the mooring chains, a century late, to clear the harbour. It starts on the office porch, and the staff run upstairs."}
      goal: Drive off {foe} while the office is still afloat and on its moorings.
      moments:
        - name: Wind up the harbour chain under the foe
          ability: muscle
          threats:
            - {threat: fail, passes: "It comes up in the wrong place.", lessened: "It ticks 1 Grit, and snaps.", avoided: "It ticks 2 Grit."}
            - {threat: dodge, passes: "The capstan spins back into your ribs: 2 Harm.", lessened: "It raps your knuckles: 1 Harm.", avoided: "You wedge it in time."}
      pact: ["Be sworn in as harbour constables, for an extra die each this turn. The post is for life, and unpaid.", "Tip the office safe onto the rabble and be rid of them. The town's savings sink with it."]
      failure: You get the staff into their boat. Behind them there is nothing to show where the town was.
      finding: The charter gives Port Amity all the sea that can be seen from its office roof.
- name: The Upfall
  icon: waterfall
  tags: passage
  text: Here the sea pours upward, in a column as wide as a market square. At the top it spreads into a cloud with fish in it.
  situations:
    - name: The ferry overhead
      type: peril
      local: ferry-skipper
      wants: "to be set down and finish the run."
      secret: "Steered close on purpose, because the passengers tip for the view."
      quote: "Keep your seats. This is a scheduled stop."
      opening: ["A hat drifts past, going up. Above it a ferry hangs level with your masthead, and her skipper asks whether you have a rope.", "A shadow crosses the deck, and it has a keel. A ferry full of passengers is circling the column, a little higher each time."]
      goal: Haul the ferry down and see her on her way. Things weigh nothing near the column, and fall when they drift clear.
      moments:
        - name: Jump up to her with a line
          ability: scramble
          threats:
            - {threat: fail, passes: "You sail past and have to be reeled in.", lessened: "You catch her rudder, with no line to spare.", avoided: "{local.name} makes you fast and asks for your fare."}
            - {threat: dodge, passes: "A rising tunny hits you: 2 Harm.", lessened: "Its tail does: 1 Harm.", avoided: "It is only sprats."}
        - name: Get the passengers to let go of their luggage
          ability: command
          threats:
            - {threat: persuasion, passes: "They cling to it, and will land hard.", lessened: "They want a receipt for each piece.", avoided: "Trunks float off to where they can crush nobody."}
        - name: Winch her down before her weight returns
          ability: rig
          threats:
            - {threat: fail, passes: "She drifts clear too high, and drops.", lessened: "She lands with a smack, and needs bailing.", avoided: "She settles like a duck."}
      pact: ["Use your heaviest item as a grapnel, for an extra die. It works loose, and you last see it entering the cloud.", "Spend 1 Aether to weigh what you like for a minute, and drop any one Threat."]
      failure: The ferry comes down hard and limps home with broken bones aboard. You sail on, and her owners blame your rope.
      finding: ["The column rises from a round grating, with a maker's name on it.", "More water goes up than ever rains down. Somebody built this to drain the sea."]
    - name: Fighting on the way up
      type: fight
      foes:
        - {foe: relic-smuggler, wants: "the stone that lifts the water.", text: "Someone is winching a glowing stone out of the column's foot, and turns a weapon on you. Overhead, a lake's worth of water wobbles."}
        - {foe: storm-serpent, wants: "your ship away from its nest in the cloud.", text: "Your feet leave the deck. Something long is swimming down the column against the flow, and the cloud has begun to rumble."}
      goal: Beat {foe} within four turns, before the water overhead comes down.
      moments:
        - name: Ride the column up and drop on the foe
          ability: scramble
          threats:
            - {threat: fail, passes: "You hang in the air for a turn, paddling.", lessened: "A glancing kick ticks 1 Grit.", avoided: "Both boots tick 2 Grit."}
            - {threat: dodge, passes: "Your weight comes back too soon: 2 Harm.", lessened: "A sail breaks your fall: 1 Harm.", avoided: "You land running."}
      pact: ["Shove the rabble into the column and be rid of them. Your pack goes up too.", "Cast off your safety line for an extra die. The next attack on you is Desperate."]
      failure: The cloud bursts over you and sweeps the deck bare. The ship bobs up half a mile off, full of herring.
      finding: Among the things that fell from the cloud is a logbook, with an entry for last week.
- name: The Letter Buoy
  icon: envelope
  tags: passage
  text: A red iron buoy marks the crossing of two sea lanes. Outbound ships leave their letters in it, and homebound ships collect them.
  situations:
    - name: Nothing in the box
      type: investigation
      local: rival-reporter
      wants: "to be cleared, and then to have the story first."
      secret: "Did come to read the Wardens' post, but found none."
      quote: "I was only going to skim them."
      opening: ["No letter left here has arrived since spring. A trawler's crew have caught a reporter with one arm in the slot, and are looking for a rope.", "A reporter is tied to the buoy, under a placard that says *Mail Thief*. The trawler crew who did it say that the box has been empty for months."]
      goal: Find where the post goes. (An old message tube under the buoy has woken, and sucks it down to a drowned sorting room.)
      moments:
        - name: Post a letter and watch what happens
          ability: scout
          threats:
            - {threat: research, passes: "You blink, and it has gone.", lessened: "The buoy gulps, and bubbles come up its chain.", avoided: "A flap opens in the floor, over a brass tube."}
        - name: Dive down the chain for the mail
          ability: muscle
          threats:
            - {threat: fail, passes: "Your breath runs out at the sorting room door.", lessened: "You bring up one sack of the five.", avoided: "It is all there, dry and sorted by island."}
            - {threat: dodge, passes: "A machine stamps you *Overweight*: 2 Harm.", lessened: "It stamps your hand: 1 Harm.", avoided: "It stamps the wall."}
        - name: Talk the trawler crew round
          ability: charm
          threats:
            - {threat: persuasion, passes: "They prefer a thief to a tube.", lessened: "They will believe it if one letter is for them.", avoided: "They apologise to {local.name}, with a cod."}
      pact: ["Give {local.name} the story, and take an extra die on every roll here.", "Post your own compass to see where it goes: drop the Research Threat, and lose the compass."]
      failure: The trawler takes {local.name} off to a magistrate. You sail on, and the letters keep vanishing.
      finding: ["Half the outer isles have spent the summer thinking that they were forgotten.", "One letter has come up the tube, newly written, asking who keeps sending all this."]
    - name: Robbing the mail
      type: fight
      foes:
        - {foe: hired-duellist, followers: [company-marine], wants: "one letter, addressed to a judge.", text: "Marines have the lid off, and are slitting envelopes and dropping them in the sea. A figure with a sword suggests that you try the next collection."}
        - {foe: kraken, wants: "the buoy, as a plaything.", text: "Gulls scream overhead. The buoy bobs twice and sets off across the current, held in an arm as thick as your mast."}
      goal: Get the mailbag out of the buoy and away from {foe}.
      moments:
        - name: Hook the bag as you sail past
          ability: finesse
          threats:
            - {threat: fail, passes: "You miss, and must come round again.", lessened: "You have it, but it is split and spilling.", avoided: "It drops on deck, and nothing spills."}
            - {threat: dodge, passes: "The buoy swings into you: 2 Harm.", lessened: "It catches your elbow: 1 Harm.", avoided: "You lean back."}
      pact: ["Throw your logbook as a decoy: every foe loses a turn, and your notes are gone.", "Jump across and sit on the bag. It is safe this turn, and every Action comes at you."]
      failure: A season's letters are lost. You pick a few out of the water, and the ink has run.
      finding: A letter in the bag, posted a week ago, describes this attack.
- name: The Sailing Berg
  icon: iceberg
  tags: passage
  text: An iceberg is on its way to the fishmongers of Twill, with masts stepped in it and a cookhouse on top. It drips steadily.
  situations:
    - name: A melting share
      type: social
      local: ships-cook
      wants: "the hands paid for the ice that they cut."
      secret: "Has the only key to the sail locker, at the bottom of the soup."
      quote: "That drip is my wages. So is that one."
      opening: ["Its sails are stowed and its crew are sitting down. The captain hails you to come and judge a dispute, and points at the cookhouse.", "A shirt flies from the masthead, lettered *On Strike*. The captain and the cook both shout that a Warden will see who is right."]
      goal: The hands are paid only for the ice that arrives, and the cook, {local}, speaks for them. Settle terms with the captain.
      moments:
        - name: Hear the cook out
          ability: charm
          threats:
            - {threat: impatience, passes: "One more question, and you are peeling turnips.", lessened: "You praised the captain; {local.name} is Frustrated.", avoided: "You learn that the captain always sails the long way."}
        - name: Slip into the chart room
          ability: shadow
          threats:
            - {threat: snooping, passes: "The captain sees you through the wall, which is ice.", lessened: "Your knees leave two hollows in the floor.", avoided: "You are in and out unseen."}
            - {threat: research, passes: "The charts are frozen together.", lessened: "The course bends oddly, through warm water.", avoided: "The owners order a warm route: less ice, higher prices, lower wages."}
        - name: Give your ruling to the captain
          ability: command
          threats:
            - {threat: intimidation, passes: "The captain asks for a different Warden.", lessened: "The hands get half, and the captain bars the cabin door.", avoided: "Full pay is signed for, and up go the sails."}
      pact: ["Stand surety for the wages. The strike ends now, and the owners may leave you the bill.", "Sit down on the ice with the hands: take 1 Harm from the cold, and {local.name} drops a Threat."]
      failure: You sail on and leave them arguing. A lump the size of a sofa reaches Twill, and nobody is paid.
      finding: ["The price of ice in Twill is kept up by melting half of it.", "Deep in the berg is a street lamp, and it is lit."]
    - name: The thaw
      type: fight
      foes:
        - {foe: sentinel, wants: "everything warm removed from its cold store.", text: "Something tall has followed the berg ever since it set sail, and has just climbed aboard. It points at the cookhouse chimney, and announces that fires are forbidden in the cold store."}
        - {foe: wrecker-captain, wants: "the whole berg, to melt for drinking water.", text: "Boats have grappled it on the low side. Boarders are cutting steps towards the cookhouse, where the crew are holding out with pans."}
      goal: Keep {foe} from the cookhouse, where the crew are sheltering.
      moments:
        - name: Send a block of ice down the slope
          ability: muscle
          threats:
            - {threat: fail, passes: "It has frozen to the spot.", lessened: "It scatters the rabble for a turn.", avoided: "It sweeps the rabble into the sea."}
            - {threat: stun, passes: "You go down after it, and spend a turn climbing back.", lessened: "You land on your back, and are slow.", avoided: "Your heels hold."}
      pact: ["Split the berg under the foe: it ticks 2 Grit, and half the crew's pay floats away.", "Fight in your socks for the grip. Take an extra die this turn, and 1 Harm from the cold."]
      failure: The crew take to their boat and abandon the berg. Twill's fish market can be smelled for miles that summer.
      finding: The berg has square corners under the snow. It was made in a mould.
- name: The Iron Flock
  icon: unlit-bomb
  tags: passage
  text: Horned iron mines dot the sea, left over from a war before the flood. They drift towards any noise, and burst at a hard knock.
  situations:
    - name: Not a sound
      type: peril
      local: retired-warden
      wants: "to see you through, and row home to lunch."
      secret: "Once reported these waters clear, and has stayed to warn ships ever since."
      quote: "Softly, now. That one is Gerald."
      opening: ["They have closed in astern of you. An old Warden rows out from a houseboat, in felt slippers, holding up a slate that says *Hush*.", "One is nuzzling your rudder. An old Warden in a padded dinghy eases it away with a mop, and whispers an offer to lead you through."]
      goal: Follow the old Warden, {local}, out of the minefield in silence. Have the players whisper.
      moments:
        - name: Muffle everything that rattles
          ability: rig
          threats:
            - {threat: sneaking, passes: "The ship's clock strikes, and every horn turns your way.", lessened: "A block squeaks, and the nearest ones stir.", avoided: "You can hear the sails breathe."}
        - name: Ease a mine away from the hull
          ability: finesse
          threats:
            - {threat: fail, passes: "It rolls back, with a friend.", lessened: "It stays off while somebody holds it.", avoided: "It bobs away."}
            - {threat: dodge, passes: "A rusty horn lays your arm open: 2 Harm, in silence.", lessened: "It scratches: 1 Harm.", avoided: "You touch only weed."}
        - name: Shoot at a distant wreck's bell to draw them off
          ability: scout
          threats:
            - {threat: fail, passes: "You miss, and they come to see who fired.", lessened: "One faint clank draws half of them.", avoided: "It rings, and the whole flock goes to look."}
      pact: ["Set something of yours adrift that ticks or chimes, and drop any one Threat.", "Swim off and sing to lead them away. The ship gets clear, and you are hauled back with 2 Harm."]
      failure: One bursts astern and takes out every window. The ship sails on, and each Warden's first Scout roll after landfall has a further Threat of mishearing.
      finding: ["There are small mines this year, following the big ones.", "The mines of both sides now swim in one flock."]
    - name: Driving the flock
      type: fight
      foes:
        - {foe: wrecker-captain, wants: "the mines driven into the shipping lane.", text: "A boat is leading them towards the shipping lane, towing a gong on a raft. Her crew see you, and take up their boathooks on tiptoe."}
        - {foe: aether-savant, wants: "to prove that the mines can be trained.", text: "They are forming ranks. Someone on a barge is drilling them with a bugle, and points it at your ship to see what they will do."}
      goal: Silence {foe} before the mines are led onto a ship.
      moments:
        - name: Cross to the foe over the backs of the mines
          ability: shadow
          threats:
            - {threat: sneaking, passes: "Your boot rings on iron, and everyone looks round.", lessened: "One starts ticking, and the foe hears it.", avoided: "You come aboard behind the foe."}
            - {threat: dodge, passes: "One bursts in your wake: 3 Harm.", lessened: "It is well behind you: 1 Harm.", avoided: "You tread between the horns."}
      pact: ["Lob a saucepan at the mine nearest the foe: it ticks 2 Grit, and every Warden takes 1 Harm.", "Take the full Harm of the next attack without a cry, and have an extra die on the roll after it."]
      failure: The flock is led away and let loose. Three ships are missing by the end of the month.
      finding: One mine has been opened and recharged, with powder milled in Twill.
