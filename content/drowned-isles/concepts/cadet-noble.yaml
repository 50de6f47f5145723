- name: Duellist
  background: cadet-noble
  icon: fencer
  best: finesse
  good: [charm, command, scramble, scout]
  load: Agile
  items: [Smallsword, Case of calling cards, Pair of pistols, Bandages]
  knows: judge a fighter by their stance, and issue a challenge that cannot be refused with honour.
  looks: ["{They} {wears|wear} a fine shirt, darned in three places over the ribs.", "One glove is always loose, ready for throwing."]
  backstories:
    - text: "{name} fought seven duels over the family's good name before looking into what the other side had said. It was all true. {They} sent seven apologies, and took the Vow so as to find things out first in future."
      ideal: Hear the other side before I draw.
      tie: The seventh opponent, who walks with a stick now and has asked me to dinner.
      keepsake: Seventh apology, returned unopened
    - text: "For years {name} stood in for an elder brother at every dawn meeting he provoked. One morning {they} stayed in bed. The brother lost an ear, and {name} lost an allowance."
      ideal: Fight only for those who cannot.
      tie: My brother, the heir, who needs one more favour.
      keepsake: Brother's duelling cloak
- name: Spare heir
  background: cadet-noble
  icon: crown
  best: charm
  good: [command, finesse, shadow, scout]
  load: Agile
  items: [Signet ring, Evening clothes in oilskin, Bottle of old brandy, Sword cane]
  knows: name anyone's rank, debts and cousins, and get asked to dinner.
  looks: ["{Their} sea boots were made by someone who had only heard of the sea.", "{They} {wears|wear} a silk scarf in any weather."]
  backstories:
    - text: "{name} was raised in case anything happened to the first four. Nothing did. Promised in marriage to settle a fishing dispute, {they} read the papers, solved the dispute, and left by the pantry window."
      ideal: Nobody is a spare.
      tie: My betrothed, who held the ladder and would like to be rescued too.
      keepsake: Unsigned marriage contract
    - text: "The family estate has lain under four fathoms since {name} was twelve, and the family still sends out invitations. {They} rowed guests over the ballroom for ten summers before tiring of the pretence."
      ideal: Say the thing that everyone is politely ignoring.
      tie: My grandmother, who lives in the one dry turret and will not leave.
      keepsake: Key to a sunken ballroom
- name: Cashiered officer
  background: cadet-noble
  icon: captain-hat-profile
  best: command
  good: [rig, muscle, scout, finesse]
  load: Heavy
  items: [Boarding sabre, Speaking trumpet, Signal flags, Dented breastplate]
  knows: read any flag hoist, and tell a happy ship from a mutinous one at a glance.
  looks: ["{Their} blue coat has dark patches where the gold lace used to be.", "{They} {paces|pace} any room in lengths of a quarterdeck."]
  backstories:
    - text: "A commission was bought for {name} at sixteen. At twenty-four {they} broke the line of battle to pick up swimmers, enemy ones included, and had {their} sword snapped for it on the quay at Twill."
      ideal: Leave nobody in the water.
      tie: An enemy gunner I fished out, who now runs a tavern and hears everything.
      keepsake: Hilt of a broken sword
    - text: "{name} signed a report that blamed a wreck on a dead pilot, because the admiral was an uncle. After a year without sleep {they} nailed the true account to the door of the fleet office."
      ideal: Put my name only to what I know.
      tie: The pilot's widow, who has not forgiven me but does answer letters.
      keepsake: Dead pilot's chart
- name: Amateur naturalist
  background: cadet-noble
  icon: spiral-shell
  best: scout
  good: [finesse, charm, rig, scramble]
  load: Heavy
  items: [Brass spyglass, Specimen jars, Long-handled net, Fowling piece]
  knows: name any ordinary creature of sea or shore, and say what it eats.
  looks: ["Something is usually alive in one of {their} pockets.", "{Their} costly tweeds are wet to the knee."]
  backstories:
    - text: "{name} described a new kind of luminous seal and was made a fellow of three societies. Hunters read the paper too. Within two years {they} had the only one left, stuffed."
      ideal: Think who will read it before I print it.
      tie: A sealer who swears he saw a living pair, and wants paying.
      keepsake: Scrap of pelt that still glows
    - text: "Sent to a remote island to be out of the way, {name} counted its birds and found that each autumn more came back from the empty west than had set out. The family cut off {their} paper supply."
      ideal: Count it again.
      tie: My old tutor, who checks my figures and is going blind.
      keepsake: Bird's leg ring in an unknown script
- name: Hostage of the peace
  background: cadet-noble
  icon: cloak-dagger
  best: shadow
  good: [charm, finesse, scout, scramble]
  load: Agile
  items: [Slim dagger, Listening glass, Seal-lifting wire, Dark cloak]
  knows: find the servants' stair in any great house, and read a letter upside down.
  looks: ["{They} {dresses|dress} in the grey of a good wall.", "{They} {sits|sit} facing the door and {tastes|taste} food slowly."]
  backstories:
    - text: "{name} grew up in a rival house as surety for a treaty, and was treated kindly. When {their} own family planned to break it regardless, {name} heard through a wall, and told both sides."
      ideal: No person is a pledge for another's word.
      tie: My foster mother, who would have had to order my death.
      keepsake: Half of a treaty seal
    - text: "Exchanged between four courts in twelve years, {name} was finally forgotten at the fifth. {They} lived in its attics for a winter, learning its secrets, before anyone asked who {they} {was|were}."
      ideal: Notice the one who has been overlooked.
      tie: The cook who left a plate on the attic stairs.
      keepsake: Ring of keys from five palaces
