- id: the-jingle
  name: The jingle
  text: An advertising tune is spreading through Underline, and those who finish it walk off in their sleep.
  icon: musical-notes
  title: ["Everybody Loves {product}", Catchy, And Now a Short Message]
  details:
    product:
      - {text: Fizzwick's Tonic, line: "Up you get, with Fizzwick's!"}
      - {text: Sunbeam Soap, line: "Come along, come clean!"}
      - {text: Captain Crumpet, line: "Follow the Captain home!"}
    site:
      - {id: tower, text: the Weather Tower}
      - {id: roofs, text: the Signwriters' Roofs}
      - {id: mast, text: Mooring Mast Four}
    pen:
      - {id: foundry, text: Harrow's Foundry}
      - {id: terminus, text: Terminus Nine}
      - {id: crucible, text: the Crucible}
    cause:
      - id: labour
        truth: "{agent}, who runs an advertising agency, promised a factory owner a night shift that would need no wages. {agent.name} took a lullaby by the composer {writer} and worked a summoning into it. Whoever sings it through walks off asleep and works until dawn, and after a week they no longer wake."
        ward: "The sleepers come home at dawn with blistered hands and packing straw in their cuffs. They have been working."
        memo: "Trial shift: 212 hands, no wages, no complaints. Client will take 50,000 at the same terms."
        pen: "The sleepers stand at long benches, packing {product} in perfect time."
        wants: "fifty thousand unpaid workers by morning."
        lever: "{agent.name} will stop for a better offer, or on being convinced that the client means to pin it all on the agency."
        after: "The sleepers are owed a week's wages, and the factory owner offers the party half that sum to lose the paperwork."
      - id: vote
        truth: "{agent}, who runs an advertising agency, was hired to win tomorrow's Council election for a man whom nobody likes. {agent.name} took a lullaby by the composer {writer} and worked a summoning into it, using the {product} account as cover. Whoever sings it through walks off asleep to be drilled in marking a ballot, and after a week they no longer wake."
        ward: "The sleepers come home at dawn with inky thumbs. Given a pencil, each draws a cross in the same spot on any paper."
        memo: "Trial ward: 212 voters, all sound. Candidate needs 50,000 by the time the polls open."
        pen: "The sleepers are queuing at dummy ballot boxes, voting for the same man again and again."
        wants: "fifty thousand sleeping voters at the polls."
        lever: "{agent.name} will stop if persuaded that the memo is already with the newspapers, and will then sell out the candidate."
        after: "The polls open in hours, and the other candidate quietly asks whether the party kept a copy of the tune."
      - id: mascot
        truth: "The painted mascot of {product} came alive from being looked at, and learned that its campaign ends this week. It got into the head of {agent}, who runs the agency, and had a summoning worked into a lullaby by the composer {writer}. Whoever sings it through walks off asleep to gaze at its poster, which keeps it alive, and after a week they no longer wake."
        ward: "The sleepers come home at dawn with stiff necks and dry eyes, all wearing the smile from the {product} poster."
        memo: "212 are looking at me. It is not enough. They will not paint over me when there are 50,000."
        pen: "The sleepers sit in rows, gazing up at one enormous poster, which is breathing."
        wants: "what the mascot wants, which is never to be painted over."
        lever: "The mascot speaks through {agent.name}, and will let everyone go for the promise of one wall of its own, for ever."
        after: "The mascot survives on one small poster, and asks the party, very politely, not to tear it."
    twist:
      - id: verse
        truth: "The lullaby's second verse, which the agency cut, wakes anyone who hears it."
        cure: "The lullaby has a second verse, for the morning, which wakes whoever hears it. {writer.name} will teach it, and it must be sung into the same horn."
        end: "To wake everyone, a character must sing the second verse into the horn: two actions and Influence 5."
      - id: backwards
        truth: "Playing the master cylinder backwards would undo it, but smashing it would leave the sleepers asleep for good."
        cure: "The master cylinder holds the sleepers' waking minds, and must not be broken. Played backwards through the horn, it gives them back."
        end: "To wake everyone, a character must turn the cylinder round and crank it: two actions and Manifest or Endure 5."
  cast:
    - {id: nurse, like: clinic-nurse, role: The night nurse, icon: medical-drip, appearance: ["Candle wax in both ears. Shouts without knowing it.", "A cap askew, and a coil of washing line over one arm for tying patients down."], wants: ["the sleepers woken before any die.", "the tune stopped at its source."], secret: ["Has caught it too, and already knows two lines.", "Has a wife among the sleepers, and has told no one."], quote: ["DON'T HUM.", "I can treat a fever. I can't treat a chorus."]}
    - {id: writer, like: club-singer, role: The composer, icon: musical-score, appearance: ["An overcoat over pyjamas. Keeps the piano under blankets.", "Ink-stained and unwashed. Taps rhythms, then slaps the hand."], wants: ["the song back as it was.", "to undo it without facing anyone."], secret: ["Wrote it for a daughter, and sold it for the rent.", "Heard what the agency had added, and still cashed the cheque."], quote: ["It's the only good thing I ever wrote.", "They said that it needed more of a hook."]}
    - {id: junior, like: exchange-operator, role: The agency's junior, icon: rotary-phone, appearance: ["A bright tie and earmuffs. Speaks in slogans when nervous.", "Very young, and carrying six coffees for people who have left."], wants: ["out, with a reference.", "somebody senior to say that this is wrong."], secret: ["Is tone deaf, and so immune.", "Chose Underline for the trial, by sticking a pin in a map."], quote: ["We don't say victims. We say audience.", "It tested ever so well."]}
    - {id: heavy, like: gang-boss, role: The sleepers' herder, icon: robber-mask, appearance: ["A fur hat, a shepherd's crook and a tin whistle.", "A loud suit, and a tin whistle on a gold chain."], wants: ["the head count right at dawn.", "a quiet night at a mark a head."], secret: ["Goes under like anyone else if the song gets in.", "Has just recognised {their} own father among the sleepers."], quote: ["Shh. You'll wake the stock.", "They all came of their own accord. Ask them."]}
    - {id: agent, like: choirmaster, role: Head of the agency, icon: delighted, appearance: ["Perfect teeth and a conductor's baton. The smile never moves.", "A suit that changes to your favourite colour. Uses your name too often."], wants: "{cause.wants}", secret: "{cause.lever}", quote: ["Nobody is forced. They just can't think of anything else.", "You're humming it now, aren't you?"]}
  premise:
    - "Everyone in Underline is humming the new song for {product}. Those who get to the end of it rise from their beds and walk off, and each morning they are harder to wake. This evening it started going round in the party's heads."
    - "For six nights, two hundred people have walked out of Underline in their sleep, singing an advertisement for {product}. Posters promise a grand broadcast to the whole city at midnight. The party has just caught the tune."
  truth:
    - "{cause.truth}"
    - ["So far it has played only from a few street horns, and {heavy} herds those it catches to {pen}. At midnight {agent.name} will play it to the whole city from a great horn at {site}.", "The trial victims are kept each night at {pen} by {heavy}. A great horn has been built at {site}, and at midnight everyone in the city will hear it."]
    - "{twist.truth}"
  start:
    - "A line of sleepwalkers in nightclothes crosses the street in front of the party, singing, and steps onto the ley-rail as an express is signalled. A nurse, {nurse}, is dragging at the last of them. There are a dozen, and ten seconds: what does each character do?"
    - "The party's tram driver reaches the last line of the song, falls asleep and steps off the moving tram. Half the passengers rise to follow, and the terminus is coming up fast. A nurse, {nurse}, yells for someone to take the brake and someone to block the door."
  countdown:
    - {title: Nine o'clock, text: ["The party has the second line by heart. Each character makes Endure 4 or has their Glean die diminished by one size.", "The tune gets louder in the party's heads. Whoever last mentioned it makes Endure 4, or walks a street asleep."]}
    - {title: Eleven o'clock, text: ["The great horn is tested for three notes, and every dog in the city lies down. {nurse.name} learns the third line, and asks to be tied to a chair.", "Vans with horns begin to tour the Coil. The streets fill with sleepers, and wheeled traffic stops."]}
    - {title: Midnight, text: ["The song goes out from {site}. Fifty thousand people get out of bed, and the first two hundred will never wake.", "The whole city hears it. By one o'clock the only people awake are those who cannot hear it."]}
  scenes:
    - id: walkers
      beat: hook
      icon: sleepy
      title: [Sleepwalkers, The tune in the street]
      who: [nurse]
      read_aloud:
        - "It has four lines, and you already know the first. It comes from a tin horn on a lamp post, and now from the people around you, softly, with their eyes shut. '{product.line}' they sing."
        - "You have had it in your head since teatime: '{product.line}' The person beside you has got further, and is smiling. Then you see that she is fast asleep."
      text:
        - "After the rescue, {nurse.name} hands round candle wax and explains that people learn the song a line at a time, and walk when they have all four. The party has the first line. The clinic can pay 150 marks and a Fix each. Any player who hums at the table gains a line for their character; with four, they must be led by the hand until slapped."
        - "{nurse.name} has been treating sleepers for six nights, and cannot get the Watch to care about a song. The victims go somewhere, return at dawn and are harder to rouse each day. Wax in the ears slows it but does not cure it. {nurse.name} hears one of the party humming, and says that they have until about midnight."
      learn:
        - "{cause.ward}"
        - ["The first victims have walked for six nights. {nurse.name} thinks that the seventh will be for good.", "Each night takes them deeper. After tonight, the earliest cases will not wake at all."]
      rolls:
        - {name: Save the sleepers, roll: [navigate, endure], difficulty: 6, success: ["Nobody is hurt, and the street is grateful.", "You save them all, and one has a Blue tonic for you (4 Life Points).", "All are safe, and a reporter takes down what you say."], failure: ["Nobody is hurt but you. Lose 2 Life Points.", "All are safe, but one sang in your ear. Gain a line.", "All are safe, and one of your devices is under the wheels."]}
        - {name: Take a street horn apart, roll: [manifest, glean], difficulty: 6, success: "A summoning is cut under the tune, by another hand than the composer's.", failure: "It plays in your face. Gain a line."}
        - {name: Drown it with another song, roll: [influence], difficulty: 7, success: "A rude enough chorus holds it off for a minute. Remember that.", failure: "You slide into the jingle, and teach it to a cabman."}
      leads:
        - {to: garret, text: ["The sheet music on sale at every corner names the composer, {writer}.", "An old woman knew the tune years ago, as a lullaby that her neighbour {writer} made up."]}
        - {to: agency, text: ["The street horns are labelled as the property of {agent}'s agency.", "The poster for tonight's broadcast names {agent}'s agency, which any cab driver can find."]}
    - id: garret
      beat: complication
      icon: musical-score
      title: [The composer, A room with no music]
      who: [writer]
      read_aloud:
        - "Mattresses are nailed over the walls and the window. The grate is full of burning paper. In the silence you can hear the tune in your own head much better. Someone under the piano asks you to go away."
        - "The stairs are heaped with free samples of {product}. At the top, smoke is curling under a door. Inside, a figure is feeding a life's work into the grate, page by page."
      text:
        - "{writer.name} expects to be lynched, and half wants it. Blame gets only agreement; being asked to play the song as it was written gets tears, and then help. The true lullaby takes one line of the jingle out of every head in the room. Two agency men are coming up the stairs to collect the manuscript."
        - "{writer.name} sold the tune for 40 marks, and is destroying everything else in case it is dangerous too. The page that matters is next for the fire. Told that it can be put right, the composer sobers up and explains how. {writer.name} will come along only if somebody promises to keep the victims' families off."
      learn:
        - "{twist.cure}"
        - ["{agent.name} added four low notes under the melody. Those are the spell.", "The harm is in a bass line that {agent.name} put in afterwards."]
        - ["{writer.name} was made to tune a horn as big as a house, at {site}.", "The agency has sent {writer.name} a ticket for the broadcast, at {site}."]
      rolls:
        - {name: "Bring {writer.name} round", roll: [influence], difficulty: 6, success: ["The composer comes with you, and can do one action at the horn.", "The composer plays you the true song: take a Breather.", "The composer gives you a tuning fork that stuns one follower for a turn."], failure: ["You get the facts, and are shown the door.", "You get the facts, along with the whole sad life. Tick the countdown.", "You get the facts, and the composer flees over the roofs."]}
        - {name: Save the manuscript, roll: [navigate, attack], difficulty: 6, success: "With it, add 2 to the roll that wakes the sleepers.", failure: "You save a corner, and lose 1 Life Point."}
        - {name: Find the spell in the score, roll: [glean, manifest], difficulty: 7, success: "You are proof against it for the night.", failure: "You read it too well, and gain a line."}
      leads:
        - {to: agency, text: ["The composer has no idea what it is all for. That will be on paper at the agency.", "Passes for the broadcast are kept at the agency, and its junior may be willing to help."]}
        - {to: pen, text: "From the roof, the sleepers can be seen filing towards {pen}."}
        - {to: horn, text: "The great horn is at {site}."}
    - id: agency
      beat: complication
      icon: delighted
      title: [The agency, Where the ideas come from]
      who: [junior]
      read_aloud:
        - "The carpet tells you that you deserve it. Posters turn to face you as you pass, and each shows you a little taller and better loved. At the desk, someone in earmuffs is shredding files."
        - "The staff party has been and gone, leaving streamers. A model of the city fills the boardroom table, with a small red patch and a great many red pins ready. Somebody coughs in the stationery cupboard."
      text:
        - "{junior.name} has been left to destroy the files, and has made the mistake of reading them. The junior will help anyone who claims to be a client, the Watch or a better employer. The memo is in {agent.name}'s office, past a corridor of posters that offer each character what they most want. Ask the players what that is."
        - "Only {junior.name} is still here, and is glad to be burgled. The junior explains the plan with charts, from habit, and points out {agent.name}'s desk. The office is guarded by a sample advertisement so good that people stand before it until morning. Someone must get the others past it."
      learn:
        - "The memo on {agent.name}'s desk gives the purpose: '{cause.memo}'"
        - "The broadcast is at midnight from {site}, and there are staff passes in the drawer."
        - ["{junior.name} knows that stopping the horn will not wake those already asleep. Only the composer might know what will.", "The agency has no cure on file. A note says to keep the composer from talking."]
      rolls:
        - {name: Resist the advertising, roll: [endure, glean], difficulty: 6, success: ["You get everyone through.", "You turn it to the wall, and pocket the key that was behind it.", "You see how the trick works: add 2 to Influence against {agent.name}."], failure: ["You get through, having swapped a device for a coupon.", "You get through an hour later. Tick the countdown.", "You get through, humming one more line."]}
        - {name: "Recruit {junior.name}", roll: [influence], difficulty: 5, success: "The junior will walk you in as the band.", failure: "The junior helps, then sends {agent.name} an apology."}
        - {name: Alter the running order, roll: [manifest, glean], difficulty: 7, success: "The broadcast will take one round longer to begin.", failure: "The running order rings an alarm, and you are expected."}
      leads:
        - {to: garret, text: ["The composer's address is on a list headed Loose Ends.", "The contract for the tune gives {writer}'s address."]}
        - {to: dream, text: "A test booth lets a waking person visit the dream that the sleepers share."}
        - {to: pen, text: "The trial audience is kept at {pen}."}
        - {to: horn, text: "The passes will get the party up to the horn at {site}."}
    - id: dream
      beat: complication
      hours: 4
      icon: night-sleep
      title: Inside the advertisement
      who: [junior]
      read_aloud: "The sky is yellow, and every house is yours. Two hundred people are having breakfast in the sun, laughing at nothing, with their faces turned to the packet. One of them mouths, 'Help.'"
      text: "{junior.name} works the booth while the party goes in. Here everyone must be delighted, and anyone who frowns is surrounded by helpful neighbours. The sleepers can talk only in praise of {product}, so make the players do the same. Some are cold and poor when awake, and need a reason to come back."
      learn: ["If the sleepers all sing flat at the same moment, {agent.name} will lose a turn. They will do it at a signal.", "The way out is to say something true and unflattering about oneself."]
      rolls:
        - {name: Organise the sleepers, roll: [influence], difficulty: 7, success: "They will be ready for your signal.", failure: "Half agree; the signal costs {agent.name} only one action."}
        - {name: Keep smiling, roll: [endure], difficulty: 6, success: "You come out rested: take a Breather.", failure: "You come out with another line of the song."}
      leads:
        - {to: pen, text: "Through a tear in the sky they glimpse where the bodies are: {pen}."}
        - {to: horn, text: "The sun in the dream is the mouth of the horn at {site}, and it is getting bigger."}
    - id: pen
      beat: complication
      hours: 3
      icon: sheep
      title: [Where the sleepers go, "The night shift at {pen}"]
      who: [heavy]
      read_aloud: ["Two hundred pairs of slippers have been left neatly at the door. {cause.pen} Nobody coughs.", "You hear it before you see it, sung very softly by a crowd. {cause.pen} A few people with their ears plugged stroll among them."]
      text:
        - "{heavy.name} keeps the sleepers in step with a whistle, and they follow whoever blows it. The party can walk in with their eyes shut, singing. With the whistle they can send everyone home to bed, where {agent.name} cannot use them as a wall. {heavy.name} will not hurt the sleepers, being paid by the head."
        - "At half past eleven {heavy.name} is to march the sleepers to {site} and stand them round the horn as a shield. They obey a whistle. The guards all wear earplugs, so they hear nothing behind them and are helpless if the plugs come out. {heavy.name} would sell the whistle for 300 marks."
      learn:
        - ["With the sleepers gone, the horn is easy to reach. Otherwise every speed in the last fight is halved by the crowd.", "If the sleepers are not led away, they will pack the last fight and halve every speed."]
        - ["{agent.name} is too deaf to catch the song, and cannot follow speech if faces are covered.", "{agent.name} is deaf from years of loud work, which is why the song has no effect."]
      rolls:
        - {name: Pass for a sleeper, roll: [influence, endure], difficulty: 6, success: ["You get within reach of the whistle.", "You are put in the front row, beside the guards' table.", "A guard tucks a blanket round you and turns his back."], failure: ["You blink.", "You sneeze in the second line.", "You do it too well, and learn another line."]}
        - {name: Steal the whistle, roll: [navigate], difficulty: 7, success: "Two hundred people turn and follow you.", failure: "It comes with its owner attached."}
        - {name: Charm out the earplugs, roll: [manifest], difficulty: 7, success: "All the guards but their chief start to sing.", failure: "Your own come out. Gain a line."}
      fight: {name: Counting sheep, site: pen, leader: heavy, followers: [glyph-ganger, pit-bruiser], difficulty: easy, trigger: ["The guards attack anyone whom they find awake.", "It is a fight if the party is seen near the whistle."], goal: ["Take the whistle from {heavy.name}. A Bang would hit sleepers too.", "Beat {heavy.name} and get the whistle, without trampling anyone."], success: ["The sleepers shuffle home to their beds.", "One long note turns the whole crowd towards home."], failure: ["The party is marched to {site} among the sleepers.", "The sleepers leave for {site}, and the party has one more line of the song."]}
      leads:
        - {to: horn, text: "Searchlights have come on over {site}."}
    - id: horn
      beat: confrontation
      icon: megaphone
      title: [The grand broadcast, "Midnight at {site}"]
      who: [agent]
      read_aloud:
        - "The horn is brass, and you could drive a tram into it. It points at the city like a gun. A figure in evening dress lowers a needle towards a wax cylinder, and raises a baton."
        - "Bunting snaps in the wind round a horn the size of a house. Below you, a million windows are going dark for the night. Someone taps the microphone and hopes that you are all sitting comfortably."
      text:
        - "{agent.name} takes the party for admirers and is happy to talk until the clock strikes. {cause.lever} Otherwise the song plays one line at the end of each round, and the fourth takes the city. {twist.end}"
        - "The song has four lines, and once started it plays one at the end of every round. Wrecking the horn saves the city but leaves the first sleepers as they are. {twist.end} There is a way without blows. {cause.lever}"
      learn:
        - ["The horn and its cylinder are at the far edge of the map.", "The works of the horn are at the far edge, behind {agent.name}."]
        - ["A character who spends an action bawling another song stops that round's line from counting, once each.", "Stuffing the horn with something large holds the song back for a round."]
      rolls:
        - {name: "Make {agent.name} a better pitch; difficulty 5 with the right argument", roll: [influence], difficulty: 9, success: ["The baton comes down, and the horn is yours.", "{agent.name} loves it, and helps to work the cure.", "The broadcast is postponed, and you are left alone with the horn."], failure: ["Your idea is noted, and the needle drops.", "You are offered a job, and the song begins.", "{agent.name} has had better from the tea boy, and signals the attack."]}
        - {name: Get behind the horn, roll: [navigate], difficulty: 7, success: ["You start the fight at the far edge.", "You reach the works unseen, and get one action before the fight.", "You start the fight Hidden, halfway across."], failure: ["A spotlight finds you.", "You tread on the cymbals.", "You are taken for the soloist, and pushed on stage."]}
        - {name: Cut the power, roll: [manifest, attack], difficulty: 8, success: ["The song stops for two rounds, until the spare cell cuts in.", "The song runs at half speed, and needs two more rounds.", "The lights fail too, and the whole party may Hide."], failure: ["Lose 2 Life Points, in time with the music.", "You cut the wrong cable, and it gets louder. Gain a line.", "The shock diminishes your Attack die by one size."]}
      fight: {name: Last chorus, site: site, leader: agent, followers: [neon-wisp, static-chorister], trigger: ["The fight and the song start together, at midnight or at the first threat.", "{agent.name} drops the needle as soon as anyone moves towards the horn."], goal: ["Reach the horn at the far edge before round four ends. {twist.end}", "There are four rounds to get to the horn, on the far edge. {twist.end}"], success: ["All over Underline, people wake and ask what time it is.", "The tune goes out of your head like a splinter."], failure: ["The last line rolls out over the roofs, and the lights come on in every bedroom.", "The city sings. The party wakes three days later, with sore feet."], sacrifice: ["Climb into the horn and take the whole song yourself. It never reaches the city, and you never wake.", "Sing against it until your heart gives out. Yours is the tune that everyone remembers."]}
      leads:
        - {to: quiet, text: "{nurse.name}'s ward is the place to see whether it worked."}
    - id: quiet
      beat: fallout
      final: true
      icon: sunrise
      title: [Peace and quiet, The ward at dawn]
      who: [nurse, writer]
      read_aloud:
        - "The clinic is full of people in nightclothes, and the sun is coming up. You listen to the inside of your own head. Somewhere a kettle starts to whistle, and everybody flinches."
        - "Someone is up a ladder, taking the tin horn off the lamp post. Families are going along the rows of beds, looking at faces. The composer is standing outside in the rain."
      text:
        - "If the cure was worked the sleepers wake, starving; if the horn was only stopped, they sleep on and {nurse.name} asks what to try next. {cause.after} The families want someone to blame, and {writer.name} is nearest. Let the party speak for the composer or not."
        - "Show one sleeper waking or failing to, as the party has earned. {cause.after} {writer.name} asks whether anyone should ever sing the lullaby again. Ask each player what their character catches themself humming a week later."
  endings:
    - {title: Wide awake, text: ["The sleepers wake, and the Council bans music in advertisements for nearly a month. Nobody in Underline buys {product} again.", "Everyone wakes and the agency is shut. {writer.name} gets the song back, and sings it only at home."]}
    - {title: Half a cure, text: ["The city is saved, but two hundred sleep on. {nurse.name} turns them twice a day, and waits for the party to find a way.", "The horn is wrecked and {agent.name} escapes. The first sleepers do not wake, and the clinic needs more beds."]}
    - {title: A great success, text: ["The broadcast goes out, and wins an award. The party and {junior.name} are among the few who can still fight it.", "The city learns the song. Every other agency has one by spring."]}
  stakes:
    - {stake: "The old man next door has been walking for five nights. This morning you could hardly wake him.", moment: "In {scene.walkers}, {name}'s neighbour is the one in most danger. Let {name} reach him first."}
    - {stake: "You knew this tune before it was an advertisement. Someone used to sing it to you.", moment: "In {scene.garret}, {name} sings it the old way, and {writer.name} helps without a roll."}
    - {stake: "You were paid 10 marks to put up some tin horns last week.", moment: "In {scene.horn}, {name} knows the wiring, and can work the cure in one action."}
    - {stake: "You sing loudly and very badly, and have often been asked to stop.", moment: "In {scene.horn}, {name}'s singing is so bad that it cancels a line of the song."}
    - {stake: "Your face was used on a poster for {product}, without your leave.", moment: "In {scene.agency}, the posters take {name} for one of their own, and let {them} pass."}
    - {stake: "You have walked in your sleep since childhood, and know just how it looks.", moment: "In {scene.horn}, {agent.name} can be made to believe that {name} is under the spell, and turns {agent.their} back."}
    - {stake: "{nurse} once sat up four nights with you, and has never asked for anything until now.", moment: "In {scene.quiet}, it is {name} whom {nurse.name} finally leans on. Give {them} the last word."}
    - {stake: "You have not slept properly in years, and you envy the walkers a little.", moment: "In {scene.agency}, the advertising offers {name} rest. If {they} {refuses|refuse}, everyone passes."}
  handouts:
    - {id: poster, kind: notice, title: A poster, scene: walkers, heading: "{product.line}", dateline: "Tonight at midnight", text: ["You have heard it in Underline. Now **{product}** brings its famous song to EVERY HOME IN THE CITY.", ["No receiver needed. Simply leave a window open.", "There is no need to stay up. It works just as well if you are in bed."], "*Tune by {writer}. Arranged, with improvements, by {agent}.*"], signed: "{agent} and Partners, Advertising", clue: ["It gives the deadline, the composer and the agency.", "The tune was altered by the agency, and midnight is the deadline."]}
    - {id: memo, kind: note, title: An office memo, scene: agency, heading: "The {product} account", text: ["{cause.memo}", "Horn is ready at {site}. Keep the first lot at {pen} until then.", ["Do not let the composer near the machine.", "If the composer calls, I am out."]], signed: "{agent.name}", clue: ["It shows the purpose and both places, and that the composer is feared.", "It gives the motive, and hints that the composer has the cure."]}
