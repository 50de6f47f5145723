- name: Unshakable Will
  kind: ability
  text: Once per session, fear, intimidation or mind control has no effect on you at all.
- name: Iron Will
  kind: ability
  text: Once per session, you shrug off one mental or social consequence, such as a fright or a disgrace.
- name: Underworld Connections
  kind: bonus
  skill: Contacts
  text: +2 to Contacts among the criminals, fences and smugglers of your acquaintance.
- name: Shadow Walker
  kind: permission
  skill: Stealth
  text: You move without a sound even in bright light, and may roll Stealth where nobody else could.
- name: Master Tinkerer
  kind: bonus
  skill: Crafts
  text: +2 to Crafts whenever you mend or alter a machine.
- name: A Calculated Risk
  kind: substitute
  skill: Will
  text: Roll Will instead of Athletics to get yourself out of danger.
- name: Foreboding Intuition
  kind: ability
  text: Once per session, announce a warning that some unseen power has given you.
- name: Master of Misdirection
  kind: bonus
  skill: Deceive
  text: +2 to Deceive while your talk holds someone's attention elsewhere.
- name: Sleight of Hand
  kind: ability
  text: Once per session, reveal that a small object is already in your pocket. Nobody saw it go.
- name: Always an Escape Plan
  kind: substitute
  skill: Burglary
  text: Roll Burglary instead of Athletics to get free when you are shut in or tied up.
- name: Always One Step Ahead
  kind: bonus
  text: +2 to your roll to shake off pursuers or to set a trap.
- name: Knows Every Trick in the Book
  kind: reroll
  skill: Deceive
  text: When your lie or fast talk fails, you may reroll Deceive.
- name: Smooth Talker
  kind: reroll
  skill: Deceive
  text: If Deceive fails you in a negotiation, you may reroll it.
- name: Master Duelist
  kind: bonus
  skill: Fight
  text: +2 to Fight when you fence or have a rapier in hand.
- name: Unyielding Pursuit
  kind: reroll
  text: On the trail of a known fugitive, you may reroll your attempt to track them.
- name: One More Question
  kind: ability
  text: Once per scene, as an interview ends, ask one more thing. The GM tells you whether it rattled them.
- name: A Memory for Faces
  kind: ability
  text: Once per session, recognise a stranger. The GM tells you where you saw them last.
- name: Nose for a Lie
  kind: bonus
  skill: Notice
  text: +2 to Notice when you watch someone tell a prepared story.
- name: Paper Trail
  kind: bonus
  skill: Investigate
  text: +2 to Investigate when you comb through ledgers, registers or wills.
- name: Second Look
  kind: reroll
  skill: Investigate
  text: Once per scene, reroll Investigate when your search of a room turns up nothing.
- name: Reading Room Regular
  kind: bonus
  skill: Lore
  text: +2 to Lore when you have an hour and a library.
- name: Dead Languages
  kind: permission
  text: You read Latin, Greek, Hebrew and older scripts at sight.
- name: Scientific Method
  kind: substitute
  skill: Lore
  text: Roll Lore instead of Investigate when you can put a clue to an experiment.
- name: Good Listener
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you sit down with someone frightened or bereaved.
- name: Friends Below Stairs
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you ask among servants, porters and cabmen.
- name: An Old Favour
  kind: ability
  text: Once per session, declare that a minor character in the scene owes you a good turn.
- name: Withering Stare
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you let the silence do the asking.
- name: Voice of Command
  kind: ability
  text: Once per scene, bark an order. Bystanders obey you before they think to ask why.
- name: Seen Worse
  kind: bonus
  skill: Will
  text: +2 to Will when you face a corpse or a scene of violence.
- name: Hard to Put Down
  kind: ability
  text: Once per session, clear all your stress boxes in the middle of a scene.
- name: Strong Back
  kind: bonus
  skill: Physique
  text: +2 to Physique when you lift, haul or carry someone to safety.
- name: Quick off the Mark
  kind: bonus
  skill: Athletics
  text: +2 to Athletics when you give chase on foot.
- name: Dirty Fighter
  kind: bonus
  skill: Fight
  text: +2 to Fight when you brawl in a cramped space.
- name: Steady Hand
  kind: reroll
  skill: Shoot
  text: Once per scene, reroll Shoot when you miss a target that you took time to aim at.
- name: Every Alley in London
  kind: permission
  text: You can cross London by short cuts in the thickest fog, and arrive before a cab would.
- name: Light Sleeper
  kind: bonus
  skill: Notice
  text: +2 to Notice when someone tries to creep up on you or your companions.
- name: Born to It
  kind: permission
  text: You may call uninvited at any great house or club, and be received.
- name: Good for the Money
  kind: bonus
  skill: Resources
  text: +2 to Resources when you buy on credit and your name alone.
- name: Knows the Peerage
  kind: permission
  text: You can name the family, fortune and last scandal of anyone with a title.
- name: The Old Regiment
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you ask among soldiers, sailors and pensioners.
- name: Cold Spot
  kind: permission
  text: You can tell on entering a room whether anything unnatural has been there since yesterday.
- name: Casing the Place
  kind: substitute
  skill: Burglary
  text: Roll Burglary instead of Investigate when you work out how an intruder got in.
