"""The bundled fonts. A file's name says what it is: `SourceSans3_700Bold_Italic.ttf`."""

import io
import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from dicepress.core.assets import TEMPLATES

FONTS = TEMPLATES / "fonts"


@dataclass(frozen=True)
class Face:
    family: str
    weight: int
    italic: bool
    path: Path


@cache
def faces() -> list[Face]:
    found = []
    for path in sorted(FONTS.glob("*/*.ttf")):
        family, variant = path.stem.split("_", 1)
        found.append(
            Face(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", family), int(variant[:3]), "Italic" in variant, path)
        )
    return found


def font_faces(css: str, url: Callable[[Face], str]) -> str:
    """Rules for the families that a stylesheet names. A family of one face serves for every weight."""
    rules = []
    for face in faces():
        if f'"{face.family}"' in css:
            style = "italic" if face.italic else "normal"
            rules.append(
                f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
                f'font-style: {style}; src: url("{url(face)}") }}\n'
            )
    return "".join(rules)


def embedded(face: Face, letters: str) -> str:
    """A font as a URL that needs no file, cut down to the letters of a document."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    font = TTFont(face.path, recalcTimestamp=False)
    options = subset.Options(
        hinting=False, layout_features=["kern", "mark", "ccmp", "lnum"], name_IDs=[0, 1, 2, 13, 14]
    )
    options.drop_tables += ["meta"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=letters + letters.upper())
    subsetter.subset(font)
    font.flavor = "woff"
    file = io.BytesIO()
    font.save(file)
    return "data:font/woff;base64," + b64encode(file.getvalue()).decode()
