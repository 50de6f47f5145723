"""The GM's page about a party."""

from dicepress.core.phrases import listed, uncapital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Grid, Heading, Para
from dicepress.systems.haunted_matter.arms import arms
from dicepress.systems.haunted_matter.pregen import Character
from dicepress.systems.haunted_matter.schema.traits import TRAITS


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
            [
                [f"**{each.person.name}.** {each.concept}", each.ambition, each.fear, each.secret]
                for each in members
            ],
            ("Character", "Wants", "Fears", "Hides"),
            (4.2, 4.4, 3.6, 6.9),
        ),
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
