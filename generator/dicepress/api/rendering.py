"""From a document to files."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dicepress.api import excerpts
from dicepress.api.opened import opened
from dicepress.api.options import checked
from dicepress.api.saving import as_json, as_yaml
from dicepress.core import limits
from dicepress.core.document import Document, Recipe
from dicepress.core.errors import UserError, hint, warn
from dicepress.core.files import check_writable, write_files
from dicepress.press.options import PrintOptions

if TYPE_CHECKING:
    from dicepress.press.printing import Printing
    from dicepress.story.blocks import View

FORMATS = {
    ".pdf": "pdf",
    ".html": "html",
    ".yaml": "yaml",
    ".json": "json",
    ".md": "md",
    ".yml": "yaml",
    ".htm": "html",
}


def render(
    document: Document,
    path: str | PathLike[str],
    *,
    part: str | None = None,
    split: bool = False,
    jobs: int = 1,
    **options: Any,
) -> list[Path]:
    """Write a document in the format that the extension names. The options are the print flags: `paper="letter"`."""
    files = targets(chosen_part(document, part), [Path(path)], split=split)
    return write(files, checked(PrintOptions, options), jobs)


def chosen_part(document: Document, part: str | None) -> Document:
    """What is to be printed of a saved document. An edit that breaks a rule is printed all the same."""
    warn_of_broken_rules(document)
    return excerpts.excerpt(document, checked(Recipe, {"part": part}).part)


def format_of(path: Path) -> str:
    if (suffix := path.suffix.lower()) not in FORMATS:
        cause = f"unknown extension '{suffix}'" if suffix else "it has no extension"
        raise UserError(f"Cannot write {path}: {cause}. {hint(suffix, list(FORMATS)[:5])}")
    check_writable(path)
    return FORMATS[suffix]


def targets(document: Document, paths: Sequence[Path], *, split: bool = False) -> dict[Path, Document]:
    if not split:
        return dict.fromkeys(paths, document)
    pieces = excerpts.split(document)
    return {
        path.with_stem(f"{path.stem}-{label}"): piece for path in paths for label, piece in pieces.items()
    }


def write(documents: Mapping[Path, Document], options: PrintOptions, jobs: int = 1) -> list[Path]:
    """All the files, or none."""
    formats = {path: format_of(path) for path in documents}
    write_files(
        {path: as_bytes(document, formats[path], options, jobs) for path, document in documents.items()}
    )
    return list(documents)


def warn_of_broken_rules(document: Document) -> None:
    for fault in opened(document).faults() if document.edited else ():
        warn(f"Against the rules: {fault}")


def as_bytes(document: Document, format: str, options: PrintOptions, jobs: int = 1) -> bytes:
    if format in ("json", "yaml"):
        data = (as_json if format == "json" else as_yaml)(document).encode()
        if len(data) > limits.FILE_BYTES:
            warn("This document is larger than 10 MB, so Dicepress will not open it again.")
        return data
    printing, view = prepared(document, options)
    if format == "md":
        from dicepress.press.markdown import markdown_file

        return markdown_file(printing, view).encode()
    if format == "html":
        from dicepress.press.html import html_file

        return html_file(printing, view, jobs).encode()
    from dicepress.press.pdf import pdf_file

    return pdf_file(printing, view, jobs, as_json(document, indent=None).encode())


def prepared(document: Document, options: PrintOptions) -> tuple["Printing", "View"]:
    from dicepress.press.footers import footer
    from dicepress.press.printing import Printing

    shown = opened(document, options.layout)
    view, game = shown.view(), shown.job.content.game
    if not view.leaves:
        raise UserError("This part of the document has nothing to print.")
    return Printing(
        document.system, view.title, game, footer(document, game, options), options, view.duplex
    ), view
