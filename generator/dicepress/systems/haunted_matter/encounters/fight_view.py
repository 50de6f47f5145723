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
ROOM_FOR_WIDE_MAP, ROOM_FOR_BASICS, ROOM_FOR_CONDITIONS, ROOM_FOR_LOOKS = 4000, 4800, 6000, 6400
BAND_LETTERS, MAP_ROW_LETTERS = 250, 300  # the room that a foe's heading and boxes take, and a row of the map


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
    """The less there is to say, the larger the map and the more of the general rules are given."""
    bands, ground = parts.bands(fight), parts.ground(fight, content)
    opening = [*parts.aloud(fight), Para(_run_on([*parts.situation(fight), *parts.ending(fight)]))]
    running = [*_headed("How to win", parts.goal(fight)), *_headed("Complications", parts.twists(fight))]
    reactions = _headed("Who reacts", [*parts.reactions(fight), *parts.morale(fight)])
    key, conditions = parts.key(fight, content), parts.conditions(fight, content)
    foes = [block for band in bands for block in _foe_strip(band, content)]
    closing = [*parts.loot(fight), *forecast_blocks(fight)]

    rows = max((zone.row + zone.height for zone in fight.zones or []), default=0)
    full = _letters([*opening, *running, *reactions, *key, *conditions, *foes, *closing])
    full += BAND_LETTERS * len(bands) + MAP_ROW_LETTERS * rows
    rules = [*BASICS * (full < ROOM_FOR_BASICS), *conditions * (full < ROOM_FOR_CONDITIONS)]
    if full < ROOM_FOR_WIDE_MAP:
        middle = [*ground, Columns([running, [*_headed("Zones", key), *reactions]])]
    elif full < ROOM_FOR_BASICS:
        left = [*ground, *_headed("Zones", key)]
        (left if _letters(key) + 2 * MAP_ROW_LETTERS * rows < _letters(running) else running).extend(
            reactions
        )
        middle = [Columns([left, running])]
    else:
        sides = [ground, [*running, *reactions]] if rows > 2 else [[*ground, *reactions], running]
        middle = [Columns(sides, (4, 6)), Para(_run_on(key), style="note")]
        looks = full < ROOM_FOR_LOOKS
        foes = [block for band in bands for block in _foe_strip(band, content, flat=True, looks=looks)]
    small_print = Para(_run_on([*rules, Para(parts.HOUSE_RULES)]), style="note")
    recalled = _headed("Rules in brief", [small_print]) if full < ROOM_FOR_BASICS else [small_print]
    blocks = [*opening, *middle, *foes, *closing, *recalled]
    kicker = parts.kicker(fight)
    return Page(
        fight.title, blocks, kicker, fight.goal, fight.icon, size=10.5, audience="gm", style="compact"
    )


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
        numbers = " · ".join(bar.strip().replace(" ", NBSP) for bar in bars)
    fighting = tactics(foe, content)
    always = [para for para in fighting if para.style]
    moves = Para(_run_on([para for para in fighting if not para.style]))
    aside = card.kicker if len(band) == 1 else f"{card.kicker} · HP {foe.hp}, armor {foe.armor}"
    if flat:
        return [Heading(card.title, aside), Para(f"{numbers} {moves.text} {_run_on([*always, *told])}")]
    return [Heading(card.title, aside), Columns([[Para(numbers), moves], [Para(_run_on(told)), *always]])]


def _run_on(paras: Sequence[Para]) -> str:
    return " ".join(f"**{para.lead}** {para.text}" if para.lead else para.text for para in paras)
