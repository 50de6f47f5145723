- name: Brass-Tipped Pace Stick
  icon: baton
  kind: ability
  text: Once per scene, you trip or pin someone who tries to get past you.
- name: Scrap of the Old Colours
  icon: tattered-banner
  kind: reroll
  skill: Will
  text: Once per session, reroll Will as you remember who carried it before you.
- name: Mess Tin and Spirit Stove
  icon: camp-cooking-pot
  kind: permission
  text: You can brew tea anywhere, and nobody who shares it stays in a panic.
- name: Rifle in a Cello Case
  icon: lee-enfield
  kind: permission
  text: You can carry a long gun into any hotel, theatre or railway carriage without remark.
- name: One Silver Bullet
  icon: silver-bullet
  kind: ability
  text: Once per session, your shot harms a creature that lead cannot touch.
- name: Detachable Telescopic Sight
  icon: spyglass
  kind: bonus
  skill: Notice
  text: +2 to Notice when you keep watch on a place from far off.
- name: Slab of Guncotton
  icon: unlit-bomb
  kind: ability
  text: Once per session, you make a doorway where there was none.
- name: Entrenching Tool
  icon: trench-spade
  kind: substitute
  skill: Crafts
  text: Roll Crafts instead of Fight when you lay about you in a tunnel or a cellar.
- name: Drum and Dried Peas
  icon: drum
  kind: bonus
  skill: Notice
  text: +2 to Notice when you listen for digging, hollows or footsteps underground.
- name: Red Cross Armband
  icon: hospital-cross
  kind: permission
  text: No human opponent attacks you until you have attacked someone.
- name: Folding Stretcher
  icon: rolled-cloth
  kind: permission
  text: You can carry a person, or anything under a blanket, past any cordon.
- name: Field Surgeon's Handbook
  icon: white-book
  kind: bonus
  skill: Lore
  text: +2 to Lore when you treat a wound, a fever or a poisoning.
- name: Fine Dueling Sabre
  icon: saber-slash
  kind: bonus
  skill: Fight
  text: +2 to Fight when you cross blades in a duel.
- name: Retired Charger
  icon: horse-head
  kind: ability
  text: Once per session, whistle, and your old horse arrives wherever a horse possibly could.
- name: Full Dress Uniform
  icon: medal
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you wear it to a ball, a barracks or a front door.
- name: Line-Throwing Gun
  icon: harpoon-chain
  kind: ability
  text: Once per scene, you put a rope across a street, a river or a gap between roofs.
- name: Signal Lamp
  icon: old-lantern
  kind: ability
  text: Once per session, flash the sky, and a passing airship drops you a ladder.
- name: Night Glass
  icon: spyglass
  kind: bonus
  skill: Notice
  text: +2 to Notice when you scan the sky, the river or the rooftops after dark.
- name: Butterfly Sketchbook
  icon: butterfly
  kind: permission
  text: You can draw plans and take notes in plain view, disguised as wing patterns.
- name: Pocket Heliograph
  icon: mirror-mirror
  kind: permission
  text: You can signal silently to any companion in sight, and see round corners.
- name: Drab Shepherd's Cloak
  icon: cloak
  kind: bonus
  skill: Stealth
  text: +2 to Stealth when you lie up in a park, a garden or waste ground.
- name: Pad of Requisitions
  icon: checklist
  kind: bonus
  skill: Resources
  text: +2 to Resources when you commandeer something in the Queen's name.
- name: Crate Marked Biscuits
  icon: ammo-box
  kind: ability
  text: Once per session, open it and arm the whole party. Your records say that it was lost at sea.
- name: Army Mule
  icon: donkey
  kind: permission
  text: You can bring half a ton of equipment anywhere that has a door wide enough.
- name: Silk Bulletproof Vest
  icon: armor-vest
  kind: ability
  text: Once per session, a bullet or a blade that hits you does no damage.
- name: Monogrammed Tiepin
  icon: crown
  kind: ability
  text: Once per session, show this royal gift, and an official gives you whatever help is in their power.
- name: Steel-Ribbed Umbrella
  icon: umbrella
  kind: bonus
  skill: Fight
  text: +2 to Fight when you parry on someone else's behalf.
