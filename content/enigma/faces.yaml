- needs: [human, '!nightclub-bouncer', '!circus-strongarm']
  text: "{name} is long and thin, with an air of having just been unfolded."
- needs: [human, '!customs-inspector', '!roving-reporter']
  text: "{name} has a round, guileless face that customs officers wave through."
- needs: [human, '!own-brows']
  text: One of {name}'s eyebrows is permanently higher than the other.
- needs: [human, '!own-gait']
  text: "{name} is short, square and always slightly ahead of everyone else."
- needs: [human, '!own-hair', '!own-gait']
  text: A tuft of {name}'s hair stands up in front, and no oil will flatten it.
- needs: [human]
  text: "{name} grins with a gap in {their} teeth, most widely when things go wrong."
  tags: [open-face]
- needs: [human, '!own-eyes']
  text: "{name} has sleepy eyes that open fully about twice a day."
- needs: [human, '!own-hair']
  text: A white streak runs through {name}'s hair, with a different story for every asker.
- needs: [human]
  text: "{name} leads with a chin like the bow of an icebreaker."
- needs: [human, '!own-voice']
  text: "{name} is big and soft-voiced, and stoops to hear people."
- needs: [human, '!own-hands']
  text: Small scars dot {name}'s hands like a map of an archipelago.
- needs: [human]
  text: "{name} has the profile of an emperor on a coin, and a giggle."
  tags: [open-face]
- needs: [human, '!own-eyes']
  text: "{name} squints as though reading small print on the horizon."
- needs: [human, '!own-ears', '!retired-spy', '!stage-magician', '!travelling-salesperson', '!wireless-announcer', '!roving-reporter', '!valet']
  text: "{name}'s ears stick out, and go red at any untruth."
  tags: [open-face]
- needs: [human, '!inspire-others', '!celebrate-life']
  text: "{name} has a mournful face that makes good news sound like bad."
- needs: [human, '!own-gait']
  text: "{name} bounces on {their} toes when made to stand still."
- needs: [human]
  text: A small scar hooks {name}'s lip into a look of private amusement.
- needs: [human, '!own-eyes', '!prizefighter', '!librarian', '!absent-minded-professor']
  text: "{name} peers through round spectacles that flash when {they} {has|have} an idea."
- needs: [human, '!own-hair']
  text: "{name} has a great cloud of hair, in which pencils go missing."
- needs: [human, '!own-gait']
  text: "{name} stands very straight, to make the most of five feet."
- needs: [human, '!own-gait']
  text: "{name} is built like a wardrobe and moves like a cat."
- needs: [human, '!own-eyes', '!absent-minded-professor']
  text: "{name} has quick dark eyes that find the exits first."
- needs: [human]
  text: Laughter has creased {name}'s face like a favourite map.
- needs: [human]
  text: "{name} has a gold tooth, which is shown on special occasions."
- needs: [human, '!own-gait', '!reformed-burglar', '!valet', '!tango-dancer', '!jujutsu-teacher', '!demolition-expert', '!stage-magician', '!retired-spy']
  text: "{name} walks with a roll and arrives with a bang."
- needs: [human, '!own-nose']
  text: "{name} has a long nose and points it at whatever is suspicious."
- needs: [human, '!own-brows']
  text: "{name}'s eyebrows meet in the middle to confer."
- needs: [human, '!own-gait']
  text: "{name} looks half asleep and leans on whatever is nearest."
- needs: [human]
  text: "{name} has a dimple that has got {them} out of two arrests."
- needs: [human, '!nightclub-bouncer', '!circus-strongarm']
  text: "{name} is wiry and weathered, like something found on a beach."
- needs: [human, '!own-hair']
  text: "{name} keeps {their} hair cropped, having once caught it in a propeller."
- needs: [human, '!own-eyes', '!absent-minded-professor']
  text: "{name} has a level stare that makes people check their buttons."
- needs: [human, '!own-gait']
  text: "{name} is plump, light-footed and usually finishing a bun."
