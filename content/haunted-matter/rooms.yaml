- name: The Magistrate's Chambers
  icon: gavel
  keeper: magistrate
  read_aloud: A wig sits on its stand, facing the door. Through the wall you can hear the court, and it is getting through the list quickly.
  goal: Find out why tomorrow's verdict is already known.
  failure: The prisoner hangs at noon, and the locks are changed.
  objects: [Leather-topped desk, Evidence chest, Shelf of statutes, Robe press, Loose hearthstone, Bust of Lexarion]
  prize:
    - The verdict, written out and dated last week, with a mine owner's note of thanks pinned on.
    - The only witness's real statement, which clears the prisoner and names the bishop's nephew.
  information:
    - A list of jurors, with a price beside each.
    - "A letter from the capital: an inspector is coming, disguised as a pedlar."
    - The jail rota. Nobody is on the yard door at dawn.
    - A physician's bill for antidotes, monthly.
  secrets:
    - A signed pardon with the name left blank.
    - The court's spare seal.
- name: The Corpse Broker's Office
  icon: coffin
  tags: undead
  keeper: corpse-broker
  read_aloud: Sample hands lie on velvet, graded by grip. One of them drums its fingers while you work.
  goal: Find the contract on your friend's body.
  failure: The contract is sold on to Scalp, where it cannot be contested.
  objects: [Sloping desk, Deed box, Rack of contracts, Display coffin, Hollow under the scales, Mounted skeleton]
  prize:
    - The contract. The thumbprint on it was taken from someone asleep, and the witness is the innkeeper.
    - "The contract, with a delivery date: next market day. Your friend is in perfect health."
  information:
    - A standing order from a physician, paid per patient lost.
    - A route for tonight's cart, avoiding the toll.
    - A complaint that one of the dead has been writing home.
    - A price list. Lobo fetch triple, and a buyer is waiting.
  secrets:
    - A discharge tag that frees any one bonded corpse.
    - A cancelled contract for the margrave, marked "collected" two years ago.
- name: The Bishop's Vestry
  icon: church
  keeper: bishop-of-lexarion
  read_aloud: The sermon booms through the door, and has reached "thirdly". The room smells of wax and cold goose.
  goal: Find where the famine fund went.
  failure: The books are burned that night, and next week's sermon is about thieves.
  objects: [Vesting table, Plate chest, Shelf of registers, Cope cupboard, Niche behind the icon, Holy water stoup]
  prize:
    - Receipts for the whole fund, spent on a tomb with room for one.
    - A deed to a granary, full, and an order not to sell until the price has doubled.
  information:
    - Next month's list of heretics, with one name rubbed out and rewritten.
    - A baptism entered twice, under different fathers.
    - A note of which confessions are worth following up.
    - A diagram of how the weeping statue is filled.
  secrets:
    - A Scalp contract, hidden in a hymnal.
    - A key to the tunnel between the temple and the jail.
- name: The Captain's Cabin
  icon: ship-wheel
  keeper: press-gang-bosun
  read_aloud: The lamp swings, and everything in the room slides an inch and comes back. Feet cross the deck just over your head.
  goal: Learn where the pressed men are being taken.
  failure: The ship sails on the tide, with or without you still aboard.
  objects: [Chart table, Sea chest, Rack of logs, Hanging cot, Space under the deck, Stern lantern]
  prize:
    - A chart with a course to an island that is marked only with a price per head.
    - Orders to scuttle the ship on a named reef, with the hatches battened.
  information:
    - The night's password, and tomorrow's.
    - A muster roll in which a magistrate's son appears under a false name.
    - A log that records the same day three times.
    - A round robin from the crew, ripe for mutiny.
  secrets:
    - The key to the leg irons.
    - A letter of marque from each side in the war.
- name: The Herbalist's Drying Room
  icon: herbs-bundle
  keeper: herbalist
  read_aloud: Bunches hang so low that you have to stoop. A kettle has been left on, and is starting to mutter.
  goal: Find what was really in the reeve's medicine.
  failure: The jar is rinsed, and the death goes down as a fever.
  objects: [Chopping bench, Poison cupboard, Shelf of jars, Box bed, Hole in the thatch, Copper still]
  prize:
    - The day book. The dose was doubled at the written request of the reeve's own clerk.
    - The jar, with a second label under the first. Someone switched it after it was sold.
  information:
    - A list of who buys sleeping draughts, and for whom.
    - A sketch of a grey fungus, marked "spreading, told nobody".
    - A threat, unsigned, on the manor's paper.
    - Directions to a spring where a wonder of Jaruga grows.
  secrets:
    - An antidote, made up in advance.
    - A small book of real spells, disguised as jam recipes.
- name: The Mine Office
  icon: gold-mine
  keeper: mine-owner
  read_aloud: Grey dust lies on everything, and you catch yourself yawning. The shift bell is due.
  goal: Find out what happened to Gallery Six.
  failure: The gallery is blasted shut for good, with whoever is in it.
  objects: [Pay table, Iron safe, Rack of surveys, Camp bed, Gap behind the wainscot, Model of the mine]
  prize:
    - The true survey. Gallery Six is still there behind a new wall, and someone is sending food down.
    - A tally showing that Gallery Six yields ten times as much since its crew stopped waking up.
  information:
    - Thirty letters of condolence, written in advance.
    - A buyer in Tribunal, where dreamstone is a burning matter.
    - The place where an old air shaft comes out on the moor.
    - A foreman's report that the canaries have begun to prophesy.
  secrets:
    - A mask that really does keep out the dust.
    - A lump of dreamstone in the shape of a sleeping face.
