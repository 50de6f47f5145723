- id: mountain-name
  name: The Mountain Says a Name
  text: The oracle of the dwarves has begun repeating a cook's name, and the law says that whoever is named goes in.
  icon: mountain-cave
  peoples: talking-mountain
  title: [The Mountain Says a Name, Called, The Throat]
  motif:
    - The Talking Mountain keeps saying "{named.name}", and the law says that whoever it calls must go down its Throat.
    - An oracle that speaks once a year has spent five days calling a cook, and the clans mean to deliver.

  details:
    town: [Underlip, Ninth Landing, Echo Gate, Low Murmur]
    dish: [mushroom dumplings, goat's cheese pies, black barley cakes]
    years: [three, five, seven]
    cause:
      - id: survivor
        tags: survivor
        text: >-
          When digging engines ran wild {years} years ago the warden, {warden}, sealed the deep level with twelve
          miners inside. One, the cook's spouse {lost}, has lived on moss, and has at last dug through to the
          Mountain's speaking pipes. Of all that {lost.they} {lost.shouts|shout}, the hold hears only the name.
        cure: >-
          Unsealing the deep level saves one person and lets out the engines that ran wild, and the hold will learn
          that the warden could hear the miners when the door was shut.
        kitchen: >-
          The voice lingers on the end of the name, as only the cook's lost spouse, {lost.name}, ever did. The cook
          dares not hope.
        ear: The voice is clearest in the lowest pipe, which runs down to the sealed level. Sometimes it coughs.
        gate: Between calls there is a knocking behind the door. The warden says that it is the rock settling.
        throat: >-
          On the ledge, a wire has been pushed up through a crack from below. On it is {lost.name}'s wedding ring.
        prize: >-
          The warden's report of the sealing, left with the Listener under oath. It says that the miners could still
          be heard calling.
        words: Is the stove still smoking? I said I would see to it.
        meaning: the cook's spouse, talking of home
      - id: forged
        tags: forged
        text: >-
          The Mountain has been silent for thirty years, and {listener}, its Listener, has been doing the voice,
          wisely and well. {named}, the cook, carried supper to the wrong door and saw the speaking funnel. In a
          panic, the Listener began calling the one witness.
        cure: >-
          Exposing the Listener saves the cook, and voids thirty years of judgments, including the peace between the
          clans.
        kitchen: >-
          The night before it began, {named.name} took a tray to the wrong door and saw the Listener fitting a funnel
          to a pipe. It did not seem important.
        ear: The Mountain calls only when the Listener is alone in the back room. The Listener has a very sore throat.
        gate: >-
          The tremors start at the Ear and run down the pipes. The records of past wardens show the same for every
          saying of the last thirty years.
        throat: >-
          From the ledge you can see that the shaft's breath is a bellows, and its voice a brass pipe from the Ear.
        prize: Thirty years of the Mountain's sayings, in draft, with crossings out, and a funnel that fits the pipes.
        words: It is for the good of all. Forgive me. That is, the Mountain forgives.
        meaning: the Listener, slipping out of character
      - id: real
        tags: real
        text: >-
          It really is the Mountain. A new gallery dug by the clan heir, {heir}, has cut a silver vein that is one of
          its nerves, and it is in agony. The one comfort that it knows is the cook's humming, and it wants the cook
          closer.
        cure: >-
          The cook could soothe it by living in the Throat for good. Or the new gallery could be filled in, silver
          and all, which would ruin the heir's clan.
        kitchen: The shaking eases whenever {named.name} hums at the oven, and the wall behind it leans in.
        ear: >-
          The calls sound like groans, which is new. They began at the hour when the heir's new gallery struck
          silver.
        gate: >-
          Nothing stirs behind the door. The tremors come from the heir's new gallery, where miners say that the vein
          is wet and flinches.
        throat: >-
          Down on the ledge the rock is feverish. If the cook hums there, the whole shaft sighs and the calling
          pauses.
        prize: >-
          A true transcript, kept from the clans. Between the calls, the Mountain is saying "it hurts" and "stop
          digging".
        words: Do the noise. The small warm noise. Do it again.
        meaning: the Mountain, begging the cook to hum
    twist:
      - id: double
        tags: double
        text: A debtor, {other}, has been offered a clean slate to take the cook's name and go instead.
      - id: envoy
        tags: envoy
        text: "{envoy} has come from the Well, a rival hold, to buy scrapped engines, and has woken some to try them."

  cast:
    - id: lost
      role: The cook's lost spouse
      icon: miner
      offstage: true
    - id: named
      role: The cook
      icon: cooking-pot
      weapon: Ladle
      appearance:
        - Wears a sacrificial garland over an apron, and hums over the oven.
        - Round and scorched. {They} {says|say} "yes?" under {their} breath each time the Mountain calls.
      wants:
        - to know why the Mountain is calling.
        - somebody to learn the recipes first.
      secret:
        - Has felt half dead since losing {lost.name} in the deep level, and is tempted to go in.
        - Has a way out through the flue, and cannot bring {themself} to use it.
      quote:
        - It might at least say please.
        - I have never been asked for by name before. Not even at the counter.
    - id: listener
      role: The Listener
      icon: human-ear
      authority: privileged
      appearance:
        - Ancient, with ears stretched by brass trumpets, and a pouch of throat lozenges.
        - Speaks slowly and seldom, with {their} head on one side.
      wants: ["the peace to outlive {them}.", the rite over quickly.]
      secret:
        - needs: forged
          text: Has not slept since first calling the name, and would confess to anyone who promised to keep the peace.
        - needs: "!forged"
          text: Is going deaf, and relies on an apprentice to catch the quiet words.
      quote:
        - One does not ask the Mountain to repeat itself. This time there is no need.
        - I remember the clan wars. You do not.
    - id: warden
      role: The warden of the deeps
      icon: miner
      tier: strong
      authority: executive
      weapon: Pick hammer
      appearance:
        - Wears the key of the deep level on a chain welded round {their} neck.
        - Grey and exact. {They} {eats|eat} at the cookshop every day and {overpays|overpay}.
      wants:
        - the deep level left shut.
        - to go into the Throat in the cook's place.
      secret:
        - needs: survivor
          text: Guessed at once whose voice it is, and has said nothing.
        - needs: "!survivor"
          text: Looked through the hatch a year after the sealing, and saw all twelve miners dead just behind it.
      quote:
        - There were twelve in there and four thousand out here.
        - I shut that door, and I would have to shut it again.
    - id: heir
      role: The clan heir
      icon: crown
      tier: regular
      authority: privileged
      weapon: Axe
      appearance:
        - Young for a dwarf, with rock dust in {their} braids and a retinue of creditors.
        - Wears a grandfather's war helm, a size too large, and keeps pushing it up.
      wants:
        - needs: real
          text: the digging to go on, even if it costs the cook's life.
        - needs: "!real"
          text: an excuse to be free of the clans' oaths.
        - needs: "!real"
          text: a war, before the creditors lose patience.
      secret:
        - needs: real
          text: Heard the vein scream when it was struck, and doubled the shifts.
        - needs: "!real"
          text: Borrowed heavily to dig a new gallery, which is worthless. Only a war would hide that.
      quote:
        - I am as pious as anyone, within working hours.
        - All this fuss over one cook.
    - id: other
      role: The willing debtor
      icon: two-shadows
      needs: double
      appearance: Threadbare, freshly scrubbed, and holding a contract with both hands.
      wants: "{their} children out of debt."
      secret: Has not noticed that the contract clears the debt only if the calling stops.
      quote: Once I have the name, it could just as well mean me.
    - id: envoy
      role: The buyer from the Well
      icon: gears
      needs: envoy
      people: well
      appearance: Pats machinery as other people pat horses.
      wants: forty engines, cheap, from a hold in ruins.
      secret: Carries a whistle that stops an engine for a turn.
      quote: We at the Well prefer our holes to be quiet.

  premise:
    - >-
      The Talking Mountain speaks about once a year. For five days it has said nothing but the name of a cook in the
      dwarf hold of {town}. By law the cook must go down its Throat, a great shaft, and the cook wants help.
    - >-
      In the dwarf hold of {town}, the Talking Mountain has called someone to its Throat, a great shaft, for the first
      time in a century. That someone makes {dish}, and would like a second opinion.
  truth:
    - "{cause}"
    - - >-
        Whoever is called must enter the Throat within seven days, or the clans' oaths of peace lapse. Time is up at
        midnight tomorrow.
      - >-
        The clans swore peace only so long as all obey the Mountain. If the cook has not gone in by midnight
        tomorrow, their oaths lapse.
    - - The noise is shaking the hold and waking engines in the old workings, which take it for an order.
      - Each call brings down a little more roof, and stirs the digging engines abandoned in the old workings.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - Sending the cook keeps the peace whatever the truth is, and the cook knows it.
      - A token descent on a rope might meet the law, but the clans will accept it only if the calling stops for good.
  start:
    - >-
      The party is outside a cookshop, deep in the Mountain, when the air says a name. Lamps burst and stones start to
      fall from the roof. The guard at the door dives for cover, leaving the cook and a dozen customers underneath.
    - >-
      The party is in a cookshop, eating {dish}, when the whole cavern says a name. Every diner turns to look at the
      cook. Then stones start to fall from the roof, and only the cook moves, to hold the door open.
  reward:
    - The cook offers a life's savings of 3 treasures.
    - The cook's customers have collected 2 treasures and a dwarf-made lamp.

  countdown:
    - title: First night
      text:
        - A street falls in, and people throw stones at the cookshop. The cook asks the party to stay the night.
        - The calling cracks the main cistern. The lower streets are flooded.
    - title: Next day
      text:
        - Two clans arm and take up old positions. Crossing the hold now takes a roll.
        - The clans stop sharing the market. The first brawl leaves one dead.
    - title: Second evening
      text:
        - As the clans gather for the rite, the engines break in beside the Throat. Run the fight.
        - The engines cut a road to the Throat, where the clans and the cook are waiting for the rite. Run the fight.
    - title: Second midnight
      text:
        - If nothing is settled, the oaths lapse and the killing starts on the stairs. Hundreds die by morning.
        - Unless the cook has gone in or the clans have sworn afresh, the hold goes to war.

  scenes:
    - id: kitchen
      title: The cookshop
      icon: cooking-pot
      who: [named]
      read_aloud:
        - >-
          The dust clears. The shop is cut into the living rock, and every pan is tied down. People have left flowers
          outside, as one does for the dead.
        - As the dust settles, a queue forms for what may be the last batch. Nobody in it will meet the cook's eye.
      text:
        - "{named.name} is allowed to work until the rite, with a guard at the door."
        - "{named.name}, who must stay in the shop under guard, feeds the party and wonders aloud what the offence was."
      play:
        - >-
          The cook explains the law and asks the party to find out why the Mountain is calling, before midnight
          tomorrow. The cook has so far refused to run, because the clans would go to war. The Listener, the warden
          and the clan heir might each know something.
        - >-
          The guard lets visitors come and go. Unless the cook goes into the Throat by midnight tomorrow, the clans
          will fight. The cook hires the party to learn why the Mountain calls, and will go through the past week
          hour by hour if asked.
      learn: ["{cause.kitchen}"]
      rolls:
        - trait: athletics
          text:
            - get everyone out from under the fall
            - drag people clear of the falling rock
          cost:
            - a physical status.
            - a stone finds you, for a physical status.
        - trait: intuition
          text:
            - draw out the cook's secret
            - get the cook to confide in you
          cost: [the guard hears it too., the guard reports what was said.]
      leads:
        - to: ear
          text:
            - Only the Listener may say what the Mountain means.
            - The cook has begged to see the Listener, who tends the oracle, and been refused.
        - to: hall
          text:
            - The heir of the strongest clan has sent the cook a coffin, as a compliment.
            - The guard says that the clan heir has the most to gain or lose.
        - to: gate
          text:
            - The warden of the deeps eats here daily, and has not finished a meal since the calling began.
            - The cook says that the warden of the deeps measures every tremor, and might know where the voice starts.
        - to: nursery
          text: Children from the common school have chalked "the voice is our friend" on the shop door.
    - id: ear
      title: The Ear
      icon: human-ear
      who: [listener]
      read_aloud:
        - >-
          A hundred brass pipes come out of the walls and bend towards one stone chair. They are still ringing from the
          last call.
        - >-
          A hundred brass pipes wind round a chamber shaped like a shell, and end at one stone chair. Between calls
          you can hear your own eyelids.
      text:
        - "{listener.name} explains the law with real sorrow, and keeps the room behind the chair private."
        - "{listener.name} grants a short audience between calls, and lets nobody into the room behind the chair."
      play:
        - needs: forged
          text: >-
            The Listener says that the Mountain's will is plain. Faced with the cook's story or the drafts from that
            room, the Listener confesses, and offers to have the Mountain release the cook if the party keeps the
            secret for ever.
        - needs: "!forged"
          text: >-
            The Listener is not faking the voice, but knows that it says other words between the calls, and has
            hidden them to keep the peace. If pushed, {listener.name} admits going deaf and lets the party listen for
            themselves.
      learn:
        - "{cause.ear}"
        - - The law says only that the named must go in. It does not say that they must stay.
          - The pipes join the Ear to the Throat, and a shout into the right one comes out like the Mountain's voice.
      rolls:
        - trait: perception
          text:
            - listen at the pipes, and ask the GM two questions about the voice
            - study the voice between calls, for two answers from the GM
          cost:
            - your ears ring, for 1 fatigue.
            - the next call catches you at the pipe, for 1 fatigue.
        - trait: religion
          text:
            - find a precedent for a day's delay
            - argue from old cases for one day more
          cost:
            - one of you must swear to go in if the cook runs.
            - one of you must stand surety for the cook.
      leads:
        - to: throat
          text:
            - The widest pipes run down to the Throat.
            - The Listener says that any objection must be made at the Throat, before the clans.
        - to: gate
          text:
            - The warden has the plans of the pipework.
            - The Listener has never followed the pipes down, and says that only the warden has.
        - to: tombs
          text:
            - The Listener mentions a hall of monuments to those who were called before.
            - The Listener says that six were called before, and that their statues stand in a hall nearby.
    - id: gate
      title: The sealed level
      icon: locked-door
      who: [warden]
      read_aloud:
        - An iron door as high as a barn, with one small hatch, is set into the rock. Twelve lamps burn in front of it.
        - >-
          Pendulums hang over trays of sand, before an iron door with a small hatch. They have been drawing the same
          shape since the calling began.
      text:
        - >-
          {warden.name} shut runaway engines in here {years} years ago, along with twelve miners, and has measured
          every tremor since. One of the twelve was {lost}, the cook's spouse.
        - >-
          Engines that ran wild {years} years ago were sealed behind this door with twelve miners, among them the
          cook's spouse, {lost}. {warden.name} gave the order, and now keeps a record of every tremor.
      play:
        - needs: survivor
          text: >-
            The warden says that nothing lives down there. If the party knocks and is answered, the warden confesses,
            and will open the door if they stand ready to hold back the engines (use the foes from the fight). Once the
            miner is out, the calling stops.
        - needs: "!survivor"
          text: >-
            The sealing has nothing to do with the calling, and the warden wants the cook saved. The party may see
            the records, and borrow all the rope that they want.
      learn:
        - "{cause.gate}"
        - - The engines in the old workings, outside the door, are awake and digging towards the Throat.
          - The engines left in the old workings take the calling for an order, and will dig to the Throat to fill it.
      rolls:
        - trait: technology
          text: work out that the engines will reach the Throat on the second evening
          cost: it takes hours, and 1 fatigue.
        - trait: persuasion
          text:
            - get the hatch opened, and so learn the warden's secret
            - be allowed a look through the hatch, which gives away the warden's secret
          cost: [it does not quite close again., it sticks a little way open.]
      leads:
        - to: hall
          text:
            - The warden has protested about the heir's new gallery.
            - The warden says that the heir opened a new gallery without a survey.
        - to: throat
          text:
            - A service ladder runs from here to a ledge inside the Throat.
            - The warden knows a ladder that comes out on a ledge inside the Throat.
        - to: yard
          text: The warden has found fresh oil on the scrapped engines in the yard.
    - id: hall
      title: The heir's hall
      icon: crown
      who: [heir]
      read_aloud:
        - >-
          The tables have been pushed back and axes laid out on them. Samples of ore hold down a map of the other
          clans' front doors.
        - A feast is going on, and nobody is enjoying it. Beyond an arch at the back, carts rattle out of a new gallery.
      text:
        - needs: real
          text: "{heir.name} offers the party double their fee to see the rite done."
        - needs: "!real"
          text: "{heir.name} speaks for the strongest clan, and would not be sorry to see the oaths lapse."
        - needs: "!real"
          text: "{heir.name} offers the party double their fee to make the cook miss the rite."
        - needs: real
          text: "{heir.name} speaks for the strongest clan, and wants the noise stopped before anyone asks its cause."
      play:
        - needs: real
          text: >-
            The new gallery is under guard. If the party sees the wet vein there, the heir offers a tenth of the silver
            for their silence. The heir fills the gallery in only if the other clans are told, or the clan's creditors
            are bought off.
        - needs: "!real"
          text: >-
            The heir did not cause the calling, and merely hopes to profit by a war. If pushed, {heir.name} lets slip
            that the new gallery's seam is worthless, and can be blackmailed with that into keeping the peace.
      learn:
        - - >-
            The calling began on the anniversary of the deep level's sealing. That same day the new gallery reached
            its seam, and the Listener would see nobody.
          - >-
            The servants recall three things about the first day of the calling. The new gallery reached its seam,
            the Listener missed breakfast, and the warden laid a wreath at the sealed level.
        - - If the oaths lapse, the heir's clan will attack within the hour.
          - The clans can renew their oaths without the Mountain, if any clan's heir proposes it.
      rolls:
        - trait: influence
          text:
            - get the heir to swear to one more day of peace
            - win a day's truce from the heir's clan
          cost: [one of you stays as a hostage., the heir keeps one of you as a pledge.]
        - trait: stealth
          text: [see the new gallery for yourself, slip into the new gallery]
          cost:
            - the miners are flogged for it.
            - the shift is punished for letting you in.
      leads:
        - to: ear
          text:
            - The heir says that the Listener has been hiding something since the first day.
            - The heir has been sending the Listener presents, and they have all come back.
        - to: throat
          text:
            - The heir will have a hundred axes waiting outside the Throat, whichever way it goes.
            - The heir dares the party to repeat their doubts at the Throat.
        - to: debtors
          text: One of the heir's debtors has just applied to take the cook's name.
    - id: throat
      title: The Throat
      icon: mountain-cave
      final: true
      who: [named, listener]
      read_aloud:
        - >-
          A round shaft goes down out of all reckoning, ribbed like the roof of a mouth. Between the clans' benches, a
          carpet runs up to its lip.
        - >-
          The clans' benches rise in a ring about a hole, with a carpet laid to the edge. Warm air comes out of the
          hole, and then goes back in.
      text:
        - >-
          The cook and the Listener come here on the second evening, for the rite before all the clans. A ledge runs
          round the shaft forty feet down, and nothing in the law forbids companions, or a rope.
        - >-
          The rite is held on the second evening, when the cook is brought before the Listener and the clans.
          Anything proved here is law. Forty feet down the shaft there is a ledge.
      play:
        - >-
          If the party shows proof of why the name is called, the clans spare the cook and at once start quarrelling,
          and a group roll gets the oaths renewed. Anyone who climbs to the ledge finds such proof. A token descent
          satisfies the clans only if the calling stops too.
        - >-
          The party may object before the clans, climb down, or let the rite go on. An objection needs one piece of
          evidence, such as the clue on the ledge, and a success in persuasion or performance. If the cook is spared,
          a group roll gets the oaths renewed.
      learn:
        - "{cause.throat}"
        - - By the letter of the law the cook need go no further than the ledge, but the clans will take convincing.
          - Most of the clans would welcome an honourable way out.
      rolls:
        - trait: athletics
          text: [climb down and back, go down the shaft on a rope]
          cost:
            - the rope jams, and the climb costs 2 fatigue.
            - hauling back up costs 2 fatigue.
        - trait: performance
          text:
            - give the clans a reason to keep their oaths
            - shame the clans into keeping the peace
          cost: [one clan walks out., one of the clans refuses to swear.]
      leads:
        - to: ear
          text:
            - A new word from the Mountain, announced at the Ear, could still call off the rite.
            - The clans will accept no new word from the Mountain unless it comes through the Ear.
        - to: kitchen
          text:
            - Until the second evening the cook is at the shop, and could still be hidden.
            - If the rite is put off, the cook asks to go back and see to the oven.
    - id: debtors
      title: The debtors' gallery
      icon: manacles
      needs: double
      who: [other]
      read_aloud: Families live here in niches, like jars. In one, children are trying on new boots.
      text: "{other.name} is willing to take the cook's name and go in, and has had an advance on the contract."
      play: >-
        The debtor begs the party not to interfere. If the swap goes ahead, the calling does not stop, and within the
        hour the clans demand the real cook as well.
      learn:
        - Some of the cook's customers drew up the contract, and have promised to pay off the debt.
        - The law goes by the name alone, so the Listener cannot refuse the swap.
      rolls:
        - trait: mind
          text: void the contract and let the family keep the advance
          cost: the debt passes to you.
        - trait: influence
          text: have the debt forgiven, so that the debtor need not go
          cost: the heir wants a favour at the Throat.
      leads:
        - to: hall
          text: The debt is owed to the clan heir, who could cancel it with a word.
        - to: kitchen
          text: The cook has not been told, and would be furious.
    - id: yard
      title: The engine yard
      icon: gears
      needs: envoy
      who: [envoy]
      read_aloud: Dead machines stand in rows under dust sheets. At the end of one row, the sheets lie on the floor.
      text: "{envoy.name} started several engines to test them, and they went off towards the voice."
      play: >-
        The buyer denies it until shown the tracks, and then lends the party a whistle that stops one engine at a
        time, for a turn.
      learn:
        - One engine, steered, could dig to the source of the calling in an hour.
        - The buyer gains if the hold is ruined, but did not start the calling.
      rolls:
        - trait: technology
          text: take the reins of an engine
          cost: it cannot be stopped, only aimed.
        - trait: intimidation
          text: make the buyer shut down the strays, for one foe fewer in the fight
          cost: you must help to catch them, for 1 fatigue.
      leads:
        - to: gate
          text: The buyer has been asking the warden for the engines in the sealed level.
        - to: throat
          text: The engines' tracks turn towards the Throat.
    - id: tombs
      title: The hall of the called
      icon: tombstone
      hours: 3
      read_aloud: Six statues stand with one foot out over nothing. A seventh block has been delivered.
      text: A sculptor is waiting to carve the cook, and is in no hurry to start.
      play: >-
        Anyone who admires the statues is told that one of the six came out alive. That shows that the law is satisfied
        by going in, and that the cook need not stay.
      learn:
        - The one who came back kept an inn for sixty years. The Mountain had only wanted a word.
        - Each of the six names was spoken only once, so this calling is something new.
      rolls:
        - trait: investigation
          text: find the passage by which that one came out
          cost: it is a tight crawl, for 1 fatigue.
        - trait: religion
          text: turn the old case into a precedent
          cost: the clans will want to see the cook go out of sight first.
      leads:
        - to: throat
          text: The sculptor has heard that the way out starts from a ledge inside the Throat.
        - to: ear
          text: The sculptor says that the Listener knows this story, and has not told the cook.
    - id: nursery
      title: The common school
      icon: bookshelf
      hours: 4
      read_aloud: Children of all the clans are playing at sacrifices. They have a pipe of their own, behind the coats.
      text: Only the children have tried talking back, and whoever is calling has not the heart to lie to them.
      play: >-
        They share their pipe in return for a promise to save the cook. The voice answers three questions
        truthfully, yes or no, before lessons begin.
      learn:
        - To spare their ears, it answers by knocking on the pipe, once for yes and twice for no.
        - The voice is frightened, and is sorry for the damage.
      rolls:
        - trait: perception
          text: make out a fourth answer over the school bell
          cost: a teacher reports you for blasphemy.
        - trait: performance
          text: get the children to plead before the clans
          cost: their parents blame you.
      leads:
        - to: kitchen
          text: The children have promised the voice some {dish}, and want the cook told.
        - to: gate
          text: The warden of the deeps could say where their pipe runs.

  fight:
    name: The Throat's rim
    icon: mountain-cave
    scene: throat
    host: engines
    way_out: the great stair
    crowd: clansfolk
    when:
      - The engines reach the Throat on the second evening, to fetch the cook, and clear away whatever is in their path.
      - On the second evening the engines break in beside the Throat. They want the cook, and treat the rest as rubble.
    read_aloud:
      - The wall splits like a loaf. Something made of metal looks through, backs up, and makes the hole wider.
      - A shift bell rings inside the wall, and the rock begins to crack. The older dwarves are already running.
    zones:
      Great stair: connecting
      Clan benches: elevated
      Fallen pipes: covered
      Fresh rubble: unstable
      Rock dust: obscured
      Carpet: neutral
      The shaft's lip: pulling
    goals:
      - face: time-pressure
        text: To reach the cook, the engines have set three drills against a roof pillar that rises from {zone}.
        goal: Stop all three before the roof goes.
        failure: Part of the roof falls on one clan's benches, and that clan blames another.
        thing: a drill
        zone: Fallen pipes
      - face: defense
        text: The engines take the calling as an order to fetch the cook, who has taken refuge in {zone}.
        goal: Hold them off until their shift ends.
        failure: The engines tip the cook on to the ledge, badly hurt. The clans quarrel over whether that counts.
        thing: the cook
        zone: Clan benches
    foes:
      weak:
        wants: the cook counted and labelled.
        secret: It accepts anything in an apron as the cook.
        quote: (Tick. Tick. Ding.)
      regular:
        wants: to deliver what the voice keeps ordering.
        secret: It stops to be loaded if something is thrown in its hopper.
        quote: (A rattle of empty buckets.)
      strong:
        appearance: A tall frame with a clock for a face. It taps the glass at you.
        wants: the order filled before the shift ends.
        secret: Move its hands to six and it goes home.
        quote: One item outstanding.
      powerful:
        appearance: Rings of steel teeth on a body as long as a cottage. It stops to listen to the ground.
        wants: a straight road cut to the cook.
        secret: It turns aside to follow any very loud noise.
        quote: (A grinding that you feel in your teeth.)
    tellings:
      - face: debris
        text: A week of calling has left the roof in pieces.
      - face: quake
        text: The engines have tunnelled under the whole floor.
      - face: hanging
        zone: Great stair
        text: The ceremonial gong hangs over {zone} by one chain.
      - face: charges
        zone: Rock dust
        text: An engine has dropped a belt of blasting charges in {zone}.
      - face: armored
        text: They were plated to stand up to roof falls.
      - face: reinforcements
        text: More of them are queuing in the tunnel.
      - face: cruel
        text: Their rusty edges leave splinters of steel in the wound.
    spoils:
      - A foreman's whistle that stops any one engine for a turn.
      - A hopper of ore, with one good nugget in it.

  search:
    name: The room behind the chair
    icon: human-ear
    scene: ear
    keeper: listener
    read_aloud:
      - It is padded with felt from floor to ceiling, and is the quietest place in the hold.
      - Slates are stacked to the roof, one for everything that the Mountain has ever said.
    goal: Learn what the Listener has not told the clans.
    objects:
      - Slate table
      - Oath chest
      - Racks of sayings
      - Felt bed
      - Stopped pipe
      - Case of ear trumpets
    prize: "{cause.prize}"
    failure:
      - Unless won over, the Listener charges you with eavesdropping on a god, and the clans stop trusting you.
      - Unless won over, the Listener accuses you of sacrilege, and the clans will doubt whatever you tell them.
    information:
      - The law of calling, which says "go in" and nothing about staying.
      - A plan of the pipes, with three places where one could speak into them.
      - The clans' oath, with a clause that lets any clan's heir propose its renewal.
    secrets:
      - A spare length of pipe that makes any voice sound like the Mountain.
      - A forgotten judgment of the Mountain that nobody may be sent in unwilling.
    traps:
      - a valve that lets out a blast of scalding air
      - a stack of slates, ready to slide
      - a brass shutter with an edge like an axe
      - a needle, set where a thumb would go

  endings:
    - title: The clans
      text:
        - They quarrel until past midnight over who shall throw the cook in, and then fall on each other.
        - They blame each other for the engines until past midnight, and then settle three centuries of scores.
    - title: The cook
      text:
        - >-
          {named.name} goes in of {named.their} own accord, a few minutes too late. The recipes are found on the
          counter.
        - "{named.name} slips away when the fighting starts, and hears the name in every wind thereafter."
    - title: The engines
      text:
        - They dig on through the pillars of the hold. Within the week, half of the roof is down.
        - They finish digging in about a month, and {town} is a quarry.
    - needs: double
      title: The debtor
      text: "{other.name} jumps, but the calling goes on. The clans say that it does not count, and nobody pays."
    - needs: envoy
      title: The buyer
      text: >-
        {envoy.name} waits until the engines have wrecked the hold, and buys it for scrap. The survivors are hired to
        dismantle it.

  stakes:
    - stake: "{named}, the cook, once fed {name} for a week and would take nothing for it."
      moment: >-
        At the Throat, {named.name} will go down on a rope if {name} holds it. Make {name}'s athletics or endurance
        the roll that brings the cook back.
    - stake: "{name} never repaid a kindness from {lost}, a miner who was lost in the deep level of {town}."
      moment: >-
        At the sealed level, {warden.name} hears of that kindness, and confides {warden.their} secret to {name} with
        no roll.
    - stake: A judgment of the Mountain once saved a friend of {name}'s from the gallows.
      moment: >-
        At the Ear, {listener.name} warns {name} that doubting the oracle reopens the friend's case. If {name}
        objects at the Throat anyway, the clans are impressed, which gives advantage.
    - stake: "{name} has come to {town} to ask the Mountain one question."
      moment: >-
        At the Throat, before the clans gather, {name} may put the question to the shaft. Whatever is speaking
        answers without thinking, and so gives itself away.
    - stake: "{name} was lately given a share in {heir}'s new gallery, in return for a favour."
      moment: >-
        At the heir's hall, {name} can demand a shareholder's tour of the new gallery, which gives away the heir's
        secret with no roll.
    - stake: "{name} lately saw a stranger picked by lot for something terrible, and could not stop it."
      moment: >-
        At the cookshop, {named.name} asks {name} whether such a sacrifice ever does any good. The answer decides
        whether the cook would rather run or go in.
    - stake: "{name} has promised a friend a full account of the Mountain's famous speaking pipes."
      moment: >-
        At the Ear, {name} finds a loose pipe, and can speak into it once as the Mountain. On a success in
        performance or deception, the clans obey one small order, though the calling goes on.
    - stake: "{name} lately passed through a village after a feud, and helped to bury the dead."
      moment: >-
        At the Throat, the old fighters of every clan will hear {name} out. Have the player describe that village; it
        gives advantage on renewing the oaths.

  handouts:
    - kind: note
      title: An apprentice's slate
      scene: ear
      heading: Heard in the fourth watch
      text:
        - - The name, forty times. The name, louder.
          - The name, as before, until my nose bled.
        - >-
          Then, very low: "{cause.words}"
        - - Told to wipe this slate.
          - The Listener says that I imagined it.
      clue:
        - It is passed to the party in secret. The low words come from {cause.meaning}.
        - The Listener's apprentice hands it over in secret. The quiet speaker is {cause.meaning}.
    - kind: notice
      title: The order of the rite
      scene: hall
      heading: [THE ORDER OF THE SENDING, "A CALLING, AND HOW IT IS ANSWERED"]
      text:
        - - The named shall go in by the seventh midnight of the calling, with whatever the named can carry.
          - Before the seventh midnight of the calling, the named shall pass the lip, in the sight of every clan.
        - - Until then any friend may show cause, at the Throat, why the voice should be doubted or otherwise satisfied.
          - Until then, objections will be heard at the rim of the Throat, from anyone who brings proof.
        - - Axes are to be left outside until midnight.
          - Guests are reminded that, should the named not go in, the oaths end at midnight.
      clue:
        - >-
          The seventh midnight is the party's second in the hold. They have a right to be heard, and the law does not
          say that the cook must die.
        - It gives the place to bring proof, and the deadline, which is midnight on the party's second day.
