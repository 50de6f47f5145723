- name: Expose the Truth
  archetype: investigator
  text: A lie itches until you have it in the open, whatever that costs you.
- name: Seek Justice
  archetype: investigator
  text: Somebody did this, and you mean to see them answer for it.
- name: Connect the Dots
  archetype: investigator
  text: Two odd facts and a bit of string will keep you up all night.
- name: Challenge Authority
  archetype: investigator
  text: The grander the office, the ruder your questions.
- name: Uncover the Past
  archetype: investigator
  text: Old stories were buried for a reason. You bring a spade.
- name: Understand People
  archetype: investigator
  text: You can’t leave a stranger alone until you know why they did it.
- name: Protect the Vulnerable
  archetype: brawler
  text: When someone small gets shoved, you are already on your feet.
- name: Prove Your Strength
  archetype: brawler
  text: Every room has a toughest person, and you like to have it settled.
- name: Settle Old Scores
  archetype: brawler
  text: You keep a short list of names, and you go in by the front door.
- name: Break the Rules
  archetype: brawler
  text: A “Keep Out” sign is the nicest invitation you know.
- name: Face the Challenge
  archetype: brawler
  text: Long odds wake you up. Fair ones make you yawn.
- name: Defend Your Honor
  archetype: brawler
  text: Nobody slights you or your friends and then finishes their drink.
- name: Understand the Unknown
  archetype: researcher
  text: “Inexplicable” only means that you haven’t had a proper look.
- name: Preserve Knowledge
  archetype: researcher
  text: When the building burns, you run in for the books.
- name: Solve the Problem
  archetype: researcher
  text: Until it comes out right, you forget to eat, sleep or duck.
- name: Expand the Field
  archetype: researcher
  text: There is a discovery out there with your name on it.
- name: Debunk the Myths
  archetype: researcher
  text: Every marvel gets a fair test. Most turn out to have wires.
- name: Recover Lost Secrets
  archetype: researcher
  text: Somebody knew the answer once, and you want it back.
- name: Captivate the Crowd
  archetype: entertainer
  text: A cold house is a dare. You will have them by the second verse.
- name: Defuse Tension
  archetype: entertainer
  text: When fists go up, you step between them with a joke.
- name: Inspire Others
  archetype: entertainer
  text: You look for whoever has given up, and play to them.
- name: Seek the Spotlight
  archetype: entertainer
  text: You want your name in bulbs, and any stage will do for a start.
- name: Change Minds
  archetype: entertainer
  text: The right words can turn a mob round. You have seen it done.
- name: Celebrate Life
  archetype: entertainer
  text: The grimmer the place, the more it needs a party.
- name: Push the Boundaries
  archetype: explorer
  text: Your journeys begin where the last expedition turned back.
- name: Map the Unknown
  archetype: explorer
  text: White space on a chart feels like a job left undone.
- name: Seek the Sublime
  archetype: explorer
  text: You would walk a month for one minute of the right view.
- name: Escape the Past
  archetype: explorer
  text: It can’t catch up so long as you keep moving.
- name: Test Your Limits
  archetype: explorer
  text: You want to know how much cold, heat and hunger you can stand.
- name: Discover Hidden Places
  archetype: explorer
  text: There is a door behind the waterfall. You always check.
- name: Master Your Craft
  archetype: operator
  text: Good enough is an insult. Tomorrow you will do it better.
- name: Be the Best Support
  archetype: operator
  text: Others get the headlines. You see that they get there and back.
- name: Prove Your Worth
  archetype: operator
  text: They overlook you until it breaks, and you intend to be remembered.
- name: Outwit the System
  archetype: operator
  text: Every machine and rulebook has a gap just your size.
- name: Stay in Control
  archetype: operator
  text: With your hands on the controls, nothing can frighten you.
- name: Innovate Boldly
  archetype: operator
  text: The maker’s stated limit is where you start tinkering.
