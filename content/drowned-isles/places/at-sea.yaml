- name: The Steeple Shoals
  icon: church
  tags: passage
  text: Weathercocks and spires stand out of the sea for a mile around. Below the keel you can see roofs.
  situations:
    - name: Threading the spires
      type: peril
      local: channel-pilot
      opening: ["The tide is falling, and more of the town comes up every minute. A pilot hails you from a belfry.", "A squall is coming up astern, and the only way is through. A pilot rows out, in no hurry."]
      goal: Get the ship through before the ebb leaves her on a roof. The pilot, {local}, goes as far as the last spire.
      moments:
        - name: Follow the line of the old high street
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You are in a maze of chimneys, and {local.name} is lost too.", lessened: "You come out over the market square, the long way round.", avoided: "The lamp posts lead you straight on."}
        - name: Take her between the twin towers
          ability: rig
          threats:
            - {threat: fail, passes: "She wedges fast until somebody lightens her.", lessened: "She scrapes through without her paint.", avoided: "A hand's breadth to spare."}
            - {threat: dodge, passes: "A gargoyle sweeps the deck: 2 Harm.", lessened: "It clips you: 1 Harm.", avoided: "It takes only a hat."}
        - name: Go over the side to free the rudder
          ability: muscle
          threats:
            - {threat: stun, passes: "A swinging beam catches you, and you hang senseless on your line.", lessened: "Your head rings; the next roll risks being too slow.", avoided: "A bell rope comes away in your hand."}
      pact: ["Throw the spare stores overboard, and take an extra die on every roll here.", "Let {local.name} have the helm and the credit: one Threat is dropped, and nobody gains Renown."]
      failure: The ship sticks on the town hall, and all hands spend an hour hauling her off. You arrive tired out.
      finding: ["A safe channel, street by street.", "The town clock is still keeping time."]
    - name: Lights in the belfry
      type: fight
      foes:
        - {foe: wrecker-captain, text: "The light that you steered by goes out. The keel grinds on slates, and boats put off from the towers."}
        - {foe: drowned-pilot, text: "The keel grinds on slates. A figure walks up the roof out of the water, with its crew behind it, and asks to take her in."}
      goal: Hold the deck against {foe} until the ship can be floated off.
      moments:
        - name: Run a line to the next spire and haul off
          ability: scramble
          threats:
            - {threat: fail, passes: "The weathercock comes away.", lessened: "She moves, but needs a second Warden on the line.", avoided: "She slides free."}
            - {threat: dodge, passes: "The slates go from under you: 2 Harm.", lessened: "You catch the gutter: 1 Harm.", avoided: "You keep your feet."}
      pact: ["Cut away the anchor and she floats at once. You will have no anchor.", "Ring the great bell: every foe loses a turn, and so does the ringer."]
      failure: They strip the ship of charts and stores, and leave you on a roof with the tide making.
      finding: A list of six ships lost here, scratched inside the belfry.
