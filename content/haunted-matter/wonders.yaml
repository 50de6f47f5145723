- roll: 1
  name: Jar of All-Consuming Larvae
  icon: maggot
  uses: 1
  action: true
  tags: [insects]
  text: They eat all of whatever you tip them on. There are only a few, and the GM says how far they go.
- roll: 2
  name: Dust of Great Poppies
  icon: poppy
  uses: 2
  action: true
  tags: [drugs]
  text: >-
    Roll sleight of hand to get it to a nose or mouth. On any success the victim sleeps, unless it is a
    powerful enemy.
- roll: 3
  name: Mist Catcher
  icon: cobweb
  uses: 1
  action: true
  tags: [spiders]
  text: A many-legged fungus that draws in fog, cloud or gas and drips it out as liquid.
- roll: 4
  name: Glass Flies
  icon: fly
  action: true
  tags: [insects]
  lasts: a year
  text: >-
    Wear their queen in a resin brooch and they circle your hair like gems. Fed well, they live a year. A gift
    fit for a noble.
- roll: 5
  name: Blue Urchin Spines
  icon: sea-urchin
  uses: 1
  action: true
  text: Crisp and salt outside, with a sour blue marrow. The nobility will do much for a plateful.
- roll: 6
  name: Tears of the Waterers
  icon: water-drop
  uses: 1
  action: true
  text: Crystal tears that these birds feed their young. Swallow one to regain 2d6 HP and lose 1 fatigue.
- roll: 7
  name: Swelling Thistle
  icon: dandelion-flower
  uses: 1
  action: true
  text: >-
    Stuck to a creature or thing, it swells and holds it some 4 metres in the air. A foe is Entangled up
    there; a friend gets a lift. Then it rots.
- roll: 8
  name: Unmelting Ice Floe
  icon: ice-cube
  uses: 1
  action: true
  text: It keeps the likeness of the first to look into it, in the round, and nothing can wipe it out.
- roll: 9
  name: Magic Eaters
  icon: spiral-bloom
  uses: 1
  action: true
  text: Spin these flowers and they drink all the magic in the zone, then wilt. Arcana are not destroyed.
- roll: 10
  name: Crystal Cactus Needle
  icon: cactus
  uses: 1
  lasts: a scene
  text: >-
    Takes no action. Set aside up to 3 statuses, all physical or all mental, for the scene; new ones count as
    usual. Then they return, with a new physical status.
- roll: 11
  name: Copper Veins
  icon: vine-leaf
  uses: 1
  action: true
  text: >-
    Wind this marsh plant round a weapon or arrow. The next attack is a partial success in which every die
    hits, and never a critical.
- roll: 12
  name: Jarugan Reed
  icon: reed
  uses: 1
  action: true
  text: Its one deep note breaks all the glass in the scene.
- roll: 13
  name: Choking Coral
  icon: coral
  uses: 1
  action: true
  text: Wet it, and it swells to stop a bottle, a pipe, a doorway or a throat.
- roll: 14
  name: Bloody Lilies
  icon: trefoil-lily
  uses: 1
  action: true
  text: >-
    They redden on the skin and at once cure Wounded or Cut open. Roll a d6 for the scar that they leave.
- roll: 15
  name: Cheeks of Great Toads
  icon: frog
  uses: 1
  action: true
  text: They billow out to break one fall from any height, then dry to dust.
- roll: 16
  name: Thorns of Silence
  icon: thorny-vine
  uses: 1
  action: true
  lasts: 1 real hour
  text: Whoever is pricked has no voice for 1 real hour.
- roll: 17
  name: Razor Reed
  icon: high-grass
  uses: 1
  action: true
  text: Makes one cut through anything at all, and falls apart.
- roll: 18
  name: Light Lilies
  icon: lily-pads
  uses: 1
  action: true
  lasts: 1 real hour
  text: Bound to your feet, they let you walk on liquid for 1 real hour.
- roll: 19
  name: Symbiotic Fungus
  icon: mushroom-gills
  uses: 1
  action: true
  tags: [body-horror]
  text: >-
    Set on a stump, it grows into a new limb and feeds on you. Lose 1 endurance die for good, or gain 1
    madness point if you have none to spare.
- roll: 20
  name: Heart of a Transparent Beast
  icon: glass-heart
  uses: 1
  action: true
  text: Eat it for 2 development points, and a mental status that nothing removes this session.
