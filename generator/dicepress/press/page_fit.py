"""Sets each page at the largest size at which its real layout fits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from dicepress.press.engine import MM, lay_out
from dicepress.press.printing import Printing, SetPage
from dicepress.press.sizing import Sizing
from dicepress.press.styles import MARGINS
from dicepress.story.blocks import Page, Spare

SPARE_LINE = 7.0
LEAST_DEPTH = 0.001  # a page that holds only the end mark still counts


@dataclass(frozen=True)
class Laid:
    leaf: SetPage
    document: Any
    pages: Sequence[Any]
    used: float  # in pages


def fit_pages(printing: Printing, pages: Sequence[Page], slack: float = 0) -> list[Laid]:
    """`slack` is the share of a page to leave free, for a browser whose layout differs a little."""
    sizings = [Sizing(page, page.size) for page in pages]
    laid: dict[tuple[int, float], Laid] = {}
    trying = list(range(len(pages)))
    while trying:
        tried = _laid(printing, [SetPage(pages[index], sizings[index].size) for index in trying], slack)
        laid |= {(index, each.leaf.size): each for index, each in zip(trying, tried, strict=True)}
        trying = [
            index for index, each in zip(trying, tried, strict=True) if sizings[index].measured(each.used)
        ]
    fitted = {index: laid[index, sizing.best] for index, sizing in enumerate(sizings)}
    bare = {index: leaf for index, each in fitted.items() if (leaf := _without_notes(each.leaf))}
    fitted |= zip(bare, _laid(printing, list(bare.values()), slack), strict=True)
    return list(fitted.values())


def _laid(printing: Printing, leaves: list[SetPage], slack: float) -> list[Laid]:
    if not leaves:
        return []
    document, room, laid = lay_out(printing, printing.body(leaves)), printing.page_room[1], []
    for number, (leaf, own) in enumerate(zip(leaves, owned(document, len(leaves)), strict=True)):
        depth = min(max(_depth(own[-1], f"end-{number}") / room, LEAST_DEPTH), 1)
        lines = int((room * (1 - slack) - _depth(own[-1], f"spare-{number}")) / SPARE_LINE)
        measured = replace(leaf, spare=max(lines, 0), length=len(own))
        laid.append(Laid(measured, document, own, len(own) - 1 + depth + slack))
    return laid


def _without_notes(leaf: SetPage) -> SetPage | None:
    """The page less its closing heading for notes, if that would stand over a single line."""
    blocks = leaf.page.blocks
    if not blocks or not isinstance(blocks[-1], Spare) or (leaf.spare or 0) > 1:
        return None
    return SetPage(replace(leaf.page, blocks=blocks[:-1]), leaf.size)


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
