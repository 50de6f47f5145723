"""`npc`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted
from dicepress.packs.content import Content
from dicepress.story.blocks import Card, Inset, Page, View
from dicepress.story.items import N
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind, numbered
from dicepress.story.names import NAME_FIELDS

ON_A_PAGE = 6


@dataclass(frozen=True, kw_only=True)
class Npcs(Kind[N]):
    make: Callable[[Job, Draw], N]
    card: Callable[[N, Content], Card]

    def choices(self, job: Job) -> Mapping[str, str]:
        return {**NAME_FIELDS, **self.fields}

    def items(self, job: Job, draw: Draw) -> list[N]:
        return numbered(job, draw, lambda each: self.make(job, each))

    def view(self, items: list[N], job: Job) -> View:
        title = items[0].name if len(items) == 1 else f"{counted(len(items), 'card')} of NPCs"
        return View(f"{title}: {job.content.game.title}", self.leaves(items, job))

    def leaves(self, npcs: list[N], job: Job) -> list[Page | Card]:
        cards = [self.card(npc, job.content) for npc in npcs]
        if job.layout == "cards":
            return list(cards)
        game = job.content.game
        return [
            Page(
                "Who they meet",
                [Inset(cards[at : at + ON_A_PAGE], 2)],
                game.title,
                icon=game.icon,
                style="compact",
            )
            for at in range(0, len(cards), ON_A_PAGE)
        ]
