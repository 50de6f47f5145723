"""Foes with their Actions and Counters, and islanders with something to offer."""

from collections.abc import Iterator

from dicepress.core.draws import Draw
from dicepress.core.phrases import fill
from dicepress.packs.content import Content
from dicepress.story import items
from dicepress.story.job import Job
from dicepress.story.kinds.npcs import Npcs
from dicepress.story.npcs import tell_npc
from dicepress.systems.drowned_isles.items import Action, Npc, Threat
from dicepress.systems.drowned_isles.npc_view import card
from dicepress.systems.drowned_isles.schema.npcs import ADVERSARIES, ISLANDERS, TIERS, Adversary, Islander
from dicepress.systems.drowned_isles.schema.rules import ABILITIES, THREATS

ISLANDER = "islander"


def armed(npc: items.Npc, row: Adversary, content: Content, tier: str | None = None) -> Npc:
    """Give someone who is already named and described the Actions and the Counter of a foe."""
    rank, who = content.row(TIERS, tier or row.tier), npc.person
    actions = [
        Action(
            name=action.name,
            ability=content.row(ABILITIES, action.ability).name,
            harm=None if action.passes else rank.harm,
            passes=fill(action.passes, who) or None,
            lessened=fill(action.lessened, who) or None,
        )
        for action in row.actions
    ]
    counter = Threat(
        name=row.counter.name, passes=fill(row.counter.passes, who), lessened=fill(row.counter.lessened, who)
    )
    return Npc(**{**dict(npc), "tier": rank.id, "grit": rank.grit, "actions": actions, "counters": [counter]})


def draw_foe(job: Job, draw: Draw, row: Adversary, tier: str | None = None) -> Npc:
    return armed(tell_npc(job, draw, row, row.tier), row, job.content, tier)


def draw_islander(job: Job, draw: Draw, row: Islander) -> Npc:
    npc = tell_npc(job, draw, row, ISLANDER)
    threat = job.content.row(THREATS, row.threat).name
    return Npc(**dict(npc), threat=threat, offers=fill(row.offers, npc.person))


def make_npc(job: Job, draw: Draw) -> Npc:
    """A pinned tier picks a role of that tier, unless a foe is pinned too and so is promoted."""
    content = job.content
    everyone: list[Adversary | Islander] = [*content[ADVERSARIES], *content[ISLANDERS]]
    tier = next((row.id for row in draw.wanted("tier", content[TIERS])), None)
    roles = [row for row in everyone if tier in (None, row.tier if isinstance(row, Adversary) else ISLANDER)]
    role = draw.pick("role", roles or content[ADVERSARIES], pool=everyone)
    return draw_foe(job, draw, role, tier) if isinstance(role, Adversary) else draw_islander(job, draw, role)


def broken_rules(npc: Npc, content: Content) -> Iterator[str]:
    if content.get(TIERS, npc.tier) is None:
        yield f"'{npc.tier}' is not one of the tiers"
    for action in npc.actions:
        if content.get(ABILITIES, action.ability) is None:
            yield f"{action.name} is met with '{action.ability}', which is not one of the abilities"


KIND = Npcs(
    model=Npc,
    make=make_npc,
    card=card,
    check=broken_rules,
    fields={"tier": "islander, rabble, rival or terror", "role": "one of the tables adversaries and npcs"},
)
