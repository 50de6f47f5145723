- name: Magnifying glass
  text: Ground from a lighthouse lens. It has started two fires, one on purpose.
- name: Trench coat
  text: Nine pockets, and a bullet hole that lines up with nothing vital.
- name: Lockpicking set
  text: Filed from umbrella ribs, and rolled up in a silk sock.
- name: Shortwave radio
  text: Held together with bootlaces. At night it finds a station that is on no list.
- name: Auto pistol
  text: Jams on the second shot, so the first goes into the chandelier.
- name: Hip flask
  text: Full of cold tea. Informants assume otherwise and drink to keep up.
- name: Notepad and pencil
  text: The shorthand is private, and the pencil is chewed to the last inch.
- name: Fake mustache set
  text: Six in a velvet case, from Bank Clerk to Field Marshal.
- name: Fingerprint powder
  text: Kept in a face-powder compact. There have been mix-ups.
- name: Signal mirror
  text: Polished from a biscuit tin during five days on a raft.
- name: Brass knuckles
  text: Cast from a ship’s bell. They still ring a little.
- name: Cigarette case
  text: Engraved “For your silence”. It holds peppermints now.
- name: Pocket flashlight
  text: A cinema usher’s, with a red slide for creeping about.
- name: Wide-brimmed hat
  text: Has blown off three ships and come back every time.
- name: Portable typewriter
  text: The letter E flies off under stress, with some force.
- name: Whistle
  text: Close enough to a police whistle to empty any bar.
- name: Small derringer
  text: Won in a church raffle. Nobody would say who gave it.
- name: Handcuffs
  text: The key went down with a ferry, but a hairpin does it.
- name: Miniature camera
  text: Hides behind a coat button. The click needs a cough to cover it.
- name: Dark sunglasses
  text: One lens is mirrored inside, to show who is following.
- name: Telescoping baton
  text: Began life as a lecturer’s pointer, and still commands attention.
- name: Morse code tapper
  text: Clips to any wire. Borrowed from a railway that has since closed.
- name: Wristwatch
  text: Still set to the time at home, wherever the day is spent.
- name: Spyglass
  text: An admiral’s, dented where he threw it at a midshipman.
- name: Map and map case
  text: Corrected in three inks. One island is marked “No it isn’t”.
- name: Change of clothes
  text: A waiter’s whites, which open more doors than any key.
- name: Stethoscope
  text: Has listened to more safes than chests.
- name: Homing pigeon kit
  text: A wicker basket and a bird called Mildred, who takes the scenic route.
- name: Tranquilizer darts
  text: Measured for a zoo’s rhinoceros. Use a very small part of one.
  tags: [anachronism]
- name: Bag of marbles
  text: A retainer from an eight-year-old client. Excellent on stairs.
- name: Pocket knife
  text: Seven blades, and one attachment that nobody has identified.
- name: Police badge
  text: From a town since drowned by a reservoir. Best shown quickly.
- name: Codebook
  text: Bound as a book of puddings. The recipes work too.
- name: Disposable phone
  text: It fell out of a thunderstorm, and sometimes it rings.
  tags: [anachronism]
- name: Throwing knives
  text: A set of five, each named for an aunt. They pin sleeves beautifully.
- name: False papers
  text: Made out to a Swiss dentist, who keeps being asked to look at teeth.
- name: Heavy leather gloves
  text: A stoker’s pair, good for hot coals and hard jaws.
- name: Leather jacket
  text: Patched with a piece from every scrap worth remembering.
- name: Broken bottle
  text: All that is left from launching a ship. The ribbon is still on.
- name: Motorcycle
  text: Starts on the third kick, or the first if anyone is shooting.
- name: Deck of cards
  text: Fifty-one of them. The queen of clubs is out on loan as a promise.
- name: Flask of whiskey
  text: Being saved for the day it all comes right. Meanwhile it cleans cuts.
- name: Billy club
  text: Handed over by a constable who had decided to keep bees.
- name: Sturdy boots
  text: Resoled on four continents. The left one opens doors.
