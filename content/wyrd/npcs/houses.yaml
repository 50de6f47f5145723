- name: Butler
  icon: wine-glass
  gender: male
  skills: [Notice, Will, Deceive, Rapport, Contacts]
  traits:
    - name: Nothing Escapes
      kind: bonus
      skill: Notice
      text: +2 to Notice under {their} own roof.
    - name: Not at Home
      text: Once per scene, turns away any caller short of a warrant.
  stories:
    - appearance: "{They} {seems|seem} to move on castors. One eyebrow does all the talking."
      wants: the family's name kept out of the papers.
      secret: "{They} {has|have} been paying the household bills from {their} savings."
      quote: The body is in the library. Shall you be wanting tea?
    - appearance: "{Their} gloves are changed hourly. {They} {announces|announce} people even in the street."
      wants: the cellar book left unexamined.
      secret: The '47 port has been cold tea since the Jubilee.
      quote: I could not say, sir. I could, but I could not.

- name: Lady's maid
  icon: comb
  gender: female
  skills: [Notice, Deceive, Contacts, Stealth, Crafts]
  traits:
    - name: Behind the Chair
      kind: bonus
      skill: Notice
      text: +2 to Notice for what an employer is hiding.
    - name: Servants' Post
      kind: permission
      text: Can get a note into any house in Mayfair.
  stories:
    - appearance: "{They} {wears|wear} last year's Paris gown, dyed black, and {talks|talk} through a mouthful of pins."
      wants: capital for a hat shop.
      secret: "{They} {has|have} twice gone to a ball as {their} mistress, on orders."
      quote: Madam was in bed by ten. Her boots were out till four.
    - appearance: A curling-iron burn marks one wrist. {They} {straightens|straighten} other people's collars.
      wants: a good character, in writing, before the scandal breaks.
      secret: The Paris accent is put on, for the higher wages. {They} grew up in Bolton.
      quote: I see nothing, monsieur. It is most tiring.

- name: Cook
  icon: cooking-pot
  skills: [Provoke, Crafts, Contacts, Notice, Physique]
  traits:
    - name: My Kitchen
      kind: bonus
      skill: Provoke
      text: +2 to Provoke below stairs.
    - name: Sit Down and Eat
      text: Once per session, a meal clears everyone's mild wounds.
  stories:
    - appearance: Flour marks everything that {they} {has|have} lost patience with. A ladle serves as a pointer.
      wants: it understood that it was not the fish.
      secret: "{They} lost all sense of taste two winters ago."
      quote: Thirty years, and nobody's died of anything I meant them to eat.
    - appearance: "{They} {is|are} thin as a skewer and {weighs|weigh} things by hand, to the ounce."
      wants: to know who eats the tray sent up to the empty attic.
      secret: The butcher pays {them} a tenth of every bill.
      quote: It comes down clean. Bones and all.

- name: Governess
  icon: teacher
  gender: female
  skills: [Lore, Notice, Will, Rapport, Provoke]
  traits:
    - name: Mangnall's Questions
      kind: bonus
      skill: Lore
      text: +2 to Lore on anything found in a schoolbook.
    - name: That Voice
      text: Once per scene, makes a grown adult sit down.
  stories:
    - appearance: Grey merino makes {them} easy to overlook. {They} {corrects|correct} grammar under {their} breath.
      wants: the fees for a year at Girton.
      secret: "{They} {writes|write} shockers under a man's name, drawn from this family."
      quote: "You mean, whom did I see. And I saw him twice."
    - appearance: "{They} {keeps|keep} a finger in a book at all times, and {sits|sit} with {their} back to the wall."
      wants: somebody to believe that the schoolroom is haunted by a third child.
      secret: The last governess vanished, and was {their} sister. {They} took the post to find her.
      quote: There are two pupils. I am asked to set three places.
      tags: [undead]

