- roll: 1
  name: Shadow Knife
  icon: sacrificial-dagger
  form: Knife
  fatigue: 1
  text: >-
    For 1 fatigue, slit the light: your zone is Covered and Obscured for 3 turns, and you may try to hide
    there at once. The dark spreads to a zone that you move into, but all of it is gone after 4 turns. You
    keep count.
- roll: 2
  name: Crusher
  icon: mailed-fist
  form: Two-handed weapon or gauntlets
  weapon: two-handed
  text: >-
    Every 2 successes of an attack destroy 1 of the enemy's armor. As gauntlets, it works for unarmed attacks.
- roll: 3
  name: Mask of Vision
  icon: ceremonial-mask
  form: Mask
  worn: face
  uses: 3
  text: >-
    Name a date, and stand still for 10 minutes watching what happened then within 50 metres. It holds 3
    charges. Each is refilled by an hour's necromantic rite that feeds it the soul of a sacrificed thinking
    being, and gives you a mental status.
- roll: 4
  name: Sticky Soles
  icon: sticky-boot
  form: Boots
  worn: feet
  fatigue: 1
  text: For 1 fatigue, walk on walls and ceilings for 3 turns.
- roll: 5
  name: Boots of Mobility
  icon: leather-boot
  form: Boots
  worn: feet
  grants: mobile
  once_per: scene
  text: >-
    You have the Mobile power, and it takes no action. Once a scene, ignore what your surroundings would do to
    you.
- roll: 6
  name: Cloak of Shifting
  icon: teleport
  form: Cloak
  worn: shoulders
  fatigue: 2
  text: >-
    For 2 fatigue and a splinter, appear anywhere in sight within 4 zones. A barrier stops you unless it has a
    gap that you could slip through.
- roll: 7
  name: Diadem of Whisper
  icon: tiara
  form: Diadem
  worn: head
  fatigue: 2
  text: >-
    For 2 fatigue, someone is Charmed. Outside a fight you also take a mental status. On a powerful enemy or key
    NPC, roll a d6; it works on 5–6, or on 4 for 1 more fatigue.
- roll: 8
  name: Diadem of Thought
  icon: telepathy
  form: Diadem
  worn: head
  text: Pour someone's tears into its crystal, and you can speak in their mind from up to 3 km away.
- roll: 9
  name: Gas Blade
  icon: poison-gas
  form: Two-handed weapon
  weapon: two-handed
  worn: back
  text: >-
    A hose joins the vented blade to a tank on your back, which refills itself; a mask comes with it. When you
    attack with a main die of 5, all others in the zone are Poisoned.
- roll: 10
  name: Hundreds of Mirages
  icon: duality-mask
  form: Mask
  worn: face
  text: >-
    Your face and clothes look however you wish. Any failed roll shows them to be an illusion. (The rule is
    completed from a later edition.)
- roll: 11
  name: Cube of Pain
  icon: cube
  form: Cube
  uses: 2
  text: For 2 turns, nothing takes damage in your zone. The effect goes where you go.
- roll: 12
  name: Armor of Ravens
  icon: raven
  form: Light armor
  armor: light
  worn: body
  text: When you drop to 2, 1 or 0 HP it bursts into birds, giving you 2 free moves and 1 temporary armor.
- roll: 13
  name: Cloak of Dark Water
  icon: droplet-splash
  form: Cloak
  worn: shoulders
  fatigue: 1
  once_per: session
  text: >-
    For 1 fatigue, each damage die deals you 1 less for a turn. Once a session, become a puddle for up to 1
    real hour, unable to move or speak.
- roll: 14
  name: Enchanted Coin
  icon: coinflip
  form: Accessory
  once_per: session
  text: Once a session, turn your main die to any face.
- roll: 15
  name: Mourning Helm
  icon: black-knight-helm
  form: Helmet
  armor: helmet
  worn: head
  critical_dice: 1
  once_per: session
  text: >-
    You have 1 more critical damage die. Once a session, feel in which direction an undead thing or a spirit
    lies, within 1 km.
