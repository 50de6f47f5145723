"""Die ranges as people type them."""

import re


def parse_range(value: object) -> object:
    """Read `7`, `1-3`, `1–3`, `1 to 3` or `96-00` as its first and last face."""
    if not isinstance(value, str | int):
        return value
    match = re.fullmatch(r"\s*(\d{1,6})\s*(?:(?:[-‐‑–—−]|to|\.\.)\s*(\d{1,6}))?\s*", str(value))
    if not match:
        raise ValueError(f"'{value}' is not a die range; write one face (7) or two (1-3)")
    first, last = (100 if face == "00" else int(face) for face in (match[1], match[2] or match[1]))
    if first > last:
        raise ValueError(f"the range '{value}' runs backwards")
    return first, last
