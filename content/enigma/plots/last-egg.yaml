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
        about: Leathery, the size of a rugby ball and lighter than it looks. It leans towards open windows.
        mother: a shadow with wings as wide as a tennis court
      - id: horned
        text: the triceratops egg
        about: Pebbled, green and as heavy as a full coal scuttle. It butts whoever holds it, affectionately.
        mother: three horns and a frill like a barn door
      - id: tall
        text: the brontosaurus egg
        about: A perfect grey globe that just fits a hatbox. It hums along with engines.
        mother: a neck that goes up, and up, into the mist
    gang:
      - the Beaters
      - the Bring-'Em-Back Boys
      - the Tally-Ho Club
    scheme:
      - id: trophy
        tags: trophy, animal-harm
        text: Use the hatchling as bait, and shoot the last great beast on earth.
      - id: circus
        tags: circus
        text: Be the first thing that the hatchling sees, and lead its whole herd into show business.
    twist:
      - id: twins
        tags: twins
        text: There are two in the egg.
        sign: The egg knocks at both ends at once.
        proof: Held before a strong lamp, the egg shows what seems to be two tails.
        turn: >-
          Just when one hatchling is seized or saved, a second climbs out and bites {hunter.surname}. That
          counts as a Success.
      - id: fraud
        tags: fraud
        text: >-
          {hunter.surname} has never hit anything. Every trophy was bought, and the gun-bearer who knew it
          became a museum keeper: {keeper.surname}.
        sign: "{keeper.surname} can tell the gang's hunting calls apart, and will not say how."
        proof: >-
          In an old photograph of {hunter.surname} with a dead lion, the lion has a price ticket. The gun-bearer
          is a young {keeper.surname}.
        turn: >-
          {keeper.surname} calls out the name of the shop where the trophies were bought. If the heroes take up
          the joke, {hunter.surname} rolls two dice fewer from then on.
      - id: tracker
        tags: tracker
        text: >-
          The museum's kindly director, {director}, sold the heroes' route, and hid a tiny wireless transmitter
          in a cosy for the egg.
        sign: >-
          The director, {director}, sends a quilted egg cosy as a parting gift. It is oddly heavy at one corner.
        proof: The gang carries a direction finder. Its needle follows the egg cosy.
        turn: >-
          {hunter.surname} still trusts the needle. Wherever the heroes throw the cosy, half the minions charge
          after it.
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
          text: the one head that nobody else at the club has.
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
      secret: Is terrified of anything alive and larger than a cat.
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
        - Mosquito net worn like a bridal veil, and eight fingers. Answers in bird calls.
        - Small, muddy and patient, hung all over with loops of string.
      wants: the bounty, and then a flat in a cold country.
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
        quote: Shoo! Shoo towards the gun!
  breaks: when something bigger than them roars back.

  premise:
    - >-
      {Macguffin} has been a museum doorstop for twenty years, and last week it knocked. Its keeper, {keeper},
      means to take it home before it hatches, if anyone can find out where home is.
    - >-
      {keeper} has discovered that {macguffin} is alive. It must be kept warm, turned twice a day and returned
      to wherever it came from, and the heroes have been asked to help carry it.
  truth:
    - - >-
        Twenty years ago the hunter {hunter} got lost in fog beyond Roraima, and blundered on to a table
        mountain where dinosaurs still live. {hunter.They} came down with a fever, one egg and no idea of the
        way, and later lost the egg at cards.
      - >-
        There is a mountain beyond Roraima where the great reptiles never died out. {hunter}, the big-game
        hunter, found it once by accident, stole an egg, mislaid it, and has been searching for both ever since.
    - - The egg lay dormant until the museum put in central heating.
      - A museum kept the egg in a cold corridor until last month, when it was moved next to a radiator.
    - - needs: trophy
        text: >-
          A hatchling's cry will bring its mother out of the clouds, and {hunter.surname} has a space for her
          over the fireplace.
      - needs: circus
        text: >-
          A hatchling obeys the first face that it sees, and the herd follows its young. {hunter.surname} means
          to be that face, and to lead them all into cages.
      - needs: trophy
        text: "{hunter.surname} wants to shoot the mother, and knows that her hatchling's cry will bring her."
      - needs: circus
        text: >-
          {hunter.surname} plans to be the first face that the hatchling sees. It will then follow anywhere, and
          the herd will follow it into a circus.
    - - So {gang} are to seize the egg or, failing that, follow it home.
      - "{Gang} have been sent to steal the egg, or else to trail whoever takes it home."
  start:
    - needs: london
      text: >-
        The heroes have their ears to the shell, and have just heard it knock, when something stirs among the
        exhibits. Hand the players a real egg or a ball, and ask who has it.
    - needs: vienna
      text: >-
        The egg has been sent to auction by mistake, and the heroes arrive as the bidding opens. They have nine
        pounds between them, and a stranger has just bid fifty. What do they do?
    - needs: london
      text: >-
        The egg has just knocked, for the second time tonight, when the museum's lights fail and nets come out
        of the dark. Put a ball or a hard-boiled egg on the table. Who picks it up?
    - needs: vienna
      text: >-
        "Fifty pounds," says a stranger, and the auctioneer lifts his hammer over the egg. It is in the sale by
        mistake, and the heroes have nine pounds. How do they stop it being sold?
  countdown:
    - title: It stirs
      text:
        - >-
          The egg answers when tapped, usually while the heroes are hiding. Gambles to hide with it lose a die
          unless someone soothes it.
        - The egg hiccups, loudly, at the worst moments. It also objects to being left alone.
    - title: It rolls
      text:
        - Left alone, it sets off for home by itself. Ask in every scene who is holding it.
        - It has learned to rock, and can get off any table. Ask in every scene who is holding it.
    - title: The expedition lands
      text:
        - needs: trophy
          text: >-
            {hunter.surname} reaches Guiana with a gun that takes four porters. The gang stops snatching and
            starts following.
        - needs: circus
          text: >-
            {hunter.surname} reaches Guiana with sixty cages and a brass band. The gang stops snatching and
            starts following.
    - title: It cracks
      text:
        - The chick is kicking hard by the last Encounter. Whoever carries it loses a die.
        - >-
          By the last Encounter the egg is lurching about and starting to split. Whoever carries it, or its
          hatchling, loses a die.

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
              Moonlight falls through the ribs of the diplodocus. The egg ticks in its nest of scarves. One by
              one, the figures in the Early Man display put on pith helmets.
            - >-
              The museum is shut, and the egg is having its evening turn. A net is being lowered, very slowly,
              from the jaws of the whale.
          question: Which exhibit would make the best weapon?
          text:
            - >-
              {nester.surname} and the beaters hid among the exhibits at closing time, and attack when the egg
              is lifted from its nest. Nobody on either side dares hit whoever is holding it, so they grab, trip
              and net. {keeper.surname} begs everyone to mind the bones. Whatever happens the heroes get the egg
              back outside, with the gang between them and the station.
            - >-
              The raiders, led by {nester.surname}, have been hiding in the displays since the doors closed.
              They pounce when anyone lifts the egg, but use only nets and trips on its carrier.
              {keeper.surname} is mostly worried about the skeletons. Win or lose, the heroes end up outside
              with the egg, cut off from the station.
          goal: Get the egg out of the building.
          obstacles:
            - name: Slide down the diplodocus
              success: You shoot off the tail and through the doors.
              blunder: Seventy feet of numbered bones come down with you.
            - name: Swap it for an ostrich egg
              success: The gang bears off the wrong one in triumph.
              blunder: You lose track of which is which.
          flashpoint: The wires holding up the blue whale begin to part.
          learn:
            - The raiders are a hunter's servants, and say that their employer found the egg first.
            - The beaters were told to keep it warm at all costs.
          failure: "{nester.surname} gets the egg as far as the steps, and drops it in a flower bed."
          onward: The way out is across Kensington Gardens, at the hour when the nannies parade.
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
              You cross Kensington Gardens next morning with the egg in a pram, among forty nannies with forty
              more. Someone bumps into you. When you look round, all the prams are the same.
          question: What makes one of the nannies look suspicious?
          text:
            - >-
              {nester.surname} jogged the pram on purpose, and is working along the row dressed as a nanny.
              There are forty prams, all alike, and the real nannies defend theirs fiercely. The right one is
              knocking, and is rolling by itself towards the Round Pond. If {nester.surname} gets there first,
              the park police arrest everybody and impound the egg.
            - >-
              The bump came from {nester.surname}, who is disguised as a nanny and peering under hoods. The real
              nannies will not have their prams interfered with. The one with the egg can be heard knocking, and
              is trundling off towards the Round Pond. Should {nester.surname} reach it first, the park police
              confiscate it and arrest everyone.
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
              blunder: You are told not to speak with your mouth open.
          learn:
            - "Under the egg's museum label is an older one, written by its finder: give the handout."
            - The museum's register says that the egg was collected by {hunter}, the famous hunter.
          failure: The heroes get the egg back from the park police, after a day of forms.
      cliffhangers:
        - to: madeira
          text: >-
            You dive into a waiting van and the doors slam. It is warm, and smells of parsley. Stencilled on the
            wall are the words "Ship's Stores", and the van is already being hoisted.
          then: >-
            The heroes and the egg are at sea before anyone hears them. The van was the gang's, bound for a
            hotel in Madeira, and its driver's notes say why: the old expedition's cook lives there, and may
            remember the way.
        - to: orleans
          text: >-
            The egg has gone quiet. Snow is starting to fall, the last hot-water bottle has burst, and the
            thermometer in {keeper.surname}'s hand is dropping as you watch.
          then: >-
            A chestnut seller's brazier saves it, just. It will not last without moss from its own nest, and the
            only sample was sold with the expedition's effects, to a taxidermist in New Orleans.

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
              The museum has sent its oddments to auction by mistake. Lot ninety, "a garden ornament", is
              carried in on a cushion. It rolls over.
            - >-
              "Lot ninety, a garden ornament, sent in by a museum," says the auctioneer. It is your egg. A thin
              person in the front row has a hand up already.
          question:
            - What have you got between you, in cash and valuables?
            - Who else in the room has noticed?
          text:
            - >-
              {nester.surname} is bidding for a hunter and has no limit, so the heroes cannot simply outbid.
              They can make the lot seem worthless, muddle {nester.surname} into buying something else, or get
              it from the porter before delivery. The auctioneer ignores anything short of fire. If the egg is
              dropped it bounces, once.
            - >-
              There is no outbidding {nester.surname}, who is spending a rich hunter's money. The heroes might
              talk the lot down, trick their rival into buying the wrong thing, or befriend the porter who
              delivers it. Nothing distracts the auctioneer. The egg will survive being dropped once.
          goal: Leave with the egg, bought or otherwise.
          obstacles:
            - name: Run the lot down
              success: The room believes it is plaster, and bidding stalls.
              blunder: You are made to hold it, and it kicks.
            - name: Confuse the bidding
              success: "{nester.surname} buys a harmonium instead."
              blunder: You sneeze, and own the harmonium.
            - name: Charm the porter
              success: It is waiting at the side door.
              blunder: He charges you for the cushion, and calls a guard.
          learn:
            - The rival bidder's employer claims to have found the egg, twenty years ago.
            - The bidder's cheques are signed by {hunter}, the famous hunter.
          failure: >-
            {nester.surname} wins, and {keeper.surname} snatches it and runs. Now the police are interested.
          onward: The only crowd big enough to hide in is at the Prater funfair.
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
              You have shaken them off by jumping on the Big Wheel. At the very top it groans and stops. Far
              below, pith helmets are starting up the spokes.
          question: What has the last passenger left under the seat?
          text:
            - >-
              The gang has bribed the operator to stop the wheel, and {nester.surname} leads the climb. The
              night is freezing, so one hero must spend each round keeping the egg warm. The beaters come in by
              the door, the windows and the roof, and try to pass the egg down the spokes. They will not risk
              dropping it, and a bluff to do so stops them for a round.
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
            - name: Kick off the brake
              success: The wheel spins, shedding minions.
              blunder: It spins with you on the outside.
          flashpoint: The evening's fireworks begin, at about this height.
          learn:
            - The gang does not know where the egg came from either.
            - They are looking for anyone who served on the old expedition.
          failure: >-
            The egg bounces down the awnings into {keeper.surname}'s arms. The gang leaves a newspaper behind.
      cliffhangers:
        - to: madeira
          text: >-
            There is a crack from the axle. With great dignity, the Big Wheel steps off its stand and sets out
            for the Danube, with you in it.
          then: >-
            It falls over on a barge. The bargee takes one look at the egg and says that his cousin cooked for
            the expedition that found it, and has retired to Madeira.
        - to: manaus
          text: >-
            Safe at last, you unwrap the egg. It is made of sugar. Across the fairground, a mail plane is taking
            off with a hatbox strapped in the second seat.
          then: >-
            The heroes catch up with the plane at its first stop and take back the egg. The pilot's orders were to
            deliver it to Manaus, where the hunter's boats wait and somebody must know the river.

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
              The old expedition's cook is eighty, and shelling peas at the top of a very steep street. As you
              shake hands, a waiter puts a dish cover over the egg and pushes off in a wicker sledge.
            - >-
              You find the old expedition's cook on her doorstep, high above the harbour. She has just begun on
              her memories when a waiter scoops up the egg, leaps into a wicker toboggan and shoots off down the
              street.
          question: What is being carried across the street, halfway down?
          text: >-
            The old cook is the last person who remembers the expedition's route, and is delighted to be asked.
            The waiter is one of the gang, and is taking the egg to the hotel at the bottom of the hill. The
            cook jumps into the next sledge with the heroes and shouts her memories between corners. Give the
            players the clues below, whether they pass or fail.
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
            - The expedition was led by {hunter}, and went inland from South America's north coast.
            - The cook wrote the last camp's position on a menu, which now hangs in the hotel kitchen.
          failure: They reach the bottom last, with the soup already served.
          onward: The egg has been whisked into the kitchens of the Grand Hotel.
          summary: The heroes find the old expedition's cook, and lose the egg to a waiter on a toboggan.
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
            lifetime. The basket drops one notch each round, and the third notch is the water. The beaters,
            dressed as waiters, attack anyone who is not in whites. They would be horrified to learn what the
            chef intends, and telling them takes two out of the fight.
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
            - The old cook kept the expedition's last menu, with the camp's position on the back.
            - The hunter has already sailed for South America.
          failure: The egg gets a warm bath, enjoys it and leaps out by itself. It is days nearer hatching.
      cliffhangers:
        - to: orleans
          text: >-
            The door of the cold room clicks shut behind you. Frost furs the hams. Inside your coat, the egg's
            knocking is getting slower.
          then: >-
            The heroes batter their way out with a frozen tunny. The chilled egg needs moss from its own nest,
            and the old cook knows who bought the only sample: a taxidermist in New Orleans.
        - to: tepui
          text: >-
            The great stockpot, forgotten, has been building up steam. It lifts off through the ceiling, and the
            terrace where you are standing tips gently towards the sea, four hundred feet below.
          then: >-
            The heroes land in the hotel's awning, and the old menu flutters after them. A beater reads the
            position on its back before they can snatch it. Now it is a race to Roraima.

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
            copies. The real one knocks in time to a tuba. Beaters in skeleton suits are searching
            the float from the other end. In ten minutes it passes the judges and the press cameras.
          goal: Find the egg before the float reaches the judges.
          obstacles:
            - name: Get the band to play its tune
              success: One egg starts dancing.
              blunder: You are handed a trombone and swept away.
            - name: Go along the rows by touch
              success: You find it, and a false one with a wire on.
              blunder: The Queen of the Cavemen clubs you.
            - name: Fend off the dancing skeletons
              success: They are beaters in costume, and fall off the float.
              blunder: They dance you down a side street.
          learn:
            - The float's monsters are far too accurate. Their maker has seen a sketch from life.
            - One of the false eggs ticks. The gang has been making decoys.
          failure: The egg wins second prize, and its picture is in every paper.
          onward: The float was built at the taxidermist's on Royal Street, where the nest moss is.
          summary: The egg spends an anxious hour on a Mardi Gras float.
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
            The egg is chilled, and needs the moss that was packed round it twenty years ago. {stuffer.surname}
            knows this and has left the moss in plain view, with beaters hidden in the skins. They spring when
            the dome is lifted. {stuffer.surname} has never seen a live specimen, and screams if the egg moves.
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
          failure: The heroes get only a handful. It will do, if they hurry.
      cliffhangers:
        - to: manaus
          tags: confinement
          text: >-
            The floor opens, and you slide into a crate lined with straw. Nails go in, quick and neat. Through a
            knothole you can read the label: "Live Bait. Urgent."
          then: >-
            The heroes kick their way out on the docks, egg and all. The rest of the label gives the hunter's
            base at Manaus, where the only chart of the upper river must be.
        - to: tepui
          text: >-
            Snug in its moss, the egg lets out a whistle that breaks every dome in the shop. Shelf by shelf,
            three storeys of stuffed animals begin to come down on top of you.
          then: >-
            The heroes shelter under a hippopotamus. That whistle means hatching within the week, and the egg
            now rolls steadily towards one point on the map: Roraima.

    - id: manaus
      title: The River of Traps
      place: Manaus
      antagonist: skipper
      thread: The forest's warning signs.
      treasure: A Macushi guide's whistle, which means "friend" to most large animals.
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
          goal: Persuade her that you are taking something back.
          obstacles:
            - name: Let her hold the egg
              success: It purrs, and she sighs and fetches her hat.
              blunder: It kicks her inkwell over a month of work.
            - name: Promise to publish nothing
              success: She believes you.
              blunder: She has you eat your notebook.
            - name: Lose the spy on the steps
              success: He follows a wrong hatbox to the docks.
              blunder: He hears every word.
          learn:
            - The hunter is {hunter}, who has gone ahead and left a trapper to hold the river.
            - The animals are peaceful unless their young cry out.
          failure: She gives directions but will not come.
          onward: The only way north is up the Rio Branco, past a boom of logs.
          summary: >-
            A Macushi surveyor in Manaus agrees to point the way, since the heroes are taking something back.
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
            {skipper.surname} has blocked the river and trapped the path, and watches from a hide with a row of
            strings to pull. The heroes can cross the logs, spring the traps or go after the trapper; each way
            sets off something. {skipper.surname} wants the egg undamaged and calls out warnings to whoever
            carries it. Caught in a trap, the trapper gives up a chart of the river to be let down.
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
            - Somewhere up this river, a stream from the mountain comes out through a cave.
          failure: The heroes lose the boat and go on by raft. The orders are nailed to a tree.
      cliffhangers:
        - to: tepui
          tags: drowning
          direct: true
          text: >-
            The boom parts. A thousand logs sweep you into a side channel that is on no map, and the river ahead
            runs straight into a hole in a cliff.
          then: >-
            The heroes shoot through in the dark with the egg held overhead. They come out among blue moss, on a
            stream that can only have come from the mountain beyond Roraima, with the gang's canoes not far
            behind.

    - id: tepui
      title: Home to Roost
      place: Beyond Roraima
      antagonist: hunter
      thread:
        - The mountain that must stay off the map.
        - The other table mountain, which can be seen from this one.
      treasure:
        - Half an eggshell, lined with rough diamonds from the nest.
        - A shed tooth or claw that no museum will believe, and a friend for life who weighs several tons.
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
              carrier off balance. The beaters are an hour behind, following the noise
              that it makes. The heroes can gain time by laying a false trail. If they make good time, they
              get a free round in the last scene.
            - >-
              This side of the mountain has one path, a slippery ledge, and the egg will not keep still. Its
              whistling is guiding the beaters, an hour behind, though a false trail
              would delay them. A quick climb earns a free round in the last scene.
          goal: Get the egg to the top, warm.
          obstacles:
            - name: Pass it from hand to hand
              success: It crosses the gap and whistles for more.
              blunder: You catch it with your stomach.
              group: true
            - name: Hide your trail
              success: Half the beaters take the wrong ledge.
              blunder: You drop a hot-water bottle on their leader.
            - name: Edge behind the waterfall
              success: You keep the egg dry under your coat.
              blunder: You are rinsed off the ledge, as far as the rope allows.
              penalty: 1
          learn:
            - The egg will hatch before sunset, and {hunter.surname} has seen the mountain.
            - Fresh footprints show that the mother still comes to the old nest every day.
          failure: "{hunter.surname} is at the top long before them, with everything ready."
          onward:
            - needs: trophy
              text: >-
                The nest is in a clearing. The hunter has found a quicker way up the far side, and porters are
                hoisting a platform into a tree.
            - needs: circus
              text: >-
                The nest is by a warm lake. The hunter has found a quicker way up the far side, and porters
                are raising a tent.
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
              The egg knows the way and takes it without regard to people's size. Old paintings mark the safe
              turnings with a picture of a nest. The beaters are close behind, unrolling a ball of string so
              that the rest of the gang can follow. Losing them earns a free round in the last scene.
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
            - A crack has appeared in the shell. It will be out before sunset.
            - Something very large calls from above, and the egg answers.
          failure: "{hunter.surname} is at the top long before them, with everything ready."
          onward:
            - needs: trophy
              text: >-
                The tunnel comes out by the old nest. The hunter has followed the mother's calls up the far
                side, and is settling into a tree.
            - needs: circus
              text: >-
                The tunnel comes out by a lake. The hunter has followed the mother's calls up the far side, and
                a circus tent is going up.
          summary: The egg leads the heroes up through the inside of the mountain.
        - id: hide
          type: fight
          title: The Shot of a Lifetime
          place: The nesting ground
          who: [hunter, keeper]
          needs: trophy
          read_aloud:
            - >-
              The shell splits, and something damp says "Eep". The ground answers. Far off in the fog you see {macguffin.mother}, and from a tree you hear two hammers being cocked.
            - >-
              You set the egg in its nest, and it falls in half. The hatchling takes a breath and squeals. Far
              off in the mist you make out {macguffin.mother}, and close by, among the leaves, the glint of a
              gun.
          question: What does the hatchling do first?
          text:
            - >-
              {hunter.surname} has taken a short cut, and waits in a tree for the hatchling's cry to bring its
              mother. She arrives in three rounds, and cannot tell the heroes from the hunters. The beaters
              attack anyone who makes for the tree or tries to hush the baby. The heroes can wreck the gun, beat
              {hunter.surname}, or carry the hatchling out to her so that she never enters the clearing.
            - >-
              The hatchling's cry will bring its mother into the clearing in three rounds, and {hunter.surname}
              is up a tree with the gun. To her, all humans look alike. The beaters go for anyone who nears the
              tree or quiets the baby. Spoiling the gun, beating {hunter.surname} or taking the hatchling out to
              meet her will each save her.
          goal: Spoil the shot, and give the baby back.
          obstacles:
            - name: Bring down the platform
              success: The great gun goes off at the sky.
              blunder: It goes off next to your ear.
            - name: Walk out with the hatchling
              success: She sniffs you, and takes it very gently.
              blunder: She sneezes, and you land in a tree fern.
              penalty: 1
          flashpoint: The father comes home.
          learn:
            - The gun has two shots and takes a round to reload.
          failure: >-
            The shot goes wide, and the mother flees with her young. {hunter.surname} now knows the way, and
            will be back.
          final: true
        - id: bigtop
          type: fight
          title: Who's a Pretty Baby?
          place: A tent by the lake
          who: [hunter, keeper]
          needs: circus
          read_aloud:
            - >-
              Limelight, sawdust, sixty open cages. A crack runs round the egg. Beyond the canvas you glimpse
              {macguffin.mother}, and {hunter.surname} comes forward with arms wide and a dreadful smile.
            - >-
              A band strikes up, and the tent flaps drop behind you. The egg gives a loud crack. Outside you glimpse {macguffin.mother}; inside, {hunter.surname} is kneeling in the ring and cooing.
          question: What is the band playing?
          text:
            - >-
              The beaters try to rush the egg into the ring, where {hunter.surname} waits to be the first thing
              that it sees. It opens at the end of the third round, and whoever is in front of it then is its
              parent for life. Its mother is just outside the canvas. The heroes can get the egg to her, get her
              to the egg, or keep every human face covered.
            - >-
              The egg hatches after three rounds, and takes whoever it sees first for its parent. The beaters
              are trying to carry it to {hunter.surname}, in the ring. The real mother is on the other side of
              the canvas. Bringing the two together wins, and so does hiding every human face.
          goal: Make sure that it sees its own mother first.
          obstacles:
            - name: Put a bucket on {hunter.surname}'s head
              success: The smile is lost to view.
              blunder: You are wearing the bucket.
            - name: Bring the tent down
              success: The canvas falls away, and there she is.
              blunder: It falls on you, and something hatches in your lap.
              penalty: 1
          flashpoint: The herd takes exception to the band.
          learn:
            - The beaters have orders to shut their eyes when the shell opens, and will.
          failure: >-
            The hatchling loves {hunter.surname}, and the herd files into the cages. The cages have a thousand
            miles to go, and locks can be picked.
          final: true

  stopovers:
    - id: nursery
      type: social
      title: A Ticket for the Baby
      place: A night train, on the way
      who: [keeper]
      read_aloud: >-
        The guard says that livestock goes in the unheated van. The egg is wearing a bonnet. A large, kind lady
        in the corner asks if she may have a peep.
      question: What name have you given for the baby?
      text: >-
        {Gang} have tipped the guard to put the egg in the freezing van, where they can collect it. The heroes'
        only hope is to pass it off as a baby. The lady is a retired midwife, who has already guessed and is
        longing to help. The guard comes back three times, more suspicious each time.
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
        - An egg this lively has ten days to go at most.
        - The beaters have been told to follow the egg if they cannot take it.
      failure: They spend the night in the van, in a heap round the egg.
    - id: boiler
      type: hazard
      title: Somewhere Warm
      place: A coasting steamer, on the way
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
        - Left to itself, the egg always rolls towards South America.
        - It has grown heavier, and knocks back when tapped.
      failure: The engines are stopped for a day while it is coaxed out.

  endings:
    - title: Back in the nest
      text:
        - >-
          *If the hatchling reaches its mother.* The hatchling trots off after its mother, and looks back once.
          The heroes report that they found nothing but rain.
        - >-
          *If the hatchling reaches its mother.* The herd closes round its newest member. {keeper.surname} stays
          on for a week or two, and is last seen running happily from something.
    - title: A new member of the party
      text:
        - >-
          *If the hunter is beaten but the hatchling takes to a hero.* The mountain is safe, but the hatchling
          has decided that a hero is its mother. It will be the size of a bus by spring.
        - >-
          *If the hunter is beaten but the hatchling takes to a hero.* The herd is left in peace, less one. The
          hatchling follows a hero all the way home, and somebody will have to tell the landlady.
    - title: The secret is out
      text:
        - needs: trophy
          text: >-
            *If the hunter wins.* {hunter.surname} sells the route to every gun in the club. The heroes have
            until the dry season to make the mountain vanish.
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
            *If the hunter wins.* Sixty cages go down the river behind a brass band. {keeper.surname} has taken
            a job as sweeper, and will leave a gate open.

  stakes:
    - stake: The egg goes quiet and content whenever {name} is near.
      moment: >-
        In {middle}, the egg starts knocking while the party is hiding. {name} can hush it without a Gamble.
    - needs: '!robot'
      stake: "{name} was a foundling, and has views on getting children home."
      moment: >-
        In {finale}, the mother looks to {name} first. {They} {gets|get} a bonus die to bring mother and baby
        together.
    - stake: "{name} once spent a month in a cage, through a misunderstanding."
      moment: >-
        In {middle}, a friend is netted or shut in. {name} knows the weak corner, and frees them without a
        Gamble.
    - stake: "{name} tripped over the egg on a museum visit, and feels responsible for waking it."
      moment: >-
        In {middle}, have the egg dropped or snatched. It rolls through everyone's legs, straight to {name}.
    - needs: ['!dog', '!robot']
      stake: As a youngster {name} believed in monsters, and was told to grow up.
      moment: >-
        Just before {finale}, give {name} the first sight of the herd and ask what it is like. The answer takes
        away one Peril.
    - stake: A hunting party once shot up the wood where {name} was happiest.
      moment: >-
        {name} knows the beaters' horn calls. In {finale}, one false call sends two minions off the wrong way.
    - stake: The museum keeper {keeper} once gave {name} a home for the winter, and asked no questions.
      moment: >-
        In {middle}, {keeper.surname} is netted and carried off on a pole. {name} is closest, and gets a bonus
        die for the rescue.
    - stake: "{name} has never been trusted with anything fragile."
      moment: >-
        In {finale}, the egg or its hatchling is thrown a very long way. {name} is under it, with a bonus die
        for the catch.
    - stake: "{name} runs unusually warm, and has been appointed night nurse."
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
              Saw one hatch. It followed a tortoise about all day, and the whole herd followed it. There is
              money in that.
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
          Forty beaters, not nervous. Also anyone who served on a certain journey twenty years ago and remembers
          the way.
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
      heading: The Trophy Room, Thursday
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
              text: Mask of the client's face
          - - needs: trophy
              text: 9 tons
            - needs: circus
              text: "40"
          - - needs: trophy
              text: Deliver up river
            - needs: circus
              text: For the keepers to wear
        - ["Tether, small", "1", For the infant]
      clue:
        - needs: trophy
          text: One enormous animal is to be stuffed.
        - needs: circus
          text: A whole herd is to be trained to obey one face.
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
      clue: The heroes are being followed on purpose, and can lay a false trail.