- roll: 16
  name: Horn of Rupture
  icon: hunting-horn
  form: Horn
  fatigue: 1
  once_per: session
  text: >-
    Once a session, for 1 fatigue, every enemy in one neighbouring zone tests will, and is Frightened on a
    failure. On a powerful enemy, roll 2d6 and keep the higher (house rule); it works on 5–6, or on 4 for 1 more
    fatigue.
- roll: 17
  name: Bow of Sinew
  icon: bow-string
  form: Bow
  weapon: bow
  text: >-
    Any damage die can be split between two targets in one zone. The first such split is free, and each other
    costs 1 fatigue.
- roll: 18
  name: Ricochet Weapon
  icon: chakram
  form: Thrown weapon or small shield
  weapon: thrown
  reach: 2
  fatigue: 2
  text: >-
    Thrown, it reaches 2 zones for 2 damage. For 2 fatigue it flies back, dealing 1 damage to all but you in
    your zone and those between, though not in the target's. An organized group takes 1 in all.
- roll: 19
  name: Totem of Hands (gestures)
  icon: magic-palm
  form: Totem
  worn: back
  fatigue: 1
  serves: [mage, shaman, theurg]
  text: >-
    A fan of arms on your back, each making its own sign. For 1 fatigue, a spell of yours gains 1 success.
- roll: 20
  name: Finesse
  icon: stiletto
  form: One-handed weapon
  weapon: one-handed
  grants: finesse
  text: You have the Finesse power. On a main die of 5 the target is Bleeding.
- roll: 21
  name: Swing
  icon: sword-spin
  form: Two-handed weapon
  weapon: two-handed
  grants: swing
  text: You have the Swing power, and all whom it hits fall Prone.
- roll: 22
  name: Nails of Silence
  icon: nails
  form: Nails
  uses: 2
  text: Hammer them into the ground and the whole scene is without sound until they are pulled out.
- roll: 23
  name: Piece of Wall
  icon: brick-wall
  form: Large shield
  armor: large-shield
  worn: shield
  fatigue: 1
  once_per: scene
  text: Once a scene, for 1 fatigue, raise up to 3 walls around your zone. They stand until you leave it.
- roll: 24
  name: Stone Armor
  icon: rock-golem
  form: Heavy armor
  armor: heavy
  worn: body
  grants: armored
  text: You have the Armored power, and nothing can shift you or knock you down.
- roll: 25
  name: Precision Crossbow
  icon: crossbow
  form: Crossbow or light crossbow
  weapon: crossbow
  grants: marksman
  text: You have the Marksman power. A hit with a main die of 5 leaves the target Slowed.
- roll: 26
  name: Force Crossbow
  icon: heavy-arrow
  form: Crossbow
  weapon: crossbow
  text: >-
    A hit pushes the target 1 zone, where it could; a powerful enemy only on a main die of 4–6. You may share
    the damage with an enemy behind it and in range, and then only that one is pushed.
- roll: 27
  name: Musket
  icon: musket
  form: Firearm
  weapon: musket
  bonus_damage: 1
  text: >-
    It deals 1 more damage, and the bodies show no wound. A main die of 4 knocks the target Prone; a 5
    destroys 1 armor.
- roll: 28
  name: Armor of Lightness
  icon: feather
  form: Medium armor
  armor: medium
  worn: body
  unhindered: true
  text: It has no agility penalty. A main die of 5 gives you a free move, with no penalties.
- roll: 29
  name: Seamless Armor
  icon: layered-armor
  form: Medium armor
  armor: medium
  worn: body
  once_per: fight
  text: Piercing does nothing against you. Once a fight, take a splinter instead of a physical status.
- roll: 30
  name: Absorbers
  icon: gauntlet
  form: Gauntlets
  worn: hands
  once_per: session
  text: >-
    You cannot be Disarmed. Once a session, soak up an element: a burning house, a gust, a boulder or a pond,
    but no city, storm, landslide or river. You then resist that element, and can let it out once, for an
    effect in the story.
