"""`oneshot`: a hook, complications, a confrontation and the fallout."""

from typing import Any

from dicepress.core.draws import DeadEndError, Draw
from dicepress.core.phrases import capital
from dicepress.story.blocks import Block, Para
from dicepress.story.job import Job
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.kit import Roll, Scene
from dicepress.story.npcs import portrait
from dicepress.story.scenes import timed
from dicepress.story.telling import Telling
from dicepress.systems.enigma_arcanepunk.checks import check, what_is_rolled
from dicepress.systems.enigma_arcanepunk.fights import staged
from dicepress.systems.enigma_arcanepunk.figures import with_numbers
from dicepress.systems.enigma_arcanepunk.items import Character, Encounter, Kit, Npc
from dicepress.systems.enigma_arcanepunk.schema.npcs import ADVERSARIES, CITIZENS
from dicepress.systems.enigma_arcanepunk.schema.places import PLACES, CheckRow
from dicepress.systems.enigma_arcanepunk.schema.plots import PLOTS, Beat, Part, Plot, PlotFight, RollRow

FALLOUT_MINUTES = 15


def make(job: Job, draw: Draw, plot: Plot) -> Kit:
    telling = Telling(job, draw, plot)
    rows = telling.scene_rows(plot.scenes)
    cast = {part.id: _npc(telling, part) for part in telling.open(plot.cast) if not part.offstage}
    scenes, fights = [], []
    for row in rows:
        scene = _scene(telling, row, rows)
        if row.fight:
            fight = _fight(telling, row.id, row.fight, cast[row.fight.leader])
            cast[row.fight.leader] = fight.enemies[0]
            trigger = telling.say(f"scenes.{row.id}.trigger", row.fight.trigger)
            scene = scene.but(encounters=[fight.title], text=f"{scene.text} {trigger}")
            fights.append(fight)
        scenes.append(scene)
    keep = [row.id for row in rows if row.hours == 2]
    return Kit(
        **telling.frame(scenes),
        scenes=_timed(scenes, job.recipe.hours, keep),
        npcs=list(cast.values()),
        encounters=fights,
        characters=_characters(telling, rows),
    )


def _npc(telling: Telling[Plot], part: Part) -> Npc:
    content = telling.job.content
    role = content.get(ADVERSARIES, part.like) or content.get(CITIZENS, part.like)
    if role is None:
        raise DeadEndError(
            f"The part '{part.id}' is like '{part.like}', which is in neither adversaries nor npcs."
        )
    return with_numbers(telling.npc(part, role.tier), role, len(telling.job.party)).but(offers=None)


def _scene(telling: Telling[Plot], row: Beat, among: list[Beat]) -> Scene:
    rows = telling.open(row.rolls)
    if row.beat != "confrontation":  # there, each roll is one of the ways to come at it
        rows[1:] = telling.draw.deal(f"scenes.{row.id}.rolls", rows[1:], 1, tags=telling.tags, hold=False)
    rolls = [_roll(telling, f"scenes.{row.id}.rolls.{each.id}", each) for each in rows]
    return telling.scene(row, among).but(act=capital(row.beat), rolls=rolls)


def _roll(telling: Telling[Plot], at: str, row: RollRow) -> Roll:
    told = CheckRow(
        name=telling.fill(row.name),
        roll=row.roll,
        difficulty=row.difficulty,
        success=telling.say(f"{at}.success", row.success),
        failure=telling.say(f"{at}.failure", row.failure),
    )
    made = check(telling.job, told, str)
    return Roll(
        name=made.name,
        test=what_is_rolled(made),
        success=made.success,
        failure=made.failure,
        chance=made.chance,
    )


def _fight(telling: Telling[Plot], scene: str, row: PlotFight, leader: Npc) -> Encounter:
    job, draw = telling.job, telling.draw.at("encounters", scene)
    if (place := job.content.get(PLACES, telling.details[row.site].id)) is None:
        raise DeadEndError(
            f"The fight '{row.name}' is at '{telling.details[row.site].id}', which is not in places."
        )
    keys = staged(job, draw, place, leader, row.followers, ambush=row.ambush, difficulty=row.difficulty)
    texts: dict[str, Any] = {
        key: telling.say(f"encounters.{scene}.{key}", getattr(row, key)) or keys.get(key)
        for key in ("goal", "success", "failure", "sacrifice")
    }
    return Encounter(**{**keys, **texts}, title=telling.fill(row.name), read_aloud=place.text)


def _timed(scenes: list[Scene], hours: float, keep: list[str]) -> list[Scene]:
    """The fallout is short however long the night, though a final scene is usually given more."""
    played = iter(
        timed([s for s in scenes if not s.final] or scenes, hours - FALLOUT_MINUTES / 60, keep=keep)
    )
    return [scene.but(minutes=FALLOUT_MINUTES) if scene.final else next(played) for scene in scenes]


def _characters(telling: Telling[Plot], rows: list[Beat]) -> list[Character]:
    """A moment names its scene by number: `{scene.market}`."""
    telling.slots["scene"] = {row.id: f"scene {number}" for number, row in enumerate(rows, 1)}
    return telling.with_stakes(telling.job.party)


def in_scene(kit: Kit, scene: Scene) -> list[Block]:
    """How to play whoever is first met here, and what a fight is for, so that the GM need not find the cards."""
    met = {name for earlier in kit.scenes[: kit.scenes.index(scene)] for name in earlier.who}
    blocks: list[Block] = [portrait(npc) for npc in kit.npcs if npc.name in set(scene.who) - met]
    for fight in kit.encounters:
        if fight.title in scene.encounters:
            text = f"{fight.goal} *If they win:* {fight.success} *If they lose:* {fight.failure}"
            blocks.append(Para(text, "In the fight.", "closing"))
    return blocks


KIND = Oneshots(model=Kit, plots=PLOTS, make=make, scene=in_scene)
