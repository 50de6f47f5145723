"""A Situation as cards, or as one page."""

from dicepress.core.phrases import capital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Card, Columns, Inset, Page, Panel, Para, Spare
from dicepress.systems.drowned_isles.items import Situation
from dicepress.systems.drowned_isles.moment_view import moment_card, moment_section
from dicepress.systems.drowned_isles.npc_view import card
from dicepress.systems.drowned_isles.rules_view import rule_paras
from dicepress.systems.drowned_isles.schema.rules import PRICES


def cards(situation: Situation, content: Content) -> list[Card]:
    """The Situation, a card for each moment to lay down as it comes, and whoever is there."""
    aloud = Para(situation.read_aloud, style="aloud")
    kicker = f"{situation.type} · {situation.place}"
    count = len(situation.moments)
    return [
        Card(situation.title, [aloud, *_stakes(situation)], kicker, situation.icon, back=[Para(aloud.text)]),
        *(
            moment_card(moment, f"{situation.title} · {number}/{count}", situation.icon)
            for number, moment in enumerate(situation.moments, 1)
        ),
        *_people(situation, content),
    ]


def page(situation: Situation, content: Content) -> Page:
    stakes, people = _stakes(situation), _people(situation, content)
    prices = [Panel(row.name, [Bullets(row.options, "ticks")]) for row in content[PRICES]]
    beside: list[Block] = [
        *prices,
        *rule_paras(content, *(("turns", "grit", "harm") if situation.enemies else ("harm",))),
    ]
    below: list[Block] = [*beside]
    if len(people) == 1:
        below = [Columns([[Inset(people, 1)], beside])]
    elif people:
        below = [Inset(people, 2), Columns([beside[:1], beside[1:]])]
    blocks: list[Block] = [
        Para(situation.read_aloud, style="aloud"),
        Columns([stakes[:2], stakes[2:]]),
        *(moment_section(moment, number) for number, moment in enumerate(situation.moments, 1)),
        *below,
        Spare("Log"),
    ]
    kicker = f"{content.game.title} · {capital(situation.type)}"
    return Page(situation.title, blocks, kicker, situation.place, situation.icon, audience="gm")


def _stakes(situation: Situation) -> list[Block]:
    parts = (
        ("Goal.", situation.goal),
        ("Offer a Pact.", situation.pact),
        ("If it goes badly.", situation.failure),
        ("For the log.", situation.finding),
    )
    return [Para(text, lead) for lead, text in parts if text]


def _people(situation: Situation, content: Content) -> list[Card]:
    return [card(each, content) for each in (*situation.enemies, *situation.cast)]
