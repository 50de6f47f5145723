"""A game's tables, with packs stacked on them. A table is read when it is first asked for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dicepress.core.draws import find, label
from dicepress.core.errors import Fault, FaultsError, hint, unknown
from dicepress.core.model import Model
from dicepress.core.seeds import digest
from dicepress.packs.checks import range_faults
from dicepress.packs.layers import GAME, Layer, Placed
from dicepress.packs.rows import R, Table, rows_in
from dicepress.packs.validation import validate
from dicepress.packs.yaml_reader import Parsed


class Game(Model):
    """`game.yaml`. A pack's own may change any of it but the credit and terms."""

    title: str
    setting: str = ""
    author: str
    url: str = ""
    terms: str
    credit: str  # one line for the foot of a page, which says that the paper is unofficial
    card_credit: str  # at most 42 letters
    icon: str
    house_rules: list[str] = []


class Setting(Model):
    """What a pack's `game.yaml` may say."""

    title: str | None = None
    setting: str | None = None
    icon: str | None = None
    house_rules: list[str] | None = None


class Content:
    """`content[TRAITS]` gives the rows. `saved` holds tables that a document carries."""

    def __init__(self, layers: Sequence[Layer], saved: Mapping[str, list[Any]] | None = None) -> None:
        self.layers = list(layers)
        self.saved = saved or {}
        self.asked: dict[str, Table[Any]] = {}
        self._rows: dict[str, list[Any]] = {}
        self._ids: dict[str, dict[str, Any]] = {}

    def __getitem__(self, table: Table[R]) -> list[R]:
        self.asked[table.name] = table
        if table.name not in self._rows:
            self._rows[table.name] = self._load(table)
        return self._rows[table.name]

    def get(self, table: Table[R], name: str) -> R | None:
        """The row with this id or name, in any letter case."""
        rows = self[table]
        if table.name not in self._ids:
            self._ids[table.name] = {**{label(row): row for row in rows}, **{row.id: row for row in rows}}
        found: R | None = self._ids[table.name].get(name) or find(name, rows)
        return found

    def row(self, table: Table[R], name: str) -> R:
        if (row := self.get(table, name)) is None:
            raise unknown(f"row of {table.name}:", name, map(label, self[table]))
        return row

    def rows(self, table: Table[R], names: Iterable[str]) -> list[R]:
        """The named rows, less those that a pack removed."""
        return [row for name in names if (row := self.get(table, name))]

    def placed(self, table: Table[R]) -> tuple[list[Placed[R]], list[Fault]]:
        """The rows that are left after every layer, and the faults met on the way."""
        rows: dict[str, Placed[R]] = {}
        faults: list[Fault] = []
        for layer in self.layers:
            change = layer.change(table)
            faults += change.faults
            for name, source in change.remove:
                if row := find(name, (placed.row for placed in rows.values())):
                    del rows[row.id]
                else:
                    cause = f"cannot remove '{name}': {table.name} has no such row. {hint(name, rows)}"
                    faults.append(source.fault(("remove",), cause))
            rows = change.rows if change.replace else rows | change.rows
        return list(rows.values()), faults

    def range_faults(self, table: Table[R], placed: Sequence[Placed[R]]) -> list[Fault]:
        """Gaps and overlaps in a numbered table, laid at the door of the last layer that changed it."""
        paths = next(
            (layer.files[table.name] for layer in self.layers[::-1] if table.name in layer.files), []
        )
        faults = []
        for before, after, cause in range_faults(placed, table.die) if table.die else ():
            blamed = [each for each in (after, before) if each.source.file in map(str, paths)]
            faults.append(
                blamed[0].source.fault(blamed[0].at, cause) if blamed else Fault(str(paths[0]), 1, cause)
            )
        return faults

    def tags(self, tables: Iterable[Table[Any]]) -> set[str]:
        """Every tag on a row of these tables, or on a row inside one."""
        return {
            tag for table in tables for row in self[table] for _, each in rows_in(row) for tag in each.tags
        }

    def changed(self, name: str) -> bool:
        return any(name in layer.files for layer in self.layers[1:])

    @cached_property
    def game(self) -> Game:
        shipped, *packs = (self._game_file(layer) for layer in self.layers)
        game = validate(Game, shipped.data, shipped)
        for source in [*packs, *(Parsed("tables", each) for each in self.saved.get(GAME, []))]:
            setting = validate(Setting, source.data or {}, source)
            game = game.model_copy(update=setting.model_dump(exclude_none=True))
        return game

    def fingerprint(self, tables: Iterable[Table[Any]]) -> str:
        """Shipped files count by their text, packs by their meaning: resaving a pack changes nothing."""
        parts: list[object] = [self.layers[0].digest]
        if self.layers[1:]:
            parts += [[row.model_dump() for row in self[t]] for t in tables if self.changed(t.name)]
            parts.append(self.game.model_dump())
        return digest(parts)

    def _load(self, table: Table[R]) -> list[R]:
        if table.name in self.saved:
            return [
                validate(table.row, row, Parsed(f"tables.{table.name}")) for row in self.saved[table.name]
            ]
        placed, faults = self.placed(table)
        if faults := faults or (self.range_faults(table, placed) if self.changed(table.name) else []):
            raise FaultsError(faults)
        return [each.row for each in placed]

    @staticmethod
    def _game_file(layer: Layer) -> Parsed:
        paths = layer.files.get(GAME)
        source = layer.parse(paths[0]) if paths else Parsed(str(layer.folder))
        if source.faults:
            raise FaultsError(source.faults)
        return source
