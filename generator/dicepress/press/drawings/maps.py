"""A zone map: floors, borders, walls and doors."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from dicepress.core.seeds import key, uniform
from dicepress.press.icons import drawing_url
from dicepress.story.shapes import Area, ZoneMap

LARGEST = 24
DOOR = 6.0
TALLEST_ROW, LOWEST_ROW = 30, 18.5
WIDE, WIDE_HEIGHT = 120, 46  # across a page, names take one line and so rows can be low
Rect = tuple[float, float, float, float]
MOTIFS = {
    "hatch": "m-2 2l4-4",
    "cross": "m-1-1l2 2m0-2l-2 2",
    "dots": "m-.25 0h.5m1.5 1.6h.5",
    "waves": "m-2 0q1-1.2 2 0t2 0",
    "planks": "m-2.5 0h5m-1.5 0v2.4",
    "bricks": "m-2.2-1h4.4v2h-4.4z",
    "rubble": "m-1 .6l.5-1.4l1.4.3l.3 1.2z",
    "steps": "m-2 1.3h1.3v-1.3h1.3v-1.3h1.4",
    "shade": "m-1.6 1.6l3.2-3.2m-1.8 3.6l2.2-2.2",
}


@dataclass(frozen=True)
class DrawnMap:
    url: str
    height: float  # millimetres
    width: float  # percent of the room
    places: list[tuple[Area, Rect]]  # left, top, width and height, in percent


def draw_map(shape: ZoneMap, room: tuple[float, float], colours: dict[str, str]) -> DrawnMap:
    columns, rows = (min(max(count, 1), LARGEST) for count in (shape.columns, shape.rows))
    tallest = max(WIDE_HEIGHT / rows, LOWEST_ROW) if room[0] > WIDE and rows > 1 else TALLEST_ROW
    cell_width, cell_height = room[0] / columns, min(room[1] / rows, tallest)
    if shape.squares:
        cell_width = cell_height = min(cell_width, cell_height)
    width, height = cell_width * columns, cell_height * rows

    def rect(area: Area) -> Rect:
        x, y = min(max(area.x, 0), columns - 1), min(max(area.y, 0), rows - 1)
        across, down = min(max(area.width, 1), columns - x), min(max(area.height, 1), rows - y)
        return x * cell_width, y * cell_height, across * cell_width, down * cell_height

    rects = [rect(area) for area in shape.areas]
    ink, floor, thick = colours["ink"], colours["texture"], 1.3 if width > 80 else 0.9
    body = []
    if shape.squares:
        lines = [f"M{x * cell_width:.2f} 0V{height:.2f}" for x in range(1, columns)]
        lines += [f"M0 {y * cell_height:.2f}H{width:.2f}" for y in range(1, rows)]
        body.append(_path("".join(lines), colours["rule"], 0.15))
    for area, (x, y, w, h) in zip(shape.areas, rects, strict=True):
        outline = f"M{x:.2f} {y:.2f}h{w:.2f}v{h:.2f}h{-w:.2f}z"
        if area.texture:
            body.append(f'<path d="{outline}" fill="{colours["tint"]}"/>')
            body.append(_path("".join(_motifs(area.texture, (x, y, w, h))), floor, 0.3))
        if area.texture or not shape.squares:
            body.append(_path(outline, colours["soft"], 0.22))
    for barrier in shape.barriers:
        if 0 <= barrier.a < len(rects) and 0 <= barrier.b < len(rects):
            body += _barrier(rects[barrier.a], rects[barrier.b], barrier.kind, ink, thick)
    body.append(_path(f"M0 0H{width:.2f}V{height:.2f}H0z", ink, thick * 2))

    scale = (100 / width, 100 / height) * 2
    percents = [tuple(round(side * factor, 2) for side, factor in zip(r, scale, strict=True)) for r in rects]
    places = [(area, (x, y, w, h)) for area, (x, y, w, h) in zip(shape.areas, percents, strict=True)]
    url = drawing_url(width, height, "".join(body), stretch=True)
    return DrawnMap(url, round(height, 1), round(100 * width / room[0], 1), places)


def _path(steps: str, colour: str, width: float) -> str:
    return f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def _motifs(texture: str, rect: Rect) -> Iterator[str]:
    """A small mark, repeated in staggered rows. Rubble and dots lie where they fell."""
    x, y, width, height = rect
    across, down = max(int(width // 5.5), 1), max(int(height // 5), 1)
    stray = 1.6 if texture in ("rubble", "dots") else 0
    for row in range(down):
        for column in range(across - row % 2):
            dx, dy = ((uniform(key(row, column), axis) - 0.5) * stray for axis in "xy")
            left, top = x + (column + 0.5 + row % 2 / 2) * width / across, y + (row + 0.5) * height / down
            yield f"M{left + dx:.1f} {top + dy:.1f}{MOTIFS[texture]}"


def _barrier(a: Rect, b: Rect, kind: str, ink: str, thick: float) -> list[str]:
    """A wall along the border that two areas share; a door is a white slab set into it."""
    left, top = max(a[0], b[0]), max(a[1], b[1])
    right, bottom = min(a[0] + a[2], b[0] + b[2]), min(a[1] + a[3], b[1] + b[3])
    if min(right - left, bottom - top) < -0.01 or (length := math.hypot(right - left, bottom - top)) < 1:
        return []
    line = f"M{left:.2f} {top:.2f}L{right:.2f} {bottom:.2f}"
    wall = f'<path d="{line}" stroke="{ink}" stroke-width="{thick}" stroke-linecap="square"/>'
    if kind == "wall":
        return [wall]
    long, short = min(DOOR, length / 3), thick * 1.5
    w, h = (long, short) if right - left > bottom - top else (short, long)
    place = (
        f'x="{(left + right - w) / 2:.2f}" y="{(top + bottom - h) / 2:.2f}" width="{w:.2f}" height="{h:.2f}"'
    )
    return [wall, f'<rect {place} fill="#fff" stroke="{ink}" stroke-width=".3"/>']
