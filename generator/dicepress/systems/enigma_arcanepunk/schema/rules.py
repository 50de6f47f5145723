"""The rules in brief, for sheets and the reference."""

from typing import Literal

from dicepress.packs.rows import Entry, Table


class Rule(Entry):
    section: Literal["rolling", "turns", "actions", "damage", "peril", "running", "city"]
    house: bool = False  # all of it is a house rule


RULES = Table("rules", Rule, "The rules in brief")
CAPACITY_USES = Table("capacities", Entry, "The six capacities")
