- id: formidable-dowager
  name: Formidable Dowager
  role: aristocrat
  icon: lorgnette
  text: Has buried two husbands and frightened three prime ministers.
  gender: female
  expert: [Provoke, Resources]
  skills: [Will, Contacts, Notice, Rapport, Lore, Investigate]
  traits: [i-knew-your-mother, too-old-to-be-arrested, forty-years-of-letters, knows-the-peerage, unshakable-will, born-to-it]
  gear: [tortoiseshell-lorgnette, nine-inch-hatpin, long-suffering-companion, private-brougham, smelling-salts, reinforced-cane]
  appearances:
    - "{name} advances in black bombazine like a ship of the line, under a hat with most of a pheasant on it."
    - Tiny and ramrod-straight, {name} carries an ear trumpet, which {they} {lowers|lower} when bored.
    - "{name} wears the family diamonds with a gardening coat. {Their} left eyebrow has ended careers."
  stories:
    - backstory: "{name}'s late husband spent his Thursdays at what he called his club. On finding his Society key, {they} went along to complain, and stayed to take over his cases."
      personality: "{They} {treats|treat} murder as a lapse in manners, and {expects|expect} the culprit to own up before luncheon."
    - backstory: Under the name of a country clergyman, {name} has written two dozen sensational novels. The Society made contact when the latest described a real crime, not yet committed.
      personality: "{name} proposes the most lurid explanation available, and is disappointed by mere embezzlement."
    - backstory: As a bride of nineteen, {name} saw what the family kept in the east wing, and dealt with it. {They} then endured fifty years of small talk, waiting for something else to happen.
      personality: "{They} {adopts|adopt} the youngest person present and {gives|give} them alarming advice."

- id: ruined-gambler
  name: Ruined Gambler
  role: aristocrat
  icon: card-ace-spades
  text: Lost the estate, but kept the tailor and the nerve.
  expert: [Deceive, Notice]
  skills: [Rapport, Contacts, Will, Shoot, Stealth, Resources]
  traits: [everyone-has-a-tell, double-or-quits, nothing-in-my-hand, born-to-it, sleight-of-hand, a-calculated-risk]
  gear: [sheaf-of-ious, marked-pack, the-last-sovereign, silver-cigarette-case, hidden-derringer, brandy-flask]
  appearances:
    - "{name} is still in last night's evening clothes, and looks better in them than most people do in today's."
    - Dents on {name}'s fingers show where the rings were. The smile is untroubled.
    - Sleek and heavy-lidded, {name} has inked over a worn place on one shoe, and sits so as to hide it.
  stories:
    - backstory: "{name} lost four thousand acres in one night to a stranger who was not reflected in the table. The stranger offered a return match in seven years, for higher stakes. That was in 1889."
      personality: "{They} {offers|offer} odds on everything, and {grows|grow} calmer as the odds get worse."
    - backstory: Accused of cheating at baccarat, {name} kept silent to shield the royal personage who had done it. Half of London cuts {them}, and the other half knows and is embarrassed.
      personality: Flippant about honour, {name} has a ruinous amount of it and pays every forfeit.
    - backstory: "{name} ran through a fortune on purpose, after learning how the family had come by it. The Society's cases give the same thrill as the tables, and someone else benefits."
      personality: "{name} borrows small sums from everyone and backs the least likely suspect, for the long odds."

- id: salon-host
  name: Salon Host
  role: aristocrat
  icon: champagne-cork
  text: Everyone comes on Thursdays, and everyone says too much.
  expert: [Rapport, Contacts]
  skills: [Notice, Resources, Deceive, Provoke, Lore, Will]
  traits: [you-simply-must-come, between-ourselves, a-word-in-the-right-ear, knows-the-peerage, nose-for-a-lie, an-old-favour]
  gear: [visitors-book, box-at-covent-garden, case-of-the-74-champagne, opera-glasses, letter-of-introduction, private-brougham]
  appearances:
    - "{name} wears a green carnation and next year's colours. {They} {enters|enter} a room with both hands out."
    - Ample, scented and laughing, {name} can listen to three conversations while conducting a fourth.
    - Not handsome and not young, {name} looks at each person as though the evening had at last begun.
  stories:
    - backstory: A poet died at {name}'s table between the fish and the joint, and one of twelve dear friends must have done it. {They} {has|have} invited the same twelve every month since.
      personality: "{name} thinks of suspects in terms of seating plans, and puts enemies together to see what happens."
    - backstory: "{name} arrived in London with one trunk and an invented grandmother, and was indispensable within three seasons. The Society found out, and asks only for the guest lists."
      personality: "{They} {rescues|rescue} anyone who is being snubbed, and {remembers|remember} who did the snubbing."
    - backstory: A charming guest attended {name}'s Thursdays for a year before {they} realised that nobody had brought him, or seen him eat. Several regulars had grown very pale by then.
      personality: Boredom is the only thing that {name} fears. {They} {greets|greet} monsters as interesting new people, while counting the exits.
      tags: [undead]

