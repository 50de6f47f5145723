- id: last-man
  name: The Last of the Petrel
  icon: iceberg
  text: The survivors of a famous polar expedition are vanishing one by one, and a ghost is blamed.
  title:
    - The Last of the Petrel
    - The Frozen Man
    - All but One Came Back

  details:
    macguffin:
      - id: diary
        text: the sledging diary
        part: page
        about: >-
          Swollen with damp, and stuck fast. One page can be eased free in each Leg; the scenes say what it
          shows.
      - id: camera
        text: the brass camera
        part: plate
        about: Its old plates are still inside. One can be developed in each Leg; the scenes say what it shows.
      - id: tooth
        text: the carved whale's tooth
        part: picture
        about: >-
          Scratched all over with tiny pictures. One can be puzzled out in each Leg; the scenes say what it
          shows.
    gang:
      - the Frozen Men
      - the Relief Party
      - the White Watch
    scheme:
      - id: fraud
        tags: fraud
        text: Get rid of every witness to a faked journey to the Pole, and let a ghost take the blame.
      - id: radium
        tags: radium
        text: Wring the way to a radium cave out of the old crew, and let a ghost take the blame.
    twist:
      - id: alive
        tags: alive
        text: >-
          {lost.surname} is alive on South Georgia. He lost his memory on the ice, got it back this year, and
          gave the sealer {macguffin} to post.
        sign: >-
          The parcel that held {macguffin} was tied with fresh sinew, in a knot that {orphan.surname} has seen
          only on {orphan.their} father's old kitbag.
        proof: >-
          The gang has dropped a report from its base, which complains of a second ghost, who is not on the
          payroll and steals jam.
        turn: >-
          In the second round the real {lost.surname} walks in, with a beard to his knees. Half the minions run
          from this ghost, and {commander.surname} loses a round. Win or lose, {lost.surname} leaves with his
          child.
      - id: amends
        tags: amends
        text: >-
          The crew have spent twenty years making amends in secret, and {lost.surname} forgave them before he
          died.
        sign: >-
          A card dropped by the kidnapped sailor has {orphan.surname}'s birthday on it, and "my turn to send
          something".
        proof: >-
          The gang has dropped a receipt taken from a prisoner. It shows that the crew paid for
          {orphan.surname}'s whole upbringing, and never told anyone.
        turn: >-
          The last {macguffin.part} also carries a message from the dead man, forgiving the crew. The news puts
          heart into the prisoners: a bonus die for everyone.
      - id: bait
        tags: bait
        text: >-
          {orphan.surname} began the ghost story, with anonymous letters, to frighten the truth out of the crew.
          {commander.surname} only borrowed it.
        sign: >-
          The kidnapped sailor has dropped a letter from the ghost, typed on a machine with a crooked R.
          {orphan.surname}'s luggage labels have the same R.
        proof: >-
          The gang has dropped a file of the ghost's letters, marked "Not ours. Find out who is sending these."
        turn: >-
          {commander.surname} has traced the ghost's letters to {orphan.surname}, and threatens to pin the
          kidnappings on {orphan.them}. If the heroes already know and have stood by their friend, the threat
          falls flat and counts as a Success.
    approach:
      - id: crossing
        text: over the mountains
        tags: via-crossing
      - id: station
        text: through the station
        tags: via-station

  cast:
    - id: commander
      role: The great explorer
      icon: winter-hat
      tier: villain
      appearance:
        - The jaw from the cigarette cards, a little softer now. Gazes at the horizon, even indoors.
        - Wears the Polar Medal on a fur coat. Has told the story so often that it comes out in chapters.
      wants:
        - needs: fraud
          text: to stay a national hero, and keep the statue.
        - needs: radium
          text: a fortune, to make up for the toes lost to frostbite.
      secret:
        - Cannot stand the cold, and is lined with hot-water bottles.
        - Is truly afraid of the dead man's ghost, despite having hired a false one.
      quote:
        - I have always brought my people home. Nearly all.
        - History is written by whoever gets back.
      move:
        - An ice axe, presented by a grateful nation, hooks your leg.
        - A dog whip takes the ground from under you.
    - id: orphan
      role: The dead man's child
      icon: portrait
      appearance:
        - Wears a man's jersey, much darned and far too big. Looks hard at every old sailor.
        - A neat, quiet clerk who has read every polar book twice.
      wants:
        - to know what really happened.
        - something to put on the gravestone.
      secret:
        - Cannot remember {orphan.their} father's face.
        - Has been training for this in a butcher's cold room.
      quote:
        - They all say that he was a fine man. Then they leave the room.
        - I am not frightened of him. He's my father.
      offers: everything ever printed about the expedition, and a bonus die with its survivors.
    - id: ghost
      role: The false ghost
      icon: ghost
      appearance:
        - >-
          Frosted furs, a wax mask, snow goggles and a trail of fog. Sniffs, having caught a cold from the
          costume.
        - >-
          Glitters with ice from boots to goggles, and has a dead man's face in wax. Creaks at the knees, and
          drips.
      wants:
        - one more old sailor in the bag.
        - to finish the haunting and get out of the frozen costume.
      secret:
        - Believes in ghosts.
        - Dare not go near anything hot, or the mask will run.
      quote:
        - Why did you leeeave me? Come on, I haven't got all night.
        - Come with meee. Mind the step.
      move:
        - A mitten full of dry ice is pressed to your neck.
        - An icicle goes down the back of your neck, followed by a fist.
    - id: musher
      role: The dog driver
      icon: wolf-head
      tier: lieutenant
      appearance:
        - Smells of fish, and is followed by twelve huskies in any climate. Says "Mush" to taxi drivers.
        - Bow-legged and hoarse, in a fur hat that may be asleep. Always has dog hair on one side.
      wants: to catch the expedition's cook.
      secret: The dogs will follow anyone with a sausage.
      quote:
        - They haven't been fed since Tuesday. Do run.
        - I never chase anybody. I just hold on.
      move: Twelve dogs go over you, and then the sledge.
      needs: rotorua
    - id: medium
      role: The medium
      icon: candle-light
      tier: lieutenant
      appearance:
        - Trails grey chiffon and a smell of ether. Listens to the air just over your shoulder.
        - Wears a great many rings and a faraway look. One shoe is a size too large, and comes off easily.
      wants: to talk the expedition's navigator into sailing south.
      secret: Works the raps and bells with the left foot.
      quote:
        - There is someone here who says that you should hand it over.
        - The spirits are very close tonight. Please don't look on the wardrobe.
      move: The table rises and hits you under the chin.
      needs: quebec
    - id: harpooner
      role: The harpooner
      icon: harpoon-chain
      tier: lieutenant
      appearance:
        - Tattooed with everything {harpooner.they} {harpooner.has|have} ever caught. There is a space left.
        - Has one arm much thicker than the other, and sights along it at whoever is speaking.
      wants: a full hold and no questions.
      secret: Was once saved by the dead man, and does not know that {orphan.surname} is his child.
      quote:
        - I don't miss. I sometimes let out more line.
        - Run if you like. I've three hundred feet of rope.
      move: A harpoon pins your coat to the wall, with you in it.
      needs: cape-town
    - id: lost
      role: The man left behind
      icon: tombstone
      offstage: true
      gender: male
      kin: orphan

  minions:
    name: Frozen man
    icon: snowflake-1
    gender: male
    tier: minion
    move: The tongs close on your ear.
    stories:
      - appearance: White furs, slit goggles and a pair of ice tongs.
        wants: to get paid and hand the costume back.
        secret: Can hardly run in all that fur.
        quote: Cold enough for you?
      - appearance: Frosted white furs, goggles, and tongs in a bucket of dry ice.
        wants: to take the hood off, just for a minute.
        secret: Can see nothing to either side in the goggles.
        quote: The ice wants you. Come along quietly.
  breaks: when their hoods come off and they might be recognised.

  premise:
    - >-
      Twenty years ago the *Petrel* expedition came home in glory, and reported one man, {lost}, dead on the
      ice. Now the survivors are vanishing, and his ghost is blamed. The dead man's child, {orphan}, who goes by
      an aunt's surname, has been sent a relic of the voyage, {macguffin}, and wants the heroes' help.
    - >-
      A figure in frozen furs is calling on the old crew of the *Petrel*, and nobody sees them again. It is said
      to be {lost}, who never came back from that ship's polar expedition twenty years ago. His only child,
      {orphan}, who was brought up under an aunt's name, has been sent one of his things, {macguffin}, and wants
      the heroes' help.
  truth:
    - - needs: fraud
        text: >-
          The *Petrel* expedition never went near the Pole. Its leader, {commander}, wintered in a comfortable
          hut on South Georgia, left behind {lost.surname}, the one man who would not lie about it, and swore
          the rest to silence.
      - needs: radium
        text: >-
          The *Petrel* expedition found a cave of radium on South Georgia. Its leader, {commander}, abandoned
          {lost.surname} for saying that it must stay there, but came away snow-blind and cannot find it again.
          The shaken crew swore silence, and seven of them each keep one verse of the directions.
    - - needs: fraud
        text: >-
          Now the glacier that buried the hut is giving it up, and the crew are growing talkative. They are all
          to be inside it when it falls into the sea.
      - needs: radium
        text: Now the lecture fees have dried up, and {commander.surname} wants those verses.
      - needs: fraud
        text: >-
          The glacier that hid the hut is now breaking up, and the old crew may talk. {commander.surname} means
          them to be in the hut when it drops into the sea.
      - needs: radium
        text: "{commander.surname} is now short of money, and means to have all seven verses."
    - - >-
        So {commander.surname} pretended to be the first victim, and hired {gang} to carry off the others, with
        a false ghost to take the blame. They also want {macguffin}, the dead man's own record, which a sealer
        has just posted to {orphan.surname}.
      - >-
        Having vanished first, to escape suspicion, {commander.surname} sends {gang} and a false ghost to kidnap
        the rest. They are also after {macguffin}, the dead man's own record, lately posted to {orphan.surname}
        by a sealer.
  start:
    - needs: bergen
      text: >-
        The heroes are at dinner with an old sailor who is about to tell them everything. The lamps turn blue,
        fog covers the table, and he is gone. Put an ice cube on the table, and ask who moves first.
    - needs: hobart
      text: >-
        The heroes come to question the old bosun and find him barricaded in, sure that he is next. Behind them,
        one of the museum's wax figures has begun to drip. Do they get him out, or get him talking?
    - needs: bergen
      text: >-
        An old sailor is on the point of confessing over dinner when fog fills the room and he vanishes from his
        chair. Only a puddle is left. Do the heroes go for the door, the waiter or the chair?
    - needs: hobart
      text: >-
        The *Petrel's* bosun has nailed himself into a ticket booth, because the ghost is coming for him. He is
        right: it is among the waxworks behind the heroes. How do they win his trust?
  countdown:
    - title: Another one gone
      text:
        - >-
          The ship's carpenter vanishes from a locked bathroom. The newspapers now believe in the ghost, and so
          do the police.
        - >-
          The second mate goes, from the top of a moving tram. The newspapers print a picture of the puddle on
          his seat.
    - title: Nowhere is safe
      text:
        - >-
          The surgeon is taken from a police cell, where he had asked to be put. {orphan.surname} stops
          sleeping, and will not let go of {macguffin}.
        - >-
          The cabin boy, now a bank manager, sends the heroes a wire that stops in the middle. {orphan.surname}
          stops sleeping, and will not let go of {macguffin}.
    - title: The thaw
      text:
        - needs: fraud
          text: >-
            Whalers report a chimney sticking out of a glacier. The gang is in a hurry now, and Gambles to stall
            or bluff it lose a die.
        - needs: radium
          text: >-
            A ship loads lead boxes and mining gear for the far south. The gang is in a hurry now, and Gambles
            to stall or bluff it lose a die.
    - title: The ice moves
      text:
        - The ice shakes all through the last Encounter. Gambles that need firm footing lose a die.
        - >-
          The glacier is on the move in the last Encounter. Any Gamble that needs a steady footing loses a die.

  legs:
    - id: bergen
      title: The Reunion Dinner
      place: Bergen
      antagonist: ghost
      thread: The *Petrel's* crew, and the secret that they swore to keep.
      treasure: The expedition's own sledge flag, which any old polar hand will honour.
      scenes:
        - id: dinner
          type: puzzle
          title: Absent Friends
          place: An upstairs room on the Bryggen
          who: [ghost, orphan]
          read_aloud:
            - >-
              The crew's reunion dinner is laid for twelve, and only the old sailmaker has come. He promises you
              the whole story. The lamps turn blue, fog rolls over the cloth, and when it clears there is a
              puddle on his chair.
            - >-
              Of all the crew, only the old sailmaker has come to the reunion dinner. He sees {macguffin}, and
              says that he will tell you everything. Then the lamps burn blue, fog fills the room, and there is
              only a puddle on his chair.
          question: What relic of the expedition hangs on the wall?
          text:
            - >-
              The gang hired the room and set the sailmaker's chair on an old fish hoist. The fog is dry ice,
              the lamps are doctored, and {ghost.surname} wound the chair down and sent it back empty. The
              waiter was tipped to arrange the seating and is now terrified. The hoist still works, and the
              kidnappers are only minutes ahead.
            - >-
              The sailmaker's chair stood on an old fish hoist, and {ghost.surname} wound it down from below and
              sent it back empty. Dry ice and doctored lamps did the rest. The waiter took a tip to seat him
              there, and is now scared stiff. Anyone who finds the hoist can ride it down, a few minutes behind
              the kidnappers.
          goal: Find out how he was taken.
          obstacles:
            - name: Examine the puddle
              success: "It is fizzing: this ghost uses dry ice."
              blunder: You pick up the white lump in it, and burn your fingers.
            - name: Sit in his chair
              success: The chair sinks through the floor, and you ride it down.
              blunder: The chair drops through the floor, and you land hard.
            - name: Question the waiter
              success: He was tipped to lay that place just there.
              blunder: He faints on you, with the soup.
          learn:
            - The famous leader, {commander}, was the first to vanish, and the only one who packed a bag.
            - Before he went, the sailmaker muttered, "We all swore never to tell."
          failure: They find the hoist only by falling down it, and arrive bruised and late.
          onward: The hoist comes out in the ice house behind the fish market.
        - id: icehouse
          type: fight
          title: Cold Storage
          place: The ice house
          who: [ghost, orphan]
          read_aloud:
            - >-
              Blocks of ice go up like a cathedral. A crate with air holes is sliding down the chute to a ship,
              and between you and it stands the late {lost}, steaming.
            - >-
              Your breath smokes among walls of ice. A crate is thumping and shouting its way down a chute to
              the quay. Then a frosted figure turns round, and it has the face of {lost}.
          question: What is frozen into the nearest block?
          text:
            - >-
              The sailmaker is crated and goes down the chute to a ship, whatever happens. {ghost.surname} turns
              to frighten the heroes off, sees {macguffin}, and calls the gang to take it. The gang's furs are
              frosted for effect, and any heat leaves a minion too sodden to fight. Unmasked, {ghost.surname}
              admits to being an actor, hired by letter.
            - >-
              Nothing stops the crated sailmaker from reaching the ship. {ghost.surname} tries a haunting, then
              spots {macguffin} and shouts for the gang to grab it. Heat melts the frost on a minion's furs, and
              he drips out of the fight. Under the mask is an actor, who was engaged by post.
          goal: Unmask the ghost.
          obstacles:
            - name: Ride a block down the ramp
              success: The furs go over like skittles.
              blunder: You go on into the herring.
            - name: Turn the steam hose on the ghost
              success: The ghost wilts into a person in wet fur.
              blunder: The steam hides everything, and you walk off a ledge.
          flashpoint: The fishwives storm in for their ice, and lay about them with cod.
          learn:
            - The crew are being taken alive. The few who are still free are scattered over the world.
            - The ghost's mask was copied from a photograph in the expedition's private album.
            - >-
              Win or lose, the ghost drops a mitten with a list in it: give the handout.
            - >-
              This Leg's {macguffin.part} from {macguffin} shows the dead man quarrelling with
              {commander.surname}.
          failure: The ghost escapes on the ship, and the heroes are left picking ice out of their collars.
      cliffhangers:
        - to: rotorua
          text: >-
            Somebody has pulled out the bottom block. The whole glittering wall leans over you, and the only way
            out is the chute, which ends in the harbour.
          then: >-
            The heroes surface among the ice blocks, and hear a shout from the departing ship: the expedition's
            cook is next, at Rotorua in New Zealand. If they hurry, they may be in time.
        - to: quebec
          tags: confinement
          text: >-
            You look into the freezing room where the sailmaker was crated, and the door slams. On the inside,
            in the frost, a finger has written: "Tell the navigator not to listen to the dead." Your breath
            begins to tinkle.
          then: >-
            The heroes thaw the lock with a burning herring box. The sailmaker must have overheard the gang's
            plans, and {orphan.surname} knows where to take his warning: the navigator lives near Quebec.

    - id: hobart
      title: The Ship in the Park
      place: Hobart
      antagonist: ghost
      thread: The *Petrel's* crew, and the secret that they swore to keep.
      treasure: A case of the expedition's pemmican, still as good as it ever was.
      scenes:
        - id: museum
          type: social
          title: The Old Watchman
          place: Beside the Petrel, now a museum in a hilltop park
          who: [ghost, orphan]
          read_aloud:
            - >-
              The famous ship stands in concrete among flower beds. Her old bosun sells the tickets, and has
              nailed himself into the booth. He asks through the slot whether you are dead.
            - >-
              The *Petrel* is a museum now, with wax explorers on her deck. Her old bosun has boarded up the
              ticket booth from inside, and is looking at you through the slot.
          question:
            - Which exhibit does not fit the official story?
            - What has the bosun hung up to keep off ghosts?
          text:
            - >-
              The bosun has had a note from the ghost and has not left the booth for three days. He swore an
              oath never to tell what happened, but is longing to be made to. {ghost.surname} is standing among
              the wax figures, waiting for him to open the door. However the talk goes, the gang gets him in the
              end, by tipping the booth over if need be. A grab at {macguffin} misses.
            - >-
              Since the ghost's note came, three days ago, the bosun has lived in his booth. He is sworn to
              silence about the expedition, and aches to be talked out of it. One of the waxworks is
              {ghost.surname}. Whatever is said, the gang snatches the bosun when he opens the door, or breaks
              it in if he does not. {ghost.surname} grabs at {macguffin} too, and misses.
          goal: Get him to talk.
          obstacles:
            - name: Show him {macguffin}
              success: He pulls out the nails, weeping.
              blunder: He fires a signal rocket through the slot.
            - name: Introduce {orphan.surname}
              success: He says that they all should have gone back.
              blunder: He sees the family likeness, and screams that the ghost has come.
            - name: Count the wax figures
              success: There is one too many, and it is dripping.
              blunder: It taps you on the shoulder.
          learn:
            - The famous leader, {commander}, was the first to vanish, and the only one who packed a bag.
            - The bosun says that {lost.surname} was alive when they left him.
          failure: He tells them nothing until he is being carried off, and then has to shout it.
          onward: Fog pours from the ship's hatch, and the bosun is whisked off in an ice-cream van.
        - id: van
          type: chase
          title: Stop Me and Buy One
          place: The hill road down to the docks
          who: [ghost, orphan]
          read_aloud:
            - >-
              The van takes the bends with its bell jingling and a pair of sea boots sticking out of the lid. A
              dead explorer is driving.
            - >-
              An ice-cream van is tearing down the hill, bell ringing, with the bosun's boots sticking out of
              the top. The driver has the face of {lost}.
          question: What have you borrowed from the museum to chase it on?
          text:
            - >-
              The bosun is in the van's ice box, and is swung on to a ship at the bottom of the hill whatever
              happens. {ghost.surname} is driving, half blind in snow goggles, and can be caught. The gang
              throws blocks of dry ice out of the back. Unmasked, {ghost.surname} admits to being an actor,
              hired by letter.
            - >-
              The van will reach the docks, and the bosun will be hoisted aboard a ship. What the heroes can
              catch is the driver, {ghost.surname}, who can hardly see through the snow goggles. Minions heave
              dry ice into the road. The ghost turns out to be an actor, engaged by post.
          goal: Catch the ghost.
          obstacles:
            - name: Cut the corner
              success: You land on the roof.
              blunder: You go through an apple shed.
            - name: Cross the spilled ice cream
              success: You slide alongside and pull off the goggles.
              blunder: You are a sundae.
              penalty: 1
            - name: Flag down a school picnic
              success: The children mob the van for cornets.
              blunder: They mob you.
          learn:
            - The crew are being taken alive. The few who are still free are scattered over the world.
            - The ghost's mask was copied from a photograph in the expedition's private album.
            - >-
              Win or lose, the heroes find a cable in the van's wafer tin: give the handout.
            - >-
              This Leg's {macguffin.part} from {macguffin} shows the dead man quarrelling with
              {commander.surname}.
          failure: "{ghost.surname} abandons the van on the quay, and gets away on the ship."
      cliffhangers:
        - to: rotorua
          text: >-
            Down on the quay, the van tips over and a ton of dry ice goes into the dock. Fog swallows the town.
            Out of it, coming fast, you hear a dog team, and then you are under it.
          then: >-
            The heroes are dragged the length of the wharf. The team and its wheeled sledge go aboard the New
            Zealand boat, and {orphan.surname} remembers who lives there: the cook, at Rotorua.
        - to: cape-town
          text: >-
            As the ship pulls out with the bosun, there is a bang from her stern. A harpoon goes through the
            crate that you are standing on, the line comes taut, and you leave the end of the pier at twelve
            knots.
          then: >-
            The heroes cut loose and are picked up by a cray boat. The harpoon is stamped with the address of a
            cold store in Cape Town, and {orphan.surname} knows who lives in that city: the expedition's stoker.

    - id: rotorua
      title: The Warmest Place He Could Find
      place: Rotorua
      antagonist: musher
      thread: What really happened during the expedition's winter on the ice.
      treasure: The cook's stove, which lights in any weather.
      scenes:
        - id: guide
          type: social
          title: Nobody of That Name
          place: The village at Whakarewarewa
          who: [orphan]
          hours: 3
          read_aloud:
            - >-
              Steam rises between the houses, and dinner is cooking in a hole in the ground. The senior guide,
              who has shown round two kings, says that she knows of no cook.
            - >-
              The whole village is steaming, and somebody is lowering a pudding into a pond. Its senior guide
              looks you over. No, she says, there has never been a ship's cook here.
          question: What gives away that a ship's cook lives here?
          text: >-
            The cook married into this village, and everyone in it is hiding him. The senior guide, his
            sister-in-law, has already sent one party of strangers round the long way. She wants to know who the
            heroes are, who their people are and what they mean to do for him. He is listening from the wash
            house, and will come out for {orphan.surname}.
          goal: Persuade the village to let you see the cook.
          obstacles:
            - name: Say properly who you are and why you came
              success: She nods, and a man climbs out of the laundry.
              blunder: You are given the full tour, at the full price.
            - name: Let him see {macguffin}
              success: He explains a part of it, and has to sit down.
              blunder: He bolts, through your legs.
            - name: Lend a hand with the dinner
              success: You are family by the time it is dug up.
              blunder: You lower your own hat into the pool.
          learn:
            - - needs: fraud
                text: The cook served three hot meals a day, indoors, all through the famous march to the Pole.
              - needs: radium
                text: >-
                  Seven of the crew each know a verse of the directions to a cave. The cook's ends, "where the snow
                  is green at night".
            - A stranger with twelve dogs has been asking for him since yesterday.
          failure: He will not come out, and his sister-in-law passes on the little that he has told her.
          onward: A dog team is heard, and the cook panics and takes off across the mud pools.
          summary: The village at Rotorua has been hiding the cook, and decides to trust the heroes.
        - id: mud
          type: chase
          title: Mush!
          place: The boiling mud
          who: [musher, orphan]
          read_aloud:
            - >-
              The ground plops and quakes. Along the one safe path runs the cook, still in his apron, and behind
              him comes a dog sledge on wheels.
            - >-
              The cook is off across the mud pools, apron flying. Twelve huskies burst out of the steam behind
              him, pulling a sledge on pram wheels.
          question: What colour is the pool that you nearly step in?
          text: >-
            {musher.surname} has tracked the cook with a dog team, and the cook has panicked and run. The path
            is barely as wide as the sledge, with boiling mud on both sides. A village guide shouts where to
            tread, and knows that the big geyser is due in a minute. The dogs are hungry and have no interest in
            the cook if offered anything better.
          goal: Reach the cook first.
          obstacles:
            - name: Take the short way over the crust
              success: You scoop him up.
              blunder: You lose a boot, cooked.
              penalty: 1
            - name: Throw sausages to the dogs
              success: The team turns right, and {musher.surname} goes straight on.
              blunder: They want more, and you smell of sausage.
            - name: Lure the sledge over the geyser
              success: It goes up sixty feet.
              blunder: The geyser is early, and drenches you instead.
          learn:
            - >-
              The dog driver boasts of a letter from {commander.surname}, written weeks after the leader
              vanished.
            - Prisoners are sent south by whaler.
            - >-
              Saved or not, the cook throws the heroes his old menu book: give the handout.
            - - needs: fraud
                text: >-
                  This Leg's {macguffin.part} from {macguffin} shows the whole party in armchairs, on the day
                  that they claimed the Pole.
              - needs: radium
                text: >-
                  This Leg's {macguffin.part} from {macguffin} shows a cave under the ice, shining by its own
                  light.
          failure: The cook is bundled on to the sledge and carried off.
      cliffhangers:
        - to: quebec
          text: >-
            The crust tilts. You are on a raft of baked mud in a boiling lake, and it is going soft at the
            edges.
          then: >-
            A village guide walks the heroes off along a ridge that only she can see. The dog driver has dropped
            a bill for séances in Quebec, where the gang is working on the expedition's navigator.
        - to: south-georgia
          text: >-
            The ground thumps twice. You have stopped for breath on a smooth, warm, hollow mound, and everyone
            else is standing well back.
          then: >-
            A geyser sets the heroes down in a cool lake. On the bank is the dogs' travelling crate, and its
            return label gives the gang's base: South Georgia.

    - id: quebec
      title: Is Anybody There?
      place: Quebec
      antagonist: medium
      thread: Where the expedition really went.
      treasure: The navigator's sextant, which has never been a mile out.
      scenes:
        - id: river
          type: hazard
          title: The Ice Canoe
          place: The St Lawrence in winter
          who: [orphan]
          hours: 3
          read_aloud:
            - >-
              The navigator lives on an island and has stopped answering letters. Between you and her lamp is a
              mile of grinding ice, and some men with a canoe hand you spiked boots.
            - >-
              The navigator's lamp shines from an island, across a mile of moving ice. The ferry is not running.
              Four men with a canoe say that you may come if you push.
          question: What goes by on a floe?
          text: >-
            The navigator's island is cut off, and the gang has paid the ferry to stay at home. The canoe men
            will take the heroes if they work their passage, rowing in the water and pushing on the ice. Halfway
            over, a steam launch full of white furs tries to run them down. The séance begins at nine.
          goal: Cross before tonight's sitting.
          obstacles:
            - name: Row, jump out and push
              success: You hit the far bank at a run.
              blunder: You do the middle part underwater.
              group: true
            - name: Fend off the launch
              success: It runs up on a floe, and drifts off with all hands.
              blunder: A boathook collects you.
            - name: Read the ice
              success: You pick the one lane that stays open.
              blunder: It closes on the canoe like a nutcracker.
              penalty: 1
          learn:
            - A medium has been visiting the navigator for a month, and the dead man's voice speaks every night.
            - The canoe men have heard that the navigator is packing her trunk for a long voyage south.
          failure: They land a mile downstream, and arrive with the lights already out.
          onward: The séance is in the navigator's chart room.
          summary: The heroes cross the St Lawrence by ice canoe, to the navigator's island.
        - id: seance
          type: social
          title: A Voice from the Ice
          place: The navigator's house
          who: [medium, orphan]
          read_aloud:
            - >-
              Hands are joined round the table. Snow begins to fall from the ceiling, and a hollow voice tells
              the navigator, grey and rigid opposite you, that she must come south and be forgiven.
            - >-
              The navigator sits bolt upright in the dark, with snow settling on her hair. "Come south," moans a
              voice from the ceiling, "and I shall forgive you." The medium has not moved.
          question: Whose hand are you holding, and what is odd about it?
          text: >-
            The navigator has never forgiven herself for leaving {lost.surname}. To save the trouble of a
            kidnapping, {medium.surname} has spent a month persuading her that the dead man wants her to go
            south. The effects are worked with a foot pedal and two minions on the wardrobe. The navigator is a
            rational woman, and one clear proof of trickery will make her very angry.
          goal: Break the medium's hold.
          obstacles:
            - name: Ask something only the dead man would know
              success: The voice gets {orphan.surname}'s birthday wrong.
              blunder: The voice knows something about you.
            - name: Grab under the table
              success: You have a foot, with a bell on it.
              blunder: You have the navigator's foot, and she kicks.
            - name: Turn up the lamp
              success: A minion is on the wardrobe, sieving snow.
              blunder: You get a faceful of ectoplasm.
          learn:
            - The spirit calls the navigator "Decimals". Only {commander.surname} ever did that.
            - "Win or lose, the navigator presses a letter on the heroes: give the handout."
            - - needs: fraud
                text: >-
                  This Leg's {macguffin.part} from {macguffin} shows the flag being planted at the "Pole", ten
                  yards from a hut.
              - needs: radium
                text: >-
                  This Leg's {macguffin.part} from {macguffin} shows the dead man barring the mouth of a glowing
                  cave.
          failure: The navigator believes the voice, and walks out into the night, where the gang is waiting.
      cliffhangers:
        - to: cape-town
          text: >-
            A harpoon comes through the shutters and out through the other wall. Out in the channel an engine
            takes the strain, and the house sets off across the ice.
          then: >-
            The heroes jump from the porch as it passes a buoy. The whaler cuts her line and makes off. Her
            stern says Cape Town, and {orphan.surname} knows who lives there: the expedition's stoker.
        - to: south-georgia
          text: >-
            {medium.surname} throws something in the stove and bolts. You stumble out through the smoke, and the
            ground cracks behind you. You have run on to the river ice, and it is leaving for the sea.
          then: >-
            An icebreaker takes the heroes off. On the floe lies a ticket that the medium dropped, made out for
            the navigator: one passenger, no return, South Georgia.

    - id: cape-town
      title: Cold Cargo
      place: Cape Town
      antagonist: harpooner
      thread: The whaling station and its guards.
      treasure: A harpoon gun with three hundred feet of line.
      scenes:
        - id: docks
          type: puzzle
          title: Perishable Goods
          place: The cold store on the docks
          who: [orphan]
          hours: 3
          read_aloud:
            - >-
              Four thousand crates are waiting to go south. The tally clerk says that one of them has been
              humming, but that he has been told it is cheese.
            - >-
              The cold store is stacked to the roof with crates, all alike and all going south. Somewhere among
              them, very faintly, somebody is humming.
          question: What is in the first crate that you open?
          text: >-
            The gang caught the expedition's stoker yesterday. He is in one of four thousand crates bound for a
            whaler, gagged but able to hum, and will join in the *Petrel's* shanty, which {orphan.surname}
            knows. The tally clerk is honest and overworked. Loading has begun, and the gang is watching the
            crane.
          goal: Find out which crate holds the stoker.
          obstacles:
            - name: Sing the shanty's first line
              success: The second is hummed back from a crate on the crane.
              blunder: The dockers all know it too, and drown him out.
            - name: Check the manifest
              success: One cheese has a blanket and a bucket.
              blunder: You are counted as cargo, and hoisted by the crane.
            - name: Climb the stacks
              success: You find air holes, and an eye.
              blunder: You find the actual cheese.
          learn:
            - >-
              This month's shipping order is in the handwriting of {commander}, who is supposed to have
              vanished.
            - Other crates with air holes have gone south already.
          failure: The heroes find only the gap where his crate stood.
          onward: The stoker's crate is swung aboard the whaler *Skua* before anyone can open it. She has steam up.
          summary: >-
            The gang has gagged and crated the stoker, and the heroes trace him on the docks by his humming.
        - id: whaler
          type: fight
          title: The Skua
          place: A whaler in Table Bay
          who: [harpooner, orphan]
          read_aloud:
            - >-
              The deck is slick and the south-easter is howling. A crate slides from rail to rail, humming
              furiously. On the bow platform, someone swings the gun round to face inboard.
            - >-
              You come over the whaler's rail in a gale. A crate shoots past you, with muffled oaths, and hits
              the far side. Up in the bows, the harpoon gun is turning your way.
          question: What is rolling about loose?
          text: >-
            {harpooner.surname} ferries the prisoners south and orders the heroes thrown overboard. The stoker's
            crate slides across the deck each round and knocks over whoever is in the way. The dead man once
            saved the harpooner's life, and the harpooner stops fighting on learning whose child
            {orphan.surname} is. The difficulty is being heard in the gale. The rest of the gang fights on
            regardless.
          goal: Get the stoker off the ship.
          obstacles:
            - name: Stop the crate
              success: It bursts, and he comes out fighting.
              blunder: It takes you to the other rail.
              penalty: 1
            - name: Shout whose child {orphan.surname} is
              success: "{harpooner.surname} lowers the gun and stares."
              blunder: The wind posts your words back down your throat.
          flashpoint: A whale with a long memory comes up under the stern.
          learn:
            - All the other prisoners are alive, so far, and held at an old whaling station.
            - "The ship's orders blow out of the wheelhouse: give the handout."
            - - needs: fraud
                text: >-
                  This Leg's {macguffin.part} from {macguffin} shows a snug hut below a glacier, where the party
                  spent the whole winter.
              - needs: radium
                text: >-
                  This Leg's {macguffin.part} from {macguffin} shows the crew lying sick outside a glowing cave.
          failure: The stoker goes into the hold, and the heroes are cornered against the ship's boat.
      cliffhangers:
        - to: south-georgia
          direct: true
          text: >-
            A sea like a hillside comes over the bow. When it has gone, you are in the ship's boat, the boat is
            in the water, and the wind is blowing from Africa towards nothing at all.
          then: >-
            A trawler picks the heroes up on the third day. The boat's compass box holds the *Skua's* course,
            ruled straight to South Georgia.

    - id: south-georgia
      title: Farthest South
      place: South Georgia
      antagonist: commander
      thread:
        - The blank space on the expedition's chart.
        - An earlier expedition to the island, of which nobody has heard.
      treasure:
        - The Polar Medal, handed on by the crew, and a mountain named after each hero.
        - The *Petrel* herself, made fit for sea again, with a crew of very old volunteers.
      scenes:
        - id: crossing
          type: hazard
          title: Over the Top
          place: The mountains behind the whaling station
          who: [orphan]
          needs: via-crossing
          hours: 3
          read_aloud:
            - >-
              The harbour is watched, so you have landed on the wrong side. Ahead are three ranges that have
              been crossed only once. A hundred thousand penguins turn to see you try.
            - >-
              Night is coming, and you are on a ridge like a knife. The only quick way down is a slope that
              vanishes into fog.
          question:
            - What does each of you leave behind to save weight?
            - Why do you keep counting one more in the party?
          text:
            - >-
              The gang keeps its prisoners at an old whaling station. The only unwatched way to it is over the
              mountains, and it must be done in one night. There are no guards up here, only cold, crevasses and
              the dark. From the last ridge, at dawn, the heroes can see the prisoners being marched out.
              Getting down in good order earns a free round in the last scene.
            - >-
              The gang watches the harbour of its base, an old whaling station, so the heroes must cross the
              mountains, in a single night. Their only enemies are frost, darkness and crevasses. At dawn they
              look down and see the prisoners being led out of the station. Coming down fit to fight earns a
              free round in the last scene.
          goal: Cross the island.
          obstacles:
            - name: Sit on the rope and slide
              success: You drop three thousand feet in two minutes, whooping.
              blunder: You arrive inside a snowball.
              group: true
            - name: Cross the snow bridge
              success: It holds until the last of you is over.
              blunder: You see the inside of a glacier.
              penalty: 1
            - name: Keep each other going
              success: Someone starts a song, and the miles pass.
              blunder: You sit down for a minute, and have to be chipped free.
          learn:
            - From the last ridge they see {commander.surname}, who is no prisoner, giving orders to the gang.
            - The prisoners are roped together, but all of them are on their feet.
          failure: They reach the bottom half frozen, and the gang takes them to {commander.surname}.
          onward:
            - needs: fraud
              text: The prisoners have been marched to a hut that sticks out of the glacier's face.
            - needs: radium
              text: The prisoners have been marched up the glacier, towards a green glow.
          summary: >-
            The gang watches the harbour, so the heroes land on the far side of the island and cross its
            mountains.
        - id: station
          type: puzzle
          title: Nobody Home
          place: The gang's base, an old whaling station
          who: [orphan]
          needs: via-station
          hours: 3
          read_aloud:
            - >-
              Rusty tanks boom in the wind. In the bunkhouse the stove is warm, with mugs on the table and socks
              on a line, but the prisoners have gone. An elephant seal is lying across the only other door.
            - >-
              The whaling station looks empty. The prisoners' bunkhouse is still warm, with their mugs in a
              curious line on the table and their socks hung up in a curious order. An elephant seal is blocking
              the back door.
          question: What have the old sailors done to make the place shipshape?
          text:
            - >-
              The crew were marched out an hour ago, but had overheard where to, and left directions. The mugs
              are set out as a compass bearing, and a row of socks on the line spells the distance in signal
              flags. Two guards have stayed behind to burn the bunkhouse. Following quickly earns a free round
              in the last scene.
            - >-
              The prisoners were taken away an hour ago, but overheard where they were going and left a message.
              Their mugs point the direction, and their socks give the distance in signal flags. Two guards are
              getting ready to burn the place. A quick pursuit earns a free round in the last scene.
          goal: Find out where the prisoners were taken.
          obstacles:
            - name: Read the mugs and the socks
              success: North-east, two miles, and "Hurry".
              blunder: You make it "I require a pilot".
            - name: Play the ghost yourselves
              success: The two guards tell you everything, from under a bunk.
              blunder: They throw the paraffin at you.
            - name: Shift the seal
              success: It lumbers off, and the prisoners' tracks begin just behind it.
              blunder: It rolls over, affectionately.
              penalty: 1
          learn:
            - >-
              The crew have signed a statement and hidden it in the teapot. It says that {commander.surname}
              ordered them to abandon {lost.surname}, and is now their kidnapper.
            - They expect not to come back, and have left their pipes to {orphan.surname}.
          failure: The heroes follow the wrong tracks into a patrol, and are brought to {commander.surname}.
          onward:
            - needs: fraud
              text: The bearing leads to the glacier's face, where a chimney is sticking out.
            - needs: radium
              text: The bearing leads up the glacier, to where the snow is green.
          summary: >-
            The heroes reach the gang's base, an old whaling station. The prisoners have been marched off, but
            have laid out a compass bearing in mugs.
        - id: hut
          type: fight
          title: Winter Quarters
          place: The hut in the ice cliff
          who: [commander, orphan]
          needs: fraud
          read_aloud:
            - >-
              Half a hut juts from the ice, high above the sea. Inside are armchairs, a pianola and a painted
              backdrop of the Pole. The old crew are tied round the table, and {commander.surname} is laying a
              fuse.
            - >-
              The glacier has split, and there is the lost hut, hanging over the sea with its armchairs showing.
              The old crew sit roped round the dinner table. {commander.surname} looks up from a coil of fuse.
          question: Which of the hut's comforts is the most shameful?
          text:
            - >-
              {commander.surname} lights the fuse as the heroes arrive, meaning to leave by the one ladder,
              which the gang holds. Unless the fuse is put out, a charge drops the cliff in three rounds; a very
              loud noise does so at once. The crew are old but tough, and each round that they are free they
              deal with one minion. If the heroes come as prisoners, they are tied at the same table, next to an
              old sailor with a knife in his boot.
            - >-
              The fuse is lit as the heroes come in. If it burns for three rounds, or there is a very loud
              noise, the ice cliff falls. The gang guards the only ladder, for {commander.surname}'s escape.
              Once untied, the old crew account for a minion each round. Captured heroes start tied up beside an
              old sailor who has hidden a knife.
          goal: Get the crew out before the ice falls.
          obstacles:
            - name: Cut the prisoners loose
              success: They form a rope party without a word.
              blunder: The floor tips, and the pianola comes for you.
            - name: Tell the true story to {commander.surname}'s face
              success: The famous jaw trembles, and the minions look at each other.
              blunder: You back out of the door, where there is no step.
          flashpoint: The roof peels away, and the gale comes in.
          learn:
            - "{commander.surname} cannot bear to hear the true story told, and will stop to argue."
            - >-
              {orphan.surname} has the last {macguffin.part} from {macguffin} ready. It shows
              {commander.surname} ordering the crew to leave {lost.surname} behind.
          failure: >-
            The hut goes into the sea. The heroes and the crew are left adrift on a floe, and
            {commander.surname} sails home to pose as the only one who escaped the ghost.
          final: true
        - id: cave
          type: fight
          title: The Green Cave
          place: A cavern under the glacier
          who: [commander, orphan]
          needs: radium
          read_aloud:
            - >-
              The ice shines like a lamp, and it is as warm as a kitchen. The old crew are being handed picks.
              On the wall someone long ago has cut the words LEAVE IT, and {commander.surname} is hanging a coat
              over them.
            - >-
              Green light comes up through the ice, and the air is as warm as breath. The old sailors are
              shuffling in with picks. Above them, in letters twenty years old, someone has carved LEAVE IT.
          question: What has grown here, in the warmth?
          text:
            - >-
              {commander.surname} has pieced together enough of the directions, and is putting the old crew to
              work. The gang attacks to keep the heroes from the prisoners. The ore is slow poison and is all
              that holds up the roof, and the minions have not been told. If the heroes come as prisoners they
              are handed picks, which make good weapons.
            - >-
              The captives' verses were enough to find the cave, and {commander.surname} is making the old crew
              dig. The gang fights to keep the heroes away from them. Nobody has told the minions that the ore
              is poisonous, or that it is holding up the roof. Captured heroes are given picks, and can use them
              as weapons.
          goal: Get everyone out and close the cave.
          obstacles:
            - name: Tell the minions that the ore is poison
              success: They look at their hands, and edge towards the way out.
              blunder: They think that you want it yourself.
            - name: Bring down the entrance behind you
              success: The glacier shuts like a door.
              blunder: It shuts early, and you must dig.
              penalty: 1
          flashpoint: The meltwater lake overhead finds a way in.
          learn:
            - "{commander.surname} is wearing lead underclothes, and can hardly run."
            - >-
              {orphan.surname} has the last {macguffin.part} from {macguffin} ready. It shows
              {commander.surname} ordering the crew to leave {lost.surname} behind. The dead man has added a
              warning that the ore is poison, and holds up the roof.
          failure: >-
            {commander.surname} sails with forty boxes of ore. The heroes have the crew, a leaky whaler and the
            name of the buyer.
          final: true

  stopovers:
    - id: porthole
      type: hazard
      title: A Face at the Porthole
      place: A night steamer, on the way
      who: [orphan]
      read_aloud: >-
        You wake with frost on the blanket. There is a face at the porthole, in snow goggles, and
        {orphan.surname} is walking towards it with {macguffin} held out.
      question: What do you believe, just for a moment?
      text: >-
        One of {gang} has been lowered from the rail in a spare ghost costume. He is calling {orphan.surname} by
        a childhood name and asking for {macguffin} back. {orphan.surname} is sleepwalking, and dreams that it
        is true. A second minion on deck holds the rope, and will let go if surprised.
      goal: Keep both {orphan.surname} and {macguffin} aboard.
      obstacles:
        - name: Wake {orphan.surname} gently
          success: The porthole is shut on a mitten.
          blunder: You are both halfway out.
        - name: Get on deck and find the rope
          success: The ghost is dipped until it talks.
          blunder: The deck has been iced.
        - name: Slam the deadlight
          success: There is a very human yelp.
          blunder: Your own fingers are in it.
      learn:
        - The minions have never seen the dead man. They work from a photograph lent by their chief.
        - Only the dead man's shipmates can have heard that childhood name, so the chief is one of them.
      failure: "{Macguffin} is whisked up on deck, and it takes a day's search to find it hidden in a lifeboat."
    - id: lecture
      type: social
      title: With Lantern Slides
      place: A town hall, on the way
      who: [orphan]
      read_aloud: >-
        You have an evening to wait between boats, and the Literary Society is showing the *Petrel* slides. At
        the ninth, {orphan.surname} stands up and says, "That's wrong."
      question: What else is wrong with the picture?
      text: >-
        The ninth slide is the famous picture of {lost.surname}'s grave, and {orphan.surname} has noticed that a
        shadow on the snow is wearing the dead man's own hat. The lecturer worships {commander.surname} and will
        not be interrupted. The lantern is worked by one of {gang}, who tries to smash the slide as soon as it
        is questioned. The audience is bored and would welcome a row.
      goal: Get hold of slide nine, and have a good look at it.
      obstacles:
        - name: Argue from the floor
          success: The audience demands to see it again.
          blunder: You are put out by two churchwardens.
        - name: Rush the lantern
          success: You save the slide from a boot heel.
          blunder: Your struggle is shown twelve feet high.
        - name: Look closely at the snow
          success: There is one shadow too many.
          blunder: You put your head in the beam, and are hissed.
      learn:
        - The slide of the dead man's grave has his own shadow in it.
        - The grave was dug for the photograph, while he was alive.
      failure: The slide is smashed, and the heroes are bound over until morning.

  endings:
    - title: All hands
      text:
        - >-
          *If the crew are saved and the leader is caught.* The crew come home and tell it properly. The
          leader's statue keeps its plinth and gets a new head, which {orphan.surname} chooses.
        - >-
          *If the crew are saved and the leader is caught.* The truth fills the papers for a week. The crew hold
          a dinner at which nobody vanishes, with extra chairs for the heroes.
    - title: Lost on the ice
      text:
        - >-
          *If the crew are saved and the leader flees on foot.* {commander.surname} walks off into the snow. The
          crew agree to say nothing, and ask {lost.surname}'s family whether that is right.
        - >-
          *If the crew are saved and the leader flees on foot.* Footprints lead up the glacier and stop. The old
          sailors go home, and leave it to {lost.surname}'s family whether the story is ever told.
    - title: The official account
      text:
        - needs: fraud
          text: >-
            *If the leader wins.* {commander.surname} is decorated for surviving the ghost. The heroes have a
            boatload of old sailors who are ready to be called liars.
        - needs: radium
          text: >-
            *If the leader wins.* A new radium tonic glows in every chemist's window. Someone must get it off
            the shelves.
        - needs: fraud
          text: >-
            *If the leader wins.* {commander.surname} is "rescued", and writes another best seller. It is the
            word of some old sailors and the heroes against a national hero.
        - needs: radium
          text: >-
            *If the leader wins.* The radium is sold as a pick-me-up, at a shilling a bottle. The heroes have
            until the first delivery to stop it.

  stakes:
    - needs: ['!dog', '!robot']
      stake: One of the vanished crew once did {name} a good turn, and has never been repaid.
      moment: >-
        In {middle}, {name} finds a note that this old sailor has smuggled out in the gang's baggage. It says
        that the prisoners are well, and takes away one Peril.
    - stake: "{name} once left a friend in the lurch, and does not mean to do it again."
      moment: In {finale}, a friend falls behind. {name} gets a bonus die to go back for them.
    - needs: ['!dog', '!robot']
      stake: "{name} has just read the famous book about the *Petrel*, and could not put it down."
      moment: >-
        In {finale}, {name} can quote the famous book against its author. Catching {commander.surname} in a lie
        counts as a Success.
    - stake: "{name} has bet a friend a dinner that this ghost is a fake."
      moment: In {opening}, give {name} a bonus die for any attempt to get the goggles off the ghost.
    - needs: ['!dog', '!robot']
      stake: "{name} minded a parcel for {orphan} one night, and scared off a burglar who smelled of camphor."
      moment: >-
        In {middle}, {name} smells that camphor on one of the gang, and is forewarned: a bonus die on {their}
        next Gamble.
    - needs: '!robot'
      stake: "{name} has been warned about the cold, and has packed enough woollens for six."
      moment: >-
        On the way to {finale}, {name} has a spare of anything warm. That cancels one Blunder for anybody.
    - needs: '!dog'
      stake: "{name} has promised {orphan} to see this through, whatever comes of it."
      moment: >-
        After {middle}, {orphan.surname} loses heart and turns to {name}. Any kind answer takes away one of
        {name}'s Peril.
    - stake: Somebody has told {name} that {they} would not last a day on the ice.
      moment: >-
        On the way to {finale}, {name} is still going strong when the others flag, and gets a bonus die on
        {their} next Gamble.
    - needs: dog
      weight: 50
      stake: "{name} has sniffed {macguffin} all over, and dreams of snow every night."
      moment: >-
        In {finale}, {name} can smell where the ice is sound, and leads one friend to safety without a Gamble.
    - needs: robot
      weight: 50
      stake: "{name} has been freshly greased for forty below, and is keen to try it."
      moment: >-
        Cold is nothing to {name}. In {finale}, {they} can come at the enemy through ice or water, with a bonus
        die.

  handouts:
    - id: bergen-note
      kind: note
      title: A list in a mitten
      scene: icehouse
      text:
        - Sailmaker, Bergen. Other parties will fetch the cook, the navigator, the stoker and the rest.
        - - needs: fraud
            text: >-
              It does not matter what they say, so long as they say it to nobody. All to be in the old place
              before it goes.
          - needs: radium
            text: Do not hit them on the head. Seven of them have a verse each in there, and I want all seven.
        - And no slouching. I will not have slackness in any party of mine.
      clue:
        - needs: fraud
          text: The crew are being silenced, and the writer is used to giving orders.
        - needs: radium
          text: A secret is split among the crew. The writer wants it all, and is used to giving orders.
    - id: hobart-telegram
      kind: telegram
      title: A cable in a wafer tin
      scene: van
      heading: TO GHOST HOBART
      text:
        - >-
          FETCH BOSUN STOP OTHERS WILL SEE TO COOK NAVIGATOR STOKER AND REST STOP GET WHAT THE CHILD WAS SENT
          STOP
        - - needs: fraud
            text: GLACIER MOVING A YARD A DAY STOP CHIMNEY ALREADY SHOWING STOP
          - needs: radium
            text: HAVE ONE VERSE OF SEVEN STOP IT MAKES NO SENSE BY ITSELF STOP
      signed: CHIEF
      clue:
        - needs: fraud
          text: The ice is about to uncover a building that should not be there.
        - needs: radium
          text: Seven of the crew each know a verse of some directions.
    - id: rotorua-ledger
      kind: ledger
      title: A page of the cook's book
      scene: mud
      heading: The week of the great march
      rows:
        - [Day, Dinner, Remarks]
        - - Monday
          - - needs: fraud
              text: Roast mutton
            - needs: radium
              text: Half a biscuit
          - - needs: fraud
              text: Leader had seconds
            - needs: radium
              text: Found the cave. No lamp needed
        - - Thursday
          - - needs: fraud
              text: Jam roll
            - needs: radium
              text: Boiled boot
          - - needs: fraud
              text: Flag photographed behind the hut
            - needs: radium
              text: Words between Leader and {lost.surname}
        - [Sunday, One plate fewer, God forgive us]
      clue:
        - needs: fraud
          text: The party was in its hut when it claimed to be at the Pole.
        - needs: radium
          text: The party found a glowing cave, and quarrelled over it.
    - id: quebec-letter
      kind: letter
      title: The navigator's letter
      scene: seance
      heading: To whoever comes asking
      text:
        - I have been exact all my life but once.
        - - needs: fraud
            text: The figures in the famous book are mine. I worked them out backwards, in an armchair.
          - needs: radium
            text: >-
              I burned my chart of that place, and have made myself forget it. Seven of us keep a verse of the
              way each, so that no one can go back alone. Mine begins, "Keep the sea behind".
        - "{lost.surname} was standing up when we left. He waved."
      clue:
        - needs: fraud
          text: The journey's records were forged, and {lost.surname} was alive when they left him.
        - needs: radium
          text: The way to the find was split among the crew. {lost.surname} was alive when they left him.
    - id: cape-town-notice
      kind: notice
      title: The whaler's orders
      scene: whaler
      heading: MASTER, S.S. SKUA
      text:
        - >-
          Land the prisoners at the old station without delay. Come in under the glacier, and do not sound your
          whistle there on any account.
        - - needs: fraud
            text: Passengers home will be myself and my hired men. No others.
          - needs: radium
            text: Return cargo will be forty lead boxes. The hands are not to sit on them.
      signed: The Chief
      clue:
        - needs: fraud
          text: A loud noise could bring down the ice, and the prisoners are not meant to come back.
        - needs: radium
          text: The ice is unsafe, and something dangerous is to be shipped home.
