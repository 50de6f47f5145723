"""Builds a handout set: only what has changed, on every core."""

import contextlib
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from dicepress.core.errors import DicepressWarning, FaultsError, UserError, unknown
from dicepress.core.files import PARTIAL, check_writable, clear_partials
from dicepress.press.workers import shared_out
from dicepress.sets.cache import Cache, Made
from dicepress.sets.entries import document_of, inputs_key, record_of
from dicepress.sets.front import INDEX, write_front
from dicepress.sets.lock import read_lock, write_lock
from dicepress.sets.manifest import Entry, Manifest


@dataclass
class Result:
    name: str
    made: Made | None = None
    error: str = ""
    warnings: list[str] = field(default_factory=list)
    cached: bool = False


def chosen(manifest: Manifest, only: Sequence[str]) -> list[Entry]:
    names = [entry.name for entry in manifest.entries]
    for name in only:
        if name not in names:
            raise unknown("entry", name, names)
    return [entry for entry in manifest.entries if not only or entry.name in only]


def build(
    manifest: Manifest, entries: Sequence[Entry], out: Path, jobs: int, report: Callable[[Result], None]
) -> list[Result]:
    cache = Cache(out.absolute())
    check_writable(cache.out / "index.html")
    try:
        locked = read_lock(manifest.lock)
    except FaultsError:
        locked = {}  # such as a merge conflict, which building again is the way to mend
    cache.tidy()
    clear_partials(manifest.path.parent.glob(f".*{PARTIAL}"))

    with contextlib.chdir(manifest.path.parent):
        current = {e.name: made for e in manifest.entries if (made := _current(cache, manifest.seed, e))}
        results = [
            Result(entry.name, current[entry.name], cached=True) for entry in entries if entry.name in current
        ]
        for result in results:
            report(result)
        stale = [entry for entry in entries if entry.name not in current]
        stale.sort(
            key=lambda entry: entry.kind != "oneshot"
        )  # the longest first, so that the cores finish together
        for result in shared_out(partial(_build_entry, cache, manifest.seed), stale, jobs):
            results.append(result)
            report(result)
        current |= {result.name: result.made for result in results if result.made}

        names = {entry.name for entry in manifest.entries}
        for name in set(cache.names()) - names - {INDEX}:
            cache.forget(name)
        write_front(
            cache, manifest.title, [(e, current[e.name]) for e in manifest.entries if e.name in current]
        )
    records = {result.name: result.made.record for result in results if result.made and result.made.record}
    write_lock(manifest.lock, {name: record for name, record in (locked | records).items() if name in names})
    return results


def _current(cache: Cache, seed: str, entry: Entry) -> Made | None:
    made = cache.recall(entry.name)
    try:
        return made if made.record and cache.holds(made, inputs_key(entry, seed, made.system)) else None
    except UserError:
        return None


def _build_entry(cache: Cache, seed: str, entry: Entry) -> Result:
    with warnings.catch_warnings(record=True) as heard:
        warnings.simplefilter("ignore")
        warnings.simplefilter("default", DicepressWarning)
        try:
            result = Result(entry.name, _make_files(cache, seed, entry))
        except UserError as error:
            result = Result(entry.name, error=str(error))
    result.warnings = [str(warning.message) for warning in heard]
    return result


def _make_files(cache: Cache, seed: str, entry: Entry) -> Made:
    from dicepress.api import rendering
    from dicepress.press.binding import page_count, thumbnail
    from dicepress.story.blocks import Card

    document, options = document_of(entry, seed), entry.options
    key = inputs_key(entry, seed, document.system)
    paths = [Path(entry.name if entry.split else "", f"{entry.name}.{format}") for format in entry.formats]
    files = {
        path.as_posix(): rendering.as_bytes(piece, path.suffix[1:], options)
        for path, piece in rendering.targets(document, paths, split=entry.split).items()
    }
    pdfs = [data for path, data in files.items() if path.endswith(".pdf")]
    if pdfs:
        files[f"thumbnails/{entry.name}.png"] = thumbnail(pdfs[0])
    _, view = rendering.prepared(document, options)
    has_backs = options.backs.endswith("edge") and any(isinstance(leaf, Card) for leaf in view.leaves)
    made = Made(
        key=key,
        record=record_of(entry, seed, document),
        system=document.system,
        title=view.title,
        pages=sum(map(page_count, pdfs)),
        double_sided=view.duplex or has_backs,
    )
    return cache.store(entry.name, made, files)
