"""Exact chances for Gambles, Group Gambles, enemies and Resting."""

from collections.abc import Iterable, Sequence

from dicepress.core.errors import UserError
from dicepress.core.phrases import counted, listed
from dicepress.packs.content import Content
from dicepress.story.items import OddsTable
from dicepress.story.kinds.odds import Odds, Question, odds_row, whole_number, whole_numbers
from dicepress.systems.enigma.resolution import (
    KNOCKOUT,
    MOST_LUCKY_SAVES,
    SUCCESS,
    group_chance,
    rest_chance,
    success_chance,
)
from dicepress.systems.enigma.schema.npcs import TIERS

POOLS = range(1, 7)
SAVES = range(SUCCESS)  # four make any roll a Success
MOST_DICE = 30


def gambles(pools: Iterable[int] = POOLS) -> OddsTable:
    return OddsTable(
        title="A Gamble",
        text="The chance of a Success, by the Lucky Saves that the hero will spend. Four never fail.",
        label="Pool",
        columns=["No saves", *(counted(saves, "save") for saves in SAVES[1:])],
        rows=[odds_row(counted(dice, "die"), (success_chance(dice, n) for n in SAVES)) for dice in pools],
    )


def group_gambles() -> OddsTable:
    pools = POOLS[:4]
    return OddsTable(
        title="A Group Gamble",
        text="More than half must succeed, so an even number of heroes does worse. No Lucky Saves are spent.",
        label="Heroes",
        columns=[f"{counted(dice, 'die')} each" for dice in pools],
        rows=[
            odds_row(str(heroes), (group_chance([dice] * heroes) for dice in pools)) for heroes in range(2, 9)
        ],
    )


def enemies(content: Content) -> OddsTable:
    return OddsTable(
        title="An enemy’s attack",
        text="The chance that it gives a hero 1 Peril.",
        columns=["Hits"],
        rows=[
            odds_row(f"{t.name}, {counted(t.pool, 'die')}", [success_chance(t.pool)]) for t in content[TIERS]
        ],
    )


def resting() -> OddsTable:
    return OddsTable(
        title="Resting",
        text="The chance to lose 1 Peril.",
        columns=["Recovers"],
        rows=[odds_row(f"At {peril} Peril", [rest_chance(peril)]) for peril in range(1, KNOCKOUT)],
    )


def tables(content: Content) -> list[OddsTable]:
    return [gambles(), group_gambles(), enemies(content), resting()]


def answer(question: Question, content: Content) -> Sequence[OddsTable]:
    if "pool" in question and "pools" in question:
        raise UserError("Give --pool for one hero or --pools for a Group Gamble, not both.")
    asked = [whole_number(question, "saves", 0, MOST_LUCKY_SAVES)] if "saves" in question else SAVES
    if "pools" in question:
        pools = whole_numbers(question, "pools", 1, MOST_DICE, most=12)
        title, each = f"A Group Gamble with pools of {listed(map(str, pools))}", " each"
        chances = [group_chance(pools, saves) for saves in asked]
    else:
        dice = whole_number(question, "pool", 1, MOST_DICE)
        title, each = f"A Gamble with {counted(dice, 'die')}", ""
        chances = [success_chance(dice, saves) for saves in asked]
    rows = [odds_row(counted(n, "Lucky Save") + each, [c]) for n, c in zip(asked, chances, strict=True)]
    return [OddsTable(title=title, text="The chance of a Success.", columns=["Success"], rows=rows)]


KIND = Odds(
    tables=tables,
    answer=answer,
    questions={
        "pool": "how many dice a hero rolls",
        "pools": "each hero’s dice in a Group Gamble: 2,2,3,1",
        "saves": "how many Lucky Saves a hero will spend",
    },
)
