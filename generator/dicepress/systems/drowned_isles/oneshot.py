"""A voyage in four beats: hook, complication, confrontation and fallout."""

from collections.abc import Sequence
from typing import cast

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital
from dicepress.packs.content import Content
from dicepress.story import kit
from dicepress.story.blocks import Block, Panel, Para
from dicepress.story.job import Job
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.kit import Lead, Titled
from dicepress.story.scenes import timed
from dicepress.story.telling import Telling
from dicepress.systems.drowned_isles.encounter import situation_among
from dicepress.systems.drowned_isles.items import Kit, Npc, Scene, Situation
from dicepress.systems.drowned_isles.moment_view import moment_paras, results
from dicepress.systems.drowned_isles.npc import ISLANDER, armed, draw_foe
from dicepress.systems.drowned_isles.rules_view import rule_paras
from dicepress.systems.drowned_isles.schema.npcs import ADVERSARIES
from dicepress.systems.drowned_isles.schema.places import PLACES
from dicepress.systems.drowned_isles.schema.plots import CROSSINGS, EDITORS, PLOTS, BeatRow, Voyage
from dicepress.systems.drowned_isles.schema.rules import THREATS
from dicepress.systems.drowned_isles.situations import clash, followers, moment, pitched

PASSAGE_HOURS = 3  # a shorter night goes straight to the landfall
MOMENTS = {"hook": 1, "complication": 2, "confrontation": 1, "fallout": 1}


def make_kit(job: Job, draw: Draw, plot: Voyage) -> Kit:
    tell = Telling(job, draw, plot)
    npcs = [Npc(**dict(tell.npc(part, ISLANDER))) for part in tell.open(plot.cast) if not part.offstage]
    fight = _confrontation(tell, npcs)
    npcs = [next((foe for foe in fight.enemies if foe.name == npc.name), npc) for npc in npcs]

    rows = tell.scene_rows(plot.scenes)
    scenes = [_scene(tell, row, rows, fight) for row in rows]
    encounters = [fight]
    waters = [place for place in tell.open(job.content[PLACES]) if "passage" in place.tags]
    if job.recipe.hours >= PASSAGE_HOURS and waters:
        passage = situation_among(job, draw.at("passage"), waters, ("peril", "social", "investigation"))
        aboard = " ".join(line.text for line in draw.deal("crossing", job.content[CROSSINGS], 1))
        scenes, encounters = _by_way_of(passage, aboard, scenes), [passage, fight]

    keep = [row.id for row in rows if row.hours < PASSAGE_HOURS]  # these hold the clues
    return Kit(
        **tell.frame(scenes),
        scenes=cast(list[Scene], timed(scenes, job.recipe.hours, keep=keep, cuts=2)),
        npcs=npcs,
        encounters=encounters,
        characters=tell.with_stakes(job.party),
    )


def _scene(tell: Telling[Voyage], row: BeatRow, rows: Sequence[BeatRow], fight: Situation) -> Scene:
    at = f"scenes.{row.id}"
    drawn = tell.draw.deal(f"{at}.moments", row.moments, MOMENTS[row.beat], tags=tell.tags, hold=False)
    rolls = [each for each in row.moments if each in drawn]
    rolls += tell.draw.deal(f"{at}.then", row.then, 1, tags=tell.tags, hold=False)
    notes = [note for note in tell.titled(f"{at}.notes", row.notes) if note.text]
    if row.beat == "fallout":
        for editor in tell.draw.deal(f"{at}.editor", tell.job.content[EDITORS], 1):
            notes.append(Titled(title=f"Back in Twill: {editor.name}", text=editor.text))
            rolls += editor.moments
    scene = Scene(**dict(tell.scene(row, rows)))
    fighting = row.beat == "confrontation"
    return scene.but(
        act=capital(row.beat),
        means=tell.say(f"{at}.means", row.means) or None,
        notes=notes,
        moments=[moment(each, tell.fill, tell.job.content) for each in rolls],
        encounters=[fight.title] if fighting else [],
    )


