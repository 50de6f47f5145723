"""Sets each page at the largest size at which its real layout fits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dicepress.press.engine import MM, lay_out
from dicepress.press.printing import Printing, SetPage
from dicepress.press.styles import MARGINS
from dicepress.story.blocks import Page, Spare, walk

SMALLEST, LARGEST, STEP = 8.0, 11.5, 0.25
ROUNDS = 6
SPARE_LINE = 7.0
SPARSE = 0.8


@dataclass(frozen=True)
class Laid:
    leaf: SetPage
    document: Any
    pages: Sequence[Any]


def fit_pages(printing: Printing, pages: Sequence[Page], slack: float = 0) -> list[Laid]:
    """`slack` is the share of a page to leave free, for a browser whose layout differs a little."""
    done: dict[int, Laid] = {}
    trying = {index: SetPage(page, page.size) for index, page in enumerate(pages)}
    room = printing.page_room[1]
    for attempt in range(ROUNDS):
        if not trying:
            break
        document = lay_out(printing, printing.body(list(trying.values())))
        again = {}
        for number, ((index, leaf), own) in enumerate(
            zip(trying.items(), owned(document, len(trying)), strict=True)
        ):
            used = len(own) - 1 + _depth(own[-1], f"end-{number}") / room
            lines = int((room * (1 - slack) - _depth(own[-1], f"spare-{number}")) / SPARE_LINE)
            laid = Laid(replace(leaf, spare=max(lines, 0), length=len(own)), document, own)
            size = _next_size(leaf, used + slack, attempt)
            if index not in done or len(own) <= max(leaf.page.pages, len(done[index].pages) - 1):
                done[index] = laid
            if size != leaf.size:
                again[index] = replace(leaf, size=size)
        trying = again
    return [done[index] for index in range(len(pages))]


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


def _next_size(leaf: SetPage, used: float, attempt: int) -> float:
    """Text takes room by about the square of its size, and heads and boxes by less."""
    page, allowed = leaf.page, leaf.page.pages
    if allowed > 1 and 1 < used < allowed and used % 1 < 0.2 and attempt < 2:
        allowed = int(used)  # pull back a last page that is nearly empty
    if used > allowed:
        wanted = min(leaf.size * (allowed / used) ** 0.6, leaf.size - STEP)
        return SMALLEST if attempt == ROUNDS - 2 else max(math.floor(wanted / STEP) * STEP, SMALLEST)
    if attempt == 0 and used < SPARSE and not any(isinstance(block, Spare) for block in walk(page.blocks)):
        return max(
            min(math.floor(leaf.size * math.sqrt(0.94 / max(used, 0.1)) / STEP) * STEP, LARGEST), leaf.size
        )
    return leaf.size
