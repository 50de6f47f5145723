- name: Steam-cab driver
  icon: steering-wheel
  skills: [Crafts, Notice, Contacts, Physique, Provoke]
  traits:
    - name: The Knowledge
      kind: bonus
      skill: Crafts
      text: +2 to Crafts when driving against the clock.
    - name: Never Forgets a Fare
      kind: permission
      text: Can say where any passenger was set down this week.
  stories:
    - appearance: Three capes make {them} as wide as the cab. {They} {clicks|click} {their} tongue at the boiler as if it were a horse.
      wants: to find the fare who paid with a Roman coin.
      secret: "{Their} licence belongs to a dead cousin."
      quote: South of the river? At this hour? With that?
    - appearance: One side of {their} face is scorched shiny by the firebox. Every answer starts with a route.
      wants: a new safety valve before this one goes.
      secret: "{They} knocked a man down in the fog on Monday, and drove on."
      quote: I had that professor in the back once. Both halves.
      tags: [gore]

- name: Costermonger
  icon: shiny-apple
  skills: [Rapport, Contacts, Fight, Deceive, Notice]
  traits:
    - name: Patter
      kind: bonus
      skill: Rapport
      text: +2 to Rapport in front of a crowd.
    - name: Back Slang
      kind: permission
      text: Can pass a message across a market in a minute.
  stories:
    - appearance: A yellow silk neckerchief is {their} pride. {They} {polishes|polish} the same apple all day.
      wants: "{their} donkey out of the police pound."
      secret: The pound weight is cork, painted black.
      quote: Ripe today, and I make no promises about tomorrow.
    - appearance: "{Their} voice carries three streets, even when whispering."
      wants: the pitch outside the station, which a rival holds.
      secret: Stolen goods cross London under {their} cabbages.
      quote: I keep my eyes on my pears, and he went left.

- name: Flower seller
  icon: flowers
  skills: [Notice, Rapport, Contacts, Stealth, Deceive]
  traits:
    - name: Same Corner Daily
      kind: bonus
      skill: Notice
      text: +2 to Notice for anything out of its routine.
    - name: Language of Flowers
      kind: permission
      text: Can read the message in any bouquet.
  stories:
    - appearance: Rain has taken the shape out of {their} straw hat. {They} {wires|wire} buttonholes without looking.
      wants: a shop with a door that shuts.
      secret: The stock comes from Kensal Green cemetery, before dawn.
      quote: Violets, for the lady? For the other lady, then?
    - appearance: "{They} {stands|stand} on a folded newspaper for warmth and {names|name} each passer-by under {their} breath."
      wants: to know why a regular has stopped coming.
      secret: A stranger pays {them} to wear white whenever a certain door opens.
      quote: He's bought red for six years. Tuesday he asked for lilies.

- name: Mudlark
  icon: wave-crest
  skills: [Notice, Athletics, Stealth, Lore, Contacts]
  traits:
    - name: Reads the Tide
      kind: bonus
      skill: Notice
      text: +2 to Notice on the foreshore.
    - name: What Goes In
      kind: permission
      text: Can say where anything dropped in the river will come out.
  stories:
    - appearance: Mud has dried on {them} in tide lines. {Their} eyes never leave the ground.
      wants: a fair price for something that ticks.
      secret: "{They} took the boots off a body, and there was a key in one."
      quote: Finders keepers. But finders sells, too.
    - appearance: At seventy {they} {is|are} bent like a hook, and {tastes|taste} each find to date it.
      wants: to give a ring back to the river before it comes asking.
      secret: A Saxon hoard lies under {their} mattress.
      quote: She's been bringing up some funny things since Easter.

- name: Lamplighter
  icon: old-lantern
  skills: [Notice, Athletics, Crafts, Contacts, Will]
  traits:
    - name: Upstairs Windows
      kind: bonus
      skill: Notice
      text: +2 to Notice for what goes on after dusk.
    - name: Key to the Main
      text: Once per session, puts out a whole street.
  stories:
    - appearance: "{They} {carries|carry} the pole like a bishop's crook, and {greets|greet} each lamp by number."
      wants: someone to see what stands under lamp 41.
      secret: "{They} {has|have} skipped one alley for a month, out of fright."
      quote: I light ninety. Last night I put out ninety-one.
    - appearance: Singed lashes give {them} a startled look. {They} {walks|walk} off in mid-sentence to keep to time.
      wants: the electric company kept out of the parish.
      secret: Burglars pay {them} a shilling a dark lamp.
      quote: Walk with me if you want to talk. Dusk won't wait.

