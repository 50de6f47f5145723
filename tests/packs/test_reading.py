"""Files as people save them."""

import pytest

import dicepress
from dicepress import UserError

CLEAN = """\
- name: Café Owner’s Nose
  kind: bonus
  skill: Notice
  text: +2 to Notice – in a kitchen.
"""
ROW = "Café Owner’s Nose{0}bonus{0}Notice{0}+2 to Notice – in a kitchen.\n"
SAVED = {
    "bom.yaml": CLEAN.encode("utf-8-sig"),
    "crlf.yaml": CLEAN.replace("\n", "\r\n").encode(),
    "utf16.yaml": CLEAN.encode("utf-16"),
    "utf16-unmarked.yaml": CLEAN.encode("utf-16-le"),
    "windows.yaml": CLEAN.encode("cp1252"),
    "tabs.yml": CLEAN.replace("  ", "\t").encode(),
    "pasted.yaml": ("```yaml\n" + CLEAN.replace(": ", ":\xa0") + "```\n").encode(),
    "curly.yaml": CLEAN.replace("bonus", "“bonus”")
    .replace("Café Owner’s Nose", "“Café Owner’s Nose”")
    .encode(),
    "case.yaml": CLEAN.replace("name", "Name").replace("kind: bonus", "KIND: Bonus").encode(),
    "commas.csv": ("name,kind,skill,text\n" + ROW.format(",")).encode(),
    "excel.csv": ("My traits;;;\n;;;\nName;Kind;Skill;Text\n;;;\n" + ROW.format(";")).encode("cp1252"),
    "unicode.csv": ("name\tkind\tskill\ttext\r\n" + ROW.format("\t")).encode("utf-16"),
}


def rows_of(folder, name, data, table="traits", system="wyrd"):
    path = folder / system / table / name
    path.parent.mkdir(parents=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    document = dicepress.generate("deck", system, table=table, packs=[folder])
    return document.items, document.recipe.content


@pytest.mark.parametrize("name", SAVED)
def test_a_file_gives_the_same_rows_however_it_was_saved(tmp_path, name):
    clean = rows_of(tmp_path / "clean", "a.yaml", CLEAN)
    assert clean[0][-1]["name"] == "Café Owner’s Nose"
    assert rows_of(tmp_path / "saved", name, SAVED[name]) == clean


def test_text_stays_text(tmp_path):
    lines = ["No", "1:30", "010", "Attack: +4", "Note: owes: money", "{name} hums", "*Never* late"]
    rows, _ = rows_of(
        tmp_path, "a.yaml", "mode: replace\nrows:\n" + "".join(f"- {x}\n" for x in lines), "bonds"
    )
    assert [row["text"] for row in rows] == [*lines[:5], "This person hums", "*Never* late"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- name: A\n  text: a\n  text: b\n", r"a.yaml:3: the key 'text' is repeated"),
        ("- {name: A, text: a}\n- {name: a, text: b}\n", r"a.yaml:2: the id 'a' is repeated"),
        ("- name: A\n  txet: a\n", r"a.yaml:2: unknown key 'txet'. Did you mean 'text'"),
        ("- name: A\n  text: a\n  kind: bonsu\n", r"a.yaml:3: unknown kind 'bonsu'. Did you mean 'bonus'"),
        ("- name: 'A\n text: [\n", r"a.yaml:\d: not valid YAML .* put quotes"),
        ("- !!python/object/apply:os.getcwd []\n", "the tag .* is not allowed"),
        ("[" * 60 + "]" * 60, "50 levels"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "aliases expand",
        ),
        ("- x\n" * 10_001, "10,?000"),
        ("#" * 10_000_001, "10 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_place(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        rows_of(tmp_path, "a.yaml", text)


def test_a_link_out_of_the_pack_is_not_followed(tmp_path):
    (tmp_path / "private.yaml").write_text("- the secret")
    (tmp_path / "pack/wyrd").mkdir(parents=True)
    (tmp_path / "pack/wyrd/bonds.yaml").symlink_to(tmp_path / "private.yaml")
    with pytest.raises(UserError, match="outside the pack"):
        dicepress.generate("party", "wyrd", packs=[tmp_path / "pack"])
