- name: Clockwork soldier
  tier: minion
  icon: clockwork
  being: machine
  names:
    - Number Nine
    - Number Twelve
    - Number Thirty
    - Number Forty-One
    - Number Fifty
    - Number Sixty-Six
    - Number Eighty
  move: Marches straight over the hero, and about-turns to do it again.
  stories:
    - appearance: Six feet of painted tin with rosy cheeks. It salutes anything in a peaked cap.
      wants: to reach the far wall.
      secret: The key in its back turns both ways.
      quote: Halt. Who goes. Halt. Who goes.
    - appearance: Its paint has worn to the metal and one arm is a rifle. It marks time when puzzled.
      wants: an order, from anyone.
      secret: It cannot manage stairs, and has no way of learning this.
      quote: Left. Left. Left.
      needs: ['!five-minutes-to-midnight']

- name: Iron porter
  tier: lieutenant
  icon: robot-golem
  being: machine
  names:
    - Goliath
    - Mark Four
    - Atlas
    - Tiny
    - Samson
  move: Packs the hero into something, and labels it.
  stories:
    - appearance: Nine feet of boiler plate in a little red cap. It lets off steam before lifting.
      wants: everything carried to the master, including you.
      secret: It must accept any luggage that it is handed, and has only two arms.
      quote: Mind your backs.
    - appearance: A riveted giant with one lamp for an eye. It wipes its feet after coming through a wall.
      wants: coal, every ten minutes.
      secret: A bucket of water down the funnel puts it to sleep.
      quote: This way up.

- name: Pack lizard
  tier: minion
  icon: velociraptor
  being: beast
  names:
    - Snapper
    - Stripe
    - Old Notch
    - Skitter
    - Greedy
    - Two-Toes
    - Whistler
  move: Holds the hero's attention while another one bites from behind.
  stories:
    - appearance: Turkey-sized, striped and mostly teeth. It tilts its head at each new word.
      wants: whatever is in your pockets.
      secret: It will chase anything thrown, and so will all the others.
      quote: Chirrup? Chirrup? SKREE!
    - appearance: Waist-high, with a red crest that rises before it jumps. It taps one claw.
      wants: the smallest member of the party.
      secret: It attacks its own reflection first.
      quote: Tk-tk-tk-tk.

- name: Pterodactyl
  tier: lieutenant
  icon: pterodactylus
  being: beast
  names:
    - Old Umbrella
    - Leatherwing
    - The Duchess
    - Scissors
  move: Carries the hero thirty feet up, and loses interest.
  stories:
    - appearance: Twenty feet of leather on a beak like a canoe. On the ground it walks like a broken deckchair.
      wants: hats, for the nest.
      secret: It cannot take off without a drop to fall from.
      quote: KRAAAK!
    - appearance: Grey, scarred and reeking of fish. It clatters its bill before a dive.
      wants: everyone away from its egg.
      secret: It goes quiet at once with a coat over its head.
      quote: Klok-klok-klok-klok.

- name: Tyrant lizard
  tier: villain
  icon: dinosaur-rex
  being: beast
  names:
    - Old Thunder
    - His Majesty
    - The Landlord
    - Big Agnes
  move: Bites through whatever the hero was hiding behind.
  stories:
    - appearance: As tall as a chapel, with absurd little arms. It sniffs twice before it lunges.
      wants: the noise to stop.
      secret: Its temper comes from a tent peg stuck in its gum.
      quote: GRRRAAAOOOWWW!
    - appearance: Mossy with age, and followed by small birds. Puddles tremble ahead of it.
      wants: one meal that does not run.
      secret: It corners like a tram, and cannot get up quickly.
      quote: Hrrrmmmmmmm.

- name: Clay sentry
  tier: minion
  icon: golem-head
  being: horror
  names:
    - The Third Spear
    - The Left Doorpost
    - Chipped-Ear
    - The Drummer
    - The Ninth Spear
    - The Lamp-Bearer
  move: Brings down a stone mace, exactly where the hero was a moment ago and partly still is.
  stories:
    - appearance: A life-sized soldier of baked earth. Dust trickles from its joints when it turns its head.
      wants: to be relieved, after three thousand years on duty.
      secret: It can walk only on a paved floor.
      quote: Grrrk. Grrrk. Tok.
    - appearance: Flakes of red paint cling to its smile. It returns to attention between blows.
      wants: the password, in a language that nobody speaks.
      secret: It was never fired properly, and water turns it to mud.
      quote: Hoooo? Hoooo?

- name: Bronze lion
  tier: lieutenant
  icon: lion
  being: machine
  names:
    - The Doorkeeper
    - Evening
    - Morning
    - Green-Mane
  move: Pins the hero under a paw as heavy as a stove.
  stories:
    - appearance: Green with age and worn bright on the nose. It lashes a tail made of chain.
      wants: everything put back where it was.
      secret: It was modelled on the king's own cat, and cannot ignore a piece of string.
      quote: BRONNNGGG!
    - appearance: Sand runs behind its crystal eyes. It circles three times before it springs.
      wants: nobody to touch what is the king's.
      secret: It runs on sand, and there is a plug under its chin.
      quote: Prrr-clank-prrr.