def _confrontation(tell: Telling[Voyage], npcs: Sequence[Npc]) -> Situation:
    """Whoever is behind the mystery fights as the foe that the plot names for them."""
    job, row, draw = tell.job, tell.plot.confrontation, tell.draw.at("confrontation")
    entrance = draw.pick("entrance", row.foes, tags=tell.tags)
    role = job.content.row(ADVERSARIES, entrance.foe)
    culprit = next((npc for npc in npcs if npc.part == entrance.part), None)
    leader = armed(culprit, role, job.content) if culprit else draw_foe(job, draw.at("enemies", 1), role)
    leader = leader.but(wants=tell.fill(entrance.wants)) if entrance.wants else leader
    role = role.model_copy(update=entrance.model_dump(include={"approach", "followers"}, exclude_none=True))
    own = [moment(each, tell.fill, job.content) for each in tell.open(row.moments)]
    return Situation(
        title=capital(tell.fill(row.name)),
        type=row.type,
        icon=tell.plot.icon,
        place=capital(tell.fill(tell.plot.place)),
        read_aloud=tell.fill(entrance.text),
        goal=tell.fill(row.goal),
        moments=pitched([clash(leader, role, job.content), *own], job.recipe.difficulty),
        pact=tell.say("confrontation.pact", row.pact),
        failure=tell.fill(row.failure),
        finding=tell.say("confrontation.finding", row.finding),
        enemies=[leader, *followers(job, draw, role)],
    )


def _by_way_of(passage: Situation, aboard: str, scenes: Sequence[Scene]) -> list[Scene]:
    """Put a Situation at sea after the hook. The hook keeps its own leads, so that this can be cut."""
    hook, *rest = scenes
    crossing = Scene(
        id="passage",
        title=passage.place,
        icon=passage.icon,
        act="Complication",
        read_aloud=passage.read_aloud,
        text=f"This is no part of the mystery: lay down its cards in turn, a different Warden taking each roll. "
        f"{passage.goal}",
        notes=[Titled(title="In a quiet hour before it", text=aboard)] if aboard else [],
        encounters=[passage.title],
        leads=hook.leads,
    )
    out = Lead(to=crossing.id, text="First comes the passage out from Twill.")
    return [hook.but(leads=[out, *hook.leads]), crossing, *rest]


def scene_blocks(voyage: Kit, scene: kit.Scene) -> list[Block]:
    if not isinstance(scene, Scene):
        return []
    means = [Para(scene.means, "What it means.")] if scene.means else []
    notes = [Para(note.text, f"{note.title}.") for note in scene.notes]
    return [
        *means,
        *notes,
        *(block for each in scene.moments for block in moment_paras(each, voyage.characters)),
    ]


def rules_in_brief(voyage: Kit, content: Content) -> list[Block]:
    """The scenes name Grit and Harm too often to explain or mark them each time."""
    ours = Para("Grit, the amounts of Harm, and Renown for a report.", "House rules:", "note")
    fighting = Panel("When it comes to a fight", [*rule_paras(content, "turns", "grit", "harm"), ours])
    return [fighting, *_frustrated(voyage, content)]


def _frustrated(voyage: Kit, content: Content) -> list[Block]:
    """The one Threat that the results of another name, and do not spell out."""
    holders: list[Scene | Situation] = [*voyage.scenes, *voyage.encounters]
    told = " ".join(threat.lessened for each in holders for one in each.moments for threat in one.threats)
    row = content.get(THREATS, "frustrated")
    if row is None or row.name not in told:
        return []
    faces = results(row.passes, row.lessened, row.avoided)
    return [Para(f"The next roll to talk to them faces this Threat. {faces}", f"{row.name}.", "note")]


KIND = Oneshots(
    model=Kit,
    plots=PLOTS,
    make=make_kit,
    overview=rules_in_brief,
    scene=scene_blocks,
    countdown_title="If the Wardens dawdle",
    endings_title="What gets printed",
)
