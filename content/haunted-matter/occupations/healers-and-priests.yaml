- name: Barber-surgeon
  icon: scalpel
  tags: [healer]
  peoples: [tribunal, wedge]
  best: [medicine, sleight-of-hand, will]
  good: [melee, intuition, endurance, persuasion, herbalism, perception]
  powers: [medic, finesse, immortal, supportive]
  weapons:
    - {name: Amputation knife, weapon: one-handed}
    - {name: Two razors, weapon: paired}
    - {name: Lancets, weapon: thrown}
    - {name: Pistol, weapon: pistol}
  armor:
    - {name: Stiff leather apron, armor: light}
  kit: Razors, probes and gut
  gear: [first-aid-kit, hand-saw]
  stories:
    - id: barber-surgeon-1
      concept: An army surgeon who chose by the purse
      appearance: "{They} {sorts|sort} any crowd at a glance into will live, might live and won't."
      backstory: >-
        After the battle there were two hundred wounded and one lamp. {name} took the officers first, as
        ordered, and they had mostly sprains.
      matters_most: The worst hurt goes first.
      ambition: To save as many as died in that queue. The count stands at thirty-one.
      fear: Someone waiting quietly.
      bond: A stretcher bearer, who keeps the count honest.
      secret: There was no order. The officers paid to go first.
      tie: The party gets hurt at a useful rate.
      question: I left you bleeding to treat an enemy. What did you say afterwards?
      keepsake: a notched tally stick
    - id: barber-surgeon-2
      tags: [body-horror]
      concept: A surgeon who found writing on a bone
      appearance: "{They} {holds|hold} a handshake too long, feeling the wrist."
      backstory: >-
        Setting a carter's leg, {name} saw small, neat letters on the shin. {They} {has|have} since found them
        in four more patients, and it is all one sentence.
      matters_most: That the patient comes before the puzzle.
      ambition: To read the end of it.
      fear: The itch in {their} own left arm.
      bond: The carter, who wants to know what his shin says.
      secret: "{They} cut open one healthy patient, just to read the bone."
      tie: The party lets {them} stitch its wounds, with someone watching.
      question: I stitched you up and went very quiet. What do you think I saw?
      keepsake: five words on a strip of linen
    - id: barber-surgeon-3
      concept: A barber whose hand slipped on a tyrant
      appearance: "{Their} hands tremble until there is a blade in them."
      backstory: >-
        {name} shaved the governor every morning, and one morning cut his throat. The province calls {them} a
        liberator. The new governor is worse, and wears a beard.
      matters_most: Whoever is in the chair is safe.
      ambition: To be trusted with a throat again.
      fear: Being asked to do it twice.
      bond: The governor's old valet, who unlocked the garden door.
      secret: "It was an accident. {They} sneezed."
      tie: The party lines up on feast days to be trimmed, and does not flinch.
      question: You were the first to let me near you with a razor. What were you proving?
      keepsake: a silver shaving brush

- name: Midwife
  icon: new-born
  tags: [healer]
  peoples: [jaruga, fertile-lands]
  best: [medicine, herbalism, intuition]
  always: [herbalism]
  good: [will, persuasion, endurance, religion, nature, influence]
  powers: [medic, supportive, oracle, mediator]
  weapons:
    - {name: Long shears, weapon: one-handed}
    - {name: Sling and stones, weapon: thrown}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Thick wool shawls, armor: light}
  kit: Linen and thread
  gear: [herbs, lamp]
  stories:
    - id: midwife-1
      concept: A midwife who swapped two cradles
      appearance: "{They} {takes|take} charge of any room by asking for hot water."
      backstory: >-
        On one night {name} delivered a lord's frail heir and a cottager's strong child. The lord had sworn to
        cast off his wife if she bore a weakling, so {name} swapped the babies. Both have thrived.
      matters_most: The mother, first and always.
      ambition: To tell the truth without ruining four lives.
      fear: A family likeness.
      bond: The cottager, who has never said why she curtsies so oddly.
      secret: Neither mother was asked about the swap.
      tie: The party keeps {them} far from that parish.
      question: You come from that parish. Why do you keep asking me which year it happened?
      keepsake: two name bracelets
    - id: midwife-2
      tags: [old]
      concept: A midwife who hid the river's children
      appearance: "{They} {counts|count} the fingers of everyone {they} {meets|meet}."
      backstory: >-
        Some born beside the Jaruga have gills, or a second shadow, and the law wants them reported. {name}
        wrote "nothing to remark" sixty times.
      matters_most: That nobody is born wrong.
      ambition: To find those children a place where they need not hide.
      fear: The register being checked.
      bond: The eldest of the sixty, who has started to lead the others.
      secret: "{They} did report one child, the first."
      tie: The party has seen stranger things and shared its supper with them.
      question: You have a mark that you keep covered. When did you learn that I knew?
      keepsake: a string of sixty beads
    - id: midwife-3
      tags: [old]
      concept: A midwife from a town where births have stopped
      appearance: "{They} {knits|knit} very small things, and {unpicks|unpick} them."
      backstory: >-
        Nobody has been born in {name}'s town for seven years, and nobody has died. The council thinks it a
        fair bargain. {They} packed {their} bag and went to find who made it.
      matters_most: That things take their turn.
      ambition: To hear a first cry in that town again.
      fear: Who will drop dead when it ends.
      bond: "{Their} own father, who should have gone six winters ago."
      secret: The births and deaths stopped the night {they} prayed for {their} father to be spared.
      tie: The party asks awkward questions of holy things.
      question: You visited my town and left before dark. What did you notice?
      keepsake: an unused swaddling band

