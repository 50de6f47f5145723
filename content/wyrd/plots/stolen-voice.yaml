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
        text: caught the sleeping singer's voice on a prepared mirror
        sign: A patch of breath on her hand mirror will not wipe off, and has been scraped at one edge.
      - id: thread
        text: drew the voice from the sleeping singer's throat as a silver thread
        sign: An inch of silver thread is caught in her teeth, and hums when plucked.
      - id: score
        text: drew the voice out of the sleeping singer with a spell written among her exercises
        sign: One page of her exercises is in strange ink, and the notes spell a word when read in a mirror.
    twist:
      - id: borrowed
        text: >-
          The voice was never {diva.surname}'s: she took it the same way, twenty years ago, from a flower seller
          who is still alive.
        sign: >-
          The same goods were sold here twenty years ago to a chorus girl named {diva.surname}, and a flower seller
          has not spoken since. The flower seller can be found at the stage door, and has the better claim.
        after: A silent flower seller is waiting at the stage door.
      - id: sleeper
        text: "{diva.surname}'s nightly top note is all that keeps something under the theatre asleep."
        sign: >-
          An old survey marks a pit under the theatre, with the words, "To be sung to nightly." If the last act
          is not sung by midnight, the thing begins to wake, and the floor to tilt.
        after: Under the stage, something turns over and settles.
      - id: willing
        text: "{diva.surname} knew what was coming and let it happen, because she longs to stop."
        sign: >-
          {diva.surname} came here herself last month to ask if the thing would hurt, and has since rented a cottage.
          Faced with this, she admits it on her slate, but she did not see who came.
        after: "{diva.surname} holds the {vessel} a long while, and asks whether she must."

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
        - I have told them it is a longer overture.
        - We can do the ballet twice. After that, they riot.
    - id: bookseller
      role: The bookseller
      icon: spell-book
      skills: [Lore, Deceive, Notice]
      appearance:
        - "{They} {answers|answer} your questions slightly before you ask."
        - "{They} {wears|wear} mittens, and {keeps|keep} one jar in {their} lap like a cat."
      wants:
        - the Order's account settled.
        - you to buy something.
      quote:
        - I only sell the string. I do not say what to tie with it.
        - We are out of that. We have never had it. It is two guineas.
    - id: fireman
      role: The house fireman
      icon: fire-axe
      skills: [Physique, Notice, Will]
      gender: male
      appearance:
        - He carries a full bucket everywhere, and gestures with it.
        - His helmet is polished, and he has been crying in it a little.
      wants:
        - ghosts made somebody else's job.
        - one real fire before he retires.
      quote:
        - I know her voice. I have heard it through this floor for ten years.
        - It was not alight, so I was at a loss.

  suspects:
    - id: understudy
      role: The understudy
      icon: drama-masks
      skills: [Deceive, Rapport, Notice]
      gender: female
      appearance:
        - She mouths everybody's words along with them.
        - She happens to be in full costume already.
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
        - text: She has never learned the last act.
          sign: "{full_name} has been cutting pages out of the prima donna's own score."
        - text: She sings in a public house as the Masked Linnet.
          sign: "{full_name} has a mask in her bag, and a note that says, \"Usual place, after.\""
      motives:
        - text: She has waited six years to go on.
          guilt: She had turned thirty that week, and been sent out for the other woman's oysters.
        - text: "{diva.surname} wrecked her engagement in Milan with one letter."
          guilt: She had found the blotter, and read in a mirror what was said about her.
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
        - text: "{They} {is|are} going deaf on the violin side."
          sign: "{full_name} does not turn when the stolen voice sounds close by, and denies that it did."
        - text: "{They} {takes|take} a tenth of every player's wage."
          sign: "{full_name} is counting a bag of small silver, behind a door."
      motives:
        - text: "{diva.surname} has demanded {their} dismissal."
          guilt: The singer had stopped a rehearsal to beat time for {them} with a shoe.
        - text: "{diva.surname} refused to sing the opera that {they} spent ten years on."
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
        - I was ironing Babylon. It has a great many pleats.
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
          guilt: She had washed the blood from three handkerchiefs, and no doctor could make Madame rest.
    - id: patron
      role: The patron
      icon: top-hat
      skills: [Resources, Contacts, Lore]
      appearance:
        - "{They} {carries|carry} a bouquet too big for the corridors."
        - "{They} {examines|examine} people through opera glasses at two feet."
      wants:
        - to be thanked in public.
        - a private word with the lady.
      quote:
        - I have heard her four hundred times. One feels one has shares.
        - Money is no object, within reason.
      alibi:
        - I was in the foyer choosing flowers, and could not decide.
        - I was in my box early, with the curtains drawn.
      secrets:
        - text: "{Their} fortune ran out in April."
          sign: "{full_name} is pleading with a bailiff, and promises that tonight will change everything."
        - text: "{They} {sleeps|sleep} through every second act."
          sign: "{full_name} cannot say how the second act ends, after four hundred visits."
      motives:
        - text: "{diva.surname} read {their} love letters aloud at a supper."
          guilt: The singer had even mimicked {their} voice, while {they} stood unseen behind a screen.
        - text: "{They} {has|have} been refused by the Silver Dawn three times."
          guilt: The Order had at last named its entrance fee.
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
        - The instrument is perfect. There is simply nobody in it.
        - Say ah. No, not you, madam, I beg your pardon.
      alibi:
        - I was warming my instruments.
        - I was called to a tenor, but it was a hoax.
      secrets:
        - text: "{Their} famous spray is salt water."
          sign: "{full_name} empties a bottle marked with the prima donna's name into a fire bucket."
        - text: "{They} {has|have} bought {diva.surname}'s larynx in advance."
          sign: "{full_name} has a jar ready labelled with the prima donna's name, and a date left blank."
      motives:
        - text: "{diva.surname} is about to denounce {them} as a quack."
          guilt: The singer had had the throat spray analysed, and meant to read out the result at her curtain call.
        - text: "{Their} daughter has never been able to speak."
          guilt: The Order needed the voice for one night only, and promised {them} what was left.

  premise:
    - >-
      An hour before the royal gala at {house}, {diva} woke from her nap without a voice. It is not lost but stolen,
      and it is still in the building.
    - >-
      {diva} cannot make a sound, even by clapping. Yet at {house} the stagehands keep hearing her, faintly, somewhere
      in the walls.
  truth:
    - - >-
        The Order of the Silver Dawn needs a perfect top note to break open a tomb in Highgate, and only {diva}
        has one. It looked for someone close to her with a grievance, and sent them to buy a charm.
      - >-
        {diva} sleeps for an hour before every performance, and has made enemies of all who may enter her room.
        The Order of the Silver Dawn, which wants her top note to crack a tomb in Highgate, found that one of them
        would steal it.
    - - The thief is **{culprit}**.
      - "**{culprit}** took the voice, with a charm from the Order of the Silver Dawn."
    - "**{culprit.surname}'s motive:** {guilt}"
    - "{culprit.surname} {how}, and shut it in {a vessel}."
    - - >-
        It would not keep quiet in any hiding place, so {culprit.they} now {culprit.carries|carry} it, well
        muffled. The Order collects it at midnight.
      - >-
        The fireman disturbed its first hiding place, so the thief now carries it, wrapped in wool. The Order will
        send for it at midnight.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open in the dressing room, as {diva.surname} hurls a vase at the wall and screams, both in perfect silence.
      The manager locks the door behind the investigators, and asks whether he should cancel or stall.
    - >-
      Open in the wings, as {diva.surname} rushes out of her room, tries a scale, and hears only its echo,
      somewhere under the floor. She faints towards an open trap, and each investigator must choose between
      catching her and listening for the sound.
  countdown:
    - title: The house grows restless
      text:
        - >-
          The orchestra plays the overture for the third time. The audience can be held for an hour more, if
          somebody entertains it.
        - >-
          The manager announces that the ballet will be repeated. The audience can be held for an hour more, if
          somebody entertains it.
    - title: The silence spreads
      text:
        - Nobody within ten feet of {diva.surname} can be heard. Questions near her must be written down.
        - >-
          The prima donna's dog has lost its bark, and her corridor its echo. Questions near her must be written
          down.
    - title: The Order arrives
      text:
        - >-
          Seven people in silver masks sit with their backs to the stage. From now on the Order's people watch
          the party, and get in its way.
        - >-
          A carriage without a driver stops at the stage door. From now on the Order's people watch the party,
          and get in its way.
    - title: Midnight
      text:
        - >-
          The voice is handed over, and every window in Highgate breaks. Play the reveal just before this happens.
        - The voice forgets whose it was. Play the reveal just before this happens.
  complications:
    - The Prince sends round to say that he will visit the dressing room.
    - "{suspect} suddenly sings one bar in the stolen voice, having breathed a stray wisp."
    - An investigator in the wings is swept on stage with the chorus.
    - A critic has got backstage, disguised as an Assyrian.

  scenes:
    - id: dressing
      title: The dressing room
      icon: mirror-mirror
      read_aloud:
        - Lilies are banked to the ceiling. A woman sits among them, shouting, and you can hear the gas burn.
        - The floor is deep in broken china. Nobody outside heard a thing.
      text:
        - >-
          Only the {count} suspects may pass the singer's door unannounced, and all were in the theatre while she
          slept. The manager has found stand-ins for those with duties, and sends them round with the party, each
          watching the others.
        - >-
          Only the {count} suspects have keys to this corridor, and they are lined up in it now. A deputy has the
          baton, and the manager orders every suspect to stay with the party until this is settled.
      play:
        - >-
          {diva.surname} answers on her slate, and accuses everybody. She remembers nothing between lying down and
          waking silent. {client.surname} will fill the evening with the ballet and the chorus, but needs her for
          the last act. He begs the party not to search his artists by force, since a dropped vessel might lose
          the voice for good.
        - >-
          {client.surname} tells the party that no one has left the building, and that the ballet and the chorus
          will fill the evening, but the Prince expects the prima donna in the last act. {diva.surname} is more
          frightened
          than she shows, and throws things at anyone who pities her. The manager forbids searching anyone by
          force, since a dropped vessel might lose the voice for good.
      who: [diva, client]
      learn:
        - "{how.sign}"
        - - A stolen voice must be kept in something hollow, and goes back only if the thief hands it over.
          - "Any occultist knows the rule: the one who took it must be named, and must give it back."
      evidence:
        - name: hand
          clues:
            left: >-
              A chalk circle round the couch was drawn by someone leaning on a right palm, which left its print.
              The thief is left-handed.
            right: >-
              A chalk circle round the couch was drawn by someone leaning on a left palm, which left its print.
              The thief is right-handed.
        - name: the lapdog
          clues:
            friend: >-
              The singer's pug lay on her feet throughout and never woke her, though it screams at all but its
              friends. It counts the thief a friend.
            enemy: >-
              The singer's pug was found shut in a hatbox with a scrap of glove in its teeth, though it never
              bites a friend. It counts the thief an enemy.
          known:
            dressing: The pug fawns on {these}, and flies at the other suspects.
            cellar: The fireman walks the pug, and says that it loves {these} and bites the rest.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to read the charm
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
            - The room smells of an incense sold by only one shop, just behind the theatre.
            - A bookseller's ribbon has been dropped under the couch.
        - to: cellar
          text:
            - The fireman swears that he heard her singing under the stage while she slept.
            - A scale is coming faintly up the water pipe.
        - to: flies
          text: The flymen complain of a soprano among the ropes.
    - id: shop
      title: The shop in Cecil Court
      icon: spell-book
      read_aloud:
        - >-
          The shop sells sheet music in front and other things behind. A row of corked jars is muttering on a
          high shelf.
        - >-
          The bell over the door rings a moment before you touch it. The bookseller has already put out the right
          number of chairs.
      text:
        - The bookseller serves the Silver Dawn, whose customers come masked, and reports on each.
        - >-
          The charm was sold here this morning to someone in a mask and a domino cloak, and the report to the
          Order is still on the blotter.
      play:
        - >-
          The shop is two minutes from the stage door. {bookseller.surname} admits to selling charms but not to
          knowing customers, and truly never saw the face. A purchase, a password or a diversion gets the party
          a look at the report.
        - >-
          {bookseller.surname} is owed money by the Order and feels little loyalty. Asked how to undo the charm,
          the bookseller explains that the thief must hand the voice back. The report can be bought for nine guineas,
          or read upside down for nothing.
      who: [bookseller, patron]
      learn:
        - "{twist.sign}"
      evidence:
        - name: drink
          clues:
            drinks: The report has the buyer emptying the oath cup of brandy, and then the decanter. The thief
              drinks.
            teetotal: >-
              The report has the buyer refusing to swear on wine, so that milk had to be fetched. The thief is
              teetotal.
          paper:
            drinks: The oath was taken in brandy. The candidate then took it twice more, unasked.
            teetotal: The candidate would not touch the oath wine, on principle. We made do with milk.
        - name: birth
          clues:
            by night: >-
              The report says that the buyer needed the moon form of the charm, which works only for the night-born.
              The thief was born by night.
            by day: >-
              The report says that the buyer needed the sun form of the charm, which works only for the day-born.
              The thief was born by day.
          paper:
            by night: I supplied the lunar form, which answers only to one born by night. It answered at once.
            by day: I supplied the solar form, which answers only to one born by day. It answered at once.
          known:
            shop: >-
              The bookseller cast the company's horoscopes last Christmas: {these} were born by night, and the
              other suspects by day.
            dressing: "{diva.surname} keeps everyone's horoscope, and has {these} born by night, the rest by day."
      rolls:
        - skill: Deceive
          difficulty: 1
          text: to pass as members of the Order
          success: You learn tonight's password, which is a boost against any of the Order's people.
          cost: The Order is warned, and the countdown moves on.
        - skill: Stealth
          difficulty: 1
          text: to lift the report from the blotter
          success: "You also take a charm that soothes a stolen voice: a boost for the reveal."
          cost: A jar shouts "Thief!" and follows you with it down the street.
      leads:
        - to: cellar
          text:
            - The buyer was told to keep the voice somewhere cold and deep, such as a cellar.
            - The buyer asked whether a damp cellar would hurt a voice.
        - to: wardrobe
          text: The buyer's domino had the theatre's wardrobe mark.
    - id: cellar
      title: Under the stage
      icon: trap-mask
      read_aloud:
        - Windlasses and trapdoors go down three floors. Overhead, the ballet sounds like a delivery of coal.
        - Old gods and painted clouds lean in the dark. An echo is going round by itself, practising.
      text:
        - The voice was hidden here first, until the fireman came to look.
        - The fireman nearly caught the thief here, and has entered it in his book.
      play:
        - >-
          {fireman.surname} is relieved to be believed, and leads the party to the place behind the cistern. He
          chased the figure but never saw under its hood. He shows his book to anyone who asks, and the machinery
          overhead keeps moving all the while.
        - >-
          The ballet is on, so traps open and weights drop without warning. {fireman.surname} thinks that he will
          be sacked for seeing things, and needs reassuring. Then he acts out the whole chase, and produces his
          book.
      who: [fireman, conductor, doctor]
      learn:
        - A nest of cotton wool shows the shape of {a vessel}.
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
              The fireman's book has the figure running over a trap that drops under ten stone. The thief is slight.
          paper:
            stout: >-
              It stepped on the demon trap and went straight down. That trap is set for fourteen stone and will
              not budge for me.
            slight: >-
              It ran clean across the fairy trap, which was unbolted and drops at ten stone. I followed, and dropped.
        - name: whistling
          clues:
            whistles: >-
              The fireman's book has the figure whistling backstage, which the superstitious would die before
              doing. The thief is one who whistles.
            never would: >-
              The fireman's book has the figure stopping in mid-flight to undo the bad luck of the fireman's
              whistle. The thief is superstitious, and would never whistle here.
          paper:
            whistles: >-
              It was whistling to keep the singing company. Whistling, in a theatre! So it has no fear of bad
              luck, and no respect either.
            never would: >-
              Forgetting myself, I whistled for my mate. It stopped dead, turned round three times and spat, as
              the superstitious do, and only then ran on.
          known:
            cellar: >-
              The fireman has fined {these} for whistling backstage, and says that the other suspects are far
              too superstitious.
            dressing: The manager complains that {these} will whistle backstage, to the terror of the other suspects.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to follow the echo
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
            - The figure fled up the ladder to the flies.
            - Wisps of cotton wool lead upwards.
        - to: shop
          text: The wool was wrapped in a Cecil Court bookseller's bag.
        - to: wardrobe
          text: The figure left a scrap of black domino on a nail.
    - id: flies
      title: The fly gallery
      icon: rope-coil
      hours: 3
      read_aloud:
        - >-
          Sixty feet below, the dancers are the size of sugar mice. Ropes run past you on every side like rain.
        - It is as hot as an oven above the gas battens. A painted moon hangs at your elbow, still trembling.
      text:
        - The thief hid here next, and the voice left echoes in the canvas.
        - The voice is a mimic, and the wisps that leaked here repeat what they heard of the thief.
      play:
        - >-
          The flymen are too busy to say much, but let the party pass. Scraps of the voice cling to the
          scenery and repeat what was said near them, when someone hums to them. They copy sounds and words, though
          never the thief's own voice.
        - >-
          The hiding place was behind the painted moon, out along a batten above the stage. The echoes can be
          heard from the gallery if everyone keeps still. Any loud noise up here is heard by the whole house.
      who: [understudy, dresser]
      learn:
        - - The voice has been moved again, and is now carried on the thief's person, well wrapped.
          - The voice keeps leaking, so the thief dare not leave it anywhere and must be carrying it.
      evidence:
        - name: health
          clues:
            heavy cold: >-
              A wisp of the voice repeats what it heard here, in perfect tune: a sniff, a sneeze and a blown nose.
              The thief has a heavy cold.
            no cold: >-
              A wisp of the voice repeats what it heard here: a long, clear sniff, and a whisper that someone
              far below has peeled an orange. The thief has no cold.
        - name: the lullaby
          clues:
            knows it: >-
              An echo has the thief hushing the voice with the singer's own private lullaby, word for word. The
              thief knows the lullaby.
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
          text: to reach a painted moon, out along a batten
          success: You can see and hear the whole house from here.
          cost: You swing across the stage on a rope, to applause, and take 2 stress.
        - skill: Will
          difficulty: 1
          text: to listen without being entranced
          success: You also hear one suspect's secret.
          cost: You stand rapt, and the countdown moves on.
      leads:
        - to: wardrobe
          text: The catwalk ends at the wardrobe's skylight.
        - to: cellar
          text: Cellar mud is drying on the ladder.
    - id: wardrobe
      title: The wardrobe
      icon: cloak
      hours: 4
      read_aloud:
        - Four thousand costumes hang in the dark, by century. One rail has been pushed crooked.
        - Helmets fill one wall and wings another. Something has been stuffed behind the monks.
      text:
        - The thief's borrowed mask and domino were put back here in a hurry.
        - The mask that the thief wore to the shop, and again in the cellars, is here, still damp inside.
      play:
        - >-
          The wardrobe mistress lends things to the whole company and keeps no list. She noticed a domino come
          back damp, and points to the right rail if asked nicely. She does not know who had it out.
        - >-
          The seamstresses are letting out a tenor's armour and have no time for questions. The mask is pushed
          behind the monks' habits, where a short search finds it. Nobody saw who returned it.
      learn:
        - - A note in the domino's pocket says, "Midnight, Box Seven, come alone."
          - The domino's pocket holds half a silver token, to be matched at the handing over.
        - - >-
            A masked messenger of the Order looks in, and takes whoever holds the domino for the thief. A good
            bluff puts the handing over back an hour; a bad one moves the countdown on.
          - >-
            The wardrobe mistress is six Babylonians short for the next scene, and will part with the mask only if
            the party goes on. Ask each player what they do in front of the Prince.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              The mask has been slit at both temples and padded over the nose, to go on over frames. The thief
              wears spectacles.
            not worn: >-
              The mask is moulded tight to the eyelids, and greasepaint shows that it was worn so. The thief wears
              no spectacles.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to learn from the domino how the thief wore it
          success: One of you could now pass for the thief, and keep the appointment.
          cost: A rail of armour falls, and the countdown moves on.
        - skill: Contacts
          difficulty: 0
          text: to get the seamstresses talking
          success: They know one suspect's secret.
          cost: By the interval the whole house knows your business.
      leads:
        - to: shop
          text: The domino smells of the incense in a Cecil Court bookshop.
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
          The party has the length of one interval, with all the suspects on stage. Let the players give their
          reasons aloud, since the charm listens. A wrong name does nothing at all, so they may try once more
          before the curtain rises.
        - >-
          {client.surname} sends everyone off the stage but those in the case. Ask the players to rule them out one at
          a time. If they try to search people instead, remind them that the voice must be given back and cannot
          be seized.
      who: [diva, client]
      rolls:
        - setup: >-
            As each clue is spoken the voice grows louder, until it is plainly coming from {culprit.surname}.
            It must still be given, and cannot be taken.
          skill: Rapport
          difficulty: 2
          text: to have the voice given freely
          success: It goes home whole.
          cost: It goes home without its top note.
        - setup: >-
            Named with reasons, {culprit.surname} brings out the {vessel} and holds it over an open trap. Named by
            guesswork, {culprit.they} {culprit.stays|stay} quiet, and so does the voice.
          skill: Athletics
          difficulty: 2
          text: to catch it when it is thrown
          success: Not a mark on it, and the beaten thief says the words that give it back.
          cost: It bursts open, and the voice jumps into you. The thief must still say that it is given back.

  endings:
    - title: Justice served
      text:
        - >-
          *If the thief is named and gives it back:* {culprit} gives it up, and hears the last act from a police
          van. {twist.after}
        - >-
          *If the thief is named and gives it back:* No statute covers the theft, but no theatre will admit {culprit}
          again. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they bargain with the thief or the Order:* The voice goes home, {culprit.surname} hands the Order a
          bottled costermonger instead, and the Society keeps the secret.
        - >-
          *If they bargain with the thief or the Order:* The voice is lent to the Order for one night, and comes
          back knowing a new song.
    - title: The wrong culprit
      text:
        - "*If they accuse an innocent:* {scapegoat} is searched, shamed and dismissed, while midnight strikes."
        - >-
          *If they accuse an innocent:* The company turns on {scapegoat}, and a masked footman leaves with a parcel.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {diva.surname} retires to Lake Como, and the Order's hymns are much improved."
        - "*If they name nobody:* On still nights the voice is heard in Highgate, singing to something."

  stakes:
    - stake: "{diva}'s singing once got you through the worst year of your life."
      moment: >-
        Under the stage the voice answers when {name} hums. It cannot be traced by ear, but at the reveal {name}
        has a boost to coax it home.
    - stake: You were in the chorus here for one disastrous season.
      moment: >-
        {name} knows a forgotten stair from the cellars to the flies. Once tonight the party gets somewhere first.
    - stake: The Silver Dawn took something of yours, and you never got it back.
      moment: In the bookshop {name} knows the Order's signs, and can pass as a member without a roll.
    - stake: You queued nine hours for tonight's gallery seat.
      moment: >-
        When the audience grows ugly, {name} can speak to the gallery as one of its own. Untick one step of the
        countdown.
    - stake: "{friend} wrote to you last week, afraid of something in the theatre."
      moment: >-
        In the dressing-room corridor {friend.surname} tells {name} that the Order approached all of them, and
        adds {friend.their} own secret.
    - stake: You knew {diva} before she was grand, and can read her lips.
      moment: >-
        In the dressing room {name} reads what {diva.surname} will not write: she does not know who she is without
        the voice. Comfort her, and she writes down one suspect's secret.
    - stake: "{rival} had you blackballed from a club."
      moment: >-
        Under the stage {name} comes on {rival.surname} in the middle of {rival.their} secret, and may be merciful
        or not.
    - stake: You have promised the Prince's equerry that there will be no scandal.
      moment: >-
        The Prince comes backstage in the middle of the inquiry. {name} must keep him amused, and success makes
        him an ally at the reveal.

  handouts:
    - kind: letter
      title: The bookseller's report
      scene: shop
      heading: To the Keeper of the Outer Door
      text:
        - - The candidate came masked, as instructed, and took away the Lesser Drawing of Breath.
          - I have sold the article we spoke of. No names were used, and the mask stayed on.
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
            hood.
          - >-
            5.40. Singing in the second cellar. Challenged a hooded party, which made off with the singing under
            its arm.
        - "{paper}"
        - [6.00. Buckets all full., 6.00. No fire.]
      signed: "{fireman}, house fireman"

  fights:
    - name: The Order collects early
      scene: cellar
      trigger: >-
        The fight starts when the party finds the empty hiding place. The Order has come to take the voice early.
      place: Under the stage
      leader: silver-dawn-magister
      concedes: sooner than be seen to lose, and swears an oath that really binds.
      followers: silver-dawn-acolyte
      role: The Order's collector
      wants: the voice, without paying the thief.
      quote: Kindly do not scream. It may be wanted.
      read_aloud: A trap sinks from the stage with a group of priests on it. They are not from the opera.
      goal: Keep the Order from searching the cellars.
      success: The Order must wait until midnight after all. Untick one step of the countdown.
      failure: They have the run of the house, and the countdown moves on.
      concession: Give up your charms and notes, and go upstairs.
      boosts:
        - name: The star trap
          skill: Crafts
          text: It fires whoever stands there into the ballet.
        - name: The thunder run
          skill: Physique
          text: Six cannon balls, and a long wooden chute.
    - name: Closing time
      scene: shop
      trigger: The fight starts when the party tries to leave with what it has learned. The Order guards its shop.
      place: The shop in Cecil Court
      leader: stage-mesmerist
      followers: mesmerised-sleeper
      role: The Order's doorkeeper
      wants: you to forget this address.
      quote: You came in for a song sheet. You are so very tired.
      read_aloud: The browsers at the shelves all shut their books together. Their eyes are shut too.
      goal: Get out with the report, and hurt no sleeper badly.
      success: The sleepers wake, and one knows the Order's box number.
      failure: You wake in the street with the report in your shoe, and the countdown moves on.
      concession: Leave a lock of hair each as surety.
      boosts:
        - name: The muttering jars
          skill: Lore
          text: Uncork a sergeant major.
        - name: A wall of hymn books
          skill: Physique
          text: It is held up by habit.
