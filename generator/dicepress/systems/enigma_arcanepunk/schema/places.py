"""Places, with what can be used there and what can happen there."""

from typing import Annotated, Literal

from pydantic import Field

from dicepress.packs.rows import Ref, Row, Table
from dicepress.story.shapes import Texture
from dicepress.systems.enigma_arcanepunk.resolution import EASIEST, HARDEST, Capacity

Shape = Literal["point", "block", "long", "wide"]
Adversaries = Annotated[list[str], Ref("adversaries"), Field(min_length=1)]


class CheckRow(Row):
    name: str
    roll: list[Capacity] = Field(min_length=1)
    difficulty: int = Field(ge=EASIEST, le=HARDEST)
    success: str = ""
    failure: str = ""


class FeatureRow(CheckRow):
    """`name` is the thing on the map, and `use` what can be done with it."""

    use: str
    shape: Shape = "block"
    texture: Texture = "hatch"
    actions: int = Field(1, ge=1, le=2)


class Situation(Row):
    """The subject of its texts is whoever leads the enemies, or the one whom the scene is about."""

    name: str
    opening: str
    goal: str
    success: str
    failure: str
    wants: str  # what the subject is after here; follows the word "Wants"


class FightRow(Situation):
    leaders: Adversaries
    followers: Adversaries
    ambush: bool = False


class SceneRow(Situation):
    type: Literal["heist", "chase", "negotiation"]
    who: Annotated[str, Ref("npcs")]
    checks: list[CheckRow] = Field(min_length=3, max_length=3)


class Place(Row):
    """All but the fights and scenes must hold whoever is there, since one-shots borrow the place."""

    name: str
    icon: str
    text: str
    features: list[FeatureRow] = Field(min_length=1)
    escalation: str
    sacrifice: str
    survive: str
    fights: list[FightRow] = []
    scenes: list[SceneRow] = []


PLACES = Table("places", Place, "Places in Nexus City, each with a fight and another scene", ("foes",))
