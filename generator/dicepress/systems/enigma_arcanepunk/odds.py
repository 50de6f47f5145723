"""`odds`: checks, attacks at each level of Escalation, and hiding."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from dicepress.core.errors import UserError
from dicepress.packs.content import Content
from dicepress.story.items import OddsTable
from dicepress.story.kinds.odds import Odds, Question, odds_row, whole_number
from dicepress.systems.enigma_arcanepunk.resolution import (
    DICE,
    EASIEST,
    HARDEST,
    check_chance,
    contest_chance,
    hit_chance,
)  # fmt: skip

LEVELS = range(1, 7)
MOST_ESCALATION = 20
TIES = "A tie misses (house rule)."


def checks() -> OddsTable:
    return OddsTable(
        title="A check",
        text="The chance to meet or beat a difficulty.",
        label="Difficulty",
        columns=[f"d{die}" for die in DICE],
        rows=[odds_row(str(n), (check_chance(die, n) for die in DICE)) for n in range(EASIEST, HARDEST + 1)],
    )


def attacks(escalation: int) -> OddsTable:
    text = f"The chance to hit for {escalation} damage, against Endure in melee or Navigate at range. {TIES}"
    return _opposed(
        f"An attack at Escalation {escalation}", text, "Attack", partial(hit_chance, escalation=escalation)
    )


def escalating(attack: int, defence: int, levels: Sequence[int]) -> OddsTable:
    rows = [odds_row(f"Escalation {level}", [hit_chance(attack, defence, level)]) for level in levels]
    return OddsTable(title=f"Attack d{attack} against d{defence}", text=TIES, columns=["Hits"], rows=rows)


def tables(content: Content) -> list[OddsTable]:
    far = "Beyond Glean’s sides, roll Attack twice and keep the lower (house rule)."
    hiding = "Navigate against Glean to Hide, and the reverse to Notice. A tie changes nothing (house rule)."
    return [
        checks(),
        escalating(8, 8, LEVELS),
        *map(attacks, LEVELS[:4]),
        _opposed(
            "A long shot at Escalation 1", far, "Attack", partial(hit_chance, escalation=1, disadvantage=True)
        ),
        _opposed("Hide and Notice", hiding, "Your die", contest_chance),
    ]


def answer(question: Question, content: Content) -> Sequence[OddsTable]:
    if question.keys() & {"die", "difficulty"}:
        if question.keys() - {"die", "difficulty"}:
            raise UserError("Give --die and --difficulty for a check or --attack and --defence, not both.")
        die = _die(question, "die")
        asked = [whole_number(question, "difficulty", EASIEST, HARDEST)] if "difficulty" in question else None
        rows = [odds_row(f"Difficulty {n}", [check_chance(die, n)]) for n in asked or range(EASIEST, die + 1)]
        return [OddsTable(title=f"A check with a d{die}", columns=["Success"], rows=rows)]
    levels = (
        [whole_number(question, "escalation", 1, MOST_ESCALATION)] if "escalation" in question else LEVELS
    )
    if question.keys() == {"escalation"}:
        return [attacks(levels[0])]
    return [escalating(_die(question, "attack"), _die(question, "defence"), levels)]


def _die(question: Question, name: str) -> int:
    if (sides := whole_number(question, name, DICE[0], DICE[-1])) not in DICE:
        raise UserError(f"--{name} takes d4, d6, d8, d10 or d12, not '{question[name]}'.")
    return sides


def _opposed(title: str, text: str, label: str, chance: Callable[[int, int], Fraction]) -> OddsTable:
    rows = [odds_row(f"d{die}", (chance(die, against) for against in DICE)) for die in DICE]
    return OddsTable(
        title=title, text=text, label=label, columns=[f"against d{die}" for die in DICE], rows=rows
    )


KIND = Odds(
    tables=tables,
    answer=answer,
    questions={
        "die": "the die of a check: d8",
        "difficulty": "the difficulty of a check, from 2 to 12",
        "attack": "the attacker’s die",
        "defence": "the defender’s Endure or Navigate die",
        "escalation": "the level of Escalation",
    },
)
