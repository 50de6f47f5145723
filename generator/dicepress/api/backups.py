"""Keeps a document that someone has worked on from being written over."""

import os
import warnings
from itertools import count
from pathlib import Path

from dicepress.api.loading import load
from dicepress.api.rendering import FORMATS
from dicepress.core import limits
from dicepress.core.document import Document
from dicepress.core.errors import UserError
from dicepress.core.files import write_files


def kept(path: Path, new: Document) -> Path | None:
    """Copy the file aside if it holds changes that `new` lacks, and say where to."""
    if FORMATS.get(path.suffix.lower()) not in ("yaml", "json") or not path.is_file():
        return None
    if not 0 < path.stat().st_size <= limits.FILE_BYTES or not _worked_on(path, new):
        return None
    names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    write_files({copy: path.read_bytes()})
    return copy


def _worked_on(path: Path, new: Document) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            old = load(path)
    except UserError:
        return os.access(path, os.R_OK)  # an edit with a slip in it, or another file altogether
    return old.items != new.items and bool(old.edited or _changed(old) - _changed(new))


def _changed(document: Document) -> set[str]:
    return {*document.recipe.pins, *document.recipe.reroll}
