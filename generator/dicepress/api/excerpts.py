"""Parts of a document that hold what they print and no more."""

from dicepress.core.document import Data, Document, PartName, Recipe
from dicepress.core.errors import UserError
from dicepress.core.phrases import slug

PARTS = {"party": ("gm", "players"), "oneshot": ("gm", "players", "handouts", "cards")}
FOR_PLAYERS = ("players", "handouts")


def excerpt(document: Document, part: PartName | None) -> Document:
    """What players get has neither the GM's secrets nor the seed that would make them again."""
    recipe = document.recipe
    if part in (None, recipe.part):
        return document
    if part not in PARTS.get(document.kind, ()):
        known = " or ".join(PARTS.get(document.kind, ()))
        raise UserError(
            f"This {document.kind} has no part '{part}'." + (f" Choose {known}." if known else "")
        )
    if recipe.part in FOR_PLAYERS:
        raise UserError(f"This document holds only the part '{recipe.part}', so it cannot give '{part}'.")
    if part not in FOR_PLAYERS:
        return document.with_items(document.items, recipe.model_copy(update={"part": part}))
    items = document.items
    if document.kind == "oneshot":
        key, secrets = ("characters", ("moment",)) if part == "players" else ("handouts", ("scene", "clue"))
        if not all(kit[key] for kit in items):
            raise UserError(f"This one-shot has no {key}.")
        items = [
            {"title": kit["title"], key: [_without(each, secrets) for each in kit[key]]} for kit in items
        ]
    return _unseeded(document, items, part).model_copy(update={"party": []})


def split(document: Document) -> dict[str, Document]:
    """A document for each item, by the end of its file's name. A one-shot parts into sheets and the rest."""
    part = document.recipe.part
    if document.kind != "oneshot":
        part = "players" if document.kind == "party" else part
        return {
            _label(n, item): _unseeded(document, [item], part) for n, item in enumerate(document.items, 1)
        }
    others: list[PartName] = [name for name in ("gm", "cards", "handouts") if part in (None, name)]
    pieces: dict[str, Document] = {name: excerpt(document, name) for name in others}
    if part in (None, "players"):
        players = excerpt(document, "players")
        sheets = [{**kit, "characters": [each]} for kit in players.items for each in kit["characters"]]
        for number, sheet in enumerate(sheets, 1):
            pieces[_label(number, sheet["characters"][0])] = _unseeded(players, [sheet], "players")
    return pieces


def _unseeded(document: Document, items: list[Data], part: PartName | None) -> Document:
    kept = document.recipe.model_dump(include={"version", "content", "blank", "table", "simulated"})
    return document.with_items(items, Recipe(**kept, part=part))


def _without(item: Data, keys: tuple[str, ...]) -> Data:
    return {key: value for key, value in item.items() if key not in keys}


def _label(number: int, item: Data) -> str:
    return f"{number}-{slug(item.get('name') or item.get('title') or '')[:50]}".rstrip("-")
