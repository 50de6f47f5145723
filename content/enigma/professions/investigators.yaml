- name: Roving reporter
  archetype: investigator
  icon: newspaper
  ages: [24, 44]
  kit:
    - Miniature camera
    - Notepad and pencil
    - Portable typewriter
    - Trench coat
    - False papers
  home:
    - text: in a rented room above the presses
      needs: ['!expose-the-truth']
    - out of one suitcase, care of the foreign desk
  looks:
    - A press card sticks out of {their} hatband, and there is ink on both cuffs.
    - "{They} {wears|wear} a belted raincoat with yesterday's edition in the pocket."
  backstories:
    - text: Sent to cover a flower show, {name} came back with proof that the Minister of Ports was selling lighthouses. The paper ran the flower show. {They} now {files|file} from further and further away.
      drive: Expose the Truth
      item: Portable typewriter
      story: It typed the lighthouse story. The carbon copy is still under the roller.
      knack: Making officials say more than they meant to
    - text: "{name} wrote obituaries until one of the deceased came in to complain. Following him home led to six more dead men, all in good health and all on one payroll. Someone has since sent in an obituary for {name}."
      drive: Connect the Dots
      item: Notepad and pencil
      story: Seven names on the first page. Two are crossed out for the second time.
      knack: Remembering who is supposed to be dead
    - text: A general had {name} banned from the country for describing a victory parade accurately. {They} went back as a piano tuner, a beekeeper and a crate of oranges, and got a front page out of each visit.
      drive: Challenge Authority
      item: False papers
      story: They belong to the piano tuner, who now has a loyal clientele.
      knack: Boring a border guard into waving you through

- name: Private detective
  archetype: investigator
  icon: magnifying-glass
  ages: [34, 58]
  kit:
    - Trench coat
    - Lockpicking set
    - Hip flask
    - Dark sunglasses
    - Handcuffs
  home:
    - behind the frosted glass of the office
    - over a laundry, two months behind with the rent
  looks:
    - "{Their} suit has been slept in, mostly in parked cars."
    - "{They} {keeps|keep} {their} hat low and {their} back to the wall, even at weddings."
  backstories:
    - text: "{name} was the best inspector on the force until {they} arrested the commissioner's brother, correctly. The brother is now a senator. {name} takes lost cats and lost causes, and charges only for the cats."
      drive: Seek Justice
      item: Police badge
      story: Was asked to hand it in, and handed in a very good chocolate one.
      knack: Spotting which policeman has been paid
    - text: A client paid {name} a year in advance to find a missing man, left a photograph, and vanished. It took until spring to notice that the photograph was of the client. The year is nearly up.
      drive: Connect the Dots
      item: Magnifying glass
      story: Has been over every inch of that photograph. There is a ship in the window.
      knack: Recognising a face under a new beard
    - text: After ten years as a hotel detective, {name} could tell an elopement from an embezzlement by the luggage. {They} lost the post for helping one of each down the fire escape, having heard their reasons.
      drive: Understand People
      item: Lockpicking set
      story: Made from the hotel's own teaspoons, crest and all.
      knack: Guessing what is in a suitcase by how it is carried

- name: Insurance assessor
  archetype: investigator
  icon: briefcase
  ages: [28, 60]
  kit:
    - Magnifying glass
    - Miniature camera
    - Fingerprint powder
    - Wristwatch
    - Stethoscope
  home:
    - in a ground-floor flat with two fire exits
    - in railway hotels, always near the stairs
  looks:
    - "{They} {wears|wear} galoshes in all weathers and {tests|test} every banister."
    - "{Their} grey suit is fireproofed, and crackles when {they} {sits|sit}."
  backstories:
    - text: The same steamer sank three times in three oceans, and the company paid twice. On the third claim {name} went to look, and found it afloat under wet paint. The owner got away in the lifeboat, which was insured.
      drive: Seek Justice
      item: Pocket knife
      story: There is still a curl of the steamer's green paint in the hinge.
      knack: Finding the old name under new paint
    - text: "{name} has the oldest open file in the firm: a cargo lost in 1788, on which somebody still pays the premium. Each year the money comes from a different port. {They} {spends|spend} {their} holidays one port behind."
      drive: Uncover the Past
      item: Map and map case
      story: A pinhole for each payment. They are starting to make a spiral.
      knack: Finding the loophole in a contract
    - text: Head office told {name} to blame a mine collapse on the miners. {They} crawled in, photographed the rotten props and read the report aloud at the shareholders' dinner. Dismissal is held up by a clause that {they} drafted.
      drive: Expose the Truth
      item: Pocket flashlight
      story: A present from the night shift, with forty names scratched on the barrel.
      knack: Telling an accident from sabotage
      tags: [confinement]

