"""`npc`: bystanders, foes and elites, and their cards."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital, counted, listed
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Card, Grid, Para, Track, Tracks
from dicepress.story.job import Job
from dicepress.story.kinds.npcs import Npcs
from dicepress.story.npcs import npc_card
from dicepress.systems.enigma_arcanepunk.figures import draw_figure
from dicepress.systems.enigma_arcanepunk.items import BYSTANDER, ELITE, TIERS, Capacities, Npc
from dicepress.systems.enigma_arcanepunk.resolution import DICE
from dicepress.systems.enigma_arcanepunk.schema.npcs import ADVERSARIES, CITIZENS

HOUSE = Para("Numbers and moves: house rule.", style="note")


def make(job: Job, draw: Draw) -> Npc:
    roles = [*job.content[CITIZENS], *job.content[ADVERSARIES]]
    asked = draw.wanted("tier", TIERS)
    suited = [role for role in draw.allowed(roles) if role.tier in asked]
    role = draw.pick("role", suited or roles, pool=roles)
    return draw_figure(job, draw, role, draw.one_of("tier", TIERS, [tier == role.tier for tier in TIERS]))


def dice_grid(dice: Capacities) -> Grid:
    return Grid(
        [[f"**d{die}**" for _, die in dice]], [name[:3] for name, _ in dice], align="c" * 6, style="dice"
    )


def numbers(npc: Npc) -> list[Block]:
    """What the GM rolls and ticks."""
    labels = (
        [str(number) for number in range(1, npc.count + 1)] if npc.count > 1 else [f"Life {npc.life_points}"]
    )
    blocks: list[Block] = [
        dice_grid(npc.capacities),
        Tracks([Track(each, npc.life_points) for each in labels]),
    ]
    facts = [
        f"**Life** {npc.life_points} each." * (npc.count > 1),
        f"**{counted(npc.turns, 'turn')}** a round." * (npc.turns > 1),
        f"**Speed** {npc.capacities.navigate}." * (npc.tier != BYSTANDER),
        f"**Melee:** {npc.melee}." * bool(npc.melee),
        f"**Range {npc.capacities.glean}:** {npc.ranged}." * bool(npc.ranged),
    ]
    if any(facts):
        blocks.append(Para(" ".join(filter(None, facts))))
    if npc.move:
        blocks.append(Para(npc.move.text, f"{npc.move.name}."))
    if npc.offers:
        blocks.append(Para(npc.offers, "Offers"))
    return blocks


def card(npc: Npc, content: Content) -> Card:
    shown = npc
    if npc.count > 1:
        shown = shown.but(appearance=f"Number 1 is **{npc.name}**. {npc.appearance}")
    made = npc_card(shown, numbers(npc), f"{npc.role} 1" if npc.noun and npc.count == 1 else "")
    title = (
        capital(counted(npc.count, (npc.noun or npc.role).lower(), words=True)) if npc.count > 1 else npc.name
    )
    return replace(made, title=title, blocks=[*made.blocks, HOUSE], style=npc.tier * (npc.tier in TIERS))


def broken_rules(npc: Npc, content: Content) -> Iterator[str]:
    if npc.tier not in TIERS:
        yield f"'{npc.tier}' is not a tier: choose {listed(TIERS, 'or')}"
    if npc.turns > 1 and npc.tier != ELITE:
        yield "only an elite takes more than one turn a round"
    for name, die in npc.capacities:
        if die not in DICE:
            yield f"{capital(name)} is a d{die}, but dice run from d{DICE[0]} to d{DICE[-1]}"


KIND = Npcs(
    model=Npc,
    make=make,
    card=card,
    check=broken_rules,
    fields={"role": "a row of the table npcs or adversaries", "tier": listed(TIERS, "or")},
)
