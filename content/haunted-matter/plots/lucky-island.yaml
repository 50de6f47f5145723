- id: lucky-island
  name: Twenty Years of Fair Weather
  text: An island has not lost a boat in twenty years, and all that bad luck is about to arrive at once.
  icon: sailboat
  tags: drowning
  peoples: pouch
  title: [Twenty Years of Fair Weather, Luxuria's Bill, The Luck Comes In]
  motif:
    - Twenty years of misfortune have missed {town}, and they are coming on the spring tide.
    - "{town} has been spared every mishap for twenty years, and tomorrow night it gets them all."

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
          Each year since a great storm, {master}, the harbourmaster, has had the island's bad luck sung into ballast
          stones and dumped off a poorer island. Now a stranger from there, {stranger}, has brought every stone back.
        cure: The stones could be sent to some other shore, but every shore within reach has people on it.
        maker: "{master.name}, the harbourmaster"
        quay: >-
          A stranger's boat came in a week ago, very low in the water. After a night off the sea cave, it rode high.
        temple: >-
          Once a year the harbourmaster borrows the temple's singers for a night in the sea cave, and brings them
          back hoarse and dusty.
        inn: >-
          {gambler.name} won a chart from a drunken sailor. It shows that the harbourmaster sends a boat every year
          to an island with nothing to sell.
        wreck: >-
          {stranger.name} comes from an island that has had twenty years of wrecks, and can name the drowned in
          order.
        cave: At the back lie the ballast stones, each marked with a year. They hum with the bad luck sung into them.
        prize: Twenty bills of lading for "stones, outward", signed by the harbourmaster, with no buyer named.
        term: That what we are spared be carried decently out of sight.
        meaning: the bad luck is shipped to somebody else
      - id: loan
        tags: loan
        text: >-
          After a great storm the priest, {priest}, borrowed twenty years of luck from the goddess Luxuria, and
          pledged the luck of every child born since. A stranger, {stranger}, has come to collect: from the young if
          the island agrees, and otherwise from everyone.
        cure: >-
          The young could pay as pledged, and never have a lucky day. Or the elders could take the whole debt, and
          few of them would live out the year.
        maker: "{priest.name}, the priest"
        quay: The accidents are worst around the young. Most of those hurt this week are under twenty.
        temple: >-
          For twenty years, every baby named here has had a thumb inked and pressed on a page. The priest calls it a
          custom.
        inn: "{gambler.name} will not bet against anyone under twenty, and says that their luck is already spoken for."
        wreck: "{stranger.name} collects for Luxuria's great temple, and has come with a list of birthdays."
        cave: The terms of Luxuria's loan are cut into the wall. Below them is the name of every child born since.
        prize: >-
          The harbour's copy of a bond with Luxuria, signed by the priest. It pledges the luck of the island's
          children.
        term: That payment be left to those who come after.
        meaning: the children were pledged to pay
      - id: game
        tags: game
        text: >-
          In a great storm {gambler}, the old gambler, sat down to dice with the sea, and has put off the last throw
          ever since. The unfinished game has kept all harm away, but the gambler is dying, and the sea has sent a
          stranger, {stranger}, to call time.
        cure: >-
          Someone could make the last throw, at even odds, for all or nothing. Or someone could take over the game
          and never leave the island again.
        maker: "{gambler.name}, the old gambler"
        quay: The water in the harbour drums against the quay, four beats at a time, like fingers on a table.
        temple: Luxuria has had no hand in the luck. The priest has been taking the credit and is terrified.
        inn: "{gambler.name}'s left fist has been shut for twenty years. A pair of dice rattles in it."
        wreck: >-
          {stranger.name} drips sea water in all weathers, and has come to remind the old gambler whose turn it is.
        cave: Two stools stand at a flat rock, one of them under water. The sea's dice lie there, showing seven.
        prize: >-
          The harbour log for the great storm. On its last night {gambler.name} rows to the sea cave with a dice cup,
          and the wind drops.
        term: That a certain person be kept in drink, and never hurried.
        meaning: the gambler is to go on putting off a throw of the dice
    twist:
      - id: insured
        tags: insured
        text: >-
          {agent}, a speculator, has insured the whole fleet abroad, and is holding a midnight regatta so that it
          will be at sea.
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
          text: Has never dared to visit the island where the stones were dumped.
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
          text: Signed away the children's luck while childless, and now has a daughter of eighteen.
        - needs: "!loan"
          text: Has packed the temple plate, and is trying to buy a passage from the smugglers.
      quote:
        - The goddess gives nothing. She lends.
        - Let us not speak of owing.
    - id: gambler
      role: The old gambler
      icon: rolling-dices
      appearance:
        - Yellow as a candle, in the best chair, with one hand always in a pocket.
        - Wheezes, wears three shawls and offers odds against living out the week.
      wants: [to see the mainland once., a worthy opponent before the end.]
      secret:
        - needs: game
          text: Has been hoping that one of the party will offer to take the dice.
        - needs: "!game"
          text: Has always cheated, not trusting the luck, and so is the only islander still winning.
      quote:
        - No hurry. There is never any hurry.
        - Good luck is only bad luck running late.
    - id: stranger
      role: The stranger
      icon: hood
      tier: regular
      weapon: Boat hook
      appearance:
        - Gaunt and patient, in a coat white with salt. {They} {looks|look} at houses as if pricing them.
        - Sits facing the town with {their} back to the sea, and never raises {their} voice.
      wants: ["what is owed, or an honest offer.", the elders to own up to their bargain.]
      secret:
        - Knows how to spread the debt over seven years, but the whole island must ask for it aloud.
        - Has been shown kindness by {youth.name}, and would like an excuse to be merciful.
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
      quote: ["Is it meant to keep hurting?", "I have had an idea. I call it a spare."]
    - id: agent
      role: The speculator
      icon: scroll-quill
      needs: insured
      appearance: Buys rounds for skippers and drinks water.
      wants: every boat out for the regatta on the spring tide.
      secret: The policies are in {their} hat, and would rebuild the island if signed over.
      quote: Only a coward would stay in port, with your luck.
    - id: pilot
      role: The refugees' pilot
      icon: ship-wheel
      needs: refugees
      people: wedge
      appearance: Hands in ribbons from rowing, and asleep between sentences.
      wants: leave to land four hundred people.
      secret: Believes that the refugees have had too much bad luck to notice a little more.
      quote: We heard that nothing bad happens here.

  premise:
    - >-
      Until this week, the island of {town} in Pouch had not lost a boat or a roof in twenty years. Now things have
      begun to go wrong. The islanders have no practice at it, and want people who have.
    - >-
      Hardly anyone on the island of {town} can swim, since for twenty years nobody fell in. Now three have in a week.
      The harbour is hiring anyone with experience of bad luck.
  truth:
    - "{cause}"
    - - >-
        This week's accidents are the first drops. The rest falls due at the spring tide, at midnight tomorrow, on
        {boats} boats and a town with no sea wall.
      - >-
        The bad luck has begun to leak back, and all of it arrives with the spring tide at midnight tomorrow. The
        island has {boats} boats and no sea wall.
    - - The debt can be settled only in the sea cave, where smugglers mean to put their share on the fishing families.
      - The debt must be settled in the sea cave, whose smugglers want the fishing families to pay the crew's share.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        The bad luck can also be let in and shared. With hard work beforehand, that costs the fleet and one life in
        ten.
      - >-
        The island could instead prepare, and share what is coming. It would still lose its boats and a tenth of its
        people.
  start:
    - >-
      As the party lands, a gull drops a crab on a mule, which kicks a barrel, which takes the prop from under a
      half-built ship. It starts down the slip towards a wedding party. Nobody moves, because things always miss.
    - >-
      The party's ferry strikes the only rock in the harbour and starts to sink, ten yards from the quay. The islanders
      aboard stand in the rising water, waiting with interest for something to turn up.
  reward:
    - The harbour offers 4 treasures, all of them found lying in the street.
    - The island offers 2 treasures and a boat, such as it is.

  countdown:
    - title: First night
      text:
        - "{sign}, and the lighthouse goes out. From now on a 1 on the main die also breaks something."
        - "{sign}, and the well turns salt. From now on a 1 on the main die also costs 1 fatigue."
    - title: Next day
      text:
        - A chimney fire takes a street, since nobody knows how to put one out. The party is the only fire brigade.
        - >-
          Every woman near her time goes into labour, and the midwife breaks her wrist. Anyone with medicine is sent
          for.
    - title: Second dusk
      text:
        - The smugglers seize the sea cave to settle things their own way. Run the fight when the party goes there.
        - The smugglers arm themselves and bar the sea cave. Run the fight when the party tries to get in.
    - title: The spring tide
      text:
        - At midnight the sea goes out a mile, and then comes back over the roofs. Half the island drowns.
        - At midnight twenty years of storms arrive in one wave. Half the island drowns.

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
        - >-
          After the commotion, {master.name} hires the party to stop the accidents, and hopes that they will not look
          for a cause. {youth.name} follows them round the harbour.
        - >-
          When the shouting is over, {master.name} offers the party the job, while calling it all coincidence.
          {youth.name} keeps a list of the accidents, and it doubles daily.
      play:
        - >-
          The islanders are amazed by anyone who can cope with a mishap. The luck began with a great storm twenty
          years ago; asked how, everyone over forty changes the subject. {youth.name} thinks that the answer is in
          the harbour office.
        - >-
          The old people admit that something was arranged at the time of a great storm twenty years ago, and will
          not say what. The record is somewhere in the harbour office, which the harbourmaster keeps private.
      learn: ["{cause.quay}"]
      rolls:
        - trait: athletics
          text:
            - get everyone clear of the opening accident
            - rescue the islanders from the opening accident
          cost:
            - your own gear goes in the harbour.
            - you lose something to the water.
        - trait: technology
          text: [get a sea wall started, show the islanders how to build a sea wall]
          cost:
            - the timber has to come from the boats.
            - boats must be broken up for it.
      leads:
        - to: temple
          text:
            - The islanders are queuing to complain to the goddess.
            - Everyone thanks the goddess Luxuria for the luck, so her priest ought to know what has gone wrong.
        - to: wreck
          text:
            - The accidents began on the day that a stranger camped on the beach.
            - People point out a stranger's camp on the beach, which is exactly as old as the accidents.
        - to: inn
          text:
            - Asked about the great storm, the old people send you to the gambler at the inn.
            - "{youth.name} says that the old gambler at the inn loves to talk about the past."
        - to: yard
          text:
            - "{youth.name} asks the party to come and look at a boat, in private."
            - "{youth.name} has been building something in the boatyard, and wants an outsider's opinion."
    - id: temple
      title: Luxuria's temple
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
            The priest will not say what the luck cost. Pressed about the thumbprints (below), or shown the bond
            from the harbour office, {priest.name} confesses, and will tell the island if the party stands by in case
            of a riot.
        - needs: "!loan"
          text: >-
            The priest did not make the bargain, and has never dared to ask who did. If pushed, {priest.name} admits
            planning to flee, and tells the party that anyone may speak for the island in the sea cave.
      learn:
        - "{cause.temple}"
        - - Bad luck that is put off does not fade. It goes to another person, or waits for another day.
          - A debt of luck must be settled where it was run up, and the island's bargains are all made in the sea cave.
      rolls:
        - trait: religion
          text:
            - learn from the goddess that half the island will drown
            - have the goddess name the price, which is one life in two
          cost:
            - the goddess charges a splinter for the statement.
            - the answer costs you a splinter.
        - trait: intimidation
          text:
            - make the priest preach that the luck is ending
            - force the priest to warn the congregation
          cost: [the crowd wrecks the temple., the congregation smashes the place up.]
      leads:
        - to: cave
          text:
            - The priest says that the oldest rites of luck were held in the sea cave.
            - The priest has had the same dream all week, of a reckoning in the sea cave.
        - to: quay
          text:
            - All the island's contracts are kept in the harbour office.
            - The priest says that any paper about the luck would be in the harbour office.
        - to: hill
          text:
            - The priest is afraid of a widow at the old graveyard, who has always said that this would happen.
            - The priest mentions a widow who gives no thanks for the luck, and lives among the graves.
    - id: inn
      title: The Seventh Wave inn
      icon: beer-stein
      who: [gambler]
      read_aloud:
        - >-
          The inn's dartboard has a single hole, in the middle. This week there are darts in the ceiling, the cat's
          basket and the landlord's hat.
        - >-
          Few people bother with games at this inn, since they nearly always end in a draw. One old figure by the fire
          still keeps a table.
      text:
        - "{gambler.name} trades one true answer for each drink, or each good story of bad luck."
        - "{gambler.name} remembers the great storm, and talks for a full glass or a tale of misfortune."
      play:
        - needs: game
          text: >-
            Asked outright how the luck began, the gambler explains the game with the sea. At the spring tide, in the
            sea cave, someone could take over the dice, or throw them to beat the sea's seven.
        - needs: "!game"
          text: >-
            The gambler did not make the bargain, but saw who went to the sea cave after the storm. It was
            {cause.maker}.
      learn:
        - "{cause.inn}"
        - - The smugglers use the sea cave, and have sworn that somebody else will pay for their luck.
          - The great storm drowned sixty, and from then until this week the island had no bad luck.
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
            - nurse the ailing gambler, who will then answer every question for nothing
            - ease the gambler's illness, and get your answers without buying a drink
          cost: [it uses up a healing item., you spend a healing item on it.]
      leads:
        - to: cave
          text:
            - The gambler says that the luck began in the sea cave, and will have to be settled there.
            - The talk in the bar is that the smugglers have heard strange noises in the sea cave.
        - to: wreck
          text:
            - The stranger on the beach sends the gambler a drink every evening.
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
          A small fire burns blue at the top of the beach. Its owner has marked a line on the cliff, above the level of
          the rooftops.
      text:
        - "{stranger.name} answers only what is asked, but never lies. Killing the messenger cancels no debt."
        - "{stranger.name} is civil and expects to be attacked. The debt stands whether the stranger lives or not."
      play:
        - needs: ballast
          text: >-
            Asked what is owed, {stranger.name} tells the party about the harbourmaster's stones, which now lie in
            the sea cave. Threats have no effect, but the stranger softens if the harbourmaster swears to go and face
            the bereaved.
        - needs: "!ballast"
          text: >-
            Asked what is owed, the stranger says twenty years of ordinary misfortune, and names the maker of the
            bargain: {cause.maker}. Threats have no effect, but an honest offer of part payment is considered.
      learn:
        - "{cause.wreck}"
        - - Everything falls due at the spring tide, at midnight on the party's second night.
          - If nothing is done, the spring tide will come over the rooftops at midnight on the party's second night.
      rolls:
        - trait: persuasion
          text: [have a tenth of the debt forgiven, bargain the debt down by a tenth]
          cost:
            - the party carries that tenth, as a splinter each.
            - each of you takes a splinter in its place.
        - trait: intuition
          text:
            - draw out the stranger's secret
            - get the stranger to share a secret
          cost:
            - you are asked what you yourself have got away with.
            - you must confess a lucky escape of your own.
      leads:
        - to: cave
          text:
            - The stranger will be in the sea cave on the night of the spring tide.
            - The stranger invites the party to the sea cave at the spring tide, to see it settled.
        - to: temple
          text:
            - The priest has twice walked this way and turned back.
            - The stranger suggests asking the priest how such debts are paid.
        - to: point
          text: From the beach you see a strange rowing boat below the lookout, and its rower climbing the path.
    - id: cave
      title: The sea cave
      icon: cave-entrance
      final: true
      who: [stranger, master, priest, gambler]
      read_aloud:
        - >-
          Green light wavers on the roof, above ledges stacked with casks. The water comes in, and does not quite go
          out.
        - >-
          Smuggled casks line the ledges. Further in, the air feels like the moment
          before a dropped plate lands.
      text:
        - >-
          The luck began here and can be settled only here, with the stranger, who is inside by the second dusk. The
          harbourmaster, the priest and the gambler follow once the way is clear. The wave will spare the cave.
        - >-
          Whatever the stranger is told here as the spring tide turns binds the island. The stranger arrives by dusk,
          and the harbourmaster, the priest and the gambler wait to be led in. The wave will spare the cave.
      play:
        - needs: "!game"
          text: >-
            Once past the smugglers, the party declares who pays and how much, and the bad luck falls exactly there.
            If they share it out, ask how each of them saves lives and call for a group roll, with advantage if they
            prepared the town. On a success nobody whom they know is among the dead.
        - needs: "!game"
          text: >-
            The party must get past the smugglers and say where the debt goes. They may put it on some people or share
            it among all. If it is shared, they make a group roll in any apt traits to save lives, with advantage for
            precautions. One person whom they know dies for each point by which it falls short.
        - needs: game
          text: >-
            Once past the smugglers, anyone may take the gambler's dice. Keeping them unthrown keeps the game going.
            A throw is two d6: over seven cancels the debt, under seven brings all of it, and seven is thrown again.
            Or the party may say who pays. If the whole island shares the debt, a successful group roll saves everyone
            whom the party knows.
        - needs: game
          text: >-
            The party must get past the smugglers and choose. Whoever keeps the gambler's dice, and stays, puts the
            debt off. Whoever throws them rolls two d6: eight or more clears the debt, six or less brings it all, and a
            seven is rolled again. The party may instead name who pays. Sharing it takes a group roll in any apt
            traits, and one person whom they know dies for each point by which it falls short.
      learn:
        - "{cause.cave}"
        - - Anyone may speak for the island here, even an outsider.
          - The debt can be split, and it kills far fewer when everyone takes a share freely.
      rolls:
        - trait: dexterity
          text: [get in and out between waves, time the swell at the cave mouth]
          cost:
            - a wave throws you against the rock, for 1 fatigue.
            - the swell breaks a piece of your gear.
        - trait: arcana
          text:
            - draw off a tenth of the debt into an object
            - trap a tenth of the bad luck in something that you carry
          cost:
            - the object has to be something you would miss.
            - it must be a thing that you value.
      leads:
        - to: quay
          text:
            - If there is still time, the islanders on the quay could be asked who should pay.
            - If the party comes early, there is time to go back and clear the harbour.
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
      text: A year ago the speculator noticed the island's lack of wrecks, and worked out what was coming.
      play: >-
        {agent.name} offers the party a share to keep the skippers racing. Exposed, the speculator threatens to call in
        the smugglers, but would sign over the policies to escape the crowd.
      learn:
        - The policies pay for every hull lost, and double for those lost at sea.
        - If the fleet is at sea at the tide, every crew will drown.
      rolls:
        - trait: sleight-of-hand
          text: get hold of the policies
          cost: you get only half of them.
        - trait: performance
          text: talk the skippers out of the race
          cost: the three youngest sail anyway.
      leads:
        - to: quay
          text: The harbourmaster licensed the regatta, and could call it off.
        - to: cave
          text: The speculator has paid the smugglers in the sea cave for a passage off the island.
    - id: point
      title: The lookout
      icon: lighthouse
      needs: refugees
      who: [pilot]
      read_aloud:
        - >-
          Far out, a ship with a patched sail is crawling towards you. Even from here you can see that its decks are
          full.
        - There is one sail far out, on a hull very low in the water. It hardly seems to move.
      text: >-
        In this light wind the refugees' ship will anchor just before the tide. It has too little drinking water to
        go anywhere else.
      play: >-
        {pilot.name} asks only for leave to land, and has not been told about the tide. If the party explains, the
        pilot says that without water they must come all the same.
      learn:
        - If the debt is shared, everyone ashore takes a part, so four hundred more would lighten each islander's.
        - There are ninety children aboard.
      rolls:
        - trait: survival
          text: signal the ship to wait at a safe distance
          cost: it must wait out there for three days, short of water.
        - trait: influence
          text: get water casks rowed out to the ship
          cost: the island is left short for its own ordeal.
      leads:
        - to: quay
          text: The harbourmaster, who privately wants more shoulders under the debt, is keen to welcome them.
        - to: wreck
          text: The stranger has seen the ship too, and could say what it would change.
    - id: hill
      title: The old graveyard
      icon: graveyard
      hours: 3
      read_aloud: Sixty stones bear the same date, twenty years ago. Only the very old have been buried since.
      text: >-
        This hilltop is the only ground that the sea will not reach. A widow lives here who wanted none of the luck.
      play: >-
        She was the only elder to vote against the bargain. If the party promises to tell the young people the truth,
        she names its maker: {cause.maker}.
      learn:
        - The bargain was made in the sea cave, and the elders approved it a week after the storm.
        - Everyone could fit up here, without their goods. They would escape the sea, though not every other mishap.
      rolls:
        - trait: influence
          text: get the town to camp up here
          cost: the old and proud stay in their beds.
        - trait: persuasion
          text: get the widow to speak on the quay
          cost: she names every elder who agreed, and there is a riot.
      leads:
        - to: cave
          text: A path goes down from her door to the sea cave.
        - to: inn
          text: She says that the old gambler remembers it as well as she does.
    - id: yard
      title: The boatyard
      icon: hammer-nails
      hours: 4
      who: [youth]
      read_aloud: >-
        The hulls are held together with string and confidence. Behind a curtain is one that has been built properly.
      text: "{youth.name} has secretly built a boat that would carry twenty through any sea."
      play: >-
        The boatwright asks the party who should have the twenty places. If word gets out, a crowd comes to take the
        boat and breaks it.
      learn:
        - The stranger says that anyone who leaves the island for good, with nothing, goes free of the debt.
        - No boat in the fishing fleet would survive an ordinary gale.
      rolls:
        - trait: technology
          text: make two fishing boats sound
          cost: it takes a night and 2 fatigue.
        - trait: deception
          text: keep the boat a secret until the tide
          cost: one family finds out, and wants five places.
      leads:
        - to: quay
          text: The harbourmaster has been asking where so much good timber has gone.
        - to: wreck
          text: "{youth.name} takes supper to the stranger on the beach, and offers to introduce the party."

  fight:
    name: The cave ledges
    icon: cave-entrance
    scene: cave
    host: smugglers
    way_out: the cliff stair
    crowd: islanders
    when:
      - The smugglers hold the cave from the second dusk, and let nobody in who might make them pay their share.
      - From the second dusk the smugglers guard the cave, and attack anyone who comes to settle the debt.
    read_aloud:
      - Lanterns unshutter along the ledge. One smuggler trips on a rope, and stares at it in disbelief.
      - The smugglers have piled up casks for cover. They have never lost a fight, and they wait for you grinning.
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
          The smugglers have chained the stranger to a rock in {zone}, so that nobody else can make terms.
        goal: Break all three chains before the rising water drives you back.
        failure: The stranger hears only the smugglers, who put their share of the debt on the fishing families.
        thing: a chain
        zone: Mussel beds
      - face: domination
        text: Whoever holds {zone} will be heard first when the tide turns, and so will speak for the island.
        goal: Drive the smugglers off the high shelf, and hold it.
        failure: The smugglers speak first, and put their share of the debt on the fishing families.
        zone: High shelf
    foes:
      weak:
        wants: somebody else to pay when the tide turns.
        secret: Is quite unused to being hurt, and dreads the sight of blood.
        quote: That should have missed!
      regular:
        wants: the crew to stay lucky.
        secret: Has never had to learn to parry.
        quote: We have never lost yet. Come on, then.
      strong:
        appearance: A sealskin coat and no old scars. {They} {coils|coil} line without looking.
        wants: the bill sent to somebody poorer.
        secret: Has a child lodged with a fishing family, and is trying not to think about it.
        quote: Somebody always drowns. I only ask to pick.
      powerful:
        wants: the fishing families to pay the crew's share.
        secret: Cannot refuse a wager.
        quote: Everything is owed by someone. The art is in the forwarding.
    tellings:
      - face: debris
        text: Every stone that should have fallen in twenty years is working loose.
      - face: slippery
        text: Every ledge is slick with weed, and nobody's luck is holding.
      - face: gunpowder
        zone: Stacked casks
        text: One of the casks in {zone} is powder, and it is leaking.
      - face: shadows
        zone: Stacked casks
        text: The smugglers' lanterns keep blowing out in {zone}.
      - face: reinforcements
        text: More of the crew are coming ashore from their ship.
      - face: gear
        text: They have grapnels and lines, and know every ledge.
      - face: special
        text: What is left of their luck keeps gathering for another fluke.
    spoils:
      - A cask of brandy that has paid no duty.
      - A lucky horseshoe, newly snapped in two.

  search:
    name: The harbour office
    icon: anchor
    scene: quay
    keeper: master
    read_aloud:
      - The barometer has been painted on the wall, at Fair.
      - The book of wrecks is being used to prop the window open.
    goal: Find the papers that explain the island's luck.
    objects:
      - Chart table
      - Sea chest
      - Shelf of logs
      - Oilskin cupboard
      - Space under the stair
      - Ship's figurehead
    prize: "{cause.prize}"
    failure:
      - Unless won over, the harbourmaster names you as the cause of the bad luck, and doors begin to shut on you.
      - Unless won over, the harbourmaster tells the island that you brought the bad luck with you.
    information:
      - Plans for a sea wall. A day's work on it would halve the drownings.
      - A list of the smugglers' bribes, with their landing times.
      - A tide table with the night of the spring tide ringed.
    secrets:
      - A lucky coin with one reroll left in it.
      - The harbourmaster's resignation, redated every year and never sent.
    traps:
      - a rafter that has been about to fall for twenty years
      - a signal rocket, stored pointing outward
      - a tangle of fish hooks, just where a hand would go
      - a ship's lamp, leaking over a flint

  endings:
    - title: The islanders
      text:
        - They hold their yearly herring fair, and are still celebrating at midnight. Half of them drown.
        - They wait for the luck to save them, as it always has. Half of them are never found.
    - title: The smugglers
      text:
        - They put their share on the fishing families, and sail off unhurt with their takings.
        - They make the fishing families pay their share, come through unhurt and loot what the sea leaves.
    - title: The stranger
      text:
        - "{stranger.name} hears nothing from the elders, and in the morning counts the wrecks. The account is closed."
        - "{stranger.name} waits in the cave for an offer. None comes, and the debt is taken in full."
    - needs: insured
      title: The speculator
      text: "{agent.name} becomes very rich, and endows a home for orphans. There are plenty to fill it."
    - needs: refugees
      title: The refugees
      text: They land just in time to share their hosts' fate. The ship breaks up in the harbour.

  stakes:
    - stake: "{name} has had a run of bad luck lately, and hopes that the luck of {town} will rub off."
      moment: >-
        In the cave, {name} turns out to have paid in advance. Once, {they} can carry a tenth of the island's debt
        and suffer nothing.
    - stake: "A boat from {town} once pulled {name} out of the water, and would take no payment."
      moment: >-
        At the stranger's camp, {name} is asked what a person owes for being spared. Have the player answer, and the
        stranger will grant one small request.
    - stake: "{youth}, a young boatwright on {town}, heard of {name} from a friend and has written for help."
      moment: >-
        On the quay, {youth.name} asks {name} whether the young should pay for what their elders did. The island's
        young people will go by the answer.
    - stake: "{name} lately lost a bet, made by letter, to {gambler} of {town}."
      moment: >-
        At the inn, {gambler.name} offers {name} a new bet. Win or lose, the gambler answers one question truthfully
        for the pleasure of it.
    - stake: A friend has asked {name} to sell some goods that are lying in a warehouse on {town}.
      moment: >-
        On the quay, {name} finds that the friend's goods are timber, fit for a sea wall. If it is given up, the
        islanders can build one without breaking up their boats for planks.
    - stake: "{name} once did a good turn for a sailor who has since joined the smugglers of {town}."
      moment: >-
        In the fight at the cave, one of the smugglers remembers that good turn, and changes sides if {name} spends
        an action asking.
    - stake: "{name} once made the goddess Luxuria a promise in a tight spot, and has not kept it."
      moment: >-
        At the temple, Luxuria's statue turns to {name}. Have the player say what was promised; if it is kept now,
        the goddess pays a tenth of the island's debt.
    - stake: "{name} lately helped to dig out a flooded village, and heard what should have been done."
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
          - That the bargain be kept, and nobody say who made it.
        - "{cause.term}"
        - - That this page be lost.
          - That the children be told we were always lucky.
      clue:
        - >-
          {youth.name} found it in a drawer. The elders approved a bargain, and the third resolution hints that
          {cause.meaning}.
        - >-
          {youth.name} slips it to the party. It shows that the elders consented. The third resolution means that
          {cause.meaning}.
    - kind: note
      title: The stranger's bill
      scene: wreck
      heading: Account rendered
      text:
        - - Boats, {boats}. Roofs, ninety. Hearts, various. Lives, one in two.
          - "Owing: {boats} boats, a great many stubbed toes and half of your lives."
        - - To be settled in the sea cave at the turn of the spring tide.
          - Payable where it was agreed, in the cave, when the spring tide turns.
        - - It is not for me to choose who pays. Anyone may come and give me the names.
          - Any person may answer for the island, and say who is to pay.
      clue:
        - It gives the place and the hour, and shows that the party may say who pays.
        - The party can speak for the island if they are in the cave in time.