- name: Retired spy
  archetype: investigator
  icon: spy
  ages: [42, 66]
  kit:
    - Codebook
    - Fake mustache set
    - Change of clothes
    - Morse code tapper
  home:
    - in a seaside boarding house, under the name of Brown
    - on an allotment with excellent lines of sight
  looks:
    - "{Their} clothes have no labels and would pass in any country."
    - text: "{They} {dresses|dress} so forgettably that waiters clear the table around {them}."
      tags: [own-gait]
  backstories:
    - text: "{name} spent nine years undercover as a pastry cook, and the war ended without anybody sending word. The service denies having heard of {them}. {They} would like to know who was collecting the reports."
      drive: Uncover the Past
      item: Codebook
      story: Bound as a cookery book. Somebody is still placing advertisements in its cipher.
      knack: Hiding messages in food
    - text: Ordered to ruin a harmless professor, {name} warned him instead, and drove him over the frontier in a hearse. {Their} old chiefs have all been knighted. {name} knows what for, and drops hints on postcards.
      drive: Challenge Authority
      item: Change of clothes
      story: An undertaker's blacks. Nobody asks to look in the back.
      knack: Getting a nervous person through a checkpoint
    - text: For twelve years {name} and an enemy agent watched each other across one square, and took to exchanging birthday cards. This year no card came. {They} {has|have} come out of retirement to ask why.
      drive: Understand People
      item: Spyglass
      story: The other side's issue, sent over one year with a ribbon on it.
      knack: Noticing who else is watching

- name: Reformed burglar
  archetype: investigator
  icon: lock-picking
  ages: [24, 50]
  kit:
    - Lockpicking set
    - Stethoscope
    - Pocket flashlight
    - Bag of marbles
    - Dark sunglasses
  home:
    - in an attic, which is entered by the skylight
    - next door to the police station, to save everyone time
  looks:
    - text: "{They} {wears|wear} rubber soles with evening dress."
      tags: [own-gait]
    - "{Their} black jersey is darned where the railings caught it."
  backstories:
    - text: "{name} opened a judge's safe for the pearls and found the next month's verdicts, already written. {They} left the pearls and posted the verdicts to the newspapers. No jewel has been as satisfying since."
      drive: Expose the Truth
      item: Stethoscope
      story: It heard the judge's safe give way, and lives in a velvet bag.
      knack: Opening a safe during a conversation
    - text: An old lady caught {name} on the stairs, made cocoa and asked for a list of everything {they} had ever taken. {They} {is|are} now putting it all back, by the same windows. Thirty-one items remain.
      drive: Seek Justice
      item: Notepad and pencil
      story: Holds the list, in her handwriting. She ticks it off on Sundays.
      knack: Putting things back exactly as they were
    - text: Somebody is committing burglaries in {name}'s old style, down to the folded napkin on the sill. The police are delighted. The thief takes only barometers, and {name} lies awake wondering what they add up to.
      drive: Connect the Dots
      item: Fingerprint powder
      story: Bought with some embarrassment, after years of avoiding the stuff.
      knack: Seeing how a thief got in

- name: Mystery novelist
  archetype: investigator
  icon: quill-ink
  ages: [32, 68]
  kit:
    - Portable typewriter
    - Magnifying glass
    - Notepad and pencil
    - Wide-brimmed hat
    - Cigarette case
  home:
    - in a cottage where the neighbours no longer accept sherry
    - on night trains, for the atmosphere
  looks:
    - "{They} {wears|wear} a tweed cape with plot notes pinned inside it."
    - text: There is a pencil behind each of {their} ears, and another being looked for.
      tags: [own-ears]
  backstories:
    - text: "{name}'s ninth novel was pulped by order of three governments, none of which would say what {they} had guessed. {They} made the whole thing up in the bath. Now {they} {is|are} visiting the settings, chapter by chapter."
      drive: Connect the Dots
      item: Portable typewriter
      story: Came back from the censors cleaned, oiled and a little heavier.
      knack: Guessing what a villain would do next
    - text: The critics said that {name}'s villains were made of cardboard. Stung, {they} began inviting real criminals to tea and asking about their childhoods. Several have reformed, and one does the proofreading.
      drive: Understand People
      item: Cigarette case
      story: A forger's thank-you present. The hallmark is his own work.
      knack: Getting a villain to explain the plan
    - text: "{name} turned a local murder into a best-seller, and pinned it on the gardener. Then the real gardener wrote from prison, politely, to point out a mistake in the timetable. {They} got him freed, and now {answers|answer} every letter."
      drive: Seek Justice
      item: Wristwatch
      story: Timed the walk from the potting shed at nine minutes, not four.
      knack: Breaking an alibi with a railway timetable