- roll: 31
  name: Astrolabe
  icon: astrolabe
  form: Accessory
  uses: 2
  text: Give 20 km² any weather that you like, short of a tornado or other cataclysm.
- roll: 32
  name: Finisher
  icon: blunderbuss
  form: Pistol
  weapon: pistol
  text: >-
    An enemy that your attack leaves under 4 HP dies. Each such death adds 1 to your damage for the rest of
    the scene.
- roll: 33
  name: Piercer
  icon: arrow-cluster
  form: Repeating crossbow
  weapon: repeating-crossbow
  text: >-
    Share your hits as you like among targets in all neighbouring zones. Armor cannot block the first die that
    each one takes.
- roll: 34
  name: Bow of Six Seasons
  icon: lightning-bow
  form: Shortbow
  weapon: shortbow
  fatigue: 2
  text: >-
    It has no penalty in your own zone. For 2 fatigue an arrow carries an element or a power, for the story
    only: it may kindle, pass a wall as shadow or freeze a thing in place, but gives no condition.
- roll: 35
  name: Poisoner
  icon: dripping-blade
  form: One-handed weapon
  weapon: one-handed
  fatigue: 2
  text: >-
    Each damage die leaves a mark on its target; you keep count. When your main die shows 5 on any roll, or for
    2 fatigue, every mark on everyone turns into 1 unavoidable damage.
- roll: 36
  name: Mudwater
  icon: swamp
  form: Two-handed weapon
  weapon: two-handed
  fatigue: 2
  text: >-
    A hit with a main die of 4–5 gives a free maneuver. For 2 fatigue, the next attack by an enemy within 1
    zone must be at you. Only overwhelming force can move you from your zone.
- roll: 37
  name: Grand Summoning Scroll
  icon: scroll-unfurled
  form: Scroll
  uses: 3
  fatigue: 2
  once_per: session
  text: >-
    Once a session, for 2 fatigue, summon a great beast or monster in your zone for up to 1 real hour. After its
    first turn it moves on your action, within 3 zones of you. Each turn, roll will with advantage: it deals 3 a
    success in its zone, sparing you but not allies (none if it was forced to move). On a main die of 1, pay 2
    more fatigue or it turns hostile. Dismiss it at will, or for 2 magical armor. Calling it has grave social
    consequences. For 2 uses at once, a god's servant answers 5 questions.
- roll: 38
  name: Twin Blades
  icon: dervish-swords
  form: Paired weapons
  weapon: paired
  fatigue: 1
  gear: [unhindered]
  text: >-
    A main die of 4–5 gives an extra attack with no penalties (dexterity). Throw one blade up to 2 zones, and
    on a later turn pay 1 fatigue to appear holding it, as part of a move, an action or a spent success. If it
    is carried off you can follow it, hand on hilt, but never past 3 zones, and through a barrier only by a
    gap that you fit. Works only in light armor. Outside a fight the leap is short and costs 3 fatigue.
- roll: 39
  name: Dried Animal Tongues
  icon: primitive-necklace
  form: Amulet
  worn: neck
  grants: talking-to-animals
  fatigue: 2
  text: >-
    You have the Talking to Animals power. For 2 fatigue, enter an animal that you touch, and use its senses
    and body for 3 actions. Your own lies still, and any disturbance calls you back.
- roll: 40
  name: Shadow Bracers
  icon: bracers
  form: Bracers
  worn: hands
  weapon: bare-hands
  damage: 2
  once_per: session
  text: >-
    They grow blades and hooks of shadow. Unarmed attacks deal 2, attacks from hiding deal 2 more, and you
    cannot be Disarmed. Climb and jump with 4 athletics dice. Once a session, step from one shadow in sight to
    another.
- roll: 41
  name: Mirror Shield
  icon: shield-reflect
  form: Small or large shield
  armor: small-shield
  worn: shield
  text: >-
    When your armor blocks a ranged attack, even a magical one, you may turn it on a target within 2 zones.
