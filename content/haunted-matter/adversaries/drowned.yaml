- name: Bloated wader
  icon: half-body-crawling
  tags: undead, drowning
  being: horror
  tier: weak
  hp: 4
  weapon: Cold hands
  names: [Spring Flood, Found at the Weir, Nobody's Uncle, One Boot, Market Day, Blue Apron, Eel Bait, Unclaimed]
  stories:
    - appearance: Swollen tight in its market clothes. It keeps reaching up for a bank.
      wants: a hand to pull it out.
      secret: Take its hand willingly and it lets go, and is only a corpse.
      quote: (Water, poured slowly from a jug.)
    - appearance: Green to the eyes, with snails in its hair. It pats its pockets.
      wants: the fare for the ferry.
      secret: A coin in its mouth sends it back to the river.
      quote: Is it. Deep. Here.
- name: Drowned bargeman
  icon: paddles
  tags: undead, drowning
  being: horror
  tier: regular
  weapon: Boathook
  names: [Old Towline, Lock Three, The Mate, Coal-for-Wedge, Slack Water, Bilge, Low Bridge, Last Aboard]
  powers:
    - {die: 1-2, does: hinder, text: "Hooks your collar and heaves: you are PRONE."}
  stories:
    - appearance: Still in its hauling harness, leaning on a rope that leads nowhere.
      wants: a full crew for the trip downstream.
      secret: Shout "low bridge" and it throws itself flat.
      quote: Room for one more below.
    - appearance: A pipe in its teeth, dribbling silt. It tries now and then to light it.
      wants: the owner who overloaded the barge.
      secret: It will stop for as long as a pipe of dry tobacco lasts.
      quote: Two more sacks, he said. She'll bear it, he said.
- name: Reed bride
  icon: reed
  tags: undead, drowning
  being: horror
  tier: strong
  armor: 1
  hp: 12
  gender: female
  weapon: Strangling hair
  damage: 3
  reach: 1
  names: [The Long Engagement, Lady Sedge, The Midsummer Gift]
  powers:
    - {die: 1-2, does: tire, text: "Your lungs fill with river: take 1 fatigue."}
    - {die: 3, does: hinder, text: "Weed knots round your legs: you are ENTANGLED."}
  specials: [Sinks into any puddle and rises from another as a move.]
  stories:
    - appearance: A wedding crown of living reeds. She wrings out her veil, which never empties.
      wants: the guests who gave her to the river, one at a time.
      secret: Call her by her maiden name and she must stop to listen.
      quote: They all said I looked lovely.
    - appearance: Tall and pale, with minnows behind her eyes. She hums a dance, a little flat.
      wants: the first dance, which she never had.
      secret: She harms nobody while she has a partner. The partner takes 1 fatigue a turn.
      quote: You're so warm. Is it still summer up here?
- name: Weir king
  icon: fish-monster
  tags: drowning
  being: horror
  tier: powerful
  hp: 20
  weapon: Jaws
  names: [Grandfather Pike, The Toll, Old Undertow]
  powers:
    - {die: 1, does: physical, text: "Rolls with you in its teeth: take a physical status."}
    - {die: 2-3, does: hinder, text: "A wave knocks everyone in its zone PRONE."}
    - {die: 4, text: "The undertow drags you one zone nearer."}
  specials:
    - "On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."
    - Brings its own flood, and so can swim over land.
  stories:
    - appearance: A pike as long as a barge, walking on the arms of those it has eaten.
      wants: the yearly offering, now six years late.
      secret: An old gaff is lodged behind its gill. Whoever grips that can steer it.
      quote: Help, help, help. So they all said.
    - appearance: A mound of wreckage and eels, crowned with a mill wheel that slowly turns.
      wants: the river put back where it used to run.
      secret: It cannot cross a line of hearth ash.
      quote: This was all water once. I am patient.
- name: Elver tide
  icon: eel
  tags: snakes
  being: beast
  tier: swarm
  weapon: Tiny teeth
  names: [The Spring Run, The Glass Carpet, Jaruga's Hair]
  stories:
    - appearance: A sheet of clear eels, sliding uphill. You can see what each has eaten.
      wants: somewhere warm and wet to winter.
      secret: Salt parts it like a curtain.
      quote: (A sound like porridge being stirred.)
    - appearance: It pours from a dead man's sleeves and leaves the coat standing.
      wants: a new body to live in.
      secret: It follows the brightest light, even into a fire.
      quote: (A thousand small kisses.)
