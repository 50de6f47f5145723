"""Runs a generator once for the plain deal, and again for pins and for each reroll."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TypeVar

from dicepress.core.draws import Draw
from dicepress.core.errors import UserError
from dicepress.core.ledger import Ledger, covers

T = TypeVar("T")
REROLL_TRIES = 6


def run(
    generator: Callable[[Draw], T],
    seed: str,
    pins: Mapping[str, str] | None = None,
    rerolls: Sequence[str] = (),
    without: Collection[str] = (),
) -> T:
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
    if idle := [path for path in pins if path not in ledger.used_pins]:
        raise UserError(f"Cannot set {idle[0]}: nothing in this result has that field.")

    for target in rerolls:
        before = result
        for _ in range(REROLL_TRIES):
            ledger.begin(rerolling=target)
            result = generator(draw)
            if result != before:
                break
        else:
            drawn = any(covers(target, path) for path in ledger.picks)
            cause = "it is pinned, or has no other choice" if drawn else "nothing here draws that field"
            raise UserError(f"Cannot reroll {target}: {cause}.")
    return result
