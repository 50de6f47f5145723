"""What can be wrong with rows that are each well formed: references, slots, ranges, and rows that never come up."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, get_args

from dicepress.core.draws import find, label
from dicepress.core.errors import Fault, hint
from dicepress.core.model import Model
from dicepress.core.phrases import PERSON_SLOTS, SLOT, slots_in
from dicepress.packs.layers import Placed
from dicepress.packs.rows import Ref, Row, Table, rows_in
from dicepress.packs.yaml_reader import Location

FULL = "Every face has one row, so name the row that a new one replaces under remove."
Tables = Mapping[str, Sequence[Row]]


def row_faults(
    placed: Placed[Any], table: Table[Any], tables: Tables, icons: Collection[str]
) -> Iterator[Fault]:
    slots = {*PERSON_SLOTS, *table.slots, *(name for _, row in rows_in(placed.row) for name in row.slots())}
    parts = placed.row.slot_parts()
    for at, text, ref in _texts(placed.row, (), None):
        causes = []
        if ref and text and ref.table in tables and not _names(text, tables[ref.table]):
            causes.append(f"'{text}' is not in {ref.table}. {hint(text, map(label, tables[ref.table]))}")
        if at[-1] == "icon" and text and text not in icons:
            causes.append(f"unknown icon '{text}'. {hint(text, sorted(icons))}")
        if "{" in text or "}" in text:
            causes += _slot_faults(text, slots, parts)
        yield from (placed.source.fault((*placed.at, *at), cause) for cause in causes)


def undrawable(placed: Placed[Any], tags: Collection[str] | None, *, overrides: bool) -> Iterator[Fault]:
    """`tags` are all that can ever be in play, if that is known. Weight 0 may switch an earlier row off."""
    for at, row in rows_in(placed.row):
        causes = ["its weight is 0"] * (not row.weight and not overrides)
        causes += [f"it needs both '{need}' and '!{need}'" for need in row.needs if f"!{need}" in row.needs]
        for need in row.needs if tags is not None else ():
            if not any(word.startswith("!") or word in (tags or ()) for word in need.split("|")):
                causes.append(f"it needs '{need}', a tag that nothing has. {hint(need, sorted(tags or ()))}")
        for cause in causes:
            yield placed.source.fault((*placed.at, *at), f"'{label(row)}' can never be drawn: {cause}")


def range_faults(rows: Sequence[Placed[Any]], die: int) -> Iterator[tuple[Placed[Any], Placed[Any], str]]:
    """Each gap and overlap, with the rows on either side of it."""
    ordered = sorted(rows, key=lambda placed: placed.row.roll)
    reach, last = 0, ordered[0] if ordered else None
    for placed in ordered:
        low, high = placed.row.roll
        before = last or placed
        if low > reach + 1:
            yield before, placed, f"a gap: no row has {_span(reach + 1, low - 1)}"
        elif low <= reach and reach:
            both = f"'{label(before.row)}' and '{label(placed.row)}'"
            yield before, placed, f"an overlap: {both} both have {_span(low, min(high, reach))}. {FULL}"
        if low < 1 or high > die:
            yield placed, placed, f"{_span(low, high)} is not on a d{die}. {FULL}"
        if high > reach:
            reach, last = high, placed
    if last and reach < die:
        yield last, last, f"a gap: no row has {_span(reach + 1, die)}"


def _names(text: str, rows: Sequence[Row]) -> bool:
    return any(text in (row.id, label(row)) for row in rows) or find(text, rows) is not None


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _slot_faults(text: str, known: Collection[str], parts: Mapping[str, set[str]]) -> Iterator[str]:
    for slot in slots_in(text):
        head, part, *_ = f"{slot}.".split(".")
        if "|" not in head and head not in known:
            yield f"unknown slot {{{slot}}}. {hint(head, sorted(known))}"
        elif part and "|" not in part and head in parts and part not in parts[head]:
            yield f"unknown slot {{{slot}}}: {head} has no '{part}'. {hint(part, sorted(parts[head]))}"
        elif slot.count("|") > 2:
            yield f"the slot {{{slot}}} has too many forms: two for a verb, or three for he, she and they"
    if {"{", "}"} & set(SLOT.sub("", text)):
        yield f"a brace has no partner in “{text[:50]}”. Write {{{{ or }}}} for a plain one."


def _texts(value: object, at: Location, ref: Ref | None) -> Iterator[tuple[Location, str, Ref | None]]:
    if isinstance(value, str):
        yield at, value, ref
    elif isinstance(value, Model):
        for key, each in value:
            if key not in ("id", "tags", "needs") and (field := type(value).model_fields.get(key)):
                yield from _texts(each, (*at, key), _ref([*field.metadata, field.annotation]))
            elif key not in Row.model_fields:
                yield from _texts(each, (*at, key), None)
    elif isinstance(value, list | dict):
        for step, each in enumerate(value) if isinstance(value, list) else value.items():
            yield from _texts(each, (*at, step), ref)


def _ref(parts: Sequence[object]) -> Ref | None:
    return next(
        filter(None, (part if isinstance(part, Ref) else _ref(get_args(part)) for part in parts)), None
    )
