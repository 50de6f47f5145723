"""Opens a saved document: YAML, JSON, or one of our PDFs."""

import io
import json
import logging
from os import PathLike
from pathlib import Path
from typing import Any

from dicepress.api.packs import content_for
from dicepress.core import limits
from dicepress.core.document import ATTACHMENT, FORMAT, Data, Document
from dicepress.core.errors import FaultsError, UserError
from dicepress.core.phrases import slug
from dicepress.packs.content import Setting
from dicepress.packs.layers import GAME
from dicepress.packs.text import decode, read_bytes, refuse
from dicepress.packs.validation import M, refuse_newer, validate
from dicepress.packs.yaml_reader import Location, Parsed, parse_yaml
from dicepress.story.items import saved
from dicepress.story.job import Job
from dicepress.story.system import System
from dicepress.systems import find_system


def load(path: str | PathLike[str]) -> Document:
    """Read a document, with every fault in its shape named at once. Broken game rules are no fault here."""
    return document_from(parse_file(Path(path)))


def load_party(source: str | PathLike[str] | Document, system: System) -> list[Data]:
    document, name = (
        (source, "That document") if isinstance(source, Document) else (load(source), str(source))
    )
    if document.system != system.id:
        raise UserError(f"{name} is for {document.system}, not {system.id}.")
    if document.kind == "oneshot":
        members = document.items[0].get("characters", [])
    else:
        members = (
            document.items if document.kind in ("party", "character") and not document.recipe.blank else []
        )
    if not 1 <= len(members) <= 8:
        raise UserError(f"{name} holds {len(members)} characters. A party needs a file with up to 8.")
    return [{key: value for key, value in each.items() if key not in ("stake", "moment")} for each in members]


def parse_file(path: Path) -> Parsed:
    data = read_bytes(path, limits.PDF_BYTES if path.suffix.lower() == ".pdf" else limits.FILE_BYTES)
    if data.startswith(b"%PDF") or path.suffix.lower() == ".pdf":
        data = _attachment(data, path)
    elif path.suffix.lower() in (".html", ".htm", ".md"):
        raise refuse(path, "holds no document. Only YAML, JSON and PDF can be opened again.")
    text = decode(data, str(path))
    if text.lstrip().startswith("{") and (parsed := _parse_json(text, str(path))):
        return parsed
    return parse_yaml(text, str(path))


def document_from(source: Parsed) -> Document:
    keys = {slug(key) for key in source.data} if isinstance(source.data, dict) else set()
    refuse_newer(source, FORMAT)
    if not keys & {"system", "items"}:
        raise refuse(source.file, "is not a Dicepress document: it has no 'system' and no 'items'")
    document = validate(Document, source.data, source)
    try:
        system = find_system(document.system)
        kind = system.kind(slug(document.kind))
    except UserError as error:
        raise refuse(source.file, str(error)) from None
    job = Job(system, slug(document.kind), document.recipe, content_for(system))
    faults = list(source.faults)

    def each_as(model: type[M], values: list[Any], at: Location) -> list[M]:
        typed = []
        for index, value in enumerate(values):
            try:
                typed.append(validate(model, value, source, (*at, index)))
            except FaultsError as error:
                faults.extend(error.faults)
        return typed

    items = [saved(item) for item in each_as(kind.model_for(job), document.items, ("items",))]
    party = each_as(system.kind("party").model, document.party, ("party",)) if document.party else []
    tables = {}
    for name, rows in document.tables.items():
        if name != GAME and name not in system.tables:
            faults.append(source.fault(("tables", name), f"{system.id} has no table '{name}'"))
        else:
            typed = each_as(Setting if name == GAME else system.tables[name].row, rows, ("tables", name))
            tables[name] = [row.model_dump(mode="json", exclude_defaults=True) for row in typed]
    faults += [source.fault(("items", *at), cause) for at, cause in _too_large(items, ())]
    if faults:
        raise FaultsError(faults)
    changes = {"system": system.id, "kind": job.kind, "items": items, "party": saved(party), "tables": tables}
    return document.model_copy(update=changes)


def _too_large(value: Any, at: Location) -> list[tuple[Location, str]]:
    if isinstance(value, dict | list):
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        return [fault for key, each in pairs for fault in _too_large(each, (*at, key))]
    if isinstance(value, str) and len(value) > limits.PHRASE_LETTERS:
        return [(at, f"{at[-1]}: longer than the limit of {limits.PHRASE_LETTERS:,} letters")]
    if isinstance(value, int | float) and abs(value) > limits.RUNS:
        return [(at, f"{at[-1]}: larger than the limit of {limits.RUNS:,}")]
    return []


def _parse_json(text: str, file: str) -> Parsed | None:
    """Nothing if it is not JSON after all: YAML reads a little more, and names the line of a fault."""
    parsed = Parsed(file)

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            raise ValueError("a key is repeated")
        return found

    try:
        parsed.data = json.loads(text, object_pairs_hook=unique)
        json.dumps(parsed.data, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    level = [parsed.data]
    for _ in range(limits.NESTING + 1):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        if not (level := [value for values in inner for value in values if isinstance(value, dict | list)]):
            return parsed
    raise refuse(file, f"nested deeper than the limit of {limits.NESTING} levels")


def _attachment(data: bytes, path: Path) -> bytes:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        found = PdfReader(io.BytesIO(data)).attachments.get(ATTACHMENT)
    except Exception as error:  # pypdf has no one exception for a damaged file
        raise refuse(path, f"is not a PDF that can be read ({str(error)[:80]})") from error
    if not found:
        raise refuse(
            path, "has no Dicepress document attached. It was not made here, or was saved again without it."
        )
    if len(found[0]) > limits.FILE_BYTES:
        raise refuse(path, "its document is larger than the limit of 10 MB")
    return found[0]
