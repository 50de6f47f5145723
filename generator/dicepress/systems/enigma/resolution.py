"""Gambles, Peril and Resting, with their exact chances."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

SUCCESS = 5  # on any one die
KNOCKOUT = 6  # Peril
RETIREMENT = 4  # Knockouts
MOST_LUCKY_SAVES = 6
USUAL_POOL = 2  # the base die and one bonus: what printed chances and forecasts assume


class Gamble(NamedTuple):
    success: bool
    saves_spent: int = 0

    @property
    def peril(self) -> int:
        return int(not self.success)

    @property
    def blammo(self) -> int:
        return int(not self.success)


class Strain(NamedTuple):
    peril: int
    knocked_out: bool


def pool(bonuses: int = 0, penalties: int = 0) -> int:
    """All modifiers are summed before the floor of one die is applied."""
    return max(1 + bonuses - penalties, 1)


def gamble(dice: Sequence[int], lucky_saves: int = 0) -> Gamble:
    """Lucky Saves are spent only where they rescue the roll, which then costs no Peril."""
    short = max(SUCCESS - max(dice), 0)
    return Gamble(True, short) if short <= lucky_saves else Gamble(False)


def group_gamble(gambles: Sequence[Gamble]) -> bool:
    """A tie is a Blunder. That costs every hero 1 Peril in all, whatever they rolled themselves."""
    return 2 * sum(each.success for each in gambles) > len(gambles)


def gain_peril(peril: int, gained: int = 1) -> Strain:
    """A Knockout clears the track, and Peril beyond the sixth point is lost."""
    return Strain(0, True) if peril + gained >= KNOCKOUT else Strain(peril + gained, False)


def rest(peril: int, die: int) -> int:
    return peril - (die <= peril)


def success_chance(dice: int, lucky_saves: int = 0) -> Fraction:
    return 1 - Fraction(max(SUCCESS - 1 - lucky_saves, 0), 6) ** dice


def at_least(needed: int, chances: Sequence[Fraction]) -> Fraction:
    """The chance that this many of some independent rolls succeed.

    Every Encounter's card asks, so this avoids icepool, which is slow to import.
    """
    never, spread = Fraction(0), [Fraction(1)]
    for chance in chances:
        pairs = zip([*spread, never], [never, *spread], strict=True)
        spread = [same * (1 - chance) + one_fewer * chance for same, one_fewer in pairs]
    return sum(spread[needed:], never)


def majority(count: int) -> int:
    return count // 2 + 1


def group_chance(pools: Sequence[int], lucky_saves: int = 0) -> Fraction:
    """`lucky_saves` is what each hero is ready to spend."""
    return at_least(majority(len(pools)), [success_chance(dice, lucky_saves) for dice in pools])


def rest_chance(peril: int) -> Fraction:
    return Fraction(sum(rest(peril, die) < peril for die in range(1, 7)), 6)
