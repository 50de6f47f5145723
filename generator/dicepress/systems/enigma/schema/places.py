"""Places, each with the Encounters that can happen there.

An Encounter's tags are its type and the ids of its situation and outfit. Questions, props, Flashpoints
and twists may `need` them, and the story of anyone in it may rule them out: `needs: '!chase'`.
"""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Line, Ref, Row, Table, Variants

EncounterType = Literal["fight", "chase", "hazard", "puzzle", "social"]


class ObstacleRow(Row):
    """A Gamble with both of its stakes."""

    name: str  # what is tried: "Jump the coupling"
    success: str
    blunder: str
    penalty: int = Field(0, ge=0, le=3)  # dice taken from the pool
    group: bool = False  # a Group Gamble


class Situation(Row):
    """One Encounter. `{local}` is the bystander, `{foe}` the leading adversary and `{foes}` the outfit."""

    type: EncounterType
    name: str
    opening: Variants  # read aloud after the place's own line
    truth: str = ""  # for the Director: what is going on, or the answer to a puzzle
    goal: str
    local: Annotated[str, Ref("npcs")]
    outfits: Annotated[list[str], Ref("outfits")] = []  # a fight or a chase takes one of these
    disguise: str = ""  # what `{foe}` passes for; follows the words "Disguised as"
    obstacles: list[ObstacleRow] = Field(min_length=1)
    twists: list[Line] = []  # the seed picks one, to spring when the Encounter is half done
    failure: str  # what it costs, and how the story goes on
    reward: Variants


class Place(Row):
    name: str
    icon: str
    text: str  # the Wide Shot, to read aloud
    peoples: Annotated[list[str], Ref("peoples")] = []  # who lives here; empty for anyone
    questions: list[Line] = Field(min_length=1)  # leading questions of the Wide Shot
    props: list[Line] = []  # each is worth a bonus die to whoever uses it
    flashpoints: Variants
    situations: list[Situation] = Field(min_length=1)

    def slots(self) -> set[str]:
        return {"local", "foe", "foes"}


PLACES = Table("places", Place, "Where Encounters happen")
FLASHPOINTS = Table("flashpoints", Entry, "The six kinds of Flashpoint")
TREASURE_KINDS = Table("treasure-kinds", Entry, "The three forms that a reward takes")
