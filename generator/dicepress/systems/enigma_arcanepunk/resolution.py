"""The rules of the combat chapter as pure functions, with their exact chances."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import TYPE_CHECKING, Literal, TypeVar, get_args

if TYPE_CHECKING:
    from icepool import Die

Capacity = Literal["attack", "endure", "navigate", "glean", "influence", "manifest"]
CAPACITIES: tuple[Capacity, ...] = get_args(Capacity)
DICE = (4, 6, 8, 10, 12)
STARTING_DICE = (12, 10, 8, 8, 6, 4)
EASIEST, HARDEST = 2, 12
ACTIONS = 2
T = TypeVar("T")


def hits(attack: int, escalation: int, defence: int) -> bool:
    """Only the attacker adds Escalation. That a tie misses is a house rule."""
    return attack + escalation > defence


def stepped(die: int, steps: int) -> int:
    """A die made larger or smaller, within d4 and d12."""
    return min(max(die + 2 * steps, DICE[0]), DICE[-1])


def half(life_points: int) -> int:
    return (life_points + 1) // 2


def order_of_battle(party: Sequence[T], enemies: Sequence[T], *, ambush: bool = False) -> list[T]:
    """The sides take turns about, and the larger side's remainder comes last."""
    pairs = zip_longest(enemies, party) if ambush else zip_longest(party, enemies)
    return [each for pair in pairs for each in pair if each is not None]


def check_chance(die: int, difficulty: int) -> Fraction:
    """A check must meet or beat its difficulty."""
    return Fraction(min(max(die - difficulty + 1, 0), die), die)


def hit_chance(attack: int, defence: int, escalation: int, *, disadvantage: bool = False) -> Fraction:
    rolled = _die(attack).lowest(2) if disadvantage else _die(attack)
    return Fraction((rolled + escalation > _die(defence)).probability(True))


def contest_chance(die: int, against: int) -> Fraction:
    """Hide and Notice. A tie changes nothing (house rule), so whoever acts must roll higher."""
    return hit_chance(die, against, 0)


def _die(sides: int) -> "Die[int]":
    from icepool import d

    return d(sides)
