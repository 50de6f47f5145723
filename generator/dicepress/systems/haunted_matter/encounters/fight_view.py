"""A fight as a set of cards, or as one page."""

from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Card, Columns, Heading, Inset, Page, Para, Track, Tracks
from dicepress.story.forecast_view import forecast_blocks
from dicepress.story.shapes import Area, Barrier, Clock, Clocks, Token, ZoneMap
from dicepress.systems.haunted_matter.encounters.battlefield import GOAL, PARTY
from dicepress.systems.haunted_matter.encounters.items import Element, Encounter, MapZone
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.npc import band_card
from dicepress.systems.haunted_matter.schema.fights import ZONES

MOST_SEGMENTS = 18  # more cannot be lettered on a clock of card size
REACTING = (
    "After each roll move on by the main die + 1 (double the die on a critical), skipping the fallen. "
    "That foe deals its damage for each 1–3 rolled, and acts again on a failure. A full success stops it."
)
MORALE = "When a third or the leader fall, weak and regular foes roll will (1 or 2 dice). If they fail:"


def fight_cards(fight: Encounter, content: Content) -> list[Card]:
    def card(kicker: str, blocks: list[Block]) -> Card:
        return Card(fight.title, blocks, kicker, fight.icon)

    aloud = [Para(fight.read_aloud, style="aloud")] if fight.read_aloud else []
    situation = [
        *aloud,
        *_situation(fight),
        Para(fight.goal, "Goal."),
        *_ending(fight),
        *forecast_blocks(fight),
    ]
    return [
        Card(fight.title, situation, _kicker(fight), fight.icon, back=aloud),
        card("Run it", [*_goal(fight), *_morale(fight)]),
        card("What else is in play", _twists(fight)),
        card("Map", _map(fight, content)),
        card("Zones", _key(fight, content)),
        card("Who reacts", [*_reactions(fight), *_loot(fight)]),
        *foe_cards(fight, content),
    ]


def fight_page(fight: Encounter, content: Content) -> Page:
    foes = foe_cards(fight, content)
    left = [
        *_map(fight, content),
        *_key(fight, content),
        Heading("Who reacts"),
        *_reactions(fight),
        *_morale(fight),
    ]
    right = [
        *_situation(fight),
        *_goal(fight),
        *_twists(fight),
        *_ending(fight),
        *_loot(fight),
        *forecast_blocks(fight),
    ]
    aloud = [Para(fight.read_aloud, style="aloud")] if fight.read_aloud else []
    blocks: list[Block] = [*aloud, Columns([left, right]), Inset(foes, max(2, min(len(foes), 4)))]
    return Page(fight.title, blocks, _kicker(fight), fight.goal, fight.icon, audience="gm", style="compact")


def foe_cards(fight: Encounter, content: Content) -> list[Card]:
    """Foes share a card as long as nobody has edited one of them apart."""
    personal = {"name", "pronouns", "token", "appearance", "wants", "secret", "quote"}
    bands: dict[str, list[Npc]] = {}
    for foe in fight.enemies:
        bands.setdefault(foe.model_dump_json(exclude=personal), []).append(foe)
    return [band_card(band, content) for band in bands.values()]


def _kicker(fight: Encounter) -> str:
    return " · ".join(["Fight", *(element.name for element in (fight.elements or [])[:1])])


def _situation(fight: Encounter) -> list[Block]:
    return [Para(fight.text)] if fight.text else []


def _ending(fight: Encounter) -> list[Block]:
    return [Para(fight.failure, "If they fail.")] if fight.failure else []


def _goal(fight: Encounter) -> list[Block]:
    blocks: list[Block] = []
    for element in (fight.elements or [])[:1]:
        blocks += [_element(element), *([Para(element.main_die, "Main die 1.")] if element.main_die else [])]
    if fight.counts:
        blocks.append(
            Tracks([Track(f"{count.label} ({count.boxes})", count.boxes) for count in fight.counts], "line")
        )
    return blocks


def _twists(fight: Encounter) -> list[Block]:
    clashes = [Para(" ".join(fight.clashes), "Together.")] if fight.clashes else []
    note = Para("Track lengths, foes' HP and most figures here are house rules.", style="note")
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
    if len(marks) > MOST_SEGMENTS:
        steps = " ".join(f"**{foe.token or foe.name}** {'◯' * foe.dice}" for foe in foes)
        return [Para(steps), Para(REACTING, style="note")]
    return [Clocks([Clock("Reaction clock", len(marks), REACTING, marks)])]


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
    goal = f", **{GOAL}** the goal" if any(GOAL in zone.tokens for zone in zones) else ""
    key = f"**{PARTY}** is the party{goal}. A move crosses a side or a corner, but not a thick wall."
    return [ZoneMap(columns, rows, areas, barriers), Para(key, style="note")]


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


def _key(fight: Encounter, content: Content) -> list[Block]:
    effects = dict.fromkeys(
        effect for zone in fight.zones or [] for effect in zone.effects if effect != "neutral"
    )
    return [Para(row.brief, f"{row.name}.", "note") for row in content.rows(ZONES, effects)]
