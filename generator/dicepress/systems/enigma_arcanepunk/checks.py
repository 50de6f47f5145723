"""Checks, with the chance that the best die in the party has."""

from collections.abc import Callable

from dicepress.core.phrases import capital, listed
from dicepress.story.job import Job
from dicepress.systems.enigma_arcanepunk.items import Check
from dicepress.systems.enigma_arcanepunk.resolution import EASIEST, HARDEST, check_chance
from dicepress.systems.enigma_arcanepunk.schema.places import CheckRow

Tell = Callable[[str], str]


def check(job: Job, row: CheckRow, tell: Tell, harder: int = 0) -> Check:
    """It is never set above that die, where nobody could pass it."""
    best = max(member.capacities.die(capacity) for member in job.party for capacity in row.roll)
    difficulty = min(max(row.difficulty + harder, EASIEST), HARDEST, best)
    return Check(
        name=tell(row.name),
        capacities=row.roll,
        difficulty=difficulty,
        success=tell(row.success),
        failure=tell(row.failure),
        chance=round(float(check_chance(best, difficulty)), 4),
    )


def what_is_rolled(made: Check) -> str:
    return f"{listed(map(capital, made.capacities), 'or')} {made.difficulty}"
