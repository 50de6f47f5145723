- name: The Salt Road in Winter
  icon: person-in-blizzard
  text: Snow to the axles, and a wind that finds every buttonhole. Anyone without warm clothing has disadvantage.
  read_aloud: The road is a line of poles across a white page. Every tenth pole has a boot on it.
  goal: Cross the high moor to the next town.
  success: You come down to lamplight with all your toes.
  failure: You arrive two days late, and the gate wants proof that you are alive.
  steps:
    - name: The last farm
      text: The farmer counts you, and chalks it on the door. Get the farmer's advice, and set out before the weather turns.
      traits: survival
    - name: The drifts
      text: A whole caravan is under here. You are walking on its roofs. Cross without breaking through.
      traits: survival
    - name: Whiteout
      text: For half a day the poles seem to be walking too. Hold your course in the blizzard.
      traits: survival
    - name: The refuge
      text: There is firewood, and a note begging you not to light it. Get through the night without freezing.
      traits: survival
    - name: The descent
      text: The thaw has made the road a stream with ice in it. Find a dry way down.
      traits: survival
  clues:
    - Soldiers came this way a week ago, carrying no flag.
    - Wolves here leave the road alone on one stretch. Something else has it.
    - The town ahead is paying double for salt, and will not say what it is preserving.
  events:
    - A frozen courier stands upright by the road. His dispatch is about you.
    - A sledge passes, drawn by eight dead men in good coats. The driver offers a lift.
- name: Down the Jaruga
  icon: river
  tags: drowning
  text: Brown water, warm rain and midges. The river changes its bed overnight.
  read_aloud: The boatman throws the first loaf over the side, and waits to see it taken before he casts off.
  goal: Take a boat down to the delta.
  success: You tie up dry, with a day in hand.
  failure: You arrive on foot, along the bank, carrying what is left of the boat.
  steps:
    - name: The upper locks
      text: The keeper wants his toll in teeth, any kind. Find some, or haul the boat round.
      traits: survival
    - name: The drowned forest
      text: You steer between treetops, with nests at your elbow. Keep clear of the sunken branches.
      traits: survival
    - name: The new channel
      text: Yesterday this was a street. Find the channel between the roofs.
      traits: survival
    - name: The floating market
      text: It has been adrift for years, and is desperate for news. Get past without being boarded.
      traits: survival
    - name: The mudflats
      text: Nine mouths, and only one reaches the sea. Pick the right one.
      traits: survival
  clues:
    - Barges have been going down heavy by night and coming back heavier.
    - The river priests have stopped drinking the water.
    - A wonder has been seen flowering below the third weir.
  events:
    - An empty cradle keeps pace with the boat for a day, against the wind.
    - Tribunal has put a chain across the river, and is searching for someone of your description.
- name: Through the Dream Country
  icon: night-sky
  tags: madness
  text: Mild, still and dusty. Distances depend on how well you slept.
  read_aloud: The signpost gives the next town as nine miles, or a long afternoon.
  goal: Cross the mining country without losing anyone.
  success: You arrive a little before you set out, well rested.
  failure: You arrive with one more bedroll than people, and nobody can say whose.
  steps:
    - name: The spoil heaps
      text: Grey hills, on which the rabbits lie about in the open. Keep out of the dust that put them to sleep.
      traits: survival
    - name: The repeated mile
      text: The same cow watches you pass four times. Break out of the circle.
      traits: survival
    - name: An Onirari village
      text: Everyone is asleep, and they have left out supper with your names on it. Find other food and shelter.
      traits: survival
    - name: The dry lake
      text: You all remember swimming here as children. The memory is false; find a safe way round.
      traits: survival
    - name: The waking stone
      text: Travellers slap each other here, by custom. Stay awake until you are through.
      traits: survival
  clues:
    - One mine has doubled its yield and stopped buying food.
    - The same tall figure has been in everybody's dreams, a little nearer each night.
    - Iron under the pillow keeps your thoughts your own.
  events:
    - You meet yourselves coming back. They look dreadful, and will not speak.
    - A cart of sleepers goes by, labelled for a mine that closed last year.
- name: The Pilgrims' Way
  icon: walking-boot
  text: Heat, dust and crowds. Every well has a queue and a price.
  read_aloud: The road is white and worn as deep as a ditch. People have been leaving their shoes along it for centuries.
  goal: Reach the shrine before the feast.
  success: You arrive in time to get a bed with only two others in it.
  failure: You arrive as they are sweeping up, and the person you came to meet has gone.
  steps:
    - name: The first station
      text: Sellers of staffs, badges and shorter routes. Tell the real road from the swindles.
      traits: survival
    - name: The dry stretch
      text: Twenty miles, and the well has a dead mule in it. Find clean water.
      traits: survival
    - name: The knee mile
      text: It is done kneeling. Wardens check. Spare your knees, or find a way round.
      traits: survival
    - name: The hospice
      text: Forty to a room, and one of them coughing. Find somewhere healthier to sleep.
      traits: survival
    - name: The thousand steps
      text: There are fourteen hundred. Pace the climb in the heat.
      traits: survival
  clues:
    - A great lady is making the walk in disguise, with six badly disguised guards.
    - The shrine's miracle failed last year, and has been repaired.
    - Pilgrims who travel alone are not all arriving.
  events:
    - A procession of Wyr overtakes you, and its leader stops to stare at one of you with joy.
    - Someone you once helped is begging by the road, and pretends not to know you.
