- name: Clockmaker
  icon: pocket-watch
  skills: [Crafts, Notice, Lore, Investigate, Resources]
  traits:
    - name: Maker's Mark
      kind: bonus
      skill: Crafts
      text: +2 to Crafts when identifying a mechanism.
    - name: Stopped At
      kind: permission
      text: Can tell if a watch was broken at the time it shows.
  stories:
    - appearance: Tiny screws glint in {their} eyebrows. {They} {falls|fall} silent just before each hour strikes.
      wants: a look inside a certain automaton.
      secret: "{They} built six timers for a customer, and asked no questions."
      quote: This has been running backwards, and not by accident.
    - appearance: "{They} {holds|hold} everything to one ear, including letters."
      wants: an apprentice who can sit still.
      secret: "{Their} heart is {their} own work, and is due for cleaning."
      quote: Hush. Somebody in this room is ticking.

- name: Dispensing chemist
  icon: medicines
  skills: [Lore, Investigate, Notice, Crafts, Contacts]
  traits:
    - name: Marsh Test
      kind: bonus
      skill: Lore
      text: +2 to Lore when identifying a poison.
    - name: The Poison Book
      kind: permission
      text: Knows who has signed for what in the district.
  stories:
    - appearance: Cough mixture has scented {them} for life. {They} {wraps|wrap} and {seals|seal} anything left lying about.
      wants: a wrongly labelled bottle back before it is opened.
      secret: "{They} {is|are} colour-blind."
      quote: For wasps, she said. In February.
    - appearance: "{They} {tastes|taste} a little of everything and {has|have} a slight tremor."
      wants: testimonials for {their} Electric Tonic.
      secret: The tonic works, and {they} cannot find out why.
      quote: It's all poison. I only sell the amounts.

- name: Museum curator
  icon: ionic-column
  skills: [Lore, Investigate, Contacts, Will, Resources]
  traits:
    - name: Provenance
      kind: bonus
      skill: Lore
      text: +2 to Lore about anything dug up.
    - name: The Reserve Collection
      text: Once per session, lends a relic that is not in the catalogue.
  stories:
    - appearance: A label has stuck to {their} elbow. {They} {dates|date} the furniture in any room.
      wants: an exhibit to stay in the same case two nights running.
      secret: "{Their} great discovery was made in Birmingham."
      quote: Please don't read that aloud. We lost an attendant.
    - appearance: "{They} {has|have} a desert squint and {blows|blow} the dust off things that have none."
      wants: to send a statue home, against the trustees' wishes.
      secret: The one on show is already a plaster cast.
      quote: The label says that it was a gift. The giver was asleep.

- name: Antiquarian bookseller
  icon: book-pile
  skills: [Lore, Contacts, Resources, Notice, Deceive]
  traits:
    - name: Slightly Foxed
      kind: bonus
      skill: Lore
      text: +2 to Lore about rare or forbidden books.
    - name: Wants List
      kind: permission
      text: Knows who else has been asking for a title.
  stories:
    - appearance: "{They} {lives|live} at the top of a ladder, and {looks|look} pained when anyone tries to buy."
      wants: the third volume of a work that was burned in 1666.
      secret: "{They} sold the Order a grimoire with a page missing."
      quote: That one is not for sale. Nor is that. What else can I do for you?
    - appearance: Mittens and a cat keep {them} warm. {They} {smells|smell} each book's spine.
      wants: to be rid of a diary that keeps coming back.
      secret: It has started to mention {them}.
      quote: One previous owner, in a manner of speaking.

- name: Photographer
  icon: photo-camera
  skills: [Notice, Crafts, Investigate, Rapport, Deceive]
  traits:
    - name: In the Background
      kind: bonus
      skill: Notice
      text: +2 to Notice when studying a picture.
    - name: Kept the Plate
      text: Once per session, happens to have photographed the place.
  stories:
    - appearance: Silver nitrate has blackened {their} fingers. {They} {counts|count} to five after saying "still".
      wants: to know why one sitter never comes out.
      secret: "{Their} spirit photographs were fakes until last month."
      quote: The camera can't lie. I have to do that afterwards.
    - appearance: A lens peeps from {their} waistcoat. {They} {coughs|cough} to cover the shutter.
      wants: a picture that a newspaper would dare to print.
      secret: Divorce lawyers are {their} whole income.
      quote: Just go on as if I were a hatstand.

