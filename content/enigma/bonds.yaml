- needs: [human, other-human]
  text: >-
    {name} and {other.name} spent nine days in one lifeboat, and still cannot share a biscuit without measuring
    it.
- needs: [human, other-human]
  text: >-
    {name} was asked three years ago to talk {other.name} into a quieter life, and keeps meaning to bring it up.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} belonged to the same club. One of them was expelled for what the other did.
- needs: [human, other-human]
  text: "{name} fought a duel with {other.name} at dawn. Both missed, and they went to breakfast."
- id: 6fdb1b9db7
  needs: [human, other-human]
  text: >-
    {name} has promised {other.name}'s family to keep {other.them} in a warm vest.
- needs: [human, other-human]
  text: "{name} and {other.name} each own half of a treasure map, and neither will show first."
- needs: [human, other-human]
  text: >-
    {name} once pretended to be {other.name} for a week, and there is a town where {other.they} had better not
    go.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} were handcuffed together across most of Scotland, and still tend to walk in step.
- needs: [human, other-human]
  text: "{name} is writing {other.name}'s biography, and suggests things that would improve it."
- needs: [human, other-human]
  text: "{name} owes {other.name} forty pounds and a canoe."
- needs: [human, other-human]
  text: >-
    {name} and {other.name} are cousins by a marriage that neither can explain without a diagram.
- needs: [human, other-human, '!flying-doctor', '!other-flying-doctor']
  text: >-
    {name} got {other.name} out of a foreign jail by claiming to be {other.their} doctor, and still gives medical
    advice.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} have been playing one game of chess since 1921, without a board. Each suspects the
    other of moving a bishop.
- needs: [human, other-human]
  text: "{name} writes to {other.name} whenever they are apart, and exaggerates a good deal."
- needs: [human, other-human]
  text: >-
    {name} and {other.name} were swindled by the same dentist. They dine together on the anniversary.
- needs: [human, other-human, '!other-deep-sea-diver']
  text: "{name} taught {other.name} to swim, without notice, from the stern of a ferry."
- needs: [human, other-human]
  text: >-
    {name} and {other.name} were left the same beach hut in a will. A chalk line runs down the middle.
- needs: [human, other-human]
  text: A fortune teller said that {other.name} would save {name}'s life three times. It has been twice, and {name}
    stays close.
- needs: [human, other-human]
  text: >-
    {name} picked up {other.name}'s suitcase by mistake in Lisbon, and has never asked about what was in it.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} were the two ends of a pantomime horse, and can still communicate by kicks.
- needs: [human, other-human]
  text: >-
    {name} gave a moving speech at {other.name}'s funeral. {other.They} heard it from the back, and {other.quotes|quote}
    it in arguments.
- needs: [human, other-human]
  text: >-
    {name} has bet {other.name} a dinner on who will be first to set foot on every continent. The score is level.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} are the last two members of a dining club. The survivor gets a very old bottle.
- needs: [human, other-human]
  text: "{name} once shared lodgings with {other.name}, and still leaves notes about the milk."
- needs: [human, other-human]
  text: >-
    {name} knows what {other.name} is really afraid of, and always has an excuse ready for going round by another
    way.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} once found themselves on opposite sides of a revolution, in the same cellar, and agreed to sit it out.
- needs: [human, other-human]
  text: "{name} once sold {other.name} a motor car. They do not speak of it, except daily."
- needs: [human, other-human]
  text: >-
    {name} carries a sealed letter from {other.name}, to be opened "if it happens again".
- needs: [human, other-human]
  text: "{name} and {other.name} are both wanted in Ruritania, for the same goat."
- id: 2afaab1174
  needs: [human, other-human]
  text: >-
    {name} believes that {other.name} is a genius, and explains every mistake to people as deep strategy.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} had the same terrible dancing teacher, and both still sit up at the word "posture".
- needs: [human, other-human]
  text: >-
    {name} pulled {other.name} out of quicksand, and lost a good pair of boots that {other.they} {other.has|have}
    yet to replace.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} once won a dance marathon. After sixty hours there are no secrets left.
- needs: [human, other-human]
  text: >-
    {name} is the only person allowed to use {other.name}'s nickname, and saves it for emergencies.
- needs: [human, other-human, '!private-detective', '!retired-spy']
  text: >-
    {name} was hired to follow {other.name}, and was so bad at it that {other.they} suggested sharing a cab.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} have a signal that means "start a diversion". It is unfortunately a sneeze.
- needs: [human, other-human]
  text: >-
    {name} took the credit for {other.name}'s finest hour, by accident, and is looking for a way to pay it back.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} ran a tea shop for one summer. The insurers are still asking questions.
- needs: [human, other-human]
  text: >-
    {name} sat up with {other.name} through a fever, and heard a name that {other.name} has never mentioned while awake.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} once lodged in the same street, and slip into its slang when they do not want to be understood.
- needs: [human, other-human]
  text: "{name} copies {other.name} in small things, and hopes that it does not show."
- needs: [human, other-human]
  text: "{name} and {other.name} each think that the other is the sidekick."
- needs: [human, other-human]
  text: >-
    {name} read {other.name}'s diary while snowed in, and has been kinder to {other.them} since.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} buried something in Tangier. It takes both of them to remember where.
- needs: [human, other-human]
  text: "{name} is teaching {other.name} a language, starting with the insults."
- needs: [human, other-human, '!mail-pilot', '!other-mail-pilot', '!flying-doctor', '!other-flying-doctor']
  text: >-
    {name} and {other.name} were the only passengers who did not have the fish, and had to land the aeroplane.
