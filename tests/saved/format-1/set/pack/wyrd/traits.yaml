# yaml-language-server: $schema=../schemas/wyrd/traits.json
# These rows are added to the game's. One with the name or id of an existing row replaces it.
- name: Knows the Tides
  kind: bonus # or ability, permission, substitute, reroll
  skill: Notice
  text: +2 to Notice on the river or within sight of it.
