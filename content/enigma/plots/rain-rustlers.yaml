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
          A sealed flask with a cloud in it the size of a mouse. It presses towards its herd, and any cloud that
          sees it will follow.
      - id: cock
        text: the golden weathercock
        about: >-
          It ignores the wind and points at the nearest rain, however far. Clouds drift after it, and hurry
          when it is spun.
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
        text: The clouds are alive, about as clever as sheep, and homesick.
        sign: A scrap of mist has followed the heroes indoors. It hides when anyone shouts.
        proof: The gang's handbook has a chapter on soothing the stock, with lullabies.
        turn: >-
          The herd knows who has been kind to strays. Any hero who calls to it gets a bonus die, in the form of
          a well-aimed hailstone.
      - id: forecast
        tags: forecast
        text: >-
          {forecaster.surname} taught {magnate.surname} how to move clouds, hoping to end a drought at home, and
          was cheated of the patent.
        sign: "{forecaster.surname} knows what the gang's electric prods are called before anyone has said."
        proof: >-
          A prod's maker's plate names two inventors. One has been filed off, but "{forecaster.surname}" can
          still be made out.
        turn: >-
          {forecaster.surname} owns up, and goes to earth the fence by hand. If a hero goes too, both come back
          unhurt and every prod shorts out: the minions miss a round.
      - id: unpaid
        tags: unpaid
        text: >-
          The drovers come from dry farms. They have been promised first rain for their own villages, and it is
          a lie.
        sign: A fallen drover's hat holds a packet of seed and a photograph of a dusty field.
        proof: >-
          The head office schedule lists every place that will ever get rain again. None of the drovers'
          villages is on it.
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
        - Immaculate in white linen, under a parasol held by a machine. Sips constantly and never offers.
        - Round, pink and faintly fizzing. Wipes other people's fingerprints off things with a silk square.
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
        - A siphon with the kick of a fire hose puts you through the furniture.
        - The ferrule of a parasol delivers a small lightning bolt.
    - id: forecaster
      role: The sacked forecaster
      icon: umbrella
      appearance:
        - Carries an umbrella everywhere, out of loyalty. Licks a finger and holds it up before any decision.
        - A long, drooping person in galoshes, whose left knee predicts thunder.
      wants:
        - to say "Rain later" and be right.
        - the rains home before the seed corn is eaten.
      secret:
        - Is frightened of thunder.
        - Has been giving away {forecaster.their} own water ration, and is close to fainting.
      quote:
        - Outlook unsettled. I suggest we duck.
        - Clouds do not simply leave. Somebody left a gate open.
      offers: tomorrow's weather to the minute, and a bonus die in the air.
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
        - A sandbag drops out of a clear sky.
    - id: gasman
      role: The depot manager
      icon: gas-stove
      tier: lieutenant
      appearance:
        - Wears felt slippers and confiscates matches. Speaks in a squeak from the leaks.
        - Pale, bald and anxious, in a suit with no metal buttons. Flinches at the word "light".
      wants: to get through another day without a spark.
      secret: Will surrender to anyone holding a cigarette lighter.
      quote:
        - Kindly do not rub your trousers together.
        - Is that a nail in your boot? Oh, tell me it isn't.
      move: A gas hose up your coat sends you to the ceiling.
      needs: aden
    - id: rainmaker
      role: The false rainmaker
      icon: magic-hat
      tier: lieutenant
      appearance:
        - A ringmaster's coat sewn with silver raindrops. Points at the sky like someone calling a waiter.
        - A top hat with a weathervane on it, and a smile that never gets wet.
      wants: a signature from every farmer in the highlands.
      secret: Can do nothing without a cue from the airship overhead.
      quote:
        - Do I hear thunder? Do I hear a deposit?
        - Step up, sign here, and bring a bucket!
      move: A very small, very local hailstorm finds you.
      needs: gondar
    - id: boss
      role: The trail boss
      icon: zeppelin
      tier: lieutenant
      appearance:
        - A face like a saddle, and a slicker that steams. Counts everything in sight, twice.
        - Lean, grey and soaked to the skin for the last ten years. Sleeps with the hat on.
      wants: to bring in the monsoon without losing a drop.
      secret: Will leave any fight to go after a stray.
      quote:
        - Nine hundred miles of weather, and I know every puff.
        - You're spooking my cumulus.
      move: A forty-foot whip cracks, with real thunder.
      needs: zanzibar

  minions:
    name: Drover
    icon: western-hat
    tier: minion
    move: The prod makes your teeth light up.
    stories:
      - appearance: A rubber poncho, a parachute and a long electric prod.
        wants: to get the herd in and go home.
        secret: A wet prod shocks its owner.
        quote: Get along there, little nimbus.
      - appearance: Sheepskin chaps, goggles and a prod that drips sparks.
        wants: a dry bunk and a month's pay.
        secret: Cannot hear thunder without counting aloud.
        quote: This sky's private, stranger.
  breaks: when their prods are soaked or their airship drifts off.

  premise:
    - >-
      It has not rained where it should for forty days. The weather forecaster {forecaster} says that the clouds
      are being stolen, has been sacked for saying so, and owns {macguffin}, which can prove it.
    - >-
      Wells are failing from Lancashire to Bengal. A disgraced forecaster, {forecaster}, has asked the heroes to
      come and look at {macguffin}, and to make sure they are not followed.
  truth:
    - - >-
        {magnate} made a fortune from soda water and resents the free kind. On learning that clouds can be
        driven with electric prods, {magnate.they} hired a fleet of airships and began rounding them up.
      - >-
        The droughts are the work of {magnate}, the soda-water millionaire, whose airships herd clouds with
        electric prods as drovers herd cattle.
    - - The stolen weather is penned behind an electric fence, in a crater in the Mountains of the Moon.
      - For forty days the herds have been driven to a crater in the Mountains of the Moon, and fenced in.
    - - needs: auction
        text: When the harvests are desperate enough, it will be sold to governments by the inch.
      - needs: deluge
        text: >-
          It will all be dropped in one night on the valley below, to wash away the farms and lay bare the
          diamonds under them.
      - needs: auction
        text: >-
          {magnate.surname} will wait until the crops are dying, and then auction the rain to the world's
          governments.
      - needs: deluge
        text: >-
          There are diamonds under the valley next door, and {magnate.surname} means to wash off its farms with
          a year's rain in one night.
    - - Only {macguffin} can find the herd and lead it home, so {gang} have been sent to smash it.
      - >-
        {Gang} have orders to destroy {macguffin}, the one thing that could track the clouds down and call them
        home.
  start:
    - needs: manchester
      text: >-
        {forecaster.surname} has just handed the heroes {macguffin} when it draws in the first cloud for six
        weeks, and a rope from the sky lassoes it. The rope's end is dragging past their feet. Does anyone grab
        it?
    - needs: bombay
      text: >-
        {forecaster.surname} is unwrapping {macguffin} for the heroes when lightning strikes the roof, out of a
        clear sky. The next bolt is coming. Who carries it, who takes the forecaster, and who looks for the
        sniper?
    - needs: manchester
      text: >-
        The first cloud for six weeks has come to {macguffin} like a dog, and someone in a balloon has just
        lassoed it. The rope is sliding away across the cricket pitch. Who grabs it, and how do the rest keep
        up?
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
        - >-
          The Nile stops a yard short of its mark. Umbrella makers march on parliament. Crowds follow anyone who
          looks damp.
    - title: The last big drive
      text:
        - >-
          The monsoon itself is seen crossing the Arabian Sea, backwards. The gang now has airships to spare for
          hunting the heroes.
        - >-
          Sailors report a thunderstorm travelling against the wind, with lights round it. The gang now has
          airships to spare for hunting the heroes.
    - title: Word gets out
      text:
        - needs: auction
          text: >-
            Thirty treasuries receive an engraved invitation and a small bottle. {forecaster.surname} reckons
            that the pen will be full by the new moon.
        - needs: deluge
          text: >-
            The valley's farmers are offered a shilling an acre, and refuse. {forecaster.surname} reckons that
            the pen will be full by the new moon.
    - title: The pen is full
      text:
        - Lightning plays over everything in the last Encounter. Metal Equipment gives no bonus die.
        - The overfull pen is sparking all through the last Encounter. Equipment made of metal adds no die.

  legs:
    - id: manchester
      title: Forty Fine Days
      place: Manchester
      antagonist: wrangler
      thread: "{Gang}, the cloud thieves with the electric prods."
      treasure: A mill owner's private aeroplane, lent until it rains.
      scenes:
        - id: cricket
          type: chase
          title: Cloud Stops Play
          place: Old Trafford cricket ground
          who: [wrangler, forecaster]
          read_aloud:
            - >-
              The grass is the colour of toast. One small cloud creeps over the pavilion, and twenty thousand
              people rise to applaud it. Then a rope drops round its middle.
            - >-
              Nobody is watching the cricket. They are watching a cloud, the first in six weeks, which is being
              towed off towards the gasworks by someone on a balloon.
          question: What has the heat driven a respectable person to wear?
          text:
            - >-
              The cloud was drawn here by {macguffin}, and {wrangler.surname} has come by balloon to fetch it
              back. The balloon is slow with a cloud in tow, and trails a rope just within reach.
              {wrangler.surname} has never met resistance before, and throws sandbags. The crowd is on the side
              of anyone who might bring the rain back.
            - >-
              {Macguffin} has attracted one of the gang's clouds, and {wrangler.surname} is towing it home by
              balloon. It is slow going, and a rope trails along the ground. Nobody has ever given chase before,
              so all that the thief can think of is to drop sandbags. The whole crowd will help anyone who might
              make it rain.
          goal: Keep up with the cloud and see who has it.
          obstacles:
            - name: Grab the trailing rope
              success: You sail over the scoreboard in style.
              blunder: You plough a furrow the length of the pitch.
            - name: Commandeer the heavy roller
              success: Walls are no obstacle.
              blunder: It has no brake, and the canal has no water.
            - name: Hit the balloon for six
              success: It sags, and {wrangler.surname} must land.
              blunder: You break the Lord Mayor's windscreen.
          learn:
            - "{wrangler.surname} sees {macguffin}, turns pale and signals to somebody high above."
            - The cloud has a brand on its side, shaped like a soda siphon.
          failure: The cloud is gone, and the crowd blames the heroes.
          onward: A line of damp cobbles leads to a shut-up umbrella factory.
        - id: umbrellas
          type: fight
          title: The Umbrella Works
          place: A bankrupt factory in Ancoats
          who: [wrangler, forecaster]
          read_aloud:
            - >-
              Ten thousand unsold umbrellas hang from the rafters. Among them, in a pen of humming wire, six
              small clouds are huddled together.
            - >-
              The factory has been shut since the drought began, yet its floor is wet. At the far end, under
              racks of umbrellas, half a dozen little clouds are nosing at an electric fence.
          question: What do the clouds do when they see you?
          text:
            - >-
              This is a holding pen for strays, run off a dynamo in the yard. {wrangler.surname} has reported
              seeing {macguffin}, which the gang has orders to break, so they attack whoever carries it. If
              the fence is cut the clouds rain with joy and the prods stop working. A captured drover does not
              know where the herds end up, only that head office pays well.
            - >-
              Stray clouds are kept here behind a fence, powered from the yard. {wrangler.surname} has spotted {macguffin}, which the drovers have orders to smash, and they make for its carrier. Cutting the fence
              sets the clouds raining, which shorts out the prods. Prisoners know nothing about head office
              except that it pays.
          goal: Free the clouds and keep {macguffin} in one piece.
          obstacles:
            - name: Cut the fence
              success: It rains indoors, and every prod fizzles.
              blunder: Your skeleton shows for a moment.
            - name: Descend by umbrella
              success: You land on {wrangler.surname}.
              blunder: It blows inside out.
          flashpoint: The neighbours smell rain and break down the doors, with buckets.
          learn:
            - The clouds are shipped south by air, hundreds at a time.
            - The gang fears {macguffin} because clouds will follow it anywhere.
          failure: >-
            The clouds are driven off, and {macguffin} is battered but working. A docket is left on the gate.
      cliffhangers:
        - to: aden
          text: >-
            The roof comes off. Above it hangs an airship as long as a street, and its grapnels have taken hold
            of the floor you are standing on.
          then: >-
            The heroes ride the floor as far as the Channel and jump, with umbrellas. Every gas cylinder that
            they saw aboard was stencilled "Return to Aden", where the ship must refill.
        - to: gondar
          text: >-
            A last thunderhead, forgotten in the boiler house, has been listening to the noise. The door bulges.
            Every hair on your head rises, and the umbrellas all open at once.
          then: >-
            It blows the factory flat and bolts for home, dragging {macguffin} round to point after it. It has
            left its tag on the boiler house door: "Return to Gondar".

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
              It is the day on which the monsoon should have come, and the sky is like blue enamel.
              {forecaster.surname} has just shown you {macguffin} when a thunderbolt takes the top off the
              flagpole.
          question:
            - What has the city got ready for the first day of rain?
            - Which instrument on this roof has just gone mad?
          text:
            - >-
              {wrangler.surname} is overhead in a sky-blue balloon, squeezing a thundercloud in a sack to fire
              bolts at {macguffin}. There is a bolt for every Gamble that the heroes make, and the stairs are on
              the far side of the roof. The balloon is invisible until someone looks for its shadow or its
              seams. Once holed, it sinks slowly towards the city.
            - >-
              The bolts come from a thundercloud in a sack, which {wrangler.surname} is aiming at {macguffin}
              from a balloon painted sky blue. One falls for each Gamble, and the stairs are across the roof.
              Only its shadow or its seams give the balloon away. A puncture sends it drifting down into the
              city.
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
            - The sack is stencilled with a soda siphon.
          failure: The observatory's dome is melted, and its director sends for the police.
          onward: >-
            Holed by the heroes or by its own lightning, the balloon comes down among the washing at the Dhobi
            Ghat.
        - id: ghat
          type: fight
          title: Hung Out to Dry
          place: The open-air laundries
          who: [wrangler, forecaster]
          read_aloud:
            - >-
              A mile of sheets hangs over a thousand empty troughs. One row is dripping. Behind it stand several
              pairs of rubber boots.
            - >-
              The great laundry is silent, its troughs dry and its sheets stiff with dust. Somewhere among the
              lines, a sack is rumbling. You can see boots under the washing.
          question: Whose very grand laundry is hanging here?
          text:
            - >-
              {wrangler.surname} has come down here with the thundercloud, and the gang has arrived to collect
              both. They lie in wait behind the sheets and go first for whoever carries {macguffin}. The
              washermen have had no work for a month, and join in if anyone tells them what is in the sack. A
              captured drover knows only that head office pays well.
            - >-
              The gang has come to pick up {wrangler.surname} and the sack, and is hiding among the sheets. Its
              first target is whoever has {macguffin}. The washermen, idle for a month, will pitch in once they
              hear that the sack holds rain. Prisoners know nothing about head office except that it pays.
          goal: Open the sack and free the thundercloud.
          obstacles:
            - name: Wind them in the sheets
              success: Two minions are pegged up by the ears.
              blunder: You fight a nightshirt, and lose.
            - name: Untie the sack
              success: One street gets its monsoon, and dances.
              blunder: You get the lightning end.
          flashpoint: Five hundred washermen pick up their beating paddles.
          learn:
            - The monsoon is not late. It is being held out at sea.
            - The gang fears {macguffin} because clouds will follow it anywhere.
          failure: The gang gets away with the sack, but {wrangler.surname} drops a telegram.
      cliffhangers:
        - to: aden
          text: >-
            A hook takes {forecaster.surname}'s umbrella, and {forecaster.surname} will not let go of it. Your
            friend dwindles into the blue, calling out the wind speed.
          then: >-
            A page of forecast flutters down, with "gas low, making for Aden" in the margin. The heroes take the
            next mail boat there, and {forecaster.surname} drops on to its deck by umbrella, having cut loose.
        - to: zanzibar
          text: >-
            The horizon turns black. It is the monsoon at last, a wall of it, a mile out and coming fast. Then
            lights wink along its edge, it wheels like a herd of cattle, and the wave from its turning comes on
            alone.
          then: >-
            The heroes ride the wave through the bazaar in a washtub. The main herd is on the move and
            {macguffin} swings after it, south-west, towards Zanzibar.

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
              The ancient cisterns are dry to the bottom. In the club, under a motionless fan, a company clerk
              is washing his socks in soda water.
            - >-
              Aden has not had a bath for a month. At the club, the members sit with their backs to one damp,
              cheerful young man, who is rinsing his hands from a siphon.
          question: What are people here offering for one glass?
          text: >-
            The clerk keeps the books of the gas depot, and gets free soda water as a perk. The rest of the club
            has not spoken to him for weeks, and he will tell anything to someone who seems to like him. He
            does not know about the clouds, and thinks that the airships carry bottles. Threats send him
            straight to his manager, {gasman.surname}.
          goal: Get the clerk talking, and borrow his pass.
          obstacles:
            - name: Admire his stamp collection
              success: He shows you a year of head office envelopes.
              blunder: It takes five hours, in that heat.
            - name: Lose to him at billiards
              success: He stakes his pass, from sheer joy.
              blunder: You win by accident, and he sulks.
            - name: Get a look in his ledger
              success: It lists forty airships that officially do not exist.
              blunder: You sweat on the page, and he sees the mark.
          learn:
            - The airships belong to {magnate}, the soda-water millionaire.
            - The depot bans anything that could make a spark, including guns.
          failure: He mentions them to the manager, who doubles the watch.
          onward: The airships refill at a depot inside the dead volcano.
          summary: A lonely clerk in Aden tells the heroes about the gas depot where he works.
        - id: depot
          type: fight
          title: The Quietest Brawl in Arabia
          place: The hydrogen depot
          who: [gasman, forecaster]
          read_aloud:
            - >-
              Three airships nuzzle their masts among hills of gas bags. Everyone is in stockinged feet. A
              notice forbids matches, nails, flints and sudden movements.
            - >-
              The depot smells of rubber and nerves. Men in socks are tiptoeing between three airships and a
              mountain of hydrogen. One of them sees you, and mouths an alarm.
          question: What have you just remembered is in your pocket that could make a spark?
          text: >-
            Every airship in the gang's fleet refills here, so grounding these three would slow the whole drive.
            {gasman.surname} orders an attack, in a whisper, as soon as the heroes are seen. Nobody dares use a
            gun or a prod, and the fight is all hoses, bolsters and stockinged feet. {gasman.surname} gives up
            at once if anyone credibly threatens a spark.
          goal: Ground the fleet without blowing it up.
          obstacles:
            - name: Cast off the moorings
              success: Three empty airships wander off towards India.
              blunder: Your foot is in the coil.
            - name: Catch the falling spanner
              success: You stop it an inch above the stones, and {gasman.surname} faints.
              blunder: You stop it with your head.
              penalty: 1
          flashpoint: A pilgrim ship's cook wanders in to ask for a light.
          learn:
            - The fleet flies inland loaded and comes back empty, with snow on its fins.
            - Head office is on a mountain, but only the pilots know which.
          failure: The fleet sails. The manager's in-tray is left unguarded.
      cliffhangers:
        - to: gondar
          text: >-
            In the silence, somebody's woollen sock crackles. A tiny blue spark strolls along the floor towards
            the main valve, and {gasman.surname} begins, very quietly, to run.
          then: >-
            The heroes leave on a gas bag, just ahead of the bang. It is a delivery bag on a set rudder, and its
            label says that a rainmaker in Gondar needs it urgently.
        - to: moon
          text: >-
            The gas bag behind you splits its net. You are all tangled in the mesh, and Aden is suddenly the
            size of a postage stamp. It is getting hard to breathe.
          then: >-
            Before they let out the gas, the heroes see what nobody on the ground can: white trails from every
            horizon, meeting at the Mountains of the Moon.

    - id: gondar
      title: The Miracle Merchant
      place: Gondar
      antagonist: rainmaker
      thread: The contracts, and their small print.
      treasure: A highland shepherd's horn, which clouds obey about half the time.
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
              The great falls are a bare wall with a rainbow painted on it for the tourists. Below it a nun is
              holding up an empty rain gauge, and glaring at heaven.
          question: What has the river left behind?
          text: >-
            The nun has measured the rain here for forty years, and this year's figures offend her. It has
            fallen only on Tuesdays, in perfect squares, on farms that have signed a showman's paper. She lends
            the records to anyone who takes them seriously. Plotted on a map, they show the showers following
            the market days up the road.
          goal: Work out where the next shower will be.
          obstacles:
            - name: Satisfy the nun
              success: She hands over all forty volumes.
              blunder: She sets you a penance, involving buckets.
            - name: Plot the showers on a map
              success: They march up the road one market at a time.
              blunder: The map blows up the cliff, and you go after it.
            - name: Climb for a sight of the sky
              success: You see a square cloud, parked behind a hill.
              blunder: Baboons dispute the ledge.
          learn:
            - The rain is being doled out from an airship, to make a showman look like a prophet.
            - Farmers who sign get one shower and are never visited again.
          failure: They arrive late, when half the district has signed.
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
            {rainmaker.surname} works for the gang, trading one shower for each signature, and has an airship
            hidden above with a small cloud on a rope. The cues go up by a wire behind the wagon. The elders
            distrust the contract but their crops are dying, so they need a reason to refuse. If exposed,
            {rainmaker.surname} blames head office loudly and tries to leave with the cash box.
          goal: Out-rain the rainmaker in public.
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
            - The contracts are made out to {magnate}, of Sparkling Waters Ltd.
            - "{Macguffin} can call a cloud away from the gang, even on a rope."
          failure: The show goes on, and the heroes are given a contract to sign like anyone else.
      cliffhangers:
        - to: zanzibar
          text: >-
            {rainmaker.surname} screams an order at the sky, and the airship dumps its whole load. The dry river
            bed behind you clears its throat. Round the bend comes the Blue Nile, all of it.
          then: >-
            The heroes ride it out on the painted wagon. In the wagon is an order to replace any lost stock from
            the main herd, which passes Zanzibar this week.
        - to: moon
          tags: confinement
          text: >-
            A cloud settles over you, thick as wool. You hear a fence begin to hum on all sides, and then the
            ground drops away. You have been rounded up.
          then: >-
            The heroes short out the fence and drop into a lake. The tag that they tore from it gives the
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
              a drop falls. Your dhow's captain looks at the one rope ladder trailing from it, and spits on her
              hands.
            - >-
              The stolen monsoon fills the sky from edge to edge, with airships snapping round it. A rope ladder
              hangs from the biggest, skipping over the waves. "I can catch that," says your captain.
          question: What cargo will have to go over the side?
          text: >-
            The stolen monsoon is passing overhead, and the flagship's rope ladder is the only way up. The
            dhow's captain has lost a season's trade to the drought and will risk her mast for a crack at the
            thieves. The herd drags waterspouts along beneath it. The drovers do not look down unless somebody
            fires a gun.
          goal: Catch the ladder.
          obstacles:
            - name: Crowd on sail
              success: The dhow stands up and flies.
              blunder: The yard sweeps you into the cloves.
            - name: Thread the waterspouts
              success: One lifts you level with the bottom rung.
              blunder: One undresses you to the vest.
              penalty: 1
            - name: Jump from the masthead
              success: You catch the ladder and hold it for the rest.
              blunder: You land in the belly of the sail.
          learn:
            - The whole herd follows one old thunderhead, and the thunderhead follows a lamp.
            - The drovers are short-handed, and afraid of a stampede.
          failure: They get aboard at dusk, soaked and expected.
          onward: The ladder leads to the flagship, where the lead lamp hangs.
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
              You climb out on to the airship's back, with thunderheads shouldering along on either side. Every
              one is following a green lamp at the far end. Between you and it, a whip cracks.
          question: What shape has the nearest cloud taken?
          text: >-
            {boss.surname} is bringing in the biggest herd yet, and steers it with the green lamp. The drovers
            attack as soon as the heroes come over the top of the envelope. If the clouds begin to scatter,
            {boss.surname} sends half the minions after them. Even part of the monsoon, turned back, would save
            a harvest.
          goal: Cut out as much of the monsoon as you can.
          obstacles:
            - name: Lead them off with {macguffin}
              success: Half the herd turns for India.
              blunder: Half the herd turns for you.
            - name: Put out the lamp
              success: The airships mill about and bump.
              blunder: You slide down the envelope to the last rope.
          flashpoint: The old thunderhead has had enough of everybody.
          learn:
            - The rest can be freed only at the pen, where {magnate} keeps the gate.
            - The clouds will always choose {macguffin} over the lamp, if they can see it.
          failure: The herd goes on. A page of the trail log blows into a hero's face.
      cliffhangers:
        - to: moon
          text: >-
            Lightning walks down the spine of the flagship and opens it like a pea pod. The half with the
            engines goes on. Yours does not.
          then: >-
            The tail comes down gently in a clove plantation. It holds the chart room, and the last leg of the
            drive is ruled in red to the Mountains of the Moon.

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
              You climb through fog, sleet, a warm shower and somebody's white Christmas. The pylons on the rim
              are singing with the strain.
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
              Electric pylons ring a crater two miles wide, pulsing once a second, with sentries on the one dry
              path. Inside, the clouds have sensed {macguffin} and are drifting towards it, which will soon be
              noticed. Slipping in unseen earns a free round in the last scene.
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
              success: It takes you by the guardhouse.
              blunder: It lifts, halfway.
          learn:
            - - needs: auction
                text: The pen has two gates. The top one lets the clouds go home; the east one opens over the valley.
              - needs: deluge
                text: The pen's east gate opens over the valley, and the whole fence runs off one dynamo.
            - - needs: auction
                text: Thirty ambassadors arrived this morning by airship.
              - needs: deluge
                text: Nobody has warned the valley, where four thousand people live.
          failure: Drovers net the heroes and deliver them to {magnate.surname}, luggage and all.
          onward:
            - needs: auction
              text: Dance music comes from a glass pavilion slung over the crater.
            - needs: deluge
              text: Engines are warming up at the east gate.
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
              You are sitting in a balloon basket, in the middle of a stolen raincloud, and cannot see your own
              knees. Whips crack outside. A voice ahead is counting the stock through the gate.
            - >-
              You have hidden a small balloon inside one of the gang's own clouds. It is like sitting in a cold
              sponge. Somewhere ahead a gate crackles, and a voice calls, "Next!"
          question: What is the inside of a cloud really like?
          text:
            - >-
              The last herd is being driven into the pen, and the heroes have hidden in it. Their cloud is so
              excited by {macguffin} that it keeps bolting and glowing. At the gate a tallyman pokes each one
              with a long prod. Getting through undiscovered earns a free round in the last scene.
            - >-
              The heroes are riding in with the last herd, but {macguffin} makes their cloud frisk and glow. A
              tallyman prods every cloud at the gate. If he notices nothing, they have a free round in the last
              scene.
          goal: Get through the gate hidden in the cloud.
          obstacles:
            - name: Calm your cloud
              success: It plods along with the rest.
              blunder: It bucks, and hails down your neck.
            - name: Dodge the tallyman's prod
              success: He marks you down as one shower, heavy.
              blunder: You light up like a shop sign.
              penalty: 1
            - name: Jump for the pylon
              success: You slide down inside the fence.
              blunder: You go once round the pen, through every climate.
              group: true
          learn:
            - - needs: auction
                text: The pen has two gates. The top one lets the clouds go home; the east one would drop them on the valley below.
              - needs: deluge
                text: The pen's east gate would drop the clouds on the valley below, and the whole fence runs off one dynamo.
            - The clouds have been penned so long that they are turning to thunder.
          failure: The heroes are roped, branded with chalk and hauled before {magnate.surname}.
          onward:
            - needs: auction
              text: A glass pavilion hangs over the middle of the pen, and guests are arriving.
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
              interrupt. A lever on the rostrum opens the top gate, after which someone must stand on the roof
              with {macguffin} to lead the clouds out. The heroes can also pose as bidders to get close. If they
              come as prisoners, they are displayed as Lot Two, within reach of the lever.
            - >-
              The sale of the world's rain has begun, and {magnate.surname} sets the drovers on anyone who
              disturbs it. Posing as bidders gets the heroes near the rostrum, where a lever opens the top gate.
              Someone must then lead the clouds out from the roof, with {macguffin}. Prisoners are put on show
              as Lot Two, next to the lever.
          goal: Open the top gate before the hammer falls.
          obstacles:
            - name: Bid outrageously
              success: The sale dissolves in uproar, and you reach the rostrum.
              blunder: You have bought a fog, and the porters want paying.
            - name: Raise {macguffin} on the roof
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
              Far below are lamps, banana groves and a school. Behind a gate of crackling wire, a year of rain
              leans forward. {magnate.surname}, in a diving suit, has one hand on the wheel.
            - >-
              The gantry shudders under the weight of the weather behind the gate. A mile below, a village is
              lighting its lamps. {magnate.surname} closes the window of a diving helmet, and starts to turn the
              wheel.
          question: What sound carries up from the valley?
          text:
            - >-
              {magnate.surname} is winding open the gate over the valley, which takes three rounds, while the
              drovers hold the gantry. If the dynamo at the far end is stopped, the whole fence fails and the
              clouds can follow {macguffin} upwards. The heroes may split up, between wheel and dynamo. If they come as
              prisoners, they are tied to the gate for a good view.
            - >-
              In three rounds {magnate.surname} will have the east gate open over the valley, and the drovers
              are guarding the way. Stopping the dynamo at the other end of the gantry drops the whole fence, so
              that {macguffin} can lead the clouds up and away. The party may need to divide. Prisoners start
              tied to the gate.
          goal: Free the clouds before they are dropped on the valley.
          obstacles:
            - name: Jam the wheel
              success: The gate sticks, and takes one round more to open.
              blunder: You go round with it.
            - name: Stop the dynamo and raise {macguffin}
              success: The herd lifts off the mountain and scatters for home.
              blunder: The belt flings you out over the drop, on a cable.
              penalty: 1
          flashpoint: The valley's farmers arrive over the rim with hoes and a plan of their own.
          learn:
            - The drovers were told that the valley is empty, and can now see its lamps.
          failure: The flood falls. The heroes have one airship and ten minutes to lift a village.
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
        - name: Deal with the listening drover
          success: Customs take a long interest in his prod.
          blunder: He gets a loop round the trunk.
      learn:
        - The cloud is branded with a soda siphon.
        - It always drifts to the side of the trunk that faces the middle of Africa.
      failure: The drover wires ahead, and the gang knows their road.
    - id: well
      type: social
      title: The Last Bucket
      place: A dry village, on the way
      who: [forecaster]
      read_aloud: >-
        The whole village is waiting at the halt. They have heard what you carry. The oldest of them sets down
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
          blunder: It brings a drover down on the end of its rope.
        - name: Promise a date
          success: They chalk it on the well and lend you their lorry.
          blunder: They keep your boots as a pledge.
        - name: Show them the stolen herd
          success: They watch {macguffin} answer a passing herd, and they understand.
          blunder: They think that it is a conjuring trick.
      learn:
        - The herds go over by night, always towards the middle of Africa.
        - One of their sons has joined the drovers, and sends money home.
      failure: The heroes slip off in the dark, and lose a day on foot.

  endings:
    - title: Rain later
      text:
        - >-
          *If the clouds are led home.* It starts at teatime, all over the world. People stand in the streets
          with their mouths open, and {forecaster.surname} puts up an umbrella.
        - >-
          *If the clouds are led home.* The clouds go home in long white lines. {forecaster.surname} is
          reinstated, and forecasts a wet summer to wild applause.
    - title: Scattered showers
      text:
        - >-
          *If the pen is opened with nobody to lead the herd.* The clouds are free but muddled. It snows in
          Cairo, and someone will have to go round with {macguffin} and sort them out.
        - >-
          *If the pen is opened with nobody to lead the herd.* The weather bolts in all directions. Manchester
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
            *If the scheme goes through.* {magnate.surname} has the diamonds, and four thousand people have
            nowhere to live. They ask the heroes what the plan is.

  stakes:
    - stake: A farm that {name} loves has one week of water left.
      moment: >-
        In {finale}, {name} recognises that farm's own cloud, and it knows {them}. It will rain, hail or hide
        someone once, as asked.
    - stake: "{name} believed the forecaster {forecaster} from the first, and has been laughed at for it."
      moment: >-
        In {middle}, a professor who laughed turns up as the gang's prisoner. If {name} frees him, he apologises
        in print and lends his aeroplane.
    - stake: "{name} once herded sheep for a summer, and was good at it."
      moment: The old sheep calls work on clouds. In {finale}, {name} gets a bonus die to move them.
    - stake: "{name} was struck by lightning once, and considers the matter unfinished."
      moment: >-
        In {middle} or any Tumult, the first prod to hit {name} gives no Peril, and a Blammo! Die instead.
    - stake: A friend of {name} went up in a balloon to look for the rain and has not come down.
      moment: >-
        The friend is a prisoner in the gang's cookhouse. Before {finale}, {name} gets a note saying which hatch
        is unlocked: a bonus die to get in.
    - stake: "{name} has bet everything {they} {owns|own} that it will rain by the end of the month."
      moment: >-
        The bookmaker's man follows the party to see fair play. In {middle}, {name} can get one favour out of
        him, such as holding a rope.
    - stake: "{name} is nursing a seedling from a lost friend's garden, on a spoonful a day."
      moment: >-
        The seedling leans towards hidden water. Before {finale}, it shows {name} where the fence is weakest: a
        bonus die against it.
    - stake: >-
        The forecaster {forecaster} has asked {name} to look after {macguffin}, as the steadiest of the party.
      moment: In {finale}, {macguffin} is knocked flying. {name} can dive and catch it without a Gamble.
    - stake: "{name} was thrown out of a hotel for asking why its fountain still ran."
      moment: >-
        In {middle}, {name} smells the company's soda water on the gang's lookout, in time to give the heroes a
        free round.
    - needs: dog
      weight: 50
      stake: "{name} has a sheepdog somewhere in the family, and has been staring at the sky."
      moment: >-
        Clouds obey {name} as sheep would. In {finale} that is a bonus die, even without {macguffin}.
    - needs: robot
      weight: 50
      stake: Dry weather suits {name}, who rusts, and who has come to help all the same.
      moment: In {finale}, {name} can earth the gang's electricity for one round, so that no minion rolls.

  handouts:
    - id: manchester-ledger
      kind: ledger
      title: A stock docket
      scene: umbrellas
      heading: Northern pen, week six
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
          text: The clouds are being picked for weight, to be used all at once.
    - id: bombay-telegram
      kind: telegram
      title: A wire from head office
      scene: ghat
      heading: TO STRAY CATCHER BOMBAY
      text:
        - FORECASTER HAS THE ONE THING THAT CAN TURN THE HERD STOP BREAK IT STOP
        - - needs: auction
            text: NO FREE SAMPLES STOP THIRSTY CUSTOMERS BID HIGHER STOP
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
          Your gas bill is noted with pain. The pen is nine-tenths full and you may economise after the new
          moon.
        - - needs: auction
            text: Send up thirty gilt chairs, a small hammer and the flags of all nations. No refreshments.
          - needs: deluge
            text: Send up two hundred sieves, some jeweller's scales and a boat. The boat is for me.
      signed: The Chairman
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
        - The undersigned agrees that rain is a manufactured article, and that he has been lucky so far.
        - - needs: auction
            text: He will urge his government to attend a certain sale, and to bid generously.
          - needs: deluge
            text: He will not take in, feed or believe any persons arriving wet from the south-west.
      signed: Sign or make your mark
      clue:
        - needs: auction
          text: The showers are advertising for a sale.
        - needs: deluge
          text: The company expects refugees from a flood, and wants no witnesses.
    - id: zanzibar-note
      kind: note
      title: A page of the trail log
      scene: stampede
      text:
        - Day 31. Lost two squalls off the Seychelles. Cook struck again.
        - - needs: auction
            text: Chairman wants them sorted into lots by Friday, with ribbons on.
          - needs: deluge
            text: >-
              Chairman wants them all at the east gate, unfed and angry. There are farms under the east gate.
              Did not ask.
        - Fence at the pen runs off one dynamo. Have said so before.
      clue:
        - The pen has a single dynamo.
        - The fence round the pen fails if one dynamo stops.
