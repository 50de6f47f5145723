"""A view as Markdown, which the terminal shows too."""

import re

from dicepress.press import inline
from dicepress.press.printing import Printing
from dicepress.press.sources import Sources
from dicepress.press.templating import templates_for
from dicepress.story.blocks import View

BAR_LETTERS = 24
SHADES = "█▓▒░·"


def markdown_file(printing: Printing, view: View) -> str:
    templates = templates_for(Sources(printing.system, printing.options.templates), html=False)
    templates.filters.update(md=inline.markdown, title=inline.markdown_title, bar=_bar)
    leaves = [
        leaf for index, leaf in enumerate(view.leaves) if not (view.duplex and leaf in view.leaves[:index])
    ]
    origin = printing.footer.origin.replace("`", "'")
    text = templates.fill(
        "document.md.j2", leaves=leaves, footer=printing.footer, origin=origin, shades=SHADES
    )
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def _bar(values: list[float], full: float) -> str:
    lengths = (round(min(max(value / (full or 1), 0), 1) * BAR_LETTERS) for value in values)
    return "".join(SHADES[index % len(SHADES)] * length for index, length in enumerate(lengths))
