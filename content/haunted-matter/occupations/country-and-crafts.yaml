- name: Poacher
  icon: deer-track
  tags: [wilds, fighter]
  peoples: [fertile-lands, free-lands, lobo]
  best: [stealth, survival, perception]
  always: [aim, nature]
  good: [dexterity, animal-handling, endurance, deception]
  powers: [hunter, trapper, marksman, tracker, ranger]
  weapons:
    - {name: Yew bow, weapon: bow}
    - {name: Shortbow, weapon: shortbow}
    - {name: Skinning knife, weapon: one-handed}
  armor:
    - {name: Deerskin jerkin, armor: light}
  kit: Snares and birdlime
  gear: [sack, rope]
  stories:
    - id: poacher-1
      tags: [animal-harm]
      concept: A poacher who shot the white hart
      appearance: "{They} {stands|stand} downwind of people without thinking."
      backstory: >-
        It was a hard winter, and {name} fed the village for a week on a sacred white hart. No
        spring has come to that wood since.
      matters_most: Taking only what is needed.
      ambition: To find the hart's calf and lead it home.
      fear: Antlers against the sky.
      bond: The gamekeeper, who ate some of the hart too.
      secret: The village had food enough. {They} shot the hart to see if it could be done.
      tie: The party follows odd tracks without asking why.
      question: The frost lies thicker where I have slept. When did you first notice?
      keepsake: a tuft of white hair
    - id: poacher-2
      concept: A poacher whose snare caught a keeper
      appearance: "{They} {springs|spring} every trap {they} {finds|find}, no matter whose."
      backstory: >-
        {name} set a wire for deer and stayed away three days because of the rain. A gamekeeper was caught in
        it, and took two of those days to die.
      matters_most: Checking every line by dawn.
      ambition: To see the keeper's children through their apprenticeships.
      fear: Rain on a roof.
      bond: The keeper's widow, who finds game on her step and thanks the gods.
      secret: Another poacher went to the galleys for it.
      tie: The party gets {them} up in the morning.
      question: You left hares at the widow's door for me. Who saw you?
      keepsake: a loop of wire
    - id: poacher-3
      concept: A poacher who was hunted for sport
      appearance: "{They} {goes|go} rigid at the sound of a horn, then {laughs|laugh}."
      backstory: >-
        The count offered {name} the rope or an hour's start. {They} {is|are} the only one who ever reached
        the boundary stone, and the count considers the game still open.
      matters_most: That nobody is run down alone.
      ambition: To give the count an hour's start.
      fear: Hounds.
      bond: The kennel boy, who laid a false trail.
      secret: Two prisoners were hunted that day, and {they} tripped the other.
      tie: The party turns and fights, which had never occurred to {them}.
      question: You have ridden with that hunt. What did you think you were chasing?
      keepsake: a silver horn tip

