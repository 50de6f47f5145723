"""`odds wyrd`: exact chances of 4dF against a difficulty, against another roll, and in an attack."""

from fractions import Fraction

from dicepress.core.errors import UserError, unknown
from dicepress.core.phrases import signed
from dicepress.packs.content import Content
from dicepress.story.items import OddsRow, OddsTable
from dicepress.story.kinds.odds import Odds, Question, odds_row, whole_number
from dicepress.systems.wyrd.obstacles import rated
from dicepress.systems.wyrd.resolution import (
    DIFFICULTIES,
    attack,
    bonus,
    check,
    mean_damage,
    opposed,
    swing,
)

BONUSES = range(6)  # from Untrained to an Expert with a trait
OUTCOMES = ["Success", "Tie", "Failure"]
CONTESTS = ["Win by 3 or more", "Win by 1 or 2", "Tie", "Lose"]
WORST_HIT = 5
HITS = ["Hit", *(f"{dealt}+" for dealt in range(2, WORST_HIT + 1))]


def by_difficulty(*, ties: bool) -> OddsTable:
    def chance(added: int, difficulty: int) -> Fraction:
        chances = check(added, difficulty)
        return chances.tie_or_better if ties else chances.success

    return OddsTable(
        title="Success, if a tie will do" if ties else "Success outright",
        text="A tie succeeds at a cost." if ties else "4dF and the bonus come to more than the difficulty.",
        label="Difficulty",
        columns=[signed(added) for added in BONUSES],
        rows=[odds_row(rated(each), (chance(added, each) for added in BONUSES)) for each in DIFFICULTIES],
    )


def tables(content: Content) -> list[OddsTable]:
    dice = [odds_row(signed(total), [chance]) for total, chance in swing().items()]
    return [
        by_difficulty(ties=False),
        by_difficulty(ties=True),
        OddsTable(title="The four Fudge dice", label="Total", columns=["Chance"], rows=dice),
        _checks(
            "One roll",
            "Each row is the bonus less the difficulty.",
            [_check(signed(margin), margin, 0) for margin in range(-4, 5)],
        ),
        _contests(
            "Active opposition",
            "Each row is your bonus less theirs. A win by 3 or more can earn a boon.",
            [odds_row(signed(margin), opposed(margin, 0).values()) for margin in range(-3, 4)],
        ),
        _attacks(
            "Attacks",
            "Each row is the attack bonus less the defence, with the mean damage of one attack. "
            "The columns give the chance of at least so much damage.",
            [_attack(signed(margin), margin, 0) for margin in range(-3, 6)],
        ),
    ]


def answer(question: Question, content: Content) -> list[OddsTable]:
    traits = whole_number(question, "traits", 0, 2, default=0)
    stack = bool(whole_number(question, "stack", 0, 1, default=0))
    added = bonus(whole_number(question, "skill", -4, 9), trait=traits > 0, gear=traits > 1, stack=stack)
    name = signed(added)
    if ("difficulty" in question) == ("against" in question):
        raise UserError("Give --skill with one of --difficulty and --against, such as --skill 2 --against 1.")
    if "difficulty" in question:
        difficulty = _difficulty(question)
        title = f"{name} against {rated(difficulty)}"
        return [_checks(title, "A tie succeeds at a cost.", [_check(name, added, difficulty)])]
    against = whole_number(question, "against", -4, 9)
    title = f"{name} against {signed(against)}"
    return [
        _contests(f"{title}, opposed", "", [odds_row(name, opposed(added, against).values())]),
        _attacks(f"{title}, as an attack", "At least so much damage.", [_attack(name, added, against)]),
    ]


def _difficulty(question: Question) -> int:
    by_name = {name.casefold(): rating for rating, name in DIFFICULTIES.items()}
    if (word := question["difficulty"].strip().casefold()) in by_name:
        return by_name[word]
    if word.isalpha():
        raise unknown("difficulty", word, DIFFICULTIES.values())
    return whole_number(question, "difficulty", -4, 9)


def _check(name: str, added: int, difficulty: int) -> OddsRow:
    chances = check(added, difficulty)
    return odds_row(name, (chances.success, chances.tie, chances.failure))


def _attack(name: str, added: int, defence: int) -> OddsRow:
    chances = attack(added, defence)
    at_least = (
        sum((chance for dealt, chance in chances.items() if dealt >= least), Fraction())
        for least in range(1, WORST_HIT + 1)
    )
    return odds_row(f"{name} (mean {float(mean_damage(added, defence)):.2f})", at_least)


def _checks(title: str, text: str, rows: list[OddsRow]) -> OddsTable:
    return OddsTable(title=title, text=text, label="Bonus", columns=OUTCOMES, rows=rows, stacked=True)


def _contests(title: str, text: str, rows: list[OddsRow]) -> OddsTable:
    return OddsTable(title=title, text=text, label="Bonus", columns=CONTESTS, rows=rows, stacked=True)


def _attacks(title: str, text: str, rows: list[OddsRow]) -> OddsTable:
    return OddsTable(title=title, text=text, label="Attack", columns=HITS, rows=rows)


KIND = Odds(
    tables=tables,
    answer=answer,
    questions={
        "skill": "the rank that is added to 4dF",
        "difficulty": "a difficulty rating, as a number or by name",
        "against": "the opponent's bonus, for an opposed roll or an attack",
        "traits": "1 if a +2 trait or piece of gear applies, 2 if one of each does",
        "stack": "1 to let gear add to a trait, as some tables do",
    },
)
