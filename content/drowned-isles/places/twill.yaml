- name: The Customs House, Twill
  icon: stamper
  text: Seized goods are stacked to the rafters, each with a label. Some of the crates are humming and one is pacing.
  situations:
    - name: Held for inspection
      type: social
      local: customs-officer
      wants: "to shut the office on time."
      secret: "Has orders from the Company to burn it, and would like a lawful excuse not to."
      quote: "And is the curse for personal use?"
      opening: ["Your logbook is on the shelf behind the counter, under seal. The office shuts in a quarter of an hour.", "The proof of your last voyage has been labelled *Sundries, Seditious*. It goes to the furnace at five."]
      goal: Get your evidence back from {local} today.
      moments:
        - name: Get to the front of the queue
          ability: charm
          threats:
            - {threat: entreaty, passes: "The woman ahead wants her geese declared first, by you.", lessened: "She lets you by if you will ship the geese later.", avoided: "She has read your work."}
        - name: See who ordered the seizure
          ability: finesse
          threats:
            - {threat: snooping, passes: "The spike of dockets goes over with a crash.", lessened: "The docket tears as you take it.", avoided: "It is back before anyone looks."}
            - {threat: research, passes: "It is initialled by a blot.", lessened: "It is on Company paper.", avoided: "A Company factor signed it, who has no right to."}
        - name: Argue it out at the counter
          ability: command
          threats:
            - {threat: frustrated, passes: "Two porters carry you to the street.", lessened: "You say your piece, and {local.name} leaves the room with the key on the desk.", avoided: "It is stamped and handed over."}
      pact: ["Declare something that you would rather have kept, and {local.name} drops a Threat.", "Make a scene: gain 1 Renown, and be searched on every return to Twill."]
      failure: The evidence is burned. You may still publish, on your bare word.
      finding: ["A shelf of other Wardens' logs, all thought lost at sea.", "The Company reads the seizures before the Customs does."]
    - name: Lot ninety
      type: fight
      foes:
        - {foe: empty-diving-suit, text: "The pacing stops. A brass fist comes through the lid, and smaller crates begin bursting all down the row."}
        - {foe: relic-smuggler, text: "The skylight breaks. Somebody has come to collect without paying the duty, and is trying out the goods on the clerks."}
      goal: Get the clerks out, and keep {foe} from reaching the street.
      moments:
        - name: Drop the cargo gate
          ability: rig
          threats:
            - {threat: fail, passes: "It sticks halfway.", lessened: "It drops, with one clerk still inside.", avoided: "It drops behind the last clerk."}
            - {threat: dodge, passes: "A stack of crates falls on you: 2 Harm.", lessened: "One crate does: 1 Harm.", avoided: "They fall elsewhere."}
      pact: ["Open a humming crate and use what is in it. It ticks 2 Grit; the Referee says what else it does.", "Sign for the damage, and take an extra die whenever you break something."]
      failure: The fight spills into the fish market. The morning papers blame the Wardens.
      finding: Lot ninety was addressed to a member of the harbour board.
