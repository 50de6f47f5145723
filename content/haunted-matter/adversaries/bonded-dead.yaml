- name: Indentured skeleton
  icon: skeleton
  tags: undead
  being: horror
  tier: weak
  hp: 4
  armor: 1
  weapon: Mattock
  names: [Lot Twelve, Lot Forty, Late Cooper, Late Carter, Arrears, Item Six, Spare, Remainder]
  stories:
    - appearance: Wired at the joints, with a lead tag on the jaw. It wipes a brow that cannot sweat.
      wants: to work off the last nineteen years of a loan.
      secret: Snip off the tag and it lies down, discharged.
      quote: (A dry clicking, like counting.)
    - appearance: Bones from two people, so it walks in a curve. It still steps round puddles.
      wants: to finish the shift.
      secret: It stops for a dinner bell and sits with its hands in its lap.
      quote: (Wind across an empty bottle.)
- name: Corpse porter
  icon: shambling-zombie
  tags: undead
  being: horror
  tier: regular
  hp: 8
  weapon: Baling hook
  names: [Consignment, Big Tallow, Second-Hand, Fragile, This Way Up, Returned Goods, Salted Tom, Overdue]
  powers:
    - {die: 1-2, does: hinder, text: "Heaves you over its shoulder: you are GRAPPLED."}
  stories:
    - appearance: Salted and stitched into a canvas smock. It pats whatever it picks up.
      wants: to deliver a body of about your weight.
      secret: It carries anything with a label on to the address on the label.
      quote: Mind. Your. Backs.
    - appearance: Varnished brown, with a handle bolted to its spine. It knocks before it strikes.
      wants: to put something down at last.
      secret: It remembers one lullaby, and stands swaying until the end of it.
      quote: Sign. Here.
- name: Licensed necromancer
  icon: skull-staff
  tier: strong
  peoples: scalp
  hp: 10
  weapon: Withering curse
  damage: 3
  reach: 2
  powers:
    - {die: 1-2, does: tire, text: "Drains a little of your life: take 1 fatigue."}
    - {die: 3, does: mend, text: "Draws strength from a corpse, and regains 2 HP."}
  specials: [May swap places with a dead ally in the next zone as a move.]
  stories:
    - appearance: Black sleeve guards and a clove behind each ear. {They} {admires|admire} people's bone structure.
      wants: to meet the quarter's quota of bodies.
      secret: The licence lapsed last month. Every corpse here is stolen goods.
      quote: Have you thought about what you'll be doing afterwards?
    - appearance: Young, with a cold and a very large ledger. {They} {says|say} please to the dead.
      wants: to buy back {their} mother's contract.
      secret: '{Their} mother is somewhere in the ranks, and {they} will yield to keep her whole.'
      quote: It's all perfectly legal. I've checked. I keep checking.
- name: Consolidated debt
  icon: triple-skulls
  tags: undead, body-horror
  being: horror
  tier: powerful
  hp: 20
  weapon: A dozen arms
  names: [The Estate of Harl, The Joint Account, The Whole Family]
  powers:
    - {die: 1, does: physical, text: "Wrenches at one of your bones: take a physical status."}
    - {die: 2-3, does: hinder, text: "Ribs close round you: you are GRAPPLED."}
    - {die: 4, does: mend, text: "Adds a spare part, and regains 2 HP."}
  specials: ["On first seeing it, all roll will. A partial gives disadvantage on the next roll; a failure, FRIGHTENED."]
  stories:
    - appearance: Four generations wired into one tall body. The skulls confer before it moves.
      wants: one more heir, to close the account.
      secret: Ask who took out the loan and the skulls fall to quarrelling for a turn.
      quote: We never signed. He signed. I signed for all of us.
    - appearance: A haystack of bones hung with lead tags. It jingles, and stoops for dropped coins.
      wants: to be paid off.
      secret: Each treasure thrown into it frees one arm, which crawls away.
      quote: Outstanding. Outstanding. Outstanding.
- name: Dead work gang
  icon: crossed-chains
  tags: undead
  being: horror
  tier: mob
  weapon: Shovels
  names: [Gang Nine, The Night Shift, The Road Menders]
  stories:
    - appearance: Seven corpses on one chain, swinging shovels to a song they no longer sing.
      wants: to level whatever is in the way.
      secret: Hook the chain over something solid and it marches on the spot.
      quote: (Shovels scraping and thudding, all in time.)
    - appearance: Seven dusty shapes in numbered smocks. The last one is always a beat late.
      wants: to fill a hole, and has been told you go in it.
      secret: It follows whoever holds the foreman's lantern.
      quote: (A long breath out, seven times over.)
