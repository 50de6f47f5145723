"""`odds hm`: exact chances for pools, groups, clocks and magic."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product

from dicepress.core.errors import UserError
from dicepress.core.phrases import capital, counted, listed
from dicepress.packs.content import Content
from dicepress.story.items import OddsRow, OddsTable
from dicepress.story.kinds.odds import Odds, Question, odds_row, whole_number, whole_numbers
from dicepress.systems.haunted_matter import resolution as dice
from dicepress.systems.haunted_matter.resolution import MOST_DICE, Outcome, Pool

POOLS = range(1, MOST_DICE + 1)
LEVELS = range(1, 5)
CHASERS = 4
RESULTS = list(reversed(Outcome))
AUTHORITY = ((1, 5), (2, 11), (3, 16))  # dice, and the total that they must reach
QUESTIONS = {
    "pool": "a trait’s level, or a number of dice: --pool 3",
    "advantage": "with --pool: advantages less disadvantages",
    "splinters": "with --pool: how many the character holds",
    "madness": "with --pool: points of madness",
    "pools": "a group roll, one pool a character: --pools 1,2,2,3",
    "threshold": "with --pools: the points needed, if not the usual",
    "search": "the pool of each roll against an alarm clock: --search 2,2,3,1",
    "sequence": "the pool of each segment of a sequence: --sequence 2,3,2,2",
}


def tables(content: Content) -> list[OddsTable]:
    return [
        _results(
            "One roll",
            "Past four dice, critical failures outgrow the gain, which is why a player may roll fewer.",
            [_result_row(dice.pool(size)) for size in POOLS],
        ),
        _results(
            "Below one die",
            "Each disadvantage past the last die lowers its best face.",
            [_result_row(dice.pool(1, -more)) for more in (1, 2, 3)],
        ),
        _table(
            "Sixes and splinters", "Narrative dice need a 6. A splinter must be held to fire.",
            "Dice", ["At least one 6", "A splinter fires"],
            [odds_row(str(size), [dice.six_chance(size), dice.splinter_chance(size)]) for size in POOLS],
        ),
        _by_level(
            "Group rolls", "Reaching the usual threshold without paying fatigue.", "Players", range(2, 7),
            dice.group_chance,
        ),
        _by_level(
            "Chases", "Four players winning most segments, with no advantage or fatigue.",
            "Segments", (3, 4, 5), _chase_chance,
        ),
        _by_level(
            "Searches and pressure", "Making every roll before the alarm fills, with no detours.", "Rolls",
            range(4, 7), dice.alarm_chance,
        ),
        _by_level(
            "Sequences", "Finishing, cleanly or at a cost, when the party presses on after each failure.",
            "Segments", (4, 6, 8), lambda pools: 1 - dice.sequence_chances(pools).lost,
        ),
        _table(
            "Magical catastrophes", "At least one, when each use rolls three dice or more.",
            "Uses", ["Chance"],
            [odds_row(counted(uses, "use"), [dice.catastrophe_chance(uses)]) for uses in (1, 4, 5, 6, 7, 8)],
        ),
        _table(
            "Madness", "How often the d10s overrule a roll.",
            "Points", ["Critical failure", "Critical success"],
            [odds_row(str(points), dice.madness_chances(points)) for points in (1, 2)],
        ),
        _table(
            "Natural authority", "Overcoming the instinct to stay alive.", "Test", ["Chance"],
            [odds_row(f"{total} on {count}d6", [_total_chance(count, total)]) for count, total in AUTHORITY],
        ),
    ]  # fmt: skip


def answer(question: Question, content: Content) -> list[OddsTable]:
    """One table for each thing asked."""
    needs = {"advantage": "pool", "splinters": "pool", "madness": "pool", "threshold": "pools"}
    for name, main in needs.items():
        if name in question and main not in question:
            raise UserError(f"--{name} goes with --{main}.")
    askers = {"pool": _one_roll, "pools": _group_roll, "search": _search, "sequence": _sequence}
    return [ask(question) for name, ask in askers.items() if name in question]


def _one_roll(question: Question) -> OddsTable:
    level = whole_number(question, "pool", 1, MOST_DICE)
    pool = dice.pool(level, whole_number(question, "advantage", -9, 9, 0))
    splinters = whole_number(question, "splinters", 0, 3, 0)
    madness = whole_number(question, "madness", 0, 2, 0)
    ruin, triumph = dice.madness_chances(madness)
    forced = {Outcome.CRITICAL_FAILURE: ruin, Outcome.CRITICAL_SUCCESS: triumph}
    found = {
        result: chance * (1 - ruin - triumph) + forced.get(result, 0)
        for result, chance in dice.chances(pool, splintered=splinters > 0).items()
    }
    rows = [odds_row(capital(result.label), [found[result]]) for result in RESULTS]
    succeeds = sum((found[result] for result in RESULTS if result.succeeds), Fraction())
    burdens = [counted(splinters, "splinter")] * bool(splinters) + [f"{madness} madness"] * bool(madness)
    title = f"{_named(pool)}, with {listed(burdens)}" if burdens else _named(pool)
    return _table(title, "", "Result", ["Chance"], [*rows, odds_row("Partial or better", [succeeds])])


def _group_roll(question: Question) -> OddsTable:
    pools = _pools(question, "pools")
    threshold = whole_number(question, "threshold", 1, 3 * len(pools), dice.group_threshold(len(pools)))
    rows = [
        odds_row(
            f"For up to {step * dice.FATIGUE_PER_STEP} fatigue" if step else "Without fatigue",
            [dice.group_chance(pools, threshold - step)],
        )
        for step in range(dice.fatigue_steps(len(pools), threshold) + 1)
    ]
    text = f"The group needs {counted(threshold, 'point')}."
    return _table(f"A group rolling {_sizes(pools)} dice", text, "Success", ["Chance"], rows)


def _search(question: Question) -> OddsTable:
    pools = _pools(question, "search")
    segments = dice.alarm_size(len(pools))
    rows = [
        odds_row(f"After {counted(done, 'roll')}", [dice.alarm_chance(pools[:done], segments)])
        for done in range(1, len(pools) + 1)
    ]
    text = f"The chance that an alarm clock of {segments} segments has not yet filled."
    return _table(f"A search with {_sizes(pools)} dice", text, "Rolls", ["Chance"], rows)


def _sequence(question: Question) -> OddsTable:
    pools = _pools(question, "sequence")
    if len(pools) < 4:
        raise UserError(f"A sequence has 4 to 8 segments, and --sequence gives {len(pools)}.")
    ends = zip(("Done", "Done at a cost", "Lost"), dice.sequence_chances(pools), strict=True)
    rows = [odds_row(name, [chance]) for name, chance in ends]
    text = "The party presses on after each failure."
    return _table(f"A sequence with {_sizes(pools)} dice", text, "End", ["Chance"], rows)


def _by_level(
    title: str, text: str, label: str, counts: Sequence[int], chance: Callable[[list[int]], Fraction]
) -> OddsTable:
    """A table for so many rolls that all have the same number of dice."""
    rows = [odds_row(str(count), [chance([level] * count) for level in LEVELS]) for count in counts]
    return _table(title, text, label, [f"{counted(level, 'die')} each" for level in LEVELS], rows)


def _results(title: str, text: str, rows: list[OddsRow]) -> OddsTable:
    return _table(title, text, "Dice", [capital(result.label) for result in RESULTS], rows).but(stacked=True)


def _result_row(pool: Pool) -> OddsRow:
    return odds_row(_named(pool), [dice.chances(pool)[result] for result in RESULTS])


def _table(title: str, text: str, label: str, columns: list[str], rows: list[OddsRow]) -> OddsTable:
    return OddsTable(title=title, text=text, label=label, columns=columns, rows=rows)


def _chase_chance(segments: list[int]) -> Fraction:
    threshold = dice.group_threshold(CHASERS, chase=True)
    return dice.chase_chance([dice.group_chance([level] * CHASERS, threshold) for level in segments])


def _total_chance(count: int, total: int) -> Fraction:
    return Fraction(sum(sum(faces) >= total for faces in product(range(1, 7), repeat=count)), 6**count)


def _pools(question: Question, name: str) -> list[int]:
    return whole_numbers(question, name, 1, MOST_DICE, most=8)


def _sizes(pools: Sequence[int]) -> str:
    return listed(map(str, pools))


def _named(pool: Pool) -> str:
    return counted(pool.dice, "die") + (f", {pool.cap} at best" if pool.cap < 6 else "")


KIND = Odds(tables=tables, questions=QUESTIONS, answer=answer)
