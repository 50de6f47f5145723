"""What there is: games, and each game's commands, fields, plots and tables."""

from collections.abc import Iterator, Sequence

from dicepress.api.packs import content_for
from dicepress.core.document import Recipe
from dicepress.story.job import Job
from dicepress.story.kinds.odds import Odds
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.kinds.tables import Tables
from dicepress.story.schema import CONTENT_TAGS
from dicepress.story.system import System
from dicepress.systems import SYSTEMS

Listing = tuple[str, list[tuple[str, ...]]]


def games() -> Iterator[Listing]:
    rows = []
    for system in SYSTEMS:
        game = content_for(system).game
        rows.append((", ".join([system.id, *system.aliases]), game.title, game.author))
    yield "Games (`dicepress list SYSTEM` says more)", list(rows)


def about(system: System, packs: Sequence[str] = ()) -> Iterator[Listing]:
    content = content_for(system, packs)
    game, kinds = content.game, {name: system.kind(name) for name in system.kinds}
    facts = {"Setting": game.setting, "By": game.author, "At": game.url, "Terms": game.terms}
    yield game.title, [*(pair for pair in facts.items() if pair[1]), ("Commands", ", ".join(kinds))]

    for name in ("character", "npc", "encounter", "oneshot"):
        if kind := kinds.get(name):
            choices = kind.choices(Job(system, name, Recipe(), content))
            rows: list[tuple[str, ...]] = [
                pair for pair in choices.items() if not pair[0].startswith("characters.")
            ]
            others = [key for key in kind.model.model_fields if key not in choices]
            yield (
                f"Fields of {name}, for --set and --reroll",
                [*rows, ("as text, or by part", ", ".join(others))],
            )
    if isinstance(kits := kinds.get("oneshot"), Oneshots):
        yield "Plots, for --set plot=ID", [(plot.id, plot.text) for plot in content[kits.plots]]
    if isinstance(odds := kinds.get("odds"), Odds):
        yield "Questions for odds", [(f"--{name}", text) for name, text in odds.questions.items()]

    tables: list[tuple[str, ...]] = [
        (name, str(len(content[table])), table.about + (f" (d{table.die})" if table.die else ""))
        for name, table in system.tables.items()
    ]
    if isinstance(rolls := kinds.get("roll"), Tables):
        for name, parts in rolls.joined.items():
            size = sum(len(content[table]) for table in parts)
            tables.append((name, str(size), f"All of {', '.join(table.name for table in parts)}"))
    yield "Tables, for roll, deck and packs", tables
    used = content.tags(system.tables.values())
    yield "Tags, for --without", [(", ".join(tag for tag in CONTENT_TAGS if tag in used),)]
    yield "House rules", [(rule,) for rule in game.house_rules]
