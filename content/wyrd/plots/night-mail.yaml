- id: night-mail
  name: The Night Mail to Paris
  text: A spy among the diplomats on an airship must be found before it lands.
  icon: zeppelin
  case: political intrigue
  faction: ministry
  tags: [cut-off]
  title:
    - The Night Mail to Paris
    - Clause Seven
    - A Leak at Four Thousand Feet

  details:
    ship: [Britannia, Halcyon, Lord Palmerston, Empress of the Air]
    treaty:
      - naval treaty
      - Nile convention
      - treaty on aerial bombardment
    how:
      - id: camera
        text: photographed it with a camera hidden in a watch
        sign: >-
          The pages have pinholes where they were held flat to the light, and a scrap of black film paper lies
          on the bunk.
      - id: jelly
        text: lifted a mirror copy of it on a sheet of the cook's gelatine
        sign: The ink is a shade paler than it was, and the pages are faintly sticky.
      - id: memory
        text: pricked a copy through it with a needle, on to cigarette papers
        sign: Held to the lamp, every letter of the secret clause is pierced with tiny holes.
    twist:
      - id: bait
        text: The clause is false, planted by the Ministry to find the leak, and nobody told {client.surname}.
        sign: >-
          A Ministry signal in the rack reads, "Bait aboard, envoy not informed." The party must decide whether to
          tell the envoy, and whether catching the spy spoils the plan.
        after: The Ministry then asks for the copy to be delivered after all.
      - id: shame
        text: The clause sells a small ally to its neighbour, and deserves to be known.
        sign: >-
          A half-deciphered signal from London shows what the clause does: a friendly country is to be divided on
          the first of May. Once they know this, the party may not want the secret kept.
        after: The copy is now in the investigators' hands, and so is a small country.
      - id: bomb
        text: The buyers do not mean to pay, and the signal lamp that they supplied has a bomb in its base.
        sign: >-
          A signal between two foreign ships, taken down in passing, reads, "No payment needed, the lamp will
          settle it at dawn." The spy's lamp, out on the tail walk, holds a bomb that will go off at dawn unless
          it is dropped or disarmed.
        after: First, though, if the spy's lamp is still aboard, it begins to tick.

  cast:
    - id: client
      role: The envoy
      icon: wax-seal
      skills: [Rapport, Deceive, Will]
      gender: male
      appearance:
        - His Order of the Bath has slipped round under one ear.
        - He is airsick, and bows between bouts.
      wants:
        - to land with nothing to explain.
        - a harmless story to tell the French.
      secret:
        - He left the box unwatched to visit a lady's cabin.
        - He has not read the treaty.
      quote:
        - I would not say war. I would say a period of frankness.
        - I have known them all for years. That is what troubles me.
    - id: captain
      role: The airship's captain
      icon: ship-wheel
      skills: [Crafts, Will, Shoot]
      appearance:
        - "{They} {judges|judge} the trim by a marble on the chart table."
        - "{They} {looks|look} at passengers as so much weight."
      wants:
        - no firearms near the gas.
        - to dock on time.
      secret:
        - The ship is leaking faster than the log admits.
        - "{They} {carries|carry} brandy in the ballast tanks."
      quote:
        - Nobody has left. I should have noticed the lift.
        - Accuse whom you like, but do it amidships.
    - id: steward
      role: The chief steward
      icon: cook
      skills: [Notice, Rapport, Contacts]
      gender: male
      appearance:
        - He leans against the roll of the ship before it comes.
        - He carries a full tureen throughout the interview.
      wants:
        - the losses charged to someone else.
        - the price of a new jacket.
      quote:
        - I took it for one of my lads, except that it was hurrying.
        - Will the spy be wanting breakfast?
    - id: signaller
      role: The signaller
      icon: lantern
      skills: [Notice, Crafts, Athletics]
      appearance:
        - "{They} {blinks|blink} in short and long."
        - "{They} {is|are} nineteen, and tied to the wall by a cord."
      wants:
        - someone senior to look astern.
        - a mention in the log.
      quote:
        - There is nothing there, and it is gaining.
        - I asked who went there, but the wind took it.

  suspects:
    - id: secretary
      role: The private secretary
      icon: quill-ink
      skills: [Notice, Lore, Deceive]
      appearance:
        - "{They} {finishes|finish} the envoy's sentences, and {improves|improve} them."
        - "{They} {has|have} a red mark on one wrist from the dispatch box chain."
      wants:
        - a posting somewhere warm.
        - the minutes to show that {they} objected.
      quote:
        - What His Excellency means is no.
        - I was filing. I am always filing.
      facts:
        the combination: knows it
      alibi:
        - I left the table to fetch a pencil, and could not find a sharp one.
        - I stepped out to scream quietly. I do most evenings.
      secrets:
        - text: "{They} {signs|sign} most of the envoy's letters."
          sign: "{full_name} has a sheet covered with the envoy's signature."
        - text: "{They} {is|are} writing a novel with everyone in it."
          sign: "{full_name} keeps a notebook on each of the envoy's staff, under false names."
      motives:
        - text: "{They} {has|have} been passed over five times for somebody's nephew."
          guilt: A foreign attaché was the first person in twelve years to ask {their} opinion.
        - text: "{Their} brother is in a foreign prison."
          guilt: A photograph of the brother came each month, thinner, with a request.
    - id: attache
      role: The naval attaché
      icon: anchor
      skills: [Shoot, Provoke, Athletics]
      gender: male
      appearance:
        - He calls the floor the deck and glares at anyone who does not.
        - He has cut himself shaving, in three places.
      wants:
        - to search everybody, personally.
        - to be back on something that floats.
      quote:
        - In the Navy we should have shot someone by now.
        - It is a gasbag, sir, and it is full of them.
      facts:
        Morse: fluent
      alibi:
        - I went to look at the steering. It is a disgrace.
        - I took a turn on what they are pleased to call the deck.
      secrets:
        - text: He once ran a cruiser into Portugal.
          sign: "{full_name} flinches at the word Portugal, and tears a page from the passenger list."
        - text: He has a loaded revolver aboard, against all rules.
          sign: "{full_name} keeps one hand on something heavy under his coat."
      motives:
        - text: He thinks the treaty a betrayal of the Service.
          guilt: If the clause got out the treaty would fall, and he called that patriotism.
        - text: He lost £4,000 at cards to a foreign count.
          guilt: The count had offered to take it in paper of another kind.
    - id: interpreter
      role: The interpreter
      icon: conversation
      skills: [Lore, Rapport, Deceive]
      people: russian
      appearance:
        - "{They} {murmurs|murmur} your words in French a beat behind you."
        - "{They} {takes|take} on the manner of whoever spoke last."
      wants:
        - a British passport, as promised.
        - one conversation of {their} own.
      quote:
        - There is no word for that. There is a gesture.
        - Nobody lowers their voice for the furniture.
      alibi:
        - I went to be silent for ten minutes.
        - I was in the corridor, trying to think of the English for something.
      secrets:
        - text: "{They} {softens|soften} every insult, and {has|have} prevented two wars."
          sign: "{full_name} is caught putting a sentence into French as its exact opposite."
        - text: "{Their} Turkish is mostly bluff."
          sign: "{full_name} is poring over a small book of foreign words, and sits on it."
      motives:
        - text: The last treaty that {they} translated abolished {their} homeland.
          guilt: "{They} had read out its end in two languages, and sworn never to do so again."
        - text: "{They} {is|are} to be dismissed on landing, as foreign-born."
          guilt: Having been treated as a spy for years, {they} decided to draw the pay.
    - id: hostess
      role: The envoy's widowed sister
      icon: pearl-necklace
      skills: [Contacts, Rapport, Notice]
      gender: female
      appearance:
        - She plays patience, and cheats with great calm.
        - She has seated you by rank before you notice.
      wants:
        - the Paris embassy, and its ballroom.
        - breakfast served as though nothing had happened.
      quote:
        - One does not say spy. One says a friend of several countries.
        - Do sit. You are making the ship untidy.
      kin: client
      alibi:
        - I went to change my gloves. They had been spoken to by a bore.
        - I went to lie down, until a certain story had been finished.
      secrets:
        - text: She writes all her brother's best dispatches.
          sign: "{full_name} quotes a secret dispatch word for word, and then says that she guessed."
        - text: She collects her brother's love affairs, to keep him obedient.
          sign: "{full_name} was seen listening at a cabin door, with a tumbler."
      motives:
        - text: She has kept house for her brother for twenty years, and has no money of her own.
          guilt: The price was a house at Lugano, in her own name.
        - text: Her brother posted her only son to a fever coast, where he died.
          guilt: She had waited four years for the one night that would finish her brother's career.
    - id: courier
      role: The Queen's Messenger
      icon: envelope
      skills: [Athletics, Notice, Fight]
      appearance:
        - "{They} can sleep upright, and may be doing so."
        - "{Their} bag has more labels than leather."
      wants:
        - a receipt for the box.
        - one week in the same bed.
      quote:
        - I carry them. I do not read them.
        - Two million miles, and I have seen mostly luggage racks.
      alibi:
        - I was asleep in the linen cupboard. It was the nearest.
        - I went to count the bags. There were the same number.
      secrets:
        - text: "{They} {carries|carry} cheeses in the diplomatic bag."
          sign: "{full_name} will let nobody near one bag, which has begun to smell."
        - text: "{They} {has|have} a household in Vienna and another in Ealing."
          sign: "{full_name} has two sets of letters, in two names, and two wedding photographs."
      motives:
        - text: The telegraph is to replace {them}, without a pension.
          guilt: After thirty years of carrying secrets, {they} wondered what one would fetch.
        - text: A foreign police chief knows what {they} did in Belgrade.
          guilt: The first favour had been a railway timetable, and each one since a little larger.

  premise:
    - >-
      The airship *{ship}* is carrying a secret {treaty} to Paris. After dinner, the envoy finds that someone in
      his own party has copied it.
    - >-
      The investigators are aboard the *{ship}* to guard a {treaty}, and have already failed. Its secret clause
      has been copied, and the copy lands when the ship does.
  truth:
    - - >-
        The {treaty} has a secret clause that would start a war if it were known too soon. A foreign power has
        found a way to make use of someone in the envoy's own party.
      - >-
        {client} is taking the {treaty} to Paris by air, because he thought that nobody could steal it there.
        He forgot that he was bringing the thief with him.
    - - The spy is **{culprit}**.
      - "**{culprit}** copied the clause, and means to hand it over tonight."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - During dinner {culprit.surname} took the treaty from its box and {how}.
      - While the envoy's cabin stood empty at dinner, {culprit.surname} got at the treaty and {how}.
    - - >-
        A carrier pigeon would not fly, so the copy is hidden among the gas cells, and {culprit.they}
        {culprit.has|have} signalled a black airship to come for it.
      - >-
        When a carrier pigeon refused to fly, {culprit.they} hid the copy among the gas cells and flashed a lamp
        to the buyers, whose airship is following without lights.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open over the coffee, somewhere above Kent, as the envoy comes in, grey-faced, and asks the investigators
      to pass the salt and lock the doors. A steward is already at the door with the brandy, and they must decide
      at once who is to be told.
    - >-
      Open with a light winking from the ship's tail, and another answering out of the clouds. The captain asks
      the investigators whether to put out every lamp and run, or hold course and let the spy think all is well.
  countdown:
    - title: The English coast
      text:
        - >-
          The last chance to turn back slides by underneath. From here on the investigators have no authority
          but their own.
        - >-
          The last signal station drops astern, and London can no longer be asked. From here on the investigators
          have no authority but their own.
    - title: A shadow astern
      text:
        - >-
          The lookout sees stars going out, one after another. The passengers notice, and the crew are too busy
          to help.
        - >-
          A second set of engines can be heard when the wind drops. The passengers notice, and the crew are too
          busy to help.
    - title: The French coast
      text:
        - >-
          The envoy starts on his letter of resignation. He will confess to the French unless an investigator
          stays with him for a scene.
        - >-
          The captain begins to let out gas for the descent. The envoy despairs, and will confess to the French
          unless an investigator stays with him for a scene.
    - title: Paris
      text:
        - Everyone walks down the gangway with diplomatic immunity. Play the reveal just before this happens.
        - >-
          The ship docks, and the clause is in three capitals by lunch. Play the reveal just before this happens.
  complications:
    - A squall stands the saloon on end, and mixes up everyone's papers.
    - "{suspect} is found wearing the ship's only parachute."
    - A stowaway turns out to be a reporter.
    - A French passenger demands satisfaction for being searched.

  scenes:
    - id: cabin
      title: The envoy's cabin
      icon: briefcase
      read_aloud:
        - >-
          Everything here is made of wicker, to save weight, except the red box on the bunk. The lamps of Kent
          slide by, a long way under the window.
        - >-
          The cabin creaks like a laundry basket. The treaty lies in its box, with page seven on top of page six.
      text:
        - >-
          Other passengers are locked out of this corridor, and only the {count} suspects berth on it. Nobody is
          to be left alone tonight, so they go where the party goes.
        - >-
          The suspects are the {count} in the envoy's party. Each left the dinner table once, and no other
          passenger knew where the treaty was kept. The envoy tells them to assist the inquiry, so they follow it
          about the ship.
      play:
        - >-
          {client.surname} explains that the copy must not reach the ground, and that he cannot arrest his whole
          staff. He hides how long he left the box alone. {captain.surname} gives the party the run of the ship,
          on condition that they carry no flame or firearm aloft.
        - >-
          {captain.surname} says that the ship docks at dawn and cannot be delayed for long. {client.surname}
          wants the spy found without any fuss, and objects to every direct question. The suspects wait in the
          corridor, and each has noticed something about another.
      who: [client, captain]
      learn:
        - "{how.sign}"
        - - The suspects' cabins and papers have been searched, so the copy is elsewhere in the ship.
          - A copy dropped overboard would be lost in the dark, so it must still be in the ship.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              The spy stopped to polish a pair of lenses on the envoy's silk scarf, and left two oval smears. The
              envoy wears none. The spy wears spectacles.
            not worn: >-
              The spy first peered through the keyhole, so closely that its fresh blacking took the print of
              eyelashes, with no frame in the way. The spy wears no spectacles.
        - name: the combination
          clues:
            knows it: The box's lock counts every try, and shows no wrong ones. The spy knows the combination.
            does not know it: >-
              The box's lock counts every try, and shows two hundred and six wrong ones. The spy did not know
              the combination.
          known:
            cabin: The envoy admits to having told the combination to {these}, and to no one else.
            signals: The security list in the signal room shows that only {these} were given the combination.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to search without alarming the passengers
          success: The spy does not yet know how much you know.
          cost: The whole saloon hears, and the countdown moves on.
        - skill: Rapport
          difficulty: 1
          text: to get the truth out of the envoy
          success: He adds one suspect's secret.
          cost: He tells you, and will see that you are blamed.
      leads:
        - to: galley
          text:
            - The steward saw somebody in the service passage during dinner.
            - A smear of gravy on the box suggests the way through the galley.
        - to: signals
          text:
            - A light has been seen flashing from the tail.
            - The signaller keeps ringing for the captain.
        - to: cells
          text: The ceiling panel opens into the envelope, and is unlatched.
    - id: galley
      title: The galley
      icon: cook
      read_aloud:
        - >-
          No flame is allowed aboard, so the cook is roasting a duck with quicklime. There is room for three of
          you, if nobody breathes.
        - >-
          Aluminium pans swing all together as the ship rolls. The steward is counting spoons with a hunted look.
      text:
        - The spy slipped through here in a steward's jacket and a flying mask.
        - The spy hid in the dark pantry for ten minutes, and the steward has listed the damage.
      play:
        - >-
          {steward.surname} saw a white jacket go by, and thought nothing of it until he found his pantry disturbed.
          He is afraid that the losses will come out of his pay. Promise that they will not, and he hands over
          his list.
        - >-
          The galley is serving supper, and the party is in everyone's way. {steward.surname} will not discuss
          passengers, but will complain about his stores for as long as anyone listens. His list is pinned inside
          the pantry door.
      who: [steward, hostess, courier]
      learn:
        - - A white jacket that the spy stole here has turned up, reeking of the gas cells.
          - >-
            The service passage runs from here to the envoy's corridor and the tail, which is how the spy moved
            about unseen.
      evidence:
        - name: drink
          clues:
            drinks: The steward's list shows that whoever hid in the pantry drank the envoy's cognac. The spy
              drinks.
            teetotal: >-
              The steward's list shows that whoever hid in the pantry spat out a mouthful of wine, taken for cordial,
              and rinsed with soda. The spy is teetotal.
          paper:
            drinks: Cognac, His Excellency's own. A third of the bottle drunk by the person in the pantry
            teetotal: >-
              Claret, in a cordial jug. One mouthful, spat out by the person in the pantry, who then used a whole
              siphon to rinse
        - name: airsickness
          clues:
            suffers: >-
              The steward's list shows that the person in the pantry was airsick in the fire bucket. The spy suffers
              from airsickness.
            immune: >-
              The steward's list shows that the person in the pantry ate a jar of eels during the worst of the
              rolling. The spy is never airsick.
          paper:
            suffers: Fire bucket, one. Used by the person in the pantry when we began to roll. Also all my ginger
            immune: >-
              Jellied eels, one quart. Eaten by the person in the pantry while we rolled so that even Cook lay
              down
          known:
            galley: The steward has carried basins to {these}; the other suspects have stomachs of iron.
            cabin: Whenever the ship rolls, {these} turn green, and the other suspects do not notice.
      rolls:
        - skill: Contacts
          difficulty: 0
          text: to get the stewards on your side
          success: They will report every door that opens.
          cost: They expect a tip that empties your purse.
        - skill: Notice
          difficulty: 1
          text: to go through the pantry
          success: "You find the spy's flying mask behind the flour: a boost for the reveal."
          cost: You put a wet hand in the cook's quicklime, for 2 stress.
      leads:
        - to: signals
          text:
            - A leaf from the signal book lies on the pantry floor.
            - The passage beyond the pantry leads aft to the signal room.
        - to: hold
          text: A handful of dried peas has gone, such as one feeds to pigeons.
    - id: signals
      title: The signal room
      icon: lantern
      read_aloud:
        - >-
          The room hangs under the tail like a lantern. Through its glass floor you can see a few lights, very
          small.
        - Flags, rockets and message forms fill every pigeonhole. The signaller is staring astern.
      text:
        - The signaller saw a lamp at work on the tail walk, and wrote it up for the captain.
        - Someone has been signalling from outside the hull, and the signaller caught the end of it.
      play:
        - >-
          {signaller.surname} has rung the bridge three times, and nobody has had time to come. The signaller
          gives the form to the first person who takes it seriously. The spy's lamp is still outside, lashed to a
          rail at the end of an open walk.
        - >-
          {signaller.surname} saw only a muffled outline against the cloud, and was too frightened to go out.
          The message was in cipher, and something astern replied. The party can read the form, and go through
          the rack of other messages if they ask.
      who: [signaller, attache, interpreter]
      learn:
        - "{twist.sign}"
      evidence:
        - name: height
          clues:
            tall: The signal form has the figure holding a lamp above a screen seven feet high. The spy is tall.
            short: >-
              The signal form has the figure standing upright under a strut five feet four from the walk. The
              spy is short.
          paper:
            tall: FIGURE STOOD FLAT ON WALK AND HELD LAMP WELL ABOVE SEVEN FOOT WIND SCREEN STOP
            short: FIGURE STOOD UPRIGHT UNDER TAIL STRUT WHERE HEADROOM IS FIVE FOOT FOUR STOP
        - name: Morse
          clues:
            fluent: The signal form reports Morse at twenty words a minute. The spy is fluent in it.
            has none: >-
              The signal form reports Morse spelled out from a card, with the card upside down at first. The spy
              never learned it.
          paper:
            fluent: SENT MORSE AT TWENTY WORDS A MINUTE STOP BETTER THAN MINE STOP
            has none: SENT MORSE ONE LETTER AT A TIME OFF A CARD STOP HAD CARD UPSIDE DOWN AT FIRST STOP
          known:
            signals: The signaller knows that {these} send their own Morse, and that the other suspects never
              learned.
            cabin: The envoy's staff list marks {these} as trained in Morse, and the rest as not.
      rolls:
        - skill: Lore
          difficulty: 2
          text: to break the buyers' cipher
          success: You can send them a false message.
          cost: You send one by mistake, and the countdown moves on.
        - skill: Athletics
          difficulty: 1
          text: to go out on the tail walk
          success: You bring in the spy's lamp.
          cost: You hang by one hand for a while, and take 2 stress.
      leads:
        - to: cells
          text:
            - The figure left by the ladder into the envelope.
            - The signaller saw the figure point up at the gas cells before going in.
        - to: galley
          text: The figure wore a white jacket, like a steward's.
        - to: hold
          text: >-
            A pigeon's feather blew in as the figure passed the door, and the only birds aboard are in the mail
            hold.
    - id: cells
      title: Among the gas cells
      icon: air-balloon
      hours: 3
      read_aloud:
        - >-
          Vast bags swell and sigh on either side of a plank. In the leaking gas, your voices rise to a squeak.
        - >-
          It is like walking inside a lung. The only light is a jar of glow-worms, since nothing here may burn.
      text:
        - The copy is somewhere in nine acres of fabric, and only the spy knows where.
        - The spy hid the copy up here, and a rigger in the netting slept through it.
      play:
        - >-
          The riggers take away all matches and metal before anyone goes up. The spy's trail can be followed for
          fifty feet and then is lost among the ladders. Make it plain that the copy will not be found without
          the spy.
        - >-
          One plank runs the length of the ship, with darkness on both sides. The party finds where the spy passed,
          but not the hiding place. After ten minutes the gas makes everyone light-headed, and they must come
          down.
      who: [secretary]
      learn:
        - - A search would take the whole crew two days, so only the spy can produce the copy.
          - >-
            One shot or spark here would end the voyage. Make the players say what they leave behind before they
            climb.
      evidence:
        - name: nails
          clues:
            bitten: >-
              The spy gave up on the simple lacing of a canvas door and gnawed through it, having nothing to pick
              it with. The spy's nails are bitten.
            long: >-
              Where the spy steadied a hand on a gas cell, there are four small crescent leaks. The spy's nails
              are long.
        - name: the ship's tour
          clues:
            took it: >-
              The spy changed into the felt overshoes from an unmarked locker, shown only on the captain's tour.
              The spy took the tour.
            missed it: >-
              The spy's trail tries three dead ends before the main ladder, where the captain's tour began. The
              spy missed the tour.
          known:
            cells: The riggers remember {these} on the captain's tour before sailing, and no other suspect.
            cabin: The captain showed {these} over the ship before sailing; the rest came aboard late.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to patch a leaking cell
          success: The captain will slow the ship an hour for you.
          cost: The gas leaves you giddy, with 2 stress.
        - skill: Stealth
          difficulty: 1
          text: to lie in wait on the plank
          success: You overhear one suspect's secret.
          cost: A rigger takes you for the spy, and the explanations cost an hour.
      leads:
        - to: hold
          text: A pigeon's feather is stuck to the ladder.
        - to: signals
          text: The wrapper of an electric lamp's battery lies on the plank that leads to the tail.
    - id: hold
      title: The mail hold
      icon: envelope
      hours: 4
      read_aloud:
        - Mailbags hang in rows like hams. A pigeon is sitting on one, and plainly has no plans.
        - Wind whistles round the edges of the cargo hatch. An empty basket slides to and fro.
      text:
        - The spy's pigeon refused to fly in the dark.
        - The spy opened the hatch to loose a pigeon, which came straight back in.
      play:
        - >-
          The mail clerk is asleep, and the hold is not locked. The capsule on the pigeon's leg is empty, since
          the spy took the copy back. The bird will come to anyone with crumbs, and the clue is on its foot.
        - >-
          The cargo hatch has been left on the latch, and opens if trodden on. The pigeon is cross and keeps just
          out of reach. It bears no message now, but it has brought away something of its handler.
      learn:
        - - The pigeon's ring belongs to a loft behind a foreign embassy.
          - The basket was booked aboard a week ago, as a hat.
        - - >-
            The mail clerk wakes, and will report the party for tampering with the Queen's post. He can be bribed,
            sworn in as a helper or shut in a sack; if he reaches the captain, the countdown moves on.
          - >-
            At first light the pigeon will fly to the buyers with whatever is tied to it. Let the players write a
            false message if they think of it; a good one is a boost for the reveal.
      evidence:
        - name: hair
          clues:
            dark: >-
              The pigeon fought its handler, and still has a few black hairs wound in one claw. The spy is dark-haired.
            grey: >-
              The pigeon fought its handler, and still has a few grey hairs wound in one claw. The spy is grey-haired.
      rolls:
        - skill: Athletics
          difficulty: 0
          text: to catch the pigeon
          success: It is a boost for the reveal.
          cost: You catch it on the hatch, which opens; take 2 stress.
        - skill: Burglary
          difficulty: 1
          text: to look through the suspects' trunks
          success: You find one suspect's secret.
          cost: You break a royal seal, and it will be noticed.
      leads:
        - to: galley
          text: The basket is lined with a napkin from the galley.
    - id: reveal
      title: [Breakfast in the saloon, The descent]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The Eiffel Tower stands up out of the mist ahead. Coffee has been poured, and is sloping in the cups.
        - The engines drop to a murmur. Everyone has dressed for Paris, and nobody has gone to the window.
      play:
        - >-
          The envoy's party has the saloon to itself, with a sailor at each door. Let the players clear the suspects
          one at a time. An innocent who is accused demands to be searched, and the party has until the mooring
          rope drops to think again.
        - >-
          There is a quarter of an hour before Paris. Ask the players to make their case to {client.surname},
          who must give the order. If they have no name, they can still keep the copy from landing by having the
          whole ship impounded, which ends his career.
      who: [client, captain]
      rolls:
        - setup: >-
            {culprit.surname} hears the clues out, compliments the investigators, and takes out a box of matches
            that every search has missed,
            threatening to fire the ship.
          skill: Deceive
          difficulty: 2
          text: to make the spy believe that the matches are damp
          success: You get the box, and the hiding place.
          cost: The spy bolts for the gas cells, and must be run down.
        - setup: >-
            Faced with the clues, {culprit.surname} offers the copy and the buyers' names for ten minutes' start.
          skill: Rapport
          difficulty: 2
          text: to turn the spy
          success: Britain gains a double agent.
          cost: The spy hands over the copy, but the buyers' names are false.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the spy and find the copy:* {culprit} goes home in the mail hold, under seal. {twist.after}
        - >-
          *If they name the spy and find the copy:* {culprit} is locked in a cabin, to be tried behind closed
          doors. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they turn the spy or let them go:* {culprit.surname} delivers a copy improved by the investigators,
          and is watched for life.
        - >-
          *If they turn the spy or let them go:* {culprit.surname} is allowed to find the parachute, and comes
          down near Amiens.
    - title: The wrong culprit
      text:
        - "*If they accuse an innocent:* {scapegoat} is sent to a fortress, and the leaks go on."
        - >-
          *If they accuse an innocent:* {scapegoat} is disgraced, and the real spy is thanked for bearing up so
          well.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* The clause is printed in Berlin, and two fleets put to sea."
        - "*If they name nobody:* The government falls, and the envoy is posted to Patagonia."

  stakes:
    - stake: You signed for the safety of the red box.
      moment: >-
        In the cabin {client.surname} gives {name} written authority to do anything. It works once, on anyone
        aboard.
    - stake: Your brother's ship will be first into action if this goes wrong.
      moment: >-
        In the signal room {name} recognises the naval cipher being used astern, and can read or answer it without
        a roll.
    - stake: You are wanted in France, under another name.
      moment: >-
        In the galley passage a French detective recognises {name}. He offers one suspect's secret, in return
        for a promise to leave France by noon.
    - stake: You carried secrets once, and were sold by a colleague.
      moment: >-
        In the cabin {name} recognises the work of a foreign service that always collects in person. The party
        acts first in any fight tonight.
    - stake: "{friend} saved your life in Constantinople."
      moment: >-
        {friend.surname} asks {name} to hide a parcel that the searchers missed. It holds the proof of
        {friend.their} secret, and nothing worse.
    - stake: You helped to build this ship, and know what one spark would do.
      moment: >-
        When the ship is damaged or the gas is threatened, the crew take {name}'s orders, and {name} has a boost.
    - stake: "{rival} made the complaint that ended your official career."
      moment: >-
        {name} gets to question {rival.surname} in the first scene, with the envoy's authority, and has a boost
        for it.
    - stake: You dreamed that this ship would fall, and have made your will.
      moment: >-
        Too nervous to dine, {name} paced the corridors and saw something private. Tell {name} one suspect's
        secret at the start.

  handouts:
    - kind: ledger
      title: The steward's list
      scene: galley
      heading: R.M.A. {ship}, losses and breakages
      rows:
        - [Article, Charge to]
        - - Soup plates, two, over Croydon
          - Weather
        - - Jacket, white, taken by some person who hid in the pantry during the fish
          - Not me
        - - "{paper}"
          - Foreign Office
        - - Spoon, one, dropped on Kent
          - Cook
    - kind: telegram
      title: A signal form
      scene: signals
      heading: SIGNAL ROOM TO CAPTAIN
      text:
        - - UNKNOWN PERSON ON TAIL WALK WITH LAMP STOP FACE COVERED STOP
          - BEG TO REPORT PASSENGER OUTSIDE SHIP WITH LAMP STOP TOO DARK TO SAY WHICH STOP
        - "{paper}"
        - - SOMETHING ASTERN ANSWERED STOP
          - REQUEST ORDERS AND COCOA STOP
      signed: SIGNALLER

  fights:
    - name: Boarders astern
      scene: signals
      trigger: >-
        The fight starts when the party has read the signal form. The buyers' airship has closed in to collect.
      place: The tail walk
      leader: sky-captain
      concedes: as soon as the lines are cut, and asks for a lift.
      followers: air-pirate
      role: The captain of the black airship
      wants: the copy, from whoever has it.
      quote: I was told there would be someone to meet me.
      read_aloud: A grapnel bites the rail, and then three more. Figures come hand over hand out of the cloud.
      goal: Cut the lines, and fire no shot near the gas.
      success: The boarders do not know the spy's name, but they sheer off.
      failure: They ransack the tail and find nothing, and the countdown moves on.
      concession: Give them a false packet, which will fool them for an hour.
      boosts:
        - name: The rudder cable
          skill: Crafts
          text: One pull swings the whole tail.
        - name: Water ballast
          skill: Notice
          text: A ton of it hangs over their heads.
    - name: The other passengers
      scene: galley
      trigger: >-
        The fight starts when the party leaves the pantry. Agents of a third country think that the party has
        the copy.
      place: The galley
      leader: foreign-agent
      concedes: with a bow, on a promise that no names will be taken.
      followers: hired-footman
      role: A third country's agent
      wants: to steal the copy from the spy.
      quote: I am merely travelling for my health, and yours.
      read_aloud: The invalid from cabin nine stands up out of a bath chair. The attendants lock both doors.
      goal: Overpower them before the saloon notices.
      success: The agent trades one suspect's secret for silence.
      failure: You are shut in the cold store, and the countdown moves on.
      concession: Agree to let them read the copy when it is found.
      boosts:
        - name: Quicklime
          skill: Lore
          text: It needs only a splash of soup.
        - name: The roll of the ship
          skill: Athletics
          text: Wait for it, and the trolley does the rest.
