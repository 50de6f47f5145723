- id: sleeping-town
  name: The Better Town
  text: Half a mining town lies asleep in one shared dream, and it is much nicer there.
  icon: night-sleep
  tags: madness, drugs
  peoples: dream
  title: [The Better Town, Do Not Wake, The Other Side of the Pillow]
  motif:
    - The sleepers of {town} are all living in the same dream, and they are starving happily.
    - The miners of {town} have found a better town in their sleep, and would sooner die than come home.

  details:
    town: [Nodding, Lantern Cut, Nox's Elbow, Grey Pillow]
    sleepers: [eighty, two hundred, a hundred and ten]
    marvel:
      - pear trees grow down the middle of the street
      - the sea has come to the end of the lane
      - it is always the evening before a holiday
    cause:
      - id: wages
        tags: wages
        text: >-
          {owner}, the mine owner, has been salting the pit's drinking water with dreamstone, because sleepwalkers dig
          all night and draw no pay. The dose used to wear off each morning. Then the miners dreamed up somewhere
          better, and stopped coming back.
        cure: Clean water will wake them within hours, to the same pit and the same debts.
        ward: >-
          Many sleepers wander off at night and come back with fresh blisters. The miners all drank from the lower
          pump, at the pithead, and their broth is made with its water.
        office: The mine is said to be shut, yet fresh stone comes up every night. The owner drinks nothing but wine.
        temple: Nox did not send this. The priest has asked, and the god seemed as curious as anyone.
        works: The filter of the lower pump has been packed with grey dust, from sacks with the company's stamp.
        dream: >-
          The dreamers built this place over many nights of strangely heavy sleep. They left out the mine, and have
          hanged the owner in effigy.
        prize: A calculation in the owner's writing, which sets the cost of dosing the water against a year of wages.
        rumour: Only the water matters; the doctor and the noise are idle gossip.
        line: My arms keep aching, as if I had been digging.
      - id: mercy
        tags: mercy
        text: >-
          {priest}, the priest of Nox, learned that every miner has the grey lung and will choke within two years.
          {priest.They} sang them to sleep at the midwinter vigil, so that they could die without pain.
        cure: The priest's waking hymn will bring them back, to two years with their families and a very bad death.
        ward: >-
          Every miner was at the priest's midwinter vigil on the night that the sleep began. Each has a faint whistle
          at the bottom of the breath.
        office: The company doctor examined all hands in autumn, and left the same day. Only the priest saw him off.
        temple: >-
          The priest's vigil book lists every miner, and each name is ticked. The waking hymn has been cut from the
          hymnal.
        works: >-
          The pumps are clean. The company stopped the air fans three years ago to save money, and the miners have
          breathed dust ever since.
        dream: >-
          Nobody coughs here. The priest's vigil hymn hangs in the air, and grows fainter as the sleepers near
          death.
        prize: >-
          The doctor's report, which gives every miner two years to live. The doctor adds that the priest has been
          told and nobody else need be.
        rumour: Only the doctor matters; the water and the noise are idle gossip.
        line: I can breathe right down to the bottom here.
      - id: grief
        tags: grief
        text: >-
          {engineer}, the pump engineer, lost a shift of thirty in last year's collapse, and built an engine round a
          dreamstone to dream them alive again. The dream needs people who remember the dead, so it has pulled in
          every miner.
        cure: Stopping the engine wakes everyone and ends the thirty dead, who by now think and hope like anyone else.
        ward: >-
          Every miner lost a friend in last year's collapse. They all dropped off in one night, starting with those
          who live nearest the pump house.
        office: The largest dreamstone ever cut here is missing. The engineer signed it out for "testing".
        temple: >-
          The priest says that the thirty who died in last year's collapse have lately gone missing from Nox's
          keeping.
        works: There is one more drive belt than there are pumps. It runs under the floor to something that purrs.
        dream: >-
          The thirty who died in the collapse are here, in good health. They have begun to wonder why they alone can
          never wake.
        prize: >-
          The engineer's drawings for an engine with a dreamstone at its heart, seized as company property and never
          understood.
        rumour: Only the noise matters; the water and the doctor are idle gossip.
        line: You will never guess who is here. I cried for an hour.
    twist:
      - id: nightmare
        tags: nightmare
        text: >-
          So much dreaming has drawn a Nightmare. It has taken the shape of a neighbour in the dream, {guest}, and is
          angling for an invitation to the waking world.
      - id: buyer
        tags: buyer
        text: >-
          {broker}, a broker, means to sell places in the dream to the rich and unhappy, who will pay to have the
          sleepers fed for life.

  cast:
    - id: nurse
      role: The nurse
      icon: candle-light
      appearance:
        - Red-eyed and swaying, with a pin stuck in one cuff for jabbing {themself}.
        - Carries a broth can and a funnel, and loses the ends of sentences.
      wants:
        - "{their} spouse {miner.name} awake, if only to be shouted at."
        - one night's sleep, with no dreams in it.
      secret:
        - Visited the dream once, and very nearly did not come back.
        - Is so short of broth that {they} {has|have} begun choosing which sleepers go without.
      quote:
        - They look so happy, don't they? I could slap them.
        - Hold this. Tip it slowly. Next.
    - id: miner
      role: The dreamers' mayor
      icon: miner
      kin: nurse
      appearance:
        - In the ward, a bundle of sticks. In the dream, broad and hearty and wearing a sash.
        - A wasted sleeper with moving lips, who in the dream cannot pass a door without admiring it.
      wants:
        - to be left in the dream.
        - the waking families to join the dream.
      secret:
        - Can feel every spoonful that {nurse.name} gives, and is ashamed.
        - Has hidden from the others how little time their bodies have.
      quote:
        - Tell me one thing out there that is better.
        - I have a garden. Me!
    - id: owner
      role: The mine owner
      icon: top-hat
      authority: privileged
      appearance:
        - Beautifully rested, in a fur collar, with a scented cloth held ready.
        - Checks a watch while others speak, and winds it while speaking.
      wants:
        - the quarter's stone shipped on time.
        - needs: "!wages"
          text: the sleep kept secret from rival mines.
      secret:
        - needs: wages
          text: Dosed the lower pump, and has already sold the method to another mine.
        - needs: "!wages"
          text: Is close to ruin, and could be pressed into cancelling the miners' debts to get them back to work.
      quote:
        - I think of them as family, within reason.
        - Nobody has actually complained.
    - id: priest
      role: The priest of Nox
      icon: night-sleep
      people: onirari
      authority: privileged
      appearance:
        - White as a candle, in felt slippers. {They} never {raises|raise} {their} voice above a murmur.
        - Tucks in whatever is near, whether blankets, collars or loose straps.
      wants: [the sleepers left in peace., no one to die frightened.]
      secret:
        - needs: mercy
          text: Sang the miners to sleep, and has the waking hymn sewn into a pillow.
        - needs: "!mercy"
          text: Has not slept for six years, and envies the sleepers bitterly.
      quote:
        - Softly, please.
        - A third of life is spent in dreams. Who is to say that it is the lesser part?
    - id: engineer
      role: The pump engineer
      icon: gears
      people: well
      weapon: Spanner
      appearance:
        - Oily and unblinking, with thirty dead miners' brass tags on a ring at {their} belt.
        - Listens to the machinery over your shoulder, and winces at things that you cannot hear.
      wants: [the machinery treated with respect., never to be blamed for another death.]
      secret:
        - needs: grief
          text: >-
            Built the engine, and uses it to visit the dream every night to be told that the collapse was not {their}
            fault.
        - needs: "!grief"
          text: Signed for the pit props that failed last year, and has been drinking lamp spirit since.
      quote:
        - needs: "grief"
          text: It is running perfectly. That is all I can tell you.
        - Mind your fingers.
    - id: guest
      role: The new neighbour
      icon: shadow-follower
      needs: nightmare
      being: horror
      tier: strong
      weapon: Your own worst night
      names: [Mr Latch, Dame Underbed, Miss Tallow]
      appearance: Pleasant and familiar, though nobody can say from where. Its shadow arrives first.
      wants: to be invited into the waking world.
      secret: Even if invited, it cannot cross to the waking world when all the sleepers wake at the same instant.
      quote: You must have me round some time.
    - id: broker
      role: The broker
      icon: coins
      needs: buyer
      people: pouch
      appearance: Carries a sample pillow, and speaks as if at a bedside.
      wants: the dream kept open and tidied up.
      secret: The contract makes the miners the clients' servants inside the dream.
      quote: They get fed and my clients get happy. Find me the victim.

  premise:
    - >-
      In {town}, where dreamstone is mined, {sleepers} miners went to bed nine days ago and have not got up. They are
      all smiling. Those still awake cannot spoon broth fast enough.
    - >-
      A plea has come from {town}, where dreamstone is mined. It says that {sleepers} miners have been asleep for nine
      days, that they talk to each other as they lie, and that they are starving.
  truth:
    - "{cause}"
    - - >-
        In the dream is a second {town}, where {marvel}. Anyone who falls asleep holding a sleeper's hand can visit,
        and can leave by wanting to.
      - >-
        The sleepers share a copy of {town} in which {marvel}. A visitor need only doze off holding a sleeper's hand,
        and can wake at will.
    - - Some sleepwalk every night, and all will fight to defend the dream.
      - The sleepers often wander at night, and attack anyone who threatens the dream.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - Unless offered a better life, most sleepers would choose to stay and die. Their families have had no say.
      - As things stand, the sleepers would think death a fair price for staying. Those who nurse them do not.
  start:
    - >-
      Nightfall, on the road in. A line of miners in nightshirts is walking towards the edge of the quarry with their
      eyes shut, chatting about a bridge. The nurse runs behind them with a lantern, shouting that there is no bridge.
    - >-
      Nightfall, and the first house in {town} is on fire. Three miners have sleepwalked home and lit the stove, and
      sit passing dishes that are not there. The exhausted nurse is trying to drag out the heaviest.
  reward:
    - The families offer a thumb of raw dreamstone, worth 4 treasures.
    - The burial club offers its whole fund of 3 treasures.

  countdown:
    - title: First night
      text:
        - Three of the nurse's helpers give up and join the dream. The party is asked to take their rounds.
        - The last baker joins the dream, on purpose. There will be no more bread for the broth.
    - title: Next day
      text:
        - >-
          The oldest sleeper is sinking, and will not last past dawn. The nurse asks the party to take a warning into
          the dream.
        - Two sleepers stop swallowing. They have until dawn.
    - title: Second night
      text:
        - The sleepers rise to put the wakeful to bed, and the dream spills into the street. Run the fight.
        - The dream leaks into the street, and the sleepers come with it. Run the fight.
    - title: Second dawn
      text:
        - The sleepers begin to die, a row at a time. Ten are gone by noon.
        - The weakest sleepers die where they lie, and their houses in the dream stand empty.

  scenes:
    - id: ward
      title: The ore hall
      icon: bed
      who: [nurse]
      read_aloud:
        - >-
          Sleepers lie in rows on the sorting tables. One of them tells a joke, and at the far end of the hall another
          laughs.
        - The hall sighs in and out like a single animal. Between the rows, a few grey figures move with spoons.
      text:
        - >-
          {nurse.name} and a few helpers tend the sleepers here, and have made the hall a ward. One sleeper is
          {nurse.their} spouse, {miner.name}.
        - >-
          {nurse.name} has turned the hall into a ward, where {nurse.their} own spouse {miner.name} lies with the
          rest. The party gets answers in exchange for a round of feeding.
      play:
        - >-
          Once the sleepwalkers have been led to safety, {nurse.name} explains that the weakest sleepers will die at
          the second dawn from now, and asks the party to go into the dream and bring everyone out. The way in is to
          fall asleep holding a sleeper's hand. Shaking and cold water do no good, and hurting a sleeper starts the
          fight.
        - >-
          The sleepwalkers can be led back here by the hand, and {nurse.name} begs the party to find the cause and wake
          the town. The weakest have until the second dawn from now. The nurse shows how to enter the dream, by dozing
          off hand in hand with a sleeper. Any violent attempt to wake one starts the fight.
      learn: ["{cause.ward}"]
      rolls:
        - trait: medicine
          text:
            - buy the weakest another day
            - keep the frailest going one day longer
          cost:
            - you work through the night, for 2 fatigue.
            - the long hours cost 2 fatigue.
        - trait: athletics
          text:
            - get every stray sleeper back to the hall
            - round up the sleepwalkers
          cost:
            - one grips your wrist, and you glimpse the dream and take a splinter.
            - you brush against the dream, and take a splinter.
      leads:
        - to: dream
          text:
            - There is room to lie down beside {miner.name}, the nurse's spouse, and follow {miner.them} into the dream.
            - The nurse offers to watch over the party while they go into the dream.
        - to: office
          text:
            - The nurse says that the owner has a cellar full of food and has sent none.
            - A company clerk comes to count the sleepers, and will answer no questions outside the office.
        - to: temple
          text:
            - The priest of Nox visits daily, and seems to see nothing wrong.
            - The nurse says that sleep is the business of Nox's priest, who has been no help at all.
    - id: office
      title: The company office
      icon: top-hat
      who: [owner]
      read_aloud:
        - The pay window is shuttered. Behind the building, a clerk is counting crates of stone on to a wagon.
        - Lumps of dreamstone sit under glass covers. Looking at one, you remember a house that you never lived in.
      text:
        - >-
          {owner.name} is cordial, and offers the party a treasure to report that the sleep is an act of god. The
          company's cellar is full of food, and none has gone to the ward.
        - >-
          {owner.name} has a cellar full of food and has sent the ward none of it, but would pay a treasure for a
          report that blames the gods.
      play:
        - needs: wages
          text: >-
            {owner.name} denies that the mine is working. Shown the dust from the lower pump or the calculation from
            the study, the owner offers 5 treasures for silence, and failing that will clean the pump to avoid a
            hanging.
        - needs: "!wages"
          text: >-
            The owner did not cause this and is losing money by it. If pushed, {owner.name} lets slip that a paper in
            the study may bear on it, but will not fetch it.
      learn:
        - "{cause.office}"
        - - Every miner is in debt to the company for life, and has little to wake up for.
          - Every miner owes the company more than a lifetime's pay, and the owner could cancel it with a word.
      rolls:
        - trait: influence
          text:
            - get the company stores opened
            - make the owner send food to the ward
          cost: [you must sign for the food yourself., it is charged to your account.]
        - trait: deception
          text: [be shown round as buyers, pose as dealers in dreamstone]
          cost:
            - a clerk is sent to check your story.
            - the owner writes to ask about you.
      leads:
        - to: works
          text:
            - Questions about the mine are referred to the engineer, at the pump house.
            - The owner says that running the pit is the engineer's affair, and points to the pump house.
        - to: temple
          text:
            - The owner has paid the priest of Nox for prayers, and has the receipt.
            - The owner says that a plague of sleep is clearly a matter for the priest of Nox.
        - to: coach
          text: >-
            A broker's carriage is in the yard. The broker has a scheme for the sleepers, and has offered the owner a
            share.
    - id: temple
      title: The house of Nox
      icon: night-sleep
      who: [priest]
      read_aloud:
        - The floor is one great mattress. Stars have been pricked in the roof, and the bell is wrapped in wool.
        - You are handed slippers at the door. Inside it is so dark and warm that your knees start to give.
      text:
        - "Nox is the god of sleep. {priest.name} holds that waking anyone is a small sin, and argues it gently."
        - "Nox is the god of sleep. {priest.name} teaches visitors to dream safely, and asks them to wake nobody."
      play:
        - needs: mercy
          text: >-
            Asked directly, {priest.name} admits to singing the miners to sleep and says why. The priest hands over
            the waking hymn only if the sleepers are first told the truth about their lungs.
        - needs: "!mercy"
          text: >-
            The priest did not cause the sleep. If pushed, {priest.name} admits that a dream so large needs dreamstone
            behind it, and that only the owner and the engineer can get so much.
      learn:
        - "{cause.temple}"
        - - The dream will end when its cause is removed or when most of the dreamers choose to leave.
          - The sleepers would all wake if most of them wished it, or if the cause were undone.
        - - needs: nightmare
            text: >-
              A dream this large draws Nightmares. They cannot enter the waking world uninvited, nor if all the
              sleepers wake at the same instant.
      rolls:
        - trait: religion
          text:
            - carry one real object into the dream
            - take something solid into the dream with you
          cost: [it stays there., you cannot bring it back.]
        - trait: will
          text: [stay awake through the interview, resist the warmth and the dark]
          cost: [the effort costs 1 fatigue., "you leave yawning, with 1 fatigue."]
      leads:
        - to: dream
          text:
            - The priest knows a second way into the dream, and can sing visitors there from the temple floor.
            - The priest offers a mattress and a safe way into the dream.
        - to: works
          text:
            - The priest says that the engineer has not been to a service since last year's pit collapse.
            - needs: "grief"
              text: The priest has noticed that the sleepers breathe in time with the pumps.
        - to: school
          text:
            - The priest asks the party to look in on the sleepers' children, who are living in the school.
            - >-
              The priest admits that the sleepers' children, who are living in the schoolroom, may be the only ones
              whom the dreamers would heed.
    - id: works
      title: The pump house
      icon: gears
      who: [engineer]
      read_aloud:
        - >-
          A wheel as tall as a house turns in the gloom, driven by one blue orb. Its beat is just that of a resting
          heart.
        - Pipes run out from here to the streets and the pit. Everything is polished except a row of thirty coat hooks.
      text:
        - >-
          {engineer.name} has lived here since a collapse killed thirty miners last year, and follows visitors about
          with a rag.
        - A collapse killed thirty miners last year, and {engineer.name} has hardly left the machinery since.
      play:
        - needs: grief
          text: >-
            Asked about the extra belt, {engineer.name} claims that it drives a fan. If the party lifts the floor, the
            engineer stands over the engine with a spanner, and will stop it only after saying goodbye to the thirty.
        - needs: "!grief"
          text: >-
            The engineer did not cause the sleep, and has been too drunk to look into it. Sobered up, {engineer.name}
            goes over the works with the party, and lends them the use of the shift whistle.
      learn:
        - "{cause.works}"
        - - >-
            Piped to the ward, the shift whistle would sound inside the dream and wake every sleeper at the same
            instant. They would drop off again next night unless the cause were undone.
          - >-
            Every miner obeys the shift whistle. Piped to the ward, it would sound inside the dream and wake them all
            at the same instant, but only for a day while the cause remains.
      rolls:
        - trait: technology
          text:
            - rig the shift whistle so that it sounds inside the dream
            - pipe the shift whistle into the dream
          cost: [it will work once., it is good for one blast only.]
        - trait: perception
          text:
            - trace where every pipe and belt goes
            - follow the machinery to its ends
          cost:
            - a belt drags you off your feet, for 1 fatigue.
            - the crawling costs you 1 fatigue.
      leads:
        - to: office
          text:
            - The engineer complains that the company has carried off every plan and report to the owner's study.
            - The engineer says that the company keeps every report in the owner's study.
        - to: ward
          text:
            - The engineer asks after the sleepers by name, and wants news from the ward.
            - The engineer has mended a feeding funnel, and asks the party to take it to the ward.
        - to: gallery
          text:
            - The engineer has heard birdsong coming up the lift shaft from the fallen gallery.
            - Somebody has been using the lift at night to reach the gallery that collapsed.
    - id: dream
      title: The other town
      icon: sun
      final: true
      who: [miner]
      read_aloud:
        - >-
          It is the town's main street, with the soot washed off. Someone calls your name as though you had been
          expected for years, and your feet have stopped hurting.
        - >-
          You open your eyes on a bench, in low golden sunlight. There is a house across the way with your own coat
          hanging in the porch.
      text:
        - >-
          In this town {marvel}. {miner.name} is mayor, shows the party round and calls a meeting if asked. Have each
          player say what is waiting for them here.
        - >-
          Here {marvel}. {miner.name}, the mayor, welcomes the party and will call a meeting if asked. Ask each player
          what the dream has got exactly right.
      play:
        - >-
          The meeting votes to wake if it is offered something real, such as cancelled debts or word from the
          dreamers' children. If the party ends the dream from outside, the sleepers wake grieving and hostile. If the
          party leaves them be, they send their goodbyes. A threat wakes the party and starts the fight.
        - >-
          The dreamers can be talked out, tricked out or left. Winning the meeting's vote needs something real, such
          as their debts cancelled or their children's voices. Trickery works until they compare notes. If the party
          makes threats, it is thrown out of the dream and the fight begins.
      learn:
        - "{cause.dream}"
        - - The dreamers know that they are asleep, but most have no idea how soon their bodies will fail.
          - Most dreamers believe that their bodies will last for weeks.
      rolls:
        - trait: will
          text: [keep track of time in the dream, remember to leave before hours have slipped by]
          cost:
            - tearing yourself away costs a splinter.
            - you leave with such regret that you take a splinter.
        - trait: performance
          text:
            - make the dreamers miss something real
            - remind the dreamers of what they have left behind
          cost:
            - only half are moved, and the town splits.
            - half of them turn against the other half.
      leads:
        - to: ward
          text:
            - "{miner.name} asks the party to tell {nurse.name} to stop sitting up all night."
            - The dreamers ask for news of those who are nursing them.
        - to: works
          text:
            - The dreamers dread one thing in the waking town, which is the shift whistle at the pump house.
            - The dreamers have left the pump house out of their town, for fear of its shift whistle.
        - to: lodger
          text: One house has no twin in the waking town.
    - id: lodger
      title: The house that is not there
      icon: shadow-follower
      needs: nightmare
      who: [guest]
      read_aloud:
        - It is squeezed between two houses that share a wall. The parlour goes back much too far.
        - You do not remember this house from the real street. The door is already opening.
      text: >-
        This house stands in the dream. {guest} offers to frighten the sleepers awake, one by one, in return for an
        invitation to the waking world.
      play: >-
        Once invited, it keeps its word and the sleepers wake screaming. It then lives in the real town and
        kills one person a month. Waking all the sleepers at the same instant would strand it in the dream.
      learn:
        - It can name whoever began the dream, and will trade that for a bad memory.
        - It is a Nightmare, and it cannot enter the waking world uninvited.
      rolls:
        - trait: will
          text: leave without inviting it anywhere
          cost: it learns to speak in your voice.
        - trait: religion
          text: bind it to stay behind when the sleepers wake
          cost: it haunts your next sleep, for a splinter.
      leads:
        - to: temple
          text: It flinches at the name of Nox, whose priest would know how to keep it out.
        - to: dream
          text: It is coaxing the dreamers for an invitation, and they need warning.
    - id: coach
      title: The broker's carriage
      icon: old-wagon
      needs: buyer
      who: [broker]
      read_aloud:
        - A padded carriage stands with its blinds down. Behind it are three wagons of flour and a dozen trained nurses.
        - >-
          The carriage is quilted inside and out. Nurses in clean aprons sit on the flour wagons behind it, waiting to
          be told to start.
      text: >-
        {broker.name} has the money and the nurses to keep every sleeper fed for life, in return for the right to sell
        places in the dream.
      play: >-
        The broker needs {nurse.name} to sign for the families by the second dawn, and offers the party a treasure to
        arrange it. Nobody starves under this plan, and nobody wakes.
      learn:
        - One client has not waited for the contract, and is already putting up fences in the dream.
        - With enough hands to spoon it, the flour on the wagons would keep the sleepers alive for a month.
      rolls:
        - trait: mind
          text: strike the worst clause out of the contract
          cost: the broker withdraws your fee.
        - trait: persuasion
          text: get one wagon of flour on trust
          cost: you must promise to speak up for the contract.
      leads:
        - to: ward
          text: The broker has left a copy of the contract with {nurse.name}, who is tempted.
        - to: dream
          text: The dreamers have not been told about the contract, and could refuse it.
    - id: school
      title: The schoolroom
      icon: bookshelf
      hours: 3
      read_aloud: Twenty children are keeping house by themselves, with a rota. It is going rather well.
      text: >-
        These are sleepers' children with nobody left awake at home. They have agreed not to follow their parents into
        the dream, and are too proud to call them back.
      play: >-
        The eldest, who is thirteen, takes the party for bailiffs and bars the door. Once won over, the children can
        be coaxed to send a letter, which gives advantage on any plea made in the dream.
      learn:
        - A child's voice carries into the dream, and the sleepers stir when they hear one.
        - The children have food for three more days.
      rolls:
        - trait: persuasion
          text: get the children to write one letter
          cost: the eldest insists on delivering it.
        - trait: survival
          text: find the children a week's food
          cost: it costs half a day.
      leads:
        - to: dream
          text: The children want someone to go into the dream and ask whether they are missed.
        - to: ward
          text: The eldest offers to take a turn with the spoons in the ward.
    - id: gallery
      title: The fallen gallery
      icon: cave-entrance
      hours: 4
      read_aloud: The tunnel ends in rubble and wreaths. Through a crack comes sunlight, four hundred feet underground.
      text: >-
        The dream touches the world here. A thin person could squeeze through in the flesh, and would never need
        feeding.
      play: >-
        Two townsfolk have been widening the crack by night, hoping to carry their sleeping kin through. They will
        help to move all the sleepers if the party decides on that.
      learn:
        - It would take a day's digging to get the sleepers through, and nobody who goes that way can come back.
        - Whoever goes through in the flesh will die if the dream is ever ended.
      rolls:
        - trait: athletics
          text: widen the crack
          cost: the roof shifts, for a physical status.
        - trait: arcana
          text: learn what is feeding the dream
          cost: you doze off on your feet, and lose three hours.
      leads:
        - to: dream
          text: The other town can be seen through the crack, but is safer to visit asleep.
        - to: office
          text: The owner has heard of the digging, and is about to have the gallery sealed.

  fight:
    name: The dream street
    icon: night-sleep
    scene: ward
    host: dreamers
    way_out: the end of the street
    crowd: sleepers
    when:
      - >-
        The sleepers attack on the second night, or when anyone hurts one or tries to force the dream to end. Only
        those on the cards are fit to fight, and each is somebody's kin. Any who wake soon drop off again.
      - >-
        Violence, a move to end the dream by force, or the second night brings the sleepers to their feet. Only those
        on the cards are fit to fight, and the party came to save them. Any who wake soon drop off again.
    read_aloud:
      - >-
        The doors of the ore hall swing open, and the dream spills into the street. The sleepers come out with it,
        eyes shut, groping for picks and knives.
      - >-
        The dream is leaking into the street, and grass pushes up between the cobbles. The people walking over it are
        asleep, and they are not smiling now.
    zones:
      Cobbles: neutral
      Dreamed orchard: affective
      Ore carts: covered
      Dust cloud: obscured
      Loading stage: elevated
      Stair to nowhere: unstable
      Ore chute: pulling
    goals:
      - face: defense
        id: "901c725aed"
        text: >-
          The sleepers mean to put {nurse.name} to bed, and have backed {nurse.them} into {zone}. Their hits do the
          nurse no harm, but each brings sleep nearer.
        goal: Keep the nurse awake until the sleepers lie down again.
        failure: The nurse falls asleep, and nobody is left to run the ward.
        thing: the nurse
        zone: Loading stage
      - face: escape
        text: The dream is folding the street shut behind you. The only way out is down the chute in {zone}.
        goal: Get out of the street before it closes.
        failure: You fall asleep where you stand, and lose half a day in the other town.
        zone: Ore chute
    foes:
      weak:
        appearance: In a nightshirt, with bare, cut feet. {They} {steps|step} over stairs that are not there.
        wants: everyone tucked in.
        secret: Stops for a turn at the sound of a child crying.
        quote: You look so tired. Lie down.
      regular:
        appearance: A miner's shoulders, wasted thin. {They} {turns|turn} to follow you with {their} eyes shut.
        wants: the intruders driven off.
        secret: Sees the party as wolves, and stands down if persuaded otherwise.
        quote: Get away from our town!
      strong:
        wants: the last of the wakeful brought in.
        secret: Has no idea how soon {their} body will fail, and stops for a turn if told.
        quote: We have kept a house for you.
      powerful:
        wants: the dream never to end, since it lives there.
        secret: >-
          It is only a scrap of the sleepers' fears, and cannot leave the dreamed street. It shrinks from the mine's
          shift whistle.
        quote: Hush.
    tellings:
      - face: quake
        text: The cobbles keep forgetting that they are solid.
      - face: fog
        zone: Dust cloud
        text: Dreamstone dust is pouring from a split sack in {zone}.
      - face: anomaly
        zone: Dreamed orchard
        text: In {zone} the dream has come all the way through.
      - face: structure
        zone: Ore carts
        text: A hopper of ore stands over {zone} on one rotten leg.
      - face: reinforcements
        text: Row after row is sitting up in the hall.
      - face: hexing
        text: They hum a lullaby, and it drags at your eyelids.
      - face: mounted
        text: They sit astride nothing, at the height of a horse, and it gallops.
    spoils:
      - A miner's lucky chip of dreamstone, on a bootlace.
      - A pear from the dream, which lasts until you next sleep.

  search:
    name: The owner's study
    icon: locked-chest
    scene: office
    keeper: owner
    read_aloud:
      - The room is lined with lead, to keep the dreams out. Your footsteps make no echo.
      - Everything that the company has ever confiscated is here, and none of it has been dusted.
    goal: Find what the company knows.
    objects:
      - Partners' desk
      - Sample cabinet
      - Shelf of reports
      - Day bed
      - Floor safe
      - Model of the mine
    prize: "{cause.prize}"
    failure:
      - Unless won over, the owner bars you from the office and puts a guard on the food cellar.
      - Unless won over, the owner has you thrown into the street, and will send the ward no food.
    information:
      - The mine's charter, which obliges the owner to feed any hand who falls sick.
      - A draft advertisement for new miners, dated last week.
      - The key of the company's food cellar.
    secrets:
      - The only ledger of the miners' debts. It would burn well.
      - A lead nightcap that keeps its wearer's wits clear in any dream.
    traps:
      - a puff of raw dreamstone
      - a lead weight, balanced to drop on the fingers
      - a blasting cap on a hidden wire
      - a needle on a spring

  endings:
    - title: The sleepers
      text:
        - They die within the week, and the dream goes out street by street. Their children go to the poorhouse.
        - Their bodies die. On still nights a brass band can be heard under the hill, and then one night it cannot.
    - title: The wakeful
      text:
        - They give up and choose the dream. {nurse.name} lies down last, and leaves the door open for the dogs.
        - They refuse to let go, and spoon broth until there is none left. They bury the sleepers still smiling.
    - title: The company
      text:
        - It airs the beds and sends for more miners, who start work in the dead ones' boots.
        - It seals the hall and sells the dust from the sleepers' pillows. It sells very well.
    - needs: nightmare
      title: The neighbour
      text: >-
        {guest} gets an invitation from one dreamer, and takes a room in the real town. People there start dying in
        their beds.
    - needs: buyer
      title: The broker
      text: If the contract is signed in time, the miners serve drinks in the dream until the day they die.

  stakes:
    - stake: A good friend of {name}'s went to dig at {town} and has stopped writing.
      moment: >-
        In the other town, the friend has built a house for {name} and begs {them} to stay. If {name} refuses and says
        why, the friend is the first to vote for waking.
    - stake: "{name} has dreamed for nine nights of a town where {marvel}."
      moment: >-
        In the other town, {name} already knows every street, and the dreamers take {them} for a neighbour, which
        gives advantage on one plea.
    - stake: "{nurse} once sat up with {name} through a fever."
      moment: >-
        In the ore hall, {nurse.name} will rest only if {name} takes charge of the ward. Once rested, the nurse joins
        the party in the dream, and gives advantage on any plea to {miner.name}.
    - stake: "{name} has slept badly for weeks, and envies anyone who cannot be woken."
      moment: >-
        In the other town, the dream has no hold on {name}, who never loses track of time and can show the dreamers
        where the scenery is fake.
    - stake: "{name} lost a friend in last year's pit collapse at {town}."
      moment:
        - needs: "!grief"
          text: >-
            In the other town, the dreamers remember that friend. Have the player say who it was; speaking of them to
            the meeting gives advantage.
        - needs: grief
          text: >-
            In the other town, that friend is among the thirty dead. Have the player say who it is; bringing them to
            the meeting gives advantage.
    - stake: "{owner}, a mine owner, holds a note for a small debt of {name}'s."
      moment: >-
        At the office, {owner.name} offers to burn {name}'s note in return for a report that blames the gods. If
        {name} refuses, the clerks are impressed and leave the study unlocked.
    - stake: "{name} once talked a friend out of dying, and is not sure that it was a kindness."
      moment: >-
        In the other town, the meeting asks {name} to make the case for living. Let the player speak, and roll with
        advantage.
    - stake: "{miner} borrowed money from {name}, and has been promising for a year to repay it."
      moment: >-
        In the other town, {miner.name} repays {name} in dream gold. If {name} insists on real coin, the mayor is
        shamed into speaking for waking at the meeting.

  handouts:
    - kind: note
      title: Words spoken in sleep
      scene: ward
      heading: Taken down at the bedside of {miner}
      text:
        - - Is that you with the spoon? You need not keep on.
          - Stop fussing with the blanket. I am out of doors.
        - "{cause.line}"
        - - Take my hand and shut your eyes, and I will show you. You can always go back.
          - Come for an hour. Just hold my hand and nod off. Nobody is made to stay.
      clue:
        - It gives the way in, and the middle line is a sign of the cause.
        - The second remark hints at why they sleep. The third tells how to follow.
    - kind: notice
      title: A company notice
      scene: office
      heading: [TO ALL HANDS, BY ORDER]
      text:
        - - Sleep in excess of six hours is absence, and will be fined.
          - Beds occupied during working hours will be charged as lodgings.
        - - Hands are not to discuss the drinking water, the doctor's visit or the noise from the pump house.
          - There is no truth in any rumour about the water, the doctor or the noise from the pump house.
        - - The midwinter vigil was held in your own time.
          - Time spent at the midwinter vigil has been deducted.
      signed: "{owner}"
      clue:
        - It names three rumours. {cause.rumour}
        - The company is touchy about three things. {cause.rumour}
