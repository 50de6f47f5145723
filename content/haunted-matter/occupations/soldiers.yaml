- name: Mercenary
  icon: pikeman
  tags: [fighter]
  peoples: [wedge, free-lands]
  best: [endurance, athletics, intimidation]
  always: [melee]
  good: [will, survival, perception, medicine, aim]
  powers: [brutal, swing, guardian, experienced, commander]
  weapons:
    - {name: Halberd, weapon: two-handed}
    - {name: Notched falchion, weapon: one-handed}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Patched brigandine, armor: medium}
    - {name: Kettle hat, armor: helmet}
  gear: [folding-shovel, bandages]
  stories:
    - id: mercenary-1
      concept: A mercenary who outlived the company
      appearance: "{They} still {cooks|cook} for twenty, and {stares|stare} at what is left in the pot."
      backstory: >-
        {name} was sent for water on the morning the Grey Company was surrounded. By the time the buckets were
        full, the rest were dead.
      matters_most: That the dead get their back pay.
      ambition: To take each dead comrade's pay to the right doorstep. Six are left.
      fear: Being the only one to walk away again.
      bond: The captain's widow, who sets a place for {them} and asks nothing.
      secret: "{They} saw the enemy from the stream, and did not shout."
      tie: The party found {them} on the field, sorting the dead by village.
      question: You heard me call the roll in my sleep. Which name did you know?
      keepsake: the company pay book
    - id: mercenary-2
      concept: A mercenary who changed sides once too often
      appearance: Three badges have been unpicked from {their} coat, and the stitch holes show.
      backstory: >-
        {name} defended a town all summer and stormed it in the autumn, when its money ran out. {They} knew
        just where the wall was weak.
      matters_most: A contract, kept to the letter and to the day.
      ambition: To fight one war for nothing, on the right side.
      fear: Meeting anyone who fed {them} that summer.
      bond: A baker from that town, who believes {they} fell defending it.
      secret: "{They} let the attackers in by a side gate, and still {has|have} the key."
      tie: The party hired {them} for a month. That was last spring.
      question: You were offered money to leave me behind. How much, and who by?
      keepsake: an iron key
    - id: mercenary-3
      tags: [old]
      concept: A sergeant who has stopped learning recruits' names
      appearance: "{They} {checks|check} everyone's straps unasked, with a tug hard enough to bruise."
      backstory: >-
        {name} drilled farmhands for Wedge, six weeks to a batch. When the generals cut it to six days, {they}
        marched the batch home instead.
      matters_most: Bringing back as many as set out.
      ambition: To make the general read the list of dead aloud.
      fear: Giving an order and being obeyed.
      bond: A one-armed recruit who writes every month, badly.
      secret: "{They} once signed an untrained batch off to the front, for a promotion."
      tie: None of the party holds a weapon properly, and {they} cannot leave them like that.
      question: I once struck you to stop you charging. Have you forgiven me?
      keepsake: a tin whistle

