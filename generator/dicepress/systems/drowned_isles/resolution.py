"""The Threat Roll and the Luck Roll, and their exact chances."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

RATINGS = range(1, 5)


class Result(IntEnum):
    PASSES = 0
    LESSENED = 1
    AVOIDED = 2


class Chances(NamedTuple):
    """By the worst result of a roll. They sum to 1."""

    avoided: Fraction
    lessened: Fraction
    passes: Fraction


def pool(rating: int, threats: int) -> int:
    return rating + threats - 1


def result(die: int, *, desperate: bool = False) -> Result:
    if die == 6:
        return Result.AVOIDED
    return Result.LESSENED if die >= 4 and not desperate else Result.PASSES


def assign(dice: Sequence[int], threats: int, desperate: int = 0) -> tuple[Result, ...]:
    """The results, best first. A 6 goes to a Desperate Threat; failing that it gets the lowest die."""
    best_first = sorted(dice, reverse=True)
    sixes = min(desperate, best_first.count(6))
    ordinary = best_first[sixes : sixes + threats - desperate]
    given = [*best_first[:sixes], *best_first[::-1][: desperate - sixes]]
    results = [*(result(die, desperate=True) for die in given), *map(result, ordinary)]
    return tuple(sorted(results, reverse=True))


@cache
def outcomes(rating: int, threats: int, desperate: int = 0) -> dict[tuple[Result, ...], Fraction]:
    """The chance of every way that a Threat Roll can fall."""
    import icepool

    bands = icepool.Die({3: 3, 5: 2, 6: 1})  # the faces of one band are all alike
    rolls = bands.pool(pool(rating, threats)).expand()
    chances: dict[tuple[Result, ...], Fraction] = defaultdict(Fraction)
    for dice, ways in rolls.items():
        chances[assign(dice, threats, desperate)] += Fraction(ways, rolls.denominator())
    return dict(chances)


def chances(rating: int, threats: int = 1, desperate: int = 0) -> Chances:
    worst = dict.fromkeys(Result, Fraction(0))
    for results, chance in outcomes(rating, threats, desperate).items():
        worst[min(results)] += chance
    return Chances(worst[Result.AVOIDED], worst[Result.LESSENED], worst[Result.PASSES])


def all_pass(rating: int, threats: int, desperate: int = 0) -> Fraction:
    return outcomes(rating, threats, desperate)[(Result.PASSES,) * threats]


def luck(factors: int) -> Chances:
    """House rule: one die, changed by the factors for and against but never less; the highest counts."""
    return chances(max(1, 1 + factors))


def lessened_harm(harm: int) -> int:
    return harm // 2
