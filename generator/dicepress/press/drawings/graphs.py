"""A graph of scenes: boxes on a grid, placed so that arrows are short and seldom cross."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from dicepress.press.icons import drawing_url
from dicepress.story.shapes import Graph, Node

WIDTH, COLUMNS = 186.0, 4
BOX = (36.0, 16.0)
PITCH = ((WIDTH - BOX[0]) / (COLUMNS - 1), 28.0)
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
    slots = _placed(len(graph.nodes), links)
    centres = [_centre(slot) for slot in slots]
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


def _centre(slot: int) -> Point:
    """Slots snake: left to right, and back on the next row."""
    row, column = divmod(slot, COLUMNS)
    return BOX[0] / 2 + PITCH[0] * (COLUMNS - 1 - column if row % 2 else column), EDGE + BOX[1] / 2 + PITCH[
        1
    ] * row


def _placed(count: int, links: list[Pair]) -> list[int]:
    """Swap boxes for as long as that helps. The start stays at the top left."""
    spare = 2 if len(links) > count else 0
    slots = list(range(-(-(count + spare) // COLUMNS) * COLUMNS))

    def cost() -> float:
        lines = [(slots[a], slots[b]) for a, b in links]
        taken = set(slots[:count])
        return (
            sum(_length(*line) + 12 * len(_passed(*line) & taken) for line in lines)
            + 3 * sum(_cross(first, second) for first, second in combinations(lines, 2))
            + 0.1 * sum(abs(slot - number) for number, slot in enumerate(slots[:count]))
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
def _length(a: int, b: int) -> float:
    return math.dist(_centre(a), _centre(b)) / PITCH[0]


@cache
def _passed(a: int, b: int) -> frozenset[int]:
    """The slots whose boxes a straight arrow would run through."""
    curve = _curve(_centre(a), _centre(b), 0)
    near = range(max(a, b) + COLUMNS)
    return frozenset(
        slot for slot in near if slot not in (a, b) and any(_inside(p, _centre(slot)) for p in curve)
    )


@cache
def _cross(first: Pair, second: Pair) -> bool:
    def side(line: Pair, slot: int) -> float:
        (ax, ay), (bx, by), (x, y) = _centre(line[0]), _centre(line[1]), _centre(slot)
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