- name: Airship steward
  icon: zeppelin
  skills: [Rapport, Notice, Athletics, Contacts, Crafts]
  traits:
    - name: Air Legs
      kind: bonus
      skill: Rapport
      text: +2 to Rapport with the nervous or the sick.
    - name: Passenger List
      kind: permission
      text: Knows who slept in which cabin, whatever the list says.
  stories:
    - appearance: "{They} {wears|wear} felt slippers and {confiscates|confiscate} matches with a smile."
      wants: to account for a passenger who boarded at Paris and never landed.
      secret: "{They} {smuggles|smuggle} lace in the lifebelts."
      quote: The bump is quite usual. The screaming is first class.
    - appearance: A tray stays level on {their} hand whatever the rest of {them} does.
      wants: a pilot's ticket.
      secret: "{They} landed the ship last week, with the captain drunk."
      quote: We shall be down shortly, one way or another.

- name: Automaton mechanic
  icon: monkey-wrench
  skills: [Crafts, Physique, Notice, Lore, Contacts]
  traits:
    - name: Reads the Cards
      kind: bonus
      skill: Crafts
      text: +2 to Crafts on any automaton.
    - name: Percussive Cure
      text: Once per scene, stops or starts a machine with one blow.
  stories:
    - appearance: Graphite has got into every crease of {them}. {They} {says|say} sorry to machines before opening them.
      wants: an old model spared from the scrap heap.
      secret: It asked {them} to.
      quote: They only do what's punched. So who punched this?
    - appearance: "{They} {is|are} short of two fingers and {gestures|gesture} with a spanner instead."
      wants: guards fitted to the looms.
      secret: "{They} {has|have} been causing the breakdowns, to give the hands a rest."
      quote: That's not wear. That's a file, and a left-handed one.

- name: Union organiser
  icon: megaphone
  skills: [Rapport, Contacts, Will, Provoke, Fight]
  traits:
    - name: Brothers and Sisters
      kind: bonus
      skill: Rapport
      text: +2 to Rapport with working people.
    - name: All Out
      text: Once per session, stops a factory or a dock.
  stories:
    - appearance: "{Their} voice is worn to a rasp. {They} {looks|look} for something to stand on before speaking."
      wants: the firm's accident book, for one night.
      secret: The strike fund is eighteen pounds short, spent on a funeral.
      quote: Ask who was on the night shift. Then ask where they are.
    - appearance: "{They} {takes|take} minutes of every conversation and {reads|read} them back."
      wants: the name of the spy on the committee.
      secret: It is {their} oldest friend, and {they} half {knows|know} it.
      quote: Is that a question or a motion?

- name: Astronomer
  icon: telescope
  skills: [Lore, Notice, Crafts, Investigate, Will]
  traits:
    - name: Up All Night
      kind: bonus
      skill: Lore
      text: +2 to Lore about skies, tides and dates.
    - name: The Right Night
      kind: permission
      text: Can work out when a ritual has to be held.
  stories:
    - appearance: Daylight makes {them} wince. {Their} neck is set at an upward angle.
      wants: a second observer for a star that ought not to be there.
      secret: In fog {they} {turns|turn} the telescope on the neighbours.
      quote: It is nothing to worry about until the ninth.
    - appearance: "{They} {does|do} sums on the nearest surface, which may be your sleeve."
      wants: "{their} own name on {their} own comet."
      secret: "{They} {casts|cast} horoscopes for a minister, to pay for lenses."
      quote: I have checked it four times. I was hoping to be stupid.

