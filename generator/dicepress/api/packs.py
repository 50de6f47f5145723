"""Finds a game's folder in each pack."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from pydantic import Field

from dicepress.core.errors import Fault, FaultsError, UserError, hint
from dicepress.core.model import Model
from dicepress.core.phrases import listed, slug
from dicepress.packs.content import Content
from dicepress.packs.layers import GAME, SUFFIXES, Layer
from dicepress.packs.validation import refuse_newer, validate
from dicepress.story.system import System
from dicepress.systems import SYSTEMS

FORMAT = 1
ABOUT = "pack.yaml"
OTHER_FOLDERS = ("schemas", "templates")


class About(Model):
    """`pack.yaml`, which a pack may do without."""

    format: int = Field(FORMAT, ge=1)
    name: str = ""
    author: str = ""
    licence: str = ""
    text: str = ""


def content_for(system: System, packs: Sequence[str] = ()) -> Content:
    if not packs:
        return _shipped(system)
    layers = []
    for pack in map(Path, packs):
        found, faults = open_pack(pack)
        if layer := found.get(system):
            layers.append(layer)
            faults += unknown_tables(system, layer)
        if faults:
            raise FaultsError(faults)
    return system.content(layers)


def open_pack(root: Path) -> tuple[dict[System, Layer], list[Fault]]:
    """The folder of each game that a pack changes, and what is wrong with how it is laid out."""
    names = {name: system for system in SYSTEMS for name in (system.id, *system.aliases)}
    try:
        entries = sorted(path for path in root.iterdir() if not path.name.startswith((".", "~$")))
    except OSError as error:
        raise UserError(f"Cannot use the pack {root}: {error.strerror}. A pack is a folder.") from error
    layers = {names[slug(p.name)]: Layer(p, root) for p in entries if p.is_dir() and slug(p.name) in names}
    if not layers and (system := names.get(slug(root.resolve().name))):
        return {system: Layer(root, root)}, []

    faults = []
    for path in entries:
        if path.name.lower() == ABOUT:
            faults += _about_faults(Layer(root, root), path)
        elif path.is_dir() and slug(path.name) not in (*names, *OTHER_FOLDERS) and Layer(path, root).files:
            faults.append(
                Fault(str(path), None, f"this folder is named after no game. {hint(path.name, names)}")
            )
        elif path.suffix.lower() in SUFFIXES and not layers:
            cause = f"a table belongs in the folder of its game, such as {root / SYSTEMS[0].id / path.name}"
            faults.append(Fault(str(path), None, cause))
    if not layers and not faults:
        faults.append(
            Fault(str(root), None, "holds no folder for a game. `dicepress new pack` shows the layout.")
        )
    return layers, faults


def unknown_tables(system: System, layer: Layer) -> Iterator[Fault]:
    for path in sorted(layer.folder.glob("*")):
        name = slug(path.name.partition(".")[0])
        if name in system.tables and name not in layer.files and path.is_file():
            yield Fault(str(path), None, "is not read: a table's file must end in .yaml or .csv")
    for name, paths in layer.files.items():
        if name not in system.tables and name != GAME:
            parts = [table.name for table in getattr(system.kind("deck"), "joined", {}).get(name, ())]
            remedy = (
                f"It is made of {listed(parts)}; use one of those." if parts else hint(name, system.tables)
            )
            yield Fault(str(paths[0]), None, f"{system.id} has no table '{name}'. {remedy}")


def _about_faults(layer: Layer, path: Path) -> list[Fault]:
    try:
        source = layer.parse(path)
    except FaultsError as error:
        return error.faults
    refuse_newer(source, FORMAT)
    try:
        validate(About, source.data or {}, source)
    except FaultsError as error:
        return source.faults + error.faults
    return source.faults


@lru_cache(maxsize=8)
def _shipped(system: System) -> Content:
    return system.content()
