- name: Court scribe
  icon: quill-ink
  tags: [scholar]
  peoples: [tribunal, dream]
  best: [mind, investigation, sleight-of-hand]
  good: [perception, influence, deception, intuition, persuasion, will]
  powers: [official, messenger, collector, telepath]
  weapons:
    - {name: Long penknife, weapon: one-handed}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Coat lined with old parchment, armor: light}
  kit: Seals, sand and a scraper
  gear: [paper-and-ink, lamp]
  stories:
    - id: court-scribe-1
      concept: A scribe whose slip of the pen erased a man
      appearance: "{They} {reads|read} everything twice, including signposts and faces."
      backstory: >-
        {name} skipped a line while copying the town roll. The cooper on that line lost his house, then his
        wife's recollection of him, and lately his shadow.
      matters_most: Getting every name down.
      ambition: To find the true roll and write the cooper back in.
      fear: Blots.
      bond: The cooper, whom only {they} can still see.
      secret: It was no slip. {They} wanted to see whether the roll could really erase a man.
      tie: "{They} {writes|write} out the party's names every night, to be safe."
      question: You sometimes set out one bowl too many. Who do you think it is for?
      keepsake: a strip of parchment with one name
    - id: court-scribe-2
      concept: A letter writer who kept a dead son alive
      appearance: "{They} {picks|pick} up other people's turns of phrase within the hour."
      backstory: >-
        {name} could not bear to read a widow the army's notice, and read her a cheerful letter instead. In the letters that {they} {invents|invent}, her dead son has since been promoted twice and is engaged.
      matters_most: Her good opinion of the world.
      ambition: To find a decent way to end the story.
      fear: The wedding, to which she means to come.
      bond: The widow, who knits for him.
      secret: She has been sending him money, and {they} {has|have} needed it.
      tie: The party's adventures make excellent material.
      question: The widow thinks that you are her son's best friend. What did you tell her?
      keepsake: a pair of knitted mittens
    - id: court-scribe-3
      concept: A scribe who took down a secret trial
      appearance: "{Their} fingers twitch in shorthand whenever anybody speaks."
      backstory: >-
        Everyone else who was in that courtroom has since had an accident. {name} burned the transcript as
        ordered, but has the kind of memory that does not let go.
      matters_most: That what was said stays said.
      ambition: To recite it in a public square.
      fear: Stairs, boats and helpful strangers.
      bond: The condemned woman's son, who does not know that she was innocent.
      secret: "{They} tidied one answer, and it was the one that hanged the accused."
      tie: "{They} {is|are} teaching the transcript to the party, a page each."
      question: You have learned your page. Whose name on it did you know?
      keepsake: a worn-out pen

