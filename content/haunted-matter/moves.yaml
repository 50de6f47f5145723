- name: Acting in Hiding
  text: Work against an alarm clock until you leave or it fills.
  full: No segment. A critical clears 2, never below empty.
  partial: Mark 1.
  failure: Mark 2, or 3 on a critical.
- name: I Act Behind Their Backs
  traits: [deception]
  text: Do things unnoticed while someone is close by.
  full: 3 points.
  partial: 2 points.
  spend: One quiet deed a point. One more point costs 2 fatigue. Go past the limit and you are caught.
- name: I Sneak By
  traits: [stealth]
  text: Move unseen, or hide.
  partial: Choose a mental status, or 2 fatigue and a splinter, or to be seen.
- name: I Steal
  traits: [sleight-of-hand]
  text: Lift something.
  partial: Go without, unnoticed, with no second try. Or have it, for 1 reputation, a tick on the clocks, a splinter and 2 fatigue.
- name: I Recall
  traits: [mind, arcana, nature]
  text: Search your memory with any fitting knowledge. Two may roll.
  full: 3 questions.
  partial: 1 question, and a second for 1 fatigue.
  spend: What is it? How does it work? What is its weakness? What do the tales say? Who knows more?
- name: I Discover Reality
  traits: [perception, survival, investigation, nature, mind]
  text: Examine one thing, and say how. Two may roll.
  full: 3 questions.
  partial: 1 question, and a second for 1 fatigue.
  spend: What happened, and when? Who came by? What is hidden or out of place? What could hurt or help me?
- name: I Want Someone to Do Something for Me
  traits: [persuasion, deception, intimidation, influence]
  text: Disadvantage without leverage, and again against privileged or dominant authority. Nobody betrays their core values.
  partial: The GM picks a harmless no, a price, a favour owed, half of it, or a yes for a splinter, 2 fatigue, a tick and perhaps 1 reputation.
  failure: It may also cost a tick or reputation.
- name: I Want Someone to Change Their Beliefs
  traits: [persuasion]
  text: Name the belief and your argument. The GM says whether it can shift.
  partial: The GM picks a harmless no, a partial change, or a yes for a splinter, 2 fatigue, a tick and perhaps 1 reputation.
- name: I Know Someone Here
  traits: [influence]
  text: Two may try in each place, once, without help. You say who it is.
  full: Someone of privileged authority gets you past one key obstacle.
  partial: Someone humbler gets you past a lesser one.
  failure: A mental status.
- name: I Force an Event
  traits: [influence]
  text: Bring on something that could happen here. No help; disadvantage if it is complex or touches the powerful.
  full: It happens now, in your favour.
  partial: It comes late, has a price or turns on you. Failing those, 2 fatigue and a splinter.
  failure: A mental status, or a tick.
- name: I Gather Information
  traits: [influence, performance]
  text: Ask around among strangers.
  full: True and detailed.
  partial: Incomplete, or for a price, or word gets out, or a tick. Failing those, 2 fatigue and a splinter.
  failure: Nothing, and rumours, a tick or a mental status.
- name: I Have a Feeling There's More Here
  traits: [investigation]
  text: Check for something important that you overlooked.
  full: The GM names one such thing, if there is any.
  partial: You learn whether there is; 2 fatigue to learn what.
  failure: You cannot tell.
- name: I Instill Fear
  traits: [intimidation]
  text: Make them freeze, stop, hold back, stand aside, withdraw or do a simple task.
  partial: It works for 1 fatigue, or more if they are stubborn.
  spend: >-
    To make them attack you, 2 fatigue. Surrender, 3 (no groups). Act against their interest, 2 on a full success or
    4 on a partial (no agents of dominant authority). The last two never work on key NPCs or powerful enemies.
- name: I Perform
  traits: [performance]
  text: Sing, dance, act or speak to a crowd.
  full: 3 points.
  partial: 1 point, and up to 2 more at 1 fatigue each.
  spend: For 1, draw eyes, win renown or hear a rumour. For 2, social advantage, a mood or shelter. For 3, an audience or a suggestion obeyed.
