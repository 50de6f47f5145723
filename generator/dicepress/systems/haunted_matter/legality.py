"""The rules of the game that an edited character may break."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from dicepress.core.phrases import listed
from dicepress.packs.content import Content
from dicepress.systems.haunted_matter.creation.draft import (
    MOST_AT_FOUR,
    MOST_AT_THREE,
    MOST_POWERS,
    MOST_SLOTS,
)
from dicepress.systems.haunted_matter.creation.talents import AT_THREE, AT_TWO
from dicepress.systems.haunted_matter.pregen import Character
from dicepress.systems.haunted_matter.schema.gear import ARMOR, WEAPONS, Specialization
from dicepress.systems.haunted_matter.schema.powers import POWERS
from dicepress.systems.haunted_matter.schema.traits import RACES, TRAITS, trait_field


def faults(character: Character, content: Content) -> Iterator[str]:
    yield from _traits(character, content)
    yield from _powers(character, content)
    yield from _gear(character, content)
    if (spent := sum(each.cost for each in character.advances)) > character.development_points:
        yield f"has spent {spent} development points, and earned {character.development_points}"
    elif not character.development_points:
        yield from _beginner(character, content)


def party_faults(members: list[Character], content: Content) -> Iterator[str]:
    held = Counter(power.name for member in members for power in member.powers)
    for name, count in held.items():
        if count > 1 and (power := content.get(POWERS, name)) and power.one_per_party:
            yield f"{count} members have {name}; a party may have one"


def _traits(character: Character, content: Content) -> Iterator[str]:
    rows = {trait.field: trait for trait in content[TRAITS]}
    if strange := [name for name in character.traits if name not in rows]:
        yield f"has traits that the game lacks: {listed(strange)}"
    for name, trait in rows.items():
        lowest = 0 if trait.trained else 1
        if not lowest <= character.traits.get(name, 0) <= 4:
            yield f"{name} must be from {lowest} to 4"
    levels = Counter(character.traits.values())
    supernatural = any(power.category in ("lesser", "major") for power in character.powers)
    for level, most in ((3, MOST_AT_THREE), (4, 1 if supernatural else MOST_AT_FOUR)):
        if levels[level] > most:
            yield f"has {levels[level]} traits at {level}; the most is {most}"


def _powers(character: Character, content: Content) -> Iterator[str]:
    if len(character.powers) > MOST_POWERS:
        yield f"has {len(character.powers)} powers; the most is {MOST_POWERS}"
    for category, count in Counter(power.category for power in character.powers).items():
        if count > 1 and category in ("lesser", "major"):
            yield f"has {count} {category} supernatural powers; the most is 1"
    for power in content.rows(POWERS, (known.name for known in character.powers)):
        if (
            max((character.traits.get(trait_field(each), 0) for each in power.traits), default=0)
            < power.level
        ):
            yield f"{power.name} needs {listed(power.traits, 'or')} at {power.level}"


def _gear(character: Character, content: Content) -> Iterator[str]:
    if character.slots > MOST_SLOTS:
        yield f"has {character.slots} slots; the most is {MOST_SLOTS}"
    if (load := sum(thing.slots for thing in character.inventory)) > character.slots:
        yield f"carries {load:g} slots of gear in {character.slots}"
    for kind in character.weapon_specializations:
        if kind.casefold() not in get_args(Specialization):
            yield f"'{kind}' is no weapon specialization; they are {listed(get_args(Specialization))}"
    for thing in character.inventory:
        if thing.weapon and not content.get(WEAPONS, thing.weapon):
            yield f"{thing.name} is a '{thing.weapon}', which is not in the table weapons"
        if thing.armor and not content.get(ARMOR, thing.armor):
            yield f"{thing.name} is a '{thing.armor}', which is not in the table armor"


def _beginner(character: Character, content: Content) -> Iterator[str]:
    levels = Counter(character.traits.values())
    race = content.get(RACES, character.race)
    extras = levels[2] - AT_TWO + len(character.powers) - 1
    if levels[4] or levels[3] != AT_THREE or levels[2] < AT_TWO or not character.powers:
        yield "a new character has two traits at 3, five at 2, none at 4, and one power"
    elif race and extras != race.adaptable:
        yield "a human starts with a second power or a sixth trait at 2, and other races with neither"
    for trait in content[TRAITS]:
        if trait.start_limit < 3 <= character.traits.get(trait.field, 0):
            yield f"a new character cannot have {trait.field} above {trait.start_limit}"
    if len(character.weapon_specializations) != 2:
        yield "a new character has two weapon specializations"
