"""Names that suit a person's people and pronouns, and that nobody else in the document has."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from dicepress.core.draws import Draw, find
from dicepress.core.errors import UserError, hint
from dicepress.core.phrases import PRONOUNS, Person
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.schema import GIVEN_NAMES, PEOPLES, SURNAMES, GivenName, Name, People, Surname, name_key

BY_GENDER = {"male": "he/him", "female": "she/her"}
GENDERS = {pronouns: gender for gender, pronouns in BY_GENDER.items()}
NAME_FIELDS = {
    "name": "any name",
    "pronouns": "he/him, she/her or they/them",
    "people": "whose names to draw from; see the table peoples",
}
NameT = TypeVar("NameT", bound=Name)


@dataclass(frozen=True)
class Named(Person):
    people: People | None = None


def draw_person(job: Job, draw: Draw, *, gender: str | None = None, peoples: Collection[str] = ()) -> Named:
    """Draw `pronouns` and `name`. `peoples` holds the ids or names of those that this person may be of."""
    content = job.content
    suited = draw.wanted("people", content[PEOPLES]) or content.rows(PEOPLES, peoples)
    if (typed := _typed_name(draw)) is not None:
        words = Person.called(typed)
        known = [row for row in content[GIVEN_NAMES] if row.name == words.name]
        pronouns = _pronouns(draw, gender or next((row.gender for row in known), None))
        people = suited[0] if suited else next((_people(content, row) for row in known), None)
        return Named(typed, words.name, words.surname, pronouns, people)

    pronouns = _pronouns(draw, gender)
    ids = tuple(people.id for people in suited)
    names = _given_names(content, GENDERS.get(pronouns), ids)
    field = "name.npc" if job.kind == "npc" else "name"  # or one seed would name party and NPCs alike
    names = _widened(job, draw, f"{field}.given", names, _given_names(content, GENDERS.get(pronouns), ()))
    shares = _shares(content)
    given = draw.pick(f"{field}.given", names, weight=lambda row: shares[row.people])
    people = _people(content, given) or (draw.pick(f"{field}.people", suited, hold=False) if suited else None)

    surnames = _surnames(content, people.id if people else None)
    if not draw.allowed(surnames):
        return Named(given.name, given.name, given.name, pronouns, people)
    row = draw.pick(f"{field}.surname", _widened(job, draw, f"{field}.surname", surnames, content[SURNAMES]))
    surname = row.feminine if row.feminine and pronouns == "she/her" else row.name
    full_name = f"{surname} {given.name}" if people and people.family_first else f"{given.name} {surname}"
    if people and people.family_first:
        job.given_names[full_name] = given.name
    return Named(full_name, given.name, surname, pronouns, people)


def draw_creature(draw: Draw, names: Sequence[str], *, gender: str | None = None) -> Named:
    """Name what is of no people, such as a beast, from its own list. Without a gender it is an it."""
    pronouns = _pronouns(draw, gender) if gender or draw.pinned("pronouns") else "it/its"
    name = _typed_name(draw) or draw.one_of("name.given", names, hold=True)
    return Named(name, name, name, pronouns)


def _typed_name(draw: Draw) -> str | None:
    if (typed := draw.pinned("name")) is not None:
        draw.reserve("name.typed", [name_key(word) for word in typed.split()])
    return typed


def _pronouns(draw: Draw, gender: str | None) -> str:
    if (typed := draw.pinned("pronouns")) is None:
        return BY_GENDER[gender] if gender else draw.one_of("pronouns", BY_GENDER.values())
    for pronouns in PRONOUNS:
        if find(typed, [pronouns, pronouns.partition("/")[0]]):
            return pronouns
    raise UserError(f"Cannot set pronouns to '{typed}'. {hint(typed, PRONOUNS)}")


def _widened(job: Job, draw: Draw, field: str, names: list[NameT], others: list[NameT]) -> list[NameT]:
    """People who meet never share a name, even if one must take it from another people."""
    together = job.kind in ("party", "oneshot")
    return others if not names or (together and not draw.any_free(field, names)) else names


def _people(content: Content, name: Name) -> People | None:
    return content.get(PEOPLES, name.people) if name.people else None


def _is_of(content: Content, name: Name, peoples: Collection[str | None]) -> bool:
    people = _people(content, name)
    return people is None or people.id in peoples


@lru_cache(maxsize=512)
def _given_names(content: Content, gender: str | None, peoples: tuple[str, ...]) -> list[GivenName]:
    names = [row for row in content[GIVEN_NAMES] if not gender or row.gender in (gender, None)]
    if peoples:
        return [row for row in names if _is_of(content, row, peoples)]
    return [row for row in names if (people := _people(content, row)) is None or people.weight]


@lru_cache(maxsize=512)
def _surnames(content: Content, people: str | None) -> list[Surname]:
    """A people's surnames and those of no people. A people with given names alone goes by one name."""
    rows = content[SURNAMES]
    if people is None:
        return [row for row in rows if row.people is None] or rows
    own = any((found := _people(content, row)) and found.id == people for row in rows)
    common = not any(row.people for row in rows)
    return [row for row in rows if _is_of(content, row, (people,))] if own or common else []


@lru_cache(maxsize=16)
def _shares(content: Content) -> dict[str | None, float]:
    """A people turns up by its own weight, however many names it has."""
    counts = Counter(row.people for row in content[GIVEN_NAMES])
    weights = {name: row.weight or 1 for name in counts if name and (row := content.get(PEOPLES, name))}
    mean = sum(weights.values()) / sum(counts[name] for name in weights) if weights else 1
    return {name: weights[name] / count if name in weights else mean for name, count in counts.items()}
