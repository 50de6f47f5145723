"""Rolled loot, worded for an encounter."""

from dicepress.core.draws import Draw
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.loot import roll_loot


def find(draw: Draw, content: Content, field: str) -> str:
    """A thing with the kind of loot that it is, which tells the GM which deck holds its card."""
    found = roll_loot(draw, content, field)
    kind = found.kind.name
    if kind[1:].islower():  # "Blood of the Earth" keeps its capitals
        kind = kind.lower()
    return f"{found.name} ({kind})" if found.thing else f"1 {kind}"
