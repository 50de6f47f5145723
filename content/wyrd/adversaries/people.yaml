- name: Syndicate boss
  peoples: [english, scottish, welsh]
  icon: cigar
  tier: living-character
  rating: 2
  followers: [razor-boy, dock-bully]
  skills: [Provoke, Fight, Contacts, Resources, Will]
  attack: Fight
  weapon: a lead-loaded cane.
  concedes: if allowed to call it a truce, and pays with one name.
  traits:
    - name: Everybody Owes Me
      text: Once per scene, a bystander turns out to be on the payroll.
    - name: Soft Voice
      kind: bonus
      skill: Provoke
      text: +2 to Provoke when {they} {knows|know} where you live.
  stories:
    - appearance: "{They} {wears|wear} a ring on each finger and {peels|peel} an apple in one long strip."
      wants: a seat on the County Council.
      secret: "{They} cannot read, and the clerk who can is robbing {them}."
      quote: I'm told you're clever. Show me, and go home.
    - appearance: Small and neat in deep mourning, {they} {offers|offer} everyone a humbug.
      wants: whoever informed on {their} late partner.
      secret: "{They} wrote that letter to the Yard {themself}."
      quote: I send a wreath to all of them. Have you a favourite flower?

- name: Prizefighter
  icon: boxing-glove
  rating: 2
  followers: [dock-bully, razor-boy]
  skills: [Fight, Physique, Athletics, Provoke, Will]
  attack: Fight
  weapon: bare knuckles.
  concedes: after a fair knock-down, and shakes hands on it.
  traits:
    - name: Toe the Line
      kind: bonus
      skill: Fight
      text: +2 to Fight against a single opponent.
    - name: Iron Jaw
      text: Once per scene, ignores a hit of 1 or 2 damage.
  stories:
    - appearance: "{Their} nose has been set by several amateurs. {They} {bobs|bob} a little even when seated."
      wants: one more crack at the championship.
      secret: "{They} {is|are} blind in the left eye."
      quote: Take your spectacles off. I'll wait.
    - appearance: "{They} {soaks|soak} both fists in brine, and {calls|call} everyone \"friend\"."
      wants: to buy back {their} contract.
      secret: "{They} killed a man in the ring and {pulls|pull} every punch to the head."
      quote: Go down in the first, friend, and we'll both get supper.

- name: Cracksman
  icon: lockpicks
  rating: 1
  followers: [garrotter, razor-boy]
  skills: [Burglary, Fight, Athletics, Stealth, Crafts]
  attack: Fight
  weapon: a steel jemmy.
  concedes: the swag at once, in return for an open window.
  traits:
    - name: Any Box Made
      kind: bonus
      skill: Burglary
      text: +2 to Burglary with ten quiet minutes.
    - name: Second Exit
      text: Once per session, has left a rope just where it is needed.
  stories:
    - appearance: "{They} {dresses|dress} like a piano tuner and {sands|sand} {their} fingertips while listening."
      wants: a night alone with the new Chubb safe.
      secret: "{They} {is|are} going deaf and {has|have} taken to dynamite."
      quote: I never carry a gun. I do carry this.
    - appearance: Evening clothes and tennis shoes give {them} away. {They} {counts|count} the windows of any room.
      wants: the last stone of a necklace stolen from {their} family.
      secret: Vanity makes {them} leave a card at every job.
      quote: Do shut the door. There's a draught on the fuse.

- name: Hired marksman
  icon: winchester-rifle
  rating: 2
  followers: [garrotter]
  skills: [Shoot, Stealth, Notice, Will, Athletics]
  attack: Shoot
  weapon: an air rifle built into a walking stick.
  concedes: when shown that the fee will not be paid.
  traits:
    - name: Steady Rest
      kind: bonus
      skill: Shoot
      text: +2 to Shoot from a prepared position.
    - name: Range Card
      kind: permission
      text: Can tell from a bullet hole just where the shooter stood.
  stories:
    - appearance: "{They} {has|have} a hunter's stillness and one eye that stays half shut. {They} {watches|watch} the chimney smoke."
      wants: quarry that shoots back.
      secret: Fever shakes {their} hands every evening at nine.
      quote: Two hundred yards, light wind. I could have had you at breakfast.
    - appearance: "{They} {carries|carry} a music case and {picks|pick} up every spent pellet."
      wants: the second half of the fee.
      secret: "{They} {has|have} never seen the client, but kept the envelope."
      quote: Would you move a little to your left? Thank you.