- roll: 42
  name: Crown of the Dead
  icon: crowned-skull
  form: Crown
  worn: head
  fatigue: 1
  tags: [undead]
  text: >-
    For 1 fatigue, a fresh corpse rises to serve you for up to 1 real hour. After its first turn it moves on
    your action, within 2 zones of you. Each turn, roll will: it deals 2 a success in its zone, sparing you but
    not allies (none if it was forced to move). Dismiss it at will, or for 1 magical armor. You can keep as many
    as your level of will. They tell you nothing, and cost reputation if seen.
- roll: 43
  name: Fire Totem
  icon: fire-ring
  spells: true
  form: Totem
  worn: back
  fatigue: 1
  tags: [fire]
  text: >-
    A broken ring of runes stands behind your head. For 1 fatigue an orb burns in it for 30 real minutes, as a
    torch that drives off magical darkness and lets you cancel Obscured zones. For 1 more, hurl the orb as a
    spell with 3 successes.
- roll: 44
  name: Medallion of Chance
  icon: dice-fire
  form: Medallion
  worn: neck
  once_per: session
  text: Once a session, take a mental status to make your last roll again.
- roll: 45
  name: Medallion of Life
  icon: heart-necklace
  form: Medallion
  worn: neck
  slots_added: 1
  text: You have 1 more slot for HP, fatigue and gear, and advantage on endurance.
- roll: 46
  name: Amber Heart
  icon: mineral-heart
  form: Accessory
  text: >-
    You are immune to one mental status of your choice, and always have disadvantage on will and endurance.
- roll: 47
  name: Vigor
  icon: shining-sword
  form: One-handed weapon
  weapon: one-handed
  text: When you hit with 3 or more successes, or a critical success, remove 1 fatigue and become Fast.
- roll: 48
  name: Robe of Smoke
  icon: robe
  form: Robe
  worn: shoulders
  fatigue: 1
  once_per: scene
  text: Once a scene, for 1 fatigue, burst the blisters on its cloth. All others in your zone are Blinded.
- roll: 49
  name: Toothed Mask
  icon: bestial-fangs
  form: Mask
  worn: face
  once_per: session
  text: >-
    Once a session, for 1 fatigue, become an animal with no roll. The form has 1 more armor and 3 uses. A use
    buys one of its instincts (flight, tracking), an action on the turn you change, or a melee attack with
    advantage or with survival. You change back at will, at 0 HP or with no uses left.
- roll: 50
  name: Belt of the Giant
  icon: quake-stomp
  form: Belt
  worn: waist
  fatigue: 2
  text: >-
    For 2 fatigue, stamp: your zone becomes Unstable and all others in it fall Prone. On a powerful enemy, roll
    a d6; it works on 5–6, or on 4 for 1 more fatigue.
- roll: 51
  name: Crystal Ball
  icon: crystal-ball
  form: Held in one hand
  grants: conjurer
  fatigue: 3
  text: You have the Conjurer power. For 3 fatigue and a splinter, see through a wall.
- roll: 52
  name: Necklace of Voices
  icon: intricate-necklace
  form: Necklace
  worn: neck
  fatigue: 2
  text: >-
    For 2 fatigue, say a few words in any voice that you have heard. If it needs a roll, use 5 dice of
    deception.
- roll: 53
  name: Padding
  icon: leather-vest
  form: Light armor
  armor: light
  worn: body
  fatigue: 1
  text: >-
    For 1 fatigue, your double steps into a neighbouring zone for up to 1 real hour. It has 1 HP and no armor,
    moves when you do, stays within 3 zones, and counts when sides compare numbers. Act from its place or yours,
    or swap places for 1 fatigue. In your zone it can be spent as 1 armor. Dismiss it at will.
- roll: 54
  name: Ring of Venom
  icon: skull-ring
  form: Ring
  once_per: session
  text: Once a session, give up a critical damage die to take no damage from one attack.
