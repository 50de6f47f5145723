- id: rivers-rent
  name: The River's Rent
  text: London pays the Thames a yearly rent. This year someone paid in counterfeit.
  icon: big-wave
  case: supernatural encounter
  faction: ministry
  tags: [drowning]
  title:
    - The River's Rent
    - Notice to Quit
    - High Water at London Bridge

  details:
    stairs: [Wapping Old Stairs, Pelican Stairs, Queenhithe, Cherry Garden Stairs]
    rent: [gold eel, silver oar, pearl crown, jet swan]
    how:
      - id: sleeve
        text: made the exchange while the bearers' eyes were shut for the oath
        sign: The bearers shut their eyes for the oath, a full minute, with the casket open between them.
      - id: casket
        text: made the exchange by means of a turning floor in the casket
        sign: The casket's floor turns over at a touch, and has a second bed beneath.
      - id: line
        text: put the copy in the casket, dropped the true one into a hollow bollard, and fetched it after dark
        sign: The cap of a bollard beside the stairs lifts off, and inside is a thread of the casket's velvet.
    twist:
      - id: arrears
        text: The Ministry has been clipping the rent for years, and the river means to mention it.
        sign: >-
          The pattern for the rent has been made a little smaller every year since 1880, on Ministry orders. The
          party can use this to make the Ministry do whatever they ask.
        after: The bailiff then presents a bill for sixteen years' short weight.
      - id: lease
        text: The lease ends tonight in any case, and the river would renew it in return for being cleaned.
        sign: >-
          A copy of the lease, kept with the old patterns, shows a term of nine hundred years from 996. The river
          will want a new bargain at the reveal, and the party may start thinking what to offer.
        after: A new lease must be agreed by dawn, and the river has views on sewage.
      - id: bailiff
        text: The bailiff was once a bearer who cheated, and goes free if another takes the post.
        sign: >-
          An old order for just such a copy is dated 1791, and signed with the bailiff's name. Asked about it
          later, the bailiff confesses, and admits that he hopes for a successor.
        after: The bailiff offers the cheat his staff of office, and hopes to be let go.

  cast:
    - id: bailiff
      role: The river's bailiff
      icon: drowning
      skills: [Will, Physique, Provoke]
      gender: male
      appearance:
        - Water runs steadily from his old-fashioned cuffs.
        - A small crab lives in his cravat, and he is gentle with it.
      wants:
        - the rent, and the name of the cheat.
        - to be dry for five minutes.
      secret:
        - He cannot go higher than the tide has reached.
        - He may grant one hour's grace, if asked in rhyme.
      quote:
        - My principal has been very patient, and is now at the second step.
        - We shall distrain on Southwark first.
    - id: client
      role: The Ministry's Clerk of Tides
      icon: quill-ink
      skills: [Lore, Contacts, Deceive]
      appearance:
        - "{They} {wears|wear} a cork jacket under {their} coat."
        - "{They} {marks|mark} the water level on {their} own trouser leg."
      wants:
        - no memorandum to reach the Minister.
        - the matter settled below knee height.
      secret:
        - "{They} lost the only key to the flood gates."
        - "{They} {has|have} already chosen which bearer to give the river first."
      quote:
        - It is a perfectly ordinary tenancy.
        - It was a day late in 1236, and they rowed about in Westminster Hall.
    - id: founder
      role: The lead founder
      icon: anvil
      skills: [Crafts, Physique, Notice]
      gender: male
      appearance:
        - He holds the ledgers on his head, out of the wet.
        - His forearms are freckled with old splashes.
      wants:
        - the other half of his fee.
        - the river told that he only took the order.
      quote:
        - For a garden, they said. I did think it was a small garden.
        - It was a lovely likeness. I am sorry to say I was proud.
    - id: keeper
      role: The bath keeper
      icon: bathtub
      skills: [Rapport, Notice, Physique]
      appearance:
        - "{They} {rules|rule} the place with a wooden paddle."
        - "{They} {is|are} wet to the neck and still handing out soap."
      wants: [the water to lie down., twopence for the towel.]
      quote:
        - First class is hot and second is warm. Neither is meant to chase you.
        - Thirty years, and I never had a bath answer back.

  suspects:
    - id: alderman
      role: The alderman
      icon: imperial-crown
      skills: [Resources, Rapport, Provoke]
      gender: male
      appearance:
        - He holds his robes clear of the wet like a dowager.
        - His chain of office has a soup spoon caught in it.
      wants:
        - to be Lord Mayor in November.
        - his carriage brought to high ground.
      quote:
        - Can it not be referred to a committee?
        - I have always been a friend to water.
      alibi:
        - I shut my eyes for the oath like a gentleman, and afterwards I dined.
        - I went home and slept. I had been wearing the chain all day.
      secrets:
        - text: He has a fortune teller, who told him to beware of water.
          sign: "{full_name} has sent his own furniture to high ground, a day too early."
        - text: His tannery empties into the river by night.
          sign: >-
            {full_name} goes purple when the flood leaves a strip of hide on his boot, and kicks it out of sight.
      motives:
        - text: He owns the hills of Hampstead, and would gain by a flood.
          guilt: He had the advertisements ready, headed *Dry Plots*.
        - text: His bank will fail on Monday without a large deposit.
          guilt: He thought that a river would hardly know the difference.
    - id: waterman
      role: The senior ferry keeper
      icon: paddles
      skills: [Physique, Notice, Athletics]
      appearance:
        - "{They} {wears|wear} a scarlet coat with a badge like a dinner plate."
        - "{They} {rocks|rock} slightly, even on land."
      wants:
        - the boats got ready in the low streets.
        - the river spoken of with respect.
      quote:
        - That is no tide. That is a temper.
        - Six generations we have rowed it, and always said good morning.
      facts:
        first bath: in the Thames
      alibi:
        - I minded the boat and said the words, same as every year.
        - I was out on the water all night, and it would not speak to me.
      secrets:
        - text: "{They} {ferries|ferry} the drowned home on Sundays, for a fee."
          sign: "{full_name} is on nodding terms with the drowned, and one of them passes over a coin."
        - text: "{They} {has|have} a place booked on a steam launch."
          sign: "{full_name} has a bag packed and a ticket marked Sunday, first tide."
      motives:
        - text: The river took {their} son last winter.
          guilt: "{They} would not pay one more penny to the thing that had the boy, and hoped to trade."
        - text: The bridges and tunnels have ruined {their} trade.
          guilt: In a flooded London, everyone would need a boat.
    - id: engineer
      role: The Embankment engineer
      icon: bridge
      skills: [Crafts, Lore, Will]
      appearance:
        - "{They} {checks|check} every surface with a pocket level."
        - "{They} {refuses|refuse} to look at the bailiff, and {addresses|address} the puddle."
      wants: [a rational explanation., four thousand sandbags.]
      quote:
        - It is a surge. The gentleman is a coincidence.
        - Granite does not pay rent.
      alibi:
        - I was looking at the masonry throughout, and then at my desk.
        - I took levels until dawn. They were all impossible.
      secrets:
        - text: "{They} {knows|know} of a crack in the wall at Pimlico."
          sign: "{full_name} has had sandbags sent to one spot in Pimlico since last month."
        - text: "{They} {drops|drop} a sixpence in the river each morning."
          sign: "{full_name} is seen dropping something bright into the water, and muttering."
      motives:
        - text: Parliament has refused to pay for {their} great flood barrier.
          guilt: One wet night in Westminster, {they} thought, would get it voted through.
        - text: "{They} {calls|call} the rent a disgrace to a scientific age."
          guilt: "{They} meant to show next year that a lead copy had done just as well."
    - id: antiquary
      role: The antiquary
      icon: scroll-unfurled
      skills: [Lore, Investigate, Deceive]
      appearance:
        - "{They} {corrects|correct} the bailiff's pronunciation."
        - Bits of Roman pot clink in {their} pockets.
      wants:
        - an interview with the river, for a footnote.
        - the library moved upstairs.
      quote:
        - Strictly, this is the wrath of a different god.
        - How thrilling. It is just as the chronicle says, before it breaks off.
      alibi:
        - I was taking notes. Even during the oath, yes.
        - I spent the night in 1236, so to speak.
      secrets:
        - text: "{They} made up the second verse of the oath."
          sign: >-
            {full_name} changes the subject whenever the oath is mentioned, and is hiding a page of crossed-out
            verses.
        - text: Half {their} collection comes from graves.
          sign: "{full_name} has river mud on a trowel, and something gold wrapped in a sock."
      motives:
        - text: "{They} cannot bear to see fine work thrown in the mud."
          guilt: "{They} had watched thirty of them sink, and this was the loveliest."
        - text: "{Their} book on the river god was laughed at."
          guilt: "{They} wanted the reviewers to meet the subject."
    - id: chaplain
      role: The chaplain of the bridge
      icon: prayer
      skills: [Will, Rapport, Lore]
      gender: male
      people: english
      appearance:
        - His surplice is tucked into fishing waders.
        - He begins each answer with his eyes shut.
      wants:
        - the church opened as a refuge.
        - the bishop not to hear of this.
      quote:
        - We were promised there would be no more floods. I have it in writing.
        - I only say grace. I do not ask to whom.
      alibi:
        - I was praying, and not to the river.
        - I was in the vestry all evening, wringing out hassocks.
      secrets:
        - text: He has baptised the bailiff, on request.
          sign: "{full_name} was seen at night with the bailiff, pouring something over his head."
        - text: He fishes with dynamite.
          sign: "{full_name} has fuse wire in his cassock, and a great many dead fish to give away."
      motives:
        - text: He has called the rent idolatry from the pulpit.
          guilt: He had resolved to put his God and the river to a fair trial.
        - text: His riverside parish is starving while treasure is thrown in the water.
          guilt: He had priced it at nine thousand dinners.

  premise:
    - >-
      Each year the Ministry pays the Thames {a rent} for the ground that London stands on. This year's was lead,
      and the river has sent a bailiff to {stairs}.
    - >-
      The tide came in this morning and has not gone out. The Thames has been cheated of its {rent}, and wants
      both the rent and the cheat's name by tonight's high water.
  truth:
    - - >-
        London stands on the river's land, and pays for it once a year with {a rent}, which sworn bearers throw in
        from {stairs}. Most people think it a quaint custom, and one bearer had a reason to break it.
      - >-
        By an old lease the Thames keeps to its bed so long as it gets {a rent} each year. Yesterday it was given
        a lead copy, and it will flood London unless it has both the real one and the cheat's name.
    - - The cheat is **{culprit}**, one of the bearers of the rent.
      - "**{culprit}** took the true {rent}."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - "{culprit.surname} had a lead {rent} cast in Deptford, and at the ceremony {how}."
      - "{culprit.surname} ordered a lead copy from a Deptford founder, and at yesterday's ceremony {how}."
    - - >-
        Water creeps towards the true rent wherever it lies, and chased it across London all night. It now hangs
        in a church belfry that only the cheat can name.
      - >-
        Every drain and gutter reached for the true rent, until {culprit.they} hid it up a shot tower, as high
        above the water as could be managed.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open with three wet knocks at the Society's cellar door, from the inside. The river's bailiff is there with
      a writ, and asks which of them will sign for London.
    - >-
      Open at {stairs}, as the river spits a lead {rent} thirty feet, through the window of the Ministry's carriage.
      The water starts up the steps towards a crowd of sightseers, and the investigators must clear the quay or
      parley.
  countdown:
    - title: The cellars
      text:
        - >-
          Rats leave the waterside in a column, and the pumps run salt. Anything kept below ground is now lost.
        - Every basement from Chelsea to Poplar has a foot of water. Anything kept below ground is now lost.
    - title: The streets
      text:
        - >-
          The drowned walk up the stairs and begin chalking numbers on doors. Getting about needs a boat, or a
          roll of Athletics.
        - Eels are seen in the Strand. Getting about needs a boat, or a roll of Athletics.
    - title: The Ministry decides
      text:
        - >-
          It will hand over all the bearers, to be safe. The investigators must hide the suspects or talk the
          Ministry round.
        - >-
          Warders come to row the suspects out, one at a time. The investigators must hide the suspects or talk
          the Ministry round.
    - title: High water
      text:
        - The river takes Southwark in lieu. Play the reveal just before this happens.
        - The Embankment goes, from Blackfriars to the Temple. Play the reveal just before this happens.
  complications:
    - A family is stranded on a roof, well out of the party's way. Rescuing them costs an hour.
    - "{suspect} is caught buying a ticket for Snowdon."
    - The river returns everything that one investigator ever threw into it.
    - The Fleet and the Tyburn send their own bailiffs, with smaller claims.

  scenes:
    - id: steps
      title: The river stairs
      icon: stairs
      read_aloud:
        - >-
          The river stands a foot above the top step, with a straight edge, like a jelly. A wet man waits beside
          it with a paper.
        - No wave moves on the whole Thames. It is higher in the middle, and seems to be looking at you.
      text:
        - >-
          The rent was true when it left the Mint, and only the {count} bearers touched it after. They go wherever
          the party goes, since the water rises round any bearer who is left alone.
        - >-
          Only the {count} bearers handled the rent, so they are the suspects. They stand in a row on the quay,
          and the water leans after any who moves. The Ministry sends them everywhere with the party, so that none
          can bolt for high ground.
      play:
        - >-
          {bailiff.surname} states the terms: the true rent and the cheat's name, by the next high water. He will
          pass questions to the river, which answers through him. {client.surname} has kept the bearers here on
          a pretext, and tells the party each one's grievance in a whisper.
        - >-
          {client.surname} explains the lease, and admits that the Ministry's other plan is to drown all the bearers.
          {bailiff.surname} is courteous and cannot be bribed, but likes to be asked about himself. He lets the
          party handle the lead copy as long as they wish.
      who: [bailiff, client]
      learn:
        - "{how.sign}"
        - - >-
            The river cannot tell one living person from another, by sight or by touch. It noticed only what the
            clue says.
          - The river cannot tell faces apart; the cheat must be named aloud, with reasons.
      evidence:
        - name: rings
          clues:
            worn: >-
              The soft lead copy was gripped hard during the exchange, and bears the dent of a thick band. The
              cheat wears rings.
            none: >-
              The copy was carried off before its paint had dried, and has the smeared print of two whole hands
              with no band on any finger. The cheat wears no ring.
        - name: first bath
          clues:
            in the Thames: >-
              A drop of the cheat's sweat fell with the lead, and the river knew it for one of its own. The cheat
              was dipped in the Thames as a baby.
            elsewhere: >-
              A drop of the cheat's sweat fell with the lead, and the river did not know it. The cheat was not
              dipped in the Thames as a baby.
          known:
            steps: >-
              The Ministry's file on the bearers shows that {these} were dipped in the Thames as babies, by an old
              custom, and the rest were not.
            baths: >-
              The bath keeper, who knows every waterside family, says that of the bearers only {these} were dipped
              in the Thames as babies.
      rolls:
        - skill: Lore
          difficulty: 1
          text: to address the river in proper form
          success: It will spare one street of your choosing.
          cost: It takes offence, and the countdown moves on.
        - skill: Will
          difficulty: 1
          text: to put your head under and listen
          success: It repeats one suspect's secret, overheard from the bank.
          cost: You come up a minute later, with 2 stress.
      leads:
        - to: foundry
          text:
            - The copy has a Deptford founder's mark under the paint.
            - Only a maker of ships' ornaments could have cast the copy.
        - to: baths
          text:
            - Last night the water in a public bath stood up and pointed.
            - The bailiff felt the true rent last night, near a public bath house.
        - to: pumps
          text: The pumping station reports that its water ran uphill at midnight.
    - id: foundry
      title: The Deptford foundry
      icon: anvil
      read_aloud:
        - >-
          Lead mermaids and weathercocks stand up to their waists in water. The founder is on the table, keeping
          the books dry.
        - The furnace hisses as the flood finds it. Every mould in the shop has turned to face the river.
      text:
        - The copy was ordered by someone in oilskins and a sou'wester, as a garden ornament.
        - The lead copy was cast here last week, and the founder is still owed for it.
      play:
        - >-
          {founder.surname} cast the copy in good faith, and is too busy saving his stock to talk. Anyone who
          lends a hand gets the whole story and the day book. He never saw the customer's face, and heard only
          a mutter.
        - >-
          The water is rising faster here than anywhere, because the river knows where the copy was made. {founder.surname}
          denies it until that is pointed out. Then he begs the party to take his day book and tell the river
          that he is sorry.
      who: [founder, alderman, antiquary]
      learn:
        - "{twist.sign}"
        - - The founder keeps the patterns of past rents, and the Ministry's old papers with them.
          - This shop keeps the patterns of past rents, which is how the cheat knew where to come.
      evidence:
        - name: hand
          clues:
            left: >-
              The day book says that the customer needed the left-handed shears to trim the wax. The cheat is
              left-handed.
            right: >-
              The day book says that the customer could do nothing with the founder's left-handed shears. The
              cheat is right-handed.
          paper:
            left: Customer trimmed the wax personally. Could not manage our shears until lent the left-handed
              pair.
            right: Customer tried to trim the wax personally, but my shears are left-handed and would not cut
              for them.
        - name: the Mint viewing
          clues:
            went: >-
              The day book says that the customer knew of a flaw in this year's rent, shown only at the Mint's
              private viewing. The cheat went to it.
            did not go: >-
              The day book says that the customer had never seen this year's rent and worked from last year's
              picture. The cheat missed the Mint's viewing.
          paper:
            went: Wants a nick put underneath, as seen on the real one at the Mint viewing.
            did not go: Has not seen this year's, having missed the Mint viewing. To work from last year's picture.
          known:
            foundry: >-
              The founder was at the Mint's private viewing of the rent, and met {these} there, but no other bearer.
            steps: The Clerk's list shows that only {these} came to the Mint's private viewing of the rent.
      rolls:
        - skill: Physique
          difficulty: 1
          text: to haul the ledgers above the flood
          success: The founder lends you a boat.
          cost: A shelf goes over on you, for 2 stress.
        - skill: Crafts
          difficulty: 1
          text: to draw the furnace before it bursts
          success: You save the mould, a boost for the reveal.
          cost: It bursts, and the countdown moves on.
      leads:
        - to: baths
          text:
            - The customer asked which public baths have lockers, and stay open late.
            - The customer dropped a bath-house ticket.
        - to: roof
          text: >-
            The customer asked which was the driest place in London, and the founder said the top of the Monument.
    - id: baths
      title: The public baths
      icon: bathtub
      read_aloud:
        - In forty tubs the water leans the same way, like grass in a wind. The keeper is bailing with a hat.
        - Steam hangs in the shape of a tall, bearded face. The taps turn to follow you.
      text:
        - The cheat hid the rent in a locker here, until the plumbing found it.
        - >-
          Somebody fled from cubicle nine last night, with a towel over the head and the bath water in pursuit.
      play:
        - >-
          {keeper.surname} was in the boiler room and missed the chase, but has pinned up the newspaper's account
          and vouches for it. The party may see cubicle nine for twopence each. The water is still excited, and
          snatches at everyone who passes.
        - >-
          {keeper.surname} takes the party for the Water Company, and has a list of complaints. The customer paid
          at a hatch and was never seen unwrapped. A reporter was in the next tub, and the keeper hands over the
          cutting with pride.
      who: [keeper, waterman]
      learn:
        - The locker is burst from outside, and holds only the wrappings of {a rent}.
        - - Any bowl of water tilts a little towards the rent, though too feebly to track it far.
          - The water here takes no more notice of one bearer than of another, since none of them has the rent now.
      evidence:
        - name: hair
          clues:
            dark: >-
              The cutting says that the water snatched a lock of black hair from the fugitive. The cheat is dark-haired.
            grey: >-
              The cutting says that the water snatched a lock of grey hair from the fugitive. The cheat is grey-haired.
          paper:
            dark: >-
              The water is said to have seized the fugitive by the head, and was afterwards found holding a lock
              of black hair.
            grey: >-
              The water is said to have seized the fugitive by the head, and was afterwards found holding a lock
              of grey hair.
        - name: swimming
          clues:
            swims: >-
              The cutting has the fugitive swimming the length of the plunge bath against the current. The cheat
              can swim.
            cannot swim: The cutting has the fugitive nearly drowning in four feet of water. The cheat cannot
              swim.
          paper:
            swims: >-
              Swept into the plunge, the bather swam its whole length with a powerful side stroke and left by
              the window.
            cannot swim: >-
              Swept into the plunge, the bather sank at once in four feet of water, and escaped only by crawling
              up the steps.
          known:
            baths: "The keeper has had all the bearers in for their ritual wash: {these} can swim, and the rest\
              \ cannot."
            steps: The Clerk issued cork belts to every bearer except {these}, who can swim.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to reach cubicle nine
          success: The wrappings are a boost for the reveal.
          cost: You go twice round the plunge, for 2 stress.
        - skill: Rapport
          difficulty: 1
          text: to question the washerwomen
          success: They know one suspect's secret from the laundry.
          cost: They set you to bailing, and the countdown moves on.
      leads:
        - to: pumps
          text:
            - The fugitive ran towards the pumping station.
            - Wet tracks lead to the pumping station's coal door.
        - to: foundry
          text: The wrappings are a Deptford founder's sacking.
        - to: roof
          text: A map in the locker has every high building ringed.
    - id: pumps
      title: The pumping station
      icon: valve
      hours: 3
      read_aloud:
        - Four beam engines nod under a painted iron dome. They are pumping as hard as they can, and losing.
        - >-
          The place is built like a cathedral and smells like a drain. Every gauge stands at a figure that is
          not on the dial.
      text:
        - The cheat tried to hide the rent in the hot, dry boiler loft, and the steam came for it.
        - The cheat sheltered here for an hour, thinking that the pumps would keep the river off.
      play:
        - >-
          The foreman cannot spare a man to answer questions, so the party must talk while shovelling. His stokers
          took the intruder for a tramp and let them be. The loft where the cheat crouched is up an iron ladder,
          over the boilers.
        - >-
          The stokers are about to run for it, and the foreman asks the party to help hold them. He saw a bundled
          figure come in at midnight and leave when the steam began to follow it. He points out the place.
      who: [engineer, chaplain]
      learn:
        - - >-
            If an investigator stays to shovel through the next scene, the pumps hold: untick one step of the
            countdown.
          - The stokers saw a bundled figure leave, asking the way to somewhere high.
      evidence:
        - name: heels
          clues:
            steel: >-
              The stokers heard the intruder's heels ring along the iron gallery, over the noise of four engines.
              The cheat wears steel heels.
            rubber: >-
              Crossing the hot boiler top, the intruder left a row of melted black heel prints. The cheat wears
              rubber heels.
        - name: snuff
          clues:
            takes it: >-
              Where the intruder crouched, the clean lagging is dusted with spilt snuff, of a blend that nobody
              here uses. The cheat takes snuff.
            never: >-
              A stoker passed his snuffbox to the shape in the dark, which asked what one did with it. The cheat
              has never taken snuff.
          known:
            pumps: "The foreman passes his box to every visitor: of the bearers, only {these} take snuff."
            steps: The bailiff begs for snuff, and only {these} have any or know its use.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to get more out of the engines
          success: Untick one step of the countdown.
          cost: A gland blows, for 2 stress.
        - skill: Provoke
          difficulty: 1
          text: to keep the stokers at their posts
          success: They stay to the last. Untick one step of the countdown.
          cost: They shout what they know as they run, and the countdown moves on.
      leads:
        - to: roof
          text: The intruder asked what time the Monument opens.
        - to: baths
          text: A bath-house towel was left on the boiler.
    - id: roof
      title: The top of the Monument
      icon: stone-tower
      hours: 4
      read_aloud:
        - >-
          From the cage at the top, London is a map with the blue spreading. One small cloud hangs directly overhead.
        - There are three hundred and eleven steps, and a trickle of water is climbing them ahead of you.
      text:
        - The rent lay here this morning, until it began to rain on this spot alone.
        - The cheat tried this height at dawn, and was driven off by a cloud.
      play:
        - >-
          The attendant was dozing in his box at dawn, and saw only a shape. He shows the party how it got in
          before he lets them climb. At the top there is only a dry patch, the shape of the rent.
        - >-
          The stair is crowded with people who have come up to escape the flood. The clue is at the bottom, where
          the cheat got in, and the attendant is still indignant about it. The view from the top shows how little
          time is left.
      learn:
        - - The rent has been moved somewhere high with a roof, and there are two hundred such places.
          - From here you can see which streets will flood first.
        - - >-
            Two hundred people want to shelter on a stair that is safe for eighty, and the attendant asks the
            party to decide who stays. Finding the rest another refuge earns a boost with the river.
          - >-
            A flood lookout up here will signal one street to evacuate, and asks the party which. Let them choose
            between a hospital, a school and the Society's own archive.
      evidence:
        - name: build
          clues:
            stout: >-
              The attendant heard the dawn visitor stick fast in the turnstile, and found it bent. The cheat is
              stout.
            slight: The dawn visitor got in without paying, between railings eight inches apart. The cheat is
              slight.
      rolls:
        - skill: Physique
          difficulty: 1
          text: to beat the water to the top
          success: You find the rent's velvet bag, a boost for the reveal.
          cost: You arrive spent, with 1 stress.
        - skill: Notice
          difficulty: 1
          text: to see where the cloud is drifting
          success: "You know the hiding place to within three streets: a boost for the reveal."
          cost: Fog closes in, and the countdown moves on.
      leads:
        - to: foundry
          text: A Deptford founder's bill, half paid, is caught in the cage.
    - id: reveal
      title: [The river's court, High water]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          The water has drawn back in a ring, and stands round you twenty feet high. Faces hang in it, row upon
          row, like a jury.
        - The bailiff knocks three times on the quay. From bank to bank, the Thames sits up.
      play:
        - >-
          The bearers are lined up on the quay, and the river listens. Let the players clear them one at a time;
          the water draws back from each who is cleared with a good reason. If they name an innocent, the bailiff
          asks them to say it a second time, and then it is final.
        - >-
          {bailiff.surname} calls on the party to speak for the tenant. Have the players give clues first and
          the name last. With no name, they may offer the river something else of great worth, and it will take
          a year to consider.
      who: [bailiff, client]
      rolls:
        - setup: >-
            Named with reasons, {culprit.surname} finds the water at {culprit.their} chin and tells where the
            rent is. The river would like to keep {culprit.them}.
          skill: Rapport
          difficulty: 2
          text: to plead for the cheat's life
          success: The river settles for seven years' service.
          cost: The river agrees, but takes a keepsake or a memory from you as well.
        - setup: >-
            The river accepts only a name with proof. {culprit.surname} holds out until the last clue, then offers
            the hiding place in return for a life.
          skill: Athletics
          difficulty: 2
          text: to fetch the rent before the tide turns
          success: The water rises no further.
          cost: One more street is lost, and you take 2 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the cheat and pay the rent:* The rent is paid, and {culprit} answers for it to one court
          or the other. {twist.after}
        - >-
          *If they name the cheat and pay the rent:* The tide goes out like a long breath, leaving {culprit} on
          the mud. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they pay the rent and hide the name:* The river is fobbed off with the rent and the name of a bearer
          long dead, and {culprit.surname} moves to the Sahara.
        - >-
          *If they pay the rent and hide the name:* {culprit.surname} pays in secret, and the Society stands surety
          for next year.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent:* The river takes {scapegoat}, finds out its mistake, and doubles the rent.
        - >-
          *If they accuse an innocent:* {scapegoat} is rowed out and returned, politely, along with four more
          feet of water.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* The papers call it a spring tide, and Southwark is reached by boat."
        - >-
          *If they name nobody:* The river keeps the low streets, and their people go on living there, changed.

  stakes:
    - stake: The Thames once had you for three minutes, and let you go.
      moment: >-
        At the river stairs the Thames knows {name} by taste, and will answer one question truly, though it cannot
        tell
        who the cheat is.
    - stake: Everything you own is in a basement in Lambeth.
      moment: >-
        On the way to the foundry {name} can save {their} own things or a neighbour's. Choosing the neighbour's
        earns a boost with the river.
    - stake: Your grandfather was a bearer, and taught you the oath.
      moment: >-
        At the river stairs {name} can recite a forgotten line of the oath that grants the tenant grace. Untick
        one step of the countdown, once.
    - stake: Someone you loved was never found, after a boating accident.
      moment: >-
        At the baths {name} sees that lost face among the river's servants. The two may speak for a minute, and in
        a fight here one enemy stands aside.
    - stake: "{friend} is your godparent."
      moment: >-
        {friend.surname} gives {name} a sealed letter, to be opened after the flood. It holds that suspect's secret.
    - stake: You recommended this year's bearers to the Ministry.
      moment: "{client.surname} lets {name} read the bearers' files. Give {name} every motive in the first scene."
    - stake: "{rival} had your family turned out of its house."
      moment: >-
        At the river stairs {rival.surname} is swept off the quay, and {name} has the rope. A rescue earns {rival.their}
        secret.
    - stake: You have a boat, and have promised it to too many people.
      moment: >-
        Once the streets flood, {name}'s boat is the only quick way between scenes. Each trip, someone else begs
        for a place in it.

  handouts:
    - kind: ledger
      title: The founder's day book
      scene: foundry
      heading: Ornamental and marine castings
      rows:
        - [Job, Notes, Paid]
        - - Cherubs, pair
          - To be made decent.
          - 'Yes'
        - - One {rent}, lead, painted
          - Customer in oilskins, face hidden. For a garden, they say.
          - Half
        - - The same
          - "{paper}"
          - 'No'
        - - Sash weights, twelve
          - Floated away. Lead should not.
          - 'No'
    - kind: cutting
      title: From the evening paper
      scene: baths
      heading:
        - Extraordinary Scene at a Bath House
        - Bather Pursued by Bath
      text:
        - - >-
            Patrons of the Corporation baths were alarmed last night when a person with a parcel, and a towel
            over the face, ran from a cubicle with the water following.
          - >-
            A disturbance occurred last night at the public baths, where the contents of several tubs are alleged
            to have attacked a muffled customer.
        - "{paper}"
        - - The Water Company blames air in the pipes.
          - The management wishes it known that no money will be returned.

  fights:
    - name: Distraint
      scene: baths
      trigger: >-
        The fight starts when the party reaches the cubicles. The river has sent its collectors for a hostage.
      place: The public baths
      leader: thames-hag
      followers: drowned-sailor
      role: The river's broker
      wants: something on account, such as a washerwoman.
      quote: Only a deposit, my dears.
      read_aloud: The plunge bath bulges, and the river's collectors climb out by the steps. They have brought
        a sack.
      goal: Keep them from taking anyone.
      success: The river respects you, and grants an hour.
      failure: They take the keeper as a pledge until the rent is paid.
      concession: Pledge one of yourselves, to be collected at high water.
      boosts:
        - name: The great plug
          skill: Physique
          text: It is on a chain as thick as your arm.
        - name: The hot pipe
          skill: Crafts
          text: They cannot abide soap and steam.
    - name: No paper trail
      scene: foundry
      trigger: The fight starts when the day book is found. The Ministry wants every record of the rent destroyed.
      place: The Deptford foundry
      leader: ministry-field-agent
      followers: ministry-warder
      role: The Ministry's tidier
      wants: the foundry's books at the bottom of the river.
      quote: There has never been a rent, and it has always been paid.
      read_aloud: A grey launch noses in at the foundry door. Its crew have crowbars, and a list of ledgers.
      goal: Keep the day book dry and in your hands.
      success: The launch is yours for the night.
      failure: The books sink after you have read them, and the countdown moves on.
      concession: Give up the older ledgers, and keep this week's.
      boosts:
        - name: The casting crane
          skill: Crafts
          text: It swings a lead Neptune at head height.
        - name: The flooded pit
          skill: Notice
          text: It looks just like the rest of the floor.
