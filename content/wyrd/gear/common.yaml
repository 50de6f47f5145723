- name: Detective's Magnifying Glass
  icon: magnifying-glass
  kind: bonus
  skill: Investigate
  text: +2 to Investigate when you pore over a document or some minute trace.
- name: Clockwork Grappling Hook
  icon: grapple
  kind: ability
  text: Once per session, it whisks you up to a high place or out of trouble in an instant.
- name: Masterwork Dueling Pistol
  icon: crossed-pistols
  kind: bonus
  skill: Shoot
  text: +2 to Shoot when you face a single opponent alone.
- name: Encrypted Notebook
  icon: secret-book
  kind: permission
  text: You can record secrets and intricate ciphers here that nobody else can read.
- name: Hidden Blade
  icon: stiletto
  kind: substitute
  skill: Stealth
  text: Roll Stealth instead of Fight when you strike by surprise.
- name: Reinforced Trench Coat
  icon: lab-coat
  kind: bonus
  skill: Physique
  text: +2 to Physique when you withstand a cudgel, a fall or another blunt blow.
- name: Hidden Derringer
  icon: pistol-gun
  kind: ability
  text: Once per scene, this little gun is in your hand without anyone seeing you draw.
- name: Reinforced Cane
  icon: bo
  kind: permission
  text: You can both strike and parry with what looks like a walking stick.
- name: Clockwork Lockpick
  icon: lockpicks
  kind: bonus
  skill: Burglary
  text: +2 to Burglary when you set it to work on a mechanical lock.
- name: Enchanted Mirror
  icon: mirror-mirror
  kind: ability
  text: Once per session, look into the glass and it shows you one concealed truth.
- name: Detective's Notebook
  icon: notebook
  kind: substitute
  skill: Investigate
  text: Roll Investigate instead of Rapport when you put questions to a suspect.
- name: Bull's-Eye Lantern
  icon: old-lantern
  kind: bonus
  skill: Notice
  text: +2 to Notice when you peer into fog or darkness.
- name: Police Whistle
  icon: whistle
  kind: ability
  text: Once per session, blow it, and two constables reach you within a minute.
- name: Bradshaw's Railway Guide
  icon: steam-locomotive
  kind: permission
  text: You can tell whether any journey, or any alibi, fits the timetable.
- name: Pocket Kodak
  icon: photo-camera
  kind: ability
  text: Once per session, study your snapshot of an earlier scene and ask the GM one new question about it.
- name: Brandy Flask
  icon: brandy-bottle
  kind: ability
  text: Once per scene, pass it to a companion and clear one of their stress boxes. You go without.
- name: Fat Address Book
  icon: black-book
  kind: reroll
  skill: Contacts
  text: Once per session, reroll Contacts when the first person you try cannot help.
- name: Borrowed Calling Cards
  icon: id-card
  kind: bonus
  skill: Deceive
  text: +2 to Deceive when you present yourself at a door under another name.
- name: Rubber-Soled Boots
  icon: boots
  kind: bonus
  skill: Stealth
  text: +2 to Stealth when you cross floorboards, cobbles or slates.
- name: Service Revolver
  icon: revolver
  kind: bonus
  skill: Shoot
  text: +2 to Shoot when your target is in the same room.
- name: Life Preserver
  icon: baton
  kind: bonus
  skill: Fight
  text: +2 to Fight when you swing this leaded cosh to disarm or stun.
- name: Roll of Fine Tools
  icon: toolbox
  kind: permission
  text: You can take any mechanism apart on the spot and reassemble it without leaving a mark.
- name: Smoked Goggles
  icon: steampunk-goggles
  kind: permission
  text: You see unharmed through glare, steam and stinging fumes.
- name: Chemical Test Case
  icon: test-tube-rack
  kind: bonus
  skill: Lore
  text: +2 to Lore when you identify a stain, powder or residue.
- name: Field Dressings
  icon: bandage-roll
  kind: ability
  text: Once per session, give first aid in moments, even under attack. It clears your patient's Mild wounds.
- name: Smelling Salts
  icon: vial
  kind: ability
  text: Once per scene, you bring someone straight out of a faint, trance or panic.
- name: Bag of Salt
  icon: powder-bag
  kind: ability
  text: Once per session, pour a line across a doorway. No spirit can follow you over it this scene.
- name: Cold Iron Nail
  icon: coiled-nail
  kind: bonus
  skill: Will
  text: +2 to Will when you grip it against a curse or an enchantment.
- name: Commonplace Book
  icon: open-book
  kind: reroll
  skill: Lore
  text: Once per scene, reroll Lore as you leaf through years of your own notes.
- name: Purse of Sovereigns
  icon: shiny-purse
  kind: bonus
  skill: Resources
  text: +2 to Resources when you offer a bribe or a reward in ready gold.
- name: Private Brougham
  icon: old-wagon
  kind: ability
  text: Once per session, declare that your carriage and its discreet driver are waiting in the nearest street.
- name: Letter of Introduction
  icon: wax-seal
  kind: ability
  text: Once per session, produce a letter that gets you ten minutes with anyone short of the Queen.
- name: Opera Glasses
  icon: binoculars
  kind: permission
  text: You can read lips, or a letter, from across a street or a theatre.
- name: Silver Cigarette Case
  icon: cigarette
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you offer it to a stranger and strike up a conversation.
- name: Coil of Silk Rope
  icon: rope-coil
  kind: bonus
  skill: Athletics
  text: +2 to Athletics when you climb or descend with time to make it fast.
- name: Steel Jemmy
  icon: crowbar
  kind: substitute
  skill: Physique
  text: Roll Physique instead of Burglary to open a door or chest, if you do not mind the noise.
- name: Pair of Darbies
  icon: handcuffs
  kind: ability
  text: Once per scene, snap these cuffs on someone you have got hold of. They stay put until you unlock them.
- name: Ordnance Map of London
  icon: treasure-map
  kind: ability
  text: Once per session, point out a passage, mews or culvert that leads just where you need it to.
- name: Repeater Watch
  icon: pocket-watch
  kind: permission
  text: You can time a plan to the second, even in darkness, and tell when a clock has been altered.
