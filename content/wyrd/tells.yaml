- name: hand
  values:
    left:
      - "{They} {writes|write} left-handed, and {has|have} an inky cuff to show for it."
      - "{They} {offers|offer} you the left hand, being left-handed, then hastily {swaps|swap}."
      - "{They} {does|do} everything left-handed, down to winding {their} watch."
      - Anything passed to {them} goes straight into the left hand.
    right:
      - "{They} {jots|jot} down your names with a pencil in the right hand."
      - Being right-handed, {they} {has|have} worn that cuff shiny.
      - "{They} {points|point}, {pours|pour} and {signs|sign} with the right hand."
      - Anything passed to {them} goes straight into the right hand.
- name: height
  values:
    tall:
      - "{They} {is|are} tall enough to duck under lamps from habit."
      - "{They} {stands|stand} close on six feet."
      - Being tall, {they} {stoops|stoop} to hear a question.
      - "{They} {is|are} so tall that no chair seems to fit."
    short:
      - "{They} {is|are} short, and {tips|tip} {their} head back to look at you."
      - "{They} {stands|stand} barely five feet in boots."
      - "{They} {is|are} short enough to vanish in a crowd."
      - Being short, {they} {prefers|prefer} to talk from a step.
- name: build
  values:
    stout:
      - "{They} {is|are} stout, and the floorboards announce {them}."
      - "{They} {weighs|weigh} a comfortable sixteen stone."
      - Broad and stout, {they} {fills|fill} a doorway.
      - "{They} {is|are} stout, and {tests|test} a chair before trusting it."
    slight:
      - "{They} {is|are} slight enough to hide behind a lamp post."
      - "{They} {is|are} all bones, and well under nine stone."
      - "{Their} coat hangs loose on a slight frame."
      - Slight and narrow, {they} {slips|slip} past people without touching them.
- name: spectacles
  values:
    worn:
      - "{They} {wears|wear} thick spectacles, and {gropes|grope} about without them."
      - "{Their} spectacles never leave {their} nose."
      - "{They} {peers|peer} through spectacles mended with thread."
      - "{They} cannot cross a room without {their} steel spectacles."
    not worn:
      - "{They} {needs|need} no spectacles to read your notes upside down."
      - "{They} {wears|wear} no spectacles, and can tell the time by a distant clock."
      - "{Their} eyes are keen and have no use for spectacles."
      - "{They} {reads|read} the small print on your card without spectacles."
- name: tobacco
  values:
    smokes:
      - "{They} {smokes|smoke}, lighting each cigarette from the last."
      - "{Their} fingers are yellow from cigarettes."
      - "{They} {rolls|roll} a cigarette before every answer."
      - Cigarette ash lies in every fold of {their} clothes.
    never smokes:
      - "{They} never {smokes|smoke}, and {waves|wave} other people's fumes away."
      - Tobacco makes {them} ill, and {they} {asks|ask} you not to light up.
      - "{They} {hands|hand} you a tract against smoking."
      - A whiff of tobacco sends {them} in search of fresh air.
- name: heels
  values:
    steel:
      - "{Their} steel-tipped heels click at every step."
      - You hear {their} steel heels before you see {them}.
      - "{They} {taps|tap} a steel-shod heel while thinking."
      - "{Their} boots have steel heel plates that scratch the floor."
    rubber:
      - "{They} {arrives|arrive} without a sound, on rubber heels."
      - "{Their} rubber heels squeak when {they} {turns|turn}."
      - "{They} {wears|wear} patent rubber heels and {recommends|recommend} them."
      - When {they} {sits|sit}, you see ribbed rubber heels.
- name: rings
  values:
    worn:
      - "{They} {twists|twist} at a heavy ring that will not pass the knuckle."
      - "{They} {wears|wear} a broad ring on each hand, both too tight to remove."
      - "{Their} rings knock on whatever {they} {touches|touch}."
      - "{They} {has|have} worn the same thick rings so long that they will not come off."
    none:
      - "{Their} fingers are bare of rings."
      - "{They} {wears|wear} no rings, and {says|say} that they catch on things."
      - "{They} {spreads|spread} {their} hands as {they} {talks|talk}, and there is no ring on either."
      - "{They} {thinks|think} rings vulgar and {wears|wear} none."
- name: health
  values:
    heavy cold:
      - "{They} {has|have} had a streaming cold all week."
      - A week-old cold has {them} sneezing between sentences.
      - "{They} {apologises|apologise} thickly for a cold that will not shift."
      - "{Their} nose is red and raw from a long cold."
    no cold:
      - "{They} {boasts|boast} of not having caught a cold in years."
      - "{They} {has|have} no trace of a cold, and can smell what you had for lunch."
      - "{They} {has|have} escaped the cold that is going round."
      - Free of colds, {they} {edges|edge} away from anyone who sniffs.
- name: hair
  values:
    dark:
      - "{Their} hair is as black as a stove."
      - "{They} {pushes|push} dark hair out of {their} eyes."
      - "{Their} dark hair is combed flat and shining."
      - "{They} {has|have} thick dark hair that no hat subdues."
    grey:
      - "{Their} hair is as grey as a badger's."
      - "{They} {tugs|tug} at a lock of grey hair."
      - "{Their} hair turned grey at twenty."
      - Wisps of grey hair stick out over {their} ears.
- name: drink
  values:
    drinks:
      - "{They} {offers|offer} you a nip of brandy, and {takes|take} one."
      - There is brandy on {their} breath.
      - "{They} {asks|ask} whether anyone else could do with a drink."
      - A half-empty gin bottle weighs down {their} pocket.
    teetotal:
      - "{They} {wears|wear} the blue ribbon of a lifelong teetotaller."
      - A strict teetotaller, {they} {refuses|refuse} even trifle.
      - "{They} signed the pledge at twelve and {drinks|drink} only barley water."
      - "{They} {is|are} teetotal, and the smell of spirits turns {their} stomach."
- name: stick
  values:
    carried:
      - "{They} {goes|go} nowhere without a walking stick."
      - "{They} {leans|lean} on an ash stick, indoors and out."
      - An old injury makes {them} lean on a stick.
      - "{Their} walking stick comes down at every second step."
    none:
      - "{They} {carries|carry} no stick, and {walks|walk} with arms swinging."
      - "{They} {takes|take} stairs two at a time and {owns|own} no stick."
      - "{They} {strides|stride} about without stick or umbrella."
      - "{They} {has|have} no stick, and {paces|pace} with both hands behind {their} back."
- name: nails
  values:
    bitten:
      - "{Their} nails are bitten to the quick."
      - "{They} {gnaws|gnaw} at what is left of {their} fingernails."
      - "{They} {curls|curl} {their} fingers to hide bitten nails."
      - "{Their} nails are so bitten that {they} cannot pick up a pin."
    long:
      - "{They} {drums|drum} long fingernails on the nearest surface."
      - "{They} {files|file} {their} long nails while you talk."
      - "{Their} nails are long and carefully kept."
      - "{They} {underlines|underline} things with one of {their} long fingernails."
