"""`npc`: townsfolk and enemies, and their cards."""

from collections.abc import Sequence
from dataclasses import replace

from dicepress.core.draws import Draw
from dicepress.core.phrases import counted, slug
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Card, Para, Stats
from dicepress.story.job import Job
from dicepress.story.kinds.npcs import Npcs
from dicepress.story.npcs import npc_card
from dicepress.systems.haunted_matter.foes import (
    TOWNSFOLK_TIER,
    Npc,
    draw_enemy,
    draw_townsperson,
    npc_faults,
)
from dicepress.systems.haunted_matter.reminders import reminders
from dicepress.systems.haunted_matter.schema.npcs import (
    ADVERSARIES,
    AUTHORITIES,
    TIERS,
    TOWNSFOLK,
    Adversary,
    EnemyPower,
    Townsperson,
)

MOST_DICE_WITH_ROOM = 3  # a powerful foe fills its card


def make(job: Job, draw: Draw) -> Npc:
    content = job.content
    everyone: list[Adversary | Townsperson] = [*content[TOWNSFOLK], *content[ADVERSARIES]]
    roles = everyone
    for tier in draw.wanted("tier", content[TIERS]):
        roles = [row for row in roles if slug(getattr(row, "tier", TOWNSFOLK_TIER)) == tier.id]
    for authority in draw.wanted("authority", content[AUTHORITIES]):
        roles = [row for row in roles if slug(getattr(row, "authority", None) or "") == authority.id]
    role = draw.pick("role", roles)
    return draw_enemy(job, draw, role) if isinstance(role, Adversary) else draw_townsperson(job, draw, role)


def card(npc: Npc, content: Content) -> Card:
    """Away from a fight's cards, an NPC's own must explain the conditions that it inflicts."""
    told = band_card([npc], content)
    notes = reminders([power.text for power in npc.powers], content)
    if npc.dice > MOST_DICE_WITH_ROOM or not notes:
        return told
    return replace(told, blocks=[*told.blocks, *(replace(note, style="note") for note in notes)])


def band_card(band: Sequence[Npc], content: Content) -> Card:
    """One card for foes with the same numbers: a line of HP for each, and the first one's story."""
    first = band[0]
    tokens = ", ".join(each.token for each in band if each.token)
    kicker = " · ".join(word for word in (tokens, first.tier, first.role if len(band) == 1 else "") if word)
    numbers = _civil(first, content) if first.tier == TOWNSFOLK_TIER else _martial(band, content)
    look = first.appearance if len(band) == 1 else f"**{first.name}.** {first.appearance}"
    told = npc_card(first.but(appearance=look), numbers, kicker)
    return replace(
        told,
        title=first.name if len(band) == 1 else f"{first.role or first.name} ×{len(band)}",
        back=[Para(first.appearance)],
    )


def boxes(count: int) -> str:
    """Tick boxes in fives, which is how they are counted at a glance."""
    return " ".join("☐" * min(5, count - start) for start in range(0, count, 5))


def health(band: Sequence[Npc]) -> list[Para]:
    """Armor is used up like HP, so each point has its ring."""
    if len(band) == 1:
        npc = band[0]
        armor = (
            f" **Armor\N{NO-BREAK SPACE}{npc.armor}**\N{NO-BREAK SPACE}{'◯' * npc.armor}" if npc.armor else ""
        )
        return [Para(boxes(npc.hp) + armor, f"HP {npc.hp}")]
    return [Para(f"{boxes(npc.hp)} {'◯' * npc.armor} {_short_name(npc)}", npc.token or "HP") for npc in band]


def tactics(npc: Npc, content: Content) -> list[Para]:
    """What a foe does when it reacts, and what is always true of it."""
    dice = "if the player rolls a 1–3" if npc.dice == 1 else f"for each 1–3 rolled, up to {npc.dice} dice"
    attack = [f"{npc.damage} damage {dice}{f', plus {npc.base}' if npc.base else ''}."]
    attack += [f"Range {counted(npc.reach, 'zone')}."] if npc.reach else []
    attack += [f"Armor cannot block {counted(npc.piercing, 'die')} of it."] if npc.piercing else []
    tier = content.get(TIERS, npc.tier)
    always = [*npc.specials, *([tier.text] if tier and tier.text else [])]
    return [
        Para(" ".join(attack), f"Attack: {npc.weapon[:1].lower()}{npc.weapon[1:]}."),
        *(Para(power.text, f"On main die {_faces(power)}.") for power in npc.powers),
        *([Para(" ".join(always), style="note")] if always else []),
    ]


def _civil(npc: Npc, content: Content) -> list[Block]:
    blocks: list[Block] = [
        Stats([("HP", str(npc.hp)), ("Armor", str(npc.armor)), ("Damage", str(npc.damage))])
    ]
    if npc.authority:
        rule = content.get(AUTHORITIES, npc.authority)
        blocks.append(Para(rule.text if rule else "", f"{npc.authority.capitalize()} authority.", "note"))
    return [*blocks, *([Para(npc.offers, "Offers")] if npc.offers else [])]


def _martial(band: Sequence[Npc], content: Content) -> list[Block]:
    npc = band[0]
    each = [Stats([("HP", str(npc.hp)), ("Armor", str(npc.armor))])] if len(band) > 1 else []
    return [*each, *health(band), *tactics(npc, content)]


def _short_name(npc: Npc) -> str:
    return npc.name if npc.pronouns == "it/its" else npc.person.name


def _faces(power: EnemyPower) -> str:
    low, high = power.die
    return str(low) if low == high else f"{low}–{high}"


KIND = Npcs(
    model=Npc,
    make=make,
    card=card,
    check=npc_faults,
    fields={
        "tier": "townsfolk, weak, regular, strong, powerful, squad, mob or swarm",
        "authority": "dominant, privileged, executive or threatening",
        "role": "a row of npcs or adversaries",
    },
)
