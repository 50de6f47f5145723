# Change any text, then print it with: dicepress render FILE -o FILE.pdf
format: 1
system: enigma
kind: party
recipe:
  seed: golden
  version: 0.2.0
  content: a8e041
  digest: d9d2f4
  players: 2
items:
  - name: Lê Khải
    pronouns: he/him
    called: Khải
    appearance: >-
      Khải has a great cloud of hair, in which pencils go missing. He wears a grease-top cap and a red
      neckerchief.
    backstory: >-
      Khải brought the night express in on time through a flood, a revolution and a change of gauge. The
      revolutionaries set their watches by it. Disorder does not frighten him, but he will not have it
      on board.
    archetype: Operator
    profession: Engine driver
    species: human
    icon: steam-locomotive
    given_name: Khải
    biography: >-
      Aged 34, born in Huế. Lives in a railway cottage that shakes on the hour.
    drive:
      name: Stay in Control
      text: With your hands on the controls, nothing can frighten you.
    equipment:
      - name: Wristwatch
        text: Presented by both governments.
      - name: Whistle
        text: Close enough to a police whistle to empty any bar.
    knacks:
      - Knowing exactly how long there is left
      - Stopping something heavy just in time
      - Being mistaken for a waiter
    lucky_saves: 1
    bonds:
      - with: Hamid Hafez
        text: Khải and Hamid are both wanted in Ruritania, for the same goat.
  - name: Hamid Hafez
    pronouns: he/him
    appearance: >-
      A white streak runs through Hamid’s hair, with a different story for every asker. He wears a brass-buttoned
      coat and raps on any luggage in reach.
    backstory: >-
      In the unclaimed goods store Hamid found four thousand parcels, some older than the railway. It
      seemed wrong. He delivers a few on every journey, and stays to hear what should have happened.
    archetype: Investigator
    profession: Customs inspector
    species: human
    icon: stamper
    biography: >-
      Aged 38, born in Cairo. Lives at the end of a quay, among the confiscated parrots.
    drive:
      name: Uncover the Past
      text: Old stories were buried for a reason. You bring a spade.
    equipment:
      - name: Map and map case
        text: >-
          An edition of 1880, with all the streets that the parcels were sent to.
      - name: Handcuffs
        text: The key went down with a ferry, but a hairpin does it.
    knacks:
      - Tracing someone from an old address
      - Finding a false bottom
      - Folding paper into anything
    lucky_saves: 5
    bonds:
      - with: Lê Khải
        text: Hamid has promised Khải’s family to keep him in a warm vest.
# {"npc": "032fccf53d375ed6", "encounter": "69ce0965cd916983", "oneshot": "0aec1ecfd7975f42", "odds": "8b6ddd36dbabd489"}
