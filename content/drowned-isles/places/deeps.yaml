- name: The Glass Street
  icon: bubbles
  tags: confinement
  text: A tunnel of glass runs along the sea bed, dry inside, with shops down both sides. Fish look in at you.
  situations:
    - name: Closing time
      type: peril
      local: salvage-diver
      wants: "to reach the diving bell with the finds."
      secret: "Left a partner behind these doors last year."
      quote: "Second left. Second left!"
      opening: ["A pleasant voice announces that the arcade is closing. Far behind you an iron door drops, and then a nearer one. Your guide has gone pale.", "Your guide's crowbar slips. A crack runs up the glass, ticking, and a pleasant voice asks everyone to make for the exit."]
      goal: Reach the diving bell, with {local}, before the last door shuts.
      moments:
        - name: Read the old signs at a run
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You are in a shop full of mirrors, with water coming in.", lessened: "You reach the goods entrance, one door further off.", avoided: "The little green figure points the way."}
        - name: Get everyone under a falling door
          ability: muscle
          threats:
            - {threat: fail, passes: "{local.name} is left on the wrong side.", lessened: "Everyone is through, but not the finds.", avoided: "All through."}
            - {threat: dodge, passes: "It comes down on your shoulder: 3 Harm.", lessened: "It takes some skin: 1 Harm.", avoided: "You roll clear."}
        - name: Bring the bell up slowly enough
          ability: rig
          threats:
            - {threat: stun, passes: "Cramps lay you up for the rest of the day.", lessened: "You ache, and are slow at your next task.", avoided: "Your ears pop."}
      pact: ["Stop at one shop window and take what is in it. The door becomes Desperate.", "Tell the voice that you have lost a child. The doors wait, and something sets out to help you look."]
      failure: You sit in an air pocket for two days until you are dug out, and the street is flooded for good.
      finding: ["The shelves had been restocked.", "A map on the wall says *You are here*, on a continent."]
    - name: Customers
      type: fight
      foes:
        - {foe: sentinel, wants: "to see a receipt.", text: "A bell rings as you step out of a shop. Something tall unfolds from an alcove and asks to see inside your bag."}
        - {foe: empty-diving-suit, text: "The airlock cycles behind you. It is the diver who was lost here last year, or at least the suit."}
      goal: Get past {foe} to the airlock without breaking the glass.
      moments:
        - name: Creep through the shops
          ability: shadow
          threats:
            - {threat: sneaking, passes: "A dummy wishes you good morning, loudly.", lessened: "A door chimes somewhere behind you.", avoided: "You come out by the airlock."}
            - {threat: wayfinding, passes: "You are in a stockroom with no other door.", lessened: "You come out where you went in.", avoided: "The back doors all connect."}
      pact: ["Crack the glass on purpose: the jet ticks 2 Grit, and you have three turns to leave.", "Put back everything that you took, and the rabble lose interest."]
      failure: You are shut in a room marked *Lost Property*, among some very old bones and a ventilator.
      finding: The lights are on because somebody is still paying the bill.
