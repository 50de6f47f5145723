- name: Lookout
  icon: spyglass
  tier: weak
  peoples: pouch, jaruga
  weapon: Sling
  reach: 1
  stories:
    - appearance: All elbows, with a shuttered lantern. {They} {whistles|whistle} like the wrong bird for the season.
      wants: a full share instead of a half.
      secret: Was asleep when you arrived, and will bargain to keep that quiet.
      quote: There's forty of us. Behind me. Hiding.
    - appearance: Old, with a fishing rod and no line. {They} {squints|squint} at the wrong person.
      wants: to be somewhere else when the knives come out.
      secret: Can no longer see past ten paces.
      quote: Is that you, lads? Say it's you.
- name: Wharf knife
  icon: curvy-knife
  tier: regular
  peoples: pouch, jaruga
  weapon: Gutting knives
  powers:
    - {die: 1, does: bleed, text: "Opens you like a herring: you are BLEEDING."}
  stories:
    - appearance: Fish scales up both forearms. {They} {flips|flip} a coin to Luxuria before each lunge.
      wants: to clear a debt that doubles every midwinter.
      secret: Obeys the coin, whatever is wagered on it.
      quote: Heads, the belly. Tails, you choose.
    - appearance: A silk waistcoat with someone else's initials. {They} {pares|pare} {their} nails while threatening.
      wants: a boat of {their} own by spring.
      secret: Informs for the customs, and cannot afford to be searched.
      quote: You saw nothing. I'm just here to make sure of it.
- name: Harpooner
  icon: harpoon-chain
  tier: strong
  peoples: pouch, jaruga
  weapon: Harpoon and line
  damage: 3
  reach: 1
  powers:
    - {die: 1-2, does: hinder, text: "Hauls you into the same zone: you are PRONE."}
    - {die: 3, does: harm, text: "Twists the barb: take 2 more damage."}
  specials: [Never loses footing in UNSTABLE zones.]
  stories:
    - appearance: Tattooed with every kill, and short of room. {They} {coils|coil} line without looking.
      wants: the cargo landed before the tide turns.
      secret: The line is tied to {their} own wrist, so a hard pull brings {them} down.
      quote: Run, by all means. I've thirty yards of this.
    - appearance: A sealskin coat and a whalebone jaw. {They} {clicks|click} it when taking aim.
      wants: the captain's chair, and someone else to empty it.
      secret: Will stand aside for anyone who promises to kill the right person.
      quote: I've had bigger than you for bait.
- name: Debt-captain
  icon: pirate-captain
  tier: powerful
  peoples: pouch, jaruga
  hp: 17
  weapon: Sabre and pistols
  piercing: 1
  reach: 1
  powers:
    - {die: 1, does: hinder, text: "Fires beside your ear: you are DEAFENED."}
    - {die: 2, does: bleed, text: "Slashes initials on your cheek: you are BLEEDING."}
    - {die: 3, text: "Lifts a small item from your belt."}
  specials: [Moves twice in each reaction., "Once a fight, makes a player reroll a 6."]
  stories:
    - appearance: A coat sewn all over with promissory notes. {They} {prices|price} things aloud, people included.
      wants: to own one honest magistrate, for the rarity.
      secret: The notes are the only copies. The crew would stand and watch that coat burn.
      quote: I bought your debts this morning. Do sit down.
    - appearance: Small and beautifully shod, with dice for earrings. {They} {offers|offer} odds on every blow.
      wants: a last cargo big enough to buy an island.
      secret: Has sworn to Luxuria to take any wager at even odds.
      quote: Three to one you don't reach the door.
- name: Boarding crew
  icon: crossed-sabres
  tier: squad
  weapon: Cutlasses
  names: [The Larboard Watch, The Duty Frees, The Gull's Teeth]
  stories:
    - appearance: Five barefoot sailors who sway together on dry land.
      wants: the cargo back and the witnesses over the side.
      secret: They are owed for two voyages. Spilled coin breaks the line.
      quote: Over we go, and mind the paint.
    - appearance: Five tarred pigtails and one shared flask, passed along in mid-fight.
      wants: to be finished before the taverns shut.
      secret: They will not strike anyone who is whistling, for fear of the wind.
      quote: Last one aboard buys.
