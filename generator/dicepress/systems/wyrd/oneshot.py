"""`oneshot wyrd`: a fair mystery in three acts."""

from collections.abc import Iterator, Sequence

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.kit import Handout, Lead, Roll, Scene, Titled
from dicepress.story.scenes import timed
from dicepress.story.telling import Telling
from dicepress.systems.wyrd.fights import PERSONA
from dicepress.systems.wyrd.figures import WyrdNpc, with_numbers
from dicepress.systems.wyrd.mystery import view
from dicepress.systems.wyrd.mystery.case import Case, Teller, build_case
from dicepress.systems.wyrd.mystery.fight import Staged, stage_fight
from dicepress.systems.wyrd.mystery.kit import WyrdKit
from dicepress.systems.wyrd.mystery.proof import flaws
from dicepress.systems.wyrd.obstacles import best_at, rated
from dicepress.systems.wyrd.resolution import check as chances
from dicepress.systems.wyrd.schema.npcs import TIERS
from dicepress.systems.wyrd.schema.plots import FACTIONS, PLOTS, CaseScene, Faction, MysteryPlot, RollRow

OPENING, INVESTIGATION, REVEAL = "Act I: The crime", "Act II: The investigation", "Act III: The reveal"
TO_THE_REVEAL = "When they can name the culprit."
OWN_COMPLICATIONS = 2  # and one of the faction's
ROLLS_IF_ALONE = 2  # a scene with nobody to question needs more to do


def make(job: Job, draw: Draw, plot: MysteryPlot) -> WyrdKit:
    telling = Telling(job, draw, plot.model_copy(update={"handouts": []}), tags=plot.tags)
    rows = telling.scene_rows(plot.scenes)
    case = build_case(telling, rows)
    cast = _cast(telling, rows, case)
    fights = stage_fight(telling, rows, cast)
    encounters = [fight.encounter for fight in fights.values()]
    leaders = {each.part: each for encounter in encounters for each in encounter.enemies}
    scenes = [_scene(telling, row, rows, case, fights.get(row.id)) for row in rows]
    faction = job.content.row(FACTIONS, plot.faction)
    return WyrdKit(
        **telling.frame(scenes) | {"handouts": list(_handouts(telling, plot, case))},
        case=plot.case,
        faction=Titled(title=faction.name, text=faction.text),
        complications=_complications(telling, faction, case),
        mystery=case.mystery,
        scenes=timed(scenes, job.recipe.hours),
        npcs=[leaders.get(part, npc) for part, npc in cast.items()],
        encounters=encounters,
        characters=telling.with_stakes(job.party),
    )


def _cast(telling: Teller, scenes: Sequence[CaseScene], case: Case) -> dict[str, WyrdNpc]:
    """All are of one tier, so that no card marks the culprit. What is in plain sight joins the look."""
    tier = telling.job.content.row(TIERS, PERSONA)
    met = {part for scene in scenes for part in scene.who}
    others = [part for part in telling.open(telling.plot.cast) if part.id in met and not part.offstage]
    cast = {p.id: with_numbers(telling.npc(p, tier.id), tier, p.skills) for p in (*case.parts, *others)}
    for part, suspect in zip(case.parts, case.mystery.suspects, strict=True):
        look = " ".join([cast[part.id].appearance, *suspect.tells.values()])
        cast[part.id] = cast[part.id].but(appearance=look, secret=case.secrets[part.id])
    return cast


def _scene(
    telling: Teller, row: CaseScene, rows: Sequence[CaseScene], case: Case, fight: Staged | None
) -> Scene:
    """Every suspect is met at the start and at the end, so their looks cannot be missed."""
    scene = telling.scene(row, rows)
    count = 1 if row.who else min(ROLLS_IF_ALONE, len(row.rolls))
    rolls = telling.draw.deal(f"scenes.{row.id}.roll", row.rolls, count, tags=telling.tags, hold=False)
    play = telling.say(f"scenes.{row.id}.play", row.play)
    told = [scene.text, play, *(telling.fill(roll.setup) for roll in rolls), fight.trigger if fight else ""]
    scene = scene.but(
        text=" ".join(filter(None, told)),
        rolls=[_roll(telling, roll, decisive=row.final) for roll in rolls],
        encounters=[fight.encounter.title] if fight else [],
    )
    if row.final or row is rows[0]:
        who = [*scene.who, *(suspect.name for suspect in case.mystery.suspects)]
        return scene.but(act=REVEAL if row.final else OPENING, who=list(dict.fromkeys(who)))
    ends = [Lead(to=end.id, text=TO_THE_REVEAL) for end in rows if end.final]
    who = [*scene.who, *(each.suspect for each in case.mystery.herrings if each.scene == row.id)]
    return scene.but(act=INVESTIGATION, who=list(dict.fromkeys(who)), leads=[*scene.leads, *ends])


def _roll(telling: Teller, row: RollRow, *, decisive: bool) -> Roll:
    """The night's last roll is never set above the party's best rank, so that it is not hopeless."""
    best, _ = best_at(telling.job, [row.skill])
    difficulty = min(row.difficulty, best) if decisive else row.difficulty
    return Roll(
        name=capital(telling.fill(row.text)),
        test=f"{row.skill}, {rated(difficulty)}",
        success=telling.fill(row.success),
        failure=telling.fill(row.cost),
        chance=round(float(chances(best, difficulty).success), 4),
    )


def _handouts(telling: Teller, plot: MysteryPlot, case: Case) -> Iterator[Handout]:
    scenes = {scene.id for scene in telling.scene_rows(plot.scenes)}
    clues = {clue.scene: clue for clue in case.mystery.clues}
    for row in telling.open(plot.handouts):
        if row.scene in scenes:
            handout = telling.handout(row, paper=case.papers.get(row.scene, ""))
            if not handout.clue and (clue := clues.get(row.scene)):
                handout = handout.but(clue=f"It carries this scene’s clue ({clue.fact}: {clue.value}).")
            yield handout


def _complications(telling: Teller, faction: Faction, case: Case) -> list[str]:
    """They fall on the guilty and the innocent alike."""
    draw, tags = telling.draw, telling.tags
    lines = [
        *draw.deal("complications.own", telling.plot.complications, OWN_COMPLICATIONS, tags=tags),
        *draw.deal("complications.faction", faction.moves, 1, tags=tags),
    ]
    victims = draw.shuffled("complications.suspects", case.parts)
    return [
        telling.fill(line.text, suspect=telling.cast[part.id])
        for line, part in zip(lines, victims, strict=False)
    ]


def check(kit: WyrdKit, content: Content) -> Iterator[str]:
    cast = {npc.name for npc in kit.npcs}
    yield from (
        f"the suspect {s.name} is not in the cast." for s in kit.mystery.suspects if s.name not in cast
    )
    yield from flaws(kit.mystery, {scene.id for scene in kit.scenes})


KIND = Oneshots(
    model=WyrdKit,
    plots=PLOTS,
    make=make,
    check=check,
    overview=view.complications,
    scene=view.in_scene,
    pages=view.case_pages,
    endings_title="Resolutions",
    fields={
        "culprit": "the id of one of the plot's suspects",
        "clues.*": "clues.SCENE: one of the facts that the scene has evidence of",
        "fight": "one of the plot's fights",
    },
)
