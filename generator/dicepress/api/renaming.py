"""Carries a new name into every text that has the old one."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from dicepress.core.phrases import Person

NOT_PROSE = {
    "id",
    "to",
    "plot",
    "part",
    "icon",
    "scene",
    "skill",
    "kind",
    "type",
    "tier",
    "basis",
    "pronouns",
}
RELATED = ("party", "oneshot")
Renames = list[tuple[str, str]]


def renamed(value: Any, renames: Iterable[tuple[str, str]]) -> Any:
    """Replace full names, given names and surnames, by whole words and all at once."""
    words: dict[str, str] = {}
    for old, new in renames:
        before, after = Person.called(old), Person.called(new)
        parts = [(before.surname, after.surname), (before.name, after.name)] if old[:1].isupper() else []
        for word, replacement in [*parts, (old, new)]:
            words |= {word.upper(): replacement.upper(), word: replacement}
    if not (words := {word: new for word, new in words.items() if word.strip()}):
        return value
    pattern = re.compile(
        rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})(?!\w)"
    )

    def walk(each: Any) -> Any:
        if isinstance(each, dict):
            return {key: inner if key in NOT_PROSE else walk(inner) for key, inner in each.items()}
        if isinstance(each, list):
            return [walk(inner) for inner in each]
        return pattern.sub(lambda match: words[match[0]], each) if isinstance(each, str) else each

    return walk(value)


def is_person(value: object) -> bool:
    return isinstance(value, dict) and "pronouns" in value and isinstance(value.get("name"), str)


def changed_names(before: Any, after: Any) -> Iterator[tuple[str, str]]:
    """Each person who stands in the same place in both, under another name."""
    if isinstance(before, list) and isinstance(after, list):
        for pair in zip(before, after, strict=False):
            yield from changed_names(*pair)
    elif isinstance(before, dict) and isinstance(after, dict):
        if is_person(before) and is_person(after) and before["name"] != after["name"]:
            yield before["name"], after["name"]
        for key in before:
            yield from changed_names(before[key], after.get(key))