- name: Society duellist
  icon: fencer
  rating: 2
  followers: [hired-footman]
  skills: [Fight, Provoke, Athletics, Resources, Rapport]
  attack: Fight
  weapon: a sword-stick.
  concedes: at first blood, and is then bound to answer one question.
  traits:
    - name: Salle d'Armes
      kind: bonus
      skill: Fight
      text: +2 to Fight against another blade.
    - name: Satisfaction
      text: Once per scene, names an opponent, who must face {them} or lose face.
  stories:
    - appearance: A scar is displayed on {their} better side. {They} {removes|remove} one glove a finger at a time.
      wants: to be insulted by somebody worth it.
      secret: The scar came from a bicycle accident.
      quote: I believe you looked at me. Would you care to explain it?
    - appearance: "{They} {is|are} haggard, exquisite and sleepless, and {flips|flip} {their} last sovereign."
      wants: "{their} gaming debts torn up."
      secret: "{They} {fights|fight} for whoever holds the notes, and those are for sale."
      quote: I have nothing against you. I have nothing at all, in fact.

- name: Crooked inspector
  icon: handcuffs
  tier: living-character
  rating: 1
  gender: male
  followers: [bought-constable]
  skills: [Provoke, Shoot, Investigate, Contacts, Deceive]
  attack: Shoot
  weapon: a revolver borrowed from the Black Museum.
  concedes: before witnesses of rank, and offers up {their} paymaster.
  traits:
    - name: Found on the Prisoner
      text: Once per session, produces evidence from your pocket.
    - name: The Back Room
      kind: bonus
      skill: Provoke
      text: +2 to Provoke against anyone in custody.
  stories:
    - appearance: "{They} {wears|wear} a fresh carnation and {cleans|clean} {their} nails with a summons."
      wants: an arrest by morning; anyone will do.
      secret: "{Their} famous case hanged the wrong man, and the right one sends postcards."
      quote: I've your confession here. It only wants signing.
    - appearance: Grey and stooping, {they} {sighs|sigh} before each question.
      wants: the fees for {their} wife's sanatorium.
      secret: "{They} {keeps|keep} honest notes on every case that {they} buried."
      quote: I was like you once. It wears off.

- name: Ministry field agent
  icon: spy
  tier: living-character
  rating: 2
  followers: [ministry-warder]
  skills: [Shoot, Lore, Deceive, Will, Notice]
  attack: Shoot
  weapon: a revolver loaded with silver, iron and lead by turns.
  concedes: if the affair threatens to reach the newspapers.
  traits:
    - name: It Never Happened
      text: Once per session, one witness or document vanishes.
    - name: Read Your File
      kind: bonus
      skill: Deceive
      text: +2 to Deceive against a member of the Society.
  stories:
    - appearance: "{Their} face is hard to remember. {They} {squares|square} every object on the nearest table."
      wants: the evidence crated and the witnesses tired.
      secret: "{They} {is|are} acting without orders, to hide an earlier blunder."
      quote: You saw marsh gas. Shall we practise saying it?
    - appearance: "{They} {wears|wear} one iron glove and {stands|stand} well away from mirrors."
      wants: to recruit one of the party.
      secret: The hand in the glove belongs to something else, and writes reports on {them}.
      quote: We are on the same side. Mine is simply higher up.
      tags: [body-horror]