- name: Caravan guard
  icon: caravan
  tags: [fighter]
  peoples: [free-lands, pouch]
  best: [perception, endurance, survival]
  always: [melee, aim]
  good: [animal-handling, intuition, athletics, will]
  powers: [defender, scout, guardian, traveler, shieldbearer]
  weapons:
    - {name: Boar spear, weapon: one-handed}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Shortbow, weapon: shortbow}
    - {name: Javelins, weapon: thrown}
  armor:
    - {name: Dusty mail shirt, armor: medium}
    - {name: Hide buckler, armor: small-shield}
  gear: [lamp, rope]
  stories:
    - id: caravan-guard-1
      concept: A guard who looked inside the wagon
      appearance: "{They} {sits|sit} with {their} back to the fire, to keep {their} night eyes."
      backstory: >-
        For three seasons {name} guarded sealed wagons of corpses bound for Scalp. One night the cargo
        knocked, and {they} let out a living woman.
      matters_most: Knowing what is being guarded.
      ambition: To find out who sells the living as corpses.
      fear: A knock from inside anything.
      bond: The woman from the wagon, now hidden at a dairy farm.
      secret: "{They} had heard knocking on two earlier trips, and ridden on."
      tie: The party hid {them} under a load of turnips when the owners came.
      question: You have seen the reward notice. What does it say that I stole?
      keepsake: a broken lead seal
    - id: caravan-guard-2
      concept: A guard who slept through one watch
      appearance: "{They} {chews|chew} bitter bark to stay awake, and {offers|offer} it round."
      backstory: >-
        {name} shut {their} eyes for a moment on the salt road. At dawn the wagons and oxen were all in place,
        and thirty travellers were gone.
      matters_most: That everyone is there at the morning count.
      ambition: To find those thirty, wherever the trail leads.
      fear: Sleeping well.
      bond: A carter's father, who meets every caravan at the gate.
      secret: A voice asked if it might take the travellers, and {they} mumbled yes.
      tie: The party lets {them} take every watch, and pretends to believe {they} {is|are} not tired.
      question: You were awake the night I talked to someone in the dark. What did you hear?
      keepsake: a cord with thirty knots
    - id: caravan-guard-3
      concept: A guard raised by the bandits of the pass
      appearance: "{They} {points|point} out good spots for an ambush the way others admire a view."
      backstory: >-
        No wagon in {name}'s care was ever robbed, until a merchant wondered why. {They} left by a window
        while the rope was being fetched.
      matters_most: Family, however it earns its bread.
      ambition: To buy pardons for the whole band.
      fear: Seeing a face from home along a crossbow.
      bond: "{Their} aunt, who leads the band and is going blind."
      secret: To spare {their} own caravans, {they} told the band where to find others.
      tie: The party paid {them} honestly, which was new.
      question: The robbers who stopped us bowed to me and left. What did you tell the others?
      keepsake: a bone bird call

- name: Pit fighter
  icon: brass-knuckles
  tags: [fighter]
  peoples: [free-lands, pouch]
  best: [athletics, endurance, performance]
  always: [melee]
  good: [dexterity, intimidation, will, intuition]
  powers: [monk, berserker, unyielding, brutal, menacing]
  weapons:
    - {name: Bare hands, weapon: bare-hands}
    - {name: Hook and cleaver, weapon: paired}
    - {name: Studded club, weapon: one-handed}
    - {name: Weighted darts, weapon: thrown}
  armor:
    - {name: Boiled leather harness, armor: light}
  gear: [chain, bandages]
  stories:
    - id: pit-fighter-1
      concept: A champion who would not throw a fight
      appearance: "{Their} knuckles have been broken so often that buttons are a trial."
      backstory: >-
        {name} was told to lose, and agreed. Then the crowd began to sing {their} name. {They} won, and the
        pit's owner lost a fortune.
      matters_most: Never again to kneel on cue.
      ambition: To buy the pit and fill it with earth.
      fear: That the cheering was the best of it.
      bond: An old corner man, who lost two fingers for that night.
      secret: "{They} never meant to lose, and had bet everything on {themself} that morning."
      tie: The party carried {them} out of town in a beer barrel.
      question: You had money on that fight. Which way?
      keepsake: a champion's brass ring
    - id: pit-fighter-2
      concept: A fighter who killed a friend for a full house
      appearance: "{They} {handles|handle} cups and animals with great care, using both hands."
      backstory: >-
        {name} and {their} sparring partner rehearsed every bout like a dance. One night somebody swapped the
        blunt blades for sharp ones.
      matters_most: Holding back.
      ambition: To learn who changed the blades.
      fear: Enjoying a fight.
      bond: The dead man's sister, who returns {their} money unopened.
      secret: "{They} felt that the blade was a real one, and went on anyway."
      tie: The party has never asked {them} to show off.
      question: You pulled me off a man last month. What did I say to you?
      keepsake: half a practice blade
    - id: pit-fighter-3
      concept: A debtor who fought off the family's loan
      appearance: "{They} {prices|price} every bruise aloud, in pennies."
      backstory: >-
        {Their} father borrowed against the farm and then against {name}. It took ninety bouts to clear the
        debt, and by then he had borrowed again.
      matters_most: Owing nothing to anybody, even a drink.
      ambition: To own one field outright.
      fear: Signing anything.
      bond: A younger brother, who is next on the lender's list.
      secret: "{They} cannot read, and never knew what the debt really was."
      tie: The party splits everything evenly, in the open, where {they} can watch.
      question: You read my old contract and went quiet. What does it say?
      keepsake: a greasy contract

