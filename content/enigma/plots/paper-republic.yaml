- id: paper-republic
  name: The Paper Republic
  icon: wax-seal
  text: >-
    Six hundred emigrants have sailed for a country that does not exist, and the heroes hold its Great Seal.
  title:
    - The Paper Republic
    - Sunny Felicia
    - No Such Country

  details:
    macguffin:
      - id: seal
        text: the Great Seal
        about: Nine pounds of brass, showing a pineapple rampant. Anything stamped with it is Felician law.
      - id: sash
        text: the Presidential Sash
        about: Six feet of orange silk. Under Article One, whoever holds it is President.
      - id: charter
        text: the Founding Charter
        about: A vellum scroll that grants the whole Republic "to the bearer".
    gang:
      - the Felician Guard
      - the Corps Diplomatique
      - the Ministry of Welcome
    scheme:
      - id: scuttle
        tags: scuttle
        text: Sell a country that does not exist, and sink the customers.
      - id: guano
        tags: guano
        text: Sell a country that does not exist, and make the customers dig it up.
    twist:
      - id: author
        tags: author
        text: >-
          Felicia's brochure is copied from a romance that {latecomer.surname} wrote and sold for five pounds.
          The author half hopes that it has come true.
        sign: >-
          {latecomer.surname} can finish any sentence in Felicia's brochure, including those on pages that are
          missing.
        proof: >-
          Among the gang's papers is the romance from which the brochure was copied. It is called *Isle of My
          Dreams*, and is in {latecomer.surname}'s handwriting.
        turn: >-
          {president.surname} stages everything as it is in the romance. {latecomer.surname} knows the last
          chapter, and tells one hero where the President will step next: a bonus die.
      - id: recognised
        tags: recognised
        text: >-
          Through a clerk's mistake at Geneva, Felicia has really been recognised, and can call on its allies.
        sign: A gilt card dropped by the consul is a real invitation from the League of Nations.
        proof: >-
          A treaty among the gang's papers binds Chile to aid Felicia's lawful government. The gang has not read
          it.
        turn: >-
          A Chilean cruiser is on the horizon, too far off to help. If the heroes signal in the Republic's name,
          the cruiser fires an ally's salute, and the startled minions miss a round.
      - id: granny
        tags: granny
        text: >-
          A few of the settlers guessed weeks ago. Led by {latecomer.surname}'s grandmother, they are only
          waiting for a signal.
        sign: >-
          {latecomer.surname}'s grandmother has sent a postcard in her own hand, from the ship's first port. It
          says that all is lovely, "just like Uncle's wedding". That ended in a riot.
        proof: >-
          A telegram among the gang's papers complains that {latecomer.surname}'s grandmother runs a keep-fit
          class on the *Good Intent*, and has it drilling with mops.
        turn: >-
          When a hero gives the word, the grandmother's keep-fit class rises. Each round it flattens one minion.
    approach:
      - id: landing
        text: up the cliff
        tags: via-landing
      - id: steerage
        text: aboard the ship
        tags: via-steerage

  cast:
    - id: president
      role: The President for Life
      icon: imperial-crown
      tier: villain
      appearance:
        - >-
          Clanks with medals of {president.their} own design. Shakes your hand with both of {president.theirs},
          and your ring is gone.
        - Warm, rumpled and instantly trustworthy. Weeps at the anthem.
      wants:
        - needs: scuttle
          text: to keep the money, and leave no customers alive to complain.
        - needs: guano
          text: six hundred labourers who can never leave.
      secret:
        - Has come to half believe in Felicia, and cannot bear it insulted.
        - Will always stop to close a sale.
      quote:
        - All countries are made up. Mine has better stamps.
        - I sold them hope, and they have had weeks of it.
      move:
        - A ceremonial sword turns out to be the one real thing here.
        - You are decorated, pin first.
    - id: latecomer
      role: The one who missed the boat
      icon: suitcase
      appearance:
        - Still carrying a hoe and a tropical hat, with the price on. Apologises to doors.
        - A dreamy, inky person with a ticket pinned inside one pocket.
      wants:
        - "{latecomer.their} family back, even penniless."
        - there to be a Felicia after all.
      secret:
        - Talked the rest of the family into going.
        - Could have run faster for the boat, and is ashamed of that.
      quote:
        - It says here that the rivers are lukewarm.
        - I've got a deed for forty acres. It must be somewhere.
      offers: the Felician constitution by heart, with a useful article for any occasion.
    - id: consul
      role: The honorary consul
      icon: post-stamp
      appearance:
        - A cocked hat from a costumier's, with the ticket inside. Bows while backing towards exits.
        - Sleek and damp under a cocked hat, with a rubber stamp in every pocket.
      wants:
        - to make one last sale and deliver {macguffin} to the President.
        - to avoid arrest until pay day.
      secret:
        - Has been paid entirely in Felician money.
        - Must obey whoever holds {macguffin}.
      quote:
        - The Republic is closed for lunch.
        - I am afraid that your visa has expired. So will you.
      move:
        - You are stamped REFUSED between the eyes.
        - A flagpole is lowered on to your head, with due ceremony.
    - id: banker
      role: The Minister of Finance
      icon: bank
      tier: lieutenant
      appearance:
        - Grey from hat to spats. Counts under {banker.their} breath, and never loses the place.
        - A grey suit, a locked briefcase and a pen on a chain. Gives receipts for handshakes.
      wants: the savings over the border, to the last penny.
      secret: Cannot leave a sum wrong.
      quote:
        - The money is perfectly safe. It is safe from you, for instance.
        - It is not theft. It is a transfer.
      move: A bag of small change swings like a mace.
      needs: zurich
    - id: painter
      role: The Minister of Scenery
      icon: paint-brush
      tier: lieutenant
      appearance:
        - A smock, a beret and a thumb held out at everything. Leaves sky-blue footprints.
        - Paint in the eyebrows, and a maulstick carried like a sword. Squints at real sunsets.
      wants: one view so good that nobody needs the place.
      secret: Longs to be reviewed.
      quote:
        - Reality is so badly lit.
        - Don't lean on the horizon, it's wet.
      move: You run full tilt into a painted doorway.
      needs: havana
    - id: admiral
      role: The Admiral of the Fleet
      icon: anchor
      tier: lieutenant
      appearance:
        - >-
          A vast hat, and more gold braid than coat. Formerly ran the boats on a park lake, and still uses the
          megaphone.
        - A hat like a capsized boat, yards of braid, a megaphone, and a telescope held the wrong way round.
      wants: to win a naval battle.
      secret: Cannot swim, navigate or tell port from starboard.
      quote:
        - Come in, number nine. Your time is up.
        - Repel boarders! And no standing up in the boats!
      move: The saluting gun fires a tin of pineapple at you.
      needs: valparaiso

  minions:
    name: Guard
    icon: crossed-sabres
    tier: minion
    move: You get the flat of a sabre and a leaflet.
    stories:
      - appearance: An orange uniform from an operetta, with a sabre and a tray of brochures.
        wants: the dukedom that was promised.
        secret: Must stand to attention for the anthem.
        quote: Halt! Have you considered a plot with a sea view?
      - appearance: An orange tunic, a plumed shako, a sabre and a Felician medal for punctuality.
        wants: to be paid in some other country's money.
        secret: Cannot pass an official notice without stopping to read it.
        quote: In the name of the Republic, wherever it is!
  breaks: when they are offered a discharge, with back pay in real money.

  premise:
    - >-
      Six hundred people have sold everything to buy farms in the Republic of Felicia, and sailed in the *Good
      Intent*. {latecomer}, whose family is aboard, missed the boat and has since looked in an atlas. The heroes
      have agreed to help.
    - >-
      Felicia has a flag, an anthem and a lovely brochure, and six hundred settlers have sailed for it in the
      *Good Intent*. {latecomer} missed the boat, has family aboard, and cannot find the place on any map. The
      heroes are making enquiries.
  truth:
    - - >-
        The swindler {president} made up the Republic of Felicia, and became its President. It is a bare Pacific
        rock, leased from Chile, and its capital, Port Felicity, is painted on canvas.
      - >-
        Felicia is a waterless Pacific rock, leased from Chile by {president}, who printed the stamps and became
        President. Its capital, Port Felicity, is painted on canvas.
    - - needs: scuttle
        text: >-
          Settlers who saw it would write home, so the *Good Intent* is to be sunk on arrival and the next ship
          filled.
      - needs: guano
        text: >-
          The rock is forty feet deep in guano, and the small print of the deeds binds the settlers to dig it
          for life.
      - needs: scuttle
        text: >-
          {president.surname} cannot let the settlers report what they find, and will sink the *Good Intent* as
          soon as the anchor is down.
      - needs: guano
        text: >-
          What the rock does have is guano, and the settlers' deeds, which they have not read, oblige them to
          dig it until they die.
    - - >-
        Under Felicia's constitution, whoever holds {macguffin} is the government. The heroes take it from a
        consul in the first Leg, and {gang} must win it back before the President can draw the settlers' savings
        from the bank.
      - >-
        By Felician law, the holder of {macguffin} is the government. It is on loan to a consul, who loses it to
        the heroes. Until {gang} get it back, the President has no right to the settlers' savings in the bank.
  start:
    - needs: glasgow
      text: >-
        The heroes reach the head of the queue to find the consulate being carried out to a van. The consul
        offers them the last few farms, half price, if they sign now and ask nothing. Do they play along or make
        a scene?
    - needs: naples
      text: >-
        The heroes reach Naples as a second shipload of families lines up to sign away their homes. The first
        pen is already lifted, and the guards have noticed {latecomer.surname}. How do they stop it?
    - needs: glasgow
      text: >-
        The Felician consulate is moving out as the heroes walk in. The consul can let them have a farm each,
        cheap, if they are quick and not curious. Do they pose as buyers, or demand answers?
    - needs: naples
      text: >-
        On the quay at Naples, more families are queuing to buy farms in Felicia. The heroes must show up the
        fraud before anyone signs, and the guards are already watching. What do they try?
  countdown:
    - title: A postcard home
      text:
        - >-
          Cards arrive from the settlers, praising the climate. Nobody notices that the ship cannot have arrived
          yet. People stop believing {latecomer.surname}'s warnings.
        - Every family at home gets the same cheerful postcard, word for word. The police lose interest.
    - title: Round the Horn
      text:
        - >-
          The *Good Intent* enters the Pacific, with the passengers learning the anthem. After this no message
          can reach her.
        - >-
          The *Good Intent* coals for the last time, and her wireless is taken ashore. After this no message can
          reach her.
    - title: The second issue
      text:
        - needs: scuttle
          text: >-
            Five more old ships are bought, and five more shiploads sign up. With their deposits
            {president.surname} hires more guards, and posts them at every port.
        - needs: guano
          text: >-
            A fertiliser firm pays in advance for a million tons. With that cash {president.surname} hires more
            guards, and posts them at every port.
    - title: Land ho
      text:
        - >-
          In the last Encounter the eager settlers crowd right into harm's way. One hero must spend each round
          keeping them safe.
        - >-
          The settlers are wild with excitement by the last Encounter. Keeping them from harm takes one hero's
          turn each round.

  legs:
    - id: glasgow
      title: The Consulate Vanishes
      place: Glasgow
      antagonist: consul
      thread: The laws of Felicia, and the loopholes in them.
      treasure: A box of blank Felician passports, which work surprisingly often.
      scenes:
        - id: consulate
          type: social
          title: By Appointment Only
          place: An office over a fishmonger's
          who: [consul, latecomer]
          read_aloud:
            - >-
              Outside, a queue waits in the sleet. Inside are potted palms, a stuffed parrot and a map of
              Felicia, and two men are carrying out the desk while the consul is still sitting at it.
            - >-
              A queue of hopeful people winds up the stairs behind you. Under a big map of Felicia, the consul
              is taking money with one hand and packing with the other.
          question: What is wrong with the photographs in the brochure?
          text:
            - >-
              {consul.surname} has been told to close the office and set off today, taking {macguffin} to the
              President. The consul is vain, underpaid and cannot resist one more sale. Asked where Felicia is,
              {consul.they} {consul.gives|give} a different answer every time, and questions about the ship
              bring in the guards. However the talk goes, the consul ends it by leaving down the back stairs
              with a carpet bag.
            - >-
              The office closes today, and {consul.surname} is to take {macguffin} to the President. Vanity and
              low pay make the consul keen on one last sale. Felicia's position changes each time it is asked
              for, and questions about the ship bring in the guards. Sooner or later {consul.surname} takes
              fright, and slips out with a carpet bag.
          goal: Get the consul to give away something about Felicia.
          obstacles:
            - name: Pose as a big investor
              success: "{consul.surname} brings out {macguffin} to impress you."
              blunder: You have bought a volcano.
            - name: Study the map
              success: It is the Isle of Man, upside down.
              blunder: It rolls up with you in it.
            - name: Warn the queue
              success: They want their money back, now.
              blunder: They think you are after their plots, and use their elbows.
          learn:
            - By Article One, whoever holds {macguffin} governs Felicia and its bank account.
            - The consul has never been to Felicia or met anyone who has.
          failure: "{consul.surname} has the heroes deported to the pavement, and gets a head start."
          onward: The consul bolts for the Subway with a carpet bag.
        - id: subway
          type: chase
          title: The Inner Circle
          place: The Glasgow Subway
          who: [consul, latecomer]
          read_aloud:
            - >-
              The little red train smells of tar and goes round in a circle for ever. The consul's cocked hat is
              moving up the train, and orange uniforms are getting on behind you.
            - >-
              You tumble into a Subway carriage as the gates shut. In the car ahead, the consul is hugging a
              carpet bag. At the next station, Felician guards in orange get on.
          question: Who in this carriage has also bought a farm?
          text:
            - >-
              {consul.surname} is carrying the takings and {macguffin}, and has forgotten that the line is a
              circle. Guards are getting on at each station to help. However the chase goes, the bag bursts and
              the heroes end up with {macguffin}. The guards must obey any order that they hear from its holder,
              so from then on they stop their ears.
            - >-
              {consul.surname} has the takings and {macguffin} in a bag, and is fleeing on a railway that goes
              in a circle. More guards board at every stop. The bag is bound to burst, leaving the heroes with
              {macguffin}. A guard who hears an order from its holder must obey, so they soon learn to cover
              their ears.
          goal: Get the consul's bag.
          obstacles:
            - name: Go along the roof, lying flat
              success: You drop in ahead of {consul.surname}.
              blunder: The tunnel takes your buttons off.
            - name: Get out and wait for it to come round
              success: The consul steps into your arms.
              blunder: You get the other train.
            - name: Bluff the guards with an order
              success: They salute, and get off at Govan.
              blunder: They ask for it in writing, with sabres.
          learn:
            - >-
              Holding {macguffin} makes the heroes the government of Felicia. The old government wants it back.
            - The President is {president}, and has gone ahead to meet the ship.
            - "Win or lose, a letter falls out of the bag: give the handout."
          failure: "{consul.surname} escapes with the day's takings, leaving the heroes {macguffin}."
      cliffhangers:
        - to: zurich
          text: >-
            On the way back, your train stops between stations. The lights go out, and a dry voice in the tunnel
            says that Felicia's account will be closed on Friday, and that you will be closed tonight. Behind
            you, the next train is not slowing down.
          then: >-
            The heroes jump down and squeeze into a platelayer's niche. The speaker, Felicia's Minister of
            Finance, has dropped the card of a Zurich bank. That bank holds the settlers' savings, and must know
            where Felicia is.
        - to: havana
          tags: fire
          text: >-
            You come up into the street where you started, just as the empty consulate explodes. Burning
            brochures fall like snow, and every constable in Glasgow is looking at you.
          then: >-
            The heroes claim diplomatic immunity and run while it is looked up. The one unburnt scrap is a
            photograph of Felicia, with a Havana studio's stamp on the back.

    - id: naples
      title: Independence Day
      place: Naples
      antagonist: consul
      thread: The laws of Felicia, and the loopholes in them.
      treasure: A Felician state motor car, with flags, which nobody dares to stop.
      scenes:
        - id: pageant
          type: puzzle
          title: The Wonders of Felicia
          place: A pavilion on the quay
          who: [consul, latecomer]
          read_aloud:
            - >-
              Felicia is celebrating its national day with free wine. Under a striped tent are its fruits, its
              minerals and a live native bird, and on a velvet cushion lies {macguffin}.
            - >-
              A band is playing the Felician anthem, and the wine is free. The tent is full of the Republic's
              produce, from gold nuggets to a rainbow-coloured bird. {Macguffin} has a cushion to itself.
          question:
            - Which exhibit have you seen somewhere before?
            - Who is about to sign away something precious?
          text:
            - >-
              {consul.surname} is signing up a second shipload, and the exhibits are the proof that Felicia
              exists. Every one is a fake, and exposing two will turn the crowd. The consul explains away the
              first exposure and calls the guards at the second. Win or lose, there is an uproar, in which
              {macguffin} is knocked off its cushion and out of the tent.
            - >-
              The exhibits are how {consul.surname} convinces a second shipload that Felicia is real, and all
              are fakes. One exposure can be explained away. Two will turn the crowd, and bring in the guards.
              Win or lose, there is a scrimmage, and {macguffin} goes flying out of the tent.
          goal: Show up the exhibition.
          obstacles:
            - name: Wash the bird
              success: It is a hen.
              blunder: It gets to you before the sponge gets to it.
            - name: Bite the gold nugget
              success: It is nougat.
              blunder: It sticks your teeth together before you can tell anyone.
            - name: Ask the consul the way there
              success: "{consul.surname} gives three different oceans."
              blunder: You are given a medal and removed.
          learn:
            - By Article One, whoever holds {macguffin} governs Felicia and its bank account.
            - The consul has never been to Felicia or met anyone who has.
          failure: >-
            The crowd signs anyway. {latecomer.surname} kicks over the display in despair, and {macguffin} goes
            flying.
          onward: An urchin catches {macguffin} and runs off into the Spanish Quarter.
        - id: alleys
          type: fight
          title: The Shortest Revolution
          place: The Spanish Quarter
          who: [consul, latecomer]
          read_aloud:
            - >-
              Washing hangs five storeys deep. {Macguffin} has been hauled up in somebody's shopping basket, and
              the Felician guards are forming ranks in a street six feet wide.
            - >-
              The alley is so narrow that the balconies touch. Three floors up, {macguffin} is swinging in a
              basket. Orange uniforms are squeezing in at both ends.
          question: What are the people on the balconies shouting?
          text:
            - >-
              {consul.surname} must get {macguffin} back, and sends the guards in as soon as the heroes reach
              for the basket. The guards must obey any order that they hear from the holder of {macguffin}, so
              they do their best not to hear. Many families in this street have relatives on the ship. Win or
              lose, they see to it that the heroes leave with {macguffin}.
            - >-
              The guards charge when anyone goes for the basket, since {consul.surname} dare not lose
              {macguffin}. They must obey its holder, unless they can claim not to have heard the order. Half
              the street has family on the *Good Intent*, and will make sure that the heroes end up with
              {macguffin}.
          goal: Get {macguffin} before the guards do.
          obstacles:
            - name: Cross by the washing lines
              success: You reach the basket and take office.
              blunder: You descend through five families' shirts.
            - name: Call on the balconies for help
              success: It rains flowerpots on the guards.
              blunder: You are told that you look thin, and held down and fed.
          flashpoint: A saint's procession turns into the street, with a band.
          learn:
            - >-
              Holding {macguffin} makes the heroes the government of Felicia. The old government wants it back.
            - The President is {president}, and has gone ahead to meet the ship.
            - "Win or lose, the consul drops a chandler's bill: give the handout."
          failure: >-
            The guards wreck the street before a boy slips the heroes {macguffin}.
      cliffhangers:
        - to: zurich
          text: >-
            You leave the quarter by the funicular. Halfway up, a grey figure on the platform above consults a
            watch and pays a man to cut the cable.
          then: >-
            The car comes to rest in a fish market. The grey figure was Felicia's Minister of Finance, and the
            man was paid in notes from a Zurich bank, still in their wrapper. That bank must know where Felicia
            is.
        - to: valparaiso
          text: >-
            Something whistles over the rooftops and bursts in a shower of pineapple. Down on the quay, more
            guards have loaded a saluting gun with tins, and are finding the range.
          then: >-
            The heroes dodge until the tins run out. Every label says "Stores for the Felician Navy,
            Valparaíso", and a navy must know the way to its own country.

    - id: zurich
      title: The National Debt
      place: Zurich
      antagonist: banker
      thread: Where the money went.
      treasure: A blank cheque on the Finance Minister's private account, good for one enormous purchase.
      scenes:
        - id: statevisit
          type: social
          title: A State Visit
          place: A private bank on the Bahnhofstrasse
          who: [latecomer]
          hours: 3
          read_aloud:
            - >-
              The manager looks at {macguffin}, then at your boots. He says that the bank is always happy to
              receive a head of state, and asks which of you that is.
            - >-
              The bank is as hushed as a church. Its manager examines {macguffin} through a glass, rises, and
              bows. "Which of you," he asks, "is Your Excellency?"
          question: Which minister does each of you claim to be?
          text: >-
            The settlers' savings were paid into this bank, in the Republic's name. The manager does not care
            whether Felicia exists, only whether its government is in order: he needs to see {macguffin}, a
            minuted cabinet meeting and the anthem. Let the players choose their ministries. Once satisfied, he
            sends for the ledger and turns pale: ten minutes ago, a clerk let the old Minister of Finance draw
            it all in gold.
          goal: Be accepted as the government.
          obstacles:
            - name: Sing the anthem
              success: He stands, and dabs one eye.
              blunder: You each sing a different tune, and the porter comes in.
              group: true
            - name: Pass a budget
              success: He initials the minutes, and bows.
              blunder: You have accidentally declared war on Switzerland.
            - name: Inspect the clerks, as a head of state would
              success: Your bearing removes the last doubt.
              blunder: You pin a medal on the hat stand.
          learn:
            - The account was opened by {president}, who has been jailed under nine other names.
            - The account pays one small rent, to the government of Chile.
          failure: >-
            He asks them to come back on Monday, but they overhear a clerk confessing to today's withdrawal.
          onward: >-
            The old Minister of Finance has just drawn the savings in gold, and is taking them over the
            mountains by cable car.
          summary: A Zurich bank accepts the heroes as the government of Felicia, ten minutes too late.
        - id: cablecar
          type: fight
          title: Flight of Capital
          place: A cable car
          who: [banker, latecomer]
          read_aloud:
            - >-
              The car beside yours hangs very low on the wire. Through its window you see six hundred people's
              savings, and someone grey sitting on them.
            - >-
              Your cable car stops with a jerk, a thousand feet up. Alongside hangs another, sagging with money
              bags. A grey figure inside is counting them.
          question: What is in your car that was meant for the summit hotel?
          text: >-
            {banker.surname} has given up waiting for {macguffin}, has drawn out the savings with a forged
            warrant, and means to keep them from the President too. The heroes follow on the twin line. Both
            cars stop side by side at mid-span, and the guards attack across the gap, with their ears plugged
            against orders. Shown {macguffin} and a written order, the minister hesitates, which is worth a
            bonus die. Whatever the heroes save goes back into the Republic's account, where the President may
            yet claim it.
          goal: Recover the savings.
          obstacles:
            - name: Jump the gap
              success: You land among the money bags.
              blunder: You catch the step, and admire the view.
              penalty: 1
            - name: Point out an error in the books
              success: "{banker.surname} sits down to check."
              blunder: There is none, and you are hit with the ledger.
          flashpoint: The overloaded cable begins to fray, one strand at a time.
          learn:
            - Felicia's only real property is one rock in the Pacific, leased from Chile.
            - The ship is slow, and has not reached the rock yet.
            - >-
              Win or lose, the heroes get hold of the national accounts: give the handout.
          failure: >-
            Half the gold goes over the border. The rest lands in the heroes' car, with the national accounts.
      cliffhangers:
        - to: havana
          text: >-
            The cable parts. Your car lands on the glacier, upright, and for a moment all is well. Then it
            begins to slide.
          then: >-
            The heroes finish third in a bobsleigh championship. The accounts do not give the rock's position,
            but a slip pinned to them says that a chart of it went to the Minister of Scenery, in Havana.
        - to: felicia
          direct: true
          text: >-
            You are barely on firm ground when a stray coin drops from the cable and rings on the slope above.
            The tinkle dies away, and the whole white mountainside shrugs and starts down.
          then: >-
            A St Bernard digs the heroes out, along with the minister's copy of the lease, which gives Felicia's
            true position. With a mail plane and a lift from a passing fishing boat, they can just catch the
            *Good Intent*.

    - id: havana
      title: Wish You Were Here
      place: Havana
      antagonist: painter
      thread: What is real in Felicia and what is canvas.
      treasure: A roll of painted scenery that will hide anything up to a lorry.
      scenes:
        - id: postcards
          type: puzzle
          title: Greetings from Felicia
          place: A cigar factory
          who: [latecomer]
          hours: 3
          read_aloud:
            - >-
              Two hundred people sit at long benches while a reader dictates from a pulpit. They are not rolling
              cigars. They are writing, "Dear Mother, it is lovely here."
            - >-
              In a cigar factory, two hundred pens are scratching. "The neighbours are friendly," dictates a man
              in a pulpit, "and I have put on weight."
          question: Whose name do you see on a card?
          text: >-
            The gang pays this factory to forge the settlers' postcards home, from a list of names. The workers
            think that it is an advertising stunt, and would strike if they knew the truth. The foreman knows,
            and tries to have the heroes put out. Today's nine sacks leave in half an hour.
          goal: Stop the false postcards and trace the pictures.
          obstacles:
            - name: Take over the pulpit
              success: They hear the truth, and down pens.
              blunder: You are heckled by experts.
            - name: Match the view on the card
              success: That palm tree is visible from the roof.
              blunder: You lean out too far.
            - name: Head off the post van
              success: Nine sacks of lies go in the harbour.
              blunder: You are sorted, and put in a sack for Glasgow.
          learn:
            - The cards are dated up to three years ahead, on the orders of {president}.
            - The list gives each settler's savings, trade and next of kin.
          failure: The cards go out, and more families sign.
          onward: The views on the cards were all taken in one walled garden, across the city.
          summary: The heroes find a cigar factory where the settlers' happy postcards home are being forged.
        - id: backdrop
          type: chase
          title: Downtown Port Felicity
          place: A scene painter's garden
          who: [painter, latecomer]
          read_aloud:
            - >-
              You step through a gate into Felicia. There is the cathedral, the opera, the snowy peak. A
              gardener walks past the peak, and is taller.
            - >-
              Behind the garden wall stands the capital of Felicia, just as on the postcards. A cat walks along
              the mountains and sits on the cathedral.
          question: Which sight of the capital do you knock over first?
          text: >-
            {painter.surname} paints every picture of Felicia here, and shipped a full-size harbour front to the
            rock weeks ago. On seeing {macguffin} the painter grabs the shipping papers and runs. The town is
            built in false perspective, so nothing is the size or distance that it looks. {painter.surname}
            thinks of it all as art, and is shaken to hear about the settlers.
          goal: Catch {painter.surname}.
          obstacles:
            - name: Run up the Grand Avenue
              success: It is nine feet long, and you grab a sleeve.
              blunder: You wedge between the houses.
            - name: Tell the real door from the painted
              success: You cut off the retreat.
              blunder: You leave your outline in the cathedral.
              penalty: 1
            - name: Admire the brushwork aloud
              success: "{painter.surname} comes back to hear more."
              blunder: You are varnished.
          learn:
            - >-
              A full-size harbour front has been shipped out, to keep the settlers happy until the last moment.
            - The back of the set is unguarded, because nobody is meant to see it.
            - >-
              Caught or not, the painter drops an order for scenery: give the handout.
          failure: >-
            {painter.surname} escapes through a painted sunset.
      cliffhangers:
        - to: valparaiso
          text: >-
            The sky falls. It is forty feet wide and still wet, and as you struggle under it you hear it being
            rolled up, roped and carted off to the docks.
          then: >-
            The heroes cut their way out at the Panama locks. The roll is addressed to the Felician Navy, which
            takes the last stores to the rock from Valparaíso.
        - to: felicia
          direct: true
          text: >-
            A gale comes in off the sea, without warning. The whole painted city rises from the lawn like a
            kite, and the guy rope is round your ankles.
          then: >-
            The heroes come down in a sugar field, wrapped in the painter's working sketch. It is drawn over a
            real chart, with the true Felicia marked. With a mail plane and a lift from a passing fishing boat,
            they can just catch the *Good Intent*.

    - id: valparaiso
      title: The Felician Navy
      place: Valparaíso
      antagonist: admiral
      thread: The waters round the rock.
      treasure: "The Felician Navy: one small, leaky paddle steamer, with a saluting gun and a tea urn."
      scenes:
        - id: lobsterman
          type: social
          title: The Only Man Who Has Been
          place: A bar at the top of a lift
          who: [latecomer]
          hours: 3
          read_aloud:
            - >-
              Painted houses tumble down to the harbour. In the highest bar of all, a lobster fisherman hears
              you say "Felicia" and laughs until he has to be thumped.
            - >-
              You have asked for Felicia in every bar in Valparaíso. In the last one, an old lobster fisherman
              says, "Oh, is that what they're calling it?" and has to wipe his eyes.
          question: What is the rock's real name, and why is it unrepeatable?
          text: >-
            This fisherman ferried the President to the rock, and was paid for his silence in Felician
            banknotes. He will talk to any government that honours them, or that makes him laugh. He is
            horrified to hear that families are being taken there. Felician guards at the next table are trying
            to look like locals.
          goal: Get the sailing directions.
          obstacles:
            - name: Redeem his banknotes
              success: He draws the landing place on the table, and gives you the table.
              blunder: The whole bar has some, and forms a queue.
            - name: Match him in pisco
              success: He offers to come along.
              blunder: You go down the hill without the lift.
            - name: Appoint him to something
              success: The new Minister of Fisheries tells you about the reefs.
              blunder: He is an anarchist, and deeply offended.
          learn:
            - The rock has no water and one jetty. {president} is there now.
            - The rock can be climbed from behind, through the bird colony.
          failure: He gives the bearing, but not the reefs.
          onward: >-
            The only steamer that can get there in time is the *Invincible*, which is the whole Felician Navy.
          summary: In Valparaíso a fisherman stops laughing long enough to say that Felicia is only a rock.
        - id: navy
          type: fight
          title: The Battle of Valparaíso Bay
          place: The deck of the Invincible
          who: [admiral, latecomer]
          read_aloud:
            - >-
              The flagship is an old pleasure steamer, with paddles and deckchairs. She is casting off, and on
              the bridge a mass of gold braid is ordering full speed in both directions.
            - >-
              The entire Felician Navy, one old pleasure steamer, is backing away from the pier. It still has
              its tea kiosk. Somebody in a vast hat is shouting at you through a megaphone.
          question: What sign from her pleasure-boat days is still up?
          text: >-
            {admiral.surname} is setting off for the rock with the last stores, and orders the heroes repelled
            as soon as they try to board. The guards who crew the steamer must obey the holder of {macguffin} if
            they can hear the order, so the Admiral drowns it with the megaphone. The ship is moving throughout,
            mostly in circles. Whoever ends up on the bridge has a navy.
          goal: Take command of the Navy.
          obstacles:
            - name: Board by the paddle wheel
              success: It delivers you to the bridge.
              blunder: It delivers you to the bay, twice.
              penalty: 1
            - name: Run {macguffin} up the mast
              success: Half the crew salutes you.
              blunder: You go up with it, by the belt.
          flashpoint: The real Chilean navy asks what is going on.
          learn:
            - The *Good Intent* has not reached the rock yet. She is slow, and can be caught.
            - The President is already on the rock, rehearsing a speech.
            - >-
              Win or lose, the Admiral's sealed orders turn up under the tea urn: give the handout.
          failure: >-
            The heroes are shut in the tea kiosk, until the Admiral falls overboard unaided and the crew gives
            up. The heroes take command.
      cliffhangers:
        - to: felicia
          direct: true
          text: >-
            Somebody has opened the sea cocks, and the deckchairs begin to float. Ashore, the harbour master
            proclaims you pirates, and the harbour gun swings round.
          then: >-
            The heroes plug the leak with the Admiral's hat, and steam out of range. The ship's chart shows the
            way, and she will just stay afloat as far as Felicia.

    - id: felicia
      title: Landfall
      place: Felicia
      antagonist: president
      thread:
        - The other imaginary countries in the President's notebook.
        - The investors behind the President, who have not been named.
      treasure:
        - A small country, with no water and excellent stamps.
        - A sheet of Felician stamps with the pineapple upside down, now worth a fortune to collectors.
      scenes:
        - id: landing
          type: hazard
          title: The Back of Beyond
          place: Behind Port Felicity
          who: [latecomer]
          needs: via-landing
          hours: 3
          read_aloud:
            - >-
              From the front it is a white city with palm trees. You are coming from the back, where it is
              scaffolding, a black cliff and two million seabirds.
            - >-
              You smell Felicia an hour before you see it. Round the point, the *Good Intent* is dropping anchor
              before a beautiful town, which ripples in the breeze.
          question:
            - What do the birds do to your dignity?
            - What can you hear the settlers singing?
          text:
            - >-
              The *Good Intent* has just arrived, and her passengers are admiring a town that is painted on
              canvas. The heroes come from behind, where there is one landing place and a cliff full of birds.
              The guards are all round the front, being a cheering crowd. Getting ashore unseen earns a free
              round in the last scene.
            - >-
              While the settlers gaze at a painted town and the guards play its cheering inhabitants, nobody is
              watching the back of the rock. It offers one place to land and a cliff covered in birds. Getting
              up it unseen earns a free round in the last scene.
          goal: Get ashore unseen, with {macguffin}.
          obstacles:
            - name: Jump for the landing place
              success: The swell sets you on the one flat rock.
              blunder: A sea lion was there first.
              penalty: 1
            - name: Climb through the bird colony
              success: You come out white all over, and perfectly camouflaged.
              blunder: The whole cliff takes off at once.
              group: true
            - name: Cross the scaffolding
              success: You find the rope that holds up the town.
              blunder: Your leg comes out through the cathedral clock.
          learn:
            - Most of the settlers still believe in their President, and will need to see the truth.
            - The whole town hangs from one rope, which is labelled.
          failure: >-
            The heroes are arrested for having no visas, but not searched. They start the last scene with their
            hands tied, and {macguffin} poking out of a coat.
          onward:
            - needs: scuttle
              text: >-
                {president.surname} has gone aboard the *Good Intent* to make a speech, and keeps a launch
                alongside with its engine running. The next boat takes the heroes out to the ship.
            - needs: guano
              text: "{president.surname} is on the jetty, welcoming the settlers through an arch."
          summary: The heroes land behind the capital, which is painted on canvas.
        - id: steerage
          type: social
          title: Nobody Wants to Hear It
          place: The steerage of the Good Intent
          who: [latecomer]
          needs: via-steerage
          hours: 3
          read_aloud:
            - >-
              You have caught the ship in sight of land, and come in by a porthole. Six hundred people are
              ironing their best collars. A banner says GOD BLESS THE PRESIDENT, and they have been sewing it
              since the Equator.
            - >-
              You climb aboard the *Good Intent* with land already in sight. Below decks everyone is washed,
              packed and singing the anthem. They look at you kindly, and ask which farm is yours.
          question: What have the settlers already decided to call their streets?
          text:
            - >-
              The settlers have given up everything, and most cannot afford to believe the heroes. Their
              committee is a schoolmistress, a blacksmith and a lay preacher, who will each listen to one kind
              of argument: facts, plain dealing and conscience. The purser is one of the guards and is listening
              at the door. Giving the committee doubts earns a free round in the last scene.
            - >-
              Few who have sold everything want to hear that it was for nothing. The settlers go by their
              committee: a schoolmistress who needs facts, a blacksmith who likes bluntness, and a preacher with
              a conscience. The purser, one of the guards, is eavesdropping. Shaking the committee's faith earns
              a free round in the last scene.
          goal: Plant a doubt before the anchor drops.
          obstacles:
            - name: Show the schoolmistress an atlas
              success: She checks it twice and goes very quiet.
              blunder: She corrects your spelling and dismisses you.
            - name: Tell the blacksmith straight
              success: He says that he will keep his hammer by him.
              blunder: He puts you out through a porthole.
            - name: Appeal to the preacher's conscience
              success: He admits that he has been uneasy since the Equator.
              blunder: He prays for you, loudly, and the purser hears.
          learn:
            - >-
              Words can only raise doubts. The settlers must see that the town is painted canvas, or catch the
              President in the act.
            - The flags on the harbour front are painted on, and point against the wind.
          failure: >-
            The settlers sadly hand the heroes to the purser, who forgets to search them. They start the last
            scene with their hands tied, and {macguffin} poking out of a coat.
          onward:
            - needs: scuttle
              text: A launch brings the President aboard, and its engine is left running.
            - needs: guano
              text: The boats are lowered, and the President is waiting on the jetty.
          summary: >-
            The heroes board the *Good Intent* in sight of land, and find that few of the settlers want to be
            warned.
        - id: hold
          type: fight
          title: A Welcome with a Bang
          place: Aboard the Good Intent
          who: [president, latecomer]
          needs: scuttle
          read_aloud:
            - >-
              Everyone is on deck in their best clothes. {president.surname} begs them to shut their eyes for a
              surprise, and backs towards the ladder. From the hatch beside you comes a thin, busy hiss.
            - >-
              The President is making a speech of welcome from the rail, with one leg already over it. Six
              hundred people are cheering. Under your feet, something is fizzing.
          question: What has someone carried all this way to plant?
          text:
            - >-
              {president.surname} has lit a fuse, which will reach the dynamite in the hold in three rounds. On
              the way to the launch the President spots {macguffin}, and will not leave without it. The guards
              attack, with cotton wool in their ears so that they cannot be given orders. Most of the settlers
              think that the heroes are rebels, until they see the dynamite or notice that the town is canvas.
            - >-
              A fuse is burning towards the dynamite in the hold, and has three rounds to go.
              {president.surname} is about to climb down to the launch, but sees that the heroes have
              {macguffin} and sends the guards to seize it. They have plugged their ears, so as not to hear the
              heroes' orders. Most of the settlers side with their President until shown the dynamite, or that
              the town is only paint.
          goal: Put out the fuse and depose the President.
          obstacles:
            - name: Chase the fuse through the hold
              success: You sit on it with an inch to spare.
              blunder: It goes under the piano, and so do you.
              penalty: 1
            - name: Point to the fuse and proclaim a new government
              success: Six hundred people turn on {president.surname}.
              blunder: You are booed for spoiling the great day.
          flashpoint: The ship's mate finds that there is no seat for him in the launch.
          learn:
            - The guards do not know about the dynamite, and there is no room for them in the launch.
          failure: >-
            The President escapes with {macguffin}, and the charge goes off. The heroes beach the ship on the
            rock, and everyone is alive and marooned.
          final: true
        - id: turnstile
          type: fight
          title: Citizenship
          place: The jetty
          who: [president, latecomer]
          needs: guano
          read_aloud:
            - >-
              One by one the settlers kiss the ground and pass through an arch, towards a town that ripples in
              the breeze. From beyond the arch comes a clink of shovels. {president.surname} sees what you are
              carrying, says, "My property, I think," and beckons to the guards.
            - >-
              The settlers are filing off the jetty under an arch marked WELCOME, and none is coming out. Beyond
              it, the town ripples in the breeze. {president.surname} stops shaking hands and stares at
              {macguffin}.
          question: Which settler is next in the queue, and what are they carrying?
          text:
            - >-
              The settlers are being passed through the arch into a fenced pit and handed shovels, and the ship
              sails in three rounds. At the sight of {macguffin}, {president.surname} sends in the guards, whose
              ears are stuffed with cotton wool to keep out orders. One decree from the holder of {macguffin}
              cancels every deed, but those on the jetty must first see that they have been cheated.
            - >-
              Behind the arch are a fenced pit and six hundred shovels, and in three rounds the ship leaves. The
              guards plug their ears, so as to hear no orders, and attack as soon as {president.surname} sees
              {macguffin}. Its holder can void all the deeds by decree, once the settlers on the jetty have seen
              the cheat for themselves.
          goal: Free the settlers while there is still a ship.
          obstacles:
            - name: Pull down the painted town
              success: Port Felicity folds up, and everyone sees.
              blunder: The opera house lands on you.
            - name: Make the decree in due form
              success: Six hundred citizens are free, and many are holding shovels.
              blunder: "{president.surname} raises a point of order, with a sword."
              penalty: 1
          flashpoint: The seabirds come home for the night, all at once.
          learn:
            - The pit is a guano mine. The guards have signed the same deed, and will be left to dig too.
          failure: >-
            The President takes {macguffin} and sails with the ship. The heroes have shovels, six hundred
            friends and time to plan.
          final: true

  stopovers:
    - id: banquet
      type: social
      title: The Freedom of the City
      place: A small port, on the way
      who: [latecomer]
      read_aloud: >-
        Word has got ahead of you. There is a red carpet, a mayor and a child with flowers, and the town would
        like to sign a trade treaty.
      question: What gift are you presented with?
      text: >-
        The mayor has heard that the government of Felicia is passing through, and means to invest the hospital
        fund. An agent of {gang} has arranged it, and will either pocket the money or have the heroes arrested
        as frauds. The mayor is proud and cannot be told in public that he has been fooled. He needs a dignified
        reason to change his mind.
      goal: Stop the mayor investing, and avoid arrest for fraud.
      obstacles:
        - name: Give a discouraging speech
          success: He hears about the earthquakes, and puts away his pen.
          blunder: He admires your honesty and doubles the sum.
        - name: Dismiss the agent from the service
          success: The agent hands in his plume, and talks.
          blunder: The agent challenges you to a duel, during the soup.
        - name: Get through the toasts
          success: You are still upright when the treaty comes round.
          blunder: You cede a province.
      learn:
        - The guards have been promised titles, and are beginning to compare them.
        - The agent has a list of twenty more towns to visit.
      failure: The heroes spend a day in the town jail, with full honours.
    - id: coup
      type: chase
      title: A Coup in the Night
      place: A sleeping car, on the way
      who: [latecomer]
      read_aloud: >-
        You wake to a draught. Under your pillow is a pineapple instead of {macguffin}, and somebody is running
        down the corridor crying, "Long live me!"
      question: What are you wearing?
      text: >-
        A member of {gang} has stolen {macguffin} and, on reading Article One, decided to keep it. His comrades
        have had the same idea, and the presidency changes hands in every carriage. Each new President stops to
        make a speech. The train reaches a junction in ten minutes, where the latest one will get off.
      goal: Restore the lawful government before the junction.
      obstacles:
        - name: Follow the succession
          success: You catch the fourth President in the luggage van.
          blunder: The third abdicates on top of you.
        - name: Go round by the outside
          success: You reach in at the window and resume office.
          blunder: A mail hook collects you.
          penalty: 1
        - name: Offer an amnesty
          success: Two ex-Presidents help you with the rest.
          blunder: They hold an election, with you as the ballot box.
      learn:
        - None of the guards has ever met anyone who came back from Felicia.
        - The guards have been paid no real money since the Republic was founded.
      failure: The heroes buy {macguffin} back from a porter, and miss their connection.

  endings:
    - title: Home again
      text:
        - >-
          *If the President is beaten and the settlers go home.* The *Good Intent* turns round, with
          {president.surname} peeling potatoes. What is left of the savings is shared out.
        - >-
          *If the President is beaten and the settlers go home.* They get back what is left of their money.
          Every year they hold a dinner, and sing the anthem.
    - title: Long live Felicia
      text:
        - >-
          *If the President is beaten and the settlers stay.* They vote to ship in water and make a real country
          of it. They elect {latecomer.surname}, and the heroes are ambassadors for life.
        - >-
          *If the President is beaten and the settlers stay.* With what is left of their savings they build a
          cistern, a school and a post office. Felicia gets into the atlas, and {latecomer.surname} on to the
          stamps.
    - title: Under new management
      text:
        - >-
          *If the President escapes with {macguffin}.* The account is emptied before anyone is rescued. Next
          spring there are posters for the Kingdom of Serenia, with a familiar face on the stamps.
        - >-
          *If the President escapes with {macguffin}.* The settlers are rescued at last, penniless. Somebody
          warm and plausible is now selling vineyards in the Duchy of Amaranth.

  stakes:
    - stake: A friend who once did {name} a great favour is aboard the *Good Intent*.
      moment: >-
        In {finale}, that friend spots {name} and gets the settlers to listen: a bonus die to convince them.
    - stake: "{name} has been given the deed to forty acres of Felicia, and had been looking forward to them."
      moment: >-
        In {finale}, {name} can wave a deed and speak as one of the settlers. That is worth a bonus die to win
        them over.
    - stake: "{name} appears in Felicia's brochure as a contented settler, without having been asked."
      moment: >-
        In {finale}, a guard recognises {name} from the brochure, and drops everything to ask for an autograph.
    - stake: "{name} saw the ship off, and promised a small passenger that it would be all right."
      moment: In {finale}, that small passenger believes {name} at once, and runs to tell the rest.
    - stake: "{name} has been refused a Felician visa, with no reason given, and takes it personally."
      moment: >-
        In {finale}, give {name} a turn at holding {macguffin}. As the government, {they} can grant {themself}
        that visa, and revoke the President's.
    - stake: A swindler lately ruined a friend of {name}'s, with a brochure very like Felicia's.
      moment: >-
        In {finale}, {name} knows the patter and can finish the President's sentences. Doing so counts as a
        Success, once.
    - stake: It was {name} who made {latecomer} miss the boat, by getting in the way.
      moment: >-
        In {finale}, the first time that the President makes a dash for it, {name} is in the way again. That
        attempt fails without a Gamble.
    - stake: "{name} cannot get the Felician anthem out of {their} head."
      moment: >-
        In {finale}, {name} can start the settlers singing it. Even with plugged ears the guards can tell what
        it is, and stand to attention for a round.
    - needs: dog
      weight: 50
      stake: A family that was kind to {name} has sailed for Felicia, where no dogs are allowed.
      moment: >-
        In {finale}, {name} reaches the family first. The family follows {them} to safety, and others come too.
    - needs: robot
      weight: 50
      stake: The brochure says that machines are citizens in Felicia, and {name} would like that to be true.
      moment: >-
        In {finale}, let {name} draft the new government's first decree. It is so well worded that it gets a
        bonus die.

  handouts:
    - id: glasgow-letter
      kind: letter
      title: A letter from the President
      scene: subway
      heading: The Palace, Port Felicity
      text:
        - Close the office and bring me {macguffin}. Without it I cannot touch a penny.
        - - needs: scuttle
            text: Do not forward the settlers' post. There will be nobody to forward it to.
          - needs: guano
            text: I hope that you sent me no poets. I did ask you to feel their arms.
      signed: Your President and Friend
      clue:
        - needs: scuttle
          text: The settlers are not expected to survive.
        - needs: guano
          text: The settlers are wanted for heavy labour.
    - id: naples-ledger
      kind: ledger
      title: A chandler's bill
      scene: alleys
      heading: Stores for the Good Intent
      rows:
        - [Goods, Amount, Remarks]
        - [Biscuit, 60 days, One way]
        - - - needs: scuttle
              text: Lifeboats
            - needs: guano
              text: Shovels
          - - needs: scuttle
              text: "12"
            - needs: guano
              text: "600"
          - - needs: scuttle
              text: Removed and sold
            - needs: guano
              text: Packed as "golf clubs"
        - - - needs: scuttle
              text: Dynamite
            - needs: guano
              text: Clothes pegs
          - - needs: scuttle
              text: 4 cases
            - needs: guano
              text: "600"
          - - needs: scuttle
              text: Stow below the waterline
            - needs: guano
              text: For the nose
      clue:
        - needs: scuttle
          text: The ship is fitted out to be sunk.
        - needs: guano
          text: The passengers are going to dig something that stinks.
    - id: zurich-ledger
      kind: ledger
      title: The national accounts
      scene: cablecar
      heading: Republic of Felicia, first year
      rows:
        - [Item, In, Out]
        - ["Settlers, 600", "£60,000", Nil]
        - [Lease of rock, Nil, £12]
        - - - needs: scuttle
              text: Insurance on ship
            - needs: guano
              text: Sale of guano
          - - needs: scuttle
              text: £20,000, due on arrival
            - needs: guano
              text: £90,000 a year
          - - needs: scuttle
              text: One premium
            - needs: guano
              text: Wages, nil
      clue:
        - needs: scuttle
          text: The ship's loss is already in the budget.
        - needs: guano
          text: The rock is to be mined, by people who will not be paid.
    - id: havana-note
      kind: note
      title: An order for scenery
      scene: backdrop
      text:
        - One harbour town, full size, to be seen from the front only. The guards will do the cheering.
        - - needs: scuttle
            text: It need last only until they have anchored over the deep part.
          - needs: guano
            text: >-
              It need last only until they are ashore and the ship has gone. Can anything be done about the
              smell?
        - The whole thing hangs from one rope. Do label it.
      clue: The false town falls if one rope is cut, or shot through from a distance.
    - id: valparaiso-telegram
      kind: telegram
      title: The Navy's sealed orders
      scene: navy
      heading: TO ADMIRAL OF THE FLEET
      text:
        - - needs: scuttle
            text: >-
              STAND BY TO PICK UP MY LAUNCH STOP CAPTAIN AND SELF ONLY STOP NO PASSENGERS STOP BRING EARPLUGS
              STOP
          - needs: guano
            text: ONCE THEY ARE ASHORE PATROL DAY AND NIGHT STOP NOBODY LEAVES STOP SINK ANY RAFTS STOP
        - PASSWORD IS PINEAPPLE STOP
      signed: PRESIDENT
      clue: >-
        The password "pineapple", shouted or written down, is worth a bonus die to get past any of the
        President's guards.
