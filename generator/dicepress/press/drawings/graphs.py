"""A graph of scenes: boxes on a grid, placed so that arrows are short and seldom cross."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from dicepress.press.icons import drawing_url
from dicepress.story.shapes import Graph, Node

WIDTH = 186.0
BOX = (38.0, 16.0)
ROW = 30.0
EDGE = 3.0
SEARCHED = 14  # more nodes than this stay in reading order
BENDS = (0, 0.12, -0.12, 0.22, -0.22, 0.32, -0.32, 0.45, -0.45)
Point = tuple[float, float]
Pair = tuple[int, int]


@dataclass(frozen=True)
class DrawnGraph:
    url: str
    height: float
    places: list[
        tuple[Node, tuple[float, float, float, float]]
    ]  # left and width in percent, top and height in mm


def draw_graph(graph: Graph, ink: str) -> DrawnGraph:
    index = {node.id: number for number, node in enumerate(graph.nodes)}
    arrows = {(index[a], index[b]) for a, b in graph.edges if a in index and b in index and a != b}
    links = sorted({(min(pair), max(pair)) for pair in arrows})
    centres = _placed(len(graph.nodes), links)
    height = max((y for _, y in centres), default=0) + BOX[1] / 2 + EDGE

    body = []
    for a, b in links:
        others = [centre for number, centre in enumerate(centres) if number not in (a, b)]
        curves = (_curve(centres[a], centres[b], bend) for bend in BENDS)
        points = min(curves, key=lambda curve: sum(_astray(point, others, height) for point in curve))
        line = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        body.append(f'<path d="M{line}" fill="none" stroke="{ink}" stroke-width=".4"/>')
        heads = [
            _head(*ends) for pair, ends in (((a, b), points[-2:]), ((b, a), points[1::-1])) if pair in arrows
        ]
        body.append(f'<path d="{"".join(heads)}" fill="{ink}"/>')
    boxes = [
        ((x - BOX[0] / 2) / WIDTH * 100, y - BOX[1] / 2, BOX[0] / WIDTH * 100, BOX[1]) for x, y in centres
    ]
    url = drawing_url(WIDTH, height, "".join(body), stretch=True)
    return DrawnGraph(url, height, list(zip(graph.nodes, boxes, strict=True)))


def _slots(count: int) -> tuple[Point, ...]:
    """Places in rows that snake: left to right, and back on the next."""
    columns = 3 if count <= 9 else 4
    xs = [BOX[0] / 2 + (WIDTH - BOX[0]) * column / (columns - 1) for column in range(columns)]
    rows = range(-(-count // columns))
    return tuple((x, EDGE + BOX[1] / 2 + ROW * row) for row in rows for x in xs[:: -1 if row % 2 else 1])


def _placed(count: int, links: list[Pair]) -> list[Point]:
    """Swap boxes for as long as that helps. The start stays at the top left."""
    in_order = _slots(count + (len(links) > count))
    slots = list(in_order)

    def cost() -> float:
        lines = [(slots[a], slots[b]) for a, b in links]
        taken = set(slots[:count])
        return (
            sum(math.dist(*line) / 60 + 8 * len(_passed(*line, in_order) & taken) for line in lines)
            + 3 * sum(_cross(first, second) for first, second in combinations(lines, 2))
            + 0.3 * sum(slot != own for slot, own in zip(slots[:count], in_order, strict=False))
        )

    best = cost()
    for _ in range(6 if count <= SEARCHED else 0):
        before = best
        for a, b in combinations(range(1, len(slots)), 2):
            slots[a], slots[b] = slots[b], slots[a]
            if a < count and (tried := cost()) < best - 1e-6:
                best = tried
            else:
                slots[a], slots[b] = slots[b], slots[a]
        if best == before:
            break
    return slots[:count]


@cache
def _passed(a: Point, b: Point, slots: tuple[Point, ...]) -> frozenset[Point]:
    """The boxes that a straight arrow would run through."""
    line = _curve(a, b, 0)
    return frozenset(slot for slot in slots if any(_inside(point, slot) for point in line))


@cache
def _cross(first: tuple[Point, Point], second: tuple[Point, Point]) -> bool:
    def side(line: tuple[Point, Point], point: Point) -> float:
        (ax, ay), (bx, by), (x, y) = *line, point
        return (bx - ax) * (y - ay) - (by - ay) * (x - ax)

    return all(
        side(one, other[0]) * side(one, other[1]) < -1 for one, other in ((first, second), (second, first))
    )


def _curve(a: Point, b: Point, bend: float) -> list[Point]:
    """The part of a bowed line from box to box that lies outside both."""
    control = ((a[0] + b[0]) / 2 - (b[1] - a[1]) * bend, (a[1] + b[1]) / 2 + (b[0] - a[0]) * bend)
    steps = int(math.dist(a, b) / 0.8)
    points = []
    for step in range(steps + 1):
        t = step / steps
        x, y = ((1 - t) ** 2 * a[i] + 2 * t * (1 - t) * control[i] + t * t * b[i] for i in (0, 1))
        if not _inside((x, y), a) and not _inside((x, y), b):
            points.append((x, y))
    return points


def _inside(point: Point, centre: Point) -> bool:
    return abs(point[0] - centre[0]) < BOX[0] / 2 + 0.6 and abs(point[1] - centre[1]) < BOX[1] / 2 + 0.6


def _astray(point: Point, boxes: list[Point], height: float) -> bool:
    return not (0 < point[0] < WIDTH and 0 < point[1] < height) or any(_inside(point, box) for box in boxes)


def _head(before: Point, tip: Point) -> str:
    angle = math.atan2(tip[1] - before[1], tip[0] - before[0])
    barbs = [
        (tip[0] - 2.6 * math.cos(angle + turn), tip[1] - 2.6 * math.sin(angle + turn)) for turn in (-0.4, 0.4)
    ]
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in (tip, *barbs)) + "z"
