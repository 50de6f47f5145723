- {id: light, name: Light armor, worn: body, armor: 1, icon: leather-armor, text: Hinders nothing.}
- {id: medium, name: Medium armor, worn: body, armor: 2, agility: 1, icon: chain-mail,
   text: "Take 1 from the highest die for dexterity, stealth, sleight of hand, climbing, swimming and spell gestures."}
- {id: heavy, name: Heavy armor, worn: body, armor: 3, slots: 2, agility: 2, icon: breastplate,
   text: "Take 2 from the highest die for dexterity, stealth, sleight of hand, climbing, swimming and spell gestures."}
- {name: Helmet, worn: head, armor: 1, visibility: 1, icon: barbute, text: Take 1 from the highest die for perception and aim.}
- name: Small shield
  worn: shield
  armor: 1
  agility: 1
  sacrifice: 4
  icon: round-shield
  text: >-
    Sacrifice it to stop 4 damage, or a maneuver, condition or status; that hand then holds no shield, paired
    or two-handed weapon this scene.
- name: Large shield
  worn: shield
  armor: 2
  slots: 2
  agility: 1
  visibility: 1
  sacrifice: 6
  icon: roman-shield
  text: >-
    Sacrifice it to stop 6 damage, or a maneuver, condition or status; that hand then holds no shield, paired
    or two-handed weapon this scene. As an action, bar one edge of your zone until your next turn: you ignore
    maneuvers, and shots and aimed spells across it or its corners reach only you or the zone before you.
