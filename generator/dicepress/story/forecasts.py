"""Plays a fight many times and counts what happened."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, get_args

from dicepress.core.dice import Dice
from dicepress.core.document import Data, Difficulty
from dicepress.core.seeds import digest
from dicepress.story.items import Forecast

Measure = Literal["down", "peril"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
EDGES: dict[Measure, tuple[float, float, float]] = {"down": (0.10, 0.35, 0.65), "peril": (1, 2, 3)}
Z95 = 1.96


class Outcome(NamedTuple):
    win: bool
    down: bool  # at least one character went down
    rounds: int
    peril: float = 0  # the mean that a hero gained, in a game that counts it


Play = Callable[[Dice], Outcome]


def band_of(figure: float, measure: Measure) -> Difficulty:
    easy, standard, hard = EDGES[measure]
    return DIFFICULTIES[(figure >= easy) + (figure > standard) + (figure > hard)]


class Tally:
    """The outcomes so far. Asking for more runs adds to them."""

    def __init__(self, play: Play, seed: str, measure: Measure = "down") -> None:
        self._play, self._dice, self.measure = play, Dice(seed), measure
        self.outcomes: Counter[Outcome] = Counter()
        self.runs = 0

    def figure(self, runs: int) -> float:
        """The measure of difficulty over at least this many runs."""
        self.outcomes.update(self._play(self._dice) for _ in range(runs - self.runs))
        self.runs = max(runs, self.runs)
        return self.mean(self.measure)

    def mean(self, name: str) -> float:
        return math.fsum(getattr(outcome, name) * n for outcome, n in self.outcomes.items()) / self.runs

    def interval(self, name: str) -> list[float]:
        """A 95% interval: Wilson's for a chance, the normal one for a mean."""
        mean, n = self.mean(name), self.runs
        if name in ("win", "down"):
            middle = (mean + Z95**2 / (2 * n)) / (1 + Z95**2 / n)
            half = Z95 * math.sqrt(mean * (1 - mean) / n + Z95**2 / (4 * n * n)) / (1 + Z95**2 / n)
        else:
            squares = math.fsum((getattr(o, name) - mean) ** 2 * k for o, k in self.outcomes.items())
            middle, half = mean, Z95 * math.sqrt(squares / max(n - 1, 1) / n)
        return [round(max(middle - half, 0), 4), round(middle + half, 4)]

    def forecast(self, players: int, *, in_full: bool = False) -> Forecast:
        names = ["win", "down", "rounds", *(["peril"] if self.measure == "peril" else [])]
        figures: dict[str, Any] = {name: round(self.mean(name), 4 if in_full else 3) for name in names}
        if in_full:
            lengths: Counter[int] = Counter()
            for outcome, n in self.outcomes.items():
                lengths[max(outcome.rounds, 1)] += n
            figures["intervals"] = {name: self.interval(name) for name in names}
            figures["lengths"] = [round(lengths[n + 1] / self.runs, 4) for n in range(max(lengths))]
        return Forecast(runs=self.runs, players=players, **figures)


def basis(encounter: Data, party: list[Data]) -> str:
    """A hash of what a forecast rests on: numbers and equipment, but not prose or people's names."""
    rest = {key: value for key, value in encounter.items() if key not in ("forecast", "enemies")}
    return digest(
        [list(_facts(rest, False)), *(list(_facts(x, True)) for x in (encounter["enemies"], party))]
    )


def _facts(value: object, names: bool) -> Iterator[object]:
    if isinstance(value, list):
        for each in value:
            yield from _facts(each, names)
    elif isinstance(value, dict):
        for key, each in sorted(value.items()):
            named = names and key == "name" and "pronouns" not in value
            if named or key in ("tier", "type", "kind", "skill") or isinstance(each, int):
                yield key, each
            else:
                yield from _facts(each, names)
    elif isinstance(value, int):
        yield value
