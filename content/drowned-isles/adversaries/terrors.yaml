- name: Sentinel
  tier: terror
  icon: robot-golem
  being: machine
  names: [Doorman, Old Watchful, Tall Porter, Saint Rivet]
  followers: [scrubber]
  weak_to: rig
  approach: Get a panel off {full_name}
  actions: [{name: Burning eye, ability: scramble}, {name: Eject, ability: muscle, passes: Thrown far away., lessened: Shoved aside.}]
  counter: {name: Charged plating, passes: Your tool melts., lessened: You drop your tool.}
  stories:
    - {appearance: "Three times your height, with mussels to the knee.", wants: to see your pass., secret: Ignores anyone carrying a ladder., quote: "This area is closed."}
    - {appearance: "White enamel, one eye, a nest on its shoulder.", wants: everyone evacuated in good order., secret: Will do nothing that might harm the nest on its shoulder., quote: "Remain calm. The water is temporary."}
- name: Reef mother
  tier: terror
  icon: crab-claw
  being: beast
  names: [Dowager, Old Cathedral, Granny Nippers, Half-Acre]
  followers: [reef-crab]
  weak_to: scramble
  approach: Climb to a gap in the shell of {full_name}
  actions: [{name: Great claw, ability: scramble}, {name: Stamp, ability: muscle, passes: Thrown flat for a turn., lessened: Down on one knee.}]
  counter: {name: Coral edges, passes: Take 2 Harm., lessened: Take 1 Harm.}
  stories:
    - {appearance: "A crab with a fishing boat for a shell.", wants: a quiet place to moult., secret: Its shell is still soft at the back., quote: "Grrrk. Grrrk."}
    - {appearance: "A garden of coral sways on the shell.", wants: its eggs left alone., secret: Follows wherever an egg is carried., quote: "TOK. TOK."}
- name: Kraken
  tier: terror
  icon: giant-squid
  being: beast
  names: [Old Ninearms, Tollkeeper, Inkwell, Auntie]
  followers: [razor-gull]
  weak_to: muscle
  approach: Hack at the arms of {full_name}
  actions: [{name: Slam, ability: scramble}, {name: Seize, ability: muscle, passes: Hoisted into the air., lessened: Held by a leg.}]
  counter: {name: Ink, passes: Blinded for a turn., lessened: Everything is slippery.}
  stories:
    - {appearance: "An eye like a cartwheel, reading your ship's name.", wants: the harpoon out of its mantle., secret: "Understands pointing, and holds still for anyone who offers help.", quote: "Hhhaaaah."}
    - {appearance: "Turns red when angry and plaid when puzzled.", wants: figureheads for its collection., secret: Will let a ship go in exchange for any carving., quote: "Pop. Pop. Pop."}
- name: Walking fog
  tier: terror
  icon: fog
  being: horror
  names: [Grey Visitor, Old Forgetful, Wool, Mother Hush]
  weak_to: command
  approach: Tell {full_name} exactly who you are
  actions: [{name: Chill, ability: muscle}, {name: Unname, ability: command, passes: You forget your Tie till dawn., lessened: You forget why you came.}]
  counter: {name: Borrowed face, passes: You strike a friend for 2 Harm., lessened: You pull the blow.}
  stories:
    - {appearance: "Moves upwind, full of half-finished people.", wants: a memory of its own., secret: Shrinks from anything read aloud., quote: "Who's there? Is that me?"}
    - {appearance: "Feels along the ground with long white fingers.", wants: the way home., secret: "Follows the sound of any bell, and can be led away by one.", quote: "Hooome. Hooome."}
- name: Storm serpent
  tier: terror
  icon: sea-serpent
  being: beast
  tags: snakes
  names: [Long Thunder, Old Halyard, Mastbiter, Seven Hoops]
  followers: [wire-eel]
  weak_to: scout
  approach: Put a shot under the crest of {full_name}
  actions: [{name: Strike, ability: scramble}, {name: Thunderclap, ability: muscle, passes: Stunned for a turn., lessened: Deafened.}]
  counter: {name: Lightning, passes: Take 3 Harm., lessened: Take 1 Harm.}
  stories:
    - {appearance: "Rain falls in a ring around its head.", wants: the tallest metal thing in sight., secret: Is spent for a while after each bolt., quote: "Rrrrummmm."}
    - {appearance: "Trails its old skin like a torn sail.", wants: something to scratch against., secret: Is half blind until the skin comes off., quote: "Ssssssss."}
- name: Dredger
  tier: terror
  icon: gears
  being: machine
  names: [Old Appetite, Mudlark, Bucket Bess, Number One]
  followers: [scrubber]
  weak_to: rig
  approach: Jam the gears of {full_name}
  actions: [{name: Buckets, ability: scramble}, {name: Spoil, ability: muscle, passes: Buried for a turn., lessened: Stuck to the knees.}]
  counter: {name: Gears, passes: Your tool is eaten., lessened: Your tool is stuck.}
  stories:
    - {appearance: "An iron barn on legs, chewing as it walks.", wants: a channel dug straight through here., secret: Takes any flag for a channel marker and turns towards it., quote: "Works in progress. We regret any delay."}
    - {appearance: "Streams mud, with a little bell to warn you.", wants: to fill its quota., secret: Stops for an hour at a noon whistle., quote: "Stand clear. Stand clear."}
