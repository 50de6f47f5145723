"""The Wyrd Engine's dice and damage, as pure functions with exact chances."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Literal

Outcome = Literal["success", "tie", "failure"]
Contest = Literal["boon", "win", "tie", "loss"]

FUDGE_DIE = (-1, 0, 1)
ROLLS = tuple(sum(faces) for faces in product(FUDGE_DIE, repeat=4))  # all 81, equally likely
TRAIT_BONUS = 2
BOON_MARGIN = 3
STRESS = 4
WOUNDS = {"mild": 3, "moderate": 2, "severe": 1}
PENALTIES = {"mild": -1, "moderate": -2, "severe": -3}
DIFFICULTIES = {
    -4: "Trivial",
    -3: "Simple",
    -2: "Easy",
    -1: "Basic",
    0: "Challenging",
    1: "Difficult",
    2: "Formidable",
    3: "Arduous",
    4: "Extreme",
    5: "Impossible",
}


@dataclass(frozen=True)
class Chances:
    success: Fraction
    tie: Fraction
    failure: Fraction

    @property
    def tie_or_better(self) -> Fraction:
        """A tie succeeds too, at a cost."""
        return self.success + self.tie


def bonus(rank: int, *, trait: bool = False, gear: bool = False, stack: bool = False) -> int:
    """What is added to the dice. Gear is a trait, and traits do not stack unless a table says so."""
    return rank + TRAIT_BONUS * (trait + gear if stack else trait or gear)


def outcome(total: int, difficulty: int) -> Outcome:
    if total == difficulty:
        return "tie"
    return "success" if total > difficulty else "failure"


def contest(total: int, against: int) -> Contest:
    """Active opposition, from the side of whoever rolled `total`."""
    if total <= against:
        return "tie" if total == against else "loss"
    return "boon" if total - against >= BOON_MARGIN else "win"


def damage(attack: int, defence: int) -> int:
    """A tie goes to the defender."""
    return max(attack - defence, 0)


def ticked(taken: int, stress: int = STRESS) -> dict[str, int]:
    """The boxes that this much damage fills, from the top down."""
    boxes = {}
    for row, size in {"stress": stress, **WOUNDS}.items():
        boxes[row] = min(taken, size)
        taken -= boxes[row]
    return boxes


def penalty(taken: int, stress: int = STRESS) -> int:
    """Each kind of wound counts once however many of its boxes are ticked, and the kinds add up."""
    boxes = ticked(taken, stress)
    return sum(cost for kind, cost in PENALTIES.items() if boxes[kind])


def capacity(stress: int = STRESS, *, wounds: bool = True) -> int:
    """The damage that puts someone out of action. One with no boxes drops to any hit."""
    return max(stress + wounds * sum(WOUNDS.values()), 1)


@cache
def swing(rolls: int = 1) -> dict[int, Fraction]:
    """The chance of each sum of so many 4dF. The dice are symmetric, so two rolls also give a difference."""
    ways = Counter(map(sum, product(ROLLS, repeat=rolls)))
    return {total: Fraction(ways[total], ways.total()) for total in sorted(ways)}


def check(added: int, difficulty: int) -> Chances:
    """4dF and a bonus against a difficulty rating."""
    found = dict.fromkeys(("success", "tie", "failure"), Fraction())
    for roll, chance in swing().items():
        found[outcome(roll + added, difficulty)] += chance
    return Chances(**found)


def opposed(added: int, against: int) -> dict[Contest, Fraction]:
    found: dict[Contest, Fraction] = dict.fromkeys(("boon", "win", "tie", "loss"), Fraction())
    for difference, chance in swing(2).items():
        found[contest(difference + added, against)] += chance
    return found


def attack(added: int, defence: int) -> dict[int, Fraction]:
    """The chance of each amount of damage from one attack; 0 is a miss."""
    found: dict[int, Fraction] = {}
    for difference, chance in swing(2).items():
        dealt = damage(difference + added, defence)
        found[dealt] = found.get(dealt, Fraction()) + chance
    return found


def mean_damage(added: int, defence: int) -> Fraction:
    return sum((dealt * chance for dealt, chance in attack(added, defence).items()), Fraction())


def fewer_failures(rolls: list[Chances], limit: int) -> Fraction:
    """The chance that these rolls, made one after another, fail fewer than `limit` times."""
    tally = [Fraction(1)]
    for roll in rolls:
        held, slipped = [*tally, Fraction()], [Fraction(), *tally]
        tally = [a * roll.tie_or_better + b * roll.failure for a, b in zip(held, slipped, strict=True)]
    return sum(tally[:limit], Fraction())
