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
        about: A grey meteorite that fell upwards into a mine roof. Near it, rock forgets its weight.
      - id: plumb
        text: the Builder's Plumb Line
        about: It hangs straight up. Any stone that it touches learns the trick, which explains the Pyramids.
      - id: kettle
        text: the Levity Kettle
        about: Its copper spout drips silver varnish upwards. One coat charges a stone, and up it goes.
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
          {mason.surname} carved the models that the fakes are copied from, believing them to be for a museum,
          and is ashamed to say so.
        sign: Every fake has a tiny mouse carved under a ledge. {mason.surname} doodles mice.
        proof: >-
          One of the gang drops a receipt for the scale models that the fakes are copied from. It is signed by
          {mason.surname}.
        turn: >-
          {mason.surname} owns up, and sees that the gang has patched the ground here with spare plaster casts.
          One stamp where {mason.surname} points drops two minions through.
      - id: tenant
        tags: tenant
        text: >-
          A caretaker, {caretaker}, was carried off inside the first monument and has been hiding at the depot
          ever since.
        sign: >-
          A bottle rolls out of one of the gang's empty crates, with a note in it: "Monument stolen with me
          inside. Still at my post. Send tea. {caretaker.surname}, caretaker."
        proof: The gang believes that its depot is haunted. Knots come undone, and someone keeps sweeping.
        turn: >-
          {caretaker.surname}, the hidden caretaker, has chalked arrows along all the back ways. Each hero may
          join the fight from any side, with a bonus die on their first Gamble.
      - id: light
        tags: light
        text: Years of handling {macguffin} have left {remover.surname} weighing nothing at all.
        sign: >-
          The removal men rinse off their charge after work and shed their lead boots. They say that the
          governor wears lead boots even in bed.
        proof: >-
          One of the gang drops a shopping list: a bed with straps and lead-lined underwear, both for the
          governor.
        turn: >-
          {remover.surname} weighs nothing, and is held down by lead boots. Getting them off is a Gamble, and
          counts as two Successes. Someone had better keep hold of an ankle.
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
        - needs: estate
          text: Cannot bear to see anything chipped.
        - needs: ransom
          text: Cannot leave a wrongly addressed label uncorrected, even in a fight.
        - Has been too busy to admire the monuments. If made to, stands and gapes for a round.
      quote:
        - They weren't using it. They were only looking at it.
        - Anything can be moved. It's a matter of where you grip.
      move:
        - A weightless pillar is swung like a bat. It still has corners.
        - A pinch of charged gravel sends you into the air, and drops you again.
    - id: mason
      role: The stonemason
      icon: stone-crafting
      appearance:
        - White with dust, and shaped like a bollard. Greets buildings by patting them.
        - Lean and slow-spoken, with a mallet in the belt. Licks stone to tell where it is from.
      wants:
        - everything put back exactly where it was.
        - five minutes alone with whoever mixes such shoddy plaster.
      secret:
        - Dreads any height that has no ladder up to it.
        - Once broke the nose off something very famous, and has it still.
      quote:
        - That's never marble. That's cake.
        - It stood all those centuries without being interfered with.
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
        - An eyeglass screwed into one eye. Turns everything over to look for the mark, including cats.
        - An eyeglass, dove-grey gloves and a pocketful of price tickets. Sighs at anything later than 1700.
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
      secret: Cannot disobey a correctly made flag signal.
      quote:
        - Sail gives way to steam, and steam gives way to pyramid.
        - Keep clear, there! I've a pyramid astern!
      move: The tow rope twangs you across the deck.
      needs: panama
    - id: caretaker
      role: The caretaker
      icon: broom
      offstage: true
      needs: tenant

  minions:
    name: Removal man
    gender: male
    icon: cardboard-box
    tier: minion
    move: You are wrapped in a blanket and stacked.
    stories:
      - appearance: A baize apron, lead boots and a marble column under one arm.
        wants: to get the load shifted, and you out of the way.
        secret: Floats away if the lead boots are unlaced.
        quote: To me. To me. Left a bit.
      - appearance: A flat cap, an apron, lead boots and a gargoyle on each shoulder.
        wants: a cup of tea before the next cathedral.
        secret: Drops everything at a cry of "Fragile!"
        quote: It'll go through if we take its spire off.
  breaks: when they have lost their boots, or it is past knocking-off time.

  premise:
    - >-
      The stonemason {mason} leaned on a famous monument last week and put an elbow through it. The authorities
      say that it has always been like that. The heroes have agreed to help guard the one that may be stolen
      next.
    - >-
      Something is wrong with the wonders of the world: they sound hollow, and one has run in the rain. {mason},
      a stonemason who repairs them, thinks that they are being stolen and wants witnesses.
  truth:
    - - >-
        {remover} owns the world's largest removals firm. Years ago, clearing a house, {remover.they} found
        {macguffin}. Gravel charged from it floats any stone, and anyone who handles it. Salt water undoes the
        charge.
      - >-
        Years ago {macguffin} came to the removals tycoon {remover} in an unclaimed trunk. Gravel charged from
        it will float a cathedral or a careless workman, and salt water lets either down again.
    - - >-
        Now {gang} are towing monuments away by night, leaving plaster copies, and mooring the originals at a
        depot in the Sargasso Sea.
      - >-
        One by one the world's monuments have been swapped for plaster by {gang}, and towed to a depot in the
        Sargasso Sea.
    - - needs: estate
        text: >-
          They are ornaments for a private flying island, on which {remover.surname} (to the gang, "the
          governor") will rise out of reach on Midsummer Day.
      - needs: ransom
        text: >-
          On Midsummer Day {remover.surname} (to the gang, "the governor") will hang twelve over their own
          capitals, and drop them unless a ransom is paid.
      - needs: estate
        text: >-
          On Midsummer Day {remover.surname}, whom the gang calls the governor, will cast off and retire to the
          sky, with the wonders as garden ornaments.
      - needs: ransom
        text: >-
          {remover.surname}, whom the gang calls the governor, means to float twelve of them over their own
          capitals on Midsummer Day, and drop them unless paid.
  start:
    - needs: pisa
      text: >-
        The heroes are keeping watch on top of the Leaning Tower when it leaves the ground. It is rising
        steadily, on one long mooring rope. How do they get down, and what do they grab as proof?
    - needs: giza
      text: >-
        {mason.surname} taps the Sphinx, which has a new nose, and something inside taps back. The Inspector of
        Antiquities gives the heroes ten minutes to prove it a fake. Where do they start?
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
          believed, and then blamed.
    - title: Nations accuse each other
      text:
        - >-
          Ambassadors are recalled, amid talk of stolen obelisks. Every frontier now searches the heroes'
          luggage.
        - >-
          Every country puts its army round its monuments, some of which are already plaster. Every frontier now
          searches the heroes' luggage.
    - title: The last collection
      text:
        - needs: estate
          text: >-
            The fountains of Versailles vanish, to finish the garden. Spare hands are called in to guard the
            depot.
        - needs: ransom
          text: Twelve capitals receive a final demand, in red. Spare hands are called in to guard the depot.
    - title: Casting off
      text:
        - >-
          The moorings are being let go, and the footing pitches all through the last Encounter. A Blunder there
          also leaves the hero adrift until helped.
        - >-
          The whole collection heaves on its ropes in the last Encounter. A hero who Blunders there floats off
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
              the rail. The tower has left the ground, and Pisa is getting smaller.
            - >-
              The bells stir, though there is no wind. Below, people in aprons are wheeling a second Leaning
              Tower across the grass, and yours is rising into the night.
          question: What did you bring for a quiet night's watch?
          text:
            - >-
              The gang has made the tower weightless and is letting it up on a mooring rope to an airship, not
              knowing that anyone is on top. It cannot be saved tonight, and it rises further with each Gamble.
              {plasterer.surname} is on the ground, setting up the copy, and panics on seeing faces at the rail.
              A small piece broken off the tower will serve as a parachute.
            - >-
              The gang has made the tower weightless and is paying out a rope to send it up to an airship. There
              is no saving it tonight, and every Gamble takes it higher. Down below, {plasterer.surname} is
              putting up the copy and has only just noticed the passengers. A small piece of the tower will let
              a person down gently.
          goal: Get down before the tower is too high.
          obstacles:
            - name: Slide down the mooring rope
              success: You land on a removal man.
              blunder: You let go twenty feet too soon.
              group: true
            - name: Copy Galileo, and drop two things on the gang
              success: Both hit {plasterer.surname} at the same moment.
              blunder: You lean out too far, and drop as well.
            - name: Chip off a sample
              success: You hang on to it, and float down like a leaf.
              blunder: You take too big a piece, and it carries you up until you let go.
          learn:
            - >-
              The thieves talk as they work. They lift stone with gravel charged from {macguffin}. Their boss,
              "the governor", keeps the thing itself.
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
              Half a Greek temple is drying on a rack, beside a row of spare gargoyles. Removal men are stirring
              a vat of plaster like a swimming bath, and they all look up.
            - >-
              The shed smells of wet plaster. Temples hang from pegs, and somebody on a ladder is putting cracks
              into a brand-new ruin. Some removal men, with columns under their arms, turn round.
          question: Which copy has a mistake in it?
          text:
            - >-
              {plasterer.surname} makes the copies here, and has the firm's list of jobs, done and to come. The
              removal men attack when the heroes come in, swinging real columns that weigh nothing. Everything
              else is plaster and breaks very satisfyingly. {plasterer.surname} is hurt that nobody has admired
              the work, and talks freely to anyone who does.
            - >-
              This is where {plasterer.surname} casts the copies, working from a list of thefts past and
              planned. The removal men go for intruders with weightless stone columns. All the rest is plaster,
              and can be smashed at will. A word of praise for the workmanship gets {plasterer.surname} talking.
          goal: Get the list.
          obstacles:
            - name: Charge through a plaster temple
              success: You come out behind them in a white cloud.
              blunder: Behind it is a man with a real column.
            - name: Turn on the hose
              success: A wall of plaster slumps over the minions and sets.
              blunder: It sets round your feet.
          flashpoint: The yard's stonecutters hear what is being passed off as marble, and arrive with mallets.
          learn:
            - Dozens of monuments have gone already, and so far no government has admitted it.
            - The originals are towed to a depot. Nobody on this job has been told where it is.
          failure: >-
            The heroes are left in the shed, plastered like statues. A page of the list is stuck to one of them.
      cliffhangers:
        - to: agra
          text: >-
            A crate of charged gravel bursts on the floor. The shed, the yard and forty tons of marble rise
            gently into the night, with you aboard. At a thousand feet, the blocks begin to drop out of the sky,
            one by one.
          then: >-
            Spread over forty tons, the charge soon fades. The heroes step from block to block as they sink, and
            land in a vineyard. The crate was labelled for the next job, which is at Agra.
        - to: rapa-nui
          text: >-
            A giant grey face looks in at the skylight. It is dangling from the yard's crane, directly over you,
            and somebody lets go of the rope.
          then: >-
            It is only hollow plaster, and the heroes climb out through the nose. Its label gives the next job:
            Easter Island.

    - id: giza
      title: The Riddle of the Sphinx
      place: Giza
      antagonist: plasterer
      thread: "{Gang}, who are stealing the monuments."
      treasure: A pass from the Antiquities Service, which opens any ruin at any hour.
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
          goal: Prove that this Sphinx is a copy, and find out which way the real one went.
          obstacles:
            - name: Find the way in
              success: There is a door behind the left ear.
              blunder: You go through the back, up to the armpits.
            - name: Read the sand
              success: A rope has been dragged west, with no footprints beside it.
              blunder: A camel tramples the tracks, and then you.
            - name: Ask the night guides
              success: They saw it float across the moon, and told the police, who laughed.
              blunder: You buy a dozen scarabs.
          learn:
            - >-
              The night guides overheard the thieves, who lift stone with gravel charged from {macguffin}. Their
              boss, "the governor", keeps the thing itself.
            - The thieves wore lead boots and the aprons of an ordinary removals firm.
          failure: The Inspector cannot close the roads, and the heroes must go on unofficially.
          onward: >-
            Proof or no proof, {plasterer.surname} breaks out of the tail and makes for the dunes, where a lorry
            is waiting.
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
              as it was only lightly charged.
            - >-
              {plasterer.surname} has the firm's papers, and is riding an obelisk that the gang's last lorry has
              in tow. Soft sand slows the lorry to the pace of a camel or the Inspector's car. Its crew pelt
              pursuers with packing cases. The obelisk had only a light charge, and will sink gently if cut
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
              success: It settles upright in the sand, and Egypt has it back.
              blunder: It lurches, and you have to jump for a palm tree.
          learn:
            - Dozens of monuments have gone already, and so far no government has admitted it.
            - The originals are towed to a depot. Nobody on this job has been told where it is.
          failure: The lorry gets away, shedding blankets and a letter from the governor.
      cliffhangers:
        - to: agra
          text: >-
            A sandstorm rises ahead, and there are shapes in it. The gang has cut loose its spare stock, and
            forty stone rams are coming at head height.
          then: >-
            The heroes lie flat while the flock goes over. The last ram has a ticket from the gang's valuer on
            its horn: "Not wanted. Meet me at Agra for the good piece."
        - to: panama
          text: >-
            The sand slides away beneath you. It was lying on a tarpaulin, and the tarpaulin was lying on the
            real Sphinx, which now rises from its hiding place with you between its ears.
          then: >-
            The Sphinx drifts to the coast, where the heroes drop into the sea and a tug takes it in tow. The
            tug is going round by China and Mexico for more, and can be headed off at the Panama Canal.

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
            This family has repaired the Taj Mahal for twelve generations, and refused to make the inlay for the
            gang's copy. Its head has overheard the gang's plan for tonight, but has no faith in foreigners with
            schemes. He has a good one of his own, if asked: the gang's valuer takes only originals, so the
            valuer must be persuaded that the Taj is a fake. His help is worth a bonus die in the next scene.
          goal: Win the family's help in saving the Taj.
          obstacles:
            - name: Describe the plaster copies
              success: He is so offended that he sends for everyone.
              blunder: He thinks that you made them.
            - name: Ask what he would do
              success: He would persuade the thieves that the Taj is a copy already.
              blunder: You explain your own plan, at length.
            - name: Try your hand at the wheel
              success: He says that in ten years you might be useful.
              blunder: You grind your thumbnail instead of the marble.
          learn:
            - >-
              The family has refused an order for imitation inlay. It came from {remover}, whose removal vans
              are in every city.
            - The valuer is vain, and was once fooled by a forgery.
          failure: He tells them his plan, but gives no other help.
          onward: The gang's valuer inspects the Taj Mahal tonight, and the ropes are already on.
          summary: >-
            A family of marble workers in Agra suggests a plan: persuade the thieves that the Taj Mahal is a
            copy already.
        - id: taj
          type: social
          title: A Very Good Copy
          place: The terrace of the Taj Mahal
          who: [valuer, mason]
          read_aloud:
            - >-
              The Taj Mahal floats in the moonlight, as the guidebooks say, but tonight by about two feet.
              Someone with an eyeglass is going round it, making small satisfied noises.
            - >-
              The Taj Mahal shines under the moon, and sways a little. Ropes run from every minaret. A person
              with an eyeglass is lying on the terrace, looking underneath it.
          question: What does the sight of the Taj Mahal do to you?
          text: >-
            The building has been made weightless and roped down, and the gang waits only for {valuer.surname}
            to pass it as genuine. The valuer dreads being fooled and will listen to any confident expert. Force
            is useless, since one cut rope sends the Taj into the sky. If {valuer.surname} rejects it, the men
            hose it down with brine and it settles back. Win or lose, the valuer drops a report (the handout).
          goal: Convince the valuer that the Taj Mahal is a fake.
          obstacles:
            - name: Pose as a rival thief
              success: You claim to have stolen the real one last year, and {valuer.surname} is sick with envy.
              blunder: You are asked where you keep it.
            - name: Plant a maker's label
              success: "\"Birmingham,\" reads {valuer.surname}, and shudders."
              blunder: You are under the plinth when it dips.
            - name: Find fault with the workmanship
              success: You find one crooked petal in the inlay, and the valuer's face falls.
              blunder: You burst into tears at its beauty.
              penalty: 1
          learn:
            - Everything goes to one depot, at sea, where there is no wind and no shipping.
            - Salt water gives stone its weight back, gently.
          failure: >-
            The Taj is towed off, and the heroes must get it back with the rest.
      cliffhangers:
        - to: rapa-nui
          text: >-
            The gang has overlooked one minaret, which is still weightless. You have just climbed it for a look
            round when its rope parts, and it goes up like a rocket.
          then: >-
            The minaret spears one of the gang's balloons, and the heroes ride the wreck down into the river. In
            its basket are orders for the next job, on Easter Island.
        - to: sargasso
          text: >-
            {valuer.surname}, in a hurry to leave, kicks over a bucket of charged gravel. The terrace under your
            feet comes away, one slab each, and you all rise in different directions.
          then: >-
            The heroes paddle their slabs through the air, and jump off into the river. The empty bucket bobs
            past them, stencilled "Return to Depot, Sargasso Sea".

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
              the row, calmly reading the labels, and she asks if you have come to help or to measure.
            - >-
              Somebody has tied a luggage label to every stone head on the hill. An islander with a coil of rope
              is reading one. "Collect at dusk," she says. "We'll see about that."
          question: Which face reminds you of someone?
          text: >-
            The gang has labelled the statues for collection at dusk. The islander's ancestors walked such
            statues across the island with three ropes and a song, and she means to walk these into hiding. She
            has been measured and lectured by enough visitors, and wants hands, not advice. Fifteen bigger ones,
            down on the shore, are too heavy to move in time.
          goal: Learn the method and move the statues before dusk.
          obstacles:
            - name: Keep time on the ropes
              success: Twelve tons of statue waddles off down the hill.
              blunder: The statue tips forward, and you are in front.
              group: true
            - name: Hide them in plain view
              success: Turfed over, they pass for hillocks.
              blunder: You are turfed over too.
            - name: Swap the labels
              success: The gang is now due to collect a row of boulders.
              blunder: You lean out for the last one, and roll down the hill.
          learn:
            - The labels are printed with the name of {remover}, Removals and Storage.
            - The gang is nervous of working near the surf.
          failure: The job takes until dusk, and the heroes reach the shore worn out.
          onward: At dusk the rigger comes for the fifteen biggest, on the shore.
          summary: >-
            The gang has labelled the island's statues for collection. The heroes help the islanders to walk the
            smaller ones into hiding.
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
            a tether. Some of the charge has rubbed off on the heroes too, so the whole fight is in leaps of
            fifty feet. A statue that is swung through the surf gets its weight back slowly and can be steered
            on to the stone platform where it stood. A soaking leaves {rigger.surname} helpless on the ground. A
            staff notice (the handout) is tied to one of the tethers.
          goal: Bring the statues down on their own shore.
          obstacles:
            - name: Leap from head to head
              success: You arrive feet first in someone's apron.
              blunder: You miss, and sail a long way out to sea.
            - name: Swing one through the surf
              success: It settles on its platform with a sigh.
              blunder: It comes down slowly, on your foot.
          flashpoint: The islanders take hold of all the tethers and begin to sing.
          learn:
            - A soaking in salt water brings anything down slowly. The gang dreads spray.
            - The tows all go east, towards Panama and the Atlantic.
          failure: The gang tows off its catch, and the islanders send a canoe after it. The notice blows down.
      cliffhangers:
        - to: panama
          text: >-
            You are still as light as hats, and have roped yourselves to a rock. With a last effort
            {rigger.surname} cuts the rope, and the wind takes you. Soon the island is a speck, and the mainland
            is two thousand miles off.
          then: >-
            Spray brings the heroes down beside a mail steamer. Her crew has just seen a tug go by with a
            pyramid on a string, making for the Panama Canal.
        - to: sargasso
          text: >-
            One stray statue has been caught by the spray, and is slowly coming down, all eighty tons of it. You
            are tangled in its tether, directly underneath.
          then: >-
            The heroes wriggle clear, and it settles on the rigger's chart case instead, which bursts. The chart
            has a cross on it, in the Sargasso Sea.

    - id: panama
      title: Wide Load
      place: The Panama Canal
      antagonist: tugmaster
      thread: The depot's signals and moorings.
      treasure: A fireboat's pump, with two hundred feet of hose.
      scenes:
        - id: tolls
          type: social
          title: Nothing to Declare
          place: The toll office at the Gatun Locks
          who: [tugmaster, mason]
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
            - name: Get the clerk to look up
              success: He reaches slowly for a larger form.
              blunder: You look up too, and a pigeon scores a direct hit.
            - name: Blow away the smoke screen
              success: Everyone on the lock side sees the Sphinx.
              blunder: You get a faceful, and step off into the lock.
          learn:
            - The tug belongs to {remover}, and always comes back from the Atlantic empty.
            - This is almost the last load, and the captain is in a hurry.
          failure: The clerk clears the tug, and the heroes must stop her without the law on their side.
          onward: "{tugmaster.surname} will wait no longer, and casts off while the gates are still shut."
          summary: >-
            At the canal the heroes find the tug in a lock, with her tow hidden overhead in a very square cloud
            of smoke.
        - id: locks
          type: fight
          title: Under Tow
          place: The Gatun Locks
          who: [tugmaster, mason]
          read_aloud:
            - >-
              The last of the smoke has gone. Over the canal hang the Sphinx, a Mexican pyramid and a good deal
              of the Great Wall, and the tug that holds them is charging the lock gate.
            - >-
              The sky has cleared, and there is the Sphinx, with a pyramid and half a mile of the Great Wall.
              The tug below them puts on full steam, straight at the gates.
          question: What falls off the cargo and lands beside you?
          text: >-
            {tugmaster.surname} decides to ram the gates, and the removal men repel boarders. The heroes must
            stop the tug with her tow still attached: if the tow rope is simply cut, three wonders of the world
            drift away. Even now, the captain will heave to for a correctly made flag signal. A wireless slip
            (the handout) is pinned up in the wheelhouse.
          goal: Take the tug, and keep hold of the rope.
          obstacles:
            - name: Jump aboard from the lock side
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
          failure: The heroes are thrown off the tug. The wireless slip blows after them.
      cliffhangers:
        - to: sargasso
          direct: true
          text: >-
            The upper gates have been shaken once too often, and they burst. Gatun Lake comes down the locks all
            at once, and you go with it, on a hatch cover, with the Sphinx's shadow keeping pace.
          then: >-
            The heroes are washed out into the Caribbean. So is the tug, and the gang makes off in her. A flying
            Sphinx is easy to follow, and it leads them to the Sargasso Sea.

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
              The sea is a flat brown meadow. Above it, on long ropes, float domes, towers and pyramids,
              knocking gently together.
            - >-
              Your boat sticks fast in the weed, in a sudden shade. You look up at the underside of the
              Parthenon.
          question:
            - What is written on the bottom of a famous building?
            - Which two wonders look well side by side?
          text:
            - >-
              The monuments float in a great raft, moored to a weedy shoal, with the governor's quarters in the
              middle. The one clear channel is guarded, so the heroes must cross the weed on foot and climb. A
              few watchmen go round, jumping from roof to roof. Arriving unseen earns a free round in the last
              scene.
            - >-
              The governor lives in the middle of a flying raft of monuments, anchored over a shoal. Outside one
              guarded channel the weed stops any boat, so the heroes must walk across it and climb a mooring.
              Watchmen hop between the roofs. Getting there unseen earns a free round in the last scene.
          goal: Climb to the middle of the collection.
          obstacles:
            - name: Cross the weed on planks
              success: You reach a mooring rope, dry.
              blunder: You go through, among the eels.
              group: true
            - name: Jump from dome to dome
              success: You slide down a roof and in at a window.
              blunder: Two temples swing together, with you between them.
              penalty: 1
            - name: Get by a watchman
              success: He is asleep in a sarcophagus, and you shut it.
              blunder: You knock the head off something irreplaceable.
          learn:
            - >-
              {remover.surname} keeps {macguffin} close by, in a lead cage. Every charge depends on it, so
              dipping it in salt water would let everything down softly.
            - Today is Midsummer Day, and the staff are uneasy about it.
          failure: The heroes are caught, labelled and delivered to the governor.
          onward:
            - needs: estate
              text: In the middle of the collection is a suburban villa with a lawn.
            - needs: ransom
              text: In the middle of the collection is the Colosseum, fitted up as a dispatch office.
          summary: The heroes cross the weed and climb a mooring rope, into a sky full of monuments.
        - id: delivery
          type: puzzle
          title: One Lighthouse, Empty
          place: Inside the last delivery
          who: [mason]
          needs: via-delivery
          hours: 3
          read_aloud:
            - >-
              You have stowed away in a stolen lighthouse, and now it is being towed in among the domes and
              pyramids. Below, a foreman with a clipboard is coming aboard to check the contents against his
              list.
            - >-
              You have slipped aboard the gang's last delivery, a stolen lighthouse, and it has just been towed
              into a sky full of temples. Boots sound at the foot of the stairs. "One lighthouse," says a voice.
              "Let's have a look at you."
          question: What did the lighthouse keeper leave on the stove?
          text:
            - >-
              The foreman inspects every delivery from top to bottom, and the list says "one lighthouse, empty".
              The heroes can keep one floor ahead of him, pass as fittings or add themselves to the list. He
              believes whatever is written down. Arriving unreported earns a free round in the last scene.
            - >-
              The gang's list says "one lighthouse, empty", and the foreman is climbing the stairs to make sure.
              He trusts paper more than his eyes. The heroes might stay ahead of him, pose as fixtures or write
              themselves on to the list. If he reports nothing, they have a free round in the last scene.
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
              Every charge depends on {macguffin}, which the governor keeps close by in a lead cage. Ducking it
              in salt water would bring everything down gently.
            - Today is Midsummer Day, and the staff have been told to pack.
          failure: The heroes are entered as damaged goods and sent to the governor.
          onward:
            - needs: estate
              text: The lighthouse is wanted as a garden lamp, at the governor's villa.
            - needs: ransom
              text: The lighthouse is towed to the governor's dispatch office, in the stolen Colosseum.
          summary: Near the depot the heroes stow away in a stolen lighthouse, and are towed in with it.
        - id: villa
          type: fight
          title: Mon Repos
          place: A lawn in the sky
          who: [remover, mason]
          needs: estate
          read_aloud:
            - >-
              A small brick villa stands on a lawn among the wonders, with a stolen tower for a bird table.
              {remover.surname} is in a deckchair, beside an axe and the cage that holds {macguffin}. Every
              mooring rope but one has just been cast off.
            - >-
              You come out on the lawn of a neat villa, a thousand feet up, with Stonehenge for a rockery. The
              moorings are falling away. {remover.surname} puts a teacup down on the cage that holds
              {macguffin}, picks up an axe, and strolls towards the last rope.
          question: What humble use has your favourite monument been put to?
          text:
            - >-
              {remover.surname} cuts the last rope in the first round unless stopped, and three rounds later the
              air is too thin for anyone outside the sealed villa. The removal men attack at the governor's
              word. The heroes must get {macguffin} into the sea, or into the sea-water swimming bath that is
              kept as a brake. That lets everything down softly on the shoal below. If they come as prisoners,
              they are set out on the lawn as garden gnomes.
            - >-
              Unless prevented, {remover.surname} chops the last mooring in the first round, and three rounds
              later nobody can breathe outside the airtight villa. The removal men are told to show the heroes
              off the premises. Ducking {macguffin} in the sea, or in the sea-water swimming bath that serves as
              a brake, sets it all down gently on the shoal below. Any prisoners are posed as garden gnomes.
          goal: Get {macguffin} into salt water.
          obstacles:
            - name: Save the last rope
              success: You catch the end, and tie the island down again by its sundial.
              blunder: It drags you over the edge, and you dangle.
              penalty: 1
            - name: Break open the sea-water swimming bath
              success: The flood swamps {macguffin}, and everything starts to sink.
              blunder: You go down the plughole and hang from the chain.
          flashpoint: The staff ask how they are to get down, and learn that there are no parachutes.
          learn:
            - "{remover.surname} will stop in mid-fight to save an ornament from being chipped."
          failure: The island rises out of reach. The heroes dip a gargoyle in the swimming bath, and ride it down.
          final: true
        - id: dispatch
          type: fight
          title: Special Delivery
          place: The floating Colosseum
          who: [remover, mason]
          needs: ransom
          read_aloud:
            - >-
              Twelve monuments are moored round the Colosseum, each with a propeller and an address. In the
              arena {remover.surname} stands at a rack of levers, with {macguffin} in a lead cage overhead.
              "Twelve capitals have had my bill, and not one has paid," {remover.they} {remover.says|say}. "Send
              the first."
            - >-
              The Colosseum has been fitted with levers, and twelve monuments with propellers and address labels
              wait round its rim. {Macguffin} hangs over the arena in a lead cage. {remover.surname} looks at a
              watch. "No ransom yet. Let's see how London likes the shade."
          question: Which of the twelve cities on the labels matters to you, and why?
          text:
            - >-
              {remover.surname} sends one monument off to hang over its capital at the end of each round, and
              the removal men guard the levers. The heroes can turn the deliveries back by changing their
              labels. Once past {remover.surname}, they can drop {macguffin} into the sea, cage and all, through
              a hatch in the arena floor. Everything then settles on the shoal below. The old lifts and
              trapdoors still work, for coming up behind people. If the heroes come as prisoners, they are
              labelled for the first delivery.
            - >-
              A monument is sent to hang over its capital at the end of every round, from levers that
              {remover.surname} works and the removal men defend. Changing a label brings one back. Whoever gets
              past {remover.surname} can drop {macguffin}, in its cage, through a hatch into the sea, which lets
              them all down on the shoal below. The arena's old trapdoors are good for ambushes, and any
              prisoners start tied to the first delivery.
          goal: Stop the deliveries and bring the collection down.
          obstacles:
            - name: Change the labels
              success: The next one circles back and rams the Colosseum.
              blunder: You are carried off towards Lisbon, and must jump back.
            - name: Knock {macguffin} into the sea
              success: The wonders settle on the shoal like ducks.
              blunder: You swing from it, over a long drop.
              penalty: 1
          flashpoint: The first navy arrives, and dare not fire at anything.
          learn:
            - The removal men think that the threat is a bluff, and would hate to see anything dropped.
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
        {mason.surname} kept a lump of the gang's charged gravel as evidence, and it has got out of its lead
        tin. Your trunks are on the waiting-room ceiling, and the stationmaster is beginning to lift.
      question: What of yours is drifting towards the door?
      text: >-
        The lump is loose, and its charge has spread to the luggage. Everything that it touches begins to rise,
        including people. The skylight is open and the train is due in five minutes. Anything wet and salty
        cancels the charge, and the buffet has a pot of very salty soup.
      goal: Get everything down before the train comes.
      obstacles:
        - name: Catch the stationmaster
          success: You tie him to the weighing machine.
          blunder: You go out of the skylight together.
        - name: Try things from the buffet
          success: The soup works.
          blunder: The soda water makes it worse.
        - name: Get the lump back in its tin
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
        The road ends at a gorge. There was an ancient stone bridge here on Tuesday, and the village has decided
        that you look like people who would know about that.
      question: What was the bridge to them, besides a bridge?
      text: >-
        {Gang} took this bridge in passing and did not bother with a copy. The village is cut off from its
        doctor and its market, and wants someone to blame. The mayor will hold the heroes until they are useful.
        The only witness is a goatherd whom nobody believes.
      goal: Clear yourselves, and get a way across.
      obstacles:
        - name: Rig a rope crossing
          success: The doctor is first over, and speaks up for you.
          blunder: It gives way while you are testing it.
        - name: Hear the goatherd out
          success: He saw the whole thing, and can do the voices.
          blunder: You laugh in the wrong place.
        - name: Face the mayor
          success: She lends you the only mule.
          blunder: You are locked in the bell tower.
      learn:
        - The goatherd saw the governor come in person, with {macguffin} in a lead cage.
        - The governor walked very heavily, and stuck a label on the goatherd.
      failure: The heroes go round by the valley, which takes a day.

  endings:
    - title: As you were
      text:
        - >-
          *If the collection is brought down safely.* With {macguffin} dried out, it all floats home by autumn.
          {mason.surname} sets each piece down exactly as crooked as it was before.
        - >-
          *If the collection is brought down safely.* Once {macguffin} is dry, every wonder is recharged and
          towed home. The heroes' initials are under each one.
    - title: Some reassembly
      text:
        - >-
          *If it comes down in a hurry.* Everything is saved, but the labels have washed off. Stonehenge spends
          a year in Egypt, and is much admired.
        - >-
          *If it comes down in a hurry.* Nothing is broken that {mason.surname} cannot mend. But the labels are
          mixed up, and Paris gets a pyramid.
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
            *If the tycoon keeps the collection.* The flying island dwindles to a speck. Tourists make the best
            of the copies, except in wet weather.
        - needs: ransom
          text: >-
            *If the tycoon keeps the collection.* The capitals pay up, and go on paying. Their ambassadors call
            on the heroes one at a time, by the back door.

  stakes:
    - stake: "{name} has promised to meet a friend at a famous monument, and would like it to be the real one."
      moment: >-
        In {finale}, that monument is moored alongside. {name} has studied its guidebook, and gets a bonus die
        while on it.
    - stake: A removals firm lately lost a crate that belongs to {name}, and has not even apologised.
      moment: >-
        As {finale} begins, {name} finds the crate, with {their} own name on it. It holds one thing that is just
        what is needed; ask what.
    - stake: "{name} saw a temple cross the moon last month, and has been advised to rest."
      moment: >-
        After {middle}, {name} remembers which way that temple was heading. It confirms the course, and saves
        enough time for a Resting roll.
    - stake: A friend of {name}'s sells postcards of famous ruins, and writes that the ruins no longer match.
      moment: >-
        {name} knows the monuments from that friend's postcards, and can climb through them to start {finale}
        anywhere.
    - stake: "{name} has dreamed three nights running of floating like a cloud."
      moment: >-
        In {middle}, some of the charge rubs off on {name}, who turns out to be a natural at floating: a bonus
        die for the rest of that Encounter.
    - stake: >-
        The stonemason {mason} once pulled {name} from under a falling wall, and has never asked a favour until
        now.
      moment: >-
        In {middle}, {mason.surname} brushes against a charged stone and floats off. {name} has a rope to hand,
        and makes the rescue without a Gamble.
    - stake: "{name} has bet a good dinner that nobody could steal a whole building."
      moment: >-
        In {finale}, a wonder breaks loose and {name} swings it at the enemy by its rope, which earns a free
        round.
    - stake: "{name} was standing nearby when a piece fell off a famous monument, and has been sent the bill."
      moment: >-
        In {finale}, the gang has left some spare plaster walls about. Give {name} a bonus die for going
        straight through one.
    - needs: dog
      weight: 50
      stake: "{name} buried something important beside a monument, and now the monument smells wrong."
      moment: >-
        One sniff tells {name} stone from plaster. In {finale} that finds one of the gang's spare plaster walls
        to burst through, behind the enemy.
    - needs: robot
      weight: 50
      stake: "{name} is heavier than {they} {looks|look}, and would like to know how it feels to float."
      moment: >-
        In {middle} or {finale}, {name} is the one anchor that will hold, and can stop one thing from rising,
        without a Gamble.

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
              text: Bird table
            - needs: ransom
              text: Over Rome
        - - Henge
          - Number the bits
          - - needs: estate
              text: Rockery
            - needs: ransom
              text: Over London
        - - - needs: agra
              text: Tomb, white, large
            - needs: "!agra"
              text: Heads, stone, large
          - Mind the corners
          - - needs: estate
              text: Bottom of the garden
            - needs: ransom, agra
              text: Over Delhi
            - needs: ransom, !agra
              text: Over Santiago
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
        - Go gently with the Sphinx. Make the copy exact, and no improvements this time.
        - - needs: estate
            text: >-
              The real one is to stand by my front door, with another to match if you can find one. I shall not
              be coming down again after Midsummer Day.
          - needs: ransom
            text: >-
              I have worked out what the real one weighs. From two miles up it should do about six streets. Put
              that in the letter to Cairo.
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
        - Taj Mahal, first impressions. Condition excellent. One careful owner.
        - - needs: estate
            text: >-
              Will look well from the breakfast room. Client should be told that at the height proposed the
              fountains will freeze.
          - needs: ransom
            text: >-
              Client asks only what it weighs and whether it will fall straight. I was not trained for this.
        - >-
          If genuine, must reach the depot by Midsummer Day. The whole collection is held up by one small
          article, which client never lets out of sight.
      clue: All the monuments depend on one object, and something happens on Midsummer Day.
    - id: rapa-nui-notice
      kind: notice
      title: A safety notice
      scene: moai
      heading: STAFF ARE REMINDED
      text:
        - Removal men must wear lead boots throughout the shift. Perkins took his off, and was last seen over Peru.
        - Keep the goods dry. Salt water lets them down gently.
        - - needs: estate
            text: Staff will be paid off on Midsummer Day, at a great height.
          - needs: ransom
            text: From Midsummer Day, staff are advised not to visit relatives in any capital city.
      clue: Salt water lowers the monuments safely. The scheme comes off on Midsummer Day.
    - id: panama-telegram
      kind: telegram
      title: A wireless slip
      scene: locks
      heading: TO TUG HERCULES
      text:
        - HURRY STOP YOURS IS ALMOST THE LAST LOAD STOP
        - - needs: estate
            text: LAWN IS LAID STOP WE GO UP MIDSUMMER DAY AND ARE NOT COMING BACK STOP
          - needs: ransom
            text: TWELVE LETTERS POSTED STOP DELIVERIES START MIDSUMMER DAY IF NO REPLY STOP
        - SHOW TWO GREEN LAMPS OR WE DROP A COLUMN ON YOU STOP
      signed: GOVERNOR
      clue: >-
        The scheme comes off on Midsummer Day. The depot's lookouts take anyone with two green lamps for a
        friend.
