- id: coffin-club
  name: The Coffin Club
  text: Three gangs keep their truce money in a coffin, and someone has emptied it.
  icon: coffin
  case: classic crime
  faction: syndicates
  title: [The Coffin Club, Honour Among Mourners, The Late Mr Nobody]

  details:
    parish: [Bethnal Green, "Shoreditch", Seven Dials, Wapping]
    ballast:
      - id: coal
        text: coal
      - id: bibles
        text: damp hymn books
      - id: bricks
        text: firebricks
    how:
      - id: hinges
        text: took the lid off by its hinges, leaving the three gangs' padlocks shut
        sign: All three padlocks are sound, but the screws of the hinges are bright with use.
      - id: bottom
        text: made the coffin's foot into a drawer, slid the gold out
        sign: The coffin's foot slides out like a drawer, on freshly soaped runners.
      - id: trap
        text: cut up through the floor and the coffin's base from the cellar
        sign: A sawn panel has been glued back into the coffin's base, and another into the floor beneath.
    twist:
      - id: gilt
        text: >-
          Half the sovereigns are gilded lead, because {client.surname} has been spending the real ones on the
          parish's doctor's bills.
        sign: >-
          The thief stopped here last night to change one sovereign, and it is gilded lead. Asked about it later,
          {client.surname} admits that she has spent half the fund on the parish's doctor's bills, and begs the
          party to hide it.
        after: Then somebody bites a sovereign, and looks at {client.surname}.
      - id: list
        text: >-
          Under the gold lay a list of every policeman in the gangs' pay, and the thief has not yet noticed it.
        sign: >-
          Two men in police boots were here first, asking for a notebook from the coffin that lists every bribed
          officer. The police will offer the party a great deal for that notebook.
        after: The list of bought policemen is now the Society's problem.
      - id: bones
        tags: [undead]
        text: One of the stolen bags holds the bones of the truce's founder, who walks until they are put back.
        sign: >-
          Footprints of bare bone go to and fro here: the founder's ghost is looking for its skeleton, which was
          taken with the gold. It is harmless and cannot speak, and follows the party from now on.
        after: The founder's bones go back in the box, and the footprints stop.

  cast:
    - id: client
      role: The keeper of the truce
      icon: old-king
      skills: [Contacts, Provoke, Will]
      gender: female
      appearance:
        - She knits through every conversation, and counts threats as stitches.
        - She is ninety, and is carried about in a kitchen chair.
      wants:
        - no funerals but the pretend one.
        - the thief brought to her before the gangs guess.
      secret:
        - She is going blind, and knows people by their step.
        - She informed on all three gang leaders' fathers.
      quote:
        - We cannot very well send for the police, dear.
        - Nine years without a throat cut. I had got used to it.
    - id: captain
      role: The hottest head in the gangs
      icon: brass-knuckles
      skills: [Fight, Provoke, Physique]
      gender: male
      appearance:
        - His mourning suit is tight across a pair of razors.
        - He cracks walnuts in his fist and leaves the kernels.
      wants:
        - an excuse to start the war.
        - his third, in his hand, tonight.
      secret:
        - He faints at the sight of his own blood.
        - He is courting a rival leader's daughter.
      quote:
        - I am being patient. Ask anyone who is left.
        - Dawn, and then I start with the nearest.
    - id: barrowman
      role: The barrow owner
      icon: wheelbarrow
      skills: [Provoke, Contacts, Physique]
      gender: male
      appearance:
        - He wears pearl buttons and an injured look.
        - He calls each barrow by a woman's name.
      wants:
        - four and six for a new spring.
        - the borrower's name, and two minutes alone.
      quote:
        - She went out a lady and came home like that.
        - I do not ask what goes in them. I ask that it is not an elephant.
    - id: broker
      role: The pawnbroker
      people: english
      icon: gold-bar
      skills: [Notice, Resources, Deceive]
      gender: male
      appearance:
        - He looks at you through a jeweller's glass, and seems disappointed.
        - He keeps one hand on the cord of the shutter.
      wants:
        - to be left out of the war.
        - his letter delivered by someone else.
      quote:
        - I am a friend to all parties, and it is wearing me out.
        - Faces are no use to me. You cannot lend on them.
    - id: booker
      role: The night booking clerk
      icon: steam-locomotive
      skills: [Lore, Will, Notice]
      gender: male
      appearance:
        - He wears crape on his ticket punch.
        - He says "passenger" for the dead and "escort" for the living.
      wants:
        - the train away on time.
        - no lids lifted on company premises.
      quote:
        - Single or return? Forgive me, habit.
        - Ours are the only passengers who never write in.

  suspects:
    - id: undertaker
      role: The undertaker
      icon: tombstone
      skills: [Crafts, Deceive, Notice]
      appearance:
        - "{They} {measures|measure} you by eye while saying good evening."
        - "{Their} voice never rises above a condolence."
      wants:
        - the parlour back by Monday.
        - one customer who died in bed.
      quote:
        - A sad loss. Twelve thousand pounds.
        - We all come to it, though seldom so heavy.
      facts:
        Brookwood: has been
      alibi:
        - I sleep over the parlour, and one learns not to listen.
        - I was laying out a Mr Figgis, who cannot help you.
      secrets:
        - text: "{They} {uses|use} the same oak coffin at every funeral."
          sign: "{full_name} has a coffin on the cart that has plainly been buried before."
        - text: "{They} {performs|perform} comic songs in Hackney under another name."
          sign: "{full_name} has a bag packed with a false nose, a loud suit and a railway ticket."
      motives:
        - text: Nine years of peace have nearly ruined {their} trade.
          guilt: "{They} had already ordered elm for forty coffins, against the war to come."
        - text: "{They} {has|have} stored the gold for nine years without a penny of rent."
          guilt: "{They} had drawn up a fair bill, and found that it came to exactly all of it."
    - id: cracksman
      role: The retired safe-breaker
      icon: lockpicks
      skills: [Burglary, Stealth, Crafts]
      appearance:
        - "{They} {sits|sit} facing the door and {admires|admire} its hinges."
        - Pigeon feathers cling to {their} Sunday black.
      wants:
        - to be home in time to feed the pigeons.
        - credit for a job in 1881.
      quote:
        - If I had done it you would not know yet.
        - Nasty work. No love in it.
      facts:
        back slang: speaks it
      alibi:
        - I was up in the loft with a poorly hen.
        - I was walking past the Bank. Only past.
      secrets:
        - text: "{Their} fingers have lost their feeling."
          sign: "{full_name} fumbles a simple latch, and threatens you for noticing."
        - text: "{They} {advises|advise} a firm of safe makers."
          sign: "{full_name} has a drawing of a strongroom, and a cheque from a respectable firm."
      motives:
        - text: "{They} served seven years for the gangs, and got no share."
          guilt: "{They} had come out of prison to a handshake and a pork pie."
        - text: "{They} {needs|need} £500 for a Swiss sanatorium."
          guilt: The one person {they} loved would not last another London winter.
    - id: clerk
      role: The gangs' book-keeper
      icon: abacus
      skills: [Lore, Notice, Deceive]
      appearance:
        - "{They} {corrects|correct} other people's figures under {their} breath."
        - "{They} {hugs|hug} a ledger bound as a prayer book."
      wants:
        - a receipt for everything.
        - a post in a real bank.
      quote:
        - Strictly, it is not theft until the quarter day.
        - I only write the numbers down.
      alibi:
        - I was casting up the quarter, with a wet towel on my head.
        - I was on an omnibus. I ride to the end and back, for the peace.
      secrets:
        - text: "{Their} family thinks that {they} {works|work} for a missionary society."
          sign: "{full_name} begs you not to call at home, and gives two different addresses."
        - text: "{They} {keeps|keep} a second ledger as life insurance."
          sign: "{full_name} is sewing a small book into the lining of a coat."
      motives:
        - text: Tonight's count would have shown a hole in {their} books.
          guilt: "{They} had lost £300 in railway shares, and no one counts what is wholly gone."
        - text: The gangs have told {them} that nobody ever resigns.
          guilt: "{They} reckoned that Argentina was far enough, and had priced it."
    - id: singer
      role: The music-hall singer
      icon: microphone
      skills: [Rapport, Deceive, Contacts]
      appearance:
        - "{Their} mourning is trimmed with sequins."
        - "{They} {enters|enter} every room twice if the first time goes unnoticed."
      wants:
        - a West End engagement.
        - to get through one hymn uninterrupted.
      quote:
        - I have died in better houses than this.
        - Everybody tells me things. It is the face.
      alibi:
        - I was resting my voice, in the dark, as I am told to.
        - I was between the Paragon and the Foresters, in a cab.
      secrets:
        - text: "{They} {is|are} engaged to someone in each of the three gangs."
          sign: "{full_name} whispers with a man from each gang in turn, and gives each a lock of hair."
        - text: "{They} {passes|pass} titbits to a police inspector."
          sign: "{full_name} drops a folded note in a gutter, where a large-footed man picks it up."
      motives:
        - text: The gangs killed {their} brother, the week before the truce.
          guilt: The gold mattered less to {them} than watching all three gangs tear each other apart.
        - text: The gangs own {their} contract and take nine shillings in ten.
          guilt: A theatre was for sale in Melbourne, and {they} had sent the deposit.
    - id: preacher
      role: The mission preacher
      icon: prayer
      skills: [Will, Rapport, Provoke]
      people: welsh
      appearance:
        - "{They} {carries|carry} a concertina that groans when {they} {bows|bow}."
        - Soup has stained both {their} cuffs.
      wants:
        - a new roof for the mission.
        - one real repentance before morning.
      quote:
        - Lay not up treasures. I did mention it.
        - I bury Mr Nobody every year, and he is my best listener.
      alibi:
        - I was out after a lost sheep, who got away.
        - I was at prayer. I cannot call the witness.
      secrets:
        - text: "{They} did seven years in prison, under another name."
          sign: "{full_name} tugs a cuff down over the scar of an old fetter."
        - text: "{They} stopped believing last February."
          sign: "{full_name} is found staring at a Bible, saying, \"What does it matter now?\""
      motives:
        - text: "{Their} mission will be sold for debt on Friday."
          guilt: >-
            {They} had begged all over London for the money, and all the while had a key to twelve thousand
            pounds.
        - text: "{They} {has|have} preached that the gold belongs to those it was stolen from."
          guilt: "{They} had a list of six hundred robbed households, and meant to repay each by post."

  premise:
    - >-
      Three gangs of {parish} keep the peace by keeping their gold in one coffin, which gets a sham funeral every
      year. Tonight it was opened, and held {ballast}.
    - >-
      {client} needs honest detectives. The truce fund of the {parish} gangs has gone from its coffin, and at
      dawn they will go to war.
  truth:
    - - >-
        Nine years ago the gangs of {parish} ended a war by pooling their gold, so that none could fight without
        losing it. They put it in a coffin, in the care of trustees who belong to no gang.
      - >-
        The truce in {parish} holds because all three gangs have their savings in one coffin, counted yearly at
        a sham funeral. Each gang now thinks that another has robbed it, and all are wrong.
    - - The thief is **{culprit}**, one of the trustees.
      - "**{culprit}** robbed the coffin, and worked alone."
    - "**{culprit.surname}'s motive:** {guilt}"
    - "{culprit.surname} {how}, and made up the weight with {ballast}."
    - - >-
        The gold left last night on a borrowed barrow, in a second coffin, and is booked on the dawn funeral train
        to Brookwood as somebody's aunt.
      - >-
        Packed in a second coffin and wheeled off last night, the gold now waits for the dawn train to Brookwood
        cemetery, labelled as an aunt.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open at the wake, as the lid comes off and sixty mourners reach into their coats. The investigators are
      standing between the gangs, and must say something in the next three seconds.
    - >-
      Open with the investigators climbing out of a hearse, having been kidnapped most politely. {client.surname}
      offers them a hundred pounds and their lives to find a thief by dawn, and asks if they have any conditions.
  countdown:
    - title: The doors are watched
      text:
        - >-
          Each gang puts two men on the investigators' heels. Whatever the investigators learn, the gangs hear
          of ten minutes later.
        - >-
          Every street out of {parish} grows a knot of loungers. Whatever the investigators learn, the gangs hear
          of ten minutes later.
    - title: First blood
      text:
        - >-
          A lookout is found beaten, and nobody will say by whom. Each gang demands that the investigators blame
          one of the others.
        - >-
          A gang's public house has its windows put in. Each gang demands that the investigators blame one of
          the others.
    - title: The shutters go up
      text:
        - Families wheel their bedding to the church. Witnesses must now be coaxed out of hiding.
        - "{captain.surname} hands out razors from a hatbox. Witnesses must now be coaxed out of hiding."
    - title: Dawn
      text:
        - The funeral train leaves, and the war begins. Play the reveal just before this happens.
        - >-
          Three gangs meet in the market, while the gold steams quietly out of town. Play the reveal just before
          this happens.
  complications:
    - A real funeral party arrives, a day early.
    - "{captain.surname} has {suspect} hung from a window by the ankles."
    - A pickpocket returns an investigator's watch, with somebody else's note in it.
    - Each gang privately offers £100 to have another blamed.

  scenes:
    - id: wake
      title: The wake
      icon: coffin
      read_aloud:
        - >-
          There is a ham, a harmonium and a wreath that spells NOBODY. Not one mourner has a hand in plain view.
        - Candles burn at the head of an open coffin. Three families of hard faces stare across it.
      text:
        - >-
          Only the {count} trustees have keys to the parlour and its cellar. They go everywhere with the party
          tonight, for the gangs would seize any who was left behind.
        - >-
          The gangs watch each other too well to have done it, which leaves the {count} neutral trustees. The
          keeper of the truce sends them about with the party, since they are safe nowhere else.
      play:
        - >-
          {client.surname} explains the truce, and gives the party her black shawl as a safe conduct. {captain.surname}
          wants to start breaking the trustees' fingers, and must be given a reason to wait. The trustees sit
          very still, and each has a story about another.
        - >-
          Every gang accuses the other two, and the party must get some quiet before it can work. {client.surname}
          answers any question truthfully, and warns that a guess will get someone killed. {captain.surname} follows
          the investigators round the room, breathing.
      who: [client, captain]
      learn:
        - "{how.sign}"
        - - The gold weighed nearly two hundredweight, so the thief needed a barrow.
          - The {ballast} matched the missing gold's weight, and only the trustees knew that figure.
      evidence:
        - name: nails
          clues:
            bitten: >-
              The cords that held the bags were left behind, their simple knots chewed open by someone who could
              get no grip on them. The thief's nails are bitten.
            long: >-
              The wax seals on the cords that held the bags were lifted whole, and each has the deep crescent of a
              fingernail beneath it. The thief's nails are long.
        - name: the marked bag
          clues:
            knew of it: >-
              One bag was left behind, the one whose coins were secretly marked, though it looks like all the
              rest. The thief knew of it.
            did not know: >-
              The thief took even the bag of marked coins, and one has been spent at the pie stall. The thief did
              not know of that bag.
          known:
            wake: "{client.surname} told only {these} that one bag held marked coins."
            pawnshop: The pawnbroker marked one bag of the coins, with only {these} as witnesses.
      rolls:
        - skill: Provoke
          difficulty: 2
          text: to make the gangs sit down
          success: They give you their word until dawn.
          cost: They sit, after someone cuts you for 2 stress.
        - skill: Investigate
          difficulty: 1
          text: to examine the coffin with sixty people watching
          success: The mourners applaud and will answer questions.
          cost: You think aloud, and a brawl moves the countdown on.
      leads:
        - to: yard
          text:
            - A barrow's track runs from the back door to a hire yard.
            - The sacks round the {ballast} are stencilled with a barrow yard's name.
        - to: pawnshop
          text:
            - The thief's gimlet, left in the coffin, still has its pawn ticket.
            - A pawnbroker was asked last week about melting gold.
        - to: station
          text: A luggage label of the Necropolis Railway is stuck to the trestle.
    - id: yard
      title: The barrow yard
      icon: wheelbarrow
      read_aloud:
        - Two hundred barrows stand on end in rows. A goose patrols between them like a sergeant.
        - >-
          The yard smells of cabbage and axle grease. A lantern shows one barrow with its springs pressed flat.
      text:
        - A barrow was taken by night and brought back broken, and the owner has posted a notice.
        - The owner saw only a shape in the fog, and has posted a notice.
      play:
        - >-
          {barrowman.surname} does not know what his barrow carried, and would be terrified to learn. He reads
          his notice aloud to anyone who stops. Sympathy or five shillings gets a look at the barrow; mention
          of the gangs makes him lock the gate.
        - >-
          {barrowman.surname} takes the party for the borrowers, come to apologise. Once put right, he tells how
          he woke at two and saw his barrow leaving. All that he noticed is on the notice nailed to his gate.
      who: [barrowman, cracksman, preacher]
      learn:
        - - The barrow came back with Lambeth mud on its wheels, so the gold has been taken well out of the parish.
          - The barrow was gone half the night, so the gold is no longer in the parish and a search here is useless.
      evidence:
        - name: height
          clues:
            tall: >-
              The notice says that the borrower's head struck a lamp which hangs five feet nine from the ground.
              The thief is tall.
            short: >-
              The notice says that the borrower ran upright under a bar five feet four from the ground. The thief
              is short.
          paper:
            tall: The same person broke my gate lamp with their head, it hanging five feet nine from the ground.
            short: The same person ran out under my gate bar without ducking, it being five feet four from the
              ground.
        - name: knots
          clues:
            sailor's: The notice complains of ropes left in perfect bowlines and hitches. The thief ties a sailor's
              knots.
            granny: >-
              The notice complains of a precious load tied with granny knots, which slipped twice. The thief knows
              no better ones.
          paper:
            sailor's: My ropes were left in bowlines and rolling hitches, as neat as the Navy, and I cannot get
              them out.
            granny: My ropes were left in fourteen granny knots, and by the marks the load fell off twice.
          known:
            yard: "The owner has seen every trustee rope a load: {these} tie like sailors, and the rest tie grannies."
            wake: "Each trustee tied on a wreath: {these} used sailors' knots, and the rest made grannies."
      rolls:
        - skill: Resources
          difficulty: 0
          text: to settle the owner's damages
          success: The costermongers become your eyes for the night.
          cost: He takes your watch as well.
        - skill: Stealth
          difficulty: 1
          text: to reach the barrow unnoticed
          success: You also shake off the gangs' watchers.
          cost: The whole street wakes, and the countdown moves on.
      leads:
        - to: station
          text: A costermonger saw the barrow outside the Necropolis station.
        - to: pawnshop
          text:
            - A pawnbroker's tarpaulin was left in the barrow.
            - A neighbour saw the barrow stop at the pawnbroker's door.
        - to: bridge
          text: The load spilled on the bridge, by the toll house.
    - id: pawnshop
      title: The pawnshop
      icon: gold-bar
      read_aloud:
        - Flat irons and Sunday boots climb to the ceiling. You are shown into a booth like a confessional.
        - A hatch opens, four inches high. Behind it are one eye and a pair of scales.
      text:
        - >-
          The booths hide customers from the broker, who has written to warn {client.surname} and not dared post
          it.
        - >-
          The broker dealt with the thief through a hatch, and has put it all in a letter in case of accidents.
      play:
        - >-
          {broker.surname} sold the thief tools and agreed to think about melting gold, and fears that the gangs
          will call him a partner. He denies it all until someone offers protection. Then he pushes his letter
          through the hatch and shuts it.
        - >-
          {broker.surname} has been expecting somebody, and hopes that it is not {captain.surname}. He never saw
          the customer, only heard a whisper in the end booth. He trades his letter for a promise to speak up
          for him at dawn.
      who: [broker, clerk]
      learn:
        - "{twist.sign}"
      evidence:
        - name: drink
          clues:
            drinks: >-
              The broker's letter has the customer draining the customary gin and asking for more. The thief drinks.
            teetotal: >-
              The broker's letter has the customer refusing the gin that seals a bargain, and paying double for
              it. The thief is teetotal.
          paper:
            drinks: I passed the usual gin through the hatch. The glass came back empty, and then came back again.
            teetotal: >-
              I passed the usual gin through the hatch and said drink up or pay double. They gagged at the smell,
              and paid double.
        - name: back slang
          clues:
            speaks it: The broker's letter has the customer haggling in fluent back slang. The thief speaks it.
            does not speak it: >-
              The broker's letter has the customer sitting still through a warning of police, shouted in back
              slang. The thief does not speak it.
          paper:
            speaks it: They haggled in back slang, all *yenneps* and *dunops*, faster than I can myself.
            does not speak it: >-
              My boy shouted *esclop*, which is police in our back slang, and every booth emptied but that one.
              They asked me what it meant.
          known:
            pawnshop: "The broker knows the trustees of old: {these} can talk back slang, and the rest never learned."
            wake: When the toast is given in back slang, {these} answer it, and the other trustees need it explained.
      rolls:
        - skill: Contacts
          difficulty: 1
          text: to be vouched for
          success: The broker adds one suspect's secret.
          cost: You must leave something dear in pledge.
        - skill: Burglary
          difficulty: 1
          text: to get behind the hatch
          success: You find the thief's deposit, a boost for the reveal.
          cost: A spring gun peppers you for 2 stress.
      leads:
        - to: station
          text:
            - The customer bought a mourning veil and the timetable of the Necropolis Railway.
            - The customer asked the fare for a corpse to Brookwood.
        - to: yard
          text: The customer asked where a barrow might be had.
    - id: station
      title: The Necropolis station
      icon: steam-locomotive
      hours: 3
      read_aloud:
        - >-
          Eighty coffins wait on the platform, sorted into first, second and third class. Each has a single ticket.
        - >-
          The black train stands with its blinds down. A steam lift raises coffins from the street, two at a time.
      text:
        - >-
          A veiled mourner booked the gold in as a corpse. It is in one of eighty coffins, and opening the wrong
          one is a felony.
        - >-
          A heavily veiled mourner booked the gold in as a corpse, and the night clerk cannot now say which coffin
          it was.
      play:
        - >-
          {booker.surname} describes a mourner so thickly veiled that it might have been anyone. He will release
          a coffin only to the holder of its receipt. Even if the party finds the gold, the gangs will still fight
          unless they are given the thief.
        - >-
          The train leaves at dawn with all eighty aboard. {booker.surname} is shocked by any talk of opening
          them, but gossips freely about last night's odd mourner. Pushed too hard, he has the party put out by
          six mutes in top hats.
      who: [booker, undertaker, singer]
      learn:
        - - The mourner means to meet the coffin at the far end, and holds the only receipt.
          - One coffin made the lift groan, but the porters disagree about which.
      evidence:
        - name: tobacco
          clues:
            smokes: >-
              The mourner waited alone in a swept room, and left three cigarette ends and a scorched scrap of
              veil. The thief smokes.
            never smokes: >-
              The mourner stood outside in the cold sooner than share the waiting room with one pipe. The thief
              cannot bear tobacco.
        - name: Brookwood
          clues:
            has been: >-
              The mourner asked for a plot by the cemetery's second platform, and knew which gate sticks. The thief
              has been to Brookwood.
            never been: >-
              The mourner asked how far it is from the train to the cemetery, though the line runs right in among
              the graves. The thief has never been to Brookwood.
          known:
            station: The company's books show that {these} have been to Brookwood, and the other trustees never.
            wake: "The talk turns to cemeteries: {these} have been to Brookwood, and the other trustees never."
      rolls:
        - skill: Physique
          difficulty: 1
          text: to heft coffins until one is too heavy
          success: You find the gold, though not yet its owner.
          cost: You drop a magistrate, and the porters send for help.
        - skill: Deceive
          difficulty: 1
          text: to pass as bereaved
          success: The clerk will hold the train ten minutes.
          cost: You are put in charge of a real widow, and lose an hour.
      leads:
        - to: bridge
          text: The porter says that the coffin came dented from a spill on the bridge.
        - to: yard
          text: The lift man remembers the name painted on the barrow.
    - id: bridge
      title: The old toll house
      icon: bridge
      hours: 4
      read_aloud:
        - >-
          A dozen people are on their knees in the roadway, sieving the gutter. They all say that they have lost
          a button.
        - There is a crowd on the bridge, all looking at its feet. The owner of the coffee stall has a new hat.
      text:
        - >-
          The load slid off the barrow here and a bag burst, and the thief crawled under the toll gate after the
          coins.
        - The barrow tipped here, and the thief squeezed under the toll gate after the coins from a burst bag.
      play:
        - >-
          The coffee-stall keeper saw a muffled figure chase coins about the road, and will say so if allowed to
          keep what he picked up. The crowd is trampling everything except the gap where the thief squeezed
          through. Anyone who looks there finds the clue.
        - >-
          Half of Lambeth has heard that it rained gold here. The finders take the party for the owners, and
          scatter or lie. A child will show where the stranger crawled, for a penny.
      learn:
        - - Thirty sovereigns are loose in Lambeth, and the gangs will soon hear.
          - The stall keeper was paid a sovereign to look at the river, but peeped.
        - - >-
            A constable is strolling this way, and one look at the gold will bring in the Yard and break the
            truce. The party has two minutes to clear the road or give him a better story.
          - >-
            A widow has picked up six sovereigns, a year's rent, and a gang's watcher saw her do it. The party can
            take them from her, pay them back themselves, or silence the watcher.
      evidence:
        - name: hair
          clues:
            dark: >-
              Where the thief went after the gold, a tuft of black hair is caught with a thread of coffin lining.
              The thief is dark-haired.
            grey: >-
              Where the thief went after the gold, a tuft of grey hair is caught with a thread of coffin lining.
              The thief is grey-haired.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to search ahead of the crowd
          success: You find a burst bag, a boost for the reveal.
          cost: A gang's spy sees all that you see.
        - skill: Rapport
          difficulty: 1
          text: to get the coins handed back
          success: The gangs grant another hour.
          cost: The finders scatter, and the countdown moves on.
      leads:
        - to: pawnshop
          text: A pawn ticket fell out with the coins.
    - id: reveal
      title: [The graveside, The last rites]
      icon: magnifying-glass
      final: true
      read_aloud:
        - Three gangs stand bareheaded in the grey light. Room has been left in the coffin for one.
        - The trustees sit on a bench with the gangs behind them. A pair of knitting needles stops.
      play:
        - >-
          The gangs will hear the party out, once. Let the players clear the trustees one at a time, while the
          mourners murmur. If they accuse an innocent, {client.surname} asks quietly whether they are sure, and
          that is their only warning.
        - >-
          Everyone meets at the empty coffin, armed. Have the players give their reasons before the name, or nobody
          will wait to hear them. With no name at all, they may still buy a day by pledging the Society's own
          money.
      who: [client, captain]
      rolls:
        - setup: >-
            Once the clues are out, {culprit.surname} offers the railway receipt in return for a head start. The
            harder task is to keep {culprit.them} alive.
          skill: Rapport
          difficulty: 2
          text: to talk the gangs out of a killing
          success: The truce is sworn again.
          cost: They agree, if the Society stands surety.
        - setup: >-
            {culprit.surname} denies it until the last clue, then gives up the railway receipt and begs to be
            arrested, since a cell is the only safe place.
          skill: Will
          difficulty: 2
          text: to stand between the thief and the razors
          success: The front rank looks away first.
          cost: You hold the line and take 3 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the thief and recover the gold:* The gold comes home, and {culprit} is handed to the police
          on some safer charge. {twist.after}
        - >-
          *If they name the thief and recover the gold:* {culprit} is put on a ship with one shirt, and the truce
          holds. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they let the thief buy silence:* The gold is found by a miracle, and {culprit.surname} keeps one
          bag and owes one favour.
        - >-
          *If they let the thief buy silence:* The gold comes home, and {culprit.surname} leaves London in its
          coffin, breathing through a straw.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent:* {scapegoat} disappears, the gold does not return, and the gangs begin
          to wonder about the detectives.
        - >-
          *If they accuse an innocent:* The gangs take {scapegoat} for a walk by the river, and the peace lasts
          a week.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {parish} burns for three nights, and an aunt is quietly dug up at Brookwood."
        - "*If they name nobody:* The war fills nineteen real coffins by Christmas."

  stakes:
    - stake: You were born in {parish}, and remember the last war.
      moment: >-
        At the barrow yard an old neighbour knows {name}, and offers a back way through the parish that shakes
        off the gangs' watchers.
    - stake: "{client} once hid you for a month and has never mentioned it."
      moment: >-
        At the reveal {client.surname}'s voice fails, and she asks {name} to speak for her. The gangs will obey
        one order.
    - stake: Something of yours was in that coffin, as a pledge.
      moment: >-
        In the pawnshop {name} sees that very pledge, left by the thief last night. Claiming it frightens the
        broker into handing over his letter at once.
    - stake: "{captain} has sworn to break your jaw."
      moment: >-
        At the wake {captain.surname} squares up to {name}. Facing him down wins a boost against any gangster
        tonight.
    - stake: "{friend} is your cousin, though the family denies it."
      moment: >-
        After the wake {friend.surname} runs to {name} for protection, and pays for it with {friend.their} secret.
    - stake: You help at a free clinic that stands between two gangs' streets.
      moment: At the barrow yard {name} can patch up a beaten lookout, whose gang then grants an extra hour.
    - stake: "{rival} holds a note of hand that you cannot pay."
      moment: >-
        {rival.surname} offers to tear up the debt if {name} will stop asking about {rival.their} secret. Let
        {name} choose.
    - stake: You drafted the truce, as a favour, nine years ago.
      moment: >-
        At the wake {name} can quote a clause of the truce that forbids bloodshed before a burial. Untick one
        step of the countdown, once.

  handouts:
    - kind: notice
      title: A notice on a gate
      scene: yard
      heading:
        - Five Shillings Reward
        - To Whoever Had My Barrow
      text:
        - - Taken by night from this yard and brought back RUINED, one barrow, green.
          - Some person took number 41 without asking, and loaded it past all reason.
        - "{paper}"
        - - I am a patient man but I know people who are not.
          - No questions asked, beyond the obvious.
      signed: "{barrowman}, proprietor"
    - kind: letter
      title: The pawnbroker's letter
      scene: pawnshop
      heading: To Mrs {client.surname}, by hand
      text:
        - - >-
            Madam, someone came to my end booth on Monday for tools, and asked what I would give for sovereigns
            by the stone.
          - >-
            Madam, I swear I did not know whose gold was meant when a whisper in my end booth asked about melting
            some.
        - "{paper}"
        - - I saw no face. That is what the booths are for.
          - Please remember that I told you first.
      signed: A friend to all parties

  fights:
    - name: Somebody cannot wait
      scene: yard
      trigger: >-
        The fight starts when the party has read the notice. {captain.surname} has lost patience, and means to
        shake the answer out of them.
      place: The barrow yard
      leader: prizefighter
      followers: razor-boy
      part: captain
      read_aloud: >-
        Barrows are being wheeled across the gate. {captain.surname} has decided that the detectives know where
        the gold is.
      goal: Beat him without a death, which would end the truce.
      success: His gang keeps the peace until dawn, out of shame.
      failure: He makes you name a suspect and has that one beaten. The countdown moves on.
      concession: Let one of his boys come with you everywhere.
      boosts:
        - name: A line of barrows
          skill: Physique
          text: Push the end one, and they all go.
        - name: The yard's goose
          skill: Provoke
          text: It needs only to be pointed.
    - name: Finders keepers
      scene: pawnshop
      trigger: >-
        The fight starts when the broker begins to talk. Thieves from outside the truce want him to lead them
        to the gold.
      place: The pawnshop
      leader: cracksman
      concedes: when cornered, in return for an open window.
      followers: dock-bully
      role: A freelance from over the river
      wants: to reach the gold before its owners do.
      quote: It is not stealing if it is stolen already.
      read_aloud: Plaster sifts down, and then a boot comes through the ceiling. Others are coming in by the door.
      goal: Stop them from carrying off the pawnbroker.
      success: All three gangs hear that you stood up for the parish.
      failure: They take the broker and leave the letter, and the countdown moves on.
      concession: Tell them what you know, and race them.
      boosts:
        - name: Unredeemed pledges
          skill: Notice
          text: There is a harpoon among the umbrellas.
        - name: The booths
          skill: Stealth
          text: Six little doors, all of which bolt.
