"""A character as a document saves it: the choices, and none of the numbers that follow from them."""

from pydantic import Field

from dicepress.core.model import Model
from dicepress.systems.haunted_matter.schema.powers import Category


class Bond(Model):
    other: str = Field(alias="with")
    text: str


class KnownPower(Model):
    name: str
    category: Category
    cost: str = ""
    text: str
    trait: str | None = None  # the one that it is rolled with, where that was chosen with it


class Carried(Model):
    """`weapon` and `armor` name the row of the rules that a "Rock hammer" or a "Pit helmet" follows."""

    name: str
    slots: float = Field(1, ge=0, le=20)
    weapon: str | None = None
    armor: str | None = None
    text: str = ""


class Owned(Model):
    """One of the arcana."""

    name: str
    text: str


class Character(Model):
    name: str
    pronouns: str = "they/them"
    race: str = ""
    age: int | None = None
    origin: str = ""
    occupation: str = ""
    concept: str = ""
    icon: str = ""
    appearance: str = ""
    backstory: str = ""
    matters_most: str = ""
    ambition: str = ""
    fear: str = ""
    bond: str = ""  # with someone outside the party
    secret: str = ""
    tie: str = ""  # to the party as a whole
    question: str = ""  # for two other players
    bonds: list[Bond] = []
    traits: dict[str, int] = {}
    powers: list[KnownPower] = []
    gift: str = ""  # how the supernatural powers came
    weapon_specializations: list[str] = []
    inventory: list[Carried] = []
    arcana: list[Owned] = []
    languages: list[str] = []
    slots: int = Field(10, ge=1, le=30)
    critical_dice: int = Field(2, ge=0, le=12)
    fate_points: int = Field(1, ge=0, le=12)
    immunity: str | None = None  # to one status
    development_points: int = Field(0, ge=0)  # earned
    advances: list[str] = []  # what they bought
    unspent_points: int = Field(0, ge=0)
