- name: Twenty Years at the Yard
  kind: substitute
  skill: Investigate
  text: Roll Investigate instead of Lore when you recall an old case or a known villain's methods.
- name: Come Along Quietly
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you tell a cornered suspect to give up.
- name: The Lads Remember
  kind: ability
  text: Once per session, a constable who served under you looks the other way or lends you a file.
- name: You Have Come by Train
  kind: ability
  text: Once per scene, look a stranger over. The GM tells you their trade and where they have just been.
- name: Eliminate the Impossible
  kind: ability
  text: Once per session, state a theory. The GM tells you one part that is wrong, if any is.
- name: Author of a Monograph
  kind: bonus
  skill: Lore
  text: +2 to Lore when you identify mud, ash or tobacco.
- name: A Tip from the Night Desk
  kind: ability
  text: Once per session, a messenger boy finds you with news that the police have not yet heard.
- name: Your Side of the Story
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you offer someone the chance to set the record straight.
- name: Stands the Next Round
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you gather gossip in a public house.
- name: Who Stands to Gain
  kind: ability
  text: Once per session, name a death or loss. The GM tells you one person who is richer for it.
- name: No Such Thing as Accident
  kind: bonus
  skill: Investigate
  text: +2 to Investigate when you examine a wreck, a collapse or a burnt-out room.
- name: Valuer's Eye
  kind: permission
  text: You can price any object at a glance, and tell paste and plate from the real thing.
- name: Reads the Tide
  kind: permission
  text: You can tell where and when anything found in the river went in.
- name: Raised on the Water
  kind: substitute
  skill: Physique
  text: Roll Physique instead of Athletics when you swim, row or leap between boats.
- name: Known on Every Wharf
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you ask among dockers, bargees and mudlarks.
- name: Twenty Paces Behind
  kind: bonus
  skill: Stealth
  text: +2 to Stealth when you tail someone through the streets.
- name: A Forgettable Face
  kind: ability
  text: Once per session, declare that a witness cannot describe you or recall that you were there.
- name: Wastepaper Reader
  kind: bonus
  skill: Investigate
  text: +2 to Investigate when you go through blotters, grates and dustbins.
- name: I Put It to You
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you confront someone with a contradiction in their own words.
- name: Point of Law
  kind: ability
  text: Once per session, you cite a statute that halts an arrest, a search or an eviction until morning.
- name: Members of the Jury
  kind: bonus
  skill: Rapport
  text: +2 to Rapport when you plead someone else's case before a group.
- name: Knows the Hand
  kind: permission
  text: You can tell whether two papers had the same writer, however the hand is disguised.
- name: Try Next Door
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you ask postmen and telegraph boys where someone has gone.
- name: Agony Column Addict
  kind: bonus
  skill: Lore
  text: +2 to Lore when you break a code or a cipher.
- name: Just Like a Lodger I Had
  kind: ability
  text: Once per session, compare a suspect to an old lodger. The GM tells you what they most want.
- name: Something Has Been Moved
  kind: bonus
  skill: Notice
  text: +2 to Notice when you look over a kitchen, a bedroom or the laundry.
- name: Not in My House
  kind: substitute
  skill: Will
  text: Roll Will instead of Provoke when you tell someone to behave.
