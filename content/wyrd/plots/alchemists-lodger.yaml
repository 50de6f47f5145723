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
        sign: A flask on the high table is empty and still wet, and its label is a man's name.
      - id: glass
        text: took the alchemist in by meeting his eyes in the black mirror
        sign: >-
          The black mirror shows the room, and a chair with a dent in it where someone sat for three centuries.
      - id: book
        text: took the alchemist in by reading aloud the book into which he had written himself
        sign: A great book on the high table is blank, though its pages are dented with writing.
    twist:
      - id: plague
        tags: [disease]
        text: >-
          {adept.surname} sealed the house himself because he carried a plague, and has forgotten; once he owns a
          body, it will wake in the open air.
        sign: >-
          A note in the alchemist's own writing says, "If I ask to be let out, I have forgot why I must not."
          The party now knows that the lodger must not leave in a living body.
        after: Everyone had better be smoked with sulphur before going home.
        loose: Within the week there is plague at {where}.
      - id: daughter
        text: "{adept.surname} wants only to see his daughter's grave, and would then go quietly."
        sign: >-
          The pen has taken down three centuries of the alchemist's birthday verses to his daughter, and the last
          asks only where she is buried. Promising to take him there gives a boost at the reveal.
        after: The old man asks for one cab ride, to a churchyard.
        loose: The old man's first outing is to a churchyard.
      - id: founder
        text: >-
          The Silver Dawn reveres {adept.surname} as its founder, but he was the founder's pot boy and knows no
          secrets at all.
        sign: >-
          The wage book lists {adept.surname} as the boy who washed the flasks, and the real master as dead of
          a fall. Calling him pot boy at the reveal shakes him badly, and gives a boost.
        after: The Order would pay a great deal to keep its founder's trade quiet.
        loose: The Silver Dawn makes the old man its master, and waits in vain for his secrets.

  cast:
    - id: adept
      role: The alchemist, dead in body
      icon: wizard-face
      offstage: true
      gender: male
      people: english
    - id: head
      role: The brazen head that keeps the door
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
        - Here is one soul more than there be bodies. Name me the double.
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
        - "{They} sold tonight's places to the highest bidders."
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
          guilt: A voice through the wall offered {them} six new elements for the loan of a corner.
        - text: "{Their} own experiments have left {them} a year to live."
          guilt: The alchemist had lasted three centuries, and offered to show how.
    - id: heir
      role: The alchemist's descendant
      icon: family-tree
      skills: [Resources, Will, Rapport]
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
          sign: "{full_name} holds a thumb over one part of the pedigree."
        - text: "{They} {works|work} in a glove shop."
          sign: "{full_name} guesses everyone's glove size exactly, then looks terrified."
      motives:
        - text: "{Their} family is raised to bring the old man home."
          guilt: "{They} had been told from the cradle what {they} {was|were} for."
        - text: The family estate goes to auction next month.
          guilt: The ancestor knew where the plate was buried, and would only point in person.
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
        - text: "{They} {reports|report} to the Ministry on Fridays."
          sign: "{full_name} is writing in cipher on a shirt cuff."
      motives:
        - text: "{They} {has|have} been stuck in the Order's lowest grade for twelve years."
          guilt: Nobody could refuse promotion to the founder's own lodgings.
        - text: The Order will punish {them} for coming back empty-handed.
          guilt: "{They} had seen what was left of the last one who failed."
    - id: builder
      role: The builder who found the door
      icon: brick-wall
      skills: [Physique, Crafts, Notice]
      appearance:
        - "{They} {admires|admire} the brickwork at the worst moments."
        - Lime has whitened every crease of {their} coat.
      wants:
        - to be paid overtime for tonight.
        - to try the wall with a pick.
      quote:
        - They knew how to shut a door in those days.
        - I said it was knocking back.
      alibi:
        - I was having my tea, and then I was having my supper.
        - I was pricing a job in Putney, from the outside.
      secrets:
        - text: "{They} {has|have} already sold the lead off the roof."
          sign: "{full_name} was seen leaving the site last week with a loaded cart, and denies it."
        - text: "{They} {has|have} second sight, and {finds|find} it bad for trade."
          sign: "{full_name} knew where a hidden door was before anybody pointed to it."
      motives:
        - text: "{They} {has|have} been heard talking to the wall since {their} spouse died."
          guilt: The voice said that it knew the way to the dead, and would carry messages.
        - text: "{They} {has|have} been sneered at by educated people all {their} life."
          guilt: The voice offered seven languages and the names of all the stars.
    - id: novelist
      role: The novelist
      icon: quill-ink
      skills: [Rapport, Deceive, Notice]
      appearance:
        - "{They} {tries|try} out descriptions of you, half aloud."
        - "{They} {wears|wear} a cloak bought for the occasion."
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
          sign: "{full_name} has something black and leathery moving in a pocket."
      motives:
        - text: "{They} {has|have} spent the advance for three unwritten books."
          guilt: The old man had known Marlowe, and was willing to dictate.
        - text: "{They} {has|have} said that {they} would give anything to be someone else."
          guilt: "{They} had said it once too often, near the wall."

  premise:
    - >-
      Builders at {where} have found the laboratory of {adept}, sealed since {year}. Tonight's visitors are now
      locked in, because the door counts one soul too many.
    - >-
      The Society is invited to the opening of an alchemist's buried house at {where}. Its maker, {adept}, has
      been waiting since {year} for someone to carry him out, and someone has agreed.
  truth:
    - - >-
        {adept} put his soul into storage in {year}, and needs a willing body in which to leave. Since the builders
        uncovered his wall he has been whispering offers through it, and one listener said yes.
      - >-
        The door of this house lets out only one soul to each body, so that {adept}, whose soul is stored here,
        cannot escape by stealth. He has tried anyway, by whispering through the wall to a visitor and promising
        what that person most wanted.
    - - The alchemist is lodging in **{culprit}**, by invitation.
      - "**{culprit}** is carrying {adept.surname}, who lies low and leaves the talking to his host."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - Last night {culprit.surname} came in alone and hooded, went through the rooms, and {how}.
      - On a secret visit last night {culprit.surname} went through every room, and at last {how}.
    - - >-
        The lodger was then too faint for the door to count. He can root only in this house, so his host has come
        back with tonight's guests, and at sunrise he will own the body.
      - >-
        The door let them out, the lodger being still too faint to count. The bargain obliged the host to return
        tonight, and at sunrise the body will be the alchemist's for good.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open as the last guest steps inside, a brass head says, "One too many," and the doorway turns to wall. A
      guest's coat is caught in the closing stone, and the investigators must free its wearer before the head will
      explain.
    - >-
      Open with the party trying to leave, and a brass head counting them aloud, twice, to a number one too high.
      It asks the investigators, who look the most capable, whether they will find the extra one or have it burn
      the lot.
  countdown:
    - title: The furnace roars
      text:
        - The house begins to warm itself, room by room. Heavy coats come off, and tempers shorten.
        - Pipes knock, and something starts to distil. Heavy coats come off, and tempers shorten.
    - title: The walls sweat
      text:
        - >-
          Quicksilver beads on the plaster and runs together. Metal tools and weapons can no longer be trusted.
        - Every coin and button in the party turns to lead. Metal tools and weapons can no longer be trusted.
    - title: The rooms close
      text:
        - >-
          The house draws in, and the farthest room is gone. Anyone who lingers in a scene must run for its door.
        - The ceilings are a foot lower than they were. Anyone who lingers in a scene must run for its door.
    - title: Sunrise
      text:
        - The house purifies itself by fire, with all its contents. Play the reveal just before this happens.
        - >-
          The lodger takes the body for good, and the house burns itself clean. Play the reveal just before this
          happens.
  complications:
    - "{suspect} quotes Shakespeare without thinking. It proves nothing, but the others want to tie the speaker up."
    - An investigator's shadow stays behind in the last room.
    - The Silver Dawn starts digging from outside, which angers the house.
    - Somebody has drunk from a bottle, and is slowly rising.

  scenes:
    - id: hall
      title: The hall of the head
      icon: metal-golem-head
      read_aloud:
        - >-
          Candles light themselves along a table laid in {year}. Over the place where the door was, a brass face
          clears its throat.
        - >-
          A stuffed crocodile turns on its chain. The dust lies like felt, except where somebody has swept a path.
      text:
        - >-
          Only the {count} suspects had keys last night, the owner having lent out every one. The head counts all
          the souls in the house at once, so it cannot test people singly. It will hear one name, with reasons.
          The candles go out in any room that the party leaves, so the suspects keep close behind.
        - >-
          One of the {count} key holders came here last night, hooded. The head counts all the souls in the house
          at once, and cannot tell whose they are or test people singly. Nobody cares to be left alone in this
          house, so all the guests follow the party from room to room.
      play:
        - >-
          {head} explains its rule: it opens when it is told who carries the extra soul, and at sunrise it burns
          the house clean. It answers questions truthfully, but saw no face last night. {client.surname} can say
          why each suspect was so keen to come.
        - >-
          {client.surname} tries the wall, then offers the party any fee to get everyone out. {head} is glad of
          company, and explains that last night's guest passed through every room and left traces in each. The
          suspects eye each other, and the host acts exactly like the rest.
      who: [head, client]
      learn:
        - "{how.sign}"
        - - The host looks, speaks and remembers just as before, and no test will show the lodger.
          - Until sunrise the lodger changes nothing in the host, so only last night's traces can tell.
      evidence:
        - name: build
          clues:
            stout: >-
              The threshold is a balance, and its pointer still marks last night's guest at over fifteen stone.
              The host is stout.
            slight: >-
              The threshold is a balance, and its pointer still marks last night's guest at under nine stone.
              The host is slight.
        - name: birth order
          clues:
            eldest: >-
              The head may put one question that must be answered truly, "Art thou a first child?" Last night's
              guest said yes. The host is an eldest child.
            younger: >-
              The head may put one question that must be answered truly, "Art thou a first child?" Last night's
              guest said no. The host is a younger child.
          known:
            hall: The head asked everyone tonight whether they were a first child, and only {these} said yes.
            garden: A flower here opens only for the first-born, and it opens for {these} alone among the suspects.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to dispute with the head in form
          success: It will allow a second guess.
          cost: It is offended, and the countdown moves on.
        - skill: Crafts
          difficulty: 1
          text: to oil its jaw
          success: In gratitude it tells one suspect's secret.
          cost: It bites, for 2 stress.
      leads:
        - to: garden
          text:
            - A path swept in the dust leads to a door with green light under it.
            - A fresh leaf of beaten copper lies on the floor.
        - to: library
          text:
            - The head says that its colleague in the library writes down everything.
            - A pen can be heard scratching, somewhere to the left.
        - to: furnace
          text: Warm air comes up a stair, and last night's track goes down it.
    - id: garden
      title: The metal garden
      icon: tree-branch
      read_aloud:
        - >-
          Trees of silver and copper have grown up to the roof, under a sun in a bottle. The leaves ring as you
          pass.
        - Lead cabbages stand in rows, a few of them ripening to gold. Something a foot high is hoeing.
      text:
        - The gardener is a homunculus, too short to see faces, who leaves notes for its master.
        - >-
          Last night's guest came through for a golden apple, and the little gardener has complained in writing.
      play:
        - >-
          {gardener} shouts at anyone who leaves the path, where the leaves are sharp as razors. It never saw
          under the guest's hood. Its complaint is nailed to the apple tree, and it reads it out to anyone who
          apologises.
        - >-
          {gardener} takes the party for more thieves, and must be persuaded that they are the law. It wants the
          guest punished, and hands over its note as evidence. It also knows which fruit can hold a soul.
      who: [gardener, chemist, builder]
      learn:
        - - A fruit from the middle tree will hold the lodger, once the host is named. The party should take one.
          - Once the host is named, the lodger can be drawn off into a metal fruit from the middle tree.
      evidence:
        - name: nails
          clues:
            bitten: >-
              The gardener's note says that the guest could not peel the fruit, having gnawed every nail away.
              The host's nails are bitten.
            long: >-
              The gardener's note says that the guest slit the fruit's rind with one long nail. The host's nails
              are long.
          paper:
            bitten: It could not peel the apple, having eaten its own nails to the root, and I must do it.
            long: It slit the apple's rind with its own nail, which was long as a cat's, and asked no leave.
        - name: teeth
          clues:
            gold filled: >-
              The note says that the gold-seeking vine went straight for the guest's mouth. The host has gold
              fillings.
            no gold: >-
              The note says that the gold-seeking vine searched the guest, teeth and all, and found nothing. The
              host has no gold fillings.
          paper:
            gold filled: The vine that seeketh gold went straight in at its mouth, and had to be pulled off a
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
          text: to pass between the razor leaves
          success: You pick a fruit that will hold a soul.
          cost: You get through with 2 stress.
        - skill: Rapport
          difficulty: 1
          text: to befriend the gardener
          success: It comes along, and knows the short cuts.
          cost: It sets you to weeding, and the countdown moves on.
      leads:
        - to: library
          text:
            - The guest asked the way to the books.
            - Apple peel of pure gold trails towards the library.
        - to: orrery
          text: The guest went up the ladder in the tallest tree.
    - id: library
      title: The library
      icon: bookshelf
      read_aloud:
        - >-
          The books are chained, and some are straining. At a desk, a quill is writing down that you have come
          in.
        - Shelves spiral up out of sight. A pen with no hand dips itself and waits for you to do something.
      text:
        - The pen records all that is done here, but calls everybody the Guest.
        - The bargain was signed here, and the pen took minutes without names.
      play:
        - >-
          The pen cannot be questioned, but writes down whatever happens, so the party can talk to it by acting.
          Last night's page is on top of the pile. The signed deed lies beside it, with only an inky cross for
          a name.
        - >-
          The books snap at anyone who has not asked leave. The pen's record of last night is open on the desk,
          and the players may read it freely. It also notes, unhelpfully, that one of those present is nervous,
          and then that all are.
      who: [initiate, novelist]
      learn:
        - "{twist.sign}"
        - - >-
            The host was promised a lodger for one year, but the deed says for ever. Saying so at the reveal is a
            boost.
          - The deed is void if the host repents aloud before sunrise.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              The pen's record has the guest reading through little windows worn on the nose. The host wears spectacles.
            not worn: >-
              The pen's record has the guest reading the smallest script with naked eyes. The host wears no spectacles.
          paper:
            worn: >-
              The Guest wipeth two little windows that it weareth on its nose, and without them walketh into the
              desk.
            not worn: The Guest readeth the smallest writing with naked eyes, having no glass nor needing any.
        - name: music
          clues:
            has an ear: The record has the guest opening the singing lock at the first try. The host can hold
              a tune.
            tone deaf: >-
              The record has the guest failing the singing lock nineteen times and then forcing it. The host is
              tone deaf.
          paper:
            has an ear: >-
              The Guest is given five notes by the lock of the great press, and singeth them back sweetly at the
              first trial.
            tone deaf: >-
              The Guest is given five notes by the lock of the great press, and misseth them nineteen times, and
              useth a poker.
          known:
            library: >-
              The lock of the great press gives five notes to all who pass, to be sung back: {these} can, and the
              other suspects are tone deaf.
            hall: The head makes everyone sing grace, and only {these} can hold the tune.
      rolls:
        - skill: Lore
          difficulty: 2
          text: to find the flaw in the deed
          success: It is a boost for the reveal.
          cost: A book reads you instead, for 2 stress.
        - skill: Burglary
          difficulty: 1
          text: to unchain the pen's other pages
          success: They hold one suspect's secret, muttered tonight.
          cost: The pen reports the theft to the head, and the countdown moves on.
      leads:
        - to: furnace
          text:
            - The deed had to be sealed at the furnace.
            - A later page has, "The Guest goeth down to the fire."
        - to: garden
          text: The deed's first condition is an apple from the garden.
        - to: orrery
          text: The hour of the bargain was chosen in the room of the spheres.
    - id: furnace
      title: The furnace
      icon: furnace
      hours: 3
      read_aloud:
        - A brick tower glows in the middle of a forest of glass. Something with a tail is basking in the coals.
        - >-
          The fire has burned for three hundred years without fuel. It leans towards you like a dog at a table.
      text:
        - The salamander in the fire saw the guest only as warmth and breath.
        - The guest sealed the deed here, and had to give the salamander a present.
      play:
        - >-
          {salamander} is friendly and has no idea that fire hurts. He tells what he noticed of the guest in return
          for something unusual to eat. If he is insulted he turns over, and the room becomes too hot to stay
          in.
        - >-
          The party must stand close to be heard, and nobody can bear it for long. {salamander} cannot tell one
          person from another by sight. He remembers last night's guest well, as the first visitor in three hundred
          years.
      who: [salamander, heir]
      learn:
        - - This fire will scour the house at sunrise, unless the door has opened.
          - Fed something that he has never tasted, the salamander naps. Untick one step of the countdown.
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
            vaccinated: The seal needed a drop of blood, and the salamander tasted cow in it. The host has been
              vaccinated.
            never: >-
              The seal needed a drop of blood, and the salamander found none of the taste of cow that he notices
              in some of you. The host was never vaccinated.
          known:
            furnace: The heat has everyone's sleeves rolled up, and only {these} have vaccination scars.
            hall: The owner's insurers asked who had been vaccinated, and among the suspects only {these} had.
      rolls:
        - skill: Will
          difficulty: 1
          text: to hold the salamander's gaze
          success: Untick one step of the countdown.
          cost: Your eyebrows go, with 2 stress.
        - skill: Crafts
          difficulty: 1
          text: to work the dampers
          success: You can shut the fire out of one room.
          cost: It flares, and the countdown moves on.
      leads:
        - to: orrery
          text: Sooty marks go up the stair to the room of the spheres.
        - to: library
          text: A scorched draft of the deed bears the library's chain mark.
    - id: orrery
      title: The room of the spheres
      icon: solar-system
      hours: 4
      read_aloud:
        - Brass planets as big as cartwheels swing through the dark. There is one more than you were taught.
        - The floor is the night sky, and it is turning. Saturn goes by at the height of your hat.
      text:
        - The guest had to cross among the planets to set the hour.
        - The spheres were set last night for the coming sunrise, and cannot be put back.
      play:
        - >-
          The planets sweep the whole floor, and the controls are in the middle. The guest's track shows in the
          dust, and can be read from the door. The setting cannot be undone, though it can be slowed.
        - >-
          The room is dark but for the brass Sun. Let the players time the planets and choose who crosses. The
          clue is on the guest's path, and anyone with a lamp will see it.
      learn:
        - - The brass Sun shows how long is left. Tell the players how many steps of the countdown remain.
          - A small black moon, which stands for the lodger, is closing on the Earth. It will cover it at sunrise.
        - - >-
            Jamming a planet with something precious stops the spheres for a while, and destroys the thing. If
            anyone makes that sacrifice, untick one step of the countdown.
          - >-
            The lodger throws his voice into the brass Moon, and offers each investigator one wish to leave the
            case alone. Ask every player what is offered; he will not name his host.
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
          success: "You know the words that call a lodger out: a boost for the reveal."
          cost: You jog the Moon, and the countdown moves on.
      leads:
        - to: garden
          text: A ladder goes down into the top of a silver tree.
    - id: reveal
      title: [The naming, Before the door]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The candles have burned down to blue beads. The brass face looks at each of you in turn and says, "Well?"
        - The walls are too hot to touch. Everyone casts one shadow, so far.
      play:
        - >-
          {head} will hear one name, and asks for the reasons first. Let the players clear the suspects one at
          a time. If they are about to name an innocent, have the head ask whether every trace agrees.
        - >-
          Everyone is driven back to the hall by the heat. Ask the players to make their case to the head, and
          to have something ready to hold the lodger. If they have no name, they may try the roof with picks,
          and take 3 stress each.
      who: [head, client]
      rolls:
        - setup: >-
            At the last clue {culprit.surname} begins to protest, and an older voice finishes the sentence. Host
            and lodger must now be argued with separately.
          skill: Rapport
          difficulty: 2
          text: to make the host repent aloud
          success: The lodger comes out like a cork.
          cost: The lodger comes out, and takes a year of the host's memories with him.
        - setup: >-
            Rightly named, {culprit.surname} casts a second shadow, in a ruff. It would rather bargain than burn.
          skill: Will
          difficulty: 2
          text: to order the lodger out
          success: He goes into whatever you hold ready.
          cost: He tries you on the way, for 3 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the host and draw the lodger out:* {culprit} walks out alone, and the alchemist goes to
          the Society's archive in a locked box. {twist.after}
        - >-
          *If they name the host and draw the lodger out:* The count comes right, and the door lets {culprit}
          out with the rest. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they bargain with the alchemist:* The head is talked into a recount, and {culprit.surname} keeps the
          lodger on alternate days. {twist.loose}
        - >-
          *If they bargain with the alchemist:* The alchemist leaves {culprit.surname} for a willing investigator,
          on better terms. {twist.loose}
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent:* The head takes the party's word, keeps {scapegoat}, and lets everyone else
          go, the lodger included. {twist.loose}
        - >-
          *If they accuse an innocent:* {scapegoat} stays behind the wall, and someone in the cab home asks what a
          cab is. {twist.loose}
    - title: A mystery unsolved
      text:
        - >-
          *If they name nobody:* The party digs out through the roof as the house burns, and the lodger climbs out
          too. {twist.loose}
        - >-
          *If they name nobody:* All break out through the roof, scorched, and one is never the same again.
          {twist.loose}

  stakes:
    - stake: You certified the house as safe to enter.
      moment: >-
        In the hall {name} spots one wall that the house cannot move. When the rooms close, the party has a safe
        corner.
    - stake: Your old teacher spent a life looking for this place.
      moment: >-
        In the garden the old teacher's notebook shows {name} the safe path, and which fruit to pick, without
        a roll.
    - stake: Something once borrowed your body for a week.
      moment: At the reveal {name} knows what the host is feeling, and has a boost to talk them into letting go.
    - stake: You left the Silver Dawn, and it has not forgiven you.
      moment: >-
        In the library the house obeys a sign of the Order that only {name} remembers. Untick one step of the
        countdown, once.
    - stake: "{friend} has been your friend since childhood, and has seemed low of late."
      moment: In the garden {friend.surname} tells {name} {friend.their} secret, in case nobody gets out.
    - stake: You need a cure that only {adept} ever claimed to have.
      moment: >-
        In the library {name} finds the recipe for that cure as the shelves begin to close. Snatching it costs
        2 stress.
    - stake: "{rival} stole a discovery from you."
      moment: >-
        In the hall the head asks {name} for a true opinion of {rival.surname}. A fair answer earns that suspect's
        secret.
    - stake: You promised to be home by morning, and have never broken your word to that person.
      moment: >-
        In the hall the head asks {name} who is waiting at home. For a true story it allows the party a second
        guess.

  handouts:
    - kind: note
      title: The gardener's note
      scene: garden
      heading: To my Master, when he is up
      text:
        - - A great hooded thing came in the night and trod on the tin parsley.
          - Master, there hath been a Guest, the first in a long while, and I do not care for them.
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
          - The Guest asketh whether it will hurt, and signeth before the answer.

  fights:
    - name: The house objects
      scene: library
      trigger: >-
        The fight starts when the party reads the pen's record. The alchemist left a guardian to protect his escape.
      place: The library
      leader: mirror-double
      followers: walking-waxwork
      role: The alchemist's reflection, left in charge
      wants: the pen's record blotted out.
      quote: My master is not at home. He is in one of you.
      read_aloud: >-
        A figure steps out of the polished globe, with its buttons on the wrong side. Wax servants unfold from
        the cupboards.
      goal: Keep the pen's pages from the fire.
      success: The house sulks, and one step of the countdown is unticked.
      failure: The pages burn, though the pen obligingly writes them again, and the countdown moves on.
      concession: Leave your own reflections behind until dawn.
      boosts:
        - name: The chained books
          skill: Lore
          text: Let a fierce one off its chain.
        - name: The great candle
          skill: Notice
          text: Wax servants keep well away from it.
    - name: By the back way
      scene: garden
      trigger: >-
        The fight starts when the party has read the gardener's note. The Order has found a one-way road in, to
        fetch its founder.
      place: The metal garden
      leader: silver-dawn-magister
      concedes: sooner than be seen to lose, and swears an oath that really binds.
      followers: silver-dawn-acolyte
      role: The Order's welcoming party
      wants: the host kept unnamed until sunrise.
      quote: We have waited three hundred years. You can wait until six.
      read_aloud: >-
        Robed figures rise through the pond, quite dry, and it hardens behind them. They had not known that it
        was one way.
      goal: Keep them from the gardener and its note.
      success: "They give up the words that call a lodger out: a boost for the reveal."
      failure: They lock you in the potting shed with the gardener, and the countdown moves on.
      concession: Promise the Order the alchemist, once he is out.
      boosts:
        - name: Lead cabbages
          skill: Shoot
          text: They come up easily and throw well.
        - name: The bottled sun
          skill: Crafts
          text: Its shutter works by a string.
