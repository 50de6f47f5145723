- id: exhibit-nine
  name: Exhibit Nine
  text: The one thing that could stop a hanging is stolen from inside Scotland Yard.
  icon: finger-print
  case: classic crime
  faction: yard
  title:
    - Exhibit Nine
    - Eight O'Clock at Newgate
    - A Thumb's Breadth

  details:
    exhibit: [pewter mug, flat iron, brass paperweight, door knob]
    affair:
      - the Pimlico murder
      - the Hoxton lodging-house murder
      - the Canal Walk murder
    how:
      - id: mask
        text: in the box of a death mask that was being sent for repair
        sign: A death mask went out for repair this afternoon, and the porter says that its box was oddly heavy.
      - id: laundry
        text: in the basket of towels bound for the laundry
        sign: The towel basket went out an hour early, and the maid says that it clanked.
      - id: rope
        text: through the coal hatch, on a rope borrowed from the hangman's display
        sign: The hangman's rope on display is black with coal dust, and the coal hatch is unbolted.
    twist:
      - id: sister
        text: >-
          The thumb mark is that of {prisoner.surname}'s sister, who struck in self-defence, and though he will
          not confess, he would rather hang than name her.
        sign: >-
          The prisoner begs you to leave the mark alone, and asks twice whether his sister has sailed. The mark is
          hers; once the party guesses that, they must decide whether to save him against his will.
        after: The prisoner's sister comes forward, and will need a good barrister.
      - id: informer
        text: The thumb mark belongs to the Yard's best informer, whom the Commissioner will go far to keep.
        sign: >-
          The prisoner saw a man with a split eyebrow leave the house, and later saw him drinking with detectives.
          The prisoner can pick the man out, and the Yard will offer a deal to prevent it.
        after: The Yard's pet informer is arrested, and the Yard does not forgive it.
      - id: alive
        text: >-
          The thumb mark was made by the supposed victim, who left a stranger's body in his place and is alive in
          Ostend on the insurance.
        sign: >-
          The prisoner has had an unsigned postcard from Ostend, in what he swears is the dead man's writing.
          The postcard alone will not stop the hanging, but it tells the party whose mark to expect.
        after: A telegram goes to Ostend, asking the police there to arrest a corpse.

  cast:
    - id: prisoner
      role: The condemned cabman
      icon: prisoner
      skills: [Physique, Will, Notice]
      gender: male
      appearance:
        - He has plaited a tiny bridle from blanket thread.
        - He stands whenever anyone speaks to him.
      wants:
        - a good home for his horse.
        - one night's sleep.
      secret:
        - He never read the statement that he signed.
        - He has a sharpened spoon, and has not decided what for.
      quote:
        - They are very kind here. I get an egg.
        - Do not go raising hopes, if it is all the same.
    - id: client
      role: The finger-mark expert
      icon: finger-print
      skills: [Investigate, Lore, Notice]
      appearance:
        - "{They} {looks|look} at your hands before your face."
        - "{They} {carries|carry} an ink pad as others carry snuff."
      wants:
        - ten minutes with the exhibit and a lens.
        - the Home Secretary woken.
      secret:
        - "{They} never photographed the mark, to save a shilling."
        - "{Their} method was wrong once, in Bengal."
      quote:
        - Faces lie. Thumbs have not the imagination.
        - I glimpsed it at the trial. It is a whorl, and the prisoner is all loops.
    - id: warder
      role: The prisoner's warder
      icon: keyring
      skills: [Notice, Physique, Will]
      gender: male
      appearance:
        - He speaks softly, and holds his keys so that they will not clink.
        - He has a pocket full of dominoes and red eyes.
      wants:
        - not to be on duty at eight.
        - the prisoner left in peace, unless it is real hope.
      quote:
        - I have sat with nineteen. This is the first that was sorry for me.
        - It is all in the log. I put things down so as not to keep them.
    - id: modeller
      role: The wax modeller
      icon: candle-light
      skills: [Crafts, Notice, Deceive]
      appearance:
        - "{They} {studies|study} your skull while you talk."
        - "{They} {has|have} a spare ear tucked behind {their} own."
      wants:
        - the work admired before it is condemned.
        - not to be called as a witness.
      quote:
        - It fooled Scotland Yard? For how long, exactly?
        - I never forget a face. I was not shown one.
    - id: attendant
      role: The cloakroom clerk
      icon: suitcase
      skills: [Will, Notice, Lore]
      gender: male
      appearance:
        - He has a pencil behind each ear, and uses neither.
        - He points to the by-laws without turning round.
      wants:
        - to see a ticket before he lifts a finger.
        - to close at the proper time.
      quote:
        - No ticket, no parcel, if it was the Queen's own head.
        - Life and death is the next window.

  suspects:
    - id: inspector
      role: The arresting inspector
      icon: police-badge
      skills: [Investigate, Provoke, Fight]
      gender: male
      appearance:
        - He reads your card on both sides and keeps it.
        - His collar is clean and the rest of him has been up for two nights.
      wants:
        - amateurs out of the building.
        - to reach his pension in March.
      quote:
        - Twelve good men heard it all.
        - I have never lost a night's sleep over a verdict.
      alibi:
        - I was walking my old beat. I do that before a hanging.
        - I was in the cells, alone, where it is quiet.
      secrets:
        - text: He pays the rent of the prisoner's mother.
          sign: "{full_name} has the address of the prisoner's mother in his cuff, and lies about why."
        - text: He has been seeing the dead, on the top of omnibuses.
          sign: "{full_name} whispers, \"I am sorry,\" to an empty corner."
      motives:
        - text: He is said to have put words into the prisoner's statement.
          guilt: A pardon would put that statement under a lens, and him in the dock.
        - text: The case made his name and his promotion.
          guilt: He had told the story at so many dinners that he could not bear another ending.
    - id: counsel
      role: The Crown's junior counsel
      icon: scales
      skills: [Rapport, Lore, Deceive]
      appearance:
        - "{They} {grips|grip} {their} lapels even when asking for tea."
        - "{They} {rehearses|rehearse} each answer silently first."
      wants:
        - to be home before the papers hear of this.
        - everything put in writing.
      quote:
        - I put it to you that it is very late.
        - The law does not make mistakes. It makes precedents.
      facts:
        the sentencing: was there
      alibi:
        - I was in chambers, with the oak sported and my eyes closed.
        - I was addressing a looking glass, on a point of law.
      secrets:
        - text: A clerk writes all {their} speeches.
          sign: "{full_name} is handed a thick envelope by a shabby clerk, and hides it at once."
        - text: "{They} {is|are} sick before every trial."
          sign: "{full_name} comes out of a side room grey and sweating, and says that it is nothing."
      motives:
        - text: "{They} {is|are} said to have hidden an alibi witness from the defence."
          guilt: A new inquiry would turn up the witness whom {they} had paid to emigrate.
        - text: "{They} {is|are} to be made a judge, if the verdict stands."
          guilt: The Lord Chancellor's letter was in {their} pocket, and it mentioned an unblemished record.
    - id: surgeon
      role: The police surgeon
      icon: scalpel
      skills: [Lore, Notice, Will]
      appearance:
        - "{They} {smells|smell} of carbolic and {eats|eat} sandwiches anywhere."
        - "{They} {takes|take} your pulse while shaking hands."
      wants:
        - finger marks laughed out of court.
        - to get back to an interesting liver.
      quote:
        - Palmistry, with a grant.
        - The dead are my only punctual patients.
      alibi:
        - I was with a patient, who is in no state to confirm it.
        - I was boiling something, and could not leave it.
      secrets:
        - text: "{They} {sells|sell} unclaimed skeletons to art schools."
          sign: "{full_name} has a long, rattling parcel waiting in a cab."
        - text: "{They} never sat the final examination."
          sign: "{full_name} snatches back a certificate before you can read the date."
      motives:
        - text: "{They} {is|are} said to have sworn to the time of death without seeing the body."
          guilt: "{They} had been at the races that day, and a second trial would show it."
        - text: "{Their} life's work is a rival system of measuring ears."
          guilt: One triumph for thumbs would send forty thousand ear cards to the pulper.
    - id: reporter
      role: The crime reporter
      icon: newspaper
      skills: [Contacts, Deceive, Stealth]
      appearance:
        - "{They} {takes|take} shorthand on a shirt cuff."
        - "{Their} hatband is stuffed with other people's tickets."
      wants:
        - a seat at the hanging.
        - your story, exclusively.
      quote:
        - Would you say baffled? I shall say baffled.
        - A reprieve is half a column at best.
      alibi:
        - I was writing up the hanging. One likes to be ahead.
        - I was following a lead, into several public houses.
      secrets:
        - text: "{They} {writes|write} the letters from Outraged Ratepayer."
          sign: "{full_name} has five kinds of notepaper, and is practising a disguised hand."
        - text: "{They} {has|have} a constable on a weekly wage."
          sign: "{full_name} slips a half-sovereign to a constable, who slips back a key."
      motives:
        - text: "{Their} book on the case is printed, and ends with the hanging."
          guilt: Twenty thousand copies lay in a warehouse, all paid for with borrowed money.
        - text: "{They} {is|are} said to have invented the eyewitness whom the jury believed."
          guilt: The eyewitness was an actor, who had promised to talk if the case were reopened.
    - id: curator
      role: The museum's keeper
      icon: keyring
      skills: [Lore, Crafts, Burglary]
      appearance:
        - "{They} {dusts|dust} whatever is nearest, including you."
        - "{They} {speaks|speak} of murderers by their pet names."
      wants:
        - nothing in the museum touched.
        - a bigger room for the poisoners.
      quote:
        - Please do not lean on the trunk. She is still partly in it.
        - Everything here was somebody's last idea.
      facts:
        the alarm: was told
      alibi:
        - I was in the store, putting the nooses in order.
        - I went out for brass polish, and the shop was shut.
      secrets:
        - text: "{They} {sleeps|sleep} in the museum, having no other home."
          sign: "{full_name} has a blanket, a kettle and a set of skeleton keys hidden in a bag."
        - text: "{They} {gives|give} midnight tours at a guinea a head."
          sign: "{full_name} is tearing up a list of rich people's names, with times beside them."
      motives:
        - text: A collector has paid {them} for relics of the case, provided there is a hanging.
          guilt: The money was spent, and the relics of a pardoned man are worth nothing.
        - text: The murdered man was {their} oldest friend.
          guilt: "{They} believed in the verdict with {their} whole heart, and would not see it undone by a smudge."

  premise:
    - >-
      {prisoner} hangs at eight tomorrow for {affair}. A thumb mark on the {exhibit} would clear him, and today it
      was stolen from Scotland Yard's own museum.
    - >-
      {prisoner} will not hang for {affair} if the thumb mark on Exhibit Nine, {a exhibit}, is not his. With twelve
      hours left, Exhibit Nine proves to be a wax copy.
  truth:
    - - >-
        {prisoner} was convicted of {affair} on poor evidence, and several careers now rest on that verdict. When
        {client} got leave to test a thumb mark on the {exhibit}, one of those people took fright.
      - >-
        A thumb mark on the {exhibit} proves that {prisoner} is innocent, and it was to be examined tonight. A
        pardon would have reopened the whole case, with everything that was hidden in it.
    - - "**{culprit}** stole the {exhibit}, but had no part in {affair}."
      - The thief is **{culprit}**, who killed nobody and needs the verdict to stand.
    - "**{culprit.surname}'s motive:** {guilt}"
    - "{culprit.surname} left a wax copy in the case, smuggled the real one out {how}, and picked it up outside."
    - - >-
        A disguised visit to Newgate yesterday had failed to get a confession. The river was too low to sink the
        exhibit, so it now lies in a cloakroom at Charing Cross, among nine thousand parcels. The ticket is in the
        thief's boot.
      - >-
        Yesterday {culprit.they} had tried in vain to bully the prisoner into confessing. Finding the river too
        low tonight, {culprit.they} left the exhibit in the cloakroom at Charing Cross, to be sunk later, and hid
        the ticket in a boot.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open as {client.surname} lifts the {exhibit} to the lamp, and it slowly bends. A sergeant moves to arrest
      everyone near it, and the investigators must talk or run.
    - >-
      Open with the Home Secretary's messenger waiting, watch in hand, as a piece of the {exhibit} snaps off like
      toffee. He will report failure at once unless the investigators give their own word to produce the real
      one by eight.
  countdown:
    - title: Ten at night
      text:
        - >-
          The Yard announces that nothing is missing. The investigators now need a pass or a trick to enter any
          police building.
        - >-
          The Commissioner orders the museum sealed, and the Society shown out. The investigators now need a pass
          or a trick to enter any police building.
    - title: One in the morning
      text:
        - >-
          The hangman tests the drop with a sandbag, and the whole prison hears. Only proof in hand will get anyone
          in authority out of bed.
        - >-
          The Home Secretary goes to bed, and is not to be woken for theories. Only proof in hand will get anyone
          in authority out of bed.
    - title: Five in the morning
      text:
        - >-
          A crowd gathers at Newgate, and cabs can no longer get through. Each journey now needs a roll of Athletics
          or Contacts, or costs an hour.
        - >-
          Every cabman in London stops work and blocks the Strand. Each journey now needs a roll of Athletics
          or Contacts, or costs an hour.
    - title: Eight
      text:
        - The black flag goes up. Play the reveal before this, leaving just time to fetch the exhibit.
        - The bell of St Sepulchre's tolls. Play the reveal before this, leaving just time to fetch the exhibit.
  complications:
    - The prisoner's mother arrives with a petition, and follows the investigators everywhere.
    - "{suspect} offers the investigators fifty pounds to go home to bed."
    - Fog comes down, and every journey takes twice as long.
    - A sergeant recognises one investigator from an old charge sheet.

  scenes:
    - id: museum
      title: The Black Museum
      icon: handcuffs
      read_aloud:
        - >-
          Plaster heads of the hanged look down from a shelf. Under them, each knife and bottle has its neat label.
        - The cellar smells of dust and old rope. One glass case stands open among fifty shut ones.
      text:
        - >-
          The real exhibit was here at four, and only the {count} suspects have signed in since. Each went out
          again before tonight's test. The Home Office has ordered them to stay with the party until eight.
        - >-
          All {count} suspects came to watch the test, and each was alone down here at some time this afternoon.
          None will let the others out of sight, so they all follow the party through the night.
      play:
        - >-
          {client.surname} explains that only the real mark will satisfy the Home Secretary, so the thief must be
          found and made to say where it is. The duty sergeant wants everyone out before the Commissioner hears.
          The suspects have turned out their pockets, refuse to be searched further, and point out what the others
          stand to lose.
        - >-
          The suspects have turned out their pockets and will allow no more; the exhibit has plainly left the
          building. {client.surname} is close to tears and will do whatever the party asks. If the investigators
          throw their weight about, the sergeant gives them ten minutes and stands over them.
      who: [client]
      learn:
        - "{how.sign}"
        - - The copy is painted wax, and took a professional several days.
          - Whoever modelled the copy worked from the trial photographs, and knew the trade.
      evidence:
        - name: hand
          clues:
            left: >-
              The label was retied and its number copied afresh, each figure smeared by the hand that followed
              the pen. The thief is left-handed.
            right: >-
              The seal was slit by someone who leant on the glass with a gloved left palm while the other hand did the
              fine work. The thief is right-handed.
        - name: the alarm
          clues:
            was told: >-
              The new alarm wire under the case cannot be seen, yet it was neatly unhooked first. The thief had
              been told of it.
            was not told: >-
              The new alarm was tripped, and failed only because its battery was flat. Nobody who had been told
              of it would have taken that risk.
          known:
            museum: The circular about the new alarm was initialled by {these}, and kept from the other suspects.
            waxworks: >-
              The modeller's lodger wired the Yard's new alarm, and says that only {these} were let into the secret.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to go over the case before it is sealed
          success: The duty sergeant is impressed, and gives you a pass.
          cost: You are marched out, and the countdown moves on.
        - skill: Contacts
          difficulty: 1
          text: to find a friend on the night shift
          success: A police van is yours until dawn.
          cost: Your friend is suspended for helping.
      leads:
        - to: waxworks
          text:
            - The copy's base bears the stamp of a Marylebone modeller.
            - Only one workshop in London tints wax so well.
        - to: newgate
          text:
            - The prisoner had a visitor yesterday, on a forged Yard pass.
            - A Yard pass for Newgate was taken from the desk yesterday, and used.
        - to: cloakroom
          text: The gate constable saw someone in a hat and scarf hurry towards Charing Cross with a parcel.
    - id: newgate
      title: The condemned cell
      icon: prisoner
      read_aloud:
        - >-
          Two warders are losing to the prisoner at dominoes, on purpose. Somebody is sweeping the yard outside.
        - Seven doors are locked behind you. The last room has a fire, a Bible and no clock.
      text:
        - The thief came yesterday, muffled, and whispered through the double grille.
        - >-
          The thief came yesterday with a covered face and urged the prisoner to confess, and the warder wrote it
          down.
      play:
        - >-
          {prisoner.surname} is calm, and distrusts hope. He says that a visitor pressed him to sign a confession,
          but he saw no face through the grille. {warder.surname} is forbidden to show his log, and leaves it
          open on the table if the party is kind to the prisoner.
        - >-
          The governor allows a quarter of an hour. {prisoner.surname} answers questions about the visitor readily,
          and about the night of the murder hardly at all. {warder.surname} believes him innocent, and hands over
          the log when asked directly.
      who: [warder, prisoner, counsel, reporter]
      learn:
        - "{twist.sign}"
      evidence:
        - name: heels
          clues:
            steel: >-
              The warder's log has the visitor's steps ringing down the whole stone passage. The thief wears steel
              heels.
            rubber: >-
              The warder's log has the visitor crossing the iron landing without a sound. The thief wears rubber
              heels.
          paper:
            steel: Heard the visitor coming from the far gate, ringing on the flags like a pony.
            rubber: Did not hear the visitor come, even over the iron landing, bar one small squeak.
        - name: the sentencing
          clues:
            was there: >-
              The log has the visitor mocking how the judge dropped the black cap, which no paper printed and
              the court was sworn not to repeat. The thief was there.
            was away: >-
              The log has the visitor asking how the prisoner took his sentence, though he fainted in full view
              of the court. The thief was away that day.
          paper:
            was there: >-
              Visitor said it was an omen when the judge dropped his black cap in the ink. I never heard that
              before, the court being sworn to silence.
            was away: >-
              Visitor asked had he stood up well to his sentence, and was startled to learn that he fainted clean
              over the dock rail.
          known:
            newgate: "The prisoner remembers every face at his sentencing: {these} came, and the other suspects\
              \ did not."
            museum: A court artist's sketch of the sentencing shows {these}; the other suspects admit to missing
              it.
      rolls:
        - skill: Rapport
          difficulty: 1
          text: to win the prisoner's trust
          success: "He gives you the visitor's very words, to quote at the thief: a boost for the reveal."
          cost: He weeps, and the governor forbids a second visit.
        - skill: Deceive
          difficulty: 1
          text: to get in after hours
          success: The governor will delay ten minutes at your word.
          cost: You get in, and are not let out for an hour.
      leads:
        - to: waxworks
          text: The visitor left a smear of tinted wax on the grille.
        - to: steps
          text: The visitor asked a warder when the tide would turn at Westminster.
    - id: waxworks
      title: The modeller's workshop
      icon: candle-light
      read_aloud:
        - >-
          Spare heads hang from the beams like onions. The prisoner's own is on the bench, waiting for its eyes.
        - A copper of pink wax mutters on the stove. The Queen stands in the corner, without her arms.
      text:
        - The modeller took it for a theatre job, and never saw behind the customer's scarf.
        - The copy was made here for a muffled customer, and the modeller wants no trouble with the police.
      play:
        - >-
          {modeller.surname} is vain, and admits to the copy as soon as someone admires it. The customer came
          three times, always wrapped up, and paid cash. Told that the copy may hang an innocent man, the modeller
          fetches the order book; threatened, the modeller bolts and drops it.
        - >-
          {modeller.surname} denies everything while standing in front of the mould. The modeller has made the
          prisoner's head for a chamber of horrors, and fears losing the sale. A promise to buy it, or to make the
          modeller famous for saving the prisoner, gets the order book opened.
      who: [modeller, surgeon]
      learn:
        - - The copy was ordered on the day that the test was announced, so this was planned for a week.
          - The customer first came a week ago, within hours of the test being announced.
      evidence:
        - name: rings
          clues:
            worn: >-
              The order book notes that the customer gripped the soft trial piece and left the dent of a thick
              ring. The thief wears rings.
            none: >-
              The order book notes that the customer pressed both hands on a soft slab, leaving the blurred shapes
              of ten bare fingers.
              The thief wears no ring.
          paper:
            worn: Customer squeezed it while soft. Deep band across one finger, too smeared for more.
            none: Customer leant both hands on it while soft. Ten plain fingers, smooth from root to tip.
        - name: colour sight
          clues:
            colour-blind: >-
              The order book shows the customer passing a bloodstain painted green by mistake. The thief is colour-blind.
            sound: >-
              The order book shows the customer rejecting a bloodstain as one shade too brown. The thief sees
              colours well.
          paper:
            colour-blind: Boy did the bloodstain in green by mistake. Customer called it a perfect match.
            sound: Customer laid five reds side by side and found mine one shade too brown. Quite right.
          known:
            waxworks: "Show the suspects the modeller's tint card: {these} cannot tell red from green, and the\
              \ rest can."
            museum: The Yard tests the eyes of every pass holder, and its register marks only {these} as colour-blind.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to talk shop with the modeller
          success: The modeller agrees to testify.
          cost: You upset the copper, and take 2 stress.
        - skill: Athletics
          difficulty: 1
          text: to catch the modeller, who bolts if threatened
          success: You also get the mould, a boost for the reveal.
          cost: The book is dropped, but the witness is gone.
      leads:
        - to: cloakroom
          text:
            - The modeller's boy saw the same hat and scarf tonight, taking a parcel into Charing Cross.
            - The modeller's boy passed the customer at six tonight, in the cloakroom queue at Charing Cross.
        - to: newgate
          text: The customer asked the way to Newgate's side gate.
    - id: cloakroom
      title: The cloakroom at Charing Cross
      icon: suitcase
      hours: 3
      read_aloud:
        - >-
          Nine thousand parcels go up into the dark on iron racks. The clerk has one lamp and no intention of
          lending it.
        - >-
          The last boat train has gone. Behind the counter lie acres of brown paper, all tied with the same string.
      text:
        - The exhibit is here, but a search without the ticket would take days.
        - The thief's parcel is one among thousands, and the clerk saw only a hat and a scarf.
      play:
        - >-
          {attendant.surname} will not release or search for anything without a ticket, and no warrant can be
          had before nine. He is happy to say what he remembers, since the by-laws do not forbid it. Make it plain
          that the party needs the thief, who has the ticket.
        - >-
          The parcel was left under a false name, and {attendant.surname} took in four hundred others that hour.
          He noticed this depositor for being so muffled and so anxious. If the party starts tearing parcels open,
          he calls the railway police.
      who: [attendant, inspector, curator]
      learn:
        - - The clerk recalls a heavy parcel left at six, though not the name or the shelf.
          - A heavy parcel came in at six, paid for until an hour after the hanging.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              Coming in from the cold, the depositor stood blind at the counter until two lenses unfogged. The
              thief wears spectacles.
            not worn: >-
              The clerk saw only a strip between hat and scarf, with two bare eyes that read his smallest notice.
              The thief wears no spectacles.
        - name: season ticket
          clues:
            holds one: >-
              The depositor came through the season holders' gate, where every pass is checked. The thief holds
              a season ticket.
            has none: >-
              The depositor queued ten anxious minutes for a platform ticket, which season holders do not need.
              The thief has no season ticket.
          known:
            cloakroom: The railway's list of season holders has {these}, and no other suspect.
            museum: The suspects' pockets were turned out at the door, and only {these} had railway season tickets.
      rolls:
        - skill: Resources
          difficulty: 1
          text: to hire every porter in the station
          success: "They will have the parcel out within a minute of getting the ticket: a boost for the reveal."
          cost: They search at random, and the countdown moves on.
        - skill: Notice
          difficulty: 2
          text: to narrow down the racks
          success: "You are close enough to bluff: a boost for the reveal."
          cost: A rack comes down on you for 2 stress.
      leads:
        - to: steps
          text: The depositor tracked in river mud, from the Embankment steps.
        - to: newgate
          text: The depositor dropped a used Yard pass for Newgate, with the name blotted.
    - id: steps
      title: The Embankment steps
      icon: stairs
      hours: 4
      read_aloud:
        - The tide is out, and the steps go down into shining mud. A mudlark is sitting on a sack.
        - >-
          Under the Yard's own windows, a dozen people are asleep on the benches. One, a mudlark, is only
          pretending.
      text:
        - The thief came to sink the exhibit, found low water and went away.
        - The thief brought the exhibit here at dusk, but there was no water to sink it in.
      play:
        - >-
          The witness, a mudlark who sleeps here, is cold and hungry, and talks for a meal or a coat. The thief's
          prints go out across the mud and back, blurred but deep enough to read. The tide will cover them
          in ten minutes.
        - >-
          People who sleep here avoid anyone from the Yard, so the party must first show that it is not police. A
          mudlark then points out where the stranger walked. The mud keeps no pattern of the soles, only how far
          they sank.
      learn:
        - - A mudlark saw a shape with a parcel curse the tide and climb back.
          - The mudlark heard somebody with a parcel say, "After eight, then."
        - - >-
            A constable arrives to move the sleepers on, and means to arrest the witness for vagrancy. Unless the
            party stops him, the rest of the story must be got in a police cell, an hour later.
          - >-
            The witness picked up the thief's dropped shilling, and is sure that admitting it means prison.
            Nothing more is said until an investigator swears to keep the police out of it.
      evidence:
        - name: build
          clues:
            stout: The prints sink ankle deep, where a twelve-stone constable's barely show. The thief is stout.
            slight: >-
              The prints cross a crust of mud that breaks under any person of middling weight. The thief is slight.
      rolls:
        - skill: Rapport
          difficulty: 0
          text: to get the witness talking
          success: You also hear one suspect's secret.
          cost: It costs you your overcoat.
        - skill: Athletics
          difficulty: 1
          text: to reach the prints before the tide
          success: You take a cast, a boost for the reveal.
          cost: You see them, then need hauling out.
      leads:
        - to: waxworks
          text: A wrapper in the mud bears a wax modeller's label.
    - id: reveal
      title:
        - The governor's breakfast
        - The Home Secretary's hall
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          Everyone with a part in the case has been asked to wait in one room. The clock on the mantel is very
          loud.
        - A reprieve lies on the table, complete but for a signature. It is getting light.
      play:
        - >-
          The suspects have been summoned as witnesses, and cannot leave before eight. Let the players clear them
          one by one. If they accuse an innocent, a search finds no ticket, and there is time for just one more
          name.
        - >-
          An under-secretary will listen for ten minutes. Have the players lay out each clue and whom it clears.
          With the right name they get the cloakroom ticket; with the wrong one they get a scene, and lose half
          an hour.
      who: [client]
      rolls:
        - setup: >-
            The cloakroom ticket is in {culprit.surname}'s boot. Faced with the clues {culprit.they} {culprit.gives|give}
            it up; merely accused, {culprit.they} {culprit.tries|try} to swallow it.
          skill: Provoke
          difficulty: 2
          text: to make the thief give up the ticket
          success: There is time to spare.
          cost: You get it with fifteen minutes left.
        - setup: >-
            {culprit.surname} has only to say nothing until eight. The clues break that silence and win the
            cloakroom ticket; then somebody must race to Charing Cross and back.
          skill: Athletics
          difficulty: 2
          text: to bring the exhibit through the crowd
          success: You arrive before the procession starts.
          cost: You arrive with the hood already on, and take 2 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the thief and fetch the exhibit:* {prisoner.surname} walks out, and {culprit} takes a
          cell on the same landing. {twist.after}
        - >-
          *If they name the thief and fetch the exhibit:* The reprieve is signed, and {culprit} is charged before
          lunch. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they get the exhibit by promising silence:* The exhibit is found to have been mislaid, and {culprit.surname}
          becomes the Society's ear at the Yard.
        - >-
          *If they get the exhibit by promising silence:* {culprit.surname} trades the ticket for silence, and
          the prisoner never learns who nearly killed him.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent:* {scapegoat} is ruined and has no ticket to give. Only a bluff can stop
          the hanging now.
        - >-
          *If they accuse an innocent:* The Yard gladly arrests {scapegoat}, which wins a week's delay and no
          more.
    - title: A mystery unsolved
      text:
        - >-
          *If they name nobody:* The sentence is carried out, and a year later the {exhibit} turns up in the river
          mud.
        - >-
          *If they name nobody:* The sentence is carried out, and no London cab will stop for the Society again.

  stakes:
    - stake: "{prisoner} once drove you across London for nothing, when it mattered."
      moment: >-
        At Newgate the prisoner refuses all visitors until he hears {name}'s voice. {name} gets his full trust
        without a roll.
    - stake: You gave evidence at the trial, and have doubted it ever since.
      moment: >-
        At the reveal {name} can withdraw that evidence on oath. It costs a reputation, and buys half an hour.
    - stake: You persuaded {client} to take up the case.
      moment: >-
        In the museum {client.surname} gives up and starts to leave. {name} must find the words, and wins an expert
        helper for the night.
    - stake: You spent a night in Newgate once, and left a friend there.
      moment: >-
        At Newgate an old warder remembers {name}, and will leave one door unlocked at a time of {name}'s choosing.
    - stake: "{friend} taught you half of what you know."
      moment: >-
        {friend.surname} asks {name} in private what the evidence shows. An honest answer earns that suspect's
        secret.
    - stake: You are looking after the prisoner's horse.
      moment: >-
        In the last dash across London the prisoner's horse will gallop only for {name}, who gets a boost to drive.
    - stake: "{rival} once had you thrown down the Yard's front steps."
      moment: >-
        In the museum the sergeant asks {name} to list what came out of {rival.surname}'s pockets. Done politely,
        it earns that suspect's secret.
    - stake: You promised the prisoner's mother that he would be home for Sunday.
      moment: >-
        Outside Newgate the prisoner's mother asks {name} whether to hope. If told yes, she brings a hundred cabmen
        to help.

  handouts:
    - kind: note
      title: The warder's log
      scene: newgate
      heading: H.M. Prison Newgate, condemned wing
      text:
        - - >-
            3.15. One visitor for {prisoner.surname}, on a Yard pass, name not legible. Face covered, pleading
            toothache.
          - >-
            3.15. Visitor to {prisoner.surname}, hooded, on a Yard pass with the name blotted. Spoke only in
            whispers.
        - "{paper}"
        - - 3.40. Prisoner would not sign the paper offered. Left his tea.
          - 3.40. Visitor gone. Prisoner asked if it hurts. Told him no.
      signed: "{warder}, warder"
    - kind: ledger
      title: The order book
      scene: waxworks
      heading: Models and likenesses, orders in hand
      rows:
        - [Work, Remarks, Price]
        - - Mr Gladstone, new nose
          - Left near the stove again.
          - 4s.
        - - One {exhibit}, from photographs
          - No name given. Wanted by Thursday.
          - £3
        - - The same, trial piece
          - "{paper}"
          - 6s.
        - - Head of {prisoner.surname}
          - To go on show at five past eight.
          - £5

  fights:
    - name: The honour of the force
      scene: waxworks
      trigger: >-
        The fight starts when the order book is opened. Officers who fear for the Yard's name have been waiting
        for whoever came.
      place: The modeller's workshop
      leader: crooked-inspector
      followers: bought-constable
      role: An old hand from the Yard
      wants: the order book melted with the wax.
      quote: The Yard does not make mistakes. It has people like me.
      read_aloud: >-
        Some of the wax policemen along the wall are breathing. One of them steps down and asks for the book.
      goal: Keep the order book and the modeller safe.
      success: The constables change sides, and clear the streets for you.
      failure: You spend an hour in the cells, with the page by heart, and the countdown moves on.
      concession: Give up the book, and keep the witness.
      boosts:
        - name: Hot wax
          skill: Crafts
          text: A ladleful makes the floor a rink.
        - name: A crowd of dummies
          skill: Stealth
          text: Stand still and be the Duke of Wellington.
    - name: A good drop spoiled
      scene: newgate
      trigger: >-
        The fight starts as the party leaves the prison. A bookmaker has heard that they may spoil a certainty.
      place: The street outside Newgate
      leader: syndicate-boss
      followers: razor-boy
      role: A bookmaker who has laid odds on the hanging
      wants: no reprieve before eight.
      quote: I have nine hundred pounds on that neck.
      read_aloud: The wicket shuts behind you. Across the street, a row of cigarettes is dropped and trodden out.
      goal: Get past them with your copy of the warder's log.
      success: The cabmen, who saw it all, will drive you anywhere.
      failure: You wake in a doorway, and the countdown moves on.
      concession: Stay off the main streets, and lose an hour.
      boosts:
        - name: The cab rank
          skill: Contacts
          text: One whistle brings a wall of horses.
        - name: Crowd barriers
          skill: Physique
          text: They are stacked ready for the morning.
