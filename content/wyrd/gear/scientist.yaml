- name: Clockwork Mouse
  icon: mouse
  kind: ability
  text: Once per scene, send it under a door to carry or fetch something small for you.
- name: Patent Safety Umbrella
  icon: umbrella
  kind: ability
  text: Once per session, it lowers you unhurt from any height.
- name: Pockets Full of Springs
  icon: spring
  kind: bonus
  skill: Crafts
  text: +2 to Crafts when you rig something up in a hurry from odds and ends.
- name: Black Gladstone Bag
  icon: medical-pack
  kind: permission
  text: You are shown straight up to any sickroom or deathbed, and left alone there.
- name: Binaural Stethoscope
  icon: stethoscope
  kind: bonus
  skill: Notice
  text: +2 to Notice when you listen for a heartbeat, a mechanism or movement behind a wall.
- name: Chloroform Bottle
  icon: poison-bottle
  kind: ability
  text: Once per session, you put a held or unsuspecting person to sleep for the scene.
- name: Phial of Aqua Regia
  icon: acid-tube
  kind: ability
  text: Once per session, you dissolve a lock, a hinge or a bar in about a minute.
- name: Iodine Fuming Pipe
  icon: bottle-vapors
  kind: permission
  text: You can bring up finger marks, erased words and invisible ink on any paper.
- name: Case of Antidotes
  icon: medicines
  kind: ability
  text: Once per session, you stop a poison that has not yet killed.
- name: Patched Dirigible
  icon: zeppelin
  kind: ability
  text: Once per session, you fly the whole party to anywhere in London that has a roof or a lawn.
- name: Folding Parachute
  icon: parachute
  kind: permission
  text: You can jump from any great height and land safely, with one passenger.
- name: Very Pistol
  icon: distress-signal
  kind: ability
  text: Once per scene, fire a flare that lights a whole street or shows friends where you are.
- name: Brass Linnet
  icon: sparrow
  kind: ability
  text: Once per scene, it sings back to you the last minute of talk from wherever you left it.
- name: Master Winding Key
  icon: clockwork
  kind: ability
  text: Once per session, stop or start any automaton that you can lay a hand on.
- name: Spare Mechanical Hand
  icon: mechanical-arm
  kind: permission
  text: You can handle things that are scalding, charged or cursed from a yard away.
- name: Word List and Stopwatch
  icon: stopwatch
  kind: ability
  text: Once per scene, try a subject with a list of words. The GM tells you which topic they are avoiding.
- name: Commissioner's Pass
  icon: passport
  kind: permission
  text: You may enter any asylum, hospital or workhouse and interview whom you please.
- name: Twelve Years of Case Notes
  icon: files
  kind: bonus
  skill: Lore
  text: +2 to Lore when you must tell illness from possession or mesmerism.
- name: Leyden Pistol
  icon: bolt-drop
  kind: substitute
  skill: Crafts
  text: Roll Crafts instead of Shoot when you loose its spark at a target within five yards.
- name: Ectoplasmic Detector
  icon: radar-sweep
  kind: bonus
  skill: Notice
  text: +2 to Notice when you follow its needle towards something unnatural.
- name: Röntgen Tube
  icon: skeleton-inside
  kind: ability
  text: Once per session, you see through a box, a wall or a person to what is inside.
- name: Weighted Net
  icon: fishing-net
  kind: bonus
  skill: Shoot
  text: +2 to Shoot when you throw it to take something alive.
- name: Tame Jackdaw
  icon: raven
  kind: ability
  text: Once per scene, it fetches you one small, shiny thing that you can point to.
- name: Travelling Microscope
  icon: microscope
  kind: permission
  text: You can tell what creature or plant any hair, scale or seed came from, or that none did.
- name: Clockwork Analyser
  icon: cog
  kind: reroll
  skill: Investigate
  text: Once per scene, reroll Investigate after you crank the known facts through it.
- name: Boxwood Slide Rule
  icon: pencil-ruler
  kind: bonus
  skill: Lore
  text: +2 to Lore when you calculate a trajectory, a load or a time of death.
- name: Pack of Punched Cards
  icon: stack
  kind: permission
  text: You can make any calculating engine give up its records, or alter one of them.
