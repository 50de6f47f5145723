"""One folder of content for one game: the shipped one, or a pack's."""

from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any, Generic, Literal, get_origin

from pydantic import Field

from dicepress.core import limits
from dicepress.core.assets import CONTENT
from dicepress.core.errors import Fault, FaultsError
from dicepress.core.model import Model
from dicepress.core.phrases import slug
from dicepress.packs.csv_reader import parse_csv
from dicepress.packs.rows import R, Table, Tags
from dicepress.packs.text import read_text, refuse
from dicepress.packs.validation import validate
from dicepress.packs.yaml_reader import Location, Parsed, parse_yaml

SUFFIXES = (".yaml", ".yml", ".csv")
GAME = "game"


class TableFile(Model):
    """The long form of a table's file. A bare list is short for its `rows`."""

    mode: Literal["extend", "replace"] = "extend"
    remove: Tags = []
    rows: list[Any] = Field([], max_length=limits.ITEMS)


@dataclass
class Placed(Generic[R]):
    """A row and where it was written."""

    row: R
    source: Parsed
    at: Location


@dataclass
class Change(Generic[R]):
    """What one layer does to one table."""

    replace: bool = False
    remove: list[tuple[str, Parsed]] = field(default_factory=list)
    rows: dict[str, Placed[R]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


@dataclass(frozen=True)
class Layer:
    folder: Path
    root: Path  # nothing outside it is read, whatever a link says

    @cached_property
    def files(self) -> dict[str, list[Path]]:
        """The files of each table: `traits.yaml`, `traits.csv`, or any under `traits/`."""
        found: dict[str, list[Path]] = {}
        for path in sorted(self.folder.rglob("*"), key=Path.as_posix):
            parts = path.relative_to(self.folder).parts
            if path.suffix.lower() in SUFFIXES and not any(part.startswith((".", "~$")) for part in parts):
                found.setdefault(slug(Path(parts[0]).stem), []).append(path)
        return found

    @cached_property
    def digest(self) -> str:
        """A hash of the files, whichever line endings they were checked out with."""
        hashed = blake2b(digest_size=16)
        for path in (path for _, paths in sorted(self.files.items()) for path in paths):
            hashed.update(path.read_bytes().replace(b"\r", b"") + b"\0")
        return hashed.hexdigest()

    def text(self, path: Path) -> str:
        try:
            inside = path.resolve().is_relative_to(self.root.resolve())
        except (OSError, RuntimeError):
            inside = False
        if not inside:
            raise refuse(path, "is a link to a file outside the pack, which is never read")
        return read_text(path)

    def parse(self, path: Path) -> Parsed:
        """Shipped text gets typographer's quotes; a user's text stays as it was typed."""
        return parse_yaml(self.text(path), str(path), curl=self.root == CONTENT)

    def change(self, table: Table[R]) -> Change[R]:
        change: Change[R] = Change()
        for path in self.files.get(table.name, []):
            try:
                self._read(path, table, change)
            except FaultsError as error:
                change.faults += error.faults
        return change

    def _read(self, path: Path, table: Table[R], change: Change[R]) -> None:
        if path.suffix.lower() == ".csv":
            fields = table.row.model_fields
            lists = [name for name, each in fields.items() if get_origin(each.annotation) is list]
            source = parse_csv(self.text(path), str(path), list(fields), lists)
        else:
            source = self.parse(path)
        change.faults += source.faults
        long_form = isinstance(source.data, dict)
        if isinstance(source.data, str):
            raise refuse(path, "should be a list of rows, each on a line that starts with '- '", 1)
        file = validate(TableFile, source.data if long_form else {"rows": source.data}, source)
        if not (file.rows or file.remove or file.mode == "replace"):
            change.faults.append(Fault(str(path), 1, "has no rows. Add some, or delete the file."))
        change.replace |= file.mode == "replace"
        change.remove += [(name, source) for name in file.remove]
        for index, value in enumerate(file.rows):
            at = ("rows", index) if long_form else (index,)
            try:
                row = None if value is None else validate(table.row, value, source, at)
            except FaultsError as error:
                change.faults += error.faults
                continue
            if row and row.id in change.rows:
                first = change.rows[row.id].source.fault(change.rows[row.id].at, "")
                cause = f"the id '{row.id}' is repeated (first at {Path(first.file).name}:{first.line})"
                change.faults.append(source.fault(at, cause))
            elif row:
                change.rows[row.id] = Placed(row, source, at)
