"""A table of simple rows, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Collection
from typing import Any

from dicepress.core.errors import Fault
from dicepress.core.phrases import slug
from dicepress.packs.text import refuse
from dicepress.packs.yaml_reader import Parsed

DELIMITERS = ",;\t|"
Records = list[tuple[int, list[str]]]


def parse_csv(text: str, file: str, keys: Collection[str], lists: Collection[str]) -> Parsed:
    """Rows under the first line that names columns, skipping titles above it and empty rows.

    A file of one column needs no such line. Cells of the `lists` columns are split at commas.
    """
    if control := re.search("[\0-\x08\x0b-\x1f]", text):
        raise refuse(
            file,
            "holds a control character, so it is not a text file",
            text.count("\n", 0, control.start()) + 1,
        )
    text = re.sub(r'\A"?sep=.*\n', "\n", text)
    readings = [(_header(records, keys), records) for d in DELIMITERS if (records := _records(text, d))]
    if not readings:
        raise refuse(file, "has no rows, or a quotation mark that is never closed")
    (score, start), records = max(readings, key=lambda reading: reading[0][0])
    parsed = Parsed(file, [])
    if not score:
        if any(len(cells) > 1 for _, cells in records):
            raise refuse(file, f"no line names the columns; start with one made of: {', '.join(keys)}", 1)
        for line, cells in records:
            parsed.lines[len(parsed.data),] = line
            parsed.data.append(cells[0])
        return parsed

    columns = [_column(cell) for cell in records[start][1]]
    for name in {name for name in columns if name and columns.count(name) > 1}:
        parsed.faults.append(Fault(file, records[start][0], f"the column '{name}' is repeated"))
    for line, cells in records[start + 1 :]:
        if [_column(cell) for cell in cells] == columns or cells[0].startswith("#"):
            continue
        row: dict[str, Any] = {}
        for index, cell in enumerate(cells):
            name = columns[index] if index < len(columns) else ""
            if name and cell:
                row[name] = (
                    [word for word in re.split(r"\s*[,;]\s*", cell) if word] if name in lists else cell
                )
            elif cell and not (index == 0 and cell.isdigit()):
                cause = f"'{cell[:40]}' is under no heading; name its column, or quote the cell before it"
                parsed.faults.append(Fault(file, line, cause))
        parsed.lines[len(parsed.data),] = line
        parsed.data.append(row)
    return parsed


def _column(cell: str) -> str:
    return slug(cell).replace("-", "_")


def _records(text: str, delimiter: str) -> Records:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    records = []
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                records.append((reader.line_num, cells))
    except csv.Error:
        return []
    return records


def _header(records: Records, keys: Collection[str]) -> tuple[int, int]:
    """How many columns the best of the first lines names, and which line that is."""
    scores = [sum(_column(cell) in keys for cell in cells) for _, cells in records[:20]]
    return max(scores), scores.index(max(scores))
