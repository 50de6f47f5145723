"""What a generator draws with. Each draw is named by the field that it fills."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Protocol, TypeVar

from dicepress.core.errors import UserError, hint
from dicepress.core.ledger import Ledger
from dicepress.core.phrases import slug

ATTEMPTS = 60


class Drawable(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def key(self) -> str: ...
    @property
    def weight(self) -> float: ...
    @property
    def tags(self) -> list[str]: ...
    @property
    def needs(self) -> list[str]: ...


R = TypeVar("R", bound=Drawable)
T = TypeVar("T")


class DeadEndError(UserError):
    """The draws so far leave nothing legal. The item is tried again before the user hears of it."""


def fits(needs: Iterable[str], tags: Collection[str]) -> bool:
    """Whether every need is met: `a` is in play, `!a` is not, or one of `a|b` holds."""
    return all(
        any(word[1:] not in tags if word.startswith("!") else word in tags for word in need.split("|"))
        for need in needs
    )


def label(option: object) -> str:
    """What a user would call an option."""
    return str(getattr(option, "name", None) or getattr(option, "id", option))


def find(word: str, options: Iterable[T]) -> T | None:
    """The option that a user means by its id or name, in any letter case."""
    wanted, options = slug(word), list(options)
    for spell in (lambda option: str(getattr(option, "id", option)), label):
        for option in options:
            if slug(spell(option)) in (wanted, wanted.removeprefix("the-")):
                return option
    return None


def _nearest(word: str, options: Sequence[object]) -> str:
    """By name, or else by id, since either may have been meant."""
    by_name, by_id = hint(word, map(label, options)), hint(word, (str(getattr(o, "id", o)) for o in options))
    return by_id if by_id.startswith("Did") and not by_name.startswith("Did") else by_name


class Draw:
    """The draws of one scope of a document, such as item 2 or its first enemy."""

    def __init__(self, ledger: Ledger, scope: str = "") -> None:
        self._ledger = ledger
        self._scope = scope

    def at(self, *parts: str | int) -> "Draw":
        """A scope inside this one. Number things from 1, as users do."""
        return Draw(self._ledger, self._path(".".join(map(str, parts))))

    def pinned(self, field: str) -> str | None:
        """What `--set` gave for a field, as it was typed."""
        return self._ledger.pin(self._path(field))

    def wanted(self, field: str, options: Iterable[T]) -> list[T]:
        """The options that `--set` names for a field, so that earlier draws can make room for them."""
        value = self.pinned(field)
        if value is None:
            return []
        options = list(options)
        words = [value] if find(value, options) is not None else value.split(";" if ";" in value else ",")
        found: list[T] = []
        for word in words:
            if (option := find(word, options)) is None:
                cause = f"Cannot set {field} to '{word.strip()}': there is no such choice here."
                raise DeadEndError(f"{cause} {_nearest(word.strip(), options)}")
            if option not in found:
                found.append(option)
        return found

    def allowed(self, rows: Iterable[R], tags: Collection[str] = ()) -> list[R]:
        """The rows that can be drawn with these tags in play, and that `--without` leaves in."""
        without = self._ledger.without
        return [
            row
            for row in rows
            if row.weight and (not row.needs or fits(row.needs, tags)) and without.isdisjoint(row.tags)
        ]

    def any_free(self, field: str, rows: Iterable[Drawable]) -> bool:
        """Whether the field could be dealt one of these rows without sharing it."""
        return self._ledger.any_free(self._path(field), [row.key for row in self.allowed(rows)])

    def deal(
        self,
        field: str,
        rows: Iterable[R],
        count: int,
        *,
        tags: Collection[str] = (),
        pool: Iterable[R] | None = None,
        clash: Callable[[R, R], bool] | None = None,
        hold: bool = True,
        weight: Callable[[R], float] | None = None,
    ) -> list[R]:
        """Up to `count` different rows, those that the document holds least first.

        `--set` may name any row of `pool` (by default, of `rows`). No two that `clash` are dealt
        together. With `hold=False` this is a fair roll that pays no heed to other fields.
        """
        rows = list(rows)
        forced = self.wanted(field, rows if pool is None else pool)
        if len(forced) > count:
            raise UserError(f"Cannot set {field} to {len(forced)} things: there is room for {count}.")
        open_rows = self.allowed(rows, tags)
        weights = {row.key: row.weight for row in open_rows}
        if weight:
            weights = {row.key: row.weight * factor for row in open_rows if (factor := weight(row)) > 0}
        by_key = {row.key: row for row in (*open_rows, *forced)}
        keys = self._ledger.choose(
            self._path(field),
            weights,
            count,
            hold=hold,
            forced=[row.key for row in forced],
            clash=(lambda a, b: clash(by_key[a], by_key[b])) if clash else None,
        )
        return [by_key[key] for key in keys]

    def pick(
        self,
        field: str,
        rows: Iterable[R],
        *,
        tags: Collection[str] = (),
        pool: Iterable[R] | None = None,
        hold: bool = True,
        weight: Callable[[R], float] | None = None,
    ) -> R:
        """One row, as `deal` would give it."""
        found = self.deal(field, rows, 1, tags=tags, pool=pool, hold=hold, weight=weight)
        if not found:
            raise self._nothing_left(field)
        return found[0]

    def one_of(
        self, field: str, options: Iterable[T], weights: Sequence[float] | None = None, *, hold: bool = False
    ) -> T:
        """One of some plain values. With `hold`, those that the document holds least come first."""
        options = list(options)
        keys = [self._key(option) for option in options]
        chances = {k: w for k, w in zip(keys, weights or [1] * len(keys), strict=True) if w > 0}
        forced = [self._key(option) for option in self.wanted(field, options)]
        if len(forced) > 1:
            raise UserError(f"Cannot set {field} to {len(forced)} things: it takes one.")
        found = self._ledger.choose(self._path(field), chances, 1, hold=hold, forced=forced)
        if not found:
            raise self._nothing_left(field)
        return options[keys.index(found[0])]

    def shuffled(self, field: str, options: Iterable[T]) -> list[T]:
        """All the options in a drawn order."""
        by_key: dict[str, T] = {}
        for option in options:
            key = self._key(option)
            by_key[f"{key}#{len(by_key)}" if key in by_key else key] = option
        keys = self._ledger.choose(self._path(field), dict.fromkeys(by_key, 1), len(by_key), hold=False)
        return [by_key[key] for key in keys]

    def number(self, field: str, low: int, high: int) -> int:
        """A fair roll from `low` to `high`, both included."""
        if (value := self.pinned(field)) is None:
            return self.one_of(field, range(low, high + 1))
        if not re.fullmatch(r"[+-]?\d{1,9}", value) or not low <= int(value) <= high:
            raise DeadEndError(f"Cannot set {field} to '{value}': it takes a number from {low} to {high}.")
        return int(value)

    def chance(self, field: str, chance: float) -> bool:
        return self.one_of(field, ("yes", "no"), (chance, 1 - chance)) == "yes"

    def reserve(self, field: str, keys: Sequence[str]) -> None:
        """Hold values that were given rather than drawn, so that nothing else is dealt them."""
        self._ledger.choose(self._path(field), {}, len(keys), hold=True, forced=keys)

    def item(self, number: int, make: Callable[["Draw"], T]) -> T:
        """Make the numbered item of a document, starting afresh a bounded number of times at a dead end."""
        scope, first = str(number), None
        for _ in range(ATTEMPTS):
            try:
                return make(Draw(self._ledger, scope))
            except DeadEndError as error:
                first = first or error
                self._ledger.forget(scope)
                self._ledger.attempts[scope] = self._ledger.attempts.get(scope, 0) + 1
        raise UserError(str(first))

    def _path(self, field: str) -> str:
        return f"{self._scope}.{field}" if self._scope else field

    @staticmethod
    def _key(option: object) -> str:
        return str(getattr(option, "key", None) or getattr(option, "id", option))

    def _nothing_left(self, field: str) -> DeadEndError:
        causes = "--without, --set and the packs" if self._ledger.without else "--set and the packs"
        return DeadEndError(f"Nothing is left to draw for {field}. Check {causes}.")