- name: Chair leg
  text: Louis the Fifteenth, and the best thing to come out of that party.
- name: Rusty pickup truck
  text: Has no reverse gear, which settles most arguments.
- name: Frying pan
  text: Grandmother’s iron one. Each dent has a name and a date.
- name: Switchblade
  text: Taken off a boy who has since become a vicar. It peels apples.
- name: Revolver
  text: Unloaded for years. The click of the hammer does the work.
- name: Flak vest
  text: A quilted prototype. The inventor would like it back, with notes.
  tags: [anachronism]
- name: Length of chain
  text: Worn for a month by order of a judge, and kept out of spite.
- name: Hand grenade
  text: A dud, according to the man who sold it from some way off.
- name: Sandwich
  text: Pickle and something. Trouble always starts just before the first bite.
- name: Dice set
  text: Carved from a piano key. They are honest, which nobody believes.
- name: Throwing axe
  text: First prize at a logging fair. It cuts a rope at twenty paces.
- name: Flat cap
  text: A leaving present, with the fare home sewn into the peak.
- name: Bar stool
  text: Carried out of a brawl by mistake. It is good to have a seat.
- name: Glass shard
  text: A blue piece of a chapel window, wrapped in a sock for luck.
- name: Roll of duct tape
  text: A factory sample. It is holding the suitcase together.
  tags: [anachronism]
- name: Trench knife
  text: Came home from the war having opened nine hundred tins.
- name: Arm guards
  text: Cut from a lorry tyre. The tread leaves an impression.
- name: Lead pipe
  text: Pulled out of a bad landlord’s wall in lieu of the deposit.
- name: Cloth wrap
  text: Torn from a champion’s towel, and wound on slowly as a last warning.
- name: Rope
  text: Sixty feet once. Each narrow escape has left it shorter.
- name: Cigar case
  text: One cigar left, promised to whoever wins fair and square.
- name: Shotgun
  text: Loaded with rock salt, and named after a headmistress.
- name: Knee pads
  text: A carpet-fitter’s, polished by sliding under closing doors.
- name: Fire extinguisher
  text: Brass, from a hotel that no longer needs it.
- name: Two-by-four
  text: Once part of the family porch. The house number is still on it.
- name: Set of keys
  text: Forty on a ring, from old jobs. One of them usually nearly fits.
- name: Microscope
  text: Travels in a hatbox, and gets the better bunk.
- name: Encyclopedia set
  text: Bought by instalments as far as M. Later subjects are guesswork.
- name: Telegraph key
  text: Worn to the shape of one finger. It gets tapped during sleep.
- name: Reading glasses
  text: Mended with fuse wire, and usually lost on top of the head.
- name: Vacuum tube
  text: Hand-blown. It glows near things that ought not to be switched on.
- name: Test tubes and chemicals
  text: Carried in a cartridge belt. The labels came off in a monsoon.
- name: Field journal
  text: Swollen with river water. Something pressed on page ninety is still growing.
- name: Slide rule
  text: A school prize in boxwood, drawn like a sabre.
- name: Notebook and pen
  text: The pen leaks, so the best ideas are also on the cuffs.
- name: Pocket protector
  text: Celluloid, home-made, and proof against one small dart so far.
  tags: [anachronism]
- name: Chalk and blackboard
  text: Folds in three. One corner has said “Do not erase” since 1919.
- name: Pocket watch
  text: Runs four minutes fast, which has twice been a matter of life and death.
- name: Rolodex
  text: A wheel of cards, filed by who owes whom a favour.
  tags: [anachronism]
- name: Portable generator
  text: Worked by pedals. Volunteers are chosen by eye contact.
- name: Portable radio
  text: Built into a picnic hamper, with an umbrella for an aerial.
- name: Lab coat
  text: Each stain is circled and dated. It gets past most doormen.
- name: Compass
  text: Inscribed “Come back”. The needle is steadier than its owner.
- name: Small telescope
  text: Found a comet once, a day after somebody else did.
- name: Scientific journal
  text: The issue with the wounding review, annotated for revenge.