- name: The Kelp Meadows
  icon: algae
  tags: passage
  text: Brown weed covers the sea to the horizon, thick enough for birds to walk on. Old hulls sit in it like cattle.
  situations:
    - name: The ship that stopped
      type: investigation
      local: kelp-farmer
      wants: "the spoons, and no questions."
      secret: "Has seen the light before. It is the lure of a great fish."
      opening: ["One hull is new. Her sails are set, her table is laid, and a farmer in a punt is quietly removing the spoons.", "A mail packet lies among them with washing on her rail. A farmer, whose punt is full of the packet's spoons, says that the ship only came on Monday."]
      goal: Bring the ship's nine people back aboard. (They walked off over the weed after a light, and are alive on an old hulk.)
      moments:
        - name: Cross the weed to her side
          ability: scramble
          threats:
            - {threat: fail, passes: "You go through, and {local.name} charges to fish you out.", lessened: "You get there, less a boot and whatever was in your hand.", avoided: "You cross dry."}
        - name: Go through the captain's cabin
          ability: scout
          threats:
            - {threat: research, passes: "The captain collected buttons.", lessened: "The log ends: *A window, lit, NNE. It looks like home.*", avoided: "The log gives the light's bearing, and warns against looking at it."}
        - name: Follow their footprints at dusk
          ability: shadow
          threats:
            - {threat: wayfinding, passes: "The prints close up, and so does the way back.", lessened: "You reach the wrong hulk, in hail of the right one.", avoided: "You find all nine, hungry and embarrassed."}
            - {threat: sneaking, passes: "The light turns to you. There are teeth under it.", lessened: "The light stops, and begins to search.", avoided: "It bobs away."}
      pact: ["Say nothing about the spoons, and {local.name} punts you wherever you like.", "Look straight at the light: learn just what it is, and mark an Ideal for what it showed you."]
      failure: The nine stay lost until a farmer finds them, weeks thinner. Their families ask why you sailed on.
      finding: ["Nine names to take off the list of the lost.", "The Meadows drift against the wind, towards ships."]
    - name: Something under the weed
      type: fight
      foes:
        - {foe: lantern-angler, text: "The rudder fouls at dusk. A friendly light comes bobbing over the weed, and the weed bulges beneath it."}
        - {foe: kraken, text: "The rudder fouls. The gulls gather as if for a meal, and one strand of kelp, thicker than the rest, climbs over the rail."}
      goal: Cut the ship free before {foe} drags her away.
      moments:
        - name: Hang from the stern and clear the rudder
          ability: finesse
          threats:
            - {threat: fail, passes: "It grows back as you cut.", lessened: "She steers, but only to port.", avoided: "The helm answers."}
            - {threat: sneaking, passes: "It sees you dangling, and you are next.", lessened: "It starts feeling along the hull.", avoided: "It is busy forward."}
      pact: ["Tip the salt pork over the side to buy a turn, and go hungry for the voyage.", "Be the bait: every Action comes at you this turn, and the others each take an extra die."]
      failure: The ship is dragged deep into the Meadows. Cutting a way out leaves all hands blistered.
      finding: The first drawing of the creature made by someone who got away.
- name: The Standing Storm
  icon: lightning-storm
  tags: passage
  text: A wall of cloud has stood on this spot for as long as there have been charts. An iron mast rises from the sea at its heart.
  situations:
    - name: Through the wall
      type: peril
      local: weather-seer
      quote: "It missed me on purpose last time."
      opening: ["Your course lies straight through it. A seer in a skiff asks for a tow to the far side, and offers to count the lightning.", "The current has you, and it leads in. A seer, whose skiff is being swept along beside you, seems delighted."]
      goal: Cross the storm with your sails whole. The seer casts off on the far side.
      moments:
        - name: Go aloft and take in sail
          ability: scramble
          threats:
            - {threat: dodge, passes: "The yard throws you to the deck: 2 Harm.", lessened: "You land in the shrouds: 1 Harm.", avoided: "You ride it."}
            - {threat: fail, passes: "The topsail blows to rags.", lessened: "It is furled, with your pack inside.", avoided: "Snug and tight."}
        - name: Time the dash past the iron mast
          ability: scout
          threats:
            - {threat: stun, desperate: true, passes: "The bolt finds you, and you are out until the far side.", lessened: "It strikes close; the next roll risks being too slow.", avoided: "It strikes every fortieth second, and you go on the first."}
        - name: Keep the hands at the pumps
          ability: command
          threats:
            - {threat: persuasion, passes: "They make for the boat.", lessened: "They pump as long as you pump too.", avoided: "They strike up a song."}
      pact: ["Hold the lightning chain in your bare hand: regain 1 Aether and take 2 Harm.", "Promise {local.name} a mention in print, and the lightning is no longer Desperate."]
      failure: The storm spits you out on the far side in rags. You arrive on time, under sails patched with your own bedding.
      finding: ["The lightning keeps time, and the pattern is a message.", "There is a door in the iron mast, with a doormat."]
    - name: In the eye
      type: fight
      foes:
        - {foe: storm-serpent, text: "You break into sunlight and flat calm. What you took for a cable wound round the iron mast begins to unwind."}
        - {foe: aether-savant, text: "You break into sunlight and flat calm. Someone has wired a barge to the mast, and is pleased to see a test subject."}
      goal: Get past {foe} and out before the eye closes, in four turns.
      moments:
        - name: Earth the mast with the anchor chain
          ability: muscle
          threats:
            - {threat: fail, passes: "The chain falls short.", lessened: "It holds for one turn.", avoided: "The foe has no Counter from now on."}
            - {threat: stun, passes: "You are still holding it when it takes.", lessened: "You let go late, and are slow.", avoided: "You let go in time."}
      pact: ["Throw all your iron overboard, weapons too, and the lightning ignores you.", "Stay to sketch the mast: gain 1 Insight, and the eye closes a turn sooner."]
      failure: The wall comes down on you, and the ship is flung out on the far side with her rigging scorched.
      finding: The mast makes the storm, and it has a switch.
