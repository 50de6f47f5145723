"""The document: finished items, and the recipe that makes them again."""

from typing import Any, Literal

from pydantic import Field

from dicepress.core import limits
from dicepress.core.model import Model
from dicepress.core.seeds import digest

FORMAT = 1
ATTACHMENT = "document.json"  # its name inside a PDF
UNSEEDED = ("deck", "reference", "odds")
Data = dict[str, Any]
Difficulty = Literal["easy", "standard", "hard", "deadly"]
PartName = Literal["gm", "players", "handouts", "cards"]


def flag(name: str) -> str:
    """The flag that gives an option on the command line."""
    return {"count": "-n", "packs": "--pack", "pins": "--set"}.get(name, f"--{name.replace('_', '-')}")


class Recipe(Model):
    """All that makes a document again. What was left at its default is not saved."""

    seed: str | None = None
    version: str | None = None
    content: str | None = None
    digest: str | None = None
    count: int = Field(1, ge=1, le=limits.ITEMS)
    players: int = Field(4, ge=2, le=8)
    party: str | None = None
    blank: bool = False
    type: str | None = None
    difficulty: Difficulty = "standard"
    hours: int = Field(3, ge=2, le=4)
    table: str | None = None
    development_points: int = Field(0, ge=0, le=1000)
    arcana: int = Field(0, ge=0, le=20)
    question: dict[str, str] = {}
    part: PartName | None = None
    packs: list[str] = []
    without: list[str] = []
    pins: dict[str, str] = Field({}, alias="set")
    reroll: list[str] = Field([], max_length=200)
    simulated: bool = False


class Document(Model):
    """What a command made. `party` is the saved party that its fights were tuned for, and `tables`
    holds the rows from packs that its pages print, so that it needs neither file again."""

    format: int = Field(FORMAT, ge=1)
    system: str
    kind: str
    recipe: Recipe = Field(default_factory=Recipe)
    items: list[Data] = Field(min_length=1, max_length=limits.ITEMS)
    party: list[Data] = Field([], max_length=8)
    tables: dict[str, list[Data]] = {}

    @property
    def edited(self) -> bool:
        """Whether the items differ from those that the recipe made."""
        return self.recipe.digest != digest(self.items)

    def data(self) -> Data:
        """The document as it is saved."""
        extras = {"party": self.party, "tables": self.tables}
        return {
            "format": self.format,
            "system": self.system,
            "kind": self.kind,
            "recipe": self.recipe.model_dump(exclude_defaults=True),
            "items": self.items,
            **{name: value for name, value in extras.items() if value},
        }

    def with_items(self, items: list[Data], recipe: Recipe) -> "Document":
        """An excerpt or a reworking, which counts as edited only if this one does."""
        marked = recipe.model_copy(update={"digest": None if self.edited else digest(items)})
        return self.model_copy(update={"items": items, "recipe": marked})
