"""Chooses the Legs of one kit: a path of cliffhangers from an opening to a finale."""

from collections.abc import Iterator
from itertools import islice

from dicepress.core.draws import DeadEndError, Draw
from dicepress.core.errors import UserError
from dicepress.systems.enigma.schema.plots import LegRow, Serial

Route = tuple[LegRow, ...]
LENGTHS = (3, 4, 5)
MOST_ROUTES = 500  # a pack's graph of Legs could hold any number


def draw_route(draw: Draw, plot: Serial) -> Route:
    """Three Legs, unless `legs` or `route` is pinned."""
    typed = draw.pinned("legs")
    if typed is not None and typed not in map(str, LENGTHS):
        raise UserError(f"Cannot set legs to '{typed}': a serial has 3, 4 or 5.")
    lengths = (int(typed),) if typed else LENGTHS if draw.pinned("route") else LENGTHS[:1]
    named = {
        "-".join(leg.id for leg in route): route
        for length in lengths
        for route in islice(routes(draw, plot, length), MOST_ROUTES)
    }
    if not named:
        raise DeadEndError(f"{plot.name} has no route of {lengths[0]} Legs. Check --set and --without.")
    return named[draw.one_of("route", named)]


def routes(draw: Draw, plot: Serial, length: int) -> Iterator[Route]:
    """Those that `--without` leaves whole."""
    legs = {leg.id: leg for leg in draw.allowed(plot.legs)}
    caused = {cliffhanger.to for leg in plot.legs for cliffhanger in leg.cliffhangers}

    def onward(route: Route) -> Iterator[Route]:
        if len(route) == length:
            yield from () if route[-1].cliffhangers else [route]
            return
        for to in dict.fromkeys(each.to for each in draw.allowed(route[-1].cliffhangers)):
            yield from onward((*route, legs[to])) if to in legs else ()

    for leg in legs.values():
        if leg.id not in caused:
            yield from onward((leg,))
