"""A fight's map: which zones, where they lie, their walls, and who starts in them."""

from collections.abc import Collection, Sequence
from itertools import cycle

from dicepress.core.draws import Draw
from dicepress.core.phrases import slug
from dicepress.systems.haunted_matter.encounters.items import MapZone
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.schema.fights import Face, Site, Telling

PARTY, GOAL = "P", "X"
COLUMNS = {4: (1, 2, 1), 5: (2, 2, 1), 6: (2, 2, 2), 7: (2, 3, 2), 8: (3, 3, 2), 9: (3, 3, 3)}
SIZES = {4: 1, 5: 2, 6: 4, 7: 4, 8: 3, 9: 2}  # how often a map has so many zones
FOOTING = ("neutral", "covered", "obscured", "separating", "connecting", "elevated")


def spot(draw: Draw, site: Site, face: Face, telling: Telling | None, taken: Collection[str]) -> str | None:
    """The zone that a face is put in: the one that its telling names, or a free one of a suitable kind."""
    if telling and telling.zone in site.zones:
        return telling.zone
    if not face.on and not (telling and "{zone}" in telling.text):
        return None
    between = list(site.zones)[1:-1]
    suited = [name for name in site.zones if slug(site.zones[name]) in face.on]
    inner = [name for name in suited if name in between]
    free = [name for name in inner if name not in taken]
    return draw.one_of(f"zones.{face.id}", free or inner or suited or between)


def lay_out(draw: Draw, site: Site, needed: Collection[str], added: dict[str, str]) -> list[MapZone]:
    """Three columns, from the way in at the top left to the far end at the bottom right."""
    first, *between, last = site.zones
    wanted = draw.one_of("zones.count", SIZES, [*SIZES.values()])
    spare = draw.shuffled("zones.kept", [name for name in between if name not in needed])
    kept = [name for name in between if name in needed]
    names = [first, *draw.shuffled("zones.order", kept + spare[: max(0, wanted - 2 - len(kept))]), last]

    zones: list[MapZone] = []
    sizes = COLUMNS[len(names)]
    for column, size in enumerate(sizes):
        heights = [1] * size
        heights[draw.number(f"zones.tall_{column}", 0, size - 1)] += max(sizes) - size
        for at, height in enumerate(heights):
            name = names[len(zones)]
            effects = [slug(site.zones[name])]
            if name in added:
                effects = [*(each for each in effects if each not in ("neutral", added[name])), added[name]]
            zones.append(
                MapZone(name=name, effects=effects, column=column, row=sum(heights[:at]), height=height)
            )
    _build_walls(draw, zones, doors="indoors" in site.tags)
    return zones


def borders(a: MapZone, b: MapZone) -> bool:
    """Whether two zones share a side."""
    overlap = min(a.row + a.height, b.row + b.height) - max(a.row, b.row)
    return overlap == 0 if a.column == b.column else abs(a.column - b.column) == 1 and overlap > 0


def reachable(zones: Sequence[MapZone]) -> set[int]:
    """The numbers of the zones that can be walked to from the first, even with no diagonal step."""
    seen, front = {1}, [1]
    while front:
        here = front.pop()
        for number, zone in enumerate(zones, 1):
            walled = number in zones[here - 1].walls or here in zone.walls
            if number not in seen and not walled and borders(zones[here - 1], zone):
                seen.add(number)
                front.append(number)
    return seen


def _build_walls(draw: Draw, zones: list[MapZone], *, doors: bool) -> None:
    """A SEPARATING zone gets d3 walls, less any that would seal something off."""
    for number, zone in enumerate(zones, 1):
        if "separating" not in zone.effects:
            continue
        sides = draw.shuffled(
            f"zones.sides_{number}", [n for n, z in enumerate(zones, 1) if borders(zone, z)]
        )
        wanted = draw.number(f"zones.walls_{number}", 1, 3)
        for side in sides:
            zone.walls.append(side)
            if len(zone.walls) > wanted or len(reachable(zones)) < len(zones):
                zone.walls.pop()
        ways = [side for side in sides if side not in zone.walls and number not in zones[side - 1].walls]
        zone.doors = ways if doors and len(ways) == 1 else []


def deploy(
    zones: list[MapZone], foes: Sequence[Npc], *, party: int, posts: Sequence[int], perch: int | None
) -> None:
    """Put tokens down. `posts` are zones that foes must hold, the leader's first; all count from 0."""
    start = zones[party]
    start.tokens.append(PARTY)
    start.effects = [each for each in start.effects if each != "narrow"] or ["neutral"]  # all must fit
    away = [at for at, zone in enumerate(zones) if at != party and "narrow" not in zone.effects]
    away.sort(key=lambda at: (-abs(zones[at].column - zones[party].column), -abs(at - party)))
    firm = [at for at in away if set(zones[at].effects) <= set(FOOTING)] or away or [party]
    held = [at for at in posts if at in away]
    turns = cycle([*held, *(at for at in firm[:3] if at not in held)])
    high = [at for at in away if "elevated" in zones[at].effects]
    for number, foe in enumerate(foes):
        if perch is not None and (number % 2 or len(foes) == 1):
            at = perch
        else:
            at = (
                high[0]
                if high and number and foe.reach > 1 and len(zones[high[0]].tokens) < 2
                else next(turns)
            )
        zones[at].tokens.append(foe.token or "?")
