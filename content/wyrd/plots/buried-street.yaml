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
          Asked how it happened, the prisoner taps FOLLOWED OUR CHALK ARROWS, THEN A GRATING FELL. The traitor has
          since rubbed out the false arrows.
      - id: line
        text: retied the guide line so that it led the explorer into a vault, and barred the door
        sign: >-
          Asked how it happened, the prisoner taps FOLLOWED OUR GUIDE LINE, THEN A DOOR WAS BARRED. The line is now
          back in the stores, cut and freshly spliced.
      - id: voice
        text: >-
          lured the explorer into a vault with a cry for help down a speaking tube, and knocked out the doorway's
          prop
        sign: >-
          Asked how it happened, the prisoner taps HEARD A MUFFLED CRY, WENT IN, DOORWAY FELL. Twenty feet of rubber
          tube are missing from the stores, along with the big mallet.
    twist:
      - id: people
        text: >-
          The street is not empty: the heirs of those buried in 1666 still live in its attics, and hide from
          strangers.
        sign: >-
          One hearth is warm, and a child's wooden shoe beside it was carved this year. The street's hidden people
          did not see the crime. If the party leaves a gift, one family dares to bring spades, a boost for the reveal.
        after: Later the street's hidden people write to the Society, begging to be left in peace.
      - id: fraud
        text: "{victim.surname} has salted the street with fake antiques, to make the find look richer."
        sign: >-
          Some of the "old" pewter here is stamped Birmingham, and came down in a crate addressed to
          {victim.surname}, who planted it. It is no clue to the traitor, but gives the party a hold over the
          explorer afterwards.
        after: The explorer's pockets prove to be full of brand-new antiques.
      - id: ember
        text: The Great Fire never quite went out, and the last of it lies behind the vaults, waiting for air.
        sign: >-
          The street's end wall, which runs on behind the vaults, is warm, and a warning painted on it in 1666 says,
          "It sleepeth, give it no air." The Great Fire is still alight inside, where no flood reaches. Digging will
          let in a draught, so the party should stop up the hole once the prisoner is out.
        after: Unless somebody stopped up the hole, Holborn has unexplained fires all winter.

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
        - "{They} {carries|carry} an eight-foot hoe and {wears|wear} a lantern on {their} chest."
        - "{They} {tastes|taste} the water to learn what street is overhead."
      wants:
        - everyone out before the rain.
        - first pick of anything shiny.
      secret:
        - "{They} {pays|pay} the smugglers a weekly toll, and {is|are} a month behind."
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
        - The skipper left a note for the guvnor. I may have read it.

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
        - no blame for coming up without the leader.
      quote:
        - I gave the order to turn back. Somebody had to.
        - Close up, there, and no echoing.
      alibi:
        - I stood my watch alone. The rest of the night I slept like a log.
        - I spent my watch inspecting the ropes, round the corner.
      secrets:
        - text: "{They} {is|are} afraid of the dark."
          sign: "{full_name} has taken everyone's spare candles, and denies it."
        - text: "{They} never reached the summit that made {their} name."
          sign: "{full_name} has a letter from the lost leader that says, \"I know how far you really got.\""
      motives:
        - text: "{victim.surname} once left {them} for dead on a glacier."
          guilt: "{surname} had lain three nights in the ice, and had spent them planning something like this."
        - text: "{victim.surname} has taken the credit for four of {their} discoveries."
          guilt: >-
            {surname} had worked out where the street lay, and was not even in the index of the coming book.
    - id: backer
      role: The expedition's backer
      people: english
      icon: cash
      skills: [Resources, Deceive, Rapport]
      appearance:
        - "{Their} oilskins were made in Savile Row."
        - "{They} {winces|wince} at every drip, and {breathes|breathe} only when {they} must."
      wants:
        - something to show the shareholders.
        - a bath.
      quote:
        - I am paying for this smell.
        - Is it much further to the valuable part?
      alibi:
        - I spent the whole of my watch trying to wash.
        - I dozed through my watch. I had taken a draught against the smell.
      secrets:
        - text: "{They} sold nine quarter-shares in the venture."
          sign: "{full_name} has nine contracts in an oilskin, and tries to drop them in the stream."
        - text: "{They} {has|have} pocketed a spoon from every house."
          sign: "{full_name} has a pocket that bulges with something metal, and keeps it buttoned."
      motives:
        - text: "{victim.surname} means to give the whole find to the nation."
          guilt: "{surname} had already sold it, to a man in Chicago who does not take apologies."
        - text: "{They} insured the expedition heavily against its leader's loss."
          guilt: The find might never pay for the rope, but the policy would pay for everything.
    - id: surveyor
      role: The surveyor
      icon: treasure-map
      skills: [Crafts, Notice, Lore]
      appearance:
        - "{They} {counts|count} every pace, and {hates|hate} to be interrupted."
        - "{They} {carries|carry} the map in a sling, like a baby."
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
        - text: "{They} drew half of the map upside down."
          sign: "{full_name} is secretly rubbing out part of the map."
      motives:
        - text: "{They} made a blunder in {their} last survey, and {victim.surname} means to publish it."
          guilt: Two halves of a tunnel had missed each other, and nobody would employ {surname} again.
        - text: A railway will pay {them} well if nothing is found in its path.
          guilt: With {victim.surname} gone, the street would be rubble by June, and the fee safe.
    - id: photographer
      role: The photographer
      icon: photo-camera
      skills: [Notice, Crafts, Stealth]
      appearance:
        - Flash powder has taken both {their} eyebrows.
        - "{They} {asks|ask} you to hold that expression."
      wants:
        - one good plate, however the night ends.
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
          guilt: The threat had got five years of unpaid work out of {surname}, with no end in sight.
        - text: A paper has offered {them} £500 for a tragedy.
          guilt: "{They} had spent the money in advance, and the expedition was going perfectly."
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
        - text: "{They} stole an old map from a cathedral."
          sign: "{full_name} has an old map with a library's stamp half scraped off."
        - text: "{Their} degree was bought in Philadelphia."
          sign: "{full_name} cannot read a simple Latin inscription, and blames the light."
      motives:
        - text: The street disproves the book that made {their} name.
          guilt: That book swore that nothing survived the Fire, and {victim.surname} meant to quote it in public.
        - text: "{victim.surname} plans to move the street to a museum, brick by brick."
          guilt: "{surname} had seen the numbers being painted on the doors, and could not bear it."

  premise:
    - >-
      {victim} went down the Fleet sewer to find {street}, buried whole since the Great Fire. The expedition came
      back yesterday without its leader, and rain is coming.
    - >-
      Somewhere under Holborn lie {street}, {prize} and the explorer {victim}, who has been tapping on a pipe
      since yesterday. The tapping spells NOT AN ACCIDENT.
  truth:
    - - >-
        {victim} found {street}, buried whole since the Great Fire, and camped in it for three nights. One member of
        the expedition then trapped the leader alive, and let it pass for an accident.
      - >-
        The expedition spent three nights in {street}, which has lain buried since the Great Fire. It left without
        {victim}, who is alive and trapped, and not by accident.
    - - "**{culprit}** shut {victim.surname} in, and has come on the rescue to see that it fails."
      - The traitor is **{culprit}**, who has joined the rescue in order to hinder it.
    - "**{culprit.surname}'s motive:** {guilt}"
    - - When the leader went out alone on the last night, {culprit.surname} {how}.
      - On the last night, finding the leader out alone, {culprit.surname} {how}.
    - - >-
        The traitor then paid the local smugglers to turn back any search, and hid all sixty of the street's vaults
        behind a mudslide. There is time to dig out only one before tonight's storm floods them.
      - >-
        {culprit.surname} paid the local smugglers to turn back any search, and started a mudslide that choked the
        street's sixty vaults. Only one can be dug out before they flood tonight.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open at the foot of the ladder, with the manhole about to close and the first thunder coming down the pipe.
      The guide says that this is the last chance to go back, and asks who will walk at the rear, behind the members
      of the expedition.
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
          Straws and tram tickets begin to sail past. Anyone who hurries must roll Athletics or lose a piece of
          gear.
    - title: The rats leave
      text:
        - Rats stream by for five minutes, along both ledges. Every crossing now needs a rope or an Athletics roll.
        - The guide watches the rats go, and stops making jokes. Every crossing now needs a rope or an Athletics roll.
    - title: The tapping stops
      text:
        - The last message is WATER COMING IN. The party can ask the prisoner nothing more.
        - The pipe goes quiet in the middle of a word. The party can ask the prisoner nothing more.
    - title: The storm wave
      text:
        - The Fleet fills to the roof. Play the reveal just before this happens.
        - A wall of water comes down the Fleet and fills the vaults. Play the reveal just before this happens.
  complications:
    - A pocket of gas turns every lamp blue; all must be put out for a while.
    - "{suspect} takes a wrong turning, and is found in a side drain, lost and cross."
    - A herd of blind white pigs holds the only dry ledge.
    - The spare lamp oil has been swapped for tea.

  scenes:
    - id: camp
      title: The Fleet sewer
      icon: cave-entrance
      read_aloud:
        - >-
          The lost river runs through a brick tunnel as high as a church. On a ledge stand the expedition's spare
          stores and one unclaimed mug.
        - >-
          Your lamps show a mile of wet arches, and a ledge piled with the expedition's spare stores. The traffic of
          Holborn is a mutter in the roof.
      text:
        - >-
          The {count} who came back are the suspects. Each stood part of the last night's watch alone, and all say
          that they missed the leader only at breakfast. They have joined the rescue, and go wherever the
          investigators go.
        - >-
          The suspects are the other {count} members of the expedition, who now travel with the rescue party. They
          kept their watches at separate posts, so none can vouch for another. All claim to have found the leader
          gone in the morning.
      play:
        - >-
          {client.surname}, who was not on the expedition, explains that the storm will fill these tunnels before
          morning. The leader is alive in one of sixty buried vaults, and can tap a few slow words along the pipes,
          in a code that only the investigators know. There is time for one dig, so the party must learn who set the
          trap.
        - >-
          The lost leader is alive, and taps short messages along the pipes in a code that only the investigators know.
          {client.surname} was not on the expedition, and is above suspicion. Digging at random among sixty vaults
          is hopeless, so the party must find the traitor before the storm floods them tonight.
      who: [client]
      learn:
        - "{how.sign}"
        - - >-
            The prisoner had seen one of the expedition prowling, too dimly to say which, and has no idea which vault
            this is.
          - >-
            The prisoner blames one of the expedition, but cannot say which. The same pipe runs through every vault,
            so only the traitor knows where to dig.
      evidence:
        - name: heels
          clues:
            steel: The prisoner taps out HEARD HEELS GO AWAY, CLICK CLICK ON STONE. The traitor wears steel heels.
            rubber: >-
              The prisoner taps out HEELS MADE NO CLICK ON STONE, ONLY ONE SQUEAK. The traitor wears rubber heels.
        - name: lamp
          clues:
            carbide: The prisoner taps out GLIMPSED A LAMP GOING AWAY, HARD WHITE. The traitor carries a carbide lamp.
            oil: The prisoner taps out GLIMPSED A LAMP GOING AWAY, DIM YELLOW. The traitor carries an oil lamp.
          known:
            camp: >-
              The stores list gives white carbide lamps to {these}, and yellow oil lamps to the rest; nobody ever
              lends one.
            street: In the tent, white carbide ash marks the beds of {these}; the others burn yellow oil.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to rope the party across a weir
          success: You leave a line for the way back, a boost for the reveal.
          cost: You are swept over, for 2 stress.
        - skill: Notice
          difficulty: 1
          text: to follow the tapping at first hearing
          success: "The prisoner takes heart, and will help to dig from inside: a boost for the reveal."
          cost: It takes many repeats, and the countdown moves on.
      leads:
        - to: street
          text:
            - The prisoner taps READ MY JOURNAL. It is still at the camp in the buried street.
            - Any of the suspects can show the way to their camp, through a breach that smells of old smoke.
        - to: den
          text:
            - The guide says that nothing moves down here unknown to the smugglers.
            - A fresh brandy keg bobs out of a side drain.
        - to: sluice
          text: The current is running the wrong way, so someone has touched the great sluice upstream.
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
        - >-
          The expedition's tent still stands outside the baker's shop, with the leader's journal inside. It records
          a prowler on the second night, one night before the trap was sprung.
        - >-
          The leader's journal lies in the tent, which was left pitched by the baker's door. Its last entry, from
          the second of the three nights, tells of a prowler: the traitor, getting the trap ready.
      play:
        - >-
          Let the party explore a few houses, each left in the middle of a meal. The mud-choked vaults lie beyond
          the far end. The suspects scatter to look at things, which is a good moment to take one aside.
        - >-
          The houses are held up by habit, and shouting brings down plaster. The journal was tucked under a blanket,
          so the traitor never saw it. The vaults begin at the far end, too many to search.
      who: [scholar, photographer]
      learn:
        - "{twist.sign}"
        - The explorer's notes put {prize} somewhere in the vaults, but there is no time to dig for it.
      evidence:
        - name: height
          clues:
            tall: The journal has the prowler stooping under a beam that clears five feet eight. The traitor is tall.
            short: >-
              The journal has the prowler walking upright through a door five feet four high. The traitor is short.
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
          text: to shore up a house before going in
          success: "You have props to spare: a boost for the reveal."
          cost: A ceiling of 1660 lands on you, for 2 stress.
        - skill: Lore
          difficulty: 1
          text: to read the street from its signs
          success: "You learn how the vaults were built: a boost for the reveal."
          cost: You wander, and the countdown moves on.
      leads:
        - to: den
          text:
            - The tracks of rolled kegs cross the end of the street, towards a glow of lanterns.
            - Lights and rough voices come from the bottom of a side alley.
        - to: crypt
          text: A smear of grey silt on the cobbles leads back to the window of a sunken church.
    - id: den
      title: The smugglers' dock
      icon: barrel
      read_aloud:
        - >-
          A Roman bath has been fitted with a crane and a row of punts. Kegs are stacked round the mosaic, and
          somebody is frying sausages.
        - >-
          Lanterns show punts, kegs and a crane in a flooded Roman bath. There is a smell of sausages, and a price
          chalked beside the mosaic: looking is sixpence.
      text:
        - >-
          On the expedition's last night the traitor came here with a sack over the head, and paid in a whisper for
          any search to be turned back. The smugglers' skipper has put it all in a note to their chief, not yet
          sent.
        - >-
          A whisperer with a sack over the head paid the smugglers to stop any search, on the night that the leader
          vanished. Their skipper has written to ask the chief's advice, and the note is still here.
      play:
        - >-
          {lookout.surname}, the cook, meets all callers and charges for everything. She is ashamed of the bargain.
          Told that a person is buried alive, she fetches the note from under the sausages, and is for letting the
          party by.
        - >-
          Nobody here can say which suspect it was. {lookout.surname}, the cook, does the talking, and wants to know
          if the party is Customs. If they swear not, she lets them read the note, and will not stand in their way
          herself.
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
              The skipper's note says that the visitor was asked for a ring as a pledge, and could not get it off.
              The traitor wears rings.
            none: >-
              The skipper's note says that the visitor was asked for a ring as a pledge, and had both hands bare.
              The traitor wears no rings.
          paper:
            worn: I asked for the ring on their finger, for surety, only it would not come off, not even with lard.
            none: I had their gloves off to take a ring for surety, and there was not one, nor the mark of one.
        - name: rats
          clues:
            dreads them: >-
              The skipper's note has the visitor climbing on a keg at the sight of one rat. The traitor dreads rats.
            likes them: >-
              The skipper's note has the visitor stroking a rat throughout the talk. The traitor is at ease with
              rats.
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
          success: You are lent a punt. Untick one step of the countdown.
          cost: The cook keeps you haggling, and the countdown moves on.
        - skill: Deceive
          difficulty: 1
          text: to pass as friends of the visitor in the sack
          success: "The cook repeats the visitor's very words: a boost for the reveal."
          cost: The cook sees through it, and charges a pound for the insult.
      leads:
        - to: sluice
          text:
            - The visitor asked how the great sluice is worked.
            - The visitor left towards the great sluice, with a borrowed crowbar.
        - to: street
          text: The smugglers know a dry way into the buried street.
        - to: crypt
          text: The visitor borrowed a spade, and was later seen taking it into a sunken church.
    - id: sluice
      title: The great sluice
      icon: valve
      hours: 3
      read_aloud:
        - >-
          An iron gate as big as a barn door groans against the stream. Its wheel is bright where hands have been.
        - >-
          Water stands twelve feet high behind a black gate, and spits through every seam. A great wheel juts out
          over a pool.
      text:
        - >-
          After springing the trap, the traitor cut this gate's locking bar and dropped the gate, to send the next
          storm towards the vaults.
        - >-
          On the expedition's last night the traitor sawed through the locking bar and lowered the gate, so that the
          next rain would be turned into the vaults.
      play:
        - >-
          The gate ran down easily, but it takes two people to wind it back, and the suspects all offer to help. Let
          the party look round before anyone touches it. Turning the gate back buys time but will not save the
          prisoner.
        - >-
          The gate is leaking badly, and talk must be shouted. {client.surname} sees at once that it has been
          tampered with, and says so in front of everyone. The suspects start accusing each other, and each blurts
          out another's motive. Raising the gate again only buys time.
      who: [client, deputy]
      learn:
        - - Once raised, the gate must be held until a new locking bar is rigged.
          - The diverted water will reach the vaults first, so the traitor means the prisoner to drown.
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
              The traitor's trail goes straight through the waist-deep pool below the gate, yet nobody came back to
              camp wet. The traitor has chest waders.
            has none: >-
              The traitor's trail crawls along a crumbling pipe to avoid the waist-deep pool below the gate. The
              traitor has no waders.
          known:
            sluice: >-
              At the pool, {these} pull on chest waders and stride through, and the others, who have none, go round.
            camp: The kit list shows chest waders, made to measure, for {these} alone.
      rolls:
        - skill: Physique
          difficulty: 2
          text: to wind the gate back
          success: Untick one step of the countdown.
          cost: The wheel kicks, for 2 stress.
        - skill: Crafts
          difficulty: 1
          text: to raise the gate and rig a new locking bar
          success: "Some of the flood will now miss the vaults: a boost for the reveal."
          cost: The first bar snaps, and the countdown moves on.
      leads:
        - to: crypt
          text: Smears of grease from the wheel lead on along the wall to a sunken church.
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
        - >-
          You come in through the rose window. Melted bells hang overhead. Below, the pulpit and the tops of the
          pews stand out of smooth silt.
      text:
        - >-
          The traitor's last errand, after setting off the mudslide, was to hide a spade and a sack with eyeholes in
          the pulpit.
        - >-
          Before creeping back to the tent, the traitor left two things in the pulpit: the spade that started the
          mudslide, and a sack worn as a mask.
      play:
        - >-
          The silt is chest deep, under a crust that barely bore the traitor, so describe the trail before anyone
          climbs down. It leads to the pulpit and back. Nothing hidden there has a name on it.
        - >-
          {client.surname} does not trust the silt, and waits outside with the suspects. That gives the players
          their one chance to confer in private. The trail can be read from the window ledge.
      who: [client]
      learn:
        - - The leader's whistle is in the pulpit too, stolen so that it could not be blown for help.
          - A parish plan cut into the wall shows that the vaults were merchants' cellars, all sixty alike.
        - - >-
            When it is time to move on, a suspect of your choice bolts up the tower stair for fear of the flood.
            The party needs them all at the vaults, and must coax, shame or carry that person down.
          - >-
            The church plate still stands on the altar, across ten yards of sucking silt, and the guide wants it
            fetched. Helping moves the countdown on; refusing means that the guide must be talked into going on.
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
          text: to stay when the melted bells begin to hum
          success: You overhear one suspect's secret in the echo.
          cost: You run, and lose your lamp.
      leads:
        - to: street
          text: A passage beside the church comes out in the buried street.
    - id: reveal
      title: [The sixty vaults, The vaults]
      icon: magnifying-glass
      final: true
      read_aloud:
        - Low arches run off into the dark, every one choked with mud. The water is at your knees and pulling.
        - Every drip sounds like tapping. Behind you, far up the tunnel, there is a noise like a train.
      play:
        - >-
          There are tools and time for one vault. Let the players clear the suspects one by one as the water rises.
          An innocent who is accused can only guess, and says so; the party may then name someone else, at the price
          of 2 stress each from the cold.
        - >-
          {client.surname} gives the party ten minutes before leaving with or without them. Ask the players for
          their reasons, and then a name. An innocent who is named can only guess. If they name nobody and will not
          leave, let them pick a vault by lot, with almost no chance.
      who: [client]
      rolls:
        - setup: >-
            Each suspect urges a different vault. Once named and faced with the clues, {culprit.surname} points to
            the true one and starts digging harder than anyone.
          skill: Physique
          difficulty: 2
          text: to dig through in time
          success: Everyone is clear of the vaults when the wave comes.
          cost: The last one out takes 3 stress.
        - setup: >-
            {culprit.surname} has been edging towards the way out. Once named, the traitor will point out the vault
            only on believing that nobody leaves without the prisoner.
          skill: Will
          difficulty: 2
          text: to stay put until the traitor's nerve breaks
          success: You learn the vault in good time, and get a confession.
          cost: You learn the vault late, and dig with the water at your chest, for 2 stress each.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the traitor and dig in time:* {victim.surname} is hauled into the open air, and {culprit}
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
          *If they trade silence for the right vault:* {victim.surname} is saved, and {culprit.surname} slips abroad
          on a brandy boat.
    - title: The wrong culprit
      text:
        - "*If they insist on an innocent, for instance:* {scapegoat} guesses a vault to stop the shouting, and it is empty."
        - >-
          *If they insist on an innocent, for instance:* {scapegoat} is blamed, the wrong vault is dug, and the traitor edits the
          memorial volume.
    - title: A mystery unsolved
      text:
        - >-
          *If they name nobody:* The rescuers get out just ahead of the wave. On wet nights, the pipes of Holborn
          tap.
        - "*If they name nobody:* The County Council gives {victim.surname} up for dead, and puts up a small plaque."

  stakes:
    - stake: "{victim} once dug you out of a collapsed cellar."
      moment: >-
        In the sewer {name} taps a reminder of that cellar. The prisoner takes heart, and answers three times as
        fast.
    - stake: You were invited on the expedition, and said that you were busy.
      moment: >-
        {name}'s invitation came with a sketch of the tunnels. Once, it shows a short cut: untick one step of the
        countdown.
    - stake: You lately bought an old iron key, labelled "{street}".
      moment: >-
        In the buried street {name}'s key opens a joiner's shop. Inside are sound oak props, a boost for the reveal.
    - stake: The smugglers of the Fleet sewer owe you a favour.
      moment: >-
        At the smugglers' dock {name} can call in the favour. It wins their spades, a boost for the reveal, and ends
        any fight there after one round.
    - stake: You once did {friend}, of the expedition, a good turn.
      moment: In a dark doorway of the buried street, {friend.surname} whispers {friend.their} secret to {name}.
    - stake: You have promised {victim}'s friends that you will not come up alone.
      moment: >-
        At the reveal, once the right vault is found, {name} can get a rope to the prisoner through the first gap.
        That saves so much time that a failed roll there costs nothing.
    - stake: "{rival} called you a coward in a letter to the newspapers."
      moment: >-
        In the sewer {rival.surname} freezes on a ledge, with {name} next in line. If helped across, {rival.surname}
        confides {rival.their} secret.
    - stake: You told {victim} last week that the tunnels were perfectly safe.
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
        - - Through a tear in the tent, saw one of my people creep off to the vaults. Too dark to count the beds.
          - Peeped through the tent flap, and saw somebody of ours stealing off to the vaults. Too dark to count the beds.
        - "{paper}"
        - - Tomorrow night I shall go and look for myself, alone.
          - No doubt a surprise for my birthday. Shall slip out tomorrow night and have a look.
    - kind: letter
      title: The skipper's note
      scene: den
      heading: To the Guvnor, up top
      text:
        - - >-
            One of them explorers came to us with a sack on their head, whispering, and paid twenty pound to have
            nobody let past till it has rained.
          - >-
            We have had twenty pound off one of the digging party, with a sack over their head, to send back any
            that come looking.
        - "{paper}"
        - - There is a knocking in the pipes and the lads do not like it.
          - Say if this is our line of work, as I thought we were brandy.
      signed: The Skipper

  fights:
    - name: Paid to stop you
      scene: den
      trigger: >-
        The fight starts when the party makes to leave. Whatever the cook thinks, the skipper means to earn the
        money.
      place: The smugglers' dock
      leader: river-smuggler
      concedes: on being shown proof that someone is buried alive.
      followers: dock-bully
      role: The smugglers' skipper
      wants: you to sit quiet until it has rained.
      quote: No hard feelings. We have had the money.
      read_aloud: >-
        A punt swings across the channel behind you. The frying stops, and the boathooks come down from the wall.
      goal: Get past the smugglers and on with the search.
      success: The smugglers think better of the bargain, and bring spades, a boost for the reveal.
      failure: You are tied to a keg until the guide frees you, and the countdown moves on.
      concession: Buy your way past with a piece of gear each.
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
        The fight starts when the party picks up the journal. The sewer's rats have smelt the storm coming, and want
        the street for themselves.
      place: The buried street
      leader: rat-king
      concedes: for a tribute of food.
      followers: sewer-rat-swarm
      role: The landlord of the street
      wants: the high ground kept for its own people.
      quote: We were here before the Fire. We remember the Plague fondly.
      mooks:
        appearance: These rats are grey with old soot, and pour down the house fronts like water.
        wants: your provisions, and then your bootlaces.
        secret: A loaf thrown far enough takes the whole swarm with it.
        quote: "*A patter on the cobbles, like the start of the rain.*"
      read_aloud: >-
        Every upstairs window fills with small eyes. Something made of many rats is carried out on to a balcony.
      goal: Hold the street long enough to search it.
      success: The rats draw back indoors, and leave you to search in peace.
      failure: You run with the journal and without your food, and the countdown moves on.
      concession: Leave all your provisions as tribute.
      boosts:
        - name: Flash powder
          skill: Crafts
          text: A tin of it lies by the tent, and rats hate a glare.
        - name: A leaning house
          skill: Physique
          text: One post holds up the whole front.