- name: Plague warden
  icon: plague-doctor-profile
  tags: [healer]
  peoples: [tribunal, pouch, scalp]
  best: [medicine, endurance, investigation]
  good: [will, intimidation, herbalism, mind, melee]
  powers: [medic, official, immortal, unyielding]
  weapons:
    - {name: Corpse hook, weapon: two-handed}
    - {name: Warden's cane, weapon: one-handed}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Waxed coat and beaked mask, armor: light}
  kit: Vinegar, tongs and red paint
  gear: [incense, flask-of-oil]
  stories:
    - id: plague-warden-1
      tags: [disease]
      concept: A warden who painted the cross on the wrong door
      appearance: "{They} {smells|smell} of vinegar and {stands|stand} two paces from everybody."
      backstory: >-
        {name} sealed a house for forty days on account of a rash. It was nettles. The family caught the real
        plague from the guard who brought their bread.
      matters_most: Looking twice.
      ambition: To write the handbook that {they} should have had.
      fear: The sound of nails going in.
      bond: The one survivor, who is studying medicine to spite {them}.
      secret: "{They} knew by the third day, and would not admit the mistake."
      tie: The party tells {them} when {they} {is|are} wrong, and enjoys it.
      question: I once wanted to leave you behind with a fever. Who talked me out of it?
      keepsake: a stub of red chalk
    - id: plague-warden-2
      tags: [disease]
      concept: A warden whom the plague seems to follow
      appearance: "{They} {eats|eat} alone, from {their} own bowl, and {boils|boil} it afterwards."
      backstory: >-
        {name} has worked through five plagues in five towns. Lately {they} put the dates on a map. Each began
        a week after {they} arrived.
      matters_most: Never staying six days anywhere.
      ambition: To be proved a coincidence.
      fear: A friend's cough.
      bond: A physician who is testing {their} blood by post.
      secret: The physician has stopped answering since the last sample of blood arrived.
      tie: The party has been with {them} a year and is perfectly well. Why?
      question: You have seen my map. Why are you still here?
      keepsake: a map with five dates
    - id: plague-warden-3
      concept: A warden who traced the fever to a holy well
      appearance: "{They} {sniffs|sniff} all water, and {asks|ask} what lies uphill."
      backstory: >-
        {name} showed that a holy well was giving its pilgrims fever. When the temple would not close it,
        {they} filled it with rubble, and the deaths stopped. So did the trade.
      matters_most: What can be counted.
      ambition: To have the sentence for sacrilege lifted.
      fear: Being stoned by those {they} saved.
      bond: A novice who lent {them} the burial book.
      secret: Something in the well spoke as the stones went in.
      tie: The party boils its water now, to shut {them} up.
      question: You drank from that well and were cured. How do you explain it?
      keepsake: a pilgrim's tin cup

- name: Hedge herbalist
  icon: herbs-bundle
  tags: [healer, wilds]
  peoples: [fertile-lands, jaruga, onirari]
  best: [herbalism, medicine, survival]
  always: [nature]
  good: [perception, intuition, stealth, animal-handling, will]
  powers: [medic, talking-to-animals, conjurer, collector, tracker]
  weapons:
    - {name: Sickle, weapon: one-handed}
    - {name: Shortbow, weapon: shortbow}
    - {name: Sling and stones, weapon: thrown}
  armor:
    - {name: Bark-tanned cloak, armor: light}
  kit: Mortar, pestle and drying net
  gear: [herbs, balm]
  stories:
    - id: hedge-herbalist-1
      concept: A herbalist who sold something for the rats
      appearance: "{Their} fingers are stained green, and {they} {tastes|taste} hedges in passing."
      backstory: >-
        A bruised woman asked {name} for rat poison, and how much a very large rat would need. Word got round.
        There are now nine widows in that parish.
      matters_most: That the cornered have a way out.
      ambition: To learn which of the nine husbands deserved it.
      fear: The tenth customer.
      bond: The first widow, who has grown plump and cheerful.
      secret: "{They} {knows|know} that one poisoned husband was gentle, and merely rich."
      tie: The party eats {their} cooking without a pause.
      question: You asked me for something once, and did not say who it was for. Have you used it?
      keepsake: a tiny brass measure
    - id: hedge-herbalist-2
      tags: [body-horror]
      concept: A herbalist who swallowed a seed
      appearance: "{They} {turns|turn} to face the sun without noticing, and {drinks|drink} a great deal."
      backstory: >-
        {name} tried every new plant on {themself} before any patient. A seed from the banks of the Jaruga
        cured {their} toothache for good. In spring there was a leaf behind {their} ear.
      matters_most: Never giving what {they} {has|have} not taken.
      ambition: To finish {their} herbal while {they} can hold a pen.
      fear: Standing too long on soft ground.
      bond: An apprentice, who has been told where to plant {them}.
      secret: "{They} had already given the seeds to three patients."
      tie: The party keeps {them} moving.
      question: You prune me where I cannot reach. What have you not told me?
      keepsake: a pressed leaf
    - id: hedge-herbalist-3
      concept: A herbalist driven out by a good harvest
      appearance: "{They} {pockets|pocket} seeds from every garden, and {leaves|leave} others in exchange."
      backstory: >-
        When blight took every plot but {name}'s, the neighbours cried witchcraft and came with torches.
        {They} had been recommending wood ash for years.
      matters_most: Knowledge, handed on free.
      ambition: To find one village that will listen.
      fear: Being the only one doing well.
      bond: The neighbour who came an hour early, to warn {them}.
      secret: It was not only wood ash. {They} buried a charm under the beans.
      tie: The party takes notes, or pretends to.
      question: You helped dig up my garden afterwards. What did you find?
      keepsake: a twist of bean seeds

- name: Priest of Nox
  icon: moon
  tags: [priest]
  peoples: [dream, onirari]
  best: [religion, will, intuition]
  good: [medicine, perception, persuasion, stealth, mind, performance]
  powers: [theurg, sensorist, oracle, mystic]
  weapons:
    - {name: Candle snuffer, weapon: one-handed}
    - {name: Bare hands, weapon: bare-hands}
    - {name: Hand crossbow, weapon: hand-crossbow}
  armor:
    - {name: Quilted night robe, armor: light}
  kit: Poppy oil and a passing bell
  gear: [incense, lamp]
  stories:
    - id: priest-of-nox-1
      concept: A priest of sleep who cannot sleep
      appearance: >-
        {Their} eyes are red-rimmed, and {they} {watches|watch} sleepers like a beggar at a window.
      backstory: >-
        {name} dozed off during a deathbed vigil, and the man died unaccompanied. Nox has not let {them} do
        more than drowse since.
      matters_most: That nobody dies alone.
      ambition: To find that soul and walk it home.
      fear: What is saved up for the first real dream.
      bond: The dead man's dog, which waits at the temple.
      secret: "{They} hated the man, and shut {their} eyes on purpose."
      tie: The party sleeps soundly with {them} sitting up.
      question: You dreamed of a lost old man who asked for me. Where was he?
      keepsake: two coins for the eyes
    - id: priest-of-nox-2
      concept: A priest who woke a sleeper
      appearance: "{They} {shuts|shut} doors very softly, and {winces|wince} at cockcrow."
      backstory: >-
        The temple's holy dreamer had slept for ninety years. {name} saw that she was crying, and woke her. A
        fishing town that she had been dreaming vanished from the coast.
      matters_most: The person before the doctrine.
      ambition: To learn whether the town can be dreamed again.
      fear: Being somebody's dream.
      bond: The dreamer, who is old, awake and very fond of pastry.
      secret: Even knowing about the town, {they} would wake her again.
      tie: The party seems solid enough.
      question: You were born in that town. How are you still here?
      keepsake: a shell from no known beach
    - id: priest-of-nox-3
      concept: A priest who carries messages to the dead
      appearance: "{They} {mutters|mutter} lists at bedtime, so as to forget nothing."
      backstory: >-
        For a coin, {name} would take a question to the dead in sleep and bring back the answer. Then the dead
        began sending errands of their own, unpaid.
      matters_most: Delivering a message word for word.
      ambition: To clear the list and have one empty night.
      fear: A message for {themself}.
      bond: A drowned aunt, who keeps the queue of the dead in order.
      secret: For the first years, {they} made the answers up.
      tie: Several of the dead have asked for the party by name.
      question: I brought you three words from someone you buried. What did they mean?
      keepsake: a knotted list

- name: River priest
  icon: river
  tags: [priest]
  peoples: [jaruga, lobo]
  best: [religion, endurance, survival]
  always: [nature]
  good: [athletics, medicine, will, performance, herbalism]
  powers: [theurg, conjurer, awakened, traveler, immortal]
  weapons:
    - {name: Sounding pole, weapon: two-handed}
    - {name: Driftwood club, weapon: one-handed}
    - {name: Fish spears, weapon: thrown}
  armor:
    - {name: Woven reed cape, armor: light}
  gear: [glass-vial, compress]
  stories:
    - id: river-priest-1
      tags: [drowning]
      concept: A priest who came out of the river as someone else
      appearance: "{Their} clothes are always damp at the hem."
      backstory: >-
        Every priest of Jaruga goes under once and is changed. The one who waded in was a different age and
        shape, and {name} remembers that life like a book once read.
      matters_most: Letting people become what they must.
      ambition: To meet the family of the one who went in.
      fear: Being changed back.
      bond: A spouse from before, who keeps a lamp in the window.
      secret: In that earlier life, {they} {was|were} running from a murder.
      tie: The party met {them} after the change.
      question: You knew me before the river, and have not said so. What was I like?
      keepsake: a ring that no longer fits
    - id: river-priest-2
      concept: A priest who blessed a dam
      appearance: "{They} {pours|pour} the first of every drink on the ground, downhill."
      backstory: >-
        The river god Jaruga changes what it touches. {name} blessed a dam to keep it off a town's wheat.
        After three years the dam burst, and the flood changed everybody.
      matters_most: That nothing is held back for ever.
      ambition: To find all that the townsfolk turned into.
      fear: Still water.
      bond: A heron that used to be the mayor.
      secret: "{They} heard the river forbid the dam, and blessed it anyway."
      tie: The party never stays anywhere long enough to silt up.
      question: Something followed us along the bank for two days. Why did you feed it?
      keepsake: a chip of the dam
    - id: river-priest-3
      concept: A priest who is walking to the source
      appearance: "{They} {lies|lie} down by every stream to listen, whoever is waiting."
      backstory: >-
        {name} vowed to carry a jar of water from Jaruga's mouth back to its spring, so that the god may see
        what it becomes. That was six years ago. The river keeps moving the spring.
      matters_most: The vow.
      ambition: To pour out the jar and sit down.
      fear: That the god does not want to know.
      bond: "{Their} teacher, who tried it first and is now a willow."
      secret: "{They} spilled the jar in the first month, and refilled it from a trough."
      tie: Every detour with the party has brought {them} nearer.
      question: You looked into my jar. What looked back?
      keepsake: a sealed clay jar

- name: Penitent of Wyr
  icon: crown-of-thorns
  tags: [priest]
  peoples: [wedge, scalp, talking-mountain]
  best: [endurance, will, religion]
  always: [melee, religion]
  good: [intimidation, medicine, athletics, performance]
  powers: [unyielding, bastion, defender, immortal, theurg]
  weapons:
    - {name: Knotted scourge, weapon: one-handed}
    - {name: Great flail, weapon: two-handed}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Hair shirt and chains, armor: light}
  gear: [chain, bandages]
  stories:
    - id: penitent-of-wyr-1
      concept: A penitent who suffers for hire
      appearance: "{They} {chooses|choose} the worst seat, and {looks|look} about for a draught."
      backstory: >-
        The rich paid {name} to do their penances, at so much a lash. One client ordered a thousand in advance, for a crime that he has yet to commit.
      matters_most: That pain buys something.
      ambition: To stop that client before he commits it.
      fear: That Wyr has accepted the payment.
      bond: The temple's bookkeeper, who leaks {them} the client's address.
      secret: "{They} {has|have} already taken all but ten of the thousand lashes."
      tie: The party keeps anything like a scourge away from {them} at night.
      question: You once stopped me doing a penance. What did I do to get round you?
      keepsake: a receipt for a thousand
    - id: penitent-of-wyr-2
      concept: A penitent who has stopped feeling it
      appearance: "{They} {has|have} to be told when {their} sleeve is on fire."
      backstory: >-
        {name} offered Wyr every ache for ten years. One morning the god took the lot, and {they} {has|have}
        not felt so much as a stone underfoot since. The order calls it damnation.
      matters_most: Other people's pain, which {they} never {doubts|doubt}.
      ambition: To stub a toe and swear.
      fear: Bleeding to death unawares.
      bond: A sister, who has been in agony since that same morning.
      secret: "{They} prayed for the pain to go to someone else."
      tie: The party checks {them} for wounds each evening.
      question: You found a wound on me and did not tell me for a day. Why?
      keepsake: a blunt pin
    - id: penitent-of-wyr-3
      concept: A torturer who took the vows
      appearance: "{They} {keeps|keep} {their} hands tucked away, and {asks|ask} no questions at all."
      backstory: >-
        {name} tortured prisoners for a baron. Now {they} {visits|visit} each of those who lived, {lays|lay} the old
        tools on the table, and {waits|wait}. Most just ask {them} to leave.
      matters_most: That each victim gets to choose {name}'s punishment.
      ambition: To reach the end of the list.
      fear: Being asked to use the skill for a good cause.
      bond: A thatcher who broke {their} hand, then set it.
      secret: "{They} {has|have} left the worst-treated victim off the list."
      tie: The party knows, and lets {them} carry the heavy things.
      question: Someone dear to you is on my list. What will you tell them to do?
      keepsake: a list of names

