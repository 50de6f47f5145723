"""What a set has besides its entries: the index, and the two files that print everything."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from dicepress.core.seeds import digest
from dicepress.sets.cache import Cache, Made
from dicepress.sets.entries import templates_hash
from dicepress.sets.manifest import Entry

INDEX = "index"
BUNDLES = {False: "print-single-sided.pdf", True: "print-double-sided.pdf"}
Built = Sequence[tuple[Entry, Made]]


def write_front(cache: Cache, title: str, built: Built) -> None:
    key = digest([title, [made.model_dump() for _, made in built], templates_hash("shared", None)], 32)
    if cache.holds(cache.recall(INDEX), key):
        return
    from dicepress.press.binding import bundle, page_count
    from dicepress.press.options import PrintOptions
    from dicepress.press.printing import Printing

    short_edge = all(entry.backs == "short-edge" for entry, made in built if made.double_sided)
    files, bundles = {}, []
    for double, name in BUNDLES.items():
        parts = [
            (
                PurePosixPath(path).stem,
                _for_bundle(cache, entry, path, turn=double and not short_edge),
                entry.options,
            )
            for entry, made in built
            for path in made.files
            if made.double_sided == double and path.endswith(".pdf")
        ]
        if parts:
            files[name] = bundle(parts, title, double_sided=double)
            how = (
                f"double-sided, flip on the {'short' if short_edge else 'long'} edge"
                if double
                else "single-sided"
            )
            bundles.append((name, how, page_count(files[name])))
    html = Printing.of_no_game(title, PrintOptions()).fill(
        "index.html.j2", title=title, built=built, bundles=bundles
    )
    cache.store(INDEX, Made(key=key), {**files, "index.html": html.encode()})


def _for_bundle(cache: Cache, entry: Entry, path: str, *, turn: bool) -> bytes:
    """One print job has one flip edge, so cards for the short edge are set again if the rest use the long."""
    if not turn or entry.backs != "short-edge":
        return (cache.out / path).read_bytes()
    from dicepress.api.loading import load
    from dicepress.api.rendering import as_bytes

    return as_bytes(load(cache.out / path), "pdf", entry.options.model_copy(update={"backs": "long-edge"}))
