- name: Diamond Glass-Cutter
  icon: cut-diamond
  kind: bonus
  skill: Burglary
  text: +2 to Burglary when you go in by a window or open a display case.
- name: Charcoal Silks
  icon: hood
  kind: bonus
  skill: Stealth
  text: +2 to Stealth when you keep to the shadows by night.
- name: Aniseed Biscuits
  icon: cookie
  kind: permission
  text: You can make a silent friend of any guard dog.
- name: Thimble of Blasting Jelly
  icon: dynamite
  kind: ability
  text: Once per session, you blow open any door or box. The whole street hears it.
- name: Felt-Muffled Drill
  icon: drill
  kind: permission
  text: You can bore a spyhole through wood, brick or iron without a sound.
- name: Lock Makers' Pattern Books
  icon: book-pile
  kind: reroll
  skill: Burglary
  text: Once per scene, reroll Burglary when a lock of a known make defeats you.
- name: Gilt-Edged Prospectus
  icon: diploma
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you let someone in on a chance to get rich.
- name: Paste Diamonds
  icon: gem-necklace
  kind: ability
  text: Once per session, you have a passable copy of the very jewel or trinket in question.
- name: Trunk of Uniforms
  icon: clothes
  kind: permission
  text: You can turn out as a nurse, a cleric or a gas inspector at five minutes' notice.
- name: Coat with a False Arm
  icon: sleeveless-jacket
  kind: bonus
  skill: Deceive
  text: +2 to Deceive when you need to seem to have both hands in plain view.
- name: Sharpened Penny
  icon: two-coins
  kind: permission
  text: You can slit a strap, a lining or the cord round your wrists without being seen to.
- name: Yesterday's Takings
  icon: wallet
  kind: ability
  text: Once per session, you turn out to have a useful ticket, latchkey or membership card.
- name: Jeweller's Loupe
  icon: microscope-lens
  kind: bonus
  skill: Notice
  text: +2 to Notice when you check an article for forgery, repair or a filed-off crest.
- name: The Pledge Book
  icon: archive-register
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you want to know who is short of money, and since when.
- name: Unredeemed Oddment
  icon: locked-box
  kind: ability
  text: Once per session, unwrap something uncanny from your back shelf. The GM decides how it helps.
- name: Stock of Headed Paper
  icon: papers
  kind: ability
  text: Once per session, you produce just the warrant, reference or invitation required.
- name: Case of Inks and Gravers
  icon: fountain-pen
  kind: bonus
  skill: Crafts
  text: +2 to Crafts when you counterfeit a seal, a stamp or a banknote.
- name: Nearly Perfect Fivers
  icon: banknote
  kind: substitute
  skill: Crafts
  text: Roll Crafts instead of Resources when you pay someone whom you need not meet again.
- name: Pick Under the Tongue
  icon: lock-picking
  kind: permission
  text: You have a lockpick even after the most thorough search.
- name: Trick Manacles
  icon: manacles
  kind: bonus
  skill: Deceive
  text: +2 to Deceive when you pretend to be a helpless prisoner.
- name: Stage Smoke Pellets
  icon: smoke-bomb
  kind: ability
  text: Once per scene, fill a room with smoke for as long as it takes you all to leave.
- name: Eight-Foot Hoe
  icon: rake
  kind: bonus
  skill: Notice
  text: +2 to Notice when you probe ahead for traps, holes and things under the water.
- name: One-Eared Terrier
  icon: sitting-dog
  kind: ability
  text: Once per scene, give her a scent, and she shows you which way it went.
- name: Miner's Safety Lamp
  icon: lantern-flame
  kind: permission
  text: Its flame warns you of gas, and turns green when something unnatural is close.
- name: Champion's Belt
  icon: belt-buckles
  kind: permission
  text: You are stood a drink and given a hearing in any public house east of St Paul's.
- name: Trainer's Embrocation
  icon: square-bottle
  kind: ability
  text: Once per session, rub it in, and you ignore your wound penalties for a scene.
- name: Hobnailed Boots
  icon: steeltoe-boots
  kind: bonus
  skill: Physique
  text: +2 to Physique when you kick down a door or refuse to be shifted.
