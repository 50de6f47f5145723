"""A one-shot as Haunted Matter builds it: a situation with causes and a dilemma, and no scripted end.

The countdown is its clock, and its endings are what each side does if nobody stops it.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from dicepress.core.errors import hint
from dicepress.core.model import Model
from dicepress.packs.rows import Ref, Row, Table, Tags, Variants
from dicepress.story.schema import Part, Plot, SceneRow
from dicepress.systems.haunted_matter.schema.fights import SLOTS, Site
from dicepress.systems.haunted_matter.schema.scenes import Furnishing


class Figure(Part):
    """One of the cast, with what the numbers on their card follow from."""

    tier: Annotated[str, Ref("tiers")] = "townsfolk"
    authority: Annotated[str | None, Ref("authorities")] = None
    weapon: str = "Whatever is to hand"


class Attempt(Row):
    """A roll that a place invites. It wins an edge; what can be learned there needs no roll."""

    trait: Annotated[str, Ref("traits")]
    text: Variants  # follows the word "to"
    cost: Variants  # what a partial success costs; follows the word "Partial:"


class Location(SceneRow):
    """A place that the players may visit in any order.

    Places for longer kits trade their `hours` among themselves, so that each gets its turn.
    """

    play: Variants | None = None  # follows `text`: what is said if asked, and what happens if pushed
    rolls: list[Attempt] = []


class Motive(Model):
    """Why a class of the host's enemies fights here. It replaces their own story, which could clash."""

    appearance: str = ""  # of one of them; without it, and in a group, they keep their own
    wants: str
    secret: str
    quote: str


class Battle(Site):
    """The fight that the situation may come to. The kit takes one of its `goals`.

    Its hazard, opportunity and modifier come from its own `tellings`, where it has any of that kind.
    """

    scene: str
    host: Annotated[str, Ref("hosts")]
    leader: str | None = None  # the id of one of the cast who leads them
    foes: dict[Literal["weak", "regular", "strong", "powerful"], Motive] = {}  # a group has the weak's
    spoils: list[str] = []  # in place of the host's
    when: Variants  # what sets it off
    read_aloud: Variants


class Search(Furnishing):
    """The room worth searching."""

    scene: str
    keeper: str  # the id of whoever of the cast may walk in
    read_aloud: Variants
    goal: str
    prize: Variants
    failure: Variants
    traps: list[str] = []  # each follows the word "Trap:"; the common ones are used when these run out


def _always_met(part: Part) -> bool:
    return not (part.offstage or part.needs or part.tags)


class Situation(Plot):
    motif: Variants  # the one strange fact that all else follows from
    dilemma: list[Variants]  # joined into one account
    reward: Variants
    peoples: Annotated[Tags, Ref("peoples")] = []  # whose names the locals have
    cast: list[Figure]  # type: ignore[assignment]
    scenes: list[Location] = Field(min_length=1)  # type: ignore[assignment]
    fight: Battle
    search: Search

    @model_validator(mode="after")
    def _belong_to_the_plot(self) -> Self:
        places, people = (
            [scene.id for scene in self.scenes],
            [part.id for part in self.cast if _always_met(part)],
        )
        for word, known in (
            (self.fight.scene, places),
            (self.search.scene, places),
            (self.search.keeper, people),
            (self.fight.leader, people),
        ):
            if word and word not in known:
                raise ValueError(
                    f"the fight or search names '{word}', which not every kit has. {hint(word, known)}"
                )
        if not self.fight.goals:
            raise ValueError("the fight needs at least one of its own goals")
        return self


PLOTS = Table("plots", Situation, "Situations for a one-shot", SLOTS)
