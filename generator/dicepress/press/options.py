"""How a document is printed. None of this changes what it says."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from dicepress.core.model import Model

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARDS = {"poker": (63.5, 88.9), "tarot": (70.0, 120.0), "index": (76.2, 127.0)}
Shift = Annotated[float, Field(ge=-10, le=10)]


def _pair(value: object) -> object:
    if isinstance(value, list) and len(value) == 1:
        [value] = value
    if not isinstance(value, str):
        return value
    parts = re.split(r"\s*[,; ]\s*", value.replace("−", "-").replace("mm", "").strip())
    if len(parts) != 2:
        raise ValueError(f"takes two lengths in millimetres, such as 1.5,-2, not '{value}'")
    return parts


class PrintOptions(Model):
    paper: Literal["a4", "letter"] = "a4"
    ink_saver: bool = False
    fillable: bool = False
    layout: Literal["cards", "page"] = "cards"
    card: Literal["poker", "tarot", "index"] = "poker"
    backs: Literal["none", "long-edge", "short-edge", "fold"] = "none"
    bleed: float = Field(0, ge=0, le=6)
    back_offset: Annotated[tuple[Shift, Shift], BeforeValidator(_pair)] = (0, 0)
    templates: str | None = None
