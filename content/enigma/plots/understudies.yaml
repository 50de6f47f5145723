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
        about: The script of every crime, with moves, dates and a cast list in the director's own green ink.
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
        text: Make the heroes the world's most wanted, rob Monte Carlo and leave them in the vault.
      - id: cabinet
        tags: cabinet
        text: Perfect the art of doubling on the heroes, then recast five governments.
    twist:
      - id: method
        tags: method
        text: One double has played a hero for so long as to have caught their conscience.
        sign: A witness says that one of the robbers came back to apologise, and tidy up.
        proof: An unsigned postcard warns the heroes of a trap. It is in one hero's own handwriting.
        turn: >-
          The double with a conscience changes sides in mid-fight. The player of the original runs both, and
          may pass one Peril
          to the copy.
      - id: chief
        tags: chief
        text: >-
          {inspector.surname}'s superior, Commissioner {commissioner}, was replaced by an actor months ago, and
          passes on every report.
        sign: >-
          {inspector.surname} wires Commissioner {commissioner} nightly. The gang always turns up next morning.
        proof: The gang's wig list includes "Commissioner, grey, long run".
        turn: >-
          The Commissioner arrives with twenty gendarmes. A Gamble to pull off the wig shows up the impostor,
          and they change sides.
      - id: dresser
        tags: dresser
        text: >-
          The runaway dresser is really {director.surname} in a shawl, which not even the company knows. The
          whole chase has been staged to bring the heroes on at the right moment.
        sign: >-
          The postcard that first offered the heroes help is in green ink, with stage directions in the margin.
        proof: A private call sheet in the gang's post lists the heroes' arrivals, all correct, and was typed a month ago.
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
        - Has crippling stage fright, and wilts in a spotlight.
      quote:
        - You are not at all convincing as yourselves.
        - Again, from the scream.
      move:
        - A sandbag drops exactly on your mark.
        - A trapdoor opens on cue.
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
        - Began to believe the heroes some time ago, and hates it.
        - Has read every report of the heroes' adventures, and keeps a scrapbook.
      quote:
        - You are still under arrest. Pass the mustard.
        - I shall need that explosion in writing.
      offers: a warrant card that gets prisoners through any barrier.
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
        - Knows every part and has never been allowed on.
      quote:
        - Five minutes, please. Five minutes to your arrest.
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
        - Soft white hands and a smock full of eyebrows. Keeps pinching the air into the shape of your nose.
      wants: a fresh cast of each hero, from life.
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
          Looks just like one of the heroes, but with better teeth and a line of greasepaint at the collar.
        wants: a bigger part.
        secret: Takes a bow if applauded.
        quote: Unhand me, impostor!
      - appearance: A hero's clothes with the tailor's tacks still in, and a script up one sleeve.
        wants: to be noticed by the critics.
        secret: Forgets every line if you say something that is not in the script.
        quote: What's my motivation for hitting you?
  breaks: when their faces run or the audience boos.

  premise:
    - >-
      The heroes have robbed five banks this month, before hundreds of witnesses. This is news to them. An
      unsigned postcard says that proof of their innocence exists, and names a time and place.
    - >-
      Somebody is committing crimes with the heroes' faces, voices and favourite sayings. Inspector {inspector}
      has sworn to bring them in. Their one hope is a stranger who has offered them {macguffin}, on an unsigned
      postcard.
  truth:
    - - >-
        The stage director {director} was banned from every theatre in Europe, and took up crime with the same
        company. {director.They} picked the heroes as well-known faces with no steady alibi, and trained actors
        to be them.
      - >-
        {director} believes that anyone can be replaced by a good enough actor, and was hounded off the stage
        for saying so. To prove it, {director.they} had the heroes studied for a year and then set their doubles
        robbing banks.
    - - >-
        The company's dresser (its wardrobe hand) ran off with {macguffin}, which ends up in the post. The parcel is
        being forwarded from one of the dresser's old addresses to the next, and will end at the company's own
        stage door in Monte Carlo.
      - >-
        The only proof is {macguffin}, which a runaway dresser took from the company's wardrobe. It ends up in the post.
        Each old address forwards it to another, and the last is the company's stage door in Monte Carlo.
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
        The heroes have been arrested, and are lined up with their own doubles in front of a witness. In five
        minutes one set goes free. How does each hero prove who they are?
    - needs: newyork
      text: >-
        The heroes have just seen themselves rob a bank, and an inspector has just arrested them for it. The
        real robbers are getting into a taxi. Do the heroes argue, or give chase with the inspector attached?
    - needs: budapest
      text: >-
        It is an identity parade, and every hero is standing next to a perfect copy. Whichever set the inspector
        believes will walk out. What can each hero do that an actor could not?
  countdown:
    - title: Another outrage
      text:
        - >-
          The doubles steal a lifeboat fund, and the reward is doubled. From now on, any stranger may recognise
          the heroes.
        - The doubles rob a mail train and give an interview. Hotels begin asking for payment in advance.
    - title: Friends fall away
      text:
        - Somebody dear to a hero disowns them in the newspapers. Ask one player who it is.
        - >-
          The heroes' homes are sold up, and a waxworks buys the furniture. Ask each player what their hero will
          miss most.
    - title: The company assembles
      text:
        - needs: scapegoat
          text: >-
            A tunnel is started from the Monte Carlo opera's prompt box. The doubles are recalled, and fewer of
            them guard the trail.
        - needs: cabinet
          text: >-
            Five elderly actors book rooms next to five prime ministers. The doubles are recalled, and fewer of
            them guard the trail.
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
              money. A hand falls on your shoulder.
          question: What have the doubles got wrong about you?
          text:
            - >-
              The doubles timed the robbery for the moment when the heroes would be outside. {inspector.surname}
              handcuffs the nearest hero to {inspector.themself}, loses the key down a grating, and has to come
              along. {callboy.surname}, the stage manager, directs the getaway from the taxi's front seat. Any
              double who is caught slips out of the costume and runs, leaving it as evidence.
            - >-
              The robbery was timed to put the heroes on the spot. {inspector.surname} cuffs one of them, wrist
              to wrist, drops the key down a drain and is towed along. The getaway taxi is directed by
              {callboy.surname}. A double who is grabbed wriggles free, leaving the costume behind as evidence.
          goal: Catch a double.
          obstacles:
            - name: Board the taxi
              success: You come away with your own nose, in rubber.
              blunder: A policeman helps the other you to push you off.
            - name: Run with an inspector attached
              success: You clothesline two pursuers.
              blunder: You go either side of a lamp post.
              penalty: 1
            - name: Follow the one in black
              success: "{callboy.surname} leads you straight to the next job."
              blunder: You are cued into an open manhole.
          learn:
            - "{inspector.surname} has now seen two of everybody, and agrees to delay the arrest and find a locksmith."
            - The doubles work from a script, and are lost when something unexpected happens.
          failure: The doubles get away, and the photographers get the heroes.
          onward: >-
            A second postcard comes from the gang's runaway dresser, who dared not wait and has taken
            {macguffin} to the General Post Office.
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
              The dresser posted {macguffin} here an hour ago, and {callboy.surname} has brought the doubles to
              get it back. They attack as soon as the heroes climb on to the belts. The parcel always goes down
              the outgoing chute in the end, so what matters is who reads its label. Every minion looks like one
              of the heroes, so describe the confusion freely.
            - >-
              {Macguffin} went into the post an hour ago, and {callboy.surname} is here with the doubles to fish
              it out. The fight starts when the heroes get on the belts. Nobody can stop the parcel leaving, but
              whoever reads the label can follow it. Each minion is a copy of a hero, so make the most of the
              muddle.
          goal: See where {macguffin} is going.
          obstacles:
            - name: Dive down the outgoing chute
              success: You land beside it long enough to read the address.
              blunder: You are franked.
            - name: Hit the right one
              success: Your double folds up.
              blunder: That was your friend.
          flashpoint: The Christmas mail is released from the floor above.
          learn:
            - The parcel is addressed to the dresser's old lodgings, "please forward".
            - The doubles call their chief the Maestro, and dread being criticised.
          failure: "{callboy.surname} reads the label first, and leaves a call sheet in the scramble."
      cliffhangers:
        - to: paris
          tags: confinement
          text: >-
            The floor tilts. You go down a polished chute in a tangle of legs, a sack closes over your heads,
            and somebody outside says, "Overweight. Send it anyway."
          then: >-
            The heroes cut their way out in the mail room of a liner. The parcel caught the faster boat, but
            they are in the sack for the same street in Paris.
        - to: hollywood
          text: >-
            Searchlights hit every window. A loudhailer gives you ten seconds, and adds that the inspector is
            now wanted too. Someone on the roof opposite takes a bow and falls off it, beautifully.
          then: >-
            The heroes leave by the pneumatic mail tunnel. Only one person alive can do that fall, and works in
            Hollywood, which is where the parcel's sack was going.

    - id: budapest
      title: Under Arrest
      place: Budapest
      antagonist: callboy
      thread: The doubles and their small mistakes.
      treasure: A sympathetic judge's blank warrant, signed.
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
              {callboy.surname} has slipped the doubles into the parade as a test, posing as their solicitor.
              They know everything that has been printed about the heroes and nothing else, and their make-up
              softens in the heat. The witness is a short-sighted duchess who wants her lunch.
              {inspector.surname} is the one to convince, and notices any real slip.
            - >-
              The other people in the parade are the doubles, whom {callboy.surname} has brought along in the
              guise of their solicitor. All they know of the heroes comes from the newspapers, and heat makes
              their faces slip. The witness, a duchess, can hardly see and is hungry. It is {inspector.surname}
              who must be convinced, and who misses nothing.
          goal: Prove which of you is real.
          obstacles:
            - name: Do what only you can
              success: Your double tries it, and is carried out.
              blunder: Your double does it better.
            - name: Turn up the radiator
              success: A chin slides slowly on to a collar.
              blunder: You are the one who sweats.
            - name: Feed them a cue
              success: All the doubles answer in chorus.
              blunder: The duchess picks you out for your shifty manner.
          learn:
            - >-
              {inspector.surname} is half convinced, and takes personal custody of the heroes until it is
              settled.
            - The doubles work from a script, and are lost when something unexpected happens.
          failure: >-
            The doubles are thanked and sent home. {inspector.surname} has doubts, and takes the heroes out by
            the back door.
          onward: >-
            The stranger, a runaway dresser from the gang, left word that {macguffin} is in a locker at the
            Széchenyi Baths.
        - id: baths
          type: fight
          title: Faces in the Steam
          place: The Széchenyi Baths
          who: [callboy, inspector]
          read_aloud:
            - >-
              Steam rolls over yellow domes and floating chessboards. Everyone is wearing a towel. Through the
              fog, an attendant is clearing your locker into a post bag.
            - >-
              You pad through the steam in a towel, counting lockers. Yours is open, and an attendant is tying a
              label on what was inside. Some very familiar shapes are coming the other way.
          question: Dressed in a towel, where are you keeping your Equipment?
          text:
            - >-
              The dresser left {macguffin} in a locker, but its time has run out and an attendant is posting it
              on. {callboy.surname} and the doubles attack in the steam, as soon as a hero heads for the
              lockers. Hot water ruins their faces, so they fight hard to stay out of the pool. The parcel
              leaves whatever happens; the prize is a look at the label.
            - >-
              The locker's time is up, and the attendant is sending {macguffin} on by post. Any move towards him
              brings {callboy.surname} and the doubles out of the steam. They dread the pool, which would melt
              their faces. The parcel cannot be stopped, but its label can be read.
          goal: Reach the attendant before {callboy.surname} does.
          obstacles:
            - name: Duck your double
              success: A total stranger comes up, spluttering.
              blunder: You find the cold plunge.
            - name: Skate across the wet tiles
              success: You read the label as the bag closes.
              blunder: You scatter a chess game in its ninth year.
          flashpoint: The masseurs decide to restore order.
          learn:
            - The parcel is following the dresser's old addresses, one after another.
            - The doubles call their chief the Maestro, and dread being criticised.
          failure: The post goes. In the locker there is only a review, used as packing.
      cliffhangers:
        - to: paris
          text: >-
            Somebody pulls the plug. The great pool begins to turn, chessboards and all, and you go round with
            it, faster and faster, towards a drain the size of a door.
          then: >-
            The heroes come out in the Danube beside a floating rubber face. Its maker's stamp gives a waxworks
            in Paris, in the street where the parcel is going.
        - to: shanghai
          text: >-
            The inspector's voice rings out of the steam: "Open fire!" Beside you, the real inspector's mouth is
            shut. Thirty rifle bolts click.
          then: >-
            The heroes go out through the boiler room. {inspector.surname} knows of one mimic that good, who
            broadcasts from Shanghai. The parcel has gone there too, to another of the dresser's old addresses.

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
              extremely rude, and that you kicked her cat.
            - >-
              "You again!" says the concierge, and picks up a broom. Behind her are a broken shelf, an upset
              parrot and a cat that is looking at you thoughtfully.
          question: What else did the other you do here?
          text: >-
            The doubles came for the parcel an hour ago and behaved abominably. The concierge had already
            forwarded it, and kept no note of where. She told them nothing, and now will not speak to the
            heroes. She trusts her cat, which can tell the difference at once. An apology for what somebody
            else did works better than an explanation.
          goal: Make it up with the concierge.
          obstacles:
            - name: Win over the cat
              success: It sits on you, and she unbends.
              blunder: It remembers your face.
            - name: Put right the damage
              success: She brings out the good brandy.
              blunder: The shelf you mend falls on the parrot.
            - name: Let {inspector.surname} be official
              success: She respects a warrant card, and answers every question.
              blunder: She has strong views on the police, and a mop.
          learn:
            - >-
              The dresser worked for {director}, who was banned from every stage after a real duel in the third
              act.
            - The dresser was a timid soul, who cried after each robbery.
          failure: She tells the heroes what she knows, then telephones the police.
          onward: She had the forwarding address from the waxworks next door, where the dresser once worked.
          summary: A Montmartre concierge says that she has forwarded the parcel.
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
            {wigmaker.surname} makes all the company's faces here, and a hero's face lasts about a week.
            The doubles are standing among the waxworks and come alive when the workshop door is touched.
            {wigmaker.surname} wants fresh casts and tries to get the heroes into the plaster. The forwarding
            address is in a book on the bench, under a pot of noses.
          goal: Wreck the workshop and get the address book.
          obstacles:
            - name: Take your waxwork's place
              success: "{wigmaker.surname} turns away to fetch a hatpin."
              blunder: "{wigmaker.surname} tests you with it."
            - name: Stoke the boiler
              success: Every face on the shelves begins to frown, then drip.
              blunder: You are ankle deep in Napoleon.
          flashpoint: The midnight guided tour comes down the stairs.
          learn:
            - The parcel has been forwarded again, and the company's own mail is following it.
            - The faces melt under a hot lamp, and dissolve in spirits.
          failure: "{wigmaker.surname} saves one trunk of faces, and drops the invoice."
      cliffhangers:
        - to: hollywood
          text: >-
            The great vat tips. A warm pink tide rises to your knees, your waist, your chest, and starts to set.
            Workmen come in with a crate marked "Figures, lifelike".
          then: >-
            The heroes crack out of their shells on the boat train. The crate was ordered by a Hollywood studio,
            to be blown up on film, and the address book says that the parcel has gone there too.
        - to: monte
          text: >-
            You back into the Revolution tableau. A plank tips, a collar snaps shut, and you notice that the
            guillotine is the one exhibit that is not made of wax.
          then: >-
            The blade jams on the inspector's handcuffs. Spiked on top of it is the post office's receipt: the
            parcel has run out of addresses, and goes back to the dresser's employer in Monte Carlo.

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
          question: Who has been cast as your love interest?
          text: >-
            The parcel has been delivered to the studio's wardrobe department, and only cast and crew get
            through the gate. The casting director has seen two hundred versions of the heroes today and thinks
            that the real ones lack something. He responds to confidence and to gossip. Nobody here would dream
            of calling the police, as it would hold up the picture.
          goal: Get hired as yourselves.
          obstacles:
            - name: Read for your own part
              success: They think you might do for the long shots.
              blunder: You are told that you lack the quality.
            - name: Pitch a better ending
              success: The producer gives you a pass and a cigar.
              blunder: He steals it, and has you thrown out.
            - name: Get past the gateman
              success: He has seen forty of you today, and waves you in.
              blunder: He sends you to the back of the queue.
          learn:
            - The script was sent in by {director}, and describes crimes that have not happened yet.
            - The last scene of the script has been kept secret, even from the producer.
          failure: The heroes get in as the back ends of horses.
          onward: The parcel has been borrowed as a prop for today's big scene, on the mail train.
          summary: The heroes get on to the studio lot as extras, in a film of their own crimes.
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
            {stunter.surname} does the doubles' dangerous work, and has borrowed the parcel as a prop so as to
            steal it on camera. The blanks and balsa have been swapped for the real thing. The film crew thinks
            that it is all acting and keeps turning. At the level crossing the hook drops the parcel into a real
            mail van, so the race is to read the label.
          goal: Beat {stunter.surname} to the end of the train.
          obstacles:
            - name: Jump from a chariot
              success: The crew applauds.
              blunder: They ask if you can fall like that again.
            - name: Fight on the roof
              success: "{stunter.surname} goes into the water tower."
              blunder: The tunnel is painted on, and solid.
              penalty: 1
            - name: Leave before the trestle blows
              success: You land in a heap of mattresses.
              blunder: You land next to it.
              group: true
          learn:
            - The doubles are being recalled to Europe for a last night.
            - >-
              The stunt double's next call is for a theatre, where the stage has been fitted with a new
              trapdoor.
          failure: >-
            {stunter.surname} reads the new label first. The last page of the script blows down the track.
      cliffhangers:
        - to: shanghai
          text: >-
            A voice that is exactly the film director's calls, "Cue the dam!" The film director looks puzzled.
            Above the lot, two million gallons begin to move.
          then: >-
            The heroes surf out on a saloon door. The voice came off a record, cut at a Shanghai radio station,
            and the mail van was meeting the China boat.
        - to: monte
          text: >-
            You are all tied to the track, which you took for part of the scene. But the cameras have gone, it
            is getting dark, and the rails have begun to sing.
          then: >-
            It is the real mail, and {inspector.surname} stops it with a warrant card. Its sorter remembers the
            parcel: out of addresses, and returned to the dresser's employer in Monte Carlo.

    - id: shanghai
      title: His Master's Voice
      place: Shanghai
      antagonist: mimic
      thread: The company's cues and passwords.
      treasure: A record of the director shouting "Places!", which freezes every minion for a round.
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
            - The confession's grand phrases are from a play by {director}.
            - The voice never laughs, even where the script plainly says to.
          failure: They arrive with a mob ten minutes behind.
          onward: The dresser's post goes to the radio station, on top of a department store.
          summary: The heroes cross Shanghai in silence while their own voices confess on the wireless.
        - id: studio
          type: fight
          title: On the Air
          place: A radio studio
          who: [mimic, inspector]
          read_aloud:
            - >-
              A red lamp glows over a table of coconut shells and little doors. Then the lights go out, and
              everyone you know starts giving you advice.
            - >-
              You have just time to see a microphone and a table of sound effects before the room goes black.
              "Over here!" says your best friend, from three directions.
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
              success: The gang surrenders to a cavalry charge.
              blunder: You shut your hand in the little door.
          flashpoint: The dance band arrives for the eight o'clock programme, and plays regardless.
          learn:
            - Half of Asia has now heard two of each hero. Some newspapers begin to wonder.
            - The whole company has been called to Europe for Saturday.
          failure: "{mimic.surname} signs off in the heroes' voices, and leaves a cable on the desk."
      cliffhangers:
        - to: monte
          text: >-
            "This way!" calls the inspector, and you all rush through the door. It is the door of the lift, and
            the lift is nine floors down. Behind you the inspector says, "I never spoke."
          then: >-
            The heroes slide down the cable into the post room. There the parcel's last slip is waiting: no more
            addresses, returned to the dresser's employer in Monte Carlo.

    - id: monte
      title: The Last Night
      place: Monte Carlo
      antagonist: director
      thread:
        - The one double who was never caught.
        - The people in high places who may still be actors.
      treasure:
        - A free pardon from six countries, and the reward for their own capture.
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
              real doubles are in dressing room four, and due out in ten minutes. Getting through unnoticed
              earns a free round in the last scene.
            - >-
              {director.surname} already has the parcel. The company will take the heroes for their own doubles
              provided that they overact, and grows suspicious of anyone natural. The actual doubles come out of
              dressing room four in ten minutes. Passing unchallenged earns a free round in the last scene.
          goal: Get backstage by passing as your own doubles.
          obstacles:
            - name: Ham it up
              success: A real double asks you for tips.
              blunder: You are too lifelike, and someone tugs your ear.
              group: true
            - name: Lock the doubles in their dressing room
              success: Half the company misses its entrance.
              blunder: You lock yourself in with them.
            - name: Read the running order
              success: You know where everyone will be standing.
              blunder: You are sent on for the ballet.
          learn:
            - "{director.surname} has {macguffin}, and means to burn it when the curtain falls."
            - The company has not been paid, and has been promised everything after tonight.
          failure: The heroes are recognised, and carried to their places by stagehands.
          onward:
            - needs: scapegoat
              text: A tunnel leads from the prompt box to the Casino's vault.
            - needs: cabinet
              text: Five prime ministers are being led on stage for a photograph.
          summary: >-
            The parcel reaches the stage door first. The heroes follow it in by posing as their own doubles.
        - id: casino
          type: social
          title: Faces at the Tables
          place: The Casino's gaming rooms
          who: [inspector]
          needs: via-casino
          hours: 3
          read_aloud:
            - >-
              The only way to the opera house is across the gaming floor, where every detective in Europe is on
              duty. Your pictures are on the back of each menu. At the far table, you are losing heavily.
            - >-
              Chandeliers, roulette and a detective behind every palm. The opera house is through the far door.
              Halfway there, a party of people with your faces is making a loud scene about a bet.
          question: What have you come disguised as?
          text:
            - >-
              The doubles are showing themselves here so that everyone will remember the heroes were in town.
              The house detective knows that something is wrong, because they do not care when they lose. He
              would rather avoid a scene than make an arrest. Getting the doubles detained in the heroes' place
              earns a free round in the last scene.
            - >-
              The doubles are here to be noticed, so that the heroes will be blamed for tonight. Their calm at
              losing has puzzled the house detective, who likes things settled quietly. If the police can be
              made to take the doubles instead, the heroes have a free round in the last scene.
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
              The parcel was delivered this morning. {director.surname} will burn {macguffin} as soon as
              tonight's work is done.
            - The doubles think that they are to be paid off in gold. Their tickets home have not been booked.
          failure: >-
            The heroes are arrested by two gendarmes in greasepaint, and delivered to {director.surname}.
          onward:
            - needs: scapegoat
              text: Fresh earth on a double's shoes leads down to the vault.
            - needs: cabinet
              text: The bell rings for the gala, where five prime ministers are to take a bow.
          summary: >-
            The heroes cross the Casino under the noses of the police, while their doubles draw the eye.
        - id: vault
          type: fight
          title: The Locked Room
          place: The Casino's vault
          who: [director, inspector]
          needs: scapegoat
          read_aloud:
            - >-
              The last sack of gold is going down the tunnel. Chalk crosses on the floor bear your names, and
              {director.surname} waves you towards them with {macguffin}. The great door has started to close.
            - >-
              The shelves are bare, and there is a hole in the floor. Somebody has chalked a cross for each of
              you to stand on. "Places, please," says {director.surname}, tapping {macguffin}, as the steel door
              begins to swing.
          question: What has some gambler left here as security?
          text:
            - >-
              {director.surname} needs the heroes inside the vault when its door shuts, in three rounds; the
              police will open it ten minutes later. The doubles try to push them on to the chalk marks and then
              leave by the tunnel. The heroes win by being outside with {macguffin}, or by keeping
              {director.surname} inside with them. If they come as prisoners they start on the marks, tied with
              stage rope.
            - >-
              The vault door shuts in three rounds, and the police come ten minutes after that. The doubles want
              to shove the heroes on to their chalk marks and escape down the tunnel. The heroes win if they end
              up outside with {macguffin}, or if {director.surname} is shut in too. Prisoners start on their
              marks, tied with stage rope.
          goal: Get out of the vault with {macguffin}, and leave the gang inside.
          obstacles:
            - name: Wedge the door with gold
              success: It groans, and takes one round more to shut.
              blunder: The bar shoots out like a pip.
            - name: Snatch {macguffin}
              success: You toss it to {inspector.surname}, who starts taking names.
              blunder: You are standing on your cross, and it is a trapdoor.
              penalty: 1
          flashpoint: A jackpot upstairs brings the cashiers down early.
          learn:
            - The tunnel is the only other way out, and one kick would bring it down.
          failure: >-
            The heroes are found on their marks. {inspector.surname} arrests them, and leaves the van unlocked.
          final: true
        - id: cabinet
          type: fight
          title: The Vanishing Cabinet
          place: The stage of the opera
          who: [director, inspector]
          needs: cabinet
          read_aloud:
            - >-
              Five prime ministers beam at a full house. The stage revolves, and five prime ministers beam at a
              full house. From the prompt box, {director.surname} turns a page and points at you.
            - >-
              The band plays, the stage turns once, and the five prime ministers come round again looking
              slightly younger. A treaty is carried on. In the prompt box, {director.surname} has seen you.
          question: How can you tell your own country's leader from a good actor?
          text:
            - >-
              The real prime ministers are under the stage in hampers, and the false ones sign a treaty in
              three rounds. The doubles attack anyone who comes on stage, and the audience takes it for part of
              the gala. The heroes can free the real five, melt the false faces under the lamps, or show the
              house {macguffin}. If they come as prisoners, they start in the next hamper.
            - >-
              The five on stage are actors, who will sign the treaty in three rounds; the originals are in
              hampers below. The doubles rush anyone who steps on stage, to applause. Freeing the real five,
              turning the lamps on the false faces or showing {macguffin} to the house will each do. Prisoners
              start in a hamper of their own.
          goal: Unmask the five before they sign, and show the house {macguffin}.
          obstacles:
            - name: Turn the revolving stage back
              success: There are ten prime ministers, and uproar.
              blunder: It spins you into the timpani.
            - name: Drag {director.surname} into the limelight
              success: "{director.surname} freezes, and drops {macguffin}."
              blunder: The safety curtain comes down on your coat.
              penalty: 1
          flashpoint: One false premier is moved by his own speech, and refuses to sign.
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
      place: A frontier post, on the way
      who: [inspector]
      read_aloud: >-
        The guard looks at you, then at the poster behind him, then at you. He says that he has already arrested
        you this morning, and you are in the cell.
      question: What has the poster's artist done to you?
      text: >-
        The guard arrested one of {gang} this morning, and cannot cope with a second copy. He is honest, tired
        and longs for someone senior to take the problem away. The prisoner has run out of greasepaint and feels
        forgotten by the company. A little praise gets more out of him than any threat.
      goal: Get across, and get a word with the prisoner.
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
        - The doubles have been studying the heroes for a year, from press cuttings and newsreels.
        - The doubles' chief used to direct plays, and still gives notes after every robbery.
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
        One of {gang} has joined the party in the dark, to learn the parcel's next address. Let the players say which hero
        is doubled. That player speaks for both copies without knowing which is which. The double knows only what has been in
        the newspapers, and cannot resist applause. The next tunnel is five minutes away.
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
        - The gang is only guessing where {macguffin} goes next.
        - The double carries a card of the hero's sayings, some of them wrong.
      failure: The double leaves at the tunnel, with the address and the bill unpaid.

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
          *If the plot is foiled but the proof is lost.* The heroes are welcome in three countries and shot at
          in the rest.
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
    - stake: Somebody who raised {name} has seen the newspapers and believes them.
      moment: In {middle}, that person turns up, knows the real {name} at a glance, and says so to the police.
    - stake: The false {name} is more popular than the real one, and gets fan mail.
      moment: >-
        In {middle}, an admirer offers to hide the party, if {name} will act like the double. Doing it well is
        worth a Resting roll.
    - stake: Inspector {inspector} has arrested {name} before, wrongly, and they still exchange cards.
      moment: >-
        After {middle}, {inspector.surname} is ordered to bring the heroes in. A word from {name} makes the
        inspector tear up the order.
    - stake: The doubles robbed a widow who had been kind to {name}.
      moment: >-
        Before {finale}, {name} finds the widow's savings in a dressing room, still in the teapot. Taking them
        back removes one Peril.
    - stake: "{name} has a real misdeed in the past, and dreads all this digging."
      moment: >-
        In {finale}, the skill behind that old misdeed is just what is needed. Ask {name} what it was, and give
        a bonus die.
    - stake: "{name} once travelled with a theatre, and left under a cloud."
      moment: In {finale}, {name} knows which rope drops what, and can flatten one minion without a Gamble.
    - stake: The reward for {name} is the smallest of the party's, which rankles.
      moment: >-
        In {middle}, give {name} a bonus die for anything spectacular. The posters are reprinted next day.
    - stake: "{name} used to help a postman on his rounds, and has faith in the mail."
      moment: >-
        After {middle}, a postman bends the rules for {name} and says exactly when the parcel will arrive. That
        leaves time for a Resting roll.
    - needs: dog
      weight: 50
      stake: The false {name} is a poodle in make-up, and that cannot be allowed to stand.
      moment: >-
        No double has the right smell. In any Tumult, {name} can point out the real friend, which gives that
        friend a bonus die.
    - needs: robot
      weight: 50
      stake: The false {name} is a person in a dustbin, and nobody can tell the difference.
      moment: >-
        In {finale}, a magnet settles which {name} is real, in front of witnesses. That counts as a Success
        against the director.

  handouts:
    - id: newyork-notice
      kind: notice
      title: A call sheet
      scene: sorting
      heading: COMPANY CALL
      text:
        - Bank, 10.15. Principals will remember to drop a glove, a hat or some other clue.
        - - needs: scapegoat
            text: The originals are not to be damaged. They are needed for the last night.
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
      clue: The crimes follow an old play. Its plot is the plan.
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
              text: Peasants, honest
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
            text: Five OLD MEN go behind a curtain to be photographed. Five OLD MEN come out. They sign.
        - An orchestra covers any noise. The MAESTRO has planned it all from the prompt box, and is happy.
      clue: The last crime takes place during a performance at a theatre.
    - id: shanghai-telegram
      kind: telegram
      title: A cable to the studio
      scene: studio
      heading: TO THE VOICE RADIO SHANGHAI
      text:
        - PARCEL COMING HOME BY ITSELF STOP LET THEM FOLLOW STOP
        - - needs: scapegoat
            text: NEED YOU SATURDAY TO BE A NIGHT WATCHMAN SAYING ALL IS WELL STOP
          - needs: cabinet
            text: NEED YOU SATURDAY TO COACH FIVE ACCENTS STOP THE FRENCHMAN IS HOPELESS STOP
      signed: MAESTRO
      clue: The heroes are expected on Saturday. Arriving by an odd way will be worth a bonus die.
