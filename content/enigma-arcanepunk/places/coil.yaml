- id: substation
  name: Coilgate Substation
  icon: power-generator
  text: Inside Coilgate Substation the air tastes of coins. Raw current climbs between copper towers, and your hair climbs with it.
  features:
    - {name: Great coil, texture: cross, use: Draw an arc, roll: [manifest], difficulty: 8, success: "Three enemies in your range take damage."}
    - {name: Cable trench, shape: long, texture: hatch, use: Lash out with a cable, roll: [attack, endure], difficulty: 6, success: "An enemy within three spaces takes damage and loses an action."}
    - {name: Master switch, shape: point, texture: shade, use: Kill the lights, roll: [glean], difficulty: 5, success: "The whole party may Hide at once."}
    - {name: Coolant tank, shape: wide, texture: waves, use: Burst it, roll: [attack], difficulty: 7, success: "Enemies within two spaces are frozen in place for a round."}
  escalation: The coil overloads. Anyone who ends a turn beside it takes 1 damage.
  sacrifice: Close the broken circuit with your own body. The surge goes to earth through you, and no further.
  survive: The current restarts your heart and stays there. You must be charged every night.
  fights:
    - {name: Evensong, leaders: [choirmaster, surge-elemental], followers: [static-chorister, neon-wisp], opening: "The duty crew are tied to a railing. {full_name} and {foes} are coaxing the big needle into the red.", goal: "Pull three fuses along the far wall, one action each, before Escalation 4.", success: "The crew give you a key that opens any meter.", failure: "Every lamp in the Coil bursts, and the district is dark for a month.", wants: "all the current let out at once."}
  scenes:
    - {type: heist, name: Forgive us our debts, who: ley-engineer, opening: "The meter drums for all Underline turn behind a wire cage. One engineer sits between you and them, eating a sandwich.", goal: "Wind back the meters of a street that is to be cut off tomorrow.", success: "Ninety homes stay warm, and {name} decides to have seen nothing.", failure: "The street is cut off and fined for tampering.", wants: "a quiet shift with nothing to report.", checks: [{name: Pass as inspectors, roll: [influence], difficulty: 6, failure: "{name} rings head office to check."}, {name: Crawl under the arcs, roll: [navigate, endure], difficulty: 7, failure: "Lose 2 Life Points."}, {name: Reverse the drums, roll: [manifest, glean], difficulty: 7, failure: "The debt lands on your own meter."}]}
- id: foundry
  name: Harrow's Foundry
  icon: anvil-impact
  text: Half-made golems hang from a moving chain in Harrow's Foundry. Their heads turn to follow you as they go by.
  features:
    - {name: Conveyor, shape: long, texture: steps, use: Throw it into reverse, roll: [glean, manifest], difficulty: 5, success: "Enemies on or beside it are dumped four spaces away."}
    - {name: Ladle of brass, shape: point, texture: shade, use: Pour it, roll: [attack, endure], difficulty: 8, success: "Two enemies within three spaces take damage."}
    - {name: Clay pit, shape: wide, texture: dots, use: Trip someone in, roll: [navigate], difficulty: 6, success: "An enemy beside it is stuck for two rounds."}
    - {name: Rack of new golems, texture: bricks, use: Give one an order, roll: [influence, manifest], difficulty: 7, success: "It takes the next hit meant for you."}
  escalation: The kiln doors open. Anyone in the far two rows makes Endure 5 or takes 1 damage.
  sacrifice: Haul the kiln door shut from the inside, with your enemy in there too.
  survive: A clay arm off the rack takes the place of yours. It has a serial number, and the foundry owns it.
  fights:
    - {name: Strike breakers, leaders: [company-enforcer, siege-golem], followers: [company-soldier, labour-golem], opening: "Forty workers have sat down on the floor. The gates crash in, and {full_name} enters with {foes}.", goal: "Hold them for three rounds, until the reporters arrive.", success: "The picture makes every front page, and the owners ask for talks.", failure: "The strike's leaders are carried off in an unmarked van.", wants: "the floor cleared before the press comes."}
  scenes:
    - {type: negotiation, name: The golem in the gate, who: free-golem, opening: "A free golem has sat down in the loading gate, and will not move until the ones on the chain are asked if they want the job.", goal: "Find terms that {full_name} and the foreman will both accept, before the wreckers come.", success: "Each golem is asked. Most say yes, and one follows you home.", failure: "The wreckers break it up, and every golem in the Coil stops work.", wants: "every new golem asked, once.", checks: [{name: Find a clause in the charter, roll: [glean], difficulty: 7, failure: "You find one that helps the owners."}, {name: Wake one to ask it, roll: [manifest], difficulty: 6, failure: "It wakes frightened. Lose 2 Life Points."}, {name: Talk the foreman round, roll: [influence], difficulty: 8, failure: "He bars you from every works in the district."}]}
