- id: lucky-island
  name: Twenty Years of Fair Weather
  text: An island has not lost a boat in twenty years, and all that bad luck is about to arrive at once.
  icon: sailboat
  tags: drowning
  peoples: pouch
  title: [Twenty Years of Fair Weather, Luxuria's Bill, The Luck Comes In]
  motif:
    - Twenty years of misfortune have missed {town}, and they are coming on the spring tide.
    - "{town} has been spared every mishap for twenty years, and in two nights it gets them all."

  details:
    town: [Ducat, Little Windfall, Gannet Stack, Saint Penny]
    sign:
      - Every dropped slice lands butter side down
      - Every coin tossed on the quay rolls into the sea
      - Every knot on the island has started to slip
    boats: [forty, sixty, thirty-three]
    cause:
      - id: ballast
        tags: ballast
        text: >-
          Each year {master}, the harbourmaster, has had the island's bad luck sung into ballast stones and dumped off
          a poorer island. Its people have dived for every stone, and a stranger, {stranger}, has brought them home.
        cure: >-
          The stones could be shipped to some other shore before the tide. Every shore within reach has people on it.
        quay: The stranger's boat came in very low in the water, and now rides high. Nothing was seen to be unloaded.
        temple: >-
          Once a year the harbourmaster borrows the temple's singers for a night, and brings them back hoarse and
          dusty.
        inn: "{gambler.name} won a chart from a drunken pilot. It shows a yearly voyage to a place with nothing to buy."
        wreck: >-
          {stranger.name} comes from an island that has had twenty years of wrecks, and can name the drowned in order.
        cave: The cave floor is heaped with ballast stones, each marked with a year. They are humming.
        prize: Twenty bills of lading for "stones, outward", signed by the harbourmaster, with no buyer named.
        term: That what we are spared be carried decently out of sight.
      - id: loan
        tags: loan
        text: >-
          After a terrible storm the priest, {priest}, borrowed twenty years of luck from Luxuria. The security was
          the luck of everyone born on the island since. The eldest of them turns twenty at the spring tide.
        cure: >-
          The elders could let Luxuria take her security, and the young would never have a lucky day. Or they could
          take the debt on themselves, and few would live out the year.
        quay: The accidents are worst around the young. Nobody under twenty has won so much as a raffle this month.
        temple: >-
          Every child named here had a thumb inked and pressed on a page. It was passed off as a custom.
        inn: >-
          {gambler.name} will not play against anyone under twenty, saying that it is like robbing a house already
          sold.
        wreck: "{stranger.name} collects for Luxuria's great temple, and has come with a list of birthdays."
        cave: A bond is cut into the cave wall above the tide line. Below it are three hundred very small handprints.
        prize: >-
          The harbour's copy of a bond with Luxuria, signed by the priest, with the island's births attached as a
          schedule.
        term: That payment be left to those who come after.
      - id: game
        tags: game
        text: >-
          In a great storm {gambler}, the old gambler, sat down to dice with the sea for the whole fleet, and has put
          off the last throw ever since. The sea may take nothing while the game is on. Now the gambler is dying.
        cure: >-
          Someone can make the throw, at even odds, for everything. Or someone can take over the seat and never leave
          the island again.
        quay: The water in the harbour drums against the wall, four beats at a time, like fingers on a table.
        temple: Luxuria has had no hand in it. The priest has been taking the credit and is terrified.
        inn: "{gambler.name}'s left fist has been shut for twenty years. Something rattles in it."
        wreck: "{stranger.name} is wet to the skin in all weathers, and has come to remind somebody whose turn it is."
        cave: Two stools stand at a flat rock, one of them under water. The sea's dice lie there, showing seven.
        prize: >-
          The harbour log for the night of the storm. It has {gambler.name} rowing out to the cave with a dice cup,
          and the wind dropping at once.
        term: That a certain person be kept in drink, and never hurried.
    twist:
      - id: insured
        tags: insured
        text: >-
          {agent}, a visitor, has insured the whole fleet abroad, and is paying to make sure that it is at sea when
          the tide comes.
      - id: refugees
        tags: refugees
        text: >-
          A ship with four hundred refugees is making for the luckiest harbour in Pouch. Its pilot, {pilot}, has rowed
          ahead.

  cast:
    - id: master
      role: The harbourmaster
      icon: anchor
      authority: executive
      people: pouch
      appearance:
        - Gold braid and a spotless telescope. {They} {touches|touch} wood, furtively.
        - Stout and hearty, and the only islander who wears a cork vest.
      wants:
        - the island safe, whoever else pays.
        - no panic before the herring fair.
      secret:
        - needs: ballast
          text: Has never gone to look at the other island, and knows its name too well.
        - needs: "!ballast"
          text: Spent the sea wall fund on a bandstand.
      quote:
        - We are a careful people, that is all.
        - I buried two brothers before the luck. You did not.
    - id: priest
      role: The priest of Luxuria
      icon: two-coins
      authority: privileged
      appearance:
        - Robes sewn with coins, so that {they} can be heard trembling.
        - Bites every offering, from habit, and has lately chipped a tooth.
      wants:
        - needs: loan
          text: an extension of the loan.
        - needs: loan
          text: the young never to learn the terms.
        - needs: "!loan"
          text: to go on being thanked for the luck.
        - needs: "!loan"
          text: to be well away before the tide.
      secret:
        - needs: loan
          text: Signed away the children's luck while childless, and now has a daughter of nineteen.
        - needs: "!loan"
          text: Has a berth booked on the last boat out, with the temple plate.
      quote:
        - The goddess gives nothing. She advances.
        - Let us not use the word "owe".
    - id: gambler
      role: The old gambler
      icon: rolling-dices
      appearance:
        - Yellow as a candle, in the best chair, with one hand always in a pocket.
        - Wheezes, wears three shawls and offers odds on {their} own lasting the week.
      wants: [to see the mainland once., a worthy opponent before the end.]
      secret:
        - needs: game
          text: Has been hoping that one of the party will offer to take the dice.
        - needs: "!game"
          text: Has cheated for twenty years, not trusting the luck, and so knows exactly when it turned.
      quote:
        - No hurry. There is never any hurry.
        - Luck is only other people's turn being late.
    - id: stranger
      role: The stranger
      icon: hood
      tier: regular
      weapon: Boat hook
      appearance:
        - Gaunt and patient, in a coat stiff with salt. {They} {looks|look} at houses as if pricing them.
        - Sits facing the town with {their} back to the sea, and accepts no gifts.
      wants: ["what is owed, or an honest offer.", one islander to come and ask.]
      secret:
        - Could allow payment over seven years, if the whole island asked for it aloud.
        - Has been shown kindness by {youth.name}, and would spare one household.
      quote:
        - Nice place. It has been kept very dry.
        - I am not angry. I have only come a long way.
    - id: youth
      role: The young boatwright
      icon: hammer-nails
      appearance:
        - Nineteen, with a first ever bandage that {they} {keeps|keep} showing to people.
        - Walks along roof ridges without looking, and has just begun to wobble.
      wants:
        - to be taught what to do when things go wrong.
        - a fleet that would float without luck.
      secret:
        - Knows that not one boat in the fleet is seaworthy.
        - Has been running errands for the smugglers and knows their signals.
      quote: ["Is it meant to keep hurting?", "What do you mean, a spare?"]
    - id: agent
      role: The underwriter's friend
      icon: scroll-quill
      needs: insured
      appearance: Buys rounds for skippers and drinks water.
      wants: every boat out for a grand regatta on the spring tide.
      secret: The policies are in {their} hat, and would rebuild the island if signed over.
      quote: Only a coward would stay in port, with your luck.
    - id: pilot
      role: The refugees' pilot
      icon: ship-wheel
      needs: refugees
      people: wedge
      appearance: Hands in ribbons from rowing, and asleep between sentences.
      wants: leave to land four hundred people.
      secret: The refugees have had such bad luck that a share of the island's would hardly show.
      quote: We heard that nothing bad happens here.

  premise:
    - >-
      The island of {town} in Pouch has not lost a boat, a roof or a bet in twenty years. This week things have begun
      to go wrong. The islanders have no practice at it, and want people who have.
    - >-
      Hardly anyone on {town} can swim, since nobody there has fallen in for twenty years. Now three have in a week. The
      harbour is hiring anyone with experience of bad luck.
  truth:
    - "{cause}"
    - - >-
        At the spring tide, two nights off, it all falls due together, with {boats} boats and a town built without a
        sea wall.
      - >-
        Whatever was put off will arrive with the spring tide in two nights. The island has {boats} boats, no sea wall
        and no surgeon.
    - - Smugglers who have grown rich on the lucky anchorage will kill to keep things as they are.
      - A smuggling crew depends on the island's luck, and means to see the bill sent elsewhere.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        The luck can also be let in and shared. With two days' work the island might lose only its fleet and one life
        in ten.
      - >-
        Or the island can take what is coming, standing together on the hill. It would be ruined, and some would die
        whom the party has met.
  start:
    - >-
      As the party lands, a gull drops a crab on a mule, which kicks a barrel, which takes the prop from under a
      half-built ship. It starts down the slip towards a wedding party. Nobody moves, because things always miss.
    - >-
      The ferry strikes the only rock in the harbour and starts to sink, ten yards from the quay. The islanders aboard
      stand in the rising water, waiting with interest for something to turn up.
  reward:
    - The harbour offers 4 treasures, in coins that have never lost a toss.
    - The island offers 2 treasures and a boat, such as it is.

  countdown:
    - title: First night
      text:
        - "{sign}, and the lighthouse goes out. From now on a 1 on the main die also breaks something."
        - "{sign}, and the well turns salt. From now on a 1 on the main die also costs 1 fatigue."
    - title: Next day
      text:
        - A chimney fire takes a street, since nobody owns a bucket. The party is the only fire brigade.
        - >-
          Every woman near her time goes into labour, and the midwife breaks her wrist. Anyone with medicine is sent
          for.
    - title: Second dusk
      text:
        - The smugglers seize the sea cave to settle things their own way. Run the fight when the party goes there.
        - The smugglers take hostages and make for the sea cave. Run the fight if the party follows.
    - title: The spring tide
      text:
        - The sea goes out a mile, and then comes back. Nothing below the graveyard is left.
        - Twenty years of storms arrive in one hour. Half the island drowns.

  scenes:
    - id: quay
      title: The harbour
      icon: anchor
      who: [master, youth]
      read_aloud:
        - >-
          The quay has no rail, the boats have no bailers, and the powder store is next to the smokehouse. Everyone
          looks ten years younger than they are.
        - Painted houses stand with their doorsteps in the sea. The lifeboat has been planted with marigolds.
      text:
        - "{master.name} hires the party and hopes that they will find nothing. {youth.name} follows them everywhere."
        - "{master.name} calls it a run of coincidences. {youth.name} has been keeping a list, and it doubles daily."
      play:
        - >-
          The islanders are amazed by anyone who can cope with an accident, and do as the party says for the rest of
          the day. Asked how the luck began, everyone over forty changes the subject. {youth.name} says that the
          harbourmaster, the priest and the old gambler were all in the thick of things at the time.
        - >-
          After the rescue, {master.name} offers the fee for making the accidents stop. The old people admit that
          something was arranged at the time of a great storm twenty years ago, and will not say what. The record is
          somewhere in the harbour office.
      learn: ["{cause.quay}"]
      rolls:
        - trait: athletics
          text:
            - get everyone clear
            - get the islanders out of harm's way
          cost:
            - your own gear goes in the harbour.
            - you lose something to the water.
        - trait: technology
          text: [start the island on a sea wall, show them how to build a sea wall]
          cost:
            - the timber has to come from the boats.
            - they must break up boats for it.
      leads:
        - to: temple
          text:
            - The islanders are queuing to complain to the goddess.
            - Everyone has always thanked Luxuria for the luck, so her priest ought to know what has gone wrong.
        - to: wreck
          text:
            - The accidents began on the day that a stranger landed.
            - People point out a stranger's tent on the beach, which was not there before the accidents.
        - to: inn
          text:
            - Asked about the great storm, the old people send you to the gambler at the inn.
            - "{youth.name} says that the old gambler at the inn is the only one who will talk about the past."
        - to: yard
          text:
            - "{youth.name} asks the party to come and look at a boat, in private."
            - "{youth.name} has been building something in the boatyard, and wants an outsider's opinion."
    - id: temple
      title: Luxuria's counting house
      icon: two-coins
      who: [priest]
      read_aloud:
        - >-
          The goddess holds a purse in one hand and keeps the other behind her back. Overnight, the hidden hand has
          come out a little.
        - The walls are hung with model boats, one for each safe return. They have begun dropping off their nails.
      text:
        - "{priest.name} talks of trials of faith, and can be got alone in the vestry."
        - "{priest.name} is selling charms at double the price and wearing six of them."
      play:
        - needs: loan
          text: >-
            {priest.name} says that the luck was a gift. Shown the thumbprints or the bond, the priest confesses, and
            will put it to the island if the party stands by in case of a riot.
        - needs: "!loan"
          text: >-
            The priest did not make the bargain, and has never dared to ask about it. If pushed, {priest.name} admits
            planning to flee, and gives the party the words for speaking on the island's behalf in the cave.
      learn:
        - "{cause.temple}"
        - - Luck cannot be made or destroyed. It can only be moved to another person or another day.
          - A debt of luck can be settled only in the place where the bargain was struck.
      rolls:
        - trait: religion
          text:
            - learn the size of the debt in lives
            - have the goddess name the sum
          cost:
            - the goddess charges a splinter for the statement.
            - the answer costs you a splinter.
        - trait: intimidation
          text:
            - make the priest preach the truth
            - force the priest to warn the congregation
          cost: [the crowd wrecks the temple., they smash the temple up.]
      leads:
        - to: cave
          text:
            - The oldest rites were held in the sea cave.
            - The priest says that the island has always made its bargains in the sea cave.
        - to: quay
          text:
            - All the island's contracts are kept in the harbour office.
            - The priest says that any paper about the luck would be in the harbour office.
        - to: hill
          text:
            - The priest is afraid of a widow at the old graveyard, who has always said that this would happen.
            - The priest mentions one islander who gives no thanks, and lives among the graves.
    - id: inn
      title: The Seventh Wave
      icon: beer-stein
      who: [gambler]
      read_aloud:
        - >-
          The dartboard has a single hole, in the middle. Tonight there are darts in the ceiling, the cat's basket and
          the landlord.
        - >-
          Nobody has played cards here for years, since everybody always won. One old figure by the fire still keeps a
          table.
      text:
        - "{gambler.name} trades one true answer for each good story of bad luck."
        - "{gambler.name} remembers the great storm, and talks as long as the party keeps the glass full."
      play:
        - needs: game
          text: >-
            {gambler.name} keeps the fist shut until asked outright. Then the gambler explains the game and holds out
            the dice; a throw is two d6 against the sea's seven, and a tie is thrown again.
        - needs: "!game"
          text: >-
            The gambler had no part in it, but saw who went to the cave after the storm. The name can be had for a
            drink, a good story or a won game.
      learn:
        - "{cause.inn}"
        - - The smugglers use the sea cave, and have sworn that the luck will not be given back.
          - The great storm drowned sixty, and the island has had no bad luck since.
      rolls:
        - trait: performance
          text:
            - teach the room what a disaster is like
            - make the drinkers understand what is coming
          cost:
            - they believe you, and some rush the boats.
            - a few panic and put to sea.
        - trait: medicine
          text:
            - keep the gambler going past the tide
            - nurse the gambler through the next two nights
          cost: [it uses up a healing item., you spend a healing item on it.]
      leads:
        - to: cave
          text:
            - The gambler says that the luck came out of the sea cave, and will have to go back there.
            - The talk in the bar is that the smugglers have heard something in the sea cave.
        - to: wreck
          text:
            - The stranger sends over a drink every evening.
            - The gambler says that the stranger on the beach knows the size of the bill.
        - to: club
          text: A visitor is standing drinks to every skipper who enters a regatta on the spring tide.
    - id: wreck
      title: The stranger's camp
      icon: campfire
      who: [stranger]
      read_aloud:
        - >-
          A tarpaulin has been rigged on the shingle. Around it, in a neat ring, the tide has laid out every hat that
          the island should have lost.
        - >-
          A small fire burns blue at the top of the beach. Its owner has marked a line on the cliff, far above the
          rooftops.
      text:
        - "{stranger.name} hides nothing, but answers only what is asked. Killing the messenger changes nothing."
        - "{stranger.name} is civil and expects to be attacked. The debt stands whether the stranger lives or not."
      play:
        - needs: ballast
          text: >-
            Asked what is owed, {stranger.name} tells the party about the other island and its drowned. The stranger
            will take back some of the stones if the harbourmaster goes there to answer for it.
        - needs: "!ballast"
          text: >-
            Asked what is owed, {stranger.name} says twenty years of ordinary misfortune, and names the islander who
            made the bargain. Threats have no effect, but an honest offer of part payment is considered.
      learn:
        - "{cause.wreck}"
        - - Everything falls due at the spring tide, two nights from now.
          - The stranger has marked the cliff where the water will reach if nothing is done. It is above the rooftops.
      rolls:
        - trait: persuasion
          text: [have a tenth of the debt forgiven, bargain the debt down by a tenth]
          cost:
            - the party carries that tenth, as a splinter each.
            - each of you takes a splinter in its place.
        - trait: intuition
          text:
            - learn what would soften the stranger
            - find what the stranger cares about
          cost:
            - you are asked what you yourself have got away with.
            - you must confess a lucky escape of your own.
      leads:
        - to: cave
          text:
            - The stranger will be in the cave when the tide turns.
            - The stranger invites the party to the sea cave at the turn of the tide, to see it settled.
        - to: temple
          text:
            - The priest has twice walked this way and turned back.
            - The stranger suggests asking the priest how such debts are paid.
        - to: point
          text: From the beach you see a rowing boat land below the lookout, and its rower fall on the sand.
    - id: cave
      title: The sea cave
      icon: cave-entrance
      final: true
      who: [stranger, gambler]
      read_aloud:
        - Green light wavers on the roof. The water comes in, and waits, and does not quite go out.
        - >-
          Smuggled casks line the ledges. Further in, where the smugglers do not go, the air feels like the moment
          before a dropped plate lands.
      text:
        - >-
          The matter was begun here and can be settled only here. Everyone concerned will come at the tide, carried if
          need be.
        - Whatever is said here at the turn of the tide binds the island. It floods to the roof soon after.
      play:
        - needs: "!game"
          text: >-
            Whatever the party declares here at the tide comes true, so ask who pays and how much. Then describe the
            storm falling exactly there. If they have chosen to share it, call for a group roll. On a success nobody
            whom they know is among the dead.
        - >-
          The party must get past the smugglers, bring whoever made the bargain, and say where the debt goes. They may
          pass it on, put it off or let it in. For the last, make a group roll with advantage for each precaution
          taken, and drown one person whom they know for each point short.
      learn:
        - "{cause.cave}"
        - - Anyone may speak for the island here, even an outsider.
          - The debt can be split, and a share freely taken weighs half as much.
      rolls:
        - trait: dexterity
          text: [get in and out between waves, time the swell at the cave mouth]
          cost:
            - every roll here that shows a 1 also breaks something you carry.
            - any 1 that you roll here also breaks a piece of gear.
        - trait: arcana
          text:
            - draw off part of the luck into an object
            - trap some of the bad luck in a thing
          cost:
            - the object has to be something you would miss.
            - it must be a thing that you value.
      leads:
        - to: quay
          text:
            - The islanders on the quay have not been asked who should pay.
            - Whatever is decided here, the harbour must be cleared before the tide.
        - to: inn
          text:
            - The smugglers' casks are marked for the inn.
            - The landlord of the inn buys from the smugglers, and could get a message to them.
    - id: club
      title: The regatta tent
      icon: camping-tent
      needs: insured
      who: [agent]
      read_aloud:
        - A silver cup stands on a table, as big as a font. The entry list has every skipper's name on it.
        - Bunting flaps over a table and an enormous cup. Skippers are queuing to put their names down.
      text: "{agent.name} worked out what was coming a year ago, from the tables of wrecks."
      play: >-
        {agent.name} offers the party a share to keep the skippers racing. Exposed, the agent calls in the smugglers,
        but would sign over the policies to escape a lynching.
      learn:
        - The policies pay for every hull lost, and double for those lost at sea.
        - If the fleet is at sea at the tide, every crew will drown.
      rolls:
        - trait: sleight-of-hand
          text: get hold of the policies
          cost: you get half, and the agent sends for the smugglers.
        - trait: performance
          text: talk the skippers out of the race
          cost: the three youngest sail anyway.
      leads:
        - to: quay
          text: The harbourmaster is to fire the starting gun.
        - to: cave
          text: The agent's own boat is hidden in the sea cave.
    - id: point
      title: The lookout
      icon: lighthouse
      needs: refugees
      who: [pilot]
      read_aloud:
        - >-
          Far out, a ship with a patched sail is crawling towards you. Even from here you can see that its decks are
          full.
        - There is one sail on the horizon, very low in the water. Somebody on its deck is waving a shirt.
      text: The ship will anchor just before the tide. It has no water to go anywhere else.
      play: >-
        {pilot.name} asks only for leave to land, and has not been told about the tide. If the party explains, the
        pilot says that they must come all the same.
      learn:
        - Everyone ashore at the tide takes an equal share, so four hundred more would lighten each islander's.
        - There are ninety children aboard.
      rolls:
        - trait: survival
          text: signal the ship to a safe distance
          cost: it will be there for three days, thirsty.
        - trait: influence
          text: get water casks rowed out to the ship
          cost: the island is left short for its own ordeal.
      leads:
        - to: quay
          text: The harbourmaster is suddenly keen to welcome them.
        - to: wreck
          text: The stranger has seen the ship too, and could say what it would change.
    - id: hill
      title: The old graveyard
      icon: graveyard
      hours: 3
      read_aloud: Sixty stones bear the same date, twenty years ago. Only the very old have been buried since.
      text: This is the only ground that the wave will not reach. A widow lives here who refused the luck, and limps.
      play: >-
        She was the only one to vote against the bargain. She names its maker if the party promises to tell the
        young people the truth.
      learn:
        - She saw who went down to the sea cave, twenty years ago.
        - Everyone on the island could fit up here, without their goods.
      rolls:
        - trait: influence
          text: get the town to camp up here
          cost: the old and proud stay in their beds.
        - trait: persuasion
          text: get the widow to speak on the quay
          cost: she names every elder who agreed, and there is a riot.
      leads:
        - to: cave
          text: A path goes down from her door to the sea cave, behind the smugglers' lookout.
        - to: inn
          text: She says that the old gambler remembers it as well as she does.
    - id: yard
      title: The boatyard
      icon: hammer-nails
      hours: 4
      who: [youth]
      read_aloud: >-
        The hulls are held together with string and confidence. Behind a curtain is one that has been built properly.
      text: "{youth.name}'s secret boat would carry twenty through any sea. Word of it is getting round."
      play: >-
        {youth.name} asks the party who should have the twenty places. If word gets out first, a crowd comes to take
        the boat and breaks it.
      learn:
        - The debt is on the island. Anyone who leaves for good, with nothing, goes free of it.
        - No other boat on the island would survive an ordinary gale.
      rolls:
        - trait: technology
          text: make two more hulls sound
          cost: it takes a night and 2 fatigue.
        - trait: deception
          text: keep the boat a secret until the tide
          cost: one family finds out, and wants five places.
      leads:
        - to: quay
          text: The harbourmaster has heard of the boat, and means to requisition it.
        - to: wreck
          text: The stranger has been giving advice on caulking.

  fight:
    name: The cave ledges
    icon: cave-entrance
    scene: cave
    host: smugglers
    way_out: the cliff stair
    crowd: islanders
    when:
      - The smugglers hold the cave from the second dusk, and let nobody in who might give the luck away.
      - From the second dusk the smugglers guard the cave, and attack anyone who comes to settle the debt.
    read_aloud:
      - Lanterns unshutter along the ledge. A crossbow goes off by itself, and its owner swears and reaches for a knife.
      - They have piled casks across the way in. None of them has ever been wounded, and they come on grinning.
    zones:
      Cave mouth: connecting
      Weed-slick ledge: unstable
      Stacked casks: covered
      Mussel beds: sharp
      Blowhole: pulling
      High shelf: elevated
      Rock chimney: narrow
    goals:
      - face: time-pressure
        text: >-
          The smugglers have chained the stranger below the tide line at {zone}, believing that this will cancel the
          debt.
        goal: Break all three chains before the water rises.
        failure: The debt stands, and nobody is left to bargain with.
        thing: a chain
        zone: Mussel beds
      - face: domination
        text: Whoever stands on {zone} when the tide turns will speak for the island.
        goal: Be the ones standing there.
        failure: The smugglers send the whole debt to the fishing families.
        zone: High shelf
    foes:
      weak:
        wants: to be somewhere else when the tide turns.
        secret: Has never been hurt, and faints at the first cut.
        quote: That should have missed!
      regular:
        wants: the anchorage to stay lucky.
        secret: Has never had to learn to parry.
        quote: Twenty years and not a scratch. Come on, then.
      strong:
        appearance: A sealskin coat and not one scar. {They} {coils|coil} line without looking.
        wants: the bill sent to somebody poorer.
        secret: Has a child on the island, under another name.
        quote: Somebody always drowns. I only ask to pick.
      powerful:
        wants: twenty more years on the same terms.
        secret: Cannot refuse a wager.
        quote: Everything is owed by someone. The art is in the forwarding.
    tellings:
      - face: debris
        text: Twenty years of loose stones are choosing tonight to fall.
      - face: slippery
        text: Every ledge is slick with weed, and nobody's luck is holding.
      - face: gunpowder
        zone: Stacked casks
        text: One of the casks in {zone} is powder, and it is leaking.
      - face: shadows
        zone: Stacked casks
        text: The smugglers' lanterns keep blowing out in {zone}.
      - face: reinforcements
        text: The rest of the crew is coming ashore from the lugger.
      - face: gear
        text: They have grapnels and lines, and know every ledge.
      - face: special
        text: What is left of their luck is gathering for one last fluke.
    spoils:
      - A cask of brandy that has paid no duty.
      - A pair of dice that have stopped rolling sixes.

  search:
    name: The harbour office
    icon: anchor
    scene: quay
    keeper: master
    read_aloud:
      - The barometer has been painted on the wall, at Fair.
      - The book of wrecks is being used to prop the window open.
    goal: Find what was done after the great storm.
    objects:
      - Chart table
      - Sea chest
      - Shelf of logs
      - Oilskin cupboard
      - Space under the stair
      - Ship's figurehead
    prize: "{cause.prize}"
    failure:
      - Unless won over, the harbourmaster names you as the cause of the bad luck, and every door is shut to you.
      - Unless won over, the harbourmaster tells the island that you brought the bad luck with you.
    information:
      - Plans for a sea wall that could be half built in two days.
      - The smugglers' payments, with their landing times.
      - A tide table with one night ringed.
    secrets:
      - A lucky coin with one reroll left in it.
      - The harbourmaster's resignation, dated each year for twenty years.
    traps:
      - a shelf that has been about to fall for twenty years
      - a signal rocket, stored pointing outward
      - fish hooks, loose in the dark
      - a ship's lamp, leaking over a flint

  endings:
    - title: The islanders
      text:
        - They hold the herring fair as usual, on the quay. The wave takes them all together.
        - They rush the boats at the last moment, and are all at sea when it comes. None of the boats is found.
    - title: The smugglers
      text:
        - They drown the stranger and sail with their takings. The bad luck follows them to a city, which burns.
        - They load what is worth saving and stave in every other hull. The islanders have no way off.
    - title: The stranger
      text:
        - "{stranger.name} watches from the cliff and writes down the total. The account is closed."
        - >-
          {stranger.name} takes {youth.name} off the island and lets the rest go under. One life is all the mercy
          there is.
    - needs: insured
      title: The agent
      text: "{agent.name} becomes very rich, and endows a home for widows. There are plenty to fill it."
    - needs: refugees
      title: The refugees
      text: They land in time to drown with their hosts. The ship breaks up in the harbour.

  stakes:
    - stake: "{name} has had nothing but bad luck for years, and came to {town} in hope that it would rub off."
      moment: >-
        In the cave, the bad luck finds nothing to take from {name}. Once, {they} can carry a tenth of the island's
        debt and suffer nothing.
    - stake: "{name} was the only one saved from a wreck, by a boat from {town}."
      moment: >-
        At the stranger's camp, {name} is asked what it is to be the one who was spared. Have the player answer, and
        the stranger will grant one small request.
    - stake: "{youth} is {name}'s godchild, and has a birthday coming."
      moment: >-
        On the quay, {youth.name} asks {name} whether the young should pay for their parents. The island's young
        people will do whatever {name} answers.
    - stake: "{name} once lost a horse, a sword and a year's pay to {gambler}."
      moment: >-
        At the inn, {gambler.name} offers {name} a return match. Win or lose, the gambler answers one question
        truthfully for the pleasure of it.
    - stake: Everything that {name} owns is in a warehouse on {town}.
      moment: >-
        On the quay, {name} finds that {their} warehouse holds timber fit for a sea wall. Giving it up spares the
        boats from being broken for one.
    - stake: "{name} used to run cargo with the smugglers of {town}."
      moment: >-
        In the fight at the cave, an old shipmate recognises {name}, and changes sides if {name} spends an action
        asking.
    - stake: "{name} once made Luxuria a promise in a tight spot, and has not kept it."
      moment: >-
        At the temple, Luxuria's statue turns to {name}. Have the player say what was promised; if it is kept now, she
        pays a tenth of the island's debt.
    - stake: "{name} has seen a town drown and knows what should have been done."
      moment: >-
        On the quay, people obey {name}'s orders with no roll. Have the player name three precautions, each of which
        will save lives at the tide.

  handouts:
    - kind: note
      title: A leaf of the island's minutes
      scene: quay
      dateline: The week after the great storm
      heading: Resolved, by those of us left
      text:
        - [That it shall never happen again., That sixty funerals are enough.]
        - - That what has been arranged shall stand, and its maker not be named.
          - That we do not ask how it is to be managed.
        - "{cause.term}"
        - - That this page be lost.
          - That the children be told we were always lucky.
      clue:
        - The third resolution shows the kind of bargain, and that the elders all agreed to it.
        - The elders consented. The third line says to what.
    - kind: note
      title: A paper pushed under every door
      scene: wreck
      heading: Account rendered
      text:
        - - Boats, {boats}. Roofs, ninety. Legs, one hundred and twelve. Hearts, various.
          - "Owing: {boats} boats, two fires, a murrain and a great many stubbed toes."
        - - To be settled in the sea cave at the turn of the spring tide.
          - Payable where it was agreed, in the cave, when the spring tide turns.
        - - It is all one to me who pays.
          - Any person may answer for the island.
      clue:
        - It gives the place and the hour, and shows that the debt can be moved.
        - The party can speak for the island if they are in the cave in time.
