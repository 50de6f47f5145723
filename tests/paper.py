"""Reads PDFs as a printer would, with libraries that had no part in making them."""

import io
import json
import re

import pdfplumber
import pypdfium2
from pypdf import PdfReader

from dicepress.api.rendering import as_bytes
from dicepress.press.options import PrintOptions

MM = 72 / 25.4
BUNDLED = re.compile(
    "Source|Alegreya|Cinzel|Playfair|Bangers|Caveat|Courier.?Prime|Philosopher|Chakra|Dicepress"
)
LEFTOVERS = re.compile(
    r"[{}]|\*\*|&(?:amp|lt|gt|#\d+);|\['|\bNone\b[,)]|\ufffd|\ba (?!one|once|eu)[aeio][a-z]{2}"
)


def printed(document, format="pdf", **options):
    return as_bytes(document, format, PrintOptions(**options))


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [
            " ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in document
        ]


def squeezed(text):
    """Letters and digits alone, so that line breaks, emphasis and capitals set by a style do not matter."""
    return re.sub(r"[\W_]", "", text).casefold()


def attachment(pdf):
    [data] = PdfReader(io.BytesIO(pdf)).attachments["document.json"]
    return json.loads(data)


def pages(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def card_boxes(page, size):
    """Left, top, right and bottom, in millimetres, of each rectangle of this size, either way up."""
    boxes = set()
    for shape in page.rects + page.curves:
        sides = sorted([shape["width"] / MM, shape["height"] / MM])
        if all(abs(side - wanted) < 0.06 for side, wanted in zip(sides, sorted(size), strict=True)):
            boxes.add(tuple(round(shape[edge] / MM, 1) for edge in ("x0", "top", "x1", "bottom")))
    return sorted(boxes, key=lambda box: (box[1], box[0]))


def glyphs_in(page, box):
    left, top, right, bottom = (edge * MM for edge in box)
    return [
        c
        for c in page.chars
        if left <= c["x0"] and c["x1"] <= right and top <= c["top"] and c["bottom"] <= bottom
    ]


def text_in(page, box):
    return "".join(glyph["text"] for glyph in glyphs_in(page, box))


def print_faults(pdf):
    """What a print shop would send back."""
    faults = []
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            text = page.get_textpage()
            width, height = page.get_size()
            rects = [text.get_rect(index) for index in range(text.count_rects())]
            if any(min(x0, y0, width - x1, height - y1) < 5 * MM for x0, y0, x1, y1 in rects):
                faults.append(f"page {number}: text within 5 mm of the edge")
            if text.count_chars() < 20:
                faults.append(f"page {number}: blank")
            if slip := LEFTOVERS.search(text.get_text_range()):
                faults.append(f"page {number}: {slip[0]!r} was printed")
    fonts = {font["/BaseFont"] for page in PdfReader(io.BytesIO(pdf)).pages for font in _fonts(page)}
    return faults + [f"system font {name}" for name in fonts if not BUNDLED.search(name)]


def _fonts(page):
    return [font.get_object() for font in page["/Resources"].get("/Font", {}).values()]
