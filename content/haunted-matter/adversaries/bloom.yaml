- name: Puffball
  icon: mushroom
  tags: body-horror, disease
  being: horror
  tier: weak
  hp: 2
  weapon: Burst of spores
  names: [Was-a-Hen, Was-a-Cat, Was-a-Goose, Was-a-Piglet, Was-a-Hare, Was-a-Lamb, Was-a-Duck, Was-a-Stoat]
  stories:
    - appearance: A grey globe on an animal's legs. It rubs against your shins.
      wants: to be kicked, somewhere crowded.
      secret: Wet, it cannot burst.
      quote: (A soft pop, and a sigh.)
    - appearance: Round, velvety and the size of a bucket. It trots after anyone who moves.
      wants: to be picked up and taken home.
      secret: A sack over it puts it to sleep.
      quote: (A muffled farmyard noise from deep inside.)
- name: Capped woodcutter
  icon: trunk-mushroom
  tags: body-horror, disease
  being: horror
  tier: regular
  weapon: Rusted hatchet
  names: [Bracket, Inkcap, Old Gills, Woodear, Stinkhorn, Greyshank, Blewit, Dry Rot]
  powers:
    - {die: 1, does: bleed, text: "Breathes on you: you are POISONED."}
  stories:
    - appearance: Shelves of fungus where the face was. It spits on its hands before each swing.
      wants: to fell things, so that they can rot.
      secret: Shout "timber" and it steps smartly back one zone.
      quote: Lovely. Damp. Morning.
    - appearance: A broad grey cap has grown through its hat. It tips both to you.
      wants: to bring you home to meet the others.
      secret: Strong light makes it turn its back.
      quote: Come in. Out of. The dry.
- name: Fruiting midwife
  icon: mushroom-gills
  tags: body-horror, disease
  being: horror
  tier: strong
  hp: 12
  weapon: Root-threaded hands
  damage: 3
  names: [Goody Morel, Nurse Veil, Aunt Amanita]
  powers:
    - {die: 1, does: physical, text: "Plants something under your skin: take a physical status."}
    - {die: 2-3, does: mend, text: "Knits itself with threads, and regains 2 HP."}
  specials: [Feels every footfall. Nobody on the ground is HIDDEN from it.]
  stories:
    - appearance: A clean apron over a body of white lace. It feels foreheads, tenderly.
      wants: nobody to die alone, or at all.
      secret: It leaves any fight to attend someone who cries out for help.
      quote: There. You'll hardly feel yourself.
    - appearance: Veiled to the ground in its own gills. It rocks a bundle that drips spores.
      wants: a warm chest to bed the bundle in.
      secret: It will do anything to keep the bundle from a flame.
      quote: Would you like to hold him?
- name: Cellar heart
  icon: infested-mass
  tags: body-horror, disease
  being: horror
  tier: powerful
  hp: 20
  armor: 2
  weapon: Lashing cords
  reach: 1
  names: [The Parish, Everyone, The Good Harvest]
  powers:
    - {die: 1, does: mental, text: "Floods your mind with its victims' bliss: take a mental status."}
    - {die: 2, does: bleed, text: "Bursts a blister: you are POISONED."}
    - {die: 3, does: hinder, text: "Threads stitch your boots down: you are ENTANGLED."}
  specials:
    - "On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."
    - Attacks with fire deal it one more hit.
  stories:
    - appearance: A grey mound with a village's faces in it. They take turns to speak.
      wants: news, and the people who bring it.
      secret: One face, the priest's, is still against it and will tell you where to cut.
      quote: We used to quarrel so. Come and see how we get on now.
    - appearance: It hauls itself along on root cords, wearing the cellar door as a shell.
      wants: to reach a market town before it fruits.
      secret: Vinegar or lime burns it like fire.
      quote: (A slow thud that you feel through your soles.)
- name: Spore moths
  icon: butterfly-warning
  tags: insects, disease
  being: beast
  tier: swarm
  weapon: Choking dust
  names: [The Grey Snow, The Candle Guests, The Dusting]
  stories:
    - appearance: Furred grey moths, each with a tiny toadstool on its back.
      wants: the damp inside of a mouth.
      secret: It leaves anything for an open lantern.
      quote: (A patter, like pages turning.)
    - appearance: It settles in the shape of the last person it fed on, and waves.
      wants: wool, then what is under the wool.
      secret: Smoke drops it to the floor for a turn.
      quote: (A whisper made of wings.)
