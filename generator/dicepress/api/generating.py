"""From a recipe to a document."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

from dicepress.api import fields
from dicepress.api.excerpts import excerpt
from dicepress.api.loading import load_party
from dicepress.api.opened import opened, stamp_forecasts
from dicepress.api.options import checked, field_path, pairs
from dicepress.api.packs import content_for
from dicepress.core import passes
from dicepress.core.document import UNSEEDED, Data, Document, Recipe, flag
from dicepress.core.errors import FaultsError, UserError, unknown
from dicepress.core.phrases import slug
from dicepress.core.seeds import digest, new_seed
from dicepress.core.version import __version__
from dicepress.packs.content import Content, Setting
from dicepress.packs.layers import GAME
from dicepress.packs.validation import validate
from dicepress.packs.yaml_reader import Parsed
from dicepress.story.items import saved
from dicepress.story.job import Job
from dicepress.story.schema import CONTENT_TAGS
from dicepress.story.system import System
from dicepress.systems import find_system

ANYWHERE = {"seed", "packs", "without", "set", "reroll"}
SYNONYMS = {"n": "count", "pack": "packs", "pins": "set"}


def generate(
    kind: str,
    system: str,
    seed: str | int | None = None,
    *,
    party: str | PathLike[str] | Document | None = None,
    **options: Any,
) -> Document:
    """Make a document. The options are the command's flags: `players=5`, `count=3`, `set={"2.name": "Ada"}`."""
    game = find_system(system)
    members = [] if party is None else load_party(party, game)
    source = None if party is None else "(a party given in Python)" if isinstance(party, Document) else party
    return make(game, kind, recipe_for(game, kind, {**options, "seed": seed, "party": source}), members)


def recipe_for(system: System, kind: str, options: Mapping[str, Any]) -> Recipe:
    """Refuse an option that would do nothing, so that nobody believes that it did."""
    given = {
        SYNONYMS.get(name, name): value for name, value in options.items() if value not in (None, [], (), {})
    }
    meant = system.kind(kind).options(Job(system, kind, Recipe(), content_for(system))) | ANYWHERE
    for name, value in given.items():
        if name not in Recipe.model_fields and name not in meant:
            raise unknown("option", name, sorted(meant))
        if name not in meant and value != Recipe.model_fields[name].default:
            raise UserError(f"{flag(name)} does nothing for {kind} {system.id}.")
    if "party" in given and given.pop("players", None):
        raise UserError("Give --players or --party, not both: the party says how many play.")
    if given.get("blank") and given.keys() & {"set", "reroll"}:
        raise UserError("A blank sheet has nothing to --set or --reroll.")
    seedless = kind in UNSEEDED or given.get("blank")
    given["seed"] = None if seedless else given.get("seed", new_seed())
    recipe = checked(Recipe, {**given, "set": pairs(given.get("set"))})
    without = [slug(tag) for tags in recipe.without for tag in tags.split(",")]
    return recipe.model_copy(
        update={"reroll": [field_path(path) for path in recipe.reroll], "without": without}
    )


def make(system: System, kind: str, recipe: Recipe, party: Sequence[Data] = ()) -> Document:
    content = content_for(system, recipe.packs)
    members = [system.kind("party").model.model_validate(member) for member in party]
    whole = recipe if kind == "reference" else recipe.model_copy(update={"part": None})
    job = Job(system, kind, whole, content, members)
    _check_tags(job)
    items = _items(job, list(party))
    marks = {"version": __version__, "content": fingerprint(system, content), "digest": digest(items)}
    document = Document(
        system=system.id, kind=kind, recipe=whole.model_copy(update=marks), items=items, party=list(party)
    )
    if recipe.packs:
        document.tables = _printed_tables(document, content)
    if recipe.pins and (faults := opened(document).faults()):
        raise UserError(
            f"Cannot set {', '.join(map('='.join, recipe.pins.items()))}: {faults[0].rstrip('.')}."
        )
    return document if recipe.part == whole.part else excerpt(document, recipe.part)


def fingerprint(system: System, content: Content) -> str:
    return content.fingerprint(system.tables.values() if content.layers[1:] else ())


