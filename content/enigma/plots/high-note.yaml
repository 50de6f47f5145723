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
        about: Forged from a meteorite. Struck, it makes no sound at all, and your teeth ache.
      - id: aria
        text: the forbidden aria
        about: One page of manuscript, performed once, in a theatre that is now a square.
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
          {diva.surname} lost her top note years ago. It is {accompanist.surname} who sings it, from the wings.
        sign: "{accompanist.surname} wears a muffler in all weathers and gargles in secret."
        proof: >-
          The gang's notes say that the diva does damage enough, but has not once reached her very top note
          since she was parted from her accompanist.
        turn: >-
          {acoustician.surname} works it out and has {accompanist.surname} dragged forward to sing the note. If
          the heroes protect their friend for one round, {accompanist.surname} sings it flat, which counts as a
          Success.
      - id: tour
        tags: tour
        text: >-
          {diva.surname} has no idea that she has been kidnapped. She thinks that it is a surprise tour, and
          complains no more than usual.
        sign: >-
          The diva's travelling pillow and her forty hats have been sent for, in a cheerful note in her own
          writing.
        proof: >-
          She has left a note for {accompanist.surname}, complaining of being followed about by some rough
          people. She means the heroes.
        turn: >-
          She refuses to be rescued before her big number. Tell her that she is billed second, and she fells two
          minions.
      - id: crumbs
        tags: crumbs
        text: "{diva.surname} understands the whole plan, and has been wrecking it from within by tantrums."
        sign: The diva has left a hatpin stuck in a wall, pointing the way that she was taken.
        proof: >-
          The gang's expenses show nine days lost to her demands. The first letters of the things she ordered
          spell HURRY.
        turn: >-
          At a nod from any hero she goes a quarter tone flat, and the villain's own apparatus flies apart: a
          bonus die for everyone.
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
        - A brass horn fires a chord that knocks you flat.
        - A tuning fork touches the floor, and that part of the floor leaves.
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
        - Enormous hands in white kid gloves. Claps once to summon people.
        - An opera cloak lined with pockets, each holding a ripe tomato.
      wants:
        - to deliver one soprano and be paid by the pound.
        - to get through a job without hearing any opera.
      secret:
        - Weeps helplessly at a simple folk song.
        - Can be hired by anybody, at any moment.
      quote:
        - Bravo. Now get in the basket.
        - A big hand for the lady. Mind her head.
      move:
        - A clap on both ears leaves you ringing.
        - A tomato arrives, still in its tin.
    - id: coach
      role: The singing teacher
      icon: metronome
      tier: lieutenant
      appearance:
        - Ramrod straight, with a steel baton. Prods strangers in the diaphragm.
        - A velvet skullcap and a pained expression. Winces at the way you breathe.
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
        - Wears headphones over a bowler hat, and carries a wax disc like a tray of drinks.
      wants: the note on wax, in case the singer wears out.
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
        - A leather apron the size of a tent, and a voice trained on deaf colleagues.
      wants: to cast the biggest horn in history.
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
      - appearance: A horned helmet, a spear and cotton wool in both ears.
        wants: to get off stage and out of these tights.
        secret: Follows anyone who waves a baton.
        quote: We seize them! We seize them! We seize them, we seize!
      - appearance: A false beard on elastic, a bearskin and a very real axe.
        wants: a solo, however short.
        secret: Cannot move until the introduction is over.
        quote: Away, away! We must away! Away!
  breaks: when the curtain comes down, or anything like one.

  premise:
    - >-
      The great soprano {diva} has been receiving flowers with threatening cards. Her accompanist,
      {accompanist}, has engaged the heroes to watch over her farewell tour, and over {macguffin}, which never
      leaves her.
    - >-
      {diva} can break a wine glass at forty paces, and somebody has been measuring the paces. The heroes have
      been hired by her accompanist, {accompanist}, to see her safely through one more performance.
  truth:
    - - >-
        {acoustician} built concert halls until one fell down during an encore by {diva.surname}. Ruined, the
        acoustician worked out why: everything has a note that will break it, and {macguffin} gives the pitch.
      - >-
        Years ago {diva.surname} sang an encore and a new concert hall collapsed. Its architect, {acoustician},
        has since learned to repeat the accident, given {macguffin} for the pitch and the same voice.
    - - >-
        So {gang} carry off the diva and {macguffin}. She is trained in the world's great echoing rooms, and
        then taken to an unfinished skyscraper in New York.
      - >-
        {Gang} are to seize the diva and {macguffin}, and deliver both by stages to the top of an unfinished New
        York skyscraper.
    - - needs: vault
        text: Its steel frame will carry the note down to the Federal gold vault next door, and shake it open.
      - needs: glass
        text: >-
          From its mast the note will go out to every wireless set on earth and break all the glass, just after
          {acoustician.surname} has bought up the glassworks.
      - needs: vault
        text: >-
          Sung down the lift shaft, the note will run through the girders and crack the Federal gold vault next
          door.
      - needs: glass
        text: >-
          {acoustician.surname} has bought up the world's glassworks, and will broadcast the note from the mast
          to break every pane near a wireless set.
  start:
    - needs: milan
      text: >-
        The heroes are standing guard on stage, in costume, when the chorus lifts the diva on to a stage swan
        and makes off with her. Two thousand people think that it is the opera. Do the heroes stop the show,
        or join it?
    - needs: buenos-aires
      text: >-
        {accompanist.surname} grips a hero's arm and whispers that the woman receiving the guests is not the
        diva. The real one can have been gone only minutes. Do they unmask the impostor now, or look for the
        trail first?
    - needs: milan
      text: >-
        The chorus of La Scala is kidnapping the diva in the middle of her aria, and the audience loves it. The
        heroes are on stage, dressed as extras. Do they fight in character, or try to bring the curtain down?
    - needs: buenos-aires
      text: >-
        The heroes are guarding the diva at a reception when {accompanist.surname} hisses that it is somebody
        else behind that fan. Do they make a scene now, or slip out and look for the real one?
  countdown:
    - title: Tuning up
      text:
        - >-
          A town that the diva passed through has no spectacles left. The trail of damage makes her easier to
          follow.
        - Dogs in three countries are hiding under beds. The newspapers blame the weather.
    - title: Nearly there
      text:
        - >-
          A cathedral bell falls in half, forty miles from her lesson. {accompanist.surname} says that she is
          within a semitone.
        - >-
          An iron bridge hums all night, and in the morning is a heap of bolts. {accompanist.surname} says that
          she is within a semitone.
    - title: The date is fixed
      text:
        - needs: vault
          text: >-
            Forty lorries are hired in New York, for one night, with strong springs. The gang stops running and
            starts laying ambushes.
        - needs: glass
          text: >-
            A free worldwide broadcast is announced. Listeners are asked to turn it well up. The gang stops
            running and starts laying ambushes.
    - title: The diva is in voice
      text:
        - Everything is shaking in the last Encounter. Gambles that need balance or hearing lose a die.
        - >-
          By the last Encounter her warming up has set the whole tower trembling. Gambles that need balance or
          hearing lose a die.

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
              the swan, with {macguffin} in her lap. The swan is not supposed to have an engine.
            - >-
              The diva opens her mouth, the chandelier shivers, and the stage swan that she is riding starts to
              rise towards the roof. The chorus turns to face you, and raises its weapons.
          question: What costume were you put in, to stand guard on stage?
          text:
            - >-
              {prompter.surname} has replaced the chorus with kidnappers, who strike during the diva's big aria.
              She and {macguffin} are carried up through the roof whatever happens, while the rest stay to block
              the heroes. The conductor keeps going, so the gang fights in time to the music. A captured
              chorister knows only that they were hired by post and told not to make her cry.
            - >-
              Tonight's chorus are kidnappers in {prompter.surname}'s pay. They hoist the diva and {macguffin}
              out through the roof on the stage swan, which cannot be prevented, and then turn on the heroes.
              The orchestra plays on, and every blow falls on the beat. Prisoners say that they were hired by
              post, and must not make her cry.
          goal: Cut through the chorus and get hold of its leader.
          obstacles:
            - name: Sing your threats
              success: The audience is with you, and throws things.
              blunder: The gallery at La Scala is merciless.
            - name: Drop Valhalla on them
              success: The scenery takes out the basses.
              blunder: You had hold of the counterweight.
          flashpoint: The tenor, who has waited years for this, draws his sword and joins in.
          learn:
            - The kidnappers brought throat pastilles and a shawl. They want her in good voice.
            - They all wear cotton wool in their ears, on the client's orders.
          failure: The heroes get six curtain calls, and lose ten minutes.
          onward: "{prompter.surname} leaves by the roof, towards the cathedral."
        - id: duomo
          type: chase
          title: Among the Spires
          place: The cathedral roof
          who: [prompter, accompanist]
          read_aloud:
            - >-
              Three thousand marble saints stand in the moonlight. One of them is wearing an opera cloak.
              Overhead, a swan is being winched into an aeroplane.
            - >-
              You come out among the cathedral's spires. High above, an aeroplane is hauling in the swan, diva
              and all. Something in a cloak is scuttling away between the statues.
          question: Which statue seems to be pointing the way?
          text:
            - >-
              The diva is being winched into an aeroplane, and is out of reach. {prompter.surname} has missed
              the flight and is escaping over the cathedral roof with the client's instructions. The kidnapper
              used to lead paid applause, and still cannot hear applause without joining in. If caught,
              {prompter.surname} sells the papers for the price of a train ticket.
            - >-
              Nothing can be done for the diva, who is already at the aeroplane's door. But it has left without
              {prompter.surname}, who is making off across the roof with the client's instructions. The
              kidnapper used to lead paid applause, and still cannot hear clapping without joining in. The
              papers can be had for a train fare.
          goal: Catch {prompter.surname}, who has missed the flight.
          obstacles:
            - name: Run the flying buttress
              success: You cut off the stairs.
              blunder: A gargoyle catches you by the braces.
              penalty: 1
            - name: Start a round of applause
              success: "{prompter.surname} joins in from habit, and lets go of the ladder."
              blunder: Five hundred pigeons rise in your face.
            - name: Jump for the swan's trailing rope
              success: You swing down in front of {prompter.surname}.
              blunder: You are carried twice round the spire.
          learn:
            - The client is a scientist who is very particular about noise.
            - The diva is to have lessons on the way, in places with remarkable echoes.
          failure: "{prompter.surname} glides off on the cloak, shedding papers."
      cliffhangers:
        - to: malta
          text: >-
            From the aeroplane comes one furious, rising shriek. A crack runs down the spire that you are
            holding, and it leans out over the square.
          then: >-
            The spire lodges across a tram wire. The plane's windows have gone too, and it limps south; the
            coastguard sees it come down at Malta.
        - to: bijapur
          text: >-
            Somebody has left a gramophone on the roof, playing scales. At each step up, another row of
            pinnacles bursts. You are in the row after next.
          then: >-
            A thrown shoe stops it. The record is a test pressing with a sevenfold echo, and
            {accompanist.surname} knows only one dome like that: the next session must be at Bijapur.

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
              into tears if accused. The real diva was complaining loudly inside the case, and broke glass all
              along her route.
            - >-
              The figure behind the fan is a baritone in the diva's frock, who is far too pleasant and weeps if
              accused. The diva left twenty minutes ago in a harp case, with {macguffin}, complaining so loudly that
              she broke the street lamps. {prompter.surname} is in the crowd, drowning awkward questions with
              cheers.
          goal: Find out when and how she was taken.
          obstacles:
            - name: Praise a rival soprano
              success: The lady agrees, and is unmasked.
              blunder: A real admirer calls you out.
            - name: Count the instruments
              success: A harp is lying in the alley, without its case.
              blunder: A double bass falls on you.
            - name: Follow the broken glass
              success: Every street lamp is out along one road.
              blunder: You follow it on your knees.
          learn:
            - The kidnappers brought throat pastilles and a shawl. They want her in good voice.
            - The gang all wear cotton wool in their ears, on the client's orders.
          failure: The baritone keeps it up until midnight, and the trail is nearly cold.
          onward: The harp case was delivered to a dance hall by the docks.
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
              dancing, so everything must be done as a tango. The sailing orders are in {prompter.surname}'s
              cloak. The regulars will trip up whichever side dances worse.
            - >-
              {prompter.surname} is here to pay the boatman who rowed the diva out to a ship, and has the
              sailing orders in a cloak pocket. The choristers close in as the heroes cross the floor. Anyone
              who stops dancing is thrown out, so the whole fight is a tango, and the regulars trip up the
              clumsier side.
          goal: Get the sailing orders from {prompter.surname}, without missing a step.
          obstacles:
            - name: Cut in
              success: You dip {prompter.surname}, and go through the pockets.
              blunder: You are spun into the piano.
            - name: Use your heels
              success: A minion limps off, on the beat.
              blunder: Your partner takes offence.
          flashpoint: The band speeds up.
          learn:
            - The client is a scientist who is very particular about noise.
            - The diva is to have lessons on the way, in places with remarkable echoes.
          failure: The heroes are thrown out, and so is a torn telegram.
      cliffhangers:
        - to: malta
          text: >-
            Out on the river, the diva is told that there is no hot water. Her reply arrives a second later, and
            the iron transporter bridge above you starts to shed its rivets.
          then: >-
            The heroes dive under a coal barge. The ship has cracked her own wheelhouse and wires ahead for a
            glazier, to meet her at Malta.
        - to: moscow
          text: >-
            Something drops over all of you with a boom. It is dark, round and bronze. Outside, someone spits on
            both hands and picks up a hammer.
          then: >-
            The heroes roll the bell off the quay and swim out. It was a trial casting, lettered with the name
            of a Moscow foundry and the words "for the soprano".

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
            The diva has been having lessons underground, at ten every morning, and the windows have suffered.
            The glazier's order book lists every breakage, and on a map they make rings round one house. He is
            exhausted and will lend it to anyone who promises to make it stop. The neighbours blame each other's
            children.
          goal: Find the centre of the damage.
          obstacles:
            - name: Map the breakages
              success: The rings close on a house with no windows to break.
              blunder: You sit on his stock.
            - name: Listen at the wells
              success: The sound of a piano is coming up one of them.
              blunder: You lean too far, and go down with the bucket.
            - name: Get the glazier to talk
              success: He has noticed which house never sends for him.
              blunder: He hands you a putty knife.
          learn:
            - The house at the centre was rented by {acoustician}, whose concert hall at Leipzig fell down.
            - This morning it was worse than ever, and then it stopped.
          failure: They have to wait for tomorrow's lesson.
          onward: In the cellar of that house are steps down to a temple five thousand years old.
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
              The steps end in a chamber cut from the rock, where your breathing sounds like the sea. Somebody
              has brought a piano down here. A shawl lies on an empty gilt chair.
          question: What does the echo do to your voice?
          text: >-
            The diva was moved an hour ago, and {coach.surname} has stayed to pack the lesson notes. The
            choristers attack from the side chambers when the heroes reach the piano. The room magnifies any low
            voice, so a good shout is a weapon for either side. {coach.surname} is proud of the pupil and will
            boast about her progress even while losing.
          goal: Get the lesson notes.
          obstacles:
            - name: Bellow into the oracle's niche
              success: The minions drop their weapons to hold their heads.
              blunder: It comes back, with interest.
            - name: Play seven notes of a scale
              success: "{coach.surname} has to run to the piano."
              blunder: The lid comes down on your fingers.
          flashpoint: Something further down sings back.
          learn:
            - The diva is a semitone short, and gaining.
            - Only {macguffin} gives her the exact pitch.
          failure: "{coach.surname} escapes through the tombs, leaving the last report."
      cliffhangers:
        - to: bijapur
          text: >-
            {coach.surname} has left a metronome on the piano, wired to a horn. It ticks three times. The diva's
            recorded voice fills the chamber, and the roof of the stairs comes down.
          then: >-
            The heroes follow a draught out through a cistern. The record's label says "Take one. Try again
            under the big dome, Bijapur."
        - to: newyork
          tags: drowning
          text: >-
            The last echo finds a flaw in the wall. Behind it is the town reservoir. The piano rises, and you
            climb on.
          then: >-
            The piano comes up a well in somebody's kitchen. Inside its lid is the shipping label for the rest
            of the music room: top floor, the Larkspur Tower, New York.

    - id: bijapur
      title: The Whispering Gallery
      place: Bijapur
      antagonist: engineer
      thread: The villain's horns, wires and microphones.
      treasure: A record of the note at quarter strength. It opens one lock, wall or window, and then itself.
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
              sitting on the cables that run inside, and has been since Tuesday.
            - >-
              Thick cables run in at the gate of an enormous domed tomb. An elderly lady has put her chair on
              top of them, and has the look of someone who has been there for days.
          question: What has her household brought out to make her comfortable?
          text: >-
            The gang has been recording the diva under the dome, and the plaster has begun to fall. The
            professor has sat on their cables in protest for three days, and they are afraid to move her in
            front of the town. She knows a back stair to the gallery, but shows it only to people who can
            listen. She heard the diva sing, and thought her gifted but loud.
          goal: Win her help.
          obstacles:
            - name: Sing back her phrase
              success: She corrects only two things.
              blunder: The neighbourhood's dogs arrive.
            - name: Get a lawyer's letter to the Collector
              success: The gang's permit is withdrawn.
              blunder: You wait all day on the wrong veranda.
            - name: Keep the gang from moving her
              success: She is still sitting there at dusk, and grateful.
              blunder: You are carried off along with her chair.
          learn:
            - The gang's recording permit is in the name of {acoustician}, builder of concert halls.
            - The singer was taken away last night, complaining about the pillows.
          failure: She lets them by, but they must use the main stairs.
          onward: The diva has been moved on, and the engineer is in the gallery with the master disc.
          summary: A retired professor of music shows the heroes a back stair into the great dome.
        - id: gallery
          type: hazard
          title: Not a Sound
          place: The gallery under the dome
          who: [engineer, accompanist]
          read_aloud:
            - >-
              A ledge runs round the inside of the dome, a hundred feet up. A watch can be heard ticking on the
              far side. So can your stomach, seven times.
            - >-
              You step on to a narrow gallery, high inside the dome. Microphones hang all round it. Your shoe
              squeaks, and goes on squeaking, seven times over.
          question: What are you carrying that rattles?
          text: >-
            {engineer.surname} is trying to get the note on to a record, so that the singer will not be needed.
            Microphones ring the gallery, and the engineer answers any noise with a blast from the horns. Have
            the players whisper. The master disc is on the turntable at the far side, and {engineer.surname}
            will bargain to keep it from being scratched.
          goal: Get round the gallery and break the master disc.
          obstacles:
            - name: Creep round in your socks
              success: You are at the engineer's elbow.
              blunder: One sneeze becomes a barrage.
              group: true
            - name: Whisper along the wall
              success: The guards rush off to where you are not.
              blunder: You whisper your actual plan.
            - name: Switch on the red light
              success: "{engineer.surname} freezes, and you lift the disc."
              blunder: It is the switch for the horns.
          learn:
            - No record is strong enough. The real thing must be sung live.
            - The engineer's next booking is a live performance, very high up.
          failure: "{engineer.surname} keeps the disc, but leaves the session sheet."
      cliffhangers:
        - to: moscow
          text: >-
            The biggest horn tears loose and rolls round the gallery after you, bellowing. There is one door,
            and it is on the other side.
          then: >-
            The heroes hang from the rail while it goes by. It is stamped "Model, one-tenth size" by a foundry
            in Moscow, where the real one is being finished.
        - to: newyork
          text:
            - needs: "!tour"
              text: >-
                A whisper comes round the wall in the diva's voice, from a record that she has hidden. "New
                York, you idiots," it says, seven times. On the seventh, the ledge gives way.
            - needs: tour
              text: >-
                A discarded take begins to play. "And I shall want a better room in New York," says the diva,
                seven times. On the seventh, the ledge gives way.
          then: >-
            The cables hold, and lower the heroes to the floor in a bundle. Now they know that the diva is bound
            for New York.

    - id: moscow
      title: The Great Horn
      place: Moscow
      antagonist: founder
      thread: The great horn and its flaw.
      treasure: A hand bell cast from the same metal, which makes the great horn stutter.
      scenes:
        - id: permit
          type: social
          title: The Department of Bells
          place: A government office
          who: [accompanist]
          hours: 3
          read_aloud:
            - >-
              The clerk at window nine sends you to window four, where she is waiting in a different hat. Behind
              her, through the frost, something like a bronze tunnel is going by on sledges.
            - >-
              After three hours you reach the window. The clerk is gazing past you at the street, where sledges
              are hauling church bells away to the foundry.
          question: What is the queue for, and what have you been handed by mistake?
          text: >-
            The foundry is closed to visitors, and passes come only from this clerk. She was a bell ringer, and
            hates to see the city's bells melted down for a foreigner's trumpet. She cannot say so while her
            supervisor is listening. Bribes frighten her, but a real interest in bells gets everything stamped.
          goal: Get a pass for the foundry.
          obstacles:
            - name: Fill in the form
              success: It is the first correct one that she has seen.
              blunder: You have volunteered for a canal.
            - name: Ask about the bells
              success: She names each one, and stamps everything.
              blunder: Her supervisor is listening.
            - name: Keep your place in the queue
              success: You reach the window before it shuts.
              blunder: You have been queuing for galoshes.
          learn:
            - The horn is for export to {acoustician}, and is paid for in dollars.
            - The mouthpiece is made to the measure of one particular singer.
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
            The great horn has already gone to the goods yard, and {founder.surname} is casting its mouthpiece
            tonight. The choristers attack when anyone nears the mould, but the founder is deaf and notices
            nothing until touched. If the casting is spoiled, every hero gets a bonus die against the horn or
            the apparatus in the last scene. The foundry hands take no side.
          goal: Spoil the casting.
          obstacles:
            - name: Drop something in the mould
              success: A galosh goes in, and will be heard from.
              blunder: You lose your eyebrows.
            - name: Swing on the great bell
              success: It sweeps the gantry clear.
              blunder: You are inside when it strikes.
          flashpoint: The ringers of Moscow arrive to take their bells back.
          learn:
            - The horn is ninety feet long, and is to be hoisted up the outside of a building.
            - The singer was here to be measured, and threw a ladle.
          failure: The casting is perfect. Its drawing is left on the bench.
      cliffhangers:
        - to: newyork
          tags: fire
          text: >-
            The ladle tips. Bronze spreads across the floor, and the only thing to climb into is an upturned
            bell, which begins to slide towards the river doors.
          then: >-
            It skates a mile down the frozen Moskva, into the goods yard. The horn's wagon has just left, and
            its waybill says New York.

    - id: newyork
      title: The Farewell Performance
      place: New York
      antagonist: acoustician
      thread:
        - The villain's notebook, which lists the notes that would break other things.
        - Whoever first discovered the note, and why they hid it.
      treasure:
        - A box at every opera house in the world. She will notice if it is empty.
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
              The lifts stop at sixty. Above that are bare girders, wind and a vast bronze horn, and somebody up
              there is warming up.
            - >-
              Rivets are unscrewing themselves and dropping past you into the street. Far overhead, a voice goes
              up the scale like a lift.
          question:
            - What have the riveters left from lunch?
            - What can you see from here that you would hate to hear break?
          text:
            - >-
              The performance starts in a quarter of an hour, and the gang holds the only hoist. The Mohawk
              riveters have walked off the job because the steel is being shaken, and will gladly say which
              beams to trust. Each time the diva runs up a scale, the whole frame shivers. Reaching the top
              unseen earns a free round in the last scene.
            - >-
              The gang has the only hoist, and the concert begins in fifteen minutes. The Mohawk riveters, who
              downed tools when the steel began to hum, are happy to point out the safe beams. The frame shakes
              whenever the diva tries a scale. Getting to the top unseen earns a free round in the last scene.
          goal: Climb to the top before the performance starts.
          obstacles:
            - name: Ask the riveters the way
              success: They chalk the sound beams for you.
              blunder: You stand on the lunch.
            - name: Ride a girder up on the crane
              success: You step off at the ninetieth floor.
              blunder: It starts to spin.
              group: true
            - name: Cross between two scales
              success: You are over before the steel shivers.
              blunder: You cross hanging underneath.
              penalty: 1
          learn:
            - The diva takes her pitch from {macguffin}. Without it, she will only be very loud.
            - A second voice, slightly flat, would cancel the note.
          failure: The chorus collects them, and gives them seats in the front row.
          onward:
            - needs: vault
              text: The horn points down the lift shaft, towards the vault next door.
            - needs: glass
              text: The horn leads into a studio at the foot of the mast.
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
              groaning. He catches sight of your borrowed instrument cases.
          question: Which instrument have you got, and which end do you blow?
          text:
            - >-
              {acoustician.surname} has hired a real orchestra to keep the diva happy, and half of it has walked
              out over the height. The conductor is desperate enough to take anyone who can hold a tune or look
              as if they might. A chorister searches the cases. Going up with the band earns a free round in the
              last scene.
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
            - >-
              The diva cannot find the note until she is given {macguffin}. It is kept in
              {acoustician.surname}'s own hands.
            - The last bar of the band parts is marked "Lie down and cover ears".
          failure: The heroes are found out halfway up, and finish the trip as prisoners.
          onward:
            - needs: vault
              text: The band is seated round the top of the lift shaft.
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
              The diva stands on a plank in full armour. She takes her pitch from {macguffin}, breathes in, and
              the whole tower begins to ring. Far below, a street of lorries starts its engines.
            - >-
              A bronze horn points down ninety floors of lift shaft, and the diva stands at its mouthpiece in a
              winged helmet. {acoustician.surname} holds up {macguffin}. She begins, and every rivet joins in.
          question: What shakes loose from your pockets?
          text:
            - >-
              The vault gives way after three rounds of the note, and the tower after four, which
              {acoustician.surname} has not told the gang. The choristers attack as soon as the heroes appear.
              The heroes can block the horn, sing against her, take {macguffin} or simply beat
              {acoustician.surname}. Asking the diva to stop is no use. If they come as prisoners, they are tied
              to the horn.
            - >-
              Three rounds of the note will open the vault. A fourth will bring down the tower, a fact that
              {acoustician.surname} has kept from the choristers, who attack on sight. The diva never stops on
              request, so the heroes must block the horn, sing against her, take {macguffin} or beat the
              villain. Prisoners start tied to the horn.
          goal: Stop the note and get her down.
          obstacles:
            - name: Sing flat against her
              success: The shaking dies, and the vault holds for one round more.
              blunder: You hit it exactly, and help.
            - name: Block the horn
              success: The note backs up and blows {acoustician.surname} out of {acoustician.their} shoes.
              blunder: You are fired across the roof.
              penalty: 1
          flashpoint: The riveters, who had walked off the job, come back for their building.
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
              An announcer is welcoming two hundred million listeners. The walls are quilted, the diva is on her
              last verse, and {acoustician.surname} waits beside her with {macguffin}.
            - >-
              The red light is on, and half the world is listening. In a padded studio the diva is sailing
              towards the end of her song, while {acoustician.surname} stands by with {macguffin}.
          question: Which window at home would you hate to lose?
          text:
            - >-
              The note comes at the end of the song, in three rounds, and the choristers hold the studio door.
              The diva never stops in the middle of a piece, but will follow her accompanist into a different
              one. The heroes can also cut the aerial, take {macguffin} or beat {acoustician.surname} on the
              air. If they come as prisoners, they are the studio audience.
            - >-
              The song has three rounds to run, and ends on the note. Choristers attack anyone who comes through
              the studio door. The diva will not break off, but her accompanist can lead her into another tune.
              Cutting the aerial, taking {macguffin} or beating {acoustician.surname} also works. Prisoners
              start in the studio audience.
          goal: Keep the note off the air.
          obstacles:
            - name: Get {accompanist.surname} to the piano
              success: The key changes, and she follows it down into a lullaby.
              blunder: You turn over two pages at once.
            - name: Climb out and unship the aerial
              success: Only the pigeons hear it.
              blunder: You pick up the programme on your teeth.
              penalty: 1
          flashpoint: The sponsor insists on reading his advertisement.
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
      place: A spa hotel, on the way
      who: [accompanist]
      read_aloud: >-
        A large veiled lady is said to be held in room twelve, and you have just broken down the door. She is a
        contralto, she is on her honeymoon, and she has picked up the poker.
      question: What had you planned to say?
      text: >-
        {Gang} laid a false trail to this room, and have sent for the police. The contralto is furious, and her
        bridegroom is in the bathroom. She shared a dressing room with the diva for six years and knows all her
        history. She will forgive anything for the chance to tell it.
      goal: Calm her down and hear what she knows.
      obstacles:
        - name: Say that you mistook her for someone younger
          success: She sends for cake.
          blunder: She has a fine forehand.
        - name: Let her run down her rival
          success: Among the insults is a useful fact.
          blunder: You agree too readily, and {accompanist.surname} hits you.
        - name: Pacify the bridegroom
          success: He saw who changed the room numbers.
          blunder: He is a wrestler.
      learn:
        - The diva's top note once brought down a concert hall, and its architect sent her roses.
        - The architect's name was {acoustician}.
      failure: The heroes spend a day explaining to the police.
    - id: viaduct
      type: hazard
      title: In Sympathy
      place: A railway viaduct, on the way
      who: [accompanist]
      read_aloud: >-
        The train has stopped on a high iron bridge. In the last carriage someone has left a gramophone playing,
        and the tea is climbing out of your cup.
      question: What tune do the girders make?
      text: >-
        {Gang} have stopped the train with a false signal and left a record of the diva playing, tuned to the
        bridge. The carriage is locked and the driver will not move against a red light. The bridge has about
        three Gambles left in it. Any loud noise in a different key buys time.
      goal: Stop the record before the bridge goes.
      obstacles:
        - name: Go along the outside
          success: You put a boot through the horn.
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
        - A mere recording did this. The living voice is a hundred times stronger.
        - Two notes that nearly match cancel each other out.
      failure: The train gets off just in time, on the side that it came from.

  endings:
    - title: Brava
      text:
        - >-
          *If the note is stopped and the diva is safe.* Nothing breaks but one wine glass, which she does on
          purpose. She gets every hero's name wrong in her memoirs.
        - >-
          *If the note is stopped and the diva is safe.* {diva.surname} is carried down in triumph, and announces
          another farewell tour. She thanks {accompanist.surname}, who has to sit down.
    - title: A little cracked
      text:
        - >-
          *If the note is stopped at the diva's expense.* The scheme fails, but the diva's voice is ruined.
          She takes up teaching, and is more frightening than ever.
        - >-
          *If the note is stopped at the diva's expense.* {acoustician.surname} is arrested, and the diva
          never sings above a G again. She blames the heroes, in a friendly way, every Christmas.
    - title: Encore
      text:
        - needs: vault
          text: >-
            *If the note is sung.* The gold is gone, and so is {macguffin}. Somewhere a very quiet room is being
            built.
        - needs: glass
          text: >-
            *If the note is sung.* Glass costs more than silver. {acoustician.surname} lives in the only
            greenhouse on earth, and the heroes have a pile of stones.
        - needs: vault
          text: >-
            *If the note is sung.* By morning the vault is empty and the dollar is in trouble.
            {acoustician.surname} still has {macguffin}, and is looking for another soprano.
        - needs: glass
          text: >-
            *If the note is sung.* There is not a window left between here and Sydney. {acoustician.surname}
            sends every household a price list.

  stakes:
    - needs: ['!dog', '!robot']
      stake: The soprano {diva} once sang at a bedside for {name}, and told no newspaper.
      moment: >-
        Before {finale}, {name} can hum that song and hear her answer. That shows the way to her.
    - needs: '!dog'
      stake: "{name} cannot carry a tune, and has been asked to leave two choirs."
      moment: In {finale}, {name} sings exactly flat enough to cancel the note, and gets a bonus die for it.
    - needs: '!dog'
      stake: "{name} signed for a threatening bouquet that was sent to the diva, and still feels a fool."
      moment: In {middle}, {name} catches the scent of that bouquet, and follows it to an unguarded way in.
    - stake: The diva calls {name} by the wrong name, and has become attached to it.
      moment: >-
        In {finale}, the diva will take one instruction from {name}, if {they} {answers|answer} to the wrong
        name.
    - needs: ['!dog', '!robot']
      stake: "{name} hears higher than most, and has had a headache for a week."
      moment: >-
        {name} hears each blast coming. In {middle} or {finale}, {they} can cancel one enemy's Success by
        shouting a warning.
    - stake: All that {name} has of home is one small thing made of glass.
      moment: >-
        The glass sings when the enemy's apparatus is near. In {finale} it shows {name} the weak point: a bonus
        die to break it.
    - needs: '!dog'
      stake: "{name} once carried a spear in an opera, and has never got over it."
      moment: >-
        In {middle} or {finale}, {name} can fall in with the enemy's chorus, and start the scene anywhere.
    - needs: '!dog'
      stake: The accompanist {accompanist} taught {name} one piece on the piano, with great patience.
      moment: >-
        In {finale}, {name} can hum that one piece, and the diva will follow it. That holds the note off for a
        round.
    - needs: '!dog'
      stake: "{name} has been left holding the diva's lapdog, which bites."
      moment: >-
        In {finale}, the lapdog goes for the villain's ankle when {name} gives the word. That counts as a
        Success.
    - needs: dog
      weight: 50
      stake: "{name} and the diva sing together most evenings, though she denies it."
      moment: >-
        Before {finale}, {name} hears her practising from miles away, and leads the party straight there.
    - needs: robot
      weight: 50
      stake: One of the diva's high notes cured {name} of a rattle, and {they} {is|are} grateful.
      moment: In {finale}, {name} can play her own note back a shade flat, which holds it off for a round.

  handouts:
    - id: milan-note
      kind: note
      title: Care of the soprano
      scene: duomo
      text:
        - No draughts, no dairy, no contradiction. She is to practise daily, well away from the windows.
        - - needs: vault
            text: She must hold it for forty seconds. That is nine feet of concrete and the door.
          - needs: glass
            text: >-
              She must hold it for ten seconds. Hands are reminded to buy tin mugs and sell their greenhouses.
      clue:
        - needs: vault
          text: The note is meant to break into something very thick.
        - needs: glass
          text: The note is meant to break glass, everywhere.
    - id: buenos-aires-telegram
      kind: telegram
      title: A torn telegram
      scene: milonga
      heading: TO OUR AGENT BUENOS AIRES
      text:
        - SHIP HER IN FELT STOP LESSONS BEGIN AT ONCE STOP
        - - needs: vault
            text: HAVE SOUNDED THE NEIGHBOURS CELLAR STOP IT IS F SHARP STOP
          - needs: glass
            text: HAVE BOUGHT BOHEMIA AND ST HELENS STOP NOW BUYING PUTTY STOP
      signed: MAESTRO
      clue:
        - needs: vault
          text: The target is an underground room, next door to the villain.
        - needs: glass
          text: The villain is buying up the glass trade.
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
            text: Granite now gives way in a minute. Steel will need the big building behind her.
          - needs: glass
            text: The effect carries perfectly down a telephone. The exchange has complained.
        - A second voice a shade flat would cancel her entirely. Let nobody hum.
      clue: The note can be cancelled by singing slightly flat against it.
    - id: bijapur-ledger
      kind: ledger
      title: A session sheet
      scene: gallery
      heading: "Artist: Madame. Title: The Note"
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
              text: Engineer's spectacles
          - - needs: vault
              text: Needs 900 feet of girder
            - needs: glass
              text: Needs a taller mast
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
            text: Large end to fit the microphone. Studio to have no windows.
        - If it is blocked while sounding, it will all come out backwards.
      clue: Blocking the horn turns the note on whoever is working it.
