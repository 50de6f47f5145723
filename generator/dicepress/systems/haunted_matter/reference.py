"""`reference hm`: a page for the players, a screen of four pages for the GM, and the moves."""

from collections.abc import Iterable, Sequence

from dicepress.core.phrases import capital, listed, percent, signed
from dicepress.packs.content import Content
from dicepress.packs.rows import Entry, Numbered
from dicepress.story.blocks import Block, Flow, Grid, Page, Para, Section
from dicepress.story.kinds.reference import Reference
from dicepress.systems.haunted_matter.resolution import MOST_DICE, Outcome, chances
from dicepress.systems.haunted_matter.schema import harm
from dicepress.systems.haunted_matter.schema.fights import ZONES
from dicepress.systems.haunted_matter.schema.npcs import AUTHORITIES
from dicepress.systems.haunted_matter.schema.reference import MOVES, REPUTATION, RULES, WEALTH, Move, Sheet
from dicepress.systems.haunted_matter.schema.traits import TRAITS


def aid(content: Content) -> Page:
    game = content.game
    blocks = [Flow(_rules(content, "aid"))]
    return Page("How to play", blocks, game.title, icon=game.icon, size=10, audience="players")


def screen(content: Content) -> list[Page]:
    def page(title: str, icon: str, size: float, blocks: list[Block]) -> Page:
        return Page(title, [Flow(blocks)], f"{content.game.title} · GM screen", icon=icon, size=size)

    rolls = [
        _chances(),
        *_rules(content, "rolls"),
        _rolled("Corruption", "tentacle-strike", content[harm.CORRUPTION]),
    ]
    fights = [
        *_rules(content, "fights"),
        _rolled("Equipment damage", "broken-axe", content[harm.EQUIPMENT_DAMAGE]),
        Section("Zones", _described(content[ZONES]), icon="treasure-map"),
    ]
    hurts = [
        Section("Conditions", _conditions(content[harm.CONDITIONS]), icon="blindfold"),
        *(_statuses(content, group) for group in ("physical", "mental")),
        _rolled("Scars", "scar-wound", content[harm.SCARS]),
        *_rules(content, "harm"),
    ]
    world = [
        Section("Authority", _described(content[AUTHORITIES]), icon="crown"),
        _reputation(content),
        *_rules(content, "world"),
        _wealth(content),
        _rolled("Catastrophes", "earth-crack", content[harm.CATASTROPHES]),
    ]
    return [
        page("Rolls and magic", "rolling-dices", 10.5, rolls),
        page("Fights", "crossed-swords", 9.5, fights),
        page("Harm and rest", "bleeding-wound", 9.5, hurts),
        page("The world", "crown", 9, world),
        moves_sheet(content),
    ]


def moves_sheet(content: Content) -> Page:
    """Both sides of one sheet, to lie in the middle of the table."""
    intro = [
        Para(line, style="intro") for rule in content[RULES] if rule.sheet == "moves" for line in rule.lines
    ]
    moves = [_move(move, content) for move in content[MOVES]]
    return Page("The moves", [*intro, Flow(moves)], content.game.title, icon="run", pages=2, size=9.5)


def _move(move: Move, content: Content) -> Section:
    traits = listed((trait.name.lower() for trait in content.rows(TRAITS, move.traits)), "or")
    results = ("Full", move.full), ("Partial", move.partial), ("Failure", move.failure), ("Spend", move.spend)
    lines = [Para(f"*{capital(traits or 'any fitting trait')}.* {move.text}")]
    lines += [Para(text, f"{name}:") for name, text in results if text]
    return Section(move.name, lines)


def _rules(content: Content, sheet: Sheet) -> list[Block]:
    sections: list[Block] = []
    for rule in content[RULES]:
        if rule.sheet == sheet:
            table = [Grid(rule.rows[1:], rule.rows[0], rule.widths)] if rule.rows else []
            sections.append(Section(rule.name, [*map(Para, rule.lines), *table], icon=rule.icon))
    return sections


def _chances() -> Section:
    pools = range(1, MOST_DICE + 1)
    rows = [
        [capital(result.label), *(percent(float(chances(dice)[result])) for dice in pools)]
        for result in reversed(Outcome)
    ]
    grid = Grid(rows, ["Dice", *map(str, pools)], [3, *[1] * MOST_DICE], "l" + "r" * MOST_DICE)
    return Section("The chances", [grid], icon="histogram")


def _described(rows: Iterable[Entry]) -> list[Block]:
    return [Para(row.text, f"{row.name}.") for row in rows]


def _conditions(conditions: Sequence[harm.Condition]) -> list[Block]:
    """Conditions that work alike share a paragraph."""
    alike: dict[str, list[str]] = {}
    for each in conditions:
        text = f"{each.text} *On an enemy:* {each.enemies}" if each.enemies else each.text
        alike.setdefault(text, []).append(each.name)
    return [Para(text, f"{', '.join(names)}.") for text, names in alike.items()]


def _statuses(content: Content, group: str) -> Section:
    rows = [
        [str(status.face), f"**{status.name}.** {status.text}"]
        for status in content[harm.STATUSES]
        if status.group == group
    ]
    icon = "arm-sling" if group == "physical" else "brain"
    return Section(f"{capital(group)} statuses", [Grid(rows, widths=(1, 16))], "d6", icon)


def _rolled(title: str, icon: str, table: Sequence[Numbered]) -> Section:
    rows = [["–".join(map(str, dict.fromkeys(row.roll))), f"**{row.name}.** {row.text}"] for row in table]
    die = max((row.roll[1] for row in table), default=0)
    return Section(title, [Grid(rows, widths=(1, 14))], f"d{die}", icon)


def _reputation(content: Content) -> Section:
    rows = [[signed(step.level), f"**{step.name}.** {step.text}"] for step in content[REPUTATION]]
    return Section("Reputation", [Grid(rows, widths=(1, 12))], icon="public-speaker")


def _wealth(content: Content) -> Section:
    rows = [[str(level.deposit or "–"), f"**{level.name}.** {level.text}"] for level in content[WEALTH]]
    return Section("Wealth", [Grid(rows, widths=(1, 12))], "treasures to reach it", "coins")


KIND = Reference(aid=aid, screen=screen)
