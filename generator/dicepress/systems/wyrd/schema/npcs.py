"""The people, beasts, horrors and machines that the GM plays."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Ref, Row, Table
from dicepress.story.schema import NpcRole


class Tier(Entry):
    """How much of a role is written down. A tier without ranks has one rating for everything."""

    ranks: list[int] = []  # given to a role's skills, best first
    traits: int = Field(0, ge=0, le=4)
    stress: int = Field(0, ge=0, le=12)
    wounds: bool = False


class NpcTrait(Row):
    name: str
    kind: Literal["bonus", "ability", "permission", "substitute", "reroll"] = "ability"
    skill: str | None = None
    text: str


class Figure(NpcRole):
    """A role that can be played at any tier. NPCs may have skills that no player character has."""

    tier: Annotated[str, Ref("tiers")] = "dramatis-persona"
    noun: str = ""  # the name inside a sentence, where it keeps its capital: "Ministry warder"
    peoples: Annotated[list[str], Ref("peoples")] = []  # where any name would jar, or make a stereotype
    rating: int = Field(0, ge=-1, le=2)  # as a mook
    skills: list[str] = Field(min_length=1)  # best first
    traits: list[NpcTrait] = []  # the most telling first


class Adversary(Figure):
    attack: str = "Fight"  # Fight and Shoot strike at the body, any other skill at the Will
    weapon: str  # follows "Attacks with"
    concedes: str  # follows "Concedes": when, and on what terms
    followers: Annotated[list[str], Ref("adversaries")] = []  # the mooks that it brings to a fight


TIERS = Table("tiers", Tier, "Mook, dramatis persona and living character")
ADVERSARIES = Table("adversaries", Adversary, "People, beasts, horrors and machines to fight")
LONDONERS = Table("npcs", Figure, "People to question, hire and get past")
