"""The d100 loot table, followed into its sub-tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepress.core.draws import Draw
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.schema.gear import ITEM_TABLES, LOOT, Item, Loot
from dicepress.systems.haunted_matter.schema.powers import ARCANA, Arcanum


@dataclass(frozen=True)
class Find:
    """What was found: the row of the loot table, and the thing itself where a sub-table names one."""

    kind: Loot
    thing: Item | Arcanum | None = None

    @property
    def name(self) -> str:
        return (self.thing or self.kind).name

    @property
    def text(self) -> str:
        return (self.thing or self.kind).text

    @property
    def slots(self) -> float:
        return self.thing.size if isinstance(self.thing, Item) else self.kind.size


def roll_loot(draw: Draw, content: Content, field: str = "loot", *, rolls: int = 1) -> Find:
    """A fair d100. For a richer find the game rolls twice and keeps the higher."""
    fields = [field, *(f"{field}_{number}" for number in range(2, rolls + 1))]
    kinds = [draw.pick(each, content[LOOT], hold=False, weight=_faces) for each in fields]
    return follow(draw, content, max(kinds, key=lambda kind: kind.roll), f"{field}_item")


def follow(draw: Draw, content: Content, kind: Loot, field: str) -> Find:
    """Roll on the sub-table of a kind of find, if it has one."""
    tables = {table.name: table for table in ITEM_TABLES}
    rows: Sequence[Item | Arcanum] = []
    if kind.table == ARCANA.name:
        rows = content[ARCANA]
    elif kind.table in tables:
        rows = content[tables[kind.table]]
    things = draw.deal(field, rows, 1, hold=False, weight=_faces) if rows else []
    return Find(kind, things[0] if things else None)


def _faces(row: Loot | Item | Arcanum) -> int:
    return row.roll[1] - row.roll[0] + 1
