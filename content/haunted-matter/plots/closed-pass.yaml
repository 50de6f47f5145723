- id: closed-pass
  name: Every Road Leads Back
  text: Nobody can leave a snowbound hospice, because the god of roads has found a prisoner under her roof.
  icon: mountain-road
  tags: confinement, animal-harm, disease
  peoples: free-lands, wedge, tribunal
  title: [Every Road Leads Back, Aria's Door, The House at the Top of the Pass]
  motif:
    - While one person is held in {house} against their will, Aria lets nobody leave it.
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
          Three guests are shut away here, and two of them agree to it. The third is {sibling}, whom the warden,
          {warden}, has locked in the cellar for carrying the spotted fever without ever falling ill.
        cure: Unlocking the cellar opens the roads. {sibling.name} means to go down to the city and live among people.
        vault: >-
          {sibling.name} is cheerful while the warden listens. Alone, {sibling.they} {sibling.shows|show} the marks
          where {sibling.they} tried to dig out six nights ago.
        room: The bride hates the match and chose it anyway. She has her own key, and shows it.
        stall: The crate's latch is on the inside. The creature is shy, and likes the journey.
        top: The vane points straight down, through the kitchen floor.
        prize: >-
          The god's own guest book, which writes itself. Six nights ago it struck out "sibling of the house" and put
          "prisoner".
        hint: It has been going on for years, but only now has it been minded.
      - id: bride
        tags: bride
        text: >-
          Three guests are shut away here, and two of them agree to it. The third is a bride, on her way to a marriage
          that will end a war. Six nights ago she said no, and her escort, {escort}, took her boots.
        cure: >-
          Giving her the choice opens the roads. She will go home, and two valleys will go back to killing each other.
        vault: "{sibling.name} carries the spotted fever and asked for the lock. The key hangs on the inside."
        room: >-
          The bride says that she is honoured, in the same words each time. She is barefoot, and the window has been
          nailed shut.
        stall: >-
          The crate's latch is on the inside. The creature came out last night and left a pair of lady's boots by the
          stair, dug from the midden.
        top: The vane points at the shutters of the best bedroom.
        prize: >-
          The god's own guest book, which writes itself. It lists the wedding party as "five travellers and their
          baggage", and the baggage has a name.
        hint: It was a willing journey as far as this door.
      - id: crate
        tags: crate
        text: >-
          Three guests are shut away here, and two of them agree to it. The third is a young Uurundi, a sacred beast
          that grows orbs of power, which {trader}, the carrier, has stolen and nailed into a crate. Aria counts it as
          a traveller.
        cure: >-
          Opening the crate opens the roads. It was going to drive the pumps of a city whose low quarter floods every
          spring.
        vault: >-
          {sibling.name} carries the spotted fever and asked for the lock. At night something in the stable cries in a
          way that {sibling.they} cannot bear.
        room: >-
          The bride has her own key and means to go through with it. Her lamp burns blue on the side nearest the
          stable.
        stall: The crate is nailed shut and its slats are gnawed from within. A wet blue eye looks out at the door.
        top: The vane points at the stable roof.
        prize: >-
          The god's own guest book, which writes itself. It counts one more guest than the warden does, and gives that
          one a name made of whistles.
        hint: You have counted the guests wrongly.
    twist:
      - id: butcher
        tags: butcher
        text: >-
          One guest, {general}, is a general who once burned a city and is travelling under a false name. Those who
          have guessed are sure that this is the god's grievance.
      - id: lodger
        tags: lodger
        text: >-
          {guide}, the mountain guide, has known the answer since the first night and says nothing, since a hanging is
          waiting at the bottom of the pass.

  cast:
    - id: warden
      role: The warden
      icon: key
      authority: executive
      appearance:
        - Has the calves of a lifelong walker, and has not left this house for nine years.
        - Counts the bowls twice at every meal and carries one away under a cloth.
      wants:
        - every guest out alive, and the cellar left alone.
        - someone else to decide what must be done.
      secret:
        - needs: cellar
          text: Knows the god's law perfectly well, and has been praying for an exception.
        - needs: "!cellar"
          text: Believes that the cellar is the cause, and is nerving {themself} to do something dreadful.
      quote:
        - Nobody is turned away. It is the leaving that we are having trouble with.
        - That door is only stores.
    - id: sibling
      role: The one in the cellar
      icon: cellar-barrels
      kin: warden
      appearance:
        - Pale, healthy and starved of talk. {They} {stands|stand} well back from the grating.
        - Knows every guest by their footsteps, and has given them all names.
      wants:
        - to hear about anywhere else.
        - to be touched by somebody, once, without killing them.
      secret:
        - Gave the fever to both parents and a village.
        - Cannot infect a dwarf, and has never been told so.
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
        - Sits across the bedroom door with a treaty in an oilskin, and eats standing up.
        - Scarred and grey, with a wedding favour pinned on like a wound dressing.
      wants:
        - the bride delivered by the new moon.
        - to have buried {their} last soldier.
      secret:
        - needs: bride
          text: Taught the bride to ride when she was five, and cannot look at her.
        - needs: "!bride"
          text: Hates the price of the peace, and has offered the bride a way out. She will not take it.
      quote: [Nine hundred dead. One wedding., Her ladyship is resting.]
    - id: trader
      role: The carrier
      icon: wooden-crate
      weapon: Crowbar
      appearance:
        - Sleeps in the stable by choice, and has blue stains on both cuffs.
        - Jumpy and obliging, with a waybill that says "turnips".
      wants:
        - the load kept safe until the thaw.
        - nobody to think of the crate as meat.
      secret:
        - needs: crate
          text: Stole the calf from its mother, because {their} own street is the first to flood.
        - needs: "!crate"
          text: Has grown so fond of the creature that {they} took the wrong road on purpose.
      quote:
        - Turnips settle. That is the noise.
        - needs: crate
          text: Do you know what a cellar looks like with a family in it, after the water?
    - id: general
      role: The quiet guest
      icon: hood
      needs: butcher
      tier: regular
      weapon: Walking staff
      appearance: Old and straight-backed. {They} {has|have} been giving {their} ration to the children.
      wants: to reach the city {they} burned, and be tried there.
      secret: Would walk out to the wolves if asked politely.
      quote: It may well be me. It usually is.
    - id: guide
      role: The mountain guide
      icon: mountain-climbing
      needs: lodger
      people: lobo
      appearance: Hangs from the eaves by one foot, the only person here who is sleeping well.
      wants: a few more days.
      secret: Cut a rope to save three climbers, and the fourth was a duke.
      quote: Where is everyone in such a hurry to get to?

  premise:
    - >-
      For six days everyone who has walked away from {house} has arrived at its front door. There are {guests} people
      inside, the food is nearly gone, and the party has just knocked.
    - >-
      High on the pass stands {house}, where Aria shelters all travellers. The party does not mean to stay. Nor did
      the {guests} people who have been there all week.
  truth:
    - "{cause}"
    - - >-
        Aria has one law, that nobody is kept, and she has bent the roads until it is obeyed. It has not occurred to
        her that people eat.
      - >-
        The god of travel has tied both roads in a loop. She thinks that the lesson is obvious, and has no other way
        to speak.
    - - A wolf pack is caught in the same loop, and has finished the goats.
      - The loop has also trapped a pack of wolves, who are as hungry as anyone.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - The god would be equally satisfied if the prisoner agreed to stay, or died.
      - Consent would do as well as freedom, and the party may be tempted to extract it. So would a death.
  start:
    - >-
      The party has pressed on past the hospice to save a day. An hour downhill they see a light, and it is the same
      door. Wolves are closing in, and the people inside are arguing about whether to admit more mouths.
    - >-
      As the party reaches the door, a man staggers out of the blizzard, paying out a rope behind him. He sees the
      hospice and bursts into tears, for the other end is tied to its doorpost. Wolves are following the rope, and the
      guests want the door shut on all of you.
  reward:
    - The guests have put 4 treasures in a hat for whoever gets them down.
    - The warden offers a pair of Aria's sandals, worth 3 treasures to any pilgrim.

  countdown:
    - title: First night
      text:
        - The last of the larder is stolen. Everyone now takes 1 fatigue each morning.
        - The larder is down to {food}, and is put under guard. The party is asked to do the guarding.
    - title: Next noon
      text:
        - The loop shrinks, and the pinewood can no longer be reached. The fire will be out in a day.
        - The roads draw tighter. The privy now leads to the kitchen. The guests begin to panic.
    - title: Second night
      text:
        - The wolves come over the yard wall. Run the fight.
        - The pack gets into the yard, having nowhere else left to be. Run the fight when anyone crosses it.
    - title: Second dawn
      text:
        - >-
          The guests start putting people out in the snow, one at a time, to see if it helps. They begin with the
          newest arrivals.
        - The guests break down all three doors, with axes, and kill what they find. The roads open, over three bodies.

  scenes:
    - id: hall
      title: The common room
      icon: fireplace
      final: true
      who: [warden, escort]
      read_aloud:
        - >-
          They have burned the benches and started on the stairs. Over the hearth some words are carved, and the
          lowest line is white with frost.
        - Nobody looks up. A map of the pass has been drawn on the wall, and corrected so often that it is now a circle.
      text:
        - The guests meet here each night to decide whose fault it is. Any door will be opened, or not, by their vote.
        - >-
          {warden.name} keeps order with a ladle and {escort.name} with a look. The party are the only people whom
          nobody yet hates.
      play:
        - >-
          The guests explain the loop and ask the party to find what has offended Aria. When the party names the
          prisoner here, that keeper pleads the cost of opening the door, and the guests vote to open it regardless.
          The party can back them, win the prisoner's consent, or find another way to meet the keeper's need.
        - >-
          Once inside, the party hears that every road comes back and that the food is nearly gone. Nobody mentions the
          three shut doors until asked. At the end, an accusation made here sends the whole room to that door with
          axes, so the party may prefer to settle it quietly first.
      learn:
        - - >-
            It began six nights ago, when the wedding party and the carrier arrived together. Trays go out daily to
            the cellar, the best bedroom and the stable.
          - Three meals are carried out of this room each day, to the cellar, the best bedroom and the stable.
      rolls:
        - trait: persuasion
          text:
            - get everyone inside and the door barred
            - talk the guests into opening the door to you
          cost:
            - your rations go into the common pot.
            - you must hand over all your food.
        - trait: influence
          text:
            - be put in charge of the inquiry
            - have the guests leave the search to you
          cost:
            - you will be first out of the door if it fails.
            - they will put you out first if you find nothing.
      leads:
        - to: cellar
          text:
            - A cough comes up through the floor, though the warden says that nobody is down there.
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
        - Behind the empty barrels is a door with a grating, and a chalk line on the floor six feet in front of it.
        - The steps smell of vinegar. At the bottom is a snug little room, papered with maps left by travellers.
      text:
        - "{warden.name} tries to be present at any talk with {sibling.name}, and answers first."
        - Whoever crosses the chalk line risks the fever. {sibling.name} warns them, a little late.
      play:
        - needs: cellar
          text: >-
            The warden says that {sibling.name} is content. Seen alone, {sibling.name} says otherwise, and will agree
            to stay only for a real promise, such as a cure, a companion or a home among dwarves.
        - needs: "!cellar"
          text: >-
            {sibling.name} is here by choice and can prove it by opening the door. If the party tells the warden so,
            it lifts a great dread, and {warden.name} lets them into the chapel.
      learn:
        - "{cause.vault}"
        - - Aria's one law is that nobody may be kept against their will.
          - The roads closed six nights ago, at about midnight.
      rolls:
        - trait: medicine
          text:
            - work out how the fever could be carried safely
            - find a way for {sibling.name} to travel without infecting anyone
          cost:
            - you must test it on yourself, for a physical status.
            - you catch a touch of it, for a physical status.
        - trait: stealth
          text:
            - get a word without the warden
            - slip down the steps while the warden is busy
          cost: [the warden hears the end of it., you are caught on the way back.]
      leads:
        - to: tower
          text:
            - "{sibling.name} can hear the weathervane grinding, day and night."
            - "{sibling.name} says that the god's vane on the tower has not stopped creaking since the roads closed."
        - to: bedroom
          text:
            - The bride whispers down the chimney at night, and {sibling.name} would like to know how she is faring.
            - The cellar shares a flue with the best bedroom, and {sibling.name} has heard arguments there.
        - to: loft
          text: A guest who sleeps in the hayloft has been leaving {sibling.name} extra bread.
    - id: bedroom
      title: The best bedroom
      icon: bed
      who: [escort]
      read_aloud:
        - >-
          A wedding dress stands in the corner on a frame, like a second guard. Its owner is
          playing patience.
        - >-
          It is the only warm room left. A young woman sits with her back to the view, learning her new relatives from
          a list.
      text:
        - "{escort.name} allows five minutes with the bride, and stays."
        - The bride receives anyone who can get past {escort.name}, and weighs every word.
      play:
        - needs: bride
          text: >-
            {escort.name} says that the bride is resting, and draws steel if the party tries the window. Alone, she
            asks for her boots; she might still go through with it if she were once allowed to refuse.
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
          - The marriage is the only term of a treaty that ends a war of nine years.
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
            - From this window the vane on the tower can be glimpsed pointing downward, whatever the wind does.
            - The bride has heard that Aria answers questions through the vane on her tower.
        - to: road
          text:
            - Two of the wedding party rode for help and have not come round again.
            - Two of the wedding party rode out yesterday, and are overdue even for a circle.
    - id: stable
      title: The stable
      icon: horse-head
      who: [trader]
      read_aloud:
        - >-
          The mules have all moved to one end. At the other stands a crate, and the frost has melted for a yard around
          it.
        - Something whistles three notes as you come in. The carrier whistles them too, loudly and too late.
      text:
        - >-
          The crate holds an Uurundi calf, sacred in every country, whose belly grows orbs of power. {trader.name}
          admits it if asked twice.
        - >-
          {trader.name} is carrying a live Uurundi, the holy beast that grows energy orbs. The guests would eat it if
          they knew.
      play:
        - needs: crate
          text: >-
            {trader.name} swears that the calf is happy and sits on the lid. If pushed, the carrier tells of the
            floods, and will open the crate if the party can get one orb from the calf by kindness.
        - needs: cellar
          text: >-
            The calf is no prisoner, and comes out if offered sugar. {trader.name} asks the party to keep it secret
            from the hungry guests, and in return says that the warden borrowed a padlock for the cellar.
        - needs: bride
          text: >-
            The calf is no prisoner, and comes out if offered sugar. {trader.name} asks the party to keep it secret
            from the hungry guests, and in return tells of lending the escort a hammer and nails.
      learn:
        - "{cause.stall}"
        - - One orb from the calf would run a city's pumps for a year.
          - The calf can give up an orb unharmed, if it is coaxed.
      rolls:
        - trait: animal-handling
          text: [ask the creature what it wants, make friends with the calf]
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
            - The carrier has seen the warden slip into the tower at night and come out shaking.
        - to: shed
          text: Footprints cross the stable roof towards the chimney, and a ham has gone the same way.
    - id: tower
      title: Aria's tower
      icon: windsock
      who: [warden]
      read_aloud:
        - >-
          From the top you can see the road go down the north side and come up the south. A small figure on a far
          tower has its back to you, and your coat on.
        - The stair is hung with the worn-out shoes of pilgrims. All their laces have been tied together.
      text:
        - The god's vane is meant to show the best road. It is sheathed in ice and must be climbed to.
        - >-
          The vane is half hidden in cloud, at the top of an icy ladder. {warden.name} follows the party here, and
          stays at the bottom.
      play:
        - >-
          The vane points at the prisoner, and anyone who reaches it can see where. The warden does not want it read,
          for fear that it points at the cellar, and calls the party down twice before giving up.
        - >-
          The chapel at the foot of the tower holds the god's guest book, and the vane on top points to whoever is
          held. Either will settle the question. Unless won over, {warden.name} forbids both, but will not use force.
      learn:
        - "{cause.top}"
        - - The loop is shrinking, and will be no wider than the house in two days.
          - The god wants one thing only, and will open the roads the moment that she has it.
      rolls:
        - trait: athletics
          text:
            - reach the vane and free it
            - climb the ladder and chip the vane free
          cost: ["a slip, for 2 fatigue.", the cold costs 2 fatigue.]
        - trait: religion
          text:
            - win one hour of open road for the children
            - have Aria let the children through
          cost: [Aria takes your boots., she keeps your boots as the toll.]
      leads:
        - to: hall
          text:
            - Shouting comes up from the common room, where the guests have begun to pick a culprit.
            - Whatever the vane shows, the guests in the common room will want to hear it.
        - to: cellar
          text:
            - The warden's tracks go from here to the cellar and back.
            - A second key hangs by the altar, labelled "cellar".
        - to: cairn
          text:
            - There is one spot on the mountain where no snow falls.
            - From the top, a ring of green grass shows in the snow.
    - id: loft
      title: The hayloft
      icon: hood
      needs: butcher
      who: [general]
      read_aloud: One blanket, folded square. Below, three guests are watching the ladder and not saying what for.
      text: >-
        The guests mean to put {general.name} out tonight. It will not work, and some of them have good reason anyway.
      play: >-
        The general confesses at once if asked, and offers to go out. Letting it happen wastes half a day and changes
        nothing, which the party may prove or prevent.
      learn:
        - The general has run prisons, and can tell from a door which side it is locked on.
        - The roads were already closed when the general arrived, so the general cannot be the cause.
      rolls:
        - trait: intimidation
          text: stop the lynching
          cost: its leader lost a family in that city, and tells you their names.
        - trait: persuasion
          text: get the general to inspect all three doors with you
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
      read_aloud: In the lee of the chimney is a nest of stolen blankets, with a ham bone in it.
      text: >-
        {guide.name} has looked in at every window and will name the prisoner in return for a way to escape the noose.
      play: >-
        The guide runs across the roofs if threatened and cannot be caught. A disguise, a false death or a place in
        the party would each be price enough.
      learn:
        - There is a smugglers' cache on the ridge, with two days' food.
        - The warden, the escort and the carrier each fear that they are the one to blame.
      rolls:
        - trait: persuasion
          text: get the name without the promise
          cost: you are given two names, one of them right.
        - trait: stealth
          text: follow the guide's round of the windows and look in yourself
          cost: a slate falls, and the keeper below is warned.
      leads:
        - to: tower
          text: The guide says that anyone who doubts the answer can climb the tower and look at the vane.
        - to: hall
          text: The brother of the duke whom the guide let fall is in the common room, and could grant a pardon.
    - id: road
      title: The loop
      icon: footprint
      hours: 3
      read_aloud: >-
        The road is trodden hard by people going one way. Halfway round, two horses stand by a drift with empty
        saddles.
      text: >-
        The circuit took a day at first and is shorter every time. The riders are up a pine, with the pack underneath.
      play: >-
        The wolves wait under the tree and back off from fire. The riders, once down, say that they heard weeping on
        the first night, and name the true prisoner's door.
      learn:
        - Pacing out the loop shows that it is centred on the prisoner, and so which end of the house to try.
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
        A ring of green grass lies in the snow. In the middle is a pair of leg irons, open, rusted to the rock.
      text: The hospice was founded by a runaway slave. Whoever sits here can feel every lock within a mile.
      play: >-
        Whoever sits for an hour learns which of the three is the prisoner. Taking the prisoner's place, for a year,
        also opens the roads.
      learn:
        - Aria will accept a substitute, if someone freely takes on the prisoner's burden.
        - It has happened twice before, and both times the roads opened as soon as the captive was let go.
      rolls:
        - trait: will
          text: tell which lock is hated
          cost: you feel it too, and take a mental status.
        - trait: religion
          text: ask Aria what terms she would accept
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
      - The pack comes over the wall on the second night, or follows anyone who brings meat across the yard.
      - The wolves cross the wall on the second night, and sooner if they smell meat in the yard.
    read_aloud:
      - The drift has reached the top of the wall, and they simply walk down it. You can count their ribs from here.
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
        text: The pack has smelled the calf, whose crate has been dragged as far as {zone}.
        goal: Keep them off it until the guests bring fire.
        failure: The calf is killed, and its orb cracks the stable in two.
        thing: the crate
        zone: Woodpile
      - face: escape
        text: The pack catches you across the yard with a guest's child. The house is beyond {zone}.
        goal: Reach the kitchen door.
        failure: You are shut in the stable until dawn, while the guests decide without you.
        zone: Cleared path
    tellings:
      - face: slippery
        text: The yard is a sheet of ice under the snow.
      - face: wind
        text: The gale comes over the wall and round again.
      - face: hanging
        zone: Cleared path
        text: A yard of packed snow and icicles overhangs {zone}.
      - face: tools
        zone: Woodpile
        text: Axes and splitting wedges lie about in {zone}.
      - face: reinforcements
        text: More of the pack is still scrambling up the drift.
      - face: cruel
        text: They have been living on carrion, and their bites fester.
      - face: key-target
        text: The rest are half dead with hunger, and come on only because {leader} does.
    foes:
      weak:
        appearance: All ribs and ears. It hangs back until another has bitten.
        wants: a mouthful of anything.
        secret: It will leave the fight for a scrap of food.
        quote: (A thin, eager whine.)
      regular:
        appearance: Its coat hangs on it like a borrowed one, and its pads are bloody from running in circles.
        wants: meat, after six days of the same road.
        secret: It backs away from an open flame.
        quote: (No sound at all, then claws on ice.)
      strong:
        appearance: Grey at the muzzle, with goat hair still between its teeth.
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
      - The room at the tower's foot has four doors and no locks. The warden has wedged them shut.
      - Lost property of two hundred years is heaped round the altar. Somewhere under it, a pen is scratching.
    goal: Find out what the god has noticed.
    objects:
      - Map table
      - Lost property chest
      - Shelf of guest books
      - Pilgrim's bunk
      - Hollow step
      - Altar of sandals
    prize: "{cause.prize}"
    failure:
      - Unless won over, the warden tells the guests that you were hunting for hidden food, and found it.
      - Unless won over, the warden lets the guests believe that you have found a store of food and kept it.
    information:
      - A note of the last time, when it was a linnet in a cage.
      - The warden's private store, enough for one more meal all round.
      - A sketch of a goat track that avoids the wolves.
    secrets:
      - A key that opens any lock once, from the inside.
      - The warden's own pack, ready for nine years.
    traps:
      - a pilgrim's snare, packed away still set
      - a heap of lost ice axes, ready to slide
      - a lid that the frost has sprung like a jaw
      - an icicle as long as a spear, just overhead

  endings:
    - title: The guests
      text:
        - >-
          They open the doors with axes on the third day, and the survivors never speak of it. Two of the three were
          there by choice.
        - They draw lots for the pot. The spring carriers find four people, all well fed. The prisoner was never let go.
    - title: The three keepers
      text:
        - Each guards a door and accuses the other two, until it comes to knives. The guests side with whoever is left.
        - >-
          Each decides privately that their own door is to blame, and two who stayed by choice die with the third. The
          roads open.
    - title: Aria
      text:
        - She waits. She is very fond of a principle. Everyone is dead by the thaw.
        - She draws the loop tighter until it is the size of one room. The wolves are in it too.
    - needs: butcher
      title: The general
      text: "{general.name} walks out into the snow, and comes back in at the door, frozen. The roads stay shut."
    - needs: lodger
      title: The guide
      text: "{guide.name} speaks up at last, a day too late. By then the doors have been broken down."

  stakes:
    - stake: "{name} must be over the pass in three days, or a friend will hang."
      moment: >-
        In the common room, a guest tells {name} that killing the prisoner would open the road tonight, and offers to
        help. Let the player choose whether to expose or use him.
    - stake: "{name} once spent a year behind a locked door."
      moment: >-
        At any of the three doors, {name} can tell in a moment alone whether the one inside is there by choice, with
        no roll.
    - stake: "{warden} once dug {name} out of an avalanche."
      moment: >-
        At the cellar, {warden.name} asks {name} what should be done about {sibling.name}, and promises to abide by
        the answer.
    - stake: "{name} fought in the valley war, and wants to see this wedding happen."
      moment: >-
        In the best bedroom, the bride asks {name} what the war was like. Have the player tell her; she then says
        frankly whether she is here by choice.
    - stake: "{name} has a sister in the city below the pass."
      moment: >-
        In the stable, {trader.name} turns out to be the sister's neighbour, and tells {name} the whole truth about
        the crate.
    - stake: "{name} has sworn to Aria never to sleep three nights under one roof."
      moment: In the tower, Aria sends {name} a waking dream of a locked door, with the smell of the right room.
    - stake: "{name} has been snowed in before, and does not discuss what was eaten."
      moment: >-
        In the common room, {name} sees who is about to turn violent, and can set the clock back one step by dealing
        with them.
    - stake: "{name} has swapped letters for years with {sibling}, care of the hospice, and hopes to meet at last."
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
      signed: The last line is in frost, and comes back when wiped
      clue:
        - Someone is being held. The line in frost narrows down who.
        - The second line is the law being broken, and the third is the god's only hint.
    - kind: ledger
      title: A list left on a tray
      scene: stable
      heading: Trays sent out
      rows:
        - [Where, Remarks]
        - [Cellar, Leave at the chalk line. Boil the bowl.]
        - [Best bedroom, Hand to the escort. No knife.]
        - [Stable, "Moss and sugar, for the \"turnips\"."]
        - - Everyone else
          - [Half of yesterday., "Hot water, with a bay leaf."]
      clue:
        - Three guests never come to the table.
        - It shows the three doors worth knocking on.