- name: Sky augur
  icon: eclipse
  tags: [priest, scholar]
  peoples: [volari]
  best: [religion, perception, mind]
  good: [nature, intuition, performance, persuasion, will, aim]
  powers: [oracle, mystic, theurg, scout, talking-to-animals]
  weapons:
    - {name: Crooked staff, weapon: one-handed}
    - {name: Shortbow, weapon: shortbow}
    - {name: Sling and stones, weapon: thrown}
  armor:
    - {name: Feathered mantle, armor: light}
  kit: Star charts and a smoked glass
  gear: [paper-and-ink, rope]
  stories:
    - id: sky-augur-1
      concept: An augur who read the birds as ordered
      appearance: "{They} {breaks|break} off in mid-sentence whenever anything flies past."
      backstory: >-
        The birds said stay at home. The queen had already paid for the fleet, so {name} announced a triumph.
        Eighty ships sailed, and were lost.
      matters_most: Saying what is really there.
      ambition: To give one warning that is heeded.
      fear: Starlings, which now spell the same word wherever {they} {goes|go}.
      bond: An admiral's orphan, whose schooling {they} {pays|pay} for.
      secret: The queen never pressed {them}. {They} only guessed what she wanted.
      tie: The party wants the bad news first.
      question: I told you what the birds say about you. What have you changed?
      keepsake: a starling's feather
    - id: sky-augur-2
      concept: An augur who has been shown the last day
      appearance: "{They} {strolls|stroll} along ledges and under ladders with perfect calm."
      backstory: >-
        At {their} ordination the god EndiEndi showed {name} {their} own death: a red door, snow, and friends shouting. {They}
        {has|have} been fearless every summer since.
      matters_most: Using the time.
      ambition: To find out what {they} will die for.
      fear: The first frost.
      bond: A house painter, who writes whenever anybody orders a red door.
      secret: The voices shouting at {their} death are the party's.
      tie: "{They} tried to avoid the party for a year, and gave up."
      question: You have guessed that you are in my vision. What do you mean to do about it?
      keepsake: a flake of red paint
    - id: sky-augur-3
      concept: An augur who noticed a star go out
      appearance: "{They} {has|have} a crick in the neck, and {sleeps|sleep} by day when allowed."
      backstory: >-
        {name} counted the stars from a temple roof, and found one short. The elders corrected the old charts
        to match. Four more have gone since, in a straight line.
      matters_most: An honest record.
      ambition: To stand where the line points.
      fear: A clear night.
      bond: A blind elder, who remembers the star and was told she does not.
      secret: In {their} sleep, {they} {has|have} begun rubbing the lost stars off {their} own chart.
      tie: The party is heading roughly where the line of lost stars points.
      question: You remember the missing star too. What did your people call it?
      keepsake: an uncorrected chart
