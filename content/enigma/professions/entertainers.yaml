- name: Opera singer
  archetype: entertainer
  icon: sing
  ages: [34, 60]
  kit:
    - Jewelry collection
    - Perfume bottle
    - Bouquet
    - Mirror
  home:
    - in the best suite, until the bill comes
    - in a villa with no glass left in it
  looks:
    - text: "{They} {travels|travel} in a fur-collared cape, and {enters|enter} rooms in stages."
      tags: [own-gait]
    - text: A silk scarf guards {their} throat, and {they} {hums|hum} to test the ceiling.
      tags: [own-voice]
  backstories:
    - text: "{name} was understudy for fourteen years to a star who never caught so much as a cold. On the one night that {they} went on, the theatre was raided in the overture. {They} {is|are} owed an ovation and will take it anywhere."
      drive: Seek the Spotlight
      item: Bouquet
      story: Ordered for that night, and dried. It will be thrown yet.
      knack: Knowing everybody else's lines
    - text: Stranded between two armies by a cancelled train, {name} rehearsed on the platform. Both sides stopped to listen, and it was awkward to start again. {They} {is|are} now convinced that most wars want only a good tune.
      drive: Defuse Tension
      item: Champagne
      story: One bottle, signed by both colonels.
      knack: Being heard over gunfire
    - text: "{name} was found singing on a fish quay, and is happier there than in any opera house. {They} {gives|give} free recitals down mines and up lighthouses. {Their} agent follows a town behind, weeping."
      drive: Celebrate Life
      item: Jewelry collection
      story: Gifts from dukes. One stone goes whenever a party needs paying for.
      knack: Getting a whole crowd to sing the chorus

- name: Stage magician
  archetype: entertainer
  icon: magic-hat
  ages: [25, 62]
  kit:
    - Top hat
    - Box of tricks
    - Deck of cards
    - Magic wand
    - Curtain
  home:
    - in theatrical lodgings, with six doves
    - in a flat that is larger than it looks, by mirrors
  looks:
    - "{They} {wears|wear} a tailcoat with something moving in it."
    - text: A coin walks back and forth across {their} knuckles while {they} {talks|talk}.
      tags: [own-gait]
  backstories:
    - text: "{name} made a volunteer vanish in front of two thousand people, and has no idea how. The man had seemed in a hurry, and the police were just behind him. Nothing in the act has gone down so well since."
      drive: Captivate the Crowd
      item: Curtain
      story: The very one. It is shaken out every morning, in case.
      knack: Finding the trapdoor
    - text: A colonial office hired {name} to overawe some villagers with marvels. {They} taught the villagers the tricks instead, and the next tax collector left at a run. {They} {regards|regard} conjuring as a public service.
      drive: Change Minds
      item: Box of tricks
      story: Has a carved drawer added by the village, with a better trick in it.
      knack: Faking a supernatural event
    - text: "{name} learned conjuring in a hospital bed at the age of nine, from the old pickpocket in the next one. {They} {has|have} played every ward on the way to every theatre since, and {stops|stop} for anyone who looks beaten."
      drive: Inspire Others
      item: Deck of cards
      story: The pickpocket's, soft as cloth. It had belonged to the surgeon.
      knack: Putting things into other people's pockets

- name: Jazz musician
  archetype: entertainer
  icon: trumpet
  ages: [27, 52]
  kit:
    - Trumpet
    - Tuxedo
    - Harmonica
    - Dice set
    - Tonic water
  home:
    - on the band bus
    - text: in a cellar club, after the chairs go up
      needs: ['!defuse-tension']
  looks:
    - "{Their} two-tone shoes are never quite still."
    - "{They} {wears|wear} last night's evening clothes with the tie undone."
  backstories:
    - text: "{name} played on while a liner went down, and was picked up next morning on the double bass. People from the boats still say that the tune kept them rowing. {They} {strikes|strike} it up whenever things look bad."
      drive: Inspire Others
      item: Trumpet
      story: Has had a slight gargle ever since.
      knack: Keeping tired people in time
      tags: [drowning]
    - text: A dictator banned {name}'s best number after his guards were seen tapping their feet. It is now whistled in every street of his capital. {They} {is|are} working on a second verse.
      drive: Change Minds
      item: Harmonica
      story: Small enough to get through that country's customs in a bun.
      knack: Planting a tune in someone's head
    - text: "{name} led the house band in a club shared by two gangs, and learned to hear a fight coming eight bars off. In three years nobody was shot during a number. {They} left when both gangs asked {them} to be godparent."
      drive: Defuse Tension
      item: Tuxedo
      story: Paid for by both sides, a half each. The halves nearly match.
      knack: Changing the mood of a room

