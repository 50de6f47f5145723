"""Adversaries and bystanders, with the numbers of their tier."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from dicepress.core.draws import Draw, fits
from dicepress.core.phrases import capital, counted, percent, uncapital
from dicepress.packs.content import Content
from dicepress.story import items
from dicepress.story.blocks import Block, Card, Para, Stats, Track, Tracks
from dicepress.story.job import Job
from dicepress.story.kinds.npcs import Npcs
from dicepress.story.npcs import npc_card, tell_npc
from dicepress.systems.enigma.items import Npc
from dicepress.systems.enigma.resolution import success_chance
from dicepress.systems.enigma.schema.npcs import ADVERSARIES, BYSTANDERS, TIERS, Adversary, Bystander


def with_numbers(
    npc: items.Npc, content: Content, *, move: str | None = None, offers: str | None = None
) -> Npc:
    """Give someone who is already named and described the numbers of their `tier`."""
    tier = content.row(TIERS, npc.tier)
    numbers = {
        "tier": tier.id,
        "threshold": tier.threshold,
        "pool": tier.pool,
        "move": move,
        "offers": offers,
    }
    return Npc(**{**dict(npc), **numbers})


def draw_npc(
    job: Job,
    draw: Draw,
    role: Adversary | Bystander,
    peoples: Collection[str] = (),
    tags: Collection[str] = (),
) -> Npc:
    """`tags` are those of the Encounter, which keep out the stories that would contradict it."""
    role = role.model_copy(update={"stories": [story for story in role.stories if fits(story.needs, tags)]})
    tier = next((row.id for row in draw.wanted("tier", job.content[TIERS])), role.tier)
    own = role.peoples if isinstance(role, Bystander) else []
    npc = tell_npc(job, draw, role, tier, peoples or own)
    if isinstance(role, Adversary):
        return with_numbers(npc, job.content, move=role.move)
    return with_numbers(npc, job.content, offers=role.offers)


def make_npc(job: Job, draw: Draw) -> Npc:
    """A pinned tier picks a role of that tier, unless the role is pinned too and so is promoted."""
    content = job.content
    adversaries: list[Adversary | Bystander] = [*content[ADVERSARIES]]
    sides: dict[str, list[Adversary | Bystander]] = {
        "adversary": adversaries,
        "bystander": [*content[BYSTANDERS]],
    }
    everyone = [role for roles in sides.values() for role in roles]
    roles = [role for side in draw.wanted("side", sides) or sides for role in sides[side]]
    tiers = draw.wanted("tier", content[TIERS])
    roles = [role for role in roles if not tiers or content.get(TIERS, role.tier) in tiers] or roles
    return draw_npc(job, draw, draw.pick("role", roles, pool=everyone))


def card(npc: Npc, content: Content) -> Card:
    return band_card([npc])


def band_card(band: Sequence[Npc]) -> Card:
    """One card for enemies who are all alike. The first of them does the talking."""
    npc = band[0]
    attack = f"{counted(npc.pool, 'die')} ({percent(float(success_chance(npc.pool)))})"
    numbers: list[Block] = [Stats([("Threshold", str(npc.threshold)), ("Pool", attack)])]
    if npc.move:
        boxes = (" / " if npc.threshold > 1 else " ").join(["☐" * npc.threshold] * len(band))
        hits = Tracks([Track("Hits", npc.threshold)]) if len(band) == 1 else Para(boxes, "Hits", "hits")
        numbers += [hits, Para(npc.move, "On a hit.")]
    if npc.offers:
        numbers.append(Para(npc.offers, "Offers"))
    kicker = npc.role if npc.offers and npc.tier == "minion" else ""
    if len(band) == 1:
        return replace(npc_card(npc, numbers, kicker), style=npc.tier if npc.move else "")
    numbers.append(Para(f"{npc.name}.", "The one in front is"))
    title = capital(counted(len(band), uncapital(npc.role), words=True))
    return replace(npc_card(npc, numbers, f"{npc.tier} × {len(band)}"), title=title, style=npc.tier)


def broken_rules(npc: Npc, content: Content) -> Iterator[str]:
    """The Director may change a threshold or a pool at will, so only the tier can be wrong."""
    if content.get(TIERS, npc.tier) is None:
        yield f"'{npc.tier}' is not one of the tiers"


KIND = Npcs(
    model=Npc,
    make=make_npc,
    card=card,
    check=broken_rules,
    fields={
        "tier": "minion, lieutenant or villain",
        "side": "adversary or bystander",
        "role": "one of the tables adversaries and npcs",
    },
)
