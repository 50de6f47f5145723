- name: Tortoiseshell Lorgnette
  icon: lorgnette
  kind: bonus
  skill: Notice
  text: +2 to Notice when you inspect someone for signs of being other than they claim.
- name: Nine-Inch Hatpin
  icon: sewing-needle
  kind: substitute
  skill: Will
  text: Roll Will instead of Fight against anyone who lays a hand on you.
- name: Long-Suffering Companion
  icon: three-friends
  kind: ability
  text: Once per scene, your paid companion has already fetched, posted or overheard something for you.
- name: Sheaf of IOUs
  icon: papers
  kind: ability
  text: Once per session, you hold the note of someone in the case, and may call it in.
- name: Marked Pack
  icon: poker-hand
  kind: permission
  text: You can win or lose any game of cards, by just as much as you choose.
- name: The Last Sovereign
  icon: coinflip
  kind: ability
  text: Once per session, toss it between two courses. The GM makes it fall on the one safer for you.
- name: Visitors' Book
  icon: open-book
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you need an artist, a politician or a foreign exile.
- name: Box at Covent Garden
  icon: theater-curtains
  kind: permission
  text: You can offer anyone a meeting place where both sides must behave and nobody can overhear.
- name: Case of the '74 Champagne
  icon: wine-bottle
  kind: reroll
  skill: Rapport
  text: Once per scene, reroll Rapport after you refill the glass.
- name: Mastercrafted Rapier
  icon: piercing-sword
  kind: bonus
  skill: Fight
  text: +2 to Fight in a duel between you and one opponent.
- name: Weighted Opera Cloak
  icon: cape
  kind: bonus
  skill: Athletics
  text: +2 to Athletics when you swirl aside from a blade or a thrown missile.
- name: A Surgeon on Retainer
  icon: stethoscope
  kind: ability
  text: Once per session, a discreet doctor comes wherever you ask, and reports nothing.
- name: Red Despatch Box
  icon: briefcase
  kind: permission
  text: No constable or customs officer may open it, or detain you while you carry it.
- name: Foreign Office Cipher Book
  icon: secret-book
  kind: bonus
  skill: Lore
  text: +2 to Lore when you read a coded telegram or an official's hints.
- name: Order of St Olga, Third Class
  icon: star-medal
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you wear it among embassies and exiles.
- name: Ancestral Signet
  icon: skull-signet
  kind: substitute
  skill: Resources
  text: Roll Resources instead of Rapport when you deal with the dead, who still respect rank.
- name: The Crusader's Sword
  icon: ancient-sword
  kind: permission
  text: You can cut ghosts with it, and it hums when one of them means harm.
- name: Family Chronicle
  icon: family-tree
  kind: bonus
  skill: Lore
  text: +2 to Lore when you look into a curse, a feud or a bloodline.
- name: Panhard Motor Carriage
  icon: city-car
  kind: permission
  text: You can carry five people faster than any horse, though never quietly.
- name: Director's Railway Pass
  icon: steam-locomotive
  kind: ability
  text: Once per session, you have a train stopped, held or specially laid on.
- name: Ticker-Tape Subscription
  icon: chart
  kind: substitute
  skill: Resources
  text: Roll Resources instead of Investigate when you look into a firm's or a person's finances.
- name: Ash-Handled Ice Axe
  icon: war-pick
  kind: substitute
  skill: Athletics
  text: Roll Athletics instead of Fight when you swing it from higher ground.
- name: Fortnum's Hamper
  icon: basket
  kind: ability
  text: Once per session, serve a proper picnic in the middle of a crisis. You all clear your stress.
- name: Brass Telescope
  icon: spyglass
  kind: permission
  text: From any high place you can follow one person or vehicle across a mile of London.
- name: Subscription List
  icon: checklist
  kind: bonus
  skill: Resources
  text: +2 to Resources when you shame the rich into lending what you need.
- name: Poverty Map
  icon: treasure-map
  kind: permission
  text: You know who owns any poor street in London and who collects its rents.
- name: Soup Kitchen Tickets
  icon: ticket
  kind: ability
  text: Once per session, you have fifty willing people searching or watching a district within the hour.
