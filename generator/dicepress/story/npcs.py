"""The part of an NPC that is the same in every game: who they are, and the card that says so."""

from collections.abc import Collection, Sequence

from dicepress.core.draws import Draw
from dicepress.core.phrases import fill
from dicepress.story.blocks import Block, Card, Para
from dicepress.story.items import Npc
from dicepress.story.job import Job
from dicepress.story.names import Named, draw_creature, draw_person
from dicepress.story.schema import NpcRole, Part


def name_for(job: Job, draw: Draw, role: NpcRole | Part, peoples: Collection[str] = ()) -> Named:
    if role.names or role.being != "person":
        title = role.name if isinstance(role, NpcRole) else role.role
        return draw_creature(draw, role.names or [title], gender=role.gender)
    return draw_person(job, draw, gender=role.gender, peoples=peoples)


def tell_npc(job: Job, draw: Draw, role: NpcRole, tier: str, peoples: Collection[str] = ()) -> Npc:
    """Name someone and give them one of the role's stories. Add numbers with `GameNpc(**dict(npc), ...)`."""
    who = name_for(job, draw, role, peoples)
    story = draw.pick("story", role.stories)
    return Npc(
        name=who.full_name,
        pronouns=who.pronouns,
        tier=tier,
        role=role.name,
        icon=role.icon,
        appearance=fill(story.appearance, who),
        wants=fill(story.wants, who),
        secret=fill(story.secret, who),
        quote=fill(story.quote, who),
    )


def npc_card(npc: Npc, numbers: Sequence[Block], kicker: str = "") -> Card:
    """The game's numbers first, where the hand is; then the person. The back keeps their secret."""
    look = [Para(npc.appearance)] if npc.appearance else []
    line = Para(voice(npc), "Sound.") if _is_sound(npc) else Para(npc.quote, style="quote")
    quote = [line] if npc.quote else []
    inside = [Para(text, lead) for lead, text in (("Wants", npc.wants), ("Secret.", npc.secret)) if text]
    role = npc.role if npc.role != npc.name else ""
    kicker = kicker or " · ".join(word for word in (npc.tier, role) if word)
    return Card(npc.name, [*numbers, *look, *inside, *quote], kicker, npc.icon, back=look)


def portrait(npc: Npc, *, with_secret: bool = False) -> Para:
    """Enough to play someone from a scene's page, without finding their card."""
    secret = f"*Secret:* {npc.secret}" if with_secret and npc.secret else ""
    return Para(" ".join(filter(None, [npc.appearance, voice(npc), secret])), f"{npc.name}.")


def voice(npc: Npc) -> str:
    """Their line inside a paragraph. A sound takes no quotation marks."""
    if _is_sound(npc):
        return f"*{npc.quote.strip('*()')}*"
    return f"*“{npc.quote}”*" if npc.quote else ""


def _is_sound(npc: Npc) -> bool:
    return npc.quote[:1] + npc.quote[-1:] in ("**", "()")
