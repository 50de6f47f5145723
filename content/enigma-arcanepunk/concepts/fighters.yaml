- name: Glyph duellist
  icon: rune-sword
  tagline: Settles arguments for people who can afford not to attend.
  dice: [attack, navigate, influence]
  melee: a sabre with a line of light for an edge
  ranged: cuts that carry on through the air
  magic: cut a rope, a lock or a written spell from across the room.
  looks: ["Wears a white fencing jacket, darned in red wherever it was pierced.", "A long coat hangs from one shoulder, leaving the sword arm free."]
  lives:
    - text: "{name} fought other people's duels in Highglass for six years. Paid to lose the last one, {they} forgot to. The client lost a tower by it and has a long memory."
      lore: [I can tell how someone fights from how they stand., I know the manners of the great houses., I have been paid to lose and could not do it.]
    - text: "{name} swept the floor of a fencing school and learned from the footprints. When the old champion who ran it was killed in a rigged match, {they} took the champion's sabre off the wall and went looking for the referee."
      lore: [I learn anything by watching it twice., I can smell a fixed contest., My teacher's old pupils will open their doors to me.]
- name: Company deserter
  icon: rifle
  tagline: Left the army of a lighting company, and kept the rifle.
  dice: [attack, endure, manifest]
  melee: a bayonet that hums
  ranged: a coil rifle with the number filed off
  magic: jam a weapon or a lock of company make with an old service code.
  looks: ["The grey greatcoat has darker patches where the badges were.", "Boots polished every morning; everything else slept in."]
  lives:
    - text: "{name} was a sergeant in Halcyon's private guard until ordered to clear a street of people who were behind on their bills. {They} marched the squad the wrong way for three hours, then kept going."
      lore: [I know how company guards are posted and relieved., People obey my parade voice before they think., I will not fire on a crowd.]
    - text: "{name} guarded a ley pipeline in the wastes for four years and was listed as dead to save the back pay. Being dead has its uses, but {they} would like the money."
      lore: [On paper I do not exist., I can stay awake and still for two days., I have seen what raw current does to living things.]
- name: Card slinger
  icon: poker-hand
  tagline: Barred from every table in the city, for two different reasons.
  dice: [attack, influence, glean]
  melee: a fan of steel-edged aces
  ranged: playing cards charged until they whine
  magic: swap two small things that you can see, if they weigh about the same.
  looks: ["A plum waistcoat, with scorch marks at both cuffs.", "Shuffles a glowing deck one-handed through every conversation."]
  lives:
    - text: "{name} dealt for the house at the Velvet Ohm until a customer staked his daughter's schooling. The man got four kings, and {name} left through the kitchen with the bouncers close behind."
      lore: [My hands are quicker than any eye., I know who owes what in the gaming rooms., I can tell when someone cannot afford to lose.]
    - text: "{name} won a deck of cards from a stranger on the night train. It has fifty-three cards and throws like a set of knives. The extra card shows a face that looks more like {theirs} each month."
      lore: [I can bluff with nothing at all., I have ridden every line without a ticket., Cursed things take a liking to me.]
- name: Monster catcher
  icon: fishing-net
  tagline: Whatever is in your cellar, there is a flat rate for it.
  dice: [attack, glean, influence]
  melee: an insulated catchpole
  ranged: a harpoon gun on a reel
  magic: make a creature's tracks glow, or lay a scent that it must follow.
  looks: ["Rubber waders, and a belt of jars of which one is rattling.", "A leather apron with a bite out of the hem, a foot across."]
  lives:
    - text: "{name} cleared the drains of whatever the Collegium poured down them. One of the things asked {them} politely to stop. It lives in {their} bath now, and {they} {chooses|choose} jobs more carefully."
      lore: [I know the drains better than the streets., I can guess what a creature eats and fears., I ask before I shoot.]
    - text: "{name} is the last of a family firm. The rest went down a shaft after something large, on a contract that nobody at the Council will admit to signing. {They} {has|have} the carbon copy."
      lore: [I can build a trap out of anything., Every caretaker in Underline knows my family's name., I keep my head in the dark.]
- name: Pit champion
  icon: boxing-glove
  tagline: Thirty-one wins, and some of them were honest.
  dice: [endure, attack, manifest]
  melee: piston gauntlets
  ranged: whatever is not bolted down
  magic: stamp hard enough to make the lights go out for a moment.
  looks: ["A satin robe over work trousers, and taped knuckles.", "Uses a championship belt to hold up an ordinary pair of trousers."]
  lives:
    - text: "{name} went twelve rounds with a foundry golem and was still upright at the bell. The manager left with the purse that night. Children in Underline still chalk {their} name on walls."
      lore: [I get up again., Everyone under the rails has heard of me., I know where a golem's joints are weak.]
    - text: "{name} boxed to pay for a brother's place at the Collegium. The brother graduated, changed his surname and stopped answering letters. Last week one line came from him, asking for help, with no address."
      lore: [I can take a beating without showing it., I know every bookmaker and back-room doctor., I do not give up on family.]
- name: Golem-bodied veteran
  icon: mechanical-arm
  tagline: Two-thirds paid for.
  dice: [endure, manifest, navigate]
  melee: a fist of fired clay and brass
  ranged: a rivet gun built into the wrist
  magic: send your left hand off to crawl, fetch and pull levers by itself.
  looks: ["Glazed clay from the neck down on one side, with a maker's stamp on the shoulder.", "Ticks quietly, and has cut the sleeve off every coat to fit the arm."]
  lives:
    - text: "{name} held up a tunnel roof while forty people crawled out. The city gave {them} a medal, and Meridian Assurance gave {them} half a new body on a thirty-year loan. {They} {is|are} two payments behind."
      lore: [I can hold up what ought to fall., Golems take me for one of their own., I have read every line of a loan contract.]
    - text: "{name} woke after a foundry blast with second-hand limbs. The limbs remember another owner, who could play the piano and open safes. {name} would like to find out what became of that woman."
      lore: [My hands know things that I never learned., Heat and cold mean little to me., The foundry crews count me as family.]
- name: Ley-line rigger
  icon: lightning-spanner
  tagline: Struck by lightning professionally.
  dice: [endure, navigate, influence]
  melee: a spanner as long as a leg
  ranged: a whip of live cable
  magic: draw the current out of one thing and pass it through yourself into another.
  looks: ["A climbing harness worn over everything, even at weddings.", "Rubber gauntlets to the elbow, and a hard hat melted on one side."]
  lives:
    - text: "{name} reported a cracked main five times. When it burst, Halcyon blamed the rigger who had signed all those reports. {They} kept the tools, the keys and copies."
      lore: [I can tell where any cable goes., Heights do not trouble me., My old keys still fit most hatches.]
    - text: "{name} spent the blackout winter wiring tenements to the tram supply by night. Nobody froze on those streets. There is a reward out for the culprit, and nine hundred people who have never seen {them}."
      lore: [I can steal current from anything., Someone in every tenement owes me a warm night., I have been shocked too often to mind.]
- name: Bodyguard
  icon: riot-shield
  tagline: Stands where the trouble is going to be.
  dice: [endure, glean, manifest]
  melee: an armoured umbrella
  ranged: a snub spark pistol
  magic: open a ward just wide enough to shelter one other person.
  looks: ["A good black suit, cut loose over a vest of warded plates.", "Carries an umbrella in all weathers."]
  lives:
    - text: "{name} kept a councillor alive through five attempts and took one evening off. The inquiry cleared {them}. {They} {has|have} been over the seating plan of that dinner every night since."
      lore: [I count the exits before I sit down., I know the servants' ways into Highglass., I notice who is watching whom.]
    - text: "{name} was hired to guard an heiress and found that the danger was the woman's own family. The heiress keeps bees in the country now, under another name. The family has offered a great deal for the address."
      lore: [I cannot be bribed or frightened into talking., I can get a person out of the city unseen., Frightened people trust me.]
- name: Roof courier
  icon: sprint
  tagline: Anywhere in the city in twenty minutes, stairs not required.
  dice: [navigate, endure, manifest]
  melee: steel-shod boots
  ranged: a sling and a pouch of ball bearings
  magic: run along a wall or a wire for as long as you can hold your breath.
  looks: ["A yellow oilskin, knee pads and a satchel chained to one wrist.", "Carries a spare pair of shoes round the neck, and wears out both each month."]
  lives:
    - text: "{name} has failed to deliver one parcel in nine years. The address was a house that had been there the day before. {They} still {carries|carry} it, and now and then it is warm."
      lore: [I know a short cut., Doorkeepers wave me through., I finish what I sign for.]
    - text: "{name} broke the couriers' one rule and read a message. It ordered a killing, so {they} delivered it to the victim. The guild took {their} badge; the victim sends a hamper every winter."
      lore: [Nobody has caught me on a roof., I know every seal and letterhead in town., A judge owes me her life.]
- name: Ward breaker
  icon: lockpicks
  tagline: Regards a locked door as a form of conversation.
  dice: [navigate, manifest, attack]
  melee: a short crowbar wrapped in felt
  ranged: darts of sleeping salt
  magic: put a ward or an alarm to sleep while you count to sixty.
  looks: ["Soft grey clothes without a button or a buckle to clink.", "A roll of tuning forks is strapped to one forearm."]
  lives:
    - text: "{name} tested vaults for Meridian Assurance by robbing them. One held a file on how the firm picks which claims to refuse. {They} reported that vault as impossible to enter, and resigned."
      lore: [I can hear where a ward is thin., I think like the people who design vaults., I leave a room exactly as I found it.]
    - text: "{name} got out of the debtors' prison at sixteen and went back in four times for the rest of the family. Only an uncle is left, who says that he likes the library."
      lore: [No cell has held me for a week., I fit through any gap that takes my head., I have cousins in every low trade.]
- name: Skiff pilot
  icon: zeppelin
  tagline: Has landed every time, one way or another.
  dice: [navigate, attack, influence]
  melee: a mooring hook
  ranged: a flare pistol
  magic: call one hard gust of wind, or fall as slowly as a leaf.
  looks: ["A fleece-lined jacket, and pale rings where the goggles sit.", "Wears a very long scarf that points the way the wind will blow next."]
  lives:
    - text: "{name} flew medicine through the quarantine and brandy on the way back. Customs impounded the skiff and use it as a tea room. {They} {visits|visit} on rest days to check the engine."
      lore: [I can drive anything with a lever., I know where smugglers hide things., I feel the weather an hour early.]
    - text: "{name} was the only one to come back from a survey flight over the heart of the ley storm. The log shows nine days that {they} cannot remember, filled in neatly in {their} own writing."
      lore: [I always know which way is north., I am calmest when things are falling., Wild magic bends around me.]
- name: Tunnel guide
  icon: subway
  tagline: Knows the stations that are not on the map.
  dice: [navigate, glean, influence]
  melee: a track-layer's pick
  ranged: a signal lamp with a burning lens
  magic: knock on a wall and hear the shape of what lies behind it.
  looks: ["A conductor's cap from a line that closed fifty years ago.", "Chalk in every pocket, and a lamp that follows at shoulder height."]
  lives:
    - text: "{name} was left on a train as a baby and raised by the night cleaners. {They} first saw the sky at twelve and thought it badly finished. Lately, tunnels that {they} {knows|know} well have begun to move."
      lore: [I cannot get lost underground., I know the timetable by heart., Cleaners and porters tell me everything.]
    - text: "{name} leads debtors out of the city by the old freight tubes, at a mark a head. One party in sixty did not arrive. {They} {is|are} still looking for the turning that they took."
      lore: [I can move a crowd in silence., I read tracks in soot., I know who is hiding and where.]