- id: breakers
  name: The Breaker's Yard
  icon: magnet
  text: Dead trams are stacked five high in the Breaker's Yard. Some still light up for their old stops.
  features:
    - {name: Magnet crane, shape: point, texture: shade, use: Switch it on, roll: [manifest, glean], difficulty: 7, success: "One enemy with any metal on it dangles for a round."}
    - {name: Stack of trams, shape: long, texture: bricks, use: Topple it, actions: 2, roll: [attack, endure], difficulty: 8, success: "Every enemy within two spaces takes damage."}
    - {name: Crusher, texture: cross, use: Lure someone in, roll: [influence, navigate], difficulty: 8, success: "An enemy beside it takes double damage."}
    - {name: Heap of old wands, shape: wide, texture: rubble, use: Find one with a charge, roll: [glean], difficulty: 5, success: "An enemy in your range takes damage."}
  escalation: The heaps begin to slide. A second Move in one turn needs Navigate 5.
  sacrifice: Pull out the prop that holds up the whole stack, from underneath.
  survive: You are dug out and patched with scrap. You rattle, and Hide at a disadvantage for good.
  fights:
    - {name: Some assembly, leaders: [siege-golem, rogue-artificer], followers: [scrap-crawler, labour-golem], opening: "The part that you came for is on top of a heap. So is {full_name}, with {foes}.", goal: "Take the ley compass from the leader: Attack or Navigate 8 from beside them, or win.", success: "The compass points to a ley line that no company has claimed.", failure: "The compass is built into something that walks off into the Coil.", wants: "the compass, as the last part of something."}
  scenes:
    - {type: negotiation, name: Sold by weight, who: scrap-dealer, opening: "The wrecked cab that could prove your friend innocent is next in line for the crusher. The dealer has been paid to hurry.", goal: "Get {full_name} to stop the crusher and let you search the cab.", success: "The brake line was cut, and the cutter left a glove.", failure: "You are sold the cab as a cube.", wants: "the cab gone by six, as agreed.", checks: [{name: Beat the yard at arm wrestling, roll: [attack, endure], difficulty: 7, failure: "Your Attack die is diminished by one size."}, {name: Point out a treasure in the junk, roll: [glean], difficulty: 6, failure: "It goes off. You owe for a shed."}, {name: Explain what an accomplice is, roll: [influence], difficulty: 7, failure: "{name} sends word to whoever paid."}]}
