- id: rain-rustlers
  name: The Rain Rustlers
  icon: raining
  text: The rains have failed on three continents, because somebody is herding the clouds away.
  title:
    - The Rain Rustlers
    - The Missing Monsoon
    - Not a Cloud in the Sky

  details:
    macguffin:
      - id: glass
        text: the storm glass
        about: >-
          A sealed flask with a cloud in it the size of a mouse. It presses towards passing storms, and other
          clouds will follow it anywhere.
      - id: cock
        text: the golden weathercock
        about: It ignores the wind and points at passing storms. Clouds drift after it, and hurry when it is spun.
      - id: bell
        text: the rain bell
        about: >-
          A green bronze cowbell that sweats on the side facing a storm. Clouds drift towards it, and hurry
          when it is rung.
    gang:
      - the Sky Drovers
      - the Dry Riders
      - the Fair Weather Friends
    scheme:
      - id: auction
        tags: auction
        text: Steal the world's rain and sell it back by the inch.
      - id: deluge
        tags: deluge
        text: Steal the world's rain and drop it on one valley, to sluice out its diamonds.
    twist:
      - id: alive
        tags: alive
        text: The clouds only seem as dim as sheep. They understand every word, and they are homesick.
        sign: A scrap of mist has started to follow the heroes about. It nods when it is spoken to.
        proof: A handbook that the gang has left lying about warns, "Never discuss plans in front of the clouds."
        turn: >-
          The clouds understand that the heroes have come to help. Any hero who asks them politely gets a bonus
          die, in the form of a well-aimed hailstone.
      - id: forecast
        tags: forecast
        text: >-
          {forecaster.surname} taught {magnate.surname} how to move clouds, hoping to end droughts, was cheated
          of the patent, and is ashamed to say so.
        sign: "{forecaster.surname} knows the exact voltage of the gang's prods, and will not say how."
        proof: >-
          A spare prod, left lying about, has a plate that names two inventors. One is {magnate.surname}. The
          other has been filed off, but "{forecaster.surname}" can still be made out.
        turn: >-
          {forecaster.surname} owns up to inventing the prods, and knows how to short them all out. If a hero
          lends a hand, it works, and the minions miss a round.
      - id: unpaid
        tags: unpaid
        text: >-
          The drovers come from dry farms. They have been promised first rain for their own villages, and it is
          a lie.
        sign: A drover's dropped hat holds a packet of seed and a photograph of a dusty field.
        proof: >-
          A head office schedule, left lying about, shows where all the rain is to go. The drovers' villages
          were promised it first, and are not on the list.
        turn: >-
          Telling the drovers that their villages will get no rain is a Gamble. On a Success half the minions
          change sides.
    approach:
      - id: ascent
        text: up the wall
        tags: via-ascent
      - id: rustle
        text: with a herd
        tags: via-rustle

  cast:
    - id: magnate
      role: The soda-water millionaire
      icon: top-hat
      tier: villain
      appearance:
        - Immaculate in white linen, under a steel-tipped parasol. Sips constantly and never offers.
        - Round, smooth and faintly fizzing, with a parasol. Wipes other people's fingerprints off things.
      wants:
        - needs: auction
          text: to make the whole world pay for its rain.
        - needs: deluge
          text: the valley washed away, and the diamonds under it.
      secret:
        - Has a horror of getting wet, and wears rubber underclothes.
        - Cannot resist explaining the price of anything.
      quote:
        - You have been getting it free for years. I call that theft.
        - Thirsty? What a pity. What an opportunity.
      move:
        - A siphon with the kick of a fire hose sweeps you off your feet.
        - The tip of the parasol delivers a small lightning bolt.
    - id: forecaster
      role: The sacked forecaster
      icon: umbrella
      appearance:
        - Carries an umbrella everywhere, out of loyalty. Licks a finger and holds it up before any decision.
        - Long and drooping, with galoshes, an umbrella and a left knee that predicts thunder.
      wants:
        - to say "Rain later" and be right.
        - the rains home before the seed corn is eaten.
      secret:
        - Is frightened of thunder.
        - Has been giving away {forecaster.their} own water ration, and is close to fainting.
      quote:
        - Outlook unsettled. I suggest we duck.
        - Clouds do not simply leave. Somebody left a gate open.
      offers: tomorrow's weather to the minute, and a bonus die to fly anything.
    - id: wrangler
      role: The stray-catcher
      icon: lasso
      appearance:
        - Bow-legged from sitting astride gas bags. Chews a dry straw.
        - Goggles, spurs and hair that stands straight up from the static.
      wants:
        - to bring in the strays and smash {macguffin}.
        - a transfer to herding something with legs.
      secret:
        - Has given all the clouds names.
        - Gets dizzy on the ground.
      quote:
        - That's company weather you're standing under.
        - Git along, you. Not you, the drizzle.
      move:
        - A copper lariat drops over you, and tingles.
        - A well-thrown sandbag knocks you flat.
    - id: gasman
      role: The depot manager
      icon: gas-stove
      tier: lieutenant
      appearance:
        - Wears felt slippers and confiscates matches. Speaks in a squeak from the leaks.
        - Thin and anxious, in a suit with no metal buttons. Flinches at the word "light".
      wants: to get through another day without a spark.
      secret: Will surrender to anyone holding a cigarette lighter.
      quote:
        - Kindly do not rub your trousers together.
        - Is that a nail in your boot? Oh, tell me it isn't.
      move: A gas hose up your coat lifts you ten feet, and drops you.
      needs: aden
    - id: rainmaker
      role: The false rainmaker
      icon: magic-hat
      tier: lieutenant
      appearance:
        - A glittering coat sewn with silver raindrops. Points at the sky like someone calling a waiter.
        - A glittering coat, a top hat with a weathervane on it, and a fixed smile.
      wants: a signature from every farmer in the highlands.
      secret: Cannot make a drop fall without the airship overhead.
      quote:
        - Do I hear thunder? Do I hear the scratch of a pen?
        - Step up, sign here, and bring a bucket!
      move: A very small, very local hailstorm finds you.
      needs: gondar
    - id: boss
      role: The trail boss
      icon: zeppelin
      tier: lieutenant
      appearance:
        - A face like a saddle, and a slicker that steams. Counts everything in sight, twice.
        - Lean, grey and soaked to the skin since the drive began. Sleeps with the hat on.
      wants: to bring in the monsoon without losing another drop.
      secret: Cannot take {boss.their} eyes off a straying cloud, even in a fight.
      quote:
        - Nine hundred miles of weather, and I know every puff.
        - You're spooking my cumulus.
      move: A forty-foot whip cracks, with real thunder.
      needs: zanzibar

  minions:
    name: Drover
    icon: western-hat
    tier: minion
    move: A lariat takes your feet from under you.
    stories:
      - appearance: A rubber poncho, a lariat and an electric prod slung behind.
        wants: to get the herd in and go home.
        secret: Will run from a bucket of water, for fear of wetting the prod.
        quote: Get along there, little nimbus.
      - appearance: Sheepskin chaps, goggles, a lariat and a prod in a rubber holster.
        wants: a dry bunk and a month's pay.
        secret: Cannot hear thunder without counting aloud.
        quote: This sky's private, stranger.
  breaks: when half are down, and their leader is beaten or their prods are soaked.

  premise:
    - >-
      It has not rained where it should for forty days. The weather forecaster {forecaster} says that the clouds
      are being stolen, has been sacked for saying so, and has asked the heroes for help. {forecaster.They}
      {forecaster.owns|own} {macguffin}, an heirloom that attracts clouds.
    - >-
      After forty dry days, wells are failing from Lancashire to Bengal. A sacked forecaster, {forecaster},
      thinks that the clouds are being stolen, and has asked the heroes to come and see {macguffin}, an heirloom
      that attracts clouds.
  truth:
    - - >-
        {magnate}, proprietor of Sparkling Waters Ltd, made a fortune from soda water and resents the free kind.
        {magnate.Their} airships are rounding up the clouds with electric prods.
      - >-
        The droughts are the work of {magnate}, proprietor of Sparkling Waters Ltd, whose airships herd clouds
        with electric prods as drovers herd cattle.
    - - The stolen weather is penned behind an electric fence, in a crater in the Mountains of the Moon.
      - For forty days the herds have been driven to a crater in the Mountains of the Moon, and fenced in.
    - - needs: auction
        text: At the new moon, with the harvests failing, the rain will be auctioned to governments by the inch.
      - needs: deluge
        text: >-
          At the new moon the rain will all be dropped on the valley below, to wash away the farms and lay bare
          the diamonds under them.
      - needs: auction
        text: >-
          {magnate.surname} will wait for the new moon, when the crops are dying, and then auction the rain to
          the world's governments.
      - needs: deluge
        text: >-
          There are diamonds under the valley below, and at the new moon {magnate.surname} means to wash off its
          farms with all that rain at once.
    - - Only {macguffin} can lead the whole herd home, so {gang} have been sent to smash it.
      - "{Gang} have orders to destroy {macguffin}, the one thing that could call all the clouds home."
  start:
    - needs: manchester
      text: >-
        At a cricket match, {forecaster.surname} shows the heroes {macguffin}. It draws in the first cloud for
        six weeks, and someone in a balloon lassoes it. The balloon's rope is trailing past. Does anyone grab
        it?
    - needs: bombay
      text: >-
        {forecaster.surname} has just unwrapped {macguffin} on an observatory roof when lightning strikes, out
        of a clear sky. The next bolt is coming. Who carries it, who takes the forecaster, and who looks for the
        sniper?
    - needs: manchester
      text: >-
        The first cloud for six weeks has come to {macguffin} like a dog, and someone in a balloon has just
        lassoed it. The balloon's trailing rope is sliding away across the cricket pitch. Who grabs it, and how
        do the rest keep up?
    - needs: bombay
      text: >-
        Somebody is firing lightning at the heroes out of an empty sky, and aiming for {macguffin}. The stairs
        are across thirty yards of open roof. Do they run for it, or try to shoot back?
  countdown:
    - title: Standpipes
      text:
        - >-
          Water is rationed in twelve countries, and the price of soda doubles. Wherever the heroes stop,
          someone begs them for water.
        - The Nile shrinks to a trickle. Umbrella makers march on parliament. Crowds follow anyone who looks damp.
    - title: The round-up spreads
      text:
        - The last fogs vanish from the Atlantic. The gang now has airships to spare for hunting the heroes.
        - >-
          Sailors report a thunderstorm travelling against the wind, with lights round it. The gang now has
          airships to spare for hunting the heroes.
    - title: Word gets out
      text:
        - needs: auction
          text: >-
            Thirty governments announce that they will bid for rain. {forecaster.surname} reckons that the pen
            will be full by the new moon.
        - needs: deluge
          text: >-
            The valley's farmers are offered a shilling an acre, and refuse. {forecaster.surname} reckons that
            the pen will be full by the new moon.
    - title: The pen is full
      text:
        - Lightning plays over everything in the last Encounter. Equipment made of metal gives no bonus die.
        - The overfull pen is sparking all through the last Encounter. Equipment made of metal adds no die.

  legs:
    - id: manchester
      title: Forty Fine Days
      place: Manchester
      antagonist: wrangler
      thread: "{Gang}, the cloud thieves with the electric prods."
      treasure: A private aeroplane, lent by a thirsty mill owner until it rains.
      scenes:
        - id: cricket
          type: chase
          title: Cloud Stops Play
          place: Old Trafford cricket ground
          who: [wrangler, forecaster]
          read_aloud:
            - >-
              The grass is the colour of toast. One small cloud creeps over the pavilion, and twenty thousand
              people rise to applaud it. Then a lasso drops round its middle, from a balloon.
            - >-
              Nobody is watching the cricket. They are watching a cloud, the first in six weeks, which is being
              towed off towards the gasworks by someone on a balloon.
          question: What has the heat driven a respectable person to wear?
          text:
            - >-
              The cloud was drawn here by {macguffin}, and {wrangler.surname} has come by balloon to catch it.
              The balloon is slow with a cloud in tow, and trails a rope just within reach. {wrangler.surname}
              has never met resistance before, and throws sandbags. The crowd is on the side of anyone who might
              bring the rain back.
            - >-
              {Macguffin} has attracted a stray cloud, and {wrangler.surname} is towing it off by balloon. It is
              slow going, and a rope trails along the ground. Nobody has ever given chase before, so all that
              the thief can think of is to drop sandbags. The whole crowd will help anyone who might make it
              rain.
          goal: Keep up with the cloud and see who has it.
          obstacles:
            - name: Grab the trailing rope
              success: You sail over the scoreboard in style.
              blunder: You plough a furrow the length of the pitch.
            - name: Commandeer the heavy roller
              success: You follow the balloon straight through the boundary wall.
              blunder: It has no brake, and the canal has no water.
            - name: Hit a cricket ball at the balloon
              success: It sags, and you get a good look at {wrangler.surname}.
              blunder: You break the Lord Mayor's windscreen.
          learn:
            - >-
              {wrangler.surname} sees {macguffin}, nearly falls out of the balloon, and signals to somebody high
              above.
            - The cloud has a brand on its side, shaped like a soda siphon.
          failure: The balloon gets away with the cloud, and the crowd blames the heroes.
          onward: The cloud has dripped all the way, and a line of damp cobbles leads to a shut-up umbrella factory.
        - id: umbrellas
          type: fight
          title: The Umbrella Works
          place: A bankrupt factory in Ancoats
          who: [wrangler, forecaster]
          read_aloud:
            - >-
              Ten thousand unsold umbrellas hang from the rafters. Among them, in a pen of humming wire, six
              small clouds are huddled together. Their keepers reach for long electric prods.
            - >-
              The factory has been shut since the drought began, yet its floor is wet. At the far end, under
              racks of umbrellas, half a dozen little clouds are nosing at an electric fence, watched by drovers
              with prods.
          question: What do the clouds do when they see you?
          text:
            - >-
              This is a holding pen for strays, run off a dynamo in the yard. {wrangler.surname} has reported
              seeing {macguffin}, which the gang has orders to break, so they attack whoever carries it. If
              the fence is cut the clouds rain with joy and the prods stop working. These drovers only catch
              strays, and a captive cannot say where the herds end up.
            - >-
              Stray clouds are kept here behind a fence, powered from the yard. {wrangler.surname} has spotted
              {macguffin}, which the drovers have orders to smash, and they make for its carrier. Cutting the
              fence sets the clouds raining, which shorts out the prods. These drovers only catch strays, and do
              not know where the herds end up.
          goal: Free the clouds and keep {macguffin} in one piece.
          obstacles:
            - name: Cut the fence
              success: It rains indoors, and every prod fizzles.
              blunder: The shock lights up your skeleton for a moment.
            - name: Drop from the rafters by umbrella
              success: You land on {wrangler.surname}.
              blunder: It blows inside out.
          flashpoint: The neighbours smell rain and break down the doors, with buckets.
          learn:
            - Every week an airship calls by night, and drives the catch south.
            - The gang fears {macguffin} because clouds will follow it anywhere.
            - "Win or lose, a docket is left on the fence: give the handout."
          failure: The clouds are driven off, and {macguffin} is battered but working.
      cliffhangers:
        - to: aden
          text: >-
            The roof comes off. Above it hangs an airship as long as a street, and its grapnels have taken hold
            of the floor you are standing on.
          then: >-
            The heroes ride the floor as far as the Channel and jump, with umbrellas. The gas cylinders slung
            under the airship were stencilled "Return to Aden", where the ship must refill.
        - to: gondar
          text: >-
            A last thunderhead, forgotten in the boiler house, has been listening to the noise. The door bulges.
            Every hair on your head rises, and the umbrellas all open at once.
          then: >-
            The thunderhead bursts out, and blows the heroes through the roof. They float down by umbrella, and
            its delivery tag lands beside them: "For the rainmaker, Gondar."

    - id: bombay
      title: The Monsoon Is Late
      place: Bombay
      antagonist: wrangler
      thread: "{Gang}, the cloud thieves with the electric prods."
      treasure: A letter from the grain merchants' guild, good for credit in any port.
      scenes:
        - id: colaba
          type: hazard
          title: A Bolt from the Blue
          place: The roof of Colaba Observatory
          who: [wrangler, forecaster]
          read_aloud:
            - >-
              The whole city is out on the sea wall, looking at an empty sky. On the observatory roof,
              {forecaster.surname} unwraps {macguffin}. Lightning strikes the flagpole, out of nothing at all.
            - >-
              The monsoon is weeks overdue, and the sky is like blue enamel. {forecaster.surname} has just shown
              you {macguffin} when a thunderbolt takes the top off the flagpole.
          question:
            - What has the city got ready for the first day of rain?
            - Which instrument on this roof has just gone mad?
          text:
            - >-
              {wrangler.surname} is overhead in a sky-blue balloon, squeezing a thundercloud in a sack to fire
              bolts at {macguffin}. Describe a near miss after every Gamble. The stairs are on
              the far side of the roof. The balloon is invisible until someone looks for its shadow or its
              seams. Once holed, it sinks slowly towards the city.
            - >-
              The bolts come from a thundercloud in a sack, which {wrangler.surname} is aiming at {macguffin}
              from a balloon painted sky blue. The stairs are across the roof, and another bolt just misses
              after each Gamble. The balloon shows only by its shadow or its seams. A puncture sends it drifting
              down into the city.
          goal: Get {macguffin} off the roof and bring down the sniper.
          obstacles:
            - name: Dash between the bolts
              success: You reach the stairs with smoking heels.
              blunder: Your shoes stay on the roof.
              group: true
            - name: Fly a kite with a key on it
              success: The next bolt goes back where it came from.
              blunder: The bolt comes down the string.
            - name: Spot the blue balloon
              success: You see a patch of sky with a seam in it.
              blunder: You stare at the sun and walk off the parapet.
              penalty: 1
          learn:
            - Somebody is keeping weather in bags, and fears {macguffin}.
            - The sniper's sack is stencilled with a soda siphon.
          failure: The observatory's dome is melted, and its director sends for the police.
          onward: >-
            Holed by the heroes or by its own lightning, the balloon comes down at the Dhobi Ghat, the city's
            open-air laundries.
        - id: ghat
          type: fight
          title: Hung Out to Dry
          place: The open-air laundries
          who: [wrangler, forecaster]
          read_aloud:
            - >-
              A mile of dusty sheets hangs over a thousand empty troughs. Behind one row a sack is rumbling, and
              under the hems you can see several pairs of rubber boots.
            - >-
              The great laundry is silent, its troughs dry and its sheets stiff with dust. Somewhere among the
              lines, a sack is rumbling. You can see boots under the washing.
          question: Whose very grand laundry is hanging here?
          text:
            - >-
              {wrangler.surname} has come down here with the sack of thundercloud, and the gang has arrived to
              collect both. They lie in wait behind the sheets and go first for whoever carries {macguffin}. The
              washermen have had no work for a month, and join in if anyone tells them what is in the sack. A
              captured drover cannot say where the herds end up.
            - >-
              The gang has come to pick up {wrangler.surname} and the sack, and is hiding among the sheets. Its
              first target is whoever has {macguffin}. The washermen, idle for a month, will pitch in once they
              hear that the sack holds rain. Captured drovers do not know where the herds end up.
          goal: Open the sack and free the thundercloud.
          obstacles:
            - name: Wind them in the sheets
              success: A drover is pegged up by the ears.
              blunder: You fight a nightshirt, and lose.
            - name: Untie the sack
              success: One street gets its monsoon, and dances.
              blunder: You open the wrong end, and get the lightning.
          flashpoint: Five hundred washermen pick up their beating paddles.
          learn:
            - The monsoon is not late. The gang is holding it out at sea.
            - The gang fears {macguffin} because clouds will follow it anywhere.
            - "Win or lose, {wrangler.surname} drops a telegram: give the handout."
          failure: The gang gets away with the sack, and Bombay stays dry.
      cliffhangers:
        - to: aden
          text: >-
            A hook drops from a passing airship and takes {forecaster.surname}'s umbrella. {forecaster.They}
            will not let go of it. Your friend dwindles into the blue, calling out the wind speed.
          then: >-
            A note from the forecaster flutters down: "Airship low on gas, making for Aden." The heroes follow
            by mail boat. Out at sea, {forecaster.surname} works the umbrella loose and floats down to join
            them.
        - to: zanzibar
          text: >-
            The horizon turns black. It is the monsoon at last, a wall of it, a mile out and coming fast. Then
            lights wink along its edge, it wheels like a herd of cattle, and the wave from its turning comes on
            alone.
          then: >-
            The heroes ride the wave through the bazaar in a washtub. The gang is driving the monsoon away, and
            {macguffin} shows its course: south-west, towards Zanzibar.

    - id: aden
      title: No Naked Lights
      place: Aden
      antagonist: gasman
      thread: The airships, and where they leak.
      treasure: A two-seater herding balloon, which folds into a trunk.
      scenes:
        - id: tanks
          type: social
          title: The Only Drink in Town
          place: The Steamer Point Club
          who: [forecaster]
          hours: 3
          read_aloud:
            - >-
              Every cistern in Aden is dry. In the club, under a motionless fan, a young clerk is washing his
              socks in soda water.
            - >-
              Aden has not had a bath for a month. At the club, the members sit with their backs to one damp,
              cheerful young clerk, who is rinsing his hands from a siphon.
          question: What are people here offering for one glass?
          text: >-
            The clerk keeps the books of the gang's gas depot, and gets free soda water as a perk. The rest of
            the club has not spoken to him for weeks, and he will tell anything to someone who seems to like
            him. He does not know about the clouds, and thinks that the airships carry bottles. Threats send him
            straight to his manager, {gasman.surname}. Showing his pass at the depot earns a free round in the
            fight there.
          goal: Get the clerk talking, and borrow his pass.
          obstacles:
            - name: Admire his stamp collection
              success: He is so pleased that he tells you all about his work.
              blunder: It takes five hours, in that heat.
            - name: Lose to him at billiards
              success: He lends you his pass, from sheer joy.
              blunder: You win by accident, and he sulks.
            - name: Get a look in his pocket book
              success: It lists forty airships that officially do not exist.
              blunder: You sweat on the page, and he sees the mark.
          learn:
            - The depot and the airships that it fills belong to {magnate}, the soda-water millionaire.
            - The depot bans anything that could make a spark, including guns.
          failure: He keeps his pass, and warns the depot to expect the heroes.
          onward: The depot lies behind the town, inside a dead volcano.
          summary: >-
            A lonely clerk in Aden tells the heroes about his work, at the depot where the gang's airships take
            on hydrogen.
        - id: depot
          type: fight
          title: The Quietest Brawl in Arabia
          place: The hydrogen depot
          who: [gasman, forecaster]
          read_aloud:
            - >-
              Three airships nuzzle their masts among hills of gas bags. The drovers are all in stockinged feet.
              A notice forbids matches, nails, flints and sudden movements.
            - >-
              The depot smells of rubber and nerves. Drovers in socks are tiptoeing between three airships and a
              mountain of hydrogen. One of them sees you, and mouths an alarm.
          question: What have you just remembered is in your pocket that could make a spark?
          text: >-
            The gang's whole fleet refills here. Putting these three out of action earns one bonus die in the
            last scene. {gasman.surname} orders an attack, in a whisper, as soon as the heroes are seen. Nobody
            dares fire a gun or switch on a prod, so the fight is all lariats, hoses and bolsters.
            Threatening a spark is a Gamble: on a Success {gasman.surname} gives up, but the drovers fight on.
          goal: Put the three airships out of action without blowing up the depot.
          obstacles:
            - name: Cast off the moorings
              success: Three empty airships wander off towards India.
              blunder: Your foot is in a mooring rope, and up you go.
            - name: Catch a falling spanner before it sparks
              success: You stop it an inch above the stones, and {gasman.surname} faints.
              blunder: You stop it with your head.
              penalty: 1
          flashpoint: A pilgrim ship's cook wanders in to ask for a light.
          learn:
            - The airships drive their herds into Africa, and come back with snow on their fins.
            - Head office is on a mountain, but only the pilots know which.
            - "In the scuffle a letter falls out of {gasman.surname}'s pocket: give the handout."
          failure: The three airships are saved for the drive.
      cliffhangers:
        - to: gondar
          text: >-
            In the silence, somebody's woollen sock crackles. A tiny blue spark strolls along the floor towards
            the main valve, and everybody begins, very quietly, to run.
          then: >-
            The heroes leave on a gas bag, just ahead of the bang. The wind carries it over the Red Sea, and its
            label says where to go next: "Urgent, for our rainmaker at Gondar."
        - to: moon
          text: >-
            The gas bag behind you splits its net. You are all tangled in the mesh, and Aden is suddenly the
            size of a postage stamp. It is getting hard to breathe.
          then: >-
            Before they let out the gas and sink, the heroes see what nobody on the ground can: the trails of
            the driven herds, all running one way. On the map they meet at the Mountains of the Moon.

    - id: gondar
      title: The Miracle Merchant
      place: Gondar
      antagonist: rainmaker
      thread: The contracts, and their small print.
      treasure: A highland shepherd's horn, which will call one small cloud, about half the time.
      scenes:
        - id: falls
          type: puzzle
          title: The Falls That Stopped
          place: The bed of the Blue Nile falls
          who: [forecaster]
          hours: 3
          read_aloud:
            - >-
              Where the river should thunder, a dry cliff ticks in the sun. A nun sits at the foot of it with
              forty years of rain records and an expression of deep suspicion.
            - >-
              The great falls are a bare, dry wall of rock. Below it a nun is holding up an empty rain gauge,
              and glaring at heaven.
          question: What has the river left behind?
          text: >-
            The nun has measured the rain here for forty years, and this year's figures offend her. For weeks it
            has fallen only on market days, in perfect squares, for farmers who have signed a travelling
            rainmaker's contract. She lends the records to anyone who takes them seriously. Plotted on a map,
            they show the showers moving up the road from market to market.
          goal: Work out where the next shower will be.
          obstacles:
            - name: Satisfy the nun
              success: She hands over all forty volumes.
              blunder: She sets you a penance, involving buckets.
            - name: Plot the showers on a map
              success: They lead up the road, and Gondar is next.
              blunder: The map blows up the cliff, and you go after it.
            - name: Climb for a sight of the sky
              success: Far off, you see an airship towing a small square cloud.
              blunder: Baboons dispute the ledge.
          learn:
            - The rain is being doled out from an airship, to make a fairground rainmaker look like a prophet.
            - Farmers who sign get one shower and are never visited again.
          failure: They reach Gondar late, when half the district has signed.
          onward: The rainmaker {rainmaker} performs next in the castle yard at Gondar.
          summary: >-
            A nun's rain records show that the highlands get showers only where a contract has been signed.
        - id: show
          type: social
          title: Rain While You Wait
          place: The castle yard
          who: [rainmaker, forecaster]
          read_aloud:
            - >-
              Farmers fill the yard below the old towers, arms folded. On a painted wagon someone in a
              glittering coat raises one finger, and it rains on exactly one cabbage.
            - >-
              "Behold!" cries the figure on the wagon, and a shower the size of a tablecloth falls on the front
              row. The farmers do not cheer. An assistant is going round with pens.
          question: Who in the crowd has already seen through this?
          text: >-
            {rainmaker.surname} works for the gang, and gives one shower to each farmer who signs away all
            rights to the rain. There is an airship hidden above with a small cloud on a rope. The rainmaker's
            cues go up to it by a wire behind the wagon. The elders distrust the contract but their crops are
            dying, so they need a reason to refuse. If exposed, {rainmaker.surname} blames head office loudly
            and tries to leave with the signed contracts.
          goal: Show up the rainmaker in public.
          obstacles:
            - name: Call the cloud with {macguffin}
              success: It leaves its rope and drenches {rainmaker.surname}.
              blunder: It comes all at once, as hail.
            - name: Read out the small print
              success: The elders hand back the pens.
              blunder: You are invited on stage and sawn in half.
            - name: Cut the signal wire
              success: "{rainmaker.surname} commands the heavens, and gets a sandbag."
              blunder: You are hoisted up it by one leg.
          learn:
            - The firm on the contracts, Sparkling Waters Ltd, belongs to {magnate}.
            - "{Macguffin} can call a cloud away from the gang, even on a rope."
          failure: The show goes on, and the heroes are given a contract to sign like anyone else.
      cliffhangers:
        - to: zanzibar
          text: >-
            The yard has emptied when {rainmaker.surname} fires a signal rocket, out of spite. Up in the hills,
            the gang lets go a month's stock of showers at once. There is a rumble, and a brown wall of water
            comes in at the castle gate.
          then: >-
            The heroes ride it out on the painted wagon. In the wagon is an order to replace any lost stock from
            the main herd, which passes Zanzibar this week.
        - to: moon
          tags: confinement
          text: >-
            A cloud settles over you, thick as wool. A wire net begins to hum on all sides, and then the ground
            drops away. You have been rounded up.
          then: >-
            The heroes short out the net and drop into what is left of a lake. A tag torn from the net gives the
            delivery address: Crater Pen, Mountains of the Moon.

    - id: zanzibar
      title: The Big Drive
      place: Zanzibar
      antagonist: boss
      thread: How to turn a herd of clouds.
      treasure: A calf cloud that has adopted the party. It gives shade, drinking water and one fog.
      scenes:
        - id: dhow
          type: chase
          title: Under the Herd
          place: A dhow in the Zanzibar Channel
          who: [forecaster]
          hours: 3
          read_aloud:
            - >-
              The monsoon goes over like an upside-down mountain range, with airships yapping at its heels. Not
              a drop falls. Your dhow's captain looks at a rope ladder trailing from the biggest airship, and
              spits on her hands.
            - >-
              The stolen monsoon fills the sky from edge to edge, with airships snapping round it. A rope ladder
              hangs from the flagship, skipping over the waves. "I can catch that," says your captain.
          question: What cargo will have to go over the side?
          text: >-
            The heroes have hired a dhow to get under the stolen monsoon, and the flagship's rope ladder is the
            only way up. The dhow's captain has lost a season's trade to the drought and will risk her mast for
            a crack at the thieves. The herd drags waterspouts along beneath it. The drovers do not look down
            unless somebody fires a gun.
          goal: Catch the ladder.
          obstacles:
            - name: Crowd on sail
              success: The dhow stands up and flies.
              blunder: The sail sweeps you into the hold.
            - name: Thread the waterspouts
              success: One lifts you level with the bottom rung.
              blunder: One spins you like a top.
              penalty: 1
            - name: Jump from the masthead
              success: You catch the ladder and hold it for the rest.
              blunder: You land in the belly of the sail.
          learn:
            - >-
              The whole herd follows one old thunderhead, and the thunderhead follows a green lamp on the gang's
              flagship.
            - The drovers are short-handed, and afraid of a stampede.
          failure: They get aboard at dusk, soaked and expected.
          onward: The ladder leads up the side of the flagship, to the lamp.
          summary: A dhow carries the heroes under the stolen monsoon, to a trailing rope ladder.
        - id: stampede
          type: fight
          title: Stampede
          place: On top of the flagship
          who: [boss, forecaster]
          read_aloud:
            - >-
              You stand on a silver hill in the sky. Clouds jostle and rumble on every side, and at the far end,
              beside a great green lamp, somebody shakes out a whip.
            - >-
              You climb out on to the airship's back, with thunderheads shouldering along on either side. The
              oldest has its nose to a green lamp at the far end. Between you and it, a whip cracks.
          question: What shape has the nearest cloud taken?
          text: >-
            {boss.surname} is bringing in the biggest herd yet, by leading one old thunderhead with the green
            lamp. The drovers attack as soon as the heroes come over the top of the airship. If the clouds begin
            to scatter, {boss.surname} sends half the minions after them. Most of the monsoon is too far off to
            turn, but even a part would save a harvest.
          goal: Turn back as much of the monsoon as you can.
          obstacles:
            - name: Lead them off with {macguffin}
              success: A hundred miles of monsoon turns for India.
              blunder: The nearest storms all run at you.
            - name: Put out the lamp
              success: The herd mills about, and starts to scatter.
              blunder: You slide down the airship's side to the last rope.
          flashpoint: The old thunderhead loses its temper, and throws lightning at both sides.
          learn:
            - Whatever is not turned back here goes to a great pen, kept by {magnate} of Sparkling Waters Ltd.
            - The clouds will always choose {macguffin} over the lamp, if they can see it.
            - "Whatever happens, a page of the trail log blows into a hero's face: give the handout."
          failure: The whole herd goes on to the pen.
      cliffhangers:
        - to: moon
          text: >-
            Lightning walks down the spine of the flagship and opens it like a pea pod. The half with the
            engines goes on. Yours does not.
          then: >-
            The heroes' half comes down gently in a clove plantation. It holds the chart room, and the last leg
            of the drive is ruled in red to the Mountains of the Moon.

    - id: moon
      title: The Great Pen
      place: The Mountains of the Moon
      antagonist: magnate
      thread:
        - Whoever has now started tampering with the winds.
        - The soda company's other subsidiary, which deals in air.
      treasure:
        - Fine weather for every birthday, wedding and getaway for the rest of their lives.
        - A rainbow, which turns up over the heroes whenever they need to make an entrance.
      scenes:
        - id: ascent
          type: hazard
          title: The Wettest Place on Earth
          place: The crater wall
          who: [forecaster]
          needs: via-ascent
          hours: 3
          read_aloud:
            - >-
              Giant heather drips over a path like a staircase of sponges. Above, behind a ring of pylons, all
              the weather in the world is going slowly round.
            - >-
              You climb through leaks from the pen: fog, sleet, a warm shower and a patch of snow. The pylons on
              the rim are singing with the strain.
          question:
            - Which weather from home do you recognise?
            - What has grown to a ridiculous size up here?
          text:
            - >-
              The pen is a crater two miles across, ringed with pylons. The fence pulses once a second, and
              sentries patrol the only dry path. The clouds can sense {macguffin} and crowd towards the heroes'
              side, which will give them away if they linger. Getting in unseen earns a free round in the last
              scene.
            - >-
              An electric fence rings a crater two miles wide, and pulses once a second. There are sentries on
              the one dry path. Inside, the clouds have sensed {macguffin} and are drifting towards it, which
              will soon be noticed. Slipping in unseen earns a free round in the last scene.
          goal: Get through the fence with {macguffin}.
          obstacles:
            - name: Climb the waterfall
              success: You come out above the sentries.
              blunder: You do the last hundred feet twice.
              group: true
            - name: Time the pulses of the fence
              success: You stroll through between two heartbeats.
              blunder: You glow in the dark until morning.
            - name: Hide in a passing fog
              success: It takes you past the sentries.
              blunder: It lifts, halfway.
          learn:
            - - needs: auction
                text: >-
                  The fence arches right over the crater. Its top gate would let the clouds go home, and is
                  worked by one lever.
              - needs: deluge
                text: The pen's east gate opens over the valley, and the whole fence runs off one dynamo.
            - - needs: auction
                text: Thirty ambassadors arrived this morning by airship.
              - needs: deluge
                text: Nobody has warned the valley, where four thousand people live.
          failure: >-
            Drovers net the heroes and deliver them to {magnate.surname}. {forecaster.surname} keeps {macguffin}
            hidden.
          onward:
            - needs: auction
              text: The auction is starting, in a glass pavilion slung over the crater.
            - needs: deluge
              text: The clouds are being driven towards the east gate.
          summary: The heroes climb the crater wall and slip through the electric fence.
        - id: rustle
          type: chase
          title: Hidden in the Herd
          place: Inside a cloud, nearing the crater
          who: [forecaster]
          needs: via-rustle
          hours: 3
          read_aloud:
            - >-
              You have borrowed one of the gang's balloons and steered it into the middle of a stolen raincloud,
              and cannot see your own knees. Whips crack outside. A voice ahead is counting the stock through
              the gate.
            - >-
              You have made off with a drover's balloon, and hidden it inside one of the gang's own clouds. It
              is like sitting in a cold sponge. Somewhere ahead a gate crackles, and a voice calls, "Next!"
          question: What is the inside of a cloud really like?
          text:
            - >-
              The last herd is being driven into the pen, and the heroes have hidden in it. Their cloud is so
              excited by {macguffin} that it keeps bolting and glowing. At the gate a tallyman pokes every cloud
              with a long prod. Getting through undiscovered earns a free round in the last scene.
            - >-
              The heroes are riding in with the last herd, but {macguffin} makes their cloud frisk and glow. A
              tallyman prods every cloud at the gate. If he notices nothing, they have a free round in the last
              scene.
          goal: Stay hidden in the cloud until you are through the gate.
          obstacles:
            - name: Calm your cloud
              success: It plods along with the rest.
              blunder: It bucks, and hails down your neck.
            - name: Dodge the tallyman's prod
              success: He marks you down as one shower, heavy.
              blunder: You light up like a shop sign.
              penalty: 1
            - name: Jump for a fence pylon
              success: You slide down inside the fence.
              blunder: You go once round the pen, through every climate.
              group: true
          learn:
            - - needs: auction
                text: >-
                  The pen is roofed with live wire. One lever opens its top gate, which would let the clouds go
                  home.
              - needs: deluge
                text: The pen's east gate would drop the clouds on the valley below, and the whole fence runs off one dynamo.
            - Some of the clouds have been penned so long that they are turning to thunder.
          failure: >-
            The heroes are roped, branded with chalk and hauled before {magnate.surname}. {forecaster.surname}
            keeps {macguffin} hidden.
          onward:
            - needs: auction
              text: A glass pavilion hangs over the middle of the pen, and the bidders are taking their seats.
            - needs: deluge
              text: Every drover is being called to the east gate.
          summary: The heroes ride into the pen inside a stolen cloud.
        - id: sale
          type: fight
          title: Lot One, the Monsoon
          place: A glass pavilion over the crater
          who: [magnate, forecaster]
          needs: auction
          read_aloud:
            - >-
              Thirty parched ambassadors sit on gilt chairs, with lightning under their feet. On the rostrum
              {magnate.surname} pours a glass of water, slowly, on to the floor. "Who will start me at a
              province?"
            - >-
              The floor is glass, and every storm in the world is circling under it. Thirty ambassadors lick
              their lips. "Lot One," says {magnate.surname}, lifting a little hammer. "The monsoon."
          question: Which ambassador is about to bid something unforgivable?
          text:
            - >-
              {magnate.surname} is auctioning the world's rain, and has the heroes attacked as soon as they
              interrupt. A lever on the rostrum opens the pen's top gate, after which someone must stand on the
              roof with {macguffin} to lead the clouds out. The heroes can also pose as bidders to get close. If
              they come as prisoners, they are displayed as Lot Two, within reach of the lever.
            - >-
              The sale of the world's rain has begun, and {magnate.surname} sets the drovers on anyone who
              disturbs it. Posing as bidders gets the heroes near the rostrum, where a lever opens the gate in
              the top of the pen. Someone must then lead the clouds out from the roof, with {macguffin}. Heroes
              who come as prisoners are put on show as Lot Two, next to the lever.
          goal: Open the top gate and lead the clouds out, before the rain is sold.
          obstacles:
            - name: Bid outrageously
              success: The sale dissolves in uproar, and you reach the rostrum.
              blunder: You have bought a fog, and the drovers want paying.
            - name: Pull the lever, then raise {macguffin} on the roof
              success: The clouds pour up and away to every point of the compass.
              blunder: They all try to greet you at once.
              penalty: 1
          flashpoint: The ambassadors agree on something for the first time, and pick up their chairs.
          learn:
            - Each ambassador has been told privately that the others have already agreed to pay.
          failure: The rain is sold. The heroes escape with {macguffin} and a list of delivery dates.
          final: true
        - id: sluice
          type: fight
          title: The East Gate
          place: A gantry above the valley
          who: [magnate, forecaster]
          needs: deluge
          read_aloud:
            - >-
              Far below are lamps, banana groves and a school. Behind a gate of crackling wire, all the stolen
              rain in the world leans forward. {magnate.surname}, parasol up, has one hand on the wheel that
              opens it.
            - >-
              The gantry shudders under the weight of the weather behind the gate. A mile below, a village is
              lighting its lamps. {magnate.surname} puts up a parasol, and starts to turn the wheel that opens
              the gate.
          question: What sound carries up from the valley?
          text:
            - >-
              {magnate.surname} is winding open the gate over the valley, which takes three rounds, while the
              drovers hold the gantry. The gate's wires wring out any cloud that goes through. If the dynamo at
              the far end is stopped, the whole fence fails and the clouds can follow {macguffin} upwards. The
              heroes may split up, between wheel and dynamo. If they come as prisoners, they are tied to the
              gantry rail for a good view.
            - >-
              In three rounds {magnate.surname} will have the east gate open over the valley, to wring out the
              clouds like a mangle, and the drovers are guarding the way. Stopping the dynamo at the other end
              of the gantry drops the whole fence, so that {macguffin} can lead the clouds up and away. The
              party may need to divide. Heroes who come as prisoners start tied to the gantry rail.
          goal: Free the clouds before they are dropped on the valley.
          obstacles:
            - name: Jam the wheel
              success: The gate sticks, and takes one round more to open.
              blunder: You go round with it.
            - name: Stop the dynamo and raise {macguffin}
              success: The herd lifts off the mountain and streams away for home.
              blunder: The dynamo's belt flings you out over the drop, on a cable.
              penalty: 1
          flashpoint: Farmers from the valley, who have climbed up to complain about the noise, arrive with hoes.
          learn:
            - The drovers know about the diamonds, but were told that the valley was empty. Now they see its lamps.
          failure: >-
            The gate opens. The heroes seize an airship, and have just time to get the valley's people to high
            ground.
          final: true

  stopovers:
    - id: stray
      type: puzzle
      title: The Stowaway
      place: A customs shed, on the way
      who: [forecaster]
      read_aloud: >-
        The customs officer asks if you have anything to declare. Behind you, your largest trunk thunders.
      question: What else in your luggage will take some explaining?
      text: >-
        A stray cloud has crept into the luggage to be near {macguffin}. Weather is not on the tariff, so the
        officer will hold it, and the heroes, until he gets a ruling. One of {gang} is behind them in the queue,
        and will lasso it if the trunk is opened. The cloud is frightened of uniforms and likes being hummed to.
      goal: Get the cloud across the frontier.
      obstacles:
        - name: Pass it off as something else
          success: It is stamped as one pillow.
          blunder: It rains on the regulations.
        - name: Coax it into a teapot
          success: It curls up and purrs.
          blunder: It hides in your trousers, and snows.
        - name: Deal with the drover in the queue
          success: Customs take a long interest in his prod.
          blunder: He gets a loop round the trunk.
      learn:
        - The cloud wears the gang's soda-siphon brand, so it has been caught once before.
        - It shrinks from the side of the trunk that faces the middle of Africa, as if it had escaped from there.
      failure: The drover wires ahead, and the gang knows their road.
    - id: well
      type: social
      title: The Last Bucket
      place: A dry village, on the way
      who: [forecaster]
      read_aloud: >-
        The whole village is waiting in the road. They have heard what you carry. The oldest of them sets down
        an empty bucket and asks you, politely, to leave {macguffin} here.
      question: What have they brought to pay with?
      text: >-
        The village has two days' water left. {Macguffin} could draw one stray shower here each week, but then
        nobody would free the rest of the world's rain. The villagers will not use force; they will just stand
        in the road. They give way to a shower now, a believable promise, or an explanation that treats them as
        equals.
      goal: Leave with {macguffin} and their blessing.
      obstacles:
        - name: Call one shower now
          success: The cistern fills, and they sing you on your way.
          blunder: The cloud comes, dragging a drover who has lassoed it.
        - name: Promise a date
          success: They chalk it on the well and lend you their lorry.
          blunder: They keep your boots as a pledge.
        - name: Explain where their rain has gone
          success: They have heard the herds go over, and they understand.
          blunder: You talk down to them, and they sit down in the road.
      learn:
        - Herds have often passed over the village, always towards the middle of Africa.
        - One of their sons has joined the drovers, and sends money home.
      failure: The heroes slip off in the dark, and lose a day on foot.

  endings:
    - title: Rain later
      text:
        - >-
          *If the clouds are led home.* The rain starts at teatime, all over the world. People stand in the
          streets with their mouths open, and {forecaster.surname} puts up an umbrella.
        - >-
          *If the clouds are led home.* The clouds go home in long white lines. {forecaster.surname} is
          reinstated, and forecasts a wet summer to wild applause.
    - title: Scattered showers
      text:
        - >-
          *If the clouds get loose with nobody to lead them.* The clouds are free but muddled. It snows in
          Cairo, and someone will have to go round with {macguffin} and sort them out.
        - >-
          *If the clouds get loose with nobody to lead them.* The weather bolts in all directions. Manchester
          gets the monsoon and Bombay the drizzle, until the heroes can swap them back.
    - title: Set fair
      text:
        - needs: auction
          text: >-
            *If the scheme goes through.* Rain now comes with a bill. The heroes are the world's most wanted
            cloud rustlers.
        - needs: deluge
          text: >-
            *If the scheme goes through.* The valley is bare rock and glitters. Its people are alive, homeless
            and ready to help ruin {magnate.surname}.
        - needs: auction
          text: >-
            *If the scheme goes through.* Every field has a meter on it, and poor countries get showers on
            credit. The heroes take to stealing clouds by night.
        - needs: deluge
          text: >-
            *If the scheme goes through.* {magnate.surname} has the diamonds, and the valley's four thousand
            people have nowhere to live. They ask the heroes what the plan is.

  stakes:
    - stake: A friend's farm is almost out of water, and {name} has promised to do something about it.
      moment: >-
        In {finale}, {name} finds the very cloud that was taken from that farm. It will rain, hail or hide
        someone once, as asked.
    - stake: "{name} believed the forecaster {forecaster} from the first, and has been laughed at for it."
      moment: >-
        In {middle}, a professor who laughed turns up as the gang's prisoner. If {name} frees him, he
        apologises, and his advice is worth a bonus die.
    - stake: A shepherd has lately taught {name} three sheep calls, in return for a drink of water.
      moment: The sheep calls work on clouds. In {finale}, {name} gets a bonus die to move them.
    - stake: "{name} was struck by lightning once, and considers the matter unfinished."
      moment: >-
        In {finale}, the first hit on {name} is an electric shock. It gives no Peril, and a Blammo! Die instead.
    - stake: A friend of {name}'s went up in a balloon to look for the rain and has not come down.
      moment: >-
        The friend has been caught and made to cook for the gang. In {finale}, a frying pan thrown from hiding
        gives {name} a bonus die.
    - stake: "{name} has bet more than is wise that the drought will break within the month."
      moment: >-
        The bookmaker's man keeps turning up to see fair play. In {middle}, {name} can get one favour out of
        him, such as holding a rope.
    - stake: "{name} is nursing a seedling for a friend, on a spoonful of water a day."
      moment: >-
        The seedling leans towards coming rain. In {finale} it warns {name} of a squall, which catches the enemy
        instead: a bonus die.
    - stake: The forecaster {forecaster} has made {name} promise that no harm will come to {macguffin}.
      moment: In {finale}, {macguffin} is knocked flying. {name} can dive and catch it without a Gamble.
    - stake: "{name} was thrown out of a hotel for asking why its fountain still ran."
      moment: >-
        The fountain ran on soda water, which the gang drinks too. In {middle}, {name} hears that same fizz, and
        so spots a hidden drover in time: a bonus die.
    - needs: dog
      weight: 50
      stake: "{name} has a sheepdog somewhere in the family, and has been staring at the sky."
      moment: Clouds obey {name} as sheep would, a few at a time. In {finale} that is worth a bonus die.
    - needs: robot
      weight: 50
      stake: A world without rain would be a world without rust, but {name} has come to help all the same.
      moment: In {finale}, {name} can earth the gang's electricity for one round, so that no minion rolls.

  handouts:
    - id: manchester-ledger
      kind: ledger
      title: A stock docket
      scene: umbrellas
      heading: Sent south from the Manchester pen, weeks one to five
      rows:
        - [Stock, Head, Remarks]
        - [Drizzle, "212", Docile]
        - ["Showers, scattered", "90", Rounded up again]
        - - Thunderheads
          - "4"
          - - needs: auction
              text: Groom well, for showing to buyers
            - needs: deluge
              text: Heaviest only. All wanted on the one night
      clue:
        - needs: auction
          text: The clouds are being kept in good condition for sale.
        - needs: deluge
          text: The heaviest clouds are being picked out, to be used all at once.
    - id: bombay-telegram
      kind: telegram
      title: A wire from head office
      scene: ghat
      heading: TO STRAY CATCHER BOMBAY
      text:
        - FORECASTER HAS THE ONE THING THAT CAN TURN THE HERD STOP BREAK IT STOP
        - - needs: auction
            text: LET NONE FALL STOP THIRSTY CUSTOMERS BID HIGHER STOP
          - needs: deluge
            text: NEED EVERY DROP STOP ENGINEER SAYS NINETY FEET OF SOIL TO SHIFT STOP
      signed: HEAD OFFICE
      clue:
        - needs: auction
          text: The drought is meant to raise a price.
        - needs: deluge
          text: The rain is wanted to wash something away.
    - id: aden-letter
      kind: letter
      title: A letter to the depot
      scene: depot
      heading: Head Office, Sparkling Waters Ltd
      text:
        - >-
          Your gas bill is noted with pain. The pen is nine-tenths full and you may economise once the business
          is done, at the new moon.
        - - needs: auction
            text: Send up thirty gilt chairs, a small hammer and the flags of all nations. No refreshments.
          - needs: deluge
            text: Send up two hundred sieves, some jeweller's scales and a boat. The boat is for me.
      signed: The Proprietor
      clue:
        - needs: auction
          text: Governments are being invited to an auction at the new moon.
        - needs: deluge
          text: At the new moon there will be a flood, and then a search for gems.
    - id: gondar-notice
      kind: notice
      title: The rainmaker's contract
      scene: show
      heading: ONE FREE SHOWER
      text:
        - >-
          The undersigned agrees that all rain is the property of Sparkling Waters Ltd, and is sorry to have
          used it.
        - - needs: auction
            text: The undersigned will urge the government to attend a certain sale, and to bid generously.
          - needs: deluge
            text: The undersigned will not complain of any flood, here or abroad, nor believe anyone who does.
      signed: Sign or make your mark
      clue:
        - needs: auction
          text: The showers are advertising for a sale.
        - needs: deluge
          text: The company is planning a flood, and wants no complaints.
    - id: zanzibar-note
      kind: note
      title: A page of the trail log
      scene: stampede
      text:
        - Tuesday. Lost two squalls off the Seychelles. Cook struck by lightning again.
        - - needs: auction
            text: Proprietor wants the clouds sorted into lots by the new moon, with ribbons on.
          - needs: deluge
            text: >-
              Proprietor wants the clouds at the pen's east gate by the new moon. There are farms under that
              gate, and talk of diamonds under the farms. Did not ask.
        - - needs: auction
            text: One lever opens the top of the pen, and anyone could pull it. Have complained before.
          - needs: deluge
            text: Fence at the pen runs off one dynamo, with no spare. Have complained before.
      clue:
        - needs: auction
          text: The clouds are to be sold, and a single lever would let them out.
        - needs: auction
          text: There will be a sale at the new moon. One lever opens the pen.
        - needs: deluge
          text: Farms lie under the east gate, and the pen has a single dynamo.
        - needs: deluge
          text: The rain is meant to fall on farms. The fence round the pen fails if one dynamo stops.
