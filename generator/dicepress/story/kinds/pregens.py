"""`character` and `party`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted, fill, listed
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Flow, Heading, Page, Para, Spare, View
from dicepress.story.items import Bond, C, Character, Item
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind, numbered
from dicepress.story.names import NAME_FIELDS
from dicepress.story.schema import BONDS


class Blank(Item):
    name: str = "Blank sheet"


@dataclass(frozen=True, kw_only=True)
class Pregens(Kind[C]):
    """`make` is given the party's earlier members, and no one when characters are unrelated."""

    make: Callable[[Job, Draw, list[C]], C]
    sheet: Callable[[C, Content], Page]
    blank: Callable[[Content], Page]
    overview: Callable[[list[C], Content], Sequence[Block]]  # who is good at what; the bonds are added
    tags: Callable[[C], Iterable[str]]  # what bonds and stakes may need: the ids of a role, a race
    check_party: Callable[[list[C], Content], Iterable[str]] | None = None
    extra_options: tuple[str, ...] = ()  # of the recipe, such as "development_points"
    party_word: str = "party"

    def options(self, job: Job) -> set[str]:
        return {*self.extra_options, *(("players", "part") if job.kind == "party" else ("count", "blank"))}

    def choices(self, job: Job) -> Mapping[str, str]:
        return {**NAME_FIELDS, **self.fields}

    def model_for(self, job: Job) -> type[Item]:
        return Blank if job.recipe.blank else self.model

    def items(self, job: Job, draw: Draw) -> Sequence[Item]:
        if job.recipe.blank:
            return [Blank()] * job.recipe.count
        if job.kind == "character":
            return numbered(job, draw, partial(self._member, job, []))
        members: list[C] = []
        for number in range(1, job.recipe.players + 1):
            members.append(draw.item(number, partial(self._member, job, members)))
        return self._bonded(job, draw, members)

    def party(self, job: Job, draw: Draw) -> list[C]:
        """A party inside another item."""
        members: list[C] = []
        for number in range(1, job.recipe.players + 1):
            members.append(self._member(job, members, draw.at(number)))
        return self._bonded(job, draw, members)

    def view(self, items: list[C], job: Job) -> View:
        game = job.content.game.title
        if job.recipe.blank:
            return View(f"Blank sheet: {game}", [self.blank(job.content)] * len(items))
        sheets = [self.sheet(character, job.content) for character in items]
        if job.recipe.part == "players":
            sheets = [replace(sheet, audience="players") for sheet in sheets]
        title = items[0].name if len(items) == 1 else counted(len(items), "character")
        if job.kind == "character" or job.recipe.part == "players":
            return View(f"{title}: {game}", sheets)
        overview = self._overview(items, job)
        return View(
            f"{overview.title}: {game}", [overview] if job.recipe.part == "gm" else [*sheets, overview]
        )

    def faults(self, items: list[C], job: Job) -> Iterator[str]:
        if not job.recipe.blank:
            yield from super().faults(items, job)
        if job.kind == "party" and job.recipe.part != "players":
            yield from self.party_faults(items, job)

    def party_faults(self, members: list[C], job: Job) -> Iterator[str]:
        names = Counter(member.name for member in members)
        yield from (f"{count} members are called {name}" for name, count in names.items() if count > 1)
        for member in members:
            for bond in member.bonds:
                if bond.other not in names:
                    yield f"{member.name} has a bond with {bond.other}, who is not in the party"
        yield from self.check_party(members, job.content) if self.check_party else ()

    def _member(self, job: Job, earlier: list[C], draw: Draw) -> C:
        character = self.make(job, draw, list(earlier))
        return character.but(called=job.given_names.get(character.name))

    def _bonded(self, job: Job, draw: Draw, members: list[C]) -> list[C]:
        """Each is tied to the next, so that the party is one ring and nobody is left out."""
        bonded = []
        for number, member in enumerate(members, 1):
            other = members[number % len(members)]
            tags = {*self.tags(member), *(f"other-{tag}" for tag in self.tags(other))}
            row = draw.at(number).pick("bonds", job.content[BONDS], tags=tags)
            text = fill(row.text, member.person, other=other.person)
            bonded.append(member.but(bonds=[Bond(**{"with": other.name, "text": text})]))
        return bonded

    def _overview(self, members: list[C], job: Job) -> Page:
        game = job.content.game
        bonds = [
            Para(bond.text, f"{each.name} and {bond.other}.", "whole")
            for each in members
            for bond in each.bonds
        ]
        blocks = [*self.overview(members, job.content), Heading("What ties them"), Flow(bonds), Spare()]
        subtitle = listed(member.person.name for member in members)
        return Page(f"The {self.party_word}", blocks, f"{game.title} · For the GM", subtitle, game.icon)


def ties(character: Character) -> list[Block]:
    """A sheet's paragraphs for the character's bonds, and for their stake in a one-shot."""
    bonds: list[Block] = [Para(bond.text, f"With {bond.other}.") for bond in character.bonds]
    return [*bonds, *([Para(character.stake, "Your stake tonight.", "stake")] if character.stake else [])]