- name: Executioner
  icon: executioner-hood
  tags: [fighter]
  peoples: [tribunal, scalp]
  best: [will, intimidation, medicine]
  always: [melee]
  good: [athletics, endurance, intuition, religion, mind]
  powers: [executioner, menacing, brutal, tamer]
  weapons:
    - {name: Square-tipped sword, weapon: two-handed}
    - {name: Hatchet, weapon: one-handed}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Black leather apron, armor: light}
    - {name: Old court mail, armor: medium}
  gear: [rope, manacles]
  stories:
    - id: executioner-1
      concept: An executioner who refused a warrant
      appearance: "{They} {glances|glance} at your neck on being introduced, then {apologises|apologise}."
      backstory: >-
        {name} served the courts of Tribunal without a botched stroke. Then a warrant came for a well digger
        whose only magic was finding water, and {they} let the prisoner go.
      matters_most: That nobody suffers longer than they must.
      ambition: To see one sentence overturned.
      fear: That there were other innocents, and how many.
      bond: The well digger, who keeps turning up with gifts.
      secret: The court expected a body that day, and {they} supplied somebody else's.
      tie: The party were the first to share a cup with {them}.
      question: You watched me work, years ago. Who was on the block?
      keepsake: an unserved warrant
    - id: executioner-2
      concept: An executioner with last words to deliver
      appearance: "{They} {wears|wear} gloves at table, so that others will touch the bread."
      backstory: >-
        {name} asked each of the condemned if there was a message, and wrote it down. When the book was full,
        {they} resigned and set out with it.
      matters_most: A promise made on the scaffold.
      ambition: To deliver the last page.
      fear: The door that opens on someone glad to hear it.
      bond: A hanged forger's mother, who has more or less adopted {them}.
      secret: "{They} {rewrites|rewrite} the cruel messages as kind ones."
      tie: The party's road passes most of the addresses.
      question: One message in my book is for you. Why won't you let me read it out?
      keepsake: a book of last words
    - id: executioner-3
      concept: The seventh of a line of executioners
      appearance: "{They} {hums|hum} a lullaby while sharpening things."
      backstory: >-
        {name} inherited the post young. Last year a man {they} had beheaded stopped {them} in the market,
        quite politely, and said that it had not worked.
      matters_most: Finishing a job.
      ambition: To find that man, and learn what he is.
      fear: That none of them stayed dead.
      bond: "{Their} grandmother, who held the post and will not discuss it."
      secret: The man thanked {them} with a purse, and {they} {has|have} spent it.
      tie: The party believed the story.
      question: You have seen a man in a high collar following us. What did he give you?
      keepsake: the family whetstone

