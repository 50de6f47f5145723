- id: dead-strike
  name: The Dead Down Tools
  text: The leased dead of a salt mine have stopped work, and their families live on the rent.
  icon: raise-skeleton
  tags: undead, body-horror
  peoples: scalp
  title: [The Dead Down Tools, Salt and Surety, The Last Shift]
  motif:
    - The dead of {town}, who are not supposed to want anything, have gone on strike.
    - The leased corpses of {town} have put down their picks, and nobody ordered them to.

  details:
    town: [Brine Stair, Whitelick, Saint's Pan, Old Bitter]
    house:
      - the House of the Grey Ledger
      - the Perpetual Company
      - the Widows' Provident
      - the House of Nine Seals
    hands: [ninety, two hundred, a hundred and forty]
    cause:
      - id: term
        tags: term
        text: >-
          A corpse is leased for twenty years and should then be buried. {clerk}, the ledger clerk, has been scraping
          the dates in the ledger so that no family loses its rent. The dead have been counting, and the oldest has
          just served forty.
        cure: They will work again if all who have served their time are buried, which costs half the town its rent.
        office: >-
          The ledger on the clerk's desk shows not one burial. Held to a candle, its pages are scraped thin wherever a
          lease's date is written.
        wash: >-
          The corpses have cut notches along their forearms, one for each year served. {washer.name} has counted forty
          on one.
        house: >-
          The overseer has twice asked why worn-out corpses are never retired, and been told to look after the
          digging.
        deep: >-
          The dead have scratched forty strokes on the wall. Each corpse has a notch on its forearm for every year
          served, and those with twenty or more keep their arms crossed, as if for burial.
        prize: The true dates of the leases, which the clerk has kept out of sheer habit. Half of them have run out.
        buyer: "{clerk.name}, to scrape the ledger"
        demand: a promise of burial for all who have served their twenty years
        entry: Pumice, for erasing
      - id: living
        tags: living
        text: >-
          A week ago {overseer}, the overseer, drugged a troublemaker, {missing}, into a walking stupor, and sent
          {missing.them} down with the shift, tagged as a corpse. The dead can tell, and will not lift a pick
          while there is a living soul in the gang.
        cure: >-
          They will work again once {missing.name} is carried out. But {missing.name} will tell the town that the dead
          think and suffer, and no family will sign a lease again.
        office: One more lead tag has been issued than there are leases. The overseer signed for it a week ago.
        wash: >-
          A hooded corpse went down a week ago without being washed. It was warm when {washer.name} brushed against it
          at the pithead.
        house: >-
          {overseer.name} has a bitten hand, and says that one of the dead did it. But their jaws are wired shut.
        deep: >-
          At the back, the dead take turns to drip water into the mouth of a figure on the ground. It is
          {missing.name}, drugged but breathing.
        prize: An empty drug bottle and {missing.name}'s boots, in a parcel that the overseer handed in to be burned.
        buyer: "{overseer.name}, to pass {missing.name} off as a corpse"
        demand: the rescue of {missing.name}
        entry: Lead tag, one, no lease
      - id: taught
        tags: taught
        text: >-
          {washer}, the corpse-washer, has talked to the dead for thirty years while mending them, and lately began
          teaching them letters. {washer.They} told them that a person can say no. NO is the only word that they can
          spell.
        cure: >-
          They will work again if {washer.name} orders it, but that would betray their trust. Given a free choice,
          only half will dig.
        office: >-
          The first to stop were the ones most lately sent to the wash-house. The strike spread to the whole gang
          within the hour.
        wash: >-
          Letters are chalked on the wall at the height of the slab. Someone with stiff fingers has been copying the N
          and the O.
        house: Before the strike, the overseer saw the dead queuing at the wash-house with nothing that needed mending.
        deep: >-
          Every yard of wall is scratched with the word NO. One of the dead takes a visitor's hand and slowly traces
          it on the palm.
        prize: >-
          A child's spelling book, which a bailiff took from the wash-house and never opened. The margins hold the
          washer's notes on which corpses are quickest.
        buyer: "{washer.name}, to teach the dead their letters"
        demand: either an order from {washer.name} or the right of each to refuse
        entry: Chalk, for the wash-house
    twist:
      - id: judge
        tags: judge
        text: >-
          {judge}, a judge sent from Tribunal, is quietly looking for proof that the dead can think. If there is any,
          Tribunal will invade Scalp.
      - id: volunteers
        tags: volunteers
        text: >-
          {elder} and five other old miners mean to take poison and be raised to dig, so that the sureties are spared.

  cast:
    - id: clerk
      role: The ledger clerk
      icon: quill-ink
      appearance:
        - Ink to the wrists. {They} {knows|know} every family's lease number and {uses|use} it as a greeting.
        - Thin, neat and always a little to one side of whoever is being shouted at.
      wants:
        - nobody from {house} to open the books.
        - every family paid on rent day, as usual.
      secret:
        - needs: term
          text: Has redated every lease that ran out, for twenty years, and never taken a penny.
        - needs: "!term"
          text: Has quietly struck {their} own sister off the list of sureties.
      quote:
        - It is all perfectly legal. I am so sorry.
        - I could look that up, but it would only upset you.
    - id: overseer
      role: The overseer
      icon: whip
      tier: regular
      authority: executive
      weapon: Hooked pole
      appearance:
        - Salt-cracked lips and a voice for long tunnels. {They} {stands|stand} with {their} back to the wall.
        - Broad and bowlegged, with {their} own lead tag already on a string round {their} neck.
      wants:
        - salt moving before the owners ask whose fault it is.
        - the strike broken quickly, and no questions.
      secret:
        - needs: living
          text: Could not bring {themself} to kill {missing.name}, and thought that this was kinder.
        - needs: "!living"
          text: Paid {missing.name} to leave town, out of the pit-prop money.
      quote:
        - A shovel does not have opinions.
        - My own father's down there, and he never shirked when he was alive.
    - id: washer
      role: The corpse-washer
      icon: sewing-needle
      appearance:
        - Smells of brine and beeswax. {They} {straightens|straighten} the collar of anyone standing still.
        - Old and stately, with a row of threaded needles in one sleeve.
      wants:
        - the dead called by their names.
        - one day of rest a year for the dead.
      secret:
        - needs: taught
          text: Only wanted someone to talk to, and is both terrified and proud.
        - needs: "!taught"
          text: Has seen the dead weep, and has always dried their faces before their families could see.
      quote:
        - Go gently with them. Some of those arms are only tacked on.
        - They like to be told what the weather is doing.
    - id: surety
      role: The first surety
      icon: manacles
      appearance:
        - Twenty years old, with a chalk number on {their} coat that {they} {keeps|keep} rubbing at.
        - Dressed for a wedding that was to be this week, with a bailiff's chalk number on {their} best coat.
      wants:
        - to live, and to be forgiven for what that takes.
        - "{their} dead mother back at work by any means."
      secret:
        - Has stolen a keg of blasting powder, to bring down the shaft if all else fails.
        - Has drawn the rent for sixteen years, knowing that {their} mother begged to be buried instead.
      quote:
        - I loved my mother. She is dead, and I am not.
        - Nobody asked me to sign anything. I was four.
    - id: missing
      role: The troublemaker
      icon: megaphone
      offstage: true
    - id: judge
      role: The travelling judge
      icon: gavel
      needs: judge
      authority: privileged
      people: tribunal
      appearance: Claims to be a salt buyer, but has never asked the price.
      wants: one corpse to answer one question before witnesses.
      secret: Three legions are waiting on {their} report.
      quote: If they can refuse, they are slaves. Do you see what follows?
    - id: elder
      role: The old hewer
      icon: miner
      needs: volunteers
      appearance: Freshly scrubbed, in {their} best shirt, giving away {their} tools.
      wants: to be dead and digging before the third dawn.
      secret: Knows that two of the other five have changed their minds and dare not say so.
      quote: It's only the same job with less coughing.

  premise:
    - >-
      At {town} in Scalp, the dead dig salt and their families draw the rent. Six days ago all {hands} of them put
      down their picks. The town wants someone to go below and ask why.
    - >-
      The salt barges are waiting at {town} in Scalp, where {hands} leased corpses have refused to dig for six days.
      Their families live on the rent, and want help.
  truth:
    - "{cause}"
    - - >-
        The owners, {house}, hold a living relative as surety for each corpse. If the dead send up no salt by the third
        dawn, the sureties are killed to replace them.
      - >-
        Each lease lets the owners, {house}, kill a named relative, the surety, to replace an idle corpse. The sureties
        die if the dead dig no salt by the third dawn.
    - - The owners are also sending tame corpses as strike-breakers, with a goad, a bell that drives the dead by pain.
      - "Strike-breakers, also dead, are bringing a goad: a bell that hurts corpses until they obey."
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - The goad would drive the dead back at once and save every surety, but it is torture.
      - The dead can also be goaded, which keeps the town fed. Or they can be left in peace, and the sureties will die.
  start:
    - >-
      The morning bell rings and no pick answers. At the pithead a widow pushes past the party, climbs into the bucket
      with a rolling pin, and announces that she is going to have a word with her husband. The brake slips.
    - >-
      It is morning at the pithead, and a bailiff is chalking numbers on the sureties' coats. A widow swings a
      shovel, and the bailiff topples into the bucket. The brake slips, and the rope starts to run.
  reward:
    - The families have raised 3 treasures. The owners would pay 5 for help with the goad.
    - The town offers 2 treasures and a mule-load of the next salt raised, worth 2 more.

  countdown:
    - title: First evening
      text:
        - >-
          It is rent day. The owners pay nothing, and the baker stops giving credit. People start offering the party
          their furniture.
        - Instead of paying the week's rent, the owners have the sureties' names read out, with {surety.name}'s first.
    - title: Next morning
      text:
        - Families rush the ladder, some with whips for their own dead, and the bailiffs beat them back.
        - Three sureties run for the hills, and their cousins are listed instead. The town begins to turn on itself.
    - title: Second night
      text:
        - The strike-breakers arrive and march on the shaft with the goad. Run the fight if the party bars the way.
        - The strike-breakers bring the goad across the salt pans. Run the fight if the party defends the shaft.
    - title: Third dawn
      text:
        - >-
          If the goad got through, the dead are digging and screaming. If no salt has come up, the sureties are led
          away to die.
        - Unless the dead have sent up salt, by choice or under the goad, the bailiffs come for the sureties.

  scenes:
    - id: pithead
      title: The pithead
      icon: mine-wagon
      who: [surety, overseer]
      read_aloud:
        - >-
          The great wheel over the shaft is bearded with salt. Around it, families wait with packed lunches for people
          who do not eat.
        - >-
          White pans stretch away to the river, with nobody working them. A warm draught rises from the shaft, but no
          sound of picks.
      text:
        - >-
          {surety.name}, who wears the chalk number of a surety, will guide anyone who might get the dead moving.
          {overseer.name} has locked the strikers in the lowest gallery, and lets nobody down the ladder.
        - >-
          {overseer.name} has kept the dead locked in the lowest gallery since they stopped, and guards the ladder.
          {surety.name}, whose chalked coat marks a surety, demands to be let past.
      play:
        - >-
          Once the party or the crowd has stopped the bucket, the families explain the sureties and the deadline, and
          beg for help. The overseer gives up the ladder if the crowd backs the party, but claims to have lost the
          gallery key, and retreats to the lodge.
        - >-
          If the party does not stop the bucket, the crowd just manages to. The families hire the party, explaining
          that the sureties die at the third dawn, counting today's. A bribe or a threat clears the ladder, but the
          overseer will not hand over the gallery key here, and goes home to the lodge.
      learn:
        - - "{missing}, who used to make speeches against the leases, has not been seen for a week."
          - The dead stopped work a day after {missing} gave a last speech against the leases and vanished.
      rolls:
        - trait: athletics
          text:
            - catch the rope before anyone is hurt
            - throw your weight on the brake and stop the bucket gently
          cost:
            - a wrenched shoulder, for 1 fatigue.
            - you are dragged some way, for 1 fatigue.
        - trait: persuasion
          text:
            - win the crowd's trust and backing
            - calm the families until you have been below
          cost:
            - the families expect good news by nightfall.
            - they keep your packs as a pledge.
      leads:
        - to: office
          text:
            - The families say that the clerk in the counting house knows every lease by heart.
            - Anyone who doubts the deadline is told to go and read the leases in the counting house.
        - to: wash
          text:
            - Everyone says that {washer.name} knows the dead best.
            - The widows say that if the dead have a grievance, {washer.name} at the wash-house will know it.
        - to: inn
          text: A salt buyer who lodges at the inn keeps asking about the dead instead of the salt.
    - id: office
      title: The counting house
      icon: quill-ink
      who: [clerk]
      read_aloud:
        - >-
          Tiny portraits hang in rows, each over the number of a corpse's lead tag. A queue of widows has brought its
          own stools.
        - >-
          The counter is worn into two hollows by elbows. Behind it is an iron door, and in front of that a very small
          desk.
      text:
        - "{clerk.name} will explain any lease, but will not unlock the strongroom."
        - "{clerk.name} is paying the neediest out of a private purse, and keeps the strongroom shut."
      play:
        - needs: term
          text: >-
            Asked why nobody is ever buried, {clerk.name} says that the terms have not run out. Shown the scraped
            dates, the clerk confesses, and asks the party to choose which families will lose their rent.
        - needs: "!term"
          text: >-
            The clerk did not cause the strike and wants it ended. If pushed, {clerk.name} lets the party see the
            accounts, and mentions that something odd found its way into the strongroom last week.
      learn:
        - "{cause.office}"
        - - Each cartload of salt puts off the deadline by a day, but only if the dead have dug it.
          - The sureties gain a day for every cartload that the dead send up. Salt dug by the living does not count.
      rolls:
        - trait: mind
          text:
            - find a clause that puts off the deadline by a day
            - turn up a day's grace in the small print
          cost:
            - it names whoever pleads it as a further surety.
            - you must put your own name down as a surety.
        - trait: intuition
          text:
            - tell which question the clerk is dreading
            - see what the clerk is avoiding
          cost:
            - the shutters come down until morning.
            - the office closes for the day.
      leads:
        - to: house
          text:
            - The overseer's daily reports have stopped coming, and the clerk asks the party to call at the lodge.
            - >-
              The clerk says that the overseer has taken to bolting the lodge door, and might know why the strike
              began.
        - to: deep
          text:
            - The clerk needs a head count from the lowest gallery, and lends a spare key to its gate.
            - The clerk has a spare key to the lowest gallery, and wants the gang counted against the ledger.
        - to: alms
          text:
            - Six old miners at the almshouse, all still alive, have just signed leases on themselves.
            - Six old miners from the almshouse have asked how soon a new lease can start.
    - id: wash
      title: The wash-house
      icon: sewing-needle
      who: [washer]
      read_aloud:
        - Stone slabs, a brine tub and shelves of spare fingers sorted by size. Someone has put geraniums in the window.
        - >-
          Patched smocks drip on a line, each with a name stitched inside the collar. A chair is drawn up to the empty
          slab, as if to a bedside.
      text:
        - >-
          Until the strike, each corpse came here monthly for mending. {washer.name} helps those who ask after one by
          name.
        - >-
          {washer.name} has nobody to mend and is sick with worry. Anyone who asks kindly after the dead gets tea and
          answers.
      play:
        - needs: taught
          text: >-
            {washer.name} says that the dead are only tired. Asked about the chalk, the washer tells the whole story
            with pride, and will order them back to work only if convinced that nothing else will save the sureties.
        - needs: "!taught"
          text: >-
            The washer did not start this, but is sure that the dead have a reason. Once at ease, {washer.name}
            explains that every jaw is wired shut, and that a corpse will hold still for any friend of the washer's who
            undoes the wire.
      learn:
        - "{cause.wash}"
        - - The dead feel pain. The washer has seen them flinch from the needle for years.
          - The dead understand speech, and their jaws are wired so that nobody finds out.
      rolls:
        - trait: medicine
          text:
            - prove from the old mends that the dead flinch
            - show from the stitching that the dead feel the needle
          cost:
            - you cannot stop noticing, and take a splinter.
            - the thought stays with you, as a splinter.
        - trait: sleight-of-hand
          text:
            - get the knack of unwiring a corpse's jaw
            - learn how to take the wire off a corpse's jaw
          cost:
            - you gash your thumb, for 1 fatigue.
            - a bailiff sees you practising, and tells the overseer.
      leads:
        - to: deep
          text:
            - "{washer.name} knows an old air shaft that comes out inside the lowest gallery."
            - "{washer.name} has a basket of patches for the lowest gallery, and knows a way down that avoids its gate."
        - to: office
          text:
            - The washer has often asked the clerk when the dead are to be buried, and has never had an answer.
            - >-
              {washer.name} says that anything odd that turns up at the mine is put away in the counting house
              strongroom.
        - to: field
          text:
            - The washer says that the dead are promised graves in a field outside town, and has yet to see one used.
            - The washer has sewn shrouds for the burial field, and not one has been called for.
    - id: house
      title: The overseer's lodge
      icon: house
      who: [overseer]
      read_aloud:
        - The windows that face the mine are boarded up. There are three bolts on the door, all new.
        - A hooked pole leans by the bed. The floor is dusted with salt, so that any footprint will show.
      text:
        - "{overseer.name} is drinking, and certain that the dead will come up in the night."
        - "{overseer.name} offers the party a treasure to report that the dead are merely worn out."
      play:
        - needs: living
          text: >-
            The overseer's story is that {missing.name} ran off. At a mention of the spare tag or the bite, the
            overseer attacks or bolts, and when cornered admits everything. Left below, {missing.name} will not live
            past the third dawn.
        - needs: "!living"
          text: >-
            The overseer has not guessed the cause and is simply terrified. If pushed, {overseer.name} admits paying
            {missing.name}, the troublemaker, to leave town, which is not why the dead stopped. The overseer also
            knows when the strike-breakers will come and what the goad does.
      learn:
        - "{cause.house}"
        - - The strike-breakers are due on the second night, with an iron bell that drives the dead by pain.
          - The owners' goad is an iron bell that hurts the dead until they obey. It can be cracked.
      rolls:
        - trait: intimidation
          text:
            - get straight answers from the overseer
            - frighten the overseer into frankness
          cost:
            - the overseer writes to the owners, naming you as ringleaders.
            - the bailiffs are told to watch you.
        - trait: deception
          text:
            - pass as the owners' agents
            - make the overseer think that the owners sent you
          cost:
            - you are handed a list of people to seize.
            - you are expected to arrest the sureties.
      leads:
        - to: wash
          text:
            - The overseer blames soft treatment at the wash-house.
            - The overseer says that the corpse-washer has been spoiling the stock, and should be asked about it.
        - to: deep
          text:
            - The key of the lowest gallery hangs on the bedpost.
            - The overseer can be bullied into lending the key of the lowest gallery, but will not come along.
        - to: barge
          text:
            - The master of the sixth salt barge calls at the lodge, and is sent away in whispers.
            - A note on the table asks the overseer to come to the sixth barge about "our salt".
    - id: deep
      title: The lowest gallery
      icon: cave-entrance
      final: true
      who: [surety]
      read_aloud:
        - >-
          Your lamp comes back at you from a thousand facets. The picks are stacked tidily by the entrance. Beyond
          them the dead stand close together, and they make room for you.
        - >-
          The tunnel opens into a white hall as high as a temple. All the dead are here. One by one, with a noise like
          footsteps in snow, they turn to look.
      text:
        - >-
          The dead harm nobody. Their jaws are wired, but they can nod, and they keep any bargain. {surety.name}
          follows the party down, asked or not, and finds {surety.their} mother among them.
        - >-
          The dead understand plain speech, and answer in nods unless their jaws are unwired. {surety.name} tags along
          with the party, and sees {surety.their} mother in the front row.
      play:
        - >-
          Getting them to dig without the goad will take {cause.demand}. The players must then sell the terms to the
          town. Under the goad they scream and obey. If the party urges them to hold out, they do, and the sureties
          must be saved some other way.
        - >-
          Play this as a negotiation in gestures. A peaceful end to the strike will take {cause.demand}. Without that
          they will not dig, even for their own kin. They also ask for a day of rest, but do not insist. The goad works
          too, and the families will hear it.
      learn:
        - "{cause.deep}"
        - - >-
            Nobody has told them that the sureties are to die. Once told, they grow frantic to make the party
            understand what they want.
          - Told what the chalk number on a surety's coat means, one of the dead tries to rub it off.
      rolls:
        - trait: persuasion
          text:
            - agree terms with the dead
            - strike a bargain that the dead will keep
          cost:
            - they want one of the party to stay below as a pledge.
            - one of you must wait below until it is honoured.
        - trait: religion
          text: [let one of them speak through you, lend one of them your voice]
          cost: [it leaves a mental status., you take a mental status.]
      leads:
        - to: pithead
          text:
            - Whatever is agreed must be sold to the families.
            - Any terms must be carried up to the families, who have their own to add.
        - to: office
          text:
            - One of the dead holds out its lead tag and points up, towards the counting house.
            - The tags are numbered, and the clerk's ledger has the lease that goes with each.
    - id: inn
      title: The buyer's room
      icon: gavel
      needs: judge
      who: [judge]
      read_aloud: A plain room with a plain bed. The corner of a judge's robe is caught in the lid of the trunk.
      text: >-
        The salt buyer is {judge.name}, who admits to being a judge and offers every surety safe conduct out of Scalp,
        in return for one corpse that can testify.
      play: >-
        If the party helps, the sureties are safe and Scalp is invaded within the year. If it refuses, {judge.name}
        goes below alone on the second night, and gets the proof unless stopped.
      learn:
        - The owners dare not defy Tribunal openly, so the judge's seal would halt their strike-breakers.
        - The judge is from Tribunal, which has long wanted an excuse to annex Scalp.
      rolls:
        - trait: intuition
          text: learn how near Tribunal is to invading
          cost: the judge learns as much about you.
        - trait: persuasion
          text: borrow the judge's seal for one night
          cost: you must sign a statement of all that you learn about the dead.
      leads:
        - to: deep
          text: The judge has had a key to the lowest gallery copied, and wants company going down.
        - to: office
          text: The judge would also like a sight of the clerk's ledger.
    - id: alms
      title: The almshouse
      icon: poison-bottle
      needs: volunteers
      who: [elder]
      read_aloud: >-
        Six old people are sitting down to a very good dinner. At the end of the table stands a small blue bottle that
        nobody has opened.
      text: >-
        The bottle is poison. Six fresh corpses could dig a cartload a day, just enough to keep putting off the
        deadline.
      play: >-
        The old miners will drink on the second night unless the party has a better plan by then. They ask only that
        their families are not told until afterwards.
      learn:
        - "{elder.name} worked beside the dead for years and says that they have never broken a bargain."
        - Set to work among the strikers, fresh corpses would dig for about a month before they refused too.
      rolls:
        - trait: persuasion
          text: talk them into handing over the bottle
          cost: you must swear to bring it back if you fail.
        - trait: sleight-of-hand
          text: swap the poison for a sleeping draught
          cost: they wake in the wash-house, furious, and tell the town.
      leads:
        - to: deep
          text: "{elder.name} knows an old way into the lowest gallery, and would like to see it once more while alive."
        - to: wash
          text: The old miners have asked the washer to have six slabs ready.
    - id: field
      title: The promised ground
      icon: graveyard
      hours: 3
      read_aloud: A walled meadow with a fine gate and not one headstone. The owners' horses are grazing inside.
      text: >-
        Every lease promises a grave here in the end. Once the ground is blessed, a corpse buried in it is past the
        reach of any goad.
      play: >-
        The owners' groom orders the party off, and runs to tell the overseer if anyone starts digging. Blessing the
        ground gives the party something real to offer the dead.
      learn:
        - The ground was never blessed, to save the fee.
        - Nobody has been buried here since the mine opened.
      rolls:
        - trait: religion
          text: bless it yourself
          cost: the rite needs a treasure left in the first grave.
        - trait: intimidation
          text: send the groom and the horses packing
          cost: he takes a description of you to the owners.
      leads:
        - to: office
          text: The groom says that no grave may be dug without a paper from the clerk at the counting house.
        - to: deep
          text: A sinkhole in the corner breathes salt air, and leads down into the lowest gallery.
    - id: barge
      title: The salt barges
      icon: sailboat
      hours: 4
      read_aloud: Five barges ride high and empty. A sixth sits a little lower in the water.
      text: The master of the sixth has been skimming for years, and has three cartloads of salt under the boards.
      play: >-
        The master denies everything until the party threatens to have the barge weighed. His salt would buy three
        more days, but someone must get it down the shaft unseen.
      learn:
        - Each cartload that comes up the shaft buys a day, if the owners believe that the dead have just dug it.
        - The overseer has shared in the skimming all along, and can be blackmailed with it.
      rolls:
        - trait: influence
          text: talk the master into lending his salt
          cost: the master wants a corpse to crew for him.
        - trait: stealth
          text: get a load down the shaft by night
          cost: a bailiff sees, and wants a treasure.
      leads:
        - to: pithead
          text: The salt would have to be lowered at the pithead by night and raised again by day.
        - to: house
          text: The master says that the overseer must agree, since half of the salt is the overseer's share.

  fight:
    name: The salt pans
    icon: mine-wagon
    scene: pithead
    host: bonded-dead
    way_out: the shaft
    crowd: miners' families
    when:
      - The strike-breakers arrive on the second night, and attack anyone who stands between them and the shaft.
      - The strike-breakers march in on the second night, and go through anyone who guards the shaft.
    read_aloud:
      - >-
        They come across the pans in step, glittering with salt, ahead of a black wagon. These dead have had their ears
        stopped with wax.
      - >-
        A black wagon halts at the gate and unloads its passengers like planks. One by one the planks stand up, their
        ears plugged with wax.
    zones:
      Yard gate: connecting
      Brine pan: restricting
      Spoil heap: elevated
      Crystal racks: sharp
      Boiling shed: obscured
      Wagon line: covered
      Shaft mouth: dangerous
    goals:
      - face: defense
        text: To send the goad below, the strike-breakers must knock the brake off the winding gear at {zone}.
        goal: Keep them off the brake until they give up.
        failure: The goad goes down the shaft, and drives the strikers back to work.
        thing: the brake
        zone: Shaft mouth
      - face: destruction
        text: >-
          The strike-breakers push through and haul the goad, a great iron bell, to {zone}. Rung from there, it will
          be heard underground.
        goal: Crack the goad.
        failure: The strikers are driven back to work, screaming.
        thing: the goad
        zone: Spoil heap
    foes:
      weak:
        wants: to see the goad delivered, as ordered.
        secret: Pick the wax out of its skull and tell it of the strike, and it sits down.
        quote: (A dry clicking, in step.)
      regular:
        wants: to move whatever is in the way.
        secret: It was leased from this town, and will not strike anyone who wears a surety's chalk number.
        quote: (Two knocks, as at a door.)
      strong:
        wants: the pit working by dawn, and the bonus.
        secret: Has used the goad once, and was sick afterwards.
        quote: It is only a signal. They do not feel it as we would.
      powerful:
        wants: every lease in default collected.
        secret: It cannot touch anyone who holds a receipt from the counting house.
        quote: Outstanding. Outstanding. Outstanding.
    tellings:
      - face: slippery
        text: Brine has been let out across the yard and has dried to a glaze.
      - face: fumes
        zone: Boiling shed
        text: Sludge left in the vats in {zone} gives off fumes that eat at flesh and bone.
      - face: hanging
        zone: Yard gate
        text: An iron skip hangs from the loading crane over {zone}.
      - face: gunpowder
        zone: Wagon line
        text: A keg of blasting powder is hidden under a salt cart in {zone}.
      - face: reinforcements
        text: The black wagon is still unloading.
      - face: armored
        text: Bone, hide and coat alike are crusted hard with old salt.
      - face: cruel
        text: Their tools are crusted with salt, which gets into every cut.
    spoils:
      - A lease for somebody who is still alive, with the date filled in.
      - The owners' purse for expenses, holding 1 treasure.

  search:
    name: The strongroom
    icon: locked-chest
    scene: office
    keeper: clerk
    read_aloud:
      - Everything that anyone in the mine wanted out of sight has been handed in here, and given a label.
      - The iron door opens on forty years of paper. Salt has got in and made it crisp.
    goal: Find what lies behind the strike.
    objects:
      - Copying desk
      - Deposit chest
      - Shelves of leases
      - Press of burial smocks
      - Wall safe
      - Disused stove
    prize: "{cause.prize}"
    failure:
      - Unless won over, the clerk tells the owners, who set bailiffs to follow the party.
      - Unless won over, the clerk reports a burglary, and the bailiffs dog the party from then on.
    information:
      - A letter from the owners, who would settle for half the usual output.
      - The maker's notes on the goad, which cracks if struck while sounding.
      - A note that the bailiffs have not been paid for a month, and might be bought.
    secrets:
      - The owners' spare seal, good for forging orders.
      - A bundle of leases that were never properly witnessed, and are void.
    traps:
      - a spring seal that stamps DEFAULT on the hand
      - a bag of quicklime, balanced to tip
      - a leased hand, left on guard
      - a needle, set to meet a groping finger

  endings:
    - title: The owners
      text:
        - >-
          They goad the dead back to work and raise the price of salt. The sureties live, and hear the screaming every
          night.
        - >-
          They goad the strikers back to work and order the same for every pit in Scalp. No corpse in the province ever
          rests again.
    - title: The dead
      text:
        - >-
          If neither goaded nor answered, they stand until they are part of the wall. The mine closes and the town
          starves.
        - >-
          If neither goaded nor answered, they break out at last and walk home. The owners charge the families with
          theft.
    - title: The sureties
      text:
        - >-
          If the strike holds, {surety.name} blows up the shaft, hoping to void the leases. The owners take the
          sureties anyway.
        - >-
          If the strike holds, {surety.name} leads the sureties into the hills. Other relatives are taken in their
          place.
    - needs: judge
      title: The judge
      text: >-
        {judge.name} gets a nod from a corpse, and the legions march in spring. Every corpse in Scalp is burned, with
        its family watching.
    - needs: volunteers
      title: The old miners
      text: They drink the poison and go down. Their salt can buy only a month, for by then they too will refuse.

  stakes:
    - stake: "{name} has learned that a dead friend is leased to the mine at {town}."
      moment: >-
        In the lowest gallery, the dead friend steps out of the crowd and takes {name}'s hand. The dead will agree to
        any one thing that {name} asks, short of digging, with no roll.
    - stake: "{name} lately signed a paper unread, and it leases {their} future corpse to {house}."
      moment: >-
        At the pithead, a bailiff offers to tear up {name}'s lease if {name} will stand aside when the strike-breakers
        come. Let the player answer in front of the others.
    - stake: "{surety} lately took a beating that was meant for {name}."
      moment: >-
        At the pithead, {surety.name} asks {name} to repay the favour by wearing the chalked coat. Whoever wears it is
        the first to be seized.
    - stake: "{name} was to meet a friend, {missing}, who has not turned up."
      moment: >-
        At the pithead, {missing.name}'s friends seek {name} out. They say that {missing.name} was last seen going
        into the overseer's lodge.
    - stake: "{name} is owed money by a bargemaster at {town}, who cannot pay until the salt moves."
      moment: >-
        At the pithead, that bargemaster asks {name} whether to wait or sail. If told to wait, the crew will fight
        beside the party or carry the sureties away.
    - stake: "{washer} once laid out a friend of {name}'s, and did it beautifully."
      moment: >-
        At the wash-house, {washer.name} pins a threaded needle to {name}'s collar. The dead recognise it, and {name}
        has advantage on persuasion with them.
    - stake: "{name} lately watched a strike broken by force, and did nothing."
      moment: >-
        In the lowest gallery, the dead look to {name}. Have the player draft the strikers' demands; the town
        will take those terms seriously.
    - stake: "{name} has bet a friend that the dead feel nothing."
      moment: >-
        In the lowest gallery, a corpse flinches when {name} treads on its foot. If {name} tells the families so, they
        turn against the goad.

  handouts:
    - kind: ledger
      title: A page of the mine's accounts
      scene: office
      heading: Sundries, this quarter
      rows:
        - [Item, Cost]
        - - ["Wire, for jaws", Twine and wax]
          - "4"
        - - [Lamp oil, Pick handles]
          - "1"
        - ["{cause.entry}", "2"]
        - - ["Flowers, for the owners' visit", "Dinner, for the inspector"]
          - "30"
      clue:
        - The third item is the clue. It was ordered by {cause.buyer}.
        - The third item points to the cause. It was bought by {cause.buyer}.
    - kind: notice
      title: The owners' notice
      scene: pithead
      heading: [TO ALL LESSORS, NOTICE OF DEFAULT]
      text:
        - - Your relatives have been idle for six days.
          - We regret that the remains which you supplied are no longer giving satisfaction.
        - - Unless the stock raises salt by the third dawn, counting today's, sureties will present themselves, washed.
          - >-
            Failing salt, sureties fall due at the third dawn, counting today's, and should eat nothing the night
            before.
        - - Our examiner finds the bindings sound and the stock able to hear orders.
          - The enchantment has been tested and is in perfect order, so the fault is yours.
      signed: For {house}
      clue:
        - The magic is working, so the dead are choosing. Only salt will satisfy the owners.
        - Nothing is broken, which means that the dead are refusing. The owners care only about the salt.