- roll: 55
  name: Third Eye
  icon: third-eye
  form: Implant
  tags: [body-horror]
  text: >-
    You see in the dark and cannot be Blinded. A surgeon must set it in, during downtime. Shut, it cannot be
    seen.
- roll: 56
  name: Living Tongue
  icon: tongue
  form: Implant
  once_per: scene
  serves: [mage, shaman, theurg]
  tags: [body-horror]
  text: >-
    A surgeon adds it beside your own during downtime, and it speaks one language chosen then. Once a scene, a
    spell costs you no fatigue.
- roll: 57
  name: Collar of Flames
  icon: fire-breath
  form: Collar
  worn: neck
  once_per: session
  tags: [fire]
  text: >-
    You resist fire. Once a session, breathe it: roll 5d6 and share the successes, at 3 damage each, over your
    zone and the one beyond.
- roll: 58
  name: Winged Armor
  icon: angel-wings
  form: Light armor
  armor: light
  worn: body
  fatigue: 2
  text: For 2 fatigue it puts out wings, and you fly for this turn and 3 more.
- roll: 59
  name: Totem of Hands (arms)
  icon: grab
  form: Totem
  worn: back
  text: >-
    You have four arms, and can hold and use things with all of them. Maneuvers have advantage. A main die of
    5 gives a free action, not an attack, as a partial success.
- roll: 60
  name: Magic Staff
  icon: wizard-staff
  form: Staff
  once_per: session
  serves: [mage, shaman]
  text: >-
    Once a session, cast a spell with 6 arcana dice. It answers only to someone with arcana or nature at 3 or
    more.
- roll: 61
  name: Ten Rings
  icon: linked-rings
  form: Rings
  worn: hands
  fatigue: 1
  serves: [mage, shaman, theurg]
  text: >-
    Wear all ten, and bear a random mental status until you take them off. For 1 more fatigue, a spell reaches
    the whole map and touches only those you choose.
- roll: 62
  name: Inspired Tools
  icon: gear-hammer
  form: Tools
  once_per: long rest
  text: >-
    Once each long rest, craft with advantage and choose what you make. A full success gives back 1 component,
    material or resource.
- roll: 63
  name: Toothed Weapon
  icon: croc-sword
  form: Two-handed weapon
  weapon: two-handed
  fatigue: 1
  text: >-
    On a main die of 5 it bites the foe's weapon or shield and disarms them. For 1 fatigue, your next hit this
    turn heals you 1 HP for each success that is not blocked.
- roll: 64
  name: Batwing Parasol
  icon: umbrella
  form: Parasol
  text: >-
    It floats you down from any height, and no weight can crush it. It would hold a door, or a falling
    mountain.
- roll: 65
  name: Key of All Shapes
  icon: skeleton-key
  form: Key
  uses: 2
  fatigue: 3
  text: For 3 fatigue it opens any lock, and wakes no trap or alarm. The second use breaks it.
- roll: 66
  name: Mace of Time
  icon: sands-of-time
  form: Two-handed weapon
  weapon: two-handed
  once_per: session
  text: >-
    Sand runs in its great glass head. Once a session, a critical success with it gives you another turn at
    once.
- roll: 67
  name: Runic Eyes
  icon: warlock-eye
  spells: true
  form: Implant
  once_per: scene
  tags: [body-horror]
  text: >-
    A surgeon swaps them for yours during downtime. Your perception drops by 1 and can never rise. Once a
    scene, cast an illusion for free with 3 successes.
- roll: 68
  name: Puppet Strings
  icon: puppet
  form: Held in one hand
  fatigue: 1
  text: >-
    For 1 fatigue, attack a humanoid within 2 zones with sleight of hand or arcana; not a powerful enemy, key
    NPC or object. A hit gives you one of its actions for each success: the first at once, the rest in place
    of your own. It stays within 2 zones, and attacks with that trait for 3 damage. The strings snap on any
    failure, an ally's attack, an order to harm itself, lost concentration or the scene's end. Each retry on
    it this scene costs 2 more fatigue. It is awake throughout, and remembers.