- name: The War Road North
  icon: tattered-banner
  text: Rain, ruts and burnt farms. There is nothing to forage that has not been foraged twice.
  read_aloud: Everyone else on the road is going the other way. Some of them turn to watch you go.
  goal: Reach the border of Wedge.
  success: You slip over between two armies, and neither knows it.
  failure: You reach the border with no horses, and a receipt for them.
  steps:
    - name: The broken bridge
      text: Each side blew up one half. Find a ford.
      traits: survival
    - name: The empty town
      text: The tables are laid, and the dogs have formed a council. Forage without meeting the pack.
      traits: survival
    - name: The baggage train
      text: Six miles of it, stuck, and hiring at sword point. Get round it across country.
      traits: survival
    - name: The old front
      text: Stay between the white stones. The rest of the ground is mined.
      traits: survival
    - name: The line of bells
      text: The border is a cord hung with cowbells, ninety miles long. Find an unwatched place to cross.
      traits: survival
  clues:
    - Wedge's army has not been paid since harvest.
    - Agents from Scalp are buying battlefields before the battles.
    - There is a ford that both sides think the other holds.
  events:
    - A bill nailed to a tree offers a reward for you. The sum is insulting.
    - A company of deserters asks, quite humbly, whether the war is still on.
- name: Under the Talking Mountain
  icon: mountain-cave
  tags: confinement
  text: Dark, dripping and always the same chill. Lamp oil matters more than food.
  read_aloud: The dwarf at the gate sells you a lamp and a pair of earplugs. "It's not lying," she says, "but it's not helping."
  goal: Take the old tunnel to the far side.
  success: You walk out into daylight, knowing one thing that you did not ask.
  failure: You come out of the wrong hole, days late, and not speaking to each other.
  steps:
    - name: The toll gallery
      text: The echo answers before you have finished. Keep your bearings without it.
      traits: survival
    - name: The black lake
      text: The ferry is on the other side, with a rope. Get across the black water.
      traits: survival
    - name: The whispering mile
      text: It tells each of you what the others said. Keep together, and keep to the route.
      traits: survival
    - name: The engine graveyard
      text: Some of them lift their heads as you pass. Give them a wide berth.
      traits: survival
    - name: The chimney
      text: Three hundred rungs, cut for shorter legs. Make the climb with your packs.
      traits: survival
  clues:
    - The mountain has been repeating one name for a month.
    - Someone is digging towards the tunnel from below.
    - The elders have shut the east road, and moved their families.
  events:
    - The mountain falls silent. The dwarves you meet are running.
    - A tally crawler follows you for a day, and chalks a number on one of your packs.
- name: The Lobo High Paths
  icon: rope-bridge
  text: Wind, mist and long drops. The paths were made by people who can hang by their feet.
  read_aloud: Your guide points to the road. It is a row of pegs, going up.
  goal: Cross the cliffs of Lobbia.
  success: You come down with strong fingers and a standing invitation.
  failure: You are lowered the last stretch in a basket, as freight.
  steps:
    - name: The pegs
      text: Every ninth is loose, to discourage tax collectors. Test each before you trust it.
      traits: survival
    - name: The roost
      text: The guest room is a net. Rig it so that you can sleep.
      traits: survival
    - name: The night crossing
      text: The guides go by ear, and never think to light a lamp. Keep up with them in the dark.
      traits: survival
    - name: The guano terraces
      text: Rich farmland, and very slippery. Pick a line across.
      traits: survival
    - name: The long rope
      text: Half a mile, downhill, with a strap. Lash yourselves and your gear on safely.
      traits: survival
  clues:
    - Something has been cutting ropes from above.
    - A floating isle is drifting lower every week.
    - The Lobo can hear an army from here, and are laying in stores.
  events:
    - A Volari in a torn gliding cloak is caught in the nets, and begs you not to report it.
    - A whole roost is moving house, and will not say what has moved in.
- name: Across the Fertile Lands
  icon: wheat
  text: Golden weather and good roads. The farms get friendlier as they get further apart.
  read_aloud: The wheat stands higher than your head on both sides. It is a very good year, and nobody will say why.
  goal: Reach the market town by harvest home.
  success: You arrive well fed, having refused all the right invitations.
  failure: You arrive by night, at a run, with straw in your clothes.
  steps:
    - name: The tithe barn
      text: You may sleep here if you leave before the singing. Be gone in time, and leave no trail.
      traits: survival
    - name: The maze of lanes
      text: The signposts have been turned to point at one village. Steer by the sun instead.
      traits: survival
    - name: The scarecrow fields
      text: There is one every ten yards. There are no crows. Find a path that they cannot see.
      traits: survival
    - name: The harvest supper
      text: You are given the best chair, and it has straps. Slip out and camp in the fields.
      traits: survival
    - name: The stubble fires
      text: They are burning off on both sides of the road. Read the wind, and get through the smoke.
      traits: survival
  clues:
    - Each village takes its turn at something, and this year's is short of a guest.
    - A grey mould has got into the seed corn two valleys over.
    - The grain is all sold already, to a buyer in Wedge.
  events:
    - A child gives one of you a corn doll. It is a good likeness, down to the scar.
    - A pedlar whom you met last week is here too, on a pole, keeping off the birds.
