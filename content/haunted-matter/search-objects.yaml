# Which trait searches which object is a house rule, drawn from the game's examples.
- {roll: 1, name: Desk or table, icon: desk, traits: "investigation, sleight-of-hand"}
- {roll: 2, name: Cabinet or chest, icon: locked-chest, traits: "sleight-of-hand, athletics"}
- {roll: 3, name: Shelf or bookcase, icon: bookshelf, traits: "investigation, mind"}
- {roll: 4, name: Wardrobe or bed, icon: bed, traits: "perception, investigation"}
- {roll: 5, name: Cache, icon: floor-hatch, traits: "perception, athletics"}
- {roll: 6, name: Feature, icon: fireplace, traits: "mind, perception, survival"}
