- name: Demagogue
  icon: public-speaker
  tags: [talker]
  peoples: [free-lands, wedge]
  best: [performance, persuasion, intimidation]
  always: [persuasion]
  good: [influence, intuition, deception, will, endurance]
  powers: [commander, disruptor, mediator, menacing, supportive]
  weapons:
    - {name: Banner pole, weapon: one-handed}
    - {name: Cobblestones, weapon: thrown}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Padded coat, armor: light}
  gear: [paper-and-ink, lamp]
  stories:
    - id: demagogue-1
      concept: A speaker whose crowd did as it was told
      appearance: "{They} {looks|look} about for something to stand on, even to ask for the salt."
      backstory: >-
        In a famine, {name} said that the granary keeper should be made to eat his own ledgers. It was a
        figure of speech, but the crowd did it, and the man choked.
      matters_most: Meaning every word.
      ambition: To talk a mob into going home.
      fear: Applause.
      bond: The keeper's clerk, who proved that the granary really was empty.
      secret: "{They} knew before the speech that the keeper was hoarding nothing."
      tie: The party interrupts {them}, and {they} {is|are} grateful.
      question: You were in the square that day. What were you holding?
      keepsake: a page of a ledger
    - id: demagogue-2
      concept: A rebel voice in the governor's pay
      appearance: "{Their} rags are patched with suspicious neatness."
      backstory: >-
        {name} was hired to preach revolt so that the governor could see who came. Somewhere in the second
        year {they} began to listen to the speeches.
      matters_most: The people who believed first.
      ambition: To open the prison that {they} filled.
      fear: The wage book being found.
      bond: A weaver, jailed on {their} word, who writes to keep {their} spirits up.
      secret: The pay still arrives, and {they} still {sends|send} reports.
      tie: The party thinks {them} a hero, and {they} would like to catch up.
      question: You saw the governor's seal on my purse. What are you waiting for?
      keepsake: a purse with a cut seal
    - id: demagogue-3
      concept: A prophet of an end that did not come
      appearance: "{They} {glances|glance} at the sky now and then, a little reproachfully."
      backstory: >-
        {name} led three hundred people up a hill to watch the world end. All had given away their farms. It
        was a lovely morning.
      matters_most: Getting those people housed.
      ambition: To buy back the farms, one by one.
      fear: That only the date was wrong.
      bond: Twelve who are still on the hill, and will not come down.
      secret: "{Their} vision of the end has come back, clearer, with the party in it."
      tie: The party makes plans for next year, and {they} {likes|like} to hear it.
      question: Your kin were on that hill. What do you want from me?
      keepsake: a calendar that stops

- name: Tax collector
  icon: abacus
  tags: [talker]
  peoples: [tribunal, wedge]
  best: [influence, intuition, investigation]
  always: [persuasion]
  good: [mind, intimidation, perception, deception, endurance]
  powers: [official, menacing, scout, collector]
  weapons:
    - {name: Iron measuring rod, weapon: one-handed}
    - {name: Pistol, weapon: pistol}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Quilted coat of office, armor: light}
  kit: Scales and sealing wax
  gear: [paper-and-ink, crowbar]
  stories:
    - id: tax-collector-1
      concept: A tax collector who invented a village
      appearance: "{They} {counts|count} the chimneys of every place, and then {looks|look} ashamed."
      backstory: >-
        To spare a starving district, {name} moved its debts to a village that did not exist. Now an army has
        been sent to collect from it.
      matters_most: That the sums come out kindly.
      ambition: To have the village destroyed by a flood, on paper.
      fear: An honest auditor.
      bond: The district's reeve, who has put up a signpost.
      secret: Last quarter the invented village somehow paid its tax.
      tie: The party has agreed to be its inhabitants, if asked.
      question: You say that you have been to my village. What was it like?
      keepsake: a map with one extra dot
    - id: tax-collector-2
      concept: A tax collector who took the seed corn
      appearance: "{They} {gives|give} a receipt for everything, even advice."
      backstory: >-
        {name} met the quota in a bad year by taking a valley's seed corn. On the next round, its doors stood
        open and there was nobody to assess.
      matters_most: Leaving people enough.
      ambition: To find where the valley's people went.
      fear: An unanswered knock.
      bond: A beggar from the valley, who has not recognised {them}.
      secret: The quota had been lowered. The letter was in {their} bag, unopened.
      tie: The party gives things away, and {they} {is|are} studying how.
      question: You found an unopened letter in my bag. Why did you put it back?
      keepsake: a handful of seed corn
    - id: tax-collector-3
      concept: A tax collector who assessed a duke
      appearance: "{Their} cuffs are frayed, inky and perfectly straight."
      backstory: >-
        {name} noticed that the greatest house in the province had paid nothing for sixty years, and sent a
        bill. The office burned down that week.
      matters_most: The same rate for all.
      ambition: To collect, with interest.
      fear: Dying with the account open.
      bond: A junior clerk, who carried the files out through the smoke.
      secret: The duke offered a bribe, and {they} asked for a night to think.
      tie: The party has been promised a tenth of what the duke owes.
      question: The duke's steward has made you an offer. What did you answer?
      keepsake: a final demand

