"""The GM's page about a party."""

import re

from dicepress.core.phrases import listed, uncapital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Grid, Heading, Para
from dicepress.systems.haunted_matter.arms import arms
from dicepress.systems.haunted_matter.pregen import Character
from dicepress.systems.haunted_matter.schema.traits import TRAITS

ROOM_FOR_BACKSTORIES = 6


def overview(members: list[Character], content: Content) -> list[Block]:
    untried = [t.name.lower() for t in content[TRAITS] if all(m.traits.get(t.field, 0) < 2 for m in members)]
    gaps = [Para(f"{listed(untried, 'or')}.", "Nobody rolls 2 dice for", "note")] if untried else []
    return [
        Heading("Who can do what"),
        Grid(
            [_abilities(member, content) for member in members],
            ("Character", "Best at", "Powers", "Best attack", "HP", "Armor"),
            (4.2, 6.4, 2.8, 3.6, 0.9, 1.2),
            "llllcc",
        ),
        *gaps,
        Heading("Where to press", "each secret is known only to its player"),
        Grid(
            [_levers(member, whole=len(members) <= ROOM_FOR_BACKSTORIES) for member in members],
            ("Past", "Hides", "Wants and fears"),
            (9, 4.8, 5.2),
        ),
    ]


def _levers(member: Character, *, whole: bool) -> list[str]:
    past = member.backstory if whole else f"{member.concept}."
    name = member.person.name
    marked, found = re.subn(rf"\b{re.escape(name)}\b", r"**\g<0>**", past, count=1)
    return [
        marked if found else f"**{name}.** {past}",
        member.secret,
        f"{member.ambition} *Fears:* {member.fear}",
    ]


def _abilities(member: Character, content: Content) -> list[str]:
    armed = arms(member, content)
    levels = sorted(
        ((member.traits.get(t.field, 0), t.name) for t in content[TRAITS]), key=lambda pair: -pair[0]
    )
    high = ", ".join(f"{name} {level}" for level, name in levels if level > 2)
    twos = ", ".join(name.lower() for level, name in levels if level == 2)
    best = max(armed.attacks, key=lambda attack: attack.dice * attack.damage, default=None)
    return [
        f"**{member.name}** ({member.race}, {uncapital(member.occupation)})",
        "; ".join(part for part in (high and f"**{high}**", twos and f"at 2, {twos}") if part),
        ", ".join(power.name for power in member.powers),
        f"{best.name}: {best.dice}d6, {best.damage}\u00a0a\u00a0hit" if best else "",
        str(armed.slots),
        str(armed.armor),
    ]
