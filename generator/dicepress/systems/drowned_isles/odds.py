"""Exact chances for Threat Rolls and Luck Rolls."""

from collections.abc import Iterable, Sequence

from dicepress.core.errors import UserError
from dicepress.core.phrases import counted, signed
from dicepress.packs.content import Content
from dicepress.story.items import OddsTable
from dicepress.story.kinds.odds import Odds, Question, odds_row, whole_number
from dicepress.systems.drowned_isles.resolution import (
    RATINGS,
    Result,
    all_pass,
    chances,
    luck,
    outcomes,
    pool,
)

WORST = ["All avoided", "None lands, some lessened", "At least one lands"]
WORDS = {Result.AVOIDED: "avoided", Result.LESSENED: "lessened", Result.PASSES: "to pass"}
POLICY = "A 6 goes to a Desperate Threat; with no 6 it gets the lowest die."
MOST_THREATS = 6
MOST_FACTORS = 8
AETHER = range(4)


def threat_rolls(threats: int, desperate: int = 0, ratings: Iterable[int] = RATINGS) -> OddsTable:
    title = counted(threats, "Threat") + (f", {desperate} Desperate" if desperate else "")
    rows = [
        odds_row(
            f"Rating {rating}, {counted(pool(rating, threats), 'die')}", chances(rating, threats, desperate)
        )
        for rating in ratings
    ]
    text = POLICY if desperate and threats > 1 else ""
    return OddsTable(title=title, text=text, label="Rating", columns=WORST, rows=rows, stacked=True)


def disasters() -> OddsTable:
    return OddsTable(
        title="Every Threat comes to pass",
        text="With none Desperate and no Aether spent, as in all these tables unless they say otherwise.",
        label="Threats",
        columns=[f"Rating {rating}" for rating in RATINGS],
        rows=[odds_row(str(n), (all_pass(rating, n) for rating in RATINGS)) for n in (1, 2, 3)],
    )


def with_aether(threats: int) -> OddsTable:
    """Each point adds a die, as a higher rating does."""
    return OddsTable(
        title=f"Aether against {counted(threats, 'Threat')}",
        text="The chance that no Threat comes to pass, by the Aether spent.",
        label="Rating",
        columns=[str(points) for points in AETHER],
        rows=[
            odds_row(f"Rating {rating}", (1 - chances(rating + points, threats, 0)[-1] for points in AETHER))
            for rating in RATINGS
        ],
    )


def luck_rolls(factors: Iterable[int] = range(4)) -> OddsTable:
    return OddsTable(
        title="A Luck Roll (house rule)",
        text="Start from one die, never roll fewer, and read the highest.",
        label="Factors",
        columns=["6: good", "4/5: mixed", "1–3: bad"],
        rows=[odds_row(f"Factors {signed(each)}", luck(each)) for each in factors],
        stacked=True,
    )


def every_result(rating: int, threats: int, desperate: int) -> OddsTable:
    def told(results: tuple[Result, ...]) -> str:
        return ", ".join(f"{results.count(each)} {word}" for each, word in WORDS.items() if each in results)

    ways = sorted(outcomes(rating, threats, desperate).items(), reverse=True)
    rows = [odds_row(told(results), [chance]) for results, chance in ways]
    return OddsTable(title="Every way that it can fall", columns=["Chance"], rows=rows)


def tables(content: Content) -> list[OddsTable]:
    rolls = [threat_rolls(threats, desperate) for desperate in (0, 1) for threats in (1, 2, 3)]
    return [*rolls, disasters(), luck_rolls(), with_aether(1), with_aether(2)]


def answer(question: Question, content: Content) -> Sequence[OddsTable]:
    if "luck" in question:
        if len(question) > 1:
            raise UserError("A Luck Roll has no rating and no Threats: give --luck alone.")
        return [luck_rolls([whole_number(question, "luck", -MOST_FACTORS, MOST_FACTORS)])]
    desperate = whole_number(question, "desperate", 0, MOST_THREATS, 0)
    threats = whole_number(question, "threats", max(desperate, 1), MOST_THREATS, max(desperate, 1))
    if "rating" not in question:
        return [threat_rolls(threats, desperate)]
    rating = whole_number(question, "rating", RATINGS[0], RATINGS[-1])
    detail = [every_result(rating, threats, desperate)] if threats > 1 else []
    return [threat_rolls(threats, desperate, [rating]), *detail]


KIND = Odds(
    tables=tables,
    answer=answer,
    questions={
        "rating": "the Warden’s ability rating, 1 to 4",
        "threats": "how many Threats are faced",
        "desperate": "how many of them are Desperate",
        "luck": "a Luck Roll: the factors in favour, less those against",
    },
)
