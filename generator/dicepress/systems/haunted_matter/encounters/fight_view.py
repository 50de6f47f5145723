"""A fight as a set of cards, or as one page."""

from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Card, Columns, Heading, Page, Para, Spare
from dicepress.story.forecast_view import forecast_blocks
from dicepress.story.shapes import Area, Barrier, Clock, Clocks, Token, ZoneMap
from dicepress.systems.haunted_matter.encounters.battlefield import GOAL, PARTY
from dicepress.systems.haunted_matter.encounters.items import Element, Encounter, MapZone
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.npc import band_card, boxes, health, tactics, voice
from dicepress.systems.haunted_matter.schema.fights import ZONES

MOST_SEGMENTS = 18  # more cannot be lettered on a clock of card size
SHORT_BAR = 6  # boxes; shorter bars share a line
NBSP = "\N{NO-BREAK SPACE}"
MOVING = "After each roll, move on by the main die + 1 (double the die on a critical), skipping the fallen."
REACTION = (
    "On a partial the foe deals its damage for each 1–3 rolled; on a failure it also takes a second action."
)
MORALE = "When the leader or a third have fallen, the best weak or regular foe rolls will (1 or 2 dice). On a failure"


def fight_cards(fight: Encounter, content: Content) -> list[Card]:
    story = [*_aloud(fight), *_situation(fight), Para(fight.goal, "Goal."), *_ending(fight)]
    parts: dict[str, list[Block]] = {
        "Run it": _goal(fight),
        "In play": _twists(fight),
        "Map": _map(fight, content),
        "Zones": [*_key(fight, content)],
        "Foes and loot": [*_reactions(fight), *_morale(fight), *_loot(fight)],
    }
    return [
        Card(fight.title, [*story, *forecast_blocks(fight)], _kicker(fight), fight.icon, back=_aloud(fight)),
        *(Card(title, blocks, fight.title, fight.icon) for title, blocks in parts.items() if blocks),
        *(band_card(band, content) for band in _bands(fight)),
    ]


def fight_page(fight: Encounter, content: Content) -> Page:
    ground, running = _map(fight, content), [*_goal(fight), *_twists(fight), *_morale(fight), *_loot(fight)]
    tall_map = len(fight.zones or []) > 6
    (running if tall_map else ground).extend(_reactions(fight))
    bands = _bands(fight)
    blocks: list[Block] = [
        *_aloud(fight),
        Para(f"{fight.text} **On failure.** {fight.failure}" if fight.failure else fight.text),
        Columns([ground, running], (4, 6)),
        Para(_run_on(_key(fight, content)), style="note"),
        *(block for band in bands for block in _foe_strip(band, content)),
        *forecast_blocks(fight),
        *([Spare()] if len(bands) < 3 else []),
    ]
    kicker = _kicker(fight)
    return Page(fight.title, blocks, kicker, fight.goal, fight.icon, size=9.5, audience="gm", style="compact")


def _bands(fight: Encounter) -> list[list[Npc]]:
    """Foes share a card as long as nobody has edited one of them apart."""
    personal = {"name", "pronouns", "token", "appearance", "wants", "secret", "quote"}
    bands: dict[str, list[Npc]] = {}
    for foe in fight.enemies:
        bands.setdefault(foe.model_dump_json(exclude=personal), []).append(foe)
    return list(bands.values())


def _foe_strip(band: list[Npc], content: Content) -> list[Block]:
    """A foe's card, laid flat across the page."""
    card, foe = band_card(band, content), band[0]
    told = [
        Para(foe.appearance, f"{foe.name}." if len(band) > 1 else ""),
        *(Para(text, lead) for lead, text in (("Wants", foe.wants), ("Secret.", foe.secret)) if text),
        *([Para(voice(foe))] if foe.quote else []),
    ]
    bars = [f"**{each.token or each.name}** {boxes(each.hp)} {'◯' * each.armor}" for each in band]
    if len(band) == 1:
        numbers = health(band)
    elif foe.hp + foe.armor > SHORT_BAR:
        numbers = [Para(bar) for bar in bars]
    else:
        numbers = [Para(" ".join(bar.strip().replace(" ", NBSP) for bar in bars))]
    fighting = tactics(foe, content)
    always = [para for para in fighting if para.style]
    moves = Para(_run_on([para for para in fighting if not para.style]))
    aside = card.kicker if len(band) == 1 else f"{card.kicker} · HP {foe.hp}, armor {foe.armor}"
    return [
        Heading(card.title, aside),
        Columns([[*numbers, *always], [moves], [Para(_run_on(told))]], (6, 6, 7)),
    ]