- needs: [human, other-human]
  text: "{name} has a tattoo that matches {other.name}'s. Neither remembers Marseille."
- id: 8dc2091f7b
  needs: [human, other-human]
  text: "{name} testified against {other.name}, found out the truth, and dug the escape tunnel personally."
- needs: [human, other-human]
  text: >-
    {name} and {other.name} toss a coin for who goes first into danger. {name} owns the coin, and makes sure of
    losing.
- needs: [human, other-human]
  text: >-
    {name} was best friend to {other.name}'s late brother, and has inherited the job of arguing with {other.them}.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} answered the same advertisement for "one person of courage", and split the wage.
- needs: [human, other-human]
  text: "{name} cuts {other.name}'s hair, and takes the opportunity to say things."
- needs: [human, other-human]
  text: >-
    {name} and {other.name} have been thrown out of the same hotel on three separate occasions, and have booked
    again.
- needs: [human, other-human]
  text: "{name} can tell when {other.name} is lying, and loyally joins in."
- needs: [human, other-human]
  text: >-
    {name} and {other.name} share a birthday, and their horoscope this month says "avoid travel".
- needs: [human, other-human]
  text: >-
    {name} carried {other.name} down a mountain. {other.They} {other.maintains|maintain} that it was the other
    way round.
- id: b5212496ff
  needs: [human, other-human]
  text: >-
    {name} once left {other.name} on a railway platform, and now sends {other.them} through every door
    first.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} are jointly godparents to a bandit's daughter, and never miss her birthday.
- needs: [human, other-human]
  text: >-
    {name} keeps a list of {other.name}'s plans that have worked. It is short, and {they} {is|are} proud of every
    line.
- needs: [human, other-human]
  text: >-
    {name} and {other.name} write each other furious letters in a newspaper, and post them on the same walk.
- needs: [human, other-human]
  text: >-
    {name} pawned {their} own watch to pay {other.name}'s fine, and told {other.them} that the judge had relented.
- needs: [human, other-human, '!opera-singer', '!other-opera-singer', '!jazz-musician', '!other-jazz-musician']
  text: "{name} and {other.name} know one duet, and have got into two embassies with it."
- needs: ['!dog', other-dog]
  text: >-
    {name} once let {other.name} out of a crate marked "Machine Parts", and has been followed about ever since.
- needs: ['!dog', other-dog]
  text: >-
    {name} tells {other.name} everything, and takes {other.their} advice more often than anyone knows.
- id: "3458223777"
  needs: ['!dog', other-dog]
  text: >-
    {name} takes {other.name} for a walk every morning. {other.name} is under the impression that it is the other way about.
- needs: ['!dog', other-dog]
  text: "{name} claims not to care for dogs, and carries {other.name}'s biscuits purely as ballast."
- needs: ['!dog', other-dog, '!robot']
  text: "{other.name} once dragged {name} out of a canal. {name} has put {other.them} in the will."
- needs: ['!dog', other-dog]
  text: >-
    {name} is the only one who can tell {other.name}'s bark for "danger" from the one for "pigeon".
- needs: [dog]
  text: >-
    {name} has decided that {other.name} cannot be trusted out alone, and sleeps across {other.their} door.
- needs: [dog]
  text: >-
    {name} has buried something important of {other.name}'s, for safety, and will produce it when the time is
    right.
- needs: [dog, '!other-dog']
  text: >-
    {other.name} once took a thorn out of {name}'s paw. Anyone who shouts at {other.them} will be hearing about
    it.
- needs: [dog]
  text: >-
    {name} brings {other.name} a present from every adventure. Some have been evidence, and one was alive.
- needs: [dog]
  text: "{name} can hear {other.name} coming from three streets away, and cannot keep it a secret."
- needs: [dog]
  text: >-
    {name} and {other.name} were shut in the same luggage van from Paris to Athens, and came out as a team.
- needs: [human, other-robot]
  text: "{name} carries {other.name}'s spare key on a string round {their} neck."
- needs: [human, other-robot]
  text: "{name} is teaching {other.name} to tell jokes. The timing is exact, and it does not help."
- needs: [human, other-robot]
  text: "{name} once got {other.name} across a border as a stove, and had to cook on {other.them}."
- needs: [human, other-robot]
  text: >-
    {name} put {other.name} back together after a fall, and has not mentioned the part that was left over.
- needs: [human, other-robot]
  text: >-
    {name} signed a paper to say that {other.name} is a person, and will fight any ticket clerk who says freight.
- needs: [human, other-robot]
  text: "{name} holds the umbrella over {other.name}, and gets wet."
- needs: [robot, '!other-dog']
  text: >-
    {name} is studying {other.name} as a model of normal behaviour. Nobody has had the heart to say anything.
- needs: [robot, '!other-dog', '!other-robot']
  text: >-
    {other.name} was the first to say "please" to {name}, who has kept the recording.
- needs: [robot, '!other-dog']
  text: >-
    {name} has worked out {other.name}'s chances of reaching old age, and follows {other.them} about with a cushion.
- needs: [robot, '!other-dog']
  text: "{name} stopped a bullet for {other.name}, and will not have the dent knocked out."
- needs: [robot, '!other-dog']
  text: >-
    {name} has promised to tell {other.name} the truth at all times. {other.They} {other.has|have} begun to regret
    asking.
- needs: [robot, '!other-dog']
  text: >-
    {other.name} gave {name} a birthday, as {they} had none. It is next week, and {name} has dropped hints.
