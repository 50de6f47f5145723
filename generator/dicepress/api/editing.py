"""Changes some fields of a saved document and keeps the rest."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from dicepress.api import fields
from dicepress.api.generating import full_path, make
from dicepress.api.merging import aligned, merged, names_by_hand, undrifted
from dicepress.api.opened import Opened, opened
from dicepress.api.renaming import RELATED, changed_names
from dicepress.api.replacing import replaced
from dicepress.core.document import Data, Document, Recipe
from dicepress.core.errors import UserError, warn
from dicepress.core.ledger import covers

Change = tuple[str, Any, Any]


def edit(
    document: Document, pins: Mapping[str, str], rerolls: Sequence[str], packs: Sequence[str] = ()
) -> Document:
    """Make the document by its old recipe and by the new, and apply the difference to what was saved."""
    if not pins and not rerolls:
        raise UserError("Say what to change, with --set FIELD=VALUE or --reroll FIELD.")
    shown = opened(document)
    recipe = document.recipe
    for path in (*pins, *rerolls):
        fields.places(document.items, full_path(shown.job, path))  # refuses a number that no item has
    choices = shown.kind.choices(shown.job)
    slots = {path: full for path in pins if fields.is_slot(full := full_path(shown.job, path), choices)}
    swaps = fields.swapped(document.items, {full: pins[path] for path, full in slots.items()})
    pins = {**{path: value for path, value in pins.items() if path not in slots}, **swaps}
    stack = [
        *(pack for pack in recipe.packs if pack not in packs and (not packs or Path(pack).is_dir())),
        *packs,
    ]
    recipe = recipe.model_copy(update={"packs": stack})
    base = _remade(shown, recipe)
    bases = (base, _remade(shown, document.recipe) if packs else None)
    made = next((each for each in bases if each and each.recipe.digest == recipe.digest), None)
    if base and made:
        if base.recipe.content != recipe.content and not packs:
            warn("The content has changed since this document was made, though not the rows that it holds.")
        result = _merged(shown, made, base, pins, rerolls)
    else:
        result = replaced(shown, recipe, pins, rerolls)
    for path in swaps:
        result = result.model_copy(update={"items": _others_kept(document.items, result.items, path)})
    before = shown.faults()
    if broken := [fault for fault in opened(result).faults() if fault not in before]:
        if pins and not before:
            raise UserError(f"Cannot set {', '.join(map('='.join, pins.items()))}: {broken[0].rstrip('.')}.")
        for fault in broken:
            warn(f"Against the rules: {fault}")
    return result


def changes(before: Any, after: Any, path: str = "") -> Iterator[Change]:
    """Each value that differs, by the path that `--set` would give it."""
    if isinstance(before, dict) and isinstance(after, dict) and _same_thing(before, after):
        for key in {**before, **after}:
            yield from changes(before.get(key), after.get(key), f"{path}.{key}")
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for number, pair in enumerate(zip(before, after, strict=True), 1):
            yield from changes(*pair, f"{path}.{number}")
    elif before != after and not path.endswith(".basis"):
        yield path[1:], before, after


def _remade(shown: Opened, recipe: Recipe) -> Document | None:
    if recipe.seed is not None and not recipe.simulated:
        with contextlib.suppress(UserError):
            return make(shown.job.system, shown.job.kind, recipe, shown.document.party)
    return None


def _others_kept(before: list[Data], after: list[Data], path: str) -> list[Data]:
    """When one of a list is swapped, the rest stay as they were saved."""
    for place in fields.places(after, path):
        own = {each.get("name"): each for each in fields.at(before, place) if isinstance(each, dict)}
        kept = [
            own.get(each.get("name"), each) if isinstance(each, dict) else each
            for each in fields.at(after, place)
        ]
        after = fields.put(after, place, kept, "")
    return after


def _same_thing(before: Data, after: Data) -> bool:
    return "pronouns" in before or before.get("name") == after.get("name")


def _merged(
    shown: Opened, first: Document, base: Document, pins: Mapping[str, str], rerolls: Sequence[str]
) -> Document:
    """`first` is the document as it was made, and `base` as its recipe makes it with any added packs."""
    saved, job = shown.document, shown.job
    paths = {path: full_path(job, path) for path in (*pins, *rerolls)}
    as_made = {path: _as_made(full, base.items, saved.items) for path, full in paths.items()}
    if None in as_made.values():
        return replaced(shown, base.recipe, pins, rerolls)
    typed = {path: path if made == paths[path] else made or path for path, made in as_made.items()}
    recipe = _asked(
        shown, base.recipe, {typed[path]: value for path, value in pins.items()}, [typed[p] for p in rerolls]
    )
    new = make(job.system, saved.kind, recipe, saved.party)

    def merge(made: Any, remade: Any, own: Any) -> Any:
        by_hand = dict(names_by_hand(made, own))
        renames = dict(changed_names(made, remade))
        from_hand = [(by_hand[old], name) for old, name in renames.items() if old in by_hand]
        kept = [pair for pair in by_hand.items() if pair[0] not in renames]
        return merged(made, remade, own, [*renames.items(), *from_hand], kept)

    changed = [undrifted(*three) for three in zip(first.items, base.items, new.items, strict=True)]
    if saved.kind in RELATED:
        items = merge(base.items, changed, saved.items)
    else:
        pairs = zip(saved.items, aligned(base.items, saved.items), strict=True)
        items = [own if i is None else merge(base.items[i], changed[i], own) for own, i in pairs]
    for path, full in paths.items():
        items = (
            _copied(new.items, as_made[path] or full, items, full, saved.kind)
            if saved.items != base.items
            else items
        )
    return new.model_copy(update={"items": items})


def _asked(shown: Opened, recipe: Recipe, pins: Mapping[str, str], rerolls: Sequence[str]) -> Recipe:
    """A field that is set or rerolled now is no longer held by an older pin."""
    asked = [full_path(shown.job, path) for path in (*pins, *rerolls)]
    earlier = {
        path: value
        for path, value in recipe.pins.items()
        if not any(covers(target, full_path(shown.job, path)) for target in asked)
    }
    freed = [
        path
        for path in recipe.reroll
        if not any(covers(target, full_path(shown.job, path)) for target in asked[: len(pins)])
    ]
    return recipe.model_copy(update={"pins": {**earlier, **pins}, "reroll": [*freed, *rerolls]})


def _as_made(path: str, base: Any, saved: Any) -> str | None:
    """A path in the saved items, with the numbers that it had before any were moved; none for what was added."""
    parts = []
    for part in path.split("."):
        if part.isdecimal() and isinstance(base, list) and isinstance(saved, list):
            if not 1 <= int(part[:9]) <= len(saved) or (index := aligned(base, saved)[int(part) - 1]) is None:
                return None
            base, saved, part = base[index], saved[int(part) - 1], str(index + 1)
        else:
            base, saved = (each.get(part) if isinstance(each, dict) else None for each in (base, saved))
        parts.append(part)
    return ".".join(parts)


def _copied(source: list[Data], source_path: str, items: list[Data], path: str, kind: str) -> list[Data]:
    """The field that was asked for takes its new value even where it had been edited."""
    origins, places = fields.places(source, source_path), fields.places(items, path)
    for origin, place in zip(origins, places, strict=True) if len(origins) == len(places) else ():
        items = fields.put(items, place, fields.at(source, origin), kind)
    return items
