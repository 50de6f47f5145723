- name: Conjurer
  category: lesser
  icon: fire-spell-cast
  traits: [arcana, nature, religion]
  level: 2
  text: >-
    Bend fire, ice, shadow, wind, water or another element that is already there to one effect: bar a way, dim
    a light, throw someone down. You cannot create it. Needs arcana, nature or religion at 2.
- name: Oracle
  category: lesser
  icon: crystal-ball
  text: >-
    Ask the GM one question about what will soon happen in this scene, and get an honest answer. Each further
    question costs 1 more fatigue than the last, until a short rest.
- name: Telepath
  category: lesser
  icon: telepathy
  traits: [arcana, nature, mind]
  level: 2
  text: Speak inside the head of any creature that you can see clearly. Needs arcana, nature or mind at 2.
- name: Talking to Animals
  category: lesser
  icon: raven
  text: >-
    Put 2 questions to an animal; the GM says if it has the wit to answer. When one speaks first, listening is
    free and replying is not.
- name: Mystic
  category: lesser
  icon: all-seeing-eye
  fatigue: 2
  text: >-
    Foresee an enemy's action in a fight: you choose it, with the GM, from what it might sensibly do. On a key NPC
    it takes a main die of 5–6. Each repeat on one enemy costs 2 more fatigue.
- name: Sensorist
  category: lesser
  icon: floating-ghost
  text: >-
    Ask the GM one question about spirits, souls, magic, corruption or anything else unnatural here, seen or not.
    The answer is true, but points the way rather than solving it.
- name: Awakened
  category: lesser
  icon: enlightenment
  spells: true
  text: >-
    Once a scene, with no training and no roll, cast a simple spell with 2 successes to spend, or 3 for 2 more
    fatigue.

- name: Mage
  category: major
  icon: wizard-staff
  traits: [arcana]
  level: 3
  casts: true
  per: a spell
  text: >-
    Mage or witch, you cast spells with arcana at 3 or more. A main die of 5 gives a second free success to spend.
    With mind at 3, 8 development points make a 4 do the same.
- name: Shaman
  category: major
  icon: totem-mask
  traits: [nature]
  level: 3
  casts: true
  per: a spell
  text: >-
    You cast spells with nature at 3 or more. On a main die of 5 the wild helps: you, or a target within 1 zone,
    may become Fast or Slowed, or be moved 2 zones. With herbalism at 3, 8 development points make a 4 do the same.
- name: Theurg
  category: major
  icon: sun-priest
  traits: [religion]
  level: 3
  casts: true
  fatigue: 0
  text: >-
    You cast spells with religion at 3 or more, free of corruption. A spell needs a full success, or a main die
    of 5, which counts as partial. On any other partial the spell fails; either way the enemy has only 1 damage
    die. With will at 3, 8 development points make a main die of 4 work too.
- name: Shapeshifter
  category: major
  icon: werewolf
  traits: [arcana, survival, nature]
  level: 1
  attuned: true
  action: true
  text: >-
    Once a scene, roll this power's trait to take a form; you know as many as its level. You gain 1 armor, and a use
    for each success, plus 1 unless you failed. A use buys one of the form's instincts, an action on the turn you
    change, or a melee attack with advantage or with survival. You change back at will, at 0 HP or with no uses
    left. To learn a new form in place of an old one, sacrifice such a creature to a god.
- name: Summoner
  category: major
  icon: raise-skeleton
  traits: [arcana, nature, religion, will]
  level: 2
  attuned: true
  fatigue: 2
  text: >-
    Call a being, always of one look, within 2 zones (in a fight, 1 fatigue if you spend an action). It stays
    that near, for up to a real hour, and moves on your action after its first turn. Each turn, roll this
    power's trait for area damage in its zone (2 a success), which spares you but not allies; none if it was
    forced to move. Dismiss it at will, or for 1 magical armor. You hold half the trait's level of them, rounded
    down. Witnesses cost reputation, unless the story excuses it.
- name: Echo
  category: major
  icon: two-shadows
  traits: [arcana, nature, religion, will]
  level: 1
  attuned: true
  fatigue: 2
  text: >-
    As an action or a move, copy yourself or another creature into its zone or the next (in a fight, 1 fatigue if
    you spend an action). A copy has 1 HP and no armor, moves when you do, stays within 3 zones, counts for numbers,
    and lasts a real hour or until dismissed. Act from its place or yours; swap for 1 fatigue; spend one in your
    zone as 1 armor. You hold as many as this power's trait has levels.
