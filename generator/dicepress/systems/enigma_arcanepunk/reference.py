"""`reference`: a page for the players and a page for the GM."""

from dicepress.core.phrases import percent
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Columns, Grid, Heading, Page, Para, Spare
from dicepress.story.kinds.reference import Reference
from dicepress.systems.enigma_arcanepunk.resolution import (
    DICE,
    EASIEST,
    HARDEST,
    check_chance,
    half,
    order_of_battle,
)  # fmt: skip
from dicepress.systems.enigma_arcanepunk.schema.rules import RULES

DISTANCES = Grid(
    [
        ["**Adjacent**", "Next to you. Melee only."],
        ["**Near**", "One Move away."],
        ["**Far**", "Two Moves away."],
        ["**Very far**", "More than two Moves away."],
    ],
    widths=(1, 3),
    style="tight",
)
BY_DIE = Grid(
    [
        ["Life Points (Endure)", *map(str, DICE)],
        ["A Rest restores", *(str(half(die)) for die in DICE)],
        ["Speed (Navigate)", *map(str, DICE)],
        ["Range (Glean)", *map(str, DICE)],
        ["At a disadvantage, to", *(str(2 * die) for die in DICE)],
    ],
    ["Die", *(f"d{die}" for die in DICE)],
    (4.4, *[1] * len(DICE)),
    "l" + "c" * len(DICE),
    "tight",
)


def aid(content: Content) -> Page:
    left = [
        *_section(content, "rolling", "Rolling"),
        *_section(content, "turns", "Taking turns"),
        *_section(content, "actions", "Actions", "two a turn"),
    ]
    right = [
        Heading("Ranges", "a space is 5 feet, or 1.5 metres"),
        DISTANCES,
        BY_DIE,
        *_section(content, "damage", "Damage and recovery"),
        *_section(content, "peril", "Mortal Peril", "at 0 Life Points"),
    ]
    return Page("How to play", [Columns([left, right])], content.game.title, size=11.5, style="compact")


def screen(content: Content) -> list[Page]:
    difficulties = [
        [f"**{n}**", *(percent(float(check_chance(die, n))) if n <= die else "–" for die in DICE)]
        for n in range(EASIEST, HARDEST + 1)
    ]
    example = order_of_battle([f"player {n}" for n in (1, 2, 3)], [f"**foe {n}**" for n in range(1, 6)])
    left = [
        *_section(content, "running", "Running a fight"),
        Para(f"{', '.join(example)}.", "Three against five:"),
        Heading("Difficulties", "the chance to meet or beat"),
        Grid(difficulties, ["", *(f"d{die}" for die in DICE)], align="c" * (len(DICE) + 1), style="tight"),
    ]
    right = [
        *_section(content, "city", "Nexus City", "as Dicepress imagines it"),
        Heading("House rules", "where the chapter is silent"),
        Bullets(content.game.house_rules),
    ]
    blocks: list[Block] = [Columns([left, right]), Spare()]
    return [Page("Behind the screen", blocks, f"{content.game.title} · For the GM", size=11, style="compact")]


def _section(content: Content, section: str, title: str, aside: str = "") -> list[Block]:
    rules = (rule for rule in content[RULES] if rule.section == section)
    return [Heading(title, aside), *(Para(r.text, f"{r.name}{' (house rule)' * r.house}.") for r in rules)]


KIND = Reference(aid=aid, screen=screen)
