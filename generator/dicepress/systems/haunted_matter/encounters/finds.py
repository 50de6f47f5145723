"""Rolled loot: its words in an encounter, and the cards that say what it does."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted, listed
from dicepress.packs.content import Content
from dicepress.packs.rows import Table
from dicepress.story.blocks import Card
from dicepress.story.kinds.tables import row_card
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.loot import roll_loot
from dicepress.systems.haunted_matter.schema.gear import ITEM_TABLES, LOOT
from dicepress.systems.haunted_matter.schema.powers import ARCANA
from dicepress.systems.haunted_matter.tables import FACES


def find(draw: Draw, content: Content, field: str) -> str:
    """A thing with the kind of loot that it is, which tells the GM which deck holds its card."""
    found = roll_loot(draw, content, field)
    kind = found.kind.name
    if kind[1:].islower():  # "Blood of the Earth" keeps its capitals
        kind = kind.lower()
    return f"{found.name} ({kind})" if found.thing else f"1 {kind}"


def added_up(finds: Sequence[str]) -> str:
    """The finds as a list in which "1 material" twice is "2 materials"."""
    return listed(
        counted(count, text.removeprefix("1 "))
        if text.startswith("1 ")
        else text + f" ×{count}" * (count > 1)
        for text, count in Counter(finds).items()
    )


def find_cards(encounter: Encounter, content: Content) -> list[Card]:
    """One to hand over for each thing found. They go by the words of `find`, and so follow an edit."""
    tests = (f"{test.text} {test.secret}" for test in encounter.tests or ())
    told = " ".join([*(encounter.loot or ()), *tests])
    tables: list[Table[Any]] = [*ITEM_TABLES, ARCANA]
    things = [
        FACES[table.name](row, content)
        for table in tables
        for row in content[table]
        if row.name in told and re.search(rf"(^|[:,)] |Also |and ){re.escape(row.name)} \(", told)
    ]
    rarities = [
        FACES[LOOT.name](row, content)
        for row in content[LOOT]
        if row.rarity == "very rare" and re.search(rf"\d {re.escape(row.name)}", told, re.IGNORECASE)
    ]
    return [row_card(face.but(roll=None)) for face in (*things, *rarities)]
