"""Who holds what in one document.

A generator is a plain function that is run more than once. The first pass deals everything. Each later
pass applies pins or one reroll: a field keeps its pick while that is still among its options, so a
change reaches only the fields whose options it changes.
"""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from dicepress.core.seeds import key, uniform

Clash = Callable[[str, str], bool]


def spellings(path: str) -> tuple[str, ...]:
    """The ways to address `2.enemies.1.name`: as it is, for every item, and for every enemy of every item."""
    parts = path.split(".")
    return path, ".".join(parts[1:]), ".".join(part for part in parts if not part.isdigit())


def covers(target: str, path: str) -> bool:
    return any(f"{spelling}.".startswith(f"{target}.") for spelling in spellings(path))


@dataclass
class Ledger:
    seed: str
    without: frozenset[str] = frozenset()
    pins: Mapping[str, str] = field(default_factory=dict)
    used_pins: set[str] = field(default_factory=set)
    rerolls: list[str] = field(default_factory=list)
    rerolling: str | None = None
    attempts: dict[str, int] = field(default_factory=dict)
    picks: dict[str, list[str]] = field(default_factory=dict)
    _holdings: dict[str, list[str]] = field(default_factory=dict)
    _held: Counter[str] = field(default_factory=Counter)
    _former: dict[str, list[str]] = field(default_factory=dict)
    _rejected: dict[str, set[str]] = field(default_factory=dict)
    _taken: dict[str, str] = field(default_factory=dict)
    _freed: set[str] = field(default_factory=set)
    _pinning: bool = False

    def begin(self, *, pinning: bool = False, rerolling: str | None = None) -> None:
        """Start another pass. While pinning, whoever holds a value that a pin takes gives it up."""
        for path in self._holdings.keys() - self.picks.keys():
            self._release(path)
        self._former, self.picks = self.picks, {}
        self._pinning, self.rerolling = pinning, rerolling
        if rerolling:
            self.rerolls.append(rerolling)

    def forget(self, scope: str) -> None:
        """Give back all that a scope drew, so that it can start afresh."""
        for book in (self.picks, self._former):
            for path in [path for path in book if path.startswith(f"{scope}.")]:
                self._release(path)
                del book[path]

    def pin(self, path: str) -> str | None:
        if self.pins:
            for spelling in spellings(path):
                if spelling in self.pins:
                    self.used_pins.add(spelling)
                    return self.pins[spelling]
        return None

    def choose(
        self,
        path: str,
        weights: Mapping[str, float],
        count: int,
        *,
        hold: bool,
        forced: Sequence[str] = (),
        clash: Clash | None = None,
    ) -> list[str]:
        """Up to `count` keys: the forced, then those kept from the last pass, then the best of the rest."""
        self._release(path)
        former = self._former.get(path, [])
        rerolled = self.rerolling is not None and covers(self.rerolling, path)
        shunned = former if rerolled and (hold or self.rerolling in spellings(path)) else []
        slot = self._slot(path, len(former))
        shunned = shunned if slot is None else [former[slot]]
        if shunned:
            self._rejected.setdefault(path, set()).update(shunned)
        kept = [] if rerolled else [k for k in former if k in weights and not self._lost(k, path, weights)]

        kept = [k for k in kept if k not in shunned]
        chosen = list(forced)
        for candidates in (kept, self._ranked(path, weights, hold, shunned)):
            if len(chosen) >= count:
                break
            for candidate in candidates:
                if candidate not in chosen and not (clash and any(clash(candidate, k) for k in chosen)):
                    chosen.append(candidate)
                    if len(chosen) == count:
                        break

        if slot is not None and chosen:
            chosen.insert(slot, chosen.pop())
        self.picks[path] = chosen
        if hold:
            if self._pinning:
                self._taken.update({k: path for k in chosen if k not in former and self._held[k]})
                self._freed.update(k for k in former if k not in chosen)
            self._holdings[path] = chosen
            self._held.update(chosen)
        return chosen

    def any_free(self, path: str, options: Collection[str]) -> bool:
        """Whether one of the options is held by no other field."""
        own = self._holdings.get(path, ())
        return any(self._held[option] <= (option in own) for option in options)

    def _slot(self, path: str, size: int) -> int | None:
        """Which one of a field's picks is being rerolled, as in `3.gear.2`."""
        field, _, number = (self.rerolling or "").rpartition(".")
        if size > 1 and field in spellings(path) and number in map(str, range(1, size + 1)):
            return int(number) - 1
        return None

    def _release(self, path: str) -> None:
        self._held.subtract(self._holdings.pop(path, ()))

    def _lost(self, option: str, path: str, options: Collection[str]) -> bool:
        if not self._pinning or self._taken.get(option, path) == path:
            return False
        return any(self._held[other] < self._held[option] for other in options)

    def _ranked(
        self, path: str, weights: Mapping[str, float], hold: bool, shunned: list[str]
    ) -> Iterator[str]:
        """Least held first, and among those by weighted rendezvous hashing."""
        held = self._held if hold else {}
        rejected = self._rejected.get(path, ())
        freed = self._freed if self._pinning else ()
        tiers: dict[tuple[bool, int, bool, bool], list[str]] = {}
        for k in weights:
            tiers.setdefault((k in shunned, held.get(k, 0), k in rejected, k not in freed), []).append(k)
        attempt = self.attempts.get(path.partition(".")[0], 0)
        prefix = key(self.seed, path, sum(covers(target, path) for target in self.rerolls), attempt)
        for tier in sorted(tiers):
            scores = [(-math.log(uniform(prefix, k)) / weights[k], k) for k in tiers[tier]]
            yield from (k for _, k in sorted(scores))
