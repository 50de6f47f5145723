"""A character's sheet, and the GM's table of who has which die."""

from dicepress.core.phrases import capital, listed
from dicepress.packs.content import Content
from dicepress.story.blocks import (
    Block,
    Bullets,
    Columns,
    Grid,
    Heading,
    Lines,
    Page,
    Panel,
    Para,
    Spare,
    Track,
    Tracks,
)  # fmt: skip
from dicepress.story.kinds.pregens import ties
from dicepress.systems.enigma_arcanepunk.items import LORE_STATEMENTS, Character
from dicepress.systems.enigma_arcanepunk.resolution import CAPACITIES, DICE, STARTING_DICE, half
from dicepress.systems.enigma_arcanepunk.schema.rules import CAPACITY_USES

RECOVERY = Track("Breathers", 2, "Two a day: regain 2 Life Points", mark="◯")
LORE_USE = "House rule: when one applies, tick it to roll twice and keep the higher."
TURNS = [
    Para("Roll one capacity’s die. Meet or beat the GM’s difficulty, from 2 to 12.", "A check."),
    Para("Take two actions: Move, Attack, Hide, Notice, use an item or a power, or improvise.", "Your turn."),
    Para("It starts at 1 and rises by 1 every round.", "Escalation."),
]
HARM = [
    Para("Roll Attack + Escalation against their Endure (melee) or Navigate (ranged). "
         "A tie misses (house rule). A hit does damage equal to Escalation.", "To attack."),
    Para("You choose. **Sacrifice:** die, and make it count. **Survive:** pay a lasting price, "
         "and return to half your Life Points.", "At 0 Life Points."),
]  # fmt: skip
RULES = Panel("How to play", [Columns([TURNS, HARM])])


def sheet(character: Character, content: Content) -> Page:
    dice, life, reach = character.capacities, character.life_points, character.capacities.glean
    vitals = Tracks([
        Track("Life Points", life, f"{life} in all. A Rest restores {half(life)}", mark="♡"),
        Track("Speed", note="Spaces for one action", value=str(character.speed)),
        Track("Range", note="Normal / at a disadvantage", value=f"{reach} / {2 * reach}"),
        RECOVERY,
    ])  # fmt: skip
    left: list[Block] = [
        Heading("Who you are"),
        Para(character.backstory),
        *ties(character),
        Heading("Lore Statements"),
        Bullets(character.lore, "ticks"),
        Para(LORE_USE, style="note"),
    ]
    right: list[Block] = [
        Heading("Weapons", f"d{dice.attack} + Escalation"),
        Para(f"{capital(character.melee)}. An adjacent target.", "Melee."),
        Para(f"{capital(character.ranged)}. From 2 to {reach} spaces.", "Ranged."),
        Heading("Devices", "one action, one use; effects are house rules"),
        *(Para(each.text, f"☐ {each.name} ({each.kind}).") for each in character.devices),
        Heading("Powers", "write in the game’s own"),
        *(
            [Para(f"You can {character.magic} Roll Manifest.", "Until then (house rule):")]
            * bool(character.magic)
        ),
        Lines(2),
    ]
    blocks: list[Block] = [
        Para(character.appearance, style="intro"),
        _dice(content, {name: f"d{die}" for name, die in dice}),
        vitals,
        Columns([left, right]),
        RULES,
        Spare("Scars, debts and notes"),
    ]
    kicker = f"{character.concept} · {character.pronouns}"
    return Page(character.name, blocks, kicker, character.tagline, character.icon, size=10.5)


def blank(content: Content) -> Page:
    vitals = Tracks([
        Track("Life Points", DICE[-1], "As many as Endure has sides", mark="♡"),
        Track("Speed", note="Navigate’s sides"),
        Track("Range", note="Glean’s sides / twice that"),
        RECOVERY,
    ])  # fmt: skip
    left: list[Block] = [
        Heading("Who you are"),
        Lines(6),
        Heading("Lore Statements"),
        Lines(2 * LORE_STATEMENTS),
    ]
    right: list[Block] = [
        Heading("Weapons", "Attack + Escalation"),
        Lines(1, "Melee"),
        Lines(1, "Ranged"),
        Heading("Devices", "Bangs, Fixes and Amps"),
        Lines(3),
        Heading("Powers"),
        Lines(5),
    ]
    share = Para(
        f"Share {listed(f'd{die}' for die in STARTING_DICE)} among the six capacities.", style="note"
    )
    blocks: list[Block] = [share, _dice(content, {}), vitals, Columns([left, right]), RULES, Spare()]
    return Page("", blocks, f"{content.game.title} · {content.game.setting}")


def overview(party: list[Character], content: Content) -> list[Block]:
    best = {name: max(each.capacities.die(name) for each in party) for name in CAPACITIES}
    numbers = [
        [
            f"**{each.name}** ({each.pronouns})",
            *(
                f"**d{die}**" if die == best[name] else f"d{die}"
                for name in CAPACITIES
                for die in [each.capacities.die(name)]
            ),
            str(each.life_points),
            str(each.speed),
        ]
        for each in party
    ]
    head = ["Who", *map(capital, CAPACITIES), "Life", "Speed"]
    lore = [[f"**{each.person.name}**, {each.concept.lower()}", " ".join(each.lore)] for each in party]
    counts = [[f"**{each.person.name}**", "♡" * min(each.life_points, DICE[-1]), "◯◯", ""] for each in party]
    return [
        Heading("Who rolls what", "the party’s best in bold"),
        Grid(numbers, head, (3.6, *[1.15] * len(CAPACITIES), 0.8, 0.8), "l" + "c" * (len(head) - 1), "boxed"),
        Heading("Lore Statements", "give each a chance to matter"),
        Grid(lore, widths=(1, 3.4)),
        Heading("Keeping count"),
        Grid(
            counts,
            ("Who", "Life Points", "Breathers", "Scars and debts"),
            (2.5, 7, 2, 5),
            style="roomy boxed",
        ),
    ]


def _dice(content: Content, values: dict[str, str]) -> Tracks:
    uses = {name: row.text if (row := content.get(CAPACITY_USES, name)) else "" for name in CAPACITIES}
    return Tracks(
        [Track(capital(name), note=uses[name], value=values.get(name, "")) for name in uses], "dice"
    )
