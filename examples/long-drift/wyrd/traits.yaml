mode: replace
rows:
  - name: Captain’s Voice
    kind: bonus
    skill: Command
    text: +2 to Command when an alarm is sounding.
  - name: Next Month Without Fail
    kind: bonus
    skill: Parley
    text: +2 to Parley with anyone to whom you owe money.
  - name: Count Heads
    kind: ability
    text: Once per session, a crewmate who was left behind turns out to be right beside you.
  - name: Slow Breather
    kind: bonus
    skill: Will
    text: +2 to Will when air or time is running out.
  - name: All Out
    kind: ability
    text: Once per session, the workers in a place down tools at your word.
  - name: Not One Step
    kind: bonus
    skill: Fight
    text: +2 to Fight while you hold a hatch or a corridor.
  - name: Thread the Needle
    kind: bonus
    skill: Pilot
    text: +2 to Pilot through debris or inside a wreck.
  - name: Born Falling
    kind: bonus
    skill: Athletics
    text: +2 to Athletics where there is no gravity.
  - name: Seen It Coming
    kind: bonus
    skill: Notice
    text: +2 to Notice for anything on a collision course.
  - name: Famous Once
    kind: ability
    text: Once per session, a stranger turns out to be an admirer, and does you a small favour.
  - name: Had Them in the Back
    kind: ability
    text: Once per session, someone you meet was once your passenger. The GM tells you what you overheard.
  - name: Orbits by Heart
    kind: permission
    text: You can say where any charted wreck is now, and how long it takes to get there.
  - name: Cut Here
    kind: bonus
    skill: Rig
    text: +2 to Rig when you open something that was built to stay shut.
  - name: Tape and Spit
    kind: ability
    text: Once per session, a ruined machine works for one more scene.
  - name: Braced
    kind: bonus
    skill: Fight
    text: +2 to Fight against someone who is floating while you are anchored.
  - name: Three, Two, One
    kind: ability
    text: Once per session, reveal that you left a small charge somewhere you have been.
  - name: Reads the Scars
    kind: bonus
    skill: Survey
    text: +2 to Survey when you work out what caused some damage.
  - name: Factory Password
    kind: bonus
    skill: Systems
    text: +2 to Systems on anything that has not been touched since the Company left.
  - name: Bedside Manner for Machines
    kind: substitute
    skill: Systems
    text: Roll Systems instead of Parley with anything that runs on batteries.
  - name: Head Office Sent Me
    kind: bonus
    skill: Bluff
    text: +2 to Bluff when you claim to speak for the Company.
  - name: Last Entry
    kind: ability
    text: Once per scene, a dead terminal shows you the last thing that it was used for.
  - name: Not Dead Until Warm
    kind: bonus
    skill: Medicine
    text: +2 to Medicine against cold, vacuum or bad air.
  - name: Cause of Death
    kind: substitute
    skill: Medicine
    text: Roll Medicine instead of Survey wherever someone was hurt.
  - name: Gentle News
    kind: bonus
    skill: Parley
    text: +2 to Parley with the frightened or the newly woken.
  - name: How I Would Do It
    kind: ability
    text: Once per session, the GM tells you where an ambush would be, and whether there is one.
  - name: Bad Name
    kind: bonus
    skill: Command
    text: +2 to Command when you threaten someone who has heard of you.
  - name: Mind the Hull
    kind: bonus
    skill: Shoot
    text: +2 to Shoot when a miss would hit something vital.
  - name: I Used to Work Here
    kind: permission
    text: You know the way to the armoury, the canteen and the lifeboats on any Company station.
  - name: Worth More Than It Looks
    kind: bonus
    skill: Survey
    text: +2 to Survey when you search what others have already picked over.
  - name: I Know a Buyer
    kind: ability
    text: Once per session, name someone in Tally who wants the very thing that you are holding.
  - name: If the Head Fits
    kind: permission
    text: You can get through any duct or gap that is as wide as your helmet.
  - name: Run Dark
    kind: bonus
    skill: Sneak
    text: +2 to Sneak with your lamp and radio off.
  - name: One in My Pocket
    kind: ability
    text: Once per session, you have the small spare part that is needed. Say where you stole it.
  - name: Ear for a Leak
    kind: bonus
    skill: Notice
    text: +2 to Notice for changes in air, heat or the hum of a hull.
  - name: Second Look
    kind: reroll
    skill: Notice
    text: Once per scene, reroll Notice if you stop and let the others go ahead.
  - name: Suit Signs
    kind: bonus
    skill: Parley
    text: +2 to Parley with other salvagers, whose hand signs you speak fluently.
  - name: Straight Face
    kind: reroll
    skill: Bluff
    text: Once per scene, reroll Bluff by making the lie bigger.
  - name: Never Let Go
    kind: reroll
    skill: Athletics
    text: Once per scene, reroll Athletics when you miss a handhold.
  - name: Rides the Recoil
    kind: substitute
    skill: Shoot
    text: Roll Shoot instead of Athletics to cross a space in free fall.
  - name: Bank Shot
    kind: bonus
    skill: Shoot
    text: +2 to Shoot at a target that is drifting or tumbling.
  - name: Elbow Room
    kind: reroll
    skill: Fight
    text: Once per scene, reroll Fight in a space too small to swing in.
  - name: Been Outside
    kind: reroll
    skill: Will
    text: Once per scene, reroll Will against the dark, the silence or the drop.
  - name: Kiss the Dock
    kind: reroll
    skill: Pilot
    text: Once per scene, reroll Pilot when you dock or land.
  - name: Percussive Repair
    kind: substitute
    skill: Rig
    text: Roll Rig instead of Systems on a door or a lift.
  - name: Paper Trail
    kind: bonus
    skill: Systems
    text: +2 to Systems when you look for what was deleted from a log.
  - name: Part of the Cargo
    kind: bonus
    skill: Sneak
    text: +2 to Sneak among crates, scrap or empty suits.
  - name: Builder’s Eye
    kind: substitute
    skill: Survey
    text: Roll Survey instead of Notice to sense that a structure is about to fail.
  - name: Doctor’s Orders
    kind: substitute
    skill: Medicine
    text: Roll Medicine instead of Command with anyone who is hurt or exhausted.