- name: Dowager
  peoples: [english, scottish, welsh]
  icon: pearl-necklace
  gender: female
  tier: living-character
  skills: [Provoke, Contacts, Resources, Will, Notice]
  traits:
    - name: The Cut Direct
      kind: bonus
      skill: Provoke
      text: +2 to Provoke in good society.
    - name: Knew Your Mother
      text: Once per scene, recalls a scandal about anyone's family.
  stories:
    - appearance: Jet beads rattle as {they} {turns|turn} a lorgnette on the speaker.
      wants: an unsuitable engagement broken off.
      secret: "{They} danced at a penny gaff in 1849, and a poster survives."
      quote: I do not know you. Go on as though I did.
    - appearance: "{They} {is|are} wheeled about under rugs, and {feigns|feign} sleep to hear better."
      wants: to be of use in one more murder.
      secret: "{They} can walk perfectly well."
      quote: At my age one is either a suspect or a bore.

- name: Idle heir
  peoples: [english, scottish, welsh]
  icon: dandelion-flower
  skills: [Resources, Rapport, Contacts, Athletics, Shoot]
  traits:
    - name: Put It on the Account
      kind: bonus
      skill: Resources
      text: +2 to Resources with tradesmen.
    - name: Asked Everywhere
      kind: permission
      text: Can bring a guest to any party in town.
  stories:
    - appearance: Whatever the hour, {they} {is|are} in last night's evening dress. {They} {loses|lose} the ends of sentences.
      wants: to learn what {they} did on Saturday night.
      secret: "{They} signed something in red, for a bet."
      quote: I say, is this blood? It isn't mine, so that's all right.
    - appearance: A bicycle clip gleams on each ankle. {They} {takes|take} up a new craze weekly.
      wants: to be a detective, starting now.
      secret: The allowance has stopped, and {their} valet is lending {them} money.
      quote: I've brought my own magnifying glass. Which end is it?

- name: Retired colonel
  peoples: [english, scottish, welsh]
  icon: medal
  gender: male
  rating: 1
  skills: [Shoot, Will, Provoke, Contacts, Fight]
  traits:
    - name: Old Campaigner
      kind: bonus
      skill: Shoot
      text: +2 to Shoot when others are panicking.
    - name: The Regiment
      text: Once per session, calls in a favour from an old soldier.
  stories:
    - appearance: "{Their} moustache is the colour of mustard. {They} {explains|explain} things with the cruet."
      wants: a publisher for {their} memoirs.
      secret: Another man earned the medal, and sells matches in the Strand.
      quote: Now, this pepper pot is the murderer.
    - appearance: Gaunt and sleepless, {they} {checks|check} behind the curtains on entering.
      wants: to send back what {they} took from a temple.
      secret: The other four who shared the loot have died in order of rank.
      quote: I was the junior, you see. It has been a long wait.

- name: Society hostess
  icon: handheld-fan
  gender: female
  skills: [Contacts, Rapport, Resources, Deceive, Notice]
  traits:
    - name: You Must Meet
      kind: bonus
      skill: Contacts
      text: +2 to Contacts among the rich or famous.
    - name: Placement
      text: Once per session, seats any two people together at dinner.
  stories:
    - appearance: Ostrich plumes show where {they} {is|are} in any crush. {They} {steers|steer} people by the elbow.
      wants: a real ghost for Thursday's party.
      secret: "{Their} diamonds went to a blackmailer, and these are glass."
      quote: How thrilling! Stand by the fern and say it again.
    - appearance: "{They} {laughs|laugh} on one practised note while {their} eyes count the room."
      wants: a Cabinet post for {their} dull husband.
      secret: "{They} {writes|write} all his speeches, and some of the Opposition's."
      quote: I never interfere. I merely invite.