- name: Alienist
  icon: brain
  tags: [madness]
  skills: [Notice, Lore, Rapport, Will, Provoke]
  traits:
    - name: Case History
      kind: bonus
      skill: Notice
      text: +2 to Notice for a lie that the teller believes.
    - name: Two Signatures
      text: Once per session, has someone committed or released.
  stories:
    - appearance: "{They} {lets|let} silences run, and {writes|write} something down when you break them."
      wants: to know why five patients have drawn the same door.
      secret: "{They} drew it too, this morning."
      quote: Interesting. And do the others see this Society?
    - appearance: A china phrenology head travels under {their} arm. {They} {compares|compare} it with yours.
      wants: a sane heiress let out of a colleague's asylum.
      secret: "{They} signed the certificate without seeing her."
      quote: Sanity is largely a question of who is paying.

- name: Locksmith
  icon: skeleton-key
  skills: [Crafts, Burglary, Investigate, Notice, Contacts]
  traits:
    - name: Scratches on the Wards
      kind: bonus
      skill: Crafts
      text: +2 to Crafts when examining a lock.
    - name: Wax Impression
      kind: permission
      text: Can cut a key from one good look at it.
  stories:
    - appearance: "{They} {peers|peer} at people with one eye, as if through a keyhole."
      wants: to learn who opened {their} unpickable lock.
      secret: "{They} {keeps|keep} a copy of every key that {they} {cuts|cut}."
      quote: This was locked from the inside. Inside the lock, I mean.
    - appearance: Brass filings sparkle on {their} boots. {They} {tests|test} a shut door three times.
      wants: to forget a cage that {they} {was|were} hired to build.
      secret: "{They} left a flaw in it, out of pity."
      quote: Seven levers, and all to keep something in.

- name: Ship's cook
  icon: cleaver
  rating: 1
  skills: [Contacts, Fight, Notice, Physique, Lore]
  traits:
    - name: Every Port
      kind: bonus
      skill: Contacts
      text: +2 to Contacts among seamen of any nation.
    - name: Galley Talk
      kind: permission
      text: Knows what any ship really carried.
  stories:
    - appearance: "{They} {braces|brace} against a swell that is not there, and {swears|swear} softly in six languages."
      wants: wages from an owner who says the ship never sailed.
      secret: "{They} {is|are} the only one who came back."
      quote: Twenty at breakfast. Nineteen at dinner. I kept count by the plates.
    - appearance: A gold earring is {their} whole savings. {They} {smells|smell} the wind before answering.
      wants: to open an eating house in Limehouse.
      secret: "{They} brought an egg ashore, and it is getting warm."
      quote: I know what shark tastes like. That was no shark.

- name: Sexton
  icon: graveyard
  skills: [Physique, Notice, Lore, Will, Stealth]
  traits:
    - name: Knows Who Lies Where
      kind: bonus
      skill: Notice
      text: +2 to Notice for disturbed ground.
    - name: Keys of the Vault
      kind: permission
      text: Can open any tomb in the parish.
  stories:
    - appearance: "{They} {leans|lean} on a spade even when there is none, and {speaks|speak} of the dead as tenants."
      wants: the tenant of plot 60 to stay put.
      secret: The ground is full, and {they} {has|have} been subletting.
      quote: Dug from underneath, that was. Very neat work.
      tags: [undead]
    - appearance: Yew needles stick in {their} muffler. {They} {eats|eat} enormous, beautiful radishes.
      wants: first prize at the parish show.
      secret: For a crown {they} {forgets|forget} to lock the north gate.
      quote: They're no trouble. It's the visitors.

- name: Zoo keeper
  icon: elephant
  skills: [Notice, Physique, Lore, Athletics, Will]
  traits:
    - name: Easy Now
      kind: permission
      text: Can calm any natural beast, given a minute.
    - name: Spoor
      kind: bonus
      skill: Notice
      text: +2 to Notice for tracks, hair and tooth marks.
  stories:
    - appearance: Something has chewed {their} cap. {They} {makes|make} no sudden movements.
      wants: an animal found before the Fellows count them.
      secret: "{They} {takes|take} it for walks at night, and let go of the lead."
      quote: He's only playing. Lie down and he'll lose interest.
    - appearance: "{They} {smells|smell} of herring and {clucks|cluck} at nervous people."
      wants: to know what has been frightening the lions.
      secret: The new arrival in the reptile house talks to {them}.
      quote: Nothing we've got makes a print like that. I'd have remembered.

