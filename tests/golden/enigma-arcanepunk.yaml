# Change any text, then print it with: dicepress render FILE -o FILE.pdf
format: 1
system: enigma-arcanepunk
kind: party
recipe:
  seed: golden
  version: 0.1.0
  content: ef5831
  digest: 99ff72
  players: 2
items:
  - name: Hob Hatch
    pronouns: he/him
    appearance: >-
      Copper rings up both ears, to keep the static off. A coat sewn all over with keys, cogs and spoons.
    backstory: >-
      Hob grew up in a breaker’s yard, with a dead airship for a nursery. It told him stories. When the
      yard was sold he saved its compass, which points at whatever is about to go wrong.
    concept: Scrap diviner
    tagline: Asks the rubbish what it saw.
    icon: gears
    capacities:
      attack: 8
      endure: 8
      navigate: 10
      glean: 12
      influence: 4
      manifest: 6
    life_points: 8
    speed: 10
    melee: a magnet on a chain
    ranged: a catapult loaded with bolts and washers
    magic: hold a broken thing and feel the last moments before it broke.
    lore:
      - I can name a machine from one part.
      - I climb wreckage like a staircase.
      - I get a feeling just before things break.
    devices:
      - name: Dart of relief
        kind: Fix
        text: >-
          Throw it at a friend in your range, who yelps and regains 3 Life Points.
      - name: Heel springs
        kind: Amp
        text: For this scene, add 2 to your Navigate rolls and your speed.
    bonds:
      - with: Gil Tuppen
        text: >-
          Hob is teaching Gil to cook, in return for lessons in keeping his temper.
  - name: Gil Tuppen
    pronouns: he/him
    appearance: >-
      Heavy-browed, with a pencil behind each ear. A conductor’s cap from a line that closed fifty years
      ago.
    backstory: >-
      Gil leads debtors out of the city by the old freight tubes, at a mark a head. One party in sixty
      did not arrive. He is still looking for the turning that they took.
    concept: Tunnel guide
    tagline: Knows the stations that are not on the map.
    icon: subway
    capacities:
      attack: 8
      endure: 6
      navigate: 12
      glean: 10
      influence: 4
      manifest: 8
    life_points: 6
    speed: 12
    melee: a track-layer’s pick
    ranged: a signal lamp with a burning lens
    magic: knock on a wall and hear the shape of what lies behind it.
    lore:
      - I can move a crowd in silence.
      - I read tracks in soot.
      - I know who is hiding and where.
    devices:
      - name: Slate skin
        kind: Amp
        text: For this scene, add 2 to your Endure rolls. You sink in water.
      - name: Knock-knock
        kind: Bang
        text: >-
          Stick it on a door or a thin wall. Next round there is a hole to walk through.
    bonds:
      - with: Hob Hatch
        text: >-
          Gil and Hob have a signal for *run*. It has been mistaken for a sneeze before.
# {"npc": "4ba7ecd0bdb43197", "encounter": "ce7678d27ed2fdc6", "oneshot": "7de7a66c338825eb", "odds": "e22c08f8e2992b5e"}
