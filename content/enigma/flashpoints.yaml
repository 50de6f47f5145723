- name: A friend turns up
  icon: shaking-hands
  text: Somebody whom the heroes once helped arrives with a vehicle, a key or a ladder.
- name: An enemy turns up
  icon: fedora
  text: An old foe walks in, wants the same prize, and is no friend of this lot either.
- name: A third party
  icon: three-friends
  text: Another faction bursts in on business of its own, and everyone must pick a side.
- name: Nature takes a hand
  icon: lightning-storm
  text: Flood, quake or gale. The floor is no longer to be relied on.
- name: The authorities
  icon: whistle
  text: Police, soldiers or the management, who mean to arrest whoever is nearest.
- name: Explosions
  icon: bright-explosion
  text: Something goes up, and sets off the thing next to it.