- name: Chimney sweep
  icon: broom
  skills: [Athletics, Burglary, Notice, Crafts, Stealth]
  traits:
    - name: Up the Flue
      kind: bonus
      skill: Athletics
      text: +2 to Athletics in any tight space.
    - name: Reads Soot
      kind: permission
      text: Can tell what was burned in a grate, and when.
  stories:
    - appearance: Only {their} eyelids are clean. {They} politely {declines|decline} every chair.
      wants: payment from a lord who is three years behind.
      secret: "{They} found a walled-up room from the inside, and {has|have} been back twice."
      quote: Twelve pots on the roof and eleven fireplaces. Makes you think.
    - appearance: A wedding favour is pinned to {their} black rags. {They} {shakes|shake} hands with everyone, for luck.
      wants: a winter by the sea, for {their} chest.
      secret: Voices carry up a flue, and {they} heard a murder planned.
      quote: People will burn letters. They never stop to see it done.

- name: Coffee-stall keeper
  icon: coffee-pot
  skills: [Contacts, Rapport, Notice, Will, Physique]
  traits:
    - name: Open All Night
      kind: bonus
      skill: Contacts
      text: +2 to Contacts about anyone abroad before dawn.
    - name: Neutral Ground
      kind: permission
      text: Nobody starts a fight at the stall.
  stories:
    - appearance: Steam has left {them} permanently damp. {They} {wipes|wipe} one cup for the length of a conversation.
      wants: a debt of ninety breakfasts settled.
      secret: The coffee is acorns, and {they} {sells|sell} the Yard whatever is said over it.
      quote: Dukes at two, burglars at four, and they all want the crust.
    - appearance: "{They} {has|have} a sailor's forearms and {cuts|cut} bread towards {their} chest."
      wants: to know who leaves a sovereign under the saucer each Friday.
      secret: A runaway is sleeping under the counter.
      quote: Drink it while it's hot. It's no good once you can taste it.

- name: Pickpocket
  peoples: [english, scottish, welsh]
  icon: snatch
  skills: [Burglary, Stealth, Athletics, Deceive, Notice]
  traits:
    - name: Light Fingers
      kind: bonus
      skill: Burglary
      text: +2 to Burglary in a crowd.
    - name: Already Passed On
      text: Once per scene, is searched and has nothing.
  stories:
    - appearance: "{They} {looks|look} like a curate's cousin, and {apologises|apologise} to everyone {they} {brushes|brush} past."
      wants: to put back a wallet that whispers.
      secret: Rheumatism is getting into {their} fingers.
      quote: Is this yours? And this? You really should take more care.
    - appearance: One arm in the sling is a dummy. The real one keeps turning up elsewhere.
      wants: to get free of the gang that takes nine parts in ten.
      secret: "{They} {reads|read} all the letters, and {posts|post} the sad ones on."
      quote: I only borrowed it to see the time.

- name: Street preacher
  icon: open-book
  skills: [Provoke, Will, Lore, Notice, Rapport]
  traits:
    - name: Hellfire
      kind: bonus
      skill: Provoke
      text: +2 to Provoke against a guilty conscience.
    - name: Draws a Crowd
      text: Once per scene, blocks a street with listeners.
  stories:
    - appearance: The date on {their} placard has been pasted over many times. {They} {points|point} with the whole arm.
      wants: one convert before the world ends on Thursday.
      secret: "{Their} last three prophecies came true, and {they} {is|are} badly frightened."
      quote: You, in the hat! It knows about you!
    - appearance: A burglar's shoulders fill the black coat. {They} {sings|sing} when stuck for an answer.
      wants: forty pounds for a night shelter.
      secret: "{They} still {has|have} the tools, and {oils|oil} them."
      quote: I have been in the best houses in London, friend, and found no peace there.

