- id: last-egg
  name: The Last Egg
  icon: dinosaur-egg
  text: A museum's fossil egg is warm, and must be carried home before it hatches.
  title:
    - The Last Egg
    - This Side Up
    - Keep in a Warm Place

  details:
    macguffin:
      - id: flier
        text: the pterodactyl egg
        about: Speckled, the size of a rugby ball and lighter than it looks. It leans towards open windows.
        mother: a shadow with wings as wide as a tennis court
        herd: flock
      - id: horned
        text: the triceratops egg
        about: Pebbled, green and as heavy as a full coal scuttle. It butts whoever holds it, affectionately.
        mother: three horns and a frill like a barn door
        herd: herd
      - id: tall
        text: the brontosaurus egg
        about: A perfect grey globe that just fits a hatbox. It hums along with engines.
        mother: a neck that goes up, and up, and up
        herd: herd
    gang:
      - the Beaters
      - the Bring-'Em-Back Boys
      - the Tally-Ho Club
    scheme:
      - id: trophy
        tags: trophy, animal-harm
        text: Use the hatchling as bait, and shoot its mother.
      - id: circus
        tags: circus
        text: >-
          Be the first thing that the hatchling sees, and lead its whole {macguffin.herd} into show business.
    twist:
      - id: twins
        tags: twins
        text: There are two babies in the egg.
        sign: The egg knocks in two places at once.
        proof: With a strong light behind it, the egg shows what seem to be two tails.
        turn: >-
          Soon after the first hatchling, a second climbs out of the shell, scrambles all the way to
          {hunter.surname} and bites. That counts as a Success. From then on it goes wherever its twin goes.
      - id: fraud
        tags: fraud
        text: >-
          {hunter.surname} has never shot an animal: every trophy was bought. {keeper.surname} was the hunter's
          gun-bearer, long before the egg was found, and is ashamed to say so.
        sign: "{keeper.surname} can tell the gang's hunting calls apart, and will not say how."
        proof: >-
          One of the gang drops an old photograph of {hunter.surname} with a dead lion. The lion has a price
          ticket. The gun-bearer is a young {keeper.surname}.
        turn: >-
          {keeper.surname} calls out that every trophy came from Gamage's, by post. If the heroes join in the
          mockery, {hunter.surname} rolls two dice fewer from then on.
      - id: tracker
        tags: tracker
        text: >-
          The museum's kindly director, {director}, is in the hunter's pay, and has hidden a tiny wireless
          transmitter in a cosy for the egg.
        sign: >-
          {keeper.surname} has put the egg in a quilted cosy, a present from the museum's director, {director}.
          The cosy is oddly heavy at one corner.
        proof: The gang carries a direction finder. Its needle follows the egg cosy.
        turn: >-
          The beaters trust their direction finder more than their eyes. Wherever the heroes throw the cosy, or
          have left it, half the minions charge off after it.
    approach:
      - id: ledge
        text: by the ledge
        tags: via-ledge
      - id: cavern
        text: through the cave
        tags: via-cavern

  cast:
    - id: hunter
      role: The celebrated hunter
      icon: blunderbuss
      tier: villain
      appearance:
        - Every garment used to be something else's. Stands with one foot on the nearest object.
        - Sun-cured and enormous, with a monocle ruled like a gunsight. Measures people for plaques.
      wants:
        - needs: trophy
          text: the one head that no other hunter has.
        - needs: circus
          text: top billing in every capital, for ever.
      secret:
        - Must stop and pose if anyone produces a camera.
        - Is violently allergic to feathers.
      quote:
        - I adore animals. I have hundreds.
        - Extinct? Not until I say so.
      move:
        - The elephant gun removes whatever you were standing on.
        - A weighted net wraps you like a ham.
    - id: keeper
      role: The keeper of fossils
      icon: fossil
      appearance:
        - Dusty, stooped and festooned with hot-water bottles. Talks to the egg in a special voice.
        - Wears a thermometer where others wear a flower, and has not slept since Tuesday.
      wants:
        - the egg to hatch among its own kind.
        - to see a dinosaur alive, once, and then tell nobody.
      secret:
        - Has already chosen a name for the hatchling, and will find it hard to say goodbye.
        - Knows everything about animals except what to do when they move.
      quote:
        - Ninety-nine degrees, please, and no bad language.
        - According to the textbooks it can't do that.
      offers: a good guess at what any beast will do next, worth a bonus die.
    - id: nester
      role: The egg thief
      icon: nest-eggs
      appearance:
        - Thin as a heron, with a padded hat for carrying things in. Walks on tiptoe from habit.
        - Scarred all over by beaks. Cups both hands when startled.
      wants:
        - to steal the biggest egg in the history of the trade.
        - to deliver the egg, and be paid by its weight.
      secret:
        - Could not bear to see an egg broken, and will dive to save it.
        - Has never seen an egg hatch, and would like to.
      quote:
        - Gently, gently. Give it to someone who knows how.
        - What a beauty. I'll just take the weight off you.
      move:
        - A long-handled net comes down over your head.
        - A blown ostrich egg, full of pepper, bursts on your chin.
    - id: chef
      role: The society chef
      icon: chef-toque
      tier: lieutenant
      appearance:
        - A yard of white hat and a bandolier of spoons. Pinches things to see if they are done.
        - Scarlet from the ovens, with a ladle worn like a sabre. Sniffs at everyone who comes in.
      wants: to cook the egg, whatever the orders say.
      secret: Cannot let a sauce burn, even in mid-fight.
      quote:
        - Three hours, I think, and a great deal of toast.
        - Science? Science has never given anybody lunch.
      move: A copper pan rings on your skull.
      needs: madeira
    - id: stuffer
      role: The taxidermist
      icon: sewing-needle
      tier: lieutenant
      appearance:
        - Stands so still that people hang coats on {stuffer.them}. Keeps glass eyes in a sweet bag.
        - Smells of camphor, and has a curved needle through one lapel. Looks at your seams.
      wants: a look at a real dinosaur, so as to stuff one properly.
      secret: Is terrified of any live animal larger than a cat.
      quote:
        - Hold that expression. Hold it for ever.
        - You would keep beautifully.
      move: A stuffed bear on castors runs you down.
      needs: orleans
    - id: skipper
      role: The river trapper
      icon: paddle-steamer
      tier: lieutenant
      appearance:
        - Mosquito net worn like a bridal veil, and eight fingers. Whistles bird calls while thinking.
        - Small, muddy and patient, hung all over with loops of string.
      wants: to be paid, and take a flat in a cold country.
      secret: Has set so many traps here as to have forgotten some.
      quote:
        - Take one more step. No, a bit to the left.
        - I shouldn't lean on that. Or that.
      move: A bent sapling hoists you by the heel.
      needs: manaus
    - id: director
      role: The museum's director
      icon: greek-temple
      offstage: true
      needs: tracker

  minions:
    name: Beater
    icon: cork-hat
    tier: minion
    move: You are netted and slung from a pole.
    stories:
      - appearance: Khaki shorts, a net and a saucepan to bang.
        wants: the egg, unbroken, and a tip.
        secret: Runs from any convincing roar.
        quote: View halloo! There goes the egg!
      - appearance: Puttees, a butterfly net of alarming size and a sprig of camouflage.
        wants: to be carrying something lighter.
        secret: Freezes if told "There's something behind you."
        quote: Shoo! Shoo into the net!
  breaks: when something bigger than them roars back.

  premise:
    - >-
      {Macguffin} has been a museum doorstop for years, and last week it knocked. Its keeper, {keeper}, means to
      take it home before it hatches, if anyone can find out where home is.
    - >-
      {keeper}, a museum's keeper of fossils, has found that {macguffin} is alive. It must be kept warm and
      taken home, wherever that is, and the heroes have been asked to help carry it.
  truth:
    - - >-
        Twenty years ago the hunter {hunter} got lost in fog beyond Roraima, and blundered on to a table
        mountain where dinosaurs still live. {hunter.They} came down with a fever, one egg and no idea of the
        way, and later lost the egg at cards.
      - >-
        On a table mountain beyond Roraima, the dinosaurs never died out. The hunter {hunter} strayed up it in a
        fog twenty years ago, stole an egg, lost the egg at cards, and has never found the way back.
    - - The egg lay dormant, as a museum doorstop, until the heating was mended.
      - The egg slept as a doorstop in a cold museum until a radiator was put in.
    - - needs: trophy
        text: >-
          A hatchling's cry will bring its mother out of the clouds, and {hunter.surname} has a space for the
          beast's head over the fireplace.
      - needs: circus
        text: >-
          A hatchling obeys the first face that it sees, and the {macguffin.herd} follows its young.
          {hunter.surname} means to be that face, and to lead them all into cages.
      - needs: trophy
        text: "{hunter.surname} wants to shoot the mother, and knows that her hatchling's cry will bring her."
      - needs: circus
        text: >-
          {hunter.surname} plans to be the first face that the hatchling sees. It will then follow the hunter
          anywhere, and its {macguffin.herd} will follow it into a circus.
    - - So {gang} are to seize the egg or follow it home, and then signal to the hunter's airship.
      - "{Gang} must steal the egg or trail it home. The hunter waits for their signal, with an airship."
  start:
    - needs: london
      text: >-
        It is night at the museum, and the heroes have just heard the egg knock, when something stirs among the
        exhibits. Hand the players a real egg or a ball, and ask who picks it up.
    - needs: vienna
      text: >-
        The egg has been sent to auction by mistake, and the heroes arrive to hear a stranger bid fifty
        schillings. They have only nine in Austrian money. What do they do?
    - needs: london
      text: >-
        The museum is locked for the night, the egg is knocking, and the heroes are not alone. Put a ball or a
        hard-boiled egg on the table. Who will carry it?
    - needs: vienna
      text: >-
        "Fifty schillings," says a stranger. The egg is in a saleroom by mistake, and the heroes have only nine
        schillings on them. How do they get it back?
  countdown:
    - title: It gets noisy
      text:
        - >-
          The egg knocks loudest when the heroes are hiding. Gambles to hide with it lose a die unless someone
          soothes it.
        - The egg hiccups, loudly, at the worst moments. It also objects to being left alone.
    - title: It bolts
      text:
        - The egg now makes off whenever it is put down. Ask in every scene who is holding it.
        - No box or basket will hold the egg for long now. Ask in every scene who has it.
    - title: The gang wises up
      text:
        - The beaters have learned the heroes' ways. From now on, Gambles to trick them lose a die.
        - "{hunter.surname} warns the whole gang about the heroes. Any Gamble to fool a beater loses a die."
    - title: It kicks
      text:
        - The baby is kicking hard. Whoever carries it, in or out of the shell, loses a die.
        - The egg lurches about like a cat in a bag. Whoever carries it, or its hatchling, loses a die.

  legs:
    - id: london
      title: The Doorstop
      place: London
      antagonist: nester
      thread: What the egg likes and dislikes.
      treasure: A coach-built perambulator with a spirit stove and excellent springs.
      scenes:
        - id: gallery
          type: fight
          title: A Night at the Bone Hall
          place: The Natural History Museum
          who: [nester, keeper]
          read_aloud:
            - >-
              Moonlight falls through the ribs of the diplodocus. The egg knocks softly in its nest of scarves.
              One by one, the figures in the Early Man display put on pith helmets.
            - >-
              The museum is shut, and the egg has been tucked up for the night. A net is being lowered, very
              slowly, from the jaws of the whale.
          question: Which exhibit would make the best weapon?
          text:
            - >-
              {nester.surname} and the beaters hid among the exhibits at closing time, and attack when the egg
              is lifted from its nest. Nobody on either side dares hit whoever is holding it, so they grab, trip
              and net. {keeper.surname} begs everyone to mind the bones. Whatever happens, the heroes end up
              outside with the egg.
            - >-
              The raiders, led by {nester.surname}, have been hiding in the displays since the doors closed.
              They pounce when anyone lifts the egg, but use only nets and trips on its carrier.
              {keeper.surname} is mostly worried about the skeletons. Win or lose, the heroes still have the egg
              when they reach the street.
          goal: Get the egg out of the building.
          obstacles:
            - name: Slide down the diplodocus
              success: You shoot off the tail and through the doors.
              blunder: Seventy feet of numbered bones come down with you.
            - name: Swap it for a plaster cast
              success: The gang bears off the wrong one in triumph.
              blunder: You lose track of which is which.
          flashpoint: The wires holding up the blue whale begin to part.
          learn:
            - The raiders work for a hunter, and say that their employer found the egg first.
            - The beaters were told to keep it warm at all costs.
          failure: >-
            {nester.surname} gets the egg as far as the steps, where it kicks free and rolls back to the heroes.
          onward: >-
            More of the gang watch the streets all night. In the morning the heroes can slip away across
            Kensington Gardens, among the nannies.
        - id: prams
          type: chase
          title: Forty Prams
          place: Kensington Gardens
          who: [nester, keeper]
          read_aloud:
            - >-
              Morning, and the egg is tucked up in a borrowed pram. So is every baby in Kensington. At the top
              of the Broad Walk somebody jogs your elbow, and the pram rolls away among the rest.
            - >-
              You cross Kensington Gardens next morning with the egg in a pram, among dozens of nannies with
              prams of their own. Someone bumps into you. When you look round, all the prams are the same.
          question: What makes one of the nannies look suspicious?
          text:
            - >-
              {nester.surname} jogged the pram on purpose, and is working along the row dressed as a nanny.
              There are forty prams, all alike, and the real nannies defend theirs fiercely. The right one is
              knocking, and will soon rock itself off downhill towards the Round Pond. If {nester.surname} gets
              there first, the park police arrest everybody and impound the egg.
            - >-
              The bump came from {nester.surname}, who is disguised as a nanny and peering under hoods. The real
              nannies will not have their prams interfered with. The pram with the egg in it can be heard
              knocking, and before long it starts trundling towards the Round Pond. Should {nester.surname}
              reach it first, the park police confiscate it and arrest everyone.
          goal: Reach the right pram before {nester.surname} does.
          obstacles:
            - name: Look under the hoods
              success: You find the one that is knocking.
              blunder: A nanny fells you with a rolled umbrella.
            - name: Head it off at the Round Pond
              success: You stop it with one wheel over the edge.
              blunder: It floats. You do not.
              penalty: 1
            - name: Enlist the nannies
              success: They form a square, and {nester.surname} is in the middle of it.
              blunder: You are told to stand up straight and not to interrupt.
          learn:
            - The egg's museum label says that {hunter}, the famous hunter, found it twenty years ago.
            - >-
              Under that label is an older one, in the hunter's writing: give the handout.
          failure: The heroes get the egg back from the park police, after a day of forms.
      cliffhangers:
        - to: madeira
          text: >-
            With the egg in your arms at last, you hop into a waiting van, and the doors lock. It is warm, and
            smells of parsley. An hour later you hear gulls, then chains, and the van swings up into the air.
          then: >-
            The heroes break out as the van is hoisted on to a ship. The van is the gang's, bound for the Grand
            Hotel in Madeira. The driver's notes say that the cook of the hunter's old expedition lives on that
            island, and may remember the way.
        - to: orleans
          text: >-
            You have the egg again, but it has gone quiet. Snow is starting to fall, everything that kept it
            warm has burst or blown out, and the thermometer in {keeper.surname}'s hand is dropping as you
            watch.
          then: >-
            A chestnut seller's brazier revives it. After such a chill, says {keeper.surname}, it will never
            hatch without moss from its own nest. The museum sold the only sample to a taxidermist in New
            Orleans.

    - id: vienna
      title: Lot Ninety
      place: Vienna
      antagonist: nester
      thread: What the egg likes and dislikes.
      treasure: A diplomatic bag, fur-lined, which no customs officer may open.
      scenes:
        - id: saleroom
          type: social
          title: Sold as Seen
          place: The Dorotheum saleroom
          who: [nester, keeper]
          read_aloud:
            - >-
              The museum has sent its oddments to auction by mistake. Lot ninety, "a garden ornament", sits on a
              cushion with the bidding at fifty. It rolls over.
            - >-
              "Lot ninety, a garden ornament, and I am bid fifty," says the auctioneer. It is your egg. The
              bidder is in the front row, and looks ready to go on all day.
          question:
            - What could you offer in place of cash?
            - Who else in the room has seen it move?
          text:
            - >-
              {nester.surname} is bidding for a hunter and has no limit, so the heroes cannot simply outbid.
              They can make the lot seem worthless, muddle {nester.surname} into buying something else, or get
              it from the porter before delivery. The auctioneer will not withdraw it, mistake or no. If the egg
              is dropped, it bounces.
            - >-
              There is no outbidding {nester.surname}, who is spending a rich hunter's money. The heroes might
              talk the lot down, trick their rival into buying the wrong thing, or befriend the porter who
              delivers it. The auctioneer never withdraws a lot. The egg is tough, and will survive being
              dropped.
          goal: Leave with the egg, bought or otherwise.
          obstacles:
            - name: Run the lot down
              success: "{nester.surname} believes that it is a plaster copy, and withdraws the bid."
              blunder: You are made to hold it, and it kicks.
            - name: Confuse the bidding
              success: "{nester.surname} buys a harmonium instead."
              blunder: You sneeze, and own the harmonium.
            - name: Charm the porter
              success: The egg is waiting for you at the side door.
              blunder: He charges you for the cushion, and calls a guard.
          learn:
            - The rival bidder's employer claims to have found the egg on an expedition, twenty years ago.
            - The bidder's cheques are signed by {hunter}, the famous hunter.
          failure: >-
            {nester.surname} wins, but {keeper.surname} snatches the egg and runs, and the heroes must run too.
          onward: >-
            The bidder's gang is waiting outside. By nightfall the only crowd big enough to hide in is at the
            Prater funfair.
        - id: wheel
          type: fight
          title: Once Round the Big Wheel
          place: The Riesenrad
          who: [nester, keeper]
          read_aloud:
            - >-
              Your cabin sways up over the lights of Vienna. It is peaceful. Then the wheel stops, and people in
              shorts begin climbing along the spokes.
            - >-
              You jump on the Big Wheel to shake off the gang. At the very top it groans and stops. Far below,
              pith helmets are starting up the spokes.
          question: What has the last passenger left under the seat?
          text:
            - >-
              The gang has bribed the operator to stop the wheel, and {nester.surname} leads the climb. The
              night is freezing, so one hero must spend each round keeping the egg warm. The beaters come in by
              the door, the windows and the roof, and try to pass the egg down the spokes. They dread breaking
              it, and a threat to drop it stops them for a round.
            - >-
              The wheel's operator has been bribed, and {nester.surname} is bringing the beaters up to the
              cabin's door, windows and roof. It is so cold that one hero must give up each round to warming the
              egg. The gang is terrified of breaking it, and freezes for a round if anyone threatens to let go.
          goal: Get the egg to the ground.
          obstacles:
            - name: Throw it to the next cabin
              success: A honeymoon couple catch it beautifully.
              blunder: You throw yourself after it, and hang by the sill.
              penalty: 1
            - name: Slide down and kick off the brake
              success: The wheel spins, shedding minions.
              blunder: It spins with you on the outside.
          flashpoint: The evening's fireworks begin, at about this height.
          learn:
            - The gang does not know where the egg came from either.
            - They are looking for anyone who served on the old expedition.
            - >-
              A beater drops the advertisement for the job: give the handout.
          failure: The egg bounces down the awnings, and the heroes have to win it back from the coconut shy.
      cliffhangers:
        - to: madeira
          text: >-
            You are hardly back on the ground with the egg when the axle cracks. With great dignity, the Big
            Wheel steps off its stand and comes after you, all the way to the Danube.
          then: >-
            The heroes leap on to a barge, and the wheel falls in the river. The bargee hears their story, and
            says that his aunt was the cook on that hunter's old expedition. She has retired to Madeira.
        - to: manaus
          text: >-
            Down on the ground, you push clear of the crowd and unwrap the egg. Somebody has switched it for one
            made of sugar. Beyond the fairground, a small plane is taking off with a hatbox in the second seat.
          then: >-
            The plane comes down in the next field with the egg kicking, and the heroes take it back. The pilot
            was to send it on to the hunter's base at Manaus, on the Amazon. The egg's home must lie somewhere
            up river from there.

    - id: madeira
      title: The Dish of the Century
      place: Madeira
      antagonist: chef
      thread: The old expedition and what became of it.
      treasure: The old cook's haybox, which keeps anything warm for a week.
      scenes:
        - id: toboggan
          type: chase
          title: Downhill in a Basket
          place: The toboggan road above Funchal
          who: [keeper]
          hours: 3
          read_aloud:
            - >-
              The old expedition's cook is seventy, and shelling peas at the top of a very steep street. As you
              shake hands, a waiter puts a dish cover over the egg and pushes off in a wicker sledge.
            - >-
              You find the old expedition's cook on her doorstep, high above the harbour. She has just begun on
              her memories when a waiter scoops up the egg, leaps into a wicker toboggan and shoots off down the
              street.
          question: What is being carried across the street, halfway down?
          text: >-
            The old cook is the last person who remembers the expedition's route, and is delighted to be asked.
            The waiter is one of the gang, and is taking the egg to the hotel at the bottom of the hill. The
            cook jumps into the next sledge with the heroes and shouts her memories between corners. The waiter
            gets there first whatever happens, and the heroes get both clues.
          goal: Follow the waiter, and listen to the cook.
          obstacles:
            - name: Steer with your boots
              success: You take the corner on one runner.
              blunder: You go through a wedding.
            - name: Keep the cook aboard
              success: She remembers a mountain flat as a table.
              blunder: She lands in a banana tree, and you must go back.
            - name: Duck the washing
              success: You come out level with the waiter.
              blunder: You finish the run in a nightdress.
          learn:
            - The cook says that {hunter} found the egg somewhere inland from South America's north coast.
            - She wrote the last camp's position on the back of a menu, which now hangs in the hotel's kitchens.
          failure: They reach the bottom last and badly bruised, and the hotel's doorman makes them wait.
          onward: The egg has been whisked into the kitchens of the Grand Hotel.
          summary: >-
            As the heroes meet the old expedition's cook, a waiter from the gang makes off with the egg by
            toboggan. They give chase, with the cook aboard.
        - id: kitchen
          type: fight
          title: Bring to the Boil
          place: The Grand Hotel's kitchens
          who: [chef, keeper]
          read_aloud:
            - >-
              Steam, copper and shouting. The egg hangs in a wire basket over a cauldron, and an egg cup the
              size of a font is being polished.
            - >-
              You burst into a kitchen like an engine room. Two boys are cutting toast into fingers a yard long,
              and the egg is dangling over a boiling copper.
          question: What is on the pudding trolley?
          text: >-
            {chef.surname} was told only to hold the egg for collection, but cannot resist the dish of a
            lifetime. The basket drops one notch each round, and the third notch is the water. The beaters, in
            waiters' jackets, attack all intruders. They have been told that the egg is only being warmed, and
            two of them quit the fight if persuaded otherwise.
          goal: Get the egg off the menu.
          obstacles:
            - name: Swing the basket clear
              success: The egg lands in a bed of meringue.
              blunder: You sit in the bouillabaisse.
            - name: Criticise the sauce
              success: "{chef.surname} stops to taste it."
              blunder: You are basted.
          flashpoint: The diners, tired of waiting, come in with their forks.
          learn:
            - >-
              The old expedition's last menu hangs on the wall. On the back, where the gang has never looked,
              the old cook made the only record of the camp's position below the mountain.
            - >-
              The hunter is already in South America. A letter sticks out of the chef's pocket: give the
              handout.
          failure: >-
            The egg leaps from the basket into the warm washing-up, where the heroes find it. It is days nearer
            hatching.
      cliffhangers:
        - to: orleans
          text: >-
            You duck through a door with the bare egg, leaving your baggage outside. The door clicks shut. Frost
            furs the hams, and the knocking in your arms is getting slower.
          then: >-
            The heroes batter their way out of the cold room with a frozen tunny. After such a chill, says
            {keeper.surname}, the egg will never hatch without moss from its own nest. The museum sold the only
            sample to a taxidermist in New Orleans.
        - to: tepui
          text: >-
            You have the egg again, but a forgotten stockpot has been building up steam. It goes off like a mine
            and takes the seaward wall with it, and the kitchen floor tips gently towards the harbour.
          then: >-
            The heroes land in a fishing boat's sail, and the old menu flutters after them. The position on its
            back is beyond Mount Roraima, in South America. The beaters cannot reach the menu, so they follow
            the heroes.

    - id: orleans
      title: Stuffed and Mounted
      place: New Orleans
      antagonist: stuffer
      thread: The hunter's tricks and decoys.
      treasure: A lifelike false egg, with a clockwork knock.
      scenes:
        - id: parade
          type: puzzle
          title: One of These Is Real
          place: A Mardi Gras parade
          who: [keeper]
          hours: 3
          read_aloud:
            - >-
              Trumpets, torches, flying beads. This year's theme is the Dawn of Time, and you have just set the
              egg down for a moment on a float with sixty papier-mâché ones.
            - >-
              The street is solid with carnival. You rest the egg on a passing float while you get your breath,
              and then see that the float is a giant nest, with sixty eggs just like it.
          question: What costume have you been forced into?
          text: >-
            The heroes are swept into the parade on their way to the taxidermist, and the egg ends up among its
            copies. The real one knocks in time to a tuba. Beaters in skeleton suits are searching from the
            other end. In ten minutes the float passes the judges and the press cameras.
          goal: Find the egg before the float reaches the judges.
          obstacles:
            - name: Bring the tuba alongside
              success: One egg starts dancing.
              blunder: You are handed a trombone and swept away.
            - name: Go along the rows by touch
              success: You find it, and a false one that ticks.
              blunder: The Queen of the Cavemen clubs you.
            - name: Fend off the dancing skeletons
              success: They are beaters in costume, and fall off the float.
              blunder: They dance you down a side street.
          learn:
            - The model dinosaurs on the float are far too accurate. Their maker has had the hunter's sketches.
            - One of the false eggs ticks. The gang has been making decoys.
          failure: The egg wins second prize, and its picture is in every paper.
          onward: The float was built at the taxidermist's warehouse, where the nest moss is.
          summary: The egg is mislaid among papier-mâché ones on a Mardi Gras float, and found again.
        - id: shop
          type: fight
          title: Nothing Here Is Alive
          place: A taxidermist's warehouse
          who: [stuffer, keeper]
          read_aloud:
            - >-
              Five hundred glass eyes catch your lamp. Under a dome at the far end is a cushion of blue moss.
              Several of the gorillas are wearing shorts.
            - >-
              The warehouse is a silent zoo. Past the lions and the apes, one lamp shines on a tuft of blue moss
              under glass. Somebody among the apes stifles a sneeze.
          question: Which animal did you just see breathe?
          text: >-
            The egg needs the moss that was packed round it twenty years ago. {stuffer.surname}, who works for
            the hunter, has left the moss in plain view, with beaters hidden in the skins. They spring when the
            dome is lifted. {stuffer.surname} likes animals dead, and screams if the egg moves.
          goal: Get the moss round the egg.
          obstacles:
            - name: Pose as an exhibit
              success: They walk past, and you are behind them.
              blunder: Somebody starts sewing you to a branch.
            - name: Ride the rhinoceros down the ramp
              success: It clears a path to the dome.
              blunder: It bursts, and you breathe sawdust.
          flashpoint: The alligator in the window was only asleep.
          learn:
            - The moss grows on table mountains in the Guiana highlands. This tuft was gathered by {hunter}.
            - The hunter cannot find the mountain again without the egg.
            - >-
              The taxidermist's order book lies open on a bench: give the handout.
          failure: The heroes get only a pinch of moss. It will do, if they hurry.
      cliffhangers:
        - to: manaus
          tags: confinement
          text: >-
            The floor opens, and you slide into a crate lined with straw. Nails go in, quick and neat. Through a
            knothole you can read the label: "Live Bait. Urgent."
          then: >-
            The heroes kick their way out on the docks, egg and all. The crate is addressed to the hunter's base
            at Manaus, on the Amazon. The egg's home must lie somewhere up river from there.
        - to: tepui
          text: >-
            Snug in its moss, the egg lets out a whistle that breaks every glass case in the warehouse. Shelf by
            shelf, three storeys of stuffed animals begin to come down on top of you.
          then: >-
            The heroes shelter under a hippopotamus. That whistle means that hatching is near. Set down, the egg
            now rolls steadily one way, and on a map the line runs just beyond Mount Roraima. The beaters follow
            the heroes there.

    - id: manaus
      title: The River of Traps
      place: Manaus
      antagonist: skipper
      thread: The forest's warning signs.
      treasure: A carved whistle from the trapper's hide, which means "friend" to most large animals.
      scenes:
        - id: opera
          type: social
          title: The Woman Who Knows the Way
          place: The steps of the opera house
          who: [keeper]
          hours: 3
          read_aloud:
            - >-
              A pink opera house stands in the middle of the rainforest. On its steps a Macushi surveyor is
              correcting the government's map, in red, with some enjoyment.
            - >-
              On the steps of the opera house, in the steaming heat, a Macushi surveyor is crossing out rivers
              on the official map. She looks at your luggage, which has just knocked.
          question: What is the most glaring mistake on the map?
          text: >-
            The surveyor's people have always known the mountain, and she keeps it off the maps on purpose. She
            refused to guide the hunter last week. She will help only if she believes that the heroes are
            returning the egg and will tell nobody. A beater is listening from behind a newspaper, two steps
            down.
          goal: Persuade her that you are taking the egg home.
          obstacles:
            - name: Let her hold the egg
              success: It purrs, and she sighs and tells you the way.
              blunder: It kicks her inkwell over a month of work.
            - name: Promise to publish nothing
              success: She believes you.
              blunder: She has you eat your notebook.
            - name: Lose the spy on the steps
              success: He follows a wrong hatbox to the docks.
              blunder: He hears every word.
          learn:
            - The hunter, {hunter}, has gone north and left a trapper to hold the river.
            - The animals are peaceful unless their young cry out.
          failure: She says only that it lies north, and the heroes lose two days asking elsewhere.
          onward: The only way north is up the Rio Branco, past a boom of logs.
          summary: >-
            A Macushi surveyor in Manaus agrees to point the way, since the heroes are taking the egg home.
        - id: boom
          type: hazard
          title: Mind Where You Tread
          place: The trapper's boom
          who: [skipper, keeper]
          read_aloud:
            - >-
              A chain of logs bars the brown river. The portage path beside it is swept, level and signposted.
              You have never seen anything so suspicious.
            - >-
              Chained logs close the river from bank to bank. A neat path leads round them, with a sign that
              says "Quite Safe".
          question: What is already hanging in one of the nets?
          text: >-
            {skipper.surname} has blocked the river and set traps along the path, and watches from a hide with a
            row of strings to pull. The heroes can cross the logs, spring the traps or go after the trapper;
            each way sets off something. {skipper.surname} wants the egg undamaged and calls out warnings to
            whoever carries it. Caught in a trap, the trapper gives up a chart of the river to be let out.
          goal: Get the egg past the boom, and the river chart from {skipper.surname}.
          obstacles:
            - name: Walk the logs
              success: You cross like lumberjacks.
              blunder: The fourth log is a caiman.
              group: true
            - name: Spring the traps with a melon
              success: Nets, pits and saplings go off for a full minute.
              blunder: The last one was behind you.
            - name: Lure {skipper.surname} on to the path
              success: The trapper finds a forgotten pit.
              blunder: You find it first.
              penalty: 1
          learn:
            - The hunter is camped under the wrong cliff, waiting for the egg to show the way.
            - Just here, a side channel runs through a cave to the unmapped country beyond Roraima.
            - >-
              The hunter's camp orders are nailed to a tree: give the handout.
          failure: The heroes lose their boat and their supplies, and must lash a raft together.
      cliffhangers:
        - to: tepui
          tags: drowning
          direct: true
          text: >-
            You are just afloat again when the boom parts. A thousand logs sweep you into a side channel, and
            the water ahead runs straight into a hole in a cliff.
          then: >-
            The heroes shoot through in the dark with the egg held overhead. Days of paddling bring them beyond
            Roraima, where the egg strains towards one table mountain. The gang's canoes are not far behind.

    - id: tepui
      title: Home to Roost
      place: Beyond Roraima
      antagonist: hunter
      thread:
        - The mountain that must stay off the map.
        - A second table mountain, which can be seen from this one.
      treasure:
        - Half an eggshell, lined with rough diamonds from the nest.
        - A shed scale that no museum will believe, and a very large friend for life.
      scenes:
        - id: ledge
          type: hazard
          title: Three Thousand Feet of Wall
          place: The cliff path
          who: [keeper]
          needs: via-ledge
          hours: 3
          read_aloud:
            - >-
              The mountain goes straight up into cloud, with waterfalls hanging off it like string. One ledge
              slants across the face. The egg is trying to climb it without you.
            - >-
              The ledge is as wide as a tea tray and runs behind a waterfall. Far below, a line of pith helmets
              has started up after you.
          question:
            - What footprint are you standing in?
            - What flies past that has no business to?
          text:
            - >-
              The only way up on this side is one wet ledge, and the egg is wriggling hard enough to throw its
              carrier off balance. The beaters are an hour behind, following the heroes' tracks. Hiding those
              would delay them. If the heroes make good time, they get a free round in the last scene.
            - >-
              This side of the mountain has one path, a slippery ledge, and the egg will not keep still. The
              beaters are an hour behind, and may miss the path if the tracks are hidden. A quick climb earns a
              free round in the last scene.
          goal: Get the egg to the top, warm.
          obstacles:
            - name: Pass it from hand to hand
              success: It crosses a gap in the ledge, and whistles for more.
              blunder: You catch it with your stomach.
              group: true
            - name: Hide your trail
              success: The beaters go back down to search the forest, and lose an hour.
              blunder: You drop a hot-water bottle on their leader.
            - name: Edge behind the waterfall
              success: You keep the egg dry under your coat.
              blunder: You are rinsed off the ledge, as far as the rope allows.
              penalty: 1
          learn:
            - The egg will hatch before sunset, and the beaters have sent up a signal rocket.
            - Something very large is calling from the top. The mother still visits the old nest.
          failure: They reach the top late and worn out, and get no free round in the last scene.
          onward:
            - needs: trophy
              text: >-
                The old nest is in a clearing. The hunter's airship has got there first, and a shooting platform
                has been hoisted into a tree.
            - needs: circus
              text: >-
                The old nest is by a warm lake. The hunter's airship has got there first, and a circus tent
                stands over the spot.
          summary: The heroes carry the egg up three thousand feet of cliff, with the beaters at their heels.
        - id: cavern
          type: puzzle
          title: Follow the Egg
          place: A cave inside the mountain
          who: [keeper]
          needs: via-cavern
          hours: 3
          read_aloud:
            - >-
              This cliff cannot be climbed, but a warm wind blows from a crack at its foot. Inside, nine tunnels
              go up into the dark. You set down the egg to think, and it rolls off.
            - >-
              At the foot of the cliff is a cave that breathes warm air. It splits at once into nine passages.
              The egg wriggles out of your arms, and sets off up the fourth.
          question: What has been painted on the wall, very long ago?
          text:
            - >-
              The egg knows the way, but often takes holes that are too small for people. Old paintings mark the
              safe turnings with a picture of a nest. The beaters are close behind, unrolling a ball of string
              so that the rest of the gang can follow. Losing them earns a free round in the last scene.
            - >-
              The egg rolls homeward by the shortest way, however narrow. A painted nest on the wall marks each
              turning that a person can use. Behind come the beaters, laying string for the rest of the gang.
              Shaking them off earns a free round in the last scene.
          goal: Reach the top, and shake off the beaters.
          obstacles:
            - name: Read the paintings
              success: You take a short cut and are waiting for the egg.
              blunder: That one meant "Bats".
            - name: Retie the beaters' string
              success: They go round the same pillar for an hour.
              blunder: You meet them coming the other way.
            - name: Squeeze after the egg
              success: You pop out into ferns and daylight.
              blunder: You stick, and have to be buttered.
              penalty: 1
          learn:
            - The egg will hatch before sunset.
            - Something very large calls from above, and the egg answers.
          failure: They reach the top late and worn out, and get no free round in the last scene.
          onward:
            - needs: trophy
              text: >-
                The tunnel comes out near the old nest. Called by a rocket that the beaters fired at the cave
                mouth, the hunter has got there first by airship, and climbed to a shooting platform in a tree.
            - needs: circus
              text: >-
                The tunnel comes out by a lake. Called by a rocket that the beaters fired at the cave mouth, the
                hunter has got there first by airship, and pitched a circus tent over the old nest.
          summary: The egg leads the heroes up a tunnel inside the mountain, with the beaters behind them.
        - id: hide
          type: fight
          title: The Shot of a Lifetime
          place: The nesting ground
          who: [hunter, keeper]
          needs: trophy
          read_aloud:
            - >-
              You lay the egg in the old nest. The top splits, and something damp says "Eep". Something enormous
              answers. Far off in the fog you see {macguffin.mother}, and from a tree you hear two hammers being
              cocked.
            - >-
              You set the egg in its nest, and the top comes off. The hatchling takes a breath and squeals. Far
              off in the mist you make out {macguffin.mother}, and close by, among the leaves, the glint of a
              gun.
          question: What does the hatchling do first?
          text:
            - >-
              {hunter.surname} waits on a platform in a tree for the hatchling's cry to bring its mother. The
              mother arrives in three rounds, and cannot tell the heroes from the hunters. The beaters attack
              anyone who makes for the tree or tries to hush the baby. The heroes can wreck the gun, beat
              {hunter.surname}, or carry the hatchling out to its mother so that she never enters the clearing.
            - >-
              The hatchling's cry will bring its mother into the clearing in three rounds, and {hunter.surname}
              is on a platform up a tree, with the gun. The mother cannot tell rescuers from hunters. The
              beaters go for anyone who nears the tree or quiets the baby. Spoiling the gun, beating
              {hunter.surname} or taking the hatchling out to meet its mother will each save her.
          goal: Spoil the shot, and give the baby back.
          obstacles:
            - name: Bring down the platform
              success: The great gun goes off at the sky.
              blunder: It goes off next to your ear.
            - name: Walk out with the hatchling
              success: The mother sniffs you, and takes it very gently.
              blunder: The mother sneezes you into a fern, and the baby takes to you instead.
              penalty: 1
          flashpoint: The hatchling's father comes home.
          learn:
            - The gun has two shots and takes a round to reload.
          failure: >-
            The shot misses by an inch, and the mother flees with her young. {hunter.surname} now knows the way,
            and will be back.
          final: true
        - id: bigtop
          type: fight
          title: Who's a Pretty Baby?
          place: A tent by the lake
          who: [hunter, keeper]
          needs: circus
          read_aloud:
            - >-
              Inside the tent, the old nest is ringed with limelights and open cages. A crack runs round the egg
              in your arms. Through a gap in the canvas you glimpse {macguffin.mother}, and {hunter.surname}
              comes forward with arms wide and a dreadful smile.
            - >-
              You follow the egg's tugging into the tent, and a band strikes up. The shell gives a loud crack.
              Between the flaps you glimpse {macguffin.mother}; inside, {hunter.surname} is kneeling in the ring
              and cooing.
          question: What is the band playing?
          text:
            - >-
              The beaters try to rush the egg into the ring, where {hunter.surname} waits to be the first thing
              that it sees. It opens at the end of the third round, and whoever is in front of it then is its
              parent for life. Its mother is just outside the canvas. The heroes can get the egg to her, get her
              to the egg, or keep every face covered until she finds her own way in.
            - >-
              The egg hatches after three rounds, and takes whoever it sees first for its parent. The beaters
              try to snatch it and carry it to {hunter.surname}, in the ring. The real mother is on the other
              side of the canvas. Bringing the two together wins, and so does hiding every face until she
              arrives.
          goal: Make sure that the hatchling sees its own mother first.
          obstacles:
            - name: Put a bucket on {hunter.surname}'s head
              success: The smile is lost to view.
              blunder: You are wearing the bucket.
            - name: Bring the tent down
              success: The canvas falls away, and there is the mother.
              blunder: It falls on you, and the egg lands in your lap, cracking.
              penalty: 1
          flashpoint: The whole {macguffin.herd} takes exception to the band.
          learn:
            - The beaters have orders to turn their backs when the shell opens, and will.
          failure: >-
            The hatchling loves {hunter.surname}, and the {macguffin.herd} follows it into the cages. The cages
            have a thousand miles to go, and locks can be picked.
          final: true

  stopovers:
    - id: nursery
      type: social
      title: A Ticket for the Baby
      place: A night train over the mountains
      who: [keeper]
      read_aloud: >-
        The guard says that livestock goes in the unheated van. The egg is wearing a bonnet. A large, kind lady
        in the corner asks if she may have a peep.
      question: What name have you given for the baby?
      text: >-
        {Gang} have tipped the guard to put the egg in the freezing van, where they can collect it. The heroes'
        only hope is to pass the egg off as a baby. The lady is a retired midwife, who has already guessed and
        is longing to help. The guard comes back three times, more suspicious each time.
      goal: Keep the egg in the warm.
      obstacles:
        - name: Play the proud parent
          success: The guard says that it has your chin.
          blunder: It whistles, and the train stops.
        - name: Take the lady into your confidence
          success: She sees off the guard and knits it a vest.
          blunder: She coos so loudly that the corridor fills.
        - name: Sing it to sleep
          success: It stops knocking as the guard goes by.
          blunder: It joins in.
      learn:
        - An egg this lively will hatch soon.
        - The beaters have been told to follow the egg if they cannot take it.
      failure: They spend the night in the van, in a heap round the egg.
    - id: boiler
      type: hazard
      title: Somewhere Warm
      place: A steamer, on the way
      who: [keeper]
      read_aloud: >-
        The egg's hatbox is empty. A trail of fluff leads down three ladders to the engine room, where the egg is
        riding up and down on a piston.
      question: What has the chief engineer been drying on the pipes?
      text: >-
        The egg has gone looking for warmth, and is riding on a piston above the crank pit. A stoker in the pay
        of {gang} means to scoop it into a coal sack. The chief engineer will not slow down without a reason
        that touches his heart. The egg is enjoying itself and dodges its rescuers.
      goal: Fetch the egg out of the engines.
      obstacles:
        - name: Time your grab
          success: You pluck it off at the top of the stroke.
          blunder: You go round with the crank.
          penalty: 1
        - name: Stop the stoker
          success: He goes down the ash chute.
          blunder: He serves it like a tennis ball, and you are the net.
        - name: Get the chief to slow down
          success: He has children of his own.
          blunder: He will not lose a knot for an omelette.
      learn:
        - When it is warm, the egg rolls towards home. The nearer it is to hatching, the truer its aim.
        - It has grown heavier, and its knock is stronger.
      failure: The engines are stopped for a day while it is coaxed out.

  endings:
    - title: Back in the nest
      text:
        - >-
          *If the hunter is beaten and the mother has her baby.* The hatchling wobbles off after her, and looks
          back once. The heroes report nothing but rain, and nobody believes the hunter.
        - >-
          *If the hunter is beaten and the mother has her baby.* The {macguffin.herd} closes round it, and the
          hunter is too ashamed to tell. {keeper.surname} stays on, and is last seen running happily from
          something.
    - title: A new member of the party
      text:
        - >-
          *If the hunter is beaten but the hatchling takes to a hero.* The mountain is safe, but the hatchling
          has decided that a hero is its mother. It will be the size of a bus in a year.
        - >-
          *If the hunter is beaten but the hatchling takes to a hero.* The {macguffin.herd} is left in peace.
          The hatchling follows a hero all the way home, and somebody will have to tell the landlady.
    - title: The secret is out
      text:
        - needs: trophy
          text: >-
            *If the hunter wins.* {hunter.surname} sells the route to every sportsman with a gun. The heroes
            have until the dry season to make the mountain vanish.
        - needs: circus
          text: >-
            *If the hunter wins.* The show opens in New York in May. The heroes have front-row seats and a copy
            of the keys.
        - needs: trophy
          text: >-
            *If the hunter wins.* {hunter.surname} goes home with a map, and starts taking bookings. The next
            party sails in the dry season, unless the heroes can stop it.
        - needs: circus
          text: >-
            *If the hunter wins.* The cages roll through New York behind a brass band. {keeper.surname} has
            taken a job as sweeper, and will leave a gate open.

  stakes:
    - stake: The egg has taken a liking to {name}.
      moment: In {middle}, the egg panics at the worst possible time. {name} can calm it without a Gamble.
    - needs: '!robot'
      stake: "{name} lately saw a lost child safely home, and means to do as much for an egg."
      moment: >-
        In {finale}, the mother looks first to {name}, who gets a bonus die to bring mother and baby together.
    - stake: "{name} once spent a night in a cage, through a misunderstanding."
      moment: >-
        In {middle}, a friend is netted or shut in. {name} knows the weak corner, and frees them without a
        Gamble.
    - stake: "{name} tripped over the egg on a recent museum visit, and feels responsible for waking it."
      moment: >-
        In {middle}, have the egg dropped or snatched. It rolls through everyone's legs, straight to {name}.
    - needs: ['!dog', '!robot']
      stake: "{name} has bet a friend that there are still monsters in the world."
      moment: >-
        Just before {finale}, give {name} the first sight of the {macguffin.herd} and ask what it is like. The
        answer takes away one Peril.
    - stake: "{name} was lately chased for a whole afternoon by a hunting party, in error."
      moment: >-
        {name} remembers the hunting calls. In {finale}, one false call sends two minions off the wrong way.
    - stake: "{name} owes a favour to {keeper}, the museum's keeper of fossils."
      moment: >-
        In {middle}, {keeper.surname} is netted and carried off on a pole. {name} is closest, and gets a bonus
        die for the rescue.
    - stake: "{name} lately dropped something priceless, and does not mean to do it twice."
      moment: >-
        In {finale}, the baby, hatched or not, is thrown a long way. {name} is under it, with a bonus die for
        the catch.
    - stake: "{name} has volunteered to be the egg's night nurse."
      moment: Just before {finale}, the egg begins to chill. {name} can keep it warm and still act.
    - needs: dog
      weight: 50
      stake: "{name} has taken to sleeping curled round the egg, and growls at anyone with a spoon."
      moment: If the egg is lost in {middle}, {name} follows its scent straight to it.
    - needs: robot
      weight: 50
      stake: "{name} has a warm compartment just the right size, and is feeling broody."
      moment: In {finale}, the egg or its hatchling is safe inside {name} through one fall, blast or snatch.

  handouts:
    - id: london-note
      kind: note
      title: The label under the label
      scene: prams
      heading: Specimen 1 of 1
      text:
        - >-
          Taken from a warm nest, above the clouds. Could not say where. Compass useless, porters gone, self
          delirious.
        - - needs: trophy
            text: The mother came when a chick squeaked. Had only a revolver. Next time.
          - needs: circus
            text: >-
              Saw one hatch. It followed a tortoise about all day, and the whole {macguffin.herd} followed it.
              There is money in that.
      clue:
        - needs: trophy
          text: The finder means to go back and shoot the mother.
        - needs: circus
          text: A hatchling follows the first thing it sees, and the finder means to profit by it.
    - id: vienna-cutting
      kind: cutting
      title: A small advertisement
      scene: wheel
      heading: WANTED, FOR A PRIVATE EXPEDITION
      dateline: The Field, last month
      text:
        - >-
          Beaters, not nervous. Also anyone who served on a certain journey twenty years ago and remembers the
          way.
        - - needs: trophy
            text: Also a joiner, to make a wall plaque twelve feet across.
          - needs: circus
            text: Also a blacksmith, a bandmaster and someone who can sew very large ruffs.
      clue:
        - needs: trophy
          text: The enemy has lost the way, and plans to bring back a head.
        - needs: circus
          text: The enemy has lost the way, and plans to bring back performers.
    - id: madeira-letter
      kind: letter
      title: A letter to the chef
      scene: kitchen
      heading: Base camp, Thursday
      text:
        - You will keep it warm until called for. You will not season it. I know you.
        - - needs: trophy
            text: >-
              It need only live long enough to squeak. After that you may have the mother, all but the head.
          - needs: circus
            text: >-
              Should it start to open, put a bag over your face and send for me. Nobody is to be seen by it
              first.
      clue:
        - needs: trophy
          text: The hatchling is wanted as bait.
        - needs: circus
          text: It matters very much who the hatchling sees first.
    - id: orleans-ledger
      kind: ledger
      title: The taxidermist's order book
      scene: shop
      heading: Work in hand
      rows:
        - [Item, Quantity, Note]
        - - - needs: trophy
              text: Eyes, glass, amber
            - needs: circus
              text: Collars, steel, spangled
          - - needs: trophy
              text: "2"
            - needs: circus
              text: "60"
          - - needs: trophy
              text: Size of a dinner plate
            - needs: circus
              text: Size of a cartwheel
        - - - needs: trophy
              text: Sawdust
            - needs: circus
              text: Masks of the client's face
          - - needs: trophy
              text: 40 sacks
            - needs: circus
              text: 1 crate
          - - needs: trophy
              text: For the head alone
            - needs: circus
              text: For the trainers to wear
        - ["Tether, small", "1", For the infant]
      clue:
        - needs: trophy
          text: The head of one enormous animal is to be stuffed.
        - needs: circus
          text: A whole {macguffin.herd} is to be trained to obey one face.
    - id: manaus-notice
      kind: notice
      title: Camp orders
      scene: boom
      heading: TO ALL BEATERS
      text:
        - If the egg gets past you, do not stop it. Follow it. It knows where it is going, and we do not.
        - - needs: trophy
            text: Nobody fires but me. Keep clear of anything that looks like a mother.
          - needs: circus
            text: At the first crack, all hands will face the other way. I shall be doing the smiling.
      clue: The gang does not know the way, and means to follow the egg home.
