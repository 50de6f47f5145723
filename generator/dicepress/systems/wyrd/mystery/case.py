"""Builds the case: who is suspected, what is true of each, who did it, and the clues that this leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from dicepress.core.errors import UserError
from dicepress.core.phrases import NUMBERS, listed
from dicepress.story.telling import Telling
from dicepress.systems.wyrd.mystery.facts import Group, deal_facts, suspects_for
from dicepress.systems.wyrd.mystery.model import Clue, Mystery, Source, Suspect
from dicepress.systems.wyrd.schema.plots import TELLS, CaseScene, Evidence, MysteryPlot, SuspectPart

Teller = Telling[MysteryPlot]


class Case(NamedTuple):
    mystery: Mystery
    parts: list[SuspectPart]  # in the order of the mystery's suspects
    papers: dict[str, str]  # by scene: what its handout says of its clue


def build_case(telling: Teller, scenes: Sequence[CaseScene]) -> Case:
    """Name the suspects and add the case's slots to the telling."""
    draw = telling.draw
    evidence = {
        scene.id: draw.pick(f"clues.{scene.id}", scene.evidence, tags=telling.tags, hold=False)
        for scene in scenes
        if telling.open(scene.evidence)
    }
    parts, culprit = _line_up(telling, suspects_for(len(evidence)))
    ids = [part.id for part in parts]
    groups = deal_facts(draw, ids, [each.id for each in evidence.values()])

    facts: dict[str, dict[str, str]] = {part: {} for part in ids}
    tells: dict[str, dict[str, str]] = {part: {} for part in ids}
    clues, sources, papers = [], [], {}
    for (scene, each), group in zip(evidence.items(), groups, strict=True):
        first, second = each.clues
        values = {part: first if part in group else second for part in ids}
        for part, value in values.items():
            facts[part][each.name] = value
        if each.known:
            sources += _sources(telling, each, tuple(part for part in ids if part in group))
        else:
            for part, text in _tells(telling, each, values).items():
                tells[part][each.name] = text
        value = values[culprit.id]
        text = telling.say(f"clue_texts.{scene}", each.clues[value])
        clues.append(Clue(scene=scene, text=text, fact=each.name, value=value))
        papers[scene] = telling.say(f"papers.{scene}", each.paper.get(value))

    suspects = []
    for part in parts:
        who = telling.cast[part.id]
        motive = draw.pick(f"cast.{part.id}.motive", part.motives, tags=telling.tags, hold=False)
        told = telling.fill(motive.text, who)
        suspects.append(Suspect(name=who.full_name, motive=told, facts=facts[part.id], tells=tells[part.id]))
        if part is culprit:
            telling.slots["guilt"] = f"{told} {telling.fill(motive.guilt, who)}"
    name = telling.cast[culprit.id].full_name
    return Case(Mystery(culprit=name, suspects=suspects, clues=clues, sources=sources), parts, papers)


def _line_up(telling: Teller, count: int) -> tuple[list[SuspectPart], SuspectPart]:
    """The suspects in an order that owes nothing to guilt, and the culprit."""
    draw, written = telling.draw, telling.open(telling.plot.suspects)
    pinned = draw.wanted("culprit", written)
    others = draw.shuffled("line_up", [part for part in written if part not in pinned])
    parts = draw.shuffled("order", [*pinned, *others][:count])
    culprit = draw.pick("culprit", parts, tags=telling.tags, hold=False)

    people = {part.id: telling.enter(part) for part in parts}
    friend, rival, *_ = draw.shuffled("acquaintances", people)
    scapegoat = draw.one_of("scapegoat", [part for part in people if part != culprit.id])
    roles = {"culprit": culprit.id, "scapegoat": scapegoat, "friend": friend, "rival": rival}
    telling.slots.update({slot: people[part] for slot, part in roles.items()}, count=NUMBERS[len(parts)])
    return parts, culprit


def _sources(telling: Teller, evidence: Evidence, group: Group) -> list[Source]:
    these = listed(telling.cast[part].full_name for part in group)
    return [
        Source(
            scene=scene,
            text=telling.say(f"sources.{evidence.id}.{scene}", variants, these=these),
            fact=evidence.name,
        )
        for scene, variants in evidence.known.items()
    ]


def _tells(telling: Teller, evidence: Evidence, values: dict[str, str]) -> dict[str, str]:
    """How the fact shows on each suspect, in other words for each where the table has enough."""
    row = telling.job.content.get(TELLS, evidence.name)
    if row is None or not evidence.clues.keys() <= row.values.keys():
        raise UserError(
            f"In the plot {telling.plot.id}, nobody could learn '{evidence.name}'. "
            "Give it two scenes under known, or a row of tells with both its values."
        )
    return {
        part: telling.fill(
            telling.draw.pick(f"cast.{part}.tells.{row.id}", row.values[value]).text, telling.cast[part]
        )
        for part, value in values.items()
    }
