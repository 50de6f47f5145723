"""The pieces of rules that sheets, cards and references share."""

from dicepress.core.phrases import counted, percent
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Grid, Heading, Para
from dicepress.systems.drowned_isles.resolution import RATINGS, chances
from dicepress.systems.drowned_isles.schema.rules import PRICES, RULES

HOUSE = "house rule"


def rule_paras(content: Content, *ids: str) -> list[Block]:
    """Rules in running text, each opened by its name."""
    return [
        Para(rule.text, f"{rule.name} ({HOUSE})." if rule.house else f"{rule.name}.")
        for rule in content.rows(RULES, ids)
    ]


def rule_blocks(content: Content, *ids: str) -> list[Block]:
    """Rules under headings of their own, with their steps."""
    blocks: list[Block] = []
    for rule in content.rows(RULES, ids):
        blocks.append(Heading(rule.name, HOUSE if rule.house else ""))
        blocks += [Bullets(rule.steps, "numbered")] if rule.steps else []
        blocks += [Para(rule.text)] if rule.text else []
    return blocks


def price_blocks(content: Content) -> list[Block]:
    return [
        block
        for row in content[PRICES]
        for block in (Heading(row.name), Para(row.text), Bullets(row.options, "ticks"))
    ]


def safe_chances(threats: int, desperate: int = 0) -> list[str]:
    """For each rating, the chance that no Threat comes to pass."""
    return [percent(float(1 - chances(rating, threats, desperate).passes)) for rating in RATINGS]


def odds_grid() -> Grid:
    rows = [[counted(threats, "Threat"), *safe_chances(threats)] for threats in (1, 2, 3)]
    rows.append(["1 Desperate Threat", *safe_chances(1, 1)])
    return Grid(rows, ["None lands, at rating", *map(str, RATINGS)], (3.6, 1, 1, 1, 1), "lrrrr", "plain")