def _run_on(paras: list[Para]) -> str:
    return " ".join(f"**{para.lead}** {para.text}" if para.lead else para.text for para in paras)


def _aloud(fight: Encounter) -> list[Block]:
    return [Para(fight.read_aloud, style="aloud")] if fight.read_aloud else []


def _kicker(fight: Encounter) -> str:
    return " · ".join(["Fight", *(element.name for element in (fight.elements or [])[:1])])


def _situation(fight: Encounter) -> list[Block]:
    return [Para(fight.text)] if fight.text else []


def _ending(fight: Encounter) -> list[Block]:
    return [Para(fight.failure, "On failure.")] if fight.failure else []


def _goal(fight: Encounter) -> list[Block]:
    blocks: list[Block] = []
    for element in (fight.elements or [])[:1]:
        blocks += [_element(element), *([Para(element.main_die, "Main die 1.")] if element.main_die else [])]
    return [*blocks, *(Para(boxes(count.boxes), f"{count.label} ({count.boxes})") for count in fight.counts)]


def _twists(fight: Encounter) -> list[Block]:
    clashes = [Para(" ".join(fight.clashes), "Together.")] if fight.clashes else []
    note = Para("Track lengths, foes’ HP and most figures here are house rules.", style="note")
    return [*map(_element, (fight.elements or [])[1:]), *clashes, note]


def _element(element: Element) -> Para:
    text = (
        f"*{element.text}* {element.rule}"
        if element.text and "*" not in element.text
        else f"{element.text} {element.rule}"
    )
    return Para(text.strip(), f"{element.name}.")


def _morale(fight: Encounter) -> list[Block]:
    kinds = {element.kind for element in fight.elements or []}
    shaky = len(fight.enemies) > 1 and any(foe.tier in ("weak", "regular") for foe in fight.enemies)
    if not (fight.morale and shaky) or kinds & {"waves", "defense"}:
        return []
    return [Para(f"{MORALE} {fight.morale[:1].lower()}{fight.morale[1:]}", "Morale.")]


def _loot(fight: Encounter) -> list[Block]:
    return [Para(" ".join(fight.loot), "Loot.")] if fight.loot else []


def _reactions(fight: Encounter) -> list[Block]:
    """Each foe has as many steps as it has dice, the strongest first."""
    foes = sorted(fight.enemies, key=lambda foe: -foe.dice)
    marks = [foe.token or foe.name[:1] for foe in foes for _ in range(foe.dice)]
    if not marks:
        return []
    if len(foes) == 1:
        return [Para(f"{foes[0].name} does, to every roll. {REACTION}", "Who reacts?")]
    if len(marks) > MOST_SEGMENTS:
        steps = " ".join(f"**{foe.token or foe.name}** {'◯' * foe.dice}" for foe in foes)
        return [Para(steps), Para(f"{MOVING} {REACTION}")]
    return [Clocks([Clock("Reaction clock.", len(marks), MOVING, marks)]), Para(REACTION, style="note")]


def _map(fight: Encounter, content: Content) -> list[Block]:
    zones = fight.zones or []
    if not zones:
        return []
    barriers = [
        Barrier(at, number - 1, "wall" if number in zone.walls else "door")
        for at, zone in enumerate(zones)
        for number in (*zone.walls, *zone.doors)
        if 0 < number <= len(zones)
    ]
    areas = [_area(number, zone, content) for number, zone in enumerate(zones, 1)]
    columns, rows = max(zone.column for zone in zones) + 1, max(zone.row + zone.height for zone in zones)
    return [ZoneMap(columns, rows, areas, barriers)]


def _area(number: int, zone: MapZone, content: Content) -> Area:
    drawn = [row for row in content.rows(ZONES, zone.effects) if row.id != "neutral"]
    return Area(
        x=zone.column,
        y=zone.row,
        name=zone.name,
        height=zone.height,
        number=str(number),
        effect=", ".join(zone.effects),
        texture=drawn[-1].texture if drawn else "",
        icon=drawn[-1].icon if drawn else "",
        tokens=[Token(text, hollow=text in (PARTY, GOAL)) for text in zone.tokens],
    )


def _key(fight: Encounter, content: Content) -> list[Para]:
    zones = fight.zones or []
    effects = dict.fromkeys(effect for zone in zones for effect in zone.effects if effect != "neutral")
    goal = f", **{GOAL}** the goal" if any(GOAL in zone.tokens for zone in zones) else ""
    tokens = Para(f"**{PARTY}** is the party{goal}. A move crosses a side or a corner.")
    rules = [Para(row.brief, f"{row.name}.") for row in content.rows(ZONES, effects)]
    return [tokens, *rules] if zones else []
