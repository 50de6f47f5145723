- name: Mook
  icon: domino-mask
  text: One rating for every roll, and no boxes. Any hit drops a mook.
- name: Dramatis persona
  icon: drama-masks
  text: Three skills, a trait and a little stress. Out of the scene when the boxes are full.
  ranks: [3, 2, 1]
  traits: 1
  stress: 2
- name: Living character
  icon: top-hat
  text: A full set of skills and traits, with stress and wounds like a player character's.
  ranks: [4, 3, 2, 1, 1]
  traits: 2
  stress: 4
  wounds: true
