"""The command that builds a handout set."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dicepress.cli.flags import jobs_from, taking
from dicepress.cli.messages import say
from dicepress.core.phrases import counted, harmless

if TYPE_CHECKING:
    from dicepress.sets.building import Result

app = typer.Typer()


@app.command()
@taking("jobs")
def build(
    manifest: Annotated[Path, typer.Argument(metavar="[MANIFEST]", help="The set’s file.")] = Path(
        "handouts.yaml"
    ),
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: output, beside the manifest.")
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit with 1 if the lock is out of date.")
    ] = False,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this entry. Repeatable.")
    ] = None,
    **flags: Any,
) -> None:
    """Build a handout set, remaking only what has changed.

    \b
    Examples:
      dicepress build
      dicepress build handouts.yaml --check
    """
    from dicepress.sets import building, lock
    from dicepress.sets.manifest import read_manifest

    jobs, loaded = jobs_from(flags["jobs"]), read_manifest(manifest)
    entries = building.chosen(loaded, only or ())
    if check:
        differences = list(lock.differences(loaded, entries, jobs))
        say("\n".join(differences) or f"{loaded.lock.name} is up to date.")
        raise typer.Exit(1 if differences else 0)

    out = out or (manifest if manifest.is_dir() else manifest.parent) / "output"
    with _progress(len(entries)) as report:
        results = building.build(loaded, entries, out, jobs, report)
    failed = [result.name for result in results if result.error]
    cached = sum(result.cached for result in results)
    say(f"{len(results) - cached - len(failed)} built, {cached} unchanged, in {out}")
    if failed:
        say(f"Error: {len(failed)} failed: {', '.join(failed)}")
        raise typer.Exit(1)


@contextmanager
def _progress(total: int) -> Iterator[Callable[["Result"], None]]:
    """A line for each entry, above a bar where there is a terminal."""
    done = 0

    def line(result: "Result") -> str:
        nonlocal done
        done += 1
        pages = f", {counted(result.made.pages, 'page')}" if result.made and result.made.pages else ""
        state = (
            f"failed: {result.error}" if result.error else "unchanged" if result.cached else f"built{pages}"
        )
        return "\n  Warning: ".join([f"[{done}/{total}] {result.name}: {state}", *result.warnings])

    if not sys.stderr.isatty():
        yield lambda result: say(line(result))
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Building", total=total)

        def report(result: "Result") -> None:
            bar.console.print(harmless(line(result)), markup=False, highlight=False, emoji=False)
            bar.update(task, advance=1, refresh=True)

        yield report
