"""The shapes that all content is built from."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from dicepress.core.model import Model
from dicepress.core.phrases import slug
from dicepress.core.ranges import parse_range


def _words(value: object) -> object:
    """`a, b` is two words, also when the reader has already made a list of it."""
    texts = [value] if isinstance(value, str) else value
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        return value
    return [word.strip() for text in texts for word in text.split(",") if word.strip()]


def _one_or_many(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Tags = Annotated[list[str], BeforeValidator(_words)]
Faces = Annotated[tuple[int, int], BeforeValidator(parse_range)]


@dataclass(frozen=True)
class Ref:
    """Marks a field as holding ids or names of another table: `Annotated[list[str], Ref("traits")]`."""

    table: str


class Row(Model):
    """One entry of a table. A bare string stands for its `name`, or if it has none for its `text`.

    The id defaults to the slug of the name, or to a hash of the text. A row can be drawn only where
    every tag that it `needs` is in play; `a|b` needs either, and `!a` needs a to be absent.
    """

    model_config = ConfigDict(frozen=True)

    id: str = ""
    weight: float = Field(1, ge=0, le=1e6)
    tags: Tags = []
    needs: Tags = []

    @model_validator(mode="before")
    @classmethod
    def _from_shorthand(cls, value: Any) -> Any:
        if isinstance(value, str):
            value = {"name" if "name" in cls.model_fields else "text": value}
        if isinstance(value, dict) and not value.get("id"):
            name = value.get("name")
            words = str(value.get("text") or sorted(value.items()))
            named = slug(name) if isinstance(name, str) else ""
            value = {**value, "id": named or hashlib.blake2b(words.encode(), digest_size=5).hexdigest()}
        return value

    @cached_property
    def key(self) -> str:
        """What a document holds when it holds this row."""
        return f"{type(self).__name__}:{self.id}"

    def slots(self) -> set[str]:
        """Slot names that this row defines for its own texts, on top of its table's."""
        return set()

    def slot_parts(self) -> dict[str, set[str]]:
        """For those of its slots whose parts are known beforehand, what may follow the dot."""
        return {}


class Line(Row):
    """A row that is only a text."""

    text: str


class Entry(Row):
    """A named row with a description."""

    name: str
    text: str = ""
    icon: str = ""


class Numbered(Entry):
    """A row of a table that the game numbers: `roll: 7` or `roll: 1-3`."""

    roll: Faces


Variants = Annotated[list[Line], BeforeValidator(_one_or_many), Field(min_length=1)]
"""One text, or a list of which the seed picks one among those whose `needs` are met."""


def rows_in(value: object, at: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], Row]]:
    """A row and all the rows inside it, each with the keys that lead to it."""
    if isinstance(value, Row):
        yield at, value
    if isinstance(value, Model | dict | list):
        for key, each in enumerate(value) if isinstance(value, list) else dict(value).items():
            yield from rows_in(each, (*at, key))


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Table(Generic[R]):
    """Declares a table: `TRAITS = Table("traits", Trait, "What a character can do")`.

    `slots` names the slots that its texts may use besides those of a subject. `die` is set where
    the game numbers the table; its rows then have a `roll`, and cover each face once.
    """

    name: str
    row: type[R]
    about: str
    slots: tuple[str, ...] = ()
    die: int | None = None
