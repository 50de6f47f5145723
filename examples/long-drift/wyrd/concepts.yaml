mode: replace
rows:
  - name: Mortgaged Captain
    role: skipper
    text: Owns the tug from the airlock forward.
    expert: [Command, Parley]
    skills: [Will, Pilot, Survey, Bluff, Notice]
    traits: [captains-voice, next-month-without-fail, count-heads, slow-breather]
    gear: [masters-ticket, real-coffee, flare-pistol, ships-cat]
    appearances:
      - "{name} wears a captain’s jacket with two other people’s names unpicked from the pocket."
      - "{name} has a grease pencil behind each ear and sums written up one sleeve."
    stories:
      - backstory: "{name} inherited the tug from an aunt, along with nineteen years of payments. One good wreck would clear the lot."
        personality: "{They} {turns|turn} off lights behind people, and would spend the last of the fuel to fetch any of them home."
      - backstory: "{name} dropped a fortune in copper to answer a distress call. The people {they} saved are doing well, and send a card each year."
        personality: "{They} {asks|ask} for everyone’s opinion, youngest first, and then {decides|decide} fast."
  - name: Strike Leader
    role: skipper
    icon: megaphone
    text: Shut the port for a month, and cannot get a job in it.
    expert: [Command, Will]
    skills: [Parley, Fight, Rig, Notice, Bluff]
    traits: [captains-voice, all-out, count-heads, not-one-step]
    gear: [union-card, loudhailer, boarding-hook, real-coffee]
    appearances:
      - "{name} is broad and hoarse, and finds something to stand on before speaking."
      - "A strip of red cargo tape circles {name}’s arm. It is renewed every morning."
    stories:
      - backstory: "{name} led the dockers out when the Air Board began to meter children. They won, on condition that {name} never worked the docks again."
        personality: "{They} {puts|put} things to a vote, even under fire."
      - backstory: "{name} signed the deal that ended the great strike, and half of Tally calls it a sell-out. The other half are alive because of it."
        personality: "{They} {learns|learn} the name of every guard and cleaner, and {asks|ask} what they are paid."
  - name: Ring Racer
    role: flyer
    icon: checkered-flag
    text: Holds the record for the inner ring, and the fine for it.
    expert: [Pilot, Athletics]
    skills: [Notice, Bluff, Shoot, Rig, Will]
    traits: [thread-the-needle, born-falling, seen-it-coming, famous-once]
    gear: [racing-sled, gas-jet, flare-pistol, lucky-washer]
    appearances:
      - "{name}’s suit is patched with the badges of sponsors who have gone out of business."
      - "Small and restless, {name} enters every room by its ceiling."
    stories:
      - backstory: "{name} was paid to lose the Tally Cup and forgot in the excitement. A tug that is seldom in port seemed a wise career."
        personality: "{They} {times|time} everything, including other people’s speeches."
      - backstory: "{name}’s racing partner went into the debris on the last lap. The beacon still answers now and then, from a different wreck each time."
        personality: "{They} {jokes|joke} through any danger, but {checks|check} everyone’s straps twice."
  - name: Ferry Veteran
    role: flyer
    text: Thirty years on the same route without spilling the tea.
    expert: [Pilot, Notice]
    skills: [Will, Parley, Systems, Survey, Rig]
    traits: [thread-the-needle, had-them-in-the-back, seen-it-coming, orbits-by-heart]
    gear: [pencilled-almanac, scout-drone, real-coffee, lucky-washer]
    appearances:
      - "{name} wears slippers on the flight deck and spectacles on a cord."
      - "One side of {name}’s face is tanned, from decades beside the same window."
    stories:
      - backstory: "{name} flew the Tally ferry until an autopilot got the job. Retirement lasted nine days."
        personality: "{They} {announces|announce} disasters in the tone used for a short delay."
      - backstory: "On one night crossing {name} saw a station that is on no chart, with all its lights on. Salvage is a way to keep looking."
        personality: "{They} cannot be hurried, and {is|are} somehow always on time."
  - name: Hull Cutter
    role: breaker
    text: Can halve a station and leave the crockery on its shelves.
    expert: [Rig, Fight]
    skills: [Athletics, Survey, Will, Notice, Command]
    traits: [cut-here, tape-and-spit, braced, not-one-step]
    gear: [plasma-torch, boarding-hook, mag-boots, hull-foam]
    appearances:
      - "Sparks have freckled {name}’s forearms white. The eyebrows are drawn on."
      - "{name} fills a hatchway, and raps on each wall in passing to hear how thick it is."
    stories:
      - backstory: "{name}’s first paid job was to break up the station where {they} {was|were} born. The door of the family cabin is now {their} bunk."
        personality: "{They} {thanks|thank} each wreck aloud before making the first cut."
      - backstory: "{name} once cut into a section that the foreman swore was empty. Both occupants lived; the foreman still eats through a straw."
        personality: "{They} {takes|take} nobody’s word for what is behind a door."
  - name: Blasting Engineer
    role: breaker
    icon: dynamite
    text: Would like everyone to take one more step back.
    expert: [Rig, Survey]
    skills: [Will, Shoot, Systems, Notice, Athletics]
    traits: [cut-here, three-two-one, reads-the-scars, slow-breather]
    gear: [shaped-charges, rivet-gun, hull-foam, echo-hammer]
    appearances:
      - "{name} is very neat, moves very gently and has nine fingers."
      - "{name} speaks a little too loudly, and wears coloured fuse wire as a bracelet."
    stories:
      - backstory: "{name} split a comet that was heading for Tally, and was billed for the windows."
        personality: "{They} {counts|count} down under {their} breath before doing anything, even sitting."
      - backstory: "{name}’s mother fitted the Company’s scuttling charges, and left a list of them. Twenty-six are still to be made safe."
        personality: "{They} {hates|hate} surprises, and {wants|want} birthdays agreed in writing."
  - name: Machine Whisperer
    role: waker
    icon: robot-antennas
    text: Breaks the news to computers that the Company is gone.
    expert: [Systems, Bluff]
    skills: [Parley, Notice, Rig, Sneak, Will]
    traits: [factory-password, bedside-manner-for-machines, head-office-sent-me, last-entry]
    gear: [jump-battery, directors-badge, scout-drone, ring-of-adaptors]
    appearances:
      - "{name} wears cables like scarves, and says good morning to the doors."
      - "Pale from screen light, {name} types on {their} knee while thinking."
    stories:
      - backstory: "{name} was raised by a nursery computer on an otherwise empty station. It still calls on Sundays."
        personality: "{They} {has|have} perfect manners, and {praises|praise} adults for sharing."
      - backstory: "{name} once told a station the truth too quickly, and it opened all its doors. Since then {they} {has|have} learned to lie kindly."
        personality: "{They} will not leave a machine running alone in the dark."
  - name: Thaw Medic
    role: waker
    text: Has told two hundred sleepers what year it is.
    expert: [Medicine, Parley]
    skills: [Will, Notice, Systems, Survey, Athletics]
    traits: [not-dead-until-warm, cause-of-death, gentle-news, slow-breather]
    gear: [thaw-kit, air-sniffer, rescue-bubble, ships-cat]
    appearances:
      - "{name} keeps both hands tucked under {their} arms, so that they will be warm for the patient."
      - "{name} has frost scars to the wrist, and takes your pulse while shaking hands."
    stories:
      - backstory: "{name} lost a post at Tally’s clinic for waking sleepers who could not pay. Several now run bars where {their} money is no good."
        personality: "{They} {nags|nag} the crew about water, sleep and socks."
      - backstory: "{name}’s father is in a cold berth somewhere in the Drift. By now he is the younger of the two."
        personality: "{They} {wipes|wipe} the frost from every lid, however short the time."
  - name: Reformed Pirate
    role: lookout
    icon: pirate-hook
    text: Now knocks first.
    expert: [Fight, Shoot]
    skills: [Athletics, Command, Sneak, Notice, Bluff]
    traits: [braced, how-i-would-do-it, bad-name, born-falling]
    gear: [boarding-hook, line-thrower, mag-boots, false-beacon]
    appearances:
      - "The teeth painted on {name}’s helmet show through two coats of white."
      - "{name} has a gull tattooed on {their} neck, and sits facing the hatch."
    stories:
      - backstory: "{name} boarded this tug to rob it, found the crew at supper and was handed a bowl. That was three years ago."
        personality: "{They} {asks|ask} for receipts, and {keeps|keep} them as proof of good character."
      - backstory: "{name} flew with the Gulls until they took a family’s air. {They} took it back, in the chief’s own sled."
        personality: "{They} {says|say} little, and {stands|stand} between the crew and any stranger."
  - name: Thawed Guard
    role: lookout
    icon: armor-vest
    text: Is owed forty years of overtime.
    expert: [Shoot, Notice]
    skills: [Will, Fight, Command, Athletics, Systems]
    traits: [mind-the-hull, i-used-to-work-here, not-one-step, seen-it-coming]
    gear: [stun-carbine, company-armour, ring-of-adaptors, rescue-bubble]
    appearances:
      - "{name} irons a uniform that everyone else knows only from museums."
      - "{name} looks thirty and uses the slang of people’s grandparents."
    stories:
      - backstory: "{name} lay down in a cold berth for a long weekend, the day before the Company failed. The crew found {them} under a crate of forks."
        personality: "{They} still {writes|write} an incident report every night."
      - backstory: "{name} held the gate while the last liner left, on the promise of a seat in the next. Some of those {they} turned back are still alive."
        personality: "{They} {wants|want} a reason for every order now."
  - name: Relic Dealer
    role: scrounger
    icon: price-tag
    text: Has sold the founder’s own chair six times.
    expert: [Survey, Bluff]
    skills: [Parley, Notice, Sneak, Systems, Shoot]
    traits: [worth-more-than-it-looks, i-know-a-buyer, head-office-sent-me, next-month-without-fail]
    gear: [jewellers-visor, blank-claim-forms, directors-badge, false-beacon]
    appearances:
      - "{name} wears a coat of real wool, and lets favoured customers touch it."
      - "{name} turns over every cup to see the maker’s mark, full or not."
    stories:
      - backstory: "{name} kept the best shop in Tally until a thawed sleeper walked in and recognised the stock."
        personality: "{They} {haggles|haggle} for pleasure, and {is|are} hurt when anyone pays the asking price."
      - backstory: "{name} sells the directors’ silver to pay for a private hobby: returning family photographs, free, to whoever is left."
        personality: "{They} {pretends|pretend} that every kindness is an investment."
  - name: Duct Runner
    role: scrounger
    icon: pipes
    text: Grew up inside the walls, and finds rooms rather showy.
    expert: [Sneak, Athletics]
    skills: [Notice, Rig, Fight, Survey, Bluff]
    traits: [if-the-head-fits, run-dark, born-falling, one-in-my-pocket]
    gear: [felt-overshoes, glow-chalk, gas-jet, echo-hammer]
    appearances:
      - "{name} is all elbows and knee pads, and has dust in {their} eyelashes."
      - "{name} whispers from habit, and sits under tables in preference to at them."
    stories:
      - backstory: "{name} was born off the register and has never been billed for a breath. The Air Board has a file on an unexplained leak."
        personality: "{They} {hides|hide} food all over the tug, and {shares|share} it when someone is sad."
      - backstory: "{name} stowed away for five months, mending things at night. The crew left out a contract beside the biscuits."
        personality: "{They} {forgets|forget} which conversations {they} {was|were} supposed to have heard."
