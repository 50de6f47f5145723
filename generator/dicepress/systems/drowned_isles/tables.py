"""What `roll` and `deck` say of a row, where its name and text are not enough."""

from dicepress.core.phrases import capital, listed, uncapital
from dicepress.packs.content import Content
from dicepress.story.items import TableRow
from dicepress.story.kinds.tables import Tables
from dicepress.systems.drowned_isles.rules_view import HOUSE
from dicepress.systems.drowned_isles.schema.npcs import TIERS, Adversary, Islander, Tier
from dicepress.systems.drowned_isles.schema.places import Place
from dicepress.systems.drowned_isles.schema.rules import PRICES, THREATS, ExampleThreat, Prices, Rule
from dicepress.systems.drowned_isles.schema.wardens import BACKGROUNDS, Concept


def threat(row: ExampleThreat, content: Content) -> TableRow:
    bands = (f"**1–3** {row.passes}", f"**4/5** {row.lessened}", f"**6** {row.avoided}")
    desperate = "*If Desperate, it comes to pass on 1–5.*"
    return _face(row.name, row.icon, f"{capital(row.group)} Threat", f"*{row.text}*", *bands, desperate)


def prices(row: Prices, content: Content) -> TableRow:
    return _face(
        row.name, row.icon, "One card for the crew", row.text, *(f"☐ {each}" for each in row.options)
    )


def rule(row: Rule, content: Content) -> TableRow:
    steps = (f"**{number}** {step}" for number, step in enumerate(row.steps, 1))
    return _face(row.name, row.icon, HOUSE if row.house else "Rule", *steps, row.text)


def tier(row: Tier, content: Content) -> TableRow:
    numbers = {"Grit": str(row.grit), "Harm": str(row.harm)} if row.grit else None
    return _face(row.name, row.icon, HOUSE, row.text).but(stats=numbers)


def concept(row: Concept, content: Content) -> TableRow:
    background = content.row(BACKGROUNDS, row.background).name
    carries = f"**Carries:** {'; '.join(map(uncapital, row.items))}."
    face = _face(row.name, row.icon, background, f"**Can** {row.knows}", carries)
    return face.but(stats={"Best": capital(row.best), "Load": row.load})


def adversary(row: Adversary, content: Content) -> TableRow:
    rank = tier(content.row(TIERS, row.tier), content)
    actions = f"**Actions:** {listed(uncapital(action.name) for action in row.actions)}."
    face = _face(
        row.name, row.icon, f"{rank.name} ({HOUSE})", actions, f"**Counter:** {uncapital(row.counter.name)}."
    )
    return face.but(stats=rank.stats)


def islander(row: Islander, content: Content) -> TableRow:
    risk = f"**Threat:** {content.row(THREATS, row.threat).name}."
    return _face(
        row.name, row.icon, "Islander", risk, f"**Offers** {row.offers}", f"*“{row.stories[0].quote}”*"
    )


def place(row: Place, content: Content) -> TableRow:
    situations = (f"**{capital(each.type)}:** {each.name}." for each in row.situations)
    return _face(row.name, row.icon, "Place", row.text, *situations)


def _face(name: str, icon: str, kicker: str, *paragraphs: str) -> TableRow:
    return TableRow(name=name, icon=icon or None, kicker=kicker, text="\n\n".join(filter(None, paragraphs)))


KIND = Tables(
    faces={
        "adversaries": adversary,
        "concepts": concept,
        "npcs": islander,
        "pay-the-price": prices,
        "places": place,
        "rules": rule,
        "threats": threat,
        "tiers": tier,
    },
    joined={"table-cards": (THREATS, PRICES)},
)
