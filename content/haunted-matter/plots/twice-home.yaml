- id: twice-home
  name: Twice Home
  text: The village's soldiers came back from the war in autumn. Now they have come back again.
  icon: two-shadows
  peoples: wedge
  title: [Twice Home, The Second Homecoming, Two for Every Chair]
  motif:
    - The soldiers of {town} have come home twice, and the families prefer the first set.
    - "{town} has two sets of the same soldiers, and can feed only one."

  details:
    town: [Pike End, Nether Awl, Cold Harbour, Rook's Acre]
    levy: [nine, twelve, seven]
    battle: [the Sallow Fords, Candle Ridge, the siege of Brack]
    cause:
      - id: clay
        tags: clay
        text: >-
          When the village's levy of soldiers was reported dead, the potter, {mother}, modelled them in clay, dressed
          them in their old clothes and called them in to supper. These first comers are what their families like to
          remember. The second comers are real.
        cure: >-
          The clay ones will crumble if {mother.name} tells them what they are. They believe that they are people, and
          they want to live.
        farm: >-
          The first {first.name} remembers only things that someone else in the village saw, and will not go out in
          the rain.
        kiln: >-
          The clay pit has lost about the bulk of {levy} people since summer. The potter's thumb matches a print
          behind the ear of every first comer.
        camp: The second comers remember six years of war, and private things that nobody at home could know.
        chapel: The first comers' names will not take ink in the parish register. The chaplain has tried three pens.
        prize: >-
          The chaplain's notes on {levy} suits of old clothes, begged from the families by the potter a week before
          the first comers arrived wearing them.
        souls: only one soul, the second comer's
        odd: None of them has needed a haircut.
        sign: clay hair does not grow
      - id: swap
        tags: swap
        text: >-
          The first comers are enemy prisoners. {sergeant}, the sergeant, was ordered to kill them after the
          fighting at {battle}. Instead {sergeant.they} used a looted mirror to give them the faces of the village's
          missing levy of soldiers, and sent them here. Then the missing turned up alive.
        cure: Breaking the mirror gives the first comers their own faces, in a village that hates their army.
        farm: >-
          The first {first.name} counts sheep in another language when tired, and learned the family's names from a
          list.
        kiln: >-
          {mother.name} knew at once that the first {first.name} was a stranger, and a frightened one, and laid a
          place anyway.
        camp: >-
          The second comers were lost for a fortnight after {battle}. When they rejoined the company, its {levy}
          prisoners had gone, and the sergeant was appalled to see the missing alive.
        chapel: >-
          The first comers make the sign of the gods backwards. On the night of the second homecoming, the sergeant
          left a flat parcel in the chaplain's care.
        prize: >-
          A shaving mirror wrapped in the sergeant's sash. It shows {levy} foreign faces, and the sergeant's notes on
          each family are tucked behind it.
        souls: two quite different souls
        odd: They all put salt in their beer now.
        sign: salting beer is a foreign habit
      - id: halved
        tags: halved
        text: >-
          On the eve of a massacre at {battle}, {chaplain}, the chaplain, cut the pity out of the village's levy of
          soldiers so that they could obey. The gentle halves walked home first. Both sets are real, and each is half.
        cure: >-
          A pair who clasp hands at the altar become one person, who remembers the massacre and can feel it. Not all
          would survive that.
        farm: >-
          The first {first.name} cannot get angry or kill a hen, and remembers nothing between the chaplain's blessing
          at {battle} and the road home.
        kiln: When the second {first.name} cut a hand on the gate, {mother.name} saw that it was the first who winced.
        camp: >-
          The second comers describe killing townsfolk at {battle} as calmly as digging a ditch. They have pitied
          nobody since the chaplain blessed them, the night before the killing.
        chapel: In a good light, neither set casts more than half a shadow. The chaplain keeps the place dim to hide it.
        prize: >-
          A pair of shears wrapped in a stole, and the colonel's order to the chaplain to "make them fit for
          tomorrow's work".
        souls: half a soul each
        odd: Not one of them has raised a voice or swatted a fly.
        sign: the first comers are only the gentle halves
    twist:
      - id: pension
        tags: pension
        text: >-
          {clerk}, an army clerk, still has the levy listed as dead, and has brought a death bounty that would feed
          the village for years. It will be paid only for {levy} bodies.
      - id: third
        tags: third
        text: >-
          One second comer, {stray}, went on ahead, met {stray.their} double in the woods and killed it, and has
          hidden there since. Each set is now one short of the colonel's number.

  cast:
    - id: spouse
      role: The soldier's spouse
      icon: farmer
      weapon: Pitchfork
      appearance:
        - Sunburnt and sleepless, turning a wedding ring round and round.
        - Has laid a third place at table and taken it away again, several times today.
      wants:
        - someone else to make the choice, and take the blame.
        - to stay as happy as this autumn has been.
      secret:
        - Was afraid of {first.name} before the war.
        - Noticed something wrong on the night of the first homecoming, and chose to ignore it.
      quote:
        - The first one listens when I talk.
        - I waited six years. Nobody said that I would have to choose.
    - id: first
      role: The soldier, twice over
      icon: two-shadows
      tier: regular
      weapon: Billhook
      appearance:
        - >-
          The first is plump and mild, with flour on a sleeve. The second has the same face worn thin, and always
          watches the road.
        - Both have the same crooked nose. The first smiles readily; the second has lost too many teeth.
      wants:
        - to be the one who stays. Both of them do.
        - "{spouse.name} to choose between the two of them."
      secret:
        - The second comer watched through the farm window all last night, and nearly went away.
        - The first comer would go to the company if {spouse.name} asked.
      quote:
        - I live here.
        - Ask me anything. Go on, ask us both.
    - id: mother
      role: The potter
      icon: painted-pottery
      gender: female
      kin: first
      appearance:
        - Grey to the elbows, with a way of holding faces by the chin to look at them.
        - Tiny, and hears only what suits her. She calls both of her soldiers "dear".
      wants:
        - to keep both of the soldiers who call her mother.
        - never to hear her child's name read out among the dead again.
      secret:
        - needs: clay
          text: Made the first comers, and has enough clay left for one more.
        - needs: "!clay"
          text: Put her own child, {first.name}, forward for the levy, to spare a younger one.
      quote:
        - I lost one child and got two back. I call that interest.
        - Don't tell me what is natural. I have seen the casualty lists.
    - id: sergeant
      role: The sergeant
      icon: sergeant
      tier: strong
      authority: threatening
      weapon: Halberd
      appearance:
        - Counts heads every few minutes, moving {their} lips.
        - A stranger to the village, who sleeps across the mouth of the tent like a dog.
      wants:
        - every second comer under a roof before the snow.
        - to see the second comers settled, and then rest.
      secret:
        - needs: swap
          text: Saved the prisoners, and cannot bear to undo the one good thing that {they} did.
        - needs: "!swap"
          text: Stole the colonel's chest of plunder, unsuspected, and has buried it under the camp fire.
      quote:
        - I said that I would get them home. I did not think there would be a queue.
        - You don't know what they have paid for a seat at their own tables.
    - id: chaplain
      role: The chaplain
      icon: prayer-beads
      authority: privileged
      appearance:
        - Came back from the war early with a tremor, and spills the lamp oil.
        - Has an army coat under the vestments and never looks straight at either set.
      wants:
        - everyone to wait and pray.
        - to be forgiven without having to say what for.
      secret:
        - needs: halved
          text: Did the cutting, then fled home in shame and reported the levy dead.
        - needs: "!halved"
          text: Ran from {battle} and reported the levy dead without going to look.
      quote:
        - Perhaps we might think of it as a surplus of blessings.
        - I was there, you know. For some of it.
    - id: clerk
      role: The bounty clerk
      icon: coins
      needs: pension
      authority: executive
      appearance: Travels with a strongbox, a tape measure and a heavy cold.
      wants: the numbers to agree.
      secret: Would accept {levy} closed coffins and not look inside.
      quote: My list says {levy} dead. It does not say which {levy}.
    - id: stray
      role: The stray
      icon: hood
      needs: third
      tier: regular
      weapon: Hatchet
      appearance: Leaves in {their} hair, and one sleeve stiff with something dark.
      wants: never to have to face {their} family.
      secret: Meant to take the double's place at home, and could not go through with it.
      quote: I killed mine, and it doesn't help. Tell the others that.

  premise:
    - >-
      At harvest, {levy} soldiers given up for dead walked home to {town} in Wedge. Yesterday they walked home again.
      The village wants outsiders to judge which are theirs.
    - >-
      The {levy} soldiers of {town}, once given up for dead, have come home twice. One set has been back since
      harvest, and the other camped on the green yesterday. The village wants travellers to judge between them.
  truth:
    - "{cause}"
    - - The first comers are kind, handy and well loved. The second comers are ragged, sleepless and frightening.
      - The families have had the best autumn of their lives with the first set. The second set drink, and do not sleep.
    - - >-
        The second comers walked out on their unpaid company. Its colonel is coming for {levy} soldiers, and any
        {levy} will do.
      - >-
        An unpaid company is tracking the second set. Its colonel wants {levy} soldiers back in the ranks and does not
        care which.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        The company will take either set. The first have no fight in them, and the second have already given it six
        years.
      - >-
        The village will hand the company whichever set the party rejects, and hopes that it will be the second, who
        have already served six years.
  start:
    - >-
      Midday on the green. Two people with the same face are down in the mud, and the ragged one is beating the other.
      Both are {first}. The soldier's spouse holds a pitchfork and cannot decide where to put it.
    - >-
      Midday. A ragged soldier, {first}, asks the party to knock at a farmhouse beside the green. The door is opened
      by the same soldier, clean and well fed. The ragged one lunges, and the two roll out on to the grass.
  reward:
    - The village offers 2 treasures and the pick of the soldiers' gear.
    - The families offer a plough horse and 3 treasures, scraped together.

  countdown:
    - title: Tonight
      text:
        - A second comer goes home to bed and finds a first comer in it. The party is called out to stop a murder.
        - A barn is set alight with a first comer inside, who is barely got out. The village blames the second comers.
    - title: Tomorrow
      text:
        - >-
          The families grow impatient for the verdict, and ask the second comers to move on. The sergeant can barely
          keep the peace.
        - >-
          The second comers are refused at the well, and start sharpening things. They will wait for a verdict until
          dawn.
    - title: Tomorrow night
      text:
        - The company reaches the ford. Run the fight at dawn unless it gets its soldiers or is bought off.
        - The company camps at the ford and demands its soldiers. Run the fight at dawn if the village refuses.
    - title: Second dawn
      text:
        - >-
          If there is no verdict, the second comers kill their doubles and put on their clothes. The families pretend
          not to notice.
        - If there is no verdict, the village overpowers the second comers and hands them to the company.

  scenes:
    - id: green
      title: The village green
      icon: village
      final: true
      who: [first, spouse]
      read_aloud:
        - The bunting from the first homecoming is still up, a little faded. Nobody has put out any more.
        - A rope has been stretched across the green. The same faces stare at each other from both sides of it.
      text:
        - >-
          The village has sworn to abide by the party's verdict, and will gather here for it by the second dawn from
          now.
        - >-
          The elders give the party until the second dawn from now. The verdict is to be spoken here, before the whole
          village.
      play:
        - >-
          Once the brawl is stopped, the elders explain that they cannot feed both sets, and that the second comers'
          old company is coming to claim one. Whichever set is rejected refuses to give way unless it is offered
          somewhere to go. To keep both, the families must agree to a hungry winter, and the company must be bought
          off or beaten.
        - >-
          After the brawl, both sets agree to wait. The elders have no food for both, and have heard that the second
          comers' old company is coming for one set. At the verdict, play out one family's reaction in full. Keeping
          both sets means talking the families into short rations, and buying off or beating the company.
      learn:
        - - >-
            The village's levy marched away six years ago, and was reported dead at {battle} this summer. The first
            comers walked in a month later, by night.
          - >-
            After six years at war, the levy was reported dead at {battle} this summer. A month later the first comers
            arrived, and nobody had seen them on the road.
      rolls:
        - trait: athletics
          text: [keep the two apart, separate the pair]
          cost:
            - you are hit by the one you were protecting, for 1 fatigue.
            - you take a punch meant for the other, and 1 fatigue.
        - trait: intuition
          text:
            - size up the pair, and ask the GM three questions
            - study the two, for three true answers from the GM
          cost:
            - each now thinks that you favour the other.
            - both decide that you are against them.
      leads:
        - to: farm
          text:
            - "{spouse.name} asks the party to eat at the farm, and keep the peace there."
            - "{spouse.name} begs the party to come and see how things are at the farm."
        - to: camp
          text:
            - The second comers go back to their fire at the far end of the green, where their sergeant waits.
            - The second comers say that their side of it can be heard at their fire, across the green.
        - to: inn
          text: An army clerk is going about with a tape measure, and has set up at the alehouse.
    - id: farm
      title: The farm
      icon: barn
      who: [spouse, first]
      read_aloud:
        - >-
          Every gate has been rehung and every tool has a new handle. In the mud outside the kitchen window are the
          prints of someone who stood a long time.
        - >-
          The kitchen is warm, and somebody has been carving new spoons. The dog lies exactly halfway between the
          hearth and the door, whining.
      text:
        - >-
          The first {first.name} is gentle and eager to please, but it is {spouse.name} who answers most questions, a
          little too quickly. The second {first.name} listens from the doorway.
        - >-
          The first {first.name} cooks the party an excellent meal. Halfway through it the second {first.name} comes
          in without knocking and sits on the floor.
      play:
        - >-
          {spouse.name} privately asks the party to find for the first comer, whatever the truth is. If the party
          questions the two together, the second wins on facts and then smashes something, and the first sweeps it up.
        - >-
          Questioned apart, each {first.name} claims the farm, and {spouse.name} admits to preferring the first. If
          the party seems to agree, the second comes back after dark with a billhook, and can be talked down only by
          {spouse.name}.
      learn:
        - "{cause.farm}"
        - - The harvest was thin. As things stand, no farm in the village can feed both of its soldiers until spring.
          - The farm cannot feed another mouth this winter, and neither can any other.
      rolls:
        - trait: investigation
          text:
            - set a test that shows the village how the two differ
            - devise a trial that only one of them can pass
          cost: [it humiliates both., neither forgives you for it.]
        - trait: persuasion
          text:
            - get both to sit at one table
            - have the two share a meal in peace
          cost:
            - the truce holds until someone drinks.
            - it lasts only until the beer comes out.
      leads:
        - to: kiln
          text:
            - "{first.name}'s mother, the potter, is feeding both of them."
            - "{spouse.name} says that {first.name}'s mother, the potter, must know which is hers."
        - to: chapel
          text:
            - "{spouse.name} says that the chaplain would not bless the first homecoming, and would not say why."
            - "{spouse.name} says that the chaplain went to the war with the levy, and will not talk about it."
        - to: wood
          text: >-
            A neighbour's first comer went to cut wood yesterday and is not back. There is smoke from the old charcoal
            hut in the woods.
    - id: kiln
      title: The pottery
      icon: painted-pottery
      who: [mother]
      read_aloud:
        - Shelves of funeral urns, each with a name on it, have been turned into flowerpots.
        - The wheel is going as you come in. The old woman is making bowls in pairs.
      text:
        - >-
          {mother.name} is {first.name}'s mother. She feeds both of her soldiers, and will hear nothing against
          either.
        - needs: "!clay"
          text: >-
            {mother.name} is {first.name}'s mother. She talks while she works, and tells the truth to anyone who gets
            their hands dirty.
      play:
        - needs: clay
          text: >-
            Asked about the clay pit, {mother.name} says that she has been making drains. Shown a thumbprint, she
            admits it all, and refuses to unmake the first comers unless the second {first.name} asks her to.
        - needs: "!clay"
          text: >-
            Neighbours whisper that she made the first comers out of clay, but she did not. If pushed, she says that
            somebody who was at the war must have sent them, and that the chaplain is hiding something in the vestry.
      learn:
        - "{cause.kiln}"
        - - needs: "clay"
            text: The potter was not surprised by the first homecoming, but fainted at the second.
          - It was the chaplain who brought home the news that the levy was dead, and read out the names on the green.
      rolls:
        - trait: perception
          text: tell when she is holding something back
          cost: she sees you watching, and says no more.
        - trait: sleight-of-hand
          text:
            - throw a decent pot and win her over
            - earn her trust at the wheel
          cost: [it takes until dark., you are there until nightfall.]
      leads:
        - to: camp
          text:
            - She asks the party to carry a pot of stew to the soldiers' fire.
            - She says that the sergeant knows what really happened at {battle}.
        - to: chapel
          text:
            - >-
              She has not spoken to the chaplain since the names of the dead were read, and says that the chaplain
              knows something.
            - She says that the chaplain keeps things from the war in the vestry, and lets nobody see them.
        - to: ford
          text:
            - She saw a boy in a helmet at the ford, counting chimneys.
            - She has seen a young soldier skulking by the ford, where she draws her water.
    - id: camp
      title: The soldiers' fire
      icon: campfire
      who: [sergeant]
      read_aloud:
        - They have dug a ditch and posted a sentry, forty paces from their own front doors.
        - They eat fast, with an arm round the bowl. One of them is watching her own children play with her double.
      text:
        - "{sergeant.name}, an outsider with no double, can keep the second comers peaceful until tomorrow night."
        - >-
          The second comers expect the verdict to go against them. {sergeant.name}, who is not of the levy and has no
          double, asks only for an hour's warning.
      play:
        - needs: swap
          text: >-
            The sergeant insists that the doubles are nothing to do with the army, and yet forbids anyone to harm
            them. If pressed in private, {sergeant.name} confesses, and asks for help in getting the prisoners over the
            border.
        - needs: "!swap"
          text: >-
            The sergeant has no idea where the doubles came from. If pushed, {sergeant.name} admits to stealing the
            colonel's chest of plunder, and will give it up to buy off the company if the second comers get their
            homes.
      learn:
        - "{cause.camp}"
        - - They walked out on their company, and expect it to reach the village tomorrow night.
          - They were never discharged. Their company is on their trail, and should be at the ford by tomorrow night.
      rolls:
        - trait: will
          text:
            - sit through their account of the war and be trusted
            - hear the worst of their war without flinching
          cost: [take a splinter., it leaves you with a splinter.]
        - trait: melee
          text:
            - earn their respect with staves
            - hold your own in a bout with their best
          cost: [1 fatigue and a black eye., the bruises cost 1 fatigue.]
      leads:
        - to: chapel
          text:
            - The soldiers say that the chaplain left them at {battle}, and they would like to know why.
            - The soldiers spit when the chapel bell rings, and say to ask the chaplain about {battle}.
        - to: farm
          text:
            - The soldiers ask the party to look in at the farm, where the second {first.name} may do something rash.
            - The soldiers say that the second {first.name} badly wants to know whether {spouse.name} ever mourned.
        - to: cairn
          text: The soldiers have heard of a cairn raised to them, and one of them has slipped off to it again.
    - id: chapel
      title: The chapel
      icon: church
      who: [chaplain]
      read_aloud:
        - >-
          A board by the door lists the fallen. The names have been struck through, and someone has begun chalking a
          small 2 beside each.
        - Only two candles are lit. A pew has been pushed against the vestry door.
      text:
        - "{chaplain.name} marched with the levy, came home before either set, and reported them all dead."
        - >-
          {chaplain.name} went to war with the levy and came back alone to report it dead, and will not say which set
          is real.
      play:
        - needs: halved
          text: >-
            {chaplain.name} begs the party to harm neither set. Shown the shears from the vestry, the chaplain
            confesses and explains how to join a pair, but will not perform it unless both halves consent.
        - needs: "!halved"
          text: >-
            The chaplain did not cause this, but has guessed who did, and keeps the evidence in the vestry out of
            pity. If pushed about the battle, {chaplain.name} admits running away and hands over the vestry key.
      learn:
        - "{cause.chapel}"
        - - The chaplain keeps everything to do with the levy locked in the vestry.
          - The chaplain drinks alone in the vestry, where everything to do with the levy is locked away.
      rolls:
        - trait: religion
          text:
            - learn by prayer that a soldier and double have {cause.souls}
            - sense that a soldier and double have {cause.souls}
          cost:
            - both of them feel you looking.
            - the two of them know that you pried.
        - trait: intimidation
          text:
            - get the chaplain's account of {battle}
            - make the chaplain tell what happened at {battle}
          cost:
            - "{chaplain.name} is drunk and useless afterwards."
            - the chaplain takes to the bottle for the rest of the day.
      leads:
        - to: kiln
          text:
            - The chaplain says that the potter took the news of the deaths hardest.
            - The chaplain says that the potter knows her own child, and should be asked.
        - to: camp
          text:
            - The chaplain asks the party to find out whether the soldiers at the fire bear a grudge.
            - The chaplain says that the sergeant stayed at {battle} to the end, and should be asked about it.
    - id: inn
      title: The clerk's table
      icon: coins
      needs: pension
      who: [clerk]
      read_aloud: A strongbox stands open on the alehouse table. People keep finding reasons to walk past it.
      text: >-
        {clerk.name} will pay 2 treasures a body, but only for the full {levy}. Some of the families have been doing
        the sum.
      play: >-
        The clerk leaves after the second dawn, whether or not the bounty has been paid. Unless stopped, the poorest
        family sends a cask of poisoned beer to the soldiers' fire.
      learn:
        - The bounty would be enough to buy off the company.
        - Spent on food instead, it would see the village and both sets through several winters.
      rolls:
        - trait: deception
          text: get the bounty paid without the bodies
          cost: the clerk wants a third of the money.
        - trait: mind
          text: find the rule that pays the bounty for soldiers who were once missing
          cost: the same rule leaves them dead in law, and ends their marriages.
      leads:
        - to: chapel
          text: The chaplain must sign for each death.
        - to: camp
          text: The poorest family has been buying beer and rat poison. The soldiers need warning.
    - id: wood
      title: The charcoal hut
      icon: forest
      needs: third
      who: [stray]
      read_aloud: A hut of turf, and beside it a fresh mound with a hat on top.
      text: >-
        {stray.name} went ahead of the other second comers yesterday, met {stray.their} double cutting wood, and
        killed it. The family knows only that neither of the two has come home.
      play: >-
        {stray.name} attacks anyone who comes quietly and talks to anyone who calls out. Brought to the green, the
        stray tells a story that stops the other second comers from killing their doubles.
      learn:
        - - needs: clay
            text: What lies under the mound is turning back into clay.
          - needs: swap
            text: The body under the mound has a stranger's face now, and an enemy regiment's tattoo.
          - needs: halved
            text: The body under the mound weighs half of what it should, and the stray feels the pain of its wound.
        - Killing the double brought no relief, and the stray has not slept since.
      rolls:
        - trait: survival
          text: head off the stray, who may bolt
          cost: the scramble costs 1 fatigue.
        - trait: persuasion
          text: bring the stray down to the green
          cost: the family hears of the killing in front of everyone.
      leads:
        - to: camp
          text: The sergeant has been one soldier short since yesterday, and should be told why.
        - to: green
          text: Both sets ought to hear that the killing did no good.
    - id: ford
      title: The ford
      icon: river
      hours: 3
      read_aloud: A boy in a man's helmet is counting the village's chimneys from across the water.
      text: He is the company's scout, sent well ahead of it, and has not eaten for two days.
      play: >-
        Fed and treated well, he describes the foes on the fight's cards, and says that the company will come at the
        second dawn. If he gets away frightened, it comes half a day early.
      learn:
        - The company has had no pay for a year. Half of it would settle down for a field and a roof.
        - The colonel wants a head count and would accept volunteers from anywhere.
      rolls:
        - trait: stealth
          text: take him quietly
          cost: he gets off one blast of his horn.
        - trait: deception
          text: send him back with word of plague in the village
          cost: only half the company believes it.
      leads:
        - to: camp
          text: He has a warning for the sergeant, whom he worships.
        - to: green
          text: The elders on the green could offer his comrades some unploughed land, if anyone asked.
    - id: cairn
      title: The war cairn
      icon: stone-pile
      hours: 4
      read_aloud: >-
        Each family has built something into the cairn, a doll or a fiddle or a pair of boots. A few things have
        lately been taken back.
      text: >-
        One soldier and that soldier's double met here on the night of the second homecoming, and are here again now.
        They get on, and plan to take turns at home.
      play: >-
        They are ashamed of being found, and ask the party to keep quiet. Their example is the best argument for
        keeping both sets.
      learn:
        - After they had talked, the second comer slept for the first time in months.
        - Between them they could do the work of three, and make their farm thrive.
      rolls:
        - trait: persuasion
          text: get the two to say so openly
          cost: their family throws both out.
        - trait: mind
          text: work out how the farms could feed both sets
          cost: it means eating the seed corn.
      leads:
        - to: farm
          text: They think that the others would follow if the second {first.name} could be convinced.
        - to: kiln
          text: The potter saw them together, and has told nobody.

  fight:
    name: The mill lane
    icon: windmill
    scene: green
    host: deserters
    way_out: the ford
    crowd: villagers
    when:
      - >-
        The company, unpaid for a year, is hungry and short of soldiers. It comes at the second dawn for its {levy}, and
        fights if it gets fewer.
      - >-
        The company has gone unpaid for a year, and is close to falling apart. At the second dawn it demands
        its {levy}, and attacks if refused.
    read_aloud:
      - >-
        A drum with a split skin comes up the lane. The soldiers behind it are even thinner than the second comers,
        and they are carrying rope.
      - >-
        The company tramps up from the ford with coils of rope. A voice calls for {levy} recruits, and nobody waits
        for volunteers.
    zones:
      Green: neutral
      Duck pond: restricting
      Hay wain: elevated
      Garden walls: covered
      Mill lane: narrow
      Thorn hedge: sharp
      Footbridge: connecting
    goals:
      - face: domination
        text: The rest of the company can reach the village only by way of {zone}.
        goal: Take the footbridge, and hold it until they decide that the village is not worth it.
        failure: They take both sets, and the seed corn.
        zone: Footbridge
      - face: time-pressure
        text: >-
          The company has grabbed whoever was nearest, roped them in three strings and is dragging them to the ford
          by way of {zone}.
        goal: Cut all three ropes before the captives reach the ford.
        failure: The captives are marched off to the war.
        thing: a rope
        zone: Footbridge
    foes:
      weak:
        wants: whatever is in the village's ovens.
        secret: Would change sides on the spot for a bed.
        quote: Is there really two of each? Could I be one?
      regular:
        appearance: Tried to desert last spring, and was dragged back. The rope marks still show.
        wants: nobody to get home if the rest cannot.
        secret: Lowers the crossbow if one of the second comers calls {them} by name.
        quote: Six years together, and they just walked off.
      strong:
        appearance: The last sergeant left to the colonel, with a dead captain's gorget and a stiff back.
        wants: the ranks made up, by whatever means.
        secret: Let the second comers slip away, and was flogged for it.
        quote: I don't care whose face it is. Can it hold a pike?
      powerful:
        wants: a full company, so that the war is not over.
        secret: Is hiding a letter that disbanded the company a month ago.
        quote: Nobody is discharged. Nobody is dead until I say so.
    tellings:
      - face: slippery
        text: The lane is ankle deep in autumn mud.
      - face: fire
        zone: Garden walls
        text: They have set fire to the thatch that overhangs {zone}.
      - face: tools
        zone: Green
        text: Scythes and flails from the harvest supper are still stacked in {zone}.
      - face: beast
        zone: Garden walls
        text: The parish bull is penned in {zone}, and hates drums.
      - face: reinforcements
        text: The tail of the column is still wading the ford.
      - face: armored
        text: They are wearing the pick of six years' battlefields.
      - face: key-target
        id: "fae25f886c"
        text: They are worn out, and even the colonel cannot hold them together without {leader}.
    spoils:
      - The company's muster roll, on which every third name is a dead soldier's.
      - A drum, stuffed with stolen spoons.

  search:
    name: The vestry
    icon: church
    scene: chapel
    keeper: chaplain
    read_aloud:
      - The chaplain has never unpacked. Everything smells of wet canvas.
      - Empty bottles stand in ranks of {levy} along the wall.
    goal: Find what the chaplain knows about the first comers.
    objects:
      - Camp table
      - Army trunk
      - Shelf of parish books
      - Unmade cot
      - Hole behind the hymn board
      - Travelling altar
    prize: "{cause.prize}"
    failure:
      - Unless won over, the chaplain denounces you as thieves, and half the village stops answering your questions.
      - Unless won over, the chaplain bars you from the chapel, and tells the elders that you are not fit to judge.
    information:
      - A discharge form with room for any number of names.
      - Last letters from the levy, never delivered.
      - A list of the colonel's debts, which would serve for blackmail.
    secrets:
      - The colonel's lost medal, which the colonel would trade almost anything to recover.
      - A purse of rings that the soldiers handed over for safe keeping before {battle}.
    traps:
      - a cocked crossbow, hidden under a cloth
      - a caltrop, left just where a hand would go
      - a snare of the kind that soldiers set on their kit
      - a stack of bottles, ready to come down

  endings:
    - title: The families
      text:
        - They keep the first comers and never speak of the others. The second comers die in the colonel's ranks.
        - They give up the second comers, and put up a fine monument to them. Nobody visits it.
    - title: The second comers
      text:
        - They take back their places by force, and sit in silent kitchens. Their families are afraid of them for life.
        - They refuse to be judged, and turn robber within sight of home. They are hanged by spring.
    - title: The company
      text:
        - Kept waiting, it raises its price and takes both sets.
        - It winters in {town} and eats it bare. Both sets are dead or gone by the thaw.
    - needs: pension
      title: The clerk
      text: "{clerk.name} gets the bodies and does not ask which. The village eats well and cannot meet its own eye."
    - needs: third
      title: The stray
      text: "{stray.name} stays in the woods and warns nobody. The other second comers kill their doubles too."

  stakes:
    - stake: "{first}, a soldier, once pulled {name} out of a river in flood."
      moment: >-
        At the farm, {name} can ask both about the day that {first.name} saved {them}. The second comer is proud to be
        remembered, and will do one thing that {name} asks.
    - stake: "{name} is carrying to {town} the last letter of a soldier listed as dead."
      moment: >-
        On the green, the second comer who wrote it asks {name} to read the letter aloud. It shows the village what
        the soldiers went through, and gives advantage on any plea for them.
    - stake: >-
        {name} once came back from a journey to find {their} seat taken and {their} friends quite content, and it
        still stings.
      moment: >-
        At the soldiers' fire, {name} can tell {their} own story. The second comers will then accept the verdict
        peacefully if {name} is the one to speak it.
    - stake: "{spouse} once sheltered {name} through a week of snow, and would take nothing for it."
      moment: >-
        At the farm, {spouse.name} tells {name} about being afraid of the second comer, and asks {name} to say so at
        the verdict in {spouse.their} place.
    - stake: "{name} was lately seized by a colonel's press gang, and escaped the same night."
      moment: >-
        Before the fight in the lane, one of the company knows {name} as the recruit who got away, and would count
        {them} as one of the {levy}. {name} also knows who could be bribed to miscount the rest.
    - stake: "{name} lost a friend at {battle} this summer, and has never heard how it happened."
      moment: >-
        At the soldiers' fire, one of the second comers tells {name} bluntly how that friend died. If {name} hears it
        out without blaming them, the whole camp is won over.
    - stake: "{name} shared a meal with a ragged soldier on the road last week."
      moment: >-
        On the green, that soldier turns out to be a second comer, and vouches for {name}. At the soldiers' fire,
        {name} is trusted with no roll.
    - stake: "{mother}, a potter, once nursed {name} through a fever and asked nothing in return."
      moment: >-
        At the pottery, {mother.name} answers one question from {name} truthfully, and then asks {name} to save both
        sets.

  handouts:
    - kind: letter
      title: A letter never sent
      scene: farm
      dateline: "{town}, a month after harvest"
      heading: Dear sister,
      text:
        - - They are home, every one, and not a scratch among them.
          - You will have heard that the list was wrong and we have them all back.
        - - I was warned that war changes people, but nobody said it might be for the better. {cause.odd}
          - It is silly to notice small things when one is so happy. {cause.odd}
        - - Do not visit just yet. You always see too much.
          - I have decided not to ask about it, and I beg that you will not either.
      signed: "{spouse.name}"
      clue:
        - "It lies on the dresser, and is weeks old. The oddity in it is a clue: {cause.sign}."
        - It is tucked behind a jug. What {spouse.name} noticed is a sign of the cause, for {cause.sign}.
    - kind: notice
      title: The company's demand
      scene: camp
      heading: [ABSENT FROM THE COLOURS, TO THE HEADMAN OF ANY VILLAGE]
      text:
        - - Wanted, {levy} foot soldiers, veterans of {battle}, who have walked off.
          - You may be harbouring {levy} soldiers who belong to me.
        - - They answered the roll every day of harvest, and long after.
          - They were under my eye all through harvest, so tell me no tales.
        - - The number will be made up, from them or from you.
          - Have that number ready when I come. I am not particular about faces.
      signed: The Colonel
      clue:
        - >-
          The sergeant tore it from a post on the road. The second comers were with the company while the first were
          at home, and any recruits will do.
        - >-
          Riders posted it ahead of the company, and the sergeant kept a copy. It proves where the second set were at
          harvest, and that the company wants only a head count.
