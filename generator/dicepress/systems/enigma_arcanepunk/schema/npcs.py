"""Who the party meets. The chapter has no stat block, so all these numbers are house rules."""

from typing import Literal

from dicepress.packs.rows import Table
from dicepress.story.schema import NpcRole
from dicepress.systems.enigma_arcanepunk.items import Move, Sides


class Figure(NpcRole):
    tier: Literal["bystander", "foe", "elite"] = "bystander"
    dice: tuple[
        Sides, Sides, Sides, Sides, Sides, Sides
    ]  # Attack, Endure, Navigate, Glean, Influence, Manifest
    noun: str = ""  # one word for the Order of Battle, where the last of the name will not do
    melee: str = "whatever is to hand"
    ranged: str | None = None
    move: Move | None = None
    offers: str | None = None  # follows the word "Offers"


ADVERSARIES = Table("adversaries", Figure, "Foes and elites")
CITIZENS = Table("npcs", Figure, "People of Nexus City who would rather not fight")
