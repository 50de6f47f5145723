"""The parts of a sheet that a pregen's and a blank one share."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from dicepress.core.phrases import capital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Columns, Flow, Grid, Heading, Para, Rating, Ratings, Track, Tracks
from dicepress.systems.haunted_matter.schema.harm import STATUSES
from dicepress.systems.haunted_matter.schema.traits import ADVANCEMENT, TRAITS

CASTING = Para(
    "Roll the trait; unless you fail, add 1 success. Spend them on **scale** (one target 1, a zone 2, "
    "the scene 3), **complexity** (1, 2 or 3, for 2, 3 or 4 damage a success), **time** (2 turns 0, a "
    "scene 1, an hour 2, a day 3, the session 4) and **range** (2 zones 0, each 2 more 1). Outside a "
    "fight a partial costs 1 fatigue or 1 success. Two 1s bring corruption, unless the trait is religion.",
    "Spells.",
    "note",
)


def tracks(armor: int, critical_dice: int, fate_points: int) -> Tracks:
    return Tracks(
        [
            Track("Armor", armor, "dice blocked a fight", "" if armor else "0"),
            Track("Critical dice", critical_dice, "2 to start: house rule"),
            Track("Fate", fate_points, "escape a death"),
            Track("Splinters", 3, "main die 1: step down"),
            Track("Madness", 3, "a d10 each; lost at 3"),
            Track("Narrative dice", 5, "roll a 6 to change the story"),
        ]
    )


def traits(levels: Mapping[str, int], content: Content) -> Columns:
    rows = content[TRAITS]
    columns: list[list[Block]] = []
    for group in dict.fromkeys(row.group for row in rows):
        own = [(row.name, levels.get(row.field, 0)) for row in rows if row.group == group]
        columns.append([Heading(capital(group)), Ratings([Rating(n, v, 4, strong=v > 1) for n, v in own])])
    return Columns(columns, style="traits")


def statuses(content: Content, immune: Sequence[str] = ()) -> list[Block]:
    """A row of the grid holds two physical statuses and then two mental ones."""
    cells = {
        group: [
            f"**{row.name}** *immune*" if row.id in immune else f"☐ **{row.name}** {row.brief}"
            for row in members
        ]
        for group, members in groupby(
            sorted(content[STATUSES], key=lambda row: row.group), lambda row: row.group
        )
    }
    physical, mental = cells.get("physical", []), cells.get("mental", [])
    depth = -(-max(len(physical), len(mental)) // 2)
    columns = [physical[:depth], physical[depth:], mental[:depth], mental[depth:]]
    rows = [[column[line] if line < len(column) else "" for column in columns] for line in range(depth)]
    return [
        Heading("Statuses", "physical at the left, mental at the right"),
        Grid(rows, (), (26, 27, 28, 19), style="plain statuses"),
    ]


def slots(lines: Sequence[str], count: int) -> list[Block]:
    """One line a slot. What does not fit is put on the last, so that nothing is lost."""
    lines = [*lines[: count - 1], " · ".join(lines[count - 1 :])] if len(lines) > count else lines
    rows = [["☐", "☐", lines[number] if number < len(lines) else ""] for number in range(count)]
    return [
        Heading(f"{count} slots", "fatigue fills them from the bottom"),
        Grid(rows, ("HP", "Fat.", "Gear"), (1, 1.1, 11), style="roomy slots"),
    ]


def rules(slot_count: int) -> list[Block]:
    drop = f"at **{slot_count}** you drop{'' if slot_count == 10 else ' (house rule)'}"
    return [
        Heading("When you roll"),
        Para(
            "Roll the trait’s dice, one of them the **main die**, and read the highest: **6** full success, "
            "**4–5** success at a cost, **1–3** failure. Two 6s earn a narrative die. Two 1s fail and give a "
            "splinter; a 6 cancels them, at one step worse.",
            style="rule",
        ),
        Para(
            "In a fight each **4–6** is a hit, and each **1–3** the enemy’s, unless you have a full success. "
            "Below 0 HP, roll your critical dice. Reloading takes an action or 1 fatigue, 1 more each time.",
            style="rule",
        ),
        Para(
            f"Take **2 fatigue** for one more die. At **6** you have a die less; {drop}. "
            "An hour’s rest removes 1, a night’s 5.",
            style="rule",
        ),
    ]


def prices(content: Content) -> list[Block]:
    rows = [Para(row.text, f"{row.name} ({row.cost}).", "rule") for row in content[ADVANCEMENT]]
    return [Heading("What development points buy", "2 points a session"), Flow(rows, 3)]
