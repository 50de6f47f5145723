"""Plays the fights of a saved document."""

from os import PathLike

from dicepress.api.loading import load_party
from dicepress.api.opened import opened, stamp_forecasts
from dicepress.api.packs import content_for
from dicepress.core import limits
from dicepress.core.document import Document, Recipe
from dicepress.core.errors import UserError, warn
from dicepress.core.seeds import derived_seed, digest
from dicepress.core.version import __version__
from dicepress.story.forecasts import Tally, band_of
from dicepress.story.items import saved
from dicepress.story.job import Job
from dicepress.story.kinds.encounters import Encounters
from dicepress.systems import find_system


def simulate(
    document: Document, seed: str, runs: int, party: str | PathLike[str] | Document | None = None
) -> Document:
    """The document's fights, each with a fresh forecast for the party given, or else the one that it was made for."""
    system = find_system(document.system)
    kind = system.kind("encounter")
    if not isinstance(kind, Encounters) or kind.combat is None:
        raise UserError(f"{system.id} has no forecasts: its rules for harm are not published.")
    if not 1 <= runs <= limits.RUNS:
        raise UserError(f"--runs takes a number from 1 to {limits.RUNS:,}, not {runs}.")
    in_kit = document.kind == "oneshot"
    encounters = (
        [each for kit in document.items for each in kit.get("encounters", [])] if in_kit else document.items
    )
    if not (
        fights := [
            each
            for each in encounters
            if each.get("enemies") and each.get("forecast", each["type"] == "fight")
        ]
    ):
        raise UserError(
            f"This document holds no fight. Make one with: dicepress encounter {system.id} --type fight"
        )
    members = load_party(party or document, system) if party or in_kit else document.party

    kept = document.recipe.model_dump(include={"content", "players", "packs"})
    recipe = Recipe(**kept, seed=seed, version=__version__, simulated=True)
    report = document.model_copy(
        update={"kind": "encounter", "recipe": recipe, "items": fights, "party": members}
    )
    shown = opened(report)
    job = shown.job if members or not recipe.packs else _with_packs(shown.job)
    with shown.blamed_on_edits():
        for number, fight in enumerate(shown.items, 1):
            tally = Tally(
                kind.combat.play(fight, job.party, job.content),
                derived_seed(seed, number),
                kind.combat.measure,
            )
            fight.difficulty = band_of(tally.figure(runs), tally.measure)
            fight.forecast = tally.forecast(len(job.party), in_full=True)
    items = saved(shown.items)
    stamp_forecasts(items, members)
    return report.model_copy(
        update={"items": items, "recipe": recipe.model_copy(update={"digest": digest(items)})}
    )


def _with_packs(job: Job) -> Job:
    """A typical party comes from the packs that the fight was made with, if they are still there."""
    try:
        return Job(job.system, job.kind, job.recipe, content_for(job.system, job.recipe.packs))
    except UserError as error:
        warn(f"{error} The typical party is made without packs.")
        return job
