- name: Sleepwalker
  icon: sleepy
  tier: weak
  peoples: dream, onirari
  weapon: Kitchen knife
  stories:
    - appearance: In a nightshirt, feet cut to ribbons. {They} {smiles|smile} at something behind you.
      wants: to finish slicing a loaf, and dreams that you are it.
      secret: Cold water wakes {them}, terrified and harmless.
      quote: Hold still. There's enough for everyone.
    - appearance: Eyes shut and grey dust in the lashes. {They} {steps|step} over stairs that are not there.
      wants: to reach a house that burned down years ago.
      secret: Does whatever {they} {is|are} told in a parent's tone of voice.
      quote: I'm coming. Leave the lamp lit.
- name: Dust-eater
  icon: powder
  tags: drugs
  tier: regular
  peoples: dream, onirari
  weapon: Miner's pick
  powers:
    - {die: 1-2, does: hinder, text: "Coughs dreamstone in your face: you are SLOWED."}
  stories:
    - appearance: Gums glittering like frost. {They} {dodges|dodge} blows a moment before they are thought of.
      wants: one more pinch, to see how the dream ends.
      secret: Drops everything to chase a thrown pouch.
      quote: We've done this bit. You fall over next.
    - appearance: A miner's shoulders, wasted thin. {They} {pinches|pinch} {their} own arm, black with bruises.
      wants: proof that this is the waking side.
      secret: Stands down for anyone who tells {them} something {they} could not have imagined.
      quote: It doesn't count if I'm asleep. Am I?
- name: Lucid preacher
  icon: third-eye
  tier: strong
  peoples: dream, onirari
  armor: 1
  weapon: Cutting thought
  damage: 3
  piercing: 1
  reach: 2
  powers:
    - {die: 1, does: mental, text: "Shows you a vision of your own corpse in bed: take a mental status."}
    - {die: 2-3, does: hinder, text: "Makes your legs heavy, as in a dream: you are SLOWED."}
  specials: ["Floats just above the ground, ignoring SHARP, UNSTABLE and RESTRICTING zones."]
  stories:
    - appearance: Eyes painted on closed lids. {Their} hair drifts as if under water.
      wants: everyone asleep at once, so that nobody is left to disagree.
      secret: Has not really slept in a year, and loses a turn to anyone who sings a lullaby.
      quote: You look worn out. When did you last put it all down?
    - appearance: A mine surveyor's coat, worn backwards. {They} {answers|answer} just before you ask.
      wants: to dream a lost shift of miners back up the shaft.
      secret: It was {their} survey that flooded the gallery. Reciting the names of the dead stops {them} for a turn.
      quote: They're only a little way under. Help me lift.
- name: Stray nightmare
  icon: shadow-grasp
  tags: madness
  being: horror
  tier: powerful
  armor: 2
  piercing: 1
  weapon: Long fingers
  names: [The Man on the Landing, Mother's Other Face, The Thing You Forgot]
  powers:
    - {die: 1, does: mental, text: "Wears a face you love: take a mental status."}
    - {die: 2, does: hinder, text: "Is suddenly behind you: you are FRIGHTENED."}
    - {die: 3, does: tire, text: "Sits on your chest: take 1 fatigue."}
  specials:
    - "On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."
    - Passes through walls.
  stories:
    - appearance: Too tall for any room, and bent to fit. It moves only while you blink.
      wants: a new sleeper, having worn out the last.
      secret: It cannot leave a zone while someone describes it aloud, calmly.
      quote: (Your own voice, asking who's there.)
    - appearance: A coat on a hook, until it is not. It sheds teeth as it walks.
      wants: to be remembered in the morning.
      secret: If anyone really laughs at it, it loses all its armor.
      quote: You have not prepared, and everyone is waiting.
- name: Sleeping congregation
  icon: meeple-group
  tier: mob
  weapon: Grasping hands
  names: [The Night Vigil, Gallery Six, The Long Lie-In]
  stories:
    - appearance: Seven sleepers holding hands. When one turns over, they all do.
      wants: to tuck you in, under something heavy.
      secret: A cock's crow, even a bad one, halts them for a turn.
      quote: Hush now. Hush now. Hush.
    - appearance: Seven people in blankets, breathing in time. Their shadows lag behind.
      wants: an eighth sleeper, to finish the dream.
      secret: Only the smallest is dreaming. Wake that one and the rest fall down.
      quote: (One sentence, passed along a word each.)
