- name: Train conductor
  icon: ticket
  offers: a pass key to every compartment, and an unscheduled stop.
  stories:
    - appearance: A silver-braided cap and a punch on a chain. {They} {sways|sway} even when the train is standing.
      wants: to arrive on time, with the same number of passengers.
      secret: "{They} {keeps|keep} hens in the mail van, against all regulations."
      quote: Gunfire is not permitted in first class.
    - appearance: Round, shiny and buttoned to the chin. {They} {announces|announce} people as if they were stations.
      wants: one more year without a complaint, for the pension.
      secret: "{They} {has|have} let the same old lady ride free since 1912."
      quote: The roof is not included in your ticket.

- name: Airship steward
  icon: zeppelin
  offers: a white jacket, and the way up into the rigging.
  stories:
    - appearance: A white mess jacket and felt overshoes. {They} {frisks|frisk} everyone for matches while smiling.
      wants: nobody to light anything.
      secret: "{They} {has|have} never looked out of a window, and must not be made to."
      quote: A slight list is quite usual, madam.
    - appearance: Very thin, having been hired by weight. {They} {guesses|guess} yours aloud.
      wants: a tip from the suite that has had nine breakfasts.
      secret: "{They} {has|have} a sweetheart stowed away behind gas cell six."
      quote: If you must brawl, kindly do it amidships.

- name: Ship's purser
  icon: ship-wheel
  offers: the passenger list, and five minutes alone with the safe.
  stories:
    - appearance: Gold cuffs and a harassed parting. {They} {counts|count} things while talking to you.
      wants: the books to balance before landfall.
      secret: "{They} lost the petty cash at deck quoits."
      quote: We have no such passenger, and he is not to be disturbed.
    - appearance: Smart in uniform, and never far from the rail. {They} {sucks|suck} ginger.
      wants: a job on shore.
      secret: After twenty years at sea {they} {is|are} still sick every day, and the captain must not know.
      quote: Icebergs are a matter for the deck department.

- name: Spice merchant
  icon: cool-spices
  offers: a cousin in every port, and a back door to the next street.
  stories:
    - appearance: Yellow to the elbows with turmeric. {They} {makes|make} you smell things before {they} will answer.
      wants: a proper haggle. Nobody takes the trouble now.
      secret: "{Their} famous nose has been dead since a cold last winter."
      quote: For you, double. I can see that you would be insulted by less.
    - appearance: Enthroned on sacks, with tiny brass scales. {They} {weighs|weigh} each coin and each remark.
      wants: the stall next door, whose owner is a brother.
      secret: One sack in ten holds letters for people who are not allowed any.
      quote: Pepper for the soup, or pepper for the pursuers?

- name: Museum curator
  icon: greek-temple
  offers: the run of the stores, and an expert opinion.
  stories:
    - appearance: A dusty morning coat with a label caught on it. {They} {moves|move} your hand away from things.
      wants: to get through one day without a breakage.
      secret: The best vase is a copy. {They} dropped the real one in 1909.
      quote: That is four thousand years old, and you are leaning on it.
    - appearance: Young, inky and overworked. {They} {whispers|whisper}, even outdoors.
      wants: to send half the collection back where it came from.
      secret: "{They} {has|have} been posting exhibits home, a few each week, without telling the trustees."
      quote: The label says that we acquired it. That means that we ran.

- name: Night watchman
  icon: old-lantern
  offers: all the keys, and a full account of who came and went.
  stories:
    - appearance: A muffler, a lantern and an elderly dog. {They} {says|say} "Hello?" to every room.
      wants: a quiet night and a hot brick.
      secret: "{They} {sleeps|sleep} from two until four, and the dog does the rounds."
      quote: I never saw nothing, and it had a limp.
    - appearance: Bolt upright in an old army coat. {They} {writes|write} down the time of everything.
      wants: to catch somebody, just once.
      secret: "{They} {is|are} afraid of the dark, and {sings|sing} to warn it."
      quote: Stay where you are! Or come here! One of the two!

- name: Croupier
  icon: poker-hand
  offers: one spin or deal that comes out as you ask.
  stories:
    - appearance: Sleek as a seal, with sewn-up pockets. {They} {squares|square} up anything left on a table.
      wants: to see the house lose.
      secret: There is a pedal under the table, and it has been giving {them} cramp and bad dreams.
      quote: No more bets. No more screaming, please.
    - appearance: Heavy-lidded and exact. {They} {rakes|rake} the salt towards {them} at dinner.
      wants: enough to buy a farm with no numbers on it.
      secret: "{They} {remembers|remember} every card and every face for ten years back."
      quote: The gentleman has lost again. The gentleman is armed.

- name: Stage manager
  icon: theater-curtains
  offers: any costume, any trapdoor and a blackout on cue.
  stories:
    - appearance: All in black, with a pencil in {their} teeth. {They} {gives|give} five-minute warnings of everything.
      wants: the curtain down by eleven.
      secret: "{They} {knows|know} every part and {longs|long} to be forced to go on."
      quote: If you're going to die, do it upstage.
    - appearance: Grey with sleeplessness, clutching the prompt book. {They} {mouths|mouth} your words along with you.
      wants: the tenor sober.
      secret: The theatre ghost is {their} own invention, to keep people out of the warm room.
      quote: I don't care who's chasing you. You're a peasant. Get on.