- name: Silver Dawn magister
  icon: warlock-hood
  tier: living-character
  rating: 1
  followers: [silver-dawn-acolyte]
  skills: [Lore, Will, Provoke, Resources, Deceive]
  attack: Lore
  weapon: words that make the teeth ache.
  concedes: to save {their} books, and swears an oath that really binds.
  traits:
    - name: Within the Circle
      kind: bonus
      skill: Lore
      text: +2 to Lore while standing on {their} own chalk.
    - name: True Name
      text: Once per scene, roots to the spot someone whose full name {they} {knows|know}.
  stories:
    - appearance: "{They} {has|have} a judge's voice and silver-stained lips, and {draws|draw} small circles in the air."
      wants: another thirty years of life, from any source.
      secret: "{Their} power fails while church bells ring."
      quote: You have interrupted something that began in 1583.
    - appearance: Young and barefoot under the robe, {they} {answers|answer} questions just before they are asked.
      wants: the Order's highest chair.
      secret: The voice that advises {them} has started to lie.
      quote: Yes, I do expect to. You were going to ask about getting away with it.

- name: Stage mesmerist
  icon: pendulum-swing
  rating: 1
  followers: [mesmerised-sleeper]
  skills: [Provoke, Deceive, Will, Rapport, Notice]
  attack: Provoke
  weapon: a level stare and a swinging watch.
  concedes: when {their} voice is drowned out, and wakes everyone.
  traits:
    - name: Look at Me
      kind: bonus
      skill: Provoke
      text: +2 to Provoke against anyone who meets {their} eye.
    - name: The Word
      text: Once per session, a bystander obeys an order planted last week.
  stories:
    - appearance: Kohl rims {their} eyes. {They} {speaks|speak} so low that people lean in.
      wants: a private audience with a Cabinet minister.
      secret: "{They} can be put under by {their} own reflection."
      quote: You have been on your feet all day. How heavy they must be.
    - appearance: "{They} {looks|look} like a family doctor and {taps|tap} one slow finger on {their} watch."
      wants: revenge on the college that laughed.
      secret: The gift does nothing to anyone who is humming.
      quote: There is no need to remember any of this.

- name: Dynamitard
  peoples: [english, scottish, welsh]
  icon: dynamite
  rating: 1
  followers: [dock-bully, razor-boy]
  skills: [Crafts, Shoot, Will, Stealth, Contacts]
  attack: Shoot
  weapon: home-made squibs, thrown underarm.
  concedes: if working people would be hurt, and draws the fuse {themself}.
  traits:
    - name: Short Fuse
      kind: bonus
      skill: Shoot
      text: +2 to Shoot at anyone behind cover.
    - name: Left a Parcel
      text: Once per session, something nearby blows up on time.
  stories:
    - appearance: "{They} {has|have} no eyebrows and {sets|set} every object down very gently."
      wants: the manifesto printed in full.
      secret: "{Their} funds come from a police spy, and {they} {has|have} begun to suspect it."
      quote: I should not jog my elbow, if I were you.
    - appearance: Acid has yellowed {their} cuffs. {They} {carries|carry} three watches and {compares|compare} them.
      wants: the owner of a certain pit to hear the bang.
      secret: "{They} always {sends|send} a warning first, in {their} own handwriting."
      quote: You have four minutes. I am sorry; three.

- name: Rogue anatomist
  tags: [body-horror]
  icon: scalpel
  rating: 1
  followers: [resurrection-man]
  skills: [Lore, Fight, Crafts, Deceive, Will]
  attack: Fight
  weapon: an amputation knife.
  concedes: if the notebooks are spared, and explains everything with pride.
  traits:
    - name: Knows Where to Cut
      kind: bonus
      skill: Fight
      text: +2 to Fight against someone already hurt.
    - name: Chloroform
      text: Once per scene, a held victim sleeps unless Physique beats +2.
  stories:
    - appearance: "{Their} apron is spotless. {They} {takes|take} your pulse while shaking hands."
      wants: one fresh specimen of an unusual kind.
      secret: "{They} {is|are} dying, and the research is the only hope."
      quote: What a remarkable skull. Are you using all of it?
    - appearance: "{They} {wears|wear} a row of lenses on a headband and {dictates|dictate} notes to nobody."
      wants: "{their} name back on the Medical Register."
      secret: The great discovery was made by {their} nurse, who can prove it.
      quote: Subject is agitated. Subject is picking up a chair.

