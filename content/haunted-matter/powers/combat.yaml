- name: Medic
  suits: [medicine]
  category: combat
  icon: hand-bandage
  action: true
  one_per_party: true
  text: Tend an ally in your zone, never yourself. They regain 1d6 HP or shed 2 fatigue. A party has only one Medic.
- name: Mobile
  suits: [athletics, dexterity, endurance]
  category: combat
  icon: jump-across
  text: >-
    Cross 2 zones freely, over bad ground or past enemies, or slip a grapple and cross 1. It takes your action
    unless you accept disadvantage. Outside a fight, gain advantage on athletics to catch someone or get there first.
- name: Finesse
  suits: [melee]
  category: combat
  icon: stiletto
  rising: 1
  gear: [light-melee]
  text: Your next attack ignores armor. Not with a two-handed weapon.
- name: Defender
  suits: [melee, endurance]
  category: combat
  icon: shield-impact
  text: >-
    Until your next turn you ignore maneuvers, and take the next attack, spell or maneuver aimed at an ally in
    your zone (any, or one you name). It loses 1 damage die; a maneuver or a bought effect fails. Once a fight
    you may do this out of turn, for 2 fatigue and a physical status.
- name: Armored
  suits: [melee]
  category: combat
  icon: armor-upgrade
  rising: 1
  action: true
  gear: [armor]
  text: Win back up to 1d4 spent armor.
- name: Silent
  suits: [stealth]
  category: combat
  icon: cloak-dagger
  text: >-
    Outside a fight, turn up unnoticed anywhere in sight that you could really walk to. In a fight, become Hidden
    as if your stealth were 1 higher, even past 4, and hide once more than that level allows, 3 times at most.
- name: Experienced
  suits: [melee, aim]
  category: combat
  icon: master-of-arms
  text: >-
    Add a maneuver after your action, even a failed one. Also, the first effect that you buy with a spare
    success keeps its damage die, though it still costs fatigue.
- name: Brutal
  suits: [melee, aim]
  category: combat
  icon: axe-swing
  rising: 1
  bonus_damage: 1
  text: Each success of your next attack deals 1 more damage.
- name: Unyielding
  suits: [endurance, will]
  category: combat
  icon: anvil
  rising: 1
  text: >-
    Shrug off a condition or maneuver as it lands. Once a fight, starting at 2 fatigue, do the same with a status,
    which comes back when the fight ends.
- name: Commander
  suits: [intimidation, persuasion]
  category: combat
  icon: rally-the-troops
  text: >-
    Give an ally an extra move or maneuver, on anyone's turn and as often as you like. Each repeat within one
    turn costs 1 more fatigue.
- name: Supportive
  suits: [persuasion, intuition, medicine]
  category: combat
  icon: three-friends
  rising: 1
  text: In a fight, count one die of an ally's failure as a 4, which makes it a partial success.
- name: Shieldbearer
  suits: [melee]
  category: combat
  icon: shield-bash
  gear: [shield]
  per: to throw
  text: >-
    Sacrifice your shield for an ally in your zone, or throw it with aim for 2 damage a success. A large one can
    bar a line of fire for a move and 1 fatigue instead of an action. A small one can be sacrificed for a free
    move or maneuver just after an enemy acts.
- name: Bastion
  suits: [endurance]
  category: combat
  icon: stone-tower
  text: For one round no damage, status or condition touches you, and you cannot attack. Never two turns running.
- name: Disruptor
  suits: [performance]
  category: combat
  icon: shouting
  rising: 1
  action: true
  text: >-
    Make a commotion. Until your next turn, enemies cannot target one creature or object within 2 zones, though
    area effects still hit it. Outside a fight it costs 2 fatigue and buys one reaction ahead of the enemy.