- name: Lighthouse keeper
  icon: lighthouse
  offers: a boat, dry clothes and the log of every passing ship.
  stories:
    - appearance: A salt-white jersey and enormous calves. {They} {looks|look} round the room once every ten seconds.
      wants: somebody to finish a game of draughts.
      secret: One night the light was out for an hour. {They} {was|were} paid, and cannot forget it.
      quote: Visitors! Wait, I had something ready to say.
    - appearance: Spotless, and smelling of brass polish. {They} {walks|walk} in a slight curve.
      wants: the relief boat, now five weeks late.
      secret: "{They} {has|have} been flashing poetry to the next lighthouse."
      quote: Wipe your feet. There are two hundred steps and I do them all.

- name: Dig foreman
  peoples: [egyptian, persian, peruvian, mexican]
  icon: spade
  offers: forty skilled diggers, and where the professor should have looked.
  stories:
    - appearance: A spotless robe in a world of dust. {They} {taps|tap} the ground with a cane and {listens|listen}.
      wants: "{their} own name in the report this time."
      secret: "{They} found a far better site years ago, and {is|are} waiting for an employer who deserves it."
      quote: The professor discovered it on Monday. I showed him on Sunday.
    - appearance: Broad, hoarse and hung with whistles. {They} {dates|date} your shoes at a glance.
      wants: the crew paid before anything else is opened.
      secret: "{Their} family robbed these tombs for thirty generations, and kept notes."
      quote: It is not a curse. It is a bad ceiling.

- name: Riverboat skipper
  icon: paddle-steamer
  offers: passage to anywhere with two feet of water.
  stories:
    - appearance: A ruined straw hat and bare feet. {They} {kicks|kick} the boiler in passing, fondly.
      wants: to beat the mail boat, once.
      secret: "{They} cannot read a chart, and {steers|steer} by the taste of the water."
      quote: That's not a log. That one's a log. No, it isn't.
    - appearance: Tiny, wrinkled and wreathed in cheroot smoke. {They} {addresses|address} the river as "Madam".
      wants: the last payment made on the boat.
      secret: There is one side channel that {they} will not pass without throwing in a coin.
      quote: We leave at dawn, or when I find the rudder.

- name: Mountain abbot
  icon: meditation
  offers: shelter, a guide over the pass and a look at the library.
  stories:
    - appearance: A patched robe and new tennis shoes. {They} {laughs|laugh} a little before bad news.
      wants: the roof mended before the snows.
      secret: "{They} {is|are} devoted to detective stories, and the last one came without its final page."
      quote: You have come a long way to be in such a hurry.
    - appearance: Very old, and wrapped up like a parcel. {They} {pours|pour} tea until the cup overflows, from short sight.
      wants: a successor who can do accounts.
      secret: The holy relic went for grain in the famine. The box is empty.
      quote: People expect a riddle. Would you settle for soup?

- name: Weather observer
  icon: windsock
  offers: tomorrow's weather, a sledge and the use of the wireless.
  stories:
    - appearance: Three jerseys and a frosted pencil. {They} {breaks|break} off every hour to read the instruments.
      wants: news of anything at all since March.
      secret: "{They} made up a week of readings, and that was the week that something happened."
      quote: Minus forty. It's the damp that gets you, though.
    - appearance: Wind-chapped and cheerful. {They} {introduces|introduce} the clouds by name.
      wants: to have a kind of storm named after {them}.
      secret: "{They} {has|have} been getting a second set of signals, from under the ice."
      quote: Lovely day for it! You have about nine minutes.

- name: Mine engineer
  icon: mining-helmet
  offers: a plan of the old workings, and a box of detonators.
  stories:
    - appearance: A dented helmet and a canary on one shoulder. {They} {pats|pat} every pit prop.
      wants: level nine closed before it closes itself.
      secret: "{They} signed the safety report with a pistol on the desk."
      quote: If the bird stops singing, so do you.
    - appearance: Grey with rock dust but for the eyes. {They} {draws|draw} sections on any flat surface.
      wants: to know who cut the tunnel that they broke into.
      secret: "{They} {has|have} been leaving sandwiches down there, and they get taken."
      quote: It's perfectly safe. Don't cough.

- name: Volcanologist
  icon: smoking-volcano
  offers: asbestos suits, and ten minutes' warning.
  stories:
    - appearance: Scorched boots and shining eyes. {They} {drifts|drift} towards any bang.
      wants: to be there when it goes.
      secret: "{They} {has|have} cried wolf twice, and the town has stopped listening."
      quote: Oh, that's a lovely one. We should probably run.
    - appearance: Calm, sooty and slightly deaf. {They} {boils|boil} eggs in the ground.
      wants: the instruments fetched back from the rim.
      secret: The tremors are too regular to be natural, and {they} {has|have} been paid not to say so.
      quote: She is only clearing her throat.

- name: Film director
  icon: director-chair
  offers: two hundred extras, a wind machine and a plausible excuse for anything.
  stories:
    - appearance: Riding breeches, and no horse. {They} {looks|look} at you through a frame of fingers.
      wants: one take with some real feeling in it.
      secret: There has been no film in the camera since the money ran out.
      quote: Marvellous! Again, and this time fall further.
      needs: ['!keep-rolling', '!through-six-pictures']
    - appearance: A beret and a heavy cold. {They} {weeps|weep} at {their} own instructions.
      wants: an ending for the picture. The writer has run off.
      secret: The backer is a gangster, who wants certain streets filmed very carefully.
      quote: Who are these people? Never mind. Keep them.

