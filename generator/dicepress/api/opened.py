"""A document beside its game: typed items, the rules that they break, and their view."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from dicepress.api.packs import content_for
from dicepress.core.document import Data, Document
from dicepress.core.errors import UserError
from dicepress.story.blocks import View
from dicepress.story.forecasts import basis
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind
from dicepress.systems import find_system


@dataclass(frozen=True)
class Opened:
    document: Document
    job: Job
    kind: Kind[Any]
    items: list[Any]

    def view(self) -> View:
        with self.blamed_on_edits():
            return self.kind.view(self.items, self.job)

    def faults(self) -> list[str]:
        try:
            with self.blamed_on_edits():
                return list(dict.fromkeys(self.kind.faults(self.items, self.job)))
        except UserError as error:
            return [str(error)]

    @contextmanager
    def blamed_on_edits(self) -> Iterator[None]:
        """A game's code trusts what its generator made. Where a person has had a hand, a failure is bad input."""
        try:
            yield
        except (ArithmeticError, LookupError, ValueError, TypeError, AttributeError, StopIteration) as error:
            recipe = self.document.recipe
            if not (self.document.edited or self.document.tables or self.document.party or recipe.pins):
                raise
            cause = f"it has no {error}" if isinstance(error, KeyError) else str(error) or "a list is empty"
            raise UserError(f"The game's rules cannot be worked out for this document: {cause}.") from error


def opened(document: Document, layout: str = "cards") -> Opened:
    system = find_system(document.system)
    kind = system.kind(document.kind)
    content = system.content(saved=document.tables) if document.tables else content_for(system)
    party = [system.kind("party").model.model_validate(member) for member in document.party]
    job = Job(system, document.kind, document.recipe, content, party, layout)
    items = [kind.model_for(job).model_validate(item) for item in document.items]
    for data, item in zip(document.items, items, strict=True):
        for fight, typed in zip(_encounters(data), getattr(item, "encounters", [item]), strict=False):
            if fight.get("forecast") and typed.forecast.basis:
                typed.forecast.outdated = typed.forecast.basis != basis(fight, _party(data, document.party))
    return Opened(document, job, kind, items)


def stamp_forecasts(items: list[Data], party: list[Data]) -> None:
    """Note what each forecast rests on, so that an edit to it can be noticed."""
    for item in items:
        for fight in _encounters(item):
            if fight.get("forecast"):
                fight["forecast"]["basis"] = basis(fight, _party(item, party))


def _encounters(item: Data) -> list[Data]:
    found: list[Data] = item.get("encounters", [item])
    return found


def _party(item: Data, party: list[Data]) -> list[Data]:
    found: list[Data] = item.get("characters", party)
    return found
