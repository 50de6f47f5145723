- name: Beat constable
  icon: police-officer-head
  gender: male
  rating: 1
  skills: [Notice, Fight, Contacts, Physique, Will]
  traits:
    - name: Knows Every Door
      kind: bonus
      skill: Notice
      text: +2 to Notice on {their} own beat.
    - name: Whistle
      text: Once per scene, brings two more officers at a run.
  stories:
    - appearance: The helmet rests on {their} ears. {They} {licks|lick} the pencil before every word.
      wants: a transfer to the detective branch.
      secret: "{They} {was|were} asleep in a cab shelter at the time that matters."
      quote: How many Ps in apparition, sir?
    - appearance: Twenty years of pavement have flattened {their} feet. {They} {tries|try} each door handle in passing.
      wants: a quiet last week before retiring.
      secret: "{They} {has|have} an understanding with the thing in the churchyard."
      quote: We don't go down there after two. It doesn't come up here before.
      tags: [undead]

- name: Yard inspector
  noun: Yard inspector
  icon: sherlock-holmes
  gender: male
  rating: 1
  tier: living-character
  skills: [Investigate, Provoke, Will, Contacts, Shoot]
  traits:
    - name: One More Question
      kind: bonus
      skill: Investigate
      text: +2 to Investigate when going over a story twice.
    - name: Warrant Card
      text: Once per scene, clears a room or opens a door.
  stories:
    - appearance: Rain drips from {their} bowler indoors. {They} {eats|eat} a cold pie out of a charge sheet.
      wants: an explanation that can be typed.
      secret: A locked drawer holds nine cases that {they} {knows|know} were not human.
      quote: I can't arrest a draught. Find me someone with a collar.
    - appearance: "{They} {is|are} young for the rank, and {measures|measure} everything with a steel tape."
      wants: the credit, whoever does the work.
      secret: "{Their} father is doing fourteen years under another name."
      quote: Amateurs may stand behind the rope.

- name: Police surgeon
  icon: stethoscope
  skills: [Lore, Investigate, Will, Notice, Rapport]
  traits:
    - name: Time of Death
      kind: bonus
      skill: Lore
      text: +2 to Lore when examining a body.
    - name: Field Dressing
      text: Once per scene, clears someone's mild wounds.
  stories:
    - appearance: Carbolic goes before {them} like a herald. {They} {addresses|address} the dead by name.
      wants: permission to open a body that the family wants buried.
      secret: "{They} once signed \"heart failure\" for fifty pounds."
      quote: Dead since Tuesday. Which makes last night's dinner a puzzle.
      tags: [undead]
    - appearance: "{They} {has|have} come from a ball, and {keeps|keep} losing a cuff in the work."
      wants: six hours' sleep.
      secret: "{They} dozed off during the last post-mortem, and guessed."
      quote: I can tell you how. Why is your department.

- name: Coroner's clerk
  icon: quill-ink
  skills: [Lore, Notice, Contacts, Deceive, Will]
  traits:
    - name: Filed Somewhere
      kind: bonus
      skill: Lore
      text: +2 to Lore about any death since 1837.
    - name: Adjourned
      text: Once per session, delays an inquest by a week.
  stories:
    - appearance: Red tape holds {their} spectacles together. {They} {blots|blot} the air after speaking.
      wants: the inquest closed by Friday.
      secret: The same man has been through {their} register three times.
      quote: Misadventure is a lovely verdict. It fits everyone.
    - appearance: A black band is sewn to {their} sleeve, to save time.
      wants: someone to read {their} chart of the drownings.
      secret: "{They} {sells|sell} addresses of the bereaved to a medium."
      quote: Are you next of kin, or merely curious?
      tags: [drowning]

- name: Mortuary attendant
  icon: coffin
  skills: [Notice, Will, Physique, Lore, Contacts]
  traits:
    - name: Effects of the Deceased
      kind: bonus
      skill: Notice
      text: +2 to Notice when going through pockets.
    - name: Unshockable
      text: Once per scene, ignores a horror entirely.
  stories:
    - appearance: "{They} {wears|wear} two cardigans and {knocks|knock} before opening any drawer."
      wants: a name for the one in number four.
      secret: "{They} {lets|let} students in at night, at a shilling a head."
      quote: Keep your voices down. It's only manners.
    - appearance: "{Their} lunch is keeping cool on a slab. {They} {offers|offer} half to everyone."
      wants: a bolt fitted on the outside of the cold room.
      secret: The count was one short this morning, so {they} altered the book.
      quote: They do settle. They don't as a rule put their boots on.
      tags: [undead]

