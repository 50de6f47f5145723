- roll: 1
  name: Elixir of Power
  icon: muscle-up
  uses: 1
  lasts: 1 real hour
  damage: 5 a success
  text: For 1 real hour, each success of your attacks deals 5 damage.
- roll: 2
  name: Elixir of Regeneration
  icon: brain
  uses: 1
  text: Lose every mental status.
- roll: 3
  name: Elixir of Relief
  icon: healing
  uses: 1
  text: Lose every physical status.
- roll: 4
  name: Elixir of Renewal
  icon: regeneration
  uses: 1
  text: One trait of your choice regains all its lost dice.
- roll: 5
  name: Elixir of Energy
  icon: bottled-bolt
  uses: 1
  lasts: 30 real minutes
  text: For 30 real minutes you take no fatigue.
- roll: 6
  name: Elixir of Agility
  icon: acrobatic
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour, physical traits roll 1 more die.
- roll: 7
  name: Elixir of Freedom
  icon: freedom-dove
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour, social traits roll 1 more die.
- roll: 8
  name: Elixir of Confidence
  icon: wisdom
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour, mental traits roll 1 more die.
- roll: 9
  name: Elixir of Perception
  icon: eyeball
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour, specializations roll 1 more die.
- roll: 10
  name: Elixir of Resistance
  icon: stone-block
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour, every attack deals you 5 less damage.
- roll: 11
  name: Antidote
  icon: remedy
  uses: 1
  text: You are no longer Poisoned, and lose 5 fatigue.
- roll: 12
  name: Elemental Resistance Elixir
  icon: fire-shield
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour, one element of your choice cannot harm you.
- roll: 13
  name: Elixir of Strength
  icon: strong
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour you can carry 10 more slots of gear.
- roll: 14
  name: Elixir of Invisibility
  icon: invisible
  uses: 1
  lasts: 1 real hour
  text: You are Invisible for 1 real hour, or until you attack or use a power.
- roll: 15
  name: Healing Elixir
  icon: health-potion
  uses: 1
  text: Regain all your HP. Fatigue stays.
- roll: 16
  name: Elixir of Haste
  icon: wingfoot
  uses: 1
  lasts: 1 real hour
  text: You are Fast for 1 real hour.
- roll: 17
  name: Elixir of Fury
  icon: enrage
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour no maneuver works on you, nor anything that would hold or control you.
- roll: 18
  name: Elixir of Immortality
  icon: ankh
  uses: 1
  lasts: 1 real hour
  text: Once within 1 real hour, when you would fall to 0 HP or less, you have 1 instead.
- roll: 19
  name: Elixir of Illusion
  icon: duality-mask
  uses: 1
  lasts: 1 real hour
  text: Look and sound like any creature for 1 real hour, or until you fail a social test.
- roll: 20
  name: Elixir of Luck
  icon: clover
  uses: 1
  lasts: 1 real hour
  text: For 1 real hour, each 3 that you roll is a partial success.