- name: Ambassador
  icon: tie
  offers: a diplomatic bag big enough for a person.
  stories:
    - appearance: A sash, a star and a glass that never empties. {They} {agrees|agree} with everyone in turn.
      wants: nothing whatever to happen.
      secret: "{Their} government fell a month ago, and {they} {has|have} told no one."
      quote: I can neither confirm nor deny that you are on fire.
    - appearance: Small and sharp, with an ear trumpet. {They} {mishears|mishear} whatever is inconvenient.
      wants: to be in bed before the speeches.
      secret: "{Their} hearing is perfect. The trumpet points backwards."
      quote: How dreadful. Do tell me unofficially.

- name: Auctioneer
  icon: banging-gavel
  offers: the name and address of any bidder.
  stories:
    - appearance: A carnation and a tireless jaw. {They} {takes|take} any twitch for a bid.
      wants: a record price, to spite a rival house.
      secret: Half the bids come from the chandelier.
      quote: Going, going... was that a bid, sir, or a dart?
    - appearance: Stately, with half-moon glasses. {They} {describes|describe} people as lots.
      wants: lot forty out of the building. It hums at night.
      secret: "{They} wrote the provenance {themself}, and {is|are} rather proud of the bishop."
      quote: Some wear, consistent with having been cursed.

- name: Zookeeper
  icon: elephant
  offers: the loan of one animal, to be back by feeding time.
  stories:
    - appearance: Rubber boots and a bucket of fish. {They} {clicks|click} {their} tongue at nervous people.
      wants: a bigger pool for the hippopotamus.
      secret: The gorilla comes home with {them} on Sundays.
      quote: He's more frightened of you than... no, he isn't.
    - appearance: Covered in small bandages. {They} never {turns|turn} {their} back on a door.
      wants: to know what is in the crate that came on Monday.
      secret: "{They} {has|have} lost a python, and {is|are} hoping that it will turn up."
      quote: Don't run. Or do, but be first.
      tags: [snakes]

- name: Sewer inspector
  icon: valve
  offers: a dry way under any building in the city.
  stories:
    - appearance: Thigh boots and a spotless collar. {They} {names|name} the street overhead by the smell.
      wants: somebody to admire the brickwork.
      secret: "{They} {grows|grow} prize mushrooms beneath the national bank."
      quote: Finest barrel vault in the country, and you're the first to come.
    - appearance: Blinking, with a lamp on {their} hat. {They} {stops|stop} to listen for rain.
      wants: to find who has been laying rails down here.
      secret: "{They} {was|were} once lost down here for three days, and wrote it up as a survey."
      quote: When I tell you to climb, don't ask why.

- name: Clock keeper
  icon: clock-tower
  offers: the best view in the city, and a few minutes added to or taken from the day.
  stories:
    - appearance: A leather apron and a glass screwed in one eye. {They} {pauses|pause} for the quarters, wherever {they} {is|are}.
      wants: the great clock never to stop in {their} time.
      secret: It did stop, once, and {they} moved the hands by hand all night.
      quote: Mind the minute hand. It comes round sooner than you'd think.
    - appearance: Bent like a hook, and nimble on ladders. {They} {corrects|correct} your watch without asking.
      wants: an apprentice.
      secret: There is a wheel in the works that drives nothing, and it has begun to turn.
      quote: You're late. I don't know what for, but you are.

- name: Innkeeper
  icon: tavern-sign
  offers: beds, fresh mounts and a look at the register.
  stories:
    - appearance: Floury arms and a ring of keys. {They} {feeds|feed} people instead of answering.
      wants: the guest in number four to pay or leave.
      secret: Both the police and the smugglers pay {them} for news, and get the same.
      quote: Nobody has come this way. They had the lamb.
    - appearance: Long and mournful, in carpet slippers. {They} {apologises|apologise} for the view.
      wants: a mention in the guidebook.
      secret: The inn has a secret passage, which {they} {uses|use} to avoid guests.
      quote: We have one room. It has had a bit of a murder.

- name: Customs officer
  icon: passport
  offers: a stamp that ends all further questions.
  stories:
    - appearance: A tall cap and a rack of rubber stamps. {They} {breathes|breathe} on each before using it.
      wants: a form that is correctly filled in.
      secret: "{They} {collects|collect} foreign postage stamps, and can be had for a rare one."
      quote: Purpose of visit? Pursuit is not on the list.
    - appearance: Yawning, with {their} tunic over pyjamas. {They} {reads|read} passports right to the end.
      wants: a transfer to a border that nobody crosses.
      secret: "{They} {has|have} furnished a whole house with things that were never claimed."
      quote: Anything to declare? Any news? Any magazines?

- name: Observatory assistant
  icon: observatory
  offers: a night at the great telescope, and the plates that were not published.
  stories:
    - appearance: Mittens and a red torch. {They} {yawns|yawn} all day.
      wants: credit for the comet.
      secret: "{They} made every discovery of the director's for ten years."
      quote: It wasn't there on Tuesday, and it's bigger now.
    - appearance: Owlish, in a flying suit worn for warmth. {They} {gives|give} all distances in light years.
      wants: one cloudless night.
      secret: "{They} once turned the telescope on the castle opposite, and saw too much."
      quote: Please don't breathe near the mirror.

