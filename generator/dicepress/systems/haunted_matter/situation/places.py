"""The places of a kit: which it has, and the rolls that each invites."""

from collections.abc import Mapping, Sequence

from dicepress.core.phrases import counted
from dicepress.story.job import Job
from dicepress.story.kit import Roll, Scene
from dicepress.story.telling import Telling
from dicepress.systems.haunted_matter.encounters.chances import best_roll, rounded, trait_names
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.resolution import success_chance
from dicepress.systems.haunted_matter.schema.plots import Location, Situation

SHORTEST = 2  # hours
ROLLS = 2  # in each place
READ_ONE_IN = 3  # how often reading the host stands in for one of a place's own rolls


def chosen(telling: Telling[Situation]) -> list[Location]:
    """The place where things come to a head is last, unless it is also the start."""
    start, *rows = telling.open(telling.plot.scenes)
    extras = [row for row in rows if row.hours > SHORTEST]
    drawn = telling.draw.shuffled("places", extras)[: len(telling.scene_rows(extras))]
    kept = [row for row in rows if row.hours == SHORTEST or row in drawn]
    return [start, *sorted(kept, key=lambda row: row.final)]


def homes(scenes: Sequence[Scene]) -> dict[str, str]:
    """Where each of the cast is described: the place that lists them soonest, and if possible their own."""
    visits = sorted(
        (scene.who.index(name), bool(order and scene.final), not order, order, name, scene.id)
        for order, scene in enumerate(scenes)
        for name in scene.who
    )
    return {name: scene for *_, name, scene in reversed(visits)}


def tell(telling: Telling[Situation], rows: Sequence[Location], cast: Mapping[str, Npc]) -> list[Scene]:
    scenes = [telling.scene(row, rows) for row in rows]
    at_home = homes(scenes)
    told = []
    for row, scene in zip(rows, scenes, strict=True):
        hosts = [cast[part] for part in row.who if part in cast and at_home[cast[part].name] == row.id]
        rolls = _attempts(telling, row)
        if len(rolls) < ROLLS or telling.draw.number(f"scenes.{row.id}.reading", 1, READ_ONE_IN) == 1:
            readings = [_reading(telling.job, npc) for npc in hosts[:1]]
            # The reading replaces the place's own intuition roll, if it has one.
            rolls.sort(key=lambda roll: roll.test in [reading.test for reading in readings])
            rolls = [*rolls[: ROLLS - len(readings)], *readings]
        text = f"{scene.text} {telling.say(f'scenes.{row.id}.play', row.play)}".strip()
        told.append(scene.but(text=text, rolls=rolls))
    return told


def _attempts(telling: Telling[Situation], row: Location) -> list[Roll]:
    """A roll is likelier the better the party is at it, and never needs a trait that all of them lack."""
    job = telling.job
    attempts = telling.draw.deal(
        f"scenes.{row.id}.rolls",
        row.rolls,
        ROLLS,
        tags=telling.tags,
        hold=False,
        weight=lambda attempt: best_roll(job.party, [attempt.trait])[0],
    )
    rolls = []
    for number, each in enumerate(attempts, 1):
        at = f"scenes.{row.id}.rolls.{number}"
        roll = _roll(job, f"To {telling.say(f'{at}.name', each.text)}", each.trait)
        rolls.append(roll.but(partial=telling.say(f"{at}.partial", each.cost)))
    return rolls


def _reading(job: Job, npc: Npc) -> Roll:
    """The move I Try to Read Them, which is the way to someone's secret."""
    return _roll(job, f"To read {npc.person.name}", "intuition").but(
        success="advantage on drawing out the secret.", partial="only a hint of it."
    )


def _roll(job: Job, name: str, trait: str) -> Roll:
    dice, (best, _) = best_roll(job.party, [trait])
    [word] = trait_names(job.content, [trait])
    who = f"{job.party[best].person.name} has {counted(dice, 'die')}" if dice > 1 else "1 die"
    return Roll(name=name, test=f"{word}; {who}", chance=rounded(success_chance(dice)))
