"""The paths that `--set` and `--reroll` name, and how a text is set where no draw takes it."""

import copy
import re
from collections.abc import Iterator, Mapping
from typing import Any

from dicepress.api.renaming import RELATED, changed_names, renamed
from dicepress.core.document import Data
from dicepress.core.errors import UserError, hint
from dicepress.core.phrases import slug

Place = tuple[str | int, ...]


def unnumbered(path: str) -> str:
    return ".".join(part for part in path.split(".") if not part.isdecimal())


def is_choice(path: str, choices: Mapping[str, str]) -> bool:
    bare = unnumbered(path)
    return bare in choices or f"{bare.rpartition('.')[0]}.*" in choices


def is_slot(path: str, choices: Mapping[str, str]) -> bool:
    """Whether a path names one of a list of choices, as `1.traits.2` does."""
    return is_choice(path, choices) and path.rpartition(".")[2].isdecimal()


def in_kit(path: str, kit_keys: set[str], character_keys: set[str]) -> str:
    """A one-shot is one item, so `2.name` is its second character's name, and `role` is every character's."""
    first, _, rest = path.partition(".")
    if first.isdecimal():
        own = first == "1" and rest.partition(".")[0] not in character_keys - kit_keys and rest
        return f"1.{rest}" if own else f"1.characters.{path}"
    if first in character_keys - kit_keys:
        return f"characters.{path}"
    return f"1.{path}" if path != unnumbered(path) else path


def places(value: Any, path: str, choices: Mapping[str, str] | None = None) -> list[Place]:
    """Every place that a path names. A list without a number stands for all that it holds."""
    known: list[str] = []

    def walk(here: Any, parts: list[str], at: Place) -> Iterator[Place]:
        if not parts:
            yield at
        elif isinstance(here, list) and not parts[0].isdecimal():
            for index, each in enumerate(here):
                yield from walk(each, parts, (*at, index))
        elif isinstance(here, list):
            if not 1 <= (number := int(parts[0][:9])) <= len(here):
                raise UserError(f"There is no {path}: the numbers there run from 1 to {len(here)}.")
            yield from walk(here[number - 1], parts[1:], (*at, number - 1))
        elif isinstance(here, dict):
            keys = [key for key in here if slug(key) == slug(parts[0])]
            prefix = path.split(".")[: -len(parts)]
            known.extend(".".join([*prefix, key]) for key in here if not keys)
            for key in keys:
                yield from walk(here[key], parts[1:], (*at, key))

    found = list(walk(value, path.split("."), ()))
    if not found and choices is not None:
        raise UserError(f"Unknown field '{path}'. {hint(path, [*dict.fromkeys(known), *choices])}")
    return found


def at(value: Any, place: Place) -> Any:
    for step in place:
        value = value[step]
    return value


def swapped(items: list[Data], slots: Mapping[str, str]) -> dict[str, str]:
    """`1.traits.2=Name` swaps one of a list, which is to pin the whole list with that one changed."""
    lists: dict[Place, list[str]] = {}
    for path, name in slots.items():
        for *parent, index in places(items, path, {}):
            names = [
                each.get("name", "") if isinstance(each, dict) else each for each in at(items, tuple(parent))
            ]
            lists.setdefault(tuple(parent), names)[int(index)] = name
    return {spelt(place): ";".join(map(str, names)) for place, names in lists.items()}


def spelt(place: Place) -> str:
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in place)


def put(items: list[Data], place: Place, value: object, kind: str) -> list[Data]:
    """The items with one value replaced. A new name goes wherever the old one stood."""
    changed = copy.deepcopy(items)
    at(changed, place[:-1])[place[-1]] = value
    if not (renames := list(changed_names(items, changed))):
        return changed
    changed = [
        renamed(item, renames) if kind in RELATED or n == place[0] else item for n, item in enumerate(changed)
    ]
    at(changed, place[:-1])[place[-1]] = copy.deepcopy(value)
    return changed


def overridden(items: list[Data], path: str, text: str, kind: str, choices: Mapping[str, str]) -> list[Data]:
    for place in places(items, path, choices):
        old = at(items, place)
        if isinstance(old, dict) or (
            isinstance(old, list) and any(isinstance(each, dict | list) for each in old)
        ):
            inner = old if isinstance(old, dict) else old[0]
            example = f"{path}{'' if inner is old else '.1'}.{next(iter(inner), 'name')}"
            raise UserError(f"Cannot set {path} as a whole. Set a part of it, such as {example}.")
        value = re.split(r"\s*;\s*" if ";" in text else r"\s*,\s*", text) if isinstance(old, list) else text
        items = put(items, place, value, kind)
    return items
