- name: Inventive Genius
  kind: permission
  skill: Crafts
  text: With Crafts you can build one-of-a-kind devices that any other engineer would call impossible.
- name: Unstable Prototype
  kind: ability
  text: Once per session, produce your latest experimental gadget. What it does is anyone's guess.
- name: I See What They Did
  kind: substitute
  skill: Crafts
  text: Roll Crafts instead of Investigate when you puzzle out a trap or a contrivance.
- name: The Body Tells
  kind: bonus
  skill: Investigate
  text: +2 to Investigate when you examine a wound or a corpse.
- name: Kitchen-Table Surgery
  kind: ability
  text: Once per session, an hour of your care clears one patient's Mild and Moderate wounds.
- name: Diagnosis at a Glance
  kind: permission
  text: You can tell what ails a person, what they take for it and whether they are shamming.
- name: A Trained Nose
  kind: bonus
  skill: Notice
  text: +2 to Notice when a smell or a taste could warn you.
- name: Small Daily Doses
  kind: bonus
  skill: Physique
  text: +2 to Physique when you resist poison or fumes.
- name: Stand Well Back
  kind: ability
  text: Once per session, you turn the contents of a scullery into a bang, a flash or a roomful of smoke.
- name: Born to Fly
  kind: bonus
  skill: Crafts
  text: +2 to Crafts when you pilot a craft under pressure (house rule).
- name: Head for Heights
  kind: bonus
  skill: Athletics
  text: +2 to Athletics when you are on a roof, a ledge or the rigging.
- name: Weather Eye
  kind: ability
  text: Once per session, declare that the fog lifts, thickens or turns to rain, just as you said it would.
- name: Speaks to Machines
  kind: substitute
  skill: Crafts
  text: Roll Crafts instead of Rapport when you coax or question an automaton.
- name: The Maker's Mark
  kind: permission
  text: You can tell from any mechanism who built it, and who has been at it since.
- name: One Tick Out
  kind: bonus
  skill: Notice
  text: +2 to Notice when you suspect that something is pretending to be alive, or pretending not to be.
- name: The Talking Cure
  kind: ability
  text: Once per session, ten quiet minutes with you restore a memory that someone has lost or buried.
- name: Portrait of a Mind
  kind: substitute
  skill: Rapport
  text: Roll Rapport instead of Investigate when you infer a culprit's character from the crime.
- name: Perfectly Calm
  kind: bonus
  skill: Will
  text: +2 to Will when you stand your ground before someone raving or violent.
- name: Struck Twice
  kind: ability
  text: Once per session, you take no harm from a shock, a blast or a bolt of something stranger.
- name: Lights Out
  kind: ability
  text: Once per scene, you put out or restore every lamp in a building, gas or electric.
- name: There Is a Rational Explanation
  kind: bonus
  skill: Will
  text: +2 to Will when you face an apparition and lecture it on physics.
- name: Spoor and Sign
  kind: substitute
  skill: Notice
  text: Roll Notice instead of Investigate when you follow tracks or read the marks of teeth.
- name: A Way with Beasts
  kind: permission
  text: No natural animal attacks you unless you or its master provoke it.
- name: Hours in the Hide
  kind: bonus
  skill: Stealth
  text: +2 to Stealth when you keep still and watch.
- name: Work Out the Odds
  kind: ability
  text: Once per scene, before anyone rolls, the GM tells you the difficulty and what failure would cost.
- name: The Pattern in the Figures
  kind: ability
  text: Once per session, given three linked events, you predict the place or the time of the fourth.
- name: No Cipher Is Safe
  kind: permission
  text: You can break any code made by human hands, given one undisturbed night.
