"""Voyages: one mystery in four beats."""

from typing import Literal

from pydantic import Field

from dicepress.packs.rows import Table, Variants
from dicepress.story.schema import Plot, SceneRow
from dicepress.systems.drowned_isles.schema.places import MomentRow, SituationRow

Beat = Literal["hook", "complication", "confrontation", "fallout"]


class BeatRow(SceneRow):
    beat: Beat
    means: Variants | None = None  # what the clues add up to, and what can be done about it
    moments: list[MomentRow] = []  # one or two of those that fit are drawn


class Voyage(Plot):
    scenes: list[BeatRow] = Field(min_length=1)  # type: ignore[assignment]
    place: str  # of the confrontation
    confrontation: SituationRow


PLOTS = Table("plots", Voyage, "The mysteries of one-shots")
