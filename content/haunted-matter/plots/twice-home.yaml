- id: twice-home
  name: Twice Home
  text: The village's soldiers came back from the war in autumn. Now they have come back again.
  icon: two-shadows
  peoples: wedge
  title: [Twice Home, The Second Homecoming, Two for Every Chair]
  motif:
    - Every soldier from {town} has come home twice, and the families prefer the first.
    - "{town} has two of each of its soldiers, and can keep only one."

  details:
    town: [Pike End, Nether Awl, Cold Harbour, Rook's Acre]
    levy: [nine, twelve, seven]
    battle: [the Sallow Fords, Candle Ridge, the siege of Brack]
    cause:
      - id: clay
        tags: clay
        text: >-
          When the levy was reported dead the potter, {mother}, modelled them in river clay, dressed them in their old
          clothes and called them in to supper. The first comers are made of what their families remember. The second
          are the real ones.
        cure: >-
          The clay ones will crumble if {mother.name} tells them what they are. They do not know, and they are afraid
          of dying.
        farm: >-
          The first {first.name} remembers only things that someone else in the village saw, and will not go out in
          the rain.
        kiln: >-
          The clay pit is deeper by about the bulk of {levy} people. There is a thumbprint behind the ear of every
          first comer, and it is the potter's.
        camp: >-
          The second comers remember private things that nobody at home could know. They took the first comers for
          ghosts.
        chapel: The first comers' names will not take ink in the book of the living. The chaplain has tried three pens.
        prize: >-
          The chaplain's notes on {levy} suits of old clothes, begged from the families by the potter a week before
          the homecoming.
        odd: None of them has needed a haircut.
      - id: swap
        tags: swap
        text: >-
          The first comers are enemy prisoners. {sergeant}, the sergeant, was ordered to kill them at {battle}, and
          instead gave them the faces of {sergeant.their} own missing soldiers, using a looted mirror. Then the
          missing turned up alive.
        cure: Breaking the mirror gives them their own faces, in a village that their army burned twice.
        farm: >-
          The first {first.name} counts sheep in another language when tired, and learned the family's names from a
          list.
        kiln: "{mother.name} knew at once that this was a stranger, and a frightened one, and laid a place anyway."
        camp: >-
          The second comers were lost for a fortnight after the battle. When they got back the sergeant was sick at the
          sight of them, and the prisoners' pen was empty.
        chapel: >-
          The first comers make the sign of the gods backwards. The sergeant left a flat parcel in the chaplain's
          care.
        prize: >-
          A shaving mirror wrapped in the sergeant's sash. It shows {levy} foreign faces, and a list of facts about
          each family is tucked behind it.
        odd: They all put salt in their beer now.
      - id: halved
        tags: halved
        text: >-
          On the eve of a massacre at {battle}, {chaplain}, the chaplain, cut the gentleness out of the levy so that
          they could obey, and sent it home for safe keeping. Both sets are real. Each is half.
        cure: >-
          A pair who clasp hands at the altar become one person, who remembers the massacre and can feel it. Not all
          would survive that.
        farm: >-
          The first {first.name} cannot get angry or kill a hen, and remembers nothing after a certain evening
          service.
        kiln: When the second comer cut a hand on the gate, {mother.name} saw that it was the first who winced.
        camp: >-
          The second comers describe what they did to a town at {battle} as if it were ditching. They felt much
          lighter after the chaplain's blessing.
        chapel: Neither set casts more than half a shadow by the altar candles. The chaplain keeps the place very dim.
        prize: >-
          A pair of shears wrapped in a stole, and the colonel's order to the chaplain to "make them fit for
          tomorrow's work".
        odd: Not one of them has raised a voice or swatted a fly.
    twist:
      - id: pension
        tags: pension
        text: >-
          {clerk}, an army clerk, has come to pay the death bounty, which would feed the village for years. It will be
          paid only if {levy} bodies are produced.
      - id: third
        tags: third
        text: >-
          One second comer, {stray}, went on ahead, met {stray.their} double in the woods and killed it, and has
          hidden there since.

  cast:
    - id: spouse
      role: The soldier's spouse
      icon: farmer
      weapon: Pitchfork
      appearance:
        - Sunburnt and sleepless, turning a wedding ring round and round.
        - Has laid two places and then taken one away, several times today.
      wants:
        - to be told what to do, and to hate whoever says it.
        - to keep this autumn's marriage.
      secret:
        - Was afraid of {first.name} before the war.
        - Noticed something wrong on the first night and chose not to.
      quote:
        - This one listens when I talk.
        - I waited six years. Nobody said that I would have to choose.
    - id: first
      role: The soldier, twice over
      icon: two-shadows
      tier: regular
      weapon: Billhook
      appearance:
        - >-
          One is plump and mild, with flour on a sleeve. The other has the same face with the flesh gone, and sits
          facing the door.
        - Both tug the same ear when thinking. One smiles afterwards; the other has lost those teeth.
      wants:
        - the same chair by the same fire.
        - "{spouse.name} to say the name and mean only one of them."
      secret:
        - The second comer watched through the window for a night, and nearly went away.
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
        - Tiny and deaf when it suits her. She has started calling both of them "dear".
      wants:
        - to keep the pair of them.
        - no more lists read out on the green.
      secret:
        - needs: clay
          text: Made the first comers, and has enough clay left for one more.
        - needs: "!clay"
          text: Put her own child's name in for the levy, to spare a younger one.
      quote:
        - I had one and lost it and now I have two. I call that interest.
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
        - every one of them under a roof before the snow.
        - to deliver the levy home and then stop.
      secret:
        - needs: swap
          text: Saved the prisoners, and cannot bear to undo the one good thing that {they} did.
        - needs: "!swap"
          text: Took the company's pay chest, and has buried it under the camp fire.
      quote:
        - I said that I would get them home. I did not think there would be a queue.
        - You don't know what they have paid for that chair.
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
          text: Did the cutting, and kept {their} own conscience, which was a mistake.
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
      quote: According to this they are dead, so one lot is merely late.
    - id: stray
      role: The stray
      icon: hood
      needs: third
      tier: regular
      weapon: Hatchet
      appearance: Leaves in {their} hair, and one sleeve stiff with something dark.
      wants: to be stopped from going home.
      secret: Is no longer sure which of the two {they} {was|were}.
      quote: It doesn't help. Tell them that it doesn't help.

  premise:
    - >-
      At harvest, {levy} soldiers given up for dead walked home to {town} in Wedge. Yesterday the same {levy} walked
      home again. The village wants outsiders to judge which are theirs.
    - >-
      There are two of every soldier in {town}. One set has been home since harvest and the other is camped on the
      green. Nobody local can be fair about it, so they are asking travellers.
  truth:
    - "{cause}"
    - - >-
        The first comers are kind and handy, and two of the wives are expecting. The second are lousy, sleepless and
        frightening.
      - The families have had the best autumn of their lives with the first set. The second set drink, and do not sleep.
    - - The second comers left their company without leave, and it is coming to take back {levy} heads, any {levy}.
      - >-
        An unpaid company is tracking the second set. Its colonel wants {levy} bodies back in the ranks and does not
        care which.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        The company can be paid with either set. The first would not last a week at war, and the second have already
        given it six years.
      - >-
        Whoever the party names as false will be handed to the company. The village hopes that it will be the ones who
        suffered.
  start:
    - >-
      Two people with the same face are down in the road, and one is beating the other. Beside them someone
      holds a pitchfork and cannot decide where to put it.
    - >-
      A ragged soldier asks the party to knock at a farm door, being too nervous to do it. It is opened by the same
      soldier, clean and well fed, holding a baby's shirt.
  reward:
    - The village offers 2 treasures and the pick of the soldiers' gear.
    - The families offer a plough horse and 3 treasures of war loot.

  countdown:
    - title: Tonight
      text:
        - A second comer climbs into a bed that is already occupied. The party is called out to stop a murder.
        - >-
          A barn is set alight with a first comer inside, who is barely got out. The village wants someone hanged for
          it.
    - title: Tomorrow
      text:
        - >-
          The families vote, and send food to the green with a request to move on. The sergeant can no longer hold the
          soldiers back.
        - The second comers are refused at the well, and start sharpening things. They give the party until dawn.
    - title: Tomorrow night
      text:
        - The company's foragers reach the ford. Run the fight at dawn unless it is paid.
        - The company takes the mill and gives the village until dawn. Run the fight if the village refuses.
    - title: Dawn
      text:
        - The second comers kill their doubles and put on their clothes. The families pretend not to notice.
        - >-
          The village ties up the second comers in their sleep and leaves them at the ford. The company marches them
          away.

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
        - The village will gather here to hear the party's verdict, and has sworn to abide by it.
        - >-
          The elders give the party two days and the loan of the stocks. Judgment is to be spoken from the mounting
          block.
      play:
        - >-
          The elders explain that they cannot feed both sets, and that the party's word will be final. At the verdict,
          whichever set is rejected fights or flees unless it is offered somewhere to go. A plan that keeps both needs
          the families persuaded and the company bought off or beaten.
        - >-
          After the first clash, both sets agree to wait for the party's judgment. When it comes, play out one
          family's reaction in full. If the party reveals the cause, the village takes it in silence and then asks
          what is to be done about the company.
      learn:
        - - The levy was reported dead at {battle}. The first comers walked in a month later, by night.
          - Nobody saw the first comers on the road. The second were seen, and robbed, in every village for sixty miles.
      rolls:
        - trait: athletics
          text: [keep the two apart, separate the pair]
          cost:
            - you are hit by the one you were protecting, for 1 fatigue.
            - you take a punch meant for the other, and 1 fatigue.
        - trait: intuition
          text:
            - ask three questions about the pair
            - size the two of them up, for three answers
          cost:
            - each now thinks that you favour the other.
            - both decide that you are against them.
      leads:
        - to: farm
          text:
            - "{spouse.name} asks you to supper, as a buffer."
            - "{spouse.name} begs the party to come and see how things are at the farm."
        - to: camp
          text:
            - The ragged ones go back to their fire.
            - The second comers' sergeant says that their side of it can be heard at their fire.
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
          The kitchen is warm, and somebody has been carving a cradle. The dog lies exactly halfway between the hearth
          and the door, whining.
      text:
        - >-
          The first {first.name} is gentle and eager to be tested. {spouse.name} answers for {first.them} a little too
          quickly.
        - >-
          Supper is excellent. Halfway through it the second {first.name} comes in without knocking and sits on the
          floor.
      play:
        - >-
          {spouse.name} privately asks the party to find for the first comer, whatever the truth is. If the party
          questions the two together, the second wins on facts and then smashes something, and the first sweeps it up.
        - >-
          Questioned apart, each {first.name} claims the farm. If the party seems to favour the
          first, the second comes back that night with a billhook, and can be talked down only by {spouse.name}.
      learn:
        - "{cause.farm}"
        - - The first comer has no nightmares and no scars from after the day of the battle.
          - The farm cannot feed another mouth this winter, and neither can any other.
      rolls:
        - trait: investigation
          text:
            - set a test that tells the two apart in public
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
            - The chaplain refused to bless the homecoming.
            - "{spouse.name} says that the chaplain went to the war with them, and will not talk about it."
        - to: wood
          text: >-
            A neighbour's first comer went to cut wood yesterday and is not back. There is smoke from the charcoal
            hut.
    - id: kiln
      title: The pottery
      icon: painted-pottery
      who: [mother]
      read_aloud:
        - Shelves of funeral urns, each with a name on it, have been turned into flowerpots.
        - The wheel is going as you come in. The old woman is making bowls in pairs.
      text:
        - "{mother.name} feeds both sets and will hear nothing against either."
        - needs: "!clay"
          text: "{mother.name} talks while she works, and tells the truth to anyone who gets their hands dirty."
      play:
        - needs: clay
          text: >-
            Asked about the clay pit, {mother.name} says that she has been making drains. Shown a thumbprint, she
            admits it all, and refuses to unmake them unless her real child asks her to.
        - needs: "!clay"
          text: >-
            The potter did not make them, although the neighbours whisper it. If pushed, she says that the first
            comers were sent by somebody who was at the war, and that the chaplain's vestry holds the proof.
      learn:
        - "{cause.kiln}"
        - - needs: "clay"
            text: The potter was not surprised by the first homecoming, but fainted at the second.
          - Three people took the war hardest, and they are the potter, the chaplain and the sergeant.
      rolls:
        - trait: perception
          text: notice which of the two she treats as her own
          cost: she sees you watching, and says no more.
        - trait: sleight-of-hand
          text:
            - throw a decent pot and win her over
            - earn her trust at the wheel
          cost: [it takes until dark., you are there until nightfall.]
      leads:
        - to: camp
          text:
            - She has a pot of stew for the green.
            - She says that the sergeant knows more about the war than the lists did.
        - to: chapel
          text:
            - She has not spoken to the chaplain since the list was read.
            - She says that the chaplain brought home a trunk, and has never let anyone see inside it.
        - to: ford
          text:
            - She saw a boy in a helmet at the ford, counting chimneys.
            - She has seen the smoke of an army's fires beyond the ford.
    - id: camp
      title: The soldiers' fire
      icon: campfire
      who: [sergeant]
      read_aloud:
        - They have dug a ditch and posted a sentry, forty paces from their own front doors.
        - They eat fast, with an arm round the bowl. One of them is watching her own children play with somebody else.
      text:
        - "{sergeant.name} is holding them back, and can do so for about a day more."
        - They expect to lose the judgment. {sergeant.name} asks only for an hour's warning.
      play:
        - needs: swap
          text: >-
            {sergeant.name} insists that the doubles are nothing to do with the army, and yet forbids anyone to harm
            them. If pressed in private, the sergeant confesses, and asks for help in getting the prisoners over the
            border.
        - needs: "!swap"
          text: >-
            The sergeant has no idea where the doubles came from. If pushed, {sergeant.name} admits to stealing the
            company's pay chest, and will give it back to buy off the company if the second comers get their homes.
      learn:
        - "{cause.camp}"
        - - Their old company is two days behind them, or less.
          - They were not discharged, and they keep looking at the east road.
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
            - One of them asks you to fetch a keepsake from home.
            - The second {first.name} asks you to find out whether {spouse.name} ever mourned.
        - to: cairn
          text: The soldiers have heard of a cairn raised to them, and one slipped off to it last night.
    - id: chapel
      title: The chapel
      icon: church
      who: [chaplain]
      read_aloud:
        - >-
          A board by the door lists the fallen. The names have been struck through, and someone has begun adding a
          small 2.
        - Only two candles are lit. A pew has been pushed against the vestry door.
      text:
        - "{chaplain.name} marched with the levy and came home before either set."
        - "{chaplain.name} will marry or bury anyone, but will not give an opinion."
      play:
        - needs: halved
          text: >-
            {chaplain.name} says that both sets should be left alone. Shown the shears, the chaplain confesses and
            explains how to join a pair, but will not perform it unless both halves consent.
        - needs: "!halved"
          text: >-
            The chaplain did not cause this, but has guessed who did and hidden the evidence in the vestry out of
            pity. If pushed about the battle, {chaplain.name} admits running away and hands over the key.
      learn:
        - "{cause.chapel}"
        - - The chaplain keeps everything to do with the levy locked in the vestry.
          - The chaplain came home before the first comers, and has been drinking since.
      rolls:
        - trait: religion
          text:
            - learn how many souls there are between a pair
            - count the souls in one pair
          cost:
            - both of them feel you looking.
            - the two of them know what you did.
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
            - The potter took the news of the deaths hardest.
            - The chaplain says that the potter knows her own child, and should be asked.
        - to: camp
          text:
            - The sergeant came to the back door last night.
            - The chaplain will say only that the sergeant was there to the end.
    - id: inn
      title: The clerk's table
      icon: coins
      needs: pension
      who: [clerk]
      read_aloud: A strongbox stands open on the alehouse table. People keep finding reasons to walk past it.
      text: "{clerk.name} will pay 2 treasures a body. Some of the families have been doing the sum."
      play: >-
        The clerk leaves on the second morning, with or without the money. Left alone, the poorest family poisons its
        second comer tonight.
      learn:
        - A soldier certified dead cannot be taken back by any company.
        - The bounty for the whole levy would feed both sets for three years.
      rolls:
        - trait: deception
          text: get the certificates without the bodies
          cost: the clerk wants a third of the money.
        - trait: mind
          text: find the rule under which the missing count as dead
          cost: it also cancels their marriages.
      leads:
        - to: chapel
          text: The chaplain must sign for each death.
        - to: camp
          text: A family has sent the soldiers a cask, already opened. Someone should stop them drinking it.
    - id: wood
      title: The charcoal hut
      icon: forest
      needs: third
      who: [stray]
      read_aloud: A hut of turf, and beside it a fresh mound with a hat on top.
      text: >-
        {stray.name} met the double in the woods yesterday, ahead of the rest. The family is still out looking for
        both.
      play: >-
        {stray.name} attacks anyone who comes quietly and talks to anyone who calls out. Brought to the green, the
        stray's story stops the second comers from killing their doubles.
      learn:
        - - needs: clay
            text: What lies under the mound is turning back into clay.
          - needs: swap
            text: The body under the mound has a stranger's face now, and an enemy regiment's tattoo.
          - needs: halved
            text: The body under the mound weighs half of what it should, and the stray has its wound.
        - Killing the double brought no relief, and the stray has not slept since.
      rolls:
        - trait: survival
          text: come on the hut without a chase
          cost: you spend the night out, for 1 fatigue.
        - trait: persuasion
          text: bring the stray down to the green
          cost: the family hears of the killing in front of everyone.
      leads:
        - to: camp
          text: The sergeant has been covering for the missing one.
        - to: green
          text: The village ought to hear what it was like.
    - id: ford
      title: The ford
      icon: river
      hours: 3
      read_aloud: A boy in a man's helmet is counting the village's chimneys from across the water.
      text: He is the company's scout, and has not eaten for two days.
      play: >-
        Fed and treated well, he tells the party the company's numbers and its hour of attack. If he gets away
        frightened, it comes half a day early.
      learn:
        - The company has had no pay for a year. Half of it would settle down for a field and a roof.
        - The colonel wants a head count and would accept volunteers from anywhere.
      rolls:
        - trait: stealth
          text: take him quietly
          cost: he gets off one blast of his horn.
        - trait: deception
          text: send him back with word of plague in the village
          cost: half the company believes it.
      leads:
        - to: camp
          text: He has a warning for the sergeant, whom he worships.
        - to: green
          text: The elders on the green could offer his friends the waste land, if anyone asked.
    - id: cairn
      title: The war cairn
      icon: stone-pile
      hours: 4
      read_aloud: >-
        Each family has built something into the cairn, a doll or a fiddle or a pair of boots. Some of the gaps are
        fresh.
      text: One pair met here secretly last night. They get on, and have a plan to take turns.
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
          text: They think that {first.name} is the one to convince.
        - to: kiln
          text: The potter has been keeping their secret.

  fight:
    name: The mill lane
    icon: windmill
    scene: green
    host: deserters
    way_out: the ford
    crowd: villagers
    when:
      - >-
        The company, unpaid for a year, has deserted the crown but not its colonel. It comes at the second dawn for
        its {levy}, and fights if it gets fewer.
      - >-
        The company is a band of deserters itself now, held together by its colonel. At the second dawn it demands its
        {levy}, and attacks if refused.
    read_aloud:
      - >-
        A drum with a split skin comes up the lane. The people behind it look just like the ones on the green, only
        more so.
      - They have brought a rope with {levy} loops in it. Their officer asks who would like to go first.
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
        text: The company cannot bring up its numbers without {zone}.
        goal: Hold it until they decide that the village is not worth it.
        failure: They take both sets, and the seed corn.
        zone: Footbridge
      - face: time-pressure
        text: The company has roped three strings of captives and is dragging them towards {zone}.
        goal: Cut all three ropes before they reach the ford.
        failure: The captives are marched back to the war.
        thing: a rope
        zone: Footbridge
    foes:
      weak:
        wants: whatever is in the village's ovens.
        secret: Would desert on the spot for a bed.
        quote: Is there really two of each? Could I be one?
      regular:
        wants: nobody to get home if the rest cannot.
        secret: Will not strike an old messmate who speaks first.
        quote: Six years, and you just walked off?
      strong:
        wants: the ranks made up before the colonel counts them.
        secret: Let them go in the first place, and was flogged for it.
        quote: I don't care whose face it is. Can it hold a pike?
      powerful:
        wants: a full company, so that the war is not over.
        secret: The company was disbanded by letter a month ago.
        quote: Nobody is discharged. Nobody is dead until I say so.
    tellings:
      - face: slippery
        text: The lane is ankle deep in autumn mud.
      - face: fire
        zone: Garden walls
        text: A forager has fired the thatch that overhangs {zone}.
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
        text: It is only {leader} who keeps them from sitting down in the road.
    spoils:
      - The company's muster roll, with a dead man's name against every third wage.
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
      - Unless won over, the chaplain declares the second comers demons, to end the questions.
      - Unless won over, the chaplain preaches that the second comers are devils, and you their friends.
    information:
      - A discharge form with room for any number of names.
      - Last letters from the levy, never delivered.
      - The colonel's debts, and to whom they are owed.
    secrets:
      - The company's colours, which it would trade almost anything to recover.
      - A purse of rings taken from the dead of {battle}.
    traps:
      - a loaded pistol, packed pointing upward
      - a caltrop among the linen
      - a snare of the kind that soldiers set on their kit
      - a stack of bottles, ready to come down

  endings:
    - title: The families
      text:
        - They keep the first comers and never use the east road again. The second comers die in the colonel's ranks.
        - They give up the second comers, and put up a finer monument. Nobody mentions the difference.
    - title: The second comers
      text:
        - They take back their places by force, and sit in silent kitchens. Their families are afraid of them for life.
        - They leave in the night and turn robber within sight of home. They are hanged by spring.
    - title: The company
      text:
        - It takes everyone who has a soldier's face. The village loses both sets.
        - It winters in {town} and eats it bare. Both sets are dead or gone by the thaw.
    - needs: pension
      title: The clerk
      text: "{clerk.name} gets the bodies and does not ask which. The village eats well and cannot meet its own eye."
    - needs: third
      title: The stray
      text: "{stray.name} stays in the woods and warns nobody. The other second comers kill their doubles too."

  stakes:
    - stake: "{name} served beside {first} for one campaign, and owes {first.them} a life."
      moment: >-
        At the farm, {name} can ask both about the day that {first.name} saved {them}. The second comer is moved to be
        remembered, and will do one thing that {name} asks.
    - stake: "{name} is carrying to {town} the last letter of a soldier listed as dead."
      moment: >-
        On the green, two people claim {name}'s letter. Reading it aloud shows the village what the soldiers went
        through, and gives advantage on any plea for them.
    - stake: "{name} once came home after long years and found the place filled."
      moment: >-
        At the soldiers' fire, {name} can tell {their} own story. The second comers will then accept the verdict
        peacefully if {name} is the one to speak it.
    - stake: "{spouse} gave {name} a winter's work when nobody else would."
      moment: >-
        At the farm, {spouse.name} tells {name} about being afraid of the second comer, and asks {name} to say so at
        the verdict in {spouse.their} place.
    - stake: "{name} left the same company without saying goodbye."
      moment: >-
        Before the fight in the lane, an officer recognises {name} and offers to take {them} in place of any three.
        {name} also knows who can be bribed.
    - stake: "{name} lost someone at {battle} and has never learned how."
      moment: >-
        At the soldiers' fire, one of the second comers tells {name} how that person died, and admits a share in it.
        Forgiveness from {name} wins the whole camp over.
    - stake: "{name} robbed a ragged soldier on the road last week."
      moment: >-
        On the green, the robbed soldier recognises {name}, and offers silence in return for a fair hearing. {name}
        gets the camp's full story with no roll.
    - stake: "{mother} is the last of {name}'s family friends, and has written for help."
      moment: >-
        At the pottery, {mother.name} answers one question from {name} truthfully, and then asks {name} to save both
        sets.

  handouts:
    - kind: letter
      title: A letter never sent
      scene: farm
      dateline: "{town}, after harvest"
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
        - The small oddity points to what the first comers are. {spouse.name} already suspected.
        - The family noticed from the start, and what they noticed is a sign of the cause.
    - kind: notice
      title: The company's demand
      scene: camp
      heading: [ABSENT FROM THE COLOURS, TO THE HEADMAN OF ANY VILLAGE]
      text:
        - - Wanted, {levy} of foot, veterans of {battle}, who have walked off.
          - You are harbouring {levy} soldiers who belong to me.
        - - They answered the roll every day of harvest, and long after.
          - They were under my eye all through harvest, so tell me no tales.
        - - The number will be made up, from them or from you.
          - I require that number at the ford. I am not particular about faces.
      signed: The Colonel
      clue:
        - The second comers were with the army while the first were at home. Any bodies will do.
        - It proves where the second set were at harvest, and that the company wants only a head count.