- name: The Wet Library
  icon: bookshelf
  text: The reading room is on the fifth floor, because the other four are tidal. Readers go down at low water with a candle.
  situations:
    - name: Low water in the stacks
      type: investigation
      local: archivist
      opening: ["Today's is the lowest tide for nineteen years. The ground floor will be open for half an hour.", "The volume that you need has been moved to the ground floor, on nobody's orders. The tide has just turned."]
      goal: Bring up the first survey of the isles, sealed in its jar, before the water returns.
      moments:
        - name: Get the key from the archivist
          ability: charm
          threats:
            - {threat: entreaty, passes: "{local.name} wants a shelf of sermons carried up first.", lessened: "You may bring the sermons on your way back.", avoided: "You get the key and a dry candle."}
        - name: Search the ground floor
          ability: scout
          threats:
            - {threat: research, passes: "Forty jars of minutes.", lessened: "The right jar, but the survey is in cipher.", avoided: "The survey, with its key."}
            - {threat: wayfinding, passes: "The candle drowns, and every aisle is alike.", lessened: "You come out at the wrong stair, which is locked.", avoided: "Your own wet prints lead back."}
        - name: Beat the tide up the stairs
          ability: scramble
          threats:
            - {threat: dodge, passes: "A floating bookcase rams you: 2 Harm.", lessened: "A lectern does: 1 Harm.", avoided: "You keep a step ahead."}
      pact: ["Stay for a second jar that has your family's name on it. The stairs become Desperate.", "Leave your pack below and take an extra die on the stairs."]
      failure: The jar floats out of a window. Next month its contents are for sale in the Raft Market.
      finding: ["The first survey shows an island that is gone, and lacks one that is there.", "Somebody signed for this jar yesterday, at high tide."]
    - name: Withdrawn from circulation
      type: fight
      foes:
        - {foe: lapsed-warden, followers: [wrecker], wants: "every report of one old voyage destroyed.", text: "Hired hands are tipping the Wardens' reports down the stairwell into the sea. The one giving orders knows the shelves by heart."}
        - {foe: hired-duellist, followers: [company-marine], text: "Marines are tipping the Company's old accounts down the stairwell into the sea. Someone with a sword asks you to keep your voices down."}
      goal: Save the one shelf that {foe} really came for.
      moments:
        - name: Ride the ladder round the gallery
          ability: scramble
          threats:
            - {threat: fail, passes: "The shelf goes over before you get there.", lessened: "You save one armful; choose which.", avoided: "You get there first."}
            - {threat: sneaking, passes: "They see you coming and kick the ladder.", lessened: "They hear the wheels.", avoided: "Nobody looks up."}
      pact: ["Go down the stairwell after the books: save them all and take 2 Harm.", "Push over a bookcase to flatten the rabble. You are barred from the library."]
      failure: Ten years of records go out on the ebb.
      finding: Every volume that they picked mentions the same ship.
- name: The Breakers' Yard
  icon: ship-wreck
  text: Dead ships lie on the mud in rows, being taken apart. Their figureheads are stacked along the fence, all facing the sea.
  situations:
    - name: A ship lost with all hands
      type: investigation
      local: company-clerk
      wants: "the hull gone before anyone asks about her."
      secret: "Has copied every order that seemed wrong, this one included."
      quote: "I couldn't possibly tell you it's in the second drawer."
      opening: ["The hull on the end slip was reported sunk last spring. Her name has been planed off, and a clerk is counting her bolts by lantern light.", "They are working at night on one hull only, behind screens. A clerk sits at the gate with the insurance papers."]
      goal: Prove that this is the *Constant*, on which the insurance has been paid, before she is firewood.
      moments:
        - name: Get in past the night shift
          ability: shadow
          threats:
            - {threat: sneaking, passes: "The foreman's lantern is full in your face.", lessened: "The yard dog knows, and starts telling people.", avoided: "You are one more figurehead."}
        - name: Find the builder's number on the keel
          ability: rig
          threats:
            - {threat: research, passes: "It has been cut out.", lessened: "Three figures of the four.", avoided: "The whole number, and no sign of any storm."}
            - {threat: dodge, passes: "A prop gives way: 2 Harm.", lessened: "A plank falls: 1 Harm.", avoided: "The props hold."}
        - name: Ask the clerk where the crew are
          ability: command
          threats:
            - {threat: intimidation, passes: "{local.name} agrees to everything, and runs for the foreman.", lessened: "You get the name of a salt works; then {local.name} bolts.", avoided: "The crew are at the salt works under new names, and {local.name} will swear to it."}
      pact: ["Promise to keep {local.name}'s name out of it, and drop the last Threat. You will be pressed to break your word.", "Saw out the piece of keel: certain proof, and it fills two slots."]
      failure: By morning she is kindling, and the owners sue you for trespass.
      finding: ["The crew were paid to vanish, and twenty widows are not widows at all.", "The same ship has now sunk three times."]
    - name: Not for scrap
      type: fight
      foes:
        - {foe: dredger, text: "The breakers have put a chisel into something that was only asleep. It stands up out of the mud and starts for the town."}
        - {foe: press-bosun, text: "There is knocking from inside one of the hulks. Someone in there is calling for help. The press gang on her gangway reach for their coshes."}
      goal: Beat {foe} before the flood tide covers the yard.
      moments:
        - name: Swing the yard crane
          ability: rig
          threats:
            - {threat: fail, passes: "The load drops in the mud.", lessened: "It ticks 1 Grit, and the crane is finished.", avoided: "Half a mast ticks 2 Grit."}
            - {threat: dodge, passes: "The winch handle kicks: 2 Harm.", lessened: "It grazes you: 1 Harm.", avoided: "The pawl holds."}
      pact: ["Knock out the props and drop a hull on the rabble. It was somebody's home.", "Promise the breakers a day's pay each, and they join in for an extra die."]
      failure: The tide drives you off, and by morning the waterfront is counting who is missing.
      finding: The yard's owner knew what lay in the yard, and was paid to keep quiet.
