"""Puts a document's stylesheet together."""

import re
from dataclasses import dataclass

from dicepress.core.errors import warn
from dicepress.press.options import CARDS, PAPERS, PrintOptions
from dicepress.press.sources import Sources

SHEETS = ("base.css", "blocks.css", "drawings.css", "cards.css", "handouts.css", "theme.css", "style.css")
MARGINS = {"top": 11.0, "side": 12.0, "bottom": 15.0}
_ROOT = re.compile(r":root\s*\{([^}]*)\}")
_COLOUR = re.compile(r"#(?:[0-9a-f]{6}|[0-9a-f]{3})\b(?![^{}]*\{)", re.IGNORECASE)


@dataclass(frozen=True)
class Styles:
    css: str
    screen: str  # what only a browser needs
    variables: dict[str, str]


def styles(sources: Sources, options: PrintOptions) -> Styles:
    """Variables are put in here, once, because WeasyPrint would look each up again for every box."""
    for message in sources.strays() if sources.user else ():
        warn(message)
    defaults = "".join(match[0] for match in _ROOT.finditer(sources.text("default/base.css")))
    sheets = [*SHEETS, "ink-saver.css"] if options.ink_saver else SHEETS
    css, screen = (
        re.sub(r"(?s)/\*.*?\*/", "", "\n".join(map(sources.text, s))) for s in (sheets, ["screen.css"])
    )
    css = defaults + css  # a user's base.css need not repeat the variables
    if options.ink_saver:
        css = _COLOUR.sub(_black_or_white, css)
    (width, height), (card_width, card_height) = PAPERS[options.paper], CARDS[options.card]
    lengths = {
        "paper-width": width, "paper-height": height, "card-width": card_width, "card-height": card_height,
        **{f"margin-{side}": margin for side, margin in MARGINS.items()},
    }  # fmt: skip
    variables = {name: f"{length:g}mm" for name, length in lengths.items()}
    for declarations in _ROOT.findall(css):
        variables.update(re.findall(r"--([\w-]+)\s*:\s*([^;]+?)\s*(?:;|$)", declarations))

    def filled(text: str) -> str:
        for _ in range(3):
            text = re.sub(r"var\(--([\w-]+)\)", lambda match: variables.get(match[1], match[0])[:500], text)
        return text.replace("</", "<\\/")

    return Styles(filled(_ROOT.sub("", css)), filled(screen), {k: filled(v) for k, v in variables.items()})


def css_string(text: str) -> str:
    return '"' + re.sub(r'["\\<>&\n]', lambda match: f"\\{ord(match[0]):06X} ", text) + '"'


def _black_or_white(colour: re.Match[str]) -> str:
    digits = colour[0][1:]
    size = len(digits) // 3
    light = sum(int(digits[at : at + size] * (3 - size), 16) for at in range(0, len(digits), size)) / 765
    return "#fff" if light > 0.82 else "#000"
