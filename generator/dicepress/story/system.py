"""A game as the rest of Dicepress sees it. Its modules are imported only when a command needs them."""

import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from dicepress.core.assets import CONTENT
from dicepress.core.errors import UserError, unknown
from dicepress.packs.content import Content
from dicepress.packs.layers import Layer
from dicepress.packs.rows import Table

if TYPE_CHECKING:
    from dicepress.story.kinds.base import Kind

MODULES = {
    "character": "character",
    "party": "character",
    "npc": "npc",
    "encounter": "encounter",
    "oneshot": "oneshot",
    "deck": "tables",
    "roll": "tables",
    "reference": "reference",
    "odds": "odds",
}


@dataclass(frozen=True)
class System:
    id: str
    aliases: tuple[str, ...] = ()

    @property
    def package(self) -> str:
        return f"dicepress.systems.{self.id.replace('-', '_')}"

    @property
    def kinds(self) -> list[str]:
        return [kind for kind, module in MODULES.items() if find_spec(f"{self.package}.{module}")]

    def kind(self, name: str) -> "Kind[Any]":
        if name not in MODULES:
            raise unknown("kind", name, MODULES)
        if not find_spec(module := f"{self.package}.{MODULES[name]}"):
            raise UserError(f"{self.id} has no {name}. It offers: {', '.join(self.kinds)}.")
        kind: Kind[Any] = import_module(module).KIND
        return kind

    @cached_property
    def tables(self) -> dict[str, Table[Any]]:
        """Every `Table` that the shared schema or a module of the game's `schema/` declares."""
        schema = import_module(f"{self.package}.schema")
        names = [found.name for found in pkgutil.iter_modules(schema.__path__, f"{schema.__name__}.")]
        modules = map(import_module, ["dicepress.story.schema", *names])
        tables = {t.name: t for module in modules for t in vars(module).values() if isinstance(t, Table)}
        return dict(sorted(tables.items()))

    def content(self, packs: Sequence[Layer] = (), saved: Mapping[str, list[Any]] | None = None) -> Content:
        return Content([Layer(CONTENT / self.id, CONTENT), *packs], saved)
