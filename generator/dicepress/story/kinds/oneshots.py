"""`oneshot`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from dicepress.core.draws import Draw
from dicepress.packs.content import Content
from dicepress.packs.rows import Table
from dicepress.story import kit_view
from dicepress.story.blocks import Block, Card, Page, View
from dicepress.story.items import Item
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind
from dicepress.story.kit import HandoutsPart, Kit, PlayersPart, Scene
from dicepress.story.names import NAME_FIELDS
from dicepress.story.scenes import as_found, loose_ends, spoken_of
from dicepress.story.schema import name_key

K = TypeVar("K", bound=Kit[Any, Any, Any])


@dataclass(frozen=True, kw_only=True)
class Oneshots(Kind[K]):
    """`make` is given the plot's row; `job.party` then holds this kit's characters."""

    plots: Table[Any]
    make: Callable[[Job, Draw, Any], K]
    overview: Callable[[K, Content], Sequence[Block]] | None = None  # joins the first page, after the start
    scene: Callable[[K, Scene], Sequence[Block]] | None = (
        None  # joins a scene; the style `closing` comes last
    )
    pages: Callable[[K, Content], Sequence[Page]] | None = None  # for the GM, before the scenes
    countdown_title: str = "Countdown"
    endings_title: str = "Endings"

    def options(self, job: Job) -> set[str]:
        return {"players", "party", "hours", "difficulty", "part", *self._of(job, "party").extra_options}

    def choices(self, job: Job) -> Mapping[str, str]:
        own = {"plot": "one of the plots", "details.*": "one of the plot's own choices"}
        pregens = {f"characters.{name}": text for name, text in self._of(job, "party").choices(job).items()}
        cast = {f"npcs.{name}": text for name, text in NAME_FIELDS.items()}
        return {**own, **self.fields, **({} if job.given_party else pregens), **cast}

    def model_for(self, job: Job) -> type[Item]:
        if job.recipe.part == "players":
            generic: Any = PlayersPart
            model: type[Item] = generic[self._of(job, "party").model]
            return model
        return HandoutsPart if job.recipe.part == "handouts" else self.model

    def items(self, job: Job, draw: Draw) -> list[K]:
        def make(draw: Draw) -> K:
            plot = draw.pick("plot", job.content[self.plots])
            characters = job.given_party or self._of(job, "party").party(job, draw.at("characters"))
            draw.reserve("party", [name_key(word) for each in job.given_party for word in each.name.split()])
            kit = self.make(job.with_party(characters), draw, plot)
            return kit.but(mentioned=spoken_of(kit), handouts=as_found(kit))

        return [draw.item(1, make)]

    def view(self, items: list[K], job: Job) -> View:
        parts: dict[str, Callable[[K, Job], Sequence[Page | Card]]] = {
            "gm": self._gm, "cards": self._cards, "players": self._players, "handouts": self._handouts,
        }  # fmt: skip
        wanted = [parts[job.recipe.part]] if job.recipe.part else parts.values()
        leaves = [leaf for kit in items for part in wanted for leaf in part(kit, job)]
        return View(items[0].title, leaves, duplex=job.recipe.part in (None, "players"))

    def faults(self, items: list[K], job: Job) -> Iterator[str]:
        pregens = self._of(job, "party")
        for kit in items if job.recipe.part != "handouts" else ():
            groups = [("character", pregens, kit.characters)]
            if job.recipe.part != "players":
                yield from loose_ends(kit)
                yield from pregens.party_faults(kit.characters, job)
                yield from self.check(kit, job.content) if self.check else ()
                groups.append(("NPC", self._of(job, "npc"), kit.npcs))
                groups.append(("encounter", self._of(job, "encounter"), kit.encounters))
            for word, kind, members in groups:
                yield from (word + fault.removeprefix("item") for fault in kind.faults(members, job))

    def _gm(self, kit: K, job: Job) -> list[Page]:
        extra = self.overview(kit, job.content) if self.overview else ()
        in_scenes = {scene.id: self.scene(kit, scene) for scene in kit.scenes} if self.scene else {}
        return [
            kit_view.overview(kit, extra, self.countdown_title, self.endings_title),
            kit_view.plan(kit),
            *(self.pages(kit, job.content) if self.pages else ()),
            kit_view.scene_pages(kit, in_scenes),
        ]

    def _cards(self, kit: K, job: Job) -> list[Page | Card]:
        """Someone who is among the enemies has their card there, and not a second one."""
        enemies = {enemy.name for encounter in kit.encounters for enemy in encounter.enemies}
        others = [npc for npc in kit.npcs if npc.name not in enemies]
        leaves = [
            *self._of(job, "encounter").leaves(kit.encounters, job),
            *self._of(job, "npc").leaves(others, job),
        ]
        return [leaf for index, leaf in enumerate(leaves) if leaf not in leaves[:index]]

    def _players(self, kit: K, job: Job) -> list[Page]:
        """Each sheet has the rules on its back."""
        aid = replace(self._of(job, "reference").aid(job.content), audience="players")
        sheets = (self._of(job, "party").sheet(character, job.content) for character in kit.characters)
        return [page for sheet in sheets for page in (replace(sheet, audience="players", recto=True), aid)]

    def _handouts(self, kit: K, job: Job) -> list[Page]:
        return [kit_view.handout_page(handout, number) for number, handout in enumerate(kit.handouts, 1)]

    @staticmethod
    def _of(job: Job, kind: str) -> Any:
        return job.system.kind(kind)
