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
          When the digging engines ran wild {years} years ago the warden, {warden}, sealed the deep level with a crew
          inside. The cook's spouse, {lost}, was among them, has lived on moss and has at last reached the Mountain's
          speaking pipes. {lost.name} is calling home.
        cure: >-
          Unsealing the deep level saves one person and lets out the engines that ran wild, and the hold will learn
          who shut the door.
        kitchen: The voice lingers on the end of the name, as only {lost.name} ever did.
        ear: The voice comes from the lowest pipe, which has been dead since the sealing. It coughs.
        gate: The seal is warm, and there is a knocking behind it that the warden calls settling.
        throat: A string has been pushed up through a crack from below. Tied to it is {lost.name}'s wedding ring.
        prize: >-
          The warden's report of the sealing, left with the Listener under oath. It says that voices could still be
          heard.
        words: Is the stove still smoking? I said I would see to it.
      - id: forged
        tags: forged
        text: >-
          The Mountain has been dumb for thirty years, and {listener}, the Listener, has been doing the voice, wisely
          and well. {named}, the cook, carried supper to the wrong door and saw the mouthpiece. In a panic, the
          Listener began calling the one witness to the Throat.
        cure: >-
          Exposing the Listener saves the cook, and voids thirty years of judgments, including the peace between the
          clans.
        kitchen: >-
          The night before it began, {named.name} took a tray to the wrong door and saw the Listener talking into a
          funnel. It did not seem important.
        ear: The Mountain is silent whenever the Listener is in company. The Listener has a very sore throat.
        gate: >-
          The tremors start in the pipes, up at the Ear, and not in the rock. By the warden's records they have done
          so for thirty years.
        throat: The shaft is dead. Its breath is a bellows, and the voice comes out of a brass pipe a little way down.
        prize: Thirty years of the Mountain's sayings, in draft, with crossings out.
        words: It is for the good of all. Forgive me. That is, the Mountain forgives.
      - id: real
        tags: real
        text: >-
          It really is the Mountain. A gallery dug by the clan heir, {heir}, has cut into something like a nerve, and
          it is in agony. It has only ever noticed one person, a cook who hums against the oven wall, and it wants
          that.
        cure: >-
          The cook could soothe it by living in the Throat for good. Or the new gallery could be filled in, with the
          silver that was to pay the hold's debts.
        kitchen: The shaking stops whenever {named.name} hums at work, and the wall behind the oven leans in.
        ear: The Listener has never heard it use this tone. It began at the hour when the new gallery struck silver.
        gate: The old seal is quiet. The tremors come from the heir's new gallery, where the vein is wet and flinches.
        throat: The rock is feverish. At the sound of humming, the whole shaft lets out its breath.
        prize: >-
          The Listener's true transcript, kept from the clans. Between the names, the Mountain is saying "it hurts"
          and "take it out".
        words: Do the noise. The small warm noise. Do it again.
    twist:
      - id: double
        tags: double
        text: A debtor, {other}, has been offered a clean slate to take the cook's name and go instead.
      - id: envoy
        tags: envoy
        text: "{envoy} has come from the Well to buy the hold's engines, and has already woken some to try them."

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
        - Wears a sacrificial garland over an apron, and hums when frightened.
        - Round and scorched. {They} {says|say} "yes?" under {their} breath each time the Mountain calls.
      wants:
        - to know why.
        - somebody to learn the recipes first.
      secret:
        - Has felt half dead since losing {lost.name} in the deep level, and is tempted.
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
          text: Has been going deaf for years, and guesses more than {they} {hears|hear}.
      quote:
        - One does not ask the Mountain to repeat itself. It has been good enough to.
        - I remember the clan wars. You do not.
    - id: warden
      role: The warden of the deeps
      icon: miner
      tier: strong
      authority: executive
      weapon: Pick hammer
      appearance:
        - Wears the key of the deep level welded round {their} neck.
        - Grey and exact. {They} {eats|eat} at the cook's every day and {overpays|overpay}.
      wants:
        - the deep level left shut.
        - to go into the Throat in the cook's place.
      secret:
        - needs: survivor
          text: Recognised the voice at once, and has said nothing.
        - needs: "!survivor"
          text: Opened the hatch once, a year on, and found all the crew dead just behind it.
      quote:
        - There were twelve in there and four thousand out here.
        - Nothing is alive down there. I have it in writing.
    - id: heir
      role: The clan heir
      icon: crown
      tier: regular
      authority: privileged
      weapon: Axe
      appearance:
        - Young for a dwarf, with silver dust in {their} braids and a retinue of creditors.
        - Wears a grandfather's war helm, a size too large, and keeps pushing it up.
      wants:
        - needs: real
          text: the digging to go on, whoever has to be thrown down what.
        - needs: "!real"
          text: an excuse to be free of the oaths.
        - needs: "!real"
          text: a war, before the creditors lose patience.
      secret:
        - needs: real
          text: Heard the vein scream when it was struck, and doubled the shifts.
        - needs: "!real"
          text: The new gallery is worthless, and only a war would hide it.
      quote:
        - I am as pious as anyone, within working hours.
        - It is one cook.
    - id: other
      role: The namesake
      icon: two-shadows
      needs: double
      appearance: Threadbare, freshly scrubbed, and holding a contract with both hands.
      wants: "{their} children out of debt."
      secret: Has not noticed that the contract pays only if the calling stops.
      quote: It doesn't say which of us, does it?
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
      The Talking Mountain speaks about once a year, on matters of state. For five days it has said nothing but the
      name of a cook in {town}. The law gives the cook seven days to walk into its Throat, and the cook wants help.
    - >-
      In the dwarf hold of {town}, the oracle has called a name for the first time in a century. It belongs to a maker
      of {dish}, who would like a second opinion before being thrown down a hole.
  truth:
    - "{cause}"
    - - >-
        By law the named must enter the Throat within seven days, or the clans' oaths to one another lapse. Five have
        gone.
      - >-
        The clans keep the peace only because all obey the Mountain. If the cook has not gone in by the second
        midnight, nobody is bound by anything.
    - - The noise is shaking the hold and waking old digging engines, which take it for an order.
      - Each call brings down a little more roof, and stirs the engines abandoned in the old workings.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - Sending the cook keeps the peace whatever the truth is, and the cook is beginning to think so too.
      - >-
        A faked descent would satisfy the clans for a while. The cook could never be seen again, and the calling might
        not stop.
  start:
    - >-
      The party is crossing a bridge inside the Mountain when the air says a name. Lamps burst and the roof starts to
      fall. Ahead of them a guard drops his prisoner's lead and runs, leaving a garlanded cook and a dozen shoppers in
      the path of the stones.
    - >-
      The party is eating {dish} when the whole cavern speaks. Every diner turns to look at the cook. Then the ceiling
      starts to come down, and the cook is the only one who moves to hold the door.
  reward:
    - The cook offers a life's savings of 3 treasures.
    - The cook's customers have collected 2 treasures and a dwarf-made lamp.

  countdown:
    - title: First night
      text:
        - A gallery falls in, and the cook's windows are broken. The cook asks to sleep near the party.
        - The calling cracks the main cistern. The lower streets are flooded.
    - title: Next day
      text:
        - Two clans arm and take up old positions. Crossing the hold now takes a roll.
        - The clans threaten to close the common school. The first brawl leaves one dead.
    - title: Second evening
      text:
        - The engines break into the Throat. Run the fight.
        - The old engines come up to the Throat, cutting a new road through houses. Run the fight when they arrive.
    - title: Second midnight
      text:
        - The oaths lapse, and the killing starts on the stairs. Hundreds die by morning.
        - The cook is thrown in, or the hold goes to war. The party must choose now.

  scenes:
    - id: kitchen
      title: The cookshop
      icon: cooking-pot
      who: [named]
      read_aloud:
        - >-
          The shop is cut into the living rock, and every pan is tied down. People have left flowers outside, as one
          does for the dead.
        - There is a queue round the corner for what may be the last batch. Nobody in it will meet the cook's eye.
      text:
        - "{named.name} is allowed to work until the rite, with a guard at the door."
        - "{named.name} feeds the party and goes through a blameless life in search of the reason."
      play:
        - >-
          {named.name} explains the law and asks the party to find out why the Mountain is calling, before the second
          midnight. The cook has so far refused to run, because the clans would go to war. The Listener, the warden
          and the clan heir might each know something.
        - >-
          When the dust settles, {named.name} sits the party down in the shop and hires them. The guard allows any
          visit but no escape. Asked about the past week, the cook goes through it hour by hour, and the clue below
          comes out.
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
            - draw out the thing that the cook thinks too small to mention
            - hit on the question that jogs the cook's memory
          cost: [the guard hears it too., the guard reports the answer.]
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
    - id: ear
      title: The Ear
      icon: human-ear
      who: [listener]
      read_aloud:
        - >-
          A hundred brass pipes come out of the walls and bend towards one stone chair. When the name comes, dust
          jumps from them.
        - The chamber is shaped like the inside of a shell. You can hear your own eyelids.
      text:
        - "{listener.name} explains the law with real sorrow, and keeps the room behind the chair private."
        - "{listener.name} grants a short audience between callings, and will not hear of any doubt."
      play:
        - needs: forged
          text: >-
            {listener.name} says that the Mountain's will is plain. Shown the drafts or the funnel, the Listener
            confesses, and offers to have the Mountain release the cook if the party keeps the secret for ever.
        - needs: "!forged"
          text: >-
            The Listener is not faking it, but has heard other words between the calls and hidden them to keep the
            peace. If pushed, {listener.name} admits going deaf and lets the party listen for themselves.
      learn:
        - "{cause.ear}"
        - - The law says only that the named must go in. It does not say that they must stay.
          - Every word of the Mountain reaches the hold through these pipes, and a pipe can be spoken into.
      rolls:
        - trait: perception
          text:
            - catch the words between the callings
            - listen in the gaps between the names
          cost:
            - you are DEAFENED for the next scene.
            - the next call leaves you DEAFENED for a scene.
        - trait: religion
          text:
            - find a precedent for delay
            - argue from old cases for more time
          cost:
            - it needs a second volunteer as surety.
            - someone else must stand surety at the rim.
      leads:
        - to: throat
          text:
            - The pipes all run down to the Throat.
            - The Listener says that any objection must be made at the Throat, before the clans.
        - to: gate
          text:
            - The warden has the plans of the pipework.
            - The Listener has never followed the pipes down, and says that only the warden has.
        - to: tombs
          text:
            - The last one called has a monument.
            - The Listener says that six were called before, and that their statues stand in a hall nearby.
    - id: gate
      title: The sealed level
      icon: locked-door
      who: [warden]
      read_aloud:
        - An iron door as high as a barn has been set into the rock. Twelve lamps burn in front of it.
        - Pendulums hang from the roof, each over a tray of sand. They have been drawing the same shape for five days.
      text:
        - "{warden.name} shut the runaway engines in here {years} years ago, with the crew."
        - The engines that ran wild are behind this door. {warden.name} lives beside it and measures every tremor.
      play:
        - needs: survivor
          text: >-
            {warden.name} says that nothing lives down there. If the party answers the knocking, the warden confesses,
            and will open the door if they stand ready to hold back the engines.
        - needs: "!survivor"
          text: >-
            The warden is not the cause and wants the cook saved. {warden.name} shows the party where the tremors
            start, and offers rope, a guide and a way into the Throat.
      learn:
        - "{cause.gate}"
        - - The cook's spouse, {lost}, was one of the twelve who were sealed in.
          - The engines take the calling for an order, and will dig towards it.
      rolls:
        - trait: technology
          text: read from the tremors where the voice starts
          cost: your tapping wakes something.
        - trait: persuasion
          text:
            - get the warden to open the hatch for a minute
            - be allowed one look through the hatch
          cost: [it does not quite close again., it sticks a little way open.]
      leads:
        - to: hall
          text:
            - The warden has protested about the new digging.
            - The warden says that the heir opened a new gallery without a survey.
        - to: throat
          text:
            - A service ladder runs to the Throat.
            - The warden knows a ladder that comes out inside the Throat, below the rim.
        - to: yard
          text: The warden has found fresh oil on the scrapped engines in the yard.
    - id: hall
      title: The heir's hall
      icon: crown
      who: [heir]
      read_aloud:
        - >-
          The tables have been pushed back and axes laid out on them. Samples of ore hold down a map of the
          neighbours' bedrooms.
        - A feast is going on, and nobody is enjoying it. Through a new arch at the back, carts rattle day and night.
      text:
        - needs: real
          text: "{heir.name} offers the party twice the cook's fee to see the rite done."
        - needs: "!real"
          text: "{heir.name} leads the strongest clan, and would not be sorry to see the oaths lapse."
        - needs: "!real"
          text: "{heir.name} offers the party twice the cook's fee to make the cook miss the rite."
        - needs: real
          text: "{heir.name} leads the strongest clan, and wants the noise stopped before anyone asks what began it."
      play:
        - needs: real
          text: >-
            {heir.name} keeps the party out of the new gallery. If they see the wet vein, the heir offers a tenth of
            the silver, and fills it in only if the other clans are told or the debts are forgiven.
        - needs: "!real"
          text: >-
            The heir did not cause the calling, and merely hopes to profit by a war. If pushed, {heir.name} lets slip
            that the new gallery is worthless, and can be blackmailed with that into keeping the truce.
      learn:
        - - >-
            The calling began on the anniversary of the sealing. That same day the new gallery broke through and the
            Listener cancelled every audience.
          - >-
            The servants recall three things about the first day. The new gallery broke through, the Listener missed
            breakfast, and the warden lit lamps for the sealed crew.
        - - If the oaths lapse, the heir's clan will attack within the hour.
          - The oaths can be renewed without the Mountain, if any two clan heirs agree.
      rolls:
        - trait: influence
          text:
            - get the clans to swear to one day more
            - win a day's truce from the clans
          cost: [one of you stays as a hostage., they keep one of you as a pledge.]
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
          text: One of the heir's debtors has just applied for a change of name.
    - id: throat
      title: The Throat
      icon: mountain-cave
      final: true
      who: [named, listener]
      read_aloud:
        - >-
          A round shaft goes down out of all reckoning, ribbed like the roof of a mouth. A plank has been put out over
          it, with a carpet.
        - The clans' benches rise in a ring about a hole. Warm air comes out of it, and then goes back in.
      text:
        - >-
          The rite is held here before all the clans. Nothing in the law forbids the named from taking companions, or
          a rope.
        - Anything proved here, in front of the clans, is law. A ledge runs round the shaft forty feet down.
      play:
        - >-
          If the party shows proof, the clans spare the cook and at once start quarrelling, and a group roll gets the
          oaths renewed. If the party goes down with the cook, they find proof on a ledge inside the shaft. If they
          fake the descent, the calling must stop too.
        - >-
          The party may object before the clans, climb down, or let the rite go on. An objection needs one piece of
          evidence and a success in persuasion or performance. Whatever they do, ask how the clans are to be kept from
          war afterwards.
      learn:
        - "{cause.throat}"
        - - A ledge inside the shaft can be reached with fifty feet of rope.
          - The clans would welcome any honourable way out.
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
          cost: [one clan walks out., one of them refuses to swear.]
      leads:
        - to: ear
          text:
            - Whoever speaks for the Mountain can end this.
            - The clans will accept no new word from the Mountain unless it comes through the Ear.
        - to: kitchen
          text:
            - The cook must be fetched, or hidden.
            - The cook asks to go back and bank the oven first.
        - to: nursery
          text: Children have chalked a pipe with a face on the rim, and written "our friend".
    - id: debtors
      title: The debtors' gallery
      icon: manacles
      needs: double
      who: [other]
      read_aloud: Families live here in niches, like jars. In one, children are trying on new boots.
      text: "{other.name} is willing, and the clans would accept it. The calling would go on."
      play: >-
        {other.name} begs the party not to interfere. If the swap goes ahead, the clans are satisfied for one day, and
        then demand the real cook as well.
      learn:
        - The cook's customers raised the money.
        - The law goes by the name alone, so the Listener cannot refuse the swap.
      rolls:
        - trait: mind
          text: void the contract and keep the advance
          cost: the debt passes to you.
        - trait: influence
          text: have the debt forgiven, so that nobody need go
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
      read_aloud: Dead machines stand in rows under dust sheets. Three of the sheets are lying on the floor.
      text: "{envoy.name} started three engines to test them, and they went off towards the voice."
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
          text: make the buyer call the three engines back
          cost: only two come.
      leads:
        - to: gate
          text: The buyer has been asking the warden for the engines behind the seal.
        - to: throat
          text: The three engines' tracks turn towards the Throat.
    - id: tombs
      title: The hall of the called
      icon: tombstone
      hours: 3
      read_aloud: Six statues stand with one foot out over nothing. A seventh block has been delivered.
      text: A sculptor is waiting to carve the cook, and is in no hurry to start.
      play: >-
        Anyone who admires the work is told that one of the six survived. That proves that the law is satisfied by
        going in, and that the cook may come out again.
      learn:
        - One of the six came back by another way, and kept an inn for sixty years. The Mountain had only wanted a word.
        - None of the six was called more than once, so this calling is something new.
      rolls:
        - trait: investigation
          text: find the way by which the survivor came out
          cost: it is a tight crawl, for 1 fatigue.
        - trait: religion
          text: turn the survivor's case into a precedent
          cost: the clans will want to see the cook go all the way down first.
      leads:
        - to: throat
          text: The survivor's way out opens on a ledge inside the Throat.
        - to: ear
          text: The sculptor says that the Listener knows of the survivor, and has not told the cook.
    - id: nursery
      title: The common school
      icon: bookshelf
      hours: 4
      read_aloud: Children of all the clans are playing at sacrifices. They have a pipe of their own, behind the coats.
      text: They have been talking back to the voice, and are the only ones who have tried.
      play: >-
        The children share their pipe in return for a promise to save the cook. Three questions here will identify the
        voice.
      learn:
        - It answers yes and no by knocking.
        - The voice is frightened, and is sorry for the damage.
      rolls:
        - trait: perception
          text: get three answers
          cost: a teacher reports you for blasphemy.
        - trait: performance
          text: get the children to plead before the clans
          cost: their parents blame you.
      leads:
        - to: kitchen
          text: They have promised it some {dish}.
        - to: gate
          text: Their pipe runs down past the seal.

  fight:
    name: The Throat's rim
    icon: mountain-cave
    scene: throat
    host: engines
    way_out: the great stair
    crowd: clansfolk
    when:
      - The engines reach the Throat on the second evening, and clear away whatever stands between them and the voice.
      - On the second evening the engines break into the Throat, and treat everyone there as rubble.
    read_aloud:
      - The wall opens like a loaf. Something with a lamp for a face backs up, and makes room for the others.
      - A whistle blows that has not been heard for years. The older dwarves are already running.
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
        text: The engines have set three drills against the rock that holds up the roof, in {zone}.
        goal: Stop all three before the roof goes.
        failure: The roof falls on one clan's benches, and it blames another.
        thing: a drill
        zone: Fallen pipes
      - face: defense
        text: The engines take the calling as an order for the cook, who is clinging to {zone}.
        goal: Hold them off until their shift ends.
        failure: The cook goes down the Throat in a hopper.
        thing: the cook
        zone: Clan benches
    foes:
      weak:
        wants: the cook counted and labelled.
        secret: It accepts anything in an apron as the cook.
        quote: (Tick. Tick. Ding.)
      regular:
        wants: to deliver what the voice keeps ordering.
        secret: It stops to be loaded if something is thrown in its tub.
        quote: (A rattle of empty buckets.)
      strong:
        wants: the order filled before the shift ends.
        secret: Move its hands to six and it goes home.
        quote: One item outstanding.
      powerful:
        wants: a straight road to the voice.
        secret: It follows the loudest sound.
        quote: (A grinding that you feel in your teeth.)
    tellings:
      - face: debris
        text: Five days of calling have left the roof in pieces.
      - face: quake
        text: The engines have tunnelled under the whole floor.
      - face: hanging
        zone: Great stair
        text: The ceremonial gong hangs over {zone} by one chain.
      - face: charges
        zone: Fallen pipes
        text: An engine has dropped a belt of blasting charges in {zone}.
      - face: armored
        text: They were plated to stand up to roof falls.
      - face: reinforcements
        text: More of them are queuing in the tunnel.
      - face: cruel
        text: Their drills leave splinters of steel in the wound.
    spoils:
      - A foreman's whistle that stops any one engine for a breath.
      - A hopper of ore, with one good nugget in it.

  search:
    name: The room behind the chair
    icon: human-ear
    scene: ear
    keeper: listener
    read_aloud:
      - It is padded with felt from floor to ceiling. For the first time since you came, you cannot hear the name.
      - Slates are stacked to the roof, one for everything that the Mountain has ever said.
    goal: Learn what the Listener has not told the clans.
    objects:
      - Slate table
      - Oath chest
      - Racks of sayings
      - Felt bed
      - Stopped pipe
      - Great brass funnel
    prize: "{cause.prize}"
    failure:
      - Unless won over, the Listener charges you with eavesdropping on a god, and you may join the cook.
      - Unless won over, the Listener accuses you of sacrilege, for which the penalty is the Throat.
    information:
      - The law of calling, which says "go in" and nothing about staying.
      - A plan of the pipes, with three places where one could speak into them.
      - The clans' oath, which any two heirs can renew.
    secrets:
      - A mouthpiece that makes any voice sound like the Mountain.
      - An old judgment of the Mountain that nobody may be sent in unwilling.
    traps:
      - a pipe that lets out a blast of the Mountain's voice
      - a stack of slates, ready to slide
      - a brass shutter with an edge like an axe
      - a needle in the felt

  endings:
    - title: The clans
      text:
        - They quarrel over who shall throw the cook in until midnight has passed, and then fall on each other.
        - They let the day pass, and settle three centuries of scores in a night. A quarter of the hold is left.
    - title: The cook
      text:
        - >-
          {named.name} banks the oven, leaves the recipes on the counter and goes in. The peace holds, and nobody
          learns why it called.
        - "{named.name} runs at the last moment, and hears the name in every wind thereafter. The clans go to war."
    - title: The engines
      text:
        - They dig until they find the voice, through whatever holds the hold up. The roof comes down on the third day.
        - They finish digging in about a month, and {town} is a quarry. The survivors go to the Well as beggars.
    - needs: double
      title: The namesake
      text: "{other.name} jumps, and the Mountain does not even pause. The contract is not paid."
    - needs: envoy
      title: The buyer
      text: >-
        {envoy.name} waits until the engines have wrecked the hold, and buys it for scrap. The dwarves are hired to
        dismantle it.

  stakes:
    - stake: "{named} fed {name} on credit for a whole winter."
      moment: >-
        At the Throat, {named.name} will go down on a rope if {name} holds it. Make {name}'s athletics or endurance
        the roll that brings the cook back.
    - stake: "{name} was a friend of {lost}, who was sealed in the deep level."
      moment: >-
        At the sealed level, {warden.name} tells {name} exactly what happened on the day of the sealing, with no roll.
    - stake: The Mountain once gave a judgment that saved {name}'s neck.
      moment: >-
        At the Ear, {listener.name} warns {name} that doubting the oracle reopens that old case. If {name} objects
        anyway, the clans are impressed and give advantage.
    - stake: "{name} has come a long way to ask the Mountain one question."
      moment: >-
        At the Throat, before the clans gather, {name} may put the question to the shaft. Whatever is speaking answers
        in its own voice, and so gives itself away.
    - stake: "{name} has a share in {heir}'s new gallery."
      moment: >-
        At the heir's hall, {name} can demand a shareholder's tour of the new gallery, and cannot lawfully be refused.
    - stake: "{name} was once picked by lot for something terrible, and ran."
      moment: >-
        At the cookshop, {named.name} asks {name} what became of those who stayed. The answer decides whether the cook
        agrees to run or to go in.
    - stake: "{name} can do voices, and has been thrown out of inns for it."
      moment: >-
        At the Ear or the Throat, {name} can speak into a pipe as the Mountain. A success in performance or deception
        is obeyed by every clan.
    - stake: "{name} has seen a dwarf feud, and helped to carry out what was left."
      moment: >-
        At the Throat, the old fighters of every clan will hear {name} out. Have the player describe a feud; it gives
        advantage on renewing the oaths.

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
        - The low words show who or what is really speaking.
        - Between the callings, the speaker let slip something that gives the game away.
    - kind: notice
      title: The order of the rite
      scene: hall
      heading: [THE ORDER OF THE SENDING, "A CALLING, AND HOW IT IS ANSWERED"]
      text:
        - - The named shall go in by the seventh midnight of the calling, with whatever the named can carry.
          - Before the seventh midnight of the calling, the named shall pass the lip, in the sight of every clan.
        - - Until then any friend may show cause, at the Throat, why the voice should be doubted or otherwise satisfied.
          - Objections will be heard at the rim. An objector who fails goes too.
        - - Axes are to be left outside until midnight.
          - Guests are reminded that the truce ends with the ceremony.
      clue:
        - >-
          The seventh midnight is the party's second. They have a right to be heard, and the law does not say that the
          cook must die.
        - It gives the place to bring proof, and the deadline. The seventh midnight is the party's second.
