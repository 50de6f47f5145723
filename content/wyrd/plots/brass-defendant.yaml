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
        sign: The razor made forty perfect strokes, and then one across the throat.
      - id: waltz
        text: the evening waltz
        sign: >-
          The scuffs of a waltz circle the floor and stop at an open loading door, three floors up. One thrust of
          the machine's arm sent the inventor through it.
      - id: collar
        text: the tying of a cravat
        sign: The dead man's cravat is tied in a faultless knot, four inches too tight.
    twist:
      - id: awake
        text: >-
          {machine} has had feelings for a year, and has hidden them. It felt its own arm kill, and could not stop
          it.
        sign: >-
          The killer's scrap paper came from the works, and on the back are sketches of sparrows, signed by
          {machine}, though no cylinder tells it to draw. If it is shown them, the machine admits that it has
          feelings, and begs the party not to tell.
        after: A court may yet have to decide whether a thing with feelings can be owned.
      - id: army
        text: >-
          The War Office has ordered five hundred copies of the machine, and is all the keener since the killing.
        sign: >-
          The killer's scrap paper came from the works, and one sheet is a War Office order for five hundred
          machines. It asks whether they can be taught the bayonet. The major who signed it would
          gladly save the machine from the furnace for the Army's use.
        after: The War Office asks, casually, who has the false cylinder.
      - id: copy
        text: >-
          {victim.surname} was dying, and had pinned {victim.their} own memories on a cylinder that has yet to
          be played.
        sign: >-
          The killer carried off a parcel from the works by mistake, and has left it here unopened. It holds a
          cylinder labelled *Myself*, pinned with the inventor's memories, and a doctor's letter that gave him six
          months to live. The cylinder fits the machine, but takes a week to play and cannot name the killer.
        after: A cylinder of the inventor's memories has come to light, and the machine offers to play it.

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
        - Whenever its hands are idle, the left takes a firm grip on the right wrist.
        - Its enamel face smiles, and it has hung a duster over the smile.
      wants:
        - to know whether it is to blame.
        - to finish the day's chores.
      secret:
        - It no longer trusts its own arm, and keeps its key in its hat so that nobody can wind it.
        - It would sooner run down than kill again, and has hidden its winding key in its hat.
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
        - to know whether the machine is a witness or an exhibit.
      secret:
        - He has already signed the order to melt the machine down.
        - His own heart is run by one of the inventor's springs.
      quote:
        - The last object blamed for a death in my court was a hay cart.
        - I can give you until the foundry opens.
    - id: builder
      role: The organ builder
      icon: pipe-organ
      skills: [Crafts, Notice, Rapport]
      gender: male
      appearance:
        - He shouts, after forty years of talking over his own instruments.
        - He consults the monkey before answering.
      wants:
        - it known that he sells only music.
        - not to be blamed for hiring out a bench.
      quote:
        - I asked what tune it was. They said a short one.
        - My organs have driven men to murder, but never done it.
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
        - the room cleared before the neighbours talk.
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
        - the works reopened without delay.
        - the word murder kept from the shareholders.
      quote:
        - One fault in ten thousand hours is a selling point.
        - Genius is an overhead.
      alibi:
        - I was at my club, in the chair that faces the wall.
        - I was doing sums in bed. They came out the same every time.
      secrets:
        - text: "{They} {has|have} mortgaged the works twice."
          sign: "{full_name} is stuffing two sets of deeds into one envelope."
        - text: "{They} {tells|tell} {their} troubles to the machine at night."
          sign: "{full_name} was seen creeping out of the machine's room at three in the morning, last week."
      motives:
        - text: "{victim.surname} meant to give the patents to the public."
          guilt: The deed of gift lacked only a signature, and would have left {surname} with a shed and some debts.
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
        - text: "{They} {sleeps|sleep} in a packing case at the works, having no lodgings."
          sign: "{full_name} knows what was said at the works after midnight last week, and will not say how."
      motives:
        - text: "{They} invented the machine's hands, and got no credit."
          guilt: >-
            At the Royal Society, {victim.surname} had thanked everyone down to the cat, and left out {surname}.
        - text: "{They} {was|were} about to be dismissed without a reference."
          guilt: "{They} had found the advertisement for {their} own place, ready for the post."
    - id: maker
      role: The rival inventor
      icon: clockwork
      skills: [Crafts, Lore, Provoke]
      appearance:
        - A clockwork beetle walks round the brim of {their} hat.
        - "{They} {snorts|snort} at each piece of machinery in turn."
      wants:
        - a look inside the machine's head.
        - it known that {they} predicted this.
      quote:
        - A musical box with ideas above its station.
        - Mine have never killed anyone. Mine hardly move.
      facts:
        the new filing: did not help
      alibi:
        - I was inventing. It is done alone, and takes all night.
        - I was in my bath, having an idea.
      secrets:
        - text: "{Their} famous chess automaton is worked by a cousin hidden inside it."
          sign: "{full_name} is buying off a very small man, who says, \"I will tell them everything.\""
        - text: "{They} wrote {victim.surname} love letters for years, and {has|have} just stolen them back."
          sign: "{full_name} drops a bundle of letters addressed to the inventor, and snatches it up again."
      motives:
        - text: "{They} {was|were} about to be ruined by a lawsuit that {victim.surname} had brought."
          guilt: Judgment was due next week, and the suit would die with the inventor.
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
        - the workers paid to the end of the month.
        - every decision put to a vote.
      quote:
        - That is the first job it has taken that none of my members wanted.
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
        - "{their} manuscripts back from the inventor's safe."
        - five minutes' silence.
      quote:
        - Movement is only music with the sound left out.
        - The machine has been a quarter-tone flat since the death.
      alibi:
        - I was at a concert, behind a pillar, in pain.
        - I was copying parts until the candle went.
      secrets:
        - text: "{They} {writes|write} the barrel-organ tunes that {they} {claims|claim} to loathe."
          sign: "{full_name} has a purse full of organ grinders' pennies, and lies about where they came from."
        - text: "{They} taught the machine a rude song."
          sign: "{full_name} turns white whenever anyone offers to play the machine's other cylinders."
      motives:
        - text: "{Their} sweetheart died, and {victim.surname} gave the machine the very same voice."
          guilt: "{surname} had begged for the voice to be changed, and the inventor had laughed."
        - text: "{Their} symphony was passed off by {victim.surname} as the machine's work."
          guilt: "{surname} had sat in the gallery while a cupboard of springs took the applause."

  premise:
    - >-
      The inventor {victim} was killed yesterday at {works}, during {how}, by his automaton, {machine}. It goes to
      the furnace at six tomorrow morning unless someone proves that it was only the weapon.
    - >-
      The automaton {machine} has told the police that it killed its inventor, {victim}, yesterday at {works}. It
      would like to know why, before it is melted down at six tomorrow morning.
  truth:
    - - >-
        {machine} can talk and reason, but does its chores from pinned cylinders, like a musical box, and cannot
        refuse what is pinned. Anyone who could alter a cylinder could kill {victim} from a mile away.
      - >-
        {machine} speaks for itself, but at its chores it must obey the pins on its cylinders. {victim} taught a
        few people how to set those pins, and one of them saw that the machine would take the blame.
    - - "**{culprit}** murdered {victim.surname}, with the automaton for a weapon."
      - The machine did only what **{culprit}** had set it to do.
    - "**{culprit.surname}'s motive:** {guilt}"
    - - "{culprit.surname} stole the pattern of the cylinder for {how}, and made a copy with nine pins moved."
      - Working from a stolen pattern, {culprit.surname} made a false cylinder for {how}, with nine pins changed.
    - - >-
        The new movement was rehearsed on a dummy in a hired room. On the night before the death the killer swapped
        the cylinders, and carried off the true one.
      - >-
        After rehearsing in a hired room, the killer swapped the cylinders on the night before the death, and got
        rid of the true one.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open in the evening, with {machine} at the Society's door, asking for a detective. It has slipped away from
      the inquest, and boys are stoning it. The investigators must get it back to the coroner, in the inventor's
      rooms.
    - >-
      Open at an evening inquest in the inventor's rooms, as {machine} raises its hand and asks for a detective.
      The coroner will adjourn until six in the morning, if the investigators pledge their own liberty that it
      will not escape.
  countdown:
    - title: A crowd gathers
      text:
        - A crowd chalks MURDERER on the works gate. The automaton cannot be taken outdoors without a disguise.
        - >-
          Crowds roam the streets, looking for automata to smash. The automaton cannot be taken outdoors without a
          disguise.
    - title: The spring weakens
      text:
        - >-
          {machine} begins to lose words. Unless someone finds its missing key and winds it, it must keep still
          until the reveal.
        - >-
          {machine} slows to a crawl, and apologises. Unless its missing key is found and used, it must keep still
          until the reveal.
    - title: The backers' writ
      text:
        - >-
          The magnates who back the firm send bailiffs for every drawing and cylinder. The investigators must hide
          whatever evidence they hold, or lose it.
        - >-
          The magnates who back the firm get an order to seize the evidence. The investigators must hide whatever
          they have found, or lose it.
    - title: The furnace
      text:
        - "{machine} is lowered towards the furnace. Play the reveal just before this happens."
        - >-
          The foundry whistle blows, and the coroner can wait no longer. Play the reveal just before this happens.
  complications:
    - A spring slips, and the machine's arm lashes out with an investigator in reach.
    - "{suspect} is found to have the machine's spare head in a hatbox, and calls it a keepsake."
    - A bishop arrives to settle whether the machine has a soul.
    - A showman offers £1,000 for the machine, in working order.

  scenes:
    - id: workshop
      title: The inventor's rooms
      icon: gears
      read_aloud:
        - >-
          On the top floor of the works, fifty clocks tick round a shape under a sheet. The automaton is chaining
          itself to the stove.
        - >-
          The inventor lived over his works, where brass arms hang from the ceiling in order of size. The
          automaton stands beneath them, and apologises for the state of the room.
      text:
        - >-
          Only the {count} suspects learned from the inventor how to pin this machine's cylinders, and he never
          took back their keys to the works. The coroner has adjourned until six, and has a constable bring the suspects
          wherever the party goes. The machine may go too, in the party's charge.
        - >-
          The {count} suspects learned pinning from the inventor in friendlier days, as nobody else did, and all
          still have keys to the works. Until the inquest resumes at six they must follow the party, watched by a
          constable. The party may also take the machine along.
      play:
        - >-
          {machine} describes the killing exactly and without excuses. The night before, someone unseen stopped it
          from behind and opened its back, and the inventor was too busy to look into it. The suspects' alibis are
          for that night. The machine will not kill again unless somebody orders {how}, but {client.surname} will
          spare it only if a human culprit is proved.
        - >-
          {client.surname} has never had a weapon offer to help with inquiries, and will spare it if the party
          finds a human culprit. {machine} says that someone unseen halted it and opened its back on the night
          before the death, and that the inventor shrugged off its report. The suspects keep out of its reach, and
          give their alibis for that night.
      who: [machine, client]
      learn:
        - "{how.sign}"
        - - >-
            One cylinder in the machine's back is newer than the rest. It is a false one, and nine of its pins
            differ from the inventor's notes.
          - >-
            One cylinder in the machine's back is a false copy. Turned slowly by hand, it shows nine pins that add
            the fatal movement.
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
              a whisper that it could not place. The killer knows the word.
            does not know it: >-
              On the night when its cylinder was changed, the machine was halted with a poker through its
              flywheel, where one word would have done. The killer does not know the stop word.
          known:
            workshop: The machine spells out its stop word, *Sabbath*. Of the suspects, only {these} were taught it.
            lodging: >-
              A note of the inventor's, which the killer stole with the pattern, says that of the suspects only
              {these} were given the word that stops the machine.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to take out the false cylinder safely
          success: It comes out unmarked, and is a boost for the reveal.
          cost: It comes out, but the arm catches you for 2 stress.
        - skill: Rapport
          difficulty: 1
          text: to calm the automaton
          success: It recalls one suspect's secret.
          cost: It locks rigid for an hour, and the countdown moves on.
      leads:
        - to: pinmaker
          text:
            - The false cylinder carries the mark of a Saffron Hill organ builder.
            - The false cylinder was made from a blank, stamped with the name of a barrel-organ shop.
        - to: lodging
          text:
            - The laundry tag of a lodging house is caught in the pins of the false cylinder.
            - The constable knows of a landlady who complains that a lodger's machine thumps in the night.
        - to: archive
          text: Whoever set the pins needed the pattern, and patterns are kept in the drawing office downstairs.
    - id: pinmaker
      title: The barrel-organ shop
      icon: pipe-organ
      read_aloud:
        - Six organs are being tuned to six different songs. A monkey in a fez takes your hat.
        - >-
          Bare cylinders are stacked like cheeses. The organ builder, with a monkey on his shoulder, takes a row
          of pins out of his mouth.
      text:
        - >-
          Three blank cylinders were sold here this week, to a whispering customer in a driving mask, who hired a
          bench to pin them.
        - >-
          A customer who wore a driving mask and spoke in whispers bought three blank cylinders this week, and
          hired a bench.
      play:
        - >-
          {builder.surname} thought that he was helping a shy composer, and is horrified to learn otherwise. He
          never saw under the mask, but he charges for everything and so wrote it all down. He hands over the
          bill once he is sure that he will not be blamed.
        - >-
          The party must first get {builder.surname} to stop the organs. He never saw the face of the customer,
          who pinned for three evenings and never played a note. His copy of the bill is on the spike by the door.
      who: [builder, tuner, maker]
      learn:
        - - The work took three evenings, so this was no sudden rage.
          - The customer spoiled two blanks before getting the third right.
      evidence:
        - name: spectacles
          clues:
            worn: The bill charges for mending the customer's spectacles. The killer wears them.
            not worn: >-
              The bill notes that the customer set the finest pins with the naked eye. The killer wears no spectacles.
          paper:
            worn: Soldering hinge of customer's eyeglasses, passed out from under the mask
            not worn: Fetching lens, not needed. Customer set the finest pins with the naked eye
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
            inches: Turning our millimetres into inches, customer being lost otherwise
          known:
            pinmaker: >-
              The organ builder asks each suspect to guess the length of a pipe: {these} answer in millimetres,
              the rest in inches.
            workshop: >-
              Each suspect's old ruler still hangs in the tool rack. Those of {these} are metric, and the others
              are in inches.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to find the customer's spoiled attempts
          success: They show the same nine pins, and are a boost for the reveal.
          cost: The monkey runs off with them, and the chase moves the countdown on.
        - skill: Contacts
          difficulty: 0
          text: to befriend the organ grinders waiting in the yard
          success: They know every street door in London, and tell you one suspect's secret.
          cost: One follows you all night, playing, so that everyone hears you coming.
      leads:
        - to: lodging
          text:
            - The customer had some organ parts sent to a lodging house, and the address is in the order book.
            - The shop boy once left a parcel for the customer on the step of a lodging house, and remembers which.
        - to: barge
          text: The customer asked where old brass goes, and was told of the scrap barge on the canal.
    - id: lodging
      title: The hired room
      icon: bed
      read_aloud:
        - Within reach of a jointed wooden arm stands a tailor's dummy that has been killed a great many times.
        - A jointed wooden arm is clamped to the table, reaching for a tailor's dummy. Sawdust lies everywhere.
      text:
        - >-
          The killer rehearsed here with a wooden practice arm, coming and going in the dark. The landlady never
          saw her lodger.
        - >-
          The wooden arm is a practice copy of the machine's, on which the killer rehearsed. The landlady never
          saw her lodger, and conducts her quarrels by note.
      play:
        - >-
          {landlady.surname} let the room by post, and is owed the second week's rent. She unlocks it for anyone
          who may settle the arrears, and gets her own first look while they search. Her last note still lies
          unread on the mat.
        - >-
          The wooden arm is still wound, and repeats the fatal movement if the dummy is touched.
          {landlady.surname} has not been in the room since she let it, and unlocks it now, torn between outrage
          and curiosity. Asked about her lodger, she picks her latest note off the mat.
      who: [landlady, steward]
      learn:
        - "{twist.sign}"
        - - The lodger took the room ten days ago under the name of Smith, and came only after dark.
          - >-
            The dummy is chalked with the inventor's name and measurements, which proves that the killing was
            planned.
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
              The landlady's note says that the lodger was out on Monday evening, and came back with a clipped
              ticket for the inventor's lecture. The killer attended it.
            stayed away: >-
              The landlady's note puts the lodger in this room all Monday evening, during the inventor's lecture.
              The killer stayed away from it.
          paper:
            attended: >-
              On Monday evening you were out, for a mercy, and then you dropped your clipped ticket for the
              automaton lecture on my clean step.
            stayed away: >-
              Monday was the worst, thump, thump, from seven until ten, when better people were at the automaton
              lecture.
          known:
            lodging: >-
              The landlady's newspaper lists those who heard the inventor lecture on Monday, from seven to ten:
              {these}, and no other suspect.
            workshop: >-
              The machine took the coats at the inventor's lecture on Monday evening, and of the suspects only
              {these} came.
      rolls:
        - skill: Deceive
          difficulty: 1
          text: to convince the landlady that there is a reward
          success: She lets you take the dummy, a boost for the reveal.
          cost: She parts with nothing until you pay the lodger's arrears.
        - skill: Crafts
          difficulty: 1
          text: to disarm the practice arm
          success: "You learn how to show the coroner the very movement: a boost for the reveal."
          cost: It works once more, for 2 stress.
      leads:
        - to: archive
          text: A scrap on the floor bears the stamp of the inventor's drawing office.
        - to: pinmaker
          text:
            - Wrapping paper under the table bears the address of a barrel-organ shop.
            - The practice arm is made of organ parts, stamped with the name of a barrel-organ shop.
        - to: barge
          text: A map on the wall has a ring round the canal wharf where the works' scrap barge lies.
    - id: archive
      title: The drawing office
      icon: scroll-unfurled
      hours: 3
      read_aloud:
        - >-
          Every gesture that the machine can make is here, on paper, in ten thousand shallow drawers. One is
          labelled *Shrug*. A clockwork owl watches from the top.
        - Blueprints hang drying like sheets. A clockwork owl on top of the drawers follows you with its head.
      text:
        - >-
          The killer stole the pattern from here several nights before the death. The inventor's clockwork owl
          recorded the visit on wax.
        - >-
          Several nights before the death, the killer took the pattern under the eye of a clockwork owl, which
          records sounds on wax.
      play:
        - >-
          The firm's backers have posted guards to admit nobody, so the party needs the coroner's name or a
          window. One pattern is gone from its drawer. The owl's wax runs for ten minutes, and holds no voice,
          only small noises.
        - >-
          A night clerk lets the party in and goes back to sleep. It takes a few minutes to see what was
          disturbed, and to find the catch that opens the owl. Its wax holds ten minutes of the thief at work, but
          no voice.
      who: [partner, apprentice]
      learn:
        - - The inventor's letter book confirms each suspect's motive.
          - A drawer marked *Grievances* holds papers that give every suspect's motive.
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
              The killer first ransacked the drawer where the pattern lay until last month's move, and so did not
              help with it.
          known:
            archive: A tea list shows that {these} helped to move the drawers last month, and no other suspect
              did.
            workshop: >-
              The machine recalls which suspects helped to rearrange the drawing office last month: only {these}.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to read the pattern notation
          success: "You can explain the nine pins to a jury: a boost for the reveal."
          cost: It takes an hour, and the countdown moves on.
        - skill: Stealth
          difficulty: 1
          text: to open the owl without setting off its alarm
          success: An older wax inside it holds one suspect's secret.
          cost: It screams, and explaining that to the watchmen moves the countdown on.
      leads:
        - to: barge
          text: The scrap barge's sailing times have been torn from the notice board.
        - to: pinmaker
          text: The thief dropped the card of a barrel-organ shop behind the drawers.
    - id: barge
      title: The scrap barge
      icon: cargo-ship
      hours: 4
      read_aloud:
        - Rejected brass faces stare up out of a barge full of scrap. Among them, hands still open and close.
        - The barge lies low in the canal, heaped with brass limbs that twitch and chime as it rocks.
      text:
        - >-
          After the swap, the killer buried the true cylinder deep in the works' scrap. A tug comes for the barge
          in half an hour.
        - >-
          The true cylinder lies where the killer hid it, in the scrap from the works. The barge will be towed
          away by a tug in half an hour.
      play:
        - >-
          The bargee means to cast off when the tug comes, and lets the party aboard if he is paid. A trail over
          the heap shows where to dig. Laid beside the false cylinder, the true one is good evidence of tampering.
        - >-
          The scrap shifts underfoot, and some of it grabs. The killer walked straight to one spot and back, so
          the party need only follow the marks. If they are slow, the tug takes the barge away with them
          aboard.
      learn:
        - - The true cylinder is faultless, which clears the inventor of carelessness.
          - The true cylinder is wrapped in the missing pattern.
        - - >-
            A half-built automaton on the heap keeps asking the time. The bargee will spare it from melting for
            two pounds, and the accused machine will never forget it if the party pays.
          - >-
            Two men sent by the firm's backers are raking the wrong end of the heap for the cylinder. The party
            can outdig them, buy them off or send them to another barge. If the men find it first, getting it back
            moves the countdown on.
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
          cost: You find it, but are towed a mile, and the countdown moves on.
        - skill: Will
          difficulty: 1
          text: to work among the twitching limbs
          success: A discarded head repeats one suspect's secret, overheard at the works.
          cost: Something grips your ankle, for 2 stress.
      leads:
        - to: lodging
          text: A lodging-house key was buried with the cylinder, and its label gives the address.
    - id: reveal
      title: [The inquest resumes, The foundry floor]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The jury sit on crates in the foundry, with the furnace roaring behind them. From the hoist above it,
          the automaton asks whether there is any news.
        - >-
          In the foundry the coroner takes out his watch, and the jury fall silent. The machine stands on the
          furnace hoist with its hat in its hands.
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
            If rightly accused, {culprit.surname} insists that a machine cannot be a witness, then lunges for the
            lever of the hoist and is held back by the foundrymen.
          skill: Rapport
          difficulty: 2
          text: to carry the jury
          success: They find the machine blameless.
          cost: They name the killer, but spare the machine only if an investigator will answer for it for life.
        - setup: >-
            If rightly accused and faced with the clues, {culprit.surname} confesses and begs the machine's
            pardon. The jury still want to see how nine pins could kill, with a sack standing in for the inventor.
          skill: Crafts
          difficulty: 2
          text: to show the nine pins at work
          success: The jury see the false movement, and clear the machine.
          cost: The jury are convinced, but the machine wrecks its arm in trying to stop the stroke.

  endings:
    - title: Justice served
      text:
        - >-
          *If they prove who set the pins:* {culprit} is committed for trial, and {machine} is spared the furnace.
          {twist.after}
        - >-
          *If they prove who set the pins:* The jury name {culprit}, and spare the machine with their sympathy.
          {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they bargain with the killer:* {culprit.surname} goes free, for helping to melt a spare automaton
          while {machine} slips away to the Society.
        - >-
          *If they bargain with the killer:* {culprit.surname} takes the boat train, leaving a confession that is
          just enough to save {machine}.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} is condemned, and {machine} calls at the prison daily to say
          that it is not sure.
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} takes the blame, the machine is spared, and somebody buys
          another blank cylinder.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {machine} steps off the hoist into the furnace, unassisted."
        - >-
          *If they name nobody:* {machine} is melted, and Parliament has the hands taken off every automaton in
          London.

  stakes:
    - stake: >-
        {victim} built the clockwork lung that keeps a friend of yours alive, and it will soon need servicing.
      moment: >-
        In the inventor's rooms {machine} tells {name} that it knows how to service the lung. Say plainly that if
        the machine is melted, nobody else can.
    - stake: You have lately been playing chess with {machine} by post, and a game is unfinished.
      moment: >-
        In the inventor's rooms {machine} makes its next chess move, which is a way of saying that it trusts
        {name}. It then confides the secret on its card.
    - stake: Last month a newspaper quoted you as saying that automata are perfectly safe.
      moment: >-
        At the reveal the coroner reads out what {name} told the newspaper. Admitting that it was wrong earns a
        boost with the jury.
    - stake: You once did harm by doing as you were told.
      moment: >-
        In the inventor's rooms the machine asks {name} how one goes on afterwards. An honest answer steadies it,
        and is a boost for the reveal.
    - stake: "{friend} once did you a great kindness, and asked nothing for it."
      moment: >-
        Before the party leaves the inventor's rooms, {friend.surname} confesses {friend.their} secret to {name}
        unasked, and begs for advice.
    - stake: To your surprise, the will of {victim} names you as executor.
      moment: If the backers' writ is served, {name} can refuse it as executor. Untick one step of the countdown.
    - stake: "{rival} lately went back on a promise to you."
      moment: >-
        In the inventor's rooms {name} can tell that {rival.surname} is hiding something again, and has a boost to
        get at {rival.their} secret.
    - stake: An automaton hurt a friend of yours last year, and you mean to be fair in spite of it.
      moment: >-
        If the machine's spring weakens, it is {name} who finds the key. Winding it means standing inside its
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
        - - Hire of back bench, three evenings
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
        - - As you will not show your face I must put this under the door.
          - I took you without a reference and I am sorry for it.
        - "{paper}"
        - - Also there is sawdust coming through the ceiling.
          - Whoever you are knocking about up there, a second person is sixpence extra.
      signed: Mrs {landlady.surname}

  fights:
    - name: Recovery of property
      scene: lodging
      trigger: >-
        The fight starts when the party has searched the room. The firm's backers have had the party followed, and
        send an engineer with machines from the works to seize the practice arm, as a weapon to sell.
      place: The hired room
      leader: clockwork-inventor
      followers: factory-automaton
      role: The backers' own engineer
      wants: the dummy and the arm, to show to buyers.
      quote: A machine that kills to order. Have you no commercial sense?
      read_aloud: Iron feet are climbing the stairs in perfect time. The banisters go one by one.
      goal: Keep the practice arm for the coroner.
      success: "The engineer signs a statement that moved pins can make a machine kill: a boost for the reveal."
      failure: The arm and the dummy are carted off, though the landlady's note stays in your pocket.
      concession: Give up the arm, and keep the dummy.
      boosts:
        - name: Rotten boards
          skill: Notice
          text: They will bear a person and no more.
        - name: The practice arm
          skill: Crafts
          text: Wound up afresh, it has one stroke, and a good one.
    - name: The machine breakers
      scene: pinmaker
      trigger: >-
        The fight starts while the party is reading the bill. A mob has heard of the killing, and has come to
        wreck the nearest shop that sells cylinders.
      place: The barrel-organ shop
      leader: dynamitard
      concedes: once the fight turns, if told that a human hand set the pins.
      followers: dock-bully
      role: The leader of the mob
      wants: every cylinder in London smashed.
      quote: First it takes your job, then your life.
      mooks:
        appearance: "{They} came straight from the docks, with a brick in each pocket."
        wants: to smash a machine before one learns to unload ships.
        secret: "{They} cannot bear to break an organ while it is playing."
        quote: Which of these is the one that murders?
      read_aloud: >-
        A brick comes through the window and starts a polka. Outside, a mob is chanting, "No more murdering
        machines!"
      goal: Save the shop, its owner and his books.
      success: "The mob goes home, and the organ builder signs a grateful statement: a boost for the reveal."
      failure: The shop burns as you carry out the bill, and the countdown moves on.
      concession: Give them a cartload of organs to break.
      boosts:
        - name: Spilt pins
          skill: Crafts
          text: A pound of them covers the floor.
        - name: The fairground organ
          skill: Provoke
          text: At full blast nobody can hear an order.
