- id: missing-tram
  name: The missing tram
  text: A full tram left one stop three days ago and has not reached the next.
  icon: subway-train
  title: ["The Late Running of {line}", "{Line} Does Not Stop Here", "All Change"]
  details:
    line: [Tram 41, the Number 9, the Owl Service]
    stop: [Tallow Street, Candle Cross, Gasworks Halt]
    site:
      - {id: terminus, text: Terminus Nine, spot: "on the last platform"}
      - {id: substation, text: Coilgate Substation, spot: "behind the great coil"}
      - {id: tower, text: the Weather Tower, spot: "under the lightning rod"}
    yard:
      - {id: breakers, text: the Breaker's Yard}
      - {id: sluices, text: the Sump Sluices}
      - {id: foundry, text: Harrow's Foundry}
    cause:
      - id: engine
        role: Halcyon's head of research
        truth: "{maker}, head of research at Halcyon Leyworks, found that a tram running downhill for ever makes free current. {maker.name} built a machine that loops one minute of time, and tried it on what should have been an empty tram. It had thirty people aboard. Halcyon's directors come to see the output at dawn, so {maker.name} has left it running."
        order: "The diversion was ordered by {maker} of Halcyon research, for a test on an empty tram. {signaller.name} mixed up two times and sent a full one."
        rider: "A thick new cable runs from the tram's motor out through the wall. Somebody is drawing current from the endless descent, enough to light a district."
        paper: "Output is up ninefold. Keep it running until the directors have seen it. Do not tell me again how many are aboard."
        wants: "the loop to run until the directors have seen it."
        lever: "{maker.name} gives in if shown that the directors will hear of the passengers, or offered a way to loop an empty tram."
        after: "Halcyon offers each of the party 500 marks to call it a signal fault, and asks for the machine back."
      - id: witness
        role: An inventor in Meridian's pay
        truth: "One of the tram's passengers, a bookkeeper, was on her way to testify that Meridian Assurance burns the houses it insures. Meridian paid the inventor {maker} to delay her without leaving a body. {maker.name} built a machine that loops one minute of time, and caught the whole tram in it. The case will be dismissed at dawn if she has not appeared."
        order: "The diversion was ordered by the inventor {maker}, who paid in new Meridian notes. {maker.name} asked twice whether a woman with a green case had boarded."
        rider: "A bookkeeper with a green case is due in court to testify against Meridian Assurance. She thinks that she has plenty of time; the case closes at dawn."
        paper: "The lady with the green case must not arrive before the court rises. The other twenty-nine are not our concern."
        wants: "the witness kept out of court until dawn."
        lever: "{maker.name} gives in if persuaded that Meridian will blame its hireling, and promised a deal with the court."
        after: "The bookkeeper needs an escort to the court, and Meridian offers each of the party 500 marks to walk slowly."
      - id: grief
        role: The tramway's former chief engineer
        truth: "{maker}, once the tramway's chief engineer, learned too late that the bridge ahead of the tram had cracked. {maker.name}'s only son was aboard. With minutes to spare, {maker.name} started an untested machine that loops one minute of time. Nobody believed the warning about the bridge, so {maker.name} has hired guards and will let no one near the switch."
        order: "The diversion was ordered by {maker}, the old chief engineer, who ran in shouting about the bridge. The tramway has inspected it from a distance and calls it sound."
        rider: "A young man aboard is the son of the engineer {maker}. From the cab, the bridge ahead can be seen to have a crack as wide as a hand. The tram must be stopped short of it."
        paper: "My boy is on it and the bridge will not bear them. Nobody touches the switch until that bridge is mended, if it takes a year."
        wants: "the loop kept shut until the bridge is safe."
        lever: "{maker.name} gives in to any believable plan for stopping the tram before the bridge, and then helps with it."
        after: "The tramway offers each of the party 500 marks to say that the bridge was sound, and wants {maker.name} arrested."
    twist:
      - id: fraying
        truth: "The loop is now wearing out, and at dawn it will collapse and crush all that is in it."
        learn: "The loop has begun to shrink, and will close to nothing at dawn. Switching the machine off before then lets the tram out whole."
        end: "The switch is warded: the first action spent on it needs Manifest or Attack 6."
      - id: awake
        truth: "The driver alone remembers every pass, and at dawn means to end it by derailing the tram."
        learn: "{driver.name} has lived this minute four thousand times and will derail the tram at dawn to end it. Switching the machine off before then lets the tram out whole."
        end: "Unless the party gave {driver.name} hope, someone must call through the machine (Influence 6) to get the brake pulled."
  cast:
    - {id: kin, like: noodle-seller, role: "A noodle seller whose sister is aboard", icon: noodles, appearance: ["An apron under a wet coat. Holds a supper in a covered bowl.", "Three days unslept, on a folding stool. Looks up at every bell."], wants: ["{their} sister home.", "someone to get aboard that tram."], secret: ["They quarrelled that morning, which is why she took the late tram.", "Has sold the stall to make up the families' fee."], quote: ["She waves. Every hour, the same wave.", "They offered me her fare back."]}
    - {id: signaller, like: night-clerk, role: The signaller, icon: level-crossing, appearance: ["A uniform buttoned wrong. Polishes one lever over and over.", "Bitten nails and a full ashtray. Flinches at the telephone."], wants: ["to confess without going to prison.", "somebody else to put it right."], secret: ["Threw the points that sent the tram into the loop.", "Was sent 200 marks to keep quiet, and cannot bear to spend it."], quote: ["I pull what I'm told to pull.", "It's on the board. It's just always in the same place."]}
    - {id: driver, like: tram-driver, role: The driver, icon: subway-train, appearance: ["Red-eyed, with both hands locked on the lever.", "Cap on backwards. Says the passengers' lines before they do."], wants: ["to reach the next stop.", "one minute that is different."], secret: ["Is the only one aboard who remembers each pass.", "Has scratched a tally of the passes inside the cab door."], quote: ["You're new. Oh, thank the saints, you're new.", "The man in the hat sneezes in three, two, one."]}
    - {id: heavy, like: company-enforcer, role: "Chief of the hired guards", icon: mecha-mask, appearance: ["A tramway armband over private armour. Chews a ticket.", "A rain cape with a maul under it. Yawns often."], wants: ["no sightseers and no evidence.", "to be paid for a fourth night."], secret: ["Was told that the faces are only a trick of the light, and will walk away on proof that they are people.", "Has not been paid, and will sell the address for 100 marks."], quote: ["There is no tram. Stand back from it.", "Service is suspended. So could you be."]}
    - {id: maker, like: rogue-artificer, role: "{cause.role}", icon: steampunk-goggles, appearance: ["Wears six watches, all stopped at the same minute.", "Grey with lack of sleep, and one sleeve is burned away."], wants: "{cause.wants}", secret: "{cause.lever}", quote: ["Nobody has been hurt. Nobody has had time.", "One more night. They won't even notice it."]}
  premise:
    - "Three nights ago {line} left {stop} with thirty people aboard, and never reached the next stop. Every hour since, it has rushed through the same platform with its lights on. A passenger's family has asked the party to meet them there."
    - "The tramway says that {line} is delayed. It has been delayed for three days, with thirty passengers, and is seen at {stop} once an hour going too fast to stop. The families have pooled their savings to hire the party."
  truth:
    - "{cause.truth}"
    - ["The signaller {signaller} threw the points and is too frightened to say so. The machine is at {site}, guarded by {heavy}'s hirelings.", "The machine stands at {site}. {heavy} is paid to keep people from it, and the signaller {signaller}, who diverted the tram, has kept quiet."]
    - "{twist.truth}"
  start:
    - "As the tram bursts out of the tunnel at {stop}, {kin} jumps down on the track to make it stop. The driver flings something from the cab, and it skids towards a drain. Ask who goes for {kin.name} and who for the message."
    - "The tram's wake tears through {stop} and drags {kin} off the platform by the coat. A paper thrown from the cab is whirling away down the tunnel. Ask each player which they grab."
  countdown:
    - {title: Midnight, text: ["The minute starts to leak. At {stop}, people say things twice and spilled tea climbs back into cups.", "Every clock near {stop} sticks. A dog there has been jumping for the same ball since eleven."]}
    - {title: Three o'clock, text: ["{heavy.name} has the platform cleared and {kin.name} locked in the lamp room. Getting there now takes a bribe or a climb.", "{signaller.name} is seized by the guards and taken to {site}. The signal box is left unlocked and empty."]}
    - {title: Dawn, text: ["The tram is wrecked inside the loop. What comes out at {stop} is scrap, and nobody survives.", "Time runs out for those aboard. The next thing through {stop} is a single wheel."]}
  scenes:
    - id: platform
      beat: hook
      icon: street-light
      title: ["The platform at {stop}", "A vigil at {stop}"]
      who: [kin]
      read_aloud:
        - "Candles and photographs line the platform. The rails begin to sing, and a tram comes out of the dark with every window lit. Inside, a man is just about to sneeze."
        - "Forty people stand in the rain, watching a tunnel. Someone says 'Now', and a wind hits you. Faces flash by, reading and dozing, exactly as they did an hour ago."
      text:
        - "Once safe, {kin.name} offers the families' 400 marks for the passengers' return. {kin.name} has timed every pass: the passengers always do the same things, and only the driver changes. Two guards in tramway armbands order everyone home. If pushed, they admit that they are not tramway staff, and fetch {heavy}, who hired them."
        - "{kin.name} speaks for the families and can pay 400 marks. The tramway has told them nothing, and sent guards to take down the photographs. The guards back off from anyone firm, and fetch their chief, {heavy}, who threatens and leaves. Asked what is odd, {kin.name} says that everyone aboard repeats the same movements except the driver."
      learn:
        - ["The tram is living one minute over and over, and touches the real world here once an hour.", "For the passengers it is still three nights ago. Their one minute crosses this platform every hour."]
        - ["The points outside the station were changed just before it vanished.", "On the night, the tram swung left onto a siding that has been shut for years."]
      rolls:
        - {name: "Haul {kin.name} clear", roll: [navigate, attack], difficulty: 5, success: ["You both land on the platform.", "You roll clear together, and the families cheer.", "You pull {kin.name} up, and see the driver mouth 'back door'."], failure: ["You manage it, and lose 2 Life Points to the footboard.", "You manage it, but a device goes under the wheels.", "You manage it, and a guard takes your name for trespass."]}
        - {name: Catch the message, roll: [navigate, glean], difficulty: 6, success: "You have it before the guards see.", failure: "A guard gets it first, and wants 20 marks for it."}
        - {name: Read the tram's wake, roll: [manifest], difficulty: 6, success: "A machine is doing this, from a mile or so away.", failure: "You learn that, and say everything twice for a scene."}
      leads:
        - {to: box, text: ["Only the signal box can change the points, and the same signaller is on duty tonight.", "The driver's note blames the points. They are worked from the signal box at the end of the platform."]}
        - {to: aboard, text: ["The tram slows at the bend under the footbridge. Someone bold could drop onto its roof.", "The driver begs for help, and leaves the rear door open on every pass. It can be boarded."]}
    - id: box
      beat: complication
      icon: level-crossing
      title: [The signal box, Who threw the points]
      who: [signaller]
      read_aloud:
        - "The signal box is hot and smells of panic. On the big board one bulb slides an inch, jumps back, and slides again. The signaller is feeding pages into the stove."
        - "The door is wedged with a chair. Through the glass you see thirty levers, a packed suitcase and someone trying to write a letter. The stove is stuffed with first attempts."
      text:
        - "{signaller.name} says that the points failed by themselves, and is a bad liar. Kindness or a sight of the driver's note brings out the whole story. Threats make {signaller.name} ring {heavy.name}, who then expects the party. Either way, a telegram from {maker.name} is in the signaller's pocket."
        - "{signaller.name} means to leave on the morning train and will not talk to officials. Anyone who comes from the families is let in, and told everything in return for a promise of protection. If the party breaks in, {signaller.name} goes out of the window, leaving a telegram from {maker.name} on the desk. A neighbour will then repeat what {signaller.name} has sobbed out every night."
      learn:
        - "{cause.order}"
        - ["The latest message was handed in at {site}.", "{maker.name} rings every night from {site}, to ask if anyone has been asking."]
        - ["{signaller.name} can switch the tram to a sand siding as it comes out, if someone rings to say when.", "There is a sand siding just past the platform. {signaller.name} will set the points for it if asked."]
      rolls:
        - {name: "Win {signaller.name} over", roll: [influence], difficulty: 6, success: ["You get the story, and a pass key to {site}.", "You get the story, and a signal lamp that stops anything on rails.", "You get the story, signed and dated."], failure: ["You get the story, but the guards hear of it.", "You get the story in pieces, over hours. Tick the countdown.", "You get the story, and then the signaller runs for it."]}
        - {name: Read the board, roll: [glean], difficulty: 7, success: "A hidden cable shows you a back way into {site}.", failure: "You lean on a lever and send the milk train to the docks."}
        - {name: Get the signal log before it is burned, roll: [endure, navigate], difficulty: 5, success: "It is proof that would stand in court.", failure: "You get half, and lose 1 Life Point to the stove."}
      leads:
        - {to: aboard, text: ["The driver will know what is happening inside. A red signal can slow the tram enough to board.", "Nobody knows how long the passengers have. The signaller can say exactly when and where to jump on."]}
        - {to: cable, text: "A cart takes fresh ley cells to the machine each night. It loads at {yard}."}
        - {to: machine, text: "The telegram came from {site}, so the machine must be there."}
    - id: aboard
      beat: complication
      icon: hourglass
      title: [The same minute, "Aboard {line}"]
      who: [driver]
      read_aloud:
        - "It is warm inside, and three days ago. A man sneezes, an orange rolls down the aisle and a woman asks if this is the right tram. The lights blink, and the man sneezes."
        - "The conductor asks for your fare. Somebody drops a glove, somebody laughs, and the tunnel goes white. The conductor asks for your fare."
      text:
        - "Run the minute three or four times, with the same small events. Passengers answer questions but forget at each blink; the party and {driver.name} remember. {driver.name} is desperate and talks fast. The party can jump off as the tram crosses {stop}, but any passenger who tries is snapped back to their seat."
        - "Give the players one real minute for each pass, then reset everything but them and {driver.name}. The passengers think that they are running slightly late. {driver.name} has tried the brake, the doors and screaming, and will try anything else that the party suggests. Only those who boarded from outside can leave, by jumping at {stop}."
      learn:
        - "{cause.rider}"
        - "{twist.learn}"
        - ["At each reset the windows show {site} for an instant, and a brass machine {site.spot}.", "In the white flash, {driver.name} always sees the same thing: a brass machine at {site}, {site.spot}."]
      rolls:
        - {name: Get on and off, roll: [navigate], difficulty: 6, success: ["One roll serves the whole party, and it is gracefully done.", "Everyone lands on their feet, and the conductor lets you ride free.", "You time it so well that you can come and go on any pass."], failure: ["Everyone makes it, and loses 1 Life Point.", "Everyone makes it, but one of your devices stays in the loop.", "You all get on, and miss the stop for an hour. Tick the countdown."]}
        - {name: "Steady {driver.name}", roll: [influence], difficulty: 7, success: "{driver.name} will brake hard at your signal.", failure: "{driver.name} does not believe that you will be back."}
        - {name: Keep your head through a reset, roll: [endure, manifest], difficulty: 6, success: "You feel the machine's rhythm: add 2 to rolls against it.", failure: "Your Glean die is diminished by one size."}
      leads:
        - {to: box, text: ["The driver saw the signaller's face as the points changed, and it was a guilty one.", "The tram will come out at full speed. Only the signal box can give it somewhere safe to go."]}
        - {to: lost, text: "One passenger's seat is empty. His umbrella fell out at the first pass, and he went after it."}
        - {to: machine, text: "The machine in the flash is at {site}."}
    - id: lost
      beat: complication
      hours: 4
      icon: umbrella
      title: Lost property
      who: [kin]
      read_aloud: "The lost property office has one umbrella on every shelf, hundreds of them, all the same. An old man sits among them with a label tied to his button. He flickers."
      text: "This passenger fell half out of the loop, and a copy of his umbrella arrives on every pass. The clerk has hidden him from the guards and will not give him up without a form. He can be anchored by someone who knows him, and {kin.name} sells him supper every night. Once solid, he explains what falling out was like."
      learn: ["Anyone not holding on when the loop ends will be scattered as he was. The passengers must be warned, through the driver.", "His umbrellas still belong to the loop. Opening one cancels the last hit on its holder, once for each character."]
      rolls:
        - {name: Satisfy the clerk, roll: [influence, glean], difficulty: 6, success: "He is signed over as one gentleman, damp.", failure: "You must leave a device as a deposit."}
        - {name: Anchor him, roll: [manifest], difficulty: 7, success: "He stays, and will testify.", failure: "He tells you what he knows, then snaps back aboard."}
      leads:
        - {to: cable, text: "He overheard the guards say that their cart loads at {yard}."}
        - {to: machine, text: "As he fell he passed through {site}, and saw the machine."}
    - id: cable
      beat: complication
      hours: 3
      icon: battery-pack
      title: [The night's delivery, Cells for the machine]
      who: [heavy]
      read_aloud:
        - "Guards are passing ley cells from hand to hand onto a cart. Each is the size of a milk churn, and frosted with cold light. Their chief is ticking them off a list."
        - "A cart stands under a tarpaulin that glows at the edges. Somebody has dropped a cell, and is being spoken to quietly by a very large person. Nobody is watching the back."
      text:
        - "{heavy.name} is loading the cells that power the machine's defences at {yard}. The party can steal the cart, hide in it or talk. {heavy.name} believes that nobody is really aboard, and can be shaken by a passenger's photograph or bought with cash."
        - "The machine's guns and wards run on cells, which {heavy.name} collects from {yard}. Riding in on the cart would get the party past every guard. {heavy.name} is only in it for wages, and listens to any better offer or any proof of who is aboard."
      learn:
        - ["Without tonight's cells, {maker.name} cannot use Overcharge.", "If the cells do not arrive, {maker.name} loses the move Overcharge."]
        - ["{maker.name} has not slept for three days, and would like to be given a way out.", "The guards have heard {maker.name} reading the passenger list aloud at night."]
      rolls:
        - {name: Hide in the cart, roll: [navigate], difficulty: 7, success: ["You will start the last fight Hidden.", "You are wheeled right up to the machine.", "You overhear tonight's password on the way."], failure: ["A guard lifts the tarpaulin.", "Your foot is sticking out.", "The cold of the cells makes your teeth chatter."]}
        - {name: "Turn {heavy.name}", roll: [influence], difficulty: 8, success: "The cart and the address are yours.", failure: "You are told to leave, once."}
        - {name: Drain the cells, roll: [manifest], difficulty: 6, success: "They are dead, and you each gain a Ley cell (+4 to one Manifest roll).", failure: "They are dead, with a bang that everyone hears."}
      fight: {name: The cell cart, site: yard, leader: heavy, followers: [company-soldier, pit-bruiser], difficulty: easy, trigger: ["It comes to blows if the party is caught at the cart or refuses to leave.", "The guards attack anyone who touches the cells."], goal: ["Take the cart, or wreck its load.", "Stop the cells from reaching {site}."], success: ["The cart's docket gives the way in to {site}.", "The guards' armbands will get you through the gate at {site}."], failure: ["The party is tied up and delivered to {site} with the cells.", "The cart gets through, and the party can only follow it, late."]}
      leads:
        - {to: machine, text: "The cart is expected at {site} within the hour."}
    - id: machine
      beat: confrontation
      icon: clockwork
      title: ["The machine at {site}", One minute to dawn]
      who: [maker]
      read_aloud:
        - "A brass ring twice your height turns once a minute. In the middle of it, as small as a toy, a lit tram runs and runs. Someone stands in front of the switch with arms spread."
        - "The dust here falls, stops and goes back up. Behind it turns a great brass ring, with a tram as small as a toy running in the middle. A hoarse voice tells you that this is far enough."
      text:
        - "The machine is {site.spot}, and {maker.name} talks before fighting. {cause.lever} A party that prefers stealth can creep to the switch. {twist.end} Smashing the machine works too. Either way, the tram comes out at full speed and needs the brake or the sand siding."
        - "{maker.name} has the machine {site.spot}, and explains everything if asked. {cause.lever} If the party prefers force or stealth, the switch is at the far edge of the map. {twist.end} Once it is thrown, the tram comes out at {stop}, and needs the brake or the sand siding."
      learn:
        - ["The switch takes two actions to throw, and they need not be the same person's.", "Two actions throw the switch. The tram returns at the end of that round."]
        - ["If neither driver nor signaller is ready, one character must leap into the ring and pull the brake.", "The ring is a way aboard. If nobody else will stop the tram, a character can dive through and do it."]
      rolls:
        - {name: "Talk {maker.name} down; difficulty 5 with the right argument", roll: [influence], difficulty: 8, success: ["The guards stand down, and there is no fight.", "{maker.name} sits down on the floor and waves you to the switch.", "{maker.name} throws the switch with you, and there is no fight."], failure: ["{maker.name} wavers, then calls the guards.", "{maker.name} says that you sound like all the others, and attacks.", "You nearly have it, until a guard panics and fires."]}
        - {name: Creep to the switch, roll: [navigate], difficulty: 7, success: ["You are beside it before anyone looks.", "You get one action at the switch before anyone reacts.", "You start any fight Hidden, two spaces from it."], failure: ["You are caught halfway, on your own.", "You step in a loose second, and make the same noise three times.", "A lamp swings round and pins you in the open."]}
        - {name: Brake the tram, roll: [endure, attack], difficulty: 6, success: ["It stops with a yard to spare.", "It draws up at the platform, exactly on the mark.", "It ploughs into the sand siding, and nobody is even spilled."], failure: ["It stops on its side. Lose 3 Life Points; the passengers are bruised.", "It stops, and your Endure die is diminished by one size.", "It takes the ticket office with it. Everyone lives, and you get the bill."]}
      fight: {name: Stop the clock, site: site, leader: maker, followers: [company-soldier, pit-bruiser], trigger: ["The fight starts when anyone is seen going for the switch.", "{maker.name} attacks if talk fails or a weapon is drawn."], goal: ["Throw the switch at the far edge, which takes two actions, before Escalation 5.", "Spend two actions on the switch at the far edge. Dawn comes at Escalation 5."], success: ["The ring stops, and far away a tram bell rings a new note.", "The toy tram swells and vanishes, back onto its rails."], failure: ["Dawn comes with the loop still shut, unless someone makes the Sacrifice.", "The switch stays on, and only a Sacrifice can save the tram."], sacrifice: ["Step into the ring and take the tram's place. Thirty people go home, and you keep the minute.", "Jam the great ring with your own body. The loop opens, and everyone aboard walks out."]}
      leads:
        - {to: arrival, text: "However it ends, the families are waiting at {stop}."}
    - id: arrival
      beat: fallout
      final: true
      icon: ringing-bell
      title: [The next stop, Three days late]
      who: [kin, signaller]
      read_aloud:
        - "The sky over the platform is turning grey. The candles have burned down and nobody has gone home. Then the rails begin to sing."
        - "It has stopped raining. The families are standing very close to the edge, holding coats for people who left without them. Every head turns to you."
      text:
        - "If the tram was saved, the passengers step off complaining of a five-minute delay. {cause.after} Let the party decide what becomes of {maker.name} and whether to name {signaller.name}. Then ask each player for one picture of the morning."
        - "Play the reunion, or the telling of bad news, through {kin.name}. A rescue leaves one thing to settle. {cause.after} An inspector wants one name for the report, and {signaller.name} is the easiest. End by asking each player whether their character takes the tram home."
  endings:
    - {title: Everyone home, text: ["The tram is stopped and thirty people are three days younger than they should be. The party rides free for life.", "The passengers walk out into the arms of their families. {kin.name} names a dish after each of the party."]}
    - {title: A quiet settlement, text: ["The party frees the tram and takes the hush money. The machine goes into a company cellar, and in a year a ferry is late.", "The passengers are saved, and the papers report a signal fault. {signaller.name} gets five years for it."]}
    - {title: Service withdrawn, text: ["Dawn comes first, and the line is bricked up. People living over {stop} still hear a bell on the hour.", "The tram is lost. The families ask the party to help them make {maker.name} answer for it."]}
  stakes:
    - {stake: "You should have been on that tram. You gave your seat to an old man with an umbrella.", moment: "In {scene.aboard}, {name} is the only face that the passengers know, and they will do as {name} asks."}
    - {stake: "{driver}, who was driving, taught you to read from destination boards.", moment: "In {scene.aboard}, a word from {name} steadies {driver.name} without a roll."}
    - {stake: "{kin} fed you for a whole winter and never mentioned money.", moment: "In {scene.platform}, {kin.name} will listen only to {name}. Ask what {name} promises."}
    - {stake: "You were at school with the signaller at {stop}, who has stopped answering the door.", moment: "In {scene.box}, {signaller.name} opens up to {name} at once, and begs not to be named."}
    - {stake: "A parcel of yours is on that tram, and you would rather the Watch did not find it.", moment: "In {scene.aboard}, ask what is in {name}'s parcel. It works as a Bang of the player's choice."}
    - {stake: "You once sold some rare clock springs to a stranger, and have been hearing them tick in your sleep.", moment: "In {scene.machine}, {name} recognises the springs and can throw the switch in one action."}
    - {stake: "You lost someone in a crash that the tramway called nobody's fault.", moment: "In {scene.arrival}, the hush money is offered to {name} first, in front of the families."}
    - {stake: "Your hair has stood on end once an hour for three days, and you would like some sleep.", moment: "In {scene.machine}, {name} feels each turn of the ring coming, and may take one extra turn."}
  handouts:
    - {id: note, kind: note, title: Thrown from the cab, scene: platform, text: [["Same minute again and again. They don't know. I do.", "HELP. We keep going back to the top of the hill. Nobody else notices."], ["Somebody changed the points on us at {stop}. Ask the box.", "The points were set wrong at {stop}, on purpose. The signaller looked right at me."], ["Back door is open. Jump at the bend.", "You can get on at the bend. Bring tea."]], signed: "{driver}, driver", clue: ["It points to the signal box, and shows how to board.", "The points were changed, and the tram can be boarded."]}
    - {id: order, kind: telegram, title: Kept by the signaller, scene: box, heading: "To the signal box, {stop}", dateline: "Handed in at {site}", text: ["{cause.paper}", ["Say nothing to the families.", "Burn this."]], clue: "It gives the motive, and was sent from {site}."}
