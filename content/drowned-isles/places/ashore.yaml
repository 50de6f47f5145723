- name: The Gazette's Cellar
  icon: newspaper
  text: The press fills the cellar, and the tide drives it through a wheel in the wall. Wet pages hang overhead like washing.
  situations:
    - name: Errors of the press
      type: investigation
      local: gazette-editor
      wants: "one edition with nothing to apologise for."
      secret: "Sacked the proofreader to save money, and has not told the owners."
      quote: "Once is a misprint. Five times is an author."
      opening: ["Five Wardens' reports have gone to press correct and come out with the bearings changed. The editor says that yours is next.", "The editor hands you your last report, in print. Somebody has moved one island forty miles, and it is the fifth time this year."]
      goal: Find who alters the reports. (The head typesetter is steering ships away from her home island, which the Company has not found.)
      moments:
        - name: Lay the proofs beside the printed pages
          ability: scout
          threats:
            - {threat: research, passes: "You find that you cannot spell *isthmus*.", lessened: "Every false bearing is in the same corner of the chart.", avoided: "They all steer ships round one blank spot."}
        - name: Hide under the press overnight
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You sneeze. Someone runs, dropping the head typesetter's apron.", lessened: "The candle goes out, but you know the head typesetter's cough.", avoided: "You watch the head typesetter change a figure."}
            - {threat: dodge, passes: "The tide starts the press: 2 Harm.", lessened: "It has your sleeve: 1 Harm.", avoided: "You keep your head down."}
        - name: Ask the typesetter to stop
          ability: charm
          threats:
            - {threat: entreaty, passes: "First get her island a deed that the Company cannot break.", lessened: "Swear to get her island a deed this year.", avoided: "She owns up to {local.name} herself."}
      pact: ["Let one false bearing stand. The typesetter tells you everything, and you mark the Vow.", "Give {local.name} your next report for nothing, and the printers' help is worth an extra die."]
      failure: A collier runs aground on a bearing printed under your names. The Gazette apologises on your behalf.
      finding: ["Two hundred people live on an island that no chart shows, and would like it kept so.", "The typesetter's mother did the same job, in the same way."]
    - name: Stop the press
      type: fight
      foes:
        - {foe: company-factor, wants: "tonight's front page pulped.", text: "Marines come down the steps with sledgehammers. Their employer has read tomorrow's front page, and has some corrections."}
        - {foe: walking-fog, wants: "every name in tonight's paper.", text: "Fog is pouring down the coal chute. The pages that it touches turn blank, and a printer asks you what his own name is."}
      goal: Keep {foe} from the press for four turns, until the edition is out.
      moments:
        - name: Throw the press into top gear
          ability: rig
          threats:
            - {threat: fail, passes: "The belt flies off, and the run takes a turn longer.", lessened: "The run ends a turn sooner, badly smudged.", avoided: "The run ends a turn sooner, and every page is clean."}
            - {threat: dodge, passes: "The rollers take your hand: 2 Harm.", lessened: "They nip a finger: 1 Harm.", avoided: "You are only inked."}
      pact: ["Shout the front page aloud from the top of the press: it ticks 2 Grit, and the next attack on you is Desperate.", "Run for the street with the first bundle. That much is saved, and the others fight on without you."]
      failure: For the first time in ninety years there is no Gazette. By noon Twill has made up its own news.
      finding: Somebody on the staff left the cellar open, and went home early.
- name: The Limpet Inn
  icon: tavern-sign
  tags: drowning
  text: The inn is five rooms high and one room wide, and is bolted to a cliff. Boats tie up to the bar.
  situations:
    - name: The lodger's trunk
      type: peril
      local: innkeeper
      wants: "the guests out and the trunk shut."
      secret: "Picked the lock, hoping for something to sell against the rent."
      quote: "We don't usually get the tide from upstairs."
      opening: ["Sea water is coming down the stairs, with a lobster in it. The innkeeper says that a lodger left a trunk in the attic, and that it seems to have come open.", "The ceiling drips in your soup, and the drip is salt. The innkeeper runs down from the attic, soaked, and asks who knows how to shut a trunk."]
      goal: The inside of the trunk leads to the sea bed. Shut it before the weight of water pulls the inn off the cliff.
      moments:
        - name: Climb the stairs against the flood
          ability: scramble
          threats:
            - {threat: dodge, passes: "You meet a washstand coming down: 2 Harm.", lessened: "You meet its jug: 1 Harm.", avoided: "You go up by the banisters."}
        - name: Free the guest shut in the third room
          ability: finesse
          threats:
            - {threat: fail, passes: "The lock holds, and the water is at his chin.", lessened: "He is out, and wants to go back for his teeth.", avoided: "He floats out on the bed."}
        - name: Force down the lid
          ability: muscle
          threats:
            - {threat: fail, passes: "It throws you off, and a bolt leaves the cliff.", lessened: "It stays shut while somebody sits on it.", avoided: "The lock clicks."}
            - {threat: stun, passes: "The jet pins you to the rafters until someone helps.", lessened: "You are numb with cold, and slow.", avoided: "You come at it from behind."}
      pact: ["Knock out the seaward wall to drain the place, and take an extra die. {local.name} puts it on your bill.", "Put your head into the trunk for one look: gain 1 Insight, and take 2 Harm."]
      failure: The inn peels off the cliff as the guests jump for the boats. The trunk is still down there, and has made a current.
      finding: ["Far down inside the trunk, the lodger was walking about on the sea bed.", "The trunk's label says *One of six*."]
    - name: Last orders
      type: fight
      foes:
        - {foe: press-bosun, text: "A generous stranger has bought a round, and there is a coin at the bottom of every mug. A press gang is backing a longboat in at the door."}
        - {foe: drowned-pilot, wants: "a living crew for one more voyage.", text: "The fire turns green. A long-dead pilot wades in with its crew, and starts picking drinkers to make up the watch."}
      goal: Get the drinkers upstairs before {foe} can carry them off to sea.
      moments:
        - name: Haul them up in the barrel hoist
          ability: rig
          threats:
            - {threat: fail, passes: "It jams with the fiddler halfway.", lessened: "All go up but one, who is finishing a drink.", avoided: "The last pair of boots vanishes through the hatch."}
            - {threat: dodge, passes: "A full cask comes down as they go up: 2 Harm.", lessened: "An empty one: 1 Harm.", avoided: "It lands in the water."}
      pact: ["Offer yourself in the drinkers' place: every Action comes at you this turn, and they all get clear.", "Stave in the best rum, and the rabble stop to save it. You will drink water here for life."]
      failure: Seven regulars are taken out on the ebb. Their mugs are left on the hooks.
      finding: Somebody sold a list of which drinkers had no family to ask after them.
