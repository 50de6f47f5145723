- roll: 1
  name: Decoction of Binding
  icon: knot
  uses: 1
  lasts: 1 real hour
  text: >-
    Within 1 real hour, the first creature to whom you make a weighty promise cannot refuse you. Break it and
    gain 1 madness point.
- roll: 2
  name: Decoction of Slickness
  icon: eel
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour you fit wherever your head does, and can carry only half as much.
- roll: 3
  name: Decoction of Friendship
  icon: shaking-hands
  uses: 1
  lasts: 1 real hour
  text: >-
    For 1 real hour the first 10 people to see you take you for a friend, and can be talked out of their
    lesser secrets. You cannot attack until attacked. They remember you, and turn on you if they learn of the
    trick.
- roll: 4
  name: Decoction of Forgetting
  icon: invisible-face
  uses: 1
  lasts: 1 real hour
  text: >-
    For 1 real hour your face and voice stay in nobody's memory, and you are Jittery (house rule, for
    "apathetic").
- roll: 5
  name: Decoction of Breathlessness
  icon: lungs
  uses: 1
  lasts: 1 real hour
  fatigue: 3
  text: >-
    For 1 real hour you need no air and move freely in any liquid or gas, though its heat or blast still
    hurts. Then take 3 fatigue.
- roll: 6
  name: Decoction of Silence
  icon: silence
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour you roll 6 dice for stealth, and cannot speak.
- roll: 7
  name: Decoction of Intangibility
  icon: ghost
  uses: 1
  lasts: 1 real hour
  text: >-
    For up to 1 real hour you are unseen, can fly and pass through walls, and are heard only if you wish. You
    can touch, use, take or leave nothing. End it at will; the next dose must wait 1 real hour.
- roll: 8
  name: Decoction of Memory
  icon: brainstorm
  uses: 1
  lasts: 1 real hour
  text: >-
    Either the GM tells you all that you could recall on one subject, short of breaking the story, or you
    learn one thing by heart for ever.
- roll: 9
  name: Decoction of Luck
  icon: rolling-dices
  uses: 1
  lasts: the session
  text: Once before the session ends, reroll any one die.
- roll: 10
  name: Decoction of Certainty
  icon: meditation
  uses: 1
  lasts: 1 real hour
  text: Ignore mental statuses for 1 real hour. Then they return, and you are Hallucinating.
- roll: 11
  name: Decoction of Calm
  icon: lotus
  uses: 1
  lasts: 1 real hour
  text: Ignore physical statuses for 1 real hour. Then they return, and you are Uncertain.
- roll: 12
  name: Decoction of Surge
  icon: sprint
  uses: 1
  lasts: 1 real hour
  text: >-
    Once within 1 real hour, take another action straight after your turn in a fight. Next round counts as a
    failure, and the enemy deals you 1 damage die.
- roll: 13
  name: Decoction of Safety
  icon: life-buoy
  uses: 1
  lasts: 1 real hour
  fatigue: 2
  text: Once within 1 real hour, pay 2 fatigue to turn a failure into a full success.
- roll: 14
  name: Decoction of Steps
  icon: footsteps
  uses: 1
  lasts: 1 real hour
  text: >-
    For 1 real hour you pass every exploration test, major or minor. It wins the group's success and one
    question to the GM, and nothing more.
- roll: 15
  name: Decoction of Revelation
  icon: third-eye
  uses: 1
  lasts: 1 real hour
  text: Once within 1 real hour, have the GM hint at the best thing to do. Then you are Broken.
- roll: 16
  name: Decoction of Insight
  icon: all-seeing-eye
  uses: 1
  lasts: 1 real hour
  text: >-
    You see every secret and trap in this scene. For 1 real hour your HP falls to 5 and can rise no higher;
    fatigue and gear are untouched.
- roll: 17
  name: Decoction of Madness
  icon: potion-of-madness
  uses: 1
  lasts: 1 real hour
  tags: [madness]
  text: >-
    For 1 real hour you cannot be Charmed or Frightened, and pass every will test. Then you are Sensitive.
- roll: 18
  name: Decoction of Vision
  icon: night-vision
  uses: 1
  lasts: 1 real hour
  text: >-
    Either see the invisible for 1 real hour and be Shocked (house rule, for "paralyzed"), or enter a dream
    that you know, and roll will: you have 1 action there, and 1 more for each success.
- roll: 19
  name: Decoction of Shadow
  icon: shadow-follower
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour your shadow walks free as a copy of you. The two of you share HP and armor.
- roll: 20
  name: Decoction of the Hunt
  icon: paw-print
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour you find every track, as with a full success at survival. Then you are Weakened.
