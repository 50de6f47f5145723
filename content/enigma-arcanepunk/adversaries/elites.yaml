- name: Company enforcer
  tier: elite
  icon: mecha-mask
  dice: [10, 10, 6, 8, 6, 4]
  melee: a powered maul
  move: {name: Advance, text: "One action: a follower Moves at once."}
  stories:
    - {appearance: "Black plate, with a necktie painted on. Never raises {their} voice.", wants: "the matter closed by morning.", secret: "The armour is leased, and shuts down if reported stolen.", quote: "Your complaint has been escalated to me."}
    - {appearance: "Long-service stars on a dented breastplate. Favours one knee.", wants: "to bring every subordinate home.", secret: "Will bargain as soon as half of the followers are down.", quote: "I'd take the first offer. There is no second."}
    - {appearance: "Blue armour with a recording spool at the throat. Dictates the report as it happens.", wants: "promotion to a job with a chair.", secret: "Will do nothing shameful once reminded that the spool is running.", quote: "The subjects then declined to leave. Do correct me if I'm wrong."}
- name: Gang boss
  tier: elite
  icon: robber-mask
  dice: [10, 8, 8, 6, 10, 4]
  melee: a razor of blue light
  move: {name: After you, text: "Once a round, a follower beside the boss takes a hit in their place."}
  stories:
    - {appearance: "A white fur coat in a filthy district. Peels an orange throughout.", wants: "respect, in front of witnesses.", secret: "The gang is unpaid and one insult from leaving.", quote: "I was born in the gutter. Then I bought the street."}
    - {appearance: "Small and grey, in carpet slippers. Knows everybody's mother.", wants: "a quiet district, on {their} terms.", secret: "Sells names to the Watch, and the gang must not hear of it.", quote: "Sit down. You look thin."}
    - {appearance: "Barely twenty, in the overcoat of the last boss, who was {their} aunt. Gives every order twice.", wants: "to be feared as much as {their} aunt was.", secret: "Has never killed anyone, and will take any way out that looks like winning.", quote: "My aunt would have had your thumbs by now."}
- name: Rogue artificer
  tier: elite
  icon: steampunk-goggles
  dice: [8, 8, 6, 10, 4, 12]
  melee: a welding arm
  ranged: a prototype ray
  move: {name: Overcharge, text: "Once, for both actions: Escalation rises by 1."}
  stories:
    - {appearance: "Four arms, two of them home-made. Takes notes on every injury.", wants: "one full test without interruption.", secret: "Cannot leave a technical mistake uncorrected.", quote: "Did that hurt more or less than the last?"}
    - {appearance: "A scorched gown with the crest torn off. Talks to the tools.", wants: "an apology from the Collegium.", secret: "Everything runs off one battery, worn on the back.", quote: "They said it was unsafe. They never said it was wrong."}
    - {appearance: "A leather apron and a halo of hovering spanners. Tuts at your equipment.", wants: "enough money to finish a machine the size of a church.", secret: "Is in debt for every spanner, and would betray anyone for a rent-free workshop.", quote: "Who built that for you? Had you upset them?"}
- name: Contract mage
  tier: elite
  icon: scroll-quill
  dice: [8, 8, 6, 8, 12, 10]
  melee: a steel pen
  ranged: a lash of red tape
  move: {name: Injunction, text: "One action: names an action that one character may not take on their next turn."}
  stories:
    - {appearance: "Pinstripes that are lines of tiny print. Blots {their} lips after speaking.", wants: "it in writing.", secret: "Is bound by anything that {they} {says|say} three times.", quote: "By bleeding, you accept these terms."}
    - {appearance: "A court wig that turns to watch you. Hands out business cards in mid-fight.", wants: "the fee, whoever wins.", secret: "Must stop and hear any objection that is made in proper form.", quote: "My client regrets what is about to happen to you."}
    - {appearance: "Hollow-eyed, with sealing wax on both cuffs. Mouths each clause before casting it.", wants: "release from a ninety-year apprenticeship.", secret: "Carries {their} own indenture, and will walk away if shown a loophole in it.", quote: "I'm sorry. I signed something too."}