- name: Mapmaker
  icon: treasure-map
  tags: [scholar, wilds]
  peoples: [pouch, volari, well]
  best: [mind, survival, perception]
  good: [nature, athletics, investigation, endurance, technology, aim]
  powers: [traveler, scout, tracker, messenger]
  weapons:
    - {name: Surveyor's staff, weapon: one-handed}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Shortbow, weapon: shortbow}
  armor:
    - {name: Oilskin coat, armor: light}
  kit: Compass, chain and dividers
  gear: [paper-and-ink, climbing-kit]
  stories:
    - id: mapmaker-1
      concept: A mapmaker who drew a border through a village
      appearance: "{They} {counts|count} paces under {their} breath, and {hates|hate} to be interrupted."
      backstory: >-
        It was late and raining, so {name} finished the frontier with a ruler. The line runs down a village
        street, and its two sides are now at war.
      matters_most: Walking the ground before drawing it.
      ambition: To move the line half a mile.
      fear: Straight edges.
      bond: Two sisters who wave to each other across the street.
      secret: "{They} never visited the village, and drew the line from an inn."
      tie: The party goes everywhere on foot.
      question: You grew up on one side of my line. Who did you leave on the other?
      keepsake: a brass ruler
    - id: mapmaker-2
      concept: A mapmaker who guessed at a pass
      appearance: "{They} {marks|mark} every doubtful statement with a small dotted gesture."
      backstory: >-
        There was a blank in the mountains, and {name} filled it with a likely pass. The map sold well. Sixty
        settlers took it up there in the autumn.
      matters_most: Admitting what is not known.
      ambition: To buy up and burn every copy.
      fear: Seeing that map in a traveller's hand.
      bond: The engraver, who keeps printing it.
      secret: The settlers have written to thank {them}, from a valley that does not exist.
      tie: The party will go and look, one day.
      question: You own a copy of that map. Why won't you sell it to me?
      keepsake: a letter with a strange stamp
    - id: mapmaker-3
      concept: A surveyor who found the land too large
      appearance: "{They} {measures|measure} the bedroom at every inn, at night and again at dawn."
      backstory: >-
        {name} surveyed one parish three times, and each time it had grown by a field. The guild blamed drink.
        The new fields were already ploughed.
      matters_most: The measurement, however absurd.
      ambition: To be there when a field arrives.
      fear: Meeting the ploughman.
      bond: An assistant who walked into the newest field and is still in sight, far off.
      secret: "{They} ordered the assistant in, being afraid to go {themself}."
      tie: The party holds the other end of the measuring chain.
      question: Yesterday's road took an hour longer than it should. What did you see on that stretch?
      keepsake: a clod of odd soil

- name: Alchemist's assistant
  icon: bubbling-flask
  tags: [scholar]
  peoples: [scalp, dream, onirari]
  best: [mind, herbalism, technology]
  always: [arcana]
  good: [medicine, perception, sleight-of-hand, endurance, will]
  powers: [conjurer, awakened, inventor, summoner, echo]
  weapons:
    - {name: Iron pestle, weapon: one-handed}
    - {name: Flasks of acid, weapon: thrown}
    - {name: Pistol, weapon: pistol}
  armor:
    - {name: Scorched leather smock, armor: light}
  kit: Crucible, tongs and reagents
  gear: [glass-vial, flask-of-oil]
  stories:
    - id: alchemists-assistant-1
      concept: An assistant who was out buying eggs
      appearance: "{They} {ducks|duck} at any sudden quiet."
      backstory: >-
        When {name} got back from the market, the laboratory and four streets were hanging upside down in the
        air. The streets are still there, and the washing is still wet.
      matters_most: Labelling things.
      ambition: To get the people down.
      fear: That the people up there are awake.
      bond: "{Their} master, visible at a window, one finger raised."
      secret: That morning {they} had topped up one of the master's jars with the wrong powder.
      tie: The party is not frightened of {them}, only of {their} luggage.
      question: You have looked at those streets through a glass. What has moved?
      keepsake: a shopping list
    - id: alchemists-assistant-2
      tags: [body-horror]
      concept: An assistant on whom the elixirs were tried
      appearance: "{Their} breath smokes a little, whatever the weather."
      backstory: >-
        {name} swallowed a spoonful of every elixir for six years, in return for board. When {their} body
        began to change, the master sent for a cage, and {they} left with his notes.
      matters_most: Asking first.
      ambition: To brew the thing that stops it.
      fear: Waking up hungry for something new.
      bond: An earlier assistant, who lives in the master's cellar.
      secret: "{They} {likes|like} some of the changes."
      tie: The party has promised to say when {they} {stops|stop} being {themself}.
      question: You have noticed something new about me. Why are you waiting to mention it?
      keepsake: a stolen notebook
    - id: alchemists-assistant-3
      concept: An assistant who may be the experiment
      appearance: >-
        {They} {collects|collect} other people's childhood stories, and {retells|retell} them as {their} own.
      backstory: >-
        Clearing out {their} dead master's attic, {name} found seven large jars, numbered. Six held something
        with {their} face. The seventh was empty and clean.
      matters_most: Being somebody in particular.
      ambition: To find one person who knew {them} as a child.
      fear: The date written on the seventh lid.
      bond: A woman in a portrait, whom {they} {remembers|remember} as a mother.
      secret: A ring in the dust showed that there had been an eighth jar.
      tie: Everything {they} {has|have} done with the party really happened.
      question: You say that we met years before I remember. What was I doing?
      keepsake: a lid marked 7

- name: Necromancer's clerk
  icon: raise-skeleton
  tags: [scholar]
  peoples: [scalp]
  best: [mind, will, medicine]
  always: [arcana]
  good: [religion, investigation, influence, intimidation, persuasion]
  powers: [sensorist, summoner, official, telepath]
  weapons:
    - {name: Bone saw, weapon: one-handed}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Black office coat, armor: light}
  kit: Tags, wire and embalming salts
  gear: [paper-and-ink, lamp]
  stories:
    - id: necromancers-clerk-1
      tags: [undead]
      concept: A clerk who met a parent on the night shift
      appearance: "{They} {gives|give} short, clear instructions, and {is|are} surprised by replies."
      backstory: >-
        {name} booked the dead of Scalp in and out of the mills. Number 4,112 was {their} own mother, in a mended apron. {They} signed her out for repairs and kept walking.
      matters_most: That the dead were somebody.
      ambition: To find the word that will let {their} mother rest.
      fear: That she knows who sold her.
      bond: "{Their} dead mother, who is hidden in a barn, sweeping."
      secret: "{They} sold her body to the mills {themself}, to pay for {their} schooling."
      tie: The party has been introduced to her, and was polite.
      question: You spent a night in my mother's barn. What did she do when she thought nobody saw?
      keepsake: a brass tag
    - id: necromancers-clerk-2
      tags: [undead]
      concept: A clerk whose figures showed too many dead
      appearance: "{They} {checks|check} {their} own pulse when nervous."
      backstory: >-
        By {name}'s count, Scalp has raised more corpses than it ever buried. {They} sent a memorandum asking
        where the rest come from, and {their} desk was gone by noon.
      matters_most: Books that balance.
      ambition: To trace one body back to its source.
      fear: Turning up in the figures.
      bond: A porter at the receiving dock, who slips {them} the labels off the corpses.
      secret: One of the labels has {their} name on it, and next year's date.
      tie: The party can open crates without a form.
      question: A relative of yours went to Scalp for work. When did the letters change?
      keepsake: a copy of the memorandum
    - id: necromancers-clerk-3
      tags: [undead]
      concept: A clerk who did the master's work for him
      appearance: "{They} {smells|smell} of camphor, and {talks|talk} without moving {their} lips."
      backstory: >-
        When the old necromancer died at his desk, {name} stood him up again to save six jobs. The practice
        ran for three more years, and won a prize.
      matters_most: The staff.
      ambition: To hold a licence in {their} own name.
      fear: Warm weather.
      bond: The master's wife, who said that he had never been so attentive.
      secret: Toward the end, the corpse began making suggestions.
      tie: The party gives credit where it is due.
      question: You consulted my master in those years. What did he tell you that I did not?
      keepsake: a prize medal

