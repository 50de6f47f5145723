- id: garret-inventor
  name: Garret Inventor
  role: scientist
  icon: gears
  text: Sixteen patents pending, and two landladies suing.
  expert: [Crafts, Lore]
  skills: [Will, Notice, Burglary, Contacts, Resources, Shoot]
  traits: [inventive-genius, unstable-prototype, i-see-what-they-did, master-tinkerer, a-calculated-risk, reading-room-regular]
  gear: [clockwork-mouse, patent-safety-umbrella, pockets-full-of-springs, clockwork-grappling-hook, smoked-goggles, clockwork-lockpick]
  appearances:
    - One of {name}'s eyebrows is growing back. Something in {their} coat ticks, and now and then {they} {slaps|slap} it.
    - Short and springy, with hair on end, {name} has diagrams pencilled on both cuffs.
    - "{name} is large and dreamy, and fastens {their} clothes with devices of {their} own design. A screwdriver holds the collar shut."
  stories:
    - backstory: A magnate bought {name}'s self-stoking boiler for ten pounds and made a million from it. {They} would mind less if he had kept the safety valve.
      personality: "{name} explains every invention to anyone nearby, then remembers about thieves and swears them to secrecy."
    - backstory: "{name} built a machine to take dictation, and it began taking it from someone in an empty room. The Society came for the transcripts and left with the inventor."
      personality: Faced with a horror, {they} {wants|want} to know how it works, and must be pulled away by the coat.
    - backstory: The Royal Institution gave {name} one evening to demonstrate an improved trouser press. The lecture theatre has since been rebuilt. {They} {takes|take} Society work to pay off the damages.
      personality: Failure delights {name}, since it narrows things down. {They} {offers|offer} a mechanical answer to every problem, grief included.

- id: police-surgeon
  name: Police Surgeon
  role: scientist
  icon: scalpel
  text: Gets more from the dead than most do from the living.
  expert: [Investigate, Lore]
  skills: [Will, Notice, Rapport, Crafts, Contacts, Provoke]
  traits: [the-body-tells, kitchen-table-surgery, diagnosis-at-a-glance, seen-worse, good-listener, reading-room-regular]
  gear: [black-gladstone-bag, binaural-stethoscope, chloroform-bottle, chemical-test-case, smelling-salts, detectives-notebook]
  appearances:
    - "{name} has well-scrubbed hands, short nails and a sprig of lavender pinned where {they} can smell it."
    - Spare and grey, with an apron string showing under a good frock coat, {name} turns every handshake into the taking of a pulse.
    - Jovial and well fed, {name} hums hymn tunes while working and can eat a sandwich anywhere.
  stories:
    - backstory: "{name} was halfway through a post-mortem at Leman Street when the subject asked for a glass of water. {They} fetched it, took a statement and finished the report."
      personality: "{They} {talks|talk} courteously to corpses and brusquely to the living, who interrupt."
      tags: [gore, undead]
    - backstory: Tired at the end of a long night, {name} once wrote "natural causes" without looking closely. The widower has buried two more wives since.
      personality: "{name} signs nothing unexamined, and will hold up a funeral to take a second look."
    - backstory: Three bodies have crossed {name}'s table with the same tiny brass valve sewn into the heart. The stitching is that of {their} old professor, whose funeral {they} attended.
      personality: A born teacher, {name} makes companions look closely and say what they see before giving the answer.
      tags: [body-horror]

- id: analytical-chemist
  name: Analytical Chemist
  role: scientist
  icon: round-bottom-flask
  text: Can find the arsenic in anything, wallpaper included.
  expert: [Lore, Investigate]
  skills: [Crafts, Notice, Physique, Shoot, Will, Resources]
  traits: [a-trained-nose, small-daily-doses, stand-well-back, one-more-question, second-look, reading-room-regular]
  gear: [phial-of-aqua-regia, iodine-fuming-pipe, case-of-antidotes, chemical-test-case, smoked-goggles, commonplace-book]
  appearances:
    - "{name}'s fingers are stained yellow and violet, and {their} sleeves are a lace of small burns."
    - Thin, precise and slightly hoarse, {name} wafts each cup of tea towards {their} nose before drinking.
    - A dye experiment has left {name} with one lock of mauve hair. The rest of {them} is sober and tidy.
  stories:
    - backstory: As public analyst for Stepney, {name} proved that a famous nerve tonic was one-fifth something unknown to science. The makers had {them} dismissed. The sample is on {their} shelf, and the level is rising.
      personality: "{name} tells people what is really in their food, generally as they are eating it."
    - backstory: "{name}'s evidence has hanged five poisoners. A sixth sends a box of chocolates each birthday, with something new in one of them."
      personality: "{They} {admires|admire} good technique even in a murderer, and must be reminded not to say so to the family."
    - backstory: Setting out to debunk an Elizabethan alchemist, {name} followed his recipe exactly and got half an ounce of gold. It has not worked since, and the Silver Dawn keeps calling.
      personality: "{name} distrusts anything that has happened only once, and asks apparitions to do it again."