- name: Watch officer
  icon: old-lantern
  tags: [fighter]
  peoples: [tribunal, wedge]
  best: [investigation, perception, intimidation]
  always: [melee]
  good: [intuition, endurance, athletics, influence, aim]
  powers: [official, defender, shieldbearer, commander, scout]
  weapons:
    - {name: Iron-shod cudgel, weapon: one-handed}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Watch mail, armor: medium}
    - {name: Watch buckler, armor: small-shield}
    - {name: Dented sallet, armor: helmet}
  gear: [lamp, manacles]
  stories:
    - id: watch-officer-1
      concept: A watch officer who arrested a judge's son
      appearance: "{They} {tries|try} every door {they} {passes|pass}, out of habit."
      backstory: >-
        {name} followed the blood from a dead laundress to a judge's house. The son was home by supper, and
        {name} was off the watch by morning.
      matters_most: One law for the hill and the ditch.
      ambition: To bring the son before a court that the judge does not own.
      fear: Reading of a second laundress.
      bond: The old desk sergeant, who copies files for {them}.
      secret: The best piece of evidence is one that {they} planted.
      tie: The party goes where the son has estates.
      question: You could have sworn to what you saw that night. Why didn't you?
      keepsake: a monogrammed cuff
    - id: watch-officer-2
      tags: [fire]
      concept: A gate officer who kept the gate shut
      appearance: "{They} {counts|count} the ways out of a room, lips moving."
      backstory: >-
        The order was that no gate opens before dawn. {name} obeyed it on the night the lower town burned, and
        was given a medal.
      matters_most: Thinking before obeying.
      ambition: To rebuild one street with {their} own hands.
      fear: The smell of wet ash.
      bond: A burned cooper, who spits at {them} and takes {their} money.
      secret: No such order was given that night. {They} {was|were} simply afraid of the crowd.
      tie: The party argues about every order, which {they} {finds|find} restful.
      question: You lost someone in the lower town. Why do you travel with me?
      keepsake: a blackened medal
    - id: watch-officer-3
      concept: A night officer who took the envelope
      appearance: "{Their} coat is much too good for the pay, and {they} {wears|wear} it inside out."
      backstory: >-
        {name} was paid for years to stay out of one alley. One night {they} walked down it anyway, saw who
        ran the racket there, and had to flee the city.
      matters_most: Being past buying.
      ambition: To repay every coin, to those it was squeezed from.
      fear: Learning that {they} {has|have} a price still.
      bond: "{Their} old partner, who stayed and has been promoted."
      secret: "{They} {has|have} the list of everyone else who was paid."
      tie: The party's purse is in {their} care, as a kind of test.
      question: You once left a coin where I would find it. What were you hoping for?
      keepsake: a list sewn into a cuff

- name: Musketeer
  icon: musket
  tags: [fighter]
  peoples: [wedge, tribunal, well]
  best: [perception, endurance, technology]
  always: [aim]
  good: [stealth, survival, will, melee, athletics]
  powers: [marksman, hunter, ranger, experienced]
  weapons:
    - {name: Musket, weapon: musket}
    - {name: Pistol, weapon: pistol}
    - {name: Short sword, weapon: one-handed}
  armor:
    - {name: Buff coat, armor: light}
    - {name: Rusty breastplate, armor: medium}
  gear: [flask-of-oil, bandages]
  stories:
    - id: musketeer-1
      concept: A musketeer who walked away from a firing party
      appearance: A powder burn has scarred one cheek, and {they} {turns|turn} that side to the wall.
      backstory: >-
        {name} stood in a firing squad in which one musket was loaded blank. {They} knew from the kick that {theirs} was live, and deserted that night.
      matters_most: Choosing {their} own targets.
      ambition: To clear the name of the man whom the squad shot.
      fear: Drums.
      bond: The dead man's horse, stabled at great expense.
      secret: "{They} committed the theft that he was shot for."
      tie: The party lied to a provost for {them} without being asked.
      question: The provost showed you my likeness. What did you tell him?
      keepsake: a flattened ball
    - id: musketeer-2
      concept: A sharpshooter who ended a truce
      appearance: "{They} {shuts|shut} one eye when thinking, and {reads|read} the wind off every chimney."
      backstory: >-
        {name} was ordered to hit a plumed hat at three hundred paces, and killed an envoy. Nobody had
        mentioned his white flag. The war ran two more years.
      matters_most: Seeing the whole field first.
      ambition: To find the officer who gave the order.
      fear: Being admired for that shot.
      bond: The envoy's old servant, who thinks {them} a kind stranger.
      secret: "{They} could see the flag perfectly well. It was such a beautiful shot."
      tie: The party talks before it shoots, mostly.
      question: You saw me take aim at someone and lower the gun. Who was it?
      keepsake: a white plume
    - id: musketeer-3
      concept: A musketeer whom the army lists as dead
      appearance: "{They} {is|are} deaf on one side, and {steers|steer} friends round to the other."
      backstory: >-
        {name} crawled out of a burial pit after the battle and walked home. There was a memorial by the door,
        and the death pension had mended the roof, so {they} did not knock.
      matters_most: That the family stays warm.
      ambition: To send home more than the pension pays, and then knock.
      fear: Being recognised by a paymaster.
      bond: "{Their} mother, whom {they} {watches|watch} from the lane each spring."
      secret: "{They} took {their} name and papers from a dead soldier in the pit."
      tie: The party does not care what anyone used to be called.
      question: A stranger called me by another name, and I turned round. What did you make of it?
      keepsake: a rubbing of the plaque