- name: Coroner
  icon: magnifying-glass
  tags: [scholar]
  peoples: [tribunal, well]
  best: [investigation, medicine, intuition]
  good: [mind, perception, will, herbalism, influence, intimidation]
  powers: [scout, official, sensorist, tracker]
  weapons:
    - {name: Iron-tipped staff, weapon: one-handed}
    - {name: Pistol, weapon: pistol}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Waxed coat, armor: light}
  kit: Probes, calipers and camphor
  gear: [magnifying-glass, paper-and-ink]
  stories:
    - id: coroner-1
      concept: A coroner who wrote "misadventure"
      appearance: "{They} {looks|look} at fingernails first and faces afterwards."
      backstory: >-
        The mill owner's workers kept falling into the wheel with their hands tied. {name} called it an accident five times, and bought a house with the bribes.
      matters_most: That the body gets its say.
      ambition: To reopen all five.
      fear: A sixth body in the mill wheel.
      bond: A mill hand's widow, who thanked {them} for being so gentle.
      secret: "{They} kept the cords from the victims' wrists, and once used them to blackmail the owner."
      tie: The party cannot be bought, having no idea what it is worth.
      question: You stayed in my fine house. What did you find in the desk?
      keepsake: five lengths of cord
    - id: coroner-2
      concept: A coroner who has examined one corpse three times
      appearance: "{They} {sketches|sketch} the ears of strangers on {their} cuff."
      backstory: >-
        The same red-haired man has come before {name} in three towns: drowned, stabbed, frozen. Each time
        {they} saw him buried.
      matters_most: An explanation.
      ambition: To meet that man alive.
      fear: That he is dying in somebody's place.
      bond: A sexton who opens the graves for {them}, and finds them all full.
      secret: Each death came the day after a narrow escape of {their} own.
      tie: The party runs the kind of risks that may bring him out.
      question: You spoke to a red-haired man last week. What was he trying to tell me?
      keepsake: a lock of red hair
    - id: coroner-3
      tags: [confinement]
      concept: A coroner who signed too soon
      appearance: "{They} {pinches|pinch} sleepers, and {carries|carry} a small mirror everywhere."
      backstory: >-
        {name} certified a young weaver dead on a busy day. When the grave was moved a year later, the inside
        of the lid was in ribbons.
      matters_most: Waiting the full three days.
      ambition: To have a bell fitted to every coffin in the land.
      fear: Small, dark places.
      bond: The weaver's father, who makes the bells.
      secret: "{They} thought {they} saw an eyelid move, and dinner was waiting."
      tie: The party has sworn to wait a week before burying {them}.
      question: I once refused to let you bury someone. What happened on the third night?
      keepsake: a little coffin bell

