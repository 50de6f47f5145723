- name: Gannet Light
  tags: passage
  icon: lighthouse
  text: The lighthouse stands on a rock no bigger than its own doorstep. Its lamp is older than the sea, and burns by itself, but clockwork must turn it.
  situations:
    - name: The lamp has stopped
      type: peril
      local: lighthouse-keeper
      wants: "the lamp turning before dark."
      secret: "Let a Company inspector up to the lamp yesterday, alone."
      quote: "Two hundred and six steps. Mind the cat on ninety."
      opening: ["The beam is stuck, pointing at the sky. The keeper waves from the gallery with one arm in a sling, and the herring fleet is due at dark.", "The beam has stopped on one patch of sea, which is starting to steam. The keeper shouts that the herring fleet is due at dark."]
      goal: Get the lamp turning before the fleet reaches the reef.
      moments:
        - name: Jump from the boat to the step
          ability: scramble
          threats:
            - {threat: dodge, passes: "The swell throws you on the rock: 2 Harm.", lessened: "You bark your shins: 1 Harm.", avoided: "You step off at the top of the wave."}
        - name: Wind the great weight up the tower
          ability: muscle
          threats:
            - {threat: fail, passes: "It runs back down, through the kitchen.", lessened: "Halfway: enough for an hour.", avoided: "Wound for the night."}
        - name: Free the bearing with the lamp lit
          ability: rig
          threats:
            - {threat: fail, passes: "It stays jammed.", lessened: "It turns while somebody pushes.", avoided: "Out comes a spanner, and round it goes."}
            - {threat: stun, passes: "The beam crosses your face; you are blind for an hour.", lessened: "You work by touch, and slowly.", avoided: "{local.name} calls *down* in time."}
      pact: ["Feed the lamp 1 Aether and it turns by itself. It will know you again.", "Burn your bedding and spare sails as a beacon, and the fleet is safe whatever you roll."]
      failure: Four boats strike. The rest of the fleet picks up their crews, and you sail on. The inquiry will want someone to blame.
      finding: ["The lamp was jammed with a spanner that bears the stamp of a great trading Company.", "Seen from close by, the light is full of small, moving writing."]
    - name: Put out that light
      type: fight
      foes:
        - {foe: wrecker-captain, text: "The door has been forced. There are boots on the stair above you, and a rich ship's lights on the horizon."}
        - {foe: walking-fog, wants: "the light put out.", text: "Fog is climbing the tower, on the inside, a step at a time. Out at sea a ship is sounding her horn."}
      goal: Keep {foe} from the lamp for four turns, until the ship is past.
      moments:
        - name: Climb the outside to get there first
          ability: scramble
          threats:
            - {threat: fail, passes: "You are stuck under the gallery for a turn.", lessened: "You get there at the same moment.", avoided: "You have time to bar the hatch."}
            - {threat: dodge, desperate: true, passes: "The wind slams you on the wall: 2 Harm.", lessened: "It swings you: 1 Harm.", avoided: "You climb in the lee."}
      pact: ["Swing the beam down the stairs: it ticks 2 Grit, and the ship has no light for a turn.", "Hold the hatch with your back. Nothing passes this turn, and you take the full Harm."]
      failure: The light goes out, and you hear the ship strike.
      finding: The keeper's log shows that this was tried on the same night last year.
