"""One HTML file that needs no other: it reads well on a phone and prints as the PDF does."""

import re
from html import unescape

from markupsafe import Markup

from dicepress.press.engine import NoEngineError
from dicepress.press.fonts import embedded, font_faces
from dicepress.press.printing import Printing
from dicepress.press.typesetting import typeset, typeset_unmeasured
from dicepress.story.blocks import View


def html_file(printing: Printing, view: View, jobs: int) -> str:
    try:
        leaves = [leaf for chunk in typeset(printing, view, jobs, pdf=False) for leaf in chunk.leaves]
    except NoEngineError:
        leaves = typeset_unmeasured(printing, view)
    return wrapped(printing, printing.body(leaves, "input"))


def wrapped(printing: Printing, body: str) -> str:
    styles = printing.styles
    text = unescape(re.sub(r"<[^>]*>", "", body)) + printing.footer.credit + printing.footer.origin
    letters = "".join(sorted({*text, *"0123456789.•“”☒♥●"}))
    used = styles.css if 'class="paper ' in body else re.sub(r"\.paper[^{}]*\{[^}]*\}", "", styles.css)
    css = (
        font_faces(used, lambda face: embedded(face, letters))
        + styles.css
        + printing.footer_css
        + styles.screen
    )
    return printing.fill("document.html.j2", title=printing.title, css=Markup(css), body=Markup(body))
