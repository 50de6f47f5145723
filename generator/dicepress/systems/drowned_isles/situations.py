"""Builds a Situation from its row, for an encounter or for a one-shot."""

from collections.abc import Callable, Sequence

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital, fill
from dicepress.packs.content import Content
from dicepress.story.job import Job
from dicepress.systems.drowned_isles.items import Moment, Npc, Threat
from dicepress.systems.drowned_isles.npc import draw_foe
from dicepress.systems.drowned_isles.schema.npcs import ADVERSARIES, Adversary
from dicepress.systems.drowned_isles.schema.places import MomentRow
from dicepress.systems.drowned_isles.schema.rules import ABILITIES, THREATS

Say = Callable[[str], str]


def moment(row: MomentRow, say: Say, content: Content) -> Moment:
    threats = [
        Threat(
            name=content.row(THREATS, threat.threat).name,
            passes=capital(say(threat.passes)),
            lessened=capital(say(threat.lessened)),
            avoided=capital(say(threat.avoided)),
            desperate=threat.desperate,
        )
        for threat in row.threats
    ]
    return Moment(name=say(row.name), ability=content.row(ABILITIES, row.ability).name, threats=threats)


def clash(foe: Npc, row: Adversary, content: Content) -> Moment:
    """Acting against a foe: the risk of failing, its Counter, and with a terror its sheer size."""
    fail = Threat(
        name="Fail",
        passes="It comes to nothing.",
        lessened="Tick 1 Grit if you Pay the Price.",
        avoided="Tick 1 Grit.",
    )
    counters = [
        counter.but(name=f"Counter: {counter.name}", avoided="You get clear.") for counter in foe.counters
    ]
    if foe.tier == "terror":
        counters.append(
            Threat(
                name="Stun",
                passes="You are overwhelmed, and miss a turn.",
                lessened="Your next roll risks being too slow.",
                avoided="You stand firm.",
            )
        )
    ability = content.row(ABILITIES, row.weak_to).name
    return Moment(name=fill(row.approach, foe.person), ability=ability, threats=[fail, *counters])


def followers(job: Job, draw: Draw, leader: Adversary) -> list[Npc]:
    """One fewer than there are Wardens, so that somebody is free to face the leader."""
    count = (len(job.given_party) or job.recipe.players) - 1
    rows = draw.deal("followers", job.content.rows(ADVERSARIES, leader.followers), 1)
    return [draw_foe(job, draw.at("enemies", 2), row).but(count=count) for row in rows if count]


def pitched(moments: Sequence[Moment], difficulty: str | None) -> list[Moment]:
    """House rule: a difficulty says which Threats are Desperate, there being no Harm rules to simulate."""
    pressed = {"hard": moments[-1:], "deadly": moments}.get(difficulty or "", ())

    def desperate(moment: Moment, threat: Threat) -> bool:
        if difficulty == "easy":
            return False
        calm = [each for each in moment.threats if not each.desperate]
        return threat.desperate or (moment in pressed and threat is calm[-1])

    return [m.but(threats=[t.but(desperate=desperate(m, t)) for t in m.threats]) for m in moments]
