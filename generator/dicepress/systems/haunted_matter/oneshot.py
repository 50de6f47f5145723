"""`oneshot hm`: a situation, with places to visit in any order and no scripted end."""

from collections.abc import Iterator, Sequence

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.kit import Roll, Scene
from dicepress.story.scenes import timed
from dicepress.story.telling import Telling
from dicepress.systems.haunted_matter.encounters.chances import best_roll, rounded, trait_names
from dicepress.systems.haunted_matter.resolution import success_chance
from dicepress.systems.haunted_matter.schema.plots import PLOTS, Attempt, Location, Situation
from dicepress.systems.haunted_matter.situation import staging, view
from dicepress.systems.haunted_matter.situation.kit import Kit

SHORTEST = 2  # hours
WAYS_ON = 2  # each place leads to at least this many others


def make(job: Job, draw: Draw, plot: Situation) -> Kit:
    telling = Telling(job, draw, plot, peoples=plot.peoples)
    cast = {
        part.id: staging.cast_member(telling, part) for part in telling.open(plot.cast) if not part.offstage
    }
    encounters = [
        (plot.fight.scene, staging.fight(telling, cast)),
        (plot.search.scene, staging.search(telling, cast[plot.search.keeper])),
    ]
    rows = _places(telling)
    scenes = [
        _scene(telling, row, rows).but(encounters=[each.title for at, each in encounters if at == row.id])
        for row in rows
    ]
    core = [row.id for row in rows if row.hours == SHORTEST and not row.needs]
    return Kit(
        **telling.frame(scenes),
        motif=telling.say("motif", plot.motif),
        dilemma=" ".join(telling.say_each("dilemma", plot.dilemma)),
        reward=telling.say("reward", plot.reward),
        trigger=telling.say("trigger", plot.fight.when),
        scenes=timed(scenes, job.recipe.hours, keep=core, cuts=max(1, job.recipe.hours - SHORTEST)),
        npcs=list(cast.values()),
        encounters=[each for _, each in encounters],
        characters=telling.with_stakes(job.party),
    )


def _places(telling: Telling[Situation]) -> list[Location]:
    """This kit's places. The one where things come to a head is last, unless it is also the start."""
    start, *rows = telling.open(telling.plot.scenes)
    extras = [row for row in rows if row.hours > SHORTEST]
    chosen = telling.draw.shuffled("places", extras)[: len(telling.scene_rows(extras))]
    kept = [row for row in rows if row.hours == SHORTEST or row in chosen]
    return [start, *sorted(kept, key=lambda row: row.final)]


def _scene(telling: Telling[Situation], row: Location, among: Sequence[Location]) -> Scene:
    """A roll is likelier the better the party is at it, and never needs a trait that all of them lack."""
    party = telling.job.party
    attempts = telling.draw.deal(
        f"scenes.{row.id}.rolls",
        row.rolls,
        1,
        tags=telling.tags,
        hold=False,
        weight=lambda attempt: best_roll(party, [attempt.trait])[0],
    )
    return telling.scene(row, among).but(rolls=[_roll(telling, attempt) for attempt in attempts])


def _roll(telling: Telling[Situation], attempt: Attempt) -> Roll:
    job = telling.job
    dice, (best, _) = best_roll(job.party, [attempt.trait])
    [trait] = trait_names(job.content, [attempt.trait])
    who = f"{job.party[best].person.name} has {counted(dice, 'die')}" if dice > 1 else "1 die"
    return Roll(
        name=f"To {telling.fill(attempt.text)}",
        test=f"{trait}; {who}",
        partial=telling.fill(attempt.cost),
        chance=rounded(success_chance(dice)),
    )


def check(kit: Kit, content: Content) -> Iterator[str]:
    for scene in kit.scenes:
        if len({lead.to for lead in scene.leads} - {scene.id}) < WAYS_ON:
            yield f"scene '{scene.id}' should lead to at least {WAYS_ON} others"


KIND = Oneshots(
    model=Kit,
    plots=PLOTS,
    make=make,
    check=check,
    overview=view.overview,
    scene=view.in_scene,
    countdown_title="The clock",
    endings_title="If nobody stops them",
)
