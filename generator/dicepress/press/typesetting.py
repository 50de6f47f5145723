"""From a view to fitted leaves and their PDF, in chunks that do not depend on the number of cores."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import Any

from dicepress.press import engine
from dicepress.press.card_fit import Measure, estimate, fit_cards, measure
from dicepress.press.imposition import SetCard, Sheet, impose
from dicepress.press.page_fit import fit_pages, owned
from dicepress.press.printing import Filler, Leaf, Printing, SetPage
from dicepress.press.sizing import SMALLEST
from dicepress.press.workers import shared_out
from dicepress.story.blocks import Card, Page, View

CHUNK_LEAVES = 25
HALVED_FROM = 4
CHUNK_CARDS = 54
BROWSER_SLACK = 0.025
Box = tuple[float, float, float, float]


@dataclass
class Chunk:
    leaves: list[Leaf]
    pdf: bytes = b""
    lengths: list[int] = field(default_factory=list)  # pages of each leaf
    fields: list[dict[str, Box]] = field(default_factory=list)  # on each page
    warnings: list[str] = field(default_factory=list)


def typeset(printing: Printing, view: View, jobs: int, *, pdf: bool) -> list[Chunk]:
    engine.weasyprint()
    slack = 0 if pdf else BROWSER_SLACK
    runs = list(_chunks(_imposed(printing, view, jobs, measure, slack), printing.duplex))
    tasks = [(run, number == len(runs)) for number, run in enumerate(runs, 1)]
    return list(shared_out(partial(_set_chunk, printing, pdf), tasks, jobs))


def typeset_unmeasured(printing: Printing, view: View) -> list[Leaf]:
    """For a machine without WeasyPrint: small type, so that a browser's print is likely to fit."""
    parts = _imposed(printing, view, 1, estimate, BROWSER_SLACK)
    leaves = [
        SetPage(part, max(part.size - 1, SMALLEST), 2) if isinstance(part, Page) else part for part in parts
    ]
    return _in_step(leaves, last=True) if printing.duplex else list(leaves)


def _imposed(printing: Printing, view: View, jobs: int, by: Measure, slack: float) -> list[Page | Sheet]:
    parts: list[Page | Sheet] = []
    for _, group in groupby(view.leaves, key=type):
        leaves = list(group)
        cards = [leaf for leaf in leaves if isinstance(leaf, Card)]
        batches = [cards[at : at + CHUNK_CARDS] for at in range(0, len(cards), CHUNK_CARDS)]
        fitted: list[SetCard] = []
        for batch in shared_out(partial(fit_cards, printing, by=by, slack=slack), batches, jobs):
            fitted += batch
        parts += [*(leaf for leaf in leaves if isinstance(leaf, Page)), *impose(fitted, printing.options)]
    return parts


def _starts_paper(part: object) -> bool:
    part = part.page if isinstance(part, SetPage) else part
    return not part.is_back if isinstance(part, Sheet) else isinstance(part, Page) and part.recto


def _chunks(parts: Sequence[Page | Sheet], duplex: bool) -> Iterator[list[Page | Sheet]]:
    """In a double-sided print a chunk ends only where a sheet of paper does. A few pages make two chunks."""
    few_pages = HALVED_FROM <= len(parts) <= CHUNK_LEAVES and not any(
        isinstance(part, Sheet) for part in parts
    )
    most = -(-len(parts) // 2) if few_pages else CHUNK_LEAVES
    run: list[Page | Sheet] = []
    for part in parts:
        size = sum(4 if isinstance(each, Sheet) else 1 for each in run)
        if size >= most and (not duplex or _starts_paper(part)):
            yield run
            run = []
        run.append(part)
    yield run


def _in_step(leaves: Sequence[SetPage | Sheet], *, last: bool) -> list[Leaf]:
    stepped: list[Leaf] = []
    pages = 0
    for leaf in leaves:
        if pages % 2 and _starts_paper(leaf):
            stepped.append(Filler())
            pages += 1
        stepped.append(leaf)
        pages += leaf.length if isinstance(leaf, SetPage) else 1
    return [*stepped, Filler()] if pages % 2 and not last else stepped


def _set_chunk(printing: Printing, pdf: bool, task: tuple[list[Page | Sheet], bool]) -> Chunk:
    parts, last = task
    with engine.complaints() as warnings, _no_collecting(thorough=len(parts) > 12):
        pages = [part for part in parts if isinstance(part, Page)]
        unique = [
            page for index, page in enumerate(pages) if not any(page is other for other in pages[:index])
        ]
        laid = dict(
            zip(map(id, unique), fit_pages(printing, unique, 0 if pdf else BROWSER_SLACK), strict=True)
        )
        fitted = [laid[id(part)].leaf if isinstance(part, Page) else part for part in parts]
        chunk = Chunk(_in_step(fitted, last=last) if printing.duplex else list(fitted), warnings=warnings)
        if pdf:
            ready = {} if printing.options.fillable else {id(each.leaf): each for each in laid.values()}
            _draw(printing, chunk, ready)
    return chunk


def _draw(printing: Printing, chunk: Chunk, ready: dict[int, Any]) -> None:
    """Pages that were laid out to be fitted are not laid out again."""
    documents = [each.document for each in ready.values()]
    rest = [leaf for leaf in chunk.leaves if id(leaf) not in ready]
    if rest:
        documents.append(
            engine.lay_out(printing, printing.body(rest, "field" if printing.options.fillable else ""))
        )
    fresh = iter(owned(documents[-1], len(rest)) if rest else ())
    groups = [ready[id(leaf)].pages if id(leaf) in ready else next(fresh) for leaf in chunk.leaves]
    pages = [page for group in groups for page in group]
    chunk.lengths = [len(group) for group in groups]
    chunk.fields = [
        {k: v for k, v in page.anchors.items() if k.startswith(("tick-", "line-"))} for page in pages
    ]
    chunk.pdf = engine.write_pdf(documents, pages)


@contextmanager
def _no_collecting(*, thorough: bool) -> Iterator[None]:
    """Layout makes a great many objects that all live until the chunk is done, so collect only between chunks."""
    enabled = gc.isenabled()
    if engine.started():
        gc.collect(2 if thorough else 1)
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
