"""Maps, clocks, graphs and charts, described for the press to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Texture = Literal["", "hatch", "cross", "dots", "waves", "planks", "bricks", "rubble", "steps", "shade"]


@dataclass(frozen=True)
class Token:
    text: str  # a letter or two
    hollow: bool = False  # for the party and for goals; enemies are solid


@dataclass(frozen=True)
class Area:
    """A rectangle of cells, counted from 0 at the top left."""

    x: int
    y: int
    name: str = ""
    width: int = 1
    height: int = 1
    number: str = ""
    effect: str = ""
    texture: Texture = ""
    icon: str = ""
    tokens: Sequence[Token] = ()


@dataclass(frozen=True)
class Barrier:
    """What stands along the border of two areas, given by their places in the map's list."""

    a: int
    b: int
    kind: Literal["wall", "door"] = "wall"


@dataclass(frozen=True)
class ZoneMap:
    """Zones that fill a small grid, or with `squares` features and tokens on a grid of spaces."""

    columns: int
    rows: int
    areas: Sequence[Area]
    barriers: Sequence[Barrier] = ()
    squares: bool = False
    block: Literal["map"] = "map"


@dataclass(frozen=True)
class Clock:
    label: str
    segments: int
    note: str = ""
    marks: Sequence[str] = ()  # a letter or number in each segment, clockwise from the top


@dataclass(frozen=True)
class Clocks:
    items: Sequence[Clock]
    block: Literal["clocks"] = "clocks"


@dataclass(frozen=True)
class Node:
    id: str
    title: str
    number: str = ""
    note: str = ""
    icon: str = ""
    final: bool = False
    optional: bool = False


@dataclass(frozen=True)
class Graph:
    """Arrows between nodes. The first node is the start."""

    nodes: Sequence[Node]
    edges: Sequence[tuple[str, str]]
    block: Literal["graph"] = "graph"


@dataclass(frozen=True)
class Bar:
    label: str
    values: Sequence[float]  # chances from 0 to 1; several are stacked
    note: str = ""  # in place of the figure


@dataclass(frozen=True)
class Bars:
    items: Sequence[Bar]
    legend: Sequence[str] = ()  # names the parts of stacked bars, best first
    full: float = 1  # the chance that fills the width
    block: Literal["bars"] = "bars"
