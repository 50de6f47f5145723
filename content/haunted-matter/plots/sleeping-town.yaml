- id: sleeping-town
  name: The Better Town
  text: Half a mining town lies asleep in one shared dream, and it is much nicer there.
  icon: night-sleep
  tags: madness, drugs
  peoples: dream
  title: [The Better Town, Do Not Wake, The Other Side of the Pillow]
  motif:
    - The sleepers of {town} are all living in the same dream, and they are starving happily.
    - The miners of {town} have found a better town in their sleep, and will die rather than come home.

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
          {owner}, the mine owner, salted the pump with dreamstone, having found that sleepwalkers dig all night and
          draw no pay. The dose was meant to wear off each morning. The miners built somewhere to go in the meantime,
          and stopped coming back.
        cure: Clean water will wake them in a day, to the same pit and the same debts.
        ward: >-
          The sleepers wander off at night and come back with fresh blisters. All of them drew their water from the
          lower pump.
        office: Output has doubled since the town fell asleep. The owner drinks nothing but wine.
        temple: Nox did not send this. The priest has asked, and the god seemed as curious as anyone.
        works: The filter of the lower pump has been packed with grey dust, from sacks with the company's stamp.
        dream: >-
          The dreamers built this place by hand, a night at a time. There is no mine in it, and they have hanged the
          owner in effigy.
        prize: A sum in the owner's writing that sets the cost of dust against a year of wages, underlined twice.
        line: My arms ache here every morning, as if I had been digging.
      - id: mercy
        tags: mercy
        text: >-
          {priest}, the priest of Nox, learned that every miner has the grey lung and will choke within two years.
          {priest.They} sang them to sleep at the midwinter vigil, so that they could slip into Nox's country without
          pain.
        cure: The waking hymn will bring them back, to two years with their families and a very bad death.
        ward: Everyone who sleeps was at the midwinter vigil. Each has a faint whistle at the bottom of the breath.
        office: The company doctor examined all hands in autumn, and left the same day. Only the priest saw him off.
        temple: >-
          The vigil book lists the sleepers in advance, in the order in which they would drop off. The waking hymn has
          been cut from the hymnal.
        works: >-
          The pumps are clean. The air fans were stopped three years ago to save money, against the engineer's advice.
        dream: >-
          Nobody coughs here. A black gate at the end of the street stands a little wider each day, and the priest's
          voice comes through it.
        prize: >-
          The doctor's report, which gives every miner two years. A note says that the priest has been told and nobody
          else need be.
        line: I can breathe right down to the bottom here.
      - id: grief
        tags: grief
        text: >-
          {engineer}, the pump engineer, lost a whole shift in last year's collapse, and built an engine round a
          dreamstone to dream them alive again. The dream needed people who remembered them, and has been helping
          itself.
        cure: Stopping the engine wakes everyone and ends the thirty dead, who by now think and hope like anyone else.
        ward: >-
          Each sleeper lost someone in the collapse. They dropped off in order of how near they live to the pump
          house.
        office: The largest dreamstone ever cut here is missing. It was last signed out for "testing".
        temple: Thirty souls from the collapse never reached Nox. The priest has been keeping their places.
        works: >-
          One more belt leaves the great wheel than there are pumps. It runs under the floor to something that purrs.
        dream: >-
          The thirty who died in the collapse are here, in good health. They have begun to wonder why they cannot
          leave the street.
        prize: >-
          The engineer's drawings for a machine with a stone at its heart, seized as company property and never
          understood.
        line: You will never guess who is here. I cried for an hour.
    twist:
      - id: nightmare
        tags: nightmare
        text: >-
          So much dreaming has drawn a Nightmare. It has taken the shape of a neighbour, {guest}, and is angling for
          an invitation to the waking world.
      - id: buyer
        tags: buyer
        text: >-
          {broker}, a broker, is selling places in the dream to the rich and unhappy, who will pay to have the
          sleepers fed for ever.

  cast:
    - id: nurse
      role: The nurse
      icon: candle-light
      appearance:
        - Red-eyed and swaying, with a pin stuck in one cuff for jabbing {themself}.
        - Carries a broth can and a funnel, and loses the ends of sentences.
      wants:
        - "{their} spouse {miner.name} awake, if only to be shouted at."
        - one night's sleep without being tempted.
      secret:
        - Visited the dream once, and found that {their} spouse {miner.name} has married someone else there.
        - Has begun choosing which sleepers to stop feeding.
      quote:
        - They look so well, don't they? I could slap them.
        - Hold this. Tip it slowly. Next.
    - id: miner
      role: The dreamers' mayor
      icon: miner
      kin: nurse
      appearance:
        - In the ward, a bundle of sticks. In the dream, broad and brown and wearing a sash.
        - A wasted sleeper with moving lips, who in the dream cannot pass a door without admiring it.
      wants:
        - to be left where {they} {is|are}.
        - the families to come and join them.
      secret:
        - Can feel the spoon, and knows whose hand it is.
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
          text: this kept from the other mine owners.
      secret:
        - needs: wages
          text: Dosed the pump, and has already sold the method.
        - needs: "!wages"
          text: Has tried every night to get into the dream, and is the one person whom it will not let in.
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
          text: Sang them under, and has the waking hymn sewn into a pillow.
        - needs: "!mercy"
          text: Has not slept for six years, and envies the sleepers bitterly.
      quote:
        - Softly, please.
        - We spend a third of life there. Who is to say which part is the errand?
    - id: engineer
      role: The pump engineer
      icon: gears
      people: well
      weapon: Spanner
      appearance:
        - Oily and unblinking, with thirty brass tallies on a ring at {their} belt.
        - Listens to the machinery over your shoulder, and winces at things that you cannot hear.
      wants: [nobody touching anything., never to lose another shift.]
      secret:
        - needs: grief
          text: Built the engine, and visits every night to be told that it was not {their} fault.
        - needs: "!grief"
          text: Signed for the props that failed last year, and has been drinking lamp spirit since.
      quote:
        - needs: "grief"
          text: It is running perfectly. That is all I can tell you.
        - Mind the belt.
    - id: guest
      role: The new neighbour
      icon: shadow-follower
      needs: nightmare
      being: horror
      tier: strong
      weapon: Your own worst night
      names: [Goodman Latch, Auntie Underbed, Neighbour Tallow]
      appearance: Pleasant and familiar, though nobody can say from where. Its shadow arrives first.
      wants: to be invited home.
      secret: Cannot cross to the waking world if everyone wakes at the same instant.
      quote: You must have me round some time.
    - id: broker
      role: The broker
      icon: coins
      needs: buyer
      people: pouch
      appearance: Carries a sample pillow, and speaks as if at a bedside.
      wants: the dream kept open and tidied up.
      secret: The contract makes the miners the guests' servants, in there.
      quote: They get fed and my clients get happy. Find me the victim.

  premise:
    - >-
      In {town}, where dreamstone is mined, {sleepers} people went to bed nine days ago and have not got up. They are
      all smiling. Those still awake cannot spoon broth fast enough.
    - >-
      A plea has come from {town} in Dream. It says that {sleepers} miners cannot be woken, that they talk to each
      other in their sleep, and that the weakest have two days left.
  truth:
    - "{cause}"
    - - >-
        In the dream is a second {town}, where {marvel}. Anyone who sleeps beside a dreamer can visit, and leave by
        wanting to.
      - >-
        The sleepers share a copy of {town} in which {marvel}. A visitor need only doze off holding a sleeper's hand,
        and can wake at will.
    - - The dream defends itself by walking its bodies about.
      - When the dream feels threatened, the sleepers stand up.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - Asked, most would choose to stay and die. Their children and parents are awake and were not asked.
      - Told that their bodies are failing, the sleepers would think it a fair price. Those who are nursing them do not.
  start:
    - >-
      Midnight, on the road in. A line of people in nightshirts is walking towards the edge of the quarry with their
      eyes shut, chatting about a bridge. Someone runs behind them with a lantern, shouting that there is no bridge.
    - >-
      The first house in {town} is on fire. A family has sleepwalked home and lit the stove, and sits passing dishes
      that are not there. One exhausted nurse is trying to drag out the heaviest.
  reward:
    - The waking offer a thumb of raw dreamstone, worth 4 treasures.
    - The burial club offers its whole fund of 3 treasures.

  countdown:
    - title: First night
      text:
        - Three of the nurses give up and lie down. The party is asked to take their rounds.
        - The last baker falls asleep, on purpose. There will be no more bread for the broth.
    - title: Next day
      text:
        - The oldest sleeper dies, and in the dream nobody notices. The nurse asks the party to break the news there.
        - Two sleepers stop swallowing. They have until dawn.
    - title: Second night
      text:
        - The sleepers rise and go about the town, putting the wakeful to bed. Run the fight.
        - The dream leaks into the street, and the sleepers come with it. Run the fight when they reach the nurse.
    - title: Second dawn
      text:
        - The sleepers begin to die, a row at a time. Ten are gone by noon.
        - The dream closes its doors, and no visitor can get in or out. Anyone inside stays there.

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
        - "{nurse.name} has had the sleepers carried here, and will show anyone how to follow them in."
        - >-
          {nurse.name} runs the ward with nine helpers. The party gets answers in exchange for a round with the
          funnel.
      play:
        - >-
          Once the sleepers are safe, {nurse.name} explains that the weakest have two days, and asks the party to go
          into the dream and bring them out. Shaking, cold water and pain do not wake them. Hurting one makes all the
          rest stand up.
        - >-
          The rescued are carried here, and {nurse.name} begs the party to find out who did this. The nurse suspects
          the owner, the priest and the engineer, since none of the three has seemed surprised. Any rough attempt to
          wake a sleeper starts the fight.
      learn: ["{cause.ward}"]
      rolls:
        - trait: medicine
          text:
            - buy the weakest another day
            - keep the frailest going one day longer
          cost:
            - you work through the night, for 2 fatigue.
            - the vigil costs 2 fatigue.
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
            - There is a free cot next to {miner.name}, the nurse's spouse. Whoever sleeps there wakes in the dream.
            - The nurse offers to watch over the party while they go into the dream.
        - to: office
          text:
            - The nurse says that the owner has a cellar full of food and has sent none.
            - A company clerk comes to count the sleepers, and will answer no questions outside the office.
        - to: temple
          text:
            - The priest comes daily, and only smiles.
            - The nurse says that sleep is the business of Nox's priest, who has been no help at all.
    - id: office
      title: The company office
      icon: top-hat
      who: [owner]
      read_aloud:
        - The pay window is shuttered. Behind the building, somebody is still loading wagons.
        - Lumps of dreamstone sit under glass covers. Looking at one, you remember a house that you never lived in.
      text:
        - "{owner.name} is cordial, and offers the party a treasure to find that it is an act of god."
        - "{owner.name} has a cellar full of food and will release it against the sleepers' future wages."
      play:
        - needs: wages
          text: >-
            {owner.name} calls the sleep a local weakness and denies that the mine is working. Shown the dust or the
            sum, the owner offers 5 treasures for silence, and failing that will clean the pump to avoid a hanging.
        - needs: "!wages"
          text: >-
            The owner did not cause this and is losing money by it. If pushed, {owner.name} lets slip that the company
            has kept something quiet, and that the papers about it are in the study.
      learn:
        - "{cause.office}"
        - - The company has a cellar full of food and holds every miner's debt.
          - Every miner owes the company more than a lifetime's pay, which is why none wants to wake.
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
            - Complaints about the machinery are referred to the engineer.
            - The owner says that if anything is wrong with the water or the air, it is the engineer's affair.
        - to: temple
          text:
            - The owner has paid for prayers and has the receipt.
            - The owner says that a plague of sleep is clearly a matter for the priest of Nox.
        - to: coach
          text: A broker's carriage is in the yard, and the owner has been offered a share.
    - id: temple
      title: The house of Nox
      icon: night-sleep
      who: [priest]
      read_aloud:
        - The floor is one great mattress. Stars have been pricked in the roof, and the bell is wrapped in wool.
        - You are handed slippers at the door. Inside it is so dark and warm that your knees start to give.
      text:
        - "{priest.name} holds that waking anyone is a small sin, and will argue it gently for hours."
        - "{priest.name} teaches visitors to keep their wits in a dream, and asks them to wake nobody."
      play:
        - needs: mercy
          text: >-
            {priest.name} does not lie, and asked directly, admits to singing them under and says why. The priest
            hands over the waking hymn only if the sleepers are told about their lungs and choose to wake.
        - needs: "!mercy"
          text: >-
            The priest did not cause this and envies it. If pushed, {priest.name} admits that a dream so large
            needs dreamstone behind it, and that only the owner and the engineer can get so much.
      learn:
        - "{cause.temple}"
        - - A dream ends when its cause is removed or when most of the dreamers choose to leave.
          - The sleepers would wake if most of them wished it. So far none has.
      rolls:
        - trait: religion
          text:
            - carry one real object into the dream
            - take something solid into the dream with you
          cost: [it stays there., you cannot bring it back.]
        - trait: will
          text: [stay awake through the interview, resist the warmth and the dark]
          cost: [you lose three hours., you nod off for three hours.]
      leads:
        - to: dream
          text:
            - The priest can send you in from here.
            - The priest offers a mattress and a safe way into the dream.
        - to: works
          text:
            - The priest says that the engineer has not been to a service since the collapse.
            - needs: "grief"
              text: The priest has noticed that the sleepers breathe in time with the pumps.
        - to: school
          text:
            - The priest asks the party to look in on the sleepers' children, who are living in the school.
            - The priest admits that the children in the schoolroom may be the only ones whom the dreamers would heed.
    - id: works
      title: The pump house
      icon: gears
      who: [engineer]
      read_aloud:
        - >-
          A wheel as tall as a house turns in the gloom, driven by one blue orb. Its beat is just that of a resting
          heart.
        - Pipes run out from here to every street. Everything is polished except a row of thirty coat hooks.
      text:
        - "{engineer.name} lives here now, and follows visitors about with a rag."
        - If the pumps stop, the mine floods in a day. {engineer.name} says so whenever anyone goes near a lever.
      play:
        - needs: grief
          text: >-
            {engineer.name} says that the extra belt drives a fan. If the party lifts the floor, the engineer stands
            over the machine with a spanner, and will stop it only after saying goodbye to the thirty.
        - needs: "!grief"
          text: >-
            The engineer did not cause this and is glad to be asked. Sobered up, {engineer.name} shows the party what
            is wrong with the works, and will sound the shift whistle for them whenever they like.
      learn:
        - "{cause.works}"
        - - Thirty miners died in a collapse last year, and the town has not been right since.
          - The shift whistle is the one sound that every miner obeys without thinking.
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
            - a scalding, for 1 fatigue.
            - a jet of steam costs you 1 fatigue.
      leads:
        - to: office
          text:
            - All the engineer's papers were taken by the company.
            - The engineer says that the company keeps every report in the owner's study.
        - to: ward
          text:
            - The engineer asks after the sleepers by name.
            - The engineer has mended a feeding funnel, and asks the party to take it to the ward.
        - to: gallery
          text:
            - The engineer has heard birdsong coming up the lift shaft from the fallen gallery.
            - Somebody has been using the lift to the fallen gallery at night.
    - id: dream
      title: The other town
      icon: sun
      final: true
      who: [miner]
      read_aloud:
        - >-
          It is the same street, with the soot washed off. Someone calls your name as though you had been expected for
          years, and your feet have stopped hurting.
        - >-
          You wake, or the opposite, on a bench in the sun. There is a house across the way with your own coat hanging
          in the porch.
      text:
        - >-
          {miner.name} shows the party round and calls a meeting if asked. Have each player say what is waiting for
          them here.
        - The dreamers are friendly until someone mentions waking. Ask each player what the dream has got exactly right.
      play:
        - >-
          If the party argues for waking, {miner.name} calls a vote, which is won by offering the dreamers a better
          life outside. If the party ends the dream from outside, the sleepers wake grieving and hostile. If it leaves
          them be, they ask it to carry their goodbyes.
        - >-
          The dreamers can be persuaded, tricked or frightened out, or left. Persuasion needs something real, such as
          their debts cancelled or their children's voices. Trickery works until they compare notes, and any open
          threat makes their bodies rise in the ward.
      learn:
        - "{cause.dream}"
        - - The dreamers have not been told how their families are managing.
          - Most dreamers believe that their bodies will last for weeks.
      rolls:
        - trait: will
          text: [wake when you meant to, leave the dream on time]
          cost:
            - half a day has gone, and you take a splinter.
            - you oversleep by half a day, and take a splinter.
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
            - Even here the pump house can be heard thudding, and the dreamers dread its whistle.
            - The only building that the dreamers avoid is the pump house.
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
      text: "{guest} offers to frighten every sleeper awake, asking only to come along."
      play: >-
        It keeps its word, and the sleepers wake screaming. It then lives in the real town and takes one person a
        month, unless the party has arranged for all to wake at once.
      learn:
        - It can name whoever began the dream, and will trade that for a bad memory.
        - It is a Nightmare, and it cannot enter the waking world uninvited.
      rolls:
        - trait: will
          text: leave without inviting it anywhere
          cost: it has learned your mother's voice.
        - trait: religion
          text: bind it to wait until every sleeper is out
          cost: it waits in your dreams instead, for a splinter.
      leads:
        - to: temple
          text: It will not go near the house of Nox, whose priest would know how to keep it out.
        - to: dream
          text: Half the dreamers have asked it to supper, and need warning.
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
      text: "{broker.name} can keep every sleeper alive for years, starting tonight, if their kin will sign."
      play: >-
        The broker needs {nurse.name}'s signature by the second dawn and offers the party a treasure to get it. Nobody
        dies under this plan, and nobody wakes.
      learn:
        - The first client is already inside, and has begun putting up fences.
        - The flour would keep the sleepers alive for a month, whoever ends up owning it.
      rolls:
        - trait: mind
          text: strike the worst clause out of the contract
          cost: the price is one of the party's dreams, for good.
        - trait: persuasion
          text: get one wagon of flour on trust
          cost: the broker takes it as a signature.
      leads:
        - to: ward
          text: The broker has left the contract with {nurse.name}, who is tempted.
        - to: dream
          text: The dreamers have not been told about the contract, and could refuse it.
    - id: school
      title: The schoolroom
      icon: bookshelf
      hours: 3
      read_aloud: Twenty children are keeping house by themselves, with a rota. It is going rather well.
      text: They have agreed not to follow their parents. They will not beg, either.
      play: >-
        The eldest, who is thirteen, takes the party for bailiffs and bars the door. Once won over, the children will
        write or sing, and that gives advantage on any plea made in the dream.
      learn:
        - The sleepers can hear a child's voice, and stop their ears against it.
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
          text: They take a turn with the spoons at dawn.
    - id: gallery
      title: The fallen gallery
      icon: cave-entrance
      hours: 4
      read_aloud: The tunnel ends in rubble and wreaths. Through a crack comes sunlight, four hundred feet underground.
      text: The dream touches the world here. A person could squeeze through in the flesh, and need no feeding.
      play: >-
        Two of the wakeful have been digging here in secret, to join their families. They will help to carry the
        sleepers through if the party decides on that.
      learn:
        - It would take a day's digging to get the sleepers through, and nobody could come back.
        - Whoever goes through in the flesh outlives the sleepers and keeps the dream going.
      rolls:
        - trait: athletics
          text: widen the crack
          cost: the roof shifts, for a physical status.
        - trait: arcana
          text: learn what is feeding the dream
          cost: you doze off on your feet, and lose three hours.
      leads:
        - to: dream
          text: The crack opens on a meadow at the edge of the other town.
        - to: office
          text: The owner has heard of the digging, and is about to have the gallery sealed.

  fight:
    name: The dream street
    icon: night-sleep
    scene: ward
    host: dreamers
    way_out: the ore hall
    crowd: sleepers
    when:
      - >-
        The sleepers rise on the second night, or as soon as anyone starts to end the dream. Every one killed is
        somebody's parent.
      - >-
        Any attempt to end the dream brings the sleepers to their feet, as does the second night. Remind the players
        that these are the people they came to save.
    read_aloud:
      - The doors of the ore hall swing open. They come out with their eyes shut, carrying pillows in both hands.
      - >-
        Grass is pushing up between the cobbles as you watch. The people walking over it are asleep, and they are not
        smiling now.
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
        text: The sleepers mean to put {nurse.name} to bed, and have backed {nurse.them} into {zone}.
        goal: Keep the nurse awake until the fit passes.
        failure: Nobody is left to run the ward.
        thing: the nurse
        zone: Loading stage
      - face: escape
        text: The dream is folding the street shut behind you. It is still open at {zone}.
        goal: Reach the ore hall before the street closes.
        failure: You wake in the other town, and it is harder to leave.
        zone: Ore chute
    foes:
      weak:
        wants: everyone tucked in.
        secret: Stops for a turn at the sound of a child crying.
        quote: You look so tired. Lie down.
      regular:
        wants: the noise outside to stop.
        secret: Is fighting wolves, in the dream, and can be told otherwise.
        quote: Get away from our town!
      strong:
        wants: the last of the wakeful brought in.
        secret: Knows that it is a dream, and dreads being told so aloud.
        quote: We have kept a house for you.
      powerful:
        wants: the dream never to end, since it lives there.
        secret: It shrinks from the shift whistle.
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
      - A pillow with a thumb of dreamstone sewn into it.
      - A pear from the dream, which lasts until you next sleep.

  search:
    name: The owner's study
    icon: locked-chest
    scene: office
    keeper: owner
    read_aloud:
      - The room is lined with lead, to keep the dreams out. It is like standing inside a tooth.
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
      - Unless won over, the owner locks the food store and has you put out of town.
      - Unless won over, the owner has you run out of town and doubles the guard on the food.
    information:
      - The mine's charter, forfeit if a tenth of the hands die in one year.
      - An order for two hundred new miners, dated last week.
      - The key of the company's food cellar.
    secrets:
      - Every miner's debt, on one inflammable roll.
      - A lead nightcap that lets its wearer act freely in any dream.
    traps:
      - a puff of raw dreamstone
      - a lead lid that drops like a mallet
      - a blasting cap wired to the catch
      - a needle in the lock

  endings:
    - title: The sleepers
      text:
        - They die within the week, and the dream goes out street by street. Their children go to the poorhouse.
        - Their bodies die. On still nights a brass band can be heard under the hill. Nobody will work the mine again.
    - title: The wakeful
      text:
        - "{nurse.name} lies down last, and leaves the door open for the dogs. The town is found empty in spring."
        - They try fire, needles and cold water, and wake nobody. The sleepers die scarred and smiling.
    - title: The company
      text:
        - It airs the beds and sends for more miners. The new ones start to dream within the year.
        - It seals the hall and sells the dust from the sleepers' pillows. It sells very well.
    - needs: nightmare
      title: The neighbour
      text: One sleeper wakes, and {guest} takes a room in the real town. People there start dying in their beds.
    - needs: buyer
      title: The broker
      text: The miners live for decades, carrying drinks. They are never allowed to wake.

  stakes:
    - stake: "{name}'s oldest friend went to dig at {town} and has stopped writing."
      moment: >-
        In the other town, the friend has built a house for {name} and begs {them} to stay. If {name} refuses and says
        why, the friend is the first to vote for waking.
    - stake: "{name} has dreamed for nine nights of a street where {marvel}."
      moment: >-
        In the other town, {name} already knows every street, and can lead the party in or out at once with no roll.
    - stake: "{nurse} once sat up with {name} through a fever."
      moment: >-
        In the ore hall, {nurse.name} will rest only if {name} takes charge of the ward. After a sleep, the nurse
        sees what all the sleepers have in common.
    - stake: "{name} has not had a good night's sleep in years."
      moment: >-
        In the other town, the dream has no hold on {name}, who needs no roll to wake and can show the dreamers where
        the scenery is fake.
    - stake: "{name} lost someone in last year's collapse at {town}."
      moment:
        - needs: "!grief"
          text: >-
            In the other town, the dreamers remember that person. Have the player say who it was; speaking of them to
            the meeting gives advantage.
        - needs: grief
          text: >-
            In the other town, that person is among the thirty. Have the player say who it is; speaking of them to the
            meeting gives advantage.
    - stake: "{owner} holds a note of hand signed by {name}."
      moment: >-
        At the office, {owner.name} offers to burn {name}'s note in return for a report that blames the god. It is
        kept in the study with all the miners' debts.
    - stake: "{name} once talked a friend out of dying, and is not sure that it was a kindness."
      moment: >-
        In the other town, the meeting asks {name} to make the case for living. Let the player speak, and roll with
        advantage.
    - stake: "{miner} borrowed {name}'s savings to come here."
      moment: >-
        In the other town, {miner.name} repays {name} in dream gold. If {name} insists on real coin, the mayor is
        shamed into waking to earn it.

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
          - Come for an afternoon. Just hold on to me and nod off. Nobody is made to stay.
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
        - - Hands are not to discuss the lower pump, the doctor's visit or last year's collapse.
          - There is no truth in any rumour about the water, the doctor or the noise from the pump house.
        - - The midwinter vigil was held in your own time.
          - Time spent at the midwinter vigil has been deducted.
      signed: "{owner}"
      clue:
        - It names the three things worth asking about. One is the cause.
        - The company is touchy about three things, and one of them is the answer.
