- roll: 1
  name: Mechanical mount
  icon: horse-head
  uses: 3
  action: true
  lasts: a week's travel
  text: Carries a rider as far as a week's travel.
- roll: 2
  name: Mechanical wings
  icon: steelwing-emblem
  uses: 3
  action: true
  lasts: a scene
  text: Fly for one scene.
- roll: 3
  name: Energy rifle
  icon: ray-gun
  uses: 3
  action: true
  damage: d20
  text: Deals d20 damage, and breaks after 3 shots. An enemy who has one fires it on a main die of 1.
- roll: 4
  name: Mechanical assistant
  icon: vintage-robot
  uses: 1
  action: true
  armor: 4
  damage: 3 a success
  lasts: a scene
  text: >-
    For one scene it serves with 10 HP, 4 armor, 3 damage and 6 slots. As a mere porter it has 3 uses of 24
    hours each, and one of those may still be the full service.
- roll: 5
  name: Automated wagon
  icon: old-wagon
  uses: 3
  action: true
  lasts: a week's travel
  text: Goes twice as fast as a drawn one, as far as a week's travel.
- roll: 6
  name: Signal bell
  icon: ringing-bell
  uses: 3
  action: true
  text: Heard for many kilometres. You can choose what sets it off.
- roll: 7
  name: Energy spotlight
  icon: light-projector
  uses: 3
  action: true
  text: Throws a beam several hundred metres.
- roll: 8
  name: Chain lift
  icon: pulley-hook
  uses: 3
  action: true
  text: Hauls you up or down a tower, a shaft or a cliff.
- roll: 9
  name: Regeneration chamber
  icon: cryo-chamber
  uses: 3
  action: true
  text: One person who rests inside loses all fatigue, and one status of their choice.
- roll: 10
  name: Mechanical bird
  icon: hummingbird
  uses: 1
  action: true
  text: Takes a message any distance, and can bring back the answer unless it is caught.
- roll: 11
  name: Exoskeleton
  icon: mechanical-arm
  uses: 3
  action: true
  lasts: a scene
  text: For one scene your athletics is 5 dice.
- roll: 12
  name: Folding bridge
  icon: drawbridge
  uses: 3
  action: true
  text: Spans a river or a wide gap.
- roll: 13
  name: Collapsible shelter
  icon: camping-tent
  uses: 3
  action: true
  text: Gives a safe rest in harsh country, if the GM agrees.
- roll: 14
  name: Light-bender
  icon: prism
  uses: 3
  action: true
  lasts: a scene
  text: >-
    For one scene it hides everyone in its zone, so long as it is not moved, or shows a plausible illusion.
- roll: 15
  name: Bomb
  icon: unlit-bomb
  uses: 1
  action: true
  damage: d20
  text: >-
    After 3 turns it deals d20 damage to all in the scene who have not fled or taken cover, or levels a small
    building or part of a large one, with all that follows.
- roll: 16
  name: Anticoffin
  icon: coffin
  uses: 3
  action: true
  text: A corpse laid in it melts away.
- roll: 17
  name: Drill
  icon: drill
  uses: 3
  action: true
  text: Bores up to 5 km through earth or rock.
- roll: 18
  name: Hologram
  icon: holosphere
  uses: 1
  action: true
  lasts: 24 hours
  text: Plays an illusion of your devising, with sound, for up to 24 hours within 50 metres.
- roll: 19
  name: Regenerator
  icon: regeneration
  uses: 1
  action: true
  text: Undoes what one scar does.
- roll: 20
  name: Barrier field
  icon: bubble-field
  uses: 1
  action: true
  lasts: 30 real minutes
  text: >-
    For 30 real minutes a clear wall stops everything, even sound. It must stretch between two firm anchors,
    at most 1 km apart.
