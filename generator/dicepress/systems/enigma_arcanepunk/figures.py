"""Gives someone who has a name and a story the numbers of a role."""

from dicepress.core.draws import Draw
from dicepress.core.phrases import capital
from dicepress.story import items
from dicepress.story.job import Job
from dicepress.story.npcs import tell_npc
from dicepress.systems.enigma_arcanepunk.items import BYSTANDER, ELITE, Capacities, Npc
from dicepress.systems.enigma_arcanepunk.resolution import CAPACITIES, half
from dicepress.systems.enigma_arcanepunk.schema.npcs import Figure

USUAL_PLAYERS = 4
ELITE_LIFE = 2  # more for each character that it faces


def elite_turns(players: int) -> int:
    """About one turn for every two characters."""
    return max(players // 2, 1)


def with_numbers(who: items.Npc, role: Figure, players: int = USUAL_PLAYERS) -> Npc:
    """The numbers follow the person's tier, which need not be the role's own."""
    dice = Capacities.model_validate(dict(zip(CAPACITIES, role.dice, strict=True)))
    life = {BYSTANDER: half(dice.endure), ELITE: dice.endure + ELITE_LIFE * players}.get(
        who.tier, dice.endure
    )
    fights = who.tier != BYSTANDER
    return Npc(
        **dict(who),
        capacities=dice,
        life_points=life,
        turns=elite_turns(players) if who.tier == ELITE else 1,
        melee=role.melee if fights else None,
        ranged=role.ranged if fights else None,
        move=role.move if fights else None,
        offers=role.offers,
    )


def draw_figure(job: Job, draw: Draw, role: Figure, tier: str | None = None) -> Npc:
    return with_numbers(tell_npc(job, draw, role, tier or role.tier), role)


def noun(role: Figure) -> str:
    return capital(role.noun or role.name.split()[-1])
