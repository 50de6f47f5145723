- {name: Melee, group: physical, start_limit: 2, icon: crossed-swords, text: "Strike, parry and read a foe's next move."}
- {name: Aim, group: physical, start_limit: 2, icon: bullseye, text: "Shoot or throw, and hit what is far off."}
- {name: Endurance, group: physical, icon: heart-organ, text: "Bear pain, poison, hunger and weariness."}
- {name: Athletics, group: physical, icon: muscle-up, text: "Climb, leap, shove, haul and force."}
- {name: Dexterity, group: physical, icon: acrobatic, text: "Keep your balance, dodge and tumble."}
- {name: Sleight of hand, group: physical, icon: lockpicks, text: "Pick a pocket or a lock; disarm a trap."}
- {name: Stealth, group: physical, icon: hooded-figure, text: "Hide, go unheard and lie in ambush."}

- {name: Arcana, group: mental, trained: true, start_limit: 2, icon: spell-book, text: "Know and work magic, alchemy and artifacts."}
- {name: Mind, group: mental, icon: brain, text: "Reason, remember, and know your history and science."}
- {name: Investigation, group: mental, icon: magnifying-glass, text: "Search a scene for details and traps."}
- {name: Nature, group: mental, start_limit: 2, icon: oak-leaf, text: "Know plants and beasts, track, steer, and work nature's magic."}
- {name: Religion, group: mental, icon: prayer, text: "Know rites, signs, cults and creeds; work divine magic."}
- {name: Will, group: mental, icon: candle-flame, text: "Stand firm against fear, pressure and other minds."}

- {name: Intuition, group: social, icon: third-eye, text: "Read a mood and catch a lie."}
- {name: Deception, group: social, icon: duality-mask, text: "Lie, feign and pass for someone else."}
- {name: Intimidation, group: social, icon: fist, text: "Cow people by word or by size."}
- {name: Performance, group: social, icon: drama-masks, text: "Hold a crowd with speech, song or gesture."}
- {name: Persuasion, group: social, icon: shaking-hands, text: "Bargain, convince and calm a quarrel."}
- {name: Influence, group: social, icon: wax-seal, text: "Use your contacts to learn things and bring them about."}

- {name: Perception, group: specializations, icon: eyeball, text: "Notice the small sound, the movement, the thing half hidden."}
- {name: Medicine, group: specializations, icon: scalpel, text: "Dress wounds, name an illness and keep the dying alive."}
- {name: Animal handling, group: specializations, icon: horse-head, text: "Calm, tame, train and command a beast."}
- {name: Survival, group: specializations, icon: campfire, text: "Find the trail, the way, a fire and a roof."}
- {name: Technology, group: specializations, trained: true, icon: gears, text: "Mend and open mechanisms; make tools."}
- {name: Herbalism, group: specializations, trained: true, icon: herbs-bundle, text: "Find and know herbs and poisons, and brew with them."}
