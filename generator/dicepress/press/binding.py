"""Work on finished PDFs: counting, picturing and joining them."""

import io
from collections.abc import Sequence
from functools import cache
from typing import Any

from pypdf import PdfReader, PdfWriter

from dicepress.press import engine
from dicepress.press.options import PrintOptions
from dicepress.press.pdf import finished
from dicepress.press.printing import Filler, Printing

THUMBNAIL_SCALE = 0.55


def page_count(pdf: bytes) -> int:
    return len(PdfReader(io.BytesIO(pdf)).pages)


def thumbnail(pdf: bytes) -> bytes:
    import pypdfium2

    file = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document[0].render(scale=THUMBNAIL_SCALE).to_pil().save(file, "PNG")
    return file.getvalue()


def bundle(parts: Sequence[tuple[str, bytes, PrintOptions]], title: str, *, double_sided: bool) -> bytes:
    """Named PDFs as one, without their forms and attachments. Double-sided, each starts a fresh sheet."""
    writer, paper = PdfWriter(), None
    for name, pdf, options in parts:
        if double_sided and len(writer.pages) % 2:
            writer.append(io.BytesIO(_filler(paper)))
        writer.append(io.BytesIO(pdf), outline_item=name, excluded_fields=["/Annots"])
        paper = options.paper
    writer.root_object.pop("/AcroForm", None)
    return finished(writer, title)


@cache
def _filler(paper: Any) -> bytes:
    printing = Printing.of_no_game("", PrintOptions(paper=paper))
    document = engine.lay_out(printing, printing.body([Filler()]))
    return engine.write_pdf([document], document.pages)
