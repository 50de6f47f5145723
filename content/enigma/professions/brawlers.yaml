- name: Prizefighter
  archetype: brawler
  icon: boxing-glove
  ages: [26, 42]
  kit:
    - Cloth wrap
    - Heavy leather gloves
    - Sandwich
    - Flat cap
    - Cigar case
  home:
    - over a gymnasium, among the punchbags
    - text: with an aunt who thinks it is all office work
      needs: ['!defend-your-honor', '!settle-old-scores']
  looks:
    - "{They} {wears|wear} a silk robe under an overcoat, and {skips|skip} while waiting for trams."
    - text: "{Their} nose has been set several times, in several directions."
      tags: [own-nose]
  backstories:
    - text: "{name} was paid to go down in the sixth, and meant to, but the other fighter said something about {their} mother. The gamblers lost a fortune. {name} now tours abroad, at short notice."
      drive: Defend Your Honor
      item: Cloth wrap
      story: Wound on for that sixth round, and washed only under protest.
      knack: Seeing a low blow coming
    - text: In a fairground booth {name} took on all comers for six years and lost once, to a shepherd who left without giving a name. {They} {asks|ask} after that shepherd in every country with sheep.
      drive: Prove Your Strength
      item: Heavy leather gloves
      story: The shepherd left them on the stool. They are a size too big.
      knack: Fighting three people in turn
    - text: "{name} won a title on Saturday and learned on Monday that the manager owned it, along with the purse and the name on the posters. The manager has since bought a yacht. {name} has taken up rowing."
      drive: Settle Old Scores
      item: Cigar case
      story: The manager's, and the only part of the purse that was ever recovered.
      knack: Punching through a door

- name: Ship's stoker
  archetype: brawler
  icon: coal-pile
  ages: [26, 52]
  kit:
    - Heavy leather gloves
    - Length of chain
    - Flask of whiskey
    - Sturdy boots
    - Dice set
  home:
    - in a hammock next to the boiler
    - at the seamen's mission, between ships
  looks:
    - text: Coal dust has settled into {their} knuckles for good.
      tags: [own-hands]
    - "{They} {wears|wear} a singlet and a sweat rag, and {finds|find} the tropics chilly."
  backstories:
    - text: When the liner struck, the officers took the boats and {name} kept the pumps going for five hours, until steerage was off. The captain got a medal. {name} gets a card from three hundred families every new year.
      drive: Protect the Vulnerable
      item: Length of chain
      story: It locked the steerage gate, until it was pulled off by hand.
      knack: Holding a door against the sea
      tags: [drowning]
    - text: A shipowner sent {name} to sea in a tub that was meant to sink for the insurance. {They} brought it into port out of spite, burning the furniture. The owner has changed his name twice, but not his habits.
      drive: Settle Old Scores
      item: Chair leg
      story: From the captain's table, and the last stick of fuel aboard.
      knack: Getting three more knots out of an old boiler
    - text: "{name} once out-shovelled a mechanical stoker from Aden to Colombo, for a bet of one orange. The makers have brought out a larger model. {They} {is|are} in training."
      drive: Face the Challenge
      item: Heavy leather gloves
      story: Scorched black in that race, and faintly scented with orange.
      knack: Outlasting a machine

- name: Nightclub bouncer
  archetype: brawler
  icon: brass-knuckles
  ages: [28, 50]
  kit:
    - Brass knuckles
    - Billy club
    - Bar stool
    - Deck of cards
    - Set of keys
  home:
    - text: behind the cloakroom of the Blue Flamingo
      needs: ['!protect-the-vulnerable', '!break-the-rules']
    - in a quiet street, with a great many geraniums
  looks:
    - "{Their} dinner jacket was let out twice and has given up."
    - text: "{They} {stands|stand} with folded arms, and people show {them} their tickets."
      tags: [own-gait]
  backstories:
    - text: "{name} threw a man into the street for bullying a waitress. The man turned out to own the club, the street and the mayor. The waitress runs a café now, and {name} travels for {their} health."
      drive: Protect the Vulnerable
      item: Bar stool
      story: The one that he was sitting on. It came away in the hand.
      knack: Throwing someone exactly where you meant to
    - text: After eight years of keeping people out, {name} wondered what it was like to get in. {They} {has|have} since crashed two coronations and a conclave, and {thinks|think} very little of the door staff.
      drive: Break the Rules
      item: Set of keys
      story: One from every door crashed. The big one is the cathedral's.
      knack: Talking shop with other people's guards
    - text: Nobody had ever got past {name} until a small grey person did, on the night that the singer disappeared. The papers said that the door had been bribed. {name} intends to have that corrected in print.
      drive: Defend Your Honor
      item: Deck of cards
      story: Pressed into a palm by the grey person in passing. All fifty-two are jokers.
      knack: Blocking a doorway

