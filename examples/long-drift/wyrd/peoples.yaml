mode: replace
rows:
  - {name: Tallyborn, weight: 3, places: [the Rim, Dock Nine, the Spindle]}
  - {name: Icehauler, weight: 2, places: [Cistern, the outer ring]}
  - {name: Grower, weight: 2, places: [Orchard Two, the Vats]}
  - {name: Latecomer, places: [the last ship in]}
