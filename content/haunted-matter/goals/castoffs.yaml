- face: defense
  needs: castoffs
  text: One of the experiments has learned to talk, and is dictating evidence to a notary in {zone}.
  goal: Guard the witness until the statement is signed.
  failure: The witness is melted down for parts, and the notary swears to having seen nothing.
  thing: the witness
- face: escape
  needs: castoffs, indoors
  text: The alchemist's notes call for a trial against live opposition. A gate has just dropped behind you.
  goal: Get out by {way_out} before the gas is turned on.
  failure: You wake with neat stitches, and a feeling that something is missing.
- face: domination
  needs: castoffs
  text: The only antidote to what is in the town's wells is dripping from a still in {zone}.
  goal: Take the still and hold it.
  failure: The alchemist keeps the antidote, and sells it to the town by the drop.
- face: time-pressure
  needs: castoffs, !aloft
  text: Three glass wombs have been set up in {zone}. What is in them has your faces, and is nearly done.
  goal: Drain the three vessels before they hatch.
  failure: Your doubles hatch and get away, and you are blamed for what they do.
  thing: the three vessels
- face: destruction
  needs: castoffs, !aloft
  text: The mother vat has been carted to {zone}. It drops something new over the side every few minutes.
  goal: Crack the vat.
  failure: It is tipped into the river, to see what happens.
  thing: the vat
- face: boss-fight
  needs: castoffs, !underground
  text: "{leader} has got out, and is breaking everything between it and the nearest town."
  goal: Stop the creature here.
  failure: It reaches the town, and goes from door to door asking to be let in.
  thing: a flailing of every limb
- face: hunt
  needs: castoffs
  text: "{leader} has drunk something that makes flesh as clear as water, and is leaving with the notes."
  goal: Track down and defeat the invisible alchemist, and seize the notes.
  failure: The work resumes in another town, under another name.
- face: illusion-combat
  needs: castoffs
  text: "{leader} has grown two spares, and each is sure of being the original."
  goal: Find and defeat the real alchemist, the only one with a navel.
  failure: The wrong one is hanged, and the work goes on.
- face: severing-power
  needs: castoffs
  text: A pump on the back of {leader} fills every cut with new flesh before the blade is out.
  goal: Rip out the pump, then stop the alchemist.
  failure: The alchemist sells the design to an army.
  thing: the pump
