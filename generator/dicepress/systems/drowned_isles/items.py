"""What the documents of The Drowned Isles hold."""

from pydantic import Field

from dicepress.story import items, kit
from dicepress.story.items import Item
from dicepress.systems.drowned_isles.schema.wardens import Load

SPREAD = (3, 2, 2, 2, 1, 1, 1, 1)  # house rule
STARTING_AETHER = 3
SLOTS: dict[Load, int] = {"Agile": 4, "Heavy": 6}
VOW = "The Warden’s Vow: find the truth and share it."


class Warden(items.Character):
    background: str
    concept: str = ""
    icon: str = ""
    abilities: dict[str, int]
    aether: int = Field(ge=0, le=20)
    ideals: list[str]
    tie: str = ""
    knows: str = ""  # follows "You can"
    load: Load
    items: list[str] = []


class Threat(Item):
    name: str
    passes: str
    lessened: str = ""
    avoided: str = ""
    desperate: bool = False


class Action(Item):
    """One with `harm` is an attack, whose results follow from that number."""

    name: str
    ability: str
    harm: int | None = Field(None, ge=0, le=20)
    passes: str | None = None
    lessened: str | None = None


class Npc(items.Npc):
    count: int = Field(1, ge=1, le=24)
    grit: int | None = Field(None, ge=0, le=20)
    actions: list[Action] = []
    counters: list[Threat] = []
    threat: str | None = None
    offers: str | None = None


class Moment(Item):
    name: str
    ability: str
    threats: list[Threat] = Field(min_length=1, max_length=6)


class Situation(items.Encounter[Npc]):
    place: str
    read_aloud: str
    goal: str
    moments: list[Moment]
    pact: str = ""
    failure: str = ""
    finding: str = ""
    cast: list[Npc] = []


class Scene(kit.Scene):
    means: str | None = None
    notes: list[kit.Titled] = []
    moments: list[Moment] = []


class Kit(kit.Kit[Warden, Npc, Situation]):
    scenes: list[Scene] = Field(min_length=1, max_length=40)  # type: ignore[assignment]
