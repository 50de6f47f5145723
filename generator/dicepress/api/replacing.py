"""Edits a document that its recipe no longer makes: only the fields asked for change."""

from collections.abc import Mapping, Sequence
from typing import Any

from dicepress.api import fields
from dicepress.api.generating import full_path, make, normalised
from dicepress.api.opened import Opened
from dicepress.api.renaming import changed_names, renamed
from dicepress.core.document import Data, Document, Recipe
from dicepress.core.errors import UserError, warn
from dicepress.core.seeds import derived_seed, digest


def replaced(shown: Opened, recipe: Recipe, pins: Mapping[str, str], rerolls: Sequence[str]) -> Document:
    cause = "The content has changed since this document was made, or the item was added by hand"
    if recipe.seed is None or recipe.simulated:
        cause = "This document has no recipe"
    warn(f"{cause}. Only the fields asked for are replaced, and names by whole words.")
    document, job = shown.document, shown.job
    items, choices = document.items, shown.kind.choices(job)
    for path in (*pins, *rerolls):
        full = full_path(job, path)
        is_text = not fields.is_choice(full, choices) or full.rpartition(".")[2] in ("name", "pronouns")
        if path in pins and is_text:
            items = normalised(job, fields.overridden(items, full, pins[path], document.kind, choices), path)
            continue
        for place in fields.places(items, full, choices):
            items = fields.put(
                items, place, _drawn(shown, recipe, items, place, pins.get(path)), document.kind
            )
    return document.model_copy(update={"items": items})


def _drawn(shown: Opened, recipe: Recipe, items: list[Data], place: fields.Place, pin: str | None) -> Any:
    """A fresh value for one field, from an item that is made to match the saved one as far as it can be."""
    start = 3 if len(place) > 3 and place[1] == "characters" else 1
    owner = fields.at(items, place[:start])
    key = fields.spelt(place[start:])
    kind = "character" if start > 1 or shown.job.kind == "party" else shown.job.kind
    choices = shown.job.system.kind(kind).choices(shown.job)
    like = {name: owner[name] for name in choices if name != key and isinstance(owner.get(name), str)}
    seed = derived_seed(recipe.seed or "", digest(items))
    options = recipe.model_dump(include={"packs", "without", "difficulty", "hours", "players", "table"})
    problem = None
    for size in range(len(like), -1, -1):
        for attempt in range(4):
            pins = {**dict(list(like.items())[:size]), **({} if pin is None else {key: pin})}
            try:
                [fresh] = make(
                    shown.job.system,
                    kind,
                    Recipe(**options, seed=f"{seed}/{attempt}", pins=pins),
                    shown.document.party,
                ).items
                value = renamed(
                    fields.at(fresh, place[start:]), [] if key == "name" else changed_names(fresh, owner)
                )
            except (UserError, LookupError) as error:
                problem = error if isinstance(error, UserError) else problem
                break
            if pin is not None or value != fields.at(items, place):
                return value
    raise problem or UserError(f"Cannot reroll {key}: there is no other choice.")