- id: notorious-duellist
  name: Notorious Duellist
  role: aristocrat
  icon: fencer
  text: Unwelcome in four countries, all on points of honour.
  expert: [Fight, Provoke]
  skills: [Athletics, Shoot, Will, Resources, Notice, Rapport]
  traits: [name-your-seconds, a-flick-of-the-wrist, the-studied-insult, unshakable-will, born-to-it, steady-hand]
  gear: [mastercrafted-rapier, weighted-opera-cloak, a-surgeon-on-retainer, masterwork-dueling-pistol, private-brougham, brandy-flask]
  appearances:
    - A thin white scar lifts one corner of {name}'s mouth. {They} {stands|stand} side-on to everybody.
    - Slim, in black, with a right forearm visibly thicker than the left. {name} removes a glove one finger at a time.
    - "{name} is stout and sleepy, and looks an easy mark until something falls off a table and {they} {catches|catch} it."
  stories:
    - backstory: "{name} ran a man through on the sands at Calais, and met him a week later in Piccadilly, in excellent health. He bowed. {name} regards the matter as unfinished."
      personality: Exquisitely polite, {they} {becomes|become} more so when angry, and {keeps|keep} appointments to the minute.
      tags: [undead]
    - backstory: At twenty {name} killed a friend over a remark that {they} can no longer remember. {They} now {fights|fight} only for people who cannot fight for themselves.
      personality: "{name} swallows any insult to {themself} with visible effort, and none at all to a companion."
    - backstory: Brought up by a fencing-mad grandfather who wanted an heir to his secret thrust, {name} was taught little else. The Society is the first to find a use for it.
      personality: "{They} {sees|see} conversation as a bout, and {says|say} \"touché\" with real pleasure when someone scores."

- id: recalled-diplomat
  name: Recalled Diplomat
  role: aristocrat
  icon: wax-seal
  text: Served the Crown in odd places, and was recalled for the methods.
  expert: [Rapport, Deceive]
  skills: [Contacts, Notice, Lore, Resources, Will, Investigate]
  traits: [nine-languages, terms-of-truce, a-form-of-words, smooth-talker, nose-for-a-lie, born-to-it]
  gear: [red-despatch-box, foreign-office-cipher-book, order-of-st-olga-third-class, letter-of-introduction, silver-cigarette-case, hidden-derringer]
  appearances:
    - Silvery and beautifully brushed, {name} has an expression of polite interest that stays on during explosions.
    - "{name} wears a fur collar from one posting and slippers from another, and bows to a precisely judged depth."
    - Small, worn by old fevers and always cold, {name} pauses before answering as though waiting for an interpreter.
  stories:
    - backstory: "{name} kept two empires from war by mistranslating both ultimatums. The peace has held, but somebody finally compared the texts."
      personality: "{They} {rephrases|rephrase} companions' rudeness as it is uttered, and {avoids|avoid} the word \"no\"."
    - backstory: For three years {name} was Her Majesty's envoy to a court under a hill in Shropshire. The Ministry denies that the post existed, and the treaty runs out this year.
      personality: "{name} reads every agreement twice, accepts no food from strangers and gives {their} full name to nobody."
    - backstory: Ordered to hand a refugee back to the secret police, {name} lent him the ambassador's carriage and the ambassador's trousers. {They} {is|are} now on indefinite leave.
      personality: Smooth and cynical in speech, {name} will abandon any plan that leaves somebody behind.

- id: heir-to-a-haunted-house
  name: Heir to a Haunted House
  role: aristocrat
  icon: spooky-house
  text: Inherited the title, the damp and a great deal of unfinished business.
  tags: [undead]
  expert: [Will, Resources]
  skills: [Lore, Notice, Rapport, Shoot, Contacts, Investigate]
  traits: [grew-up-with-worse, an-ancestor-advises, every-house-has-one, foreboding-intuition, knows-the-peerage, good-for-the-money]
  gear: [ancestral-signet, the-crusaders-sword, family-chronicle, enchanted-mirror, private-brougham, bulls-eye-lantern]
  appearances:
    - "{name} has the long family chin, as seen in twenty portraits, and tweeds darned by three generations."
    - Thin, faded and dressed for a much colder building, {name} holds doors open a moment longer than needed.
    - Hearty and untidy, with one lock of white hair. Candles lean slightly towards {name}.
  stories:
    - backstory: No holder of {name}'s title has lived past forty, owing to something that the third earl promised. {name} is thirty-eight and has come to London to find the paperwork.
      personality: Breezy about doom, {they} {refuses|refuse} to plan beyond next year or to start long novels.
    - backstory: Last Michaelmas nearly every ghost at {name}'s family seat left in one night, in the direction of London. The house is unbearably quiet, and {they} {wants|want} to know what called them.
      personality: "{name} is homesick, and asks each apparition whether it has come across an Aunt Maud in a ruff."
    - backstory: "{name} grew up a poor relation at the Hall, and was teaching piano in Ealing when seven cousins died in a row. All seven now haunt the place, and each has a theory about who did it."
      personality: Unused to rank, {they} {carries|carry} {their} own bags and {apologises|apologise} to butlers.

