# The player aid
- name: Rolling
  icon: perspective-dice-six-faces-random
  sheet: aid
  lines:
    - Say what you do, then roll a d6 for each level of the trait (at most 6 dice; fewer if you like). One die of another colour is the **main die**. A trait at 0 cannot be rolled.
  widths: [1, 3]
  rows:
    - [Dice, Result]
    - [Two 6s, "**Critical success.** Gain a narrative die."]
    - [Best is 6, "**Full success.**"]
    - [Best is 4–5, "**Partial success.** Done, at a cost."]
    - [Best is 1–3, "**Failure.**"]
    - [Two 1s, "**Critical failure.** Gain a splinter. One 6 cancels two 1s and two cancel three, but the result drops a step."]
- name: Bettering the odds
  icon: two-shadows
  sheet: aid
  lines:
    - "**Advantage** adds a die and **disadvantage** takes one. Past your last die, each lowers its best face by 1."
    - "**Help:** +1 die, and the helper takes 1 fatigue. **Push:** +1 die for 2 fatigue. **Try again:** 1 fatigue, and 1 more each time."
    - "**Narrative dice** (5 at most): spend any number; on a 6, change what happens, if the GM agrees."
    - "**Group roll:** a best die of 4, 5 or 6 scores 1, 2 or 3. Together you need twice your number, less 1."
- name: Splinters and madness
  icon: broken-bone
  sheet: aid
  lines:
    - You can hold 3 **splinters**. When you succeed with 2 or more dice and the main die shows 1, erase one, drop the result a step and say what shook you.
    - Each point of **madness** adds a d10 to your rolls. A 1 on it is a critical failure; otherwise a 10 is a critical success. At 3 points the GM takes your character.
- name: Slots, fatigue and rest
  icon: knapsack
  sheet: aid
  lines:
    - Each **fatigue** fills a slot, costing you 1 HP and the room for gear. From 6 fatigue, all rolls have disadvantage. With every slot filled you collapse, with 1 madness and a trauma (a lasting fear or weakness that the GM names).
    - HP and armor come back after the scene; every 4 HP regained leave 1 fatigue.
    - A **short rest** (1 hour) removes 1 fatigue and a **long rest** (8 hours) 5. Nobody rests starving, frozen or soaked.
- name: Fighting
  icon: crossed-swords
  sheet: aid
  lines:
    - Players go first. On your turn, move one zone and act, or move two. Enemies have no turns and only answer your roll.
    - Each **4–6** deals your weapon's damage. Each **1–3** is a die that the enemy can hit you with. With two 5s and no 6, ignore the 3s.
    - On a **full success** the enemy only moves; on a **partial** it acts once; on a **failure**, twice.
    - Each point of **armor** blocks one enemy die (up to 4 damage), once a fight.
    - The larger side in a zone deals +1 a die. Leaving a zone where you are outnumbered costs 1 fatigue.
    - Instead of attacking, try a **maneuver** such as a trip, shove or disarm. Spare successes buy more, at 1 fatigue each.
    - Shots reach as many zones as your aim (3 at most), with disadvantage inside your own.
- name: Going down
  icon: skull-crack
  sheet: aid
  lines:
    - At exactly 0 HP you take a scar. Below 0, roll your **critical damage dice**, read the best, then lose one. Losing the last scars you; with none to lose, you die. Your **fate point** cheats one death.
  widths: [1, 6]
  rows:
    - [Best, Result]
    - ["6", You stand with 1 HP.]
    - [4–5, "You stand with 1 HP and take 3 fatigue (to 9 at most)."]
    - [1–3, "3 fatigue, and you fall. You die on your next turn unless someone rolls a 5 or 6 with medicine."]
- name: Asking the world
  icon: magnifying-glass
  sheet: aid
  lines:
    - "**I Discover Reality** (examine something) and **I Recall** (remember) give 3 questions on a full success. A partial gives 1, and another for 1 fatigue."
    - "**I Try to Read Them** (intuition) shows whether someone is holding back. **I Interrogate** gives 4 true answers on a full success; a partial gives 2, and one may be a lie."
    - "**I Want Someone to Do Something for Me** has disadvantage unless you have leverage."
    - At the end of the night, say how your character feels, and ask another player one question about theirs.

# The GM screen
- name: Calling for a roll
  icon: perspective-dice-six-faces-random
  sheet: rolls
  lines:
    - With time and no pressure, it simply works. At most two may roll an open test.
    - Stuck for a cost? Give fatigue or a splinter. A fourth splinter gives you a narrative die instead.
    - "**Main die:** 5–6 favours the player and 1–2 the enemy. A 6 breaks a sustained effect, and a 5 does for 1 fatigue."
    - "**Opposed:** more successes wins, then the higher total. **Luck:** on a d6, 4–6 goes well."
    - "**Group roll:** 4, 5, 6 score 1, 2, 3 against twice the players less 1. Each 4 fatigue (3 a head at most) lowers that by 1, up to three times."
    - Give a point of madness for a reckless act, above all one against the character's values.
- name: Clocks
  icon: sands-of-time
  sheet: rolls
  lines:
    - "**Search and pressure:** one segment more than the objects or rolls. Critical success −2, full 0, partial +1, failure +2, critical failure +3. Under pressure each detour is +1."
    - "**Chase:** 3 to 5 group rolls against twice the players less 2, each with a new leader; win more than half. Nobody repeats a trait, and supporters in the leader's category have disadvantage."
    - "**Sequence:** two clocks of 4 to 8. Each test fills a success segment. Then roll a d6 for each empty failure segment (at most half the clock plus 1): after a partial each 1–2 fills one, after a failure each 1–3. After a full success roll half the clock, and each 5–6 clears one. Criticals clear or fill 1 more."
