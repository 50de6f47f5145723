- name: Hex detective
  icon: magnifying-glass
  tagline: Every spell leaves a fingerprint.
  dice: [glean, endure, navigate]
  melee: a lead-lined cosh
  ranged: a six-chamber spark revolver
  magic: dust for spells, and see what was cast in a room and how long ago.
  looks: ["A raincoat that has not been dry since spring.", "Keeps a jeweller's glass on a bootlace and looks at people through it."]
  lives:
    - text: "{name} traced a run of curses to the Watch's own evidence room and was retired that week, on grounds of health. The office is over a laundry now. Old colleagues bring cases to the back door."
      lore: [I know when I am being lied to., I still have friends in the Watch., I recognise a caster by their style.]
    - text: "{name} took up the trade to learn who had cursed {them} never to taste food. Sixty other people's cases have been solved along the way. {They} {orders|order} the soup every day, in case."
      lore: [I have read up on every common curse., I can follow someone all night unseen., I can swallow anything with a straight face.]
- name: Broadsheet reporter
  icon: newspaper
  tagline: Sued nine times and proud of eight.
  dice: [glean, influence, attack]
  melee: a steel tripod
  ranged: a camera with an overcharged flash
  magic: photograph a place as it was an hour ago.
  looks: ["A hatband full of press passes, none in the same name.", "Ink on both cuffs, and a notebook that takes dictation by itself."]
  lives:
    - text: "{name} proved that Halcyon's meters run fast. Halcyon bought the paper and made it a gardening weekly. {They} now {prints|print} a single sheet in a cellar, and it is read aloud on every tram."
      lore: [People tell me more than they meant to., I can read a ledger upside down., I have a source in every company.]
    - text: "{name} once ran a story too fast, and an innocent chemist lost his shop. {They} {checks|check} everything three times now, and {sends|send} the chemist half of each fee without a note."
      lore: [I can find anything in an archive., I spot the detail that does not fit., I can talk my way past a front desk.]
- name: Street surgeon
  icon: medical-pack
  tagline: No questions, and very little anaesthetic.
  dice: [glean, manifest, attack]
  melee: a bone saw
  ranged: a syringe pistol
  magic: see through skin, and take someone's pain on yourself for a minute.
  looks: ["Sleeves rolled to the elbow, and the cleanest forearms in Underline.", "Carries a black bag that sighs when it is opened."]
  lives:
    - text: "{name} was struck off for fitting a rich man's spare heart to a tram driver who needed it that night. The driver is well. The rich man is also well, and has lawyers."
      lore: [I can tell what made a wound., Half the gangs have been on my table., I give orders well in an emergency.]
    - text: "{name} mended golems until someone carried in a dying man and there was nobody else. It turned out to be much the same work. {They} {has|have} been meaning to get a licence for twelve years."
      lore: [Flesh or clay is all one to me., I can make do with kitchen tools., I notice who is ill before they do.]
- name: Scrap diviner
  icon: gears
  tagline: Asks the rubbish what it saw.
  dice: [glean, navigate, influence]
  melee: a magnet on a chain
  ranged: a catapult loaded with bolts and washers
  magic: hold a broken thing and feel the last moments before it broke.
  looks: ["A coat sewn all over with keys, cogs and spoons.", "Wears odd gloves, and takes one off before touching anything important."]
  lives:
    - text: "{name} picked over the Highglass tips until a cracked teacup showed {them} a poisoning. Nobody would take the word of a cup. {They} {keeps|keep} it wrapped in a sock, and {is|are} collecting the rest of the set."
      lore: [I know what anything is worth., I learn about people from their bins., The rich look straight through me.]
    - text: "{name} grew up in a breaker's yard, with a dead airship for a nursery. It told {them} stories. When the yard was sold {they} saved its compass, which points at whatever is about to go wrong."
      lore: [I can name a machine from one part., I climb wreckage like a staircase., I get a feeling just before things break.]