- id: motoring-millionaire
  name: Motoring Millionaire
  role: aristocrat
  icon: steering-wheel
  text: New money, travelling at a scandalous fourteen miles an hour.
  expert: [Resources, Crafts]
  skills: [Rapport, Will, Athletics, Contacts, Provoke, Notice]
  traits: [ill-buy-it, furious-driving, started-on-the-shop-floor, good-for-the-money, master-tinkerer, an-old-favour]
  gear: [panhard-motor-carriage, directors-railway-pass, ticker-tape-subscription, smoked-goggles, purse-of-sovereigns, pocket-kodak]
  appearances:
    - "{name} is lost inside a vast bearskin motoring coat. There is oil under the nails and a diamond on top."
    - Square, loud and beaming, {name} wears the newest thing in everything, sometimes with the ticket still on.
    - Thin and dust-coated, with hair blown permanently backwards, {name} consults two watches.
  stories:
    - backstory: "{name} made a fortune in pickles and bought a title to go with it, but the county still will not call. The Society is the only club that ever asked {them} to join."
      personality: "{They} {tells|tell} everyone what things cost, and {is|are} touchingly pleased to be included."
    - backstory: On buying up a rival's works, {name} found a night shift on the books that draws no wages and needs no light. The manager advises against going down to look.
      personality: "{name} suspects every fortune, {their} own included, and throws money at guilt."
    - backstory: Driving home from Brighton, {name} gave a lift to a young woman who vanished at Streatham. {They} {has|have} picked her up six times since, and each time {gets|get} her a little nearer home.
      personality: Sure that any problem yields to a better engine, {name} is out of the door before the plan is finished.
      tags: [undead]

- id: titled-alpinist
  name: Titled Alpinist
  role: aristocrat
  icon: mountain-climbing
  text: Has run out of mountains and taken up mysteries.
  expert: [Athletics, Will]
  skills: [Physique, Resources, Shoot, Notice, Rapport, Lore]
  traits: [three-points-of-contact, i-have-you, merely-bracing, strong-back, born-to-it, steady-hand]
  gear: [ash-handled-ice-axe, fortnums-hamper, brass-telescope, coil-of-silk-rope, brandy-flask, purse-of-sovereigns]
  appearances:
    - "{name} has a peeling nose, a crushing handshake and nailed boots that are the terror of parquet."
    - Lean and leathery in a Norfolk jacket, {name} is short of two toes and takes stairs three at a time.
    - Small and serene, with a far-off gaze, {name} opens the windows in other people's houses.
  stories:
    - backstory: "{name} made the first ascent of a peak in the Caucasus and found a London omnibus ticket on the summit, under a stone. It was dated the following year."
      personality: "{They} {chooses|choose} the hardest way into anything, and {describes|describe} mortal peril as \"rather interesting\"."
    - backstory: On the Matterhorn, {name} cut the rope to save three lives out of four. The fourth has lately been seen in Kensington, asking for {their} address.
      personality: "{name} will not leave anyone behind again, and counts heads at every corner."
      tags: [undead]
    - backstory: Forbidden the Alps by {their} trustees, {name} took to climbing London's steeples at night. {They} came to the Society to report that the gargoyles change places.
      personality: Restless indoors, {they} {rouses|rouse} the party at dawn and {hands|hand} out mint cake in place of sympathy.

- id: crusading-philanthropist
  name: Crusading Philanthropist
  role: aristocrat
  icon: shaking-hands
  text: Chairs a dozen committees and is feared by every slum landlord.
  expert: [Resources, Rapport]
  skills: [Contacts, Provoke, Investigate, Will, Notice, Lore]
  traits: [welcome-in-the-rookeries, questions-in-the-house, a-fresh-start, good-listener, friends-below-stairs, paper-trail]
  gear: [subscription-list, poverty-map, soup-kitchen-tickets, field-dressings, letter-of-introduction, fat-address-book]
  appearances:
    - "{name} wears plain grey of superb cut, muddy to the shin, and has pamphlets in every pocket."
    - Eager and breathless, with spectacles askew, {name} always seems to be between two meetings.
    - Tall and gaunt from forgetting meals, {name} fixes people with a look that makes them feel for their purses.
  stories:
    - backstory: At twenty-one {name} went to see the street that paid {their} allowance. {They} {has|have} been rebuilding it ever since, and the workmen have found something under number nine.
      personality: "{name} asks the servants' names and wages in every house, in front of their employers."
    - backstory: Eighteen regulars have vanished from {name}'s night shelter, all after being offered work by a kind lady in a closed carriage. The police did not think it worth a form.
      personality: "{They} {knows|know} the missing by name and {gets|get} dangerous when told that someone does not matter."
    - backstory: "{name} founded a society for the relief of distressed gentlefolk and neglected to specify living ones. The applications that came led {them} to the Society's door."
      personality: Convinced that anyone can be reformed, {name} offers villains a leaflet and a second chance.
      tags: [undead]
