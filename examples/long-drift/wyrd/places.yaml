mode: replace
rows:
  - name: The Hotel Aurora
    icon: sparkles
    text: A ballroom turns slowly under a glass dome. Chairs, spoons and a grand piano hang in the light of the planet.
    boosts:
      - {name: The piano, skill: Athletics, text: "It is slow to start, and slower to stop."}
      - {name: Gravity switch, skill: Systems, text: You will know which way is about to be down.}
      - {name: Chandelier, skill: Sneak, text: It shows six of you.}
    situations:
      - name: Dress Code
        type: fight
        who: station-warden
        opening: The band strikes up from hidden speakers. {Who} glides in with {foes}, and regrets that work clothes are not permitted.
        truth: The warden still runs the hotel, and takes the crew for gatecrashers. It will not harm a registered guest.
        goal: Get the hotel’s silver to the airlock.
        obstacles:
          - {name: Put the crew on the guest list, skills: [Systems], difficulty: 2, success: The drones break off to fetch drinks., tie: You are booked as the cabaret.}
          - {name: Net the silver, skills: [Rig], difficulty: 1, success: One person can tow it all., tie: A trail of forks marks your route.}
        twists:
          - The gravity comes on for ten seconds, and everything lands.
          - The dome cracks, and the silver starts drifting towards the hole.
        success: You have the silver, and a key to the unopened bridal suite.
        failure: You are put out through the kitchen lock, and the tug is on the far side.
        concession: Leave the silver, and go with a voucher for another night.
      - name: Room Service
        type: investigation
        who: wreck-hermit
        part:
          wants: the guest in Room 12 left in peace.
          secret: "{They} {eats|eat} the breakfasts, and {tends|tend} the sleeper in return."
          quote: Nobody here but me. Keep your voice down.
        opening: A trolley sails by with a hot breakfast on it, though the hotel has been empty for forty years. {Who} is following it with a fork.
        truth: A Company auditor lies in a cold berth in Room 12, with a standing order for breakfast. The hermit lives on it, and fears that waking the guest will end the meals.
        goal: Find out who is ordering breakfast.
        boosts:
          - name: The order slip
            skill: Notice
            text: It is tucked under the toast rack, and gives the floor.
        obstacles:
          - {name: Follow the trolley, skills: [Athletics, Sneak], difficulty: 1, success: It stops at Room 12 and knocks., tie: The lift shuts on your tool bag.}
          - {name: Read the register, skills: [Systems], difficulty: 1, success: One guest never checked out., tie: The desk charges you for a night.}
          - {name: Trace the power, skills: [Survey, Rig], difficulty: 2, success: It all runs to one cold berth., tie: You trip a fuse and the berth starts to warm.}
        twists:
          - The kitchen runs out of eggs, and sends to wake the guest with an apology.
          - Another crew docks, and starts cutting the power cables.
        success: A Company auditor sleeps in Room 12, with proof that the staff are owed the whole Drift.
        failure: The hermit moves the berth in the night. A room key is left in the trolley.
        concession: Ask no more, and take the kitchen’s copper as a gift.
      - name: Lost Property
        type: chase
        who: claim-jumper
        part:
          wants: to reach a sled parked at the kitchens.
          secret: "{They} {has|have} no idea how to fly a tug, and only {hopes|hope} for a ransom."
          quote: It was just floating there, on your belt!
        opening: A heap of coats by the door sits up. It is {who}, who snatches your tug’s ignition key and dives for the lift shaft.
        truth: The thief was left here by another crew, and has a sled without the range to get home. The key is meant to buy a ride.
        goal: Get the key back before it leaves the hotel.
        boosts:
          - {name: Laundry chute, skill: Survey, text: It comes out two floors ahead.}
        obstacles:
          - {name: Dive down the shaft, skills: [Athletics], difficulty: 1, success: You gain three floors., tie: You stop with your shoulder for 1 stress.}
          - {name: Search the laundry, skills: [Notice], difficulty: 1, success: One of the floating sheets has boots., tie: A folding machine takes your tool bag.}
          - {name: Shut the kitchen lock, skills: [Systems, Rig], difficulty: 2, success: The sled is on the wrong side of it., tie: It will never open again.}
        twists:
          - The lift wakes up, and starts towards you both.
          - The thief drops the key, and it sails on ahead of everyone.
        success: You have the key, and a prisoner who knows where the other crew went with the hotel safe.
        failure: The thief calls from a mile off, asking for supper and a passage to Tally.
        concession: Promise a bunk and a share, and get the key back.
  - name: Tally’s scrap market
    icon: trade
    text: Stalls line the inside of an old fuel tank, overhead as well as underfoot. It smells of solder and frying.
    boosts:
      - {name: Cargo line, skill: Athletics, text: It crosses the tank in four seconds.}
      - {name: Scrap magnet, skill: Rig, text: It takes an interest in anyone with a weapon.}
      - {name: The stallholders, skill: Parley, text: They all have something to throw.}
    situations:
      - name: Prior Claim
        type: social
        who: claims-clerk
        part:
          wants: a reason to change the entry that will survive an audit.
          secret: "{They} stopped the office clock for a bribe, and {regrets|regret} it."
          quote: Four minutes is four minutes.
        opening: You have towed a reactor for nine days. {Who} says that another crew claimed it four minutes before you did.
        truth: A rival skipper saw the crew coming in, and paid the clerk to backdate a claim. The clerk will undo it if that can be done without confessing.
        goal: Get the claim back before the window shuts.
        boosts:
          - name: The office clock
            skill: Notice
            text: It is slower than every watch in the queue.
        obstacles:
          - {name: Check the other claim, skills: [Survey, Systems], difficulty: 1, success: It lists a dent that you made yesterday., tie: You pay a search fee.}
          - {name: Win over the queue, skills: [Command], difficulty: 1, success: Thirty salvagers start to drum on the wall., tie: They expect drinks.}
          - {name: Offer a way out, skills: [Parley, Bluff], difficulty: 2, success: "{They} {agrees|agree} that clocks do go wrong.", tie: You must promise to name nobody.}
        twists:
          - The rival skipper joins the queue, and offers to sell you the claim.
          - The reactor starts to tick, and whoever owns it must pay the fine.
        success: The reactor is yours, and you learn who paid to have it stolen.
        failure: The other crew gets it. They will need a tug to move it, and yours is the only one free.
        concession: Give up the reactor, and take a towing fee.
      - name: Cut Off
        type: chase
        who: meter-reader
        part:
          wants: the valve handed in at the Board’s office.
          secret: "{They} {has|have} the wrong berth number, and {is|are} beginning to suspect it."
          quote: Appeals must be made in writing!
        opening: "{Who} has just unscrewed the main air valve from your tug, and is leaving with it at speed."
        truth: The order to cut off the air was for the next berth. The meter reader misread it, and runs because people usually throw things.
        goal: Get the valve back before it reaches the Air Board.
        obstacles:
          - {name: Jump the tank, skills: [Athletics], difficulty: 1, success: "You land a stall behind {them}.", tie: You land in the noodles.}
          - {name: Spot the cap in the crowd, skills: [Notice], difficulty: 1, success: "{They} {is|are} making for the freight lift.", tie: You first tackle a bandsman.}
          - {name: Stop the lift, skills: [Systems, Rig], difficulty: 2, success: The doors open again in front of you., tie: Every lift in Tally stops.}
        twists:
          - A pressure drill sounds, and every stall slams its shutters.
          - A thief snatches the valve from the meter reader.
        success: The order was meant for the next berth, where a family lives. The valve is yours, and so is that news.
        failure: The valve is locked up for a week. A stallholder will lend one, in return for a quiet delivery.
        concession: Pay the neighbour’s bill, and keep your air.
      - name: Goods to the Value
        type: fight
        who: bailiff
        opening: Your haul is on the scales when {who} slaps a label on it. The way back to the tug is blocked by {foes}.
        truth: The Receivers may seize salvage only until it is sold. The bailiff waited for the crew to do the hauling.
        goal: Keep the haul until the buyer has paid.
        obstacles:
          - {name: Close the sale, skills: [Parley], difficulty: 2, success: It is now somebody else’s problem., tie: The price drops by a third.}
          - {name: Swap the label, skills: [Sneak], difficulty: 1, success: Half of them go after a crate of slag., tie: The crate’s owner sees you.}
        twists:
          - A crate of live hens bursts open in mid-air.
          - The buyer offers to pay at once, at half the price.
        success: You are paid, and the market stands you supper.
        failure: The haul goes to the Receivers’ pound, which has one guard at night.
        concession: Give up the haul, and keep your tools.
  - name: Orchard Two
    icon: fruit-tree
    text: Apple trees have grown unpruned from every side of the drum, and met in the middle. Rain drifts about in balls.
    boosts:
      - {name: Bent bough, skill: Rig, text: "Let go, and it clears a path."}
      - {name: Sun lamps, skill: Systems, text: Noon arrives when you say so.}
      - {name: Cloud of blossom, skill: Sneak, text: Nobody can see an arm’s length in it.}
    situations:
      - name: Windfall
        type: fight
        who: gull-chief
        opening: You have just netted the last of the crop when {who} drops through the leaves with {foes}.
        truth: The Gulls followed the tug here and hid until the picking was done. They want the fruit unbruised, and will not shoot towards the nets.
        goal: Get a tonne of fresh apples to the tug.
        obstacles:
          - {name: Call the tug round, skills: [Pilot], difficulty: 1, success: It noses up to the nearest lock., tie: It loses an aerial.}
          - {name: Cast off their sleds, skills: [Sneak, Rig], difficulty: 2, success: One raider leaves to chase them., tie: Your tether goes too.}
        twists:
          - The sun lamps go out for the night, all at once.
          - A ball of rain the size of a room rolls through the branches.
        success: Tally has its first apples in a decade, and you have a captured chart of the Gulls’ roost.
        failure: They take the crop. One of the nets has your beacon in it.
        concession: Hand over the fruit, and keep the pips and cuttings.
      - name: The Sour Air
        type: investigation
        who: noodle-cook
        part:
          wants: the pickers back on their feet.
          secret: "{They} blocked a vent to keep a secret cider vat warm."
          quote: It is not my soup. They were ill before the soup.
        opening: Three pickers have fainted in the same grove. {Who}, who feeds them, is very keen to blame the bees.
        truth: The cook hid a cider vat in the north vent. It blocks the draught and gives off gas, which collects where the pickers work.
        goal: Find what is felling the pickers.
        boosts:
          - name: The bees
            skill: Survey
            text: They fly round the north end, never through it.
        obstacles:
          - {name: Examine the pickers, skills: [Medicine], difficulty: 1, success: They have no stings. They breathed stale air., tie: One wakes up swinging.}
          - {name: Watch the leaves, skills: [Notice, Survey], difficulty: 1, success: None stirs near the north vent., tie: You get a splitting headache.}
          - {name: Open the vent, skills: [Rig], difficulty: 2, success: Something large is bubbling behind it., tie: You are soaked in it.}
        twists:
          - A fourth picker is missing, and was last seen near the north vent.
          - The foreman sets out to smoke the bees, with a naked flame.
        success: Gas from a hidden cider vat was pooling in the grove. The cook offers you a share to move it.
        failure: The Air Board condemns the orchard. You have a week to prove it safe.
        concession: Rope off the grove, and lose the best trees.
      - name: Sitting Tenant
        type: social
        who: wreck-hermit
        part:
          wants: the oldest tree left standing.
          secret: "{Their} family’s ashes are buried under it."
          quote: Cut away. I am on the other side of this wall.
        opening: You have a contract for the orchard’s water pump. {Who} is chained to it, and has brought sandwiches.
        truth: Tally’s clinic needs the pump, and the trees will die without it. The hermit cares for only one of them, which could be moved.
        goal: Leave with the pump, and without using force.
        boosts:
          - {name: A worn path, skill: Notice, text: It leads to one tree with ribbons on it.}
        obstacles:
          - {name: Share the sandwiches, skills: [Parley], difficulty: 1, success: "You hear who planted the first tree.", tie: It takes all afternoon.}
          - {name: Explain the clinic’s need, skills: [Medicine, Command], difficulty: 1, success: The hermit asks how many beds it has., tie: You must promise one of them to the hermit.}
          - {name: Plan to move the tree, skills: [Survey, Rig], difficulty: 2, success: Its roots would just fit your hold., tie: Your other cargo must stay behind.}
        twists:
          - The clinic calls to say that its old pump has stopped.
          - The hermit relents, and finds that the key to the chain is lost.
        success: You reach Tally with a pump, a passenger and the port’s only apple tree.
        failure: The hermit hides the pump’s rotor. There is another in a wreck that the Gulls use.
        concession: Leave the pump, and lend the clinic the tug’s own.
  - name: Cold Store Nine
    icon: cryo-chamber
    text: Frosted berths run away into the dark, stacked like drawers. About one in ten still shows a green light.
    boosts:
      - {name: Coolant line, skill: Rig, text: One cut fills the aisle with fog.}
      - {name: Berth crane, skill: Pilot, text: It reaches any shelf in seconds.}
      - {name: An empty berth, skill: Sneak, text: Nobody checks the sleepers.}
    situations:
      - name: The Manager Wakes
        type: social
        who: woken-sleeper
        part:
          wants: to speak to someone in authority.
          secret: "{They} saw the date on the berth, and {is|are} trying not to believe it."
          quote: I shall need your staff numbers.
        opening: >-
          The store is falling towards the planet, and only a manager can release the berths. You have found one: {who}, who takes you for burglars.
        truth: The manager believes that one night has passed, and that giving up the code means the sack. Proof of the date or of the danger will change that.
        goal: Get the release code within the hour.
        boosts:
          - name: A window
            skill: Rig
            text: Unbolt the shutter, and the planet fills it.
        obstacles:
          - {name: Ease the thaw, skills: [Medicine], difficulty: 1, success: "{They} {stops|stop} shaking and {listens|listen}.", tie: It takes the last of your drugs.}
          - {name: Show the orbit, skills: [Pilot, Survey], difficulty: 1, success: "{They} {checks|check} your sums and {goes|go} quiet.", tie: You find that you have half the time.}
          - {name: Break the news, skills: [Parley], difficulty: 2, success: "{They} {asks|ask} how many can be saved.", tie: "You must promise to find {their} family."}
        twists:
          - A green light turns amber, and someone inside starts to knock.
          - The store shudders, and a stack of berths slides across the aisle.
        success: Sixty berths come free in a string, and the tug can just pull them.
        failure: "{They} {locks|lock} the office door. The berths must be cut out by hand, and there is time for twenty."
        concession: Let {them} take command of the tug, and get the code.
      - name: Head Count
        type: investigation
        who: meter-reader
        part:
          wants: figures that add up.
          secret: "{They} would gladly write it off as a leak, if shown one."
          quote: Sleepers do not breathe. So who does?
        opening: "{Who} has hired you as an escort. According to the meter, four people in this store are awake."
        truth: A family who could not pay for air in Tally sleep here in empty berths. They get up one day a month, to have a day together.
        goal: Find who is breathing, before the meter reader does.
        boosts:
          - {name: A paper hat, skill: Notice, text: "It is stuck to a vent, and smells of cake."}
        obstacles:
          - {name: Read the frost, skills: [Survey, Notice], difficulty: 1, success: Four lids have been wiped from inside., tie: The meter reader sees you looking.}
          - {name: Check the berth logs, skills: [Systems], difficulty: 1, success: They open on the first of each month., tie: Your search is copied to the Air Board.}
          - {name: Examine the sleepers, skills: [Medicine], difficulty: 2, success: These four are warm and holding their breath., tie: The smallest one giggles.}
        twists:
          - The meter reader decides to switch off every berth that is not on the list.
          - One of the berths will not take another freezing.
        success: The family trust you. They know which berths hold Company directors, and will trade that for a convincing leak.
        failure: The Air Board takes the family to Tally to work off the bill. They leave you a note asking for help.
        concession: Pay for the missing air yourselves, and ask no questions.
      - name: One Careful Owner
        type: chase
        who: rival-skipper
        part:
          wants: the reward for a sleeping heir.
          secret: "{They} {does|do} not know that the berth’s battery is nearly flat."
          quote: Finders keepers, old thing.
        opening: The berth that you were hired to fetch is going out through the far lock, lashed to a sled. {Who} waves.
        truth: The sleeper’s family hired two crews, and will pay only one. The rival unplugged the berth without checking its battery, which has an hour left.
        goal: Catch the sled before the sleeper thaws.
        boosts:
          - name: Freight catapult
            skill: Systems
            text: It was built for berths, and will throw a sled.
        obstacles:
          - {name: Race down the stacks, skills: [Pilot, Athletics], difficulty: 1, success: You clear the lock as it shuts., tie: You leave a piece of gear behind.}
          - {name: Find the sled in the debris, skills: [Notice, Systems], difficulty: 2, success: The berth’s green light gives it away., tie: The light has turned amber.}
          - {name: Get a line on it, skills: [Shoot, Rig], difficulty: 1, success: The sled swings round to face you., tie: You are dragged off your seat.}
        twists:
          - One of the lashings parts, and the berth swings out behind the sled.
          - The sleeper wakes early, and speaks on your channel.
        success: You plug the berth in with minutes left, and your rival owes you for a life.
        failure: The sleeper wakes aboard the other tug, and soon calls you to ask for rescue.
        concession: Radio a warning about the battery, and split the reward.
