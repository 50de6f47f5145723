- id: stolen-noon
  name: The Stolen Noon
  icon: pocket-watch
  text: Every ship steers by the wireless time signal, and somebody has stolen the means to forge it.
  title:
    - The Stolen Noon
    - Four Minutes Slow
    - The Wreckers of the Hour

  details:
    macguffin:
      - id: wheel
        text: the signal wheel
        about: >-
          A platinum disc the size of a dinner plate. Its 306 teeth give the time signal a rhythm that every
          navigator knows by ear.
      - id: pendulum
        text: the master pendulum
        about: >-
          A yard of steel in a glass vacuum jar. It beats out the time signal, with a slight limp that cannot be
          imitated.
      - id: crystal
        text: the Bureau's crystal
        about: >-
          A ring of quartz in a padded hatbox. It gives the time signal its pure note, and hums when a wireless
          is near.
    gang:
      - the Wreckers
      - the Dog Watch
      - the False Lights
    scheme:
      - id: bullion
        tags: bullion
        text: Forge the time signal, wreck a gold ship and pick her clean.
      - id: revenge
        tags: revenge
        text: Forge the time signal and wreck the Bureau's directors on the reef that they lied about.
    twist:
      - id: pupil
        tags: pupil
        text: >-
          {keeper.surname} once studied navigation under {captain.surname}, and designed the transmitter
          believing it was for storm warnings.
        sign: >-
          The thieves' gear is lashed with an odd double hitch. {keeper.surname}'s bootlaces are tied the same
          way.
        proof: >-
          Among the gang's papers is a blueprint of its transmitter, with one corner torn off. What is left of
          the designer's signature is in {keeper.surname}'s handwriting.
        turn: >-
          {captain.surname} thanks {keeper.surname} in front of everyone. If the heroes stand by their friend,
          {keeper.surname} names the one valve that matters: a bonus die for all against the machinery.
      - id: daughter
        tags: daughter
        text: >-
          {captain.surname} does not know that {captain.their} own daughter has signed on as the *Corinna's*
          third officer, under another name.
        sign: >-
          One of the thieves drops a letter marked Return to Sender. It holds a snapshot of a girl in a cadet's
          cap.
        proof: >-
          The gang has a photograph of the officers of the liner *Corinna* that nobody dares show the chief. The
          third officer is ringed, with the words "the skipper's girl".
        turn: >-
          The *Corinna* calls for a time check in a young woman's voice. Telling {captain.surname} whose it is
          counts as two Successes.
      - id: underwriter
        tags: underwriter
        text: >-
          The Bureau's treasurer, {treasurer}, left the door open for the thieves and has insured the *Corinna*
          five times over.
        sign: >-
          The lock on the case that held {macguffin} was not forced. There are two keys: {keeper.surname} has
          one, and the treasurer, {treasurer}, the other.
        proof: >-
          The gang's wages come in Bureau envelopes. So does a cable from {treasurer.surname}, ordering the
          heroes home.
        turn: >-
          {treasurer.surname} lands with a revolver, meaning to leave no witnesses on either side. Offer
          {captain.surname} a truce and the minions stand idle for a round.
    approach:
      - id: reef
        text: over the reef
        tags: via-reef
      - id: supply
        text: with the stores
        tags: via-supply

  cast:
    - id: captain
      role: The broken captain
      icon: pirate-captain
      tier: villain
      appearance:
        - Wears a master's coat with the braid cut off, and checks three watches in turn.
        - Salt-white hair and a voice made for gales. Paces exactly the width of a ship's bridge.
      wants:
        - needs: bullion
          text: nine years' back pay, with interest, in gold.
        - needs: revenge
          text: the directors to hear the keel go, and then to sign a confession.
      secret:
        - Cannot ignore a distress call, even an obvious fake.
        - Still writes every month to the families of the *Halcyon's* dead, and falters at any of their names.
      quote:
        - You are four minutes late. Everybody is going to be.
        - I went where the signal told me. Now it's their turn.
      move:
        - A boathook takes your ankle and hangs you from the nearest rail.
        - A flare pistol goes off beside your ear.
    - id: keeper
      role: The keeper of the signal
      icon: stopwatch
      appearance:
        - Ink on both cuffs. Taps out the seconds on any surface without noticing.
        - Small, exact and seasick, with a screwdriver behind each ear.
      wants:
        - "{macguffin} back before anyone drowns."
        - to be believed, just once, in good time.
      secret:
        - Learned all about the sea from charts, and cannot swim.
        - Overslept once, years ago, and sent noon at ten past.
      quote:
        - It is not about a quarter past. It is sixteen minutes past.
        - One second is a quarter of a mile. Do run.
      offers: the exact time without a watch, and a bonus die on anything that needs timing.
    - id: steeplejack
      role: The steeplejack
      icon: ladder
      appearance:
        - Rope-soled shoes and a permanent squint. Looks at a roof before its owner.
        - All elbows, with a coil of line for a waistcoat. Whistles when high up.
      wants:
        - the second half of the fee.
        - to give up roofs, and be paid for something at ground level.
      secret:
        - Has read the gang's orders, and will repeat them for the price of a dinner.
        - Is terrified of pigeons.
      quote:
        - I only fetch things down. I don't ask what they're for.
        - You fetch the ladder. I'll be in Belgium.
      move:
        - A loop of line whips your feet from under you.
        - A rope-soled shoe swings down and catches you under the chin.
    - id: glassblower
      role: The valve maker
      icon: light-bulb
      tier: lieutenant
      appearance:
        - No eyebrows, leather apron, smoked goggles. Flicks every glass to hear it ring.
        - Burn-spotted forearms and enormous cheeks. Holds everything up to the light, people included.
      wants: to see the biggest valve ever blown run at full power.
      secret: Will drop anything to catch a falling piece of good glass.
      quote:
        - Breathe on that and I shall bottle you.
        - Forty days it took to cool. Take your elbow off it.
      move: A vacuum globe bursts at your feet like a grenade.
      needs: venice
    - id: operator
      role: The wireless operator
      icon: radio-tower
      tier: lieutenant
      appearance:
        - Headphones round the neck like a fur. Drums insults in Morse on the table.
        - Pale from night work, with a callus on the sending finger. Answers in other people's voices.
      wants: every other station on the Atlantic to be quiet.
      secret: Is conducting a romance by Morse with a lighthouse keeper, and always answers.
      quote:
        - I can send in anyone's hand. Yesterday I was you.
        - Say that again, slowly. I should like to have it by heart.
      move: A live aerial lead is flicked across your buttons.
      needs: tangier
    - id: diver
      role: The salvage diver
      icon: diving-helmet
      tier: lieutenant
      appearance:
        - Goes about in lead boots on dry land. Floors complain.
        - Broad as a boiler, with a red ring round the neck where the helmet screws on.
      wants: first pick of whatever sinks.
      secret: Once on the floor, cannot get up unaided.
      quote:
        - Everything comes down to me in the end.
        - I'll see you at the bottom.
      move: A brass helmet butts you across the room.
      needs: dakar
    - id: treasurer
      role: The Bureau's treasurer
      icon: coins
      offstage: true
      needs: underwriter

  minions:
    name: Wrecker
    icon: lantern
    tier: minion
    move: A lantern flashes in your eyes and a belaying pin follows.
    stories:
      - appearance: Oilskins, a shuttered lantern and an armful of stolen wristwatches.
        wants: a share of whatever is going.
        secret: Believes every sea superstition. Whistling causes panic.
        quote: Time's up, shipmate.
      - appearance: A tarred pigtail, sea boots and an alarm clock on a lanyard.
        wants: one more voyage under the old captain.
        secret: Jumps to obey a bosun's whistle.
        quote: You're adrift, mate. By about four minutes.
  breaks: when someone in authority bellows "Abandon ship!"

  premise:
    - >-
      Every ship at sea finds her position by the International Time Bureau's wireless signal. {keeper}, who
      tends it, has had a threatening note and nobody will listen. The heroes have agreed to stand guard.
    - >-
      A signal four minutes wrong puts a ship some fifty miles from where she thinks she is. Somebody has been
      asking how one might be sent, and {keeper} of the International Time Bureau wants bodyguards.
  truth:
    - - >-
        Nine years ago Captain {captain} wrecked the *Halcyon* by trusting a time signal that was four minutes
        slow, and took all the blame. Since then {captain.they} {captain.has|have} built a wireless station on
        the Salvage Islands, loud enough to drown out the Bureau's.
      - >-
        {captain} was a fine sea captain until a faulty time signal put the *Halcyon* on the rocks and an
        inquiry blamed her master. That taught {captain.them} how to wreck a ship from a distance, and a secret
        transmitter now stands on the Salvage Islands.
    - - Navigators know the true signal by ear, so {gang}, the old crew, are sent to steal {macguffin}.
      - >-
        A forgery will be believed only if it is made with {macguffin}, and the old crew, now {gang}, are about
        to steal it.
    - - needs: bullion
        text: >-
          The false hour will then steer the liner *Corinna* on to the reef, where divers are waiting for the
          forty tons of gold in her strongroom.
      - needs: revenge
        text: >-
          The Bureau's twelve directors knew of the fault and hid the log. They are taking a jubilee cruise on
          the liner *Corinna*, and the false hour will deliver them to the same reef to be tried.
  start:
    - needs: paris
      text: >-
        The heroes are on guard at the top of the Eiffel Tower when the signal stops and the thief goes past the
        window. There is one rope, one lift and 1,665 stairs: who takes which?
    - needs: hamburg
      text: >-
        The heroes are climbing the time-ball tower when half a ton of iron starts down the stairs at them. The
        thief is getting away above, and the fish market lies below: which do they go for?
    - needs: paris
      text: >-
        A thief has just left the top of the Eiffel Tower by the window, with the thing that the heroes were
        guarding. Do they follow by the girders, by the lift cable or by 1,665 stairs?
    - needs: hamburg
      text: >-
        The iron time ball of Hamburg harbour has been cut loose, and the heroes are on the staircase below it.
        Do they stop it reaching the fish market, or go after the thief who cut it?
  countdown:
    - title: A trial run
      text:
        - >-
          A trawler bound for Vigo arrives in Oporto, and the papers think it funny. From now on, no captain
          will take the heroes anywhere at night.
        - >-
          A mail boat misses Madeira altogether. Her captain is sent for an eye test. Sailors grow jumpy, and
          passages cost double.
    - title: The Corinna sails
      text:
        - needs: bullion
          text: >-
            She leaves Cape Town low in the water, with soldiers at the strongroom door. Warnings sent to her
            are answered with thanks and ignored.
        - needs: revenge
          text: >-
            She leaves Cherbourg with a band playing and the Bureau's directors at the captain's table. Warnings
            sent to her are answered with thanks and ignored.
    - title: Fog
      text:
        - >-
          The *Corinna* loses the stars and must trust the wireless. {keeper.surname} works out how long she has
          left, and keeps telling everyone.
        - >-
          Cloud closes over the *Corinna*. Her navigator puts away the sextant and puts on the headphones.
          {keeper.surname} works out how long she has left, and keeps telling everyone.
    - title: Breakers ahead
      text:
        - >-
          The *Corinna* is already inside the outer reef when the last Encounter begins. Every Gamble to turn
          her loses a die.
        - >-
          The *Corinna's* lookout can already hear surf when the last Encounter begins. Gambles to turn her lose
          a die.

  legs:
    - id: paris
      title: The Tower Falls Silent
      place: Paris
      antagonist: steeplejack
      thread: "{Gang}, the sailors behind the theft."
      treasure: A Bureau pass, which opens any lighthouse, observatory or wireless room.
      scenes:
        - id: tower
          type: chase
          title: Down the Eiffel Tower
          place: The signal room, Eiffel Tower
          who: [steeplejack, keeper]
          read_aloud:
            - >-
              Paris glitters a thousand feet below. The midnight signal gets as far as its third pip, and a
              figure steps off the balcony with {macguffin} in a knapsack.
            - >-
              Rain sings in the great aerial. The signal stops in mid-beat, and somebody slides past the window
              on a rope, carrying {macguffin}.
          question:
            - What has been left on the stairs by the painters?
            - Who is up here at midnight, and thinks you are the entertainment?
          text: >-
            {steeplejack.surname} is a hired climber, who has cut {macguffin} from its mounting and is going
            down the outside of the tower. At the first platform the knapsack is thrown to a motorcyclist, so
            the prize escapes however well the heroes do. If cornered, {steeplejack.surname} bargains at once,
            and will tell where the gang pays out in return for a head start. {keeper.surname} follows by the
            stairs, shouting that it must be kept upright.
          goal: Catch {steeplejack.surname} before {steeplejack.they} {steeplejack.reaches|reach} the street.
          obstacles:
            - name: Ride the lift cable
              success: You pass {steeplejack.surname} and wait on the next landing.
              blunder: You arrive through the restaurant's skylight.
            - name: Cross the girders
              success: You collar {steeplejack.surname}, just after the knapsack is thrown.
              blunder: You hang by your coat above the Champ de Mars.
              penalty: 1
            - name: Stop the hand-over
              success: You tear a sleeve from the accomplice who catches the prize.
              blunder: A motorcycle takes the prize, and your hat with it.
          learn:
            - "{Macguffin} goes off by motorcycle, but {steeplejack.surname} has yet to be paid."
            - The thief was hired by sailors, and told that nobody would miss the thing for long.
          failure: "{steeplejack.surname} gets clear, and the police hold the heroes until dawn."
          onward: A repair ticket dropped on the stairs gives the meeting place, a clock shop in the Marais.
        - id: clockshop
          type: fight
          title: Pay Day at the Clock Shop
          place: A clockmaker's in the Marais
          who: [steeplejack, keeper]
          read_aloud:
            - >-
              Four hundred clocks tick in the gloom, no two agreeing. At the counter, people in oilskins are
              counting out banknotes.
            - >-
              Clocks cover every wall, and each has its own opinion. People in oilskins are paying out banknotes
              at the counter, and a stove is roaring on a warm night.
          question:
            - Which clock is about to do something elaborate?
            - What is the oddest clock in the shop?
          text:
            - >-
              The prize has already left Paris, and the gang has stayed only to pay {steeplejack.surname} and
              burn its papers. They attack as soon as the shop bell rings, while {steeplejack.surname} feeds the
              stove one sheet each round. A captured minion will not name the chief, but boasts freely that the
              Bureau has it coming.
            - >-
              The gang has sent {macguffin} out of Paris already, and is here to settle up with
              {steeplejack.surname} and destroy its papers. The shop bell starts the fight, and
              {steeplejack.surname} burns one sheet a round while it lasts. Prisoners say that the Bureau has it
              coming, but keep the chief's name to themselves.
          goal: Get the papers before they reach the stove.
          obstacles:
            - name: Topple the grandfather clocks
              success: They go like dominoes and flatten a minion.
              blunder: You are shut inside one, at five to the hour.
            - name: Rake out the stove
              success: You save the orders with only the edges brown.
              blunder: You save them with your sleeve alight.
          flashpoint: Every clock strikes at once, and a cuckoo catches somebody in the eye.
          learn:
            - The gang are ex-sailors, and call their chief the Skipper.
            - They have been collecting tide tables and liner timetables for one particular week.
          failure: >-
            The gang leaves with {steeplejack.surname}. One scorched sheet drifts back down the chimney: give
            the handout anyway.
      cliffhangers:
        - to: venice
          text: >-
            The shop's great sign, an iron watch as big as a cartwheel, has been ticking since you came in. It
            is only a sign. It ought not to tick.
          then: >-
            The blast drops the heroes into the cellar, among the gang's empty packing cases. All are stamped by
            one glassworks in Venice, where a last order awaits collection.
        - to: tangier
          text: >-
            The wireless on the counter clears its throat. "Police message. The Tower thieves are in the Marais.
            Shoot on sight." It describes you perfectly, and boots ring on the cobbles.
          then: >-
            The heroes leave over the roofs as wanted criminals. {keeper.surname} knows a forged broadcast, and
            takes its bearing: only the sender, in Tangier, can clear them.

    - id: hamburg
      title: The Ball Drops Early
      place: Hamburg
      antagonist: steeplejack
      thread: "{Gang}, the sailors behind the theft."
      treasure: The gratitude of the harbour pilots, good for one fast boat in any port.
      scenes:
        - id: timeball
          type: hazard
          title: High Noon in the Harbour
          place: The time-ball tower, Hamburg
          who: [steeplejack, keeper]
          read_aloud:
            - >-
              {Macguffin} is in Hamburg for cleaning, at the top of the time-ball tower. At four minutes to noon
              the great black ball drops early, leaves its mast and starts down the stairs towards you.
            - >-
              You are halfway up Hamburg's time-ball tower, where {macguffin} has been sent for cleaning.
              Something booms overhead. Half a ton of black iron ball comes round the bend of the stairs, one
              step at a time.
          question:
            - What is being carried up the stairs behind you?
            - Who has come to watch, in their best clothes?
          text:
            - >-
              {steeplejack.surname} has cut the time ball loose as a diversion, and is lowering {macguffin} to a
              launch. The ball takes three Gambles to reach the market, where hundreds of people are buying
              lunch. The launch gets away with the prize whatever happens, but its crew do not wait for the
              climber.
            - >-
              The loose ball is {steeplejack.surname}'s diversion, to cover lowering {macguffin} to a waiting
              launch. After three Gambles the ball reaches the fish market, which is packed for lunch. Nothing
              can stop the launch, whose crew make off and leave the climber stranded.
          goal: Stop the ball before it reaches the fish market.
          obstacles:
            - name: Get off the staircase
              success: It thunders by beneath your boots.
              blunder: You go down three flights in front of it.
              group: true
            - name: Steer it at the dock
              success: It plunges in and soaks a bandmaster.
              blunder: It goes through the eel stalls, with you on top.
            - name: Cut the thief's rope
              success: "{steeplejack.surname} drops on to the quay, and you get a good look at the launch."
              blunder: You swing out over the Elbe and back into the wall.
          learn:
            - The launch takes {macguffin} out to sea. {steeplejack.surname} is left behind on the quay.
            - The launch was handled by real seamen, in oilskins with the ship's name cut off.
          failure: The market is flattened, and the harbour police want names.
          onward: Rope-soled footprints lead into the tunnel under the Elbe.
        - id: tunnel
          type: fight
          title: Under the Elbe
          place: The Elbe tunnel
          who: [steeplejack, keeper]
          read_aloud:
            - >-
              White tiles curve away beneath the river. A lift comes down with a brewer's dray in it, and the
              draymen are all wearing oilskins.
            - >-
              Your footsteps ring in a white-tiled tube under the river. Ahead, a brewer's dray has been drawn
              across the road, and its crew are in oilskins.
          question:
            - What in this tunnel is leaking?
            - Who else is walking through the tunnel, and what are they carrying?
          text:
            - >-
              {steeplejack.surname} was left behind with the gang's orders still in a pocket, and the gang has
              come to fetch both. They block the tunnel with the dray and attack when the heroes are halfway
              along. {steeplejack.surname} is sore at being abandoned and hands over the telegram to anyone who
              offers a way out.
            - >-
              The gang has remembered that its orders are in {steeplejack.surname}'s pocket, and has come back
              for them. It shuts the tunnel with a dray and charges when the heroes reach the middle.
              {steeplejack.surname} has not forgiven being stranded, and will swap the telegram for a safe way
              out.
          goal: Take the orders from {steeplejack.surname}.
          obstacles:
            - name: Loose the barrels
              success: A minion is bowled the length of the tunnel.
              blunder: You find yourself running on one.
            - name: Work the lift
              success: Half the gang goes back up, protesting.
              blunder: The gate shuts on your coat and the lift rises.
          flashpoint: The shipyard shift ends, and six hundred riveters want to get home.
          learn:
            - The gang are ex-sailors, and all served under the same captain.
            - They have been collecting tide tables and liner timetables for one particular week.
          failure: >-
            The gang and {steeplejack.surname} escape on the dray. A telegram is left stuck to a wet barrel.
      cliffhangers:
        - to: venice
          tags: drowning
          text: >-
            Someone has left a glass globe, taller than a child, in the middle of the roadway. A mallet on a
            clockwork arm is drawing back. Above the tiles is the whole river.
          then: >-
            The globe implodes and the flood carries the heroes up the lift shaft. A shard bears the mark of a
            glassworks in Venice; {keeper.surname} says it was a wireless valve, of impossible size.
        - to: dakar
          tags: confinement
          text: >-
            You come up into daylight and step on to a patch of netting. It rises. Forty feet below, a ship's
            hold yawns, and the crane driver waves.
          then: >-
            The hold is the gang's own, and full of diving gear labelled for Dakar. The heroes break out at the
            first port of call and race the cargo there.

    - id: venice
      title: The Glass Heart
      place: Venice
      antagonist: glassblower
      thread: The giant transmitter and its weak points.
      treasure: A flawed spare valve. Thrown, it goes off like a thunderclap and bests every minion near it.
      scenes:
        - id: regatta
          type: chase
          title: The Funeral Gondola
          place: The Grand Canal
          who: [glassblower, keeper]
          hours: 3
          read_aloud:
            - >-
              A black gondola slides by, heaped with lilies. The coffin is round, seven feet long and made of
              glass, and the mourners have an outboard motor.
            - >-
              A funeral is coming down the Grand Canal at fifteen knots. Under the lilies lies a round glass
              coffin, seven feet long, with wires inside.
          question: What have you borrowed that only just floats?
          text: >-
            The coffin is a giant wireless valve, which {glassblower.surname} tested last night with {macguffin}
            and is taking home. {keeper.surname} recognises it at once and begs the heroes to follow. When the
            mourners notice, they open the throttle and throw wreaths, then oars. The valve is fragile, so
            {glassblower.surname} will take the long way round sooner than risk a bump.
          goal: Follow the valve to its workshop.
          obstacles:
            - name: Talk a gondolier into racing
              success: He has waited all his life to be asked.
              blunder: He sings, and will not be hurried.
            - name: Shoot the low bridge
              success: You lie flat and gain three lengths.
              blunder: The boat goes on without you.
            - name: Cut through a palazzo
              success: You row in at the ballroom and out at the kitchen.
              blunder: The contessa sets her footmen on you.
              group: true
          learn:
            - One such valve could shout down every station on the Atlantic.
            - The stolen prize was here for one night, and has gone on by sea.
          failure: "{glassblower.surname} gets home first and has the furnaces roaring."
          onward: A trail of lilies crosses the lagoon to a glassworks on Murano.
          summary: The heroes chase a giant wireless valve, disguised as a coffin, down the Grand Canal.
        - id: furnace
          type: fight
          title: A Bull in a Glassworks
          place: A furnace hall on Murano
          who: [glassblower, keeper]
          read_aloud:
            - >-
              Furnaces glare on a ceiling hung with unsold chandeliers. Five huge valves stand packed in straw,
              and there are marks in the dust where seven more stood.
            - >-
              The heat meets you at the door. Under a forest of chandeliers, five glass valves taller than you
              are bedded in straw, next to seven empty cradles.
          question: What is the most expensive thing within reach of your elbow?
          text: >-
            Seven valves have already been shipped, and these five are the spares. {glassblower.surname}
            orders the gang in as soon as anyone touches the straw, and fights to protect the glass first.
            Threaten a valve and {glassblower.surname} will answer any question, but cannot say where the
            flying boat took the other seven.
          goal: Smash the spares and seize the order book.
          obstacles:
            - name: Swing on a chandelier
              success: You land on {glassblower.surname} with both feet.
              blunder: It comes with you, all nine hundred pieces.
            - name: Roll a valve down the ramp
              success: It takes the other four with it.
              blunder: It turns, slowly, and comes after you.
              penalty: 1
          flashpoint: The high tide comes in under the door, and the hall fills with steam.
          learn:
            - The buyer is Captain {captain}, who lost the steamer *Halcyon* nine years ago.
            - The valves will burn out in one night, so the transmitter is meant to be used once.
          failure: The spares get away by barge. {glassblower.surname} forgets the order book.
      cliffhangers:
        - to: tangier
          text: >-
            The test set on the workbench lights up by itself. Out of it, thin and clear, comes your own voice,
            telling the Venice police where you have hidden the bomb. Searchlights sweep the lagoon.
          then: >-
            The heroes slip out in the funeral gondola. Somebody is forging their voices on the air, and until
            that stops no warning of theirs will be believed. The signal comes from Tangier.
        - to: salvage
          text: >-
            A cargo hook drops through the skylight and plucks {keeper.surname} off the floor. You grab an
            ankle, somebody grabs yours, and the whole string of you rises over Venice beneath a flying boat.
          then: >-
            The pilot had orders to fetch the one person who can tune the stolen prize. The heroes climb aboard
            and take over. The course pencilled on the chart ends at the Salvage Islands, though they must stop
            for fuel on the way.

    - id: tangier
      title: The Voice on the Air
      place: Tangier
      antagonist: operator
      thread: The gang's call signs and codes.
      treasure: The gang's code book, good for one false order that will be obeyed.
      scenes:
        - id: aerials
          type: puzzle
          title: A Thousand Washing Lines
          place: The roofs of the Kasbah
          who: [keeper]
          hours: 3
          read_aloud:
            - >-
              White roofs go down to the sea like spilled sugar lumps. Every one has a washing line, and one of
              those lines is an aerial.
            - >-
              Washing flaps on every roof from the Kasbah to the harbour. Somewhere among it is a wireless
              aerial, and your back teeth are humming.
          question: Who is watching you over a glass of mint tea?
          text: >-
            The gang runs a relay station here, with its aerial disguised as a washing line. That line is warm,
            so its shirts dry in minutes and no bird will sit on it; let any sensible test find it. The
            neighbours are annoyed by the humming and will help anyone who is polite. A lookout with a laundry
            basket runs to warn {operator.surname} if the heroes make a scene.
          goal: Find the secret station before its evening broadcast.
          obstacles:
            - name: Ask the laundresses
              success: They know who hangs out the same six shirts every day.
              blunder: You are handed a basket and put to work.
            - name: Touch the wire
              success: Your hair stands up and points the way.
              blunder: You wake two roofs along, smoking gently.
            - name: Follow it over the roofs
              success: You cross six alleys without touching the street.
              blunder: You drop in on a family's supper.
              penalty: 1
          learn:
            - The station is rehearsing the time signal, a few seconds slower each night.
            - The station can imitate any voice or Morse hand, but a perfect time signal needs {macguffin}.
          failure: "{operator.surname} sees them coming and bolts the trapdoor."
          onward: The aerial runs down into the back of the Cinema Rex.
          summary: The heroes find the secret station's aerial among the washing lines of the Kasbah.
        - id: cinema
          type: fight
          title: Behind the Silver Screen
          place: The Cinema Rex
          who: [operator, keeper]
          read_aloud:
            - >-
              A pirate picture flickers over a full house. Behind the screen, huge shadows in headphones are
              bent over a transmitter, and the pianist is playing Morse.
            - >-
              Pirates are boarding a galleon before a packed house. Through the picture you can see the glow of
              valves, and the shadow of somebody in headphones.
          question: What is happening in the film as you go behind the screen?
          text: >-
            {operator.surname} uses this station to jam and discredit every warning sent to shipping. The gang
            attacks when anyone goes behind the screen, and the audience takes the fight for part of the film.
            {operator.surname} stays at the key as long as possible and surrenders if the transmitter is
            smashed. {Macguffin} passed through yesterday, and {operator.surname} was not told where it went.
          goal: Put the station off the air.
          obstacles:
            - name: Burst through the screen
              success: The house cheers, and pelts your enemies with oranges.
              blunder: You are rolled up in it.
            - name: Seize the Morse key
              success: You send the truth, and the police call off any hunt for you.
              blunder: "{operator.surname} throws the switch while you are holding it."
          flashpoint: The audience decides that this is better than the film, and joins in.
          learn:
            - The target is the liner *Corinna*. Her operator has been told to ignore all warnings as hoaxes.
            - The main transmitter is on an island somewhere to the south-west.
          failure: "{operator.surname} gets one more message out: the heroes are coming."
      cliffhangers:
        - to: dakar
          text: >-
            Someone in a diver's lead boots comes down the aisle, picks up the transmitter's batteries and
            throws them at the pillar under the balcony. The balcony begins to sag.
          then: >-
            The heroes hold it up until the house is clear. The diver has gone by then, with the station's chart
            of the ambush, on the boat for Dakar.
        - to: salvage
          tags: fire
          text: >-
            A spark finds the film store. Fire runs along the ceiling, and through the roar the loudspeaker
            begins to pip: the time signal, perfect, and four minutes slow.
          then: >-
            The heroes get everyone out by the roof. {keeper.surname} has snatched up the station's direction finder, and
            that one brief test gives a bearing on the Salvage Islands.

    - id: dakar
      title: Ten Fathoms Down
      place: Dakar
      antagonist: diver
      tags: drowning
      thread: The reef and the one channel through it.
      treasure: >-
        The *Halcyon's* chronometer, stopped at the moment she struck. Showing it to {captain.surname} is worth
        a bonus die.
      scenes:
        - id: auction
          type: social
          title: The Pilot Who Said No
          place: The fish quay at Gorée
          who: [keeper]
          hours: 3
          read_aloud:
            - >-
              Painted pirogues nose the sand. An old pilot sits mending a net with her back to you, beside a
              heap of money that she has plainly refused to touch.
            - >-
              On the fish quay, an old pilot is mending a net. Banknotes are blowing about her feet, and she
              does not look at them or at you.
          question: What damage did the pilot do when she threw her last visitor out?
          text: >-
            The gang offered this pilot a fortune to lay false buoys, and she threw them off her quay. She takes
            the heroes for more of the same, and keeps her back turned until they prove that they respect the
            sea. Once won over she lends her boat, two grandsons and the diving helmets from the harbour store.
            Offering her money ends the conversation.
          goal: Convince her that you are not wreckers.
          obstacles:
            - name: Take a boat through the surf
              success: She grunts, which is high praise.
              blunder: The whole beach helps to empty you out.
            - name: Explain the four minutes
              success: She has worked out the miles before you finish.
              blunder: She corrects your arithmetic in front of her grandchildren.
            - name: Help with the net
              success: She talks as she works.
              blunder: You mend yourself into it.
          learn:
            - The gang has bought buoys and harbour lamps, to dress a reef up as a port.
            - The sailor who came to her wore the cap badge of a lost ship, the *Halcyon*.
          failure: >-
            She tells what she knows, but lends no boat. The heroes must hire leaky helmets and wade out.
          onward: The gang's salvage ship is anchored off the harbour, with divers down.
          summary: An old pilot on Gorée tells the heroes that she refused to lay false buoys.
        - id: hulk
          type: hazard
          title: The Rehearsal
          place: The sea bed off Dakar
          who: [diver, keeper]
          read_aloud:
            - >-
              Green light, borrowed helmets, the thud of the pump. A sunken ferry lies on the sand with numbers
              chalked on her doors, and someone very large is walking round her with a stopwatch.
            - >-
              You sink through green water in borrowed helmets. Divers are running in and out of a sunken ferry,
              very slowly, while a huge figure times them.
          question: What sea creature has moved into the wreck?
          text: >-
            {diver.surname} is drilling the gang's divers on a sunken ferry, and carries the plan of the ambush
            in a sealed jar. In helmets everyone looks alike, so the heroes can join the drill until they do
            something out of turn. Once they are noticed, {diver.surname} goes for their air hoses. Nobody can
            speak down here: have the players use gestures.
          goal: Get the jar from {diver.surname} and reach the surface.
          obstacles:
            - name: Join the drill unnoticed
              success: You are handed the jar to hold.
              blunder: Your air hose is tied in a bow.
            - name: Wrestle in slow motion
              success: "{diver.surname} topples, and stays toppled."
              blunder: You are posted through a porthole.
              penalty: 1
            - name: Blow up your suits and rise
              success: You pop out like corks.
              blunder: You come up feet first under the gang's ship.
              group: true
          learn:
            - - needs: bullion
                text: The drill is a race to a liner's strongroom.
              - needs: revenge
                text: The drill is to fetch twelve passengers out alive, and nobody else.
            - The divers' chief is Captain {captain}, late of the *Halcyon*.
          failure: "The jar breaks, and only one sheet of the plan floats up: the handout."
      cliffhangers:
        - to: salvage
          direct: true
          text: >-
            The salvage ship's engines start. The anchor comes up out of the sea with your lifelines wound round
            it, and you go skipping out into the Atlantic like tins behind a wedding car.
          then: >-
            The heroes haul themselves in, and hear the helmsman given his course before they steal the dinghy.
            The ship has been called to her station off the Salvage Islands.

    - id: salvage
      title: Midnight, or Thereabouts
      place: The Salvage Islands
      antagonist: captain
      thread:
        - Whoever else has been buying transmitters big enough to forge a signal.
        - The *Halcyon's* scattered crew, who owe the heroes a hearing.
      treasure:
        - needs: bullion
          text: A salvor's share of the *Corinna*, and a cabin on her for life.
        - needs: revenge
          text: The Bureau's missing log, for which any newspaper would pay a fortune.
        - The Bureau's standing offer to stop the clocks for one minute, whenever the heroes ask.
      scenes:
        - id: reef
          type: hazard
          title: The Harbour That Is Not There
          place: The reef
          who: [keeper]
          needs: via-reef
          hours: 3
          read_aloud:
            - >-
              Red and green lamps shine through the fog, with a church bell and a smell of coffee. It is the
              most welcoming harbour you ever saw, and it is painted on canvas.
            - >-
              Lit windows, a lighthouse, a gramophone playing on the quay. Then the swell drops, and you see the
              rocks that it is all nailed to.
          question:
            - Which detail of the false town is almost touching?
            - What is left of the last boat to believe it?
          text:
            - >-
              The gang has dressed the reef as a harbour, so that the *Corinna* will steer straight in. The
              heroes arrive about half an hour before her, and must land through the surf without being seen.
              Four lookouts are posted among the dummies, all watching the sea. If the lamps are put out the
              liner slows, and the heroes get a bonus die on their first Gambles in the last scene.
            - >-
              The painted harbour is there to make the *Corinna* steer on to the reef, and she is half an hour
              away. The heroes have to come in through the surf, behind four lookouts who stand among the
              dummies and watch the sea. Putting out the lamps slows the liner, which earns a bonus die on each
              hero's first Gamble in the last scene.
          goal: Get ashore, and spoil the illusion on the way.
          obstacles:
            - name: Run the surf
              success: A wave sets you down on the beach like a waiter.
              blunder: You land separately from the boat.
              group: true
            - name: Douse the harbour lamps
              success: The *Corinna's* lookout will have a chance.
              blunder: The lighthouse falls flat, with you under it.
            - name: Slip past the lookouts
              success: They take you for more of the dummies on the quay.
              blunder: You lean on a house, and it rings a bell.
          learn:
            - >-
              The false signal goes out at midnight, minutes from now. Only a true one, sent with {macguffin},
              will turn the liner.
            - Most of the gang hope that the passengers will get ashore somehow. The boats on the beach would hold forty.
          failure: The heroes are marched before {captain.surname} with their hands up.
          onward:
            - needs: bullion
              text: A cable runs up the cliff to the mast house.
            - needs: revenge
              text: A cable runs out along the reef to the wreck of the *Halcyon*.
          summary: The heroes land by night behind a false harbour, painted on canvas.
        - id: supply
          type: social
          title: Stores for the Skipper
          place: The gang's landing stage
          who: [keeper]
          needs: via-supply
          hours: 3
          read_aloud:
            - >-
              You have borrowed the grocer's boat from Madeira, and his apron. Behind a lighthouse made of
              canvas, an old quartermaster holds up a lantern and says that you are not the usual lot.
            - >-
              You row in out of the fog with the gang's groceries, in aprons borrowed at Madeira. An old
              quartermaster waits under a canvas lighthouse. "You're new," he says, and opens the first crate.
          question: What did you find in the grocer's order that surprised you?
          text:
            - >-
              The quartermaster sailed in the *Halcyon* and would follow the Skipper anywhere, but has not been
              sleeping well. He checks every crate and asks seamen's questions to catch out spies. Talk of the
              liner's passengers upsets him, and if pressed kindly he looks the other way. Getting past without
              an alarm earns a free round in the last scene.
            - >-
              This old *Halcyon* hand is loyal to the Skipper, but the plan is keeping him awake. He searches
              the stores and tests strangers with seamen's questions. A gentle word about the liner's passengers
              makes him turn his back. If no alarm is raised, the heroes have a free round in the last scene.
          goal: Get ashore with the groceries.
          obstacles:
            - name: Pass for sailors
              success: He grunts, and hands you a sack to carry.
              blunder: You call it the back of the boat.
            - name: Lie still among the cabbages
              success: You are carried right up to the door.
              blunder: He tests each sack with a marlinspike.
            - name: Ask him about the passengers
              success: He goes to look at the sea for ten minutes.
              blunder: He blows his whistle, with tears in his eyes.
          learn:
            - >-
              The liner is about to take the false signal. Only a true one, sent with {macguffin}, will turn
              her.
            - Half the old crew think that this has gone too far, and none dares to say so.
          failure: They are recognised, and taken to the Skipper in their aprons.
          onward:
            - needs: bullion
              text: The stores are wanted at the mast house, where the Skipper is.
            - needs: revenge
              text: The stores are for a dinner aboard the wreck of the *Halcyon*.
          summary: The heroes slip ashore with the gang's groceries, past an uneasy quartermaster.
        - id: masthouse
          type: fight
          title: The Mast House
          place: The foot of the great mast
          who: [captain, keeper]
          needs: bullion
          read_aloud:
            - >-
              Valves as tall as sentries glow round the walls, and {macguffin} keeps false time among them.
              Empty crates stand ready. Out in the fog, a siren asks the way.
            - >-
              The mast house hums like a hive. {Macguffin} is at work in a ring of giant valves, beside a stack
              of empty bullion crates. Through the window you can see a liner's lights, much too close.
          question:
            - What is the electricity doing to your Equipment?
            - What has the gang already bought on the strength of the gold?
          text:
            - >-
              {captain.surname} and the whole gang stand between the heroes and the Morse key. Saving the liner
              takes two Gambles during the fight: reset {macguffin}, then send the signal. Heroes who sneak in
              get a free round; prisoners can loosen their ropes while {captain.surname} gloats. Beaten,
              {captain.surname} makes for the divers' launch.
            - >-
              The fight starts when anyone goes for the Morse key, which {captain.surname} guards with the whole
              gang. The liner turns once {macguffin} has been reset and the true signal sent. An unseen arrival
              earns a free round, and captives have time to slip their ropes during the gloating. If it goes
              badly, {captain.surname} runs for the divers' launch.
          goal: Send the true time before the *Corinna* strikes.
          obstacles:
            - name: Reset {macguffin}
              success: It picks up four minutes with a shiver.
              blunder: A spark throws you into the crates.
            - name: Climb the mast, swing the aerial round and send
              success: The true signal goes out, and the liner's lights swing away.
              blunder: You slide down a stay in a shower of blue fire.
              penalty: 1
          flashpoint: A minion finds the launch's seating plan, and sees that the gang is to be left behind.
          learn:
            - The gang has been promised equal shares. The launch has room for the gold and one person.
          failure: >-
            The liner strikes. {captain.surname} goes for the gold, and the heroes have eight hundred people to
            get ashore.
          final: true
        - id: halcyon
          type: fight
          title: The Court of Inquiry
          place: The saloon of the wrecked Halcyon
          who: [captain, keeper]
          needs: revenge
          read_aloud:
            - >-
              The old wreck lies high on the reef, her funnel strung with aerials. In the tilted saloon
              twelve chairs face a judge's bench, and on the bench sits {macguffin}.
            - >-
              You climb a slanting staircase into the saloon of a dead ship. It has been laid out as a
              courtroom, with twelve chairs in the dock. {Macguffin} is on the judge's bench, wired to a Morse
              key.
          question:
            - What aboard has been kept exactly as it was on the night of the wreck?
            - What has nine years of sea done to the saloon?
          text:
            - >-
              {captain.surname} has got hold of the Bureau's missing log, which proves that the signal was
              wrong, and wants the world to hear it. The gang attacks when anyone moves towards the key. The
              heroes can win by force, or by argument: a sincere promise to publish the log counts as a
              Success against {captain.surname}. If they come as prisoners, they are made the jury and may
              speak.
            - >-
              What {captain.surname} wants is a hearing for the Bureau's missing log, which shows that the
              signal was at fault. A step towards the Morse key starts the fight. Argument works as well as
              fists: an honest promise to publish the log counts as a Success. Heroes brought in as prisoners
              are sworn in as the jury, and allowed to speak.
          goal: Turn the *Corinna*, by force or by argument.
          obstacles:
            - name: Reach the key and send the true time
              success: The liner's lights swing away.
              blunder: The deck shifts and a piano pins you to the wall.
            - name: Speak for the passengers
              success: "{captain.surname} falters, and does not roll this round."
              blunder: You are found in contempt, with a mallet.
          flashpoint: The tide lifts the *Halcyon* off the reef for the first time in nine years.
          learn:
            - The log is genuine. The directors did lie, and fourteen of the *Halcyon's* crew drowned.
          failure: The liner strikes. {captain.surname} holds the trial while the heroes run the lifeboats.
          final: true

  stopovers:
    - id: wrongport
      type: hazard
      title: The Wrong Side of the Map
      place: A night ferry, on the way
      who: [keeper]
      read_aloud: >-
        The ferry's mate has just taken the time signal, and says there is deep water for fifty miles. You can
        hear a cow.
      question: What else can you hear that does not belong at sea?
      text: >-
        The gang is trying out {macguffin} at low power, and this ferry has picked up the false signal. She is
        three minutes from a beach, in fog, at full speed. The captain has trusted the wireless for twenty years
        and resents passengers on his bridge. He gives way to evidence, but not to shouting.
      goal: Stop the ferry short of the beach.
      obstacles:
        - name: Take a sounding
          success: Two fathoms, and a turnip on the lead.
          blunder: You forget to let go of the line.
        - name: Convince the bridge
          success: The captain rings full astern.
          blunder: You are locked in with the lifebelts.
        - name: Let go the anchor
          success: She stops with her bow over a cabbage field.
          blunder: You go out with the chain.
      learn:
        - "By ear, even {keeper.surname} could not tell the false signal from the true one."
        - The signal was exactly four minutes slow.
      failure: The ferry parks in a meadow, and the heroes lose a day.
    - id: slowhotel
      type: puzzle
      title: The Hotel Where It Is Always Early
      place: A station hotel, on the way
      who: [keeper]
      read_aloud: >-
        Your connection leaves at nine. The hall clock says seven, and so does your watch, but the sun is oddly
        high and the porter is wearing sea boots.
      question: What about breakfast is not quite right?
      text: >-
        {Gang} have put back every clock in the hotel, and the heroes' watches too, so that they will miss the
        only connection. It is really ten to nine, as {keeper.surname} will say if anybody asks. The false porter offers more coffee, loses the luggage and
        finally locks the front door. The real staff are tied up in the linen room and will help if found.
      goal: See through the trick and make the connection.
      obstacles:
        - name: Find one honest clock
          success: The sundial says ten to nine.
          blunder: You order a second breakfast.
        - name: Unmask the porter
          success: He has six watches on one arm, all correct.
          blunder: He carries your bags to the cellar, and you with them.
        - name: Leave by the laundry chute
          success: You tumble aboard in a heap of sheets.
          blunder: You are delivered to the laundry.
          group: true
      learn:
        - The gang needs only to delay them. The date is fixed by a ship's timetable.
        - The porter has a photograph of the heroes, sent by wireless picture.
      failure: The next connection is tomorrow.

  endings:
    - title: Dead on time
      text:
        - >-
          *If they turn the liner and recover the prize.* The *Corinna* passes in the night and never knows.
          {keeper.surname} carries {macguffin} home and sends noon with a flourish.
        - >-
          *If they turn the liner and recover the prize.* The liner clears the reef by the thickness of her
          paint. The Bureau gives each hero a gold watch, and {keeper.surname} a deputy.
    - title: A near thing
      text:
        - needs: bullion
          text: >-
            *If they save the people but not everything else.* The passengers are saved and the gold is on the
            sea bed. Somewhere {captain.surname} is pricing a submarine.
        - needs: revenge
          text: >-
            *If they save the people but not everything else.* The ship is lost, but nobody drowns and the log
            is published. The directors resign, and {captain.surname} goes to prison looking ten years
            younger.
        - needs: bullion
          text: >-
            *If they save the people but not everything else.* Nobody drowns, but forty tons of gold go to the
            bottom. {captain.surname} escapes with the exact position.
        - needs: revenge
          text: >-
            *If they save the people but not everything else.* The passengers come safely ashore and the
            Bureau's log gets into the papers. Twelve directors resign, and {captain.surname} pleads guilty with
            a light heart.
    - title: Lost with all clocks
      text:
        - >-
          *If the false signal stands.* Everyone reaches the beach, but no sailor trusts the wireless again.
          {captain.surname} still has {macguffin}, and there are other reefs.
        - >-
          *If the false signal stands.* The *Corinna* is lost, though her boats all get away. So does
          {captain.surname}, with {macguffin}, and ships go back to steering by the stars.

  stakes:
    - stake: "{name} was once pulled from a wreck, and remembers who did not come up."
      moment: >-
        In {middle}, someone is left in danger by the gang. {name} is nearest, and gets a bonus die for the
        rescue.
    - stake: The timekeeper {keeper} once sat up all night with {name}, when things were at their worst.
      moment: >-
        After {middle}, {keeper.surname} loses heart and wants to go home. Only {name} can talk the keeper
        round, and doing so takes away one Peril from each.
    - stake: An old friend of {name} is a stoker on the liner *Corinna*.
      moment: >-
        In {finale}, the friend's voice comes over the wireless. If {name} answers, the liner slows and the
        heroes get a free round.
    - stake: "{name} is late for everything, and has sworn that this time will be different."
      moment: >-
        Hold {name} back from the first round of {finale}. Then let {them} arrive from any direction, with a
        bonus die.
    - stake: A pickpocket in oilskins has made off with a watch that {name} was keeping for someone.
      moment: >-
        In {middle}, the watch is on the arm of one of the gang. If {name} takes it back, it gives the true
        time, and a bonus die to reset the signal.
    - stake: "{name} once spent a winter in a lighthouse, and takes false lights personally."
      moment: >-
        Before {finale}, {name} sees at a glance which false lamps are luring the liner. Putting them out needs
        no Gamble, and earns a free round.
    - stake: "{name} falls asleep to the time signal every night, and cannot settle without it."
      moment: >-
        In {middle}, {name} overhears the gang practising the forged signal, and catches a flaw in it. That
        gives {them} a bonus die to turn the liner in {finale}.
    - stake: "{name} promised the Bureau that nothing would be stolen. There were witnesses."
      moment: In {finale}, {macguffin} is knocked flying. {name} can catch it without a Gamble.
    - stake: "{name} once sailed on a steamer called the *Halcyon*, and was treated kindly there."
      moment: >-
        In {finale}, one of the gang remembers {name} from the *Halcyon*. A kind word takes that minion out of
        the fight.
    - needs: dog
      weight: 50
      stake: "{name} howls at the time signal every noon, and has never been wrong."
      moment: >-
        {name} will not howl at the forgery. In {finale} that tells the heroes, without a Gamble, when they have
        the signal right.
    - needs: robot
      weight: 50
      stake: "{name} sets {their} own works by the time signal, and cannot afford to have it wrong."
      moment: >-
        In {finale}, {name} can be wired to the key and tick out the true time, which gives a bonus die to send
        it.

  handouts:
    - id: paris-note
      kind: note
      title: A scorched order
      scene: clockshop
      text:
        - Carry it upright and keep it dry. It is no use to us unless it sounds exactly like itself.
        - - needs: bullion
            text: Order forty more crates, small and very strong. A man should just be able to lift one.
          - needs: revenge
            text: Lay twelve places for dinner on the night, and twelve pens. Our guests will be wet.
      signed: The Skipper
      clue:
        - needs: bullion
          text: The thieves mean to use their prize, and expect a very heavy haul.
        - needs: revenge
          text: The thieves mean to use their prize against twelve people. The Bureau has twelve directors.
    - id: hamburg-telegram
      kind: telegram
      title: A damp telegram
      scene: tunnel
      heading: TO THE ROOFER POSTE RESTANTE HAMBURG
      text:
        - DO NOT SCRATCH IT STOP MUST BE IN WORKING ORDER STOP
        - - needs: bullion
            text: THE LADY LEAVES THE CAPE ON THE NINTH AND IS FORTY TONS OVERWEIGHT STOP
          - needs: revenge
            text: ALL TWELVE GENTLEMEN HAVE ACCEPTED THE INVITATION STOP NINE YEARS IS LONG ENOUGH STOP
      signed: SKIPPER
      clue:
        - needs: bullion
          text: The thieves mean to use their prize, and expect a very heavy haul.
        - needs: revenge
          text: The thieves mean to use their prize against twelve people. The Bureau has twelve directors.
    - id: venice-ledger
      kind: ledger
      title: A page of the order book
      scene: furnace
      heading: Fornace Aurora, Murano
      rows:
        - [Goods, Number, Remarks]
        - ["Valves, colossal", "12", To last one night only]
        - ["Lamp glass, green and red", "2", To look like a harbour mouth]
        - - - needs: bullion
              text: Helmet windows
            - needs: revenge
              text: Picture glass
          - - needs: bullion
              text: "30"
            - needs: revenge
              text: "14"
          - - needs: bullion
              text: Proof to ten fathoms
            - needs: revenge
              text: For portraits, black borders
      clue:
        - needs: bullion
          text: A ship is to be lured ashore on one particular night, and stripped by divers.
        - needs: revenge
          text: A ship is to be lured ashore on one particular night, by someone in mourning for a crew.
    - id: tangier-cutting
      kind: cutting
      title: A cutting pinned over the key
      scene: cinema
      heading: "HALCYON INQUIRY: MASTER TO BLAME"
      dateline: Shipping Gazette, nine years ago
      text:
        - >-
          The court dismissed the captain's claim that the time signal was four minutes slow. The Bureau's log
          for that night has unfortunately been mislaid.
        - - needs: bullion
            text: >-
              The master must repay the value of the cargo, and was heard to ask whether the court would take
              gold.
          - needs: revenge
            text: Twelve directors swore to the signal. The master asked them to spell their names.
      clue: The gang's chief, the master in this report, is repeating the wreck of the *Halcyon*, on purpose.
    - id: dakar-notice
      kind: notice
      title: Orders for the night
      scene: hulk
      heading: ALL HANDS
      text:
        - Signal goes out at midnight. Lamps to be lit beforehand. She should be with us by the half hour.
        - - needs: bullion
            text: Strongroom party first. Passengers may have the boats, if they can find them.
          - needs: revenge
            text: First-class cabins 1 to 12 are to be brought to the Skipper. Touch no cargo.
        - Nobody is to wind, drop or sit on the article. It stays with the Skipper.
      clue: The chief keeps the stolen prize close, and there will be half an hour to undo the signal.
