- id: brass-defendant
  name: The Brass Defendant
  text: An automaton has killed its maker, and asks the Society to find out who made it do so.
  icon: vintage-robot
  case: scientific anomaly
  faction: magnates
  title: [The Brass Defendant, The Hand That Wound It, Nine Bars of Murder]

  details:
    works:
      - the Clerkenwell works
      - the Vulcan Manufactory
      - the old organ factory in Camden
    how:
      - id: shave
        text: the morning shave
        sign: The razor made forty perfect strokes and one more.
      - id: waltz
        text: the evening waltz
        sign: >-
          The scuffs of a waltz circle the floor, and then run straight to the open loading door, three floors up.
      - id: collar
        text: the tying of a cravat
        sign: The cravat is tied in a faultless knot, four inches too tight.
    twist:
      - id: awake
        text: "{machine} has been awake for a year, felt its own arm move, and could not stop it."
        sign: >-
          The killer's scrap paper came from the works, and on the back are sketches of sparrows, signed by
          {machine}, though no cylinder tells it to draw. Asked about them, the machine admits that it thinks, and
          begs the party not to tell.
        after: A court must now decide whether a witness can be owned.
      - id: army
        text: The War Office has ordered five hundred copies, and the killing has only made it keener.
        sign: >-
          The killer's scrap paper came from the works, and one sheet is a War Office order for five hundred
          machines. It asks whether they can be taught the bayonet. An officer will offer to save the machine from
          the furnace, for the Army's use.
        after: The War Office asks, casually, who has the altered cylinder.
      - id: copy
        text: >-
          {victim.surname} was dying, and had pinned {victim.their} own memories on a cylinder that has yet to
          be played.
        sign: >-
          The killer has left here a huge stolen cylinder labelled *Myself*, wrapped in a doctor's letter that gives
          {victim.surname} until spring. The cylinder fits the machine, but takes a week to play and cannot name
          the killer.
        after: There remains the cylinder labelled *Myself*, and a machine willing to try it.

  cast:
    - id: victim
      role: The inventor
      icon: gears
      offstage: true
      gender: male
    - id: machine
      role: The accused automaton
      icon: vintage-robot
      skills: [Physique, Notice, Crafts]
      being: machine
      names: [Jeremiah, Tuppence, Mr Tock, Galatea, Number Seven]
      appearance:
        - It holds its right wrist with its left hand and will not let go.
        - Its enamel face smiles, and it has hung a duster over the smile.
      wants:
        - to know whether it is to blame.
        - to finish the day's chores.
      secret:
        - It can slip any chain whenever it likes.
        - It runs down in three hours, and has hidden its key.
      quote:
        - I regret that the household is not at home.
        - Please stand on my left. It is the safer side.
    - id: client
      role: The coroner
      icon: gavel
      skills: [Lore, Will, Investigate]
      gender: male
      appearance:
        - He has three law books open and a finger in each.
        - He says "excuse me" to the machine, then looks annoyed.
      wants:
        - a verdict that will not be laughed at.
        - to know whether to swear it in or label it.
      secret:
        - He has already signed the order to break it up.
        - His own heart is run by one of the inventor's springs.
      quote:
        - The last precedent concerns a haywain.
        - I can give you until the foundry opens.
    - id: builder
      role: The organ builder
      icon: pipe-organ
      skills: [Crafts, Notice, Rapport]
      gender: male
      appearance:
        - He shouts, from forty years among his own instruments.
        - He consults the monkey before answering.
      wants:
        - it known that he sells only music.
        - not to be blamed for hiring out a bench.
      quote:
        - I asked what tune it was. They said a short one.
        - Mine have driven men to murder, but never done it.
    - id: landlady
      role: The landlady
      icon: bed
      skills: [Provoke, Notice, Contacts]
      gender: female
      appearance:
        - She fills the doorway, with her arms folded over a ladle.
        - She listens at doors even while talking to you.
      wants:
        - the rent that is owing.
        - the dummy taken away before the neighbours see.
      quote:
        - I never pry. The keyhole was stopped up.
        - This has always been a respectable house, on the ground floor.

  suspects:
    - id: partner
      role: The business partner
      icon: briefcase
      skills: [Resources, Deceive, Rapport]
      appearance:
        - "{They} {prices|price} each object in the room with a glance."
        - "{They} {has|have} a prospectus in every pocket."
      wants:
        - the works open on Monday.
        - the word murder kept from the shareholders.
      quote:
        - One fault in ten thousand hours is a selling point.
        - Genius is an overhead.
      alibi:
        - I was at my club, in the chair that faces the wall.
        - I was doing sums in bed. They came out the same every time.
      secrets:
        - text: "{They} {has|have} mortgaged the building twice."
          sign: "{full_name} is stuffing two sets of deeds into one envelope."
        - text: "{They} {tells|tell} {their} troubles to the machine at night."
          sign: "{full_name} was seen creeping out of the machine's room at three in the morning, last week."
      motives:
        - text: "{victim.surname} meant to give the patents to the public."
          guilt: The deed of gift lacked only a signature, and would have left {them} a shed and some debts.
        - text: "{They} insured {victim.surname}'s life for £20,000."
          guilt: The policy paid double for an accident with machinery.
    - id: apprentice
      role: The senior apprentice
      icon: spanner
      skills: [Crafts, Notice, Athletics]
      appearance:
        - Brass filings glitter in {their} eyebrows.
        - "{They} {takes|take} a watch apart while talking, without looking at it."
      wants:
        - a bench of {their} own.
        - to be allowed to oil the prisoner.
      quote:
        - It does what it is pinned to do. So do I.
        - Twelve years, and I still make the tea.
      facts:
        the stop word: knows it
      alibi:
        - I was out walking. I have nowhere particular to go.
        - I was grinding a cam, and I do not hear much when I grind.
      secrets:
        - text: "{They} {is|are} building a clockwork greyhound to cheat at coursing."
          sign: "{full_name} has a pocket full of cylinder pins and a drawing of jointed legs."
        - text: "{They} {sleeps|sleep} in a packing case upstairs."
          sign: "{full_name} knows what was said in the house after midnight, and cannot say how."
      motives:
        - text: "{They} invented the machine's hands, and got no credit."
          guilt: At the Royal Society, {victim.surname} had thanked everyone down to the cat, and not {them}.
        - text: "{victim.surname} was about to dismiss {them} without a character."
          guilt: "{They} had found the advertisement for {their} own place, ready for the post."
    - id: maker
      role: The rival inventor
      icon: clockwork
      skills: [Crafts, Lore, Provoke]
      appearance:
        - A clockwork beetle walks round the brim of {their} hat.
        - "{They} {snorts|snort} at each piece of machinery in turn."
      wants:
        - a look inside the head.
        - it known that {they} predicted this.
      quote:
        - A musical box with ideas above its station.
        - Mine have never killed anyone. Mine hardly move.
      alibi:
        - I was inventing. It is done alone, and takes all night.
        - I was in my bath, having an idea.
      secrets:
        - text: "{Their} famous chess automaton has a cousin inside it."
          sign: "{full_name} is buying off a very small man, who says, \"I will tell them everything.\""
        - text: "{They} wrote {victim.surname} love letters for years."
          sign: "{full_name} is going through the dead inventor's post, and pockets a bundle in ribbon."
      motives:
        - text: "{victim.surname} was about to win a lawsuit that would beggar {them}."
          guilt: Judgment was due on Friday, and a murderous patent is not worth defending.
        - text: "{They} lost a royal contract to the machine."
          guilt: "{They} wanted the machine disgraced, and found that a death would do it best."
    - id: steward
      role: The union delegate
      icon: fist
      skills: [Provoke, Contacts, Physique]
      appearance:
        - "{They} {addresses|address} you as though you were a meeting."
        - "{They} {wears|wear} a red neckerchief and {takes|take} minutes."
      wants:
        - the hands paid to the end of the month.
        - every decision put to a vote.
      quote:
        - First time it has done a job nobody was paid for.
        - I speak for two hundred, so bear with me.
      alibi:
        - I was drafting a resolution. It is still not right.
        - I was at a meeting, but nobody else came.
      secrets:
        - text: "{They} enrolled the machine in the union."
          sign: "{full_name} has a card with the machine's name on it, marked *Paid*."
        - text: "{They} {owns|own} forty shares in the firm."
          sign: "{full_name} asks, too eagerly, what the death will do to the share price."
      motives:
        - text: The machine's copies will put two hundred out of work.
          guilt: "{They} reasoned that after one killing nobody would ever buy another."
        - text: "{Their} sister lost an arm in the works, and got ten shillings."
          guilt: The inventor had asked to keep the arm, to study the joints.
    - id: tuner
      role: The music arranger
      icon: musical-notes
      skills: [Lore, Rapport, Notice]
      appearance:
        - "{They} {hums|hum} the pitch of every squeaking door."
        - "{They} {conducts|conduct} {their} own sentences with a tuning fork."
      wants:
        - "{their} manuscripts back from the safe."
        - five minutes' silence.
      quote:
        - Movement is only music with the sound left out.
        - It has been a quarter-tone flat since the death.
      alibi:
        - I was at a concert, behind a pillar, in pain.
        - I was copying parts until the candle went.
      secrets:
        - text: "{They} {writes|write} the barrel-organ tunes that {they} {claims|claim} to loathe."
          sign: "{full_name} is paid in the street by an organ grinder, and pretends to be giving alms."
        - text: "{They} taught the machine a rude song."
          sign: "{full_name} turns white whenever anyone offers to play the machine's other cylinders."
      motives:
        - text: "{Their} dead spouse's voice was given to the machine by {victim.surname}."
          guilt: "{They} had begged for the voice to be changed, and heard it announce dinner again that night."
        - text: "{Their} symphony was passed off by {victim.surname} as the machine's work."
          guilt: "{They} had sat in the gallery while a cupboard of springs took {their} applause."

  premise:
    - >-
      {victim} was killed at {works} by {machine}, the household automaton, during {how}. It goes to the furnace
      at six tomorrow morning unless someone proves that it was only the weapon.
    - >-
      The automaton {machine} has reported to the police that it killed {victim}. It would like to know why,
      before it is melted down at six tomorrow morning.
  truth:
    - - >-
        {machine} does its chores from pinned cylinders, like a musical box, and cannot refuse what is pinned.
        Anyone who could alter a cylinder could therefore kill {victim} from a mile away.
      - >-
        {victim} trusted {machine} with his life every day, and taught a few people how its movements are written.
        One of them saw that the machine would take the blame for anything it was made to do.
    - - "**{culprit}** murdered {victim.surname}, with the automaton for a weapon."
      - The machine did only what **{culprit}** had set it to do.
    - "**{culprit.surname}'s motive:** {guilt}"
    - - "{culprit.surname} copied the cylinder that governs {how}, and moved nine pins."
      - "{culprit.surname} changed nine pins on a copy of the cylinder for {how}."
    - - >-
        The new movement was tried out on a tailor's dummy, then put into the machine by night, from behind.
        The true cylinder went out with the scrap.
      - >-
        After a rehearsal in a hired room, {culprit.they} swapped the cylinders by night and threw the true one out
        with the scrap.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open with {machine} at the Society's door, holding out its wrists and a month's wages. A mob is turning into
      the street behind it, and the investigators must get it back to the coroner in one piece.
    - >-
      Open at the inquest, as the exhibit raises its hand and asks for a detective. The coroner asks whether the
      investigators will stand surety for it until six, with their own liberty as the pledge.
  countdown:
    - title: A crowd gathers
      text:
        - >-
          Someone chalks MURDERER on the gate, and stones follow. The automaton cannot be taken outdoors without
          a disguise.
        - >-
          Householders all over London put their automata out in the street. The automaton cannot be taken outdoors
          without a disguise.
    - title: The spring weakens
      text:
        - >-
          {machine} begins to lose words. Unless someone finds its key and winds it, it saves its last words for
          the reveal.
        - >-
          {machine} slows to a crawl, and apologises. Unless someone finds its key and winds it, it saves its last
          words for the reveal.
    - title: The owners' writ
      text:
        - >-
          Bailiffs come for every drawing and cylinder. The investigators must hide whatever evidence they hold,
          or lose it.
        - >-
          The firm's backers get an order to seize the evidence. The investigators must hide whatever evidence
          they hold, or lose it.
    - title: The furnace
      text:
        - "{machine} is hoisted over the furnace. Play the reveal just before this happens."
        - >-
          The foundry whistle blows, and the coroner can wait no longer. Play the reveal just before this happens.
  complications:
    - The machine's arm jerks through the fatal movement, with an investigator in reach.
    - "{suspect} is found trying to smuggle the machine's spare head out in a hatbox."
    - A bishop arrives to settle whether the machine has a soul.
    - A showman offers £1,000 for the murderer, in working order.

  scenes:
    - id: workshop
      title: The inventor's rooms
      icon: gears
      read_aloud:
        - Forty clocks tick round a shape under a sheet. The automaton has chained itself to the stove.
        - >-
          Brass arms hang from the ceiling in order of size. One figure among them turns its head and wishes you
          good evening.
      text:
        - >-
          Only {count} people know how this machine's cylinders are written, and the coroner has summoned them
          all. A court usher brings them along to every place that the party visits.
        - >-
          The {count} suspects all learned pinning from the inventor in friendlier days, and all still have keys.
          They are ordered to attend the party wherever it goes, in the charge of a constable.
      play:
        - >-
          {machine} describes the killing exactly and without excuses, and recalls being stopped from behind on
          the night before. {client.surname} will spare it only if a human culprit is proved. It is safe to
          approach, so long as nobody gives the cue for {how}.
        - >-
          {client.surname} has never had a weapon offer to help with inquiries, and leaves the questioning to
          the party. {machine} answers everything literally, and did not see who opened its back. The suspects
          keep well out of its reach and blame each other.
      who: [machine, client]
      learn:
        - "{how.sign}"
        - - The cylinder in its back is newer than the rest, and nine pins differ from the inventor's notes.
          - Played slowly, the cylinder shows one movement that is in no drawing.
      evidence:
        - name: hand
          clues:
            left: >-
              The nine false pins were filed from the left, against the slant of all the inventor's work. The
              killer is left-handed.
            right: >-
              The inventor was left-handed, and the nine false pins are filed on the opposite slant. The killer
              is right-handed.
        - name: the stop word
          clues:
            knows it: >-
              On the night when its cylinder was changed, the machine was halted from behind by its stop word, in
              a whisper. The killer knows the word.
            does not know it: >-
              On the night when its cylinder was changed, the machine was halted with a poker through its
              flywheel, where one word would have done. The killer does not know the stop word.
          known:
            workshop: The machine says that its stop word was taught to {these}, and to no other suspect.
            lodging: >-
              A page of the inventor's diary, used here as a spill, says that only {these} were given the stop
              word.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to draw the cylinder safely
          success: The machine can come with you, though its arm still twitches.
          cost: The arm lashes out for 2 stress.
        - skill: Rapport
          difficulty: 1
          text: to calm the automaton
          success: It recalls one suspect's secret.
          cost: It locks rigid for an hour, and the countdown moves on.
      leads:
        - to: pinmaker
          text:
            - The false cylinder carries the mark of a Saffron Hill organ builder.
            - The blank came from a barrel-organ shop.
        - to: lodging
          text:
            - Sawdust and a landlady's laundry tag are caught in the cylinder.
            - A landlady has been complaining of a machine that thumps all night.
        - to: archive
          text: Whoever set the pins needed the pattern, which is kept in the drawing office.
    - id: pinmaker
      title: The barrel-organ shop
      icon: pipe-organ
      read_aloud:
        - Six organs are being tuned to six different songs. A monkey in a fez takes your hat.
        - Bare cylinders are stacked like cheeses. The owner talks with a mouthful of pins.
      text:
        - The blank cylinders were sold after dark, to a customer in a driving mask.
        - A customer in a driving mask bought three blank cylinders and hired a bench.
      play:
        - >-
          {builder.surname} thought that he was helping a shy composer, and is horrified to learn otherwise. He
          never saw under the mask, but he charges for everything and so wrote it all down. He hands over the
          bill once he is sure that he will not be blamed.
        - >-
          The party must first get {builder.surname} to stop the organs. He remembers the customer well, as one
          who pinned for three evenings and never played a note. His copy of the bill is on the spike by the door.
      who: [builder, tuner, maker]
      learn:
        - - The work took three evenings, so this was no sudden rage.
          - The customer spoiled two blanks, and hid the pieces in the shop.
      evidence:
        - name: spectacles
          clues:
            worn: The bill charges for mending the customer's spectacles. The killer wears them.
            not worn: >-
              The bill notes that the customer set the finest pins with the naked eye. The killer wears no spectacles.
          paper:
            worn: Soldering hinge of customer's eyeglasses, passed out from under the mask
            not worn: Loan of lens, refused. Customer set the finest pins with the naked eye
        - name: measures
          clues:
            metric: >-
              The bill shows that the customer ordered in millimetres and could not follow inches. The killer
              was trained in metric measure.
            inches: >-
              The bill shows that the customer had to have the shop's millimetres turned into inches. The killer
              was trained in inches.
          paper:
            metric: Loan of French rule, customer thinking only in millimetres
            inches: Turning our millimetres into inches, customer being lost without
          known:
            pinmaker: "The owner knows the trade: {these} learned abroad and work in millimetres, the rest in\
              \ inches."
            workshop: In the tool rack, the rules belonging to {these} are metric, and the other suspects' are
              in inches.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to find the spoiled work
          success: You have a boost for the reveal.
          cost: The monkey runs off with it, and the chase moves the countdown on.
        - skill: Contacts
          difficulty: 0
          text: to get the organ grinders talking
          success: They will watch any suspect for you.
          cost: One follows you all night, playing.
      leads:
        - to: lodging
          text:
            - The parcel was delivered to a lodging house.
            - The shop boy carried a tailor's dummy to the customer's room.
        - to: barge
          text: The customer asked where old brass goes, and was told of the scrap barge on the canal.
    - id: lodging
      title: The hired room
      icon: bed
      read_aloud:
        - >-
          A tailor's dummy sits in the only chair, under a jointed wooden arm. It has been killed a great many
          times.
        - A jointed wooden arm is clamped to the table, reaching for a tailor's dummy. Sawdust lies everywhere.
      text:
        - The killer rehearsed here, coming and going in the dark.
        - The landlady never saw her lodger, and conducts her quarrels by note.
      play:
        - >-
          {landlady.surname} let the room by post and was paid through the door. She lets in anyone who may settle
          the arrears, and stands there while they search. Her last note still lies on the mat, where the lodger
          left it unread.
        - >-
          The wooden arm is still wound, and repeats the fatal movement if the chair is touched.
          {landlady.surname} has not been allowed in since the room was let, and is torn between outrage and
          curiosity. Asked about her lodger, she picks her latest note off the mat.
      who: [landlady, steward]
      learn:
        - "{twist.sign}"
        - - The lodger took the room last week under the name of Smith, and came only after dark.
          - >-
            Chalk marks on the dummy match the victim's height and injuries, which proves that the killing was
            rehearsed.
      evidence:
        - name: stick
          clues:
            carried: The landlady's note complains of a step and a tap on every stair. The killer walks with a
              stick.
            none: >-
              The landlady's note complains of a lodger who runs upstairs with a parcel under each arm. The killer
              uses no stick.
          paper:
            carried: >-
              Must you bang so on the stairs? It is step, step, tap, all the way up, and little round dents in
              my oilcloth.
            none: >-
              Must you gallop on the stairs? I hear you take them two at a time, and by the scrapes on both walls
              with a parcel under each arm.
        - name: Monday's lecture
          clues:
            attended: >-
              The note says that the lodger was out on Monday, and came back with a clipped ticket for the
              inventor's lecture. The killer attended it.
            stayed away: >-
              The note puts the lodger in this room all Monday evening, during the inventor's lecture. The killer
              stayed away from it.
          paper:
            attended: >-
              Monday was my one quiet evening, and then you dropped your clipped ticket for the automaton lecture
              on my clean step.
            stayed away: >-
              Monday was the worst, thump, thump, from seven until ten, when better people were at the automaton
              lecture.
          known:
            lodging: "A newspaper here lists those at Monday's lecture, from seven to ten: {these}, and no other\
              \ suspect."
            workshop: The machine took the coats at Monday evening's lecture, and of the suspects only {these}
              came.
      rolls:
        - skill: Deceive
          difficulty: 1
          text: to pass as the lodger's family
          success: The landlady hands over the dummy, a boost for the reveal.
          cost: She makes you pay the arrears.
        - skill: Crafts
          difficulty: 1
          text: to disarm the practice arm
          success: You can show the coroner the very movement.
          cost: It works once more, for 2 stress.
      leads:
        - to: archive
          text: A scrap on the floor bears the stamp of the inventor's drawing office.
        - to: pinmaker
          text:
            - An organ builder's wrapping lines the grate.
            - The practice arm is made of organ parts.
        - to: barge
          text: The mat is caked with mud and brass filings from the scrap wharf.
    - id: archive
      title: The drawing office
      icon: scroll-unfurled
      hours: 3
      read_aloud:
        - >-
          Every gesture that the machine can make is here, on paper, in ten thousand shallow drawers. One is labelled
          *Shrug*.
        - Blueprints hang drying like sheets. A clockwork owl on the press follows you with its head.
      text:
        - The killer came by night for the pattern, past the inventor's clockwork watch-owl.
        - The killer stole the pattern from under a clockwork owl, which records sounds on wax.
      play:
        - >-
          The firm's guards have orders to admit nobody, so the party needs the coroner's name or a window. One
          pattern is gone from its drawer. The owl's wax runs for ten minutes, and holds no voice, only small
          noises.
        - >-
          A night clerk lets the party in and goes back to sleep. It takes a few minutes to see what was
          disturbed, and to notice that the owl is a machine. Played back, it proves that a person came for the
          pattern six nights before the death.
      who: [partner, apprentice]
      learn:
        - - The inventor's letter book records a quarrel with each suspect.
          - A drawer marked *Grievances* gives you every motive.
      evidence:
        - name: health
          clues:
            heavy cold: >-
              The owl's wax holds ten minutes of drawers opening, and seventeen sneezes. The killer has a heavy
              cold.
            no cold: The owl's wax holds ten minutes of clear, even breathing through the nose. The killer has
              no cold.
        - name: the new filing
          clues:
            helped: >-
              The drawers were rearranged last month and not yet relabelled, but only the right one was disturbed.
              The killer helped with the move.
            did not help: >-
              The killer first forced the drawer where the pattern lay until last month's move, and so did not
              help with it.
          known:
            archive: A tea list shows that {these} helped to move the drawers last month, and no other suspect
              did.
            workshop: "The machine recalls who helped to rearrange the drawing office: only {these}."
      rolls:
        - skill: Lore
          difficulty: 1
          text: to read the pattern notation
          success: You can prove to a jury that the pins were moved.
          cost: It takes an hour, and the countdown moves on.
        - skill: Stealth
          difficulty: 1
          text: to reach the owl without setting it off
          success: An older wax inside it holds one suspect's secret.
          cost: It screams, and the night guards come.
      leads:
        - to: barge
          text: The scrap barge's sailing times have been torn from the notice board.
        - to: pinmaker
          text: An organ builder's card was used as a bookmark.
    - id: barge
      title: The scrap barge
      icon: cargo-ship
      hours: 4
      read_aloud:
        - Failed faces stare up out of forty tons of brass. Some of the hands are still opening and closing.
        - The barge lies low in the canal, chiming faintly as it rocks.
      text:
        - The killer buried the true cylinder deep in the scrap.
        - The true cylinder is here, and the tug comes in half an hour.
      play:
        - >-
          The bargee means to cast off when the tug comes, and lets the party aboard if he is paid. A trail over
          the heap shows where
          to dig. Laid beside the false cylinder, the true one will convince any jury that there was tampering.
        - >-
          The scrap shifts underfoot, and some of it grabs. The killer walked straight to one spot and back, so
          the party need only follow the marks. If they are slow, the tug takes the barge downstream with them
          aboard.
      learn:
        - - The true cylinder is faultless, which clears the machine's maker of carelessness.
          - The true cylinder is wrapped in the missing pattern.
        - - >-
            The bargee has a buyer for a half-built automaton that keeps asking the time. It costs two pounds to
            save, and the accused machine will never forget it if the party pays.
          - >-
            Two of the firm's men are already raking the far end of the heap. The party can outdig them, buy them
            off or send them to the wrong barge; if the men get there first, the countdown moves on.
      evidence:
        - name: heels
          clues:
            steel: >-
              A trail of bright horseshoe scratches crosses the soft brass to the hiding place. The killer wears
              steel heels.
            rubber: >-
              A trail of ribbed black smears crosses the soft brass to the hiding place, without one scratch.
              The killer wears rubber heels.
      rolls:
        - skill: Physique
          difficulty: 1
          text: to dig before the tug comes
          success: The cylinder is a boost for the reveal.
          cost: You find it, and are towed a mile.
        - skill: Will
          difficulty: 1
          text: to work among the twitching limbs
          success: A discarded head tells you one suspect's secret.
          cost: Something grips your ankle, for 2 stress.
      leads:
        - to: lodging
          text: The string round the cylinder has a lodging-house key on it.
    - id: reveal
      title: [The inquest resumes, The foundry floor]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The jury sit on crates, with the furnace roaring behind them. The automaton asks if it may hear the
          answer first.
        - The coroner takes out his watch. The machine stands on the furnace hoist with its hat in its hands.
      play:
        - >-
          The party must show both that the pins were moved and who moved them. Let the players address the jury,
          clearing each suspect in turn. If they accuse an innocent, {machine} says politely that one of the clues
          does not fit, and they may try once more.
        - >-
          The coroner gives the party the floor, and the foundrymen stop to listen. Ask the players for the method
          first and the name last. If they have no name, the machine thanks them and says that it is ready.
      who: [machine, client]
      rolls:
        - setup: >-
            {culprit.surname} insists that a machine cannot be a witness. Beaten by the clues, {culprit.they}
            {culprit.lunges|lunge} for the hoist lever.
          skill: Rapport
          difficulty: 2
          text: to carry the jury
          success: They find the machine blameless.
          cost: They name the killer, but spare the machine only if an investigator will answer for it for life.
        - setup: >-
            No suspect will stand in the machine's reach with the false cylinder in, so that test proves nothing.
            Faced with the clues, {culprit.surname} confesses and begs its pardon, but the jury still wants to see
            it done.
          skill: Crafts
          difficulty: 2
          text: to show the nine pins at work
          success: The jury sees the false movement, and clears the machine.
          cost: The jury is convinced, but the machine tears its own arm off.

  endings:
    - title: Justice served
      text:
        - >-
          *If they prove who set the pins:* {culprit} is committed for trial, and {machine} is released without
          a stain. {twist.after}
        - >-
          *If they prove who set the pins:* The jury names {culprit}, and adds its sympathy to the machine. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they bargain with the killer:* A spare body goes into the furnace, and {culprit.surname} pays for
          the Society's new doorkeeper.
        - >-
          *If they bargain with the killer:* {culprit.surname} takes the boat train, leaving a confession that is
          just enough to save {machine}.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent:* {scapegoat} is condemned, and {machine} calls at the prison daily to say
          that it is not sure.
        - "*If they accuse an innocent:* {scapegoat} takes the blame, and somebody buys another blank cylinder."
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {machine} walks into the furnace unassisted."
        - "*If they name nobody:* Parliament orders every automaton in London to have its hands removed."

  stakes:
    - stake: "{victim} built something that keeps you alive, and nobody else can service it."
      moment: >-
        In the inventor's rooms {machine} hears {name}'s device running down and adjusts it. Say plainly that if
        the machine is melted, nobody will be able to do that again.
    - stake: You played chess with {machine} on Thursdays, and a game is unfinished.
      moment: >-
        In the inventor's rooms {machine} makes its next chess move, which is a way of saying that it trusts {name}.
        It will tell {name} its secret.
    - stake: You wrote a pamphlet proving that automata are perfectly safe.
      moment: >-
        At the reveal the coroner calls {name} as an expert. Admitting that the pamphlet was wrong earns a boost
        with the jury.
    - stake: You once did harm under orders.
      moment: >-
        In the inventor's rooms the machine asks {name} how one goes on afterwards. An honest answer steadies it,
        and is a boost for the reveal.
    - stake: "{friend} shared your lodgings in a hard year."
      moment: >-
        At the barrel-organ shop {friend.surname} confesses {friend.their} secret to {name} unasked, and begs
        for advice.
    - stake: You are the inventor's executor, to your surprise.
      moment: >-
        When the firm's men come for the evidence, {name} can refuse them as executor. Untick one step of the
        countdown.
    - stake: "{rival} cheated you over a patent."
      moment: >-
        When they first meet, {name} catches {rival.surname} in a small lie, and has a boost to get at {rival.their}
        secret.
    - stake: Machines make your skin crawl, and you mean to be fair in spite of it.
      moment: >-
        When the machine's spring weakens, it is {name} who finds the key. Winding it means standing inside its
        reach.

  handouts:
    - kind: ledger
      title: The organ builder's bill
      scene: pinmaker
      heading: Street pianos built and repinned. To a customer, cash
      rows:
        - [Item, Charge]
        - - Brass cylinders, blank, three
          - 18s.
        - - Hire of back bench, three evenings, door shut
          - 3s.
        - - "{paper}"
          - 4d.
        - - Nuts for the monkey, to keep him off
          - 1d.
    - kind: note
      title: The landlady's note
      scene: lodging
      heading: To the Second Floor Back
      text:
        - - As you will not show your face I must put it under the door.
          - I took you without a reference and I am sorry for it.
        - "{paper}"
        - - Also there is sawdust coming through the ceiling.
          - Whoever you are knocking about up there, a second person is sixpence extra.
      signed: Mrs {landlady.surname}

  fights:
    - name: Recovery of property
      scene: lodging
      trigger: >-
        The fight starts when the party goes to carry off the practice arm. The firm's backers want it as a weapon
        to sell.
      place: The hired room
      leader: clockwork-inventor
      followers: factory-automaton
      role: The backers' own engineer
      wants: the dummy and the arm, as trade secrets.
      quote: A machine that kills to order. Have you no commercial sense?
      read_aloud: Something heavy is climbing the stairs in perfect time. The banisters go one by one.
      goal: Keep the practice arm for the coroner.
      success: The engineer admits under oath that pins can be moved.
      failure: The room is stripped, though the landlady's note stays in your pocket.
      concession: Give up the arm, and keep the dummy.
      boosts:
        - name: Rotten boards
          skill: Notice
          text: They will bear a person and no more.
        - name: The practice arm
          skill: Crafts
          text: It has one stroke, and it is a good one.
    - name: The machine breakers
      scene: pinmaker
      trigger: >-
        The fight starts while the party is reading the bill. A crowd has come to wreck the shop that made the
        cylinder.
      place: The barrel-organ shop
      leader: dynamitard
      concedes: on hearing that a human hand set the pins.
      followers: dock-bully
      role: The leader of the mob
      wants: every cylinder in London smashed.
      quote: First it takes your job, then your throat.
      read_aloud: >-
        A brick comes through the window and starts a polka. The crowd outside has heard where the murderer's
        insides were made.
      goal: Save the shop, its owner and his books.
      success: The mob goes home, and leaves the automaton alone.
      failure: The shop burns as you carry out the bill, and the countdown moves on.
      concession: Give them a cartload of organs to break.
      boosts:
        - name: Spilt pins
          skill: Crafts
          text: A pound of them covers the floor.
        - name: The fairground organ
          skill: Provoke
          text: At full blast nobody can hear an order.
