- id: high-note
  name: The Shattering Note
  icon: musical-notes
  text: A great soprano is kidnapped for the one note that only she can sing.
  title:
    - The Shattering Note
    - The Diva Vanishes
    - Top of Her Voice

  details:
    macguffin:
      - id: fork
        text: the black tuning fork
        about: Forged from a meteorite. Struck, it gives a note so high that your teeth ache.
      - id: aria
        text: the forbidden aria
        about: One page, with its top note marked in red. The diva sang it once, in a hall that is now a square.
      - id: bird
        text: the clockwork nightingale
        about: A jewelled toy that sings a single note. Its glass case has been replaced two hundred times.
    gang:
      - the Claque
      - the Gentlemen of the Chorus
      - the Brass Section
    scheme:
      - id: vault
        tags: vault
        text: Use a soprano and a skyscraper to shake open the world's biggest gold vault.
      - id: glass
        tags: glass
        text: Corner the market in glass, then break every pane in the world by wireless.
    twist:
      - id: ghost
        tags: ghost
        text: >-
          {diva.surname} lost her top note after the hall fell. {accompanist.surname} sings it for her, gently,
          from the wings.
        sign: "{accompanist.surname} wears a muffler in all weathers and gargles in secret."
        proof: >-
          A chorister grumbles that the diva does damage enough, but has not once reached her top note since she
          was parted from her accompanist.
        turn: >-
          The diva cannot quite reach the note. {acoustician.surname} guesses why, and in round two has
          {accompanist.surname} dragged to the horn to supply it. If the heroes protect their friend,
          {accompanist.surname} dares to sing it flat, which counts as a Success.
      - id: tour
        tags: tour
        text: >-
          {diva.surname} has no idea that she has been kidnapped. The gang has told her that it is a surprise
          tour, and that she is being smuggled past the press.
        sign: The diva has dropped a cheerful postcard, asking for her pillow and her forty hats to be sent on.
        proof: >-
          The diva has left a letter for {accompanist.surname}. The tour is going well, but would the bodyguards
          please stop pestering the new management?
        turn: >-
          The diva refuses to be rescued before her big number is over. Tell her that she is billed second, and
          she fells two minions without missing a beat.
      - id: crumbs
        tags: crumbs
        text: "{diva.surname} understands the whole plan, and has been wrecking it from within by tantrums."
        sign: >-
          The diva has dropped a scrap of paper, with a hatpin through it. It says, "I shall be as difficult as
          possible. Do keep up."
        proof: >-
          The gang's accounts show days lost to the diva's demands for ham, umbrellas, roses, rum and yams. The
          first letters spell HURRY.
        turn: >-
          The diva has one trick left. She keeps singing, but at a nod from any hero she puts in a wobble that
          shakes half the bolts out of the horn: a bonus die for every hero.
    approach:
      - id: girders
        text: up the girders
        tags: via-girders
      - id: band
        text: with the band
        tags: via-band

  cast:
    - id: acoustician
      role: The acoustician
      icon: sound-waves
      tier: villain
      appearance:
        - Wears fur earmuffs and felt shoes. Taps things, listens, and smiles at how they would break.
        - Gaunt, with a listening horn of {acoustician.their} own design. Never speaks above a murmur.
      wants:
        - needs: vault
          text: enough gold to build one perfectly silent room.
        - needs: glass
          text: to hear the whole world go tinkle, and then to send the bill.
      secret:
        - Has such fine hearing that a wrong note is agony.
        - Cannot follow a tune, and does it all by arithmetic.
      quote:
        - Everything is a bell, if you hit it properly.
        - You are about a B flat. Shall I show you?
      move:
        - A pocket siren fires a chord that knocks you flat.
        - One tap of a tiny hammer, and the floor under you falls to bits.
    - id: accompanist
      role: The accompanist
      icon: grand-piano
      appearance:
        - Stands slightly behind everyone, carrying the diva's shawl, throat spray and spare shawl.
        - A mild, rumpled person whose fingers practise on any ledge.
      wants:
        - the diva back before she catches cold.
        - to be thanked, some day.
      secret:
        - Has turned down three solo careers to stay with the diva.
        - Has written an opera, and has it here.
      quote:
        - She is really very kind, between the vases.
        - That scream was a little sharp. It isn't her.
      offers: perfect pitch, and the name of any engine, lock or footstep by its note.
    - id: prompter
      role: The kidnapper
      icon: theater-curtains
      appearance:
        - An opera cloak, and enormous hands in white kid gloves. Claps to summon people.
        - An opera cloak lined with pockets, each holding a ripe tomato.
      wants:
        - to deliver one soprano and be paid in cash.
        - to finish this job and never hear another opera.
      secret:
        - Weeps helplessly at a simple folk song.
        - Can be hired by anybody, at any moment.
      quote:
        - Bravo. Now kindly leave the stage.
        - A big hand for the lady. Mind her head.
      move:
        - A clap on both ears leaves you ringing.
        - A tomato hits you, followed by a tin of them.
    - id: coach
      role: The singing teacher
      icon: metronome
      tier: lieutenant
      appearance:
        - Ramrod straight, with a steel baton. Prods strangers in the diaphragm.
        - A velvet skullcap, a baton and a pained expression. Winces at the way you breathe.
      wants: to get the diva one semitone higher.
      secret: Must finish any scale that is left incomplete.
      quote:
        - You call that a scream? From the stomach!
        - Again. And this time, suffer on the beat.
      move: The baton raps your knuckles, in strict time.
      needs: malta
    - id: engineer
      role: The recording engineer
      icon: microphone
      tier: lieutenant
      appearance:
        - Trails cable, and holds up a hand for silence before hitting anyone.
        - Wears headphones over a bowler hat, and carries a blank wax disc like a tray of drinks.
      wants: the diva's voice on wax, in case she wears out.
      secret: Will not move or speak while the red light is on.
      quote:
        - That was lovely. Could you fall downstairs once more, for level?
        - Quiet, please. We are about to record an accident.
      move: A gramophone record skims across the room and parts your hair.
      needs: bijapur
    - id: founder
      role: The bell founder
      icon: ringing-bell
      tier: lieutenant
      appearance:
        - Vast, sooty and stone deaf. Carries a clapper as a walking stick.
        - A leather apron the size of a tent, and a voice that carries over any furnace.
      wants: to finish the biggest horn in history.
      secret: Cannot hear anything coming.
      quote:
        - WHAT? NO, IT'S ABOUT HALF PAST TWO.
        - SPEAK UP! NO, DON'T BOTHER, I'LL JUST HIT YOU.
      move: A bell is dropped over you and struck.
      needs: moscow
    - id: diva
      role: The kidnapped soprano
      icon: sing
      offstage: true
      gender: female

  minions:
    name: Chorister
    icon: viking-helmet
    tier: minion
    move: A cardboard shield turns out to be lined with lead.
    stories:
      - appearance: "Always in costume: a horned helmet, a spear and cotton wool in both ears."
        wants: to get paid and get out of these tights.
        secret: Follows anyone who waves a baton.
        quote: We seize them! We seize them! We seize them, we seize!
      - appearance: "Always in costume: a false Viking beard, a bearskin and a very real axe."
        wants: a solo, however short.
        secret: Cannot move until the introduction is over.
        quote: Away, away! We must away! Away!
  breaks: when the curtain comes down, or anything like one.

  premise:
    - >-
      The great soprano {diva} keeps getting flowers with a threatening card: "Look after that throat. I need
      it." Her accompanist, {accompanist}, has engaged the heroes to watch over her farewell tour, and over
      {macguffin}, which never leaves her.
    - >-
      {diva} can break a wine glass at forty paces, and a stranger has been seen measuring the paces. Her
      accompanist, {accompanist}, has hired the heroes to guard her on her farewell tour, along with her mascot,
      {macguffin}.
  truth:
    - - >-
        {acoustician} built concert halls until one fell down during an encore by {diva.surname}. Ruined, the
        acoustician worked out why: at the exact pitch given by {macguffin}, the diva's top note can break
        anything.
      - >-
        Years ago {diva.surname} sang an encore and a new concert hall collapsed. Its builder, the acoustician
        {acoustician}, now knows how to repeat the accident: the diva's top note, at the exact pitch given by
        {macguffin}.
    - - >-
        So {gang} carry off the diva and {macguffin}. She must practise all the way to New York, and there sing
        into a great horn on top of the unfinished Larkspur Tower. She cannot resist an audience.
      - >-
        {Gang} are to seize the diva and {macguffin}, and keep her practising until a great horn is ready for
        her on top of the unfinished Larkspur Tower, New York. She cannot resist an audience.
    - - needs: vault
        text: The steel frame will carry the note down to the Federal gold vault next door, and shake it open.
      - needs: glass
        text: >-
          From the tower's mast the note will go out to every wireless set on earth and break all the glass.
          {acoustician.surname} has bought up the glassworks.
      - needs: vault
        text: >-
          Sung down the lift shaft, the note will run through the girders and crack the Federal gold vault next
          door.
      - needs: glass
        text: >-
          {acoustician.surname} has bought up the world's glassworks, and will broadcast the note from the
          tower's mast to break every pane on earth.
  start:
    - needs: milan
      text: >-
        The heroes are standing guard on stage, in costume, when the chorus lifts the diva on to a stage swan
        and makes off with her. Two thousand people think that it is the opera. Do the heroes stop the show,
        or join it?
    - needs: buenos-aires
      text: >-
        {accompanist.surname} grips a hero's arm and whispers that the person receiving the guests is not the
        diva. The real one cannot have been gone long. Do they unmask the impostor now, or look for the trail
        first?
    - needs: milan
      text: >-
        A false chorus is kidnapping the diva in the middle of her aria at La Scala, and the audience loves it.
        The heroes are on stage, dressed as extras. Do they fight in character, or try to bring the curtain
        down?
    - needs: buenos-aires
      text: >-
        The heroes are guarding the diva at a reception when {accompanist.surname} hisses that it is somebody
        else behind that fan. Do they make a scene now, or slip out and look for the real one?
  countdown:
    - title: Tuning up
      text:
        - Spectacles crack wherever the diva passes. The trail of damage makes her easier to follow.
        - Dogs in three countries are hiding under beds. The newspapers blame the weather.
    - title: Nearly there
      text:
        - >-
          A cathedral bell falls in half, forty miles from where the diva is practising. {accompanist.surname}
          says that the diva is within a semitone of the note.
        - >-
          An iron bridge hums all night, and in the morning is a heap of bolts. {accompanist.surname} says that
          the diva is within a semitone of the note.
    - title: The date is fixed
      text:
        - needs: vault
          text: >-
            Forty lorries are hired in New York, for one night, with strong springs. The gang doubles its
            guards.
        - needs: glass
          text: >-
            A free worldwide broadcast is announced. Listeners are asked to turn it well up. The gang doubles
            its guards.
    - title: The diva is in voice
      text:
        - Everything is shaking in the last Encounter. Gambles that need balance or hearing lose a die.
        - >-
          By the last Encounter the diva's warming up has set the whole tower trembling. Gambles that need
          balance or hearing lose a die.

  legs:
    - id: milan
      title: Exit, Pursued
      place: Milan
      antagonist: prompter
      thread: "{Gang}, kidnappers who do everything in time to music."
      treasure: The diva's visiting card, which terrifies hotel managers everywhere.
      scenes:
        - id: scala
          type: fight
          title: The Unscheduled Act
          place: The stage of La Scala
          who: [prompter, accompanist]
          read_aloud:
            - >-
              It is the last act, and there seem to be more Vikings than at rehearsal. They lift the diva on to
              the stage swan, with {macguffin} in her lap. At rehearsal, the swan did not go out through the
              roof.
            - >-
              The diva is in full cry, clutching {macguffin}, when a chorus of Vikings lifts her on to the stage
              swan and hoists it towards the roof. The Vikings turn to face you, and raise their weapons.
          question: What costume were you put in, to stand guard on stage?
          text:
            - >-
              The real chorus is locked in the cellar. These Vikings are {gang}, led by {prompter.surname}, and
              they strike during the diva's big aria. She and {macguffin} are hoisted through the roof on the
              swan whatever happens, while the gang stays to block the heroes. The conductor keeps going, so the
              gang fights in time to the music. No chorister has met the client, who writes that the diva must
              not be made to cry.
            - >-
              Tonight's Vikings are really {gang}, led by {prompter.surname}. They hoist the diva and
              {macguffin} out through the roof on the stage swan, which cannot be prevented, and then turn on
              the heroes. The orchestra plays on, and every blow falls on the beat. Prisoners say that the
              client hired them by post, and forbade them to make the diva cry.
          goal: Break through the chorus, and follow the swan to the roof.
          obstacles:
            - name: Sing your threats
              success: The audience is with you, and throws things.
              blunder: The gallery at La Scala is merciless.
            - name: Drop Valhalla on them
              success: The scenery takes out the basses.
              blunder: You had hold of the counterweight.
          flashpoint: The tenor, who has waited years for this, draws his sword and joins the heroes.
          learn:
            - The kidnappers brought throat pastilles and a shawl. They want her in good voice.
            - The gang all wear cotton wool in their ears, on the client's orders.
          failure: The heroes are made to take a curtain call, and reach the roof out of breath.
          onward: >-
            An airship is towing the swan towards the cathedral. Beaten or not, {prompter.surname} slips away
            after it over the roofs.
        - id: duomo
          type: chase
          title: Among the Spires
          place: The cathedral roof
          who: [prompter, accompanist]
          read_aloud:
            - >-
              Three thousand marble saints stand in the moonlight. One of them is wearing an opera cloak.
              Overhead, a swan is being winched into an airship.
            - >-
              You come out among the cathedral's spires. High above, an airship is hauling in the swan, diva and
              all. Something in a cloak is scuttling away between the statues.
          question: Which statue seems to be pointing the way?
          text:
            - >-
              The diva is being winched into an airship, and is out of reach. {prompter.surname} has missed the
              flight and is escaping over the cathedral roof with the client's instructions. The kidnapper was
              once paid to start the applause, and still joins in with any clapping. If caught,
              {prompter.surname} sells the papers for the price of a train ticket.
            - >-
              Nothing can be done for the diva, who is already at the airship's door. But it is leaving without
              {prompter.surname}, who is making off across the roof with the client's instructions. The
              kidnapper used to lead paid applause, and still cannot hear clapping without joining in. Once
              cornered, {prompter.surname} will sell the papers for a train fare.
          goal: Catch {prompter.surname}, who has missed the flight.
          obstacles:
            - name: Run the flying buttress
              success: You cut off the stairs.
              blunder: You slip, and are left hanging from a gargoyle.
              penalty: 1
            - name: Start a round of applause
              success: "{prompter.surname} joins in from habit, and forgets to run."
              blunder: Five hundred pigeons rise in your face.
            - name: Swing across on the masons' rope
              success: You swing down in front of {prompter.surname}.
              blunder: You wind yourself twice round a spire.
          learn:
            - The client is an expert on sound, and hates noise.
            - The diva is to practise her top note every day of a long journey.
          failure: "{prompter.surname} glides off on the cloak, but drops the client's instructions."
      cliffhangers:
        - to: malta
          text: >-
            From the airship comes one furious, rising shriek. A crack runs down the spire that you are holding,
            and it leans out over the square.
          then: >-
            The spire lodges across a tram wire. The airship sails off south without its windows, and the
            newspapers soon report it moored at Malta.
        - to: bijapur
          text: >-
            The gang has left a gramophone on the roof, playing an old record of the diva's scales. At each step
            up, another row of pinnacles bursts. You are in the row after next.
          then: >-
            A thrown shoe stops it. On the label is written, "Too weak. Take her to Bijapur, in India, and
            record her under the big dome."

    - id: buenos-aires
      title: The Last Tango
      place: Buenos Aires
      antagonist: prompter
      thread: "{Gang}, kidnappers who do everything in time to music."
      treasure: A bandoneon, which can drown out anything for one round.
      scenes:
        - id: reception
          type: puzzle
          title: The Lady Is Not Herself
          place: A reception at the Teatro Colón
          who: [prompter, accompanist]
          read_aloud:
            - >-
              The diva is receiving admirers from behind a fan. She has been gracious to everyone for twenty
              minutes, and {accompanist.surname} has gone white with fear.
            - >-
              Two hundred guests are filing past the diva, who keeps her fan up. She has just said "thank you"
              to a waiter. {accompanist.surname} drops a glass.
          question:
            - What did the diva throw at you this morning?
            - Who is the most persistent admirer?
          text:
            - >-
              The diva was carried out in a harp case twenty minutes ago, with {macguffin}, and a baritone in
              her frock is covering the getaway. {prompter.surname} is among the guests, starting a cheer
              whenever anyone asks an awkward question. The baritone is too nice to be convincing, and bursts
              into tears if accused. The real diva complained so loudly inside the case that she broke the
              street lamps along her route.
            - >-
              The figure behind the fan is a baritone in the diva's frock, who is far too pleasant and weeps if
              accused. The diva left twenty minutes ago in a harp case, with {macguffin}, complaining so loudly that
              she broke the street lamps. {prompter.surname} is in the crowd, drowning awkward questions with
              cheers.
          goal: Find out when and how the diva was taken.
          obstacles:
            - name: Praise a rival soprano
              success: The impostor agrees, as the diva never would.
              blunder: One of her admirers demands a duel.
            - name: Count the instruments
              success: A harp is lying in the alley, without its case.
              blunder: A double bass falls on you.
            - name: Follow the broken glass
              success: Every street lamp is out along one road.
              blunder: You find it by sitting on it.
          learn:
            - The kidnappers brought throat pastilles and a shawl. They want her in good voice.
            - The gang all wear cotton wool in their ears, on the client's orders.
          failure: The baritone keeps it up for another hour, and only then confesses.
          onward: >-
            The broken lamps lead to a dance hall by the docks. {prompter.surname} has slipped away, and gets
            there first.
        - id: milonga
          type: fight
          title: Cheek to Cheek
          place: A dance hall in La Boca
          who: [prompter, accompanist]
          read_aloud:
            - >-
              Smoke, brilliantine and a slow tango. An empty harp case stands by the back door. The house rule
              is that anyone who stops dancing is thrown out.
            - >-
              The harp case is here, open and empty, at the back of a smoky dance hall. Between you and it are
              sixty couples doing the tango. A sign says: No Standing Still.
          question: Who asks you to dance?
          text:
            - >-
              The diva is already aboard a ship in the river, and {prompter.surname} has come to pay the
              boatman. The choristers attack when the heroes approach, but the owner throws out anyone who stops
              dancing, so everything must be done as a tango. The client's telegram is in {prompter.surname}'s
              cloak. The regulars will trip up whichever side dances worse.
            - >-
              {prompter.surname} is here to pay the boatman who rowed the diva out to a ship, and has the
              client's telegram in a cloak pocket. The choristers close in as the heroes cross the floor. Anyone
              who stops dancing is thrown out, so the whole fight is a tango, and the regulars trip up the
              clumsier side.
          goal: Get the telegram from {prompter.surname}, without missing a step.
          obstacles:
            - name: Cut in
              success: You dip {prompter.surname}, and go through the pockets.
              blunder: You are spun into the piano.
            - name: Use your heels
              success: A minion limps off, on the beat.
              blunder: Your partner takes offence.
          flashpoint: The band speeds up.
          learn:
            - The client is an expert on sound, and hates noise.
            - The diva is to practise her top note every day of a long journey.
          failure: The heroes are thrown out. The telegram, torn in the scuffle, is swept out after them.
      cliffhangers:
        - to: malta
          text: >-
            You come out on the quay. Aboard a ship in the river, the diva is told that there is no hot water.
            Her reply arrives a second later, and the iron transporter bridge above you starts to shed its
            rivets.
          then: >-
            The heroes dive under a coal wagon, and the ship gets away. The harbour office has a wireless
            message from its captain, ordering new portholes to be ready at Malta.
        - to: moscow
          text: >-
            As you come out on the quay, something drops over all of you with a boom. It is dark, round and
            bronze. Outside, someone spits on both hands and picks up a hammer.
          then: >-
            The heroes roll the bell off the quay and swim out. It was a sample from a Moscow foundry, and its
            label says, "Our best bronze. Bring the soprano here to be measured."

    - id: malta
      title: The Singing Lesson
      place: Malta
      antagonist: coach
      thread: The note, and what muffles it.
      treasure: A tin of beeswax earplugs that shut out any sound at all.
      scenes:
        - id: glazier
          type: puzzle
          title: A Trail of Broken Glass
          place: The streets of Valletta
          who: [accompanist]
          hours: 3
          read_aloud:
            - >-
              Every balcony in the street has lost its panes. A glazier sits on the kerb with his head in his
              hands, too rich and tired to go on.
            - >-
              You crunch up a street without a whole window in it. The glazier is asleep on his cart, with
              banknotes sticking out of his hat.
          question: What else has cracked that people are upset about?
          text: >-
            The diva has been having singing lessons underground, at ten every morning, and the windows have
            suffered. The glazier's order book lists the breakages, which on a map make rings round one house.
            He is exhausted, and will lend the book to anyone who promises to stop the damage. The neighbours
            blame each other's children.
          goal: Find the centre of the damage.
          obstacles:
            - name: Map the breakages
              success: The rings close on one shuttered house.
              blunder: You spread the map on the glazier's last pane, and lean on it.
            - name: Listen at the wells
              success: Far down one of them, somebody is tapping a baton.
              blunder: You lean too far, and go down with the bucket.
            - name: Get the glazier to talk
              success: He has noticed which house never sends for him.
              blunder: He hands you a putty knife.
          learn:
            - The house at the centre was rented by {acoustician}, whose concert hall at Leipzig fell down.
            - This morning's lesson was the worst yet, and afterwards a closed car drove to the harbour.
          failure: They find the house only by knocking at every door in the district.
          onward: >-
            From the cellar of that house a tunnel leads down to the Hypogeum, a temple five thousand years old.
          summary: The heroes map the broken windows of Valletta, which make rings round one house.
        - id: hypogeum
          type: fight
          title: The Oracle Room
          place: The Hypogeum
          who: [coach, accompanist]
          read_aloud:
            - >-
              Red spirals wind over the ceiling. A whisper here comes back as thunder. There is a piano, a gilt
              chair with a shawl on it, and someone tapping a baton.
            - >-
              The tunnel ends in a chamber cut from the rock, where your breathing sounds like the sea. Somebody
              has brought a piano down here. A shawl lies on an empty gilt chair.
          question: What does the echo do to your voice?
          text: >-
            The diva was shipped on after this morning's lesson. Her teacher, {coach.surname}, has stayed to
            pack the lesson notes and finish a report on her. The choristers attack from the side chambers when
            the heroes reach the piano. The room magnifies any deep voice, so a good bellow is a weapon for
            either side. {coach.surname} is proud of the pupil and will boast about her progress even while
            losing.
          goal: Get the lesson notes and the report.
          obstacles:
            - name: Bellow into a niche in the wall
              success: The minions drop their weapons to hold their heads.
              blunder: It comes back, with interest.
            - name: Play seven notes of a scale
              success: "{coach.surname} has to stop and sing the eighth."
              blunder: The lid comes down on your fingers.
          flashpoint: >-
            An echo of the diva's last lesson comes back from the lowest chamber, and staggers everyone.
          learn:
            - The diva once hit the client's note by accident, but cannot yet do it to order.
            - Only {macguffin} gives her the exact pitch.
          failure: "{coach.surname} escapes through the tombs with the notes, but drops the report."
      cliffhangers:
        - to: bijapur
          text: >-
            A metronome on the piano is wired to a gramophone. It ticks three times. The diva's recorded voice
            fills the chamber, and the roof of the tunnel comes down.
          then: >-
            The heroes follow a draught out through a cistern. The record's label says "First attempt. Try again
            under the big dome at Bijapur, India."
        - to: newyork
          tags: drowning
          text: >-
            The last echo finds a flaw in the wall. Behind it is the town reservoir. The water pours in, the
            piano floats, and you climb on.
          then: >-
            The piano comes up a well in somebody's kitchen. Inside its lid is the shipping label for the rest
            of the music room: top floor, the Larkspur Tower, New York.

    - id: bijapur
      title: The Whispering Gallery
      place: Bijapur
      antagonist: engineer
      thread: The villain's horns, wires and microphones.
      treasure: A test record of the diva. Played, it shatters one lock, wall or window, and then itself.
      scenes:
        - id: custodian
          type: social
          title: The Keeper of the Echo
          place: The gate of the Gol Gumbaz
          who: [accompanist]
          hours: 3
          read_aloud:
            - >-
              A dome like a risen moon stands over the plain. At the gate, a retired professor of music is
              sitting on the cables that run inside, and has plainly been there for days.
            - >-
              Thick cables run in at the gate of an enormous domed tomb. An elderly lady has put her chair on
              top of them, and has the look of someone who has been there for days.
          question: What has her household brought out to make her comfortable?
          text: >-
            The gang has been recording the diva under the dome, and the plaster has begun to fall. The lady at
            the gate, a retired professor of music, has sat on their cables in protest for three days, and they
            have not yet dared to move her in front of the town. She knows a back stair to the gallery, but
            shows it only to people who can listen. She heard the diva sing, and thought her gifted but loud.
          goal: Win her help.
          obstacles:
            - name: Sing back what she hums
              success: She corrects only two things.
              blunder: The neighbourhood's dogs arrive.
            - name: Complain to the magistrate
              success: The gang's permit will not be renewed.
              blunder: You wait all day on the wrong veranda.
            - name: Keep the gang from moving her
              success: She is still sitting there at dusk, and grateful.
              blunder: You are carried off along with her chair.
          learn:
            - The gang's recording permit is in the name of {acoustician}, builder of concert halls.
            - The singer was taken away last night, complaining about the pillows.
          failure: She lets them by, but they must use the main stairs.
          onward: >-
            The diva has been moved on, but the gang's recording engineer is still up in the gallery with the
            master disc.
          summary: A retired professor of music shows the heroes a back stair into the great dome.
        - id: gallery
          type: hazard
          title: Not a Sound
          place: The gallery under the dome
          who: [engineer, accompanist]
          read_aloud:
            - >-
              A ledge runs round the inside of the dome, a hundred feet up. You can hear a watch ticking on the
              far side. Then your stomach rumbles, seven times over.
            - >-
              You step on to a narrow gallery, high inside the dome. Microphones hang all round it. Your shoe
              squeaks, and goes on squeaking, seven times over.
          question: What are you carrying that rattles?
          text: >-
            The diva has gone, and {engineer.surname} is checking the master disc, which at full volume could
            bring down the dome. Choristers keep watch, microphones ring the gallery, and any noise is answered
            with a blast from the loudspeaker horns. Have the players whisper. The turntable is at the far side,
            under a red studio light, and {engineer.surname} will bargain to keep the disc from being scratched.
          goal: Get round the gallery and break the master disc.
          obstacles:
            - name: Creep round in your socks
              success: You are at the engineer's elbow.
              blunder: One sneeze becomes a barrage.
              group: true
            - name: Whisper along the wall
              success: The choristers rush off to where you are not.
              blunder: You whisper your actual plan.
            - name: Switch on the red light
              success: "{engineer.surname} freezes, and you lift the disc."
              blunder: It is the switch for the horns.
          learn:
            - No record is strong enough for the client's plan. The note must be sung live.
            - The live performance is to be given somewhere very high up.
            - "Win or lose, the engineer drops a session sheet: give the handout."
          failure: "{engineer.surname} gets away with the disc."
      cliffhangers:
        - to: moscow
          text: >-
            The biggest horn tears loose and rolls round the gallery after you, bellowing. There is one door,
            and it is on the other side.
          then: >-
            The heroes hang from the rail while it goes by. It is stamped "Model, quarter size" by a foundry in
            Moscow, where the real one is being finished.
        - to: newyork
          text:
            - needs: "!tour"
              text: >-
                A whisper comes round the wall in the diva's voice, from the end of a discarded take. "New York,
                you idiots," it says, seven times. On the seventh, the ledge gives way.
            - needs: tour
              text: >-
                A discarded take begins to play. "And I shall want a better room in New York," says the diva,
                seven times. On the seventh, the ledge gives way.
          then: >-
            The microphone cables catch the heroes, and lower them to the floor in a bundle. The cable drums are
            labelled for return to the Larkspur Tower, New York.

    - id: moscow
      title: The Great Horn
      place: Moscow
      antagonist: founder
      thread: The great horn, and how to spoil it.
      treasure: A hand bell of the same bronze as the great horn. Ring it, and the horn stutters.
      scenes:
        - id: permit
          type: social
          title: The Department of Bells
          place: A government office
          who: [accompanist]
          hours: 3
          read_aloud:
            - >-
              The clerk at window nine sends you to window four, where she herself is waiting in a different
              hat. Behind her, through the frost, something like a bronze tunnel is going by on sledges.
            - >-
              After three hours you reach the window. The clerk is gazing past you at the street, where sledges
              are hauling church bells away to the foundry.
          question: What have you been handed by mistake?
          text: >-
            The foundry is closed to visitors, and passes come only from this clerk. She was a bell ringer, and
            hates to see the city's bells melted down to make a giant horn. She cannot say so while her
            supervisor is listening. Bribes frighten her, but a real interest in bells gets everything stamped.
          goal: Get a pass for the foundry.
          obstacles:
            - name: Fill in the form
              success: It is the first correct one that she has seen.
              blunder: You have applied for a tractor.
            - name: Ask about the bells
              success: She names each one, and stamps everything.
              blunder: Her supervisor is listening.
            - name: Get rid of the supervisor
              success: He goes to lunch, and she can speak freely.
              blunder: He sends you to another queue, which is for galoshes.
          learn:
            - The foundry has cast a giant horn for export to {acoustician}, who pays in dollars.
            - The mouthpiece is to be made to the measure of one particular singer.
          failure: They must go in with the night shift, and work it.
          onward: The horn's mouthpiece is being cast tonight.
          summary: A clerk who loves bells gives the heroes a pass for the foundry.
        - id: foundry
          type: fight
          title: The Pour
          place: A bell foundry
          who: [founder, accompanist]
          read_aloud:
            - >-
              A ladle of white-hot bronze swings over a pit. Condemned bells hang in rows, from sleigh size to
              cottage size, and a huge figure is strolling among them with a club.
            - >-
              The foundry roars. Rows of old bells wait their turn for the furnace, and a ladle as big as a bath
              is creeping towards the mould. The founder has not heard you come in.
          question: Which bell would you save?
          text: >-
            The diva has been and gone, and the great horn is at the goods yard. Tonight {founder.surname} is
            casting its mouthpiece, from a drawing on the bench. The choristers attack when anyone nears the
            mould, but the founder is deaf and notices nothing until touched. There is no time to cast it twice,
            so if it is spoiled, every hero gets a bonus die against the horn in the last scene. The foundry
            hands take no side.
          goal: Spoil the casting.
          obstacles:
            - name: Drop something in the mould
              success: A galosh goes in, and leaves a flaw that cannot be mended.
              blunder: You lose your eyebrows.
            - name: Swing on the biggest bell
              success: It scatters the choristers around the mould.
              blunder: You are inside when it strikes.
          flashpoint: The bell ringers of Moscow arrive to take their bells back.
          learn:
            - The horn is thirty feet long, and is to be hoisted up the outside of a building.
            - The diva was here to be measured, and threw a mallet.
          failure: The casting is perfect. The heroes get nothing but the drawing.
      cliffhangers:
        - to: newyork
          tags: fire
          text: >-
            The furnace splits. Bronze spreads across the floor, and the only thing to climb into is an upturned
            bell, which begins to slide towards the river doors.
          then: >-
            It skates a mile down the frozen Moskva, into the goods yard. The horn's wagon has just left. Its
            waybill says, "Larkspur Tower, New York. Mouthpiece to follow."

    - id: newyork
      title: The Farewell Performance
      place: New York
      antagonist: acoustician
      thread:
        - What else the villain has learned to break, and with which notes.
        - Whoever made {macguffin}, and what else they made.
      treasure:
        - A box at every opera house in the world. The diva will notice if it is empty.
        - >-
          A signed photograph of the diva, which she says is priceless, and one song at any occasion that the
          heroes name.
      scenes:
        - id: girders
          type: hazard
          title: Thirty Floors, No Walls
          place: The Larkspur Tower
          who: [accompanist]
          needs: via-girders
          hours: 3
          read_aloud:
            - >-
              The lifts stop at the sixtieth floor. Above that are bare girders, wind and a swinging crane, and
              somebody up there is warming up.
            - >-
              You are sixty floors up, where the lifts end. Rivets are popping out of the bare girders and
              dropping past you. Far overhead, a voice is climbing the scale.
          question:
            - What have the riveters left from lunch?
            - What can you see from here that you would hate to hear break?
          text:
            - >-
              The performance starts in a quarter of an hour, and the gang holds the workmen's hoist. The Mohawk
              riveters have walked off the job because the steel is being shaken, and will gladly say which
              beams to trust. Each time the diva runs up a scale, the whole frame shivers. Reaching the top
              unseen earns a free round in the last scene.
            - >-
              The gang is guarding the workmen's hoist, and the concert begins in fifteen minutes. The Mohawk
              riveters, who downed tools when the steel began to hum, are happy to point out the safe beams. The
              frame shakes whenever the diva tries a scale. Getting to the top unseen earns a free round in the
              last scene.
          goal: Climb to the top before the performance starts.
          obstacles:
            - name: Ask the riveters the way
              success: They chalk the safe beams for you.
              blunder: You stand on their lunch.
            - name: Ride a girder up on the crane
              success: You step off at the ninetieth floor.
              blunder: It starts to spin.
              group: true
            - name: Cross while the diva takes a breath
              success: You are over before the steel shivers.
              blunder: You cross hanging underneath.
              penalty: 1
          learn:
            - The diva takes her pitch from {macguffin}. Without it, she will miss the note.
            - A second voice, slightly flat, would cancel the note for as long as its breath lasted.
          failure: The choristers catch them, and they start the last scene beside the horn, tied up for a round.
          onward:
            - needs: vault
              text: >-
                At the top, a great horn points down the lift shaft. Its sound will reach the gold vault next
                door.
            - needs: glass
              text: At the top, under the wireless mast, is a padded studio where the diva is going on the air.
          summary: The heroes climb thirty floors of bare, humming girders.
        - id: band
          type: social
          title: Deputies for the Band
          place: The service entrance of the Larkspur Tower
          who: [accompanist]
          needs: via-band
          hours: 3
          read_aloud:
            - >-
              Only musicians are being let into the hoist. You have acquired some instrument cases, and the
              conductor, who is short of players, asks you to give him an A.
            - >-
              "Orchestra only," says the Viking at the hoist. Behind him a conductor is counting his players and
              groaning. He sees a heap of unclaimed instrument cases, and then he sees you.
          question: Which instrument have you got, and which end do you blow?
          text:
            - >-
              {acoustician.surname} has hired a real orchestra to keep the diva happy, and half of it has
              refused to play ninety floors up. The conductor is desperate enough to take anyone who can hold a
              tune or look as if they might. A chorister searches the cases. Going up with the band earns a free
              round in the last scene.
            - >-
              The diva will not sing without an orchestra, and half of the one that {acoustician.surname} hired
              has refused to go up. Its conductor will take anybody who looks musical. The cases are searched by
              a chorister. Riding up with the band earns a free round in the last scene.
          goal: Get a seat in the orchestra.
          obstacles:
            - name: Audition
              success: He has heard worse, though not indoors.
              blunder: He moves you to the triangle, and you miss.
            - name: Get your Equipment past the search
              success: It passes as modern percussion.
              blunder: You are asked to play it.
            - name: Keep your nerve in the open hoist
              success: You step out at the ninetieth floor, in tempo.
              blunder: The tuba player faints on you at the sixtieth.
              group: true
          learn:
            - The diva cannot find the pitch without {macguffin}, which {acoustician.surname} carries.
            - The last bar of the band parts is marked "Lie down and cover ears".
          failure: >-
            The heroes are found out, taken up under guard, and start the last scene beside the horn, tied up
            for a round.
          onward:
            - needs: vault
              text: The band sits round a great horn, aimed down the lift shaft at the gold vault next door.
            - needs: glass
              text: The band is shown into a padded studio under the mast.
          summary: The heroes bluff their way up the tower as members of the orchestra.
        - id: shaft
          type: fight
          title: Hold That Note
          place: The top of the lift shaft
          who: [acoustician, accompanist]
          needs: vault
          read_aloud:
            - >-
              The diva stands in full armour at a bronze horn that points down the lift shaft.
              {acoustician.surname} holds up {macguffin}. The diva takes her pitch, breathes in, and the whole
              tower begins to ring. Far below, a street of lorries starts its engines.
            - >-
              A bronze horn points down ninety floors of lift shaft, and the diva stands at its mouthpiece in a
              winged helmet. {acoustician.surname} holds up {macguffin}. The diva begins, and every rivet joins
              in.
          question: What shakes loose from your pockets?
          text:
            - >-
              The gold vault next door gives way after three rounds of singing, and the tower after four, which
              {acoustician.surname} has not told the gang. The choristers attack as soon as the heroes appear.
              The heroes can block the horn, take {macguffin} so that the pitch is lost, or simply beat
              {acoustician.surname}. Singing flat buys a round. The diva will not fall silent on request: she
              has never broken off a performance.
            - >-
              Three rounds of singing will open the gold vault next door. A fourth will bring down the tower, a
              fact that {acoustician.surname} has kept from the choristers, who attack on sight. The diva never
              stops on request, so the heroes must block the horn, beat the villain, or take {macguffin} and
              with it her pitch. Singing flat buys a round.
          goal: Stop the note, and get the diva down.
          obstacles:
            - name: Sing flat against the note
              success: The shaking dies, and the vault holds for one round more.
              blunder: You hit it exactly, and help.
            - name: Block the horn
              success: The note backs up and blows {acoustician.surname} out of {acoustician.their} shoes.
              blunder: You are fired across the top floor.
              penalty: 1
          flashpoint: The tower's riveters, who walked off the job when it began to shake, come back to save it.
          learn:
            - "{acoustician.surname} is wearing a parachute, and nobody else is."
          failure: >-
            The vault cracks and the lorries roll. The heroes bring the diva down a falling tower, floor by
            floor.
          final: true
        - id: studio
          type: fight
          title: Are You Listening, World?
          place: The studio under the mast
          who: [acoustician, accompanist]
          needs: glass
          read_aloud:
            - >-
              An announcer is welcoming two hundred million listeners. The walls are quilted, and the diva is
              singing her last verse into a bronze horn aimed at the microphone. {acoustician.surname} waits
              beside her with {macguffin}.
            - >-
              Half the world is listening, and the announcer has his fingers in his ears. In a padded studio the
              diva is sailing towards the end of her song, through a bronze horn that ends at the microphone.
              {acoustician.surname} stands by with {macguffin}.
          question: Which window, anywhere in the world, would you hate to lose?
          text:
            - >-
              The note comes at the end of the song, in three rounds, and the choristers guard the horn. The
              diva never stops in the middle of a piece, but will follow {accompanist.surname} into a different
              one from the studio piano. The heroes can also cut the aerial, block the horn, take {macguffin} or
              beat {acoustician.surname} on the air. Singing flat buys a round.
            - >-
              The song has three rounds to run, and ends on the note. Choristers attack anyone who nears the
              horn. The diva will not break off, but {accompanist.surname} can lead her into another tune from
              the studio piano. Cutting the aerial, blocking the horn, taking {macguffin} or beating
              {acoustician.surname} also works. Singing flat buys a round.
          goal: Keep the note off the air.
          obstacles:
            - name: Get {accompanist.surname} to the piano
              success: The key changes, and the diva follows it down into a lullaby.
              blunder: You turn over two pages at once.
            - name: Climb out and cut the aerial
              success: Only the pigeons hear it.
              blunder: You get a shock, and crackle for an hour.
              penalty: 1
          flashpoint: The announcer insists on reading an advertisement for putty.
          learn:
            - >-
              The microphone is live, so anything that {acoustician.surname} admits is heard by the whole world.
          failure: >-
            The world goes tinkle. The heroes have the diva, and a cold winter in which to prove who did it.
          final: true

  stopovers:
    - id: ransom
      type: social
      title: The Wrong Diva
      place: A grand hotel along the way
      who: [accompanist]
      read_aloud: >-
        A message said that the diva was being held in room twelve, and you have just broken down the door. The
        lady inside is somebody else. She is a contralto, she is on her honeymoon, and she has picked up the
        poker.
      question: What had you planned to say?
      text: >-
        {Gang} laid a false trail to this room, and have sent for the police. The contralto is furious, and has
        a bridegroom in the bathroom. She shared a dressing room with the diva for six years and knows all her
        rival's history. She will forgive anything for the chance to tell it.
      goal: Calm her down and hear what she knows.
      obstacles:
        - name: Say that you mistook her for someone younger
          success: She sends for cake.
          blunder: She has a fine forehand.
        - name: Let her run down her rival
          success: Among the insults is a useful fact.
          blunder: You agree too readily, and {accompanist.surname} hits you.
        - name: Pacify the bridegroom
          success: He calms her down for you.
          blunder: He is a wrestler.
      learn:
        - The diva's top note once brought down a concert hall, which was built by {acoustician}.
        - The hall's builder, an acoustician, has followed her career ever since.
      failure: The heroes spend a day explaining to the police.
    - id: viaduct
      type: hazard
      title: In Sympathy
      place: A railway viaduct along the way
      who: [accompanist]
      read_aloud: >-
        The train has stopped on a high iron bridge. In the last carriage someone has left a gramophone playing,
        and the tea is climbing out of your cup.
      question: What tune do the girders make?
      text: >-
        {Gang} have stopped the train with a false signal and left a record of the diva playing, tuned to the
        bridge. The last carriage is locked, and the driver will not move against a red light. The bridge has
        about three Gambles left in it. Any loud noise in a different key buys time.
      goal: Stop the record, or move the train, before the bridge goes.
      obstacles:
        - name: Go along the outside
          success: You reach the last carriage, and kick the gramophone over.
          blunder: A handrail turns to powder.
          penalty: 1
        - name: Get the passengers singing
          success: The din cancels it.
          blunder: They pick a song in the same key.
          group: true
        - name: Persuade the driver to go on
          success: He opens the regulator.
          blunder: He wants it in writing.
      learn:
        - A mere recording shook this bridge. The living voice is far stronger.
        - Two notes that nearly match cancel each other out.
      failure: The driver backs off just before the bridge falls, and the way round costs a day.

  endings:
    - title: Brava
      text:
        - >-
          *If the note is stopped and no hero falls.* The diva breaks one last wine glass, on purpose, to toast
          the heroes. She gets all their names wrong in her memoirs.
        - >-
          *If the note is stopped and no hero falls.* {diva.surname} is carried down in triumph, and announces
          another farewell tour. She thanks {accompanist.surname}, who has to sit down.
    - title: A little cracked
      text:
        - >-
          *If the note is stopped but a hero falls in the last fight.* The diva screams, and ruins her voice.
          She takes up teaching, and is more frightening than ever.
        - >-
          *If the note is stopped but a hero falls in the last fight.* {acoustician.surname} is arrested. The
          diva screamed so hard that she never sings again. She blames the heroes, in a friendly way, every
          Christmas.
    - title: Encore
      text:
        - needs: vault
          text: >-
            *If the note is not stopped.* The gold is gone, and so is {macguffin}. Somewhere a very quiet room
            is being built.
        - needs: glass
          text: >-
            *If the note is not stopped.* Glass costs more than silver. {acoustician.surname} lives in the only
            greenhouse on earth, and the heroes have a pile of stones.
        - needs: vault
          text: >-
            *If the note is not stopped.* By morning the vault is empty and the dollar is in trouble.
            {acoustician.surname} still has {macguffin}, and is looking for another soprano.
        - needs: glass
          text: >-
            *If the note is not stopped.* There is hardly a window left between New York and Sydney.
            {acoustician.surname} sends every household a price list.

  stakes:
    - needs: ['!dog', '!robot']
      stake: The soprano {diva} once sang for {name} in hospital, and told no newspaper.
      moment: >-
        In {finale}, the diva knows {name} from that hospital, and treads on a chorister to clear the way: a
        bonus die for {name}.
    - needs: '!dog'
      stake: The diva once heard {name} yawn, and called it the flattest sound that she had ever met.
      moment: In {finale}, {name} has only to yawn again, and gets a bonus die to sing flat against the note.
    - needs: '!dog'
      stake: "{name} signed for a threatening bouquet that was sent to the diva, and still feels a fool."
      moment: >-
        In {middle}, {name} recognises the chorister who delivered that bouquet. Saying so sends the wretch
        running.
    - stake: The diva calls {name} by the wrong name, and has become attached to it.
      moment: >-
        In {finale}, the diva will obey any one instruction from {name} except "Stop", if {they}
        {answers|answer} to the wrong name.
    - needs: ['!dog', '!robot']
      stake: "{name} stood too near the diva at a rehearsal, and has been quick to duck ever since."
      moment: >-
        In {middle} or {finale}, {name} ducks first, and can cancel one enemy's Success by shouting a warning.
    - stake: A friend has given {name} a small glass charm, and will ask to see it again.
      moment: >-
        In {finale}, the charm hums near the weakest seam of the villain's horn, which gives {name} a bonus die
        to block or break it.
    - needs: '!dog'
      stake: >-
        {name} has sat through so many of the diva's rehearsals as to know every move that a chorus makes.
      moment: >-
        In {middle} or {finale}, {name} can fall in with the enemy's chorus, and start the scene anywhere.
    - needs: '!dog'
      stake: The accompanist {accompanist} has taught {name} the diva's favourite waltz.
      moment: >-
        In {finale}, {name} can hum that waltz, and the diva drifts into it. That holds the note off for a
        round.
    - needs: '!dog'
      stake: "{name} has been left holding the diva's lapdog, which bites."
      moment: >-
        In {finale}, the lapdog goes for the villain's ankle when {name} gives the word. That counts as a
        Success.
    - needs: dog
      weight: 50
      stake: "{name} and the diva sing together most evenings, which the diva denies."
      moment: >-
        In {finale}, {name} can start to howl, and the diva cannot help joining in. That holds the note off for
        a round.
    - needs: robot
      weight: 50
      stake: One of the diva's high notes cured {name} of a rattle, and {they} {is|are} grateful.
      moment: In {finale}, {name} can buzz a shade flatter than the note, which holds it off for a round.

  handouts:
    - id: milan-note
      kind: note
      title: Care of the soprano
      scene: duomo
      text:
        - No draughts, no dairy, no contradiction. She is to practise daily, well away from the windows.
        - - needs: vault
            text: >-
              She must learn to hold her top note long enough to get through nine feet of concrete and a steel
              door.
          - needs: glass
            text: >-
              She must learn to hold her top note for ten seconds. All staff are advised to buy tin mugs and
              sell their greenhouses.
      clue:
        - needs: vault
          text: The client's instructions. The note is meant to break into something very thick.
        - needs: glass
          text: The client's instructions. The note is meant to break glass, everywhere.
    - id: buenos-aires-telegram
      kind: telegram
      title: The client's telegram
      scene: milonga
      heading: TO OUR AGENT BUENOS AIRES
      text:
        - SHIP HER IN FELT STOP SHE IS TO PRACTISE DAILY STOP
        - - needs: vault
            text: HAVE SOUNDED THE CELLAR NEXT DOOR STOP HER TOP NOTE WILL OPEN IT STOP
          - needs: glass
            text: HAVE BOUGHT THE LAST GLASSWORKS STOP NOW BUYING PUTTY STOP
      signed: MAESTRO
      clue:
        - needs: vault
          text: The target is an underground room, next door to the villain.
        - needs: glass
          text: The villain has bought up the glass trade.
    - id: malta-letter
      kind: letter
      title: A pupil's report
      scene: hypogeum
      heading: Term report
      text:
        - >-
          Breathing, excellent. Conduct, the worst in my experience. Has broken a jug, a pillar and my
          assistant's nerve.
        - - needs: vault
            text: Granite now gives way in a minute. For steel she will need a tall building to carry the sound.
          - needs: glass
            text: The effect carries perfectly down a telephone. The exchange has complained.
        - A second voice a shade flat would cancel her while its breath lasted. Let nobody hum.
      clue: The note can be cancelled by singing slightly flat against it.
    - id: bijapur-ledger
      kind: ledger
      title: A session sheet
      scene: gallery
      heading: "Artist: Madame. Test recordings"
      rows:
        - [Take, Test piece, Result]
        - ["1", Tumbler, Dust]
        - - "2"
          - - needs: vault
              text: Safe, small
            - needs: glass
              text: Shop window, by wireless
          - - needs: vault
              text: Door fell off
            - needs: glass
              text: Gone, at nine miles
        - - "3"
          - - needs: vault
              text: Safe, large
            - needs: glass
              text: Shop window, overseas
          - - needs: vault
              text: Needs 900 feet of girder
            - needs: glass
              text: Needs a mast 900 feet up
      clue: The scheme needs a very tall building.
    - id: moscow-note
      kind: note
      title: A note on the drawing
      scene: foundry
      text:
        - Singer stands at the small end. On no account stand at the other.
        - - needs: vault
            text: Large end to point straight down the lift shaft, and be bolted to the frame.
          - needs: glass
            text: Large end to face the microphone. Studio to have no windows.
        - If it is blocked while sounding, it will all come out backwards.
      clue: Blocking the horn makes it backfire.
