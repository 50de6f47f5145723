"""The `dicepress` command."""

import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence
from typing import Annotated

import typer

from dicepress.cli import building, documents, helping, making
from dicepress.cli.messages import say
from dicepress.core.errors import DicepressWarning, UserError
from dicepress.core.version import __version__

FAULTS_SHOWN = 20
BAD_INPUT, INTERRUPTED = 2, 130
app = typer.Typer(
    rich_markup_mode=None, add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}
)
for group in (making, documents, building, helping):
    app.add_typer(group.app)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Seeded pregens, cards and one-shots, ready for the table.

    \b
    Examples:
      dicepress list
      dicepress party wyrd --players 5 --seed fog -o party.pdf
      dicepress oneshot enigma --players 4 -o kit.pdf
    """
    if version or context.invoked_subcommand is None:
        print(f"dicepress {__version__}" if version else context.get_help())
        raise typer.Exit


def run(arguments: Sequence[str]) -> int:
    """Run a command and give its exit code. Bad input is one message, never a traceback."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        warnings.simplefilter("default", DicepressWarning)
        warnings.showwarning = lambda message, *_, **__: say(f"Warning: {message}")
        try:
            code = typer.main.get_command(app).main(list(arguments), "dicepress", standalone_mode=False)
        except UserError as error:
            lines = str(error).split("\n")
            say("Error: " + "\n".join(lines[:FAULTS_SHOWN]))
            if lines[FAULTS_SHOWN:]:
                say(f"…and {len(lines) - FAULTS_SHOWN} more, which `dicepress check` lists.")
            return BAD_INPUT
        except typer.Abort:
            return INTERRUPTED
        except typer.TyperException as error:
            say(f"Error: {' '.join(error.format_message().split())}")
            return BAD_INPUT
    return code or 0


def main() -> None:
    gc.set_threshold(600_000, 2, 2)  # at the default, collecting takes a tenth of a short run
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", encoding=stream.encoding if stream.isatty() else "utf-8")
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = 0
    gc.freeze()  # or Python would collect everything once more on its way out
    sys.exit(code)
