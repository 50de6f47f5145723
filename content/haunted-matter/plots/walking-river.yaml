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
          That baby is {ward}, now grown up. The river thinks of itself as a parent, and has heard that
          {ward.name} is to marry.
        cure: >-
          It will go home if {ward.name} goes with it. That means a long, strange life under water, and the wedding is
          in three days.
        edge: Even at rest, the tip of the water turns to follow {ward.name}.
        hut: >-
          The ferryman gave up a good living overnight twenty years ago, and moved to the driest place on the map with
          a baby.
        mill: >-
          The miller lived on the river twenty years ago, when a baby was set adrift in a basket as an offering. The
          ferry was out that night, and never ran again.
        shrine: >-
          The shrine's register names no parents for {ward.name}. The holy water climbs the side of the bowl when
          {ward.they} {ward.comes|come} in.
        prize: >-
          A rush basket with the river's mark. A note from the ferryman, to be opened after the wedding, says that he
          found {ward.name} adrift in it.
        cry: was given something small to look after
        answer: the baby that it was given in a basket, and that somebody took back
      - id: bones
        tags: bones
        text: >-
          Everyone born on the Jaruga must go back to it in death. Seven years ago {miller}, the miller, killed a
          river-born business partner, {lost}, and walled the body into the cistern of this dry hill. The river has
          come to collect.
        cure: >-
          It will go home once it has the bones. They lie inside the cistern wall, which cannot be opened without
          losing the village's only water.
        edge: The river's track swerves for nobody. It points at the village cistern, as straight as a rule.
        hut: >-
          The ferryman helped to unload the cart when the miller moved up from the river, seven years ago. There was a
          very heavy trunk, and no sign of the miller's partner.
        mill: >-
          The miller's partner, {lost.name}, has never been seen here. {miller.name} built the cistern as a gift to
          the village, alone and mostly at night.
        shrine: >-
          One prayer candle will not stay lit. The miller bought it for {lost.name}, who is supposed to be living
          abroad.
        prize: >-
          Seven years of letters from {lost.name} abroad, given to the shrine to read aloud. All are on flour-bag
          paper, in the miller's hand.
        cry: am one short in my count
        answer: one of its own dead, who was never brought back to it
      - id: spring
        tags: spring
        text: >-
          In the drought ten years ago {keeper}, the shrine keeper, climbed to the Jaruga's source and stole one of
          its springs in a jar. The jar has kept the village cistern full ever since. The spring is the river's
          youngest, and has been crying.
        cure: It will go home with the jar, and {town} will be as dry as in the drought, when forty people died.
        edge: Now and then a thin wail comes from the village cistern, and the whole river shivers in answer.
        hut: >-
          In the drought the ferryman saw the shrine keeper come up the hill by night, hugging a sealed jar. It
          dripped all the way and never got lighter.
        mill: No stream feeds the cistern and it has never dropped an inch. The miller has measured it.
        shrine: >-
          A plaque says that the dry cistern filled by a miracle, on the day that the keeper came back from a long
          pilgrimage.
        prize: The keeper's map of the river's source, with one of its seven springs crossed out, and the seal of a jar.
        cry: had seven and now have six
        answer: the youngest of its seven springs, which was carried off
    twist:
      - id: dam
        tags: dam
        text: >-
          The port's envoy, {envoy}, has brought sappers and powder, to blow the top off the hill and let the river
          have everything on it.
      - id: returned
        tags: returned
        text: >-
          Some of the drowned were villagers. One is {drowned}, a much-loved singer, and people are wading in to
          visit.

  cast:
    - id: lost
      role: The miller's absent partner
      icon: footprint
      offstage: true
    - id: ferry
      role: The old ferryman
      icon: paddles
      gender: male
      people: jaruga
      weapon: Punt pole
      appearance:
        - Rolls as {they} {walks|walk}, twenty years off the water, and will not sit facing downhill.
        - Has a river's name tattooed on each knuckle, and keeps {their} hands in {their} armpits.
      wants:
        - "{ward.name} married and far from any river."
        - to talk to the river alone, as an old friend.
      secret:
        - needs: foundling
          text: Took the baby {ward.name} from the river, and means to offer {themself} instead.
        - needs: "!foundling"
          text: Left the river after overloading the ferry and drowning nine. Is sure that it has come for {them}.
      quote:
        - It isn't angry. I have seen it angry.
        - You can't outrun it. It has nothing else to do.
    - id: ward
      role: The ferryman's grown-up ward
      icon: linked-rings
      appearance:
        - Twenty, with hair that never quite dries. Still has pins in one sleeve from a wedding fitting.
        - Twenty, and about to marry. Has hauled sandbags for days, and keeps stopping to listen.
      wants:
        - to know what the river has come for.
        - to be let off the sandbags, to watch the river.
      secret:
        - Has been slipping away at night to put a hand in the river.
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
        - somebody else found to blame, and quickly.
      secret:
        - needs: bones
          text: Killed {lost.name} over the accounts, and has been making up for it ever since.
        - needs: "!bones"
          text: >-
            Used to tip bad flour into the river with {lost.name}, a partner now abroad, and fears that this is why it
            has come.
      quote:
        - Less theology and more sandbags.
        - I have given this village everything.
    - id: keeper
      role: The shrine keeper
      icon: holy-water
      authority: privileged
      appearance:
        - As dry and wrinkled as a walnut. {They} {finishes|finish} any water left in other people's cups.
        - Goes about in sandals, on feet scarred by some long journey.
      wants:
        - no child here ever to be thirsty again.
        - the river god made to listen.
      secret:
        - needs: spring
          text: Stole the spring, and sings to it at night to keep it quiet.
        - needs: "!spring"
          text: >-
            Has skipped the river's yearly offering ever since a drought killed forty villagers, and fears that this
            is why it has come.
      quote:
        - I dug forty graves in the drought. Where was the river then?
        - A god can be in the wrong.
    - id: envoy
      role: The port's envoy
      icon: powder
      needs: dam
      tier: regular
      authority: privileged
      weapon: Pistol
      appearance: Cracked lips, a chain of office and a list of the dead that {they} {adds|add} to.
      wants: the river back in its bed within two days.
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
      Nine nights ago the holy river Jaruga left its bed. It is now two fields below the hill village of {town}, and
      flowing upward. Nobody there can say what it wants.
    - >-
      The barges of {port} are lying in mud, because the river Jaruga has gone for a walk. It is climbing towards the
      village of {town}, and both places will pay to have it turned round.
  truth:
    - "{cause}"
    - - >-
        The river moves by night and means no harm, but it does not understand houses. In two nights it will be in the
        cistern square.
      - >-
        The Jaruga has no idea of its own size. The hill has slowed it to a field a night, and it will reach the
        cistern square in two more.
    - - >-
        Its drowned will tear down anything built to stop it. Down by its empty bed, five thousand people in the
        port of {port} are running out of water.
      - >-
        Down by its empty bed, the port of {port} is drinking puddles. The river carries its drowned with it, to pull
        down any barrier.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        A likeness of what it wants would cheat it for one generation. Letting it stay on the hill would kill {port}.
      - A good enough counterfeit would send it home for some years. It would come back angry, to people who had no say.
  start:
    - >-
      Just before dawn the party's road ends in a wall of brown water, twelve feet high and perfectly quiet, creeping
      uphill. A fishing boat is about to topple off it. The crew ask whether anyone could take a rope.
    - >-
      The party wakes just before dawn in a hillside barn to find the river looking in at the door. It has brought a
      present, {gift}. Then it leans on the wall, and the family in the loft starts to scream.
  reward:
    - The village and the port offer 2 treasures each to have the river sent home.
    - Village and port have raised 3 treasures between them, and the bargemen add free passage for life.

  countdown:
    - title: First night
      text:
        - The river takes the hay meadow and its farm, leaving one field to go. The homeless crowd into the mill.
        - The river crosses the hay meadow, carrying the ricks along. One field is left.
    - title: Next day
      text:
        - Fever breaks out in {port}. The village draws lots for someone to throw in, as a guess.
        - Lots are drawn for a villager to give to the river, and fall on somebody harmless. {port} has fever.
    - title: Second night
      text:
        - The river reaches the village's sandbag dyke, and the drowned attack it. Run the fight.
        - The drowned start taking the village's dyke apart. Run the fight if the party is there.
    - title: Before dawn
      text:
        - The river enters the square. Unless satisfied, it goes through every house, and breaks whatever it picks up.
        - The Jaruga reaches the square. If it is offered nothing, it ransacks {town} and floods every room.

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
          The river stretches down the valley for miles, over hedges and sheepfolds. In front of it, the grass is
          perfectly dry.
      text:
        - >-
          At sunrise the river stops, and rests until dark. {miller.name} and {ward.name} run down from the sandbag
          dyke that the village is building, two fields up. {ward.name} goes much too near the water.
        - >-
          The river halts at dawn, and lies still all day. Two fields above it, the village is raising a dyke of
          sandbags. {miller.name} brings the dyke gang down to help, and keeps having to call {ward.name} back from
          the water.
      play:
        - >-
          Afterwards {miller.name} explains that the river will reach the village in two nights, and hires the party
          to find out what it wants. It has spelled a few words in shells on the mud, but cannot name anyone. It can be
          coaxed into rising for yes and sinking for no.
        - >-
          The villagers crowd round with theories, and hire the party to learn what the river wants. It has spelled a
          message in shells, but cannot name anyone. It can be coaxed into a yes or a no. The ferryman, the miller
          and the shrine keeper each have a past with the Jaruga. Each fears being the reason, and one is right.
      learn: ["{cause.edge}"]
      rolls:
        - trait: athletics
          text: [get everyone to safety before the water takes them, pull people clear of the water]
          cost:
            - you go under and come out with a splinter.
            - it has you for a moment, and you take a splinter.
        - trait: nature
          text:
            - have the river answer three questions, yes or no
            - coax three answers of yes or no from the river
          cost:
            - it asks what you have taken that was not yours, and waits.
            - it will not rest until you tell it what you have lost.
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
          text: A goatherd has seen strangers from the port rolling kegs into a hole on the far slope.
    - id: hut
      title: The ferryman's hut
      icon: paddles
      who: [ferry, ward]
      read_aloud:
        - The last house in the village is an upturned boat. Wedding garlands are drying on the keel.
        - There is no bucket, basin or kettle in the place. A punt pole over the door has been freshly greased.
      text:
        - >-
          {ferry.name} is packing a bag for {ward.name}, who looks in between shifts and is to marry a neighbour this
          week.
        - >-
          {ferry.name} raised {ward.name}, who marries this week. The old man will discuss the river only once
          {ward.name} has gone back to the dyke.
      play:
        - needs: foundling
          text: >-
            {ferry.name} says that {ward.name} was a dead cousin's baby. Faced with any evidence, the ferryman
            confesses, and begs the party to offer him to the river instead. {ward.name} has never been told.
        - needs: "!foundling"
          text: >-
            The ferryman is not the cause, but blames himself, and means to walk into the river when it reaches the
            square. If pushed, he tells of the nine who drowned from his ferry. The baby that he brought here,
            {ward.name}, was only a dead cousin's child.
      learn:
        - "{cause.hut}"
        - - The river is not angry, only fetching what it owns. To bargain with it, go in barefoot and use short words.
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
            - The ferryman says that the miller came up from the river too.
            - The ferryman says that the miller keeps a list of everyone who came up from the river.
        - to: cistern
          text:
            - The ferryman says that the river will stop in the cistern square, the last place to bargain with it.
            - The ferryman says that water always makes for water, and so for the cistern.
        - to: bed
          text:
            - The ferryman says that an old eel, down in the empty riverbed, knows the Jaruga's mind.
            - The ferryman wonders what has been left lying in the empty riverbed.
    - id: mill
      title: The windmill
      icon: windmill
      who: [miller]
      read_aloud:
        - >-
          The mill stands on a knoll above the village. Every sack has been emptied to make sandbags, and the flour
          lies in drifts.
        - >-
          The sails stand idle. Up here you can see the river's whole track, and it is aimed at the
          village.
      text:
        - >-
          {miller.name} feeds the dyke gang and the village council here, and has nailed a list of suspects to the
          door.
        - The village council meets among the millstones. {miller.name} is passing round a list of suspects.
      play:
        - needs: bones
          text: >-
            {miller.name} says that {lost.name} is abroad and writes often. Shown the forged letters from the shrine,
            the miller offers money, then attacks, and if beaten agrees to open the cistern wall.
        - needs: "!bones"
          text: >-
            The miller is not the cause, and is only frightened of being blamed. If pushed, {miller.name} opens a
            trunk that the council thinks suspicious. It holds only old account books.
      learn:
        - "{cause.mill}"
        - - On the last day before the river arrives, the council will draw lots for someone to throw in.
          - The council means to give the river a villager, chosen by lot, before the second night.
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
            - the mill's loft must be pulled apart for timber.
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
          text: A barge master, stranded in an orchard, has offered to sell the miller a way out.
    - id: shrine
      title: The dry shrine
      icon: holy-water
      who: [keeper]
      read_aloud:
        - Jaruga's statue has been turned to face the wall. Forty small cups stand on the altar, upside down.
        - The shrine is full of people confessing. They have brought stolen spoons, moved boundary stones and a goat.
      text:
        - >-
          Half the village fears that the river has come for them. {keeper.name} betrays nobody, and locks their
          written confessions in the back room.
        - "{keeper.name} holds the village's sealed confessions in the back room and will not have them read."
      play:
        - needs: spring
          text: >-
            {keeper.name} calls the cistern a miracle. Asked about the jar or the pilgrimage, the keeper admits the
            theft without shame, and will give it back only if the party finds the village other water or wins it from
            the river.
        - needs: "!spring"
          text: >-
            The keeper is not the cause, and the jar on the miller's list held plain water. Proof of the real cause is
            in the back room, among the things left in trust. If pushed, {keeper.name} leaves the key on the altar,
            but cannot be seen to allow a search.
      learn:
        - "{cause.shrine}"
        - - The river walked once before, and went home when it was given a wax doll. That fooled it for twenty years.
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
            - rule out one suspect by listening to the villagers' talk
            - overhear enough gossip to clear one suspect
          cost:
            - you are caught listening, and lose 1 reputation.
            - your prying is noticed, and costs 1 reputation.
      leads:
        - to: cistern
          text:
            - The keeper will pray in the cistern square when the river comes.
            - The keeper means to face the river in the square, before everyone.
        - to: hut
          text:
            - The keeper says that nobody living knows the river as well as the ferryman.
            - The keeper says that the ferryman is the one person who knows how to address the river.
        - to: shallows
          text: Several mourners have slipped away from the shrine to visit their dead in the water.
    - id: cistern
      title: The cistern square
      icon: well
      final: true
      who: [keeper, ward, ferry, miller]
      read_aloud:
        - >-
          A great stone tank fills the square, brimming and cold. Its surface has tilted, very slightly, towards the
          river.
        - >-
          Wedding garlands hang round the village's great stone tank. In every bucket, the water is leaning the same
          way.
      text:
        - >-
          The river ends its climb here late on the second night, and the village gathers to meet it. It can be
          addressed, and understands simple words.
        - >-
          Everyone will be here when the river arrives, late on the second night. It takes an offering gently, but
          wrecks the place if it has to help itself.
      play:
        - >-
          If the party gives the river what it came for, it turns round at once, at the price given in the dilemma. If
          they bargain, it will settle for a yearly visit, or wait for payment if given a hostage. Passing off a
          likeness needs a success in religion or deception, and a failure floods the square.
        - >-
          Let the players speak to the river, which answers in ripples and shells. It goes home for the real thing,
          for a good counterfeit, or with a hostage and a promise to pay later. If offered nothing, it searches the
          houses, and it takes a group roll to get the people up to the mill.
      learn:
        - - The river has never gone back on a bargain with someone who stood in it.
          - The river accepts a promise of later payment if someone stays with it as a pledge.
        - - needs: "!foundling"
            text: The river knows things by taste, so a likeness works best if it has been soaked in the cistern.
          - The river would leave a small stream behind, in return for a yearly visit that floods the fields.
      rolls:
        - trait: endurance
          text:
            - needs: spring
              text: dive for the jar at the bottom of the tank
            - needs: bones
              text: dive and find the patch of wall that hides the bones
          cost: the cold costs 2 fatigue.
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
            - It would be safer to go down and bargain before the river reaches the houses.
            - A bargain struck at the water's edge, before the second night, would save the lower street.
        - to: mill
          text:
            - The mill's knoll is the only ground that would stay dry in a flood.
            - If the talking fails, everyone must be got up to the mill.
    - id: sap
      title: The sappers' tunnel
      icon: powder
      needs: dam
      who: [envoy]
      read_aloud: >-
        Thirsty men are rolling kegs into a hole in the hill. One remarks that it is lucky the village has been
        emptied.
      text: "{envoy.name} will fire the mine at sunrise after the second night, unless the river has turned for home."
      play: >-
        Proof of a bargain with the river would also stop it. The sappers refuse to light the
        fuse if they learn that people are still up there.
      learn:
        - The blast would work. The river would sift the rubble and go home.
        - Sixty people have already died of thirst in {port}.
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
          text: The village council, which meets at the mill, has been told nothing about the powder.
    - id: shallows
      title: The visiting place
      icon: drowning
      needs: returned
      who: [drowned]
      read_aloud: Villagers sit along the water with their faces almost touching it. Just inside it sit their dead.
      text: >-
        These dead drowned in the river, or were given to it for burial. Three of the living have gone in to stay. The
        bereaved will fight anyone who sends the river away.
      play: >-
        {drowned.name} is friendly and keeps inviting people in. The singer will ask the river what it wants if one of
        the party stays an hour in the water, for 2 fatigue. The river wants {cause.answer}.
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
          text: The singer remembers that every secret in the village ends up in the shrine's back room.
        - to: edge
          text: The bereaved have been loosening the dyke, to let their dead come home.
    - id: bed
      title: The empty riverbed
      icon: fishbone
      hours: 3
      read_aloud: >-
        A mile of mud, with everything that was ever thrown in laid out on it. People from the port are digging for
        damp.
      text: >-
        The bed is an hour's walk downhill. The diggers are desperate, but not yet violent. An old eel in the last
        pool can talk, and wants carrying to the river.
      play: >-
        The port's people ask when the water is coming back, and will march on the village if given no date. The eel
        acts as interpreter if it is carried uphill in a bucket.
      learn:
        - - needs: foundling
            text: The eel says that the river has come for somebody who is alive.
          - needs: bones
            text: The eel says that the river has come for somebody who is dead.
          - needs: spring
            text: The eel says that the river has not come for a person, but for some water that it has lost.
        - The port's last puddles will be dry by the time that the river reaches the village.
      rolls:
        - trait: survival
          text: find the port a day's water
          cost: the walk back costs 2 fatigue.
        - trait: animal-handling
          text: get the eel up the hill in good temper
          cost: it answers only one question.
      leads:
        - to: edge
          text: Carried to the water's edge, the eel would put in a word for you.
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
        - It would take twenty people half a day to haul it to the square on rollers.
      rolls:
        - trait: persuasion
          text: bring the fare down
          cost: he wants your reward in place of the land.
        - trait: athletics
          text: haul the barge to the square
          cost: it costs everyone 1 fatigue.
      leads:
        - to: cistern
          text: Hauled up to the square, the barge would be a refuge if the talking fails.
        - to: mill
          text: The master has had no answer from the miller, and asks the party to take his terms to the council.

  fight:
    name: The dyke
    icon: river
    scene: edge
    host: drowned
    way_out: the village street
    crowd: sandbaggers
    when:
      - >-
        The drowned come out on the second night to clear away the dyke. If anyone attacks the water sooner, it surges
        up to the dyke and they come at once.
      - >-
        On the second night the drowned wade out to pull down the dyke. Striking the river brings it, and them, to the
        dyke early.
    read_aloud:
      - Shapes gather behind the face of the water and step through it. They make for the dyke, trailing weed.
      - The river bulges, and sets its drowned down in the barley. They drain for a moment, then start uphill.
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
        failure: The river comes through with people still in the lower street.
        thing: the prop
        zone: Sandbag dyke
      - face: escape
        text: The river and its drowned are closing round you and the dyke gang. The only gap is at {zone}.
        goal: Get the dyke gang back among the houses.
        failure: The gang joins the drowned, and you wash up in the square ahead of the flood.
        zone: Cart track
    foes:
      weak:
        wants: the river's road cleared.
        secret: It ignores anyone who drops their weapon and steps aside.
        quote: (A long, wet gurgle.)
      regular:
        appearance: Still in its hauling harness, leaning on a rope that runs back into the water.
        wants: to haul the river up to the square.
        secret: It rests if someone takes the rope.
        quote: (A hauling song, in bubbles.)
      strong:
        wants: the river's due brought down to the water.
        secret: Will carry an offer back to the river.
        quote: The river only wants its own.
      powerful:
        appearance: A pike as long as a barge, riding uphill on a wave of its own.
        wants: nothing left standing between the river and the square.
        secret: It stops for a turn if someone bows and greets it as the river's herald.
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
        text: They are only clearing a road, and have little heart for a fight.
      - face: reinforcements
        text: The river has plenty more where these came from.
      - face: cruel
        text: Their touch leaves a cold that goes to the bone.
      - face: gear
        text: They have fitted themselves out from the river's wrecks.
    spoils:
      - A sodden purse, holding 1 treasure.
      - A shell in which the river can be heard muttering.

  search:
    name: The room of confessions
    icon: scroll-unfurled
    scene: shrine
    keeper: keeper
    read_aloud:
      - Sealed pots fill the shelves, one for each household's confessions. Several are sweating.
      - Whatever the village could not bear to keep at home has been left here, wrapped in cloth.
    goal: Find out whose debt this is.
    objects:
      - Writing table
      - Chest of pledges
      - Shelf of sealed pots
      - Keeper's pallet
      - Niche in the wall
      - Vestment cupboard
    prize: "{cause.prize}"
    failure:
      - >-
        The village learns that you have read its secrets, and picks you for the river. Only the keeper can talk it
        round.
      - The village hears of your prying and votes to throw you in, unless you can get the keeper to speak for you.
    information:
      - The old words for greeting the river, which give advantage on one roll to bargain with it.
      - The mould of a wax doll that once fooled the river. It gives advantage on making a likeness.
      - The innkeeper's confession to watering the beer.
    secrets:
      - A reed that lets one person breathe in the Jaruga for an hour.
      - Years of the village's offerings to the river, which the keeper never threw in.
    traps:
      - an adder, driven indoors by the water
      - a wax seal that screams inside the head of whoever breaks it
      - a stack of pots, balanced to fall
      - fish hooks, set to let a hand in but not out

  endings:
    - title: The river
      text:
        - >-
          It takes what it came for, and the village too, and next night goes home by the shortest way. Two more
          villages lie on that way.
        - It wrecks the village to get what it came for, and dawdles a month on the way home. The port dies of thirst.
    - title: The village
      text:
        - It throws in a tinker, then an aunt, and keeps guessing. The river returns each one, politely, drowned.
        - It piles the sandbags higher, and nobody owns up. By the time that people run, it is too late.
    - title: The port
      text:
        - Its people climb the hill with buckets and knives. They throw in everyone they can catch.
        - Those who can still walk leave in search of water, and carry the fever to three more towns.
    - needs: dam
      title: The envoy
      text: >-
        {envoy.name} reads out the names of the port's dead and lights the fuse at sunrise. The hilltop goes up, with
        whoever is left on it.
    - needs: returned
      title: The bereaved
      text: They open the dyke and walk in, holding hands. The river is in the street hours early.

  stakes:
    - stake: "{name} is invited to {ward}'s wedding, and has come a long way for it."
      moment: >-
        At the hut, {ward.name} asks {name} whether to marry, flee or go down to the water, and does what {name} says.
    - stake: The Jaruga once had {name} for three minutes, and let go.
      moment: >-
        At the water's edge, the river tastes {name} and stops to listen. It gives {them} one yes or no without a
        roll.
    - stake: "{name} has a good friend in {port}, where the water is running out."
      moment: >-
        At the mill, {name}'s friend arrives from the port at the head of an armed crowd. Only {name} can get them all
        to go home and wait.
    - stake: "{name} once did a good turn for {ferry}, an old ferryman in {town}, and has his trust."
      moment: At the hut, {ferry.name} takes {name} outside and confesses everything, with no roll.
    - stake: "{name} once threw something into the Jaruga that must never be found."
      moment: >-
        At the water's edge, the river hands the thing back in front of everyone. Have the player say what it is;
        owning up shames the guilty villager into talking.
    - stake: "{name} is owed money by {lost}, whose business partner is the miller at {town}."
      moment:
        - needs: bones
          text: >-
            At the mill, {miller.name} pays {lost.name}'s debt on the spot, to stop {name} asking questions. {name}
            knows {lost.name}'s handwriting, and can tell that the letters at the shrine are forged.
        - needs: "!bones"
          text: >-
            At the mill, {miller.name} pays the debt and shows {name} a recent letter from {lost.name}. {name} knows
            the handwriting, and so can be sure that the miller's partner is alive and well.
    - stake: "{name} once reached {town} faint with thirst, and still owes its shrine keeper for a cup of water."
      moment: >-
        At the shrine, {keeper.name} asks {name} to repay the cup by speaking for the village. {name} then has
        advantage on rolls to bargain with the river.
    - stake: A friend of {name}'s died lately, and was given to the Jaruga for burial.
      moment: >-
        At the water's edge, {name} sees that friend among the drowned. If {name} calls out, the friend will keep out
        of any fight and carry one message to the river.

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
        - The middle line hints at what the river wants.
        - The river is not punishing anyone, and the middle line narrows the search.
    - kind: ledger
      title: The miller's list
      scene: mill
      heading: Who came up from the river
      rows:
        - [Who, Bringing]
        - ["{ferry}", "A boat, and a baby"]
        - ["{keeper}", "Sore feet, and a jar"]
        - ["{miller} (the council made me add this)", "Millstones, and a trunk"]
        - - [The tinker, The schoolmaster]
          - Nothing, but nobody likes him
      clue:
        - needs: foundling
          text: It offers three suspects, the baby, the jar and the trunk. The baby is the one that matters.
        - needs: bones
          text: It offers three suspects, the baby, the jar and the trunk. The trunk held the body.
        - needs: spring
          text: It offers three suspects, the baby, the jar and the trunk. The jar held the spring.
        - Three people brought something from the river. The fourth is only a handy scapegoat.
