"""A player character as it is saved, and the rules that it must keep."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from dicepress.core.errors import hint
from dicepress.core.phrases import signed
from dicepress.packs.content import Content
from dicepress.story.items import Character, Item
from dicepress.systems.wyrd.schema.pregens import SKILLS, EdgeKind

RANKS = (3, 2, 2, 1, 1, 1)
TRAIT_COUNT = GEAR_COUNT = 3


class Edge(Item):
    """A trait, or a piece of gear, which is a trait that can be taken away."""

    name: str
    kind: EdgeKind = "ability"
    skill: str | None = Field(default_factory=lambda: None)  # saved even when it is null
    text: str


class Investigator(Character):
    role: str
    concept: str
    tagline: str = ""
    icon: str = ""
    personality: str
    skills: dict[str, Annotated[int, Field(ge=-9, le=9)]]
    traits: list[Edge]
    gear: list[Edge]


def broken_rules(character: Investigator, content: Content) -> Iterator[str]:
    ranks = tuple(sorted(filter(None, character.skills.values()), reverse=True))
    if ranks != RANKS:
        yield f"skills must be {', '.join(map(signed, RANKS))}, not {', '.join(map(signed, ranks)) or 'none'}"
    for name in character.skills:
        if content.get(SKILLS, name) is None:
            yield f"'{name}' is not a skill of this setting. {hint(name, (row.name for row in content[SKILLS]))}"
    trained = {name.casefold() for name, rank in character.skills.items() if rank > 0}
    for word, edges, count in (
        ("traits", character.traits, TRAIT_COUNT),
        ("pieces of gear", character.gear, GEAR_COUNT),
    ):
        if len(edges) != count:
            yield f"a character has {count} {word}, not {len(edges)}"
        yield from (
            f"{name} is there twice" for name, n in Counter(edge.name for edge in edges).items() if n > 1
        )
        for edge in edges:
            if edge.kind == "bonus" and edge.skill and edge.skill.casefold() not in trained:
                yield f"{edge.name} gives a bonus to {edge.skill}, a skill that the character lacks"
