"""What a generator or a view has at hand."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from dicepress.core import passes
from dicepress.core.document import Recipe
from dicepress.packs.content import Content
from dicepress.story.system import System

TYPICAL_SEED = "typical"


@dataclass(frozen=True)
class Job:
    system: System
    kind: str
    recipe: Recipe
    content: Content
    given_party: list[Any] = field(default_factory=list)
    layout: str = "cards"
    given_names: dict[str, str] = field(default_factory=dict)  # of those whose family name comes first
    _typical: list[Any] = field(default_factory=list)

    @property
    def party(self) -> list[Any]:
        """The characters at the table: the saved party, a one-shot's own, or a typical one."""
        return self.given_party or self.typical_party(self.recipe.players)

    def typical_party(self, players: int) -> list[Any]:
        """The same party whatever the seed, so that two fights of one difficulty can be compared."""
        if len(self._typical) < players:
            recipe = Recipe().model_copy(update={"players": players + 1})
            job = Job(self.system, "party", recipe, self.content)
            kind = self.system.kind("party")
            self._typical[:] = passes.run(lambda draw: kind.items(job, draw), TYPICAL_SEED)[0]
        return self._typical[:players]

    def with_party(self, characters: list[Any]) -> Self:
        return replace(self, given_party=characters)
