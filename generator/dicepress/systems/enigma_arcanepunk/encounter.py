"""`encounter`: a fight, a heist, a chase or a negotiation at a place in Nexus City."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted, fill, with_article
from dicepress.packs.content import Content
from dicepress.story.forecasts import Play
from dicepress.story.job import Job
from dicepress.story.kinds.encounters import Combat, Encounters
from dicepress.systems.enigma_arcanepunk import combat, encounter_view
from dicepress.systems.enigma_arcanepunk.checks import Tell, check
from dicepress.systems.enigma_arcanepunk.fights import staged
from dicepress.systems.enigma_arcanepunk.figures import draw_figure
from dicepress.systems.enigma_arcanepunk.items import Encounter, Npc
from dicepress.systems.enigma_arcanepunk.resolution import EASIEST, HARDEST
from dicepress.systems.enigma_arcanepunk.schema.npcs import ADVERSARIES, CITIZENS
from dicepress.systems.enigma_arcanepunk.schema.places import PLACES, FightRow, Place, SceneRow, Situation

TYPES = {"fight": 5, "heist": 1, "chase": 1, "negotiation": 1}
HARDER = {"easy": -2, "standard": 0, "hard": 1, "deadly": 2}  # added to difficulties outside a fight


def make(job: Job, draw: Draw, kind: str) -> Encounter:
    playable = partial(_playable, job.content, draw, kind)
    place = draw.pick("place", [each for each in job.content[PLACES] if playable(each)])
    row = draw.pick("situation", playable(place))
    return _fight(job, draw, place, row) if isinstance(row, FightRow) else _scene(job, draw, place, row)


def _playable(content: Content, draw: Draw, kind: str, place: Place) -> Sequence[FightRow | SceneRow]:
    """What can happen here with the people whom `--without` and the packs have left in."""
    if kind == "fight":
        return [
            row
            for row in draw.allowed(place.fights)
            if all(draw.allowed(content.rows(ADVERSARIES, ids)) for ids in (row.leaders, row.followers))
        ]
    scenes = [row for row in draw.allowed(place.scenes) if row.type == kind]
    return [row for row in scenes if draw.allowed(content.rows(CITIZENS, [row.who]))]


def _fight(job: Job, draw: Draw, place: Place, row: FightRow) -> Encounter:
    role = draw.pick("leader", job.content.rows(ADVERSARIES, row.leaders))
    leader = _wanting(draw_figure(job, draw.at("enemies", 1), role), row)
    keys = staged(job, draw, place, leader, row.followers, ambush=row.ambush)
    group = keys["enemies"][-1]
    foes = (
        counted(group.count, group.role.lower(), words=True)
        if group.count > 1
        else with_article(group.role.lower())
    )
    return Encounter(**keys, **_told(place, row, _teller(leader, foes=foes)))


def _scene(job: Job, draw: Draw, place: Place, row: SceneRow) -> Encounter:
    subject = _wanting(draw_figure(job, draw.at("cast", 1), job.content.row(CITIZENS, row.who)), row)
    tell = _teller(subject)
    return Encounter(
        type=row.type,
        icon=place.icon,
        place=place.name,
        checks=[check(job, each, tell, HARDER[job.recipe.difficulty]) for each in row.checks],
        cast=[subject],
        **_told(place, row, tell),
    )


def _teller(subject: Npc, **slots: str) -> Tell:
    return lambda text: fill(text, subject.person, **slots)


def _wanting(who: Npc, row: Situation) -> Npc:
    return who.but(wants=fill(row.wants, who.person))


def _told(place: Place, row: Situation, tell: Tell) -> dict[str, Any]:
    texts = {key: tell(getattr(row, key)) for key in ("goal", "success", "failure")}
    return {"title": row.name, "read_aloud": f"{place.text} {tell(row.opening)}", **texts}


def play(fight: Encounter, party: list[Any], content: Content) -> Play:
    return combat.fight(party, fight.enemies, ambush=fight.ambush)


def broken_rules(encounter: Encounter, content: Content) -> Iterator[str]:
    for each in (*encounter.checks, *(feature.use for feature in encounter.features)):
        if not EASIEST <= each.difficulty <= HARDEST:
            yield f"'{each.name}' has difficulty {each.difficulty}, but they run from {EASIEST} to {HARDEST}"


KIND = Encounters(
    model=Encounter,
    types=TYPES,
    make=make,
    cards=encounter_view.cards,
    page=encounter_view.page,
    check=broken_rules,
    combat=Combat(play=play, assumes=combat.ASSUMES, leaves_out=combat.LEAVES_OUT),
    fields={"place": "a row of the table places"},
)