- name: The Sunken Ballroom
  icon: crown
  text: The great house gives its parties as it always has. The dance floor is under four feet of water, so the guests come in gondolas.
  situations:
    - name: A word with the Dowager
      type: social
      local: estate-steward
      opening: ["The orchestra is on the stairs. Your hostess is moored under the chandelier, and a steward with a list is wading towards you.", "It is a masked night, and everyone has come as a fish. A steward asks for your card."]
      goal: Get the Dowager to lend the family's private chart of the outer isles.
      moments:
        - name: Get past the steward
          ability: charm
          threats:
            - {threat: persuasion, passes: "{local.name} directs you to the kitchens.", lessened: "A guest must vouch for you.", avoided: "You are announced, with a title."}
        - name: Pole through the waltz
          ability: finesse
          threats:
            - {threat: fail, passes: "You sink an admiral.", lessened: "You arrive with somebody's niece aboard.", avoided: "There is light applause."}
        - name: Ask for the chart
          ability: charm
          threats:
            - {threat: entreaty, passes: "First fetch her wedding ring up from the cellar.", lessened: "She lends it if you will name an island after her dog.", avoided: "She has been hoping that someone would ask."}
            - {threat: impatience, passes: "She signals to be rowed away.", lessened: "You mentioned the water; she is Frustrated.", avoided: "She keeps you for supper."}
      pact: ["Accept a challenge to a duel at dawn, and be taken for gentry tonight.", "Swear never to print that the house is sinking, and drop any one Threat."]
      failure: You are shown out by the window. The chart is sold at auction to the Company.
      finding: ["The family has been collecting rent from an island that is on no other chart.", "The water in the ballroom is fresh."]
    - name: An uninvited guest
      type: fight
      foes:
        - {foe: lantern-angler, text: "There is one more light on the water than there are candles. A gondola drifts towards it and is suddenly shorter."}
        - {foe: tide-prophet, text: "The music stops. Robed figures have opened the terrace doors to the spring tide, and their leader asks everyone to stay for the blessing."}
      goal: Get thirty guests up the staircase, and keep {foe} off it.
      moments:
        - name: Make the gentry abandon their boats
          ability: command
          threats:
            - {threat: persuasion, passes: "They take it for the entertainment.", lessened: "They will go in order of rank.", avoided: "They wade."}
            - {threat: stun, passes: "A panicking bishop capsizes you for a turn.", lessened: "He hangs on your arm; you are slow.", avoided: "You hand him up the stairs."}
      pact: ["Drop the chandelier: it ticks 2 Grit, and the rest of the fight is in the dark.", "Save the Dowager first, for 1 Renown. A footman will pay for it."]
      failure: The ground floor is lost, and three guests with it. The family calls it a great success.
      finding: The sea gate was unlocked from inside, with the family's key.