- name: Advocate
  icon: scales
  tags: [talker]
  peoples: [tribunal, scalp]
  best: [persuasion, mind, influence]
  good: [intuition, performance, investigation, deception, will, religion]
  powers: [mediator, official, supportive, globetrotter]
  weapons:
    - {name: Sword cane, weapon: one-handed}
    - {name: Pistol, weapon: pistol}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Horsehair-padded gown, armor: light}
  gear: [paper-and-ink, clothes]
  stories:
    - id: advocate-1
      concept: An advocate who freed a guilty man
      appearance: "{They} {grips|grip} {their} collar before disagreeing, which is often."
      backstory: >-
        {name}'s defence of a strangler is still taught to students. The client shook {their} hand, and was at
        work again within the month.
      matters_most: Those who have nobody to speak for them.
      ambition: To see that client convicted after all.
      fear: Being as good as people say.
      bond: The prosecutor, now {their} only friend.
      secret: The client confessed beforehand, and said where he would go next.
      tie: The party needs a lawyer about twice a week.
      question: I got you off once. Had you done it?
      keepsake: a client's thank-you note
    - id: advocate-2
      tags: [undead]
      concept: An advocate for the dead of Scalp
      appearance: "{They} {leaves|leave} long pauses, being used to slow clients."
      backstory: >-
        In Scalp a corpse may be worked until its debts are paid. {name} proved that one had been paid up for
        thirty years, and was disbarred by lunchtime.
      matters_most: That a debt has an end.
      ambition: To win rest for a whole mill of working corpses.
      fear: Dying in arrears.
      bond: The dead client, who still stands outside the courthouse.
      secret: "{They} pledged {their} own body to pay the costs."
      tie: The party has sworn to burn {their} body before Scalp can claim it.
      question: You promised to see to my corpse. What were you offered for it?
      keepsake: a mortgage on one body
    - id: advocate-3
      concept: An advocate who sued a god
      appearance: "{They} {avoids|avoid} tall trees and open ground in bad weather."
      backstory: >-
        When lightning killed a client's flock, {name} served a writ on EndiEndi's temple, and won by default.
        Nothing has gone right since.
      matters_most: That nobody is above an answer.
      ambition: To get the defendant into court.
      fear: A clear sky going quiet.
      bond: The shepherd, who would like to drop the whole thing.
      secret: The god offered to settle in a dream, and {they} refused.
      tie: The party walks a little apart from {them}, but in the same direction.
      question: You were beside me when lightning just missed me. What did you hear in it?
      keepsake: a singed writ

