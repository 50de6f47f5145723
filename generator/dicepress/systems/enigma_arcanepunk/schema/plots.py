"""One-shots in four beats."""

from typing import Literal

from pydantic import Field

from dicepress.core.document import Difficulty
from dicepress.packs.rows import Row, Table, Variants
from dicepress.story import schema
from dicepress.systems.enigma_arcanepunk.resolution import EASIEST, HARDEST, Capacity
from dicepress.systems.enigma_arcanepunk.schema.places import Adversaries


class Part(schema.Part):
    like: str = ""  # the id of the row of adversaries or npcs whose numbers this part has


class PlotFight(Row):
    """A fight at one of the places, which lends it a map, Improvised Actions and Mortal Peril."""

    name: str
    site: str  # a detail of the plot, whose options have the ids of places
    leader: str  # a part's id
    followers: Adversaries
    ambush: bool = False
    difficulty: Difficulty | None = None  # none: what --difficulty asks for
    trigger: Variants
    goal: Variants
    success: Variants
    failure: Variants
    sacrifice: Variants | None = None


class RollRow(Row):
    name: str
    roll: list[Capacity] = Field(min_length=1)
    difficulty: int = Field(ge=EASIEST, le=HARDEST)
    success: Variants
    failure: Variants


class Beat(schema.SceneRow):
    beat: Literal["hook", "complication", "confrontation", "fallout"]
    rolls: list[RollRow] = []  # the first and one other are printed; in the confrontation, all
    fight: PlotFight | None = None


class Plot(schema.Plot):
    cast: list[Part]  # type: ignore[assignment]
    scenes: list[Beat] = Field(min_length=1)  # type: ignore[assignment]


PLOTS = Table("plots", Plot, "One-shots: hook, complication, confrontation and fallout", ("scene",))