- name: Dam engineer
  icon: dam
  offers: the power to the whole valley, off or on.
  stories:
    - appearance: A slide rule in a holster. {They} {lays|lay} a palm on walls, feeling for a tremble.
      wants: the valley warned, whatever the directors say.
      secret: The contractor put sand in the cement, and {they} took a gold watch not to test it.
      quote: That crack was not there when I began this sentence.
      needs: ['!the-turbine-hall']
    - appearance: Brisk, in a yellow oilskin. {They} {shouts|shout} over turbines that are not there.
      wants: the opening ceremony to go without a hitch.
      secret: "{Their} own village is under the lake, and {they} {rows|row} out at night to look down."
      quote: Nine million tons of water, and you want to fiddle with that?

- name: Lady's companion
  icon: lorgnette
  offers: an introduction to anybody, and all that was said at dinner.
  stories:
    - appearance: Grey silk and a bag of somebody else's knitting. {They} {finishes|finish} a crossword while being shouted at.
      wants: one adventure before it is too late.
      secret: "{They} {is|are} a dead shot and {speaks|speak} six languages. Nobody has asked."
      quote: I only mention it, but that waiter has a pistol.
    - appearance: Meek, laden with rugs and a lapdog. {They} {apologises|apologise} to furniture.
      wants: a month's wages, owed since 1920.
      secret: "{They} {writes|write} all the old lady's letters, and {has|have} been giving her fortune to good causes."
      quote: My employer is not deaf. She is selective.

- name: Ringmaster
  icon: ringmaster
  offers: a place in the parade, and no questions as far as the border.
  stories:
    - appearance: A scarlet coat, shiny at the seams. {They} {introduces|introduce} everyone with three adjectives.
      wants: a new act by tonight.
      secret: The circus is smuggling a deposed royal family, as the trapeze act.
      quote: Ladies and gentlemen, this is all part of the show!
    - appearance: Hoarse and magnificent. {They} {counts|count} the house in any room.
      wants: the elephant's feed bill paid.
      secret: "{They} {is|are} frightened of clowns."
      quote: Can any of you be fired out of something?

- name: Head gardener
  icon: watering-can
  offers: weedkiller, a ladder and the key of the door in the wall.
  stories:
    - appearance: Moleskins tied with string. {They} {deadheads|deadhead} your buttonhole.
      wants: first prize at the show.
      secret: "{They} {has|have} been feeding the new specimen on sausages, and then on hams."
      quote: She's not vicious. She's pot-bound.
    - appearance: Straw hat, leather gauntlets and a fencing mask. {They} {speaks|speak} low near the beds.
      wants: the under-gardener back.
      secret: "{They} kept a cutting, and it is on the kitchen windowsill at home."
      quote: Keep to the path. I mean that more than people usually do.

- name: Cable-car operator
  icon: ropeway
  offers: a ride up after hours, with the lights off.
  stories:
    - appearance: A green cape and forearms like hams. {They} {twangs|twang} the cable and {listens|listen} to the note.
      wants: the new cable that was promised in 1921.
      secret: "{They} {has|have} never ridden in it, and {walks|walk} up."
      quote: Maximum six persons, or four if fighting.
    - appearance: Plump and talkative. {They} {points|point} out where each accident happened.
      wants: to know what goes up to the summit in those long crates.
      secret: For a coin {they} will stop the car halfway, for proposals.
      quote: And on your left, nothing at all for two thousand feet.

- name: Gondolier
  peoples: [italian]
  icon: paddles
  offers: the back canals, and a song loud enough to cover anything.
  stories:
    - appearance: A ribboned hat and one huge shoulder. {They} {ducks|duck} for bridges on dry land.
      wants: motorboats abolished.
      secret: "{They} cannot sing. A cousin lies under the seat and does it."
      quote: Follow that launch? I shall follow it with feeling.
    - appearance: Grey, dignified and silent. {They} {steers|steer} with one finger.
      wants: to win the regatta at the thirtieth try.
      secret: "{They} {rows|row} a masked passenger to the same drowned door every midnight."
      quote: I hear nothing in this boat. It is included in the fare.

- name: Prison governor
  icon: imprisoned
  offers: ten minutes with any prisoner.
  stories:
    - appearance: A frock coat, weighed down on one side by keys. {They} {locks|lock} each door behind {them}, even cupboards.
      wants: to keep a record of no escapes.
      secret: The star prisoner left a year ago. {They} {has|have} been eating the meals to hide it.
      quote: Nobody leaves here. I have applied several times.
      needs: ['!the-empty-cell']
    - appearance: Mild and woolly, like a headteacher. {They} {calls|call} the convicts "our guests".
      wants: the prison concert to be a success.
      secret: "{They} {knows|know} about the tunnel, and {thinks|think} that it is good for them to have an interest."
      quote: We find that the sharks give a sense of structure.

- name: Pearl diver
  peoples: [filipino, japanese, persian, indian, maori]
  icon: oyster-pearl
  offers: a canoe, and the way in under the reef.
  stories:
    - appearance: Salt-stiff hair and wooden goggles. {They} {takes|take} one breath to your five.
      wants: the crew's debt to the buyer torn up.
      secret: "{They} found the great pearl years ago and put it back."
      quote: It is not deep. It is only a long way down.
    - appearance: Stocky and scarred by coral. {They} {tips|tip} water out of one ear while you talk.
      wants: to see snow.
      secret: "{They} {has|have} heard a bell ringing under the lagoon, and {has|have} been answering it."
      quote: That shark is all right. It is his brother you must watch.

