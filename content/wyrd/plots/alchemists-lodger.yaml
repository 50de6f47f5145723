- id: alchemists-lodger
  name: The Alchemist's Lodger
  text: A laboratory sealed for three centuries shuts on its explorers. One of them is no longer alone.
  icon: bubbling-flask
  case: exploratory adventure
  faction: dawn
  tags: [cut-off, confinement, fire]
  title:
    - The Alchemist's Lodger
    - Room for One More
    - The House Counts Its Guests

  details:
    where: [Mortlake, Deptford Strand, Clerkenwell Green, Old Chelsea]
    year: ['1596', '1588', '1603']
    how:
      - id: cup
        text: drank the alchemist's soul from the flask in which it had waited
        sign: A flask on the hall table is labelled *The soul of {adept}*. Somebody has drained it.
      - id: glass
        text: took the alchemist in by meeting his eyes in a black mirror
        sign: >-
          A black mirror on the wall is lettered *Here waiteth {adept}*. The chair in which he sat is still there
          inside the glass, empty.
      - id: book
        text: took the alchemist in by reading aloud the book into which he had written himself
        sign: >-
          A great book on the hall table is titled *The Soul of {adept}*. Its pages are dented with writing, but
          every word has gone.
    twist:
      - id: plague
        tags: [disease]
        text: >-
          {adept.surname} sealed the house because he had the plague, and has forgotten. It clings to his soul,
          and is now strong enough to spread if he leaves in a living body.
        sign: >-
          A note in the alchemist's own writing says, "I have the plague, and it cleaveth to the soul. If I ask to
          be let out, I have forgot." He must not leave tonight in a living body.
        after: The plague stays shut up with the lodger, though everyone had better have a bath.
        loose: Within the week there is plague at {where}.
      - id: daughter
        text: >-
          {adept.surname} wants a body only to visit his daughter's grave, and would settle for being carried
          there.
        sign: >-
          Each year the alchemist has whispered a birthday verse for his daughter, and the pen has taken it down.
          The last asks only to see her grave. Promising to take him there gives a boost at the reveal.
        after: The old man asks to be taken to his daughter's grave.
        loose: The old man's first outing is to his daughter's grave.
      - id: founder
        text: >-
          The Silver Dawn reveres {adept.surname} as its founder, but he was a pot boy who took over his dead
          master's house. His promises are bluff.
        sign: >-
          A wage book lists {adept.surname} as the boy who washed the flasks, until the real master died of a fall
          and the boy took his place. Calling him pot boy at the reveal shakes him badly, and gives a boost.
        after: The Silver Dawn would pay well to hide that its founder was a pot boy.
        loose: The Silver Dawn makes the old man its master, and waits in vain for his secrets.

  cast:
    - id: adept
      role: The alchemist, dead in body
      icon: wizard-face
      offstage: true
      gender: male
      people: english
    - id: head
      role: The brass head that keeps the door
      icon: metal-golem-head
      skills: [Lore, Notice, Will]
      being: machine
      names: [Janitor, Friar Brass, Old Verity]
      appearance:
        - It is green with age, and its jaw squeaks on long words.
        - Its eyes move separately as it counts.
      wants:
        - the number of souls to match the number of bodies.
        - news of the Spanish war.
      secret:
        - It dreads the fire as much as anyone, being the first thing that will melt.
        - It is lonely, and in no hurry to open.
      quote:
        - Here is one soul more than there be bodies. Name me who beareth two.
        - I count souls as a shepherd doth, by the flock.
    - id: client
      role: The owner of the site
      icon: keyring
      skills: [Resources, Rapport, Crafts]
      appearance:
        - "{They} {clutches|clutch} the plans for a block of flats."
        - "{They} {knocks|knock} on each wall and {asks|ask} if it is holding anything up."
      wants:
        - to be out by breakfast.
        - the house emptied, so that it can be pulled down.
      secret:
        - "{They} {has|have} already sold the contents of the house, to two different dealers."
        - The Silver Dawn has paid {them} to ask no questions.
      quote:
        - The survey said cellar.
        - Is a sitting tenant still sitting if he is dead?
    - id: gardener
      role: The homunculus who gardens
      icon: tree-branch
      skills: [Crafts, Notice, Stealth]
      being: horror
      names: [Minikin, Pipkin, Little Adam]
      appearance:
        - It is a foot high, and wears a thimble against the sun.
        - It leans on its hoe and looks at your boots with hatred.
      wants:
        - everyone to keep to the path.
        - a day off, having had none since it was decanted.
      quote:
        - Three hundred years I have had that parsley coming on.
        - Ye all look alike from here. Ye look like chins.
    - id: salamander
      role: The salamander
      icon: salamander
      skills: [Will, Notice, Provoke]
      gender: male
      being: beast
      names: [Old Ember, Vulcan, Master Clinker]
      appearance:
        - He lies on his back in the coals, with his feet in the air.
        - He tastes the air near each of you, and makes a face.
      wants:
        - something new to burn.
        - to be scratched with the poker.
      quote:
        - I do not see as you do. You are all rather damp.
        - At sunrise I am let out. I am told it is a lovely house.

  suspects:
    - id: chemist
      role: The professor of chemistry
      icon: round-bottom-flask
      skills: [Lore, Crafts, Investigate]
      appearance:
        - "{They} {sniffs|sniff} every bottle and {says|say}, \"Nonsense.\""
        - Acid has made lace of {their} cuffs.
      wants:
        - samples of everything.
        - no one at the college to hear of this.
      quote:
        - It is merely an unknown gas with opinions.
        - I came to scoff, and I should like to get on with it.
      alibi:
        - I was at the college, watching something fail to crystallise.
        - I was in bed with a journal, disagreeing.
      secrets:
        - text: "{They} {has|have} a furnace at home, for making gold."
          sign: "{full_name} knows the use of an alchemist's tool that is in no modern book."
        - text: "{Their} great discovery was a student's."
          sign: "{full_name} cannot explain a simple step of {their} own famous discovery."
      motives:
        - text: "{They} {has|have} not had an idea in twenty years."
          guilt: A voice through the wall offered {them} six new elements in return for lodging.
        - text: "{Their} own experiments have left {them} a year to live."
          guilt: The alchemist had outlasted death by three centuries, and offered to show how.
    - id: heir
      role: The alchemist's descendant
      icon: family-tree
      skills: [Will, Rapport, Resources]
      appearance:
        - "{They} {has|have} the family's long lip."
        - "{They} {carries|carry} a pedigree in a map case."
      wants:
        - whatever is legally {theirs}.
        - to be told that {they} {takes|take} after the alchemist.
      quote:
        - We have always been a private family.
        - I feel I have been here before, but I say that in most houses.
      kin: adept
      alibi:
        - I was at home, polishing the family spoon.
        - I walked past the site, but only to look at it fondly.
      secrets:
        - text: The pedigree has two hanged sheep stealers in it.
          sign: "{full_name} shows off a family pedigree, but keeps a thumb over one part of it."
        - text: "{They} {works|work} in a glove shop."
          sign: "{full_name} guesses everyone's glove size exactly, then looks terrified."
      motives:
        - text: "{Their} family has sworn for ten generations to set the alchemist free."
          guilt: The voice in the wall called {them} by name, and claimed the oath.
        - text: The family estate goes to auction next month.
          guilt: The alchemist, {their} ancestor, promised a buried fortune, but would show the spot only in person.
    - id: initiate
      role: The Silver Dawn's observer
      icon: pentacle
      skills: [Lore, Deceive, Will]
      appearance:
        - "{They} {makes|make} a small sign before each doorway."
        - A robe shows beneath {their} mackintosh.
      wants:
        - the library for the Order.
        - to be addressed by {their} grade.
      quote:
        - I could explain, but you would have to be blindfolded.
        - This is all foretold, in a general way.
      alibi:
        - I was on the astral plane. There was nobody else about.
        - I was keeping a vigil, and I am afraid that I dropped off.
      secrets:
        - text: No spell of {theirs} has ever worked.
          sign: "{full_name} is muttering a charm in a corner, over and over, and weeping."
        - text: "{They} {reports|report} to the Ministry of Esoteric Affairs on Fridays."
          sign: "{full_name} is writing in cipher on a shirt cuff."
      motives:
        - text: "{They} {has|have} been stuck in the Silver Dawn's lowest grade for twelve years."
          guilt: The Order claims the alchemist as its founder, and could hardly refuse to promote his host.
        - text: The Silver Dawn will punish {them} for coming back empty-handed.
          guilt: >-
            {surname} had seen what was left of the last member who failed, and the voice offered a prize to bring
            back.
    - id: builder
      role: The builder who found the door
      icon: brick-wall
      skills: [Crafts, Notice, Physique]
      appearance:
        - "{They} {admires|admire} the brickwork at the worst moments."
        - Lime has whitened every crease of {their} coat.
      wants:
        - to be paid overtime for tonight.
        - to try the wall with a pick.
      quote:
        - They knew how to shut a door in those days.
        - I knocked on that wall, and I told them it knocked back.
      alibi:
        - I was having my tea, and then I was having my supper.
        - I was pricing a job in Putney, from the outside.
      secrets:
        - text: "{They} {has|have} stripped the lead from the buried roof, and sold it."
          sign: "{full_name} was seen leaving the site last week with a loaded cart, and denies it."
        - text: "{They} {has|have} second sight, and {finds|find} it bad for trade."
          sign: "{full_name} knew where a hidden door was before anybody pointed to it."
      motives:
        - text: Lately widowed, {they} {has|have} been heard talking to the wall of the buried house.
          guilt: The voice said that it knew the way to the dead, and would carry messages.
        - text: "{They} {has|have} been sneered at by educated people all {their} life."
          guilt: The voice offered seven languages and the names of all the stars.
    - id: novelist
      role: The novelist
      icon: quill-ink
      skills: [Rapport, Deceive, Notice]
      appearance:
        - "{They} {tries|try} out descriptions of you, half aloud."
        - "{They} {carries|carry} a dark lantern bought for the occasion."
      wants:
        - an ending for {their} next book.
        - to be frightened, just once.
      quote:
        - I should never dare put this in a book.
        - Would you call that a miasma or a reek?
      alibi:
        - I was looking at a sheet of paper. It can confirm that.
        - I was walking the streets for atmosphere, and caught none.
      secrets:
        - text: An aunt wrote {their} only success.
          sign: "{full_name} cannot remember the plot of {their} own best book."
        - text: "{They} brought a rubber bat, in case nothing happened."
          sign: "{full_name} has something black and leathery in a pocket, and keeps pushing it out of sight."
      motives:
        - text: "{They} {has|have} spent the advance for three unwritten books."
          guilt: The old man claimed to have known Marlowe, and was willing to dictate.
        - text: "{They} {has|have} said that {they} would give anything to be someone else."
          guilt: The alchemist heard that through the wall, and offered to arrange it.

  premise:
    - >-
      Builders at {where} have dug out the house of the alchemist {adept}, sealed since {year}. The Society is
      invited to tonight's opening, where the door will count one soul too many.
    - >-
      The Society is invited to tonight's opening of a buried house at {where}. The alchemist {adept} has been
      waiting there since {year} for someone to carry him out.
  truth:
    - - >-
        {adept} put his soul into storage in {year}, and needs a willing host, but the door allows only one soul
        to a body. Since the builders uncovered his wall he has whispered offers through it, and one listener said
        yes.
      - >-
        The door of this house lets out only one soul to each body. {adept}, whose soul has been stored here since
        {year}, hoped to cheat it. He whispered through the wall to visitors to the building site, until one
        agreed to be his host.
    - - The alchemist is now a lodger in the body of **{culprit}**, his host.
      - The host is **{culprit}**, in whose body the alchemist lies low as a lodger.
    - "**{culprit.surname}'s motive:** {guilt}"
    - - Last night {culprit.surname} came in alone and hooded, went through the rooms, signed a deed, and {how}.
      - On a hooded visit last night {culprit.surname} toured the house, signed a deed, and at last {how}.
    - - >-
        The lodger was then too faint for the door to count. He can take root only in this house, and so has
        brought his host back: at sunrise he will own the body. He did not expect to be counted tonight.
      - >-
        The door let the pair out, the lodger being still too faint to count. They are back because the lodger
        must take root here, at sunrise, to own the body. Unluckily for him, he has grown enough to be noticed.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open as the last of tonight's visitors steps into the hall. A brass head says, "One too many," and the doorway
      turns to wall. The owner's coat is caught in the closing stone, and the investigators must free its wearer
      (Athletics, or 2 stress).
    - >-
      Open in the hall, with a brass head counting tonight's visitors to a number one too high. The doorway turns
      to wall. The head asks the investigators, who look the most capable, whether they will find the extra soul
      or have it burn the lot.
  countdown:
    - title: The furnace roars
      text:
        - A furnace under the floor begins to warm the house. Heavy coats come off, and tempers shorten.
        - Pipes knock, and heat rises from a furnace below. Heavy coats come off, and tempers shorten.
    - title: The walls sweat
      text:
        - >-
          Quicksilver beads on the plaster and runs together. Metal tools and weapons can no longer be trusted.
        - The walls drip something that turns coins to lead. Metal tools and weapons can no longer be trusted.
    - title: The rooms close
      text:
        - >-
          The house draws in, and every room is a yard narrower. Anyone who lingers must run for the door
          (Athletics, or 2 stress).
        - >-
          The ceilings are a foot lower than they were. Anyone who lingers must run for the door (Athletics, or 2
          stress).
    - title: Sunrise
      text:
        - The lodger takes root, and the house is purified by fire. Play the reveal just before this happens.
        - >-
          The lodger takes the body for good, and the house burns itself clean. Play the reveal just before this
          happens.
  complications:
    - "{suspect} lets slip a \"forsooth\". It proves nothing, but the other suspects start looking for a rope."
    - An investigator's shadow lingers in the last room, and takes some minutes to catch up.
    - The Silver Dawn starts digging from outside, which angers the house.
    - "{suspect} has sipped from an unlabelled bottle, and floats a foot off the floor for a while."

  scenes:
    - id: hall
      title: The hall of the head
      icon: metal-golem-head
      read_aloud:
        - >-
          Candles light themselves along a table laid in {year}. Over the place where the door was, a brass head
          clears its throat.
        - >-
          A stuffed crocodile turns on its chain above a long, candlelit table. The dust lies like felt, except
          where a trailing hem has swept a path. The brass head watches you from over the vanished door.
      text:
        - >-
          A hooded guest came here last night, when only the {count} suspects had keys to the site, the owner
          having lent out every one. The head counts all the souls in the house at once, and cannot test people
          singly. It will open for one name, given with reasons, and will keep that person unless the lodger is
          drawn out. If it has no name by sunrise, it burns the house clean. Everyone keeps close behind the
          party, for fear of being left alone.
        - >-
          The owner lent every key of the site to the {count} suspects, and one of them came here last night as a
          hooded guest. The head can count the souls in the house only all together. It will open when it is given
          one name and the reasons, and whoever is named stays behind unless the lodger is drawn out. If nobody is
          named, it burns the house at sunrise. Nobody cares to be left alone, so all follow the party from room
          to room.
      play:
        - >-
          {head} explains all this, and answers questions truthfully. It saw no face last night and heard only
          whispers, but knows that the guest left traces in every room. {client.surname} can say why each suspect
          was so keen to come.
        - >-
          {client.surname} tries the wall, then offers the party any fee to get everyone out. {head} never saw
          under the hood, but is glad to explain that last night's guest left traces in every room. The suspects
          eye each other, and the host acts exactly like the rest.
      who: [head, client]
      learn:
        - "{how.sign}"
        - - No test will show the lodger, and the bargain stops the host from confessing until rightly named.
          - >-
            Until rightly named, the host seems unchanged and cannot confess, so only last night's traces can tell.
      evidence:
        - name: build
          clues:
            stout: >-
              Last night's guest rested in the alchemist's weighing chair, and its pointer has stuck at over
              fifteen stone. The host is stout.
            slight: >-
              Last night's guest rested in the alchemist's weighing chair, and its pointer has stuck at under nine
              stone. The host is slight.
        - name: birth order
          clues:
            eldest: >-
              The head has one fixed question for all comers, which cannot be answered falsely: "Art thou a first
              child?" Last night's guest whispered yes. The host is an eldest child.
            younger: >-
              The head has one fixed question for all comers, which cannot be answered falsely: "Art thou a first
              child?" Last night's guest whispered no. The host is a younger child.
          known:
            hall: >-
              The head asked everyone tonight whether they were a first child, and of the suspects only {these}
              said yes.
            garden: A flower here opens only for the first-born, and it opens for {these} alone among the suspects.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to debate with the head in Latin
          success: "It is delighted, and will hear you kindly: a boost for the reveal."
          cost: It is offended, and the countdown moves on.
        - skill: Crafts
          difficulty: 1
          text: to oil the head's jaw
          success: In gratitude it tells one suspect's secret, overheard as the visitors arrived.
          cost: It bites, for 2 stress.
      leads:
        - to: garden
          text:
            - A path swept in the dust leads to a door with green light under it.
            - A freshly fallen copper leaf lies by a door marked *Garden*.
        - to: library
          text:
            - The head says that a pen in the library writes down everything.
            - A pen can be heard scratching behind the library door.
        - to: furnace
          text: Warm air comes up a stair, and the head says that last night's guest went down to the furnace.
    - id: garden
      title: The metal garden
      icon: tree-branch
      read_aloud:
        - >-
          Trees of silver and copper have grown up to the roof, under a sun in a bottle. Their leaves ring as you
          pass, and something very small looks up from a row of lead cabbages.
        - >-
          Lead cabbages stand in rows between metal fruit trees, and a bottled sun hangs overhead. Something a
          foot high is hoeing.
      text:
        - >-
          The gardener is a homunculus, who has written its master a note about last night's guest and a stolen
          copper apple.
        - Last night's guest took a copper apple without asking, and the little gardener has complained in writing.
      play:
        - >-
          {gardener} shouts at anyone who leaves the path, where the leaves are sharp as razors. It never saw
          under the guest's hood. It shows its note to anyone who apologises.
        - >-
          {gardener} takes the party for more thieves, and must be persuaded that they are the law. It wants the
          guest punished, and hands over its note as evidence. It never saw under the hood.
      who: [gardener, chemist, builder]
      learn:
        - - >-
            The gardener says that a silver pear from the middle tree is the best vessel for the lodger, once he
            is drawn out.
          - >-
            Once the host is named, the lodger will need a vessel. The gardener recommends a silver pear from the
            middle tree.
      evidence:
        - name: nails
          clues:
            bitten: >-
              The gardener's note says that the guest could not peel the apple, having gnawed every nail away. The
              host's nails are bitten.
            long: >-
              The gardener's note says that the guest slit the apple's rind with one long nail. The host's nails
              are long.
          paper:
            bitten: It could not peel the apple, having eaten its own nails to the root, and made me do the peeling.
            long: It slit the apple's rind with its own nail, which was long as a cat's, and asked no leave.
        - name: teeth
          clues:
            gold filled: >-
              The gardener's note says that a gold-seeking vine went straight for the guest's mouth. The host has
              gold fillings.
            no gold: >-
              The gardener's note says that a gold-seeking vine searched the guest, teeth and all, and found
              nothing. The host has no gold fillings.
          paper:
            gold filled: The vine that seeketh gold went straight in under its hood, and had to be pulled off a
              tooth.
            no gold: The vine that seeketh gold tried its very teeth, and found not a grain, and sulketh yet.
          known:
            garden: The gold-seeking vine strains towards the teeth of {these}, and ignores the other suspects.
            hall: >-
              In the alchemist's candlelight all gold shines through flesh, and it shows fillings in the teeth
              of {these} alone.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to reach the silver pears through razor-sharp leaves
          success: "You pick a flawless one: a boost for the reveal."
          cost: You get a dented one, and 2 stress.
        - skill: Rapport
          difficulty: 1
          text: to befriend the gardener
          success: It shows you the short cuts through the house, and you gain an hour.
          cost: It sets you to weeding, and the countdown moves on.
      leads:
        - to: library
          text:
            - The gardener says that the guest asked the way to the library.
            - Apple peel of pure copper trails towards the library.
        - to: orrery
          text: >-
            A ladder in the tallest tree leads up to the room of the spheres. The gardener saw the guest climb
            down it.
    - id: library
      title: The library
      icon: bookshelf
      read_aloud:
        - The books are chained, and some are straining. At a desk, a pen is writing down that you have come in.
        - >-
          Shelves of chained books spiral up out of sight. A pen with no hand dips itself and waits for you to do
          something.
      text:
        - >-
          Last night's guest signed the deed of the bargain here, with a cross. An enchanted pen keeps a copy, and
          records all that is done in the room, but calls everybody the Guest.
        - >-
          An enchanted pen takes minutes of all that happens here, without names. It has a copy of the deed by
          which last night's guest agreed to take the lodger, signed only with a cross.
      play:
        - >-
          The pen answers no questions, and only writes down that they were asked. Last night's page is on top of
          the pile, with the deed beside it, and anyone may read them.
        - >-
          The books snap at anyone who has not asked leave. The deed and last night's page lie open on the desk
          for the players to read. The pen notes, unhelpfully, that one of those present is nervous, and then that
          all are.
      who: [initiate, novelist]
      learn:
        - "{twist.sign}"
        - - >-
            A note in the deed's margin says that the host was promised a lodger for one year, but the deed says
            for ever. Telling the host so at the reveal is a boost.
          - The deed is void if the host, once named, repents aloud before sunrise.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              The pen's record has the guest reading through little windows worn on the nose. The host wears spectacles.
            not worn: >-
              The pen's record has the guest reading the smallest script with naked eyes. The host wears no spectacles.
          paper:
            worn: >-
              The Guest readeth through two little windows that it weareth on its nose. The Pen would fain have a
              pair.
            not worn: The Guest readeth the smallest writing with naked eyes, having no glass nor needing any.
        - name: music
          clues:
            has an ear: >-
              The pen's record has the guest opening a bookcase by singing five notes back to its lock, at the
              first try. The host can hold a tune.
            tone deaf: >-
              The pen's record has the guest failing nineteen times to sing five notes back to the lock of a
              bookcase. The host is tone deaf.
          paper:
            has an ear: >-
              The Guest is given five notes by the lock of the great bookcase, and singeth them back sweetly at
              the first trial.
            tone deaf: >-
              The Guest is given five notes by the lock of the great bookcase, and misseth them nineteen times,
              and useth a poker.
          known:
            library: >-
              The lock of the great bookcase gives five notes to all who pass, to be sung back: {these} can, and
              the other suspects are tone deaf.
            hall: The head makes everyone sing grace, and of the suspects only {these} can hold the tune.
      rolls:
        - skill: Lore
          difficulty: 2
          text: to pick holes in the wording of the deed
          success: "You find a faulty clause: a boost for the reveal."
          cost: A law book bites you, for 2 stress.
        - skill: Burglary
          difficulty: 1
          text: to steal the page that the pen is writing now
          success: It has taken down one suspect's muttering, and you learn that suspect's secret.
          cost: The pen reports the theft to the head, and the countdown moves on.
      leads:
        - to: furnace
          text:
            - The deed says that it must be sealed at the furnace.
            - The pen's next page begins, "The Guest goeth down to the furnace."
        - to: garden
          text: The deed says that the signer has first eaten an apple from the garden.
        - to: orrery
          text: The deed says that its hour must be set in the room of the spheres.
    - id: furnace
      title: The furnace
      icon: furnace
      hours: 3
      read_aloud:
        - A brick tower glows in the middle of a forest of glass. Something with a tail is basking in the coals.
        - >-
          The fire has burned for three hundred years without stoking. A lizard looks out of the coals, like a dog
          at a table.
      text:
        - >-
          Last night's guest brought the deed of the bargain here to be sealed. The salamander in the fire noticed
          warmth, taste and breath, but no face.
        - The deed of the bargain was sealed here last night by the salamander, to whom all people look alike.
      play:
        - >-
          {salamander} is friendly and has no idea that fire hurts. He tells what he noticed of the guest while
          begging for scraps. If he is insulted he turns over, and the room becomes too hot to stay in.
        - >-
          The party must stand close to be heard, and nobody can bear it for long. {salamander} could not pick the
          guest out, but is glad to talk about the first stranger in three hundred years.
      who: [salamander, heir]
      learn:
        - - This is the fire that will scour the house at sunrise, unless the door has opened.
          - >-
            If he is fed something that he has never tasted, the salamander naps once the talk is over. Untick one
            step of the countdown.
      evidence:
        - name: tobacco
          clues:
            smokes: >-
              The salamander says that the guest kept a tiny fire of its own, in its mouth, and lit it from his
              tail. The host smokes.
            never smokes: >-
              The salamander offered the guest a pipe of Raleigh's own leaf, and the guest choked at the mere
              smell. The host never smokes.
        - name: vaccination
          clues:
            vaccinated: >-
              The seal needed a drop of blood, and the salamander tasted cowpox in it. The host has been
              vaccinated.
            never: >-
              The seal needed a drop of blood, and the salamander found no trace in it of the cowpox that he
              smells on some of tonight's visitors. The host was never vaccinated.
          known:
            furnace: >-
              The heat has everyone's sleeves rolled up, and of the suspects only {these} have vaccination scars.
            hall: The owner's insurers asked who had been vaccinated, and among the suspects only {these} had.
      rolls:
        - skill: Will
          difficulty: 1
          text: to hold the salamander's gaze
          success: He blinks first, and the fire sinks. Untick one step of the countdown.
          cost: Your eyebrows are singed off, for 2 stress.
        - skill: Crafts
          difficulty: 1
          text: to work the dampers
          success: The fire sinks. Untick one step of the countdown.
          cost: It flares, and the countdown moves on.
      leads:
        - to: orrery
          text: Sooty smudges go up a back stair to the room of the spheres.
        - to: library
          text: The salamander says that the deed came from the library, and smelled deliciously of books.
    - id: orrery
      title: The room of the spheres
      icon: solar-system
      hours: 4
      read_aloud:
        - Brass planets as big as cartwheels swing through the dark. There is one more than you were taught.
        - The floor is painted with the night sky, and brass planets wheel above it. Saturn goes by at hat height.
      text:
        - >-
          The house tells the time by these spheres. Last night's guest crossed among them to set the bargain for
          the coming sunrise.
        - >-
          Last night's guest set these spheres so that the bargain falls due at the coming sunrise. They are the
          only clock that the house obeys.
      play:
        - >-
          The planets swing across the whole room, and the controls are in the middle. The guest's track shows in
          the dust, and can be studied safely from the edge of the room. The setting cannot be undone, though the
          spheres can be slowed.
        - >-
          The room is dark but for the brass Sun, under which stand the controls. Let the players time the planets
          and choose who crosses. Anyone with a lamp can trace the guest's path through the dust without leaving
          the doorway.
      learn:
        - - The brass Sun shows how long is left. Tell the players how many steps of the countdown remain.
          - A small black moon, which stands for the lodger, is closing on the Earth. They will meet at sunrise.
        - - >-
            Jamming a planet with something precious stops the spheres for a while, and destroys the thing. If
            anyone makes that sacrifice, untick one step of the countdown.
          - >-
            The lodger throws his voice into the brass Moon, and promises each investigator a wish if they will
            let him keep the body. Ask every player what would tempt them. He will not name his host.
      evidence:
        - name: height
          clues:
            tall: >-
              Saturn, which passes five feet eight from the floor, has a new dent with a shred of hood in it.
              The host is tall.
            short: >-
              The guest's track walks straight under Mars, which passes five feet four from the floor, without
              a check. The host is short.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to cross between the planets
          success: You slow the Sun, and gain an hour.
          cost: Jupiter hits you, for 2 stress.
        - skill: Lore
          difficulty: 1
          text: to read the setting
          success: "It spells out words that call a lodger out: a boost for the reveal."
          cost: You jog the Moon, and the countdown moves on.
      leads:
        - to: garden
          text: The guest's track ends at a ladder, which goes down into the tallest tree of the garden.
    - id: reveal
      title: [The naming, Before the door]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          Back in the hall, the candles have burned down to blue beads. The brass head looks at each of you in
          turn and says, "Well?"
        - The walls of the hall are too hot to touch. Under the brass head, everyone is watching everyone else.
      play:
        - >-
          {head} will hear one name, and asks for the reasons first. Let the players clear the suspects one at a
          time. If they are about to name an innocent, have the head ask whether every trace agrees. A silver pear
          from the garden will hold the lodger, or at a pinch any bottle. If they name nobody, the fire cracks the
          roof, and climbing out costs 3 stress each.
        - >-
          Everyone is driven back to the hall by the heat. Ask the players to make their case to the head, and to
          have a vessel ready for the lodger: a silver pear from the garden is best, but a bottle will do. If they
          have no name, they can break out through the roof once the fire has weakened it, for 3 stress each.
      who: [head, client]
      rolls:
        - setup: >-
            If rightly named, {culprit.surname} begins to protest, and an older voice finishes the sentence. Host
            and lodger must now be argued with separately.
          skill: Rapport
          difficulty: 2
          text: to make the host repent aloud
          success: The lodger comes out like a cork, into whatever you hold ready.
          cost: The lodger comes out, and takes a year of the host's memories with him.
        - setup: >-
            Rightly named, {culprit.surname} casts a second shadow, in a ruff. This is the alchemist, who would
            rather bargain than burn.
          skill: Will
          difficulty: 2
          text: to order the lodger out
          success: He goes into whatever you hold ready.
          cost: He goes, but tries to seize your body on the way, for 3 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the host and draw the lodger out:* {culprit} walks out free, and the alchemist goes to the
          Society's archive in a locked box. {twist.after}
        - >-
          *If they name the host and draw the lodger out:* With the alchemist safely stoppered, the head lets
          {culprit} out with the rest. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they bargain with the alchemist:* The head is talked into passing him as luggage, and
          {culprit.surname} lends him the body on alternate days. {twist.loose}
        - >-
          *If they bargain with the alchemist:* He leaves {culprit.surname} for a willing investigator, and the
          head is coaxed into opening. {twist.loose}
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* The head takes the party's word, keeps {scapegoat}, and at sunrise lets the
          rest go, the lodger included. {twist.loose}
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} stays behind at sunrise, and someone in the cab home asks what a
          cab is. {twist.loose}
    - title: A mystery unsolved
      text:
        - >-
          *If they name nobody:* The party digs out through the roof as the house burns, and the lodger climbs out
          too. {twist.loose}
        - >-
          *If they name nobody:* All break out through the roof, scorched, and {culprit.surname} now speaks with
          an old man's voice. {twist.loose}

  stakes:
    - stake: You promised the rest of the party that tonight would be perfectly safe.
      moment: >-
        In the hall {name} notices that the house creaks before it moves. If the rooms close, {name}'s warning
        spares everyone the run for the door.
    - stake: A friend who spent years looking for this house has left you a notebook.
      moment: >-
        In the garden an old plan in the notebook shows {name} a safe path to the silver pears, so that picking
        one needs no roll.
    - stake: Last winter something borrowed your body for an hour.
      moment: At the reveal {name} knows what the host is feeling, and has a boost to get the lodger out.
    - stake: You lately crossed the Silver Dawn, and it has not forgiven you.
      moment: >-
        In the library {name} tries a hand sign picked up from the Order's agents, and the house obeys it. Untick
        one step of the countdown, once.
    - stake: "{friend} is a friend of yours, and has seemed low of late."
      moment: >-
        Before the party leaves the hall, {friend.surname} confides {friend.their} secret to {name}, in case
        nobody gets out.
    - stake: A sick friend needs a cure that only {adept} ever claimed to have.
      moment: >-
        In the library {name} finds the recipe for that cure in a book that bites. Snatching it costs 2 stress.
    - stake: "{rival} lately took the credit for something that you did."
      moment: >-
        In the hall the head asks {name} for a true opinion of {rival.surname}. If the answer is fair,
        {rival.surname} is ashamed, and confides {rival.their} secret.
    - stake: You promised to meet a friend for breakfast, and have never yet let that friend down.
      moment: >-
        In the hall the head asks {name} who is waiting outside. A true answer softens it, and is a boost for the
        reveal.

  handouts:
    - kind: note
      title: The gardener's note
      scene: garden
      heading: To my Master, when he is up
      text:
        - - A great hooded thing came in the night, and trod on the tin parsley, and took a copper apple.
          - Master, there hath been a Guest, the first in a long while, and it hath had thy copper apple.
        - "{paper}"
        - - I saw no face, being low.
          - I ask again for a smaller hoe.
      signed: Thy creature, {gardener}
    - kind: note
      title: What the pen wrote
      scene: library
      heading: The Acts of this Room
      text:
        - - Nothing. Nothing. A moth. Nothing. A Guest cometh in, hooded.
          - The hundred thousandth night, or near it. The door openeth, and the Pen is astonished.
        - "{paper}"
        - - The Guest weepeth a little, and maketh its mark.
          - The Guest asketh whether it will hurt, and maketh its cross before the answer.

  fights:
    - name: The house objects
      scene: library
      trigger: >-
        The fight starts when the party has read the pen's record. The alchemist has set a mirror spirit to cover
        his tracks, and it has fetched help from Madame Tussaud's. Only soulless things can pass through its glass.
      place: The library
      leader: mirror-double
      followers: walking-waxwork
      role: The alchemist's mirror spirit
      wants: the pen's record burnt.
      quote: My master is not at home. He is in one of you.
      read_aloud: >-
        Someone with one of your faces steps out of a tall mirror between the shelves. Waxworks climb stiffly
        out after it.
      goal: Keep the pen's pages out of the library grate.
      success: The spirit flees into its mirror, and the house cools. Untick one step of the countdown.
      failure: The pages burn, though the pen obligingly writes them again, and the countdown moves on.
      concession: Leave your own reflections behind until dawn.
      boosts:
        - name: The chained books
          skill: Lore
          text: Let a fierce one off its chain.
        - name: The great candle
          skill: Notice
          text: The waxworks keep well away from its flame.
    - name: By the back way
      scene: garden
      trigger: >-
        The fight starts when the party has read the gardener's note. The Silver Dawn has come in by magic to
        fetch the alchemist, its founder, and wants the note kept from the head. It does not believe that the house
        will burn. Win or lose, its people then wait here for the door to open.
      place: The metal garden
      leader: silver-dawn-magister
      concedes: sooner than be seen to lose, and swears an oath that really binds.
      followers: silver-dawn-acolyte
      role: The Order's welcoming party
      wants: the host kept unnamed until sunrise.
      quote: We have waited three hundred years. You can wait until sunrise.
      read_aloud: >-
        Robed figures rise through a quicksilver pond, and it sets hard behind them. One stamps on it, and looks
        worried.
      goal: Keep the Order away from the gardener and its note.
      success: "The Order gives up a charm that loosens a lodger's grip: a boost for the reveal."
      failure: You are locked in the potting shed with the gardener, and the countdown moves on.
      concession: Promise the Order the alchemist, once he is out.
      boosts:
        - name: Lead cabbages
          skill: Shoot
          text: They come up easily and throw well.
        - name: The bottled sun
          skill: Crafts
          text: Its shutter works by a string.