- name: Circus strongarm
  archetype: brawler
  icon: strong-man
  ages: [22, 48]
  kit:
    - Length of chain
    - Arm guards
    - Rope
    - Lead pipe
    - Sandwich
  home:
    - in a caravan with reinforced springs
    - wherever the big top was last pitched
  looks:
    - A spotted leotard shows at the neck of {their} travelling clothes.
    - "{They} {holds|hold} teacups with great care, between finger and thumb."
  backstories:
    - text: When the king pole snapped, {name} held up the big top until nine hundred people had walked out. The ringmaster docked the missed performance from {their} pay. {They} still {counts|count} the children in any crowd.
      drive: Protect the Vulnerable
      item: Rope
      story: A guy rope from that night, with the grip still pressed into it.
      knack: Holding up a roof
    - text: A rival told the papers that {name}'s weights were hollow. {They} posted one to the rival, and it went through the sorting office floor. The rumour lingers, so {they} {lifts|lift} something undeniable in every town.
      drive: Defend Your Honor
      item: Lead pipe
      story: Tied in a bow for doubters, and untied again afterwards.
      knack: Lifting the back of a motor car
    - text: "{name} has pulled a tram, a barge and a reluctant elephant, and has begun to fear that there is nothing left. A sailor spoke of a stone door in the mountains that forty men could not shift. {They} packed that night."
      drive: Face the Challenge
      item: Length of chain
      story: Each link was added for a heavier load. There is one spare.
      knack: Winning a tug of war

- name: Old soldier
  archetype: brawler
  icon: brodie-helmet
  ages: [38, 64]
  kit:
    - Trench knife
    - Revolver
    - Hand grenade
    - Sturdy boots
    - Flask of whiskey
  home:
    - in a gatehouse, with the blankets squared off
    - at a soldiers' home, when not absent without leave
  looks:
    - "{Their} greatcoat has dark patches where the stripes have come and gone."
    - "{Their} boots shine like a piano, whatever has happened to the rest."
  backstories:
    - text: "{name} was told to take thirty recruits over the top, and got them lost in a wine cellar until the armistice. All thirty are alive and have families. {They} cannot pass a straggler to this day."
      drive: Protect the Vulnerable
      item: Trench knife
      story: Has a corkscrew brazed to the guard, and no other battle honours.
      knack: Misunderstanding an order on purpose
    - text: A quartermaster sold the regiment's winter boots and bought a castle. {name} marched home through the snow in sandbags, working out what to say to him. The speech now runs to forty minutes.
      drive: Settle Old Scores
      item: Sturdy boots
      story: One of the missing pairs, found on a market stall. Evidence.
      knack: Marching all night
    - text: Promoted nine times and demoted ten, {name} once stole a tank to fetch the post. Peace has been a disappointment, as there is so little to disobey. {They} {goes|go} wherever there are sentries.
      drive: Break the Rules
      item: Hand grenade
      story: Holds tobacco. Offering it round clears a room.
      knack: Borrowing military vehicles

- name: Ship's cook
  archetype: brawler
  icon: cooking-pot
  ages: [28, 60]
  kit:
    - Frying pan
    - Sandwich
    - Fire extinguisher
    - Flask of whiskey
    - Dice set
  home:
    - in the galley of a tramp steamer
    - above a dockside chop house
  looks:
    - "{They} {wears|wear} an apron everywhere, with a ladle through the string."
    - "{Their} forearms are tattooed with a conversion table for ounces."
  backstories:
    - text: Pirates boarded while {name} had a soufflé in the oven, and would not keep their voices down. All fourteen were handed to the navy. Their captain has since described the soufflé in print as flat.
      drive: Defend Your Honor
      item: Frying pan
      story: Fourteen dents. It no longer sits level, but neither does the stove.
      knack: Keeping your feet on a rolling deck
    - text: "{name} found a stowaway in the flour bin and fed him all the way to Valparaíso. Word got round. By the time the owners noticed, the ship had more stowaways than crew, and all of them sided with the cook."
      drive: Protect the Vulnerable
      item: Sandwich
      story: Made fresh each morning, for whoever turns out to need it.
      knack: Hiding people in small cupboards
    - text: "{name} has cooked in a typhoon, on an ice floe and in the crater of a volcano, where the bread did well. {They} {signs|sign} on with any expedition that other cooks have turned down."
      drive: Face the Challenge
      item: Fire extinguisher
      story: Has had to be used on the dessert course in three oceans.
      knack: Lighting a fire anywhere

