"""Townsfolk, enemies, and the hosts that enemies come in."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.core.model import Model
from dicepress.packs.rows import Entry, Faces, Ref, Row, Table, Tags
from dicepress.story.schema import NpcRole

Effect = Literal["none", "hinder", "bleed", "harm", "tire", "physical", "mental", "mend", "guard"]
"""What a power comes to in a forecast: a die less on the next roll, 2 damage a turn, 2 damage,
1 fatigue, a status of either kind, 2 HP regained, 1 armor regained."""


class EnemyPower(Model):
    """Fires when its owner reacts to a roll whose main die shows one of these faces."""

    die: Faces
    text: str
    does: Effect = "none"


class Tier(Entry):
    """A class of enemy, or a kind of organized group. Its numbers stand in for any that a row leaves out."""

    dice: int = Field(
        ge=1, le=6
    )  # failures that it can use; also its Will and its steps on the reaction clock
    hp: int = Field(ge=1, le=99)
    armor: int = Field(0, ge=0, le=10)
    damage: int = Field(2, ge=0, le=20)
    base: int = Field(0, ge=0, le=20)
    members: int = Field(1, ge=1, le=99)
    breaks_at: int = Field(0, ge=0)  # the HP at which a group scatters
    powers: list[EnemyPower] = []


class Adversary(NpcRole):
    tier: Annotated[str, Ref("tiers")]
    peoples: Annotated[Tags, Ref("peoples")] = []  # whose names they take; none: anyone's
    hp: int | None = Field(None, ge=1, le=99)
    armor: int | None = Field(None, ge=0, le=10)
    damage: int | None = Field(None, ge=0, le=20)
    piercing: int = Field(0, ge=0, le=6)
    weapon: str
    reach: int = Field(0, ge=0, le=3)  # in zones; 0 is melee
    powers: list[EnemyPower] = Field([], max_length=3)
    specials: list[str] = Field([], max_length=2)


class Townsperson(NpcRole):
    authority: Annotated[str | None, Ref("authorities")] = None
    peoples: Annotated[Tags, Ref("peoples")] = []  # whose names they take; none: anyone's
    offers: str  # what winning them over is worth; follows the word "Offers"


class Host(Row):
    """Enemies who belong together, one of each class. Its id and tags come into play for a fight."""

    name: str  # plural, as it stands in a sentence: "the witch-hunters"
    text: str
    icon: str
    weak: Annotated[str, Ref("adversaries")]
    regular: Annotated[str, Ref("adversaries")]
    strong: Annotated[str, Ref("adversaries")]
    powerful: Annotated[str, Ref("adversaries")]
    group: Annotated[str, Ref("adversaries")]
    breaks: str  # what they do when their morale fails
    spoils: list[str] = Field(min_length=1)  # something of theirs that leads on to more play


TIERS = Table("tiers", Tier, "Classes of enemy and organized groups")
AUTHORITIES = Table("authorities", Entry, "Kinds of authority, and what refusing each costs")
ADVERSARIES = Table("adversaries", Adversary, "People, beasts, machines and horrors to fight")
TOWNSFOLK = Table("npcs", Townsperson, "People to meet")
HOSTS = Table("hosts", Host, "Bands, cults and packs of enemies")
