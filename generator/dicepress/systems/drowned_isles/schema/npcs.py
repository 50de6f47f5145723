"""Foes, and everyone else whom Wardens meet."""

from typing import Annotated

from pydantic import Field

from dicepress.packs.rows import Entry, Ref, Row, Table
from dicepress.story.schema import NpcRole


class Tier(Entry):
    grit: int = Field(ge=0, le=20)
    harm: int = Field(ge=0, le=20)


class ActionRow(Row):
    """What a foe does on its turn. Without results it is an attack: a Dodge against the tier's Harm."""

    name: str
    ability: Annotated[str, Ref("abilities")]  # what the Warden rolls
    passes: str = ""
    lessened: str = ""


class CounterRow(Row):
    """The extra Threat for whoever acts against a foe."""

    name: str
    passes: str
    lessened: str


class Adversary(NpcRole):
    tier: Annotated[str, Ref("tiers")]
    actions: list[ActionRow] = Field(min_length=1)
    counter: CounterRow
    weak_to: Annotated[str, Ref("abilities")] = "finesse"
    approach: str = "Take the fight to {full_name}"  # how `weak_to` is brought to bear
    followers: Annotated[list[str], Ref("adversaries")] = []


class Islander(NpcRole):
    threat: Annotated[str, Ref("threats")]  # what dealing with them risks
    offers: str  # follows the word "Offers"


TIERS = Table("tiers", Tier, "How much a foe can take and give (house rule)")
ADVERSARIES = Table("adversaries", Adversary, "Foes, with their Actions and Counters")
ISLANDERS = Table("npcs", Islander, "People of the isles")
