"""An NPC's numbers, from a row of adversaries or townsfolk."""

from collections.abc import Iterator

from pydantic import Field

from dicepress.core.draws import Draw
from dicepress.core.errors import hint
from dicepress.core.phrases import counted, slug
from dicepress.packs.content import Content
from dicepress.story import items
from dicepress.story.job import Job
from dicepress.story.npcs import tell_npc
from dicepress.systems.haunted_matter.schema.npcs import TIERS, Adversary, EnemyPower, Townsperson

TOWNSFOLK_TIER = "townsfolk"
BYSTANDERS_WEAPON = "Whatever is to hand"


class Npc(items.Npc):
    """`dice` is how many of a player's failures it can use."""

    token: str | None = None  # its letter on a fight's map
    authority: str | None = None
    offers: str | None = None
    dice: int = Field(1, ge=1, le=6)
    hp: int = Field(4, ge=1, le=99)
    armor: int = Field(0, ge=0, le=20)
    weapon: str = BYSTANDERS_WEAPON
    damage: int = Field(2, ge=0, le=20)
    base: int = Field(0, ge=0, le=20)
    piercing: int = Field(0, ge=0, le=20)
    reach: int = Field(0, ge=0, le=3)
    powers: list[EnemyPower] = []
    specials: list[str] = []


def enemy_from(who: items.Npc, row: Adversary, content: Content) -> Npc:
    """Give someone an adversary's numbers. What the row leaves out comes from its tier."""
    tier = content.row(TIERS, row.tier)
    return Npc(
        **dict(who.but(tier=tier.id)),
        dice=tier.dice,
        hp=row.hp or tier.hp,
        armor=tier.armor if row.armor is None else row.armor,
        weapon=row.weapon,
        damage=tier.damage if row.damage is None else row.damage,
        base=tier.base,
        piercing=row.piercing,
        reach=row.reach,
        powers=[*tier.powers, *row.powers],
        specials=row.specials,
    )


def townsperson_from(
    who: items.Npc, content: Content, authority: str | None = None, offers: str | None = None
) -> Npc:
    """Give someone the numbers of a person who does not fight for a living."""
    tier = content.row(TIERS, TOWNSFOLK_TIER)
    return Npc(
        **dict(who.but(tier=tier.id)),
        authority=slug(authority) if authority else None,
        offers=offers,
        dice=tier.dice,
        hp=tier.hp,
        armor=tier.armor,
        damage=tier.damage,
    )


def npc_faults(npc: Npc, content: Content) -> Iterator[str]:
    if (tier := content.get(TIERS, npc.tier)) is None:
        yield f"'{npc.tier}' is no tier. {hint(npc.tier, (row.id for row in content[TIERS]))}"
    elif npc.dice != tier.dice:
        yield f"uses {npc.dice} failures, but the tier {tier.id} uses {tier.dice}"
    elif tier.members == 1 and len(npc.powers) >= tier.dice:
        yield f"has {counted(len(npc.powers), 'power')}, but the tier {tier.id} allows {tier.dice - 1}"


def draw_enemy(job: Job, draw: Draw, row: Adversary) -> Npc:
    return enemy_from(tell_npc(job, draw, row, row.tier, row.peoples), row, job.content)


def draw_townsperson(job: Job, draw: Draw, row: Townsperson) -> Npc:
    who = tell_npc(job, draw, row, TOWNSFOLK_TIER, row.peoples)
    return townsperson_from(who, job.content, row.authority, row.offers)
