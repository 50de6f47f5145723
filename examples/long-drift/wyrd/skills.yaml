mode: replace
rows:
  - {name: Survey, group: Knowledge, text: "Read a wreck, price a find"}
  - {name: Systems, group: Knowledge, text: "Computers, locks and logs"}
  - {name: Medicine, group: Knowledge, text: "Treat people, test air"}
  - {name: Notice, group: Knowledge, text: "Spot details, sense danger"}
  - {name: Parley, group: Social, text: "Win trust, strike a deal", questions: true}
  - {name: Bluff, group: Social, text: "Lie, forge, look official", guards: true}
  - {name: Command, group: Social, text: "Give orders, stare down", questions: true}
  - {name: Athletics, group: Physical, text: "Leap, climb, move in free fall"}
  - {name: Sneak, group: Physical, text: "Hide, creep, run dark"}
  - {name: Fight, group: Physical, text: "Fists, hooks and wrenches"}
  - {name: Shoot, group: Physical, text: "Guns and line throwers"}
  - {name: Will, group: Resilience, text: "Keep calm, breathe slowly", guards: true}
  - {name: Pilot, group: Practical, text: "Fly tugs, sleds and drones"}
  - {name: Rig, group: Practical, text: "Cut, weld, haul and mend"}
