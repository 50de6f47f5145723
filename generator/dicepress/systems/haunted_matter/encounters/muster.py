"""Picks a fight's enemies from its host, for the party and the difficulty."""

from collections import Counter
from functools import partial
from typing import Any

from dicepress.core.draws import Draw
from dicepress.core.phrases import listed
from dicepress.story import items
from dicepress.story.forecasts import Play
from dicepress.story.job import Job
from dicepress.story.tuning import LineUp, Tuned, tune
from dicepress.systems.haunted_matter.combat import play
from dicepress.systems.haunted_matter.encounters.counts import counts_for
from dicepress.systems.haunted_matter.encounters.items import Count, Encounter
from dicepress.systems.haunted_matter.encounters.ladder import GROUP, LEADER, ladder, leading_rank, worn
from dicepress.systems.haunted_matter.encounters.staging import Faces
from dicepress.systems.haunted_matter.foes import Npc, draw_enemy, enemy_from
from dicepress.systems.haunted_matter.schema.npcs import ADVERSARIES, TIERS, Host

TOKENS = "ABCDEFGHIJKLMNOQRSTUVWYZ"  # P and X are the party and the goal
RUNS = 400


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

    def ready(foe: Npc, wear: int) -> Npc:
        """Modifiers that only change a number are written on the card."""
        tier = content.get(TIERS, foe.tier)
        foe = worn(foe, wear, tier.breaks_at if tier else 0)
        armored, geared = (faces.modifier == each for each in ("armored", "gear"))
        return foe.but(armor=foe.armor + armored, piercing=foe.piercing + geared)

    called: dict[str, tuple[str, int]] = {}

    def call(rank: str, wear: int = 0) -> str:
        """The name by which advice speaks of a rank, with a mark for each degree of wear."""
        wear = wear if rank in (LEADER, GROUP, "strong") else 0
        name = models[rank].name + "†" * wear
        called.setdefault(name, (rank, wear))
        return name

    counts = partial(counts_for, faces.type.id, faces.modifier)

    def arena(line_up: LineUp, party: list[Any]) -> Play:
        foes = [ready(models[rank], wear) for rank, wear in map(called.__getitem__, line_up)]
        return play(bare.but(enemies=foes, counts=counts(len(party))), party, content)

    rungs = ladder(draw, faces, len(job.party), led=LEADER in models, group=GROUP in models)
    line_ups = [tuple(call(rank, rung.wear) for rank in rung.ranks) for rung in rungs]
    tuned = tune(job, line_ups, arena, spare=[call("weak"), call("regular")], runs=RUNS)

    advice = [_worded(each, bare.counts, counts(each.players)) for each in tuned.forecast.advice]
    tuned = tuned._replace(forecast=tuned.forecast.but(advice=advice))

    enemies: list[Npc] = []
    seen: Counter[str] = Counter()
    for number, (name, token) in enumerate(zip(tuned.line_up, TOKENS, strict=False), 1):
        rank, wear = called[name]
        foe = leader if leader and rank == LEADER else draw_enemy(job, draw.at("enemies", number), rows[rank])
        seen[foe.name] += 1
        own_name = foe.name if seen[foe.name] == 1 else f"{foe.name} {seen[foe.name]}"
        enemies.append(ready(foe, wear).but(name=own_name, token=token))
    return enemies, tuned


def _worded(advice: items.Advice, printed: list[Count], played: list[Count]) -> items.Advice:
    """Another number of players was played with its own tracks, so the advice gives them too."""
    text = advice.text.replace("†", "")
    if played != printed:
        sizes = listed(str(count.boxes) for count in played)
        text = f"{text.replace('change nothing', 'same foes')}; {'tracks' if played[1:] else 'a track'} of {sizes}"
    return advice.but(text=text)
