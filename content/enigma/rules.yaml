- name: Make a Gamble
  tags: [aid]
  text: 'When it might go wrong, say what you hope for. The Director says what a Blunder will mean. Then roll
    one d6, plus bonus dice.


    **Any 5 or 6 is a Success.** Tell it with style.


    **Otherwise it is a Blunder.** You take 1 Peril and 1 Blammo! Die, and the Director tells it.'
- name: Build your pool
  tags: [aid]
  text: >-
    **+1 die** for each Knack, piece of Equipment, Insight, Thread and outside advantage that applies, and for
    each Blammo! Die that you spend.


    **−1 die** for each thing that hinders you. Add it all up; you always roll at least one die.
- name: Blammo! Dice
  tags: [aid]
  text: Save up as many as you like. Spend them **before** you roll. For each, call out a sound effect that nobody
    has used yet, and say where it will appear in the picture.
- name: Lucky Saves
  tags: [aid]
  text: Roll a d6 for a fresh supply at the start of each Leg. **After** a roll, each one that you spend adds
    1 to a die. A rescued roll is a Success, and gives no Peril or Blammo! Die.
- name: If the Director allows
  tags: [aid]
  text: >-
    **Just The Thing!** Spend 1 Lucky Save to have the very item that you need.


    **Flashpoint.** Before a round of a Tumult, pool as many Lucky Saves as there are players. Something new bursts
    into the scene.
- name: Group Gambles
  tags: [aid]
  text: Agree on both stakes, then everyone rolls. If more than half succeed, you all do. If not, everyone takes
    1 Peril. Whoever blundered gains a Blammo! Die either way.
- name: Tumults
  tags: [aid]
  text: When it all goes up, take turns. The heroes go first, in any order, and each does one thing. Then the
    enemies and the scenery have their go.
- name: Peril and Knockouts
  tags: [aid]
  text: >-
    At **6 Peril** you take a Knockout. Your Peril goes back to 0, and you are out for the rest of the Encounter.
    Knockouts never heal.


    Each one teaches you an **Insight**: a bonus die for any hero who is in a similar fix.


    The fourth means **Retirement**. You finish the Leg, with no more Peril and no bonus dice.
- name: Resting
  tags: [aid]
  text: After a night's sleep or a proper tea, roll a d6. If it is no higher than your Peril, lose 1 Peril. Tell
    everyone how you unwind.
- name: Threads
  tags: [aid]
  text: A person, group or mystery that you have got your teeth into. It adds a die to any Gamble that involves
    it. You hold one at a time.
- name: Legs
  tags: [running]
  text: 'An adventure has three to five Legs. Each is an episode with its own goal and its own antagonist, who
    is worse than the last.


    As a Leg begins, everyone rolls a d6 for Lucky Saves; old ones are lost. Its end is the time to offer a Thread.'
- name: Encounters
  tags: [running]
  text: >-
    Give each a setting, a cast, some obstacles and usually an objective. Won or lost, it must lead somewhere:
    when the thief gets away, something falls out of his pocket.
- name: The Wide Shot
  tags: [running]
  text: Open every Encounter by describing the place. Then put a leading question to each player about what their
    hero sees, and ask what they do first. Keep their answers, and use them later.
- name: Calling a Gamble
  tags: [running]
  text: 'Hear the hope, name the Blunder, and only then let them roll. Help them to hunt for bonus dice. Any 5
    or 6 succeeds, and further ones add nothing.


    If a plan is mad and splendid, it gets a roll. You play the villains, but you are on the heroes'' side. One
    twist is plenty.'
- name: Handing out Peril
  tags: [running]
  text: 'There are no wounds, only Peril. Give it for a Blunder; for an enemy''s Success; for cruel weather or
    country; for meeting the uncanny; or because the moment calls for it.


    Heroes who push on through the night do not Rest. If they are all knocked out, they wake up as prisoners.'
- name: Running a Tumult
  tags: [running]
  text: >-
    The heroes act first, one thing each. A Success against an enemy is one hit, and hits equal to its threshold
    best it. Then each enemy rolls its pool: any 5 or 6 gives one hero 1 Peril.


    It ends when a side is down, runs or gives up, or when you say so. Change any number that gets in the way.
- name: Knockouts
  tags: [running]
  text: 'The sixth point of Peril is a Knockout; any more is lost. Ask what the hero learned, and have it written
    down as an Insight. They are back for the next Encounter.


    After the fourth they see out the Leg on one die, with their Peril frozen. Lucky Saves still work.'
- name: Flashpoints
  tags: [running]
  text: An optional rule. Before a round, the players pool one Lucky Save for each of them, and you bring in something
    new. It need not be friendly, but it should shake things their way.
