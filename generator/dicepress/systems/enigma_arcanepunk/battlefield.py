"""A fight's map in spaces: where things stand, and where everyone starts."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from dicepress.core.draws import Draw
from dicepress.story.job import Job
from dicepress.story.shapes import Area, Token, ZoneMap
from dicepress.systems.enigma_arcanepunk.checks import check
from dicepress.systems.enigma_arcanepunk.combat import APART
from dicepress.systems.enigma_arcanepunk.items import Encounter, Feature
from dicepress.systems.enigma_arcanepunk.schema.places import Place, Shape

COLUMNS, ROWS = 11, 9
AISLE = COLUMNS // 2
LOT_WIDTH, LOT_HEIGHT = 4, 3
LOTS = ((0, 0), (7, 0), (0, 4), (7, 4))  # with free lanes between them, no feature can wall a space off
SIZES: dict[Shape, tuple[int, int]] = {"point": (1, 1), "block": (2, 2), "long": (4, 1), "wide": (3, 2)}
Space = tuple[int, int]


def features(job: Job, draw: Draw, place: Place) -> list[Feature]:
    placed = []
    rows = draw.deal("features.things", place.features, len(LOTS), hold=False)
    for number, (row, (left, top)) in enumerate(zip(rows, LOTS, strict=False), 1):
        width, height = SIZES[row.shape]
        placed.append(
            Feature(
                name=row.name,
                x=left + draw.number(f"features.{number}.across", 0, LOT_WIDTH - width),
                y=top + draw.number(f"features.{number}.down", 0, LOT_HEIGHT - height),
                width=width,
                height=height,
                texture=row.texture,
                actions=row.actions,
                use=check(job, row, str).but(name=row.use),
            )
        )
    return placed


def battle_map(fight: Encounter) -> ZoneMap:
    """Starting places are worked out here, so that they follow an edit to the enemies."""
    areas = [
        Area(each.x, each.y, "", each.width, each.height, letter, texture=each.texture)
        for letter, each in zip(ascii_uppercase, fight.features, strict=False)
    ]
    taken = {(a.x + x, a.y + y) for a in areas for x in range(a.width) for y in range(a.height)}
    if has_mark(fight):
        areas.append(Area(AISLE, 0, tokens=[Token("X", hollow=True)]))
        taken.add((AISLE, 0))
    party = [Token("P", hollow=True)] * len(fight.party)
    for tokens, row in ((party, ROWS - 1), (list(_enemy_tokens(fight)), ROWS - 1 - APART)):
        for token, space in zip(tokens, _free_near(row, taken, spaced=tokens is not party), strict=False):
            taken.add(space)
            areas.append(Area(*space, tokens=[token]))
    return ZoneMap(COLUMNS, ROWS, areas, squares=True)


def has_mark(fight: Encounter) -> bool:
    """Whether the goal lies across the map from where the party starts."""
    return bool(re.search(r"\bfar (edge|wall|side|end)\b", fight.goal))


def _enemy_tokens(fight: Encounter) -> Iterator[Token]:
    for enemy in fight.enemies:
        numbers = map(str, range(1, enemy.count + 1))
        yield from map(Token, numbers if enemy.noun or enemy.count > 1 else "L")


def _free_near(row: int, taken: set[Space], *, spaced: bool) -> Sequence[Space]:
    """Free spaces, from the middle of a row outwards. Enemies stand apart while there is room."""

    def distance(space: Space) -> tuple[int, int]:
        across, down = abs(space[0] - AISLE), abs(space[1] - row)
        return across + 4 * down + 5 * (spaced and (across + down) % 2), space[1]

    return sorted(((x, y) for y in range(ROWS) for x in range(COLUMNS) if (x, y) not in taken), key=distance)