- name: Sleepless king
  tier: villain
  icon: mummy-head
  being: horror
  names:
    - The Lord of Both Banks
    - He Who Was Not to Be Woken
    - The Ninth King
    - The Unnamed
  tags: [undead]
  move: Speaks one word, and the hero feels all three thousand years.
  stories:
    - appearance: A gold mask above a column of brown linen. It waits for people to kneel, and is puzzled.
      wants: news of its kingdom, which had better be good.
      secret: It must hear any petition that is made in proper form.
      quote: Who is king now? And who is his keeper?
    - appearance: Tall, dry and crowned, with a pillow under one arm. It rubs its empty eyes.
      wants: to get back to sleep.
      secret: It was always sung to. Any lullaby makes it sway.
      quote: Three thousand years, and I had just dropped off.

- name: Giant crab
  tier: minion
  icon: crab
  being: beast
  names:
    - Nipper
    - Old Barnacle
    - Lefty
    - Dustbin
    - The Purser
    - Sidle
  move: Takes hold of an ankle and sets off for the water.
  stories:
    - appearance: As wide as a card table, with a ship's kettle on its back. It waves one claw as if hailing a cab.
      wants: a better shell. Your helmet would do.
      secret: Once on its back, it stays there.
      quote: Clack. Clack-clack.
    - appearance: Bone-white and blind, trailing cable. It blows bubbles when it hears you.
      wants: anything that taps or ticks.
      secret: It can only go sideways, and corridors baffle it.
      quote: Fzzzz. Blip.

- name: Empty diving suit
  tier: lieutenant
  icon: diving-helmet
  being: horror
  names:
    - Number Two Diver
    - Old Brass
    - The Late Shift
    - Leadfoot
  tags: [drowning]
  move: Hugs the hero, and cold sea pours from every seam.
  stories:
    - appearance: Canvas and brass, streaming water. A small fish looks out of the faceplate.
      wants: somebody to wear it.
      secret: Open the faceplate and it drains in a minute.
      quote: Knock. Knock. Knock.
    - appearance: Crusted with mussels, and dragging a cut air hose. It tugs the hose twice and waits.
      wants: to be hauled up at last.
      secret: Tug back four times, the signal for "come up", and it stands still with its arms raised.
      quote: Hhhhhhh... glub.

- name: Kraken
  tier: villain
  icon: giant-squid
  being: beast
  names:
    - The Old Lady
    - Long Tom
    - The Cable-Eater
    - Mother Carey
  move: Picks the hero up, shakes them and tries them against another hero.
  stories:
    - appearance: Arms as thick as funnels, and one eye like a dining table. It turns things over before breaking them.
      wants: the thing that keeps buzzing on its seabed.
      secret: It is ticklish between the suckers.
      quote: Mmmwoooaaarrr.
    - appearance: Red when angry, and it is red. Old harpoons rattle along its back.
      wants: its egg, which somebody has taken for a pearl.
      secret: It must go under to breathe every few minutes, and lets go to do it.
      quote: Slap. Slap. SLAP.

- name: Creeping vine
  tier: minion
  icon: curling-vines
  being: horror
  names:
    - Specimen Four
    - Specimen Nine
    - The Runner
    - Bindweed
    - The Cutting
    - Specimen Twenty
  move: Takes a turn round the hero's ankle and hoists.
  stories:
    - appearance: A green cable with a curl at the end. It freezes whenever it is looked at.
      wants: something to climb. You are upright.
      secret: Offer it a pole or a hatstand and it is happy for hours.
      quote: Rustle. Rustle-rustle.
    - appearance: Hairy, purple and quick. It goes through pockets.
      wants: water, from any flask or person.
      secret: Salt makes it let go at once.
      quote: Creeeeak.

- name: Snapjaw
  tier: lieutenant
  icon: carnivorous-plant
  being: horror
  names:
    - Audacious
    - Specimen One
    - The Vicar
    - Gladys
  move: Swallows the hero to the waist and thinks about it.
  stories:
    - appearance: A pair of green jaws as big as a cabin trunk. It drools syrup and follows voices.
      wants: meat, for a change from flies.
      secret: Once shut on anything, even a cushion, it takes a minute to open.
      quote: Snap! Urp.
    - appearance: Three heads on one stalk, dragging their pot behind. The heads jostle.
      wants: the biggest helping.
      secret: Throw one morsel between them and they fight each other.
      quote: Hiss! Hiss! ...Hiss!

- name: Mother orchid
  tier: villain
  icon: vine-flower
  being: horror
  names:
    - The Empress
    - Regina Noctis
    - First Prize
    - The Visitor
  move: Puffs gold pollen, and the hero strolls towards the thorns.
  stories:
    - appearance: A bloom as wide as a bandstand, in colours that have no names. It turns to face the speaker.
      wants: its seed carried to a big city.
      secret: All of it feeds through one pale root, no thicker than a wrist.
      quote: Closer, dear. Don't you know my voice?
    - appearance: White, waxy and twelve feet tall. It copies gestures with its leaves.
      wants: a gardener who will never leave.
      secret: It closes up in the dark, like any daisy.
      quote: Mmm-hmm-hmm. Stay. Mmm-hmm.