- id: freight
  name: The Night Freight
  icon: steam-locomotive
  text: The Night Freight crawls through the city on its viaduct, never quite stopping. Its widest wagon is an open deck of chained cargo.
  features:
    - {name: Chained pipes, shape: long, texture: planks, use: Knock out the pin, roll: [attack], difficulty: 7, success: "Two enemies within three spaces take damage."}
    - {name: Brake wheel, shape: point, texture: shade, use: Spin it, roll: [endure], difficulty: 6, success: "Every enemy loses an action to the jolt."}
    - {name: Tarpaulin, shape: wide, texture: hatch, use: Loose it to the wind, roll: [navigate], difficulty: 5, success: "One enemy is wrapped up and blind for a round."}
    - {name: Crate of lift stones, texture: cross, use: Wake one, roll: [manifest], difficulty: 7, success: "An enemy in your range floats off the deck for two rounds."}
  escalation: Low bridge. Everyone gives up an action to duck, or takes 2 damage.
  sacrifice: Pull the coupling from the wrong side, and watch your friends draw safely away.
  survive: You land on a roof far below and catch the train at the next bend. You will always limp.
  fights:
    - {name: Other robbers, leaders: [gang-boss, rogue-artificer], followers: [canal-smuggler, rooftop-sniper], opening: "You are guarding one crate of vaccine. A grapple bites the rail, and {full_name} climbs aboard with {foes}.", goal: "Keep the crate, which is where the party starts. An enemy needs both actions to heave it off.", success: "The clinic pays in Fixes, one each.", failure: "The vaccine is auctioned in Highglass on Friday.", wants: "the crate over the side."}
  scenes:
    - {type: heist, name: Wagon fourteen, who: tram-driver, opening: "The next wagon holds a year of confiscated letters, bound for the furnace. The siding you need comes up in four minutes.", goal: "Cut out wagon fourteen without the relief driver, {full_name}, raising the alarm.", success: "Six thousand letters are delivered late, and one is for you.", failure: "You get away with one sack, and your likeness goes up in every station.", wants: "to arrive on time with every wagon.", checks: [{name: Keep the driver talking, roll: [influence], difficulty: 6, failure: "{name} speeds up to be rid of you."}, {name: Pull the coupling, roll: [attack, endure], difficulty: 7, failure: "It takes your skin with it. Lose 2 Life Points."}, {name: Throw the points from here, roll: [manifest], difficulty: 8, failure: "You divert the fish train too."}]}
- id: roofs
  name: The Signwriters' Roofs
  icon: modern-city
  text: Up on the Signwriters' Roofs the advertisements are as tall as houses and all read backwards. Rain hisses on the tubes.
  features:
    - {name: Giant letters, shape: long, texture: cross, use: Kick one loose, roll: [attack], difficulty: 7, success: "An enemy within three spaces takes damage and is pinned for a turn."}
    - {name: Skylight, texture: hatch, use: Feint across it, roll: [navigate, influence], difficulty: 8, success: "One follower falls through, and out of the fight."}
    - {name: Water tower, texture: planks, use: Hole it, roll: [attack, glean], difficulty: 6, success: "Enemies within two spaces are washed back three."}
    - {name: Junction box, shape: point, texture: shade, use: Flare every sign, roll: [manifest], difficulty: 7, success: "Enemies attack at a disadvantage until your next turn."}
  escalation: The wind gets up. Anyone hit on an edge space makes Navigate 4 or hangs by their fingers.
  sacrifice: Take their leader round the waist and step off the edge.
  survive: A sign catches you two floors down. You climb back, and can never again bear a height.
  fights:
    - {name: A word from our sponsor, leaders: [living-billboard, surge-elemental], followers: [neon-wisp, gazer-drone], opening: "A painter's cradle hangs by one rope with the painter in it. {full_name} peels away from the lights, trailing {foes}.", goal: "Haul the painter up at the far edge, which takes three actions, before Escalation 4.", success: "She shows you the spell that somebody hid in the sign.", failure: "She falls to a ledge, badly hurt, and the sign walks off across the city.", wants: "every sign on the roofs for itself."}
  scenes:
    - {type: chase, name: The only witness, who: sign-painter, opening: "The painter who saw everything takes one look at you, drops the brush and runs.", goal: "Catch {full_name} and show that you are not the killers.", success: "{name} draws the face for you, from memory.", failure: "{name} goes to ground, and the real killers are a day ahead.", wants: "to get away from whoever you are.", checks: [{name: Leap the alley, roll: [navigate], difficulty: 7, failure: "You arrive through a window. Lose 2 Life Points."}, {name: Follow the paint drips, roll: [glean], difficulty: 6, failure: "You lose time, and someone starts following you."}, {name: Spell FRIENDS in lights, roll: [manifest], difficulty: 7, failure: "The R fails to light."}]}
