- name: Hired goon
  tier: minion
  icon: fist
  move: Picks a hero up by the lapels and puts them down hard, some way off.
  stories:
    - appearance: >-
        {Their} pinstripe suit was bought for a smaller thug. {They} {cracks|crack} {their} knuckles one at a
        time, counting.
      wants: this over in time for the ball game.
      secret: >-
        {They} {has|have} told {their} mother that {they} {works|work} in a bank, and will do a lot to keep it
        that way.
      quote: The boss says you're leaving. Nobody said by the door.
    - appearance: A carnation, a broken nose and a violin case. {They} {repeats|repeat} the last word of every
        order.
      wants: a promotion to driving the car.
      secret: The case really holds a violin. {They} {is|are} quite good, and nobody has ever asked to hear.
      quote: Nice little expedition you got here.
- name: Enforcer
  tier: lieutenant
  icon: brass-knuckles
  move: Takes away whatever the hero is holding, and bends it.
  stories:
    - appearance: A camel coat hangs from {their} shoulders. {They} {folds|fold} it neatly before any unpleasantness.
      wants: every debt in the little black book crossed off.
      secret: "{They} cannot bear a mark on the coat, and will leave a fight to sponge it."
      quote: It's nothing personal. I can make it personal, if you'd prefer.
    - appearance: A slab of a person with tiny spectacles. {They} {eats|eat} walnuts, shelling them in the crook
        of an elbow.
      wants: one opponent who lasts a second round.
      secret: A glass jaw ended {their} ring career. {They} {guards|guard} it with the left, always.
      quote: Take your time. I'm paid by the hour.
- name: Racket boss
  tier: villain
  icon: cigar
  move: Snaps a finger, and a bystander turns out to be on the payroll.
  stories:
    - appearance: Small, silver and scented, with a fresh carnation every hour. {They} {lets|let} other people
        finish {their} sentences.
      wants: a tenth of everything, and to be thanked for it.
      secret: The true accounts are in {their} hatband. The tax office would need only a glance.
      quote: I own the judge, the jury and the firm that makes the little hammer.
    - appearance: A napkin is always tucked into {their} collar. {They} {presses|press} second helpings on people
        {they} {means|mean} to ruin.
      wants: a seat on the opera committee, whatever it takes.
      secret: "{They} will do nothing rough in front of anyone from good society."
      quote: Eat, eat. You'll want something inside you, where you're going.
- name: Sky pirate
  tier: minion
  icon: hook
  move: Swings past on a rope and lets go of the hero somewhere higher.
  stories:
    - appearance: Goggles, a sheepskin and forty feet of rope. {They} {shouts|shout} everything, from living near
        engines.
      wants: anything shiny that weighs under ten pounds.
      secret: "{They} {gets|get} landsick after five minutes on firm ground."
      quote: Hands up! Higher! Now hold this rope!
    - appearance: >-
        {They} {wears|wear} three stolen wristwatches and a hotel bathrobe, and {spits|spit} to check the wind.
      wants: to be first down the rope for once.
      secret: The crew sold {their} parachute. The pack is full of laundry, as {they} well {knows|know}.
      quote: Tickets, please. And rings, and wallets.
- name: Wing-walker
  tier: lieutenant
  icon: acrobatic
  move: Vaults over the hero and kicks them towards the nearest edge.
  stories:
    - appearance: Spangles under a flying jacket. {They} {stands|stand} on the backs of chairs when there is floor
        available.
      wants: a stunt that will make the newsreels.
      secret: "{They} cannot refuse a dare, however obviously it is a trap."
      quote: Don't look down. No, do. I love this part.
    - appearance: Lean and wind-chapped, with hair blown permanently backwards. {They} {chews|chew} gum and {parks|park}
        it on the enemy.
      wants: command of the ship, by Christmas.
      secret: "{They} {is|are} terrified of small rooms, and will promise anything to be let out of one."
      quote: Mind the step. It's about a mile.