- name: Organ grinder
  peoples: [english, scottish, welsh]
  icon: monkey
  skills: [Notice, Contacts, Crafts, Rapport, Stealth]
  traits:
    - name: Paid to Move On
      kind: bonus
      skill: Notice
      text: +2 to Notice when watching a house.
    - name: The Monkey
      text: Once per scene, has a small thing fetched from a high window.
  stories:
    - appearance: "{Their} right arm is twice the size of the left. It goes on turning when the music stops."
      wants: a new tune, after nine years of this one.
      secret: The order of the tunes is a signal to someone in the square.
      quote: A penny to play, sixpence to stop.
    - appearance: "{They} and the monkey wear matching jackets, and confer before answering."
      wants: to return a diamond earring without being hanged for it.
      secret: The monkey can write, and {they} cannot.
      quote: My colleague thinks you are from the police.

- name: Sewer tosher
  icon: lantern
  skills: [Physique, Notice, Athletics, Lore, Stealth]
  traits:
    - name: Knows the Drains
      kind: permission
      text: Can reach any cellar in the parish from below.
    - name: Cast-Iron Stomach
      kind: bonus
      skill: Physique
      text: +2 to Physique against foul air or poison.
  stories:
    - appearance: A lantern is strapped to {their} chest. {They} {prods|prod} even carpets with an eight-foot hoe.
      wants: company on a trip to a door that was not there last year.
      secret: "{They} left a partner behind when the sluice opened."
      quote: If I say run, don't ask which way. Follow the rats.
      tags: [drowning, rats]
    - appearance: "{They} {is|are} glossy, well fed and given plenty of room. Spoons clink in {their} apron."
      wants: a bath, in a hotel, with a receipt.
      secret: "{They} {pays|pay} a tithe to something under Holborn."
      quote: You can tell a street by what it loses.

- name: Rat-catcher
  icon: mouse
  tags: [rats]
  skills: [Notice, Stealth, Crafts, Lore, Fight]
  traits:
    - name: Behind the Wainscot
      kind: bonus
      skill: Notice
      text: +2 to Notice for hollow walls and hidden ways.
    - name: Tradesman's Entrance
      kind: permission
      text: Is let into any house, and left alone there.
  stories:
    - appearance: A ferret looks out of each pocket. {They} {listens|listen} to walls with a tumbler.
      wants: to know why the rats have all left one street.
      secret: "{They} {brings|bring} the rats as well as removing them."
      quote: That's no rat, madam. Rats don't use the handle.
    - appearance: "{Their} sash is hung with pewter rats. {They} {speaks|speak} out of the side of a bitten lip."
      wants: the Royal warrant.
      secret: Half a pound of {their} arsenic is missing.
      quote: Think like them, and you'll never enjoy a meal again.

- name: Waterman
  icon: paddles
  skills: [Physique, Notice, Contacts, Athletics, Will]
  traits:
    - name: Shoots the Bridge
      kind: bonus
      skill: Physique
      text: +2 to Physique at the oars.
    - name: No Lights
      kind: permission
      text: Can cross the river unseen on any night.
  stories:
    - appearance: A prize badge the size of a plate is sewn to {their} sleeve. {They} {looks|look} over one shoulder when walking forwards.
      wants: to beat a steam launch, just once.
      secret: "{They} rowed two out last week and one back."
      quote: Sit in the middle and don't trail your hand. I mean it.
    - appearance: "{They} {bails|bail} with a top hat and {blames|blame} everything on the bridges."
      wants: the reward for a body that keeps moving.
      secret: "{They} {tows|tow} the drowned to whichever bank pays better."
      quote: Surrey side gives five shillings. Middlesex wants a form.
      tags: [drowning]

- name: Newspaper seller
  icon: newspaper
  skills: [Contacts, Notice, Athletics, Provoke, Rapport]
  traits:
    - name: Late Extra
      kind: bonus
      skill: Contacts
      text: +2 to Contacts for anything that happened today.
    - name: Cry It Abroad
      text: Once per session, has all London repeating a rumour.
  stories:
    - appearance: Ink has printed yesterday's headline on {their} forearm. {They} {makes|make} change one-handed.
      wants: a really good murder before the rent is due.
      secret: "{They} cannot read, and {invents|invent} the news from the pictures."
      quote: "’Orrible discovery! Don't know what! ’Orrible, though!"
    - appearance: "{They} {wears|wear} the placard as an apron and {stamps|stamp} in time to the cry."
      wants: to meet whoever buys every copy of the second edition.
      secret: One paper in each morning's bundle is dated tomorrow.
      quote: I'd not take the 4.15 today, if I was you.

