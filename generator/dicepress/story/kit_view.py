"""The GM's pages and the handouts of a one-shot."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from dicepress.core.phrases import capital, listed, percent
from dicepress.story.blocks import (
    Block,
    Bullets,
    Columns,
    Flow,
    Grid,
    Heading,
    Page,
    Panel,
    Paper,
    Para,
    Section,
    Spare,
)  # fmt: skip
from dicepress.story.kit import Handout, Kit, Roll, Scene
from dicepress.story.scenes import OVERHEAD_MINUTES
from dicepress.story.shapes import Graph, Node

AnyKit = Kit[Any, Any, Any]
SCENE_PAGES = 5


def overview(kit: AnyKit, extra: Sequence[Block], countdown: str, endings: str) -> Page:
    """One page that is enough to start on."""
    cast = [
        Para(f"{npc.role}. Wants {npc.wants}" if npc.wants else f"{npc.role}.", f"{npc.name}.")
        for npc in kit.npcs
    ]
    if kit.mentioned:
        cast.append(
            Para(" ".join(f"**{each.name}.** {each.role}." for each in kit.mentioned), "Off stage:", "note")
        )
    parts: list[Block] = [
        Section("The truth", [Para(kit.truth)]),
        *([Panel("Start here", [Para(kit.start)])] if kit.start else []),
        *extra,
        *_run("The cast", cast),
        *_run(countdown, [Para(step.text, f"☐ {_stop(step.title)}") for step in kit.countdown]),
        *_run(endings, [Para(ending.text, _stop(ending.title)) for ending in kit.endings]),
    ]
    minutes = sum(scene.minutes for scene in kit.scenes) + OVERHEAD_MINUTES
    subtitle = f"For {len(kit.characters)} players and about {round(minutes / 30) / 2:g} hours of play"
    blocks: list[Block] = [Para(kit.premise, style="intro"), Flow(parts), Spare()]
    return Page(kit.title, blocks, "One-shot · For the GM", subtitle, kit.icon, size=10.5, audience="gm")


def plan(kit: AnyKit) -> Page:
    """The graph of the scenes, the time plan, and each character's moment."""
    numbered = list(enumerate(kit.scenes, 1))
    nodes = [
        Node(s.id, s.title, str(n), (s.act or "").partition(":")[0], s.icon, s.final, s.optional)
        for n, s in numbered
    ]
    edges = [(scene.id, lead.to) for scene in kit.scenes for lead in scene.leads]
    times = [[f"**{n}** {s.title}", str(s.minutes)] for n, s in numbered]
    times.append(["Handing out sheets, and the ending", str(OVERHEAD_MINUTES)])
    cuts = [f"scene {n} ({s.title})" for n, s in numbered if s.optional]
    number, longest = max(  # nobody is late in the first scene
        numbered, key=lambda each: (not each[1].final, each[0] > 1, not each[1].encounters, each[1].minutes)
    )
    late = (
        f"Cut {listed(cuts)}. The story holds without {'it' if len(cuts) == 1 else 'them'}."
        if cuts
        else f"Tell scene {number} ({longest.title}) in a few sentences and one roll, and hand over its leads."
    )
    moments: list[Block] = [
        Para(f"{_as_on_the_sheet(each.stake or '')} {each.moment}".strip(), f"{each.name}.")
        for each in kit.characters
        if each.moment
    ]
    left: list[Block] = [
        Heading("Time plan"),
        Grid(times, ("Scene", "Minutes"), (4, 1), "lr"),
        Para(late, "Running late?"),
    ]
    blocks: list[Block] = [
        Graph(nodes, edges),
        Columns([left, _run("Stakes, and moments to shine", moments)], (2, 3)),
        Spare(),
    ]
    return Page(
        "The shape of the night",
        blocks,
        kit.title,
        icon="direction-signs",
        size=10.5,
        audience="gm",
        style="compact",
    )