- name: Airship commodore
  tier: villain
  icon: zeppelin
  move: Signals aloft, and a sandbag, a net or an anchor arrives.
  stories:
    - appearance: A sky-blue greatcoat with a cloud of white fur. {They} {consults|consult} a barometer before
        every decision.
      wants: a toll from everyone who uses the air.
      secret: "{They} swore never to touch the ground again, and the crew would desert if {they} did."
      quote: You are trespassing. Everything above the chimneys is mine.
    - appearance: An eyepatch, a speaking trumpet and a tame albatross. {They} {paces|pace} nine steps and {turns|turn},
        in any room.
      wants: the Admiralty that sacked {them} to beg.
      secret: The ship leaks, and has gas for one more voyage. The crew have not been told.
      quote: "Throw them overboard. Gently: one has my pen."
- name: Masked initiate
  tier: minion
  icon: cultist
  move: Drops a robe over the hero's head, and the others pile on.
  stories:
    - appearance: A clock-face mask, and well-polished shoes under the robe. {They} {mumbles|mumble} the parts
        of the chant {they} never learned.
      wants: to be home before the family notices.
      secret: "{They} joined for the business contacts, and would hate to be recognised."
      quote: The Hour is at hand! Is that right? At hand?
    - appearance: The robe is home-made, from curtains. {They} {ticks|tick} softly under {their} breath.
      wants: one hour of {their} life to do over, as was promised.
      secret: "{They} cannot see a thing to either side in that mask."
      quote: You're too late. Or too early. It's a matter of doctrine.
- name: Bell warden
  tier: lieutenant
  icon: ringing-bell
  move: Swings a handbell the size of a bucket. The hero hears it for a week.
  stories:
    - appearance: Huge, hooded and hung with bells. {They} {cups|cup} an ear and {makes|make} you say it again.
      wants: silence, everywhere, at the appointed time.
      secret: "{They} {is|are} stone deaf, and {knows|know} nothing of what happens behind {them}."
      quote: Do not ask who it is for.
    - appearance: A gaunt figure with a pendulum on a chain. {They} {steps|step} only on the second.
      wants: every rite to start punctually.
      secret: When any clock strikes, {they} must stand still and count.
      quote: You have ten seconds. I am including this sentence.
- name: Grand horologer
  tier: villain
  icon: pocket-watch
  move: Clicks a watch, and is suddenly behind the hero with the blow already struck.
  stories:
    - appearance: Gold robes, and a mask whose hands really move. {They} {answers|answer} questions just before
        they are asked.
      wants: the world stopped at one perfect afternoon in 1899.
      secret: The foresight is done with informers and rehearsal. Anything truly silly throws {them} completely.
      quote: I have already enjoyed this conversation.
    - appearance: A face like a walnut above a young, quick body. {They} {winds|wind} a key in {their} breastbone.
      wants: other people's spare years. They only waste them.
      secret: The key must be turned every quarter of an hour, and it comes out.
      quote: There is no hurry. For me.
- name: Relic looter
  tier: minion
  icon: swap-bag
  move: Lays about with a shovel, or with something priceless.
  stories:
    - appearance: Dusty to the eyes, with a sack that clinks. {They} {bites|bite} everything to see if it is gold.
      wants: one piece small enough to keep back from the boss.
      secret: "{They} {believes|believe} in every curse going, and one good groan will do it."
      quote: Finders keepers. And I found you finding it.
    - appearance: >-
        {They} {wears|wear} a miner's lamp and a queen's necklace, and {sneezes|sneeze} at antiquities.
      wants: enough to buy a tobacconist's.
      secret: "{They} {has|have} not been paid since March, and would like to talk about it."
      quote: It's only old stuff. Nobody's using it.
- name: Dynamiter
  tier: lieutenant
  icon: dynamite
  move: Hands the hero something that fizzes, and steps well back.
  stories:
    - appearance: No eyebrows, eight fingers and a happy smile. {They} {lights|light} the fuse first, and then a
        cigar from it.
      wants: to hear what a really big one sounds like.
      secret: Half the sticks are painted broom handle. {They} sold the real ones.
      quote: Short fuse or long? I'm joking. There's only short.
    - appearance: A bandolier of red sticks over a schoolteacher's smock. {They} {measures|measure} fuses against
        {their} forearm.
      wants: a neat job, with no talking at the back.
      secret: "{They} {has|have} one box of matches, in the left breast pocket, and no other light."
      quote: There is no such thing as a locked door. There is only a shortage.
