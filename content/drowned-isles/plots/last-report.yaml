- id: last-report
  name: Nothing to report
  text: The greatest living Warden sends half a page from a far island, and does not come home.
  icon: scroll-quill
  title: ["Nothing to Report", "The Last Log of {warden}", "Silence from {isle}"]
  details:
    isle: [Farthing Rock, Outer Mercy, Anvil Head, Cold Comfort]
    habit: [hates to be rescued, has never left a job unfinished, buries a copy of anything important]
    cause:
      - id: shield
        tags: shield
        text: "{warden} (the famous Warden) found a spring on {isle} that heals anything, and a hidden village of the incurable who live by it. It gives just enough for them. {warden.They} wrote the false report to keep the world away, and has hired wreckers to sink the Wardens' ship if they learn too much."
        press: "{host.name} says that the old Warden took ship months ago, and cannot name the ship. {factor.name} knows only a rumour of cures, and will trail the Wardens unless they shake {factor.them} off. If pushed, {host.name} begs them to go home for a sick girl's sake."
        means: "The villagers hide nothing once they are found, and ask the Wardens what they would do in their place. {warden.name} greets them warmly, and asks for their oath of silence. Unless all give it at once, {warden.they} {warden.slips|slip} away to the cove."
        plays: "The fight starts when the Wardens make for their ship, since {warden.name} trusts no Warden's silence. {warden.They} {warden.means|mean} to strand them and not to kill them. Any honest plan that protects the forty ticks 2 Grit."
        after: "{warden.name} cannot leave the spring, and asks only that the island's position be left out."
        paper1: "{warden.name} has been lame for years, and no longer needs a stick."
        paper2: "{warden.name} found something too scarce to share, and chose to lie."
        camp: The camp was struck neatly. {warden.name}'s famous walking stick has been left behind, and the footprints do not limp.
        odd: The pages cut from the log were cut by their owner, with a ruler.
        who: "{host.name} sends forty loaves a day up an empty mountain, and today a case of powder went down to the cove."
        inland: Behind the waterfall is a village of people who were all given up by their doctors. A spring drips into one cup.
        trace: The cup fills forty times a day, and there are forty of them. {warden.name} is the fortieth.
        past: The ferry has brought thirty-nine dying passengers here in ten years, and there are no graves.
        draft: "If I print this, ten thousand will come, and there is one cup. I have never before wished to be a liar."
        goal: Keep {warden.name} from wrecking your ship, and make {warden.them} talk terms.
        act: Get the powder keg away from your hull
        headline: there is a healing spring on {isle}, and a great Warden lied about it
        cost: the sick of every island will come, and forty people will lose their cup
        doom: The Wardens' ship is blown up, and they are guests of {isle} for life.
      - id: forged
        tags: forged
        text: "{warden} (the famous Warden) found that the Company is mining out the pillar that {isle} stands on. {factor} (the Company's agent) has {warden.them} locked in the workings, and made {pupil} (the Warden's pupil) forge the report. The last charges will be fired tomorrow, with the prisoner beside them."
        press: "{factor.name} says that the old Warden grew confused and wandered off. {host.name} has been paid to agree. Shown the blotter, {pupil.name} breaks down and admits to the forgery, made under threat to {warden.name}'s life."
        means: "The tapping is {warden.name}, who says that the cell can be reached only from the sea cave at the cove, and that the charges will be fired at dusk. The miners have not been told that the island will fall. Warned, they down tools and fetch their families."
        plays: "The fight starts when the Wardens come near the cave. {factor.name} lights the fuses, which burn for four turns, and backs towards a boat. The marines waver if they learn that it has no room for them."
        after: "What is left of the pillar will stand if it is shored up, and {warden.name} wants the bill sent to the Company."
        paper1: "It lacks every mark of {warden.name}'s writing, and is a forgery."
        paper2: "{warden.name} found the mine, and went to confront {factor.name}."
        camp: The camp has been tidied by someone who did not know what anything was for. There are marines' bootprints under the sweepings.
        odd: The blotter shows *nothing to report* written thirty times, getting more like {warden.name}'s hand each time.
        who: "{factor.name}, who is here to study birds, has twenty marines and has ordered them all packed by tomorrow."
        inland: Behind the waterfall is a mine. The island stands on one pillar of blue ore, and it has been whittled like a pencil.
        trace: Someone is tapping on an air pipe in Wardens' code, correcting your grammar as you reply.
        past: The ferry has landed six tons of blasting powder for the bird survey, and one extra dinner a day.
        draft: "The pillar was ninety feet thick in spring and is now thirty. I shall put this to the bird-watcher tonight."
        goal: Get {warden.name} out and stop {factor.name} from firing the charges.
        act: Pull the fuses
        headline: the Company undermined {isle} and jailed the Warden who saw it
        cost: "{pupil.name} will be known as a forger, and the Company will be the Wardens' enemy"
        doom: The charges are fired, and {isle} settles into the sea.
      - id: fog
        tags: fog, madness
        text: "A fog lives in the crater of {isle} and feeds on memory. {warden} (the famous Warden) has discovered it seven times, and each time has forgotten and honestly found nothing. It has learned about Twill from {warden.them}, and means to follow the next ship home."
        press: "The ferry-house keeper and the bird-watcher both deny having met {warden.name}. They really do not remember, and cover it with bluster. {pupil.name} is shaken to find {pupil.their} own cup in three of the camps. Ask each Warden for one small memory, and later tell them that it is gone."
        means: "{warden.name} can be led away, but does not know {warden.their} own name. Reading aloud from any log drives the fog back a few yards. While the Wardens are up here, most of it is flowing down the other side towards their ship."
        plays: "The fight starts when the Wardens try to board. The fog wants passage and will take the memory of anyone who objects. Reading {warden.name}'s logs aloud ticks Grit, and each tick gives a year back to {warden.them}."
        after: "{warden.name} has most of a life back, and asks the Wardens not to go looking for the rest."
        paper1: "{warden.name} believes that it is the first day, after four months."
        paper2: "Something in the crater takes memories, and wants to reach Twill."
        camp: There are seven camps, side by side, each pitched in just the same way.
        odd: Each has a log that starts *Arrived today* and stops after the words *going up to the crater*.
        who: "{host.name} greets you as new arrivals for the second time. The fog has come down as far as the cove."
        inland: Behind the waterfall a path leads to a crater full of fog. In it you can see the streets of Twill, very well done.
        trace: "{warden.name} sits at the edge, friendly and blank. Written on {warden.their} arm is *READ ALOUD, IT HATES THAT*."
        past: The ferry's book shows that {pupil.name} has been here twice already, and remembers neither visit.
        draft: "It takes only what I have not said aloud. It asked me the way to Twill. I think that I have written this before."
        goal: Keep the fog off your ship, and make it give back what it took from {warden.name}.
        act: Warp the ship out of the fog's reach
        headline: a fog on {isle} eats memory, and has had most of a great Warden's
        cost: everyone with something to forget will want to go there, or to send a witness
        doom: The fog goes aboard, and the Wardens sail home with nothing to report.
    twist:
      - {id: ghost, text: "{pupil.name} wrote the best of {warden.name}'s famous reports, and has never had the credit.", learn: "The drafts of {warden.name}'s best-known work are here, all in {pupil.name}'s writing.", use: "{pupil.name} knows {warden.name}'s mind better than anyone, and gives an extra die to the Warden who promises {pupil.them} the credit."}
      - {id: heir, text: "{warden.name} had already chosen one of the Wardens to carry on {warden.their} work.", learn: "A parcel holds {warden.name}'s spare compass, labelled for whichever Warden has doubted {warden.them} most.", use: "Whoever carries the spare compass can have {warden.name}'s whole attention for one turn."}
      - {id: tail, text: "A gutter paper has a boat a day behind the Wardens, and will print whatever it sees.", learn: "A sail has been hanging on the horizon since Twill, and someone aboard has a very long telescope.", use: "On the second turn the reporter's boat rounds the point, and will print this scene unless given a better story."}
  cast:
    - id: warden
      role: The famous Warden
      icon: compass
      appearance: ["Seventy, and smaller than the statue.", "White-haired, and looks at you as if checking a sum."]
      wants: ["to leave a record that is worth trusting.", "to see what these young Wardens are made of."]
      secret: [{needs: shield, text: "Will die within a month of leaving the spring."}, {needs: forged, text: "Walked into the trap out of vanity, telling nobody."}, {needs: fog, text: "Went back the last time on purpose, to lose one particular year."}]
      quote: ["Did you see it, or do you only feel that you did?", "You took your time. Good. Never hurry a fact."]
    - id: pupil
      role: The Warden's pupil
      icon: quill-ink
      appearance: ["Carries two of everything, out of habit.", "Bitten nails, and a coat cut down from {warden.name}'s."]
      wants: ["somebody to go back for {warden.name}.", "to be told that it was not {their} fault."]
      secret: [{needs: shield, text: "Was sent home with the report, and saw {warden.name} weep over it."}, {needs: forged, text: "Forged the report with a pistol at {warden.name}'s head, and dares not say so."}, {needs: fog, text: "Cannot remember {their} own mother, and is hiding it."}]
      quote: ["{warden.name} once wrote forty pages on a puddle.", "I was told to go home. I always do as I'm told."]
    - id: host
      role: The ferry-house keeper
      icon: tavern-sign
      appearance: ["Wipes one glass for the whole of any conversation.", "Wide, slow and pleasant, and stands in doorways."]
      wants: ["visitors to {isle} kept on the beach.", "a quiet season."]
      secret: [{needs: shield, text: "Has a daughter alive at the spring."}, {needs: forged, text: "Has been promised a house in Twill, and has not wondered why."}, {needs: fog, text: "Runs the house from notes pinned inside {their} apron."}]
      quote: ["There's nothing inland. It's known for it.", "A Warden? Short? Asked questions? No."]
    - id: factor
      role: The Company's bird-watcher
      icon: binoculars
      appearance: ["New tweeds, and a bird book with the pages uncut.", "Calls every bird a gull, and keeps marines to carry the sandwiches."]
      wants: ["to know what {warden.name} wrote down.", "something from {isle} to show the directors."]
      secret: [{needs: forged, text: "Carries the key to the cell and the key to the detonator on one ring."}, {needs: shield, text: "Has heard a rumour of the spring, and will follow the Wardens to it."}, {needs: fog, text: "No longer knows what the Company sent {them} to do."}]
      quote: ["Wonderful place for gulls.", "Do let me see anything you find. I'm so interested."]
  premise:
    - "{warden}, who taught half the Wardens in Twill, went to {isle} in spring. All that has come back is one sheet, headed *Nothing to report.*"
    - The longest-winded Warden alive has sent half a page from {isle}, and stayed there. Nobody who knows {warden} believes it.
  truth: ["{cause}", "{twist}", ["The Wardens have until the evening after they land.", "The Wardens' arrival brings matters to a head within a day."]]
  start:
    - The Wardens' hall in Twill is packed for the reading of {warden.name}'s report. The chairman opens it, reads out "Nothing to report," and turns it over. At the back, somebody bolts. Ask who follows.
    - Bailiffs are clearing {warden.name}'s rooms in Twill when a figure climbs out of the skylight with a bundle of papers. Ask how each Warden gives chase.
  countdown:
    - {title: Landing, text: ["{host.name} sends word inland.", "{factor.name} asks the Wardens to dinner, to count them."]}
    - {title: Next morning, text: ["The Wardens' own notes on {isle} have gone from the ship.", "{pupil.name} goes up the mountain alone."]}
    - {title: Dusk, text: "{cause.doom}"}
  scenes:
    - id: hook
      beat: hook
      title: [A short report, The one who ran]
      icon: harbor-dock
      read_aloud: ["The runner takes to the roofs, badly. Slates skate past you into the canal.", "Whoever it is knows the back ways of Twill, but is crying too hard to see them."]
      text: ["It is {pupil}, who brought the report from {isle} and cannot face questions.", "The runner is {pupil}, {warden.name}'s pupil, who half hopes to be caught."]
      who: [pupil]
      learn: ["{warden.name} went to find out why nobody ever says anything about {isle}.", "{warden.name} is lame, numbers every page, never uses the word *very*, and {habit}."]
      moments:
        - name: Catch the runner
          ability: scramble
          threats: [{threat: dodge, passes: "You both go through a skylight: 2 Harm.", lessened: "You break {pupil.name}'s fall: 1 Harm.", avoided: "You catch a sleeve at the edge."}]
        - name: Head the runner off
          ability: scout
          threats: [{threat: wayfinding, passes: "You are lost in the dye works; {pupil.name} finds you.", lessened: "You come out across the canal, in shouting range.", avoided: "You are waiting at the bottom."}]
      leads: [{to: camp, text: "{pupil.name} can show you where they camped."}, {to: falls, text: "{warden.name} was last seen making for a waterfall."}]
    - id: camp
      beat: complication
      title: [The camp, Where the log stops]
      icon: camping-tent
      read_aloud: ["{isle} is a beach, a ferry house and a mountain with its head in cloud. Two people hurry down to tell you how dull it is.", "Nobody on {isle} has asked your business. Above the ferry house, a path leads to some tent poles."]
      text: ["{host.name} and {factor.name} both tag along, and neither will leave before the other. {cause.press}", "{pupil.name} knows that {warden.name} always buried a spare page under the fire. {cause.press}"]
      who: [pupil, host, factor]
      learn: ["{cause.camp}", "{cause.odd}", "{twist.learn}"]
      moments:
        - name: Search without being watched
          ability: finesse
          threats: [{threat: snooping, passes: "{factor.name} reads it all over your shoulder.", lessened: "{host.name} sees that you have been digging.", avoided: "It is up your sleeve."}]
        - name: Get rid of the company
          ability: command
          threats: [{threat: intimidation, passes: "{factor.name} fetches marines.", lessened: "{host.name} goes, and bars the ferry house against you.", avoided: "They remember other business."}]
      leads: [{to: falls, text: "A path worn by daily use leads up the mountain of {isle}."}, {to: ferry, text: "{host.name} writes down all that is landed."}, {to: cove, text: "{cause.who}"}]
    - id: falls
      beat: complication
      title: [Behind the waterfall, Inland]
      icon: waterfall
      read_aloud: ["The path ends at a fall of water as tall as a mast. A Warden's chalk arrow points straight into it.", "The rocks are slick and the noise is like a mill. Someone has fixed a handrail behind the spray."]
      text: ["The secret of {isle} is a short walk beyond the water.", "{pupil.name} has to be coaxed through."]
      means: "{cause.means}"
      who: [pupil]
      learn: ["{cause.inland}", "{cause.trace}"]
      moments:
        - name: Go through the fall
          ability: muscle
          threats: [{threat: dodge, passes: "It beats you to your knees: 2 Harm.", lessened: "It takes your hat and some skin: 1 Harm.", avoided: "You carry {pupil.name} through."}]
        - name: Creep up on the secret of {isle}
          ability: shadow
          threats: [{threat: sneaking, passes: "You are noticed, and the last scene starts without warning.", lessened: "It is known that somebody came.", avoided: "You come and go like spray."}]
      leads: [{to: camp, text: "The notes that would prove all this must be at {warden.name}'s camp."}, {to: cove, text: "From the height you see a stir at the cove of {isle}, where your ship lies."}]
    - id: ferry
      beat: complication
      hours: 4
      title: [The ferry house, Goods inward]
      icon: tavern-sign
      read_aloud: ["The ferry house has one table and a visitors' book with nothing in it. The real book is under the cat.", "Supper is fish. {host.name} stands between you and a shelf for the whole of it."]
      text: ["{host.name} is tired of keeping quiet, but needs a reason to stop.", "{host.name} will trade a look at the book for a promise."]
      who: [host]
      learn: ["{cause.past}"]
      means: "Faced with the figures, {host.name} gives up {host.their} secret and shows the Wardens a goat track to the cove. Coming that way, they all act before any foe on the first turn."
      moments:
        - name: Ask to see the book
          ability: charm
          threats: [{threat: entreaty, passes: "First hand over your own log as a pledge.", lessened: "Swear to keep {host.name}'s name out of it.", avoided: "{host.name} moves the cat."}]
      leads: [{to: cove, text: "There are shouts from the cove of {isle}."}]
    - id: cove
      beat: confrontation
      title: [The cove, The only way home]
      icon: anchor
      read_aloud: ["The sun is going, and your ship lies under the cliff by the mouth of a cave. You are not the first to get there.", "You come down to the cove at a run. It is the one way off {isle}, and it is not empty."]
      text: "{cause.plays} {twist.use}"
      who: [warden]
      leads: [{to: print, text: ["When the cove is quiet, one report remains to be written.", "Win or lose, {warden.name}'s report has to be written again."]}]
    - id: print
      beat: fallout
      final: true
      title: [Something to report, The second draft]
      icon: quill-ink
      read_aloud: ["{warden.name} sharpens a pencil, looks at it, and holds it out to you. \"Yours, I think.\"", "The old Warden sits on a rock with a blanket on. \"Read me your first sentence,\" {warden.they} {warden.says|say}."]
      text: "The story is that {cause.headline}. *If the Wardens won:* {cause.after} If the story is printed, {cause.cost}. Ask each Warden what they owe to {warden.name}, and what to the Vow."
      who: [warden, pupil]
      moments:
        - name: Make Twill believe the news from {isle}
          ability: charm
          threats: [{threat: persuasion, passes: "It is printed among the tall tales, and gains no Renown.", lessened: "The editor wants a witness from {isle}, by name.", avoided: "It takes the front page: each Warden gains 1 Renown."}]
        - name: Get the report past those who want it stopped
          ability: command
          threats: [{threat: entreaty, passes: "One name must be struck out before it is set in type.", lessened: "It runs whole, if you swear to go back to {isle} and see what it did.", avoided: "It runs whole: each Warden gains 1 Renown."}]
  place: "The cove of {isle}"
  confrontation:
    name: No word gets out
    type: fight
    foes:
      - {needs: shield, foe: lapsed-warden, part: warden, text: "Hired hands are lashing a keg to your rudder. {warden.name} stands on the shingle, straight as a mast, and says how sorry {warden.they} {warden.is|are}."}
      - {needs: forged, foe: company-factor, part: factor, text: "Fuses run out of the cave, and someone inside is shouting. {factor.name} has put away the bird book and drawn up the marines."}
      - {needs: fog, foe: walking-fog, wants: "a passage to Twill, where there is so much to remember.", text: "The fog is going up your gangplank in single file. {warden.name} is holding the rope for it, and asks if you have met."}
    goal: "{cause.goal}"
    moments:
      - name: "{cause.act}"
        ability: rig
        threats: [{threat: fail, passes: "Two more turns and it will be too late.", lessened: "It works if {pupil.name} takes the dangerous end.", avoided: "That danger is past."}, {threat: sneaking, passes: "You are seen, and the next Action is yours to face.", lessened: "{pupil.name} is seen instead.", avoided: "The dusk hides you."}]
    pact: ["Quote {warden.name}'s own first lesson aloud: it ticks 2 Grit, and you mark an Ideal.", "Give up your log of this voyage, and take an extra die on every roll."]
    failure: "{cause.doom}"
  endings:
    - {title: The whole story, text: "Twill reads that {cause.headline}. It makes the Wardens' names, but {cause.cost}."}
    - {title: Nothing to add, text: ["The Wardens confirm that there is nothing on {isle}. Each marks the Vow, and knows why.", "The true account of {isle} is sealed, to be opened in fifty years."]}
    - {title: No report, text: ["If the Wardens lost, another crew is sent to {isle} next spring to ask what became of them.", "If it went wrong, {warden.name}'s half page stands as the last word on the subject."]}
  stakes:
    - {stake: "{warden} heard {name}'s Vow, and said, \"We shall see.\"", moment: "At the cove, if {name} takes a risk for the truth, {warden.name} says \"Now we have seen,\" and {name} regains 1 Aether."}
    - {stake: "{name} became a Warden because of one of {warden.name}'s books.", moment: "At the camp, {name} remembers from the book that spare pages go under the fire, and finds one with no roll."}
    - {stake: "{warden} tore {name}'s first report to pieces in public.", moment: "At the camp, {name} finds that first report among {warden.name}'s things, marked *best of the year*."}
    - {stake: "{name} was asked to go on this voyage with {warden.name}, and made an excuse.", moment: "At the waterfall, {pupil.name} accuses {name} of staying safe at home. Offer {name} an extra die for going first."}
    - {stake: "{name} has been offered {warden.name}'s chair, if it is vacant.", moment: "At the camp, {factor.name} offers {name} the Company's backing for the chair. Playing along draws out {factor.their} secret."}
    - {stake: "{pupil} is like a younger sibling to {name}.", moment: "At any time, {pupil.name} will tell {name} {pupil.their} secret if asked in private."}
    - {stake: "{name} once left a thing out of a report, and only {warden.name} knows.", moment: "At the end, {warden.name} asks {name} whether leaving it out was wrong, and goes by the answer."}
    - {stake: "{name} has a letter for {warden.name} from someone who is dying.", moment: "At the cove, {name} can read the letter aloud, and every foe loses a turn."}
  handouts:
    - id: report
      kind: letter
      title: The report
      scene: hook
      heading: To the Wardens at Twill
      dateline: [{needs: shield, text: "{isle}, midsummer. Page 1"}, {needs: forged, text: "{isle}, midsummer"}, {needs: fog, text: "{isle}, the first of spring (postmarked midsummer). Page 1"}]
      text: [Nothing to report., [{needs: shield, text: "Do not send anyone. The anchorage is bad, the water is bad, and I have never felt better. Tell my stick-maker that I shall not need another."}, {needs: forged, text: "I am very well and very comfortable. I resign."}, {needs: fog, text: "Arrived today. It is odd that my boots are worn out. Shall look at the crater tomorrow."}]]
      signed: "{warden}"
      clue: "{cause.paper1}"
    - id: page
      kind: note
      title: A buried page
      scene: camp
      text: [["To whoever has had the sense to dig here:", "Spare copy, in case of accidents."], "{cause.draft}", ["The way in is behind the waterfall. Bring dry socks.", "Try the waterfall. Check everything that I have said."]]
      signed: "{warden.name}"
      clue: "Under the ashes. {cause.paper2}"
