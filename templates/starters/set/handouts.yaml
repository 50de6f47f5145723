# `dicepress build` makes all of this into output/. Commit this file and handouts.lock.
format: 1
title: Our handouts
seed: change-me # each entry's seed comes from this and its name
defaults:
  paper: a4
  formats: [pdf]
entries:
  investigators:
    kind: party
    system: wyrd
    players: 5
    formats: [pdf, html]
  passers-by:
    kind: npc
    system: wyrd
    count: 9
    backs: long-edge
  # A document that you have edited by hand:
  # finale:
  #   document: finale.yaml
