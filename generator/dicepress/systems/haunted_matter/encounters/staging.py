"""Rolls a fight's four d12, and finds a place, foes and tellings that suit them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from dicepress.core.draws import DeadEndError, Draw
from dicepress.packs.content import Content
from dicepress.packs.rows import Table
from dicepress.systems.haunted_matter.schema.fights import (
    FIGHT_TYPES,
    GOALS,
    HAZARDS,
    MODIFIERS,
    OPPORTUNITIES,
    PLACES,
    TELLINGS,
    Face,
    FightType,
    Goal,
    Place,
    Site,
    Telling,
)
from dicepress.systems.haunted_matter.schema.npcs import ADVERSARIES, HOSTS, Host

F = TypeVar("F", bound=Face)
TWISTS = {"hazard": HAZARDS, "opportunity": OPPORTUNITIES, "modifier": MODIFIERS}
OWN, SUITED, GENERAL = 8.0, 1.0, 0.1  # how much a stage is preferred for each kind of telling


@dataclass(frozen=True)
class Stage:
    """Where a fight is and with whom."""

    site: Site
    host: Host

    @property
    def tags(self) -> set[str]:
        return {self.site.id, *self.site.tags, self.host.id, *self.host.tags}


@dataclass(frozen=True)
class Faces:
    type: FightType
    twists: list[Face]  # hazard, opportunity, modifier

    @property
    def all(self) -> list[Face]:
        return [self.type, *self.twists]

    @property
    def modifier(self) -> str:
        return self.twists[-1].id


class Teller:
    """Knows which tellings are open to a stage."""

    def __init__(self, draw: Draw, content: Content) -> None:
        self.draw, self.content = draw, content
        self._general: dict[str, list[Telling]] = {}
        for row in (*content[GOALS], *content[TELLINGS]):
            self._general.setdefault(row.face, []).append(row)

    def options(self, stage: Stage, face: Face) -> tuple[list[Telling], float]:
        """The most particular tellings: the site's own, or those that ask for it or its host, or the rest."""
        draw, tags = self.draw, stage.tags
        if face.id == "organized" and not draw.allowed(self.content.rows(ADVERSARIES, [stage.host.group])):
            return [], 0
        site = stage.site
        if own := draw.allowed((row for row in (*site.goals, *site.tellings) if row.face == face.id), tags):
            return own, OWN
        general = draw.allowed(self._general.get(face.id, []), tags)
        suited = [row for row in general if row.needs]
        return (suited, SUITED) if suited else (general, GENERAL if general else 0)

    def fit(self, stage: Stage, face: Face) -> float:
        return self.options(stage, face)[1]

    def tell(self, field: str, stage: Stage, face: Face) -> Telling | None:
        found = self.draw.deal(field, self.options(stage, face)[0], 1, tags=stage.tags)
        return found[0] if found else None

    def goal(self, stage: Stage, face: FightType) -> Goal:
        if not isinstance(goal := self.tell("goal", stage, face), Goal):
            raise DeadEndError(f"{stage.site.name} has no goal for {face.name}. Check --set and the packs.")
        return goal

    def roll(self, name: str, table: Table[F], stages: Sequence[Stage] = (), own: bool = False) -> F:
        """A fair d12, or where the stage is settled a fair pick of the faces that can be told there.

        With `own`, a site that tells any of these faces itself gets one of those.
        """
        faces, field = self.content[table], f"rolls.{name}"
        if (self.draw.pinned(field) or "").isdigit():
            number = self.draw.number(field, 1, 12)
            faces = [face for face in faces if face.roll[0] <= number <= face.roll[1]]
            return self.draw.pick(f"{field}.face", faces, hold=False)
        suited = [face for face in faces if any(self.fit(stage, face) for stage in stages)]
        told = [face for face in suited if own and any(self.fit(stage, face) == OWN for stage in stages)]
        return self.draw.pick(field, told or suited or faces, pool=faces, hold=False)

    def twists(self, stages: Sequence[Stage] = (), own: bool = False) -> list[Face]:
        return [self.roll(name, table, stages, own) for name, table in TWISTS.items()]


def find_stage(teller: Teller) -> tuple[Faces, Place, Host]:
    """The dice come first and stand. The place and foes are those that can tell most of them, best."""
    draw, content = teller.draw, teller.content
    places, hosts = draw.wanted("place", content[PLACES]), draw.wanted("host", content[HOSTS])
    able = {host.id for host in draw.allowed(content[HOSTS]) if _at_full_strength(host, draw, content)}
    pairs = [
        (place, host)
        for place in places or content[PLACES]
        for host in (hosts if places and hosts else content.rows(HOSTS, place.hosts))
        if (host in hosts if hosts else host.id in able)
    ]
    settled = [Stage(*pair) for pair in pairs] if places or hosts else []
    faces = Faces(teller.roll("type", FIGHT_TYPES, settled), teller.twists(settled))

    tags = [face.id for face in faces.all]
    fits = {
        (place.id, host.id): [teller.fit(Stage(place, host), face) for face in faces.all]
        for place, host in pairs
        if places or draw.allowed([place], tags)
    }
    most = max((sum(map(bool, fit)) for fit in fits.values() if fit[0]), default=0)
    scores = {pair: fit[0] * sum(fit[1:], 1) for pair, fit in fits.items() if sum(map(bool, fit)) == most}
    best = {place: max(v for (p, _), v in scores.items() if p == place) for place, _ in scores}
    place = draw.pick("place", content[PLACES], tags=tags, weight=lambda row: best.get(row.id, 0))
    host = draw.pick("host", content[HOSTS], weight=lambda row: scores.get((place.id, row.id), 0))
    return faces, place, host


def _at_full_strength(host: Host, draw: Draw, content: Content) -> bool:
    names = [host.weak, host.regular, host.strong, host.powerful]
    return len(draw.allowed(content.rows(ADVERSARIES, names))) == len(names)
