- id: sinking-isle
  name: The Sky Is Lower
  text: A floating isle has stopped over a farming valley and is coming down, with its people still on it.
  icon: floating-platforms
  peoples: fertile-lands, free-lands
  title: [The Sky Is Lower, Under the Isle, A Hundred Feet a Day]
  motif:
    - The isle of {isle} is sinking onto {town}, and neither people will leave home.
    - In two days the isle of {isle} will land on {town}, with both peoples still at home.

  details:
    town: [Fallowdale, Underhay, Sunny Bottom, Mickle Furlong]
    isle: [Ileth, High Serein, Lark's Landing, Aumery]
    debris: [a marble sundial, half an orchard, a stone bench with a book on it]
    cause:
      - id: chain
        tags: chain
        text: >-
          In last year's drought {smith}, the smith, harpooned the isle and chained it, so that its waterfall would
          water the valley. It worked. But a tethered isle sickens, and the chain is winding itself in.
        cure: Cutting the chain lets it rise and takes the water away. The loose end will fall across the village.
        forge: The smith bought every scrap of iron in the valley last year, and has nothing to show for it.
        house: The isle stopped with a jolt, at night, and has leaned ever since towards its waterfall.
        graves: >-
          The gardener has felt a thrumming in the ground, like a plucked string.
        keel: >-
          The keelstone is whole and straining upward. A barbed iron head is buried beside it, and the chain runs down
          inside the waterfall.
        prize: The helmsman's soundings, which show a pull from one spot on the ground. The spot is behind the smithy.
        sign: The waterfall rings when you throw a stone at it.
      - id: sold
        tags: sold
        text: >-
          {helm}, the helmsman, has been chipping off the keelstone that holds the isle up and selling it, to buy food
          for a people too proud to notice that they are poor. One piece too many has gone.
        cure: >-
          The pieces could be put back. The valley bought them, and they are what lifts its water, its ploughs and its
          lame.
        forge: >-
          The smith has been setting chips of a blue stone into buckets, ploughs and crutches. A hooded elf brings
          them.
        house: >-
          The isle grows little and makes nothing, yet it never runs out of flour. The helmsman does the accounts
          alone.
        graves: The gardener hears a chisel at night, from below.
        keel: The keelstone is the shape of an apple core. The chisel lying by it has the helm's crest.
        prize: The helmsman's private accounts, with so many ounces of keel against so many sacks of flour.
        sign: The miller's bucket has to be tied down at night.
      - id: burial
        tags: burial
        text: >-
          The Volari give their dead to the wind. {gardener}, the gardener, loved someone from the valley, and has
          buried the body on the isle in valley earth. Earth wants to go home, and the grave now weighs as much as a
          hill.
        cure: >-
          Giving the body to the wind or the ground lifts the isle. Both peoples refused it a funeral, and without one
          the gardener will go over the edge with it.
        forge: >-
          The smith's brother used to climb up there, and died in spring. His grave in the valley was refused, and the
          body vanished.
        house: The isle is down by the stern, where the garden is. Marbles roll there from every room.
        graves: >-
          One bed is of brown earth, on an isle where all soil is white. It has sunk a yard, and no stranger can lift
          a crumb of it.
        keel: The keelstone is whole, and cracking under a load from directly beneath the garden.
        prize: >-
          The helmsman's note of the gardener's request for a burial, and of the refusal. The sinking began nine days
          later.
        sign: Somebody has been stealing earth from the churchyard.
    twist:
      - id: guns
        tags: guns
        text: >-
          {gunner} has brought a siege gun from the valley's lord, and means to break the isle up before it can land.
      - id: nest
        tags: nest
        text: >-
          A Lobo clan lives on the underside, unknown to both peoples. {climber} speaks for sixty who will be crushed
          first.

  cast:
    - id: reeve
      role: The farmers' leader
      icon: pitchfork
      authority: executive
      tier: strong
      weapon: Hayfork
      appearance:
        - Has a permanent crick from looking up, and wears a saucepan outdoors.
        - Pale as a cellar shoot. {They} {carries|carry} a dead seedling to show people.
      wants:
        - the harvest saved, with or without the elves.
        - to stay at the head of the mob, so as to slow it.
      secret:
        - Has already bought land in the next valley.
        - Was taken up to the isle as a sick child, and cured there.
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
          text: Has made the mob's grappling hooks so that they will straighten under load.
      quote:
        - needs: chain
          text: It seemed a good idea in the drought. Most things did.
        - I only make what people ask for.
        - needs: "!chain"
          text: Hooks, they want. Last year it was hinges.
    - id: helm
      role: The helmsman
      icon: ship-wheel
      people: volari
      authority: privileged
      appearance:
        - Blue, stately and short of breath, in a robe that has been turned twice.
        - Keeps one hand on a wheel that has done nothing for a year.
      wants:
        - "{isle} aloft with its dignity intact."
        - the old ones never to learn how bad it is.
      secret:
        - needs: sold
          text: Has one chip left, and was saving it for the funeral feast.
        - needs: "!sold"
          text: Could have steered clear of the valley, and was asleep.
      quote:
        - We are not falling. We are visiting.
        - I have seen six isles go down. One does not get better at it.
    - id: gardener
      role: The gardener
      icon: watering-can
      people: volari
      appearance:
        - The only elf here with dirty nails. {They} {speaks|speak} the valley's dialect, with its swear words.
        - Wears a farmer's straw hat, much too wide, and will not say whose.
      wants:
        - the two peoples to sit down to one meal.
        - needs: "burial"
          text: to be left alone with the garden.
      secret:
        - needs: burial
          text: Knows what the grave is doing, and keeps meaning to act tomorrow.
        - needs: "!burial"
          text: Loved the smith's dead brother, and has been passing warnings to the smith.
      quote:
        - Things come down. It is what they are for.
        - He said that it would never work, and then he climbed up anyway.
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
      wants: a new overhang for sixty.
      secret: The clan's burrows have loosened a third of the rock, and it could be dropped.
      quote: You call it the bottom. We were here first.

  premise:
    - >-
      A year ago the floating isle of {isle} stopped above {town}. Now it is coming down, and in two days it will
      land. The farmers blame the elves, the elves blame the farmers, and both will talk to the party.
    - >-
      It has been dusk in {town} all summer, because there is an island over it and getting nearer. The Volari who
      live up there have let down a basket, with a request for someone impartial.
  truth:
    - "{cause}"
    - - >-
        The isle will touch the church spire at the second sunset. Ninety Volari live on it, and their old ones cannot
        breathe on the ground.
      - >-
        The isle lands in two days. The valley's whole harvest is under it, and the elder Volari will die in the thick
        air.
    - - >-
        The villagers plan to go up and throw things off until it rises, and will not stop at the furniture.
      - A party of farmers is building ladders, meaning to lighten the isle by force.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        The isle can also be steered once, either into the lake, which drowns it, or onto the next village, which is
        smaller.
      - Throwing off the Volari's library would buy a week, but it is all that is left of six other isles.
  start:
    - >-
      The party is on the valley road when {debris} lands beside them. An elf follows, tangled in a kite, and comes
      down in a tree. Farmers are running up with pitchforks, and the branch is cracking.
    - >-
      A basket is hanging over the village green with an elf in it, reading out an apology. Someone has set fire to
      the rope. Far above, {debris} slides off the edge.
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
        - The ladders are long enough. {reeve.name} asks the party for an answer.
        - The farmers take the elves' messenger hostage. Their price is the basket that goes up to the isle.
    - title: Second afternoon
      text:
        - The villagers storm the isle. Run the fight.
        - The mob comes over the edge with sacks and torches. Run the fight if the party is up there.
    - title: Second sunset
      text:
        - The isle settles on {town} like a hen. Everyone still beneath it dies.
        - The spire goes in, and the keelstone breaks. The isle will never fly again.

  scenes:
    - id: green
      title: The village in the shadow
      icon: village
      who: [reeve]
      read_aloud:
        - >-
          Lamps are burning at noon. Overhead, where the sky should be, roots hang down from a mile of rock, and a
          waterfall comes out of it.
        - The barley is white and a yard too long. Everyone walks with a stoop, although there is still some room.
      text:
        - "{reeve.name} can hold the village back for a day and a half, and offers the party a ride up in the trading basket."
        - >-
          The village will not leave its harvest. {reeve.name} wants the party to go up and come back with someone to
          blame.
      play:
        - >-
          If the party saves the elf, the isle trusts them and the village grumbles; if they stand by, it is the other
          way round. Either way {reeve.name} asks them to find out why it is sinking. The smith, the helmsman and the
          gardener have all been behaving oddly since spring.
        - >-
          The elf, once safe, begs the party to come up and talk to the helmsman. {reeve.name} agrees to hold the
          ladders back until the second afternoon. Neither side will evacuate, since the farmers would starve without
          the harvest and the old elves would suffocate.
      learn:
        - - The isle ended the drought when it came, and was popular until it began to sink.
          - For most of the year the two peoples traded happily. The sinking started in spring.
      rolls:
        - trait: dexterity
          text:
            - get the elf down alive
            - catch the elf before the ground does
          cost:
            - you are now known as the elves' friend.
            - the farmers mark you as a traitor.
        - trait: intimidation
          text: [send the pitchforks home, make the farmers back off]
          cost: [they go and fetch more people., they return with their cousins.]
      leads:
        - to: forge
          text:
            - The ladders are being shod at the smithy.
            - The farmers say that the smith knows more about the isle than anyone, and will not talk.
        - to: house
          text:
            - A trading basket on a rope goes up to the helm house.
            - The elf offers to take the party up to the helmsman.
        - to: battery
          text: Oxen are dragging a siege gun up the hill, under the lord's banner.
    - id: forge
      title: The smithy
      icon: anvil
      who: [smith]
      read_aloud:
        - The forge stands at the foot of the waterfall, in a permanent drizzle. Grappling hooks are cooling in rows.
        - The yard has been picked clean of scrap. On the wall hangs a climber's harness, with a wreath on it.
      text:
        - "{smith.name} knows the isle better than anyone below, and hates to be asked why."
        - "{smith.name} is arming the mob as slowly as possible."
      play:
        - needs: chain
          text: >-
            {smith.name} keeps between the party and the waterfall. If they look behind it, they find the chain and
            its winch, and the smith confesses; it can be cut only at the top, in the keel chamber.
        - needs: "!chain"
          text: >-
            The smith did not cause this. If pushed, {smith.name} tells of the dead brother and his elf, and gives the
            party his climbing harness and a message for the gardener.
      learn:
        - "{cause.forge}"
        - - The mob will go up its ladders on the second afternoon.
          - The smith's brother died in spring, in a fall from the isle.
      rolls:
        - trait: technology
          text:
            - rig a winch that could move people or stone in time
            - build a hoist between the valley and the isle
          cost:
            - it needs the church bell for a weight.
            - the church must give up its bell.
        - trait: persuasion
          text: get the smith talking about the isle
          cost: the smith goes up alone tonight.
      leads:
        - to: garden
          text:
            - The smith has a message for the gardener.
            - The smith says that the only elf worth asking is the gardener.
        - to: keel
          text:
            - The smith's brother knew a way up from beneath.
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
        - The great wheel has cobwebs on it. Through the floor, which is glass, you can see a woman pegging out washing.
      text:
        - "{helm.name} serves seven very small courses, and denies that there is a crisis."
        - "{helm.name} will discuss any remedy that involves no apology. The chart room is closed to guests."
      play:
        - needs: sold
          text: >-
            {helm.name} says that the keel is sacred and may not be seen. Shown the accounts, the helmsman confesses,
            and will beg the valley for the pieces if the party makes the approach first.
        - needs: "!sold"
          text: >-
            The helmsman did not cause this, but has worked out the cause and is too proud or too kind to say it. If
            pushed, {helm.name} gives the party the key of the keel chamber.
      learn:
        - "{cause.house}"
        - - The isle is held up by a single keelstone, in a chamber at its root.
          - Thirty of the Volari are too old to breathe at ground level.
      rolls:
        - trait: persuasion
          text:
            - get the young ones sent down to safety
            - have the young elves lowered to the valley
          cost:
            - the old take it as a death sentence, and stop eating.
            - their elders give up hope.
        - trait: medicine
          text:
            - help the elders to bear the low air
            - ease the old elves' breathing
          cost: [it works for half of them., only half of them respond.]
      leads:
        - to: keel
          text:
            - Only the helmsman may visit the keel.
            - An elder lets slip that the trouble could be seen at once from the keel chamber.
        - to: garden
          text:
            - The gardener has stopped coming to meals.
            - The helmsman calls the gardener a bad influence, who has friends below.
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
        - Harps stand among the white flower beds for the wind to play. They have all gone flat.
      text:
        - needs: burial
          text: "{gardener.name} is the one elf who will talk plainly, except about one corner of the garden."
        - "{gardener.name} knows both peoples and could speak for either, if given a reason to live."
        - needs: "!burial"
          text: "{gardener.name} is the one elf who will talk plainly, and is glad to be asked."
      play:
        - needs: burial
          text: >-
            {gardener.name} stands in front of the brown bed. Only the gardener can lift the body, and will do it if
            both peoples agree to attend a proper funeral.
        - needs: "!burial"
          text: >-
            The gardener did not cause this, and is mourning the smith's brother. Asked for help, {gardener.name}
            shows the party the stair to the keel and will interpret between the two peoples.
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
            - vertigo, and a splinter.
            - the drop gets into your head, as a splinter.
        - trait: persuasion
          text:
            - bring the gardener down to face the village
            - get the gardener to speak to the farmers
          cost: [somebody throws a stone., one of them throws a stone.]
      leads:
        - to: keel
          text:
            - A stair behind the compost leads into the rock.
            - The gardener says that the isle's roots all meet in the keel chamber, under the garden.
        - to: forge
          text:
            - The gardener asks how the smith is bearing up.
            - The gardener has a keepsake of the smith's brother, and wants it taken down.
        - to: roots
          text: Cabbages keep vanishing over the edge, and there are small handprints on the underside.
    - id: keel
      title: The keel chamber
      icon: floating-crystal
      final: true
      who: [helm, gardener]
      read_aloud:
        - >-
          A blue stone is pressed against the ceiling of the cave, holding up everything. Near it your hair rises and
          your pack weighs nothing.
        - The chamber groans like a ship. Through cracks in the floor you can see a weathercock, quite close.
      text:
        - From here the isle can be freed, mended or given its one last push. Whoever pushes chooses where it falls.
        - Both peoples will end up here. A hand on the stone can steer the isle once, about a mile.
      play:
        - >-
          If the party removes the cause, the isle rises within the hour, and they must face whoever paid for it. If
          they steer it, ask where, and describe the landing. If time runs out, a group roll gets either the village
          or the elders clear, but not both.
        - >-
          Mending the cause takes three successes with any fitting traits while the floor tilts, and each failure
          drops the isle on something. Steering takes one success in arcana or athletics. Afterwards, have both
          peoples ask the party who was to blame.
      learn:
        - "{cause.keel}"
        - - The isle can be pushed about a mile, once.
          - The lake is half a mile east, and the next village a mile west.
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
            - The elders on the terrace must be tied to their couches before the isle moves.
    - id: battery
      title: The gun on the hill
      icon: cannon
      needs: guns
      who: [gunner]
      read_aloud: >-
        A bronze gun as long as a barn points almost straight up. Somebody has chalked a rude word in Volari on the
        ball.
      text: "{gunner.name} fires just before the second sunset, unless shown an order or a better target."
      play: >-
        The gunner is delighted to explain the plan and cannot hear objections. A written order, a wet fuse or a more
        interesting target will each stop the shot.
      learn:
        - With a quarter of the powder, one shot could cut or knock off any single thing on the isle.
        - With the full charge, a hit would break the isle into pieces that fall on three villages.
      rolls:
        - trait: deception
          text: countermand the order
          cost: the lord will want your heads.
        - trait: sleight-of-hand
          text: spoil the powder
          cost: the gunner has one dry charge left, and hurries.
      leads:
        - to: keel
          text: The gunner would love to know where the keel is.
        - to: green
          text: The village is paying for the powder.
    - id: roots
      title: The underside
      icon: bat
      needs: nest
      who: [climber]
      read_aloud: >-
        Among the hanging roots are hammocks, ladders and a small upside-down shrine. A great many ears turn towards
        you.
      text: The Lobo have seen everything that happens under the isle, and will tell it for a promise of a home.
      play: >-
        {climber.name} wants the promise from the farmers' leader or the helmsman in person. Given that, the clan
        names the cause and lends sixty pairs of hands.
      learn:
        - They can carry anyone to any part of the rock in minutes.
        - They hear every sound in the keel chamber, and know what is wrong there.
      rolls:
        - trait: athletics
          text: get about down here unaided
          cost: a fall is stopped by your ankle, for a physical status.
        - trait: persuasion
          text: get the cause out of them on your own word
          cost: if no home is found, sixty Lobo will follow you about.
      leads:
        - to: keel
          text: Their burrows open into the keel chamber.
        - to: green
          text: They have their eye on the tithe barn's rafters.
    - id: library
      title: The library
      icon: bookshelf
      hours: 3
      read_aloud: Shelves climb out of sight. The books are made of slate.
      text: It weighs enough to buy a week. The librarian knows it, and has been trying to learn it all by heart.
      play: >-
        The librarian hides the weight from visitors. Throwing off half the slates buys three days, which is time
        enough for any other plan.
      learn:
        - Every isle that fell was tied, robbed or burdened. The signs of each are listed.
        - The slates weigh as much as everything else that could be thrown off.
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
          text: The valley has three hundred people who could each learn a page.
    - id: spire
      title: The church spire
      icon: church
      hours: 4
      read_aloud: The sexton sits astride the weathercock, sighting up along a notched pole. Grit patters on his hat.
      text: He has charted the descent daily, and has a jar of things that have dropped.
      play: >-
        The sexton is glad of company and shares his chart. From here the party can see which part of the isle is
        being dragged down.
      learn:
        - The isle hangs lowest at one point, and the trouble is right above it.
        - The isle will touch the weathercock at the second sunset.
      rolls:
        - trait: perception
          text: fix the spot exactly
          cost: a falling stone costs 2 damage.
        - trait: survival
          text: work out which houses must be emptied first
          cost: you are out by one street.
      leads:
        - to: keel
          text: From here you can see a crack in the isle's root, with blue light behind it.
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
        The villagers come up their ladders on the second afternoon. They are frightened people, and killing them
        costs 2 reputation.
      - On the second afternoon the farmers storm the garden. Killing any of these frightened people costs 2 reputation.
    read_aloud:
      - >-
        Ladder tops appear along the edge, one after another. The first face over is green with vertigo and very
        determined.
      - >-
        They have come in their harvest clothes, roped together. They start with the statues, and then one of them
        picks up a chair with someone in it.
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
        text: Three ladders are hooked on at {zone}, and the whole village is waiting at the bottom.
        goal: Unhook all three before the rest start to climb.
        failure: The mob has the isle, and starts throwing things off.
        thing: a ladder
        zone: Ladder heads
      - face: defense
        text: The mob has found the elders, who have been carried on their couches to {zone}.
        goal: Keep the mob off the elders until the farmers' nerve fails.
        failure: The elders go over, and the isle does not rise an inch.
        thing: the row of couches
        zone: Colonnade
    foes:
      weak:
        wants: the weight off the family's roof.
        secret: Is terrified of the edge, and will not let go of the rope.
        quote: It's them or the barley. Isn't it?
      regular:
        wants: something worth carrying down.
        secret: Has traded with the elves all year, and is owed money.
        quote: Start with the heavy ones.
      strong:
        wants: it done quickly, before anyone thinks.
        secret: Would stop for any plan with a number in it.
        quote: I take no pleasure in this. Lift on three.
      powerful:
        wants: the sun back on the fields.
        secret: It blows about badly at this height.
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
        zone: Colonnade
        text: A marble wind god leans over {zone}, already off its plinth.
      - face: reinforcements
        text: More heads keep appearing over the edge.
      - face: gear
        text: They have the smith's grapnels, and the ropes to go with them.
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
      - >-
        The charts are of winds, and stir by themselves. There are pale patches on the walls where valuables used to
        hang.
      - Everything loose has slid to one corner. A plumb line hangs from the ceiling at a shocking angle.
    goal: Find what the helmsman knows about the sinking.
    objects:
      - Chart table
      - Instrument case
      - Rack of logs
      - Hammock
      - Locker under the floor
      - Brass orrery
    prize: "{cause.prize}"
    failure:
      - Unless won over, the helmsman has you lowered to the ground and draws up the basket.
      - Unless won over, the helmsman sends you down in the basket and does not let it down again.
    information:
      - >-
        The course for a ledge where the isle could rest unharmed. It is two miles off, twice as far as the isle can
        be pushed.
      - A draft of an apology, in its fortieth version.
      - The weight of everything on the isle, people included.
    secrets:
      - A chip of keelstone that will stop one fall.
      - The helmsman's plan to go down with the isle, and a list of who is not to be told.
    traps:
      - a bottled gale, loosely corked
      - a brass instrument that has slid to the very edge of its shelf
      - a pane of the glass floor, cracked across
      - a pair of dividers, points up

  endings:
    - title: The villagers
      text:
        - They strip the isle bare, and are standing on it when it lands on their houses. Few of either people survive.
        - They throw off the statues, the books and at last the elders. It lands all the same.
    - title: The Volari
      text:
        - They dress for dinner and come down with the isle. None of the old ones survives the night.
        - >-
          The young ones seize the keel chamber and drop the isle on the next village. Forty people there get no
          warning.
    - title: The isle
      text:
        - It becomes a hill, with a spire inside. The two peoples starve on it together.
        - It breaks its back across the valley and dams the river. The valley is a lake by spring.
    - needs: guns
      title: The gunner
      text: "{gunner.name} turns one falling rock into nine. They land on three villages."
    - needs: nest
      title: The Lobo
      text: >-
        They cut their third of the rock loose, over the village, to save the rest. The isle rises, and half of {town}
        is flattened.

  stakes:
    - stake: "{name} has put every coin into this year's barley at {town}."
      moment: >-
        In the village, the farmers tell {name} the hour of the attack and ask {them} to lead a ladder. {name} can
        delay it by half a day.
    - stake: "{gardener} once caught {name} at the end of a long fall."
      moment: In the wind garden, {gardener.name} tells {name} the truth about the smith's brother, with no roll.
    - stake: "{name} is terrified of heights, and was hired before anyone mentioned the job."
      moment: >-
        In the keel chamber, the vital spot is out over the drop and {name} is nearest. Doing it despite the fear
        earns a narrative die.
    - stake: "{name} was a friend of {smith}'s brother, and has only now heard of his death."
      moment: >-
        At the smithy, {smith.name} tells {name} how the brother died and that he loved the isle's gardener. The smith
        will then go up with the party.
    - stake: The library of {isle} holds the only record of {name}'s family.
      moment: >-
        In the fight at the edge, the book of {name}'s family is in the first armful to be thrown. If {name} lets it
        go to save an elder, the Volari will give up the rest.
    - stake: "{name} has been driven out of a home by neighbours."
      moment: >-
        In the fight at the edge, {name} can spend an action telling the mob what it is to be driven out. One attacker
        leaves for each success in persuasion.
    - stake: "{name} has an aunt in the next village, the small one."
      moment: >-
        In the keel chamber, someone proposes steering onto the next village. {name} can name the people who live
        there, and so end that plan.
    - stake: As a child {name} saw {isle} pass overhead, and somebody waved.
      moment: >-
        At the helm house, {helm.name} turns out to be the one who waved, and grants {name} one request, even the key
        of the keel.

  handouts:
    - kind: note
      title: The sexton's list of wonders
      scene: green
      heading: Things noticed since the isle came
      text:
        - - Hens lay at all hours. Moss on the south side of everything.
          - The cock has given up. Mushrooms in the pulpit.
        - "{cause.sign}"
        - - It fell a foot a day in spring, and now falls a hundred.
          - I make it two days. I have stopped winding the clock.
      clue:
        - The middle entry has nothing to do with the shade, and leads to the cause.
        - One wonder is not explained by the dark. Following it up finds the cause.
    - kind: letter
      title: A letter dropped from above
      scene: forge
      heading: To the persons beneath,
      text:
        - - We regret any inconvenience caused by our approach.
          - It has come to our notice that your village is getting larger.
        - - An isle sinks only if it is held, or lessened, or made to carry what belongs below.
          - Our books know three causes, which are a tether, a theft and a burden.
        - - We are confident that the fault is yours, and forgive you.
          - Kindly look into it, or else move.
      signed: "{helm}, at the helm of {isle}"
      clue:
        - It names the three possible causes.
        - One of the three is true, and each can be checked in a different place.