- name: The Singing Caves
  icon: cave-entrance
  text: The swell pushes air through a hundred holes in the cliff, and each has its note. Inside, it is like standing in an organ.
  situations:
    - name: A wrong note
      type: investigation
      local: bell-priest
      wants: "the true note back before the next fog."
      secret: "Guesses who the smugglers are, and has had their medicine."
      opening: ["The boats steer home by this sound, and since last week it has been flat. Two have missed the harbour. The priest has brought a tuning fork.", "The priest who tends the caves says that there is a new voice in the chord, and that the boats are steering wrong by it."]
      goal: Find what has changed the note. (Smugglers have stuffed one of the pipes with their goods.)
      moments:
        - name: Follow the sour note inward
          ability: scout
          threats:
            - {threat: wayfinding, passes: "The echoes lead you in a ring, and the tide is making.", lessened: "You come out on a ledge above the right cave.", avoided: "You walk straight to it."}
            - {threat: stun, passes: "The bass pipe sounds, and you sit down for a while.", lessened: "You are deaf and slow.", avoided: "You cover your ears when {local.name} does."}
        - name: Look into the bales
          ability: finesse
          threats:
            - {threat: snooping, passes: "The owners come back, and they are the lifeboat crew.", lessened: "You cannot retie their knots.", avoided: "Fever medicine, untaxed, marked for the village."}
        - name: Get the goods moved
          ability: charm
          threats:
            - {threat: bargaining, passes: "They deny everything.", lessened: "They will move them if the church has a crypt to spare.", avoided: "They had not realised, and are horrified."}
      pact: ["Give your word not to print names, and the smugglers show you the way themselves.", "Sing the missing note yourself all night: the boats come home, and you have no voice tomorrow."]
      failure: Another boat goes on the rocks, and the Customs burn everything in the caves.
      finding: ["The holes were drilled, and the tune has a second verse for a higher sea.", "What the tax on fever medicine costs, in boats."]
    - name: The choir
      type: fight
      foes:
        - {foe: tide-prophet, text: "A congregation stands waist deep in the rising water. Some are roped to the rock, and have changed their minds."}
        - {foe: reef-mother, wants: "its eggs back.", text: "Three egg collectors are stranded on a ledge. The thing that blocks their way out has just put up two eyes."}
      goal: Get the trapped islanders past {foe} before the cave fills, in four turns.
      moments:
        - name: Swim a line across to them
          ability: muscle
          threats:
            - {threat: fail, passes: "The surge throws you back.", lessened: "You bring out all but one.", avoided: "They come out hand over hand."}
            - {threat: dodge, passes: "You are dashed on the roof: 2 Harm.", lessened: "You are scraped along it: 1 Harm.", avoided: "You go between swells."}
      pact: ["Stop the great pipe with your body: the shriek costs every foe a turn, and you 1 Harm.", "Leave your pack to swim lighter, for an extra die."]
      failure: The tide drives you out. The caves have a lower note for some days.
      finding: A stair at the back of the cave goes down, and is dry.
- name: The Turtle's Back
  tags: passage
  needs: ['!turtle']
  icon: sea-turtle
  text: The island has palms, a spring and one hut. It is thirty miles from where the chart puts it, and has a wake.
  situations:
    - name: It is going to dive
      type: social
      local: castaway
      wants: "to stay with the beans."
      secret: "Has sat out two short dives in a barrel, and thinks that this is another."
      quote: "You're just in time for the crab."
      opening: ["All the birds take off together. The only inhabitant comes out of the hut and asks you to keep off the beans.", "The beach is narrower than when you landed, and the ground has stirred. Somebody is calmly hanging out washing beside the beans."]
      goal: The island is a turtle. Get {local} off it and over to a passing herring boat, with the only record of where it has been.
      moments:
        - name: Explain that this dive will be a long one
          ability: charm
          threats:
            - {threat: persuasion, passes: "{local.name} thinks that you are after the beans.", lessened: "{local.name} will believe it on seeing the turtle fill its lungs.", avoided: "{local.name} believes you, and goes to dig up the beans."}
            - {threat: impatience, passes: "The hut door is about to shut.", lessened: "So much talk has left {local.them} Frustrated.", avoided: "You are offered tea."}
        - name: Copy the diary off the hut walls
          ability: finesse
          threats:
            - {threat: research, passes: "You get the recipes.", lessened: "You get the landfalls without the dates.", avoided: "You get the whole round, year by year."}
        - name: Row clear of the whirl
          ability: muscle
          threats:
            - {threat: fail, passes: "The boat swamps, and the notes are pulp.", lessened: "You get clear by throwing something out.", avoided: "You see the whole of it go down."}
      pact: ["Promise not to publish the turtle's route, and {local.name} comes at once.", "Tickle its ear with an oar to win ten minutes. It sneezes, and you take 1 Harm."]
      failure: The herring boat picks {local.name} out of the sea, with nothing. It will be years before the island is seen again.
      finding: ["The turtle calls at six islands that nobody else has.", "There is a brass plate on its shell, with a timetable."]
    - name: Claimed for the Company
      type: fight
      foes:
        - {foe: company-factor, text: "A party has landed with a flag and a drilling rig. They mean to sink a well, and will not be told."}
        - {foe: aether-savant, text: "Cables run from a tent to the north end, where the head is. Somebody has worked out how to steer, and it hurts."}
      goal: Stop {foe} before the turtle has had enough and dives.
      moments:
        - name: Pull the machinery out of the shell
          ability: rig
          threats:
            - {threat: fail, passes: "It bites deeper, and the island tilts.", lessened: "It comes out in pieces, and takes another turn.", avoided: "It comes out clean. The island sighs."}
            - {threat: dodge, passes: "A shudder drops a palm on you: 2 Harm.", lessened: "Only its nuts: 1 Harm.", avoided: "You keep your sea legs."}
      pact: ["Stamp three times to make it roll: everyone, you included, loses a turn and their footing.", "Cut their boat adrift for an extra die. You will have to take them all home."]
      failure: The island goes down with the gear still in it, and everybody swims.
      finding: A strong case that an island can be an injured party.