- name: Strolling player
  icon: drama-masks
  tags: [talker]
  peoples: [pouch, free-lands, lobo]
  best: [performance, deception, dexterity]
  always: [persuasion]
  good: [intuition, sleight-of-hand, athletics, influence, melee]
  powers: [actor, disruptor, controller, globetrotter, mobile]
  weapons:
    - {name: Stage sword with a real edge, weapon: one-handed}
    - {name: Juggling knives, weapon: thrown}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Costume cuirass, armor: light}
  kit: Greasepaint and false hair
  gear: [clothes, magnifying-glass]
  stories:
    - id: strolling-player-1
      concept: A player who stood in for a dead prince
      appearance: "{They} {waits|wait} at doors for someone to open them, then {remembers|remember}."
      backstory: >-
        {name} was hired to impersonate a sick heir from a balcony. The heir died, and the act ran for two years.
      matters_most: Being liked as {themself}.
      ambition: To play the whole story on a public stage.
      fear: The agents who are killing everyone who knew.
      bond: The old queen, who knew, and called {them} her child anyway.
      secret: As the prince {they} signed a law or two, and one was terrible.
      tie: The party has never seen {them} in the part.
      question: A coin in your purse has my profile on it. When did you notice?
      keepsake: a signet ring
    - id: strolling-player-2
      concept: The last of a troupe that played the wrong play
      appearance: "{They} {mouths|mouth} other people's words half a beat ahead."
      backstory: >-
        The company found an old script in a bought trunk. At the end of the first night the others walked off
        through the painted door, and vanished. Behind it was only canvas.
      matters_most: The company.
      ambition: To stage it again, and hold the door.
      fear: Hearing {their} cue.
      bond: The prompter, who has not spoken since.
      secret: "{They} should have gone through the door last, and froze."
      tie: The party is just the right size for the cast.
      question: You have read the script. Which part seemed to be about you?
      keepsake: a prompt book
    - id: strolling-player-3
      concept: A clown who made the wrong man a joke
      appearance: Old greasepaint lingers behind {their} ears.
      backstory: >-
        {name} did the margrave's walk at a harvest fair. Now the whole province does it, and the margrave has
        had the rest of the troupe branded.
      matters_most: That the mighty can be laughed at.
      ambition: To do the walk at the margrave's funeral.
      fear: A silent house.
      bond: The troupe's drummer, who cannot get work with a branded cheek.
      secret: "{They} got away by giving the soldiers the troupe's address."
      tie: The party is a hard audience, and keeps {them} sharp.
      question: I do an impression of you. What did it show you that you didn't know?
      keepsake: a red cloth nose

