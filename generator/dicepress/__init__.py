"""Seeded pregens, cards and one-shots for tabletop games, typeset for print.

party = dicepress.generate("party", "wyrd", seed="fog", players=5)
dicepress.render(party, "party.pdf", paper="letter")
again = dicepress.load("party.pdf")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dicepress.core.errors import DicepressWarning, UserError
from dicepress.core.version import __version__

if TYPE_CHECKING:
    from dicepress.api.generating import generate
    from dicepress.api.loading import load
    from dicepress.api.rendering import render

__all__ = ["DicepressWarning", "UserError", "__version__", "generate", "load", "render"]
_HOMES = {"generate": "generating", "load": "loading", "render": "rendering"}


def __getattr__(name: str) -> Any:
    """The three functions are imported when first used, so that `--help` starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module 'dicepress' has no attribute '{name}'")
    return getattr(import_module(f"dicepress.api.{_HOMES[name]}"), name)