- name: Ministry archivist
  noun: Ministry archivist
  icon: archive-research
  skills: [Lore, Deceive, Will, Investigate, Contacts]
  traits:
    - name: Cross-Reference
      kind: bonus
      skill: Lore
      text: +2 to Lore with an hour among the files.
    - name: Misfiled
      text: Once per session, a secret paper is left where you will find it.
  stories:
    - appearance: Dust has made {them} one colour all over. {They} {answers|answer} by nodding at things.
      wants: a file returned that the Society borrowed in 1874.
      secret: "{They} found {their} own file, and it is marked Closed."
      quote: There is no such department. Second door on the left.
    - appearance: "{They} {wears|wear} cotton gloves and {reads|read} only through smoked glass."
      wants: a scandal big enough to unseat the Permanent Secretary.
      secret: "{They} {has|have} learned a forbidden page by heart, and it wants to be recited."
      quote: I can neither confirm it nor sleep.

- name: Barrister
  icon: gavel
  skills: [Provoke, Lore, Rapport, Resources, Deceive]
  traits:
    - name: I Put It to You
      kind: bonus
      skill: Provoke
      text: +2 to Provoke against a prepared story.
    - name: Habeas Corpus
      text: Once per session, has a prisoner out by teatime.
  stories:
    - appearance: "{They} {grips|grip} both lapels and {addresses|address} the far wall."
      wants: one witness who will stay sober until Monday.
      secret: "{Their} client has confessed to {them}, and someone else is in the dock."
      quote: Do not tell me what happened. Tell me what can be proved.
    - appearance: "{Their} wig travels in a biscuit tin. {They} {objects|object} to remarks at dinner."
      wants: a first win, after nineteen cases.
      secret: "{They} never passed the examinations."
      quote: With the greatest respect, which is to say none.

- name: Family solicitor
  icon: scroll-quill
  skills: [Lore, Will, Resources, Deceive, Notice]
  traits:
    - name: The Small Print
      kind: bonus
      skill: Lore
      text: +2 to Lore about wills, deeds and entails.
    - name: Privileged
      kind: permission
      text: Cannot be made to talk by any officer of the law.
  stories:
    - appearance: "{They} {is|are} as dry as a deed box, and {steeples|steeple} {their} fingers before bad news."
      wants: a missing heir found by quarter day.
      secret: The trust fund went into a Bolivian railway.
      quote: My late client was most specific. He still is.
      tags: [undead]
    - appearance: An ear trumpet is lowered whenever {they} {dislikes|dislike} a question.
      wants: to retire without opening a certain envelope.
      secret: There was a later will, and {they} witnessed it.
      quote: We have acted for the family since the first unpleasantness.

- name: Bank clerk
  peoples: [english, scottish, welsh]
  icon: bank
  skills: [Notice, Resources, Investigate, Deceive, Will]
  traits:
    - name: To the Farthing
      kind: bonus
      skill: Notice
      text: +2 to Notice for a false figure or signature.
    - name: Numbered Notes
      kind: permission
      text: Can trace any banknote to the hand that drew it.
  stories:
    - appearance: "{Their} collar is paper, and inked where it has cracked. {They} {counts|count} everything twice."
      wants: to find a missing fourpence.
      secret: The fourpence leads to a fraud by the chairman.
      quote: I could not possibly tell you that the account is empty.
    - appearance: A rubber thimble never leaves {their} thumb. {They} {gazes|gaze} at shipping posters.
      wants: an adventure, of a moderate kind.
      secret: A packed bag has been under the desk for six years.
      quote: Is it dangerous? Might I come?

- name: Telegraph operator
  icon: wire-coil
  skills: [Crafts, Notice, Contacts, Lore, Deceive]
  traits:
    - name: Knows the Hand
      kind: bonus
      skill: Crafts
      text: +2 to Crafts when tracing or faking a wire.
    - name: Carbon Copy
      text: Once per session, recalls any telegram word for word.
  stories:
    - appearance: "{Their} finger taps out whatever {they} {is|are} really thinking."
      wants: to meet the night operator at Aden, after four years of talk.
      secret: "{They} {bets|bet} on races whose results {they} {has|have} already seen."
      quote: Twelve words for sixpence. Screams count as one.
    - appearance: The earpiece has pressed {their} hair flat on one side. {They} {leaves|leave} out small words.
      wants: to know who is sending on a line that was cut in 1888.
      secret: "{They} {has|have} been answering."
      quote: Message came midnight. No sender. Asked for you.

- name: Reporter
  icon: notebook
  skills: [Contacts, Investigate, Deceive, Rapport, Athletics]
  traits:
    - name: A Source Close To
      kind: bonus
      skill: Contacts
      text: +2 to Contacts when chasing a scandal.
    - name: Stop Press
      text: Once per session, gets a paragraph into tonight's paper.
  stories:
    - appearance: Pencils bristle from {their} hat. {They} {repeats|repeat} your words back, improved.
      wants: proof that the Society exists.
      secret: "{They} wrote the killer's famous letters {themself}."
      quote: May I say that you are baffled? I'm going to.
    - appearance: "{They} {is|are} still half dressed as a kitchen hand from the last story."
      wants: off the fashion page for good.
      secret: "{Their} proprietor is the villain of the piece that {they} {is|are} writing."
      quote: I'll trade. One of mine for one of yours, and no adjectives.

