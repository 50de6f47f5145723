"""Every flag, defined once so that it means the same everywhere."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from dicepress.core.errors import UserError
from dicepress.press.workers import cores

Flags = dict[str, Any]


def _text(name: str, metavar: str, help: str, **more: Any) -> Any:
    return Annotated[str | None, Option(name, metavar=metavar, help=help, show_default=False, **more)]


def _number(name: str, help: str, *others: str) -> Any:
    return Annotated[int | None, Option(name, *others, metavar="N", help=help, show_default=False)]


def _many(name: str, metavar: str, help: str, *others: str) -> Any:
    return Annotated[list[str] | None, Option(name, *others, metavar=metavar, help=f"{help} Repeatable.")]


def _switch(name: str, help: str) -> Any:
    return Annotated[bool | None, Option(name, help=help)]


ARGUMENTS: Flags = {
    "system": Annotated[str, Argument(metavar="SYSTEM", help="The game; `dicepress list` names them.")],
    "table": Annotated[str, Argument(metavar="TABLE", help="The table; `dicepress list SYSTEM` names them.")],
    "file": Annotated[
        Path, Argument(metavar="FILE", help="A saved document: YAML, JSON or one of our PDFs.")
    ],
}
RECIPE: Flags = {
    "seed": _text(
        "--seed", "TEXT", "The same seed gives the same paper. Without one, one is made and shown."
    ),
    "count": _number("-n", "How many. Default 1.", "--count"),
    "copies": _number("-n", "Write this many numbered files, each from its own seed. Needs -o.", "--count"),
    "players": _number("--players", "How many play, from 2 to 8. Default 4."),
    "party": _text("--party", "FILE", "A saved party to use in place of a new or typical one."),
    "blank": _switch("--blank", "An empty sheet."),
    "type": _text("--type", "TYPE", "Such as fight or chase; `dicepress list SYSTEM` names them."),
    "difficulty": _text("--difficulty", "LEVEL", "easy, standard, hard or deadly. Default standard."),
    "hours": _number("--hours", "2, 3 or 4. Default 3."),
    "part": _text("--part", "PART", "Only gm or players; of a one-shot also handouts or cards."),
    "development_points": _number(
        "--development-points", "Points to spend on a veteran, where the game has them."
    ),
    "arcana": _number("--arcana", "Arcana to deal to each character, where the game has them."),
    "set": _many(
        "--set", "FIELD=VALUE", "Pin a field: role=Rogue for every item, 2.name=Ada for the second."
    ),
    "reroll": _many("--reroll", "FIELD", "Draw a field again: 3.gear."),
    "packs": _many("--pack", "DIR", "A homebrew pack. Later ones stack on earlier ones."),
    "without": _many("--without", "TAG", "Leave out rows with this tag, such as spiders."),
    "runs": _number("--runs", "How often to play each fight. Default 5,000."),
}
OUTPUT: Flags = {
    "outputs": _many("-o", "FILE", "Write a .pdf, .html, .yaml, .json or .md file.", "--output"),
    "format": _text("--format", "FORMAT", "Write json, yaml or md, and nothing else, to standard output."),
    "split": _switch("--split", "A file for each item, so that a player gets only their own sheet."),
    "jobs": _number("--jobs", "Processes to use. Default: one for each core."),
}
PAGES: Flags = {
    "paper": _text(
        "--paper", "SIZE", "a4 or letter. Default a4, or DICEPRESS_PAPER.", envvar="DICEPRESS_PAPER"
    ),
    "ink_saver": _switch("--ink-saver", "Black on white."),
    "fillable": _switch("--fillable", "Tick boxes and note lines become form fields of the PDF."),
    "templates": _text("--templates", "DIR", "Your own templates or stylesheet."),
}
CARDS: Flags = {
    "layout": _text("--layout", "LAYOUT", "cards or page. Default cards."),
    "card": _text("--card", "SIZE", "poker, tarot or index. Default poker."),
    "backs": _text("--backs", "WAY", "none, long-edge, short-edge or fold. Default none."),
    "bleed": _text("--bleed", "MM", "Millimetres of bleed round each card, up to 6."),
    "back_offset": _text(
        "--back-offset", "X,Y", "Move the backs right and down, in millimetres; see calibrate."
    ),
}
ALL: Flags = {**ARGUMENTS, **RECIPE, **OUTPUT, **PAGES, **CARDS}


def jobs_from(jobs: int | None) -> int:
    if jobs is not None and jobs < 1:
        raise UserError(f"--jobs takes a number from 1 up, not {jobs}.")
    return jobs or cores()


def taking(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a function of `**flags` the signature from which Typer builds a command."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        def parameter(name: str) -> inspect.Parameter:
            default = inspect.Parameter.empty if name in ARGUMENTS else None
            return inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=ALL[name]
            )

        own = [
            each for each in inspect.signature(command).parameters.values() if each.kind != each.VAR_KEYWORD
        ]
        parameters = [*own, *map(parameter, names)]
        vars(command)["__signature__"] = inspect.Signature(parameters)
        command.__annotations__ = {each.name: each.annotation for each in parameters}
        return command

    return decorate