- name: The Dowager's Bedroom
  icon: bed
  keeper: dowager
  read_aloud: Four dead husbands look down from four frames. Downstairs, the dinner has reached the fish.
  goal: Find the will before it is changed again.
  failure: The estate goes to a home for lapdogs, and the tenants are turned out.
  objects: [Dressing table, Jewel casket, Shelf of romances, Four-poster bed, Panel behind a portrait, Parrot's cage]
  prize:
    - The will. It leaves everything to a groom, "my only child".
    - The will, and six earlier ones. Each heir died within a month of being named.
  information:
    - Pawn tickets for all the family diamonds.
    - Love letters from the present bishop.
    - A guest list, with notes on what each can be made to do.
    - A receipt for arsenic, "for the complexion", by the pound.
  secrets:
    - A fifth wedding ring, already engraved.
    - A marriage certificate that makes the margrave illegitimate.
- name: The Customs Shed
  icon: cargo-crate
  keeper: customs-officer
  read_aloud: Everything here has a label on it, including the cat. The night clerk has gone for beer.
  goal: Recover your client's parcel before it is opened.
  failure: The parcel is opened before witnesses, and your client's name is inside.
  objects: [Inspection table, Bonded cage, Pigeonholes, Rail of seized coats, Trap over the water, Great scales]
  prize:
    - The parcel. It is warm, and has turned itself to face you.
    - The parcel, already slit and resewn. The officer's notes on the cipher are tucked under the string.
  information:
    - A list of ships that are never to be searched.
    - The date of a raid on the Eel Quay.
    - A description of one of you, quite flattering.
    - A note that the same coffin has been imported five times.
  secrets:
    - A stamp that marks anything as inspected.
    - A purse of bribes, each in a paper with the giver's name.
- name: The Orb-wright's Workshop
  icon: gears
  keeper: orb-wright
  read_aloud: Blue light pulses under a cloth. Something small on the bench turns its head to watch you, and starts winding itself up.
  goal: Find the plans that Wedge is paying for.
  failure: The plans go north with the morning courier.
  objects: [Workbench, Tool chest, Shelf of prototypes, Hammock, Pit under the lathe, Half-built engine]
  prize:
    - "The plans: a siege engine that steers itself towards the sound of prayer."
    - "The plans, with a flaw drawn in on purpose and a note: \"Forgive me, they have my brother.\""
  information:
    - An order for two hundred orbs, to be left at a ruined mill.
    - A table of how long each orb lasts before it bursts.
    - A summons from the witchfinder, unanswered.
    - A sketch of a dwarven door, with the combination.
  secrets:
    - A whistle that stops any engine made here.
    - A clockwork heart, and measurements that match the governor.
- name: The Moneylender's Back Room
  icon: pay-money
  keeper: moneylender
  read_aloud: "Pledges fill the room to the ceiling: tools, cradles, a wooden leg. In the shop, a customer is running out of things to beg with."
  goal: Find the note that holds a whole street in debt.
  failure: The bailiffs clear the street on quarter day.
  objects: [Counting table, Strongbox, Shelves of pledges, Rack of pawned clothes, Hollow stair, Stopped clock]
  prize:
    - The note. A nought has been added in different ink.
    - The note, stamped as paid eight years ago. The street was never told.
  information:
    - The watch captain's debts, which explain a good deal.
    - A pawned uniform, with the pass still in the pocket.
    - A demand from Scalp, for the lender's own arrears.
    - The names of two leg-breakers, and where they drink.
  secrets:
    - A ring that the margrave reported stolen.
    - A list of debts forgiven in secret, all to one family.
- name: The Governor's Map Room
  icon: treasure-map
  keeper: provincial-governor
  read_aloud: The province lies on a table, six feet across, stuck with pins. Outside the door, the sentry shifts his feet.
  goal: Learn which village is to be made an example of.
  failure: The column marches at dawn, and nobody is warned.
  objects: [Map table, Dispatch box, Shelf of reports, Campaign bed, Tube in the curtain pole, Tiled stove]
  prize:
    - The order, with the village chosen because it is nearest and the road is good.
    - Two orders for two villages, and a coin.
  information:
    - The names of three informers, one of them a priest.
    - A report that the garrison has powder for one day.
    - A draft letter of resignation, much handled.
    - A ford that the army believes to be impassable.
  secrets:
    - A countermand, signed in a weak moment and never sent.
    - A child's drawing of a candle lighting itself.
- name: Room Four at the Inn
  icon: wooden-door
  keeper: innkeeper
  read_aloud: The bed has not been slept in, but the chair has. The stairs creak whenever anyone below reaches for a drink.
  goal: Find out who the vanished lodger was.
  failure: The room is scrubbed and let, and the lodger's things go on the fire.
  objects: [Washstand, Travelling trunk, Mantel shelf, Straw mattress, Loose floorboard, Chimney]
  prize:
    - A witchfinder's badge, and a half-written report that clears everyone in town.
    - A diary of following you for six weeks. The last entry says, "Someone else is following them too."
  information:
    - A ferry ticket for two, for tonight.
    - A plan of the temple crypt, with one tomb ringed.
    - A bill for three suppers a night.
    - "A note in the innkeeper's hand: \"They know. Use the roof.\""
  secrets:
    - A wig, a false nose and a very good likeness of the magistrate.
    - A sealed letter addressed to one of you.
