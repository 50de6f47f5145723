- id: dead-client
  name: The Client Is Dead
  text: A ghost hires the Society to prove that the accident was murder, before the funeral.
  icon: ghost
  case: supernatural encounter
  faction: yard
  tags: [undead]
  title:
    - The Client Is Dead
    - Misadventure
    - Instructions from the Deceased

  details:
    home: [Laurel Bank, The Cedars, Balaclava Lodge, Holly Grange]
    trade: [pickle, mustard, soap, biscuit]
    how:
      - id: stairs
        text: stretched a cord across the top of the tower stairs and put out the lamp
        fall: a fall on the tower stairs
        sign: Two fresh screw holes face each other across the top step of the tower stairs.
      - id: rail
        text: unbolted the rail of the tower's top landing and put out the lamp
        fall: a fall down the well of the tower stairs
        sign: The landing's rail did not break; its bolts are standing in a row on the ledge.
      - id: lift
        text: sent the tower's lift to the cellar and wedged its gate open in the dark
        fall: a fall down the tower's lift shaft
        sign: The safety catch of the lift gate has been held back with a whittled peg.
    twist:
      - id: liar
        text: >-
          {ghost.surname} has not admitted that {ghost.they} had gone up that night to fetch poison for the whole
          household.
        sign: >-
          The household's order book shows that the deceased bought a pound of arsenic, and had asked to mix the
          punch in person. Challenged, the ghost admits it, and the party may think again about its client.
        after: The ghost is called away, downwards, sooner than expected.
      - id: kind
        text: >-
          The victim had made a new will, which forgives everyone. It is hidden in the barometer, and the ghost is
          too proud to mention it.
        sign: >-
          The cook witnessed a new will, over which the deceased wept, and saw it carried towards the barometer.
          The party can fetch the will at any time, and reading it out at the reveal is a boost.
        after: The will from the barometer is proved, and everyone else is forgiven.
      - id: stay
        text: The ghost has learned that an avenged spirit must move on, and has begun to hinder the case.
        sign: >-
          Frost on the cook's notice shows that the ghost has tried to hide it, because it must move on once it is
          avenged. It stops hindering if someone talks to it honestly about dying.
        after: The ghost, free to depart at last, asks for another week.

  cast:
    - id: ghost
      role: The deceased
      icon: ghost
      skills: [Provoke, Notice, Will]
      appearance:
        - "{They} {wears|wear} a dressing gown and {hovers|hover} an inch above {their} slippers."
        - "{Their} head sits at a new angle, and {they} {keeps|keep} straightening it."
      wants:
        - an itemised account of your expenses.
        - somebody hanged by Friday.
      secret:
        - "{They} listened at every door on Tuesday, and heard nobody cry."
        - "{They} {is|are} badly frightened of the funeral."
      quote:
        - I have never had an accident in my life.
        - I did not see who. I was busy falling.
    - id: inspector
      role: The inspector who closed the case
      icon: police-badge
      skills: [Investigate, Will, Fight]
      gender: male
      appearance:
        - He looks carefully at every part of the room but one.
        - He has kept his overcoat on, and blames the draught.
      wants:
        - his report left as it is.
        - evidence from someone with a pulse.
      secret:
        - He sees the ghost perfectly well.
        - His superintendent is named in the will.
      quote:
        - The deceased is not a competent witness.
        - I heard nothing, and it was very rude.
    - id: cook
      role: The cook
      icon: cooking-pot
      skills: [Will, Notice, Provoke]
      gender: female
      appearance:
        - She has her hat on, and has had since Tuesday.
        - She throws salt over her shoulder by the handful.
      wants:
        - her wages and a character.
        - to be told whether to lay a place for it.
      quote:
        - It came through my larder and said the butter was cut too thick.
        - I know my own kitchen, and it had been used.
    - id: sexton
      role: The sexton
      icon: spade
      skills: [Physique, Notice, Lore]
      gender: male
      appearance:
        - He tries to stand so that you will not see his new boots.
        - He speaks of the buried as good or bad tenants.
      wants:
        - the vicar to go easy on him.
        - to keep at least some of the bribe.
      quote:
        - They mostly lie quiet, if you pat it down well.
        - I thought it was grief. It takes some people in the pocket.

  suspects:
    - id: nephew
      role: The heir
      icon: cash
      skills: [Contacts, Deceive, Rapport]
      appearance:
        - "{They} {paces|pace} out the rooms when {they} {thinks|think} nobody is looking."
        - "{Their} mourning still has the shop ticket on it."
      wants:
        - the house sold by spring.
        - to sleep with the lamp lit.
      quote:
        - Must it be in the room for this?
        - One had hoped that death would be a rest for all of us.
      kin: ghost
      alibi:
        - I was in bed with a pillow over my head, as usual.
        - I was at my window, looking at the moon, for no reason.
      secrets:
        - text: "{They} {writes|write} tender verse as Amaryllis."
          sign: "{full_name} is burning papers that begin, \"When thou art cold.\""
        - text: "{They} {has|have} already sold the piano."
          sign: "{full_name} was seen taking money from two men with a van, the day before the death."
      motives:
        - text: "{They} {was|were} to be sent to manage the warehouse in Hull."
          guilt: "{They} had been to Hull, and the ticket was already bought."
        - text: The deceased forbade {their} marriage.
          guilt: The other party had agreed to wait until Michaelmas and not a day more.
    - id: nurse
      role: The nurse
      icon: medicines
      skills: [Notice, Lore, Will]
      appearance:
        - "{They} still {measures|measure} out the evening drops."
        - "{They} {says|say} \"we\" when {they} {means|mean} \"you\"."
      wants:
        - a reference, from beyond if need be.
        - a whole night without a bell.
      quote:
        - We are looking very pale today.
        - Eight years, and never a thank you until the séance.
      alibi:
        - I was asleep, for once. The bell never rang.
        - I was rolling bandages. It settles me.
      secrets:
        - text: "{They} watered the medicine, and it did the patient good."
          sign: "{full_name} is refilling the medicine bottles at a tap."
        - text: "{They} {was|were} trained as a horse doctor."
          sign: "{full_name} has a syringe big enough for a carthorse, and will not explain it."
      motives:
        - text: "{Their} legacy of £1,000 was about to be struck out."
          guilt: It was to go for the crime of a cold hot-water bottle.
        - text: The deceased had found out how {their} last patient died.
          guilt: The cutting was kept under the pillow, and brought out whenever {they} asked for an evening off.
    - id: solicitor
      role: The family solicitor
      icon: quill-ink
      skills: [Lore, Deceive, Resources]
      appearance:
        - "{They} {ties|tie} and {unties|untie} a length of pink tape."
        - "{They} {notes|note} the time at the start of every conversation."
      wants:
        - to know whether a ghost can alter a will.
        - the deed boxes left locked.
      quote:
        - My late client, if my late client will let me finish.
        - Death is generally held to be final.
      alibi:
        - I was reading the Law Reports, and then it was morning.
        - I am advised, by myself, to say that I was asleep.
      secrets:
        - text: "{They} {is|are} still charging the deceased for consultations."
          sign: "{full_name} is altering dates in a little book, all to this week."
        - text: "{They} lost the title deeds on an omnibus."
          sign: "{full_name} keeps asking whether anyone has seen a black tin box."
      motives:
        - text: The deceased had asked to see the trust accounts.
          guilt: The trust had been a villa in Menton for some years.
        - text: The deceased was moving the estate to another firm.
          guilt: It was {their} only client, and thirty years of insults would have gone for nothing.
    - id: medium
      role: The resident medium
      icon: crystal-ball
      skills: [Deceive, Rapport, Notice]
      appearance:
        - "{They} {trails|trail} scarves, and {jumps|jump} at every creak."
        - "{They} {keeps|keep} {their} back to the wall and {their} eyes shut."
      wants:
        - to leave this house at once.
        - the credit for the apparition.
      quote:
        - They are not supposed to answer back.
        - I sense a presence. It is standing on my foot.
      alibi:
        - I was out of the body that night, and cannot answer for it.
        - I was in a trance, with a hot-water bottle.
      secrets:
        - text: "{They} had never met a real ghost until Tuesday."
          sign: "{full_name} had a trunk packed and a cab ordered within an hour of the first apparition."
        - text: "{Their} spirit guide is a length of muslin."
          sign: "{full_name} is hiding wire, hooks and something white in a hatbox."
      motives:
        - text: The deceased had found {their} trick wires, and sent for the police.
          guilt: "{They} had been quite sure that the dead tell no tales."
        - text: The deceased had promised {them} a temple, payable on death.
          guilt: "{They} had foretold the date in print, and it was getting close."
    - id: manager
      role: The works manager
      icon: factory
      skills: [Crafts, Provoke, Physique]
      appearance:
        - A smell of the factory follows {them} from room to room.
        - "{They} {stands|stand} to attention whenever the room turns cold."
      wants:
        - the secret recipe, which died with its owner.
        - Friday's wages signed for.
      quote:
        - The works closed for two minutes. It was stopped from our pay.
        - I still get memoranda. On the mirror.
      alibi:
        - I was asleep. I am paid to be up at five.
        - I was going over the returns in my room, and hoping that I had misread.
      secrets:
        - text: "{They} cannot abide the product."
          sign: "{full_name} is hiding a small parcel, and has scratched a rival firm's name off the label."
        - text: "{They} {has|have} been meeting a competitor in a Turkish bath."
          sign: "{full_name} has a letter that says, \"Once the old devil is gone, name your figure.\""
      motives:
        - text: A partnership promised for twenty years had just been refused.
          guilt: The deceased had laughed, and offered {them} a clock.
        - text: The deceased meant to shut the works and turn off six hundred hands.
          guilt: "{They} knew all six hundred by name, and counted one against them."

  premise:
    - >-
      {ghost}, the {trade} millionaire, died on Monday of {how.fall}. The Yard says accident; the deceased disagrees,
      and has engaged the Society.
    - >-
      The Society's new client is {ghost} of {home}, who founded the famous {trade} firm and has been dead three
      days. The funeral is at nine tomorrow morning, and will end the consultation.
  truth:
    - - >-
        {ghost} ruled a household of dependants by threatening their futures, and climbed the tower alone every
        midnight. One of them decided to arrange an accident, and the Yard was happy to call it one.
      - >-
        For years {ghost} kept everyone at {home} waiting on a will or a promise. The victim climbed the tower
        alone every midnight, so the death was staged as a fall, and would have passed if the victim had not
        stayed on to complain.
    - - "**{culprit}** is the murderer, and has had to sit through dinner with the victim ever since."
      - It was no accident, and the killer is **{culprit}**.
    - "**{culprit.surname}'s motive:** {guilt}"
    - - On Monday at midnight {culprit.surname} {how}.
      - "{culprit.surname} {how}, so the victim saw nobody."
    - - >-
        That night {culprit.they} buried the tools in the glasshouse, and on Wednesday, frightened by the
        haunting, bribed the sexton to hurry the burial.
      - >-
        {culprit.They} had not reckoned on a ghost, and, having buried the tools in the glasshouse, went to the
        sexton on Wednesday night to hurry the burial.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open with the client showing the investigators into the parlour, straight through the shut door, and
      pointing out the body. The client wants everyone arrested at once, and the investigators must set their own
      terms before the inspector throws them out.
    - >-
      Open with a letter of engagement writing itself in the frost on the Society's window, and haggling over
      the fee. The writing asks whether they will come openly or pose as mourners, and waits for an answer.
  countdown:
    - title: The ghost thins
      text:
        - The client's feet have gone. Ask the ghost anything important soon.
        - The client begins to forget the names of things. Ask the ghost anything important soon.
    - title: The house turns cold
      text:
        - >-
          The pipes burst, and the servants give notice together. Every scene indoors now has something flying
          through it.
        - >-
          The ghost's temper starts to throw the furniture. Every scene indoors now has something flying through
          it.
    - title: The undertakers arrive
      text:
        - >-
          The coffin lid is carried in, and the ghost can only knock. Until the reveal it answers once for yes and
          twice for no.
        - They come early, and the client's voice sinks to a whisper. Until the reveal it can manage only yes or no.
    - title: The funeral
      text:
        - Earth falls on the lid, and the client can never speak again. Play the reveal just before this happens.
        - >-
          The household scatters from the graveside, with its luggage. Play the reveal just before this happens.
  complications:
    - The ghost takes a dislike to {suspect}, and swears to having seen what it did not.
    - A bishop's exorcist arrives, sent for by nobody who will admit it.
    - The ghost borrows an investigator's body to eat a last supper.
    - An older ghost complains of the noise.

  scenes:
    - id: tower
      title: The tower
      icon: stone-tower
      read_aloud:
        - >-
          Your breath smokes on the landing. A chalk outline lies far below, and its owner says that it is not
          a good likeness.
        - >-
          Every mirror in the house is covered, and every clock stopped. A voice at your ear tells you to wipe
          your feet.
      text:
        - >-
          The servants sleep over the stables, so only the {count} suspects were in the locked house that night.
          They follow the party about, each afraid of what the ghost will say in their absence.
        - >-
          The servants sleep over the stables, which left the {count} suspects alone in the locked house with the
          victim on Monday. All are still here, since nobody dares miss the will. The ghost will not let them out of
          earshot, so they trail after the party from scene to scene.
      play:
        - >-
          The ghost, whom the investigators can see and the whole house can hear, never saw the killer and
          suspects everyone. It gladly lists each suspect's motive. {inspector.surname} says that the case is
          closed, but will act on evidence that does not depend on a dead witness.
        - >-
          {inspector.surname} has come to see the funeral go off quietly, and resents the party. The ghost interrupts
          constantly, and is reliable about what it heard and felt but not about whom it blames. If the party
          asks it to be quiet, it sulks and the lamps go out.
      who: [ghost, inspector]
      learn:
        - "{how.sign}"
        - - The ghost remembers lying below while someone came and searched the dressing gown.
          - The ghost lay a minute dying, face down, and heard the killer tidy up.
      evidence:
        - name: stick
          clues:
            carried: >-
              The last thing that the victim felt was a prod from a ferrule, and it left a round bruise. The house
              has no spare sticks, so the killer carries one.
            none: >-
              The victim heard the killer run up to the landing and back, three stairs at a time. The killer needs
              no walking stick.
        - name: bedroom
          clues:
            east wing: >-
              The dying victim heard the killer unlock the baize door of the east wing, whose keys are held only
              by those who sleep in it. The killer sleeps there.
            west wing: >-
              The dying victim heard the killer unlock the iron gate of the west wing, whose keys are held only by
              those who sleep in it. The killer sleeps there.
          known:
            tower: "The ghost allotted the bedrooms: {these} in the east wing, and the rest in the west."
            kitchen: The bell board shows {these} sleeping in the east wing, and the other suspects in the west.
      rolls:
        - skill: Will
          difficulty: 1
          text: to let the ghost show you the fall
          success: You can describe it so that the inspector doubts his report.
          cost: You feel the landing, for 2 stress.
        - skill: Investigate
          difficulty: 1
          text: to go over what the Yard missed
          success: The inspector lends you a constable, unofficially.
          cost: He takes offence, and the countdown moves on.
      leads:
        - to: kitchen
          text:
            - The cook has been threatening to leave since Tuesday, and will not say why.
            - A light was seen in the kitchen on Monday night, when the servants were all in bed.
        - to: church
          text:
            - The funeral has been brought forward, and nobody admits to asking.
            - The sexton has new boots, and has dug the grave early.
        - to: glasshouse
          text: There is potting soil on the landing, where the killer set down the tools.
    - id: kitchen
      title: The kitchen
      icon: cooking-pot
      read_aloud:
        - >-
          Funeral hams cover every surface. The cook has drawn a ring of salt round the range and is working inside
          it.
        - This is the one warm room in the house. The servants stop talking, and look at the air behind you.
      text:
        - The killer came down afterwards to steady shaken nerves, and the cook found the leavings.
        - The cook has put what she knows into her notice, which nobody has opened.
      play:
        - >-
          {cook.surname} will not speak ill of the family while the ghost is listening, so the party must get
          it out of the room. She found her kitchen used on Tuesday morning and guessed what that meant. Her notice
          is behind the clock, and she lets them read it.
        - >-
          The servants are sure that it was murder, and afraid of being blamed. {cook.surname} feeds the party
          first and asks whose side they are on. If they promise to protect the staff, she hands over her letter.
      who: [cook, nurse, manager]
      learn:
        - "{twist.sign}"
      evidence:
        - name: drink
          clues:
            drinks: >-
              The cook's notice says that whoever came down after the fall finished her cooking brandy. The killer
              drinks.
            teetotal: >-
              The cook's notice says that whoever came down, badly shaken, moved the brandy aside to get at the
              cocoa. The killer is teetotal.
          paper:
            drinks: They had finished my cooking brandy, a good half pint, straight from the bottle.
            teetotal: >-
              They had been shaking so as to spill everything, yet they moved the brandy aside, still sealed,
              and made cocoa.
        - name: diet
          clues:
            vegetarian: >-
              The cook's notice says that the midnight visitor ate the crust of a pie and picked out all the meat.
              The killer is a vegetarian.
            eats meat: >-
              The cook's notice says that the midnight visitor ate the cold beef to the bone. The killer is no
              vegetarian.
          paper:
            vegetarian: >-
              They had eaten the crust off my veal pie and left every scrap of meat on the side, with the jelly
              scraped off.
            eats meat: They had eaten my cold beef down to the bone, with the nut cutlets sitting there untouched.
          known:
            kitchen: The cook makes nut cutlets for {these}, who touch no meat; the other suspects do.
            tower: The ghost sneers that {these} are vegetarians, while the rest eat their host out of beef.
      rolls:
        - skill: Rapport
          difficulty: 0
          text: to be given a seat at the servants' table
          success: You hear one suspect's secret.
          cost: The ghost interrupts, and the maids bolt.
        - skill: Lore
          difficulty: 1
          text: to improve the cook's ring of salt
          success: You have one room where the ghost cannot listen.
          cost: You shut the client in the pantry for an hour.
      leads:
        - to: church
          text:
            - The boot boy saw a lantern go to the churchyard on Wednesday.
            - Churchyard clay was on the scullery mat.
        - to: study
          text: The midnight visitor left a smear of the study's green sealing wax on the table.
    - id: church
      title: The churchyard
      icon: graveyard
      read_aloud:
        - >-
          The grave is dug already, and a good deal deeper than usual. The sexton is sitting in it with his supper.
        - Fog lies between the tombs. Several of the residents have come up to see who is moving in.
      text:
        - A whispering caller paid the sexton to bury the coffin early and deep.
        - >-
          The sexton was paid at the churchyard wall, in the dark, and has confessed it in a letter that the vicar
          has yet to see.
      play:
        - >-
          {sexton.surname} lies at first, and badly. He agreed to bury the coffin early and deep, for five pounds
          from someone beyond the wall. A word about the vicar or the police brings out the confession that he has
          written and not delivered.
        - >-
          The churchyard adjoins the house, so the client can come and criticise the grave. That frightens {sexton.surname}
          into telling everything. He never saw the caller's face, and has put what he did notice in a letter.
      who: [sexton, medium]
      learn:
        - - >-
            The caller wanted iron nails and salt in the coffin, so the killer fears what the ghost may remember.
          - The caller asked how much the dead can see behind them.
      evidence:
        - name: height
          clues:
            tall: >-
              The sexton writes that the caller talked to him over the top of a wall five and a half feet high.
              The killer is tall.
            short: >-
              The sexton writes that the caller was wholly hidden by a wall five and a half feet high, hat and
              all. The killer is short.
          paper:
            tall: >-
              We spoke at the north wall, which is five foot six, and the party looked over the top of it at me
              without so much as a tiptoe. It was all hood, and no face.
            short: >-
              We spoke at the north wall, which is five foot six, and I never saw so much as the party's hat,
              though they were standing up.
        - name: the ghost
          clues:
            sees it: >-
              The sexton writes that the caller complained of the ghost's staring. The killer is one of those
              who can see it.
            only hears it: >-
              The sexton writes that the caller begged to know what the ghost looks like. The killer is one of
              those who only hear it.
          paper:
            sees it: They said they could not stand another day of being looked at by it, in that dressing gown.
            only hears it: >-
              They said the worst was hearing it and never seeing where it was, and asked me what such things
              look like.
          known:
            church: >-
              The vicar, who has called on them all, says that {these} can see the ghost and the other suspects
              only hear it.
            tower: When the ghost pulls a face, {these} flinch; the other suspects can hear it but see nothing.
      rolls:
        - skill: Provoke
          difficulty: 0
          text: to shame the sexton
          success: He agrees to delay the burial by mislaying his spade.
          cost: He rings the bell for help, and the countdown moves on.
        - skill: Will
          difficulty: 1
          text: to question the older dead
          success: One of them knows a suspect's secret.
          cost: One follows you home.
      leads:
        - to: glasshouse
          text:
            - The money came in a seed packet from the glasshouse.
            - The caller left by the path to the glasshouse.
        - to: kitchen
          text: The caller brought a bag of the cook's own salt.
        - to: study
          text: The caller let slip something about having searched the study.
    - id: glasshouse
      title: The glasshouse
      icon: greenhouse
      hours: 3
      read_aloud:
        - >-
          Palms press against the dripping glass. Wherever your client has passed, the orchids are black with
          frost.
        - The heat wraps round you like a flannel. Hundreds of pots stand in rows, all alike.
      text:
        - The killer buried the tools in a pot here.
        - The killer borrowed the gardener's tools, and afterwards buried them in a pot.
      play:
        - >-
          The gardener is cutting lilies for the funeral, and lets the party dig where it likes. The tools are in
          one of the pots, wrapped in a duster. With them the party can show {inspector.surname} that the fall was
          arranged, though not yet by whom.
        - >-
          The ghost never cared for plants and is no help, except to complain of the heating bill. A trail of
          spilt soil leads to the right shelf. The killer worked here in the dark and in a hurry, and left marks.
      who: [nephew, solicitor]
      learn:
        - - >-
            The tools are fresh from use. If they can be matched to the marks in the tower, even the Yard must
            call it murder.
          - With the tools lies a timetable of the victim's nightly habits, in block capitals.
      evidence:
        - name: nails
          clues:
            bitten: >-
              The killer dug in the potting clay bare-handed, leaving ten blunt dents with no trace of a nail.
              The killer's nails are bitten.
            long: >-
              The killer dug in the potting clay bare-handed, leaving ten deep, sharp crescents. The killer's
              nails are long.
        - name: the primulas
          clues:
            get a rash: >-
              The trail of soil goes the long way round, through the cacti, sooner than brush the primulas. The
              killer is one of those to whom they give a rash.
            unharmed: >-
              Six pots of primulas were carried aside by the armful, yet nobody in the house has had a rash this
              week. They do not affect the killer.
          known:
            glasshouse: >-
              The gardener knows that primulas bring {these} out in a week-long rash, and spare the other suspects.
            kitchen: The cook keeps a lotion for {these}, who get a rash from primulas; the other suspects never
              do.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to find the right pot
          success: The tools are a boost for the reveal.
          cost: You empty forty first, and the countdown moves on.
        - skill: Crafts
          difficulty: 1
          text: to match the tools to the marks
          success: "The inspector accepts that it was murder: a boost for the reveal."
          cost: A pane comes down on you, for 2 stress.
      leads:
        - to: study
          text: The key of the study is buried with the tools.
        - to: kitchen
          text: Muddy marks go from here to the kitchen door.
    - id: study
      title: The study
      icon: bookshelf
      hours: 4
      read_aloud:
        - A portrait of your client glares down over the desk. The original takes up the same pose beneath it.
        - Ledgers go back forty years, and every candle end is in them. The blotter has been turned over.
      text:
        - The killer took the key from the body and searched here for a new will, before going to the glasshouse.
        - The killer spent an hour here after the murder, reading.
      play:
        - >-
          The door is locked, and the ghost can say where the spare key is. It objects to anyone reading its papers,
          and must be coaxed or ignored. The killer found no will here, and left the desk in disorder.
        - >-
          The Yard never came in here. The ghost notices at once that things have been moved, and can say exactly
          which. It grows quiet if the party reads out what it wrote about its household.
      learn:
        - - A black book lists what the deceased held over each suspect.
          - The diary gives every suspect's motive, with relish.
        - - >-
            A sealed envelope is marked *To be burnt unread*, and the ghost begs the party to obey. It holds forty
            years of unsent apologies; reading one aloud shames the ghost into good behaviour.
          - >-
            In a fit of temper the ghost wants a codicil taken down that disinherits everybody. If the party
            refuses, it sulks through the next scene; if they agree, the household stops being polite.
      evidence:
        - name: spectacles
          clues:
            worn: >-
              A tiny hinge screw lies in the rifled drawer, and the victim never wore glasses. The killer wears
              spectacles.
            not worn: >-
              The killer sank, face down and worn out, on to the fresh blotter, and left the print of a brow and
              nose with no frames. The killer wears no spectacles.
      rolls:
        - skill: Burglary
          difficulty: 1
          text: to open the safe, whose number the ghost forgets
          success: It holds the proof of one suspect's secret.
          cost: The ghost's advice costs you an hour.
        - skill: Rapport
          difficulty: 2
          text: to get the ghost to admit a fault
          success: It will keep its temper at the reveal.
          cost: Every book leaves the shelves, for 2 stress.
      leads:
        - to: church
          text: From the window you can see the sexton, who has dug the grave early and keeps glancing at the house.
    - id: reveal
      title: [The funeral breakfast, "Before the hearse leaves"]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          A place has been laid at the head of the table, and frost is forming on the spoon. The hearse is at
          the door.
        - The household stands round the open coffin. Its occupant stands there too, with folded arms.
      play:
        - >-
          The whole household is present, and {inspector.surname} stands by the door. Let the players clear the
          suspects one by one, over the client's interruptions. If they accuse an innocent, the ghost believes
          them at once, and they must live with that or retract.
        - >-
          There are twenty minutes before the coffin leaves. Ask the players to put a case that a court could
          hear, resting on more than the ghost's word. If they have no name, the ghost asks them at least to come
          to the graveside.
      who: [ghost, inspector]
      rolls:
        - setup: >-
            When the clues are laid out, {culprit.surname} rounds on the ghost and says everything at last. The
            ghost then tries to drop the chandelier.
          skill: Will
          difficulty: 2
          text: to hold the ghost back from revenge
          success: It settles for the law.
          cost: You stand in the way, and take 3 stress.
        - setup: >-
            {culprit.surname} points out that the dead cannot testify. The clues can, and the inspector is listening.
          skill: Investigate
          difficulty: 2
          text: to put the case so that it stands without the ghost
          success: The inspector makes the arrest.
          cost: He will act only on a confession, which the party must now talk out of the killer.

  endings:
    - title: Justice served
      text:
        - "*If they name the killer before the burial:* {culprit} follows the hearse in a police van. {twist.after}"
        - >-
          *If they name the killer before the burial:* The Yard amends one word of its report, and takes {culprit}
          away. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they come to terms with the killer:* {culprit.surname} stays free, on condition of living at {home}
          with the victim.
        - >-
          *If they come to terms with the killer:* The Society tells its client that it was an accident after
          all, and {culprit.surname} pays the fee.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent:* The ghost haunts {scapegoat} in silence for thirty years, with growing
          doubts.
        - >-
          *If they accuse an innocent:* {scapegoat} is hanged, and turns up at the Society next evening with a
          complaint.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {home} is let cheaply, and never for long."
        - "*If they name nobody:* The client goes under the turf protesting, and the bill is never paid."

  stakes:
    - stake: "{ghost} paid for your schooling, and never let you forget it."
      moment: >-
        On the tower the ghost asks {name}, gruffly, whether anyone is sorry. A kind answer makes it obey {name}
        once.
    - stake: You were asked to dine here on Monday, and made an excuse.
      moment: >-
        {name} still has Monday's invitation, on which the victim wrote down who was to be feared and why. Give
        {name} two suspects' motives at the start.
    - stake: There is someone dead to whom you badly want a message taken.
      moment: >-
        In the churchyard the ghost offers to carry {name}'s message, in return for a promise to see the killer
        hanged. Hold {name} to it at the reveal.
    - stake: You have said in public that most hauntings are frauds.
      moment: "{inspector.surname} trusts only a fellow sceptic. At the reveal {name} has a boost to convince\
        \ him."
    - stake: "{friend} nursed you through a fever."
      moment: >-
        {friend.surname} comes to {name} after the first scene, too frightened to be alone, and lets slip {friend.their}
        secret.
    - stake: The woman who raised you had once worked in the {trade} factory.
      moment: In the kitchen the servants remember the woman who raised {name}, and hand over the cook's letter at once.
    - stake: "{rival} once spread a story that cost you an engagement."
      moment: >-
        On the tower the ghost offers {rival.surname}'s secret to {name}, for spite. Let {name} decide whether
        to use it.
    - stake: "{inspector} was once your friend, and this report will finish him."
      moment: >-
        At the reveal {name} can let {inspector.surname} pretend that he suspected murder all along. He then backs
        the party fully.

  handouts:
    - kind: letter
      title: The cook's notice
      scene: kitchen
      heading: To whoever is master now
      text:
        - - I wish to leave at the month. It is not the ghost, who is no worse than before.
          - Please take this as my notice. I can work for the dead but not for a murderer.
        - >-
          Somebody from upstairs was in my kitchen on Monday night, after the fall and before the alarm was given.
        - "{paper}"
        - - And they did not wash up.
          - I say a person who can do that has something on their mind.
      signed: "{cook}, cook"
    - kind: letter
      title: The sexton's letter
      scene: church
      heading: To the Vicar
      text:
        - - Reverend Sir, I have took five pounds to put a certain coffin down early and it is on my conscience.
          - Reverend Sir, a party came Wednesday night about the burying, and I did wrong to listen.
        - "{paper}"
        - - It was all in whispers so I cannot say who.
          - I would give the money back only most of it is boots now.
      signed: "{sexton}, sexton"

  fights:
    - name: Early collection
      scene: church
      trigger: >-
        The fight starts when the sexton has told his story. Body snatchers have heard of a corpse whose owner
        is still about.
      place: The churchyard
      leader: rogue-anatomist
      followers: resurrection-man
      role: An anatomist of haunted corpses
      wants: the client's body, while it is still in use.
      quote: A subject that can tell me where it hurts!
      read_aloud: >-
        A cart with muffled wheels stands at the gate. Its owners have come to measure the grave, and want no
        witnesses.
      goal: Drive them off before they try the house.
      success: The anatomist's opinion of the injuries is a boost for the reveal.
      failure: They get as far as the coffin, and the countdown moves on.
      concession: Promise them the body for one night, after the verdict.
      boosts:
        - name: The open grave
          skill: Deceive
          text: It is nine feet deep and hard to see.
        - name: The older dead
          skill: Will
          text: They will rise for anyone who asks nicely.
    - name: Moved along
      scene: kitchen
      trigger: >-
        The fight starts when the party has read the cook's notice. The inspector's superintendent, who signed the
        report, has come to keep the case shut.
      place: The kitchen
      leader: crooked-inspector
      followers: bought-constable
      role: The superintendent who signed the report
      wants: the cook's notice in the range.
      quote: It was an accident. So might this be.
      read_aloud: Boots come down the area steps. The Yard has had a complaint of trespass, from nobody in particular.
      goal: Keep the cook and her letter in the house.
      success: "{inspector.surname} is ashamed, and comes over to your side."
      failure: You are put out at the gate, having read it, and must climb back in.
      concession: Surrender the letter, and stay as mourners.
      boosts:
        - name: Your client
          skill: Rapport
          text: An icy hand down a collar works wonders.
        - name: The funeral hams
          skill: Physique
          text: Each weighs a stone, and has a handle.