- name: Witch hunter
  icon: pilgrim-hat
  tags: [fighter]
  peoples: [tribunal]
  best: [investigation, will, intimidation]
  always: [aim]
  good: [melee, religion, arcana, intuition, perception]
  powers: [hunter, official, sensorist, unyielding, menacing]
  weapons:
    - {name: Crossbow, weapon: crossbow}
    - {name: Pistol, weapon: pistol}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Court sword, weapon: one-handed}
  armor:
    - {name: Long oiled coat, armor: light}
    - {name: Mail under black wool, armor: medium}
  kit: Pins, salt and testing irons
  gear: [manacles, lamp]
  stories:
    - id: witch-hunter-1
      concept: A witch hunter who has begun to show the signs
      appearance: "{They} {keeps|keep} well away from milk, mirrors and other people's dogs."
      backstory: >-
        {name} knew the twelve signs of a witch by heart and brought in forty people on the strength of them.
        Last winter {they} counted five in {themself}.
      matters_most: The truth, whoever burns.
      ambition: To prove the list of signs false.
      fear: The next sign.
      bond: "{Their} old teacher, who has asked {them} to come in for a talk."
      secret: "{They} now {shows|show} seven of the twelve signs."
      tie: The party has agreed to tie {them} up if it comes to that.
      question: You saw the candle lean toward me. Why have you said nothing?
      keepsake: the list of signs
    - id: witch-hunter-2
      tags: [fire]
      concept: A witch hunter who burned the only healer
      appearance: "{They} {washes|wash} {their} hands at every trough and stream."
      backstory: >-
        {name} proved the case fairly: the old woman did use magic. The spring after the pyre, fever took half
        of the valley that she had kept alive.
      matters_most: Asking what comes after the verdict.
      ambition: To bring that valley a new healer.
      fear: Being right again.
      bond: The old woman's apprentice, whom {they} failed to mention in the report.
      secret: "{They} kept the old woman's book of charms, and {has|have} tried one."
      tie: The party goes to the sort of places where healers hide.
      question: I asked you to read me a page of a certain book. What was on it?
      keepsake: a scorched book
    - id: witch-hunter-3
      concept: A witch hunter who has met just one real witch
      appearance: "{They} {yawns|yawn} through tales of curses, and {asks|ask} who inherits."
      backstory: >-
        In two hundred inquiries {name} found only spite, bad rye and boundary disputes. The next was real,
        and {they} came out of that house alone.
      matters_most: That nobody hangs on a neighbour's word.
      ambition: To go back to that house properly prepared.
      fear: A certain tune, played slowly.
      bond: A miller {they} acquitted, who would die for {them}.
      secret: The witch let {them} go in return for a favour, not yet named.
      tie: The party does not panic, and {they} will need that.
      question: A letter came for me with no writing on it. What did you see there?
      keepsake: a dead colleague's badge