- name: Castaway
  icon: island
  offers: every path, spring and cave for ten miles.
  stories:
    - appearance: Goatskins, cut like a business suit. {They} {consults|consult} a coconut before answering.
      wants: hot buttered toast, and will do nearly anything for it.
      secret: "{They} {has|have} hidden from three search parties, being wanted for a small fraud."
      quote: Don't tell me who won the cup. I have the newspaper, and I'm saving it.
    - appearance: A wild mane and the remains of a flying helmet. {They} {freezes|freeze} at any snapping twig.
      wants: a magneto, and the aeroplane will fly again.
      secret: "{They} raised one of the local monsters from the egg, and it still comes when called."
      quote: Walk where I walk. Scream when I scream.

- name: Bank manager
  icon: bank
  offers: a look inside one deposit box.
  stories:
    - appearance: Striped trousers and a key on a neck chain. {They} {says|say} no while you are sitting down.
      wants: the vault to live up to the advertisement.
      secret: "{They} {has|have} forgotten the combination, and {has|have} been stalling customers for a week."
      quote: And what security can you offer for this rescue?
    - appearance: Plump and anxious, with damp cuffs. {They} {blots|blot} things.
      wants: box 313 collected. The rent was paid for a century, and it is up.
      secret: "{They} {reads|read} bandit stories under the desk, and would adore to be tied up."
      quote: This is most irregular. Do go on.

- name: Street urchin
  icon: billed-cap
  offers: a dozen small spies, who go everywhere unnoticed.
  stories:
    - appearance: A grown-up's jacket down to the knees. {They} {bites|bite} every coin, and {asks|ask} for another to compare.
      wants: a pair of boots, new, in a box.
      secret: "{They} {supports|support} four smaller children, who live in a boiler."
      quote: I seen him. For a coin I seen where he went.
    - appearance: All elbows, with a shoeshine box. {They} {walks|walk} backwards in front of you, talking.
      wants: to be taken on as an apprentice hero.
      secret: "{They} cannot read, and {has|have} kept a dropped letter that looks important."
      quote: You're being followed, you know. Not very well.

- name: Taxi driver
  icon: city-car
  offers: a cab at the kerb whenever you run out of a building.
  stories:
    - appearance: A leather cap and one elbow always out of the window. {They} {faces|face} the back seat while driving.
      wants: somebody to say "Follow that car".
      secret: The cab has had no brakes since Easter.
      quote: I had that master criminal in the back once.
    - appearance: Wrapped in rugs behind a bead curtain. {They} {hoots|hoot} in place of punctuation.
      wants: a fare long enough to pay for the wedding.
      secret: "{They} drove the getaway car last week, without realising until the tip."
      quote: Steps? It's quicker by the steps.

- name: Police inspector
  icon: police-officer-head
  tier: lieutenant
  offers: twenty-four hours before the warrant is served.
  stories:
    - appearance: A wet overcoat and a cold pipe. {They} {turns|turn} back at the door with one more question.
      wants: an arrest by the weekend. Anyone's.
      secret: "{They} {has|have} been ordered off the case, and would love it to be solved by accident."
      quote: You again. Why is it always you and a hole in something?
    - appearance: Trim, gloved and tireless. {They} {numbers|number} {their} points on {their} fingers.
      wants: the thief who has been sending {them} birthday cards.
      secret: "{Their} famous deductions are made by {their} mother."
      quote: Nobody is to leave this room. Where has everybody gone?

- name: Telegraph clerk
  icon: radio-tower
  offers: a sight of yesterday's telegrams.
  stories:
    - appearance: A green eyeshade and sleeve garters. {They} {says|say} "stop" at the ends of sentences.
      wants: to know how the story in all these wires comes out.
      secret: "{They} {improves|improve} people's messages, and {has|have} caused two marriages."
      quote: "Help is only one word. You may have nine more for the same money."
    - appearance: Young and jumpy, with a bicycle clip. {They} {counts|count} your words as you speak.
      wants: the night shift given to somebody else.
      secret: Messages keep coming from a station that burned down.
      quote: It's for you. It came before you arrived.

- name: Hotel concierge
  icon: ringing-bell
  offers: anything at all, by morning.
  stories:
    - appearance: Crossed keys on a plum tailcoat. {They} {palms|palm} banknotes without seeming to have hands.
      wants: the scandal in the royal suite kept quiet.
      secret: "{They} {owns|own} the hotel, and {finds|find} this job more interesting."
      quote: A camel, by six? One hump or two?
    - appearance: Silver-haired and unshockable. {They} {lowers|lower} {their} voice for titles.
      wants: to be asked for something difficult.
      secret: "{They} {has|have} let room 12 to two spies at once, in shifts."
      quote: A person called to assassinate you. I said that you were out.

- name: Fortune teller
  icon: crystal-ball
  offers: what the villain asked about last week.
  stories:
    - appearance: Shawls, bangles and shrewd little eyes. {They} {reads|read} your cuffs while holding your palm.
      wants: to retire before any more of it comes true.
      secret: It was all patter until last month, when the predictions started coming true.
      quote: You will go on a journey. Sooner than that. Duck.
    - appearance: A business suit and one enormous earring. {They} {sighs|sigh} before you have spoken.
      wants: a client who takes advice.
      secret: "{They} {buys|buy} the future from hotel chambermaids, at so much an item."
      quote: I see a tall dark stranger. He is just outside, actually.

