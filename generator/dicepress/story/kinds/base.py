"""What every kind of document can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from dicepress.core.draws import Draw
from dicepress.packs.content import Content
from dicepress.story.blocks import View
from dicepress.story.items import Item
from dicepress.story.job import Job

T = TypeVar("T", bound=Item)
Check = Callable[[T, Content], Iterable[str]]


@dataclass(frozen=True, kw_only=True)
class Kind(ABC, Generic[T]):
    """`fields` names and explains the choices that `--set` can pin before the rest is drawn.

    Any other key of an item can be set too: its text is replaced afterwards. `check` gives a
    sentence for each rule of the game that an item breaks.
    """

    model: type[T]
    fields: Mapping[str, str] = field(default_factory=dict)
    check: Check[T] | None = None

    @abstractmethod
    def items(self, job: Job, draw: Draw) -> Sequence[Item]: ...

    @abstractmethod
    def view(self, items: list[T], job: Job) -> View: ...

    def options(self, job: Job) -> set[str]:
        """The options of a recipe that mean something here."""
        return {"count"}

    def choices(self, job: Job) -> Mapping[str, str]:
        return self.fields

    def model_for(self, job: Job) -> type[Item]:
        return self.model

    def faults(self, items: list[T], job: Job) -> Iterator[str]:
        for number, item in enumerate(items, 1):
            called = getattr(item, "name", None) or getattr(item, "title", "")
            yield from (f"item {number} ({called}): {fault}" for fault in self.item_faults(item, job))

    def item_faults(self, item: T, job: Job) -> Iterable[str]:
        return self.check(item, job.content) if self.check else ()


def numbered(job: Job, draw: Draw, make: Callable[[Draw], T]) -> list[T]:
    return [draw.item(number, make) for number in range(1, job.recipe.count + 1)]
