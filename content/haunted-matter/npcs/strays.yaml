- name: Beggar
  icon: bindle
  offers: who went in at that door, and when.
  stories:
    - appearance: A soldier's coat and a wooden bowl. {They} {blesses|bless} misers with great precision.
      wants: the corner by the temple back.
      secret: Owns the house {they} {sits|sit} outside.
      quote: Nobody lowers their voice for me.
    - appearance: Wrapped in old playbills. {They} {bows|bow} from a sitting position.
      wants: to be called by {their} name once.
      secret: Was declared dead by heirs in a hurry.
      quote: I've seen my grave. They went for the cheap stone.
- name: Hedge-witch
  icon: cauldron
  offers: one scroll, wrapped round a cheese.
  stories:
    - appearance: Aggressively ordinary. {They} {keeps|keep} both hands in sight.
      wants: to get through the assize unnoticed.
      secret: Milk turns whenever {they} {lies|lie}.
      quote: It's just soup. Anybody's soup might do that.
    - appearance: Hung with bones and bottles. {They} {cackles|cackle}, then {coughs|cough}.
      wants: a real spell, just one.
      secret: Has no gift at all, and would sooner burn than admit it.
      quote: Cross my palm. With more than that.
- name: Ballad singer
  icon: lyre
  offers: a rumour in every tavern by the week's end.
  stories:
    - appearance: A fiddle with three strings. {They} {tries|try} rhymes on your name.
      wants: a murder with a good chorus.
      secret: "{Their} last ballad described one before it happened."
      quote: Could you have been stabbed at dawn? It scans.
    - appearance: A cracked, lovely voice. {They} {collects|collect} the hat before the last verse.
      wants: the missing verse of a song that {their} mother sang.
      secret: The verse names the real heir.
      quote: Stop me if you've been arrested for this one.
- name: Pilgrim
  icon: walking-boot
  offers: a place among travellers whom nobody searches.
  stories:
    - appearance: A hat heavy with tin badges. {They} {compares|compare} every place to a shrine.
      wants: one god who answers.
      secret: Is paid to do other people's penances, and is nine behind.
      quote: The mud was better at Aria's Ford.
    - appearance: Walks backwards, by vow, with a small mirror.
      wants: to reach the river's source before the snow.
      secret: Made no vow. Something is following, and walking backwards keeps it in sight.
      quote: Don't turn round. I'll tell you if it gets closer.
- name: Veteran
  icon: eyepatch
  offers: the weak point of any fort in the north.
  stories:
    - appearance: A medal used as a button. {They} {lays|lay} out battles in crumbs.
      wants: someone to say that the ridge mattered.
      secret: Slept through it in a hayloft.
      quote: We were here, by the mustard.
    - appearance: One leg, and a crutch with notches. {They} {wakes|wake} at any silence.
      wants: to return a locket to an enemy's family.
      secret: Has stood outside their door three times.
      quote: He had it ready in his hand. I thought it was a knife.
- name: Dream-reader
  icon: dream-catcher
  offers: the meaning of a dream, and who else has had it.
  stories:
    - appearance: Eyes never more than half open. {They} {finishes|finish} your yawns.
      wants: to trace a dream that seven clients have brought this week.
      secret: Appears in that dream, and does not know why.
      quote: Was the door on the left? It's been getting nearer.
    - appearance: Shawls, and a pillow under one arm. {They} {takes|take} notes in the dark.
      wants: a night with nobody else's dreams in it.
      secret: Sells the interesting ones to a blackmailer.
      quote: Teeth again. Does nobody fly any more?
- name: Hermit
  icon: cave-entrance
  offers: all that can be learned by watching one valley for years.
  stories:
    - appearance: Green with lichen. {They} {talks|talk} without stopping, having saved it up.
      wants: visitors to go away, in a minute.
      secret: Walks to town each month for cake.
      quote: Silence is the great teacher, as I was saying.
    - appearance: Sits on a pillar four feet high. {They} {looks|look} into the distance, which is a wall.
      wants: a taller pillar.
      secret: Is hiding from a spouse in the next village.
      quote: I have renounced the world. What's it saying about me?
- name: Relic seller
  icon: chalice-drops
  offers: a relic that might be real.
  stories:
    - appearance: A coat lined with little drawers. {They} {kisses|kiss} each item before pricing it.
      wants: to learn which of the fakes has begun working.
      secret: It is a chicken bone, and {they} ate the chicken.
      quote: This is the saint's skull as a younger man.
    - appearance: Tonsured by nature. {They} {weeps|weep} at will, from the left eye.
      wants: a dying holy person to sign some things.
      secret: Truly believes in the gods, and is terrified of what they will do to a forger.
      quote: I can't promise a miracle. I can promise a certificate.
