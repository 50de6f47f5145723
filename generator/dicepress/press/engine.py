"""WeasyPrint, loaded only when something is to be laid out, and allowed to read only the bundled fonts."""

import contextlib
import io
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from types import ModuleType
from typing import Any

from dicepress.core.errors import UserError
from dicepress.press.fonts import faces, font_faces
from dicepress.press.printing import Printing

MM = 96 / 25.4
INSTALL = {
    "darwin": "brew install pango",
    "win32": "install MSYS2 from msys2.org, then in its shell: pacman -S mingw-w64-x86_64-pango",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 (on Fedora: sudo dnf install pango)",
}


class NoEngineError(UserError):
    """The PDF library will not load on this machine."""


@cache
def weasyprint() -> ModuleType:
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint as library
    except (ImportError, OSError) as error:
        cause = str(error).partition(":")[0]
        raise NoEngineError(
            f"Cannot make a PDF: WeasyPrint will not load ({cause}). It needs Pango: "
            f"{INSTALL.get(sys.platform, INSTALL['linux'])}. Or write an .html file and print it from a browser."
        ) from error
    module: ModuleType = library
    return module


def started() -> bool:
    return _stylesheet.cache_info().currsize > 0


def lay_out(printing: Printing, body: str, css: str = "") -> Any:
    """A WeasyPrint document. Each page's `anchors` says where every element with an id ended up."""
    library = weasyprint()
    sheet, fonts = _stylesheet(printing.styles.css)
    extra = library.CSS(string=printing.footer_css + css, url_fetcher=_fetcher())
    html = library.HTML(string=f'<!doctype html><html lang="en"><body>{body}', url_fetcher=_fetcher())
    return html.render(font_config=fonts, stylesheets=[sheet, extra])


def write_pdf(documents: Sequence[Any], pages: Sequence[Any]) -> bytes:
    """fontTools stamps the time into each font that it subsets, unless it is told what time it is."""
    for page in pages:
        page.anchors.clear()
        page.bookmarks.clear()
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        return bytes(documents[0].copy(list(pages)).write_pdf())
    finally:
        del os.environ["SOURCE_DATE_EPOCH"]
        os.environ.update({} if before is None else {"SOURCE_DATE_EPOCH": before})


@contextlib.contextmanager
def complaints() -> Iterator[list[str]]:
    """Collect what WeasyPrint would only log: CSS that it skips, and glyphs that no font has."""
    found: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if ".notdef" in str(record.msg) and isinstance(record.args, tuple):
                found.append(
                    f"No font has “{record.args[0]}” (U+{ord(str(record.args[0])):04X}), so it prints as a box."
                )
            elif "HarfBuzz" not in str(record.msg):
                found.append(record.getMessage()[:300])

    logger, handler = logging.getLogger("weasyprint"), Collector(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield found
    finally:
        logger.removeHandler(handler)


@lru_cache(maxsize=8)
def _stylesheet(css: str) -> tuple[Any, Any]:
    from multiprocessing.util import Finalize

    from weasyprint.text.fonts import FontConfiguration

    fonts = FontConfiguration()
    Finalize(None, fonts.__del__, exitpriority=0)  # removes its temporary files, in a worker too
    rules = font_faces(css, lambda face: f"font:{face.path.name}")
    return weasyprint().CSS(string=rules + css, font_config=fonts, url_fetcher=_fetcher()), fonts


@cache
def _fetcher() -> Any:
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    fonts = {f"font:{face.path.name}": face.path for face in faces()}

    class OwnAssets(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url in fonts:
                return URLFetcherResponse(url, fonts[url].read_bytes())
            if url.startswith("data:"):
                return super().fetch(url, headers)
            raise ValueError("only bundled fonts and data: URLs are read")

    return OwnAssets(allowed_protocols={"data"}, ssl_context=object())
