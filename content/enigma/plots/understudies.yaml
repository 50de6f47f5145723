- id: understudies
  name: Wanted in Six Countries
  icon: handcuffs
  text: >-
    Perfect doubles of the heroes are robbing their way round the world, and the only proof is lost in the post.
  title:
    - Wanted in Six Countries
    - The Understudies
    - Have You Seen These Faces?

  details:
    macguffin:
      - id: reel
        text: the rehearsal reel
        about: Four minutes of film in a flat tin. It shows the doubles putting on the heroes' faces.
      - id: book
        text: the prompt book
        about: The script of every crime, with moves, dates and a cast list in the Maestro's own green ink.
      - id: moulds
        text: the box of faces
        about: Plaster moulds of the heroes' features, each marked with an actor's name and hat size.
    gang:
      - the Understudies
      - the Repertory
      - the Second Company
    scheme:
      - id: scapegoat
        tags: scapegoat
        text: Make the heroes the world's most wanted, rob the Monte Carlo Casino and leave them in the vault.
      - id: cabinet
        tags: cabinet
        text: Perfect the art of doubling on the heroes, then recast five governments.
    twist:
      - id: method
        tags: method
        text: One double has played a hero for so long as to have caught their conscience.
        sign: >-
          {inspector.surname} mentions that, after one robbery, one of the robbers came back to apologise and
          tidy up.
        proof: >-
          Choose a hero, who finds a note in a pocket: "You would not do this, and I cannot. I am so sorry." It
          is in that hero's own handwriting.
        turn: >-
          The double with a conscience changes sides in mid-fight. The player of that hero runs both, and may
          pass one Peril to the double.
      - id: chief
        tags: chief
        text: >-
          {inspector.surname}'s superior, Commissioner {commissioner}, has been locked in a scenery store for
          months. The actor now in the job passes every report to the gang.
        sign: >-
          {inspector.surname} wires every plan to Commissioner {commissioner}, and wonders aloud how the gang
          always gets there first.
        proof: >-
          The heroes pick up the gang's wig list. One line reads "Commissioner {commissioner.surname}, grey,
          worn daily since March".
        turn: >-
          Gendarmes burst in with a written order from the false Commissioner to seize the heroes. A Gamble to
          show them the greasepaint on it brings them over to the heroes' side.
      - id: dresser
        tags: dresser
        text: >-
          The runaway dresser is a part that {director.surname} has played for years, unknown even to the
          company. The whole chase is staged to bring the heroes to the last night on cue.
        sign: >-
          A double drops a script with the Maestro's notes in green ink. The postcard that first offered the
          heroes help is in the same ink.
        proof: >-
          The heroes come across a page of the Maestro's diary, written before their journey began. It lists
          every stop that they have made, under the words "Play the dresser. Send the postcard."
        turn: >-
          {director.surname} has a script for this fight too. Any hero who does something wholly out of
          character gets a bonus die.
    approach:
      - id: stagedoor
        text: by the stage door
        tags: via-stagedoor
      - id: casino
        text: through the Casino
        tags: via-casino

  cast:
    - id: director
      role: The stage director
      icon: director-chair
      tier: villain
      appearance:
        - A cloak, a megaphone and a face that nobody can remember afterwards. Frames things with both hands.
        - Tiny, in a huge fur coat. Mouths other people's words a moment before they say them.
      wants:
        - needs: scapegoat
          text: enough money for a theatre with no critics in it.
        - needs: cabinet
          text: to run the world as a play, with actors for its rulers.
      secret:
        - Must stop and give notes on any bad performance.
        - Has dreadful stage fright, and wilts in a spotlight.
      quote:
        - You are not at all convincing as yourselves.
        - Again, from the scream.
      move:
        - A sandbag swings out of nowhere, exactly on cue.
        - A hidden wire whisks you off your feet.
    - id: inspector
      role: The inspector
      icon: custodian-helmet
      appearance:
        - A damp raincoat and a permanent cold. Writes everything down, including screams.
        - >-
          Square, slow and tireless, with a sandwich in every pocket. Cautions people in {inspector.their}
          sleep.
      wants:
        - to arrest the right people, even if it means travelling with the wrong ones.
        - one case that ends with everyone in the same room.
      secret:
        - Has doubted the heroes' guilt from the start, and hates it.
        - Has read every report of the heroes' adventures, and keeps a scrapbook.
      quote:
        - You are still under arrest. Pass the mustard.
        - I shall need that explosion in writing.
      offers: a warrant card, worth a bonus die with any official.
    - id: callboy
      role: The stage manager
      icon: megaphone
      appearance:
        - Dressed in black, with a stopwatch and a mouthful of pins. Whispers at all times.
        - Harassed, laden with spare noses, always walking backwards.
      wants:
        - "{macguffin} back before the last night."
        - everyone in their places, for once.
      secret:
        - Answers without thinking if anyone calls "Line!"
        - Knows every part, and would give anything to be asked for a speech.
      quote:
        - Five minutes, please. Five minutes to your downfall.
        - You're standing in the wrong place. You always are.
      move:
        - A long hook yanks you off sideways.
        - A blackout falls on cue, and so do you.
    - id: wigmaker
      role: The maker of faces
      icon: duality-mask
      tier: lieutenant
      appearance:
        - Wears a different nose each time you look. Studies your ears while you talk.
        - Plaster-dusted hands and a smock full of eyebrows. Keeps pinching the air into the shape of your nose.
      wants: a cast of each hero from life, instead of from photographs.
      secret: Has forgotten which face is {wigmaker.their} own, and longs to be told.
      quote:
        - Who did your chin? It's very amateur.
        - Hold still. I never got the nostrils right.
      move: A ladle of quick plaster sets round your arm.
      needs: paris
    - id: stunter
      role: The stunt double
      icon: falling
      tier: lieutenant
      appearance:
        - Has broken everything twice. Enters by the window even when the door is open.
        - Padded at every joint, with a grin full of gold. Goes downstairs by falling.
      wants: a name in the credits.
      secret: Has only ever pulled punches, and is shocked by a real one.
      quote:
        - I do your falls better than you do.
        - Don't worry, this will only hurt you.
      move: A chair breaks over you, and it is not the balsa one.
      needs: hollywood
    - id: mimic
      role: The mimic
      icon: public-speaker
      tier: lieutenant
      appearance:
        - A plain, quiet person whose lips never move. Other people's voices come from the furniture.
        - So ordinary that you keep looking round for whoever spoke. Sucks throat lozenges.
      wants: to set the heroes quarrelling.
      secret: Cannot do laughter.
      quote: Which of your friends would you like to hear it from?
      move: A friend's voice cries "Jump!" and you do.
      needs: shanghai
    - id: commissioner
      role: The commissioner
      icon: police-badge
      offstage: true
      needs: chief

  minions:
    name: Understudy
    icon: drama-masks
    tier: minion
    move: You are hit with your own favourite move.
    stories:
      - appearance: >-
          The image of one of the heroes, but with better teeth and a line of greasepaint behind the ears.
        wants: a bigger part.
        secret: Takes a bow if applauded.
        quote: Unhand me, impostor!
      - appearance: A hero's face and walk, slightly overdone, with the day's lines inked on one wrist.
        wants: to be noticed by the critics.
        secret: Forgets every line if you say something that is not in the script.
        quote: What's my motivation for hitting you?
  breaks: when their faces run or the audience boos.

  premise:
    - >-
      The heroes have robbed banks in six countries, before hundreds of witnesses. This is news to them.
      Inspector {inspector} is on their trail. An unsigned postcard names a time and place, and offers proof of
      their innocence: {macguffin}.
    - >-
      Somebody has robbed banks in six countries with the heroes' faces and voices. Inspector {inspector} has
      sworn to bring them in. Their one hope is an unsigned postcard, whose sender will meet them with proof:
      {macguffin}.
  truth:
    - - >-
        The stage director {director}, "the Maestro", was banned from every theatre in Vienna and took up crime
        with the same company. {director.They} picked the heroes out of the newspapers, and spent a year
        training several doubles for each.
      - >-
        {director}, "the Maestro", is a stage director banned from every theatre in Vienna, who believes that
        anyone can be replaced by an actor. Several doubles of each hero spent a year studying press cuttings,
        and now rob banks.
    - - >-
        The company's dresser (its wardrobe hand) left with {macguffin}, sent the postcard and stays out of
        sight. The proof ends up in the post, forwarded from one of the dresser's old addresses to the next, and
        at last to the company's stage door in Monte Carlo.
      - >-
        The postcard is from the company's runaway dresser (its wardrobe hand), who took {macguffin} and stays
        out of sight. Once posted, the proof is forwarded by each of the dresser's old addresses, until it comes
        back to the company's stage door in Monte Carlo.
    - - needs: scapegoat
        text: >-
          There the doubles will empty the Casino's vault and leave the real heroes locked inside, so that
          nobody looks any further.
      - needs: cabinet
        text: >-
          The heroes are only the dress rehearsal. At a conference there, five prime ministers will be swapped
          for actors, for good.
      - needs: scapegoat
        text: >-
          The last job is the Casino's vault, where the real heroes are to be found locked in, and the case
          closed.
      - needs: cabinet
        text: >-
          Doubling the heroes is only practice. Five prime ministers are meeting there, and will be replaced by
          actors for good.
  start:
    - needs: newyork
      text: >-
        The heroes watch themselves run out of a bank with the money, and a handcuff closes on one of their
        wrists. The doubles' taxi is pulling away. Do they explain, or run and take the inspector with them?
    - needs: budapest
      text: >-
        The heroes have been arrested, and are lined up with their own doubles in front of a witness. The
        inspector has five minutes to decide which set is real. How does each hero prove who they are?
    - needs: newyork
      text: >-
        The heroes have just seen themselves rob a bank, and an inspector has just arrested them for it. The
        real robbers are getting into a taxi. Do the heroes argue, or give chase with the inspector attached?
    - needs: budapest
      text: >-
        It is an identity parade, and every hero is standing next to a perfect copy. The inspector must decide
        which set is real. What can each hero do that an actor could not?
  countdown:
    - title: Another outrage
      text:
        - >-
          The doubles steal a lifeboat fund, and the price on the heroes' heads goes up. From now on, any
          stranger may recognise the heroes.
        - The doubles rob a mail train and give an interview. Hotels begin asking for payment in advance.
    - title: Friends fall away
      text:
        - Somebody dear to a hero disowns them in the newspapers. Ask one player who it is.
        - >-
          The police auction the heroes' left luggage to souvenir hunters. Ask each player what their hero will
          miss most.
    - title: The company assembles
      text:
        - needs: scapegoat
          text: >-
            The gang starts a tunnel from the Monte Carlo opera's prompt box to the Casino's vault, to be ready
            for the gala night.
        - needs: cabinet
          text: >-
            In Monte Carlo, five elderly actors book rooms next to five prime ministers, and study them through
            the keyholes.
    - title: Word perfect
      text:
        - >-
          The doubles have learned the heroes' Knacks. In the last Encounter each hero's first Gamble loses a
          die.
        - >-
          By the last Encounter the doubles know every trick that the heroes have. Each hero's first Gamble
          there loses a die.

  legs:
    - id: newyork
      title: Caught in the Act
      place: New York
      antagonist: callboy
      thread: The doubles and their small mistakes.
      treasure: A make-up box, good for one perfect disguise each.
      scenes:
        - id: bank
          type: chase
          title: Stop, Us!
          place: Wall Street
          who: [callboy, inspector]
          read_aloud:
            - >-
              You are waiting on the corner, as the postcard asked, when the bank's alarm goes. Out you come,
              with sacks. You tip your hats to yourselves and jump into a taxi.
            - >-
              The bank's doors burst open and there you all are, looking marvellous, carrying other people's
              money to a taxi. On the corner where the postcard told you to wait, a hand falls on your shoulder.
          question: What have the doubles got wrong about you?
          text:
            - >-
              The gang knows about the postcard, and timed the robbery for the moment when the heroes would be
              outside. {inspector.surname} handcuffs the nearest hero to {inspector.themself}, loses the key
              down a grating, and has to come along. {callboy.surname}, the stage manager, directs the getaway
              from the taxi's front seat. Any double who is caught slips out of the costume and runs, leaving it
              as evidence.
            - >-
              The gang knew where the postcard would bring the heroes, and timed the robbery to suit.
              {inspector.surname} cuffs one of them, wrist to wrist, drops the key down a drain and is towed
              along. The gang's stage manager, {callboy.surname}, runs the getaway from the taxi. A double who
              is grabbed wriggles free, leaving the costume behind as evidence.
          goal: Get hold of a double, or at least of a costume.
          obstacles:
            - name: Board the taxi
              success: You come away with a wax copy of your own nose.
              blunder: A policeman helps the other you to push you off.
            - name: Run with an inspector attached
              success: The chain between you trips two policemen, and you gain a block.
              blunder: You go either side of a lamp post.
              penalty: 1
            - name: Keep up with the stage manager
              success: You hear {callboy.surname} order the doubles on to the General Post Office.
              blunder: You are cued into an open manhole.
          learn:
            - >-
              {inspector.surname} has now seen two of everybody. After the chase the cuff is filed off, and the
              heroes may follow the trail, under arrest and with the inspector as escort.
            - The doubles work from a script, and are lost when something unexpected happens.
          failure: The doubles get away, and the photographers get the heroes.
          onward: >-
            A newsboy brings a note from the postcard's sender, the gang's runaway dresser, who dared not wait
            and has gone to post {macguffin} at the General Post Office.
        - id: sorting
          type: fight
          title: The Dead Letter Office
          place: The General Post Office
          who: [callboy, inspector]
          read_aloud:
            - >-
              Belts, chutes and canvas sacks rise into the gloom. A parcel with green string is riding up the
              main conveyor. Several people who look exactly like you are already climbing after it.
            - >-
              The sorting hall roars like a mill. High up, a parcel tied with green string drops from one belt
              to another. You point at it, and on the far side of the hall, so do you.
          question: What is in the parcel that has just burst?
          text:
            - >-
              The dresser posted {macguffin} here in a hurry, and {callboy.surname} has brought the doubles to
              get it back. They attack as soon as the heroes climb on to the belts. The parcel always goes down
              the outgoing chute in the end, so what matters is who reads its label, which names the next Leg's
              city. Every double looks like one of the heroes, so describe the confusion freely.
            - >-
              {Macguffin} has just gone into the post, and {callboy.surname} is here with the doubles to fish it
              out. The fight starts when the heroes get on the belts. Nobody can stop the parcel leaving, but
              its label names the next Leg's city. There are several copies of each hero, so make the most of
              the muddle.
          goal: See where {macguffin} is going.
          obstacles:
            - name: Dive down the outgoing chute
              success: You land beside it long enough to read the address.
              blunder: You are franked.
            - name: Hit the right one
              success: Your double folds up.
              blunder: That was your friend.
          flashpoint: Ten tons of catalogues are released from the floor above.
          learn:
            - The dresser has sent the parcel to an old address, marked "please forward".
            - The doubles call their chief the Maestro, and dread being criticised.
            - "Win or lose, the stage manager drops a call sheet: give the handout."
          failure: "{callboy.surname} reads the label, and the heroes see only the green string."
      cliffhangers:
        - to: paris
          tags: confinement
          text: >-
            The floor tilts. You go down a polished chute in a tangle of legs, a sack closes over your heads,
            and somebody outside says, "Overweight. Send it anyway."
          then: >-
            The heroes cut their way out in the mail room of a liner. The parcel has caught a faster boat, but a
            mail clerk remembers its label: a lodging house in Montmartre, in Paris.
        - to: hollywood
          text: >-
            Police whistles sound at every door, and a voice through a megaphone gives you ten seconds to come
            out. Through the window you see the person who called the police take a bow on the roof opposite,
            and fall off it, beautifully.
          then: >-
            The heroes leave by the mail tunnel. {inspector.surname} knows that fall: it belongs to {stunter}, a
            stunt double at a Hollywood studio. The parcel's sack was labelled for the same studio.

    - id: budapest
      title: Under Arrest
      place: Budapest
      antagonist: callboy
      thread: The doubles and their small mistakes.
      treasure: A blank warrant, signed by a judge who saw it all from the pool.
      scenes:
        - id: lineup
          type: puzzle
          title: The Identity Parade
          place: Police headquarters
          who: [callboy, inspector]
          read_aloud:
            - >-
              You came to meet a stranger and were met by the police. Now you stand against a white wall, and
              the people brought in to make up the numbers are also you.
            - >-
              The police were waiting where the stranger should have been. They line you up under a bright lamp
              and bring in some others for comparison. It is like standing between two mirrors.
          question: What does your double do that you had no idea you did?
          text:
            - >-
              {callboy.surname} has posed as a solicitor and slipped the doubles into the parade, to test them.
              They know everything that has been printed about the heroes and nothing else, and their make-up
              softens in the heat. The witness is a short-sighted duchess who wants her lunch.
              {inspector.surname} is the one to convince, and notices any real slip. Doubles who are shown up
              bolt, and {callboy.surname} with them.
            - >-
              The other people in the parade are the doubles. {callboy.surname}, posing as a solicitor, has
              brought them along for a test. All they know of the heroes comes from the newspapers, and heat
              makes their faces slip. The witness, a duchess, can hardly see and is hungry. It is
              {inspector.surname} who must be convinced, and who misses nothing. If the doubles are found out,
              they escape by the window, solicitor and all.
          goal: Prove which of you is real.
          obstacles:
            - name: Do what only you can
              success: Your double tries it, and falls flat.
              blunder: Your double does it better.
            - name: Turn up the radiator
              success: A chin slides slowly on to a collar.
              blunder: You are the one who sweats.
            - name: Feed them a cue
              success: All the doubles answer in chorus.
              blunder: The duchess picks you out for your shifty manner.
          learn:
            - >-
              Win or lose, {inspector.surname} has doubts, and lets the heroes follow the trail, under arrest
              and with the inspector as escort.
            - The doubles work from a script, and are lost when something unexpected happens.
          failure: >-
            The doubles are thanked and sent home. The heroes are charged, and {inspector.surname} has to take
            them out by the back door.
          onward: >-
            The postcard's sender, the gang's runaway dresser, has left word that {macguffin} is in a locker at
            the Széchenyi Baths.
        - id: baths
          type: fight
          title: Faces in the Steam
          place: The Széchenyi Baths
          who: [callboy, inspector]
          read_aloud:
            - >-
              Steam rolls over yellow domes and floating chessboards. Everyone is wearing a towel. Through the
              fog, you see an attendant take a parcel with green string from the dresser's locker, and turn
              towards a post bag.
            - >-
              You pad through the steam in a towel, counting lockers. The dresser's is open, and an attendant is
              labelling what was inside: a parcel with green string. Some very familiar shapes are coming the
              other way.
          question: Dressed in a towel, where are you keeping your Equipment?
          text:
            - >-
              The dresser left {macguffin} in a locker, but the hire has run out and an attendant is posting it
              to an old address of the dresser's. {callboy.surname} and the doubles attack in the steam, as soon
              as a hero heads for the lockers. The steam is softening their faces and the hot pool would ruin
              them, so they fight in a hurry. The parcel leaves whatever happens; its label names the next Leg's
              city.
            - >-
              The hire of the locker has run out, and the attendant is posting {macguffin} to an old address
              that the dresser gave. Any move towards the lockers brings {callboy.surname} and the doubles out
              of the steam. Their faces will not last long in here, and would melt at once in the pool. The
              parcel cannot be stopped, but its label names the next Leg's city.
          goal: Reach the attendant before {callboy.surname} does.
          obstacles:
            - name: Duck your double in the pool
              success: A total stranger comes up, spluttering.
              blunder: You find the cold plunge.
            - name: Skate across the wet tiles
              success: You read the label as the bag closes.
              blunder: You scatter a chess game in its ninth year.
          flashpoint: The masseurs decide to restore order.
          learn:
            - The parcel is marked "please forward", and the dresser has had a great many addresses.
            - The doubles call their chief the Maestro, and dread being criticised.
            - "Win or lose, they find an old review in the locker: give the handout."
          failure: The post goes before they can read the label.
      cliffhangers:
        - to: paris
          text: >-
            Somebody pulls the plug. The great pool begins to turn, chessboards and all, and you go round with
            it, faster and faster, towards a drain the size of a door.
          then: >-
            The heroes come out in the Danube, and go back for their clothes. The attendant remembers the label:
            a lodging house in Montmartre, in Paris.
        - to: shanghai
          text: >-
            The inspector's voice rings out of the steam: "Open fire!" Beside you, the real inspector's mouth is
            shut. All round the baths, police rifles click.
          then: >-
            The heroes go out through the boiler room, where the voice is playing on a gramophone. The record
            was cut by a mimic at a radio station in Shanghai. The attendant says that the parcel has gone to
            the same place.

    - id: paris
      title: The House of Wax
      place: Paris
      antagonist: wigmaker
      thread: How the faces are made and unmade.
      treasure: A scent spray of solvent, which melts a false face at ten feet.
      scenes:
        - id: concierge
          type: social
          title: Madame Does Not Recall
          place: A lodging house in Montmartre
          who: [inspector]
          hours: 3
          read_aloud:
            - >-
              The concierge fills her window like a cork. She says that you were here an hour ago, that you were
              extremely rude, and that you insulted her cat.
            - >-
              "You again!" says the concierge, and picks up a broom. Behind her are a broken shelf, an upset
              parrot and a cat that is looking at you thoughtfully.
          question: What else did the other you do here?
          text: >-
            The doubles came for the parcel an hour ago. They broke a shelf, upset the parrot and were vile to
            the cat. The concierge had already passed the parcel on. She told them nothing, and now will not
            speak to the heroes. She trusts her cat, which can tell the difference at once. An apology for what
            somebody else did works better than an explanation.
          goal: Make it up with the concierge.
          obstacles:
            - name: Win over the cat
              success: It sits on you, and she unbends.
              blunder: It knows that you are innocent, and scratches you anyway.
            - name: Put right the damage
              success: She brings out the good brandy.
              blunder: The shelf you mend falls on the parrot.
            - name: Let {inspector.surname} be official
              success: The concierge respects a warrant card, and answers every question.
              blunder: The concierge has strong views on the police, and a broom.
          learn:
            - >-
              The dresser worked for {director}, a stage director who is banned from every theatre in Vienna and
              likes to be called Maestro.
            - >-
              The dresser was a timid lodger, always muffled in a shawl, and was away on tour for months at a
              time.
          failure: She tells the heroes what she knows, then telephones the police.
          onward: >-
            The concierge handed the parcel in at the ticket office of the waxworks next door, where the dresser
            once worked.
          summary: The concierge of the dresser's old lodgings in Montmartre has had the parcel, and passed it on.
        - id: waxworks
          type: fight
          title: The Chamber of Horrors
          place: A waxworks cellar
          who: [wigmaker, inspector]
          read_aloud:
            - >-
              Between two famous poisoners stands a new group: you. Behind it, a door is ajar on shelves and
              shelves of your faces, drying.
            - >-
              The Chamber of Horrors has a new exhibit, and it has your hats on. One of the figures is
              breathing. Through a door behind it you can see rows of your own faces, hung up to dry.
          question: What does the label on your waxwork say?
          text: >-
            {wigmaker.surname} makes all the company's wax faces here, and all but the best wear out in a week.
            The doubles are standing among the waxworks and come alive when the workshop door is touched.
            {wigmaker.surname} wants fresh casts and tries to get the heroes into the plaster. The ticket office
            upstairs, which knows nothing of the gang, has already forwarded the parcel and noted the address in
            its post book. {wigmaker.surname} found out too late, and has that book on the bench.
          goal: Wreck the workshop and get the post book.
          obstacles:
            - name: Take your waxwork's place
              success: "{wigmaker.surname} walks straight past you, and you reach the bench."
              blunder: "{wigmaker.surname} tests you with a hatpin."
            - name: Stoke the boiler
              success: Every face on the shelves begins to frown, then drip.
              blunder: You are ankle deep in Napoleon.
          flashpoint: A guided tour comes down the stairs.
          learn:
            - The parcel left by this morning's post, unopened. The gang has missed it too.
            - The faces melt under a hot lamp, and dissolve in spirits.
            - "Win or lose, an invoice slides off the bench: give the handout."
          failure: "{wigmaker.surname} escapes with one trunk of faces and most of the post book."
      cliffhangers:
        - to: hollywood
          text: >-
            A great vat of wax tips over. A warm pink tide rises to your knees, your waist, your chest, and
            starts to set. Workmen come in with a crate marked "Figures, lifelike".
          then: >-
            The heroes crack out of their shells on the boat train. The crate was ordered by a Hollywood studio,
            to be blown up on film, and a page of the post book, stuck in the wax, shows that the parcel has
            gone there too.
        - to: monte
          text: >-
            You back into the Revolution tableau. A plank tips, a collar snaps shut, and you notice that the
            guillotine is the one exhibit that is not made of wax.
          then: >-
            {inspector.surname} jams the blade with a pair of handcuffs. A page of the post book lies in the
            basket: the parcel has run out of addresses, and has gone back to the dresser's employer at the
            opera in Monte Carlo.

    - id: hollywood
      title: Do Your Own Stunts
      place: Hollywood
      antagonist: stunter
      thread: Stage tricks, and how to spot them.
      treasure: A trunk of props, including a rubber anvil and a very convincing bomb.
      scenes:
        - id: casting
          type: social
          title: Not the Type
          place: A studio casting office
          who: [inspector]
          hours: 3
          read_aloud:
            - >-
              The studio is making a picture of your crimes. Two hundred people dressed as you are queuing round
              the block, and the only way through the gate is to audition.
            - >-
              A sign on the studio gate says that your crimes are now a major picture. The queue to play you
              goes twice round the block. "Join the end," says the gateman, "but don't get your hopes up."
          question: Which film star has been cast as the inspector?
          text: >-
            The parcel has been delivered to the studio's wardrobe department, where the dresser once worked,
            and only cast and crew get through the gate. The casting clerk has seen dozens of versions of the
            heroes today and thinks that the real ones lack something. He responds to confidence and to gossip.
            Nobody here would dream of calling the police, as it would hold up the picture.
          goal: Get hired as yourselves.
          obstacles:
            - name: Read for your own part
              success: They think you might do for the long shots.
              blunder: You are told that you lack the quality.
            - name: Pitch a better ending
              success: The producer gives you a pass and a cigar.
              blunder: The producer steals it, and has you thrown out.
            - name: Get past the gateman
              success: He has lost count of you today, and waves you in.
              blunder: He sends you to the back of the queue.
          learn:
            - >-
              The film's script is by the Maestro, whose name is {director}. It describes crimes that have not
              happened yet.
            - >-
              The last scene of the script has been kept secret, even from the producer. Only the stunt double
              has a copy.
          failure: The heroes get in as the back ends of horses.
          onward: The parcel has been borrowed as a prop for today's big scene, on a train.
          summary: >-
            The parcel is in a studio's wardrobe department, where the dresser once worked. The heroes get in as
            extras, in a film of their own crimes.
        - id: train
          type: chase
          title: The Mail Train Scene
          place: The back lot
          who: [stunter, inspector]
          read_aloud:
            - >-
              "Action!" A real locomotive pulls out through a cardboard town. The parcel swings from a hook on
              the last wagon, and somebody dressed as you is strolling along the roof.
            - >-
              The cameras roll, and a train steams out across the back lot with your parcel hanging from its
              tail. On the roof, somebody in your clothes turns a cartwheel and sets off towards it.
          question: Which film's set does the line run through next?
          text: >-
            {stunter.surname} does the doubles' dangerous work, and carries the secret last page of the script.
            The studio had the parcel locked up, so {stunter.surname} got it cast as a prop, hoping to steal it
            on camera. The blank cartridges and balsa furniture have been swapped for real ones, but the crew
            thinks that it is all acting. Wardrobe has already readdressed the parcel, and a real mail van takes
            it at the level crossing before anyone can unhook it. The race is to read the label, which names the
            next Leg's city.
          goal: Beat {stunter.surname} to the end of the train.
          obstacles:
            - name: Board from a passing chariot
              success: The crew applauds.
              blunder: They ask if you can fall like that again.
            - name: Fight on the roof
              success: "{stunter.surname} goes into the water tower."
              blunder: You are swept off by a painted sky.
              penalty: 1
            - name: Jump clear before the train's scripted crash
              success: You land in a heap of mattresses.
              blunder: You land next to the mattresses.
              group: true
          learn:
            - The doubles are being recalled to Europe for a last night.
            - "{stunter.surname} has been asked to design stage traps for a gala night at an opera house."
            - "Win or lose, the last page of the script blows down the track: give the handout."
          failure: "{stunter.surname} reads the new label, and the heroes see only the back of the van."
      cliffhangers:
        - to: shanghai
          text: >-
            A voice that is exactly the film director's calls, "Cue the dam!" The film director looks puzzled.
            Above the lot, two million gallons begin to move.
          then: >-
            The heroes surf out on a saloon door. The voice came off a record, cut by a mimic at a Shanghai
            radio station. The wardrobe mistress says that she readdressed the parcel to the same place.
        - to: monte
          text: >-
            For the last shot of the day, you are all tied to the main line behind the lot. But the cameras have
            gone, it is getting dark, and the rails have begun to sing.
          then: >-
            It is the real mail train, and {inspector.surname} works loose in time to flag it down. Its sorter
            has heard of the parcel, which wardrobe has sent back by air to the dresser's employer at the opera
            in Monte Carlo.

    - id: shanghai
      title: His Master's Voice
      place: Shanghai
      antagonist: mimic
      thread: The company's cues and passwords.
      treasure: A record of the Maestro shouting "Places!", which freezes every minion for a round.
      scenes:
        - id: bund
          type: hazard
          title: A Full Confession
          place: The Bund at rush hour
          who: [inspector]
          hours: 3
          read_aloud:
            - >-
              Every loudspeaker on the waterfront is playing your voices. You are confessing, cheerfully, and
              being rude about Shanghai. Heads begin to turn.
            - >-
              "We did it, and we enjoyed it," says your voice, from a loudspeaker on every lamp post. It goes on
              to give its opinion of the city. The rush-hour crowd slows down to listen.
          question: What does your voice say that really stings?
          text: >-
            {mimic.surname} is broadcasting a confession in the heroes' voices, live, from a studio across the
            city. Everyone has heard it, so a hero who speaks aloud is recognised at once. Have the players mime
            or write notes for this scene. The crowd is angry but easily distracted, and some of it finds the
            confession too well written to be true.
          goal: Cross the city without opening your mouths.
          obstacles:
            - name: Get through the crowd in dumb show
              success: You are taken for a troupe of mimes, and tipped.
              blunder: Someone stands on your foot, and knows the yelp.
              group: true
            - name: Hire a rickshaw by gesture
              success: The puller has guessed, and enjoys the joke.
              blunder: You have asked for the police station.
            - name: Cut the loudspeaker wire
              success: One street falls quiet, and you stroll down it.
              blunder: Your shriek goes out over all of them.
          learn:
            - >-
              {inspector.surname} knows the confession's grand phrases. They are from a play by {director}, who
              likes to be called Maestro.
            - The voices never laugh, even at their own jokes.
          failure: They arrive with a mob ten minutes behind.
          onward: >-
            The broadcast comes from the radio station on top of a department store, where the dresser once
            worked and the parcel was sent.
          summary: The heroes cross Shanghai in silence while their own voices confess on the wireless.
        - id: studio
          type: fight
          title: On the Air
          place: A radio studio
          who: [mimic, inspector]
          read_aloud:
            - >-
              A red lamp glows over a table of coconut shells and little doors. Then the lights go out, and your
              friends' voices start giving you advice.
            - >-
              You have just time to see a microphone and a table of sound effects before the room goes black.
              "Over here!" says a friend's voice, from three directions.
          question: What password did you agree on, and who has forgotten it?
          text: >-
            {mimic.surname} puts out the lights as soon as the heroes enter, and misdirects them in their
            friends' voices while the doubles close in. The microphone is live throughout. If {mimic.surname}
            can be made to use two heroes' voices in one breath, the listeners will understand. The parcel has
            been and gone, and its slip is in the post room downstairs.
          goal: Make {mimic.surname} give the game away on the air.
          obstacles:
            - name: Pick out the false friend
              success: You grab a stranger's collar.
              blunder: You tackle the inspector.
              penalty: 1
            - name: Use the sound effects
              success: A minion surrenders to a charge of coconut-shell cavalry.
              blunder: You shut your hand in the creaking door.
          flashpoint: The dance band arrives for the eight o'clock programme, and plays regardless.
          learn:
            - >-
              Thanks to the live microphone, Shanghai has heard two of each hero at once. Some newspapers begin
              to wonder.
            - The whole company has been called to Europe for a gala night, which is to be its last.
            - "Win or lose, they find a cable on the mimic's desk: give the handout."
          failure: "{mimic.surname} signs off in the heroes' voices, and slips away in the dark."
      cliffhangers:
        - to: monte
          text: >-
            "This way!" calls the inspector, and you all rush through the door. It is the door of the lift, and
            the lift is nine floors down. Behind you the inspector says, "I never spoke."
          then: >-
            The heroes slide down the lift's rope into the post room. A slip shows that the parcel has run out
            of addresses, and gone back to the dresser's employer at the opera in Monte Carlo.

    - id: monte
      title: The Last Night
      place: Monte Carlo
      antagonist: director
      thread:
        - The one double who was never caught.
        - Which other famous people may really be actors.
      treasure:
        - A bank's reward for stopping the robberies, paid with a suspicious look.
        - The trunk of their own spare faces, good for one perfect alibi.
      scenes:
        - id: stagedoor
          type: puzzle
          title: Playing Yourselves
          place: The stage door of the opera
          who: [inspector]
          needs: via-stagedoor
          hours: 3
          read_aloud:
            - >-
              The parcel, black with postmarks, is just being signed for. The doorkeeper looks you over and
              sighs. "You're late, and those noses are dreadful."
            - >-
              A postman hands in a parcel with green string, and the door shuts. It opens again. "Doubles? Get
              in, you're on in ten minutes."
          question:
            - What is pinned to your double's mirror?
            - What do the doubles say about you in private?
          text:
            - >-
              The parcel has been carried straight to {director.surname}. Backstage everyone assumes that the
              heroes are their own doubles, as long as they overact; natural behaviour arouses suspicion. The
              set of doubles that they are mistaken for is in dressing room four, and due out in ten minutes.
              Getting through unnoticed earns a free round in the last scene.
            - >-
              {director.surname} already has the parcel. The company will take the heroes for their own doubles
              provided that they overact, and grows suspicious of anyone natural. One set of actual doubles
              comes out of dressing room four in ten minutes. Passing unchallenged earns a free round in the
              last scene.
          goal: Get backstage by passing as your own doubles.
          obstacles:
            - name: Ham it up
              success: A real double asks you for tips.
              blunder: You are too lifelike, and someone tugs your ear.
              group: true
            - name: Lock dressing room four
              success: One whole set of doubles misses its entrance.
              blunder: You lock yourself in with the doubles.
            - name: Read the running order
              success: You know where everyone will be standing.
              blunder: You are sent on for the ballet.
          learn:
            - "{director.surname} has {macguffin}, and means to destroy it when the curtain falls."
            - The company has not been paid, and has been promised everything after tonight.
          failure: The heroes are recognised, and carried into the last scene as prisoners.
          onward:
            - needs: scapegoat
              text: A tunnel leads from the prompt box to the Casino's vault.
            - needs: cabinet
              text: Five prime ministers are being led on stage, to be photographed and sign a treaty.
          summary: >-
            The parcel reaches the stage door just ahead of the heroes, on the gala night. They follow it in by
            posing as their own doubles.
        - id: casino
          type: social
          title: Faces at the Tables
          place: The Casino's gaming rooms
          who: [inspector]
          needs: via-casino
          hours: 3
          read_aloud:
            - >-
              The stage door is locked, so your way to the opera is across the gaming floor, which is thick with
              detectives. Your pictures are on the back of each menu. At the far table, you are losing heavily.
            - >-
              Chandeliers, roulette and a detective behind every palm. The opera house is through the far door.
              Halfway there, a party of people with your faces is losing a fortune, as noticeably as it can.
          question: What have you come disguised as?
          text:
            - >-
              One set of doubles is showing itself here, to keep the police looking away from tonight's real
              work. The police are waiting for a nod from the house detective, who hates a scene and is puzzled
              that these robbers do not mind losing. Getting this set arrested in the heroes' place earns a free
              round in the last scene.
            - >-
              These doubles are a spare set, sent to hold the eye of the police while the rest are at work.
              Their calm at losing has puzzled the house detective, who likes things settled quietly and has not
              yet given the word to pounce. If the police can be made to take them instead of the heroes, that
              earns a free round in the last scene.
          goal: Cross the room, and leave the doubles to be arrested.
          obstacles:
            - name: Take your double's seat
              success: The police pounce on the one who is standing up.
              blunder: You inherit the debts.
            - name: Have a quiet word with the detective
              success: He opens a door in the panelling.
              blunder: He has a quiet word with six gendarmes.
            - name: Start a run on red
              success: The whole room turns to watch, and you stroll out.
              blunder: You win, and are carried round shoulder high.
              group: true
          learn:
            - >-
              The parcel reached the stage door this morning. {director.surname} will destroy {macguffin} as
              soon as tonight's work is done.
            - The doubles have not been paid, and have been promised everything after tonight.
          failure: >-
            The heroes are arrested by two gendarmes in greasepaint, and delivered to {director.surname}.
          onward:
            - needs: scapegoat
              text: Muddy footprints, laid as bait, lead down to the Casino's vault, whose door stands open.
            - needs: cabinet
              text: >-
                The bell rings for the gala, where five prime ministers are to sign a treaty on the opera's
                stage.
          summary: >-
            On the gala night the heroes cross the Casino under the noses of the police, who are watching a
            spare set of doubles.
        - id: vault
          type: fight
          title: The Locked Room
          place: The Casino's vault
          who: [director, inspector]
          needs: scapegoat
          read_aloud:
            - >-
              The gold is gone, and a tunnel gapes in the corner. Chalk crosses on the floor bear your names,
              and {director.surname} waves you towards them with {macguffin}. The great door has started to
              close.
            - >-
              The shelves are bare, and a tunnel comes up through the floor. Somebody has chalked a cross for
              each of you to stand on. "Places, please," says {director.surname}, tapping {macguffin}, as the
              steel door begins to swing.
          question: What has some gambler left here as security?
          text:
            - >-
              The gang has opened the vault's door from within, and set it to shut in three rounds and stay shut
              until morning. The doubles try to push the heroes on to the chalk marks, then leave by the tunnel
              and bring it down behind them. The heroes win by being outside with {macguffin}, or by keeping
              {director.surname} inside with them. If they come as prisoners they start on the marks, tied with
              stage rope.
            - >-
              The vault door, opened from inside, shuts again in three rounds, and its time lock will hold until
              morning. The doubles want to shove the heroes on to their chalk marks and escape down the tunnel,
              collapsing it as they go. The heroes win if they end up outside with {macguffin}, or if
              {director.surname} is shut in too. Heroes who come as prisoners start on their marks, tied with
              stage rope.
          goal: Get out with {macguffin}, or see that {director.surname} is shut in too.
          obstacles:
            - name: Wedge the door with a dropped gold bar
              success: It groans, and takes one round more to shut.
              blunder: The bar shoots out like a pip.
            - name: Snatch {macguffin}
              success: You toss it to {inspector.surname}, who starts taking names.
              blunder: You are standing on your cross, and a net drops on it.
              penalty: 1
          flashpoint: A big win upstairs brings the cashiers down early.
          learn:
            - The tunnel is the only other way out, and one kick would bring it down.
          failure: >-
            The heroes are found on their marks. {inspector.surname} is ordered to take them away, and leaves
            the van unlocked.
          final: true
        - id: cabinet
          type: fight
          title: The Vanishing Cabinet
          place: The stage of the opera
          who: [director, inspector]
          needs: cabinet
          read_aloud:
            - >-
              Five prime ministers beam at a full house. The stage revolves once, and they are not quite the
              same five. A treaty is carried on. From the prompt box, {director.surname} points at you with
              {macguffin}.
            - >-
              The band plays, the stage turns once, and the five prime ministers come round again looking
              slightly younger. A treaty is carried on. In the prompt box, {director.surname} clutches
              {macguffin}, and has seen you.
          question: What small thing tells you that one of the five is an actor?
          text:
            - >-
              The real prime ministers have just dropped into hampers under the stage, and the false ones sign a
              treaty in three rounds. The doubles attack anyone who comes on stage, and the audience takes it
              for part of the gala. The heroes can free the real five or melt the false faces under the lamps.
              To clear their own names, they must also seize {macguffin}. If they come as prisoners, they start
              in a sixth hamper.
            - >-
              The five on stage are actors, who will sign the treaty in three rounds; the originals are in
              hampers below. The doubles rush anyone who steps on stage, to applause. Freeing the real five will
              stop the signing, and so will turning the hot lamps on the false faces. Only {macguffin} will
              clear the heroes themselves. If they come as prisoners, they get a hamper of their own.
          goal: Unmask the five before they sign, and seize {macguffin}.
          obstacles:
            - name: Haul the hampers up on stage
              success: There are ten prime ministers, and uproar.
              blunder: The stage revolves, and spins you into the timpani.
            - name: Drag {director.surname} into the limelight
              success: "{director.surname} freezes, and drops {macguffin}."
              blunder: The safety curtain comes down on your coat.
              penalty: 1
          flashpoint: One false prime minister is so moved by his own speech that the signing waits a round.
          learn:
            - The five actors have learned only tonight's speeches, and cannot answer a question.
          failure: >-
            The actors go home to govern. The heroes have five hampers of furious statesmen and nobody to believe
            them.
          final: true

  stopovers:
    - id: frontier
      type: social
      title: A Good Likeness
      place: A police checkpoint, on the way
      who: [inspector]
      read_aloud: >-
        The guard looks at you, then at the poster behind him, then at you. He says that he has already arrested
        you this morning, and that you are in his cell now.
      question: What has the poster's artist done to you?
      text: >-
        The guard arrested one of the doubles this morning, and cannot cope with a second copy. He is honest and
        tired, and longs for someone senior to take the problem away. The prisoner is low on greasepaint, feels
        forgotten by the company, and will say more for a little praise than for any threat.
      goal: Get past, and get a word with the prisoner.
      obstacles:
        - name: Argue that you cannot be in two places
          success: The guard stamps your papers to stop his head aching.
          blunder: He puts you in with yourself.
        - name: Praise the prisoner's performance
          success: Out pours every grievance in the company.
          blunder: You get the whole of the second act.
        - name: Deface the poster
          success: With a beard added, it is the guard's brother-in-law.
          blunder: You improve the likeness.
      learn:
        - The doubles studied the heroes for a year, from press cuttings and photographs.
        - The Maestro gives the doubles notes after every robbery, as if it were a play.
      failure: "{inspector.surname} must sign for them as dangerous freight, which takes a day."
    - id: extra
      type: puzzle
      title: One Too Many
      place: A dining car, on the way
      who: [inspector]
      read_aloud: >-
        The train comes out of a tunnel. The waiter, who laid exactly enough places, apologises and fetches
        another chair.
      question: Which of you is there two of?
      text: >-
        One of the doubles has joined the party in the dark, to learn what the heroes know about the parcel. Let
        the players say which hero is doubled. That player speaks for both copies without knowing which is
        which. The double knows only what has been in the newspapers, and cannot resist applause. The next
        tunnel is five minutes away.
      goal: Find the double before the next tunnel.
      obstacles:
        - name: Ask about old times
          success: One of them remembers the newspaper's version.
          blunder: Both remember it better than you.
        - name: Order the very hot soup
          success: An upper lip comes adrift.
          blunder: It goes in your lap.
        - name: Applaud suddenly
          success: One of them bows.
          blunder: Both do.
      learn:
        - The doubles have not been told where {macguffin} will end up.
        - The double carries a card of the hero's sayings, some of them wrong.
      failure: The double leaves at the tunnel, with all that the heroes know, and sticks them with the bill.

  endings:
    - title: Cleared
      text:
        - >-
          *If the plot is foiled and the proof is saved.* {Macguffin} is shown in court, to gasps.
          {inspector.surname} formally releases the heroes, and looks rather lost.
        - >-
          *If the plot is foiled and the proof is saved.* Six countries apologise, in order of size.
          {inspector.surname} asks for their autographs, on a statement.
    - title: Reasonable doubt
      text:
        - >-
          *If the plot is foiled but the proof is lost.* The heroes are pardoned in three countries and still
          wanted in the other three.
        - >-
          *If the plot is foiled but the proof is lost.* The robberies stop, but nobody can show who did them.
          {inspector.surname} believes the heroes, and arrests them only now and then.
    - title: Held over
      text:
        - needs: scapegoat
          text: >-
            *If the performance goes ahead.* {director.surname} opens a theatre in South America. The first play
            is about the heroes, who have been sent tickets.
        - needs: cabinet
          text: >-
            *If the performance goes ahead.* Five countries are governed by actors, so far rather well.
            {director.surname} has begun casting the generals.
        - needs: scapegoat
          text: >-
            *If the performance goes ahead.* The case is closed and the company retires rich. The heroes are on
            the run, with one inspector who knows better.
        - needs: cabinet
          text: >-
            *If the performance goes ahead.* The treaty is signed with tremendous feeling. Five governments now
            get their lines by post from {director.surname}.

  stakes:
    - stake: An old friend of {name} has seen the newspapers and believes them.
      moment: >-
        After {middle}, the friend turns up, knows the real {name} at a glance, and apologises. That removes one
        Peril.
    - stake: The false {name} is more popular than the real one, and gets fan mail.
      moment: >-
        After {middle}, an admirer offers to hide the party, if {name} will act like the double. Doing it well
        is worth a Resting roll.
    - stake: Inspector {inspector} has arrested {name} before, wrongly, and they still exchange cards.
      moment: >-
        After {middle}, {inspector.surname} is ordered to lock the heroes up at once. A word from {name} makes
        the inspector tear up the order.
    - stake: The doubles took the savings of a widow who had been kind to {name}.
      moment: >-
        In {finale}, one of the doubles drops the widow's savings, still in her knitted purse. Taking them back
        removes one Peril from {name}.
    - stake: "{name} has one small misdeed to hide, and dreads all this digging."
      moment: >-
        In {finale}, {name} can prove who is real by owning up to the misdeed, which no double knows. Ask what
        it was, and give a bonus die.
    - stake: "{name} was lately shown round a theatre, and thrown out for trying all the ropes."
      moment: >-
        In {finale}, {name} spots one of {director.surname}'s stage traps, and can flatten a minion with it
        without a Gamble.
    - stake: The price on {name}'s head is the lowest in the party, which rankles.
      moment: >-
        In {middle}, give {name} a bonus die for anything spectacular. The posters are reprinted next day.
    - stake: "{name} once did a postman a good turn, and has great faith in the mail."
      moment: >-
        After {middle}, a postman bends the rules for {name} and says exactly when the parcel will arrive. That
        leaves time for a Resting roll.
    - needs: dog
      weight: 50
      stake: The false {name} is a poodle in make-up, and people are actually fooled.
      moment: >-
        No double has the right smell. Once in each Tumult, {name} can point out the real friend, which gives
        that friend a bonus die.
    - needs: robot
      weight: 50
      stake: The false {name} is a person in a dustbin, and nobody can tell the difference.
      moment: >-
        In {finale}, {name} can show {their} works to witnesses, which the double cannot. That counts as a
        Success against {director.surname}.

  handouts:
    - id: newyork-notice
      kind: notice
      title: A call sheet
      scene: sorting
      heading: COMPANY CALL
      text:
        - Bank, 10.15. Principals will remember to drop a glove, a hat or some other clue.
        - - needs: scapegoat
            text: Frighten the originals all you like, but keep them moving. They are needed for the last night.
          - needs: cabinet
            text: >-
              This is only the provincial tour. Older members should be learning their speeches on tariffs.
      signed: By order of the Maestro
      clue:
        - needs: scapegoat
          text: The heroes are being saved to take the blame for something bigger.
        - needs: cabinet
          text: The heroes are practice. The real parts are politicians.
    - id: budapest-cutting
      kind: cutting
      title: An old review
      scene: baths
      heading: A NIGHT TO FORGET
      dateline: From our dramatic critic
      text:
        - The director holds that anyone can be replaced by an actor, and last night replaced the audience.
        - - needs: scapegoat
            text: >-
              The plot, in which innocent tourists are found locked in an empty safe, would deceive nobody but a
              policeman.
          - needs: cabinet
            text: >-
              The plot, in which a government is swapped for its understudies and nobody notices, is sadly the
              best of it.
      clue: The play was one of the Maestro's, and its plot is now the plan.
    - id: paris-ledger
      kind: ledger
      title: An invoice for faces
      scene: waxworks
      heading: Maison Cire, by appointment
      rows:
        - [Article, Number, Remarks]
        - ["Adventurers, assorted", 6 sets, Wearing out fast]
        - - - needs: scapegoat
              text: Croupiers
            - needs: cabinet
              text: Statesmen, elderly
          - - needs: scapegoat
              text: "8"
            - needs: cabinet
              text: "5"
          - - needs: scapegoat
              text: One night's hire
            - needs: cabinet
              text: Best quality, to last for years
        - - - needs: scapegoat
              text: Tourists, harmless
            - needs: cabinet
              text: Hampers, with air holes
          - - needs: scapegoat
              text: "12"
            - needs: cabinet
              text: "5"
          - - needs: scapegoat
              text: For leaving the country
            - needs: cabinet
              text: For the originals
      clue:
        - needs: scapegoat
          text: The last job is at a casino.
        - needs: cabinet
          text: Five statesmen are to be replaced and shut away.
    - id: hollywood-note
      kind: note
      title: The last page of a script
      scene: train
      heading: SCENE 90. NIGHT.
      text:
        - - needs: scapegoat
            text: >-
              A steel door swings open. OUR FRIENDS are discovered, blinking, on bare shelves. Nobody believes a
              word.
          - needs: cabinet
            text: >-
              Five OLD MEN pose for a photograph. The stage revolves. Five OTHER OLD MEN, just like them, sign.
        - An orchestra covers any noise. The MAESTRO has planned it all, and is happy.
      clue: The last crime is timed for a performance with an orchestra, and the page shows how it ends.
    - id: shanghai-telegram
      kind: telegram
      title: A cable to the studio
      scene: studio
      heading: TO THE VOICE RADIO SHANGHAI
      text:
        - PARCEL COMING HOME BY ITSELF STOP SCARE THEM THEN LET THEM FOLLOW STOP
        - - needs: scapegoat
            text: FOR GALA NIGHT SEND RECORD OF VAULT WATCHMAN SAYING ALL IS WELL STOP
          - needs: cabinet
            text: BEFORE GALA NIGHT SEND RECORDS OF FIVE STATESMEN STOP OUR FRENCHMAN IS HOPELESS STOP
      signed: MAESTRO
      clue:
        - needs: "!dresser"
          text: >-
            The Maestro expects the heroes on the gala night. In the last scene, a hero who does something to
            surprise the gang gets a bonus die, once.
        - needs: dresser
          text: The Maestro expects the heroes on the gala night, and is using the parcel to lead them there.