- name: Uurundi herder
  icon: buffalo-head
  tags: [wilds]
  peoples: [lobo, onirari, dream]
  best: [animal-handling, survival, endurance]
  always: [nature]
  good: [medicine, perception, religion, technology, aim, athletics]
  powers: [animal-companion, talking-to-animals, tracker, shapeshifter]
  weapons:
    - {name: Iron-shod crook, weapon: two-handed}
    - {name: Sling and stones, weapon: thrown}
    - {name: Shortbow, weapon: shortbow}
  armor:
    - {name: Felted herding coat, armor: light}
  gear: [rope, balm]
  companion: A grey herding dog
  stories:
    - id: uurundi-herder-1
      concept: A herder who let the sacred beasts go
      appearance: "{They} {hums|hum} on one low note when anybody is upset."
      backstory: >-
        The sacred Uurundi beasts can safely grow one energy orb a year. When the temple began taking four, and the blue in their bellies
        turned grey, {name} opened the gate.
      matters_most: The herd.
      ambition: To keep the valley where the herd hides off every map.
      fear: A blue light in a market.
      bond: An old cow Uurundi, who comes when {they} {sings|sing}.
      secret: "{They} drew one last orb first, for travelling money."
      tie: The party has never asked where the valley is.
      question: You followed me one night and saw the herd. What do you want for your silence?
      keepsake: a wooden herd bell
    - id: uurundi-herder-2
      concept: A herder on the trail of a stolen calf
      appearance: "{They} {asks|ask} in every village whether anyone has seen a glow."
      backstory: >-
        Thieves took a sacred Uurundi calf from {name}'s fold, for the energy orb that grows in it. The law
        gives the herder a year to bring it back or take its place on the altar.
      matters_most: Bringing the calf home alive.
      ambition: To find it in the five months left.
      fear: Finding it in pieces, in a shop.
      bond: "{Their} mother, who stands surety and will pay if {they} {runs|run}."
      secret: "{They} had left the fold to meet a lover, who was one of the thieves."
      tie: The party knows the kind of people who buy such things.
      question: You once used a device with a very small, very fresh orb. Where did you get it?
      keepsake: a calf's halter
    - id: uurundi-herder-3
      concept: A herder who heard what is in the orbs
      appearance: "{They} {flinches|flinch} when a machine starts, and {begs|beg} its pardon."
      backstory: >-
        Sleeping against a beast's warm side, {name} heard voices in the energy orb growing inside it. One was {their} dead
        grandfather, asking if it would be much longer.
      matters_most: That nothing is used up unasked.
      ambition: To make a scholar come and hear the voices.
      fear: Being right.
      bond: "{Their} grandfather, in an orb that {they} {keeps|keep} wrapped in a sock."
      secret: One cold night {they} lit a lamp with the orb that held his soul.
      tie: The party has agreed to walk rather than ride machines.
      question: You put your ear to an orb for a joke. Whose voice did you hear?
      keepsake: a spent-looking orb in a sock

- name: Ferry keeper
  icon: wood-canoe
  tags: [wilds]
  peoples: [jaruga]
  best: [athletics, survival, intuition]
  good: [endurance, perception, nature, melee, persuasion, will]
  powers: [traveler, guardian, swing, mediator, globetrotter]
  weapons:
    - {name: Ash oar, weapon: two-handed}
    - {name: Boat hook, weapon: one-handed}
    - {name: Eel spears, weapon: thrown}
  armor:
    - {name: Oiled leather cape, armor: light}
  kit: Lines, hooks and caulking
  gear: [rope, lamp]
  stories:
    - id: ferry-keeper-1
      tags: [drowning]
      concept: A ferry keeper who took one more aboard
      appearance: "{They} {rearranges|rearrange} people on benches, to trim the load."
      backstory: >-
        With raiders on the bank, {name} let the ferry fill past the mark. It could carry forty. The
        forty-first was a friend, and the boat went over.
      matters_most: Saying no in time.
      ambition: To build a bridge there.
      fear: A hand on the gunwale.
      bond: The friend, who also lived, and cannot look at {them}.
      secret: "{They} used the oar on those who clung to the side."
      tie: The party is small enough for one boat.
      question: You were on the bank, and I left you there. How did you get away?
      keepsake: a brass load mark
    - id: ferry-keeper-2
      concept: A ferry keeper who rowed the wrong passenger
      appearance: "{They} {holds|hold} out a palm at the end of any favour, then {pockets|pocket} it."
      backstory: >-
        {name} rowed a muffled stranger across at midnight. It was a dead thing, which could not have crossed water alone. The far bank has been emptying ever since.
      matters_most: The old rules, even the silly ones.
      ambition: To catch that passenger and row it back.
      fear: Being hailed after dark.
      bond: The keeper of the far landing, who is the last one there.
      secret: The passenger did pay, with a cold coin. {They} {has|have} not aged a day since.
      tie: The party is willing to help force the thing back into the boat.
      question: You came from the far bank. What did my passenger look like when it visited you?
      keepsake: a cold coin
    - id: ferry-keeper-3
      concept: A ferry keeper put out of work by a bridge
      appearance: "{They} will wade a river sooner than pay a toll."
      backstory: >-
        {name}'s family had worked the crossing since before the town. A month after the bridge opened, it
        fell, with the wedding party of the year on it. Everybody looked at {them}.
      matters_most: The family's good name.
      ambition: To find the builder, who left the night before.
      fear: That a cousin did it.
      bond: An uncle, in jail for wrecking the bridge and oddly content.
      secret: "{They} saw the cracks from beneath the bridge, and warned nobody."
      tie: The party took {their} word.
      question: You saw me under the bridge that week. What was I doing?
      keepsake: a lump of bad mortar

