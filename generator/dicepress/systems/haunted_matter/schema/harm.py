"""What goes wrong with a body, a mind, a sword or the world."""

from typing import Literal

from pydantic import Field

from dicepress.packs.rows import Entry, Numbered, Table


class Status(Entry):
    """Lasting harm. A random one is the `face` of a d6 within its group."""

    group: Literal["physical", "mental"]
    face: int = Field(ge=1, le=6)
    brief: str  # the reminder beside its box on a sheet


class Condition(Entry):
    """Passing harm, which enemies can suffer too."""

    brief: str = ""  # the reminder beside a foe or a fight that inflicts it
    turns: int | None = None  # how long it usually lasts
    damage: int = 0  # unavoidable, at the end of each turn
    enemies: str = ""  # how it works on an enemy, where that differs


class Breakage(Numbered):
    """What a critical failure in a fight does to mundane gear."""

    part: Literal["weapon", "armor"]
    loss: int  # successes of each attack, or points of armor


STATUSES = Table("statuses", Status, "Lasting physical and mental harm")
CONDITIONS = Table("conditions", Condition, "Passing effects in a fight")
SCARS = Table("scars", Numbered, "For dropping to exactly 0 HP, or losing the last critical die", die=6)
CORRUPTION = Table("corruption", Numbered, "For a critical failure at magic or crafting", die=6)
CATASTROPHES = Table("catastrophes", Numbered, "When magic breaks loose", die=10)
EQUIPMENT_DAMAGE = Table("equipment-damage", Breakage, "For a critical failure in a fight", die=6)
