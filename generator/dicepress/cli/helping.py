"""The commands that help a user get going."""

import platform
import shutil
import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer

from dicepress.cli.flags import taking
from dicepress.cli.messages import say
from dicepress.core.errors import UserError
from dicepress.core.phrases import harmless
from dicepress.core.version import __version__

app = typer.Typer()


@app.command("list")
@taking("packs")
def list_(
    system: Annotated[
        str | None, typer.Argument(metavar="[SYSTEM]", help="A game to say more about.")
    ] = None,
    **flags: Any,
) -> None:
    """The games, or one game's fields, plots, tables and house rules.

    \b
    Example:
      dicepress list wyrd
    """
    from dicepress.api import listing
    from dicepress.systems import find_system

    width = max(shutil.get_terminal_size((110, 24)).columns, 70)
    for title, rows in list(
        listing.about(find_system(system), flags["packs"] or ()) if system else listing.games()
    ):
        print(harmless(title))
        for row in rows:
            start = "  " + "".join(
                cell.ljust(max(len(r[n]) for r in rows) + 2) for n, cell in enumerate(row[:-1])
            )
            print(
                harmless(
                    start + f"\n{' ' * len(start)}".join(textwrap.wrap(row[-1], max(width - len(start), 30)))
                )
            )
        print()


@app.command()
def new(
    what: Annotated[str, typer.Argument(metavar="pack|set", help="A homebrew pack, or a handout set.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it.")],
) -> None:
    """Write a starter that works as it is.

    \b
    Examples:
      dicepress new pack my-pack
      dicepress new set convention
    """
    from dicepress.api.starters import write_starter

    say(f"Wrote {', '.join(map(str, write_starter(what, folder)))}")


@app.command()
def doctor() -> None:
    """Check that this machine can make every format, and say what to install if it cannot.

    \b
    Example:
      dicepress doctor
    """
    from dicepress.api.generating import generate
    from dicepress.api.rendering import as_bytes
    from dicepress.press import engine, fonts, icons
    from dicepress.press.options import PrintOptions
    from dicepress.systems import SYSTEMS

    print(f"Dicepress {__version__}, Python {platform.python_version()}, {platform.system()}")
    documents = [generate("character", system.id, "doctor") for system in SYSTEMS]
    print(f"ok       games: {', '.join(document.system for document in documents)}")
    print(f"ok       {len(fonts.faces())} fonts and {len(icons.icon_names())} icons")
    as_bytes(documents[0], "html", PrintOptions())
    print("ok       HTML, Markdown, YAML and JSON")
    try:
        as_bytes(documents[0], "pdf", PrintOptions())
    except engine.NoEngineError as error:
        print(f"missing  {error}")
        raise typer.Exit(1) from None
    print(f"ok       PDF, by WeasyPrint {engine.weasyprint().__version__}")


@app.command()
@taking("outputs", "paper", "ink_saver", "backs", "back_offset")
def calibrate(**flags: Any) -> None:
    """A two-sided test page that shows what --back-offset your printer needs.

    \b
    Example:
      dicepress calibrate -o calibrate.pdf
    """
    from dicepress.api.rendering import format_of
    from dicepress.cli.output import Output
    from dicepress.core.files import write_files
    from dicepress.press.calibration import calibration

    output = Output.taken_from({**flags, "outputs": flags["outputs"] or ["calibrate.pdf"]})
    if not flags["outputs"] and output.paths[0].exists():
        raise UserError("calibrate.pdf is there already. Name a file with -o.")
    formats = {path: format_of(path) for path in output.paths}
    if {*formats.values()} - {"pdf", "html"}:
        raise UserError("The test page is for printing, so it is written only as .pdf or .html.")
    write_files({path: calibration(output.options, pdf=format == "pdf") for path, format in formats.items()})
    say(f"Wrote {', '.join(map(str, formats))}")