- name: Courier
  icon: envelope
  tags: [wilds]
  peoples: [free-lands, volari, lobo]
  best: [endurance, animal-handling, survival]
  good: [athletics, dexterity, perception, aim, stealth, influence]
  powers: [mobile, traveler, messenger, globetrotter]
  weapons:
    - {name: Shortbow, weapon: shortbow}
    - {name: Riding sabre, weapon: one-handed}
    - {name: Pistol, weapon: pistol}
  armor:
    - {name: Riding leathers, armor: light}
  gear: [paper-and-ink, balm]
  stories:
    - id: courier-1
      concept: A courier who stopped for one drink
      appearance: "{They} {eats|eat} as if a horse were waiting."
      backstory: >-
        {name} rode ninety miles with a pardon and rested a quarter of an hour at the last inn. {They} reached the town gate just as the prisoner was hanged.
      matters_most: Being on time.
      ambition: To get the pardon read out anyway, at the grave.
      fear: Sitting down.
      bond: The hanged man's brother, who thanked {them} for trying.
      secret: The rest really lasted an hour, and there was dancing.
      tie: The party dawdles, and {they} {is|are} learning to bear it.
      question: You were at that inn. What did you say to make me stay?
      keepsake: an unread pardon
    - id: courier-2
      concept: A courier with a letter for nobody
      appearance: "{They} {pats|pat} {their} breast pocket every few minutes."
      backstory: >-
        A dying rider handed {name} a letter addressed to a town that no map shows. Three people have since
        tried to kill {them} for it, so the address must be good.
      matters_most: The seal.
      ambition: To find that town and deliver the letter.
      fear: That it is blank.
      bond: The postmistress, who keeps {their} job open and marks {them} "delayed".
      secret: "{They} once held the letter to a candle, and saw {their} own name."
      tie: The party travels widely, so may come across the town.
      question: You know that town from a nursery rhyme. How does the last verse go?
      keepsake: a sealed letter
    - id: courier-3
      concept: A courier who read the dispatches
      appearance: "{They} can read upside down, and {tries|try} to look as if {they} can't."
      backstory: >-
        {name} steamed open an order to burn a village, and lost it in a river. That went so well that {they}
        spent a year rewriting the army's orders.
      matters_most: That a messenger is still a person.
      ambition: To find out what all the changes added up to.
      fear: Meeting a cost {they} had not thought of.
      bond: A general who is famous for his mercy, and baffled.
      secret: One lost letter was a call for relief, and a fort starved.
      tie: The party's post is safe with {them}. Mostly.
      question: A letter that you were waiting for never came. What was it to say?
      keepsake: a seal-lifting knife

