- name: Persuasion
  group: social
  icon: convince
  text: You need to be believed.
  passes: You are not believed.
  lessened: They want solid proof or a guarantee first.
  avoided: They take your word.
- name: Entreaty
  group: social
  icon: shaking-hands
  text: You ask a favour.
  passes: They have a demand, to be met before they agree.
  lessened: Promise to meet their demand; you can do it afterwards.
  avoided: They ask nothing in return.
- name: Bargaining
  group: social
  icon: trade
  text: You offer a deal.
  passes: They say no, and need not tell you their price.
  lessened: They state a price and will listen to another offer.
  avoided: Your offer is taken.
- name: Intimidation
  group: social
  icon: shouting
  text: You try to frighten someone.
  passes: They shrug it off. They may run, raise the stakes or feign help.
  lessened: You get what they suppose you are after. Then they may run or bar a door.
  avoided: They give way.
- name: Impatience
  group: social
  icon: hourglass
  text: You are taking up their time.
  passes: One more exchange, and they end the talk.
  lessened: Their temper frays. Face Frustrated in place of this Threat.
  avoided: They hear you out.
- name: Frustrated
  group: social
  icon: angry-eyes
  text: Their patience is already spent.
  passes: The talk is over, by force if they think it needed.
  lessened: You get the last word, and perhaps no answer.
  avoided: They keep talking.
- name: Snooping
  group: investigation
  icon: magnifying-glass
  text: You pry where you should not.
  passes: Someone catches you at it.
  lessened: "Choose: leave lasting signs of an intruder, or tidy up and have to explain yourself."
  avoided: Nobody will know.
- name: Research
  group: investigation
  icon: archive-research
  text: You dig for an answer.
  passes: You turn up only oddments that seem beside the point.
  lessened: You learn something to the point, and must work out its use yourself.
  avoided: You find what you need.
- name: Wayfinding
  group: investigation
  icon: direction-signs
  text: You pick a way through the unknown.
  passes: You are wholly lost. The Referee says what is around you.
  lessened: You arrive at the wrong place, but know which place it is.
  avoided: You get where you meant to.
- name: Dodge
  group: peril
  icon: dodging
  text: Something is about to hurt you.
  passes: Take all of the Harm.
  lessened: Take half of it, rounding down.
  avoided: It misses.
- name: Stun
  group: peril
  icon: knockout
  text: Something may stop you in your tracks.
  passes: You cannot act while it lasts.
  lessened: "You face one more Threat: being too slow."
  avoided: You shake it off.
- name: Fail
  group: peril
  icon: cancel
  text: It may simply not work.
  passes: It does not work.
  lessened: "The Referee chooses: it partly works, or it fully works if you Pay the Price."
  avoided: It works.
- name: Sneaking
  group: peril
  icon: hidden
  text: You must not be seen.
  passes: They see you and know where you are.
  lessened: They know someone is about, but have not seen you yet.
  avoided: You pass unnoticed.
