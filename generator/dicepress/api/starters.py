"""Writes a starter pack or handout set."""

import json
from pathlib import Path
from typing import Any

from dicepress.core.assets import TEMPLATES
from dicepress.core.errors import UserError, unknown
from dicepress.core.files import write_files
from dicepress.packs.rows import Table
from dicepress.systems import SYSTEMS

STARTERS = ("pack", "set")


def write_starter(what: str, folder: Path) -> list[Path]:
    """Nothing that is there already is ever written over."""
    if what not in STARTERS:
        raise unknown("starter", what, STARTERS)
    source = TEMPLATES / "starters" / what
    files = {
        folder / path.relative_to(source).as_posix().replace("dot-", "."): path.read_bytes()
        for path in sorted(source.rglob("*"))
        if path.is_file()
    }
    written = list(files)
    for system in SYSTEMS if what == "pack" else ():
        for name, table in system.tables.items():
            files[folder / "schemas" / system.id / f"{name}.json"] = json.dumps(
                schema(table), indent=1
            ).encode()
    if there := [path for path in files if path.is_symlink() or path.exists()]:
        raise UserError(f"{there[0]} is there already. Choose another folder.")
    write_files(files)
    return written


def schema(table: Table[Any]) -> dict[str, Any]:
    """A JSON Schema for a table's file, as forgiving as the reader: one text may stand for a list or a row."""
    row = _forgiving(table.row.model_json_schema())
    definitions = {name: _or_text(each) for name, each in row.pop("$defs", {}).items()}
    rows = {"type": "array", "items": _or_text(row)}
    keys = {"mode": {"enum": ["extend", "replace"]}, "remove": {"type": ["array", "string"]}, "rows": rows}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": table.about,
        "$defs": definitions,
        "anyOf": [rows, {"type": "object", "properties": keys, "additionalProperties": False}],
    }


def _or_text(shape: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [shape, {"type": ["string", "number"]}]}


def _forgiving(shape: Any) -> Any:
    if isinstance(shape, list):
        return [_forgiving(each) for each in shape]
    if not isinstance(shape, dict):
        return shape
    shape = {key: _forgiving(each) for key, each in shape.items()}
    if shape.get("type") == "string" and "enum" not in shape:
        return {**shape, "type": ["string", "number"]}
    if shape.get("type") == "array":
        return {"anyOf": [shape, shape.get("items") or {"type": ["string", "number"]}]}
    return shape