- name: Private collector
  tier: villain
  icon: porcelain-vase
  move: Draws some legendary weapon from its case, and it still works.
  stories:
    - appearance: A white suit and cotton gloves. {They} {looks|look} at people as if for the maker's mark.
      wants: the last piece of the set, so that nobody else can see it.
      secret: "{They} will throw {themself} under any falling antique."
      quote: It belongs in a museum? My dear, so do you. I have a case ready.
    - appearance: Wrapped in an emperor's dressing gown. {They} {ties|tie} a numbered label on whatever {they}
        {fancies|fancy}.
      wants: to own one thing that is not a disappointment.
      secret: The gem of the collection is a fake, and {they} {has|have} begun to suspect.
      quote: "Lot ninety: some adventurers. Slightly foxed."
- name: Raincoat
  tier: minion
  icon: spy
  move: Steps out from behind a newspaper with a cosh.
  stories:
    - appearance: A grey raincoat and a newspaper with two holes in it. {They} {ties|tie} a shoelace whenever
        you turn round.
      wants: something to put in the report.
      secret: "{They} will obey anyone who gives a password with enough confidence."
      quote: The geese fly early this year. No? Sorry. Hands up.
    - appearance: A damp hat, a heavy cold and a very small camera. {They} {asks|ask} for receipts.
      wants: a posting somewhere warm.
      secret: "{They} {has|have} been inventing informants for the expenses, and one of them is a hero."
      quote: I am not following you. We are merely going the same way.
- name: Master of disguise
  tier: lieutenant
  icon: double-face-mask
  move: Turns out to be the person that the hero was just protecting.
  stories:
    - appearance: Whoever was standing there a moment ago. {They} {tugs|tug} at one ear, to settle the glue.
      wants: to be told that it was a wonderful performance.
      secret: Dogs and small children are never fooled.
      quote: You told me everything yourself. I was your aunt at the time.
    - appearance: A smooth, blank face like an egg. {They} {tries|try} on your expression while you talk.
      wants: to find out what {they} used to look like.
      secret: "{They} {changes|change} everything but the shoes, because of a bunion."
      quote: Shoot! No, not me. I'm the real one.
- name: Spymaster
  tier: villain
  icon: chess-king
  move: Mentions something from the hero's file, and strikes while they gape.
  stories:
    - appearance: A cardigan, a rug and a travelling chess set. {They} {moves|move} a piece whenever you do something.
      wants: a war, so that the old country will be needed as a buffer.
      secret: "{They} {trusts|trust} nobody, so one forged note will turn {them} against any lieutenant."
      quote: Do sit. I arranged for you to be tired.
    - appearance: Tall and colourless, in smoked glasses. {They} {burns|burn} every paper after reading it, menus
        included.
      wants: the one file that has {their} real name in it.
      secret: >-
        {They} cannot believe that anyone is telling the truth. Honest plans take {them} by surprise.
      quote: I do not exist, and I should like you to join me.
- name: Wharf tough
  tier: minion
  icon: anchor
  move: Hooks the hero by the belt and swings them into something hard.
  stories:
    - appearance: A striped jersey and a cargo hook. {They} {flexes|flex} a tattooed mermaid when thinking.
      wants: a berth on something that does not leak.
      secret: "{They} never learned to swim, and will surrender sooner than be ducked."
      quote: It's tinned peaches. It ticks because it's fresh.
    - appearance: Oilskins, a clay pipe and a smell of brandy. {They} {whistles|whistle} two notes at every corner.
      wants: a share as big as the mate's.
      secret: "{They} {is|are} the customs' informer, and {dreads|dread} being greeted as a friend."
      quote: You never saw no boat.