- name: Exiled monarch
  icon: crown
  offers: a title, a loyal agent in every capital and a very good ring.
  stories:
    - appearance: A frayed uniform under a waiter's apron. {They} {waits|wait} for doors to be opened.
      wants: to see the palace gardens once more.
      secret: "{They} {is|are} much happier now, and {dreads|dread} being restored."
      quote: We are not at present reigning. We recommend the fish.
    - appearance: Nineteen, and muffled to the eyes. {They} {has|have} no idea what anything costs.
      wants: the crown back before the coronation on Sunday.
      secret: "{They} {is|are} the double. The real one has bolted."
      quote: You may rise. Oh, you hadn't knelt.

- name: Pawnbroker
  icon: shop
  offers: the loan of nearly anything, and who brought it in.
  stories:
    - appearance: A dusty apron and a glass in one eye. {They} {offers|offer} a third of whatever you say.
      wants: a certain ticket never to be redeemed.
      secret: "{They} cannot bear to sell anything that somebody cried over."
      quote: Cursed, is it? Then I can't offer more than half.
    - appearance: Wearing six unredeemed watches. {They} {rings|ring} everything on the counter.
      wants: the other half of a map pledged in 1902.
      secret: The back room is a post office for three secret societies, who do not know about each other.
      quote: Everything comes here in the end. Usually on a Monday.

- name: District nurse
  icon: nurse-female
  offers: a clean bed, a Resting roll in safety and the trust of the district.
  stories:
    - appearance: Starched, in a place where nothing else is. {They} {looks|look} at your tongue before your papers.
      wants: the crate of quinine that the company is sitting on.
      secret: The patient in the end bed is not ill, only wanted.
      quote: You can save the world when you have finished that.
      tags: [disease]
    - appearance: Sleeves rolled, on a bicycle. {They} {talks|talk} to bandits as to toddlers.
      wants: a night's sleep.
      secret: "{They} delivered half the villain's guards, who still do as {they} {says|say}."
      quote: Put that down, you don't know where it's been.

- name: Rival reporter
  icon: newspaper
  offers: the front page, or a day's silence.
  stories:
    - appearance: A loud hat and sharp elbows. {They} {dictates|dictate} headlines about you as you speak.
      wants: to reach the telephone first.
      secret: "{Their} famous war dispatches were written in a hotel bar."
      quote: "I'm calling it Doomed Party Sets Out. Can I have your ages?"
    - appearance: Rumpled, friendly and always at the next table. {They} {borrows|borrow} pencils and {keeps|keep} them.
      wants: one true story, to make up for the rest.
      secret: The paper's owner is in the plot, and {they} {has|have} just found out.
      quote: Off the record. That's just an expression.

- name: Aircraft mechanic
  icon: spanner
  offers: an aeroplane that is nearly ready.
  stories:
    - appearance: Overalls, and a cigarette that is never lit. {They} {sucks|suck} {their} teeth at any machine.
      wants: one pilot to bring one back whole.
      secret: "{They} {has|have} built a whole aeroplane out of parts said to be worn out."
      quote: She'll get you there. I wouldn't plan on anything after that.
      needs: ['!the-last-aeroplane']
    - appearance: Seen mostly from the knees down. {They} {holds|hold} out a hand for tools without looking.
      wants: to be taken up, just once.
      secret: Somebody paid {them} to loosen a nut. {They} took the money and tightened it.
      quote: That noise is normal. Worry if it stops.

- name: Village elder
  icon: village
  offers: guides, bearers and the story as it really happened.
  stories:
    - appearance: A fine old blanket and a wristwatch. {They} {lets|let} a silence run until you fill it.
      wants: the last expedition's rubbish taken away.
      secret: "{They} took a law degree abroad, and {finds|find} it useful not to mention it."
      quote: You are the fourth lot to discover us this year.
      needs: ['!landing-rights']
    - appearance: Tiny, and followed by grandchildren. {They} {prods|prod} visitors like fruit.
      wants: the stolen doorpost back from the museum.
      secret: The terrible legend was made up by {their} grandmother, to keep out surveyors.
      quote: It is forbidden. Also the bridge is down. Mostly it is the bridge.
      needs: ['!three-hundred-steps', '!the-rope-bridge', '!the-chart-of-sticks']

- name: Forger
  icon: quill-ink
  offers: papers for everyone, dry by morning.
  stories:
    - appearance: Beautiful hands and a terrible cardigan. {They} {holds|hold} your banknotes up to the light, wistfully.
      wants: an exhibition under {their} own name.
      secret: "{They} {hides|hide} a tiny duck in every piece of work."
      quote: Who would you like to have been?
    - appearance: Plump and clerical, with a magnifier on a headband. {They} {signs|sign} a different name each time.
      wants: the plates back from a dangerous customer.
      secret: "{They} made the villain's title deeds, and kept the rough drafts."
      quote: The real ones are very shoddy. I have to hold myself back.
      needs: ['!the-wrong-rescue']

- name: Harbour pilot
  icon: buoy
  offers: a way out of port at night, past the guard boat.
  stories:
    - appearance: A pea jacket and a rope-ladder stoop. {They} {gives|give} directions in points of the compass.
      wants: the wreck in the channel marked.
      secret: "{They} brought in a ship last week that had nobody aboard."
      quote: Left a bit. I could say it in nautical, but there's a rock.
    - appearance: Stout, calm and eating an orange. {They} {drops|drop} peel to judge the current.
      wants: "{their} licence back."
      secret: "{They} {is|are} nearly blind, and {does|do} it all by echo."
      quote: I know every rock in this harbour. There's one.

