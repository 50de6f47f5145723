- id: plaster-wonders
  name: The Plaster Wonders
  icon: pisa-tower
  text: The world's monuments are being stolen whole, and plaster copies left in their place.
  title:
    - The Plaster Wonders
    - Grand Larceny
    - The Monument Thieves

  details:
    macguffin:
      - id: stone
        text: the Feather Stone
        about: A grey meteorite that fell upwards into a mine roof. Rock rubbed with it forgets its weight.
      - id: plumb
        text: the Builder's Plumb Line
        about: It hangs straight up. Whatever masonry it is tied to follows, which explains the Pyramids.
      - id: kettle
        text: the levity still
        about: >-
          A copper kettle, chained down. It drips a silver varnish on to the ceiling, and one coat lifts a ton.
    gang:
      - the Removal Men
      - the Night Shift
      - the Heavy Gang
    scheme:
      - id: estate
        tags: estate
        text: Steal the wonders of the world to furnish a private island in the sky.
      - id: ransom
        tags: ransom
        text: Steal the wonders of the world and hang them over their capitals until paid.
    twist:
      - id: copies
        tags: copies
        text: >-
          {mason.surname} carved the masters for the plaster copies, believing that they were for a museum of
          models.
        sign: Every fake has a tiny mouse carved under a ledge. {mason.surname} doodles mice.
        proof: >-
          The gang's moulds were taken from scale models, and the receipt for them is made out to
          {mason.surname}.
        turn: >-
          {mason.surname} carved the same flaw into every model, and the footing here is patched with a cast
          of one. A stamp where {mason.surname} points drops two minions through it.
      - id: tenant
        tags: tenant
        text: >-
          A caretaker, {caretaker}, was carried off inside the first monument and has been living in it,
          unnoticed, ever since.
        sign: A bottle drops out of a clear sky. The note says, "Still at my post. Send tea."
        proof: >-
          The gang believes that its mooring ground is haunted. Knots come undone, and someone keeps sweeping.
        turn: >-
          {caretaker.surname} appears with a broom and every key in the place. Each hero may come at the fight
          from any door, with a bonus die.
      - id: light
        tags: light
        text: Years of handling {macguffin} have left {remover.surname} weighing nothing at all.
        sign: The staff get their weight back after work, and shed their lead boots. Their boss, they say, never does.
        proof: The gang's stores include a bed with straps, and lead-lined underwear in one size.
        turn: >-
          Getting the boots off {remover.surname} is a Gamble, and counts as two Successes. Someone had better
          hold the ankle.
    approach:
      - id: weed
        text: across the weed
        tags: via-weed
      - id: delivery
        text: inside a delivery
        tags: via-delivery

  cast:
    - id: remover
      role: The removals tycoon
      icon: hand-truck
      tier: villain
      appearance:
        - >-
          A fur coat over a green baize apron. Looks at everything as if judging whether it will go through the
          door.
        - Broad, slow and heavy-footed, with a pencil stub and a pad of labels. Sticks one on you.
      wants:
        - needs: estate
          text: a nice view from every window, and no neighbours.
        - needs: ransom
          text: to be paid by the whole world for forty years of carrying its furniture.
      secret:
        - Cannot bear to see anything chipped.
        - Has never really looked at any of the monuments. If made to, stands and gapes for a round.
      quote:
        - They weren't using it. They were only looking at it.
        - Anything can be moved. It's a matter of where you grip.
      move:
        - A weightless pillar is swung like a bat. It still has corners.
        - A touch on your boots sends you up to hit whatever is overhead.
    - id: mason
      role: The stonemason
      icon: stone-crafting
      appearance:
        - White with dust, and shaped like a bollard. Greets buildings by patting them.
        - Lean and slow-spoken, with a mallet in the belt. Licks stone to tell where it is from.
      wants:
        - everything put back exactly where it was.
        - five minutes alone with whoever made such shoddy copies.
      secret:
        - Dreads anything higher than a ladder.
        - Once broke the nose off something very famous, and has it still.
      quote:
        - That's never marble. That's cake.
        - It stood two thousand years without being interfered with.
      offers: the weak spot of any wall, and a bonus die to break or climb it.
    - id: plasterer
      role: The plasterer
      icon: trowel
      appearance:
        - Splashed white from head to foot, and sets slightly when standing still.
        - Walks on stilts from habit. Smooths things over with one hand while talking.
      wants:
        - to be finished and gone before it rains.
        - someone to notice how good the copies are.
      secret:
        - Signs every fake, round the back.
        - Leaves white footprints everywhere.
      quote:
        - Give it a century and you'd never know.
        - Don't touch it, it isn't dry!
      move:
        - A hod of wet plaster lands on your head.
        - A trowel slaps your mouth shut, and smooths it over.
    - id: valuer
      role: The valuer
      icon: price-tag
      tier: lieutenant
      appearance:
        - A jeweller's glass screwed into one eye. Turns everything over to look for the mark, including cats.
        - Dove-grey gloves and a pocketful of price tickets. Sighs at anything later than 1700.
      wants: only the best pieces, in original condition.
      secret: Will not touch anything that is called a reproduction.
      quote:
        - Late, provincial and badly restored. I mean you.
        - I could let you have ninepence for the hat.
      move: A steel tape whips out and measures you round the neck.
      needs: agra
    - id: rigger
      role: The rigger
      icon: rope-coil
      tier: lieutenant
      appearance:
        - Has not touched the ground in a year. Usually addresses you upside down.
        - Wiry and barefoot, moored to the nearest post by a line round the waist.
      wants: to lift something that everyone says cannot be lifted.
      secret: Has been weightless so long as to be helpless on the ground.
      quote:
        - Down is just a habit.
        - Up you go. Write when you get there.
      move: A noose takes your ankle, and the other end is tied to a rising statue.
      needs: rapa-nui
    - id: tugmaster
      role: The tug captain
      icon: cargo-ship
      tier: lieutenant
      appearance:
        - A pipe, a jersey and a permanent crick from looking up. Steers with one foot.
        - Square and weather-beaten, with a hard hat for falling masonry.
      wants: to get one tow home without a scratch.
      secret: Observes every rule of the road at sea.
      quote:
        - Sail gives way to steam, and steam gives way to pyramid.
        - Keep clear, there! I've a temple astern!
      move: The tow rope twangs you across the deck.
      needs: panama
    - id: caretaker
      role: The caretaker
      icon: broom
      offstage: true
      needs: tenant

  minions:
    name: Removal man
    icon: cardboard-box
    tier: minion
    move: You are wrapped in a blanket and stacked.
    stories:
      - appearance: A baize apron, lead boots and a marble column under one arm.
        wants: to get the load shifted, and you out of the way.
        secret: Floats away if the lead boots are unlaced.
        quote: To me. To me. Left a bit.
      - appearance: A flat cap, lead clogs and a gargoyle on each shoulder.
        wants: a cup of tea before the next cathedral.
        secret: Drops everything at a cry of "Fragile!"
        quote: It'll go through if we take its spire off.
  breaks: when they have lost their boots, or it is past knocking-off time.

  premise:
    - >-
      The stonemason {mason} leaned on a famous monument last week and put an elbow through it. The authorities
      say that it has always been like that. The heroes have been asked to sit up with the next one.
    - >-
      Something is wrong with the wonders of the world: they sound hollow, and one has run in the rain. {mason},
      who repairs them for a living, thinks that they are being stolen and wants witnesses.
  truth:
    - - >-
        {remover} began with one handcart and now owns the world's largest removals firm. Clearing a dead
        professor's house, {remover.they} found {macguffin}, which makes stone weigh nothing for a month at a
        time.
      - >-
        {Macguffin} came to the removals tycoon {remover} in an unclaimed trunk. A charge from it makes any
        stone weightless for a month, so that a cathedral can be towed like a balloon.
    - - >-
        Since then {gang} have been floating monuments away by night, leaving plaster copies, and mooring the
        originals in the Sargasso Sea.
      - >-
        One by one the world's monuments have been swapped for plaster by {gang}, and towed to a depot in the
        Sargasso Sea.
    - - needs: estate
        text: >-
          They are ornaments for a private flying island, on which {remover.surname} (to the gang, "the
          governor") will rise out of reach on the first of the month.
      - needs: ransom
        text: >-
          On the first of the month {remover.surname} (to the gang, "the governor") will hang each over its own
          capital, and drop it unless a ransom is paid.
      - needs: estate
        text: >-
          On the first of the month {remover.surname}, whom the gang calls the governor, will cast off and
          retire to the sky, with the wonders as garden ornaments.
      - needs: ransom
        text: >-
          {remover.surname}, whom the gang calls the governor, means to float each one over its own capital on
          the first of the month, and drop it unless paid.
  start:
    - needs: pisa
      text: >-
        The heroes are keeping watch on top of the Leaning Tower when it leaves the ground. It is rising a
        storey a minute, and one rope still trails. How do they get down, and what do they grab as proof?
    - needs: giza
      text: >-
        {mason.surname} taps the Sphinx and it sounds hollow. Something inside taps back. The Inspector of
        Antiquities gives the heroes ten minutes to prove it before she has them arrested for damage: where do
        they start?
    - needs: pisa
      text: >-
        The Leaning Tower has just taken off, with the heroes on top of it. There is one rope to the ground, and
        it is running out fast. Who goes first, and what do the rest do?
    - needs: giza
      text: >-
        The Sphinx has grown a nose overnight, and the plaster is still wet. The Inspector of Antiquities will
        close the roads if the heroes can prove it a fake in ten minutes. What do they look at first?
  countdown:
    - title: The copies begin to fail
      text:
        - >-
          A wet weekend leaves Stonehenge a ring of white puddles. People begin tapping monuments, and the gang
          has to hurry.
        - >-
          The Parthenon blows over, and is found to be stamped "This side up". {mason.surname} is at last
          believed, and blamed.
    - title: Nations accuse each other
      text:
        - >-
          Ambassadors are recalled, and their luggage searched for obelisks. Every frontier now searches the
          heroes' luggage.
        - >-
          Every country puts its army round its monuments, most of which are already plaster. Every frontier now
          searches the heroes' luggage.
    - title: The last collection
      text:
        - needs: estate
          text: >-
            Ten thousand tons of lawn are stolen from an English county. The gang is called in to guard the
            depot.
        - needs: ransom
          text: Twelve capitals receive a demand for money. The gang is called in to guard the depot.
    - title: Casting off
      text:
        - >-
          Most of the moorings are cut before the last Encounter. Any Blunder there also leaves the hero
          drifting until helped.
        - >-
          By the last Encounter the whole collection is coming adrift. A hero who Blunders there floats off
          until someone pulls them in.

  legs:
    - id: pisa
      title: The Tower Takes Off
      place: Pisa
      antagonist: plasterer
      thread: "{Gang}, who are stealing the monuments."
      treasure: A charged pebble in a snuffbox. It makes one thing weightless for an Encounter.
      scenes:
        - id: tower
          type: hazard
          title: Going Up
          place: The top of the Leaning Tower
          who: [plasterer, mason]
          read_aloud:
            - >-
              It is a still night, and for the first time in seven centuries the floor is level. You look over
              the rail. Pisa is a long way down, and getting smaller.
            - >-
              The bells stir, though there is no wind. Below, people in aprons are wheeling a second Leaning
              Tower across the grass, and yours has begun to bob.
          question: What did you bring for a quiet night's watch?
          text:
            - >-
              The gang has made the tower weightless and is paying it out on a rope to an airship, not knowing
              that anyone is on top. It cannot be saved tonight, and it rises further with each Gamble.
              {plasterer.surname} is on the ground, setting up the copy, and panics on seeing faces at the rail.
              Anything broken off the tower floats, and can be used as a parachute.
            - >-
              The gang has made the tower weightless and is sending it up to an airship, unaware of its
              passengers. There is no saving it tonight, and every Gamble takes it higher. Down below,
              {plasterer.surname} is putting up the copy and has just noticed them. Any broken piece of the
              tower will let a person down gently.
          goal: Get down before the tower is too high.
          obstacles:
            - name: Slide down the mooring rope
              success: You land on the foreman.
              blunder: It is twenty feet short.
              group: true
            - name: Drop two things of different weights
              success: Both hit {plasterer.surname} at the same moment.
              blunder: One of them is you.
            - name: Chip off a sample
              success: It tugs at your pocket like a bird.
              blunder: It carries you up, until you let go.
          learn:
            - >-
              The thieves speak of {macguffin}, which makes stone weightless. Their boss, "the governor",
              never lets it out of reach.
            - The workmen wear lead boots and the aprons of an ordinary removals firm.
          failure: The heroes come down in the Arno, and are fined for bathing.
          onward: White footprints lead to a shed in the marble yards.
        - id: shed
          type: fight
          title: Wet Plaster
          place: A shed in the marble yards
          who: [plasterer, mason]
          read_aloud:
            - >-
              Half the Parthenon is drying on a rack. There is a row of spare gargoyles, a Sphinx's paw, and a
              vat like a swimming bath, being stirred.
            - >-
              The shed smells of wet plaster. Temples hang from pegs, and somebody on a ladder is putting cracks
              into a brand-new ruin. The men with the columns under their arms turn round.
          question: Which copy has a mistake in it?
          text:
            - >-
              {plasterer.surname} makes the copies here, and has the list of what is to be taken next. The
              removal men attack when the heroes come in, swinging real columns that weigh nothing. Everything
              else is plaster and breaks very satisfyingly. {plasterer.surname} is hurt that nobody has admired
              the work, and talks freely to anyone who does.
            - >-
              This is where {plasterer.surname} casts the copies, working from a list of coming thefts. The
              removal men go for intruders with weightless stone columns. All the rest is plaster, and can be
              smashed at will. A word of praise for the workmanship gets {plasterer.surname} talking.
          goal: Get the list.
          obstacles:
            - name: Charge through the Parthenon
              success: You come out behind them in a white cloud.
              blunder: That column was the real one, for reference.
            - name: Turn on the hose
              success: The evidence slumps over the minions and sets.
              blunder: It sets round your feet.
          flashpoint: The Carrara quarrymen hear what is being passed off as marble.
          learn:
            - Nine monuments have gone already, and no government will admit it.
            - Only the governor and the tug captains know where the originals go.
          failure: The gang drives off, leaving the heroes as a group of statuary. One sheet is stuck to them.
      cliffhangers:
        - to: agra
          text: >-
            A crate of freshly charged chippings bursts on the floor. The shed, the yard and forty tons of
            marble rise gently into the night, and then, at a thousand feet, the charge begins to wear off.
          then: >-
            The heroes step from block to block as they sink, and land in a vineyard. The crate was labelled for
            the next job, which is at Agra, and there is just time.
        - to: rapa-nui
          text: >-
            A giant stone face looks in at the skylight. It is upside down, someone is sitting on its chin, and
            it is let go.
          then: >-
            It is only a plaster spare, and the heroes climb out through the nose. It is one of an order of
            forty, so the next job is Easter Island.

    - id: giza
      title: The Riddle of the Sphinx
      place: Giza
      antagonist: plasterer
      thread: "{Gang}, who are stealing the monuments."
      treasure: A letter from the Antiquities Service, which opens any ruin at any hour.
      scenes:
        - id: sphinx
          type: puzzle
          title: Something About the Nose
          place: The paws of the Sphinx
          who: [plasterer, mason]
          read_aloud:
            - >-
              You have come a night too late. The sun rises on the Sphinx, ancient and inscrutable, and the
              Inspector of Antiquities asks whether it has always had a nose.
            - >-
              Dawn at Giza, and you are a few hours late. The Sphinx is looking remarkably well. The Inspector
              of Antiquities stands before it with a postcard, counting noses.
          question:
            - What else is not quite as on the postcards?
            - Which tourist is being a nuisance?
          text:
            - >-
              The real Sphinx was floated off last night, and {plasterer.surname} is still inside the copy,
              finishing the nose. The Inspector suspects as much, but needs proof before she can close the
              roads. The night guides saw everything and have been laughed at once already. When the copy is
              opened, {plasterer.surname} bursts out of the far end and runs.
            - >-
              This Sphinx is plaster. The real one was taken in the night, and {plasterer.surname} is shut
              inside the copy, touching it up. The Inspector cannot close the roads on suspicion alone. The
              night guides saw the theft, but are tired of being laughed at. Opening the copy sends
              {plasterer.surname} bolting out of the back.
          goal: Prove that this Sphinx is a copy, and find out where the real one went.
          obstacles:
            - name: Find the way in
              success: There is a door behind the left ear.
              blunder: You go through the back, up to the armpits.
            - name: Read the sand
              success: A rope has been dragged west, with no footprints beside it.
              blunder: A camel reads it first.
            - name: Ask the night guides
              success: They saw it go over the moon, and told the police, who laughed.
              blunder: You buy a dozen scarabs.
          learn:
            - >-
              The thieves speak of {macguffin}, which makes stone weightless. Their boss, "the governor",
              never lets it out of reach.
            - The workmen wore lead boots and the aprons of an ordinary removals firm.
          failure: The Inspector is overruled, and the heroes must go on unofficially.
          onward: >-
            {plasterer.surname} breaks out of the tail and makes for the dunes, where something large is
            tethered.
        - id: dunes
          type: chase
          title: Follow That Obelisk
          place: The Western Desert
          who: [plasterer, mason]
          read_aloud:
            - >-
              The gang's last lorry is bouncing away over the sand. Behind it, on a string, flies an obelisk,
              with the plasterer sitting astride.
            - >-
              A lorry is ploughing off into the desert, flying an obelisk like a kite. A chalky figure is
              clinging to the point, with a briefcase.
          question: What are you riding, and how does it feel about the chase?
          text:
            - >-
              The gang is leaving with one last obelisk in tow, and {plasterer.surname} has jumped aboard it
              with the firm's papers. The lorry is slow in soft sand, so camels or the Inspector's car can catch
              it. The men in the back throw blankets and tea chests. If the tow is cut the obelisk sinks gently,
              as its charge is nearly spent.
            - >-
              {plasterer.surname} has the firm's papers, and is riding an obelisk that the gang's last lorry has
              in tow. Soft sand slows the lorry to the pace of a camel or the Inspector's car. Its crew pelt
              pursuers with packing cases. The obelisk is getting its weight back, and will sink gently if cut
              loose.
          goal: Board the obelisk and get the gang's papers.
          obstacles:
            - name: Catch the trailing rope
              success: You go up it hand over hand.
              blunder: You see a good deal of desert, face down.
            - name: Walk its length
              success: "{plasterer.surname} runs out of obelisk."
              blunder: It rolls like a log.
              penalty: 1
            - name: Cut the tow
              success: It settles point first, and Egypt has it back.
              blunder: It bobs up first, and you have to jump for a palm tree.
          learn:
            - Nine monuments have gone already, and no government will admit it.
            - Only the governor and the tug captains know where the originals go.
          failure: The lorry gets away, shedding blankets and a letter.
      cliffhangers:
        - to: agra
          text: >-
            A sandstorm rises ahead, and there are shapes in it. The gang has cut loose its spare stock, and
            forty stone rams are coming at head height.
          then: >-
            The heroes lie flat while the flock goes over. The last ram has a valuer's ticket on its horn: "Not
            wanted. Meet me at Agra for the good piece."
        - to: panama
          text: >-
            The sand slides away beneath you. It was lying on a tarpaulin, and the tarpaulin was lying on the
            real Sphinx, which now rises from its hiding place with you between its ears.
          then: >-
            The heroes slide off into the sea at Alexandria, and watch a tug take the rope. She has more to
            collect in the Pacific, and can be caught at Panama on her way to the depot.

    - id: agra
      title: By Moonlight
      place: Agra
      antagonist: valuer
      thread: What the thieves will and will not take.
      treasure: The friendship of the inlay workers, who can copy any small object overnight.
      scenes:
        - id: inlay
          type: social
          title: The Families Who Built It
          place: A marble workshop in Taj Ganj
          who: [mason]
          hours: 3
          read_aloud:
            - >-
              Twelve generations have sat at this wheel, mending the same building. The head of the family shows
              you an order for nine acres of imitation inlay, which he has framed as a joke.
            - >-
              The workshop whirrs with little grinding wheels. Its master's family has been mending the Taj
              Mahal since it was built. He shows you a letter asking for nine acres of cheap imitation, and
              snorts.
          question: What tiny, perfect thing are you given to hold?
          text: >-
            This family has repaired the Taj Mahal for twelve generations, and refused the gang's order for a
            copy. Its head knows that something is planned for tonight, but has no faith in foreigners with
            schemes. He has a good one of his own, if asked: the gang's valuer takes only originals, so persuade
            the valuer that it is a fake. His help is worth a bonus die in the next scene.
          goal: Win the family's help in saving the Taj.
          obstacles:
            - name: Show him a piece of a fake
              success: He is so offended that he sends for everyone.
              blunder: He thinks that you made it.
            - name: Ask what he would do
              success: He would persuade them that it is a copy already.
              blunder: You explain your own plan, at length.
            - name: Try your hand at the wheel
              success: He says that in ten years you might be useful.
              blunder: You grind a thumbnail into a petal.
          learn:
            - >-
              The family refused an order for imitation inlay. It came from {remover}, whose vans are in every
              city.
            - The valuer is vain, and was once fooled by a forgery.
          failure: Only the apprentices come.
          onward: The gang's valuer inspects the Taj Mahal tonight, and the ropes are already on.
          summary: >-
            The marble workers of Agra suggest a plan: persuade the thieves that the Taj is a copy already.
        - id: taj
          type: social
          title: A Very Good Copy
          place: The terrace of the Taj Mahal
          who: [valuer, mason]
          read_aloud:
            - >-
              It floats in the moonlight, as the guidebooks say, but tonight by about four inches. Someone with
              an eyeglass is going round it, making small satisfied noises.
            - >-
              The Taj Mahal shines under the moon, and sways a little. Ropes run from every minaret. A person
              with an eyeglass is lying on the terrace, looking underneath it.
          question: What does the sight of the Taj Mahal do to you?
          text: >-
            The building has been made weightless and roped down, and the gang waits only for {valuer.surname}
            to pass it as genuine. The valuer dreads being fooled and will listen to any confident expert. Force
            is useless, since one cut rope sends the Taj into the sky. If {valuer.surname} rejects it, the men
            hose it down with brine and it settles back.
          goal: Convince the valuer that the Taj Mahal is a fake.
          obstacles:
            - name: Pose as a rival thief
              success: You had the real one last year, and {valuer.surname} is sick with envy.
              blunder: You are asked where you keep it.
            - name: Plant a maker's label
              success: "\"Birmingham,\" reads {valuer.surname}, and shudders."
              blunder: You are under the plinth when it dips.
            - name: Find fault with the workmanship
              success: You find one crooked petal, and the valuer's face falls.
              blunder: You burst into tears at its beauty.
              penalty: 1
          learn:
            - Everything goes to one depot, at sea, where there is no wind and no shipping.
            - Salt water gives stone its weight back, gently.
          failure: >-
            The Taj goes up, and the heroes must get it back with the rest. {valuer.surname} leaves a report.
      cliffhangers:
        - to: rapa-nui
          text: >-
            One minaret, still weightless, slips its rope. It goes up like a rocket, with the stair inside it
            and you on the stair.
          then: >-
            The heroes ram the gang's balloon, and ride both down into the river. In its basket are orders for
            the firm's biggest lift, on Easter Island.
        - to: sargasso
          text: >-
            {valuer.surname} snaps the eyeglass shut and kicks over a bucket of charged gravel. The terrace
            under your feet comes away, one slab each, and you all rise in different directions.
          then: >-
            The heroes paddle together and sink by degrees. Every loose slab drifts off the same way, drawn to
            the thing that charged it, and two bearings cross in the Sargasso Sea.

    - id: rapa-nui
      title: The Statues Walk
      place: Easter Island
      antagonist: rigger
      thread: How to move when nothing weighs anything.
      treasure: A hauling chant that lets a few people walk any great weight along.
      scenes:
        - id: ropes
          type: puzzle
          title: How It Was Done
          place: The quarry at Rano Raraku
          who: [mason]
          hours: 3
          read_aloud:
            - >-
              Great stone heads gaze from the hillside, each with a luggage label. An islander is going along
              the row, calmly cutting off the labels, and asks if you have come to help or to measure.
            - >-
              Somebody has tied a luggage label to every stone head on the hill. An islander with a coil of rope
              is reading one. "Collect at dusk," she says. "We'll see about that."
          question: Which face reminds you of someone?
          text: >-
            The gang has labelled forty statues for collection at dusk. The islander's ancestors walked such statues across the island with three ropes and a song, and she means to walk them into hiding. She has been measured
            and lectured by enough visitors, and wants hands, not advice. The fifteen biggest, down on the shore, are too heavy to
            move in time.
          goal: Learn the method and move the statues before dusk.
          obstacles:
            - name: Keep time on the ropes
              success: Twelve tons waddles off down the hill.
              blunder: It bows, and you are in front.
              group: true
            - name: Hide them in plain view
              success: Buried to the neck, they pass for rocks.
              blunder: You are buried to the neck.
            - name: Swap the labels
              success: The gang spends an hour lifting a hill.
              blunder: You label yourself, and are collected.
          learn:
            - The labels are printed with the name of {remover}, Removals and Storage.
            - The gang is nervous of working near the surf.
          failure: Half are still in the open when the gang comes.
          onward: At dusk the rigger comes for the fifteen biggest, on the shore.
          summary: The islanders teach the heroes to walk the smaller statues into hiding.
        - id: moai
          type: fight
          title: Heads Up
          place: In the air over Tongariki
          who: [rigger, mason]
          read_aloud:
            - >-
              Fifteen giants hang in the sunset on their tethers, slowly turning. People in aprons are leaping
              from one to the next, in bounds of fifty feet.
            - >-
              The great statues are bobbing above the shore like balloons at a fair. You take a step towards
              them, and come down twenty yards further on.
          question: What does it feel like to weigh as much as a hat?
          text: >-
            {rigger.surname} has the fifteen biggest statues in the air, and the gang attacks anyone who touches
            a tether. The charge has rubbed off on everybody, so the whole fight is in leaps of fifty feet. A
            statue that is swung through the surf gets its weight back slowly and can be steered on to its
            platform. A soaking leaves {rigger.surname} helpless on the ground.
          goal: Bring the statues down on their own shore.
          obstacles:
            - name: Leap from head to head
              success: You arrive feet first in someone's apron.
              blunder: You miss, and go on missing for some time.
            - name: Swing one through the surf
              success: It settles on its platform with a sigh.
              blunder: It comes down slowly, on your foot.
          flashpoint: The islanders take hold of all the tethers and begin to sing.
          learn:
            - A soaking in salt water brings anything down slowly. The gang dreads spray.
            - The tows all go east, towards Panama and the Atlantic.
          failure: The statues are towed off, and the islanders send a canoe after them. A notice blows down.
      cliffhangers:
        - to: panama
          text: >-
            {rigger.surname} cuts one last rope, the one round your waists. The trade wind takes you. The island
            is a speck, and the next land is two thousand miles off.
          then: >-
            Spray brings the heroes down beside a mail steamer. Her crew has just seen a tug go by with a
            pyramid on a string, making for the Panama Canal.
        - to: sargasso
          text: >-
            The biggest statue of all gets its weight back, directly overhead. Its shadow is quite small at
            first.
          then: >-
            It lands upright on its old platform, with the heroes in the gap between its hands. Under it, flat,
            is the rigger's chart case, with a cross in the Sargasso Sea.

    - id: panama
      title: Wide Load
      place: The Panama Canal
      antagonist: tugmaster
      thread: The depot's signals and moorings.
      treasure: A fire float's pump, with two hundred feet of hose.
      scenes:
        - id: tolls
          type: social
          title: Nothing to Declare
          place: The canal toll office
          who: [mason]
          hours: 3
          read_aloud:
            - >-
              A tug is waiting in the lock, with a rope going straight up into a very square cloud. The toll
              clerk says that ships pay by weight, and this one is in order.
            - >-
              A small tug sits in the lock, towing a large cloud with corners. The toll clerk has weighed the
              tug, and can find nothing wrong.
          question: What can you see sticking out of the cloud?
          text: >-
            The gang's tug is taking three monuments through the canal, hidden above a smoke screen. Tolls go by
            weight, so she is perfectly in order. The clerk cannot be bribed, but loves the regulations and will
            enforce any that really applies; let the players invent one. {tugmaster.surname} waits with one hand
            on the whistle cord.
          goal: Have the tug held.
          obstacles:
            - name: Find a rule that fits
              success: The Sphinx is livestock, and needs a vet.
              blunder: You are found to owe tolls yourself.
            - name: Get him to look up
              success: He reaches slowly for a larger form.
              blunder: A pigeon has been waiting for this.
            - name: Blow away the smoke screen
              success: The whole lock side sees a paw.
              blunder: The fan blows you into the lock.
          learn:
            - The tug belongs to {remover}, and always comes back from the Atlantic empty.
            - This is almost the last load, and the captain is in a hurry.
          failure: The tug is waved through, and they must chase her along the bank.
          onward: The tug's captain casts off without waiting for the gates.
          summary: At the canal the heroes find a tug, with a rope going up into a very square cloud.
        - id: locks
          type: fight
          title: Under Tow
          place: The Gatun Locks
          who: [tugmaster, mason]
          read_aloud:
            - >-
              The smoke screen thins. Over the canal hang the Sphinx, a Mexican pyramid and a good deal of the
              Great Wall, and the tug that holds them is charging the lock gate.
            - >-
              The cloud blows away, and there is the Sphinx, with a pyramid and half a mile of the Great Wall.
              The tug below them puts on full steam, straight at the gates.
          question: What falls off the cargo and lands beside you?
          text: >-
            {tugmaster.surname} decides to ram the gates, and the removal men repel boarders. The heroes need
            the tug stopped and the chart from her wheelhouse. If the tow rope is simply cut, three wonders of
            the world drift away. The captain is a stickler, and will heave to for a correctly made signal.
          goal: Take the tug, and keep hold of the rope.
          obstacles:
            - name: Jump from the towing engine
              success: You land in the wheelhouse.
              blunder: You land in the funnel, briefly.
            - name: Make the tow fast to the lock
              success: The tug stops dead and everyone else goes on.
              blunder: You are wound on to the bollard.
              penalty: 1
          flashpoint: A squall of salt spray blows in, and the pyramid starts to come down.
          learn:
            - The depot is a raft of monuments, with {macguffin} in the middle.
            - The governor is at the depot, and will not leave it again.
          failure: The tug gets through. Her wireless slip is left on the lock side.
      cliffhangers:
        - to: sargasso
          direct: true
          text: >-
            The lock gate gives. The lake goes down the staircase all at once, and you go with it, on a hatch
            cover, with the Sphinx's shadow keeping pace.
          then: >-
            The heroes are washed out into the Caribbean. The tow has torn loose and is drifting home to the
            thing that charged it, and they need only follow it to the Sargasso Sea.

    - id: sargasso
      title: The Depot
      place: The Sargasso Sea
      antagonist: remover
      thread:
        - The one monument that nobody has claimed.
        - The things that floated away, and are still up there.
      treasure:
        - A small temple, left over at the end.
        - Free admission to every ancient monument on earth, including the parts that are shut.
      scenes:
        - id: weed
          type: hazard
          title: All the Wonders of the World
          place: Under the moorings
          who: [mason]
          needs: via-weed
          hours: 3
          read_aloud:
            - >-
              The sea is a flat brown meadow. Above it, on a thousand ropes, hang domes, towers and pyramids,
              knocking gently together.
            - >-
              Your boat sticks fast in the weed, in a sudden shade. You look up at the underside of the
              Parthenon.
          question:
            - What is written on the bottom of a famous building?
            - Which two wonders look well side by side?
          text:
            - >-
              The monuments are moored in a great raft, with the governor's quarters in the middle. No boat can
              get through the weed, so the heroes must cross it on foot and climb. A few watchmen go round with
              lanterns, jumping from roof to roof. Arriving unseen earns a free round in the last scene.
            - >-
              The governor lives in the middle of a floating raft of monuments. The weed stops any boat, so the
              heroes must walk across it and climb a mooring. Watchmen with lanterns hop between the roofs.
              Getting there unseen earns a free round in the last scene.
          goal: Climb to the middle of the collection.
          obstacles:
            - name: Cross the weed on planks
              success: You reach an anchor chain, dry.
              blunder: You meet the eels.
              group: true
            - name: Jump from dome to dome
              success: You slide down a roof and in at a window.
              blunder: Two civilisations close on you.
              penalty: 1
            - name: Get by the watchman
              success: He is asleep in a sarcophagus, and you shut it.
              blunder: You knock the head off something irreplaceable.
          learn:
            - >-
              {remover.surname} keeps {macguffin} close by. Dipping it in the sea would let everything down
              softly.
            - The staff have been told very little about the first of the month.
          failure: The heroes are caught, labelled and delivered to the governor.
          onward:
            - needs: estate
              text: In the middle is a suburban villa with a lawn.
            - needs: ransom
              text: In the middle is the Colosseum, fitted up as a dispatch office.
          summary: The heroes cross the weed and climb an anchor chain, into a sky full of monuments.
        - id: delivery
          type: puzzle
          title: One Lighthouse, Empty
          place: Inside the last delivery
          who: [mason]
          needs: via-delivery
          hours: 3
          read_aloud:
            - >-
              You have stowed away in a stolen lighthouse, and it is being towed in among the domes and
              pyramids. Below, a foreman with a clipboard is coming aboard to check the contents against his
              list.
            - >-
              You are hiding in a stolen lighthouse, which has just been towed into a sky full of temples. Boots
              sound at the foot of the stairs. "One lighthouse," says a voice. "Let's have a look at you."
          question: What did the lighthouse keeper leave on the stove?
          text:
            - >-
              The foreman inspects every delivery from top to bottom, and the list says "one lighthouse, empty".
              The heroes can keep one floor ahead of him, pass as fittings or add themselves to the list. He
              believes whatever is written down. Arriving unreported earns a free round in the last scene.
            - >-
              The delivery note says "one lighthouse, empty", and the foreman is climbing the stairs to make
              sure. He trusts paper more than his eyes. The heroes might stay ahead of him, pose as fixtures or
              write themselves on to the note. If he reports nothing, they have a free round in the last scene.
          goal: Get through the foreman's inspection without being found.
          obstacles:
            - name: Alter the list
              success: "\"And statues, assorted,\" he reads, and ticks you."
              blunder: You are down as ballast, and he opens the hatch.
            - name: Hold a pose
              success: He dusts you and moves on.
              blunder: He drives a tack into you for the label.
              group: true
            - name: Go round the outside of the lamp
              success: You come down as he goes up.
              blunder: The lamp starts turning.
              penalty: 1
          learn:
            - >-
              All the stone is held up by {macguffin}, which the governor keeps within reach. Ducking it in the
              sea would bring everything down gently.
            - This is the last delivery. The staff have been told to pack.
          failure: The heroes are entered as damaged goods and sent to the governor.
          onward:
            - needs: estate
              text: The lighthouse is wanted as a garden lamp, at the governor's villa.
            - needs: ransom
              text: The lighthouse is sent to the dispatch office, in the Colosseum.
          summary: The heroes are delivered to the depot inside a stolen lighthouse.
        - id: villa
          type: fight
          title: Mon Repos
          place: A lawn in the sky
          who: [remover, mason]
          needs: estate
          read_aloud:
            - >-
              A small brick villa stands among the wonders, with the Leaning Tower for a bird table.
              {remover.surname} is in a deckchair, beside {macguffin} and an axe. One rope is left.
            - >-
              You come out on a neat lawn, a thousand feet up, with Stonehenge for a rockery. {remover.surname}
              puts down a cup of tea next to {macguffin}, picks up an axe, and strolls towards the last rope.
          question: What humble use has your favourite monument been put to?
          text:
            - >-
              {remover.surname} cuts the last rope in the first round unless stopped, and after three more the
              air is too thin to fight in. The removal men attack at the governor's word. The heroes must get
              {macguffin} into salt water, in the sea or the swimming bath, which lets everything down softly.
              If they come as prisoners, they are set out on the lawn as garden gnomes.
            - >-
              Unless prevented, {remover.surname} chops the last mooring in the first round, and three rounds
              later the island is too high to breathe on. The removal men are told to show the heroes off the
              premises. Ducking {macguffin} in the sea or the salt-water swimming bath brings it all gently
              down. Prisoners start on the lawn, posed as gnomes.
          goal: Get {macguffin} into salt water.
          obstacles:
            - name: Save the last rope
              success: You hold an island by one hand, and get a turn round the sundial.
              blunder: You are the knot.
              penalty: 1
            - name: Break open the sea-water swimming bath
              success: The lawn floods, and everything starts to sink.
              blunder: You go down the plughole and hang from the chain.
          flashpoint: The staff find that nobody has brought a parachute.
          learn:
            - "{remover.surname} will stop in mid-fight to save an ornament from being chipped."
          failure: >-
            The heroes leave on a sinking gargoyle. On clear nights the island can be seen, and somebody is
            building a rocket.
          final: true
        - id: dispatch
          type: fight
          title: Special Delivery
          place: The floating Colosseum
          who: [remover, mason]
          needs: ransom
          read_aloud:
            - >-
              Twelve monuments wait at twelve arches, each with a propeller and an address. In the arena
              {remover.surname} stands at a rack of levers, with {macguffin} chained overhead. "Nobody has
              paid," {remover.they} {remover.says|say}. "Send the first."
            - >-
              The Colosseum has been fitted with levers, and a monument with a propeller is waiting in each of
              twelve arches. {Macguffin} hangs over the arena on a chain. {remover.surname} looks at a watch.
              "Time's up. London first."
          question: Which of the twelve cities on the labels matters to you, and why?
          text:
            - >-
              {remover.surname} launches one monument at the end of each round, and the removal men guard the
              levers. The heroes can turn the deliveries back by changing their labels, or end it all by
              dropping {macguffin} through the arena floor into the sea. The old lifts and trapdoors still work,
              for coming up behind people. If the heroes come as prisoners, they are labelled for the first
              delivery.
            - >-
              A monument is sent off at the end of every round, from levers that {remover.surname} works and the
              removal men defend. Changing a label brings one back. Dropping {macguffin} through the floor into
              the sea stops them all. The arena's old trapdoors are good for ambushes, and prisoners start tied
              to the first delivery.
          goal: Stop the deliveries and bring the collection down.
          obstacles:
            - name: Change the labels
              success: The next one circles back and rams the office.
              blunder: You are posted to Lisbon, and must climb back.
            - name: Knock {macguffin} into the sea
              success: The wonders settle on the weed like ducks.
              blunder: You swing from it, over a long drop.
              penalty: 1
          flashpoint: The first navy arrives, and dare not fire at anything.
          learn:
            - The men were told that the monuments would only be shown, never dropped.
          failure: >-
            The monuments take up their stations. The capitals pay, for now, and the heroes know where the
            levers are.
          final: true

  stopovers:
    - id: sample
      type: hazard
      title: Light Luggage
      place: A railway junction, on the way
      who: [mason]
      read_aloud: >-
        The chip of stolen stone in {mason.surname}'s bag has been rubbing against things. Your trunks are on
        the waiting-room ceiling, and the stationmaster is beginning to lift.
      question: What of yours is drifting towards the door?
      text: >-
        {mason.surname} has been carrying a weightless chip as evidence, and the effect has spread to the
        luggage. Everything that it touches begins to rise, including people. The skylight is open and the train
        is due in five minutes. Anything wet and salty cancels the charge, which the heroes can discover from
        the buffet.
      goal: Get everything down before the train comes.
      obstacles:
        - name: Catch the stationmaster
          success: You tie him to the weighing machine.
          blunder: You go out of the skylight together.
        - name: Try things from the buffet
          success: The soup works.
          blunder: The soda water makes it worse.
        - name: Get the chip back in its tin
          success: You sit on the lid.
          blunder: It goes down your neck, and up you go.
      learn:
        - Salt water gives things back their weight, slowly.
        - A charge passes by touch, and all of it comes in the end from {macguffin}.
      failure: The luggage leaves for the coast without them.
    - id: village
      type: social
      title: Our Old Bridge
      place: A hill village, on the way
      who: [mason]
      read_aloud: >-
        The road ends at a gorge. There was a Roman bridge here on Tuesday, and the village has decided that you
        look like people who would know about that.
      question: What was the bridge to them, besides a bridge?
      text: >-
        {Gang} took this bridge in passing and did not bother with a copy. The village is cut off from its
        doctor and its market, and wants someone to blame. The mayor will hold the heroes until they are useful.
        The only witness is a goatherd whom nobody believes.
      goal: Clear yourselves, and get a way across.
      obstacles:
        - name: Rig a rope crossing
          success: The doctor is first over, and speaks up for you.
          blunder: You test it personally.
        - name: Hear the goatherd out
          success: He saw the whole thing, and can do the voices.
          blunder: You laugh in the wrong place.
        - name: Face the mayor
          success: She lends you the only mule.
          blunder: You are locked in the bell tower.
      learn:
        - The governor came in person, carrying {macguffin} on a chain.
        - The governor walked very heavily, and stuck a label on the goatherd.
      failure: The heroes go round by the valley, which takes a day.

  endings:
    - title: As you were
      text:
        - >-
          *If the collection is brought down safely.* It takes all summer to tow everything home.
          {mason.surname} sets the Leaning Tower down at exactly the wrong angle, from memory.
        - >-
          *If the collection is brought down safely.* The wonders go back by night, and most people never know.
          The heroes' initials are under each one.
    - title: Some reassembly
      text:
        - >-
          *If it comes down in a hurry.* Everything is saved, but the labels have washed off. Stonehenge spends
          a year in Egypt, and is much admired.
        - >-
          *If it comes down in a hurry.* Nothing is broken that {mason.surname} cannot mend. But there is some
          confusion over the addresses, and Pisa gets a pyramid.
    - title: Gone for good
      text:
        - needs: estate
          text: >-
            *If the tycoon keeps the collection.* The world makes do with plaster. There is a new star in the
            evening, with a dome on it.
        - needs: ransom
          text: >-
            *If the tycoon keeps the collection.* Twelve capitals live in the shade and pay by the quarter. All
            twelve would like to hire the heroes.
        - needs: estate
          text: >-
            *If the tycoon keeps the collection.* The island dwindles to a speck. Tourists go on admiring the
            copies, except in wet weather.
        - needs: ransom
          text: >-
            *If the tycoon keeps the collection.* The capitals pay up, and go on paying. Their ambassadors call
            on the heroes one at a time, by the back door.

  stakes:
    - stake: "{name} made a promise at the foot of a famous monument, and means to keep it there."
      moment: >-
        In {finale}, {name} finds the monument of that promise, knows every inch of it, and gets a bonus die
        while on it.
    - stake: A removals firm once lost everything that {name} owned.
      moment: >-
        Before {finale}, {name} finds a crate with {their} own name on it. It holds one thing that is just what
        is needed; ask what.
    - stake: "{name} saw a temple cross the moon last month, and has been advised to rest."
      moment: >-
        After {middle}, {name} remembers which way that temple was heading, and the party arrives early, with
        time for a Resting roll.
    - stake: Old friends of {name} sell postcards beside a ruin, and trade is bad.
      moment: "{name} knows every monument's back stairs from the postcards, and can start {finale} anywhere."
    - stake: "{name} has always dreamed of floating like a cloud."
      moment: >-
        The first time that {name} is weightless, {they} {turns|turn} out to be a natural: a bonus die for the
        rest of that Encounter.
    - stake: The stonemason {mason} dug {name} out of a fallen building with bare hands.
      moment: >-
        In {finale}, {mason.surname} floats off. {name} has the only rope, and makes the rescue without a
        Gamble.
    - stake: "{name} believes in keeping {their} feet on the ground."
      moment: >-
        In {finale}, a wonder breaks loose and {name} is just heavy enough to hold it, which earns a free round.
    - stake: "{name} was blamed for the hole in the first fake, and has been sent the bill."
      moment: >-
        In {middle} or {finale}, give {name} a bonus die for going straight through a wall, which turns out to
        be plaster.
    - needs: dog
      weight: 50
      stake: "{name} buried something important beside a monument, and the monument has gone."
      moment: >-
        One sniff tells {name} stone from plaster. In {finale} that finds a false wall to burst through, behind
        the enemy.
    - needs: robot
      weight: 50
      stake: "{name} weighs half a ton, and has always wondered what it is like not to."
      moment: >-
        In {finale}, {name} is the one anchor that will hold, and can keep anything from rising for a round.

  handouts:
    - id: pisa-ledger
      kind: ledger
      title: A removals list
      scene: shed
      heading: Distance no object
      rows:
        - [Item, Packing, Destination]
        - - Tower, leaning
          - Do not straighten
          - - needs: estate
              text: By the tennis court
            - needs: ransom
              text: Over Rome
        - - Henge
          - Number the bits
          - - needs: estate
              text: Rockery
            - needs: ransom
              text: Over London
        - - Tomb, white, large
          - Mind the corners
          - - needs: estate
              text: Summer house
            - needs: ransom
              text: Over Delhi
      clue:
        - needs: estate
          text: The monuments are to be somebody's garden ornaments.
        - needs: ransom
          text: The monuments are to be hung above cities.
    - id: giza-letter
      kind: letter
      title: A letter from the governor
      scene: dunes
      heading: Removals and Storage. Estimates free.
      text:
        - Go gently with the lion with the face. If anyone asks, the nose was like that when we found it.
        - - needs: estate
            text: >-
              It is to go by the front door, and will want another to match. I shall not be coming down again
              after the first of the month.
          - needs: ransom
            text: >-
              I have worked out its weight. From two miles up it should do about six streets. Put that in the
              letter to Cairo.
      signed: The Governor
      clue:
        - needs: estate
          text: The thief is furnishing a home, somewhere high.
        - needs: ransom
          text: The thief means to threaten cities with their own monuments.
    - id: agra-note
      kind: note
      title: A valuer's report
      scene: taj
      text:
        - Condition excellent. One careful owner.
        - - needs: estate
            text: >-
              Will look well from the breakfast room. Client should be told that at the height proposed the
              fountains will freeze.
          - needs: ransom
            text: >-
              Client asks only what it weighs and whether it will fall straight. I was not trained for this.
        - Must reach the depot by the first. The whole collection depends on the one article.
      clue: All the monuments depend on one object, and something happens on the first of the month.
    - id: rapa-nui-notice
      kind: notice
      title: A safety notice
      scene: moai
      heading: STAFF ARE REMINDED
      text:
        - Boots to be worn throughout the shift. We have still not heard from Perkins.
        - Keep the goods dry. Salt water lets them down gently.
        - - needs: estate
            text: Staff will be paid off on the first, and should bring their own parachutes.
          - needs: ransom
            text: From the first, staff are advised not to visit relatives in any capital city.
      clue: Salt water lowers the monuments safely. The scheme comes off on the first of the month.
    - id: panama-telegram
      kind: telegram
      title: A wireless slip
      scene: locks
      heading: TO TUG HERCULES
      text:
        - HURRY STOP YOURS IS ALMOST THE LAST LOAD STOP
        - - needs: estate
            text: LAWN IS LAID STOP WE GO UP ON THE FIRST AND ARE NOT COMING BACK STOP
          - needs: ransom
            text: TWELVE LETTERS POSTED STOP DELIVERIES START ON THE FIRST IF NO REPLY STOP
        - SHOW TWO GREEN LAMPS OR WE DROP A COLUMN ON YOU STOP
      signed: GOVERNOR
      clue: Two green lamps will get a boat up to the depot unchallenged.