- id: aeronaut
  name: Aeronaut
  role: scientist
  icon: air-balloon
  text: Happiest a mile above the smoke, in something home-made.
  expert: [Crafts, Athletics]
  skills: [Notice, Will, Lore, Shoot, Physique, Rapport]
  traits: [born-to-fly, head-for-heights, weather-eye, master-tinkerer, unshakable-will, light-sleeper]
  gear: [patched-dirigible, folding-parachute, very-pistol, smoked-goggles, clockwork-grappling-hook, roll-of-fine-tools]
  appearances:
    - Chapped by the wind and dented by goggles, {name} wears a sheepskin coat in all seasons.
    - "{name} is slight and bow-legged, with a long scarf and a collarbone that has set crooked. {They} {checks|check} the sky on leaving any building."
    - Tall and loose-limbed, smelling of varnish and coal gas, {name} speaks a little too loudly at ground level.
  stories:
    - backstory: Trying for the altitude record, {name} saw something at thirty thousand feet that was anchored there. The line ran down towards Whitehall.
      personality: Cheerful in any physical danger, {name} grows fidgety in cellars and always suggests trying the roof.
    - backstory: "{name} began as a fairground act, dropping from a balloon over Alexandra Palace twice daily. {They} learned engineering after finding out how the proprietor maintained the ropes."
      personality: "{They} {checks|check} everyone's knots and buckles personally, then {takes|take} the most appalling risks with a bow."
    - backstory: "{name}'s partner took their airship up alone one night, and it came down in Kent with the log filled in a year ahead. So far the entries have been accurate."
      personality: Sure that {their} own death is not due yet, {name} volunteers for everything.

- id: automaton-maker
  name: Automaton Maker
  role: scientist
  icon: vintage-robot
  text: Builds clockwork people, and finds them easier than the other kind.
  expert: [Crafts, Notice]
  skills: [Lore, Burglary, Investigate, Resources, Will, Deceive]
  traits: [speaks-to-machines, the-makers-mark, one-tick-out, master-tinkerer, reading-room-regular, second-look]
  gear: [brass-linnet, master-winding-key, spare-mechanical-hand, clockwork-lockpick, roll-of-fine-tools, detectives-magnifying-glass]
  appearances:
    - "{name} has a watchmaker's stoop and a red ring round one eye from the loupe. {Their} hands are perfectly still."
    - Trim and smooth-haired, {name} moves one limb at a time, and has been mistaken for one of the stock.
    - Brass filings glitter in the folds of {name}'s smock. {They} {studies|study} people's wrists and knees with professional envy.
  stories:
    - backstory: "{name} built a mechanical companion for a lonely duchess, and built it well. One of the two died last spring, and the household will not let {them} in to see which."
      personality: "{They} {says|say} please and thank you to machines, and {bristles|bristle} when anyone kicks one."
    - backstory: A factory bought sixty of {name}'s automata and turned off three hundred hands, among them {their} own brother. {They} {has|have} taken no commercial order since.
      personality: "{name} asks what will become of the servants in every case, and tips far beyond {their} means."
    - backstory: "{name}'s masterpiece, a chess player, left the Clerkenwell workshop one night by its own decision. It sends a move by postcard each month, from a different town."
      personality: Proud and anxious as any parent, {name} looks for a misunderstanding behind every monster.

- id: alienist
  name: Alienist
  role: scientist
  icon: brain
  text: Listens closely to people whom nobody else believes.
  tags: [madness]
  expert: [Rapport, Will]
  skills: [Notice, Lore, Investigate, Provoke, Deceive, Contacts]
  traits: [the-talking-cure, portrait-of-a-mind, perfectly-calm, good-listener, nose-for-a-lie, one-more-question]
  gear: [word-list-and-stopwatch, commissioners-pass, twelve-years-of-case-notes, smelling-salts, encrypted-notebook, silver-cigarette-case]
  appearances:
    - Soft-voiced and softly dressed, {name} tilts {their} head and waits. Strangers find themselves talking about their mothers.
    - "{name} has heavy eyelids, a pince-nez on a ribbon and a way of sitting slightly behind people."
    - Big and unhurried, in a shabby velvet jacket, {name} keeps both hands where nervous people can see them.
  stories:
    - backstory: Seven patients at Colney Hatch, who had never met, drew {name} the same door. {They} found it in Holborn, and {they} {has|have} since discharged all seven as sane.
      personality: "{name} takes every wild story as testimony, and asks the sensible next question."
    - backstory: "{name} once certified a woman on her husband's word, and learned two years later that every word of hers was true. Getting the woman out cost {name} a Harley Street practice."
      personality: When one person speaks for another, {name} politely sends the talker out of the room.
      tags: [confinement]
    - backstory: "{name} came home from Vienna with a new method and tried it on {themself} first. It uncovered a whole childhood summer that {their} family insists did not take place."
      personality: "{They} {answers|answer} questions with questions, and {makes|make} a small note whenever a colleague misspeaks."

