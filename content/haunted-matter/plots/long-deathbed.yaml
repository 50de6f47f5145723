- id: long-deathbed
  name: The Long Deathbed
  text: Nobody in the parish has died since spring, and nobody has been born.
  icon: tombstone
  tags: body-horror
  peoples: jaruga, free-lands
  title: [The Long Deathbed, No Room at the River, The Year Without a Funeral]
  motif:
    - Nobody in {town} can die, so nobody there can be born.
    - Death has stopped in {town}, and until its souls can leave, no new ones can arrive.

  details:
    town: [Osier Cross, Marl, Hobb's Ferry, Low Tansy]
    mishap:
      - a fall from the mill roof
      - a kick from a plough horse
      - a night under the weir
      - a dish of the wrong mushrooms
    count: [nineteen, twenty-three, thirty, twenty-six]
    cause:
      - id: bell
        tags: bell
        text: >-
          Souls in {town} leave when the passing bell rings. In spring {reeve}, the reeve, took out its clapper, to
          keep {reeve.their} dying spouse one more night, and has never put it back.
        cure: Ringing the bell will end it, but only its own clapper will do. {spouse.name} will be the first to die.
        barn: >-
          All the dying say the same thing. They are waiting to hear something ring, and cannot leave before it does.
        hall: >-
          {spouse.name} knows that there is something long and iron under the mattress, and has not liked to mention it.
        cottage: >-
          The first child fell overdue a week after the first of the dying failed to die. Whatever this is, it began
          with the deaths.
        yard: >-
          The passing bell swings without a sound. Its clapper was unbolted, and the ladder was last lent to the
          reeve. The sexton has not dared to ask why.
        sign: the silenced passing bell
        page: Pulled the bell rope and heard nothing. Am I going deaf?
        prize: >-
          The priest's unsent letter. It says that the reeve came down the bell tower one night in spring, with
          something long and heavy under a cloak.
      - id: knot
        tags: knot
        text: >-
          In spring {midwife}, the midwife, saw that one mother, {mother.name}, would not survive her labour, and tied
          a charmed cord round her to put it off. The knot shut the door through which souls come and go in {town}.
        cure: >-
          Untying the cord will end it. But {mother.name}'s child lies crosswise, and the birth will kill her unless
          the child is turned or a surgeon is found.
        barn: All the dying complain of the same dream. They stand in a queue at a door, and someone has tied the latch.
        hall: >-
          By the reeve's records, the trouble began with the births. {mother.name}'s labour stopped nine days before
          anyone failed to die.
        cottage: >-
          {mother.name} wears a knotted red cord round her belly, over her dress. The midwife told her that it is for
          backache and must never come off.
        yard: >-
          The passing bell is in good order, but every rope in the yard has worked itself into the same midwife's
          knot.
        sign: the charmed knot
        page: The knot in my girdle will not come undone. Nor will my bootlaces.
        prize: >-
          The priest's book of forbidden charms, with a page on cords torn out. A note inside says that he lent it to
          the midwife in spring.
      - id: fare
        tags: fare
        text: >-
          The dead of {town} are buried with a coin for the river god's ferry. In spring a flood ruined the sowing, so
          {sexton}, the sexton, dug up ten years of fares and gave them to the town for winter grain. The robbed dead
          have come back, and block the way to the ferry.
        cure: >-
          Burying the coins in the graveyard again will end it. But the money is locked in the reeve's chest, and
          without it the town will go hungry.
        barn: >-
          All the dying have been as far as the river. They say that the bank is packed with neighbours whom they saw
          buried, all turning out empty pockets.
        hall: >-
          The town chest holds four hundred small coins, left in spring by an unknown giver, with earth still on them.
          Without them the town cannot buy enough grain for the winter.
        cottage: >-
          In spring, just before the trouble began, {midwife.name} dressed the sexton's hands. They were raw from far
          more digging than the funerals explained.
        yard: >-
          The turf on hundreds of graves has been lifted and neatly put back. Anyone who lies down here can hear a
          crowd muttering.
        sign: the coins stolen from the dead
        page: Dreamed of a man I buried last year. He asked if I could spare a coin.
        prize: >-
          The priest's tally of disturbed graves, and a sieve with the sexton's initials and a coin stuck in its mesh.
    twist:
      - id: lord
        tags: lord
        text: >-
          Word has spread. A dying margrave is camped inside the stones, and his captain, {captain}, will arrest
          anyone who meddles with the miracle.
      - id: witness
        tags: witness
        text: >-
          In summer the innkeeper stabbed {pedlar}, a pedlar, who now lies awake at the bottom of a dry well. A stable
          hand has been blamed.

  cast:
    - id: reeve
      role: The reeve
      icon: wax-seal
      authority: executive
      weapon: Staff of office
      appearance:
        - Wears the chain of office over a nightshirt, and jumps whenever a board creaks.
        - Grey with lack of sleep. {They} {carries|carry} a spoon and a feeding cup to council meetings.
      wants:
        - to seem helpful, and to have nothing change.
        - the town kept calm, and another winter with {spouse.name}.
      secret:
        - needs: bell
          text: Hid the bell's clapper under {spouse.name}'s mattress, and would give it up if {spouse.name} asked.
        - needs: "!bell"
          text: Has taken the alchemist's deposit for three of the dying who have no family.
      quote:
        - There is no call to do anything hasty.
        - We had the best talk of our marriage last week.
    - id: spouse
      role: The reeve's spouse
      icon: bed
      appearance:
        - Waxen and cheerful on a heap of pillows. {They} {breathes|breathe} mainly in order to talk.
        - Cold to the touch, neatly combed, and delighted by any gossip.
      wants:
        - "{reeve.name} to get a night's sleep."
        - to know why visitors look so guilty.
      secret: Knows nothing of the unborn, since the reeve forbids visitors to mention them. Would ask to die if told.
      quote:
        - I feel quite well, considering.
        - Sit down, and tell me what I am not being told.
    - id: mother
      role: The overdue mother
      icon: baby-face
      gender: female
      appearance:
        - Enormous and hollow-eyed. She walks the lane all night, counting her steps aloud.
        - Props herself in doorways, unpicking and reknitting the same small cap.
      wants:
        - her child born alive, whatever it costs her.
        - someone to tell her the truth about her chances.
      secret:
        - Has hidden a jar of lamp oil, and means to burn the barn if nobody else acts.
        - Has twice walked to the stones, meaning to give birth outside whatever came of it, and twice turned back.
      quote:
        - Those people in the barn have had their turn.
        - It used to kick when I sang. Now it hardly stirs.
    - id: midwife
      role: The midwife
      gender: female
      icon: herbs-bundle
      weapon: Shears
      appearance:
        - Scrubbed raw to the elbows, with a packed bag that {they} never {puts|put} down.
        - Small and brisk. {They} {takes|take} the pulse of anyone who shakes {their} hand.
      wants:
        - a real surgeon brought to {town}.
        - "{mother.name}, {their} foster daughter, alive at the end of this."
      secret:
        - needs: knot
          text: Tied the cord, could not turn the child, and hoped to have found a surgeon long before now.
        - needs: "!knot"
          text: Gave four of the dying enough hemlock for an ox, at their request. It only hurt.
      quote:
        - Fifteen months. I have stopped telling them it will be any day.
        - Wash your hands, then ask your questions.
    - id: sexton
      role: The sexton
      icon: spade
      weapon: Spade
      appearance:
        - Oils a spade that is already gleaming, and measures people by eye as they talk.
        - Stooped, with clay in every crease. {They} {greets|greet} the headstones by name.
      wants:
        - to see a proper funeral again.
        - the open graves filled before the frost caves them in.
      secret:
        - needs: fare
          text: >-
            Robbed the graves to save the town from hunger, kept nothing, and has tried hard to believe that it did no
            harm.
        - needs: "!fare"
          text: Carried the dying priest over the line, as the priest had begged, and dug a grave in the woods.
      quote:
        - The graves are all dug. It is only a matter of who goes where.
        - It's the waiting I feel sorry for.
    - id: captain
      role: The margrave's captain
      icon: black-knight-helm
      needs: lord
      tier: strong
      authority: privileged
      weapon: Longsword
      appearance: Immaculate but for one shoulder, stained from lifting {their} master.
      wants: the margrave alive until his heir comes of age, in six years.
      secret: Has three times refused the margrave's order to carry him over the line.
      quote: If the margrave dies there will be a war. Weigh that against three babies.
    - id: pedlar
      role: The murdered pedlar
      icon: well
      needs: witness
      appearance: A voice from the dark, and a pale hand that waves when a lantern is lowered.
      wants: to last until the circuit judge comes, in ten days.
      secret: Was robbing the innkeeper's strongbox when stabbed.
      quote: No hurry. Well, some hurry.

  premise:
    - >-
      The town of {town} has sent for outsiders. Nobody has died there since spring, however badly they needed to, and
      three women are months past their time.
    - >-
      It is autumn, and {town} will pay any stranger who can help. Its sexton has had no funeral since spring and its
      midwife no birth, though plenty of both are overdue.
  truth:
    - "{cause}"
    - - >-
        Now nobody inside the boundary stones can die or be born. The tithe barn holds {count} of the dying, wide
        awake, while three overdue children wait for souls.
      - >-
        No souls leave the parish, so none arrive. The tithe barn holds {count} who should be in their graves, and
        three pregnancies have run to fifteen months.
    - - An alchemist camped just outside the parish wants the dying for study, and has vat-born creatures to fetch them.
      - >-
        Just beyond the boundary stones, where death still works, an alchemist with vat-born servants is bidding for
        the dying.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        Any cure kills all the dying within the hour, including six who would heal in another month. But the unborn
        have only two nights left.
      - >-
        The unborn will last only two more nights, but saving them kills all the dying: some in agony, some happy, and
        six who are slowly mending.
  start:
    - >-
      Dusk, at the boundary stones. A man who should have died of {mishap} is crawling towards the line, beyond which
      he can die, and his daughter has him by the ankle. Each of them begs the party for help.
    - >-
      Dusk, at the boundary stones. A man who should have died of {mishap} has dragged himself almost to the line. He
      politely asks the party to pull him over, so that he can die. His daughter runs up, screaming at them not to.
  reward:
    - The town offers 3 treasures and a goat.
    - The town offers the missing priest's horse, 2 treasures and a free grave each.

  countdown:
    - title: First night
      text:
        - The three mothers can barely feel their children move. They come to the party and demand a promise.
        - One of the three mothers can no longer feel her child move. She begs the party to hurry.
    - title: Next noon
      text:
        - The families of the dying barricade the barn against any cure. Getting in takes persuasion or stealth.
        - >-
          Half the town swears on the barn door to keep things as they are. The oath-takers stop answering the party's
          questions.
    - title: Second night
      text:
        - >-
          The alchemist stops offering money and sends the vat-born to seize the dying. Run the fight at the stones if
          the party steps in.
        - >-
          The vat-born raid the barn and haul some of the dying off to the stones. Run the fight if the party gives
          chase.
    - title: Second dawn
      text:
        - The unborn fade, and the mothers' kin come to the barn with lamp oil. No cure can save the children now.
        - The three children are lost, and no more will come to {town} while this lasts. The dying go on as before.

  scenes:
    - id: stones
      title: The boundary stones
      icon: menhir
      who: [sexton]
      read_aloud:
        - >-
          Two mossy stones flank the road. On your side the ditch is full of dead leaves. On the town's side, every
          leaf of the year still hangs on its twig.
        - >-
          A line of white stones crosses the fields. Just outside it lies a drift of dead flies, ankle deep, running
          as far as you can see.
      text:
        - >-
          Any of the dying who crosses the line is dead at once, so their families keep watch on them. Such a death
          frees no soul for the unborn, and a child carried out to be born would have none. {sexton.name} waits here
          most evenings with a barrow, just in case.
        - >-
          The dying need only cross the line to die, but their families seldom let them out of sight. Crossing does
          not help the unborn: a death outside makes no room inside, and a child taken out would be born without a
          soul. {sexton.name} has come to see whether this man gets through.
      play:
        - >-
          If the party helps the man over, he dies, and his daughter turns the other families against them. If not, he
          is carried back to the barn and complains of them to everyone. {sexton.name} explains that the trouble began
          in spring.
        - >-
          If the party lets the man cross, he thanks them and dies, and the families of the dying will distrust them.
          If they hold him back, he joins those in the barn who demand an end, and reminds the party of it at every
          visit.
      learn:
        - - The alchemist's wagon, just outside the line, came at midsummer, long after the trouble began.
          - The wagon outside the line is an alchemist's. It has been there only since midsummer.
        - - The priest fell ill and vanished at the end of summer, leaving the vestry locked.
          - Nobody has seen the priest since late summer, when he was very ill. His vestry is locked.
      rolls:
        - trait: persuasion
          text:
            - get father and daughter to agree on one more day
            - make peace between the man and his daughter until tomorrow
          cost:
            - she makes you promise to look for a way to save him.
            - you must swear to him that you will never ask him to wait again.
        - trait: medicine
          text:
            - ease the man enough to talk
            - dull the man's pain so that he can tell his story
          cost:
            - it takes an hour, and 1 fatigue.
            - you sit up with him, for 1 fatigue.
      leads:
        - to: barn
          text:
            - The daughter says that the tithe barn is full of others like her father.
            - The man came from the tithe barn, where the rest of the dying are kept.
        - to: yard
          text:
            - "{sexton.name} offers the party beds in a dry loft by the graveyard."
            - "{sexton.name} says that the priest was looking into it, and lived in the vestry, by the graveyard."
        - to: hall
          text:
            - The reeve will want to see any newcomers.
            - "{sexton.name} says that the party should report to the reeve."
        - to: camp
          text: A margrave's banner flies across the fields, inside the line. A soldier rides over to take your names.
    - id: hall
      title: The reeve's house
      icon: house
      who: [reeve, spouse]
      read_aloud:
        - >-
          A tray is laid for two, with one plate cut up small. Upstairs somebody takes a breath, and a long time later
          another.
        - >-
          Petitions are stacked up the stairs, a few on each step. At the top a door stands ajar on a room full of
          spring flowers, still fresh.
      text:
        - >-
          {spouse} has lain upstairs with a stopped heart since spring, in no pain and glad of visitors. {reeve.name}
          agrees to every request and acts on none.
        - >-
          {reeve.name} receives visitors at the bedside of {spouse}, whose heart gave out in spring. The two of them
          are plainly happy.
      play:
        - needs: bell
          text: >-
            Asked about the passing bell, {reeve.name} blames rust and changes the subject. If the party tells
            {spouse.name} about the unborn, {spouse.name} asks to die. The reeve then breaks down, and takes
            the clapper from under the mattress.
        - needs: knot
          text: >-
            The reeve did not cause this, and only dreads its ending. If pushed, {reeve.name} admits to dealing with
            the alchemist, and says that the priest suspected someone and wrote it down in the vestry.
        - needs: fare
          text: >-
            The reeve did not cause this, and only dreads its ending. If pushed, {reeve.name} admits to dealing with
            the alchemist. The town chest is opened only if the party finds another way to feed the town, or if
            {spouse.name} learns of the unborn and insists.
      learn:
        - "{cause.hall}"
        - - Nobody has died or been born inside the stones since spring.
          - >-
            The town has already consulted an abbess and two wizards. All three said that no god is angry, and that
            somebody local is responsible.
      rolls:
        - trait: intuition
          text:
            - see what the reeve dreads most, for advantage on any plea
            - find the reeve's weak spot, for advantage when you plead
          cost:
            - "{reeve.name} notices and has you followed."
            - somebody is set to follow you.
        - trait: influence
          text:
            - get the reeve's written order that the town must help you
            - be sworn in as the reeve's deputies
          cost:
            - a watchman goes with you, and reports back.
            - the reeve is told of everywhere you go.
      leads:
        - to: cottage
          text:
            - The midwife has sent five petitions this week, all begging for a surgeon.
            - Out on the stairs, the reeve whispers that the midwife is the one to ask about the unborn.
        - to: yard
          text:
            - The missing priest kept notes in the vestry, and the sexton has the key.
            - >-
              {spouse.name} recalls that the priest was writing everything down. His notes must still be in the
              vestry.
        - to: kitchen
          text:
            - A petition begs the reeve to do something about the noises from the butcher's yard.
            - The reeve apologises for having only turnips to offer, and says that the butcher can explain.
    - id: cottage
      title: The midwife's cottage
      icon: herbs-bundle
      who: [midwife, mother]
      read_aloud:
        - >-
          Three cradles stand in a row, each with a blanket turned down. One has been dusted so often that the paint
          is gone.
        - >-
          A kettle is boiling, and by the state of the ceiling it has been kept boiling for months. Three women look
          up to see whether you are a doctor.
      text:
        - The three mothers have moved in here. {mother.name} speaks for them and wants a deadline.
        - >-
          {midwife.name} has taken in all three mothers, and listens to each belly every hour. {mother.name} asks each
          visitor outright whose side they are on.
      play:
        - needs: knot
          text: >-
            {midwife.name} will not let anyone touch the cord that {mother.name} wears. Pressed about it, the midwife
            confesses, and offers to untie it if the party can find a surgeon or turn the child themselves.
        - needs: "!knot"
          text: >-
            The midwife did not cause this, and has tried everything. If pushed, {midwife.name} admits giving hemlock
            to four of the dying, and begs the party to find the cause before {mother.name} turns violent.
      learn:
        - "{cause.cottage}"
        - - >-
            The unborn are weakening for want of souls. {midwife.name} gives them until the second dawn after the
            party came.
          - >-
            No child is born in the parish until a soul comes for it, and souls come only as others leave. These three
            cannot wait past the party's second dawn in town.
      rolls:
        - trait: medicine
          text:
            - needs: knot
              text: turn {mother.name}'s child, so that both can survive the birth
            - needs: "!knot"
              text: ready {mother.name} for so late a birth, so that she and the child can survive it
            - make the coming birth safe for {mother.name}
          cost:
            - she is safe only if you are there when the child comes.
            - you will have to attend the birth yourself.
        - trait: religion
          text: [win the unborn half a day more, gain the unborn half a day by prayer]
          cost:
            - you feel them waiting, and take a splinter.
            - they touch your mind, for a splinter.
      leads:
        - to: barn
          text:
            - "{midwife.name} needs poppy syrup carried to the dying in the barn."
            - "{midwife.name} says that the dying in the barn have all noticed the same thing."
        - to: hall
          text:
            - The mothers want their case put to the reeve.
            - The mothers say that the reeve's promises have come to nothing, and want to know why.
        - to: well
          text:
            - The women keep away from the dry well behind the inn, because it talks.
            - One of the women heard singing from the dry well behind the inn.
    - id: yard
      title: The graveyard and vestry
      icon: graveyard
      who: [sexton]
      read_aloud:
        - A row of open graves runs along the wall, square and swept. In the oldest, somebody has planted leeks.
        - The bell tower leans over a yard of fresh, empty holes. The vestry door is padlocked.
      text:
        - "{sexton.name} is glad to show off the graves, but swore to the priest to keep the vestry locked."
        - "{sexton.name} is glad of company, but will not unlock the vestry, having promised the priest not to."
      play:
        - needs: fare
          text: >-
            Asked about the disturbed turf, {sexton.name} blames moles. Shown any proof, the sexton confesses and
            offers to rebury the coins, if the reeve will give them up. The priest knew, and locked the proof away for
            fear of a mob. Then, dying, he had the sexton carry him over the line.
        - needs: "!fare"
          text: >-
            The sexton did not cause this. If pushed, {sexton.name} admits to carrying the dying priest over the line,
            at the priest's own wish. The priest had worked out who was to blame, but feared what a mob would do, and
            locked the proof in the vestry.
      learn:
        - "{cause.yard}"
        - - >-
            The priest spent his last weeks asking questions, and kept his notes in the vestry. One leaf has slid
            under the door.
          - A loose leaf of the priest's daybook lies on the vestry windowsill, within reach of a thin arm.
      rolls:
        - trait: investigation
          text:
            - study the ground, and ask the GM three questions about it
            - look over the graveyard, for three answers from the GM
          cost:
            - a grave's edge gives way, for 1 fatigue.
            - you fall into a grave, for 1 fatigue.
        - trait: sleight-of-hand
          text: [borrow the vestry key, lift the vestry key from the sexton's belt]
          cost:
            - the sexton will miss it within the hour.
            - you have an hour before the theft is noticed.
      leads:
        - to: hall
          text:
            - The priest's last visit was to the reeve.
            - The sexton says that the priest went to see the reeve, and came back very quiet.
        - to: cottage
          text:
            - needs: knot
              text: The midwife used to visit the priest after dark, and borrow his books.
            - needs: "!knot"
              text: The sexton says that the midwife remembers the spring better than anyone.
            - The sexton has been asked to dig three small graves, and wants the midwife to say that it is too soon.
        - to: shrine
          text:
            - A worn path runs down to the landing where the ferry of Jaruga, the river god, is said to call.
            - The sexton says that those who sleep on the river steps can speak to the ferryman of the dead.
    - id: barn
      title: The tithe barn
      icon: barn
      final: true
      who: [midwife, reeve, mother]
      read_aloud:
        - >-
          Cots fill the threshing floor. At one end somebody is screaming, hoarsely and without hurry. At the other,
          four people who ought to be corpses are playing cards.
        - >-
          It smells of vinegar and lavender. Every head that can turn turns, and a voice asks whether you have come to
          help or to interfere.
      text:
        - >-
          The dying have split into those who want to go and those who want to stay. Both sides ask to be heard before
          any cure is tried. {midwife.name} and {reeve.name} come to hear what the party decides.
        - >-
          About half of the dying want an end and half want more time, and they demand a say in any cure.
          {midwife.name} looks in between other duties, and {reeve.name} is fetched for any decision.
      play:
        - >-
          Once the party knows the cure, let each side speak. The families then bar the door to keep the party in, and
          must be talked round or fought. When the cure is worked, describe the deaths one cot at a time, and then a
          baby crying across town. If the party chooses to wait, {mother.name} arrives to ask why.
        - >-
          The families will try to stop any cure, wherever it is worked, so the party must win them over here, slip
          away from them or use force. There is time first to try to save the six who are mending. A party with no cure
          is asked to guard the door against {mother.name}. End on the first birth, or when the clock runs out.
      learn:
        - "{cause.barn}"
        - - A girl with a crushed chest is slowly knitting together. She is one of six who need another month.
          - A young thatcher's broken neck is mending. He and five others could walk out in a month.
      rolls:
        - trait: performance
          text:
            - bring the barn to one mind
            - get the dying to agree among themselves
          cost:
            - those who give way curse you, for a splinter.
            - the tears of those who yield cost you a splinter.
        - trait: medicine
          text:
            - make one of the mending fit to survive the cure
            - hurry the healing of one of the six, who will then outlive the cure
          cost:
            - the hours of work cost 2 fatigue.
            - you work until you drop, for 2 fatigue.
      leads:
        - to: stones
          text:
            - The dying say that something in sacking has been peering in at night, and goes back towards the stones.
            - Several of the dying ask to be carried to the boundary stones.
        - to: cottage
          text:
            - >-
              An old woman sends her blessing to the mothers at the cottage, since one of their children will get her
              place.
            - One of the dying has knitted a cap, and wants it taken to the mothers.
    - id: camp
      title: The margrave's pavilion
      icon: camping-tent
      needs: lord
      who: [captain]
      read_aloud:
        - Forty soldiers are camped around a silk tent. They have begun to build in stone.
        - A silk pavilion stands just inside the line. Around it, soldiers are laying foundations.
      text: "{captain.name} offers the party double the town's fee to find the cause and guard it."
      play: >-
        If the party takes the money, soldiers guard whatever they name as the cause. If they refuse, {captain.name}
        has them followed and will arrest them if they attempt a cure, unless the soldiers hear the margrave forbid
        the arrest.
      learn:
        - The margrave has a fine surgeon, who is bored.
        - The margrave is in constant pain. Only the captain and the surgeon are allowed into his tent.
      rolls:
        - trait: stealth
          text: reach the margrave and hear his own wishes
          cost: you are seen leaving.
        - trait: persuasion
          text: borrow the margrave's surgeon, who can make the late births safe
          cost: the captain wants to know what you have found so far.
      leads:
        - to: hall
          text: The captain has asked the reeve to name a price for the town.
        - to: barn
          text: The captain sends wine to the families at the barn, who want no cure either.
    - id: well
      title: The dry well
      icon: well
      needs: witness
      who: [pedlar]
      read_aloud:
        - >-
          The well behind the inn has a millstone for a lid. From under it comes the sound of someone singing to pass
          the time.
        - Somebody has rolled a millstone over the well. A voice underneath asks politely who is there.
      text: >-
        Any cure will kill {pedlar.name}. Unless the pedlar testifies first, a stable hand will be taken away and
        hanged for the innkeeper's crime.
      play: >-
        The pedlar, who overhears all the inn's gossip, asks the party to put off the cure until the judge comes in
        ten days, which the unborn do not have. A statement sworn before the reeve would do instead, but the innkeeper
        will try to stop the pedlar reaching the reeve's house.
      learn:
        - >-
          Shortly before the stabbing, the pedlar heard the priest say that the trouble was made by someone in town
          who meant well.
        - The stable hand is in the lock-up, charged with killing the missing pedlar somewhere beyond the stones.
      rolls:
        - trait: athletics
          text: bring the pedlar up in one piece
          cost: the innkeeper sees it, and comes out with a cleaver.
        - trait: intimidation
          text: get a confession out of the innkeeper
          cost: it is heard by nobody but you.
      leads:
        - to: hall
          text: Only the reeve can take a sworn statement.
        - to: barn
          text: The pedlar would dearly like a cot in the barn.
    - id: kitchen
      title: The butcher's yard
      icon: meat-cleaver
      hours: 3
      read_aloud:
        - A plucked goose walks across the yard. The butcher sits on the block with his head in his hands.
        - The butcher's knives are all clean. Something that he slaughtered in spring is still looking over the gate.
      text: Animals cannot die here either. The town has had no meat since spring, and nothing has calved or hatched.
      play:
        - needs: bell
          text: >-
            The butcher begs the party to end the misery of the beasts that he tried to slaughter. In return he tells
            what the watch saw as the trouble began: {reeve.name}, leaving the bell tower with a heavy bundle.
        - needs: knot
          text: >-
            The butcher begs the party to end the misery of the beasts that he tried to slaughter. In return he tells
            what the watch saw as the trouble began: {midwife.name}, running with a torn page and a red cord.
        - needs: fare
          text: >-
            The butcher begs the party to end the misery of the beasts that he tried to slaughter. In return he tells
            what the watch saw as the trouble began: {sexton.name}, leaving the graveyard with a clinking sack.
      learn:
        - The butcher has a cousin in the watch, and knows who was out after dark when the trouble began.
        - >-
          The slaughtered beasts would die at once beyond the line, and be safe to eat. The butcher has only lately
          thought of it, and fears the alchemist's creatures.
      rolls:
        - trait: animal-handling
          text: drive the suffering stock over the line without a stampede
          cost: the sight of them costs you a splinter.
        - trait: survival
          text: bring back enough meat from beyond the line to feed the barn
          cost: the alchemist's creatures take half.
      leads:
        - to: stones
          text: The alchemist beyond the stones has offered to buy the animals that the butcher could not kill.
        - to: barn
          text: The butcher's mother is in the barn, and he has not visited.
    - id: shrine
      title: Jaruga's landing
      icon: river
      hours: 4
      read_aloud:
        - >-
          Stone steps go down into the river. The water has stopped against the lowest one and stands there, like a
          dog at a shut door.
        - >-
          The landing is green with weed, and the mooring post is bare. Out in the mist, somebody is resting on his
          oars.
      text: >-
        Whoever dozes here meets the ferryman who carries the dead for Jaruga, the river god. He is not angry, and
        will answer one question.
      play: >-
        Asked what is wrong, he tells of {cause.sign}, but will not say who is to blame. He then makes the offer below,
        and any years given are taken on the spot.
      learn:
        - For each living person who gives him ten years of life, he will let one of the dying survive the cure.
        - - needs: fare
            text: Sleepers see the steps packed with the robbed dead, whom no waking eye can see.
        - The ferryman has not had a passenger from inside the stones since spring.
      rolls:
        - trait: will
          text: haggle the ferryman down to five years
          cost: you wake with a mental status.
        - trait: religion
          text: get a second question answered
          cost: the ferryman takes a year of your life for it.
      leads:
        - to: yard
          text: The ferryman says that the priest used to sleep here, and kept notes in the vestry.
        - to: cottage
          text: Three small lights wait on the far bank, one for each of the mothers at the midwife's cottage.

  fight:
    name: The parish line
    icon: menhir
    scene: stones
    host: castoffs
    way_out: the alchemist's wagon
    crowd: townsfolk
    when:
      - >-
        The vat-born raid the barn on the second night, or sooner if the alchemist's wagon is threatened. The party
        meets them just outside the line, where death works as usual.
      - >-
        The alchemist sends the vat-born for the dying on the second night, or earlier if anyone meddles with the
        wagon. The fight is beyond the stones, so people can be killed in it.
    read_aloud:
      - Something comes loping along the ditch, trailing wet sacking. It was made rather than born, and it is not alone.
      - >-
        A wagon's tailboard drops. What climbs down is still wet from the vat. Behind it stand empty jars, each big
        enough for a person.
    zones:
      Outer verge: neutral
      Ditch: restricting
      Stile: narrow
      Field wall: covered
      Bramble bank: sharp
      Wagon road: connecting
      Fuming vats: obscured
    goals:
      - face: defense
        text: >-
          A cartload of the dying, stolen from the barn, has stuck just inside the line, beside {zone}. If the
          vat-born take it, their maker will seal the dying in jars of parish air.
        goal: Keep the raiders off the cart until the town turns out.
        failure: The dying in the cart are bottled and carried off, and the town blames you.
        thing: the cart
        zone: Field wall
      - face: destruction
        text: >-
          The alchemist has set up a winch at {zone} to haul the stolen dying over the line, sealed in jars of parish
          air.
        goal: Wreck the winch.
        failure: The jars leave on the wagon, with the dying still awake inside.
        thing: the winch
        zone: Wagon road
    foes:
      weak:
        wants: something warm to carry back to the wagon.
        secret: Cannot resist anything sweet, and will leave the fight for it.
        quote: (A thin, wet squeaking.)
      regular:
        wants: to fetch one of the dying, as it was trained to.
        secret: It drops anything for a word of praise.
        quote: (A bark, with a cough inside it.)
      strong:
        wants: a subject that can survive the work.
        secret: Is slowly dying, and would call it all off if promised a cot in the barn when the time comes.
        quote: Think what could be learned from a patient who cannot die!
      powerful:
        wants: somebody else to be practised on.
        secret: It would turn on its maker if promised an end.
        quote: Is it their turn now? Please let it be their turn.
    tellings:
      - face: fumes
        zone: Fuming vats
        text: The alchemist's pickling vats are open in {zone}.
      - face: foliage
        text: Nobody has dared to mow near the wagon, and the undergrowth stands chest high.
      - face: beast
        zone: Wagon road
        text: Something is snarling in a crate marked DO NOT FEED, in {zone}.
      - face: tools
        zone: Field wall
        text: The sexton's spare spades and picks lean against the wall in {zone}.
      - face: reinforcements
        text: More jars are being opened in the wagon.
      - face: cruel
        text: Whatever they strike with is wet with pickling fluid, and it burns.
      - face: gear
        text: The raiders all wear hooks and climbing spikes.
    spoils:
      - A jar of parish air, in which nothing can die.
      - The alchemist's price list, with the sellers' names.

  search:
    name: The locked vestry
    icon: church
    scene: yard
    keeper: sexton
    read_aloud:
      - Dust lies on everything. The priest's pen is still standing in the dried ink.
      - The priest left in a hurry or in pain. His supper is still here, and the mould on it is thriving.
    goal: Find what the priest had worked out.
    objects:
      - Writing desk
      - Vestment chest
      - Shelf of registers
      - Priest's cot
      - Loose flagstone
      - Dry font
    prize: "{cause.prize}"
    failure:
      - Unless won over, the sexton later burns the priest's papers, and the town hears that you rob churches.
      - Unless won over, the sexton soon destroys the notes and calls you church robbers all over town.
    information:
      - A list of the dying, with a cross by the six who might mend.
      - A letter from the alchemist, asking the price of a dozen invalids.
      - A sermon on patience, abandoned halfway.
    secrets:
      - A flask of river water that lets one person die, or be born, inside the stones.
      - The priest's will, leaving all he had to the next child born.
    traps:
      - a wasp that has been failing to die since spring
      - a rat trap, set against prying fingers
      - a pot of lye, balanced to tip
      - a needle in the catch

  endings:
    - title: The families
      text:
        - >-
          They wall up the barn to keep their dying safe, and pass food through a hatch for generations. Nobody is
          born in {town} again.
        - They guard the barn in shifts. In ten years {town} is a hospital with no children in it. The young move away.
    - title: The mothers
      text:
        - >-
          {mother.name} burns the barn, and learns that fire does not end it either. The burned lie in the ashes,
          still awake.
        - needs: "!knot"
          text: >-
            {mother.name} leads the other two over the line. They bear three children who breathe and never wake. The
            town blames the party.
        - needs: knot
          text: >-
            {mother.name} sends the other two over the line, where they bear children who never wake. Still in her
            cord, she waits on alone.
    - title: The alchemist
      text:
        - >-
          The wagon leaves full, and comes back in spring with four more wagons. The town becomes a farm for
          experiments.
        - The alchemist buys the dying one by one, from relatives who are tired. None of them is ever allowed to die.
    - needs: lord
      title: The captain
      text: >-
        {captain.name} evicts the town and builds a palace for invalids. The dying poor are carried over the line to
        make room.
    - needs: witness
      title: The innkeeper
      text: >-
        The well is filled with rubble, and the stable hand is taken away to hang. The pedlar is still conscious
        underneath.

  stakes:
    - stake: A drover who once pulled {name} out of a snowdrift lies in the barn at {town}.
      moment: >-
        In the barn, the drover asks whether he should go or stay. Those of the dying who are wavering will follow
        {name}'s advice.
    - stake: "{name} promised to stand as godparent to {mother}'s child, and has carried the gift for months."
      moment: >-
        At the midwife's cottage, the child kicks when {name} speaks. After that {mother.name} trusts {name}, and will
        do nothing rash if asked to wait.
    - stake: A gravely ill friend has asked {name} to find out whether the tales about {town} are true.
      moment: >-
        In the barn, the families of the dying hear about the sick friend. They tell {name} their plans, as to one of
        their own.
    - stake: "{name} once missed a friend's deathbed by a single hour."
      moment: >-
        In the barn, one of the dying offers to carry a message to the friend whom {name} missed. Have the player say
        it aloud; it clears a splinter.
    - stake: "{midwife} once hid {name} for a week and asked no questions."
      moment: At the cottage, {midwife.name} takes {name} aside and answers one question truthfully, with no roll.
    - stake: One of the dying owes {name} money, payable out of the estate.
      moment: >-
        In the barn, {name}'s debtor turns out to be mending, and offers to cross the line and die anyway, to settle
        up. If {name} forgives the debt, the barn listens to the party.
    - stake: "{name} once ran an errand for a travelling alchemist and did not ask what was in the jars."
      moment: >-
        If it comes to a fight at the stones, one of the vat-born recognises {name}'s smell and will obey one order.
    - stake: "{name} carries a letter for the priest of {town}, sent by the temple."
      moment: >-
        At the vestry, {name} may open the letter. It lets the bearer act for the priest if he cannot be found. Shown
        it, the sexton unlocks the door, but forbids any rummaging.

  handouts:
    - kind: note
      title: A leaf from the priest's daybook
      scene: yard
      heading: Spring, the second week
      text:
        - - Sat up with the old cooper, who cannot last the night. Said the last words over him.
          - Called out to the miller's mother. Said the last words over her.
        - - Said them again. And again on the third day. Was asked to stop.
          - Fourth night at the same bedside. We have run out of things to say.
        - "{cause.page}"
        - - Somebody in my flock has done this, and I think they meant it kindly.
          - I do not believe that the river god is angry. I believe that the god is being kept waiting.
      clue:
        - The priest's odd complaint points to {cause.sign}.
        - The third entry hints at {cause.sign}.
    - kind: notice
      title: A bill nailed to a post
      scene: stones
      heading: [INVALIDS WANTED, RELIEF FOR WEARY FAMILIES]
      text:
        - - A scholar of good family will take incurables off your hands, at one treasure a head.
          - Is there someone upstairs who ought to have left by now? A travelling physician pays in silver.
        - - Patients travel sealed in the air of your own parish and will not expire on the road. No visits.
          - Each patient is bottled with a supply of local air, and should last for years of study.
        - - Five treasures to anyone who can tell me how it was done.
          - I did not cause your marvel, but will pay well to meet whoever did.
      signed:
        - Apply at the wagon before the night of the new moon. After that I shall help myself.
        - My offer stands until the night of the new moon. Then I shall send my assistants.
      clue:
        - The alchemist is not the cause, and will use force at the new moon, which is the party's second night.
        - >-
          The writer is only profiting by the trouble, and names the night of the raid. The new moon falls on the
          party's second night.
