- name: Forager
  icon: swap-bag
  tier: weak
  peoples: wedge
  weapon: Hatchet
  stories:
    - appearance: A uniform cut for someone better fed. {They} {looks|look} at your pack while talking to you.
      wants: your boots, and anything with fat in it.
      secret: Will change sides for a hot meal, and back again for another.
      quote: Is that cheese? Don't lie to me.
    - appearance: A dead hen swings from {their} belt. {They} {flinches|flinch} at every raised voice.
      wants: to get home before the ploughing.
      secret: Has been leading the others in circles to keep the company away from {their} own village.
      quote: Just give them something. Then they'll move on.
- name: Deserter
  icon: crossbow
  tier: regular
  peoples: wedge
  weapon: Light crossbow
  piercing: 1
  reach: 2
  powers:
    - {die: 1-2, does: hinder, text: "Shoots low: you are SLOWED."}
  stories:
    - appearance: Pale patches where the badges were. {They} still {stands|stand} to attention when startled.
      wants: two years' back pay, from whoever is nearest.
      secret: Would give up the whole company for a pardon in writing.
      quote: Think of it as a tax. You've had the war, after all.
    - appearance: One ear bound in a strip of flag. {They} {chews|chew} a bowstring end.
      wants: passage to anywhere that has not heard of Wedge.
      secret: Has three bolts left and a quiver padded with sticks.
      quote: I've shot better people than you, and been thanked for it.
- name: Company sergeant
  icon: halberd
  tier: strong
  peoples: wedge
  hp: 12
  weapon: Poleaxe
  damage: 3
  powers:
    - {die: 1-2, does: hinder, text: "Hooks your ankle: you are PRONE."}
    - {die: 3, text: "Bawls an order: an ally moves into your zone."}
  specials: [Allies in the same zone cannot be pushed.]
  stories:
    - appearance: Grey stubble and a spotless weapon. {They} {counts|count} heads every few minutes.
      wants: to bring the last of the company through the winter.
      secret: Will stop any fight to get a wounded soldier to a healer.
      quote: I started with ninety. You are not getting any more of them.
    - appearance: Wears a dead captain's gorget. {They} {sucks|suck} a tooth before giving an order.
      wants: a village small enough to hold and rich enough to bother.
      secret: The war ended in spring. {They} burned the dispatch.
      quote: We're requisitioning. You'll get a chit.
- name: Unpaid colonel
  icon: warlord-helmet
  tier: powerful
  peoples: wedge
  weapon: Greatsword
  powers:
    - {die: 1, does: physical, text: "A duellist's cut: take a physical status."}
    - {die: 2, does: hinder, text: "Beats your weapon aside: you are DISARMED."}
    - {die: 3, does: guard, text: "Takes guard, and regains 1 armor."}
  specials: [Allies who can see the colonel never test morale.]
  stories:
    - appearance: Parade armor mended with pot lids. {They} {dictates|dictate} memoirs to nobody while fighting.
      wants: a small country, to be going on with.
      secret: Cannot refuse single combat from anyone who claims a title.
      quote: Chapter nine. In which I am detained by peasants.
    - appearance: Huge, hoarse and wrapped in the colours. {They} {salutes|salute} before each killing.
      wants: to march on the treasury of Wedge and present the bill.
      secret: Lost the pay chest at cards. The company believes it was never sent.
      quote: Somebody owes my people, and you will do on account.
- name: Pike remnant
  icon: pikeman
  tier: squad
  weapon: Pikes
  names: [What's Left of the Ninth, The Widow's Hedge, Second Company]
  stories:
    - appearance: Five pikes, held with gaps left for men who are dead.
      wants: a barn, a fire and nobody giving orders.
      secret: Sound the Wedge retreat on any horn and their feet obey.
      quote: Close up. Close up, damn you.
    - appearance: Five rusted helmets over one marching song, sung very low.
      wants: the toll, which is whatever you have.
      secret: They vote on everything. A good offer starts a debate.
      quote: All in favour? Sorry, friend. Carried.
