"""What every game's documents hold. A game subclasses these with its own numbers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import BaseModel, Field

from dicepress.core.document import Difficulty
from dicepress.core.model import Model
from dicepress.core.phrases import PRONOUNS, Person

Chance = Annotated[float, Field(ge=0, le=1)]


class Item(Model):
    """Finished text and choices. A key whose default is None is not saved while it is None."""

    last: ClassVar[tuple[str, ...]] = ()  # keys that read best after a game's own

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


def saved(value: Any) -> Any:
    """An item as the plain data of a document."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, BaseModel):
        last = getattr(value, "last", ())
        fields = sorted(type(value).model_fields.items(), key=lambda pair: pair[0] in last)
        return {
            field.alias or name: saved(each)
            for name, field in fields
            if not field.exclude and ((each := getattr(value, name)) is not None or field.default is not None)
        }
    if isinstance(value, Mapping):
        return {str(key): saved(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [saved(each) for each in value]
    if fields_of := getattr(value, "__dataclass_fields__", None):
        pairs = {name: getattr(value, name) for name in sorted(fields_of, key=lambda name: name != "block")}
        return {k: saved(v) for k, v in pairs.items() if k == "block" or v != fields_of[k].default}
    return value


class Someone(Item):
    name: str
    pronouns: str = "they/them"

    @property
    def person(self) -> Person:
        return Person.called(self.name, self.pronouns if self.pronouns in PRONOUNS else "they/them")


class Bond(Item):
    other: str = Field(alias="with")
    text: str


class Character(Someone):
    last = ("bonds", "stake", "moment")

    called: str | None = None  # the given name, where it is not the first word of the name
    appearance: str
    backstory: str
    bonds: list[Bond] = []
    stake: str | None = None  # in a one-shot: why they care
    moment: str | None = None  # in a one-shot, for the GM: where they shine

    @property
    def person(self) -> Person:
        plain = super().person
        if self.called is None or self.called not in self.name.split():
            return plain
        return replace(
            plain, name=self.called, surname=plain.name if plain.surname == self.called else plain.surname
        )


class Npc(Someone):
    tier: str
    role: str = ""
    icon: str = ""
    appearance: str = ""
    wants: str = ""  # follows the word "Wants"
    secret: str = ""
    quote: str = ""
    part: str | None = None  # in a one-shot: the id of their part in the plot

    @property
    def billing(self) -> str:
        """How a list of enemies names this one."""
        return f"{self.name} ({self.tier})"


class Advice(Item):
    """What to change for another number of players, and the figure that this gave."""

    players: int
    text: str
    down: Chance
    peril: float | None = None


class Forecast(Item):
    runs: int = Field(ge=1)
    win: Chance
    down: Chance
    rounds: float
    peril: float | None = None
    players: int = 4
    asked: Difficulty | None = None  # the band that was asked for, where it could not be reached
    advice: list[Advice] = []
    intervals: dict[str, list[float]] | None = None
    lengths: list[Chance] | None = None  # the share of fights that took 1, 2, 3… rounds
    basis: str | None = None  # a hash of the numbers that were played
    outdated: bool = Field(False, exclude=True)


C = TypeVar("C", bound=Character)
N = TypeVar("N", bound=Npc)


class Encounter(Item, Generic[N]):
    last = ("enemies", "difficulty", "forecast")

    title: str
    type: str
    icon: str = ""
    enemies: list[N] = Field([], max_length=60)
    difficulty: Difficulty | None = None
    forecast: Forecast | None = None


E = TypeVar("E", bound=Encounter[Any])


class TableRow(Item):
    """A row as `roll` and `deck` print it. A blank line in the text starts a paragraph."""

    name: str
    text: str = ""
    roll: str | None = None
    kicker: str | None = None
    icon: str | None = None
    stats: dict[str, str] | None = None


class OddsRow(Item):
    name: str
    chances: list[Chance]
    exact: list[str] | None = None  # the same as fractions


class OddsTable(Item):
    """One column is drawn as bars. Several are a table, or one stacked bar a row if they sum to 1."""

    title: str
    text: str = ""
    label: str = ""  # what the rows are
    columns: list[str] = Field(min_length=1)
    rows: list[OddsRow] = Field(min_length=1)
    stacked: bool = False
