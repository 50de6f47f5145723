"""The alarm clock of searches and pressure, and the twin clocks of a sequence."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from dicepress.systems.haunted_matter.resolution.dice import Outcome, Pool, chances

ALARM_TICKS = {
    Outcome.CRITICAL_SUCCESS: -2,
    Outcome.FULL: 0,
    Outcome.PARTIAL: 1,
    Outcome.FAILURE: 2,
    Outcome.CRITICAL_FAILURE: 3,
}
CRITICAL_TICKS = {Outcome.CRITICAL_SUCCESS: -1, Outcome.CRITICAL_FAILURE: 1}


def alarm_size(rolls: int) -> int:
    """One segment more than there are objects to search or rolls to make."""
    return rolls + 1


def advance_alarm(filled: int, result: Outcome) -> int:
    """The alarm clock after a roll. It never goes below empty."""
    return max(0, filled + ALARM_TICKS[result])


def alarm_chance(pools: Sequence[Pool | int], segments: int | None = None, *, decisions: int = 0) -> Fraction:
    """The chance to make all these rolls before the alarm fills.

    Each decision taken ticks the clock once, after every second roll.
    """
    size = alarm_size(len(pools)) if segments is None else segments
    quiet = {0: Fraction(1)}
    for number, dice in enumerate(pools, start=1):
        detour = int(number % 2 == 0 and number // 2 <= decisions)
        after: dict[int, Fraction] = defaultdict(Fraction)
        for (filled, so_far), (result, chance) in product(quiet.items(), chances(dice).items()):
            if (now := advance_alarm(filled, result) + detour) < size:
                after[now] += so_far * chance
        quiet = after
    return sum(quiet.values(), Fraction())


def sequence_dice(result: Outcome, filled: int, segments: int) -> int:
    """How many d6 are rolled for the failure clock after a test in a sequence."""
    if result >= Outcome.FULL:
        return segments // 2
    return min(segments - filled, segments // 2 + 1)


def sequence_tick(result: Outcome, face: int) -> int:
    """What one of those dice does to the failure clock, if the party presses on."""
    if result >= Outcome.FULL:
        return -(face >= 5)
    return int(face <= (2 if result is Outcome.PARTIAL else 3))


def advance_failure(filled: int, ticks: int, result: Outcome, segments: int) -> int:
    """The failure clock after its dice and any critical. It can go half its size below empty."""
    return max(-(segments // 2), filled + ticks + CRITICAL_TICKS.get(result, 0))


class SequenceChances(NamedTuple):
    """How a sequence ends: done, done at a cost as both clocks fill, or lost."""

    clean: Fraction
    costly: Fraction
    lost: Fraction


def sequence_chances(pools: Sequence[Pool | int]) -> SequenceChances:
    """The exact ends of a sequence with one pool a segment, pressing on after each failure."""
    import icepool

    segments = len(pools)
    running = {0: Fraction(1)}
    just_filled = Fraction()
    for dice in pools:
        after: dict[int, Fraction] = defaultdict(Fraction)
        for (filled, so_far), (result, chance) in product(running.items(), chances(dice).items()):
            die = icepool.Die([sequence_tick(result, face) for face in range(1, 7)])
            ticks = sequence_dice(result, filled, segments) @ die
            for count, ways in ticks.items():
                now = advance_failure(filled, count, result, segments)
                after[min(now, segments)] += so_far * chance * Fraction(ways, ticks.denominator())
        just_filled = after.pop(segments, Fraction())
        running = after
    clean = sum(running.values(), Fraction())
    return SequenceChances(clean, just_filled, 1 - clean - just_filled)
