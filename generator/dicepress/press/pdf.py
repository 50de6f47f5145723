"""Binds chunks into one PDF with a title, bookmarks, form fields and its document attached."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from pypdf import PdfWriter

from dicepress.core.document import ATTACHMENT
from dicepress.core.errors import warn
from dicepress.core.version import __version__
from dicepress.press.forms import add_fields
from dicepress.press.imposition import Sheet
from dicepress.press.inline import plain
from dicepress.press.printing import Printing, SetPage
from dicepress.press.typesetting import Chunk, typeset
from dicepress.story.blocks import View


def pdf_file(printing: Printing, view: View, jobs: int, attachment: bytes) -> bytes:
    chunks = typeset(printing, view, jobs, pdf=True)
    for message in dict.fromkeys(message for chunk in chunks for message in chunk.warnings):
        warn(message)
    return bind(chunks, printing.title, attachment)


def bind(chunks: Sequence[Chunk], title: str, attachment: bytes | None) -> bytes:
    writer = PdfWriter()
    for chunk in chunks:
        writer.append(io.BytesIO(chunk.pdf), import_outline=False)
    for name, page in _bookmarks(chunks):
        writer.add_outline_item(title=plain(name), page_number=page)
    add_fields(writer, [fields for chunk in chunks for fields in chunk.fields])
    if attachment:
        writer.add_attachment(ATTACHMENT, attachment)
    return finished(writer, title)


def finished(writer: PdfWriter, title: str) -> bytes:
    writer.pdf_header = "%PDF-1.7"
    writer.add_metadata(
        {"/Title": plain(title), "/Creator": f"Dicepress {__version__}", "/Producer": "WeasyPrint"}
    )
    preferences: Any = writer.create_viewer_preferences()
    preferences.print_scaling, preferences.display_doctitle = "/None", True
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _bookmarks(chunks: Sequence[Chunk]) -> Iterator[tuple[str, int]]:
    page = 0
    for chunk in chunks:
        for leaf, length in zip(chunk.leaves, chunk.lengths, strict=True):
            if isinstance(leaf, SetPage):
                yield leaf.page.title or "Sheet", page
            elif isinstance(leaf, Sheet):
                cards = [slot.card.card for slot in leaf.slots if not slot.back]
                titles = dict.fromkeys(card.title for card in cards if card.kicker != "Continued")
                yield from ((title, page) for title in titles)
            page += length
