"""Makes one entry's document, and says what went into it. Paths are taken from the working folder."""

from functools import cache
from hashlib import blake2b
from importlib import metadata
from pathlib import Path

import dicepress
from dicepress.core.assets import CONTENT, TEMPLATES
from dicepress.core.document import Document
from dicepress.core.model import Model
from dicepress.core.seeds import derived_seed, digest
from dicepress.packs.layers import Layer
from dicepress.press.options import PrintOptions
from dicepress.press.sources import Sources
from dicepress.sets.manifest import Entry
from dicepress.systems import find_system

LENGTH = 16


class Record(Model):
    """An entry in the lock. None of it depends on the machine."""

    version: str
    recipe: str
    content: str
    document: str
    templates: str
    options: str


def document_of(entry: Entry, set_seed: str) -> Document:
    from dicepress.api.rendering import chosen_part

    if entry.document is not None:
        return chosen_part(dicepress.load(entry.document), entry.part)
    recipe = {"seed": derived_seed(set_seed, entry.name), **entry.recipe}
    return dicepress.generate(entry.kind or "", entry.system or "", **recipe)


def record_of(entry: Entry, set_seed: str, document: Document) -> Record:
    recipe = {
        "seed": derived_seed(set_seed, entry.name),
        **{k: v for k, v in entry.recipe.items() if v != []},
    }
    options = entry.model_dump(
        mode="json", include={*PrintOptions.model_fields, "formats", "split"}, exclude_defaults=True
    )
    return Record(
        version=dicepress.__version__,
        recipe=digest(
            [entry.document, entry.part] if entry.document else [entry.kind, document.system, recipe], LENGTH
        ),
        content=_shipped(document.system)[:LENGTH] if entry.document else document.recipe.content or "",
        document=digest(document.data(), LENGTH),
        templates=templates_hash(document.system, entry.templates),
        options=digest(options, LENGTH),
    )


def inputs_key(entry: Entry, set_seed: str, system: str) -> str:
    """A hash of all that the files depend on, found without making anything."""
    game = find_system(system)
    files = [file_hash(Path(name)) for name in (entry.document, entry.party) if name]
    packs = []
    if entry.packs and entry.document is None:
        from dicepress.api.packs import content_for

        packs = [[layer.digest, list(layer.files)] for layer in content_for(game, entry.packs).layers[1:]]
    seed = None if entry.seed or entry.document else set_seed
    templates = templates_hash(game.id, entry.templates)
    return digest(
        [entry.model_dump(mode="json"), seed, files, packs, _shipped(game.id), templates, _program()], 32
    )


def templates_hash(system: str, user: str | None) -> str:
    return digest(Sources(system, user).all(), LENGTH)


def file_hash(path: Path) -> str | None:
    try:
        return bytes_hash(path.read_bytes()) if path.is_file() else None
    except OSError:
        return None


def bytes_hash(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def _shipped(system: str) -> str:
    return Layer(CONTENT / system, CONTENT).digest


@cache
def _program() -> str:
    """The code itself and the libraries that set the pages, so that an upgrade of either remakes them."""
    code = [file_hash(path) for path in sorted(Path(dicepress.__file__).parent.rglob("*.py"))]
    icons = sorted(path.name for path in (TEMPLATES / "icons").iterdir())
    return digest([code, icons, *map(metadata.version, ("weasyprint", "pypdf"))], 32)
