"""`handouts.yaml`: a seed, defaults, and named entries."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from dicepress.core import limits
from dicepress.core.document import Difficulty, PartName
from dicepress.core.errors import FaultsError
from dicepress.core.model import Model
from dicepress.packs.text import read_text
from dicepress.packs.validation import refuse_newer, validate
from dicepress.packs.yaml_reader import parse_yaml
from dicepress.press.options import PrintOptions

FORMAT = 1
NAME = "handouts.yaml"
RESERVED = ("index", "thumbnails", "print-single-sided", "print-double-sided")


class Defaults(PrintOptions):
    formats: list[Literal["pdf", "html", "yaml", "json", "md"]] = Field(["pdf"], min_length=1)
    packs: list[str] = []
    without: list[str] = []


class Entry(Defaults):
    """A recipe, whose keys are the command's flags, or else a saved `document`."""

    name: str = ""
    document: str | None = None
    kind: str | None = None
    system: str | None = None
    seed: str | None = None
    count: int | None = None
    players: int | None = None
    party: str | None = None
    blank: bool | None = None
    type: str | None = None
    difficulty: Difficulty | None = None
    hours: int | None = None
    table: str | None = None
    development_points: int | None = None
    arcana: int | None = None
    question: dict[str, str] | None = None
    set: dict[str, str] | None = None
    reroll: list[str] | None = None
    part: PartName | None = None
    split: bool = False

    @property
    def options(self) -> PrintOptions:
        return PrintOptions(**self.model_dump(include={*PrintOptions.model_fields}))

    @property
    def recipe(self) -> dict[str, Any]:
        others = {*PrintOptions.model_fields, "formats", "name", "document", "kind", "system", "split"}
        return self.model_dump(exclude=others, exclude_none=True)


class _File(Model):
    format: int = Field(FORMAT, ge=1)
    title: str = "Handouts"
    seed: str
    defaults: Defaults = Field(default_factory=Defaults)
    entries: dict[str, Any] | list[Any] = Field(max_length=limits.ITEMS)


@dataclass(frozen=True)
class Manifest:
    path: Path
    title: str
    seed: str
    entries: list[Entry]

    @property
    def lock(self) -> Path:
        return self.path.with_name(
            "handouts.lock" if self.path.stem == "handouts" else f"{self.path.stem}.lock"
        )


def read_manifest(path: Path) -> Manifest:
    path = path / NAME if path.is_dir() else path
    source = parse_yaml(read_text(path), str(path))
    refuse_newer(source, FORMAT)
    file = validate(_File, source.data or {}, source)
    faults = list(source.faults)
    entries: list[Entry] = []
    for key, value in file.entries.items() if isinstance(file.entries, dict) else enumerate(file.entries):
        try:
            own = validate(Entry, value, source, ("entries", key))
        except FaultsError as error:
            faults += error.faults
            continue
        inherited = file.defaults.model_dump(exclude=own.model_fields_set)
        entry = own.model_copy(update={**inherited, "name": key if isinstance(key, str) else own.name})
        faults += [source.fault(("entries", key), cause) for cause in _causes(entry, own, entries)]
        entries.append(entry)
    if faults:
        raise FaultsError(faults)
    return Manifest(path.absolute(), file.title, file.seed, entries)


def _causes(entry: Entry, own: Entry, earlier: list[Entry]) -> list[str]:
    name, causes = entry.name, []
    if not re.fullmatch(r"\w[\w -]{0,79}", name):
        causes.append(f"'{name}' cannot name an entry: use letters, digits, spaces and hyphens")
    elif name.casefold() in (*RESERVED, *(each.name.casefold() for each in earlier)):
        causes.append(f"the name '{name}' is taken")
    if entry.document is None and not (entry.kind and entry.system):
        causes.append(f"'{name}' needs a 'kind' and a 'system', or else a 'document'")
    drawn = [key for key, value in {**own.recipe, "kind": own.kind}.items() if value and key != "part"]
    if entry.document is not None and drawn:
        causes.append(f"'{name}' prints a saved document as it is, so '{drawn[0]}' does nothing")
    return causes
