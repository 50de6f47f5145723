- name: Investigator
  icon: magnifying-glass
  text: Notices the thing that is out of place, and pulls at it until the plot comes undone.
  equipment:
    - [Magnifying glass, Trench coat, Lockpicking set, Shortwave radio, Auto pistol, Hip flask]
    - [Notepad and pencil, Fake mustache set, Fingerprint powder, Signal mirror, Brass knuckles, Cigarette case]
    - [Pocket flashlight, Wide-brimmed hat, Portable typewriter, Whistle, Small derringer, Handcuffs]
    - [Miniature camera, Dark sunglasses, Telescoping baton, Morse code tapper, Wristwatch, Spyglass]
    - [Map and map case, Change of clothes, Stethoscope, Homing pigeon kit, Tranquilizer darts, Bag of marbles]
    - [Pocket knife, Police badge, Codebook, Disposable phone, Throwing knives, False papers]
- name: Brawler
  icon: boxing-glove
  text: First through the door, and sometimes through the wall beside it.
  equipment:
    - [Heavy leather gloves, Brass knuckles, Leather jacket, Broken bottle, Motorcycle, Deck of cards]
    - [Flask of whiskey, Billy club, Sturdy boots, Chair leg, Rusty pickup truck, Frying pan]
    - [Switchblade, Revolver, Flak vest, Length of chain, Hand grenade, Sandwich]
    - [Dice set, Throwing axe, Flat cap, Bar stool, Glass shard, Roll of duct tape]
    - [Brass knuckles, Trench knife, Arm guards, Lead pipe, Cloth wrap, Rope]
    - [Cigar case, Shotgun, Knee pads, Fire extinguisher, Two-by-four, Set of keys]
- name: Researcher
  icon: microscope
  text: Has read about this very trap, and will explain it on the way down.
  equipment:
    - [Microscope, Encyclopedia set, Magnifying glass, Telegraph key, Reading glasses, Vacuum tube]
    - [Test tubes and chemicals, Field journal, Slide rule, Notebook and pen, Pocket protector, Chalk and blackboard]
    - [Pocket watch, Rolodex, Portable generator, Portable radio, Lab coat, Compass]
    - [Small telescope, Scientific journal, Soldering iron, Signal flags, Tweezers, Set of vials]
    - [Sample jars, Dictionary, Tool kit, Semaphore kit, Clipboard, Magnifying glass]
    - [Portable scale, Map collection, Geiger counter, Morse code book, Specimen jars, Weather balloon]
- name: Entertainer
  icon: drama-masks
  text: Holds every eye in the room while the others get on with the burglary.
  equipment:
    - [Violin, Stage makeup kit, Autograph, Portable megaphone, Tonic water, Set of balls]
    - [Harmonica, Feather boa, Cane, Business cards, Deck of cards, Confetti]
    - [Trumpet, Top hat, Jewelry collection, Notebook and pen, Box of tricks, Spotlight]
    - [Tambourine, Tuxedo, Mirror, Phone book, Champagne, Curtain]
    - [Accordion, Clown outfit, Perfume bottle, Rolodex, Tickets, Stilt set]
    - [Ukulele, Magic wand, Cigarette holder, Announcement flyers, Dice set, Bouquet]
- name: Explorer
  icon: compass
  text: Happiest where the map goes blank and the food runs short.
  equipment:
    - [Compass, Flint and steel, Pith helmet, Machete, Revolver, Bug repellent]
    - [Map and map case, Canteen, Hiking boots, Climbing gear, Lever-action rifle, Specimen jars]
    - [Sextant, First aid kit, Utility belt, Lantern, Bow and arrows, Local currency]
    - [Altimeter, Hunting knife, Leather backpack, Portable stove, Throwing knives, Festival mask]
    - [Chronometer, Rope, Water purification tablets, Field journal, Whip, Pocket watch]
    - [Signal mirror, Binoculars, Sunblock, Shovel, Kukri, Compass]
- name: Operator
  icon: monkey-wrench
  text: Does one job better than anyone alive, and gets everybody home.
  equipment:
    - [Wrench set, Shortwave radio, Aviator goggles, Compass, Trench gun, Thermos]
    - [Screwdriver set, Signal flares, Leather flight jacket, Map and map case, Pocket knife, Cigarette case and lighter]
    - [Oil can, Whistle, Pilot’s cap, Sextant, Bowie knife, Parachute]
    - [Spare parts kit, Flashlight, Steel toe boots, Altimeter, Flare gun, Flight manual]
    - [Tool belt, Notebook and pen, Bandana, Chronometer, Crowbar, Aviator sunglasses]
    - [Socket set, Signal flags, Wristwatch, Signal mirror, Throwing knives, Box of rations]
