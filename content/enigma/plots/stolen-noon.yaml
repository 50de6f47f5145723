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
          A ring of quartz as wide as a top hat. It gives the time signal its pure note, and hums when a wireless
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
        text: Forge the time signal and wreck the Bureau's directors on the reef that took the *Halcyon*.
    twist:
      - id: pupil
        tags: pupil
        text: >-
          {keeper.surname} was once {captain.surname}'s pupil, designed the transmitter believing it was for
          storm warnings, and is too ashamed to say so.
        sign: >-
          The gang's gear is lashed with an odd double hitch, which their chief teaches. {keeper.surname}'s
          bootlaces are tied the same way.
        proof: >-
          Among the gang's papers is a blueprint of its transmitter, with one corner torn off. What is left of
          the designer's signature is in {keeper.surname}'s handwriting.
        turn: >-
          {captain.surname} loudly thanks {keeper.surname} for designing the transmitter. If the heroes stand by
          their friend, {keeper.surname} explains its controls: a bonus die on every Gamble to send the true
          time.
      - id: daughter
        tags: daughter
        text: >-
          {captain.surname} does not know that {captain.their} own daughter has signed on as the *Corinna's*
          third officer, under another name.
        sign: >-
          One of the gang drops a snapshot of a young woman in a ship's officer's cap. On the back is written
          "Don't let the Skipper see."
        proof: >-
          Among the gang's papers is a photograph of the officers of the liner *Corinna*. The third officer is
          ringed, with the words "The Skipper's daughter. Who dares tell?"
        turn: >-
          The *Corinna's* third officer asks for a time check by wireless telephone, her voice blurred by
          static. Telling {captain.surname} who that officer is counts as two Successes.
      - id: underwriter
        tags: underwriter
        text: >-
          The Bureau's treasurer, {treasurer}, lent the thieves a key and has insured the *Corinna* five times
          over.
        sign: >-
          One of the gang drops a key to the case that held {macguffin}. There are only two: {keeper.surname}
          still has one, and the other belongs to the Bureau's treasurer, {treasurer}.
        proof: >-
          Among the gang's papers is a note from the Bureau's treasurer, {treasurer.surname}, who wants the key
          back and asks on which night the *Corinna* will sink.
        turn: >-
          The wireless picks up {treasurer.surname}, who wants no witnesses, asking the navy to shell the island
          at dawn. If the heroes offer {captain.surname} a truce, the minions stand idle for a round.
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
        - Freezes for a moment at the cry of "Breakers ahead!"
        - Still writes every month to the families of the *Halcyon's* dead, and falters at any mention of them.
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
        - Dreads heights, and has never once looked down from the signal room.
      quote:
        - It is not about a quarter past. It is sixteen minutes past.
        - One second is a quarter of a mile. Do run.
      offers: the exact time without a watch, and a bonus die on anything that needs timing.
    - id: steeplejack
      role: The steeplejack
      icon: ladder
      appearance:
        - Rope-soled shoes and a permanent squint. Sizes up your roof before saying hello.
        - All elbows, with a coil of line for a waistcoat. Whistles when high up.
      wants:
        - the second half of the fee.
        - to give up roofs, and be paid for something at ground level.
      secret:
        - Has no love for the gang, and will describe every one of them for the price of a dinner.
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
      wants: to search a sunken ship faster than any diver alive.
      secret: Once knocked flat, cannot get up unaided.
      quote:
        - Everything comes down to me in the end.
        - I'll see you at the bottom.
      move: A brass helmet butts you head over heels.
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
        wants: an honest berth again, when this is over.
        secret: Believes every sea superstition. Whistling causes panic.
        quote: Time's up, shipmate.
      - appearance: A tarred pigtail, sea boots and an alarm clock on a lanyard.
        wants: one more voyage under the old captain.
        secret: Jumps to obey a bosun's whistle.
        quote: You're adrift, mate. By about four minutes.
  breaks: when someone in authority bellows "Abandon ship!"

  premise:
    - >-
      Ships find their position by the International Time Bureau's wireless signal, sent at noon and midnight.
      {keeper}, who tends it, fears a robbery and the Bureau will not listen. The heroes have agreed to stand
      guard.
    - >-
      A wireless time signal four minutes wrong puts a ship sixty miles out. {keeper} sends the true one for the
      International Time Bureau, at noon and midnight, and has asked the heroes to guard it from thieves.
  truth:
    - - >-
        Nine years ago Captain {captain} wrecked the *Halcyon* on the Salvage Islands by trusting a time signal
        that was four minutes slow, and took all the blame. Now {captain.they} {captain.has|have} built a
        transmitter there, loud enough to drown out the Bureau's.
      - >-
        {captain} was a fine captain until, nine years ago, a signal four minutes slow put the *Halcyon* on the
        reef of the Salvage Islands. An inquiry blamed {captain.them}. {captain.They} {captain.has|have} since
        built a giant transmitter on the same spot.
    - - >-
        Navigators know the true signal by ear, so {gang}, the old crew, have hired a climber to steal
        {macguffin}.
      - >-
        A forgery will be believed only if it is made with {macguffin}, and the old crew, now {gang}, are paying
        a climber to steal it.
    - - needs: bullion
        text: >-
          The false hour will then steer the liner *Corinna* on to the reef, where divers are waiting for the
          forty tons of gold in her strongroom.
      - needs: revenge
        text: >-
          The Bureau's twelve directors knew of the fault and hid the log. They are taking a jubilee cruise on
          the liner *Corinna*, and the false hour will deliver them to the reef to be tried.
  start:
    - needs: paris
      text: >-
        The heroes are on guard at the top of the Eiffel Tower when the signal stops and a thief goes out of the
        window with {macguffin}. There are the girders, the lift cable and 1,665 stairs: who takes which?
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
          A test of the gang's transmitter drowns the signal, and a trawler bound for Vigo arrives in Oporto.
          From now on, the heroes must haggle for every passage.
        - >-
          A test of the gang's transmitter drowns the signal, and a mail boat misses Madeira. Sailors grow
          jumpy, and passages cost double.
    - title: The Corinna sails
      text:
        - needs: bullion
          text: >-
            She leaves Cape Town low in the water, with soldiers at the strongroom door. Any warning sent to her
            is taken for a hoax.
        - needs: revenge
          text: >-
            She leaves Cherbourg with a band playing and the Bureau's directors at the captain's table. Any
            warning sent to her is taken for a hoax.
    - title: Fog
      text:
        - >-
          The *Corinna* runs into fog and must trust the wireless. {keeper.surname} works out how long she has
          left, and keeps telling everyone.
        - >-
          Fog closes over the *Corinna*, and her navigator stakes everything on the signal. {keeper.surname}
          works out how long she has left, and keeps telling everyone.
    - title: Breakers ahead
      text:
        - >-
          The *Corinna* is already among the outer rocks when the last Encounter begins. Every Gamble to turn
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
              Paris glitters a thousand feet below. The midnight signal gets as far as its third pip, and the
              lamps go out. A figure drops out of the window on a rope, with {macguffin} in a big padded pack.
            - >-
              Wind sings in the great aerial. The room goes dark, and the midnight signal stops in mid-beat.
              Somebody is leaving by the window, on a rope, with {macguffin} in a big padded pack.
          question:
            - What has been left on the stairs by the painters?
            - Who is up here at midnight, and thinks you are the entertainment?
          text: >-
            {steeplejack.surname} is a hired climber, who has taken {macguffin} from its case and is going down
            the outside of the tower. From the first platform the pack is lowered to a motorcyclist, so the
            prize escapes however well the heroes do. If cornered, {steeplejack.surname} tells where the gang
            pays out, then slips any knot and goes there. {keeper.surname} follows by the stairs, shouting that
            the pack must be kept upright.
          goal: Catch {steeplejack.surname} before {steeplejack.they} {steeplejack.reaches|reach} the street.
          obstacles:
            - name: Ride the lift cable
              success: You pass {steeplejack.surname} and wait on the next landing.
              blunder: You arrive through the restaurant's skylight.
            - name: Cross the girders
              success: You collar {steeplejack.surname}, just after the pack has gone down.
              blunder: You hang by your coat above the Champ de Mars.
              penalty: 1
            - name: Slide down after the pack
              success: You tear an oilskin sleeve from the motorcyclist, who roars away.
              blunder: The motorcycle takes the prize, and your hat with it.
          learn:
            - "{Macguffin} goes off by motorcycle, but {steeplejack.surname} has yet to be paid."
            - The thief was hired by sailors, and never asked what they wanted with it.
            - The Bureau hushes up the theft and carries on with a poor spare, so no ship is warned.
          failure: "{steeplejack.surname} gets clear, and the police hold the heroes for an hour."
          onward: >-
            A repair ticket, fallen from the thief's pocket, gives the meeting place: a clock shop in the
            Marais.
        - id: clockshop
          type: fight
          title: Pay Day at the Clock Shop
          place: A clockmaker's in the Marais
          who: [steeplejack, keeper]
          read_aloud:
            - >-
              Four hundred clocks tick in the gloom, no two agreeing. Beside a hot stove, people in oilskins are
              counting out banknotes to the thief.
            - >-
              Clocks cover every wall, and each has its own opinion. People in oilskins are paying the thief at
              the counter, and a stove is roaring with its door open.
          question:
            - Which clock is about to do something elaborate?
            - What is the oddest clock in the shop?
          text:
            - >-
              {Macguffin} has already left Paris, and the gang has stayed only to pay {steeplejack.surname} and
              burn its papers. They attack as soon as the shop bell rings, while {steeplejack.surname} feeds the
              papers to the stove, which takes three rounds. A captured minion will not name the chief, but
              boasts freely that the Bureau has it coming.
            - >-
              The gang has sent {macguffin} out of Paris already, and is here to settle up with
              {steeplejack.surname} and destroy its papers. The shop bell starts the fight, and
              {steeplejack.surname} needs three rounds to burn everything. Prisoners say that the Bureau has it
              coming, but keep the chief's name to themselves.
          goal: Get the papers (the handout) before they reach the stove.
          obstacles:
            - name: Topple the grandfather clocks
              success: They go like dominoes and flatten a minion.
              blunder: You are shut inside one, at five to the hour.
            - name: Rake out the stove
              success: You save the orders with only the edges brown.
              blunder: You get only cinders, and your sleeve is alight.
          flashpoint: A jolt sets every clock striking, and a cuckoo catches somebody in the eye.
          learn:
            - The gang are ex-sailors, and call their chief the Skipper.
            - They have been collecting tide tables and liner timetables for one particular week.
          failure: >-
            The gang leaves with {steeplejack.surname}. One scorched sheet, the handout, drifts back down the
            chimney.
      cliffhangers:
        - to: venice
          text: >-
            Over the counter hangs the shop's sign, a dummy watch as big as a cartwheel. It has been ticking
            since you came in. It has painted hands, and ought not to tick.
          then: >-
            It is a time bomb, and the blast drops the heroes into the cellar, among the gang's empty packing
            cases. All are stamped "Glass, Venice", and a docket shows that a last order is waiting there.
        - to: tangier
          text: >-
            A wireless set behind the counter clears its throat. "Police message. The Tower thieves are in the
            Marais. Shoot on sight." It describes you perfectly, and boots ring on the cobbles.
          then: >-
            The heroes leave over the roofs as wanted criminals. {keeper.surname} can tell that the broadcast
            was forged, and traces it to Tangier. Only the gang's station there can take it back.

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
              You are on your way up to guard {macguffin}, in the signal room at the top of Hamburg's time-ball
              tower. At four minutes to noon the great iron ball leaves its mast, crashes through the roof and
              starts down the stairs towards you.
            - >-
              You are halfway up Hamburg's time-ball tower, on your way to guard {macguffin} in the signal room.
              It is nearly noon. Something booms overhead. Half a ton of black iron ball comes round the bend of
              the stairs, one step at a time.
          question:
            - What is being carried up the stairs behind you?
            - Who has come to watch, in their best clothes?
          text:
            - >-
              {steeplejack.surname} has cut the time ball loose as a diversion, and is lowering {macguffin} to a
              launch. The ball takes three Gambles to reach the market, where hundreds of people are buying
              lunch. The launch gets away with the prize whatever happens, but its crew do not wait for the
              climber, who slips any grip and bolts.
            - >-
              The loose ball is {steeplejack.surname}'s diversion, to cover lowering {macguffin} to a waiting
              launch. After three Gambles the ball reaches the fish market, which is packed for lunch. Nothing
              can stop the launch, whose crew make off and leave the climber to wriggle free and run for it.
          goal: Stop the ball before it reaches the fish market.
          obstacles:
            - name: Get off the staircase
              success: It thunders by beneath your boots.
              blunder: You go down three flights in front of it.
              group: true
            - name: Steer the ball into the harbour
              success: It plunges in and soaks a bandmaster.
              blunder: It does a lap of the quay, with you on top.
            - name: Cut the thief's rope
              success: "{steeplejack.surname} drops on to the quay, and you get a good look at the launch."
              blunder: You swing out over the Elbe and back into the wall.
          learn:
            - The launch takes {macguffin} out to sea. {steeplejack.surname} is left behind, and flees on foot.
            - The launch was handled by real seamen, in oilskins with the ship's name cut off.
            - The Bureau hushes up the theft and carries on with a poor spare, so no ship is warned.
          failure: The market is flattened, and the harbour police want names.
          onward: Rope-soled footprints lead into the tunnel under the Elbe.
        - id: tunnel
          type: fight
          title: Under the Elbe
          place: The Elbe tunnel
          who: [steeplejack, keeper]
          read_aloud:
            - >-
              White tiles curve away beneath the river, with the thief running ahead of you. A brewer's dray
              rolls out of the far lift and stops across the road. The draymen are all wearing oilskins.
            - >-
              Your footsteps ring in a white-tiled tube under the river. Just beyond the thief, a brewer's dray
              has been drawn across the road, and its crew are in oilskins.
          question:
            - What in this tunnel is leaking?
            - Who else is walking through the tunnel, and what are they carrying?
          text:
            - >-
              {steeplejack.surname} still has the telegram with the gang's orders, and the gang has come back
              for both thief and telegram. They block the tunnel with the dray and attack when the heroes are
              halfway along. {steeplejack.surname} fights on their side, but is sore at being abandoned and will
              hand over the telegram to anyone who offers a way out.
            - >-
              The gang has remembered that the telegram with its orders is in {steeplejack.surname}'s pocket,
              and has come back for it. They shut the tunnel with a dray and charge when the heroes reach the
              middle. {steeplejack.surname} joins in, but has not forgiven being stranded, and will swap the
              telegram for a safe way out.
          goal: Take the telegram from {steeplejack.surname}.
          obstacles:
            - name: Loose the barrels
              success: A minion is bowled the length of the tunnel.
              blunder: You find yourself running on one.
            - name: Work the lift
              success: A minion goes up to the street, protesting.
              blunder: The gate shuts on your coat and the lift rises.
          flashpoint: The shipyard shift ends, and six hundred riveters want to get home.
          learn:
            - The gang are ex-sailors, who all served under one captain. They call their chief the Skipper.
            - They have been collecting tide tables and liner timetables for one particular week.
          failure: >-
            The gang and {steeplejack.surname} escape on the dray. The telegram is left stuck to a wet barrel.
      cliffhangers:
        - to: venice
          tags: drowning
          text: >-
            The tunnel has emptied, except for you and a glass globe seven feet high. A mallet on a clockwork
            arm is drawing back to strike it. Above the tiles is the whole river.
          then: >-
            The globe implodes, the roof cracks and the flood carries the heroes up the lift shaft. A shard is
            stamped "Reject. Made in Venice". {keeper.surname} turns pale, and says that it was a giant wireless
            valve.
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
      treasure: >-
        A sample valve, the size of a pear. Thrown, it goes off like a thunderclap and bests every minion near
        it.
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
            and is taking back to the workshop. {keeper.surname} recognises it at once and begs the heroes to
            follow. When the mourners notice, they open the throttle and throw wreaths, then oars. The valve is
            fragile, so {glassblower.surname} will take the long way round sooner than risk a bump.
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
            - A ring of such valves could shout down every station on the Atlantic.
            - "{Macguffin} was here for one night, and has gone on by sea."
          failure: "{glassblower.surname} gets home first and has the furnaces roaring."
          onward: A trail of lilies crosses the lagoon to a glassworks on Murano.
          summary: >-
            The heroes chase a giant wireless valve, disguised as a coffin on a funeral gondola, down the Grand
            Canal.
        - id: furnace
          type: fight
          title: A Bull in a Glassworks
          place: A furnace hall on Murano
          who: [glassblower, keeper]
          read_aloud:
            - >-
              Furnaces glare on a ceiling hung with unsold chandeliers. Five huge valves stand packed in straw,
              beside the empty cradles of seven more.
            - >-
              The heat meets you at the door. Under a forest of chandeliers, five glass valves seven feet tall
              are bedded in straw, next to seven empty cradles.
          question: What is the most expensive thing within reach of your elbow?
          text: >-
            Seven valves have already gone to the gang's transmitter, and these five, the coffin among them, are
            the spares. Smashing them earns one bonus die in the last scene. {glassblower.surname} orders the
            gang in as soon as anyone touches the straw, and fights to protect the glass first. If a valve is
            threatened, {glassblower.surname} answers any question, but was never told where the gang's flying
            boat took the other seven.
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
            - >-
              At full power the valves will last one night. On the cover of the order book is the name of a
              liner, the *Corinna*.
          failure: The spares get away by barge. {glassblower.surname} forgets the order book.
      cliffhangers:
        - to: tangier
          text: >-
            A wireless set on the workbench lights up by itself. Out of it, thin and clear, comes your own
            voice, telling the Venice police that you have planted a bomb in the glassworks. Searchlights sweep
            the lagoon.
          then: >-
            The heroes slip out in the funeral gondola. Somebody is forging their voices on the air, and until
            that stops no warning of theirs will be believed. The signal comes from Tangier.
        - to: salvage
          text: >-
            A cargo hook drops through the skylight and plucks {keeper.surname} off the floor. You grab an
            ankle, somebody grabs yours, and the whole string of you rises over Venice beneath a flying boat.
          then: >-
            The pilot had orders to kidnap the one person who could spoil the forgery. The heroes climb aboard
            and take over. The course on the chart ends at the Salvage Islands, but the fuel gives out in Spain,
            and they go on by train and boat.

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
            - The station has been rehearsing a false time signal, exactly four minutes slow.
            - The station can imitate any voice or Morse hand, but a perfect time signal needs {macguffin}.
          failure: "{operator.surname} sees them coming, and has the gang ready."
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
            smashed. {Macguffin} passed through three days ago, and {operator.surname} was not told where it
            went.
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
            - The target is the liner *Corinna*. Forged messages have taught her to treat every warning as a hoax.
            - >-
              The Skipper is Captain {captain}, late of the *Halcyon*, whose main transmitter is on an island
              somewhere to the south-west.
          failure: "{operator.surname} gets one more message out: the heroes are coming."
      cliffhangers:
        - to: dakar
          text: >-
            Someone in a diver's lead boots comes down the aisle, picks up the transmitter's batteries and
            throws them at the pillar under the balcony. The balcony begins to sag.
          then: >-
            The heroes hold it up until the house is clear. The diver has gone by then, with a jar of sealed
            orders, and was seen boarding the boat for Dakar.
        - to: salvage
          tags: fire
          text: >-
            A spark finds the film store. Fire runs along the ceiling, and through the roar a wireless receiver
            begins to pip: the time signal, perfect, and four minutes slow.
          then: >-
            The heroes get everyone out by the side doors. That was a brief test of the main transmitter, and
            {keeper.surname} has taken its bearing with the station's direction finder: the Salvage Islands.

    - id: dakar
      title: Ten Fathoms Down
      place: Dakar
      antagonist: diver
      tags: drowning
      thread: The gang's divers, and what they are training for.
      treasure: >-
        The *Halcyon's* chronometer, from a diver's sack. Showing it to {captain.surname} in the last scene is
        worth a bonus die.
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
            The gang sent a sailor with a fortune for this pilot to lay false buoys, and she threw him off her
            quay. She takes the heroes for more of the same, and ignores them until they prove that they respect
            the sea. Once won over she lends her boat, two grandsons and the diving helmets from the harbour
            store. Offering her money ends the conversation.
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
            She tells what she knows, but lends no boat. The heroes must hire a leaky one, and leakier helmets.
          onward: The gang's salvage ship is anchored off the harbour, with divers down.
          summary: >-
            An old pilot on Gorée, who refused to lay false buoys for the gang, lends the heroes a boat and
            diving helmets.
        - id: hulk
          type: hazard
          title: The Rehearsal
          place: The sea bed off Dakar
          who: [diver, keeper]
          read_aloud:
            - >-
              Green light, heavy helmets, the thud of the pump. A sunken ferry lies on the sand with numbers
              chalked on her doors, and someone very large is walking round her with a stopwatch.
            - >-
              You sink through green water in brass helmets. Divers are running in and out of a sunken ferry,
              very slowly, while a huge figure times them.
          question: What sea creature has moved into the wreck?
          text: >-
            {diver.surname} is drilling the gang's divers on a sunken ferry, and carries the gang's papers in a
            sealed jar. In helmets everyone looks alike, so the heroes can join the drill until they do
            something out of turn. Once they are noticed, {diver.surname} goes for their air hoses.
            {keeper.surname} has come down too, terrified, on a short line. Nobody can speak here: have the
            players use gestures.
          goal: Get the jar from {diver.surname} and reach the surface.
          obstacles:
            - name: Join the drill unnoticed
              success: You are handed the jar to hold.
              blunder: Your air hose is tied in a bow.
            - name: Wrestle in slow motion
              success: "{diver.surname} topples, and stays toppled."
              blunder: You are posted through a porthole.
              penalty: 1
            - name: Fill your suits with air and rise
              success: You pop out like corks.
              blunder: You come up feet first under the gang's ship.
              group: true
          learn:
            - - needs: bullion
                text: The drill is a race to the strongroom of the liner *Corinna*.
              - needs: revenge
                text: The drill is to fetch twelve passengers alive out of the liner *Corinna*, and nobody else.
            - "The papers name the Skipper: Captain {captain}, late of the *Halcyon*."
          failure: The jar breaks. The heroes come up half drowned, and must fish its papers out of the sea.
      cliffhangers:
        - to: salvage
          direct: true
          text: >-
            You are still in your diving suits when the salvage ship's engines start. Her anchor comes up with
            your lifelines wound round it, and you go skipping out into the Atlantic like tins behind a wedding
            car.
          then: >-
            The heroes haul themselves aboard and hide. The ship has been called to the Salvage Islands, and a
            few miles short of them they steal her dinghy.

    - id: salvage
      title: Midnight, or Thereabouts
      place: The Salvage Islands
      antagonist: captain
      thread:
        - Forged wireless signals, and who else might send them.
        - The *Halcyon's* old crew, and what becomes of them now.
      treasure:
        - needs: bullion
          text: A fat cheque from the *Corinna's* owners, and free passage on their ships for life.
        - needs: revenge
          text: The Bureau's missing log, and the credit for making it public.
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
              Lit windows, a lighthouse, a band playing on the quay. Then the swell drops, and you see that it
              is all canvas and a gramophone, set up on bare rocks.
          question:
            - Which detail of the false town is almost touching?
            - What is left of the last boat that took it for a real harbour?
          text:
            - >-
              The gang has dressed the reef as the *Corinna's* next port, so that she will steer straight in.
              The heroes arrive at midnight, half an hour before her, and must land through the surf without
              being seen. Lookouts are posted among the dummies on the quay, all watching for the liner. If the
              lamps are put out the liner slows, and each hero gets a bonus die on their first Gamble in the
              last scene.
            - >-
              The painted harbour is meant to pass for the *Corinna's* next port, and at midnight she is half an
              hour away. The heroes have to come in through the surf, past lookouts who stand among dummy
              townsfolk and watch for her lights. Putting out the lamps slows the liner, which earns a bonus die
              on each hero's first Gamble in the last scene.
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
              The false midnight signal has just gone out, and the *Corinna* has changed course. Only a true
              one, sent with {macguffin}, will turn her.
            - >-
              Most of the gang hope that the passengers will get ashore somehow. They have not been told that
              she carries eight hundred.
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
              You have stopped the gang's grocer at sea, and borrowed his boat and aprons. Behind a lighthouse
              made of canvas, an old quartermaster holds up a lantern and says that you are not the usual lot.
            - >-
              You met the gang's grocer lost in the fog, and have swapped your boat for his, aprons and all. An
              old quartermaster waits under a canvas lighthouse. "You're new," he says, and opens the first
              crate.
          question: What did you find in the grocer's order that surprised you?
          text:
            - >-
              It is midnight, and the reef is dressed up to pass for the liner's next port. The quartermaster
              sailed in the *Halcyon* and would follow the Skipper anywhere, but has not been sleeping well. He
              checks every crate and asks seamen's questions to catch out spies. Talk of the liner's passengers
              upsets him, and if pressed kindly he looks the other way. Getting past without an alarm earns a
              free round in the last scene.
            - >-
              The heroes land at midnight, behind a sham harbour built to pass for the liner's next port. The
              quartermaster, an old *Halcyon* hand, is loyal to the Skipper, but the plan is keeping him awake.
              He searches the stores and tests strangers with seamen's questions. A gentle word about the
              liner's passengers makes him turn his back. If no alarm is raised, the heroes have a free round in
              the last scene.
          goal: Get ashore with the groceries.
          obstacles:
            - name: Pass for sailors
              success: He grunts, and hands you a sack to carry.
              blunder: You call the stern "the blunt end".
            - name: Hide among the cabbages
              success: You are carried right up to the door.
              blunder: He tests each sack with a marlinspike.
            - name: Ask him about the passengers
              success: He goes to look at the sea for ten minutes.
              blunder: He blows his whistle, with tears in his eyes.
          learn:
            - >-
              The *Corinna* has just taken the false midnight signal, and will strike in half an hour. Only a
              true one, sent with {macguffin}, will turn her.
            - Half the old crew think that this has gone too far, and none dares to say so.
          failure: They are recognised, and taken to the Skipper in their aprons.
          onward:
            - needs: bullion
              text: The stores are wanted at the mast house, where the Skipper is.
            - needs: revenge
              text: The stores are wanted aboard the wreck of the *Halcyon*, where the Skipper is.
          summary: >-
            The heroes land with the gang's groceries, behind a sham harbour, and slip past an uneasy
            quartermaster.
        - id: masthouse
          type: fight
          title: The Mast House
          place: A hall at the foot of the transmitter's mast
          who: [captain, keeper]
          needs: bullion
          read_aloud:
            - >-
              Valves as tall as sentries glow round the walls, and {macguffin} keeps false time among them.
              Empty crates stand ready for the gold. Out in the fog a liner's siren sounds, and her lights are
              coming closer.
            - >-
              The mast house hums like a hive. {Macguffin} is at work in a ring of giant valves, beside a stack
              of empty bullion crates. Through the window you can see a liner's lights, much too close.
          question:
            - What is the electricity doing to your Equipment?
            - What has the gang already bought on the strength of the gold?
          text:
            - >-
              {captain.surname} and the gang stand between the heroes and the Morse key. Saving the liner takes
              two Gambles during the fight: reset {macguffin}, then send the signal. Heroes who sneak in get a
              free round; captured ones can loosen their ropes while {captain.surname} gloats. Beaten,
              {captain.surname} makes for a launch below the cliff.
            - >-
              The fight starts when anyone goes for the Morse key, which {captain.surname} guards with the gang.
              Turning the liner takes one Gamble to reset {macguffin} and another to send the true signal. An
              unseen arrival earns a free round, and captured heroes can slip their ropes while the captain
              gloats. If it goes badly, {captain.surname} runs for a waiting launch.
          goal: Send the true time before the *Corinna* strikes.
          obstacles:
            - name: Reset {macguffin}
              success: With a shiver, it makes up the four minutes.
              blunder: A spark throws you into the crates.
            - name: Reach the Morse key and send the true time
              success: The true signal goes out, and the liner's lights swing away.
              blunder: You grab the aerial lead instead, in a shower of blue fire.
              penalty: 1
          flashpoint: A minion finds the Skipper's list for sharing out the gold, and reads it aloud.
          learn:
            - The gang has been promised equal shares, but the Skipper's list gives them a month's wages each.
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
              The old wreck lies high on the reef, her funnel strung with aerials. In the tilted saloon, lit by
              giant valves, twelve chairs face a judge's bench. On it are {macguffin} and a Morse key.
            - >-
              You climb a slanting staircase into the saloon of a dead ship. Giant valves light it, and it is
              laid out as a courtroom, with twelve chairs in the dock. {Macguffin} is on the judge's bench,
              wired to a Morse key.
          question:
            - What aboard has been kept exactly as it was on the night of the wreck?
            - What have nine years of sea done to the saloon?
          text:
            - >-
              {captain.surname} has got hold of the Bureau's missing log, which proves that the signal was
              wrong, but no newspaper will listen to a disgraced captain. The gang attacks when anyone moves
              towards the key. The heroes can win by force, or by argument: a sincere promise to publish the log
              counts as a Success against {captain.surname}. If they come as prisoners, they are made the jury
              and may speak.
            - >-
              {captain.surname} has got hold of the Bureau's missing log, which shows that the signal was at
              fault, and has never been able to get it a hearing. A step towards the Morse key starts the fight.
              Argument works as well as fists: an honest promise to publish the log counts as a Success. Heroes
              brought in as prisoners are sworn in as the jury, and allowed to speak.
          goal: Turn the *Corinna*, by force or by argument.
          obstacles:
            - name: Reset {macguffin} and send the true time
              success: The liner's lights swing away.
              blunder: The deck shifts and a piano pins you to the wall.
            - name: Speak for the passengers
              success: "{captain.surname} falters, and does not roll this round."
              blunder: You are found in contempt, with a mallet.
          flashpoint: A great wave shifts the *Halcyon* on the reef, for the first time in nine years.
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
        three minutes from a beach, in fog, at full speed. Her master has never known the wireless to be wrong,
        and resents passengers on his bridge. He gives way to evidence, but not to shouting.
      goal: Stop the ferry short of the beach.
      obstacles:
        - name: Take a sounding
          success: Two fathoms, and a turnip on the lead.
          blunder: You forget to let go of the line.
        - name: Convince the bridge
          success: The master rings full astern.
          blunder: You are locked in with the lifebelts.
        - name: Let go the anchor
          success: She stops with her bow over a cabbage field.
          blunder: You go out with the chain.
      learn:
        - The false signal had exactly the sound of the true one. No navigator could have told them apart.
        - "{keeper.surname} makes it four minutes slow, to the second."
      failure: The ferry parks in a meadow, and the heroes lose a day.
    - id: slowhotel
      type: puzzle
      title: The Hotel Where It Is Always Early
      place: A station hotel, on the way
      who: [keeper]
      read_aloud: >-
        Your train leaves at nine. Every clock and watch in the place says seven, but the sun is oddly high and
        the porter is wearing sea boots.
      question: What about breakfast is not quite right?
      text: >-
        The gang has put back every clock in the hotel, and the heroes' watches too, so that they will miss the
        day's only train. It is really ten to nine. {keeper.surname}, who knows it, has been locked in a
        bathroom. The false porter offers more coffee, loses the luggage and finally bolts the front door. The
        real staff are tied up in the linen room and will help if found.
      goal: See through the trick and catch the train.
      obstacles:
        - name: Find one honest clock
          success: The sundial says ten to nine.
          blunder: You order a second breakfast.
        - name: Unmask the porter
          success: He has six watches on one arm, all correct.
          blunder: He carries your bags to the cellar, and you with them.
        - name: Leave by the laundry chute
          success: You tumble on to the platform in a heap of sheets.
          blunder: You are delivered to the laundry.
          group: true
      learn:
        - The gang needs only to delay them. The date is fixed by a ship's timetable.
        - The porter has a photograph of the heroes, sent ahead by the gang.
      failure: The next train is tomorrow.

  endings:
    - title: Dead on time
      text:
        - >-
          *If they turn the liner in time.* The *Corinna* sheers off into the night without a scratch.
          {keeper.surname} carries {macguffin} home and sends noon with a flourish.
        - >-
          *If they turn the liner in time.* The *Corinna* clears the reef by the thickness of her paint.
          {Macguffin} goes back to work, and the passengers buy each hero a gold watch.
    - title: A near thing
      text:
        - needs: bullion
          text: >-
            *If she strikes, but they recover {macguffin}.* The passengers are saved and the gold is on the sea
            bed. Somewhere {captain.surname} is pricing a submarine.
        - needs: revenge
          text: >-
            *If she strikes, but they recover {macguffin}.* The ship is lost, but nobody drowns and the log is
            published. The directors resign, and {captain.surname} goes to prison looking ten years younger.
        - needs: bullion
          text: >-
            *If she strikes, but they recover {macguffin}.* Nobody drowns, but forty tons of gold go to the
            bottom. {captain.surname} escapes with the exact position.
        - needs: revenge
          text: >-
            *If she strikes, but they recover {macguffin}.* The passengers come safely ashore and the Bureau's
            log gets into the papers. Twelve directors resign, and {captain.surname} pleads guilty with a light
            heart.
    - title: Lost with all clocks
      text:
        - >-
          *If she strikes, and the gang keeps {macguffin}.* Everyone reaches the beach, but no sailor trusts the
          wireless again. {captain.surname} is still at large, and there are other reefs.
        - >-
          *If she strikes, and the gang keeps {macguffin}.* The *Corinna* is lost, though everyone gets away in
          the boats. {captain.surname} escapes too, and ships go back to steering by the stars.

  stakes:
    - stake: "{name} lately watched a lifeboat go out to a wreck, and saw how few it brought back."
      moment: >-
        In {middle}, one of the gang is trapped and the rest do not notice. {name} gets a bonus die for the
        rescue, and afterwards a true answer to one question.
    - stake: "{keeper} once sat up all night with {name}, when things were at their worst."
      moment: >-
        After {middle}, {keeper.surname} loses heart and wants to go home. Only {name} can talk the keeper
        round, and loses 1 Peril by doing so.
    - stake: An old friend of {name}'s works the wireless on the liner *Corinna*.
      moment: >-
        In {finale}, the friend calls on the wireless telephone. If {name} answers, the friend knows the voice,
        the liner slows and the heroes get a free round.
    - stake: "{name} kept {keeper} waiting eleven minutes last week, and has sworn never to be late again."
      moment: >-
        In {finale}, {name} is in exactly the right place at the right second. Let the player say where, and
        give a bonus die.
    - stake: A pickpocket in oilskins has made off with a watch that {name} was keeping for someone.
      moment: >-
        In {middle}, one of the gang has the watch, in a watertight tin. If {name} takes it back, it still keeps
        true time, and gives a bonus die to send the signal in {finale}.
    - stake: "{name} owes a favour to a lighthouse keeper, and takes wreckers personally."
      moment: >-
        In {finale}, {name} spots the switch of a last false beacon, high above the reef. Throwing it needs no
        Gamble, slows the liner and earns a free round.
    - stake: "{name} has taken to falling asleep to the midnight time signal, and cannot settle without it."
      moment: "{name} knows the true signal by heart. In {finale}, that gives {them} a bonus die to send it."
    - stake: "{name} promised {keeper} that nothing would be stolen. There were witnesses."
      moment: In {finale}, {macguffin} is knocked flying. {name} can catch it without a Gamble.
    - stake: "{name} lately bought dinner for a hungry sailor, who talked of a lost steamer called the *Halcyon*."
      moment: >-
        In {finale}, that sailor is one of the gang, and remembers the dinner. A kind word from {name} takes
        that minion out of the fight.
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
            text: >-
              Order a thousand crates, small and very strong. Full, each will be as much as one of us can lift.
          - needs: revenge
            text: Set out twelve chairs on the night, and twelve pens. Our guests will be wet.
      signed: The Skipper
      clue:
        - needs: bullion
          text: The thieves mean to use {macguffin}, and expect a very heavy haul.
        - needs: revenge
          text: The thieves mean to use {macguffin} against twelve people. The Bureau has twelve directors.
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
            text: ALL TWELVE GENTLEMEN HAVE BOOKED THEIR CABINS STOP NINE YEARS IS LONG ENOUGH STOP
      signed: SKIPPER
      clue:
        - needs: bullion
          text: The thieves mean to use {macguffin}, and expect a very heavy haul.
        - needs: revenge
          text: The thieves mean to use {macguffin} against twelve people. The Bureau has twelve directors.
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
      title: A cutting from the gang's station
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
            text: The gentlemen in cabins 1 to 12 are to be brought to the Skipper. Touch no cargo.
        - Nobody is to wind, drop or sit on the article. It stays with the Skipper.
      clue: The chief keeps {macguffin} close, and there will be half an hour to undo the signal.
