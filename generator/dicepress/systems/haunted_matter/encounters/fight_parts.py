"""The parts of a fight that its cards and its page share."""

from dicepress.core.phrases import counted
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Para
from dicepress.story.shapes import Area, Barrier, Clock, Clocks, Token, ZoneMap
from dicepress.systems.haunted_matter.encounters.battlefield import GOAL, PARTY
from dicepress.systems.haunted_matter.encounters.items import Element, Encounter, MapZone
from dicepress.systems.haunted_matter.foes import Npc
from dicepress.systems.haunted_matter.npc import boxes
from dicepress.systems.haunted_matter.reminders import reminders, status_reminder
from dicepress.systems.haunted_matter.schema.fights import ZONES
from dicepress.systems.haunted_matter.schema.npcs import TIERS

MOST_SEGMENTS = 12  # more cannot be lettered on a clock of card size
ENDS_WITH_LEADER = {"key-target", "boss-fight", "illusion-combat"}  # so no morale roll can follow that fall
MOVING = (
    "After each roll, move a marker on by the main die + 1 (double the die on a critical), skipping the "
    "fallen. That foe reacts."
)
HOUSE_RULES = (
    "The game leaves the number of boxes, foes’ HP and most figures here to the GM. These are house rules."
)


def conditions(fight: Encounter, content: Content) -> list[Para]:
    texts = [each.rule for each in fight.elements or []] + [each.text for each in key(fight, content)]
    for foe in fight.enemies:
        texts += [power.text for power in foe.powers] + [text for text in foe.specials if "roll will" in text]
    zones = _zones_of_foes(fight, content)
    texts += [each.text for each in zones]
    return [*zones, *reminders(texts, content), *status_reminder(texts)]


def _zones_of_foes(fight: Encounter, content: Content) -> list[Para]:
    """The rule of a kind of zone that a foe carries about, unless the map's key has it."""
    tiers = (content.get(TIERS, foe.tier) for foe in fight.enemies)
    told = " ".join(tier.text or "" for tier in tiers if tier)
    mapped = {effect for zone in fight.zones or [] for effect in zone.effects}
    named = [row for row in content[ZONES] if row.name.upper() in told and row.id not in mapped]
    return [Para(row.brief, f"{row.name}.") for row in named]


def bands(fight: Encounter) -> list[list[Npc]]:
    """Foes share a card as long as nobody has edited one of them apart."""
    personal = {"name", "pronouns", "token", "appearance", "wants", "secret", "quote"}
    alike: dict[str, list[Npc]] = {}
    for foe in fight.enemies:
        alike.setdefault(foe.model_dump_json(exclude=personal), []).append(foe)
    return list(alike.values())


def aloud(fight: Encounter) -> list[Block]:
    return [Para(fight.read_aloud, style="aloud")] if fight.read_aloud else []


def kicker(fight: Encounter) -> str:
    return " · ".join(["Fight", *(element.name for element in (fight.elements or [])[:1])])


def situation(fight: Encounter) -> list[Para]:
    return [Para(fight.text)] if fight.text else []


def ending(fight: Encounter) -> list[Para]:
    return [Para(fight.failure, "If the party loses.")] if fight.failure else []


def goal(fight: Encounter) -> list[Block]:
    blocks: list[Block] = []
    for element in (fight.elements or [])[:1]:
        blocks += [
            _element(element),
            *([Para(element.main_die, "When a main die shows 1.")] if element.main_die else []),
        ]
    return [*blocks, *(Para(boxes(count.boxes), f"{count.label} ({count.boxes})") for count in fight.counts)]


def twists(fight: Encounter) -> list[Block]:
    clashes = [Para(" ".join(fight.clashes), "How these combine.")] if fight.clashes else []
    return [*map(_element, (fight.elements or [])[1:]), *clashes]


def _element(element: Element) -> Para:
    text = (
        f"*{element.text}* {element.rule}"
        if element.text and "*" not in element.text
        else f"{element.text} {element.rule}"
    )
    return Para(text.strip(), f"{element.name}.")


def morale(fight: Encounter) -> list[Block]:
    kinds = {element.kind for element in fight.elements or []}
    shaky = [foe.dice for foe in fight.enemies if foe.tier in ("weak", "regular")]
    if not (fight.morale and shaky) or len(fight.enemies) < 2 or kinds & {"waves", "defense"}:
        return []
    first = fight.enemies[0]
    leads = first.dice > max(shaky) and not kinds & ENDS_WITH_LEADER
    leader = f"{first.name} falls or " if leads else ""
    when = f"When {leader}a third of the foes are down, roll {counted(max(shaky), 'die')} once."
    rest = "" if len(shaky) == len(fight.enemies) else " Only weak and regular foes break."
    outcome = f"{fight.morale[:1].lower()}{fight.morale[1:]}"
    return [Para(f"{when} With no 4–6, {outcome}{rest}", "Morale.")]


def loot(fight: Encounter) -> list[Block]:
    return [Para(" ".join(fight.loot), "Loot.")] if fight.loot else []


def reactions(fight: Encounter) -> list[Block]:
    """Each foe has as many steps as it has dice, the strongest first."""
    foes = sorted(fight.enemies, key=lambda foe: -foe.dice)
    marks = [foe.token or foe.name[:1] for foe in foes for _ in range(foe.dice)]
    if not marks:
        return []
    if len(foes) == 1:
        return [Para(f"{foes[0].name} reacts to every roll.")]
    if len(marks) > MOST_SEGMENTS:
        steps = " ".join(f"**{foe.token or foe.name}** {'◯' * foe.dice}" for foe in foes)
        return [Para(steps, "Reaction clock."), Para(MOVING)]
    return [Clocks([Clock("Reaction clock.", len(marks), MOVING, marks)])]


def ground(fight: Encounter, content: Content) -> list[Block]:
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


def key(fight: Encounter, content: Content) -> list[Para]:
    zones = fight.zones or []
    effects = dict.fromkeys(effect for zone in zones for effect in zone.effects if effect != "neutral")
    marked = f", **{GOAL}** the goal," if any(GOAL in zone.tokens for zone in zones) else ""
    tokens = Para(
        f"**{PARTY}** is the party{marked} and other letters are foes. One move goes to any zone that touches yours."
    )
    rules = [Para(row.brief, f"{row.name}.") for row in content.rows(ZONES, effects)]
    return [tokens, *rules] if zones else []
