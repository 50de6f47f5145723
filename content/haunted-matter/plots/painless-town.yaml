- id: painless-town
  name: The One in the Wall
  text: A walled-up saint has borne a town's pain for forty years, and now it is coming back.
  icon: crown-of-thorns
  tags: confinement, body-horror
  peoples: free-lands, wedge
  title: [The One in the Wall, Wyr's Arrears, "Nothing Hurts in {town}"]
  motif:
    - For forty years the people of {town} have felt no pain, because somebody else has.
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
          The saint died six years ago. Since then {prior}, the prior, has secretly walled up nine drugged vagrants in
          turn, who last some months each. The ninth, a tinker called {bearer}, refuses to hold the pain.
        cure: >-
          Opening the wall frees {bearer.name} and returns forty years of pain in one night, unless others agree to
          hold it.
        cloister: >-
          A monk lets slip that the prior has repaired the saint's wall nine times in six years, always by night. Each
          time, a tramp had just vanished from the priory's hostel.
        surgery: The prior has ordered a strong sleeping draught nine times in six years, most recently this spring.
        kitchen: >-
          For six years the saint's voice and tastes have kept changing, and the cook has not dared to ask why. Lately
          the bowl has been thrown back.
        wall: The voice is young and furious. It gives its name as {bearer.name}, a tinker, and asks what month it is.
        prize: Nine bundles of tramps' clothes, each with a date and a prayer in the prior's writing.
        scrap: I only came in for the soup.
        meaning: the bearer is not the saint, and never agreed to this
      - id: sold
        tags: sold
        text: >-
          {surgeon}, the surgeon, has been selling the town's blessing to a foreign army, by adding its soldiers to
          the parish roll. The saint, {bearer}, is now bearing a war, and cannot hold it all.
        cure: >-
          Striking off the soldiers stops the leak. Two thousand of them will feel their wounds again, and the army
          will want back the money that built the infirmary's new wing.
        cloister: The saint has started crying out in a foreign language, and calling for stretchers.
        surgery: The infirmary's new wing cost far more than the town ever gave for it. Army couriers call weekly.
        kitchen: >-
          The saint keeps begging the cook to pull out an arrow. There is no arrow, and nobody in town owns a bow.
        wall: "{bearer.name} is still willing to bear the town's pain, but asks who all these poor boys are."
        prize: The parish roll, with two thousand new names sewn in at the back. Each has the surgeon as sponsor.
        scrap: So many horses. Why are there horses?
        meaning: the bearer is feeling the wounds of a battlefield
      - id: poppy
        tags: poppy
        text: >-
          {server}, the cook, has fed the saint, {bearer}, for half a lifetime, and this spring could stand the
          screaming no longer. The soup is now full of poppy. The saint wakes only to eat, and so has lost hold of the
          old pain.
        cure: Stopping the poppy puts everything back as it was. It means waking an old, happy person to be tortured.
        cloister: >-
          The saint's screaming, which the town sets its clocks by, stopped in spring. Since then the prior has had a
          monk fake it.
        surgery: The infirmary's whole stock of poppy was stolen this spring.
        kitchen: Nobody else may taste from the saint's pot. The kitchen cat once licked it, and slept for two days.
        wall: There is only snoring. Woken, {bearer.name} asks whether it is over, and sounds so glad.
        prize: The prior's notes on the saint's long sleep, with a list of who touches the food. Only the cook is on it.
        scrap: I had such a nice dream. Nothing hurt.
        meaning: the bearer is being drugged to sleep
    twist:
      - id: heir
        tags: heir
        text: "{heir}, a novice of seventeen, has been quietly raised to go into the wall one day, and is eager."
      - id: plague
        tags: plague
        text: >-
          {doctor}, a visiting physician, has found that a third of the townspeople have a rot, which could be cured
          if they could feel where it is.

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
          text: Through the slot, a small old shape, curled up and smiling. Only a good deal of shouting wakes {them}.
      wants:
        - to see the sky.
        - the town to know what its comfort costs.
      secret:
        - Can send any one pain back to its owner at will.
        - Knows, from feeling everyone's bruises, what goes on in every house in town.
      quote:
        - needs: "!poppy"
          text: Somebody is standing on a nail. Could you tell them?
        - needs: "!poppy"
          text: One of you has a blister. I felt it come in at the gate.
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
        - no scandal to touch the priory.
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
        - more beds, before the worst arrives.
      secret:
        - needs: sold
          text: Spent years holding soldiers down for the saw, and does not regret selling them the blessing.
        - needs: "!sold"
          text: Has struck {their} own name off the parish roll, and hides a constant toothache.
      quote:
        - Hold this. No, it's yours, I shall want it back in a moment.
        - needs: sold
          text: One person suffers or thousands do. I can count.
        - needs: "!sold"
          text: Forty years of juggling hot coals, and now they ask me why it stings.
    - id: server
      role: The saint's cook
      icon: cooking-pot
      appearance:
        - Moves through the world with enormous care, in padded gloves.
        - Has not had so much as a scratch in twenty years, and glares at people who run.
      wants:
        - people to take more care, for the saint's sake.
        - to be there when the wall comes down.
      secret:
        - needs: poppy
          text: Has enough poppy left for three days, or for one last bowl.
        - needs: "!poppy"
          text: Has been secretly loosening one brick of the wall.
      quote:
        - Mind the table! Somebody else has to feel that.
        - I cut the bread up small. It is all that I can do.
    - id: heir
      role: The chosen successor
      icon: candle-light
      needs: heir
      appearance: Shining with purpose. {They} {wears|wear} a pebble in each shoe, to no effect.
      wants: to be walled up at once.
      secret: Has never felt pain, and thinks that it is a kind of music.
      quote: I have been practising the faces.
    - id: doctor
      role: The visiting physician
      icon: plague-doctor-profile
      needs: plague
      appearance: Sniffs people as they pass, and then looks sorry.
      wants: the blessing ended this week.
      secret: Has medicine enough for only half of the sick.
      quote: Where does it hurt? You see my difficulty.

  premise:
    - >-
      The people of {town} feel no pain, thanks to a saint who is walled up in the priory of Wyr, god of pain. This
      week old hurts began arriving, decades late. The guilds want their saint mended.
    - >-
      In {town} they pick pots out of the fire barehanded, and a walled-up saint of Wyr feels it for them. This week
      the old have begun to feel the wounds of their youth. The guilds are hiring.
  truth:
    - "{cause}"
    - - >-
        Whoever is in the wall, the bearer, feels each hurt of everyone on the parish roll and must hold it in. Now
        forty years of pain are leaking, oldest first, and the town's {work} have used their bodies like tools.
      - >-
        Every hurt of those on the parish roll goes to the walled cell, whose occupant, the bearer, must feel it and
        keep it. Forty years' worth is leaking back, oldest first, and the {work} of {town} have been very careless.
    - - Penitents of Wyr are coming to break the wall, believing that the town has stolen what is holy.
      - A band of Wyr's penitents thinks that so much pain is a treasure, and means to break the wall.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - A hundred volunteers could share the load for life, but the town will take a lot of persuading.
      - >-
        The town could take its pain back slowly, over a year, if somebody held the rest meanwhile. That would kill one
        in twenty, mostly the old.
  start:
    - >-
      Just inside the gate, an old woman is showing the party her wares when she is struck by {first_pain}. She has
      forgotten what pain is. She staggers screaming towards an open furnace, and everyone just stares.
    - >-
      The old gatekeeper adds the party to his page of the parish roll, and their feet stop hurting. Then he is hit by
      {first_pain}, and lets the portcullis rope slip, with a carter underneath.
  reward:
    - The guilds offer 4 treasures.
    - The guilds offer 2 treasures and a place on the parish roll for life.

  countdown:
    - title: First night
      text:
        - Every burn from the first ten years comes home. The infirmary overflows.
        - The toothaches of the first ten years come home. Nobody sleeps, and tempers go.
    - title: Next noon
      text:
        - The guilds give up advertising for a spare saint, and start sizing up strangers. The party is followed.
        - >-
          The guilds have bricks delivered to the priory, and ask where the party is lodging. They want a spare saint,
          willing or not.
    - title: Second dusk
      text:
        - The penitents force the priory with hammers. Run the fight, unless they have been talked round.
        - Unless a bargain has been struck, the penitents march on the wall, singing. Run the fight.
    - title: Second midnight
      text:
        - The wall bursts, and forty years of pain arrive together. One townsperson in three dies.
        - The wall splits and all the pain comes home. It kills a third of the town, and the bearer.

  scenes:
    - id: market
      title: The street of furnaces
      icon: anvil
      who: [surgeon]
      read_aloud:
        - >-
          A man pokes a furnace with what is left of his finger. Children are jumping off a roof for fun. Hardly
          anyone has a full set of anything.
        - >-
          It is the most cheerful town that you have ever seen, and the most scarred. Here and there someone lies
          curled in the road, and people step round, puzzled.
      text:
        - >-
          A page of the parish roll is kept at the gate, and visitors go on it for the length of their stay. So the
          party's injuries do not hurt, and they ignore the WOUNDED status. {surgeon.name}, the surgeon, is going from
          one sufferer to the next.
        - needs: "!poppy"
          text: >-
            The gatekeeper has a page of the parish roll for visitors, who stay on it until they leave, so the party
            ignores the WOUNDED status. Mention a distant cry whenever they take damage. {surgeon.name}, the surgeon, is
            tending the fallen.
      play:
        - >-
          Once the emergency is over, the guild masters hire the party to find out why the pain is coming back. They
          say that only the prior, the surgeon and the cook have dealings with the saint. {surgeon.name} warns that
          all forty years of pain will arrive at midnight tomorrow.
        - >-
          The townspeople have forgotten how to help someone in pain, and copy whatever the party does. {surgeon.name}
          expects all forty years of it to arrive by midnight tomorrow. The guild masters hire the party to find the
          cause, starting with the prior, the surgeon and the saint's cook.
      learn:
        - - The oldest pains are returning first. So far they all date from the wall's first two years.
          - Each pain matches an injury from the wall's first two years. The other thirty-eight are still to come.
      rolls:
        - trait: medicine
          text: [teach a sufferer how to bear it, talk someone through the pain]
          cost:
            - a crowd follows you everywhere after.
            - every other sufferer wants you too.
        - trait: dexterity
          text: [reach the first victim in time, prevent a death at the gate]
          cost:
            - you skin both palms, and only notice the blood later.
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
            - A man with a limp watches from some huts outside the gate. He is said to feel his own pain.
    - id: cloister
      title: The priory
      icon: church
      who: [prior]
      read_aloud:
        - >-
          The cloister is hung with thank-offerings, little tin hands and teeth. The monks wear wax in their ears. A
          passage slopes down into the dark.
        - Wyr's statue has been given a cushion. Beyond it a passage slopes down, and the stones along it are sweating.
      text:
        - >-
          {prior.name} blames a curse, forbids visits to the saint, and warns that penitents are coming to break the
          wall. The parish roll and the binding rite are kept in the prior's room.
        - >-
          {prior.name} says that the saint is being tested and must have no visitors, least of all the penitents who
          are coming to break the wall. The prior's room holds the parish roll and the binding rite.
      play:
        - needs: replaced
          text: >-
            The official story is that the saint is ninety and in good health. Faced with the clothes hidden in that
            room, or with the tinker's story, {prior.name} confesses, and asks what else could have been done.
        - needs: "!replaced"
          text: >-
            The prior did not cause the leak, but knows who did and has put the evidence away to avoid a scandal.
            If pushed, {prior.name} lets the party go down to the wall.
      learn:
        - "{cause.cloister}"
        - - Having a single bearer is only a custom. The rite would work with a hundred.
          - The rite can bind many bearers at once. Anyone struck off the parish roll feels their own new hurts again.
      rolls:
        - trait: religion
          text:
            - claim a pilgrim's right to speak with the saint
            - insist on your right to visit the saint
          cost:
            - you are struck off the parish roll first, and can feel pain again.
            - the prior takes you off the parish roll, so your own aches return.
        - trait: deception
          text: [get the run of the priory, pass as inspectors from the order]
          cost:
            - a porter is told to stay with you.
            - you are given a monk as an escort.
      leads:
        - to: kitchen
          text:
            - The prior says that the cook carries the saint's meals, and nobody else goes near.
            - A monk whispers that the cook has been crying in the kitchen.
        - to: wall
          text:
            - A sloping passage leads from the cloister down to the wall.
            - A monk guards the sloping passage to the saint's wall, and is easily distracted.
        - to: school
          text: The prior confides that a novice is being trained to follow the saint, and points out the room.
    - id: surgery
      title: The infirmary
      icon: scalpel
      who: [surgeon]
      read_aloud:
        - There are no straps on the table. A man is holding the lamp for his own operation.
        - >-
          Every bed is full, for the first time. The patients have forgotten the words for what they feel, and are
          making some up.
      text:
        - "{surgeon.name} trained in an army, and is run ragged as the only local who knows how to treat pain."
        - The infirmary has every injury of forty years on file, so {surgeon.name} can say who will die of what.
      play:
        - needs: sold
          text: >-
            The surgeon claims that a legacy paid for the new wing. Faced with the parish roll, {surgeon.name} admits
            the sale, and will strike off the soldiers once a courier has set off to warn their field hospital.
        - needs: replaced
          text: >-
            The surgeon is not the cause, and never asked what the priory wanted with sleeping draughts. If pushed,
            {surgeon.name} admits that shame drove {surgeon.them} off the parish roll.
        - needs: poppy
          text: >-
            The surgeon is not the cause, but remembers finding the cook alone in the medicine store. If pushed,
            {surgeon.name} admits that shame drove {surgeon.them} off the parish roll.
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
            - even at that pace, someone whom you have come to like will die.
            - you learn the names of those who will not survive it.
        - trait: herbalism
          text:
            - brew enough willow bark to get the frail through one night
            - make a draught that will see the weak through a night
          cost:
            - it strips every garden and costs 2 fatigue.
            - the gathering costs 2 fatigue.
      leads:
        - to: cloister
          text:
            - The surgeon says that only the prior understands the rite that binds the saint.
            - A patient who used to clean at the priory says that the prior lets nobody tidy one room.
        - to: kitchen
          text:
            - The saint's cook calls daily to ask who has been careless, and has just gone back to the kitchen.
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
        - "{server.name} carries every meal down to the saint, and warms to anyone who takes care not to get hurt."
        - "{server.name} hates the town for its carelessness, and softens if the party is angry on the saint's behalf."
      play:
        - needs: poppy
          text: >-
            The cook insists that the saint is only resting. A drowsy message has come back unnoticed on the tray. If
            the party tastes the soup, {server.name} admits to the poppy, and threatens to make the last bowl fatal
            unless they promise to get the saint out.
        - needs: "!poppy"
          text: >-
            The cook is not the cause, and has been longing for someone to ask. {server.name} shows the party a
            message that came back on the tray and, once sure of them, tells of a loose brick in the wall.
      learn:
        - "{cause.kitchen}"
        - - Meals go through a slot in the wall, which has no door.
          - needs: "!replaced"
            text: Nobody but the cook has spoken to the bearer this year.
      rolls:
        - trait: persuasion
          text:
            - be allowed to carry the tray down yourself
            - be trusted with the saint's supper
          cost:
            - you must swear to do what the saint asks.
            - the cook makes you promise to obey the saint.
        - trait: perception
          text:
            - search the kitchen and ask the GM three questions
            - look round, and have the GM answer three questions
          cost:
            - you nick a thumb, and the cook will not forgive it.
            - you bark your shin, and the cook turns cold.
      leads:
        - to: wall
          text:
            - The kitchen stair goes down to the slot in the wall.
            - A trail of soup drips leads down the kitchen stair to the wall.
        - to: surgery
          text:
            - The cook says that the surgeon can tell how many will die, and should be asked.
            - The cook says that the surgeon sees every pain that comes back, and should be asked.
        - to: camp
          text:
            - The cook has seen barefoot penitents camped outside town, fitting handles to hammers.
            - Penitents camped outside town have been asking the priory's carter how thick the wall is.
    - id: wall
      title: The wall
      icon: brick-wall
      final: true
      who: [bearer, server]
      read_aloud:
        - >-
          At the end of the undercroft, a brick wall with one slot in it bulges like a full sail. Near it, your skin
          prickles with other people's aches.
        - >-
          The undercroft ends in a brick wall, with a slot, a shelf and a stool. The air is so thick with hurt that
          the candle flame flinches.
      text:
        - >-
          {server.name} comes down to watch over the bearer. Anyone who reaches through the slot can accept a share of
          the pain, as a physical status, which delays the bursting of the wall by six hours.
        - >-
          Each person who puts an arm through the slot and accepts a physical status keeps the wall standing six hours
          longer. It is only brick, and tools will open it. {server.name} follows the party down.
      play:
        - >-
          If the party stops the leak and leaves one willing bearer in the cell, the guilds pay and the screaming goes
          on. A character who takes the bearer's place leaves play. If the party opens the wall, the pain goes to its
          owners unless a hundred volunteers take it first. Finding them takes a group roll to persuade the town.
        - >-
          Let the players talk to the bearer before they choose. They can stop the leak and keep one willing bearer,
          share the pain among many, or let it out over a year, which kills one in twenty. Sharing takes a group roll
          to persuade the town, and any character who has taken a status at the slot rolls with advantage.
      learn:
        - "{cause.wall}"
        - - Left alone, the wall will hold until the second midnight.
          - The bearer could survive outside the wall, with nursing.
      rolls:
        - trait: endurance
          text:
            - hold it all for one minute, so that the bearer can think
            - take the whole load for a minute
          cost: [3 fatigue., it costs you 3 fatigue.]
        - trait: religion
          text:
            - bind many bearers in place of one
            - reword the binding so that many can share it
          cost: [you must be the first of them., your own name must head the list.]
      leads:
        - to: market
          text:
            - The town could be told the truth in the street of furnaces, where everyone would hear.
            - Volunteers would have to be found in the street of furnaces.
        - to: cloister
          text:
            - The words of the binding rite are in the prior's room.
            - Any change to the binding needs the words of the rite, which the prior keeps.
    - id: school
      title: The novice's room
      icon: candle-light
      needs: heir
      who: [heir]
      read_aloud:
        - A bright room, hardly bigger than a cupboard. There is a picture book of agonies, much thumbed.
        - The room is whitewashed, and four feet by six. Its owner has drawn bricks on the inside of the door.
      text: >-
        {heir.name} is freely offering to take the bearer's place, which would stop the leak for a time. The prior
        thinks seventeen too young, and has told the guilds nothing.
      play: >-
        {heir.name} asks the party to carry the offer to the guilds. If the party refuses, the novice goes to the wall
        alone on the second night.
      learn:
        - Taken off the parish roll for ten minutes and handed a nettle, the novice would learn what is being offered.
        - The novice was taken from an orphanage as a baby, for this purpose.
      rolls:
        - trait: persuasion
          text: get the novice to leave the parish roll and grasp a nettle before deciding
          cost: the novice still wants to go in, though now in tears.
        - trait: stealth
          text: smuggle the novice down to see the cell
          cost: a monk sees you, and tells the guilds that they have a volunteer.
      leads:
        - to: wall
          text: The novice has never been allowed down to the wall, and begs the party to go and describe it.
        - to: kitchen
          text: The novice's only friend is the cook, who cannot bear to speak of the walling.
    - id: inn
      title: The physician's lodging
      icon: plague-doctor-profile
      needs: plague
      who: [doctor]
      read_aloud:
        - >-
          A map of the town is stuck with black pins. One of them marks the house of the landlady, who hums as she
          shows you in.
        - The physician has a map of the town on the wall, and has nearly run out of black pins.
      text: >-
        Each pin is a case of the rot. If the blessing goes on, a third of the town will die in comfort within two
        years.
      play: >-
        {doctor.name} can smell who has the rot, but cannot find where to treat it unless it hurts, and asks the party
        to end the blessing. Public proof would turn the sick in favour of taking their pain back.
      learn:
        - The rot comes from the town's trade, and the guilds were told.
        - The physician was hired by the guilds and dismissed for reporting the truth.
      rolls:
        - trait: medicine
          text: prove before witnesses that the rot is real
          cost: the guilds have the physician arrested.
        - trait: investigation
          text: get the guilds' copy of the physician's report
          cost: the clerk who helped you is dismissed.
      leads:
        - to: surgery
          text: The physician thinks that the surgeon could work out how to give the pain back safely.
        - to: market
          text: The physician wants the party to speak in the street of furnaces, where the sick are at work.
    - id: ditch
      title: The huts outside
      icon: hut
      hours: 3
      read_aloud:
        - A dozen people sit round a fire, complaining happily about their knees.
        - Outside the gate stand a few huts. Someone inside one says "ouch", and sounds quite proud of it.
      text: >-
        Shame drove these dozen people off the parish roll. They called back their old pain a little at a time, and
        all of them lived.
      play: >-
        They welcome visitors. If asked, they explain that most people can survive their own share if it is taken
        slowly, and they offer to help carry the rest.
      learn:
        - They know the words for calling one's own pain back from the cell, and will teach anyone.
        - Pain that is accepted freely hurts about half as much.
      rolls:
        - trait: performance
          text: get them to come in and teach the town
          cost: they are pelted with stones on the way in, and one of them is hurt.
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
        - They have pitched their tents on a thistle patch. They look with envy at anyone who limps.
        - Sixty people in sacking are sitting on sharp stones. They ask, wistfully, whether you have had a hard journey.
      text: >-
        These sixty penitents of Wyr mean to break the wall. They would sooner carry the pain themselves, but nobody
        has thought of offering it.
      play: >-
        Their leader, foe A in the fight, will talk if the party comes barefoot. A bargain here prevents the fight, and
        leaves a dangerous sect much stronger.
      learn:
        - These sixty could carry more than half of the load, and Wyr would reward them with great power.
        - They mean to break the wall at the second dusk.
      rolls:
        - trait: religion
          text: persuade them to carry the pain instead of breaking the wall
          cost: they want the cell as their shrine, too.
        - trait: deception
          text: convince them that the wall is to be opened anyway
          cost: they send witnesses to see it done.
      leads:
        - to: wall
          text: They dare the party to go and look at the wall, and still say that it should stand.
        - to: cloister
          text: One of them was a monk at the priory, and says that the prior hides things in the bedroom.

  fight:
    name: The undercroft
    icon: brick-wall
    scene: wall
    host: penitents
    way_out: the kitchen stair
    crowd: monks
    when:
      - >-
        The penitents force the priory at the second dusk, unless offered the pain to carry. The gatekeeper has put
        them on the parish roll, so every blow is felt in the cell.
      - >-
        Unless offered the pain to carry, the penitents make for the wall at the second dusk. Like all visitors they
        are on the parish roll, so the pain of their wounds goes to the bearer.
    read_aloud:
      - The penitents have come down the passage on bleeding feet, weeping because it does not hurt.
      - The penitents are singing. A hammer is passed forward from hand to hand, and each of them kisses it.
    zones:
      Sloping passage: connecting
      Pillars: covered
      Offering racks: sharp
      Crypt floor: neutral
      Incense smoke: obscured
      Founder's tomb: elevated
      Foot of the wall: affective
    goals:
      - face: defense
        text: The penitents are trying to get their hammers to {zone}.
        goal: Keep the wall whole until help comes from the town.
        failure: The wall cracks, and will burst within the hour.
        thing: the wall
        zone: Foot of the wall
      - face: time-pressure
        text: The first penitents in have driven three iron wedges into the bricks at {zone}.
        goal: Draw all three before the wall cracks.
        failure: A crack opens, and ten more years of pain get out at once.
        thing: a wedge
        zone: Foot of the wall
    foes:
      weak:
        wants: to look as devout as the others.
        secret: Is secretly glad that nothing hurts for once.
        quote: Hit me again. Oh, it's no use.
      regular:
        wants: the wall down, and its hoard of pain shared out.
        secret: Loses heart if told that the pain of every blow goes to the bearer.
        quote: Forty years of it, and they kept it in a cellar!
      strong:
        wants: the town to have its pain back, as Wyr intended.
        secret: Would take the pain instead, if it were offered with due ceremony.
        quote: You have been robbed, and you thank the thief.
      powerful:
        wants: to hold what the wall holds.
        secret: This shrine has a saint of its own locked inside, who wants to be let out.
        quote: Room for more. Room for more.
    tellings:
      - face: debris
        text: Bricks are shooting out of the vault like corks.
      - face: fog
        zone: Pillars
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
    name: The prior's room
    icon: prayer-beads
    scene: cloister
    keeper: prior
    read_aloud:
      - The bedroom is as far from the saint as can be, and hung with quilts. The binding rite lies open on a stand.
      - Quilts on the walls, and a bowl of wax earplugs. Over the feather bed hang the words of the binding rite.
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
      - Unless won over, the prior strikes you off the parish roll, and suggests you to the guilds as saints.
      - Unless won over, the prior tells the guilds that any of you would make an excellent saint.
    information:
      - An old commentary, which says that the rite has room for any number of bearers.
      - The saint's original vow, which was for one year.
      - A letter from another town, asking how it is done.
    secrets:
      - A thorn that moves one status from one person to another, once.
      - A vow to enter the wall, made out in the prior's name and never signed.
    traps:
      - a relic thorn, fixed point upward
      - a heavy censer, balanced to fall
      - a nail from the wall, which hurts even those on the parish roll
      - a razor on a clock spring

  endings:
    - title: The guilds
      text:
        - They wall up a stranger, and then another every few months. Travellers learn to avoid the road.
        - They build a row of new cells, and fill them with strangers. The town stays comfortable.
    - title: The penitents
      text:
        - They break the wall and walk through the screaming streets in bliss. A third of the town dies.
        - >-
          They break the wall, carry off the bricks as relics, and leave the town to bury its dead. Each brick hurts
          whoever holds it.
    - title: The cook
      text:
        - needs: replaced
          text: "{server.name} pulls out bricks until the tinker can crawl free. Forty years of pain get out too."
        - needs: "!replaced"
          text: "{server.name} poisons the soup, out of pity. The bearer dies smiling, and the wall bursts."
        - needs: "!replaced"
          text: >-
            {server.name} breaks into the cell to keep the bearer company. The two of them hold it for one more year.
    - needs: heir
      title: The successor
      text: "{heir.name} goes in singing, and begs to come out within the minute. The guilds finish the wall."
    - needs: plague
      title: The physician
      text: "{doctor.name} gives up and leaves. If the blessing holds, the rot painlessly kills a third of the town."

  stakes:
    - stake: "{name} has a recent wound that will not stop aching, and has heard of {town}."
      moment: >-
        At the wall, the bearer knows {name}'s wound exactly, since its ache now goes to the cell. If {name} takes the
        ache back, the bearer trusts the party completely.
    - stake: A friend has asked {name} to leave a thank-offering at the priory in {town}.
      moment: At the priory, the offering moves the prior to tears, and {name} gets a true answer to one question.
    - stake: An old friend of {name}'s retired to {town} for the sake of her joints.
      moment: >-
        In the street of furnaces, {name}'s friend offers to share the bearer's load, frail as she is. If {name} lets
        her, twenty neighbours volunteer too.
    - stake: "{surgeon}, the surgeon of {town}, once stitched {name} up at a roadside and took no fee."
      moment: >-
        At the infirmary, {surgeon.name} recognises the stitches, and answers one question from {name}
        truthfully, with no roll.
    - stake: "{name} spent one reckless week in {town} last year."
      moment: >-
        In the street of furnaces, {name} can call back the pain of that week, for 2 fatigue. Bearing it in public
        shows the town that it can be done.
    - stake: "{name} lately shared a road with some penitents of Wyr, and did their leader a favour."
      moment: >-
        Before the fight in the undercroft, the penitents' leader grants {name} a parley. {name} can offer them the
        pain, and so avoid the fight.
    - stake: Not long ago, a friend took a punishment that was meant for {name}.
      moment: >-
        At the wall, {name} can carry the whole load for a minute with no roll, for a physical status. The bearer uses
        that minute to dictate a plea, which gives advantage on persuading the town.
    - stake: "{server}, a cook in {town}, once fed {name} for nothing, and has now sent a note that says only \"Come\"."
      moment: In the kitchen, {server.name} answers one direct question from {name} with the truth.

  handouts:
    - kind: note
      title: A message from the saint's tray
      scene: kitchen
      text:
        - - "Scratched on the bottom of the bowl:"
          - "Written in soup on a napkin:"
        - "{cause.scrap}"
        - - needs: sold
            text: I cannot keep hold of it all. Tell them to be careful.
          - needs: "!replaced"
            text: It is getting out round the edges. I am so sorry.
          - needs: replaced
            text: I am no saint, and I will not hold it for them. Get me out.
          - needs: replaced
            text: They can have it back, every bit. I never asked for it.
          - needs: poppy
            text: So sleepy. I think I have put something down that I was meant to hold.
      clue:
        - The message hints that {cause.meaning}.
        - It was written in the cell, and suggests that {cause.meaning}.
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
        - The guilds want a spare saint to wall up, and any of the party would do.
