# Every kind of every game. `make handouts` builds it into output/, and CI checks it against handouts.lock.
format: 1
title: Dicepress samples
seed: samples
entries:
  wyrd-character: {kind: character, system: wyrd}
  wyrd-party: {kind: party, system: wyrd, formats: [pdf, html]}
  wyrd-npcs: {kind: npc, system: wyrd, count: 9, backs: long-edge}
  wyrd-encounters: {kind: encounter, system: wyrd, count: 3}
  wyrd-oneshot: {kind: oneshot, system: wyrd, backs: long-edge}
  wyrd-deck: {kind: deck, system: wyrd, table: skills}
  wyrd-rolls: {kind: roll, system: wyrd, table: traits, count: 12}
  wyrd-reference: {kind: reference, system: wyrd}
  wyrd-odds: {kind: odds, system: wyrd}

  enigma-character: {kind: character, system: enigma, blank: true, fillable: true}
  enigma-party: {kind: party, system: enigma, formats: [pdf, html]}
  enigma-npcs: {kind: npc, system: enigma, count: 9, backs: long-edge}
  enigma-encounters: {kind: encounter, system: enigma, count: 3}
  enigma-oneshot: {kind: oneshot, system: enigma, backs: long-edge}
  enigma-deck: {kind: deck, system: enigma, table: drives}
  enigma-rolls: {kind: roll, system: enigma, table: equipment, count: 12}
  enigma-reference: {kind: reference, system: enigma}
  enigma-odds: {kind: odds, system: enigma}

  hm-character: {kind: character, system: haunted-matter}
  hm-party: {kind: party, system: haunted-matter, formats: [pdf, html]}
  hm-npcs: {kind: npc, system: haunted-matter, count: 9, backs: long-edge}
  hm-encounters: {kind: encounter, system: haunted-matter, count: 3}
  hm-oneshot: {kind: oneshot, system: haunted-matter, backs: long-edge}
  hm-deck: {kind: deck, system: haunted-matter, table: arcana}
  hm-rolls: {kind: roll, system: haunted-matter, table: loot, count: 12}
  hm-reference: {kind: reference, system: haunted-matter}
  hm-odds: {kind: odds, system: haunted-matter}

  isles-character: {kind: character, system: drowned-isles}
  isles-party: {kind: party, system: drowned-isles, formats: [pdf, html]}
  isles-npcs: {kind: npc, system: drowned-isles, count: 9, backs: long-edge}
  isles-encounters: {kind: encounter, system: drowned-isles, count: 3}
  isles-oneshot: {kind: oneshot, system: drowned-isles, backs: long-edge}
  isles-deck: {kind: deck, system: drowned-isles, table: threats}
  isles-rolls: {kind: roll, system: drowned-isles, table: threats, count: 12}
  isles-reference: {kind: reference, system: drowned-isles}
  isles-odds: {kind: odds, system: drowned-isles}

  arcanepunk-character: {kind: character, system: enigma-arcanepunk}
  arcanepunk-party: {kind: party, system: enigma-arcanepunk, formats: [pdf, html]}
  arcanepunk-npcs: {kind: npc, system: enigma-arcanepunk, count: 9, backs: long-edge}
  arcanepunk-encounters: {kind: encounter, system: enigma-arcanepunk, count: 3}
  arcanepunk-oneshot: {kind: oneshot, system: enigma-arcanepunk, backs: long-edge}
  arcanepunk-deck: {kind: deck, system: enigma-arcanepunk, table: adversaries}
  arcanepunk-rolls: {kind: roll, system: enigma-arcanepunk, table: places, count: 12}
  arcanepunk-reference: {kind: reference, system: enigma-arcanepunk}
  arcanepunk-odds: {kind: odds, system: enigma-arcanepunk}
