"""`encounter`, and the fights that `simulate` plays."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from dicepress.core.draws import Draw, find
from dicepress.core.errors import unknown
from dicepress.core.phrases import counted, listed
from dicepress.packs.content import Content
from dicepress.story.blocks import Card, Page, View
from dicepress.story.forecast_view import report
from dicepress.story.forecasts import Measure, Play
from dicepress.story.items import E
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind, numbered


@dataclass(frozen=True, kw_only=True)
class Combat(Generic[E]):
    """A game's model of a fight. `play` reads the saved fight, so that edits to it count."""

    play: Callable[[E, list[Any], Content], Play]
    assumes: Sequence[str]
    leaves_out: Sequence[str]
    measure: Measure = "down"


@dataclass(frozen=True, kw_only=True)
class Encounters(Kind[E]):
    """`types` gives each type its weight. `cards` and `page` both include the enemies."""

    types: Mapping[str, float]
    make: Callable[[Job, Draw, str], E]
    cards: Callable[[E, Content], Sequence[Card]]
    page: Callable[[E, Content], Page]
    combat: Combat[E] | None = None

    def options(self, job: Job) -> set[str]:
        return {"count", "type", "players", "party", "difficulty"}

    def choices(self, job: Job) -> Mapping[str, str]:
        return {"type": listed(self.types, "or"), **self.fields}

    def items(self, job: Job, draw: Draw) -> list[E]:
        types = dict(self.types)
        if job.recipe.type:
            if (asked := find(job.recipe.type, types)) is None:
                raise unknown("type of encounter", job.recipe.type, types)
            types = {asked: 1}
        return numbered(
            job, draw, lambda each: self.make(job, each, each.one_of("type", types, [*types.values()]))
        )

    def view(self, items: list[E], job: Job) -> View:
        title = items[0].title if len(items) == 1 else counted(len(items), "encounter")
        if job.recipe.simulated and (combat := self.combat):
            typical = "Typical pregens, as *dicepress party* makes them."
            party = f"{listed(member.name for member in job.given_party)}." if job.given_party else typical
            return View(
                f"Forecast: {title}", [report(e, party, combat.assumes, combat.leaves_out) for e in items]
            )
        return View(f"{title}: {job.content.game.title}", self.leaves(items, job))

    def item_faults(self, item: E, job: Job) -> Iterator[str]:
        if item.type == "fight" and not item.enemies:
            yield "a fight needs at least one enemy"
        npcs = job.system.kind("npc")
        for who in (*item.enemies, *getattr(item, "cast", ())):
            yield from (f"{who.name}: {fault}" for fault in npcs.item_faults(who, job))
        yield from super().item_faults(item, job)

    def leaves(self, encounters: list[E], job: Job) -> list[Page | Card]:
        if job.layout == "cards":
            return [card for encounter in encounters for card in self.cards(encounter, job.content)]
        return [self.page(encounter, job.content) for encounter in encounters]