- name: Member of Parliament
  peoples: [english, scottish, welsh]
  noun: Member of Parliament
  icon: podium
  gender: male
  skills: [Rapport, Resources, Deceive, Contacts, Provoke]
  traits:
    - name: Nothing to Add
      kind: bonus
      skill: Rapport
      text: +2 to Rapport when dodging a question.
    - name: A Word in an Ear
      text: Once per session, starts or stops an official inquiry.
  stories:
    - appearance: "{They} {shakes|shake} hands while looking for someone better."
      wants: three more votes for the Automata Bill.
      secret: "{They} {has|have} not visited {their} constituency and could not find it."
      quote: I am glad you asked that, and I shall go on being glad.
    - appearance: A miner's blue scars show above the frock coat. {They} {thumps|thump} any flat surface.
      wants: the Ministry's budget read out in the House.
      secret: A magnate paid for {their} election, and has the receipt.
      quote: Four thousand a year on candles! What for?

- name: Embassy attaché
  peoples: [french, german, italian, russian, nordic]
  icon: wax-seal
  skills: [Rapport, Deceive, Contacts, Notice, Shoot]
  traits:
    - name: Protocol
      kind: bonus
      skill: Rapport
      text: +2 to Rapport with anyone in uniform.
    - name: The Diplomatic Bag
      kind: permission
      text: Can get any small object out of England.
  stories:
    - appearance: Orders from five small countries clink as {they} {bows|bow}.
      wants: a mislaid treaty back before the ambassador wakes.
      secret: "{They} lost it at cards."
      quote: Officially, I am astonished.
    - appearance: "{They} {has|have} a heavy cold and {collects|collect} English idioms in a little book."
      wants: asylum, without having to ask for it.
      secret: "{Their} government fell on Sunday, and {they} {is|are} hiding the telegram."
      quote: We are, I think, in the soup together?

- name: Prison warder
  icon: prisoner
  rating: 1
  skills: [Will, Fight, Notice, Provoke, Contacts]
  traits:
    - name: Heard It All
      kind: bonus
      skill: Will
      text: +2 to Will against pleading and lies.
    - name: Five Minutes
      kind: permission
      text: Can arrange a visit that is in no book.
  stories:
    - appearance: "{They} {counts|count} the people in any room, and again on leaving it."
      wants: a reprieve for a prisoner who {they} {is|are} sure is innocent.
      secret: "{They} {carries|carry} letters out in {their} boot."
      quote: They all say they didn't. This one doesn't say anything.
    - appearance: Felt overshoes make {them} arrive without warning.
      wants: never to do nights on the old wing again.
      secret: The prisoner in 19 has not eaten since 1880, and {they} {takes|take} the rations home.
      quote: Stay on the matting and don't tell him your name.

- name: Railway porter
  icon: steam-locomotive
  skills: [Notice, Physique, Contacts, Crafts, Athletics]
  traits:
    - name: Knows Luggage
      kind: bonus
      skill: Notice
      text: +2 to Notice for what a trunk really holds.
    - name: Bradshaw by Heart
      text: Once per session, finds a connection that gets there first.
  stories:
    - appearance: "{Their} palm drifts upwards at the end of every sentence."
      wants: someone to claim the trunk in Left Luggage before summer.
      secret: "{They} {swaps|swap} the labels of people who do not tip."
      quote: Eleven stone, that trunk, and it shifted when I sneezed.
    - appearance: "{They} {sets|set} {their} watch by the station clock, then {tuts|tut} at the clock."
      wants: to know where the 3.07 goes, since it is on no timetable.
      secret: "{They} once put a passenger on it."
      quote: Stand well back for this one. Further than that.

- name: Customs officer
  icon: stamper
  skills: [Investigate, Notice, Will, Contacts, Shoot]
  traits:
    - name: False Bottom
      kind: bonus
      skill: Investigate
      text: +2 to Investigate when searching cargo.
    - name: Held in Bond
      text: Once per session, impounds anything for three days.
  stories:
    - appearance: Chalk dust covers {their} blue serge. {They} {raps|rap} on things to hear if they are hollow.
      wants: the right tariff for a crate that is alive on some days.
      secret: "{Their} parlour is furnished wholly with seizures."
      quote: Is it an antiquity or a passenger? It can't be both.
    - appearance: "{They} {sniffs|sniff} each document before reading it."
      wants: to catch one smuggler who has mocked {them} for years.
      secret: That smuggler is married to {their} sister.
      quote: Anything to declare? Take your time. I have.
