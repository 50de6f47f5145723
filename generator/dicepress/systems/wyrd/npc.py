"""`npc wyrd`: Londoners and adversaries at any of the three tiers, and their cards."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital, counted, signed
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Card, Para, Stats, Track, Tracks
from dicepress.story.job import Job
from dicepress.story.kinds.npcs import Npcs
from dicepress.story.npcs import npc_card
from dicepress.systems.wyrd.figures import WyrdNpc, make_figure, noun
from dicepress.systems.wyrd.resolution import WOUNDS
from dicepress.systems.wyrd.schema.npcs import ADVERSARIES, LONDONERS, TIERS, Figure

AT_HOME = 6  # how much likelier a role is when the tier that was asked for is its own


def make(job: Job, draw: Draw) -> WyrdNpc:
    content = job.content
    asked = draw.wanted("tier", content[TIERS])
    roles: list[Figure] = [*content[LONDONERS], *content[ADVERSARIES]]
    role = draw.pick(
        "role", roles, weight=lambda row: AT_HOME if content.get(TIERS, row.tier) in asked else 1
    )
    tier = draw.pick("tier", [content.row(TIERS, role.tier)], pool=content[TIERS], hold=False)
    return make_figure(job, draw, role, tier)


def numbers(npc: WyrdNpc) -> list[Block]:
    """What the GM rolls and ticks."""
    blocks: list[Block] = []
    ranks = [(skill, signed(rank)) for skill, rank in npc.skills.items()]
    if npc.rating is not None:
        ranks.append(("Any other roll" if ranks else "Every roll", signed(npc.rating)))
    if ranks:
        blocks.append(Stats(ranks))
    blocks.append(Tracks(list(_boxes(npc))))
    if npc.attack:
        against = "" if npc.attack.skill in ("Fight", "Shoot") else " against Will"
        blocks.append(Para(f"({npc.attack.skill}{against}) with {npc.attack.text}", "Attacks"))
    blocks += [Para(trait.text, f"{trait.name}.") for trait in npc.traits]
    if npc.concedes:
        blocks.append(Para(npc.concedes, "Concedes"))
    return blocks


def _boxes(npc: WyrdNpc) -> Iterator[Track]:
    if not npc.stress and not npc.wounds:
        yield Track("One hit drops each" if npc.count > 1 else "Drops to one hit", npc.count)
    if npc.stress:
        yield Track("Stress", npc.stress, "" if npc.wounds else "then out", mark="◯")
    if npc.wounds:
        yield from (Track(kind.capitalize(), boxes, mark="♡") for kind, boxes in WOUNDS.items())


def card(npc: WyrdNpc, content: Content) -> Card:
    if npc.count == 1:
        return npc_card(npc, numbers(npc))
    group = Para(f"All share one attack roll. **{npc.name}** stands out:")
    made = npc_card(npc, [*numbers(npc), group], f"{npc.tier}s")
    role = content.get(ADVERSARIES, npc.role)
    called = noun(role) if role else npc.role or npc.name
    return replace(made, title=capital(counted(npc.count, called, words=True)))


def check(npc: WyrdNpc, content: Content) -> Iterator[str]:
    if content.get(TIERS, npc.tier) is None:
        yield f"'{npc.tier}' is not a tier of NPC."
    if npc.rating is None and not npc.skills:
        yield "has neither skills nor a mook's rating to roll."


KIND = Npcs(
    model=WyrdNpc,
    make=make,
    card=card,
    check=check,
    fields={
        "role": "a row of the table npcs or adversaries",
        "tier": "mook, dramatis-persona or living-character",
    },
)