- name: Falconer
  icon: hawk-emblem
  tags: [wilds]
  peoples: [volari, wedge]
  best: [animal-handling, perception, survival]
  always: [aim, nature]
  good: [dexterity, influence, intuition, stealth]
  powers: [animal-companion, scout, ranger, talking-to-animals]
  weapons:
    - {name: Shortbow, weapon: shortbow}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Hunting sword, weapon: one-handed}
  armor:
    - {name: Gauntlet and leather coat, armor: light}
  kit: Hood, jesses and lure
  gear: [bandages, sack]
  companion: A bad-tempered goshawk
  stories:
    - id: falconer-1
      concept: A falconer who flew at the wrong pigeon
      appearance: "{They} {moves|move} slowly and never {looks|look} anybody straight in the eye."
      backstory: >-
        {name}'s hawk brought down a pigeon with a note on its leg. It gave the day and the price of {their}
        lord's murder, in his lady's hand.
      matters_most: Loyalty that is earned daily, as with hawks.
      ambition: To decide which of the two to warn. The day is near.
      fear: Both of them.
      bond: The lord's old nurse, who says that he has it coming.
      secret: "{They} {has|have} answered the note, posing as the hired killer."
      tie: The party has no stake in it, and gives terrible advice.
      question: I showed you the note. Why did you know the handwriting?
      keepsake: a tiny rolled note
    - id: falconer-2
      concept: A falconer who lost the king's bird
      appearance: "{They} {whistles|whistle} two notes at every empty sky."
      backstory: >-
        The king's white falcon flew off, and {name} was to lose an ounce of flesh for each ounce of the bird.
        {They} went over the wall that night.
      matters_most: That wild things choose to come back.
      ambition: To see the falcon once more.
      fear: Kitchen scales.
      bond: The under-falconer, who has kept a painted gull on the perch for a year.
      secret: "{They} cut the falcon loose on purpose."
      tie: The party comes back, even when it need not.
      question: You saw a white bird over our camp. Why didn't you wake me?
      keepsake: a pair of cut jesses
    - id: falconer-3
      concept: A falconer who spent too long behind a hawk's eyes
      appearance: "{They} {turns|turn} {their} whole head to look at things, quickly."
      backstory: >-
        To tame a hawk you stay awake with it until one of you gives in. After nine nights {name} did, and for
        a season saw only what the bird saw. {Their} body went on living without {them} meanwhile.
      matters_most: Staying in {their} own skin.
      ambition: To learn what {their} body did that summer.
      fear: How much better it was up there.
      bond: A stranger who claims to have married {them} that summer.
      secret: From the air, {they} watched {themself} bury something.
      tie: The party calls {them} by name, often.
      question: You met me that summer. What was I like?
      keepsake: a hawk's bell

- name: Dreamstone miner
  icon: mining
  tags: [crafter]
  peoples: [dream, well, talking-mountain]
  best: [endurance, athletics, will]
  good: [melee, perception, technology, investigation, survival, arcana]
  powers: [immortal, brutal, scout, awakened, unyielding]
  weapons:
    - {name: Miner's pick, weapon: two-handed}
    - {name: Rock hammer, weapon: one-handed}
    - {name: Iron wedges, weapon: thrown}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Padded pit coat, armor: light}
    - {name: Pit helmet, armor: helmet}
  gear: [lamp, rope]
  stories:
    - id: dreamstone-miner-1
      tags: [confinement]
      concept: A miner who was dug out too easily
      appearance: "{They} {taps|tap} every wall before leaning on it."
      backstory: >-
        {name} lay nine days under a fall in the dreamstone, and dreamed of rescue many times, in great
        detail. {They} cannot be sure that this life is not one more of those dreams.
      matters_most: Acting as though it counts.
      ambition: To find one thing that {they} could not have made up.
      fear: The taste of dust.
      bond: A workmate trapped alongside, whose tapping {they} still {hears|hear}.
      secret: "{They} {has|have} started tapping back, in case the rescuers are still digging."
      tie: The party is too annoying to be {their} own invention.
      question: What have you told me that I could never have imagined?
      keepsake: a pit tally
    - id: dreamstone-miner-2
      concept: A shift boss who called the strike
      appearance: "{They} {coughs|cough} a faint glitter into a rag."
      backstory: >-
        Dreamstone dust gives miners other people's dreams until they have none of their own. {name} led a
        strike for masks. The owners sent to Scalp for dead workers, who do not breathe.
      matters_most: The shift.
      ambition: To shut that pit or own it.
      fear: A dream of being rich, which keeps coming and is not {theirs}.
      bond: Sixty families, who are living on turnips and still cheer {them}.
      secret: The owners offered the masks on the first day, and {they} held out for more.
      tie: The party shares alike, without having to vote.
      question: I dreamed one of your dreams last night. Which one are you afraid it was?
      keepsake: a strike ribbon
    - id: dreamstone-miner-3
      concept: A miner who broke through into a bedroom
      appearance: "{They} {opens|open} doors a crack first, and {listens|listen}."
      backstory: >-
        Half a mile down, {name}'s pick went through plaster. Behind it was {their} own childhood room, with
        the candle lit and a shape in the bed. {They} walled it up and gave notice.
      matters_most: Letting sleepers lie.
      ambition: To get back there before the new shaft does.
      fear: Being woken.
      bond: "{Their} mother, who recalls a night when a dirty stranger looked in."
      secret: "{They} took a toy from the shelf, one that {they} {remembers|remember} losing."
      tie: The party will go down a hole for a friend.
      question: >-
        You have held the toy that I brought up from the mine. Why did you ask me never to show it again?
      keepsake: a wooden horse

