"""A kit's scenes as a graph, and the time that each may take."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from dicepress.story.items import saved
from dicepress.story.kit import Handout, Kit, Mentioned, Scene

OVERHEAD_MINUTES = 20  # handing out sheets, and the ending


def reachable(scenes: Sequence[Scene], skipping: Collection[str] = ()) -> set[str]:
    leads = {scene.id: [lead.to for lead in scene.leads] for scene in scenes if scene.id not in skipping}
    seen, front = set(), [scenes[0].id]
    while front:
        if (here := front.pop()) in leads and here not in seen:
            seen.add(here)
            front += leads[here]
    return seen


def timed(scenes: Sequence[Scene], hours: float, *, keep: Collection[str] = (), cuts: int = 1) -> list[Scene]:
    """Share out the hours, and mark up to `cuts` scenes that the story can lose, latest first.

    A scene with an encounter gets more time. The start, the ends and those to `keep` are never cut,
    nor one without which another could not be reached.
    """
    cut: list[str] = []
    for scene in sorted(scenes[:0:-1], key=lambda scene: bool(scene.encounters)):
        others = {each.id for each in scenes} - {scene.id, *cut}
        spare = not scene.final and scene.id not in keep and reachable(scenes, [scene.id, *cut]) == others
        if spare and len(cut) < cuts:
            cut.append(scene.id)

    weights = [2 + len(scene.encounters) * 1.5 + scene.final for scene in scenes]
    fives = [1] * len(scenes)
    for _ in range(round((hours * 60 - OVERHEAD_MINUTES) / 5) - len(scenes)):
        fives[max(range(len(scenes)), key=lambda i: weights[i] / (fives[i] + 0.5))] += 1
    return [
        scene.but(minutes=5 * n, optional=scene.id in cut) for scene, n in zip(scenes, fives, strict=True)
    ]


def as_found(kit: Kit[Any, Any, Any]) -> list[Handout]:
    """The handouts in the order of their scenes, since they are numbered."""
    order = {scene.id: number for number, scene in enumerate(kit.scenes)}
    return sorted(kit.handouts, key=lambda handout: order.get(handout.scene or "", 0))


def spoken_of(kit: Kit[Any, Any, Any]) -> list[Mentioned]:
    """Those off stage whom some text names. Another cause or a shorter night may have no use for one."""
    words = set(re.findall(r"[^\W\d]+", str(saved(kit.but(mentioned=[])))))
    named = [(each, each.name.removeprefix("The ")) for each in kit.mentioned]
    return [each for each, name in named if words.intersection(re.findall(r"[^\W\d]+", name))]


def loose_ends(kit: Kit[Any, Any, Any]) -> Iterator[str]:
    """Whatever in a kit points at nothing, or cannot be reached."""
    ids = [scene.id for scene in kit.scenes]
    people = {each.name for each in (*kit.npcs, *kit.mentioned, *kit.characters)}
    people |= {enemy.name for encounter in kit.encounters for enemy in encounter.enemies}
    titles, reached = {encounter.title for encounter in kit.encounters}, reachable(kit.scenes)
    for scene in kit.scenes:
        at = f"scene '{scene.id}'"
        if ids.count(scene.id) > 1:
            yield f"{at} shares its id with another"
        if scene.id not in reached:
            yield f"{at} cannot be reached from the start"
        yield from (
            f"{at} leads to '{lead.to}', which is no scene" for lead in scene.leads if lead.to not in ids
        )
        yield from (f"{at} has {name}, who is not in the cast" for name in scene.who if name not in people)
        yield from (
            f"{at} has '{each}', which is no encounter" for each in scene.encounters if each not in titles
        )
    for handout in kit.handouts:
        if handout.scene and handout.scene not in ids:
            yield f"the handout '{handout.title}' is found in '{handout.scene}', which is no scene"
