"""`handouts.lock`, and the check that a rebuild would give what it records."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import yaml
from pydantic import Field

from dicepress.core.errors import UserError
from dicepress.core.files import write_files
from dicepress.core.model import Model
from dicepress.packs.text import read_text
from dicepress.packs.validation import refuse_newer, validate
from dicepress.packs.yaml_reader import parse_yaml
from dicepress.press.workers import shared_out
from dicepress.sets.entries import Record, document_of, record_of
from dicepress.sets.manifest import Entry, Manifest

FORMAT = 1
HEADER = "# Written by `dicepress build`. Commit it; `dicepress build --check` compares against it.\n"
CAUSES = {
    "version": "the version of Dicepress",
    "recipe": "its recipe",
    "content": "the content",
    "document": "its document",
    "templates": "the templates",
    "options": "its print options",
}


class _File(Model):
    format: int = Field(FORMAT, ge=1)
    entries: dict[str, Record] = {}


def read_lock(path: Path) -> dict[str, Record]:
    if not path.exists():
        return {}
    source = parse_yaml(read_text(path), str(path))
    refuse_newer(source, FORMAT)
    return validate(_File, source.data or {}, source).entries


def write_lock(path: Path, records: Mapping[str, Record]) -> None:
    entries = {name: record.model_dump() for name, record in sorted(records.items())}
    data = (
        HEADER + yaml.safe_dump({"format": FORMAT, "entries": entries}, sort_keys=False, allow_unicode=True)
    ).encode()
    if not path.is_file() or path.read_bytes() != data:
        write_files({path: data})


def differences(manifest: Manifest, entries: Sequence[Entry], jobs: int) -> Iterator[str]:
    """A line for each entry that a rebuild would change. Only documents are made, and nothing is written."""
    if not manifest.lock.exists():
        yield f"{manifest.lock.name} is missing. Run `dicepress build` and commit it."
    locked = read_lock(manifest.lock)
    with contextlib.chdir(manifest.path.parent):
        records = list(shared_out(partial(fresh_record, manifest.seed), entries, jobs))
    for entry, record in zip(entries, records, strict=True):
        if isinstance(record, str):
            yield f"{entry.name}: cannot be built: {record}"
        elif entry.name not in locked:
            yield f"{entry.name}: is not in the lock"
        elif causes := [
            cause for key, cause in CAUSES.items() if getattr(record, key) != getattr(locked[entry.name], key)
        ]:
            yield f"{entry.name}: changed: {', '.join(causes)}"
    if len(entries) == len(manifest.entries):
        gone = locked.keys() - {entry.name for entry in entries}
        yield from (f"{name}: is in the lock, but no longer in the manifest" for name in sorted(gone))


def fresh_record(set_seed: str, entry: Entry) -> Record | str:
    """The entry's record, or why it has none."""
    try:
        return record_of(entry, set_seed, document_of(entry, set_seed))
    except UserError as error:
        return str(error)