- name: Publican
  icon: beer-stein
  skills: [Contacts, Physique, Rapport, Fight, Notice]
  traits:
    - name: On the Slate
      kind: bonus
      skill: Contacts
      text: +2 to Contacts about anyone who drinks nearby.
    - name: Time, Please
      text: Once per scene, ends a brawl by ringing the bell.
  stories:
    - appearance: "{They} {fills|fill} the hatch from side to side, and {holds|hold} each glass up to the gas."
      wants: the licence renewed without a visit to the cellar.
      secret: The back room is let on Wednesdays to people in hoods.
      quote: I don't listen. It just goes in.
    - appearance: A parrot on {their} shoulder finishes {their} sentences.
      wants: to be rid of a regular who died in June and still comes.
      secret: The parrot overheard a robbery planned, and can do both voices.
      quote: What'll it be? And don't say information.
      tags: [undead]

- name: Pawnbroker
  peoples: [english, scottish, welsh]
  icon: two-coins
  skills: [Investigate, Resources, Contacts, Deceive, Lore]
  traits:
    - name: Seen One Before
      kind: bonus
      skill: Investigate
      text: +2 to Investigate when tracing an object.
    - name: Unredeemed
      text: Once per session, has the very thing on a back shelf.
  stories:
    - appearance: An eyeglass has worn a groove round {their} eye. {They} {turns|turn} everything over, including kittens.
      wants: the owner of ticket 909 to come and take it away.
      secret: "{They} never {sells|sell} a wedding ring, and the shop is failing."
      quote: Sentiment I can't lend on. The case is worth two shillings.
    - appearance: Nothing {they} {wears|wear} matches, and all of it has a ticket.
      wants: first refusal on whatever the party finds.
      secret: A second ledger lists who brought what from which burglary.
      quote: Left to you by an aunt? She's had a busy week, that aunt.

- name: Lodging-house keeper
  icon: house-keys
  skills: [Notice, Provoke, Contacts, Will, Burglary]
  traits:
    - name: Third Stair Creaks
      kind: bonus
      skill: Notice
      text: +2 to Notice for comings and goings.
    - name: Pass Key
      kind: permission
      text: Has already been through every lodger's trunk.
  stories:
    - appearance: Keys hang from {their} belt like armour. {They} {counts|count} the spoons after every caller.
      wants: five weeks' rent from the second floor back.
      secret: "{They} {has|have} let one bed to two people, who have never met."
      quote: No cooking, no callers and no chanting.
    - appearance: "{They} {dusts|dust} as {they} {goes|go}, always towards the visitor's luggage."
      wants: a respectable explanation for the stain on the ceiling.
      secret: A lodger died at Christmas, and {they} still {draws|draw} the pension.
      quote: Such a quiet gentleman. Quieter lately.

- name: Laundry hand
  peoples: [english, scottish, welsh]
  icon: clothesline
  skills: [Investigate, Contacts, Physique, Notice, Provoke]
  traits:
    - name: Every Stain Tells
      kind: bonus
      skill: Investigate
      text: +2 to Investigate when examining clothes.
    - name: Laundry Marks
      kind: permission
      text: Can name the household that any linen came from.
  stories:
    - appearance: "{Their} arms are boiled red to the shoulder. {They} {folds|fold} whatever is in reach."
      wants: a ten-hour day, and will strike for it.
      secret: "{They} kept back a shirt that would hang a gentleman."
      quote: That's never claret. Claret comes out.
    - appearance: Starch has made {their} apron stand by itself. {They} {judges|judge} people by the cuffs.
      wants: one evening at the opera.
      secret: "{They} {wears|wear} the customers' clothes to the park on Sundays."
      quote: Two in that house, and three lots of sheets. You work it out.
