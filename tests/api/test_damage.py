"""Damaged documents, packs and tables give a result or a message, and never a traceback."""

import contextlib
import copy
import json
import warnings
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import dicepress
from dicepress.api.editing import edit
from dicepress.api.opened import opened
from dicepress.api.pack_checking import pack_faults
from dicepress.api.rendering import prepared
from dicepress.api.simulating import simulate
from dicepress.core.assets import CONTENT, TEMPLATES
from dicepress.press.options import PrintOptions
from dicepress.press.typesetting import typeset_unmeasured
from dicepress.sets.checking import faults_at
from dicepress.systems import SYSTEMS
from paper import printed

reusing_folder = settings(suppress_health_check=list(HealthCheck))
ODD = [None, "", "x", "{x}", "**", 0, -1, 99, 999_999, 10**30, 0.5, True, [], [[]], {}, {"x": 1}]
splices = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 40),
        st.sampled_from([b"", *(bytes([c]) for c in b'\0\xff:-"{[*&\t\n,;')]),
    ),
    min_size=1,
    max_size=4,
)


@cache
def made(kind, system):
    options = {"encounter": {"count": 2}, "party": {"players": 2}, "oneshot": {"players": 2}}.get(kind, {})
    return dicepress.generate(kind, system, "damage", **options)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged(data, draw):
    data = copy.deepcopy(data)
    holder, key = draw(st.sampled_from(list(places(data))))
    if (value := draw(st.sampled_from([..., *ODD]))) is ...:
        del holder[key]
    else:
        holder[key] = value
    return data


def spliced(data, changes):
    for share, length, insert in changes:
        at = int(share * len(data))
        data = data[:at] + insert + data[at + length :]
    return data


def outcome(work):
    """Either a result, or a message with something in it."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return work() is not None
        except dicepress.UserError as error:
            return len(str(error)) > 10


@pytest.mark.parametrize("system", [system.id for system in SYSTEMS])
@pytest.mark.parametrize("kind", ["party", "npc", "encounter", "oneshot", "reference", "odds"])
@reusing_folder
@given(data=st.data())
def test_a_document_with_a_wrong_value(kind, system, data, tmp_path):
    path = tmp_path / "a.json"
    path.write_text(json.dumps(damaged(made(kind, system).data(), data.draw)))

    def use():
        document = dicepress.load(path)
        opened(document).faults()
        with contextlib.suppress(dicepress.UserError):
            if kind == "encounter":
                simulate(document, "s", 5)
            elif kind == "party":
                edit(document, {"1.name": "Ada"}, ["2.appearance"])
        printing, view = prepared(document, PrintOptions())
        return printing.body(typeset_unmeasured(printing, view))

    assert outcome(use)


@pytest.mark.parametrize("format", ["yaml", "json", "pdf"])
@reusing_folder
@given(changes=splices)
def test_a_document_with_wrong_bytes(format, changes, tmp_path):
    path = tmp_path / f"a.{format}"
    path.write_bytes(spliced(saved(format), changes))
    assert outcome(lambda: faults_at(path))
    assert outcome(lambda: printed(dicepress.load(path), "md"))


@cache
def saved(format):
    return printed(made("party", "wyrd"), format)


@pytest.mark.parametrize(
    "source",
    [
        TEMPLATES / "starters/pack/wyrd/surnames.csv",
        TEMPLATES / "starters/pack/wyrd/bonds.yaml",
        CONTENT / "wyrd/skills.yaml",
    ],
    ids=lambda path: path.name,
)
@reusing_folder
@given(changes=splices)
def test_a_pack_with_wrong_bytes(source, changes, tmp_path):
    (tmp_path / "wyrd").mkdir(exist_ok=True)
    (tmp_path / "wyrd" / source.name).write_bytes(spliced(source.read_bytes(), changes))
    assert outcome(lambda: printed(dicepress.generate("party", "wyrd", "s", packs=[tmp_path]), "md"))


@pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: system.id)
@settings(reusing_folder, max_examples=settings().max_examples // 8)
@given(data=st.data())
def test_a_pack_with_a_wrong_value(system, data, tmp_path_factory):
    table = data.draw(st.sampled_from(list(system.tables.values())), "table")
    rows = [row.model_dump(mode="json", exclude_defaults=True) for row in system.content()[table][:2]]
    folder = tmp_path_factory.mktemp("pack") / system.id
    folder.mkdir()
    mode = data.draw(st.sampled_from(["extend", "replace"]))
    (folder / f"{table.name}.yaml").write_text(
        json.dumps({"mode": mode, "rows": damaged(rows, data.draw)}, ensure_ascii=False), "utf-8"
    )
    assert outcome(lambda: pack_faults(folder.parent))


def test_a_newer_format_says_to_upgrade(tmp_path):
    (tmp_path / "a.yaml").write_text("format: 2\nsystem: sixth\nnew_key: 1\n")
    with pytest.raises(dicepress.UserError, match="Upgrade Dicepress"):
        dicepress.load(tmp_path / "a.yaml")
