"""Voyages: one mystery in four beats."""

from typing import Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Line, Table, Variants
from dicepress.story.schema import Plot, SceneRow, TitledRow
from dicepress.systems.drowned_isles.schema.places import MomentRow, SituationRow

Beat = Literal["hook", "complication", "confrontation", "fallout"]


class BeatRow(SceneRow):
    beat: Beat
    means: Variants | None = None  # what the clues add up to, and what can be done about it
    moments: list[MomentRow] = []  # one or two of those that fit are drawn
    then: list[MomentRow] = []  # one of these is drawn to follow them
    notes: list[TitledRow] = []  # for the Referee: what people say, and what happens if the Wardens push


class Editor(Entry):
    """A way into print, and the rolls that it takes. Any voyage may end with any of them."""

    moments: list[MomentRow] = Field(min_length=1)


class Voyage(Plot):
    scenes: list[BeatRow] = Field(min_length=1)  # type: ignore[assignment]
    place: str  # of the confrontation
    confrontation: SituationRow


PLOTS = Table("plots", Voyage, "The mysteries of one-shots")
EDITORS = Table("editors", Editor, "Where a voyage's report is published")
CROSSINGS = Table("crossings", Line, "Something to ask the crew on a quiet watch")