- name: The Raft Market
  icon: trade
  tags: passage
  text: Two hundred rafts are lashed together in open sea, with awnings, hens and a street plan that changes nightly.
  situations:
    - name: Water, at a price
      type: social
      local: raft-trader
      wants: "a printed apology."
      secret: "Bought the casks cheaply from the cooper next door, and never smelled them."
      quote: "For you, the price I give strangers."
      opening: ["Your casks have turned foul. The only trader with sweet water has recognised you as Wardens, and covered the barrels.", "Your water casks have leaked dry. The water seller has a Warden's report pinned up, with a knife through it."]
      goal: Buy water from {local}, whom a Warden's careless paragraph blamed for last year's bad water.
      moments:
        - name: Get a hearing
          ability: charm
          threats:
            - {threat: impatience, passes: "One more sentence, and the shutter comes down.", lessened: "{local.name} reads you the paragraph, twice, and is Frustrated.", avoided: "You are given a stool."}
        - name: Find what really spoiled that water
          ability: shadow
          threats:
            - {threat: snooping, passes: "The cooper next door finds you among his casks.", lessened: "You have proof against the cooper, and his tar on your hands.", avoided: "The cooper's casks once held lamp oil."}
        - name: Settle terms before the whole market
          ability: command
          threats:
            - {threat: bargaining, passes: "No sale.", lessened: "The price is a printed apology; you may haggle over the size.", avoided: "Full casks at the common rate."}
            - {threat: persuasion, passes: "The market decides that Wardens stick together.", lessened: "They want it in writing.", avoided: "The rafts will pass you news from now on."}
      pact: ["Sign a retraction without checking: the water is free, and you mark the Vow.", "Let {local.name} paint an advertisement on your mainsail, and drop any one Threat."]
      failure: You sail on half rations. Each Warden's first Muscle roll after landfall has a further Threat of fainting.
      finding: ["A correction, a year overdue.", "The market has been drifting south to keep ahead of something."]
    - name: Cut loose
      type: fight
      foes:
        - {foe: press-bosun, text: "Whistles blow on three sides. A gang is cutting one raft out of the market, with the customers still on it."}
        - {foe: relic-smuggler, followers: [wrecker], text: "A stall vanishes with a pop, leaving a square hole. Its last customer runs off with the goods, while hired hands cut rafts loose, crowded or not."}
      goal: Stop {foe} and bring back the drifting shoppers.
      moments:
        - name: Leap the gap with a line
          ability: scramble
          threats:
            - {threat: fail, passes: "You land in the sea.", lessened: "You land, but the line is short.", avoided: "The raft is made fast."}
            - {threat: dodge, passes: "Two rafts close on your leg: 2 Harm.", lessened: "They pinch: 1 Harm.", avoided: "You tuck up in time."}
      pact: ["Use a stall as a weapon for an extra die. You will be sent the bill.", "Call on the market for help: the rabble are mobbed, and the rafts may ask anything of you once."]
      failure: A dozen people are carried over the horizon, and the market breaks up for the season.
      finding: "{foe} carries a licence for all this, signed by a magistrate in Twill."
