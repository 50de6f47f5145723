- id: long-deathbed
  name: The Long Deathbed
  text: Nobody in the parish has died since spring, and nobody has been born.
  icon: tombstone
  tags: body-horror
  peoples: jaruga, free-lands
  title: [The Long Deathbed, No Room at the River, The Year Without a Funeral]
  motif:
    - Nobody in {town} can die, so nobody there can be born.
    - Death has stopped in {town}, and until somebody leaves there is no room for anyone new.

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
          keep {spouse.name} one more night. It has been one more night ever since.
        cure: Hanging the clapper and ringing the bell will end it, and {spouse.name} will be the first to go.
        barn: >-
          All the dying say the same thing. They are listening for something, and it would be rude to leave before it.
        hall: >-
          {spouse.name} knows that there is something long and iron under the mattress, and has not liked to mention it.
        cottage: The first birth stalled a week after the first death failed. Whatever this is, it began with the dying.
        yard: >-
          The passing bell swings without a sound. Its clapper was unbolted, and the ladder was last lent to the
          reeve.
        page: Pulled the rope and heard nothing. Am I going deaf?
        prize: >-
          The priest's unsent letter. It says that the reeve came down the bell tower at night, carrying something
          like a leg of mutton.
      - id: knot
        tags: knot
        text: >-
          In spring {midwife}, the midwife, saw that {mother.name} would not survive her labour, and tied a birth cord
          shut to stop it. The knot closed the door through which souls come and go in {town}.
        cure: Untying the cord will end it, and the labour that it stopped will need a better surgeon than the town has.
        barn: All the dying complain of the same dream. They stand in a queue at a door, and someone has tied the latch.
        hall: By the reeve's own records the first overdue child was due nine days before anyone failed to die.
        cottage: >-
          {mother.name} wears a knotted red cord round her belly. She was told that it is for backache and must never
          come off.
        yard: >-
          The bell rings and the graves are ready, but every rope in the yard has worked itself into the same
          midwife's knot.
        page: My girdle will not come undone. Nor will my shoes.
        prize: >-
          The priest's book of forbidden charms, with a page on cords torn out. The lending slip bears the midwife's
          mark.
      - id: fare
        tags: fare
        text: >-
          The dead of {town} are buried with a coin for Jaruga's ferry. In spring {sexton}, the sexton, dug up sixty
          years of fares so that the town could buy grain. The robbed dead have come back to the landing, and nobody
          can get past them.
        cure: >-
          Burying the silver again will end it, but it is now the town's whole store of winter grain money, locked in
          the reeve's chest.
        barn: >-
          All the dying have been as far as the river. They say that the bank is packed with their grandparents,
          turning out their pockets.
        hall: >-
          The town chest holds a nameless gift of four hundred old coins, green with damp. It is all that stands
          between the town and a hungry winter.
        cottage: >-
          {midwife.name} has been dressing {sexton.name}'s blisters since spring, in a year when no graves were
          needed.
        yard: >-
          The turf on every old grave has been lifted and neatly put back. Anyone who lies down here can hear a crowd
          muttering.
        page: Dreamed of my old teacher. He asked if I had any change.
        prize: >-
          The priest's tally of disturbed graves, and a sieve with the sexton's initials and a coin stuck in its mesh.
    twist:
      - id: lord
        tags: lord
        text: >-
          Word has spread. A dying margrave is camped inside the stones, and his captain, {captain}, will hang anyone
          who meddles with the miracle.
      - id: witness
        tags: witness
        text: >-
          One of the undying is missing. {pedlar}, a pedlar, was stabbed by the innkeeper in summer and dropped down a
          dry well, and is still down there.

  cast:
    - id: reeve
      role: The reeve
      icon: wax-seal
      authority: executive
      weapon: Staff of office
      appearance:
        - Wears the chain of office over a nightshirt, and glances at the ceiling whenever a board creaks.
        - Grey with lack of sleep. {They} {carries|carry} a spoon and a feeding cup to council meetings.
      wants:
        - to be seen trying everything, and to have none of it work.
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
      offstage: true
    - id: mother
      role: The overdue mother
      icon: baby-face
      gender: female
      appearance:
        - Enormous and hollow-eyed. She walks the lane all night, counting her steps aloud.
        - Props herself in doorways, unpicking and reknitting the same small cap.
      wants:
        - this child out, whatever it costs her.
        - someone to tell her the truth about her chances.
      secret:
        - Has a knife under her pillow and means to start on the barn herself.
        - Has twice walked to the stones and felt her labour begin, and twice turned back.
      quote:
        - They have had their turn.
        - It used to kick when I sang. Now it only turns over.
    - id: midwife
      role: The midwife
      icon: herbs-bundle
      weapon: Shears
      appearance:
        - Scrubbed raw to the elbows, with a packed bag that {they} never {puts|put} down.
        - Small and brisk. {They} {takes|take} the pulse of anyone who shakes {their} hand.
      wants:
        - a real surgeon brought to {town}.
        - "{mother.name}, whom {they} raised, alive at the end of this."
      secret:
        - needs: knot
          text: Tied the cord, and hoped to have found a surgeon long before now.
        - needs: "!knot"
          text: Gave four of the dying enough hemlock for an ox, at their request. It only hurt.
      quote:
        - Fourteen months. I have stopped telling them it will be any day.
        - Wash your hands, then ask your questions.
    - id: sexton
      role: The sexton
      icon: spade
      weapon: Spade
      appearance:
        - Oils a spade that is already gleaming, and measures people by eye as they talk.
        - Stooped, with clay in every crease. {They} {greets|greet} the headstones by name.
      wants:
        - to bury someone properly.
        - the barn emptied before the frost hardens the ground.
      secret:
        - needs: fare
          text: Robbed the graves to save the town from hunger, and kept nothing.
        - needs: "!fare"
          text: Carried the priest over the line at his own wish, and buried him in the woods.
      quote:
        - I have them all dug. It is only a matter of who goes where.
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
      secret: The margrave has ordered {them} three times to carry him out.
      quote: If he dies there will be a war. How many is that, against your three?
    - id: pedlar
      role: The murdered pedlar
      icon: well
      needs: witness
      appearance: A voice from the dark, and a pale hand that waves when a lantern is lowered.
      wants: to last until the judge comes, in ten days.
      secret: Was robbing the innkeeper's strongbox at the time.
      quote: No hurry. Well, some hurry.

  premise:
    - >-
      The town of {town} has sent for outsiders. Nobody has died there since spring, however badly they needed to, and
      three women are months past their time.
    - >-
      A carter is paying strangers to go to {town}, where the gravedigger has had no funeral for half a year and the
      midwife no birth. He will not go in himself.
  truth:
    - "{cause}"
    - - Now {count} people lie in the tithe barn, past hope and wide awake, while three unborn children wait for room.
      - >-
        With no souls leaving, none arrive. The tithe barn holds {count} who should be in their graves, and three
        pregnancies have run to fourteen months.
    - - An alchemist has camped beyond the boundary stones, wanting subjects who cannot be killed.
      - Outside the parish, where death still works, an alchemist is offering silver for any of them.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        Everyone in the barn dies within the hour, including six who would heal if they had another month. The unborn
        have two days.
      - >-
        Left alone, the unborn will fade in two days. Ended now, it kills the whole barn, where some are in agony and
        some are happier than they ever were.
  start:
    - >-
      Dusk, at the boundary stones. A man who did not survive {mishap} is crawling towards the line, and his daughter
      has him by the ankle. Each of them begs the party for help.
    - >-
      Dusk, at the boundary stones. A handcart has lost a wheel just short of the line. Its passenger, the victim of
      {mishap}, asks politely to be pushed the last yard. His daughter is running up the road, screaming at them not
      to.
  reward:
    - The town offers 3 treasures and a goat.
    - The town offers the missing priest's horse, 2 treasures and a free grave each.

  countdown:
    - title: First night
      text:
        - The three mothers feel their children stop kicking. They come to the party and demand a promise.
        - One of the three mothers can no longer feel her child move. She begs the party to hurry.
    - title: Next noon
      text:
        - Families start barricading the barn against anyone with a cure. Getting in now takes a roll.
        - >-
          Half the town swears on the barn door to keep things as they are. The oath-takers stop answering the party's
          questions.
    - title: Second night
      text:
        - >-
          The alchemist stops offering money and sends the vat-born to the stones. Run the fight if the party goes to
          stop them.
        - The vat-born drag two of the dying towards the alchemist's wagon. Run the fight if the party gives chase.
    - title: Second dawn
      text:
        - >-
          The unborn fade, and the mothers' kin come to the barn with lamp oil. There is no longer anything to gain by
          a cure.
        - The three children are lost, and no one will ever conceive in {town} again. The dying go on as before.

  scenes:
    - id: stones
      title: The boundary stones
      icon: menhir
      who: [sexton]
      read_aloud:
        - >-
          Two mossy stones flank the road. On your side the ditch is full of dead leaves. On theirs, every leaf of the
          year still hangs on its twig.
        - >-
          A line of white stones crosses the fields. Just outside it lies a drift of dead flies, ankle deep, running
          as far as you can see.
      text:
        - >-
          Any of the dying who crosses the line is dead at once, and a birth begun outside it brings forth no soul.
          {sexton.name} waits here most evenings with a barrow.
        - >-
          The dying need only cross the line to finish, but their families stand guard, and a child born outside would
          have no soul. {sexton.name} comes to see who has got through.
      play:
        - >-
          Whichever of the two the party helps, the other tells the town, and the reeve sends for them. {sexton.name}
          says that the trouble began in spring, and that the reeve and the midwife have seen the most of it.
        - >-
          If the party lets the man cross, he thanks them and dies, and the families in the barn will distrust them.
          If they hold him back, he joins those in the barn who demand an end, and reminds the party of it at every
          visit.
      learn:
        - - The alchemist's wagon came in summer, long after the trouble began.
          - The priest vanished in summer, leaving the vestry locked.
      rolls:
        - trait: persuasion
          text:
            - get father and daughter to agree on one more day
            - make peace between the man and his daughter until tomorrow
          cost:
            - she holds you to a promise that he will see the winter.
            - you must swear to her that he will live.
        - trait: medicine
          text:
            - ease the man enough to talk
            - dull his pain so that he can tell his story
          cost:
            - it takes the whole evening and 1 fatigue.
            - you sit up with him, for 1 fatigue.
      leads:
        - to: barn
          text:
            - The daughter says that the tithe barn is full of others like her father.
            - The man came from the tithe barn, where the rest of the dying are kept.
        - to: yard
          text:
            - "{sexton.name} offers a dry loft by the graveyard."
            - "{sexton.name} says that the priest was looking into it, and had a room by the graveyard."
        - to: camp
          text: A nobleman's banner flies just inside the line, and a soldier comes over to take your names.
    - id: hall
      title: The reeve's house
      icon: house
      who: [reeve]
      read_aloud:
        - >-
          The table is laid for two, with one plate cut up small. Upstairs somebody takes a breath, and a long time
          later another.
        - >-
          Petitions are stacked up the stairs, a few on each step. At the top a door stands ajar on a room full of
          fresh flowers.
      text:
        - >-
          {spouse} has lain upstairs with a stopped heart since spring, in no pain and good company. {reeve.name}
          agrees to everything and arranges nothing.
        - >-
          {reeve.name} receives visitors at the bedside of {spouse}, whose lungs gave out in spring. The two of them
          are plainly happy.
      play:
        - needs: bell
          text: >-
            Asked about the bell, {reeve.name} blames rust and shows the party out. If they look under the mattress or
            tell {spouse.name} about the unborn, {spouse.name} asks for it to end, and the reeve breaks down and hands
            over the clapper.
        - needs: "!bell"
          text: >-
            The reeve did not cause this, and only dreads its ending. If pushed, {reeve.name} admits to dealing with
            the alchemist, and says that the priest suspected someone and wrote it down in the vestry.
      learn:
        - "{cause.hall}"
        - - Nobody has died or been born inside the stones since spring.
          - >-
            The town has hired two priests and a wizard already. All three said that no god is angry, and that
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
            - get the reeve's written leave to go anywhere
            - be given the run of the town
          cost:
            - it comes with a watchman who reports back.
            - the reeve is told of everywhere you go.
      leads:
        - to: cottage
          text:
            - The midwife has sent five petitions this week.
            - The reeve says that the midwife is the one to ask about the unborn.
        - to: yard
          text:
            - The priest kept notes, and the sexton has his keys.
            - The reeve mentions that the priest was writing a report, which must still be in the vestry.
        - to: kitchen
          text:
            - A petition begs the reeve to do something about the noises from the butcher's yard.
            - The reeve apologises for the turnips, and says that the butcher can explain.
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
          {midwife.name} listens to each belly every hour. {mother.name} asks each visitor outright whose side they
          are on.
      play:
        - needs: knot
          text: >-
            {midwife.name} will not let anyone examine {mother.name}. Confronted with the cord, the midwife confesses,
            and offers to untie it if the party can produce a surgeon or turn the child themselves.
        - needs: "!knot"
          text: >-
            The midwife is innocent, and has tried everything. If pushed, {midwife.name} admits giving hemlock to four
            of the dying, and begs the party to find the cause before {mother.name} turns violent.
      learn:
        - "{cause.cottage}"
        - - The unborn are weakening, and {midwife.name} gives them until the second dawn.
          - A child can be born only when a soul comes for it, and souls come only as others leave.
      rolls:
        - trait: medicine
          text:
            - turn {mother.name}'s child, so that both can survive the birth
            - make the coming birth safe for {mother.name}
          cost:
            - it holds only if you are there when it comes.
            - you will have to attend it yourself.
        - trait: religion
          text: [win the unborn half a day more, pray the unborn another half day]
          cost:
            - you feel them waiting, and take a splinter.
            - they touch your mind, for a splinter.
      leads:
        - to: barn
          text:
            - "{midwife.name} needs poppy syrup carried to the dying."
            - "{midwife.name} says that the dying in the barn have all noticed the same thing."
        - to: hall
          text:
            - The mothers want their case put to the reeve.
            - The mothers say that the reeve's promises have come to nothing, and want to know why.
        - to: well
          text:
            - The women have given up the old well, because it talks.
            - One of the women heard singing from the dry well behind the inn.
    - id: yard
      title: The graveyard and vestry
      icon: graveyard
      who: [sexton]
      read_aloud:
        - A row of open graves runs along the wall, square and swept. In the oldest, somebody has planted leeks.
        - The bell tower leans over a yard of fresh, empty holes. The vestry door has a new padlock.
      text:
        - "{sexton.name} is glad to show off the graves and will not open the vestry."
        - "{sexton.name} talks freely about anything except what is in the vestry."
      play:
        - needs: fare
          text: >-
            Asked about the turf, {sexton.name} blames moles. Shown any proof, the sexton confesses at once and offers
            to help rebury the coins, but warns that the reeve will not give up the grain money without a fight.
        - needs: "!fare"
          text: >-
            The sexton did not cause this. If pushed, {sexton.name} admits to helping the priest over the line, and
            says that the priest had worked out who was to blame and locked the proof in the vestry.
      learn:
        - "{cause.yard}"
        - - The priest spent his last weeks asking questions, and kept his notes in the vestry.
          - The priest's daybook is on the vestry windowsill, within reach of a thin arm.
      rolls:
        - trait: investigation
          text:
            - ask three questions of the ground
            - look over the graveyard for three answers
          cost:
            - a grave's edge gives way, for 1 fatigue.
            - you fall into a grave, for 1 fatigue.
        - trait: sleight-of-hand
          text: [borrow the vestry key, lift the sexton's keys]
          cost:
            - the sexton will miss it within the hour.
            - you have an hour before the alarm.
      leads:
        - to: hall
          text:
            - The priest's last visit was to the reeve.
            - The sexton says that the priest went to see the reeve, and came back very quiet.
        - to: cottage
          text:
            - The midwife used to visit the priest after dark, and borrow his books.
            - The sexton has been asked to dig three small graves, and wants the midwife to say that it is too soon.
        - to: shrine
          text:
            - A worn path runs down to the landing where Jaruga's ferry is said to call.
            - The sexton says that those who sleep on the river steps can speak to the ferryman.
    - id: barn
      title: The tithe barn
      icon: barn
      final: true
      who: [midwife, reeve]
      read_aloud:
        - >-
          Cots fill the threshing floor. At one end somebody is screaming, hoarsely and without hurry. At the other,
          four corpses are playing cards.
        - >-
          It smells of vinegar and lavender. Every head that can turn turns, and a voice asks whether you have come to
          help or to interfere.
      text:
        - >-
          The dying have split into those who want to go and those who want to stay. Whatever the party decides will
          have to be said here.
        - >-
          The dying have elected a speaker and demand a vote on any cure. It would be tied, with one man unable to
          raise his hand.
      play:
        - >-
          If the party brings the cure, let each faction speak, then let the players act; the families block them
          unless talked round, and give way at the first blood. Describe the deaths one cot at a time, and then a baby
          crying across town. If they choose to wait, the mothers arrive to ask them why.
        - >-
          Coming with the cure, the party must get past the families by persuasion, stealth or force, and may first
          try to save those who are mending. Coming without it, they are asked to guard the door against the mothers.
          Either way, end on the first death or the first birth.
      learn:
        - "{cause.barn}"
        - - A girl with a crushed chest is slowly knitting together. She needs a month.
          - A young thatcher's broken neck is mending. By midwinter he could walk out.
      rolls:
        - trait: performance
          text:
            - bring the barn to one mind
            - get the dying to agree among themselves
          cost:
            - those who lose curse you, for a splinter.
            - the losers' reproaches cost you a splinter.
        - trait: medicine
          text:
            - make one of the mending fit to survive it
            - hurry the healing of one who might live
          cost:
            - the night's work costs 2 fatigue.
            - you work until dawn, for 2 fatigue.
      leads:
        - to: stones
          text:
            - The dying say that something in sacking has been peering in at night, and goes back towards the stones.
            - Several of the dying ask to be carried to the boundary stones.
        - to: cottage
          text:
            - An old woman wants to meet the child who gets her place.
            - One of the dying has knitted a cap, and wants it taken to the mothers.
    - id: camp
      title: The margrave's pavilion
      icon: camping-tent
      needs: lord
      who: [captain]
      read_aloud:
        - Forty soldiers are digging in around a silk tent. They are building in stone.
        - A silk pavilion stands just inside the line. Around it, soldiers are laying foundations.
      text: "{captain.name} offers the party double the town's fee to find the cause and guard it."
      play: >-
        If the party takes the money, soldiers guard whatever they name as the cause. If they refuse, {captain.name}
        has them followed and will arrest them on the point of a cure, unless the soldiers hear the margrave forbid it.
      learn:
        - The margrave has a fine surgeon, who is bored.
        - The margrave is in constant pain and has asked to be let go.
      rolls:
        - trait: stealth
          text: reach the margrave and hear his own wishes
          cost: you are seen leaving.
        - trait: persuasion
          text: borrow the margrave's surgeon for the mothers
          cost: the captain wants to know what you have found so far.
      leads:
        - to: hall
          text: The captain has asked the reeve to name a price for the town.
        - to: barn
          text: Soldiers have been posted on the barn.
    - id: well
      title: The dry well
      icon: well
      needs: witness
      who: [pedlar]
      read_aloud:
        - The lid is weighted with a millstone. From under it comes the sound of someone singing to pass the time.
        - Somebody has rolled a millstone over the well. A voice underneath asks whether it is still summer.
      text: If {pedlar.name} dies before testifying, a stable hand will hang for the murder.
      play: >-
        The pedlar asks the party to hold off for ten days, which the unborn do not have. A statement sworn before the
        reeve would do instead, but the innkeeper will try to stop the pedlar reaching the reeve's house.
      learn:
        - >-
          The pedlar has been as far as the river, and heard there that the trouble was made by someone in town who
          meant well.
        - The stable hand is in the lock-up, charged with the pedlar's murder.
      rolls:
        - trait: athletics
          text: bring the pedlar up in one piece
          cost: the innkeeper sees it and runs for a torch.
        - trait: intimidation
          text: get a confession out of the innkeeper
          cost: it is heard by nobody but you.
      leads:
        - to: hall
          text: Only the reeve can take a sworn statement.
        - to: barn
          text: The pedlar would dearly like a bed.
    - id: kitchen
      title: The butcher's yard
      icon: meat-cleaver
      hours: 3
      read_aloud:
        - A plucked goose walks across the yard. The butcher sits on the block with his head in his hands.
        - The butcher's knives are all clean. Something that he slaughtered in spring is still looking over the gate.
      text: >-
        Animals cannot die here either. The town has lived on turnips since spring, and nothing has calved or hatched.
      play: >-
        The butcher wants the animals put out of their misery and cannot face it. Once that is done, he says whom the
        watch saw abroad on the night that it began. Give the name of the person behind it.
      learn:
        - The butcher has a cousin in the watch, and knows who was out after dark when the trouble began.
        - Stock driven over the line after the knife would die at once, and be safe to eat.
      rolls:
        - trait: animal-handling
          text: drive the suffering stock over the line, earning the butcher's whole story
          cost: take a splinter.
        - trait: survival
          text: get enough meat over the line and back to feed the barn
          cost: the alchemist's creatures take half.
      leads:
        - to: stones
          text: The alchemist beyond the stones has been buying the animals that the butcher could not kill.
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
      text: Anyone who sleeps on the steps meets the ferryman, who is not angry and will answer one question.
      play: >-
        The ferryman says truthfully what is blocking the crossing, but not who did it. He then makes the offer below,
        and any years given are taken on the spot.
      learn:
        - He would let one of the dying stay for each living person who gives him ten years.
        - The ferryman has not had a passenger from {town} since spring.
      rolls:
        - trait: will
          text: haggle the ferryman down to five years
          cost: you wake with a mental status.
        - trait: religion
          text: get a second question answered
          cost: the ferryman takes a year of your life for it.
      leads:
        - to: yard
          text: The priest used to sleep here, and the ferryman says that he wrote it all down in the vestry.
        - to: cottage
          text: Three small lights wait on the far bank, one for each cradle in the midwife's cottage.

  fight:
    name: The parish line
    icon: menhir
    scene: stones
    host: castoffs
    way_out: the alchemist's wagon
    crowd: townsfolk
    when:
      - >-
        The alchemist's creatures come for the dying on the second night, or sooner if the wagon is threatened. They
        fight outside the line, where death works as usual.
      - >-
        The vat-born are sent for the dying on the second night, or at once if anyone meddles with the wagon. The
        fight is beyond the stones, so people can be killed in it.
    read_aloud:
      - >-
        Things in sacking come loping along the ditch with a stretcher. They have the right number of limbs between
        them.
      - A wagon's tailboard drops. What climbs down is still wet from the jar, and it is carrying a net.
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
        text: The vat-born want the cart of the dying that is stuck on the line by {zone}.
        goal: Keep them off the cart until the town turns out.
        failure: The cart is tipped over the line, and the town blames you.
        thing: the cart
        zone: Field wall
      - face: destruction
        text: The alchemist has set up a winch at {zone} to reel the dying in, sealed in jars of parish air.
        goal: Wreck the winch.
        failure: Three of the dying leave in jars, still awake.
        thing: the winch
        zone: Wagon road
    foes:
      weak:
        wants: something warm to carry back to the wagon.
        secret: It will not cross the stones, where being a mistake lasts for ever.
        quote: (A wet tapping on glass.)
      regular:
        wants: to fetch one of the dying, as it was trained to.
        secret: It drops anything for a word of praise.
        quote: (A bark, with a cough inside it.)
      strong:
        wants: a subject that can survive the work.
        secret: Is dying, and would settle for a cot in the barn.
        quote: Think what could be learned, if they only kept still and did not stop.
      powerful:
        wants: somebody else to be practised on.
        secret: It would turn on its maker if promised an end.
        quote: Is it their turn now? Please let it be their turn.
    tellings:
      - face: fumes
        zone: Fuming vats
        text: The alchemist's pickling vats are open in {zone}.
      - face: foliage
        text: Nothing has died back this year, and the summer's weeds stand chest high.
      - face: beast
        zone: Wagon road
        text: A crate marked DO NOT FEED has slid off the wagon in {zone}.
      - face: tools
        zone: Field wall
        text: The sexton's spare spades and picks lean against the wall in {zone}.
      - face: reinforcements
        text: More jars are being unstopped in the wagon.
      - face: cruel
        text: They are still wet with whatever they were pickled in, and it burns.
      - face: gear
        text: They carry the nets and hooked poles that they use for collecting.
    spoils:
      - A jar of parish air, in which nothing can die.
      - The alchemist's price list, with the sellers' names.

  search:
    name: The locked vestry
    icon: church
    scene: yard
    keeper: sexton
    read_aloud:
      - Dust lies on everything but a path from the door to the desk.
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
      - Unless won over, the sexton burns the priest's papers, and the town hears that you rob churches.
      - Unless won over, the sexton destroys the notes and calls you church robbers all over town.
    information:
      - A list of the dying, with a cross by the six who might mend.
      - A letter from the alchemist, asking the price of a dozen.
      - A sermon on patience, abandoned halfway.
    secrets:
      - A flask of river water that lets one person die, or be born, inside the stones.
      - The priest's will, leaving all he had to the next child born.
    traps:
      - a wasp that has been failing to die since spring
      - a rat trap, set against the alchemist's creatures
      - a pot of lye, balanced to tip
      - a needle in the catch

  endings:
    - title: The families
      text:
        - >-
          They wall up the barn with their dying inside, and pass food through a hatch for generations. Nobody is born
          in {town} again.
        - They guard the barn in shifts. In ten years {town} is a hospital with no children in it. The young move away.
    - title: The mothers
      text:
        - >-
          {mother.name} burns the barn, and learns that fire does not end it either. The burned lie in the ashes,
          still awake.
        - >-
          {mother.name} leads the other two over the line, where they bear three children who breathe and never wake.
          The town blames the party.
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
      text: The well is filled with rubble, and the stable hand hangs. The pedlar is still conscious underneath.

  stakes:
    - stake: The carter who once pulled {name} out of a snowdrift lies in the barn at {town}.
      moment: >-
        In the barn, the carter asks {name} to decide whether he should go or stay. The undecided among the dying will
        vote as {name} advises.
    - stake: "{name} promised to stand as godparent to {mother}'s child, and has carried the gift for months."
      moment: >-
        At the midwife's cottage, the child kicks when {name} speaks. After that {mother.name} trusts {name}, and will
        leave the barn alone if asked.
    - stake: "{name} has a cough that is getting worse, and has heard of a town where that would not matter."
      moment: >-
        At the stones, the families hear {name}'s cough and guess what it means. They will tell {name} their plans as
        to one of their own.
    - stake: "{name} once missed a deathbed by a single hour."
      moment: >-
        In the barn, one of the dying offers to carry a message to the person whom {name} missed. Have the player say
        it aloud; it clears a splinter.
    - stake: "{midwife} once hid {name} for a week and asked no questions."
      moment: At the cottage, {midwife.name} takes {name} aside and answers one question truthfully, with no roll.
    - stake: One of the dying owes {name} money, payable out of the estate.
      moment: >-
        In the barn, {name}'s debtor turns out to be mending, and offers to die anyway to settle up. If {name}
        forgives the debt, the barn listens to the party.
    - stake: "{name} once ran an errand for a travelling alchemist and did not ask what was in the jars."
      moment: In the fight at the stones, one of the vat-born recognises {name}'s smell and will obey one order.
    - stake: "{name} carries a letter for the priest of {town}, to be put into his own hand."
      moment: >-
        At the vestry, {name} may open the letter. It is the temple's leave to act in the priest's place, and the
        sexton will unlock the door for it.

  handouts:
    - kind: note
      title: A leaf from the priest's daybook
      scene: yard
      heading: Spring, the second week
      text:
        - - Sat up with the old cooper, who cannot last the night.
          - Called out to the miller's mother. Said the last words over her.
        - - Said them again. And again on the third day. Was asked to stop.
          - Fourth night at the same bedside. We have run out of things to say.
        - "{cause.page}"
        - - Somebody in my flock has done this, and I think they meant it kindly.
          - I do not believe that the god is angry. I believe that the god is being kept waiting.
      clue:
        - The priest's small complaint is a symptom of the cause.
        - The third entry shows what kind of thing has gone wrong.
    - kind: notice
      title: A bill nailed to a post
      scene: stones
      heading: [INVALIDS WANTED, RELIEF FOR WEARY FAMILIES]
      text:
        - - A scholar of good family will take incurables off your hands, at one treasure a head.
          - Is there someone upstairs who ought to have left by now? A travelling physician pays in silver.
        - - They travel sealed in the air of your own parish and will not expire on the road. No visits.
          - Each is bottled with a supply of local air, and should last for years of study.
        - - Five treasures to anyone who can tell me how it was done.
          - I did not cause your marvel, but will pay well to meet whoever did.
      signed:
        - Apply at the wagon before the second night. After that I shall help myself.
        - My offer stands for two nights. My assistants are less patient.
      clue:
        - The alchemist is not the cause, and will use force on the second night.
        - The writer is only profiting by the trouble, and gives the night of the attack.
