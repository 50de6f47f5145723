"""A Tumult as the forecasts play it."""

from collections.abc import Sequence
from typing import NamedTuple

from dicepress.core.dice import Dice
from dicepress.story.forecasts import Outcome, Play
from dicepress.systems.enigma.resolution import KNOCKOUT, USUAL_POOL, gamble, success_chance

ASSUMES = (
    f"Heroes start at 0 Peril with the Lucky Saves on their sheets, and roll {USUAL_POOL} dice (house rule).",
    "They act first. Each makes one Gamble a round against the weakest enemy left; a Success is one hit.",
    "A Blammo! Die goes into the very next roll. Lucky Saves are spent whenever they rescue a Blunder.",
    "Each enemy then rolls its pool at a hero picked at random. Any 5 or 6 gives that hero 1 Peril.",
    "Both sides fight until one is down.",
)
LEAVES_OUT = (
    "Further bonus dice from Knacks, Equipment, Threads and the scenery.",
    "Turns spent on the Encounter’s own Gambles, and their Peril.",
    "Twists, Flashpoints, deadlines, flight and surrender.",
    "Peril brought in, and Lucky Saves already spent, from earlier in the Leg.",
)


class Foe(NamedTuple):
    threshold: int
    pool: int


def tumult(foes: Sequence[Foe], lucky_saves: Sequence[int]) -> Play:
    """A fight between these enemies and one hero for each entry of `lucky_saves`."""
    order = sorted(foes, reverse=True)  # the heroes work from the end
    thresholds = [foe.threshold for foe in order]
    threats = [float(success_chance(foe.pool)) for foe in order]
    heroes = len(lucky_saves)

    def play(dice: Dice) -> Outcome:
        needed, saves = list(thresholds), list(lucky_saves)
        peril, blammo = [0] * heroes, [0] * heroes
        standing, rounds = list(range(heroes)), 0
        while needed and standing:
            rounds += 1
            for hero in standing:
                roll = gamble(dice.pool(USUAL_POOL + blammo[hero]), saves[hero])
                saves[hero] -= roll.saves_spent
                blammo[hero] = roll.blammo
                peril[hero] += roll.peril
                needed[-1] -= roll.success
                if not needed[-1]:
                    needed.pop()
                    if not needed:
                        break
            standing = [hero for hero in standing if peril[hero] < KNOCKOUT]
            for threat in threats[: len(needed)]:
                if standing and dice.random() < threat:
                    target = standing[dice.index(len(standing))]
                    peril[target] += 1
                    if peril[target] == KNOCKOUT:
                        standing.remove(target)
        return Outcome(not needed, len(standing) < heroes, rounds, sum(peril) / heroes)

    return play