- name: Soldering iron
  text: Heats on any stove. It also seals letters and toasts cheese.
- name: Signal flags
  text: Sewn from a yacht club’s tablecloths. The Q has gravy on it.
- name: Tweezers
  text: A watchmaker’s pair that once drew the pin from a parcel bomb.
- name: Set of vials
  text: Water from twelve famous springs, and one that fizzes at night.
- name: Sample jars
  text: Mother’s jam jars. Read the label before breakfast.
- name: Dictionary
  text: Five languages and three inches thick, with a bullet lodged at “peace”.
- name: Tool kit
  text: Made for clocks, and since used on a submarine.
- name: Semaphore kit
  text: Two paddles and a chart, from a courtship across a valley.
- name: Clipboard
  text: Whoever carries it briskly is assumed to be from head office.
- name: Portable scale
  text: An assayer’s. It has ruined three fortunes by being right.
- name: Map collection
  text: Thirty sheets of places that turned out not to exist. So far.
- name: Geiger counter
  text: One of the first dozen made. It dislikes a certain museum.
- name: Morse code book
  text: A scout’s edition, with the rude abbreviations pencilled in.
- name: Specimen jars
  text: Six, with air holes. Yesterday all six were occupied.
- name: Weather balloon
  text: Lifts forty pounds, or one adult very briefly.
- name: Violin
  text: Pawned in nine cities and redeemed in every one.
- name: Stage makeup kit
  text: Can add thirty years, or the measles, in five minutes.
- name: Autograph
  text: A king’s, on a menu, with room above it to write almost anything.
- name: Portable megaphone
  text: Walked off a film set. Crowds obey it without knowing why.
- name: Tonic water
  text: A sponsor pays by the bottle opened in public. It sprays ten feet.
- name: Set of balls
  text: Five for juggling. The red one is full of lead shot.
- name: Harmonica
  text: Does a train, a baby and a police siren.
- name: Feather boa
  text: Eight feet of ostrich, sewn on a core of climbing rope.
- name: Cane
  text: A music-hall crook that has removed worse acts than any gunman.
- name: Business cards
  text: Twelve different professions, all at the same address.
- name: Confetti
  text: Swept up after the Armistice, and rationed for great occasions.
- name: Trumpet
  text: Run over by a tram, and sweeter in the top notes since.
- name: Top hat
  text: Collapses flat. A dove has right of residence.
- name: Jewelry collection
  text: All paste but one, and the owner has forgotten which.
- name: Box of tricks
  text: Bought from a conjuror’s widow. One drawer has yet to open.
- name: Spotlight
  text: Runs off a car battery, and has been known to turn back a ship.
- name: Tambourine
  text: Serves as collecting plate, tea tray and shield.
- name: Tuxedo
  text: Cut for an ambassador, who left by the window without it.
- name: Mirror
  text: From a star’s dressing room, with a warning on it in lipstick.
- name: Phone book
  text: Learned by heart for a memory act. It makes a fair step, too.
- name: Champagne
  text: A magnum for the first good review. It has been shaken a great deal.
- name: Curtain
  text: Four yards of red velvet. So far a cloak, a sail and a tent.
- name: Accordion
  text: Wheezes in damp weather. There is room inside for a passport.
- name: Clown outfit
  text: The trousers will hold a goose, or a small accomplice.
- name: Perfume bottle
  text: Called “Scandal”. One puff ruins a bloodhound for a week.
- name: Tickets
  text: Two for the stalls, undated. Few officials can resist them.
- name: Stilt set
  text: Ash wood, and just the height of an embassy wall.
- name: Ukulele
  text: The only thing saved from a shipwreck. It was also the paddle.
- name: Magic wand
  text: Turns into flowers, sometimes when it is asked to.
- name: Cigarette holder
  text: A foot long, never lit, and accurate with a dried pea.
- name: Announcement flyers
  text: Five hundred, with the town and the date left blank.
- name: Bouquet
  text: Silk roses, thrown from the wings each night by arrangement.
- name: Flint and steel
  text: The parting gift of a guide who despised matches.