- name: The Pump Hall
  icon: pipes
  text: Pistons the size of towers rise and fall in the gloom. They were built before the flood, and a whole village lives below sea level on their word.
  situations:
    - name: Number three is knocking
      type: peril
      local: pump-tender
      wants: "all three pumps running by nightfall."
      secret: "Saw someone sink a bundle by the intake, and was afraid to speak."
      quote: "She's not broken. She's offended."
      opening: ["One piston shudders and stops. The tender looks at a chalk line on the wall, and at the water just under it.", "There is a bang, then a gap in the beat that nobody here has ever heard. The tender hands you a wrench."]
      goal: Clear the intake and restart the pump before the village floods.
      moments:
        - name: Get the tender to stop the other two
          ability: command
          threats:
            - {threat: frustrated, passes: "{local.name} refuses; the dive is made with them running, and is Desperate.", lessened: "{local.name} walks off and leaves you the lever.", avoided: "You get five minutes."}
        - name: Dive into the intake
          ability: muscle
          threats:
            - {threat: fail, passes: "The blockage will not shift.", lessened: "It shifts, and takes your rope with it.", avoided: "You drag out a mattress that somebody tied there."}
            - {threat: dodge, passes: "The suction slams you on the grating: 2 Harm.", lessened: "You tear loose: 1 Harm.", avoided: "You keep to the wall."}
        - name: Work out the starting order
          ability: rig
          threats:
            - {threat: research, passes: "You turn on some music.", lessened: "You have the order, but it takes four hands at once.", avoided: "Green, green, red, and kick it."}
      pact: ["Let the lowest street flood, and take all the time that you need.", "Put 1 Aether into the panel. It starts, and addresses you as Supervisor."]
      failure: The village spends the night on its roofs, and loses the year's crop.
      finding: ["The intake was blocked on purpose, by someone who has been buying high ground.", "The panel shows eight more halls, and two are still running."]
    - name: Unauthorised persons
      type: fight
      foes:
        - {foe: sentinel, wants: "the pumps shut off until an engineer comes.", text: "A red lamp comes on. The statue that the village hangs its washing on steps down, and moves to shut off the pumps for safety."}
        - {foe: tide-prophet, text: "Robed figures are singing on the catwalk. Their leader has both hands on the wheel that lets in the sea."}
      goal: Stop {foe} without stopping the pumps.
      moments:
        - name: Ride a piston up to the master wheel
          ability: scramble
          threats:
            - {threat: fail, passes: "You miss the catwalk and go round again.", lessened: "You hang from it by your hands.", avoided: "You step off and lock the wheel."}
            - {threat: dodge, passes: "The crosshead catches you: 3 Harm.", lessened: "It brushes you: 1 Harm.", avoided: "You duck."}
      pact: ["Open a steam cock on the rabble and be rid of them. One pump will be out for a week.", "Jam the wheel with your best item. It holds, and the item is ruined."]
      failure: The pumps stop. The village has until morning to carry what it can uphill.
      finding: A plate on the wall gives the date on which the water was expected to go down.
- name: The Salt Pans
  icon: powder
  text: White squares stretch away, too bright to look at. Lines of people rake them, and the only shade is the Company's veranda.
  situations:
    - name: The debt book
      type: investigation
      local: salt-panner
      opening: ["One raker works along to where you stand and, without looking up, asks whether you can do sums.", "A note was in your sack of salt: *Come and see what we owe.* Its writer is waiting behind the heaps."]
      goal: Get a look at the book that keeps two hundred people here, and find the trick in it.
      moments:
        - name: Cross the pans to the office
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You are the only dark thing for a mile.", lessened: "The overseer counts one raker too many.", avoided: "You go in a barrow, under salt."}
        - name: Read the book
          ability: scout
          threats:
            - {threat: research, passes: "It seems to add up.", lessened: "Every account has the same odd charge, marked *W*.", avoided: "They are charged for the sea water. All were clear years ago."}
            - {threat: snooping, passes: "The overseer comes in for his hat.", lessened: "You leave white handprints, or stay to wipe them.", avoided: "Not a grain out of place."}
        - name: Tell the rakers
          ability: command
          threats:
            - {threat: persuasion, passes: "They have been told things before.", lessened: "They will down rakes if they see the page.", avoided: "{local.name} drops a rake, and then everyone does."}
      pact: ["Sign on as a raker and walk straight in. Your name is now in the book.", "Let {local.name} make a diversion: drop a Threat, and {local.they} will be punished for it."]
      failure: The book is sent to Twill for safe keeping, and the cost of the postage is added to everyone's debt.
      finding: ["The sum that the Company owes its rakers, to the penny.", "The same book is kept on five other islands."]
    - name: Pay day
      type: fight
      foes:
        - {foe: company-factor, text: "The rakers have sat down. A line of marines faces them, and someone on the veranda is counting to ten."}
        - {foe: reef-mother, wants: "the pans cleared for its eggs.", text: "The sea wall bursts inward. Something huge has come to lay its eggs in the warm brine, and the rakers are in its way."}
      goal: Keep {foe} off the rakers until they are behind the salt heaps.
      moments:
        - name: Open the sluice between them
          ability: muscle
          threats:
            - {threat: fail, passes: "Salt has welded it shut.", lessened: "A trickle: it buys one turn.", avoided: "A moat of brine cuts off the rabble."}
            - {threat: stun, passes: "Brine in your eyes costs you a turn.", lessened: "You are squinting and slow.", avoided: "You turn your head."}
      pact: ["Stand in front with your arms out: gain 1 Renown, and the next attack on you is Desperate.", "Spoil the year's salt to make cover. The rakers will be charged for it."]
      failure: Eight rakers are carried off the pans. The Company's report mentions a delay in production.
      finding: The Company had warning a week ago, and sent for more sacks.
