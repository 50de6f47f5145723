"""`reference`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import Field

from dicepress.core.draws import Draw
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Page, View
from dicepress.story.items import Item
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind


class RulesPage(Item):
    """A page of rules is saved block by block, so that a GM can write house rules into it."""

    title: str
    kicker: str = ""
    subtitle: str = ""
    icon: str = ""
    pages: int = Field(1, ge=1, le=20)
    size: float = Field(10, ge=8, le=14)
    style: str = ""
    blocks: list[Block]


@dataclass(frozen=True, kw_only=True)
class Reference(Kind[RulesPage]):
    model: type[RulesPage] = RulesPage
    aid: Callable[[Content], Page]
    screen: Callable[[Content], Sequence[Page]]

    def options(self, job: Job) -> set[str]:
        return {"part"}

    def items(self, job: Job, draw: Draw) -> list[RulesPage]:
        aid = [self.aid(job.content)] if job.recipe.part != "gm" else []
        screen = self.screen(job.content) if job.recipe.part != "players" else []
        keys = RulesPage.model_fields
        return [
            RulesPage.model_construct(**{key: getattr(page, key) for key in keys}) for page in (*aid, *screen)
        ]

    def view(self, items: list[RulesPage], job: Job) -> View:
        return View(f"Rules reference: {job.content.game.title}", [Page(**dict(item)) for item in items])
