"""The foot of a page: the game's credit, and the command that makes the page again."""

import shlex
from dataclasses import dataclass

from dicepress.core.document import UNSEEDED, Document, flag
from dicepress.packs.content import Game
from dicepress.press.inline import plain
from dicepress.press.options import PrintOptions

LONGEST = 330
NOT_FLAGS = {"seed", "version", "content", "digest", "table", "simulated"}


@dataclass(frozen=True)
class Footer:
    credit: str
    origin: str  # the command, or why there is none


def footer(document: Document, game: Game, options: PrintOptions) -> Footer:
    recipe = document.recipe
    made = f"Dicepress {recipe.version}, content {recipe.content}" if recipe.content else "Dicepress"
    if document.edited:
        origin = "Edited by hand"
    elif recipe.simulated:
        origin = f"Simulated with the seed {recipe.seed}"
    elif recipe.seed is None and document.kind not in UNSEEDED and not recipe.blank:
        origin = ""
    elif len(origin := command(document, options)) > LONGEST or origin != plain(origin):
        origin = "The recipe cannot be printed here. It is saved with the document."
    return Footer(plain(f"{game.credit} · {made}"), plain(origin))


def command(document: Document, options: PrintOptions) -> str:
    recipe = document.recipe
    words = ["dicepress", document.kind, document.system, *([recipe.table] if recipe.table else [])]
    given = {
        name: value
        for name, value in recipe.model_dump(exclude_defaults=True).items()
        if name not in NOT_FLAGS
    }
    words += [word for name, value in given.pop("question", {}).items() for word in (f"--{name}", value)]
    words += _flags(given) + _flags({"seed": recipe.seed} if recipe.seed is not None else {})
    words += _flags(options.model_dump(exclude_defaults=True))
    return shlex.join(words)


def _flags(values: dict[str, object]) -> list[str]:
    words: list[str] = []
    for name, value in values.items():
        option = flag(name)
        if value is True:
            words.append(option)
        elif isinstance(value, dict):
            words += [word for pair in value.items() for word in (option, "=".join(pair))]
        elif isinstance(value, tuple):
            words += [option, ",".join(f"{each:g}" for each in value)]
        else:
            for each in value if isinstance(value, list) else [value]:
                words += [option, f"{each:g}" if isinstance(each, float) else str(each)]
    return words
