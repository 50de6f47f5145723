"""What heroes are made from.

A hero's tags are the ids of their archetype and profession, and one of `human`, `dog` and `robot`.
The id of the backstory's Drive is one too, so that a home or a look can keep clear of one life.
"""

from typing import Annotated, Literal, get_args

from pydantic import Field

from dicepress.packs.rows import Entry, Line, Ref, Row, Table, Variants

Species = Literal["human", "dog", "robot"]
SPECIES: tuple[Species, ...] = get_args(Species)
GridRow = Annotated[list[str], Ref("equipment")]


class Archetype(Entry):
    equipment: list[GridRow] = []  # the game's grid: one die for the row, one for the column


class Drive(Entry):
    archetype: Annotated[str, Ref("archetypes")]


class Backstory(Row):
    """One life. The drive, the keepsake and the Knack all come out of the text."""

    text: str
    drive: Annotated[str, Ref("drives")]
    item: Annotated[str, Ref("equipment")]
    story: str  # how this hero came by the item
    knack: str


class Profession(Row):
    name: str
    archetype: Annotated[str, Ref("archetypes")]
    icon: str
    species: Species = "human"
    names: list[str] = []  # for a dog or a robot
    peoples: Annotated[list[str], Ref("peoples")] = []  # where the trade belongs to one part of the world
    ages: tuple[int, int] = (24, 55)
    home: Variants  # follows the word "Lives"
    looks: Variants  # what the trade does to them; a tag such as `own-hair` keeps out faces that clash
    kit: Annotated[list[str], Ref("equipment"), Field(min_length=1)]  # the second piece is one of these
    backstories: list[Backstory] = Field(min_length=1)


ARCHETYPES = Table("archetypes", Archetype, "The six outlines of a hero")
DRIVES = Table("drives", Drive, "What keeps a hero going")
EQUIPMENT = Table("equipment", Entry, "Things that a hero is never seen without")
PROFESSIONS = Table("professions", Profession, "What a hero does all day, with the lives that led there")
KNACKS = Table("knacks", Line, "Very specific things to be great at: of a trade, or tagged as a hobby")
FACES = Table("faces", Line, "A hero’s face and bearing")
SOUND_EFFECTS = Table("sound-effects", Entry, "Noises to shout for a Blammo! Die")