- roll: 69
  name: Gambler's Dice
  icon: rolling-dice-cup
  form: Dice
  fatigue: 2
  text: >-
    For 2 fatigue and a splinter, make your next test on one d6: 4–6 is a full success, and 1–3 a failure.
- roll: 70
  name: Ring of Mist
  icon: fog
  form: Ring
  fatigue: 1
  text: For 1 fatigue, be a cloud for up to 1 real hour. All that you carry drops where you stood.
- roll: 71
  name: Blooddrinker
  icon: bloody-sword
  form: One-handed weapon
  weapon: one-handed
  text: A hit with a main die of 4–5 heals you 2 HP.
- roll: 72
  name: Ribbon Armor
  icon: spinning-ribbons
  form: Light armor
  armor: light
  worn: body
  text: >-
    Its ribbons give you advantage to grapple, and 1 more move wherever they can haul you toward a wall.
- roll: 73
  name: Compass of Worry
  icon: compass
  form: Compass
  fatigue: 1
  text: For 1 fatigue it points to the nearest way that is too dangerous to take. It never says why.
- roll: 74
  name: Echo Box
  icon: echo-ripples
  form: Box
  text: It keeps one sentence said near it, and repeats it whenever you like. A new one wipes out the old.
- roll: 75
  name: Eyeless Mask
  icon: iron-mask
  form: Mask
  worn: face
  text: You see as well in the dark as by day, and have advantage against anything Invisible or Hidden.
- roll: 76
  name: Memory Bead
  icon: prayer-beads
  form: Bead
  text: >-
    It holds one memory. Whoever you hand it to lives that memory as their own. A new one wipes out the old.
- roll: 77
  name: Mycelium of Fate
  icon: mushrooms-cluster
  form: Fungus
  once_per: session
  text: >-
    Once a session, take a splinter, and it shoots out along the way that fate, in the widest sense, means you
    to go.
- roll: 78
  name: Cloak of Invisibility
  icon: cloak
  form: Cloak
  worn: shoulders
  fatigue: 1
  text: For 1 fatigue you are Invisible, for up to 1 real hour.
- roll: 79
  name: Living Armor
  icon: infested-mass
  form: Medium armor
  armor: medium
  worn: body
  tags: [body-horror]
  text: >-
    It is all faces, mouths and little hands. On a main die of 5 it deals 3 damage to an enemy in your zone
    other than the one you attacked.
- roll: 80
  name: Elemental Armor
  icon: fire-silhouette
  form: Heavy armor
  armor: heavy
  worn: body
  fatigue: 2
  text: >-
    For 2 fatigue and 1 critical damage die, roll 4 dice to become fire, water, earth or air. The form has 1
    more armor and a use for each 4–6, plus 1 unless you failed. A use buys one feat natural to that element, an
    action on the turn you change, or a melee attack with advantage or with survival. You change back at will,
    at 0 HP or with no uses left.
- roll: 81
  name: Magical Tail
  icon: reptile-tail
  form: Tail
  text: It can hold one item, and gives advantage on dexterity.
- roll: 82
  name: Altar
  icon: star-altar
  form: Small or large shield
  armor: small-shield
  worn: shield
  serves: [theurg]
  text: >-
    Behind this reliquary you cast with religion as others do with arcana: partial successes work, but fatigue
    and corruption apply.
- roll: 83
  name: Sphere of Blackness
  icon: smoking-orb
  form: Held in one hand
  fatigue: 1
  text: For 1 fatigue and a splinter, move as much fatigue as you like from one ally to another.
- roll: 84
  name: Totem of Life
  icon: totem
  form: Totem
  worn: back
  text: Allies who begin a turn in your zone regain 1 HP. It does not heal you.
- roll: 85
  name: Druidic Symbol
  icon: triquetra
  form: Held in one hand
  fatigue: 2
  text: >-
    For 2 fatigue, everyone in 2 zones that touch, up to 2 zones away, is Entangled and cannot break free before
    your next turn; you keep count. On a powerful enemy, roll a d6; it works on 5–6, or on 4 for 1 more fatigue.
