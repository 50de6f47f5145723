import json
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

import dicepress
from dicepress.api.pack_checking import pack_faults
from dicepress.core.assets import CONTENT
from dicepress.packs.checks import FULL
from paper import page_texts, printed


def pack(folder, system="wyrd", **tables):
    (folder / system).mkdir(parents=True)
    for name, text in tables.items():
        (folder / system / f"{name.replace('_', '-')}.yaml").write_text(text, encoding="utf-8")
    return folder


def roles(*packs):
    return {
        row["name"]: row["text"]
        for row in dicepress.generate("deck", "wyrd", table="roles", packs=packs).items
    }


def test_packs_add_replace_and_remove_rows_in_order(tmp_path):
    first = pack(
        tmp_path / "a",
        roles="remove: [soldier]\nrows:\n- {name: Rogue, text: First.}\n- {name: Cook, text: New.}",
    )
    second = pack(tmp_path / "b", roles="- {name: Rogue, text: Second.}")
    assert roles(first).keys() == roles().keys() - {"Soldier"} | {"Cook"}
    assert (roles(first, second)["Rogue"], roles(second, first)["Rogue"]) == ("Second.", "First.")
    assert roles(first, pack(tmp_path / "c", roles="mode: replace\nrows: [Spy]")).keys() == {"Spy"}


def test_a_document_prints_without_the_packs_that_made_it(tmp_path):
    made = pack(tmp_path / "a", skills="- {name: Pilot, text: Fly anything}", game="setting: Skyport")
    document = dicepress.generate("character", "wyrd", "s", packs=[made], set={"expert": "pilot"})
    dicepress.render(document, tmp_path / "saved.yaml")
    direct = printed(document)
    shutil.rmtree(made)
    assert printed(dicepress.load(tmp_path / "saved.yaml")) == direct
    assert "+3 Pilot Fly anything" in page_texts(direct)[0]


def test_without_leaves_tagged_rows_out(tmp_path):
    made = pack(tmp_path, bonds="- {text: Both keep spiders., tags: spiders, weight: 100000}")
    assert "spiders" in str(dicepress.generate("party", "wyrd", "s", packs=[made]).items)
    assert "spiders" not in str(
        dicepress.generate("party", "wyrd", "s", packs=[made], without=["Spiders"]).items
    )


def test_check_names_every_fault_at_once(tmp_path, cli):
    traits = "- {name: A, text: a, skill: Notcie}\n- {name: B, text: '{nmae} hums'}\n- {name: C, text: c, weight: 0}\n"
    pack(
        tmp_path / "p",
        traits=traits + "- {name: D, text: d, needs: detectiv}\n- {name: E, txt: e}",
        gears="- x",
    )
    code, out, _ = cli("check", "p")
    assert code == 1
    for fault in [
        "gears.yaml: wyrd has no table 'gears'. Did you mean 'gear'?",
        "traits.yaml:1: 'Notcie' is not in skills. Did you mean 'Notice'?",
        "traits.yaml:2: unknown slot {nmae}. Did you mean 'name'?",
        "traits.yaml:3: 'C' can never be drawn: its weight is 0",
        "traits.yaml:4: 'D' can never be drawn: it needs 'detectiv', a tag that nothing has. Did you mean 'detective'?",
        "traits.yaml:5: unknown key 'txt'. Did you mean 'text'?",
    ]:
        assert fault in out


def scars(*rolls):
    return "mode: replace\nrows:\n" + "".join(
        f"- {{name: Scar {roll}, roll: {roll}, text: x}}\n" for roll in rolls
    )


def test_gaps_and_overlaps_in_ranges_are_named(tmp_path):
    faults = pack_faults(pack(tmp_path, "hm", scars=scars("1–2", "2", "5-6")))
    assert [(fault.line, fault.cause) for fault in faults] == [
        (4, f"an overlap: 'Scar 1–2' and 'Scar 2' both have 2. {FULL}"),
        (5, "a gap: no row has 3-4"),
    ]


def test_a_table_with_a_gap_is_not_rolled_on(tmp_path):
    with pytest.raises(dicepress.UserError, match="no row has 4"):
        dicepress.generate(
            "roll", "hm", table="scars", packs=[pack(tmp_path, "hm", scars=scars("1-3", "5-6"))]
        )


def test_a_phrase_that_loops_is_refused(tmp_path):
    plot = yaml.safe_load(min((CONTENT / "wyrd/plots").iterdir()).read_text(encoding="utf-8"))[0]
    plot |= {"premise": "{hen}", "details": {**plot["details"], "hen": ["from {egg}"], "egg": ["from {hen}"]}}
    [fault] = pack_faults(pack(tmp_path, plots=json.dumps([plot])))
    assert "The phrase {hen} loops" in fault.cause


def test_the_shipped_content_passes_check():
    assert pack_faults(CONTENT) == []


def test_the_starter_pack_works_and_fits_its_schemas(cli):
    assert cli("new", "pack", "mine")[0] == 0
    assert cli("check", "mine")[0] == 0
    assert (
        "Knows the Tides" in cli("character", "wyrd", "--pack", "mine", "--set", "traits=knows the tides")[1]
    )
    for path in [*Path("mine/wyrd").glob("*.yaml"), CONTENT / "wyrd/roles.yaml"]:
        schema = json.loads(Path(f"mine/schemas/wyrd/{path.stem}.json").read_text(encoding="utf-8"))
        jsonschema.validate(yaml.safe_load(path.read_text(encoding="utf-8")), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate([{"nmae": "Spy"}], schema)
    code, _, message = cli("new", "pack", "mine")
    assert (code, "is there already" in message) == (2, True)


def test_check_finds_a_misspelt_part_of_a_slot_that_a_trial_might_never_draw(tmp_path, cli):
    plot = (CONTENT / "haunted-matter/plots/walking-river.yaml").read_text()
    (tmp_path / "p/haunted-matter").mkdir(parents=True)
    (tmp_path / "p/haunted-matter/plots.yaml").write_text(
        plot.replace("{cause.cure}", "{cause.cuer}").replace("{ward.name}", "{ward.nmae}", 1)
    )
    code, out, _ = cli("check", "p")
    assert code == 1
    assert "unknown slot {cause.cuer}: cause has no 'cuer'. Did you mean 'cure'?" in out
    assert "unknown slot {ward.nmae}: ward has no 'nmae'. Did you mean 'name'?" in out
