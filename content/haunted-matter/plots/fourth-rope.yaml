- id: fourth-rope
  name: The Fourth Rope
  text: A murderer has been hanged three times and is still alive. A fourth failure will count as witchcraft.
  icon: gibbet
  tags: confinement
  peoples: tribunal
  title: [The Fourth Rope, Until Dead, Thrice Hanged]
  motif:
    - The gallows of {town} will not kill {prisoner.name}, and the law will blame the town.
    - "{prisoner.name} has been hanged three times and is still alive. One more failure will light the pyres in {town}."

  details:
    town: [Plumb, Assize Hill, Verity, Little Statute]
    trade: [dyer, bell-founder, corn factor, schoolteacher]
    scene_of_crime: [the tannery steps, the sheep wash, the toll bridge]
    cause:
      - id: innocent
        tags: innocent
        text: >-
          {magistrate}, the magistrate, forged a deed to free forty serfs, killed {victim.name} for finding out, and
          sentenced {prisoner} for the murder. The victim's soul is in the gallows beam, which will hang nobody but
          the killer.
        cure: >-
          Exposing {magistrate.name} clears the town and the prisoner. But the forgery will come out too, and the
          forty serfs will go back to their master.
        cell: >-
          {prisoner.name} remembers little of that night, and confessed because the magistrate explained it so
          clearly. At each drop the victim's voice said "not you".
        shed: >-
          The ropes are sound and were rigged honestly. Each time the beam bent like a willow towards the magistrate's
          seat, until the prisoner's feet touched the ground.
        home: "{victim.name} went out that night carrying a deed, to see someone too important to name."
        court: >-
          The trial took a quarter of an hour and heard no witnesses. The confession is in the magistrate's
          handwriting.
        prize: >-
          The serfs' forged deed, which {victim.name} was carrying that night. It is bloodstained, and wrapped in the
          magistrate's handkerchief.
        seen: the gallows beam bowed like a branch
      - id: craft
        tags: craft
        text: >-
          The prisoner, {prisoner}, did kill {victim.name}. No magic is at work on the gallows: {hangman}, the
          hangman, owes the prisoner a great debt, and has skilfully rigged each drop with a hidden harness.
        cure: >-
          Showing the harness clears the town, but hangs both prisoner and hangman. Yet the prisoner killed for good
          reason: {victim.name} was a blackmailer, whose list would have sent six neighbours to the pyre.
        cell: >-
          {prisoner.name} confessed to the killing, but has never said why. The neck is hardly marked, yet the
          prisoner winces on lifting either arm.
        shed: >-
          All three used ropes have a small steel hook worked into the knot. There are saddler's needles on the bench,
          and no saddle.
        home: >-
          {victim.name} had more money than any {trade} earns, and frightened neighbours used to bring it after dark.
        court: >-
          The hangman has insisted on dressing and undressing the prisoner alone each time, citing a custom that is in
          none of the books.
        prize: >-
          A letter from the prisoner's coat, filed unread. In it the hangman thanks {prisoner.name} for serving five
          years in gaol for the hangman's own theft.
        seen: something clinked under the prisoner's shirt
      - id: spite
        tags: spite
        text: >-
          The prisoner, {prisoner}, did kill {victim.name}, drunk and over nothing. {mourner}, the victim's spouse,
          thinks one hanging too few, and has bought a herb-wife's charm in a jar that keeps the killer from dying.
        cure: >-
          Breaking the jar lets the rope work. But if the jar is seized or shown as proof, the hunters will hear of
          the herb-wife, the valley's only healer.
        cell: >-
          {prisoner.name} confessed freely, and longs for it to be over. The neck has broken and knitted three times.
          A lock of the prisoner's hair has been cut off.
        shed: >-
          The drop was perfect each time, and {hangman.name} heard the neck go. Someone in mourning bought the first
          two ropes afterwards.
        home: >-
          Through a crack in the larder door, two used nooses can be seen hanging like hams. {mourner.name} sleeps well
          only on the night after a hanging.
        court: "{mourner.name} petitioned for each new hanging, and opposed a change to the axe."
        prize: >-
          The gaol's visitors' book, with a herb-wife's receipt left between its pages. {mourner.name} paid for "one
          life, kept in a jar" the day before the first hanging.
        seen: one person in the front row smiled when the rope failed
    twist:
      - id: saint
        tags: saint
        text: >-
          {pilgrim}, a preacher, has declared the prisoner a saint, and three hundred pilgrims are camped by the road.
          Unless they leave, the hunters will call them a coven.
      - id: mage
        tags: mage
        text: >-
          The town does hide a real mage. {hidden}, the baker, has nothing to do with the gallows, but would not
          escape a search.

  cast:
    - id: victim
      role: The victim
      icon: tombstone
      offstage: true
    - id: prisoner
      role: The condemned
      icon: imprisoned
      appearance:
        - needs: "!craft"
          text: Speaks in a whisper and holds {their} head very carefully, like a full bowl.
        - needs: craft
          text: Whispers and holds {their} head very carefully, but forgets to when startled.
        - Has had three last suppers and put on weight. {They} {flinches|flinch} at the sound of any door.
      wants: ["it settled, one way or the other.", nobody else to suffer for this.]
      secret:
        - Is tempted to confess to sorcery, for the council has promised {their} family a pension.
        - Slipped out of the gaol one night, got as far as the town gate, and came back for the town's sake.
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
        - needs: innocent
          text: the case closed before the hunters read it.
        - needs: "!innocent"
          text: an explanation that will stand up in law.
        - to bring {town} through this without a single pyre.
      secret:
        - needs: innocent
          text: Killed {victim.name}, who had found that the serfs' deed of freedom is forged.
        - needs: "!innocent"
          text: Has already listed the householders who will burn, choosing the old and the friendless.
      quote:
        - The law is a roof. One does not pull it down over one leak.
        - I would welcome any explanation that I can write down.
    - id: hangman
      role: The hangman
      gender: male
      icon: executioner-hood
      tier: regular
      authority: executive
      weapon: Mallet
      appearance:
        - Big and soft-spoken. {Their} fingers tie and untie a bit of string.
        - Has a mug of {their} own at the inn, on a separate shelf, and guesses everyone's weight.
      wants:
        - needs: "!craft"
          text: to be let off the fourth attempt.
        - needs: craft
          text: to be left alone to prepare the fourth attempt.
        - needs: "!craft"
          text: somebody to say that it is not {their} fault.
        - needs: craft
          text: nobody to look closely at the knots.
      secret:
        - needs: craft
          text: >-
            Has saved the prisoner with a harness, which he hides under the shed floor. Has no plan beyond the next
            drop.
        - needs: "!craft"
          text: Has a bag packed, and means to be over the border before the fourth attempt.
      quote:
        - Twenty years of hangings, and not one complaint until now.
        - It is a skilled trade. People forget that.
    - id: mourner
      role: The victim's spouse
      icon: candle-light
      appearance:
        - In deep mourning, with a folding stool for the front row.
        - Still wears {victim.name}'s coat, and stops talking whenever a bell rings.
      wants:
        - needs: "!spite"
          text: to see the sentence carried out at last.
        - needs: spite
          text: to see the prisoner hanged again.
        - someone to remember that {victim.name} is the one who died.
      secret:
        - needs: spite
          text: Keeps the charm in the larder, behind the flour. It is a pickle jar with the prisoner's hair in it.
        - needs: "!spite"
          text: Is happier alone, and is sick with shame about it.
      quote:
        - Everyone is so sorry for the wrong person.
        - I shall be at the hanging. I never miss one.
    - id: pilgrim
      role: The preacher
      icon: prayer
      needs: saint
      appearance: Barefoot, radiant, and wearing a noose for a collar.
      wants: the fourth hanging held before the largest possible crowd.
      secret: Has sold enough "true gallows rope" to rig a ship. It all came from a chandler.
      quote: The god of law has read the case, and dissents!
    - id: hidden
      role: The baker
      icon: bread
      needs: mage
      appearance: Floury and forgettable. {Their} oven is always hot, though there is no woodpile.
      wants: to get {their} family out before the roads close.
      secret: Could make the hanging look like a success, at some risk of a catastrophe.
      quote: All that power, and I only ever used it for bread.

  premise:
    - >-
      In {town}, a lawful corner of Tribunal, a convicted murderer is proving impossible to hang. With
      witch-hunters on the road, the council has sent for outsiders to find an ordinary explanation.
    - >-
      The council of {town} has asked outsiders to witness a hanging and rule out magic. The same prisoner has
      survived two already, and the witch-hunters of Tribunal are coming to see why.
  truth:
    - - "{victim}, the town's {trade}, was found beaten to death at {scene_of_crime} a month ago."
      - A month ago the {trade}, {victim}, was beaten to death at {scene_of_crime}.
    - "{cause}"
    - - >-
        The third hanging fails as play begins. By statute a fourth failure proves sorcery, and witch-hunters will burn
        one householder in ten.
      - >-
        Three failures are bad luck in law, and four are witchcraft. After a fourth, the witch-hunters will burn one
        householder in ten.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - needs: "!spite"
        text: >-
          Several people will suggest that the prisoner die quietly in the cell, so that there is no fourth hanging.
          The hunters would stay to ask why.
      - >-
        Freeing the prisoner would leave the town to take the blame. A false oath from the party might spare everyone,
        but the hunters test oaths with hot iron.
      - needs: spite
        text: >-
          Several people will suggest that the prisoner die quietly in the cell. While the charm holds, poison and
          pillows will only hurt.
  start:
    - >-
      The party reaches the square as the trap drops for the third time. There is a thud, a long silence, and then a
      cough. The crowd groans, a man starts up the steps with a cudgel, and the hangman shouts for help.
    - >-
      The third hanging is just over. The prisoner sits under the gallows in a blanket while the town argues. Somebody
      points out that the party walked in at the very moment it failed, and the crowd turns to look.
  reward:
    - The council pays 4 treasures if the hunters leave without lighting a pyre.
    - The council offers 2 treasures and clean papers, good anywhere in Tribunal.

  countdown:
    - title: Tonight
      text:
        - Nameless accusations pour into a box at the courthouse. Two of them name the party.
        - >-
          A box at the courthouse overflows with notes in which neighbours accuse each other. Witnesses now have to be
          coaxed.
    - title: Tomorrow noon
      text:
        - A pie is left for the prisoner, and a rat dies of the crust. Whoever sent it will try again.
        - The council secretly votes to leave the gaol unguarded. A neighbour tries to stab the prisoner, and fails.
    - title: Tomorrow dusk
      text:
        - The witch-hunters arrive, close the roads and start stacking wood. Nobody can now leave without a fight.
        - >-
          The witch-hunters ride in, block the roads and build a pyre. They hold three old women for questioning,
          whose families beg the party for help.
    - title: The next dawn
      text:
        - Unless the party has acted, the fourth hanging fails. Thirty householders are led to the pyre.
        - >-
          If nothing has changed, the prisoner survives again. The hunters call out one householder in ten, and arrest
          the party too. Run the fight if they resist.

  scenes:
    - id: square
      title: The gallows square
      icon: gibbet
      final: true
      who: [hangman, prisoner, magistrate, mourner]
      read_aloud:
        - >-
          The gallows is the best-kept thing in town, oiled and garlanded. Two strokes are chalked on the post, and a
          boy is adding a third.
        - >-
          Benches have been set out, and have been there long enough for people to have regular places. The pie seller
          has stopped calling his wares.
      text:
        - >-
          The story begins and ends here. The council calls for order and swears the party in as witnesses, with the
          right to question anyone.
        - >-
          Sworn in by the council as witnesses, the party may question anyone. They will be back here at the end, to
          say what they have found.
      play:
        - >-
          The fourth hanging is two dawns from now, and if it fails one householder in ten will burn. Before the drop,
          the hunters will hear any proof and act on it at once. Without proof, the party can try to make the rope
          work, stage a death, free the prisoner, or swear falsely and face the hot iron.
        - >-
          The councillors explain that one more failure means the pyre for one householder in ten, and that the last
          attempt is at dawn the day after tomorrow. When it comes, the party may name a culprit, rig the drop, or get
          the prisoner away. The hunters accept evidence, test any bare oath with hot iron, and attack anyone who runs.
      learn:
        - - Those nearest the drop agree that {cause.seen}.
          - Anyone from the front benches will say, if asked, that {cause.seen}.
      rolls:
        - trait: intimidation
          text: [send the crowd home without bloodshed, face down the crowd]
          cost:
            - the loudest of them writes your name down.
            - somebody reports you to the hunters.
        - trait: perception
          text:
            - study the gallows, and ask the GM three questions about it
            - look the gallows over, for three answers from the GM
          cost:
            - somebody swears that you were muttering to it.
            - people whisper that you were casting a spell.
      leads:
        - to: cell
          text:
            - The prisoner is led back to the gaol, where a sworn witness may visit.
            - The gaoler remarks that nobody has asked the prisoner what it is like.
        - to: shed
          text:
            - The hangman carries the rope off to his shed before anyone can examine it.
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
        - The cell has acquired a rug, a cushion and a jar of throat salve. The gaoler no longer troubles to lock it.
        - Three rows of days are scratched on the wall, each ending in a little gallows. A fourth row has been started.
      text:
        - The prisoner answers a few words at a time, and has not yet been asked a sensible question.
        - The gaoler leaves the party alone with the prisoner and hints that nobody would mind an accident.
      play:
        - needs: innocent
          text: >-
            {prisoner.name} believes in {prisoner.their} own guilt, and is astonished to be doubted. Taken through
            that night step by step, the prisoner recalls being drunk in a barn a mile away, and being woken by the
            magistrate's servant.
        - needs: craft
          text: >-
            {prisoner.name} does not want to be examined. If the party insists, they find the bruises of a harness
            under the arms. The prisoner then tells of the blackmail and of burning the list, begs them to spare the
            hangman, and offers to die properly in exchange.
        - needs: spite
          text: >-
            {prisoner.name} begs the party to find out what is doing this and stop it. Asked about visitors, the
            prisoner says that {mourner.name} came once, with scissors, the day before the first hanging.
      learn:
        - "{cause.cell}"
        - - A councillor has begged the prisoner to die quietly before the fourth attempt.
          - The gaoler has orders to look the other way if anyone brings the prisoner poison.
      rolls:
        - trait: medicine
          text:
            - get the prisoner fit to address a crowd
            - patch the prisoner up well enough for a speech
          cost:
            - the hunters will ask how you did it.
            - the cure looks like witchcraft.
        - trait: intuition
          text:
            - know for certain whether the prisoner is guilty
            - tell whether the confession was true
          cost:
            - you feel the drop as the prisoner did, and take a splinter.
            - what you hear costs you a splinter.
      leads:
        - to: court
          text:
            - The prisoner has never seen the record of the trial, which is kept at the courthouse.
            - The prisoner says that the trial papers are locked up at the courthouse.
        - to: home
          text:
            - The prisoner asks the party to carry an apology to {mourner.name}, the victim's spouse.
            - The prisoner asks how {mourner.name} is managing, alone in the victim's house.
        - to: camp
          text: Hymns drift through the bars, from a camp of pilgrims who call the prisoner a saint.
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
        - "{hangman.name} answers questions about his trade at length, and all others by looking at the floor."
      play:
        - needs: craft
          text: >-
            He blames the damp for the failures. Shown the needles or the hooks, he confesses, and offers to fake a
            death next time, if the party will smuggle the prisoner out of town.
        - needs: "!craft"
          text: >-
            The hangman has done honest work and will prove it by hanging a sack of sand. If pushed, {hangman.name}
            says that something other than the tackle is at fault, and that the papers at the courthouse might show
            what.
      learn:
        - "{cause.shed}"
        - - A death could be faked, but it would need the hangman's help, a sleeping draught and a closed coffin.
          - The hunters will watch the drop closely, but by custom never touch the body. A faked death might pass.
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
            - one of you must drop the trap in his place.
      leads:
        - to: court
          text:
            - The hangman's orders all come from the magistrate, at the courthouse.
            - The hangman says that the magistrate has read every report and locked them all away.
        - to: cell
          text:
            - The hangman asks you to take the prisoner some honey.
            - needs: "!craft"
              text: The hangman says to ask the prisoner, if you doubt the work.
            - needs: craft
              text: The hangman asks, a little too anxiously, what the prisoner has been saying.
        - to: spot
          text:
            - The hangman fetched the victim's body from {scene_of_crime}, and remembers a beggar watching.
            - The hangman says that a beggar sleeps at {scene_of_crime}, and may have seen the killing.
    - id: home
      title: The victim's house
      icon: house
      who: [mourner]
      read_aloud:
        - >-
          The shutters are closed and the victim's work lies where it was left. A calendar on the wall has three days
          crossed through and a fourth ringed.
        - Funeral cakes have gone hard on the table. One chair has a ribbon tied across its arms.
      text:
        - "{mourner.name} is hostile until someone asks what {victim.name} was like."
        - "{mourner.name} lets the party look round, following a step behind and putting everything back."
      play:
        - needs: spite
          text: >-
            The party is steered away from the larder. If they find the jar there, {mourner.name} threatens to tell the
            hunters about the herb-wife, and gives it up freely only to someone who sits and listens to {mourner.their}
            grief.
        - needs: "!spite"
          text: >-
            The victim's spouse has had no hand in the failed hangings. If pushed, {mourner.name} admits to having
            guessed that {victim.name} was mixed up in something dangerous, and to having been afraid to ask.
      learn:
        - "{cause.home}"
        - - A clerk took every paper that touched the case to the courthouse, and none has come back.
          - Every paper found on the victim or the prisoner was carried off to the courthouse.
      rolls:
        - trait: investigation
          text:
            - search the house, and ask the GM three questions about it
            - go through the rooms, for three answers from the GM
          cost:
            - you break something that was the victim's.
            - "{mourner.name} takes offence and shows you out."
        - trait: persuasion
          text:
            - get {mourner.name} to consider mercy
            - move {mourner.name} to speak for the prisoner
          cost:
            - you must first beg for it in public.
            - you must kneel and ask in the square.
      leads:
        - to: court
          text:
            - The victim's papers are at the courthouse, with everything else that touches the case.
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
          A statue of the god Lexarion holds a plumb line over the bench. People are queuing beneath it to drop notes
          about their neighbours into a box.
        - >-
          The law of Tribunal fills three walls, and a clerk on a ladder is searching it in tears. By the door stands
          a box marked ACCUSATIONS.
      text:
        - "{magistrate.name} receives the party kindly, but keeps the record room locked."
        - >-
          {magistrate.name} will open any door but the record room's, and wishes aloud that someone would swear the
          ropes were damp.
      play:
        - needs: innocent
          text: >-
            The magistrate steers suspicion towards the hangman. Faced with the deed from the record room, or other
            good evidence, {magistrate.name} confesses calmly, explains what will happen to the forty serfs, and leaves
            the choice to the party.
        - needs: "!innocent"
          text: >-
            The magistrate tried the case in good faith and will back any proof that the party brings. If pushed,
            {magistrate.name} shows them the list of who will burn, and asks whether they could do better.
      learn:
        - "{cause.court}"
        - - The hunters must spare the town if shown a trick, a wrongful verdict or a real witch.
          - >-
            The magistrate cannot overrule the hunters. The law excuses a fourth failure only for a trick, a false
            verdict or a true witch.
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
            - get the accusations in the box burned unread
            - have the neighbours' accusations destroyed
          cost:
            - you owe the magistrate a favour.
            - the magistrate will want something signed in return.
      leads:
        - to: cell
          text:
            - A clerk suggests hearing the prisoner's own account of the case.
            - The magistrate writes the party a pass for the condemned cell.
        - to: square
          text:
            - The magistrate asks the party to inspect the gallows before the fourth hanging.
            - Any proof must be shown in the square, before the fourth drop.
        - to: post
          text:
            - The hunters' clerk has ridden ahead, and is lodging at the toll house.
            - The hunters' clerk has written from the toll house, asking for a count of the town's hearths.
    - id: camp
      title: The pilgrims' camp
      icon: camping-tent
      needs: saint
      who: [pilgrim]
      read_aloud:
        - The lame and the hopeful fill a turnip field. Everyone clutches a scrap of rope.
        - Three hundred pilgrims have camped among the turnips. Every stall is selling bits of rope.
      text: "{pilgrim.name} could bring three hundred people to pack the square, or to stand in the hunters' way."
      play: >-
        The preacher wants the party to declare a miracle, and will have the crowd shout down any other finding. Proof
        that the scraps of gallows rope on sale here are fakes would buy {pilgrim.their} obedience.
      learn:
        - - needs: innocent
            text: A blind pilgrim who sat beside the gallows heard a voice in the wood say "not you".
          - needs: craft
            text: A blind pilgrim who sat beside the gallows heard leather creak and a buckle take the weight.
          - needs: spite
            text: >-
              A blind pilgrim who sat beside the gallows heard the neck break, and somebody in the front row sigh with
              pleasure.
        - Whatever is proved about the gallows, the hunters will treat any pilgrims who remain as a coven.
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
          text: >-
            The pilgrims pray at the gallows every night, and mean to fill the square for the fourth hanging.
    - id: oven
      title: The bakehouse
      icon: bread
      needs: mage
      who: [hidden]
      read_aloud:
        - A handcart stands half packed behind the shop. The loaves on the rack are all precisely the same loaf.
        - The shop smells wonderful, and half its shelves are bare. There is a loaded handcart in the passage.
      text: >-
        Handing over {hidden.name} would satisfy the hunters entirely. Two councillors suspect the baker, and are
        thinking of doing so.
      play: >-
        {hidden.name} denies being a mage until promised a way out of town. In return the baker will examine the
        gallows or fake the death, but any hunter who sees the spell will know it for magic.
      learn:
        - Once won over, the baker can tell from close by whether there is magic on a person or a thing.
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
      text: >-
        The beggar was here at {scene_of_crime} that night, and saw the killing by moonlight. She has no papers, and
        dare not swear to it.
      play: >-
        She runs from anyone in uniform. Given food and a promise of safety, she describes the killer well enough for
        the party to be sure who it was.
      learn:
        - - needs: innocent
            text: The killer wore a magistrate's robe, and was certainly not the prisoner.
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
          text: pace out the killing, and find a detail that bears out her story
          cost: a constable sees you, and moves the beggar on.
      leads:
        - to: court
          text: She once tried to tell a clerk at the courthouse, and was thrown out.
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
      text: >-
        The hunters' clerk has come ahead. He has seen the pyres lit in four towns, and would love a reason to spare
        this one.
      play: >-
        He answers questions freely if nobody from the town is listening. He will lose a page or mislay a warrant for
        the party, but will not lie under oath.
      learn:
        - >-
          The hunters will spare the town if shown a trick, a wrongful verdict or a real witch. They test anyone
          handed over, so a scapegoat will not do.
        - The hunters are already a week behind on their circuit, and would welcome a quick, lawful finish.
      rolls:
        - trait: deception
          text: draw the hunters off for a day with a false report
          cost: the clerk takes the blame, and will be flogged.
        - trait: mind
          text: set out your proof in a form that the hunters cannot quibble with
          cost: it needs your name at the bottom.
      leads:
        - to: court
          text: He needs the record of the trial from the courthouse.
        - to: shed
          text: He would be glad to learn of a trick, and asks you to look round the hangman's shed.

  fight:
    name: Gallows square
    icon: gibbet
    scene: square
    host: witch-hunters
    way_out: the town gate
    crowd: townsfolk
    when:
      - >-
        Once in town, the hunters draw steel if anyone resists arrest, stops the hanging by force or uses magic in
        their sight.
      - >-
        The hunters will listen to proof when they come, but attack whoever frees a suspect, defies arrest or casts a
        spell before them.
    read_aloud:
      - Grey cloaks move to close off the streets. Someone at the back is already striking a flint.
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
        failure: You are seized, and your names head the list for the pyre.
        zone: Gate street
      - face: defense
        text: >-
          Swords are out, but someone is still speaking up for you from {zone}, and the hunters want silence. The
          speaker is anyone whom the party has won over, or else the gaoler.
        goal: Keep the hunters off the speaker until the town has heard everything.
        failure: The town hears half, and believes the worst of it.
        thing: the speaker
        zone: Scaffold
    foes:
      weak:
        wants: the wood lit before it rains.
        secret: Grew up in a town that lost one in ten, and will run if shamed.
        quote: Nothing personal. Mind the kindling.
      regular:
        wants: every name on the list accounted for.
        secret: Must stop and answer any point of law, correctly cited.
        quote: You may object afterwards.
      strong:
        wants: a witch to show for the journey.
        secret: Is terrified of real magic, and flinches from any spell.
        quote: Three ropes do not fail by themselves.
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
        text: The hunters have turned a pie stall on its side in {zone}.
      - face: lever
        zone: Gaol alley
        text: The gaol's portcullis can be dropped across {zone}.
      - face: hanging
        zone: Gate street
        text: A merchant's bale dangles from a hoist over {zone}.
      - face: reinforcements
        text: More grey cloaks are coming in from the roadblocks.
      - face: armored
        text: They have come in breastplates, expecting a riot.
      - face: key-target
        text: "{leader} carries the hunters' commission, and without it they may not use force."
    spoils:
      - An arrest warrant with the name left blank.
      - A case of silver pins for pricking witches.

  search:
    name: The record room
    icon: bookshelf
    scene: court
    keeper: magistrate
    read_aloud:
      - Every quarrel in the town's history is here, tied in tape. The newest bundle is the thinnest.
      - Evidence lies on the shelves with labels on. A stuffed goose, exhibit nine in some old matter, watches the door.
    goal: Find the paper that sheds new light on the case.
    objects:
      - Clerk's desk
      - Evidence chest
      - Shelves of cases
      - Robe cupboard
      - Hollow lectern
      - Bust of a judge
    prize: "{cause.prize}"
    failure:
      - >-
        Unless won over, the magistrate later revokes your standing as witnesses, and your names go on the list of
        suspects.
      - Unless won over, the magistrate soon dismisses you as witnesses and lists you among the suspects.
    information:
      - A precedent in which a town was fined instead of burned.
      - A note on each of the party, already quite detailed.
      - The hunters' route, with a ford that could be flooded.
    secrets:
      - A blank pardon, sealed by a governor now dead.
      - The list of the hunters' informers in town.
    traps:
      - a poacher's steel trap, kept as evidence and still set
      - a razor on a clock spring
      - a stack of old case papers overhead, ready to topple
      - a hidden needle

  endings:
    - title: The witch-hunters
      text:
        - They burn one in ten and send the town a bill for the wood. The true cause is never found.
        - They burn one in ten, then stay all winter to hear more accusations. The town never recovers.
    - title: The council
      text:
        - needs: "!spite"
          text: >-
            It bribes the gaoler to smother the prisoner. The gaoler tells the hunters instead, and the councillors are
            the first to burn.
        - >-
          It names the hangman as the witch, since nobody drinks with {hangman.them} anyway. The hunters find no magic
          in {hangman.them}, and the pyres are lit after all.
    - title: The prisoner
      text:
        - >-
          {prisoner.name} confesses to sorcery to spare the town, but can work none. The hunters want the real witch,
          and extract a dozen names.
        - >-
          {prisoner.name} cannot face the rope again, runs, and is dragged back to it. The hunters blame the town for
          the escape.
    - needs: saint
      title: The pilgrims
      text: They rush the gallows and are ridden down. The survivors are burned as a coven.
    - needs: mage
      title: The baker
      text: Cornered, {hidden.name} casts one large spell, badly. It wrecks the square and proves the hunters right.

  stakes:
    - stake: "{name} once sheltered from a storm with {prisoner}, who gave up the only blanket."
      moment: >-
        In the cell, {prisoner.name} remembers the blanket and answers one question from {name} with the whole truth.
    - stake: "{victim} once did {name} a good turn, and was murdered before it could be repaid."
      moment: >-
        At the victim's house, {mourner.name} has heard the victim speak of {name}, and will answer one question about
        the victim with the whole truth.
    - stake: The witch-hunters have a description that could be {name}.
      moment: >-
        When the hunters reach the square, one matches {name} to the description, and offers to lose it in return for
        a witch's name. Let the player answer.
    - stake: "{name} lately passed through a town that the witch-hunters had just left."
      moment: >-
        In the square, {name} can tell the council what the hunters leave behind them. After that it grants the party
        any one request in its power.
    - stake: "{magistrate} once dismissed a charge against {name}, when it would have been easier not to."
      moment: >-
        At the courthouse, {magistrate.name} calls in the favour and asks {name} to swear that the ropes were merely
        damp. A frank refusal earns one honest answer.
    - stake: "{name} has a friend among the householders of {town}."
      moment: >-
        At the courthouse, the friend begs {name} to get a spiteful note back out of the accusation box. Whoever opens
        it can read or burn all the others too.
    - stake: "{hangman} once gave a condemned friend of {name}'s a quick end, and refused the tip."
      moment: >-
        At the shed, {hangman.name} asks {name} how the fourth hanging should go, and will follow that plan with no
        roll.
    - stake: "{name} has laid a wager that no rope in {town} will kill the prisoner."
      moment: >-
        In the square, a bookmaker shows {name} his careful notes on all three drops. {name} may ask three questions
        about them, with no roll.

  handouts:
    - kind: notice
      title: The statute on the courthouse door
      scene: court
      heading: [OF HANGINGS THAT FAIL, "STATUTE 414, ON STUBBORN NECKS"]
      text:
        - - The first hanging is the rope's affair. The second is the hangman's. The third is the magistrate's.
          - The first three attempts at a hanging are the court's affair, and at its expense.
        - - The fourth is the town's, and if it fails one householder in ten shall burn.
          - Should a fourth attempt fail, sorcery is proved, and every tenth householder shall go to the fire.
        - - This shall not apply where a device is shown, or the sentence was false, or a true witch is given up.
          - Excepting only where there is fraud in the rigging, error in the verdict, or a proven sorcerer surrendered.
      clue:
        - It gives the three findings that would spare the town.
        - It lists the three things worth looking for.
    - kind: note
      title: The surgeon's certificate
      scene: cell
      heading: Third attempt
      text:
        - - Attended as before. Pronounced the prisoner dead, and was contradicted.
          - Prisoner was quite still for a time, and then asked for water.
        - - This time I noticed that {cause.seen}.
          - For what it is worth, {cause.seen}. I believe the same happened on both earlier occasions.
        - - I decline to attend a fourth.
          - My fee is per death, and I should like that reviewed.
      signed: The town surgeon
      clue:
        - The gaoler has it. What the surgeon noticed points to the cause.
        - The gaoler shows it to the party. The second paragraph says where to look.
