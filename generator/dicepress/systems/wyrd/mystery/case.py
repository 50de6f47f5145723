"""Builds the case: who is suspected, what is true of each, who did it, and the clues that this leaves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicepress.core.errors import UserError
from dicepress.core.phrases import NUMBERS, listed
from dicepress.packs.rows import Line
from dicepress.story.telling import Telling
from dicepress.systems.wyrd.mystery.facts import deal_facts, suspects_for
from dicepress.systems.wyrd.mystery.model import Clue, Mystery, Source, Suspect
from dicepress.systems.wyrd.mystery.secrets import keep_secrets
from dicepress.systems.wyrd.schema.plots import TELLS, CaseScene, Evidence, MysteryPlot, SuspectPart

Teller = Telling[MysteryPlot]


class Case(NamedTuple):
    mystery: Mystery
    parts: list[SuspectPart]  # in the order of the mystery's suspects
    secrets: dict[str, str]  # by part
    papers: dict[str, str]  # by scene: what its handout says of its clue


def build_case(telling: Teller, scenes: Sequence[CaseScene]) -> Case:
    """Name the suspects and add the case's slots to the telling."""
    evidence = {
        scene.id: telling.draw.pick(f"clues.{scene.id}", scene.evidence, tags=telling.tags, hold=False)
        for scene in scenes
        if telling.open(scene.evidence)
    }
    parts, culprit = _line_up(telling, suspects_for(len(evidence)))
    facts = _facts(telling, parts, list(evidence.values()))

    clues, papers = [], {}
    for scene, each in evidence.items():
        value = facts[culprit.id][each.name]
        text = telling.say(f"clue_texts.{scene}", each.clues[value])
        clues.append(Clue(scene=scene, text=text, fact=each.name, value=value))
        papers[scene] = telling.say(f"papers.{scene}", each.paper.get(value))

    in_sight = [each for each in evidence.values() if not each.known]
    suspects = [_suspect(telling, part, facts[part.id], in_sight, guilty=part is culprit) for part in parts]
    secrets, herrings = keep_secrets(telling, parts, scenes)
    mystery = Mystery(
        culprit=telling.cast[culprit.id].full_name,
        suspects=suspects,
        clues=clues,
        sources=[source for each in evidence.values() for source in _sources(telling, each, suspects)],
        herrings=herrings,
    )
    return Case(mystery, parts, secrets, papers)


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


def _facts(
    telling: Teller, parts: Sequence[SuspectPart], evidence: Sequence[Evidence]
) -> dict[str, dict[str, str]]:
    """Each part's value of each fact."""
    fixed = {
        each.id: {p.id: p.facts[each.name] == each.values[0] for p in parts if each.name in p.facts}
        for each in evidence
    }
    groups = deal_facts(telling.draw, [part.id for part in parts], fixed)
    dealt = list(zip(evidence, groups, strict=True))
    return {p.id: {each.name: each.values[p.id not in group] for each, group in dealt} for p in parts}


def _suspect(
    telling: Teller, part: SuspectPart, facts: dict[str, str], in_sight: Sequence[Evidence], *, guilty: bool
) -> Suspect:
    """Guilt changes nothing here; it only fills the slot that the truth is told with."""
    who, at = telling.cast[part.id], f"cast.{part.id}"
    motive = telling.draw.pick(f"{at}.motive", part.motives, tags=telling.tags, hold=False)
    if guilty:
        telling.slots["guilt"] = telling.fill(f"{motive.text} {motive.guilt}", who)
    tells = {
        each.name: telling.draw.pick(f"{at}.tells.{each.id}", _tells(telling, each)[facts[each.name]])
        for each in in_sight
    }
    return Suspect(
        name=who.full_name,
        motive=telling.fill(motive.text, who),
        alibi=telling.say(f"{at}.alibi", part.alibi, who),
        facts=facts,
        tells={fact: telling.fill(line.text, who) for fact, line in tells.items()},
    )


def _tells(telling: Teller, evidence: Evidence) -> dict[str, list[Line]]:
    row = telling.job.content.get(TELLS, evidence.name)
    if row is None or not evidence.clues.keys() <= row.values.keys():
        raise UserError(
            f"In the plot {telling.plot.id}, nobody could learn '{evidence.name}'. "
            "Give it two scenes under known, or a row of tells with both its values."
        )
    return row.values


def _sources(telling: Teller, evidence: Evidence, suspects: Sequence[Suspect]) -> Iterator[Source]:
    these = listed(each.name for each in suspects if each.facts[evidence.name] == evidence.values[0])
    for scene, variants in evidence.known.items():
        text = telling.say(f"sources.{evidence.id}.{scene}", variants, these=these)
        yield Source(scene=scene, text=text, fact=evidence.name)