- needs: [human, '!own-eyes']
  text: "{name} has one green eye and one brown, and winks with either."
- needs: [human]
  text: "{name} whistles through {their} teeth when concentrating."
- needs: [human]
  text: "{name} looks astonished at all times, which saves effort."
  tags: [open-face]
- needs: [human, '!nightclub-bouncer', '!circus-strongarm', '!reformed-burglar', '!valet', '!tango-dancer', '!jujutsu-teacher', '!demolition-expert', '!stage-magician', '!retired-spy']
  text: "{name} is all knees and elbows, and a danger to ornaments."
- needs: [human, '!own-hair']
  text: A thick black plait hangs down {name}'s back, and is chewed in a crisis.
- needs: [human]
  text: "{name} has a broad, calm face, like a good loaf."
- needs: [human, '!librarian']
  text: "{name} frowns ferociously when happy."
- needs: [human, '!retired-spy', '!valet', '!reformed-burglar', '!librarian']
  text: "{name} has a deep laugh that arrives a little before {they} {does|do}."
- needs: [human]
  text: "{name} carries {their} head on one side, like a bird hearing a worm."
- needs: [human, '!own-profile']
  text: "{name} is handsome from the left and interesting from the right."
- needs: [human, '!own-eyes']
  text: "{name} has a fresh black eye more often than not."
- needs: [human, '!nightclub-bouncer', '!circus-strongarm', '!own-voice', '!own-gait', '!opera-singer', '!travelling-salesperson', '!lumberjack']
  text: "{name} is slight and quiet, and tends to be discovered already in the room."
- needs: [human, '!own-gait', '!own-hands']
  text: "{name} talks with both hands, so that people give {them} space."
- needs: [human, '!own-hair']
  text: "{name} has tight curls and a jaw set for bad weather."
- needs: [human, '!own-gait']
  text: "{name} strides everywhere, and the others trot."
- needs: [human, '!own-voice']
  text: "{name} has a husky voice and a slow, lopsided smile."
- needs: [human, '!own-nose']
  text: "{name} rubs {their} nose just before doing something rash."
- needs: [human, '!own-gait']
  text: "{name} has high cheekbones and the posture of a lamp post."
- needs: [human, '!absent-minded-professor', '!sea-captain', '!old-soldier', '!retired-spy', '!librarian', '!circus-clown']
  text: "{name} has a baby face, and is tired of being asked who is in charge."
- needs: [human, '!own-hair']
  text: "{name}'s hair is parted dead centre, whatever has just exploded."
- needs: [human]
  text: "{name} is barrel-chested, with surprisingly small feet."
- needs: [human]
  text: "{name} blinks slowly at danger, as at a dull relation."
- needs: [human]
  text: "{name} has a mole on one cheek that rises when {they} {is|are} bluffing."
  tags: [open-face]
- needs: dog
  text: "{name} is a shaggy grey dog with one ear up and one ear down."
- needs: dog
  text: "{name} is a big black dog with tan eyebrows, which {they} {uses|use} a great deal."
- needs: dog
  text: "{name} is a white dog with a patch over one eye and a tail like a metronome."
- needs: dog
  text: "{name} is a rangy brown dog with the expression of a disappointed bishop."
- needs: dog
  text: "{name} is a thick-coated, fox-coloured dog who appears to be laughing."
- needs: dog
  text: "{name} is a brindled dog of several breeds, with the best paws of each."
- needs: robot
  text: >-
    {name} is a robot of riveted copper, with lamps for eyes that dip when {they} {is|are} embarrassed.
- needs: robot
  text: "{name} is a robot in black enamel, with a grille that glows as {they} {speaks|speak}."
- needs: robot
  text: "{name} is a barrel-shaped robot who rings faintly on sitting down."
- needs: robot
  text: "{name} is a nickel-plated robot with one arm from a later model."
- needs: robot
  text: "{name} is a tall brass robot whose painted smile has been touched up by a friend."
- needs: robot
  text: "{name} is a green iron robot with a pressure gauge where anyone can read it."
