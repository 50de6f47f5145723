"""Bytes to text, however the file was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from dicepress.core import limits
from dicepress.core.errors import Fault, FaultsError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def refuse(file: Path | str, cause: str, line: int | None = None) -> FaultsError:
    return FaultsError([Fault(str(file), line, cause)])


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise refuse(path, "this is not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refuse(path, f"cannot be read: {error.strerror}") from error
    if len(data) > limit:
        raise refuse(path, f"larger than the limit of {limit // 1_000_000} MB")
    return data


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def decode(data: bytes, file: str) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a mark, else Windows-1252; lines end in a line feed."""
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:4]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return _as_typed(text)
    raise refuse(file, "this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8")


def _as_typed(text: str) -> str:
    """Undo what editors, word processors and chat windows add."""
    text = re.sub(r"\r+\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a").replace("\xa0", " ")
    if fenced := re.fullmatch(r"\s*?```\w*(\n.*\n)```\s*", text, re.DOTALL):
        text = fenced[1]
    return unicodedata.normalize("NFC", text)