- name: Orb tinker
  icon: gears
  tags: [crafter]
  peoples: [well, pouch, talking-mountain]
  best: [technology, mind, sleight-of-hand]
  always: [technology]
  good: [investigation, perception, aim, persuasion, endurance]
  powers: [inventor, controller, trapper, collector]
  weapons:
    - {name: Home-made repeater, weapon: repeating-crossbow}
    - {name: Pistol, weapon: pistol}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Long wrench, weapon: one-handed}
  armor:
    - {name: Apron of pockets, armor: light}
  gear: [flask-of-oil, magnifying-glass]
  stories:
    - id: orb-tinker-1
      concept: A tinker whose wings gave out
      appearance: >-
        {They} {takes|take} things apart while listening, and {hands|hand} back most of the pieces.
      backstory: >-
        Every device gives three uses. {name} sold a pair of wings as good for three, having lost count in
        testing. The wings failed over the harbour, and the buyer died.
      matters_most: Keeping an honest tally.
      ambition: To build something that lasts for four.
      fear: Anything falling past a window.
      bond: The buyer's partner, who wants the wings finished as a memorial.
      secret: "{They} had not lost count. {They} had taken one flight for joy."
      tie: The party tests things on the ground.
      question: I mended something for you. Why have you not dared to use it?
      keepsake: a brass feather
    - id: orb-tinker-2
      concept: A tinker who built a servant that said no
      appearance: "{They} {says|say} please to locks and thank you to pumps."
      backstory: >-
        {name}'s mechanical porter should have stopped after a day. On the third it put down the luggage,
        looked at the hills for a while, and left.
      matters_most: Being a decent parent to the porter.
      ambition: To find it before the guild does.
      fear: What it runs on, since the orb was empty.
      bond: The porter, which sends small carved birds with no message.
      secret: "{They} built it round a part taken from {their} brother's grave."
      tie: The party hears rumours of metal men, and passes them on.
      question: My porter came to the camp while I slept. What did it want from you?
      keepsake: a carved bird
    - id: orb-tinker-3
      concept: A tinker who made a better lock for a prison
      appearance: "{Their} eyebrows are at different stages of growing back."
      backstory: >-
        {name} was proud of the commission: three hundred doors that no pick could open. Then the government
        changed, and everyone {they} knew was put behind them.
      matters_most: That every lock has a key.
      ambition: To beat {their} own design.
      fear: That it really is perfect.
      bond: "{Their} old teacher, in cell 212, who sends criticisms of the hinges."
      secret: "{They} {was|were} left free in return for oiling the prison's locks twice a year."
      tie: "The party is practice: it gets locked up so often."
      question: You got out of that prison. Why won't you tell me how?
      keepsake: a blank key

