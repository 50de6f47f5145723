- id: racketeers
  name: the Carnation Boys
  text: Racketeers in good suits, with a branch in every port.
  icon: fedora
  minion: hired-goon
  lieutenant: enforcer
  villain: racket-boss
  breaks: when they hear that nobody is going to be paid.
- id: sky-pirates
  name: the Cloud Corsairs
  text: Pirates who come down on ropes and leave the same way.
  icon: zeppelin
  minion: sky-pirate
  lieutenant: wing-walker
  villain: airship-commodore
  breaks: when their ride home looks like leaving without them.
- id: cultists
  name: the Keepers of the Thirteenth Hour
  text: Respectable people in robes, waiting for every clock to strike once too often.
  icon: warlock-hood
  minion: masked-initiate
  lieutenant: bell-warden
  villain: grand-horologer
  breaks: when the masks come off and someone starts taking names.
- id: looters
  name: the Meridian Salvage crew
  text: They dig with dynamite and sell by the crate.
  icon: dynamite
  minion: relic-looter
  lieutenant: dynamiter
  villain: private-collector
  breaks: when the job looks like costing more than it will fetch.
- id: spies
  name: the agents of Section Nought
  text: A secret service that has outlived its country.
  icon: spy
  minion: raincoat
  lieutenant: master-of-disguise
  villain: spymaster
  breaks: when somebody takes their photograph.
- id: smugglers
  name: the Black Anchor smugglers
  text: Any cargo, any coast, no lights.
  icon: anchor
  minion: wharf-tough
  lieutenant: harpooner
  villain: submarine-captain
  breaks: at the sound of a customs whistle, whoever blows it.
- id: automata
  name: the Iron Legionnaires
  text: An inventor’s wind-up army, on its field trials.
  icon: vintage-robot
  minion: clockwork-soldier
  lieutenant: iron-porter
  villain: spurned-inventor
  breaks: when they are given two orders that contradict each other.
- id: putschists
  name: the Grey Sashes
  text: A private army with a flag, an anthem and no country yet.
  icon: tower-flag
  minion: sashed-trooper
  lieutenant: duelling-officer
  villain: would-be-dictator
  breaks: when their leader is made to look ridiculous.
- id: circus
  name: the Midnight Circus thieves
  text: Every town that they play is poorer in the morning.
  icon: juggler
  minion: thieving-tumbler
  lieutenant: knife-thrower
  villain: mesmerist
  breaks: when they are plainly upstaged. They bow first.
- id: poachers
  name: the Trophy Club hunters
  text: They want the last one of everything, for the wall.
  icon: wolf-trap
  tags: [animal-harm]
  minion: net-thrower
  lieutenant: tracker
  villain: trophy-hunter
  breaks: when one of them is caught in their own gear.
- id: company
  name: the Consolidated Minerals guards
  text: The company owns the ground, and has a paper to say so.
  icon: mine-wagon
  minion: company-guard
  lieutenant: overseer
  villain: tycoon
  breaks: when someone reads them the small print of their own contracts.
- id: jewel-thieves
  name: the Velvet Gloves
  text: Thieves who are always on the guest list.
  icon: domino-mask
  minion: false-footman
  lieutenant: cat-burglar
  villain: society-thief
  breaks: when somebody threatens to give their names to the society pages.
- id: lost-world
  name: the thunder lizards
  text: Nobody told them that they were extinct.
  icon: dinosaur-rex
  minion: pack-lizard
  lieutenant: pterodactyl
  villain: tyrant-lizard
  breaks: when something easier to eat runs past.
- id: tomb
  name: the guardians of the tomb
  text: Still on duty after three thousand years.
  icon: mummy-head
  minion: clay-sentry
  lieutenant: bronze-lion
  villain: sleepless-king
  breaks: when all that was taken is put back, with a bow.
- id: deep
  name: the things from the trench
  text: They came up with the last cable that was hauled.
  icon: giant-squid
  minion: giant-crab
  lieutenant: empty-diving-suit
  villain: kraken
  breaks: at the touch of flame or hot steam.
- id: hothouse
  name: the hungry plants
  text: Grown from seed that fell with a meteorite.
  icon: carnivorous-plant
  minion: creeping-vine
  lieutenant: snapjaw
  villain: mother-orchid
  breaks: in a cold draught, folding up leaf by leaf.
