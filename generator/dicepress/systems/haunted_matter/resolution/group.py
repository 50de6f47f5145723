"""Group rolls, and the chase that is a row of them."""

from collections.abc import Sequence
from fractions import Fraction

from dicepress.systems.haunted_matter.resolution.dice import Pool, as_pool

FATIGUE_PER_STEP = 4
MOST_FATIGUE_EACH = 3


def group_points(faces: Sequence[int]) -> int:
    """A highest die of 4, 5 or 6 scores 1, 2 or 3. Criticals do not change the score."""
    return max(0, max(faces) - 3)


def group_threshold(players: int, *, chase: bool = False) -> int:
    """The points that the group needs between them."""
    return 2 * players - (2 if chase else 1)


def fatigue_steps(players: int, threshold: int) -> int:
    """How far fatigue can lower a threshold: 3 steps at most, if the group can pay for them."""
    affordable = players * MOST_FATIGUE_EACH // FATIGUE_PER_STEP
    return max(0, min(3, affordable, threshold - (2 * players - 4)))


def group_totals(pools: Sequence[Pool | int]) -> dict[int, Fraction]:
    """The exact chance of each total that these pools can score together."""
    import icepool

    total = icepool.Die([0])
    for size in map(as_pool, pools):
        points = icepool.Die([group_points([face]) for face in size.read(range(1, 7))])
        total += points.highest(size.dice)
    return {score: Fraction(ways, total.denominator()) for score, ways in total.items()}


def group_chance(pools: Sequence[Pool | int], threshold: int | None = None) -> Fraction:
    """The chance to reach the threshold (the usual one by default) without paying fatigue."""
    needed = group_threshold(len(pools)) if threshold is None else threshold
    totals = group_totals(pools)
    return sum((chance for score, chance in totals.items() if score >= needed), Fraction())


def chase_chance(segments: Sequence[Fraction]) -> Fraction:
    """The chance to win more than half of the segments, given the chance of each.

    A tie is settled by one more segment like the last. Advantage that a critical carries
    into the next segment is left out.
    """
    import icepool

    won = icepool.Die([0])
    for chance in segments:
        won += icepool.Die({1: chance.numerator, 0: chance.denominator - chance.numerator})
    result = Fraction()
    for count, ways in won.items():
        share = Fraction(ways, won.denominator())
        if 2 * count > len(segments):
            result += share
        elif 2 * count == len(segments):
            result += share * segments[-1]
    return result