- name: Eccentric millionaire
  icon: money-stack
  offers: a blank cheque, on one foolish condition.
  stories:
    - appearance: Pyjamas and a yachting cap. {They} {bets|bet} on raindrops.
      wants: to be astonished.
      secret: The family will have {them} declared unfit after one more escapade.
      quote: I'll give you a thousand if you do that again.
    - appearance: Shabby as a scarecrow, trailed by secretaries. {They} {buys|buy} things to make them be quiet.
      wants: a sledge that {they} had as a child.
      secret: "{They} {has|have} been financing the villain, under the impression that it is a bird sanctuary."
      quote: Is it for sale? Is the country?
      needs: ['!topping-out']

- name: Schoolteacher
  icon: teacher
  offers: a translation, and thirty pupils who notice everything.
  stories:
    - appearance: Chalky and straight-backed. {They} {waits|wait} until there is silence.
      wants: a globe that has the right countries on it.
      secret: "{They} taught the villain, and still {has|have} the reports."
      quote: Is that a revolver? Have you brought enough for everyone?
    - appearance: Young, with a crocodile of children behind. {They} {counts|count} heads every minute, including yours.
      wants: to get all thirty home from this outing.
      secret: There have been thirty-one children since lunch, and {they} {dares|dare} not ask which is new.
      quote: Hold hands, everybody. You too, with the whip.
      needs: ['!the-three-wheels']

- name: Ship's engineer
  icon: gears
  offers: full speed, or a breakdown at just the right moment.
  stories:
    - appearance: A boiler suit and a wad of cotton waste. {They} {calls|call} the engines "the girls".
      wants: the bridge to stop ringing for more.
      secret: The safety valve has been tied down with a bootlace since Suez.
      quote: She'll not take it. She will, but I like it noted.
      needs: ['!take-the-control-room', '!on-the-bottom', '!the-captains-organ']
    - appearance: Thin, oily and serene. {They} {sleeps|sleep} standing up until a noise changes.
      wants: to know what is behind the new bulkhead.
      secret: "{They} {runs|run} a still off the condenser, and the crew would die for {them}."
      quote: If you hear a bang, that's fine. Two bangs, come and find me.

- name: Bandleader
  icon: trumpet
  offers: five band jackets, and a fanfare when you need a distraction.
  stories:
    - appearance: A white tailcoat and a fixed smile. {They} {starts|start} every conversation with a count of four.
      wants: to be paid before the fight starts.
      secret: The arrangements carry coded messages, and {they} {has|have} never asked for whom.
      quote: Keep playing, boys. Something with a lot of cymbal.
    - appearance: Sleepy-eyed, with a baton behind one ear. {They} {names|name} the key of any scream.
      wants: a drummer, by nine o'clock.
      secret: From the stand {they} {sees|see} every hand that goes into every pocket.
      quote: We take requests. That one will cost you.

- name: Ferry operator
  icon: raft
  offers: a crossing now, and a long delay for whoever comes next.
  stories:
    - appearance: Mud to the thighs and a hat like a roof. {They} {looks|look} at the far bank before every answer.
      wants: the bridge never to be built.
      secret: The river is only waist deep.
      quote: A penny each. Two if you are being chased.
    - appearance: Huge, slow and gentle. {They} {hums|hum} in time with the rope.
      wants: a letter read aloud that came a year ago.
      secret: "{They} took six people over last night and only five got off."
      quote: It goes when it's full, or when I'm curious.

- name: Antiquarian bookseller
  icon: bookshelf
  offers: a copy of the very book that the villain stole.
  stories:
    - appearance: Mittens, and a coat covered in cat hair. {They} {hides|hide} books that customers look like buying.
      wants: to be left alone with the stock.
      secret: "{They} cut the map out before selling the book."
      quote: We are closed. We have been closed since 1908.
    - appearance: Long and stooping, from the low shelves. {They} {sniffs|sniff} a page and {gives|give} the year.
      wants: the missing third volume of a set, and will trade anything for it.
      secret: "{They} wrote the famous ancient prophecy as a student, for a joke."
      quote: Three people have asked for that today. Two were armed.

- name: Camel dealer
  peoples: [egyptian, persian, ethiopian, indian, turkish]
  icon: camel-head
  offers: sound animals, and the truth about the wells.
  stories:
    - appearance: Splendidly dressed from the knees up. {They} {looks|look} at your teeth.
      wants: to be rid of a camel called Sultana.
      secret: Every beast {they} {sells|sell} walks home again within the week.
      quote: She does not bite. That was a greeting.
    - appearance: Lean and quiet, with a notched stick. {They} {introduces|introduce} each animal by its grandparents.
      wants: good homes for the camels.
      secret: "{They} sold forty last week to foreigners with very heavy boxes, and followed them."
      quote: You may have the price. The camel must agree to the rest.

- name: Retired general
  icon: medal
  offers: old comrades in high places, and a cannon.
  stories:
    - appearance: Bristling, in a bath chair. {They} {lays|lay} out battles with the cruet.
      wants: one more charge.
      secret: The famous victory came of holding the map upside down.
      quote: In my day we'd have been dead by now, and proud of it.
    - appearance: Spare and gentle, in a gardening hat. {They} {flinches|flinch} at corks.
      wants: no young person to be sent anywhere again.
      secret: "{They} designed the fortress, and left a way out for {themself}."
      quote: I know that plan. I have written to the mothers.