- name: Grave robber
  icon: graveyard
  tags: [rogue]
  peoples: [scalp, free-lands]
  best: [stealth, athletics, investigation]
  good: [sleight-of-hand, will, perception, melee, endurance, religion]
  powers: [silent, sensorist, thief, scout]
  weapons:
    - {name: Sharpened spade, weapon: two-handed}
    - {name: Short pick, weapon: one-handed}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Coffin nails and a sling, weapon: thrown}
  armor:
    - {name: Clay-stiff coat, armor: light}
  gear: [crowbar, lamp]
  stories:
    - id: grave-robber-1
      concept: A grave robber who dug up someone living
      appearance: "{They} {knocks|knock} on any box before opening it."
      backstory: >-
        {name} broke into a fresh tomb for the rings, and the lady sat up and thanked {them}. Her husband, who
        had arranged the funeral, has put a price on them both.
      matters_most: Leaving nobody in the dark.
      ambition: To see the lady walk into her husband's next wedding.
      fear: All the ones {they} reached a night too late.
      bond: The lady, who is learning the trade.
      secret: "{They} had already cut off one of her fingers, and blamed the rats."
      tie: The party does not ask about the smell.
      question: The husband's agent bought you dinner. What did you let slip?
      keepsake: a sawn-through ring
    - id: grave-robber-2
      concept: A grave robber who is putting it all back
      appearance: "{They} {wipes|wipe} {their} feet on entering a graveyard."
      backstory: >-
        {name} took twelve things from a barrow, and has since lost twelve of {their} own: a tooth, a friend,
        the taste of salt. Returning a brooch brought back the salt.
      matters_most: Fair exchange.
      ambition: To track down the other pieces.
      fear: What {they} lost for taking the crown. {They} cannot remember.
      bond: A fence who is sorry, and keeps good records.
      secret: "{They} {is|are} keeping one piece, because that loss was a relief."
      tie: The party can get into collectors' houses.
      question: You remember someone I used to talk about all the time. Who was it?
      keepsake: a barrow coin
    - id: grave-robber-3
      concept: A supplier to the anatomy school
      appearance: "{They} {admires|admire} people's bone structure, meaning it kindly."
      backstory: >-
        {name} dug up bodies for the surgeons and was proud to serve learning. Then {their} partner began
        delivering people who had never been buried.
      matters_most: The line between the dead and the living.
      ambition: To find that partner before he kills again.
      fear: Being paid without questions.
      bond: A student who taught {them} to read from the labels.
      secret: "{They} helped carry the first murdered one, and felt that it was warm."
      tie: The party knew one of the bodies.
      question: You came to the school looking for someone. What did I show you?
      keepsake: a porter's pass