- name: Gambler
  icon: rolling-dices
  offers: a seat at a table with someone important.
  stories:
    - appearance: Fine cuffs and no shirt. {They} {bets|bet} on raindrops.
      wants: to lose, just once.
      secret: Won Luxuria's favour at cards, and those near {them} pay for the luck.
      quote: Stand further off. I feel a good hand coming.
    - appearance: Hollow-eyed and charming. {They} {shuffles|shuffle} anything flat.
      wants: a stake for tonight.
      secret: Has already wagered your horses.
      quote: I've a system. It only needs you.
- name: Runaway apprentice
  icon: run
  offers: a key to a master's back door.
  stories:
    - appearance: Wrists growing out of the sleeves. {They} {ducks|duck} when anyone reaches for a shelf.
      wants: to be taken along, anywhere.
      secret: Saw what the master keeps in the second cellar.
      quote: I can cook, nearly.
    - appearance: A false moustache, coming loose. {They} {gives|give} a different name each time.
      wants: to put something back before it is missed.
      secret: What {they} stole was an egg, and it has hatched.
      quote: Suppose a person had borrowed an egg.
- name: Disgraced scholar
  icon: book-pile
  offers: the answer to one question of history.
  stories:
    - appearance: A gown worn as a blanket. {They} {footnotes|footnote} {their} own remarks.
      wants: one hour in the locked library.
      secret: Was expelled for a theory that {they} {has|have} since seen proved, horribly.
      quote: As I argued, before the fire.
    - appearance: Chalk on the nose. {They} {measures|measure} ruins with a knotted scarf.
      wants: bodyguards who will work for a mention in the preface.
      secret: Once misread the warning on a tomb, and let something out.
      quote: The curse is almost certainly a later addition.
- name: Freed corpse
  icon: tombstone
  tags: undead
  offers: a message carried where the living cannot breathe.
  stories:
    - appearance: Dry, tidy and smelling of cloves. {They} {remembers|remember} to blink now and then.
      wants: something to do, now that the contract is served.
      secret: The discharge paper is forged.
      quote: I thought I'd travel.
    - appearance: A scarf over the stitches. {They} {warms|warm} {their} hands before shaking yours.
      wants: to see the grandchildren, from a distance.
      secret: Is starting to forget their names.
      quote: Don't get up. I didn't, for years.
- name: River priest
  icon: river
  offers: a blessing of Jaruga, and a boat.
  stories:
    - appearance: Wet to the knees at all times. {They} {answers|answer} to a new name each spring.
      wants: the new weir pulled down.
      secret: Has seen the river's next course, through the middle of town.
      quote: Nothing is lost. It is only further down.
    - appearance: Round and loud, with a ladle. {They} {does|do} births and funerals in the same words.
      wants: a wonder that was stolen from the shallows.
      secret: Sold it, to feed the flood's orphans.
      quote: In you come, out you go, mind how you splash.
- name: Sin-eater
  icon: meal
  offers: what the lately dead had on their conscience.
  stories:
    - appearance: Well fed and shunned. {They} {brings|bring} {their} own plate.
      wants: to be rid of a dead man's plan for murder, swallowed with his other sins.
      secret: Has begun to want to carry out that murder.
      quote: He said it was only avarice. I can taste the difference.
    - appearance: Gaunt, with a napkin tucked in. {They} {belches|belch}, and {begs|beg} a dead man's pardon.
      wants: someone who will eat for {them} when the time comes.
      secret: Only pretends to eat the funeral bread, so none of {their} clients was ever absolved.
      quote: Is there any mustard? It was a long life.
- name: Mudlark
  icon: empty-wood-bucket
  offers: the pick of what the river left this morning.
  stories:
    - appearance: Grey with silt from the neck down. {They} {feels|feel} for things with {their} toes.
      wants: the other half of a crown.
      secret: Knows where the rest of the king is, too.
      quote: Finders keepers. It's the only law I've read.
    - appearance: A bucket on a yoke and a necklace of keys. {They} {washes|wash} each find in {their} mouth.
      wants: to find the lock for one gold key.
      secret: Someone has been asking about that key, and drowning people.
      quote: It all comes down to me in the end.
