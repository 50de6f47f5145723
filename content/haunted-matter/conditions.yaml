- {name: Blinded, turns: 2, icon: blindfold, text: "No sight; melee and aim roll 1 die, whatever helps. 2 turns. A repeat adds time and 2 unavoidable damage.",
   brief: "Melee and aim roll only 1 die, for 2 turns."}
- {name: Deafened, turns: 2, icon: hearing-disabled, text: "No hearing; melee and aim roll 1 die, whatever helps. 2 turns. A repeat adds time and 2 unavoidable damage.",
   brief: "Melee and aim roll only 1 die, for 2 turns."}
- name: Bleeding
  brief: &wasting-brief >-
    2 unblockable damage as each of your turns ends, until you spend a turn ending it.
  damage: 2
  icon: blood
  text: &wasting >-
    2 unavoidable damage as each turn ends, and on a repeat. Spend a turn to end it (the enemy acts as on a
    partial, with 2 dice), or endure: no damage, but disadvantage; a full success ends it, a partial costs
    1 fatigue, a failure a physical status.
  enemies: &wasting-enemy >-
    By the main die. 6: it spends its turn ending it, and you have advantage. 5: disadvantage and 3 unavoidable
    damage. 2–4: disadvantage and 1. On a 1: disadvantage, and it ends.
- {name: Poisoned, damage: 2, icon: poison-bottle, text: *wasting, enemies: *wasting-enemy, brief: *wasting-brief}
- {name: Burning, damage: 2, icon: flame, text: *wasting, enemies: *wasting-enemy, brief: *wasting-brief}
- {name: Frightened, turns: 2, icon: screaming, text: "Disadvantage against the source, and you cannot go nearer. In its zone, spend move and action fleeing. 2 turns; repeats add time.",
   brief: "For 2 turns you have disadvantage against the source and cannot go nearer. In its zone, you flee."}
- name: Charmed
  icon: puppet
  text: >-
    Roll will as your turn starts. Full: free, acting at disadvantage. Partial: the charmer has your move and
    action, using this roll's failures; 1 fatigue frees you after. Failure: the charmer has you wholly.
  enemies: It obeys any order that its values allow. Monsters are immune.
- {name: Slowed, turns: 2, icon: snail, text: Disadvantage on your rolls. 2 turns; repeats add time.,
   brief: "Disadvantage on your rolls for 2 turns."}
- {name: Fast, turns: 2, icon: wingfoot, text: "One more move, or advantage. 2 turns; repeats add time. Riders and fliers have it until interrupted.",
   brief: "One more move, or advantage, for 2 turns."}
- {name: Grappling, icon: grab, text: "You can drag whom you hold, and let go at will. All else is at disadvantage."}
- name: Grappled
  brief: &held-brief >-
    You cannot move, and attacks on you have advantage. Roll athletics as your turn starts: a full success
    frees you, or a partial and 1 fatigue.
  icon: hand-grip
  text: &held >-
    No moving; attacks on you have advantage. Roll athletics as your turn starts, then act at disadvantage.
    Full: free, with move and action. Partial: pay 1 fatigue to be free with one of them, or fail. Failure:
    still held, action only.
- {name: Entangled, icon: curling-vines, text: *held, brief: *held-brief}
- {name: Stunned, turns: 1, icon: knockout, text: "Lose a turn. No armor; actions against you have advantage and deal +2 a die. Repeats add time."}
- name: Prone
  brief: >-
    You act last and at disadvantage, and attacks on you have advantage. Rising costs a move or 1 fatigue, and
    2 damage beside a foe.
  icon: falling
  text: >-
    You act last, at disadvantage unless your target is down too; attacks on you have advantage. Rising costs
    a move or 1 fatigue, and 2 damage beside a foe. Rolling 1 zone is a move. You still count for numbers.
- name: Disarmed
  brief: >-
    You take 1 more damage a die, once. Your weapon lands a zone away; picking it up costs a move or an
    action.
  icon: drop-weapon
  text: >-
    Take +1 a damage die (once). The weapon lands next door, where the foe chooses; picking it up costs a move,
    an action, or 1 fatigue and disadvantage. A lost shield does not count.
- {name: Pushed, icon: push, text: "Moved 1 zone in a straight line, or 2 for 1 more fatigue. The first damage taken in that zone knocks you down."}
- name: Invisible
  turns: 2
  icon: invisible
  text: &unseen >-
    Your attacks have advantage, those on you disadvantage, and only physical ones reach you from afar. Ends
    when you attack, touch or use a power, or in 2 turns.
- {name: Hidden, turns: 2, icon: hidden, text: *unseen,
   brief: "Your attacks have advantage and those on you disadvantage, for 2 turns or until you attack."}
