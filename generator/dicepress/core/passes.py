"""Runs a generator once for the plain deal, and again for pins and for each reroll."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TypeVar

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError, hint
from dicepress.core.ledger import Ledger, covers, spellings

T = TypeVar("T")
REROLL_TRIES = 6


def run(
    generator: Callable[[Draw], T],
    seed: str,
    pins: Mapping[str, str] | None = None,
    rerolls: Sequence[str] = (),
    without: Collection[str] = (),
) -> tuple[T, set[str]]:
    """The result, and the pins that no draw took up."""
    pins = pins or {}
    for_all = {path: value for path, value in pins.items() if not any(map(str.isdigit, path.split(".")))}
    ledger = Ledger(seed, frozenset(without), for_all)
    draw = Draw(ledger)
    result = generator(draw)

    if pins != for_all:
        # In the first pass the pins take their values; in the second, earlier holders give them up.
        ledger.pins = pins
        for _ in range(2):
            ledger.begin(pinning=True)
            result = generator(draw)

    for target in rerolls:
        before = result
        for _ in range(REROLL_TRIES):
            ledger.begin(rerolling=target)
            result = generator(draw)
            if result != before:
                break
        else:
            if any(covers(target, path) for path in ledger.picks):
                raise UserError(f"Cannot reroll {target}: it is pinned, or has no other choice.")
            depth = target.count(".") + 1
            known = {".".join(way.split(".")[:depth]) for path in ledger.picks for way in spellings(path)}
            raise UserError(
                f"Cannot reroll {target}: nothing here draws that field. {hint(target, sorted(known))}"
            )
    return result, pins.keys() - ledger.used_pins