- name: Club porter
  icon: ringing-bell
  gender: male
  skills: [Notice, Will, Contacts, Deceive, Physique]
  traits:
    - name: Never Forgets a Face
      kind: bonus
      skill: Notice
      text: +2 to Notice against any disguise.
    - name: Pigeonholes
      kind: permission
      text: Knows who writes to every member.
  stories:
    - appearance: "{They} {sits|sit} in a hooded chair like a hermit crab, and {greets|greet} members by their school nicknames."
      wants: a certain member to pay back twenty pounds.
      secret: "{They} {sells|sell} alibis by writing up the door book."
      quote: His lordship is not in the club. He asked me to say so.
    - appearance: Three campaign ribbons brighten the frock coat. {They} {looks|look} at boots first.
      wants: someone else to check on the member behind The Times.
      secret: "{They} {has|have} been dusting that member since Friday."
      quote: We do not disturb gentlemen in the library.

- name: Curate
  peoples: [english, scottish, welsh]
  icon: church
  gender: male
  skills: [Rapport, Lore, Will, Contacts, Notice]
  traits:
    - name: A Good Listener
      kind: bonus
      skill: Rapport
      text: +2 to Rapport with the grieving.
    - name: Parish Registers
      kind: permission
      text: Can trace any birth, marriage or burial.
  stories:
    - appearance: "{Their} wrists stick out of a borrowed cassock. {They} {agrees|agree} with everyone, anxiously."
      wants: help with an exorcism that the bishop has forbidden.
      secret: "{They} lost {their} faith at Easter, and the prayers work better since."
      quote: I'm sure it's nothing. It did know my name, though.
    - appearance: A rowing Blue with a black eye, {they} {takes|take} stairs three at a time.
      wants: a roof for the boys' club.
      secret: "{They} {boxes|box} for money, in a mask."
      quote: Turn the other cheek, by all means. Then the left hook.

- name: Medium
  tags: [undead]
  icon: crystal-ball
  skills: [Deceive, Notice, Lore, Rapport, Will]
  traits:
    - name: Cold Reading
      kind: bonus
      skill: Deceive
      text: +2 to Deceive with the bereaved.
    - name: A Real One
      text: Once per session, brings a true and useful message from the dead.
  stories:
    - appearance: Shawls hide {their} elbows and knees. {They} {pauses|pause} to listen to the ceiling.
      wants: the real voice to stop interrupting the act.
      secret: Forty yards of muslin are wound about {their} waist.
      quote: Is there anybody there? Oh. Oh dear. There is.
    - appearance: "{They} {looks|look} like a grocer, and {passes|pass} on messages as if reading an order."
      wants: one night's silence.
      secret: The dead tell {them} only trivial things, so {they} {makes|make} up the rest.
      quote: Your aunt says it's behind the mangle.

- name: Undertaker
  icon: tombstone
  skills: [Rapport, Crafts, Notice, Lore, Resources]
  traits:
    - name: Every Sympathy
      kind: bonus
      skill: Rapport
      text: +2 to Rapport in a house of mourning.
    - name: Plumes and Glass
      kind: permission
      text: Can take anything across London in a hearse, unsearched.
  stories:
    - appearance: Nature gave {them} a jolly face, and {they} {fights|fight} it all day.
      wants: a customer for {their} patent safety coffin.
      secret: One of the bells rang last month, and {they} finished {their} lunch first.
      quote: No hurry at all. We get everybody in the end.
      tags: [confinement]
    - appearance: "{They} {walks|walk} at two miles an hour, whatever is happening."
      wants: to know who pays for funerals a week before the deaths.
      secret: "{They} {has|have} buried three coffins full of bricks."
      quote: Elm is very nice. You'd be surprised how it keeps things in.

- name: Hospital nurse
  icon: nurse-female
  gender: female
  skills: [Will, Lore, Notice, Rapport, Physique]
  traits:
    - name: Seen Worse
      kind: bonus
      skill: Will
      text: +2 to Will among the hurt and dying.
    - name: Hold Still
      text: Once per scene, clears someone's mild wounds.
  stories:
    - appearance: Starch crackles as {they} {walks|walk}. {They} {times|time} visitors by the watch on {their} apron.
      wants: a certain surgeon kept away from the night ward.
      secret: "{They} {has|have} been quietly correcting his prescriptions."
      quote: Two minutes, and you will not excite him.
    - appearance: A heavy bag has pulled one shoulder down. {They} {scrubs|scrub} {their} hands while thinking.
      wants: the pump in the court shut off.
      secret: "{They} {stitches|stitch} up wanted men and {asks|ask} nothing."
      quote: I've seen that bite four times since Sunday.
      tags: [disease]

