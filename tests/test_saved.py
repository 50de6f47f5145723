"""Files that a release wrote must open, whole, in every later one. They are never refreshed."""

import json
import shutil
from pathlib import Path

import pytest

import dicepress
from dicepress.api.opened import opened
from dicepress.api.packs import content_for
from dicepress.sets.lock import read_lock
from dicepress.sets.manifest import read_manifest
from dicepress.systems import SYSTEMS

SAVED = Path(__file__).parent / "saved/format-1"


def holds(loaded, saved):
    """A later release may add keys, but loses and changes none."""
    if isinstance(saved, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in saved.items())
    if isinstance(saved, list):
        return len(loaded) == len(saved) and all(map(holds, loaded, saved))
    return loaded == saved


@pytest.mark.parametrize("system", ["wyrd", "enigma", "haunted-matter", "drowned-isles", "enigma-arcanepunk"])
@pytest.mark.parametrize("kind", ["oneshot", "encounter", "roll", "reference", "odds"])
def test_a_saved_document_opens_whole_and_unedited(system, kind):
    path = SAVED / f"{system}-{kind}.json"
    document = dicepress.load(path)
    assert holds(document.data(), json.loads(path.read_text(encoding="utf-8")))
    assert not document.edited
    assert opened(document).view().leaves


def test_a_saved_pack_manifest_and_lock_open(cli):
    shutil.copytree(SAVED / "set", "set")
    assert cli("check", "set/pack")[0] == 0
    assert read_lock(Path("set/handouts.lock")).keys() == {
        entry.name for entry in read_manifest(Path("set")).entries
    }
    assert cli("build", "set/handouts.yaml", "--jobs", 1)[0] == 0


def row_ids():
    """What a pack's `remove`, a manifest or `--set` can name: rows, and the choices inside a plot."""
    ids = {}
    for system in SYSTEMS:
        content = content_for(system)
        ids |= {f"{system.id} {name}": content[table] for name, table in system.tables.items()}
        for plot in ids[f"{system.id} plots"]:
            choices = plot.details | {key: getattr(plot, key, []) for key in ("suspects", "fights", "legs")}
            ids |= {f"{system.id} {plot.id}.{name}": rows for name, rows in choices.items() if rows}
    return {where: sorted(row.id for row in rows) for where, rows in ids.items()}


def test_every_row_of_a_release_can_still_be_named():
    now = row_ids()
    for path in sorted(Path(__file__).parent.glob("saved/ids-*.txt")):
        for line in path.read_text("utf-8").splitlines():
            where, _, ids = line.partition(": ")
            assert set(ids.split()) - set(now.get(where, ())) == set(), where
