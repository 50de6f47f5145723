- name: I Knew Your Mother
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you scold someone of good family.
- name: Too Old to Be Arrested
  kind: ability
  text: Once per session, you do something outrageous in public, and everyone pretends not to have seen.
- name: Forty Years of Letters
  kind: substitute
  skill: Resources
  text: Roll Resources instead of Contacts when you write to the wife of someone important.
- name: Everyone Has a Tell
  kind: bonus
  skill: Notice
  text: +2 to Notice when you sit across a table from someone with something to lose.
- name: Double or Quits
  kind: reroll
  text: Once per session, reroll any failure of yours. If you fail again, the GM makes it much worse.
- name: Nothing in My Hand
  kind: bonus
  skill: Deceive
  text: +2 to Deceive when you bluff that you already hold the proof.
- name: You Simply Must Come
  kind: ability
  text: Once per session, invite any people you like to dinner. They all turn up.
- name: Between Ourselves
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you trade one confidence for another.
- name: A Word in the Right Ear
  kind: permission
  text: You can have a rumour believed all over the West End by nightfall.
- name: Name Your Seconds
  kind: ability
  text: Once per session, issue a challenge. Your opponent must face you alone or be shamed before everyone.
- name: A Flick of the Wrist
  kind: ability
  text: Once per scene, when your attack hits, you may disarm your opponent instead of harming them.
- name: The Studied Insult
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you want someone to lose their temper.
- name: Nine Languages
  kind: permission
  text: You can converse with any foreigner in London, and follow what they mutter afterwards.
- name: Terms of Truce
  kind: ability
  text: Once per session, call for a parley. Anything that can talk stops fighting and hears you out.
- name: A Form of Words
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you offer someone a way to back down with dignity.
- name: Grew Up with Worse
  kind: bonus
  skill: Will
  text: +2 to Will when you meet a ghost, a portent or a bleeding wall.
- name: An Ancestor Advises
  kind: ability
  text: Once per session, a dead relation appears and tells you something true about the past, at length.
- name: Every House Has One
  kind: permission
  text: You can find the priest hole or secret stair in any old building, given ten minutes.
- name: I'll Buy It
  kind: ability
  text: Once per session, you purchase on the spot the cab, shop or hotel that is causing the difficulty.
- name: Furious Driving
  kind: bonus
  skill: Crafts
  text: +2 to Crafts when you are at the wheel in a chase.
- name: Started on the Shop Floor
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you talk to mechanics and factory hands.
- name: Three Points of Contact
  kind: reroll
  skill: Athletics
  text: Once per scene, reroll Athletics when you slip on a climb or a leap.
- name: I Have You
  kind: ability
  text: Once per session, you catch someone who is falling, however unlikely the reach.
- name: Merely Bracing
  kind: bonus
  skill: Will
  text: +2 to Will when you press on through cold, darkness or exhaustion.
- name: Welcome in the Rookeries
  kind: permission
  text: You can walk unharmed through the worst streets in London, and so can anyone with you.
- name: Questions in the House
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you threaten an official or an employer with an inquiry.
- name: A Fresh Start
  kind: ability
  text: Once per session, you provide a witness with a post, a home or a passage abroad.