- name: Music-hall singer
  icon: sing
  skills: [Rapport, Contacts, Deceive, Provoke, Athletics]
  traits:
    - name: All Together Now
      kind: bonus
      skill: Rapport
      text: +2 to Rapport with a crowd.
    - name: Four Halls a Night
      kind: permission
      text: Can be anywhere in London in twenty minutes.
  stories:
    - appearance: Greasepaint lingers in {their} ears. {They} {winks|wink} on the last word of everything.
      wants: top of the bill at the Tivoli.
      secret: An admirer in the Cabinet writes very foolish letters.
      quote: I've been asked worse, dear, and by a bishop.
    - appearance: Offstage {they} {is|are} tiny, muffled and silent, and {sips|sip} honey and vinegar.
      wants: to stop singing a song after which somebody always dies.
      secret: "{They} bought the tune from a stranger at a crossroads in Peckham."
      quote: They will keep asking for it.

- name: Stage conjuror
  icon: magic-hat
  skills: [Deceive, Burglary, Crafts, Notice, Athletics]
  traits:
    - name: Misdirection
      kind: bonus
      skill: Deceive
      text: +2 to Deceive while being watched closely.
    - name: How It Was Done
      text: Once per session, explains a locked room.
  stories:
    - appearance: A coin walks across {their} knuckles. Something coos in {their} tailcoat.
      wants: the secret of a rival's vanishing trick.
      secret: "{They} {is|are} one of twins, and the other is missing."
      quote: Watch this hand. No, you were right the first time.
    - appearance: "{Their} wrists are scarred by handcuffs. {They} {unlocks|unlock} things absent-mindedly."
      wants: "{their} assistant back out of the cabinet."
      secret: It was an ordinary cabinet. {They} {has|have} no idea what happened.
      quote: There's no such thing as magic. I keep telling myself.

- name: Stage-door keeper
  icon: theater-curtains
  skills: [Notice, Contacts, Will, Rapport, Provoke]
  traits:
    - name: Signed In
      kind: bonus
      skill: Notice
      text: +2 to Notice for who came and went.
    - name: Forty Years of Gossip
      kind: permission
      text: Knows the real name of anyone on the stage.
  stories:
    - appearance: "{They} {lives|live} in a hutch papered with playbills, and {toasts|toast} cheese on the gas."
      wants: to go on once more, in any part.
      secret: "{They} {is|are} the theatre's ghost, on Tuesdays and Saturdays."
      quote: Flowers on the left, writs on the right.
    - appearance: An old acrobat, {they} {scratches|scratch} one ear with a foot when bored.
      wants: a persistent admirer warned off the chorus.
      secret: "{They} lent the pass key for a sovereign on the night in question."
      quote: Nobody gets by me. Who did you say you were with?

- name: Portrait painter
  icon: palette
  skills: [Notice, Crafts, Rapport, Contacts, Deceive]
  traits:
    - name: The Bones Beneath
      kind: bonus
      skill: Notice
      text: +2 to Notice for a likeness or a false face.
    - name: From Memory
      kind: permission
      text: Can draw anyone {they} once saw.
  stories:
    - appearance: There is vermilion in {their} hair. {They} {squints|squint} at people past a thumb.
      wants: a sitter to come back and pay.
      secret: The same stranger appears in the back of all {their} pictures, each time nearer.
      quote: Don't move. You look guilty, and it suits you.
    - appearance: "{They} {dresses|dress} like a banker and {sketches|sketch} on {their} cuff."
      wants: election to the Academy.
      secret: Two Gainsboroughs in the National Gallery are {theirs}.
      quote: I flatter everyone. It is how I know what they are hiding.
