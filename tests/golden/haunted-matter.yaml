# Change any text, then print it with: dicepress render FILE -o FILE.pdf
format: 1
system: haunted-matter
kind: party
recipe:
  seed: golden
  version: 0.2.0
  content: 12f57d
  digest: 4e3454
  players: 2
items:
  - name: Dorvin Vantor
    pronouns: he/him
    appearance: >-
      One brown eye and one clouded, under a thatch of brown curls. He shouts a little, from years beside
      the anvil.
    backstory: >-
      Pressed to arm five hundred in a month, Dorvin skipped the tempering. The swords looked splendid
      on parade, and snapped in the battle.
    race: Human
    age: 34
    origin: Tribunal
    occupation: Blacksmith
    callings: [crafter, fighter]
    concept: A smith whose bad steel lost a battle
    icon: anvil
    matters_most: Doing it properly or not at all.
    ambition: To forge one blade that makes up for it.
    fear: The sound of something snapping.
    bond: A veteran who brings him the broken hilts, one each visit.
    secret: >-
      He spoiled the swords to spite the lord, and forgot who would be holding them.
    tie: He checks the party’s weapons every night.
    question: You carried one of those swords. Who was beside you when it broke?
    traits:
      melee: 2
      aim: 1
      endurance: 2
      athletics: 3
      dexterity: 1
      sleight_of_hand: 1
      stealth: 1
      arcana: 0
      mind: 1
      investigation: 1
      nature: 1
      religion: 1
      will: 2
      intuition: 1
      deception: 1
      intimidation: 2
      performance: 1
      persuasion: 2
      influence: 1
      perception: 2
      medicine: 1
      animal_handling: 1
      survival: 1
      technology: 3
      herbalism: 0
    powers:
      - name: Armored
        category: combat
        cost: 1 fatigue and an action, +1 for each repeat in a scene
        text: Win back up to 1d4 spent armor.
    weapon_specializations: [one-handed, two-handed]
    inventory:
      - name: Forge hammer
        slots: 1.0
        weapon: one-handed
      - name: Sledgehammer
        slots: 2.0
        weapon: two-handed
      - name: Masterpiece plate
        slots: 2.0
        armor: heavy
      - name: Tools
        slots: 0.5
      - name: Rations, 3 days
        slots: 1.0
      - name: Chain
        slots: 1.0
      - name: Flask of oil
        slots: 0.5
    keepsakes: [a broken hilt]
    arcana: []
    languages: [Common, Court Speech]
    slots: 10
    critical_dice: 2
    fate_points: 1
    development_points: 0
    advances: []
    unspent_points: 0
    bonds:
      - with: Bran Chmiel
        text: >-
          Dorvin dug Bran out of a fallen house, and still wakes at night to listen for breathing.
  - name: Bran Chmiel
    pronouns: he/him
    appearance: >-
      Tight curls, flecked with grey, over a round dark face. He talks customers out of buying, and cannot
      help doing it well.
    backstory: >-
      Bran sold four hundred tin charms against plague. The buyers felt so safe that they held the spring
      fair, and half of them died.
    race: Human
    age: 30
    origin: the Fertile Lands
    occupation: Relic pedlar
    callings: [talker, rogue]
    concept: A pedlar who sold charms against the plague
    icon: prayer-beads
    matters_most: That nobody is falsely comforted.
    ambition: To buy back every charm.
    fear: The glint of tin at a stranger’s throat.
    bond: A gravedigger of that town, who posts him the charms he finds.
    secret: He wears one of the charms, and half believes in it.
    tie: The party tells him bad news without wrapping it.
    question: Someone you loved wore one of my charms. When will you bring it up?
    traits:
      melee: 1
      aim: 1
      endurance: 1
      athletics: 1
      dexterity: 1
      sleight_of_hand: 2
      stealth: 1
      arcana: 0
      mind: 1
      investigation: 1
      nature: 1
      religion: 3
      will: 1
      intuition: 2
      deception: 3
      intimidation: 1
      performance: 2
      persuasion: 2
      influence: 2
      perception: 1
      medicine: 1
      animal_handling: 1
      survival: 1
      technology: 0
      herbalism: 0
    powers:
      - name: Sensorist
        category: lesser
        cost: 1 fatigue
        text: >-
          Ask the GM one question about spirits, souls, magic, corruption or anything else unnatural here,
          seen or not. The answer is true, but points the way rather than solving it.
        source: >-
          He was born during a funeral, and haunted things have always smelled of rain.
      - name: Globetrotter
        category: non-combat
        cost: 1 fatigue
        text: >-
          Roll influence with advantage to know a local who gets you past an obstacle (*I Know Someone
          Here*). If it fails, you pay nothing and no rumour starts. It gives an opening, and never settles
          a critical matter.
    weapon_specializations: [one-handed, thrown]
    inventory:
      - name: Pilgrim’s staff
        slots: 1.0
        weapon: one-handed
      - name: Sling and stones
        slots: 1.0
        weapon: thrown
      - name: Coat sewn with medals
        slots: 1.0
        armor: light
      - name: Lockpicks
        slots: 0.5
      - name: Tray of bones and labels
        slots: 0.5
      - name: Rations, 3 days
        slots: 1.0
      - name: Incense
        slots: 0.5
      - name: Glass vial
        slots: 0.5
      - name: Paper and ink
        slots: 0.5
      - name: Clothes
        slots: 0.5
    keepsakes: [a string of tin charms]
    arcana: []
    languages: [Common, River Talk]
    slots: 10
    critical_dice: 2
    fate_points: 1
    development_points: 0
    advances: []
    unspent_points: 0
    bonds:
      - with: Dorvin Vantor
        text: >-
          Bran broke Dorvin’s nose on the day they met. Both say that it was an improvement.
# {"npc": "465d4e4fd8be7a54", "encounter": "462788dbaf8d117d", "oneshot": "3de59ad0714a232c", "odds": "b5f2b7ba7b4a968e"}
