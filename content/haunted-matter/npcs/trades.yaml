- name: Innkeeper
  icon: tavern-sign
  offers: a room that is not in the register.
  stories:
    - appearance: Wiping the same mug all evening. {They} {repeats|repeat} your order as a question.
      wants: the guest in number nine to leave, or at least to move.
      secret: Has been taking number nine's rent from his purse since he died.
      quote: Staying long? People don't.
    - appearance: Flour on one cheek, a cosh in the apron. {They} {counts|count} the spoons aloud.
      wants: the new road to come this way.
      secret: Moves the signpost every night.
      quote: It's mutton. It answered to mutton.
- name: Ferryman
  icon: paddles
  gender: male
  offers: a crossing by night, without a lamp.
  stories:
    - appearance: One arm twice the size of the other. {They} {drops|drop} a crust in the water at each crossing.
      wants: someone to take the pole for a single day.
      secret: Cannot set foot on either bank.
      quote: Sit in the middle, and don't answer if it calls.
    - appearance: A hat full of fish hooks. {They} {counts|count} passengers on and off, twice.
      wants: to know why there is always one more getting off.
      secret: Cannot swim.
      quote: Four of you? I make it five.
- name: Gravedigger
  icon: spade-skull
  offers: a look inside any coffin.
  stories:
    - appearance: Clay to the waist and cheerful. {They} {eats|eat} lunch in the work.
      wants: dry ground for {their} own plot.
      secret: Half the graves are empty. {They} sold the bodies to Scalp, by the pound.
      quote: Five foot nine. Don't tell me, I'm never wrong.
    - appearance: Stooped, with a bell on a string. {They} {pauses|pause} to listen to the ground.
      wants: to be told that it was only moles.
      secret: Heard knocking once, and went on filling.
      quote: I put them in deep now. It's kinder all round.
- name: Midwife
  icon: cloth-jar
  gender: female
  offers: the truth about anyone's parentage.
  stories:
    - appearance: Sleeves always rolled. {They} {looks|look} at your ears and {names|name} your grandmother.
      wants: an apprentice with small hands and a shut mouth.
      secret: Swapped two babies thirty years ago. One is now the margrave.
      quote: I've seen you before. You were upside down.
    - appearance: Grey with lack of sleep. {They} {ties|tie} knots in red thread.
      wants: to know why this year's babies all have the same face.
      secret: Uses one small spell, and the witchfinder is due.
      quote: Boil some water. It's not for anything, it's to get rid of you.
- name: Barber-surgeon
  icon: scalpel
  offers: one physical status treated, and a shave.
  stories:
    - appearance: A striped apron that began white. {They} {strops|strop} a razor to fill silences.
      wants: an interesting growth for the window.
      secret: Needs two drinks to be steady, and is useless after three.
      quote: Bite on this. No, the other end's been used.
    - appearance: Dapper and quick. {They} {hums|hum} louder when it is going badly.
      wants: a fresh body, to settle an argument about the liver.
      secret: Learned the trade on horses.
      quote: You'll be up and pulling a cart in no time.
- name: Blacksmith
  icon: blacksmith
  offers: a weapon or armor mended overnight.
  stories:
    - appearance: Deaf on the anvil side. {They} {shouts|shout} confidences.
      wants: iron that has not been through a battle.
      secret: Made the manacles for the last burning, and left a weak link.
      quote: IT'S A SECRET, SO COME CLOSER.
    - appearance: Small, wiry and freckled with burns. {They} {spits|spit} on things to test them.
      wants: to know what keeps coming at night to be shod.
      secret: Shoes it anyway, in the dark, and takes its money.
      quote: Six shoes. Same animal.
- name: Herbalist
  icon: herbs-bundle
  offers: a resource, and where to pick more.
  stories:
    - appearance: Green fingernails and a numb lip. {They} {tastes|taste} everything first.
      wants: a flower that grows only on the gallows hill.
      secret: Sold a neighbour rat bane the week before she was widowed, and has told nobody.
      quote: One leaf for sleep. Two for a long one.
    - appearance: Burrs in the hair and moss on the boots. {They} {greets|greet} plants before people.
      wants: the old wood spared for one more year.
      secret: Has been eating the stock, and is no longer sure what year it is.
      quote: Mind the nettles. They've had a hard week.
