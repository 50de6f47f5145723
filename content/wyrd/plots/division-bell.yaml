- id: division-bell
  name: The Division Bell
  text: A Member of Parliament vanishes on the night that his Bill needs him.
  icon: ringing-bell
  case: political intrigue
  faction: magnates
  title:
    - The Division Bell
    - The Member Is Not in His Place
    - A Majority of One

  details:
    bill:
      - id: matches
        text: Match Factories Bill
        aim: ban the phosphorus that rots match workers' jaws
      - id: boilers
        text: Boiler Inspection Bill
        aim: make owners answer for burst boilers
      - id: smoke
        text: Smoke Abatement Bill
        aim: cap the chimneys that poison the East End
    seat: [Bow and Bromley, West Salford, Mid Durham, Dundee]
    how:
      - id: carpet
        text: had the Member carried out in a roll of carpet
        sign: The carpet is gone, and two porters were tipped to take it for cleaning.
      - id: chair
        text: had the Member carried out in the case of his own grandfather clock
        sign: >-
          The works of a grandfather clock are hidden under the desk, and two porters were tipped to take its case
          for repair.
      - id: statue
        text: had the Member crated and carried out as a statue of Mr Pitt
        sign: A new statue of Mr Pitt is hidden behind the curtain, and its long packing case has gone.
    twist:
      - id: turncoat
        text: Nobody knows that {victim.surname} had lost his nerve, and meant to withdraw the Bill tonight.
        sign: >-
          The cab holds the last page of the Member's speech, and it withdraws the Bill. When he is found, someone
          will have to give him his courage back.
        after: "{victim.surname} has still to be persuaded which way to vote."
      - id: clause
        text: >-
          A clause slipped in at the printer's would turn the Bill inside out, and only {victim.surname} has noticed.
        sign: >-
          The Member's copy of the Bill lies in the cab, with a new "not" ringed in red in clause nine. The party
          can warn the whip now, so that an amendment is ready.
        after: "{victim.surname} is barely awake, and already demanding that one word be struck from clause nine."
      - id: heart
        text: >-
          {victim.surname} has a weak heart, which he has hidden from everyone, and his drops are due at midnight.
        sign: >-
          The Member's heart drops have rolled under the cab's seat, labelled, "Without fail at midnight." He will
          be gravely ill without them, and telling the suspects so gives a boost at the reveal.
        after: "{victim.surname} takes his drops, and votes against medical advice."

  cast:
    - id: victim
      role: The missing Member
      icon: top-hat
      offstage: true
      gender: male
    - id: client
      role: The party whip
      icon: whip
      skills: [Contacts, Provoke, Deceive]
      gender: male
      appearance:
        - He counts everyone who passes, including the waiters.
        - He has a list in each hand and one in his hat.
      wants:
        - one more body in the lobby, warm if possible.
        - the newspapers kept in ignorance.
      secret:
        - He has two Members locked in a bathroom himself.
        - He privately hopes that the Bill will fail.
      quote:
        - I have carried men in on stretchers. I must have something to carry.
        - Conscience is for people with a majority.
    - id: talker
      role: The Member keeping the debate alive
      icon: public-speaker
      skills: [Will, Lore, Rapport]
      gender: male
      appearance:
        - He sucks a lemon, and can slip out only while a friend raises a point of order.
        - His voice is worn to a creak, and he can leave the chamber only while a friend spins out a point of order.
      wants:
        - more facts to pad out his speech.
        - to be allowed to sit down.
      secret:
        - He has not read the Bill.
        - He is down to reciting his dogs' pedigrees.
      quote:
        - I have reached the Saxons. Do hurry.
        - And this brings me to my ninetieth point.
    - id: cabman
      role: The cabman
      icon: horse-head
      skills: [Notice, Contacts, Provoke]
      gender: male
      appearance:
        - He wears five capes, and addresses you from inside them.
        - He breaks off to tell the horse what has been said.
      wants:
        - his unpaid fare of one and six.
        - to know if he has done a crime.
      quote:
        - I have had Members in that state before, but never as luggage.
        - I do not look round. It is what they pay for.
    - id: porter
      role: The club's hall porter
      icon: keyring
      skills: [Will, Notice, Deceive]
      gender: male
      appearance:
        - He looks at a point just above your hat.
        - He has the manner of a bishop refusing credit.
      wants:
        - you off the mat.
        - a good reason to betray his members.
      quote:
        - No member is in, and they are not to be disturbed.
        - My own daughter is in the works. I merely mention it.
    - id: boatman
      role: The boatman
      icon: paddles
      skills: [Athletics, Notice, Contacts]
      gender: male
      appearance:
        - He spits to mark the end of each sentence.
        - He is bailing, and does not stop.
      wants:
        - the price of a scraped bow.
        - his name kept from the police.
      quote:
        - Six feet long, and at night? I took it for the usual.
        - They paid for the hour, so I did not like to stare.

  suspects:
    - id: secretary
      role: The Member's secretary
      icon: quill-ink
      skills: [Notice, Lore, Deceive]
      appearance:
        - "{They} {carries|carry} his spare collar everywhere."
        - "{They} {sorts|sort} your questions into urgent and other."
      wants:
        - the speech found, at least.
        - a quarter's wages.
      quote:
        - He is never late. I do not allow it.
        - I wrote the part that makes people cry.
      facts:
        his diet: knew
      alibi:
        - I was in the Library, looking for a quotation.
        - I had gone to get his boots stretched.
      secrets:
        - text: "{They} {answers|answer} his constituents with a rubber stamp."
          sign: "{full_name} has the Member's signature on a rubber stamp, still wet."
        - text: "{They} {belongs|belong} to the other party."
          sign: "{full_name} was seen yesterday going into the other party's whips' office by the back way."
      motives:
        - text: "{They} wrote the whole Bill, and {is|are} not mentioned."
          guilt: The Member had called {them} "my typewriter" in front of the Prime Minister.
        - text: The owners have offered {them} £600 a year.
          guilt: It was only for one evening, and {they} had been poor for so long.
    - id: agent
      role: The election agent
      icon: vote
      skills: [Contacts, Deceive, Provoke]
      appearance:
        - "{They} {shakes|shake} your hand and {asks|ask} where you are registered."
        - "{Their} rosette has a different colour on the back."
      wants:
        - a good story for the local paper.
        - the petty cash left out of this.
      quote:
        - Kidnapped is worth a thousand votes. Dead is worth two.
        - Principles are lovely. I have to hire the hall.
      alibi:
        - I was standing a voter a drink, and he has since wandered off.
        - I was at the telegraph office, but I thought better of it.
      secrets:
        - text: Two hundred of {their} voters are in the churchyard.
          sign: "{full_name} has a list of names, all with little crosses beside them."
        - text: "{They} {has|have} a successor picked out."
          sign: "{full_name} has already ordered posters for a by-election."
      motives:
        - text: The Bill will shut the biggest works in {seat}, and lose the seat.
          guilt: "{They} had canvassed every street, and meant to save the man from himself."
        - text: "{victim.surname} has learned how his election was won."
          guilt: The Member meant to confess it to the House as soon as the Bill was through.
    - id: organiser
      role: The workers' leader
      icon: fist
      skills: [Provoke, Rapport, Will]
      appearance:
        - "{They} {has|have} a petition under one arm, as thick as a bolster."
        - "{They} {speaks|speak} as if to the back of a yard."
      wants:
        - to get back to the crowd outside.
        - a seat in the gallery.
      quote:
        - We walked here. Some of us will not see the next session.
        - I have been told to be patient by experts.
      alibi:
        - I was in the crowd. Five thousand people, and not one looking at me.
        - I was lost in this building for an hour. It is meant to do that.
      secrets:
        - text: "{They} {dines|dine} with a duchess on Thursdays."
          sign: "{full_name} was seen by a cabman last week, slipping out of a carriage with a coronet on it."
        - text: The strike fund is empty.
          sign: "{full_name} will not let anyone lift the strike fund's box."
      motives:
        - text: "{They} {calls|call} the Bill a sop that will kill the strike."
          guilt: A defeat tonight would bring out every works in England, and {they} wanted that more.
        - text: "{victim.surname} dropped the clause for widows' pensions."
          guilt: "{They} had promised those widows, by name, and the Member had traded them away over lunch."
    - id: kin
      role: The Member's married sister
      icon: pearl-necklace
      skills: [Rapport, Resources, Notice]
      gender: female
      appearance:
        - She has the mark of the Ladies' Gallery grille on her forehead.
        - She is composed, and has shredded one glove.
      wants:
        - him home, with or without the Bill.
        - the reporters sent away.
      quote:
        - He used to hide before his birthday parties, too.
        - He has not had his dinner.
      kin: victim
      alibi:
        - I was behind the grille, where nobody can see us. That is its purpose.
        - I was waiting in the wrong lobby, I am told.
      secrets:
        - text: She writes pamphlets for women's suffrage, under another name.
          sign: "{full_name} has printer's ink on her gloves, and a packet that she will not put down."
        - text: She has had her brother followed since June.
          sign: "{full_name} pays a man in a brown ulster, who hands her a list of the Member's movements."
      motives:
        - text: Her whole fortune is in works that the Bill would ruin.
          guilt: Her brother had not asked her, or even noticed whose money he was being noble with.
        - text: She has had letters threatening her brother's life if he speaks.
          guilt: Her brother had laughed at the letters, so she put him where he could not be shot.
    - id: colleague
      role: The Bill's seconder
      icon: podium
      skills: [Rapport, Deceive, Resources]
      gender: male
      appearance:
        - He turns his better profile to whoever is taking notes.
        - He grips your elbow as though you were a constituency.
      wants:
        - to be seen bearing up.
        - the speech, in case he must give it.
      quote:
        - My dearest friend. We have had our differences, all of them his.
        - I seek nothing for myself at this time.
      facts:
        the Palace pass: holds one
      alibi:
        - I was in the washroom, composing myself for history.
        - I was pacing the terrace, where I hoped to be noticed.
      secrets:
        - text: He has slept through every committee.
          sign: "{full_name} cannot say what was decided in committee, and blusters."
        - text: He is engaged to an owner's daughter.
          sign: "{full_name} has a note on the Vulcan Club's paper, which he eats."
      motives:
        - text: Only one of the two can have the vacant place in the Cabinet.
          guilt: A man who missed his own Bill would be a joke for life.
        - text: The owners hold his debts.
          guilt: They had bought up every bill he ever signed, and sent him the list with a date.

  premise:
    - >-
      The {bill} would {bill.aim}, and tonight it will pass or fail by one vote. Its author, {victim}, has vanished
      from inside the Houses of Parliament.
    - >-
      {victim}, Member for {seat}, went to his room at six and has not come out, nor is he in it. Without him
      the {bill} dies when the debate ends.
  truth:
    - - >-
        {victim} has the last vote and the closing speech for the {bill}, and the factory owners have failed to
        buy him. He was safe from his enemies in the Palace, but took no care against his friends.
      - >-
        The {bill} will be voted on when tonight's debate runs out, and cannot pass without {victim}. Somebody
        near him has a private reason to want him absent, though not dead.
    - - The kidnapper is **{culprit}**, one of the Member's own side.
      - "**{culprit}** took {victim.surname}, and the factory owners are glad to keep him lost."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - >-
        {culprit.surname} poured out drugged tea while the Member was in the chamber, came back when the chloral
        had worked, and {how}.
      - "{culprit.surname} drugged the Member's tea with chloral, and then {how}."
    - - >-
        {victim.surname} went by cab to a wharf and by boat back again, and lies in a loft of the Palace itself
        that only {culprit.surname} can point out. The kidnapper then called, muffled, at the owners' club to say
        that he would miss the vote.
      - >-
        To lay a false trail, {victim.surname} was taken away by cab and brought back by river. He is asleep in
        one of the Palace's thousand rooms, and only the kidnapper knows which. The kidnapper then went to the
        owners' club, face covered, to say that the Member would miss the vote.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open with {client.surname} breaking down a door, to show the investigators a cup of tea and one boot. He
      wants it kept from the police and the press, and a reporter is coming down the corridor now.
    - >-
      Open in the gallery, as the Speaker calls {victim.surname}'s name three times and {talker.surname} rises in
      desperation. The whip passes a note up to the investigators, who must answer it at once: "Find him. How long
      do you need?"
  countdown:
    - title: After dinner
      text:
        - >-
          The owners' Members come back from their clubs, in a body. Their side begins pressing for an early vote.
        - >-
          A rumour goes round that the Member has run off with a dancer. The owners' side begins pressing for an
          early vote.
    - title: The crowd stirs
      text:
        - >-
          Five thousand workers in Palace Yard hear that the Member has sold them. The investigators must calm
          the crowd or go round it.
        - Mounted police form up across Whitehall. The investigators must calm the crowd or go round it.
    - title: The voice fails
      text:
        - >-
          {talker.surname} is warned for repetition, and begins to sway. Unless {talker.surname} is sent something
          to say, half an hour is left.
        - >-
          The Opposition demands that the vote be taken now. Unless {talker.surname} is sent something to say,
          half an hour is left.
    - title: The bell
      text:
        - Members have eight minutes to reach the lobby. Play the reveal just before this happens.
        - The doors are locked, and the tellers begin to count. Play the reveal just before this happens.
  complications:
    - The Serjeant at Arms arrests an investigator for sitting on the wrong bench.
    - "{suspect} is seen taking an envelope from an owner's man."
    - A ransom note arrives from somebody who has only heard the rumour.
    - An actor is found who looks rather like the Member, and the whip is tempted.

  scenes:
    - id: room
      title: The Member's room
      icon: desk-lamp
      read_aloud:
        - >-
          Blue books are stacked to the Gothic ceiling. A cup lies on its side, and tea has soaked through a
          petition.
        - The room is the size of a confessional, with more carving. His hat is on the peg.
      text:
        - >-
          The policeman in the corridor passed only the {count} suspects before he went to supper. The whip
          attaches them to the party as a search committee, without saying that they are suspected.
        - >-
          Just {count} people knew that the Member would be here and not in the Library, and all are friends of
          the Bill. They think that they are helping to search, and come along wherever the party goes.
      play:
        - >-
          {client.surname} explains that the vote comes as soon as {talker.surname} stops speaking, and that
          searching the Palace would take a week. So the party must find who took the Member, and make them tell.
          {talker.surname} looks in for a moment, while a friend spins out a point of order.
        - >-
          {client.surname} gives the party a pass and a list of the few people who had the Member's confidence. He
          will not call the police, because the scandal would sink the Bill. {talker.surname}, who is holding off
          the vote by talking, looks in during a point of order and begs them to hurry.
      who: [client, talker]
      learn:
        - "{how.sign}"
        - - The dregs smell of chloral, enough to keep him asleep until somebody shakes him hard.
          - The tea was drugged, by someone who took care not to overdo it.
      evidence:
        - name: hand
          clues:
            left: >-
              The drugged pot was set down with its handle to the pourer's left, and the spoon on the left of
              the saucer. The kidnapper is left-handed.
            right: >-
              The Member is left-handed and his tray is laid so, but the drugged pot was turned about to be poured
              with the right. The kidnapper is right-handed.
        - name: his diet
          clues:
            knew: >-
              The drugged tea was sweetened with saccharin, which the Member's doctor ordered only on Monday. The
              kidnapper had been told of the diet.
            did not know: >-
              A first cup, drugged and sugared, stands untouched, for the Member gave up sugar on Monday. The
              kidnapper had not heard of the diet.
          known:
            room: The Member's diary for Monday says that he has given up sugar, and told only {these}.
            shelter: >-
              The Member's regular cabman heard him grumble about giving up sugar to {these}, and says that he hid
              it from the rest.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to search before the Serjeant seals the room
          success: You find his notes, which give the debate another hour.
          cost: You are ejected, and the countdown moves on.
        - skill: Contacts
          difficulty: 1
          text: to get the run of the Palace
          success: A doorkeeper lends you his badge.
          cost: You must go everywhere with a very slow escort.
      leads:
        - to: shelter
          text:
            - A heavy load left Palace Yard by four-wheeler at half past six.
            - The porters put their burden into a cab.
        - to: club
          text:
            - A card from the owners' club has been used to measure the powder.
            - The owners were drinking to victory before anyone knew that the Member was gone.
        - to: wharf
          text: A tide table on the floor has tonight's high water marked.
    - id: shelter
      title: The cabmen's shelter
      icon: horse-head
      read_aloud:
        - >-
          Thirteen cabmen are wedged round a table in a green hut. A notice forbids swearing, gambling and politics.
        - The hut smells of wet capes and frying. Outside, one horse looks more tired than the rest.
      text:
        - The cabman has written out a complaint about his fare, who was wrapped in a travelling rug.
        - The driver thought that he was moving furniture until it snored.
      play:
        - >-
          Only cabmen may enter the shelter, so the party must be invited or talk through the hatch. {cabman.surname}
          fears for his licence, and says at first that he was in Kilburn. Assured that he is a witness and no
          more, he hands over his complaint.
        - >-
          {cabman.surname} has been telling the story for an hour, and it has grown. The version that he wrote
          down is the true one. He parts with it for the fare that he is owed, and lets the party search his cab.
      who: [cabman, agent, organiser]
      learn:
        - "{twist.sign}"
        - - The cab went only as far as a wharf in Millbank, where the load was put into a boat.
          - The load snored all the way, so the Member is alive and no worse than drugged.
      evidence:
        - name: tobacco
          clues:
            smokes: >-
              The cabman's complaint says that the fare smoked all the way and burnt the cushion. The kidnapper
              smokes.
            never smokes: >-
              The cabman's complaint says that the fare made him put out his pipe, outside and downwind. The kidnapper
              cannot bear tobacco.
          paper:
            smokes: >-
              The fare smoked cigarettes the whole way, through a gap in the rug, and has burnt my cushion in
              two places.
            never smokes: >-
              The fare banged on the roof until I put my pipe out, and me outside in the wind, and was coughing
              even then.
        - name: upbringing
          clues:
            in London: >-
              The complaint says that the fare knew every alley, and remembered them from childhood. The kidnapper
              grew up in London.
            in the country: >-
              The complaint says that the fare spotted a loose shoe by ear, and spoke of a childhood on a farm.
              The kidnapper grew up in the country.
          paper:
            in London: >-
              I was directed in whispers down courts I never knew, and told they had bowled a hoop there before
              I had a licence.
            in the country: >-
              I was told in a whisper my mare had a shoe loose, which she had, and that anyone raised on a farm
              could hear it.
          known:
            shelter: "The cabmen can place anyone: {these} grew up in London, and the other suspects in the country."
            room: The whip's notes on the Member's circle give {these} as London bred, and the rest as country
              bred.
      rolls:
        - skill: Rapport
          difficulty: 1
          text: to be let into the shelter
          success: Every cab in Westminster is yours tonight.
          cost: You buy thirteen suppers and wait while they are eaten.
        - skill: Notice
          difficulty: 1
          text: to search the cab
          success: You find a torn corner of the rug, a boost for the reveal.
          cost: The cab is hired with you in it, and the countdown moves on.
      leads:
        - to: wharf
          text:
            - The cab set down at a wharf in Millbank.
            - The load was handed on to a boatman.
        - to: club
          text: Later, someone in the same travelling rug took another cab to the factory owners' club.
        - to: vents
          text: The fare dropped a plan of the Palace's air shafts.
    - id: club
      title: The Vulcan Club
      icon: factory
      read_aloud:
        - The fireplace would take a locomotive. Round it, a dozen large men are being careful not to smile.
        - The pillars are cast iron, painted to look like marble. Champagne is already on ice.
      text:
        - >-
          A muffled caller told the factory owners that the Member would miss the vote. They do not know who it
          was, and their inquiry agent has wired a report.
        - >-
          Someone muffled called at the factory owners' club to promise that the Member would miss the vote, and
          the owners' inquiry agent has wired a report.
      play:
        - >-
          {porter.surname} admits nobody but members, and keeps everyone else on the steps. The inquiry agent's
          telegram is in the rack behind him, and he can be bribed, distracted or appealed to. Any owner who is
          cornered says truthfully that he has no idea where the Member is.
        - >-
          The owners are delighted to be questioned, having done nothing, and bring champagne out to the hall. One
          of them passes round the telegram as a joke. {porter.surname}, who dislikes them, sees that it ends up
          in an investigator's hat.
      who: [porter, colleague]
      learn:
        - - The owners did not plan it, but have sent men to see that he stays lost.
          - The owners do not know where the Member is, and would pay to keep it so.
      evidence:
        - name: stick
          clues:
            carried: >-
              The agent's wire has the caller leaning on a stick all the way down Pall Mall. The kidnapper walks
              with one.
            none: The agent's wire has the caller outrunning him, with empty hands. The kidnapper uses no stick.
          paper:
            carried: CALLER LEANED ON STICK WHOLE LENGTH OF PALL MALL STOP FERRULE WELL WORN STOP
            none: CALLER HAD NO STICK OR UMBRELLA AND RAN LIKE A HARE STOP
        - name: the Palace pass
          clues:
            holds one: The wire has the caller showing a night pass at the Palace's side gate. The kidnapper holds
              one.
            has none: >-
              The wire has the caller turned away from the Palace's side gate for want of a night pass. The kidnapper
              has none.
          paper:
            holds one: LOST THEM AT PALACE SIDE GATE WHERE THEY SHOWED GREEN NIGHT PASS AND WENT IN STOP
            has none: TURNED BACK AT PALACE SIDE GATE FOR WANT OF GREEN NIGHT PASS STOP LOST THEM IN PUBLIC QUEUE
              STOP
          known:
            club: >-
              The owners keep a list of who holds a green night pass to the Palace's side gate: {these}, and no
              other suspect.
            room: The whip got green night passes for {these}; the other suspects must use the main door.
      rolls:
        - skill: Resources
          difficulty: 2
          text: to be taken for a member
          success: An owner boasts of one suspect's secret.
          cost: You see the wire, and are then thrown down the steps.
        - skill: Stealth
          difficulty: 1
          text: to get at the porter's rack
          success: You also learn where the owners' men are posted.
          cost: You are seen, and they double the guard.
      leads:
        - to: shelter
          text:
            - The caller came in a four-wheeler from the Palace Yard rank.
            - The porter took the number of the caller's cab.
        - to: vents
          text: The caller said that the Member would be near enough to hear the bell.
    - id: wharf
      title: The wharf at Millbank
      icon: wooden-pier
      hours: 3
      read_aloud:
        - >-
          Hay barges creak in the dark. Downstream the clock tower shows its lamp, which means that the House
          still sits.
        - A skiff is tied up at the foot of a slimy ladder. There is a gentleman's collar in it.
      text:
        - The kidnapper hired a skiff here and rowed off with a long, heavy load.
        - The trail seems to lead out of London, but the skiff was back in twenty minutes.
      play:
        - >-
          {boatman.surname} hired out his skiff and watched it go from the wharf, too far off to see a face. He
          talks for a shilling. The skiff was back so soon that it can only have gone to the Palace; let the
          players work that out.
        - >-
          {boatman.surname} assumes that the party is after a body, and is relieved to hear that it snored. He
          describes the rower's figure and style, but nothing else. He will row anyone over the same course for
          half a crown.
      who: [boatman, secretary, kin]
      learn:
        - - The skiff has yellow stone dust on its bow, from the Palace's own river stairs.
          - The only landing within ten minutes' row is the Palace terrace.
      evidence:
        - name: build
          clues:
            stout: >-
              The boatman watched the skiff go off with the rower's end almost under, though the Member weighs
              twelve stone. The kidnapper is stout.
            slight: >-
              The boatman watched the skiff go off with the rower's end in the air, though the Member weighs only
              twelve stone. The kidnapper is slight.
        - name: rowing
          clues:
            rows well: The boatman saw the muffled rower feather like a champion across the tide. The kidnapper
              rows well.
            cannot row: >-
              The boatman saw the muffled rower set off facing the wrong way and go round twice. The kidnapper
              cannot row.
          known:
            wharf: >-
              The boatman worked the Member's river picnic, where {these} rowed well and the other suspects could
              not row at all.
            room: >-
              A photograph of the Member's river picnic shows {these} with a cup, and the other suspects being
              rescued.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to row the same course
          success: You find the very stairs, and save time at the end.
          cost: The tide takes you to Lambeth, and the countdown moves on.
        - skill: Provoke
          difficulty: 0
          text: to make the boatman talk
          success: "He will swear to it: a boost for the reveal."
          cost: He talks, then sells your names to the owners.
      leads:
        - to: vents
          text: The river stairs lead to the Palace's air shafts.
        - to: shelter
          text: The boatman knows the cabman who brought the load.
    - id: vents
      title: The Palace air shafts
      icon: cellar-barrels
      hours: 4
      read_aloud:
        - >-
          Brick tunnels run off in all directions, full of warm wind. The debate comes down through a grating
          like the sea.
        - >-
          You are under the floor of the Commons. Through the ironwork you can see the soles of the government.
      text:
        - The Member was dragged through here, and the trail ends where nine shafts meet.
        - The shafts carry sound, and the attendant heard the kidnapper at work earlier tonight.
      play:
        - >-
          The attendant who works the fans is lonely and glad of visitors. He heard the kidnapper but saw nothing.
          The drag marks give out at a junction, and every shaft from it leads to a different tower.
        - >-
          Anything said here above a whisper is heard in the Commons. The attendant tells what he heard, in mime
          if need be. The party can narrow the search to one wing, which still leaves two hundred doors.
      learn:
        - - A snore comes faintly down the shafts, from no direction that can be fixed.
          - The Member is alive, and somewhere above the second floor.
        - - >-
            Through the grating the party can hear the debate running dry. An investigator who whispers up a good
            argument keeps it going; one who is caught at it is arrested as a second Guy Fawkes.
          - >-
            Two of the owners' men are searching the shafts as well, with a lantern and a sack. The party can
            hide, lead them astray or lock them in; if they are ignored, the countdown moves on.
      evidence:
        - name: health
          clues:
            heavy cold: >-
              The attendant heard someone dragging a load, and sneezing so that the Speaker said, "Bless you."
              The kidnapper has a heavy cold.
            no cold: >-
              The attendant heard someone drag a load for half an hour through the icy intake, without one cough
              or sniff. The kidnapper has no cold.
      rolls:
        - skill: Notice
          difficulty: 2
          text: to follow the snore
          success: "You narrow it to one tower: a boost for the reveal."
          cost: You come up in the House of Lords, and lose an hour.
        - skill: Crafts
          difficulty: 1
          text: to work the great fans
          success: You fill the chamber with fog, and the sitting is suspended. Untick one step of the countdown.
          cost: The blast throws you down a shaft, for 2 stress.
      leads:
        - to: club
          text: A card from the owners' club lies at the junction.
    - id: reveal
      title: ["Before the bell", "The Bill's last friends"]
      icon: magnifying-glass
      final: true
      read_aloud:
        - Marble statesmen look down on the whole company. Through the doors, a hoarse voice says, "And finally."
        - The whip turns the key and stands against the door. On the wall, the bell's hammer draws back.
      play:
        - >-
          {client.surname} has gathered the suspects, and {talker.surname} is on his last page. Let the players
          clear them one at a time. A wrong name sends everyone to the wrong room, and leaves time for one more
          try at a run.
        - >-
          Ask the players to make their case in five minutes, by a real clock if they enjoy that. With the right
          name they get the room, and then must wake a drugged man and get him to the lobby. With none, they may
          try to keep two opponents from voting instead.
      who: [client]
      rolls:
        - setup: >-
            The clues bring {culprit.surname} to name the room, just as the bell rings. It is three hundred stairs
            away, and the Member is still asleep.
          skill: Physique
          difficulty: 2
          text: to get him to the lobby in eight minutes
          success: He arrives on his feet.
          cost: He is slid under the closing door, and you take 2 stress.
        - setup: >-
            {culprit.surname} will name the room for a promise of silence, or for nothing once the clues are all
            on the table.
          skill: Provoke
          difficulty: 2
          text: to get the room out of the kidnapper
          success: You get the key as well.
          cost: You get the room, and must break in.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the kidnapper and fetch the Member:* The Member is found in time, and {culprit} is shut
          in the cell under the clock tower. {twist.after}
        - >-
          *If they name the kidnapper and fetch the Member:* The Member enters in one boot, as {culprit} leaves
          between two constables. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they trade silence for the key:* The Member is said to have overslept, and {culprit.surname} does
          as the whip says for life.
        - >-
          *If they trade silence for the key:* {culprit.surname} gives up the key, and is thanked in the
          newspapers for helping with the search.
    - title: The wrong culprit
      text:
        - "*If they accuse an innocent:* The crowd is given {scapegoat}'s name, and the Bill is lost by one."
        - "*If they accuse an innocent:* {scapegoat} is still protesting when the tellers come in."
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* A cleaner finds the Member next morning, and the Bill waits twelve years."
        - "*If they name nobody:* The Member wakes to a ruined name, and the owners put up a drinking fountain."

  stakes:
    - stake: The trade that this Bill would tame killed your father.
      moment: >-
        When the crowd in Palace Yard turns ugly, it will listen to {name}. A short speech unticks one step of
        the countdown.
    - stake: "{victim} asked you to guard him, and you thought he was fussing."
      moment: >-
        In the Member's room {name} recalls his grumbling about his friends. Give {name} two suspects' motives.
    - stake: You gathered the evidence on which the Bill rests.
      moment: >-
        In the Member's room {name} can hand {talker.surname} an hour's worth of facts. Untick one step of the
        countdown, once.
    - stake: Your family's money comes from the works, and you are ashamed of it.
      moment: The Vulcan Club has to admit {name}, who can bring one guest and ask for the telegram outright.
    - stake: "{friend} brought you into politics."
      moment: >-
        {friend.surname} takes {name} aside at the cabmen's shelter or before, and owns up to the secret on
        {friend.their} card, to save time.
    - stake: You were once carried out of the gallery for shouting.
      moment: >-
        At the reveal {name} knows a back stair from the old days, which gives a boost to the run for the lobby.
    - stake: "{rival} broke a promise to you, and prospered by it."
      moment: "{rival.surname} begs {name} to keep {rival.their} secret from the whip, and so gives it away."
    - stake: You have bet a year's income that the Bill will pass.
      moment: >-
        {name}'s bookmaker is at the cabmen's shelter, and knows one opponent who can be lured from the vote.

  handouts:
    - kind: letter
      title: The cabman's complaint
      scene: shelter
      heading: To the Public Carriage Office
      text:
        - - >-
            Sirs, I wish to complain of a fare taken up in Palace Yard, done up in a rug, with luggage that snored.
          - >-
            Sirs, I have driven twenty years and never been so used as tonight, by a party in a rug with a long
            parcel.
        - "{paper}"
        - - All I had for it was twopence.
          - I ask for one and six, and to know if I am an accessory.
      signed: "{cabman}, badge 4417"
    - kind: telegram
      title: The inquiry agent's wire
      scene: club
      heading: TO THE SECRETARY VULCAN CLUB
      text:
        - - FOLLOWED YOUR MUFFLED CALLER AS ORDERED STOP NEVER SAW FACE STOP
          - REGRET CANNOT NAME YOUR WELL WISHER STOP FACE COVERED THROUGHOUT STOP
        - "{paper}"
        - [EXPENSES FOLLOW STOP, AM WET THROUGH STOP]
      signed: ARGUS INQUIRIES

  fights:
    - name: Not a member
      scene: club
      trigger: >-
        The fight starts as the party leaves the club. The owners have decided that the detectives should miss
        the vote too.
      place: The steps of the Vulcan Club
      leader: society-duellist
      followers: hired-footman
      role: The owners' champion
      wants: you in hospital until the vote is over.
      quote: I believe you looked at me. I must ask for satisfaction.
      read_aloud: >-
        A glove lands at your feet. Behind its owner, the club's footmen are forming a line across Pall Mall.
      goal: Get back to Westminster with the telegram.
      success: Two of the owners' Members are too ashamed to vote.
      failure: A doctor detains you, and the countdown moves on.
      concession: Apologise in writing, for tomorrow's papers.
      boosts:
        - name: The revolving door
          skill: Crafts
          text: It is driven by steam, and has a top speed.
        - name: Champagne on ice
          skill: Shoot
          text: Two dozen corks, all loaded.
    - name: Off the rank
      scene: shelter
      trigger: The fight starts when the cabman begins to talk. The owners' men have come to remove him.
      place: The cabmen's shelter
      leader: prizefighter
      followers: works-guard
      role: The owners' strike-breaker
      wants: the cabman out of London tonight.
      quote: He has won a holiday. Stand aside.
      read_aloud: The whole hut tilts. Outside, a gang in works jackets has put a chain round it.
      goal: Keep the cabman from being carried off.
      success: The crowd in Palace Yard hears of it, and takes heart.
      failure: He is taken, leaving his complaint on the table, and the countdown moves on.
      concession: Let him go, at a fair price that he names himself.
      boosts:
        - name: The tea urn
          skill: Physique
          text: Five gallons, on the boil.
        - name: Thirteen cabmen
          skill: Rapport
          text: Each has a whip and a grievance.
