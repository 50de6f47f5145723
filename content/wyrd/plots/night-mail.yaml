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
          The page with the secret clause is creased where it was propped up to the light, and a scrap of black
          paper from a roll of film lies on the bunk.
      - id: jelly
        text: lifted a mirror copy of it on a slip of the cook's gelatine
        sign: The ink of the secret clause is a shade paler than the rest, and the page is sticky with gelatine.
      - id: memory
        text: pricked a copy through it with a pen nib, on to cigarette papers
        sign: When the page is held to the light, every letter of the secret clause shows tiny holes.
    twist:
      - id: bait
        text: >-
          The clause is a fake, planted by the Ministry to draw out a spy, and nobody told {client.surname}. If
          published, it would be believed.
        sign: >-
          A Ministry signal, misfiled in the message rack, reads, "Clause is bait, envoy not informed." A fake
          would do as much harm in print as the real thing, so the hunt must go on. The party must decide whether
          to tell the envoy.
        after: The Ministry admits that the clause was bait, and apologises to nobody.
      - id: shame
        text: The clause sells a small ally to its neighbour, and deserves to be known.
        sign: >-
          A half-deciphered signal from London, in the message rack, shows what the clause's careful wording means:
          a friendly country is to be divided on the first of May. Once they know this, the party may not want the
          secret kept.
        after: The spy's copy is now in the investigators' hands, and so is the fate of a small country.
      - id: bomb
        text: >-
          The buyers mean to leave no witness, and the signal lamp that they gave the spy has a time bomb in its
          base.
        sign: >-
          A stray foreign signal, filed unheeded in the message rack, reads, "Collect tonight. The lamp will
          silence our friend at Paris." The spy's lamp holds a bomb, timed for the docking. Anyone who fetches the
          lamp can drop it overboard or disarm it. If the spy is never caught, the lamp shakes loose by luck and
          bursts over a field.
        after: If the bomb in the lamp has not been dealt with, there is one minute left to do it.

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
        - He was ordered never to leave the treaty, but a lady asked him to sit by her at dinner.
        - He has not read the treaty.
      quote:
        - I would not say war. I would say a period of frankness.
        - I have known them all for years. That is what troubles me.
    - id: captain
      role: The airship's captain
      icon: ship-wheel
      skills: [Crafts, Will, Shoot]
      appearance:
        - "{They} {judges|judge} the ship's trim by setting a marble on the floor."
        - "{They} {looks|look} at passengers as so much weight."
      wants:
        - no firearms near the gas.
        - to dock on time.
      secret:
        - The ship is leaking faster than the log admits.
        - "{They} {smuggles|smuggle} brandy in one of the ballast tanks."
      quote:
        - Nobody has left the ship. We should be lighter.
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
        - I took that white jacket for one of my lads, except that it was hurrying.
        - Will the spy be wanting breakfast?
    - id: signaller
      role: The signaller
      icon: lantern
      skills: [Notice, Crafts, Athletics]
      appearance:
        - "{They} {blinks|blink} in dots and dashes."
        - "{They} {is|are} nineteen, and clipped to the wall by a safety line."
      wants:
        - someone senior to look astern.
        - a mention in the log.
      quote:
        - There is nothing there, and it is gaining.
        - I shouted a challenge through the door, but the wind took it.

  suspects:
    - id: secretary
      role: The private secretary
      icon: quill-ink
      skills: [Notice, Lore, Deceive]
      appearance:
        - "{They} {finishes|finish} the envoy's sentences, and {improves|improve} them."
        - "{They} {has|have} a red mark on one wrist from years of chained dispatch boxes."
      wants:
        - a posting somewhere warm.
        - the minutes to show that {they} objected.
      quote:
        - What His Excellency means is no.
        - I have made a note of it. I make a note of everything.
      facts:
        the combination: knows it
      alibi:
        - I left the table to fetch a pencil, and could not find a sharp one.
        - I left the table to scream quietly. I do most evenings.
      secrets:
        - text: "{They} {forges|forge} the envoy's signature on dull letters, to save time."
          sign: "{full_name} has a sheet covered with the envoy's signature."
        - text: "{They} {is|are} writing a novel with everyone in it."
          sign: "{full_name} keeps a notebook on everyone in the delegation, under false names."
      motives:
        - text: "{They} {has|have} been passed over five times for somebody's nephew."
          guilt: The buyers' agent was the first person in twelve years to ask {their} opinion.
        - text: "{Their} brother is in a foreign prison, and no money will get him out."
          guilt: The buyers hold the brother, and have promised his freedom in return for the clause.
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
        - This ship is a gasbag, and it is full of gasbags.
      facts:
        Morse: fluent
      alibi:
        - I went to look at the rivets. They are a disgrace.
        - I took a turn on what they are pleased to call the promenade.
      secrets:
        - text: He once ran a cruiser into Portugal.
          sign: "{full_name} flinches at the word Portugal, and turns a chart of Europe to the wall."
        - text: He has a loaded revolver aboard, against all rules.
          sign: "{full_name} keeps one hand on something heavy under his coat."
      motives:
        - text: He thinks the treaty a betrayal of the Service.
          guilt: If the clause got out the treaty would fall, and he called that patriotism.
        - text: He lost £4,000 at cards to a foreign count.
          guilt: The count offered to take the clause instead of the money.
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
        - I went off to be silent for a while.
        - I was in the corridor, trying to think of the English for something.
      secrets:
        - text: "{They} {softens|soften} every insult, and {has|have} prevented two wars."
          sign: "{full_name} is caught translating a rude French signal as a compliment."
        - text: "{Their} Turkish is mostly bluff."
          sign: "{full_name} is poring over a small book of foreign words, and sits on it when you look."
      motives:
        - text: The last treaty that {they} translated gave away {their} native province.
          guilt: "{They} had to read that out in two languages, and swore to wreck the next treaty."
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
        - the newspapers kept out of this.
        - breakfast served as though nothing had happened.
      quote:
        - One does not say spy. One says a friend of several countries.
        - Do sit. You are making the ship untidy.
      kin: client
      alibi:
        - I went to wash my hand. A bore had kissed it.
        - I went to lie down, until a certain story had been finished.
      secrets:
        - text: She writes all her brother's best dispatches.
          sign: "{full_name} quotes a secret dispatch word for word, and then says that she guessed."
        - text: She keeps a list of her brother's flirtations, to make him obedient.
          sign: "{full_name} was seen before dinner listening at her brother's door, with a tumbler."
      motives:
        - text: She has kept house for the envoy for twenty years, and has no money of her own.
          guilt: Her price was a house at Lugano, in her own name.
        - text: Her brother, the envoy, had her only son posted to a fever station, where the boy died.
          guilt: She had waited four years for the one night that would finish the envoy's career.
    - id: courier
      role: The Queen's Messenger
      icon: envelope
      skills: [Athletics, Notice, Fight]
      appearance:
        - "{They} can sleep upright, and may be doing so."
        - "{Their} bag has more labels than leather."
      wants:
        - a receipt for everything.
        - one week without packing.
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
          guilt: >-
            The police chief has been demanding papers ever since, starting with a railway timetable and ending
            with the clause.

  premise:
    - >-
      The airship *{ship}* is carrying a {treaty} to Paris, with the investigators as its guard. After dinner, the
      envoy finds that one of his own delegation has copied its secret clause. The ship docks at dawn.
    - >-
      The investigators are aboard the airship *{ship}* to guard a {treaty}, and have already failed. One of the
      envoy's delegation copied its secret clause during dinner, and must be found before Paris at dawn.
  truth:
    - - >-
        The {treaty} that the envoy, {client}, is taking to Paris has a secret clause, which could start a war if it
        got out. Foreign buyers have recruited one of his delegation.
      - >-
        The envoy, {client}, chose to fly the {treaty} to Paris, since its secret clause could start a war and
        foreign buyers are after it. He did not know that he was bringing their spy with him.
    - - The spy is **{culprit}**.
      - "**{culprit}** is the one who copied the clause."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - During a long dinner {culprit.surname} slipped away, got at the clause and {how}.
      - While the envoy's cabin stood empty at dinner, {culprit.surname} got at the clause and {how}.
    - - >-
        The spy's carrier pigeon would not fly with the copy, so {culprit.they} hid it among the gas cells,
        signalled the buyers' black airship and went back to the table. Unless collected in the air, the copy goes
        ashore at Paris.
      - >-
        When {culprit.their} smuggled pigeon refused to carry the copy, {culprit.they} hid it among the gas cells
        and flashed a lamp to the buyers' black airship, all before the coffee. Unless collected sooner, the copy
        lands at Paris.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open over the coffee, above Kent, as the envoy comes back from his cabin and whispers that the clause has
      been copied. A passenger at the next table asks loudly what is wrong, and the investigators must answer at
      once.
    - >-
      Open after dinner, above Kent. The envoy has just whispered that the clause has been copied when a light winks
      in the clouds astern. The captain asks the investigators whether to darken the ship (a boost in a fight) or
      let the spy think that all is well (a boost for the reveal).
  countdown:
    - title: The English coast
      text:
        - >-
          The cliffs slide by underneath, and with them the last chance to turn back. From here on no help can
          come from the ground.
        - >-
          The last signal station drops astern, and London can no longer be asked. From here on the investigators
          must manage with whoever is aboard.
    - title: A shadow astern
      text:
        - >-
          Something large blots out the stars, one after another. The passengers notice, and the crew are too busy
          to help.
        - >-
          A second set of engines can be heard when the wind drops. The passengers notice, and the crew are too
          busy to help.
    - title: The French coast
      text:
        - >-
          The envoy starts on his letter of resignation. He will confess the leak to the French by signal unless an
          investigator stays with him for a scene.
        - >-
          A French lighthouse passes below. The envoy despairs, and will signal news of the leak to Paris unless an
          investigator stays with him for a scene.
    - title: Paris
      text:
        - >-
          The spy fetches the copy, and walks ashore with diplomatic immunity. Play the reveal just before this
          happens.
        - >-
          The ship docks, and the clause is in three capitals by lunch. Play the reveal just before this happens.
  complications:
    - A squall tilts the whole ship, and mixes up everyone's papers.
    - "{suspect} loses all nerve, and tries to put on the ship's only parachute."
    - A stowaway, nailed in a crate since London, turns out to be a reporter.
    - A French passenger takes a question as an insult, and demands a duel.

  scenes:
    - id: cabin
      title: The envoy's cabin
      icon: briefcase
      read_aloud:
        - >-
          Everything here is made of wicker, to save weight, except the treaty's red box on the bunk. The lamps of
          Kent slide by, a long way under the window.
        - >-
          The cabin creaks like a laundry basket. The treaty lies in its red box, with page seven on top of page
          six.
      text:
        - >-
          The {count} members of the delegation are the suspects, since each was missing for a good part of dinner.
          The other passengers, some Ministry officials among them, never left the saloon. No suspect is to be left
          alone, so they go where the party goes. Later scenes list only those who matter there.
        - >-
          Only the {count} suspects, who make up the envoy's delegation, were long away from the dinner table.
          Everyone else, down to the Ministry officials aboard, is accounted for. The envoy tells the suspects to
          assist the inquiry, so they follow it about the ship, though each later scene lists only those with a part
          in it.
      play:
        - >-
          {client.surname} explains that the copy must not reach the ground, and that he cannot arrest his whole
          delegation. Trusting to the lock, he had sent the party in to dinner and left the box unguarded.
          {captain.surname} gives the party the run of the ship, on condition that nobody strikes a light or fires a
          shot.
        - >-
          {captain.surname} says that the ship docks at dawn and cannot be delayed for long. {client.surname}
          wants the spy found without any fuss, and objects to every direct question. The suspects crowd the
          doorway, and each is ready to talk about the others.
      who: [client, captain]
      learn:
        - "{how.sign}"
        - - A quick search of the suspects' cabins finds no copy, so it is hidden elsewhere in the ship.
          - A copy dropped overboard would be lost in the dark, so it must still be in the ship.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              The spy stopped to polish a pair of lenses on the envoy's silk scarf, and left two oval smears. The
              envoy wears none. The spy wears spectacles.
            not worn: >-
              The spy first peered through the cabin's keyhole, so closely that its fresh blacking took the print
              of eyelashes, with no frame in the way. The spy wears no spectacles.
        - name: the combination
          clues:
            knows it: The box's lock counts every try, and shows no wrong ones. The spy knows the combination.
            does not know it: >-
              The box's lock counts every try, and shows two hundred and six wrong ones before the right one. The
              spy did not know the combination.
          known:
            cabin: The envoy admits to having told the combination to {these}, and to no one else.
            signals: >-
              A copy of the envoy's last message to London names {these} as the only members of his delegation
              who know the combination.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to search without alarming the passengers
          success: The saloon stays calm, and the passengers will do you one favour.
          cost: The whole saloon hears, and the countdown moves on.
        - skill: Rapport
          difficulty: 1
          text: to get the envoy gossiping
          success: He lets slip one suspect's secret.
          cost: He takes offence, and will see that you are blamed.
      leads:
        - to: galley
          text:
            - The steward saw somebody in the service passage during dinner.
            - A smear of gravy on the box suggests that the spy came by way of the galley.
        - to: signals
          text:
            - The signaller saw a light flashing from the tail during dinner.
            - The signaller keeps ringing for the captain.
        - to: cells
          text: A rigger reports that the hatch to the gas cells was left unlatched during dinner.
    - id: galley
      title: The galley
      icon: cook
      read_aloud:
        - >-
          No flame is allowed aboard, so the cook is warming supper over trays of wet quicklime. The pantry door
          bangs with every roll of the ship.
        - >-
          Aluminium pans swing all together over the tubs of quicklime that do for a stove. The chief steward eyes
          his pantry with a hunted look.
      text:
        - >-
          On the way to the envoy's cabin, the spy hid in the pantry and took a steward's white jacket. The chief
          steward has listed the damage.
        - >-
          The spy waited in the dark pantry until the passage was clear, and left in a stolen white jacket. The
          chief steward has made a list of his losses.
      play:
        - >-
          {steward.surname} saw only the back of the jacket, and thought nothing of it until he found his pantry
          disturbed. He is afraid that the losses will come out of his pay. Promise that they will not, and he
          hands over his list.
        - >-
          The galley is serving supper, and the party is in everyone's way. {steward.surname} glimpsed the jacket
          but no face, and would rather complain about his stores for as long as anyone listens. His list is
          pinned inside the pantry door.
      who: [steward, hostess, courier]
      learn:
        - - The jacket has turned up in a bin, ruined by varnish from the gas cells.
          - >-
            The service passage runs from here to the envoy's corridor and the tail, which is how the spy moved
            about unseen.
      evidence:
        - name: drink
          clues:
            drinks: The steward's list shows that whoever hid in the pantry drank the envoy's cognac. The spy
              drinks.
            teetotal: >-
              The steward's list shows that whoever hid in the pantry spat out a mouthful of claret, taken for
              cordial, and rinsed with soda. The spy is teetotal.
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
            cabin: Whenever the ship rolls, {these} turn green; the other suspects never feel it.
      rolls:
        - skill: Contacts
          difficulty: 0
          text: to get the stewards on your side
          success: They will report every door that opens.
          cost: They expect a tip that empties your purse.
        - skill: Notice
          difficulty: 1
          text: to go through the pantry
          success: "You find the muffler that hid the spy's face, stuffed behind the flour: a boost for the reveal."
          cost: You put a wet hand in the cook's quicklime, for 2 stress.
      leads:
        - to: signals
          text:
            - A scrap of paper on the pantry floor has a sketch of the way to the signal room.
            - The cook saw the white jacket again later, going aft towards the signal room.
        - to: hold
          text: >-
            A handful of dried peas has gone, such as one feeds to pigeons, and the only place to hide a bird is
            the mail hold.
    - id: signals
      title: The signal room
      icon: lantern
      read_aloud:
        - >-
          The room hangs under the tail like a lantern. Through its glass floor you can see a few lights, very
          small.
        - Flags and code books line the walls, above a rack of messages. The signaller is staring astern.
      text:
        - >-
          During dinner the signaller saw a muffled figure flashing a lamp in cipher from the tail walk, an open
          gangway outside. Something astern replied. It is all written on a signal form.
        - >-
          While the passengers dined, a muffled figure sent a message in cipher from the tail walk, outside the
          hull, and was answered. The signaller watched, and wrote a report on a signal form.
      play:
        - >-
          {signaller.surname} has rung three times for the captain, who has had no time to come, and gives the
          form to the first person who takes it seriously. The spy's lamp is still outside, lashed to the rail as
          a beacon.
        - >-
          {signaller.surname} saw no face, and was too frightened to go out. The spy left the lamp tied to the
          rail, where it still shines for the buyers. The party can read the form, and go through the rack of
          other messages.
      who: [signaller, attache, interpreter]
      learn:
        - "{twist.sign}"
      evidence:
        - name: height
          clues:
            tall: The signal form has the figure holding a lamp above a screen seven feet high. The spy is tall.
            short: >-
              The signal form has the figure standing upright under a strut, where the headroom is five feet four.
              The spy is short.
          paper:
            tall: FIGURE STOOD FLAT ON WALK AND HELD LAMP WELL ABOVE SEVEN FOOT WIND SCREEN STOP
            short: FIGURE STOOD UPRIGHT UNDER TAIL STRUT WHERE HEADROOM IS FIVE FOOT FOUR STOP
        - name: Morse
          clues:
            fluent: The signal form reports Morse at twenty words a minute. The spy is fluent in it.
            has none: >-
              The signal form reports Morse spelled out from a card, with the card upside down at first. The spy
              never learned Morse.
          paper:
            fluent: SENT MORSE AT TWENTY WORDS A MINUTE STOP BETTER THAN MINE STOP
            has none: SENT MORSE ONE LETTER AT A TIME OFF A CARD STOP HAD CARD UPSIDE DOWN AT FIRST STOP
          known:
            signals: >-
              The signaller talked shop with the delegation before dinner: {these} are fluent in Morse, and the
              other suspects never learned it.
            cabin: The envoy knows that {these} are fluent in Morse, and that the other suspects never learned it.
      rolls:
        - skill: Lore
          difficulty: 2
          text: to break the buyers' cipher
          success: You can send them a false message.
          cost: Your trial message gives away the ship's course, and the countdown moves on.
        - skill: Athletics
          difficulty: 1
          text: to go out on the tail walk
          success: "You bring in the spy's lamp: a boost for the reveal."
          cost: You hang by one hand for a while, and take 2 stress.
      leads:
        - to: cells
          text:
            - The figure came down the ladder from the gas cells.
            - Just before the lamp was lit, the signaller heard footsteps overhead, among the gas cells.
        - to: galley
          text: The figure wore a white jacket, like a steward's.
        - to: hold
          text: A pigeon's feather blew off the figure's sleeve, and a bird could be hidden only in the mail hold.
    - id: cells
      title: Among the gas cells
      icon: air-balloon
      hours: 3
      read_aloud:
        - >-
          Vast bags swell and sigh on either side of a plank. In the leaking gas, your voices rise to a squeak.
        - >-
          It is like walking inside a lung. The only light is a jar of glow-worms, since the riggers trust no lamp
          here.
      text:
        - The spy hid the copy somewhere in these acres of fabric, and nobody else knows where.
        - The spy hid the copy up here, unseen by the riggers.
      play:
        - >-
          The riggers ask for all matches and metal before anyone goes up. The spy's trail can be followed for fifty
          feet and then is lost among the ladders. Make it plain that the copy will not be found without the spy.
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
              The spy could not unpick a simple knot on a canvas door, which any fingernail would loosen, and gnawed
              through the cord. The spy's nails are bitten.
            long: >-
              Where the spy steadied a hand on a gas cell, there are four small crescent leaks. The spy's nails
              are long.
        - name: the ship's tour
          clues:
            took it: >-
              The spy's prints are those of felt overshoes, taken from an unmarked locker that was shown only on the
              captain's tour. The spy took the tour.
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
          success: The grateful captain slows the ship. Untick one step of the countdown.
          cost: The gas leaves you giddy, with 2 stress.
        - skill: Stealth
          difficulty: 1
          text: to hang back in the dark and listen to the suspects
          success: You overhear one suspect's secret.
          cost: A rigger takes you for the spy, and the countdown moves on while you explain.
      leads:
        - to: hold
          text: Dried peas, such as pigeons eat, lie spilt by the ladder that comes up from the mail hold.
        - to: signals
          text: The wrapper of a lamp battery lies on the plank, at the end nearest the signal room.
    - id: hold
      title: The mail hold
      icon: envelope
      hours: 4
      read_aloud:
        - Mailbags hang in rows like hams. A pigeon is sitting on one, and plainly has no plans.
        - Wind whistles round the edges of the cargo hatch. A pigeon watches its empty basket slide to and fro.
      text:
        - The spy tried to send the copy out of the cargo hatch by pigeon, but the bird refused to fly in the dark.
        - The spy opened the hatch to loose a pigeon, which came straight back in.
      play:
        - >-
          The mail clerk is asleep, and the hold is not locked. The capsule on the pigeon's leg is empty, since
          the spy took the copy back. The bird hates to be held, but crumbs will bring it near enough to see what
          is on its foot.
        - >-
          The mail clerk has slept through everything, and the hatch has been left loose. The pigeon is cross and
          keeps just out of reach. It bears no message now, but anyone can see something caught on its foot.
      learn:
        - - The pigeon's ring belongs to a loft behind a foreign embassy.
          - The pigeon's basket was booked aboard under a false name, as a hat.
        - - >-
            The mail clerk wakes, and will report the party for tampering with the Queen's post. He can be bribed,
            sworn in as a helper or shut in a sack; if he reaches the captain, the countdown moves on.
          - >-
            At first light the pigeon will fly to the buyers with whatever is tied to it. Let the players write a
            false message if they think of it; the threat of sending it is a boost for the reveal.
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
          success: "Put on the breakfast table, it will rattle the spy: a boost for the reveal."
          cost: You tread on the cargo hatch and are hauled back in, with 2 stress.
        - skill: Burglary
          difficulty: 1
          text: to look through the suspects' trunks
          success: You find one suspect's secret.
          cost: You break a royal seal, and it will be noticed.
      leads:
        - to: galley
          text: The pigeon has been fed dried peas, in a saucer from the galley.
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
          The other passengers have been sent out of the saloon, and a sailor guards each door. Let the players
          clear the suspects one at a time. An innocent who is accused demands to be searched, and the party has
          until the mooring rope drops to think again.
        - >-
          The suspects gather in the saloon, a quarter of an hour from Paris. Ask the players to make their case
          to {client.surname}, who alone can order an arrest. If they have no name, he must let everyone go
          ashore.
      who: [client, captain]
      rolls:
        - setup: >-
            {culprit.surname} hears the clues out, compliments the investigators, pulls a box of matches from its
            hiding place under the table, and threatens to set light to the gas.
          skill: Deceive
          difficulty: 2
          text: to make the spy believe that the matches are damp
          success: The spy gives up the matches, and says where the copy is.
          cost: The spy bolts up a hatch to the gas cells, and must be run down beside the hidden copy.
        - setup: >-
            Faced with the clues, {culprit.surname} offers the copy and the buyers' names in return for ten minutes'
            start at Paris.
          skill: Rapport
          difficulty: 2
          text: to turn the spy
          success: You get the copy, and Britain gains a double agent.
          cost: The spy hands over the copy, but the buyers' names are false.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the spy and find the copy:* {culprit} will go home with the mailbags, under seal.
          {twist.after}
        - >-
          *If they name the spy and find the copy:* {culprit} is locked in a cabin, to be tried behind closed
          doors. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they strike a bargain with the spy:* {culprit.surname} gives the buyers a copy rewritten by the
          investigators, and is watched for life. {twist.after}
        - >-
          *If they strike a bargain with the spy:* {culprit.surname} gives up the copy, and will be allowed to
          vanish into Paris with one small bag. {twist.after}
    - title: The wrong culprit
      text:
        - "*If they accuse an innocent, for instance:* {scapegoat} is sent to a fortress, and the leaks go on."
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} is disgraced, and the real spy is thanked for bearing up so
          well.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* The clause is printed in Berlin, and two fleets put to sea."
        - "*If they name nobody:* The government falls, and the envoy is posted to Patagonia."

  stakes:
    - stake: You signed for the safety of the red box that holds the treaty.
      moment: >-
        In the cabin {client.surname} gives {name} written authority to do anything. It works once, on anyone
        aboard.
    - stake: A friend in the Navy will be among the first to fight if this goes wrong.
      moment: >-
        In the signal room {name} remembers a trick with ciphers from that friend's letters, and can break the
        buyers' cipher without a roll.
    - stake: The French police want a word with you about a recent case.
      moment: >-
        Outside the galley a French detective, one of the passengers, recognises {name}. The detective offers one
        suspect's secret, in return for a promise to leave France by noon.
    - stake: A foreign spy made a fool of you last year, and you mean to do better.
      moment: >-
        In the cabin {name} recognises the methods of that spy's masters, and warns the others to expect violence.
        The party acts first in any fight tonight.
    - stake: "{friend} pulled you from the path of a runaway cab last winter."
      moment: >-
        {friend.surname} confides {friend.their} secret to {name}, and asks for help in keeping it from the envoy.
    - stake: A friend of yours built this ship, and you have promised to see it safely to Paris.
      moment: >-
        Once tonight, in a fight or any other danger to the ship, {name} remembers the builder's advice and has a
        boost.
    - stake: "{rival} wrote to the Society last month to complain of you."
      moment: >-
        {name} gets to question {rival.surname} in the first scene, with the envoy's authority, and has a boost
        for it.
    - stake: A fortune-teller told you last week that this voyage would end badly.
      moment: >-
        Looking the ship over before dinner, {name} saw something private. Tell {name} one suspect's secret at the
        start.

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
          - BEG TO REPORT PASSENGER OUTSIDE SHIP WITH LAMP STOP TOO MUFFLED TO SAY WHICH STOP
        - "{paper}"
        - - SOMETHING ASTERN ANSWERED STOP
          - WAS ANSWERED FROM ASTERN STOP REQUEST ORDERS AND COCOA STOP
      signed: SIGNALLER

  fights:
    - name: Boarders astern
      scene: signals
      trigger: >-
        The fight starts when the party has read the signal form. The buyers' airship has closed in to collect,
        and the spy dares not greet it in company.
      place: The tail walk
      leader: sky-captain
      concedes: when only one line is left uncut, and swings home along it.
      followers: air-pirate
      role: The captain of the black airship
      wants: the copy, from whoever has it.
      quote: I was told there would be someone to meet me.
      mooks:
        appearance: "{They} {wears|wear} goggles, felt boots and a safety line, and never {looks|look} down."
        wants: to be back across before the two ships drift apart.
        secret: "{They} will drop anything to grab at a line that is being cut."
        quote: Mind the step. It's a long one.
      read_aloud: A grapnel bites the rail, and then another. Figures come hand over hand out of the cloud.
      goal: Cut the boarding lines, and make no spark near the gas.
      success: The black airship drops back, empty-handed. Its crew were never told the spy's name.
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
        The fight starts when the party leaves the pantry. A passenger who spies for a third country has heard of
        the copy and thinks that the party has it.
      place: The galley
      leader: foreign-agent
      concedes: with a bow, on a promise that no names will be taken.
      followers: hired-footman
      role: A third country's agent
      wants: the copy, before its buyers get it.
      quote: I am only a passenger. Do turn out your pockets.
      appearance: Dressed for dinner, {they} {is|are} quite at home on a moving floor.
      mooks:
        appearance: "{They} {is|are} six feet of livery, and {keeps|keep} to the exact middle of the floor."
        wants: this over before the ship rolls again.
        secret: "{They} {dreads|dread} heights, and {is|are} no use at all if made to look out of a porthole."
        quote: The pockets, if you would be so kind.
      read_aloud: >-
        A passenger strolls into the galley with an escort in livery, and asks you for the copy. You hear both
        doors being locked.
      goal: Overpower them before the saloon notices.
      success: The agent trades one suspect's secret for silence.
      failure: You are searched and shut in the pantry, and the countdown moves on.
      concession: Promise the agent a look at the copy when it is found.
      boosts:
        - name: Quicklime
          skill: Lore
          text: It needs only a splash of soup.
        - name: The roll of the ship
          skill: Athletics
          text: Wait for it, and the supper trolley does the rest.
