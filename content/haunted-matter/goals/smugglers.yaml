- face: defense
  needs: smugglers
  text: A customs clerk with the whole trade in her head is pinned down in {zone}. The revenue men are coming.
  goal: Keep the clerk alive until the revenue men arrive.
  failure: She is found on the mud at low tide, and the case is dropped.
  thing: the clerk
- face: escape
  needs: smugglers
  text: You have walked in on the handover, and seen the buyer's face.
  goal: Get out by {way_out} before they block it.
  failure: You come round in a hold, two days out from land.
- face: domination
  needs: smugglers, waterside
  text: The signal lamp in {zone} will bring a shipload of cutthroats in, or send it away.
  goal: Take the lamp and hold it.
  failure: The ship lands, and the town has new owners by morning.
- face: time-pressure
  needs: smugglers
  text: Three crates with air holes are being roped up in {zone}. Someone inside one is knocking.
  goal: Break open the three crates before they are hauled off.
  failure: The crates go to Pouch, and whoever is in them goes to auction.
  thing: the three crates
- face: destruction
  needs: smugglers, !aloft
  text: A vat of false fever cure stands in {zone}, ready for bottling. It is mostly lead.
  goal: Stave in the vat.
  failure: It is on sale in every market by the new moon.
  thing: the vat
- face: boss-fight
  needs: smugglers
  text: "{leader} has bought up everything you owe, and has come to foreclose."
  goal: Bring down the captain.
  failure: You are forced to sign on for seven years as the captain's crew.
  thing: a volley from six pistols
- face: hunt
  needs: smugglers
  text: "{leader} has shot your only witness and is lying low, waiting for a chance to run."
  goal: Track down and defeat the harpooner, who is trying to slip away.
  failure: The killer sails on the evening tide, and you are found with the body.
- face: illusion-combat
  needs: smugglers
  text: "{leader} has broken open a case of bottled mirages, and now seems to be in three places at once."
  goal: Find the real harpooner among the mirages, and defeat that one.
  failure: The cargo leaves while you are fighting a trick of the light.