- name: The Top Station
  icon: ropeway
  text: A cable runs from the mountain top down into the sea, towards a valley that drowned long ago. Its little red cars still come up, streaming water.
  situations:
    - name: A note in car twelve
      type: social
      local: relic-dealer
      wants: "the cars to keep coming up full."
      secret: "Has had eight such notes, and has framed them to sell as antiques."
      quote: "If somebody lives there, it isn't salvage. So nobody does."
      opening: ["A dealer has leased the platform, and sells whatever the cars bring. Car twelve holds a silver teapot and a note: *We have paid. Please send the flour.*", "Car twelve opens on a heap of old silver. The dealer who leases the platform pockets a note, but you have read it: *Is this enough for flour?*"]
      goal: People are living at the bottom, and have been paying for food. Get {local} to send some down.
      moments:
        - name: Find the other notes among the stock
          ability: shadow
          threats:
            - {threat: snooping, passes: "{local.name} asks whether you are buying.", lessened: "You have to break a frame to get one.", avoided: "There are eight, each shorter than the last."}
        - name: Tell the customers what the note says
          ability: command
          threats:
            - {threat: persuasion, passes: "They start bidding for it.", lessened: "They want proof that the ink is fresh.", avoided: "They put their purses away."}
        - name: Agree what goes down
          ability: charm
          threats:
            - {threat: bargaining, passes: "The cars go down empty.", lessened: "One sack a day, if you certify the stock as salvage; you may haggle.", avoided: "Every car goes down full."}
            - {threat: impatience, passes: "One more word, and the platform is closed.", lessened: "You have cost {local.them} a sale, and {local.they} {local.is|are} Frustrated.", avoided: "{local.name} lets a car go by to listen."}
      pact: ["Send down your own stores now and go hungry. The shame of it gives you an extra die with {local.name}.", "Promise {local.name} the sole right to trade with them, and drop the Bargaining Threat."]
      failure: The silver keeps coming for another month. After that the cars come up empty.
      finding: ["Eleven families live in the bottom station, and are down to their last spoons.", "The note is on hotel paper, and is signed by the ninth manager since the flood."]
    - name: Mind the doors
      type: fight
      tags: drowning
      foes:
        - {foe: empty-diving-suit, wants: "passengers to take back down.", text: "A diving suit steps off a car and starts loading sightseers into the next one, which has no glass in its windows. The doors shut, and the car sets off downhill."}
        - {foe: relic-smuggler, followers: [wrecker], wants: "the engine that drives the cable.", text: "Someone is cutting the engine from its bed. Hired hands have shut the witnesses in a leaky car, and sent it down the hill."}
      goal: Get past {foe} and stop the car, which reaches the sea in four turns.
      moments:
        - name: Slide down the cable and set the car's brake
          ability: scramble
          threats:
            - {threat: fail, passes: "You land on the wrong car.", lessened: "The brake slips, but buys one turn.", avoided: "It stops with its step in the surf."}
            - {threat: dodge, passes: "A pylon swats you: 2 Harm.", lessened: "It takes your coat: 1 Harm.", avoided: "You lift your knees."}
      pact: ["Jam the cable's wheel with your weapon. The car stops for two turns, and the weapon is ruined.", "Bundle the rabble into an outgoing car. They will be round again in an hour, and angrier."]
      failure: The car goes under. Some of those inside swim clear; the others' coats come up next morning, neatly folded.
      finding: The cable has been greased this year, from the bottom end.