- name: Pith helmet
  text: Has bailed a canoe, boiled an egg and hatched another.
- name: Machete
  text: Ground from a lorry spring by a smith who signed it.
- name: Bug repellent
  text: A great-aunt’s recipe. It works on most mammals as well.
- name: Canteen
  text: Scratched with a line for each day of the worst crossing.
- name: Hiking boots
  text: Found on a summit that was supposed to be unclimbed. They fit.
- name: Climbing gear
  text: Every piton was forged at home and tested off the church tower.
- name: Lever-action rifle
  text: Used on padlocks, coconuts and the ropes of bridges.
- name: Sextant
  text: Saved from a wreck in preference to the luggage.
- name: First aid kit
  text: Iodine, lint and barley sugar. The barley sugar goes first.
- name: Utility belt
  text: Fourteen pouches. The thing that is wanted is in the last one.
- name: Lantern
  text: Has stayed alight through a typhoon, and goes out before bad news.
- name: Bow and arrows
  text: Made under a teacher who laughed for the whole first year.
- name: Local currency
  text: A sock of coins from thirty countries, six of them still in business.
- name: Altimeter
  text: Taken from a crashed balloon. It reads low when tapped, to be kind.
- name: Hunting knife
  text: The handle is wound with fishing line, and the hook is inside.
- name: Leather backpack
  text: A bear had it for a week and gave it back.
- name: Portable stove
  text: Makes tea in a gale. No decision is taken until it has.
- name: Festival mask
  text: Carved by a host’s family, who expect it back for the next dance.
- name: Chronometer
  text: Wound at eight each morning, even under fire.
- name: Water purification tablets
  text: They make any puddle safe, and taste like a swimming bath.
- name: Whip
  text: A mule driver’s. It has touched many branches and no mules.
- name: Binoculars
  text: Racecourse glasses with a losing ticket still in the strap.
- name: Sunblock
  text: A chemist’s trial batch, in a startling shade of red.
  tags: [anachronism]
- name: Shovel
  text: Folds in half. It has dug up one city and a lot of latrines.
- name: Kukri
  text: A friend’s, held in trust until he comes to ask for it.
- name: Wrench set
  text: Each is a different make, and each was a farewell present.
- name: Aviator goggles
  text: The left lens is starred where a goose disputed the right of way.
- name: Trench gun
  text: Converted to fire a grapnel, with mixed results.
- name: Thermos
  text: The coffee in it has thawed a fuel line and revived a bishop.
- name: Screwdriver set
  text: Rolled in a christening shawl, and lent to nobody.
- name: Signal flares
  text: Three left, all green. The red ones went on a birthday.
- name: Leather flight jacket
  text: The lining says “Please return me” in eight languages.
- name: Cigarette case and lighter
  text: The case has been cut up for shims. The lighter never fails.
- name: Oil can
  text: Long in the spout. No hinge is passed without a drop.
- name: Pilot’s cap
  text: From an airline that lasted one afternoon.
- name: Bowie knife
  text: Has served as a propeller pin, and is slightly bent.
- name: Parachute
  text: Sewn from a wedding dress that turned out not to be needed.
- name: Spare parts kit
  text: Everything left over from previous repairs.
- name: Flashlight
  text: Two feet long, and doubles as a hammer.
- name: Steel toe boots
  text: One kick in the right place starts most engines.
- name: Flare gun
  text: A lifeboat’s. It was fired once, and somebody came.
- name: Flight manual
  text: For a different aircraft, but the advice is sound.
- name: Tool belt
  text: Worn to weddings, where it has twice been needed.
- name: Bandana
  text: Has been a fan belt, a sling and a flag of truce.
- name: Crowbar
  text: Known as the Master Key, and kept in a knitted cover.
- name: Aviator sunglasses
  text: Smoked over a candle. They hide a good deal of doubt.
- name: Socket set
  text: Complete but for the half-inch, which is somewhere inside a zeppelin.
- name: Box of rations
  text: Army biscuit, dated 1916. It makes a sound wheel chock.
