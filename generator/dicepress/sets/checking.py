"""`check`: tells a document, a pack and a manifest apart, and finds the faults of each."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from dicepress.api.loading import document_from, parse_file
from dicepress.api.opened import opened
from dicepress.api.pack_checking import pack_faults
from dicepress.core.errors import FaultsError, UserError
from dicepress.core.phrases import slug
from dicepress.sets.lock import fresh_record
from dicepress.sets.manifest import NAME, read_manifest


def faults_at(path: Path, packs: Sequence[str] = ()) -> list[str]:
    if not path.exists():
        raise UserError(f"Cannot check {path}: there is no such file or folder.")
    try:
        if path.is_dir():
            return (
                _manifest_faults(path)
                if (path / NAME).is_file()
                else [str(f) for f in pack_faults(path, packs)]
            )
        source = parse_file(path)
        keys = {slug(key) for key in source.data} if isinstance(source.data, dict) else set()
        if "items" not in keys and (keys & {"entries", "defaults"} or path.name == NAME):
            return _manifest_faults(path)
        if not keys & {"items", "system"}:
            raise UserError(
                f"{path} is neither a document nor a manifest. To check a table, name its pack's folder."
            )
        shown = opened(document_from(source))
    except FaultsError as error:
        return [str(fault) for fault in error.faults]
    faults = shown.faults()
    try:
        shown.view()
    except UserError as error:
        faults.append(str(error))
    return [f"{path}: {fault}" for fault in dict.fromkeys(faults)]


def _manifest_faults(path: Path) -> list[str]:
    manifest = read_manifest(path)
    with contextlib.chdir(manifest.path.parent):
        records = {entry.name: fresh_record(manifest.seed, entry) for entry in manifest.entries}
    return [f"{path}: {name}: {cause}" for name, cause in records.items() if isinstance(cause, str)]
