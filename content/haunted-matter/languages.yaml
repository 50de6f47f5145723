# The game gives each race a language and names none. A human's second comes from home, where `needs` says so.
- {name: Dwarven, text: Spoken in the Well and under the Talking Mountain.}
- {name: Lobo, text: Half of it is too high for other ears.}
- {name: Onirari, text: The white elves of Dream speak it softly.}
- {name: Volari, text: Made to carry from one floating isle to the next.}
- {name: Court Speech, weight: 5, needs: [tribunal|scalp], text: The language of Tribunal's laws.}
- {name: Northern, weight: 5, needs: [wedge|free-lands], text: What Wedge speaks at home.}
- {name: Pit Cant, weight: 5, needs: [dream], text: The talk of the dreamstone mines.}
- {name: Harbour Cant, weight: 5, needs: [pouch], text: The bargaining tongue of Pouch.}
- {name: River Talk, weight: 5, needs: [jaruga|fertile-lands], text: Called from boat to bank along the Jaruga.}
