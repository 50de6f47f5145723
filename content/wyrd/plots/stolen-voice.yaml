- id: stolen-voice
  name: The Stolen Voice
  text: A great soprano opens her mouth and nothing is there; someone has carried it off.
  icon: sing
  case: supernatural encounter
  faction: dawn
  title:
    - The Stolen Voice
    - Top F
    - The Silence of the Prima Donna

  details:
    house: [the Royal Italian Opera, the Alcazar, the Empress Theatre]
    vessel: [scent bottle, conch shell, silver flask, blown swan's egg]
    how:
      - id: mirror
        text: caught the sleeping singer's voice on a hand mirror
        sign: >-
          A patch of breath on a hand mirror by the couch will not wipe off, and hums. The voice was caught on the
          glass and scraped off.
      - id: thread
        text: drew the voice from the sleeping singer's throat as a silver thread
        sign: >-
          An inch of silver thread is caught in the singer's teeth, and hums when plucked. The voice was drawn out
          of her like cotton off a reel.
      - id: score
        text: drew the voice out of the sleeping singer with a spell hidden in a book of vocal exercises
        sign: >-
          One page of the singer's exercises is in strange ink. Read in a mirror, it is a spell for calling out a
          voice.
    twist:
      - id: borrowed
        text: >-
          The voice was never {diva.surname}'s: she took it the same way, twenty years ago, from a flower seller
          who is still alive.
        sign: >-
          The shop's books show the same charm sold twenty years ago to a chorus girl named {diva.surname}. The
          bookseller says that the girl used it on a flower seller, who still works at the stage door and has not
          spoken since.
        after: At the stage door, the silent flower seller is still waiting for her own voice.
      - id: sleeper
        text: "{diva.surname} does not know that her nightly top note keeps something under the theatre asleep."
        sign: >-
          An old survey on the shop wall marks a pit under the theatre, with the words, "To be sung to nightly."
          The bookseller says that if {diva.surname} does not sing tonight, the thing in it will wake within the
          week and bring the house down.
        after: At the top note, the thing under the theatre settles.
      - id: willing
        text: >-
          {diva.surname} heard of the Order's plan and let it happen, because she longed to retire. She now
          regrets it.
        sign: >-
          The bookseller says that {diva.surname} had heard of the Order's plan, and came here last month to ask
          only whether it would hurt. Faced with this later, she admits on her slate that she wanted to retire.
          She slept through the theft, and wants her voice back.
        after: "{diva.surname} retires next day, on her own terms."

  cast:
    - id: diva
      role: The prima donna
      icon: sing
      skills: [Provoke, Rapport, Will]
      gender: female
      appearance:
        - She writes on a slate, and underlines until the chalk breaks.
        - She is dressed as a queen of Babylon, and talks by holding up a slate.
      wants:
        - the audience kept in its seats.
        - nobody to see her cry.
      secret:
        - She was born over a Hoxton eel shop.
        - She is twelve years older than the programme says.
      quote:
        - I HAVE NO ENEMIES. ONLY INFERIORS.
        - FIND IT. I AM RUNNING OUT OF CHALK.
    - id: client
      role: The manager
      icon: theater-curtains
      skills: [Deceive, Resources, Rapport]
      gender: male
      appearance:
        - He smiles towards the auditorium even when it is out of sight.
        - He is eating the throat lozenges himself.
      wants:
        - Madame on the stage before the Prince leaves.
        - not to give the money back.
      secret:
        - The Silver Dawn holds his mortgage.
        - He is tone deaf.
      quote:
        - If anyone asks, it is a very long ballet.
        - We can do the ballet twice. After that, they riot.
    - id: bookseller
      role: The bookseller
      icon: spell-book
      skills: [Lore, Deceive, Notice]
      appearance:
        - "{They} {wraps|wrap} your purchase before you have chosen it."
        - "{They} {wears|wear} mittens, and {keeps|keep} one jar in {their} lap like a cat."
      wants:
        - the nine guineas that the Order owes.
        - you to buy something.
      quote:
        - I only sell the charms. What people do with them is their own affair.
        - We are out of that. We have never had it. It is two guineas.
    - id: fireman
      role: The house fireman
      icon: fire-axe
      skills: [Physique, Notice, Will]
      gender: male
      appearance:
        - He carries a full bucket everywhere, and gestures with it.
        - His helmet is polished, and he takes it off whenever Madame is mentioned.
      wants:
        - ghosts made somebody else's job.
        - one real fire before he retires.
      quote:
        - I know her voice. I have heard it through this floor for ten years.
        - The figure was not on fire, so I was at a loss.

  suspects:
    - id: understudy
      role: The understudy
      icon: drama-masks
      skills: [Deceive, Rapport, Notice]
      gender: female
      appearance:
        - She mouths everybody's words along with them.
        - She happens to be made up for the leading part already.
      wants:
        - to sing the lead, just once.
        - to be asked, and to refuse prettily.
      quote:
        - I could not possibly. Which entrance?
        - Six years, and she has not had so much as a sniffle.
      alibi:
        - I was in the ladies' chorus room, being nobody.
        - I was on the roof, doing my breathing.
      secrets:
        - text: She has never learned the last act, and is cramming it now.
          sign: "{full_name} has pages from the prima donna's own score hidden up her sleeve."
        - text: She sings in a public house as the Masked Linnet.
          sign: "{full_name} has a mask in her bag, and a note that says, \"Usual place, after.\""
      motives:
        - text: She has waited six years to go on.
          guilt: She had just turned thirty, and been sent out for the prima donna's oysters.
        - text: She lost a season in Milan through one letter from {diva.surname}.
          guilt: She had finally been shown the letter, and every word was a lie.
    - id: conductor
      role: The conductor
      icon: musical-score
      skills: [Provoke, Lore, Notice]
      appearance:
        - "{They} {cuts|cut} off your sentences with a flick of the wrist."
        - "{They} {winces|wince} at the pitch of your voice."
      wants:
        - one performance at the written speed.
        - the orchestra kept out of the bar.
      quote:
        - It is the first time she has observed a rest.
        - Again, please, and this time as if you meant it.
      facts:
        the lullaby: knows it
      alibi:
        - I was marking the parts, and thinking about the oboe.
        - I was lying on the floor of my room. It is for the back.
      secrets:
        - text: "{They} {is|are} going deaf in the left ear."
          sign: >-
            {full_name} ignores a stray echo of the voice that sings at {their} left shoulder, then denies that
            there was one.
        - text: "{They} {takes|take} a tenth of every musician's wage."
          sign: "{full_name} is counting a bag of small silver, behind a door."
      motives:
        - text: "{They} {is|are} to be dismissed, because {diva.surname} demands it."
          guilt: The singer had halted a rehearsal and conducted it herself, with a shoe.
        - text: "{They} spent ten years writing an opera, and {diva.surname} refused to sing it."
          guilt: The Silver Dawn promised that the voice would sing whatever was put before it.
    - id: dresser
      role: The dresser
      icon: sewing-needle
      skills: [Notice, Stealth, Crafts]
      gender: female
      appearance:
        - She talks through a row of pins.
        - She straightens your collar without asking.
      wants:
        - Madame kept out of draughts.
        - to sit down.
      quote:
        - She is a lamb, between throwing things.
        - I see everything, dear. From behind.
      facts:
        the lapdog: friend
      alibi:
        - I was down the passage, ironing Madame's cloak. It has a great many pleats.
        - I had gone down to the bar for Madame's stout.
      secrets:
        - text: She writes all Madame's love letters.
          sign: "{full_name} has a page covered with attempts at Madame's signature."
        - text: She sells locks of Madame's hair, cut from a pony.
          sign: "{full_name} has scissors, sealing wax and a dozen tiny packets of hair."
      motives:
        - text: She is to be left behind, unpensioned, when the company goes to America.
          guilt: After twenty years she had learned of it from a luggage list.
        - text: She believes that singing is killing her mistress.
          guilt: She had washed the blood from three handkerchiefs, and nothing else would make Madame rest.
    - id: patron
      role: The patron
      icon: top-hat
      skills: [Resources, Contacts, Lore]
      appearance:
        - "{They} {carries|carry} a bouquet too big for the corridors."
        - "{They} {applauds|applaud} softly whenever anyone makes a good point."
      wants:
        - to be thanked in public.
        - a private word with the prima donna.
      quote:
        - I have heard her four hundred times. One feels one has shares.
        - Money is no object, within reason.
      alibi:
        - I was in the foyer choosing flowers, and could not decide.
        - I was in my box early, with the curtains drawn.
      secrets:
        - text: "{Their} fortune ran out in April."
          sign: "{full_name} is stopped by a debt collector, and whispers, \"After tonight, I promise.\""
        - text: "{They} {sleeps|sleep} through every second act."
          sign: >-
            {full_name} claims to know the singer's every opera, but cannot say what happens in the middle of any.
      motives:
        - text: "{Their} love letters to {diva.surname} were read aloud at a supper."
          guilt: The singer had read them out herself, in a funny voice, and taken an encore.
        - text: "{They} {has|have} been refused by the Silver Dawn three times."
          guilt: The Order had at last named its entrance fee, which was the voice.
    - id: doctor
      role: The throat doctor
      icon: stethoscope
      skills: [Lore, Deceive, Investigate]
      appearance:
        - A little round mirror is still strapped to {their} forehead.
        - "{They} {addresses|address} your tonsils rather than you."
      wants:
        - to write the case up first.
        - everyone to gargle.
      quote:
        - The throat is perfect. There is simply nobody in it.
        - Say ah. No, not you, madam, I beg your pardon.
      alibi:
        - I was alone in the green room, warming my instruments.
        - I was called to a tenor, but it was a hoax.
      secrets:
        - text: "{Their} famous spray is salt water."
          sign: "{full_name} empties a bottle marked with the prima donna's name into a fire bucket."
        - text: "{They} {has|have} promised a museum the prima donna's larynx, after her death."
          sign: "{full_name} has a specimen label with the prima donna's name on it, and the date left blank."
      motives:
        - text: "{diva.surname} is about to denounce {them} as a quack."
          guilt: The singer had had the throat spray analysed, and meant to read out the result at her curtain call.
        - text: "{Their} daughter has never been able to speak."
          guilt: >-
            The Order needed the voice for one night only, and promised that the girl should have it afterwards.

  premise:
    - >-
      An hour before the royal gala at {house}, {diva} woke from her nap unable to make a sound, even by clapping.
      Her voice has been stolen, and is still in the building.
    - >-
      It is the night of the royal gala at {house}, and {diva} cannot make a sound, even by clapping. Yet the
      stagehands keep hearing her, faintly, in the walls.
  truth:
    - - >-
        The Order of the Silver Dawn needs a perfect top note to break open a sorcerer's tomb in Highgate, and only
        {diva} has one. The Order talked one of her circle into buying a charm, and using it as she napped before
        tonight's gala.
      - >-
        {diva} naps before every performance, even tonight's gala. The Order of the Silver Dawn wants her top note
        to crack a sorcerer's tomb in Highgate, and talked one of her circle into stealing it with a charm.
    - - The thief is **{culprit}**.
      - "**{culprit}** took the voice."
    - "**{culprit.surname}'s motive:** {guilt}"
    - "{culprit.surname} {how}, and shut it in {a vessel}."
    - - >-
        It sang when hidden under the stage, so the thief now carries it, well muffled. Stray echoes of it haunt
        the theatre. The Order collects it at midnight.
      - >-
        The fireman found its hiding place under the stage, so the thief now carries it, wrapped in wool, though
        echoes leak out. The Order will send for it at midnight.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open in the dressing room at seven, as {diva.surname} hurls a vase at the wall and screams, both in perfect
      silence. The manager pulls the investigators inside, and begs them to find her voice before the last act.
    - >-
      Open in the wings at seven, as {diva.surname}, silent since her nap, tries one last scale and hears only an
      echo under the floor. She faints towards an open trap. Let the investigators catch her, and bring her round in
      her dressing room.
  countdown:
    - title: The house grows restless
      text:
        - >-
          The dancers are flagging, and so is the applause. The audience will turn ugly unless somebody else
          entertains it.
        - The manager announces that the ballet will be repeated. The gallery will boo until somebody entertains it.
    - title: The silence spreads
      text:
        - Nobody within ten feet of {diva.surname} can be heard. Questions near her must be written down.
        - >-
          Sound dies for ten feet around the prima donna, even her pug's bark. Questions near her must be written
          down.
    - title: The Order gathers
      text:
        - >-
          People in silver masks fill Box Seven, their backs to the stage. From now on the Order's people watch
          the party, and get in its way.
        - >-
          A carriage without a driver stops at the stage door. From now on the Order's people watch the party,
          and get in its way.
    - title: Midnight
      text:
        - >-
          The voice is handed over, and every window in Highgate breaks. Play the reveal just before this happens.
        - The Order takes the voice away to Highgate. Play the reveal just before this happens.
  complications:
    - The Prince sends round to say that he will visit the dressing room.
    - "{suspect} suddenly sings one bar in the stolen voice, having breathed a stray wisp, as anyone might."
    - An investigator in the wings is swept on stage with the chorus.
    - A critic has got backstage, disguised as a spear carrier.

  scenes:
    - id: dressing
      title: The dressing room
      icon: mirror-mirror
      read_aloud:
        - >-
          Lilies are banked to the ceiling. The prima donna sits among them, shouting, and all you can hear is the
          gas.
        - >-
          The dressing room is deep in broken china. The prima donna smashes another cup, and it makes no sound at
          all.
      text:
        - >-
          The voice was taken between five and six, while the singer slept. Only the {count} suspects have keys to
          her room, and all were in the theatre. The manager frees the suspects from their duties, and sends them
          everywhere with the party. Later scenes list only those who matter there.
        - >-
          The singer slept from five to six, behind a door to which only the {count} suspects have keys. They are
          lined up in the corridor now. The manager has had their duties covered, and orders them to go wherever the
          party goes, though each later scene lists only those with a part in it.
      play:
        - >-
          {diva.surname} answers on her slate, and accuses everybody. She remembers nothing between lying down and
          waking silent. {client.surname} will fill the evening with ballet, but the Prince expects her, and no
          understudy, as the queen of Babylon in the last act, before midnight. The manager forbids searching
          anyone, for fear that the voice might be spilt in a struggle and lost for good.
        - >-
          {client.surname} says that no one has left the building since five. Ballet will fill the evening, but
          before midnight the Prince expects {diva.surname}, and no understudy, as the queen of Babylon in the last
          act. She writes on a slate that she slept through it all, and throws things at anyone who pities her. The
          manager forbids searching anyone, for fear that a struggle might spill the voice for good.
      who: [diva, client]
      learn:
        - "{how.sign}"
        - - >-
            A stolen voice must be kept in something hollow. It goes home only when the thief is named, and says
            that it is given back.
          - >-
            Any book of charms gives the rule: a stolen voice is kept in something hollow, and the one who took it
            must be named, and must give it back.
      evidence:
        - name: hand
          clues:
            left: >-
              A chalk circle round the couch was drawn by someone leaning on the right palm, which made a print,
              and holding the chalk in the other hand. The thief is left-handed.
            right: >-
              A chalk circle round the couch was drawn by someone leaning on the left palm, which made a print,
              and holding the chalk in the other hand. The thief is right-handed.
        - name: the lapdog
          clues:
            friend: >-
              The singer's pug lay on her feet throughout and never woke her, though it barks at all but its
              friends. It counts the thief a friend.
            enemy: >-
              The singer's pug was found shut in a hatbox with a scrap of glove in its teeth, though it never
              bites a friend. It counts the thief an enemy.
          known:
            dressing: The singer's pug fawns on {these}, and flies at the other suspects.
            cellar: The fireman walks the pug, and says that it loves {these} and bites the rest.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to study the traces of the charm
          success: "You understand how it is undone: a boost for the reveal."
          cost: You lose your own voice for a scene.
        - skill: Rapport
          difficulty: 1
          text: to calm the prima donna
          success: She writes down one suspect's secret.
          cost: She hits you with a tiara, for 1 stress.
      leads:
        - to: shop
          text:
            - The room smells of an incense sold only by a bookshop in nearby Cecil Court.
            - A ribbon from a bookshop in Cecil Court has been dropped under the couch.
        - to: cellar
          text:
            - The fireman swears that he heard her singing under the stage while she slept.
            - An echo of her voice comes faintly up a pipe from under the stage.
        - to: flies
          text: The stagehands in the fly gallery complain of a soprano among the ropes.
    - id: shop
      title: The shop in Cecil Court
      icon: spell-book
      read_aloud:
        - >-
          The shop sells sheet music in front and other things behind. A row of corked jars is muttering on a
          high shelf.
        - >-
          The bell over the door rings a moment before you touch the handle. Among the books, corked jars are
          muttering, and the right number of chairs has been put out.
      text:
        - >-
          The bookseller supplies the Silver Dawn, and sold the charm this morning to someone in a mask and a
          hooded domino cloak. A report of the sale, not yet sent to the Order, lies on the blotter.
        - >-
          The charm was sold here this morning to someone in a mask and a hooded domino cloak. The bookseller's
          report to the Order is still on the blotter.
      play:
        - >-
          The shop is five minutes from the stage door. {bookseller.surname} admits to selling charms but not to
          knowing customers, and truly never saw the face. A purchase, a good bluff or a diversion gets the party a
          look at the report.
        - >-
          {bookseller.surname}, whose shop is five minutes from the stage door, is owed money by the Order and feels
          little loyalty, but never saw the buyer's face. The report can be bought for nine guineas, or read upside
          down for nothing.
      who: [bookseller, patron]
      learn:
        - "{twist.sign}"
      evidence:
        - name: drink
          clues:
            drinks: >-
              The report has the buyer swearing the Order's oath on brandy, and then taking two more glasses. The
              thief drinks.
            teetotal: >-
              The report has the buyer refusing to swear the Order's oath on wine, so that milk had to be fetched.
              The thief is teetotal.
          paper:
            drinks: The oath was taken in brandy. The buyer then took two more glasses, unasked.
            teetotal: The buyer would not touch the oath wine, on principle. We made do with milk.
        - name: birth
          clues:
            by night: >-
              The report says that the buyer needed the moon form of the charm, which works only for the night-born.
              The thief was born by night.
            by day: >-
              The report says that the buyer needed the sun form of the charm, which works only for the day-born.
              The thief was born by day.
          paper:
            by night: I supplied the lunar form, which works only for one born by night, as the buyer was.
            by day: I supplied the solar form, which works only for one born by day, as the buyer was.
          known:
            shop: >-
              The bookseller cast horoscopes for the singer's whole circle last Christmas: {these} were born by
              night, and the other suspects by day.
            dressing: "{diva.surname} keeps everyone's horoscope, and has {these} born by night, the rest by day."
      rolls:
        - skill: Deceive
          difficulty: 1
          text: to pass as members of the Order
          success: You learn tonight's password, which is a boost against any of the Order's people.
          cost: The Order is warned, and the countdown moves on.
        - skill: Stealth
          difficulty: 1
          text: to slip behind the counter unseen
          success: "You pocket a charm that soothes a stolen voice: a boost for the reveal."
          cost: A jar shouts "Thief!" and the whole street turns to look.
      leads:
        - to: cellar
          text:
            - The buyer was told to keep the voice somewhere cold and deep, such as the cellars under the stage.
            - The buyer asked whether the damp under a stage would hurt a voice.
        - to: wardrobe
          text: The buyer's cloak had the theatre's wardrobe mark.
    - id: cellar
      title: Under the stage
      icon: trap-mask
      read_aloud:
        - Windlasses and trapdoors go down three floors. Overhead, the ballet sounds like a delivery of coal.
        - Old gods and painted clouds lean in the dark. An echo is going round by itself, practising.
      text:
        - >-
          The thief had just hidden the voice behind the cistern when the fireman came to look. The thief snatched
          it up and ran, as the fireman's book records.
        - >-
          The fireman surprised the thief at a hiding place behind the cistern, and has entered it in his book.
          The thief got away with the voice.
      play:
        - >-
          {fireman.surname} is relieved to be believed, and leads the party to the place behind the cistern. He
          chased a cloaked figure but never saw under its hood. He shows his book to anyone who asks. Overhead, the
          stage machinery never stops.
        - >-
          The ballet is on, so traps open and weights drop without warning. {fireman.surname} thinks that he will
          be sacked for seeing things, and needs reassuring. Then he acts out the whole chase, and produces his
          book. He never saw a face.
      who: [fireman, conductor, doctor]
      learn:
        - Behind the cistern, an empty nest of cotton wool shows the shape of {a vessel}.
        - - >-
            The voice hums whenever it hears its cue, but seems to come from every side at once, so it cannot be
            traced.
          - >-
            The voice cannot resist finishing a phrase that someone begins. It echoes from all sides, and never
            shows where it is.
      evidence:
        - name: build
          clues:
            stout: >-
              The fireman's book has the figure sinking on a trap that needs fourteen stone to move it. The thief
              is stout.
            slight: >-
              The fireman's book has the figure running safely over a trap that opens under anyone of ten stone or
              more. The thief is slight.
          paper:
            stout: >-
              It stepped on the demon trap and went straight down. That trap is set for fourteen stone and will
              not budge for me, so I lost time on the stairs.
            slight: >-
              It ran clean across the fairy trap, which was unbolted and drops at ten stone. I followed, and dropped.
        - name: whistling
          clues:
            whistles: >-
              The fireman's book has the figure whistling backstage, which the superstitious would die before
              doing. The thief is one who whistles.
            never would: >-
              The fireman's book has the figure stopping in mid-flight to turn round and spit, on hearing the
              fireman whistle backstage. The thief is superstitious, and would never whistle here.
          paper:
            whistles: >-
              It was whistling to keep the singing company. Whistling, in a theatre! So it has no fear of bad
              luck, and no respect either.
            never would: >-
              Forgetting myself, I whistled for my mate. It stopped dead, turned round three times and spat, as
              the superstitious do, and only then ran on.
          known:
            cellar: >-
              The fireman has scolded {these} for whistling backstage, and says that the other suspects are far
              too superstitious.
            dressing: The manager complains that {these} will whistle backstage, to the terror of the other suspects.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to corner a stray echo of the voice
          success: You bottle a stray note, a boost for the reveal.
          cost: You rise through a trap into the middle of the ballet.
        - skill: Crafts
          difficulty: 1
          text: to cross the machinery while it is working
          success: The stage crew will work any trap for you.
          cost: A counterweight clips you for 2 stress.
      leads:
        - to: flies
          text:
            - The figure was last heard on the ladder to the fly gallery.
            - Wisps of cotton wool lead up the ladder to the fly gallery.
        - to: shop
          text: The cotton wool came in a bag from a bookshop in Cecil Court.
        - to: wardrobe
          text: The figure left a scrap of black cloak on a nail, with the wardrobe's mark on it.
    - id: flies
      title: The fly gallery
      icon: rope-coil
      hours: 3
      read_aloud:
        - >-
          Sixty feet below, the dancers are the size of sugar mice. Ropes run past you on every side like rain.
        - It is as hot as an oven above the gas battens. A painted moon hangs out over the stage, humming to itself.
      text:
        - >-
          After the cellars, the thief tried hiding the voice behind a painted moon, and gave up. Echoes linger
          there, and repeat what they heard, always in the singer's tones.
        - >-
          The thief fled here from the cellars, and briefly hid the voice behind a painted moon. Echoes leaked
          out, and they mimic all that they heard, though only in soprano.
      play:
        - >-
          The stagehands are too busy to say much, and saw nobody. The echoes cling to the scenery, and speak up
          when someone hums to them.
        - >-
          The moon hangs from a batten, out above the stage. The echoes can be heard from the catwalk if everyone
          keeps still. Any loud noise up here is heard by the whole house.
      who: [understudy, dresser]
      learn:
        - - Only echoes are left here. After two bad hiding places, the thief must be carrying the voice.
          - The voice keeps leaking, so the thief dare not leave it anywhere and must be carrying it.
      evidence:
        - name: health
          clues:
            heavy cold: >-
              An echo repeats what it heard here, in perfect tune: a sniff, a sneeze and a blown nose. The thief
              has a heavy cold.
            no cold: >-
              An echo repeats the thief's long, clear sniff, and a whisper: "Oranges, all the way from the
              stalls." With so keen a nose, the thief has no cold.
        - name: the lullaby
          clues:
            knows it: >-
              An echo repeats how the thief hushed the voice, with the singer's own private lullaby, word for
              word. The thief knows the lullaby.
            does not know it: >-
              An echo has the voice begging for the singer's private lullaby, and the thief whispering, "I never
              heard it." The thief does not know the lullaby.
          known:
            flies: >-
              When an echo starts the singer's private lullaby, {these} can finish it, and the other suspects
              cannot.
            dressing: >-
              {diva.surname} writes that she has taught her mother's lullaby to {these}, and to no other suspect.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to reach the painted moon, out along a batten
          success: You find the wool that the voice lay in, a boost for the reveal.
          cost: You swing across the stage on a rope, to applause, and take 2 stress.
        - skill: Will
          difficulty: 1
          text: to listen without being entranced
          success: You also hear one suspect's secret.
          cost: You stand rapt, and the countdown moves on.
      leads:
        - to: wardrobe
          text: Fresh footprints run along the catwalk to the wardrobe's door.
        - to: cellar
          text: Cellar mud is drying on the ladder.
    - id: wardrobe
      title: The wardrobe
      icon: cloak
      hours: 4
      read_aloud:
        - Four thousand costumes hang in the dark, by century. A rail of monks' habits has been pushed crooked.
        - Helmets fill one wall and wings another. Something has been stuffed behind a rail of monks' habits.
      text:
        - >-
          The thief borrowed a mask and a hooded domino cloak for the shop and the cellars, and has hurriedly
          stuffed them behind the monks' habits.
        - >-
          The mask and the hooded domino cloak that the thief wore to the shop, and again in the cellars, are
          hidden behind the monks' habits.
      play:
        - >-
          The wardrobe mistress lends things to the whole company and keeps no list. Asked nicely, she points out
          the disturbed rail, but she did not see who touched it.
        - >-
          The seamstresses are letting out a tenor's armour and have no time for questions. A short search finds
          the disguise. Nobody saw who returned it.
      learn:
        - - A note in the cloak's pocket says, "Midnight, Box Seven, come alone."
          - The cloak's pocket holds half a silver token, to be matched with the Order's half at midnight.
        - - >-
            A messenger of the Order, who has never met the thief, looks in and gives orders to whoever holds the
            cloak. A good bluff unticks one step of the countdown; a bad one moves it on.
          - >-
            The wardrobe mistress is short of extras for the ballet, and will let the mask leave the room only if
            the party goes on. Ask each player what they do in front of the Prince.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              The mask has been slit at both temples and padded over the nose, to go on over frames. The thief
              wears spectacles.
            not worn: >-
              The mask is moulded tight to the eyelids, with no room for frames, and has not been altered. The
              thief wears no spectacles.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to learn from the cloak's creases how the thief wore it
          success: "One of you could now pass for the masked thief: a boost against the Order's people."
          cost: A rail of armour falls, and the countdown moves on.
        - skill: Contacts
          difficulty: 0
          text: to get the seamstresses talking
          success: They know one suspect's secret.
          cost: Soon the whole house knows your business.
      leads:
        - to: shop
          text: The cloak smells of the incense in a Cecil Court bookshop.
    - id: reveal
      title: [Behind the curtain, The last interval]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          Two thousand people are stamping on the far side of the velvet. On this side, among the pillars of Babylon,
          nobody moves.
        - >-
          The stage is set for the last act. Somewhere among the people standing on it, very softly, a soprano
          is warming up.
      play:
        - >-
          Midnight is near, and the party has one interval, with all the suspects on stage and {diva.surname} in
          the wings. Let the players give their reasons aloud. At a wrong name nothing happens; ask whether they
          stand by it before the curtain rises.
        - >-
          With midnight near, {client.surname} clears the stage of all but the party and the suspects, and
          {diva.surname} watches from the wings. Ask the players to rule the suspects out one at a time. If they
          try a search instead, remind them that the voice must be given back and cannot be seized.
      who: [diva, client]
      rolls:
        - setup: >-
            As each clue is spoken the voice grows louder, until it is plainly coming from {culprit.surname}. The
            thief has yet to say the words that give it back.
          skill: Rapport
          difficulty: 2
          text: to have the voice given freely
          success: It goes home at once.
          cost: It goes home, but only when you have sworn to speak up for the thief.
        - setup: >-
            If the party proves its case, {culprit.surname} brings out the {vessel} and threatens to drop it down an
            open trap. If it merely guesses, {culprit.they} {culprit.admits|admit} nothing.
          skill: Athletics
          difficulty: 2
          text: to catch the {vessel} when it is dropped
          success: Not a mark on it, and the beaten thief says the words that give it back.
          cost: >-
            You fumble it, and the voice spills into you. It sings there until the beaten thief says the words
            that give it back.

  endings:
    - title: Justice served
      text:
        - "*If the thief is named and gives it back:* {culprit} hears the last act from a police van. {twist.after}"
        - >-
          *If the thief is named and gives it back:* No statute covers the theft, but no theatre will admit {culprit}
          again. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they bargain with the thief:* The voice goes home, {culprit.surname} fobs the Order off with a bottled
          steam whistle, and the Society keeps the secret.
        - >-
          *If they bargain with the thief or the Order:* After the last act the voice is lent to the Order until
          dawn, and comes back knowing a new song.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} is shamed and thrown out, and at midnight the Order gets the
          voice.
        - >-
          *If they accuse an innocent, for instance:* The company turns on {scapegoat}, and a masked footman slips away with the
          voice.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {diva.surname} retires to Lake Como, and the Order's hymns are much improved."
        - "*If they name nobody:* On still nights the voice is heard in Highgate, singing to something."

  stakes:
    - stake: "{diva}'s singing once got you through a very bad week."
      moment: >-
        Under the stage an echo of the voice answers when {name} hums. It cannot be traced by ear, but at the
        reveal {name} has a boost to coax it home.
    - stake: A stagehand who owed you a favour once showed you all over this theatre.
      moment: >-
        {name} remembers a forgotten back stair. Once tonight it saves the party an hour: untick one step of the
        countdown.
    - stake: The Silver Dawn took something of yours, and you never got it back.
      moment: >-
        {name} learned the Order's signs while hunting for what it took, and in the bookshop can pass as a member
        without a roll.
    - stake: You promised some friends in the gallery that tonight would be worth the queue.
      moment: >-
        When the audience grows ugly, {name} can get those friends to start the gallery singing. Untick one step
        of the countdown.
    - stake: "{friend} wrote to you last week, afraid of something in the theatre."
      moment: >-
        In the dressing-room corridor {friend.surname} tells {name} that the Order has been sounding out the
        singer's circle, and confides {friend.their} own secret as well.
    - stake: You once did {diva} a good turn, and she trusts you.
      moment: >-
        In the dressing room {diva.surname} shows her slate to {name} alone: she does not know who she is without
        the voice. If comforted, she writes down one suspect's secret.
    - stake: "{rival} snubbed you last month, in front of your friends."
      moment: >-
        During the inquiry {rival.surname} drops a private letter, and {name} picks it up. It gives away
        {rival.surname}'s secret, and {name} may be merciful or not.
    - stake: You have promised the Prince's equerry that there will be no scandal.
      moment: >-
        The Prince comes backstage in the middle of the inquiry. {name} must keep him amused, and success earns a
        boost for the reveal.

  handouts:
    - kind: letter
      title: The bookseller's report
      scene: shop
      heading: To the Keeper of the Outer Door
      text:
        - - The buyer came this morning, masked as instructed, and took away the charm for drawing out a voice.
          - This morning I sold the voice charm, as arranged. No names were used, and the mask stayed on.
        - "{paper}"
        - - Delivery is promised for midnight. Bring something padded.
          - I remind the Order that my account stands at nine guineas.
      signed: Yours in the Light before Morning
    - kind: note
      title: The fireman's book
      scene: cellar
      heading: Fire rounds, below stage
      text:
        - - >-
            5.40. Heard Madame singing behind the cistern, she being upstairs asleep. Saw a figure in a black
            hood, and gave chase.
          - >-
            5.40. Singing behind the cistern. Challenged a hooded figure, which made off with the singing under
            its arm. Went after it.
        - "{paper}"
        - [6.00. Buckets all full., 6.00. No fire.]
      signed: "{fireman}, house fireman"

  fights:
    - name: The Order collects early
      scene: cellar
      trigger: >-
        The fight starts when the party finds the empty hiding place. The Order has come to help itself to the voice
        early, and thinks that the party has got there first.
      place: Under the stage
      leader: silver-dawn-magister
      concedes: sooner than be seen to lose, and swears an oath that really binds.
      followers: silver-dawn-acolyte
      role: The Order's collector
      wants: the voice now, without waiting for the thief.
      quote: Kindly do not scream. It may be wanted.
      read_aloud: A trap sinks from the stage with robed figures on it. They are not from the opera.
      goal: Drive the Order's people out of the cellars.
      success: The Order must wait until midnight after all. Untick one step of the countdown.
      failure: They have the run of the house, and the countdown moves on.
      concession: Turn out your pockets, tell them what you know, and go upstairs.
      boosts:
        - name: The star trap
          skill: Crafts
          text: It fires whoever stands on it up into the ballet.
        - name: The thunder run
          skill: Physique
          text: Six cannon balls, and a long wooden chute.
    - name: Closing time
      scene: shop
      trigger: The fight starts when the party tries to leave with what it has learned. The Order guards the shop.
      place: The shop in Cecil Court
      leader: stage-mesmerist
      followers: mesmerised-sleeper
      role: The Order's doorkeeper
      wants: you asleep and out of the way.
      quote: You came in for a song sheet. You are so very tired.
      read_aloud: The browsers at the shelves all shut their books together. Their eyes are shut too.
      goal: Get out of the shop, and hurt no sleeper badly.
      success: "The sleepers wake, and one tells you the Order's password: a boost against its people."
      failure: You wake in the street, still remembering the report, and the countdown moves on.
      concession: Leave a lock of hair each as surety.
      boosts:
        - name: The muttering jars
          skill: Lore
          text: One holds a sergeant major's voice. Uncork it.
        - name: A wall of hymn books
          skill: Physique
          text: One shove will bring it down.
