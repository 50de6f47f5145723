- id: sinking-isle
  name: The Sky Is Lower
  text: A floating isle has stopped over a farming valley and is coming down, with its people still on it.
  icon: floating-platforms
  peoples: fertile-lands, free-lands
  title: [The Sky Is Lower, Under the Isle, A Hundred Feet a Day]
  motif:
    - The isle of {isle} is sinking onto {town}, and neither people will leave home.
    - Tomorrow the isle of {isle} will land on {town}, with both peoples still at home.

  details:
    town: [Fallowdale, Underhay, Sunny Bottom, Mickle Furlong]
    isle: [Ileth, High Serein, Lark's Landing, Aumery]
    debris: [a marble sundial, half an orchard, a stone bench with a book on it]
    cause:
      - id: chain
        tags: chain
        text: >-
          In last year's drought {smith}, the smith, secretly harpooned the isle and chained it, so that its waterfall
          would water the valley. The iron has slowly poisoned the keelstone that holds it up, and since spring it has
          been sinking.
        cure: >-
          Drawing the harpoon lets the isle rise and drift off with its water. The chain will fall across the village.
        forge: The smith bought every scrap of iron in the valley last year, and has told nobody what it was for.
        house: The isle stopped with a jolt one night last year, and has leaned ever since towards its waterfall.
        graves: >-
          The gardener has felt a thrumming in the ground, like a plucked string.
        keel: >-
          The keelstone is whole, but streaked with rust. A harpoon is lodged beside it, and its chain runs down
          inside the waterfall. Drawing the harpoon cures the isle. A push rips the chain from its winch, but leaves the
          iron in.
        prize: The pilot's soundings, which show that the isle is tied to one spot on the ground, behind the smithy.
        sign: The waterfall rings when you throw a stone at it.
      - id: sold
        tags: sold
        text: >-
          The isle was becalmed here a year ago. {helm}, its pilot, has been selling chips of the keelstone that holds
          it up, to feed a people too proud to notice that they are poor. In spring one chip too many went.
        cure: >-
          Putting the chips back lifts the isle. But the farmers paid for them, and now rely on them to lighten their
          buckets, ploughs and crutches.
        forge: >-
          The smith has set chips of a blue stone into buckets, ploughs and crutches. Until spring they came down by
          night in the trading basket, and flour went up.
        house: The isle has little to trade, yet flour kept coming up until spring. The pilot does the accounts alone.
        graves: Until spring the gardener used to hear a chisel at night, deep under the garden.
        keel: >-
          The keelstone has been whittled like an apple core, and the chisel beside it bears the pilot's crest. The
          chips will knit back on. Collecting them in the valley takes half a day.
        prize: The pilot's private accounts, with so many ounces of keel against so many sacks of flour.
        sign: The miller's new bucket floats off unless it is tied down.
      - id: burial
        tags: burial
        text: >-
          The isle was becalmed here a year ago. {gardener}, its gardener, loved the smith's brother, who died in
          spring, and has secretly buried him up there in valley earth. Earth wants to go home, and the grave now
          weighs as much as a hill.
        cure: >-
          Emptying the grave lifts the isle. But both peoples refused the dead man a funeral, and the gardener will
          not give him up until they hold one together.
        forge: The village refused the smith's brother a grave, for loving an elf. The next night his body vanished.
        house: The isle is down by the stern, where the garden is. Marbles roll there from every room.
        graves: >-
          One bed is of brown earth, on an isle where all soil is white. It has sunk a yard, and nobody but the
          gardener can lift a crumb of it.
        keel: >-
          The keelstone is cracking under the weight of the grave in the garden above. It must be shored up while the
          gardener lifts out the body and the brown earth.
        prize: >-
          The pilot's note refusing the gardener a funeral for the smith's brother. The sinking began nine days later.
        sign: Ten sacks of earth were stolen from the churchyard in spring.
    twist:
      - id: guns
        tags: guns
        text: >-
          {gunner}, gunner to the valley's lord, has brought a siege gun and means to break the isle up before it can
          land.
      - id: nest
        tags: nest
        text: >-
          A Lobo clan lives hidden in the roots underneath, unknown to both peoples. {climber} speaks for the sixty of
          them, who will be crushed first.

  cast:
    - id: reeve
      role: The farmers' leader
      icon: pitchfork
      authority: executive
      tier: strong
      weapon: Hay fork
      appearance:
        - Has a permanent crick from looking up, and wears a saucepan outdoors.
        - Pale as a cellar shoot. {They} {carries|carry} a dead seedling to show people.
      wants:
        - the harvest saved, with or without the elves.
        - to stay at the head of the mob, lest someone worse lead it.
      secret:
        - Has already bought land in the next valley.
        - Was cured on the isle as a sick child, when it last passed this way.
      quote:
        - I have nothing against them. I would just like them to be somewhere else.
        - My family has been under this sky for nine generations.
    - id: smith
      role: The smith
      icon: anvil
      weapon: Sledgehammer
      appearance:
        - Huge and silent, with a mourning band on one arm. {They} never {looks|look} up.
        - Works by feel in the gloom, and jumps at every creak from overhead.
      wants:
        - no more funerals in the valley.
        - to get up there before the mob does.
      secret:
        - needs: chain
          text: Forged the chain, and has broken six chisels trying to cut it.
        - needs: "!chain"
          text: Has made half of the mob's hooks too soft to hold, which will delay the attack by an hour.
      quote:
        - needs: chain
          text: It seemed a good idea in the drought. Most things did.
        - I only make what people ask for.
        - needs: "!chain"
          text: Hooks, they want. Last year it was hinges.
    - id: helm
      role: The pilot
      icon: ship-wheel
      people: volari
      authority: privileged
      appearance:
        - Blue, stately and short of breath, in a robe that has been turned twice.
        - Upright and hollow-eyed. {Their} hands still make steering motions, after a year of going nowhere.
      wants:
        - "{isle} aloft with its dignity intact."
        - the elders kept calm to the last.
      secret:
        - needs: sold
          text: Has kept back one last chip of the keelstone, to pay for a farewell feast.
        - needs: "!sold"
          text: Was asleep at the wheel on the night that the isle stopped here.
      quote:
        - We are not falling. We are visiting.
        - I have seen six isles go down. One does not get better at it.
    - id: gardener
      role: The gardener
      icon: watering-can
      people: volari
      appearance:
        - The only elf here with dirty nails. {They} {speaks|speak} the valley's dialect, with its swear words.
        - Wears a farmer's straw hat, much too wide, and never takes it off.
      wants:
        - the two peoples to sit down to one meal.
        - needs: "burial"
          text: to be left alone with the garden.
      secret:
        - needs: burial
          text: Knows what the grave is doing, and cannot bear to open it.
        - needs: "!burial"
          text: Feels to blame for the death of the smith's brother, and has been passing warnings to the smith.
      quote:
        - Things come down. It is what they are for.
        - My valley man said that we would never suit, and then he climbed up anyway.
    - id: gunner
      role: The lord's gunner
      icon: cannon
      needs: guns
      tier: regular
      authority: executive
      weapon: Linstock
      appearance: Deaf, cheerful and without eyebrows.
      wants: to fire at the largest target in history.
      secret: Has no idea where the pieces will land.
      quote: Can't miss. That's the beauty of it.
    - id: climber
      role: The one underneath
      icon: bat
      needs: nest
      people: lobo
      appearance: Conducts the whole conversation upside down, with a baby on {their} back.
      wants: a new home for sixty, with a good ceiling.
      secret: >-
        The clan has loosened a third of the rock. Dropping it would keep the isle up, and flatten half the village.
      quote: You call it the bottom. We call it the ceiling.

  premise:
    - >-
      A year ago the floating isle of {isle} stopped above {town}. Now it is coming down, and tomorrow it will land.
      The farmers blame the Volari elves who live on it, the elves blame the farmers, and both will talk to the party.
    - >-
      It has been dusk in {town} all summer, because the floating isle of {isle} hangs over it and is getting nearer.
      The farmers and the Volari elves who live up there both want someone impartial.
  truth:
    - "{cause}"
    - - >-
        At the second sunset the church spire will break the keelstone, and the isle will drop on the harvest. Ninety
        Volari live up there, and their elders cannot breathe on the ground.
      - >-
        At the second sunset the isle will strike the church spire and fall. The whole harvest is under it, and the
        Volari elders will die in the thick air.
    - - >-
        The villagers plan to climb up by ladder and throw things off until it rises. They will not stop at the
        furniture.
      - The farmers are building ladders, meaning to lighten the isle of its statues and, if need be, its people.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        If it must fall, the isle can be pushed once: into the lake, where it will sink, or onto the next village,
        which is smaller.
      - >-
        Throwing off the Volari's library of slate books would buy a week, but it is all that is left of six other
        isles.
  start:
    - >-
      The party is entering the village one morning when {debris} lands close by. An elf messenger follows, tangled in
      a kite, and comes down in a tree. Farmers are running up with pitchforks, and the branch is cracking.
    - >-
      One morning an elf messenger is dangling on a rope over the village green, calling for someone impartial.
      Farmers with pitchforks have set fire to the rope. Far above, {debris} slides off the edge.
  reward:
    - The valley offers 2 treasures, and the isle a kite that will carry one person.
    - Each side offers 2 treasures, payable if it is found blameless.

  countdown:
    - title: First night
      text:
        - The isle's roots brush the hilltops, and stones fall on the village. Anyone outdoors risks 2 damage.
        - The eldest of the Volari dies, gasping. The other elders are failing.
    - title: Next noon
      text:
        - The ladders are ready on the ridge. {reeve.name} asks the party for one good reason to wait.
        - The farmers carry their ladders up to the ridge, and seize the next elf who comes down as a hostage.
    - title: Second afternoon
      text:
        - The isle's rim sinks within reach of the ridge, and the villagers storm it. Run the fight.
        - The mob comes over the edge with sacks and torches. Run the fight if the party is up there.
    - title: Second sunset
      text:
        - The isle strikes the spire, and settles on {town} like a hen. Everyone still beneath it dies.
        - The spire goes in, the keelstone breaks and the isle drops on {town}. It will never fly again.

  scenes:
    - id: green
      title: The village in the shadow
      icon: village
      who: [reeve]
      read_aloud:
        - >-
          Lamps are burning in mid-morning. Overhead, where the sky should be, roots hang down from half a mile of
          rock, and a waterfall comes out of it.
        - >-
          The barley has ripened pale and leggy under a roof of rock and roots, from which a waterfall pours. Everyone
          walks with a stoop, although there is still some room.
      text:
        - >-
          {reeve.name} asks the party to find the cause, and can hold the village back until the second afternoon. The
          way up is a trading basket, which the elves lower on a rope.
        - >-
          {reeve.name} wants the party to ride up in the elves' trading basket and find someone to blame. The ladders
          will wait until the second afternoon.
      play:
        - >-
          If the party helps the messenger, the isle trusts them and the village grumbles. If they stand by, the elf
          falls and breaks a leg, and it is the other way round. Gossip says that the smith, the isle's pilot and its
          gardener have all been odd since spring.
        - >-
          Without help the messenger falls and breaks a leg. Either way, the elf begs the party to go up and talk to
          the isle's pilot. Neither side will leave, since the farmers would starve without the harvest and the old
          elves would suffocate.
      learn:
        - - The isle's waterfall ended last year's drought. The elves were popular until the sinking began, in spring.
          - For most of the year the two peoples traded happily. The sinking started in spring.
      rolls:
        - trait: dexterity
          text:
            - get the elf down unhurt
            - catch the elf before the ground does
          cost:
            - the elf lands on you, for 2 damage.
            - a pitchfork meant for the elf costs you 2 damage.
        - trait: intimidation
          text: [send the pitchforks home, make the farmers back off]
          cost: [they go and fetch more people., they return with their cousins.]
      leads:
        - to: forge
          text:
            - The hooks for the ladders are being made at the smithy.
            - The farmers say that the smith knows more about the isle than anyone, and will not talk.
        - to: house
          text:
            - A trading basket on a rope goes up to the helm house.
            - The messenger signals for the trading basket, which will take the party up to the helm house.
        - to: battery
          text: Oxen have dragged a siege gun up a hill beyond the shadow, under the lord's banner.
    - id: forge
      title: The smithy
      icon: anvil
      who: [smith]
      read_aloud:
        - The forge stands at the foot of the waterfall, in a permanent drizzle. Grappling hooks are cooling in rows.
        - >-
          The waterfall thunders down just behind the smithy. On the wall hangs a climber's harness, with a wreath on
          it.
      text:
        - >-
          {smith.name} is making hooks for the mob, and hates to be asked about the isle. The smith's brother used to
          climb the basket rope to court the elves' gardener, and fell to his death in spring.
        - >-
          {smith.name} is forging the mob's hooks as slowly as possible, and mourning a brother, who loved the isle's
          gardener and died in spring in a fall from the rock.
      play:
        - needs: chain
          text: >-
            The smith keeps between the party and the waterfall. Behind it they find a chain, on a winch that takes up
            the slack, and {smith.name} confesses. No tool will cut it, so the harpoon must be drawn out at the top,
            in the keel chamber.
        - needs: sold
          text: >-
            The smith has handled many chips of blue stone without asking what they were cut from, and can list everyone
            who has one. Treated kindly, {smith.name} lends the party the dead man's climbing harness.
        - needs: burial
          text: >-
            The smith did not cause this, but suspects that the gardener took the body. Treated kindly, {smith.name}
            says so, and lends the party the dead man's climbing harness.
      learn:
        - "{cause.forge}"
        - - The mob will put up its ladders from the ridge on the second afternoon.
          - The farmers have ordered sacks as well as hooks, and talk of throwing off whatever they can lift.
      rolls:
        - trait: technology
          text:
            - rig a hoist that could move people or stone in time
            - build a hoist between the valley and the isle
          cost:
            - it needs the church bell for a weight.
            - the church must give up its bell.
        - trait: persuasion
          text: get the smith to lend tools and a strong arm
          cost: the smith sets off at once, without waiting for you.
      leads:
        - to: garden
          text:
            - The smith asks the party to carry word up that the gardener is not to blame for the brother's fall.
            - The smith says that the only elf worth asking is the gardener, a basket ride away.
        - to: keel
          text:
            - The smith's brother knew a way from the basket rope into the keel chamber, and the smith can point it out.
            - The smith's brother left a sketch of a climb that ends in the keel chamber.
        - to: spire
          text:
            - The smith says that the sexton sits on the spire all day, charting how the isle comes down.
            - The sexton has ordered a longer measuring pole, and it needs taking up the spire.
    - id: house
      title: The helm house
      icon: ship-wheel
      who: [helm]
      read_aloud:
        - >-
          Everything is white, airy and propped level with books. Elderly elves lie along the terrace, breathing like
          landed fish and discussing poetry.
        - >-
          The great wheel has cobwebs on it, and old elves wheeze on couches outside. Through the floor, which is
          glass, you can see a woman pegging out washing.
      text:
        - >-
          {helm.name}, the pilot, serves seven very small courses and calls the sinking an inconvenience. The chart
          room is kept shut.
        - >-
          {helm.name}, the pilot, will discuss any remedy that involves no apology. The chart room is closed to
          guests.
      play:
        - needs: sold
          text: >-
            The keel chamber, guests are told, is sacred. Shown the accounts from the chart room, {helm.name}
            confesses, and will beg the valley for the chips if the party makes the approach first.
        - needs: "!sold"
          text: >-
            The pilot has guessed the cause, and keeps quiet for fear of what would be done to the culprit. If pushed,
            {helm.name} gives the party the key of the keel chamber.
      learn:
        - "{cause.house}"
        - - The isle is held up by a single keelstone, in a chamber deep under the garden.
          - Thirty of the ninety Volari are too old to breathe at ground level.
      rolls:
        - trait: persuasion
          text:
            - get the young ones sent down to safety
            - have the young elves lowered to the valley
          cost:
            - the old take it as a death sentence, and stop eating.
            - the elders, left behind, give up hope.
        - trait: medicine
          text:
            - help the elders to bear the low air
            - ease the old elves' breathing
          cost: [it works for half of them., only half of them respond.]
      leads:
        - to: keel
          text:
            - A locked door in the helm house leads down to the keel chamber. The pilot has the key.
            - An elder says that whatever ails the isle will show in the keel chamber, to which the pilot has the key.
        - to: garden
          text:
            - The gardener has stopped coming to meals.
            - An elder calls the gardener a bad influence, who has friends below.
        - to: library
          text:
            - The elders keep asking whether the books are safe.
            - A young elf mutters that the library is the heaviest thing aboard.
    - id: garden
      title: The wind garden
      icon: watering-can
      who: [gardener]
      read_aloud:
        - >-
          Empty biers face outward along the edge, where the dead are given to the wind. Behind them someone has
          planted cabbages.
        - Harps stand among beds of white soil and cabbages, for the wind to play. They have all gone flat.
      text:
        - needs: burial
          text: "{gardener.name} is the one elf who will talk plainly, except about one corner of the garden."
        - >-
          {gardener.name} knows both peoples and could speak for either, but has been sunk in mourning since
          spring.
        - needs: "!burial"
          text: "{gardener.name} is the one elf who will talk plainly, and is glad to be asked."
      play:
        - needs: burial
          text: >-
            A sunken bed of brown earth is the grave of the smith's brother. {gardener.name} will open it only once the
            pilot and the farmers' leader promise to bring both peoples to a proper funeral.
        - needs: "!burial"
          text: >-
            The gardener loved the smith's brother, and did not cause this. Asked for help, {gardener.name} shows a
            back stair to the keel chamber, and will interpret between the two peoples.
      learn:
        - "{cause.graves}"
        - - The isle is alive, after a fashion, and will rise by itself once the cause is gone.
          - The elves have no plan, and most would accept help if it were called a gift.
      rolls:
        - trait: nature
          text:
            - feel where the isle hurts
            - sense what is dragging at the isle
          cost:
            - the vertigo gives you a splinter.
            - the drop gets into your head, as a splinter.
        - trait: persuasion
          text:
            - bring the gardener down to face the village
            - get the gardener to speak to the farmers
          cost: [somebody throws a stone., one of them throws a stone.]
      leads:
        - to: keel
          text:
            - A forgotten stair behind the compost leads down to the keel chamber, with no door to unlock.
            - The gardener says that the isle's roots all meet in the keel chamber, down the back stair.
        - to: forge
          text:
            - The gardener asks how the smith is bearing up.
            - The gardener has a keepsake of the smith's brother, and wants it taken down to the smithy.
        - to: roots
          text: Cabbages keep vanishing, and small handprints lead over the edge to the underside.
    - id: keel
      title: The keel chamber
      icon: floating-crystal
      final: true
      who: [helm, gardener]
      read_aloud:
        - >-
          A blue stone is pressed against the ceiling of the cave, holding up everything. Near it your hair rises and
          your pack weighs nothing.
        - >-
          The chamber groans like a ship, round a blue stone jammed against its roof. Through cracks in the floor you
          can see a weathercock, quite close.
      text:
        - >-
          {helm.name} and {gardener.name} hurry down to join the party. A hand on the keelstone can push the isle
          once, by a mile, which changes only where it falls.
        - >-
          {helm.name} and {gardener.name} soon join the party here. Anyone touching the keelstone can give the isle
          one push of a mile, but it will go on sinking.
      play:
        - >-
          If the party removes the cause, the isle rises within the hour, and they must face whoever loses by it. If
          they push it, ask where, and describe the landing. If time runs out, a group roll gets either the villagers
          clear or the elders away to the high pastures, but not both.
        - >-
          Once the party has what the cure needs, the work takes three successes with any fitting traits, and
          each failure shakes rocks onto the village. The push takes one success in arcana or athletics.
          Afterwards, have both peoples ask who was to blame.
      learn:
        - "{cause.keel}"
        - - >-
            One push would reach either the lake, where the isle would sink, or the next village, where forty people
            live.
          - A deep lake lies a mile east, and the next village, of forty people, a mile west.
      rolls:
        - trait: arcana
          text:
            - win half a day of lift
            - coax half a day more out of the keelstone
          cost:
            - the stone takes it from you, as 3 fatigue.
            - it drains you of 3 fatigue.
        - trait: athletics
          text:
            - do the heavy work while the floor tilts
            - keep working as the chamber heels over
          cost:
            - something of yours falls through a crack.
            - you lose a piece of gear to the valley.
      leads:
        - to: green
          text:
            - Whatever is done, the village must be warned.
            - Through the floor you can see that nobody in the village has begun to leave.
        - to: house
          text:
            - The Volari must be told to hold on.
            - The elders at the helm house must be tied to their couches before the isle moves.
    - id: battery
      title: The gun on the hill
      icon: cannon
      needs: guns
      who: [gunner]
      read_aloud: >-
        A bronze gun as long as a barn points at the isle. Somebody has chalked a rude word in Volari on the ball.
      text: "{gunner.name} has the lord's orders to fire just before the second sunset."
      play: >-
        The gunner is delighted to explain the plan and cannot hear objections. Only a written order or spoiled powder
        will stop the shot.
      learn:
        - With a quarter of the powder, a shot would only knock a way into the keel chamber.
        - Anyone who studies the ground can see that a full charge would scatter the isle over three villages.
      rolls:
        - trait: deception
          text: forge an order to hold fire
          cost: the lord will want your heads.
        - trait: sleight-of-hand
          text: spoil the powder
          cost: the gunner has one dry charge left, and hurries.
      leads:
        - to: keel
          text: The gunner is aiming at a crack with blue light behind it, which is the isle's keel chamber.
        - to: green
          text: The village is being charged for the powder, so its leader could ask the lord to call off the shot.
    - id: roots
      title: The underside
      icon: bat
      needs: nest
      who: [climber]
      read_aloud: >-
        Deep among the hanging roots, out of sight of the ground, are hammocks, ladders and a small upside-down
        shrine. A great many ears turn towards you.
      text: The Lobo have seen everything that happens under the isle, and will tell it for a promise of a home.
      play: >-
        {climber.name} wants the promise from the farmers' leader or the pilot. Given that, the clan names the cause
        and lends its best climbers.
      learn:
        - They can carry anyone to any part of the rock in minutes.
        - They hear every sound in the keel chamber, and know what is wrong there. That is what they have to sell.
      rolls:
        - trait: athletics
          text: get about down here unaided
          cost: you slip, and a root catches you by the ankle, for a physical status.
        - trait: persuasion
          text: get the cause out of them on your own word
          cost: if no home is found, sixty Lobo will follow you about.
      leads:
        - to: keel
          text: Their burrows open into the keel chamber.
        - to: green
          text: They have their eye on the rafters of the village's tithe barn, and ask the party to enquire.
    - id: library
      title: The library
      icon: bookshelf
      hours: 3
      read_aloud:
        - Shelves climb out of sight. The books are made of slate.
        - The floor sags under shelf upon shelf of slate books. Somewhere among them, a hoarse voice is reciting.
      text: >-
        Throwing off the whole library would keep the isle up for another week. The librarian knows it, and has been
        trying to learn it all by heart.
      play: >-
        Visitors are told that slate is lighter than it looks. Losing only half of the books buys three days, which is
        time enough for any other plan.
      learn:
        - A sinking isle's keelstone shows rust if it is tied, chisel marks if robbed, and cracks if burdened.
        - The slates weigh far more than everything else that could be thrown off, people included.
      rolls:
        - trait: mind
          text: choose the half that can go
          cost: the librarian never speaks to you again.
        - trait: persuasion
          text: get the librarian to let the valley learn the slates by heart
          cost: one book must be yours to learn, for 1 fatigue.
      leads:
        - to: keel
          text: A slate shows the plan of the keel chamber, and a way in that needs no key.
        - to: green
          text: The valley has three hundred people who could each learn a slate.
    - id: spire
      title: The church spire
      icon: church
      hours: 4
      read_aloud: The sexton sits astride the weathercock, sighting up along a notched pole. Grit patters on his hat.
      text: The sexton has charted the descent daily, and has a jar of things that have dropped.
      play: >-
        He is glad of company and shares his chart. The roots hide most of the underside, but from here the party can
        see which end hangs lowest.
      learn:
        - The isle hangs lowest at the garden end, where the keel chamber is, right over the church.
        - The isle will touch the weathercock at the second sunset.
      rolls:
        - trait: perception
          text: pick out a safe climb from the spire to the keel chamber
          cost: a falling stone costs 2 damage.
        - trait: survival
          text: work out which houses must be emptied first
          cost: you are out by one street.
      leads:
        - to: keel
          text: From here you can see a crack overhead, with the blue light of the keel chamber behind it.
        - to: forge
          text: He says that the smith has hardly slept since spring, and should be asked why.

  fight:
    name: The isle's edge
    icon: floating-platforms
    scene: garden
    host: villagers
    leader: reeve
    way_out: the keel stair
    crowd: frail elves
    when:
      - >-
        The villagers climb from the ridge into the garden on the second afternoon. They are frightened people, and
        killing them costs 2 reputation.
      - On the second afternoon the farmers storm the garden. Killing any of these frightened people costs 2 reputation.
    read_aloud:
      - >-
        Ladder tops stick up along the edge, and the first farmers are over. They are green with vertigo and very
        determined.
      - >-
        They have come in their harvest clothes, roped together. They start with the statues, and are already looking
        round for something else to throw.
    zones:
      Ladder heads: dangerous
      Cabbage beds: neutral
      Wind harps: sharp
      Colonnade: covered
      Tilting terrace: unstable
      Pergola: elevated
      Stair head: narrow
    goals:
      - face: time-pressure
        text: >-
          The first farmers have roped three ladders fast at {zone} and run on into the garden. The rest are waiting at
          the bottom.
        goal: Cut all three ladders loose before the rest start to climb.
        failure: The whole village swarms up, and throws off whatever it can lift.
        thing: a ladder
        zone: Ladder heads
      - face: defense
        text: The elders were carried to {zone} on their couches, for the breeze, and the mob has found them.
        goal: Keep the mob off the elders until the farmers' nerve fails.
        failure: The elders are thrown off, and the isle does not rise an inch.
        thing: the row of couches
        zone: Colonnade
    foes:
      weak:
        appearance: White as flour, with an empty sack and a rope round the waist.
        wants: the weight off the family's roof.
        secret: Is terrified of the edge, and will not let go of the rope.
        quote: It's them or the barley. Isn't it?
      regular:
        appearance: A coat that is mostly pockets, full of wire snares. {They} {pegs|peg} one down every few steps.
        wants: something worth carrying down.
        secret: Has traded with the elves all year, and is owed money.
        quote: Start with the heavy ones.
      strong:
        wants: it done quickly, before anyone thinks.
        secret: Would stop at once for anyone with a workable plan.
        quote: I take no pleasure in this. Lift on three.
      powerful:
        appearance: The village's harvest effigy, twelve feet of plaited barley, has come alive and followed the mob.
        wants: the sun back on the fields.
        secret: It is only straw. In this wind, any shove that works sends it two zones.
        quote: (A dry rustle, like a bad harvest.)
    tellings:
      - face: wind
        text: The wind comes straight over the edge, with nothing to stop it.
      - face: quake
        text: Lumps of the isle's rim are breaking away underfoot.
      - face: tools
        zone: Cabbage beds
        text: The gardener's hoes and forks stand in {zone}.
      - face: structure
        zone: Cabbage beds
        text: A marble wind god leans over {zone}, already off its plinth.
      - face: reinforcements
        text: More farmers keep coming up on ropes, without waiting for a ladder.
      - face: gear
        text: They have sharp hay grapnels from their own barns, and ropes to swing on.
      - face: key-target
        text: They take their lead from {leader}, and would be glad to be told to stop.
    spoils:
      - Forty yards of good rope.
      - Somebody's lunch, and the key of the tithe barn.

  search:
    name: The chart room
    icon: compass
    scene: house
    keeper: helm
    read_aloud:
      - The charts are of winds, and stir by themselves. A hammock hangs well out of true.
      - Everything loose has slid to one corner. A plumb line hangs from the ceiling at a shocking angle.
    goal: Find what the pilot knows about the sinking.
    objects:
      - Chart table
      - Instrument case
      - Rack of logs
      - Hammock
      - Locker under the floor
      - Brass orrery
    prize: "{cause.prize}"
    failure:
      - Unless won over, the pilot has you lowered to the ground. You must climb back, or wait for the ladders.
      - Unless won over, the pilot sends you down in the basket, and you must find another way up.
    information:
      - >-
        The course for a mountain ledge where the isle could have rested. It is two miles off, which is one mile too
        far to push.
      - The pilot's apology to the valley, in its fortieth draft and still unsent.
      - A list of what everything on the isle weighs. The people come to almost nothing.
    secrets:
      - A feather charm that will stop one fall.
      - The pilot's plan to go down with the isle, and a list of who is not to be told.
    traps:
      - a bottled gale, loosely corked
      - a brass instrument that has slid to the very edge of its shelf
      - a glass pane in the floor, cracked across
      - a pair of dividers, points up
      - a sounding lead that swings loose on its line

  endings:
    - title: The villagers
      text:
        - They are still stripping the isle when it lands on their houses. Few of either people survive.
        - They throw off the statues, the furniture and at last some of the elders. It lands all the same.
    - title: The Volari
      text:
        - They dress for dinner and come down with the isle. None of the old ones survives the night.
        - >-
          The young ones want to push the isle onto the next village, and the pilot forbids it. They are still arguing
          when it lands.
    - title: The isle
      text:
        - It becomes a hill, with a spire inside. The survivors of both peoples starve on it together.
        - It breaks its back across the valley, with its waterfall still running. The fields are a marsh by spring.
    - needs: guns
      title: The gunner
      text: "{gunner.name} fires a minute late, as the isle lands. Pieces of it rain on three villages."
    - needs: nest
      title: The Lobo
      text: They wait too long to drop their loose rock, and are crushed. Nobody in {town} knows that they were there.

  stakes:
    - stake: "{name} is owed a share of this year's barley at {town}."
      moment: >-
        In the village, the farmers count {name} as one of their own, and offer {them} a ladder to lead. {name} can
        delay the attack by two hours.
    - stake: "{gardener}, the gardener of {isle}, once saved {name} from a bad fall."
      moment: >-
        In the wind garden, {gardener.name} tells {name} the whole story of the smith's brother, holding nothing back.
    - stake: "{name} has bet a friend that {they} will touch the very bottom of a floating isle."
      moment: >-
        In the keel chamber, someone must hang through the floor and call out the distance to the spire. If {name}
        does it, that wins the bet and a narrative die.
    - stake: >-
        {name} has only now heard of the death of a friend, the brother of {smith}, the smith of {town}.
      moment: >-
        At the smithy, {smith.name} tells {name} of the brother's love for the isle's gardener, and of his fall. The
        smith will then go up with the party.
    - stake: "{name} has promised a friend a copy of a poem that survives only in the library of {isle}."
      moment: >-
        In the fight at the edge, a farmer is about to throw off the slate with the poem on it. If {name} lets it go
        and helps an elf instead, the Volari agree to give up their library.
    - stake: "{name} lately saw a family driven out by its neighbours, and cannot forget it."
      moment: >-
        In the fight at the edge, {name} can spend an action telling the mob what became of that family. One attacker
        leaves for each success in persuasion.
    - stake: "{name} was lately given supper and a bed in the small village a mile west of {town}."
      moment: >-
        In the keel chamber, there is talk of pushing the isle onto the next village. {name} can name the
        people who live there, and so end that plan.
    - stake: Two summers ago {name} saw {isle} pass overhead, and somebody waved.
      moment: >-
        At the helm house, {helm.name} turns out to be the one who waved, and grants {name} one request, even the key
        of the keel chamber.

  handouts:
    - kind: note
      title: The sexton's list of wonders
      scene: green
      heading: Things noticed since the isle came
      text:
        - - Hens lay at all hours. Moss on the south side of everything.
          - The cock has given up. Mushrooms in the pulpit.
        - "{cause.sign}"
        - - The isle sank a foot a day in spring, and now sinks a hundred.
          - I make it sunset tomorrow. I have stopped winding the clock.
      clue:
        - >-
          It is pinned to the church door. The second paragraph has nothing to do with the shade, and leads to the
          cause.
        - It hangs in the church porch. The dark explains the first paragraph, but the second points to the cause.
    - kind: letter
      title: A letter dropped from above
      scene: forge
      heading: To the persons beneath,
      text:
        - - We regret any inconvenience caused by our approach.
          - It has come to our notice that your village is getting larger.
        - - An isle sinks only if it is tied down, or robbed of its stone, or made to carry what belongs below.
          - Our books know three causes, which are a tether, a theft and a burden.
        - - We are confident that the fault is yours, and forgive you.
          - Kindly look into it, or else move.
      signed: The Volari of {isle}
      clue:
        - needs: chain
          text: It landed in the smith's yard. The first of its three causes is the true one.
        - needs: sold
          text: It landed in the smith's yard. The second of its three causes is the true one.
        - needs: burial
          text: The smith found it on the roof. The last of its three causes is the true one.