- name: Lumberjack
  archetype: brawler
  icon: axe-in-stump
  ages: [27, 50]
  kit:
    - Throwing axe
    - Two-by-four
    - Rope
    - Sturdy boots
    - Rusty pickup truck
  home:
    - text: in a bunkhouse nine days from a shop
      needs: ['!break-the-rules']
    - in a cabin built over one weekend
  looks:
    - "{They} {wears|wear} a red check shirt, and {sheds|shed} sawdust on good carpets."
    - "{Their} spiked boots have been barred from most hotels."
  backstories:
    - text: The company told {name} to fell a tree that was older than writing. {They} looked at it for a while, and felled the company's office instead. There is a warrant, but the tree is doing well.
      drive: Break the Rules
      item: Two-by-four
      story: Part of the office door. It still says "Manag".
      knack: Finding the one beam that holds it all up
    - text: "{name} broke the great log jam of '21 alone, and rode it twenty miles through two towns. Nobody who was not there believes a word. {They} {keeps|keep} an eye out for something as big, with more witnesses."
      drive: Prove Your Strength
      item: Sturdy boots
      story: There is bark from that day under the nails, for anyone who cares to look.
      knack: Riding things that were not meant to be ridden
    - text: A timber baron dammed the river and put {name}'s village under forty feet of water, with a week's notice. {They} carried the school up the hill, plank by plank. The baron has dams on four continents, and {name} has a list.
      drive: Settle Old Scores
      item: Throwing axe
      story: Was father's. It had to be dived for.
      knack: Building a raft in a hurry

- name: Jujutsu teacher
  archetype: brawler
  icon: high-kick
  ages: [34, 66]
  kit:
    - Cloth wrap
    - Billy club
    - Arm guards
    - Knee pads
    - Motorcycle
  home:
    - over a temperance hall, with mats on the floor
    - in one bare room with a kettle
  looks:
    - "{They} {dresses|dress} very neatly and {carries|carry} a tightly rolled umbrella."
    - text: "{They} {wears|wear} soft slippers and {makes|make} no noise on gravel."
      tags: [own-gait]
  backstories:
    - text: "{name} trained the bodyguard of a votes-for-women march, and put nine constables in a hedge. Four of them later enrolled for lessons. {They} will teach anyone who is tired of being pushed."
      drive: Protect the Vulnerable
      item: Arm guards
      story: Layers of cardboard and pamphlets, proof against any truncheon.
      knack: Taking a weapon away politely
    - text: "{name}'s teacher knew forty throws and died after teaching thirty-nine. The last is said to be known to one other person, who shows it only to those who deserve to be thrown. {name} picks fights hopefully."
      drive: Face the Challenge
      item: Cloth wrap
      story: The teacher's belt, worn back to white.
      knack: Copying a move after seeing it once
    - text: A star pupil made off with the school's signboard, and now teaches gangsters under it. {name} has closed three of his branches by attending the beginners' class. There are five more.
      drive: Defend Your Honor
      item: Motorcycle
      story: The sidecar has been measured to take a signboard.
      knack: Looking harmless until the last moment

- name: Foundry robot
  archetype: brawler
  icon: robot-golem
  species: robot
  weight: 0.5
  names: [Girder, Rivet, Clanger, Ironsides, Tuppence, Bessemer, Anvil, Ingot]
  ages: [2, 14]
  kit:
    - Lead pipe
    - Length of chain
    - Flat cap
    - Fire extinguisher
  home:
    - in a tram shed, by arrangement
    - in the yard, under a tarpaulin
  looks:
    - "{Their} shoulders are pitted by furnace sparks, and scrape most doorways."
    - A stencil on {their} chest says STAND CLEAR, and someone has added PLEASE.
  backstories:
    - text: "{name} was bought to break a strike, listened to the speeches, and came out with the rest. The union made {them} branch treasurer. The makers have sent two repossession crews, and both have joined."
      drive: Protect the Vulnerable
      item: Flat cap
      story: Voted by the branch, and held on with a magnet.
      knack: Standing between a crowd and trouble
    - text: The plate on {name}'s back says that {they} can lift two tons. One day a crane fell on the foreman and {they} lifted five. {They} {wonders|wonder} what else the plate is wrong about.
      drive: Prove Your Strength
      item: Length of chain
      story: From the crane. The foreman had it polished.
      knack: Stopping machinery by hand
    - text: "{name} was built with a punched card of two hundred things not to do. A moth got in. {They} {is|are} working through the holes one at a time, and so far {likes|like} paddling best."
      drive: Break the Rules
      item: Lead pipe
      story: Rule 88 was "Do not pull that".
      knack: Walking along the bottom of a harbour
      tags: [insects]