def full_path(job: Job, path: str) -> str:
    """A path as it stands in the document's items."""
    if job.kind != "oneshot":
        return path
    kit, pregens = job.system.kind("oneshot"), job.system.kind("party")
    own = {*kit.model.model_fields, *(name.partition(".")[0] for name in kit.choices(job))}
    personal = {*pregens.model.model_fields, *(name.partition(".")[0] for name in pregens.choices(job))}
    return fields.in_kit(path, own, personal)


def _items(job: Job, party: list[Data]) -> list[Data]:
    kind, recipe = job.system.kind(job.kind), job.recipe
    choices = kind.choices(job)
    pins = {full_path(job, path): value for path, value in recipe.pins.items()}
    rerolls = [full_path(job, path) for path in recipe.reroll]

    def run(pins: Mapping[str, str], rerolls: Sequence[str]) -> tuple[Sequence[Any], set[str]]:
        return passes.run(
            lambda draw: kind.items(job, draw), recipe.seed or "", pins, rerolls, recipe.without
        )

    drawn = {path: value for path, value in pins.items() if fields.is_choice(path, choices)}
    if slots := {path: drawn.pop(path) for path in list(drawn) if fields.is_slot(path, choices)}:
        pins = {path: value for path, value in pins.items() if path not in slots}
        drawn |= fields.swapped(saved(run(drawn, rerolls)[0]), slots)
        rerolls = [path for path in rerolls if not any(slot.startswith(f"{path}.") for slot in slots)]
    paths = {path: path for path in (*drawn, *rerolls)}
    if of_cast := [path for path in paths if job.kind == "oneshot" and "npcs" in path.split(".")[:2]]:
        [kit], _ = run({path: value for path, value in drawn.items() if path not in of_cast}, ())
        paths |= {path: _cast_path(path, kit) for path in of_cast}
    made, idle = run({paths[path]: value for path, value in drawn.items()}, [paths[path] for path in rerolls])

    model = kind.model_for(job)
    items = [saved(model.model_validate(saved(item))) for item in made]
    stamp_forecasts(items, party)
    for path, text in pins.items():
        if path not in drawn or paths[path] in idle:
            items = normalised(job, fields.overridden(items, path, text, job.kind, choices), path)
    return items


def normalised(job: Job, items: list[Data], path: str) -> list[Data]:
    """Typed text becomes the number or choice that its field holds."""
    model = job.system.kind(job.kind).model_for(job)
    try:
        return [saved(validate(model, item, Parsed(""))) for item in items]
    except FaultsError as error:
        raise UserError(f"Cannot set {path}: {error.faults[0].cause.partition(' (at ')[0]}.") from None


def _cast_path(path: str, kit: Any) -> str:
    """The cast is drawn by its parts in the plot, whatever order the kit lists it in."""
    _, number, *rest = [*path.removeprefix("1.").split("."), ""]
    if not number.isdecimal():
        return ".".join(filter(None, ["cast", number, *rest])) if number else "cast"
    part = kit.npcs[int(number) - 1].part if 1 <= int(number[:9]) <= len(kit.npcs) else None
    return ".".join(filter(None, ["1.cast", part, *rest])) if part else path


def _check_tags(job: Job) -> None:
    """A misspelt tag would leave the spiders in."""
    if job.recipe.without:
        known = {*CONTENT_TAGS, *job.content.tags(job.system.tables.values())}
        for tag in job.recipe.without:
            if tag not in known:
                raise unknown("tag", tag, [*CONTENT_TAGS, *sorted(known)])


def _printed_tables(document: Document, content: Content) -> dict[str, list[Data]]:
    """The tables from packs that the pages and the rules read, so that the document needs no pack again."""
    content.asked.clear()
    shown = opened(document)
    for layout in ("cards", "page"):
        with_packs = replace(shown, job=replace(shown.job, content=content, layout=layout))
        with_packs.view()
    with_packs.faults()
    tables = {
        name: [row.model_dump(mode="json", exclude_defaults=True) for row in content[table]]
        for name, table in sorted(content.asked.items())
        if content.changed(name)
    }
    if content.changed(GAME):
        tables[GAME] = [content.game.model_dump(include=set(Setting.model_fields))]
    return tables
