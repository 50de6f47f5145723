"""Guesses at how tall blocks are, for where a real layout cannot be had or would take too long."""

import math
from collections.abc import Sequence
from itertools import accumulate

from dicepress.story.blocks import Block, Bullets, Flow, Grid, Heading, Para, Section, children
from dicepress.story.items import saved
from dicepress.story.shapes import Graph, ZoneMap

COLUMN_LETTERS = 62
LONG_LINES = 40


def lines(block: Block, letters: float) -> float:
    """About how many lines a block takes, with so many letters to a line."""
    if isinstance(block, Para):
        return math.ceil((len(block.lead) + len(block.text) + 1) / letters) + 0.35
    if isinstance(block, Bullets):
        return sum(math.ceil((len(item) + 1) / (letters - 3)) + 0.2 for item in block.items)
    if isinstance(block, Grid):
        return bool(block.head) + sum(_row_lines(row, block.widths, letters) + 0.4 for row in block.rows)
    if isinstance(block, ZoneMap | Graph):
        return 18
    if isinstance(block, Heading) or children(block):
        return 2 + sum(lines(child, letters) for child in children(block))
    return 1 + len(str(saved(block))) / letters / 2


def is_long(section: Section) -> bool:
    """Whether to keep it whole could leave a third of a page empty."""
    return lines(section, COLUMN_LETTERS) > LONG_LINES


def two_columns(flow: Flow) -> list[Sequence[Block]] | None:
    """Whole sections, parted where the halves are most even.

    WeasyPrint balances columns by trial, which for blocks that cannot be parted takes seconds a page.
    """
    blocks = flow.blocks
    if flow.count != 2 or len(blocks) < 2 or not all(isinstance(block, Section) for block in blocks):
        return None
    depths = list(accumulate(lines(block, COLUMN_LETTERS) for block in blocks))
    cut = min(range(1, len(blocks)), key=lambda at: abs(2 * depths[at - 1] - depths[-1]))
    return [blocks[:cut], blocks[cut:]]


def _row_lines(row: Sequence[str], widths: Sequence[float], letters: float) -> int:
    shares = widths if len(widths) == len(row) and min(widths, default=0) > 0 else [1] * len(row)
    pairs = zip(row, shares, strict=True)
    return max((math.ceil(len(cell) * sum(shares) / (share * letters)) for cell, share in pairs), default=1)
