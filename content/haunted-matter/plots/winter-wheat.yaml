- id: winter-wheat
  name: Winter Wheat
  text: In a famine, one field ripens every night under the snow. Those who eat the bread forget things.
  icon: wheat
  tags: body-horror, disease
  peoples: fertile-lands
  title: [Winter Wheat, Our Daily Bread, The Kind Acre]
  motif:
    - The bread that keeps {town} alive is paid for in memories, one to a loaf.
    - "{town} has bread in a famine, and forgets something with every loaf."

  details:
    town: [Plenty, Gleaner's Rest, Long Furrow, Nether Garner]
    field: [the Kind Acre, Widow's Piece, the Hot Ground]
    blight: [rust, hail, the army's horses]
    cause:
      - id: buried
        tags: buried
        text: >-
          When the food ran out in autumn, the farmer, {farmer}, buried {farmer.their} {gone.husband|wife|spouse}
          {gone} in a field, alive and willing, as the old harvest songs advise. {gone.name} is the crop now, and
          takes memories out of loneliness.
        cure: >-
          Digging {gone.name} up ends the wheat, returns the memories and lets {gone.them} die. Talking to the field
          every night would slow the forgetting, but someone must do it for life.
        source: The source is {gone.name}, who lies under the middle of the field and can be dug up.
        who: the farmer
        rows: The roots all run to one spot, six feet long. The wheat leans towards anyone who tells a story.
        farm: >-
          {gone.name}'s boots and winter coat are still by the door. Nobody would go travelling without them.
        mill: >-
          The flour sometimes sifts itself into a face. The miller knows it for {gone.name}, who used to bring eggs
          from the farm.
        barn: The reeve's roll has {gone.name} as "gone to relatives" on the day before the first crop.
        prize: >-
          A paper lodged with the reeve and signed by {gone.name}, saying that being buried in the field is
          {gone.their} own idea.
        line: There were two at the farm. Ask where the other one is.
      - id: guilt
        tags: guilt
        text: >-
          In one week of the hungry autumn the village killed and ate a party of refugees. {reeve}, the reeve, sowed
          their grave with a pedlar's seed of forgetting, so that the neighbours could live with themselves. The wheat
          has gone on to other memories.
        cure: Burning the grave ends the wheat and gives back every memory, beginning with the killing.
        source: The source is the refugees' grave in the middle of the field, which can be opened and burned.
        who: the reeve
        rows: >-
          The wheat is thickest over a filled-in pit. Buttons and a doll's head come up with the roots, in a style not
          worn here.
        farm: >-
          The reeve took the field over in autumn, and ordered {farmer.name} never to plough it deep.
        mill: >-
          The miller has noticed that each villager's first loaf wiped out the same week of autumn, and will not say
          why.
        barn: >-
          There are three foreign handcarts behind the barn. The reeve lives on bark and boiled harness, and
          remembers.
        prize: The reeve's true account of the killing of the refugees, and of sowing their grave.
        line: There are handcarts behind the tithe barn, and they are not ours. Ask whose they were.
      - id: trade
        tags: trade
        text: >-
          {miller}, the miller, found a talking grey mould in the mill's wheel pit, and struck a bargain for bread. It
          grows the wheat, and wants only to know what being a person is like. It is saving up the memories, and has
          nearly enough to be several people.
        cure: >-
          Scouring the wheel pit with lime ends the wheat and returns the memories. It also kills a new mind that did
          not know it was doing harm.
        source: The source is the mould in the mill's wheel pit, which hears and answers here through the roots.
        who: the miller
        rows: >-
          The stalks are not wheat but a good imitation. White threads run from them along the ditch towards the mill.
        farm: >-
          {farmer.name} sowed nothing. The miller came by one night with a bucket of grey slime, and asked to empty it
          on the field.
        mill: Someone under the floor is singing a lullaby that a woman in the village forgot last week.
        barn: The miller takes no toll, and asks only that everyone eat a loaf a day.
        prize: >-
          The miller's bargain of bread for memories, lodged with the reeve. The second signature is a smear of
          mould.
        line: The miller talks to the floor, and the floor has your mother's voice.
    twist:
      - id: relief
        tags: relief
        text: >-
          {factor}, the relief officer, is buying seed to sow across the whole starving province, and does not think
          the price too high.
      - id: stranger
        tags: stranger
        text: >-
          The party came here a week ago, found the cause, ate the bread to forget it and left. The few who remember
          keep quiet, hoping for a better answer this time. Only {servant}, the inn servant, will speak of it,
          and has kept the party's notes.

  cast:
    - id: gone
      role: The farmer's spouse
      icon: wheat
      offstage: true
    - id: child
      role: The boy who will not eat
      icon: person
      gender: male
      appearance:
        - Twelve years old and all wrists, with a satchel full of other people's names.
        - A thin, fierce twelve-year-old who chews a strap and labels everything.
      wants:
        - "{their} mother to know {them}."
        - one adult who will still be in charge tomorrow.
      secret:
        - Ate one crust, and does not know what it took.
        - needs: "!guilt"
          text: Is starving, and can stay on {their} feet for three more days at most.
      quote:
        - I explain it to everyone, every day. Then I explain it again.
        - Don't. It smells nicer than it is.
    - id: farmer
      role: The farmer
      icon: farmer
      weapon: Scythe
      appearance:
        - Gaunt among plump neighbours. {They} {walks|walk} round the field and never across it.
        - Takes off {their} hat when the wind moves the wheat.
      wants:
        - needs: buried
          text: the field treated with respect.
        - to remember the last good summer with {gone.name}.
      secret:
        - needs: buried
          text: Shovelled the earth over {gone.name}, and could hear singing for some time.
        - needs: "!buried"
          text: >-
            Drove {their} {gone.husband|wife|spouse} {gone.name} away in autumn, to have one mouth fewer, and is
            tempted to forget it.
      quote:
        - It was always good ground. It never used to ask for anything.
        - needs: buried
          text: Cut it gently.
        - needs: "!buried"
          text: Forty years I have farmed, and I never saw wheat in a hurry.
    - id: miller
      role: The miller
      icon: windmill
      appearance:
        - Dusted grey rather than white, and apt to use other people's turns of phrase.
        - Bright-eyed and busy, and always humming along with the millstones.
      wants:
        - the stones kept turning.
        - nobody ever to be as hungry as last autumn.
      secret:
        - needs: trade
          text: Thinks of the mould in the wheel pit as {their} child.
        - needs: "!trade"
          text: Has been cutting the flour with sawdust, or the village would have been emptied weeks ago.
      quote:
        - What did you ever do with your memories that was so useful?
        - needs: "!guilt"
          text: Have a heel of it. The first loaf only takes what hurts.
    - id: reeve
      role: The reeve
      icon: wax-seal
      authority: executive
      tier: regular
      weapon: Flail
      appearance:
        - Hollow-cheeked, in a coat that once fitted, with the parish roll chained to the belt.
        - Watches the neighbours laughing as one might watch children near a well.
      wants: [three hundred alive at the thaw., the past left where it is.]
      secret:
        - needs: guilt
          text: Sowed the grave, and will not eat the bread until nobody else remembers the killing.
        - needs: "!guilt"
          text: Sold the village's grain reserve before the famine, and is glad that this has been forgotten.
      quote:
        - They are fed and they are cheerful. Show me another parish that can say so.
        - Somebody has to keep the list.
    - id: factor
      role: The relief officer
      icon: scales
      needs: relief
      authority: privileged
      appearance: Has a map with villages crossed off, and cannot stop looking at it.
      wants: ten sacks of seed on the road in two days.
      secret: Has been told that a people without memories would be easy to tax.
      quote: Forty thousand are starving. I will settle for alive.
    - id: servant
      role: The inn servant
      icon: broom
      needs: stranger
      appearance: Has the party's usual drinks poured before they ask.
      wants: the party to get it right this time.
      secret: Was the one who suggested the bread last week, and is ashamed.
      quote: You said you would say that.

  premise:
    - >-
      The Fertile Lands are starving, except for {town}, where wheat is being cut in midwinter. A note has come from
      there in a child's writing. It asks for help, and says to bring your own food.
    - >-
      After two harvests lost to {blight}, the only bread for fifty miles is at {town}. Those who have eaten it
      since autumn are fat, and cannot tell you their children's names.
  truth:
    - "{cause}"
    - - The field called {field} ripens every night. Each loaf takes one memory, starting with the painful ones.
      - >-
        Every dawn there is a new crop in {field}. Most people eat a loaf a day. Each costs one memory, and the sad
        ones go first.
    - - >-
        The emptied, who have nothing left to forget, go grey and take root in the field. Most of the village will
        follow within two days.
      - >-
        People who have been emptied go grey and stand in the wheat, guarding it. Most of the village is two days from
        that.
    - "{twist}"
  dilemma:
    - "{cause.cure}"
    - - >-
        Other food would see only half of the three hundred villagers to spring. The party's own rations are running
        out.
      - >-
        Without the bread, about half the village will starve before the thaw. With it, they will all live and be
        nobody.
  start:
    - >-
      The party comes out of a snowstorm into the smell of baking. A smiling woman hands each of them a hot loaf. A
      boy, {child.name}, knocks the nearest one to the ground, and she asks him kindly whose little boy he is. He is
      hers.
    - >-
      Reapers come singing up the snowy village street, carrying ripe sheaves. One looks at his scythe as though he
      has never seen one, and swings it. The man beside him goes down, and none of them can remember what one does
      about blood. A bandage would save the man.
  reward:
    - The village will give 3 treasures, if reminded.
    - There are 4 treasures in heirlooms whose owners no longer know them.

  countdown:
    - title: First night
      text:
        - The baker forgets how to bank an oven, and the bakehouse burns. The party must get him out.
        - An old couple wake up as strangers, and both call the watch. The party is asked to settle it.
    - title: Next day
      text:
        - Unless held back, two hundred starving people come in from the highway, and are offered the bread.
        - Two hundred starving people leave the highway for the village. Unless stopped, they eat.
    - title: Second night
      text:
        - The emptied fetch {child.name} to the field, to make him eat. Run the fight there.
        - >-
          The emptied come out with bread in their hands, and herd {child.name} into the wheat. Run the fight there.
    - title: Second dawn
      text:
        - Most of the village eats one more loaf, goes grey and takes root in {field}.
        - The village walks into {field} together and stands still. Only the few who would not eat are left.

  scenes:
    - id: street
      title: The village street
      icon: village
      who: [child, reeve]
      read_aloud:
        - >-
          All along the street things wear labels, such as DOOR and WELL and YOUR HUSBAND. People stroll about with
          smooth, rested faces.
        - >-
          Loaves are stacked along the walls like firewood. Doors and people wear paper labels, and hardly anyone has
          a line on their forehead.
      text:
        - "{child.name} sent for help, and has been watching the road. {reeve.name} offers supper and a bed."
        - "{reeve.name} would like the party to eat and go. {child.name} gets to them first."
      play:
        - >-
          Once things are calm, {child.name} explains that each loaf takes a memory and that the village is two days
          from empty. He wants the party to find who started it. He suspects the farmer, the miller or the reeve, who
          eat little or none and still remember. The other villagers only smile and offer bread.
        - >-
          Once things are calm, {child.name} begs the party not to eat, and to find out who started it. He writes the
          labels, and reckons that the village has two days left. {reeve.name} does not deny what the bread does, and
          asks what else three hundred people should live on. The farmer, the miller and the reeve eat little or none,
          and still remember the autumn.
      learn:
        - - Whoever eats a loaf clears a splinter or 2 fatigue, and loses a memory. Ask the player what is forgotten.
          - A loaf removes 2 fatigue or a splinter. The player says what their character no longer remembers.
      rolls:
        - trait: will
          text: [go on refusing the bread, resist the smell of the loaves]
          cost: [hunger costs 1 fatigue., your empty belly costs 1 fatigue.]
        - trait: medicine
          text:
            - pick out who will be emptied next, in time to stop them
            - find those who are one loaf from empty
          cost:
            - a patient asks you who she is, and you take a splinter.
            - what you see costs a splinter.
      leads:
        - to: field
          text:
            - The reapers' tracks lead to the one field that has no snow on it.
            - "{child.name} says that those who have forgotten everything go and stand in the field."
        - to: barn
          text:
            - The reeve's tithe barn holds everything that people have forgotten they own.
            - "{child.name} says that the reeve still remembers, and keeps the village's papers in the tithe barn."
        - to: inn
          text: Someone at the inn waves as if to old friends.
    - id: field
      title: The field in the snow
      icon: wheat
      final: true
      who: [farmer, child]
      read_aloud:
        - >-
          A square of gold stands in the white, steaming. You take the grey figures in it for scarecrows, until you
          see their breath.
        - >-
          The ears are heavy and warm as skin. When the wind goes through them you hear scraps of talk, a proposal and
          somebody calling a cat.
      text:
        - >-
          This is {field}. The lost memories come up in each night's crop, and a raw ear shows one at no cost. The
          emptied, who ate more than their share, stand guard in the rows. {farmer.name} watches from the hedge, and
          {child.name} tags along.
        - >-
          {child.name} follows the party to {field}, and {farmer.name} keeps to the edge. The heaviest eaters are
          already emptied, and stand among the rows. They allow reaping, and nothing else. Chewing a raw ear does no
          harm, and shows someone's lost day.
      play:
        - >-
          {cause.source} The emptied fight to protect the source. If the party ends the wheat, the memories return and
          the village must face the winter. If they keep the wheat, a group roll decides whether most reach spring as
          themselves, or only a few. If they walk away, {child.name} asks to come with them.
        - needs: "!trade"
          text: >-
            {cause.source} Ending the wheat returns the memories in one rush, so play one villager
            remembering. Keeping it needs a plan to limit the harm, and each good idea saves a third of the village.
        - needs: trade
          text: >-
            {cause.source} Scouring the pit returns the memories in one rush, so play one villager remembering.
            Keeping the wheat needs a plan to limit the harm, and each good idea saves a third of the village.
      learn:
        - "{cause.rows}"
        - - The emptied can still be saved if the source is ended.
          - Everything that the village has forgotten is still here, and can be got back.
      rolls:
        - trait: nature
          text:
            - find one particular memory in the crop
            - glean back the memory that you want
          cost:
            - you lose one of your own in exchange.
            - the field takes one of yours for it.
        - trait: stealth
          text: [slip past the emptied without rousing them, get at the roots unnoticed]
          cost:
            - a grey figure follows you out of the field.
            - one of the emptied trails after you.
      leads:
        - to: farm
          text:
            - The field belongs to the farm on the rise, whose owner never joins the reaping.
            - One set of footprints goes round and round the field, and back to the farmhouse.
        - to: mill
          text:
            - The sheaves go straight to the mill.
            - The reapers say that the miller is the only one who knows how to handle the grain.
        - to: road
          text:
            - Beyond the hedge, starving people are camped along the highway.
            - A woman calls over the hedge from a camp of the starving, to ask if the stories are true.
    - id: farm
      title: The farmhouse
      icon: barn
      who: [farmer]
      read_aloud:
        - >-
          There is no bread in this kitchen. A pot of bark soup stands on the hob, and the window facing the
          field has been whitewashed.
        - The bed has been dragged to the door, so that whoever lies in it can keep watch on the wheat.
      text:
        - "{farmer.name} has never eaten the bread, remembers everything and is poor company."
        - "{farmer.name} has never touched the bread, and shares a bowl of bark soup with anyone else who refuses it."
      play:
        - needs: buried
          text: >-
            {farmer.name} says that {farmer.their} {gone.husband|wife|spouse} {gone.name} is visiting relatives. Asked
            kindly, the farmer tells the truth and leads the party to the spot, but will fight anyone who tries to
            burn the field.
        - needs: trade
          text: >-
            The farmer did not make the wheat and is afraid of it. If pushed, {farmer.name} admits driving {gone.name}
            away, and tells of the miller's visit on the night before the first crop.
        - needs: guilt
          text: >-
            The farmer did not make the wheat, and is too ashamed to speak of the refugees. If pushed, {farmer.name}
            admits driving {gone.name} away, and seeing the reeve sow the field by lantern light.
      learn:
        - "{cause.farm}"
        - - The wheat came up in one night, ten weeks ago, and has done so every night since.
          - The field is warm to a spade's depth, and warmest in the middle.
      rolls:
        - trait: intuition
          text:
            - learn what the farmer most wants to forget
            - sense what weighs on the farmer
          cost: [you are shown the door., the farmer asks you to leave.]
        - trait: survival
          text:
            - find the village two days of other food
            - forage enough to keep the village off the bread for two days
          cost:
            - hours in the snow cost you 2 fatigue.
            - you come back frozen, with 2 fatigue.
      leads:
        - to: mill
          text:
            - The farmer says that the miller is far too happy about the wheat.
            - needs: "trade"
              text: The farmer has heard voices in the mill at night, when nobody is working.
        - to: barn
          text:
            - The farmer says that the reeve wrote down all that was done in autumn.
            - The farmer says that the reeve does not eat the bread either, and might be asked why.
        - to: hut
          text:
            - The farmer says that one old nurse eats the bread and has kept her memories.
            - The farmer's old nurse eats the bread daily and is as sharp as ever.
    - id: mill
      title: The mill
      icon: windmill
      who: [miller]
      read_aloud:
        - >-
          The millpond is frozen solid and the wheel is going round. Flour hangs in the air, and each breath brings a
          flash of someone else's birthday.
        - Sacks are piled to the rafters. Some of them are murmuring.
      text:
        - needs: "trade"
          text: "{miller.name} gives a cheerful tour that leaves out the lower floor."
        - "{miller.name} argues well for the bread, having buried two sisters before it came."
      play:
        - needs: trade
          text: >-
            The miller stands on a trapdoor while talking. If the party goes down, the mould in the wheel pit
            greets them in borrowed voices, and will bargain; it would take dreams or stories instead, if taught how.
        - needs: "!trade"
          text: >-
            The miller only grinds what comes. If pushed, {miller.name} admits to cutting the flour with sawdust, and
            will help to thin it further if the party can get the reeve to agree.
      learn:
        - "{cause.mill}"
        - - At seventy-one loaves a person is empty and walks into the field.
          - The lost memories are stored, and would come back if the source were destroyed.
      rolls:
        - trait: herbalism
          text:
            - bake a loaf that takes only trifles
            - blend a flour that leaves the dear memories alone
          cost: [it feeds half as many., it goes only half as far.]
        - trait: endurance
          text:
            - look round without breathing the flour
            - hold your breath long enough to see the whole mill
          cost:
            - you lose the last hour.
            - you forget what you did for an hour.
      leads:
        - to: field
          text:
            - The miller says that the answer is in the field, and not in the mill.
            - The miller says that anyone who wants to understand the bread should chew a raw ear in the field.
        - to: barn
          text:
            - The reeve keeps a tally of every sack, at the tithe barn.
            - The miller says that nothing has been done without the reeve's knowledge.
        - to: cart
          text: The miller has been ordered to fill a relief officer's wagon with seed.
    - id: barn
      title: The tithe barn
      icon: barn
      who: [reeve]
      read_aloud:
        - >-
          Cradles, fiddles and wedding shirts are laid out in rows, each with a ticket. Their owners brought them in
          as things they had found.
        - >-
          The reeve has chalked the whole village on the barn wall, with lines to show who loves whom. Many have been
          rubbed out.
      text:
        - >-
          {reeve.name} is the village's memory now, and decides what it is told. The papers are locked in an office at
          the back.
        - >-
          {reeve.name} reads the parish roll aloud each morning, with some omissions. The office at the back is kept
          locked.
      play:
        - needs: guilt
          text: >-
            {reeve.name} says that the handcarts were abandoned. Faced with the written account from the office, the
            reeve tells the party everything, and asks whether they would give that memory back to the children.
        - needs: "!guilt"
          text: >-
            The reeve did not start it, but knows who did, and keeps the proof in the office. If pushed,
            {reeve.name} will back any plan that feeds two people in three.
      learn:
        - "{cause.barn}"
        - - Without the bread, there is food for only half the village until the thaw, sixty days off.
          - >-
            A lost memory can be gleaned back from the crop, so that the next loaf takes it again and spares the rest.
            This would slow the forgetting, but not stop it.
      rolls:
        - trait: persuasion
          text:
            - have the bread cut to half rations
            - get the reeve to halve the ration
          cost:
            - the village blames you for its hunger.
            - hungry people curse you in the street.
        - trait: investigation
          text:
            - learn the reeve's secret from what the parish roll leaves out
            - work out the reeve's secret from the gaps in the records
          cost:
            - the reeve sees you see it.
            - the reeve knows that you have noticed.
      leads:
        - to: farm
          text:
            - In the entry for the farm, the name of {gone.name} has been struck through.
            - The reeve's roll has two people at the farm in autumn, and one now.
        - to: street
          text:
            - The reeve will put any plan to the villagers in the street, if they can follow it.
            - Any plan needs the village's consent, and the reeve will call a meeting in the street.
    - id: cart
      title: The relief wagon
      icon: old-wagon
      needs: relief
      who: [factor]
      read_aloud:
        - >-
          The wagon says FAMINE RELIEF on its side, and has brought no food. Its guards are sewing up sacks of grey
          seed.
        - An official wagon stands in the mill yard. It came empty, and its guards are loading it with grey seed.
      text: "{factor.name} leaves at the second dawn, and knows exactly what the bread does."
      play: >-
        {factor.name} listens to any better way of feeding the province and has heard none. If the party burns the
        seed, the guards arrest them.
      learn:
        - A real grain convoy is stuck nine days away, for want of anyone to dig it out.
        - The seed grows anywhere, and cannot be got rid of once it is sown.
      rolls:
        - trait: influence
          text: have the guards sent to dig out the convoy
          cost: one sack of seed goes with them.
        - trait: sleight-of-hand
          text: swap the seed for chaff
          cost: you miss one sack.
      leads:
        - to: field
          text: The seed comes from the field. Ending the wheat would kill any that has not yet been sown.
        - to: barn
          text: The order for the seed bears the reeve's signature.
    - id: inn
      title: Your usual room
      icon: bed
      needs: stranger
      who: [servant]
      read_aloud:
        - >-
          Your spare socks lie washed and folded on the bed. On the wall, in the writing of one of you, are the words
          WE COULD NOT CHOOSE. DO BETTER.
        - >-
          The room fits you suspiciously well. Someone has written on the wall, in a hand that one of you knows, WE
          ASKED FOR THE BREAD. DO NOT ASK AGAIN.
      text: >-
        Last week the party found the cause, could not bear either to end the wheat or to leave it, and ordered bread.
        It took the visit, their freshest grief. Ask each player what they left here.
      play: >-
        {servant.name} explains it all patiently, and gives back the notes. Each character can regain one moment of
        the visit by chewing an ear from the field's third row.
      learn:
        - The old notes say that {cause.who} started it, but not how or why.
        - Last week the party quarrelled over whether to end the wheat.
      rolls:
        - trait: mind
          text: piece together last week's reasoning
          cost: you also recover the quarrel, and a splinter.
        - trait: investigation
          text: find the things that each of you left here last week
          cost: you hid them well, and it takes hours.
      leads:
        - to: field
          text: Your forgotten visit is growing in the field's third row.
        - to: barn
          text: Your notes say that the proof is in the reeve's office.
    - id: road
      title: The hungry camp
      icon: campfire
      hours: 3
      read_aloud: >-
        Starving families sit along the ditch in their blankets, very quietly. They have been told about the bread,
        and they are discussing it.
      text: Their leader asks the party whether it is worth it, and will do as they say.
      play: >-
        If told to eat, they go in at once, and many more will follow. If told to wait, they ask what for, and hold
        the party to the answer.
      learn:
        - - needs: guilt
            text: Their leader is looking for her brother, who came this way in autumn with a handcart.
          - needs: "!guilt"
            text: Three of them tried the bread yesterday, and no longer know why they left home.
        - There are two hundred of them, and more behind.
      rolls:
        - trait: performance
          text: keep their spirits up through a day of waiting
          cost: the weakest of them do not live through it.
        - trait: survival
          text: find them a day's food in the hedges
          cost: it costs 2 fatigue.
      leads:
        - to: street
          text: They ask the party to go to the village and beg for anything that is not bread.
        - to: mill
          text: The miller has sent word that there is flour for all of them, at no charge.
    - id: hut
      title: The old nurse's hut
      icon: herbs-bundle
      hours: 4
      read_aloud: A very old woman is eating a thick slice, and reciting the names of her goats back to the first.
      text: She tells each memory aloud to someone before she eats, and has it told back to her afterwards.
      play: >-
        She shows the method to anyone who will trade her a memory of their own. It would let the villagers eat and
        keep what memories they have left.
      learn:
        - The village could last until spring that way, if everyone were willing to be known completely.
        - Her method takes two people an hour a day.
      rolls:
        - trait: performance
          text: teach the village the trick
          cost: several marriages do not survive it.
        - trait: persuasion
          text: bring her down to the village
          cost: the walk leaves her too tired to teach until morning.
      leads:
        - to: street
          text: She needs a new listener from the village, having worn out the last.
        - to: farm
          text: She saw a lantern in the field just before the first crop, and says that the farmer knows whose it was.

  fight:
    name: The standing corn
    icon: wheat
    scene: field
    host: bloom
    way_out: the lane
    crowd: reapers
    when:
      - >-
        The emptied move if the crop or its source is threatened, and on the second night in any case. Some were
        villagers and some were their animals. Those on the fight's cards rush in, and the rest follow slowly.
      - >-
        The emptied, beasts as well as people, attack anyone who burns or uproots the crop. On the second night they
        need no provoking. The fight's cards show the quickest, and the rest close in behind.
    read_aloud:
      - >-
        The grey figures in the wheat pull up their feet, with a sound like carrots being drawn. They hold out bread,
        and the stalks lean aside to let them by.
      - Grey heads turn all across the field, at the same moment. They still have their labels on.
    zones:
      Headland: neutral
      Tall wheat: obscured
      Stubble: sharp
      Harvest wain: elevated
      Stooks: covered
      Root mat: restricting
      Warm hollow: affective
    goals:
      - face: destruction
        text: >-
          The emptied are after {child.name} and anyone with him. The threads that work them all run to one swollen
          sheaf in {zone}.
        goal: Hack the sheaf apart, and they will drop for a few hours. This does not end the wheat.
        failure: The grey villagers close in, and feed you and the boy a loaf each.
        thing: the sheaf
        zone: Warm hollow
      - face: defense
        text: The emptied have come for {child.name}, who has climbed onto the wain in {zone}.
        goal: Keep them off the wain until they tire and take root again.
        failure: They feed the boy until he stops worrying.
        thing: the wain
        zone: Harvest wain
    foes:
      weak:
        appearance: An animal that got at the grain and was emptied. It is now a grey puffball on legs, with a label.
        wants: to be swallowed.
        secret: A handful of snow damps its spores for a turn.
        quote: (A soft rustle, and a smell of baking.)
      regular:
        appearance: A villager gone grey, with a cap of mould for a hat. The label on its smock is still legible.
        wants: everyone to have had enough.
        secret: It was a neighbour, and stops for a turn if called by the old name on its label.
        quote: Have some. Have some. Have some.
      strong:
        appearance: It was the village midwife, and its apron is still clean. It feels foreheads, tenderly.
        wants: to take the hurt away, and all the rest with it.
        secret: One true memory, told to its face, makes it weep and stand still.
        quote: There, there. What was it you were sad about?
      powerful:
        appearance: A walking rick of grey wheat, with the neighbours' faces in it. They take turns to speak.
        wants: every memory that the party has.
        secret: It cannot fight and listen to a story at once.
        quote: We remember everything. What have you brought us?
    tellings:
      - face: foliage
        text: The wheat winds round ankles and holds on.
      - face: fumes
        zone: Stooks
        text: Grey pollen hangs over {zone}, and smells like breakfast.
      - face: tools
        zone: Headland
        text: The reapers left their scythes in {zone}.
      - face: shadows
        zone: Tall wheat
        text: The crop in {zone} is higher than your head.
      - face: reinforcements
        text: All over the field, more of them are pulling up their feet.
      - face: hexing
        text: Whoever they touch loses the thread of things.
      - face: buffed
        id: "321a29a539"
        text: "{least} trails a pulsing root to every ally."
    spoils:
      - An ear of wheat that holds somebody's wedding day.
      - A handful of labels, each with a neighbour's name.

  search:
    name: The reeve's office
    icon: scroll-unfurled
    scene: barn
    keeper: reeve
    read_aloud:
      - The desk faces the wall, so that whoever sits there need not see the wheat.
      - Papers are stacked to the ceiling. There is not a crumb in sight.
    goal: Find the reeve's proof of how the wheat began.
    objects: [Tally desk, Parish chest, Shelf of rolls, Reeve's cot, Old grain bin, Corner cupboard]
    prize: "{cause.prize}"
    failure:
      - Unless won over, the reeve has bread crumbled into whatever you next eat or drink.
      - Unless won over, the reeve sees to it that your next meal has the bread in it.
    information:
      - A count showing that acorns, bark and hedge roots would get half the village to spring.
      - A map to a neighbouring lord's hidden granary, three days away.
      - A list of what each villager has forgotten, day by day.
    secrets:
      - A crock of honest flour, enough for a week for five.
      - A loaf wrapped in a cloth, with the reeve's own name on it.
    traps:
      - a rat trap, left from the hungry autumn
      - a bag of the grey flour, rigged to burst
      - a sickle on a bent hazel rod
      - a needle, set to meet a groping hand
      - an iron tithe weight, propped to fall

  endings:
    - title: The village
      text:
        - It stands in the field all winter, in perfect health. In spring it puts out leaves.
        - It pulls up its roots in spring, well fed and without a language. Nobody knows how to plough.
    - title: The wheat
      text:
        - It crosses the parish boundary with the thaw. The next village is grateful.
        - It seeds on the wind, and next year's famine is very peaceful. Nobody remembers what it replaced.
    - title: The child
      text:
        - needs: "!trade"
          text: >-
            {child.name} goes into the field alone, with a spade and a torch. The emptied feed him very gently.
        - "{child.name} writes MY SON on the last label, pins it on himself and sits down to eat."
    - needs: relief
      title: The relief officer
      text: "{factor.name} saves forty thousand bodies. None of them can say who they are."
    - needs: stranger
      title: The servant
      text: "{servant.name} airs the beds for the party's third visit. They will be back within the week."

  stakes:
    - stake: A good friend of {name}'s lives in {town}, and has stopped writing.
      moment: >-
        In the street, {name}'s friend knows {them} at once, having forgotten almost everyone else. The friend will
        refuse the next loaf if {name} asks, and others will follow.
    - stake: There is one night that {name} would give anything to forget.
      moment: >-
        At the mill, {miller.name} offers {name} a loaf and says truly that it will take that night. This once, eating
        clears all of {name}'s splinters.
    - stake: >-
        An old woman once told {name} how her village lived through a famine, and asked that the advice be passed on.
      moment: >-
        At the tithe barn, {name} can pass on that advice; have the player say what it was. It gives advantage on any
        roll to get the village off the bread.
    - stake: "{name} has read a plea for help from {child}, a boy in {town}, and has sworn to answer it."
      moment: >-
        In the street, {child.name} trusts {name} with his list of who everyone is. With it {name} can call any of
        the emptied by name and stop them for a turn.
    - stake: "{gone}, of the farm at {town}, once took {name} in from a storm."
      moment: At the farm, {name} asks after {gone.name}, and the farmer gives the true answer, with no roll.
    - stake: "{name} told a secret to one person in the world, who lives in {town}."
      moment: >-
        In the field, the wheat is whispering {name}'s secret. Have the player say what it is. The root of the
        whispering stalk leads straight to the source.
    - stake: "{name} has begun to forget the face of a dead friend, who came from {town}."
      moment: >-
        In the field, {name} finds a villager's memory of that friend in an ear of wheat. {They} {gets|get} the face
        back, and {learns|learn} that nothing forgotten here has been destroyed.
    - stake: Last summer {name} helped to load the carts that took the last stored grain out of {town}.
      moment: >-
        At the tithe barn, {reeve.name} recognises {name} from the grain carts and asks {them} not to speak of it.
        {name} knows where that grain is stored, four days away.

  handouts:
    - kind: note
      title: A note pinned inside a coat
      scene: street
      heading: [READ THIS EVERY MORNING, TO MYSELF]
      text:
        - - You are the cooper. The tall woman is your wife and you like her.
          - You live at the blue door. The children are yours, all but the red-haired one.
        - "{cause.line}"
        - - You had a reason for writing that. Find someone who is not eating and show them.
          - If that means nothing to you, give this to a stranger.
      clue:
        - "{child.name} has it from a villager. The middle line is something that the writer noticed and then forgot."
        - A villager presses it on the party. The middle line points to the cause.
    - kind: ledger
      title: A slate of loaves
      scene: mill
      heading: Loaves eaten, and what went
      rows:
        - [Loaves, Gone]
        - - 1 to 10
          - ["Griefs, grudges, bad dreams", Funerals and debts]
        - - 11 to 40
          - ["Songs, birthdays, the way to town", Courtships and recipes]
        - [41 to 70, Trades and faces]
        - ["71", Went and stood in the field]
        - [Most of us, "69"]
      clue:
        - The village baker hung it by the mill door. At a loaf a day, the village has two days left.
        - The baker left it here. It gives the order of forgetting, and the two days that remain.
