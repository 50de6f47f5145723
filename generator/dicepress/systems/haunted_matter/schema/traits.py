"""What a character is made of, and what development points add to it."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Ref, Table

Group = Literal["physical", "mental", "social", "specializations"]


class Trait(Entry):
    """Its level, from 0 to 4, is the number of dice rolled."""

    group: Group
    trained: bool = False  # starts at 0, and cannot be rolled until it is learned
    start_limit: int = Field(3, ge=2, le=3)  # the highest level that a new character may have

    @property
    def field(self) -> str:
        """Its key in a character's `traits`."""
        return trait_field(self.id)


def trait_field(trait_id: str) -> str:
    return trait_id.replace("-", "_")


class Race(Entry):
    """`text` is what the race grants. The two kinds of elf are two rows of one `kind`."""

    kind: str
    peoples: Annotated[list[str], Ref("peoples")] = Field(min_length=1)
    language: str | None = None  # none: any one other language
    ages: tuple[int, int]  # of a character who takes to the road
    lifespan: int | None = None
    adaptable: bool = False  # a second power, or a sixth trait at 2
    darkvision: int = 0  # in zones
    immune: list[str] = []  # statuses and conditions
    climbing_dice: int = 0
    extra_rest: int = 0  # fatigue that any rest removes on top of its own
    extra_questions: int = 0


class Advance(Entry):
    """Something that development points buy."""

    cost: int = Field(ge=1)
    times: int | None = None  # how often it can be bought, where that is limited


TRAITS = Table("traits", Trait, "The 25 traits that are rolled")
RACES = Table("races", Race, "The races, with both kinds of elf")
LANGUAGES = Table("languages", Entry, "Languages besides Common")
ADVANCEMENT = Table("advancement", Advance, "What development points buy")
