"""Finds all that is wrong with a pack at once."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from dicepress.api.generating import make
from dicepress.api.opened import opened
from dicepress.api.packs import content_for, open_pack, unknown_tables
from dicepress.core.assets import CONTENT
from dicepress.core.document import Recipe
from dicepress.core.errors import Fault, FaultsError, UserError
from dicepress.packs.checks import row_faults, undrawable
from dicepress.packs.content import Content
from dicepress.packs.layers import GAME, Layer, Placed
from dicepress.packs.rows import rows_in
from dicepress.press.icons import icon_names
from dicepress.story.kinds.oneshots import Oneshots
from dicepress.story.schema import Name
from dicepress.story.system import System

TRIALS = {"party": {"players": 8}, "npc": {"count": 12}, "encounter": {"count": 4}}


def pack_faults(root: Path, under: Sequence[str] = ()) -> list[Fault]:
    """`under` names the packs that this one is stacked on."""
    layers, faults = open_pack(root)
    for system, layer in layers.items():
        whole = _is_whole_game(layer)
        below = [] if whole else content_for(system, under).layers
        own = (
            Layer(layer.folder, CONTENT)
            if whole and layer.folder.resolve().is_relative_to(CONTENT)
            else layer
        )
        found = [*unknown_tables(system, layer), *_table_faults(system, below, own)]
        faults += found if found or whole else _trial_faults(system, [*under, str(root)], layer)
    return sorted(set(faults), key=lambda fault: (fault.file, fault.line or 0, fault.cause))


def _is_whole_game(layer: Layer) -> bool:
    """Only a game's own content gives its credit."""
    try:
        return any("card_credit" in layer.text(path) for path in layer.files.get(GAME, []))
    except FaultsError:
        return False


def _table_faults(system: System, below: list[Layer], layer: Layer) -> Iterator[Fault]:
    content = Content([*below, layer])
    try:
        _ = content.game
    except FaultsError as error:
        yield from error.faults
    placed: dict[str, list[Placed[Any]]] = {}
    unsure = set()  # tables with rows that could not be read, which a reference may well mean
    for name, table in system.tables.items():
        placed[name], faults = content.placed(table)
        yield from faults
        if faults:
            unsure.add(name)

    files = {str(path) for paths in layer.files.values() for path in paths}
    tables = {name: [each.row for each in rows] for name, rows in placed.items() if name not in unsure}
    tags = _tags_in_play(placed, files) if below else None
    for name, table in system.tables.items():
        if name not in layer.files:
            continue
        earlier = {row.id for row in Content(below)[table]} if below else set()
        for each in placed[name]:
            if each.source.file in files:
                yield from row_faults(each, table, tables, icon_names())
                yield from undrawable(each, tags, overrides=not below or each.row.id in earlier)
        yield from content.range_faults(table, placed[name])


def _tags_in_play(placed: dict[str, list[Placed[Any]]], files: set[str]) -> set[str]:
    """Rows bring their tags and ids into play. What earlier layers need, the game's code supplies."""
    tags: set[str] = set()
    for each in (each for rows in placed.values() for each in rows):
        for _, row in rows_in(each.row):
            tags |= {*row.tags, *(() if isinstance(row, Name) else [row.id])}
            if each.source.file not in files:
                tags |= {word.lstrip("!") for need in row.needs for word in need.split("|")}
    return tags | {f"other-{tag}" for tag in tags} | {"hours-2", "hours-3", "hours-4"}


def _trial_faults(system: System, packs: list[str], layer: Layer) -> list[Fault]:
    """Some faults show only in use, such as too few rows or a phrase that loops."""
    trials: list[tuple[str, dict[str, Any]]] = [
        (kind, TRIALS[kind]) for kind in system.kinds if kind in TRIALS
    ]
    if "oneshot" in system.kinds and isinstance(kits := system.kind("oneshot"), Oneshots):
        own = layer.change(kits.plots).rows
        trials += [("oneshot", {"set": {"plot": plot}}) for plot in own] or [("oneshot", {})]
    faults = []
    for kind, options in trials:
        try:
            opened(make(system, kind, Recipe(seed="check", packs=packs, **options))).view()
        except UserError as error:
            faults.append(Fault(str(layer.folder), None, f"`{kind}` fails with this pack: {error}"))
    return faults
