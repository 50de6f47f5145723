- id: the-jingle
  name: The jingle
  text: An advertising tune is spreading through Underline, and those who finish it walk off in their sleep.
  icon: musical-notes
  title: ["Everybody Loves {product}", Catchy, And Now a Short Message]
  details:
    product:
      - {text: Fizzwick's Tonic, line: "Up you get, with Fizzwick's!", what: the family pick-me-up}
      - {text: Sunbeam Soap, line: "Come along, come clean!", what: the washday wonder}
      - {text: Captain Crumpet, line: "Follow the Captain home!", what: the teatime treat}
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
        truth: "{agent}, who runs an advertising agency, promised the owner of the {product} factory a night shift that would need no wages. {agent.name} took a lullaby by the composer {writer} and worked a summoning into it. Whoever sings it through walks off asleep each night, and works until dawn."
        ward: "The sleepers come home at dawn with blistered hands and packing straw in their cuffs. They have been working."
        memo: "Trial shift: 212 hands, no wages, no complaints. Factory will take 50,000 at the same terms."
        pen: "The sleepers stand at long benches, packing {product} in perfect time."
        wants: "fifty thousand unpaid workers by morning."
        lever: "{agent.name} will stop for a better offer, or on being convinced that the factory owner means to pin it all on the agency."
        after: "The sleepers are owed a week's wages, and the factory owner offers the party half that sum to keep quiet about it."
      - id: vote
        truth: "{agent}, who runs an advertising agency, was hired to win tomorrow's Council election for a man whom nobody likes. {agent.name} took a lullaby by the composer {writer} and worked a summoning into it, using the {product} account as cover. Whoever sings it through walks off asleep each night, to be drilled in voting."
        ward: "The sleepers come home at dawn with inky thumbs. Given a pencil, each draws a cross in the same spot on any paper."
        memo: "Trial run: 212 voters, all obedient. Candidate needs 50,000, still asleep, when the polls open at five tomorrow morning."
        pen: "The sleepers are queuing at dummy ballot boxes, voting for the same man again and again."
        wants: "fifty thousand sleeping voters at the polls."
        lever: "{agent.name} will stop if persuaded that the newspapers already know of the plan, and will then sell out the candidate."
        after: "The polls have just opened, and a rival candidate sends to ask whether the party kept a copy of the tune."
      - id: mascot
        truth: "The painted mascot of {product} came alive from being looked at, and learned that its campaign ends this week. It got into the head of {agent}, who runs an advertising agency, and had a summoning worked into a lullaby by the composer {writer}. Whoever sings it through walks off asleep each night to gaze at its poster, which keeps it alive."
        ward: "The sleepers come home at dawn with stiff necks and dry eyes, all wearing the smile from the {product} poster."
        memo: "I am the mascot on the poster, and this hand writes for me. 212 look at me every night. Nobody will paint over me when there are 50,000."
        pen: "The sleepers sit in rows, gazing up at one enormous poster, which is breathing."
        wants: "to keep the mascot from being painted over."
        lever: "The {product} mascot speaks through {agent.name}, and will give up the horn for the promise of one wall of its own, for ever."
        after: "The mascot speaks up from a small poster on the clinic wall, and asks very politely what is to become of it."
    twist:
      - id: verse
        truth: "The lullaby's second verse, which the agency cut, would cure them all if sung into the great horn."
        cure: "The lullaby has a second verse, for the morning, which {writer.name} will teach. It will cure the sleepers, but only if sung into the horn built for the broadcast."
        end: "To wake everyone, a character must sing the second verse into the horn: two actions and Influence 5."
        late: "If the party has not learned the cure, the second verse is on {agent.name}'s music stand, crossed out and marked 'Wakes them'."
      - id: backwards
        truth: "Playing the song's wax cylinder backwards through that horn would cure them all."
        cure: "The song is on a wax cylinder, which draws off more of the sleepers' minds each night and must not be broken. Played backwards through the horn built for the broadcast, it gives them back."
        end: "To wake everyone, a character must turn the cylinder round and crank it: two actions and Manifest or Endure 5."
        late: "If the party has not learned the cure, a label on the cylinder says 'Never play backwards. Wakes them'."
  cast:
    - {id: nurse, like: clinic-nurse, role: The night nurse, icon: medical-drip, appearance: ["Candle wax in both ears. Shouts without knowing it.", "A cap askew, and a coil of washing line over one arm for tying patients down."], wants: ["the sleepers cured before it is too late.", "the tune stopped at its source."], secret: ["Has caught it too, and already knows two lines.", "Has a wife among the sleepers, and has told no one."], quote: ["DON'T HUM.", "I can treat a fever. I can't treat a chorus."]}
    - {id: writer, like: club-singer, role: The composer, icon: musical-score, appearance: ["An overcoat over pyjamas. Keeps the piano under blankets.", "Ink-stained and unwashed. Taps out rhythms, then slaps {their} own hand."], wants: ["the song back as it was.", "to undo it without facing anyone."], secret: ["Wrote it for a daughter, and sold it for the rent.", "Heard what the agency had added, and still cashed the cheque."], quote: ["It's the only good thing I ever wrote.", "They said that it needed more of a hook."]}
    - {id: junior, like: exchange-operator, role: The agency's junior, icon: rotary-phone, appearance: ["A bright tie and earmuffs. Speaks in slogans when nervous.", "Very young, in earmuffs. Still makes coffee for people who have left."], wants: ["out, with a reference.", "somebody senior to say that this is wrong."], secret: ["Is tone deaf, and so immune. The earmuffs are for show.", "Chose Underline for the trial, by sticking a pin in a map."], quote: ["We don't say victims. We say audience.", "It tested ever so well."]}
    - {id: heavy, needs: "!hours-2", like: gang-boss, role: The sleepers' herder, icon: robber-mask, appearance: ["A fur hat, a shepherd's crook and a tin whistle.", "A loud suit, and a tin whistle on a gold chain."], wants: ["the head count right at dawn.", "a quiet night at a mark a head."], secret: ["Goes under like anyone else if the song gets in.", "Has just recognised {their} own father among the sleepers."], quote: ["Shh. You'll wake the stock.", "They all came of their own accord. Ask them."]}
    - {id: agent, like: choirmaster, role: Head of the agency, icon: delighted, appearance: ["Perfect teeth and a conductor's baton. The smile never moves.", "A baton, and a suit that changes to your favourite colour. Uses your name too often."], wants: "{cause.wants}", secret: "{cause.lever}", quote: ["Nobody is forced. They just can't think of anything else.", "You're humming it now, aren't you?"]}
  premise:
    - "The Underline district is humming a new song that advertises {product}. Two hundred people have got to the end of it, and now walk off in their sleep every night. At midnight it is to be broadcast to the whole city, and it has just got into the party's heads."
    - "For six nights, some two hundred people in Underline have walked off in their sleep, singing an advertisement for {product}. Posters promise a grand broadcast to the whole city at midnight. The party has just caught the tune."
  truth:
    - "{cause.truth}"
    - ["Street horns in Underline have caught some two hundred, who spend their nights at {pen}. Tonight is the seventh, and uncured they will not wake from it. At midnight {agent.name} will play the song to the whole city from a great horn at {site}.", "A trial on Underline's street horns has drawn some two hundred to {pen} for six nights. Without a cure they will not wake from the seventh. At midnight a great horn at {site} will teach the song to the whole city at one hearing."]
    - "{twist.truth}"
  start:
    - "Seven in the evening, in Underline. A dozen sleepwalkers in nightclothes file past the party, singing, and step onto the rails in front of a tram. A nurse, {nurse}, is dragging at the last of them. There are ten seconds left: what does each character do?"
    - "Underline, at seven in the evening. A tram is coming downhill with its driver humming and nodding, and a dozen sleepwalkers are crossing the rails ahead of it. A nurse, {nurse}, yells to the party for someone to jump on and brake, and someone to clear the track."
  countdown:
    - {title: Nine o'clock, text: ["Every street horn is turned up. Each character makes Endure 4 or gains a line of the song.", "The tune gets louder in the party's heads. Whoever last mentioned it makes Endure 4, or gains a line of the song."]}
    - {title: Eleven o'clock, text: ["The great horn is tested for three notes, and every dog in the city lies down. {nurse.name} finds that {nurse.they} {nurse.knows|know} three lines, and asks to be tied to a chair.", "Agency vans tour the city, reminding everyone to leave a window open. Most people do."]}
    - {title: Midnight, text: ["The song goes out from {site}. Fifty thousand people get out of bed, and the first two hundred will never wake.", "The city hears the song. Fifty thousand more start walking, and the first two hundred sleep for good."]}
  scenes:
    - id: walkers
      beat: hook
      icon: sleepy
      title: [Sleepwalkers, The tune in the street]
      who: [nurse]
      read_aloud:
        - "The song has four lines, and you already know the first. It comes from a tin horn on a lamp post, and from the people on the rails, who have it all by heart and walk with their eyes shut. '{product.line}' they sing, starting again."
        - "You have had one line of a song in your head since teatime: '{product.line}' A tin horn on a lamp post is playing it again. The people on the rails know all four lines, and sing them smiling, fast asleep."
      text:
        - "After the rescue, {nurse.name} hands round candle wax for the ears, which adds 1 to rolls against the song. For six nights the victims have dropped off at dusk and walked until dawn, and nothing keeps them at home for long. The clinic can pay 150 marks and a Blue tonic each (4 Life Points) if the party will find a cure, and stop the midnight broadcast that the posters promise."
        - "{nurse.name} has been treating sleepers for six nights, and cannot get the Watch to care about a song. The victims walk off at dusk, return at dawn and are harder to rouse each day. Wax in the ears adds 1 to rolls against the song, but is no cure. Once the tram has stopped, {nurse.name} shows the party a poster for the midnight broadcast, and offers 150 marks and a Blue tonic each (4 Life Points) to prevent it and find a cure."
      learn:
        - ["People catch the song a line at a time, and each character has one. At four lines a character sleepwalks, but being newly caught can be shaken awake, back at three.", "Each character knows one line of the four, and may gain more. Anyone who has all four walks asleep; a friend can shake a new victim awake, back at three."]
        - "{cause.ward}"
        - {text: "The sleepers go to {pen}, and stay there under guard until dawn. There is no cure to be found there.", needs: hours-2}
        - ["Tonight is the seventh night. {nurse.name} thinks that without a cure the sleepers will not wake from it.", "Each night takes them deeper. Unless they are cured tonight, the two hundred will not wake at all."]
        - "The other three lines, for when they are gained: 'Out of bed and down the stair, close your eyes, we're nearly there, not a thought and not a care.'"
      rolls:
        - {id: save-the-sleepers, name: Stop the tram or clear the track, roll: [navigate, endure], difficulty: 6, success: ["Nobody is hurt, and the street is grateful.", "You save them all, and a bystander gives you a Blue tonic (4 Life Points).", "All are safe, and a reporter takes down what you say."], failure: ["Nobody is hurt but you. Lose 2 Life Points.", "All are safe, but one sang in your ear. Gain a line.", "All are safe, and one of your devices is under the wheels."]}
        - {name: Take a street horn apart, roll: [manifest, glean], difficulty: 6, success: "You find a summoning spell under the tune, added after it was written.", failure: "It plays in your face. Gain a line."}
        - {name: Drown it with another song, roll: [influence], difficulty: 7, success: "A rude enough chorus holds it off. Add 2 to your next roll against the song.", failure: "You slide into the jingle, and teach your line to a cabman."}
      leads:
        - {to: garret, text: ["The sheet music on sale at every corner names the composer, {writer}.", "An old woman in the crowd knew the tune years ago, as a lullaby that her neighbour {writer} made up."]}
        - {to: agency, text: ["The street horns are labelled as the property of {agent}'s agency.", "The poster for tonight's broadcast names {agent}'s agency, which any cab driver can find."]}
    - id: garret
      beat: complication
      icon: musical-score
      title: [The composer, A room with no music]
      who: [writer]
      read_aloud:
        - "Mattresses are nailed over the walls and the window. The grate is full of burning music. In the silence you can hear the tune in your own head much better. Someone kneeling by the fire asks you to go away."
        - "The stairs are heaped with free samples of {product}. At the top, smoke is curling under a door. Inside, a figure is feeding a life's work into the grate, page by page."
      text:
        - "{writer.name} is burning every score, and the lullaby's manuscript is next. The composer expects an angry mob, and half wants one. Blame gets only agreement; being asked to play the song as it was written gets tears, and then help. {writer.name} has worked out a cure, but has not dared to try it."
        - "{writer.name} sold the tune for 40 marks, and is destroying everything else in case it is dangerous too. The lullaby's manuscript is next for the fire. Asked for help instead of blamed, the composer calms down and works out a cure. {writer.name} is too frightened of the victims' families to come along."
      learn:
        - "{twist.cure}"
        - ["{agent}, the head of the agency, added four low notes under the melody. Those are the spell.", "The harm is in a bass line that {agent}, the head of the agency, put in afterwards."]
        - ["{writer.name} has seen the great horn being built at {site}. It is as big as a house.", "The broadcast will come from a great horn at {site}. The agency has warned {writer.name} to stay away."]
      rolls:
        - {name: "Bring {writer.name} round", roll: [influence], difficulty: 6, success: ["The composer rehearses the cure with you. It will take one action, not two.", "The composer plays you the true song: take a Breather.", "The composer gives you a tuning fork that stuns one enemy follower for a turn, once."], failure: ["You get the facts, and are shown the door.", "You get the facts, along with the whole sad life. Tick the countdown.", "You get the facts, and the composer flees down the back stairs."]}
        - {name: Save the manuscript, roll: [navigate, attack], difficulty: 6, success: "With it, add 2 to the roll that wakes the sleepers.", failure: "You save a corner, and lose 1 Life Point."}
        - {id: find-the-spell-in-the-score, name: Find the spell in the agency's printed score, roll: [glean, manifest], difficulty: 7, success: "You are proof against it for the night.", failure: "You read it too well, and gain a line."}
      leads:
        - {to: agency, text: ["The composer has no idea what it is all for. That will be on paper at the agency.", "Passes for the broadcast are kept at the agency, where the junior was always kind to the composer."]}
        - {to: pen, text: "The composer once followed the sleepers, as far as {pen}."}
        - {to: horn, text: "The great horn is at {site}."}
    - id: agency
      beat: complication
      icon: delighted
      title: [The agency, Where the ideas come from]
      who: [junior]
      read_aloud:
        - "The carpet tells you that you deserve it. Posters turn to face you as you pass, and each shows you a little taller and better loved. At the desk, someone in earmuffs is tearing up files."
        - "The staff party has been and gone, leaving streamers. A model of the city fills the boardroom table, with a small red patch and a great many red pins ready. Someone in earmuffs looks up from a heap of torn files."
      text:
        - "{junior.name} has been left to destroy the files, and has made the mistake of reading them. The junior will help anyone who claims to be a client, the Watch or a better employer. A memo that explains everything is in {agent.name}'s office, past a corridor of posters that offer each character what they most want. Ask the players what that is."
        - "Only {junior.name} is still here, and is glad to be burgled. The junior explains the plan with charts, from habit, and says that the memo which proves it is in {agent.name}'s office. The way there is a corridor of posters that promise each viewer their dearest wish, so well that people stand there for hours. Someone must get the others past them."
      learn:
        - "The memo on {agent.name}'s desk gives the purpose: '{cause.memo}'"
        - "The broadcast is at midnight from {site}, and there are staff passes in the drawer."
        - ["{junior.name} knows that stopping the horn will not wake those already asleep. Only the composer might know what will.", "{junior.name} knows of no cure, but the memo hints that the composer does."]
      rolls:
        - {name: Resist the advertising, roll: [endure, glean], difficulty: 6, success: ["You get everyone through.", "You turn the posters to the wall, and everyone walks through.", "You get through, and see how the trick works: add 2 to Influence against {agent.name}."], failure: ["You get through, having swapped a device for a coupon.", "You get through an hour later. Tick the countdown.", "You get through, humming. Gain a line."]}
        - {name: "Recruit {junior.name}", roll: [influence], difficulty: 5, success: "The junior puts you on the list for the broadcast, as the band.", failure: "The junior helps, then sends {agent.name} an apology."}
        - {name: Alter the running order, roll: [manifest, glean], difficulty: 7, success: "A long announcement will delay the song by one round in the last fight.", failure: "The change is noticed, and the enemies go first in the last fight."}
      leads:
        - {to: garret, text: ["The composer's address is on a list headed Loose Ends.", "The contract for the tune gives {writer}'s address."]}
        - {to: dream, text: "A test booth at the agency lets a waking person visit the dream that the sleepers share."}
        - {to: pen, text: "The memo says that the sleepers are kept at {pen}."}
        - {to: horn, text: "The passes will get the party up to the horn at {site}."}
    - id: dream
      beat: complication
      hours: 4
      icon: night-sleep
      title: Inside the advertisement
      who: [junior]
      read_aloud: "The sky is yellow, and every house is yours. Two hundred people are having breakfast in the sun, laughing at nothing, with their faces turned to a display of {product}. One of them mouths, 'Help.'"
      text: "{junior.name} works the booth while the party goes in. Here everyone must be delighted, and anyone who frowns is surrounded by helpful neighbours. The sleepers can talk only in praise of {product}, so make the players do the same. Some are cold and poor when awake, and need a reason to come back."
      learn: ["If the sleepers all sing flat at once, the spell recoils and {agent.name} loses a turn. Once organised, they will do it when a character shouts the signal near the great horn.", "The way out is to say something true and unflattering about oneself."]
      rolls:
        - {name: Organise the sleepers, roll: [influence], difficulty: 7, success: "They will be ready for your signal.", failure: "Half agree; the signal costs {agent.name} only one action."}
        - {name: Keep smiling, roll: [endure], difficulty: 6, success: "You come out rested: take a Breather.", failure: "You come out humming. Gain a line."}
      leads:
        - {to: pen, text: "Through a tear in the sky they glimpse where the bodies are: {pen}."}
        - {to: horn, text: "The sun in the dream is the mouth of the horn at {site}, and it is getting bigger."}
    - id: pen
      beat: complication
      hours: 3
      icon: sheep
      title: [Where the sleepers go, "After dark at {pen}"]
      who: [heavy]
      read_aloud: ["Two hundred pairs of slippers have been left neatly at the door. {cause.pen} Guards with plugged ears watch the aisles.", "You hear the song from outside, sung very softly by a crowd. {cause.pen} Guards with their ears plugged stroll among them."]
      text:
        - "{heavy.name} keeps the sleepers in step with a whistle, and they follow whoever blows it. At half past eleven they are to be marched to {site} as a human shield. The party can walk in with their eyes shut, humming, and with the whistle can send everyone to the clinic instead. {heavy.name} will not hurt the sleepers, being paid by the head."
        - "At half past eleven {heavy.name} is to march the sleepers to {site} and stand them round the horn as a shield. They obey whoever blows the herder's whistle, and could be sent to the clinic with it. The guards hear little through their earplugs, and are helpless if those come out. Approached openly, {heavy.name} would sell the whistle for 300 marks."
      learn:
        - ["With the sleepers gone, the horn is easy to reach. Otherwise every speed in the last fight is halved by the crowd.", "If the sleepers are not led away, they will pack the last fight and halve every speed."]
        - ["The guards say that {agent.name} reads lips, and is too deaf to catch the song or to hear anyone creep up from behind.", "{agent.name} is nearly deaf and reads lips, says one guard: safe from the song, but easy to creep up on."]
      rolls:
        - {name: Pass for a sleeper, roll: [influence, endure], difficulty: 6, success: ["You get within reach of the whistle.", "You are put in the front row, beside the guards' table.", "A guard tucks a blanket round you and turns his back."], failure: ["You peep, and a guard sees it.", "You scratch your nose, and the guards close in.", "You do it too well. Gain a line."]}
        - {name: Steal the whistle, roll: [navigate], difficulty: 7, success: "Two hundred people turn and follow you.", failure: "{heavy.name} catches your wrist, and the fight starts."}
        - {name: Charm out the earplugs, roll: [manifest], difficulty: 7, success: "All the guards but their chief doze off, singing.", failure: "The charm rebounds and sharpens your hearing. Gain a line."}
      fight: {name: Counting sheep, site: pen, leader: heavy, followers: [glyph-ganger, pit-bruiser], difficulty: easy, trigger: ["The guards attack anyone whom they catch sneaking about.", "It is a fight if the party is caught trying to steal the whistle."], goal: ["Take the whistle from {heavy.name}. Using a Bang would hurt the sleepers too.", "Beat {heavy.name} and get the whistle. A Bang would hurt the sleepers too."], success: ["You blow the whistle, and the sleepers shuffle off to the clinic.", "One long note turns the whole crowd towards the clinic."], failure: ["The party is marched to {site} among the sleepers.", "The sleepers leave for {site}, and each character gains a line of the song."]}
      leads:
        - {to: horn, text: "Searchlights have come on over {site}."}
    - id: horn
      beat: confrontation
      icon: megaphone
      title: [The grand broadcast, "Midnight at {site}"]
      who: [agent]
      read_aloud:
        - "The horn is brass, and you could drive a tram into it. It points at the city like a gun. Beside its wax cylinder stands a smiling figure with a baton, watching the clock."
        - "Bunting snaps in the wind round a horn the size of a house. Below you, the city's windows stand open in the dark. Someone with a baton is dusting a wax cylinder, and turns to give you a perfect smile."
      text:
        - "{agent.name} loves an audience, and will talk to anyone until the clock strikes. {cause.lever} That is the right argument for the pitch below. Once started, the song plays one line at the end of each round, and the fourth takes the city. Being aimed away from the characters, it gives them no lines. {twist.end}"
        - "The song has four lines, and once started it plays one at the end of every round. It passes over the characters' heads and gives them no lines, but the fourth line takes the city. {twist.end} The party can also try talk. {cause.lever} A pitch that uses this has the right argument."
      learn:
        - ["The horn and its cylinder are at the far edge of the map. Wrecking the horn (Attack 8) saves the city, but leaves the sleepers uncured.", "The horn is at the far edge, behind {agent.name}. Attack 8 wrecks it, which spares the city but does not cure the sleepers."]
        - "{twist.late}"
        - {text: "If the party has not sent them to the clinic, sleepers have been brought up as a shield, and every speed is halved.", needs: "!hours-2"}
        - ["A character who spends an action bawling another song stops that round's line from counting. Each can do it once.", "Stuffing the horn with something large holds the song back for a round, once."]
      rolls:
        - {name: "Make {agent.name} a better pitch; difficulty 5 with the right argument", roll: [influence], difficulty: 9, success: ["The baton comes down, and the horn is yours.", "{agent.name} loves it, and stands aside while you work the cure.", "The broadcast is postponed, and you are left alone with the horn."], failure: ["Your idea is noted, and the needle drops.", "You are offered a job, and the song begins.", "{agent.name} has had better ideas from the office cat, and signals the attack."]}
        - {name: Get behind the horn, roll: [navigate], difficulty: 7, success: ["You start the fight at the far edge.", "You reach the works unseen, and get one action before the fight.", "You start the fight Hidden, halfway across."], failure: ["A spotlight finds you.", "You tread on the cymbals, and are seen.", "You are taken for the soloist, and pushed on stage."]}
        - {name: Cut the power, roll: [manifest, attack], difficulty: 8, success: ["The song stops for two rounds, until the spare cell cuts in.", "The song runs slow, and needs two more rounds.", "The song and the lights fail for a round, and the whole party may Hide."], failure: ["Lose 2 Life Points, in time with the music.", "You cross two wires, and a small horn sings in your ear. Gain a line.", "The shock diminishes your Attack die by one size."]}
      fight: {name: Last chorus, site: site, leader: agent, followers: [neon-wisp, company-soldier], trigger: ["At midnight, or at the first threat, the song starts and {agent.name}'s guards attack.", "{agent.name} starts the song and calls for help at midnight, when talk fails, or on seeing anyone make for the horn."], goal: ["Work the cure at the horn, on the far edge, before the song ends (in round four, unless delayed). {twist.end}", "Unless the song is delayed, there are four rounds to reach the horn on the far edge and work the cure. {twist.end}"], success: ["Two hundred sleepers wake, and ask what time it is.", "The sleepers wake, and the tune comes out of your head like a splinter."], failure: ["The last line rolls out over the roofs, and the lights come on in every bedroom.", "The city sings, and fifty thousand people walk out into the night."], sacrifice: ["Climb into the horn and take the whole song yourself. It never reaches the city, and you never wake.", "Sing against it until your heart gives out. Yours is the tune that everyone remembers."]}
      leads:
        - {to: quiet, text: "Win or lose, the first two hundred have been brought to {nurse.name}'s clinic by dawn."}
    - id: quiet
      beat: fallout
      final: true
      icon: sunrise
      title: [Peace and quiet, The ward at dawn]
      who: [nurse, writer]
      read_aloud:
        - "The clinic is full of people in nightclothes, and the sun is coming up. You listen to the inside of your own head. Somewhere a kettle starts to whistle, and everybody flinches."
        - "It is dawn, and someone is taking the tin horn off the lamp post outside the clinic. Families are going along the rows of beds, looking at faces. The composer hovers on the step in the rain, not daring to come in."
      text:
        - "If the cure was worked, the sleepers are awake and starving; if not, they sleep on and {nurse.name} asks what to try next. {cause.after} The families want someone to blame, and {writer.name} has crept to the door. Let the party speak for the composer or not."
        - "{nurse.name} shows the party one patient, who is sitting up if the cure was worked and still asleep if not. {cause.after} {writer.name}, once coaxed inside, asks whether anyone should ever sing the lullaby again. Ask each player what their character catches themself humming a week later."
  endings:
    - {title: Wide awake, text: ["The sleepers wake, and the Council bans music in advertisements for nearly a month. Nobody in Underline buys {product} again.", "Everyone wakes and the agency is shut. {writer.name} gets the song back, and sings it only at home."]}
    - {title: Half a cure, text: ["The city is saved, but two hundred sleep on. {nurse.name} turns them twice a day, and waits for the party to find a way.", "The broadcast is stopped, but the cure is not worked. The sleepers do not wake, and the clinic needs more beds."]}
    - {title: A great success, text: ["The broadcast goes out, and wins an award. The party and {junior.name} are among the few who can still fight it.", "The city learns the song. Every other agency has one by spring."]}
  stakes:
    - {stake: "An old man who once did you a good turn has been walking all week. This morning you could hardly wake him.", moment: "In {scene.walkers}, the old man is nearest to the tram. Let {name} reach him first."}
    - {stake: "You knew this tune before it was an advertisement. You once heard a snatch of it through a window, sung as a lullaby.", moment: "In {scene.garret}, {name} sings it the old way, and {writer.name} helps without a roll."}
    - {stake: "Last week you held a ladder for a man who was putting up tin horns. You wish that you had not.", moment: "In {scene.horn}, {name} recognises the wiring from the tin horns, and can pull one plug that stops the song for two rounds."}
    - {stake: "You bet a friend 10 marks that no advertisement could get the better of you.", moment: "In {scene.horn}, {name} can shout the song down once, cancelling that round's line without spending an action."}
    - {stake: "An artist sketched you on a tram, and put you in the crowd on a poster for {product} without your leave.", moment: "In {scene.agency}, the posters take {name} for one of their own, and will give {them} a true answer to one question."}
    - {stake: "You watched the sleepwalkers go by last night, and cannot forget their faces.", moment: "In {scene.horn}, {name} can copy the sleepers' look, and is ignored by {agent.name} for a round."}
    - {stake: "{nurse} of the Underline clinic once sat up four nights with a friend of yours, and has never asked for anything until now.", moment: "In {scene.quiet}, it is {name} whom {nurse.name} finally leans on. Give {them} the last word."}
    - {stake: "You have slept badly all this month, and you envy the walkers a little.", moment: "In {scene.agency}, the posters offer {name} a good night's sleep. If {they} {refuses|refuse}, the whole party gets past them without a roll."}
  handouts:
    - {id: poster, kind: notice, title: A poster, scene: walkers, heading: "{product.line}", dateline: "Tonight at midnight", text: ["You have heard it in Underline. Now **{product}**, {product.what}, brings its song to EVERY HOME IN THE CITY.", ["No receiver needed. Simply leave a window open.", "There is no need to stay up. It works just as well if you are in bed."], "*Tune by {writer}. Arranged, with improvements, by {agent}.*"], signed: "{agent} and Partners, Advertising", clue: ["It gives the deadline, the composer and the agency.", "The tune was altered by the agency, and midnight is the deadline."]}
    - {id: memo, kind: note, title: An office memo, scene: agency, heading: "The {product} account", text: ["{cause.memo}", "Great horn is ready at {site} for midnight. The trial sleepers go to {pen} as usual.", ["Do not let the composer, who could undo it all, near the horn.", "If the composer calls, I am out. Nobody else could undo this."]], signed: "{agent.name}", clue: ["It shows the purpose and both places, and that the composer is feared.", "It gives the motive, and hints that the composer has the cure."]}