- name: Blacksmith
  icon: anvil
  tags: [crafter, fighter]
  peoples: [talking-mountain, well, wedge]
  best: [athletics, technology, endurance]
  always: [melee, technology]
  good: [intimidation, will, animal-handling, perception, persuasion]
  powers: [armored, brutal, swing, inventor, bastion]
  weapons:
    - {name: Sledgehammer, weapon: two-handed}
    - {name: Forge hammer, weapon: one-handed}
    - {name: Throwing axes, weapon: thrown}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Home-forged mail, armor: medium}
    - {name: Masterpiece plate, armor: heavy}
  gear: [chain, crowbar]
  stories:
    - id: blacksmith-1
      concept: A smith who made the chains
      appearance: "{They} {tests|test} every piece of iron with a thumbnail, and {sighs|sigh}."
      backstory: >-
        The order was for two hundred iron ox collars, rather small. {name} did fine work, and stamped each with
        {their} mark. {They} next saw one on a woman in a quarry.
      matters_most: Asking what an order is for.
      ambition: To strike off all two hundred. Seventy are done.
      fear: "{Their} own mark."
      bond: The woman from the quarry, who holds the chisel.
      secret: "{They} guessed that the collars were for people, and made them anyway."
      tie: The party keeps the overseers busy while {they} {cuts|cut} a collar off.
      question: You once wore one of those collars. When did you see the same mark on my tools?
      keepsake: a maker's punch
    - id: blacksmith-2
      concept: A smith who shod a horse at midnight
      appearance: "{They} {nails|nail} a horseshoe over wherever {they} {sleeps|sleep}, even a hedge."
      backstory: >-
        A rider woke {name} to shoe a grey mare. The hoof was a hand, and wore the ring of {their} missing
        sister. {They} finished the job.
      matters_most: Never again being too frightened to refuse.
      ambition: To find the mare and draw the nails.
      fear: Hoofbeats that stop outside.
      bond: "{Their} missing sister's husband, who believes that she ran off."
      secret: The rider comes back every year, and {they} {has|have} shod the mare twice more.
      tie: The party has promised to be there when the rider next comes.
      question: You have seen the grey mare. What did she scratch in the dirt?
      keepsake: a bent horseshoe nail
    - id: blacksmith-3
      concept: A smith whose bad steel lost a battle
      appearance: "{They} {shouts|shout} a little, from years beside the anvil."
      backstory: >-
        Pressed to arm five hundred in a month, {name} skipped the tempering. The swords looked splendid on
        parade, and snapped in the battle.
      matters_most: Doing it properly or not at all.
      ambition: To forge one blade that makes up for it.
      fear: The sound of something snapping.
      bond: A veteran who brings {them} the broken hilts, one each visit.
      secret: "{They} spoiled the swords to spite the lord, and forgot who would be holding them."
      tie: "{They} {checks|check} the party's weapons every night."
      question: You carried one of those swords. Who was beside you when it broke?
      keepsake: a broken hilt

- name: Cobbler
  icon: leather-boot
  tags: [crafter]
  peoples: [fertile-lands, free-lands, tribunal]
  best: [perception, technology, intuition]
  good: [sleight-of-hand, investigation, persuasion, endurance, melee, mind]
  powers: [tracker, collector, inventor, messenger]
  weapons:
    - {name: Iron last, weapon: one-handed}
    - {name: Awl and paring knife, weapon: paired}
    - {name: Throwing awls, weapon: thrown}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Sole-leather jerkin, armor: light}
  kit: Awls, wax and hobnails
  gear: [sack, lamp]
  stories:
    - id: cobbler-1
      concept: A cobbler who recognised a footprint
      appearance: "{They} {looks|look} at your feet first, and {knows|know} where you have been."
      backstory: >-
        {name} knew the print beside the body at once, having mended that heel the day before. {They} said so,
        and a neighbour was hanged. The boots had been borrowed.
      matters_most: The difference between a fact and a conclusion.
      ambition: To find who wore the boots that night. The prints showed a limp.
      fear: Being believed too quickly.
      bond: The neighbour's son, now {their} apprentice.
      secret: "{They} {has|have} since seen the killer's limp in {their} own family."
      tie: The party wears out boots at a wonderful rate.
      question: Your soles tell me that you lied about last week. Where were you?
      keepsake: a worn heel
    - id: cobbler-2
      concept: A cobbler whose customers all walked away
      appearance: "{They} {ties|tie} {their} own ankle to the bedpost at night."
      backstory: >-
        {name} made fourteen pairs of boots from a cheap hide off the banks of the Jaruga. One night the boots
        set off north, with their owners in them.
      matters_most: Standing behind the work.
      ambition: To catch up with them, with a sharp knife for the laces.
      fear: Finding out what the hide came from.
      bond: The baker's wife, last seen on a far ridge, waving apologetically.
      secret: There was enough left for a fifteenth pair, and {they} {has|have} kept it.
      tie: The party keeps a good pace.
      question: You once tried on a pair of my boots. How far did they take you?
      keepsake: an offcut that twitches
    - id: cobbler-3
      tags: [old]
      concept: A cobbler who never left the shop
      appearance: "{They} {stares|stare} at mountains, ships and cows with the same open delight."
      backstory: >-
        For most of a lifetime {name} mended travellers' boots and kept a pinch of the mud from each. When
        {their} wife died, {they} locked the door and went to see where it all came from.
      matters_most: Not wasting another morning.
      ambition: To match all ninety pinches.
      fear: A comfortable chair.
      bond: "{Their} late wife, who is told about everything each evening."
      secret: "{Their} wife had always wanted to travel, and {they} had always said next year."
      tie: The party came in for repairs, and {they} went along when it left.
      question: You hear me talking to her at night. What did you once hear her answer?
      keepsake: a case of labelled mud

