import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import dicepress
from dicepress.cli.main import app
from paper import attachment, page_texts


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("party wryd", "Unknown system 'wryd'. Did you mean 'wyrd'?"),
        ("party wyrd --set rol=Rogue", "Unknown field 'rol'. Did you mean 'role'?"),
        ("party wyrd --set role=Rouge", "Did you mean 'Rogue'?"),
        ("party wyrd --set role", "--set takes FIELD=VALUE"),
        ("party wyrd --set 9.name=Ada", "run from 1 to 4"),
        ("party wyrd --set name=Ada", "4 members are called Ada"),
        ("party wyrd --reroll 2.gaer", "Did you mean '2.gear'?"),
        ("party wyrd -o a.pfd", "unknown extension '.pfd'. Did you mean '.pdf'?"),
        ("party wyrd -o kept.json/a.pdf", "is a file, not a folder"),
        ("party wyrd --players 9", "--players should be less than or equal to 8"),
        ("party wyrd --paper leter", "Did you mean 'letter'?"),
        ("party wyrd --plyers 3", "--players"),
        ("party wyrd --without spidres", "Did you mean 'spiders'?"),
        ("party wyrd --pack nowhere", "Cannot use the pack nowhere"),
        ("party wyrd --part cards", "has no part 'cards'"),
        ("character wyrd -n 0", "-n should be greater than or equal to 1"),
        ("character wyrd -n 10001", "10000"),
        ("character wyrd --arcana 2", "--arcana does nothing for character wyrd"),
        ("npc wyrd --back-offset 3", "two lengths"),
        ("encounter wyrd --type fihgt", "Did you mean 'fight'?"),
        ("roll wyrd trats", "Did you mean 'traits'?"),
        ("odds wyrd --skil 2", "Did you mean '--skill'?"),
        ("render missing.yaml", "missing.yaml: cannot be read"),
        ("prty wyrd", "party"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_the_output_alone(cli, command, message):
    Path("kept.json").write_text("old")
    code, out, error = cli(*command.split(), "-o", "kept.json")
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert message in error
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("kept.json", "old")]


def test_a_seed_is_made_and_shown_beside_clean_output(cli):
    _, out, message = cli("character", "wyrd", "--format", "json")
    seed = re.fullmatch(r"Seed: ([a-z]+-[a-z]+-\d\d)\n", message)[1]
    assert json.loads(out)["items"] == dicepress.generate("character", "wyrd", seed=seed).items


def test_split_gives_each_player_their_own_sheet_and_nothing_else(cli):
    cli(
        "party",
        "wyrd",
        "--players",
        2,
        "--seed",
        "hush",
        "--set",
        "1.name=Brenna Skarr",
        "--split",
        "-o",
        "party.pdf",
    )
    assert len(list(Path().iterdir())) == 2
    pdf = Path("party-1-brenna-skarr.pdf").read_bytes()
    assert [item["name"] for item in attachment(pdf)["items"]] == ["Brenna Skarr"]
    assert len(page_texts(pdf)) == 1
    assert "hush" not in page_texts(pdf)[0] + str(attachment(pdf))


def test_several_parties_each_have_a_seed_of_their_own(cli):
    cli("party", "wyrd", "-n", 2, "--seed", "con", "-o", "table.yaml")
    first, second = (dicepress.load(f"table-{number}.yaml") for number in (1, 2))
    assert first.items != second.items == dicepress.generate("party", "wyrd", second.recipe.seed).items


def test_the_paper_can_come_from_the_environment(cli, monkeypatch):
    monkeypatch.setenv("DICEPRESS_PAPER", "Letter")
    assert "--paper letter" in cli("character", "wyrd", "--format", "md")[1]


def test_every_command_has_help_with_an_example(cli):
    for name in typer.main.get_command(app).commands:
        assert f"  dicepress {name}" in cli(name, "--help")[1]
    assert cli("--version")[1] == f"dicepress {dicepress.__version__}\n"
    assert cli("doctor")[0] == 0


def test_all_but_pdf_works_where_the_library_will_not_load(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libgobject')")

    def run(*words):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, "-m", "dicepress", *words]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    assert run("oneshot", "wyrd", "-o", "a.html", "-o", "a.md", "-o", "a.yaml").returncode == 0
    failed = run("character", "wyrd", "-o", "a.pdf")
    assert (failed.returncode, failed.stderr.count("\n")) == (2, 1)
    assert re.search("(apt|brew) install|pacman", failed.stderr)
    assert ".html" in failed.stderr
    assert run("doctor").returncode == 1
