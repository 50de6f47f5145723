"""The commands that take a saved document."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dicepress.cli.flags import CARDS, OUTPUT, PAGES, taking
from dicepress.cli.messages import say
from dicepress.core.errors import UserError
from dicepress.core.phrases import counted, harmless
from dicepress.core.seeds import new_seed

app = typer.Typer()
RUNS = 5000


@app.command()
@taking("file", "part", *OUTPUT, *PAGES, *CARDS)
def render(**flags: Any) -> None:
    """Print exactly what a saved document says.

    \b
    Example:
      dicepress render party.yaml --paper letter -o party.pdf
    """
    from dicepress.api.loading import load
    from dicepress.api.rendering import chosen_part
    from dicepress.cli.output import Output

    output = Output.taken_from(flags)
    output.send(chosen_part(load(flags["file"]), flags["part"]))


@app.command()
@taking("file", "party", "runs", "seed", *OUTPUT, *PAGES)
def simulate(**flags: Any) -> None:
    """Play a saved fight many times, and report how it goes.

    \b
    Example:
      dicepress simulate fight.yaml --party party.yaml --runs 2000
    """
    from dicepress.api import simulating
    from dicepress.api.loading import load
    from dicepress.cli.output import Output

    output, seed = Output.taken_from(flags), flags["seed"] or new_seed()
    runs = RUNS if flags["runs"] is None else flags["runs"]
    output.send(simulating.simulate(load(flags["file"]), seed, runs, flags["party"]))
    if not flags["seed"]:
        say(f"Seed: {seed}")


@app.command()
@taking("file", "set", "reroll", "packs", *OUTPUT, *PAGES, *CARDS)
def edit(**flags: Any) -> None:
    """Change some fields of a saved document, and keep all the rest. Without -o, FILE itself is changed.

    \b
    Example:
      dicepress edit party.yaml --set "2.name=Ada Quill" --reroll 3.gear
    """
    from dicepress.api import editing
    from dicepress.api.loading import load
    from dicepress.api.options import field_path, pairs
    from dicepress.cli.output import Output

    file = flags["file"]
    if not flags["outputs"] and not flags["format"]:
        if file.suffix.lower() == ".pdf":
            raise UserError(
                "A PDF does not keep its print options, so it is not changed in place. Add -o FILE."
            )
        flags["outputs"] = [file]
    output, before = Output.taken_from(flags), load(file)
    rerolls = [field_path(path) for path in flags["reroll"] or ()]
    after = editing.edit(before, pairs(flags["set"]), rerolls, flags["packs"] or ())
    output.send(after, replacing=file)  # first, since whoever reads the changes may stop early
    changes = list(editing.changes(before.items, after.items))
    for path, old, new in changes:
        say(f"{path}\n  - {_brief(old)}\n  + {_brief(new)}")
    if not changes:
        say("Nothing changed.")


@app.command()
@taking("packs")
def check(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A saved document, a pack's folder or a manifest.")
    ],
    **flags: Any,
) -> None:
    """List all that is wrong with a document, a pack or a manifest. Exits with 1 if anything is.

    \b
    Examples:
      dicepress check party.yaml
      dicepress check my-pack
    """
    from dicepress.sets.checking import faults_at

    faults = faults_at(path, flags["packs"] or ())
    for fault in faults:
        print(harmless(fault))
    say(f"{path}: {counted(len(faults), 'fault') if faults else 'no faults'}")
    raise typer.Exit(1 if faults else 0)


def _brief(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(_brief, value))
    if isinstance(value, dict):
        return str(
            value.get("name") or value.get("title") or ", ".join(f"{k} {_brief(v)}" for k, v in value.items())
        )
    return "(nothing)" if value is None else str(value)
