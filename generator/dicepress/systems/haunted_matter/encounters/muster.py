"""Picks a fight's enemies from its host, for the party and the difficulty."""

import re
from collections import Counter
from functools import cache, partial
from typing import Any

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted, listed
from dicepress.story import items
from dicepress.story.forecasts import Play
from dicepress.story.job import Job
from dicepress.story.tuning import LineUp, Tuned, tune
from dicepress.systems.haunted_matter.combat import play
from dicepress.systems.haunted_matter.encounters.counts import counts_for
from dicepress.systems.haunted_matter.encounters.items import Count, Encounter
from dicepress.systems.haunted_matter.encounters.ladder import (
    GROUP,
    LEADER,
    TEMPERS,
    Rung,
    ladder,
    leading_rank,
    tempered,
    worn,
)
from dicepress.systems.haunted_matter.encounters.staging import Faces
from dicepress.systems.haunted_matter.foes import Npc, draw_enemy, enemy_from
from dicepress.systems.haunted_matter.schema.npcs import ADVERSARIES, TIERS, Host

TOKENS = "ABCDEFGHIJKLMNOQRSTUVWYZ"  # P and X are the party and the goal
RUNS = 300
MARK = "†"
WEARING = (LEADER, GROUP, "strong")


def muster(
    job: Job, draw: Draw, host: Host, faces: Faces, bare: Encounter, leader: Npc | None
) -> tuple[list[Npc], Tuned]:
    """Tune with nameless foes, and then name those who are picked. `leader` stands first, if given."""
    content = job.content
    rows = {
        rank: content.row(ADVERSARIES, getattr(host, rank))
        for rank in ("weak", "regular", "strong", "powerful")
    }
    if faces.modifier == "organized" and (group := draw.allowed(content.rows(ADVERSARIES, [host.group]))):
        rows[GROUP] = group[0]
    if not leader and (leading := leading_rank(faces)):
        rows[LEADER] = rows[leading]
    models = {rank: enemy_from(items.Npc(name=row.name, tier=""), row, content) for rank, row in rows.items()}
    models |= {LEADER: leader} if leader else {}

    def ready(foe: Npc, wear: int, temper: int) -> Npc:
        """Modifiers that only change a number are written on the card."""
        tier = content.get(TIERS, foe.tier)
        foe = worn(foe, wear, tier.breaks_at if tier else 0)
        foe = tempered(foe, temper, group=bool(tier and tier.members > 1))
        armored, geared = (faces.modifier == each for each in ("armored", "gear"))
        return foe.but(armor=foe.armor + armored, piercing=foe.piercing + geared)

    called: dict[str, tuple[str, int, int]] = {}

    @cache
    def call(rank: str, wear: int, temper: int) -> str:
        """The name by which advice speaks of a rank, with marks that tell its variants apart."""
        name = MARK * len(called) + models[rank].name
        called[name] = (rank, wear, temper)
        return name

    def line_up(rung: Rung) -> LineUp:
        return tuple(call(rank, rung.wear * (rank in WEARING), rung.temper) for rank in rung.ranks)

    @cache
    def model(name: str) -> Npc:
        rank, wear, temper = called[name]
        return ready(models[rank], wear, temper)

    counts = partial(counts_for, faces.type.id, faces.modifier)

    def arena(names: LineUp, party: list[Any]) -> Play:
        return play(bare.but(enemies=[*map(model, names)], counts=counts(len(party))), party, content)

    def climb(rungs: list[Rung]) -> tuple[Tuned, Rung]:
        line_ups = [*map(line_up, rungs)]
        spare = [call(rank, 0, temper) for rank in ("weak", "regular") for temper in sorted(TEMPERS, key=abs)]
        tuned = tune(job, line_ups, arena, spare=spare, runs=RUNS)
        return tuned, rungs[line_ups.index(tuned.line_up)]

    first = models[LEADER].tier if LEADER in models else None
    tuned, rung = climb(ladder(draw, faces, len(job.party), leader=first, group=GROUP in models))
    if tuned.forecast.asked:  # the band lies between two rungs, or below the lowest
        finer, _ = climb([rung._replace(temper=temper) for temper in TEMPERS])
        tuned = tuned if finer.forecast.asked else finer

    advice = [_worded(each, bare.counts, counts(each.players)) for each in tuned.forecast.advice]
    tuned = tuned._replace(forecast=tuned.forecast.but(advice=advice))

    enemies: list[Npc] = []
    seen: Counter[str] = Counter()
    for number, (name, token) in enumerate(zip(tuned.line_up, TOKENS, strict=False), 1):
        rank, wear, temper = called[name]
        foe = leader if leader and rank == LEADER else draw_enemy(job, draw.at("enemies", number), rows[rank])
        seen[foe.name] += 1
        own_name = foe.name if seen[foe.name] == 1 else f"{foe.name} {seen[foe.name]}"
        enemies.append(ready(foe, wear, temper).but(name=own_name, token=token))
    return enemies, tuned


def _worded(advice: items.Advice, printed: list[Count], played: list[Count]) -> items.Advice:
    """Another number of players was played with its own tracks, so the advice gives them too."""
    text = re.sub(r"\b(drop |and )(?=[A-Z])", r"\1the ", advice.text.replace(MARK, ""))
    labels: dict[int, list[str]] = {}
    for old, new in zip(printed, played, strict=True):
        if new != old:
            labels.setdefault(new.boxes, []).append(new.label)
    if changed := [f"{counted(boxes, 'box')} for {listed(same)}" for boxes, same in labels.items()]:
        text = f"{text.replace('change nothing', 'keep these foes')}; use {', and '.join(changed)}"
    return advice.but(text=text)
