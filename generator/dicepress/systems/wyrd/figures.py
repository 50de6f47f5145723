"""An NPC of The Grand Casebook, and the numbers that each tier gives one."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from pydantic import Field

from dicepress.core.draws import Draw
from dicepress.core.phrases import fill, uncapital
from dicepress.story.items import Item, Npc
from dicepress.story.job import Job
from dicepress.story.npcs import tell_npc
from dicepress.systems.wyrd.schema.npcs import Adversary, Figure, NpcTrait, Tier

Rank = Annotated[int, Field(ge=-4, le=9)]


class Trait(Item):
    name: str
    kind: str = "ability"
    skill: str | None = None
    text: str


class Attack(Item):
    skill: str
    text: str  # follows "with"


class WyrdNpc(Npc):
    """A mook has a `rating` in place of skills, and may stand for a group of `count`."""

    count: int = Field(1, ge=1, le=60)
    rating: Rank | None = None
    skills: dict[str, Rank] = {}
    traits: list[Trait] = []
    stress: int = Field(0, ge=0, le=12)
    wounds: bool = False
    attack: Attack | None = None
    concedes: str | None = None  # follows the word "Concedes"

    @property
    def billing(self) -> str:
        """How a list of enemies names this one."""
        called = f"{self.count} × {self.role or self.name}" if self.count > 1 else self.name
        return f"{called} ({self.tier})"


def with_numbers(
    npc: Npc, tier: Tier, skills: Sequence[str], traits: Iterable[NpcTrait] = (), rating: int = 0
) -> WyrdNpc:
    """Rank someone's skills, given best first, and keep as many traits as the tier has."""
    kept = [
        Trait(name=trait.name, kind=trait.kind, skill=trait.skill, text=fill(trait.text, npc.person))
        for trait in list(traits)[: tier.traits]
    ]
    return WyrdNpc(
        **{key: getattr(npc, key) for key in Npc.model_fields} | {"tier": tier.name.lower()},
        rating=None if tier.ranks else rating,
        skills=dict(zip(skills, tier.ranks, strict=False)),
        traits=kept,
        stress=tier.stress,
        wounds=tier.wounds,
    )


def in_role(npc: Npc, role: Figure, tier: Tier) -> WyrdNpc:
    """Give someone a role's numbers, and an adversary's weapon and terms."""
    made = with_numbers(npc, tier, role.skills, role.traits, role.rating)
    if not isinstance(role, Adversary):
        return made
    attack = Attack(skill=role.attack, text=fill(role.weapon, npc.person))
    return made.but(attack=attack, concedes=fill(role.concedes, npc.person))


def make_figure(job: Job, draw: Draw, role: Figure, tier: Tier) -> WyrdNpc:
    return in_role(tell_npc(job, draw, role, tier.id, role.peoples), role, tier)


def noun(role: Figure) -> str:
    """What one of them is called inside a sentence."""
    return role.noun or uncapital(role.name)
