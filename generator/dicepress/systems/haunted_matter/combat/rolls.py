"""Every roll of a pool, read in advance, so that a simulated roll is one look-up."""

from functools import cache
from itertools import product
from typing import NamedTuple

from dicepress.systems.haunted_matter.resolution import Outcome, outcome, pool, successes

FAILURE, PARTIAL, FULL = int(Outcome.FAILURE), int(Outcome.PARTIAL), int(Outcome.FULL)
MOST_DICE = 5  # a sixth die only adds 1s, and nobody has to roll it
FEWEST_DICE = -3


class Roll(NamedTuple):
    result: int
    main: int
    hits: int  # dice that deal the roller's damage
    misses: int  # dice that the enemy may use
    steps: int  # on the reaction clock


def read(faces: tuple[int, ...]) -> Roll:
    result = outcome(faces)
    double_five = faces.count(5) >= 2 and 6 not in faces
    critical = result in (Outcome.CRITICAL_FAILURE, Outcome.CRITICAL_SUCCESS)
    return Roll(
        result=int(result),
        main=faces[0],
        hits=successes(faces) if result.succeeds else 0,
        misses=sum(face <= (2 if double_five else 3) for face in faces),
        steps=faces[0] * (2 if critical else 1) + 1,
    )


@cache
def table(dice: int) -> tuple[Roll, ...]:
    """All the equally likely rolls of a trait plus its net advantage."""
    if not FEWEST_DICE <= dice <= MOST_DICE:
        return table(max(FEWEST_DICE, min(dice, MOST_DICE)))
    size = pool(dice)
    return tuple(read(size.read(faces)) for faces in product(range(1, 7), repeat=size.dice))
