"""One character's roll: a pool of d6 whose first die is the main die."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from functools import cache
from types import MappingProxyType

MOST_DICE = 6


class Outcome(IntEnum):
    """The five results of a roll, worst first."""

    CRITICAL_FAILURE = 0
    FAILURE = 1
    PARTIAL = 2
    FULL = 3
    CRITICAL_SUCCESS = 4

    @property
    def label(self) -> str:
        """The result as the table says it."""
        name = self.name.lower().replace("_", " ")
        return f"{name} success" if self in (Outcome.PARTIAL, Outcome.FULL) else name

    @property
    def succeeds(self) -> bool:
        """Whether the deed is done, at a cost or not."""
        return self >= Outcome.PARTIAL


@dataclass(frozen=True, slots=True)
class Pool:
    """How many dice are rolled, and the best face that any of them can show."""

    dice: int
    cap: int = 6

    def read(self, faces: Sequence[int]) -> tuple[int, ...]:
        """The faces as they count, once the cap is applied."""
        return tuple(min(face, self.cap) for face in faces)


def pool(level: int, advantage: int = 0) -> Pool:
    """Trait plus net advantage. Each disadvantage past the last die lowers its best face."""
    dice = level + advantage
    if dice >= 1:
        return Pool(min(dice, MOST_DICE))
    return Pool(1, cap=max(1, 6 - (1 - dice)))


def as_pool(dice: Pool | int) -> Pool:
    """Let callers name a plain pool by its number of dice."""
    return dice if isinstance(dice, Pool) else pool(dice)


def outcome(faces: Sequence[int]) -> Outcome:
    """The highest die decides; one 6 cancels two 1s, two cancel three, at the cost of a step."""
    sixes, ones = faces.count(6), faces.count(1)
    if sixes >= 2:
        result = Outcome.CRITICAL_SUCCESS
    elif sixes == 1:
        result = Outcome.FULL
    else:
        result = Outcome.PARTIAL if max(faces) >= 4 else Outcome.FAILURE
    if ones < 2:
        return result
    return Outcome(result - 1) if sixes >= ones - 1 else Outcome.CRITICAL_FAILURE


def splinter_fires(faces: Sequence[int]) -> bool:
    """A splinter needs a 1 on the main die of a roll that would have succeeded."""
    return faces[0] == 1 and outcome(faces).succeeds


def resolve(faces: Sequence[int], *, splintered: bool = False) -> Outcome:
    """The final result: 1s and 6s cancel first, and then a splinter takes its step."""
    result = outcome(faces)
    return Outcome(result - 1) if splintered and splinter_fires(faces) else result


def with_madness(result: Outcome, madness_dice: Sequence[int]) -> Outcome:
    """Madness d10s overrule the pool, and a 1 overrules a 10."""
    if 1 in madness_dice:
        return Outcome.CRITICAL_FAILURE
    return Outcome.CRITICAL_SUCCESS if 10 in madness_dice else result


def is_catastrophe(faces: Sequence[int]) -> bool:
    """Magic runs wild when the main die shows 1 or 2 and the next two dice both show 1."""
    return faces[0] <= 2 and tuple(faces[1:3]) == (1, 1)


def successes(faces: Sequence[int]) -> int:
    """Dice showing 4 to 6: each deals weapon damage, and they settle opposed tests."""
    return sum(face >= 4 for face in faces)


@cache
def rolls(dice: Pool | int) -> tuple[tuple[tuple[int, ...], Fraction], ...]:
    """Every distinct roll with its chance: the main die first, the others in rising order."""
    import icepool

    size = as_pool(dice)
    die = icepool.Die(size.read(range(1, 7)))
    others = die.pool(size.dice - 1).expand()
    total = 6**size.dice
    return tuple(
        ((main, *rest), Fraction(main_ways * rest_ways, total))
        for main, main_ways in die.items()
        for rest, rest_ways in others.items()
    )


@cache
def chances(dice: Pool | int, *, splintered: bool = False) -> MappingProxyType[Outcome, Fraction]:
    """The exact chance of each of the five results."""
    found = dict.fromkeys(Outcome, Fraction(0))
    for faces, chance in rolls(dice):
        found[resolve(faces, splintered=splintered)] += chance
    return MappingProxyType(found)


def success_chance(dice: Pool | int) -> Fraction:
    """The chance of a partial success or better."""
    return sum((chance for result, chance in chances(dice).items() if result.succeeds), Fraction())


def splinter_chance(dice: Pool | int) -> Fraction:
    """The chance that a roll sets off a splinter, if the character has one."""
    return sum((chance for faces, chance in rolls(dice) if splinter_fires(faces)), Fraction())


def six_chance(dice: int) -> Fraction:
    """The chance of at least one 6, which is what narrative dice need."""
    return 1 - Fraction(5, 6) ** dice


def catastrophe_chance(castings: int = 1) -> Fraction:
    """The chance of at least one catastrophe in so many uses of magic."""
    once = sum((chance for faces, chance in rolls(3) if is_catastrophe(faces)), Fraction())
    return 1 - (1 - once) ** castings


def madness_chances(points: int) -> tuple[Fraction, Fraction]:
    """The chances that madness dice force a critical failure, and a critical success."""
    no_one = Fraction(9, 10) ** points
    return 1 - no_one, no_one - Fraction(8, 10) ** points
