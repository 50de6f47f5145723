"""`oneshot hm`: a situation, with places to visit in any order and no scripted end."""

from collections.abc import Iterator

from dicepress.core.draws import Draw
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.scenes import timed
from dicepress.story.telling import Telling
from dicepress.systems.haunted_matter.schema.plots import PLOTS, Situation
from dicepress.systems.haunted_matter.situation import places, staging, view
from dicepress.systems.haunted_matter.situation.kit import Kit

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
    rows = places.chosen(telling)
    scenes = [
        scene.but(encounters=[each.title for at, each in encounters if at == scene.id])
        for scene in places.tell(telling, rows, cast)
    ]
    core = [row.id for row in rows if row.hours == places.SHORTEST and not row.needs]
    return Kit(
        **telling.frame(scenes),
        motif=telling.say("motif", plot.motif),
        dilemma=" ".join(telling.say_each("dilemma", plot.dilemma)),
        reward=telling.say("reward", plot.reward),
        trigger=telling.say("trigger", plot.fight.when),
        scenes=timed(scenes, job.recipe.hours, keep=core, cuts=max(1, job.recipe.hours - places.SHORTEST)),
        npcs=list(cast.values()),
        encounters=[each for _, each in encounters],
        characters=telling.with_stakes(job.party),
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
    endings_title="Endings: only one side has its way",
)
