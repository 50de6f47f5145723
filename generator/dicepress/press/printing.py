"""One document on its way to paper: all that is the same for each of its pages."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from dicepress.packs.content import Game
from dicepress.press import inline
from dicepress.press.drawings.clocks import clock_marks, clock_url
from dicepress.press.drawings.graphs import draw_graph
from dicepress.press.drawings.maps import draw_map
from dicepress.press.estimates import is_long, two_columns
from dicepress.press.footers import Footer
from dicepress.press.icons import drawing_url, icon_url
from dicepress.press.imposition import Line, Sheet
from dicepress.press.options import CARDS, PAPERS, PrintOptions
from dicepress.press.sources import Sources
from dicepress.press.styles import MARGINS, Styles, css_string, styles
from dicepress.press.templating import templates_for
from dicepress.story.blocks import Page

FOOT_LETTERS = 180


@dataclass(frozen=True)
class SetPage:
    page: Page
    size: float
    spare: int | None = None  # how many spare lines fit, once that has been measured
    length: int = 1  # pages of paper


@dataclass(frozen=True)
class Filler:
    """A labelled empty page that keeps a double-sided print in step."""


Leaf = SetPage | Sheet | Filler


@dataclass(frozen=True)
class Printing:
    system: str
    title: str
    game: Game
    footer: Footer
    options: PrintOptions
    duplex: bool = False

    @classmethod
    def of_no_game(cls, title: str, options: PrintOptions) -> "Printing":
        game = Game(title=title, author="", terms="", credit="", card_credit="", icon="")
        return cls("shared", title, game, Footer("Dicepress", ""), options)

    @cached_property
    def styles(self) -> Styles:
        return styles(Sources(self.system, self.options.templates), self.options)

    @property
    def page_room(self) -> tuple[float, float]:
        width, height = PAPERS[self.options.paper]
        return width - 2 * MARGINS["side"], height - MARGINS["top"] - MARGINS["bottom"]

    @property
    def footer_css(self) -> str:
        """Players' pages name no seed, since the seed would give them the GM's."""
        credit = self.footer.credit
        origin = textwrap.fill(self.footer.origin, FOOT_LETTERS, break_on_hyphens=False)
        texts = {"": f"{credit}\n{origin}".strip(), "players": credit}
        return "".join(
            f"@page {n} {{ @bottom-left {{ content: {css_string(t)} }} }}\n" for n, t in texts.items()
        )

    def body(self, leaves: Sequence[Leaf], ticks: str = "") -> str:
        kinds = {SetPage: "page", Sheet: "sheet", Filler: "filler"}
        html = self.fill("leaves.html.j2", ticks, leaves=[(kinds[type(leaf)], leaf) for leaf in leaves])
        numbers = iter(range(len(html)))
        return re.sub(
            r'(<\w+[^<>]*) data-field="(\w+)"', lambda m: f'{m[1]} id="{m[2]}-{next(numbers)}"', html
        )

    def fill(self, name: str, ticks: str = "", **context: object) -> str:
        colours = self.styles.variables
        width, height = CARDS[self.options.card]
        tools = {
            "text": partial(inline.html, ticks=ticks),
            "icon": self._icon,
            "map": lambda shape, room: draw_map(shape, room, colours),
            "graph": lambda shape: draw_graph(shape, colours["soft"]),
            "clock": lambda shape: clock_url(shape, colours["ink"]),
            "clock_marks": clock_marks,
            "crop_marks": self._crop_marks,
            "two_columns": two_columns,
            "is_long": is_long,
            "fields": ticks == "field",
            "page_room": (self.page_room[0], 84),
            "card": (width, height),
            "card_room": (width - 8, height - 32),
        }
        templates = templates_for(Sources(self.system, self.options.templates), html=True)
        return templates.fill(
            name, press=tools, game=self.game, footer=self.footer, options=self.options, **context
        )

    def _icon(self, name: str, colour: str = "accent", *, or_game: bool = False) -> str:
        ink = self.styles.variables[colour]
        return icon_url(name, ink) or (icon_url(self.game.icon, ink) if or_game else "")

    def _crop_marks(self, marks: Sequence[Line]) -> str:
        steps = "".join("M{:.3f} {:.3f}L{:.3f} {:.3f}".format(*mark) for mark in marks)
        return drawing_url(
            *PAPERS[self.options.paper], f'<path d="{steps}" stroke="#000" stroke-width=".15"/>'
        )
