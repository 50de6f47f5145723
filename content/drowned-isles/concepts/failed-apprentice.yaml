- name: Clockmaker's apprentice
  background: failed-apprentice
  icon: pocket-watch
  best: rig
  good: [finesse, scout, shadow, charm]
  load: Heavy
  items: [Roll of tiny tools, Wind-up decoy, Jeweller's lens, Coil of spring steel]
  knows: tell what a mechanism is for, and keep time to the second in your head.
  looks: ["{Their} waistcoat ticks in several places.", "{They} {wears|wear} a leather apron with spare screws stuck along the hem."]
  backstories:
    - text: "For {their} masterpiece {name} built a tide clock with one wheel salvaged from the sea bed. It kept perfect time, and showed a tide nine years off that covers Twill. The guild failed {them} for inaccuracy."
      ideal: Trust the measurement, even when I hate it.
      tie: The one examiner who has quietly moved house uphill.
      keepsake: Salvaged wheel, still turning
    - text: "{name} took the harbour clock apart to see why it ran, and had it nearly back together when the fleet missed the tide. There were six pieces left over. It has run better ever since."
      ideal: Put back whatever I take apart.
      tie: My old master, who paid my fine and has never mentioned it.
      keepsake: Six pieces left over from the harbour clock
- name: Printer's devil
  background: failed-apprentice
  icon: newspaper
  best: shadow
  good: [charm, scramble, finesse, scout]
  load: Agile
  items: [Pocket press, Skeleton keys, Paste pot and brush, Dark lantern]
  knows: read backwards, spot a forgery, and name the shop that printed anything.
  looks: ["Ink has got into {their} knuckles for good.", "{They} {wears|wear} a paper cap, folded fresh each day from the news."]
  backstories:
    - text: "Setting a shipowner's notice of a tragic loss, {name} saw that it was dated two days before the ship sailed. {They} ran off five hundred with the date in large type, and pasted them up by night."
      ideal: Bad news belongs to those it will hurt.
      tie: The mate of that ship, who stayed ashore and owes me her life.
      keepsake: Proof sheet with the wrong date
    - text: "{name} dropped one letter from a tide table, and a ferry sat on the mud for a day with a wedding aboard. Dismissed, {they} took to creeping into print shops at night to correct other people's proofs."
      ideal: A mistake must be put right in public.
      tie: An editor who leaves the window open and a sandwich out.
      keepsake: Piece of type dropped from a tide table
- name: Surgeon's apprentice
  background: failed-apprentice
  icon: scalpel
  best: finesse
  good: [scout, charm, command, rig]
  load: Heavy
  items: [Case of lancets, Splints and lint, Smelling salts, Anatomy with notes]
  knows: dress a wound, and tell how and when somebody died.
  looks: ["{Their} sleeves are always rolled and {their} nails very clean.", "{They} {shakes|shake} hands with two fingers on your pulse."]
  backstories:
    - text: "{name} told a patient what was really wrong with her, in front of the surgeon who had been charging for something else. The patient recovered. {name} was on the street by noon."
      ideal: People have a right to know the worst.
      tie: That patient, a rich chandler, who recommends me to everyone.
      keepsake: Torn indentures
    - text: "At {their} final examination {name} opened a sailor and found gills, neatly stitched shut. The examiners saw nothing unusual. {name} insisted, and failed for want of observation."
      ideal: I saw what I saw.
      tie: The mortuary porter, who has counted four more since.
      keepsake: Drawing of a sailor's gills
      tags: body-horror
- name: Shipwright's apprentice
  background: failed-apprentice
  icon: hammer-nails
  best: muscle
  good: [rig, command, scramble, finesse]
  load: Heavy
  items: [Adze, Block and tackle, Oakum and pitch, Crowbar]
  knows: patch a hull, and tell from a splinter where a ship was built.
  looks: ["There is sawdust in {their} turn-ups and pitch on both elbows.", "{Their} canvas jacket has split across the shoulders."]
  backstories:
    - text: "The yard was fastening hulls with copper-headed bolts that were clay underneath. On launch day {name} put a maul through the side of the new packet, before the mayor, with one blow."
      ideal: Break it now, before it is trusted with lives.
      tie: The yard foreman, who knows which ships went out before that one.
      keepsake: Clay bolt with a copper head
    - text: "{name} spent five years building one perfect boat in a loft, and did not measure the door. It is still there. {They} went to sea in other people's, and {has|have} opinions on them all."
      ideal: Think how we will get out before we go in.
      tie: The loft's landlady, who lets the boat to lodgers.
      keepsake: Folding rule
- name: Chartmaker's apprentice
  background: failed-apprentice
  icon: treasure-map
  best: scout
  good: [finesse, rig, scramble, shadow]
  load: Agile
  items: [Sextant, Tube of blank charts, Lead line, Waterproof inks]
  knows: fix your position from one star, and draw any place that you have walked through.
  looks: ["Bearings are inked up {their} left arm as far as the elbow.", "{They} {counts|count} paces under {their} breath."]
  backstories:
    - text: "{name} added a small false island to a chart, as the trade does to catch copyists. A ship short of water spent four days looking for it. Last spring another ship reported landing there."
      ideal: Leave a blank where I do not know.
      tie: The captain who landed on my false island and brought back plums.
      keepsake: Plum stone from an island that is not there
    - text: "Told to copy the old charts exactly, {name} kept correcting them from fishermen's talk. The firm dismissed {them}, and now sells the corrected ones at double the price."
      ideal: Ask the people who live there.
      tie: An old crabber who cannot read and knows every rock by name.
      keepsake: Notebook of fishermen's names for rocks
