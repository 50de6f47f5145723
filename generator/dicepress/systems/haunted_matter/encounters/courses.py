"""Chases, sequences, pressure and travel: a row of rolls against a clock."""

from collections.abc import Sequence
from fractions import Fraction

from dicepress.core.draws import Draw
from dicepress.story.job import Job
from dicepress.systems.haunted_matter import resolution as rules
from dicepress.systems.haunted_matter.encounters.chances import (
    best_roll,
    chase_pools,
    rounded,
    trait_names,
)
from dicepress.systems.haunted_matter.encounters.finds import find
from dicepress.systems.haunted_matter.encounters.items import Count, Encounter, Prospect, Test
from dicepress.systems.haunted_matter.schema.scenes import (
    CHASES,
    JOURNEYS,
    PRESSURES,
    SEQUENCES,
    Course,
    Step,
)


def make_chase(job: Job, draw: Draw) -> Encounter:
    course = draw.pick("place", job.content[CHASES])
    steps = _steps(draw, course, draw.one_of("size", (3, 4, 5), (1, 1, 3)))
    threshold = rules.group_threshold(len(job.party), chase=True)
    pools = chase_pools(job.party, [step.traits for step in steps], job.content)
    chances = [rules.group_chance(dice, threshold) for dice in pools]
    needed = len(steps) // 2 + 1
    counts = [Count(kind="won", label="Won", boxes=needed), Count(kind="lost", label="Lost", boxes=needed)]
    chase = _scene(job, draw, "chase", course, steps, chances, counts, {"Win": rules.chase_chance(chances)})
    return chase.but(dispute=True if "dispute" in course.tags else None)


def make_sequence(job: Job, draw: Draw) -> Encounter:
    course = draw.pick("place", job.content[SEQUENCES])
    steps = _steps(draw, course, draw.one_of("size", range(4, 9), (1, 1, 6, 1, 3)))
    used: list[tuple[int, str]] = []
    pools = []
    for step in steps:
        dice, roll = best_roll(job.party, step.traits, used)
        used.append(roll)
        pools.append(dice)
    ends = rules.sequence_chances(pools)
    counts = [Count(kind=kind, label=kind.capitalize(), boxes=len(steps)) for kind in ("success", "failure")]
    prospects = {"They succeed": ends.clean, "Succeed at a heavy cost": ends.costly, "Fail": ends.lost}
    return _scene(
        job, draw, "sequence", course, steps, [*map(rules.success_chance, pools)], counts, prospects
    )


def make_pressure(job: Job, draw: Draw) -> Encounter:
    course = draw.pick("place", job.content[PRESSURES])
    steps = _steps(draw, course, draw.number("size", 4, 6))
    pools = [best_roll(job.party, step.traits)[0] for step in steps]
    kept = sorted(draw.shuffled("decisions", range(len(course.decisions)))[: len(steps) // 2])
    prospects = {
        "They succeed going straight through": rules.alarm_chance(pools),
        "Taking every detour": rules.alarm_chance(pools, decisions=len(kept)),
    }
    counts = [Count(kind="alarm", label="Alarm", boxes=rules.alarm_size(len(steps)))]
    scene = _scene(
        job, draw, "pressure", course, steps, [*map(rules.success_chance, pools)], counts, prospects
    )
    tests = scene.tests or []
    for number, decision in enumerate(course.decisions[at] for at in kept):
        tests[min(2 * number + 1, len(tests) - 2)].decision = f"{decision.text} *{decision.gain}*"
    return scene


def make_travel(job: Job, draw: Draw) -> Encounter:
    course = draw.pick("place", job.content[JOURNEYS])
    steps = _steps(draw, course, draw.one_of("size", (3, 5), (3, 1)))
    pools = [[best_roll([each], step.traits)[0] for each in job.party] for step in steps]
    threshold = rules.group_threshold(len(job.party))
    chances = [rules.group_chance(dice) for dice in pools]
    prospects = {"Most days go well": rules.chase_chance(chances)}
    if rules.fatigue_steps(len(job.party), threshold):
        eased = [rules.group_chance(dice, threshold - 1) for dice in pools]
        prospects["If they pay 4 fatigue when it helps"] = rules.chase_chance(eased)
    counts = [Count(kind="days", label="Days and rations", boxes=len(steps))]
    return _scene(job, draw, "travel", course, steps, chances, counts, prospects).but(
        clues=[row.text for row in draw.deal("clues", course.clues, 3, hold=False)],
        event=draw.pick("event", course.events).text,
        loot=[find(draw, job.content, f"loot.{number + 1}") for number in range(len(steps))],
    )


def _steps(draw: Draw, course: Course, size: int) -> list[Step]:
    """The first, the last and some of those between, in their order."""
    first, *between, last = course.steps
    kept = draw.deal("steps", between, size - 2, hold=False)
    return [first, *(step for step in between if step in kept), last]


def _scene(
    job: Job,
    draw: Draw,
    kind: str,
    course: Course,
    steps: Sequence[Step],
    chances: Sequence[Fraction],
    counts: list[Count],
    prospects: dict[str, Fraction],
) -> Encounter:
    return Encounter(
        title=course.name,
        type=kind,
        icon=course.icon,
        read_aloud=draw.pick("read_aloud", course.read_aloud).text,
        text=course.text,
        goal=course.goal,
        success=draw.pick("success", course.success).text,
        failure=draw.pick("failure", course.failure).text,
        counts=counts,
        tests=[
            Test(
                name=step.name,
                text=step.text,
                traits=trait_names(job.content, step.traits),
                chance=rounded(chance),
            )
            for step, chance in zip(steps, chances, strict=True)
        ],
        players=len(job.party),
        prospects=[Prospect(name=name, chance=rounded(chance)) for name, chance in prospects.items()],
    )
