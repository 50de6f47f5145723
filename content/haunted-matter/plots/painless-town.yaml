- id: painless-town
  name: The One in the Wall
  text: A walled-up saint has borne a town's pain for forty years, and now it is coming back.
  icon: crown-of-thorns
  tags: confinement, body-horror
  peoples: free-lands, wedge
  title: [The One in the Wall, Wyr's Arrears, "Nothing Hurts in {town}"]
  motif:
    - Nobody in {town} has felt pain for forty years, because somebody else has.
    - Every hurt in {town} goes to one person behind a wall, and it has started to come back.

  details:
    town: [Solace, Tenter Hill, Easing, Saint's Mercy]
    work: [glassblowers, lime burners, needle grinders]
    first_pain:
      - the pain of a tooth drawn in the saint's first winter
      - the pain of a scald from the year that the wall was built
      - the pain of a leg broken thirty-nine years ago
    cause:
      - id: replaced
        tags: replaced
        text: >-
          The saint died six years ago. Since then {prior}, the prior, has been walling up drugged vagrants, who last
          a few months each. The present one, {bearer}, refuses to hold the pain, and is sending it back.
        cure: >-
          Opening the wall frees {bearer.name} and returns forty years of pain in one night, unless somebody goes in
          willingly.
        cloister: >-
          The mortar round the cell is of nine different ages. The prior runs a hostel for tramps that nobody is seen
          to leave.
        surgery: The surgeon has been supplying the priory with sleeping draughts, about twice a year.
        kitchen: The saint's taste in food changes every few months. Lately the bowl has been thrown back.
        wall: The voice is young and furious. It gives its name as {bearer.name}, a tinker, and asks what month it is.
        prize: Nine bundles of ragged clothes, each labelled with a date, and a prayer for each in the prior's hand.
        scrap: I only came in for the soup.
      - id: sold
        tags: sold
        text: >-
          {surgeon}, the surgeon, has been selling the town's blessing to an army, by entering its soldiers on the
          parish roll. The saint, {bearer}, is now bearing a war, and has begun to spill.
        cure: >-
          Striking off the soldiers saves the saint. Two thousand wounded will feel everything at once, and the money
          that built the infirmary's new wing must be repaid.
        cloister: The saint has started crying out in a foreign language, and calling for stretchers.
        surgery: The new wing cost far more than a town without pain could ever pay a surgeon. Couriers call weekly.
        kitchen: The bandages passed out of the cell show arrow wounds. Nobody in town owns a bow.
        wall: "{bearer.name} is still willing, and asks only who all these poor boys are."
        prize: The parish roll, with two thousand new names sewn in at the back. Each has the surgeon as sponsor.
        scrap: So many horses. Why are there horses?
      - id: poppy
        tags: poppy
        text: >-
          {server}, the cook, has fed the saint, {bearer}, for half a lifetime, and this spring could stand it no
          longer. The soup is now full of poppy. The saint is asleep for the first time in forty years, and the pain
          still pours in with nobody to hold it down.
        cure: Stopping the poppy puts everything back as it was. It means waking an old, happy person to be tortured.
        cloister: >-
          The screaming, which the town used to set its clocks by, stopped in spring. The prior has a novice doing it.
        surgery: Somebody has stolen the whole stock of poppy, which had not been touched in forty years.
        kitchen: The saint's pot is kept apart and washed at once. The kitchen cat licked it and slept for two days.
        wall: There is only snoring. Woken, {bearer.name} asks whether it is over, and sounds so glad.
        prize: The prior's notes on the saint's silence, with a list of who touches the food. There is one name on it.
        scrap: I had such a nice dream. I was sitting down.
    twist:
      - id: heir
        tags: heir
        text: "{heir}, who is seventeen, has been raised to be the next in the wall, and is eager."
      - id: plague
        tags: plague
        text: >-
          Pain was a warning, and the town has gone without. {doctor}, a visiting physician, has found that a third of
          its people have a rot that could be cured if they could feel where it is.

  cast:
    - id: bearer
      role: The one in the wall
      icon: brick-wall
      appearance:
        - needs: "!poppy"
          text: An eye at a slot, and four fingers with the nails worn away.
        - needs: "!poppy"
          text: A shape in the dark that twitches whenever anyone in town is clumsy.
        - needs: poppy
          text: A small old shape curled on the floor of the cell, smiling. It takes a good deal of shaking to wake.
      wants:
        - to see the sky.
        - someone to ask, for once, before hurting themselves.
      secret:
        - Can send any one pain back to its owner at will.
        - Knows from their bruises what goes on in every house in town.
      quote:
        - needs: "!poppy"
          text: Somebody is standing on a nail. Could you tell them?
        - needs: "!poppy"
          text: You have a bad shoulder. I noticed when you came through the gate.
        - needs: poppy
          text: Is it morning? I had forgotten about mornings.
    - id: prior
      role: The prior
      icon: prayer-beads
      authority: privileged
      appearance:
        - Plump and gentle, with a ceremonial scourge made of wool.
        - Has bitten through {their} own lip without noticing, and preaches on suffering with great charm.
      wants:
        - the wall kept shut.
        - the town never to learn what it costs.
      secret:
        - needs: replaced
          text: Chose people whom nobody would miss, and remembers all nine.
        - needs: "!replaced"
          text: Was meant to be the saint, forty years ago, and let a friend go instead.
      quote:
        - It is a great privilege for all concerned.
        - Have you ever heard a whole town of children not crying?
    - id: surgeon
      role: The surgeon
      icon: scalpel
      tier: regular
      weapon: Bone saw
      appearance:
        - Chats to patients while elbow deep in them. Wears very good boots.
        - Quick and cold, with an old army tourniquet for a belt.
      wants:
        - as little pain in the world as can be managed.
        - the infirmary finished.
      secret:
        - needs: sold
          text: Spent six years holding soldiers down, and does not regret selling them the blessing.
        - needs: "!sold"
          text: Has struck {their} own name off the roll, and is in constant pain.
      quote:
        - Hold this. No, it's yours, I shall want it back in a moment.
        - One person suffers or thousands do. I can count.
    - id: server
      role: The saint's cook
      icon: cooking-pot
      appearance:
        - Moves through the world with enormous care, in padded gloves.
        - Has not had so much as a splinter in twenty years, and glares at people who run.
      wants:
        - everyone to look where they are going.
        - to be there when the wall comes down.
      secret:
        - needs: poppy
          text: Has enough poppy left for three days, or for one last bowl.
        - needs: "!poppy"
          text: Has been loosening one brick for years, and has told nobody.
      quote:
        - That went somewhere, you know.
        - I cut it up small. It is all that I can do.
    - id: heir
      role: The chosen successor
      icon: candle-light
      needs: heir
      appearance: Shining with purpose, and wearing a pebble in each shoe that {they} cannot feel.
      wants: to be walled up at once.
      secret: Has never felt pain, and thinks that it is a kind of music.
      quote: I have been practising the faces.
    - id: doctor
      role: The visiting physician
      icon: plague-doctor-profile
      needs: plague
      appearance: Sniffs people as they pass, and then looks sorry.
      wants: the blessing ended this week.
      secret: Has the cure for only half of them.
      quote: Where does it hurt? You see my difficulty.

  premise:
    - >-
      The people of {town} feel no pain, thanks to a saint of Wyr who is walled up in their priory. Lately old hurts
      have begun arriving, decades late. The town wants its saint mended.
    - >-
      In {town} they pick pots out of the fire barehanded, and a holy recluse feels it for them. This week a man died
      of a wound that he took in his youth. The guilds are hiring.
  truth:
    - "{cause}"
    - - >-
        Pain is never destroyed, and the cell is full. The town's {work} have used their bodies like tools, and many
        could not survive their share all at once.
      - >-
        The cell holds every hurt since the wall was built. It is leaking oldest first, and the {work} of {town} have
        been very careless.
    - - Penitents of Wyr are coming to break the wall, believing that the town has stolen what is holy.
      - A band of penitents thinks that so much pain is a treasure, and means to let it out all at once.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - The load could be shared among a hundred volunteers, for life. So far the town has produced four.
      - >-
        Let out slowly over a year, the pain would kill only the old, and the town's trade with them. Somebody would
        have to hold it meanwhile.
  start:
    - >-
      An old woman is showing the party her wares when she is struck by {first_pain}. She has no idea what it is. She
      runs, screaming, into a workshop full of fires, where everyone stands and stares.
    - >-
      The gatekeeper writes the party on the town's roll, and their sore feet stop hurting. Then he is hit by
      {first_pain}, and lets go of the portcullis rope with a cart underneath.
  reward:
    - The guilds offer 4 treasures.
    - The town offers 2 treasures and a place on its roll for life.

  countdown:
    - title: First night
      text:
        - Every burn from the first ten years comes home. The infirmary overflows.
        - The whole town gets its childhood toothaches. Nobody sleeps, and tempers go.
    - title: Next noon
      text:
        - The guilds begin looking over the beggars and strangers for a spare saint. The party is followed from now on.
        - >-
          The guilds have bricks delivered to the priory, and ask where the party is lodging. They will try to seize
          one of them tonight.
    - title: Second dusk
      text:
        - The penitents enter the cloister with hammers. Run the fight.
        - The penitents arrive, singing, with hammers. Run the fight when they reach the wall.
    - title: Second midnight
      text:
        - The wall bursts, and forty years arrive together. One in three dies of it.
        - The cell cracks from top to bottom, and one in three does not live through it. The bearer is among the dead.

  scenes:
    - id: market
      title: The street of furnaces
      icon: anvil
      who: [surgeon]
      read_aloud:
        - >-
          A man stirs something molten with what is left of his finger. Children are jumping off a roof for fun.
          Hardly anyone has a full set of anything.
        - >-
          It is the most cheerful town that you have ever seen, and the most scarred. Here and there someone lies
          curled in the road, and people step round, puzzled.
      text:
        - >-
          Visitors are put on the parish roll at the gate, so nothing hurts the party here and they ignore the WOUNDED
          status. {surgeon.name} is going from one collapse to the next.
        - needs: "!poppy"
          text: >-
            Visitors are put on the parish roll at the gate, so the party's pain goes to the saint too. Mention a
            distant cry whenever they take damage.
      play:
        - >-
          After the accident, the guild masters hire the party and explain that the saint takes all the town's pain,
          and that it has started coming back. They say that only three people deal with the saint, who are the prior,
          the surgeon and the cook. They do not want to hear about sharing the load.
        - >-
          The townspeople have no idea how to help someone in pain, and copy whatever the party does. {surgeon.name}
          tells them that the worst will arrive in two nights and kill one in three. Something changed at the priory
          this year, and the prior lets nobody in to look.
      learn:
        - - The pains are returning in order, and have reached the second year.
          - Each attack matches an old injury to the minute. The worst years are still to come.
      rolls:
        - trait: medicine
          text: [teach a sufferer how to bear it, talk someone through a first pain]
          cost:
            - a crowd follows you everywhere after.
            - every other sufferer wants you too.
        - trait: dexterity
          text: [prevent the accident, get there before anyone is killed]
          cost:
            - you are badly burned, and only notice the smell.
            - you tear your hands open, and do not feel it.
      leads:
        - to: cloister
          text:
            - Everyone is shouting for the prior.
            - A crowd is setting off for the priory, to ask why the saint is not working.
        - to: surgery
          text:
            - The fallen are carried to the infirmary.
            - "{surgeon.name} needs help carrying the fallen to the infirmary."
        - to: ditch
          text:
            - Someone says that the people in the huts outside the gate feel their own pain, and seem to manage.
            - A man with a limp is watching from outside the gate, and will not come in.
    - id: cloister
      title: The priory
      icon: church
      who: [prior]
      read_aloud:
        - The cloister is hung with thank-offerings, little tin hands and teeth. The monks wear wax in their ears.
        - Wyr's statue has been given a cushion. Beyond it a passage slopes down, and the stones along it are sweating.
      text:
        - "{prior.name} asks the party to look for a curse or a foreign enemy, and forbids them the cell."
        - "{prior.name} says that the saint is merely being tested, and that visits are a distraction."
      play:
        - needs: replaced
          text: >-
            {prior.name} says that the saint is in good health for ninety. Shown the mortar or the clothes, the prior
            confesses, and asks the party to name someone better to put in.
        - needs: "!replaced"
          text: >-
            The prior did not cause the leak, but suspects who did and has put the evidence away to avoid a scandal.
            If pushed, {prior.name} lets the party go down to the wall.
      learn:
        - "{cause.cloister}"
        - - The rite binds one bearer by custom only. It would work with a hundred.
          - Anyone whose name is on the parish roll sends their pain to the cell.
      rolls:
        - trait: religion
          text:
            - claim a pilgrim's right to speak with the saint
            - insist on your right to visit the saint
          cost:
            - you must take back your own pain first.
            - you must go down with your own aches restored.
        - trait: deception
          text: [get the run of the priory, pass as inspectors from the order]
          cost:
            - a novice is told to stay with you.
            - you are given a monk as an escort.
      leads:
        - to: kitchen
          text:
            - The prior says that the cook carries the saint's meals, and nobody else goes near.
            - A novice whispers that the cook has been crying in the kitchen.
        - to: wall
          text:
            - The passage leads down to the wall.
            - A monk guards the sloping passage to the saint's wall, and is easily distracted.
        - to: school
          text: The prior boasts of a novice who is being trained to follow the saint.
    - id: surgery
      title: The infirmary
      icon: scalpel
      who: [surgeon]
      read_aloud:
        - There are no straps on the table. A man is holding the lamp for his own operation.
        - >-
          The new ward is full for the first time. The patients have no words for what they feel, and are making some
          up.
      text:
        - "{surgeon.name} is the only one in town who has ever treated pain, and is run ragged."
        - "{surgeon.name} has every injury of forty years on file, and can say who will die of what."
      play:
        - needs: sold
          text: >-
            {surgeon.name} says that the new wing was a legacy. Faced with the roll, the surgeon admits it and
            describes a field hospital, and will strike off the soldiers if given a day to warn their surgeons.
        - needs: "!sold"
          text: >-
            The surgeon is not the cause. If pushed, {surgeon.name} reveals having left the roll and survived, and
            says what has gone missing from the infirmary or been ordered from it.
      learn:
        - "{cause.surgery}"
        - - If it all comes back at once, one townsperson in three will die of shock.
          - Spread over a year, the returning pain would kill about one in twenty.
      rolls:
        - trait: mind
          text:
            - work out how slowly the pain must be let out
            - calculate a safe pace for giving the pain back
          cost:
            - the sum includes someone you like.
            - one of those who cannot survive it is a friend.
        - trait: herbalism
          text:
            - brew enough to get the frail through one night
            - make a draught that will see the weak through a night
          cost:
            - it strips every garden and costs 2 fatigue.
            - the gathering costs 2 fatigue.
      leads:
        - to: cloister
          text:
            - The parish roll is kept by the prior.
            - The surgeon says that the prior keeps the parish roll and much else locked in one room.
        - to: kitchen
          text:
            - The cook calls daily to ask who has been careless.
            - The surgeon says that only the saint's cook knows how the saint really is.
        - to: inn
          text: A visiting physician has left the surgeon three urgent notes, and an address.
    - id: kitchen
      title: The priory kitchen
      icon: cooking-pot
      who: [server]
      read_aloud:
        - Every corner has been padded with rags, and the knives have corks on. One small pot simmers by itself.
        - A tray is laid with a bowl, a spoon and a flower. It is just narrow enough to go through a slot.
      text:
        - "{server.name} will lead to the wall anyone who has come through town without hurting themselves."
        - "{server.name} hates the town, and helps the party once they show some anger of their own."
      play:
        - needs: poppy
          text: >-
            {server.name} says that the saint is resting and must not be disturbed. If the party tastes the soup, the
            cook admits it, and threatens to make the last bowl fatal unless they promise to get the saint out.
        - needs: "!poppy"
          text: >-
            The cook is not the cause, and has been longing for someone to ask. {server.name} hands over the message
            from the tray and shows the party the loose brick.
      learn:
        - "{cause.kitchen}"
        - - The bearer has sent out a message on the tray.
          - needs: "!replaced"
            text: Nobody but the cook has spoken to the bearer this year.
      rolls:
        - trait: persuasion
          text:
            - carry the tray yourself
            - be trusted with the saint's supper
          cost:
            - you must swear to do what the saint asks.
            - the cook makes you promise to obey the saint.
        - trait: perception
          text:
            - ask three questions of the kitchen
            - look round the kitchen for three answers
          cost:
            - you nick a thumb, and the cook will not forgive it.
            - you bark your shin, and the cook turns cold.
      leads:
        - to: wall
          text:
            - The back stair goes down to the slot.
            - The cook will show the party the back stair to the wall, if they tread carefully.
        - to: surgery
          text:
            - The cook says that the surgeon can tell how many will die, and should be asked.
            - The cook says that the surgeon sees every pain that comes back, and should be asked.
        - to: camp
          text:
            - Barefoot pilgrims have been begging at the door.
            - Penitents from a camp outside town have been asking the cook how thick the wall is.
    - id: wall
      title: The wall
      icon: brick-wall
      final: true
      who: [bearer, server]
      read_aloud:
        - >-
          The bricks bulge like a full sail. Near them your old scars wake up, one after another, and introduce
          themselves.
        - A slot, a shelf and a stool. The air is so thick with hurt that the candle flame flinches.
      text:
        - Whoever takes the hand at the slot can accept a share, as a physical status, and wins the town six hours.
        - >-
          Each person who puts an arm through the slot takes a physical status and holds the clock for six hours. The
          wall itself is only brick.
      play:
        - >-
          If the party restores things, the town pays and the screaming goes on. If they open the wall, the pain goes
          to its owners unless volunteers take it first; a group roll finds enough of them. If one of the party goes
          in, that character's story ends here and the town is saved.
        - >-
          Let the players talk to the bearer before they choose. They can mend the old arrangement, share the pain
          among many, or let it out. Sharing needs the town persuaded, and each character who takes a status first
          gives advantage on that roll.
      learn:
        - "{cause.wall}"
        - - Left alone, the wall will hold until the second midnight.
          - The bearer could survive outside, with nursing.
      rolls:
        - trait: endurance
          text:
            - hold it all for one minute, so that the bearer can think
            - take the whole load for a minute
          cost: [3 fatigue., it costs you 3 fatigue.]
        - trait: religion
          text:
            - open the wall to many bearers
            - reword the binding so that many can share it
          cost: [you must be the first., your own name must head the list.]
      leads:
        - to: market
          text:
            - The bearer asks that the town be told the truth, in the open street.
            - Volunteers would have to be found in the street of furnaces.
        - to: cloister
          text:
            - The words of the binding are in the prior's cell.
            - Any change to the binding needs the words of the rite, which the prior keeps.
    - id: school
      title: The novice's room
      icon: candle-light
      needs: heir
      who: [heir]
      read_aloud:
        - A bright room exactly the size of the cell. There is a picture book of agonies, much thumbed.
        - The room is whitewashed, and four feet by six. Its owner has left the door open only because you are coming.
      text: "{heir.name} would solve everything, and is offering freely. The guilds would only have to mix the mortar."
      play: >-
        {heir.name} asks the party to carry the offer to the guilds. If they refuse, the novice goes to the wall alone
        on the second night.
      learn:
        - Taken off the roll for ten minutes and handed a nettle, the novice would learn what is being offered.
        - The novice was taken from an orphanage for the purpose.
      rolls:
        - trait: persuasion
          text: get the novice to try it first
          cost: the answer is still yes, though now in tears.
        - trait: stealth
          text: bring the novice to hear the wall at night
          cost: a monk sees, and the walling is brought forward.
      leads:
        - to: wall
          text: The novice has never been allowed to meet the saint.
        - to: kitchen
          text: The novice's only friend is the cook, who cannot bear to speak of the walling.
    - id: inn
      title: The physician's lodging
      icon: plague-doctor-profile
      needs: plague
      who: [doctor]
      read_aloud:
        - >-
          A map of the town is stuck with black pins. The landlady who shows you up has one in her own house, and is
          humming.
        - The physician has a map of the town on the wall, and has nearly run out of black pins.
      text: If the saint is restored, a third of the town will die in comfort within two years.
      play: >-
        {doctor.name} asks the party to end the blessing, and can show the rot in any townsperson in a minute. Proof
        of it turns a third of the town in favour of taking their pain back.
      learn:
        - The rot comes from the town's trade, and the guilds were told.
        - The physician was hired by the guilds and dismissed for reporting the truth.
      rolls:
        - trait: medicine
          text: prove it before witnesses
          cost: the guilds have the physician arrested.
        - trait: investigation
          text: get the guilds' copy of the physician's report
          cost: its clerk is dismissed for it.
      leads:
        - to: surgery
          text: The surgeon has seen the rot in one body in three.
        - to: market
          text: The physician needs someone whom the street will listen to.
    - id: ditch
      title: The huts outside
      icon: hut
      hours: 3
      read_aloud:
        - A dozen people sit round a fire, complaining happily about their knees.
        - Outside the gate stand a few huts. Someone inside one says "ouch", and sounds quite proud of it.
      text: They left the roll out of shame. They took back their own pain a little at a time, and all but two lived.
      play: >-
        They welcome anyone with a limp. If asked, they explain that most people can survive their own share if it is
        taken slowly, and they offer to help carry the rest.
      learn:
        - They know the words for taking one's name off.
        - Pain that is accepted freely hurts about half as much.
      rolls:
        - trait: performance
          text: get them to come in and teach the rest
          cost: they are stoned at the gate, and one is hurt.
        - trait: will
          text: learn to take back a pain without crying out
          cost: the lesson costs 1 fatigue.
      leads:
        - to: market
          text: They ask the party to take word to their families in town.
        - to: wall
          text: One of them laid the bricks of the wall, and knows which come out.
    - id: camp
      title: The penitents' camp
      icon: crown-of-thorns
      hours: 4
      read_aloud:
        - They have pitched their tents on a thistle patch. They look at your bandages as a beggar looks at a pie.
        - Sixty people in sacking are sitting on sharp stones. They ask, wistfully, whether you have had a hard journey.
      text: >-
        There are sixty of them, and they mean to break the wall. They would sooner have the pain for themselves, but
        nobody has thought of offering it.
      play: >-
        Their leader will talk before attacking if the party comes barefoot. A bargain here prevents the fight, and
        leaves a dangerous sect much stronger.
      learn:
        - Sixty could carry more than half. It would make them very powerful.
        - They mean to break the wall at the second dusk.
      rolls:
        - trait: religion
          text: strike that bargain
          cost: they want the saint as well.
        - trait: deception
          text: convince them that the wall is to be opened anyway
          cost: they send six to watch it done.
      leads:
        - to: wall
          text: They ask the way to the wall, and how thick it is.
        - to: cloister
          text: Their leader was thrown out of this priory.

  fight:
    name: The undercroft
    icon: brick-wall
    scene: wall
    host: penitents
    way_out: the kitchen stair
    crowd: monks
    when:
      - The penitents force the priory at the second dusk. Every blow struck here is felt behind the wall.
      - At the second dusk the penitents break in and make for the wall. The bearer feels every wound of the fight.
    read_aloud:
      - They come down the passage on bleeding feet, weeping because they cannot feel it.
      - The hymn stops. A hammer is passed forward from hand to hand, and each of them kisses it.
    zones:
      Sloping passage: narrow
      Pillars: covered
      Offering racks: sharp
      Crypt floor: neutral
      Incense smoke: obscured
      Prior's tomb: elevated
      Foot of the wall: affective
    goals:
      - face: defense
        text: The penitents are trying to get their hammers to {zone}.
        goal: Keep the wall whole until the guilds arrive.
        failure: It cracks, and the clock moves on a step.
        thing: the wall
        zone: Foot of the wall
      - face: time-pressure
        text: The penitents have driven three iron wedges into the bricks at {zone}.
        goal: Draw all three before the wall splits.
        failure: Ten years of pain get out at once.
        thing: a wedge
        zone: Foot of the wall
    foes:
      weak:
        wants: to feel something in this dreadful town.
        secret: Has been secretly enjoying the rest.
        quote: Hit me again. Oh, it's no use.
      regular:
        wants: the wall down and the hoard shared.
        secret: Holds back on learning that every blow lands on the bearer.
        quote: Forty years of it, and they kept it in a cellar!
      strong:
        wants: Wyr's gift returned to its owners.
        secret: Would take the pain instead, if it were offered with due ceremony.
        quote: You have been robbed, and you thank the thief.
      powerful:
        wants: to hold what the wall holds.
        secret: Whoever is inside it wants to be let out.
        quote: Room for more. Room for more.
    tellings:
      - face: debris
        text: Bricks are shooting out of the vault like corks.
      - face: fog
        zone: Incense smoke
        text: An overturned censer is filling {zone} with smoke.
      - face: anomaly
        zone: Foot of the wall
        text: Raw pain is leaking into {zone}, and does strange things.
      - face: hanging
        zone: Crypt floor
        text: An iron lamp as big as a cartwheel hangs over {zone}.
      - face: reinforcements
        text: The rest of the procession is still coming down the passage.
      - face: hexing
        text: Their hymn reminds you of everything that has ever hurt.
      - face: key-target
        text: They have followed {leader} for a year, and have no other plan.
    spoils:
      - A hammer, worn smooth with kissing.
      - A scourge with a silver handle.

  search:
    name: The prior's cell
    icon: prayer-beads
    scene: cloister
    keeper: prior
    read_aloud:
      - It is as far from the wall as the building allows, and hung with quilts.
      - A feather bed, a good fire and a bowl of used ear wax. The prior does not sleep well.
    goal: Find what has changed behind the wall.
    objects:
      - Prayer desk
      - Relic chest
      - Shelf of rolls
      - Feather bed
      - Hollow behind the quilts
      - Shrine of Wyr
    prize: "{cause.prize}"
    failure:
      - Unless won over, the prior strikes your names from the blessing, and suggests you to the guilds as saints.
      - Unless won over, the prior tells the guilds that any of you would make an excellent saint.
    information:
      - The rite of binding, which has room for any number of bearers.
      - The saint's original vow, which was for one year.
      - A letter from another town, asking how it is done.
    secrets:
      - A thorn that moves one status from one person to another, once.
      - The prior's own vow, never signed.
    traps:
      - a relic thorn, fixed point upward
      - a censer of live coals, balanced to tip
      - a nail from the wall, which holds a year of toothache
      - a razor on a clock spring

  endings:
    - title: The guilds
      text:
        - They wall up a stranger, and then another every few months. Travellers learn to avoid the road.
        - They build a second cell, and then a row of them. The town stays comfortable.
    - title: The penitents
      text:
        - They break the wall and walk through the screaming streets in bliss. A third of the town dies.
        - They carry off the bricks as relics, and leave the town to bury its dead. Each brick hurts whoever holds it.
    - title: The cook
      text:
        - "{server.name} puts something final in the soup. The bearer dies smiling, and the wall bursts."
        - needs: "!replaced"
          text: "{server.name} breaks into the cell to keep the bearer company. The two of them hold it for one more year."
    - needs: heir
      title: The successor
      text: "{heir.name} goes in singing, and begs to come out within the minute. The guilds finish the wall."
    - needs: plague
      title: The physician
      text: "{doctor.name} is run out of town, and is proved right. A third of the town dies painlessly over two years."

  stakes:
    - stake: "{name} has an old wound that never stops aching, and has heard of {town}."
      moment: >-
        At the wall, the bearer takes {name}'s hand and describes the wound exactly. If {name} takes it back, the
        bearer trusts the party completely.
    - stake: A friend of {name} took the road through {town} last year and has not written since.
      moment: >-
        At the priory, {name} finds the friend's mark in the guest book. Asking about it makes the prior answer one
        question truthfully.
    - stake: "{name}'s mother retired to {town} for her joints."
      moment: >-
        In the street of furnaces, {name}'s mother offers to take her share although it may kill her. If {name} lets
        her, twenty neighbours volunteer too.
    - stake: "{surgeon} once took an arrow out of {name}, the hard way."
      moment: >-
        At the infirmary, {surgeon.name} opens every file to {name}, who learns what has changed this year with no
        roll.
    - stake: "{name} lived in {town} for one reckless year."
      moment: >-
        In the street of furnaces, {name} can ask for that year's injuries back, for 2 fatigue. Bearing them in public
        shows the town that it can be done.
    - stake: "{name} once walked with the penitents of Wyr, as far as the first winter."
      moment: >-
        Before the fight in the undercroft, the penitents' leader grants {name} a parley. {name} can offer them the
        pain, and so avoid the fight.
    - stake: "{name} once let someone else take the punishment."
      moment: >-
        At the wall, the bearer asks {name} to take over for one hour. It costs a physical status, and the bearer can
        then come out and address the town.
    - stake: "{server} has written to {name} every year, and this year's letter was blank."
      moment: In the kitchen, {server.name} answers one direct question from {name} with the truth.

  handouts:
    - kind: note
      title: A scrap from the saint's tray
      scene: kitchen
      text:
        - - "Scratched on the bottom of the bowl:"
          - "Written in soup on a napkin:"
        - "{cause.scrap}"
        - - needs: sold
            text: I cannot keep hold of it all. Tell them to be careful.
          - It is getting out round the edges. Two more nights, I think.
          - needs: replaced
            text: They can have it back, every bit. I never asked for it.
          - needs: poppy
            text: So sleepy. I think I have put something down that I was meant to hold.
      clue:
        - The message opens with what has changed behind the wall.
        - What the bearer says first shows what has changed.
    - kind: notice
      title: A guild notice
      scene: market
      heading: [SITUATION VACANT, "WANTED, A PERSON OF QUIET HABITS"]
      text:
        - - Indoor work, seated, with all meals. No experience needed.
          - A permanent position at the heart of our community. Lodging provided.
        - - Would suit someone without family.
          - Strangers and orphans especially welcome.
        - - Two treasures to whoever introduces a candidate. The candidate need not be told.
          - A finder's fee is paid on delivery, awake or otherwise.
      signed: The Guilds of {town}
      clue:
        - The town is ready to wall up a stranger, and the party are strangers.
        - The guilds already have a plan, and the party qualify.
