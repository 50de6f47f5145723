"""A clock: a circle cut into segments."""

import math

from dicepress.core import limits
from dicepress.press.icons import drawing_url
from dicepress.story.shapes import Clock


def clock_url(clock: Clock, ink: str) -> str:
    count = min(max(clock.segments, 1), limits.BOXES)
    spokes = "".join("M50 50L{:.1f} {:.1f}".format(*_point(step / count, 47)) for step in range(count))
    body = f'<circle cx="50" cy="50" r="47" fill="#fff" stroke="{ink}" stroke-width="4"/>'
    return drawing_url(
        100, 100, body + f'<path d="{spokes}" stroke="{ink}" stroke-width="1.6"/>' * (count > 1)
    )


def clock_marks(clock: Clock) -> list[tuple[str, float, float]]:
    """Each mark, with the middle of its segment in percent."""
    marks = clock.marks[: min(clock.segments, limits.BOXES)]
    return [(mark, *_point((step + 0.5) / clock.segments, 32)) for step, mark in enumerate(marks)]


def _point(turn: float, radius: float) -> tuple[float, float]:
    return round(50 + radius * math.sin(turn * math.tau), 1), round(
        50 - radius * math.cos(turn * math.tau), 1
    )
