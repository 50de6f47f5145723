"""`reference wyrd`: a page for the players and a screen for the GM."""

from dicepress.core.phrases import percent, signed
from dicepress.packs.content import Content
from dicepress.story.blocks import Block, Bullets, Columns, Grid, Page, Para, Section
from dicepress.story.kinds.reference import Reference
from dicepress.systems.wyrd.mystery.facts import suspects_for
from dicepress.systems.wyrd.obstacles import rated
from dicepress.systems.wyrd.resolution import DIFFICULTIES, attack, check, mean_damage
from dicepress.systems.wyrd.schema.rules import RULES

BONUSES = range(6)
WORTH_ROLLING = [difficulty for difficulty in DIFFICULTIES if difficulty >= -1]
MARGINS = range(-3, 5)
MOST_FACTS = 5  # in a four-hour mystery


def aid(content: Content) -> Page:
    left = _rules(content, "rolling", "opposed", "helping")
    right = _rules(content, "fighting", "manoeuvres", "conceding")
    blocks = [Columns([left, right]), *_rules(content, "harm"), _margins(), _suspects()]
    game = content.game
    return Page("How to play", blocks, game.title, icon="rolling-dices", audience="players", style="compact")


def screen(content: Content) -> list[Page]:
    game = content.game
    rolls = Columns(
        [_rules(content, "difficulties", "ranks", "opposed"), _rules(content, "ties", "prices", "traits")]
    )
    fights = Columns(
        [
            _rules(content, "fighting", "npcs", "conceding"),
            [*_rules(content, "manoeuvres", "defeat"), _attacks()],
        ]
    )
    cases = Columns([_rules(content, "cases"), _rules(content, "factions")])
    kicker = f"{game.title} · GM screen"
    return [
        Page("Rolls", [rolls, _chances()], kicker, game.setting, "rolling-dices", size=10.5),
        Page(
            "Fights and cases",
            [fights, *_rules(content, "harm"), cases],
            kicker,
            game.setting,
            "crossed-swords",
            size=9.5,
        ),
    ]


def _rules(content: Content, *ids: str) -> list[Block]:
    sections: list[Block] = []
    for rule in content.rows(RULES, ids):
        blocks: list[Block] = [Para(rule.text)] if rule.text else []
        if rule.steps:
            blocks.append(Bullets(rule.steps, "numbered"))
        if rule.rows:
            blocks.append(Grid(rule.rows, rule.head, rule.widths))
        if rule.points:
            blocks.append(Bullets(rule.points))
        sections.append(Section(rule.name, blocks, icon=rule.icon))
    return sections


def _suspects() -> Section:
    cells = [""] * MOST_FACTS
    rows = [["*The clue shows*", *cells], *[["", *cells]] * suspects_for(MOST_FACTS)]
    grid = Grid(rows, ["Suspect", *["Fact:"] * MOST_FACTS], [1.3, *[1] * MOST_FACTS], style="roomy boxed")
    return Section("Who did it?", [grid], "whoever differs from a clue is cleared", "magnifying-glass")


def _margins() -> Section:
    margins = range(-3, 5)
    chances = [check(margin, 0) for margin in margins]
    rows = [
        ["Success", *(percent(float(each.success)) for each in chances)],
        ["Tie", *(percent(float(each.tie)) for each in chances)],
    ]
    grid = Grid(rows, ["", *map(signed, margins)], [1.6, *[1] * len(margins)], "l" + "r" * len(margins))
    return Section("Your chances", [grid], "bonus less difficulty", "histogram")


def _chances() -> Section:
    def cell(added: int, difficulty: int) -> str:
        chances = check(added, difficulty)
        return f"**{percent(float(chances.success))}** · {percent(float(chances.tie_or_better))}"

    rows = [[rated(each), *(cell(added, each) for added in BONUSES)] for each in WORTH_ROLLING]
    grid = Grid(rows, ["Bonus", *map(signed, BONUSES)], [1.3, *[1] * len(BONUSES)], "l" + "c" * len(BONUSES))
    return Section("The chances", [grid], "outright · with a tie", "histogram")


def _attacks() -> Section:
    rows = [
        ["Hits", *(percent(float(1 - attack(margin, 0)[0])) for margin in MARGINS)],
        ["Damage", *(f"{float(mean_damage(margin, 0)):.1f}" for margin in MARGINS)],
    ]
    grid = Grid(rows, ["", *map(signed, MARGINS)], [1.9, *[1] * len(MARGINS)], "l" + "r" * len(MARGINS))
    return Section("An average attack", [grid], "attack less defence", "histogram")


KIND = Reference(aid=aid, screen=screen)
