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
        text: unscrewed the hinges of the padlocked lid, lifted out the gold
        sign: The gangs' three padlocks were found shut, but the screws of the lid's hinges are freshly scratched.
      - id: bottom
        text: turned the foot of the coffin into a sliding panel, drew the gold out
        sign: The coffin's foot now slides open, in freshly soaped grooves, so the locked lid was never touched.
      - id: trap
        text: sawed up from the cellar through the floor and the coffin's base, took the gold
        sign: >-
          A sawn panel has been glued back into the coffin's base, and another into the floor where it lies all
          year.
    twist:
      - id: gilt
        text: >-
          Half the sovereigns are gilded lead. {client.surname} has swapped some at every count, to pay the parish's
          medical bills.
        sign: >-
          After the robbery the thief came back to change one sovereign, which the broker has since found to be
          gilded lead. If asked later, {client.surname} admits that she has spent half the fund on the parish's
          medical bills, and begs the party to hide it.
        after: Then somebody bites a sovereign, finds lead, and looks at {client.surname}.
      - id: list
        text: >-
          One stolen bag holds a notebook that lists every policeman in the gangs' pay. The thief has not noticed
          it.
        sign: >-
          Two men in police boots have heard of the theft, and called here just before the party. They want a
          notebook that was kept with the gold and lists every bribed officer, and will pay well for it.
        after: The notebook of bought policemen is now the Society's problem.
      - id: bones
        tags: [undead]
        text: >-
          One of the stolen bags holds the bones of the truce's founder, whose ghost walks until they are put back.
        sign: >-
          Frosty footprints cross the floor by themselves. The ghost of the truce's founder writes on the window that
          it wants the bag of its bones, which was taken with the gold. It is harmless and did not see the thief. It
          follows the party from now on.
        after: The founder's bones go back in the box, and the ghost lies quiet.

  cast:
    - id: client
      role: The keeper of the truce
      icon: old-king
      skills: [Contacts, Provoke, Will]
      gender: female
      appearance:
        - She knits through every conversation, and counts threats as stitches.
        - She is ninety, and is carried about in a kitchen chair, knitting.
      wants:
        - no funerals but the pretend one.
        - the right name before dawn.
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
        - His mourning suit splits a little whenever he folds his arms.
        - He wears his black armband round one fist.
      wants:
        - an excuse to start the war.
        - his gang's third of the gold, tonight.
      secret:
        - He is more afraid of the keeper of the truce than of any gang.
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
        - He puts a jeweller's glass to all that he is handed, and sighs.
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
        - the parlour back, for a paying customer.
        - one really grand funeral, with plumes.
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
          sign: "{full_name} hides an order book in which one coffin is sold eleven times."
        - text: "{They} {performs|perform} comic songs in Hackney under another name."
          sign: "{full_name} has a bag packed with a false nose, a loud suit and a railway ticket."
      motives:
        - text: Nine years of peace have nearly ruined {their} trade.
          guilt: "{They} had already ordered a second hearse, ready for the war that the theft would start."
        - text: "{They} {has|have} stored the gold for nine years without a penny of rent."
          guilt: "{They} had drawn up a fair bill, and found that it came to twelve thousand pounds."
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
        - I was up in the loft with a poorly pigeon.
        - I was walking past the Bank. Only past.
      secrets:
        - text: "{They} {teaches|teach} lock-picking to a bored duchess."
          sign: "{full_name} drops a new set of picklocks, and threatens you for noticing."
        - text: "{They} {advises|advise} a firm of safe makers."
          sign: "{full_name} has a drawing of a strongroom, and a cheque from a respectable firm."
      motives:
        - text: "{They} served seven years for the gangs, and got no share."
          guilt: "{They} had come out of prison to a handshake and a pork pie."
        - text: "{They} {needs|need} £500 for a Swiss sanatorium."
          guilt: The one person {they} {loves|love} will not last another London winter.
    - id: clerk
      role: The fund's book-keeper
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
        - I rode the last omnibus to the end, for the quiet, and walked home.
      secrets:
        - text: "{Their} family thinks that {they} {works|work} for a missionary society."
          sign: "{full_name} begs you not to call at home, and gives two different addresses."
        - text: "{They} {keeps|keep} a second ledger as life insurance."
          sign: "{full_name} is sewing a small book into the lining of a coat."
      motives:
        - text: "{Their} books are £300 out, and were due to be checked tonight."
          guilt: "{They} had lost this year's dues on railway shares, and a robbery would hide the gap."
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
        - I was in a cab, between one music hall and the next.
      secrets:
        - text: "{They} {is|are} engaged to someone in each of the three gangs."
          sign: "{full_name} carries three lockets, each scratched with a different gang's mark."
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
        - to pass the plate while the gangs are in black.
        - one real repentance before morning.
      quote:
        - Lay not up treasures. I did mention it.
        - I bury Mr Nobody every year, and he is my best listener.
      alibi:
        - I was out after a lost sheep, who got away.
        - I was at prayer. I cannot call the witness.
      secrets:
        - text: "{They} did five years in prison, under another name."
          sign: "{full_name} tugs a cuff down over a convict's tattoo."
        - text: "{They} stopped believing last February."
          sign: "{full_name} is found staring at a Bible, saying, \"What does it matter now?\""
      motives:
        - text: "{Their} mission will be sold for debt on Friday."
          guilt: "{They} had begged all over London for the money, while minding twelve thousand pounds."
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
        Nine years ago the three gangs of {parish} ended a war by pooling their gold in a coffin, in the care of
        neutral trustees. It is counted yearly, at the sham funeral of a Mr Nobody.
      - >-
        For nine years the three gangs of {parish} have kept a truce, with neutral trustees minding their gold in
        one coffin. The gold is counted at a yearly wake for a Mr Nobody, and tonight it was gone.
    - - The thief is **{culprit}**, one of the trustees.
      - One trustee, **{culprit}**, robbed the coffin alone.
    - "**{culprit.surname}'s motive:** {guilt}"
    - "{culprit.surname} {how}, and made up the weight with {ballast}."
    - - >-
        The gold left last night on a borrowed barrow, in a second coffin, booked as a dead aunt on the coming dawn's
        funeral train to Brookwood. The thief has the receipt.
      - >-
        Wheeled off last night in a second coffin, passed off as a dead aunt, the gold awaits the dawn train to
        Brookwood cemetery. Only the thief's receipt can claim it.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open at the wake, an hour after the lid came off, as sixty mourners reach into their coats. The investigators
      have just been shown in between the gangs, and have three seconds to say something.
    - >-
      Open outside the wake, as the investigators climb from the hearse that was sent for them. {client.surname}
      offers a hundred pounds to find a thief by dawn, and asks if they have any conditions.
  countdown:
    - title: The party is watched
      text:
        - >-
          Each gang puts two men on the investigators' heels. Nothing can be said in private until they are shaken
          off.
        - >-
          Loungers from all three gangs trail the investigators. Nothing can be said in private until they are
          shaken off.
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
        - "{captain.surname} hands out razors for the morning. Witnesses must now be coaxed out of hiding."
    - title: Dawn
      text:
        - The funeral train leaves, and the war begins. Play the reveal just before this happens.
        - The gangs go to war, while the gold steams quietly out of town. Play the reveal just before this happens.
  complications:
    - An old gentleman believes in Mr Nobody, and follows the party about with condolences.
    - "{captain.surname} has {suspect} hung from a window by the ankles."
    - A pickpocket robs an investigator, learns who hired the party, and begs to give it all back.
    - Each gang privately offers £100 to have another blamed.

  scenes:
    - id: wake
      title: The wake
      icon: coffin
      read_aloud:
        - >-
          The funeral parlour has a ham, a harmonium and an open coffin, with a wreath that spells NOBODY. Every
          gangster keeps one hand out of sight.
        - >-
          Candles burn in the funeral parlour, at the head of an open coffin. Three gangs in their best black stare
          across it.
      text:
        - >-
          The coffin was robbed last night, and only the {count} trustees have keys to the parlour and its cellar.
          They go everywhere with the party tonight, for the gangs would seize any who was left behind.
        - >-
          The gold went last night. Nobody but the {count} trustees has a key to the building, not even the keeper
          of the truce. She sends them about with the party, since they are safe nowhere else.
      play:
        - >-
          {client.surname} explains the truce, and that the gangs will go to war at dawn unless they have the thief.
          {captain.surname} wants to start breaking the trustees' fingers, and must be given a reason to wait. The
          trustees sit very still, and give their alibis for last night in whispers.
        - >-
          Every gang accuses the other two, and the party must get some quiet before it can work. {client.surname}
          warns that war comes at dawn unless the thief is named, and that a guess will get someone killed.
          {captain.surname} follows the investigators round the room, breathing down their necks.
      who: [client, captain]
      learn:
        - "{how.sign}"
        - - The gold weighed nearly two hundredweight, so the thief needed a barrow.
          - The load of {ballast} weighs nearly two hundredweight, as the gold did. The thief must have used a barrow.
      evidence:
        - name: nails
          clues:
            bitten: >-
              The cord that tied the bags together was left behind, its simple knots chewed open by someone who
              could not pick at them. The thief's nails are bitten.
            long: >-
              The cord that tied the bags together was left behind. Its wax seals were lifted whole, and each has
              the deep crescent of a fingernail beneath it. The thief's nails are long.
        - name: the marked bag
          clues:
            knew of it: >-
              One small bag was left under the {ballast}, the one whose coins were secretly marked, though it looked
              like all the rest. The thief knew of it.
            did not know: >-
              One bag held secretly marked coins, which would betray anyone who spent them. It was taken with the
              rest. The thief did not know of the marks.
          known:
            wake: "{client.surname} had one bag of coins marked, and says that of the trustees only {these} knew."
            pawnshop: >-
              The pawnbroker once marked a bag of the coins for {client.surname}, with only {these} as witnesses.
      rolls:
        - skill: Provoke
          difficulty: 2
          text: to make the gangs sit down
          success: "They sit, and remember who made them do it: a boost for the reveal."
          cost: They sit, after someone cuts you for 2 stress.
        - skill: Investigate
          difficulty: 1
          text: to examine the coffin with sixty people watching
          success: The mourners applaud, and one of them tells you a suspect's secret.
          cost: You think aloud, and a brawl moves the countdown on.
      leads:
        - to: yard
          text:
            - A barrow's track runs from the back door to a hire yard.
            - A sack left among the {ballast} is stencilled with a barrow yard's name.
        - to: pawnshop
          text:
            - The thief's gimlet, left in the coffin, still has a pawnbroker's price on it.
            - The pawnbroker's boy has let slip that somebody asked on Monday about melting gold.
        - to: station
          text: A luggage label of the Necropolis Railway was dropped by the back door.
    - id: yard
      title: The barrow yard
      icon: wheelbarrow
      read_aloud:
        - Two hundred barrows stand on end in rows. A goose patrols between them like a sergeant.
        - >-
          The yard smells of cabbage and axle grease. A lantern shows one barrow with its springs pressed flat.
      text:
        - >-
          A barrow was taken at midnight last night and brought back broken before dawn, and the owner, who saw only
          a shape in the fog, has posted a notice. {captain.surname} has trailed the party here, and glowers from
          across the street.
        - >-
          The thief took a barrow at twelve last night, and returned it ruined five hours later. The owner saw only
          a shape in the fog, and has posted a notice. {captain.surname} has followed the party, and waits by a lamp
          post.
      play:
        - >-
          {barrowman.surname} does not know what his barrow carried, and would be terrified to learn. He reads his
          notice aloud to anyone who stops. Sympathy or a shilling gets a closer look at the barrow; mention of the
          gangs makes him lock the gate.
        - >-
          {barrowman.surname} takes the party for the borrowers, come to apologise. Once put right, he tells how he
          woke and saw his barrow leaving, pushed by nobody he could describe. The rest is on the notice nailed to
          his gate.
      who: [barrowman, captain, cracksman, preacher]
      learn:
        - - The barrow came back with Lambeth mud on its wheels, so the gold has been taken well out of the parish.
          - The barrow was gone half the night, so it is no use searching the parish for the gold.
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
            granny: The notice complains of ropes left in a tangle of granny knots. The thief knows no better ones.
          paper:
            sailor's: My ropes were left in bowlines and rolling hitches, as neat as the Navy, and I cannot get
              them out.
            granny: My ropes were left in fourteen granny knots, and I would be ashamed to tie one.
          known:
            yard: Asked to help rope up a barrow, {these} tie like sailors, and the rest tie grannies.
            wake: "Each trustee tied on a wreath: {these} used sailors' knots, and the rest made grannies."
      rolls:
        - skill: Resources
          difficulty: 0
          text: to settle the owner's damages
          success: "The costermongers will watch the streets for you: a boost to use tonight."
          cost: He charges for the barrow's feelings as well, and the haggling moves the countdown on.
        - skill: Stealth
          difficulty: 1
          text: to look round the yard without rousing the street
          success: You find a back gate, which will lose anyone who follows you.
          cost: The whole street wakes, and the countdown moves on.
      leads:
        - to: station
          text: A costermonger saw the barrow last night, outside the Necropolis Railway's station in Lambeth.
        - to: pawnshop
          text:
            - A pawnbroker's tarpaulin was left in the barrow.
            - A screwdriver with a pawnbroker's price on it has slipped between the barrow's boards.
        - to: bridge
          text: The costermongers have heard that a barrow tipped over on Waterloo Bridge, by the old toll house.
    - id: pawnshop
      title: The pawnshop
      icon: gold-bar
      read_aloud:
        - Flat irons and Sunday boots climb to the ceiling. You are shown into a booth like a confessional.
        - >-
          You are shown into a booth, and a hatch opens at the level of your waist. Behind it are two hands and a
          pair of scales.
      text:
        - >-
          The thief came on Monday and spoke in whispers, through a hatch that hides the customer's face. On hearing of
          the theft the broker wrote to {client.surname}, and has not dared to send the letter.
        - >-
          On Monday the broker dealt with the thief through a hatch, seeing no face and hearing only a whisper.
          Tonight he has put it all in a letter to {client.surname}, in case of accidents.
      play:
        - >-
          {broker.surname} sold the thief tools and agreed to think about melting gold, and fears that the gangs
          will call him a partner. He denies it all until someone offers protection. Then he pushes his letter
          through the hatch and shuts it.
        - >-
          {broker.surname} has been expecting somebody, and hopes that it is not {captain.surname}. He sold the
          customer some tools, and was asked about gold. He trades his letter for a promise to speak up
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
              The broker's letter has the customer paying double sooner than drink the gin that seals a
              bargain. The thief is teetotal.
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
          success: "You find the thief's list of tools, in disguised capitals: a boost for the reveal."
          cost: A spring gun peppers you for 2 stress.
      leads:
        - to: station
          text:
            - The customer bought a mourning veil and the timetable of the Necropolis Railway.
            - The customer let slip something about the funeral train to Brookwood.
        - to: yard
          text: The customer asked where a barrow might be had.
    - id: station
      title: The Necropolis station
      icon: steam-locomotive
      hours: 3
      read_aloud:
        - >-
          Eighty coffins have come up in the steam lift and wait on the platform, sorted into first, second and
          third class. Each has a single ticket.
        - >-
          The black train stands with its blinds down. A steam lift raises coffins from the street, two at a time.
      text:
        - >-
          Last night a veiled mourner booked the gold in as a corpse, to go by the coming dawn's train. It is in
          one of eighty coffins, and without the number on the receipt the clerk cannot say which. Opening the
          wrong one is a crime.
        - >-
          The thief came last night as a heavily veiled mourner, and booked the gold on the first train with room,
          which is the coming dawn's. The clerk cannot say which of eighty coffins it is without the receipt.
      play:
        - >-
          {booker.surname} describes a mourner so thickly veiled that it might have been anyone. He will release
          a coffin only to the holder of its receipt. Even if the party finds the gold, the gangs will still fight
          unless they are given the thief.
        - >-
          The train leaves at dawn with all eighty aboard. {booker.surname} is shocked by any talk of opening them,
          but gossips freely about last night's odd mourner. Pushed too hard, he has the party put out by six
          bearers in top hats.
      who: [booker, undertaker, singer]
      learn:
        - - The mourner means to claim the coffin later at Brookwood, and holds the only receipt.
          - One coffin made the lift groan, but the porters disagree about which.
      evidence:
        - name: tobacco
          clues:
            smokes: >-
              The mourner waited alone in a freshly swept room, where the clerk afterwards found three cigarette
              ends and a scorched scrap of veil. The thief smokes.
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
          success: "You find the coffin, though only the thief's receipt will release it: a boost for the reveal."
          cost: You drop a late magistrate, and the uproar moves the countdown on.
        - skill: Deceive
          difficulty: 1
          text: to pass as bereaved
          success: The clerk will hold the train a little, to give you time to fetch the receipt.
          cost: You are put in charge of a real widow, and the countdown moves on.
      leads:
        - to: bridge
          text: The mourner came in muddy to the knees, from a spill by the old toll house on Waterloo Bridge.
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
        - There is a crowd on Waterloo Bridge, all looking at its feet. The owner of the coffee stall has a new hat.
      text:
        - >-
          Last night the load slid off the thief's barrow here and a bag burst. The thief crawled under the
          disused toll gate after the coins, and missed some.
        - >-
          The barrow tipped here last night, and the thief squeezed under the old toll gate after the coins from a
          burst bag. Word of it has only now got round.
      play:
        - >-
          A coffee-stall keeper saw a muffled figure chase coins about the road, and will say so if allowed to
          keep what he picked up. The crowd is trampling everything except the gap where the thief squeezed
          through. Anyone who looks there finds the clue.
        - >-
          Half of Lambeth has heard that it rained gold here. The finders take the party for the owners, and
          scatter or lie. A child will show where the stranger crawled, for a penny.
      learn:
        - - Thirty sovereigns are loose in Lambeth, and the gangs will soon hear.
          - The thief, whose face was covered, tossed a sovereign to the man at the coffee stall to keep quiet.
        - - >-
            A constable is strolling this way, and one look at the gold will bring in Scotland Yard and break the
            truce. The party has two minutes to clear the road or give him a better story.
          - >-
            A widow has picked up six sovereigns, a year's rent, and a gang's watcher saw her do it. The party can
            take them from her, make up the sum for her, or buy the watcher's silence.
      evidence:
        - name: hair
          clues:
            dark: >-
              On the underside of the toll gate, a tuft of dark hair is caught with a thread of coffin lining. The
              thief is dark-haired.
            grey: >-
              On the underside of the toll gate, a tuft of grey hair is caught with a thread of coffin lining. The
              thief is grey-haired.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to search ahead of the crowd
          success: You find the burst bag, a boost for the reveal.
          cost: A gang's spy runs off to report what you find, and the countdown moves on.
        - skill: Rapport
          difficulty: 1
          text: to get the coins handed back
          success: The gangs are soothed. Untick one step of the countdown.
          cost: The finders scatter, and the countdown moves on.
      leads:
        - to: pawnshop
          text: A pawnbroker's bill for tools, with no customer's name, lies by the gate.
    - id: reveal
      title: [The last count, The last rites]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          Back in the parlour, three gangs stand bareheaded as the windows turn grey. Room has been made in the
          coffin for one.
        - >-
          The parlour's candles are nearly out. The trustees sit on a bench with the gangs behind them. A pair of
          knitting needles stops.
      play:
        - >-
          The gangs will hear the party out, once. Let the players clear the trustees one at a time, while the
          mourners murmur. If they accuse an innocent, {client.surname} asks quietly whether they are sure, and
          that is their only warning.
        - >-
          Everyone meets at the empty coffin, armed. Have the players give their reasons before the name, or nobody
          will wait to hear them. With no name at all, the mourners file out to begin the war.
      who: [client, captain]
      rolls:
        - setup: >-
            Once the clues are out, {culprit.surname} admits that the gold is in a coffin on the Brookwood train,
            and offers the receipt, good at either end of the line, for a head start. The harder task is to keep
            {culprit.them} alive.
          skill: Rapport
          difficulty: 2
          text: to talk the gangs out of a killing
          success: The truce is sworn again.
          cost: They agree, if the Society answers for every missing coin.
        - setup: >-
            {culprit.surname} denies it until the last clue, then gives up the receipt that will claim the gold at
            either end of the Brookwood line. The thief begs to be arrested, since a cell is the only safe place.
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
          on some other charge. {twist.after}
        - >-
          *If they name the thief and recover the gold:* {culprit} is put on a ship without a penny, and the truce
          holds. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they let the thief buy silence:* The party returns the gold and blames an invented stranger.
          {culprit.surname} keeps one bag and owes one favour.
        - >-
          *If they bargain with the thief:* The gangs get the gold and the name, but {culprit.surname} has left
          London in the aunt's coffin, breathing through a straw.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} disappears, the gold does not return, and the gangs begin
          to wonder about the detectives.
        - >-
          *If they accuse an innocent, for instance:* The gangs take {scapegoat} for a walk by the river, and the peace lasts
          a week.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {parish} burns for three nights, and the thief quietly claims an aunt at Brookwood."
        - "*If they name nobody:* The war fills nineteen real coffins by Christmas."

  stakes:
    - stake: A friend of yours lives in {parish}, where any gang war would be fought.
      moment: >-
        At the barrow yard {name}'s friend turns up, and shows a back way through the parish. The party can use it
        once to shake off anyone who follows.
    - stake: "{client} once got you out of a tight corner, and has never mentioned it."
      moment: >-
        At the reveal {client.surname}'s voice fails, and she asks {name} to speak for her. The gangs will obey
        one order.
    - stake: "{broker}, a pawnbroker of {parish}, owes you a favour."
      moment: >-
        In the pawnshop {name} can call in the favour. The broker hands over his letter at once, and adds one
        suspect's secret.
    - stake: "{captain} has sworn to break your jaw."
      moment: >-
        At the wake {captain.surname} squares up to {name}. Facing him down wins a boost against any gangster
        tonight.
    - stake: "{friend} once stood bail for a friend of yours."
      moment: >-
        After the wake {friend.surname} runs to {name} for protection, and pays for it with {friend.their} secret.
    - stake: You have promised a free clinic in {parish} that there will be no gang war.
      moment: >-
        At the barrow yard {name} finds a gang's lookout hurt in a fall. Getting him to the clinic wins over his
        gang: a boost for the reveal.
    - stake: You owe {rival} a favour, and would like to be quit of it.
      moment: >-
        {rival.surname} offers to call it quits if {name} will stop asking about {rival.their} secret. Let {name}
        choose.
    - stake: "{client} lately showed you the written truce, and you have kept a copy."
      moment: >-
        When the gangs grow restless, {name} can quote a clause of the truce that forbids quarrels during the
        funeral. Untick one step of the countdown, once.

  handouts:
    - kind: notice
      title: A notice on a gate
      scene: yard
      heading:
        - Five Shillings Reward
        - To Whoever Had My Barrow
      text:
        - - Taken by night from this yard and brought back RUINED, one barrow, green.
          - Some person took my barrow Maud without asking, and loaded her past all reason.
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
            Madam, I swear I did not know whose gold was meant on Monday, when a customer in my end booth bought
            tools and whispered about sovereigns.
        - "{paper}"
        - - I saw no face. That is what the booths are for.
          - Please remember that I told you first.
      signed: A friend to all parties

  fights:
    - name: Somebody cannot wait
      scene: yard
      trigger: >-
        The fight starts when the party has read the notice. {captain.surname} loses patience, whistles for help,
        and means to shake the answer out of the investigators.
      place: The barrow yard
      leader: prizefighter
      followers: razor-boy
      part: captain
      read_aloud: >-
        Barrows are being wheeled across the gate. "You know where that gold is," says {captain.surname}, taking off
        his coat.
      goal: Beat {captain.surname} without killing anyone, for a death would end the truce.
      success: He leaves the party alone until dawn, out of shame.
      failure: He makes you name a suspect and has that one beaten. The countdown moves on.
      concession: Let one of his gang come with you everywhere.
      boosts:
        - name: A line of barrows
          skill: Physique
          text: Push the end one, and they all go.
        - name: The yard's goose
          skill: Provoke
          text: It guards the barrows, and will bite whoever it is aimed at.
    - name: Finders keepers
      scene: pawnshop
      trigger: >-
        The fight starts once the party has the broker's letter. Thieves from outside the truce want him to lead them
        to the gold.
      place: The pawnshop
      leader: cracksman
      concedes: when cornered, in return for an open window.
      followers: dock-bully
      role: A freelance from over the river
      wants: to reach the gold before its owners do.
      quote: It is not stealing if it is stolen already.
      read_aloud: Plaster sifts down, and then a boot comes through the ceiling. Somebody else is forcing the door.
      goal: Stop them from carrying off the pawnbroker.
      success: "All three gangs hear that you stood up for the parish: a boost for the reveal."
      failure: They take the broker and leave the letter, and the countdown moves on.
      concession: Buy them off with a tenth of the gold, and explain that to the gangs.
      boosts:
        - name: Unredeemed pledges
          skill: Notice
          text: There is a harpoon among the umbrellas.
        - name: The booths
          skill: Stealth
          text: Six little doors, all of which bolt.
