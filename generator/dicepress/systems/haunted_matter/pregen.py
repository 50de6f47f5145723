"""A character as a document saves it: the choices, and none of the numbers that follow from them."""

from typing import Annotated

from pydantic import Field

from dicepress.story import items
from dicepress.story.items import Item
from dicepress.systems.haunted_matter.schema.powers import Category


class KnownPower(Item):
    name: str
    category: Category
    cost: str = ""
    text: str
    trait: str | None = None  # the one that it is rolled with, where that was chosen with it
    source: str | None = None  # how a supernatural power came, or what the animal companion is


class Carried(Item):
    """`weapon` and `armor` name the row of the rules that a "Rock hammer" or a "Pit helmet" follows."""

    name: str
    slots: float = Field(1, ge=0, le=20)
    weapon: str | None = None
    armor: str | None = None


class Owned(Item):
    """One of the arcana."""

    name: str
    text: str


class Purchase(Item):
    """What development points bought."""

    name: str
    cost: int


class Character(items.Character):
    race: str = ""
    age: int | None = None
    origin: str = ""
    occupation: str = ""
    callings: list[str] = []  # the tags of the occupation: fighter, talker, healer
    concept: str = ""
    icon: str = ""
    matters_most: str = ""
    ambition: str = ""
    fear: str = ""
    bond: str = ""  # with someone outside the party
    secret: str = ""
    tie: str = ""  # to the party as a whole
    question: str = ""  # for two other players
    traits: dict[str, Annotated[int, Field(ge=0, le=9)]] = {}
    powers: list[KnownPower] = []
    weapon_specializations: list[str] = []
    inventory: list[Carried] = []
    keepsakes: list[str] = []  # too small for a slot
    arcana: list[Owned] = []
    languages: list[str] = []
    slots: int = Field(10, ge=1, le=30)
    critical_dice: int = Field(2, ge=0, le=12)
    fate_points: int = Field(1, ge=0, le=12)
    immunity: str | None = None  # to one status
    development_points: int = Field(0, ge=0)  # earned
    advances: list[Purchase] = []
    unspent_points: int = Field(0, ge=0)
