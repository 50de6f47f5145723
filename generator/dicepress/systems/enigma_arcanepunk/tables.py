"""What `roll` and `deck` say of a row, where its name and text are not enough."""

from dicepress.core.phrases import capital, listed
from dicepress.packs.content import Content
from dicepress.story.items import TableRow
from dicepress.story.kinds.tables import Tables
from dicepress.systems.enigma_arcanepunk.resolution import CAPACITIES
from dicepress.systems.enigma_arcanepunk.schema.characters import Concept, DeviceRow
from dicepress.systems.enigma_arcanepunk.schema.npcs import Figure
from dicepress.systems.enigma_arcanepunk.schema.places import Place
from dicepress.systems.enigma_arcanepunk.schema.rules import Rule


def device(row: DeviceRow, content: Content) -> TableRow:
    return _face(row.name, row.icon, f"{row.kind} · house rule", row.text, "☐ One action, one use.")


def rule(row: Rule, content: Content) -> TableRow:
    kicker = "House rule" if row.house else "Written for Dicepress" if row.section == "city" else "Rule"
    return _face(row.name, row.icon, kicker, row.text)


def concept(row: Concept, content: Content) -> TableRow:
    weapons = f"**Melee:** {row.melee}. **Ranged:** {row.ranged}."
    face = _face(row.name, row.icon, "Concept", f"*{row.tagline}*", weapons, f"You can {row.magic}")
    return face.but(
        stats={capital(name): die for name, die in zip(row.dice, ("d12", "d10", "d4"), strict=True)}
    )


def figure(row: Figure, content: Content) -> TableRow:
    face = _face(
        row.name,
        row.icon,
        f"{row.tier} · house rule",
        f"**Offers** {row.offers}" if row.offers else f"**Melee:** {row.melee}.",
        f"**Ranged:** {row.ranged}." if row.ranged else "",
        f"**{row.move.name}.** {row.move.text}" if row.move else "",
    )
    return face.but(stats={capital(name): f"d{die}" for name, die in zip(CAPACITIES, row.dice, strict=True)})


def place(row: Place, content: Content) -> TableRow:
    things = listed(each.name.lower() for each in row.features)
    return _face(
        row.name,
        row.icon,
        "Place",
        row.text,
        f"**To use:** {things}.",
        f"**At Escalation 3:** {row.escalation}",
    )


def _face(name: str, icon: str, kicker: str, *paragraphs: str) -> TableRow:
    text = "\n\n".join(filter(None, paragraphs))
    return TableRow(name=name, icon=icon or None, kicker=capital(kicker), text=text)


KIND = Tables(
    faces={
        "adversaries": figure,
        "concepts": concept,
        "devices": device,
        "npcs": figure,
        "places": place,
        "rules": rule,
    }
)