- name: Relic pedlar
  icon: prayer-beads
  tags: [talker, rogue]
  peoples: [pouch, fertile-lands]
  best: [deception, persuasion, religion]
  always: [persuasion]
  good: [sleight-of-hand, intuition, performance, influence, survival]
  powers: [collector, actor, traveler, globetrotter, sensorist]
  weapons:
    - {name: Pilgrim's staff, weapon: one-handed}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Sling and stones, weapon: thrown}
  armor:
    - {name: Coat sewn with medals, armor: light}
  kit: Tray of bones and labels
  gear: [glass-vial, incense]
  stories:
    - id: relic-pedlar-1
      concept: A seller of false relics, one of which worked
      appearance: "{They} {rattles|rattle} faintly, and {has|have} sold the same saint's thumb nine times."
      backstory: >-
        {name} boiled a pig's knuckle and sold it as a relic to a blind woman, who promptly got her sight back. {They} {has|have} been
        trying to remember which pig ever since.
      matters_most: Giving people something to hold.
      ambition: To do it once more, on purpose.
      fear: That a god has been watching every swindle.
      bond: The woman, who follows a day behind, telling everybody.
      secret: "{They} {has|have} a sister going blind, and the other knuckles do nothing."
      tie: The party knows that the stock is rubbish.
      question: You bought something from me as a joke. What happened that night?
      keepsake: a pig's knuckle
    - id: relic-pedlar-2
      tags: [disease]
      concept: A pedlar who sold charms against the plague
      appearance: "{They} {talks|talk} customers out of buying, and cannot help doing it well."
      backstory: >-
        {name} sold four hundred tin charms against plague. The buyers felt so safe that they held the spring fair, and half of them died.
      matters_most: That nobody is falsely comforted.
      ambition: To buy back every charm.
      fear: The glint of tin at a stranger's throat.
      bond: A gravedigger of that town, who posts {them} the charms he finds.
      secret: "{They} {wears|wear} one of the charms, and half {believes|believe} in it."
      tie: The party tells {them} bad news without wrapping it.
      question: Someone you loved wore one of my charms. When will you bring it up?
      keepsake: a string of tin charms
    - id: relic-pedlar-3
      concept: A pedlar who is putting a saint back together
      appearance: "{They} {lays|lay} a second blanket by the fire, for {their} bag of bones."
      backstory: >-
        {name} sold off a hermit's skeleton piece by piece, across five countries. The skull, which {they}
        kept, has been sighing at night.
      matters_most: Putting things back.
      ambition: To recover the last nineteen bones.
      fear: What he will do when he has legs.
      bond: A high priest's housekeeper, who steals for {them}.
      secret: The hermit was alive when {they} first admired the bones.
      tie: The party is good at getting into locked chapels.
      question: The skull said something while I was asleep. What was it?
      keepsake: a list of buyers

- name: Innkeeper
  icon: tavern-sign
  tags: [talker]
  peoples: [fertile-lands, talking-mountain, free-lands]
  best: [intuition, persuasion, influence]
  always: [persuasion]
  good: [endurance, melee, perception, intimidation, deception]
  powers: [globetrotter, mediator, controller, supportive]
  weapons:
    - {name: Bung mallet, weapon: one-handed}
    - {name: Crossbow from under the bar, weapon: light-crossbow}
    - {name: Bare hands, weapon: bare-hands}
  armor:
    - {name: Leather apron, armor: light}
  kit: Pans and a spice box
  gear: [lamp, balm]
  stories:
    - id: innkeeper-1
      concept: An innkeeper whose road moved
      appearance: >-
        {They} {wipes|wipe} any table {they} {sits|sit} at, and {remembers|remember} what you drink.
      backstory: >-
        {name} kept the best house on the north road. One morning the road ran somewhere else, milestones and
        all, and no neighbour recalled it otherwise.
      matters_most: That a traveller finds a light.
      ambition: To find the road and have a word.
      fear: Forgetting it too.
      bond: One last guest, who is still there, waiting for the coach.
      secret: The night before the road moved, {they} turned a barefoot stranger away.
      tie: The party are guests, and will be looked after whether they like it or not.
      question: You came to my inn by the old road. Why do you remember it, when nobody else does?
      keepsake: a guest book
    - id: innkeeper-2
      concept: An innkeeper who listened at the chimney
      appearance: "{They} {tilts|tilt} {their} head toward the quietest talk in the room."
      backstory: >-
        Every word said in the best bedroom came down the flue to {name}'s kitchen. {They} sold a little of
        it, and six guests were arrested at breakfast.
      matters_most: A guest's safety under the roof.
      ambition: To get the last of the six out alive.
      fear: A whisper that {they} cannot help hearing.
      bond: The potboy, who was blamed for it and ran.
      secret: "{They} heard where the plotters hid their money."
      tie: The party talks freely before {them}, which hurts.
      question: I know something that you have only said in your sleep. What do you think it is?
      keepsake: a room key
    - id: innkeeper-3
      concept: An innkeeper who served both armies
      appearance: "{They} {seats|seat} people by instinct, with enemies far apart."
      backstory: >-
        For three years {name}'s taproom was the one place where both sides drank. The peace was drafted
        there, and the victors burned the inn for harbouring the enemy.
      matters_most: A table where anybody may sit.
      ambition: To hang the old sign over a new door.
      fear: Having to pick a side.
      bond: Two old sergeants, one from each army, who are saving up to rebuild the inn.
      secret: "{They} drugged one envoy's wine to get the treaty signed."
      tie: The party would have split up by now without {them}.
      question: I stopped you killing someone by buying a round. Where is that person now?
      keepsake: a corner of the inn sign

- name: Envoy
  icon: tied-scroll
  tags: [talker]
  peoples: [wedge, volari, onirari, pouch]
  best: [persuasion, influence, intuition]
  good: [mind, deception, performance, will, animal-handling, melee]
  powers: [official, mediator, messenger, globetrotter, telepath]
  weapons:
    - {name: Dress sword, weapon: one-handed}
    - {name: Pistol, weapon: pistol}
    - {name: Hand crossbow, weapon: hand-crossbow}
  armor:
    - {name: Herald's quilted tabard, armor: light}
  gear: [clothes, paper-and-ink]
  stories:
    - id: envoy-1
      concept: An envoy for a country that is gone
      appearance: "{Their} sash of office is brushed daily and has been turned twice."
      backstory: >-
        {name} served a small foreign duchy, which sent {them} to beg an ally for help. {They} waited five
        months in an anteroom. The duchy fell in the fourth.
      matters_most: That the duchy's name is still said.
      ambition: To be received, and deliver the request.
      fear: Forgetting the second verse of the anthem.
      bond: Two hundred exiles, who pay {them} a salary in eggs.
      secret: "{They} {was|were} offered an audience early on, and missed it for a love affair."
      tie: The party has been granted citizenship.
      question: I made you a knight of the lost duchy. What have you done with the honour?
      keepsake: sealed credentials
    - id: envoy-2
      concept: An envoy who mistranslated on purpose
      appearance: "{They} {repeats|repeat} what you said, more politely, before answering."
      backstory: >-
        Two kings traded insults through {name} for a week, and heard only compliments. They signed a peace.
        Now one of them is taking language lessons.
      matters_most: The peace, however it was got.
      ambition: To make the lie true before it is found out.
      fear: A good dictionary.
      bond: The other side's interpreter, who never said a word.
      secret: Each king believes that the other gave up the same town.
      tie: The party says what it means, which is like a holiday.
      question: You speak enough of the language to know what I did. What is your price?
      keepsake: two versions of a treaty
    - id: envoy-3
      concept: An envoy who was sent to be killed
      appearance: "{They} {lets|let} others open {their} letters and taste {their} wine."
      backstory: >-
        {name}'s master wanted a war, and chose someone whose murder would excuse one. The enemy read the
        letter, felt sorry for {them} and lent {them} a horse.
      matters_most: Staying alive, as a public duty.
      ambition: To walk into the council and report.
      fear: Any accident that could be blamed on a foreigner.
      bond: The enemy commander, who worries about {them}.
      secret: "{They} drafted the plan to get an envoy killed, not knowing who would be sent."
      tie: The party is of no nation worth invading.
      question: Someone has asked you which road I will take. What did you say?
      keepsake: the fatal letter

- name: Matchmaker
  icon: linked-rings
  tags: [talker]
  peoples: [fertile-lands, pouch, lobo]
  best: [intuition, persuasion, influence]
  always: [persuasion]
  good: [deception, investigation, mind, performance, herbalism]
  powers: [mediator, globetrotter, messenger, oracle, supportive]
  weapons:
    - {name: Long hatpin, weapon: one-handed}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Throwing pins, weapon: thrown}
  armor:
    - {name: Whalebone and quilting, armor: light}
  gear: [clothes, paper-and-ink]
  stories:
    - id: matchmaker-1
      concept: A matchmaker who supplied a widower three times
      appearance: "{They} {looks|look} people over as if measuring them for each other."
      backstory: >-
        The gentleman was rich, kind and had buried three wives, all found for him by {name}. When he wrote
        for a fourth, {they} at last went to look at the graves.
      matters_most: That every match is visited afterwards.
      ambition: To prove the gentleman a murderer before another matchmaker obliges him.
      fear: A wedding invitation.
      bond: The third wife's sister, who has volunteered as bait.
      secret: "{They} suspected him after the second death, and he doubled the fee."
      tie: The party can dig, and keep quiet about it.
      question: I once found a match for you. Why did you run?
      keepsake: three betrothal ribbons
    - id: matchmaker-2
      concept: A matchmaker who married off the love of a lifetime
      appearance: "{They} {cries|cry} at weddings and {bites|bite} the coin afterwards."
      backstory: >-
        {name} was asked to find the best possible spouse for the one person {they} wanted. Professional pride
        won. The couple are very happy.
      matters_most: Good work, whatever it costs.
      ambition: To want something else.
      fear: News of a death, and being glad.
      bond: The couple, who have named a boat after {them}.
      secret: "{They} {has|have} a letter that would end the marriage, and it is true."
      tie: The party is travelling in the opposite direction.
      question: You found me holding a letter over the fire. Why did you stop me?
      keepsake: an unsent letter
    - id: matchmaker-3
      concept: A matchmaker who ended a feud with a wedding
      appearance: "{They} {knows|know} everyone's cousin, and {says|say} so."
      backstory: >-
        It took {name} six years to get two warring clans to one wedding, unarmed. Somebody had hidden knives
        in the bread, and the feast became a slaughter.
      matters_most: The bride and groom, who really were in love.
      ambition: To learn which side baked the loaves.
      fear: A feast going quiet.
      bond: The couple, living under false names above a dye shop.
      secret: "{They} let the bread in unsearched, to save the schedule."
      tie: The party helped get the couple out through the kitchen.
      question: You were a guest that day. Which side of the hall did you sit on?
      keepsake: a seating plan

- name: Hired mourner
  icon: tear-tracks
  tags: [talker]
  peoples: [scalp, dream, jaruga]
  best: [performance, intuition, religion]
  always: [persuasion]
  good: [deception, influence, will, perception, endurance]
  powers: [actor, sensorist, supportive, mediator]
  weapons:
    - {name: Ebony staff, weapon: one-handed}
    - {name: Bare hands, weapon: bare-hands}
    - {name: Sling and stones, weapon: thrown}
  armor:
    - {name: Layers of black felt, armor: light}
  kit: Veils, ash and an onion
  gear: [clothes, incense]
  stories:
    - id: hired-mourner-1
      concept: A mourner who could not weep at home
      appearance: "{They} can cry from either eye on request."
      backstory: >-
        {name} wailed at nine hundred funerals and was thought the best in the province. At {their} own
        husband's no tears came, and the town decided that {they} had wished him dead.
      matters_most: That grief is not judged by its noise.
      ambition: To feel it, once.
      fear: That the town was right.
      bond: His mother, the only one who understood.
      secret: "{They} saw him fall, and finished {their} supper before going for help."
      tie: The party has seen {them} laugh, and did not report it.
      question: You caught me at night, trying to cry for him. What did you say?
      keepsake: a wedding ring on black thread
    - id: hired-mourner-2
      concept: A mourner who is booked in advance
      appearance: "{They} {speaks|speak} of the living in the past tense, by accident."
      backstory: >-
        Unsigned orders to mourn began to reach {name}, prepaid, with a name and a date. The people named were
        always in good health, and died on the date.
      matters_most: Getting there a day early.
      ambition: To make one of the orders wrong.
      fear: The next envelope.
      bond: A wheelwright whose date is this winter.
      secret: "{They} {has|have} been spending the money."
      tie: The latest order gave no name, only the party's usual inn.
      question: You have seen the handwriting on my orders before. Where?
      keepsake: a black-edged card
    - id: hired-mourner-3
      concept: A mourner for those whom nobody claims
      appearance: "{Their} voice is a ruin, and people lean in to hear it."
      backstory: >-
        {name} took to following the paupers' cart for nothing, on slow days. That is how {they} noticed that
        it left the city full and reached the pit half empty.
      matters_most: That everyone is missed by somebody.
      ambition: To find the missing ones and sing them down.
      fear: An empty funeral of {their} own.
      bond: The carter, who is too frightened to say more.
      secret: "{They} told a patron about the missing bodies, and the carter's mate vanished."
      tie: The party has promised to come to {their} funeral, and to howl.
      question: I have already composed your lament. Which line did you ask me to change?
      keepsake: a tally of the unclaimed

- name: Moneylender
  icon: coins
  tags: [talker]
  peoples: [pouch, well]
  best: [influence, mind, intimidation]
  always: [persuasion]
  good: [intuition, deception, investigation, perception, aim]
  powers: [menacing, collector, globetrotter, messenger]
  weapons:
    - {name: Pistol, weapon: pistol}
    - {name: Hand crossbow, weapon: hand-crossbow}
    - {name: Weighted cane, weapon: one-handed}
  armor:
    - {name: Fur-lined coat, armor: light}
  kit: Coin scales and a touchstone
  gear: [paper-and-ink, magnifying-glass]
  stories:
    - id: moneylender-1
      concept: A moneylender who was left holding a soul
      appearance: "{They} {weighs|weigh} things in one hand while talking: spoons, apples, your hat."
      backstory: >-
        A gambler pledged his soul for ten crowns, and {name} wrote the ticket as a joke. He defaulted.
        The soul turned up in the strongbox, and he no longer blinks.
      matters_most: That a pledge can always be redeemed.
      ambition: To give it back.
      fear: Whoever else collects such things.
      bond: The gambler, who is doing very well at court and does not want his soul.
      secret: "{They} {has|have} had an offer for the soul, and not yet said no."
      tie: The party does not mind the sound from {their} pack.
      question: You opened the box that holds the soul. What did it ask you?
      keepsake: a small warm box
    - id: moneylender-2
      concept: A moneylender who burned the books
      appearance: "{They} {works|work} out the interest on every favour, then {waves|wave} it away."
      backstory: >-
        Told by a doctor that {they} had a month to live, {name} forgave every debt in town and gave away the
        house. The doctor, who owed {them} a great deal, was lying.
      matters_most: How that month felt.
      ambition: To deserve the statue that the town put up.
      fear: Wanting it all back.
      bond: The doctor, whom {they} cannot decide whether to thank.
      secret: "{They} {remembers|remember} every figure, and {has|have} begun a new book."
      tie: The party is a terrible investment, and {they} cannot stop lending to it.
      question: You owed me money once. What did you do on the day I forgave the debt?
      keepsake: a charred ledger clasp
    - id: moneylender-3
      concept: A banker to the losing side
      appearance: "{Their} rings are gone, and {they} still {turns|turn} them."
      backstory: >-
        {name} lent the savings of a whole street to a prince with an excellent claim. The prince is now a
        head on a gate.
      matters_most: The depositors, every one by name.
      ambition: To find the war chest, which never reached the war.
      fear: Being forgiven by people who cannot afford it.
      bond: A retired nurse, who put in everything and still says good morning.
      secret: "{They} lent the prince none of {their} own money."
      tie: The party goes into ruins, where chests tend to be.
      question: Your family banked with me. How much did you lose?
      keepsake: a prince's note of hand