- name: The Last Terraces
  icon: mountains
  text: Fields no wider than a table climb the peak in steps. The lowest ones have seaweed in the barley.
  situations:
    - name: Nobody is leaving
      type: social
      local: village-elder
      wants: "tonight's feast to go ahead."
      secret: "Knows that the island will not last ten years."
      opening: ["A crack has opened above the village, and it is wider than it was at breakfast. Below it, they are laying tables for the harvest supper.", "All the springs ran muddy this morning and the goats have gone down to the beach. The village is getting ready for a wedding."]
      goal: Have the village in its boats before the hillside comes down tonight.
      moments:
        - name: Measure the crack
          ability: scout
          threats:
            - {threat: research, passes: "It is certainly a crack.", lessened: "It will go, but you cannot say when.", avoided: "It will go at moonrise; take an extra die with the elder."}
        - name: Convince the elder
          ability: charm
          threats:
            - {threat: persuasion, passes: "{local.name} has outlived three such warnings.", lessened: "{local.name} must be carried up to see it.", avoided: "{local.name} sends for a coat."}
            - {threat: entreaty, passes: "The graves must be moved first.", lessened: "You must swear to find them new land.", avoided: "They ask only for a hand with the hens."}
        - name: Bring down the last stubborn household
          ability: muscle
          threats:
            - {threat: dodge, passes: "The first wall bursts over you: 2 Harm.", lessened: "Stones at your heels: 1 Harm.", avoided: "You reach the beach, grandfather and all."}
      pact: ["Tell them a frightening lie. They go at once, and you mark the Vow.", "Fill your hold with their soil in place of your stores, and they ask nothing more."]
      failure: Half of them go. In the morning the other half have to be dug for.
      finding: ["The slide lays bare a row of windows.", "Ninety people and forty tons of soil need an island."]
    - name: Good earth
      type: fight
      foes:
        - {foe: dredger, wants: "every spadeful of the soil.", text: "Something has waded ashore and is eating the fields from the bottom up, a terrace at a bite."}
        - {foe: company-factor, text: "Marines are shovelling the fields into sacks. Their employer holds a deed to the soil, though not to the island."}
      goal: Stop {foe} below the fifth terrace, where the seed barley grows.
      moments:
        - name: Topple a terrace wall on the foe
          ability: muscle
          threats:
            - {threat: fail, passes: "It was built too well.", lessened: "It ticks 1 Grit, and a field goes with it.", avoided: "It ticks 2 Grit."}
            - {threat: dodge, passes: "You go down with it: 2 Harm.", lessened: "You slide after it: 1 Harm.", avoided: "You stay on top."}
      pact: ["Give up the lower fields and choose your ground: everyone takes an extra die this turn.", "Let the farmers fight beside you. The rabble are kept busy, and one farmer is badly hurt."]
      failure: Three hundred years of carried earth go out to sea.
      finding: Somebody is building an island, and this is where the soil has been going.
