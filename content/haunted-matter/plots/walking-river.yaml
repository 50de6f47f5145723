- id: walking-river
  name: The River Comes Uphill
  text: The Jaruga has left its bed and is climbing towards one hill village, a field each night.
  icon: river
  tags: drowning, undead
  peoples: jaruga
  title: [The River Comes Uphill, What Jaruga Is Owed, High Water]
  motif:
    - The holy river is climbing the hill to {town}, because something of its own is there.
    - Somebody in {town} has something that belongs to the Jaruga, and the river is coming up to fetch it.

  details:
    town: [High Thirst, Dry Steeple, Kestrel, Top Barley]
    port: [Eelmarket, Three Wharves, Mudlark Quay]
    gift:
      - a row of live trout on the doorstep
      - a ring that was lost forty years ago
      - a drowned bell, still ringing
    cause:
      - id: foundling
        tags: foundling
        text: >-
          Twenty years ago the river towns gave a baby to the Jaruga, and {ferry}, the old ferryman, fished it out.
          The child is {ward}, now grown. The river thinks of itself as a parent, and has heard that there is to be a
          wedding.
        cure: >-
          It will go home if {ward.name} goes with it. That means a long, strange life under water, and the wedding is
          in three days.
        edge: Whatever way {ward.name} walks, the tip of the water swings to follow.
        hut: >-
          The ferryman gave up a good living overnight twenty years ago, and moved to the driest place on the map with
          a baby.
        mill: >-
          The miller remembers the last offering, and that the basket was found downstream, empty and neatly tied up.
        shrine: >-
          The shrine's register has no birth for {ward.name}. The holy water climbs the side of the bowl when
          {ward.they} {ward.comes|come} in.
        prize: >-
          A rush basket with the river's mark, left at the shrine by the ferryman, and a confession to be opened after
          the wedding.
        cry: was given something small to look after
      - id: bones
        tags: bones
        text: >-
          Everyone born on the Jaruga must go back to it to be born again. {miller}, the miller, killed a partner,
          {lost}, and buried the body on the driest hill there is, where the soul could never tell. The river has come
          to collect.
        cure: >-
          It will go home once it has the bones. They lie under the cistern wall, which cannot be opened without
          losing the village's only water.
        edge: The water pays no heed to anyone. It is heading for the cistern as straight as a rule.
        hut: >-
          The ferryman helped the miller to move up from the river, seven years ago. There was a very heavy trunk, and
          no sign of the miller's partner.
        mill: >-
          The mill has two names over the door. {miller.name} built the cistern as a gift to the village, alone and
          mostly at night.
        shrine: One prayer candle will not stay lit. It was bought for {lost.name}, who is supposed to be living abroad.
        prize: >-
          Seven years of letters from {lost.name} abroad, given to the shrine to read aloud. All are on flour-bag
          paper, in the miller's hand.
        cry: am one short in my count
      - id: spring
        tags: spring
        text: >-
          In the great drought {keeper}, the shrine keeper, climbed to the Jaruga's source and stole one of its
          springs in a jar. It has filled the village cistern ever since. The spring is the river's youngest, and has
          been crying.
        cure: It will go home with the jar, and {town} will be as dry as it was when a third of its people died.
        edge: At night a thin sound comes from the cistern, and the whole river shivers in answer.
        hut: >-
          In the drought the ferryman met a pilgrim on the hill road, hugging a sealed jar. It dripped all the way and
          never got lighter.
        mill: No stream feeds the cistern and it has never dropped an inch. The miller has measured it.
        shrine: The miracle of the water is dated to the day that the keeper came back from a long pilgrimage.
        prize: A map of the river's source with one of its seven springs crossed out, and the wax seal of a jar.
        cry: had seven and now have six
    twist:
      - id: dam
        tags: dam
        text: >-
          {envoy} has come from the stranded port with powder, to blow the top off the hill and let the river have
          everything on it.
      - id: returned
        tags: returned
        text: >-
          The river has brought its dead along. One is {drowned}, whom half the village loved, and people are wading
          in to visit.

  cast:
    - id: lost
      role: The miller's absent partner
      icon: footprint
      offstage: true
    - id: ferry
      role: The old ferryman
      icon: paddles
      people: jaruga
      weapon: Punt pole
      appearance:
        - Rolls as {they} {walks|walk}, twenty years off the water, and will not sit facing downhill.
        - Has a river's name tattooed on each knuckle, and keeps {their} hands in {their} armpits.
      wants:
        - "{ward.name} married and far inland."
        - to talk to the river alone, as an old friend.
      secret:
        - needs: foundling
          text: Took the baby from the basket, and means to offer {themself} instead.
        - needs: "!foundling"
          text: Left the river after overloading the ferry and drowning nine. Is sure that it has come for {them}.
      quote:
        - It isn't angry. I have seen it angry.
        - You can't outrun it. It has nothing else to do.
    - id: ward
      role: The ferryman's child
      icon: linked-rings
      appearance:
        - Twenty, with hair that never quite dries and a wedding shirt full of pins.
        - Has hauled sandbags for three days, and keeps stopping to listen.
      wants:
        - to know what the river has come for.
        - to be let off the sandbags, to watch the river.
      secret:
        - Has been going down at night to put a hand in it.
        - Does not want the marriage, and would take almost any way out.
      quote:
        - Am I the only one who thinks it is beautiful?
        - If it wanted me, would you tell me?
    - id: miller
      role: The miller
      icon: windmill
      authority: executive
      tier: regular
      weapon: Mill bill
      appearance:
        - The village's great benefactor, white with flour and always first with a spade.
        - Loud and generous. {They} {drinks|drink} only beer and {washes|wash} with a dry cloth.
      wants:
        - the dyke built higher, whatever it costs.
        - somebody else found to blame by nightfall.
      secret:
        - needs: bones
          text: Killed {lost.name} over the accounts, and has been making up for it ever since.
        - needs: "!bones"
          text: Used to tip bad flour into the river with {lost.name}, and thinks that this is why it has come.
      quote:
        - Less theology and more sandbags.
        - I have given this village everything.
    - id: keeper
      role: The shrine keeper
      icon: holy-water
      authority: privileged
      appearance:
        - Dry and brown as a nut. {They} {finishes|finish} any water left in other people's cups.
        - Walks with two sticks, on feet ruined by some long journey.
      wants:
        - no child here ever to be thirsty again.
        - the god made to listen.
      secret:
        - needs: spring
          text: Stole the spring, and sings to it at night to keep it quiet.
        - needs: "!spring"
          text: Has skipped the river's yearly offering since the drought, out of spite.
      quote:
        - I dug forty graves in that drought. Where was the river then?
        - A god can be in the wrong.
    - id: envoy
      role: The port's envoy
      icon: powder
      needs: dam
      tier: regular
      authority: privileged
      weapon: Pistol
      appearance: Cracked lips, a chain of office and a list of the dead that {they} {adds|add} to.
      wants: the river back by the second dawn.
      secret: Has not told the sappers that the village is still lived in.
      quote: You are two hundred. We are five thousand.
    - id: drowned
      role: The drowned singer
      icon: drowning
      needs: returned
      appearance: Stands just inside the water, hair streaming upward, as young as ever.
      wants: company.
      secret: Can put one question to the river and bring back the answer.
      quote: It only hurts for a minute, and then you know everyone.

  premise:
    - >-
      Nine nights ago the Jaruga left its bed. It is now two fields below the hill village of {town}, and flowing
      upward. The village swears that it has done nothing.
    - >-
      The barges of {port} are lying in mud, because the river has gone for a walk. It is climbing towards {town}, and
      both places will pay to have it turned round.
  truth:
    - "{cause}"
    - - >-
        The river moves by night and means no harm, but it does not understand houses. In two nights it will be in the
        cistern square.
      - The Jaruga has no idea of its own size. It gains a field each night, and the village is two fields away.
    - - Its drowned walk ahead to clear the road. Below, five thousand people in {port} have no water.
      - >-
        Meanwhile {port} is drinking puddles. The river's drowned come out after dark to pull down whatever stands in
        its way.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        The river can be cheated with a likeness for one more generation, or be made welcome where it is, which kills
        {port}.
      - A good enough counterfeit would send it home for some years. It would come back angry, to people who had no say.
  start:
    - >-
      At nightfall the road ends in a wall of brown water, twelve feet high and perfectly quiet, creeping uphill. A
      barge is riding on top. Its crew ask whether anyone could take a rope.
    - >-
      The party wakes at midnight in a hillside barn to find the river looking in at the door. It has left {gift}.
      Then it leans on the wall, and the family in the loft starts to scream.
  reward:
    - The village and the port offer 2 treasures each, for different results.
    - The bargemen offer 3 treasures and free passage for life.

  countdown:
    - title: First night
      text:
        - The river takes the barley field and the lower farms. The homeless crowd into the mill.
        - The river crosses the top orchard, picking the apples as it goes. One field is left.
    - title: Next day
      text:
        - The village draws lots for someone to throw in, as a guess. The lot falls on somebody harmless.
        - Fever breaks out in {port}, and its people start up the hill. They mean to hand the village over.
    - title: Second night
      text:
        - The drowned come over the dyke. Run the fight.
        - The drowned start taking the dyke apart. Run the fight if the party defends it.
    - title: Second dawn
      text:
        - The river goes through every house, looking. It breaks whatever it picks up.
        - The Jaruga closes over {town} and stays there. Those who stayed join the drowned.

  scenes:
    - id: edge
      title: The water's edge
      icon: river
      who: [ward, miller]
      read_aloud:
        - >-
          The river stands on the hillside with its end in the air, like a caterpillar on a twig. Fish come to the
          front, look out and turn round.
        - >-
          The river stretches down the valley for miles, over hedges and a church. In front of it, the grass is
          perfectly dry.
      text:
        - >-
          {miller.name} has the village building a dyke, and {ward.name} is always nearest the water. By day the river
          rests and can be touched.
        - >-
          The river sleeps by day. {miller.name} drives the sandbag line, and keeps having to call {ward.name} back to
          it.
      play:
        - >-
          With the danger past, {miller.name} explains that the river will reach the village in two nights, and hires
          the party to find out what it wants. It spells words in shells on the mud, and answers simple questions by
          rising or sinking. Striking it brings out the drowned.
        - >-
          At dawn the river stops, and the village crowds round the party with theories. Three people here have a past
          with the Jaruga, who are the ferryman, the miller and the shrine keeper. Each has a reason to think that it
          has come for them, and one is right.
      learn: ["{cause.edge}"]
      rolls:
        - trait: athletics
          text: [get everyone out of its way, pull people clear of the water]
          cost:
            - you go under and come out with a splinter.
            - it has you for a moment, and you take a splinter.
        - trait: nature
          text:
            - ask three questions of the river
            - read the river's mood, for three answers
          cost:
            - it asks one back, and waits.
            - it will not rest until you answer one of its own.
      leads:
        - to: hut
          text:
            - The villagers say that the old ferryman knows the river's ways, and has not come to look.
            - "{ward.name} says that {ferry.name} began packing on the night that the river moved."
        - to: shrine
          text:
            - The villagers want to make an offering, and the shrine keeper has forbidden it.
            - Half the dyke gang has left to confess at the shrine.
        - to: sap
          text: Strangers from the port are rolling kegs into a hole on the far slope.
    - id: hut
      title: The ferryman's hut
      icon: paddles
      who: [ferry, ward]
      read_aloud:
        - The highest house in the village is an upturned boat. Wedding garlands are drying on the keel.
        - There is no bucket, basin or kettle in the place. A punt pole over the door has been freshly greased.
      text:
        - "{ferry.name} is packing, and can teach the party how one speaks to the Jaruga."
        - "{ferry.name} knows the river's moods and manners, but says nothing while {ward.name} is in earshot."
      play:
        - needs: foundling
          text: >-
            {ferry.name} says that {ward.name} is a dead cousin's child. Asked about the basket, the ferryman
            confesses, and begs the party to offer the river an old ferryman instead. {ward.name} has never been told.
        - needs: "!foundling"
          text: >-
            The ferryman is not the cause, but believes so, and will walk into the river on the second night unless
            stopped. If pushed, {ferry.name} tells of the nine who drowned, and of something odd noticed years ago.
      learn:
        - "{cause.hut}"
        - - The river is not angry. It is fetching something that belongs to it.
          - The Jaruga will bargain with anyone who stands in it barefoot and speaks slowly.
      rolls:
        - trait: persuasion
          text:
            - have the ferryman speak to the river for you
            - get the ferryman to be your spokesman
          cost:
            - you must look after {ward.name} if it goes badly.
            - you must promise to take care of {ward.name}.
        - trait: intuition
          text: learn what the ferryman is ashamed of
          cost: "{ward.name} overhears."
      leads:
        - to: mill
          text:
            - The miller came up from the river too.
            - The ferryman says that the miller keeps a list of everyone who came up from the river.
        - to: cistern
          text:
            - The ferryman says that the river will stop in the cistern square, and that any bargain must be made there.
            - The ferryman says that water always makes for water, and so for the cistern.
        - to: bed
          text:
            - The ferryman says that an old eel in the riverbed knows the Jaruga's mind.
            - The ferryman wonders what has been left lying in the empty riverbed.
    - id: mill
      title: The windmill
      icon: windmill
      who: [miller]
      read_aloud:
        - >-
          Every sack in the mill has been emptied to make sandbags. The flour lies in drifts.
        - >-
          The sails stand idle. Up here you can see the river's whole track, and it is aimed at the
          village.
      text:
        - "{miller.name} feeds the dyke gang here and has a list of likely sinners."
        - The village council meets among the millstones. {miller.name} is pressing for a drawing of lots.
      play:
        - needs: bones
          text: >-
            {miller.name} says that {lost.name} is abroad and writes often. Shown the letters, the miller offers
            money, then attacks, and when beaten agrees to open the cistern wall.
        - needs: "!bones"
          text: >-
            The miller is not the cause, and is only frightened of being blamed. If pushed, {miller.name} hands over a
            list of who came up from the river and what they brought.
      learn:
        - "{cause.mill}"
        - - The village will draw lots tomorrow for someone to throw in.
          - The cistern is the village's only water.
      rolls:
        - trait: influence
          text:
            - put off the drawing of lots
            - stop the council from drawing lots for a day
          cost: [your own names go into the bag., the draw will include you when it comes.]
        - trait: technology
          text:
            - make the dyke good for one more night
            - shore up the dyke for another night
          cost:
            - it takes the mill's main beam.
            - the mill must be pulled apart for timber.
      leads:
        - to: shrine
          text:
            - Everyone's papers and secrets are lodged at the shrine.
            - The miller says that the shrine keeper has every household's confession, and should be made to open them.
        - to: cistern
          text:
            - The council will meet the river in the cistern square, and wants the party there.
            - The lots are to be drawn in the cistern square.
        - to: barge
          text: A bargeman stranded in the orchard has offered to sell the miller a way out.
    - id: shrine
      title: The dry shrine
      icon: holy-water
      who: [keeper]
      read_aloud:
        - Jaruga's statue has been turned to face the wall. Forty small cups stand on the altar, upside down.
        - The shrine is full of people confessing. They have brought stolen spoons, moved boundary stones and a goat.
      text:
        - >-
          Everyone in the village believes that the river has come for them. {keeper.name} has heard it all and
          repeats none of it.
        - "{keeper.name} holds the village's sealed confessions in the back room and will not have them read."
      play:
        - needs: spring
          text: >-
            {keeper.name} calls the cistern a miracle. Asked about the jar, the keeper admits the theft without shame,
            and will give it back only if the party finds the village other water or wins it from the river.
        - needs: "!spring"
          text: >-
            The keeper is not the cause, but has guessed who is from something left in trust, and will not say. If
            pushed, {keeper.name} goes for a long walk and leaves the back room unlocked.
      learn:
        - "{cause.shrine}"
        - - The river walked once before, and went home when it was given a wax doll.
          - Everyone in the village has lodged their worst secret in the back room.
      rolls:
        - trait: religion
          text:
            - make a likeness that the river would accept
            - fashion a counterfeit fit for a god
          cost:
            - it needs a year of your life in it.
            - it takes a year off your life.
        - trait: intuition
          text:
            - sort the one real fear from all the small ones
            - pick out the confession that matters
          cost:
            - you learn things that cost 1 reputation to know.
            - the rest of what you hear costs 1 reputation.
      leads:
        - to: cistern
          text:
            - The keeper will pray in the cistern square when the river comes.
            - The keeper says that whatever the river is owed must be paid in the square, before everyone.
        - to: hut
          text:
            - The ferryman has never set foot in a service.
            - The keeper says that the ferryman is the one person who knows how to address the river.
        - to: shallows
          text: Half the congregation has slipped away to the water.
    - id: cistern
      title: The cistern square
      icon: well
      final: true
      who: [keeper, ward]
      read_aloud:
        - >-
          A great stone tank fills the square, brimming and cold. Its surface has tilted, very slightly, towards the
          river.
        - Tables are laid for a wedding around the village tank. In every glass, the water is leaning the same way.
      text:
        - >-
          The river will end its climb here, where the village has gathered. It can be addressed, and understands
          simple words.
        - >-
          Everyone will be here when the river arrives. It takes what is offered gently, and what is withheld by
          searching.
      play:
        - >-
          If the party gives the river what it came for, it turns round at once, and somebody in the village pays the
          price. If they bargain, it will take a share, a yearly visit or a pledge. A likeness needs a success in
          religion or deception, and a failure floods the square.
        - >-
          Let the players speak to the river, and answer in ripples and shells. It goes home for the real thing, for a
          good counterfeit or for a promise with a hostage. If it is offered nothing, it searches the houses, and a
          group roll gets the people to the mill roof.
      learn:
        - - The river has never gone back on a bargain made with both feet in it.
          - The river accepts a promise of later payment if someone stays with it as a pledge.
        - - needs: "!foundling"
            text: The river cannot tell one person from another except by taste.
          - The river would leave a small stream behind, in return for a yearly visit that floods the fields.
      rolls:
        - trait: endurance
          text: dive and see what is at the bottom of the tank
          cost: 2 fatigue.
          needs: "!foundling"
        - trait: performance
          text:
            - hold the village steady when the water comes
            - keep the crowd from panicking
          cost:
            - one family bolts the wrong way.
            - one household runs towards the water.
        - trait: persuasion
          text: get the river to settle for a visit once a year
          cost: it takes one of you under for the night, as a pledge.
          needs: foundling
      leads:
        - to: edge
          text:
            - It would be safer to meet the river halfway.
            - A bargain struck at the water's edge, before the second night, would save the lower street.
        - to: mill
          text:
            - The mill is the only high roof with room for everyone.
            - If the talking fails, everyone must be got to the mill roof.
    - id: sap
      title: The sappers' tunnel
      icon: powder
      needs: dam
      who: [envoy]
      read_aloud: >-
        Thirsty men are rolling kegs into a hole in the hill. One remarks that it is lucky the village has been
        emptied.
      text: "{envoy.name} will fire the mine just before the second dawn, and gives the party until then."
      play: >-
        {envoy.name} will call it off for proof that the river is going home. The sappers refuse to light the
        fuse if they learn that people are still up there.
      learn:
        - The blast would work. The river would sift the rubble and go home.
        - Forty people have already died of thirst in {port}.
      rolls:
        - trait: stealth
          text: wet the powder
          cost: you miss one keg.
        - trait: persuasion
          text: turn the sappers against the plan
          cost: the envoy will light the fuse in person.
      leads:
        - to: cistern
          text: The tunnel ends under the square.
        - to: mill
          text: The envoy has offered the miller safe passage for keeping the village where it is.
    - id: shallows
      title: The visiting place
      icon: drowning
      needs: returned
      who: [drowned]
      read_aloud: Villagers sit along the water with their faces almost touching it. On the other side sit their dead.
      text: Three people have gone in so far. The bereaved will fight anyone who sends the river away.
      play: >-
        {drowned.name} is friendly and keeps inviting people in. The singer will ask the river what it wants if one of
        the party stays an hour in the water, for 2 fatigue.
      learn:
        - The drowned say that the river talks of one thing only, and is more worried than angry.
        - The drowned will leave when the river does.
      rolls:
        - trait: will
          text: come away after seeing who is there for you
          cost: take a splinter.
        - trait: intimidation
          text: drive the living back from the water
          cost: one of them goes in to spite you.
      leads:
        - to: shrine
          text: The singer says that the shrine holds a paper or a token that would settle it.
        - to: edge
          text: The visitors have been loosening the dyke.
    - id: bed
      title: The empty riverbed
      icon: fishbone
      hours: 3
      read_aloud: >-
        A mile of mud, with everything that was ever thrown in laid out on it. People from the port are digging for
        damp.
      text: >-
        They are desperate and not yet violent. An old eel in the last pool can talk, and wants carrying to the river.
      play: >-
        The port's people ask when the water is coming back, and will march on the village if given no date. The eel
        acts as interpreter if it is carried uphill in a bucket.
      learn:
        - - needs: foundling
            text: The eel says that the river has come for somebody who is alive.
          - needs: bones
            text: The eel says that the river has come for somebody who is dead.
          - needs: spring
            text: The eel says that the river has come for one of its own kin.
        - The port's last puddles will be dry in two days.
      rolls:
        - trait: survival
          text: find the port a day's water
          cost: the walk back costs 2 fatigue.
        - trait: animal-handling
          text: get the eel up the hill in good temper
          cost: it answers only one question.
      leads:
        - to: edge
          text: The eel would put in a word for you.
        - to: hut
          text: The port's people say that nobody knew the river better than the old ferryman.
    - id: barge
      title: The barge in the orchard
      icon: sailboat
      hours: 4
      read_aloud: A grain barge has been set down among the apple trees without breaking a twig.
      text: The barge would float the whole village, with no goods or beasts. Its master wants their land in payment.
      play: He is as frightened as he is greedy. His wife overrules him if the party speaks to her.
      learn:
        - The river put the barge down when the master's wife asked it politely.
        - It would take twenty people half a day to drag it to the square.
      rolls:
        - trait: persuasion
          text: bring the fare down
          cost: he takes your reward instead.
        - trait: athletics
          text: haul the barge to the square
          cost: it costs everyone 1 fatigue.
      leads:
        - to: cistern
          text: It could be dragged up to the square.
        - to: mill
          text: The master knew the miller on the river, and is surprised to hear how well the miller has done.

  fight:
    name: The dyke
    icon: river
    scene: edge
    host: drowned
    way_out: the village street
    crowd: sandbaggers
    when:
      - The drowned come out on the second night to clear the river's road, or earlier if anyone attacks the water.
      - On the second night the drowned wade out to pull down the dyke. They come at once if the river is struck.
    read_aloud:
      - Shapes gather behind the face of the water and step through it. They have brought their own boat hooks.
      - The river bulges, and sets a row of people on the grass. They drain for a moment, then start uphill.
    zones:
      Wall of water: pulling
      Sodden barley: restricting
      Sandbag dyke: elevated
      Stranded punt: covered
      Mud slide: unstable
      Sheep gap: narrow
      Cart track: connecting
    goals:
      - face: defense
        text: The drowned are pulling at the one prop that holds the dyke, at {zone}.
        goal: Keep the prop standing until the lower street is cleared.
        failure: The river comes through with people still in their beds.
        thing: the prop
        zone: Sandbag dyke
      - face: escape
        text: The river is closing round you like a hand. The only gap is at {zone}.
        goal: Get the dyke gang up to the village.
        failure: They join the drowned, and you wash up in the square at dawn.
        zone: Cart track
    foes:
      weak:
        wants: the river's road cleared.
        secret: It only shoves aside those who do not strike it.
        quote: (Water, running out of a mouth.)
      regular:
        wants: to haul the river one field further.
        secret: It rests if someone takes the rope.
        quote: (A hauling song, in bubbles.)
      strong:
        wants: what was taken brought down to the water.
        secret: Will carry an offer back to the river.
        quote: She only wants what is hers.
      powerful:
        wants: nothing left standing between the river and the square.
        secret: It cannot go more than a zone from wet ground.
        quote: (A long groan, like a lock gate.)
    tellings:
      - face: slippery
        text: The hillside is running with mud and small fish.
      - face: fog
        zone: Stranded punt
        text: River mist has rolled over {zone}.
      - face: structure
        zone: Stranded punt
        text: A stack of sandbags leans over {zone}, held by one plank.
      - face: tools
        zone: Stranded punt
        text: The dyke gang dropped its spades in {zone}.
      - face: surrender
        text: They are only clearing a road, and will go round anyone who stands up to them.
      - face: reinforcements
        text: The river has plenty more where these came from.
      - face: cruel
        text: Their touch leaves a cold that goes to the bone.
      - face: gear
        text: They have boat hooks, and the mud does not slow them.
    spoils:
      - A drowned bargeman's purse, holding 1 treasure.
      - A shell in which the river can be heard muttering.

  search:
    name: The room of confessions
    icon: scroll-unfurled
    scene: shrine
    keeper: keeper
    read_aloud:
      - Sealed jars fill the shelves, one for each household. Several are sweating.
      - Whatever the village could not bear to keep at home has been left here, wrapped in cloth.
    goal: Find out whose debt this is.
    objects:
      - Offering table
      - Chest of pledges
      - Shelf of sealed jars
      - Keeper's pallet
      - Niche behind the statue
      - Rain gauge
    prize: "{cause.prize}"
    failure:
      - >-
        Unless won over, the keeper tells the village that you have read its secrets, and it chooses you for the
        offering.
      - Unless won over, the keeper denounces you for prying, and the village decides to throw you in.
    information:
      - The old words for greeting the river.
      - A record of its last walk, three centuries ago, when it accepted a wax doll.
      - A confession to something else entirely, by the innkeeper.
    secrets:
      - A reed that lets one person breathe in the Jaruga for an hour.
      - Years of offerings, never thrown in.
    traps:
      - an adder, driven indoors by the water
      - a wax seal that screams inside the head of whoever breaks it
      - a shelf of jars, balanced to fall
      - fish hooks, set to let a hand in but not out

  endings:
    - title: The river
      text:
        - >-
          It takes what it came for, with the village, and goes home by the shortest way. Two more villages lie on
          that way.
        - It cannot find what it wants in the wreckage, and stays on the hill as a lake. The port dies of thirst.
    - title: The village
      text:
        - It throws in a tinker, then an aunt, and keeps guessing. The river returns each one, politely, drowned.
        - It flees with its secret to a higher hill, and the river follows. So does the drought below.
    - title: The port
      text:
        - Its people climb the hill with buckets and knives. They throw in everyone they can catch.
        - It empties within the month, and the fever goes with its people. It reaches three more towns.
    - needs: dam
      title: The envoy
      text: "{envoy.name} lights the fuse and reads the list aloud. The village goes up with the hill."
    - needs: returned
      title: The bereaved
      text: They open the dyke and walk in, holding hands. The river is in the street by midnight.

  stakes:
    - stake: "{name} is invited to {ward}'s wedding, and has come a long way for it."
      moment: >-
        At the hut, {ward.name} asks {name} whether to marry, flee or go down to the water, and does what {name} says.
    - stake: The Jaruga once had {name} for three minutes, and let go.
      moment: >-
        At the water's edge, the river tastes {name} and stops to listen. It answers one question from {name} with no
        roll.
    - stake: "{name} has family in {port}, where the water is running out."
      moment: >-
        At the mill, {name}'s cousin arrives from the port at the head of an armed crowd. Only {name} can get them to
        wait another day.
    - stake: "{ferry} taught {name} to swim and to swear."
      moment: At the hut, {ferry.name} takes {name} outside and confesses everything, with no roll.
    - stake: "{name} once threw something into the Jaruga that must never be found."
      moment: >-
        At the water's edge, the river hands the thing back in front of everyone. Have the player say what it is;
        owning up shames the guilty villager into talking.
    - stake: "{name} is owed money by {lost}, who was last heard of at {town}."
      moment:
        - needs: bones
          text: >-
            At the mill, {miller.name} pays {lost.name}'s debt on the spot, to stop {name} asking questions. {name}
            knows {lost.name}'s handwriting, and can tell that the letters at the shrine are forged.
        - needs: "!bones"
          text: >-
            At the mill, {miller.name} pays the debt and shows {name} a recent letter from {lost.name}. {name} knows
            the handwriting, and so can clear the miller of doing away with a partner.
    - stake: "{name} passed through {town} in the great drought, and was given the last cup."
      moment: >-
        At the shrine, {keeper.name} asks {name} to repay the cup by speaking for the village. The river gives {name}
        advantage.
    - stake: Someone whom {name} loved was given a river burial.
      moment: >-
        In the fight at the dyke, one of the drowned is that person, and stands aside if {name} calls out. It will
        then carry a message to the river.

  handouts:
    - kind: note
      title: Words left in the mud
      scene: edge
      heading: Copied from the riverbank, where they were spelled in shells
      text:
        - - Do not be frightened. I am only coming to fetch something.
          - Excuse me. I will not stay long.
        - I {cause.cry}.
        - - One of you knows. I will ask at every house.
          - It was carried up your hill. I have been a long time working out how to follow.
      clue:
        - The second line says what kind of thing the river wants.
        - The river is not punishing anyone, and its second line narrows the search.
    - kind: ledger
      title: The miller's list
      scene: mill
      heading: Who came up from the river
      rows:
        - [Who, Bringing]
        - ["{ferry}", "A boat, and a baby"]
        - ["{keeper}", "Sore feet, and a jar"]
        - ["{miller} (myself, for fairness)", "Millstones, and a trunk"]
        - - [The tinker, The schoolmaster]
          - Nothing, but nobody likes him
      clue:
        - One of the first three loads is what the river wants.
        - Three people brought something from the river. The fourth is who will be blamed.
