- id: missing-tram
  name: The missing tram
  text: A full tram left one stop three days ago and has not reached the next.
  icon: subway-train
  title: ["The Late Running of {line}", "{Line} Does Not Stop Here", "All Change"]
  details:
    line: [Tram 41, the Number 9, the Owl Service]
    stop: [Tallow Street, Candle Cross, Gasworks Halt]
    site:
      - {id: terminus, text: Terminus Nine, spot: "on a disused platform"}
      - {id: substation, text: Coilgate Substation, spot: "behind the great coil"}
      - {id: tower, text: the Weather Tower, spot: "under the lightning rod"}
    yard:
      - {id: breakers, text: the Breaker's Yard}
      - {id: sluices, text: the Sump Sluices}
      - {id: foundry, text: Harrow's Foundry}
    cause:
      - id: engine
        role: Halcyon's head of research
        truth: "{maker}, head of research at Halcyon Leyworks, found that a tram running downhill for ever makes free current. {maker.name} built a machine that loops one minute of time, and tried it on what should have been an empty tram. Halcyon's directors come to see the output tomorrow, so {maker.name} has left it running."
        order: "The diversion was ordered by {maker} of Halcyon Leyworks, for a test on an empty tram. {signaller.name} misread the timetable and sent a full one."
        rider: "The meter in the cab is spinning backwards. Somebody is drawing current from the endless descent, enough to light a district."
        paper: "Output is up ninefold. The tram stays where it is until the directors have been. Do not tell me again how many are aboard."
        wants: "the loop to run until the directors have seen it."
        lever: "{maker.name} gives in if shown that the directors will hear of the passengers, or offered a way to loop an empty tram."
        after: "Halcyon offers each of the party 500 marks to call it a signal fault, and asks for the machine back."
      - id: witness
        role: An inventor in Meridian's pay
        truth: "One of the tram's passengers, a bookkeeper, was due to testify that Meridian Assurance burns the houses it insures. Meridian paid the inventor {maker} to delay her without leaving a body. {maker.name} built a machine that loops one minute of time, and caught the whole tram in it. The court will wait for her only until nine tomorrow morning."
        order: "The diversion was ordered by the inventor {maker}, who said that Meridian Assurance would be grateful. It had to be that tram, because of a passenger with a green case."
        rider: "A bookkeeper with a green case is due in court to testify against Meridian Assurance. She thinks that she has plenty of time, but the court gives up on her at nine in the morning."
        paper: "The lady with the green case must not reach the court until the trial is over. The other twenty-nine are not our concern."
        wants: "the witness kept away until the case is dismissed."
        lever: "{maker.name} gives in if persuaded that Meridian will blame its hireling, and promised a deal with the court."
        after: "The bookkeeper needs an escort to the court, and Meridian offers each of the party 500 marks to walk slowly."
      - id: grief
        role: The tramway's former chief engineer
        truth: "{maker}, once the tramway's chief engineer, found a crack in the bridge beyond {stop}, but the tramway would not halt the service. {maker.name}'s only son was on the next tram. With minutes to spare, {maker.name} caught it with an untested machine that loops one minute of time. The bridge is still unmended, so the machine must stay on."
        order: "The diversion was ordered by {maker}, the old chief engineer, who rang up shouting about the bridge beyond the station. The tramway has inspected the bridge from a distance and calls it sound."
        rider: "A young man aboard is the son of the engineer {maker}. At the end of each pass, the headlamp shows a crack as wide as a hand in the bridge ahead. The tram must be stopped short of it."
        paper: "My boy is on it and the bridge will not bear them. Nobody stops my machine until that bridge is mended, if it takes a year."
        wants: "the loop kept shut until the bridge is safe."
        lever: "{maker.name} gives in to any believable plan for stopping the tram before the bridge, and then helps with it."
        after: "The tramway offers each of the party 500 marks to say that the bridge was sound, and wants {maker.name} arrested."
    twist:
      - id: fraying
        truth: "The loop is wearing out, though {maker.name} will not believe it. At dawn it will collapse and crush the tram."
        learn: "Cracks of white light are spreading through the loop, and it will collapse at dawn. If the machine that makes the loop is switched off first, the tram comes out whole."
        end: "The strain of the failing loop has jammed the switch: the first action spent on it needs Manifest or Attack 6."
      - id: awake
        truth: "{driver.name} can bear no more, and at dawn will end it by taking the bend at full power."
        learn: "{driver.name} has lived this minute four thousand times, and will derail the tram at the bend, on full power, when the next dawn shows at {stop}. No pleading will delay that. If the machine that makes the loop is switched off first, the tram comes out whole."
        end: "In the ring, a tiny {driver.name} is watching for the dawn. A shout (Influence 6) makes the driver ready to brake."
  cast:
    - {id: kin, like: noodle-seller, role: "A noodle seller whose sister is aboard", icon: noodles, appearance: ["An apron under a wet coat. Holds a supper in a covered bowl.", "Three days unslept, on a folding stool. Looks up at every bell."], wants: ["{their} sister home.", "someone to get aboard that tram."], secret: ["Picked a quarrel that day, and it made the sister late enough to catch this tram.", "Has borrowed against the stall to make up the families' fee."], quote: ["She waves. Every hour, the same wave.", "They offered me her fare back."]}
    - {id: signaller, like: night-clerk, role: The signaller, icon: level-crossing, appearance: ["A uniform buttoned wrong. Polishes one lever over and over.", "Bitten nails and a full ashtray. Flinches at the telephone."], wants: ["to confess without going to prison.", "somebody else to put it right."], secret: ["Threw the points that sent the tram into the loop.", "Was sent 200 marks to keep quiet, and cannot bear to spend it."], quote: ["I pull what I'm told to pull.", "It's still on my board. It just never gets anywhere."]}
    - {id: driver, like: tram-driver, role: The driver, icon: subway-train, appearance: ["Red-eyed, with both hands locked on the lever.", "Cap on backwards. Says the passengers' lines before they do."], wants: ["to reach the next stop.", "one minute that is different."], secret: ["Is the only one aboard who remembers each pass.", "Has counted every pass, and is terrified of losing count."], quote: ["You're new. Oh, thank the saints, you're new.", "The man in the hat sneezes in three, two, one."]}
    - {id: heavy, like: company-enforcer, role: "Chief of the hired guards", icon: mecha-mask, appearance: ["A tramway armband over private armour. Chews a ticket.", "A rain cape with a maul under it. Yawns often."], wants: ["no sightseers and no evidence.", "to be paid for all these nights."], secret: ["Was told that the faces are only a trick of the light, and will walk away on proof that they are people.", "Has not been paid, and will tell where the machine is for 100 marks."], quote: ["There is no tram. Stand back from it.", "Service is suspended. So could you be."]}
    - {id: maker, like: rogue-artificer, role: "{cause.role}", icon: steampunk-goggles, appearance: ["Wears six watches, all stopped at the same minute.", "Grey with lack of sleep, and one sleeve is burned away."], wants: "{cause.wants}", secret: "{cause.lever}", quote: ["Nobody has been hurt. Nobody has had time.", "They aren't suffering. They haven't even noticed."]}
  premise:
    - "Three nights ago {line} ran through {stop} without stopping, and vanished with thirty people aboard. Every hour since, it has rushed past the same platform with its lights on. The families have asked the party to meet them there at ten tonight."
    - "The tramway says that {line} is delayed. It has been delayed for three days, with thirty people aboard, and once an hour it tears through {stop} and vanishes. The families have pooled their savings to hire the party, who arrive at ten at night."
  truth:
    - "{cause.truth}"
    - ["The signaller {signaller} turned the tram onto an old line wired to the machine, and dares not say so. The machine is at {site}, guarded by {heavy}'s hirelings. Aboard, only the driver, {driver}, remembers each pass.", "The machine stands at {site}, and {heavy} was hired to keep people from it. It is wired to an old line, onto which the signaller {signaller} diverted the tram. Everyone aboard forgets each pass but the driver, {driver}."]
    - "{twist.truth}"
  start:
    - "As the tram bursts out of the tunnel at {stop}, {kin} jumps down on the track to make it stop. The driver flings a note from the cab, and it skids towards a drain. Ask who goes for {kin.name} and who for the message."
    - "The tram tears through {stop}, and its wake drags {kin} off the platform by the coat. A paper thrown from the cab is whirling away along the track. Ask who grabs {kin.name} and who the paper."
  countdown:
    - {title: Midnight, text: ["The minute starts to leak. At {stop}, people say things twice and spilled tea climbs back into cups.", "Every clock near {stop} sticks. A dog there has been jumping for the same ball since eleven."]}
    - {title: Three o'clock, text: ["The guards herd the families into the waiting room until first light. Reaching the track now takes a bribe or a climb.", "The guards threaten {signaller.name}, and post a sentry on the signal box. Getting in now takes a bribe or a climb."]}
    - {title: Dawn, text: ["The tram is wrecked inside the loop. What comes out at {stop} is scrap, and nobody survives.", "Time runs out for those aboard. The next thing through {stop} is a single wheel."]}
  scenes:
    - id: platform
      beat: hook
      icon: street-light
      title: ["The platform at {stop}", "A vigil at {stop}"]
      who: [kin, heavy]
      read_aloud:
        - "Candles and photographs line the platform, out of the rain. The rails begin to sing, and a tram comes out of the dark with every window lit. Inside, a man is just about to sneeze."
        - "Forty people stand in the rain with candles and photographs, watching a tunnel. Someone says 'Now', and a wind hits you. Faces flash by, reading and dozing, and not one looks three days tired."
      text:
        - "Once safe, {kin.name} offers the families' 400 marks for the passengers' return. {kin.name} has watched the tram go by every hour: the passengers always do the same things, and only the driver does anything new. Guards in tramway armbands order everyone home. If pushed, they admit that they are not tramway staff, and fetch {heavy}, who hired them. If nobody caught the driver's note (Navigate or Glean 6), a child brings it over."
        - "{kin.name} speaks for the families and can pay 400 marks. The tramway will say only that the tram is delayed. Hired guards in false tramway armbands are taking down the photographs. They back off from anyone firm, and fetch their chief, {heavy}, who threatens and leaves. Asked what is odd, {kin.name} says that everyone aboard repeats the same movements except the driver. If nobody caught the driver's note (Navigate or Glean 6), the families pick it up."
      learn:
        - ["The tram is living one minute over and over, and shows itself here once an hour.", "For the passengers it is still three nights ago. They live one minute over and over, and once an hour it can be seen from this platform."]
        - ["Just before it vanished, the points up the hill were changed, sending it past the platform on a disused line.", "On the night, the tram was switched onto the old express line, which runs downhill past the platform and has been shut for years."]
      rolls:
        - {name: "Haul {kin.name} clear", roll: [navigate, attack], difficulty: 5, success: ["You both land on the platform.", "You roll clear together, and the families cheer.", "You pull {kin.name} up, and see the driver mouth 'back door'."], failure: ["You manage it, and lose 2 Life Points to the footboard.", "You manage it, but a device goes under the wheels.", "You manage it, and a guard takes your name for trespass."]}
        - {name: Catch the message, roll: [navigate, glean], difficulty: 6, success: "You have it before the guards see.", failure: "It is brought to you later, and the guards see who has it."}
        - {name: Read the tram's wake, roll: [manifest], difficulty: 6, success: "A machine is doing this, from a mile or so away.", failure: "You sense a machine at work, and say everything twice for a scene."}
      leads:
        - {to: box, text: ["Only the signal box can change the points, and the same signaller is on duty tonight.", "The driver's note blames the points. They are worked from the signal box at the end of the platform."]}
        - {to: aboard, text: ["The tram slows at the bend just before the platform. Someone bold could jump for its open back door.", "The driver's note says to jump on at the bend, just before the platform. The tram will be back in an hour."]}
    - id: box
      beat: complication
      icon: level-crossing
      title: [The signal box, Who threw the points]
      who: [signaller]
      read_aloud:
        - "The signal box is hot and smells of panic. On the big board one light creeps an inch, jumps back, and creeps again. The signaller is feeding pages into the stove."
        - "The door is wedged with a chair. Through the glass you see thirty levers, a packed suitcase and someone trying to write a letter. The stove is stuffed with burning paper."
      text:
        - "{signaller.name} will see anyone who comes from the families, but says that the points failed by themselves, and is a bad liar. Kindness or a sight of the driver's note brings out the whole story. Threats do too, but {signaller.name} then warns the guards. Either way, the party is handed a telegram from {maker.name}."
        - "{signaller.name} is thinking of running away, and will talk only to someone sent by the families. At first the signaller claims that the points slipped. A promise of protection gets the true story, and a telegram from {maker.name}. Bullying gets both as well, but the guards are tipped off afterwards."
      learn:
        - "{cause.order}"
        - ["The tram is held by a machine, which {maker.name} never leaves. The telegram was handed in at {site}.", "{maker.name} is holding the tram with a machine, and rings every night from {site} to ask who has been prying."]
        - ["A sand siding just past the platform would stop the freed tram safely. Its lever was rusted solid on the night, but {signaller.name} has freed it and will pull it if asked.", "{signaller.name} has spent three nights unjamming the points of an old sand siding, just past the platform. If asked, the signaller will set them to catch the tram when it is freed."]
      rolls:
        - {name: "Win {signaller.name} over", roll: [influence], difficulty: 6, success: ["You get the story, and a password that will get you past the guards at {site}.", "You get the story, and a pot of strong tea: take a Breather.", "You get the story, signed and dated."], failure: ["You get the story, but the guards hear of it.", "You get the story in pieces, over hours. Tick the countdown.", "You get the story, but the signaller will deny it all in court."]}
        - {name: Read the board, roll: [glean], difficulty: 7, success: "You trace the machine's cable, which gives a way past the guards at {site}.", failure: "You lean on a lever and send the milk train to the docks."}
        - {name: Snatch the signal log from the stove, roll: [endure, navigate], difficulty: 5, success: "It is proof that would stand in court.", failure: "You get half, and lose 1 Life Point to the stove."}
      leads:
        - {to: aboard, text: ["The driver will know what is happening inside. The signaller knows when the tram will next slow for the bend.", "Nobody knows how long the passengers have. The signaller can say exactly when and where to jump on."]}
        - {to: cable, text: "The guards have been grumbling that they must cart ley cells to {maker.name} tonight. They load at {yard}."}
        - {to: machine, text: "The telegram came from {site}, so the machine must be there."}
    - id: aboard
      beat: complication
      icon: hourglass
      title: [The same minute, "Aboard {line}"]
      who: [driver]
      read_aloud:
        - "It is warm inside, and three days ago. A man sneezes, an orange rolls down the aisle and a woman asks if this is the right tram. There is a white flash, and the man sneezes."
        - "The conductor asks for your fare. Somebody drops a glove, somebody laughs, and everything flashes white. The conductor asks for your fare."
      text:
        - "Run the minute three or four times, with the same small events. Passengers answer questions but forget at each flash; the party and {driver.name} remember. The brake does nothing while the loop holds, and {driver.name} needs steadying (Influence 7) to be ready at it afterwards. The party can jump off at {stop} on any pass, without waiting for the hour, but anyone else who tries is snapped back."
        - "Give the players one real minute for each pass, then reset everything but them and {driver.name}. The passengers think that they are running slightly late. The brake is dead while the loop holds, and {driver.name} needs steadying (Influence 7) to be ready at it afterwards. Only those who boarded from outside can leave, by jumping at {stop}. Any pass will do, not just the hourly one."
      learn:
        - "{cause.rider}"
        - "{twist.learn}"
        - ["At each reset the windows show {site} for an instant, and a brass machine {site.spot}.", "In the white flash, {driver.name} always sees the same thing: a brass machine at {site}, {site.spot}."]
      rolls:
        - {name: Get on and off, roll: [navigate], difficulty: 6, success: ["The whole party manages it, and gracefully too.", "Everyone lands on their feet, and the conductor lets you ride free.", "You time it so well that you need not roll for it again."], failure: ["Everyone makes it, and loses 1 Life Point.", "Everyone makes it, but one of your devices stays in the loop.", "You all manage it, after missing the tram twice. Tick the countdown."]}
        - {name: "Steady {driver.name}", roll: [influence], difficulty: 7, success: "{driver.name} is ready to brake the moment that the loop opens.", failure: "{driver.name} does not believe that you will be back."}
        - {name: Keep your head through a reset, roll: [endure, manifest], difficulty: 6, success: "You feel the machine's rhythm: add 2 to your first roll when you reach it.", failure: "Your Glean die is diminished by one size."}
      leads:
        - {to: box, text: ["The driver sees the signaller's face at the window of the box on every pass, and it is a guilty one.", "Once freed, the tram will come out at full speed. The signaller may have somewhere safe to send it."]}
        - {to: lost, text: "One seat is empty. An old man with an umbrella fell out just as the loop first closed, and the driver has glimpsed him in the lost property office at {stop}."}
        - {to: machine, text: "The machine in the flash is at {site}."}
    - id: lost
      beat: complication
      hours: 4
      icon: umbrella
      title: Lost property
      who: [kin]
      read_aloud: "The lost property office has one umbrella on every shelf, dozens of them, all the same. An old man sits among them with a label tied to his button. He flickers."
      text: "This passenger fell half out of the loop, and a copy of his umbrella turns up every hour. The clerk has hidden him from the guards and will not give him up without a form. A roll to anchor him gains 2 with the help of someone who knows him, such as {kin.name}, who has often sold him supper. Solid or not, he can explain what falling out was like."
      learn: ["He felt exactly where the loop lets go, just short of the platform. Knowing that adds 2 to a roll to brake the tram.", "His umbrellas still belong to the loop. Opening one cancels the last hit on its holder, once for each character."]
      rolls:
        - {name: Satisfy the clerk, roll: [influence, glean], difficulty: 6, success: "He is signed over as one gentleman, damp.", failure: "You must leave a device as a deposit."}
        - {name: Anchor him, roll: [manifest], difficulty: 7, success: "He stays, and will testify.", failure: "He tells you what he knows, then fades to a shimmer until the loop is opened."}
      leads:
        - {to: cable, text: "He overheard the guards say that their cart loads at {yard}."}
        - {to: machine, text: "As he fell he passed through {site}, and saw the machine."}
    - id: cable
      beat: complication
      hours: 3
      icon: battery-pack
      title: [The night's delivery, Cells by the cartload]
      who: [heavy]
      read_aloud:
        - "Guards are passing ley cells from hand to hand onto a cart. Each is the size of a milk churn, and frosted with cold light. Their chief is ticking them off a list."
        - "A cart stands under a tarpaulin that glows at the edges. Somebody has dropped a cell, and is being spoken to quietly by the chief of the guards. Nobody is watching the back."
      text:
        - "At {yard}, {heavy.name} is loading cells for {maker.name}'s weapons; the machine has its own supply. The party can steal the cart, hide in it or talk. {heavy.name} believes that nobody is really aboard, and can be shaken by a passenger's photograph or bought with cash."
        - "The machine needs no cells, but {maker.name}'s weapons run on them, so {heavy.name} is collecting a load from {yard}. Riding in on the cart would get the party past the guards at {site}. {heavy.name} is only in it for wages, and listens to any better offer or any proof that real people are aboard."
      learn:
        - ["Without tonight's cells, {maker.name} cannot use Overcharge.", "If the cells do not arrive, {maker.name} loses the move Overcharge."]
        - ["{maker.name} has not slept for three days, and would like to be given a way out.", "The guards have heard {maker.name} reading thirty names aloud at night. They do not know that it is the list of those aboard."]
      rolls:
        - {name: Hide in the cart, roll: [navigate], difficulty: 7, success: ["You will start the last fight Hidden.", "You are wheeled right up to the machine.", "You overhear the guards' password on the way."], failure: ["A guard lifts the tarpaulin.", "Your foot is sticking out.", "The cold of the cells makes your teeth chatter, and a guard hears."]}
        - {name: "Turn {heavy.name}", roll: [influence], difficulty: 8, success: "The cart is yours, and {heavy.name} goes home.", failure: "You are told to leave, once."}
        - {name: Drain the cells, roll: [manifest], difficulty: 6, success: "They are dead, and you each draw off enough for a pocket Ley cell (+4 to one Manifest roll).", failure: "They are dead, with a bang that everyone hears."}
      fight: {name: The cell cart, site: yard, leader: heavy, followers: [company-soldier, pit-bruiser], difficulty: easy, trigger: ["It comes to blows if the party is caught at the cart or refuses to leave.", "The guards attack anyone whom they catch meddling with the cart."], goal: ["Beat the guards and take the cart, or wreck its load at the far edge (Attack 7).", "Stop the cart, at the far edge, before it leaves at the end of round four: beat the guards, or break a wheel (Attack 7)."], success: ["The cells never arrive, and the cart's docket shows the way in to {site}.", "The cells stay here, and the guards' armbands will get you past their friends at {site}."], failure: ["The party is tied up and carted to {site} with the cells, and works free there just before dawn.", "The cart gets through, and the party can only follow it, late."]}
      leads:
        - {to: machine, text: "The cart is expected at {site} before dawn."}
    - id: machine
      beat: confrontation
      icon: clockwork
      title: ["The machine at {site}", Minutes to dawn]
      who: [maker]
      read_aloud:
        - "A brass ring twice your height turns once a minute. In the middle of it, as small as a toy, a lit tram runs and runs. Someone stands between you and the switch, arms spread, with hired muscle close by."
        - "A dropped rivet falls, stops and goes back up. Beyond it turns a great brass ring, with a tram as small as a toy running in the middle. A hoarse voice tells you that this is far enough."
      text:
        - "However quick the party has been, play this scene just before dawn. The machine is {site.spot}, under guard, though the chief of the guards is away. There is time to talk. {cause.lever} Anyone who creeps to the switch instead adds 2 if the party has found a way past the guards. {twist.end} When the switch is thrown, the tram comes out at {stop} at full speed, and needs its brake or the signaller's sand siding."
        - "Skip ahead to the last minutes of the night. {maker.name} has the machine {site.spot}, and explains everything if asked. It is under guard, though the chief of the guards is away. {cause.lever} The switch is at the far edge of the map, and any trick for passing the guards adds 2 to creeping there. {twist.end} Once freed, the tram comes out at {stop} at full speed, and must be stopped by its brake or the signaller's sand siding."
      learn:
        - ["The switch takes two actions to throw, and they need not be the same person's.", "Two actions throw the switch. The tram returns at the end of that round."]
        - ["If neither driver nor signaller is ready, one character must leap through the ring as the switch is thrown, land aboard and roll to brake the tram.", "The ring is a way aboard until the tram returns. Unless the driver or the signaller is ready, a character must dive through it and roll to brake the tram."]
      rolls:
        - {name: "Talk {maker.name} down; difficulty 5 with the right argument", roll: [influence], difficulty: 8, success: ["The guards stand down, and there is no fight.", "{maker.name} sits down on the floor and waves you to the switch.", "{maker.name} throws the switch with you, and there is no fight."], failure: ["{maker.name} wavers, then calls the guards.", "{maker.name} says that you sound like all the others, and attacks.", "You nearly have it, until a guard panics and fires."]}
        - {name: Creep to the switch, roll: [navigate], difficulty: 7, success: ["You are beside it before anyone looks.", "You get one action at the switch before anyone reacts.", "You start any fight Hidden, two spaces from it."], failure: ["You are caught halfway, on your own.", "You step into a stray wisp of the loop, and make the same noise three times.", "A lamp swings round and pins you in the open."]}
        - {name: Brake the tram, roll: [endure, attack], difficulty: 6, success: ["It stops with a yard of platform to spare.", "It draws up at the platform, exactly on the mark.", "It stops in a shower of sparks, and nobody even leaves their seat."], failure: ["It stops on its side. Lose 3 Life Points; the passengers are bruised.", "It stops, and your Endure die is diminished by one size.", "It stops by ploughing into the platform. Everyone lives, and you get the bill."]}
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
        - "The sky over the platform is turning grey. The candles have burned down and nobody has gone home. The crowd parts to let you through."
        - "It has stopped raining. The families are all on the platform, among the photographs. Every head turns to you."
      text:
        - "If the tram was saved, the passengers cannot see what the fuss is about, and one thing is left to settle. {cause.after} If the tram was lost, {kin.name} asks how. Let the party decide what becomes of {maker.name} and whether to name {signaller.name}. Then ask each player for one picture of the morning."
        - "Play the reunion, or the telling of bad news, through {kin.name}. A rescue leaves one thing to settle. {cause.after} The Watch wants one name for the report, and {signaller.name} is the easiest. End by asking each player whether their character takes the tram home."
  endings:
    - {title: Everyone home, text: ["The tram is stopped and thirty people are three days younger than they should be. No conductor ever asks the party for a fare again.", "The passengers walk out into the arms of their families. {kin.name} names a dish after each of the party."]}
    - {title: A quiet settlement, text: ["The party frees the tram and takes 500 marks each to leave it at that. The machine goes into a company cellar, and in a year a ferry is late.", "The passengers are saved, the party is paid off, and the papers report a signal fault. {signaller.name} gets five years for it."]}
    - {title: Service withdrawn, text: ["Dawn comes first, and the line is bricked up. People living over {stop} still hear a bell on the hour.", "The tram is lost. The families ask the party to help them make {maker.name} answer for it."]}
  stakes:
    - {stake: "You got off that tram one stop before it vanished, after chatting to half of the passengers.", moment: "In {scene.aboard}, the passengers remember {name} from a minute ago, and will answer any question that {they} {asks|ask}."}
    - {stake: "{driver}, who was driving, once ran three streets to return a bag of yours.", moment: "In {scene.aboard}, a word from {name} is enough, with no roll, to have {driver.name} ready to brake when the loop opens."}
    - {stake: "{kin} once hid you under a noodle stall, and never asked from whom.", moment: "In {scene.platform}, {kin.name} turns to {name} first. Ask what {name} promises."}
    - {stake: "You often play cards with the signaller at {stop}, who has stopped answering the door.", moment: "In {scene.box}, {signaller.name} opens up to {name} at once, and begs not to be named."}
    - {stake: "A parcel of yours is on that tram, and you would rather the Watch did not find it.", moment: "In {scene.aboard}, ask what is in {name}'s parcel. It can be carried off the tram, and works as a Bang of the player's choice."}
    - {stake: "Last month you found some rare clock springs and sold them to a stranger. You have been hearing them tick in your sleep.", moment: "In {scene.machine}, {name} recognises the springs and can throw the switch in one action."}
    - {stake: "A friend of yours was badly hurt in a crash that the tramway called nobody's fault.", moment: "In {scene.arrival}, any bribe is offered to {name} first, in front of the families."}
    - {stake: "Your hair has stood on end once an hour for three days, and you would like some sleep.", moment: "In {scene.machine}, {name} feels each turn of the ring coming, and may take one extra turn in a fight."}
  handouts:
    - {id: note, kind: note, title: Thrown from the cab, scene: platform, text: [["Same minute again and again. They don't know. I do.", "HELP. We keep going back to the top of the hill. Nobody else notices."], ["Somebody changed the points on us above {stop}. Ask at the signal box.", "The points were set wrong above {stop}. The signaller won't meet my eye."], ["Back door is open. Jump at the bend.", "You can jump on at the bend, by the back door. Bring tea."]], signed: "{driver}, driver", clue: ["It points to the signal box, and shows how to board.", "The points were changed, and the tram can be boarded."]}
    - {id: order, kind: telegram, title: Kept by the signaller, scene: box, heading: "To the signal box, {stop}", dateline: "Handed in at {site}", text: ["{cause.paper}", ["Say nothing to the families.", "Burn this."]], signed: "{maker}", clue: "It gives the motive, and was sent from {site}."}