- name: Bath attendant
  icon: bathtub
  skills: [Contacts, Physique, Notice, Rapport, Deceive]
  traits:
    - name: No Secrets in a Towel
      kind: bonus
      skill: Contacts
      text: +2 to Contacts about the great and good.
    - name: Knows the Scar
      kind: permission
      text: Can identify any regular without seeing the face.
  stories:
    - appearance: Years of steam have left {them} wrinkled and hairless. {They} {kneads|knead} the air while talking.
      wants: to know what the tattoo on five judges means.
      secret: "{They} {buys|buy} shares on what {they} {overhears|overhear}."
      quote: All knots, you are, sir. And that one is a bullet.
    - appearance: "{They} {pads|pad} about in clogs, and {whispers|whisper} from habit."
      wants: a forgotten bag collected from locker nine.
      secret: "{They} looked inside, and {has|have} spent some."
      quote: He went into the hot room at three. I've only found the towel.

- name: Auctioneer
  icon: banging-gavel
  skills: [Rapport, Resources, Notice, Lore, Deceive]
  traits:
    - name: Going, Going
      kind: bonus
      skill: Rapport
      text: +2 to Rapport when hurrying a decision.
    - name: A Private Collector
      kind: permission
      text: Knows who is behind any anonymous bid.
  stories:
    - appearance: "{They} {takes|take} every nod and sneeze as an offer."
      wants: to sell Lot 40 to someone who will live to pay.
      secret: It has been through {their} rooms five times this year.
      quote: The property of a gentleman. Lately the property; lately a gentleman.
    - appearance: An ivory hammer hangs on {their} watch chain. {They} {ends|end} conversations with it.
      wants: the sale of a ruined duke's library.
      secret: A cousin in the back row buys the best lots for {them}.
      quote: Do I hear a question? At the back? No?

- name: Seamstress
  gender: female
  icon: sewing-needle
  skills: [Crafts, Investigate, Notice, Contacts, Deceive]
  traits:
    - name: Cut and Cloth
      kind: bonus
      skill: Investigate
      text: +2 to Investigate from a thread or a button.
    - name: Overnight
      kind: permission
      text: Can copy any uniform or gown by morning.
  stories:
    - appearance: "{They} {holds|hold} the work an inch from {their} eyes, and {bites|bite} off thread and sentences alike."
      wants: payment for thirteen grey robes.
      secret: "{They} sewed each owner's name inside the hem."
      quote: That's Savile Row, turned twice. He's come down in the world.
    - appearance: A tape hangs round {their} neck. {They} {guesses|guess} measurements aloud.
      wants: to know why a customer is a different height at each fitting.
      secret: "{They} {stitches|stitch} charms into linings, and one has gone wrong."
      quote: Arms up. Both of them. Any others?

- name: Police informer
  icon: human-ear
  skills: [Contacts, Stealth, Deceive, Notice, Athletics]
  traits:
    - name: A Little Bird
      kind: bonus
      skill: Contacts
      text: +2 to Contacts about any planned crime.
    - name: Never Here
      text: Once per scene, is gone when anyone looks round.
  stories:
    - appearance: "{They} {talks|talk} facing the other way, from behind a racing paper."
      wants: a ticket out of London tonight.
      secret: "{They} sold the same news to two gangs, who have now compared notes."
      quote: You don't know me. Act like you don't want to.
    - appearance: A streaming cold hides {their} face in a handkerchief.
      wants: to be thanked, for once, by name.
      secret: "{They} {gets|get} it all from {their} grandmother, who chars for the gang."
      quote: It's a shilling for what, and a crown for who.
