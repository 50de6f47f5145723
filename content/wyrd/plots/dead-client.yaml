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
        sign: >-
          Two fresh screw holes face each other across the top step of the tower stairs, where a cord was
          stretched.
      - id: rail
        text: unbolted the rail of the tower's top landing and put out the lamp
        fall: a fall down the well of the tower stairs
        sign: The landing's rail did not break; its bolts are standing in a row on the ledge.
      - id: lift
        text: wound the tower's lift up into the roof, unscrewed the catch of its top gate and put out the lamp
        fall: a fall down the tower's lift shaft
        sign: The safety catch of the lift's top gate has been unscrewed, so that the gate opens on the empty shaft.
    twist:
      - id: liar
        tags: [poisoner]
        text: The victim kept arsenic in the tower, and meant to poison the whole household's pudding that week.
        sign: >-
          The cook's order book shows that the deceased bought a pound of arsenic, and had asked to stir this
          week's pudding in person. Challenged, the ghost admits meaning to poison them all, and the party may
          think again about its client.
        after: The ghost is called away, downwards, sooner than expected.
      - id: kind
        tags: [forgiving]
        text: >-
          On Monday evening the victim relented and made a secret will, which forgives everyone. It is in the
          barometer, and the ghost is too proud to mention it.
        sign: >-
          On Monday evening the cook and the boot boy witnessed a new will that forgives everyone, and saw it
          hidden in the barometer. The party can fetch it at any time, and reading it out at the reveal is a
          boost.
        after: The will from the barometer is proved, and everyone else is forgiven.
      - id: stay
        tags: [lingering]
        text: >-
          Since hiring the Society, the ghost has learned that an avenged spirit must move on. It still blusters,
          but hinders the case on the sly.
        sign: >-
          Frosty fingerprints on the cook's notice show that the ghost has tried to destroy it, being afraid to
          move on once avenged. It stops hindering if someone talks to it honestly about dying.
        after: The ghost, whose time is up, haggles for another week.

  cast:
    - id: ghost
      role: The deceased
      icon: ghost
      skills: [Provoke, Notice, Will]
      appearance:
        - It wears a dressing gown and hovers an inch above its slippers.
        - Its head sits at a new angle above its dressing gown, and keeps having to be straightened.
      wants:
        - an itemised account of your expenses.
        - text: somebody hanged, before lunch tomorrow if possible.
          needs: ['!lingering']
        - text: the case solved, but perhaps not just yet.
          needs: [lingering]
      secret:
        - It listened at every door on Tuesday, and heard nobody cry.
        - It is badly frightened of the funeral.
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
        - His superintendent told him what to put in the report.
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
        - her wages and a reference.
        - to be told whether to lay a place for the ghost.
      quote:
        - The ghost came through my larder wall and said the butter was cut too thick.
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
        - Five pounds for a quick burial. I took it for grief.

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
        - Must the ghost be in the room for this?
        - One had hoped that death would be a rest for all of us.
      kin: ghost
      alibi:
        - I was in bed with a pillow over my head, as usual.
        - I was at my window, looking at the moon, for no reason.
      secrets:
        - text: "{They} {writes|write} tender verse as Amaryllis."
          sign: "{full_name} is burning papers that begin, \"When thou art cold.\""
        - text: "{They} {has|have} already sold the deceased's piano."
          sign: "{full_name} was seen taking money from two men with a van, the day before the death."
      motives:
        - text: "{They} {was|were} to be sent to manage the warehouse in Hull."
          guilt: "{They} had seen the warehouse, and would do anything to avoid it."
        - text: The deceased forbade {their} marriage.
          guilt: "{Their} sweetheart would wait until the end of the month and not a day more."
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
        - We were told to rest in peace, and we are not resting, are we?
        - Eight years without a thank you, and death has changed nothing.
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
          guilt: "{They} had earned every penny, and {was|were} to lose it over a cold hot-water bottle."
        - text: "{Their} last patient died oddly, and the deceased had found out how."
          guilt: >-
            The proof lay under the victim's pillow, and came out whenever {they} asked for an
            evening off.
    - id: solicitor
      role: The family solicitor
      icon: quill-ink
      skills: [Lore, Deceive, Resources]
      appearance:
        - "{They} {winds|wind} and {unwinds|unwind} a length of pink tape."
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
          sign: "{full_name} notes something in a little book whenever the ghost speaks, and hides the page."
        - text: "{They} lost the title deeds on an omnibus."
          sign: "{full_name} keeps asking whether anyone has seen a black tin box."
      motives:
        - text: The deceased had asked to see the trust accounts.
          guilt: "{surname} had spent the trust's money on a villa in Menton."
        - text: The deceased was moving the estate to another firm.
          guilt: "{surname} had no other client, and thirty years of insults would have gone for nothing."
    - id: medium
      role: The resident medium
      icon: crystal-ball
      skills: [Deceive, Rapport, Notice]
      appearance:
        - "{They} {trails|trail} scarves, and {jumps|jump} at every creak."
        - "{They} {keeps|keep} {their} back to the wall and a bottle of smelling salts in reach."
      wants:
        - to leave this house at once.
        - the credit for raising the ghost.
      quote:
        - The dead are not supposed to answer back.
        - I sense a presence. It has just asked what I cost.
      alibi:
        - I was out of the body that night, and cannot answer for it.
        - I was in a trance, with a hot-water bottle.
      secrets:
        - text: "{They} had never met a real ghost until Tuesday."
          sign: "{full_name} had a trunk packed and a cab ordered within an hour of the ghost's first words."
        - text: "{Their} spirit guide is a length of muslin."
          sign: "{full_name} is hiding wire, hooks and something white in a hatbox."
      motives:
        - text: The deceased had tired of séances, and was turning {them} out.
          guilt: "{surname} had nowhere else to go, and had been quite sure that the dead tell no tales."
        - text: The deceased had promised to leave {them} the money for a temple.
          guilt: "{surname} had foretold the date of the victim's death in print, and it was getting close."
    - id: manager
      role: The works manager
      icon: factory
      skills: [Crafts, Provoke, Physique]
      appearance:
        - A smell of the factory follows {them} from room to room.
        - "{They} {stands|stand} to attention whenever the room turns cold."
      wants:
        - the secret recipe, which the ghost will not part with.
        - Friday's wages signed for.
      quote:
        - The works shut for an hour, in mourning. The deceased has docked it from our pay.
        - I still get memoranda. In the frost on my window.
      alibi:
        - I was asleep. I am paid to be up at five.
        - I was going over the returns in my room, and nodded off.
      secrets:
        - text: "{They} cannot abide the firm's {trade}, and {buys|buy} a rival's."
          sign: "{full_name} is hiding a small parcel, with the maker's name scratched off the label."
        - text: "{They} {has|have} been meeting a competitor in a Turkish bath."
          sign: "{full_name} has a letter that says, \"Once the old devil is gone, name your figure.\""
      motives:
        - text: The deceased had just refused {them} a partnership, promised for twenty years.
          guilt: "{surname} had been laughed at, and offered a clock instead."
        - text: The deceased meant to shut the works and dismiss six hundred hands.
          guilt: "{surname} knew all six hundred by name, and thought one life a fair price."

  premise:
    - >-
      {ghost}, the {trade} millionaire, died at {home} on Monday of {how.fall}. The Yard says accident; the
      deceased disagrees, and has hired the Society. Tomorrow's burial, at nine, will silence the client for good.
    - >-
      The Society's new client is {ghost} of {home}, the {trade} millionaire, dead since a fall on Monday and sure
      that it was murder. The funeral is at nine tomorrow morning, and a buried ghost cannot speak.
  truth:
    - - >-
        {ghost} ruled a household of dependants by threatening their futures, and climbed the tower alone every
        midnight to wind its clock. One dependant decided to arrange an accident, and the Yard was happy to call it
        one.
      - >-
        For years {ghost} kept everyone at {home} waiting on a will or a promise. The victim wound the tower clock
        alone every midnight, so the death was staged as a fall, and would have passed if the victim had not stayed
        on to complain.
    - - "**{culprit}** is the murderer, and has had to sit through dinner with the victim ever since."
      - It was no accident, and the killer is **{culprit}**.
    - "**{culprit.surname}'s motive:** {guilt}"
    - - At midnight on Monday {culprit.surname} crept up after the victim, {how}.
      - On Monday, once the victim had gone up, {culprit.surname} {how}.
    - - text: >-
          {culprit.surname} then buried the tools in the glasshouse and took refreshment in the kitchen, and on
          Wednesday night, frightened by the haunting, bribed the sexton to hurry the burial.
        needs: ['!hours-2']
      - text: >-
          {culprit.surname} then took refreshment in the kitchen, and on Wednesday night, frightened by the
          haunting, bribed the sexton to hurry the burial.
        needs: [hours-2]
      - text: >-
          The killer hid the tools in the glasshouse and raided the kitchen, but had not reckoned on a ghost, and
          on Wednesday night paid the sexton to hurry the burial.
        needs: ['!hours-2']
      - text: >-
          The killer raided the kitchen afterwards, but had not reckoned on a ghost, and on Wednesday night paid
          the sexton to hurry the burial.
        needs: [hours-2]
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open on Thursday evening, with the client walking through the shut parlour door to point out the body in its
      coffin. The client wants everyone arrested at once. Let the investigators set their own terms, then lead
      them up the tower.
    - >-
      Open on Thursday evening, with a letter of engagement writing itself in the frost on the Society's window.
      Let the investigators haggle over the fee, then cut to the tower at {home}, where the client is waiting.
  countdown:
    - title: The ghost thins
      text:
        - The client's feet have gone. Ask the ghost anything important soon.
        - The client begins to forget the names of things. Ask the ghost anything important soon.
    - title: The house turns cold
      text:
        - >-
          The pipes burst, and the ghost takes it out on the crockery. Every scene indoors now has something
          flying through it.
        - >-
          The ghost's temper starts to throw the furniture. Every scene indoors now has something flying through
          it.
    - title: The undertakers arrive
      text:
        - >-
          The coffin lid is carried in, and the ghost can only knock, once for yes and twice for no. Its voice
          returns for the reveal.
        - They come early, and the client's voice sinks to a whispered yes or no. It recovers for the reveal.
    - title: The funeral
      text:
        - >-
          Earth falls on the lid, and the client can never speak again. Play the reveal before the coffin leaves
          the house.
        - >-
          The burial silences the client, and the suspects scatter. Play the reveal before the coffin leaves the
          house.
  complications:
    - The ghost takes a dislike to {suspect}, and pretends to have seen the killer's face after all.
    - A bishop's exorcist arrives, sent for by nobody who will admit it.
    - The ghost borrows an investigator's body to eat a last supper.
    - An older ghost, long buried and mute, thumps on the wall about the noise.

  scenes:
    - id: tower
      title: The tower
      icon: stone-tower
      read_aloud:
        - >-
          Your breath smokes on the top landing. Far below is a scrubbed patch of floor, and a voice beside you says
          that it had hoped to leave more of a mark.
        - >-
          You climb past covered mirrors and stopped clocks to the top of the tower. A voice at your ear tells you
          to keep your hands off the paintwork.
      text:
        - >-
          The servants sleep over the stables, so only the {count} suspects, whom the victim kept under one roof,
          were in the locked house on Monday night. They follow the party about, each afraid of what the ghost
          will say in their absence; later scenes list only those who matter there. Everyone now calls the ghost
          "it", as these notes do.
        - >-
          The victim made the {count} suspects live in, and the servants sleep over the stables, so nobody else
          was in the locked house on Monday night. Not daring to leave before the will is read, the suspects trail
          after the party, though each later scene lists only those with a part in it. The ghost, to its annoyance,
          is now called "it".
      play:
        - >-
          Everyone can hear the ghost, and the investigators are among those who can see it. It never saw the
          killer, suspects everyone, and gladly lists their motives. {inspector.surname} says that the case is
          closed, but will act on evidence that does not depend on a dead witness.
        - >-
          {inspector.surname} has come to see the funeral go off quietly, and will reopen the case only for solid
          evidence. The ghost, audible to all and visible to the investigators, interrupts constantly. It did not
          see the killer, and is reliable about what it heard and felt but not about whom it blames.
      who: [ghost, inspector]
      learn:
        - "{how.sign}"
        - - >-
            The ghost remembers lying face down at the bottom for some minutes, dying, while someone came to make
            sure.
          - >-
            The victim took some minutes to die, face down at the foot of the tower, and the killer came to make
            sure.
      evidence:
        - name: stick
          clues:
            carried: >-
              The killer prodded the dying victim with a walking stick, whose tip left a round bruise. The house
              has no spare sticks, so the killer carries one.
            none: >-
              The dying victim heard the killer run up to the landing and back, three stairs at a time. The killer
              needs no walking stick.
        - name: bedroom
          clues:
            east wing: >-
              The killer waited for the fall behind the baize door of the east wing, and the dying victim heard it
              unlocked. Only those who sleep in that wing have keys, so the killer sleeps there.
            west wing: >-
              The killer waited for the fall behind the iron gate of the west wing, and the dying victim heard it
              unlocked. Only those who sleep in that wing have keys, so the killer sleeps there.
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
          text: There is potting soil on the landing, so the killer's tools came from the glasshouse.
    - id: kitchen
      title: The kitchen
      icon: cooking-pot
      read_aloud:
        - >-
          Funeral hams cover every table. The cook has drawn a ring of salt round the range and is working inside
          it.
        - >-
          Hams are boiling for the funeral, and the salt box stands open. The servants stop talking, and look at
          the air behind you.
      text:
        - >-
          The killer came here after the murder to steady shaken nerves. The cook found the leavings on Tuesday
          morning, and has described them in her letter of notice, which she has shown to nobody.
        - >-
          On Tuesday morning the cook found that the killer had been in her kitchen. She has put what she knows
          into her letter of notice, but has not yet handed it in.
      play:
        - >-
          {cook.surname} will not speak ill of anyone upstairs while the ghost is listening, so the party must get
          it out of the room. She then takes her notice from behind the clock, and lets them read it.
        - >-
          The servants are sure that it was murder, and afraid of being blamed. {cook.surname} feeds the party
          first and asks whose side they are on. If they promise to protect the staff, she hands over her notice.
      who: [ghost, cook, nurse, manager]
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
            tower: The ghost sneers that {these} are vegetarians, and that the rest cost a fortune in beef.
      rolls:
        - skill: Rapport
          difficulty: 0
          text: to be given a seat at the servants' table
          success: You hear one suspect's secret.
          cost: The ghost interrupts, and the maids bolt.
        - skill: Lore
          difficulty: 1
          text: to bar the ghost from a room with the cook's salt
          success: You have one room where the ghost cannot listen.
          cost: You shut the client in the pantry for an hour.
      leads:
        - to: church
          text:
            - The boot boy saw a lantern go from the house to the churchyard on Wednesday night.
            - On Thursday morning there was churchyard clay on the scullery mat.
        - to: study
          text: The midnight visitor dropped a stick of the study's green sealing wax under the table.
    - id: church
      title: The churchyard
      icon: graveyard
      read_aloud:
        - >-
          The grave is dug already, and a good deal deeper than usual. The sexton is sitting on the edge with his
          lantern.
        - Fog lies between the tombs. Several of the older dead have come up to see who is moving in.
      text:
        - >-
          On Wednesday night a whispering caller paid the sexton five pounds to bury the coffin early and deep. The
          sexton got the funeral brought forward by telling the vicar that the grave would flood.
        - >-
          The sexton has had the funeral brought forward, with a tale about rising water. A caller paid him five
          pounds for it on Wednesday night, whispering at the churchyard wall.
      play:
        - >-
          {sexton.surname} lies at first, and badly. He never saw the caller's face. At a word about the police
          he hands over his confession, a letter to the vicar that he has not yet delivered.
        - >-
          The client comes along to criticise the grave, which frightens {sexton.surname} into telling everything.
          He never saw the caller's face, and has put what he did notice in a letter to the vicar, not yet sent.
      who: [ghost, sexton, medium]
      learn:
        - - >-
            The caller wanted iron nails and salt in the coffin, so the killer fears what the ghost may remember.
          - The caller asked whether the dead remember more as time goes on, and whether salt would stop it.
      evidence:
        - name: height
          clues:
            tall: >-
              The sexton writes that the caller talked to him over the top of a wall five and a half feet high.
              The killer is tall.
            short: >-
              The sexton writes that the caller was wholly hidden by a wall five and a half feet high, though
              standing upright. The killer is short.
          paper:
            tall: >-
              We spoke at the north wall, which is five foot six, and the party looked over the top of it at me
              without so much as a tiptoe. It was all hood, and no face.
            short: >-
              We spoke at the north wall, which is five foot six, and I never saw so much as the top of the
              party's head, though they were standing up.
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
              The sexton has it from the vicar, who has called on them all, that {these} can see the ghost and the
              other suspects only hear it.
            tower: When the ghost pulls a face, {these} flinch; the other suspects can hear it but see nothing.
      rolls:
        - skill: Provoke
          difficulty: 0
          text: to shame the sexton
          success: He will mislay his spade and delay the burial. Untick one step of the countdown.
          cost: He rings the bell for help, and the countdown moves on.
        - skill: Will
          difficulty: 1
          text: to question the older dead, who are buried and cannot speak
          success: They act out one suspect's secret in mime.
          cost: One follows you home.
      leads:
        - to: glasshouse
          text:
            - The money came in a seed packet from the glasshouse.
            - The caller left by the path to the glasshouse.
        - to: kitchen
          text: The caller left a bag of salt to go in the coffin, and it bears the cook's own label.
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
        - >-
          The tools that arranged the fall came from the gardener's bench, and the killer buried them in a pot
          here that same night.
        - The killer borrowed the gardener's tools to arrange the fall, and afterwards buried them in a pot.
      play:
        - >-
          The gardener is up late, cutting lilies for the funeral, and lets the investigators dig where they like.
          The tools are in one of the pots, wrapped in a duster. With them the party can show {inspector.surname}
          that the fall was arranged, though not yet by whom.
        - >-
          The gardener, up late to stoke the stove, has missed his tools since Tuesday. The ghost is no help, except
          to complain of the heating bill, but footprints lead to the right shelf. The killer worked here in the
          dark and in a hurry, and left marks.
      who: [ghost, nephew, solicitor]
      learn:
        - - The tools are freshly scratched, and could be matched to the marks in the tower.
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
              The killer's scuffed footprints go the long way round, through the cacti, sooner than brush the
              primulas. The killer is one of those to whom they give a rash.
            unharmed: >-
              The killer shoved through a bank of primulas, crushing the leaves, yet nobody in the house has had a
              rash this week. They do not affect the killer.
          known:
            glasshouse: >-
              The gardener knows that primulas bring {these} out in a week-long rash, and spare the other suspects.
            kitchen: The cook keeps a lotion for {these}, who get a rash from primulas; the other suspects never
              do.
      rolls:
        - skill: Notice
          difficulty: 1
          text: to find the right pot quickly
          success: The tools are a boost for the reveal.
          cost: You empty forty first, and the countdown moves on.
        - skill: Crafts
          difficulty: 1
          text: to match the tools to the marks
          success: "The match will impress even the Yard: a boost for the reveal."
          cost: You slip on the tower stair, for 2 stress.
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
        - Ledgers go back forty years, and every candle end is in them. One drawer of the desk hangs open.
      text:
        - >-
          After the murder the killer took the study key from the body, and searched here in vain for the victim's
          black book before going to the glasshouse.
        - >-
          The killer came here with a key taken from the body, hunted an hour for the victim's black book without
          finding it, and locked up again.
      play:
        - >-
          The door is locked, and the ghost can say where the spare key is. It objects to anyone reading its
          papers, and must be coaxed or ignored. The desk has been left in disorder.
        - >-
          The Yard never unlocked this room, but the ghost knows of a spare key, and can say exactly what has been
          moved. It grows quiet if the party reads out what it wrote about its household.
      who: [ghost]
      learn:
        - - The black book is behind a loose panel, and lists each suspect's reason to hate the deceased.
          - The black book is up the chimney. It gives every suspect's motive, with relish.
        - - text: >-
              A sealed envelope is marked *To be burnt unread*, and the ghost begs the party to obey. It holds
              forty years of unsent apologies; reading one aloud shames the ghost into an hour's good behaviour.
            needs: ['!poisoner']
          - text: >-
              In a fit of temper the ghost wants a codicil taken down that disinherits everybody. If the party
              refuses, it sulks through the next scene; if they agree, the suspects stop being polite.
            needs: ['!forgiving']
      evidence:
        - name: spectacles
          clues:
            worn: >-
              A tiny hinge screw lies in the rifled drawer, and the victim never wore glasses. The killer wears
              spectacles.
            not worn: >-
              Tired of searching, the killer slumped face down on the fresh blotter. The greasy print of brow and
              nose shows no mark of frames. The killer wears no spectacles.
      rolls:
        - skill: Burglary
          difficulty: 1
          text: to open the safe, whose number the ghost forgets
          success: It holds the proof of one suspect's secret.
          cost: You try all the ghost's guesses, and the countdown moves on.
        - skill: Rapport
          difficulty: 2
          text: to get the ghost to admit a fault
          success: "Chastened, it advises you how to handle each suspect: a boost for the reveal."
          cost: Every book leaves the shelves, for 2 stress.
      leads:
        - to: church
          text: From the window you can see the sexton's lantern, beside a grave that he has dug early.
    - id: reveal
      title: [The funeral breakfast, "Before the hearse leaves"]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          Breakfast is laid in the parlour, beside the coffin, and frost is forming on the spoons. The hearse is
          at the door.
        - >-
          It is Friday morning, and the mourners take their breakfast round the open coffin. Its occupant stands
          there too, with folded arms.
      play:
        - >-
          The suspects are all present, and {inspector.surname} stands by the door. Let the players clear the
          suspects one by one, over the client's interruptions. If they accuse an innocent, the ghost believes
          them at once, and they must live with that or retract.
        - >-
          There are twenty minutes before the coffin leaves. Ask the players to put a case that a court could
          hear, resting on more than the ghost's word. If they have no name, the ghost asks them at least to come
          to the graveside.
      who: [ghost, inspector]
      rolls:
        - setup: >-
            Once named and faced with the clues, {culprit.surname} rounds on the ghost and says everything at
            last. The ghost then tries to drop the chandelier.
          skill: Will
          difficulty: 2
          text: to hold the ghost back from revenge
          success: It settles for the law.
          cost: You stand in the way, and take 3 stress.
        - setup: >-
            If accused, {culprit.surname} points out that the dead cannot testify. The clues can, and the
            inspector is listening.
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
          with the victim's silent ghost.
        - >-
          *If they come to terms with the killer:* The Society tells its client that it was an accident after
          all, and {culprit.surname} pays the fee.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* The ghost haunts {scapegoat} in silence for thirty years, with growing
          doubts.
        - >-
          *If they accuse an innocent, for instance:* {scapegoat} is hanged, and haunts the Society next evening with a
          complaint.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* {home} is let cheaply, and never for long."
        - "*If they name nobody:* The client goes under the turf protesting, and the bill is never paid."

  stakes:
    - stake: "{ghost} once did you a favour, and never let you forget it."
      moment: >-
        On the tower the ghost gruffly asks {name} whether anyone is sorry. A kind answer makes it obey {name}
        once.
    - stake: You were asked to dine at {home} on Monday, and made an excuse.
      moment: >-
        {name} still has the invitation, on which the victim scribbled some spiteful gossip. Give {name} one
        suspect's secret at the start.
    - stake: A friend of yours died lately, and you badly want a message taken.
      moment: >-
        In the churchyard the ghost offers to carry {name}'s message, in return for a few kind words over the
        coffin. Ask for them at the reveal.
    - stake: You lately saw through a sham haunting, and the newspapers reported it.
      moment: >-
        {inspector.surname} read the newspaper story, and respects {name} for it. At the reveal {name} has a boost
        to convince him.
    - stake: "{friend} was kind to you when you were ill last winter."
      moment: >-
        {friend.surname} clings to {name} after the first scene, badly frightened, and lets slip
        {friend.their} own secret.
    - stake: You lately did a good turn for one of the maids at {home}.
      moment: In the kitchen a grateful maid vouches for {name}, and the cook hands over her notice at once.
    - stake: "{rival} has been spreading an unkind story about you."
      moment: >-
        On the tower the ghost offers {rival.surname}'s secret to {name}, for spite. Let {name} decide whether
        to use it.
    - stake: "{inspector} is a friend of yours, and a wrong report could finish him."
      moment: >-
        At the reveal {name} can let {inspector.surname} pretend that he suspected murder all along. He then backs
        the party fully.

  handouts:
    - kind: letter
      title: The cook's notice
      scene: kitchen
      heading: To whoever is master now
      text:
        - - I wish to leave at the end of the month. It is not the ghost, who is no worse than before.
          - Please take this as my notice. I can work for the dead but not for a murderer.
        - >-
          Somebody from upstairs was in my kitchen on Monday night, hours before the body was found, and wiped
          blood on my roller towel.
        - "{paper}"
        - - And they did not wash up.
          - I say a person who can do that has something on their mind.
      signed: "{cook}, cook"
    - kind: letter
      title: The sexton's letter
      scene: church
      heading: To the Vicar
      text:
        - - >-
            Reverend Sir, I took five pounds off a party on Wednesday night to put a certain coffin down early,
            and it is on my conscience.
          - >-
            Reverend Sir, a party came Wednesday night with five pounds to hurry the burying, and I did wrong to
            take it.
        - "{paper}"
        - - It was all in whispers so I cannot say who.
          - I cannot say who, as they whispered. I would give the money back only most of it is boots now.
      signed: "{sexton}, sexton"

  fights:
    - name: Early collection
      scene: church
      trigger: >-
        The fight starts when the sexton has told his story. An anatomist has heard of the haunting, and is
        bringing body snatchers to the house by this back way, to steal the corpse.
      place: The churchyard
      leader: rogue-anatomist
      concedes: if promised that the medical press will not hear of this.
      followers: resurrection-man
      role: An anatomist of haunted corpses
      wants: the client's body, while its owner can still answer questions.
      quote: A subject that can tell me where it hurts!
      read_aloud: >-
        A cart with muffled wheels stops at the gate. Its owners unload a long sack, notice you, and lift
        their spades like clubs.
      goal: Drive them off before they go up to the house for the body.
      success: The beaten anatomist gives an expert opinion on the fall, which is a boost for the reveal.
      failure: They get as far as the coffin, and the countdown moves on.
      concession: Promise the anatomist an hour with the body and its owner, before the burial.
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
        The fight starts when the party has read the cook's notice. The inspector's superintendent, who
        countersigned the report, has heard that the cook is talking and has come to keep the case shut.
      place: The kitchen
      leader: crooked-inspector
      followers: bought-constable
      role: The superintendent who wants the case shut
      wants: the cook silenced, and anything in writing burnt.
      quote: That was an accident. This might be another.
      concedes: before witnesses of rank, and says that he was never here.
      read_aloud: Boots come down the area steps. The Yard has had a complaint of trespass, from nobody in particular.
      goal: Keep hold of the cook's notice, and stay in the house.
      success: "{inspector.surname} hears of it and is ashamed: a boost for the reveal."
      failure: >-
        The notice is burnt, though you remember what it said. You are put out at the gate, and must climb back
        in.
      concession: Surrender the notice, and stay as mourners.
      boosts:
        - name: Your client
          skill: Rapport
          text: An icy hand down a collar works wonders.
        - name: The funeral hams
          skill: Physique
          text: Each weighs a stone, and has a handle.
