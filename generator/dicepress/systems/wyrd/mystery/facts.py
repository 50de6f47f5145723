"""Deals the suspects their facts before anyone is guilty.

Each fact splits the suspects into two groups of at least two, so no one clue settles the case. Any
two suspects differ in at least two facts, so whoever turns out to have done it, every other is
cleared twice. Since the deal never sees the culprit, the pattern of facts cannot point at them.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from dicepress.core.draws import DeadEndError, Draw

SMALLEST_GROUP = 2
TIMES_CLEARED = 2

Group = tuple[str, ...]


def suspects_for(clues: int) -> int:
    """Three facts can tell four people apart twice over; five people take a fourth."""
    return 4 if clues < 4 else 5


def deal_facts(draw: Draw, suspects: Sequence[str], facts: Mapping[str, Mapping[str, bool]]) -> list[Group]:
    """For each fact, the suspects who have its first value. `facts` says who must, or must not."""
    sizes = range(SMALLEST_GROUP, len(suspects) - SMALLEST_GROUP + 1)
    groups = [group for size in sizes for group in combinations(sorted(suspects), size)]
    choices = [
        [
            group
            for group in draw.shuffled(f"facts.{fact}", groups)
            if all((who in group) == first for who, first in fixed.items())
        ]
        for fact, fixed in facts.items()
    ]
    for dealt in _fair_deals(suspects, choices, []):
        return dealt
    raise DeadEndError(f"{len(facts)} clues cannot clear {len(suspects)} suspects twice over.")


def _fair_deals(
    suspects: Sequence[str], choices: Sequence[Sequence[Group]], dealt: list[Group]
) -> Iterator[list[Group]]:
    to_come = len(choices) - len(dealt)
    for one, other in combinations(suspects, 2):
        if sum((one in group) != (other in group) for group in dealt) + to_come < TIMES_CLEARED:
            return
    if not to_come:
        yield dealt
        return
    splits = [side for group in dealt for side in (set(group), set(suspects) - set(group))]
    for group in sorted(choices[len(dealt)], key=lambda group: set(group) in splits):  # new splits first
        yield from _fair_deals(suspects, choices, [*dealt, group])