- name: I Foresee the Future
  traits: [religion, intuition]
  text: An hour without rest, and a component (religion) or a resource (intuition).
  full: 3 points, good for this session.
  partial: 1 point, and a second for 1 fatigue.
  failure: A splinter, and perhaps a false omen.
  spend: A question about what is coming, advantage on a roll you foresaw, a vision, a hunch confirmed, a danger sensed or a small portent.
- name: I Know How This Works
  traits: [technology]
  text: Get to grips with a tool or machine.
  full: 3 points, and a fourth for 1 fatigue.
  partial: 1 point, and up to 3 more at 1 fatigue each.
  spend: >-
    For 1, a question. For 2, work or mend something simple (a short rest to build one, or to mend a strange one).
    For 4, work something complex, or mend it over a long rest.
- name: I Lead the Way
  traits: [survival]
  text: One guide on a journey, or two in a minor exploration.
  full: 2 points.
  partial: 1 point for 1 fatigue, and a second for 2 more.
  spend: >-
    Hunt (1 ration each for up to a week, 3 for longer); a hint; turn an ally's status into 2 fatigue and 1 for you;
    lift 1 fatigue from an ally; find a component, resource or material; roll loot; save 2 days. For 2, advantage
    to the others in a minor exploration.
- name: I Pretend to Be Someone Else
  traits: [deception, performance]
  text: An order against the group's values unmasks you at once.
  full: You pass, for up to 3 ignorant questions and 3 orders in all.
  partial: Each question or order costs 1 fatigue, 3 at most.
  failure: It may also cost a tick or reputation.
- name: I Sell a Lie
  traits: [deception]
  text: A tall or damning lie, or one told to privileged authority or above, needs evidence.
  partial: >-
    The GM picks belief but social disadvantage for you all, some convinced, a call for proof, a harmless no, or
    (small lies) belief for a splinter and 2 fatigue.
  failure: It may also cost a tick or reputation.
- name: I Perform a Ritual
  traits: [religion, arcana]
  text: >-
    Three undisturbed days, 6 fatigue, and one each of treasure, component, resource and material; a token of anyone
    it concerns. Those with arcana, nature or religion 3 may make it a group roll.
  partial: It works if you pay 4 development points.
  failure: Corruption for each performer.
  spend: >-
    One lasting work, such as 3 questions to a god's envoy, a curse laid or lifted, a key fact, a finding, a summoning, a
    small event made certain, a portal, a memory erased or a new arcana.
- name: I'm Grasping at Straws
  text: A last resort of extreme danger. Fatigue does not hinder this roll.
  partial: Done, for 4 fatigue and a status.
  failure: 6 fatigue and a status on top of what follows.
- name: I Seduce
  traits: [persuasion, influence, performance, deception]
  text: Disadvantage 1, 2 or 3 against executive, privileged or dominant authority.
  full: An evening together (4 hours or more), and a key fact or a favour.
  partial: Their interest, and a lesser fact or small favour.
  failure: It may also cost a tick or reputation.
- name: I Try to Read Them
  traits: [intuition]
  text: Judge whether someone is holding back.
  full: You know, and have advantage to draw it out.
  partial: The GM gives a hint, a bare fact or part of one, or you know they are hiding something but have disadvantage or no way to learn it.
  failure: They seem to have told you all.
- name: I Push Through Difficult Terrain
  traits: [endurance, athletics, survival, dexterity]
  text: Climb, wade or force a way, outside a fight.
  full: Drop one failure die from an ally's attempt, unless it is their only die.
  partial: Pay 1 fatigue, plus 1 for each failure die beyond your successes, or fail.
  failure: A status, or other trouble.
- name: I Steer
  traits: [animal-handling, technology]
  text: List what you want of a risky ride or drive.
  full: 3 points.
  partial: 2 points.
  spend: One aim a point. One more point costs 1 fatigue.
- name: I Interrogate
  traits: [persuasion, intimidation]
  text: Question someone unwilling, once, about what they know.
  full: 4 questions, truly answered.
  partial: 2 questions, and a third for 1 fatigue. One answer may be a lie.
