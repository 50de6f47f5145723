"""The people, beasts and machines that the Director plays."""

from typing import Annotated

from pydantic import Field

from dicepress.packs.rows import Entry, Ref, Row, Table
from dicepress.story.schema import NpcRole


class Tier(Entry):
    threshold: int = Field(ge=1, le=20)  # Successes that best it
    pool: int = Field(ge=1, le=20)  # dice that it rolls against a hero


class Adversary(NpcRole):
    tier: Annotated[str, Ref("tiers")]
    move: str  # what its Success looks like; follows the words "On a hit."


class Bystander(NpcRole):
    tier: Annotated[str, Ref("tiers")] = "minion"
    peoples: Annotated[list[str], Ref("peoples")] = []  # where the trade belongs to one part of the world
    offers: str  # what winning them over is worth; follows the word "Offers"


class Outfit(Row):
    """Adversaries who belong together, from the rank and file to the one in charge."""

    name: str  # plural, as it stands in a sentence: "the Grey Sashes"
    text: str
    icon: str
    minion: Annotated[str, Ref("adversaries")]
    lieutenant: Annotated[str, Ref("adversaries")]
    villain: Annotated[str, Ref("adversaries")]
    breaks: str  # when they flee or give up; follows "They give up"


TIERS = Table("tiers", Tier, "Minion, lieutenant and villain")
ADVERSARIES = Table("adversaries", Adversary, "People, beasts, machines and horrors to fight")
BYSTANDERS = Table("npcs", Bystander, "People to meet on the way")
OUTFITS = Table("outfits", Outfit, "Gangs, cults and packs")
