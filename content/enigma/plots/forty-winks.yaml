- id: forty-winks
  name: Forty Winks
  icon: night-sleep
  tags: drugs
  text: Whole towns are falling asleep, and the heroes have had a dose themselves.
  title:
    - Forty Winks
    - The Big Yawn
    - Do Not Disturb

  details:
    macguffin:
      - id: bush
        text: the First Coffee Bush
        about: >-
          A gnarled little tree in a pot. One sniff of it wakes any sleeper, and one bean would wake a town.
      - id: snuff
        text: the Emperor's snuff
        about: One jade jar, the last of its kind. A pinch on the wind sets a whole town sneezing and awake.
      - id: gong
        text: the Dawn Gong
        about: >-
          A monastery's brass alarm, a foot across. Nobody who hears it has ever managed five more minutes.
    gang:
      - the Sandmen
      - the Night Nurses
      - the Lamplighters
    scheme:
      - id: quiet
        tags: quiet
        text: Put the whole world to sleep, to get some peace.
      - id: burgle
        tags: burgle
        text: Put the capitals to sleep one by one, and burgle them at leisure.
    twist:
      - id: doctor
        tags: doctor
        text: >-
          {doctor.surname} bred the first poppy, as a kindness to {insomniac.surname}, and is ashamed to say so.
        sign: "{doctor.surname} calls the dust by a Latin name, and then denies having seen it before."
        proof: >-
          An old packet of poppy seed among the gang's things carries a prescription label, signed by
          {doctor.surname}.
        turn: >-
          {doctor.surname} admits to breeding the poppy, and offers to sit up with {insomniac.surname}. If the
          heroes allow it, the millionaire stops to talk and does not roll for a round.
      - id: walker
        tags: walker
        text: "{insomniac.surname} sleeps nine hours a night, and only dreams of lying awake."
        sign: >-
          A dropped card of the gang's rules says that the chief is never to be disturbed between ten and seven,
          "while not sleeping".
        proof: One of the gang has a secret gramophone record, labelled "The Chief, 3 a.m." It is of snoring.
        turn: >-
          The heroes can play or imitate the record of {insomniac.surname} snoring. The shock counts as a
          Success, and the minions get the giggles.
      - id: dream
        tags: dream
        text: All the sleepers are in one dream, and they have been organising.
        sign: "Sleepers far apart mutter the same words together: \"Tell them north.\""
        proof: >-
          A hero who nods off for a moment meets a committee of the sleepers, and wakes knowing the way round a
          great hothouse.
        turn: >-
          Some of the gang are half asleep, and the sleepers' committee walks them about like puppets. Any hero
          who shuts both eyes can help to steer one, for a bonus die.
    approach:
      - id: poppies
        text: through the poppies
        tags: via-poppies
      - id: dormitory
        text: through the dormitory
        tags: via-dormitory

  cast:
    - id: insomniac
      role: The mattress millionaire
      icon: bed
      tier: villain
      appearance:
        - A quilted dressing gown, a pillow, and eyes like two holes in snow. Winces when you blink.
        - A silk dressing gown and a diamond-pinned nightcap. Keeps turning a pillow to the cool side.
      wants:
        - needs: quiet
          text: everybody, everywhere, to stop making that noise.
        - needs: burgle
          text: to own everything that other people have, in revenge for their being able to sleep.
      secret:
        - Is helpless before a really dull story.
        - Was never told a bedtime story, and will stop to hear even a dull one.
      quote:
        - Four million and six sheep. I know them all by name.
        - Hush. It will all seem better in a hundred years.
      move:
        - A bolster with a brick in it says good night.
        - A puff from a scent spray turns your knees to flannel.
    - id: doctor
      role: The doctor
      icon: stethoscope
      appearance:
        - Brisk and bright-eyed, with an alarm clock on a neck chain. Takes your pulse while shaking hands.
        - Lives on black coffee and vibrates slightly. Carries a hatpin for medical purposes.
      wants:
        - every patient up and complaining.
        - to get {macguffin} back before the heroes fall asleep for good.
      secret:
        - Is far sleepier than the heroes, and is hiding it.
        - Has been struck off, for waking a duke.
      quote:
        - Nobody is to lie down. That is my whole advice.
        - How many fingers? No, open your eyes first.
      offers: a pill like a small explosion, which gives one hero a bonus die and hiccups.
    - id: duster
      role: The dust spreader
      icon: broom
      appearance:
        - A long nightshirt, a gas mask and a pair of bellows. Goes everywhere on tiptoe.
        - Wears a nightshirt, hums Brahms through a gas mask and holds a pair of bellows like a lute.
      wants:
        - a count of the sleepers, and no witnesses.
        - a day job.
      secret:
        - Wears a mask that leaks, and is never far from dropping off.
        - Cannot pass a sleeper without straightening the blanket.
      quote:
        - Somebody is up past their bedtime.
        - Close your eyes. I haven't got all night.
      move:
        - The bellows puff, and you lose a few seconds and your footing.
        - A handful of blue dust makes you yawn until your jaw clicks.
    - id: buyer
      role: The coffee buyer
      icon: coffee-cup
      tier: lieutenant
      appearance:
        - Talks at twice the usual speed. The cup and saucer in one hand never stop rattling.
        - Thin as a spoon and never still, with a coffee pot strapped to one hip.
      wants: everybody else's coffee bought up and burned.
      secret: Slows to a crawl if kept from the next cup for a minute.
      quote:
        - Sit down no don't you're too late I've bought it.
        - How much for the lot never mind sold good morning.
      move: You are hit six times before you notice the first.
      needs: harar
    - id: hypnotist
      role: The hypnotist
      icon: spiral-bloom
      tier: lieutenant
      appearance:
        - A velvet jacket and a voice like warm milk. Something on a chain is always swinging.
        - Large, soft and unhurried, with eyes that are hard to look away from.
      wants: the heroes to stop struggling and be comfortable.
      secret: Is a perfect subject, and avoids mirrors.
      quote:
        - You have come such a long way. And the chair is so soft.
        - There is no need to hit me. Your arm is so very heavy.
      move: You find that you have been a hen for some moments.
      needs: vienna
    - id: conductor
      role: The sleeping-car conductor
      icon: steam-locomotive
      tier: lieutenant
      appearance:
        - A brown uniform and felt soles. Can make a bed with you in it in four seconds.
        - Glides along the corridor with a pile of blankets, and speaks only in a whisper.
      wants: the freight delivered and no passengers awake.
      secret: Cannot ignore a complaint in writing.
      quote:
        - I shall call you in the spring.
        - Other passengers are trying to sleep. For ever.
      move: The upper berth folds shut, with you inside.
      needs: narvik

  minions:
    name: Sandman
    icon: gas-mask
    tier: minion
    move: Something soft and heavy lands behind your ear.
    stories:
      - appearance: Striped pyjamas, a gas mask and a sock full of sand.
        wants: a bit of hush.
        secret: Has dust in every seam, and drops off if the mask is pulled away.
        quote: Shh.
      - appearance: A flannel nightshirt, a gas mask and a padded candle snuffer on a pole.
        wants: everyone tucked up by nine.
        secret: Yawns if you do, and cannot stop.
        quote: There, there. There, there. There.
  breaks: when the noise is more than they can bear.

  premise:
    - >-
      Three towns have fallen asleep under a blue dust, and cannot be woken. Doctor {doctor} thinks that it is
      being done on purpose and that there is a cure. The heroes are the doctor's escort.
    - >-
      A blue dust has fallen on three towns, and everyone under it is still snoring. {doctor}, the one doctor
      who is not baffled, has asked the heroes to help look for a cure.
  truth:
    - - >-
        {insomniac} made millions from mattresses and claims not to have slept for nineteen years. The last
        remedy tried was a specially bred poppy, whose pollen, the blue dust, brings endless sleep to everybody
        else.
      - >-
        The dust is the pollen of a poppy, bred for the mattress millionaire {insomniac}, who complains of
        nineteen sleepless years. It works on everyone but its owner, who has taken that badly.
    - - >-
        The poppy fills the Winter Garden, a mile-long hothouse on Spitsbergen. A gang, {gang}, tests the dust
        on towns, and calls the millionaire "the chief".
      - >-
        The millionaire is now "the chief" of {gang}, who grow the poppy in the Winter Garden, a mile of glass
        on Spitsbergen. The sleeping towns are trials.
    - - needs: quiet
        text: When the north wind sets in, the whole crop will be let go, and the world will at last be quiet.
      - needs: burgle
        text: Next, airships will put the great capitals to bed one by one, to be emptied.
      - needs: quiet
        text: >-
          As soon as the wind is in the north, {insomniac.surname} will release the whole crop and silence the
          world.
      - needs: burgle
        text: >-
          After the harvest, airships will dust each capital in turn, and the gang will carry off its valuables.
    - - >-
        The only cure is {macguffin}, so the gang has stolen it. The heroes get a light dose in the first scene.
        After that more dust only makes them nap, but in a fortnight they will sleep for good.
      - >-
        Nothing but {macguffin} undoes a full dose, which is why the gang stole it. After a light dose in the
        first scene, the heroes have a fortnight before they sleep for good. Until then, dust only makes them
        nap.
  start:
    - needs: delft
      text: >-
        The heroes walk into a sleeping town, taste the blue dust, and see a runaway tram bearing down on the
        market. Do they go for the tram, or drag the sleepers out of its way? Yawn as you ask.
    - needs: darjeeling
      text: >-
        The heroes come to borrow the cure and find its shrine empty, the monks asleep and blue dust on their
        own sleeves. One of the sleepers is the thief, who will soon wake. How do they find which?
    - needs: delft
      text: >-
        Everyone in Delft has just fallen asleep, the tram driver included, and the heroes have had a mouthful
        of the dust. Who stops the tram, and who runs to put out the stoves?
    - needs: darjeeling
      text: >-
        The heroes have climbed to a monastery to borrow {macguffin}. It is gone, every monk is asleep, and the
        thief is lying among them in disguise. How do they pick out the right sleeper?
  countdown:
    - title: Heavy eyelids
      text:
        - >-
          The heroes nod off in the middle of sentences. Two more towns go quiet. Ask each player what their
          hero does to stay awake.
        - >-
          The heroes have begun to share a dream, with a blue field in it. Ask each player what their hero sees
          in it.
    - title: A country dozes
      text:
        - Luxembourg does not answer the telephone. A Resting roll now needs somebody to stand by with a pin.
        - >-
          A liner comes into port with everyone asleep, and goes on up the high street. A Resting roll now needs
          somebody to stand by with a pin.
    - title: Harvest
      text:
        - needs: quiet
          text: >-
            The forecast is for a strong north wind, all over the hemisphere. {doctor.surname} says that the
            heroes' time is nearly up.
        - needs: burgle
          text: >-
            Two hundred empty furniture vans are parked outside London. {doctor.surname} says that the heroes'
            time is nearly up.
    - title: Asleep on their feet
      text:
        - In the last Encounter, an uncured hero who Blunders dozes until a friend shouts or shakes them.
        - >-
          The heroes can barely stand by the last Encounter. Until cured, anyone who Blunders nods off and must
          be woken by a friend.

  legs:
    - id: delft
      title: The Town That Snored
      place: Delft
      antagonist: duster
      thread: The blue dust and how it travels.
      treasure: The town crier's handbell, which rouses a napping hero from across the street.
      scenes:
        - id: town
          type: hazard
          title: Nobody at the Wheel
          place: The market square
          who: [duster, doctor]
          read_aloud:
            - >-
              The whole town is breathing slowly, in and out. A policeman sleeps with one arm raised. Blue dust
              settles on your lips, and round the corner comes a tram with its driver's head on the lever.
            - >-
              Bicycles lie in rows, with their riders beside them. A blue haze hangs over the square, tasting of
              warm milk, and through it comes a tram whose driver is fast asleep.
          question:
            - What was one of the sleepers in the middle of doing?
            - Who is sleeping in the most awkward place?
          text:
            - >-
              The worst of the dust fell ten minutes ago, so the heroes get only a light dose. The tram is still
              running, and every stove is still lit. The sleepers cannot be woken without the cure but are
              otherwise well. {duster.surname} is going round in a mask, counting them, and slips away to a
              windmill on the ramparts when noticed.
            - >-
              Delft was dusted ten minutes ago, and there is enough left in the air to give the heroes a light
              dose. Nobody can be woken, though nobody is hurt yet: the danger is the tram and the unwatched
              stoves. {duster.surname}, masked, is counting the sleepers and makes for a windmill on the
              ramparts if spotted.
          goal: Save the sleepers from their own town.
          obstacles:
            - name: Stop the tram
              success: It halts an inch from the cheese stall.
              blunder: The cheese breaks your fall.
            - name: Turn off every stove in the street
              success: Nothing burns but the toast.
              blunder: You sit down on a bed, just for a moment.
              group: true
            - name: Spot who is awake
              success: Someone in a nightshirt is counting heads.
              blunder: You are counted, and sandbagged.
          learn:
            - >-
              {doctor.surname} gives the heroes a fortnight before they sleep for good. Only {macguffin} can
              cure them, and it was stolen last month.
            - The dust is pollen. {doctor.surname} says that the flower is in none of the books.
          failure: >-
            The tram wrecks the market and a street catches fire. Nobody is hurt, but the heroes are left singed
            and smelling of cheese.
          onward: >-
            The dust came from a windmill that is turning against the wind, and is now swinging round to face
            Rotterdam.
        - id: mill
          type: fight
          title: Grist to the Mill
          place: A windmill on the ramparts
          who: [duster, doctor]
          read_aloud:
            - >-
              An engine drives the sails like a fan. On the balcony, figures in nightclothes are dragging sacks
              towards the draught, and all of them turn and put a finger to their masks.
            - >-
              The windmill is going backwards, with a motor chugging inside it. On its balcony, people in
              nightclothes and gas masks are untying sacks of blue dust. "Shh," they say.
          question: What is the loudest thing in reach?
          text:
            - >-
              {duster.surname} is using the mill as a fan, and has six sacks left for Rotterdam. {Gang} attack,
              as quietly as they can, when the heroes climb to the balcony. One sack is emptied each round until
              the engine is stopped. A prisoner whose mask is threatened will answer anything. The gang's notes
              (the handout) are nailed up by the telephone.
            - >-
              The mill has been turned into a fan, and {duster.surname} means to blow the last six sacks over
              Rotterdam, one each round until the engine stops. {Gang} defend the balcony as quietly as they
              can. Prisoners talk as soon as anyone touches their masks. A page of notes (the handout) lies
              beside the mill's telephone.
          goal: Stop the mill.
          obstacles:
            - name: Ride a sail to the cap
              success: You throw the brake, and the engine stalls.
              blunder: You go round four times.
              penalty: 1
            - name: Reverse the engine
              success: The draught sucks the gang off its feet.
              blunder: You go up the sack hoist.
          flashpoint: The town's clockwork carillon strikes up, and the gang stops to cover its ears.
          learn:
            - The gang's sacks of dust are cold, and came packed in snow.
            - The gang's chief complains of never sleeping, and carries a pillow everywhere.
          failure: A suburb of Rotterdam has an early night, and the gang gets away.
      cliffhangers:
        - to: harar
          text: >-
            In the loft above you, a forgotten sack bursts. Your knees go, the floor comes up like a pillow, and
            a loose millstone is rolling towards your head.
          then: >-
            {doctor.surname}'s flask of Harar coffee gets them up with a second to spare. Nothing holds off the
            sleep so well, but that was the last of it, and in Harar somebody is buying up the whole crop.
        - to: vienna
          text: >-
            The mill's telephone rings, and a lovely voice fills the room. It says that you are very tired and
            would like a walk. You wake on the tip of a sail, in a row, with one foot out.
          then: >-
            The heroes climb down. The trunk operator says that the call came from a clinic in Vienna. Until its
            hypnotist is stopped, any telephone can do that to them.

    - id: darjeeling
      title: The Morning That Never Came
      place: Darjeeling
      antagonist: duster
      thread: The blue dust and how it travels.
      treasure: A brick of monks' tea, so strong that it can also be used as a brick.
      scenes:
        - id: monastery
          type: puzzle
          title: Late for Prayers
          place: A monastery above the tea gardens
          who: [duster, doctor]
          read_aloud:
            - >-
              The monks who guard {macguffin} have risen at four for six hundred years. It is noon, they are
              lying in rows, and the shrine is empty. You have already breathed the blue dust on the door
              curtain.
            - >-
              No bell has rung at the monastery today. You push through a curtain thick with blue dust, and find
              sixty monks snoring in front of the empty shrine of {macguffin}.
          question:
            - What is still turning, ringing or burning by itself?
            - What is the abbot muttering in his sleep?
          text:
            - >-
              {duster.surname} got in wearing a monk's robe, dusted the monastery and had {macguffin} flown out,
              then unmasked too soon. Being used to the dust, the thief is only napping among the monks, and
              wakes after three Gambles. The curtain has given the heroes a light dose. The monks cannot be
              woken, but some talk in their sleep.
            - >-
              The gang has flown {macguffin} out, but {duster.surname} unmasked too soon and, being used to the
              dust, is only napping among the monks in a borrowed robe. The heroes have three Gambles before the
              thief wakes. They have had a light dose themselves, from the curtain. No monk can be roused,
              though several answer questions in their sleep.
          goal: Find the one sleeper who does not belong.
          obstacles:
            - name: Look at the feet
              success: One pair is in bedsocks.
              blunder: You trip over the abbot.
            - name: Question the cook, who talks in his sleep
              success: He describes a new monk, who asked for cocoa.
              blunder: You get a recipe, and start to dream it.
            - name: Stay awake in the warm
              success: You stand in the water butt, and see one sleeper twitch.
              blunder: You wake with your face in a bowl of tea.
          learn:
            - >-
              {doctor.surname} gives the heroes a fortnight before they sleep for good, unless they get
              {macguffin} back.
            - The dust is pollen. {doctor.surname} says that the flower is in none of the books.
          failure: "{duster.surname} wakes first and has a long start."
          onward: >-
            Found or not, the thief wriggles out of the robe, snatches up a gas mask and bolts downhill for the
            little mountain railway.
        - id: toytrain
          type: chase
          title: The Down Train
          place: The Darjeeling railway
          who: [duster, doctor]
          read_aloud:
            - >-
              A blue engine the size of a pony is running away down the mountain, puffing blue smoke. Every
              village that it passes lies down.
            - >-
              The little mountain engine whistles and sets off with the thief at the controls. Its smoke is
              blue. Along the line, tea pickers are folding up one after another.
          question: What do you grab to ride downhill on?
          text:
            - >-
              {duster.surname} has stolen the engine and is burning spare sacks of dust to cover the escape. The
              smoke puts every village on the line to sleep, and there is a city at the bottom. The track loops
              so much that people on foot or on tea trays can get ahead of it. If caught, {duster.surname}
              drowsily describes the chief. A telegram (the handout) is lying in the cab.
            - >-
              {duster.surname} is escaping on a stolen engine, and stoking it with dust left at the station.
              Each village on the way falls asleep, and the line ends in a city. The track winds so much that
              anyone who goes straight downhill can head the train off. Once caught, the thief sleepily
              describes the chief. Win or lose, the heroes find a telegram (the handout) in the cab.
          goal: Stop the train before it reaches the plains.
          obstacles:
            - name: Cut across the loop
              success: You drop on to the roof of the cab.
              blunder: You arrive in a tea picker's basket.
            - name: Hold your breath through the smoke
              success: You cap the funnel with a kettle.
              blunder: You breathe in, and wake a mile later on the front buffers.
              penalty: 1
            - name: Warn the next village
              success: They are all up the hill when it passes.
              blunder: You yawn in the middle, and they catch it.
          learn:
            - The gang's sacks of dust are cold, and came packed in snow.
            - The gang's chief complains of never sleeping, and carries a pillow everywhere.
          failure: >-
            The engine stops at the edge of the city, and puts a whole bazaar to sleep. {duster.surname} slips
            away.
      cliffhangers:
        - to: harar
          text: >-
            You borrow the little engine to get to the main line, and all shut your eyes, only for a second.
            When you open them the rails go left, and the engine is going straight on.
          then: >-
            It lands in a tea-drying shed. Tea will not be enough: {doctor.surname} says that only Harar coffee
            will keep them going, and in Harar somebody is buying up the whole crop.
        - to: narvik
          text: >-
            At the junction a kindly porter helps you into a carriage. The sheets are turned down. The door has
            no handle on the inside, and the vent begins to breathe blue.
          then: >-
            The heroes kick out the window and drop into a river. The carriage was one of the gang's own, and
            its sheets were marked "Return to the depot, Narvik".

    - id: harar
      title: The Last Cup
      place: Harar
      antagonist: buyer
      thread: What holds off the sleep.
      treasure: A bag of the true Harar bean. One brew counts as a Rest, taken at a run.
      scenes:
        - id: ceremony
          type: social
          title: Three Cups
          place: A courtyard in the old city
          who: [doctor]
          hours: 3
          read_aloud:
            - >-
              The market has not one bean. But behind a blue door a widow is roasting a handful over charcoal,
              and the smell lifts you off your heels. She does not intend to hurry.
            - >-
              There is no coffee in the whole market. Then you smell it, through a blue door: a widow is
              roasting her last handful, one bean at a time, and waves you to a cushion.
          question: What are you so tired that you have started seeing?
          text: >-
            Harar coffee holds off the sleep, and the gang has bought up all of it but this widow's. She will
            share it with guests, and guests stay for three cups. The roasting takes an hour in a warm
            courtyard, and nodding off is an insult. A runner from the gang's coffee buyer interrupts with a
            higher offer, which she enjoys refusing.
          goal: Stay awake and civil until the third cup.
          obstacles:
            - name: Sit through the roasting
              success: The first sip opens your eyes like blinds.
              blunder: You go face down in the popcorn.
              group: true
            - name: Tell her why you need it
              success: She tells you all that she knows about the buyer.
              blunder: You tell her your dream instead.
            - name: See off the buyer's runner
              success: She enjoys that very much.
              blunder: You upset the pot.
          learn:
            - The coffee buyer, {buyer}, acts for {insomniac}, whose name is on half the world's mattresses.
            - The other growers were paid with cheques that have bounced.
          failure: She gives them one cup for the road, and her opinion.
          onward: The rest of the crop is stacked outside the walls, to be burned tonight.
          summary: A widow in Harar gives the heroes three cups of the only coffee that the gang has not bought.
        - id: bonfire
          type: fight
          title: The Great Roast
          place: Outside the Shoa Gate
          who: [buyer, doctor]
          read_aloud:
            - >-
              A hill of coffee sacks stands in the dusk. Someone is running round it very fast with a torch, and
              the town's hyenas have sat down to watch.
            - >-
              All the coffee in the province has been heaped outside the gate. A thin figure with a torch is
              darting round the pile, watched by a ring of hyenas.
          question: What is the smell of so much coffee doing to you?
          text: >-
            {buyer.surname} has orders to burn anything that could keep people awake, and carries a list of
            expenses (the handout). {Gang} attack when the heroes come near the sacks. The fire is lit at the
            end of the second round, and spreads unless beaten out. Kept from coffee, the buyer slows to a crawl
            and misses a round. The growers, who were paid with bad cheques, are watching and will join in if
            asked.
          goal: Save the crop.
          obstacles:
            - name: Swap the buyer's coffee for cocoa
              success: "{buyer.surname} runs down like a gramophone."
              blunder: You drink it yourself.
            - name: Slit the bottom sack
              success: The minions go down on a million beans.
              blunder: So do you.
          flashpoint: The man who feeds the hyenas whistles, and they all trot into the fight.
          learn:
            - The gang has been ordering reindeer boots and lamp oil.
            - The chief's letters come with Norwegian stamps and frost damage.
          failure: >-
            Half the crop burns, and the fumes keep the province awake for a week. The list of expenses blows
            clear.
      cliffhangers:
        - to: vienna
          text: >-
            Among the sacks is a gramophone record marked "Play me". Somebody does. You come to on the edge of
            the city wall, hand in hand. A voice is counting to three, and has got to two.
          then: >-
            A hyena's laugh breaks the spell. The voice has left something in their heads that only the speaker
            can take out, and the label names a hypnotist's clinic in Vienna.
        - to: spitsbergen
          text: >-
            You are leaving Harar on a mule cart when an aeroplane drones over, trailing blue. The mules fold
            up, the traces snap, and the cart rolls on towards the escarpment with you in it.
          then: >-
            A heap of coffee husks breaks the fall. The pilot has dusted himself too, and come down in a thorn
            tree. He has snowshoes under his seat, and a chart that shows his way home to Spitsbergen.

    - id: vienna
      title: The Rest Cure
      place: Vienna
      antagonist: hypnotist
      thread: The chief's case history.
      treasure: The hypnotist's watch, good for putting one minion under in each Encounter.
      scenes:
        - id: waiting
          type: hazard
          title: The Waiting Room
          place: A clinic in the Berggasse
          who: [doctor]
          hours: 3
          read_aloud:
            - >-
              The carpet is ankle deep. There is a fire, a slow clock, a tank of slow fish, and the softest
              sofas that you have ever seen. The receptionist says that it will only be a few minutes.
            - >-
              A fire murmurs, a clock ticks, and a fish goes slowly by in a tank. "Do take a seat," says the
              receptionist. The sofa looks as if it would close over your head.
          question: What is the most boring thing on the table?
          text: >-
            The waiting room is built to put visitors to sleep, and the heroes are halfway there already. The
            receptionist will keep them there for as long as it takes. The register of patients is on her desk,
            and she leaves it only for a really interesting case. Describe everything slowly and softly.
          goal: Get at the register without sitting down.
          obstacles:
            - name: Keep each other awake
              success: You hit on a quarrel that does the job.
              blunder: You wake in pyjamas.
              group: true
            - name: Fake an interesting complex
              success: The receptionist runs to fetch the staff.
              blunder: It turns out that you have it.
            - name: Read the register upside down
              success: You get the name and most of the symptoms.
              blunder: The lines swim, and your head hits the desk.
          learn:
            - Patient No. 1 in the clinic's register is the gang's chief, the mattress millionaire {insomniac}.
            - The hypnotist has never been able to put that patient under.
          failure: They are carried in to the consultation, and wake just inside the door.
          onward: The hypnotist {hypnotist} keeps the chief's full file in the consulting room.
          summary: The heroes survive the softest waiting room in Vienna.
        - id: couch
          type: fight
          title: You Are Getting Sleepy
          place: The consulting room
          who: [hypnotist, doctor]
          read_aloud:
            - >-
              Spirals turn on every wall. The floor seems to be a meadow, the orderlies seem to be sheep, and a
              lovely voice suggests that you count them.
            - >-
              The door shuts softly and the spirals on the walls begin to turn. Grass is growing out of the
              carpet. "Just count the orderlies," says a beautiful voice, as they come over a stile.
          question: What from your own dreams has got into the room?
          text: >-
            {hypnotist.surname} has treated the chief for years, and has been asked to finish the heroes off.
            The trance begins as they enter, and {gang} close in, with orderlies' coats over their nightclothes.
            The heroes are half dreaming, so let them do impossible things as long as they describe them. The
            chief's file is in the desk, and its last page is the handout.
          goal: Break the spell and take the file.
          obstacles:
            - name: Hold up a mirror
              success: "{hypnotist.surname} goes glassy, and undoes every suggestion."
              blunder: You catch your own eye.
            - name: Dream something useful
              success: You have it, until someone points out that you cannot.
              blunder: You dream that you are falling, and are.
          flashpoint: The professor from upstairs comes down to complain, and starts interpreting.
          learn:
            - The chief has moved north, to where the night is four months long.
            - The chief never lets the cure out of reach.
          failure: >-
            The heroes come round on the couch, clucking. The file is gone, but its last page has slipped under
            a cushion.
      cliffhangers:
        - to: narvik
          text: >-
            The couch tips up. You slide down a chute into a row of bunks, straps snap over you, and a whistle
            blows. You are in a railway carriage, and it is moving.
          then: >-
            The heroes wriggle out at a water stop. The rest of the train is empty sacks going back for more,
            and the waybills say Narvik.
        - to: spitsbergen
          text: >-
            A hidden gramophone clicks on, and {hypnotist.surname}'s voice gives one last order.
            {doctor.surname} turns, blank-eyed, and walks out of the window and along the tram wires.
          then: >-
            The heroes drag a mattress underneath just as the doctor falls. Still in a trance, {doctor.surname}
            recites the address to which the voice said to walk: the Winter Garden, Spitsbergen.

    - id: narvik
      title: The Night Train
      place: Narvik
      antagonist: conductor
      thread: The trains and boats that supply the gang.
      treasure: The conductor's pass key, which fits every lock that the gang owns.
      scenes:
        - id: herd
          type: social
          title: Nine Hundred Sleeping Reindeer
          place: A Sámi camp beside the line
          who: [doctor]
          hours: 3
          read_aloud:
            - >-
              Green light ripples over the snow. What you took for boulders are reindeer, snoring. Their owner
              has been writing to the railway about it for a month, and has kept copies.
            - >-
              Under the northern lights, nine hundred reindeer lie snoring in the snow. A woman comes out of her
              tent with a thick file and asks whether you are from the railway.
          question: What shapes do your tired eyes see in the northern lights?
          text: >-
            Dust leaks from the gang's night train, and has put all but two of this herder's reindeer to sleep.
            She has logged every train for a month and been ignored by the railway. She knows the bend where it
            slows to a walk. Her price is a promise that her herd will be woken first, and help in turning the
            animals over so that they do not freeze.
          goal: Get her help to board the train.
          obstacles:
            - name: Help turn the herd over before it freezes
              success: She harnesses the two that are awake.
              blunder: You lie down with them.
            - name: Read her file
              success: You see the pattern in the timetable.
              blunder: It is very long, and the tent is warm.
            - name: Ski behind a reindeer
              success: You come alongside the track at the right speed.
              blunder: It turns round to look at you.
              penalty: 1
          learn:
            - The train is chartered by the mattress millionaire {insomniac}, and loads at Narvik from a boat.
            - The sacks come off the boat packed in snow.
          failure: She points out the bend, but leaves them to wade to it through the snow.
          onward: The gang's train climbs inland from Narvik at midnight, loaded with sacks of dust.
          summary: >-
            A Sámi herder, whose herd is asleep, shows the heroes where the gang's train slows down.
        - id: sleeper
          type: fight
          title: All Berths Taken
          place: The night train
          who: [conductor, doctor]
          read_aloud:
            - >-
              Blue night lights, polished wood, a gentle rocking. In every berth lies a sack with its head on
              the pillow. Somebody behind you murmurs, "Tickets."
            - >-
              The sleeping car is warm and dim, and every berth is taken by a sack in a nightcap. You never hear
              the conductor until a voice at your ear says, "Tickets, please."
          question: What has been left outside a door to be cleaned?
          text: >-
            {conductor.surname} is taking sacks of dust inland for the next trials, tucked into berths like
            passengers. The conductor is all courtesy until the heroes fail to show tickets, and then rings for
            {gang}. The dust is precious, so the gang takes care not to burst a sack. The line crosses a high
            bridge over the fjord in the third round. A notice (the handout) hangs in the corridor.
          goal: Send the cargo into the fjord.
          obstacles:
            - name: Tip the sacks out of the windows
              success: They roll down into the fjord, and the cod have an early night.
              blunder: You go out with one, and hang by the sheet.
              penalty: 1
            - name: Demand the complaints book
              success: "{conductor.surname} has to go and get it."
              blunder: You are made up into a lower berth.
          flashpoint: The driver has dropped off, and nobody is slowing down for the bends.
          learn:
            - These sacks are only samples. The main crop is all under one glass roof.
            - The boat that meets this train comes from Spitsbergen.
          failure: The heroes are locked in the sleeping car, and the cargo is moved to the front of the train.
      cliffhangers:
        - to: spitsbergen
          direct: true
          text: >-
            The sleeping car comes uncoupled, with you in it. It runs backwards all the way down to Narvik, out
            along the ore pier, and does not stop where the pier does. There is a long, restful moment.
          then: >-
            The sleeping car floats, being mostly mattress. The gang's supply boat takes it in tow without
            looking inside, and hauls the heroes home with it to Spitsbergen.

    - id: spitsbergen
      title: The Land of Nod
      place: Spitsbergen
      antagonist: insomniac
      thread:
        - Whether any seeds of the blue poppy got away.
        - Who else would pay for a sack of blue dust.
      treasure:
        - The finest mattresses in the world, one each, and a week to try them.
        - A gold alarm clock each from the grateful towns, guaranteed never to go off.
      scenes:
        - id: poppies
          type: hazard
          title: The Blue Field
          place: The Winter Garden
          who: [doctor]
          needs: via-poppies
          hours: 3
          read_aloud:
            - >-
              In the polar night stands a mile of lighted glass. Inside it is June, and blue poppies nod all the
              way to the far door.
            - >-
              You come in from forty below to warm air, sun lamps and a mile of blue poppies. A polar bear has
              got this far, and is lying on its back.
          question:
            - Who do you seem to see, beckoning you to lie down?
            - What is the last thing keeping you awake?
          text:
            - >-
              The heroes' way to the chief lies through the hothouse, and they are almost asleep already. Masks
              help little so near the flowers. The gardeners have knocked off for the day, so the danger is
              simply lying down. Getting across on their feet earns a free round in the last scene.
            - >-
              The hothouse lies between the heroes and the chief, and down among the flowers the pollen is too
              thick for masks to do much good. Nobody is on guard, because no intruder has ever got across. The
              whole danger is the wish to lie down. Heroes who stay on their feet earn a free round in the last
              scene.
          goal: Cross the field.
          obstacles:
            - name: Sing something rowdy
              success: You march through, out of tune.
              blunder: It turns into a lullaby.
              group: true
            - name: Go along the hot pipes
              success: You could not sleep if you tried.
              blunder: You drop into the flowers and must be dragged.
            - name: Step over a sleeping polar bear
              success: It only smacks its lips.
              blunder: It takes you for a hot-water bottle.
          learn:
            - Orders on the door say that the dust goes out tonight, and that the chief keeps {macguffin}.
            - Round one cracked pane, the poppies have died at the first touch of frost.
          failure: >-
            The heroes are wheeled in on a trolley, with one eye open between them, and stagger off it in front
            of the chief.
          onward:
            - needs: quiet
              text: A padded stair leads up to the bedroom under the dome.
            - needs: burgle
              text: Beyond the field, airships are being loaded.
          summary: The heroes stagger through a mile of poppies under glass, singing to stay awake.
        - id: dormitory
          type: hazard
          title: The Day Shift
          place: The Winter Garden's dormitory
          who: [doctor]
          needs: via-dormitory
          hours: 3
          read_aloud:
            - >-
              The back door opens on two hundred beds, and nearly all are full. It is warm and dim, and the
              breathing is like the sea. There are just enough empty ones for you, with the corners turned down.
            - >-
              You have broken into a dormitory. On every side the gang is breathing slowly in the warm dark, and
              the far door is a long way off. Several of the beds are free.
          question: What do {gang} take to bed with them?
          text:
            - >-
              The day shift is asleep, and the only way on is down the middle of the room. The floor creaks, and
              the heroes are so tired that the empty beds are more dangerous than the full ones. A matron comes
              round with a lamp, and anyone who is standing up will be seen. Getting through quietly earns a
              free round in the last scene.
            - >-
              The heroes must walk the length of a creaking floor between the sleeping day shift. Their worst
              enemy is the sight of an empty bed. The matron makes her round with a lamp, and will notice anyone
              who is not lying down. A silent crossing earns a free round in the last scene.
          goal: Cross the room without waking them or joining them.
          obstacles:
            - name: Tiptoe
              success: Not a board speaks.
              blunder: You kick a chamber pot the whole length of the room.
              group: true
            - name: Lie down until the matron passes
              success: You get up again, which is the bravest thing you ever did.
              blunder: Your friends have to tip the bed over.
              penalty: 1
            - name: Collect the gas masks
              success: Without them, the day shift dare not come after you.
              blunder: One of them is still being worn.
          learn:
            - Orders on the wall say that the dust goes out tonight, and that the chief keeps {macguffin}.
            - "Frost would kill the whole crop: a notice on every door says so."
          failure: >-
            The heroes wake up strapped to trolleys, on their way to the chief. They wriggle free as they
            arrive.
          onward:
            - needs: quiet
              text: Beyond the dormitory a quilted door is marked "Chief. Silence."
            - needs: burgle
              text: Beyond the dormitory, engines are being run up in the airship shed.
          summary: The heroes creep through the gang's dormitory, past some terribly inviting beds.
        - id: bedroom
          type: fight
          title: Lights Out
          place: The bedroom under the dome
          who: [insomniac, doctor]
          needs: quiet
          read_aloud:
            - >-
              The bed is the size of a tennis court, on a gallery above a mile of poppies. {insomniac.surname}
              sits up in the middle, with {macguffin} on the night table, and pulls a cord. Great fans begin to
              turn.
            - >-
              Under a glass dome, high above the poppies, {insomniac.surname} glares at you from an enormous
              bed. {Macguffin} is on the night table. "Must you breathe so loudly?" says the millionaire, and
              pulls a cord, and great fans begin to turn.
          question: What noise of the world would you miss most?
          text:
            - >-
              {insomniac.surname} has started the fans, which in three rounds will lift the pollen up a chimney
              into the north wind. {Gang} come out from under the bed. Using {macguffin} cures the heroes at
              once and gives each a bonus die for a round, but a Blunder while holding it damages it. The fans
              cannot be stopped, but breaking the glass lets in the frost, which kills the crop.
            - >-
              The fans cannot be stopped, and in three rounds will blow the pollen up a chimney and out on the
              north wind. {insomniac.surname} calls {gang} from under the bed to hold the heroes off.
              {Macguffin} cures every hero at once, with a bonus die each for a round; whoever Blunders while
              holding it damages it. Broken glass lets in the frost, and frozen poppies give no pollen.
          goal: Get {macguffin} and spoil the crop.
          obstacles:
            - name: Bounce to the night table
              success: You use the cure, and all of you are wide awake.
              blunder: You are lost under the eiderdown.
              penalty: 1
            - name: Smash the dome
              success: Frost runs across the poppies like spilt ink.
              blunder: Your missile bounces off the frame, and comes back.
          flashpoint: A polar bear wanders in, looking for somewhere to lie down.
          learn:
            - >-
              Notices on the glass warn that frost kills the poppies. Another promises the staff a long sleep
              too; pointing that out makes two minions desert.
          failure: >-
            The pollen goes out on the wind, and the world nods off. The heroes are cured in the scuffle, but
            thrown out without {macguffin}.
          final: true
        - id: hangar
          type: fight
          title: The Night Shift
          place: The airship shed
          who: [insomniac, doctor]
          needs: burgle
          read_aloud:
            - >-
              Six black airships hang over heaps of empty sacks. On the gangway of the first stands
              {insomniac.surname}, in a dressing gown, with {macguffin} under one arm. "First stop, London."
            - >-
              Six black airships are warming their engines, with dust hoppers full and holds empty.
              {insomniac.surname} is going up the first gangway in slippers, carrying {macguffin}.
          question: What is on the gang's list of things to steal, chalked on the wall?
          text:
            - >-
              The fleet casts off in three rounds, and {insomniac.surname} sets {gang} on the heroes. Using
              {macguffin} cures the heroes at once and gives each a bonus die for a round, but a Blunder while
              holding it damages it. They can stop the raid by dusting the pilots, who have no masks on yet, by
              jamming the shed doors, or by beating {insomniac.surname}.
            - >-
              {Gang} attack on {insomniac.surname}'s order, and the airships leave after three rounds.
              {Macguffin} cures every hero at once, with a bonus die each for a round; whoever Blunders while
              holding it damages it. The raid is off if the pilots, who are not yet masked, get a dose of their
              own dust, or the shed doors are jammed, or {insomniac.surname} is beaten.
          goal: Ground the fleet and get {macguffin}.
          obstacles:
            - name: Open a dust hopper indoors
              success: The pilots lie down in a row.
              blunder: You were standing beneath it.
            - name: Tackle {insomniac.surname} on the gangway
              success: The cure is yours, and the fog lifts from your brain.
              blunder: You get an armful of dressing gown.
              penalty: 1
          flashpoint: A skylight gives way, and a blizzard sets the airships swinging.
          learn:
            - The pilots will not leave unless {insomniac.surname} gives the order.
          failure: >-
            The fleet sails for London. The heroes are cured in the scuffle, but {macguffin} goes with
            {insomniac.surname}.
          final: true

  stopovers:
    - id: pilot
      type: hazard
      title: Who Is Driving?
      place: A mountain road, on the way
      who: [doctor]
      read_aloud: >-
        You wake from a lovely dream. So does everyone else in the car, including the one behind the wheel.
      question: What were you dreaming?
      text: >-
        {Gang} have put dust in the heater of the heroes' hired car, and everyone has slept through the only
        straight half mile of the pass. There are nine bends to go. The brakes work, but whoever is driving nods
        off between Gambles. One of the gang is following on a motorcycle, to report the crash.
      goal: Get to the bottom of the pass.
      obstacles:
        - name: Take the next bend
          success: Two wheels are enough.
          blunder: You take the short way, through a barn.
          penalty: 1
        - name: Keep the driver awake
          success: The slapping becomes a rhythm.
          blunder: You all yawn together.
          group: true
        - name: Stuff up the heater
          success: A sock does it.
          blunder: You get a faceful.
      learn:
        - The heroes' naps are getting longer. Only {macguffin} will stop them.
        - Cold air clears the head for a few minutes.
      failure: They sleep for a day in a haystack, with the car.
    - id: inn
      type: social
      title: The Best Beds in the Country
      place: An inn, on the way
      who: [doctor]
      read_aloud: >-
        There is no bus until dawn. The landlady has aired the feather beds, there is a dumpling stew, and a
        kind gentleman has paid for everything.
      question: Which comfort is hardest to refuse?
      text: >-
        One of {gang} has paid for the heroes' stay, hoping that a feather bed will hold them for days. The
        landlady is innocent, proud of her house and easily hurt. The heroes must sit up all night without
        offending her. The gang's man, her "kind gentleman", is hiding in the pantry to see it work.
      goal: Last until the bus comes without lying down.
      obstacles:
        - name: Start a dance
          success: The village keeps you up until the bus comes.
          blunder: It is a slow waltz.
        - name: Ask about the kind gentleman
          success: He is in the pantry, in pyjamas.
          blunder: She tells you over hot milk.
        - name: Refuse the dumplings
          success: She wraps them up for the road.
          blunder: You have three, to be polite.
      learn:
        - The gang knows that the heroes have had a dose, and hopes to delay them until it takes hold.
        - The mattresses are all of one make, and were a gift from the maker, {insomniac}.
      failure: "{doctor.surname} gets them up with a hatpin, a day late."

  endings:
    - title: Rise and shine
      text:
        - >-
          *If they win the cure and stop the scheme.* The heroes take {macguffin} from town to town, and are
          cursed by thousands who were having a nice dream. {insomniac.surname} gets a quiet cell.
        - >-
          *If they win the cure and stop the scheme.* The sleepers wake and ask what time it is. In the prison
          van, over cobbles, {insomniac.surname} drops off like a baby.
    - title: A lie-in
      text:
        - >-
          *If they stop the scheme but the cure is damaged.* The danger is over, but what is left of the cure
          works slowly. Waking everyone takes until spring, and they are all the better for it.
        - >-
          *If they stop the scheme but the cure is damaged.* What is left of the cure can wake only one village
          at a time. The last sleeper gets up in April, and asks for five more minutes.
    - title: Sweet dreams
      text:
        - needs: quiet
          text: >-
            *If the scheme goes ahead.* Grass grows in the streets. Far to the north one light burns, where
            {insomniac.surname} complains of being kept awake by the snoring.
        - needs: burgle
          text: >-
            *If the scheme goes ahead.* The capitals sleep on in empty rooms. {insomniac.surname} lies on the
            world's gold, and finds it lumpy.
        - needs: quiet
          text: >-
            *If the scheme goes ahead.* The trains stop and the world lies down. {insomniac.surname} listens to
            the silence, and notices a tap dripping.
        - needs: burgle
          text: >-
            *If the scheme goes ahead.* London, Paris and Berlin are stripped to the wallpaper.
            {insomniac.surname} has it all carried to the bedroom, and feels no better.

  stakes:
    - stake: A friend of {name}'s lies asleep in the first of the three towns, halfway through writing a letter.
      moment: >-
        Just before {finale}, {name} dozes and hears that friend's voice, saying "Get up!" It is worth a bonus
        die on {their} first Gamble.
    - needs: ['!dog', '!robot']
      stake: "{name} has been sleeping badly all month, and it is finally of use."
      moment: In {finale}, a puff of dust sets the other heroes yawning. {name} gets one extra turn meanwhile.
    - needs: '!robot'
      stake: "{name} lately slept through a friend's wedding, and has not been allowed to forget."
      moment: >-
        In {middle}, {name} wakes from a doze just as the gang creeps up, and the heroes get a free round.
    - needs: ['!dog', '!robot']
      stake: "{name} has lately been accused of snoring, and hotly denies it."
      moment: >-
        In {middle} or {finale}, {name} drops off and snores. The noise wakes every napping hero and routs one
        minion.
    - needs: '!robot'
      stake: Doctor {doctor} pulled {name} through a fever last year, and would take no fee.
      moment: >-
        Just before {finale}, {doctor.surname} collapses. {name} knows which bottle in the bag will get the
        doctor up again.
    - needs: '!robot'
      stake: "{name} has lately taken to sleepwalking, and has woken in some odd places."
      moment: >-
        Once, in {middle} or just before {finale}, {name} can sleepwalk through a danger without a Gamble.
    - needs: '!robot'
      stake: "{name} has had the same bad dream all week, and would do anything not to stay in it."
      moment: >-
        In {finale}, the first time that {name} goes under, the dream drives {them} straight up again with a
        Blammo! Die.
    - needs: '!dog'
      stake: "{name} has one long story that nobody has ever heard to the end."
      moment: >-
        In {finale}, {name} can tell the villain that story. It is so dull that {name} has a bonus die against
        the villain for as long as it goes on.
    - needs: dog
      weight: 50
      stake: "{name} normally sleeps eighteen hours a day, and is making a great sacrifice."
      moment: In {finale}, one bark from {name} wakes any friend who has dropped off, without costing a turn.
    - needs: robot
      weight: 50
      stake: Nobody knows what blue dust does to machinery, and {name} is curious about dreams.
      moment: >-
        The dust gets into {name}'s works too, but slowly. {name} can carry the whole party the final yards into
        {finale}.

  handouts:
    - id: delft-note
      kind: note
      title: Notes on a trial
      scene: mill
      text:
        - Results of trial three. Twelve sacks, light breeze. All down in six minutes. Delft next.
        - - needs: quiet
            text: >-
              Chief listened by telephone for an hour and wept. Asks if anything can be done about the birds.
          - needs: burgle
            text: >-
              Tried the bank, the museum and the mayor's spoons. Two men can do a street in an hour, with a
              barrow.
        - The remedy is safe with the Chief, who likes to look at it.
      clue:
        - needs: quiet
          text: The chief wants silence for its own sake, and keeps the cure.
        - needs: burgle
          text: The gang is practising burglary on a grand scale, and its chief keeps the cure.
    - id: darjeeling-telegram
      kind: telegram
      title: A wire to the hills
      scene: toytrain
      heading: TO OUR AGENT DARJEELING
      text:
        - SEND REMEDY TO ME BY AIR STOP THEN NOBODY CAN WAKE THEM STOP
        - - needs: quiet
            text: CAN STILL HEAR A DOG SOMEWHERE STOP WE SHALL HAVE TO DO EVERYWHERE STOP
          - needs: burgle
            text: LEAVE THE CANDLESTICKS STOP BIGGER JOB COMING STOP GET STREET PLAN OF LONDON STOP
      signed: CHIEF
      clue:
        - needs: quiet
          text: The cure has gone to the chief, who means to silence the whole world.
        - needs: burgle
          text: The cure has gone to the chief, who means to rob London.
    - id: harar-ledger
      kind: ledger
      title: The buyer's expenses
      scene: bonfire
      heading: For the month
      rows:
        - [Item, Amount, Purpose]
        - ["Coffee, all", "£90,000", To burn]
        - - - needs: quiet
              text: Cockerels, all
            - needs: burgle
              text: Sacks marked "Laundry"
          - - needs: quiet
              text: £4,000
            - needs: burgle
              text: £500
          - - needs: quiet
              text: To be sent somewhere else
            - needs: burgle
              text: For the Bank of England
        - [Sun lamps, "£3,000", "For the Chief's flowers, until the sun is back in March"]
      clue: The gang grows its flowers where the sun does not rise all winter.
    - id: vienna-letter
      kind: letter
      title: A page of case notes
      scene: couch
      heading: Patient No. 1
      text:
        - >-
          Nineteenth year. Has tried hops, hammocks and the works of Hegel. Writes that the one thing that could
          wake the world is now always within reach.
        - - needs: quiet
            text: Now believes that the trouble is other people, all of them.
          - needs: burgle
            text: Now believes that sleepers are thieves, and that it is only fair to take something back.
        - Nearly went off once, when I described my holiday.
      clue: The chief keeps the cure close by, and a dull story is a weapon.
    - id: narvik-notice
      kind: notice
      title: Notice to staff
      scene: sleeper
      heading: WINTER GARDEN LINE
      text:
        - Slippers must be worn beyond the jetty. The glass is thin and the crop cannot stand frost.
        - - needs: quiet
            text: When the fans are started, staff will be issued with a pillow and thanked for their service.
          - needs: burgle
            text: >-
              When the airships are loaded, staff will be issued with a jemmy and a list of good addresses.
      clue: Frost kills the poppies, and there is only glass to keep it out.
