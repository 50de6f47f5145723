- id: yard
  name: Scotland Yard
  icon: police-badge
  text: The Yard wants the file shut, and bears with the Society only while that helps.
  moves:
    - A superintendent gives the investigators one hour, and a constable to time it.
    - Detectives try to arrest {suspect} on no evidence, to show progress.
    - A sergeant offers a look at the file, if the Yard gets all the credit.
    - The Yard impounds the investigators' notes, and must be talked out of them.
    - A young constable who has seen too much asks how one joins the Society.
- id: ministry
  name: The Ministry of Esoteric Affairs
  icon: wax-seal
  text: The Ministry cares less who did it than that nobody hears of it.
  moves:
    - Two grey officials require everyone to sign a paper saying that nothing has happened.
    - The Ministry takes {suspect} aside for ten minutes, and will not say what for.
    - A witness has been made to forget; what they wrote down is still good.
    - An official offers real help, in return for one item from the Society's archive.
    - One investigator is shown their own Ministry file, and its thickness.
- id: dawn
  name: The Order of the Silver Dawn
  icon: pentacle
  text: The Order wants any magic in this for itself, and does not care who pays.
  moves:
    - An investigator finds a silver card in a buttoned pocket, naming a price for dropping the case.
    - A charm of the Order's sets {suspect} sleepwalking towards danger.
    - text: A frightened novice offers the Order's plans in return for shelter.
      needs: ['!cut-off']
    - Every reflecting surface shows a masked watcher, until it is covered.
    - text: The Order sends a perfectly polite solicitor, with a receipt for a soul.
      needs: ['!cut-off']
- id: magnates
  name: The industrial magnates
  icon: factory
  text: The magnates have money in this, and will spend more to keep it.
  moves:
    - A man in a fur collar offers each investigator a directorship.
    - Company lawyers frighten {suspect} out of answering any more questions.
    - A witness is offered a good post in Canada, to forget what they saw.
    - text: A magnate's newspaper names one of the investigators as the guilty party.
      needs: ['!cut-off']
    - Private detectives follow a scene behind, buying up whatever is left.
- id: syndicates
  name: The underworld syndicates
  icon: brass-knuckles
  text: The syndicates want no police, and have their own idea of a trial.
  moves:
    - text: "A child brings a message: the investigators have been noticed, and it is a shilling for the message."
      needs: ['!cut-off']
    - text: Collectors come for an old debt of {suspect}'s, at the worst moment.
      needs: ['!cut-off']
    - A demand for an old debt falls out of {suspect}'s pocket, signed with a black thumb.
    - text: A fence offers back something that an investigator had not yet missed.
      needs: ['!cut-off']
    - text: A syndicate offers to make one suspect talk. It learns only their secret, and will want a favour.
      needs: ['!cut-off']
    - A warning is found chalked where the investigators must pass, with all their names spelt right.
    - text: A police raid on other business scatters the witnesses.
      needs: ['!cut-off']