- name: Film stunt double
  archetype: entertainer
  icon: clapperboard
  ages: [25, 42]
  kit:
    - Stage makeup kit
    - Portable megaphone
    - Autograph
    - Spotlight
    - Cane
  home:
    - text: on the back lot, in half a Roman villa
      needs: ['!captivate-the-crowd']
    - near the hospital, for convenience
  looks:
    - "{They} {wears|wear} jodhpurs and a good deal of sticking plaster."
    - From behind, {they} {looks|look} exactly like somebody famous.
  backstories:
    - text: "{name} has been thrown off forty trains in the place of a star who is afraid of stairs. The star has just had a medal for courage. {name} means to do something tremendous, facing the camera."
      drive: Seek the Spotlight
      item: Autograph
      story: The star's, inscribed "To whoever you are".
      knack: Passing for someone else at a distance
    - text: The front of a house was meant to miss {name} by two inches, and did. Everything since has felt like a present. {They} {orders|order} pudding first and {says|say} yes to all invitations.
      drive: Celebrate Life
      item: Champagne
      story: The crew had bought it for the wake.
      knack: Standing in exactly the right spot
    - text: "{name} was the hero of a serial that was cancelled with {them} hanging from a cliff. Children still stop {them} to ask what happened next. {They} {has|have} set out to get them a really good answer."
      drive: Captivate the Crowd
      item: Portable megaphone
      story: The director left it on the clifftop when the money ran out.
      knack: Hanging on by the fingertips

- name: Travelling salesperson
  archetype: entertainer
  icon: suitcase
  ages: [28, 58]
  kit:
    - Business cards
    - Tonic water
    - Announcement flyers
    - Phone book
    - Tickets
  home:
    - in commercial hotels, on the second-best floor
    - in a motor van with a slogan on it
  looks:
    - "{They} {wears|wear} a check suit that can be heard across the street."
    - "{Their} hand is out and {their} hat is off before the door has fully opened."
  backstories:
    - text: A clerk's error sent {name} to the Sahara with five hundred umbrellas. {They} sold them as shade, and wired for more. Head office now sends {them} wherever it has made a mistake.
      drive: Change Minds
      item: Business cards
      story: Under "Territory" they say "Remainder".
      knack: Finding a new use for a useless thing
    - text: "{name} knocked at a farmhouse in the middle of a forty-year feud, and sold both families half of one mangle. The two have had to get along since. {name} thinks that the method would work on nations."
      drive: Defuse Tension
      item: Phone book
      story: Everyone ticked in it owes a favour, or the last instalment.
      knack: Making both sides think that they won
    - text: "{name} sold a nerve tonic for years before learning that it was soda water. Yet the customers really had got braver. It must have been the patter, which {they} now {gives|give} away."
      drive: Inspire Others
      item: Tonic water
      story: The last of the stock. It still works if the speech goes with it.
      knack: Talking someone into being brave

- name: Tango dancer
  archetype: entertainer
  icon: ballerina-shoes
  ages: [28, 48]
  kit:
    - Feather boa
    - Perfume bottle
    - Tuxedo
    - Cigarette holder
    - Accordion
  home:
    - on ocean liners, as part of the amenities
    - above a dance hall, with the shutters closed until noon
  looks:
    - text: "{They} {dresses|dress} in black and red, and {turns|turn} corners with a snap of the head."
      tags: [own-gait]
    - text: "{Their} hair is lacquered flat, and {their} heels strike sparks."
      tags: [own-hair]
  backstories:
    - text: As a paid partner in a grand hotel, {name} danced with every wallflower in Europe, and sent several off to become explorers. One is now a queen. {They} cannot see anybody sit a thing out.
      drive: Inspire Others
      item: Tickets
      story: Dance tickets, ten for a shilling. The queen still has one owing.
      knack: Learning a secret in the length of one dance
    - text: The tango was banned in {name}'s city, so {they} performed it for the magistrate as evidence. The case ran for six weeks, to full houses. No stage has come up to that witness box.
      drive: Captivate the Crowd
      item: Feather boa
      story: Still has the label on that says Exhibit B.
      knack: Causing a scandal on cue
    - text: A doctor gave {name} six months to live, and {they} spent everything on dancing round the world. That was seven years ago. The doctor had mixed up the files, but the habit has stuck.
      drive: Celebrate Life
      item: Accordion
      story: Bought with the funeral money.
      knack: Dodging in time to music

