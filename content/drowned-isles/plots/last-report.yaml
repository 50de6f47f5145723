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
        text: "{warden} (the famous Warden) found a spring on {isle} that holds off any illness, and a hidden village of incurables who live by it. It gives just enough for them and for {warden.name}, who now needs it too. {warden.They} wrote a false report to keep the world away, and {warden.has|have} hired wreckers to sink any Wardens' ship that comes prying."
        press: "{host.name} says that the old Warden has sailed away, and cannot name the ship. If pushed, {host.they} {host.begs|beg} the Wardens to go home for a sick girl's sake. {factor.name} knows only a rumour of cures, and hopes that the Wardens will find out more."
        means: "The villagers hide nothing once they are found: a daily cup keeps each of them alive, and a crowd would drink the spring dry. {warden.name} admits to the false report, and asks for an oath of silence. Even if it is sworn, {warden.they} {warden.trusts|trust} no Warden to keep it, and {warden.slips|slip} away to meet the wreckers."
        plays: "The fight starts when the Wardens make for their ship. A wrecker lights the fuse of the powder keg, which burns for four turns. {warden.name} means to strand the Wardens and not to kill them. Any honest plan that protects the spring's people ticks 2 Grit."
        after: "{warden.name} must stay by the spring, and asks only that the island's name be left out."
        paper1: "{warden.name} was lame for years, yet writes of having no more use for a stick."
        paper2: "{warden.name} has been made well by something that only forty can share. The page was buried before {warden.they} decided to lie, and then forgotten."
        camp: "The tents were left tidy, by someone in no hurry. {warden.name}'s famous walking stick is still here, and the last footprints, baked into the clay, do not limp."
        odd: "Pages have been cut from the log along a ruler, as only {warden.name} would trouble to do."
        who: "{host.name} sends forty loaves a day up a mountain where nobody is supposed to live, and has just sent a keg of powder round to the cove."
        inland: "Behind the waterfall is a village of people who were all given up by their doctors. A spring drips into one cup."
        trace: "The cup fills forty times a day, and there are forty people to drink it. {warden.name} is the fortieth."
        past: "The book lists thirty-nine dying people who have gone up the mountain in ten years, and not one funeral."
        draft: "Ran up the path this morning. Ran! Then I counted the cups, and counted again, and it will not stretch to forty-one."
        goal: "Keep {warden.name} from wrecking your ship, and make {warden.them} talk terms."
        act: Get the powder keg away from your hull
        headline: "there is a healing spring on {isle}, and a great Warden lied about it"
        cost: "the sick of every island will come, and forty people will lose their cup"
        doom: "The Wardens' ship is blown up, and the ferry is told never to take them off {isle}."
        text_b: "Thirty-nine incurables live in secret on {isle}, kept well by a spring that gives forty cups a day. {warden} (the famous Warden) came there ill, and was offered the last cup. Knowing that one true report would bring thousands, {warden.they} lied, and has hired wreckers to sink the ship of any Warden who would print it."
        press_b: "{host.name} insists that nobody lives inland, while hiding a child's mended stocking. {factor.name} offers fifty pounds for news of anyone who has got better here. Caught in a lie, {host.name} says only that some things are spoiled by being known, and sends a pigeon up the mountain."
        means_b: "The report was a lie to protect these people, and {warden.name} says so over tea. {warden.They} {warden.asks|ask} each Warden in turn whether the Vow is worth forty lives. Whatever they answer, {warden.they} {warden.believes|believe} that one of them will talk, and {warden.leaves|leave} by a back way for the cove."
        plays_b: "{warden.name} gives the Wardens to the count of ten to stand clear of their ship, and then has a wrecker light the fuse of the powder keg. It will blow at the end of the fourth turn. {warden.name} fights only to keep them from it, criticising their footwork throughout."
        after_b: "{warden.name} hands over {warden.their} Warden's badge, and will go back to the spring whatever they decide to print."
        camp_b: "{warden.name}'s stick lies on a chest of heart medicines. The doses were ticked off daily until one day in May, and then never touched."
        odd_b: "Under the bed are nine drafts of the report, each shorter than the last, all in {warden.name}'s true hand."
        inland_b: "People are hoeing beans in a hidden valley. Many still wear tags from a Twill hospital, marked *incurable* and years old."
        trace_b: "They queue at a dripping rock for one cup each, and there is never a drop over. Last in the line, without a stick, is {warden.name}."
        peace: "{warden.name} cannot bear bad reasoning. Pointing out that one lost crew will bring ten more to look for it ticks 2 Grit."
        lost: "The Wardens are stranded on {isle}, and kindly treated."
      - id: forged
        tags: forged
        text: "{warden} (the famous Warden) found that the Company is mining out the pillar that {isle} stands on. {factor} (its agent, posing as a bird-watcher) has {warden.name} locked in the mine, and made {pupil} (the Warden's pupil) forge the report. The last charges are about to be fired, with the prisoner beside them."
        press: "{factor.name} says that the old Warden grew confused and wandered off. {host.name} has been bribed to agree. Shown the signs of copying in the camp, {pupil.name} breaks down and admits to the forgery, made under threat to {warden.name}'s life."
        means: "The tapping is {warden.name}, out of sight in a cell beside the pillar. Bars block the way from here. The only door is in the sea cave at the cove, and stays locked until {factor.name} comes to fire the charges, at dusk on the Wardens' second day. Miners are working within hail. They have not been told that the island will fall, and if warned will run for their barge when the door opens."
        plays: "The door in the cave is open at last, and the fight starts when the Wardens come near it. {factor.name} lights the fuses, which burn for four turns, and backs towards a boat. The marines waver if they learn that it has no room for them."
        after: "What is left of the pillar will stand if it is shored up, and {warden.name} wants the bill sent to the Company."
        paper1: "It has no page number and says *very* twice, so {warden.name} did not write it. {pupil.name} made both slips on purpose."
        paper2: "{warden.name} was measuring a pillar that is being blasted away, and was seized after dining with {factor.name}."
        camp: "The camp has been tidied by someone who did not know what anything was for. There are marines' bootprints under the sweepings."
        odd: "The blotter shows *nothing to report* written thirty times, getting more like {warden.name}'s hand each time."
        who: "{factor.name} has ordered the marines to be packed and at the cove by dusk on the Wardens' second day."
        inland: "Behind the waterfall is a back way into a Company mine. The island stands on one pillar of blue ore, which has been whittled like a pencil."
        trace: "Someone is tapping on an air pipe in Wardens' code, correcting your grammar as you reply."
        past: "The book shows six tons of blasting powder landed for the study of birds. Since midsummer, one dinner a day has gone to the sea cave."
        draft: "The pillar was ninety feet thick in spring, and is now thirty. My tea shivers in the cup at six each evening. Dining out tonight, and shall ask who gave the order."
        goal: "Get {warden.name} out and stop {factor.name} from firing the charges."
        act: Pull the fuses
        headline: "the Company undermined {isle} and jailed the Warden who saw it"
        cost: "{pupil.name} will be known as a forger, and the Company will be the Wardens' enemy"
        doom: "The charges are fired, and {isle} settles into the sea with {warden.name} inside."
        text_b: "{isle} stands on one pillar of valuable ore, which the Company has been quietly cutting away. When {warden} (the famous Warden) found out, {factor} (its agent, posing as a bird-watcher) locked {warden.name} in the mine and made {pupil} (the Warden's pupil) forge a report. One last blast will sink the island, and bury the evidence and the witness."
        press_b: "{factor.name} is all sympathy, and suggests that the old Warden resigned and then fell off a cliff. {host.name} says the same in the same words. {pupil.name} cannot speak while the bird-watcher is near, but got alone and treated gently will confess to writing the report to save {warden.name}'s life."
        means_b: "{warden.name} is alive in a cell out of sight, and spells out the rest on the pipe. The last blast is set for dusk on the Wardens' second day. A grating keeps the Wardens from the pillar and the cell. The only way round it is a steel door in the sea cave at the cove, which stays locked until that dusk. The miners beyond the grating think that the pillar is safe, and if told otherwise will run for their barge when the door opens."
        plays_b: "{factor.name} has unlocked the door in the cave. {factor.They} {factor.offers|offer} the Wardens one chance to stand aside, then {factor.lights|light} the fuses and {factor.orders|order} the marines to shoot. The fuses will reach the powder in four turns. The cell key is on {factor.name}'s watch chain."
        after_b: "{warden.name} has written ninety pages in the cell, on the backs of powder labels, and offers them as evidence."
        camp_b: "{warden.name}'s stick and spectacles are still by the bed. Two grooves, as of dragged heels, lead away from the tent."
        odd_b: "Scraps under the bed show someone practising {warden.name}'s signature. The ink is violet, like the old stain on {pupil.name}'s cuff."
        inland_b: "The tunnel leads into a mine, where the trucks bear the Company's mark. Below is a cavern whose whole roof rests on one thin blue pillar."
        trace_b: "Holes have been drilled all round the pillar and packed with powder. Someone is tapping *about time* on an air pipe, in Wardens' code."
        peace: "{factor.name} means to blame the marines afterwards, and has the letter ready in a pocket. Stealing it and reading it out makes them ground their muskets, and ticks 2 Grit."
        lost: "The Wardens' ship gets clear, but {warden.name} and the proof are under the sea."
      - id: fog
        tags: "fog, madness"
        text: "A fog lives in the crater of {isle} and feeds on memory. {warden} (the famous Warden) has discovered it seven times and forgotten it each time, so the report was honest. Now {warden.they} {warden.has|have} forgotten nearly everything. The fog has learned about Twill from {warden.them}, and means to board the next ship bound there."
        press: "{host.name} and {factor.name} both deny having met {warden.name}. They really do not remember, and cover it with bluster. {pupil.name} recalls only one camp, and is shaken to find {pupil.their} own things in three. Ask each Warden for one small memory, and later tell them that it is gone."
        means: "The fog eats memory. {warden.name} no longer knows {warden.their} own name, and sooner or later slips away from any minder to follow the fog. Reading aloud from any log drives it back a few yards. It has begun to spill down the far slope, and will reach the Wardens' ship at dusk on their second day."
        plays: "The fight starts when the Wardens go near their ship. The fog needs it, since the ferry goes no further than the next island. Anyone who stands in the way starts to lose memories. Reading any log aloud is a way to tick its Grit, and each tick gives {warden.name} some years back."
        after: "{warden.name} has most of a life back, and asks the Wardens not to go looking for the rest."
        paper1: "It is dated in spring, but {warden.name} wrote it at midsummer, believing that it was still {warden.their} first day on the island."
        paper2: "{warden.name} keeps forgetting, and whatever is to blame wants to reach Twill."
        camp: "There are seven camps, side by side, each pitched in just the same way."
        odd: "Seven logs all start *Arrived today*, and stop after the words *going up to the crater*."
        who: "{host.name} greets you again as new arrivals. A thin arm of fog is feeling its way down the mountain towards the cove."
        inland: "Behind the waterfall a path leads to a crater full of fog. In it you can see the streets of Twill, copied from somebody's memory."
        trace: "{warden.name} sits at the edge, friendly and blank. Written on {warden.their} arm is *READ ALOUD, IT HATES THAT*."
        past: "The book shows that {warden.name} has called seven times to ask the way to the crater, and been written down each time as a new arrival."
        draft: "Somebody asked me the way to Twill today, and I cannot think who. Went to bury this, and the hole was already dug."
        goal: "Keep the fog off your ship, and make it give back what it took from {warden.name}."
        act: "Haul the ship out of the fog's reach"
        headline: "a fog on {isle} eats memories, and fed for months on a great Warden"
        cost: "the unhappy will flock there to forget, and crooks will bring inconvenient witnesses"
        doom: "The fog goes aboard, and the Wardens sail home with nothing to report."
        text_b: "Nobody reports anything from {isle} because a living fog in its crater eats their memories. {warden} (the famous Warden) tracked it down seven times, kept waking to think that it was the first day, and now has hardly a memory left. From {warden.them} the fog has had a taste of Twill, and it wants a ship that is going there."
        press_b: "{host.name} checks a note inside {host.their} apron before giving {host.their} own name. {factor.name} claims to have landed yesterday, and has moss growing on {factor.their} luggage. Neither is lying, and both grow frightened if shown the gaps. By evening they have forgotten the talk."
        means_b: "The fog has eaten {warden.name}'s memory a little at a time, and the writing is the old Warden's own warning. Words read aloud from a page hurt it, so any log is a weapon. It has smelled the ship, and will be at the cove by dusk on the Wardens' second day. However well watched, {warden.name} wanders off to meet it there."
        plays_b: "The fog ignores the Wardens until they touch the gangplank or the moorings. It speaks in the voices of people whom they have forgotten, so ask each player for one. Every tick of Grit shakes loose a memory, which flies back to its owner."
        after_b: "Memories rain on the cove for an hour, and not all reach the right people. Each Warden gets one of {warden.name}'s."
        camp_b: "There are seven camps, with seven kettles on seven cold hearths. The stores have been unpacked and counted seven times, with growing surprise."
        odd_b: "A tree has been notched once, to mark the first day. So have the six trees next to it. Seven logs each hold one entry, about a crater."
        inland_b: "Beyond the waterfall is a crater full of fog, which turns to look at you. Faces come and go in it, and most are {warden.name} when young."
        trace_b: "{warden.name} wanders up and asks if you are lost too. {warden.Their} cuff says *READING ALOUD HURTS IT*."
        peace: "The fog can be fed. A Warden who gives it a dear memory, told aloud and then lost for good, lures it back from the ship and ticks 2 Grit."
        lost: "The Wardens are sailing home with the fog in the hold, and are already forgetting why they came."
    twist:
      - id: ghost
        text: "{warden.name}'s best reports were written by {warden.their} pupil, {pupil.name}, who has never had the credit."
        learn: "A trunk holds the drafts of {warden.name}'s best-known reports, all in {pupil.name}'s writing."
        use: "{pupil.name}, who wrote {warden.name}'s best reports, has a sharp eye for a weak point. A Warden who promises {pupil.them} the credit gets that help, as an extra die."
        after: "{pupil.name} asks whose name will go on this report."
      - id: heir
        text: "Before leaving Twill, {warden.name} chose one of the Wardens to carry on {warden.their} work."
        learn: "A parcel holds {warden.name}'s spare compass, labelled *For my successor* and with one Warden's name. Pick whoever has doubted {warden.name} most."
        use: "If a Warden has the spare compass from the camp and calls out as much, {warden.name} shouts advice from sheer habit. That Warden takes an extra die."
        after: "{warden.name} names {warden.their} chosen successor aloud, and says that the spare compass goes with the job."
      - id: tail
        text: "A reporter from a gutter paper is following the Wardens by boat, hoping to steal their story."
        learn: "From the camp you can see a sail that has followed you from Twill. It flies the flag of a gutter paper, and a telescope flashes on deck."
        use: "On the second turn the reporter's boat rounds the point. The reporter helps nobody, and is too far off to make much sense of the scene."
        after: "The reporter rows in with questions, and must be bought off, fooled or beaten home to Twill."
  cast:
    - id: warden
      role: The famous Warden
      icon: compass
      appearance: ["Seventy, and smaller than {their} statue in Twill.", "White-haired, and looks at you as if checking a sum."]
      wants:
        - {needs: shield, text: "the spring's people left in peace."}
        - {needs: forged, text: "to leave a record that is worth trusting."}
        - {needs: forged, text: "to see what these Wardens are made of."}
        - {needs: fog, text: "to remember what the job was, and finish it."}
        - {needs: fog, text: "somebody to say whose boots these are."}
      secret:
        - {needs: shield, text: "Has a bad heart, and would die in a month without the spring."}
        - {needs: forged, text: "Was vain enough to accuse {factor.name} at dinner, and was seized that night."}
        - {needs: fog, text: "Had one bad year long ago, and will not want that one back."}
      quote:
        - "Did you see it, or do you only feel that you did?"
        - {needs: shield, text: "I wrote *do not send anyone*. Which word was unclear?"}
        - {needs: forged, text: "You took your time. Good. Never hurry a fact."}
        - {needs: fog, text: "I was about to write something down. Was it you?"}
    - id: pupil
      role: "The Warden's pupil"
      icon: quill-ink
      appearance: ["Carries two of everything, out of habit.", "Bitten nails, and a coat cut down from {warden.name}'s."]
      wants: ["somebody to go back for {warden.name}.", "to be forgiven for sailing home without {warden.name}."]
      secret:
        - {needs: shield, text: "Saw {warden.name} walk without a stick and weep over the report, and was not told why."}
        - {needs: forged, text: "Forged the report because {factor.name} threatened to shoot {warden.name}."}
        - {needs: fog, text: "Cannot remember {their} own mother, and is hiding it."}
      quote: ["{warden.name} once wrote forty pages on a puddle.", "I was told to go home. I always do as I'm told."]
    - id: host
      role: The ferry-house keeper
      icon: tavern-sign
      appearance: ["Wipes one glass for the whole of any conversation.", "Wide, slow and pleasant, and stands in doorways."]
      wants: ["visitors to {isle} kept on the beach.", "a quiet season."]
      secret:
        - {needs: shield, text: "Has a daughter alive at the spring."}
        - {needs: forged, text: "Lies for the promise of a house in Twill, and does not know that the island will sink."}
        - {needs: fog, text: "Runs the house from notes pinned inside {their} apron."}
      quote:
        - "There's nothing inland. It's known for it."
        - {needs: fog, text: "A Warden? Short? Asked questions? No."}
        - {needs: "!fog", text: "You'll have seen the beach, then. That was it."}
    - id: factor
      role: "The Company's bird-watcher"
      icon: binoculars
      appearance:
        - "New tweeds, and a bird book with the pages uncut."
        - "Calls every bird a gull, and keeps marines to carry the sandwiches."
      wants: ["to read whatever the Wardens find.", "something from {isle} to show the directors."]
      secret:
        - {needs: forged, text: "Carries the key to the cell, and a box of matches for the fuses."}
        - {needs: shield, text: "Was sent to trace a rumour of cures, so that the Company can sell them."}
        - {needs: fog, text: "No longer knows what the Company sent {them} to do."}
      quote: ["Wonderful place for gulls.", "Do let me see anything you find. I'm so interested."]
  premise:
    - "{warden}, who taught half the Wardens in Twill, went to {isle} in spring. It is now past midsummer, and all that has come back is half a page that begins *Nothing to report.*"
    - "{warden}, the longest-winded Warden alive, sailed for {isle} in spring. Half a page came home after midsummer, and there has been no word since."
  truth:
    - ["{cause}", "{cause.text_b}"]
    - "{twist}"
    - - "The wind pens the Wardens' ship in the island's cove until dusk on their second day, and it will all be settled there."
      - "A foul wind holds the Wardens' ship in the island's cove. The fight comes there, at dusk on their second day."
  start:
    - "The Wardens' hall in Twill is packed for the reading of {warden.name}'s report. The chairman gets as far as \"Nothing to report,\" and there is uproar. At the back, somebody bolts. Ask who follows."
    - "Bailiffs are clearing {warden.name}'s rooms in Twill when a figure climbs out of the skylight with a bundle of papers. Ask how each Warden gives chase."
  countdown:
    - title: Landing
      text:
        - {needs: "!fog", text: "{host.name} hangs a red cloth from the ferry house. It is a signal that strangers have come, and from now on the Wardens are watched."}
        - "{factor.name} asks the Wardens to dinner, and has a marine go through their coats."
        - "The ferry leaves early, and will not call again for a week. No help can be sent for."
    - title: Next morning
      text:
        - "Any notes that the Wardens left aboard their ship have gone, and nobody will own to having seen a thing."
        - "{pupil.name} goes up the mountain alone, leaving a note of apology, and is found shivering beside the waterfall."
        - "Every seabird leaves the cove. {host.name} begs the Wardens to stay indoors, and gives no reason."
    - {title: Dusk, text: "{cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [A short report, The one who ran]
      icon: harbor-dock
      read_aloud:
        - "The runner is up on the roofs, and is no good at it. Slates skate past you into the canal."
        - "Whoever it is knows a way over the rooftops, but is crying too hard to see it."
      text:
        - "The runner is {pupil}, {warden.name}'s pupil, who brought the report from {isle} and cannot face questions. Once caught, {pupil.they} {pupil.hands|hand} over a copy and {pupil.blurts|blurt} out that {warden.name} is not coming back. {pupil.name} will guide the Wardens there if nobody shouts."
        - "It is {warden.name}'s pupil, {pupil}, who half hopes to be caught. {pupil.They} came home alone with the report, and {pupil.has|have} hardly eaten since. Given a meal, {pupil.they} {pupil.lets|let} the Wardens read a copy and {pupil.begs|beg} them to sail for {isle}, with {pupil.them} as guide."
      who: [pupil]
      learn:
        - "{warden.name} went to find out why nobody ever says anything about {isle}."
        - "{warden.name} has been lame for years, numbers every page, never uses the word *very*, and {habit}."
      moments:
        - name: Catch the runner
          ability: scramble
          threats:
            - {threat: dodge, passes: "You both go through a skylight: 2 Harm.", lessened: "You break {pupil.name}'s fall: 1 Harm.", avoided: "You catch a sleeve at the edge."}
        - name: Head the runner off
          ability: scout
          threats:
            - {threat: wayfinding, passes: "You are lost in the dye works; {pupil.name} finds you.", lessened: "You come out across the canal, in shouting range.", avoided: "You are waiting at the foot of the drainpipe."}
      leads:
        - to: camp
          text:
            - "{pupil.name} can show you where {warden.name} camped."
            - "{warden.name}'s tents are still standing above the ferry house."
        - {to: falls, text: "{pupil.name} says that {warden.name} kept going back to a waterfall inland."}
      notes:
        - title: If asked
          text:
            - "{pupil.name} names two people to meet on {isle}: {host} at the ferry house, and {factor}, who watches birds for a great trading Company, with an escort of marines. Asked about the last day there, {pupil.name} goes grey and changes the subject."
            - "{pupil.name} says that the old Warden grew excited about a waterfall. The ferry house is kept by {host}, and a great trading Company has a bird-watcher there, {factor}, who is oddly well supplied with marines. {pupil.name} will not yet say how the report came to be written."
        - title: Before they sail
          text:
            - "Ask each Warden for one thing that {warden.name} taught them, in person or in print. Acting on it later is worth an extra die, as a Pact."
            - "The hall will strike {warden.name} from its roll in a month unless someone stands guarantor. Whoever signs will share the disgrace, if there is one."
            - "A publisher offers good money for {warden.name}'s obituary, to be written on the way. Ask who takes it."
      then:
        - name: Calm the pupil
          ability: charm
          threats:
            - {threat: impatience, passes: "{pupil.name} answers one more question, and is silent until landfall.", lessened: "You press too hard, and {pupil.name} is Frustrated.", avoided: "{pupil.name} admits to being afraid of what they will find."}
        - name: "Search the hall's files for {isle}"
          ability: scout
          threats:
            - {threat: research, passes: "The file is empty but for a sandwich.", lessened: "It has never had a proper survey, and you cannot see why.", avoided: "An old chart shows a path that runs straight into a waterfall."}
        - name: Get the hall to pay for the voyage
          ability: command
          threats:
            - {threat: persuasion, passes: "The treasurer says that nothing means nothing, and you pay your own way.", lessened: "The treasurer wants one reason, from the report itself.", avoided: "The treasurer signs, and adds a crate of lamps."}
    - id: camp
      beat: complication
      title: [The camp, Where the log stops]
      icon: camping-tent
      read_aloud:
        - "{isle} is a beach, a ferry house and a mountain with its head in cloud. Two people hurry over to tell you how dull it is."
        - "You leave the ship in the cove and walk round to the ferry house. Above it, a path leads to some tents."
      text:
        - "{host.name} and {factor.name} both tag along, and neither will leave before the other. The camp takes an hour to search, and gives up its clues one at a time as the players say where they look. Anyone who rakes out the fire finds a page in a tobacco tin."
        - "{pupil.name} leads the way, and remembers that {warden.name} always buried a spare page under the fire. {host.name} brings tea that nobody asked for, and {factor.name} has spotted a rare gull just behind the tents. The Wardens must dig in front of them or get rid of them."
      who: [pupil, host, factor]
      learn: [["{cause.camp}", "{cause.camp_b}"], ["{cause.odd}", "{cause.odd_b}"], "{twist.learn}"]
      moments:
        - name: Search without being watched
          ability: finesse
          threats:
            - {threat: snooping, passes: "{factor.name} reads it all over your shoulder.", lessened: "{host.name} sees that you have been digging.", avoided: "The buried page is up your sleeve, unseen."}
        - name: Send the onlookers away
          ability: command
          threats:
            - {threat: intimidation, passes: "{factor.name} fetches marines.", lessened: "They go, but {host.name} takes offence and will be slow to help.", avoided: "They remember other business."}
        - name: Read the ground round the tents
          ability: scout
          threats:
            - {threat: research, passes: "You establish that there are goats.", lessened: "Old tracks go up the mountain and back, many times over.", avoided: "You find every clue in the camp in ten minutes."}
        - name: Draw out the bird-watcher
          ability: charm
          threats:
            - {threat: persuasion, passes: "{factor.name} talks about gulls for an hour.", lessened: "{factor.name} will trade, but wants to see your notes first.", avoided: "{factor.name} plainly knows nothing about birds."}
      leads:
        - to: falls
          text:
            - "A well-worn path leads up the mountain of {isle}."
            - "The buried page says to try the waterfall, and a chalk arrow points the way."
        - {to: ferry, text: "{host.name} keeps a book at the ferry house of all that comes and goes."}
        - {to: cove, text: "{cause.who}"}
      notes:
        - {title: Questioned, text: ["{cause.press}", "{cause.press_b}"]}
        - title: Trouble
          text:
            - "A marine starts loading the camp onto a barrow as abandoned property. He has no written order, and can be stopped by anyone who asks for one."
            - "{pupil.name} tries to slip something from a tent into the bushes. It is a mug that {pupil.they} broke in spring, but let the players think the worst."
            - "Rain sets in, and the ink on every loose page begins to run. The Wardens can save the papers or study the footprints before they wash away, but must split up to do both."
    - id: falls
      beat: complication
      title: [Behind the waterfall, Inland]
      icon: waterfall
      read_aloud:
        - "The path ends at a fall of water as tall as a mast. A Warden's chalk arrow points straight into it."
        - "The rocks are slick and the noise is like a mill. Someone has fixed a handrail behind the spray."
      text:
        - "The climb takes two hours, and the way through the fall is a narrow ledge. {pupil.name} has never been past it, and has to be coaxed or carried. Beyond is a dark, forking tunnel, so let the Wardens hear what is ahead before they see it."
        - "Chalk arrows from {warden.name}'s first climb still mark the way up. A ledge runs behind the fall to a dark tunnel, and the water will put out any lamp that is not wrapped. Show what lies beyond one piece at a time, and let the players guess before you explain."
      means: ["{cause.means}", "{cause.means_b}"]
      who: [pupil, warden]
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
            - {threat: wayfinding, passes: "You wander for hours, and find the way by luck.", lessened: "You get through, but leave your lamp down a hole.", avoided: "Chalk arrows lead you straight through."}
        - name: "Creep up on the secret of {isle}"
          ability: shadow
          threats:
            - {threat: sneaking, passes: "You are noticed, and the enemy will act first at the cove.", lessened: "You leave tracks, and will be expected at the cove.", avoided: "You see it all before anyone knows that you are there."}
      leads:
        - to: camp
          text:
            - "If the Wardens have not searched {warden.name}'s camp, it may hold something in writing."
            - "Twill will want proof, so any of {warden.name}'s papers still at the camp are worth fetching."
        - to: cove
          text:
            - "From the height you can see the cove of {isle}, where you must be by dusk on your second day."
            - "The Wardens' ship lies in the cove, and trouble will be there by dusk on their second day."
      notes:
        - title: Trouble
          text:
            - "One of {factor.name}'s marines has followed them, and is now stuck on the ledge. If rescued, he will do them one small favour."
            - "A rope bridge below the fall gives way behind the last Warden. They will have to take the long way down."
            - "{pupil.name} slips, and hangs by the strap of the bag that holds all their notes. There is time to grab one or the other, unless two Wardens act together."
    - id: ferry
      beat: complication
      hours: 4
      title: [The ferry house, Goods inward]
      icon: tavern-sign
      read_aloud:
        - "The ferry house has one table, laid for supper. On a shelf lies a fat book, and on the book lies a cat."
        - "Supper is fish. {host.name} stands between you and a shelf, where a cat is asleep on a book."
      text:
        - "{host.name} writes down every caller and parcel in that book, and is uneasy about what it shows. Threats only make {host.them} slower. What works is a promise that nobody on the island will suffer for it."
        - "{host.name} serves supper and will not sit down. The book on the shelf lists every caller and parcel. It can be had for a promise, or stolen while someone praises the fish."
      who: [host]
      learn: ["{cause.past}"]
      means: "Faced with the entries, {host.name} gives up the secret on {host.their} card and shows the Wardens a goat track to the cove. Coming that way, they all act before any foe on the first turn, even if they are expected."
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
      title: [The cove, Dusk at the anchorage]
      icon: anchor
      read_aloud:
        - "The light is going, and your ship lies under the cliff by the mouth of a cave. You are not the first to get there."
        - "Dusk has filled the cove of {isle}. There is your ship, and the black mouth of a sea cave, and something moving between them."
      text: ["{cause.plays}", "{cause.plays_b}"]
      who: [warden, pupil, factor]
      leads:
        - to: print
          text:
            - "When the cove is quiet, one report remains to be written."
            - "Win or lose, the Wardens must think what to write."
      notes:
        - {title: Without a blow, text: "{cause.peace}"}
        - {title: Meanwhile, text: "{twist.use}"}
        - {title: Looking on, needs: "!forged", text: "{factor.name} watches from the cliff top, and keeps the marines out of it."}
        - title: If they come by stealth
          text:
            - "A Warden who swims out or climbs down the cliff starts behind the enemy, unseen, and acts before anyone else. The rest must make a distraction on the shingle."
            - "A line of rocks runs along one side of the cove. It gets the crew within ten paces unseen, if {pupil.name} walks down in the open as a decoy."
    - id: print
      beat: fallout
      final: true
      title: [Something to report, The second draft]
      icon: quill-ink
      read_aloud:
        - "{warden.name} sharpens a pencil, looks at it, and holds it out to you. \"Yours, I think.\""
        - "The old Warden sits on a rock with a blanket on. \"Read me your first sentence,\" {warden.they} {warden.says|say}."
      text:
        - "The story is that {cause.headline}. If it is printed, {cause.cost}. Ask each Warden what they owe to {warden.name}, and what to the Vow. If they publish, go on to Twill."
        - "The Wardens can now tell Twill that {cause.headline}. The price of telling is that {cause.cost}. Let them argue it out, and take a vote on what goes in. If they publish, the night ends in Twill."
      who: [warden, pupil]
      notes:
        - {title: If they won, text: ["{cause.after} {twist.after}", "{cause.after_b} {twist.after}"]}
        - title: If they lost
          text:
            - "{cause.lost} Play this as a talk among the crew alone, with no read-aloud and no publishing in Twill. Ask what each would have written."
            - "{cause.lost} Skip the read-aloud and the rolls in Twill, and play the scene without {warden.name}. Ask each Warden for the last line in their log."
  place: "The cove of {isle}"
  confrontation:
    name: No word gets out
    type: fight
    foes:
      - needs: shield
        foe: lapsed-warden
        part: warden
        followers: [wrecker]
        text: "Wreckers are lashing a powder keg to your rudder. {warden.name} stands on the shingle, straight-backed, and says how sorry {warden.they} {warden.is|are}."
      - needs: forged
        foe: company-factor
        part: factor
        text: "Fuses run out of the cave, and someone inside is shouting. {factor.name} has put away the bird book and drawn up the marines."
      - needs: fog
        foe: walking-fog
        approach: Tell the fog exactly who you are
        wants: "a passage to Twill, where there is so much to remember."
        text: "The fog has gathered at the foot of your gangplank. {warden.name} is politely showing it the way, and asks if you have met."
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: rig
        threats:
          - {threat: fail, passes: "It is not done, and the turn is lost.", lessened: "It works if {pupil.name} takes the dangerous end.", avoided: "It is done, and only the fight is left to win."}
          - {threat: sneaking, passes: "You are seen, and the enemy's next Action is aimed at you.", lessened: "{pupil.name} is seen instead.", avoided: "The dusk hides you."}
    pact:
      - "Quote one of {warden.name}'s own lessons aloud: it ticks 2 Grit, and you mark an Ideal."
      - "Give up your log of this voyage, and take an extra die on every roll."
    failure: "{cause.doom}"
  endings:
    - title: The whole story
      text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."
    - title: Nothing to add
      text:
        - "The Wardens confirm that there is nothing on {isle}. The lie breaks the Vow, so each marks that Ideal."
        - "The true account of {isle} is sealed, to be opened in fifty years."
    - title: No report
      text:
        - "If the Wardens lost, another crew is sent out next spring, and comes home no wiser."
        - "If it went wrong, {warden.name}'s half page stands as the hall's last word on {isle}."
  stakes:
    - stake: "{warden} heard {name}'s Vow, and said, \"We shall see.\""
      moment: "After a win, if {name} has taken a risk for the truth, {warden.name} says \"Now we have seen.\" {name} gains 1 Renown."
    - stake: "{name} has just finished one of {warden.name}'s books, and keeps quoting it."
      moment: "At the camp, {name} knows from the book exactly where to dig, and gets the buried page unseen, with no roll."
    - stake: "{warden} tore {name}'s first report to pieces in public."
      moment: "At the camp, {name} finds that report among {warden.name}'s things, pasted together and marked *best of the year*."
    - stake: "{name} was asked to go to {isle} with {warden.name} in spring, and made an excuse."
      moment: "At the waterfall, {pupil.name} says that things might have gone better had {name} come in spring. Offer {name} an extra die for going first."
    - stake: "{name} has been promised {warden.name}'s seat in the Wardens' hall, should it fall vacant."
      moment: "At the camp, {factor.name} hears of the seat and offers the Company's backing. If {name} plays along, {factor.name} lets slip the secret on {factor.their} card."
    - stake: "{name} once did a good turn for {pupil}, {warden.name}'s pupil."
      moment: "Once on the island, {pupil.name} will give up the secret on {pupil.their} card if {name} asks in private."
    - stake: "{name} once left a thing out of a report, and only {warden.name} knows."
      moment: "After a win, {warden.name} asks {name} whether leaving it out was wrong, and listens hard to the answer."
    - stake: "{name} has been given a letter to read to {warden.name}, from a dying friend of the old Warden's."
      moment: "At the cove, {name} can read the letter out at a shout. {warden.name} gives a great cry, and in the confusion the enemy loses a turn."
  handouts:
    - id: report
      kind: letter
      title: The report
      scene: hook
      heading: To the Wardens at Twill
      dateline:
        - {needs: shield, text: "{isle}, midsummer. Page 1"}
        - {needs: forged, text: "{isle}, midsummer"}
        - {needs: fog, text: "{isle}, the first of spring. Page 1"}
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
        - ["Page 1. To whoever has had the sense to dig here:", "Page 1. Spare copy, in case of accidents."]
        - "{cause.draft}"
        - - "The way in is behind the waterfall. Bring dry socks."
          - "Try the waterfall, and check it all for yourself."
      signed: "{warden.name}"
      clue: "Under the ashes. {cause.paper2}"
