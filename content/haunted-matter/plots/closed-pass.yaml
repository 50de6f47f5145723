- id: closed-pass
  name: Every Road Leads Back
  text: Nobody can leave a snowbound hospice, because the god of roads has found a prisoner under her roof.
  icon: mountain-road
  tags: confinement, animal-harm, disease
  peoples: free-lands, wedge, tribunal
  title: [Every Road Leads Back, Aria's Door, The House at the Top of the Pass]
  motif:
    - While anyone is held in {house} against their will, Aria lets nobody off the pass.
    - Somebody under the roof of {house} is a prisoner, and Aria will let no guest go until that ends.

  details:
    house: [the Last Lamp, the Hospice of the Open Door, Pilgrim's Saddle, the House of Boots]
    guests: [thirty, forty-two, twenty-six]
    food:
      - a sack of oats and a cheese
      - six hams, five of them wooden
      - the mules' barley and some candles
    cause:
      - id: cellar
        tags: cellar
        text: >-
          Three are shut away here. A bride and a crated beast agree to it. {sibling}, the warden's cousin, carries the
          spotted fever without falling ill, and has lived nine years in the cellar. Six nights ago {sibling.they}
          asked to leave, and the warden padlocked the door.
        cure: >-
          Unlocking the cellar opens the roads. {sibling.name} means to go down to the city, and the fever will go too.
        vault: >-
          {sibling.name} is cheerful while the warden listens. Alone, {sibling.they} {sibling.shows|show} the hole that
          {sibling.they} began to dig when the door was padlocked, six nights ago.
        room: The bride hates the match and chose it anyway. She has her own key, and shows it.
        stall: The crate's latch is on the inside. The calf is shy, and likes the journey.
        top: The vane has bent on its spindle to point down at the cellar.
        prize: >-
          The god's own guest book, which writes itself. Six nights ago it struck out "guest" beside {sibling.name}'s
          name and put "prisoner".
        door: the cellar
        hint: One who stayed willingly for years is willing no longer.
      - id: bride
        tags: bride
        text: >-
          Three are shut away here. The warden's infectious cousin and a crated beast agree to it. The third is a
          bride, on her way to a marriage that will end a war. Six nights ago she said no, and her escort, {escort},
          took her boots and locked her in.
        cure: Freeing the bride opens the roads. Unless talked round she will go home, and two valleys will fight again.
        vault: "{sibling.name} asked for the lock nine years ago, and keeps a key on the inside."
        room: >-
          The bride says that she is honoured, in the same words each time. She is barefoot, and the window has been
          nailed shut.
        stall: >-
          The crate's latch is on the inside. On one of its night walks the calf dug a pair of lady's boots out of the
          midden, and it now sleeps on them.
        top: The vane points at the shutters of the best bedroom.
        prize: >-
          The god's own guest book, which writes itself. It lists everyone in the wedding party as "traveller" except
          the bride, who is down as "prisoner".
        door: the best bedroom
        hint: One of you travelled willingly as far as this house, and is willing no longer.
      - id: crate
        tags: crate
        text: >-
          Three are shut away here. A bride and the warden's infectious cousin agree to it. The third is an Uurundi
          calf, a sacred beast that grows orbs of power. {trader}, the carrier, stole it, and nailed up its crate here
          six nights ago when it tried to run home.
        cure: >-
          Freeing the calf opens the roads. Its orbs were to drive the pumps of the city below, which floods every
          spring.
        vault: >-
          {sibling.name} asked for the lock nine years ago, and keeps a key on the inside. At night {sibling.they}
          {sibling.hears|hear} something crying in the stable.
        room: >-
          The bride has her own key and means to go through with the wedding. Each night she sees a blue light flaring
          in the stable, in time with a sound of kicking.
        stall: The crate is nailed shut and its slats are gnawed from within. A wet blue eye looks out at the door.
        top: The vane points at the stable roof.
        prize: >-
          The god's own guest book, which writes itself. It lists one more guest than the warden does, as "calf, in the
          stable, prisoner".
        door: the stable
        hint: You have left one of my guests out of your count.
    twist:
      - id: butcher
        tags: butcher
        text: >-
          One guest, {general}, is a general who once burned a town, and is travelling in disguise. Those who have
          guessed are sure, wrongly, that this is the god's grievance.
      - id: lodger
        tags: lodger
        text: >-
          {guide}, the mountain guide, knows who the prisoner is and says nothing, because {guide.they} will be hanged
          at the foot of the pass.

  cast:
    - id: warden
      role: The warden
      icon: key
      authority: executive
      appearance:
        - Has the legs of a lifelong walker, and has not left the pass for nine years.
        - Counts the bowls twice at every meal and carries one away under a cloth.
      wants:
        - every guest out alive, and the cellar left alone.
        - someone else to decide what must be done.
      secret:
        - needs: cellar
          text: Knows the god's law perfectly well, and has been praying for an exception.
        - needs: "!cellar"
          text: >-
            Fears that {sibling.name} only pretends to be content and is the cause, and has begun to think of poison.
      quote:
        - Nobody is turned away. It is the leaving that we are having trouble with.
        - Some doors are kinder left shut.
    - id: sibling
      role: The one in the cellar
      icon: cellar-barrels
      kin: warden
      appearance:
        - Pale, healthy and starved of talk. {They} {stands|stand} well back from the grating.
        - Knows every guest by their footsteps, and has given them all names.
      wants:
        - to hear about anywhere else.
        - to hold somebody's hand again without killing them.
      secret:
        - Gave the fever to both parents and a village, nine years ago.
        - Recites each night the names of the villagers who caught the fever from {them} and died.
      quote:
        - Not too close. Now, tell me about the sea.
        - You are the one with the loose heel, aren't you?
    - id: escort
      role: The bride's escort
      icon: black-knight-helm
      tier: strong
      authority: privileged
      weapon: Sword
      appearance:
        - Carries the peace treaty everywhere in an oilskin, and eats standing up.
        - Scarred and grey, with a wedding favour pinned on like a wound dressing.
      wants:
        - the bride delivered by the new moon.
        - never to bury another soldier.
      secret:
        - needs: bride
          text: Has known the bride from the cradle, and now cannot meet her eye.
        - needs: "!bride"
          text: Hates the price of the peace, and once offered the bride a way out. The bride refused.
      quote: [Nine hundred dead. One wedding., Her ladyship tires easily.]
    - id: trader
      role: The carrier
      icon: wooden-crate
      weapon: Crowbar
      appearance:
        - Sleeps in the stable by choice, and has blue stains on both cuffs.
        - Jumpy and obliging, with a waybill that says "turnips".
      wants:
        - the load kept hidden from the other guests.
        - nobody to look in the crate and see dinner.
      secret:
        - needs: crate
          text: Stole the calf from its mother, because {their} own street is the first to flood.
        - needs: "!crate"
          text: Has grown so fond of the calf that {they} took the long road, to put off delivering it.
      quote:
        - Turnips settle. That is the noise.
        - needs: crate
          text: Have you ever seen a street after the river has been through it?
    - id: general
      role: The quiet guest
      icon: hood
      needs: butcher
      tier: regular
      weapon: Walking staff
      appearance: Old and straight-backed. {They} {has|have} been giving away most of {their} ration.
      wants: to reach the town {they} burned, and be tried there.
      secret: Would walk out to the wolves if asked politely.
      quote: It may well be me. It usually is.
    - id: guide
      role: The mountain guide
      icon: mountain-climbing
      needs: lodger
      people: lobo
      appearance: Plump with other people's blankets, and the only person here who is sleeping well.
      wants: the roads to stay shut a few days more.
      secret: Let the duke fall on purpose, cutting the rope to save three other climbers.
      quote: Where is everyone in such a hurry to get to?

  premise:
    - >-
      For six days everyone who has walked away from {house}, the god Aria's mountain refuge, has arrived back at its
      door. There are {guests} people inside, and the food is nearly gone.
    - >-
      High on the pass stands {house}, where the god Aria shelters travellers. For six days it has been possible to
      arrive but not to leave, and {guests} people are going hungry.
  truth:
    - "{cause}"
    - - >-
        Aria, god of travel, has one law, that nobody is kept. She has bent the road into a shrinking loop until it is
        obeyed, forgetting that people eat.
      - >-
        Aria, god of travel, lets nobody be held. She has tied the road in a tightening loop, and thinks that the
        lesson is obvious.
    - - A pack of wolves and wild dogs is caught in it too, and has finished the goats.
      - The loop has also trapped wolves and wild dogs, who have eaten the last goat.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - The god would be equally satisfied if the prisoner freely agreed to stay, or died.
      - The prisoner's honest consent would do just as well. So would the prisoner's death.
  start:
    - >-
      At dusk the party presses on past the hospice to save a day. An hour downhill they see a light, and it is the
      same door. Wolves are closing in, and the people inside are arguing about whether to admit more mouths.
    - >-
      As the party reaches the door at nightfall, a man staggers out of the snow, paying out a rope. He bursts into
      tears, for its other end is tied to this same doorpost. Wolves are following him, and the guests are arguing
      about whether to let anyone in.
  reward:
    - The guests have put 4 treasures in a hat for whoever gets them down.
    - The warden offers a pair of Aria's sandals, worth 3 treasures to any pilgrim.

  countdown:
    - title: First night
      text:
        - The larder holds only {food}. Anyone without rations takes 1 fatigue each morning.
        - The larder is down to {food}, under guard. Anyone without rations takes 1 fatigue a morning.
    - title: Next noon
      text:
        - The loop shrinks to half an hour's walk. The guests begin to panic.
        - The road now comes round in half an hour. Fights break out among the guests.
    - title: Second night
      text:
        - The wolves come over the yard wall. Run the fight.
        - The pack gets into the yard, having nowhere else to hunt. Run the fight.
    - title: Second dawn
      text:
        - >-
          The guests put the party out in the snow, to see if it helps. When it does not, they take axes to all three
          shut doors.
        - >-
          The guests turn out the newest arrivals, to no effect. Then they fetch axes and start on the cellar, the
          bedroom and the crate.

  scenes:
    - id: hall
      title: The common room
      icon: fireplace
      final: true
      who: [warden, escort]
      read_aloud:
        - >-
          Inside, they have burned the benches and started on the banisters. Over the hearth some words are carved,
          with a last line written in frost.
        - >-
          Inside, a map of the pass has been corrected so often that it is now a circle. Beside it, over the hearth, a
          line of frost has been added to a carved inscription.
      text:
        - >-
          The guests meet here to argue about whose fault it is, and take the inscription for a mere motto.
          {warden.name} and {escort.name} keep what order there is.
        - >-
          {warden.name} keeps order with a ladle, while {escort.name} needs only a look. The guests are too busy
          blaming each other to think about the inscription.
      play:
        - >-
          The party is let in, grudgingly at worst, and asked to find what has offended Aria. If the prisoner is later
          named here, that prisoner's keeper pleads the cost of letting go, and the guests reach for axes regardless.
          The party can side with the guests, win the prisoner's consent, or find another way to meet the keeper's
          need.
        - >-
          Having let the party in at last, the guests explain that every road comes back, and ask them to find out why.
          Naming the prisoner here sends the whole room off with axes, whatever the prisoner's keeper says, so the
          party may prefer to settle it quietly first.
      learn:
        - - >-
            It began six nights ago, hours after the wedding party and the carrier arrived together. Trays go out daily
            to the cellar, the best bedroom and the stable.
          - >-
            The roads closed on the night that the wedding party and the carrier came. Trays are carried out each day
            to the cellar, the best bedroom and the stable.
      rolls:
        - trait: persuasion
          text:
            - be let in at once, and welcomed
            - have the door opened quickly and with good will
          cost:
            - your rations go into the common pot.
            - you must hand over all your food.
        - trait: influence
          text:
            - be given the right to question anyone
            - keep the guests from meddling in your search
          cost:
            - the guests demand a report at every meal.
            - a guest tags along with you, and gossips.
      leads:
        - to: cellar
          text:
            - Humming comes up through the floor, and the warden will not say who is down there.
            - The warden takes a covered bowl down the cellar steps after every meal.
        - to: bedroom
          text:
            - >-
              Somebody overhead is pacing. The guests say that it is a bride, whom none of them has been allowed to
              meet.
            - The escort takes two suppers upstairs, and lets nobody follow.
        - to: stable
          text:
            - A blue light shows across the yard, where the carrier insists on sleeping.
            - The guests wonder why a load of turnips needs guarding all night.
    - id: cellar
      title: The cellar
      icon: cellar-barrels
      who: [sibling, warden]
      read_aloud:
        - >-
          Behind the empty barrels is a locked door with a grating, and a chalk line on the floor six feet in front of
          it.
        - >-
          The steps smell of vinegar. Past a chalk line and through the grating of a locked door, you see a snug room
          papered with travellers' maps.
      text:
        - >-
          {sibling.name}, the warden's cousin, carries the spotted fever without falling ill, and crossing the chalk
          line gives a physical status. {warden.name} admits the truth once the door is found, and tries to sit in on
          any talk.
        - >-
          Whoever crosses the chalk line takes a physical status from the spotted fever, which {sibling.name} carries
          unharmed. {warden.name} hurries down, owns up to hiding a cousin, and hovers.
      play:
        - needs: cellar
          text: >-
            The warden says that {sibling.name} is content. Seen alone, {sibling.name} says otherwise, and will agree
            to stay only for a real promise, such as a companion or a search for a cure.
        - needs: "!cellar"
          text: >-
            {sibling.name} is here by choice, though the warden fears that this is a kind lie. If reassured,
            {warden.name} is rid of a great dread, and gives the party the run of the tower and its chapel.
      learn:
        - "{cause.vault}"
        - - Aria's one law is that nobody may be kept against their will.
          - The roads closed six nights ago, at about midnight.
      rolls:
        - trait: medicine
          text:
            - work out how to keep the fever from spreading
            - find a way for {sibling.name} to travel without infecting anyone
          cost:
            - you must test it on yourself, for a physical status.
            - you catch a touch of it, for a physical status.
        - trait: stealth
          text:
            - get a word without the warden
            - slip back down while the warden is busy
          cost: [the warden overhears the last few words., you are caught on the way back.]
      leads:
        - to: tower
          text:
            - "{sibling.name} has heard the vane on Aria's tower groaning ever since the roads closed."
            - "{sibling.name} says that the god's vane on the tower is supposed to point at whatever displeases her."
        - to: bedroom
          text:
            - The bride whispers down the chimney at night, and {sibling.name} would like to know how she is faring.
            - The cellar shares a flue with the best bedroom, and {sibling.name} has heard arguments there.
        - to: loft
          text: An old guest who sleeps in the attic has found the cellar, and leaves {sibling.name} crusts.
    - id: bedroom
      title: The best bedroom
      icon: bed
      who: [escort]
      read_aloud:
        - A wedding dress stands in the corner on a frame, like a second guard. The bride is playing patience.
        - >-
          The bride sits with her back to the window and a quilt round her shoulders. A list of her new relatives lies
          in her lap.
      text:
        - "{escort.name} allows five minutes with the bride, and stays."
        - "{escort.name} grants a short visit with the bride, and listens to every word from the doorway."
      play:
        - needs: bride
          text: >-
            If anyone tries to take the bride away, the escort draws steel. Seen alone, the bride asks for her boots.
            She might still go through with the wedding if she were once allowed to refuse.
        - needs: cellar
          text: >-
            The bride is here of her own will and is annoyed to be pitied. Treated as an ally, she says that she has
            heard digging and sobbing come up the flue from the cellar.
        - needs: crate
          text: >-
            The bride is here of her own will and is annoyed to be pitied. Treated as an ally, she says that something
            in the stable cries all night, and that it is no mule.
      learn:
        - "{cause.room}"
        - - The wedding must happen by the new moon, or the war between two valleys starts again.
          - The treaty that ends the war between two valleys is void unless the bride marries by the new moon.
      rolls:
        - trait: intuition
          text:
            - tell duty from fear in her answers
            - judge whether the bride means what she says
          cost:
            - the escort sees what you are doing.
            - the escort ends the visit.
        - trait: mind
          text:
            - find a way to keep the treaty without the wedding
            - draft a treaty that needs no bride
          cost:
            - it needs another hostage, of good birth or good at pretending.
            - somebody else must go as a hostage.
      leads:
        - to: stable
          text:
            - The bride has been sending her own sugar to the stable, for something that whistles.
            - The escort saw the carrier talking to a crate in the stable.
        - to: tower
          text:
            - The window faces Aria's tower. The bride has heard that its vane points at whatever offends the god.
            - The bride has heard that Aria answers questions through the vane on her tower.
        - to: road
          text:
            - Two of the wedding party have ridden out to try the road again, and have not come round.
            - The escort sent two riders to look for a way down, and they are overdue even for a circle.
    - id: stable
      title: The stable
      icon: horse-head
      who: [trader]
      read_aloud:
        - >-
          The mules have all moved to one end. At the other stands a crate, and the frost has melted for a yard around
          it.
        - >-
          A crate behind the mules whistles three notes as you come in. The carrier whistles them too, loudly and too
          late.
      text:
        - >-
          The crate holds an Uurundi calf, sacred in every country, whose belly grows orbs of power. The carrier
          admits it if asked twice.
        - >-
          {trader.name} has crated up a calf of the Uurundi, the holy beast that grows orbs of power. The guests would
          eat it if they knew.
      play:
        - needs: crate
          text: >-
            {trader.name} sits on the lid and swears that the calf is happy. If pushed, the carrier tells of the
            floods, and will open the crate if the party can get one fresh orb from the calf by kindness.
        - needs: cellar
          text: >-
            The calf is no prisoner, and comes out if offered sugar. {trader.name} asks the party to keep it secret
            from the hungry guests, and in return tells of lending the warden a padlock on the night that the roads
            closed.
        - needs: bride
          text: >-
            The calf is no prisoner, and comes out if offered sugar. {trader.name} asks the party to keep it secret
            from the hungry guests, and in return tells of lending the escort a hammer and nails on the night that the
            roads closed.
      learn:
        - "{cause.stall}"
        - - needs: crate
            text: One fresh orb, which the calf can give up unharmed, would drive the pumps through this spring's flood.
          - needs: "!crate"
            text: The calf is on its way to a temple herd, and travels as turnips for fear of thieves.
          - If coaxed, the calf can give up an orb unharmed. One orb will drive a machine.
      rolls:
        - trait: animal-handling
          text: [work out what the calf wants, make friends with the calf]
          cost:
            - it bonds with you and cries when you leave.
            - it whistles for you all night.
        - trait: technology
          text: [draw one orb without harming it, coax an orb from the calf]
          cost: [the flash is seen from the house., the guests see the light.]
      leads:
        - to: cellar
          text:
            - The carrier has seen a tray go down the cellar steps.
            - The carrier was warned off the cellar, with more alarm than barrels deserve.
        - to: tower
          text:
            - The carrier says that the god keeps her own guest book, in the chapel under the tower.
            - The carrier has seen the warden stand at the tower door at night, not daring to go in.
        - to: shed
          text: From the stable door you see footprints on the roof of the house. Somebody is living by the chimney.
    - id: tower
      title: Aria's tower
      icon: windsock
      who: [warden]
      read_aloud:
        - >-
          From the tower stair you can see the road go down the north side and come up the south. A small figure on a
          far tower has its back to you, and your coat on.
        - The tower stair is hung with the worn-out shoes of pilgrims. All their laces have been tied together.
      text:
        - >-
          The god's vane is hidden in cloud, an hour's careful climb up icy ladders. {warden.name} trails the party to
          the tower and waits outside.
        - >-
          Cloud hides the vane, and the ladders to it are so icy that a safe climb takes an hour. {warden.name} follows
          the party as far as the tower door.
      play:
        - >-
          The vane points at the prisoner, and the god's guest book, in the chapel at the tower's foot, says who it is.
          Unless won over, the warden begs the party to leave both alone, for fear that they accuse the cellar.
        - >-
          The chapel at the foot of the tower holds the god's guest book, and the vane on top points to whoever is
          held. Either will settle the question. Unless won over, {warden.name} forbids both, fearing for
          {sibling.name}.
      learn:
        - "{cause.top}"
        - - The loop is shrinking, and within days will be no wider than the house.
          - Offerings will not buy Aria off. The roads open the moment that nobody here is held by force.
      rolls:
        - trait: athletics
          text:
            - reach the vane in minutes
            - race up the ladders and save the hour
          cost: ["a slip, for 2 fatigue.", the cold costs 2 fatigue.]
        - trait: religion
          text:
            - have Aria stop the loop shrinking for a day
            - win a day in which the loop grows no tighter
          cost: [Aria takes your hat., Aria keeps your scarf as a toll.]
      leads:
        - to: hall
          text:
            - Shouting comes up from the common room, where the guests are looking for someone to blame.
            - Whatever the vane shows, the guests in the common room will want to hear it.
        - to: cellar
          text:
            - The warden's tracks go from the tower door to the cellar and back.
            - "A note in the warden's writing is pinned to the tower door: \"Forgive me the cellar.\""
        - to: cairn
          text:
            - Close by stands the founder's cairn, the one spot on the pass where no snow lies.
            - From the stair, a cairn in a ring of green grass shows in the snow nearby.
    - id: loft
      title: The attic
      icon: hood
      needs: butcher
      who: [general]
      read_aloud: >-
        The attic holds one blanket, folded square, and one upright old guest. Below, three others are watching the
        ladder, and one has a rope.
      text: >-
        Some guests mean to put {general.name} out in the snow. They lost kin in the burned town, and are sure that
        this will open the roads.
      play: >-
        The general confesses at once if asked, and offers to go out. If the party allows it, half a day is wasted and
        the roads stay shut.
      learn:
        - The general has run prisons, and can tell at a glance whether someone is held or merely hiding.
        - The roads were already closed when the general arrived, so the general cannot be the cause.
      rolls:
        - trait: intimidation
          text: stop the lynching
          cost: the ringleader makes you listen to the names of the dead.
        - trait: persuasion
          text: get the general to look over the cellar, the bedroom and the crate with you
          cost: the mob follows, and sees what you see.
      leads:
        - to: hall
          text: The general asks to be heard by all the guests before anything is done.
        - to: bedroom
          text: The escort once served under the general, and could speak for or against.
    - id: shed
      title: The roof
      icon: mountain-climbing
      needs: lodger
      who: [guide]
      read_aloud: In the lee of the chimney is a nest of sacking, and in it sits the mountain guide, gnawing a bone.
      text: >-
        {guide.name} is to hang for letting a duke fall. Having listened at every chimney and shutter, the guide will
        say that the prisoner is in {cause.door}, in return for a way to escape the noose.
      play: >-
        The guide runs across the roofs if threatened and cannot be caught. A disguise, a false death or a place in
        the party would each be price enough.
      learn:
        - The guide has hidden a sack of smugglers' biscuit under the slates, enough for one meal all round.
        - The warden, the escort and the carrier each fear that they are the one to blame.
      rolls:
        - trait: persuasion
          text: get the answer without paying the price
          cost: you are told two places, one of them right.
        - trait: stealth
          text: make the guide's round of the chimneys and listen for yourself
          cost: a slate falls, and the keeper below is warned.
      leads:
        - to: tower
          text: The guide says that anyone who doubts the answer can climb the tower and look at the vane.
        - to: hall
          text: One of the guests in the common room is the dead duke's brother, who could grant a pardon.
    - id: road
      title: The loop
      icon: footprint
      hours: 3
      read_aloud: >-
        The road is trodden hard by people going one way. Halfway round, two horses bolt past you with empty saddles,
        and shouts come from a stand of pines.
      text: >-
        The circuit took a day at first and is shorter every time. The escort's two riders are up a pine, with some of
        the pack underneath.
      play: >-
        The wolves back off from fire. The riders, once down, admit that they heard crying from {cause.door} on the
        night that the roads closed.
      learn:
        - Pacing out the loop shows that it is centred on {cause.door}.
        - The wolves are trapped too, and would leave if they could.
      rolls:
        - trait: survival
          text: get the riders down and the horses home
          cost: the wolves take one horse, and follow.
        - trait: animal-handling
          text: draw the pack away to the far side of the loop
          cost: it costs your next meal.
      leads:
        - to: stable
          text: The horses must be stabled, and the carrier does not want anyone in there.
        - to: bedroom
          text: The riders must report to the escort, and would take the party up with them.
    - id: cairn
      title: The founder's cairn
      icon: stone-pile
      hours: 4
      read_aloud: >-
        A ring of green grass lies in the snow. In the middle is a cairn, with a pair of open leg irons rusted to its
        top.
      text: >-
        The hospice was founded by a runaway slave. Whoever sits here can feel every lock, latch and nail in the
        hospice.
      play: After an hour, the sitter knows that the fastenings in {cause.door} hold someone who wants to leave.
      learn:
        - A prisoner who agrees to stay is a prisoner no longer. Aria accepts a fair bargain, but not a threat.
        - >-
          Words cut on the cairn say that the roads have closed twice before, and both times they opened as soon as the
          captive was let go.
      rolls:
        - trait: will
          text: get the answer without the hour's wait
          cost: you feel it too, and take a mental status.
        - trait: religion
          text: have Aria show you what the prisoner most wants
          cost: she answers, and you may never again lock a door.
      leads:
        - to: cellar
          text: From the cairn you feel a lock underground, in the cellar.
        - to: stable
          text: From the cairn you feel something alive in a box, in the stable.

  fight:
    name: The hospice yard
    icon: wolf-howl
    scene: stable
    host: pack
    way_out: the kitchen door
    crowd: guests
    when:
      - The pack comes over the wall on the second night, or earlier after anyone who carries meat across the yard.
      - The wolves cross the wall on the second night, and sooner if they smell meat in the yard.
    read_aloud:
      - The drift has topped the wall, and the pack simply walks down it. You can count their ribs from here.
      - The mules fall silent. Along the stable roof, one pair at a time, eyes come alight.
    zones:
      Stable door: neutral
      Deep drift: restricting
      Frozen trough: unstable
      Woodpile: covered
      Blowing snow: obscured
      Mounting block: elevated
      Cleared path: connecting
    goals:
      - face: defense
        needs: crate
        text: The carrier has hauled the crate to {zone} on the way to the house, and the pack has scented the calf.
        goal: Hold the pack back until the guests come out with torches.
        failure: The calf is killed. The roads open at that price, and no orb reaches the city.
        thing: the crate
        zone: Woodpile
      - face: defense
        needs: "!crate"
        text: The pack has smelled the calf, whose crate the carrier has dragged as far as {zone}, making for the house.
        goal: Keep the pack off the crate until the guests bring fire.
        failure: The calf is killed, and the carrier never forgives the party.
        thing: the crate
        zone: Woodpile
      - face: escape
        text: You have found a guest's child straying by the stable when the pack comes. The house is beyond {zone}.
        goal: Reach the kitchen door with the child.
        failure: You are all driven into the stable until dawn, while the guests decide without you.
        zone: Cleared path
    tellings:
      - face: slippery
        text: The yard is a sheet of ice under the snow.
      - face: wind
        text: The gale comes over the wall and round again.
      - face: hanging
        zone: Cleared path
        text: A great shelf of packed snow and icicles overhangs {zone}.
      - face: tools
        zone: Woodpile
        text: Axes and splitting wedges lie about in {zone}.
      - face: reinforcements
        text: More of the pack is still scrambling over the wall.
      - face: cruel
        text: They have been living on rotten goat, and their bites fester.
      - face: key-target
        text: The rest are half dead with hunger, and come on only because {leader} does.
    foes:
      weak:
        appearance: All ribs and ears. It hangs back until another has bitten.
        wants: a mouthful of anything.
        secret: It will leave the fight for a scrap of food.
        quote: (A thin, hungry cry.)
      regular:
        appearance: Its coat hangs on it like a borrowed one, and its pads are bloody from running in circles.
        wants: meat, after six days of the same road.
        secret: It backs away from an open flame.
        quote: (No sound at all, then claws on ice.)
      strong:
        appearance: A runaway war-wolf, grey at the muzzle, with goat hair still between its teeth.
        wants: the pack fed tonight.
        secret: It will take a mule and go, if one is let out.
        quote: (A growl that you feel through your boots.)
      powerful:
        appearance: It stands as high as the stable door, and the snow does not settle on it.
        wants: a way off this mountain.
        secret: It would sooner leave than fight, and goes the moment that the roads open.
        quote: (One long howl, which comes back from behind you.)
    spoils:
      - A pilgrim's satchel, chewed but still buckled.
      - A goat's silver bell.

  search:
    name: The pilgrims' chapel
    icon: church
    scene: tower
    keeper: warden
    read_aloud:
      - The chapel has no lock on its door, and smells of old shoe leather. Somewhere in it, a pen is scratching.
      - Lost property of two hundred years is heaped round the altar. You can hear a pen at work, but nobody is here.
    goal: Find the god's guest book.
    objects:
      - Map table
      - Lost property chest
      - Shelf of almanacs
      - Pilgrim's bunk
      - Hollow step
      - Altar of sandals
    prize: "{cause.prize}"
    failure:
      - Unless won over, the warden tells the guests that you were hunting for hidden food, and found it.
      - Unless won over, the warden lets the guests believe that you have found a store of food and kept it.
    information:
      - A note of the last time that the roads closed, when the prisoner was a caged linnet.
      - A forgotten offering of dried figs, enough for one more meal all round.
      - "A pilgrim's advice on wolves: carry fire, and keep together."
    secrets:
      - A key that opens any lock once, from the inside.
      - The warden's own travelling pack, made ready nine years ago and never used.
    traps:
      - a pilgrim's snare, packed away still set
      - a heap of lost ice axes, ready to slide
      - a loose flagstone, glazed with ice
      - an icicle as long as a spear, just overhead

  endings:
    - title: The guests
      text:
        - >-
          They break in and kill all three, two of whom were there by choice. The roads open, and nobody ever speaks of
          it.
        - Their axes spare none of the three. The roads open, and the guests go down without looking at each other.
    - title: The three keepers
      text:
        - Warden, escort and carrier each guard a door and accuse the other two, until it comes to knives.
        - Warden, escort and carrier each fear that they are to blame, and each fights to keep their own door shut.
    - title: Aria
      text:
        - While anyone is held, the god goes on tightening the loop, until there is no room left to breathe.
        - Until her law is obeyed, she draws the loop in, down to one room with the wolves in it.
    - needs: butcher
      title: The general
      text: "{general.name} walks out into the snow, and is found frozen at the door. It opens no road."
    - needs: lodger
      title: The guide
      text: "{guide.name} speaks up at last, when the axes have already done their work."

  stakes:
    - stake: "{name} must be over the pass in three days, or a friend will hang."
      moment: >-
        In the common room, a guest whispers to {name} that if Aria is angry about a captive, a quiet killing would
        open the road, and offers to help. Let the player choose whether to expose or use him.
    - stake: "{name} was lately locked up for a week by mistake, and has not got over it."
      moment: >-
        At the cellar, the bedroom or the crate, {name} needs only a moment alone to tell whether the one inside is
        there by choice, with no roll.
    - stake: "{warden}, the warden of the hospice, once dug {name} out of an avalanche."
      moment: >-
        At the cellar, {warden.name} asks {name} what should be done about {sibling.name}, and takes the answer to
        heart.
    - stake: "{name} lately passed through two valleys at war, and has heard that a wedding may bring peace."
      moment: >-
        In the best bedroom, the bride asks {name} what the war has done to the valleys. Have the player tell her; she
        then whispers frankly whether she is here by choice.
    - stake: "{name} has promised to visit a friend in the city below the pass."
      moment: >-
        In the stable, {trader.name} turns out to be the friend's neighbour, and tells {name} the whole truth about the
        crate.
    - stake: "{name} left a coin at Aria's wayside shrine, and asked for a quick crossing."
      moment: >-
        In the tower, Aria sends {name} a waking dream of being shut in, which smells unmistakably of {cause.door}.
    - stake: "{name} has been snowed in before, and does not discuss what was eaten."
      moment: >-
        In the common room, {name} sees who is about to turn violent, and can keep the guests from their axes for half
        a day by dealing with them.
    - stake: "{name} has been swapping letters with {sibling}, care of the hospice, and hopes to meet at last."
      moment: >-
        At the cellar, {sibling.name} is overjoyed to meet {name}, and says truthfully whether {sibling.they}
        {sibling.wants|want} to leave.

  handouts:
    - kind: notice
      title: The rule of the house
      scene: hall
      heading: [TRAVELLER, ALL WHO ENTER]
      text:
        - - Come in without asking. Eat without paying.
          - Here is fire for anyone, on two legs or four.
        - - Let none be kept who would go, or none shall go who would.
          - My door opens both ways for all, or for nobody.
        - "{cause.hint}"
      signed: (The last line is in frost, and comes back when wiped.)
      clue:
        - Someone is being held. The line in frost hints at the one in {cause.door}.
        - The second line is the law being broken, and the third is the god's hint at the one in {cause.door}.
    - kind: ledger
      title: A list left on a tray
      scene: stable
      heading: Trays sent out
      rows:
        - [Where, Remarks]
        - [Cellar, Push it over the chalk line. Boil the bowl.]
        - [Best bedroom, Hand to the escort. Do not go in.]
        - [Stable, "Moss and sugar, for the \"turnips\"."]
        - - Everyone else
          - [Half of yesterday., "Hot water, with a bay leaf."]
      clue:
        - The warden feeds three who never come to the table.
        - The warden's list shows the three places worth a visit.