- roll: 86
  name: Belt of Weight
  icon: belt-buckles
  form: Belt
  worn: waist
  fatigue: 1
  text: For 1 fatigue, weigh almost nothing, or enormously much, for 1 real hour.
- roll: 87
  name: Raven Blade
  icon: crow-dive
  form: One-handed weapon
  weapon: one-handed
  text: >-
    Each blow from hiding cuts a black bird out of the shadows. On a main die of 4–5 all eyes follow it, and
    you stay Hidden.
- roll: 88
  name: Dreamcatcher
  icon: dream-catcher
  form: Charm
  text: It holds one dream, which a sleeper can dream again. A new one wipes out the old.
- roll: 89
  name: Golden Apple
  icon: shiny-apple
  form: Apple
  once_per: session
  text: >-
    Everyone takes you for rich: advantage on influence, except with dominant authority. Once a session, if
    the GM agrees, bring about something small and plausible, such as a forbidden door opened for you or a
    crowd that obeys.
- roll: 90
  name: Hourglass of the Scene
  icon: hourglass
  form: Hourglass
  uses: 1
  text: >-
    Turn it before a scene. Afterwards you may wind time back to its start. If you do, everyone loses 1 will
    die for good; failing that, 1 endurance die; failing that, they gain 1 madness point.
- roll: 91
  name: Rat Flute
  icon: flute
  form: Flute
  fatigue: 2
  tags: [rats]
  text: >-
    For 2 fatigue a swarm of rats comes, carries out one order that the GM thinks rats could, and scatters.
- roll: 92
  name: Blood Sphere
  icon: heart-drop
  form: Held in one hand
  fatigue: 1
  text: >-
    For 1 fatigue, your touch heals an ally 3 HP. Smash it, and every ally on the map rolls 1d8 and heals that
    much.
- roll: 93
  name: Ancient Fan
  icon: handheld-fan
  form: Fan
  fatigue: 2
  text: >-
    For 2 fatigue, a gale hits a zone up to 2 away, and either knocks all there Prone or pushes them 1 zone.
    On a powerful enemy, roll 2d6 and keep the higher (house rule); it works on 5–6, or on 4 for 1 more fatigue.
- roll: 94
  name: Chameleon Cloak
  icon: chameleon-glyph
  form: Cloak
  worn: shoulders
  fatigue: 2
  text: >-
    You can be Invisible for as long as you keep still. For 2 fatigue, or on any main die of 5, you are
    Invisible until your next turn begins.
- roll: 95
  name: Monster Head Shield
  icon: medusa-head
  form: Small or large shield
  armor: small-shield
  worn: shield
  fatigue: 2
  text: >-
    For 2 fatigue, all in one zone up to 2 away are Frightened. On a powerful enemy, roll 2d6 and keep the
    higher (house rule); it works on 5–6, or on 4 for 1 more fatigue.
- roll: 96
  name: Corpse Pipe
  icon: smoking-pipe
  form: Pipe
  text: One draw on it burns all your critical damage dice, and makes your next action a critical success.
- roll: 97
  name: Dream Inscription
  icon: night-sleep
  form: Inscription
  uses: 1
  text: >-
    For an hour, a place as large as a city is both awake and a dream. Nobody can say what will come of it.
- roll: 98
  name: Dormant Aberration
  icon: interlaced-tentacles
  form: Sleeper
  uses: 1
  text: Wake it, and a horror from beyond the world arrives. You cannot know which, or command it.
- roll: 99
  name: Rune
  icon: rune-stone
  form: Rune for armor
  fatigue: 1
  text: For 1 fatigue it casts one weak spell, at any time and always the same. Agree on it with the GM.
- roll: 100
  name: Doll
  icon: voodoo-doll
  form: Doll
  text: >-
    Soak it in someone's blood. For 24 hours they feel what it feels, and move and speak as it does, though
    they can resist and cannot be killed through it. Monsters are immune.
