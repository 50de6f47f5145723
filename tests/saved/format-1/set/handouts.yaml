format: 1
seed: saved
defaults: {formats: [json], packs: [pack], paper: letter}
entries:
  hero: {kind: character, system: wyrd, set: {traits: Knows the Tides}}
  cards: {kind: npc, system: hm, count: 2, backs: long-edge, back_offset: "1,-1"}
