# Change any text, then print it with: dicepress render FILE -o FILE.pdf
format: 1
system: wyrd
kind: party
recipe:
  seed: golden
  version: 0.2.0
  content: 9f8549
  digest: d95053
  players: 2
items:
  - name: Josiah Rudge
    pronouns: he/him
    appearance: >-
      Round and shawled, in fingerless mittens, Josiah weighs whatever he is handed, including teacups
      and babies.
    backstory: >-
      Burglars learned to bring Josiah the things that whispered, since no other fence would touch them.
      The Society was his best customer for years before it proposed a partnership.
    role: Rogue
    concept: Receiver of Curious Goods
    tagline: Pawnbroker in front, and no questions at the back.
    icon: shop
    personality: He haggles over everything, including who goes down the stairs first.
    skills:
      Contacts: 3
      Resources: 2
      Notice: 2
      Deceive: 1
      Lore: 1
      Burglary: 1
    traits:
      - name: It Passed Through My Hands
        kind: ability
        skill: null
        text: >-
          Once per session, name a stolen object. The GM tells you who last sold it or asked after it.
      - name: I Can Get You One
        kind: permission
        skill: null
        text: >-
          You can obtain anything that fits in a handcart by tomorrow morning, legal or not.
      - name: Smooth Talker
        kind: reroll
        skill: Deceive
        text: If Deceive fails you in a negotiation, you may reroll it.
    gear:
      - name: The Pledge Book
        kind: bonus
        skill: Contacts
        text: >-
          +2 to Contacts when you want to know who is short of money, and since when.
      - name: Unredeemed Oddment
        kind: ability
        skill: null
        text: >-
          Once per session, unwrap something uncanny from your back shelf. The GM decides how it helps.
      - name: Jeweller’s Loupe
        kind: bonus
        skill: Notice
        text: >-
          +2 to Notice when you check an article for forgery, repair or a filed-off crest.
    bonds:
      - with: Ignatius Walcott
        text: >-
          Josiah tells the neighbours that Ignatius is a respectable influence. Ignatius is expected at
          tea to prove it.
  - name: Ignatius Walcott
    pronouns: he/him
    appearance: >-
      Thin, faded and dressed for a much colder building, Ignatius holds doors open a moment longer than
      needed.
    backstory: >-
      Last Michaelmas nearly every ghost at Ignatius’s family seat left in one night, in the direction
      of London. The house is unbearably quiet, and he wants to know what called them.
    role: Aristocrat
    concept: Heir to a Haunted House
    tagline: Inherited the title, the damp and a great deal of unfinished business.
    icon: spooky-house
    personality: >-
      Ignatius is homesick, and asks each apparition whether it has come across an Aunt Maud in a ruff.
    skills:
      Resources: 3
      Will: 2
      Lore: 2
      Notice: 1
      Rapport: 1
      Contacts: 1
    traits:
      - name: Knows the Peerage
        kind: permission
        skill: null
        text: >-
          You can name the family, fortune and last scandal of anyone with a title.
      - name: Every House Has One
        kind: permission
        skill: null
        text: >-
          You can find the priest hole or secret stair in any old building, given ten minutes.
      - name: An Ancestor Advises
        kind: ability
        skill: null
        text: >-
          Once per session, a dead relation appears and tells you something true about the past, at length.
    gear:
      - name: Enchanted Mirror
        kind: ability
        skill: null
        text: >-
          Once per session, look into the glass and it shows you one concealed truth.
      - name: Family Chronicle
        kind: bonus
        skill: Lore
        text: +2 to Lore when you look into a curse, a feud or a bloodline.
      - name: Private Brougham
        kind: ability
        skill: null
        text: >-
          Once per session, declare that your carriage and its discreet driver are waiting in the nearest
          street.
    bonds:
      - with: Josiah Rudge
        text: >-
          Ignatius once hid in a wardrobe and found Josiah already in it, on a different case.
# {"npc": "956305e0cafeb286", "encounter": "6c9faf92bebd7cea", "oneshot": "7cbdcedcef8ab81e", "odds": "5c70d84fdb06d367"}
