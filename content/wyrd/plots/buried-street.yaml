- id: buried-street
  name: The Buried Street
  text: An expedition under London comes back without its leader, and one of them arranged it.
  icon: cave-entrance
  case: exploratory adventure
  faction: syndicates
  tags: [cut-off, confinement, drowning, rats]
  title:
    - The Buried Street
    - One Did Not Come Up
    - Forty Feet Under Holborn

  details:
    street: [Paternoster Passage, Turnagain Lane, Seacoal Alley, Goose Row]
    prize:
      - the plate of a lost livery company
      - a goldsmith's hoard
      - a chest of unknown plays
    how:
      - id: chalk
        text: redrew the chalk arrows so that they led the explorer into a vault, and dropped its grating
        sign: >-
          The chalk arrows on the wall have been rubbed out and redrawn. The false ones give out among the vaults.
      - id: line
        text: retied the guide line so that it led the explorer into a vault, and barred the door
        sign: The guide line has been cut and spliced to a longer one, which ends loose in the water.
      - id: voice
        text: >-
          lured the explorer into a vault with a cry for help down a speaking tube, and knocked out the roof prop
        sign: Twenty feet of rubber tube are missing from the stores, along with the big mallet.
    twist:
      - id: people
        text: >-
          The street is not empty: the heirs of those buried in 1666 still live behind its walls, and are too
          frightened to show themselves.
        sign: >-
          One hearth is warm, and a child's wooden shoe beside it was carved this year. If the party leaves a
          gift, a silent family appears at the dig with spades.
        after: A note in antique English reaches the Society, from people who beg not to be discovered.
      - id: fraud
        text: "{victim.surname} has salted the street with fake antiques, to make the find look richer."
        sign: >-
          The old pewter here is stamped Birmingham, and came down in a crate addressed to {victim.surname}. It
          does not change who set the trap, but the party may bargain with the leader afterwards.
        after: The rescued hero's pockets are full of new antiques.
      - id: ember
        text: The Great Fire never quite went out, and the last of it lies behind the vaults, waiting for air.
        sign: >-
          All sixty vaults back on to one warm wall, and a warning painted in 1666 says, "It sleepeth, give it no
          air." The Great Fire is still alight behind it, so the party should plan to shut the vault again the
          moment that the prisoner is out.
        after: Unless somebody shut the vault again, Holborn has unexplained fires all winter.

  cast:
    - id: victim
      role: The lost explorer
      icon: lantern
      offstage: true
    - id: client
      role: The sewer hunter who guides you
      icon: rat
      skills: [Notice, Athletics, Contacts]
      appearance:
        - "{They} {carries|carry} an eight-foot hoe and a lantern strapped to the chest."
        - "{They} {tastes|taste} the water to learn what street is overhead."
      wants:
        - everyone out before the rain.
        - first pick of anything shiny.
      secret:
        - "{They} {pays|pay} the smugglers a toll, and {has|have} told them you are coming."
        - "{They} {has|have} known of the street for years."
      quote:
        - Tread where I tread, and keep your mouth shut. That is for your own sake.
        - When the rats leave, we leave.
    - id: lookout
      role: The smugglers' cook
      icon: barrel
      skills: [Contacts, Notice, Provoke]
      gender: female
      appearance:
        - She points with a sausage on a fork.
        - She has a large rat on her shoulder, with a ribbon on.
      wants:
        - the knocking in the pipes to stop.
        - sixpence from each visitor.
      quote:
        - We are thieves, my love. We are not that sort.
        - The foreman left a note for the guvnor. I may have read it.

  suspects:
    - id: deputy
      role: The second in command
      icon: compass
      skills: [Athletics, Will, Provoke]
      appearance:
        - "{They} {counts|count} heads at every corner."
        - "{They} {wears|wear} a sun helmet, forty feet underground."
      wants:
        - to be obeyed, for once.
        - to bring everyone back this time.
      quote:
        - I gave the order to turn back. Somebody had to.
        - Close up, there, and no echoing.
      alibi:
        - Off watch, I slept like a log. I had been carrying most of the expedition.
        - I was inspecting the ropes, round the corner.
      secrets:
        - text: "{They} {is|are} afraid of the dark."
          sign: "{full_name} has taken everyone's spare candles, and denies it."
        - text: "{They} never reached the summit that made {their} name."
          sign: "{full_name} has a letter from the lost leader that says, \"I know how far you really got.\""
      motives:
        - text: "{victim.surname} once left {them} for dead on a glacier."
          guilt: "{They} had lain three nights in the ice, and had spent them planning something like this."
        - text: "{victim.surname} has taken the credit for four of {their} discoveries."
          guilt: "{They} had found this street alone, and then seen the proofs of the book."
    - id: backer
      role: The expedition's backer
      icon: cash
      skills: [Resources, Deceive, Rapport]
      appearance:
        - "{Their} oilskins were made in Savile Row."
        - "{They} {holds|hold} a scented handkerchief, and {speaks|speak} through it."
      wants:
        - something to show the shareholders.
        - a bath.
      quote:
        - I am paying for this smell.
        - Is it much further to the valuable part?
      alibi:
        - I was trying to wash. It took all my time off watch.
        - I took a sleeping draught for my hours off watch, against the smell.
      secrets:
        - text: "{They} sold nine quarter-shares in the venture."
          sign: "{full_name} has nine contracts in an oilskin, and tries to drop them in the stream."
        - text: "{They} {has|have} pocketed a spoon from every house."
          sign: "{full_name} clinks when walking, and keeps to the back."
      motives:
        - text: "{victim.surname} means to give the whole find to the nation."
          guilt: "{They} had already sold it, to a man in Chicago who does not take apologies."
        - text: "{They} insured the expedition heavily against its leader's loss."
          guilt: The find would barely cover the rope, but the policy would cover everything.
    - id: surveyor
      role: The surveyor
      icon: treasure-map
      skills: [Crafts, Notice, Lore]
      appearance:
        - "{They} {counts|count} paces aloud, and {hates|hate} to be interrupted."
        - "{Their} map is wrapped in oilskin and worn like a baby."
      wants:
        - to close a gap of nine feet in the map.
        - dry paper.
      quote:
        - According to this, we are inside a bank.
        - Four hundred and six. Do not speak. Four hundred and seven.
      alibi:
        - I was pacing a drain. I can give you the figure.
        - I was inking in, with my back to everything.
      secrets:
        - text: "{They} left a tunnel off the map, to spare some bats."
          sign: "{full_name} steers everyone away from one side tunnel."
        - text: "{They} {has|have} been lost since Tuesday."
          sign: "{full_name} is secretly rubbing out part of the map."
      motives:
        - text: The smugglers pay {them} to keep these tunnels off the map.
          guilt: >-
            {victim.surname} was going to lecture on the route, with slides, and the smugglers had made their
            feelings plain.
        - text: A railway will pay {them} well if nothing is found in its path.
          guilt: Without its champion the street would be rubble by June, and {their} fee safe.
    - id: photographer
      role: The photographer
      icon: photo-camera
      skills: [Notice, Crafts, Stealth]
      appearance:
        - Flash powder has taken both {their} eyebrows.
        - "{They} {asks|ask} you to hold that expression."
      wants:
        - one good plate of the rescue.
        - somebody else to carry the tripod.
      quote:
        - Could you find that again, a little to the left?
        - The dark is only a very long exposure.
      alibi:
        - I was under my black cloth, developing.
        - I was making an exposure, and could not move for two hours.
      secrets:
        - text: "{They} {paints|paint} ghosts on to {their} negatives."
          sign: "{full_name} smashes one plate sooner than let you see it."
        - text: "{They} {sells|sell} the pictures to two papers, each exclusively."
          sign: "{full_name} has two telegrams ready, both beginning, \"Tragic scenes.\""
      motives:
        - text: "{victim.surname} holds a negative that could send {them} to prison."
          guilt: It had bought five years of unpaid work, and was about to buy five more.
        - text: A paper has offered {them} £500 for a tragedy.
          guilt: A rescue would have fetched only fifty, and {they} had already spent the five hundred.
    - id: scholar
      role: The historian
      icon: book-cover
      skills: [Lore, Investigate, Will]
      appearance:
        - "{They} {greets|greet} each ruined doorway by its owner's name."
        - "{They} {keeps|keep} a volume of Pepys under {their} hat, for dryness."
      wants:
        - nothing moved until it is drawn.
        - to stay down here, on the whole.
      quote:
        - Do not lean on that. It is the only one.
        - I know these people better than anyone living.
      alibi:
        - I was sitting in the baker's, imagining.
        - I was copying a shop sign, and lost the time.
      secrets:
        - text: "{They} stole the old map from a cathedral."
          sign: "{full_name} has an old map with a library's stamp half scraped off."
        - text: "{Their} degree was bought in Philadelphia."
          sign: "{full_name} cannot read a simple Latin inscription, and blames the light."
      motives:
        - text: The street disproves the book that made {their} name.
          guilt: By that book it could not exist, and {victim.surname} meant to read out the page.
        - text: "{victim.surname} plans to ship the street to an exhibition, brick by brick."
          guilt: "{They} had seen the numbers being painted on the doors, and could not bear it."

  premise:
    - >-
      {victim} went down the Fleet sewer to find {street}, buried whole since the Great Fire. The expedition came
      back yesterday without its leader, and rain is coming.
    - >-
      Somewhere under Holborn lie {street}, {prize} and the explorer {victim}, who has been tapping on a pipe
      since yesterday. The tapping spells NOT AN ACCIDENT.
  truth:
    - - >-
        {victim} found {street} whole under Holborn, and meant to announce it this week. One member of the expedition
        did not want that day to come, and saw how easily a person can be lost down there.
      - >-
        The expedition spent three nights in {street}, a lane buried since the Great Fire. On the last, one of
        its members trapped {victim} alive, and let the others think it an accident.
    - - "**{culprit}** shut {victim.surname} in, and has come on the rescue to see that it fails."
      - The traitor is **{culprit}**, who is now carrying the rescuers' spare rope.
    - "**{culprit.surname}'s motive:** {guilt}"
    - - In the dark of the last night, {culprit.surname} {how}.
      - On the expedition's last night {culprit.surname} {how}.
    - - >-
        There are sixty vaults, all alike under fresh mud, and time to dig out only one before the storm floods
        them. The traitor has also paid the local smugglers to turn back any search.
      - >-
        {culprit.They} hid the place under a fall of earth, and paid the smugglers to turn back any search. There
        are sixty vaults, and time to dig out only one before the storm floods them.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open at the foot of the ladder, as the manhole closes overhead and the first thunder comes down the pipe.
      The guide says that this is the last chance to go back, and asks who will walk at the rear, behind the suspects.
    - >-
      Open with an ear to a water main in Farringdon Street, and a faint tapping from below. The investigators
      can send one short question back before they go down, and must agree on it.
  countdown:
    - title: Rain at Hampstead
      text:
        - >-
          The stream rises over the ankles, and turns cold. Anyone who hurries must roll Athletics or lose a piece
          of gear.
        - >-
          Straws and tram tickets begin to hurry past. Anyone who hurries must roll Athletics or lose a piece of
          gear.
    - title: The rats leave
      text:
        - They go by for five minutes, along both ledges. Every crossing from here needs a rope or a roll.
        - >-
          The guide chalks a line on the wall, and says that above it nobody goes home. Every crossing from here
          needs a rope or a roll.
    - title: The tapping stops
      text:
        - The last message is WATER AT CHEST. The party can ask the prisoner nothing more.
        - The pipe goes quiet in the middle of a word. The party can ask the prisoner nothing more.
    - title: The storm wave
      text:
        - The Fleet fills to the roof. Play the reveal just before this happens.
        - The vaults fill, and the street floods to the eaves. Play the reveal just before this happens.
  complications:
    - A pocket of gas turns every lamp blue; they must go out for a while.
    - "{suspect} slips away in the dark, and is found with a bag of something."
    - A herd of blind white pigs holds the only dry ledge.
    - The spare lamp oil has been swapped for tea.

  scenes:
    - id: camp
      title: The Fleet sewer
      icon: cave-entrance
      read_aloud:
        - >-
          The lost river runs through a brick vault as high as a church. On a ledge stand the expedition's spare
          stores and one unclaimed mug.
        - Your lamps show a mile of wet arches. The traffic of Holborn is a mutter in the roof.
      text:
        - >-
          The {count} who came back are the suspects. They have all joined the rescue, and go wherever the
          investigators go.
        - >-
          Only the {count} suspects, who made up the expedition, were with the leader that night, and the guide
          will not let them out of sight.
      play:
        - >-
          {client.surname} explains that the storm will fill these tunnels before morning. The prisoner can be
          questioned by tapping on the main, slowly, and was lured away in the dark without seeing by whom. The
          suspects all say that they missed the leader only at breakfast.
        - >-
          The lost leader is alive, and taps messages along the water main in a code that the suspects cannot
          read. They do not know that it accuses one of them, unless the party says so. {client.surname} was not
          on the expedition, but has sized them up shrewdly. Digging at random is hopeless, so the party must find
          the traitor in order to find the vault.
      who: [client]
      learn:
        - "{how.sign}"
        - - >-
            The prisoner taps that it was one of the expedition, but saw no face and has no idea which vault this
            is.
          - The pipes carry the tapping everywhere alike, so only the traitor can say where to dig.
      evidence:
        - name: heels
          clues:
            steel: The prisoner taps out HEARD IT WALK AWAY, CLICK CLICK ON STONE. The traitor wears steel heels.
            rubber: The prisoner taps out HEARD IT WALK AWAY, NO CLICK, ONLY SQUEAK. The traitor wears rubber
              heels.
        - name: lamp
          clues:
            carbide: The prisoner taps out SAW ITS LIGHT THROUGH A CRACK, HARD WHITE. The traitor carries a carbide
              lamp.
            oil: The prisoner taps out SAW ITS LIGHT THROUGH A CRACK, DIM YELLOW. The traitor carries an oil lamp.
          known:
            camp: >-
              The stores list gives white carbide lamps to {these}, and yellow oil lamps to the rest; nobody ever
              lends one.
            street: At the old bivouac, white carbide ash marks the beds of {these}; the others burn yellow oil.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to rope the party over the weir
          success: You leave a line that will speed the way back.
          cost: You are swept over, for 2 stress.
        - skill: Notice
          difficulty: 1
          text: to make out the tapping
          success: You can tap back, and keep the prisoner's spirits up.
          cost: It takes many repeats, and the countdown moves on.
      leads:
        - to: street
          text:
            - The expedition's own marks lead to a breach in the wall.
            - A draught from a side passage smells of old smoke.
        - to: den
          text:
            - The guide says that nothing moves down here unknown to the smugglers.
            - A fresh brandy keg bobs out of a side drain.
        - to: sluice
          text: The water is higher than it should be, so someone has touched the sluice.
    - id: street
      title: "{street}"
      icon: village
      read_aloud:
        - >-
          House fronts lean together under a sky of brick. A shop sign still hangs, and there are loaves of charcoal
          in the baker's window.
        - >-
          You are standing on cobbles. Doors run away on both sides, each with its knocker, and all of them scorched.
      text:
        - The expedition camped here, and the leader's journal lies where it was left.
        - The journal on the leader's blanket records a prowler on the night before the last.
      play:
        - >-
          Let the party explore a few houses, each left in the middle of a meal. The journal lies in the
          expedition's tent, which still stands outside the baker's shop. The suspects scatter to look at things,
          which is a good moment to take one aside.
        - >-
          The houses are held up by habit, and shouting brings down plaster. The suspects avoid the leader's blanket,
          so the journal has not been touched. The vaults begin at the far end, too many to search.
      who: [scholar, photographer]
      learn:
        - "{twist.sign}"
      evidence:
        - name: height
          clues:
            tall: >-
              The journal has the prowler, who was preparing the trap, stooping under a beam that clears five
              feet eight. The traitor is tall.
            short: >-
              The journal has the prowler, who was preparing the trap, walking upright through a door five feet
              four high. The traitor is short.
          paper:
            tall: I saw only a shadow, but it had to stoop for the baker's beam, which I measured at five feet
              eight.
            short: >-
              I saw only a shadow, but it went upright through the baker's door, which I measured at five feet
              four.
        - name: watch kept
          clues:
            before two: >-
              The journal times the prowler at midnight, when only those on the early watch were out of the laced
              tent. The traitor kept watch before two.
            after two: >-
              The journal times the prowler at four, when only those on the late watch were out of the laced tent.
              The traitor kept watch after two.
          paper:
            before two: >-
              It was midnight by my repeater. The late watch were all laced in the tent with me, so it was one
              of the early.
            after two: >-
              It was four by my repeater. The early watch were all laced in the tent with me, so it was one of
              the late.
          known:
            street: >-
              A rota chalked on a door gives the early watch, until two, to {these}, and the late watch to the
              rest.
            camp: Everyone agrees that {these} always kept the early watch, until two, and the others the late.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to shore up the house before going in
          success: "You have props to spare: a boost for the reveal."
          cost: A ceiling of 1660 lands on you, for 2 stress.
        - skill: Lore
          difficulty: 1
          text: to read the street from its signs
          success: "You rule out half the vaults: a boost for the reveal."
          cost: You wander, and the countdown moves on.
      leads:
        - to: den
          text:
            - The tracks of rolled kegs cross the end of the street, towards a glow of lanterns.
            - The journal mentions lights and voices beyond the last house.
        - to: crypt
          text: One set of tracks goes into the church, and comes out muddy.
    - id: den
      title: The smugglers' dock
      icon: barrel
      read_aloud:
        - >-
          A Roman bath has been fitted with a crane. Kegs are stacked round the mosaic, and somebody is frying
          sausages.
        - Lanterns show a quay, three punts and a chalked list of prices. Looking is sixpence.
      text:
        - The traitor came here with a sack over the head, to pay for the search to be stopped.
        - >-
          The smugglers were hired by someone with a sack over the head, and their foreman has written to his
          chief for advice.
      play:
        - >-
          {lookout.surname} is minding the dock, and charges for everything. She knows that someone paid to have
          the rescue stopped, and is ashamed of it. Told that a person is buried alive, she fetches the foreman's
          note from under the sausages.
        - >-
          The smugglers cannot say which suspect it was, since their visitor only whispered. {lookout.surname}
          does the talking, and wants to know if the party is Customs. If they swear not, she lets them read what
          the foreman wrote.
      who: [lookout, backer, surveyor]
      learn:
        - - >-
            The smugglers could be brought to change sides and dig, for a promise that the tunnels stay off every
            map.
          - >-
            The smugglers were not told that anyone was left alive, and the knocking in the pipes has begun to
            trouble them.
      evidence:
        - name: rings
          clues:
            worn: >-
              The foreman's note says that the visitor offered a ring in payment and could not get it off. The
              traitor wears rings.
            none: >-
              The foreman's note says that he looked for a ring to take as a pledge, and found both hands bare.
              The traitor wears none.
          paper:
            worn: They were short of cash and offered a ring, only it would not come off, not even with lard.
            none: I had their gloves off to take a ring for surety, and there was not one, nor the mark of one.
        - name: rats
          clues:
            dreads them: >-
              The foreman's note has the visitor leaping on a keg at the sight of one rat. The traitor dreads
              them.
            likes them: >-
              The foreman's note has the visitor stroking a rat throughout the talk. The traitor is at ease with
              them.
          paper:
            dreads them: One small rat came by and they did the rest of the business from on top of a keg.
            likes them: Our big rat got in their lap and they sat tickling its ears the whole time, like it was
              a kitten.
          known:
            den: >-
              When the smugglers' pet rat comes round, {these} shrink away, and the other suspects make a fuss
              of it.
            camp: The guide has noticed that {these} are terrified of rats, while the rest feed them.
      rolls:
        - skill: Contacts
          difficulty: 1
          text: to name a friend in the trade
          success: You are lent a punt.
          cost: You pay the toll twice over.
        - skill: Deceive
          difficulty: 1
          text: to pass as the masked customer's partners
          success: You are handed the fee back, a boost for the reveal.
          cost: They see through it, after showing you the note.
      leads:
        - to: sluice
          text:
            - The visitor asked how the old sluice is worked.
            - The visitor left towards the sluice, with a borrowed crowbar.
        - to: street
          text: The smugglers know a dry way into the buried street.
        - to: crypt
          text: The visitor borrowed a spade, and was later seen taking it into the sunken church.
    - id: sluice
      title: The great sluice
      icon: valve
      hours: 3
      read_aloud:
        - >-
          An iron gate as big as a barn door groans against the stream. Its wheel is bright where hands have been.
        - Water stands twelve feet high behind black planks, and spits through every seam.
      text:
        - The traitor set the gate to send the storm water towards the vaults.
        - The gate was moved yesterday, so that the rain would finish the job.
      play:
        - >-
          The gate ran down easily, but it takes two people to wind it back, and the suspects all offer to help.
          The traitor's marks are on the locking bar and round the pool below. Turning the gate back buys time but
          will not save the prisoner.
        - >-
          The gate is leaking badly, and talk must be shouted. {client.surname} sees at once that it has been
          tampered with, and says so in front of everyone. The suspects start accusing each other, and each blurts
          out another's motive.
      who: [client, deputy]
      learn:
        - - The pin has been thrown away, so the gate must be held until a new one is rigged.
          - The diverted water runs to the north vaults, which halves the search.
      evidence:
        - name: hand
          clues:
            left: >-
              The locking bar was sawn through by someone who steadied it with a greasy right hand. The traitor
              is left-handed.
            right: >-
              The locking bar was sawn through by someone who steadied it with a greasy left hand. The traitor
              is right-handed.
        - name: waders
          clues:
            has them: >-
              The traitor's trail goes straight through the waist-deep pool, yet nobody came back to camp wet.
              The traitor has chest waders.
            has none: >-
              The traitor's trail crawls along a crumbling pipe to avoid a pool only thigh deep. The traitor has
              no waders.
          known:
            sluice: At the pool, {these} stride through in chest waders, and the others, who have none, go round.
            camp: The kit list shows chest waders, made to measure, for {these} alone.
      rolls:
        - skill: Physique
          difficulty: 2
          text: to wind the gate back
          success: Untick one step of the countdown.
          cost: The wheel kicks, for 2 stress.
        - skill: Crafts
          difficulty: 1
          text: to rig a new pin
          success: The gate will hold through the dig.
          cost: Somebody must stay and hold it.
      leads:
        - to: crypt
          text: A dropped saw is caked with the grey silt that fills the sunken church.
        - to: den
          text: A crowbar left by the wheel has a smuggler's brand on it.
    - id: crypt
      title: The sunken church
      icon: church
      hours: 4
      read_aloud:
        - >-
          The bells melted in the Fire, and hang from the tower in long bronze icicles. Mud fills the nave to
          the tops of the pews.
        - You come in through the rose window. Below, the pulpit stands out of smooth silt like a boat.
      text:
        - The traitor hid a spade and a sack with eyeholes in the pulpit.
        - The traitor came here afterwards, to hide a spade in the pulpit.
      play:
        - >-
          The silt is chest deep, under a crust that barely took one crossing and back, so describe the trail
          before anyone climbs down. It leads to the pulpit and back. Nothing hidden there has a name
          on it.
        - >-
          {client.surname} will not enter a church with a hoe, and waits outside with the suspects. That gives
          the players their one chance to confer in private. The trail can be read from the window ledge.
      learn:
        - - The leader's whistle and spare candles are here, taken beforehand.
          - The parish plan on the wall numbers all sixty vaults.
        - - >-
            When it is time to move on, one suspect has climbed the outside of the tower, above the flood, and
            refuses to leave it. The party needs them all at the vaults, and must coax, shame or carry that person
            down.
          - >-
            The church plate still stands on the altar, across ten yards of sucking silt, and the guide wants it
            fetched. Helping costs an hour; refusing means that the guide must be talked into going on.
      evidence:
        - name: stick
          clues:
            carried: >-
              One trail crosses the silt, blurred by seepage, with a neat round hole beside every second step.
              The traitor walks with a stick.
            none: >-
              One trail crosses the silt, blurred by seepage, with a handprint at every slip and no ferrule mark.
              The traitor carries no stick.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to cross by the pew ends
          success: You bring back the spade, a boost for the reveal.
          cost: You sink to the armpits, and the countdown moves on.
        - skill: Will
          difficulty: 1
          text: to stay when the bells begin to hum
          success: You overhear one suspect's secret in the echo.
          cost: You run, and lose your lamp.
      leads:
        - to: street
          text: The vestry door opens on the buried street.
    - id: reveal
      title: [The sixty doors, The vaults]
      icon: magnifying-glass
      final: true
      read_aloud:
        - Low arches run off into the dark, every one choked with mud. The water is at your knees and pulling.
        - Every drip sounds like tapping. Behind you, far up the tunnel, there is a noise like a train.
      play:
        - >-
          There are tools and time for one vault. Let the players clear the suspects one by one as the water rises.
          An innocent who is accused can only guess, and says so; the party may believe it and try again, at the
          price of 2 stress each from the cold.
        - >-
          {client.surname} gives the party ten minutes before leaving with or without them. Ask the players for
          their reasons and their name. If they have none, let them pick a vault by lot, with almost no chance.
      who: [client]
      rolls:
        - setup: >-
            Each suspect urges a different vault. Once the clues are out, {culprit.surname} points to the true
            one and starts digging harder than anyone.
          skill: Physique
          difficulty: 2
          text: to dig through in time
          success: Everyone is on the ladder when the wave comes.
          cost: The last one out takes 3 stress.
        - setup: >-
            {culprit.surname} has been edging towards the only ladder. The clues, or the promise that nobody leaves
            first, will get the number of the vault.
          skill: Will
          difficulty: 2
          text: to stay put until the traitor's nerve breaks
          success: You get the vault and a confession.
          cost: You get the vault with the water at your chin.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the traitor and dig in time:* {victim.surname} is hauled into the daylight, and {culprit}
          into a police van. {twist.after}
        - >-
          *If they name the traitor and dig in time:* Everyone comes up through a manhole in Holborn, {culprit}
          with tied hands. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they trade silence for the right vault:* It is called a roof fall, and {culprit.surname} gets a
          medal for finding the place.
        - >-
          *If they trade silence for the right vault:* The smugglers keep the street and {culprit.surname}, and
          the Society keeps a key.
    - title: The wrong culprit
      text:
        - "*If they accuse an innocent:* {scapegoat} guesses a vault to stop the shouting, and it is empty."
        - >-
          *If they accuse an innocent:* {scapegoat} is blamed, the wrong vault is dug, and the traitor edits the
          memorial volume.
    - title: A mystery unsolved
      text:
        - >-
          *If they name nobody:* The rescuers get out just ahead of the wave. On wet nights, the pipes of Holborn
          tap.
        - "*If they name nobody:* The County Council bricks up the breach, and puts up a small plaque."

  stakes:
    - stake: "{victim} once dug you out of a fallen tomb."
      moment: >-
        In the sewer {name} recognises a private signal in the tapping, and can talk with the prisoner three times
        as fast.
    - stake: You were meant to be on the expedition, and cried off.
      moment: >-
        {name} has the leader's first sketch of the route, and can lead the party to the buried street without
        a roll.
    - stake: Your family kept a shop in {street}, before the Fire.
      moment: >-
        In the buried street an old family key of {name}'s opens a shop. Inside are dry rope and sound timber,
        a boost for the dig.
    - stake: You owe the smugglers a cargo.
      moment: >-
        At the smugglers' dock {name} is recognised. Promising to pay double wins their diggers and avoids any
        fight.
    - stake: "{friend} asked you to come, and would not say why."
      moment: >-
        When the lamps go out in the buried street, {friend.surname} whispers {friend.their} secret to {name}.
    - stake: You cannot bear tight places, and have told nobody.
      moment: >-
        At the reveal the last gap into the vault fits only {name}. Going in saves the prisoner whatever the dice
        say.
    - stake: "{rival} called you a coward before the whole Geographical Society."
      moment: >-
        In the sewer {rival.surname} freezes on a ledge, with {name} next in line. Helping earns {rival.their}
        secret.
    - stake: You lost a companion underground once, by turning back.
      moment: >-
        At the reveal the guide says that it is time to turn back, and everyone looks at {name}. Staying gives
        the whole party a boost.

  handouts:
    - kind: note
      title: The explorer's journal
      scene: street
      heading: Second night below
      text:
        - It is all here, just as they left it. I believe that {prize} may lie within fifty yards.
        - - Woke to see one of my own people creep off towards the vaults with tools.
          - >-
            Somebody of ours has been at the vaults by night, measuring a doorway. I looked out through the tent
            flap.
        - "{paper}"
        - - Shall have it out with them all tomorrow.
          - No doubt a surprise for my birthday.
    - kind: letter
      title: The foreman's note
      scene: den
      heading: To the Guvnor, up top
      text:
        - - >-
            One of them explorers came to us with a sack on their head, whispering, and wants nobody let past
            till it has rained.
          - >-
            We have been offered twenty pound by one of the digging party, with a sack over their head, to send
            back any that come looking.
        - "{paper}"
        - - There is a knocking in the pipes and the lads do not like it.
          - Say if this is our line of work, as I thought we were brandy.
      signed: Your Foreman

  fights:
    - name: Paid to stop you
      scene: den
      trigger: >-
        The fight starts when the party says that it is going on to the vaults. The foreman has been paid to prevent
        that.
      place: The smugglers' dock
      leader: river-smuggler
      concedes: on being shown that someone is alive down there.
      followers: dock-bully
      role: The smugglers' foreman
      wants: you to sit quiet until it has rained.
      quote: Nothing personal. We have had the money.
      read_aloud: >-
        A punt swings across the channel behind you. The frying stops, and the boathooks come down from the wall.
      goal: Win passage to the vaults.
      success: The smugglers think better of the bargain, and bring spades.
      failure: You are tied to a keg until the guide frees you, and the countdown moves on.
      concession: Swear to leave the tunnels off the map.
      boosts:
        - name: The crane
          skill: Crafts
          text: Its net holds a dozen kegs.
        - name: Slimy mosaic
          skill: Athletics
          text: Neptune's face is like wet soap.
    - name: The present tenants
      scene: street
      trigger: >-
        The fight starts when the party picks up the journal. The flood has driven the sewer's rats into the street.
      place: The buried street
      leader: rat-king
      followers: sewer-rat-swarm
      role: The landlord of the street
      wants: the high ground kept for its own people.
      quote: We were here before the Fire. We remember the Plague fondly.
      read_aloud: >-
        Every upstairs window fills with small eyes. Something knotted and crowned is carried out on to a balcony.
      goal: Hold the street long enough to search it.
      success: The rats show you a way out that stays dry.
      failure: You run with the journal and without your food, and the countdown moves on.
      concession: Leave all your provisions as tribute.
      boosts:
        - name: Flash powder
          skill: Crafts
          text: Nothing here has ever seen daylight.
        - name: A leaning house
          skill: Physique
          text: One post holds up the whole front.