- name: Fixer
  icon: shaking-hands
  tagline: Knows someone who knows someone.
  dice: [influence, glean, attack]
  melee: a weighted cane
  ranged: a sleeve pistol
  magic: seal a bargain with a handshake, so that both sides know at once if it is broken.
  looks: ["A fur collar, three pocket watches and no visible means of support.", "Dresses a little better than whoever is paying."]
  lives:
    - text: "{name} made the peace between the canal gangs, on a barge, over four days, with a cold. It has held for three years. Each side privately believes that {they} {works|work} for it."
      lore: [I know a buyer for everything., I can find what both sides will settle for., The canal gangs give me safe passage.]
    - text: "{name} ran errands for a great house and kept a book of every favour. The house fell and the book did not. About two hundred are still uncollected, and the debtors are getting old."
      lore: [Somebody here owes me a favour., I never forget a face or a sum., I know where the old scandals are buried.]
- name: Cabaret illusionist
  icon: domino-mask
  tagline: Twice nightly, and never the same face.
  dice: [influence, manifest, attack]
  melee: a stage sword that is sharper than it looks
  ranged: doves made of hard light
  magic: wear another face, or make a picture of light as big as a door.
  looks: ["A tailcoat whose sequins show tomorrow's weather.", "Never quite gets the last of the silver greasepaint off."]
  lives:
    - text: "{name} did an impression of the Lord Treasurer so well that a clerk in the audience handed over the budget. {They} read it out in the second half. The theatre has been shut for repairs ever since."
      lore: [I can do any voice after one hearing., I can hold a hostile room., I know how every trick is done.]
    - text: "{name} was half of a vanishing act. One night the other half did not come back. {They} still {sets|set} up the cabinet in each new lodging, and {leaves|leave} its door ajar."
      lore: [I make people look the wrong way., Stage doors are always open to me., I can find the hidden compartment.]
- name: Union firebrand
  icon: uprising
  tagline: Can stop a factory with one whistle.
  dice: [influence, endure, manifest]
  melee: a banner pole
  ranged: a loudhailer that knocks people over
  magic: make your voice come out of every pipe and grille in a building.
  looks: ["A red neckerchief, and a donkey jacket heavy with badges.", "Leaflets stick out of every pocket, and the voice is half gone."]
  lives:
    - text: "{name} led the Coil out for ten weeks and won a lunch break. No foundry will hire {them} now. The workers leave a hot dinner on {their} step each night, by rota."
      lore: [I can turn a crowd., I know somebody on every night shift., I have outlasted harder people than you.]
    - text: "{name} was a foreman until a golem asked when its shift ended. {They} put the question to the owners and was shown the gate. The union that {they} founded has nine members, four of them clay."
      lore: [I know the safety code by heart., Golems listen when I speak., I can tell who is really in charge.]
- name: Disgraced advocate
  icon: scales
  tagline: Reads the small print, including the part that moves.
  dice: [influence, glean, navigate]
  melee: a brass-bound book of statutes
  ranged: writs that fly like darts
  magic: see the bindings on a person or a paper, and suspend one for a minute.
  looks: ["A court gown gone green at the seams, worn as an overcoat.", "Ties everything with pink legal tape, including one shoe."]
  lives:
    - text: "{name} drafted binding contracts for Meridian Assurance and hid a way out in every one. Three hundred debtors had found it before the partners did. The rest have yet to be told."
      lore: [There is always a loophole., I sound like someone with a warrant., I know how Meridian hides its money.]
    - text: "{name} defended a ghost's right to its own house and won. The judge had been hoping to buy the place. Disbarred within the month, {they} now {lodges|lodge} with the client."
      lore: [I can make a witness contradict themselves., The dead think well of me., I know which officials can be bought.]