- name: Steeplejack
  icon: ringing-bell
  tags: [crafter]
  peoples: [lobo, volari]
  best: [athletics, dexterity, perception]
  good: [technology, will, aim, stealth, endurance, religion]
  powers: [mobile, controller, monk, scout]
  weapons:
    - {name: Slater's hammer, weapon: one-handed}
    - {name: Roof slates, weapon: thrown}
    - {name: Shortbow, weapon: shortbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Rope harness and jerkin, armor: light}
  gear: [rope, climbing-kit]
  stories:
    - id: steeplejack-1
      concept: A steeplejack who cut the rope
      appearance: "{They} {tests|test} every knot three times, including other people's aprons."
      backstory: >-
        {name} and a friend hung from one rope, and the weathercock that held it was bending. {They} cut the friend loose. The inquest said that there was no choice.
      matters_most: Whoever is on the other end.
      ambition: To finish that spire.
      fear: Carrying a knife on a climb.
      bond: The friend's mother, who has given {them} her son's tools.
      secret: The weathercock would have held them both.
      tie: The party ropes itself to {them} without being asked.
      question: You hung below me once, and saw my hand go to my knife. What did you say?
      keepsake: a cut rope end
    - id: steeplejack-2
      concept: A steeplejack who saw the town's shape
      appearance: "{They} {climbs|climb} onto something before giving an opinion."
      backstory: >-
        From the top of the new spire, {name} saw that the new streets make a sign, the kind drawn round
        something to be summoned. One lane remains to be built.
      matters_most: The people who live on the lines.
      ambition: To have one house put in the wrong place.
      fear: The sound of paving.
      bond: A stubborn old woman who will not sell her cottage.
      secret: "{They} looked at the sign too long, and sometimes {wants|want} to see it finished."
      tie: The party is good at knocking things down.
      question: I drew the shape for you in the dust. Why did you rub it out so fast?
      keepsake: a street plan
    - id: steeplejack-3
      concept: A bell hanger who stole the alarm
      appearance: "{They} {speaks|speak} in a carrying voice and {names|name} the note of every clang."
      backstory: >-
        {name} took the clapper out of the town bell for one night, because a friend's sick wife needed sleep.
        That was the night the raiders came.
      matters_most: That a warning gets through.
      ambition: To hang a bell in every hamlet on the border.
      fear: A quiet night.
      bond: The friend, who left town suddenly and rich.
      secret: "{They} {has|have} since learned that the friend had no wife, and was working for the raiders."
      tie: The party lets {them} string tripwires and cowbells round every camp.
      question: You know where my old friend lives. What is stopping you from telling me?
      keepsake: a strip of bell leather