- id: electrical-experimenter
  name: Electrical Experimenter
  role: scientist
  icon: tesla-coil
  text: Believes that most hauntings are a matter of voltage.
  expert: [Crafts, Will]
  skills: [Lore, Notice, Physique, Resources, Investigate, Shoot]
  traits: [struck-twice, lights-out, there-is-a-rational-explanation, scientific-method, master-tinkerer, hard-to-put-down]
  gear: [leyden-pistol, ectoplasmic-detector, rontgen-tube, smoked-goggles, roll-of-fine-tools, commonplace-book]
  appearances:
    - "{name}'s hair lifts gently in dry weather. Those who have shaken hands with {them} once tend to nod instead."
    - A fern-shaped scar runs from {name}'s ear down under the collar. {They} {wears|wear} rubber boots, even to dinner.
    - Wiry and sleepless, with copper wire for a watch chain, {name} is followed everywhere by a smell of thunderstorms.
  stories:
    - backstory: "{name} was dead for four minutes on the floor of Deptford power station. {They} {remembers|remember} a humming, and {they} {means|mean} to find its frequency."
      personality: Impatient with caution, {name} touches things to see whether they are live.
    - backstory: While testing a wireless telegraph, {name} received a reply. Nobody else in England had a transmitter, and the message asked {them} to keep the noise down.
      personality: "{They} {tries|try} signalling to anything strange before running from it, starting with simple arithmetic."
    - backstory: "{name}'s mother gave the family savings to a fraudulent medium. {They} {has|have} exposed nineteen since, with meters and tripwires, and joined the Society because of the twentieth."
      personality: "{name} looks under the table at every séance. Proved wrong, {they} {sulks|sulk} for a minute and then {takes|take} readings."

- id: expedition-naturalist
  name: Expedition Naturalist
  role: scientist
  icon: butterfly
  text: Back from far places, and finding stranger fauna in Islington.
  expert: [Notice, Lore]
  skills: [Physique, Stealth, Shoot, Athletics, Investigate, Will]
  traits: [spoor-and-sign, a-way-with-beasts, hours-in-the-hide, light-sleeper, steady-hand, reading-room-regular]
  gear: [weighted-net, tame-jackdaw, travelling-microscope, commonplace-book, bulls-eye-lantern, field-dressings]
  appearances:
    - Sun-dried and sinewy, {name} wears a canvas jacket with fourteen pockets. One of them has air holes.
    - "{name} lacks the tip of one finger and will gladly sketch what took it. {They} {shakes|shake} out {their} boots before putting them on."
    - Round, beaming and untidy, {name} stops dead in the street to look at things growing on walls.
  stories:
    - backstory: "{name} shipped home thirty crates from Borneo, and thirty-one were unloaded at Tilbury. The extra one had been opened from inside."
      personality: "{They} {calls|call} every monster \"a beautiful specimen\", and {argues|argue} for taking it alive."
    - backstory: The Linnean Society laughed at {name}'s paper on the large animal that lives in the Fleet sewer. {They} {needs|need} only one clear footprint to make them sorry.
      personality: Touchy about being believed, {name} collects a sample of everything and labels it on the spot.
    - backstory: A river pilot on the Orinoco saved {name}'s life and taught {them} most of what {they} later published. {They} {is|are} saving up to reprint the book with both names on it.
      personality: "{name} asks the locals first, be they villagers or crossing-sweepers, and describes Mayfair as a habitat."

- id: engine-mathematician
  name: Engine Mathematician
  role: scientist
  icon: abacus
  text: Feeds London to a calculating engine and studies the remainder.
  expert: [Lore, Investigate]
  skills: [Crafts, Will, Notice, Resources, Burglary, Deceive]
  traits: [work-out-the-odds, the-pattern-in-the-figures, no-cipher-is-safe, paper-trail, a-calculated-risk, iron-will]
  gear: [clockwork-analyser, boxwood-slide-rule, pack-of-punched-cards, encrypted-notebook, bradshaws-railway-guide, repeater-watch]
  appearances:
    - Chalk-dusted and abstracted, {name} wears odd gloves. {Their} lips move when {they} {climbs|climb} stairs.
    - "{name} is young, severe and very upright, with tiny discs of punched card caught in {their} hair."
    - Comfortably built and slow to blink, {name} arranges the cutlery into diagrams and will not have it cleared.
  stories:
    - backstory: Running the 1891 census through the government engine, {name} found that London holds four hundred more people than were ever born. {They} {was|were} told to round down.
      personality: "{name} gives opinions as percentages and revises them aloud as the evidence comes in."
    - backstory: "{name} beat the Cambridge examiners and was denied the degree on a point of eligibility. Three bookmakers financed {their} further studies, unwillingly."
      personality: Competitive to a fault, {they} {writes|write} the culprit's name on a folded slip early on, and quietly {replaces|replace} it as needed.
    - backstory: One night the engine that {name} tends printed a name and a date unasked, and on that date the man died. It has done so five times now. Twice {they} got there in time.
      personality: "{name} hates the word \"inevitable\", and will do something absurd just to spoil a prediction."