- name: Harpooner
  tier: lieutenant
  icon: harpoon-chain
  move: Spears the hero through the coat, and starts reeling in.
  stories:
    - appearance: Six and a half feet of tarred canvas. {They} {peels|peel} apples with the harpoon, without looking.
      wants: something worth throwing at.
      secret: The line is tied to {their} own wrist.
      quote: Run a bit. It's no sport otherwise.
    - appearance: White-haired, with a whalebone leg. {They} {sights|sight} along a thumb at everyone {they} {meets|meet}.
      wants: the price of a boat of {their} own.
      secret: "{They} will not lift a hand against anyone who has been shipwrecked."
      quote: I can take the pip from a cherry at forty feet. Hold this cherry.
      needs: ['!chase']
- name: Submarine captain
  tier: villain
  icon: submarine
  move: Fires a compressed-air pistol, and the hero is blown across the floor.
  stories:
    - appearance: Thin as a candle, in a black roll-neck. {They} {ducks|duck} through every doorway, however high.
      wants: every port to pay, or be closed.
      secret: After years below, daylight blinds {them}.
      quote: On land you have laws. How quaint. I have brought my own.
    - appearance: A braided coat, green with damp. {They} {conducts|conduct} a gramophone while giving orders.
      wants: the wreck that holds {their} family's gold.
      secret: The crew follow {them} for a treasure that {they} {knows|know} was raised years ago.
      quote: Flood the guest room.
- name: Spurned inventor
  tier: villain
  icon: mad-scientist
  move: Throws a switch, and lightning goes looking for the hero's buttons.
  stories:
    - appearance: Rubber gauntlets and a halo of scorched hair. {They} {pauses|pause} for applause that is not
        there.
      wants: an apology from the Academy, in writing, from each member.
      secret: Ask how it works and {they} will tell you, with diagrams, including the off switch.
      quote: Unsound, they called it! Does that sound unsound?
    - appearance: Neat and soft-spoken, in a chair that walks. {They} {oils|oil} it as one might stroke a cat.
      wants: a world run by machines, who are never unkind.
      secret: The machines take orders from a whistle on {their} watch chain, whoever blows it.
      quote: People are a first draft.
- name: Sashed trooper
  tier: minion
  icon: guards
  move: Clubs the hero with a rifle butt, by numbers.
  stories:
    - appearance: A grey sash, new boots and a haircut. {They} {looks|look} sideways to see what the others are
        doing.
      wants: to be on the winning side for once.
      secret: There is no ammunition until the second instalment is paid.
      quote: Halt in the name of the Provisional Future!
    - appearance: The helmet comes down over {their} ears. {They} {stamps|stamp} before and after speaking.
      wants: the farm that the recruiter promised.
      secret: Every trooper has been promised the same farm.
      quote: Papers! No, I don't know which. All of them!
- name: Duelling officer
  tier: lieutenant
  icon: fencer
  move: Cuts the hero's braces, hat and dignity with three flicks.
  stories:
    - appearance: A scar on each cheek, for symmetry. {They} {carries|carry} a spare glove for slapping.
      wants: a fiftieth duel before {their} birthday.
      secret: "{They} must accept any formal challenge, and the other party chooses the weapons."
      quote: You will oblige me by standing where the light is better.
    - appearance: Corseted, pomaded and bored. {They} {yawns|yawn} behind the sword hand.
      wants: a cause that is less embarrassing than this one.
      secret: "{They} {keeps|keep} {their} word to the letter, even to an enemy."
      quote: I shall use my left. Do say if it is still too much.
- name: Would-be dictator
  tier: villain
  icon: public-speaker
  move: Points, bellows, and the whole mob falls on one hero.
  stories:
    - appearance: A white uniform, with medals for battles still to come. {They} {turns|turn} in profile to any
        camera.
      wants: a country. It need not be large to begin with.
      secret: Laughter makes {them} lose the thread, and then {their} voice goes up.
      quote: History is watching, and I have told it where to stand.
    - appearance: A plain grey tunic, very expensively cut. {They} {rehearses|rehearse} each gesture once before
        making it.
      wants: to be begged to take power by Friday.
      secret: The speeches are written by a prisoner. Without the cards {they} can barely order lunch.
      quote: The people are with me. I have had them counted.
