"""What a one-shot's document holds."""

from typing import ClassVar, Generic

from pydantic import Field

from dicepress.story.items import C, Chance, E, Item, N, Someone


class Titled(Item):
    title: str
    text: str


class Lead(Item):
    to: str
    text: str


class Roll(Item):
    name: str  # what is tried
    test: str  # what is rolled: "Notice, Difficult (+1)"
    success: str = ""
    partial: str | None = None  # in games that have a result between the two
    failure: str = ""
    chance: Chance | None = None  # for the best of the party


class Scene(Item):
    id: str
    title: str
    icon: str = ""
    act: str | None = None  # "Act II", "Leg 1: Lisbon"
    final: bool = False
    optional: bool = False  # the story holds without it, so it is the first to cut
    minutes: int = Field(0, ge=0, le=600)
    read_aloud: str = ""
    text: str = ""
    who: list[str] = []
    learn: list[str] = []
    rolls: list[Roll] = []
    encounters: list[str] = []  # titles of the kit's encounters that happen here
    leads: list[Lead] = []


class Handout(Item):
    kind: str
    title: str
    scene: str | None = None
    clue: str | None = None
    heading: str | None = None
    dateline: str | None = None
    text: list[str] = []
    rows: list[list[str]] | None = None
    signed: str | None = None


class Mentioned(Someone):
    """One of the cast who never comes on stage."""

    role: str = ""
    part: str | None = None


class Kit(Item, Generic[C, N, E]):
    last: ClassVar[tuple[str, ...]] = ("scenes", "npcs", "mentioned", "encounters", "handouts", "characters")

    title: str
    plot: str
    icon: str = ""
    premise: str
    truth: str
    start: str = ""
    countdown: list[Titled] = []
    endings: list[Titled]
    scenes: list[Scene] = Field(min_length=1, max_length=40)
    npcs: list[N]
    mentioned: list[Mentioned] = []
    encounters: list[E]
    handouts: list[Handout]
    characters: list[C] = Field(max_length=8)


class PlayersPart(Item, Generic[C]):
    """All of a kit that its players may read before the game."""

    title: str
    characters: list[C] = Field(min_length=1, max_length=8)


class HandoutsPart(Item):
    title: str
    handouts: list[Handout] = Field(min_length=1)