- name: Rat-catcher
  icon: rat
  tags: rats
  offers: a way into any house by the drains.
  stories:
    - appearance: A ferret in each sleeve. {They} {speaks|speak} with {their} head on one side.
      wants: to know where all the rats went last week.
      secret: Breeds them in slack seasons.
      quote: When they leave, I'd leave.
    - appearance: Moleskin from head to foot. {They} {wears|wear} string round both ankles.
      wants: payment from the temple, three years owing.
      secret: Has made a treaty with the rats, and pays tribute.
      quote: I don't kill them as such. I put your case.
- name: Pedlar
  icon: knapsack
  offers: any one utility item, slightly used.
  stories:
    - appearance: A pack taller than {they} {is|are}. {They} {produces|produce} things from your ear.
      wants: to shift forty left-hand gloves.
      secret: Carries letters for both sides of the border.
      quote: Needles, ribbons, saints' teeth. Same saint, all ninety.
    - appearance: Sunburnt and hoarse. {They} {walks|walk} on the spot while talking.
      wants: company past the next wood.
      secret: Sold the last village a charm against wolves, and cannot go back.
      quote: For you, half price. I shan't be needing the money.
- name: Miller
  icon: windmill
  offers: a loft to hide in and a cart at dawn.
  stories:
    - appearance: White eyelashes and a broad thumb. {They} {rubs|rub} flour between two fingers, frowning.
      wants: the stream back that the manor diverted.
      secret: There is a good deal of chalk in the flour.
      quote: Everyone hates the miller. It saves them thinking.
    - appearance: Shouts from habit. {They} {stops|stop} dead whenever the wheel does.
      wants: someone else to clear the grating tonight.
      secret: Found a body in the race and pushed it on downstream.
      quote: It's mostly branches. You tell yourself it's branches.
- name: Carter
  icon: old-wagon
  offers: a ride under the turnips.
  stories:
    - appearance: A sack over the shoulders in all weathers. {They} {answers|answer} a mile after you ask.
      wants: to deliver a crate that has started to complain.
      secret: Sleeps on the road. The ox knows the route and the customers.
      quote: I just carry it.
    - appearance: Bow-legged, with a whip {they} never {uses|use}. {They} {names|name} every pothole.
      wants: a new axle before the pass.
      secret: Ran someone down in the fog last autumn.
      quote: Hold tight. This one's Old Margery.
- name: Scribe
  icon: quill-ink
  offers: any document, in any hand.
  stories:
    - appearance: A blue tongue from licking the nib. {They} {mouths|mouth} your words as you say them.
      wants: to write something of {their} own.
      secret: Improves the letters {they} {is|are} paid to write, and has caused two marriages.
      quote: Do you want it true, or do you want it to work?
    - appearance: Hunched, with a cushion. {They} {blots|blot} everything, even spilled beer.
      wants: new spectacles before anyone notices.
      secret: Keeps a copy of every letter.
      quote: "\"Dear Mother.\" They all start well."
- name: Orb-wright
  peoples: well
  icon: unstable-orb
  offers: an energy orb, nearly full.
  stories:
    - appearance: Hair on end and blue-stained cuffs. {They} {touches|touch} iron before shaking hands.
      wants: to study a live Uurundi, the sacred beast in which energy orbs grow.
      secret: Refills spent orbs with something cheaper.
      quote: It's meant to make that noise. Not that one.
    - appearance: Smoked goggles and a leather apron. {They} {takes|take} your belongings apart while listening.
      wants: to prove to the inquisitors that it is not magic.
      secret: Does not know why the best one works.
      quote: It's perfectly simple. Stand behind the wall.
- name: Shepherd
  icon: shepherds-crook
  offers: a path over the hills that no patrol knows.
  stories:
    - appearance: Smells of tar and wet wool. {They} {counts|count} any group in an old tongue.
      wants: the thing that is returning the sheep to stop.
      secret: Has more sheep each morning, and has been selling them.
      quote: They look like mine. But they watch me eat.
    - appearance: Weathered and unused to talk. {They} {whistles|whistle} instead of pointing.
      wants: news of the war, having missed the last two.
      secret: Is feeding a deserter in the high fold.
      quote: Who's king, then? Never heard of him.
