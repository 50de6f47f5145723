- name: Natural
  icon: brain
  text: >-
    The will to live stops a suicidal deed unless the dice add up: 5 on 1d6 for a small barrier, 11 on 2d6 for
    a serious one, 16 on 3d6 for an extreme one.
- name: Dominant
  icon: crown
  text: >-
    Refusing an order costs 2 reputation and 1 fatigue, and takes an influence roll. On a full success you
    refuse, but the party's social rolls here have disadvantage until its reputation rises. On a partial you
    are thrown out. On a failure you obey.
- name: Privileged
  icon: wax-seal
  text: >-
    Refusing an order costs 1 reputation and 1 fatigue, and takes an influence roll. On a full success you
    refuse and are heard out. On a partial you are thrown out. On a failure you obey.
- name: Executive
  icon: halberd
  text: >-
    Refusing an order takes an influence roll, and rudeness costs 1 reputation. On a full success the matter
    is dropped or passed upward. On a partial you face a demand for a bribe, or a show of force. On a failure you
    obey.
- name: Threatening
  icon: plain-dagger
  text: >-
    Refusing an order takes an influence roll. On a full success your social rolls here have advantage. On a
    partial you get one chance to find a way out. On a failure you obey.
