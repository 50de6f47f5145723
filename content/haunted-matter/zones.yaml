- name: Neutral
  icon: plain-square
  brief: No effect.
  text: Plain footing, with no effect on anyone.
- name: Covered
  texture: bricks
  icon: barricade
  brief: Shots and spells from outside have disadvantage. Ending a turn here resets the cost of reloading.
  text: >-
    Shots and spells aimed in from outside have disadvantage. End your turn here and the rising cost of
    reloading starts afresh. *Boulders, a cart, a low wall.*
- name: Elevated
  texture: steps
  icon: stairs
  brief: >-
    Climbing in costs 1 fatigue or gives disadvantage. Shots down from here have advantage and 1 more range.
    Anyone pushed off goes 2 zones.
  text: >-
    Climbing in costs 1 fatigue or gives disadvantage. Shots from here reach 1 zone further, with advantage
    unless the target is ELEVATED too. Whoever is pushed off goes 2 zones. *A loft, a ridge, a gallery.*
- name: Narrow
  texture: planks
  icon: doorway
  brief: Only two fit. Attacks and spells have disadvantage and deal 1 less a die. No diagonal moves.
  text: >-
    Room for 2 creatures. Attacks and spells have disadvantage, and each damage die deals 1 less. A group
    spends an action to file through and cannot halt inside. Nobody enters or leaves diagonally. *A stair, a
    gully.*
- name: Dangerous
  texture: cross
  icon: hazard-sign
  brief: A failure here, or a main die of 1–2, gives a status. Foes take 3 damage on a main die of 5–6.
  text: >-
    A failure, or a main die of 1–2 (5–6 for enemies), brings a status that suits the danger. Enemies take 3
    unavoidable damage in its place. *Open flame, grinding gears.*
- name: Restricting
  texture: dots
  icon: quicksand
  brief: Leaving costs 1 fatigue, disadvantage or an action.
  text: >-
    To get out, pay 1 fatigue, accept disadvantage, or use your action to pull loose. *Mud, nets, deep snow.*
- name: Unstable
  texture: rubble
  icon: unbalanced
  brief: >-
    You fall PRONE on a failure, on a main die of 1–2 (foes: 5–6), if pushed in, or if hurt and you do not pay
    1 fatigue.
  text: >-
    Anyone pushed in falls PRONE, as does anyone damaged here who will not pay 1 fatigue. A failure, or a main
    die of 1–2 (5–6 for enemies), drops you PRONE when your turn ends, wherever you are by then. *Scree, ice,
    a plank.*
- name: Sharp
  texture: hatch
  icon: spikes
  brief: "A failure here, or a main die of 1–2 (foes: 5–6), deals 1 damage that armor cannot block."
  text: >-
    A failure, or a main die of 1–2 (5–6 for enemies), costs 1 damage that nothing can block. *Briars, broken
    glass.*
- name: Obscured
  texture: shade
  icon: fog
  brief: Attacks and spells from or into it have disadvantage. Hiding here costs no fatigue.
  text: >-
    Attacks and spells have disadvantage, both by and against those inside. Becoming HIDDEN costs no fatigue
    here. Those who came in HIDDEN get an extra move; others who hide may buy it for 1 fatigue. *Smoke, deep
    shadow.*
- name: Connecting
  icon: multi-directions
  brief: Moving from here to a neighbouring zone is free.
  text: >-
    From here you get 1 free move into a neighbouring zone, whose own rules still apply. *A ramp, a crossing
    of paths.*
- name: Pulling
  texture: waves
  icon: vortex
  brief: "Anyone in a neighbouring zone is dragged in on a failure or a main die of 1–2 (foes: 5–6)."
  text: >-
    In any neighbouring zone, a failure or a main die of 1–2 (5–6 for enemies) drags the creature in here. *A
    millrace, a sinkhole.*
- name: Separating
  icon: brick-wall
  brief: Its walls (thick lines) stop moves, attacks and powers. No diagonal moves.
  text: >-
    One to three of its sides are walls, which no move, attack or power crosses. Nobody enters or leaves
    diagonally. *A vestry, a pen, a thick hedge.*
- name: Affective
  texture: waves
  icon: psychic-waves
  brief: Starting a turn here costs 1 fatigue. Spells cast here gain a success, but not two turns running.
  text: >-
    Starting your turn here costs 1 fatigue. A spell cast here gains one sure success, but not for the same
    caster two turns running. *An altar, a vein of dreamstone.*
