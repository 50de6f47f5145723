"""A three-way merge of plain data, in which what was edited by hand always stays."""

from typing import Any

from dicepress.api.renaming import Renames, is_person, renamed

IDENTIFYING = ("id", "part", "name", "title", "backstory", "appearance", "text")


def merged(base: Any, new: Any, saved: Any, renames: Renames, by_hand: Renames) -> Any:
    """What turned `base` into `new`, applied to `saved`.

    `renames` are carried into hand-written text, and the names changed `by_hand` into new text.
    """
    if saved == base:
        return renamed(new, by_hand if new != base else [])
    if all(isinstance(each, dict) for each in (base, new, saved)):
        if not is_person(base) and base.get("name") not in (new.get("name"), saved.get("name")):
            return renamed(saved, renames)  # two other things took its place, and must not be mixed
        keys = [key for key in saved if key in new or key not in base or saved[key] != base[key]]
        result = {
            key: merged(base[key], new[key], saved[key], renames, by_hand)
            if key in base and key in new
            else renamed({key: saved[key]}, renames)[key]
            for key in keys
        }
        return result | {key: new[key] for key in new if key not in base and key not in saved}
    if all(isinstance(each, list) for each in (base, new, saved)):
        kept = []
        for own, index in zip(saved, aligned(base, saved), strict=True):
            if index is not None and index < len(new):
                kept.append(merged(base[index], new[index], own, renames, by_hand))
            elif index is None or own != base[index]:
                kept.append(renamed(own, renames))
        return kept + renamed(new[len(base) :], by_hand)
    return renamed(saved, renames)


def undrifted(made: Any, base: Any, new: Any) -> Any:
    """`new`, less its changes wherever an added pack has made `base` differ from what was `made`.

    There the difference is between two things that the saved document never held.
    """
    if made == base:
        return new
    if all(isinstance(each, dict) for each in (made, base, new)):
        shared = made.keys() & base.keys()
        return {
            key: undrifted(made[key], base[key], each) if key in shared else each for key, each in new.items()
        }
    if all(isinstance(each, list) and len(each) == len(base) for each in (base, made, new)) and all(
        is_person(each) or _mark(each, "title") for each in base
    ):
        return [undrifted(*three) for three in zip(made, base, new, strict=True)]
    return base


def aligned(base: list[Any], saved: list[Any]) -> list[int | None]:
    """For each saved element, where it stood before someone added, removed or moved any."""
    found: list[int | None] = [None] * len(saved)
    free = dict(enumerate(base))
    for key in (None, *IDENTIFYING):
        for place, own in enumerate(saved):
            if found[place] is None and (mark := _mark(own, key)) is not None:
                same = (index for index, each in free.items() if _mark(each, key) == mark)
                if (index := next(same, None)) is not None:
                    found[place] = index
                    del free[index]
    if len(base) == len(saved):
        return [place if index is None and place in free else index for place, index in enumerate(found)]
    return found


def names_by_hand(base: Any, saved: Any) -> Renames:
    """Each person who was renamed in the file."""
    own = [(base["name"], saved["name"])] if is_person(base) and is_person(saved) else []
    if isinstance(base, list) and isinstance(saved, list):
        pairs = [
            (base[i], each) for each, i in zip(saved, aligned(base, saved), strict=True) if i is not None
        ]
    elif isinstance(base, dict) and isinstance(saved, dict):
        pairs = [(base[key], saved[key]) for key in base if key in saved and base[key] != saved[key]]
    else:
        return []
    return [
        *(pair for pair in own if pair[0] != pair[1]),
        *(x for pair in pairs for x in names_by_hand(*pair)),
    ]


def _mark(value: Any, key: str | None) -> Any:
    return value if key is None else value.get(key) if isinstance(value, dict) else None
