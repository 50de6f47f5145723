"""The players' aid and the Referee's screen."""

from dicepress.core.phrases import capital
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Columns, Grid, Heading, Page, Spare
from dicepress.story.kinds.reference import Reference
from dicepress.systems.drowned_isles.rules_view import HOUSE, odds_grid, price_blocks, rule_blocks, rule_paras
from dicepress.systems.drowned_isles.schema.npcs import TIERS
from dicepress.systems.drowned_isles.schema.rules import ABILITIES, THREATS


def aid(content: Content) -> Page:
    left = [
        *rule_blocks(content, "core-procedure", "threat-roll"),
        *rule_paras(content, "results", "risk", "desperate", "aether"),
        odds_grid(),
    ]
    right = [
        *rule_blocks(content, "pacts"),
        *rule_paras(content, "example-pacts"),
        *price_blocks(content),
        *rule_blocks(content, "luck-roll"),
        *rule_paras(content, "luck-bands"),
        Heading("In a fight"),
        *rule_paras(content, "turns", "harm"),
    ]
    game = content.game
    blocks: list[Block] = [Columns([left, right]), Spare("Log")]
    return Page("Risk and dice", blocks, f"{game.title} · For every Warden", icon=game.icon, size=11)


def screen(content: Content) -> list[Page]:
    kicker = f"{content.game.title} · For the Referee"
    return [
        Page(
            "The Threats",
            _threats(content),
            kicker,
            "A 6 avoids any of them",
            "big-wave",
            size=11.5,
        ),
        Page("Running a Situation", _running(content), kicker, icon="ship-wheel", size=11),
    ]


def _threats(content: Content) -> list[Block]:
    blocks: list[Block] = []
    for group in dict.fromkeys(row.group for row in content[THREATS]):
        rows = [[f"**{r.name}**", r.text, r.passes, r.lessened] for r in content[THREATS] if r.group == group]
        head = ("Threat", "When", "1–3: it comes to pass", "4/5: it is lessened")
        blocks += [Heading(capital(group)), Grid(rows, head, (2.5, 4, 5.5, 5.5))]
    return [*blocks, Spare("Threats of your own")]


def _running(content: Content) -> list[Block]:
    abilities = [[f"**{row.name}**", row.text] for row in content[ABILITIES]]
    tiers = [[f"**{t.name}**", str(t.grit), str(t.harm), t.text] for t in content[TIERS] if t.grit]
    left = [
        *rule_blocks(content, "core-procedure"),
        Heading("Which ability?"),
        Grid(abilities, widths=(1, 3)),
        *rule_paras(content, "grey-areas", "desperate"),
        odds_grid(),
    ]
    right = [
        *price_blocks(content),
        *rule_blocks(content, "luck-roll"),
        *rule_paras(content, "luck-bands"),
        Heading("Foes"),
        *rule_paras(content, "turns", "grit", "harm"),
        Grid(tiers, ("Tier", "Grit", "Harm", HOUSE), (1.5, 1, 1.2, 5), "lccl"),
    ]
    return [Columns([left, right]), Spare("Pacts made")]


KIND = Reference(aid=aid, screen=screen)
