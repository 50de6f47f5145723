# Change any text, then print it with: dicepress render FILE -o FILE.pdf
format: 1
system: drowned-isles
kind: party
recipe:
  seed: golden
  version: 0.2.0
  content: ed37c5
  digest: 0967a1
  players: 2
items:
  - name: Jory Oakum
    pronouns: he/him
    appearance: >-
      Thin as an oar, and always cold. He wears a leather apron with spare screws stuck along the hem.
    backstory: >-
      For his masterpiece Jory built a tide clock with one wheel salvaged from the sea bed. It kept perfect
      time, and showed a tide nine years off that covers Twill. The guild failed him for inaccuracy.
    background: Failed Apprentice
    concept: Clockmaker’s apprentice
    icon: pocket-watch
    abilities:
      charm: 2
      command: 1
      finesse: 2
      muscle: 1
      rig: 3
      scout: 2
      scramble: 1
      shadow: 1
    aether: 3
    ideals:
      - 'The Warden’s Vow: find the truth and share it.'
      - Trust the measurement, even when I hate it.
    tie: The one examiner who has quietly moved house uphill.
    knows: >-
      tell what a mechanism is for, and keep time to the second in your head.
    load: Heavy
    items:
      - Salvaged wheel, still turning
      - Roll of tiny tools
      - Wind-up decoy
      - Jeweller’s lens
      - Coil of spring steel
    bonds:
      - with: Zale Moonhaul
        text: >-
          Jory talks while asleep. Zale has been taking notes, because it sounds like sailing directions.
  - name: Zale Moonhaul
    pronouns: he/him
    appearance: >-
      Hums while thinking, always the same four bars. A line of tattooed flukes runs from his wrist to
      his jaw.
    backstory: >-
      Zale struck a whale that towed the boat for two days, set it down beside a raft of castaways, and
      waited. He cut the line. His captain called that theft of a whale.
    background: Thalassal
    concept: Harpooner
    icon: harpoon-chain
    abilities:
      charm: 1
      command: 2
      finesse: 1
      muscle: 3
      rig: 1
      scout: 2
      scramble: 2
      shadow: 1
    aether: 3
    ideals:
      - 'The Warden’s Vow: find the truth and share it.'
      - Find out what a monster wants.
    tie: The whale, which turns up now and then with another errand.
    knows: tell from the surface what is swimming below, and how large.
    load: Heavy
    items:
      - Harpoon head that the whale gave back
      - Harpoon and line
      - Sharkskin coat
      - Sealskin float
      - Flensing spade
    bonds:
      - with: Jory Oakum
        text: >-
          Zale is teaching Jory to cook. The rest of the crew have asked them to stop.
# {"npc": "6fb4c0d2f17842ef", "encounter": "a2d90d571003405a", "oneshot": "897171cb51fd415a", "odds": "617fc5dc8d470187"}
