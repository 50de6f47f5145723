"""One paragraph of content, made safe for each format. Only emphasis is markup; all else stays text."""

import re
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from dicepress.core.phrases import harmless

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

TICKS = {"☐": "square", "◯": "round", "♡": "heart"}
_MARKS = re.compile("[☐◯♡☒☑♥●○◆◇★✓✗⚀-⚅]+")
_RANGE = re.compile(r"\d+–\d+")
_MARKDOWN = re.compile(r"[\\`<>\[\]|~]|&(?=#?\w+;)|^#|^[+=-](?![^\s=-])")


def plain(text: object) -> str:
    """One harmless line."""
    return re.sub(r"[ \t\r\n]+", " ", harmless(text)).strip(" ")


def html(text: object, *, ticks: str = "") -> Markup:
    """With `ticks`, each tick box becomes an `input` or a `field` of its own."""
    text = plain(text)
    marked = _parser().renderInline(text) if "*" in text else str(escape(text))

    def mark(match: re.Match[str]) -> str:
        return f'<span class="marks">{"".join(_tick(each, ticks) for each in match[0])}</span>'

    marked = _MARKS.sub(mark, _RANGE.sub(r'<span class="range">\g<0></span>', marked))
    # WeasyPrint can break a line far too early when a space ends one box and another follows.
    return Markup(re.sub(r' (<strong>|<em>|<span class="marks">)', r"\1 ", marked))


def markdown(text: object) -> str:
    """Text that cannot become a link, an image, a heading or HTML in someone else's Markdown."""
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", plain(text)))


def markdown_title(text: object) -> str:
    return re.sub(r"[*_]", r"\\\g<0>", markdown(text))


def _tick(mark: str, ticks: str) -> str:
    if not ticks or mark not in TICKS:
        return mark
    if ticks == "field":
        return f'<span data-field="tick">{mark}</span>'
    return f'<label class="tick {TICKS[mark]}"><input type="checkbox"><span>{mark}</span></label>'


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable("emphasis")