- name: Thieving tumbler
  tier: minion
  icon: juggling-clubs
  move: Goes between the hero's legs and comes up with their belt.
  stories:
    - appearance: Patched tights and chalky hands. {They} {says|say} "Hup!" before doing anything, even sneaking.
      wants: to be top of the pyramid.
      secret: Applaud, and {they} cannot help stopping to bow.
      quote: Is this your watch? And this?
    - appearance: A painted tear and a coat of many pockets. {They} {stands|stand} on {their} hands to think.
      wants: to run away from the circus and join an office.
      secret: "{They} {has|have} a bad knee, and {is|are} hiding it from the troupe."
      quote: Now you see it. That's all, really.
- name: Knife-thrower
  tier: lieutenant
  icon: thrown-knife
  move: Outlines the hero in knives, through the clothes.
  stories:
    - appearance: Black velvet and twelve bright handles. {They} {cleans|clean} {their} nails with the thirteenth.
      wants: a new assistant. Nobody asks about the last.
      secret: A lifetime's training makes {them} miss by an inch anyone who stands perfectly still.
      quote: Do not sneeze.
    - appearance: A blindfold pushed up like a headband. {They} {tosses|toss} an apple and {eyes|eye} your head.
      wants: top billing, above the seals.
      secret: "{They} {needs|need} spectacles, {is|are} too vain to wear them, and {aims|aim} by sound."
      quote: For my next trick I need a volunteer. You'll do.
- name: Mesmerist
  tier: villain
  icon: psychic-waves
  move: Catches the hero's eye. They wake a moment later, hitting themselves.
  stories:
    - appearance: A ringmaster's coat and eyes like wet ink. {They} never {blinks|blink}, and soon nor do you.
      wants: the keys of every bank, handed over with a smile.
      secret: A mirror works on {them} just as well.
      quote: You are feeling helpful. Very, very helpful.
    - appearance: A soft grey person with a spinning watch. {They} {speaks|speak} so low that everyone leans in.
      wants: one friend who has not been told to be.
      secret: All {their} subjects wake at the word "marmalade". It is written on {their} cuff.
      quote: When I count three, you will always have worked for me.
- name: Net-thrower
  tier: minion
  icon: fishing-net
  move: Nets the hero and sits on them.
  stories:
    - appearance: Khaki, scratches and a bundle of mesh. {They} {flinches|flinch} at birdsong.
      wants: the bonus for taking one alive.
      secret: "{They} {has|have} been secretly letting the small ones go."
      quote: Hold still! It's all in the cause of science!
    - appearance: Hung about with snares and decoy whistles. {They} {talks|talk} to people as if coaxing a goat.
      wants: to get home with all ten fingers.
      secret: "{They} cannot remember where {they} set the other traps."
      quote: Here, then. Who's a lovely specimen?
- name: Tracker
  tier: lieutenant
  icon: boot-prints
  move: Is waiting where the hero chooses to run, with a snare already laid.
  stories:
    - appearance: Moss-coloured from hat to boots. {They} {tastes|taste} the ground and {tells|tell} you what
        you had for lunch.
      wants: a quarry that doubles back properly.
      secret: "{They} {despises|despise} the employer, and {needs|need} only a good excuse."
      quote: You favour your left foot. You have since Tuesday.
    - appearance: A long rifle and two silent hounds. {They} {squats|squat} instead of using chairs.
      wants: the beast that took {their} hat in 1919.
      secret: A whiff of pepper or aniseed leaves {them} and the hounds helpless.
      quote: I gave you an hour's start. I had a bath.
      needs: ['!chase']
- name: Trophy hunter
  tier: villain
  icon: blunderbuss
  tags: [animal-harm]
  move: Fires a gun meant for elephants, and the scenery falls on the hero.
  stories:
    - appearance: A leopard hatband and a voice like a gong. {They} {measures|measure} your head by eye.
      wants: the very last of something.
      secret: Every trophy was shot by a servant. {They} {has|have} never faced anything that charged.
      quote: I shall count to a hundred. I count rather fast.
    - appearance: Immaculate in cream drill. {They} {poses|pose} with one foot on whatever is lowest.
      wants: game that can appreciate being hunted.
      secret: "{They} {is|are} mortally afraid of mice."
      quote: Don't think of it as losing. Think of it as being kept.
