- name: Rosewood Planchette
  icon: pointing
  kind: ability
  text: Once per scene, ask it a question about this place. It spells you out a single word.
- name: Jet Mourning Locket
  icon: gem-pendant
  kind: bonus
  skill: Will
  text: +2 to Will when something tries to get into your mind or body.
- name: Tin Spirit Trumpet
  icon: megaphone
  kind: permission
  text: You can let everyone in the room hear what the dead are saying.
- name: Grandmother's Tarot
  icon: card-random
  kind: ability
  text: Once per scene, draw a card for someone. The GM tells you whether they are in danger.
- name: Chipped Teacup
  icon: coffee-cup
  kind: ability
  text: Once per session, read the leaves that a person left. You glimpse where they mean to go next.
- name: Book of Clients
  icon: black-book
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you call on someone fashionable who has consulted you in secret.
- name: Cracked Handbell
  icon: ringing-bell
  kind: ability
  text: Once per session, ring it, and every unseen thing in the room must show itself to you.
- name: Rites of Five Faiths
  icon: book-aura
  kind: bonus
  skill: Lore
  text: +2 to Lore when you look up what a spirit is and what it must obey.
- name: Stoneware Witch Bottle
  icon: covered-jar
  kind: permission
  text: You can cork a beaten spirit inside and carry it about, one at a time.
- name: Stolen Grimoire
  icon: spell-book
  kind: ability
  text: Once per session, you work a small spell from it. The GM names the price afterwards.
- name: Roll of Initiates
  icon: scroll-unfurled
  kind: bonus
  skill: Contacts
  text: +2 to Contacts when you lean on a respectable person with occult habits.
- name: Consecrated Chalk
  icon: pentacle
  kind: permission
  text: You can draw a circle that no summoned thing may cross while you stay awake.
- name: The Thing That Comes Back
  icon: glowing-artifact
  kind: permission
  text: However you lose, sell or destroy this small idol, it is in your pocket by the next scene.
- name: Corpse-Candle Stub
  icon: candle-light
  kind: ability
  text: Once per session, light it, and its flame leans towards the hidden thing that you name.
- name: Keys to the Museum
  icon: three-keys
  kind: permission
  text: You can enter the British Museum's storerooms at any hour and borrow one item until morning.
- name: Silver Pendulum
  icon: pendulum-swing
  kind: ability
  text: Once per scene, you walk a willing witness back through a memory, and they notice one new detail.
- name: Scarlet-Lined Cloak
  icon: vampire-cape
  kind: bonus
  skill: Provoke
  text: +2 to Provoke when you make an entrance and claim dreadful powers.
- name: Flash Paper
  icon: sparkles
  kind: ability
  text: Once per scene, you dazzle everyone looking your way for long enough to cross the room.
- name: Mahogany Plate Camera
  icon: photo-camera
  kind: ability
  text: Once per session, your plate shows a room as it was at the worst moment in its history.
- name: Magnesium Lamp
  icon: bright-explosion
  kind: ability
  text: Once per scene, its flash makes any creature of the dark recoil from you for a moment.
- name: Album of Extras
  icon: portrait
  kind: bonus
  skill: Lore
  text: +2 to Lore when you try to put a name to an apparition.
- name: Hag Stone
  icon: stone-sphere
  kind: permission
  text: You see through glamours and illusions when you look through the hole.
- name: Sieve and Shears
  icon: shears
  kind: ability
  text: Once per session, name three people. The sieve turns for you if one of them has stolen something.
- name: Knotted Red Thread
  icon: sewing-string
  kind: permission
  text: You can tie it round one person's wrist, and feel a tug whenever they are in danger.
- name: Silver-Edged Spade
  icon: spade
  kind: permission
  text: You can wound things with it that ordinary weapons pass through.
- name: Ring of Vault Keys
  icon: keyring
  kind: permission
  text: You can open any crypt, catacomb or cemetery gate, and lock it so that it holds.
- name: Black Churchyard Dog
  icon: hound
  kind: ability
  text: Once per session, the dog that only you can see leads you to a body, however well hidden.
