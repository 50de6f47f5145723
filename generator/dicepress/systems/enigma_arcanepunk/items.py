"""Characters, NPCs and encounters as they are saved."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.story import items, kit
from dicepress.story.items import Chance, Item
from dicepress.story.shapes import Texture
from dicepress.systems.enigma_arcanepunk.resolution import Capacity

Sides = Annotated[int, Field(ge=2, le=20)]
Spaces = Annotated[int, Field(ge=0, le=24)]
DeviceKind = Literal["Bang", "Fix", "Amp"]
BYSTANDER, FOE, ELITE = TIERS = ("bystander", "foe", "elite")
LORE_STATEMENTS = 3


class Capacities(Item):
    attack: Sides
    endure: Sides
    navigate: Sides
    glean: Sides
    influence: Sides
    manifest: Sides

    def die(self, capacity: Capacity) -> int:
        sides: int = getattr(self, capacity)
        return sides

    @property
    def best(self) -> str:
        return max(self, key=lambda pair: pair[1])[0]


class Device(Item):
    name: str
    kind: DeviceKind
    text: str


class Character(items.Character):
    concept: str
    tagline: str = ""
    icon: str = ""
    capacities: Capacities
    life_points: int = Field(ge=1, le=40)
    speed: Spaces
    melee: str
    ranged: str
    magic: str = ""  # what they can do with Manifest, as an Improvised Action
    lore: list[str]
    devices: list[Device] = []


class Move(Item):
    name: str
    text: str


class Npc(items.Npc):
    """With a `count`, several who share these numbers. The one who is named stands out among them."""

    capacities: Capacities
    life_points: int = Field(ge=1, le=60)
    turns: int = Field(1, ge=1, le=8)
    count: int = Field(1, ge=1, le=24)
    noun: str | None = None  # what one of a group is called in the Order of Battle
    melee: str | None = None
    ranged: str | None = None
    move: Move | None = None
    offers: str | None = None

    @property
    def billing(self) -> str:
        return f"{self.count} × {self.noun or self.role} ({self.tier})" if self.noun else super().billing


class Check(Item):
    name: str
    capacities: list[Capacity] = Field(min_length=1)
    difficulty: int = Field(ge=1, le=20)
    success: str = ""
    failure: str = ""
    chance: Chance | None = None  # for the best die in the party


class Feature(Item):
    """Something on the map, and the Improvised Action that it invites."""

    name: str
    x: Spaces
    y: Spaces
    width: Spaces = 1
    height: Spaces = 1
    texture: Texture = "hatch"
    actions: int = Field(1, ge=1, le=2)
    use: Check


class Encounter(items.Encounter[Npc]):
    place: str
    read_aloud: str
    goal: str
    success: str = ""
    failure: str
    checks: list[Check] = []
    cast: list[Npc] = []
    party: list[str] = Field([], max_length=8)  # as the Order of Battle names them
    ambush: bool = False
    features: list[Feature] = Field([], max_length=12)
    escalation: str | None = None  # what changes at Escalation 3
    sacrifice: str | None = None
    survive: str | None = None


class Kit(kit.Kit[Character, Npc, Encounter]):
    pass
