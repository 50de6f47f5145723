"""The commands that take a saved document."""

from typing import Any

import typer

from dicepress.cli.flags import CARDS, OUTPUT, PAGES, taking
from dicepress.cli.messages import say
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
