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
        aim: cap the chimneys that poison the factory towns
    seat: [Bow and Bromley, West Salford, Mid Durham, Dundee]
    how:
      - id: carpet
        text: had the Member carried out in a roll of carpet
        sign: >-
          The carpet is gone. Two workmen say that someone muffled in a travelling rug tipped them to take it for
          cleaning.
      - id: chair
        text: had the Member carried out in the case of his own grandfather clock
        sign: >-
          The works of a grandfather clock are hidden under the desk. Two workmen say that someone muffled in a
          travelling rug tipped them to take its case for repair.
      - id: statue
        text: had the Member crated and carried out as a statue of Mr Pitt
        sign: >-
          A newly delivered statue of Mr Pitt is hidden behind the curtain. Two workmen say that someone muffled
          in a travelling rug tipped them to take its crate away.
    twist:
      - id: turncoat
        text: >-
          Nobody knows that {victim.surname} lost his nerve this afternoon, and meant to withdraw the Bill
          tonight.
        sign: >-
          The kidnapper left the Member's despatch case in the cab. It holds a new last page for his speech, which
          withdraws the Bill. When he is found, let a player talk him round; it needs no roll.
        after: "{victim.surname} finds his nerve at the lobby door, and the Bill passes."
      - id: clause
        text: >-
          One word slipped in at the printer's would turn the Bill inside out, and only {victim.surname} has
          noticed.
        sign: >-
          The kidnapper left the Member's despatch case in the cab. His copy of the Bill has a stray "not" ringed
          in clause nine, which reverses its meaning. The party can warn the whip now, so that an amendment is
          ready.
        after: "{victim.surname}, barely awake, gets the stray word struck out, and the Bill passes."
      - id: heart
        text: >-
          {victim.surname} has a weak heart, which he has hidden from everyone, and his drops are due at midnight.
        sign: >-
          The kidnapper left the Member's despatch case in the cab. It holds heart drops, labelled, "Without fail
          at midnight." He will be gravely ill without them, and telling the suspects so gives a boost at the
          reveal.
        after: "{victim.surname} is given his heart drops, and the Bill passes."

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
        - He has two of his own waverers locked in a bathroom until the vote.
        - He has already told the Prime Minister that the Bill is safe.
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
        - the one and six that he is still owed.
        - to know if he has done a crime.
      quote:
        - I have carried gentlemen in that state before, but never as luggage.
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
        - My own daughter works in one of their factories. I merely mention it.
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
        - Six feet long, and at night? I took it for a body. It usually is.
        - They paid in advance, so I did not like to ask.

  suspects:
    - id: secretary
      role: The Member's secretary
      icon: quill-ink
      skills: [Notice, Lore, Deceive]
      appearance:
        - "{They} {carries|carry} the Member's spare collar everywhere."
        - "{They} {sorts|sort} your questions into urgent and other."
      wants:
        - the Member found, and his speech with him.
        - a quarter's wages.
      quote:
        - The Member is never late. I do not allow it.
        - I wrote the part of his speech that makes people cry.
      facts:
        his diet: knew
      alibi:
        - I was in the Library, looking for a quotation.
        - I had gone to get the Member's spare boots stretched.
      secrets:
        - text: "{They} {answers|answer} the Member's constituents with a rubber stamp."
          sign: "{full_name} has the Member's signature on a rubber stamp, still wet."
        - text: "{They} {belongs|belong} to the other party."
          sign: "{full_name} was seen yesterday going into the other party's whips' office by the back way."
      motives:
        - text: "{They} wrote the whole Bill, and {is|are} not mentioned."
          guilt: The Member had called {them} "my typewriter" in front of the Prime Minister.
        - text: The owners have a post for {them} at £600 a year, should the Bill fail.
          guilt: Nobody asked {them} to do it, but {they} had been poor for so long.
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
        - Kidnapped is worth a thousand votes. Dead is worth two thousand.
        - Principles are lovely. I have to hire the hall.
      alibi:
        - I was standing a voter a drink, and he has since wandered off.
        - I was at the telegraph office, but I thought better of it.
      secrets:
        - text: Two hundred of {their} voters are dead and buried.
          sign: "{full_name} has a list of names, all with little crosses beside them."
        - text: "{They} {has|have} a new candidate picked out, in case the Member should fall."
          sign: "{full_name} has already ordered posters for a by-election."
      motives:
        - text: The Bill would shut the biggest works in {seat}, and cost the Member his seat there.
          guilt: "{surname} had canvassed every street, and meant to save the man from himself."
        - text: "{victim.surname} has been asking how his election was won."
          guilt: "{surname} had won it for him by bribery, and the Member meant to tell the House so tonight."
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
        - I was lost in this building for two hours. It is meant to do that.
      secrets:
        - text: "{They} {dines|dine} with a duchess on Thursdays."
          sign: "{full_name} was seen by a cabman last week, slipping out of a carriage with a coronet on it."
        - text: The strike fund is empty.
          sign: "{full_name} will not let anyone lift the strike fund's box."
      motives:
        - text: "{They} {calls|call} the Bill a sop, meant to head off a national strike."
          guilt: A defeat tonight would bring every factory out, and {they} wanted that more than the Bill.
        - text: "{victim.surname} dropped the clause for widows' pensions."
          guilt: >-
            {surname} had promised those widows, by name, and would sooner have no Bill than one that left them
            out.
    - id: kin
      role: The Member's married sister
      icon: pearl-necklace
      skills: [Rapport, Resources, Notice]
      gender: female
      appearance:
        - She has brought sandwiches for her brother, and lets nobody touch them.
        - She is composed, and has shredded one glove.
      wants:
        - her brother home, with or without the Bill.
        - the reporters sent away.
      quote:
        - My brother used to hide before his birthday parties, too.
        - My brother has not had his dinner.
      kin: victim
      alibi:
        - I was in the Ladies' Gallery, behind a grille that is there to hide us.
        - I was waiting in the wrong lobby, I am told.
      secrets:
        - text: She writes pamphlets for women's suffrage, under another name.
          sign: "{full_name} smells of printer's ink, and has a packet that she will not put down."
        - text: She had her brother followed all last month, fearing that he had a mistress.
          sign: "{full_name} has a private detective's list of the Member's movements, which ends a week ago."
      motives:
        - text: Her whole fortune is in factories that the Bill would ruin.
          guilt: Her brother had not asked her, or even noticed whose money he was being noble with.
        - text: She has had letters threatening her brother's life if he speaks.
          guilt: Her brother would not go to the police, so she put him where he could not be shot.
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
        - the credit, if the Bill should pass after all.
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
        - text: He and {victim.surname} are rivals for one place in the Cabinet.
          guilt: A man who missed his own Bill would be a joke for life.
        - text: The owners hold his debts, and will call them in if the Bill passes.
          guilt: He dared not vote against it himself, and thought of this without their help.

  premise:
    - >-
      The {bill} would {bill.aim}, and tonight it hangs on one vote. Its author, {victim}, Member for {seat}, has
      vanished from inside the Houses of Parliament.
    - >-
      {victim}, Member for {seat}, was last seen entering his room in Parliament at six. His {bill} would
      {bill.aim}, and without his vote it dies tonight.
  truth:
    - - >-
        {victim} holds the deciding vote on the {bill}, and the factory owners have failed to buy him. He feared
        his enemies in the Palace of Westminster, but took no care against his friends.
      - >-
        The factory owners hate the {bill}, which cannot pass without {victim}. Somebody near him at the Palace of
        Westminster has a private reason to want him absent, though not dead.
    - - The kidnapper is **{culprit}**, one of the Member's own circle.
      - "**{culprit}** took {victim.surname}, without the owners' help, though they are glad of it."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - "{culprit.surname} drugged the Member's six o'clock tea, came back when the chloral had worked, and {how}."
      - "{culprit.surname} put chloral in the six o'clock tea, and half an hour later {how}."
    - - >-
        {victim.surname} went by cab to a wharf, by boat back to the Palace, and by trolley and hoist to a locked
        loft that only {culprit.surname} can point out. To make the owners look guilty, the kidnapper then called at
        their club, muffled, with the news.
      - >-
        {victim.surname} left by cab, as a false trail, and was brought back by river. A trolley and a hoist took
        him to a loft in the Palace, and only the kidnapper knows which, or has the key. The kidnapper then took the
        news to the owners' club, face covered, to draw suspicion there.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open at nine, with {client.surname} hurrying the investigators into the Member's empty room.
      He wants the news kept from the police and the press, and a reporter is coming down the corridor now.
    - >-
      Open in the gallery at nine. {victim.surname} was due to speak at eight, and his ally {talker.surname} has
      been filling in ever since. The whip passes up a note, which must be answered at once: "Come to his room.
      How soon can you find him?"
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
          Five thousand workers in Palace Yard hear that the Member has betrayed them. The investigators must calm
          the crowd or go round it.
        - >-
          Mounted police face five thousand angry workers in Palace Yard. The investigators must calm the crowd or
          go round it.
    - title: The voice fails
      text:
        - >-
          {talker.surname} is warned for repetition, and begins to sway. Until he is sent something to say, no
          step can be unticked.
        - >-
          {talker.surname} dries up, amid shouts for the vote. Until he is sent something to say, no step can
          be unticked.
    - title: The bell
      text:
        - >-
          The division bell rings, and Members have eight minutes to reach the voting lobby. Play the reveal just
          before it rings.
        - >-
          Eight minutes after the division bell rings, the doors are locked for the vote. Play the reveal just
          before the bell.
  complications:
    - The Serjeant at Arms arrests an investigator for sitting on the wrong bench.
    - "{suspect} is seen taking an envelope from an owner's man. It only offers a reward for gossip."
    - A ransom note arrives from somebody who has only heard the rumour.
    - An actor is found who looks rather like the Member, and the whip is tempted.

  scenes:
    - id: room
      title: The Member's room
      icon: desk-lamp
      read_aloud:
        - >-
          Official reports are stacked to the Gothic ceiling. A tea tray stands on the desk, and one boot lies on
          the floor.
        - >-
          The room has as much carving as a cathedral. The Member has left his hat on the peg, his tea things on
          the desk and one boot under it.
      text:
        - >-
          Only the {count} suspects went in, one at a time, while the tea stood waiting. So says the corridor's
          policeman, who went to supper at six, once the Member was inside. The whip attaches the suspects to the
          party as a search committee. Their alibis are for half past six.
        - >-
          A messenger saw just {count} people go in, each alone, while the tea stood waiting. He went off duty when
          the Member arrived at six. All {count} are close to the Member, and they come along wherever the party
          goes, to help with the search. Their alibis are for half past six.
      play:
        - >-
          {client.surname} explains that the vote comes as soon as {talker.surname} stops speaking, and that
          searching the Palace would take a week. So the party must find who took the Member, and make them tell.
          {talker.surname} looks in for a moment, while a friend spins out a point of order.
        - >-
          {client.surname} says that the Palace has too many rooms to search, so the kidnapper must be made to
          talk. He will not call in Scotland Yard, because the scandal would sink the Bill. {talker.surname}, who
          is holding off the vote by talking, looks in during a point of order and begs them to hurry.
      who: [client, talker]
      learn:
        - "{how.sign}"
        - - The dregs smell of chloral, enough to keep the Member asleep until somebody shakes him hard.
          - The tea was drugged with chloral, by someone who took care not to overdo it.
      evidence:
        - name: hand
          clues:
            left: >-
              The Member is right-handed, but whoever poured his drugged tea left the pot's handle and the spoon
              on the left. The kidnapper is left-handed.
            right: >-
              The Member is left-handed and his tray is laid so, but whoever poured his drugged tea turned the pot
              about to use the right hand. The kidnapper is right-handed.
        - name: his diet
          clues:
            knew: >-
              Whoever poured the drugged tea sweetened it with saccharin, for the Member gave up sugar on Monday.
              The kidnapper had been told of the diet.
            did not know: >-
              The kidnapper left a cup poured and sugared, but the Member gave up sugar on Monday, and poured
              himself another cup from the drugged pot. The kidnapper had not heard of the diet.
          known:
            room: The Member's diary for Monday says that he has given up sugar, and told only {these}.
            shelter: >-
              Another cabman overheard the Member telling {these} that he had given up sugar, and that nobody else
              was to know.
      rolls:
        - skill: Investigate
          difficulty: 1
          text: to search the desk before the cleaners come
          success: You find the Member's notes, which will keep the debate going for an extra hour.
          cost: You are taken for a thief, and the countdown moves on.
        - skill: Contacts
          difficulty: 1
          text: to get the run of the Palace
          success: "A doorkeeper lends you his badge: a boost to use tonight."
          cost: You are given a very slow escort, and the countdown moves on.
      leads:
        - to: shelter
          text:
            - A heavy load left Palace Yard by four-wheeler at half past six.
            - The workmen put their load into a cab from the Palace Yard rank.
        - to: club
          text:
            - A card from the Vulcan Club, where the factory owners meet, was used to measure the drug.
            - At the Vulcan Club, the factory owners were drinking to victory before anyone had missed the Member.
        - to: wharf
          text: A tide table on the floor has tonight's high water marked, and "Millbank wharf" in block capitals.
    - id: shelter
      title: The cabmen's shelter
      icon: horse-head
      read_aloud:
        - >-
          Thirteen cabmen are wedged round a table in a green hut. A notice forbids swearing, gambling and politics.
        - The hut smells of wet capes and frying. Outside, one horse looks more tired than the rest.
      text:
        - >-
          The cabman who took the load from Palace Yard has written out a complaint about his fare, who whispered
          and was hidden in a travelling rug.
        - >-
          The cabman thought that he was moving furniture until it snored. His fare, a whisperer wrapped in a
          travelling rug, underpaid him, and he has written a complaint.
      play:
        - >-
          Only cabmen may enter the shelter, so the party must be invited or talk through the hatch.
          {cabman.surname} fears for his licence, and says at first that he was in Kilburn. Assured that he is a
          witness and no more, he hands over his complaint and shows his cab.
        - >-
          {cabman.surname} tells the story through the hatch, since only cabmen may come in, and it has grown with
          telling. The written version is the true one. He parts with it for the money that he is owed, and lets
          the party look in his cab.
      who: [cabman, agent, organiser]
      learn:
        - "{twist.sign}"
        - - text: The load snored all the way to a wharf in Millbank, where it was put into a boat.
            needs: ['!hours-2']
          - text: The load snored all the way to the river, where the cabman saw his fare row it back to the Palace.
            needs: [hours-2]
          - text: >-
              To judge by the snores, the Member was no worse than drugged when the cab set him down at Millbank.
            needs: ['!hours-2']
          - text: >-
              The Member was alive and snoring when the fare put him in a boat and rowed back to the Palace's
              river stairs.
            needs: [hours-2]
      evidence:
        - name: tobacco
          clues:
            smokes: >-
              The cabman's complaint says that the fare smoked all the way and burnt the cushion. The kidnapper
              smokes.
            never smokes: >-
              The cabman's complaint says that the fare saw his pipe, and would not get in until it was out. The
              kidnapper cannot bear tobacco.
          paper:
            smokes: >-
              The fare smoked cigarettes the whole way, through a gap in the rug, and has burnt my cushion in
              two places.
            never smokes: >-
              The fare could not abide the sight of tobacco, and would not get in until I put my pipe out, and me
              sitting outside in the wind.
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
              I was sent the long way, down courts I never knew, and told in a whisper that they had bowled a hoop
              there as a child.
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
          success: Every cab in Westminster is yours tonight, and you gain an hour.
          cost: You buy thirteen suppers, and lose an hour while they are eaten.
        - skill: Notice
          difficulty: 1
          text: to go over the cab inch by inch
          success: You find a torn corner of the rug, a boost for the reveal.
          cost: The cab is hired with you in it, and the countdown moves on.
      leads:
        - to: wharf
          text:
            - The cab set down at a wharf in Millbank.
            - The cabman saw his fare hire a skiff at the Millbank wharf.
        - to: club
          text: Later, someone in the same travelling rug took another cab to the factory owners' club.
        - to: vents
          text: The fare dropped a plan of the Palace's air shafts.
    - id: club
      title: The Vulcan Club
      icon: factory
      read_aloud:
        - >-
          From the hall you can see a fireplace that would take a locomotive. Round it, a dozen large men are
          being careful not to smile.
        - The hall's pillars are cast iron, painted to look like marble. Waiters hurry past with more champagne.
      text:
        - >-
          Shortly before eight, a muffled caller told the factory owners that the Member would miss the vote, and
          left on foot. They sent an inquiry agent to follow, and he has wired a report.
        - >-
          Someone hidden in a rug called on the factory owners before eight, to promise that the Member would miss
          the vote. Their inquiry agent followed the caller back to Westminster, and has wired a report.
      play:
        - >-
          {porter.surname} guards the members' peace, and lets visitors no further than the hall. The inquiry
          agent's telegram is in the rack behind him, and he can be bribed, distracted or appealed to. Any owner
          who is cornered says truthfully that he has no idea where the Member is.
        - >-
          Visitors get no further than the hall, where the owners stroll out to gloat. They have read the telegram
          and put it back in the porter's rack. {porter.surname}, who dislikes them, will look the other way if
          given a reason.
      who: [porter, colleague]
      learn:
        - - >-
            The owners did not plan it and cannot name the caller, but have sent men to see that the Member stays
            lost.
          - The owners know neither who took the Member nor where he is, but their men are out to hinder the search.
      evidence:
        - name: stick
          clues:
            carried: >-
              The wire has the caller leaning on a stick all the way down Pall Mall. The kidnapper walks with one.
            none: The wire has the caller striding off with both hands empty. The kidnapper uses no stick.
          paper:
            carried: CALLER LEANED ON STICK WHOLE LENGTH OF PALL MALL STOP FERRULE WELL WORN STOP
            none: CALLER HAD NO STICK OR UMBRELLA AND STRODE OUT BRISKLY STOP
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
          text: to be taken for someone rich enough to join
          success: An owner boasts of one suspect's secret.
          cost: You see the wire, and are then thrown down the steps.
        - skill: Stealth
          difficulty: 1
          text: to go through the porter's rack unseen
          success: Besides the wire, you find a note that gives away one suspect's secret.
          cost: You get the wire, but are seen, and lose an hour explaining.
      leads:
        - to: shelter
          text:
            - The caller came in a four-wheeler from the Palace Yard rank.
            - "The porter knows the cab that brought the caller: it works from the shelter in Palace Yard."
        - to: vents
          text: The caller's rug shed tufts of the cotton wool that filters the Palace's air shafts.
    - id: wharf
      title: The wharf at Millbank
      icon: wooden-pier
      hours: 3
      read_aloud:
        - >-
          Hay barges creak in the dark. Downstream the clock tower shows its lamp, which means that the House
          still sits.
        - A skiff is tied up at the foot of a slimy ladder. Its bow is freshly scraped.
      text:
        - >-
          The kidnapper hired a skiff here, rowed off with a long, heavy load, and brought the boat back empty in
          half an hour.
        - >-
          The trail seems to lead out of London by river, but the kidnapper returned the hired skiff in half an
          hour, without its load.
      play:
        - >-
          {boatman.surname} lowered the load into his skiff and watched it go, but the rug hid the rower's face and
          figure. He talks for a shilling. The skiff was back so soon that it can only have gone to the Palace; let
          the players work that out.
        - >-
          {boatman.surname} assumes that the party is after a corpse, and is relieved to hear otherwise. He saw
          nothing of the rower but a rug, though he loaded the boat and watched how it went. He will lend the skiff
          to anyone for half a crown.
      who: [boatman, secretary, kin]
      learn:
        - - The skiff has yellow stone dust on its bow, from the Palace's own river stairs.
          - The only landing near enough for so short a trip is the Palace's river stairs.
      evidence:
        - name: build
          clues:
            stout: >-
              The boatman watched the skiff go off nearly awash where the rower sat, though the load at the other
              end weighed fourteen stone. The kidnapper is stout.
            slight: >-
              The boatman watched the skiff go off with its bow in the air, the rower far outweighed by a load of
              fourteen stone in the stern. The kidnapper is slight.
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
              A photograph of the Member's river picnic shows {these} winning a rowing cup, and the other
              suspects, who cannot row, being rescued.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to row the same course
          success: "You find where the load was landed: a boost for the reveal."
          cost: The tide takes you to Lambeth, and the countdown moves on.
        - skill: Provoke
          difficulty: 0
          text: to make the boatman stand by his story
          success: "He will swear to it: a boost for the reveal."
          cost: He sells your names to the owners, whose men cost you an hour.
      leads:
        - to: vents
          text: The Palace's river stairs lead into its air shafts.
        - to: shelter
          text: The boatman knows the cabman who brought the load.
    - id: vents
      title: The Palace air shafts
      icon: cellar-barrels
      hours: 4
      read_aloud:
        - >-
          Brick tunnels run off in all directions, full of warm wind. Through a grating overhead, the debate
          sounds like the sea.
        - >-
          You are under the floor of the Commons. Through the ironwork you can see the soles of the government.
      text:
        - >-
          The kidnapper wheeled the Member through here on a coal trolley. The tracks end where nine shafts meet,
          each with its own hoist.
        - >-
          The Member came this way on a coal trolley, and went up by one of nine hoists. Every sound carries a long
          way in the shafts.
      play:
        - >-
          The attendant who works the fans is lonely and glad of visitors. He heard the kidnapper but saw nothing.
          Each hoist serves a different tower, and nothing shows which was used.
        - >-
          Anything said here above a whisper is heard in the Commons. The attendant who works the fans tells what
          he heard, in mime if need be. Each hoist serves a different tower, with dozens of locked doors.
      learn:
        - - A snore comes faintly down the shafts, but the echoes make it hard to place.
          - Distant snoring shows that the Member is alive, and somewhere high in the building.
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
              The attendant heard someone pushing a trolley, and sneezing so that the Speaker said, "Bless you."
              The kidnapper has a heavy cold.
            no cold: >-
              The attendant heard someone heave a trolley the whole length of the dusty shafts, without one
              cough or sniff. The kidnapper has no cold.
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
          text: A scrap of paper by the hoists gives the address of the Vulcan Club, where the factory owners meet.
    - id: reveal
      title: ["Before the bell", "The Bill's last friends"]
      icon: magnifying-glass
      final: true
      read_aloud:
        - Marble statesmen look down on the whole company. Through the doors, a hoarse voice says, "And finally."
        - >-
          The whip shuts you all into a committee room and stands against the door. Everyone glances at the bell
          on the wall.
      play:
        - >-
          {client.surname} has gathered the suspects, and {talker.surname} is on his last page. Let the players
          clear the innocent one at a time. An innocent who is accused cannot say where the Member is; allow one
          more try before the bell.
        - >-
          Ask the players to make their case in five minutes, by a real clock if they enjoy that. With the right
          name they still have a drugged man to wake and get to the lobby. Without it, the vote is taken and he is
          not there.
      who: [client]
      rolls:
        - setup: >-
            Once named and faced with the clues, {culprit.surname} says which loft it is and gives up its key,
            just as the bell rings. The hoist is too slow, there are three hundred stairs, and the Member is
            still asleep.
          skill: Physique
          difficulty: 2
          text: to get him to the lobby in eight minutes
          success: He arrives on his feet.
          cost: He is bundled through the closing door, and you take 2 stress.
        - setup: >-
            Once named and faced with the clues, {culprit.surname} says which loft it is, but asks a promise of
            silence in return for its key.
          skill: Provoke
          difficulty: 2
          text: to get the key without promising anything
          success: You get the key, and the Member is fetched in time.
          cost: You must give the promise, or break the door down for 2 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the kidnapper and fetch the Member:* {twist.after} Afterwards {culprit} is shut in the
          cell under the clock tower.
        - >-
          *If they name the kidnapper and fetch the Member:* {twist.after} He is cheered, in his one boot, while
          two constables come for {culprit}.
    - title: A deal in the shadows
      text:
        - >-
          *If they trade silence for the Member:* He is said to have overslept, and {culprit.surname} does
          as the whip says for life.
        - >-
          *If they trade silence for the Member:* {culprit.surname} gives up the key, and is thanked in the
          newspapers for helping with the search.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* The crowd is given {scapegoat}'s name, and the Bill is lost for want of
          one vote.
        - "*If they accuse an innocent, for instance:* {scapegoat} is still protesting when the Bill is voted down."
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* The Member is found next day, barely alive, and the Bill waits twelve years."
        - "*If they name nobody:* The Member wakes to a ruined name, and the owners put up a drinking fountain."

  stakes:
    - stake: You lost a friend to the very evil that this Bill would end.
      moment: >-
        When the crowd in Palace Yard turns ugly, it will listen to {name}. A short speech unticks one step of
        the countdown.
    - stake: "{victim} told you last week that he feared the factory owners, and you thought he was fussing."
      moment: >-
        {name} has visited the Member's room before, and sees at once what is out of place: a boost for any roll
        there.
    - stake: You lately helped to collect workers' statements in support of the Bill.
      moment: >-
        Once, at any time, {name} can send {talker.surname} an hour's worth of statements to read out. Untick one
        step of the countdown.
    - stake: One of the factory owners owes you a favour, and you are not proud of it.
      moment: At the Vulcan Club {name} can call in the favour, and be handed the telegram outright.
    - stake: "{friend} once helped you out of a scrape."
      moment: >-
        {friend.surname} takes {name} aside after the first scene, and owns up to the secret on {friend.their}
        card, to save time.
    - stake: On your last visit to Parliament you were lost for hours on its back stairs.
      moment: At the reveal {name} remembers a short cut to the lofts. The time in hand is a boost for the last roll.
    - stake: "{rival} broke a promise to you, and prospered by it."
      moment: >-
        {rival.surname} thinks that {name} knows the secret on {rival.their} card, begs for silence, and so gives
        it away.
    - stake: You have made a rash bet that the Bill will pass.
      moment: The cabman has backed the Bill too. On hearing of {name}'s bet, he hands over his complaint at once.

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
            load that snored.
        - "{paper}"
        - - All I had for it was twopence, and I am owed one and six.
          - I ask for the one and six still owing, and to know if I am an accessory.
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
      read_aloud: A glove lands at your feet. Behind its owner, the club's footmen bar your way into Pall Mall.
      goal: Get past them, and away from the club.
      success: The owners' side is thrown into confusion. Untick one step of the countdown.
      failure: You are kept waiting for the club's doctor, and the countdown moves on.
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
      trigger: >-
        The fight starts once the party has the cabman's complaint. The factory owners want the Member to stay
        lost, and have paid to have this witness removed.
      place: The cabmen's shelter
      leader: prizefighter
      followers: works-guard
      role: The owners' strike-breaker
      wants: the cabman out of London tonight.
      quote: He has won a holiday. Stand aside.
      read_aloud: >-
        A chain rattles round the hut, and the whole thing begins to tilt. Somebody shouts for the cabman to be
        sent out.
      goal: Keep the cabman from being carried off.
      success: The crowd in Palace Yard hears of it, and takes heart. Untick one step of the countdown.
      failure: He is taken, though you keep his complaint, and the countdown moves on.
      concession: Let him be taken to the seaside, at a price that he names himself.
      boosts:
        - name: The tea urn
          skill: Physique
          text: Five gallons, on the boil.
        - name: Thirteen cabmen
          skill: Rapport
          text: Each has a whip and a grievance.