- name: Customs inspector
  archetype: investigator
  icon: stamper
  ages: [36, 58]
  kit:
    - Whistle
    - Handcuffs
    - Pocket flashlight
    - Telescoping baton
    - Spyglass
  home:
    - text: in a hut with a striped pole outside
      needs: ['!connect-the-dots']
    - text: at the end of a quay, among the confiscated parrots
      needs: ['!challenge-authority']
  looks:
    - "{Their} uniform cap is dead level, and there is chalk on {their} thumb."
    - "{They} {wears|wear} a brass-buttoned coat and {raps|rap} on any luggage in reach."
  backstories:
    - text: "{name} insisted on opening an ambassador's trunk, and there was a smaller ambassador inside. The affair was hushed up and {name} was posted to a glacier. {They} {has|have} nine years of leave saved up."
      drive: Challenge Authority
      item: Telescoping baton
      story: Used for tapping trunks. It was the one that got a tap back.
      knack: Holding up important people
    - text: Every month for six years a crate of sand passed through {name}'s shed, correctly declared. {They} sieved every one. When the crates stopped coming, {they} locked the shed and set off for the address on the label.
      drive: Connect the Dots
      item: Magnifying glass
      story: Has examined seventy-two crates of sand, and found one tiny gold cog.
      knack: Telling where dirt has come from
    - text: In the unclaimed goods store {name} found four thousand parcels, some older than the railway. It seemed wrong. {They} {delivers|deliver} a few on every journey, and {stays|stay} to hear what should have happened.
      drive: Uncover the Past
      item: Map and map case
      story: An edition of 1880, with all the streets that the parcels were sent to.
      knack: Tracing someone from an old address

- name: Press photographer
  archetype: investigator
  icon: photo-camera
  ages: [24, 48]
  kit:
    - Miniature camera
    - Signal mirror
    - Homing pigeon kit
    - Trench coat
    - Change of clothes
  home:
    - in a darkroom with a bed in it
    - in a van that smells of developer
  looks:
    - text: Flash powder has taken most of {their} eyebrows.
      tags: [own-brows]
    - "{They} {wears|wear} {their} cap backwards, and film tins rattle in every pocket."
  backstories:
    - text: The same small man with an umbrella stands in the background of {name}'s pictures of four different disasters. The man is always consulting a watch, except in the latest, where he is looking at the camera.
      drive: Connect the Dots
      item: Magnifying glass
      story: Kept with the four prints. The watch shows the same time in each.
      knack: Picking one face out of a crowd
    - text: An editor painted the police out of {name}'s picture of a strike, and it won a prize. {They} sent back the medal wrapped in the true print. These days the negatives go home by a route that no editor can reach.
      drive: Expose the Truth
      item: Homing pigeon kit
      story: Two birds, Stop and Press, who fly the negatives out.
      knack: Spotting a doctored picture
    - text: "{name} took wedding portraits, and could tell from the plate which marriages would last. After {they} began warning the customers, a change of career was advised. Kings and bandits sit for {them} now, and talk while they wait."
      drive: Understand People
      item: Miniature camera
      story: Has a brass birdie on a spring. Bandits love it.
      knack: Getting anyone to hold still and smile

- name: Police dog
  archetype: investigator
  icon: sniffing-dog
  species: dog
  weight: 0.5
  names: [Sergeant, Biscuit, Truffle, Button, Copper, Pickle, Alibi]
  ages: [4, 9]
  kit:
    - Bag of marbles
    - Handcuffs
    - Pocket flashlight
  home:
    - text: under the desk sergeant's desk
      needs: ['!challenge-authority']
    - in the lost property office, by the stove
  looks:
    - "{Their} collar is regulation issue, and polished."
    - "{They} {walks|walk} to heel as if escorting a prisoner."
  backstories:
    - text: "{name} tracked a jewel thief across a city and sat down in front of the chief of police. It was put down to a head cold. {They} {has|have} been retired on half biscuits, and {has|have} not changed {their} mind."
      drive: Challenge Authority
      item: Police badge
      story: Worn on the collar. Nobody has cared to try taking it back.
      knack: Smelling a guilty conscience
    - text: "{name}'s constable went into a warehouse one foggy night and did not come out. There was no other door. The trail smelled of cloves and engine oil, and {name} checks every ship and stranger for it."
      drive: Seek Justice
      item: Whistle
      story: The constable's. It takes some doing, but it can be blown.
      knack: Finding a hidden door by the draught
    - text: Bred to guard the evidence room, {name} got to know every exhibit by nose, and noticed that a dozen unsolved cases smelled of the same hair oil. Explaining this to the detectives is taking years.
      drive: Connect the Dots
      item: Wide-brimmed hat
      story: Exhibit C, taken without signing. It reeks of the hair oil.
      knack: Leading people to things by barking
