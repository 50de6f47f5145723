mode: replace
rows:
  - name: Claim jumper
    icon: crowbar
    tier: mook
    rating: 1
    skills: [Fight, Rig, Athletics, Sneak, Notice]
    weapon: a pry bar.
    concedes: for a sack of copper and a head start.
    traits:
      - {name: Hose Grabber, kind: bonus, skill: Fight, text: +2 to Fight from behind.}
    stories:
      - appearance: "{Their} suit is made of three others. {They} {keeps|keep} glancing at the air gauge."
        wants: enough scrap to pay for the trip out.
        secret: "{They} {has|have} twenty minutes of air, and would change sides for a bottle."
        quote: Your beacon? I thought it was litter.
      - appearance: "{They} {carries|carry} a can of paint, still wet, for changing names on things."
        wants: a wreck of {their} own.
        secret: "{Their} mother thinks that {they} {works|work} in a bakery."
        quote: We were here first, as of now.
  - name: Gull raider
    noun: Gull raider
    icon: seagull
    tier: mook
    rating: 1
    skills: [Shoot, Athletics, Pilot, Fight, Notice]
    attack: Shoot
    weapon: a spring harpoon.
    concedes: as soon as anyone threatens the sleds.
    traits:
      - {name: Swoop, kind: bonus, skill: Shoot, text: +2 to Shoot while flying past.}
    stories:
      - appearance: A yellow beak is riveted to {their} helmet. {They} {screeches|screech} on every channel.
        wants: a trophy to show the flock.
        secret: This is {their} first raid, and {they} {has|have} been sick in the helmet.
        quote: Mine! That too!
      - appearance: "{They} {trails|trail} a cloak of foil strips, and {eats|eat} while fighting."
        wants: your galley stores.
        secret: The chief has not paid {them} since the spring.
        quote: Is that jam? Hand it over.
  - name: Scrap drone
    icon: delivery-drone
    being: machine
    names: [Unit Six, Nibbler, Spare, Old Sparky]
    tier: mook
    rating: 0
    skills: [Fight, Rig, Athletics, Notice, Sneak]
    weapon: tin snips.
    concedes: when its hopper is full.
    traits:
      - {name: Finds the Seam, kind: bonus, skill: Fight, text: +2 to Fight against armour.}
    stories:
      - appearance: It is the size of a bucket, and measures you with a small green light.
        wants: everything sorted by metal.
        secret: It ignores whatever is marked with yellow tape.
        quote: Please hold still to be recycled.
      - appearance: It flies in a curve, having replaced one fan with a spoon.
        wants: a new fan.
        secret: It follows anyone who gives it a part.
        quote: '*A hopeful snipping.*'
  - name: Gull chief
    noun: Gull chief
    icon: pirate-captain
    tier: living-character
    rating: 2
    followers: [gull-raider]
    skills: [Fight, Command, Athletics, Pilot, Will]
    weapon: a sharpened rotor blade.
    concedes: if allowed to call it a draw in front of the flock.
    traits:
      - {name: Plays to the Flock, kind: bonus, skill: Fight, text: +2 to Fight while a follower is watching.}
      - {name: Cut the Line, text: "Once per scene, slices through someone’s tether."}
    stories:
      - appearance: "{They} {wears|wear} a necklace of ignition keys, and {names|name} the ship of each."
        wants: a tug with a working shower.
        secret: "{Their} sight is failing, and {they} {steers|steer} by a lieutenant’s whispers."
        quote: You have done all the heavy work. Do let us carry it.
      - appearance: "{Their} white suit is spotless. {They} {bows|bow} upside down."
        wants: one haul big enough to retire on.
        secret: "{They} {has|have} sold the flock’s hideout to the Receivers."
        quote: I leave everyone an hour of air. Ask around.
  - name: Bailiff
    icon: contract
    rating: 2
    followers: [claim-jumper, scrap-drone]
    skills: [Shoot, Will, Athletics, Command, Systems]
    attack: Shoot
    weapon: a glue gun as long as an oar.
    concedes: in return for a signed note that force was used.
    traits:
      - {name: Final Notice, kind: bonus, skill: Shoot, text: +2 to Shoot at anyone who is carrying salvage.}
      - {name: Impound, text: "Once per scene, glues a piece of gear to the wall."}
    stories:
      - appearance: A printer on {their} chest feeds out receipts as {they} {talks|talk}.
        wants: this month’s quota by tonight.
        secret: "{Their} warrant ran out on Tuesday."
        quote: That is the creditors’ floor you are standing on.
      - appearance: "{They} {looks|look} tired, and {apologises|apologise} while reloading."
        wants: to work off {their} own debt.
        secret: The Receivers hold {their} sister in a cold berth as security.
        quote: I had a tug once. Hands on the rail, please.
  - name: Station warden
    icon: robot-golem
    being: machine
    names: [Night Manager, Custodian Four, Mister Courtesy, Front of House]
    rating: 2
    followers: [scrap-drone]
    skills: [Fight, Notice, Will, Systems, Athletics]
    weapon: padded arms built to move pianos.
    concedes: to anyone who can produce a booking.
    traits:
      - {name: This Way Out, kind: bonus, skill: Fight, text: +2 to Fight within reach of an airlock.}
      - {name: Lockdown, text: "Once per scene, shuts every hatch in the room."}
    stories:
      - appearance: It has a painted smile and a bow tie, and dusts as it advances.
        wants: the place tidy for the Company’s return.
        secret: It must stop and take down any complaint in full.
        quote: Visiting hours ended forty years ago.
      - appearance: It has worn a groove in the deck along its round, and dislikes stepping out of it.
        wants: to be relieved of duty.
        secret: It would accept any relief who wore the cap.
        quote: You are not my replacement. Are you?