- name: Duellist
  icon: fencer
  tags: [fighter]
  peoples: [pouch, tribunal, volari]
  best: [dexterity, intuition, performance]
  always: [melee]
  good: [aim, athletics, persuasion, intimidation, influence]
  powers: [finesse, mobile, experienced, disruptor]
  weapons:
    - {name: Rapier, weapon: one-handed}
    - {name: Sword and dagger, weapon: paired}
    - {name: Pistol, weapon: pistol}
  armor:
    - {name: Slashed doublet, armor: light}
  gear: [clothes, bandages]
  stories:
    - id: duellist-1
      concept: A hired champion who won a wicked case
      appearance: "{They} {bows|bow} exactly as low as each person deserves."
      backstory: >-
        {name} fought trials by combat for whoever paid first. One win took an orchard from a widow, whose
        champion was her gardener.
      matters_most: An even match.
      ambition: To challenge that verdict, from the other side.
      fear: An opponent who does not know how to hold the sword.
      bond: The gardener, who lived, and sends {them} pears.
      secret: The widow tried to hire {them} first, and was a crown short of the fee.
      tie: The party has a weakness for hopeless causes.
      question: You offered to be my second. What do you want in return?
      keepsake: a pear pip
    - id: duellist-2
      concept: A duellist with an appointment to keep
      appearance: "{They} {crosses|cross} off each day on the lining of {their} hat."
      backstory: >-
        {name} insulted the best blade in Pouch, who was busy and proposed a date three years off. Four months
        remain.
      matters_most: Turning up.
      ambition: To learn one stroke that nobody has seen.
      fear: That the other has forgotten all about it.
      bond: The opponent, with whom {they} now {exchanges|exchange} long, warm letters.
      secret: "{Their} sword hand has begun to go numb."
      tie: The party finds more fights than any school could offer.
      question: You saw me drop a cup, twice. Whom have you told?
      keepsake: a bundle of letters
    - id: duellist-3
      concept: A fencing master whose pupil used the lesson
      appearance: "{They} {corrects|correct} the footwork of people who are trying to kill {them}."
      backstory: >-
        {name} taught a shy clerk a single thrust, to give him confidence. The clerk has killed nine people with it
        and is received everywhere.
      matters_most: Answering for what one teaches.
      ambition: To find the parry for that thrust, and stop the clerk.
      fear: That there is none.
      bond: The clerk, who still sends a present every new year.
      secret: "{They} suggested the first victim, a rival, as a joke."
      tie: The party will stand still and be lunged at each morning.
      question: You have met my pupil, and liked him. What did he ask about me?
      keepsake: a foil button

- name: Bounty hunter
  icon: wanted-reward
  tags: [fighter]
  peoples: [free-lands, lobo]
  best: [survival, investigation, intimidation]
  always: [aim, melee]
  good: [stealth, perception, endurance, influence]
  powers: [tracker, hunter, trapper, tamer, ranger]
  weapons:
    - {name: Repeating crossbow, weapon: repeating-crossbow}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Weighted bolas, weapon: thrown}
    - {name: Lead-tipped cosh, weapon: one-handed}
  armor:
    - {name: Road leathers, armor: light}
  gear: [manacles, rope]
  stories:
    - id: bounty-hunter-1
      concept: A bounty hunter who brought in the wrong twin
      appearance: "{They} {studies|study} each new face for a little too long."
      backstory: >-
        {name} brought in a man who looked just like the wanted bill, and ignored his protests. A month after the hanging, the
        robberies began again.
      matters_most: Being certain.
      ambition: To catch the real robber alive.
      fear: That face, in every crowd.
      bond: The dead man's wife, who has paid {them} one penny to finish the job.
      secret: "{They} noticed that the prisoner lacked the robber's scar, but needed the money."
      tie: The party checks {their} reasoning, loudly.
      question: You once drank with the man I am hunting. What did he say about his brother?
      keepsake: a folded reward notice
    - id: bounty-hunter-2
      concept: A bounty hunter who is paid not to find people
      appearance: "{They} {carries|carry} a sheaf of warrants and {lights|light} the fire with them."
      backstory: >-
        {name} tracks down runaway bond servants, and then reports them drowned. The masters have begun to
        remark on the state of the rivers.
      matters_most: That the runaways stay officially dead.
      ambition: To get the last of them over the border.
      fear: Being followed by someone as good as {they} {is|are}.
      bond: A village in the marsh where everybody is officially dead.
      secret: "{They} {hands|hand} over one runaway in ten, to keep the licence."
      tie: The party makes a good reason to be seen on the roads.
      question: You followed me into the marsh. Whom did you recognise there?
      keepsake: a hunter's licence
    - id: bounty-hunter-3
      tags: [old]
      concept: A bounty hunter with one warrant left
      appearance: "{They} {eats|eat} standing up, facing the road."
      backstory: >-
        {name} has chased one poisoner for so long that the court that wanted her has been dissolved. She
        leaves the bill paid at every inn.
      matters_most: The chase, honestly run.
      ambition: To ask the poisoner why she did it.
      fear: Catching up.
      bond: The poisoner, who once stitched {their} wounds and left before dawn.
      secret: "{They} had her cornered last year, and went to the wrong door on purpose."
      tie: The party happened to be going the same way, and still is.
      question: She left a note with you, for me. Why do you still have it?
      keepsake: a warrant worn soft