- name: Smuggler
  icon: cargo-crate
  tags: [rogue]
  peoples: [pouch, jaruga, dream]
  best: [deception, stealth, influence]
  good: [perception, survival, persuasion, sleight-of-hand, aim, melee]
  powers: [traveler, collector, silent, globetrotter, messenger]
  weapons:
    - {name: Pistol, weapon: pistol}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Boat hook, weapon: one-handed}
    - {name: Two gutting knives, weapon: paired}
  armor:
    - {name: Coat of many pockets, armor: light}
  gear: [lamp, sack]
  stories:
    - id: smuggler-1
      tags: [drugs]
      concept: A smuggler who slept on the cargo
      appearance: "{They} {touches|touch} walls in passing, to be sure of them."
      backstory: >-
        {name} ran dreamstone over the border in a mattress, and one cold night lay down on it. {They} dreamed
        forty happy years of family life before morning.
      matters_most: The family {they} had in there.
      ambition: To find out whether the town in the dream is real.
      fear: Forgetting the children's names.
      bond: A customs officer with the face of {their} dream spouse.
      secret: "{They} {has|have} one stone left, enough for another week in the dream."
      tie: The party wakes {them} gently.
      question: You were in my dream, much older. What did I say became of you?
      keepsake: a chip of dreamstone
    - id: smuggler-2
      concept: A smuggler who dropped the cargo
      appearance: "{They} {answers|answer} every question with a slightly different birthplace."
      backstory: >-
        {name} took hunted magicians out of Tribunal by boat. When a patrol closed in, {they} left four on a
        sandbank, and did not get back before the tide.
      matters_most: Going back for people.
      ambition: To get a hundred across for those four.
      fear: Tide tables.
      bond: The forger who makes the passes, and does not know about the four.
      secret: The patrol had turned away. {They} {was|were} too frightened to look round.
      tie: "{They} {is|are} always the last of the party out of any door."
      question: You waited on the far shore for one of those four. What did I tell you?
      keepsake: four unused passes
    - id: smuggler-3
      concept: A smuggler ruined by free trade
      appearance: "{They} {hides|hide} things by reflex, and often cannot find {their} own spoon."
      backstory: >-
        {name}'s family ran salt over the pass for five generations. Then the duty was abolished, and a
        village of forty households had nothing to do.
      matters_most: The village.
      ambition: To find something else worth forbidding.
      fear: Honest work.
      bond: "{Their} grandfather, who still goes over every night with an empty sack."
      secret: It was {their} own great haul that made the crown give up.
      tie: The party often has things that need to be elsewhere.
      question: I carried something across a border for you and never looked. What was it?
      keepsake: a hollow heel

