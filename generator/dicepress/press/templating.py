"""The Jinja sandbox that every template runs in, ours and the user's."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from dicepress.core import limits
from dicepress.core.errors import UserError
from dicepress.core.phrases import percent
from dicepress.press.inline import plain
from dicepress.press.sources import Sources
from dicepress.story.blocks import Track

LOOP_STEPS = 200_000


class Templates(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, sources: Sources, *, html: bool) -> None:
        def load(name: str) -> tuple[str, str, Callable[[], bool]] | None:
            found = sources.find(name)
            return found and (found[0], str(found[1]), lambda: True)

        super().__init__(
            loader=FunctionLoader(load),
            undefined=StrictUndefined,
            autoescape=html,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.sources, self._steps = sources, 0
        self.filters.update(plain=plain, boxes=boxes, pips=pips, track_width=track_width, percent=percent)
        self.globals.update(range=self._range, most=limits.BOXES)

    def fill(self, name: str, **context: object) -> str:
        """A fault in a user's template is theirs to mend, whatever its kind."""
        self._steps = 0
        try:
            return self.get_template(name).render(context)
        except TemplateSyntaxError as error:
            raise UserError(f"{error.filename}:{error.lineno}: {error.message}") from error
        except Exception as error:
            if self.sources.user is None or isinstance(error, UserError):
                raise
            raise UserError(f"{_place(error) or name}: the template fails: {error}") from error

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        """No template needs a text or a number so large that making it would hang the press."""
        sizes = [abs(each) if isinstance(each, int | float) else len(each) for each in (left, right)]
        repeats = not all(isinstance(each, int | float) for each in (left, right))
        most = limits.FILE_BYTES if repeats else 1e30
        if (sizes[1] > 16 or sizes[0] > 1e6) if operator == "**" else sizes[0] * sizes[1] > most:
            raise SecurityError(f"the result of {operator} is too large")
        return super().call_binop(context, operator, left, right)

    def _range(self, *bounds: int) -> range:
        steps = range(*bounds)
        self._steps += len(steps)
        if self._steps > LOOP_STEPS:
            raise SecurityError(f"its loops take more than {LOOP_STEPS:,} steps")
        return steps


def templates_for(sources: Sources, *, html: bool) -> Templates:
    """Shipped templates are compiled once a process; a user's may have changed since."""
    return _shipped(sources, html) if sources.user is None else Templates(sources, html=html)


@lru_cache(maxsize=16)
def _shipped(sources: Sources, html: bool) -> Templates:
    return Templates(sources, html=html)


def boxes(track: Track) -> str:
    """The marks of a track, in fives where they are many. More than can be drawn are given as a number."""
    if track.boxes > limits.BOXES:
        return f"____ of {track.boxes}"
    ticked = {"☐": "☒", "◯": "●", "♡": "♥"}[track.mark]
    marks = "".join(ticked if at < track.filled else track.mark for at in range(track.boxes))
    return marks if len(marks) <= 6 else " ".join(marks[at : at + 5] for at in range(0, len(marks), 5))


def track_width(count: int) -> int:
    """In proportion: a track needs room for its label, or for up to ten boxes in a line."""
    return min(max(count, 4), 10) + 1


def pips(value: int, most: int) -> str:
    return "".join("●" if at < value else "○" for at in range(min(max(value, most), 12)))


def _place(error: BaseException) -> str | None:
    place, trace = None, error.__traceback__
    while trace:
        if (file := trace.tb_frame.f_code.co_filename).endswith(".j2"):
            place = f"{file}:{trace.tb_lineno}"
        trace = trace.tb_next
    return place
