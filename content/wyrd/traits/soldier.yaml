- name: Steady, the Line
  kind: ability
  text: Once per session, at your word, every companion who can hear you ignores fear for the scene.
- name: You Horrible Little Man
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you dress down a bully or anyone in uniform.
- name: Shoulder to Shoulder
  kind: bonus
  skill: Fight
  text: +2 to Fight when you hold a door or a stair with friends behind you.
- name: The Long Shot
  kind: bonus
  skill: Shoot
  text: +2 to Shoot when you fire from a resting position at a distant target.
- name: Where I Would Have Stood
  kind: substitute
  skill: Shoot
  text: Roll Shoot instead of Investigate when you work out where a shot came from.
- name: Only the Hat
  kind: ability
  text: Once per scene, you hit a rope, a lamp or another small object without rolling.
- name: The Weak Point
  kind: bonus
  skill: Crafts
  text: +2 to Crafts when you bring down a wall, or stop one from coming down.
- name: Cut the Right Wire
  kind: ability
  text: Once per session, you disarm a bomb or an infernal machine with seconds to spare.
- name: Dig In
  kind: ability
  text: Once per scene, you throw together a barricade that keeps one entrance shut for several minutes.
- name: Not While I'm Here
  kind: ability
  text: Once per session, a companion you can reach stays on their feet instead of taking their last wound.
- name: Through the Thick of It
  kind: bonus
  skill: Athletics
  text: +2 to Athletics when you cross open danger to reach someone hurt.
- name: Seen That Wound Before
  kind: substitute
  skill: Will
  text: Roll Will instead of Investigate when you look at an injury to learn what made it.
- name: Born in the Saddle
  kind: bonus
  skill: Athletics
  text: +2 to Athletics when you ride, or take the reins of a runaway cab.
- name: First Through the Door
  kind: ability
  text: Once per scene, you act before anyone else as a fight breaks out.
- name: Dash
  kind: substitute
  skill: Athletics
  text: Roll Athletics instead of Rapport when you win someone over with a reckless feat.
- name: A Captain Never Abandons His Crew
  kind: ability
  text: Once per session, you withstand anything that would part you from your crew.
- name: Master Tactician
  kind: bonus
  text: +2 to your roll when you command vessels in battle.
- name: On My Mark
  kind: reroll
  text: Once per scene, give a companion an order. If they follow it, you let them reroll a failure.
- name: Harmless Eccentric
  kind: bonus
  skill: Deceive
  text: +2 to Deceive when you are caught somewhere you should not be.
- name: Gone On Ahead
  kind: ability
  text: Once per session, reveal that you scouted this place last night, and ask the GM two questions about it.
- name: One Look at the Tray
  kind: permission
  text: You can recall every object in a room after a glance, and tell later what has gone.
- name: Signed for Two
  kind: ability
  text: Once per scene, you happen to have a spare of some ordinary thing that a companion needs.
- name: Fair Exchange
  kind: substitute
  skill: Contacts
  text: Roll Contacts instead of Rapport when you can offer a swap.
- name: Knows Every Fiddle
  kind: bonus
  skill: Notice
  text: +2 to Notice when you look over stores, cargo or accounts for what is missing.
- name: Get Down
  kind: ability
  text: Once per scene, you take an attack meant for someone within arm's reach.
- name: Watch the Hands
  kind: bonus
  skill: Notice
  text: +2 to Notice when you scan a crowd for the one who means harm.
- name: Return Fire
  kind: bonus
  skill: Shoot
  text: +2 to Shoot when your target has just attacked someone in your care.
