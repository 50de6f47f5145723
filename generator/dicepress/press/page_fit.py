"""Sets each page at the largest size at which its real layout fits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dicepress.press.engine import MM, lay_out
from dicepress.press.printing import Printing, SetPage
from dicepress.press.sizing import Sizing
from dicepress.press.styles import MARGINS
from dicepress.story.blocks import Page

SPARE_LINE = 7.0
LEAST_DEPTH = 0.001  # a page that holds only the end mark still counts


@dataclass(frozen=True)
class Laid:
    leaf: SetPage
    document: Any
    pages: Sequence[Any]


def fit_pages(printing: Printing, pages: Sequence[Page], slack: float = 0) -> list[Laid]:
    """`slack` is the share of a page to leave free, for a browser whose layout differs a little."""
    sizings = [Sizing(page, page.size) for page in pages]
    laid: dict[tuple[int, float], Laid] = {}
    trying = list(range(len(pages)))
    room = printing.page_room[1]
    while trying:
        leaves = [SetPage(pages[index], sizings[index].size) for index in trying]
        document = lay_out(printing, printing.body(leaves))
        again = []
        tried = zip(trying, leaves, owned(document, len(leaves)), strict=True)
        for number, (index, leaf, own) in enumerate(tried):
            depth = min(_depth(own[-1], f"end-{number}") / room, 1)
            lines = int((room * (1 - slack) - _depth(own[-1], f"spare-{number}")) / SPARE_LINE)
            laid[index, leaf.size] = Laid(replace(leaf, spare=max(lines, 0), length=len(own)), document, own)
            if sizings[index].measured(len(own) - 1 + max(depth, LEAST_DEPTH) + slack):
                again.append(index)
        trying = again
    return [laid[index, sizing.best] for index, sizing in enumerate(sizings)]


def owned(document: Any, count: int) -> list[list[Any]]:
    """The pages of each leaf, found by the id that starts it."""
    leaves: list[list[Any]] = []
    for page in document.pages:
        if not leaves or f"leaf-{len(leaves)}" in page.anchors:
            leaves.append([])
        leaves[-1].append(page)
    return leaves + [leaves[-1][-1:]] * (count - len(leaves))


def _depth(page: Any, anchor: str) -> float:
    return float(page.anchors.get(anchor, (0, 0))[1] / MM - MARGINS["top"])
