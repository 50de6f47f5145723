- name: Detective
  icon: magnifying-glass
  text: You ask the next question, and notice who would rather you had not.
- name: Scientist
  icon: round-bottom-flask
  text: You measure the impossible, then build something to deal with it.
- name: Occultist
  icon: crystal-ball
  text: You know what else lives in London, and some of its rules.
- name: Rogue
  icon: domino-mask
  text: You know the back way in, and who to pay on the way out.
- name: Aristocrat
  icon: top-hat
  text: Your name gets the Society through doors that a warrant would not.
- name: Soldier
  icon: saber-and-pistol
  text: When the inquiry turns ugly, the others stand behind you.
