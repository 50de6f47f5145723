# Change any text, then print it with: dicepress render FILE -o FILE.pdf
format: 1
system: enigma-arcanepunk
kind: party
recipe:
  seed: golden
  version: 0.2.0
  content: 250ad9
  digest: c1e12a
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
      - name: Pocket winter
        kind: Bang
        text: >-
          Smash it within your range. Everyone on or beside that space is frosted, and has half speed
          for two rounds.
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
      - name: Docker’s braces
        kind: Amp
        text: >-
          Snap them, and add 4 to your next roll to lift, break or topple something.
      - name: Come-hither
        kind: Bang
        text: >-
          One enemy in your range is dragged three spaces towards you, and loses an action of its next
          turn.
    bonds:
      - with: Hob Hatch
        text: >-
          Gil and Hob have a signal for *run*. It has been mistaken for a sneeze before.
# {"npc": "2117995cbe427ba9", "encounter": "95695f8084e69096", "oneshot": "69c9c74f456f2651", "odds": "e22c08f8e2992b5e"}
