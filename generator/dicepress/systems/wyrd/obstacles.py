"""Rolls that a scene asks for, with the party's exact chance at each."""

from collections.abc import Callable, Sequence

from pydantic import Field

from dicepress.core.phrases import percent, signed
from dicepress.story.blocks import Para
from dicepress.story.items import Item
from dicepress.story.job import Job
from dicepress.systems.wyrd.figures import Rank
from dicepress.systems.wyrd.resolution import DIFFICULTIES, Chances, check
from dicepress.systems.wyrd.schema.places import BoostRow, ObstacleRow


class Obstacle(Item):
    name: str
    skills: list[str] = Field(min_length=1)  # any one of them will do
    difficulty: Rank
    success: str
    tie: str  # what success costs on a tie
    best: Rank = 0  # the party's highest rank in those skills
    by: str | None = None  # who has it, where the party is a real one

    @property
    def chances(self) -> Chances:
        return check(self.best, self.difficulty)


class Boost(Item):
    name: str
    skill: str
    text: str


def best_at(job: Job, skills: Sequence[str]) -> tuple[int, str | None]:
    """The party's highest rank in any of these skills, and its holder unless the party is only typical."""
    ranks = [(max(member.skills.get(skill, 0) for skill in skills), member) for member in job.party]
    rank, member = max(ranks, key=lambda pair: pair[0])
    return rank, member.person.name if job.given_party and rank else None


def obstacle(job: Job, row: ObstacleRow, tell: Callable[[str], str], harder: int = 0) -> Obstacle:
    best, by = best_at(job, row.skills)
    return Obstacle(
        name=tell(row.name),
        skills=row.skills,
        difficulty=min(max(row.difficulty + harder, min(DIFFICULTIES)), max(DIFFICULTIES)),
        success=tell(row.success),
        tie=tell(row.tie),
        best=best,
        by=by,
    )


def boost(row: BoostRow, tell: Callable[[str], str]) -> Boost:
    return Boost(name=tell(row.name), skill=row.skill, text=tell(row.text))


def rated(difficulty: int) -> str:
    """A difficulty as the game writes it: "Formidable (+2)"."""
    name = DIFFICULTIES.get(difficulty)
    return f"{name} ({signed(difficulty)})" if name else signed(difficulty)


def party_odds(each: Obstacle) -> str:
    success, tie = (percent(float(chance)) for chance in (each.chances.success, each.chances.tie))
    who = f"{each.by} at" if each.by else "Best skill"
    return f"{who} {signed(each.best)}: {success}, tie {tie}"


def boost_para(each: Boost) -> Para:
    return Para(f"*({each.skill})*. {each.text}", each.name)