- name: Running enemies
  icon: daemon-skull
  sheet: fights
  lines:
    - One enemy answers each roll. It hits with as many of the player's 1–3s as its tier allows; with none it maneuvers, moves or defends. A turn without a roll counts as a partial with one such die.
    - "**Reaction clock:** advance by the main die + 1 (double the die on a critical; 7 with no roll)."
    - An enemy with advantage adds a failure die; with disadvantage it loses the lowest. Fatigue is 1 unavoidable damage to it, and a status is 3.
    - "**Morale:** when the leader dies or a third are down, roll will (the tier's dice; house rule). On a failure they flee or yield. At 0 HP strong and powerful enemies stay up with 1 on a 4–6."
    - "**Powerful enemies** add 1 base damage and make their zone DANGEROUS. Conditions and maneuvers need a main die of 5–6, or 4 and 1 fatigue. Facing a monster, roll will: a partial gives disadvantage once, a failure FRIGHTENED."
  rows:
    - [Tier, Dice, Steps, Powers, Specials]
    - [Weak, "1", "1", "0", "0"]
    - [Regular, "2", "2", "1", "0"]
    - [Strong, "3", "3", "2", "1"]
    - [Powerful, "4", "4", "3", "2"]
- name: Other harm
  icon: falling
  sheet: fights
  lines:
    - "**Piercing X:** X dice cannot be blocked. **Resistance** drops a failure die and **vulnerability** adds one."
    - "**Area attacks** roll at least 2 dice. Give each target one success before any gets two; spares hit allies in range if enemies run short."
    - "**Falls:** one storey gives a physical status; two or three also cost a critical damage die; from four, roll critical damage with disadvantage and die on a failure."
    - "**Hidden traps:** roll survival. A partial gives a physical status or double disadvantage, and a failure d12 damage."
    - "**Hiding:** 1 fatigue makes you HIDDEN for as many turns as your stealth, once a fight (twice from stealth 3)."
- name: Magic
  icon: magic-swirl
  sheet: rolls
  lines:
    - A Mage, Shaman or Theurg with arcana, nature or religion 3 casts for 1 fatigue. A partial or better adds one success; spend successes on the table, and 1 for every 2 zones of range past the first 2. Outside a fight a partial costs 1 more fatigue or a success.
    - Religion costs no fatigue and never corrupts, but needs a full success (or, for a Theurg, a main die of 5). A **scroll** gives anyone 3 dice for 1 fatigue, or 4 for 2.
    - A critical failure brings **corruption**. A main die of 1–2 with 1s on the next two dice is a **catastrophe**, on the first use of each source in a scene.
    - Magic before common folk ticks the Social Clock; the third tick costs 1 reputation and resets it (house rule).
  widths: [2, 4, 3, 4]
  rows:
    - [Cost, Scale, Damage, Lasts]
    - ["0", "–", "–", 2 turns]
    - ["1", One target, "2", A scene]
    - ["2", A zone, "3", An hour]
    - ["3", The scene, "4", A day]
    - ["4", "–", "–", The session]
- name: Rest and recovery
  icon: campfire
  sheet: harm
  lines:
    - "**Short rest** (1 hour): −1 fatigue. **Long rest** (8 hours): −5. It removes 2 less after crafting, and 2 less if a group survival roll fails somewhere dangerous."
    - Hunger, cold or wet clothes prevent rest and add 1 fatigue each morning. A day without a long rest adds 1 fatigue; two days, a mental status.
    - "**Splinters** go with a worthy sacrifice, a treasure each to a temple, or downtime. Or pray through part of a long rest and roll will or religion: a full success clears all and a partial one."
    - Critical damage dice return only with oil, over a long rest. Each session earns 2 development points.
- name: Gaining and losing face
  icon: wax-seal
  sheet: world
  lines:
    - A monarch is **dominant** authority, a bishop or officer **privileged**, a guard **executive** and a bandit chief **threatening**.
    - Reputation goes up 1 for a service and down 1 for a failure or harm, or by 2 for a great deed, a betrayal or an open insult. For a mixed result roll influence (full +1, partial 0, failure −1). Each step keeps the effects of those before it.
- name: Markets
  icon: two-coins
  sheet: world
  lines:
    - The party shares a wealth level and visits the market once a stay (one level lower if in hiding). To rise a level, bank its treasures and spend a downtime action. A *supply* is a healing item, material, component or resource. A treasure takes half a slot and feeds one person for a month.

# The moves sheet
- name: Making a move
  icon: run
  sheet: moves
  lines:
    - Say what you do, and name the move if one fits. Where no result is given, a full success does it, a partial does it at a cost, and a failure brings trouble. A point from any move may also buy an idea of your own, if the GM agrees.

# A one-shot's pages for the GM
- name: Running a situation
  icon: compass
  sheet: kit
  lines:
    - The party may take the places in any order. Give what is listed with a box to whoever looks or asks, without a roll.
    - A place's roll wins something more. Its percentage is for a partial success or better, and a failure pays the partial's price for nothing.
    - Tick the clock as the hours pass in the story, or after every second place. Do not steer towards an ending.
    - Reputation is the party's standing here. Keep a tally from 0, and let it colour every welcome.
