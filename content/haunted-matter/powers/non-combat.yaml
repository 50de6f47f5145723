- {name: Tracker, suits: [survival, investigation, perception], category: non-combat, icon: boot-prints,
   text: "Find a nearby trail at once, if there is one, or wipe out the whole party's."}
- {name: Immortal, decisive: true, suits: [endurance], category: non-combat, icon: half-dead, text: Roll one of your critical damage dice again.}
- {name: Thief, suits: [sleight-of-hand], category: non-combat, icon: robber-hand,
   text: "Lift something small within reach, unseen however tense the moment. Not a thing that the story turns on."}
- {name: Actor, suits: [deception, performance], category: non-combat, icon: drama-masks,
   text: Make up a lie or a false self on the spot. It is believed until someone openly disproves it.}
- {name: Menacing, suits: [intimidation], category: non-combat, icon: angry-eyes, text: A minor NPC does as you say.}
- {name: Messenger, category: non-combat, icon: folded-paper,
   text: "Leave a hidden mark or message. Those you mean it for will find it, and nobody else can read it."}
- {name: Collector, category: non-combat, icon: knapsack,
   text: "Produce, for this scene, one small thing that you might well have on you. Never an artifact."}
- {name: Mediator, suits: [persuasion], category: non-combat, icon: truce, text: A hostile creature of minor importance is willing to talk terms.}
- name: Traveler
  suits: [survival]
  category: non-combat
  icon: direction-signs
  text: >-
    Take the shortest way to somewhere you have been, as a full success at exploration, knowing its hideouts and
    safe camps. For 1 more fatigue, visit a market alone, or send or get one letter by pigeon, if the story
    allows. Rests on the journey do not remove this fatigue.
- {name: Globetrotter, suits: [influence], category: non-combat, icon: treasure-map,
   text: "Roll influence with advantage to know a local who gets you past an obstacle (*I Know Someone Here*). If it fails, you pay nothing and no rumour starts."}
- {name: Controller, category: non-combat, icon: lever,
   text: "After your action, also do something to your surroundings: tip a table, use an item, light a lamp, block a way."}
- name: Inventor
  suits: [technology]
  category: non-combat
  icon: gear-hammer
  text: >-
    With tools, and without a roll, make the scenery do something: jam a lock, fire a cannon, mend a simple thing.
    Or bring out a gadget that makes smoke, sparks or noise. The GM must find it plausible.
- {name: Scout, suits: [perception, investigation], category: non-combat, icon: spyglass, rising: 1,
   text: "Spot something hidden: an ambush, a watcher, a trap or a secret way."}
- name: Official
  category: non-combat
  icon: wax-seal
  fatigue: 2
  item: papers of office
  text: >-
    Show your papers, true or forged, to a guard, clerk, officer or priest below the highest rank. They hurry or
    delay, do something that their post allows, or let you at a place or supply that is not critical.
