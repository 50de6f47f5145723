mode: replace
rows:
  - id: air-board
    name: The Air Board
    icon: valve
    text: The Board sells Tally its air, and counts every woken sleeper as a new customer.
    moves:
      - A meter reader arrives to bill the crew for all the air that they have used here.
      - The Board calls in the debts of {suspect}, who begs the crew for a loan.
      - The Board offers a month of free air for a report that blames nobody.
  - id: receivers
    name: The Receivers
    icon: contract
    text: The Company’s creditors claim every bolt in the Drift, and would use any scandal to seize a wreck.
    moves:
      - A bailiff drone starts sticking labels on things, including the crew’s tools.
      - The Receivers offer {suspect} a ticket out of the Drift, and the others hear of it.
      - The Receivers buy the tug’s mortgage, and call to ask how the inquiry is going.
