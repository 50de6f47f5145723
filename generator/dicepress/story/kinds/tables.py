"""`roll` and `deck`."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dicepress.core.draws import Draw, find
from dicepress.core.errors import UserError, unknown
from dicepress.core.phrases import PERSON_SLOTS, Person, capital, fill, slots_in
from dicepress.packs.content import Content
from dicepress.packs.rows import Row, Table
from dicepress.story.blocks import Block, Card, Flow, Page, Para, Section, Stats, View
from dicepress.story.items import TableRow
from dicepress.story.job import Job
from dicepress.story.kinds.base import Kind, numbered

Face = Callable[[Any, Content], TableRow]
SOMEONE = Person("this person", "this person", "this person")
ENTRY_LETTERS, PAGE_LETTERS = 180, 5000


@dataclass(frozen=True, kw_only=True)
class Tables(Kind[TableRow]):
    """Any table prints by its rows' `name` and `text`. These add to that, each by the name of a table:

    `faces` says more about a row, `joined` makes one table of several, and `rolls` replaces the roll.
    """

    model: type[TableRow] = TableRow
    faces: Mapping[str, Face] = field(default_factory=dict)
    joined: Mapping[str, Sequence[Table[Any]]] = field(default_factory=dict)
    rolls: Mapping[str, Callable[[Job, Draw], TableRow]] = field(default_factory=dict)

    def options(self, job: Job) -> set[str]:
        return {"table", "count"} if job.kind == "roll" else {"table"}

    def choices(self, job: Job) -> Mapping[str, str]:
        return {"row": "a row's name or id"} if job.kind == "roll" else {}

    def items(self, job: Job, draw: Draw) -> list[TableRow]:
        names = [*job.system.tables, *self.joined]
        if not job.recipe.table:
            raise UserError(f"Name a table. `dicepress list {job.system.id}` shows them.")
        if (name := find(job.recipe.table, names)) is None:
            raise unknown("table", job.recipe.table, names)
        tables = self.joined.get(name) or [job.system.tables[name]]
        homes = {id(row): table for table in tables for row in job.content[table]}
        left_out = set(job.recipe.without)
        rows = [row for table in tables for row in job.content[table] if left_out.isdisjoint(row.tags)]
        if not rows:
            raise UserError(f"Nothing is left in {name}. Check --without and the packs.")

        def face(row: Row) -> TableRow:
            return self.faces.get(homes[id(row)].name, plain_face)(row, job.content)

        def roll(draw: Draw) -> TableRow:
            if name in self.rolls:
                return self.rolls[name](job, draw)
            weights = [row.weight * len(_faces(row) or [1]) for row in rows]
            return face(draw.one_of("row", rows, weights, hold=tables[0].die is None))

        return [face(row) for row in rows] if job.kind == "deck" else numbered(job, draw, roll)

    def view(self, items: list[TableRow], job: Job) -> View:
        game, name = job.content.game, capital((job.recipe.table or "table").replace("-", " "))
        title = f"{name}: {game.title}"
        if job.kind == "deck" and job.layout == "cards":
            return View(title, [row_card(row, name) for row in items])
        entries = [Section(row.name, _blocks(row, "line"), _kicker(row), style="entry") for row in items]
        pages = math.ceil(sum(len(row.text) + ENTRY_LETTERS for row in items) / PAGE_LETTERS)
        return View(title, [Page(name, [Flow(entries)], game.title, icon="rolling-dices", pages=pages)])


def row_card(row: TableRow, table: str = "") -> Card:
    return Card(row.name, _blocks(row), _kicker(row) or table, row.icon or "")


def plain_face(row: Row, content: Content) -> TableRow:
    """A row by its name and its first text. Slots are filled with plain words, there being no cast."""
    texts = [_unslotted(text) for text in _texts(row) if " " in text]
    name = _unslotted(str(getattr(row, "name", "")))
    text = _unslotted(own) if isinstance(own := getattr(row, "text", ""), str) else ""
    text = text or next((each for each in texts if each != name), "")
    faces = _faces(row)
    roll = None if not faces else str(faces[0]) if len(faces) == 1 else f"{faces[0]}–{faces[-1]}"
    name = name or " ".join(text.split()[:4]).rstrip(",.;:") + "…" * (len(text.split()) > 4) or row.id
    return TableRow(name=capital(name), text=capital(text), roll=roll, icon=getattr(row, "icon", "") or None)


def _texts(value: object) -> list[str]:
    if isinstance(value, Row):
        return _texts([each for key, each in value if key not in Row.model_fields])
    if isinstance(value, list):
        return [text for each in value for text in _texts(each)]
    return [value] if isinstance(value, str) else []


def _unslotted(text: str) -> str:
    slots: dict[str, Any] = {}
    for slot in slots_in(text):
        head, _, part = slot.partition(".")
        if head not in PERSON_SLOTS and "|" not in head:
            words = "another" if head == "other" else f"the {head.replace('_', ' ').replace('-', ' ')}"
            slots[head] = Person(words, words, words)
            if part and part.lower() not in PERSON_SLOTS and "|" not in part:
                text = text.replace(f".{part}}}", "}")
    return fill(text, SOMEONE, **slots)


def _faces(row: Row) -> range:
    first, last = getattr(row, "roll", None) or (1, 0)
    return range(first, last + 1)


def _kicker(row: TableRow) -> str:
    return " · ".join(word for word in (row.kicker, row.roll) if word)


def _blocks(row: TableRow, style: str = "") -> list[Block]:
    stats: list[Block] = [Stats(list(row.stats.items()), style)] if row.stats else []
    return [*stats, *(Para(text) for text in row.text.split("\n\n") if text.strip())]
