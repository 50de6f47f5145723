- id: dead-strike
  name: The Dead Down Tools
  text: The leased dead of a salt mine have stopped work, and their families live on the rent.
  icon: raise-skeleton
  tags: undead, body-horror
  peoples: scalp
  title: [The Dead Down Tools, Salt and Surety, The Last Shift]
  motif:
    - The dead of {town}, who are not supposed to want anything, have gone on strike.
    - The leased corpses of {town} have put down their picks, and no spell made them do it.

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
          A corpse is leased for twenty years and then buried. {clerk}, the ledger clerk, has been scraping the dates
          in the ledger so that no family loses its rent. The dead have been counting, and the oldest has just
          finished a second term.
        cure: They will work again if all who have served their time are buried, which cuts the town's bread by half.
        office: The ledger shows no burial in twenty years. Held to a candle, its dates are thin enough to see through.
        wash: >-
          The oldest corpses have notches along their forearms, one for each year. {washer.name} has counted forty on
          one.
        house: >-
          The overseer has twice asked why such worn-out stock is never retired, and been told to look after the
          digging.
        deep: >-
          The dead have scratched forty strokes on the wall. Those with more than twenty notches keep their arms
          crossed, as if for burial.
        prize: The true list of terms, kept in the clerk's hand out of sheer habit. More than half have run out.
        entry: Pumice, for erasing
      - id: living
        tags: living
        text: >-
          {overseer}, the overseer, silenced a troublemaker, {missing}, with a numbing draught and a lead tag, and
          sent the body down with the shift. The dead know their own. They will not lift a pick while there is a
          living soul in the gang.
        cure: >-
          They will work again once {missing.name} is carried out. {missing.name} will then tell what the dead
          whisper, and no family could sign a lease again.
        office: The gang has one more tag than the ledger has leases. The spare was signed out by the overseer.
        wash: >-
          One corpse was sent down last week without being washed, and it was warm when {washer.name} brushed against
          it on the ladder.
        house: >-
          {overseer.name} has a bitten hand, and says that one of the dead did it. The dead have their jaws wired.
        deep: >-
          At the back, the dead take turns to drip water into the mouth of a figure on the ground. It is
          {missing.name}, breathing.
        prize: >-
          An empty bottle of numbing draught and {missing.name}'s boots, in a parcel that the overseer handed in to be
          burned.
        entry: Lead tag, one, no lease
      - id: taught
        tags: taught
        text: >-
          {washer}, the corpse-washer, has talked to the dead every night for thirty years, and this winter they began
          to listen. {washer.They} told them that a person can say no. It is the only word they can spell.
        cure: They will work again if {washer.name} tells them to, and they will understand that they have been lied to.
        office: The first to stop were the ones most lately sent to the wash-house. It spread from them along the gang.
        wash: >-
          Letters are chalked on the wall at the height of the slab. Someone with stiff fingers has been copying two
          of them.
        house: The overseer has seen them turn their heads when the wash-house door opens, like cattle at milking time.
        deep: >-
          Every yard of wall is scratched with the word NO. One of the dead takes a visitor's hand and slowly traces
          it on the palm.
        prize: >-
          A child's spelling book, confiscated from the wash-house. The margins hold notes on which corpses are
          quickest.
        entry: Chalk, for the wash-house
    twist:
      - id: judge
        tags: judge
        text: >-
          {judge}, a judge sent from Tribunal, is quietly looking for proof that the dead have wills. It would end
          necromancy in Scalp, by invasion.
      - id: volunteers
        tags: volunteers
        text: "{elder} and five other old miners mean to take poison and report for work, so that the young need not."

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
          text: Has forged every date that fell due for twenty years and never taken a penny.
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
          text: Has seen them weep, and wipes it off before the families visit.
      quote:
        - Mind his arm, it's only tacked.
        - They like to be told what the weather is doing.
    - id: surety
      role: First on the list
      icon: manacles
      appearance:
        - Twenty years old, with a chalk number on {their} coat that {they} {keeps|keep} rubbing at.
        - Dressed for a wedding that was to be this week, and carrying a pick.
      wants:
        - to live, and to be forgiven for what that takes.
        - "{their} mother back at work by any means."
      secret:
        - Has stolen a keg of blasting powder, to close the shaft if all else fails.
        - Has lived on {their} mother's rent for sixteen years, knowing that she begged to be buried.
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
      wants: to be on shift by the third dawn.
      secret: Two of the other five have changed their minds and dare not say so.
      quote: It's only the same job with less coughing.

  premise:
    - >-
      At {town} in Scalp, the dead dig salt and their families draw the rent. Six days ago all {hands} of them put
      down their picks. The town wants someone to go below and ask why.
    - >-
      The salt barges are waiting at {town}, where {hands} lawfully leased corpses have refused to move. No spell has
      failed. The miners' families have pooled what they have to hire help.
  truth:
    - "{cause}"
    - - >-
        The leases belong to {house}, and each names a living relative as surety. If no salt comes up by the third
        dawn, the sureties fall due.
      - >-
        Under the terms of {house}, a corpse that defaults is replaced from the same family. The clause does not say
        that the replacement must have died first.
    - - A licensed necromancer is on the road with a tame gang and a goad.
      - The owners have sent strike-breakers, who are also dead.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        The goad would drive them back at once and save every family. It works by pain, and the party will know by
        then that they feel it.
      - >-
        They can also be forced, which keeps the town fed. Or they can be freed, and the living will go down in their
        place.
  start:
    - >-
      The shift bell rings and nothing comes up the shaft. A widow pushes past the party, climbs into the bucket with
      a rolling pin, and announces that she is going to have a word with her husband. The brake slips.
    - >-
      A bailiff is chalking numbers on the doors of {town}. At the pithead he chalks one on {surety.name}'s coat, and
      a widow hits him with a shovel. Everyone turns to see what the strangers will do.
  reward:
    - The families have raised 3 treasures. The owners would pay 5, for the goad.
    - The town offers 2 treasures and a mule-load of salt, worth 2 more downriver.

  countdown:
    - title: First evening
      text:
        - The rent is not paid, and the baker stops giving credit. People start offering the party their furniture.
        - The sureties' names are read out at the pithead, with {surety.name}'s first.
    - title: Next morning
      text:
        - Families go down to plead with their dead, and some take whips. The dead stop trusting anyone from above.
        - Three sureties run for the hills, and their cousins are listed instead. The town begins to turn on itself.
    - title: Second night
      text:
        - The strike-breakers arrive and march on the shaft. Run the fight if the party bars the way.
        - >-
          The owners' gang reaches the pans and starts clearing a way to the shaft. Run the fight if the party defends
          the shaft.
    - title: Third dawn
      text:
        - The strikers are boiled for glue, and the sureties are led to the wash-house. The party's fee is not paid.
        - >-
          The goad is used. The screaming is heard in every cellar in {town}. The salt comes up, and nobody can look
          at it.

  scenes:
    - id: pithead
      title: The pithead
      icon: mine-wagon
      who: [surety, overseer]
      read_aloud:
        - >-
          The great wheel stands still, bearded with salt. Around the shaft, families wait with packed lunches for
          people who do not eat.
        - >-
          White pans stretch away to the river, all empty. A warm draught rises from the shaft, and with it no sound
          at all.
      text:
        - >-
          {surety.name} will guide anyone who might get the dead moving. {overseer.name} would rather that nobody went
          down.
        - >-
          The crowd is one insult from a riot. {overseer.name} guards the ladder, and {surety.name} demands to be let
          past.
      play:
        - >-
          Once the danger is over, the families explain the leases and the deadline, and beg the party to go
          below. {overseer.name} gives way if the crowd backs them. Anyone who sides with the owners here is refused
          help all over town.
        - >-
          Whoever steps in is hired on the spot, and told that each family must supply a living replacement if no salt
          comes up by the third dawn. {overseer.name} will unlock the ladder for a bribe or a threat, and sends word
          to the owners either way.
      learn:
        - - "{missing}, who used to make speeches against the leases, has not been seen for a week."
          - The dead stopped a day after {missing} gave a last speech against the leases and vanished.
      rolls:
        - trait: athletics
          text:
            - stop things at the shaft before anyone is killed
            - step in before somebody dies at the shaft
          cost:
            - a wrenched shoulder, for 1 fatigue.
            - you are dragged some way, for 1 fatigue.
        - trait: persuasion
          text:
            - get the crowd to give you two days
            - calm the families until you have been below
          cost:
            - "{surety.name} is to go everywhere with you."
            - they send {surety.name} along to watch you.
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
          text: A salt buyer is taking notes on the dead instead of the salt, and lodges at the inn.
    - id: office
      title: The counting house
      icon: quill-ink
      who: [clerk]
      read_aloud:
        - Lead tags hang on the wall in rows, each under a tiny portrait. A queue of widows has brought its own stools.
        - >-
          The counter is worn into two hollows by elbows. Behind it is an iron door, and in front of that a very small
          desk.
      text:
        - "{clerk.name} will explain any lease and will not unlock the strongroom."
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
        - - Each cartload of salt that is raised puts off the sureties by a day.
          - The sureties are put off by a day for every cartload that the dead send up.
      rolls:
        - trait: mind
          text:
            - find a clause that delays the sureties by a day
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
            - The overseer's daily reports have stopped coming.
            - >-
              The clerk says that the overseer bolts the lodge door between shift bells, and might know why the strike
              began.
        - to: deep
          text:
            - The clerk needs a head count from below.
            - The clerk asks the party to go below and count the gang against the ledger.
        - to: alms
          text:
            - Six old miners have just asked about signing early.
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
        - Each corpse comes here monthly for mending. {washer.name} helps those who ask after one by name.
        - >-
          {washer.name} has nobody to mend and is sick with worry. The price of an answer is a basket of patches
          carried below.
      play:
        - needs: taught
          text: >-
            {washer.name} says that the dead are only tired. Asked about the chalk, the washer tells the whole story
            with pride, and will order them back to work only if shown a surety being led away.
        - needs: "!taught"
          text: >-
            The washer did not start this, but is sure that the dead have a reason. Treated kindly, {washer.name}
            comes below with the party, and the dead will let anyone in that company unwire a jaw.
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
            - unwire a jaw without breaking it, when you meet them
            - learn how to take the wire off a jaw
          cost:
            - the borrowed cutters are marked and will be missed.
            - you are seen with the cutters.
      leads:
        - to: deep
          text:
            - "{washer.name} knows an old air shaft that is not guarded."
            - "{washer.name} has a basket of patches for the lowest gallery, and knows a way down past the guard."
        - to: office
          text:
            - The washer's questions about burial go to the clerk and are never answered.
            - "{washer.name} says that whatever is taken off a corpse ends up in the counting house strongroom."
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
            {overseer.name} claims that {missing.name} ran off. If the party mentions the spare tag or the bite, the
            overseer attacks or bolts, and when cornered admits that {missing.name} has about a day to live.
        - needs: "!living"
          text: >-
            The overseer has not guessed the cause and is simply terrified. If pushed, {overseer.name} admits
            paying {missing.name} to leave, and says when the strike-breakers will come and what the goad does.
      learn:
        - "{cause.house}"
        - - The strike-breakers are due on the second night, with an iron bell that drives the dead by pain.
          - The owners' goad is an iron bell that hurts the dead until they obey. It can be cracked.
      rolls:
        - trait: intimidation
          text:
            - get four straight answers
            - frighten the overseer into frankness
          cost:
            - the overseer sends a rider to hurry the owners.
            - word goes to the owners to come quickly.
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
            - The key of the lowest gate hangs on the bedpost.
            - The overseer can be bullied into lending the key of the lowest gallery, but will not come along.
        - to: barge
          text:
            - A bargemaster has been hammering at the door, though one of the barges looks loaded already.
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
        - The dead harm nobody and ignore the overseer. They can nod, and they keep any bargain made to their faces.
        - >-
          The dead understand plain speech and cannot answer with wired jaws. {surety.name}'s mother is in the front
          row.
      play:
        - >-
          If the party gives the dead the answer that they are waiting for, they go back to work within the hour, on
          conditions that the players must then sell to the town. If the party brings the goad, the dead kneel and do
          not resist. If it urges them to hold out, they do, and the sureties must be saved some other way.
        - >-
          Play this as a negotiation in nods and gestures. The dead will work again once they have the answer that
          they are waiting for, and will ask for a day of rest besides. Until then they will not dig, even for their
          own kin. Force works too, and the families will hear it.
      learn:
        - "{cause.deep}"
        - - They do not know about the sureties. Told, they grow frantic to make the party understand what they want.
          - Told what a chalked coat means, a corpse tries to rub the number off.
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
            - The tags are numbered, and only the clerk's ledger says who is who.
    - id: inn
      title: The buyer's room
      icon: gavel
      needs: judge
      who: [judge]
      read_aloud: A plain room with a plain bed. Under the bed is a set of scales too fine for salt.
      text: "{judge.name} offers safe conduct for every surety, in return for one corpse that can testify."
      play: >-
        If the party helps, the sureties are safe and Scalp is invaded within the year. If it refuses, {judge.name}
        goes below alone on the second night and must be stopped or allowed.
      learn:
        - A judge's seal would stop the strike-breakers at the gate.
        - The judge is from Tribunal, which has long wanted an excuse to annex Scalp.
      rolls:
        - trait: intuition
          text: learn what the testimony is for
          cost: the judge learns as much about you.
        - trait: persuasion
          text: borrow the judge's seal for one night
          cost: you must sign a statement of all that you saw below.
      leads:
        - to: deep
          text: The judge wants to be taken down tonight.
        - to: office
          text: The judge would settle for a sight of the clerk's ledger.
    - id: alms
      title: The almshouse
      icon: poison-bottle
      needs: volunteers
      who: [elder]
      read_aloud: >-
        Six old people are sitting down to a very good dinner. At the end of the table stands a small blue bottle that
        nobody has opened.
      text: The bottle is poison. Six fresh corpses would bring up just enough salt to put off the sureties for a month.
      play: >-
        They will drink on the second night unless the party has a better plan by then. They ask only that their
        families are not told until afterwards.
      learn:
        - "{elder.name} worked beside the dead for years and knows the knocks that they answer to."
        - Fresh corpses obey for about a month before they learn anything from the rest.
      rolls:
        - trait: persuasion
          text: get the bottle corked until the last night
          cost: you must swear to bring it back yourself.
        - trait: sleight-of-hand
          text: swap the poison for a sleeping draught
          cost: they wake in the wash-house, furious, and tell the town.
      leads:
        - to: deep
          text: "{elder.name} would like to see the place once more while alive."
        - to: wash
          text: The old miners have asked the washer to have six slabs ready.
    - id: field
      title: The promised ground
      icon: graveyard
      hours: 3
      read_aloud: >-
        A walled meadow with a fine gate. The hinges have never been used, and the owners' horses are grazing inside.
      text: >-
        Every lease promises a grave here in the end. Once the ground is blessed, a corpse buried in it is past the
        reach of any goad.
      play: >-
        The owners' groom orders the party off, and runs to tell the overseer if they start digging. Blessing the
        ground gives them something real to offer the dead.
      learn:
        - The ground was never blessed, to save the fee.
        - Nobody has been buried here since the mine opened.
      rolls:
        - trait: religion
          text: bless it yourself
          cost: the god wants a treasure left in the first grave.
        - trait: intimidation
          text: send the groom and the horses packing
          cost: he takes a description of you to the owners.
      leads:
        - to: office
          text: The deed to the field is in the strongroom.
        - to: deep
          text: A sinkhole in the corner breathes salt air.
    - id: barge
      title: The salt barges
      icon: sailboat
      hours: 4
      read_aloud: Five barges ride high and empty. A sixth sits oddly low in the water.
      text: Its master has been skimming for years, and holds enough salt to pass for three days' digging.
      play: >-
        The master denies everything until the party threatens to have the barge weighed. His salt would buy three
        more days, but someone must get it down the shaft unseen.
      learn:
        - Salt that comes up the shaft holds the clock, so long as the owners believe that the dead dug it.
        - The overseer has shared in the skimming all along, and can be blackmailed with it.
      rolls:
        - trait: influence
          text: get the load lent
          cost: the master wants a corpse to crew for him.
        - trait: stealth
          text: get a load down the shaft by night
          cost: a bailiff sees, and wants a treasure.
      leads:
        - to: pithead
          text: The salt would have to be lowered at the pithead by night and raised again by day.
        - to: house
          text: The overseer has been taking a share.

  fight:
    name: The salt pans
    icon: mine-wagon
    scene: pithead
    host: bonded-dead
    way_out: the shaft
    crowd: miners' families
    when:
      - The owners' gang arrives on the second night. It attacks anyone who stands between it and the shaft.
      - The strike-breakers march in on the second night, and go through anyone who guards the shaft.
    read_aloud:
      - They come across the pans in step, glittering with frost. These dead have had their ears stopped with wax.
      - A black wagon halts at the gate and unloads its passengers like planks. One by one the planks stand up.
    zones:
      Yard gate: connecting
      Brine pan: restricting
      Salt heap: elevated
      Crystal racks: sharp
      Boiling shed: obscured
      Wagon line: covered
      Shaft mouth: dangerous
    goals:
      - face: defense
        text: The gang means to lower the goad by the winding gear at {zone}.
        goal: Hold the winding gear until the families can bar the gate.
        failure: The goad goes down the shaft.
        thing: the winding gear
        zone: Shaft mouth
      - face: destruction
        text: The goad, an iron bell with no mouth, has been set up at {zone} and is starting to hum.
        goal: Crack the goad.
        failure: The strikers are driven back to work, screaming.
        thing: the goad
        zone: Salt heap
    foes:
      weak:
        wants: to reach the shaft, as ordered.
        secret: Pick the wax from its ears and it hears the strikers, and sits down.
        quote: (A dry clicking, in step.)
      regular:
        wants: to move whatever is in the way.
        secret: It was leased from this town, and stops if called by name.
        quote: (Two knocks, as at a door.)
      strong:
        wants: the pit working by dawn, and the bonus.
        secret: Has used the goad once, and was sick afterwards.
        quote: It is only a signal. They do not feel it as we would.
      powerful:
        wants: every lease in default collected.
        secret: It cannot touch anyone who holds a receipt.
        quote: Outstanding. Outstanding. Outstanding.
    tellings:
      - face: slippery
        text: Brine has been let out across the yard and has dried to a glaze.
      - face: fumes
        zone: Boiling shed
        text: The boiling pans in {zone} give off a bitter steam.
      - face: hanging
        zone: Yard gate
        text: A ton of salt hangs from the loading crane over {zone}.
      - face: gunpowder
        zone: Wagon line
        text: A keg of blasting powder is hidden under a wagon in {zone}.
      - face: reinforcements
        text: The black wagon is still unloading.
      - face: armored
        text: Years of brine have cured them as hard as saddles.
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
    goal: Learn what changed below.
    objects:
      - Copying desk
      - Deposit chest
      - Shelves of leases
      - Press of burial smocks
      - Wall safe
      - Cold furnace
    prize: "{cause.prize}"
    failure:
      - Unless won over, the clerk tells the owners, and the sureties are locked up a day early.
      - Unless won over, the clerk reports a burglary, and the owners seize the sureties a day early.
    information:
      - A letter from the owners, who would settle for half the salt.
      - The maker's notes on the goad, which cracks if struck while sounding.
      - A lease with the surety's name left blank.
    secrets:
      - The owners' spare seal.
      - A bundle of leases that were never properly witnessed, and are void.
    traps:
      - a spring seal that stamps DEFAULT on the hand
      - a bag of quicklime, balanced to tip
      - a leased hand, left on guard
      - a needle in the catch

  endings:
    - title: The owners
      text:
        - >-
          They write off the gang, collect the sureties and raise the price of salt. The town supplies a new gang
          within the week.
        - >-
          They goad the gang back to work and order the same for every pit in Scalp. No corpse in the province ever
          rests again.
    - title: The dead
      text:
        - They stand until the salt takes them, and become part of the wall. The mine closes and the town starves.
        - >-
          On the ninth day they walk home, and each sits down at its own table. The owners charge the families with
          theft.
    - title: The sureties
      text:
        - "{surety.name} blows in the shaft with the dead inside. The owners take the sureties anyway."
        - >-
          {surety.name} leads the young people into the hills, where they turn bandit. Their parents are taken in
          their place.
    - needs: judge
      title: The judge
      text: >-
        {judge.name} gets a nod from a corpse, and the legions march in spring. Every corpse in Scalp is burned, with
        its family watching.
    - needs: volunteers
      title: The old miners
      text: They die and go down, and their salt buys a month. Then they join the strike, and the sureties fall due.

  stakes:
    - stake: "{name} has inherited a lease on a great-aunt at {town}, and the rent has stopped."
      moment: >-
        In the lowest gallery, the aunt steps out of the crowd and takes {name}'s hand. The dead will agree to one
        thing that {name} asks, with no roll.
    - stake: In a bad winter {name} signed {their} own body over to {house}.
      moment: >-
        Before the fight at the pans, the owners' agent offers to tear up {name}'s lease if {name} opens the gate. Let
        the player answer in front of the others.
    - stake: "{surety} once took a flogging that was meant for {name}."
      moment: >-
        At the pithead, {surety.name} asks {name} to repay the flogging by wearing the chalked coat. Whoever wears it
        is the first to be seized.
    - stake: "{name} was to meet an old friend, {missing}, who has not turned up."
      moment: >-
        At the pithead, {missing.name}'s friends seek {name} out. They say that {missing.name} was last seen going
        into the overseer's lodge.
    - stake: "{name} has sunk every coin into a share of a salt barge."
      moment: >-
        At the pithead, the bargemasters ask {name} whether to wait or sail. If they stay, they will fight beside the
        party or carry the sureties away.
    - stake: "{washer} laid out someone dear to {name}, and did it beautifully."
      moment: >-
        At the wash-house, {washer.name} gives {name} the wire cutters and the right to speak first. The dead give
        {name} advantage on persuasion.
    - stake: "{name} once led a strike, and lost it."
      moment: >-
        In the lowest gallery, the dead look to {name}. Have the player draft their demands; the town
        will take those terms seriously.
    - stake: "{name} has always told people that the dead feel nothing."
      moment: >-
        In the lowest gallery, a corpse flinches when {name} treads on its foot. If {name} tells the families so, they
        turn against the goad.

  handouts:
    - kind: ledger
      title: A page of the mine's accounts
      scene: office
      heading: Sundries, last quarter
      rows:
        - [Item, Cost]
        - - ["Wire, for jaws", Twine and wax]
          - "4"
        - - [Lamp oil (none needed below), "Boots, odd"]
          - "1"
        - ["{cause.entry}", "2"]
        - - ["Flowers, for the owners' visit", "Dinner, for the inspector"]
          - "30"
      clue:
        - The third item is the odd one. Asking who ordered it leads to the cause.
        - Whoever wanted the third item is behind the strike.
    - kind: notice
      title: The owners' notice
      scene: pithead
      heading: [TO ALL LESSORS, NOTICE OF DEFAULT]
      text:
        - - Your relatives have been idle for six days.
          - We regret that the remains which you supplied are no longer giving satisfaction.
        - - Unless salt is raised by the third dawn, sureties will present themselves, washed.
          - Sureties are reminded that they fall due at the third dawn, and should eat nothing the night before.
        - - Our examiner finds the bindings sound and the stock able to hear orders.
          - The enchantment has been tested and is in perfect order, so the fault is yours.
      signed: For {house}
      clue:
        - The magic is working, so the dead are choosing. Any salt at all buys time.
        - Nothing is broken, which means that the dead are refusing. The terms ask only that salt be raised.
