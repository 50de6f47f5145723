- name: Natural
  icon: brain
  text: >-
    The will to live stops a suicidal deed unless the dice add up: 5 on 1d6 for a small barrier, 11 on 2d6
    for a serious one, 16 on 3d6 for an extreme one.
- name: Dominant
  icon: crown
  text: >-
    To refuse, lose 2 reputation, take 1 fatigue and roll influence. Full: you hold, but the party's social
    rolls here have disadvantage until reputation rises. Partial: thrown out. Failure: you obey.
- name: Privileged
  icon: wax-seal
  text: >-
    To refuse, lose 1 reputation, take 1 fatigue and roll influence. Full: you are heard. Partial: thrown
    out. Failure: you obey.
- name: Executive
  icon: halberd
  text: >-
    To refuse, roll influence; rudeness costs 1 reputation. Full: it is let go or passed upward. Partial:
    a bribe, or a call for help. Failure: you obey.
- name: Threatening
  icon: plain-dagger
  text: >-
    To refuse, roll influence. Full: advantage on your social rolls here. Partial: one chance to find a way
    out. Failure: you obey.