- name: Iron magnate
  peoples: [english, scottish, welsh]
  icon: factory-arm
  tier: living-character
  rating: 1
  followers: [works-guard, factory-automaton]
  skills: [Resources, Shoot, Provoke, Crafts, Will]
  attack: Shoot
  weapon: the firm's newest repeating pistol.
  concedes: when the share price is at risk, and settles out of court.
  traits:
    - name: Name Your Figure
      kind: bonus
      skill: Resources
      text: +2 to Resources when buying silence.
    - name: Next Year's Model
      text: Once per session, unveils a machine that nobody knew existed.
  stories:
    - appearance: "{They} {has|have} a foundry burn under the silk collar, and {prices|price} things aloud."
      wants: the Admiralty contract, signed this week.
      secret: The firm has been bankrupt since March.
      quote: I employ four thousand. How many will miss you?
    - appearance: A brass bellows breathes for {them}, so {they} {speaks|speak} in short bursts.
      wants: a workforce that never sleeps.
      secret: The bellows must be wound hourly, by a servant who hates {them}.
      quote: Progress has a price. Today it happens to be you.

- name: Sky captain
  icon: captain-hat-profile
  rating: 2
  followers: [air-pirate]
  skills: [Shoot, Crafts, Fight, Provoke, Athletics]
  attack: Shoot
  weapon: a brace of harpoon pistols.
  concedes: the cargo to save the crew, never the other way about.
  traits:
    - name: Weather Eye
      kind: bonus
      skill: Shoot
      text: +2 to Shoot from above.
    - name: Ship Overhead
      text: Once per session, a rope ladder drops out of the fog.
  stories:
    - appearance: "{Their} naval coat has the buttons cut off. {They} {glances|glance} up at every change of wind."
      wants: a pardon for the whole crew.
      secret: The ship leaks, and has one flight left in her.
      quote: I'll trouble you for that, and then I'll trouble you no more.
    - appearance: "{They} {wears|wear} a yard of white scarf and {poses|pose} for any camera."
      wants: a bigger reward on {their} head than {their} rival's.
      secret: "{They} {is|are} terrified of heights and {steers|steer} with eyes shut."
      quote: You may tell your grandchildren that I robbed you.

- name: Foreign agent
  icon: cloak-dagger
  rating: 1
  followers: [garrotter, hired-footman]
  skills: [Deceive, Shoot, Stealth, Rapport, Contacts]
  attack: Shoot
  weapon: a derringer in a hollow book.
  concedes: in return for a seat on the boat train, and leaves the papers.
  traits:
    - name: Another Passport
      text: Once per session, proves to be someone with immunity.
    - name: Old Acquaintance
      kind: bonus
      skill: Deceive
      text: +2 to Deceive at any social occasion.
  stories:
    - appearance: "{Their} English is a shade too perfect. {They} always {takes|take} the chair that faces the door."
      wants: the plans, and a quiet way to Dover.
      secret: "{They} {has|have} been recalled, and {expects|expect} to be shot on arrival."
      quote: Beastly weather, what? Kindly raise your hands.
    - appearance: "{They} {travels|travel} for a button maker, with a case of samples, and {burns|burn} each match to the end."
      wants: something true to put in a report.
      secret: "{Their} twelve paid informants are all invented."
      quote: We could both be rich, and neither country any the worse.