def scene_pages(kit: AnyKit, extras: dict[str, Sequence[Block]]) -> Page:
    blocks: list[Block] = []
    numbers = {scene.id: number for number, scene in enumerate(kit.scenes, 1)}
    for act, scenes in groupby(kit.scenes, key=lambda scene: scene.act):
        for index, scene in enumerate(scenes):
            if act and not index:
                blocks.append(Heading(act, style="act"))
            blocks.append(_scene(kit, scene, numbers, extras.get(scene.id, ())))
    return Page(
        "The scenes", [*blocks, Spare()], kit.title,
        icon="theater-curtains", pages=SCENE_PAGES, audience="gm", style="compact",
    )  # fmt: skip


def _scene(kit: AnyKit, scene: Scene, numbers: dict[str, int], extra: Sequence[Block]) -> Section:
    roles = {npc.name: npc.role for npc in kit.npcs}
    left: list[Block] = [Para(scene.read_aloud, style="aloud")] if scene.read_aloud else []
    left += [Para(scene.text)] if scene.text else []
    if scene.who:
        who = (
            f"{name} ({_lowered(roles[name])})" if roles.get(name, name) != name else name
            for name in scene.who
        )
        left.append(Para(f"{listed(who)}.", "Here:"))
    right: list[Block] = [Bullets(scene.learn, "ticks")] if scene.learn else []
    closing = [block for block in extra if getattr(block, "style", "") == "closing"]
    right += [*(block for block in extra if block not in closing), *map(_roll, scene.rolls)]
    right += [
        Para(f"{title}; see its cards.", "Encounter:") for title in scene.encounters if title != scene.title
    ]
    right += [
        Para(f"{_stop(handout.title)} {handout.clue or ''}", f"Handout {number}:")
        for number, handout in enumerate(kit.handouts, 1)
        if handout.scene == scene.id
    ]
    targets = {each.id: f"{numbers[each.id]}. {_stop(each.title)}" for each in kit.scenes}
    right += [
        *closing,
        *(Para(lead.text, f"→ {targets.get(lead.to, lead.to)}", "lead") for lead in scene.leads),
    ]
    notes = [
        f"{scene.minutes} min" if scene.minutes else "",
        "can be cut" * scene.optional,
        "an end" * scene.final,
    ]
    title = f"{numbers[scene.id]}. {scene.title}"
    return Section(title, [Flow([*left, *right])], " · ".join(filter(None, notes)), scene.icon, "scene")


def _roll(roll: Roll) -> Para:
    test = roll.test if roll.chance is None else f"{roll.test}, {percent(roll.chance)}"
    told = ("Success", roll.success), ("Partial", roll.partial), ("Failure", roll.failure)
    results = [f"*{word}:* {text}" for word, text in told if text]
    return Para(" ".join([f"({test}).", *results]), roll.name.rstrip("."), "roll")


def handout_page(handout: Handout, number: int) -> Page:
    heading, dateline, signed = handout.heading or "", handout.dateline or "", handout.signed or ""
    paper = Paper(handout.kind, heading, dateline, handout.text, handout.rows or (), signed)
    return Page(
        capital(handout.title), [paper, Spare("What we make of it")], f"Handout {number}",
        size=13.5, audience="players", recto=True, style="handout",
    )  # fmt: skip


def _run(title: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []


def _as_on_the_sheet(stake: str) -> str:
    """In italics, since its "you" is the player, and not the GM who reads this page."""
    return f"*{stake.replace('*', '')}*" if stake else ""


def _stop(text: str) -> str:
    return text if text[-1:] in ".!?:" else f"{text}."


def _lowered(role: str) -> str:
    """A role inside a sentence, unless it starts with a name."""
    first, _, rest = role.partition(" ")
    return (
        role
        if "’" in first or (rest[:1].isupper() and first not in ("The", "A", "An"))
        else role[:1].lower() + role[1:]
    )
