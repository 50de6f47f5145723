- name: Up the Drainpipe
  kind: bonus
  skill: Athletics
  text: +2 to Athletics when you climb the outside of a building.
- name: I Have Been Here Before
  kind: ability
  text: Once per session, reveal that you once burgled this house. The GM sketches you its plan.
- name: Where People Hide Things
  kind: substitute
  skill: Burglary
  text: Roll Burglary instead of Investigate when you search a room for its secret.
- name: Listens to the Tumblers
  kind: bonus
  skill: Burglary
  text: +2 to Burglary when you have silence and a safe or a strongroom door.
- name: Served a Locksmith's Time
  kind: permission
  text: You can cut a working key after one good look at the original.
- name: Locked Behind Us
  kind: ability
  text: Once per scene, you fasten a door so that nothing short of an axe will open it.
- name: Spot the Mark
  kind: ability
  text: Once per scene, the GM tells you who in the room is greediest, and for what.
- name: A Name for Every Occasion
  kind: ability
  text: Once per session, reveal that someone here already knows and trusts you under an alias.
- name: Apparent Means
  kind: substitute
  skill: Deceive
  text: Roll Deceive instead of Resources when you need only seem able to pay.
- name: Lost in the Crowd
  kind: bonus
  skill: Stealth
  text: +2 to Stealth when you have a throng of people to work in.
- name: The Hang of a Coat
  kind: permission
  text: You can tell what anyone is carrying, and which pocket they are worried about.
- name: The Put-Back
  kind: ability
  text: Once per scene, you slip something small into a person's pocket unnoticed.
- name: It Passed Through My Hands
  kind: ability
  text: Once per session, name a stolen object. The GM tells you who last sold it or asked after it.
- name: Everyone Has a Price
  kind: substitute
  skill: Resources
  text: Roll Resources instead of Rapport when you put things on a business footing.
- name: I Can Get You One
  kind: permission
  text: You can obtain anything that fits in a handcart by tomorrow morning, legal or not.
- name: Any Hand You Like
  kind: permission
  text: You can write in the hand of anyone whose writing you have studied for a minute.
- name: Professional Opinion
  kind: bonus
  skill: Investigate
  text: +2 to Investigate when you suspect that a document or a picture is false.
- name: Drawn from Memory
  kind: ability
  text: Once per scene, you sketch an exact likeness of a face, a room or a page seen once.
- name: Double-Jointed
  kind: permission
  text: You can pass through any gap that will admit your head.
- name: Four Minutes on One Breath
  kind: bonus
  skill: Physique
  text: +2 to Physique when you must do without air.
- name: And Here I Am
  kind: ability
  text: Once per session, vanish from where you were last seen and step out elsewhere in the same scene.
- name: The Low Road
  kind: permission
  text: You can reach the cellar of any building in London by drains and buried rivers.
- name: Cast-Iron Constitution
  kind: bonus
  skill: Physique
  text: +2 to Physique when you brave foul air, filth or sickness.
- name: It All Washes Down
  kind: ability
  text: Once per session, you have already found something that a suspect threw away.
- name: Straight Left
  kind: bonus
  skill: Fight
  text: +2 to Fight when you use nothing but your fists.
- name: Sizing Up
  kind: substitute
  skill: Fight
  text: Roll Fight instead of Notice when you judge who is dangerous and who is about to swing.
- name: Pick on Me
  kind: ability
  text: Once per scene, you make one opponent leave your friend alone and come for you.
