"""What a Warden is made from."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Line, Ref, Row, Table, Variants

Load = Literal["Agile", "Heavy"]


class Background(Entry):
    peoples: Annotated[list[str], Ref("peoples")] = []  # whose names it gives


class Life(Row):
    """A backstory, with the Ideal, the Tie and the item that come out of it."""

    text: str
    ideal: str
    tie: str
    keepsake: str


class Concept(Row):
    name: str
    background: Annotated[str, Ref("backgrounds")]
    icon: str
    best: Annotated[str, Ref("abilities")]
    good: Annotated[list[str], Ref("abilities")]  # three are dealt from these
    load: Load
    items: list[str]  # the most telling first, since an Agile Warden leaves the last behind
    knows: str  # what needs no roll; follows "You can"
    looks: Variants
    backstories: list[Life] = Field(min_length=1)


BACKGROUNDS = Table("backgrounds", Background, "Where a Warden comes from")
CONCEPTS = Table("concepts", Concept, "What a Warden was before the Vow")
FACES = Table("faces", Line, "What people notice first")
