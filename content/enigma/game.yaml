title: ENIGMA
setting: Pulp adventure in the early twentieth century
author: Andrew Pelham
url: https://enigma-rpg.com
terms: >-
  ENIGMA System Reference Document v1.3 by Andrew Pelham, under CC BY-NC 4.0
  (https://creativecommons.org/licenses/by-nc/4.0/). Credit him on every page. No commercial use.
  The wording here is new; the names, numbers and mechanics are his.
credit: ENIGMA by Andrew Pelham, CC BY-NC 4.0. This is an unofficial play aid.
card_credit: ENIGMA · Andrew Pelham · CC BY-NC 4.0
icon: zeppelin
house_rules:
  - >-
    A Tumult's difficulty is the Peril that a hero gains in it on average: easy under 1, standard 1 to 2,
    hard 2 to 3, deadly over 3.
  - >-
    In a forecast the heroes start at 0 Peril, roll 2 dice, and spend Blammo! Dice and Lucky Saves as soon as
    they help. Enemies pick their targets at random.
  - >-
    An Encounter that is not a Tumult is won when the heroes pass most of its obstacles.
  - >-
    In a Tumult, a Success at one of its listed Gambles is a hit too, and gives the next hero +1 die.
  - >-
    In a serial the heroes always escape a cliffhanger, and a Group Gamble decides whether it costs Peril.
  - >-
    A serial's countdown moves at the first and last cliffhangers, and for each Encounter that the heroes lose.
  - >-
    In a serial a hero who starts tied up must first Gamble to get free, and a Success aimed at a time limit wins a round.
  - >-
    The advantages in a serial's scenes and moments, such as a free round, are not from the game's rules.
