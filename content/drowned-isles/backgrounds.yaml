# The names are the game's. What each is like is written for Dicepress.
- {name: Cadet Noble, icon: crown, peoples: [houses], text: "A younger child of a great house, with a name, a schooling and nothing to inherit."}
- {name: Lakian, icon: reed, peoples: [lakian], text: "Raised on still water, among stilt towns, sluices and long memories."}
- {name: Failed Apprentice, icon: anvil, peoples: [twill], text: "Most of a trade, and no papers to show for it."}
- {name: Thalassal, icon: nautilus-shell, peoples: [thalassal], text: "Born to the open sea, and never quite easy on ground that keeps still."}
- {name: Highland Farmer, icon: sheep, peoples: [highland], text: "From the last high fields, where soil is counted by the basket."}
