- name: Pyre stacker
  icon: wood-pile
  tier: weak
  peoples: tribunal
  weapon: Billhook
  stories:
    - appearance: Pitch to the elbows. {They} {sizes|size} people up and {mutters|mutter} a number of bundles.
      wants: to be paid by the day instead of by the burning.
      secret: Stacks green wood on top, so that the smoke kills first. The court would call that mercy a crime.
      quote: Nothing personal. Would you say you were ten stone?
    - appearance: Eyebrows singed off long ago. {They} {wets|wet} a finger to test the wind.
      wants: a post indoors before winter.
      secret: Wears a hedge-witch's charm against burns, and will run if anyone points at it.
      quote: Stand upwind, if you're only watching.
- name: Writ-server
  icon: scroll-unfurled
  tier: regular
  peoples: tribunal
  weapon: Mace and manacles
  powers:
    - {die: 1-2, does: hinder, text: "Snaps an iron on your wrist: you are GRAPPLED."}
  stories:
    - appearance: A grey tabard, brushed daily. {They} {reads|read} the charge aloud between blows.
      wants: a signature on the receipt for your arrest.
      secret: A flaw in the paperwork stops {them} dead until it is put right.
      quote: You are not obliged to bleed, but it will be noted.
    - appearance: Keys on every belt loop. {They} {counts|count} them by touch when nervous.
      wants: one more arrest, to make up the month.
      secret: Served a writ on {their} own brother and has carried the key ever since.
      quote: Hands out. It goes easier if the cuffs are warm.
- name: Witchfinder
  icon: pilgrim-hat
  tier: strong
  peoples: tribunal
  weapon: Crossbow
  damage: 3
  piercing: 1
  reach: 2
  powers:
    - {die: 1, does: mental, text: "Accuses you of a thing that you really did: take a mental status."}
    - {die: 2-3, does: hinder, text: "A bolt nails your cloak down: you are ENTANGLED."}
  specials: [Spells cast in the same zone have disadvantage.]
  stories:
    - appearance: A mild face under a wide hat. {They} {sniffs|sniff} each hand {they} {shakes|shake}.
      wants: to find one real witch, after forty who were not.
      secret: Smells magic because {they} {has|have} the gift. Proof of it would turn the court on {them}.
      quote: I do hope it's you. I am so tired of being wrong.
    - appearance: A row of silver pins in one lapel. {They} {tests|test} their points on a thumb.
      wants: a confession that names somebody richer.
      secret: The pins retract into their handles. Any crowd that sees it will change sides.
      quote: If this doesn't hurt, I'm afraid that is very bad news.
- name: Hanging judge
  icon: banging-gavel
  tier: powerful
  peoples: tribunal
  armor: 4
  weapon: Sword of sentence
  powers:
    - {die: 1, does: mental, text: "Pronounces you guilty: take a mental status."}
    - {die: 2, does: hinder, text: '"Kneel." You are PRONE.'}
    - {die: 3, text: "Calls for order: an ally moves one zone."}
  specials: [Cannot be FRIGHTENED or CHARMED., Knows when a lie is told in the same zone.]
  stories:
    - appearance: Plate armor under a scarlet robe. {They} {raps|rap} a gauntlet on things for silence.
      wants: the district cleared before the roads close.
      secret: Must hear any appeal made in due form, and lowers the sword to do it.
      quote: The court has considered your defence in advance.
    - appearance: Blindfolded in Lexarion's linen. {They} {turns|turn} an ear towards each heartbeat.
      wants: the one prisoner who ever walked off {their} scaffold.
      secret: Fights by sound alone. Bells or drums leave {them} swinging at air.
      quote: Somebody here is breathing like a guilty man.
- name: Tribunal file
  icon: guards
  tier: squad
  weapon: Halberds
  names: [The Fourth of Foot, Lexarion's Fingers, The Ash Detail]
  stories:
    - appearance: Five grey cloaks in step. The one on the left calls the time under his breath.
      wants: to be back in barracks with all five.
      secret: They obey any order given in a Tribunal officer's accent.
      quote: By the right. Level. Walk.
    - appearance: Five visors, each stamped with an article of law. They halt to dress the line.
      wants: the prisoner, the receipt and no speeches.
      secret: They have no drill for an attack from above, and mill about for a turn after one.
      quote: Disperse. That was the second of three warnings.