- name: Temple guard
  icon: crenulated-shield
  tags: [fighter]
  peoples: [dream, onirari, tribunal]
  best: [will, endurance, religion]
  always: [melee]
  good: [perception, athletics, intimidation, intuition]
  powers: [bastion, shieldbearer, defender, armored, guardian]
  weapons:
    - {name: Ceremonial mace, weapon: one-handed}
    - {name: Bare hands, weapon: bare-hands}
    - {name: Temple javelins, weapon: thrown}
  armor:
    - {name: Engraved scale, armor: medium}
    - {name: Temple plate, armor: heavy}
    - {name: Painted tower shield, armor: large-shield}
  gear: [incense]
  stories:
    - id: temple-guard-1
      concept: A temple guard who saw behind the veil
      appearance: "{They} can stand so still that birds make mistakes."
      backstory: >-
        {name} guarded the holy of holies for eight years without turning round. During an earthquake {they}
        turned. The room was empty, and had been swept.
      matters_most: The pilgrims, who walked so far.
      ambition: To find where the god went.
      fear: That it was never there.
      bond: The temple sweeper, who knew all along.
      secret: "{They} {was|were} given a purse to keep quiet, and took it."
      tie: The party is something to stand in front of.
      question: You asked what I saw, and I lied. How could you tell?
      keepsake: a thread from the veil
    - id: temple-guard-2
      concept: A temple guard who broke sanctuary
      appearance: "{They} {stops|stop} on every threshold until asked in."
      backstory: >-
        A man wanted for murder claimed sanctuary, and laughed at the mourners through the grille. On the
        thirtieth day {name} carried him out to the crowd and shut the door.
      matters_most: That a refuge is a refuge.
      ambition: To hold a door for someone, against any odds.
      fear: That no altar will have {them} when the time comes.
      bond: The priest who cast {them} out, and wept doing it.
      secret: The man was innocent. The real killer has since confessed to {them}.
      tie: The party is always in need of sanctuary.
      question: You were in the crowd outside. What did you do when the door opened?
      keepsake: a ring from the altar rail
    - id: temple-guard-3
      concept: A guard who slept beside the dreamers
      appearance: "{They} {speaks|speak} in a whisper, even in a fight."
      backstory: >-
        {name} watched over the sleeping priests of Nox. One night they all sat up, said {their} name and the
        name of a far village, and lay down again.
      matters_most: Letting others rest safe.
      ambition: To reach that village and learn why.
      fear: Arriving too late, or too soon.
      bond: The youngest sleeper, who visits {their} dreams with advice.
      secret: The priests also said that {they} would kill someone in that village.
      tie: The sleepers have dreamed of the party at that village, all but one.
      question: I told you that the priests dreamed of you. What did I leave out?
      keepsake: a poppy head

- name: Privateer
  icon: pirate-captain
  tags: [fighter]
  peoples: [pouch, volari]
  best: [athletics, dexterity, intimidation]
  always: [melee]
  good: [aim, perception, survival, endurance, influence]
  powers: [mobile, swing, controller, assassin, brutal]
  weapons:
    - {name: Cutlass, weapon: one-handed}
    - {name: Boarding axes, weapon: paired}
    - {name: Pistol, weapon: pistol}
    - {name: Harpoons, weapon: thrown}
  armor:
    - {name: Tarred jerkin, armor: light}
  gear: [rope, crowbar]
  stories:
    - id: privateer-1
      concept: A privateer whom the peace made a pirate
      appearance: "{They} {sleeps|sleep} badly in anything that does not sway."
      backstory: >-
        {name}'s ship took a fat prize three days after a treaty that nobody at sea had heard of. The rest of
        the crew hang in chains at the harbour mouth.
      matters_most: Shipmates.
      ambition: To cut the crew down and bury them.
      fear: Gulls.
      bond: The ship's cook, who turned witness and is drinking himself to death.
      secret: "{They} knew of the treaty from a captured letter, which {they} burned."
      tie: The party is the nearest thing to a crew this far from salt water.
      question: You were a passenger on that prize. What did I take from you?
      keepsake: a letter of marque
    - id: privateer-2
      tags: [drowning]
      concept: A boarder who drew the long straw
      appearance: "{They} {hides|hide} biscuit in every pocket, and cannot leave a crust."
      backstory: >-
        Five got into the boat when the ship went down. After forty days, {name} was picked up alone, in fair
        health.
      matters_most: Fair shares.
      ambition: To tell four families a story that they can bear.
      fear: Being hungry among friends.
      bond: The bosun's daughter, who wants to hear all about it.
      secret: "The five drew straws for who would be eaten, and {name} rigged the draw."
      tie: The party eats together, and {they} {serves|serve} {themself} last.
      question: You asked about the boat just once. Why did you stop me answering?
      keepsake: a straw
    - id: privateer-3
      concept: A mutineer who turned out a worse captain
      appearance: "{They} {starts|start} to give orders, and {turns|turn} them into questions."
      backstory: >-
        {name} led the crew against a brute, and was cheered into his cabin. Within a year {they} had ordered
        the same floggings, and {was|were} put ashore on the same rock.
      matters_most: That everyone gets a vote.
      ambition: To be trusted with a command, and refuse it.
      fear: How good it felt.
      bond: The old captain, with whom {they} shared the rock for a winter.
      secret: "{They} got off the rock by promising to send a boat for the old captain, and never did."
      tie: The party has no leader, and {they} {means|mean} to keep it so.
      question: When things went wrong, you all looked at me. What did you see?
      keepsake: a captain's whistle

