"""Encounters that are not fights: rooms to search, and courses of rolls against a clock."""

from typing import Annotated

from pydantic import Field

from dicepress.core.model import Model
from dicepress.packs.rows import Entry, Line, Numbered, Ref, Row, Table, Tags, Variants


class SearchObject(Numbered):
    traits: Annotated[Tags, Ref("traits")]  # any of these searches it


class SearchContents(Numbered):
    information: bool = False
    trap: bool = False
    loot: int = Field(0, ge=0, le=5)
    treasure: bool = False  # adds a treasure, and the die is rolled again


class Furnishing(Row):
    """A room as far as searching it goes. Its texts speak of whoever may walk in."""

    name: str
    icon: str
    objects: list[str] = Field(min_length=6, max_length=6)  # one for each face of the object table
    information: list[Line] = []  # lesser finds
    secrets: list[Line] = []  # what a false bottom or a hollow leg may hold


class Room(Furnishing):
    keeper: Annotated[str, Ref("npcs")]
    read_aloud: Variants
    goal: str
    prize: Variants  # what they came for
    failure: str


class Step(Row):
    """One roll of a course."""

    name: str
    text: str
    traits: Annotated[Tags, Ref("traits")] = Field(min_length=1)


class Decision(Model):
    text: str  # the temptation
    gain: str


class Course(Entry):
    """A chase, a sequence, a spell of pressure or a journey. Its first and last steps are always played."""

    read_aloud: Variants
    goal: str
    success: Variants
    failure: Variants
    steps: list[Step] = Field(min_length=4)


class Pressure(Course):
    decisions: list[Decision] = Field(min_length=3)


class Journey(Course):
    clues: list[Line] = Field(min_length=2)  # for those who spend a success on asking
    events: list[Line] = Field(min_length=1)


SEARCH_OBJECTS = Table("search-objects", SearchObject, "What stands in a room", die=6)
SEARCH_CONTENTS = Table("search-contents", SearchContents, "What a searched object holds", die=6)
SEARCH_REACTIONS = Table("search-reactions", Numbered, "What someone does on catching a searcher", die=6)
TRAPS = Table("traps", Line, "Traps on furniture")
ROOMS = Table("rooms", Room, "Rooms to search")
CHASES = Table("chases", Course, "Chases and disputes")
SEQUENCES = Table("sequences", Course, "Break-ins, rescues and other long scenes")
PRESSURES = Table("pressures", Pressure, "Short scenes against an alarm clock")
JOURNEYS = Table("journeys", Journey, "Roads to travel")