- name: Housebreaker
  icon: lockpicks
  tags: [rogue]
  peoples: [lobo, pouch, tribunal]
  best: [sleight-of-hand, stealth, dexterity]
  always: [stealth]
  good: [athletics, perception, investigation, melee, deception, technology]
  powers: [thief, silent, mobile, assassin, finesse]
  weapons:
    - {name: Two daggers, weapon: paired}
    - {name: Slim dagger, weapon: one-handed}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Throwing knives, weapon: thrown}
  armor:
    - {name: Soft grey leathers, armor: light}
  gear: [climbing-kit, crowbar]
  stories:
    - id: housebreaker-1
      concept: A burglar who saw a murder from the wardrobe
      appearance: "{They} {walks|walk} along the edges of floors, where boards do not creak."
      backstory: >-
        {name} was hiding in the wardrobe, mid-burglary, when the magistrate killed his wife. A footman is to hang for it at
        midwinter, and the only witness is wanted for sixty burglaries.
      matters_most: Never hurting anybody in a house.
      ambition: To prove it without taking the stand.
      fear: Midwinter.
      bond: The footman, who gets anonymous pies.
      secret: There was time to step out and stop it.
      tie: The party looks more believable than {they} {does|do}.
      question: You have offered to say that it was you in the wardrobe. Why?
      keepsake: a bloodied shirt stud
    - id: housebreaker-2
      concept: A burglar who stayed for a year
      appearance: "{They} {washes|wash} up after other people, silently."
      backstory: >-
        Trapped in an attic by snow, {name} lived above a lonely old clockmaker and came down at night to eat.
        He began leaving out two plates. They never met.
      matters_most: Small kindnesses that are not mentioned.
      ambition: To get the clockmaker back the house that he has since lost.
      fear: Being looked at directly.
      bond: The clockmaker, now in the poorhouse.
      secret: "{They} stole and sold the deeds in {their} first week, which is how he lost the house."
      tie: The party leaves a plate out.
      question: You noticed me following the party for a week before I spoke. What did you do?
      keepsake: a watch with no hands
    - id: housebreaker-3
      concept: A burglar who was hired to leave something
      appearance: >-
        {They} {looks|look} at the upper windows of every house, even while being greeted at the door.
      backstory: >-
        It was easy money: get into nine homes and put a small clay figure under each bed. All nine sleepers
        now belong to the same new faith, and smile a lot.
      matters_most: That people's minds are their own.
      ambition: To steal the figures back. Three are done.
      fear: Looking under {their} own bed.
      bond: The first one {they} freed, who has not forgiven {them} for it.
      secret: "{They} left a figure in a tenth house, {their} own brother's."
      tie: The party is reassuringly bad-tempered.
      question: You have been smiling more lately. What is in your pack?
      keepsake: a small clay figure

- name: Card sharp
  icon: card-random
  tags: [rogue, talker]
  peoples: [pouch, free-lands]
  best: [deception, sleight-of-hand, intuition]
  always: [persuasion]
  good: [performance, dexterity, perception, mind, aim]
  powers: [actor, thief, disruptor, immortal, controller]
  weapons:
    - {name: Sleeve pistol, weapon: pistol}
    - {name: Throwing knives, weapon: thrown}
    - {name: Stiletto, weapon: one-handed}
  armor:
    - {name: Padded brocade waistcoat, armor: light}
  kit: Marked cards and shaved dice
  gear: [clothes]
  stories:
    - id: card-sharp-1
      concept: A sharp who cheated the goddess of luck
      appearance: "{They} {calls|call} every coin toss, and {is|are} always wrong."
      backstory: >-
        {name} cheated a veiled lady at the festival of Luxuria, goddess of luck. It was the goddess, who said
        that {they} clearly had no need of her. {They} {has|have} had no luck since.
      matters_most: Skill, since nothing else is left.
      ambition: To get a rematch and lose it honestly.
      fear: Anything left to chance.
      bond: A bookmaker who gets rich by betting against {them}, and shares.
      secret: "{They} knew who she was."
      tie: The party asks which way {they} would go, then takes the other.
      question: A veiled lady gave you a coin for me. Why have you kept it?
      keepsake: a coin with two tails
    - id: card-sharp-2
      concept: A sharp who won a man's last field
      appearance: "{They} {shuffles|shuffle} anything to hand: letters, biscuits, other people's gloves."
      backstory: >-
        {name} won a farmer's only field at cards. The man said thank you, tidied his chair and walked into the millpond. The deed was
        still on the table.
      matters_most: Only fleecing those with wool to spare.
      ambition: To lose the field back to the farmer's daughter, who will not play.
      fear: A good loser.
      bond: The daughter, who rents the field and pays on the day.
      secret: "{They} had no need to cheat that night, and did it for practice."
      tie: The party plays {them} for beans, and checks {their} sleeves.
      question: You saw me lose on purpose once. Who won, and what did you make of it?
      keepsake: the deed to a field
    - id: card-sharp-3
      concept: A sharp who is eighty years up
      appearance: "{They} will not talk about birthdays, and {changes|change} the subject."
      backstory: >-
        In a cellar game where the stakes were years of life, {name} cheated all night. Three young nobles
        were carried out grey. Their families want a word.
      matters_most: Leaving the table in time.
      ambition: To find the cellar again and give some back.
      fear: The dealer, who saw everything and only nodded.
      bond: One of the three, now very old, who bears no grudge.
      secret: The house takes a tenth, and {they} left without paying it.
      tie: The party makes a long life look interesting.
      question: I once staked some of my years to save your life. How did you find out?
      keepsake: an ivory counter