- name: Neon witch
  icon: magic-swirl
  tagline: Bends light for shopfronts, and for other purposes.
  dice: [manifest, navigate, attack]
  melee: a rod of white-hot glass
  ranged: letters pulled off the nearest sign
  magic: bend, dim or recolour any light, and look out through any sign that you have touched.
  looks: ["Glass bangles full of pink and green light run up both arms.", "Leaves a faint violet trail in the air when moving quickly."]
  lives:
    - text: "{name} made half the signs in the Glowmarket, and worked a small blessing into each. A chain of shops has begun copying them with something else worked in. {They} {goes|go} out at night with a ladder."
      lore: [I can read the hidden layer of any sign., Every stallholder knows me., I am at home on a ledge.]
    - text: "{name} learned from a grandmother who did it all with candles. The old woman's last spell is still burning over a chip shop, and sometimes spells out advice. It has lately said only SOON."
      lore: [I know the old spells under the new ones., No glare or darkness blinds me., I take omens seriously and am often right.]
- name: Collegium dropout
  icon: spell-book
  tagline: One term short of being dangerous with a licence.
  dice: [manifest, glean, influence]
  melee: a slide rule that extends to five feet
  ranged: equations that arrive as lightning
  magic: make one thing much heavier or much lighter for a minute.
  looks: ["A college scarf, and formulae inked up the left arm.", "Three overdue library books float behind on a string."]
  lives:
    - text: "{name} showed in a thesis that the ley lines will run dry in forty years. The examiners, who are paid by Halcyon, found a fault in the margins. {They} {has|have} since redone the sum and made it thirty."
      lore: [I can work out any spell from its diagram., I know the Collegium's back stairs., I check the figures that everyone else trusts.]
    - text: "{name} won a scholarship from the Sump and lost it by moving the east lecture hall four feet to the left. It was meant to be the chalk. Nobody has been able to move it back, and several firms want to know how it was done."
      lore: [My spells come out bigger than I meant., I can talk like a professor or a bargee., I work best the night before a deadline.]
- name: Back-alley artificer
  icon: steampunk-goggles
  tagline: It is supposed to make that noise.
  dice: [manifest, attack, influence]
  melee: a soldering lance
  ranged: a home-made arc thrower
  magic: wake a dead machine, or talk a working one into a small mistake.
  looks: ["Overalls with forty pockets, one of them smoking.", "A clockwork magpie rides on one shoulder, holding the screws."]
  lives:
    - text: "{name} invented the stitch beetle and showed it to a friendly man on a tram. The friendly man has a tower now. These days {name} builds everything with one part that nobody else could guess."
      lore: [I can mend it with what is in my pockets., I know a stolen design when I see one., I can find the off switch.]
    - text: "{name} made Bangs for anyone who paid, until one turned up in the wreck of a tram. Nobody died, by luck. {They} sold thirty from that batch and {has|have} bought back twenty-two."
      lore: [I can defuse whatever I could have built., I know who buys weapons in this city., I have steady hands when it counts.]
- name: Wire medium
  icon: candlestick-phone
  tagline: Takes calls from numbers that were disconnected.
  dice: [manifest, influence, attack]
  melee: a heavy receiver on its cord
  ranged: a shriek of static
  magic: listen along any wire, and hear the echoes of those who spoke on it.
  looks: ["An operator's headset, with the plug tucked into a breast pocket.", "Dressed in tidy black, and often nods at nobody."]
  lives:
    - text: "{name} worked nights at the exchange, and began putting through calls from the dead at the local rate. The management objected to the rate. Several regulars have followed {them} into private practice."
      lore: [I know what to say to the bereaved., I have overheard half the city's secrets., Ghosts do not frighten me.]
    - text: "{name} was dead for four minutes after touching the wrong cable, and came back with a message for somebody called the Alderman. {They} {has|have} tried it on six aldermen. It has meant nothing to any of them."
      lore: [I can feel current through a wall., I repeat anything I hear word for word., I have died once and am hard to threaten.]
