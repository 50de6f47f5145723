mode: replace
rows:
  - name: Claims clerk
    icon: stamper
    skills: [Systems, Will, Notice, Parley, Bluff]
    traits:
      - {name: Seen Every Forgery, kind: bonus, skill: Notice, text: +2 to Notice for altered papers.}
    stories:
      - appearance: "{Their} stamps float round {them} on strings. {They} {catches|catch} the right one without looking."
        wants: to see one of the wrecks that {they} {files|file}.
        secret: "{They} once registered the same station to two crews."
        quote: Is it a wreck, a hulk or a ruin? The fee differs.
      - appearance: "{They} {eats|eat} lunch behind the glass, one pea at a time."
        wants: the queue gone by six.
        secret: "{They} {tells|tell} the Gulls which claims look rich."
        quote: That window is for people who have been to this window.
  - name: Woken sleeper
    icon: cryo-chamber
    skills: [Systems, Command, Survey, Will, Parley]
    traits:
      - {name: Still on the Payroll, kind: permission, text: "Company doors open to {their} palm."}
    stories:
      - appearance: "{They} {shivers|shiver} in a foil blanket and a very good pair of shoes."
        wants: to call home.
        secret: "{They} knew that the Company would fail, and told nobody."
        quote: I have a meeting at ten. Which ten is it?
      - appearance: Frost is still melting in {their} hair. {They} {reads|read} every label twice.
        wants: to find a daughter who is now sixty.
        secret: The berth was booked in another person’s name.
        quote: You are wearing my curtains.
  - name: Noodle cook
    icon: hot-meal
    skills: [Parley, Notice, Fight, Bluff, Medicine]
    traits:
      - {name: Everyone Eats, kind: permission, text: Knows which crews are in port and which are in funds.}
    stories:
      - appearance: "{They} {throws|throw} each order across the room in one wobbling ball."
        wants: a real onion.
        secret: The stove runs on air tapped from the Board’s main.
        quote: Eat first. It is bad news.
      - appearance: Steam has curled {their} hair and all the photographs behind {them}.
        wants: word of a crew that left without paying.
        secret: "{They} {keeps|keep} their table laid."
        quote: It is called chicken. Nobody remembers why.
  - name: Wreck hermit
    icon: hooded-figure
    skills: [Sneak, Rig, Survey, Athletics, Will]
    traits:
      - {name: Home Ground, kind: bonus, skill: Sneak, text: "+2 to Sneak in {their} own wreck."}
    stories:
      - appearance: Beans grow from the pockets of {their} suit. {They} {addresses|address} remarks to them.
        wants: the wreck left off the charts.
        secret: The air plant is failing, and {they} cannot mend it.
        quote: Wipe your feet. That is the ceiling.
      - appearance: "{They} {wears|wear} a manager’s tie over a blanket, and {winds|wind} every clock in reach."
        wants: a game of chess with someone who might win.
        secret: "{They} {sends|send} false distress calls for the company."
        quote: You are the second visitors this decade. It never stops.
  - name: Meter reader
    icon: valve
    skills: [Notice, Athletics, Systems, Command, Will]
    traits:
      - {name: Counts Breaths, kind: bonus, skill: Notice, text: +2 to Notice for hidden people.}
    stories:
      - appearance: "{They} {holds|hold} a paper ribbon up to each vent, and {frowns|frown} at how it flutters."
        wants: to trace nine missing litres a minute.
        secret: "{They} {under-reads|under-read} the meters of families."
        quote: Was that a sigh? Sighs are extra.
      - appearance: "{They} {has|have} a sprinter’s legs and a dent in {their} cap."
        wants: a desk job.
        secret: "{Their} own air is three months in arrears."
        quote: I do not set the price. I only get hit.
  - name: Rival skipper
    icon: captain-hat-profile
    tier: living-character
    skills: [Pilot, Bluff, Parley, Survey, Shoot]
    traits:
      - {name: Faster Tug, kind: bonus, skill: Pilot, text: +2 to Pilot in a straight line.}
      - {name: Heard It First, text: "Once per session, already knows the crew’s plan."}
    stories:
      - appearance: "{Their} crew have matching suits. {They} {calls|call} everyone “old thing”."
        wants: to hire away your best hand.
        secret: The suits, the tug and the smile are all on credit.
        quote: Still flying that? How loyal.
      - appearance: "{They} {chews|chew} a cable tie, and {prices|price} your boots at a glance."
        wants: a partner for a job too big to admit to.
        secret: "{They} left someone behind on the last attempt."
        quote: Sixty-forty, and I never saw you.
