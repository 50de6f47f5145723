"""What characters are made from."""

from pydantic import Field

from dicepress.packs.rows import Line, Row, Table
from dicepress.systems.enigma_arcanepunk.items import LORE_STATEMENTS, DeviceKind
from dicepress.systems.enigma_arcanepunk.resolution import Capacity


class Life(Row):
    """A backstory, and the Lore Statements that the character would draw from it, in their own words."""

    text: str
    lore: list[str] = Field(min_length=LORE_STATEMENTS, max_length=LORE_STATEMENTS)


class Concept(Row):
    name: str
    icon: str
    tagline: str
    dice: tuple[Capacity, Capacity, Capacity]  # which take the d12, the d10 and the d4
    melee: str
    ranged: str
    magic: str  # follows "You can"
    looks: list[Line] = Field(min_length=1)
    lives: list[Life] = Field(min_length=1)


class DeviceRow(Row):
    name: str
    kind: DeviceKind
    icon: str = ""
    text: str


CONCEPTS = Table("concepts", Concept, "Who a character is, with their weapons, lives and Lore Statements")
FACES = Table("faces", Line, "The first thing that people notice about a character")
DEVICES = Table("devices", DeviceRow, "Bangs, Fixes and Amps (their effects are house rules)")
