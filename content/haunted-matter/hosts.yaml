# Tags that tellings ask for: armed (people with weapons and purses), beasts, mindless, uncanny, riders.
- id: witch-hunters
  name: the witch-hunters
  text: A travelling court from Tribunal that tries people for magic, and carries its own firewood.
  icon: gavel
  tags: armed, riders, drilled
  weak: Pyre stacker
  regular: Writ-server
  strong: Witchfinder
  powerful: Hanging judge
  group: Tribunal file
  breaks: They withdraw in good order, calling out your descriptions to a clerk.
  spoils:
    - A sheaf of arrest warrants, sealed and signed, with the names left blank.
    - A list of paid informers. The third name is someone who gave you supper.
    - A brass needle that swings towards the nearest arcana.
- id: deserters
  name: the deserters
  text: A company of soldiers from Wedge that stopped being paid and went on marching.
  icon: tattered-banner
  tags: armed, riders, drilled
  weak: Forager
  regular: Deserter
  strong: Company sergeant
  powerful: Unpaid colonel
  group: Pike remnant
  breaks: They ground their weapons and ask whether you are hiring.
  spoils:
    - The company's pay book, with two years' wages owing and the names of those in Wedge who knew.
    - A map of six farms, four of them crossed out.
    - A bundle of letters home that nobody dared to send.
- id: bonded-dead
  name: the bonded dead
  text: Corpses put to work under contract by a firm of necromancers in Scalp.
  icon: raise-skeleton
  tags: undead, uncanny, mindless, riders
  weak: Indentured skeleton
  regular: Corpse porter
  strong: Licensed necromancer
  powerful: Consolidated debt
  group: Dead work gang
  breaks: They stop where they stand and wait for further orders.
  spoils:
    - A contract for the corpse of someone who is still alive, due next week.
    - A ring of lead tags, each naming a village that would like its dead back.
    - A necromancer's licence, with a very poor likeness and the firm's address.
- id: dreamers
  name: the dreamers
  text: Miners and pilgrims who breathed the dust of dreamstone, and now walk about in one shared nightmare.
  icon: night-sleep
  tags: uncanny, madness
  weak: Sleepwalker
  regular: Dust-eater
  strong: Lucid preacher
  powerful: Stray nightmare
  group: Sleeping congregation
  breaks: They wake, one after another, and ask what day it is.
  spoils:
    - A dream diary whose last page describes this fight, and the one after it.
    - A pillow stuffed with grey dust and a mine owner's receipt.
    - A chalk drawing of a door in a house that one of you grew up in.
- id: smugglers
  name: the smugglers
  text: A ship's crew from the islands of Pouch who pay no duty and leave no witnesses.
  icon: pirate-hook
  tags: armed
  weak: Lookout
  regular: Wharf knife
  strong: Harpooner
  powerful: Debt-captain
  group: Boarding crew
  breaks: They scatter, and the slowest offers to sell you the others.
  spoils:
    - A table of lantern signals, with the next landing marked for the new moon.
    - Half a coin, sawn in a zigzag. A customs officer has the other half.
    - A manifest on which one crate is listed with a daily ration.
- id: drowned
  name: the drowned
  text: People who died in the river Jaruga, and have been sent back up by its god.
  icon: drowning
  tags: undead, drowning, uncanny, mindless
  weak: Bloated wader
  regular: Drowned bargeman
  strong: Reed bride
  powerful: Weir king
  group: Elver tide
  breaks: They lie down and drain away towards the river.
  spoils:
    - A wedding ring engraved with the name of a man who has just remarried.
    - A length of rope, cut clean, from a ferry said to have sunk by accident.
    - The key of a village that lies under the millpond.
- id: pack
  name: the wolves
  text: Dogs and wolves that followed an army and learned what soldiers leave behind.
  icon: wolf-howl
  tags: beasts, animal-harm
  weak: Camp cur
  regular: Battlefield wolf
  strong: Collared wolf
  powerful: Winter mother
  group: Carrion crows
  breaks: They slink off to a bowshot's distance and sit down to wait.
  spoils:
    - A silver collar with a noble crest and the promise of a reward.
    - A courier's satchel, chewed but still sealed.
    - A live cub that has decided to follow whoever smells most of food.
- id: bloom
  name: the mouldering
  text: A grey fungus that takes over people and animals, and walks about in them.
  icon: mushrooms-cluster
  tags: body-horror, disease, uncanny, mindless
  weak: Puffball
  regular: Capped woodcutter
  strong: Fruiting midwife
  powerful: Cellar heart
  group: Spore moths
  breaks: They stand quite still and pretend to be scenery.
  spoils:
    - A seed merchant's sack, grey inside, stamped for delivery to three more villages.
    - A herbalist's notes that get within one ingredient of a cure.
    - A wooden toy, clean of mould. Whoever carved it was immune.
- id: penitents
  name: the penitents
  text: Pilgrims of Wyr, the god of pain, who believe that hurting you is a kindness.
  icon: crown-of-thorns
  tags: armed, uncanny
  weak: Barefoot novice
  regular: Scourger
  strong: Confessor of Wyr
  powerful: Walking reliquary
  group: Penitent procession
  breaks: They kneel, thank you for the blows, and will answer any question.
  spoils:
    - A book of confessions taken down word for word, a magistrate's among them.
    - A nail that stays warm and eases the pain of whoever holds it.
    - The route of the pilgrimage, with next week's town underlined.
- id: engines
  name: the engines
  text: Dwarven mining machines, still obeying a foreman who died long ago.
  icon: gears
  tags: machines, mindless
  weak: Tally crawler
  regular: Pit hauler
  strong: Shift warden
  powerful: Deep borer
  group: Rivet mites
  breaks: A whistle sounds the end of the shift, and they fold up.
  spoils:
    - A punched brass work order, dated last month in a living hand.
    - A foreman's whistle that stops any one engine for a breath.
    - A core sample with a vein of something that is not on any survey.
- id: villagers
  name: the villagers
  text: Decent people after a third bad harvest, looking for someone to punish for it.
  icon: pitchfork
  tags: armed, riders
  weak: Frightened neighbour
  regular: Poacher
  strong: Village reeve
  powerful: Straw king
  group: Harvest mob
  breaks: They drop their tools, and each says it was somebody else's idea.
  spoils:
    - A bag of drawing straws, every one of them short.
    - The tithe roll, which shows that the harvest was never the trouble.
    - A corn doll dressed in a scrap of one of your own cloaks.
- id: castoffs
  name: the vat-born
  text: The living experiments of an alchemist who was struck off for making them.
  icon: skull-in-jar
  tags: body-horror, uncanny
  weak: Jarling
  regular: Vat hound
  strong: Struck-off alchemist
  powerful: Ninth attempt
  group: Dosed rats
  breaks: They crawl into the nearest jar, barrel or drain and pull something over the top.
  spoils:
    - A patron's letter asking why the tenth attempt is late.
    - A jar labelled with the name of one of you, so far empty.
    - A recipe in which the ingredients are given by their first names.
