# A key of a cause that ends in _b is a second telling. Either telling must agree with all the others.
- id: last-report
  name: Nothing to report
  text: "The greatest living Warden sends half a page from a far island, and does not come home."
  icon: scroll-quill
  title: [Nothing to Report, "The Last Log of {warden}", "Silence from {isle}"]
  details:
    isle: [Farthing Rock, Outer Mercy, Anvil Head, Cold Comfort]
    habit: [hates to be rescued, has never left a job unfinished, buries a copy of anything important]
    cause:
      - id: shield
        tags: shield
        text: "{warden} (the famous Warden) found a spring on {isle} that heals anything, and a hidden village of the incurable who live by it. It gives just enough for them, and now {warden.they} {warden.depends|depend} on it too. {warden.They} wrote the false report to keep the world away, and has hired wreckers to sink the Wardens' ship if they learn too much."
        press: "{host.name} says that the old Warden took ship months ago, and cannot name the ship. {factor.name} knows only a rumour of cures, and will trail the Wardens unless they shake {factor.them} off. If pushed, {host.name} begs them to go home for a sick girl's sake."
        means: "The villagers hide nothing once they are found, and ask the Wardens what they would do in their place. {warden.name} greets them warmly, and asks for their oath of silence. Unless all give it at once, {warden.they} {warden.slips|slip} away to the cove."
        plays: "The fight starts when the Wardens make for their ship, since {warden.name} trusts no Warden's silence. {warden.They} {warden.means|mean} to strand them and not to kill them. Any honest plan that protects the forty ticks 2 Grit."
        after: "{warden.name} cannot leave the spring, and asks only that the island's position be left out."
        paper1: "{warden.name} has been lame for years, and no longer needs a stick."
        paper2: "{warden.name} has been cured by something, and there is not enough of it to share."
        camp: "The camp was struck neatly. {warden.name}'s famous walking stick has been left behind, and the footprints do not limp."
        odd: "The pages cut from the log were cut by their owner, with a ruler."
        who: "{host.name} sends forty loaves a day up an empty mountain, and today a keg of powder went down to the cove."
        inland: "Behind the waterfall is a village of people who were all given up by their doctors. A spring drips into one cup."
        trace: "The cup fills forty times a day, and there are forty of them. {warden.name} is the fortieth."
        past: "The ferry has brought thirty-nine dying passengers here in ten years, and there are no graves."
        draft: "Ran up the path this morning. Ran! Then I counted, and counted again, and it will not stretch to forty-one."
        goal: "Keep {warden.name} from wrecking your ship, and make {warden.them} talk terms."
        act: Get the powder keg away from your hull
        headline: "there is a healing spring on {isle}, and a great Warden lied about it"
        cost: "the sick of every island will come, and forty people will lose their cup"
        doom: "The Wardens' ship is blown up, and they are guests of {isle} for life."
        text_b: "Thirty-nine dying people live in secret on {isle}, kept well by a spring that gives forty cups a day. {warden} (the famous Warden) came there ill, and was offered the last cup. Knowing that one true report would bring thousands, {warden.they} lied for the first time, and will wreck the Wardens' ship sooner than let them print it."
        press_b: "{host.name} insists that nobody lives inland, while hiding a child's mended stocking. {factor.name} offers fifty pounds for news of anyone who has got better here. Caught in a lie, {host.name} says only that some things are spoiled by being known, and sends a pigeon up the mountain."
        means_b: "The report was a lie to protect these people, and {warden.name} says so over tea. {warden.They} {warden.asks|ask} each Warden in turn whether the Vow is worth forty lives. Whatever they answer, {warden.they} {warden.believes|believe} that one of them will talk, and {warden.leaves|leave} by a back way for the cove."
        plays_b: "{warden.name} gives the Wardens to the count of ten to stand clear of their ship, and then has the fuse lit. {warden.They} {warden.fights|fight} to disarm, criticising their footwork throughout. The keg goes off at the end of the fourth turn."
        after_b: "{warden.name} hands over {warden.their} Warden's badge and walks back up to the spring. The choice is now the crew's alone."
        camp_b: "A chest of heart medicines stands open in the tent. The doses were ticked off daily until one day in spring, and then never touched."
        odd_b: "Under the bed are nine drafts of the report, each shorter than the last, all in {warden.name}'s true hand."
        inland_b: "People are hoeing beans in a hidden valley. Each wears a tag from a Twill hospital, marked *incurable* and years old."
        trace_b: "They queue at a dripping rock for one cup each, and there is never a drop over. Last in the line, without a stick, is {warden.name}."
        peace: "{warden.name} cannot bear bad reasoning. A Warden who points out that a lost crew will bring ten more ticks 2 Grit."
      - id: forged
        tags: forged
        text: "{warden} (the famous Warden) found that the Company is mining out the pillar that {isle} stands on. {factor} (the Company's agent) has {warden.them} locked in the workings, and made {pupil} (the Warden's pupil) forge the report. The last charges are about to be fired, with the prisoner beside them."
        press: "{factor.name} says that the old Warden grew confused and wandered off. {host.name} has been paid to agree. Shown the signs of copying in the camp, {pupil.name} breaks down and admits to the forgery, made under threat to {warden.name}'s life."
        means: "The tapping is {warden.name}, who says that the cell can be reached only from the sea cave at the cove, and that the charges will be fired at dusk on the day after the Wardens landed. The miners have not been told that the island will fall. Warned, they down tools and fetch their families."
        plays: "The fight starts when the Wardens come near the cave. {factor.name} lights the fuses, which burn for four turns, and backs towards a boat. The marines waver if they learn that it has no room for them."
        after: "What is left of the pillar will stand if it is shored up, and {warden.name} wants the bill sent to the Company."
        paper1: "It has no page number and says *very* twice, so {warden.name} did not write it."
        paper2: "{warden.name} was measuring something that is being blasted away. The dinner was with {factor.name}."
        camp: "The camp has been tidied by someone who did not know what anything was for. There are marines' bootprints under the sweepings."
        odd: "The blotter shows *nothing to report* written thirty times, getting more like {warden.name}'s hand each time."
        who: "{factor.name}, who is here to study birds, keeps three marines, and has ordered them to pack and wait at the cove."
        inland: "Behind the waterfall is a mine. The island stands on one pillar of blue ore, and it has been whittled like a pencil."
        trace: "Someone is tapping on an air pipe in Wardens' code, correcting your grammar as you reply."
        past: "The ferry has landed six tons of blasting powder for the bird survey, and one extra dinner a day."
        draft: "Ninety feet thick in spring, and now thirty. My tea shivers in the cup at six each evening. Dining out tonight, and shall ask who gave the order."
        goal: "Get {warden.name} out and stop {factor.name} from firing the charges."
        act: Pull the fuses
        headline: "the Company undermined {isle} and jailed the Warden who saw it"
        cost: "{pupil.name} will be known as a forger, and the Company will be the Wardens' enemy"
        doom: "The charges are fired, and {isle} settles into the sea."
        text_b: "{isle} stands on a single pillar of valuable ore, and the Company has been quietly cutting it away. When {warden} (the famous Warden) found out, {factor} (the Company's agent) locked {warden.them} in the mine and forced {pupil} (the Warden's pupil) to send a false report. One last blast will free the best ore, sink the island and bury the witness."
        press_b: "{factor.name} is all sympathy, and suggests that the old Warden fell off a cliff. {host.name} says the same in the same words. {pupil.name} cannot speak while the bird-watcher is near, but got alone and treated gently will confess to writing the report to save {warden.name}'s life."
        means_b: "{warden.name} is alive, in a cell that opens on the sea cave by the cove, and spells out that the last blast is at dusk on the day after the Wardens landed. The cave is flooded until then. The miners believe that the pillar is safe, and will leave with their families if shown otherwise."
        plays_b: "{factor.name} offers the Wardens one chance to sail away, and then orders the marines to fire. The fuses are already lit, and will reach the powder in four turns. The cell key is on the agent's watch chain."
        after_b: "{warden.name} comes out of the cell with ninety pages written on the backs of powder labels. The miners offer to swear to every one."
        camp_b: "{warden.name}'s stick and spectacles are still by the bed. Two grooves, as of dragged heels, lead away from the tent."
        odd_b: "Scraps in the stove show someone practising {warden.name}'s signature. The ink is violet, like the stain on {pupil.name}'s cuff."
        inland_b: "A railway runs into the mountain, and its trucks bear the Company's mark. At the bottom is a cavern whose whole roof rests on one thin blue column."
        trace_b: "Holes have been drilled all round the column and packed with powder. A pipe beside it is ringing out *about time* in Wardens' code."
        peace: "{factor.name} means to blame the marines afterwards, and has the letter ready in a pocket. Lifting it and reading it out sends them home and ticks 2 Grit."
      - id: fog
        tags: "fog, madness"
        text: "A fog lives in the crater of {isle} and feeds on memory. {warden} (the famous Warden) has discovered it seven times, and each time has forgotten and honestly found nothing. It has learned about Twill from {warden.them}, and means to follow the next ship home."
        press: "The ferry-house keeper and the bird-watcher both deny having met {warden.name}. They really do not remember, and cover it with bluster. {pupil.name} is shaken to find {pupil.their} own cup in three of the camps. Ask each Warden for one small memory, and later tell them that it is gone."
        means: "{warden.name} does not know {warden.their} own name, and wanders after the fog as soon as nobody is holding on. Reading aloud from any log drives the fog back a few yards. While the Wardens are up here, most of it is flowing down the other side towards their ship."
        plays: "The fight starts when the Wardens try to board. The fog wants passage and will take the memory of anyone who objects. Reading {warden.name}'s logs aloud ticks Grit, and each tick gives a year back to {warden.them}."
        after: "{warden.name} has most of a life back, and asks the Wardens not to go looking for the rest."
        paper1: "{warden.name} believes that it is the first day, after four months."
        paper2: "{warden.name} keeps forgetting, and whatever is to blame wants to reach Twill."
        camp: "There are seven camps, side by side, each pitched in just the same way."
        odd: "Seven logs all start *Arrived today*, and stop after the words *going up to the crater*."
        who: "{host.name} greets you as new arrivals for the second time. The fog has come down as far as the cove."
        inland: "Behind the waterfall a path leads to a crater full of fog. In it you can see the streets of Twill, copied from somebody's memory."
        trace: "{warden.name} sits at the edge, friendly and blank. Written on {warden.their} arm is *READ ALOUD, IT HATES THAT*."
        past: "The ferry's book shows that {pupil.name} has been here twice already, and remembers neither visit."
        draft: "Somebody asked me the way to Twill today, and I cannot think who. Went to bury this, and the hole was already dug."
        goal: "Keep the fog off your ship, and make it give back what it took from {warden.name}."
        act: "Warp the ship out of the fog's reach"
        headline: "a fog on {isle} eats memory, and has had most of a great Warden's"
        cost: "everyone with something to forget will want to go there, or to send a witness"
        doom: "The fog goes aboard, and the Wardens sail home with nothing to report."
        text_b: "Nobody reports anything from {isle} because a living fog in its crater eats their memories. {warden} (the famous Warden) has tracked it down seven times, and woken each time thinking that it was the first day. From {warden.them} the fog has had a taste of Twill, and it is waiting for a ship."
        press_b: "{host.name} checks a note inside {host.their} apron before giving {host.their} own name. {factor.name} claims to have landed yesterday, and has moss growing on {factor.their} luggage. Neither is lying, and both grow frightened if shown the gaps. By evening they have forgotten the talk."
        means_b: "The fog has eaten {warden.name}'s memory a little at a time, and the writing is the old Warden's own warning. Words read from a page hurt it, so the camp's logs are weapons. It has already smelled the ship, and {warden.name} will trail after it to the cove."
        plays_b: "The fog ignores the Wardens until they touch the gangplank or the moorings. It speaks in the voices of people whom they have forgotten, so ask each player for one. Every tick of Grit shakes loose a memory, which flies back to its owner."
        after_b: "Memories rain on the cove for an hour, and not all reach the right people. Each Warden gets one of {warden.name}'s."
        camp_b: "There are seven camps, with seven kettles on seven cold hearths. The stores have been unpacked and counted seven times, with growing surprise."
        odd_b: "A tree has been notched once, to mark the first day. So have the six trees next to it."
        inland_b: "The crater is brim full of fog, which turns to look at you. Faces come and go in it, and most are {warden.name} when young."
        trace_b: "An old person with a Warden's badge asks if you are lost too. {warden.Their} cuff says *READING ALOUD HURTS IT*."
        peace: "The fog can be fed. A Warden who gives it a dear memory, told aloud and then lost for good, lures it off the ship and ticks 2 Grit."
    twist:
      - id: ghost
        text: "{pupil.name} wrote the best of {warden.name}'s famous reports, and has never had the credit."
        learn: "The drafts of {warden.name}'s best-known work are here, all in {pupil.name}'s writing."
        use: "{pupil.name} knows {warden.name}'s mind better than anyone, and gives an extra die to the Warden who promises {pupil.them} the credit."
        after: "{pupil.name} asks whose name will go on this report."
      - id: heir
        text: "{warden.name} had already chosen one of the Wardens to carry on {warden.their} work."
        learn: "A parcel holds {warden.name}'s spare compass, labelled for whichever Warden has doubted {warden.them} most."
        use: "Whoever carries the spare compass can hold it up at the cove. {warden.name} calls out a word of advice, friend or foe, and that Warden takes an extra die."
        after: "The spare compass is left on the chosen Warden's bunk."
      - id: tail
        text: "A gutter paper has a boat a day behind the Wardens, and will print whatever it sees."
        learn: "A sail has been hanging on the horizon since Twill, and someone aboard has a very long telescope."
        use: "On the second turn the reporter's boat rounds the point, and will print this scene unless given a better story."
        after: "The reporter will reach Twill first unless the Wardens sail tonight."
  cast:
    - id: warden
      role: The famous Warden
      icon: compass
      appearance: ["Seventy, and smaller than the statue.", "White-haired, and looks at you as if checking a sum."]
      wants: ["to leave a record that is worth trusting.", "to see what these young Wardens are made of."]
      secret:
        - {needs: shield, text: "Will die within a month of leaving the spring."}
        - {needs: forged, text: "Walked into the trap out of vanity, telling nobody."}
        - {needs: fog, text: "Went back the last time on purpose, to lose one particular year."}
      quote: ["Did you see it, or do you only feel that you did?", "You took your time. Good. Never hurry a fact."]
    - id: pupil
      role: "The Warden's pupil"
      icon: quill-ink
      appearance: ["Carries two of everything, out of habit.", "Bitten nails, and a coat cut down from {warden.name}'s."]
      wants: ["somebody to go back for {warden.name}.", "to be told that it was not {their} fault."]
      secret:
        - {needs: shield, text: "Was sent home with the report, and saw {warden.name} weep over it."}
        - {needs: forged, text: "Forged the report while {factor.name} held a pistol to {warden.name}'s head."}
        - {needs: fog, text: "Cannot remember {their} own mother, and is hiding it."}
      quote: ["{warden.name} once wrote forty pages on a puddle.", "I was told to go home. I always do as I'm told."]
    - id: host
      role: The ferry-house keeper
      icon: tavern-sign
      appearance: ["Wipes one glass for the whole of any conversation.", "Wide, slow and pleasant, and stands in doorways."]
      wants: ["visitors to {isle} kept on the beach.", "a quiet season."]
      secret:
        - {needs: shield, text: "Has a daughter alive at the spring."}
        - {needs: forged, text: "Has been promised a house in Twill, and has not wondered why."}
        - {needs: fog, text: "Runs the house from notes pinned inside {their} apron."}
      quote: ["There's nothing inland. It's known for it.", "A Warden? Short? Asked questions? No."]
    - id: factor
      role: "The Company's bird-watcher"
      icon: binoculars
      appearance:
        - "New tweeds, and a bird book with the pages uncut."
        - "Calls every bird a gull, and keeps marines to carry the sandwiches."
      wants: ["to know what {warden.name} wrote down.", "something from {isle} to show the directors."]
      secret:
        - {needs: forged, text: "Carries the key to the cell, and a box of matches for the fuses."}
        - {needs: shield, text: "Has heard a rumour of the spring, and will follow the Wardens to it."}
        - {needs: fog, text: "No longer knows what the Company sent {them} to do."}
      quote: ["Wonderful place for gulls.", "Do let me see anything you find. I'm so interested."]
  premise:
    - "{warden}, who taught half the Wardens in Twill, went to {isle} in spring. All that has come back is one sheet, headed *Nothing to report.*"
    - "The longest-winded Warden alive has sent half a page from {isle}, and stayed there. Nobody who knows {warden} believes it."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "It will all be settled at the cove, at dusk on the day after the Wardens land."
      - "The Wardens have one night and one day on the island before it comes to a fight beside their ship."
  start:
    - "The Wardens' hall in Twill is packed for the reading of {warden.name}'s report. The chairman opens it, reads out \"Nothing to report,\" and turns it over. At the back, somebody bolts. Ask who follows."
    - "Bailiffs are clearing {warden.name}'s rooms in Twill when a figure climbs out of the skylight with a bundle of papers. Ask how each Warden gives chase."
  countdown:
    - title: Landing
      text:
        - {needs: "!fog", text: "{host.name} hangs a red cloth from the ferry house. Nobody will say what it is for, and from now on the Wardens are watched."}
        - "{factor.name} asks the Wardens to dinner, to count them. A marine is posted by their ship, for its own protection."
        - "The ferry leaves early, with all the island's small boats in tow. The Wardens' ship is now the only way off."
    - title: Next morning
      text:
        - "The Wardens' own notes on {isle} have gone from the ship. Whatever they did not carry with them must be found out again."
        - "{pupil.name} goes up the mountain alone, leaving a note of apology. The Wardens find one shoe at the waterfall."
        - "Every seabird leaves the cove. {host.name} begs the Wardens to sail before dusk, and cannot give a reason."
    - {title: Dusk, text: "{cause.doom} Twill never hears the truth."}
  scenes:
    - id: hook
      beat: hook
      title: [A short report, The one who ran]
      icon: harbor-dock
      read_aloud:
        - "The runner takes to the roofs, badly. Slates skate past you into the canal."
        - "Whoever it is knows the back ways of Twill, but is crying too hard to see them."
      text:
        - "The runner is {pupil}, who brought the report from {isle} and cannot face questions. Once caught, {pupil.they} {pupil.hands|hand} over a copy and {pupil.says|say} only that {warden.name} is not coming back. {pupil.They} will guide the Wardens there if nobody shouts."
        - "It is {pupil}, {warden.name}'s pupil, who half hopes to be caught. {pupil.They} came home alone with the report, and {pupil.has|have} hardly eaten since. Given a meal, {pupil.they} {pupil.lets|let} the Wardens read it and {pupil.begs|beg} to go back with them."
      who: [pupil]
      learn:
        - "{warden.name} went to find out why nobody ever says anything about {isle}."
        - "{warden.name} is lame, numbers every page, never uses the word *very*, and {habit}."
      moments:
        - name: Catch the runner
          ability: scramble
          threats:
            - {threat: dodge, passes: "You both go through a skylight: 2 Harm.", lessened: "You break {pupil.name}'s fall: 1 Harm.", avoided: "You catch a sleeve at the edge."}
        - name: Head the runner off
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You are lost in the dye works; {pupil.name} finds you.", lessened: "You come out across the canal, in shouting range.", avoided: "You are waiting at the bottom."}
      leads:
        - to: camp
          text:
            - "{pupil.name} can show you where they camped."
            - "{warden.name}'s tents are still standing above the ferry house."
        - {to: falls, text: "{pupil.name} says that {warden.name} kept going back to a waterfall inland."}
      notes:
        - title: If asked
          text:
            - "{pupil.name} names the only two people to meet on {isle}: {host} at the ferry house, and {factor}, who watches birds for the Company. Asked about the last day there, {pupil.they} {pupil.goes|go} grey and {pupil.changes|change} the subject."
            - "{pupil.name} says that the old Warden grew excited about a waterfall. The ferry house is kept by {host}, and the Company has a bird-watcher there, {factor}. {pupil.name} will not yet say how the report came to be written."
        - title: Before they sail
          text:
            - "Ask each Warden for one thing that {warden.name} taught them, in person or in print. Acting on it later is worth an extra die, as a Pact."
            - "The hall will strike {warden.name} from its roll in a month unless someone stands guarantor. Whoever signs will share the disgrace, if there is one."
            - "A publisher offers good money for {warden.name}'s obituary, to be written on the way. Ask who takes it."
      then:
        - name: Calm the pupil
          ability: charm
          threats:
            - {threat: impatience, passes: "{pupil.name} answers one more question, and is silent until landfall.", lessened: "You press too hard, and {pupil.name} is Frustrated.", avoided: "{pupil.name} admits to being afraid of the island itself."}
        - name: "Search the hall's files for {isle}"
          ability: scout
          threats:
            - {threat: research, passes: "The file is empty but for a sandwich.", lessened: "It has never had a proper survey, and you cannot see why.", avoided: "{warden.name} took the file, and left a note: *Start at the waterfall.*"}
        - name: Get the hall to pay for the voyage
          ability: command
          threats:
            - {threat: persuasion, passes: "The treasurer says that nothing means nothing, and you pay your own way.", lessened: "He wants one reason, from the report itself.", avoided: "He signs, and adds a crate of lamps."}
    - id: camp
      beat: complication
      title: [The camp, Where the log stops]
      icon: camping-tent
      read_aloud:
        - "{isle} is a beach, a ferry house and a mountain with its head in cloud. Two people hurry down to tell you how dull it is."
        - "Nobody on {isle} has asked your business. Above the ferry house, a path leads to some tents."
      text:
        - "{host.name} and {factor.name} both tag along, and neither will leave before the other. The camp takes an hour to search, and gives up its clues one at a time as the players say where they look. Anyone who rakes out the fire finds a page in a tobacco tin."
        - "{pupil.name} leads the way, and remembers that {warden.name} always buried a spare page under the fire. {host.name} brings tea that nobody asked for, and {factor.name} trains a glass on the tents. The Wardens must dig in front of them or get rid of them."
      who: [pupil, host, factor]
      learn: [["{cause.camp}", "{cause.camp_b}"], ["{cause.odd}", "{cause.odd_b}"], "{twist.learn}"]
      moments:
        - name: Search without being watched
          ability: finesse
          threats:
            - {threat: snooping, passes: "{factor.name} reads it all over your shoulder.", lessened: "{host.name} sees that you have been digging.", avoided: "It is up your sleeve."}
        - name: Send the onlookers away
          ability: command
          threats:
            - {threat: intimidation, passes: "{factor.name} fetches marines.", lessened: "{host.name} goes, and bars the ferry house against you.", avoided: "They remember other business."}
        - name: Read the ground round the tents
          ability: scout
          threats:
            - {threat: research, passes: "You establish that there are goats.", lessened: "Somebody went inland, and did not come back this way.", avoided: "You find every clue in the camp in ten minutes."}
        - name: Draw out the bird-watcher
          ability: charm
          threats:
            - {threat: persuasion, passes: "{factor.name} talks about gulls for an hour.", lessened: "{factor.name} will trade, but wants to see your notes first.", avoided: "{factor.name} plainly knows nothing about birds."}
      leads:
        - to: falls
          text:
            - "A path worn by daily use leads up the mountain of {isle}."
            - "The buried page says to try the waterfall, and a chalk arrow points the way."
        - {to: ferry, text: "{host.name} writes down all that is landed."}
        - {to: cove, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "A marine starts loading the camp onto a barrow as abandoned property. He has no written order, and can be stopped by anyone who asks for one."
            - "{pupil.name} tries to slip something from the tent into the sea. It is a mug that {pupil.they} broke in spring, but let the players think the worst."
            - "Rain sets in, and the ink on every loose page begins to run. The Wardens can save the papers or follow the tracks, unless they split up."
    - id: falls
      beat: complication
      title: [Behind the waterfall, Inland]
      icon: waterfall
      read_aloud:
        - "The path ends at a fall of water as tall as a mast. A Warden's chalk arrow points straight into it."
        - "The rocks are slick and the noise is like a mill. Someone has fixed a handrail behind the spray."
      text:
        - "The climb takes two hours, and the way through the fall is a ledge one foot wide. {pupil.name} freezes at the edge and has to be coaxed or carried. Beyond is a short tunnel, so let the Wardens hear what is ahead before they see it."
        - "Chalk arrows in {warden.name}'s hand mark the whole way up. The water will put out any lamp and soak any paper that is not wrapped. Show what lies beyond one piece at a time, and let the players guess before you explain."
      means: ["{cause.means}", "{cause.means_b}"]
      who: [pupil]
      learn: [["{cause.inland}", "{cause.inland_b}"], ["{cause.trace}", "{cause.trace_b}"]]
      moments:
        - name: Edge along the ledge
          ability: scramble
          threats:
            - {threat: dodge, passes: "You go down with the water: 2 Harm.", lessened: "You land on a lower ledge: 1 Harm.", avoided: "You cross, and fix a line for the rest."}
        - name: Go through the fall
          ability: muscle
          threats:
            - {threat: dodge, passes: "It beats you to your knees: 2 Harm.", lessened: "It takes your hat and some skin: 1 Harm.", avoided: "You carry {pupil.name} through."}
        - name: Find the way in the dark beyond
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You wander until morning, and come on it by luck.", lessened: "You come out high above it, with a hard climb down.", avoided: "The chalk marks lead you straight there."}
        - name: "Creep up on the secret of {isle}"
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You are noticed, and at the cove the foes will act first.", lessened: "You leave tracks, and will be expected at the cove.", avoided: "You come and go like spray."}
      leads:
        - to: camp
          text:
            - "The notes that would prove all this must be at {warden.name}'s camp."
            - "{warden.name}'s papers are still at the camp, and Twill will want them as proof."
        - to: cove
          text:
            - "From the height you see a stir at the cove of {isle}, where your ship lies."
            - "The Wardens' ship lies unguarded in the cove, and everything is now moving towards it."
      notes:
        - title: Trouble
          text:
            - "One of {factor.name}'s marines has followed them, and is now stuck on the ledge. If rescued, he owes them one turn of looking the other way."
            - "The rope bridge below the fall will bear one more crossing. Whoever goes back for anything must take the long way round."
            - "{pupil.name} slips, and hangs by the strap of the bag that holds all their notes. There is time to grab one or the other, unless two Wardens act together."
    - id: ferry
      beat: complication
      hours: 4
      title: [The ferry house, Goods inward]
      icon: tavern-sign
      read_aloud:
        - "The ferry house has one table and a visitors' book with nothing in it. The real book is under the cat."
        - "Supper is fish. {host.name} stands between you and a shelf for the whole of it."
      text:
        - "{host.name} writes down every passenger and parcel, and is tired of keeping quiet. Threats only make {host.them} slower. What works is a promise that nobody on the island will suffer for it."
        - "{host.name} serves supper and will not sit down. The book of landings is on the shelf behind {host.them}. It can be had for a promise, or stolen while someone praises the fish."
      who: [host]
      learn: ["{cause.past}"]
      means: "Faced with the figures, {host.name} gives up {host.their} secret and shows the Wardens a goat track to the cove. Coming that way, they all act before any foe on the first turn."
      moments:
        - name: Ask to see the book
          ability: charm
          threats:
            - {threat: entreaty, passes: "First hand over your own log as a pledge.", lessened: "Swear to keep {host.name}'s name out of it.", avoided: "{host.name} moves the cat."}
        - name: Borrow the book unasked
          ability: shadow
          threats:
            - {threat: snooping, passes: "The cat screams, and {host.name} turns round.", lessened: "You must tear out the page or be found reading it.", avoided: "It is back before the pudding."}
      leads: [{to: cove, text: "The goat track comes out at the cove of {isle}."}]
    - id: cove
      beat: confrontation
      title: [The cove, The only way home]
      icon: anchor
      read_aloud:
        - "The sun is going, and your ship lies under the cliff by the mouth of a cave. You are not the first to get there."
        - "You come down to the cove at a run. It is the one way off {isle}, and it is not empty."
      text: ["{cause.plays}", "{cause.plays_b}"]
      who: [warden]
      leads:
        - to: print
          text:
            - "When the cove is quiet, one report remains to be written."
            - "Win or lose, {warden.name}'s report has to be written again."
      notes:
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - title: If they come by stealth
          text:
            - "A Warden who swims out or climbs down the cliff starts beside the ship, unseen, and acts before anyone else. The rest must keep all eyes on the beach."
            - "There is a goat track above the cove and a line of rocks below it. Either gets the crew within ten paces unseen, at the cost of leaving {pupil.name} alone on the beach."
    - id: print
      beat: fallout
      final: true
      title: [Something to report, The second draft]
      icon: quill-ink
      read_aloud:
        - "{warden.name} sharpens a pencil, looks at it, and holds it out to you. \"Yours, I think.\""
        - "The old Warden sits on a rock with a blanket on. \"Read me your first sentence,\" {warden.they} {warden.says|say}."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what they owe to {warden.name}, and what to the Vow."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out, and take a vote on what goes in."
      who: [warden, pupil]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "Play this as a talk among the Wardens, without the read-aloud. Ask what each would have written, and how they might still get one page off the island."
            - "Leave out the read-aloud and the return to Twill. Ask each Warden for the last line in their log, and say who finds it."
  place: "The cove of {isle}"
  confrontation:
    name: No word gets out
    type: fight
    foes:
      - needs: shield
        foe: lapsed-warden
        part: warden
        followers: [wrecker]
        text: "Hired hands are lashing a keg to your rudder. {warden.name} stands on the shingle, straight as a mast, and says how sorry {warden.they} {warden.is|are}."
      - needs: forged
        foe: company-factor
        part: factor
        text: "Fuses run out of the cave, and someone inside is shouting. {factor.name} has put away the bird book and drawn up the marines."
      - needs: fog
        foe: walking-fog
        approach: Tell the fog exactly who you are
        wants: "a passage to Twill, where there is so much to remember."
        text: "The fog is going up your gangplank in single file. {warden.name} is holding the rope for it, and asks if you have met."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: rig
        threats:
          - {threat: fail, passes: "It is not done, and in two more turns it will be too late.", lessened: "It works if {pupil.name} takes the dangerous end.", avoided: "It is done, and only the foe is left to deal with."}
          - {threat: sneaking, passes: "You are seen, and the next Action is yours to face.", lessened: "{pupil.name} is seen instead.", avoided: "The dusk hides you."}
    pact:
      - "Quote {warden.name}'s own first lesson aloud: it ticks 2 Grit, and you mark an Ideal."
      - "Give up your log of this voyage, and take an extra die on every roll."
    failure: "{cause.doom}"
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: Nothing to add
      text:
        - "The Wardens confirm that there is nothing on {isle}. Each marks the Vow, and knows why."
        - "The true account of {isle} is sealed, to be opened in fifty years."
    - title: No report
      text:
        - "If the Wardens lost, another crew is sent to {isle} next spring to ask what became of them."
        - "If it went wrong, {warden.name}'s half page stands as the last word on the subject."
  stakes:
    - stake: "{warden} heard {name}'s Vow, and said, \"We shall see.\""
      moment: "At the end, if {name} has taken a risk for the truth, {warden.name} says \"Now we have seen.\" {name} gains 1 Renown."
    - stake: "{name} became a Warden because of one of {warden.name}'s books."
      moment: "At the camp, {name} remembers from the book that spare pages go under the fire, and finds one with no roll."
    - stake: "{warden} tore {name}'s first report to pieces in public."
      moment: "At the camp, {name} finds that first report among {warden.name}'s things, marked *best of the year*."
    - stake: "{name} was asked to go on this voyage with {warden.name}, and made an excuse."
      moment: "At the waterfall, {pupil.name} accuses {name} of staying safe at home. Offer {name} an extra die for going first."
    - stake: "{name} has been offered {warden.name}'s chair, if it is vacant."
      moment: "At the camp, {factor.name} offers {name} the Company's backing for the chair. Playing along draws out the secret on {factor.name}'s card."
    - stake: "{pupil} is like a younger sibling to {name}."
      moment: "At any time, {pupil.name} will tell {name} {pupil.their} secret if asked in private."
    - stake: "{name} once left a thing out of a report, and only {warden.name} knows."
      moment: "At the end, {warden.name} asks {name} whether leaving it out was wrong, and goes by the answer."
    - stake: "{name} has a letter for {warden.name} from someone who is dying."
      moment: "At the cove, {name} can shout out what the letter says. {warden.name} cries out, every head turns, and the foes lose a turn."
  handouts:
    - id: report
      kind: letter
      title: The report
      scene: hook
      heading: To the Wardens at Twill
      dateline:
        - {needs: shield, text: "{isle}, midsummer. Page 1"}
        - {needs: forged, text: "{isle}, midsummer"}
        - {needs: fog, text: "{isle}, the first of spring (received at midsummer). Page 1"}
      text:
        - "Nothing to report."
        - - {needs: shield, text: "Do not send anyone. The anchorage is bad, the water is bad, and I have never felt better. Tell my stick-maker that I shall not need another."}
          - {needs: forged, text: "I am very well and very comfortable. I resign."}
          - {needs: fog, text: "Arrived today. It is odd that my boots are worn out. Shall look at the crater tomorrow."}
      signed: "{warden}"
      clue: "{cause.paper1}"
    - id: page
      kind: note
      title: A buried page
      scene: camp
      text:
        - ["To whoever has had the sense to dig here:", "Spare copy, in case of accidents."]
        - "{cause.draft}"
        - - "The way in is behind the waterfall. Bring dry socks."
          - "Try the waterfall. Check everything that I have said."
      signed: "{warden.name}"
      clue: "Under the ashes. {cause.paper2}"
