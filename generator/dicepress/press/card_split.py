"""Shares the blocks of an overfull card between it and its continuation."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dicepress.story.blocks import (
    Block,
    Bullets,
    Columns,
    Flow,
    Grid,
    Heading,
    Inset,
    Lines,
    Panel,
    Paper,
    Para,
    Section,
    Spare,
    children,
)  # fmt: skip
from dicepress.story.items import saved


def flattened(blocks: Sequence[Block]) -> list[Block]:
    """A card has one column."""
    flat: list[Block] = []
    for block in blocks:
        if isinstance(block, Section):
            flat += [Heading(block.title, block.aside), *flattened(block.blocks)]
        elif isinstance(block, Columns | Flow | Inset):
            flat += flattened(children(block))
        else:
            flat.append(Lines(2, block.title) if isinstance(block, Spare) else block)
    return flat


def split_blocks(blocks: Sequence[Block], depths: Sequence[float], room: float) -> list[list[Block]] | None:
    """Two runs of blocks, parted where the cards come out most even; nothing if there is no way to part them."""
    head, total = depths[0], depths[-1] - depths[0]
    if room - head < 10:
        return None
    aim = head + total / math.ceil(total / (room - head))
    cuts = [n for n in range(1, len(blocks)) if depths[n] <= room and not isinstance(blocks[n - 1], Heading)]
    over = next(n for n in range(len(blocks)) if depths[n + 1] > room)
    too_tall = depths[over + 1] - depths[over] > room - head
    if too_tall or not cuts:
        share = (max(aim, depths[over]) - depths[over]) / (depths[over + 1] - depths[over])
        if halves := _halved(blocks[over], share * 0.95):
            return [[*blocks[:over], halves[0]], [halves[1], *blocks[over + 1 :]]]
    if len(blocks) < 2:
        return None
    enough = [n for n in cuts if depths[n] >= aim or depths[-1] - depths[n] <= room - head]
    cut = min(enough or cuts[-1:] or [1], key=lambda n: abs(depths[n] - aim))
    return [list(blocks[:cut]), list(blocks[cut:])]


def _halved(block: Block, share: float) -> tuple[Block, Block] | None:
    def parted(things: Sequence[Any]) -> tuple[Any, Any]:
        at = min(max(int(len(things) * share), 1), len(things) - 1)
        return things[:at], things[at:]

    if isinstance(block, Para):
        if len(block.lead) > 100:
            return Para(block.lead), replace(block, lead="")
        words = block.text.split(" ")
        first, rest = map(" ".join, parted(words)) if len(words) > 1 else parted(block.text)
        if first.count("**") % 2:
            first, rest = f"{first}**", f"**{rest}"
        return (replace(block, text=first), replace(block, text=rest, lead="")) if first and rest else None
    key = {Grid: "rows", Panel: "blocks", Paper: "text"}.get(type(block), "items")
    things = getattr(block, key, ())
    if len(things) > 1:
        first, rest = parted(things)
        return replace(block, **{key: first}), replace(block, **{key: rest})
    return _as_prose(block)


def _as_prose(block: Block) -> tuple[Block, Block] | None:
    """One row or item that is taller than a card goes on as a paragraph, which can be parted."""
    if isinstance(block, Panel):
        return (Heading(block.title), block.blocks[0]) if block.blocks else None
    if isinstance(block, Bullets | Grid) or block.block in (
        "stats",
        "tracks",
        "ratings",
        "clocks",
        "heading",
    ):
        texts = [
            text
            for key, value in saved(block).items()
            if key not in ("block", "style")
            for text in _texts(value)
        ]
        return _halved(Para(" ".join(texts)), 0.5)
    return None


def _texts(value: object) -> list[str]:
    if isinstance(value, dict | list):
        return [
            text for each in (value.values() if isinstance(value, dict) else value) for text in _texts(each)
        ]
    return [value] if isinstance(value, str) else []
