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
        sign: A death mask went out for repair at five, and the porter says that its box was oddly heavy.
      - id: laundry
        text: in the basket of towels bound for the laundry
        sign: The towel basket went out at five, and the maid says that it clanked.
      - id: rope
        text: through the coal hatch, on a rope borrowed from the hangman's display
        sign: The hangman's rope on display is black with coal dust, and the coal hatch is unbolted.
    twist:
      - id: sister
        text: >-
          The thumb mark is that of {prisoner.surname}'s sister, who struck in self-defence. He will not confess
          to her deed, but would rather hang than name her.
        sign: >-
          The prisoner begs you to leave the mark alone, and asks twice whether his sister has sailed. The mark is
          hers; once the party guesses that, they must decide whether to save him against his will.
        after: The prisoner's sister comes forward, and will need a good barrister.
      - id: informer
        text: The thumb mark belongs to the Yard's best informer, whom the Commissioner will go far to keep.
        sign: >-
          Pressed, the prisoner says that he saw a man with a split eyebrow run from the murder, a man who drinks
          with detectives. The mark is that informer's, and the Yard will offer a deal to keep him out of it.
        after: The Yard's pet informer is arrested, and the Yard does not forgive it.
      - id: alive
        text: >-
          The thumb mark fits neither the prisoner nor the corpse. The supposed victim made it, left a stranger's
          body in his place, and is alive in Ostend on the insurance.
        sign: >-
          The prisoner has had an unsigned postcard from Ostend, and swears that it is in the writing of the
          murdered man, a regular fare of his. It will not stop the hanging, but it tells the party whose mark to
          expect.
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
        - He signed his police statement without reading it.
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
        - ten minutes with the real exhibit and a lens.
        - the Home Secretary made to listen.
      secret:
        - "{They} never photographed the mark, to save a shilling."
        - "{Their} method was wrong once, in Bengal."
      quote:
        - Faces lie. Thumbs have not the imagination.
        - I glimpsed the mark at the trial. It is a whorl, and the prisoner is all loops.
    - id: warder
      role: The prisoner's warder
      icon: keyring
      skills: [Notice, Physique, Will]
      gender: male
      appearance:
        - He speaks softly, and holds his keys so that they will not clink.
        - He has red eyes and a pocket full of dominoes.
      wants:
        - not to be on duty at eight.
        - the prisoner left in peace, unless it is real hope.
      quote:
        - I have sat with nineteen. This is the first that was sorry for me.
        - It is all in the log. I write things down to get them out of my head.
    - id: modeller
      role: The wax modeller
      icon: candle-light
      skills: [Crafts, Notice, Deceive]
      appearance:
        - "{They} {studies|study} your skull while you talk."
        - "{They} {has|have} a spare ear tucked behind {their} own."
      wants:
        - the wax copy admired.
        - not to be called as a witness.
      quote:
        - It fooled Scotland Yard? For how long, exactly?
        - I never forget a face, but this customer never showed one.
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
        - to finish his double shift in peace.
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
        - amateurs off the case.
        - to reach his pension in March.
      quote:
        - Twelve good men heard it all.
        - I got my man, and I have nothing to add.
      alibi:
        - I was walking my old beat. I do that before a hanging.
        - I was in the cells, alone, where it is quiet.
      secrets:
        - text: He pays the rent of the prisoner's mother.
          sign: "{full_name} has the address of the prisoner's mother in his cuff, and lies about why."
        - text: He is haunted by the men whom he has sent to the gallows.
          sign: "{full_name} whispers, \"I am sorry,\" to an empty corner."
      motives:
        - text: He is said to have put words into the prisoner's statement.
          guilt: It is true, and a pardon would put the statement under a lens and him in the dock.
        - text: The case made his name and his promotion.
          guilt: He had told the story at so many dinners that he could not bear another ending.
    - id: counsel
      role: The prosecuting counsel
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
        - I was in chambers, with the door locked and my eyes closed.
        - I was addressing a looking glass, on a point of law.
      secrets:
        - text: A clerk writes all {their} speeches.
          sign: "{full_name} is handed a thick envelope by a shabby clerk, and hides it at once."
        - text: "{They} {is|are} sick with nerves before every trial and every hanging."
          sign: "{full_name} comes out of a side room grey and sweating, and says that it is nothing."
      motives:
        - text: "{They} {is|are} said to have hidden an alibi witness from the defence."
          guilt: It is true, and a new inquiry would turn up the witness, whom {they} had paid to emigrate.
        - text: "{They} {is|are} to be made a judge, if the verdict stands."
          guilt: The Lord Chancellor had written to {them}, and his letter mentioned an unblemished record.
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
        - Finger marks? Palmistry, with a government grant.
        - The dead are my only punctual patients.
      alibi:
        - I was with a patient, who is in no state to confirm it.
        - I was boiling something, and could not leave it.
      secrets:
        - text: "{They} {sells|sell} unclaimed skeletons to art schools."
          sign: "{full_name} has a long, rattling parcel waiting in a cab."
        - text: "{They} never sat the final examination, and {their} diploma is forged."
          sign: "{full_name} drops a medical diploma, and snatches it back before you can read it."
      motives:
        - text: "{They} {is|are} said to have sworn to the time of death without seeing the body."
          guilt: "It is true, for {they} had been at the races, and a second trial would show it."
        - text: "{Their} life's work is a rival system of measuring ears."
          guilt: One triumph for thumb marks would make waste paper of {their} forty thousand ear records.
    - id: reporter
      role: The crime reporter
      icon: newspaper
      skills: [Contacts, Deceive, Stealth]
      appearance:
        - "{They} {takes|take} shorthand on the backs of old envelopes."
        - "{Their} hatband is stuffed with other people's visiting cards."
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
        - text: "{They} {writes|write} all the readers' letters in {their} own paper."
          sign: "{full_name} has five kinds of notepaper, and is practising other people's writing."
        - text: "{They} {has|have} a constable on a weekly wage."
          sign: "{full_name} slips a half-sovereign to a constable, who whispers something in return."
      motives:
        - text: "{Their} book on the case is printed, and ends with the hanging."
          guilt: Twenty thousand copies lay in a warehouse, all paid for with borrowed money.
        - text: "{They} {is|are} said to have invented the eyewitness whom the jury believed."
          guilt: It is true, and the actor who played the part had promised to talk if the case were reopened.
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
        - text: "{They} {sleeps|sleep} in the museum in secret, having no other home."
          sign: "{full_name} has a blanket, a kettle and a copy of the Yard's night key hidden in a bag."
        - text: "{They} {gives|give} midnight tours at a guinea a head."
          sign: "{full_name} is tearing up a list of rich people's names, with times beside them."
      motives:
        - text: A collector has paid {them} for relics of the case, provided there is a hanging.
          guilt: The money was spent, and the relics of a pardoned man are worth nothing.
        - text: The murdered man was {their} oldest friend.
          guilt: "{surname} believed in the verdict with {their} whole heart, and would not see it undone by a smudge."

  premise:
    - >-
      {prisoner} hangs at eight tomorrow for {affair}. A bloody thumb mark on Exhibit Nine, {a exhibit}, could
      clear him, but it has been stolen from Scotland Yard's own museum.
    - >-
      {prisoner} will not hang for {affair} if the bloody thumb mark on Exhibit Nine, {a exhibit}, is not his.
      With twelve hours left, Exhibit Nine proves to be a wax copy.
  truth:
    - - >-
        {prisoner} is innocent of {affair}, but several people need the verdict to stand. When {client} got leave
        to test the thumb mark tonight, one of them took fright.
      - >-
        {prisoner} is innocent, as {client}'s test of the thumb mark would have shown tonight. Not everyone could
        bear to see the case reopened.
    - - "**{culprit}** stole the {exhibit}, but had no part in {affair}."
      - The thief is **{culprit}**, who killed nobody but dreads a pardon.
    - "**{culprit.surname}'s motive:** {guilt}"
    - >-
      {culprit.surname} swapped the exhibit for a wax copy this afternoon, smuggled the real one out {how}, and
      picked it up outside.
    - - >-
        Yesterday the thief visited Newgate in disguise, and failed to get a confession. At dusk today the river
        was too low to sink the exhibit, so it lies in the cloakroom at Charing Cross. The ticket is in the
        thief's boot.
      - >-
        Yesterday, in disguise, {culprit.they} urged the prisoner in vain to confess. Finding the river too low at
        dusk today, {culprit.they} left the exhibit in the cloakroom at Charing Cross, to be sunk later, and hid
        the ticket in a boot.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open in the museum at eight in the evening. {client.surname} lifts the {exhibit} to the lamp, and it slowly
      bends. The duty sergeant moves to arrest everyone near it, and must be talked out of it.
    - >-
      Open in the museum at eight in the evening, as a piece of the {exhibit} snaps off like toffee. The Home
      Secretary's messenger will call off the test unless the investigators swear to find the real one by morning.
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
          The hangman tests the drop with a sandbag, and the whole prison hears. From now until dawn, any favour
          from an official takes a roll of Contacts.
        - >-
          The Home Secretary goes to bed, and is not to be woken for theories. From now until dawn, any favour
          from an official takes a roll of Contacts.
    - title: Five in the morning
      text:
        - >-
          A crowd gathers for the hanging, and chokes the streets. Each journey now needs a roll of Athletics or
          Contacts, or costs an hour.
        - >-
          Market carts and sightseers bound for Newgate jam the Strand. Each journey now needs a roll of Athletics
          or Contacts, or costs an hour.
    - title: Eight
      text:
        - The black flag goes up. Play the reveal before this, leaving just time to fetch the exhibit.
        - The bell of St Sepulchre's tolls for the hanging. Play the reveal first, leaving time to fetch the exhibit.
  complications:
    - The prisoner's mother arrives with a petition, and follows the investigators everywhere.
    - "{suspect} urges the investigators to go home to bed, and hints at a reward."
    - Fog comes down, and every journey takes twice as long.
    - A constable takes one investigator for a wanted burglar.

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
          The swap was made between four and five, when only the {count} suspects were left alone with the exhibit,
          one at a time. Their alibis are for five to seven, when the thief was out disposing of it. They are back
          for the test, and the Home Office orders them to stay with the party all night.
        - >-
          All {count} suspects came to watch the test. Only they had the chance to steal, each being alone down
          here between four and five. Their alibis are for the next two hours, when the thief was out hiding the
          exhibit. None will let the others out of sight, so they all follow the party through the night.
      play:
        - >-
          {client.surname} explains that only the real mark will win a reprieve, so the thief must be found and
          made to say where it is. The glass case shows only the marks of gloves. The duty sergeant wants everyone
          out before the Commissioner hears. The suspects have turned out their pockets, refuse to be searched
          further, and point out what the others stand to lose.
        - >-
          The suspects have turned out their pockets and will allow no more; the exhibit has plainly left the
          building. {client.surname} is close to tears, for only the real mark will win a reprieve. The thief wore
          gloves here, and left no finger marks. If the investigators throw their weight about, the duty sergeant
          gives them ten minutes and stands over them.
      who: [client]
      learn:
        - "{how.sign}"
        - - The copy is tinted wax, several days' professional work from photographs too small to show the mark.
          - Whoever modelled the wax copy knew the trade, and worked from photographs too small to show the mark.
      evidence:
        - name: hand
          clues:
            left: >-
              The thief wrote a label for the copy in block figures, each smeared by the hand that followed the
              pen. The thief is left-handed.
            right: >-
              The seal on the glass case was slit by someone who leant on a gloved left palm while the other hand
              did the fine work. The thief is right-handed.
        - name: the alarm
          clues:
            was told: >-
              The new alarm wire under the glass case cannot be seen, yet it was neatly unhooked first. The thief
              had been told of it.
            was not told: >-
              The hidden wire of the new alarm was tripped, and the bell failed only because its battery was flat.
              The thief had not been told of it.
          known:
            museum: The circular about the new alarm was initialled by {these}, and kept from the other suspects.
            waxworks: >-
              The modeller's lodger wired the Yard's new alarm, and says that of the suspects only {these} were
              told of it.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to search the museum without annoying the police
          success: The duty sergeant is impressed, and gives you a pass to any police building.
          cost: You are made to sign a long statement, and the countdown moves on.
        - skill: Contacts
          difficulty: 1
          text: to find a friend on the night shift
          success: A police van is yours until dawn.
          cost: Your friend is suspended for helping.
      leads:
        - to: waxworks
          text:
            - The copy's base bears the stamp of a Marylebone modeller.
            - Only one workshop in London, in Marylebone, tints wax so well.
        - to: newgate
          text:
            - The prisoner had a muffled visitor yesterday, on a stolen Yard pass.
            - A Yard pass was stolen from the desk yesterday, and used to visit the condemned cell.
        - to: cloakroom
          text: >-
            Just before six, a constable saw someone in a hat and scarf carry a parcel into Charing Cross station.
    - id: newgate
      title: The condemned cell
      icon: prisoner
      read_aloud:
        - A warder is losing to the prisoner at dominoes, on purpose. Somebody is sweeping the yard outside.
        - Seven doors are locked behind you. The last room has a fire, a Bible and no clock.
      text:
        - >-
          The thief came yesterday in a hat and scarf, and whispered through the visitors' grille. The warder
          logged the visit.
        - >-
          The thief came yesterday with a covered face and urged the prisoner, in whispers, to confess. The warder
          logged the visit.
      play:
        - >-
          {prisoner.surname} was convicted because his cab was seen near the murder. He says calmly that a visitor
          pressed him to sign a confession, but he saw no face through the grille. {warder.surname} is forbidden to
          show his log, but leaves it open on the table if the party is kind to the prisoner.
        - >-
          The governor allows a quarter of an hour. {prisoner.surname} was convicted because his cab was seen near
          the murder, and would rather talk about the visitor. {warder.surname} believes him innocent, and hands
          over the log when asked directly.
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
              The warder's log has the visitor crossing the iron landing with no sound but a squeak. The thief
              wears rubber heels.
          paper:
            steel: Heard the visitor's heels the whole length of the stone passage, ringing like a pony's shoes.
            rubber: Did not hear the visitor come, even over the iron landing, bar one small squeak.
        - name: the sentencing
          clues:
            was there: >-
              The log has the visitor recalling how the judge dropped the black cap, which was hushed up outside
              the court. The thief was at the sentencing.
            was away: >-
              The log has the visitor surprised to hear that the prisoner fainted when sentenced, which the whole
              court saw but no paper printed. The thief was away that day.
          paper:
            was there: >-
              Visitor spoke of the judge dropping his black cap in the ink at the sentencing. That was hushed up,
              and only we who were in court know of it.
            was away: >-
              Visitor asked had he stood up well to his sentence, and was startled to learn that he fainted. It
              was not in the papers, but the whole court saw.
          known:
            newgate: The warder stood in the dock at the sentencing. He saw {these} in court, and no other suspect.
            museum: A court artist's sketch of the sentencing shows {these}; the other suspects admit to missing
              it.
      rolls:
        - skill: Rapport
          difficulty: 1
          text: to win the prisoner's trust
          success: "He repeats the visitor's very words, to quote at the thief: a boost for the reveal."
          cost: He weeps, and the governor forbids a second visit.
        - skill: Deceive
          difficulty: 1
          text: to pass at the gate as Home Office officials
          success: The governor will hold the hanging for ten minutes at your word.
          cost: You are let in, but only after an hour at the gate.
      leads:
        - to: waxworks
          text: >-
            The visitor left a smear of tinted wax on the grille. The warder knows of a Marylebone modeller who
            uses it.
        - to: steps
          text: A cabman at the gate saw a muffled figure take a parcel down the Embankment steps at dusk.
    - id: waxworks
      title: The modeller's workshop
      icon: candle-light
      read_aloud:
        - >-
          Spare heads hang from the beams like onions. The prisoner's own is on the bench, waiting for its eyes.
        - A copper of pink wax mutters on the stove. The Queen stands in the corner, without her arms.
      text:
        - The modeller made the copy, taking it for a stage prop, and never saw behind the customer's scarf.
        - The copy was made here for a muffled customer, and the modeller wants no trouble with the police.
      play:
        - >-
          {modeller.surname} is vain, and admits to the copy as soon as someone admires it. The customer came
          three times, always wrapped up, and paid cash. Told that the copy may hang an innocent man, the modeller
          fetches the order book.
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
              The order book notes that the customer pressed both hands on the soft trial piece, leaving the
              blurred shapes of ten bare fingers. The thief wears no ring.
          paper:
            worn: >-
              Customer squeezed it while soft. Left the dent of a thick band on one finger, the rest too smeared
              to read.
            none: Customer leant both hands on it while soft. Ten blurred fingers, and no dent of a band on any.
        - name: colour sight
          clues:
            colour-blind: >-
              The order book shows the customer approving a bloodstain painted green by mistake. The thief is
              colour-blind.
            sound: >-
              The order book shows the customer rejecting a bloodstain as one shade too brown. The thief sees
              colours well.
          paper:
            colour-blind: Boy did the bloodstain in green by mistake. Customer called it a perfect match.
            sound: Customer laid five reds side by side and found mine one shade too brown. Quite right.
          known:
            waxworks: "Show the suspects the modeller's tint card: {these} cannot tell red from green, and the\
              \ rest can."
            museum: >-
              The Yard tests the eyes of all who use its museum, and its register marks only {these} as
              colour-blind.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to talk shop with the modeller
          success: The modeller agrees to testify, a boost for the reveal.
          cost: You upset a pan of hot wax, and take 2 stress.
        - skill: Athletics
          difficulty: 1
          text: to catch the modeller, who bolts if anyone threatens arrest
          success: The modeller hands over the mould as well as the order book, a boost for the reveal.
          cost: You bring the modeller back, but it takes an hour.
      leads:
        - to: cloakroom
          text:
            - >-
              The modeller's boy saw the customer's hat and scarf again this evening, going into Charing Cross
              with a parcel.
            - The modeller's boy passed the customer at six tonight, in the cloakroom queue at Charing Cross.
        - to: newgate
          text: After collecting the copy yesterday, the customer took a cab to Newgate.
    - id: cloakroom
      title: The cloakroom at Charing Cross
      icon: suitcase
      hours: 3
      read_aloud:
        - >-
          Nine thousand parcels go up into the dark on iron racks. The clerk has one lamp and no intention of
          lending it.
        - >-
          The cloakroom stays open all night. Behind the counter lie acres of brown paper, all tied with the same
          string.
      text:
        - >-
          The thief left the exhibit here in a parcel, and a search without its ticket would take days.
        - >-
          The thief's parcel is one among thousands, and cannot be found without its ticket.
      play:
        - >-
          {attendant.surname} will not release or search for anything without a ticket, and no warrant can be had
          before nine. He is happy to recall a depositor in a hat and scarf, since the by-laws do not forbid it.
          Make it plain that the party needs the thief, who has the ticket.
        - >-
          Parcels go wherever there is room, and only the ticket gives the shelf. {attendant.surname} noticed this
          depositor for being so muffled and so anxious. If the party starts tearing parcels open, he calls the
          railway police.
      who: [attendant, inspector, curator]
      learn:
        - - The clerk took in the parcel at six, but cannot recall its number or its shelf.
          - The parcel came in at six, and the depositor spoke of calling for it tomorrow.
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
              The cloakroom is inside the barrier, and the depositor came through the season holders' gate, where
              every pass is checked. The thief holds a season ticket.
            has none: >-
              The cloakroom is inside the barrier, and the depositor complained of queuing for a platform ticket,
              which season holders do not need. The thief has no season ticket.
          known:
            cloakroom: The railway's list of season holders has {these}, and no other suspect.
            museum: The suspects' pockets are turned out, and only {these} have railway season tickets.
      rolls:
        - skill: Resources
          difficulty: 1
          text: to hire the station's porters to stand by
          success: "They will have the parcel out within a minute of getting the ticket: a boost for the reveal."
          cost: The haggling drags on, and the countdown moves on.
        - skill: Notice
          difficulty: 2
          text: to work out which racks were filled at six
          success: "You can bluff that you have all but found it: a boost for the reveal."
          cost: A rack comes down on you for 2 stress.
      leads:
        - to: steps
          text: The depositor tracked in river mud, and the nearest is at the Embankment steps.
        - to: newgate
          text: The depositor dropped a used Yard pass for Newgate, with the name blotted.
    - id: steps
      title: The Embankment steps
      icon: stairs
      hours: 4
      read_aloud:
        - Dredged mud lies heaped across the head of the river steps. A mudlark is sitting beside it on a sack.
        - >-
          Under the Yard's own windows, a dozen people are asleep on the benches. One, a mudlark, is only
          pretending.
      text:
        - >-
          The thief came at dusk to sink the exhibit, found low water and went away, crossing a heap of dredged
          mud that no tide reaches.
        - >-
          The thief brought the exhibit here at dusk, but there was no water to sink it in. The way to the steps
          lies over dredged mud, piled above the tide line.
      play:
        - >-
          The witness, a mudlark who sleeps here, is cold and hungry, and talks for a meal or a coat. The thief's
          prints cross the heap and return, too blurred to match to a boot. A night gang will start shovelling the
          mud into carts in ten minutes.
        - >-
          People who sleep here avoid anyone from the Yard, so the party must leave the suspects out of earshot
          and show that it is not police. The mudlark then points out where the stranger walked. The mud keeps no
          pattern of the soles, only how far they sank, and a night gang is about to cart it away.
      learn:
        - - The mudlark saw a shape with a parcel curse the tide and climb back.
          - The mudlark heard somebody with a parcel say, "Tomorrow, then."
        - - >-
            A constable comes by on his beat, and means to arrest the mudlark for vagrancy. Unless the
            party stops him, the rest of the story must be got in a police cell, an hour later.
          - >-
            The mudlark picked up the thief's dropped shilling, and is sure that admitting it means prison.
            Nothing more is said until an investigator swears to keep the police out of it.
      evidence:
        - name: build
          clues:
            stout: The prints sink ankle deep, where a twelve-stone constable's barely show. The thief is stout.
            slight: >-
              The prints barely dent a crust of mud that breaks under any person of middling weight. The thief is
              slight.
      rolls:
        - skill: Rapport
          difficulty: 0
          text: to get the mudlark talking
          success: The mudlark sees all who come and go at the Yard, and adds one suspect's secret.
          cost: The price is somebody's coat.
        - skill: Athletics
          difficulty: 1
          text: to climb the heap of mud before it is carted away
          success: You measure the prints exactly, a boost for the reveal.
          cost: You see the prints, then sink and need hauling out.
      leads:
        - to: waxworks
          text: A wrapper in the mud bears the label of a Marylebone wax modeller.
    - id: reveal
      title:
        - The governor's breakfast
        - The last hour at Newgate
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The governor of Newgate has lent his breakfast room, and nobody is eating. The clock on the mantel is
          very loud.
        - A reprieve lies on the prison governor's table, complete but for a signature. It is getting light.
      play:
        - >-
          An under-secretary waits here, and will sign a reprieve if the real exhibit clears the prisoner. No
          suspect may leave before eight. Let the players clear them one by one. Only someone formally accused may
          be searched; an innocent has no cloakroom ticket, and there is time for just one more name.
        - >-
          An under-secretary, who can sign a reprieve once the real exhibit is tested, has agreed to listen. Have
          the players lay out each clue and whom it clears. Only the right name leads to the cloakroom ticket; a
          wrong one costs half an hour, and leaves one more try.
      who: [client]
      rolls:
        - setup: >-
            The exhibit is at Charing Cross, and its cloakroom ticket is in {culprit.surname}'s boot. Faced with
            the clues, {culprit.they} {culprit.pulls|pull} it out and {culprit.threatens|threaten} to swallow it.
          skill: Provoke
          difficulty: 2
          text: to make the thief give up the ticket
          success: The exhibit is fetched with time to spare.
          cost: You get it after a struggle, and the exhibit arrives with a minute left.
        - setup: >-
            {culprit.surname} has only to say nothing until eight. The clues break that silence and win the ticket
            from {culprit.their} boot; then somebody must race to Charing Cross and back.
          skill: Athletics
          difficulty: 2
          text: to bring the exhibit through the morning crowds
          success: You arrive before the prisoner is led out.
          cost: You arrive as the prisoner is being hooded, and take 2 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the thief and fetch the exhibit:* {prisoner.surname} is soon pardoned, and {culprit} goes
          to prison. {twist.after}
        - >-
          *If they name the thief and fetch the exhibit:* The reprieve is signed, and {culprit} is charged before
          lunch. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they get the exhibit by promising silence:* It was only mislaid, says the Yard. The prisoner lives,
          and {culprit.surname} becomes the Society's spy.
        - >-
          *If they get the exhibit by promising silence:* {culprit.surname} trades the ticket for silence, and the
          reprieved man never learns who nearly killed him.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} is ruined and has no ticket to give. Only a bluff can stop
          the hanging now.
        - >-
          *If they accuse an innocent, for instance:* The Yard duly arrests {scapegoat}, but finds no exhibit, and the hangman is
          still waiting.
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
        At Newgate the prisoner remembers that fare, and smiles for the first time in weeks. {name} gets his full
        trust without a roll.
    - stake: You gave evidence at the trial, and have doubted it ever since.
      moment: >-
        At the reveal {name} can withdraw that evidence on oath. It costs a reputation, and buys half an hour.
    - stake: You persuaded {client} to take up the case.
      moment: >-
        In the museum {client.surname} gives up and starts to leave. {name} must find the words, and wins a boost
        for the reveal.
    - stake: "{warder}, a warder at Newgate, owes you a favour, and has begged you to help his prisoner."
      moment: >-
        At Newgate {warder.surname} repays the favour: he will leave one outer door unlocked at a time of {name}'s
        choosing.
    - stake: "{friend} did you a good turn last year, and you have not repaid it."
      moment: >-
        {friend.surname} asks {name} in private what the evidence shows. An honest answer earns that suspect's
        secret.
    - stake: You promised to see that the prisoner's horse is fed this week.
      moment: >-
        The prisoner's horse will gallop only for {name}. Once tonight it saves the party an hour: untick one step
        of the countdown.
    - stake: "{rival} once had you thrown down the Yard's front steps."
      moment: >-
        In the museum the duty sergeant asks {name} to list what came out of {rival.surname}'s pockets. Done
        politely, it earns that suspect's secret.
    - stake: You promised the prisoner's mother that her son would be home for Sunday.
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
            3.15. One visitor for {prisoner.surname}, on a Yard pass, name not legible. Face covered and voice a
            whisper, pleading toothache.
          - >-
            3.15. Visitor to {prisoner.surname}, in hat and scarf, on a Yard pass with the name blotted. Spoke
            only in whispers.
        - "{paper}"
        - - 3.40. Prisoner would not sign the confession offered. Left his tea.
          - 3.40. Visitor gone, with no confession. Prisoner asked if hanging hurts. Told him no.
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
        The fight starts once the order book has been read. Officers who fear for the Yard's name have followed
        the party, and slipped in among the dummies.
      place: The modeller's workshop
      leader: crooked-inspector
      followers: bought-constable
      role: An old hand from the Yard
      wants: the order book melted with the wax.
      quote: A closed case stays closed. I see to that.
      concedes: before witnesses of rank, or once the order book is out of reach.
      read_aloud: >-
        Some of the wax policemen along the wall are breathing. One of them steps down and asks for the book.
      goal: Keep the order book and the modeller safe.
      success: The constables change sides, and will clear a way for you through any crowd.
      failure: You lose the book but recall what it said, and an hour in the cells moves the countdown on.
      concession: Give up the book, and they leave the modeller alone.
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
        The fight starts as the party leaves the prison. A bookmaker stands to lose a fortune on a reprieve, and
        has brought a gang to stop it.
      place: The street outside Newgate
      leader: syndicate-boss
      followers: razor-boy
      role: A bookmaker with money on the hanging
      appearance: "{They} {wears|wear} loud checks and {carries|carry} a satchel of betting slips."
      wants: no reprieve before eight.
      quote: I have nine hundred pounds on that neck.
      concedes: if allowed to call it a truce, and goes off to hedge the bet.
      read_aloud: The wicket shuts behind you. Across the street, a row of cigarettes is dropped and trodden out.
      goal: Get past them and on with the case.
      success: The cabmen on the rank, who saw it all, will drive you anywhere.
      failure: You wake in a doorway, and the countdown moves on.
      concession: Stay off the main streets, and lose an hour.
      boosts:
        - name: The cab rank
          skill: Contacts
          text: One whistle brings a wall of horses.
        - name: Crowd barriers
          skill: Physique
          text: They are stacked ready for the morning.