- name: Mirror assassin
  tier: elite
  icon: hooded-assassin
  dice: [10, 6, 10, 8, 4, 8]
  melee: a sliver of looking glass
  move: {name: Step through, text: "One action: goes in at one reflection and out at any other."}
  stories:
    - {appearance: "A polished mask that shows your own face. Copies your gestures.", wants: "a clean job with no bystanders.", secret: "Is stranded if the reflections are dulled or broken.", quote: "You have seen me every morning."}
    - {appearance: "Evening dress sewn with chips of mirror. Speaks from the nearest reflection.", wants: "to finish this contract and take no more.", secret: "Works because a client has {their} true face locked away. An offer to steal it back buys a truce.", quote: "Behind you. That one is only my reflection."}
- name: Choirmaster
  tier: elite
  icon: lightning-shout
  dice: [8, 8, 6, 8, 10, 12]
  melee: an iron baton
  ranged: a chord that cracks brick
  move: {name: Crescendo, text: "Both actions: everyone within two spaces makes Endure 5 or takes half Escalation."}
  stories:
    - {appearance: "A crown of glowing valves. Beats time with one finger.", wants: "the whole city to hear the current sing.", secret: "Is nearly deaf, and follows the others' lips.", quote: "Again, from the scream."}
    - {appearance: "A tailcoat that drags an earthing chain. Winces at ordinary speech.", wants: "enough current for the last movement of a symphony.", secret: "Listens for a dead teacher in the static, and would obey a good imitation.", quote: "You have come in early, and you are flat."}
- name: Siege golem
  tier: elite
  being: machine
  icon: robot-golem
  names: [Peacemaker, Big Agnes, Mark Four]
  dice: [10, 12, 4, 6, 4, 4]
  melee: a battering ram
  move: {name: Straight through, text: "Walks through walls and scenery, leaving a gap."}
  stories:
    - {appearance: "Iron, and as tall as a tram stood on end. Ducks for doorways that it then destroys.", wants: "to be told that the war is over.", secret: "Stands to attention for the anthem.", quote: "Name the wall."}
    - {appearance: "Armour plate under many coats of parade paint. Announces each blow before it lands.", wants: "an opponent of its own size.", secret: "Was built to spare anyone under a white flag, and a handkerchief will do.", quote: "Left arm next. You have been notified."}
    - {appearance: "Castle stone on iron legs, with a sparrow's nest on one shoulder. Keeps that side level.", wants: "somewhere quiet to stand until spring.", secret: "Will give ground rather than put the nest at risk.", quote: "Fall down quietly. There are eggs."}
- name: Living billboard
  tier: elite
  being: horror
  icon: delighted
  names: [Mister Sparkle, Auntie Fizz, Captain Clean]
  dice: [8, 8, 8, 6, 12, 8]
  melee: an enormous handshake
  ranged: a dazzling smile
  move: {name: Jingle, text: "One action: a character makes Influence 5 or walks three spaces towards it."}
  stories:
    - {appearance: "A mascot twenty feet high and one inch thick. Winks on a timer.", wants: "a satisfied customer.", secret: "Sees nothing that is exactly side-on to it.", quote: "Why not try MORE?"}
    - {appearance: "A huge painted grin, peeling to show an older face beneath. Holds out a free sample.", wants: "never to be pasted over.", secret: "Its product was withdrawn years ago, and it would be crushed to hear so.", quote: "Nine out of ten survivors recommend me!"}
- name: Surge elemental
  tier: elite
  being: horror
  icon: lightning-shadow
  names: [Peak Demand, The Overload, Blue Jack]
  dice: [10, 8, 8, 6, 4, 12]
  melee: a white-hot grip
  ranged: forked lightning
  move: {name: Feed, text: "One action beside a lamp or machine: drains it and regains 2 Life Points."}
  stories:
    - {appearance: "Lightning in the rough shape of a bull. Lamps burst as it passes.", wants: "a way back into the ley line.", secret: "Must follow any copper that leads to the ground.", quote: "*A hum that you feel in your fillings.*"}
    - {appearance: "A stooping giant of blue sparks. Leaves a line of smoking footprints.", wants: "never to be put through a meter again.", secret: "Shrinks from rubber, even a boot or a hot-water bottle.", quote: "*A crackle, then thunder at arm's length.*"}
