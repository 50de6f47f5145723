- name: A Glimpse Beyond the Veil
  kind: permission
  skill: Notice
  text: You may try to reach the dead. +2 to Notice when you sense their feelings (house rule).
- name: Borrowed Voice
  kind: ability
  text: Once per session, let a dead person speak through you. They answer three questions, as far as they know.
- name: An Opinionated Spirit Guide
  kind: reroll
  skill: Notice
  text: Once per scene, reroll Notice when your guide insists that you look again.
- name: The Cards Never Lie
  kind: substitute
  skill: Lore
  text: Roll Lore instead of Investigate when you foretell how something will turn out.
- name: Cross My Palm
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you are telling someone's fortune.
- name: It Was Foretold
  kind: reroll
  text: Once per session, let a companion reroll a failure, and tell them which card warned you.
- name: Name Yourself
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you command a spirit, or whatever is wearing someone's face.
- name: Notice to Quit
  kind: permission
  skill: Will
  text: You can attack bodiless things by rite and voice, rolling Will to do so.
- name: Take Me Instead
  kind: ability
  text: Once per session, draw a curse or a possession out of its victim and into yourself.
- name: Signs and Grips
  kind: bonus
  skill: Deceive
  text: +2 to Deceive when you pass as an initiate of any secret order.
- name: I Know This Ritual
  kind: permission
  text: You can tell from its traces what a rite was for and how far it got.
- name: A Word of the Seventh Grade
  kind: ability
  text: Once per session, speak it, and one spell in your presence falters until the scene ends.
- name: Provenance
  kind: bonus
  skill: Lore
  text: +2 to Lore when you handle a relic and ask where it has been.
- name: Spoken For
  kind: ability
  text: Once per session, a curse or unnatural attack passes over you. Something older has the prior claim.
- name: Known in the Salerooms
  kind: bonus
  skill: Resources
  text: +2 to Resources when you bid for, borrow or trace a rare object.
- name: Look into My Eyes
  kind: substitute
  skill: Provoke
  text: Roll Provoke instead of Rapport when you draw the truth from someone who holds your gaze.
- name: When I Snap My Fingers
  kind: ability
  text: Once per session, plant one harmless instruction in a listener. They carry it out on your signal.
- name: Another Operator's Work
  kind: permission
  skill: Will
  text: You can tell when a mind has been tampered with, and roll Will to undo it.
- name: Something in the Background
  kind: ability
  text: Once per scene, ask the GM what is here that nobody is looking at. You get a true answer.
- name: Knows How It Is Faked
  kind: bonus
  skill: Notice
  text: +2 to Notice when you look for the wires, mirrors and muslin behind a marvel.
- name: Hold Quite Still
  kind: substitute
  skill: Crafts
  text: Roll Crafts instead of Will to keep your nerve while you have a picture to take.
- name: The Old Remedies
  kind: bonus
  skill: Lore
  text: +2 to Lore when you fall back on herbs, rhymes and what your grandmother said.
- name: The Evil Eye
  kind: ability
  text: Once per session, you ill-wish someone to their face. The next thing they attempt goes wrong.
- name: Sent For at All Hours
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you ask in poor streets, where you have seen to births and deaths.
- name: Back to Bed with You
  kind: bonus
  skill: Fight
  text: +2 to Fight when your opponent ought to be dead.
- name: Knows Who Lies Where
  kind: permission
  text: You can find any grave in London, and tell whether it has been opened, and from which side.
- name: Last Words
  kind: ability
  text: Once per session, you lay a restless soul to sleep by promising to finish one task for it.