- name: Fishwife
  icon: fish-bucket
  gender: female
  offers: everything said on the quay this week.
  stories:
    - appearance: Red hands and a voice that carries to sea. {They} {guts|gut} fish without looking down.
      wants: the owner of a ring found in a cod.
      secret: Knows the owner. He is supposed to be abroad.
      quote: Fresh? It's still got plans.
    - appearance: A shawl pinned with hooks. {They} {faces|face} the water while talking.
      wants: "{their} husband's boat back, with or without him."
      secret: He comes to the window on spring tides.
      quote: The sea's a thief, but it's regular.
- name: Baker
  icon: bread
  offers: a week's rations, and an alibi before dawn.
  stories:
    - appearance: Hairless forearms. {They} {knocks|knock} on things to hear if they are done.
      wants: flour with no weevils in it.
      secret: Bakes messages into loaves for the prison.
      quote: Take the one on the left. Chew carefully.
    - appearance: Asleep on {their} feet by noon. {They} {kneads|knead} {their} own hat.
      wants: to be gone before the price goes up again.
      secret: Has forty sacks behind a false wall.
      quote: It's the same loaf. Your hands have grown.
- name: Chandler
  icon: candles
  offers: a candle that burns blue near the dead.
  stories:
    - appearance: Shiny all over. {They} {pinches|pinch} out other people's candles, to save them.
      wants: the temple contract.
      secret: Buys cheap tallow from Scalp, and suspects that it is human.
      quote: That one's a slow burner. He always was.
    - appearance: Beeswax in both ears. {They} {reads|read} lips, and letters.
      wants: the bees to come home.
      secret: Has told nobody about a death in the house. The bees left that same day.
      quote: They know, you see. They always know.
- name: Stablehand
  icon: horseshoe
  offers: the loan of someone else's horse.
  stories:
    - appearance: Straw in the hair, one foot flattened. {They} {blows|blow} gently at strangers.
      wants: to buy the grey mare before the knacker does.
      secret: Rides the guests' horses all night.
      quote: This one's been to the marsh. Whatever he told you.
    - appearance: Old and bandy. {They} {checks|check} your teeth with a glance.
      wants: to know why no horse will pass the well.
      secret: Was a cavalry general, on the losing side.
      quote: I've seen it done better. Never mind where.
- name: Lamplighter
  icon: street-light
  offers: one street dark at the hour you name.
  stories:
    - appearance: A pole and a singed cap. {They} {says|say} good night to each lamp.
      wants: oil enough to keep the last lamp on Weir Street lit.
      secret: Has seen the drowned walk up Weir Street when that lamp is out.
      quote: I'd go the long way, if I were you.
    - appearance: Climbs the posts without a ladder. {They} {converses|converse} upside down.
      wants: a day's work that is not at head height for thrown things.
      secret: Sees into every upper window, and keeps a diary.
      quote: You people never look up. It's restful.
- name: Mapmaker
  icon: treasure-map
  offers: a map that was right last year.
  stories:
    - appearance: Counts paces under {their} breath. {They} {hates|hate} to be interrupted.
      wants: to find a village that {they} drew and cannot find again.
      secret: Invented it, to catch copyists. It has begun paying tax.
      quote: Four hundred and six. What? Oh, damn you.
    - appearance: Lips cracked by years on the floating isles. {They} {draws|draw} everything from above.
      wants: passage back up to the isles.
      secret: Was thrown off, and is now afraid of heights.
      quote: It all looked so tidy from up there.
- name: Corpse broker
  peoples: scalp
  icon: coffin
  tags: undead
  offers: a dead labourer for a day.
  stories:
    - appearance: Sober black, with a sample case. {They} {arrives|arrive} just before the physician.
      wants: your signature, with no obligation while you live.
      secret: Has sold the same invalid to three firms.
      quote: You won't be using it.
    - appearance: Jolly and pink. {They} {gives|give} children little wooden skeletons.
      wants: a giant's skeleton, for a special client.
      secret: Has seen how the bought dead are treated, and has arranged to be cremated.
      quote: Think of it as leaving the family something steady.
