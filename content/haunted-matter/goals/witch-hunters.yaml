- face: defense
  needs: witch-hunters
  text: A midwife accused of saving too many mothers has fled to {zone}. Her pardon is on its way, on a slow horse.
  goal: Keep the midwife alive until the pardon comes.
  failure: The pardon is read out over her body, and the court apologises for the delay.
  thing: the midwife
- face: escape
  needs: witch-hunters
  text: The court has tried you in your absence, and has come to tell you the result.
  goal: Get out by {way_out} before the cordon closes.
  failure: You wake in irons, with a day to find an advocate.
- face: domination
  needs: witch-hunters, !aloft
  text: The court is setting up its bench in {zone}. Once it sits, whatever it decides here is law.
  goal: Take the ground before the court can sit.
  failure: The court sits, and by nightfall a dozen neighbours have named each other.
- face: time-pressure
  needs: witch-hunters, !aloft
  text: Three prisoners are chained to posts in {zone} while a clerk gabbles through the sentence.
  goal: Break all three chains before the sentence is read.
  failure: The sentence is carried out on those still chained, and your names are added to it.
  thing: the three chains
- face: destruction
  needs: witch-hunters
  text: An iron chest in {zone} holds every denunciation made in this district.
  goal: Smash the chest and scatter its papers.
  failure: The chest reaches the capital, and arrests go on for years.
  thing: the chest
- face: boss-fight
  needs: witch-hunters
  text: "{leader} has come in person, having hanged the last three people sent to arrest you."
  goal: Bring down the judge.
  failure: You are sentenced on the spot, and kept alive to be an example on market day.
  thing: a great sweep of the sword
- face: hunt
  needs: witch-hunters
  text: "{leader} saw something that will burn a friend of yours, and is slipping away to report it."
  goal: Track down and defeat the witchfinder before the report is made.
  failure: The report is filed. Your friend will be arrested in three days.
- face: illusion-combat
  needs: witch-hunters
  text: "{leader} has put on a confiscated mask, and now there are three witchfinders, all accusing you."
  goal: Find the real witchfinder among the copies, and defeat that one.
  failure: The court blames the sorcery on you, and has witnesses.
- face: severing-power
  needs: witch-hunters
  text: "{leader} wears a writ of immunity sealed by Lexarion's own priests. Blades turn aside from it."
  goal: Tear away the writ, then finish the witchfinder.
  failure: Word spreads that the god protects the court, and nobody resists it again.
  thing: the writ
