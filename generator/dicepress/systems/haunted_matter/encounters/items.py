"""An encounter as a document saves it. Keys that its type has no use for are left out."""

from pydantic import Field

from dicepress.story import items
from dicepress.story.items import Chance, Item
from dicepress.systems.haunted_matter.foes import Npc


class Rolls(Item):
    type: int = Field(ge=1, le=12)
    hazard: int = Field(ge=1, le=12)
    opportunity: int = Field(ge=1, le=12)
    modifier: int = Field(ge=1, le=12)


class Element(Item):
    """One of a fight's four results. `kind` is the id of the face, which is what a forecast goes by."""

    kind: str
    name: str
    text: str = ""
    rule: str = ""
    main_die: str | None = None


class Count(Item):
    """One X of the rules, as boxes to tick or the segments of a clock."""

    kind: str
    label: str
    boxes: int = Field(ge=1, le=60)


class MapZone(Item):
    """Zones are numbered from 1 in the order of their list. `walls` and `doors` hold such numbers."""

    name: str
    effects: list[str]
    column: int = Field(ge=0, le=8)
    row: int = Field(ge=0, le=8)
    height: int = Field(1, ge=1, le=9)
    walls: list[int] = []
    doors: list[int] = []
    tokens: list[str] = []


class Test(Item):
    """One roll of a scene, or one object of a search."""

    name: str
    text: str
    traits: list[str]
    chance: Chance
    trap: str | None = None
    secret: str | None = None
    decision: str | None = None  # offered after this roll


class Prospect(Item):
    """How likely the party is to come through in some way."""

    name: str
    chance: Chance


class Encounter(items.Encounter[Npc]):
    read_aloud: str = ""
    text: str = ""
    goal: str = ""
    success: str | None = None
    failure: str = ""
    counts: list[Count] = Field([], max_length=20)
    rolls: Rolls | None = None
    elements: list[Element] | None = None  # type, hazard, opportunity, modifier
    clashes: list[str] | None = None
    zones: list[MapZone] | None = Field(None, max_length=30)
    morale: str | None = None
    loot: list[str] | None = None
    tests: list[Test] | None = Field(None, max_length=30)
    dispute: bool | None = None
    keeper: Npc | None = None  # who catches a searcher
    reaction: str | None = None
    clues: list[str] | None = None
    event: str | None = None
    players: int | None = None  # whom the chances are for
    prospects: list[Prospect] | None = None