- name: Butcher
  icon: meat-cleaver
  tags: [fighter]
  peoples: [fertile-lands, talking-mountain]
  best: [athletics, endurance, animal-handling]
  always: [melee]
  good: [medicine, intimidation, persuasion, perception, will]
  powers: [brutal, executioner, berserker, animal-companion]
  weapons:
    - {name: Poleaxe, weapon: two-handed}
    - {name: Cleaver and hook, weapon: paired}
    - {name: Cleaver, weapon: one-handed}
    - {name: Boning knives, weapon: thrown}
  armor:
    - {name: Thick hide apron, armor: light}
  kit: Steel, twine and curing salt
  gear: [sack, hand-saw]
  companion: A fat brindled mastiff
  stories:
    - id: butcher-1
      tags: [animal-harm]
      concept: A butcher to whom an ox spoke
      appearance: "{They} {greets|greet} every animal, and {waits|wait} a moment for an answer."
      backstory: >-
        An ox that had drunk from the Jaruga asked {name}, quite clearly, to wait. {They} had already begun
        the swing.
      matters_most: Hearing people out.
      ambition: To learn what it wanted to say.
      fear: Meat.
      bond: The farmer who sold the ox, and has a calf from it.
      secret: "{They} sold the carcass, and those who ate it now talk in their sleep."
      tie: The party does the cooking.
      question: You ate at my stall that week. What have you been dreaming?
      keepsake: a brass nose ring
    - id: butcher-2
      concept: A butcher who fed a town through a siege
      appearance: "{They} can guess your weight to the pound, and {tries|try} not to."
      backstory: >-
        When the horses were gone, {name} went on finding meat for the soup kitchen. Everybody lived, and
        afterwards everybody whispered that the meat was human.
      matters_most: Keeping people alive.
      ambition: To open a shop where no one knows {them}.
      fear: A plain question.
      bond: The mayor, who signed for the deliveries and sends a pension.
      secret: The meat was only ever rats. {They} {has|have} given up saying so.
      tie: The party asks for second helpings.
      question: You heard the story about me before we met. Why did you still sit down to eat?
      keepsake: a ration token
    - id: butcher-3
      concept: A butcher who led the market against the bailiffs
      appearance: "{They} {rolls|roll} up {their} sleeves before saying anything important."
      backstory: >-
        The lord's men came for a third tax in one year, and {name} felled their captain with a poleaxe. There
        is a song about it now, and a price on {their} head.
      matters_most: The people of one small street.
      ambition: To go home without bringing soldiers after {them}.
      fear: Being asked to lead again.
      bond: An apprentice who keeps the shop open and the lamp lit.
      secret: It was an accident. {They} had turned round to ask what the noise was.
      tie: The party has promised never to sing the song.
      question: You joined because of the song. When did you first feel let down?
      keepsake: a shop key