- name: Rat catcher
  icon: rat
  tags: [rogue, wilds]
  peoples: [lobo, well, tribunal]
  best: [perception, animal-handling, stealth]
  always: [survival]
  good: [endurance, dexterity, herbalism, technology, aim, melee]
  powers: [trapper, animal-companion, talking-to-animals, scout]
  weapons:
    - {name: Spiked stick, weapon: one-handed}
    - {name: Sling and lead shot, weapon: thrown}
    - {name: Light crossbow, weapon: light-crossbow}
    - {name: Hand crossbow, weapon: hand-crossbow}
  armor:
    - {name: Ratskin coat, armor: light}
  kit: Snares, bait and a ferret bag
  gear: [lamp, sack]
  companion: A one-eared terrier
  stories:
    - id: rat-catcher-1
      tags: [rats]
      concept: A rat catcher who made a treaty
      appearance: "{They} {ties|tie} {their} cuffs with string, and {nods|nod} to drains."
      backstory: >-
        Under the city, {name} met rats who wished to discuss terms. The rats kept to the sewers for four
        years, until the council saved money by stopping the weekly cheese.
      matters_most: A bargain, with whoever it is made.
      ambition: To get both sides back to the table.
      fear: What the rats have been digging.
      bond: A grey rat with one white foot, who carries the notes.
      secret: "{They} gave the rats a map of the granaries as a pledge."
      tie: The party treats small things civilly.
      question: A rat brought you something of mine. What did you send back?
      keepsake: a treaty, much nibbled
    - id: rat-catcher-2
      tags: [rats]
      concept: A rat catcher who followed the rats out
      appearance: "{They} {watches|watch} the floor, and {sleeps|sleep} fully dressed."
      backstory: >-
        One night every rat left town in a column, and {name} went after {their} living. From the hill {they}
        saw the ground swallow the town.
      matters_most: Heeding the small signs.
      ambition: To learn how the rats knew.
      fear: A house with no scratching in it.
      bond: The only other survivor, a drunk who had followed {them}.
      secret: "{They} guessed why the rats were leaving, and woke nobody, for fear of looking foolish."
      tie: The party gets up and leaves when {they} {says|say} so.
      question: I once dragged you out of an inn at midnight, and nothing happened. Or did it?
      keepsake: the key to a buried house
    - id: rat-catcher-3
      concept: A rat catcher who knows every back stair
      appearance: "{They} {is|are} so easy to overlook that people put their hats on {them}."
      backstory: >-
        Nobody hides anything from the rat catcher. Behind a palace wall {name} found a bricked-up room, with
        a bed, a chair and somebody who asked what year it was.
      matters_most: Those whom everybody forgets.
      ambition: To go back with a pickaxe and friends.
      fear: That the feeding hatch has been shut.
      bond: The prisoner, who taught {them} chess through a crack.
      secret: "{They} mentioned the prisoner to a steward, and the crack was plastered over."
      tie: {They} {means|mean} to ask the party to help dig, but {has|have} not yet dared.
      question: I described the prisoner's ring, and you dropped your cup. Why?
      keepsake: a chessman made of bread
