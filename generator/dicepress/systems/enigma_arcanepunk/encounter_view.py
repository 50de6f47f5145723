"""An encounter as a set of cards, or as one page."""

from string import ascii_uppercase

from dicepress.core.phrases import capital, percent, uncapital
from dicepress.packs.content import Content
from dicepress.story.blocks import (
    Block,
    Card,
    Columns,
    Grid,
    Heading,
    Inset,
    Page,
    Panel,
    Para,
    Spare,
    Track,
    Tracks,
)  # fmt: skip
from dicepress.story.forecast_view import forecast_blocks
from dicepress.systems.enigma_arcanepunk import npc
from dicepress.systems.enigma_arcanepunk.battlefield import battle_map, has_mark
from dicepress.systems.enigma_arcanepunk.checks import what_is_rolled
from dicepress.systems.enigma_arcanepunk.fights import turns
from dicepress.systems.enigma_arcanepunk.items import Check, Encounter
from dicepress.systems.enigma_arcanepunk.resolution import DICE, check_chance, half

LEVELS = range(1, 7)
FROM_ONE = "1\u00a0to\u00a0"
ESCALATION = Grid([[f"**{level}** ☐" for level in LEVELS]], align="c" * len(LEVELS), style="escalation")
ADDS = "Add it to Attack rolls; a hit does that much damage."
TALLY = Tracks([Track("Passed", 2), Track("Failed", 2)], "line")
TWO_OF_THREE = Para(
    "House rule: two passed checks win the scene, and two failed lose it. A different character makes each, "
    "if there are enough. Chances are for the party’s best die.",
    style="note",
)


def cards(encounter: Encounter, content: Content) -> list[Card]:
    title, icon = encounter.title, encounter.icon
    own = [Card(title, [_aloud(encounter), *_stakes(encounter)], _kicker(encounter), icon)]
    if encounter.checks:
        own.append(Card("The checks", _checks(encounter), title, "rolling-dices"))
    if encounter.enemies:
        own.append(
            Card("Order of Battle", [*_order(encounter), *_escalation(encounter)], title, "sword-clash")
        )
        own.append(Card("The map", _map(encounter), title, icon))
    if encounter.features:
        own.append(Card("Improvised Actions", _improvised(encounter), title, "lightning-spanner"))
    if last := [*_peril(encounter), *forecast_blocks(encounter)]:
        own.append(Card("Mortal Peril", last, title, "heart-battery"))
    return [*own, *_people(encounter, content)]


def page(encounter: Encounter, content: Content) -> Page:
    people = _people(encounter, content)
    blocks: list[Block] = [_aloud(encounter)]
    if encounter.enemies:
        left = [*_stakes(encounter), *_map(encounter), *forecast_blocks(encounter)]
        right = [Heading("Order of Battle"), *_order(encounter), *_escalation(encounter)]
        right += [Heading("Improvised Actions"), *_improvised(encounter)]
        blocks += [Columns([left, right], (8, 7)), Inset(people, 2)]
        blocks += [Panel("At 0 Life Points", _peril(encounter))] * bool(_peril(encounter))
    else:
        checks = [*_stakes(encounter), Heading("The checks"), *_checks(encounter)]
        blocks += [Columns([checks, [Inset(people, 1)]], (3, 2)), *_by_die(encounter), Spare()]
    size = 10 if encounter.enemies else 12
    return Page(encounter.title, blocks, _kicker(encounter), icon=encounter.icon, size=size, style="compact")


def _kicker(encounter: Encounter) -> str:
    return f"{capital(encounter.type)} · {encounter.place}"


def _aloud(encounter: Encounter) -> Para:
    return Para(encounter.read_aloud, style="aloud")


def _stakes(encounter: Encounter) -> list[Block]:
    stakes = ("Goal.", encounter.goal), ("Success.", encounter.success), ("Failure.", encounter.failure)
    return [Para(text, lead) for lead, text in stakes if text]


def _people(encounter: Encounter, content: Content) -> list[Card]:
    return [npc.card(each, content) for each in (*encounter.enemies, *encounter.cast)]


def _checks(encounter: Encounter) -> list[Block]:
    def told(check: Check) -> Para:
        chance = "" if check.chance is None else f", {percent(check.chance)}"
        results = [check.success, check.failure and f"*If it fails:* {check.failure}"]
        return Para(" ".join([f"({what_is_rolled(check)}{chance}).", *filter(None, results)]), check.name)

    return [TALLY, *map(told, encounter.checks), TWO_OF_THREE]


def _by_die(encounter: Encounter) -> list[Block]:
    """For whoever steps up, which is not always the one with the best die."""
    rows = [
        [f"**{each.name}**", *(percent(float(check_chance(die, each.difficulty))) for die in DICE), ""]
        for each in encounter.checks
    ]
    head = ["Check", *(f"d{die}" for die in DICE), "Who tried"]
    grid = Grid(rows, head, (4, *[1] * len(DICE), 3), f"l{'c' * len(DICE)}l", "roomy boxed")
    return [Heading("The chances for each die"), grid] if rows else []


def _order(fight: Encounter) -> list[Block]:
    """Two columns, read downwards."""
    names = [
        f"{n}. **{name}**" if enemy else f"{n}. {name}" for n, (name, enemy) in enumerate(turns(fight), 1)
    ]
    rows = half(len(names))
    first = "Ambush: the enemies go first." if fight.ambush else "The party goes first."
    return [
        Grid([[*names[row::rows], ""][:2] for row in range(rows)], style="tight"),
        Para(f"{first} The players may swap places before it starts.", style="note"),
    ]


def _escalation(fight: Encounter) -> list[Block]:
    event = [Para(fight.escalation, "At 3:")] if fight.escalation else []
    return [Heading("Escalation", "+1 a round"), ESCALATION, Para(ADDS), *event]


def _map(fight: Encounter) -> list[Block]:
    things = [
        f"**{letter}**\u00a0{each.name}."
        for letter, each in zip(ascii_uppercase, fight.features, strict=False)
    ]
    tokens = [
        f"**{FROM_ONE * (each.count > 1)}{each.count}**\u00a0{each.role}."
        if each.noun or each.count > 1
        else f"**L**\u00a0{each.name}."
        for each in fight.enemies
    ]
    tokens += ["**X**\u00a0The goal, at the far edge."] * has_mark(fight)
    return [battle_map(fight), Para(" ".join([*things, *tokens, "**P**\u00a0The party. A space is 5 feet."]))]


def _improvised(fight: Encounter) -> list[Block]:
    blocks: list[Block] = []
    for letter, each in zip(ascii_uppercase, fight.features, strict=False):
        cost = ", both actions" * (each.actions > 1)
        blocks.append(
            Para(
                f"({what_is_rolled(each.use)}{cost}). {each.use.success}",
                f"{letter}. {each.name}: {uncapital(each.use.name)}",
            )
        )
    note = (
        "Once each, from beside the thing. Damage equals Escalation; half rounds up. Effects are house rules."
    )
    return [*blocks, Para(note, style="note")] if blocks else []


def _peril(fight: Encounter) -> list[Block]:
    survive = fight.survive and f"{fight.survive} Return to half your Life Points."
    return [
        Para(text, lead) for lead, text in (("Sacrifice.", fight.sacrifice), ("Survive.", survive)) if text
    ]