- name: Circus clown
  archetype: entertainer
  icon: clown
  ages: [42, 68]
  kit:
    - Clown outfit
    - Stilt set
    - Confetti
    - Set of balls
    - Ukulele
  home:
    - in a very small car
    - in winter quarters, next to the sea lions
  looks:
    - text: There is always a trace of white behind {their} ears.
      tags: [own-ears]
    - Off duty {they} {dresses|dress} like a banker, apart from the shoes.
  backstories:
    - text: "{name} was a judge until the day {they} slipped on the courthouse steps and heard a whole street laugh. Nothing on the bench had ever done so much good. {They} resigned that afternoon."
      drive: Celebrate Life
      item: Clown outfit
      story: Made over from the robes. The wig needed no alteration.
      knack: Landing a pie at thirty feet
    - text: When the lion got out, {name} kept the audience in their seats by pretending that it was part of the act. The lion came to think so too. {They} {has|have} not met a temper since that could not be played to.
      drive: Defuse Tension
      item: Set of balls
      story: One has toothmarks. The lion learned to fetch.
      knack: Distracting a large animal
    - text: "{name} walked behind a marshal's parade doing the walk, and the marshal's career never recovered. Three other strongmen have since closed their borders to {them}. {They} {practises|practise} new walks from the newsreels."
      drive: Change Minds
      item: Stilt set
      story: Just the height of a saluting base.
      knack: Mimicking a pompous person

- name: Wireless announcer
  archetype: entertainer
  icon: old-microphone
  ages: [28, 56]
  kit:
    - Portable megaphone
    - Tuxedo
    - Notebook and pen
    - Harmonica
    - Tickets
  home:
    - within running distance of the studio
    - in a flat lined with egg boxes
  looks:
    - "{They} {wears|wear} evening dress at all hours, as the station requires."
    - text: Nobody knows {their} face, but heads turn when {they} {asks|ask} for the salt.
      tags: [own-voice]
  backstories:
    - text: When the boat race was lost in fog, {name} made it up, and it was the best ever rowed. The station has sent {them} to find real events that are as good. {They} {describes|describe} them aloud as they happen.
      drive: Captivate the Crowd
      item: Notebook and pen
      story: Full of splendid last words, in case anyone is stuck.
      knack: Making sound effects with odds and ends
    - text: "{name} stayed on the air for three nights of a flood, reading out who was safe and, when the lists ran out, a cookery book. People on rooftops held on to hear how the pie came out. They still write."
      drive: Inspire Others
      item: Portable megaphone
      story: Took over when the water reached the transmitter.
      knack: Making a panicking crowd stand still
    - text: For six years {name} has been the voice of the wireless hero Captain Comet, whose photograph is of somebody taller. The contract forbids {them} to tell. It says nothing about becoming famous separately.
      drive: Seek the Spotlight
      item: Autograph
      story: Captain Comet's. It opens any door that has a child behind it.
      knack: Sounding like a dozen armed men

- name: Film-star dog
  archetype: entertainer
  icon: jumping-dog
  species: dog
  weight: 0.5
  names: [Marquee, Domino, Bravo, Tinsel, Matinee, Scamp, Encore, Pepper]
  ages: [5, 9]
  kit:
    - Tambourine
    - Bouquet
    - Feather boa
  home:
    - in a kennel with a swimming pool
    - text: at the studio, in the dressing room with the low doorknob
      needs: ['!seek-the-spotlight']
  looks:
    - "{They} always {presents|present} {their} left profile."
    - "{Their} coat is brushed twice a day, and {their} collar has a star on it."
  backstories:
    - text: "{name} rescued the same child from the same well in twenty-six pictures. Then came the talkies, and the studio hired a parrot. A few real rescues should put the matter right."
      drive: Seek the Spotlight
      item: Autograph
      story: A paw print, on a stack of glossy photographs.
      knack: Fetching help, and making it understand
    - text: "{name} was a stray who walked through a love scene with a string of sausages, and stole the picture. Fame has changed nothing. Every day might have sausages in it."
      drive: Celebrate Life
      item: Set of balls
      story: Any of them may be thrown, by anyone, at any time. Now, for instance.
      knack: Stealing something and being chased
    - text: The two stars of {name}'s films have not spoken for years, and it was {name} who carried the notes and lost the rude ones. The stars are now engaged, and {name} has gone looking for harder cases.
      drive: Defuse Tension
      item: Top hat
      story: Worn at the engagement party, and only slightly chewed.
      knack: Melting a hard heart with one look
