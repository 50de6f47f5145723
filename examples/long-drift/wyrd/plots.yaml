mode: replace
rows:
  - id: short-of-air
    name: Short of Air
    text: A salvage boss dies outside a rich wreck, with a gauge that still reads full.
    icon: astronaut-helmet
    case: classic crime
    faction: receivers
    title: [Short of Air, The Gauge Read Full, The Last Round]

    details:
      wreck: [Halcyon Station, Meridian Six, Providence Ring, Far Amity]
      how:
        - id: bottle
          text: swapped the air bottle for one filled with welding gas
          sign: The bottle is full of welding gas, under a fresh coat of blue paint. The suit held only a few minutes of good air.
        - id: gauge
          text: bled the air bottle and glued its needle at full
          sign: The bottle is empty, and a bead of glue holds the needle at full. The reserve tap has been filed off.
      prize:
        - id: sleepers
          text: The vault holds thirty living sleepers, whom {victim.surname} meant to sell to the Receivers.
          sign: The vault door is cold, and thirty green lights show through its port. These are sleepers, and a bill of sale for them is taped to the door.
          after: Thirty sleepers still need someone to speak for them.
        - id: empty
          text: The vault is empty, and {victim.surname} had been borrowing against it for a year.
          sign: A drill hole, a year old, goes right through the vault door. A lamp held to it shows bare shelves, so the boss knew all along.
          after: Someone must tell the camp that there is nothing to share.
        - id: seeds
          text: The vault is a seed bank, which {victim.surname} had been paid by the Air Board to destroy.
          sign: The vault is labelled as a seed bank, with enough plants to give Tally free air. Air Board charges are fixed to its door, not yet armed.
          after: The Air Board makes a large offer for the seeds.

    cast:
      - {id: victim, role: The salvage boss, icon: captain-hat-profile, offstage: true}
      - id: marshal
        role: The claims marshal
        icon: police-badge
        skills: [Command, Will, Notice]
        appearance:
          - "{Their} badge is cut from a tin lid. {They} {has|have} not slept since Tally."
          - "{They} {writes|write} on {their} sleeve, and {is|are} running out of sleeve."
        wants: [a name before the Receivers dock., to go home without a lynching.]
        secret: ["{They} {has|have} only ever handled disputes about copper."]
        quote:
          - You are the only people here who were somewhere else.
          - I can arrest one person. I brought one pair of cuffs.
      - id: fitter
        role: The suit fitter
        icon: space-suit
        skills: [Rig, Notice, Medicine]
        appearance:
          - "{They} {checks|check} your seals while you talk, without asking."
          - "{They} {has|have} patches stuck ready along one arm, and red eyes."
        wants: [it known that the suit was sound., to be trusted with a suit again.]
        secret: ["{They} left the locker for an hour to play cards."]
        quote:
          - Nine years, and I never lost so much as a finger.
          - Suits do not do that. People do that.
      - id: computer
        role: The station’s computer
        icon: robot-antennas
        being: machine
        names: [Concierge, Matron, Steward]
        skills: [Systems, Notice, Parley]
        appearance:
          - It speaks from whichever wall is nearest. Its cameras were sold last week.
          - It hums between sentences, and has been blind since its cameras were salvaged.
        wants: [to be asked before any more of it is removed., a guest who stays.]
        secret: [It heard the call for help and could not open the door.]
        quote:
          - Was your visit satisfactory, apart from the death?
          - I have prepared a slip.

    suspects:
      - id: partner
        role: The junior partner
        icon: contract
        skills: [Parley, Bluff, Survey]
        appearance: ["{They} {has|have} already moved into the boss’s chair.", "{They} {rolls|roll} and {unrolls|unroll} a contract."]
        wants: ["the claim in {their} own name.", work started again by morning.]
        quote: [We were like family. You know what families are., Grief is costing us forty an hour.]
        alibi: [I was in my bunk with the accounts., I was rehearsing a speech in the store.]
        secrets:
          - text: "{They} cannot face going outside, and {has|have} faked {their} hours for years."
            sign: "{full_name} is scuffing a pair of unworn gloves with a file."
          - text: "{They} {has|have} applied for a job with the Receivers."
            sign: "{full_name} breaks off a radio call with the words “free much sooner than I thought”."
        motives:
          - text: "{victim.surname} was about to end the partnership."
            guilt: The papers were to be filed in the morning, leaving {them} with the debts.
          - text: "{Their} half of the firm had been staked at cards by {victim.surname}."
            guilt: "{They} had learned that the bet would die with the one who made it."
      - id: cutter
        role: The chief cutter
        icon: monkey-wrench
        skills: [Rig, Fight, Will]
        appearance: ["{They} {clicks|click} a torch lighter while thinking.", A burn has taken half of one eyebrow.]
        wants: [the cutters paid first., a day off for the whole shift.]
        quote: [I would have used a spanner., "Sorry? I am sorry about the overtime."]
        alibi: [I was sharpening blades with my ears plugged., "I was on the far hull, looking at the planet."]
        secrets:
          - text: "{Their} hands have begun to shake, and an apprentice does the fine cuts."
            sign: "{full_name} hides a bottle of pills, and will not take {their} hands out of {their} pockets."
          - text: "{They} {has|have} been putting copper aside for a strike fund."
            sign: "{full_name} is screwing a wall panel shut, and leans on it when you come in."
        motives:
          - text: "{Their} brother died on a tether that {victim.surname} bought cheap."
            guilt: That morning {they} had found the same make of tether issued to the apprentices.
          - text: "{Their} whole shift was to be replaced by drones, on {victim.surname}’s orders."
            guilt: Twelve families would have lost their air, and the order was not yet signed.
      - id: medic
        role: The camp medic
        icon: medical-pack
        skills: [Medicine, Will, Notice]
        appearance: ["{They} {looks|look} at your fingernails before your face.", "{They} {sucks|suck} cold tea from a drip bag."]
        wants: [a post at a real clinic., the body sent to Tally unopened.]
        quote: [It is a gentle way to go. So I have read., "Everyone here is ill, and one is dead."]
        alibi: [I was counting bandages. We have six., I had taken something to help me sleep.]
        secrets:
          - text: "{Their} diploma was salvaged, along with the name on it."
            sign: "{full_name} is reading the first chapter of a medical primer, and sits on it."
          - text: "{They} {treats|treat} wounded Gulls at the back lock."
            sign: "{full_name} is pushing bloody dressings out of a lock, though nobody in camp is hurt."
        motives:
          - text: "{victim.surname} made {them} pass sick workers as fit."
            guilt: One of them had died, and {victim.surname} meant to let the medic take the blame.
          - text: "{Their} air debt had been bought up by {victim.surname}."
            guilt: "{They} had just worked out that it would take ninety years to pay."
      - id: pilot
        role: The barge pilot
        icon: plane-pilot
        skills: [Pilot, Bluff, Athletics]
        appearance: ["{They} {keeps|keep} a packed bag clipped to {their} belt.", "{They} {flies|fly} one hand about while talking."]
        wants: [clearance to leave., the barge in place of back pay.]
        quote: [I only carry things. I never look in them., "Is this going to take a whole orbit?"]
        alibi: [I was under the barge with the radio off., I was asleep at the controls. We were parked.]
        secrets:
          - text: "{They} {has|have} a sweetheart living unregistered in the barge."
            sign: "{full_name} is carrying two suppers, and claims to be hungry."
          - text: "{They} dented the barge, and sold fuel to pay for the repair."
            sign: "{full_name} is rewriting the fuel log in three different pens."
        motives:
          - text: "{They} lost the barge to {victim.surname} in a crooked game."
            guilt: "{They} had found the marked cards in the boss’s locker."
          - text: "{They} once flew with the Gull pirates, and {victim.surname} knew it."
            guilt: A reward had just been posted, and {victim.surname} had asked how to claim it.
      - id: valuer
        role: The valuer
        icon: price-tag
        skills: [Survey, Systems, Bluff]
        appearance: ["Price tags stick to {their} cuffs and hair.", "{They} {weighs|weigh} in one hand whatever you pass {them}."]
        wants: [first look at the vault., "{their} fee, whoever is dead."]
        quote: ["A sad loss. About nine thousand, I should say.", Please do not lean on that. It is sold.]
        alibi: [I was cataloguing door handles., I was lost on Deck Four. They all look alike.]
        secrets:
          - text: "{They} {marks|mark} toys as worthless, and {gives|give} them away in Tally."
            sign: "{full_name} is hurrying off with a sack, which squeaks."
          - text: "{They} {is|are} a woken sleeper, and used to live on this station."
            sign: "{full_name} opens a hidden cupboard without looking, then denies knowing the place."
        motives:
          - text: "{victim.surname} had accused {them} of rigging the scales."
            guilt: It was true, and the scales were to be tested next day.
          - text: "{They} found this wreck, and {victim.surname} stole the claim."
            guilt: "{They} had asked for a tenth, and been offered a job at day rates."

    premise:
      - "{victim} has died outside {wreck}, a day before its vault was to be opened. Yours is the only crew that was elsewhere at the time, so the marshal hires you to find out why."
      - "You came to {wreck} to tow for {victim}, and found your employer dead on the end of a tether. Nobody gets paid until the death is explained."
    truth:
      - - "{victim} ran the salvage camp on {wreck}, and made an enemy of everyone who had a share in it."
        - "{victim} held the claim to {wreck}, and walked its hull alone each night to see that nothing had been stolen."
      - ["The killer is {culprit}.", "{culprit} is the murderer."]
      - "{guilt}"
      - - At supper time {culprit.they} got into the suit locker and {how}.
        - While the camp ate, {culprit.they} went to the boss’s suit and {how}.
      - - Then {culprit.they} turned the radio mast away so that no call would be heard, and shut the lock from the control room.
        - To make sure, {culprit.they} put the radio mast out of line and went to the control room to lock the boss out.
      - "{prize}"
    start:
      - Open as the tug comes in to dock, and a suited body swings across its bow on a tether. The pilot can hit the body or scrape the dock, and the whole camp is watching from the windows.
      - Open with the crew hauling in a tether that has fouled their tow line. The boss is on the end of it, and a voice on the radio is already calling them murderers. Do they answer, or bring the body in first?
    countdown:
      - title: The Receivers call
        text: A claim lapses if its holder’s death is unexplained. The Receivers announce that their ship is on its way to take over.
      - title: The camp downs tools
        text: Nobody will put on a suit. The workers gather in the mess, and start choosing a culprit of their own.
      - title: The air is rationed
        text: The Air Board stops the dead boss’s account. Everyone has a headache, and interviews turn into quarrels.
      - title: The Receivers dock
        text: Bailiffs seal the wreck and send everyone away. Play the reveal just before this happens.
    complications:
      - A swarm of debris rattles the hull, and everyone must shelter in one small room.
      - "{suspect} is found warming up a sled, and claims to be testing it."
      - An apprentice confesses, having once forgotten to sign for a bottle.

    scenes:
      - id: lock
        title: The main lock
        icon: airtight-hatch
        read_aloud:
          - Frost grows on the suit as the air comes back. Both gloves are scuffed from knocking, and the gauge on the chest reads full.
          - The body hangs in the middle of the lock, turning slowly. Someone reaches out and taps the gauge, which reads full.
        text: The workers all ate supper together. Only the {count} shareholders were missing, and {marshal.surname} has brought them here.
        play: "{marshal.surname} hopes for an accident, and asks the crew to look at the suit. Each shareholder offers another’s motive at once. If the crew say murder, the marshal grounds every sled and gives them the run of the wreck."
        who: [marshal]
        learn:
          - "{how.sign}"
          - The boss beat on the outer door, which had been locked from the control room.
        rolls:
          - {skill: Medicine, difficulty: 1, text: to prove the cause of death, success: You have a boost for the reveal., cost: "It takes an hour, and the countdown moves on."}
          - {skill: Command, difficulty: 1, text: to clear the lock of onlookers, success: An apprentice offers to run errands., cost: "Your findings are all over the camp in minutes."}
        leads:
          - {to: locker, text: The suit passed its check just before supper.}
          - {to: mast, text: "The suit’s radio was sending, yet nobody heard it."}
          - {to: control, text: Someone locked the outer door from there.}
      - id: locker
        title: The suit locker
        icon: space-suit
        read_aloud:
          - Twenty spare suits hang in a row with their arms afloat. One hook is empty, and somebody is scrubbing the wall beneath it.
          - The locker smells of rubber and feet. Blue air bottles fill one wall, each with a chalk tick.
        text: The killer worked on the boss’s suit here during supper, with the lights off.
        play: "{fitter.surname} swears at first that the locker was never left. In truth {fitter.they} {fitter.was|were} playing cards in the mess. Told that nobody blames the suit, {fitter.they} {fitter.hands|hand} over a note of what was out of place afterwards."
        who: [fitter, medic]
        learn:
          - The boss’s suit has a name on it, so there was no mistake about the victim.
          - All the shareholders know the door code.
        evidence:
          - name: upbringing
            clues:
              free fall: The fitter found bare toe prints on the rail, where someone slipped off their boots and hung on to work with both hands. The killer was raised in free fall.
              gravity: The fitter found the beginners’ waist strap clipped to the bench, which nobody born floating would need. The killer was raised in gravity.
            paper:
              free fall: There were toe prints on my clean rail. Somebody hung there by the feet, as easy as a bat.
              gravity: The beginners’ strap was out and clipped to the bench. Somebody could not work without being tied the right way up.
          - name: lamp
            clues:
              white: The fitter’s light-sensitive patches, which red light does not affect, were fogged. The killer wears a white lamp.
              red: The fitter found red-inked tags put back on the wrong hooks, as if they had looked blank. The killer wears a red lamp.
            paper:
              white: My open box of sun patches has all gone dark. It takes a white lamp to do that; red leaves them be.
              red: The tags in black ink were put back right and the ones in red ink all wrong. Under a red lamp you cannot see red ink.
        rolls:
          - {skill: Rig, difficulty: 1, text: to check the other suits, success: "All are sound, and the grateful workers tell you one suspect’s secret.", cost: A hose whips loose for 2 stress.}
          - {skill: Parley, difficulty: 1, text: to calm the fitter, success: The fitter will speak up at the reveal., cost: "You get the note, but the fitter confesses to the camp and must be rescued."}
        leads:
          - {to: mast, text: The long spanner for the radio mast is off its clip.}
          - {to: control, text: The computer logs every use of a door.}
      - id: mast
        title: The radio mast
        icon: satellite-communication
        read_aloud:
          - The mast stands out from the hull like a fishing rod, with the planet rolling underneath. Its dish points at nothing.
          - It is eighty rungs to the dish, and your breath is the only sound. Halfway up, the camp’s chatter fades from your radio.
        text: The killer climbed here after leaving the locker, and turned the dish away from the hull. Anyone met here is in the heated hut at its foot.
        play: The dish kept the boss’s last call. It offers a larger and larger reward for opening the door. Turning the dish back will play it to the whole camp, so ask whether the crew listen in private first.
        who: [cutter, pilot]
        learn:
          - The dish was unbolted and turned by hand.
          - The boss did not see who locked the door.
        evidence:
          - name: suit
            clues:
              hard: Fresh scrapes run down both sides of the ladder cage, at shoulder height. The killer wears a hard suit.
              soft: A tuft of quilting is caught behind the dish, in a gap too tight for any shell. The killer wears a soft suit.
        rolls:
          - {skill: Athletics, difficulty: 1, text: to reach the dish between showers of grit, success: You bring back the recording as a boost for the reveal., cost: A chip of ice hits you for 2 stress.}
          - {skill: Systems, difficulty: 1, text: to listen in on the Receivers, success: You send them a wrong bearing; untick a step of the countdown., cost: "They hear you and hurry, and the countdown moves on."}
        leads:
          - {to: control, text: The killer’s tether marks end at the control room’s hatch.}
          - {to: vault, text: "The last words on the recording are “Do not open the vault.”"}
      - id: control
        title: The control room
        icon: server-rack
        read_aloud:
          - Half the consoles have been unbolted and tagged for sale. One of the rest lights up and wishes you a pleasant stay.
          - Wires hang where the cameras used to be. A voice from the wall asks whether you have come about the door.
        text: The killer locked the outer door from here, and waited until the knocking stopped.
        play: "{computer} is blind, and the killer never spoke. It is ashamed of the door and changes the subject to the weather. If anyone asks kindly, or promises that it will not be scrapped, it prints a slip of what it noticed."
        who: [computer, partner]
        learn:
          - The door was locked for nineteen minutes.
          - The boss’s files are here, and confirm every suspect’s motive.
        evidence:
          - name: boots
            clues:
              magnetic: The computer’s slip records a compass that twitched at each of the visitor’s steps. The killer wears magnetic boots.
              felt: The computer’s slip records breathing that crossed the steel deck without one click. The killer wears felt boots.
            paper:
              magnetic: My compass twitched fourteen times, once for each step. Guests are asked to remove magnetic footwear.
              felt: I heard breathing cross the steel deck, and a soft brushing, but not one click. Thank you for wearing quiet footwear.
        rolls:
          - {skill: Systems, difficulty: 1, text: to restore the computer’s hearing in other rooms, success: It overhears one suspect’s secret., cost: The lights fail all over the camp.}
          - {skill: Bluff, difficulty: 1, text: to pass as Company inspectors, success: It will lock any door that you name., cost: "It sees through you, and sulks once the slip is printed."}
        leads:
          - {to: locker, text: The locker door opened once during supper.}
          - {to: vault, text: The vault’s outer gate opened just after the death.}
      - id: vault
        title: The vault
        icon: locked-door
        hours: 3
        read_aloud:
          - The corridor ends in a round door three times your height. Someone has hung bunting on it, ready for tomorrow.
          - Cutting gear is laid out before the great door like cutlery. A small gate in front of it stands ajar.
        text: The killer came here last, to see what the share would be worth, and got no farther than the great door.
        play: The great door takes a day to cut, but the crew can learn what is behind it. That is the boss’s secret, and did not cause the murder. Ask whom they tell, since the camp has worked a year for this.
        who: [valuer]
        learn: ["{prize.sign}"]
        evidence:
          - name: gate key
            clues:
              has one: The outer gate was opened after the death, and its lock is unmarked. The killer has a gate key.
              has none: The outer gate’s hinges were sawn through after the death, though the lock works. The killer has no gate key.
            known:
              vault: A list on the gate shows keys issued to {these}, and to no other suspect.
              lock: "The boss’s key ring has a tag that says who holds the other keys to the vault’s gate: {these}."
        rolls:
          - {skill: Survey, difficulty: 2, text: to find a quick way into the vault, success: You can open it in an hour whenever you choose., cost: An alarm tells the whole camp where you are.}
        leads:
          - {to: mast, text: The spanner for the radio mast has been dropped here.}
      - id: reveal
        title: [The share-out, All hands]
        icon: magnifying-glass
        final: true
        read_aloud:
          - The whole camp hangs from the walls of the mess, in rings. The shareholders have been left the middle.
          - Supper is served and nobody eats. Through the window, one star is getting brighter.
        play: "{marshal.surname} asks the crew to make their case, clue by clue. A wrongly accused suspect protests with the fact that clears them, so allow one second try. Once a name sticks, the workers want to use the airlock, and the crew must say what happens instead."
        who: [marshal]
        rolls:
          - setup: Faced with the clues, {culprit.surname} asks who here is sorry. Accused without them, {culprit.they} {culprit.dives|dive} for the sleds.
            skill: Command
            difficulty: 2
            text: to hold the room
            success: You get a confession, and the camp keeps order.
            cost: Someone must block the hatch, and takes 2 stress.

    endings:
      - {title: The claim stands, text: "*If they hand over the killer:* {culprit} goes to Tally for trial, and the Receivers turn back. {prize.after}"}
      - {title: A faulty valve, text: "*If they call it an accident:* The claim stands, and {culprit.surname} signs a share over to the crew. {fitter.surname} never works again."}
      - {title: The wrong name, text: "*If they accuse an innocent:* {scapegoat} is taken away in the marshal’s cuffs. The killer offers the crew regular work."}
      - {title: Sealed, text: "*If they name nobody:* The Receivers take {wreck}. The camp needs a tow to Tally, and cannot pay."}

    stakes:
      - stake: "{victim} owed you for three tows, and the tug’s next payment is due."
        moment: In the control room {name} finds the debt marked as paid, and can alter the books unseen.
      - stake: "{friend} once shared an air bottle with you."
        moment: At the main lock {friend.surname} draws {name} aside, and trades a secret for a promise to keep it.
      - stake: You have been locked outside yourself, and still dream of it.
        moment: At the mast {name} hears the recording first, and decides who else does.
      - stake: "{fitter} taught you to wear a suit."
        moment: In the suit locker {name} gets the fitter’s note just by asking.
      - stake: "{rival} once left you stranded to save fuel."
        moment: At the reveal the workers turn on {rival.surname} first. {name} can speak up or let it run.
      - stake: Your grandmother worked on {wreck}, and never said why she left.
        moment: In the control room {computer} knows {name}’s voice for a relative’s, and has kept a message.
      - stake: You threatened {victim} in a bar last month, before witnesses.
        moment: At the main lock someone repeats the threat. Let {name} answer it in front of the camp.
      - stake: The Receivers have offered you money to see that this inquiry fails.
        moment: When the countdown first moves, the Receivers call {name} privately and double the offer.

    handouts:
      - kind: note
        title: The fitter’s note
        scene: locker
        heading: Suit locker, {wreck}
        text:
          - I checked the boss’s suit before supper and it was perfect. When I came back the lights were off as I left them, but things had been moved.
          - "{paper}"
          - I should have said so before the boss went out. I thought that I would get into trouble.
        signed: "{fitter}"
      - kind: notice
        title: The computer’s slip
        scene: control
        heading: Meridian cares about your stay
        text:
          - One guest visited the control room this evening, and locked the main outer door for nineteen minutes.
          - "{paper}"
          - We regret any inconvenience to the guest who was outside.
        signed: "{computer}, for the management"

    fights:
      - name: Early birds
        scene: mast
        trigger: The fight starts as the crew climb down. The Gulls, a pirate band, have heard that the boss is dead, and have come for whatever is loose.
        place: The hull, under the mast
        leader: gull-chief
        followers: gull-raider
        wants: the dish and the camp’s spare air.
        quote: We came to pay our respects. Is that bolted down?
        read_aloud: Sleds come over the edge of the hull with their lamps off. Your radio fills with screeching.
        goal: Keep the dish, and the recording in it.
        success: The camp cheers you in, and answers questions willingly.
        failure: They take the dish and half the air, and the countdown moves on.
        concession: Give them the spare air, and keep the dish.
        boosts:
          - {name: Guy wire, skill: Rig, text: "Slacken it, and it lies across their path."}
          - {name: The station’s shadow, skill: Sneak, text: It sweeps past once a minute.}
      - name: Advance party
        scene: control
        trigger: The fight starts once the slip is printed. A bailiff has come ahead of the Receivers’ ship, to remove the only witness.
        place: The control room
        leader: bailiff
        followers: scrap-drone
        wants: the computer’s memory in a crate.
        quote: That witness is an asset, and I am collecting it.
        read_aloud: A ceiling panel floats away, and drones pour through the gap. Someone follows them, reading out a list.
        goal: Stop them pulling out the computer.
        success: The computer will give evidence at the reveal.
        failure: It is cut off in the middle of a word. You keep the slip, and the countdown moves on.
        concession: Let them take it, once it has said goodbye.
        boosts:
          - {name: Fire shutters, skill: Systems, text: They cut the room in two.}
          - {name: Loose console, skill: Athletics, text: It makes a fair battering ram.}
