"""The players' aid and the Director's screen."""

from collections.abc import Iterable

from dicepress.core.phrases import capital, counted, percent, uncapital
from dicepress.packs.content import Content
from dicepress.packs.rows import Entry
from dicepress.story.blocks import Block, Bullets, Columns, Flow, Grid, Heading, Page, Panel, Para, Section
from dicepress.story.items import OddsTable
from dicepress.story.kinds.reference import Reference
from dicepress.systems.enigma import odds
from dicepress.systems.enigma.resolution import success_chance
from dicepress.systems.enigma.schema.heroes import SOUND_EFFECTS
from dicepress.systems.enigma.schema.npcs import ADVERSARIES, OUTFITS, TIERS
from dicepress.systems.enigma.schema.places import FLASHPOINTS, TREASURE_KINDS
from dicepress.systems.enigma.schema.rules import RULES


def aid(content: Content) -> Page:
    noises = [f"☐ {row.name}" for row in content[SOUND_EFFECTS]]
    rows = [noises[at : at + 3] for at in range(0, len(noises), 3)]
    foot = Columns([
        [Heading("Your chances", "by Lucky Saves spent"), _grid(odds.gambles())],
        [Panel("Stuck for a noise? Each works once", [Grid(rows, style="plain noises")])],
    ])  # fmt: skip
    game = content.game
    blocks: list[Block] = [Flow(_rules(content, "aid")), foot]
    return Page(
        "How to be a hero",
        blocks,
        f"{game.title} · Player aid",
        "Bold, lucky and good at heart",
        game.icon,
        size=11,
    )


def screen(content: Content) -> list[Page]:
    game = content.game
    kicker = f"{game.title} · Director’s screen"
    tiers = [
        [
            f"**{t.name}**",
            str(t.threshold),
            counted(t.pool, "die"),
            percent(float(success_chance(t.pool))),
            t.text,
        ]
        for t in content[TIERS]
    ]
    running: list[Block] = [
        Flow(_rules(content, "running")),
        Heading("Enemies"),
        Grid(tiers, ("Tier", "Threshold", "Pool", "Hits", ""), (3, 3, 2, 2, 12), "lcccl"),
        Columns([
            [Heading("A Gamble", "by Lucky Saves spent"), _grid(odds.gambles())],
            [Heading("A Group Gamble", "more than half must succeed"), _grid(odds.group_gambles())],
        ]),
    ]  # fmt: skip
    sleeve: list[Block] = [
        Columns([
            [
                Heading("Flashpoints", "pick or roll"),
                Bullets(_entries(content[FLASHPOINTS]), "numbered"),
                Heading("Treasure", "match it to the risk"),
                *map(Para, _entries(content[TREASURE_KINDS])),
            ],
            [Panel("House rules on these papers", [Para(text, style="note") for text in game.house_rules])],
        ]),
        Heading("Somebody comes through the door"),
        Grid(_outfits(content), ("Who", "Minion, lieutenant, villain", "They give up"), (5, 8, 9)),
    ]  # fmt: skip
    return [
        Page(
            "Running the show", running, kicker, "Keep it moving", "director-chair", size=10.5, audience="gm"
        ),
        Page(
            "Up your sleeve",
            sleeve,
            kicker,
            "For when the players go the other way",
            "card-joker",
            size=10.5,
            audience="gm",
        ),
    ]


def _rules(content: Content, tag: str) -> list[Block]:
    rows = [row for row in content[RULES] if tag in row.tags]
    return [Section(row.name, [Para(text) for text in row.text.split("\n\n")]) for row in rows]


def _entries(rows: Iterable[Entry]) -> list[str]:
    return [f"**{row.name}.** {row.text}" for row in rows]


def _grid(table: OddsTable) -> Grid:
    rows = [[f"**{row.name}**", *map(percent, row.chances)] for row in table.rows]
    return Grid(rows, [table.label, *table.columns], align="l" + "r" * len(table.columns))


def _outfits(content: Content) -> list[list[str]]:
    rows = []
    for outfit in content[OUTFITS]:
        members = content.rows(ADVERSARIES, (outfit.minion, outfit.lieutenant, outfit.villain))
        rows.append(
            [
                f"**{capital(outfit.name)}**",
                capital(", ".join(uncapital(m.name) for m in members)),
                outfit.breaks,
            ]
        )
    return rows


KIND = Reference(aid=aid, screen=screen)
