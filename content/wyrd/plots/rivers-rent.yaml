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
        text: swapped the two while all eyes were shut for the oath
        sign: >-
          At the ceremony everyone shut their eyes for the oath, a full minute, while the rent's casket stood open
          among the bearers.
      - id: casket
        text: swapped the two by means of a trick floor in the rent's casket
        sign: >-
          The casket in which the rent was carried is still here. Its floor turns over at a touch, and has a
          hiding place beneath.
      - id: line
        text: swapped the two, dropping the true one into a hollow bollard to be fetched at dusk
        sign: >-
          The cap of a bollard beside the stairs lifts off. Inside is a thread of velvet from the casket in which
          the rent was carried.
    twist:
      - id: arrears
        text: The Ministry has been shrinking the rent for years, and the river means to mention it.
        sign: >-
          The old patterns stored here show that the rent has been made a little smaller every year since 1880, on
          Ministry orders. The threat of telling will win the party one favour from the Ministry.
        after: The bailiff then presents a bill for sixteen years' short weight.
      - id: lease
        text: London's lease runs out at dawn, and the river would renew it in return for being cleaned.
        sign: >-
          A copy of London's lease, stored here, shows a term of nine hundred years from 996, which runs out at
          dawn tomorrow. The river will want a new bargain, and the party may start thinking what to offer.
        after: A new lease must be agreed by dawn, and the river has views on sewage.
      - id: bailiff
        text: The bailiff was once a bearer who cheated, and goes free if another takes the post.
        sign: >-
          The foundry's ledger for 1791 has an order for another lead rent, signed with the bailiff's name. Asked
          about it later, he confesses, and admits that he goes free if this year's cheat takes his post.
        after: The bailiff, who longs to be let go, begs the cheat to take over the post.

  cast:
    - id: bailiff
      role: The river's bailiff
      icon: drowning
      skills: [Will, Physique, Provoke]
      gender: male
      people: english
      appearance:
        - Water runs steadily from his old-fashioned cuffs.
        - A small crab lives in his cravat, and he is gentle with it.
      wants:
        - the rent, and the name of the cheat.
        - a dry pair of stockings.
      secret:
        - He is helpless on dry ground, and brings his own puddle.
        - He may grant one hour's grace, if asked in rhyme.
      quote:
        - My principal has been a very patient landlord.
        - Failing payment, we shall seize Southwark.
    - id: client
      role: The Ministry's Clerk of Tides
      icon: quill-ink
      skills: [Lore, Contacts, Deceive]
      appearance:
        - "{They} {wears|wear} a cork jacket under {their} coat."
        - "{They} {marks|mark} the water level on {their} umbrella."
      wants:
        - no memorandum to reach the Minister.
        - the matter settled before it is knee deep.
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
        - He keeps his pencil and matches in his hat, out of the wet.
        - His forearms are freckled with old splashes.
      wants:
        - the other half of his fee.
        - someone to tell the river that he only took the order.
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
        - I slept all last night. A chain of office is very tiring.
      secrets:
        - text: He has a fortune teller, who told him to beware of water.
          sign: >-
            {full_name} lets slip that he sent his furniture to high ground last week, before there was any flood.
        - text: His tannery empties into the river by night.
          sign: >-
            {full_name} goes purple when the flood leaves a stamped strip of hide on his boot, and kicks it out of
            sight.
      motives:
        - text: He owns the hills of Hampstead, and would gain by a flood.
          guilt: He had advertisements for his land ready, headed *Dry Plots*.
        - text: His bank will fail on Monday without a large deposit.
          guilt: He meant to sell the rent, and thought that a river would hardly know the difference.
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
        - All my life I have rowed it, and always said good morning.
      facts:
        first bath: in the Thames
      alibi:
        - I took my turn with the casket and said the words, same as every year.
        - I was out in my boat all last night, and the river would not speak to me.
      secrets:
        - text: "{They} {ferries|ferry} the drowned home on Sundays, for a fee."
          sign: A drowned hand rises from the water and passes a coin to {full_name}, who pockets it quickly.
        - text: "{They} {is|are} giving up the oars for a job on a steam launch, and {is|are} ashamed."
          sign: "{full_name} is hiding a note that says, \"Be ready Sunday, first tide. Tell nobody.\""
      motives:
        - text: The river took {their} son last winter.
          guilt: "{They} meant to hold the rent to ransom until the river gave the boy back."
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
        - I said the words, thought about masonry, and went home to my desk.
        - I sat up until dawn, alone, with the tide tables.
      secrets:
        - text: "{They} {knows|know} of a crack in the river wall at Pimlico."
          sign: "{full_name} drops a receipt for sandbags, sent to Pimlico a month before the river rose."
        - text: For all {their} science, {they} {gives|give} the river a sixpence a day for luck.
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
        - Strictly speaking, this is not a flood but an eviction.
        - How thrilling. It is just as the chronicle says, before it breaks off.
      alibi:
        - I listened for mistakes in the oath, and went home to write them up.
        - I sat up all night reading about the flood of 1236.
      secrets:
        - text: "{They} made up the second verse of the oath."
          sign: >-
            {full_name} changes the subject whenever the oath is mentioned, and is hiding a page of crossed-out
            verses.
        - text: Half {their} collection comes from graves.
          sign: "{full_name} has a muddy trowel in one pocket, and something gold wrapped in a sock."
      motives:
        - text: "{They} cannot bear to see fine work thrown in the mud."
          guilt: "{They} had watched one rent after another sink, and could not let this one go."
        - text: "{Their} book on the river god was laughed at."
          guilt: "{They} wanted the river to rise, so that the reviewers would have to believe in it."
    - id: chaplain
      role: The chaplain of the bridge
      icon: prayer
      skills: [Will, Rapport, Lore]
      gender: male
      people: english
      appearance:
        - He keeps humming the hymn for those in peril on the sea.
        - He begins each answer with his eyes shut.
      wants:
        - the church opened as a refuge.
        - the bishop not to hear of this.
      quote:
        - We were promised there would be no more floods. I have it in writing.
        - I carry the rent, but I have never blessed the landlord.
      alibi:
        - I was praying, and not to the river.
        - I was in the vestry all evening, counting hassocks.
      secrets:
        - text: He baptised the bailiff this morning, on request.
          sign: "{full_name} is hiding a damp note from the bailiff, which thanks him for \"what you did for me\"."
        - text: He fishes with dynamite.
          sign: "{full_name} has a coil of fuse in his cassock, and a great many dead fish to give away."
      motives:
        - text: He has called the rent idolatry from the pulpit.
          guilt: He meant to prove that an idol could do nothing if it went unpaid.
        - text: His riverside parish is starving while treasure is thrown in the water.
          guilt: He had priced the rent at nine thousand dinners.

  premise:
    - >-
      Each year the Ministry pays the Thames {a rent} for the ground that London stands on. This year's was lead,
      and the river has sent a bailiff to {stairs}.
    - >-
      The tide came in this morning and has not gone out. The Thames has been cheated of its yearly rent, {a
      rent}, and wants both that and the cheat's name by tonight's high water.
  truth:
    - - >-
        London leases its ground from the Thames for {a rent} a year, which sworn bearers throw in from {stairs}.
        Yesterday they threw in a lead copy. The river will flood the city unless it has the true rent and the
        cheat's name by high water tonight.
      - >-
        By an old lease the Thames keeps to its bed so long as sworn bearers throw in {a rent} each year, at
        {stairs}. Yesterday it got a lead copy, and London floods at tonight's high water unless the river has the
        real one and the cheat's name.
    - - The cheat is **{culprit}**, one of the bearers of the rent.
      - "**{culprit}**, one of the bearers, took the true {rent}."
    - "**{culprit.surname}'s motive:** {guilt}"
    - - "{culprit.surname} had the copy cast in Deptford last week, and at the ceremony {how}."
      - "{culprit.surname} ordered the copy from a Deptford founder, and at the ceremony {how}."
    - - >-
        Water chased the true rent across London all night. It now hangs in the dry belfry of St Magnus, as only the
        cheat knows.
      - >-
        All night every drain and gutter reached for the true rent, until the cheat hid it up the Lambeth shot
        tower, where the water has lost track of it.
    - - "**A side matter, which does not point to the culprit:** {twist}"
      - "**Also true, but no clue to the culprit:** {twist}"
  start:
    - >-
      Open in the afternoon, with three wet knocks on the Society's door. The river's bailiff is there with a
      writ, asks which of them will sign for London, and leads them to {stairs}.
    - >-
      Open in the afternoon at {stairs}, as the river spits the lead copy through the window of the Ministry's
      carriage. The water climbs the steps towards a crowd of sightseers, and the investigators must get them
      clear.
  countdown:
    - title: The cellars
      text:
        - >-
          Rats leave the waterside in a column, and the drains run backwards. Anything kept below ground is now
          lost.
        - Every basement from Chelsea to Poplar has a foot of water. Anything kept below ground is now lost.
    - title: The streets
      text:
        - >-
          The drowned walk ashore and begin chalking numbers on doors. Getting about needs a boat, or a
          roll of Athletics.
        - Eels are seen in the Strand. Getting about needs a boat, or a roll of Athletics.
    - title: The Ministry decides
      text:
        - >-
          It will give all the bearers to the river, to be safe. The investigators must hide the suspects or talk
          the Ministry round.
        - >-
          Its warders come to throw every bearer in the river. The investigators must hide the suspects or talk
          the Ministry round.
    - title: High water
      text:
        - The river takes Southwark in place of its rent. Play the reveal just before this happens.
        - The river walls give way, and Southwark goes under. Play the reveal just before this happens.
  complications:
    - A family is stranded on a roof, well out of the party's way. Rescuing them costs an hour.
    - "{suspect} slips away, and is caught buying a ticket for Snowdon."
    - The river returns everything that one investigator ever threw into it.
    - Two lesser rivers, the Fleet and the Tyburn, send in claims of their own.

  scenes:
    - id: steps
      title: The river stairs
      icon: stairs
      read_aloud:
        - >-
          The river stands a foot above the top step, with a straight edge, like a jelly. Its bailiff drips beside
          it, writ in hand.
        - No wave moves on the whole Thames. It is higher in the middle, and seems to be listening.
      text:
        - >-
          The rent was genuine when it left the Mint, and only the {count} bearers touched it after. Their alibis
          are for the ceremony or last night. The Ministry sends them wherever the party goes.
        - >-
          Only the {count} bearers handled the rent, so they are the suspects. Their alibis are for the ceremony or
          last night. The Ministry sends them everywhere with the party, so that none can bolt for high ground.
      play:
        - >-
          {bailiff.surname}, a man long drowned, states the terms: the true rent and the cheat's name, by high water
          at eleven. He will pass questions to the river, and lets the party keep the lead copy, which is
          pocket-sized like the rent. {client.surname} tells the party each bearer's motive in a whisper.
        - >-
          {client.surname} explains that the river wants the true rent and the cheat's name by high water at eleven,
          and that the Ministry's other plan is to drown all the bearers. {bailiff.surname}, a man long dead, speaks
          for the river and cannot be bribed. He lets the party examine the lead copy, which is pocket-sized like
          the rent.
      who: [bailiff, client]
      learn:
        - "{how.sign}"
        - - >-
            The river is blind, and does not know which bearer cheated it. It felt the true rent moving about
            London all night, and lost it this morning.
          - >-
            The river has no eyes, so it cannot pick out the cheat, who must be named aloud with reasons. It has
            lost track of the true rent since this morning.
      evidence:
        - name: rings
          clues:
            worn: >-
              The soft lead was gripped hard during the swap, and bears the dent of a thick ring. The cheat wears
              rings.
            none: >-
              The cheat took the copy from its maker before the paint had dried, and left the marks of all ten
              fingers, root to tip, with no band on any. The cheat wears no ring.
        - name: first bath
          clues:
            in the Thames: >-
              The bailiff says that the cheat sweated on the lead copy, and that the river tasted one of its own.
              The cheat was dipped in the Thames as a baby.
            elsewhere: >-
              The bailiff says that the cheat sweated on the lead copy. The river remembers every baby dipped in
              it for luck, and did not know the taste. The cheat was not dipped in the Thames as a baby.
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
          success: It promises to go gently with one street of your choosing.
          cost: It takes offence, and the countdown moves on.
        - skill: Will
          difficulty: 1
          text: to put your head under and listen
          success: The river repeats one suspect's secret, overheard from the bank.
          cost: You come up a minute later, with 2 stress.
      leads:
        - to: foundry
          text:
            - The copy has a Deptford founder's mark under the paint.
            - The copy is cast like a ship's ornament, and only one Deptford foundry does such work.
        - to: baths
          text:
            - Last night the water at the public baths stood up and chased a customer.
            - The bailiff felt the true rent last night, at the public baths.
        - to: pumps
          text: The pumping station reports that its water ran uphill at midnight.
    - id: foundry
      title: The Deptford foundry
      icon: anvil
      read_aloud:
        - >-
          Lead mermaids and weathercocks stand in a foot of water, and the furnace is spitting. The founder is
          piling ledgers on a table.
        - The furnace hisses as the flood finds it. Every mould in the shop has turned to face the river.
      text:
        - >-
          The copy was ordered here last week, as a garden ornament, by someone hidden in oilskins and a
          sou'wester. Half the bill is unpaid.
        - >-
          The lead copy was cast here last week for a customer muffled in oilskins, who said that it was for a
          garden and has paid only half.
      play:
        - >-
          {founder.surname} cast the copy in good faith, and is busy saving his stock. A kind word gets the whole
          story and the day book. He never saw the customer's face, and heard only a mutter.
        - >-
          The water is rising faster here than anywhere, because the river has guessed where the copy was made.
          {founder.surname} denies making it until someone points to the water. Then he offers his day book,
          swears that he never saw the customer's face, and begs the party to tell the river that he is sorry.
      who: [founder, alderman, antiquary]
      learn:
        - "{twist.sign}"
        - - >-
            The Ministry pays the founder to store the patterns and papers of past rents. He often casts ornaments
            from them, so the order seemed harmless.
          - >-
            The patterns and papers of past rents are stored in this shop, and garden copies are a regular
            sideline. Every bearer knows it.
      evidence:
        - name: hand
          clues:
            left: >-
              The day book says that the customer needed left-handed shears to trim the wax model. The cheat is
              left-handed.
            right: >-
              The day book says that the customer could not trim the wax model with the founder's left-handed
              shears. The cheat is right-handed.
          paper:
            left: >-
              Customer trimmed the wax model personally. Could not manage our shears until lent the left-handed
              pair.
            right: >-
              Customer tried to trim the wax model, but my shears are left-handed. Had to borrow a right-handed
              pair.
        - name: the Mint viewing
          clues:
            went: >-
              The day book says that the customer had seen a nick under this year's rent, at the Mint's private
              viewing. The cheat went to the viewing.
            did not go: >-
              The day book says that the customer had not yet seen this year's rent, and asked for last year's
              pattern. The cheat missed the Mint's viewing.
          paper:
            went: Wants a nick put underneath, as seen on the real one at the Mint viewing.
            did not go: Has not seen this year's, having missed the Mint viewing. To work from last year's pattern.
          known:
            foundry: >-
              The founder's brother kept the door at the Mint's private viewing of the rent. His list shows that
              {these} came, and no other bearer.
            steps: >-
              The Clerk's list shows that, of the bearers, only {these} came to the Mint's private viewing of the
              rent.
      rolls:
        - skill: Physique
          difficulty: 1
          text: to haul the founder's stock above the flood
          success: The founder lends you a boat.
          cost: A shelf goes over on you, for 2 stress.
        - skill: Crafts
          difficulty: 1
          text: to rake out the furnace before the flood bursts it
          success: You save the copy's mould, a boost for the reveal.
          cost: It bursts, and the countdown moves on.
      leads:
        - to: baths
          text:
            - The customer asked whether the lockers at the public baths were safe.
            - The customer dropped a ticket for the public baths.
        - to: roof
          text: A carter has told the founder that someone broke into the Monument at dawn.
    - id: baths
      title: The public baths
      icon: bathtub
      read_aloud:
        - >-
          In forty tubs the water is feeling about over the rim, like a hand after lost soap. The bath keeper is
          bailing with a hat.
        - Steam hangs in the shape of a tall, bearded face. The taps turn to follow you.
      text:
        - >-
          Last night the cheat hid the rent in the locker of cubicle nine. The bath water broke in after it, and
          the cheat snatched it back and fled through the steam.
        - >-
          The cheat tried to leave the rent in cubicle nine last night, but the bath water burst the locker. The
          cheat ran off with the rent, hidden by steam, with the water in pursuit.
      play:
        - >-
          {keeper.surname} was in the boiler room and missed the chase, but has pinned up a newspaper cutting about
          it. The party may see cubicle nine for twopence each. The water is still excited, and snatches at everyone
          who passes.
        - >-
          {keeper.surname} takes the party for the Water Company, and has a list of complaints. The customer paid
          at a hatch and nobody saw a face. A reporter was in the next tub, and the bath keeper hands over the
          newspaper cutting with pride.
      who: [keeper, waterman]
      learn:
        - The burst locker holds only a piece of sacking, creased to the shape of {a rent}.
        - - >-
            The water is still hunting for the rent and cannot find it, so the rent must now be somewhere high and
            dry.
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
              The cutting says that the fugitive swam the length of the plunge bath against the current. The cheat
              can swim.
            cannot swim: >-
              The cutting says that the fugitive nearly drowned in four feet of water. The cheat cannot swim.
          paper:
            swims: >-
              Swept into the plunge bath, the fugitive swam its whole length against the current with a powerful
              side stroke and left by the window.
            cannot swim: >-
              Swept into the plunge bath, the fugitive sank at once in four feet of water, and escaped only by
              crawling up the steps.
          known:
            baths: >-
              The bath keeper has seen every bearer in the plunge bath over the years: {these} can swim, and the
              rest cannot.
            steps: The Clerk issued cork belts to every bearer except {these}, who can swim.
      rolls:
        - skill: Athletics
          difficulty: 1
          text: to search cubicle nine while the water grabs at you
          success: You save the sacking from the locker, a boost for the reveal.
          cost: You go twice round the plunge bath, for 2 stress.
        - skill: Rapport
          difficulty: 1
          text: to question the washerwomen in the laundry
          success: Their gossip gives you one suspect's secret.
          cost: They set you to bailing, and the countdown moves on.
      leads:
        - to: pumps
          text:
            - The fugitive ran towards the pumping station.
            - A constable saw the runaway bath water heading for the pumping station.
        - to: foundry
          text: The sacking in the locker is stamped with a Deptford foundry's name.
        - to: roof
          text: At dawn the bath keeper saw one small cloud raining on the Monument, and nowhere else.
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
        - >-
          At midnight the cheat brought the rent to the hot, dry loft over the boilers, and stayed until the steam
          came for it.
        - >-
          The cheat crouched in the boiler loft with the rent from midnight, hoping that the pumps would keep the
          river off, until the steam found it.
      play:
        - >-
          The night shift is still here and close to giving up, so the party must talk while shovelling. The
          stokers took the muffled intruder for a tramp, and never saw a face. The loft is up an iron ladder.
        - >-
          The stokers have been on since last night and are about to run for it, and the foreman asks the party to
          help hold them. They saw a bundled figure come and go, but no face. The loft is up a ladder.
      who: [engineer, chaplain]
      learn:
        - - >-
            If an investigator stays to shovel through the next scene, the pumps hold: untick one step of the
            countdown.
          - On leaving, the intruder asked the stokers the way to somewhere high.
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
              Where the intruder crouched, the clean floor is dusted with spilt snuff, of a blend that none of the
              stokers uses. The cheat takes snuff.
            never: >-
              A stoker passed his snuffbox to the shape in the dark, which asked what one did with it. The cheat
              has never taken snuff.
          known:
            pumps: "The foreman passes his snuffbox to every visitor: of the bearers, only {these} take snuff."
            steps: The bailiff begs for snuff, and only {these} have any or know its use.
      rolls:
        - skill: Crafts
          difficulty: 1
          text: to get more out of the engines
          success: Untick one step of the countdown.
          cost: A steam pipe bursts beside you, for 2 stress.
        - skill: Provoke
          difficulty: 1
          text: to keep the stokers at their posts
          success: They stay to the last. Untick one step of the countdown.
          cost: Half of them run, and the countdown moves on.
      leads:
        - to: roof
          text: The intruder asked in a whisper what time the Monument opens.
        - to: baths
          text: A towel from the public baths was left in the loft.
    - id: roof
      title: The top of the Monument
      icon: stone-tower
      hours: 4
      read_aloud:
        - >-
          The great column stands over the wet roofs, with an iron cage at its top. One small cloud hangs directly
          overhead.
        - There are three hundred and eleven steps, and a trickle of water is climbing them ahead of you.
      text:
        - >-
          The cheat brought the rent to the top at dawn, and took it away again when rain began to fall on this
          spot alone.
        - >-
          At dawn the cheat tried to hide the rent at the top, in the open air, and was driven off with it by a
          rain cloud.
      play:
        - >-
          The attendant was dozing in his box at dawn, and saw only a shape. He shows the party how the visitor
          got in, and then lets them climb. The rent is long gone from the top.
        - >-
          People are crowding in to escape the flood. The attendant saw no face at dawn, but is still indignant,
          and shows where the visitor got in. The view from the top shows how little time is left.
      learn:
        - - The rent has been moved somewhere high with a roof, and London has too many such towers to search.
          - The cheat must have gone on to some high place out of the rain, and too many are in view to search.
        - - >-
            Two hundred people want to shelter on a stair that is safe for eighty, and the attendant asks the
            party to decide who stays. Finding the rest another refuge earns a boost for the reveal.
          - >-
            A lookout at the top can signal the last rescue boats to one place, and asks the party which: a
            hospital, an orphanage or the Society's own archive.
      evidence:
        - name: build
          clues:
            stout: >-
              The attendant heard the dawn visitor stick fast in the turnstile, and found it bent. The cheat is
              stout.
            slight: >-
              The dawn visitor slipped in before opening time, between railings eight inches apart. The cheat is
              slight.
      rolls:
        - skill: Physique
          difficulty: 1
          text: to search the top before a climbing trickle of water gets there
          success: You find the rent's outline in the soot under a ledge, a boost for the reveal.
          cost: The water washes away every trace, and the climb costs you 1 stress.
        - skill: Notice
          difficulty: 1
          text: to pick out likely hiding places from the top
          success: "You narrow it to three towers: a boost for the reveal."
          cost: Fog closes in, and the countdown moves on.
      leads:
        - to: foundry
          text: A Deptford founder's bill, half paid, is caught in the iron cage at the top.
    - id: reveal
      title: [The river's court, High water]
      icon: magnifying-glass
      final: true
      read_aloud:
        - >-
          Back at the river stairs, the water stands round the quay in a wall twenty feet high. Faces hang in it,
          row upon row, like a jury.
        - >-
          You are back at the river stairs, and the bailiff stamps three times. From bank to bank, the Thames sits
          up.
      play:
        - >-
          Let the players clear the bearers one at a time, and the water draws back from each. If they name an
          innocent, the bailiff asks once more, and then it is final. To shield the cheat, they must get the hiding
          place in private, and offer the Society's word instead of a name.
        - >-
          {bailiff.surname} calls on the party to speak for London. Have the players give the clues first and the
          name last. If they would rather shield the cheat, they may get the hiding place in private, and offer
          the Society's word in place of a name.
      who: [bailiff, client]
      rolls:
        - setup: >-
            Named with reasons, {culprit.surname} finds the water at {culprit.their} chin and tells where the rent
            is, and a boat fetches it. The river would like to keep the cheat as well.
          skill: Rapport
          difficulty: 2
          text: to plead for the cheat's life
          success: The river lets the cheat live, and asks nothing of you.
          cost: The river agrees, but takes a keepsake or a memory from you as well.
        - setup: >-
            Faced with the clues, {culprit.surname} confesses, and gives up the hiding place in return for
            {culprit.their} life. High water is minutes away.
          skill: Athletics
          difficulty: 2
          text: to fetch the rent before high water
          success: The water rises no further.
          cost: The rent arrives, but one more street is flooded and you take 2 stress.

  endings:
    - title: Justice served
      text:
        - >-
          *If they name the cheat and pay the rent:* The water falls, and {culprit} is disgraced but alive.
          {twist.after}
        - >-
          *If they name the cheat and pay the rent:* The tide goes out like a long breath, leaving {culprit} on
          the mud. {twist.after}
    - title: A deal in the shadows
      text:
        - >-
          *If they pay the rent and hide the name:* The river grudgingly takes the Society's word in place of a
          name, and {culprit.surname} moves to the Sahara.
        - >-
          *If they pay the rent and hide the name:* {culprit.surname} gives up the rent in secret, and the Society
          stands surety for next year.
    - title: The wrong culprit
      text:
        - >-
          *If they accuse an innocent, for instance:* The river takes {scapegoat}, finds out its mistake, and doubles the rent.
        - >-
          *If they accuse an innocent, for instance:* The river swallows {scapegoat}, and politely returns {scapegoat.them} with
          four more feet of water.
    - title: A mystery unsolved
      text:
        - "*If they name nobody:* The papers call it a spring tide, and Southwark is reached by boat."
        - "*If they name nobody:* The river keeps the low streets, and their people stay on and grow gills."

  stakes:
    - stake: You fell in the Thames last winter. It held you under for three minutes, and let you go.
      moment: >-
        At the river stairs the Thames remembers {name}, and will answer one question truly. It does not know who
        the cheat is, or where the rent is now.
    - stake: You promised to look after a friend's belongings, which are in a riverside shed in Deptford.
      moment: >-
        On the way to the foundry {name} can save the friend's belongings or a stranger's barrow, but not both.
        Saving the barrow impresses the river: a boost for the reveal.
    - stake: An old bearer of the river's rent once taught you the oath, in return for a favour.
      moment: >-
        At the river stairs {name} can recite a forgotten line of the oath that grants London time to pay. Untick
        one step of the countdown, once.
    - stake: A friend of yours was never found, after a boating accident on the Thames.
      moment: >-
        At the baths {name} sees the lost friend's face in the water. They may speak for a minute, and the friend
        has overheard one suspect's secret.
    - stake: "{friend} once did you a great kindness, and trusts you."
      moment: >-
        {friend.surname} gives {name} a sealed letter, to be opened if the worst happens. It holds
        {friend.surname}'s secret.
    - stake: You owe the Ministry's Clerk of Tides a favour, and it has been called in.
      moment: >-
        At the river stairs {client.surname} asks {name} to carry the bearers' private papers, which give away one
        suspect's secret.
    - stake: "{rival} called you a fraud last month, in front of your friends."
      moment: >-
        At the river stairs {rival.surname} slips off the quay into a deadly current, and {name} is nearest to a
        rope. A rescue earns {rival.surname}'s secret.
    - stake: You have borrowed a boat for the week, and promised to return it without a scratch.
      moment: >-
        Once the streets flood, {name}'s boat gets the party about without a roll. On each trip, a stranded
        Londoner begs for a place in it.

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
        - - Copy of the {rent}, in lead, painted
          - Customer in oilskins, face hidden. For a garden, they say.
          - Half
        - - The same job
          - "{paper}"
          - As above
        - - Sash weights, twelve
          - Floated away. Lead should not.
          - 'No'
    - kind: cutting
      title: From the morning paper
      scene: baths
      heading:
        - Extraordinary Scene at a Bath House
        - Bather Pursued by Bath
      text:
        - - >-
            Patrons of the public baths were alarmed last night when a person clutching some small object ran from
            cubicle nine with the water following. The steam was too thick for a face to be seen.
          - >-
            A disturbance occurred last night at the public baths, where the contents of several tubs are alleged
            to have chased a customer out of cubicle nine. Owing to the steam, nobody saw the person's face.
        - "{paper}"
        - - The Water Company blames air in the pipes.
          - The management wishes it known that no money will be returned.

  fights:
    - name: Distraint
      scene: baths
      trigger: >-
        The fight starts when the party reaches the cubicles. The river has sent its debt collector to take a
        hostage until it is paid.
      place: The public baths
      leader: thames-hag
      followers: drowned-sailor
      role: The river's debt collector
      wants: something on account, such as the bath keeper.
      quote: Only a deposit, my dears.
      read_aloud: >-
        The plunge bath bulges, and the river's debt collector climbs out with a sack. Behind it, the water is
        still stirring.
      goal: Let nobody be carried off.
      success: The river respects you. Untick one step of the countdown.
      failure: The bath keeper is taken as a pledge until the rent is paid.
      concession: Pledge one of yourselves, to be collected at high water if the rent is unpaid.
      boosts:
        - name: The great plug
          skill: Physique
          text: It is on a chain as thick as your arm.
        - name: The hot pipe
          skill: Crafts
          text: One turn of its tap scalds anyone near.
    - name: No paper trail
      scene: foundry
      trigger: >-
        The fight starts once the party has read the day book. Without telling its Clerk of Tides, the Ministry
        has sent a launch to destroy the foundry's records.
      place: The Deptford foundry
      leader: ministry-field-agent
      followers: ministry-warder
      role: The Ministry's tidier
      wants: the foundry's books at the bottom of the river.
      quote: There has never been a rent, and it has always been paid.
      read_aloud: A grey launch noses in at the foundry's river door. Its crew have pistols, and a list of ledgers.
      goal: Keep the day book dry and in your hands.
      success: The launch is yours for the night.
      failure: The books sink, though you remember what you read. The countdown moves on.
      concession: Give up the older ledgers, and keep the day book.
      boosts:
        - name: The casting crane
          skill: Crafts
          text: It swings a lead Neptune at head height.
        - name: The flooded pit
          skill: Notice
          text: It looks just like the rest of the floor.
