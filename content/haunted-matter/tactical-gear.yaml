- roll: 1
  name: Adrenaline Shot
  icon: syringe
  uses: 1
  lasts: 3 turns
  fatigue: 2
  text: Takes no action. All your fatigue lifts for 3 turns, then comes back with 2 more.
- roll: 2
  name: Smoke Grenade
  icon: smoke-bomb
  uses: 1
  action: true
  text: >-
    Throw it up to 2 zones and roll aim. That zone is Obscured, and 1 creature there is Blinded, plus 1 for
    each success: enemies first, then allies or you.
- roll: 3
  name: Grappling Gun
  icon: grapple
  uses: 1
  action: true
  text: >-
    Fly 2 zones across or up, where there is a way, or drag something that is not huge up to 2 zones nearer.
    It can bring down a flier or a rider.
- roll: 4
  name: Explosive Charge
  icon: powder
  uses: 1
  action: true
  damage: 3 a success on 10d6
  text: >-
    It goes off as the second turn after lighting ends. Roll 10d6: each success deals 3 damage in its zone. It
    breaches any wall that it plausibly could.
- roll: 5
  name: Net with Clips
  icon: fishing-net
  uses: 1
  action: true
  text: >-
    Roll aim. A full success leaves the target Entangled; so does a partial, for 1 fatigue. After a failure
    you get the net back only if it missed cleanly.
- roll: 6
  name: Net Trap
  icon: box-trap
  uses: 1
  action: true
  damage: 2 a success
  text: >-
    Roll technology to lay it over a zone that holds only your side. The first to enter takes 2 damage a
    success, and is Stunned on a full success or Entangled on a partial (for a powerful one, roll a d6 as the
    main die). Unsprung, it can be taken up again.
- roll: 7
  name: Investigation Kit
  icon: magnifying-glass
  uses: 1
  action: true
  text: Gain 2 advantages on investigation, or 2 more questions from *I Discover Reality*.
- roll: 8
  name: Sound Jammer
  icon: sound-off
  uses: 1
  action: true
  lasts: 30 real minutes
  text: No sound leaves its zone for up to 30 real minutes.
- roll: 9
  name: Spectral Hand
  icon: magic-palm
  uses: 1
  action: true
  text: >-
    A pale tether seizes anything up to human size within 3 zones. If that is guarded or watched, roll
    dexterity. On a partial the GM chooses: succeed for 3 fatigue, or fail unnoticed. Even a failure uses it
    up.
- roll: 10
  name: Braided Rope
  icon: rope-bridge
  uses: 1
  action: true
  text: Weaves itself, once, into a short bridge, a ladder, a net, a sack or the like.
- roll: 11
  name: Cipher Box
  icon: locked-box
  uses: 1
  action: true
  text: Keeps one letter unreadable to all who lack the password.
- roll: 12
  name: Vibration Detector
  icon: tune-pitch
  uses: 1
  action: true
  text: Finds every trap and hidden way in one room.
- roll: 13
  name: Compressor Blocker
  icon: wind-hole
  uses: 1
  action: true
  lasts: 3 rounds
  text: >-
    A blast of air bars a zone up to 1 away for 3 rounds, and drives all who are in it into the zones around.
- roll: 14
  name: Backpack Frame
  icon: backpack
  uses: 1
  action: true
  lasts: 24 hours
  text: Carry 8 more slots of gear. After 24 hours in the story it breaks.
- roll: 15
  name: Cluster Goggles
  icon: steampunk-goggles
  uses: 1
  action: true
  lasts: 24 hours
  text: See in the dark. After 24 hours in the story they crack.
- roll: 16
  name: Revealing Lamp
  icon: lantern-flame
  uses: 1
  action: true
  lasts: 1 real hour
  text: For 1 real hour, invisible creatures within 1 zone of it can be seen.
- roll: 17
  name: Indestructible Box
  icon: strongbox
  uses: 1
  action: true
  lasts: 24 hours
  text: Nothing can harm the one item inside. After 24 hours in the story the box crumbles.
- roll: 18
  name: Gravity Charge
  icon: gravitation
  uses: 1
  action: true
  lasts: 1 round
  text: >-
    For 1 round, one zone falls upward. Those with no hold take falling damage, and fliers crash at once and
    do too. It can lift the whole party to a roof.
- roll: 19
  name: Deconfigurator
  icon: cog-lock
  uses: 1
  action: true
  text: Disarms one mechanical trap without a roll.
- roll: 20
  name: Slime Bomb
  icon: slime
  uses: 1
  action: true
  text: >-
    Throw it up to 2 zones and roll aim. There, 1 creature is Slowed, plus 1 for each success: enemies first,
    then allies or you.
