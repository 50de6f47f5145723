- name: Unreturned Warrant Card
  icon: police-badge
  kind: permission
  text: You can walk into a crime scene, a cell or a mortuary, provided nobody reads the date.
- name: Private Rogues' Gallery
  icon: mug-shot
  kind: bonus
  skill: Investigate
  text: +2 to Investigate when you take a witness through your album of faces.
- name: Notched Truncheon
  icon: baton
  kind: bonus
  skill: Fight
  text: +2 to Fight when you take on someone armed with a knife.
- name: Three-Pipe Briar
  icon: smoking-pipe
  kind: ability
  text: Once per session, smoke in silence for an hour. The GM tells you which clue deserves more thought.
- name: Index of Cuttings
  icon: archive-research
  kind: substitute
  skill: Lore
  text: Roll Lore instead of Contacts to learn the past of anyone you might have read about.
- name: Greasepaint and Putty
  icon: drama-masks
  kind: bonus
  skill: Deceive
  text: +2 to Deceive when you go about disguised as a labourer or a pedlar.
- name: Press Card
  icon: ticket
  kind: permission
  text: You are let into inquests, first nights and public disasters, and may ask impertinent questions there.
- name: Shorthand Pad
  icon: pencil
  kind: ability
  text: Once per scene, have the GM repeat exactly what someone said in your hearing.
- name: Tomorrow's Galley Proof
  icon: newspaper
  kind: substitute
  skill: Contacts
  text: Roll Contacts instead of Provoke when you threaten someone with publication.
- name: Company Chequebook
  icon: banknote
  kind: bonus
  skill: Resources
  text: +2 to Resources when you dangle the prompt settlement of a claim.
- name: Surveyor's Tape
  icon: measure-tape
  kind: bonus
  skill: Notice
  text: +2 to Notice when you measure a building for hidden rooms and false walls.
- name: Blank Claim Forms
  icon: papers
  kind: permission
  text: You can demand to inspect any insured premises, from the cellars to the safe.
- name: Ash Boathook
  icon: spear-hook
  kind: ability
  text: Once per scene, you hook a person or an object three yards off and haul it in.
- name: Loan of a Steam Launch
  icon: paddle-steamer
  kind: ability
  text: Once per session, a police launch picks you up at any river stairs, with no questions asked.
- name: Tarred Oilskins
  icon: cloak
  kind: bonus
  skill: Physique
  text: +2 to Physique when you endure cold, wet or a long night's watch.
- name: Reversible Overcoat
  icon: clothes
  kind: ability
  text: Once per scene, turn it inside out and lose anyone who is going by your description.
- name: Listening Tumbler
  icon: glass-shot
  kind: bonus
  skill: Notice
  text: +2 to Notice when you eavesdrop through a wall or a door.
- name: Hotel Pass Keys
  icon: keyring
  kind: permission
  text: You can let yourself into any room in a London hotel or boarding house.
- name: Wig and Gown
  icon: robe
  kind: permission
  text: You may see any prisoner in private by claiming to act for them.
- name: Impressive Blank Writ
  icon: tied-scroll
  kind: substitute
  skill: Provoke
  text: Roll Provoke instead of Deceive when you claim to have the courts behind you.
- name: Annotated Law Reports
  icon: book-pile
  kind: bonus
  skill: Lore
  text: +2 to Lore when you unpick a contract, an inheritance or an old trial.
- name: Spirit Kettle and Bone Knife
  icon: teapot
  kind: permission
  text: You can open any sealed letter or parcel and close it again without a trace.
- name: Post Office Directory
  icon: book-cover
  kind: ability
  text: Once per scene, name a London address. The GM tells you who lives there and their trade.
- name: Pocket Telegraph Key
  icon: aerial-signal
  kind: ability
  text: Once per session, clip on to a wire and read, or send, a telegram that is not yours.
- name: Seed Cake in a Tin
  icon: cake-slice
  kind: ability
  text: Once per scene, cut someone a slice. They stay and talk to you until it is finished.
- name: The Second-Floor Back
  icon: bed
  kind: permission
  text: You can hide one person in your house for as long as needed, with meals.
- name: Trunk of Unclaimed Luggage
  icon: suitcase
  kind: ability
  text: Once per session, produce any ordinary garment or article that a lodger might have left you.
