- id: core-procedure
  name: Before anyone rolls
  icon: compass
  steps:
    - Could anyone know it, or do it safely? Then the Wardens can.
    - Does it go with this Warden's background or skills? Then it most likely just happens.
    - Is a power being used? Follow that power's rules.
    - Would a Pact settle it? Agree the terms.
  text: >-
    Otherwise make a Threat Roll or, now and then, a Luck Roll. If neither fits, it may be impossible,
    and the Referee says something of why.
- id: threat-roll
  name: The Threat Roll
  icon: rolling-dices
  steps:
    - The Referee lists every Threat.
    - Agree on the ability.
    - Take as many d6 as its rating, and one more for each Threat after the first.
    - Roll, and give each Threat a die of your choice. Discard the rest.
- id: in-brief
  name: Threat Roll
  text: >-
    The Referee names the Threats. Roll your rating in d6, plus one die for each Threat after the first,
    and give each Threat one die.
- id: results
  name: Each die
  text: "**1–3** The Threat comes to pass. **4/5** It is lessened, or you may be asked to Pay the Price. **6** It is avoided."
- id: risk
  name: Risk, not success
  text: You can succeed on any roll, unless failing is one of the Threats. The dice say what it costs.
- id: desperate
  name: Desperate
  text: When you are badly outmatched, a Threat comes to pass on 1–5. Only a 6 avoids it.
- id: aether
  name: Aether
  text: You start with 3. After a roll, each point that you spend adds 1 to a die.
- id: pacts
  name: Pacts
  icon: shaking-hands
  text: >-
    Offer the Referee a deal whenever you like, even one that bends a rule. It holds if you both find it
    fair. Ask any player whom it touches.
- id: example-pacts
  name: For instance
  text: >-
    Rush in without a plan and gain 1 Renown. Go slowly for an extra die, and risk running out of time.
    Spend 1 Aether to clear a gap with a full pack.
- id: luck-roll
  name: The Luck Roll
  icon: clover
  text: >-
    For plain chance, with no Threat and no skill in it. Roll d6s: one more for each thing in your favour,
    one fewer for each against. Higher is better.
- id: luck-bands
  name: Reading it
  house: true
  text: Start from one die and never roll fewer. The highest counts; 1–3 is bad, 4/5 mixed, 6 good.
- id: grey-areas
  name: If two fit
  text: Lean towards the player's choice, say what each way would cost, and let them pick.
- id: turns
  name: Turns
  text: Agile Wardens act, then foes take Actions, then Heavy Wardens act. A foe's Counter is an extra Threat.
- id: grit
  name: Grit
  house: true
  text: Each action that works against a foe, by any ability that fits, ticks 1 Grit. With none left it is beaten.
- id: harm
  name: Harm
  house: true
  text: >-
    If you lack the game's Harm rules, take Harm off Guard. Harm that Guard cannot cover is one Injury; a
    second puts you out of the Situation. Guard returns afterwards.
