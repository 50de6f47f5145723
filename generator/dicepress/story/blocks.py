"""What a view puts on a page or a card. The press decides how each block looks in each format.

Every text is Markdown of one paragraph (`*italic*`, `**bold**`), in which ☐, ◯ and ♡ can be ticked.
`style` picks one of the looks named here, or is a class of the game's own stylesheet.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from dicepress.story.shapes import Bars, Clocks, Graph, ZoneMap

Audience = Literal["gm", "players", "anyone"]


@dataclass(frozen=True)
class Heading:
    text: str
    aside: str = ""  # small, at the right
    style: str = ""
    block: Literal["heading"] = "heading"


@dataclass(frozen=True)
class Para:
    """Styles: `intro` (opens a page), `aloud` (to read out), `quote` (a line to say), `note` (small),
    `whole` (never parted between columns)."""

    text: str
    lead: str = ""  # bold words that open it, with their own full stop if they need one
    style: str = ""
    block: Literal["para"] = "para"


@dataclass(frozen=True)
class Bullets:
    """Styles: `numbered`, `ticks` (a box before each)."""

    items: Sequence[str]
    style: str = ""
    block: Literal["bullets"] = "bullets"


@dataclass(frozen=True)
class Stats:
    """Labelled figures: a row of boxes on a page, one line on a card or with the style `line`."""

    items: Sequence[tuple[str, str]]
    style: str = ""
    block: Literal["stats"] = "stats"


@dataclass(frozen=True)
class Track:
    """Boxes to tick. One without boxes shows its `value`, or leaves room to write one."""

    label: str
    boxes: int = 0
    note: str = ""
    value: str = ""
    filled: int = 0  # how many start ticked
    mark: Literal["☐", "◯", "♡"] = "☐"


@dataclass(frozen=True)
class Tracks:
    """A row of boxes on a page; lines on a card or with the style `line`."""

    items: Sequence[Track]
    style: str = ""
    block: Literal["tracks"] = "tracks"


@dataclass(frozen=True)
class Rating:
    name: str
    value: int
    most: int  # how many pips are drawn
    note: str = ""
    strong: bool = False


@dataclass(frozen=True)
class Ratings:
    """One line of pips for each: ●●○○ Melee."""

    items: Sequence[Rating]
    style: str = ""
    block: Literal["ratings"] = "ratings"


@dataclass(frozen=True)
class Grid:
    """A table. Styles: `plain` (no rules), `roomy` (rows to write in), `boxed` (all lines drawn)."""

    rows: Sequence[Sequence[str]]
    head: Sequence[str] = ()
    widths: Sequence[float] = ()  # in proportion; equal if not given
    align: str = ""  # a letter a column: l, c or r
    style: str = ""
    block: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Lines:
    """Ruled lines to write on."""

    count: int = 1
    label: str = ""  # opens the first line
    block: Literal["lines"] = "lines"


@dataclass(frozen=True)
class Spare:
    """Ruled lines down to the foot of the page. It comes last in its page or column."""

    title: str = "Notes"
    block: Literal["spare"] = "spare"


@dataclass(frozen=True)
class Panel:
    """A tinted box. Style: `outline`."""

    title: str
    blocks: Sequence["Block"]
    style: str = ""
    block: Literal["panel"] = "panel"


@dataclass(frozen=True)
class Section:
    """Blocks under a heading, which a column or page break keeps together where it can."""

    title: str
    blocks: Sequence["Block"]
    aside: str = ""
    icon: str = ""
    style: str = ""
    block: Literal["section"] = "section"


@dataclass(frozen=True)
class Columns:
    """Side by side, each with its own blocks."""

    columns: Sequence[Sequence["Block"]]
    widths: Sequence[float] = ()
    style: str = ""
    block: Literal["columns"] = "columns"


@dataclass(frozen=True)
class Flow:
    """Blocks that run through balanced columns, as in a book of rules."""

    blocks: Sequence["Block"]
    count: int = 2
    block: Literal["flow"] = "flow"


@dataclass(frozen=True)
class Paper:
    """A handout that looks like the thing."""

    kind: str
    heading: str = ""
    dateline: str = ""
    text: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    signed: str = ""
    block: Literal["paper"] = "paper"

    @property
    def greets(self) -> bool:
        """Whether the heading is a "Dear sister,", which goes under the dateline."""
        return self.kind == "letter" and self.heading.endswith(",")


@dataclass(frozen=True)
class Card:
    """The press shrinks a card that is too full, and then continues it on another."""

    title: str
    blocks: Sequence["Block"]
    kicker: str = ""
    icon: str = ""
    back: Sequence["Block"] | None = None  # what players may see, under the title; else the game's emblem
    style: str = ""


@dataclass(frozen=True)
class Inset:
    """Cards shown on a page, side by side, each as tall as it needs."""

    cards: Sequence[Card]
    across: int = 3
    block: Literal["inset"] = "inset"


Block = Annotated[
    Heading | Para | Bullets | Stats | Tracks | Ratings | Grid | Lines | Spare | Panel | Section
    | Columns | Flow | Paper | Inset | ZoneMap | Clocks | Graph | Bars,
    Field(discriminator="block"),
]  # fmt: skip


@dataclass(frozen=True)
class Page:
    """Set at `size` points, and smaller, down to 8, until it fits its `pages`. If it cannot, it runs on."""

    title: str
    blocks: Sequence[Block]
    kicker: str = ""
    subtitle: str = ""
    icon: str = ""
    pages: int = 1
    size: float = 10
    audience: Audience = "anyone"  # the foot of a page for players names no seed
    recto: bool = False  # starts a fresh sheet of paper in a double-sided print
    style: str = ""


@dataclass(frozen=True)
class View:
    title: str
    leaves: Sequence[Page | Card] = field(default_factory=list)
    duplex: bool = False  # fillers keep `recto` pages and card sheets on their own paper


def children(block: Block) -> list[Block]:
    """The blocks directly inside a block."""
    if isinstance(block, Panel | Section | Flow):
        return list(block.blocks)
    if isinstance(block, Columns):
        return [each for column in block.columns for each in column]
    if isinstance(block, Inset):
        return [each for card in block.cards for each in card.blocks]
    return []


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        yield from walk(children(block))
