- name: Sluice keeper
  background: lakian
  icon: valve
  best: rig
  good: [muscle, scout, command, finesse]
  load: Heavy
  items: [Iron sluice key, Sounding line, Pot of grease, Hand pump]
  knows: tell where water will go next, and how long a wall will hold it.
  looks: ["{Their} waders are rolled down and patched with eelskin.", "{They} {taps|tap} every wall in passing, and {listens|listen}."]
  backstories:
    - text: "On the night of the great surge {name} had to open the gates on one of two villages. {They} chose the smaller, and rang the bell first. Everyone lived, and nobody from either village speaks to {them}."
      ideal: Give warning, whatever it costs me.
      tie: The headwoman of the flooded village, who sends me its bills.
      keepsake: Clapper of the flood bell
    - text: "{name} tasted salt in the lake three years before the elders would admit it. The leak was no crack but a door, very old, and it had been opened from the sea side."
      ideal: Mend a small leak today.
      tie: My sister, who keeps the gates now and sends me the readings.
      keepsake: Bolt of a metal that never rusts
- name: Reed hunter
  background: lakian
  icon: reed
  best: shadow
  good: [scout, finesse, scramble, muscle]
  load: Agile
  items: [Short bow, Breathing reed, Bird calls, Mud shoes]
  knows: mimic any marsh bird, and lie still in cold water for an hour.
  looks: ["{Their} cape of woven rushes makes no sound at all.", "There is dried mud behind {their} ears, put there on purpose."]
  backstories:
    - text: "Lying up for duck, {name} watched a magistrate sink a weighted sack. {They} raised it, found the missing tax rolls, and learned how little one hunter's word weighs until it is printed."
      ideal: What I witness, I swear to.
      tie: The magistrate's clerk, who lost her post for believing me.
      keepsake: Waterlogged tax roll
    - text: "{name} stalked a white heron for three seasons and, at arm's length, saw the rivets. It looked at {them}, clicked, and flew out to sea. {They} {has|have} been following since."
      ideal: Get close before I judge.
      tie: My father, who says he saw it too when he is sure we are alone.
      keepsake: Feather of white metal
- name: Ferry singer
  background: lakian
  icon: lyre
  best: charm
  good: [rig, muscle, command, scout]
  load: Agile
  items: [Five-stringed zither, Punt pole, Honey lozenges, Lantern]
  knows: learn any song at one hearing, and get a stranger's life story in one crossing.
  looks: ["{Their} hatband is stuck with coins from a dozen ports.", "{They} {wears|wear} a red sash, so as to be seen in mist."]
  backstories:
    - text: "The lake's ferry songs are sailing directions in rhyme, and {name} knows all ninety. The last one leaves the lake altogether and gives forty verses of bearings across open sea. {They} {has|have} checked six so far."
      ideal: Old stories were put there for a reason.
      tie: The ferrywoman who taught me, and who held one verse back.
      keepsake: Songbook bound in pike skin
    - text: "{name} made up a funny song about a miser, and it was sung until the man's shop failed. He had been saving to ransom his son. {name} paid the ransom and has checked every verse since."
      ideal: Never make a story better than it was.
      tie: The ransomed son, who wants to be a Warden like me.
      keepsake: Receipt for one ransom
- name: Stilt-town roofer
  background: lakian
  icon: ladder
  best: scramble
  good: [finesse, muscle, rig, shadow]
  load: Agile
  items: [Climbing irons, Thatching hook, Folding stilts, Mallet and pegs]
  knows: see which plank or rafter will bear weight, and cross a town without touching the street.
  looks: ["{They} {goes|go} barefoot, with shoes hung round {their} neck in case of visitors.", "{They} will perch on the back of a chair sooner than sit in it."]
  backstories:
    - text: "From the rooftops {name} could see that the whole town leaned a little further each year, all towards one spot in the lake. The council fined {them} for spreading alarm. The council house went in first."
      ideal: Climb up and look for myself.
      tie: The last councillor, who now believes anything I say.
      keepsake: Plumb bob that hangs askew
    - text: "When fire ran through the stilt town, {name} carried out fourteen people over the ridgepoles. The fifteenth would not leave without a box. {name} has the box, and has not found its heir."
      ideal: People first, things after.
      tie: Whoever owns the initials on the box.
      keepsake: Scorched box, still locked
      tags: fire
- name: Water judge
  background: lakian
  icon: scales
  best: command
  good: [charm, scout, muscle, rig]
  load: Heavy
  items: [Staff of office, Book of precedents, Measuring chain, Wax and seal]
  knows: quote the law of wreck, mooring and salvage, and run a hearing anywhere.
  looks: ["{Their} black gown has been cut short for wading.", "{They} {raises|raise} one finger before speaking, and people wait."]
  backstories:
    - text: "For eight years {name} settled quarrels over nets and moorings from a moored barge. Then {they} ruled against the family that owned the barge. {They} delivered the end of the judgment while drifting out to sea."
      ideal: One rule for the large boat and the small.
      tie: The eel-wife who won that case, and has still not been paid.
      keepsake: Cut mooring line of the court barge
    - text: "{name} banished a man on the word of three honest witnesses, all mistaken. The exile had sailed before the truth came out, and {name} asks for news in every port."
      ideal: Doubt most when everyone agrees.
      tie: The banished man's daughter, who pays for my passage.
      keepsake: Pardon for the banished man
