"""The parts of a sheet that a pregen's and a blank one share."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from dicepress.core.phrases import capital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Columns, Flow, Grid, Heading, Para, Rating, Ratings, Track, Tracks
from dicepress.systems.haunted_matter.schema import powers
from dicepress.systems.haunted_matter.schema.harm import STATUSES
from dicepress.systems.haunted_matter.schema.traits import ADVANCEMENT, TRAITS

CASTING = Para(powers.CASTING, "Spells.", "note")


def tracks(armor: int, critical_dice: int, fate_points: int) -> Tracks:
    return Tracks(
        [
            Track("Armor", armor, "tick to block a die; renews each fight", "" if armor else "0"),
            Track("Critical dice", critical_dice, "roll when below 0 HP (2 is a house rule)"),
            Track("Fate", fate_points, "spend it to escape death"),
            Track("Splinters", 3, "bad luck in store; see When you roll"),
            Track("Madness", 3, "each adds a d10; at 3 the GM plays you"),
            Track("Narrative dice", 5, "spend to roll; a 6 changes the story"),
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
        Heading(f"{count} slots", "each is 1 HP; fatigue fills them from the bottom"),
        Grid(rows, ("HP", "Fat.", "Gear"), (1, 1.1, 11), style="roomy slots"),
    ]


def rules(slot_count: int) -> list[Block]:
    drop = f"at **{slot_count}** you pass out{'' if slot_count == 10 else ' (house rule)'}"
    return [
        Heading("When you roll"),
        Para(
            "Roll a d6 for each dot in the trait; one is your **main die**. Read the highest: **6** full success, "
            "**4–5** partial (success at a cost), **1–3** failure. Advantage adds a die and disadvantage takes one. "
            "Two 6s earn a narrative die. Two 1s fail and give a **splinter** (with a 6, the roll is only a step "
            "worse). Your next success on 2 or more dice with a main die of 1 spends it, and is a step worse.",
            style="rule",
        ),
        Para(
            f"Take **2 fatigue** to add a die to a roll. At **6** fatigue you roll a die less; {drop}. "
            "An hour’s rest removes 1, a night’s 5.",
            style="rule",
        ),
    ]


def fighting(*, reloads: bool = True) -> list[Block]:
    return [
        Heading("In a fight"),
        Para(
            "Move a zone and act. Each **4–6** deals your damage; each **1–3** deals the foe’s to you, "
            "unless you have a full success. **Below 0 HP**, roll your critical dice and lose one. 6: back to 1 HP. "
            "4–5: that, with 3 fatigue. 1–3: you are also unconscious, and die unless tended before your next turn."
            + " Reloading takes an action or 1 fatigue, 1 more each time."
            * reloads,
        ),
    ]


def prices(content: Content) -> list[Block]:
    rows = [Para(row.text, f"{row.name} ({row.cost}).", "rule") for row in content[ADVANCEMENT]]
    return [Heading("What development points buy", "2 points a session"), Flow(rows, 3)]