- name: Monk
  suits: [melee]
  category: combat
  icon: high-kick
  gear: [unarmed]
  damage: 2
  per: a feat
  text: >-
    Your bare hands always deal 2, even with something in one.
    Run on walls for a turn (pay again to stay up). Or take a
    second move, walls allowed, and use both without ending where you have been: your next unarmed hit gains
    a damage die for each new zone entered after the first. Each repeat in a scene costs 1 more.
- name: Animal Companion
  suits: [animal-handling]
  category: combat
  icon: hound
  damage: 3
  armor: 1
  per: to attack
  text: >-
    A beast keeps to your zone and gives you 1 armor, within the usual limit. It attacks with your animal handling
    for 3 damage a success. Outside a fight it does all that you tell it.
- name: Swing
  suits: [melee]
  category: combat
  icon: sword-spin
  gear: [melee]
  text: >-
    Share the hits of a melee or unarmed attack among two or more targets in your zone; piercing counts against
    each. You may take advantage on it by giving up the full success.
- name: Berserker
  suits: [melee]
  category: combat
  icon: enrage
  per: a turn
  damage: 4
  piercing: 1
  gear: [melee]
  text: >-
    Rage beyond control until you stop at the start of a turn, or reach 0 HP. You attack with advantage, 4 damage
    a success and piercing 1, but have no armor, and full successes are only partial. The rage's first critical
    damage roll has advantage and costs no die.
- name: Executioner
  suits: [melee]
  category: combat
  icon: executioner-hood
  rising: 1
  flat_damage: 4
  gear: [melee]
  text: If your next melee attack kills, another creature in that zone takes 4 damage.
- name: Assassin
  suits: [stealth]
  category: combat
  icon: backstab
  rising: 1
  gear: [melee, unhindered]
  text: >-
    When your side outnumbers theirs in the zone, roll 5 dice for your next melee attack. Not in armor that has
    an agility penalty.
- name: Trapper
  suits: [survival, stealth]
  category: combat
  icon: wolf-trap
  action: true
  traits: [survival, stealth]
  level: 2
  flat_damage: 3
  text: >-
    Roll survival or stealth to trap your zone or one beside it for 2 turns. Unless you failed, the first enemy
    to enter springs it, and after acting takes 3 damage and falls Prone (note the main die, for a powerful one).
    A move or action shifts a trap 1 zone within that range. When one springs, 1 fatigue sets another at once.
    You may keep one trap fewer than that trait's level, and you track them.
- name: Marksman
  suits: [aim]
  category: combat
  icon: archery-target
  gear: [ranged]
  text: >-
    Outside a fight, hit anything in range with a shot that neither kills nor maims. Against a fleeing target,
    gain advantage. In a fight, ignore the penalty for an enemy in your zone, or have your next shot, unless it
    fails, push its target 1 zone and leave it Prone.
- name: Hunter
  suits: [aim]
  category: combat
  icon: hunter-eyes
  gear: [ranged]
  text: >-
    Mark one target within 2 zones for 2 turns: your hits on it gain a damage die. The mark ends if it gets
    farther off, enters your zone, or you change or lose your ranged weapon. If it dies marked, take a free move;
    if you do, you may mark another in range.
- name: Ranger
  suits: [aim]
  category: combat
  icon: bowman
  gear: [ranged]
  flat_damage: 2
  text: >-
    Mark a target within 2 zones for 2 turns, two at most. Each turn that it is not your main target it takes 2
    damage. A mark ends if it gets farther off, enters your zone, or you change or lose your ranged weapon. If
    one runs its full time, take a free move; if you do, you may pass it to a target in range whose zone has no
    mark.
- name: Tamer
  suits: [intimidation]
  category: combat
  icon: whip
  fatigue: 2
  text: If your next attack hits, even for no damage, its target is Frightened. It works once on each creature.
- name: Guardian
  suits: [melee]
  category: combat
  icon: guards
  gear: [melee]
  text: >-
    Until your next turn you ignore maneuvers, and nobody enters your zone from one or two neighbouring zones
    that touch each other. Enemies there can reach you in melee.