- name: Company guard
  tier: minion
  icon: custodian-helmet
  move: Applies a company truncheon, and notes the wear on it.
  stories:
    - appearance: A brown uniform with a number for a name. {They} {points|point} at the sign instead of answering.
      wants: to get through the shift without a fine.
      secret: "{They} {owes|owe} the company store more than the miners do."
      quote: This is company air you're breathing.
    - appearance: A whistle, a lantern and a cold pie. {They} {checks|check} the clock between blows.
      wants: overtime.
      secret: When the hooter goes {they} {stops|stop}, whatever is happening.
      quote: I don't make the rules. I'm not allowed to read them.
- name: Overseer
  tier: lieutenant
  icon: whip
  move: Cracks a whip round the hero's ankle, and hauls.
  stories:
    - appearance: Jodhpurs, a stopwatch and a fly whisk. {They} {times|time} your answers.
      wants: this month's quota, by any means.
      secret: "{They} {has|have} been faking the figures, and the auditor is due."
      quote: That pause has been deducted.
    - appearance: A former miner in a boss's hat. {They} {jingles|jingle} the keys to everything.
      wants: never to go down the hole again.
      secret: The workers know {their} old nickname, and it still makes {them} cry.
      quote: I came up the hard way, and I pulled it up after me.
- name: Tycoon
  tier: villain
  icon: money-stack
  move: Has bought the ground that the hero stands on, and has it removed.
  stories:
    - appearance: A fur collar and a ribbon of ticker tape. {They} {writes|write} cheques while you are still
        objecting.
      wants: the only supply of something that everybody needs.
      secret: It is all borrowed. One rumour on the exchange would finish {them}.
      quote: Name your price. No, that's your fee. I mean for all of you.
    - appearance: Thin as a pen, in a darned suit. {They} {turns|turn} down the lamps in other people's rooms.
      wants: the mountain, with the village taken off it.
      secret: "{They} will stop to pick up a dropped coin in any circumstances."
      quote: I am not a cruel person. Cruelty costs money.
- name: False footman
  tier: minion
  icon: hot-meal
  move: Brings a silver tray down on the hero, with a murmured apology.
  stories:
    - appearance: Livery that does not quite meet at the wrists. {They} {serves|serve} from the wrong side.
      wants: the spoons, as a private sideline.
      secret: "{They} {is|are} so full of cutlery that {they} cannot run."
      quote: May I take your coat? And the rest?
    - appearance: Powdered, gloved and wearing running shoes. {They} {prices|price} each guest under {their} breath.
      wants: the signal, so as to be rid of these canapés.
      secret: "{They} {has|have} turned out to love the work, and would go straight for a good reference."
      quote: Madam is not at home. Nor, shortly, is her tiara.
- name: Cat burglar
  tier: lieutenant
  icon: robber-mask
  move: Drops from above, and leaves the hero tied up in their own coat.
  stories:
    - appearance: Black silk from crown to toe. {They} {sits|sit} on top of wardrobes.
      wants: the one safe that beat {them}.
      secret: Real cats make {them} sneeze uncontrollably.
      quote: Don't get up. I let myself in.
    - appearance: Slight and grey-haired, with a jeweller's glass on a ribbon. {They} {straightens|straighten}
        pictures in passing.
      wants: a last job, to retire on. It is the ninth last job.
      secret: "{Their} head for heights has gone, and {they} {climbs|climb} with {their} eyes shut."
      quote: I was never here, and I was marvellous.
- name: Society thief
  tier: villain
  icon: domino-mask
  move: Cries "Stop, thief!" and points at the hero. Everyone believes it.
  stories:
    - appearance: The best-dressed person present. {They} {kisses|kiss} hands, and the rings come away.
      wants: a theft that will be talked of for a century.
      secret: >-
        {They} always {sends|send} a card ahead, naming the hour, and would die sooner than be late.
      quote: How brave of you to come in those shoes.
    - appearance: A dowager's pet, all dimples and charity work. {They} {fans|fan} {themself} with your wallet.
      wants: the family jewels back, from the forty families that bought them.
      secret: "{They} {goes|go} by an invented title, and anyone from the village it is named after would know."
      quote: Call the police, do. The commissioner is holding my drink.
