"""Picks the enemies that make a fight as hard as was asked, in a fixed number of runs."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from dicepress.core.document import Difficulty
from dicepress.core.draws import DeadEndError
from dicepress.core.phrases import counted, listed
from dicepress.story.forecasts import DIFFICULTIES, Measure, Play, Tally, band_of
from dicepress.story.items import Advice, Forecast
from dicepress.story.job import Job

LineUp = tuple[str, ...]
"""One name for each enemy, strongest first, as advice should speak of it: ("Foreman", "Thug", "Thug")."""
Arena = Callable[[LineUp, list[Any]], Play]

SEED = "tuning"
PER_PLAYER = 3
STEPS = 5
AIMS: dict[Measure, tuple[float, ...]] = {"down": (0.04, 0.22, 0.5, 0.78), "peril": (0.6, 1.5, 2.5, 3.5)}


class Tuned(NamedTuple):
    line_up: LineUp
    difficulty: Difficulty  # the band that it truly is in
    forecast: Forecast


def tune(
    job: Job,
    ladder: Sequence[LineUp],
    arena: Arena,
    *,
    spare: Sequence[str],
    measure: Measure = "down",
    runs: int = 300,
    difficulty: Difficulty | None = None,
) -> Tuned:
    """Search a ladder of line-ups, weakest first, for the one that suits `job.party`.

    `spare` names the enemies that come in numbers, weakest first: advice adds only those. A fight
    is played about four times `runs` in all.
    """
    party, asked = job.party, difficulty or job.recipe.difficulty
    rungs = [rung for rung in ladder if 0 < len(rung) <= PER_PLAYER * len(party)]
    if not rungs:
        raise DeadEndError("No enemies are left for a fight. Check --without, --set and the packs.")
    aim = AIMS[measure][DIFFICULTIES.index(asked)]
    tallies: dict[int, Tally] = {}

    def figure(rung: int, count: int) -> float:
        if rung not in tallies:
            tallies[rung] = Tally(arena(rungs[rung], party), SEED, measure)
        return tallies[rung].figure(count)

    low, high = 0, len(rungs) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if figure(middle, runs // 6) < aim else (low, middle)
    rung = min(range(max(low - 1, 0), low + 1), key=lambda each: abs(figure(each, runs // 6) - aim))

    tried: list[int] = []
    while 0 <= rung < len(rungs) and rung not in tried and len(tried) < STEPS:
        tried.append(rung)
        if band_of(figure(rung, runs), measure) == asked:
            break
        rung += 1 if figure(rung, runs) < aim else -1
    best = min(tried, key=lambda r: (band_of(figure(r, runs), measure) != asked, abs(figure(r, runs) - aim)))

    line_up, forecast = rungs[best], tallies[best].forecast(len(party))
    larger = [*party, job.typical_party(len(party) + 1)[-1]]
    advice = [
        *_closest(line_up, _fewer(line_up), party[:-1], arena, forecast),
        *_closest(line_up, _more(line_up, spare), larger, arena, forecast),
    ]
    band = band_of(getattr(forecast, measure), measure)
    return Tuned(line_up, band, forecast.but(advice=advice, asked=None if band == asked else asked))


def _fewer(line_up: LineUp) -> Iterator[LineUp]:
    """Drop the weakest, one by one; a line-up that is down to one stays."""
    return (line_up[:size] for size in range(len(line_up), max(len(line_up) - 5, 0), -1))


def _more(line_up: LineUp, spare: Sequence[str]) -> Iterator[LineUp]:
    extra = tuple([name for name in spare if name in line_up][-1:] or spare[:1])
    return (line_up + extra * count for count in range(4 if extra else 1))


def _closest(
    line_up: LineUp, changes: Iterator[LineUp], party: list[Any], arena: Arena, tuned: Forecast
) -> list[Advice]:
    """The change that keeps the fight nearest to as hard as it was."""
    if not party:
        return []
    measure: Measure = "down" if tuned.peril is None else "peril"
    aim, players, runs = getattr(tuned, measure), tuned.players, tuned.runs // 4
    tried: list[tuple[float, LineUp, Tally]] = []
    for change in changes:
        tally = Tally(arena(change, party), SEED, measure)
        tried.append((tally.figure(runs) - aim, change, tally))
        if tried[-1][0] * (len(party) - players) >= 0:
            break
    _, change, tally = min(tried, key=lambda each: abs(each[0]))
    result = tally.forecast(len(party))
    return [
        Advice(players=len(party), text=_difference(line_up, change), down=result.down, peril=result.peril)
    ]


def _difference(before: LineUp, after: LineUp) -> str:
    if added := Counter(after) - Counter(before):
        return "add " + listed(counted(count, name, words=True) for name, count in added.items())
    dropped = Counter(before) - Counter(after)
    words = (
        counted(count, name, words=True) if before.count(name) > 1 else "the " * name[:1].islower() + name
        for name, count in dropped.items()
    )
    return f"drop {listed(words)}" if dropped else "change nothing"