- name: Child prodigy
  icon: abacus
  offers: the answer to any sum or cipher, in return for being treated as a child.
  stories:
    - appearance: A sailor suit and a withering stare. {They} {corrects|correct} your grammar under fire.
      wants: to learn how to climb a tree.
      secret: "{They} solved the villain's equation for a bag of toffee, and {knows|know} what it is for."
      quote: I am nine and three quarters. What is your excuse?
    - appearance: Spectacles mended with string, and a toy rabbit. {They} {consults|consult} the rabbit as a colleague.
      wants: a day with no lessons.
      secret: "{They} {has|have} been getting the answers slightly wrong on purpose."
      quote: It's only a substitution cipher. Rabbit got it at once.

- name: Bush pilot
  icon: plane-pilot
  offers: a flight to anywhere flat, or flattish.
  stories:
    - appearance: Shorts, a fur coat and a tame mongoose. {They} {taps|tap} every dial, including your watch.
      wants: fuel money in advance.
      secret: "{They} {has|have} seen a lost city from the air, and took a photograph."
      quote: I've never left anybody up there.
    - appearance: Grave and tidy, with a tie. {They} {says|say} a short prayer to each wing.
      wants: to find a partner who went missing over the plateau.
      secret: "{They} {navigates|navigate} by following railways, and there are none here."
      quote: Lean left when I tell you. It's how we turn.

- name: Radio amateur
  icon: pocket-radio
  offers: a listening watch on any wavelength.
  stories:
    - appearance: A dressing gown and headphones, trailing wire. {They} {says|say} "over".
      wants: a card from the one continent still missing.
      secret: "{They} {has|have} been chatting nightly with the villain's operator, who is lonely."
      quote: You're very faint. Oh, you're in the room.
    - appearance: Fifteen, with acid burns on a school blazer. {They} {eyes|eye} your metal fittings.
      wants: somebody to believe what {they} heard.
      secret: The aerial is the nearest lightning conductor.
      quote: It counts down a bit further every night.

- name: Chef
  icon: chef-toque
  offers: the run of the kitchens, and a ride in the dumb waiter.
  stories:
    - appearance: A tall hat and a short fuse. {They} {pushes|push} a spoon into the mouth of anyone who argues.
      wants: the ice swan to reach the table.
      secret: "{They} {lives|live} on tinned sardines, and {likes|like} nothing else."
      quote: Bleed somewhere else. This is a sauce.
    - appearance: Mournful and enormous. {They} {studies|study} the plates that come back.
      wants: to know who sent back the soup.
      secret: "{They} {is|are} cooking for one more person than the house admits to."
      quote: Somebody in the east tower does not like onions.

- name: Monastery librarian
  icon: scroll-unfurled
  offers: a map older than the border.
  stories:
    - appearance: Ink on the lips and a ladder under one arm. {They} {blows|blow} dust off visitors.
      wants: help with the top shelves.
      secret: "{They} {is|are} under a vow of silence, and {regards|regard} whispering as a loophole."
      quote: We have it. We have had it out for you since 1640.
      needs: ['!the-hall-of-bells']
    - appearance: Round-faced, with a cat in each sleeve. {They} {washes|wash} your hands for you.
      wants: the page that a visiting professor stole.
      secret: "{They} {knows|know} every book by heart, including the forbidden ones."
      quote: You may read it. It is the putting down that people find hard.

- name: Stowaway
  icon: wooden-crate
  offers: every hiding place aboard, and what was overheard from them.
  stories:
    - appearance: Creased into the shape of a lifeboat. {They} {eats|eat} while looking at the door.
      wants: to reach a sister on the other side.
      secret: "{They} saw what is in the long crate, having tried to sleep in it."
      quote: I'm not here. Are you going to finish that?
    - appearance: Evening dress or a boiler suit, as the laundry allows. {They} {greets|greet} officers by name.
      wants: to complete a tenth voyage without a ticket.
      secret: "{They} {is|are} writing a guidebook, and {has|have} drawn a plan of every deck."
      quote: Act as if you belong. No, ruder than that.

- name: Archivist
  icon: archive-register
  offers: the plans of any building, with the parts that were left off.
  stories:
    - appearance: Oversleeves and a cough. {They} {asks|ask} for everything in triplicate, even the time.
      wants: file 77 returned.
      secret: "{They} {has|have} misfiled a great many people, to keep them from the secret police."
      quote: If it is not in the index, it did not occur.
    - appearance: Brisk, on roller skates. {They} {ties|tie} pink tape round things absently.
      wants: an office with a window.
      secret: Somebody has been adding documents to the year 1750, in fresh ink.
      quote: Secret passages are under P, for Plumbing.
      needs: ['!the-street-that-is-not-there']

- name: Bandit chief
  icon: bandit
  tier: lieutenant
  offers: thirty riders on the skyline at the right moment.
  stories:
    - appearance: Crossed bandoliers and reading glasses. {They} {gives|give} receipts.
      wants: a pardon, and a school for the village.
      secret: The band is nine people and a lot of hats on sticks.
      quote: You are my guests. The ropes are a formality.
      needs: ['!tea-with-the-toll-taker']
    - appearance: Elderly and cosy, with a carbine. {They} {knits|knit} during negotiations.
      wants: the company off the old grazing.
      secret: "{They} {has|have} never been able to rob anybody who was polite."
      quote: Your money or a really good story.