- name: The Quarantine Hulk
  icon: galleon
  tags: disease, passage
  text: An old warship lies at anchor without her masts, under a yellow flag. Food goes up the side in a basket, and nothing comes down.
  situations:
    - name: Forty days and counting
      type: investigation
      local: island-doctor
      wants: "to strike the flag without being ruined."
      secret: "The Company houses {their} family, and dictated the fever certificate."
      quote: "It is a very slow fever."
      opening: ["The passengers at the rail look perfectly well. They have been here for five months, and the doctor changes the subject.", "A paper dart lands in your boat. It says *Nobody here is ill.* The doctor in the guard boat asks what that was."]
      goal: Learn why the passengers are held. (They saw a Company ship fire on a raft-town.)
      moments:
        - name: Board by the anchor cable
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You are seen, and put back in your boat soaked in vinegar.", lessened: "The guard boat starts circling.", avoided: "You slip in at a gunport."}
        - name: Compare the passengers' stories
          ability: charm
          threats:
            - {threat: research, passes: "You hear a great deal about the food.", lessened: "All were on deck on the same evening.", avoided: "They saw the guns fire, and can name the ship."}
        - name: Have the doctor strike the flag
          ability: command
          threats:
            - {threat: intimidation, passes: "{local.name} calls the guard.", lessened: "{local.name} signs, and flees before anyone can witness it.", avoided: "{local.name} hauls it down in person."}
            - {threat: entreaty, passes: "First sign a pledge to rehouse the doctor's family.", lessened: "Promise to help the doctor's family after this voyage.", avoided: "The doctor asks for nothing."}
      pact: ["Go aboard openly and drink from their cup. They trust you at once, and the guard takes your name for the Company.", "Carry out sixty letters, which fill a slot, and drop the Research Threat."]
      failure: The hulk is towed somewhere quieter in the night.
      finding: ["Sixty sworn statements that agree.", "The fever on the certificate was copied from a novel."]
    - name: Fumigation
      type: fight
      tags: fire
      foes:
        - {foe: hired-duellist, followers: [company-marine], text: "A boat is alongside, loading tar barrels, and the hatches have been nailed down. Someone with a sword is minding the ladder."}
        - {foe: lapsed-warden, followers: [wrecker], wants: "what the passengers saw buried for good.", text: "The hatches have been nailed down and the deck smells of lamp oil. The one holding the torch says that the passengers know something that must never get ashore."}
      goal: Get the hatches open before {foe} sets her alight.
      moments:
        - name: Break open the main hatch
          ability: muscle
          threats:
            - {threat: fail, passes: "The nails hold, and the first flames are lit.", lessened: "A gap for one at a time.", avoided: "Sixty angry people come up."}
            - {threat: stun, passes: "Smoke fells you for a turn.", lessened: "You are coughing and slow.", avoided: "You stay upwind."}
      pact: ["Cut the cable and let her drift ashore. Everyone can jump, and the quarantine is broken for good or ill.", "Smother the first flame with your hands: take 2 Harm, and they need two turns to light another."]
      failure: She burns to the waterline. You save those who can fit through a gunport.
      finding: The notice of the accident had already been sent to the printer.
