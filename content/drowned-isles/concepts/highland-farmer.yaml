- name: Cliff shepherd
  background: highland-farmer
  icon: sheep
  best: scramble
  good: [scout, muscle, command, shadow]
  load: Agile
  items: [Iron-shod crook, Sling, Hard cheese, Fleece blanket]
  knows: calm a frightened animal, and count a crowd at a glance.
  looks: ["{Their} jersey still smells of sheep when it rains.", "{They} {whistles|whistle} at people who stray from the group."]
  backstories:
    - text: "{name} followed a lost ewe down a cleft and came out in a hall full of humming pillars. The ewe was there, and so was the same ewe. {They} brought both home, and found farming hard to attend to afterwards."
      ideal: Go after the one that is missing.
      tie: My brother, who minds the flock and says there are three of that ewe now.
      keepsake: Two identical ear tags
    - text: "Each spring {name} cut a notch in the cliff at high water, as {their} family always had. Last year's was an arm's length above the one before. {They} walked to Twill to ask who was looking into it. Nobody was, so {they} took the Vow."
      ideal: If nobody is dealing with it, I am.
      tie: My grandfather, who cuts the notch while I am away.
      keepsake: Tally stick of sixty springs
- name: Terrace builder
  background: highland-farmer
  icon: stone-block
  best: muscle
  good: [rig, command, scout, scramble]
  load: Heavy
  items: [Sledgehammer, Iron wedges, Carrying frame, Spade]
  knows: see which stone is holding up the rest, and carry a grown person all day.
  looks: ["One of {their} thumbnails is always black from the hammer.", "{They} {wears|wear} a sacking hood and boots like two loaves."]
  backstories:
    - text: "{name} carried a field up a mountain, basket by basket, over six years. The week it bore barley, a stranger arrived with a deed. {They} took the field back down again and went to learn about deeds."
      ideal: What you build with your hands is yours.
      tie: The neighbours who are each hiding some of my soil.
      keepsake: Bag of good earth
    - text: "Digging a footing, {name} uncovered a stone face the size of a barn door, and it asked what year it was. {They} told it. It has not stopped weeping, and the village has a new stream."
      ideal: Tell the truth gently.
      tie: The face in the hill, to which I owe some better news.
      keepsake: Flask of the stone face's tears
- name: Beekeeper
  background: highland-farmer
  icon: beehive
  best: finesse
  good: [scout, charm, shadow, rig]
  load: Agile
  items: [Smoke pot, Jar of heather honey, Veil and gloves, Beeswax candles]
  knows: move so that nothing is startled, and treat stings, burns and coughs.
  looks: ["{They} {does|do} everything slowly and {is|are} somehow finished first.", "{Their} wide straw hat is tied on against the wind."]
  backstories:
    - text: "{name}'s bees began flying straight out to sea and coming home with blue pollen. There is no land that way for three hundred miles. Everyone who eats the honey dreams of the same garden."
      ideal: Follow small things to their source.
      tie: A neighbour who ate too much, and now sleeps twenty hours a day.
      keepsake: Comb of blue honey
    - text: "In the hills every death must be told to the bees. When {name}'s twin was reported lost at sea, {they} went out to the hives and could not say it. {They} {means|mean} to be sure first."
      ideal: Never give anyone up on hearsay.
      tie: My twin, whose name keeps turning up in harbour books.
      keepsake: Mourning ribbon, not yet worn
- name: Windmill wright
  background: highland-farmer
  icon: windmill
  best: rig
  good: [scramble, muscle, scout, charm]
  load: Heavy
  items: [Large spanner, Man-lifting kite, Spare canvas, Oil can]
  knows: mend anything with sails or gears, using what is lying about.
  looks: ["Flour has settled for ever in the seams of {their} smock.", "A ribbon on {their} cap shows {them} the wind."]
  backstories:
    - text: "{name} improved the village mill until, one gusty night, it left. {They} {was|were} inside. {They} splashed down near Twill with the best survey of the inner isles ever made, and {was|were} offered the Vow on the quay."
      ideal: A failure is a result. Write it down.
      tie: The miller, who would still like a mill.
      keepsake: Survey drawn on a flour sack
    - text: "The pump that waters {name}'s valley is older than the sea's rising, and it has begun to knock. {They} found the worn part and drew it carefully. Somewhere under all this water there must be another."
      ideal: Keep things running for those who come next.
      tie: My apprentice, aged seventy, who writes each month about the knock.
      keepsake: Drawing of the pump's worn part
- name: Rent striker
  background: highland-farmer
  icon: pitchfork
  best: command
  good: [charm, muscle, shadow, scout]
  load: Heavy
  items: [Hay fork, Handbell, Sack of oatcakes, Bundle of pamphlets]
  knows: find who really runs a village, and get a meeting to a vote.
  looks: ["{They} {wears|wear} a sprig of gorse in a threadbare market coat.", "{They} {looks|look} round any room for something to stand on."]
  backstories:
    - text: "The estate went on charging rent for fields that had fallen into the sea. {name} led two hundred tenants to the steward's door and paid in buckets of salt water. It seemed wise to travel afterwards."
      ideal: Nobody stands alone at the door.
      tie: The tenants' committee, which expects me back for the trial.
      keepsake: Rent book for a sunken field
    - text: "{name} roused the valley against a merchant said to be hoarding seed corn, and the mob broke down the man's barn. It was empty: he had given it all away in secret. {name} rebuilt the barn alone."
      ideal: Be sure before I raise my voice.
      tie: The merchant, who brought me lunch every day while I rebuilt his barn.
      keepsake: Broken padlock from the merchant's barn
