- name: Neutral
  icon: plain-square
  brief: No effect.
  text: Plain footing, with no effect on anyone.
- name: Covered
  texture: bricks
  icon: barricade
  brief: Shots and spells from outside have disadvantage. Ending a turn here resets reload costs.
  text: >-
    Shots and spells aimed in from outside have disadvantage. End your turn here and the rising cost of
    reloading starts afresh. *Boulders, a cart, a low wall.*
- name: Elevated
  texture: steps
  icon: stairs
  brief: Enter for 1 fatigue or disadvantage. Shots at lower ground get advantage and +1 range. Pushed off, go 2 zones.
  text: >-
    Climbing in costs 1 fatigue or gives disadvantage. Shots from here reach 1 zone further, with advantage
    unless the target is ELEVATED too. Whoever is pushed off goes 2 zones. *A loft, a ridge, a gallery.*
- name: Narrow
  texture: planks
  icon: doorway
  brief: Holds two. Attacks and spells have disadvantage, and each damage die deals 1 less. No diagonals.
  text: >-
    Room for 2 creatures. Attacks and spells have disadvantage, and each damage die deals 1 less. A group
    spends an action to file through and cannot halt inside. Nobody enters or leaves diagonally. *A stair, a gully.*
- name: Dangerous
  texture: cross
  icon: hazard-sign
  brief: A failure or main die 1–2 (foes 5–6) brings a fitting status.
  text: >-
    A failure, or a main die of 1–2 (5–6 for enemies), brings a status that suits the danger. Enemies take
    3 unavoidable damage in its place. *Open flame, grinding gears.*
- name: Restricting
  texture: dots
  icon: quicksand
  brief: Leave for 1 fatigue, disadvantage or an action.
  text: >-
    To get out, pay 1 fatigue, accept disadvantage, or use your action to pull loose. *Mud, nets, deep snow.*
- name: Unstable
  texture: rubble
  icon: unbalanced
  brief: A failure, main die 1–2 (foes 5–6) or a push leaves you PRONE; so does damage, unless you pay 1 fatigue.
  text: >-
    Anyone pushed in falls PRONE, as does anyone damaged here who will not pay 1 fatigue. A failure, or a main
    die of 1–2 (5–6 for enemies), drops you PRONE when your turn ends, wherever you are by then. *Scree, ice, a plank.*
- name: Sharp
  texture: hatch
  icon: spikes
  brief: A failure or main die 1–2 (foes 5–6) deals 1 unavoidable damage.
  text: >-
    A failure, or a main die of 1–2 (5–6 for enemies), costs 1 damage that nothing can block. *Briars,
    broken glass.*
- name: Obscured
  texture: shade
  icon: fog
  brief: Attacks and spells in or out have disadvantage. Hiding costs no fatigue.
  text: >-
    Attacks and spells have disadvantage, both by and against those inside. Becoming HIDDEN costs no fatigue
    here. Those who came in HIDDEN get an extra move; others who hide may buy it for 1 fatigue. *Smoke, deep shadow.*
- name: Connecting
  icon: multi-directions
  brief: One free move to a neighbouring zone.
  text: >-
    From here you get 1 free move into a neighbouring zone, whose own rules still apply. *A ramp, a
    crossing of paths.*
- name: Pulling
  texture: waves
  icon: vortex
  brief: Next door, a failure or main die 1–2 (foes 5–6) drags you in.
  text: >-
    In any neighbouring zone, a failure or a main die of 1–2 (5–6 for enemies) drags the creature in here.
    *A millrace, a sinkhole.*
- name: Separating
  icon: brick-wall
  brief: Its walls stop moves, attacks and powers. No diagonals.
  text: >-
    One to three of its sides are walls, which no move, attack or power crosses. Nobody enters or leaves
    diagonally. *A vestry, a pen, a thick hedge.*
- name: Affective
  texture: waves
  icon: psychic-waves
  brief: Start a turn here for 1 fatigue. Spells gain a success, though not two turns running.
  text: >-
    Starting your turn here costs 1 fatigue. A spell cast here gains one sure success, but not for the same
    caster two turns running. *An altar, a vein of dreamstone.*
