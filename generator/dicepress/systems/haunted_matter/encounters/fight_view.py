"""A fight as a set of cards, or as one page."""

from collections.abc import Sequence

from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Card, Columns, Heading, Page, Para, walk
from dicepress.story.forecast_view import forecast_blocks
from dicepress.story.npcs import voice
from dicepress.systems.haunted_matter.encounters import fight_parts as parts
from dicepress.systems.haunted_matter.encounters.items import Encounter
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.npc import band_card, boxes, health, tactics
from dicepress.systems.haunted_matter.reminders import BASICS

NBSP = "\N{NO-BREAK SPACE}"
# How full a page may be, in letters, and still have room for more.
ROOM_FOR_COLUMNS, ROOM_FOR_LOOKS, ROOM_FOR_CONDITIONS = 4100, 5200, 5800
HALF_LINE = 35  # left unused at the end of a paragraph
LOPSIDED = 500  # by this much, the shorter column has room for the loot and the forecast
BAND_LETTERS = 250  # the room that a foe's heading and boxes take


def fight_cards(fight: Encounter, content: Content) -> list[Card]:
    story = [*parts.aloud(fight), *parts.situation(fight), Para(fight.goal, "Goal."), *parts.ending(fight)]
    sections: dict[str, list[Block]] = {
        "How to win": parts.goal(fight),
        "Complications": [*parts.twists(fight), Para(parts.HOUSE_RULES, style="note")],
        "Map": parts.ground(fight, content),
        "Zones": [*parts.key(fight, content)],
        "Foes and loot": [*parts.reactions(fight), *parts.morale(fight), *parts.loot(fight)],
        "How a fight runs": [*BASICS],
        "Conditions": [*parts.conditions(fight, content)],
    }
    return [
        Card(
            fight.title,
            [*story, *forecast_blocks(fight)],
            parts.kicker(fight),
            fight.icon,
            back=parts.aloud(fight),
        ),
        *(Card(title, blocks, fight.title, fight.icon) for title, blocks in sections.items() if blocks),
        *(band_card(band, content) for band in parts.bands(fight)),
    ]


def fight_page(fight: Encounter, content: Content) -> Page:
    """How any fight runs is left to the GM screen. The more there is to say, the closer the foes are set."""
    bands, key = parts.bands(fight), parts.key(fight, content)
    opening = [*parts.aloud(fight), Para(_run_on([*parts.situation(fight), *parts.ending(fight)]))]
    running = [*_headed("How to win", parts.goal(fight)), *_headed("Complications", parts.twists(fight))]
    reactions = _headed("Who reacts", [*parts.reactions(fight), *parts.morale(fight)])
    small_print = Para(_run_on([*parts.conditions(fight, content), Para(parts.HOUSE_RULES)]), style="note")
    closing = [*parts.loot(fight), *forecast_blocks(fight), small_print]

    def foes(**how: bool) -> list[Block]:
        return [block for band in bands for block in _foe_strip(band, content, **how)]

    full = _letters([*opening, *running, *key, *reactions, *foes(), *closing]) + BAND_LETTERS * len(bands)
    close = full > ROOM_FOR_COLUMNS
    beside = [*_headed("Zones", [Para(_run_on(key))] if close and key else key), *reactions]
    if full > ROOM_FOR_CONDITIONS:
        closing[-1] = Para(parts.HOUSE_RULES, style="note")
    if _letters(running) - _letters(beside) + HALF_LINE * (len(running) - len(beside)) > LOPSIDED:
        beside, closing = [*beside, *closing[:-1]], closing[-1:]
    strips = foes(flat=close, looks=full <= ROOM_FOR_LOOKS)
    blocks = [*opening, *parts.ground(fight, content), Columns([running, beside]), *strips, *closing]
    kicker = parts.kicker(fight)
    return Page(fight.title, blocks, kicker, fight.goal, fight.icon, size=10, audience="gm", style="compact")


def _letters(blocks: Sequence[Block]) -> int:
    return sum(len(each.lead + each.text) for each in walk(blocks) if isinstance(each, Para))


def _headed(title: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(title), *blocks] if blocks else []


def _foe_strip(band: list[Npc], content: Content, *, flat: bool = False, looks: bool = True) -> list[Block]:
    """A foe's card, laid across the page: in two columns, or `flat` in one, which wastes no room."""
    card, foe = band_card(band, content), band[0]
    told = [Para(text, lead) for lead, text in (("Wants", foe.wants), ("Secret.", foe.secret)) if text]
    if looks:
        seen = Para(foe.appearance, f"{foe.name}." if len(band) > 1 else "")
        told = [seen, *told, *([Para(voice(foe))] if foe.quote else [])]
    if len(band) == 1:
        numbers = _run_on(health(band))
    else:
        bars = (f"**{each.token or each.name}** {boxes(each.hp)} {'◯' * each.armor}" for each in band)
        numbers = f"{NBSP * 2} ".join(bar.strip().replace(" ", NBSP) for bar in bars)
    fighting = tactics(foe, content)
    always = [para for para in fighting if para.style]
    moves = Para(_run_on([para for para in fighting if not para.style]))
    aside = card.kicker if len(band) == 1 else f"{card.kicker} · HP {foe.hp}, armor {foe.armor}"
    if flat:
        return [Heading(card.title, aside), Para(f"{numbers} {moves.text} {_run_on([*always, *told])}")]
    return [Heading(card.title, aside), Columns([[Para(numbers), moves], [Para(_run_on(told)), *always]])]


def _run_on(paras: Sequence[Para]) -> str:
    return " ".join(f"**{para.lead}** {para.text}" if para.lead else para.text for para in paras)