- name: River smuggler
  icon: boat-fishing
  rating: 1
  followers: [dock-bully, fighting-dog]
  skills: [Fight, Contacts, Stealth, Crafts, Physique]
  attack: Fight
  weapon: a boathook.
  concedes: when the tide will not wait, and leaves the cargo behind.
  traits:
    - name: Sea Legs
      kind: bonus
      skill: Fight
      text: +2 to Fight on anything wet or moving.
    - name: Every Stair and Creek
      kind: permission
      text: Can land anywhere on the Thames unseen.
  stories:
    - appearance: Tar has set {their} pigtail solid. {They} {chews|chew} a cold pipe upside down.
      wants: to be rid of a crate that knocks.
      secret: "{They} cannot swim."
      quote: It's tea. It's always tea. Step away from the tea.
    - appearance: "{They} {wears|wear} a Customs officer's cap as a trophy and {talks|talk} without moving {their} lips."
      wants: the whole reach from Wapping to Limehouse.
      secret: "{They} {lands|land} refugees for nothing, and would hate it known."
      quote: Deep just here, the river. Keeps things lovely.

- name: Society poisoner
  icon: poison-bottle
  rating: 1
  followers: [hired-footman]
  skills: [Deceive, Fight, Lore, Rapport, Notice]
  attack: Fight
  weapon: a long pin, freshly dipped.
  concedes: gracefully, and trades the antidote for an hour's start.
  traits:
    - name: Just a Scratch
      kind: bonus
      skill: Fight
      text: +2 to Fight against someone who thinks {them} harmless.
    - name: You Drank the Tea
      text: Once per session, a guest is at -1 to Physique until treated.
  stories:
    - appearance: Black suits {them}, and {they} {has|have} had practice. {They} {insists|insist} on pouring.
      wants: a fourth marriage, to a title this time.
      secret: "{They} {takes|take} arsenic daily and {sickens|sicken} without it."
      quote: You look peaky. Let me mix you something.
    - appearance: "{They} {smells|smell} of almonds and {deadheads|deadhead} any flowers within reach."
      wants: to tidy away one more cruel husband.
      secret: Every client's name is in {their} birthday book.
      quote: Nobody I have helped was ever missed.

- name: Blackmailer
  peoples: [english, scottish, welsh]
  icon: love-letter
  rating: 1
  followers: [hired-footman, garrotter]
  skills: [Provoke, Shoot, Contacts, Investigate, Deceive]
  attack: Shoot
  weapon: a pearl-handled revolver.
  concedes: the moment {their} papers are near a flame.
  traits:
    - name: I Have a Letter
      kind: bonus
      skill: Provoke
      text: +2 to Provoke against anyone with a reputation.
    - name: In the Event of My Death
      text: Once per session, an attacker must beat +2 with Will or hold back.
  stories:
    - appearance: Plump and beaming, {they} {pats|pat} a breast pocket whenever a name comes up.
      wants: an invitation to the one house that snubs {them}.
      secret: The famous strongbox was lost in a fire. It has all been bluff since.
      quote: I think of myself as a sort of librarian.
    - appearance: "{They} {has|have} a servant's stoop and a duke's tiepin, and {reads|read} upside down with ease."
      wants: to ruin the family that dismissed {them}.
      secret: Someone is bleeding {them} in turn, for every penny.
      quote: Shall we say Thursday? I should hate to trouble your mother.

- name: Clockwork inventor
  icon: steampunk-goggles
  rating: 1
  followers: [factory-automaton]
  skills: [Crafts, Shoot, Lore, Notice, Resources]
  attack: Shoot
  weapon: a galvanic pistol trailing wire.
  concedes: sooner than see another machine broken.
  traits:
    - name: Full Charge
      kind: bonus
      skill: Shoot
      text: +2 to Shoot at anyone wet or holding metal.
    - name: Spare Parts
      text: Once per scene, sets a fallen machine back on its feet.
  stories:
    - appearance: "{Their} hair stands up with static. {They} {takes|take} things apart while talking."
      wants: the patent that a partner stole.
      secret: The machines have begun making improvements that {they} did not design.
      quote: Don't touch that! No, do. I should like to see.
    - appearance: "{They} {has|have} two brass fingers and {calls|call} each machine \"my dear\"."
      wants: to rebuild a dead friend, gear by gear.
      secret: One tuning fork, kept in {their} sock, stops everything {they} ever made.
      quote: People are so badly put together.
