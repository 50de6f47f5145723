- id: fourth-rope
  name: The Fourth Rope
  text: A murderer has been hanged three times and is still alive. A fourth failure will count as witchcraft.
  icon: gibbet
  tags: confinement
  peoples: tribunal
  title: [The Fourth Rope, Until Dead, Thrice Hanged]
  motif:
    - The gallows of {town} will not kill {prisoner.name}, and the law will blame the town.
    - "{prisoner.name} has been hanged three times and is still alive. One more failure condemns all of {town}."

  details:
    town: [Plumb, Assize Hill, Verity, Little Statute]
    trade: [dyer, bell-founder, corn factor, schoolteacher]
    scene_of_crime: [the tannery steps, the sheep wash, the toll bridge]
    cause:
      - id: innocent
        tags: innocent
        text: >-
          {magistrate}, the magistrate, killed {victim.name} in a quarrel over a forged deed, and sentenced {prisoner}
          for it. The victim's soul has lodged in the gallows beam, and it will bear no weight but the right one.
        cure: >-
          The beam will hang {magistrate.name}. But a magistrate's crime voids all {magistrate.their} rulings, and
          those are what shield the town's forty freed serfs.
        cell: >-
          {prisoner.name} remembers little of that night, and confessed because the magistrate explained it so
          clearly. At each drop a familiar voice said "not you".
        shed: >-
          The ropes are sound and were rigged honestly. The beam bent down like a willow each time, towards the
          magistrate's chair.
        home: "{victim.name} went out that night carrying a deed, to see someone too important to name."
        court: The trial took a quarter of an hour, and the only witness was never called.
        prize: The deed that {victim.name} was carrying, stained brown, filed among the magistrate's private papers.
        seen: the beam bowed
      - id: craft
        tags: craft
        text: >-
          The prisoner, {prisoner}, did kill {victim.name}. There is no magic at all: {hangman}, the hangman, owes the
          prisoner a great debt, and has botched three hangings with a hidden harness and great skill.
        cure: >-
          Showing the harness clears the town and hangs them both. {prisoner.name} killed to stop a blackmailer, whose
          list would have burned six neighbours.
        cell: >-
          {prisoner.name} admits the killing and will not give the reason. The bruises are under the arms, and the
          neck is hardly marked.
        shed: >-
          The ropes are sound, but each has a small steel hook worked into the knot. There are saddler's needles on
          the bench, and no saddle.
        home: "{victim.name} had more money than any {trade} earns, and neighbours called with it after dark."
        court: >-
          The hangman has insisted on dressing the prisoner alone each time, citing a custom that is in none of the
          books.
        prize: An old pardon. It shows that {prisoner.name} once served five years for a theft that was the hangman's.
        seen: something clinked under the shirt
      - id: spite
        tags: spite
        text: >-
          The prisoner, {prisoner}, did kill {victim.name}, drunk and over nothing. {mourner}, the victim's spouse, has
          bought a charm that keeps the killer from dying, because once was not enough. The prisoner feels all of it.
        cure: >-
          Breaking the charm lets the rope work. But the hunters will want the witch, and the trail runs through
          {mourner.name} to the herb-wife who doctors the whole valley.
        cell: >-
          {prisoner.name} is guilty and longs for it to be over. The neck has been broken three times. A lock of hair
          was cut off by a visitor.
        shed: >-
          The drop was perfect each time, and {hangman.name} heard the neck go. Someone has been paying to have the
          used ropes.
        home: >-
          Two nooses hang in the larder like hams, beside an empty hook. {mourner.name} sleeps well only on the night
          after a hanging.
        court: It was the victim's family that petitioned for each new attempt, and opposed the axe.
        prize: >-
          The gaol's visitors' book and a confiscated receipt. {mourner.name} paid for "one keeping, in a jar" the day
          before the first hanging.
        seen: one person in the front row smiled when it failed
    twist:
      - id: saint
        tags: saint
        text: >-
          {pilgrim}, a preacher, has declared the prisoner a saint, and three hundred pilgrims are camped by the road.
          The hunters will count them as a coven.
      - id: mage
        tags: mage
        text: >-
          The town does hide a real mage. {hidden}, the baker, has nothing to do with the gallows, but any search will
          find {hidden.them}.

  cast:
    - id: victim
      role: The victim
      icon: tombstone
      offstage: true
    - id: prisoner
      role: The condemned
      icon: imprisoned
      appearance:
        - Speaks in a whisper and holds {their} head very carefully, like a full bowl.
        - Has had three last suppers and put on weight. {They} {flinches|flinch} at the sound of any door.
      wants: ["it settled, one way or the other.", nobody else to suffer for this.]
      secret:
        - Has been offered a pension for {their} family to die in the cell.
        - Has hidden a sharpened spoon, and cannot find the nerve to use it.
      quote:
        - I have run out of last words.
        - People used to throw things. Now they just look tired.
    - id: magistrate
      role: The magistrate
      icon: gavel
      authority: privileged
      people: tribunal
      appearance:
        - Upright, courteous and much loved. {They} {squares|square} every paper to the edge of the table.
        - Wears a patched robe, having spent the allowance on the poor, and quotes statutes by number.
      wants:
        - the case closed before the hunters read it.
        - to bring {town} through this without a single pyre.
      secret:
        - needs: innocent
          text: Killed {victim.name}, who had found that the serfs' deed of freedom is forged.
        - needs: "!innocent"
          text: Has already drawn up the list of one in ten, choosing the old and the friendless.
      quote:
        - The law is a roof. One does not pull it down over one leak.
        - I would welcome any explanation that I can write down.
    - id: hangman
      role: The hangman
      icon: executioner-hood
      tier: regular
      authority: executive
      weapon: Mallet
      appearance:
        - Big and soft-spoken. {Their} fingers tie and untie a bit of string.
        - Has a mug of {their} own at the inn, on a separate shelf, and guesses everyone's weight.
      wants:
        - to be let off the fourth attempt.
        - needs: "!craft"
          text: somebody to say that it is not {their} fault.
        - needs: craft
          text: nobody to look closely at the knots.
      secret:
        - needs: craft
          text: Is faking it, and has no plan beyond the next time.
        - needs: "!craft"
          text: Has a bag packed, and means to be over the border before the fourth attempt.
      quote:
        - Two hundred and six, and not one complaint until now.
        - It is a skilled trade. People forget that.
    - id: mourner
      role: The victim's spouse
      icon: candle-light
      appearance:
        - In deep mourning, with a folding stool for the front row.
        - Still wears {victim.name}'s coat, and stops talking whenever a bell rings.
      wants:
        - needs: "!spite"
          text: to see it done properly.
        - needs: spite
          text: to see the prisoner hanged again.
        - someone to remember that {victim.name} is the one who died.
      secret:
        - needs: spite
          text: Keeps the prisoner's life in a pickle jar behind the flour.
        - needs: "!spite"
          text: Is happier alone, and is sick with shame about it.
      quote:
        - Everyone is so sorry for the wrong person.
        - I shall be there. I am always there.
    - id: pilgrim
      role: The preacher
      icon: prayer
      needs: saint
      appearance: Barefoot, radiant, and wearing a noose for a collar.
      wants: the fourth hanging held before the largest possible crowd.
      secret: Has sold enough of the true rope to rig a ship.
      quote: Lexarion has read the case, and dissents!
    - id: hidden
      role: The baker
      icon: bread
      needs: mage
      appearance: Floury and forgettable. The oven is hot, and there is no woodpile.
      wants: to get {their} family out before the roads close.
      secret: Could make the hanging look like a success, at some risk of a catastrophe.
      quote: Twenty years, and all I ever did with it was bread.

  premise:
    - >-
      In {town}, a lawful corner of Tribunal, a murderer has walked away from three hangings. If the fourth fails too,
      the witch-hunters will take the town apart. The council wants an ordinary explanation, quickly.
    - >-
      The council of {town} needs outsiders to witness a hanging and swear that no magic was involved. The same
      prisoner has survived two already, and the witch-hunters are coming to see why.
  truth:
    - - "{victim}, the town's {trade}, was found dead at {scene_of_crime} a month ago."
      - A month ago the {trade}, {victim}, was beaten to death at {scene_of_crime}.
    - "{cause}"
    - - By statute a fourth failure proves sorcery, and one householder in ten goes to the pyre.
      - Three failures are bad luck in law, and four are witchcraft. The hunters will then burn one householder in ten.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - needs: "!spite"
        text: >-
          Several people will suggest that the prisoner die quietly in the cell, so that there is no fourth hanging.
          The hunters would stay to ask why.
      - >-
        An escape would spare the prisoner and leave the town to explain it. A false oath would spare everyone, until
        the hunters test it on the party.
      - needs: spite
        text: >-
          Several people will suggest that the prisoner die quietly in the cell. While the charm holds, poison and
          pillows will only hurt.
  start:
    - >-
      The party reaches the square as the trap drops for the third time. There is a crack, a long silence, and then a
      cough. The crowd groans, a man starts up the steps with a mallet, and the hangman shouts for help.
    - >-
      The third hanging is just over. The prisoner sits under the gallows in a blanket while the town argues. Somebody
      points out that strangers arrived at the very moment it failed, and the square goes quiet.
  reward:
    - The council pays 4 treasures for an explanation that the hunters accept.
    - The council offers 2 treasures and clean papers, good anywhere in Tribunal.

  countdown:
    - title: Tonight
      text:
        - A box for nameless accusations is put up, and is full by morning. Two of the notes name the party.
        - Neighbours begin accusing each other, by notes left in a box. Witnesses now have to be coaxed.
    - title: Tomorrow noon
      text:
        - A pie is left for the prisoner, and the gaoler's dog dies of it. The prisoner asks the party for protection.
        - >-
          The council votes, in secret, to leave the gaol unguarded. Somebody will try to kill the
          prisoner tonight.
    - title: Tomorrow dusk
      text:
        - The witch-hunters close the roads and start stacking wood. Nobody can now leave without a fight.
        - >-
          The witch-hunters ride in and seize the three oldest women, to save time. Their families come to the party
          for help.
    - title: The next dawn
      text:
        - The fourth hanging fails, and a list is read out. Thirty people are led to the pyre.
        - The prisoner survives again, and the questioning begins with the strangers. Run the fight if they resist.

  scenes:
    - id: square
      title: The gallows square
      icon: gibbet
      final: true
      who: [hangman, prisoner]
      read_aloud:
        - >-
          The gallows is the best-kept thing in town, oiled and garlanded. Two strokes are chalked on the post, and a
          boy is adding a third.
        - >-
          Benches have been set out, and have been there long enough for people to have regular places. The pie seller
          has stopped calling his wares.
      text:
        - >-
          It begins and ends here. The council swears the party in as witnesses, with the right to go anywhere and the
          duty to sign.
        - >-
          The party can be suspects or sworn witnesses, and the council offers the second. Any proof must be shown
          here, at the fourth hanging.
      play:
        - >-
          The council explains that a fourth failure, two dawns from now, means the pyre for one householder in ten.
          When the party returns for that hanging, the hunters hear any proof they have and act on it at once. Without
          proof, the party must swear falsely, stage a death, or fight.
        - >-
          Once order is restored, the council lays out the statute and begs for an ordinary explanation. At the fourth
          hanging the party may name a culprit, rig the drop, or get the prisoner away. The hunters accept evidence,
          test any oath with hot iron, and attack anyone who runs.
      learn:
        - - Those nearest the drop agree that {cause.seen}.
          - Anyone from the front benches will say, if asked, that {cause.seen}.
      rolls:
        - trait: intimidation
          text: [clear the steps without bloodshed, face down the crowd]
          cost:
            - the loudest of them writes your name down.
            - somebody reports you to the hunters.
        - trait: perception
          text:
            - ask three questions of the gallows
            - look the gallows over for three answers
          cost:
            - you are seen muttering to it.
            - people whisper that you were casting a spell.
      leads:
        - to: cell
          text:
            - The prisoner is led back to the gaol, where a sworn witness may visit.
            - The gaoler remarks that nobody has asked the prisoner what it is like.
        - to: shed
          text:
            - The hangman carries off the rope before anyone can examine it.
            - The council wants the tackle inspected, and it is kept in the hangman's shed.
        - to: home
          text:
            - The victim's spouse stays seated after the rest have gone, and then walks home alone.
            - People say that only {mourner.name} could tell you what the victim was really like.
    - id: cell
      title: The condemned cell
      icon: imprisoned
      who: [prisoner]
      read_aloud:
        - The cell has acquired a rug, a cushion and a jar of throat salve. The door is ajar, hopefully.
        - Three tallies have been scratched on the wall, each counting down to nothing. A fourth has been started.
      text:
        - "{prisoner.name} can manage a few words at a time, and has not yet been asked a sensible question."
        - The gaoler leaves the party alone with {prisoner.name} and mentions how long he will be gone, twice.
      play:
        - needs: innocent
          text: >-
            {prisoner.name} believes in {prisoner.their} own guilt, and is astonished to be doubted. Taken through
            that night step by step, the prisoner recalls being drunk in a barn a mile away, and being woken by the
            magistrate's servant.
        - needs: craft
          text: >-
            {prisoner.name} will not let anyone look under the shirt. If the party finds the harness marks, the
            prisoner begs them to spare the hangman, and offers to die properly in exchange.
        - needs: spite
          text: >-
            {prisoner.name} begs the party to find out what is doing this and stop it. Asked about visitors, the
            prisoner says that only {mourner.name} has come, once, with scissors.
      learn:
        - "{cause.cell}"
        - - The prisoner has been offered money to die quietly before the fourth attempt.
          - The gaoler has orders to look the other way if anyone brings the prisoner poison.
      rolls:
        - trait: medicine
          text:
            - give the prisoner back a voice that a crowd can hear
            - treat the prisoner's throat well enough for a speech
          cost:
            - the hunters will ask how you did it.
            - the cure looks like witchcraft.
        - trait: intuition
          text:
            - know for certain whether the prisoner is guilty
            - tell whether the confession was true
          cost:
            - you are told a thing you must keep, and take a splinter.
            - what you hear costs you a splinter.
      leads:
        - to: court
          text:
            - The prisoner has never seen the record of the trial.
            - The prisoner says that the trial papers are locked up at the courthouse.
        - to: home
          text:
            - >-
              The prisoner asks the party to tell {mourner.name}, the victim's spouse, that {prisoner.they}
              {prisoner.is|are} sorry.
            - The prisoner asks how {mourner.name} is managing, alone in the victim's house.
        - to: camp
          text: Hymns come through the bars all night, from a camp where they call the prisoner a saint.
    - id: shed
      title: The hangman's shed
      icon: rope-coil
      who: [hangman]
      read_aloud:
        - >-
          Ropes hang in order of thickness, each stretching under a bag of sand. A table of weights and drops covers
          one wall.
        - The shed stands outside the town wall, among very good roses. Inside, a straw dummy has been hanged to pieces.
      text:
        - "{hangman.name} has few visitors and has baked a cake."
        - "{hangman.name} answers questions about the craft at length, and all others by looking at the floor."
      play:
        - needs: craft
          text: >-
            {hangman.name} blames the damp. Shown the needles or the hooks, the hangman confesses, and offers to fake
            a convincing death if the party can supply a body to bury.
        - needs: "!craft"
          text: >-
            The hangman has done honest work and can prove it with the dummy. If pushed, {hangman.name} says that
            something other than the tackle is at fault, and that the trial papers might show what.
      learn:
        - "{cause.shed}"
        - - A hanging can be faked with a harness, but it needs the hangman's help and a closed coffin.
          - The hunters will inspect the rope and the beam, but by custom never touch the body.
      rolls:
        - trait: technology
          text:
            - rig a fourth hanging to look like a death
            - fix the tackle to fake a death
          cost:
            - it will fool the crowd but not a close look.
            - an expert would spot it.
        - trait: persuasion
          text:
            - win the hangman's promise to follow your lead
            - bring the hangman in on your plan
          cost:
            - one of you must pull the lever.
            - the hangman will not be the one to drop the trap.
      leads:
        - to: court
          text:
            - The warrants all come from the magistrate's own desk.
            - The hangman says that the magistrate has read every report and locked them all away.
        - to: cell
          text:
            - The hangman asks you to take the prisoner some honey.
            - The hangman says to look at the prisoner's neck, if you doubt the work.
        - to: spot
          text:
            - The hangman fetched the victim's body, and remembers a beggar watching.
            - The hangman says that a beggar sleeps at {scene_of_crime}, and may have seen the killing.
    - id: home
      title: The victim's house
      icon: house
      who: [mourner]
      read_aloud:
        - >-
          The shutters are closed and the victim's work lies where it was left. A calendar on the wall has three days
          ringed.
        - Funeral cakes have gone hard on the table. One chair has a ribbon tied across its arms.
      text:
        - "{mourner.name} is hostile until someone asks what {victim.name} was like."
        - "{mourner.name} lets the party look round, following a step behind and putting everything back."
      play:
        - needs: spite
          text: >-
            {mourner.name} keeps the party out of the larder. If they find the jar, the mourner threatens to tell the
            hunters about the herb-wife, and gives it up only to someone who has listened to the whole grief.
        - needs: "!spite"
          text: >-
            The mourner has nothing to do with the ropes and wants it over. If pushed, {mourner.name} admits that
            {victim.name} had dealings that were kept from the family, and that the court took away the papers.
      learn:
        - "{cause.home}"
        - - The magistrate, the hangman and the prisoner all called here in the victim's last week.
          - The victim's papers were carried off to the courthouse on the morning after the killing.
      rolls:
        - trait: investigation
          text:
            - ask three questions of the house
            - go through the victim's things for three answers
          cost:
            - you break something that was the victim's.
            - the spouse catches you at it.
        - trait: persuasion
          text:
            - get {mourner.name} to consider mercy
            - move {mourner.name} to speak for the prisoner
          cost:
            - it must be begged for in public.
            - you must kneel and ask in the square.
      leads:
        - to: court
          text:
            - The victim's effects are still held as evidence.
            - "{mourner.name} would like the victim's things back from the courthouse."
        - to: shed
          text:
            - "{mourner.name} says that questions about the ropes are for the hangman."
            - The hangman called to apologise after both earlier attempts, and {mourner.name} is tired of it.
        - to: oven
          text: The baker has left a loaf every day, and today left six, like someone about to go away.
    - id: court
      title: The courthouse
      icon: scales
      who: [magistrate]
      read_aloud:
        - >-
          Lexarion's statue holds a plumb line over the bench. People are queuing beneath it to mention things about
          their neighbours.
        - The law of Tribunal fills three walls. A clerk on a ladder is going through it for the second time, in tears.
      text:
        - "{magistrate.name} is helpful and frank, and keeps the record room locked."
        - "{magistrate.name} has an oath ready for the party to sign, saying that the ropes were damp."
      play:
        - needs: innocent
          text: >-
            {magistrate.name} steers the party towards the hangman. Faced with the deed, the magistrate confesses
            calmly, explains what will happen to the forty serfs, and leaves the choice to the party.
        - needs: "!innocent"
          text: >-
            The magistrate tried the case in good faith and will back any proof that the party brings. If pushed,
            {magistrate.name} shows them the list of who will burn, and asks whether they could do better.
      learn:
        - "{cause.court}"
        - - The hunters will go away if shown a trick, a wrongful verdict or a witch.
          - The hunters arrive tomorrow at dusk, and the magistrate has no power over them.
      rolls:
        - trait: mind
          text:
            - find a lawful reason to put off the hanging by a day
            - win a day's delay on a point of law
          cost:
            - the hunters note who found it.
            - your name goes in the hunters' book.
        - trait: influence
          text:
            - get the accusation box burned unread
            - have the neighbours' accusations destroyed
          cost:
            - you owe the magistrate a signature.
            - the magistrate will want something signed in return.
      leads:
        - to: cell
          text:
            - The prisoner may be questioned at any hour.
            - The magistrate writes the party a pass for the condemned cell.
        - to: square
          text:
            - The gallows must be inspected and certified.
            - Any proof must be shown in the square, before the fourth drop.
        - to: post
          text:
            - The hunters' clerk has ridden ahead, and is lodging at the toll house.
            - A note from the toll house asks for a count of the town's hearths.
    - id: camp
      title: The pilgrims' camp
      icon: camping-tent
      needs: saint
      who: [pilgrim]
      read_aloud:
        - The lame and the hopeful fill a turnip field. Children are skipping with very short ropes.
        - Three hundred pilgrims have camped among the turnips. Every stall is selling bits of rope.
      text: "{pilgrim.name} could bring three hundred people to pack the square, or to stand in the hunters' way."
      play: >-
        {pilgrim.name} wants the party to declare a miracle, and will have the crowd shout down any other finding.
        Proof that the relics are fakes would buy the preacher's obedience.
      learn:
        - - needs: innocent
            text: A blind pilgrim who sat under the gallows heard a voice in the wood say "not you".
          - needs: craft
            text: A blind pilgrim who sat under the gallows heard leather creak and a buckle take the weight.
          - needs: spite
            text: >-
              A blind pilgrim who sat under the gallows heard the neck break, and somebody in the front row sigh with
              pleasure.
        - The hunters treat any gathering of more than a dozen believers as a coven.
      rolls:
        - trait: performance
          text: send the pilgrims home
          cost: the sickest cannot travel, and stay.
        - trait: investigation
          text: prove that the holy rope came from a chandler
          cost: the pilgrims turn on the preacher, and you must get {pilgrim.them} out.
      leads:
        - to: cell
          text: Some of the pilgrims sing under the prisoner's window every night, and know which cell it is.
        - to: square
          text: The pilgrims cut splinters from the gallows every night, and will have the front benches.
    - id: oven
      title: The bakehouse
      icon: bread
      needs: mage
      who: [hidden]
      read_aloud:
        - A handcart stands half packed behind the shop. The loaves on the rack are all precisely the same loaf.
        - The shop smells wonderful, and half its shelves are bare. There is a loaded handcart in the passage.
      text: >-
        Handing over {hidden.name} would satisfy the hunters entirely. Two councillors suspect the baker, and have
        thought of it.
      play: >-
        {hidden.name} denies everything until promised a way out of town. In return the baker will examine the gallows
        or fake the death, but a hunter who sees it will know.
      learn:
        - The baker can tell at a glance whether there is magic on a person or a thing.
        - The hunters carry a needle that swings towards a mage at twenty paces.
      rolls:
        - trait: stealth
          text: get the baker to the gallows and back unseen
          cost: a neighbour's shutter moves.
        - trait: deception
          text: explain away the oven to the neighbours
          cost: they now suspect you.
      leads:
        - to: square
          text: The baker would have to stand at the gallows to learn anything about it.
        - to: court
          text: A neighbour has written to the magistrate about the oven that needs no wood.
    - id: spot
      title: Where the body lay
      icon: footprint
      hours: 3
      read_aloud:
        - >-
          Somebody has scrubbed one patch of stone cleaner than the rest. A beggar has moved her pitch to the other
          side of the way.
        - >-
          One patch of the stones has been scoured white. An old beggar watches you look at it, and gathers up her
          things.
      text: The beggar saw the killing from behind. She has no papers, and dare not swear to it.
      play: >-
        She runs from anyone in uniform. Given food and a promise, she describes the killer well enough for the party
        to be sure who it was.
      learn:
        - - needs: innocent
            text: The killer wore a long robe and spoke like a book, and was not the prisoner.
          - needs: craft
            text: The killer was the prisoner, who shouted "Give me the list!"
          - needs: spite
            text: The killer was the prisoner, too drunk to stand afterwards.
        - She was never called at the trial.
      rolls:
        - trait: persuasion
          text: get her to say it in public
          cost: she must leave town with you afterwards.
        - trait: investigation
          text: work out from the ground how the killing went
          cost: a constable sees you, and moves the beggar on.
      leads:
        - to: court
          text: She tried to tell a clerk at the time.
        - to: home
          text: She picked up the victim's door key, and would like it taken home.
    - id: post
      title: The toll house
      icon: watchtower
      hours: 4
      read_aloud:
        - A young man in grey is measuring the woodpile and asking how many people live here.
        - >-
          A thin young man in a grey cloak sits at the toll keeper's table. He is working out how much firewood a town
          of this size would need.
      text: The hunters' clerk has come ahead. He has seen four towns burned and would love a reason to spare this one.
      play: >-
        He answers questions freely if nobody from the town is listening. He will lose a page or misread a map for the
        party, but will not lie under oath.
      learn:
        - The hunters will go away if shown a trick, a wrongful verdict or a witch, and for nothing less.
        - The hunters are already a week behind their schedule.
      rolls:
        - trait: deception
          text: get the column sent by the long road
          cost: he knows that you lied, and will be flogged for it.
        - trait: mind
          text: word a report that the hunters would have to accept
          cost: it needs your name at the bottom.
      leads:
        - to: court
          text: He needs a copy of the trial.
        - to: shed
          text: He would be glad to find that it was the ropes.

  fight:
    name: Gallows square
    icon: gibbet
    scene: square
    host: witch-hunters
    way_out: the town gate
    crowd: townsfolk
    when:
      - The hunters draw steel if anyone interrupts the fourth hanging, shields a suspect or uses magic in their sight.
      - The hunters attack whoever stops the hanging, protects a suspect or casts a spell before them.
    read_aloud:
      - Grey cloaks close off each street in turn. Someone at the back is already striking a flint.
      - The hunters do not shout. One reads out a list of your offences while the others spread along the walls.
    zones:
      Benches: unstable
      Market cross: covered
      Scaffold: elevated
      Under the trap: obscured
      Stacked pyre: sharp
      Gaol alley: narrow
      Gate street: connecting
    goals:
      - face: escape
        text: The hunters have decided to hold everyone who has touched the case. The way out is by {zone}.
        goal: Get out by the town gate with whoever you mean to save.
        failure: You join the list, above the prisoner.
        zone: Gate street
      - face: defense
        text: The hunters want your witness silenced, and the only place to be heard from is {zone}.
        goal: Keep the witness alive until the whole story is out.
        failure: The town hears half, and believes the worst of it.
        thing: the witness
        zone: Scaffold
    foes:
      weak:
        wants: the wood lit before it rains.
        secret: Comes from a town that was tithed, and will run if shamed.
        quote: Nothing personal. Mind the kindling.
      regular:
        wants: every name on the list accounted for.
        secret: Must stop and answer any point of law, correctly cited.
        quote: You may object afterwards.
      strong:
        wants: one witch, and is not fussy which.
        secret: Has never found a real one, and is afraid of doing so.
        quote: Three ropes. Somebody here loves that neck.
      powerful:
        wants: the sentence carried out to the letter.
        secret: Is bound by the statute's exceptions, if one is proved.
        quote: The law said until dead. I have all day.
    tellings:
      - face: fire
        zone: Market cross
        text: The hunters' brazier has been kicked over in {zone}.
      - face: cover
        zone: Market cross
        text: The hunters have turned the pie stall on its side in {zone}.
      - face: lever
        zone: Gaol alley
        text: The gaol's portcullis can be dropped across {zone}.
      - face: hanging
        zone: Gate street
        text: The hangman's test weights dangle from a hoist over {zone}.
      - face: reinforcements
        text: More grey cloaks are coming in from the roadblocks.
      - face: armored
        text: They have come in breastplates, expecting a riot.
      - face: key-target
        text: The warrant is made out to {leader}, and the rest have no authority without it.
    spoils:
      - A warrant with the name left blank.
      - A case of silver pins for pricking witches.

  search:
    name: The record room
    icon: bookshelf
    scene: court
    keeper: magistrate
    read_aloud:
      - Every quarrel in the town's history is here, tied in tape. The newest bundle is the thinnest.
      - Evidence lies on the shelves with labels on. A stuffed goose, exhibit nine in some old matter, watches the door.
    goal: Find what was left out of the trial.
    objects:
      - Clerk's desk
      - Evidence chest
      - Shelves of cases
      - Robe cupboard
      - Hollow lectern
      - Bust of Lexarion
    prize: "{cause.prize}"
    failure:
      - Unless won over, the magistrate revokes your standing as witnesses, and your names go in the box.
      - Unless won over, the magistrate dismisses you as witnesses and lists you among the suspects.
    information:
      - A precedent in which a town was fined instead of burned.
      - A note on each of the party, already quite detailed.
      - The hunters' route, with a ford that could be flooded.
    secrets:
      - A blank pardon, sealed by a governor now dead.
      - The list of the hunters' informers in town.
    traps:
      - a poacher's gin, exhibit four, still set
      - a razor on a clock spring
      - a ton of old cases, stacked to topple
      - a needle in the seal

  endings:
    - title: The witch-hunters
      text:
        - They burn one in ten and send the town a bill for the wood. The true cause is never found.
        - They stay all winter, and leave when there is nobody left to accuse. The town never recovers.
    - title: The council
      text:
        - needs: "!spite"
          text: >-
            It has the prisoner smothered, and is blackmailed by the gaoler for life. The hunters find that suspicious
            and stay anyway.
        - >-
          It names the hangman as the witch, since nobody drinks with {hangman.them} anyway. The hunters burn the
          hangman and ask who else knew.
    - title: The prisoner
      text:
        - >-
          {prisoner.name} confesses to sorcery to spare the town, and is asked for accomplices. Under torture the
          prisoner names forty.
        - >-
          {prisoner.name} walks out of the open cell, and the town pays for it. The hunters call the escape a fourth
          failure.
    - needs: saint
      title: The pilgrims
      text: They rush the gallows and are ridden down. The survivors are burned as a coven.
    - needs: mage
      title: The baker
      text: Cornered, {hidden.name} casts one large spell, badly. It wrecks the square and proves the hunters right.

  stakes:
    - stake: "{name} once shared a cell with {prisoner}, who gave up the blanket."
      moment: >-
        In the cell, {prisoner.name} remembers the blanket and answers one question from {name} with the whole truth.
    - stake: "{victim} wrote to {name} five weeks ago, asking for help with something."
      moment: >-
        At the victim's house, {mourner.name} knows {name} from the letter, and will answer one question about the
        victim with the whole truth.
    - stake: The witch-hunters have a description that could be {name}.
      moment: >-
        When the hunters reach the square, one recognises {name} and offers to forget it in return for a witch's name.
        Let the player answer.
    - stake: "{name} has seen what was left of the last town that the hunters cleared."
      moment: >-
        In the square, {name} can tell the council what a cleared town looks like. After that it grants the party any
        one request.
    - stake: "{magistrate} once found {name} not guilty, against the evidence."
      moment: >-
        At the courthouse, {magistrate.name} calls in the favour and asks {name} to sign the false oath. A frank
        refusal earns one honest answer.
    - stake: "{name} has a cousin among the householders of {town}."
      moment: >-
        At the courthouse, the cousin begs {name} to get an accusation back out of the box. Whoever opens it can read
        or burn all the others too.
    - stake: "{hangman} gave a friend of {name} a quick end, and refused the tip."
      moment: >-
        At the shed, {hangman.name} asks {name} how the fourth hanging should go, and will follow that plan with no
        roll.
    - stake: "{name} has bet everything that the fourth rope will fail too."
      moment: >-
        In the square, the bookmaker shows {name} his careful notes on all three drops. {name} may ask three questions
        about them, with no roll.

  handouts:
    - kind: notice
      title: The statute on the courthouse door
      scene: court
      heading: [OF HANGINGS THAT FAIL, "STATUTE 414, ON STUBBORN NECKS"]
      text:
        - - The first failure is the rope's. The second is the hangman's. The third is the magistrate's.
          - A sentence may be attempted three times at the public expense.
        - - The fourth is the town's, and one hearth in ten shall answer for it.
          - Should a fourth attempt fail, sorcery is proved and the parish shall be tithed of its people.
        - - This shall not apply where a device is shown, or the sentence was false, or the witch is given up.
          - Excepting only where there is fraud in the rigging, error in the verdict, or a sorcerer surrendered.
      clue:
        - There are three lawful ways out, and one of them is true.
        - It lists the three things worth looking for.
    - kind: note
      title: The surgeon's certificate
      scene: cell
      heading: Third attempt
      text:
        - - Attended as before. Pronounced the prisoner dead, and was contradicted.
          - Prisoner hung quite still for a time and then asked for water.
        - - This time I noticed that {cause.seen}.
          - For what it is worth, {cause.seen}. I believe the same happened on both earlier occasions.
        - - I decline to attend a fourth.
          - My fee is per death, and I should like that reviewed.
      signed: The town surgeon
      clue:
        - What the surgeon noticed points to the cause.
        - The second paragraph says where to look.
