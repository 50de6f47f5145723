"""The commands that make a document."""

from typing import Any

import typer

from dicepress.cli.flags import CARDS, OUTPUT, PAGES, Flags, taking
from dicepress.cli.messages import say
from dicepress.core import limits
from dicepress.core.errors import UserError
from dicepress.core.seeds import derived_seed, new_seed

app = typer.Typer()
DRAWN = ("seed", "set", "reroll", "packs", "without", *OUTPUT, *PAGES)
VETERANS = ("development_points", "arcana")
FIGHTS = ("players", "party", "difficulty")


@app.command()
@taking("system", "count", "blank", *VETERANS, *DRAWN)
def character(**flags: Any) -> None:
    """Pregens who do not know each other, a sheet each.

    \b
    Examples:
      dicepress character wyrd --seed fog
      dicepress character hm -n 3 --development-points 20 -o veterans.pdf
      dicepress character enigma --blank --fillable -o blank.pdf
    """
    _make("character", flags)


@app.command()
@taking("system", "players", "part", "copies", *VETERANS, *DRAWN)
def party(**flags: Any) -> None:
    """Pregens who know each other, and an overview for the GM.

    \b
    Examples:
      dicepress party wyrd --players 5 --seed fog -o party.pdf
      dicepress party wyrd --seed fog --set "2.name=Ada Quill" --split -o party.pdf
    """
    _make("party", flags)


@app.command()
@taking("system", "count", *DRAWN, *CARDS)
def npc(**flags: Any) -> None:
    """Cards of people and enemies.

    \b
    Examples:
      dicepress npc enigma -n 9 --backs long-edge -o npcs.pdf
      dicepress npc wyrd --set tier=mook
    """
    _make("npc", flags)


@app.command()
@taking("system", "count", "type", *FIGHTS, *DRAWN, *CARDS)
def encounter(**flags: Any) -> None:
    """Encounters that can be run from their cards, with fights tuned to the party.

    \b
    Examples:
      dicepress encounter hm -n 6 --seed mill -o cards.pdf
      dicepress encounter wyrd --type fight --difficulty hard --layout page -o fight.pdf
    """
    _make("encounter", flags)


@app.command()
@taking("system", *FIGHTS, "hours", "part", "copies", *VETERANS, *DRAWN, *CARDS)
def oneshot(**flags: Any) -> None:
    """A whole game night: plot, scenes, cards, pregens and handouts.

    \b
    Examples:
      dicepress oneshot wyrd --players 4 --seed fog -o kit.pdf
      dicepress oneshot enigma --hours 2 --seed fog --part players -o players.pdf
    """
    _make("oneshot", flags)


@app.command()
@taking("system", "table", "seed", "packs", "without", *OUTPUT, *PAGES, *CARDS)
def deck(**flags: Any) -> None:
    """A table as cards.

    \b
    Example:
      dicepress deck hm arcana --card tarot -o arcana.pdf
    """
    _make("deck", flags)


@app.command()
@taking("system", "table", "count", *DRAWN)
def roll(**flags: Any) -> None:
    """Roll on a table.

    \b
    Example:
      dicepress roll hm loot -n 3
    """
    _make("roll", flags)


@app.command()
@taking("system", "part", "seed", "packs", *OUTPUT, *PAGES)
def reference(**flags: Any) -> None:
    """A one-page aid for players, and a screen for the GM.

    \b
    Example:
      dicepress reference wyrd -o rules.pdf
    """
    _make("reference", flags)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
@taking("system", "set", "seed", "packs", *OUTPUT, *PAGES)
def odds(context: typer.Context, **flags: Any) -> None:
    """Exact odds: all of a game's tables, or one question. `dicepress list SYSTEM` names its options.

    \b
    Examples:
      dicepress odds wyrd -o odds.pdf
      dicepress odds wyrd --skill 2 --difficulty 1
      dicepress odds hm --pool 3
    """
    from dicepress.api.options import pairs

    words = [
        part for word in context.args for part in (word.split("=", 1) if word.startswith("--") else [word])
    ]
    if len(words) % 2 or not all(name.startswith("--") for name in words[::2]):
        raise UserError(
            f"A question is asked as --NAME VALUE, such as --pool 3, not '{' '.join(context.args)}'."
        )
    question = {name[2:].lower(): value for name, value in zip(words[::2], words[1::2], strict=True)}
    flags["question"] = pairs(flags.pop("set")) | question
    _make("odds", flags)


def _make(kind: str, flags: Flags) -> None:
    from dicepress.api.generating import generate
    from dicepress.cli.output import Output
    from dicepress.core.document import UNSEEDED

    output, given, copies = Output.taken_from(flags), flags.pop("seed"), flags.pop("copies", None)
    seed = new_seed() if given is None else given
    if copies is None or (copies == 1 and not output.paths):
        output.send(generate(kind, seed=seed, **flags))
    elif not 1 <= copies <= limits.ITEMS:
        raise UserError(f"-n takes a number from 1 to {limits.ITEMS:,}, not {copies}.")
    elif not output.paths:
        raise UserError(
            f"-n with {kind} writes numbered files, so it needs -o FILE. For the size of the table, use --players."
        )
    else:
        numbers = range(1, copies + 1)
        output.write({f"-{n}": generate(kind, seed=derived_seed(seed, n), **flags) for n in numbers})
    if given is None and kind not in UNSEEDED and not flags.get("blank"):
        say(f"Seed: {seed}")
